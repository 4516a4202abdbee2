"""Fused norms, the stages of a batch norm over several devices, and steps of training."""

import numpy as np
import torch
import torch.nn.functional as F

from aclnn_emu import raw
from tests.aclnn.aclop.cases import Case, case, gradients, normal, unit, whole


@case("AddLayerNorm", "AddLayerNormGrad", "DeepNorm", "DeepNormGrad")
def norms_of_sums(name):
    a, b, gamma, beta = normal(2, 3, 4), normal(2, 3, 4), normal(4), normal(4)
    total = (0.3 if "Deep" in name else 1) * a + b
    y = F.layer_norm(total, [4], gamma, beta, 0.01)
    mean, rstd = (
        total.mean(2, keepdim=True),
        (total.var(2, unbiased=False, keepdim=True) + 0.01).rsqrt(),
    )
    dy, da, db, dgamma, dbeta = gradients(y, a, b, gamma, beta)
    settings = {"epsilon": 0.01, "additional_output": True}
    yield {
        "AddLayerNorm": Case([a, b - gamma, gamma, beta, gamma], [y, mean, rstd, total], settings),
        "AddLayerNormGrad": Case([dy, a, b, rstd, mean, gamma, a], [da + a, dgamma, dbeta]),
        "DeepNorm": Case([a, b, beta, gamma], [mean, rstd, y], settings),
        "DeepNormGrad": Case([dy, a, b, gamma, mean, rstd], [da, db, dbeta, dgamma]),
    }[name]


@case(
    "SyncBatchNormGatherStats",
    "SyncBatchNormGatherStatsWithCounts",
    "SyncBNTrainingUpdate",
    "SyncBatchNormBackwardReduce",
    "SyncBatchNormBackwardElemt",
    "ReduceMeanWithCount",
    "ReduceStdWithMean",
)
def several_devices(name):
    x, weight, old = normal(8, 3), normal(3), [torch.randn(3), torch.rand(3)]
    new = [each.clone() for each in old]
    dy, dx, dweight = gradients(F.batch_norm(x, *new, weight, None, True, 0.1, 1e-3), x, weight)
    mean, invstd, centred = (
        x.mean(0),
        (x.var(0, unbiased=False) + 1e-3).rsqrt(),
        dy * (x - x.mean(0)),
    )

    def each(function):
        return torch.stack([function(part) for part in x.split([3, 5])])

    means, counts = each(lambda p: p.mean(0)), each(lambda p: torch.ones_like(p).sum(0))
    inverses, total = each(lambda p: (p.var(0, unbiased=False) + 1e-3).rsqrt()), counts.sum(0)
    sums = each(lambda p: p.sum(0)), each(lambda p: p.square().sum(0))
    yield {
        "SyncBatchNormGatherStats": Case(
            [*sums, counts[:, 0].int(), *old], [mean, invstd, *new], {"eps": 1e-3}
        ),
        "SyncBatchNormGatherStatsWithCounts": Case(
            [means, inverses, counts, mean.expand(2, 3), total, old[1]], [invstd, new[1]]
        ),
        "SyncBNTrainingUpdate": Case([mean, old[0]], [new[0]]),
        "SyncBatchNormBackwardReduce": Case(
            [dy.sum(0), (dy * x).sum(0), mean, invstd], [centred.sum(0), dweight]
        ),
        "SyncBatchNormBackwardElemt": Case(
            [dy, x, mean, invstd, weight, dy.mean(0), centred.mean(0)], [dx]
        ),
        "ReduceMeanWithCount": Case([means, counts, total.expand(2, 3)], [mean], {"axes": [0]}),
        "ReduceStdWithMean": Case([x, mean.expand(8, 3)], [x.std(0)], {"dim": [0]}),
    }[name]


@case("RotaryMul", "RotaryMulGrad")
def rotary(name):
    x, cos, sin = normal(2, 3, 4), normal(3, 4), normal(2, 1, 4)
    y = x * cos + torch.cat([-x[..., 2:], x[..., :2]], -1) * sin
    dy, *slopes = gradients(y, x, cos, sin)
    yield Case([x, cos, sin, dy], slopes) if "Grad" in name else Case([x, cos, sin], [y])


