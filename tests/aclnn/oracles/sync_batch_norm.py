"""Each stage of batch norm over several devices, against batch norm of all their data at once."""

import math

import torch
from torch.nn import functional

from aclnn_emu import raw
from tests.aclnn.oracle import BY_FORMULA, RETURNS_EARLY, Out, Ref, oracle
from tests.aclnn.oracles.norm import moments, parameter, samples

FORMATS = {4: raw.ACL_FORMAT_NCHW, 5: raw.ACL_FORMAT_NCDHW}
STAGE = {"sums": True, "slack": 4, "no_infinities": BY_FORMULA}
NO_CHANNELS = "there must be a channel"


def batch(draw, least=1, most=4):
    shape = (5, *draw.shape(least, most))
    label = FORMATS.get(len(shape), raw.ACL_FORMAT_ND)
    return samples(draw, *shape, format=label), [0, *range(2, len(shape))]


def spread(vector, x):
    return vector.reshape(-1, *[1] * (x.ndim - 2))


@oracle("BatchNormStats", **STAGE, refuses_empty=NO_CHANNELS)
def statistics(draw):
    x, axes = batch(draw)
    mean, _, inverse = moments(x, axes, 0.1)
    mean = mean if x.numel() else torch.zeros_like(mean)
    return x, 0.1, Out(mean.flatten(), "f4"), Out(inverse.flatten(), "f4")


@oracle("BatchNormReduce", **STAGE)
def sums(draw):
    x, axes = batch(draw, 3, 3)
    if draw.flag():
        x, axes = draw.given(x, format=raw.ACL_FORMAT_NHWC), [0, 1, 2]
    return x, Out(x.sum(axes), "f4"), Out(x.square().sum(axes), "f4")


def running_statistics(draw, channels, mean, variance, count):
    old = draw.tensor(channels), draw.tensor(channels, within=(0.5, 2))
    new = mean, variance * count / (count - 1)
    return [Ref(a, torch.lerp(a, b, 0.25)) for a, b in zip(old, new, strict=True)]


@oracle("BatchNormGatherStatsWithCounts", **STAGE, skips_empty=RETURNS_EARLY)
def gather_statistics(draw):
    devices, (channels,), eps = draw.int(1, 3), draw.shape(1), 2**-4
    means, inverses = draw.tensor(devices, channels), draw.tensor(devices, channels, within=(1, 2))
    counts = [2 * draw.int(1, 3) for _ in range(devices)]
    deviations = (inverses**-2 - eps).sqrt()
    data = [means[at] + deviations[at] * (-1) ** k for at, n in enumerate(counts) for k in range(n)]
    mean, variance, inverse = (t[0] for t in moments(torch.stack(data), [0], eps))
    mean = torch.tensor(counts).double() @ means / len(data)  # whatever the deviations are
    running = running_statistics(draw, channels, mean, variance, len(data))
    rows = draw.tensor(2, channels), means, inverses, *draw.pick(running, running, [None, None])
    return *rows, 0.25, eps, draw.given(counts), Out(mean), Out(inverse)


@oracle("SyncBatchNormGatherStats", **STAGE)
def gather_sums(draw):
    devices, (channels,) = draw.int(1, 3), draw.shape(1)
    totals, squares = draw.tensor(devices, channels), draw.tensor(devices, channels, within=(9, 20))
    counts = draw.given([draw.int(4, 9) for _ in range(devices)], draw.pick("i4", "f4"))
    mean = totals.sum(0) / counts.sum()
    variance = squares.sum(0) / counts.sum() - mean**2
    running = running_statistics(draw, channels, mean, variance, counts.sum())
    return totals, squares, counts, *running, 0.25, 0.5, Out(mean), Out((variance + 0.5).rsqrt())


@oracle("BatchNormElemt", **STAGE, refuses_empty=NO_CHANNELS)
def apply(draw):
    x, _ = batch(draw, 1, 5)
    channels = x.shape[1]
    (weight, scale), (bias, shift) = parameter(draw, 1, channels), parameter(draw, 0, channels)
    mean, inverse = draw.tensor(channels), draw.tensor(channels, within=(0.5, 2))
    y = functional.batch_norm(x, mean, inverse**-2 - 0.01, scale, shift, eps=0.01)
    return x, weight, bias, mean, inverse, 0.01, Out(y, format=x.format)


@oracle(
    "BatchNormReduceBackward",
    "BatchNormElemtBackward",
    **STAGE,
    refuses_empty=NO_CHANNELS,
    skips_empty=RETURNS_EARLY,
)
def gradients(draw):
    x, axes = batch(draw)
    (weight, scale), shift = parameter(draw, 1, x.shape[1]), torch.zeros(x.shape[1]).double()
    dy = draw.tensor(*x.shape, format=x.format)
    y = functional.batch_norm(x, None, None, scale, shift.requires_grad_(), True, eps=0.1)
    y.backward(dy)
    mean, _, inverse = (draw.given(t.flatten(), "f4") for t in moments(x, axes, 0.1))
    totals = dy.sum(axes), (dy * (x - spread(mean, x))).sum(axes)
    if draw.name == "BatchNormElemtBackward":
        count = math.prod(x.shape[axis] for axis in axes)
        counts = draw.given([count - 2, 2], draw.pick("i4", "f4"))
        given = [draw.given(total, "f4") for total in totals]
        return dy, x, mean, inverse, weight, *given, counts, Out(x.grad)
    flags = draw.pick([True] * 3, [True, False, False], [False, True, True])
    results = zip([*totals, scale.grad, shift.grad], [flags[0], *flags], strict=True)
    outs = [Out(value, "f4") if flag else None for value, flag in results]
    return dy, x, mean, inverse, weight, *flags, *outs
