"""Megatron's softmax of scaled and masked attention scores."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import UpToF32In, UpToF32Out
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, DTypes, In, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.dtypes import BOOL, F16, F32, NUMPY
from emu_core.calls.c_types import CBool, CDouble
from emu_core.kernels.activation import softmax as kernels

Mask: TypeAlias = Annotated[Tensor, In(DTypes({BOOL}))]


@phase_one(
    "aclnn_scaled_masked_softmax.h", NEWER, exclusive=True, null=INNER_NULLPTR, reserves=NEWER
)
def aclnnScaledMaskedSoftmaxGetWorkspaceSize(
    plan: Plan, x: UpToF32In, mask: Mask, scale: CDouble, fixedTriuMask: CBool, y: UpToF32Out
) -> None:
    """The softmax of scale * x along its last axis, with -10000 where mask is true."""
    require.same_dtype(y, x)
    _require_fit(plan, x, mask, y, least=1)
    require.one_of("fixedTriuMask", fixedTriuMask, [False])
    scaled_in = NUMPY[F16 if x.dtype is F16 else F32]
    given = plan.dense(x), plan.dense(mask), scale, scaled_in
    plan.launch(kernels.masked_softmax, *given, out=plan.result(y))


@phase_one("aclnn_scaled_masked_softmax_backward.h", NEWER, exclusive=True, reserves=NEWER)
def aclnnScaledMaskedSoftmaxBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    y: UpToF32In,
    mask: Mask,
    scale: CDouble,
    fixTriuMask: CBool,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnScaledMaskedSoftmax's x, which is 0 where mask is true."""
    if not plan.soc.regbase:
        require.plain_formats(gradOutput, y, mask, out)
    _require_fit(plan, gradOutput, mask, y, out, least=0)
    require.one_of("fixTriuMask", fixTriuMask, [False])
    # The front end relabels an out of another type, so its bytes would be misread.
    require.same_dtype([y, out], gradOutput)
    with require.found_by_tiling():
        require.shape_rule(y, y.size > 0, "but may not be empty")
    given = map(plan.dense, (y, gradOutput, mask))
    plan.launch(kernels.masked_softmax_gradient, *given, scale, out=plan.result(out))


def _require_fit(plan: Plan, x: Tensor, mask: Tensor, *alike: Tensor, least: int) -> None:
    require.rank([x, mask], 4, 4)
    require.extent(x, 3, least, 8192 if plan.soc.regbase else 4096)
    require.shape(alike, x.shape)
    batch, heads, *scores = x.shape
    require.shape_among(mask, *{(b, n, *scores): 0 for b in (batch, 1) for n in (heads, 1)})
