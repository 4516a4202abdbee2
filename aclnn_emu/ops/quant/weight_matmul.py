"""Matrix products with weights that are quantised to 8 or 4 bits."""

from typing import Annotated, TypeAlias

import attrs

from aclnn_emu.ops.shared.arguments import SingleIn, UpToF32In, with_bf16
from aclnn_emu.ops.shared.quant_product import (
    MAX_INNER,
    PACKED,
    Matrix,
    Types,
    bind,
    require_absent,
    require_types,
)
from aclnn_emu.ops.shared.weight_scales import require_contiguous, require_stored_like
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import RUNTIME_ERROR, DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.planning.tiles import MAX_RANK, ND, NZ, require_plain_or_transposed
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import BF16, F4_E2M1, F8_E4M3, F8_E8M0, F16, F32, HIF8, I4, I8, I32
from aclnn_emu.vendor.formats import NZ_C0
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CInt
from emu_core.kernels.quant import products
from emu_core.kernels.shape.formats import BLOCK_BYTES

_HALVES = with_bf16({F16})
_ON_950 = {I4, I32, F8_E4M3, HIF8, F4_E2M1, F32}
Halves: TypeAlias = Annotated[Tensor, In(_HALVES)]
Levels: TypeAlias = Annotated[
    Tensor, In(DTypes({I8}, on={A2: {I4, I32}, A3: {I4, I32}, A950: _ON_950}))
]
Scales: TypeAlias = Annotated[Tensor, In(_HALVES.also({A2: PACKED, A3: PACKED, A950: {F8_E8M0}}))]
Offsets: TypeAlias = Annotated[Tensor, In(_HALVES.also({A2: {I32}, A3: {I32}}))]
Words: TypeAlias = Annotated[Tensor, In(DTypes(PACKED))]
Result: TypeAlias = Annotated[Tensor, Out(_HALVES.also({A2: {I8}, A3: {I8}}), const=True)]

_MAX_PACKED_ROWS = 96
_TYPES = (
    *(
        row
        for t, biases in ((F16, (None, F16)), (BF16, (None, F32)))
        for row in (
            Types([t], (I8, I4), [t], bias=biases, antiquant_scale=[t], antiquant_offset=(None, t)),
            Types(
                [t],
                (I8, I4),
                [I8],
                scale=PACKED,
                bias=biases,
                antiquant_scale=[t],
                antiquant_offset=(None, t),
            ),
        )
    ),
    Types(
        [F16], [I8], [F16], bias=(None, F16), antiquant_scale=PACKED, antiquant_offset=(None, I32)
    ),
)
_TYPES_ON_950 = (
    *_TYPES,
    Types(
        [BF16], (I8, I4), [BF16], bias=[BF16], antiquant_scale=[BF16], antiquant_offset=(None, BF16)
    ),
    *(
        Types([t], kinds, [t], bias=(None, t), antiquant_scale=scales)
        for t in (F16, BF16)
        for kinds, scales in (((F8_E4M3, HIF8), [t]), ([F4_E2M1], (t, F8_E8M0)))
    ),
)


@phase_one(
    "aclnn_weight_quant_batch_matmul_v2.h",
    on=NEWER | {INFERENCE},
    exclusive=True,
    absent=RUNTIME_ERROR,
)
def aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(
    plan: Plan,
    x: Halves,
    weight: Levels,
    antiquantScale: Scales,
    antiquantOffsetOptional: Offsets | None,
    quantScaleOptional: Words | None,
    quantOffsetOptional: SingleIn | None,
    biasOptional: UpToF32In | None,
    antiquantGroupSize: CInt,
    y: Result,
) -> None:
    """y = x @ ((weight + offset) * scale) + bias, scaled as a whole, by column or by group of rows.

    With a packed quantScale, y is INT8. Not emulated: the 310P's batches and FRACTAL_NZ.
    """
    _require_plain_on_950(plan, weight)
    terms = antiquantScale, antiquantOffsetOptional, quantScaleOptional, quantOffsetOptional
    _multiply(plan, x, weight, *terms, biasOptional, antiquantGroupSize, y)


