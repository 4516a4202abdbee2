"""A feed-forward layer in one call: two products and an activation, for one expert or many."""

import functools
import itertools
import math
from collections.abc import Callable
from typing import Annotated, NamedTuple, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import Ints, LongIn, SingleIn, with_bf16
from aclnn_emu.ops.shared.quant_product import (
    MAX_INNER,
    PACKED,
    Dependent,
    Matrix,
    Types,
    bind,
    groups,
    require_absent,
    require_types,
    stacked,
)
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I4, I8, I32, NUMPY
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CBool, CString, Int64
from emu_core.device.steps import Decoded
from emu_core.kernels.activation import curves
from emu_core.kernels.elementwise import special
from emu_core.kernels.quant import experts
from emu_core.kernels.quant.grouped import Groups, Listing

_INVALID = Status.ACLNN_ERR_PARAM_INVALID
_CHIPS = A2, A3, INFERENCE
_MAX_EXPERTS = 256
_PLAIN: dict[str, Callable[[Array], Array]] = {
    "fastgelu": functools.partial(curves.swish, beta=1.702),
    "relu": curves.relu,
    "silu": curves.swish,
    "gelu": special.gelu_tanh,
}
_GATED = {"geglu": "gelu", "swiglu": "silu", "reglu": "relu"}
_TYPES = (
    *(Types([t], [t], [t], bias=(None, bias)) for t, bias in ((F16, F16), (BF16, F32))),
    *(
        Types([t], (I8, I4), [t], bias=(None, bias), antiquant_scale=[t], antiquant_offset=[t])
        for t, bias in ((F16, F16), (BF16, F32))
    ),
    Types([I8], [I8], [F16], scale=(*PACKED, F32), bias=(None, I32)),
    Types([I8], [I8], [BF16], scale=[BF16], bias=(None, I32)),
)

Input: TypeAlias = Annotated[Tensor, In(with_bf16({F16}, newer={I8}))]
Weight: TypeAlias = Annotated[Tensor, In(with_bf16({F16}, newer={I8, I4}))]
Result: TypeAlias = Annotated[Tensor, Out(with_bf16({F16}), const=True)]


class _Layer(NamedTuple):
    weight: Tensor
    bias: Tensor | None
    scale: Tensor | None
    antiquant_scale: Tensor | None
    antiquant_offset: Tensor | None


@phase_one("aclnn_ffn.h", on={A2, A3}, exclusive=True, absent=_INVALID, reserves=_CHIPS)
def aclnnFFNGetWorkspaceSize(
    plan: Plan,
    x: Input,
    weight1: Weight,
    weight2: Weight,
    expertTokens: Ints | None,
    bias1: Dependent | None,
    bias2: Dependent | None,
    scale: SingleIn | None,
    offset: SingleIn | None,
    deqScale1: Dependent | None,
    deqScale2: Dependent | None,
    antiquantScale1: Dependent | None,
    antiquantScale2: Dependent | None,
    antiquantOffset1: Dependent | None,
    antiquantOffset2: Dependent | None,
    activation: CString,
    innerPrecise: Int64,
    y: Result,
) -> None:
    """activation(x @ weight1 + bias1) @ weight2 + bias2, real, quantised or weight-quantised.

    With experts, the list has each one's number of rows. A gated activation multiplies the left
    half by the activation of the right half.
    """
    up = _Layer(weight1, bias1, deqScale1, antiquantScale1, antiquantOffset1)
    down = _Layer(weight2, bias2, deqScale2, antiquantScale2, antiquantOffset2)
    tokens = expertTokens, Listing.COUNTS
    _feed(plan, x, up, down, *tokens, scale, offset, activation, innerPrecise, y)


