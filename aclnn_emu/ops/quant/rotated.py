"""Dynamic quantisation of tokens, after small matrices have spread their outliers."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import SINGLE
from aclnn_emu.ops.shared.levels import HalfIn, Levels
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, F8_E4M3, F8_E5M2, F8_E8M0, F16, F32, I4, I8, I32, NUMPY
from emu_core.calls.c_types import CBool, CChars, CDouble, Int64
from emu_core.kernels.quant import rotated as kernels

_MAX_TOKENS, _MAX_SIDE = 262144, 256
_L1_HALVES = 256 * 1024
_ROTATED = DTypes((), on={A2: {I8, I32}, A3: {I8, I32}, A950: {F8_E4M3, F8_E5M2}})
_ROTATED_SCALES = DTypes((), on={A2: {F32}, A3: {F32}, A950: {F8_E8M0}})

NarrowOut: TypeAlias = Annotated[Tensor, Out(DTypes({I4, I32}))]
ScalesOut: TypeAlias = Annotated[Tensor, Out(SINGLE)]


@phase_one("aclnn_flat_quant.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnFlatQuantGetWorkspaceSize(
    plan: Plan,
    x: HalfIn,
    kroneckerP1: HalfIn,
    kroneckerP2: HalfIn,
    clipRatio: CDouble,
    out: NarrowOut,
    quantScale: ScalesOut,
) -> None:
    """P1 @ x @ P2 for each token, as INT4. Level 7 is clipRatio times its greatest magnitude.

    Not emulated: the 950's FLOAT4_E2M1 result.
    """
    _kronecker(plan, x, kroneckerP1, kroneckerP2, clipRatio, Levels(out), quantScale)


@phase_one("aclnn_flat_quant_v2.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnFlatQuantV2GetWorkspaceSize(
    plan: Plan,
    x: HalfIn,
    kroneckerP1: HalfIn,
    kroneckerP2: HalfIn,
    clipRatio: CDouble,
    dstTypeMax: CDouble,
    out: NarrowOut,
    quantScale: ScalesOut,
) -> None:
    """aclnnFlatQuant. dstTypeMax applies only to FLOAT4_E2M1.

    Not emulated: the 950's FLOAT4_E2M1 result.
    """
    valid = dstTypeMax == 0 or 6 <= dstTypeMax <= 12
    require.value("dstTypeMax", dstTypeMax, valid, "but must be 0, or 6 to 12")
    _kronecker(plan, x, kroneckerP1, kroneckerP2, clipRatio, Levels(out), quantScale)


@phase_one("aclnn_rotate_quant.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnRotateQuantGetWorkspaceSize(
    plan: Plan,
    x: HalfIn,
    rotation: HalfIn,
    alpha: Annotated[Tensor | None, In(DTypes({BF16}))],
    axis: Int64,
    roundMode: CChars,
    scaleAlg: Int64,
    dstTypeMax: CDouble,
    trans: CBool,
    yOut: Annotated[Tensor, Out(_ROTATED)],
    scaleOut: Annotated[Tensor, Out(_ROTATED_SCALES)],
) -> None:
    """Each run of a token's elements times the rotation, then aclnnDynamicQuant.

    Not emulated: the 950's MX results, which are all that it has.
    """
    require.same_dtype(rotation, x)
    modes = ["rint"] if plan.soc.regbase else ["rint", "round", "floor"]
    require.one_of("roundMode", "rint" if roundMode is None else roundMode, modes)
    require.emulated("yOut's type", yOut.dtype, not plan.soc.regbase)
    require.rank([x, rotation], 2, 2)
    (m, n), k, y = x.shape, rotation.shape[1], Levels(yOut)
    require.shape(rotation, (k, k))
    reason = f"but its last axis must be a multiple of 8 and of rotation's {k}"
    require.shape_rule(x, k > 0 and n % 8 == n % k == 0, reason)
    y.require_shape(x)
    require.shape(scaleOut, (m,))
    require.plain_formats(x, rotation, yOut, scaleOut)
    require.value("alpha", "given", alpha is None, f"but must be NULL on {plan.soc.name}")
    require.one_of("axis", axis, (-1, 1))
    require.one_of("scaleAlg", scaleAlg, [0])
    require.one_of("dstTypeMax", dstTypeMax, [0])
    require.one_of("trans", trans, [False])
    if not x.size:
        return
    with require.found_late(True):
        require.extent(x, 1, 128, 16000)
        require.extent(rotation, 1, 16, 1024)
    plan.temporary(x, "the rotated tokens", F32)
    inputs, out = (plan.dense(x), plan.dense(rotation)), (y.result(plan), plan.result(scaleOut))
    plan.launch(kernels.rotated, *inputs, NUMPY[x.dtype], y.target(), out=out)


def _kronecker(
    plan: Plan, x: Tensor, left: Tensor, right: Tensor, clip: float, y: Levels, scale: Tensor
) -> None:
    require.same_dtype([left, right], x)
    require.rank(x, 3, 3)
    for axis, most in enumerate((_MAX_TOKENS, _MAX_SIDE, _MAX_SIDE)):
        require.extent(x, axis, 1, most)
    tokens, m, n = x.shape
    require.shape(left, (m, m))
    require.shape(right, (n, n))
    require.shape(scale, (tokens,))
    y.require_shape(x)
    require.plain_formats(x, y.tensor, scale)
    require.value("clipRatio", clip, 0 < clip <= 1, "but must be above 0 and at most 1")
    plan.temporary(x, "the products")
    # The kernels whose matrices fit the L1 buffer hand the product over as float16.
    m, n = m + -m % 16, n + -n % 16
    wide = plan.soc.regbase or m * m + n * n + 4 * m * n > _L1_HALVES
    types = NUMPY[x.dtype], NUMPY[F32 if wide else F16]
    inputs, out = [plan.dense(t) for t in (x, left, right)], (y.result(plan), plan.result(scale))
    plan.launch(kernels.kronecker, *inputs, clip, types, y.target(), out=out)
