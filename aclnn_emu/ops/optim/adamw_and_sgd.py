"""One step of AdamW or SGD, for a tensor or a list of them."""

from collections.abc import Sequence
from typing import Annotated

from aclnn_emu.ops.shared.arguments import RealIn, Reals, RealsRef, UpToF32In, UpToF32Ref
from aclnn_emu.ops.shared.unwritten import unwritten
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER
from aclnn_emu.vendor.dtypes import F32, I64
from emu_core.calls.c_types import CBool, CDouble, CFloat
from emu_core.device.steps import Slot
from emu_core.kernels.optim import adamw_and_sgd as kernels

_STEPS = DTypes({F32, I64})
_NO_MOMENTUM = 1e-6


@phase_one("aclnn_apply_adam_w.h", on={A950}, reserves={A950})
def aclnnApplyAdamWGetWorkspaceSize(
    plan: Plan,
    varRef: UpToF32Ref,
    mRef: UpToF32Ref,
    vRef: UpToF32Ref,
    beta1Power: UpToF32In,
    beta2Power: UpToF32In,
    lr: UpToF32In,
    weightDecay: UpToF32In,
    beta1: UpToF32In,
    beta2: UpToF32In,
    eps: UpToF32In,
    grad: UpToF32In,
    maxGradNormOptional: UpToF32In | None,
    amsgrad: CBool,
    maximize: CBool,
) -> None:
    """A step of AdamW whose settings are on the device, with the betas' powers at the last step.

    With amsgrad it divides by the larger of vRef and maxGradNormOptional, but stores that nowhere.
    """
    peak = _peak("maxGradNormOptional", maxGradNormOptional, amsgrad)
    numbers = beta1Power, beta2Power, lr, beta1, beta2, weightDecay, eps
    require.same_dtype_and_shape([mRef, vRef, grad, maxGradNormOptional], varRef)
    for number in numbers:
        require.same_dtype(number, varRef)
        require.shape_unless_single(number, (1,))
    outs = [plan.updated(tensor) for tensor in (varRef, mRef, vRef)]
    given = [*outs, plan.dense(peak)], plan.dense(grad), [plan.dense(n) for n in numbers]
    plan.launch(kernels.adamw_from_powers, *given, maximize, out=(*outs, None))


@phase_one("aclnn_apply_adam_w_v2.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnApplyAdamWV2GetWorkspaceSize(
    plan: Plan,
    varRef: UpToF32Ref,
    mRef: UpToF32Ref,
    vRef: UpToF32Ref,
    maxGradNormOptionalRef: UpToF32Ref | None,
    grad: UpToF32In,
    step: Annotated[Tensor, In(_STEPS)],
    lr: CFloat,
    beta1: CFloat,
    beta2: CFloat,
    weightDecay: CFloat,
    eps: CFloat,
    amsgrad: CBool,
    maximize: CBool,
) -> None:
    """A step of AdamW. `step` counts those before this one, so it is one less than PyTorch's."""
    peak = _peak("maxGradNormOptionalRef", maxGradNormOptionalRef, amsgrad)
    require.shape([mRef, vRef, maxGradNormOptionalRef, grad], varRef.shape)
    require.shape_unless_single(step, (1,))
    options = kernels.AdamW(
        lr, beta1, beta2, weightDecay, eps, maximize, lerps=not plan.soc.regbase
    )
    _adamw(plan, (varRef, mRef, vRef, peak), grad, step, (None, None), options)


@phase_one("aclnn_fused_adamw.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnFusedAdamwGetWorkspaceSize(
    plan: Plan,
    paramsRef: RealsRef,
    grads: Reals,
    expAvgsRef: RealsRef,
    expAvgSqsRef: RealsRef,
    maxExpAvgSqsRef: RealsRef | None,
    stateSteps: Annotated[TensorList, In(_STEPS)],
    gradScaleOptional: RealIn | None,
    foundInfOptional: Annotated[Tensor, In(DTypes({F32}))] | None,
    lr: CDouble,
    beta1: CDouble,
    beta2: CDouble,
    weightDecay: CDouble,
    eps: CDouble,
    amsgrad: CBool,
    maximize: CBool,
) -> None:
    """A step of AdamW for each tensor, on grads / gradScale, unless foundInf is 1.

    The first element of each of stateSteps counts the steps before this one, and does not change.
    """
    require.not_negative(lr=lr, beta1=beta1, beta2=beta2, weightDecay=weightDecay)
    peaks = maxExpAvgSqsRef
    require.value("maxExpAvgSqsRef", None, bool(peaks) or not amsgrad, "but amsgrad needs it")
    rows = _rows(paramsRef, expAvgsRef, expAvgSqsRef, peaks, grads)
    require.same_length(stateSteps, paramsRef)
    options = kernels.AdamW(lr, beta1, beta2, weightDecay, eps, maximize)
    scaling = _optional(plan, gradScaleOptional), _optional(plan, foundInfOptional)
    for (*state, peak, _), grad, step in zip(rows, grads.members, stateSteps.members, strict=True):
        require.same_dtype(step, stateSteps.members[0])
        require.shape_rule(step, step.size > 0, "but must hold the count of steps")
        _adamw(plan, (*state, peak if amsgrad else None), grad, step, scaling, options)
    _note_lost(plan, paramsRef, expAvgsRef, expAvgSqsRef, peaks if amsgrad else None)