@phase_one("aclnn_ffn_v2.h", on=_CHIPS, exclusive=True, absent=_INVALID, reserves=_CHIPS)
def aclnnFFNV2GetWorkspaceSize(
    plan: Plan,
    x: Input,
    weight1: Weight,
    weight2: Weight,
    expertTokens: Ints | None,
    bias1: Dependent | None,
    bias2: Dependent | None,
    scale: SingleIn | None,
    offset: SingleIn | None,
    deqScale1: Dependent | None,
    deqScale2: Dependent | None,
    antiquantScale1: Dependent | None,
    antiquantScale2: Dependent | None,
    antiquantOffset1: Dependent | None,
    antiquantOffset2: Dependent | None,
    activation: CString,
    innerPrecise: Int64,
    tokensIndexFlag: CBool,
    y: Result,
) -> None:
    """As aclnnFFN. With tokensIndexFlag, the list has the end of each expert's rows.

    Not emulated: the 310P's FRACTAL_NZ.
    """
    up = _Layer(weight1, bias1, deqScale1, antiquantScale1, antiquantOffset1)
    down = _Layer(weight2, bias2, deqScale2, antiquantScale2, antiquantOffset2)
    tokens = expertTokens, Listing.ENDS if tokensIndexFlag else Listing.COUNTS
    _feed(plan, x, up, down, *tokens, scale, offset, activation, innerPrecise, y)


@phase_one("aclnn_ffn_v3.h", on=_CHIPS, exclusive=True, absent=_INVALID, reserves=_CHIPS)
def aclnnFFNV3GetWorkspaceSize(
    plan: Plan,
    x: Input,
    weight1: Weight,
    weight2: Weight,
    expertTokensOptional: LongIn | None,
    bias1Optional: Dependent | None,
    bias2Optional: Dependent | None,
    scaleOptional: SingleIn | None,
    offsetOptional: SingleIn | None,
    deqScale1Optional: Dependent | None,
    deqScale2Optional: Dependent | None,
    antiquantScale1Optional: Dependent | None,
    antiquantScale2Optional: Dependent | None,
    antiquantOffset1Optional: Dependent | None,
    antiquantOffset2Optional: Dependent | None,
    activation: CString,
    innerPrecise: Int64,
    tokensIndexFlag: CBool,
    y: Result,
) -> None:
    """As aclnnFFNV2, with the list on the device.

    Not emulated: the 310P's FRACTAL_NZ.
    """
    up = _Layer(
        weight1, bias1Optional, deqScale1Optional, antiquantScale1Optional, antiquantOffset1Optional
    )
    down = _Layer(
        weight2, bias2Optional, deqScale2Optional, antiquantScale2Optional, antiquantOffset2Optional
    )
    tokens = expertTokensOptional, Listing.ENDS if tokensIndexFlag else Listing.COUNTS
    _feed(plan, x, up, down, *tokens, scaleOptional, offsetOptional, activation, innerPrecise, y)


def _feed(
    plan: Plan,
    x: Tensor,
    up: _Layer,
    down: _Layer,
    tokens: Tensor | IntArray | None,
    how: Listing,
    scale: Tensor | None,
    offset: Tensor | None,
    activation: str | None,
    inner_precise: int,
    y: Tensor,
) -> None:
    name = require.one_of("activation", activation and activation.lower(), [*_PLAIN, *_GATED])
    for tensor in (x, up.weight, down.weight, y):
        tiled = plan.soc.family is INFERENCE and tensor.format is tiles.NZ
        require.emulated(f"{tensor.name}'s format", tensor.format, not tiled)
        require.plain_formats(tensor)
    require.rank(x, 2, 2 if plan.soc.family is INFERENCE else 8)
    rows, k = math.prod(x.shape[:-1]), x.shape[-1]
    count = _experts(tokens, how, rows)
    require.rank([up.weight, down.weight], len(count) + 2, len(count) + 2)
    hidden = down.weight.shape[-2]
    require.shape(up.weight, (*count, k, hidden * 2 if name in _GATED else hidden))
    require.shape(down.weight, (*count, hidden, down.weight.shape[-1] if name in _GATED else k))
    require.shape(y, (*x.shape[:-1], down.weight.shape[-1]))
    require.same_dtype(down.weight, up.weight)
    for layer in (up, down):
        _require_layer(x, layer, y)
    _require_mode(plan, up, name, bool(count), inner_precise)
    requantise = _requantising(up, down, scale, offset)
    if not x.size:
        return
    if isinstance(tokens, Tensor) and count:
        listed: Groups | Decoded = groups(plan, tokens, how)
    elif isinstance(tokens, IntArray) and count:
        listed = Groups(tokens.name, np.array(tokens.values), how)
    else:
        listed = Groups.whole(rows)
    function = _PLAIN[_GATED.get(name, name)]
    if name in _GATED:
        function = functools.partial(experts.gated_by_right, function)
    flat = Decoded(plan.dense(x), lambda values: values.reshape(rows, k))
    layers = (_bound(plan, flat, layer) for layer in (up, down))
    narrow = up.scale.dtype in PACKED if up.scale else x.dtype is F16 and inner_precise == 1
    inputs = *layers, listed, function, list(map(plan.dense, requantise)), narrow
    plan.launch(experts.feed_forward, *inputs, out=plan.result(y))


