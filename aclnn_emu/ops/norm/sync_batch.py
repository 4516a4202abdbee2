"""Batch norm over several devices, in the stages between which they exchange statistics."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.norm.batch import channels_of, require_image
from aclnn_emu.ops.shared.arguments import (
    BF16_ON_950,
    F16_OR_F32,
    SINGLE,
    UP_TO_F32,
    UpToF32In,
    UpToF32Out,
    UpToF32Ref,
)
from aclnn_emu.ops.shared.layers import CHANNELS_LAST, ND
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER, TRAINERS, Family
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I32
from aclnn_emu.vendor.enums import aclFormat
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CDouble, CFloat
from emu_core.device.streams import Kind
from emu_core.kernels.norm import sync_batch as kernels
from emu_core.kernels.norm.batch_stages import gather_sums
from emu_core.kernels.norm.layers import constants

_SingleOut: TypeAlias = Annotated[Tensor, Out(SINGLE)]
_Unchanged: TypeAlias = Annotated[Tensor, In(UP_TO_F32, const=False)]
_Sums: TypeAlias = Annotated[Tensor, In(BF16_ON_950)]
_Running: TypeAlias = Annotated[Tensor, InOut(BF16_ON_950)]
_Gathered: TypeAlias = Annotated[Tensor, Out(BF16_ON_950)]
_COUNTS = F16_OR_F32.also(dict.fromkeys(Family, (I32,)))


@phase_one("aclnn_batch_norm_stats.h", on=TRAINERS, reserves={A950})
def aclnnBatchNormStatsGetWorkspaceSize(
    plan: Plan,
    input: Annotated[Tensor, In(BF16_ON_950)],
    eps: CDouble,
    mean: _SingleOut,
    invstd: _SingleOut,
) -> None:
    """Each channel's mean, and the inverse of its deviation."""
    require.plain_formats(input, mean, invstd)
    require.shape([mean, invstd], [_channel_count(input)])
    outs = plan.result(mean), plan.result(invstd)
    if not input.size:
        plan.launch(constants, 0, math.nan, out=outs)
        return
    if not plan.soc.regbase:
        plan.temporary(input, "the mean, broadcast", F32)
    plan.launch(kernels.statistics, plan.dense(input, F32), eps, out=outs)


@phase_one("aclnn_batch_norm_reduce.h", on=NEWER, empty_first=True, reserves={A950})
def aclnnBatchNormReduceGetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(DTypes({F16, BF16, F32}))],
    sum: _SingleOut,
    squareSum: _SingleOut,
) -> None:
    """The sum of each channel of an NCHW or NHWC tensor, and the sum of its squares."""
    if require.any_empty(x, sum, squareSum):
        plan.launch(constants, 0, 0, out=(plan.result(sum), plan.result(squareSum)))
        return
    require.format_among(x, aclFormat.ACL_FORMAT_NCHW, aclFormat.ACL_FORMAT_NHWC)
    require.format_among(sum, ND)
    require.format_among(squareSum, ND)
    require.rank(x, 4, 4)
    order = (0, 3, 1, 2) if x.format in CHANNELS_LAST else None
    require.shape([sum, squareSum], [x.shape[3 if order else 1]])
    plan.launch(
        kernels.sums, plan.dense(x, axes=order), out=(plan.result(sum), plan.result(squareSum))
    )


@phase_one("aclnn_batch_norm_gather_stats_with_counts.h", on=TRAINERS, reserves={A950})
def aclnnBatchNormGatherStatsWithCountsGetWorkspaceSize(
    plan: Plan,
    input: UpToF32In,
    mean: UpToF32In,
    invstd: UpToF32In,
    runningMean: UpToF32Ref | None,
    runningVar: UpToF32Ref | None,
    momentum: CDouble,
    eps: CDouble,
    counts: UpToF32In,
    meanAll: UpToF32Out,
    invstdAll: UpToF32Out,
) -> None:
    """The statistics of all the data, from a row of them for each device. input gives a shape."""
    require.plain_formats(input, mean, invstd, counts)
    require.rank(input, 2)
    require.rank(mean, 2, 2)
    devices, channels = mean.shape[0], input.shape[1]
    require.shape([mean, invstd], [devices, channels])
    require.shape(counts, [devices])
    require.shape([runningMean, runningVar, meanAll, invstdAll], [channels])
    outs = plan.result(meanAll), plan.result(invstdAll)
    if not mean.size:
        plan.launch(constants, 0, math.nan, out=outs)
        return
    running = []
    if runningMean:  # without it, runningVar is left as it is
        require.present("runningVar", runningVar, "when runningMean is given")
        running = [plan.updated(runningMean), plan.updated(runningVar)]
    if not plan.soc.regbase:
        plan.temporary(mean, "the counts, broadcast", F32)
    rows = [plan.dense(t, F32) for t in (mean, invstd, counts)]
    plan.launch(kernels.gather_statistics, *rows, running, momentum, eps, out=(*outs, *running))


