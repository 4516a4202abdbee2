"""Batch norm in its stages, on one device or across several."""

import math

from aclnn_emu.aclop.adapters.elementwise import combined, compute
from aclnn_emu.aclop.declare import (
    Argument,
    FloatOutput,
    Floats,
    OpPlan,
    Output,
    Reals,
    adapter,
    also,
)
from aclnn_emu.planning import require
from emu_core.device.steps import Slot
from emu_core.device.streams import Kind
from emu_core.kernels.norm import batch_stages


def _by_channel(x: Argument, like: Argument | None = None) -> Argument:
    """As (batch, channels, the rest)."""
    if like:
        require.same_dtype(x.fit(like.shape), like)
    require.rank(x, 2, 5)
    require.shape_rule(x, x.size > 0, "but may not be empty")
    batch, channels, *rest = x.shape
    if (like or x).axis_names("?" * len(x.shape)).endswith("C"):
        return x.viewed(batch, math.prod(x.shape[1:-1]), x.shape[-1]).permuted((0, 2, 1))
    return x.viewed(batch, channels, math.prod(rest))


def _each(plan: OpPlan, data: Argument, *vectors: Argument) -> list[Slot]:
    return [plan.dense(x.viewed(data.shape[1], 1)) for x in vectors]


def _results(plan: OpPlan, data: Argument, *vectors: Argument) -> tuple[Slot, ...]:
    count = data.shape[1]
    return tuple(plan.result(x.fit([count]).viewed(count, 1)) for x in vectors)


@also("BNTrainingReduce", "BN3DTrainingReduce")
def _reduce(plan: OpPlan, x: Floats, sum: FloatOutput, square_sum: FloatOutput) -> None:
    """The sums of x and of its squares, for each channel."""
    data = _by_channel(x)
    plan.launch(batch_stages.sums, plan.dense(data), out=_results(plan, data, sum, square_sum))


@also("BNTrainingUpdate", "BN3DTrainingUpdate")
def _update(
    plan: OpPlan,
    x: Floats,
    sum: Floats,
    square_sum: Floats,
    scale: Floats,
    offset: Floats,
    mean: Floats,
    variance: Floats,
    y: Output,
    mean_out: FloatOutput,
    variance_out: FloatOutput,
    batch_mean: FloatOutput,
    batch_variance: FloatOutput,
    *,
    factor: float,
    epsilon: float,
) -> None:
    """Normalises x by its sums, and moves the running mean and variance towards the batch's."""
    data = _by_channel(x)
    given = plan.dense(data), _each(plan, data, sum, square_sum, scale, offset, mean, variance)
    statistics = _results(plan, data, mean_out, variance_out, batch_mean, batch_variance)
    outs = plan.result(_by_channel(y, x)), *statistics
    plan.launch(batch_stages.update, *given, factor, epsilon, out=outs, kind=Kind.POINTWISE)


@also("BNTrainingUpdateGrad", "BN3DTrainingUpdateGrad")
def _update_gradient(
    plan: OpPlan,
    grads: Floats,
    x: Floats,
    batch_mean: Floats,
    batch_variance: Floats,
    diff_scale: FloatOutput,
    diff_offset: FloatOutput,
    *,
    epsilon: float = 1e-4,
) -> None:
    """The gradients of batch norm's scale and offset."""
    data, dy = _by_channel(x), _by_channel(grads, x)
    given = plan.dense(dy), plan.dense(data), _each(plan, data, batch_mean, batch_variance)
    outs = _results(plan, data, diff_scale, diff_offset)
    plan.launch(batch_stages.parameter_gradients, *given, epsilon, out=outs)


@also("BNTrainingReduceGrad", "BN3DTrainingReduceGrad")
def _reduce_gradient(
    plan: OpPlan,
    grads: Floats,
    x: Floats,
    diff_scale: Floats,
    diff_offset: Floats,
    scale: Floats,
    batch_mean: Floats,
    batch_variance: Floats,
    y: Output,
    *,
    epsilon: float = 1e-4,
) -> None:
    """The gradient of batch norm's input."""
    data, dy = _by_channel(x), _by_channel(grads, x)
    vectors = _each(plan, data, diff_scale, diff_offset, scale, batch_mean, batch_variance)
    given = plan.dense(dy), plan.dense(data), vectors
    plan.launch(batch_stages.input_gradient, *given, epsilon, out=plan.result(_by_channel(y, x)))


