"""Matrix products with weights that are quantised to 8 or 4 bits."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import UpToF32In, with_bf16
from aclnn_emu.ops.shared.quant_product import Matrix, bind
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import RUNTIME_ERROR, DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.planning.tiles import MAX_RANK, ND, NZ, is_flipped, require_plain_or_transposed
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import BF16, F8_E4M3, F8_E8M0, F16, F32, HIF8, I4, I8, I32, I64, U64
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CInt
from emu_core.device.steps import Decoded, Slot
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.quant import products

_MAX_SIDE = 65535

HALVES = with_bf16({F16})
QUANTISED = DTypes({I8}, on={A2: {I4, I32}, A3: {I4, I32}, A950: {I4, I32, F8_E4M3, HIF8, F32}})
SCALES = HALVES.also({A2: {U64, I64}, A3: {U64, I64}, A950: {F8_E8M0}})


@phase_one(
    "aclnn_weight_quant_batch_matmul_v2.h",
    on=NEWER | {INFERENCE},
    exclusive=True,
    absent=RUNTIME_ERROR,
)
def aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(HALVES)],
    weight: Annotated[Tensor, In(QUANTISED)],
    antiquantScale: Annotated[Tensor, In(SCALES)],
    antiquantOffsetOptional: Annotated[Tensor | None, In(HALVES.also({A2: {I32}, A3: {I32}}))],
    quantScaleOptional: Annotated[Tensor | None, In(DTypes({U64, I64}))],
    quantOffsetOptional: Annotated[Tensor | None, In(DTypes({F32}))],
    biasOptional: UpToF32In | None,
    antiquantGroupSize: CInt,
    y: Annotated[Tensor, Out(HALVES.also({A2: {I8}, A3: {I8}}), const=True)],
) -> None:
    """y = x @ ((weight + offset) * scale) + bias, scaled as a whole, by column or by group of rows.

    Not emulated: weights other than INT8 and INT4, scales that are not of x's type, an INT8 result,
    FRACTAL_NZ with INT4, and the 310P's batches and FRACTAL_NZ.
    """
    scale, offset, bias = antiquantScale, antiquantOffsetOptional, biasOptional
    require.emulated("weight", weight.dtype, weight.dtype in (I8, I4))
    require.emulated("antiquantScale", scale.dtype, scale.dtype in (F16, BF16))
    if not plan.soc.dav_2201:
        with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
            for unused in filter(None, (quantScaleOptional, quantOffsetOptional)):
                require.value(unused.name, "given", False, f"but must be NULL on {plan.soc.name}")
    require.emulated("quantScaleOptional", "given", quantScaleOptional is None)
    require.value("quantOffsetOptional", "given", not quantOffsetOptional, "but needs a quantScale")
    for matrix in (x, weight):
        batched = plan.soc.family is INFERENCE and 2 < len(matrix.shape) <= MAX_RANK
        require.emulated(f"{matrix.name}'s shape", matrix.shape, not batched)
        require.rank(matrix, 2, 2)
        require.shape_rule(matrix, matrix.size > 0, "but may not be empty")
    (m, k), n = x.shape, weight.shape[1]
    require.shape(weight, (k, n))
    require.shape(y, (m, n))
    if plan.soc.dav_2201:
        require.extents(_MAX_SIDE, weight, x if x.is_transposed else None)
    for tensor in filter(None, (x, scale, offset, y)):
        require.same_dtype(tensor, x)
        require.plain_formats(tensor)
        require_plain_or_transposed(tensor)
    group = _group(scale, antiquantGroupSize, k, n)
    if offset:
        require.shape(offset, scale.shape)
    if bias:
        if x.dtype is F16 or not plan.soc.regbase:
            require.dtype(bias, F16 if x.dtype is F16 else F32)
        else:
            require.same_dtype_or_f32(bias, x)
        require.shape(bias, (n,) if len(bias.shape) == 1 else (1, n))
    for tensor in filter(None, (bias, y)):
        _require_contiguous(tensor)
    for tensor in filter(None, (scale, offset)):
        require.format_among(tensor, ND)
        _require_stored_like(plan, tensor, weight)
    if plan.soc.regbase:
        require.format_among(weight, ND)
        _require_contiguous(x)
    elif weight.format is NZ:
        reason = "but a FRACTAL_NZ weight needs a scale for each column"
        require.shape_rule(scale, scale.size >= n, reason)
        if antiquantGroupSize:
            _require_contiguous(x)
    plan.scratch(min(k * n * 2, MIB), "blocks of the weight in x's type")
    terms = {"x": plan.matrices(x), "weight": _integers(plan, weight), "bias": bias}
    terms |= {"scale": plan.matrices(scale), "zero": offset and plan.matrices(offset)}
    plan.launch(products.multiply, bind(plan, terms, group=group), out=plan.result(y))


def _require_contiguous(tensor: Tensor, why: str = "") -> None:
    if not tensor.is_packed:
        reason = f"but it must be contiguous{why}"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{tensor.name}'s stride", tensor.strides, reason)


def _require_stored_like(plan: Plan, scale: Tensor, weight: Tensor) -> None:
    """The kernel takes the scales to be transposed if the weight is. Only the 950 tests that."""
    if not is_flipped(weight):
        _require_contiguous(scale, ", as weight is")
        return
    if len(scale.shape) < 2 or scale.size == 1 or is_flipped(scale):
        return
    name, reason = f"{scale.name}'s stride", "but it is read as transposed, since weight is"
    if plan.soc.regbase:  # even for a single row, which lies the same either way
        raise Problem(Rule.LAYOUT_UNSUPPORTED, name, scale.strides, reason)
    if 1 not in (*scale.shape, *weight.shape):
        fix = "Store the scales and offsets transposed too, and give them strides that say so."
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, name, scale.strides, reason, fix=fix))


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


def _integers(plan: Plan, weight: Tensor) -> Slot | Decoded:
    if weight.format is NZ:
        require.emulated(
            "weight's format", NZ, weight.dtype is I8 and plan.soc.family is not INFERENCE
        )
        return tiles.matrices(plan, weight, I8)
    require.plain_formats(weight)
    require_plain_or_transposed(weight)
    return Matrix.of(weight).read(plan)
