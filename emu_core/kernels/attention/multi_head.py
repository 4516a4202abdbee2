"""Multi-head attention with its projections, forward and backward.

Sequences are (batch, beam, time, features), zero past their ends, and once projected are
(batch, beam, head, time, features). Keys and values with one beam serve every beam of queries.
Every array is of one floating type.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.attention.dot_product import to_shares


class Projection(NamedTuple):
    """An empty matrix leaves the data as it is, and an empty bias adds nothing."""

    matrix: Array
    bias: Array


class AttentionWeights(NamedTuple):
    inputs: Sequence[Projection]
    """Of queries, keys and values: (features, head, projected) and (head, projected)."""
    output: Projection
    """(head, features, projected) and (projected). With none, the heads are put side by side."""


class AttentionState(NamedTuple):
    """What the forward pass leaves for the backward ones. The caller fills in dropout's gains."""

    shares: Array
    """(batch, beam, head, query, key): the softmax."""
    share_gains: Array
    heads: Array
    output_gains: Array


def attend(
    inputs: Sequence[Array],
    weights: AttentionWeights,
    scale: float,
    visible: Array,
    trace: AttentionState,
    out: Array,
) -> None:
    """`visible` says which keys each query sees. One that sees none attends to nothing."""
    q, k, v = map(_project, inputs, weights.inputs)
    scores = np.where(visible, scale * (q @ k.swapaxes(-1, -2)), -np.inf)
    to_shares(scores, np.where(visible.any(-1, keepdims=True), scores.max(-1, keepdims=True), 0))
    trace.shares[...] = scores
    trace.heads[...] = (trace.shares * trace.share_gains) @ v
    matrix, bias = weights.output
    if matrix.size:
        out[...] = np.tensordot(trace.heads, matrix, ((2, 4), (0, 1)))
    else:
        out[...] = trace.heads.swapaxes(2, 3).reshape(out.shape)
    if bias.size:
        out += bias
    out *= trace.output_gains


def attend_backward(
    inputs: Sequence[Array],
    weights: AttentionWeights,
    scale: float,
    dy: Array,
    trace: AttentionState,
    slopes: Sequence[Array],
    out: Sequence[Array],
) -> None:
    """`out` gets the gradients of the inputs, and `slopes` those of their projections."""
    q, k, v = map(_project, inputs, weights.inputs)
    dy = dy * trace.output_gains
    if weights.output.matrix.size:
        dheads = np.tensordot(dy, weights.output.matrix, (3, 2)).swapaxes(2, 3)
    else:
        dheads = dy.reshape(*dy.shape[:3], trace.heads.shape[2], -1).swapaxes(2, 3)
    dshares = (dheads @ v.swapaxes(-1, -2)) * trace.share_gains
    dscores = scale * trace.shares * (dshares - (dshares * trace.shares).sum(-1, keepdims=True))
    dv = (trace.shares * trace.share_gains).swapaxes(-1, -2) @ dheads
    by_beam = dscores @ k, dscores.swapaxes(-1, -2) @ q, dv
    for each, slope, (matrix, _), dx in zip(by_beam, slopes, weights.inputs, out, strict=True):
        slope[...] = each.sum(1, keepdims=True) if slope.shape[1] == 1 else each
        dx[...] = np.tensordot(slope, matrix, ((2, 4), (1, 2))) if matrix.size else slope.sum(2)


def add_weight_gradients(
    inputs: Sequence[Array],
    dy: Array,
    trace: AttentionState,
    slopes: Sequence[Array],
    out: AttentionWeights,
) -> None:
    for x, slope, (matrix, bias) in zip(inputs, slopes, out.inputs, strict=True):
        if matrix.size:
            matrix += np.tensordot(x, slope, ((0, 1, 2), (0, 1, 3)))
        if bias.size:
            bias += slope.sum((0, 1, 3))
    dy, (matrix, bias) = dy * trace.output_gains, out.output
    if matrix.size:
        matrix += np.tensordot(trace.heads, dy, ((0, 1, 3), (0, 1, 2)))
    if bias.size:
        bias += dy.sum((0, 1, 2))


def _project(x: Array, by: Projection) -> Array:
    if not by.matrix.size:
        return x[:, :, None]
    projected = np.tensordot(x, by.matrix, 1)
    if by.bias.size:
        projected += by.bias
    return projected.swapaxes(2, 3)