@phase_one("aclnn_weight_quant_batch_matmul_v3.h", on=NEWER, exclusive=True, absent=RUNTIME_ERROR)
def aclnnWeightQuantBatchMatmulV3GetWorkspaceSize(
    plan: Plan,
    x: Halves,
    weight: Levels,
    antiquantScale: Scales,
    antiquantOffsetOptional: Offsets | None,
    quantScaleOptional: Words | None,
    quantOffsetOptional: SingleIn | None,
    biasOptional: UpToF32In | None,
    antiquantGroupSize: CInt,
    innerPrecise: CInt,
    y: Result,
) -> None:
    """As aclnnWeightQuantBatchMatmulV2. innerPrecise does not change the emulator's precision."""
    require.one_of("innerPrecise", innerPrecise, (0, 1))
    _require_plain_on_950(plan, weight)
    terms = antiquantScale, antiquantOffsetOptional, quantScaleOptional, quantOffsetOptional
    _multiply(plan, x, weight, *terms, biasOptional, antiquantGroupSize, y)


@phase_one("aclnn_weight_quant_batch_matmul_nz.h", on={A950}, exclusive=True, absent=RUNTIME_ERROR)
def aclnnWeightQuantBatchMatmulNzGetWorkspaceSize(
    plan: Plan,
    x: Halves,
    weight: Levels,
    antiquantScale: Scales,
    antiquantOffsetOptional: Offsets | None,
    quantScaleOptional: Words | None,
    quantOffsetOptional: SingleIn | None,
    biasOptional: UpToF32In | None,
    antiquantGroupSize: CInt,
    y: Result,
) -> None:
    """As aclnnWeightQuantBatchMatmulV2, for a weight in one of the kinds of FRACTAL_NZ."""
    require.format_among(weight, NZ, *NZ_C0)
    terms = antiquantScale, antiquantOffsetOptional, quantScaleOptional, quantOffsetOptional
    _multiply(plan, x, weight, *terms, biasOptional, antiquantGroupSize, y)


def _require_plain_on_950(plan: Plan, weight: Tensor) -> None:
    if plan.soc.regbase:
        require.format_among(weight, ND)


def _multiply(
    plan: Plan,
    x: Tensor,
    stored: Tensor,
    scale: Tensor,
    offset: Tensor | None,
    quant_scale: Tensor | None,
    quant_offset: Tensor | None,
    bias: Tensor | None,
    group_size: int,
    y: Tensor,
) -> None:
    if not plan.soc.dav_2201:
        with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
            for unused in filter(None, (quant_scale, quant_offset)):
                require.value(unused.name, "given", False, f"but must be NULL on {plan.soc.name}")
    weight = _weight(plan, x, stored)
    antiquant = {"antiquant_scale": scale, "antiquant_offset": offset}
    table = _TYPES_ON_950 if plan.soc.regbase else _TYPES
    require_types(
        table, x=x, weight=weight.logical, out=y, scale=quant_scale, bias=bias, **antiquant
    )
    (m, k), n = x.shape, weight.shape[1]
    require.shape(weight.logical, (k, n))
    require.shape(y, (m, n))
    if plan.soc.dav_2201:
        require.extents(MAX_INNER, weight.logical, x if x.is_transposed else None)
    for tensor in filter(None, (x, scale, offset, y)):
        require.plain_formats(tensor)
        require_plain_or_transposed(tensor)
    group = _group(scale, group_size, k, n)
    require.shape([offset], scale.shape)
    if bias:
        require.shape(bias, (n,) if len(bias.shape) == 1 else (1, n))
    for tensor in filter(None, (bias, y, x if plan.soc.regbase else None)):
        require_contiguous(tensor)
    for tensor in filter(None, (scale, offset)):
        require.format_among(tensor, ND)
        require_stored_like(plan, tensor, stored)
    if weight.tiled:
        _require_tiles_serve(plan, x, weight, scale, group_size, y)
    if scale.dtype in PACKED:
        _require_packed_scale_serves(x, weight, scale)
    if quant_scale:
        require.shape_among(quant_scale, (1,), (1, 1), (n,), (1, n))
        require.shape([quant_offset], quant_scale.shape)
    else:
        require_absent("without a quantScale", quantOffsetOptional=quant_offset)
    plan.scratch(min(k * n * 2, MIB), "blocks of the weight in x's type")
    terms = {"x": plan.matrices(x), "weight": weight.read(plan), "bias": bias}
    terms |= {"scale": plan.matrices(scale), "zero": offset and plan.matrices(offset)}
    product = bind(plan, terms | {"out_scale": quant_scale}, group=group)
    plan.launch(products.multiply, product, out=plan.result(y))


