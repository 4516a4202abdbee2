"""Losses, with autograd for their gradients."""

import numpy as np
import torch
from torch.nn import functional

from tests.aclnn.oracle import BY_FORMULA, RETURNS_EARLY, ZERO_WEIGHTS, Out, oracle
from tests.support import BF16

REDUCTIONS = ["none", "mean", "sum", "batchmean"]
PLAIN = {
    "MseLoss": functional.mse_loss,
    "L1Loss": functional.l1_loss,
    "SoftMarginLoss": functional.soft_margin_loss,
}


def either_way(draw, loss, x, *arguments):
    """The arguments of the loss, or of its gradient for x."""
    if "Backward" not in draw.name:
        return *arguments, Out(loss)
    dy = draw.tensor(*loss.shape)
    return dy, *arguments, Out(torch.autograd.grad(loss, x, dy)[0])


def within(draw, x, **options):
    """A tensor that broadcasts to x."""
    return draw.tensor(*(draw.pick(n, n, 1) for n in x.shape[draw.int(0, x.ndim) :]), **options)


def maybe(draw, tensor):
    return tensor if draw.flag() else None


SHORT = ("f2", "f4", BF16)


@oracle(*PLAIN, "MseLossBackward", "SoftMarginLossBackward", only=SHORT, no_infinities=BY_FORMULA)
@oracle("L1LossBackward", only=SHORT)
def plain(draw):
    x = draw.tensor(*draw.shape(0, 4)).requires_grad_()
    y, how = within(draw, x), draw.int(0, 2)
    loss = PLAIN[draw.name.removesuffix("Backward")](x, y.expand_as(x), reduction=REDUCTIONS[how])
    return either_way(draw, loss, x, x, y, how)


@oracle("L1Loss", only=("i8",))
def whole_distance(draw):
    x = draw.tensor(*draw.shape(1, 3))
    y, how = within(draw, x), draw.pick(0, 2)
    return x, y, how, Out((x - y).abs().sum() if how else (x - y).abs())


@oracle("MseLossOut", skips_empty=RETURNS_EARLY)
def by_column(draw):
    x = draw.tensor(*draw.shape(1, 4))
    y, how = within(draw, x), draw.int(0, 2)
    losses = (x - y) ** 2
    return x, y, how, Out([losses, losses.mean(0), losses.sum(0)][how])


@oracle("SmoothL1Loss", "SmoothL1LossBackward")
def smooth(draw):
    x = draw.tensor(*draw.shape(0, 4)).requires_grad_()
    y, how, beta = within(draw, x), draw.int(0, 2), draw.pick(0.0, 0.5, 2.0)
    loss = functional.smooth_l1_loss(x, y.expand_as(x), reduction=REDUCTIONS[how], beta=beta)
    return either_way(draw, loss, x, x, y, how, beta)


@oracle("KlDiv", "KlDivBackward", sums=True, no_infinities=BY_FORMULA)
@oracle("KlDivTargetBackward", sums=True, no_infinities=BY_FORMULA, skips_empty=RETURNS_EARLY)
def divergence(draw):
    full = draw.tensor(*draw.shape(1, 4), within=(0.1, 1))
    x, y = draw.pick(list, reversed)([full, within(draw, full, within=(0.1, 1))])
    how, logs = draw.int(0, 3), draw.flag()
    both = torch.broadcast_tensors(x.requires_grad_(), y.requires_grad_())
    loss = torch.kl_div(*both, min(how, 2), log_target=logs) / (len(full) if how == 3 else 1)
    if "Target" in draw.name and draw.family.value == "950" and how in (1, 3) and x.numel():
        loss = torch.kl_div(*both, 2, log_target=logs) / (
            x.numel() if how == 1 else (*x.shape, 1)[0]
        )
    return either_way(draw, loss, y if "Target" in draw.name else x, x, y, how, logs)


@oracle("BinaryCrossEntropy", "BinaryCrossEntropyBackward")
def binary(draw):
    x = draw.tensor(*draw.shape(1, 4), within=(0.05, 0.95)).requires_grad_()
    y, weight, how = (
        draw.tensor(*x.shape, within=(0, 1)),
        maybe(draw, within(draw, x) if "Backward" in draw.name else draw.tensor(*x.shape)),
        draw.int(0, 2),
    )
    loss = functional.binary_cross_entropy(x, y, weight, reduction=REDUCTIONS[how])
    return either_way(draw, loss, x, x, y, weight, how)


@oracle(
    "BinaryCrossEntropyWithLogits",
    "BinaryCrossEntropyWithLogitsBackward",
    sums=True,
    no_infinities=BY_FORMULA,
)
def logits(draw):
    x = draw.tensor(*draw.shape(0, 4)).requires_grad_()
    y, how = draw.tensor(*x.shape, within=(0, 1)), draw.int(0, 2)
    weights = [maybe(draw, within(draw, x)) for _ in range(2)]
    loss = torch.binary_cross_entropy_with_logits(x, y, *weights, how)
    return either_way(draw, loss, x, x, y, *weights, how)


def labels(draw, shape, classes, *dtypes):
    """The first of them counts."""
    target, dtype = draw.rng.integers(classes, size=shape), draw.pick(*dtypes)
    ignored = draw.pick(100, classes - 1) if classes > 1 else 100
    target[draw.rng.random(shape) < 0.3] = ignored
    target.flat[:1] = 0
    return draw.given(target, dtype), ignored


