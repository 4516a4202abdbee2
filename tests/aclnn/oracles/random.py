"""Random numbers and dropout, each judged by its distribution over some thousand elements."""

import numpy as np
import torch
from torch import distributions

from aclnn_emu import raw
from tests.aclnn.oracle import NO_INPUT, Out, Ref, oracle

SHAPE = (8, 16, 16)
EXACT_UP_TO = {"bool": 1, "bfloat16": 256, "float16": 2048, "float32": 2**24, "float64": 2**31 - 1}


def key(draw):
    seed, offset = draw.int(0, 2**62), 4 * draw.int(0, 99)
    if draw.name.endswith("Tensor") and not draw.name.startswith(
        ("Normal", "InplaceBernoulli", "Bernoulli")
    ):
        return draw.given([seed], "i8"), draw.given([8], "i8"), offset
    return seed, offset


def assert_follows(values, cdf):
    """Kolmogorov's test, at 25 quantiles. A right sample fails once in a million."""
    values = values.real.flatten().double()
    points = values.quantile(torch.linspace(0.02, 0.98, 25).double(), interpolation="lower")
    seen = (values <= points[:, None]).double().mean(1)
    assert (seen - cdf(points)).abs().max() < 2.7 / len(values) ** 0.5


def assert_rate(flags, rate):
    error = (rate * (1 - rate) / flags.numel()) ** 0.5
    assert abs(flags.double().mean() - rate) <= 5 * error


def filled(draw):
    return Ref(x := draw.tensor(*SHAPE), x, compare=False)


def bits_of(mask):
    return (mask.reshape(-1, 1) >> torch.arange(8) & 1).flatten()


@oracle(
    "InplaceUniform", "InplaceUniformTensor", no_empty="a distribution is judged by its samples"
)
def uniform(draw):
    low, high = draw.int(0, 3), draw.int(5, 9)
    step = draw.dtype.kind in "iu"

    def judge(x):
        assert low <= x.min() <= x.max() < high
        assert_follows(x, lambda at: (at + step - low) / (high - low))

    draw.then(judge)
    return filled(draw), float(low), float(high), *key(draw)


@oracle(
    "InplaceRandom",
    "InplaceRandomTensor",
    silence=["lossy-arithmetic", "unreliable-input"],
    no_empty="a distribution is judged by its samples",
)
def integers(draw):
    low = draw.int(0 if draw.dtype.kind == "u" else -9, 3)
    low, end = (0, draw.int(1, 2)) if draw.dtype.kind == "b" else (low, low + draw.int(1, 9))
    reals = low + (end - low) * (torch.arange(720).double() + 0.5) / 720
    values = reals.round().clamp(max=1) if draw.dtype.kind == "b" else reals.trunc()

    def judge(x):
        assert set(x.flatten().tolist()) == set(values.tolist())
        assert_follows(x, lambda at: (values <= at[:, None]).double().mean(1))

    draw.then(judge)
    return filled(draw), low, end, *key(draw)


@oracle(
    "InplaceRandomWithoutFromTo",
    "InplaceRandomWithoutFromToTensor",
    views=False,
    no_empty="a distribution is judged by its samples",
)
def whole_range(draw):
    most = EXACT_UP_TO.get(draw.dtype.name) or np.iinfo(draw.dtype).max

    def judge(x):
        assert 0 <= x.min() <= x.max() <= most
        assert (x.double() % 1 == 0).all()
        assert_follows(x, lambda at: (at + 1) / float(most + 1))

    draw.then(judge)
    return filled(draw), *key(draw)


@oracle("Randperm", no_nan=NO_INPUT, no_empty="a distribution is judged by its samples")
def permutation(draw):
    n = draw.int(40, 120)

    def judge(x):
        assert sorted(x.tolist()) == list(range(n))
        assert abs(torch.corrcoef(torch.stack([x.double(), torch.arange(n)]))[0, 1]) < 0.6

    draw.then(judge)
    return n, *key(draw), Out(torch.zeros(n), compare=False)


@oracle("InplaceNormal", "InplaceNormalTensor", no_empty="a distribution is judged by its samples")
def normal_fill(draw):
    mean, std, step = draw.int(40, 60), draw.int(5, 9), draw.dtype.kind in "iu"
    if draw.dtype.kind == "b":
        draw.then(lambda x: assert_rate(x, 1))
    else:
        cdf = distributions.Normal(mean, std).cdf
        draw.then(lambda x: assert_follows(x, lambda at: cdf(at + step)))
    return filled(draw), float(mean), float(std), *key(draw)


@oracle(
    "NormalFloatFloat",
    "NormalFloatTensor",
    "NormalTensorFloat",
    "NormalTensorTensor",
    no_nan="a distribution needs finite parameters",
    no_empty="a distribution is judged by its samples",
)
def normal(draw):
    mean = draw.tensor(8, 1, 16) if draw.name.startswith("NormalTensor") else -1.5
    std = draw.tensor(*SHAPE, within=(1, 9)) if draw.name.endswith("Tensor") else 2.0
    draw.then(lambda x: assert_follows((x - mean) / std, distributions.Normal(0, 1).cdf))
    return mean, std, *key(draw), Out(torch.zeros(SHAPE), compare=False)


