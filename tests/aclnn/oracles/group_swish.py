"""Group norm with an activation, against the two apart."""

import torch
from torch.nn import functional

from tests.aclnn.oracle import BY_FORMULA, Out, Ref, oracle
from tests.aclnn.oracles.norm import moments, parameter, samples


@oracle(
    "GroupNormSilu",
    "GroupNormSiluV2",
    "GroupNormSwish",
    "GroupNormSwishGrad",
    sums=True,
    slack=8,
    no_infinities=BY_FORMULA,
    refuses_empty="all, but for SiLU those with no positions",
)
def group_swish(draw):
    (batch, groups, *space), silu = draw.shape(2, 4, longest=3), "Silu" in draw.name
    channels, rate = 3 * groups, 1.0 if silu else 1.5
    x, activates = samples(draw, batch, channels, *space), draw.flag()
    activates |= draw.name in ("GroupNormSilu", "GroupNormSwishGrad")
    (gamma, scale), (beta, shift) = (
        parameter(draw, default, channels) if silu else [samples(draw, channels)] * 2
        for default in (1, 0)
    )
    y = functional.group_norm(x, groups, scale, shift, 0.1)
    y = y * (rate * y).sigmoid() if activates else y
    mean, _, inverse = (t[..., 0] for t in moments(x.unflatten(1, (groups, 3)).flatten(2), 2, 0.1))
    outs = Out(y), Out(mean if x.numel() else torch.zeros_like(mean)), Out(inverse)
    if silu:
        return x, gamma, beta, groups, 0.1, *[activates] * ("V2" in draw.name), *outs
    if draw.name == "GroupNormSwish":
        return x, gamma, beta, groups, draw.pick(None, "NCHW"), 0.1, activates, rate, *outs
    y.backward(dy := draw.tensor(*x.shape))
    flags, spare = (draw.flag(), draw.flag()), draw.tensor(channels)
    pairs = zip((scale, shift), flags, strict=True)
    sums = [Out(t.grad) if flag else Ref(spare, spare) for t, flag in pairs]
    inputs = dy, draw.given(mean), draw.given(inverse), x, gamma, beta
    return *inputs, groups, "NCHW", rate, *flags, Out(x.grad), *sums