@adapter
def BNInfer(
    plan: OpPlan,
    x: Floats,
    scale: Floats,
    offset: Floats,
    mean: Floats,
    variance: Floats,
    y: Output,
    *,
    epsilon: float,
) -> None:
    """Normalises x by a given mean and variance."""
    data = _by_channel(x)
    given = plan.dense(data), _each(plan, data, scale, offset, mean, variance)
    plan.launch(batch_stages.inference, *given, epsilon, out=plan.result(_by_channel(y, x)))


@adapter
def BNInferGrad(
    plan: OpPlan,
    grads: Floats,
    scale: Floats,
    batch_variance: Floats,
    x_backprop: Output,
    *,
    epsilon: float = 1e-4,
) -> None:
    """The gradient of BNInfer's input."""
    data = _by_channel(grads)
    given = plan.dense(data), _each(plan, data, scale, batch_variance)
    out = plan.result(_by_channel(x_backprop, grads))
    plan.launch(batch_stages.inference_gradient, *given, epsilon, out=out)


@adapter
def SyncBatchNormGatherStats(
    plan: OpPlan,
    total_sum: Floats,
    total_square_sum: Floats,
    sample_count: Reals,
    mean: Floats,
    variance: Floats,
    batch_mean: FloatOutput,
    batch_invstd: FloatOutput,
    mean_out: FloatOutput,
    variance_out: FloatOutput,
    *,
    momentum: float = 0.1,
    eps: float = 1e-5,
) -> None:
    """The statistics of all the devices' sums, and the running ones moved towards them."""
    require.rank(total_sum, 2, 2)
    devices, channels = total_sum.shape
    given = [x.viewed(devices, channels) for x in (total_sum, total_square_sum)]
    given += [sample_count.viewed(devices), mean.viewed(channels), variance.viewed(channels)]
    outs = [y.fit([channels]) for y in (batch_mean, batch_invstd, mean_out, variance_out)]
    results = tuple(map(plan.result, outs))
    plan.launch(
        batch_stages.gather_sums,
        *map(plan.dense, given),
        momentum,
        eps,
        out=results,
        kind=Kind.POINTWISE,
    )


@adapter
def SyncBatchNormGatherStatsWithCounts(
    plan: OpPlan,
    mean_all: Floats,
    invert_std_all: Floats,
    count_all: Floats,
    mean_broadcast: Floats,
    count_sum: Floats,
    running_var: Floats,
    invert_std: FloatOutput,
    running_var_update: FloatOutput,
    *,
    momentum: float = 0.1,
    epsilon: float = 1e-3,
) -> None:
    """The inverse deviation of all the devices' data, and the running variance moved towards it."""
    require.rank(mean_all, 2, 2)
    channels = mean_all.shape[1]
    given = [
        x.viewed(*mean_all.shape) for x in (mean_all, invert_std_all, count_all, mean_broadcast)
    ]
    given += [count_sum.viewed(channels), running_var.viewed(channels)]
    results = tuple(plan.result(y.fit([channels])) for y in (invert_std, running_var_update))
    plan.launch(
        batch_stages.gather_deviations,
        *map(plan.dense, given),
        momentum,
        epsilon,
        out=results,
        kind=Kind.POINTWISE,
    )


@adapter
def SyncBNTrainingUpdate(
    plan: OpPlan, mean: Floats, running_mean: Floats, y: Output, *, momentum: float = 0.1
) -> None:
    """The running mean, moved towards the batch's."""
    compute(
        plan,
        batch_stages.moved_towards,
        running_mean,
        mean,
        momentum,
        y=combined(y, mean, running_mean),
    )


@adapter
def SyncBatchNormBackwardReduce(
    plan: OpPlan,
    sum_dy: Floats,
    sum_dy_dx_pad: Floats,
    mean: Floats,
    invert_std: Floats,
    sum_dy_xmu: Output,
    y: Output,
) -> None:
    """The sum of dy * (x - mean), and the weight's gradient, from the sums of dy and dy * x."""
    given = sum_dy, sum_dy_dx_pad, mean, invert_std
    outs = tuple(plan.result(combined(out, *given)) for out in (sum_dy_xmu, y))
    plan.launch(batch_stages.centred_sums, *map(plan.dense, given), out=outs)


@adapter
def SyncBatchNormBackwardElemt(
    plan: OpPlan,
    grad_output: Floats,
    save_input: Floats,
    mean: Floats,
    invstd: Floats,
    weight: Floats,
    mean_dy: Floats,
    mean_dy_xmu: Floats,
    grad_input: FloatOutput,
) -> None:
    """The input's gradient, from statistics that broadcast against it."""
    given = grad_output, save_input, mean, invstd, weight, mean_dy, mean_dy_xmu
    compute(
        plan, batch_stages.gradient_from_means, *given, y=grad_input.fit(require.broadcast(*given))
    )
