"""Losses and their gradients."""

from aclnn_emu.aclop.borrow import aclnn
from aclnn_emu.aclop.declare import Argument, Indices, Input, Ints, OpPlan, Output, adapter
from aclnn_emu.planning import require

_REDUCTIONS = ("none", "mean", "sum")


def _reduction(name: str) -> int:
    return _REDUCTIONS.index(require.one_of("reduction", name, _REDUCTIONS))


@adapter
def MseLoss(
    plan: OpPlan, predict: Input, label: Input, y: Output, *, reduction: str = "mean"
) -> None:
    """The squared differences, or their mean or sum."""
    how = _reduction(reduction)
    aclnn(
        plan,
        "MseLoss",
        predict,
        label,
        how,
        y.fit(() if how else require.broadcast(predict, label)),
    )


@adapter
def MseLossGrad(
    plan: OpPlan, predict: Input, label: Input, dout: Input, y: Output, *, reduction: str = "mean"
) -> None:
    """The gradient of MseLoss."""
    y.fit(require.broadcast(predict, label))
    aclnn(plan, "MseLossBackward", dout, predict, label, _reduction(reduction), y)


@adapter
def NLLLoss(
    plan: OpPlan,
    x: Input,
    target: Indices,
    weight: Input | None,
    y: Output,
    total_weight: Output,
    *,
    reduction: str = "mean",
    ignore_index: int = -100,
) -> None:
    """As aclnnNLLLoss. Not emulated: no weight."""
    how = _reduction(reduction)
    require.emulated("weight", "absent", weight is not None)
    outs = y.fit(() if how else target.shape), total_weight.fit(())
    aclnn(plan, "NLLLoss", x, target, weight, how, ignore_index, *outs)


@adapter
def NLLLossGrad(
    plan: OpPlan,
    x: Input,
    y_grad: Input,
    target: Indices,
    weight: Input,
    total_weight: Input,
    x_grad: Output,
    *,
    reduction: str = "mean",
    ignore_index: int = -100,
) -> None:
    """The gradient of NLLLoss."""
    options = _reduction(reduction), ignore_index
    out = x_grad.fit(x.shape)
    aclnn(plan, "NLLLossBackward", y_grad, x, target, weight, *options, total_weight, out)


@adapter
def SoftmaxCrossEntropyWithLogits(
    plan: OpPlan, features: Input, labels: Input, loss: Output, backprop: Output
) -> None:
    """The cross entropy of each row, and its gradient."""
    shape = require.broadcast(features, labels)
    outs = loss.fit(shape[:-1]), backprop.fit(shape)
    aclnn(plan, "SoftmaxCrossEntropyWithLogits", features, labels, *outs)


@adapter
def SigmoidCrossEntropyWithLogitsV2(
    plan: OpPlan,
    predict: Input,
    target: Input,
    weight: Input | None,
    pos_weight: Input | None,
    loss: Output,
    *,
    reduction: str = "mean",
) -> None:
    """As aclnnBinaryCrossEntropyWithLogits."""
    how = _reduction(reduction)
    loss.fit(() if how else predict.shape)
    aclnn(plan, "BinaryCrossEntropyWithLogits", predict, target, weight, pos_weight, how, loss)


@adapter
def SigmoidCrossEntropyWithLogitsGradV2(
    plan: OpPlan,
    predict: Input,
    target: Input,
    dout: Input,
    weight: Input | None,
    pos_weight: Input | None,
    gradient: Output,
    *,
    reduction: str = "mean",
) -> None:
    """The gradient of SigmoidCrossEntropyWithLogitsV2."""
    given = dout, predict, target, weight, pos_weight, _reduction(reduction)
    aclnn(plan, "BinaryCrossEntropyWithLogitsBackward", *given, gradient.fit(predict.shape))


def _blank(blank: int, log_probs: Argument) -> int:
    """torch_npu adds the longest target's length times the number of symbols."""
    require.rank(log_probs, 3, 3)
    require.value("blank", blank, blank >= 0, "but may not be negative")
    return blank % max(log_probs.shape[2], 1)


@adapter
def CTCLossV2(
    plan: OpPlan,
    log_probs: Input,
    targets: Indices,
    input_lengths: Ints,
    target_lengths: Ints,
    neg_log_likelihood: Output,
    log_alpha: Output,
    *,
    blank: int = 0,
    zero_infinity: bool = False,
) -> None:
    """As aclnnCtcLoss."""
    options = _blank(blank, log_probs), zero_infinity
    time, batch, _ = log_probs.shape
    states = 2 * max(target_lengths, default=0) + 1
    states += 0 if plan.soc.regbase else -states % 8
    outs = neg_log_likelihood.fit([batch]), log_alpha.fit((batch, time, states))
    aclnn(plan, "CtcLoss", log_probs, targets, input_lengths, target_lengths, *options, *outs)


@adapter
def CTCLossV2Grad(
    plan: OpPlan,
    grad_out: Input,
    log_probs: Input,
    targets: Indices,
    input_lengths: Ints,
    target_lengths: Ints,
    neg_log_likelihood: Input,
    log_alpha: Input,
    grad: Output,
    *,
    blank: int = 0,
    zero_infinity: bool = False,
) -> None:
    """As aclnnCtcLossBackward."""
    given = log_probs, targets, input_lengths, target_lengths, neg_log_likelihood, log_alpha
    options = _blank(blank, log_probs), zero_infinity
    aclnn(plan, "CtcLossBackward", grad_out, *given, *options, grad.fit(log_probs.shape))
