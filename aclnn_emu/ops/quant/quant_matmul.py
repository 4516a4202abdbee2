"""Matrix products whose factors are both quantised."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import Ints, SingleIn, given, with_bf16
from aclnn_emu.ops.shared.quant_matmul import QuantMatmul, product_of
from aclnn_emu.ops.shared.quant_product import (
    Dependent,
    Matrix,
    bind,
    require_absent,
    require_filled,
)
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import RUNTIME_ERROR, DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import BF16, BYTE_FLOATS, F4_E2M1, F8_E4M3, F16, F32, I4, I8, I32
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CString, Int64
from emu_core.kernels.elementwise import special
from emu_core.kernels.quant import products

_CHIPS = NEWER | {INFERENCE}
_INTEGERS = DTypes({I8}, on=dict.fromkeys(NEWER, (I4, I32)))
_LEVELS = _INTEGERS.also({A950: {*BYTE_FLOATS, F4_E2M1}})
_RESULTS = with_bf16({F16, I8}, newer={I32})

Integers: TypeAlias = Annotated[Tensor, In(_INTEGERS)]
Levels: TypeAlias = Annotated[Tensor, In(_LEVELS)]
Result: TypeAlias = Annotated[Tensor, Out(_RESULTS.also({A950: {F32}}))]
ConstResult: TypeAlias = Annotated[Tensor, Out(_RESULTS, const=True)]
Halves: TypeAlias = Annotated[Tensor, Out(DTypes({F16, BF16}))]
Bytes: TypeAlias = Annotated[Tensor, In(DTypes({I8}))]
_FUSED = {"gelu_erf": special.gelu, "gelu_tanh": special.gelu_tanh}


@phase_one("aclnn_quant_matmul_v3.h", on=_CHIPS, exclusive=True, absent=RUNTIME_ERROR)
def aclnnQuantMatmulV3GetWorkspaceSize(
    plan: Plan,
    x1: Integers,
    x2: Integers,
    scale: Dependent,
    offset: Dependent | None,
    bias: Dependent | None,
    transposeX1: CBool,
    transposeX2: CBool,
    out: ConstResult,
) -> None:
    """(x1 @ x2 + bias) * scale + offset, with one scale or one for each column."""
    factors = Matrix.of(x1, transposeX1), Matrix.of(x2, transposeX2)
    _multiply(plan, QuantMatmul(*factors, scale, None, offset, bias), out)


@phase_one("aclnn_quant_matmul_v4.h", on=_CHIPS, exclusive=True, absent=RUNTIME_ERROR)
def aclnnQuantMatmulV4GetWorkspaceSize(
    plan: Plan,
    x1: Integers,
    x2: Integers,
    scale: Dependent,
    offset: Dependent | None,
    pertokenScaleOptional: Dependent | None,
    bias: Dependent | None,
    transposeX1: CBool,
    transposeX2: CBool,
    out: ConstResult,
) -> None:
    """As aclnnQuantMatmulV3, with a scale for each of x1's rows. A real bias is added last."""
    factors = Matrix.of(x1, transposeX1), Matrix.of(x2, transposeX2)
    require.rank([scale, pertokenScaleOptional], 1, 1)
    _multiply(plan, QuantMatmul(*factors, scale, pertokenScaleOptional, offset, bias), out)


@phase_one("aclnn_quant_matmul_v5.h", on=_CHIPS, exclusive=True, absent=RUNTIME_ERROR)
def aclnnQuantMatmulV5GetWorkspaceSize(
    plan: Plan,
    x1: Levels,
    x2: Levels,
    x1Scale: Dependent | None,
    x2Scale: Dependent,
    yScale: Dependent | None,
    x1Offset: Dependent | None,
    x2Offset: Dependent | None,
    yOffset: Dependent | None,
    bias: Dependent | None,
    transposeX1: CBool,
    transposeX2: CBool,
    groupSize: Int64,
    out: Result,
) -> None:
    """As aclnnQuantMatmulV4, and with scales for groups and blocks, or INT8 by INT4."""
    x, weight = Matrix.of(x1, transposeX1), _weight(x1, x2, transposeX2)
    if plan.soc.regbase or weight.is_nibbles:
        require.plain_formats(x2)
    terms = x2Scale, x1Scale, x2Offset, bias, given(yScale), given(yOffset)
    call = QuantMatmul(x, weight, *terms, groupSize)
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
        _require_only_used(call, x1Offset)
    _multiply(plan, call, out, late=True)


