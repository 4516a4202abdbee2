"""Losses of scores x for classes, which lie along the second axis, or the only one."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.activation.softmax import log_softmax
from emu_core.kernels.errors import require_none
from emu_core.kernels.loss.elementwise import LossReduction
from emu_core.kernels.numeric import kernel, store_converted, widened


def _labelled(function: Callable[..., Any]) -> Callable[..., None]:
    """The kernel takes the targets, the number of classes and the target to ignore.

    In their place the function gets labels that are all in range, and which of them count.
    """
    compute = kernel(function)

    @functools.wraps(function)
    def run(target: Array, classes: int, ignored: int, *arguments: Any, out: Any) -> None:
        labels = target.astype(np.int64)
        wanted, inside = labels != ignored, (labels >= 0) & (labels < classes)
        compute(np.where(inside, labels, 0), wanted & inside, *arguments, out=out)
        require_none("target", wanted & ~inside, labels, classes)

    return run


@_labelled
def nll(labels: Array, kept: Array, x: Array, weight: Array, reduction: LossReduction) -> Any:
    """The loss, and the sum of the weights that went into it."""
    losses, total = _picked(labels, kept, x, weight)
    return _reduced(losses, total, reduction), total


@_labelled
def lone_nll(labels: Array, kept: Array, x: Array, weight: Array, reduction: LossReduction) -> Any:
    """As `nll`, for the mean of one row. If that is ignored the loss is 0, and not NaN."""
    losses, total = _picked(labels, kept, x, weight)
    return np.where(kept, _reduced(losses, total, reduction), 0), total


@_labelled
def nll_gradient(labels: Array, kept: Array, dy: Array, weight: Array, total: Array | None) -> Any:
    """`total` is given for a mean."""
    shares = dy if dy.shape == labels.shape else dy.reshape(())
    if total is not None:
        shares = shares / total.reshape(())
    axis = min(1, labels.ndim)
    dx = np.zeros((*labels.shape[:axis], len(weight), *labels.shape[axis:]), dy.dtype)
    values = np.where(kept, -shares * weight[labels], 0)
    np.put_along_axis(dx, np.expand_dims(labels, axis), np.expand_dims(values, axis), axis)
    return dx


@_labelled
def cross_entropy(
    labels: Array,
    kept: Array,
    x: Array,
    weight: Array | None,
    reduction: LossReduction,
    smoothing: float,
) -> Any:
    """The loss and the log-softmax. `smoothing` is the share of each label that all classes get."""
    log_softmax(x, (1,), out=(log_probs := np.empty_like(x)))
    weight = np.ones(x.shape[1], x.dtype) if weight is None else weight
    losses, total = _picked(labels, kept, log_probs, weight)
    if smoothing:
        spread = np.where(kept, -(log_probs @ weight), 0) / len(weight)
        losses = (1 - smoothing) * losses + smoothing * spread
    return _reduced(losses, total, reduction), log_probs


@_labelled
def cross_entropy_gradient(
    labels: Array,
    kept: Array,
    dy: Array,
    log_probs: Array,
    weight: Array | None,
    reduction: LossReduction,
    smoothing: float,
) -> Any:
    weight = np.ones(log_probs.shape[1], dy.dtype) if weight is None else weight
    own, spread = weight[labels], weight * (smoothing / len(weight))
    shares = dy.ravel() / (own[kept].sum() if reduction is LossReduction.MEAN else 1)
    dx = np.exp(log_probs) * ((1 - smoothing) * own + spread.sum())[:, None] - spread
    dx[np.arange(len(dx)), labels] -= (1 - smoothing) * own
    dx *= (shares * kept)[:, None]  # so the mean of no rows gives NaN
    return dx


def _picked(labels: Array, kept: Array, x: Array, weight: Array) -> tuple[Array, Any]:
    axis = min(1, labels.ndim)
    scores = np.take_along_axis(x, np.expand_dims(labels, axis), axis).squeeze(axis)
    return np.where(kept, -scores * weight[labels], 0), np.where(kept, weight[labels], 0).sum()


def _reduced(losses: Array, total: Any, reduction: LossReduction) -> Any:
    return losses.sum() / total if reduction is LossReduction.MEAN else reduction.of(losses)


@kernel
def soft_cross_entropy(x: Array, probabilities: Array) -> tuple[Array, Array]:
    """Each row's loss, and its gradient."""
    x, probabilities = np.broadcast_arrays(x, probabilities)
    log_softmax(x, (1,), out=(log_probs := np.empty_like(x)))
    return -(probabilities * log_probs).sum(1), np.exp(log_probs) - probabilities


def multilabel_margin(
    x: Array, target: Array, reduction: LossReduction, *, out: tuple[Array, Array]
) -> None:
    """The loss, and whether each class is listed. A row's list ends at its first negative label."""
    scores = np.atleast_2d(widened(x))
    labels, classes = target.reshape(scores.shape), scores.shape[1]
    listed = np.logical_and.accumulate(labels >= 0, axis=1)
    rows, places = np.nonzero(listed & (labels < classes))
    columns, is_target = labels[rows, places], np.zeros(scores.shape, bool)
    is_target[rows, columns] = True
    margins = np.maximum(1 - scores[rows, columns][:, None] + scores[rows], 0)
    losses = np.bincount(rows, margins.sum(1, where=~is_target[rows]), len(scores)) / classes
    for stored, values in zip(out, (reduction.of(losses), is_target), strict=True):
        store_converted(stored, np.reshape(values, stored.shape))
    require_none("target", (listed & (labels >= classes)).reshape(target.shape), target, classes)