def _weight(plan: Plan, x: Tensor, stored: Tensor) -> Matrix:
    edge = plan.soc.family is INFERENCE
    for matrix in (x, stored):
        batched = edge and 2 < len(matrix.shape) <= MAX_RANK
        require.emulated(f"{matrix.name}'s shape", matrix.shape, not batched)
        require.rank(matrix, 2, 2)
        require.shape_rule(matrix, matrix.size > 0, "but may not be empty")
    require.emulated("weight's format", stored.format, not (edge and stored.is_tiled))
    require_plain_or_transposed(stored)
    weight = Matrix.of(stored)
    if stored.dtype is F32:
        weight = weight.as_float4()
    if plan.soc.regbase:  # there a tile is as wide as one of x's type
        return attrs.evolve(weight, block_bytes=8 if weight.is_nibbles else BLOCK_BYTES)
    return weight


def _require_tiles_serve(
    plan: Plan, x: Tensor, weight: Matrix, scale: Tensor, group_size: int, y: Tensor
) -> None:
    k, n = weight.shape
    require.shape_rule(
        scale, scale.size >= n, "but a FRACTAL_NZ weight needs a scale for each column"
    )
    require.same_dtype(y, x)
    if group_size:
        require_contiguous(x)
    if weight.dtype is I4 and group_size:
        if not plan.soc.regbase:
            require.one_of("antiquantGroupSize", group_size, (64, 128))
        fits = not weight.flipped and k % group_size == n % 64 == 0
        reason = "but INT4 tiles need whole groups, a multiple of 64 columns, and no transposing"
        require.shape_rule(weight.logical, fits, reason)
    elif weight.dtype is I4 and not plan.soc.regbase:
        reason = "but INT4 tiles with a scale for each column must be transposed"
        require.shape_rule(weight.logical, weight.flipped, reason)


def _require_packed_scale_serves(x: Tensor, weight: Matrix, scale: Tensor) -> None:
    k, n = weight.shape
    require_contiguous(x)
    require.extent(x, 0, 1, _MAX_PACKED_ROWS)
    require.shape_among(scale, (n,), (1, n))
    fits = weight.flipped and not weight.tiled and k % 64 == n % 64 == 0
    reason = (
        "but with packed scales it must be ND and transposed, with sides that are multiples of 64"
    )
    require.shape_rule(weight.logical, fits, reason)


def _group(scale: Tensor, size: int, k: int, n: int) -> int:
    """How many of the weight's rows share a row of scales."""
    if size:
        valid = size % 32 == 0 and 0 < size < k
        reason = f"but must be 0, or a multiple of 32 below k, which is {k}"
        require.value("antiquantGroupSize", size, valid, reason)
        require.shape(scale, (-(-k // size), n))
        return size
    shapes = (1,), (1, 1), (n,), (1, n)
    require.shape_rule(scale, scale.shape in shapes, f"but must hold 1 or {n} values")
    return k