@phase_one("aclnn_sync_batch_norm_gather_stats.h", on=NEWER, reserves={A950})
def aclnnSyncBatchNormGatherStatsGetWorkspaceSize(
    plan: Plan,
    totalSum: _Sums,
    totalSquareSum: _Sums,
    sampleCount: Annotated[Tensor, In(_COUNTS.also({A950: {BF16}}))],
    mean: _Running,
    variance: _Running,
    momentum: CFloat,
    eps: CFloat,
    batchMean: _Gathered,
    batchInvstd: _Gathered,
) -> None:
    """The statistics of all the data, from each device's sums. mean and variance are running."""
    require.same_dtype([totalSquareSum, mean, variance], totalSum)
    require.same_dtype(batchInvstd, batchMean)
    require.plain_formats(totalSum, totalSquareSum, sampleCount, mean, variance)
    require.rank(totalSum, 2, 2)
    devices, channels = totalSum.shape
    require.shape(totalSquareSum, totalSum.shape)
    require.shape(sampleCount, [devices])
    require.shape([mean, variance, batchMean, batchInvstd], [channels])
    require.shape_rule(totalSum, devices > 0, "but must have a row for at least one device")
    if channels:
        rows = plan.dense(totalSum), plan.dense(totalSquareSum), plan.dense(sampleCount, I32)
        running = plan.updated(mean), plan.updated(variance)
        outs = [plan.result(t, totalSum.dtype) for t in (batchMean, batchInvstd)]
        plan.launch(gather_sums, *rows, *running, momentum, eps, out=(*outs, *running))


@phase_one("aclnn_batch_norm_elemt.h", on=TRAINERS, null=Status.ACLNN_ERR_PARAM_INVALID)
def aclnnBatchNormElemtGetWorkspaceSize(
    plan: Plan,
    input: UpToF32In,
    weight: UpToF32In | None,
    bias: UpToF32In | None,
    mean: _Unchanged,
    invstd: _Unchanged,
    eps: CDouble,
    output: UpToF32Out,
) -> None:
    """(input - mean) * |invstd| * weight + bias, for each channel."""
    channels, axes = channels_of(plan, input, output)
    require.shape([weight, bias, mean, invstd], [_channel_count(input)])
    if not input.size:
        return
    require_image(plan, input, labelled=not plan.soc.regbase)
    with require.found_late(True):
        require.same_dtype(output, input)
        require.shape(mean, [channels])
    plan.reserve(plan.soc.regbase)
    plan.temporary(invstd, "the variance")
    x, y = plan.dense(input, axes=axes), plan.result(output, axes=axes)
    per_channel = [plan.dense(t, F32) for t in (weight, bias, mean, invstd)]
    plan.launch(kernels.apply, x, *per_channel, eps, out=y, kind=Kind.POINTWISE)


@phase_one("aclnn_batch_norm_backward_reduce.h", on=TRAINERS, reserves={A950})
def aclnnBatchNormReduceBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    input: UpToF32In,
    mean: UpToF32In,
    invstd: UpToF32In,
    weight: Annotated[Tensor | None, In()],
    inputG: CBool,
    weightG: CBool,
    biasG: CBool,
    sumDy: UpToF32Out | None,
    sumDyXmu: UpToF32Out | None,
    gradWeight: UpToF32Out | None,
    gradBias: UpToF32Out | None,
) -> None:
    """The sums that the input's gradient needs, and the gradients of the weight and the bias."""
    outputs = [
        require.present(name, tensor, f"when {flag} is set") if asked else None
        for name, tensor, flag, asked in (
            ("sumDy", sumDy, "inputG", inputG),
            ("sumDyXmu", sumDyXmu, "inputG", inputG),
            ("gradWeight", gradWeight, "weightG", weightG),
            ("gradBias", gradBias, "biasG", biasG),
        )
    ]
    require.same_dtype_and_format(gradOut, input)
    require.plain_formats(input, mean, invstd, *filter(None, outputs))
    require.rank(gradOut, 2)
    require.shape(outputs, [channels := _channel_count(input)])
    if require.any_empty(gradOut, input, mean, invstd):
        if plan.soc.regbase:  # the older chips leave the sums of no data unwritten
            plan.launch(constants, 0, 0, 0, 0, out=tuple(map(plan.result, outputs)))
        return
    require.shape(gradOut, input.shape)
    require.shape([mean, invstd], [channels])
    plan.temporary(input, "gradOut times input", F32)
    inputs = [plan.dense(t, F32) for t in (gradOut, input, mean, invstd)]
    plan.launch(kernels.gradient_sums, *inputs, out=tuple(plan.result(t, F32) for t in outputs))


@phase_one("aclnn_batch_norm_elemt_backward.h", on=TRAINERS, reserves={A950})
def aclnnBatchNormElemtBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    input: UpToF32In,
    mean: UpToF32In,
    invstd: UpToF32In,
    weight: UpToF32In | None,
    sumDy: UpToF32In,
    sumDyXmu: UpToF32In,
    counter: Annotated[Tensor, In(_COUNTS, const=False)],
    gradInput: UpToF32Out,
) -> None:
    """The input's gradient, from sums over all the devices. counter has each device's count."""
    require.plain_formats(gradOut, input, gradInput)
    require.rank(counter)
    channels = _channel_count(input)
    require.shape([gradOut, gradInput], input.shape)
    require.shape([mean, invstd, weight, sumDy, sumDyXmu], [channels])
    if not input.size:
        return
    plan.scratch(5 * 4 * input.size, "the per-channel tensors, broadcast")
    inputs = [plan.dense(t, F32) for t in (gradOut, input, mean, invstd, weight, sumDy, sumDyXmu)]
    counts, dx = plan.dense(counter, F32), plan.result(gradInput, F32)
    plan.launch(kernels.input_gradient, *inputs, counts, out=dx, kind=Kind.POINTWISE)


def _channel_count(x: Tensor) -> int:
    require.rank(x, 2)
    require.shape_rule(x, x.shape[1] > 0, "but must have at least one channel")
    return x.shape[1]
