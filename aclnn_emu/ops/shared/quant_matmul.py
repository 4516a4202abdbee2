"""The rules and the plan of aclnnQuantMatmul, which the operators that fuse it share.

The types of a call, and the ranks of its scales, choose one of the schemes here.
"""

from typing import NamedTuple

import numpy as np

from aclnn_emu.ops.shared.quant_product import (
    PACKED,
    Matrix,
    Term,
    Types,
    bind,
    is_transposed,
    require_absent,
    require_depth,
    require_filled,
    require_types,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE
from aclnn_emu.vendor.dtypes import (
    BF16,
    F4_E2M1,
    F8_E4M3,
    F8_E5M2,
    F8_E8M0,
    F16,
    F32,
    HIF8,
    I4,
    I8,
    I32,
)
from emu_core.base.arrays import Array
from emu_core.device.steps import Binding, Decoded
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.quant import products, storage

_HALVES, _REALS, _FP8 = (F16, BF16), (F16, BF16, F32), (F8_E4M3, F8_E5M2)
_WHOLE = None, I32
_INT4_GROUP, _FLOAT4_GROUP, _BLOCK = 256, 32, 128
_MAX_A8W4_DEPTH = 29576

_EVERYWHERE = (
    Types([I8], [I8], [F16], scale=PACKED, bias=_WHOLE),
    Types([I8], [I8], [I8], scale=PACKED, offset=(None, F32), bias=_WHOLE),
    Types([I8], [I8], [F16], [F32], [F32], bias=_WHOLE),
)
_NEWER = (
    *_EVERYWHERE,
    Types([I8], [I8], [BF16], (None, F32), (F32, BF16), bias=(*_WHOLE, BF16, F32)),
    Types([I8], [I8], [F16], [F32], [F32], bias=(F16, F32)),
    Types([I8], [I8], [I32], scale=(F32, BF16), bias=_WHOLE),
    Types([I4], [I4], [F16], scale=PACKED, bias=_WHOLE),
    Types([I4], [I4], [BF16], [F32], (F32, BF16), bias=(*_WHOLE, BF16, F32)),
    Types([I4], [I4], [F16], [F32], [F32], bias=(*_WHOLE, F16, F32)),
    Types([I4], [I4], _HALVES, [F32], [F32], offset=[F16]),
)
_ON_A2 = (*_NEWER, Types([I8], [I4], _HALVES, [F32], PACKED))
_ON_950 = (
    *_NEWER,
    Types([I8], [I8], [BF16], scale=PACKED, bias=_WHOLE),
    *(
        Types(kind, kind, _REALS, token, scale, bias=(None, F32))
        for kind in (_FP8, [HIF8])
        for token, scale in (([None], PACKED), ([F32], [F32]))
    ),
    *(Types(k, k, _REALS, [F8_E8M0], [F8_E8M0], bias=(None, F32)) for k in (_FP8, [F4_E2M1])),
    *(Types([F8_E4M3], [F4_E2M1], [t], [F8_E8M0], [F8_E8M0], bias=(None, t)) for t in _HALVES),
    Types([F8_E4M3], [F4_E2M1], _HALVES, scale=_HALVES),
)
TYPES = {A2: _ON_A2, A3: _ON_A2, A950: _ON_950, INFERENCE: _EVERYWHERE}


class QuantMatmul(NamedTuple):
    x: Matrix
    weight: Matrix
    scale: Tensor
    token_scale: Tensor | None = None
    offset: Tensor | None = None
    bias: Tensor | None = None
    y_scale: Tensor | None = None
    y_offset: Tensor | None = None
    group_size: int = 0
    """The sizes of a group along k, n and m, in 16 bits each."""

    @property
    def kinds(self) -> tuple[object, object]:
        return self.x.dtype, self.weight.dtype

    @property
    def sizes(self) -> tuple[int, int, int]:
        """m, k and n."""
        return self.x.shape[-2], self.x.shape[-1], self.weight.shape[-1]

    @property
    def group(self) -> tuple[int, int, int]:
        """Along m, n and k."""
        size = self.group_size
        return size >> 32 & 0xFFFF, size >> 16 & 0xFFFF, size & 0xFFFF


def product_of(plan: Plan, call: QuantMatmul, out: Tensor, **options: object) -> Decoded:
    """Check the call, and give what a kernel gets as a `Product`. The options are that class's."""
    x, weight = call.x, call.weight
    optional = {name: getattr(call, name) for name in ("token_scale", "scale", "offset", "bias")}
    require_types(TYPES[plan.soc.family], x=x.logical, weight=weight.logical, out=out, **optional)
    require.plain_formats(x.stored, *filter(None, optional.values()), out)
    require_filled(x, weight)
    require_depth(x, weight)
    m, _, n = call.sizes
    batch = require.broadcast_batch(x.logical, weight.logical)
    if batch or out.shape != (m, 1, n):
        require.shape(out, (*batch, m, n))
    if weight.is_nibbles:
        require.rank(weight.stored, 2, 2)
        if x.dtype is not F4_E2M1 or weight.tiled:
            reason = f"but may not be transposed beside a {weight.dtype.name} {weight.stored.name}"
            require.shape_rule(x.logical, not x.flipped, reason)
    if call.bias and call.kinds == (F8_E4M3, F4_E2M1):
        require.shape(call.bias, (1, n))
    elif call.bias:
        batched = len(batch) == 1 and not weight.is_nibbles
        require.shape_among(call.bias, (n,), *[(*batch, 1, n)] * batched)
    terms = _scheme(plan, call)
    if "x" not in terms:
        terms["x"] = x.read(plan)
    if "weight" not in terms:
        terms["weight"] = weight.read(plan)
    plan.reserve()
    return bind(plan, terms | {"bias": call.bias}, **options)


def _scheme(plan: Plan, call: QuantMatmul) -> dict[str, Term]:
    if call.kinds == (I8, I4):
        return _int8_by_int4(call)
    if call.scale.dtype is F8_E8M0:
        return _microscaled(plan, call)
    if call.weight.dtype is F4_E2M1:
        return _float8_by_float4(plan, call)
    if call.offset and call.offset.dtype is F16:
        return _int4_groups(plan, call)
    token = call.token_scale
    if token and not call.weight.is_nibbles and min(len(token.shape), len(call.scale.shape)) > 1:
        return _blocks(plan, call, token)
    return _whole_or_by_line(plan, call)


def _whole_or_by_line(plan: Plan, call: QuantMatmul) -> dict[str, Term]:
    """A scale for the weight or each of its columns, and maybe for x or each of its rows."""
    m, k, n = call.sizes
    if plan.soc.regbase:
        reason = "but must be 0 where no scale has groups"
        require.value("groupSize", call.group_size, not call.group_size, reason)
    if call.weight.tiled:
        reason = "but in FRACTAL_NZ no side may be 1"
        require.shape_rule(call.weight.logical, not plan.soc.regbase or 1 not in (k, n), reason)
    require.shape_among(call.scale, (n,), (1,), *[(1, n)] * call.weight.tiled)
    if call.token_scale:
        require.shape_among(call.token_scale, (m,), *[(1,)] * (call.x.dtype not in (I8, I4)))
    if call.offset:
        require.shape_among(call.offset, (n,), (1,))
        plan.watch(_unpacked_offset, call.offset.name, *map(plan.dense, (call.offset, call.scale)))
    return {"scale": call.scale, "token_scale": call.token_scale}


def _unpacked_offset(name: str, offset: Array, scale: Array) -> Problem | None:
    wanted, packed = np.broadcast_arrays(storage.whole_offsets(offset), storage.offsets_of(scale))
    if (wanted == packed).all():
        return None
    at = int((wanted != packed).argmax())
    reason = f"but hardware adds the offset that is packed in the scale, which is {packed.flat[at]}"
    fix = "Give the offset to aclnnTransQuantParamV2 too."
    found = f"{name}[{at % offset.size}]", float(offset[at % offset.size])
    return Problem(Rule.UNRELIABLE_INPUT, *found, reason, fix=fix)


def _int8_by_int4(call: QuantMatmul) -> dict[str, Term]:
    (m, k, n), grouped = call.sizes, len(call.scale.shape) > 1
    assert call.token_scale
    require.rank(call.x.stored, 2, 2)
    size, step = (_INT4_GROUP, _INT4_GROUP) if grouped else (0, 2)
    reason = f"but must be {size} for a {call.scale.name} of shape {show(call.scale.shape)}"
    require.value("groupSize", call.group_size, call.group_size == size, reason)
    reason = f"but its columns must be a multiple of {step}, and at most {_MAX_A8W4_DEPTH}"
    require.shape_rule(call.x.logical, k % step == 0 and k <= _MAX_A8W4_DEPTH, reason)
    require.shape(call.token_scale, (m, 1) if grouped else (m,))
    require.shape(call.scale, (k // size, n) if grouped else (n,))
    reason = "but an INT4 weight needs 8 times the sum of each of its scaled columns"
    require.value("yOffset", None, call.y_offset is not None, reason)
    assert call.y_offset
    require.dtype(call.y_offset, F32)
    require.shape(call.y_offset, (n,))
    return {"scale": call.scale, "token_scale": call.token_scale, "correction": call.y_offset}


def _int4_groups(plan: Plan, call: QuantMatmul) -> dict[str, Term]:
    """The scales lie group by group, although the weight is transposed."""
    (m, k, n), weight = call.sizes, call.weight
    assert call.token_scale
    assert call.offset
    require.rank(call.x.stored, 2, 2)
    reason = "but with offsets it must be transposed, with sides that are multiples of [1024, 256]"
    require.shape_rule(weight.logical, weight.flipped and k % 1024 == n % 256 == 0, reason)
    reason = f"but must give groups of {_INT4_GROUP} along k"
    require.value("groupSize", call.group_size, call.group[2] == _INT4_GROUP, reason)
    scale, offset = _as_stored(call.scale), _as_stored(call.offset)
    require.shape(_as_stored(call.token_scale), (m, 1))
    require.shape([scale, offset], (k // _INT4_GROUP, n))
    zero = Decoded(plan.dense(offset), np.negative)
    return {"scale": scale, "zero": zero, "token_scale": call.token_scale}


def _blocks(plan: Plan, call: QuantMatmul, token_scale: Tensor) -> dict[str, Term]:
    """A scale for each block of either factor, stored as that factor is."""
    (m, k, n), x, weight = call.sizes, call.x, call.weight
    require.dtype(call.scale, F32)
    if x.dtype is I8:
        require.same_dtype([call.bias], call.scale)
        require.plain_formats(weight.stored)
        reason = (
            "but with blocks it must be transposed, with sides that are multiples of [512, 256]"
        )
        fits = weight.flipped and not x.flipped and k % 512 == n % 256 == 0
        require.shape_rule(weight.logical, fits or plan.soc.regbase, reason)
    else:
        require_absent("with a scale for each block", bias=call.bias)
    across, down = _stored_like(token_scale, x), _stored_like(call.scale, weight)
    counts = across.shape[-2], down.shape[-1], across.shape[-1]
    group = tuple(map(_group_size, call.group, (m, n, k), counts))
    heights = (1,) if x.dtype is I8 else (1, _BLOCK)
    require.one_of("groupSize (m, n, k)", group, [(height, _BLOCK, _BLOCK) for height in heights])
    return {
        "x": _dequantised(plan, x, across, (group[0], _BLOCK)),
        "weight": _dequantised(plan, weight, down, (_BLOCK, _BLOCK)),
    }


def _group_size(asked: int, whole: int, count: int) -> int:
    """One of 0 follows from the number of scales, if that divides the axis."""
    return asked or (whole // count if count and whole % count == 0 else 0)


def _dequantised(plan: Plan, factor: Matrix, scale: Tensor, block: tuple[int, int]) -> Decoded:
    *batch, rows, columns = factor.shape
    require.shape(scale, (*batch, -(-rows // block[0]), -(-columns // block[1])))
    both: list[Binding] = [factor.read(plan), plan.matrices(scale)]
    return Decoded(both, lambda arrays: products.by_blocks(arrays[0], arrays[1], block))


def _float8_by_float4(plan: Plan, call: QuantMatmul) -> dict[str, Term]:
    """A scale for each group of the weight's rows, and a packed one for each column."""
    (_, k, n), weight = call.sizes, call.weight
    _require_float4_weight(call, flipped=not weight.tiled)
    reason = f"but its columns must be a multiple of {_FLOAT4_GROUP}, and more than that"
    require.shape_rule(call.x.logical, k % _FLOAT4_GROUP == 0 and k > _FLOAT4_GROUP, reason)
    packed = call.y_scale is not None and call.y_scale.dtype in PACKED
    require.value("yScale", call.y_scale and call.y_scale.dtype, packed, "but must be ACL_UINT64")
    assert call.y_scale
    require.shape(call.y_scale, (1, n))
    require.rank(call.scale, 2, 2)
    scale = _stored_like(call.scale, weight)
    return {"weight": _dequantised(plan, weight, scale, (_FLOAT4_GROUP, 1)), "scale": call.y_scale}


def _require_float4_weight(call: QuantMatmul, flipped: bool) -> None:
    (_, k, n), weight = call.sizes, call.weight
    require.rank(call.x.stored, 2, 2)
    require.one_of("groupSize (m, n, k)", call.group, [(0, 0, 32), (1, 1, 32)])
    reason = f"but must {'' if flipped else 'not '}be transposed with these scales"
    require.shape_rule(weight.logical, weight.flipped == flipped, reason)
    whole = k % 8 == 0 and (n % 8 == 0 or not weight.tiled)
    require.shape_rule(weight.logical, whole, "but its sides must be multiples of 8")


def _microscaled(plan: Plan, call: QuantMatmul) -> dict[str, Term]:
    """A power of two for each 32 values along k. They are stored in pairs."""
    (_, k, _), x, weight = call.sizes, call.x, call.weight
    assert call.token_scale
    if x.is_nibbles != weight.is_nibbles:
        require_absent("with MX scales", yScale=call.y_scale)
        _require_float4_weight(call, flipped=True)
    else:
        fits = all(size in (0, n) for size, n in zip(call.group, (1, 1, 32), strict=True))
        require.value("groupSize (m, n, k)", call.group, fits, "but must be [1, 1, 32]")
        require.shape_rule(x.logical, k > 2 or not x.is_nibbles, "but needs more than 2 columns")
    if weight.tiled:
        require.rank([x.stored, weight.stored], 2, 2)
        reason = "but in FRACTAL_NZ no side may be 1"
        require.shape_rule(weight.logical, 1 not in weight.shape, reason)
    columns = _by_pairs(plan, weight.transposed(), call.scale)
    return {
        "x": _by_pairs(plan, x, call.token_scale),
        "weight": Decoded(columns, lambda values: values.swapaxes(-1, -2)),
    }


def _by_pairs(plan: Plan, factor: Matrix, scale: Tensor) -> Decoded:
    """For a factor whose rows run along k."""
    require.rank(scale, 3, 3)
    (a, b, pair), (down, across, step) = scale.shape, scale.strides
    if ((down, across) == (pair, pair * a)) != factor.flipped:
        scale = scale.but(shape=(b, a, pair), strides=(across, down, step))
    lines, pairs = factor.shape[-2], -(-factor.shape[-1] // 64)
    if 1 not in (lines, pairs) or scale.shape != (pairs, lines, 2):
        require.shape(scale, (lines, pairs, 2))
    return Decoded(
        [factor.read(plan), plan.dense(scale)],
        lambda arrays: products.by_blocks(arrays[0], arrays[1].reshape(lines, -1), (1, 32)),
    )


def _as_stored(tensor: Tensor) -> Tensor:
    return tensor.transposed() if is_transposed(tensor) else tensor


def _stored_like(scale: Tensor, factor: Matrix) -> Tensor:
    """Hardware takes a scale to be transposed if its factor is, whatever its strides say."""
    stored = _as_stored(scale)
    return stored.transposed() if factor.flipped else stored