@oracle("NLLLoss", "NLLLoss2d", "NLLLossBackward", "NLLLoss2dBackward", slack=2, sums=True)
def likelihood(draw):
    x = draw.tensor(*(draw.shape(4) if "2d" in draw.name else draw.shape(1, 2))).requires_grad_()
    classes = x.shape[axis := min(1, x.ndim - 1)]
    target, ignored = labels(draw, x.select(axis, 0).shape, classes, "i8", "i4", "u1")
    weight, how = draw.tensor(classes, within=(0.5, 2)), draw.int(0, 2)
    loss = functional.nll_loss(x, target, weight, ignore_index=ignored, reduction=REDUCTIONS[how])
    total = weight[target[target != ignored]].sum()
    *arguments, out = either_way(draw, loss, x, x, target, weight, how, ignored)
    if "Backward" in draw.name:
        return *arguments, draw.given(total), out
    return *arguments, out, Out(total) if how else draw.tensor(1)


@oracle("CrossEntropyLoss", slack=2, sums=True, no_infinities=BY_FORMULA)
@oracle("CrossEntropyLossGrad", slack=2, sums=True, no_nan=ZERO_WEIGHTS)
def cross_entropy(draw):
    x = draw.tensor(*draw.shape(2)).requires_grad_()
    target, ignored = labels(draw, x.shape[:1], x.shape[1], "i8")
    weight = maybe(draw, draw.tensor(x.shape[1], dtype="f4", within=(0.5, 2)))
    how, smoothing = draw.pick(*REDUCTIONS[:3]), draw.pick(0.0, 0.25)
    if "Grad" in draw.name and draw.family.value != "950":
        smoothing = 0.0
    loss = functional.cross_entropy(x, target, weight, None, ignored, None, how, smoothing)
    options, log_probs = (how, ignored, smoothing, 0.0), x.log_softmax(1)
    if draw.name == "CrossEntropyLoss":
        unused = draw.tensor(1), draw.tensor(len(x))
        return x, target, weight, *options, False, Out(loss), Out(log_probs), *unused
    loss.backward(dy := draw.tensor(*loss.shape))
    return dy, draw.given(log_probs), target, weight, None, None, *options, Out(x.grad)


@oracle("SoftmaxCrossEntropyWithLogits", slack=2, sums=True, skips_empty=RETURNS_EARLY)
def soft_labels(draw):
    x = draw.tensor(*draw.shape(2))
    y = draw.given(draw.tensor(*x.shape).softmax(1))
    return x, y, Out(functional.cross_entropy(x, y, reduction="none")), Out(x.softmax(1) - y)


@oracle("MultilabelMarginLoss", no_nan=ZERO_WEIGHTS, skips_empty=RETURNS_EARLY)
def multilabel(draw):
    x, how = draw.tensor(*draw.shape(1, 2, longest=6)), draw.int(0, 2)
    target = draw.tensor(*x.shape, dtype=draw.pick("i4", "i8"), within=(-1, x.shape[-1] - 1))
    return x, target, how, *map(Out, torch.ops.aten.multilabel_margin_loss_forward(x, target, how))


@oracle(
    "CtcLoss",
    "CtcLossBackward",
    slack=4,
    cases=16,
    sums=True,
    no_nan=ZERO_WEIGHTS,
    no_empty="PyTorch refuses it",
)
def connectionist(draw):
    time, batch, symbols = draw.int(1, 6), draw.int(1, 3), draw.int(2, 4)
    scores, blank = (
        draw.given(draw.tensor(time, batch, symbols).log_softmax(2)),
        draw.int(0, symbols - 1),
    )
    steps, lengths = ([draw.int(*bounds) for _ in range(batch)] for bounds in [(1, time), (0, 3)])
    rows = (blank + draw.rng.integers(1, symbols, (batch, 3))) % symbols
    joined = np.concatenate([row[:n] for row, n in zip(rows, lengths, strict=True)])
    targets, zeroes = draw.given(draw.pick(rows, joined), draw.pick("i4", "i8")), draw.flag()
    arguments = scores, targets, steps, lengths
    costs, alpha = torch._ctc_loss(*arguments, blank, zeroes)
    states = alpha.shape[2]
    padded = torch.full(
        (batch, time, states if draw.family.value == "950" else 8), -torch.inf
    ).double()
    for row, (t, n) in enumerate(zip(steps, lengths, strict=True)):
        padded[row, :t, : 2 * n + 1] = alpha[row, :t, : 2 * n + 1]
    if draw.name == "CtcLoss":
        ignored = draw.family.value == "950" and draw.dtype != "f8" and targets.numel()
        return (
            *arguments,
            blank,
            zeroes,
            Out(costs.nan_to_num(posinf=0) if zeroes and not ignored else costs),
            Out(padded),
        )
    dy = draw.tensor(batch)
    costs, padded = draw.given(costs), draw.given(padded)
    saved = costs, padded[..., :states].contiguous()
    dx = torch.ops.aten._ctc_loss_backward(dy, *arguments, *saved, blank, zeroes)
    return dy, *arguments, costs, padded, blank, zeroes, Out(dx)
