"""The cross-entropy of a vocabulary that is split between devices."""

import numpy as np
import torch
import torch.nn.functional as F

from tests.aclnn.oracle import BY_FORMULA, RETURNS_EARLY, Out, oracle
from tests.aclnn.oracles.long_context import repeating, with_gradient


def bits_of(flags):
    padded = [*flags.tolist(), *[True] * (-len(flags) % 8)]
    return [sum(padded[at + n] << n for n in range(8)) for at in range(0, len(padded), 8)]


@oracle("FusedLinearOnlineMaxSum", sums=True, no_infinities=BY_FORMULA, refuses_empty="no words")
def local_statistics(draw):
    (tokens,), (depth, words) = draw.shape(1, longest=11), draw.shape(2)
    x, weight, whole = draw.tensor(tokens, depth), draw.tensor(words, depth), draw.pick("i4", "i8")
    target = draw.tensor(tokens, dtype=whole, within=(0, words + 3))
    logits, own = draw.given(x @ weight.T), (target >= 2) & (target < 2 + words)
    peak, local = logits.amax(1), (target - 2) * own
    shifted = logits - peak[:, None]
    predicted = shifted.gather(1, local[:, None])[:, 0].where(own, 0)
    statistics = (Out(each, "f4") for each in (peak, shifted.exp().sum(1), predicted))
    masks = Out(torch.tensor(bits_of(~own)), "u1"), Out(local, whole)
    return x, weight, target, 2, 2 + words, *statistics, *masks, draw.pick(None, Out(logits))


@oracle(
    "FusedCrossEntropyLossWithMaxSum",
    over="vocabParallelLogitsOptional",
    sums=True,
    no_infinities=BY_FORMULA,
)
def loss(draw):
    logits = draw.tensor(*draw.shape(2))
    peak = draw.given(logits.amax(1), "f4")
    total = draw.given((logits - peak[:, None]).exp().sum(1), "f4")
    given = peak, total, draw.given(logits[:, 0] - peak, "f4"), 0.0, None, None
    lost = Out(-logits.log_softmax(1)[:, 0], "f4")
    if draw.flag():
        return *given, None, lost, None
    return *given, logits, lost, Out(logits.softmax(1), "f4")


@oracle(
    "FusedLinearCrossEntropyLossGrad",
    over="input",
    sums=True,
    slack=2,
    no_nan=BY_FORMULA,
    no_empty=RETURNS_EARLY,
)
def gradients(draw):
    """This device has the first 128 words of 160."""
    tokens, depth = draw.int(1, 10), draw.int(1, 3)
    x, weight = draw.tensor(tokens, depth), repeating(draw, 128, depth)
    dy, target = draw.tensor(tokens, dtype="f4"), torch.tensor(draw.rng.integers(100, 160, tokens))
    a, w = with_gradient(x, weight)
    logits = torch.cat([a @ w.T, torch.tensor(draw.rng.normal(size=(tokens, 32)))], 1)
    F.cross_entropy(logits, target, reduction="none").backward(dy)
    foreign, peak = target >= 128, logits.amax(1)
    mask = draw.pick(draw.given(foreign, "?"), draw.given(np.array(bits_of(foreign)), "u1"))
    saved = [peak, (logits - peak[:, None]).exp().sum(1), None]
    saved = draw.pick(saved, [None, None, logits.softmax(1)[:, :128]])
    saved = [each if each is None else draw.given(each, "f4") for each in saved]
    local = draw.given(target * ~foreign, draw.pick("i4", "i8"))
    return dy, x, weight, mask, local, 0.0, *saved, Out(a.grad), Out(w.grad)
