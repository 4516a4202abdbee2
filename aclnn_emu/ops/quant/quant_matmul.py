"""Matrix products whose factors are both quantised."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import with_bf16
from aclnn_emu.ops.shared.quant_matmul import QuantMatmul, product_of
from aclnn_emu.ops.shared.quant_product import Matrix, given, require_absent
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import RUNTIME_ERROR, DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import BYTE_FLOATS, F4_E2M1, F8_E4M3, F16, F32, I4, I8, I32
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, Int64
from emu_core.kernels.quant import products

_CHIPS = NEWER | {INFERENCE}
_INTEGERS = DTypes({I8}, on=dict.fromkeys(NEWER, (I4, I32)))
_LEVELS = _INTEGERS.also({A950: {*BYTE_FLOATS, F4_E2M1}})
_RESULTS = with_bf16({F16, I8}, newer={I32})

Integers: TypeAlias = Annotated[Tensor, In(_INTEGERS)]
Levels: TypeAlias = Annotated[Tensor, In(_LEVELS)]
Result: TypeAlias = Annotated[Tensor, Out(_RESULTS.also({A950: {F32}}))]
ConstResult: TypeAlias = Annotated[Tensor, Out(_RESULTS, const=True)]
Term: TypeAlias = Annotated[Tensor, In()]
"""Its type depends on those of the others."""


@phase_one("aclnn_quant_matmul_v3.h", on=_CHIPS, exclusive=True, absent=RUNTIME_ERROR)
def aclnnQuantMatmulV3GetWorkspaceSize(
    plan: Plan,
    x1: Integers,
    x2: Integers,
    scale: Term,
    offset: Term | None,
    bias: Term | None,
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
    scale: Term,
    offset: Term | None,
    pertokenScaleOptional: Term | None,
    bias: Term | None,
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
    x1Scale: Term | None,
    x2Scale: Term,
    yScale: Term | None,
    x1Offset: Term | None,
    x2Offset: Term | None,
    yOffset: Term | None,
    bias: Term | None,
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
    x1Scale: Term | None,
    x2Scale: Term,
    yScale: Term | None,
    x1Offset: Term | None,
    x2Offset: Term | None,
    yOffset: Term | None,
    bias: Term | None,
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


def _multiply(plan: Plan, call: QuantMatmul, out: Tensor, late: bool = False) -> None:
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
    product = product_of(plan, call, out)
    long_rows = call.token_scale and call.x.dtype is I8 and plan.soc.dav_2201
    if not (plan.soc.regbase or long_rows):
        with require.found_late(late):
            call.x.require_inner_fits()
            weight.require_inner_fits()
    if plan.soc.family is INFERENCE and weight.tiled:
        with require.found_late(True):
            require.shape_rule(weight.logical, weight.flipped, "but its tiles must be transposed")
    plan.launch(products.multiply, product, out=plan.result(out))
