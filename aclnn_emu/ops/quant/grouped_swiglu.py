"""The first half of a quantised expert: a grouped product, SwiGLU, and quantising again."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import SINGLE, Ints, LongIn, SingleIn
from aclnn_emu.ops.shared.quant_product import (
    MAX_INNER,
    PACKED,
    Dependent,
    Matrix,
    Types,
    bind_groups,
    groups,
    members,
    require_absent,
    require_depth,
    require_filled,
    require_types,
)
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, EDGE, INFERENCE, NEWER, TRAINING
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I4, I8, I32
from emu_core.calls.c_types import Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.quant import experts
from emu_core.kernels.quant.grouped import Listing

_CHIPS = A2, A3
_LEVELS = DTypes({I8, I4, I32})
_MAX_COLUMNS, _MAX_INT4_DEPTH = 10240, 19999
_TYPES = (
    Types([I8], [I8], [I8], [F32], (F32, F16, BF16)),
    Types([I8], [I4], [I8], [F32], PACKED, bias=[F32]),
    Types([I4], [I4], [I8], [F32], PACKED),
)

Levels: TypeAlias = Annotated[Tensor, Out(DTypes({I8}))]
Scales: TypeAlias = Annotated[Tensor, Out(SINGLE)]


@phase_one("aclnn_grouped_matmul_swiglu_quant.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnGroupedMatmulSwigluQuantGetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(DTypes({I8}))],
    weight: Annotated[Tensor, In(_LEVELS)],
    bias: SingleIn | None,
    offset: Dependent | None,
    weightScale: Dependent,
    xScale: SingleIn,
    groupList: LongIn,
    output: Levels,
    outputScale: Scales,
    outputOffset: Annotated[Tensor | None, Out()],
) -> None:
    """INT8 levels of swish(left half) * right half of each group's product, and each row's scale.

    The list has the groups' ends. Only an INT4 weight uses bias, and nothing uses the offsets.
    """
    matrix = _matrix(weight, 3, tiled=False)
    terms = [weightScale], _correction(plan, matrix, bias, offset), xScale
    _swiglu(
        plan, Matrix.of(x), [matrix], *terms, None, groupList, Listing.ENDS, output, outputScale
    )


@phase_one(
    "aclnn_grouped_matmul_swiglu_quant_weight_nz.h", on=_CHIPS, exclusive=True, reserves=_CHIPS
)
def aclnnGroupedMatmulSwigluQuantWeightNZGetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(DTypes({I8}))],
    weight: Annotated[Tensor, In(_LEVELS)],
    bias: SingleIn | None,
    offset: Dependent | None,
    weightScale: Dependent,
    xScale: SingleIn,
    groupList: LongIn,
    output: Levels,
    outputScale: Scales,
    outputOffset: Annotated[Tensor | None, Out()],
) -> None:
    """As aclnnGroupedMatmulSwigluQuant, where weight holds FRACTAL_NZ tiles in any format."""
    matrix = _matrix(weight, 3, tiled=True)
    terms = [weightScale], _correction(plan, matrix, bias, offset), xScale
    _swiglu(
        plan, Matrix.of(x), [matrix], *terms, None, groupList, Listing.ENDS, output, outputScale
    )


@phase_one(
    "aclnn_grouped_matmul_swiglu_quant_v2.h",
    on=_CHIPS,
    exclusive={INFERENCE, TRAINING, EDGE},
    reserves=NEWER,
)
def aclnnGroupedMatmulSwigluQuantV2GetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(_LEVELS)],
    weight: Annotated[TensorList, In(_LEVELS)],
    weightScale: Annotated[TensorList, In()],
    weightAssistMatrix: Annotated[TensorList | None, In(SINGLE)],
    bias: Dependent | None,
    xScale: SingleIn,
    smoothScale: SingleIn | None,
    groupList: LongIn,
    dequantMode: Int64,
    dequantDtype: Int64,
    quantMode: Int64,
    groupListType: Int64,
    tuningConfigOptional: Ints | None,
    output: Levels,
    outputScale: Scales,
) -> None:
    """As aclnnGroupedMatmulSwigluQuant, with lists of weights, lists of counts, and INT4 in x.

    Not emulated: the 950's types and modes.
    """
    require_absent(bias=bias)
    matrices = _matrices(weight, weightScale, dequantMode, tiled=False)
    terms = weightScale.members, members(weightAssistMatrix), xScale, smoothScale
    how = Listing(require.one_of("groupListType", groupListType, (0, 1)))
    _swiglu(plan, Matrix.of(x), matrices, *terms, groupList, how, output, outputScale)


@phase_one(
    "aclnn_grouped_matmul_swiglu_quant_weight_nz_v2.h",
    on=_CHIPS,
    exclusive={INFERENCE, TRAINING, EDGE},
    reserves=NEWER,
)
def aclnnGroupedMatmulSwigluQuantWeightNzV2GetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(_LEVELS)],
    weight: Annotated[TensorList, In(_LEVELS)],
    weightScale: Annotated[TensorList, In()],
    weightAssistMatrix: Annotated[TensorList | None, In(SINGLE)],
    bias: Dependent | None,
    xScale: SingleIn,
    smoothScale: SingleIn | None,
    groupList: LongIn,
    dequantMode: Int64,
    dequantDtype: Int64,
    quantMode: Int64,
    groupListType: Int64,
    tuningConfigOptional: Ints | None,
    output: Levels,
    outputScale: Scales,
) -> None:
    """As aclnnGroupedMatmulSwigluQuantV2, where each weight holds FRACTAL_NZ tiles.

    Not emulated: the 950's types and modes.
    """
    require_absent(bias=bias)
    matrices = _matrices(weight, weightScale, dequantMode, tiled=True)
    terms = weightScale.members, members(weightAssistMatrix), xScale, smoothScale
    how = Listing(require.one_of("groupListType", groupListType, (0, 1)))
    _swiglu(plan, Matrix.of(x), matrices, *terms, groupList, how, output, outputScale)


def _matrix(weight: Tensor, rank: int, tiled: bool) -> Matrix:
    """The view may have the shape of the matrices, or that of their tiles."""
    if len(weight.shape) == rank + 2 and (tiled or weight.is_tiled):
        return Matrix.of_tiles(weight)
    require.rank(weight, rank, rank)
    return Matrix.of(weight, tiled=tiled)


def _matrices(weight: TensorList, scale: TensorList, mode: int, tiled: bool) -> list[Matrix]:
    require.value("weight's length", 0, bool(weight.members), "but may not be")
    require.same_length(scale, weight)
    rank = 3 if len(weight.members) == 1 else 2
    matrices = [_matrix(member, rank, tiled) for member in weight.members]
    by_group = require.one_of("dequantMode", mode, (0, 1) if matrices[0].is_nibbles else (0,))
    require.rank(scale.members, rank - 1 + by_group, rank - 1 + by_group)
    return matrices


def _correction(
    plan: Plan, weight: Matrix, bias: Tensor | None, offset: Tensor | None
) -> list[Tensor]:
    for unused in filter(None, (offset, None if weight.is_nibbles else bias)):
        plan.findings.append(
            Problem(
                Rule.UNRELIABLE_INPUT,
                unused.name,
                "given",
                "but hardware ignores it",
                fix="Pass NULL.",
            )
        )
    return [require.present("bias", bias, "with an INT4 weight")] if weight.is_nibbles else []


def _swiglu(
    plan: Plan,
    x: Matrix,
    weights: Sequence[Matrix],
    scales: Sequence[Tensor],
    corrections: Sequence[Tensor],
    token_scale: Tensor,
    smooth: Tensor | None,
    listed: Tensor,
    how: Listing,
    out: Tensor,
    out_scale: Tensor,
) -> None:
    first, correction = weights[0], corrections[0] if corrections else None
    typed = {"token_scale": token_scale, "scale": scales[0], "bias": correction}
    require_types(_TYPES, x=x.logical, weight=first.logical, out=out, **typed)
    require.rank(x.stored, 2, 2)
    require.plain_formats(x.stored, out)
    _require_weights(x, weights, scales, corrections)
    m, n = x.shape[0], first.shape[-1]
    count = first.shape[0] if len(weights) == 1 else len(weights)
    require.shape([token_scale, out_scale], (m,))
    require.shape(out, (m, n // 2))
    require.rank(listed, 1, 1)
    require.extent(listed, 0, 0, count)
    if smooth:
        require.value(smooth.name, "given", x.is_nibbles, "but must be NULL unless x is INT4")
        require.shape_among(smooth, (count, n // 2), (count,))
    if not (out.size and listed.size):
        return
    require_filled(x)
    terms = {"scale": scales, "correction": corrections}
    product, used = bind_groups(plan, x, weights, terms, token_scale, in_half=x.is_nibbles)
    inputs = product, groups(plan, listed, how, *used), plan.dense(smooth)
    plan.launch(experts.swiglu_quant, *inputs, out=(plan.result(out), plan.result(out_scale)))


def _require_weights(
    x: Matrix, weights: Sequence[Matrix], scales: Sequence[Tensor], corrections: Sequence[Tensor]
) -> None:
    first = weights[0]
    *count, k, n = first.shape
    require_depth(x, first)
    deepest = _MAX_INT4_DEPTH if first.is_nibbles else MAX_INNER
    reason = f"but may have at most {deepest} rows, and an even number of columns to {_MAX_COLUMNS}"
    require.shape_rule(first.logical, k <= deepest and n <= _MAX_COLUMNS and n % 2 == 0, reason)
    for weight in weights:
        require.same_dtype_and_shape(weight.logical, first.logical)
        turns = x.is_nibbles and weight.tiled
        require.shape_rule(weight.logical, turns or not weight.flipped, "but may not be transposed")
        if weight.tiled:
            weight.require_whole_tiles()
        elif not weight.is_nibbles:
            require.format_among(weight.stored, tiles.NZ)
    by_group = first.is_nibbles and len(scales[0].shape) == len(count) + 2
    parts = scales[0].shape[-2:-1] if by_group else ()
    require.shape(scales, (*count, *parts, n))
    require.same_dtype(scales, scales[0])
    reason = f"but must divide the weight's {k} rows into equal groups"
    require.shape_rule(scales[0], all(part and k % part == 0 for part in parts), reason)
    fits, reason = len(corrections) in (0, len(weights)), f"but there are {len(weights)} weights"
    require.value("weightAssistMatrix's length", len(corrections), fits, reason)
    require.shape(corrections, (*count, n))