@phase_one(
    "aclnn_quant_matmul_weight_nz.h",
    on=_CHIPS,
    exclusive=True,
    absent=RUNTIME_ERROR,
    null={"x2": Status.ACLNN_ERR_PARAM_INVALID},
)
def aclnnQuantMatmulWeightNzGetWorkspaceSize(
    plan: Plan,
    x1: Levels,
    x2: Annotated[Tensor, In(_LEVELS.also({A950: {F32}}))],
    x1Scale: Dependent | None,
    x2Scale: Dependent,
    yScale: Dependent | None,
    x1Offset: Dependent | None,
    x2Offset: Dependent | None,
    yOffset: Dependent | None,
    bias: Dependent | None,
    transposeX1: CBool,
    transposeX2: CBool,
    groupSize: Int64,
    out: Result,
) -> None:
    """As aclnnQuantMatmulV5, where x2 holds FRACTAL_NZ tiles. Only the 950 tests its format."""
    x, weight = Matrix.of(x1, transposeX1), _weight(x1, x2, transposeX2, tiled=True)
    terms = x2Scale, x1Scale, x2Offset, bias, given(yScale), given(yOffset)
    call = QuantMatmul(x, weight, *terms, groupSize)
    _require_only_used(call, x1Offset)
    if plan.soc.regbase:
        require.value("x2's format", x2.format, x2.is_tiled, f"but must be {tiles.NZ.name}")
    else:
        require.value("groupSize", groupSize, not groupSize, f"but must be 0 on {plan.soc.name}")
    weight.require_storage()
    _multiply(plan, call, out)


@phase_one("aclnn_fused_quant_matmul.h", on={A2, A3}, exclusive=True)
def aclnnFusedQuantMatmulGetWorkspaceSize(
    plan: Plan,
    x1: Integers,
    x2: Integers,
    x1Scale: SingleIn,
    x2Scale: Dependent,
    yScaleOptional: Dependent | None,
    x1OffsetOptional: Dependent | None,
    x2OffsetOptional: Dependent | None,
    yOffsetOptional: Dependent | None,
    biasOptional: Dependent | None,
    x3Optional: Dependent | None,
    fusedOpType: CString,
    groupSizeOptional: Int64,
    out: Halves,
) -> None:
    """gelu_erf or gelu_tanh of what aclnnQuantMatmulV4 gives with a scale for each row."""
    unused = yScaleOptional, x1OffsetOptional, x2OffsetOptional, yOffsetOptional, x3Optional
    weight = Matrix.of(x2)
    call = QuantMatmul(Matrix.of(x1), weight, x2Scale, x1Scale, bias=biasOptional)
    _fuse(plan, call, fusedOpType, unused, groupSizeOptional, out)


@phase_one(
    "aclnn_fused_quant_matmul_weight_nz.h",
    on={A2, A3},
    exclusive=True,
    null={"x2": Status.ACLNN_ERR_PARAM_INVALID},
)
def aclnnFusedQuantMatmulWeightNzGetWorkspaceSize(
    plan: Plan,
    x1: Integers,
    x2: Integers,
    x1Scale: SingleIn,
    x2Scale: Dependent,
    yScaleOptional: Dependent | None,
    x1OffsetOptional: Dependent | None,
    x2OffsetOptional: Dependent | None,
    yOffsetOptional: Dependent | None,
    biasOptional: Dependent | None,
    x3Optional: Dependent | None,
    fusedOpType: CString,
    groupSizeOptional: Int64,
    out: Halves,
) -> None:
    """As aclnnFusedQuantMatmul, where x2 holds FRACTAL_NZ tiles, whatever its format."""
    unused = yScaleOptional, x1OffsetOptional, x2OffsetOptional, yOffsetOptional, x3Optional
    weight = Matrix.of(x2, tiled=True)
    weight.require_storage()
    call = QuantMatmul(Matrix.of(x1), weight, x2Scale, x1Scale, bias=biasOptional)
    _fuse(plan, call, fusedOpType, unused, groupSizeOptional, out)


