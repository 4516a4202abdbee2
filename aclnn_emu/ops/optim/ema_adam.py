"""Adam that also keeps a moving average of the weights."""

from aclnn_emu.ops.shared.arguments import LongIn, UpToF32In, UpToF32Ref
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from emu_core.calls.c_types import CBool, CDouble, Int64
from emu_core.kernels.optim import ema_adam


@phase_one("aclnn_apply_fused_ema_adam.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnApplyFusedEmaAdamGetWorkspaceSize(
    plan: Plan,
    grad: UpToF32In,
    varRef: UpToF32Ref,
    mRef: UpToF32Ref,
    vRef: UpToF32Ref,
    sRef: UpToF32Ref,
    step: LongIn,
    lr: CDouble,
    emaDecay: CDouble,
    beta1: CDouble,
    beta2: CDouble,
    eps: CDouble,
    mode: Int64,
    biasCorrection: CBool,
    weightDecay: CDouble,
) -> None:
    """A step of Adam (mode 0) or AdamW (mode 1), counted from 1. sRef is varRef's average."""
    require.same_dtype(changed := [varRef, mRef, vRef, sRef], grad)
    with require.found_by_tiling():
        require.rank(grad)
        require.shape(changed, grad.shape)
    require.shape_rule(step, step.size > 0, "but may not be empty")
    decoupled = bool(require.one_of("mode", mode, (0, 1)))
    options = ema_adam.Options(lr, emaDecay, beta1, beta2, eps, weightDecay, decoupled)
    number = step.but(shape=(1,), strides=(1,))  # the kernel reads no more, whatever the shape
    state = [plan.updated(t) for t in changed]
    steps = plan.dense(number) if biasCorrection else None
    plan.launch(ema_adam.step, state, plan.dense(grad), steps, options, out=tuple(state))