@phase_one("aclnn_fused_sgd.h", on={A2, A3}, exclusive=True, reserves={A2, A3})
def aclnnFusedSgdGetWorkspaceSize(
    plan: Plan,
    paramsRef: RealsRef,
    gradsRef: RealsRef,
    momentumBufferListOptionalRef: RealsRef | None,
    gradScaleOptional: RealIn | None,
    weightDecay: CFloat,
    momentum: CFloat,
    lr: CFloat,
    dampening: CFloat,
    nesterov: CBool,
    maximize: CBool,
    isFirstStep: CBool,
) -> None:
    """A step of SGD for each tensor. The gradients are divided by gradScale, and stay so."""
    if not paramsRef.members:
        return
    buffers = momentumBufferListOptionalRef
    buffers = buffers if buffers and buffers.members else None
    require.not_negative(weightDecay=weightDecay, momentum=momentum, lr=lr)
    reason = "but must be positive with momentum buffers, and 0 without"
    require.value("momentum", momentum, bool(buffers) == (momentum >= _NO_MOMENTUM), reason)
    undamped = momentum > 0 and abs(dampening) < _NO_MOMENTUM
    reason = "which needs momentum and no dampening"
    require.value("nesterov", nesterov, undamped or not nesterov, reason)
    options = kernels.Sgd(lr, momentum, dampening, weightDecay, nesterov, maximize)
    scale = _optional(plan, gradScaleOptional)
    require.rank(paramsRef.members)
    for param, grad, buffer in _rows(paramsRef, gradsRef, buffers):
        weights = plan.updated(param)
        slopes = plan.updated(grad) if scale else plan.dense(grad)
        velocity = plan.result(buffer) if isFirstStep else plan.updated(buffer)
        given = weights, slopes, None if isFirstStep else velocity
        outs = weights, slopes if scale else None, velocity
        plan.launch(kernels.sgd, *given, scale, options, out=outs)
    _note_lost(plan, paramsRef, buffers, gradsRef if scale else None)


def _note_lost(plan: Plan, *updated: TensorList | None) -> None:
    """The fused front ends update flat copies of views, which go back only into one dimension."""
    members = (x for listed in filter(None, updated) for x in listed.members)
    if problem := unwritten(x for x in members if len(x.shape) > 1):
        plan.findings.append(problem)


def _adamw(
    plan: Plan,
    state: Sequence[Tensor | None],
    grad: Tensor,
    step: Tensor,
    scaling: Sequence[Slot | None],
    options: kernels.AdamW,
) -> None:
    slots = [plan.updated(tensor) for tensor in state]
    given = slots, plan.dense(grad), plan.dense(step)
    plan.launch(kernels.adamw, *given, *scaling, options, out=tuple(slots))


def _peak(name: str, peak: Tensor | None, amsgrad: bool) -> Tensor | None:
    return require.present(name, peak, "with amsgrad") if amsgrad else None


def _optional(plan: Plan, number: Tensor | None) -> Slot | None:
    """An empty tensor counts as none."""
    return plan.dense(number, F32) if number and number.size else None


def _rows(params: TensorList, *others: TensorList | None) -> list[list[Tensor | None]]:
    """Each parameter, with what the other lists hold for it."""
    count = len(params.members)
    require.value(f"{params.name}'s length", count, count > 0, "but must be positive")
    for listed in filter(None, others):
        require.same_length(listed, params)
    rows = []
    for at, param in enumerate(params.members):
        peers = [listed.members[at] if listed else None for listed in others]
        require.same_dtype(param, params.members[0])
        require.same_dtype_and_shape(peers, param)
        rows.append([param, *peers])
    return rows