@oracle(
    "Bernoulli",
    "BernoulliTensor",
    "InplaceBernoulli",
    "InplaceBernoulliTensor",
    no_empty="a distribution is judged by its samples",
)
def bernoulli(draw):
    rates = [draw.pick(0.0, 0.125, 0.5, 0.75, 1.0) for _ in range(8)]
    if draw.name.endswith("Tensor"):
        prob = draw.given(np.repeat(rates, 256).reshape(SHAPE), draw.pick("f2", "f4", "f8"))
    else:
        rates = [prob := rates[0]] * 8

    def judge(x):
        assert set(x.flatten().tolist()) <= {0, 1}
        for part, rate in zip(x, rates, strict=True):
            assert_rate(part, rate)

    draw.then(judge)
    if draw.name.startswith("Inplace"):
        return filled(draw), prob, *key(draw)
    return (x := draw.tensor(*SHAPE)), prob, *key(draw), Out(x, compare=False)


@oracle("SimThreadExponential", no_nan=NO_INPUT, no_empty="a distribution is judged by its samples")
def exponential(draw):
    rate = draw.pick(0.25, 3.0)
    draw.then(lambda x: assert_follows(x, distributions.Exponential(rate).cdf))
    return filled(draw), 2048, rate, *key(draw)


@oracle(
    "RReluWithNoise", "InplaceRReluWithNoise", no_empty="a distribution is judged by its samples"
)
def random_slopes(draw):
    x, noise, training = draw.tensor(*SHAPE), draw.tensor(2050), draw.flag()

    def judge(*outs):
        after, y = outs[:: -1 if draw.name.startswith("Inplace") else 1]
        factors = after[:2048].reshape(SHAPE)
        assert after[2048:].allclose(noise[2048:], equal_nan=True)
        assert (factors[~(x < 0)] == 1).all()
        assert_follows(factors[x < 0], lambda at: (at - 0.125) / 0.375)
        torch.testing.assert_close(y, x * factors, rtol=0.01, atol=1e-6, equal_nan=True)

    if training:
        draw.then(judge)
    y = torch.nn.functional.rrelu(x, 0.125, 0.5)
    rest = Ref(noise, noise, not training), 0.125, 0.5, training, *key(draw)
    if draw.name.startswith("Inplace"):
        return Ref(x, y, not training), *rest
    return x, *rest, Out(y, compare=not training)


@oracle(
    "Multinomial",
    "MultinomialTensor",
    no_nan="a distribution needs finite parameters",
    no_empty="a distribution is judged by its samples",
)
def multinomial(draw):
    row = torch.tensor(draw.rng.permutation([0.0, 0, 1, 2, 5]))
    share, repeats = row / row.sum(), draw.flag()
    rows, count = (draw.pick((), (2,)), 1000) if repeats else ((1000,), 3)

    def judge(x):
        for at, rate in enumerate(share):
            assert_rate((x if repeats else x[:, 0]) == at, rate)
            if not repeats:  # second, after each of the others
                others = share[torch.arange(5) != at]
                assert_rate(x[:, 1] == at, (others * rate / (1 - others)).sum())
        assert repeats or (x.sort().values == row.nonzero().T).all()

    draw.then(judge)
    out = Out(torch.zeros(*rows, count), "i8", compare=False)
    return draw.given(row.expand(*rows, 5)), count, repeats, *key(draw), out


@oracle(
    "DropoutGenMask",
    "DropoutGenMaskV2",
    "DropoutGenMaskV2Tensor",
    over="out",
    views=False,
    cases=5,
    no_empty="a distribution is judged by its samples",
)
def mask(draw):
    prob, dtype = draw.pick(0.0, 0.1, 0.5, 0.9, 1.0), [raw.ACL_FLOAT16] * ("V2" in draw.name)
    draw.then(lambda x: assert_rate(bits_of(x), 1 - prob))
    return [3, 1000], prob, *key(draw), *dtype, Out(torch.zeros(384), compare=False)


def dropped(x, mask, prob):
    kept = bits_of(mask)[: x.numel()].reshape(x.shape)
    return (
        torch.zeros_like(x) if prob == 1 else x if prob == 0 else x.where(kept == 1, 0) / (1 - prob)
    )


@oracle("DropoutDoMask")
def do_mask(draw):
    x, prob = draw.tensor(*draw.shape(0, 4)), draw.pick(0.0, 0.1, 0.5, 0.9, 1.0)
    mask = draw.tensor(32, dtype="u1", within=(0, 255))
    kept = draw.given(np.float32(1 - prob)).item()
    return x, mask, prob, Out(dropped(x, mask, 1 - kept))


@oracle("DropoutV3", views=False, no_empty="a distribution is judged by its samples")
def dropout(draw):
    x, prob = draw.tensor(*SHAPE), draw.pick(0.0, 0.1, 0.5, 0.9, 1.0)

    def judge(y, mask):
        assert_rate(bits_of(mask), 1 - prob)
        kept = bits_of(mask).reshape(x.shape)
        expected = torch.zeros_like(x) if prob == 1 else x * kept / (1 - prob)
        torch.testing.assert_close(y, expected, rtol=0.01, atol=1e-6, equal_nan=True)

    draw.then(judge)
    outs = Out(x, compare=False), Out(torch.zeros(256), "u1", compare=False)
    return x, None, prob, *key(draw), *outs