@phase_one("aclnn_quant_matmul_reduce_sum.h", on={A2, A3}, exclusive=True, reserves={A2, A3})
def aclnnQuantMatmulReduceSumWeightNzGetWorkspaceSize(
    plan: Plan,
    x1: Bytes,
    x2: Bytes,
    x1Scale: SingleIn,
    x2Scale: Annotated[Tensor, In(DTypes({BF16}))],
    yScale: Dependent | None,
    x1Offset: Dependent | None,
    x2Offset: Dependent | None,
    yOffset: Dependent | None,
    bias: Dependent | None,
    transposeX1: CBool,
    transposeX2: CBool,
    groupSize: Int64,
    dims: Ints,
    keepDims: CBool,
    out: Annotated[Tensor, Out(DTypes({BF16}))],
) -> None:
    """The sum over the batch of x1 @ x2 * x1Scale * x2Scale, where x2 is FRACTAL_NZ."""
    _require_unused(yScale, x1Offset, x2Offset, yOffset, bias)
    for name, flag in {
        "transposeX1": transposeX1,
        "transposeX2": transposeX2,
        "keepDims": keepDims,
    }.items():
        require.value(name, flag, not flag, "but must be false")
    require.value("groupSize", groupSize, groupSize <= 0, "but there are no groups")
    require.value("dims", dims.values, dims.values == (0,), "but only the batch, [0], is summed")
    require.plain_formats(x1, x1Scale, x2Scale, out)
    require.format_among(x2, tiles.NZ)
    require.rank([x1, x2], 3, 3)
    x, weight, (count, m, k), n = Matrix.of(x1), Matrix.of(x2), x1.shape, x2.shape[2]
    require.shape(x2, (count, k, n))
    require.shape(x2Scale, (n,))
    require.shape(x1Scale, (count, m))
    require_filled(x, weight)
    with require.found_late(True):
        require.shape(out, (m, n))
    product = bind(plan, {"x": x.read(plan), "weight": weight.read(plan), "scale": x2Scale})
    plan.launch(products.summed, product, plan.dense(x1Scale), out=plan.result(out))


def _fuse(
    plan: Plan,
    call: QuantMatmul,
    activation: str | None,
    unused: Iterable[Tensor | None],
    group_size: int,
    out: Tensor,
) -> None:
    function = _FUSED[require.one_of("fusedOpType", activation, _FUSED)]
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
        _require_unused(*unused)
        require.value("groupSizeOptional", group_size, not group_size, "but must be 0")
    require.rank([call.token_scale, call.scale], 1, 1)
    require.same_dtype(call.weight.logical, call.x.logical)
    _multiply(plan, call, out, late=True, activation=function)


def _require_unused(*reserved: Tensor | None) -> None:
    for tensor in filter(None, reserved):
        require.value(tensor.name, "given", not tensor.size, "but must be NULL")


def _weight(x1: Tensor, x2: Tensor, transpose: bool, tiled: bool = False) -> Matrix:
    weight = Matrix.of(x2, transpose, tiled)
    return weight.as_float4() if x1.dtype is F8_E4M3 and x2.dtype in (F4_E2M1, F32) else weight


def _require_only_used(call: QuantMatmul, x1Offset: Tensor | None) -> None:
    require_absent(x1Offset=given(x1Offset))
    if call.kinds != (F8_E4M3, F4_E2M1):
        require_absent("unless x1 is FP8 and x2 FP4", yScale=call.y_scale)
    if call.kinds != (I8, I4):
        require_absent("unless x1 is INT8 and x2 INT4", yOffset=call.y_offset)
    if call.kinds in ((I8, I4), (F8_E4M3, F4_E2M1)):
        require_absent("where x2 is narrower than x1", x2Offset=call.offset)


def _multiply(
    plan: Plan, call: QuantMatmul, out: Tensor, late: bool = False, **options: object
) -> None:
    """`late` is for a front end that leaves the limits of the matrix unit to the tiling."""
    (m, _, n), weight = call.sizes, call.weight
    if plan.soc.regbase and not (m and (n or weight.tiled)):
        return
    if weight.tiled:
        storage = weight.stored.storage
        reason = "but must be the 4 to 8 dimensions of its tiles"
        held = 4 <= len(storage) <= 8 or not weight.stored.is_tiled
        require.value("x2's storageDims", storage, held, reason)
        if weight.stored.is_tiled:
            weight.require_storage()
    product = product_of(plan, call, out, **options)
    long_rows = call.token_scale and call.x.dtype is I8 and plan.soc.dav_2201
    if not (plan.soc.regbase or long_rows):
        with require.found_late(late):
            call.x.require_inner_fits()
            weight.require_inner_fits()
    if plan.soc.family is INFERENCE and weight.tiled:
        with require.found_late(True):
            require.shape_rule(weight.logical, weight.flipped, "but its tiles must be transposed")
    plan.launch(products.multiply, product, out=plan.result(out))
