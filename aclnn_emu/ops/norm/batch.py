"""Normalising each channel over a batch."""

import math
from typing import TypeAlias

from aclnn_emu.ops.shared.arguments import Bools, UpToF32In, UpToF32Out, UpToF32Ref
from aclnn_emu.ops.shared.layers import CHANNELS_FIRST, CHANNELS_LAST, wanted
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import BoolArray, Tensor
from aclnn_emu.planning.plan import Axes, Plan
from aclnn_emu.vendor.chips import A2, TRAINERS
from emu_core.calls.c_types import CBool, CDouble, CInt
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.norm import layers as kernels

_Statistics: TypeAlias = tuple[Tensor | None, Tensor | None]


@phase_one("aclnn_batch_norm.h")
def aclnnBatchNormGetWorkspaceSize(
    plan: Plan,
    input: UpToF32In,
    weight: UpToF32In | None,
    bias: UpToF32In | None,
    runningMean: UpToF32Ref | None,
    runningVar: UpToF32Ref | None,
    training: CBool,
    momentum: CDouble,
    eps: CDouble,
    output: UpToF32Out,
    saveMean: UpToF32Out | None,
    saveInvstd: UpToF32Out | None,
) -> None:
    """Standardises, scales and shifts each channel. Before the 950, saveInvstd is a variance."""
    if training:
        require.present("saveMean", saveMean, "in training")
        require.present("saveInvstd", saveInvstd, "in training")
    if not input.size:
        plan.launch(
            kernels.constants, 0, math.nan, out=(plan.result(saveMean), plan.result(saveInvstd))
        )
        return
    channels, axes = _channels(plan, input, output)
    if len(input.shape) == 5 and not axes:
        require.format_among(input, CHANNELS_FIRST[5])
    require.shape([weight, bias, runningMean, runningVar], [channels])
    inputs = plan.dense(input, axes=axes), plan.dense(weight), plan.dense(bias)
    y = plan.result(output, axes=axes)
    if not training:
        statistics = plan.dense(runningMean), plan.dense(runningVar)
        plan.launch(
            kernels.batch_norm_inference, *inputs, *statistics, eps, out=y, kind=Kind.POINTWISE
        )
        return
    require.shape([saveMean, saveInvstd], [channels])
    running = [plan.updated(runningMean), plan.updated(runningVar)]
    outs = y, plan.result(saveMean), plan.result(saveInvstd), *running
    saves_variance = not plan.soc.regbase
    plan.launch(
        kernels.batch_norm_training, *inputs, running, momentum, eps, saves_variance, out=outs
    )


@phase_one("aclnn_batch_norm_backward.h", on=TRAINERS)
def aclnnBatchNormBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    input: UpToF32In,
    weight: UpToF32In | None,
    runningMean: UpToF32In | None,
    runningVar: UpToF32In | None,
    saveMean: UpToF32In | None,
    saveInvstd: UpToF32In | None,
    training: CBool,
    eps: CDouble,
    outputMask: Bools,
    gradInput: UpToF32Out | None,
    gradWeight: UpToF32Out | None,
    gradBias: UpToF32Out | None,
) -> None:
    """Batch norm's gradients. Before the 950, saveInvstd must hold the variance."""
    gradients = gradInput, gradWeight, gradBias
    statistics = (runningMean, runningVar), (saveMean, saveInvstd)
    _backward(plan, gradOut, input, weight, *statistics, training, eps, outputMask, gradients)


@phase_one("aclnn_fast_batch_norm_backward.h", on={A2})
def aclnnFastBatchNormBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    input: UpToF32In,
    weight: UpToF32In | None,
    runningMean: UpToF32In | None,
    runningVar: UpToF32In | None,
    saveMean: UpToF32In | None,
    saveInvstd: UpToF32In | None,
    training: CBool,
    eps: CDouble,
    outputMask: Bools,
    version: CInt,
    gradInput: UpToF32Out | None,
    gradWeight: UpToF32Out | None,
    gradBias: UpToF32Out | None,
) -> None:
    """Batch norm's gradients. saveInvstd must hold the variance, and version changes no result."""
    gradients = gradInput, gradWeight, gradBias
    statistics = (runningMean, runningVar), (saveMean, saveInvstd)
    _backward(plan, gradOut, input, weight, *statistics, training, eps, outputMask, gradients)


def _channels(plan: Plan, x: Tensor, *others: Tensor | None) -> tuple[int, Axes]:
    """The number of channels, and the order that puts them second if they are last."""
    require.rank(x, 2)
    require.plain_formats(x)
    for other in filter(None, others):
        require.same_format(other, x)
        require.shape(other, x.shape)
    if plan.soc.channels_last and x.format in CHANNELS_LAST:
        last = len(x.shape) - 1
        return x.shape[last], (0, last, *range(1, last))
    return x.shape[1], None


def _backward(
    plan: Plan,
    dy: Tensor,
    x: Tensor,
    weight: Tensor | None,
    running: _Statistics,
    saved: _Statistics,
    training: bool,
    eps: float,
    outputMask: BoolArray,
    gradients: tuple[Tensor | None, ...],
) -> None:
    if require.any_empty(x, dy):
        return
    if not outputMask.values:
        raise Problem(Rule.NULL_ARGUMENT, "outputMask", (), "but must hold 3 values")
    named = zip(("gradInput", "gradWeight", "gradBias"), gradients, strict=True)
    dx, dweight, dbias = wanted(outputMask, **dict(named))
    require.same_dtype(x, dy)
    channels, axes = _channels(plan, x, dy, dx)
    require.shape([weight, *running], [channels])
    mean, spread = saved if training else running
    require.element_count([mean, spread, dweight, dbias], channels)
    if plan.soc.regbase:
        require.shape([mean, spread, dweight, dbias], [channels])
        require.same_dtype_or_f32([weight, *running, *saved], dy)
        require.same_dtype_or_f32([dweight, dbias], weight or dy)
        for first, second in (running, saved, (dy, dx), (dweight, dbias)):
            if first and second:
                require.same_dtype(second, first)
    inputs = [
        plan.dense(dy, axes=axes),
        plan.dense(x, axes=axes),
        *[plan.dense(t) for t in (weight, mean, spread)],
    ]
    epsilon = None if training and plan.soc.regbase else eps
    outs = plan.result(dx, axes=axes), plan.result(dweight), plan.result(dbias)
    plan.launch(kernels.batch_norm_gradients, *inputs, epsilon, training, out=outs)
