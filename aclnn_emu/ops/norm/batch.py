"""Normalising each channel over a batch."""

import math
from typing import TypeAlias

from aclnn_emu.ops.shared.arguments import Bools, UpToF32In, UpToF32Out, UpToF32Ref
from aclnn_emu.ops.shared.layers import (
    CHANNELS_FIRST,
    CHANNELS_LAST,
    require_fitting_format,
    wanted,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import BoolArray, Tensor
from aclnn_emu.planning.plan import Axes, Plan
from aclnn_emu.vendor.chips import A2, INFERENCE, TRAINERS
from aclnn_emu.vendor.dtypes import F32
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CDouble, CInt
from emu_core.device.streams import Kind
from emu_core.kernels.norm import layers as kernels

_Statistics: TypeAlias = tuple[Tensor | None, Tensor | None]

_FUSED_CHANNELS = 64
"""From this many, A2 trains with one kernel, and not with two that pass sums between them."""


@phase_one("aclnn_batch_norm.h", exclusive=True)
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
    channels, axes = channels_of(plan, input, output)
    if len(input.shape) == 5 and not axes:
        require.format_among(input, CHANNELS_FIRST[5])
    require.shape([weight, bias, runningMean, runningVar], [channels])
    if training:
        require.shape([saveMean, saveInvstd], [channels])
    require_image(plan, input, labelled=not plan.soc.regbase)
    with require.found_late(True):
        require.same_dtype(output, input)
        if plan.soc.regbase:  # which copies to them in inference too
            require.shape([t for t in (saveMean, saveInvstd) if t and t.size], [channels])
    fused = plan.soc.regbase or (training and plan.soc.dav_2201 and channels >= _FUSED_CHANNELS)
    if fused:
        plan.reserve()
    elif training:
        plan.scratch(8 * channels, "each channel's sum and sum of squares")
    elif len(input.shape) >= 5 and not (plan.soc.dav_2201 or plan.soc.family is INFERENCE):
        plan.temporary(input, "input with its depth in the batch")
    _fill_absent(plan, channels, weight, bias, runningMean, runningVar)
    inputs = plan.dense(input, axes=axes), plan.dense(weight, F32), plan.dense(bias, F32)
    y = plan.result(output, axes=axes)
    if not training:
        statistics = plan.dense(runningMean, F32), plan.dense(runningVar, F32)
        plan.launch(
            kernels.batch_norm_inference, *inputs, *statistics, eps, out=y, kind=Kind.POINTWISE
        )
        return
    running = [plan.updated(runningMean), plan.updated(runningVar)]
    outs = y, plan.result(saveMean), plan.result(saveInvstd), *running
    # From one value a channel, batch_norm_v3_full_reduce.h makes the running variance NaN.
    saves_variance, needs_two = not plan.soc.regbase, fused
    settings = momentum, eps, saves_variance, needs_two
    plan.launch(kernels.batch_norm_training, *inputs, running, *settings, out=outs)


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
    plan.reserve(plan.soc.dav_2201 and bool(input.size and gradOut.size))


def require_image(plan: Plan, x: Tensor, labelled: bool) -> None:
    """Only tensors of four and five axes reach a kernel with the format that they came in."""
    rank = len(x.shape)
    if rank < 4:
        require_fitting_format(x)
    elif rank < 6 and labelled and not (plan.soc.channels_last and x.format in CHANNELS_LAST):
        with require.found_late(rank == 4 or not plan.soc.regbase):
            require.format_among(x, CHANNELS_FIRST[rank])


def _fill_absent(plan: Plan, channels: int, *vectors: Tensor | None) -> None:
    plan.scratch(4 * channels * vectors.count(None), "the per-channel tensors that are not given")


def channels_of(plan: Plan, x: Tensor, *others: Tensor | None) -> tuple[int, Axes]:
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
    if not (mask := outputMask.values) or plan.soc.regbase:
        with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):  # as if the mask were NULL
            require.value("outputMask", mask, len(mask) == 3, "but must hold 3 values")
    named = zip(("gradInput", "gradWeight", "gradBias"), gradients, strict=True)
    dx, dweight, dbias = wanted(outputMask, **dict(named))
    require.same_dtype(x, dy)
    channels, axes = channels_of(plan, x, dy, dx)
    require.shape([weight, *running], [channels])
    mean, spread = saved if training else running
    if plan.soc.regbase:
        require.shape([t for t in saved if t and (training or t.shape != (0,))], [channels])
        require.same_dtype_or_f32([weight, *running, *saved], dy)
        if weight:
            require.same_dtype_or_f32([dweight, dbias], weight)
        for first, second in (running, saved, gradients[1:]):
            if first and second:
                require.same_dtype(second, first)
    with require.found_late(not plan.soc.regbase):
        require.same_dtype([dx], dy)
        require.shape([mean, spread, dweight, dbias], [channels])
    if plan.soc.regbase and not (dx or dweight or dbias):
        return
    require_image(plan, x, labelled=True)
    plan.reserve(plan.soc.regbase)
    _fill_absent(plan, channels, weight, *running, *saved, dweight, dbias)
    if not dx or (len(x.shape) >= 5 and not (training and plan.soc.dav_2201)):
        plan.temporary(x, "the input's gradient")
    inputs = [
        plan.dense(dy, axes=axes),
        plan.dense(x, axes=axes),
        *[plan.dense(t, F32) for t in (weight, mean, spread)],
    ]
    epsilon = None if training and plan.soc.regbase else eps
    # The 950's training kernel gives the sums in weight's type.
    summed = weight.dtype if weight and training and plan.soc.regbase else F32
    outs = plan.result(dx, axes=axes), plan.result(dweight, summed), plan.result(dbias, summed)
    plan.launch(kernels.batch_norm_gradients, *inputs, epsilon, training, out=outs)