@case("SignBitsPack", "SignBitsUnpack", "MaskedFillRange", "EmbeddingDenseGrad", "DropOutDoMask")
def bits_and_ranges(name):
    x, at, table = normal(2, 2, 4), whole(2, 3, below=5, dtype=torch.int64), normal(5, 4)
    signs = (x >= 0).reshape(2, 8)
    packed = (signs * 2 ** torch.arange(8)).sum(1, keepdim=True).byte()
    filled = x.detach().clone()
    filled[0, :, 1:3] = filled[1, :, 0:1] = 7
    dy, dtable = gradients(F.embedding(at, table), table)
    yield {
        "SignBitsPack": Case([x.flatten()], [packed], {"size": 2}),
        "SignBitsUnpack": Case(
            [packed.flatten()], [signs * 2.0 - 1], {"size": 2, "dtype": raw.ACL_FLOAT}
        ),
        "MaskedFillRange": Case([x, [[1, 0]], [[3, 1]], np.float32([7])], [filled], {"axis": 2}),
        "EmbeddingDenseGrad": Case([dy, at], [dtable], {"num_weights": 5}),
        "DropOutDoMask": Case(
            [x, F.pad(packed.flatten(), (0, 14)), np.float32(0.25)],
            [x * signs.reshape(2, 2, 4) * 4],
        ),
    }[name]


@case("StatelessRandomUniformV2", "StatelessDropOutGenMask")
def draws(name):
    """Any number from 0 to 1 is right, and a mask that keeps all is all ones."""
    if "Uniform" in name:
        yield Case([[2, 3], 1, [0, 4], 1], [np.full((2, 3), 0.5, "f4")], tolerance=1 / 3)
    else:
        yield Case([[128], np.float32(1), 1, 0, [0, 4]], [np.full(16, 255, "u1")])


@case("ApplyAdamD", "ApplyAdamV2")
def adam(name):
    var, grad, zeros = normal(2, 3), unit(2, 3).detach(), torch.zeros(2, 3)
    before, numbers = var.detach().clone(), np.float32([0.1, 0.9, 0.99, 1e-12])
    optimiser = torch.optim.AdamW([var], 0.1, (0.9, 0.99), 1e-12, weight_decay=0)
    var.grad = grad
    optimiser.step()
    m, v = optimiser.state[var]["exp_avg"], optimiser.state[var]["exp_avg_sq"]
    if name == "ApplyAdamD":
        yield Case([before, zeros, zeros, *numbers[1:3], *numbers, grad], [var, m, v])
    else:
        inputs = [before, zeros, zeros, *numbers, grad * 4, *np.float32([1, 4, 0.5])]
        yield Case(inputs, [before - 0.1 * (m / v.sqrt() + 0.5 * before), m, v])


@case("NPUAllocFloatStatus")
def status(name):
    yield Case([], [np.zeros(8, "f4")])


@case("IFMR")
def calibration(name):
    """Evenly spaced data is held exactly by its own spacing, and by no other scale."""
    x = np.arange(-55, 201, dtype="f4") / 4
    settings = {
        "min_percentile": 1.0,
        "max_percentile": 1.5,
        "search_range": [0.5, 1.6],
        "search_step": 0.25,
        "with_offset": True,
    }
    yield Case(
        [x, x[:1], x[-1:], np.int32([64, 128, 192, 256])], [*np.float32([[0.25], [-73]])], settings
    )


@case("ScaledMaskedSoftmax", "ScaledMaskedSoftmaxGrad")
def scaled_masked_softmax(name):
    x, mask = normal(2, 2, 3, 4), torch.rand(1, 2, 3, 4) < 0.3
    y = (x * 0.5).masked_fill(mask, -10000).softmax(-1)
    dy, dx = gradients(y, x)
    given, wanted = ([dy, y, mask], dx) if name.endswith("Grad") else ([x, mask], y)
    yield Case(given, [wanted], {"scale": 0.5})