def _experts(tokens: Tensor | IntArray | None, how: Listing, rows: int) -> tuple[int, ...]:
    """The axis of experts that the weights have, if any."""
    if isinstance(tokens, Tensor):
        require.rank(tokens, 1, 1)
        require.extent(tokens, 0, 0, _MAX_EXPERTS)
        return tokens.shape if tokens.size else ()
    if not (tokens and (values := tokens.values)):
        return ()
    sizes = (
        values if how is Listing.COUNTS else [b - a for a, b in itertools.pairwise((0, *values))]
    )
    valid = len(sizes) <= _MAX_EXPERTS and min(sizes) >= 0 and sum(sizes) == rows
    reason = f"but must share x's {rows} rows among at most {_MAX_EXPERTS} experts"
    require.value(tokens.name, values, valid, reason)
    return (len(values),)


def _require_layer(x: Tensor, layer: _Layer, y: Tensor) -> None:
    require_types(_TYPES, x=x, out=y, **layer._asdict())
    *count, k, n = layer.weight.shape
    require.extent(layer.weight, -2, 0, MAX_INNER)
    require.shape([layer.bias, layer.scale], (*count, n))
    if scale := layer.antiquant_scale:
        by_group = layer.weight.dtype is I4 and len(scale.shape) == len(count) + 2
        parts = scale.shape[-2:-1] if by_group else ()
        require.shape([scale, layer.antiquant_offset], (*count, *parts, n))
        reason = f"but must divide the weight's {k} rows into equal groups"
        require.shape_rule(scale, all(part and k % part == 0 for part in parts), reason)
        require.shape_rule(layer.weight, layer.weight.size > 0, "but may not be empty")


def _require_mode(plan: Plan, up: _Layer, name: str, many: bool, precise: int) -> None:
    edge = plan.soc.family is INFERENCE
    if name in _GATED or edge:
        why = plan.soc.name if edge else name
        require.value("activation", name, not (edge and name in _GATED), f"which {why} lacks")
        require.dtype(up.weight, F16)
        require.value("innerPrecise", precise, precise == 1, f"but {why} needs 1")
        require.value("expertTokens", "given", not many, f"but {why} takes no experts")
    require.one_of("innerPrecise", precise, (0,) if up.weight.dtype is BF16 else (0, 1))


def _requantising(
    up: _Layer, down: _Layer, scale: Tensor | None, offset: Tensor | None
) -> list[Tensor]:
    """The scale and the offset of the hidden values, each with an axis of experts."""
    if not (up.scale and down.scale):
        require_absent("unless x is INT8", scale=scale, offset=offset)
        return []
    with require.refused_with(_INVALID):
        scale = require.present("scale", scale, "with an INT8 x")
        offset = require.present("offset", offset, "with an INT8 x")
    require.same_dtype(down.scale, up.scale)
    *count, _, n = up.weight.shape
    require.shape(offset, count or (1,))
    require.shape_among(scale, offset.shape, *[(*count, n)] * (up.scale.dtype is not F32))
    return [scale if count else stacked(scale), offset]


def _bound(plan: Plan, x: Decoded, layer: _Layer) -> Decoded:
    if len(layer.weight.shape) == 2:
        layer = _Layer(stacked(layer.weight), *(term and stacked(term) for term in layer[1:]))
    terms = {"scale": layer.scale or layer.antiquant_scale, "zero": layer.antiquant_offset}
    weight = Matrix.of(layer.weight).read_each(plan)
    rounding = NUMPY[layer.antiquant_scale.dtype] if layer.antiquant_scale else None
    return bind(plan, {"x": x, "weight": weight, "bias": layer.bias, **terms}, weight_type=rounding)
