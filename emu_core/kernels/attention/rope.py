"""Rotary position embedding, alone and on the way into a cache."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.attention import cache_rows
from emu_core.kernels.errors import require_none
from emu_core.kernels.numeric import converted, kernel, widened
from emu_core.kernels.quant import levels


def _turned(x: Array, apart: int) -> Array:
    """By a right angle, for the pairs of elements that lie this far apart along the last axis."""
    pairs = x.reshape(*x.shape[:-1], x.shape[-1] // (2 * apart), 2, apart)
    turned = np.empty_like(pairs)
    turned[..., 0, :], turned[..., 1, :] = -pairs[..., 1, :], pairs[..., 0, :]
    return turned.reshape(x.shape)


def _rotated(x: Array, cos: Array, sin: Array, apart: int) -> Array:
    return np.asarray(x * cos + _turned(x, apart) * sin)


def _unzipped(x: Array) -> Array:
    """The even elements before the odd ones."""
    return np.concatenate([x[..., ::2], x[..., 1::2]], -1)


@kernel
def rotate(x: Array, cos: Array, sin: Array, apart: int) -> Array:
    return _rotated(x, cos, sin, apart)


@kernel
def rotate_unzipped(x: Array, cos: Array, sin: Array, apart: int) -> Array:
    return _rotated(_unzipped(x), cos, sin, apart)


@kernel
def rotate_by_matrix(x: Array, cos: Array, sin: Array, turn: Array) -> Array:
    return np.asarray(x * cos + x @ turn * sin)


@kernel
def gradients(
    dy: Array, cos: Array, sin: Array, x: Array | None, apart: int, unzips: bool
) -> tuple[Array, Array | None, Array | None]:
    """Of x and, if that is given, of cos and sin."""
    dx = dy * cos - _turned(dy * sin, apart)
    if unzips:
        dx = np.stack(np.split(dx, 2, -1), -1)
    if x is None:
        return dx, None, None
    x, shared = _unzipped(x) if unzips else x, tuple(i for i, n in enumerate(cos.shape) if n == 1)
    return dx, (dy * x).sum(shared), (dy * _turned(x, apart)).sum(shared)


def rotate_at(
    positions: Array,
    both: list[Array],
    angles: Array,
    owners: tuple[int, ...],
    width: int,
    halves: bool,
    out: tuple[Array, Array],
) -> None:
    """Turn the first features of each head. A row of `angles` has cosines, then sines.

    `positions` may have several rows, and `owners` says which one each pair of features goes by.
    """
    bad, count = (positions < 0) | (positions >= len(angles)), len(owners)
    rows = np.atleast_2d(np.where(bad, 0, positions))[list(owners)].T
    found = [widened(angles[rows, np.arange(start, start + count)]) for start in (0, count)]
    cos, sin = (np.tile(x, 2)[:, None] if halves else x.repeat(2, -1)[:, None] for x in found)
    for x, target in zip(both, out, strict=True):
        heads = np.array(widened(x)).reshape(len(x), x.shape[1] // width, width)
        heads[..., : 2 * count] = _rotated(
            heads[..., : 2 * count], cos, sin, count if halves else 1
        )
        target[...] = heads.reshape(x.shape)
    require_none("positions", bad, positions, len(angles))


def split_rotate_and_store(
    x: Array,
    angles: list[Array],
    restoring: list[Array | None],
    factors: list[list[Array | None]],
    index: Array,
    how: cache_rows.Storing,
    out: tuple[Array, Array, Array, Array | None, Array | None],
) -> None:
    """x has each token's queries, keys and values. `out` has the two caches, and then those.

    `restoring` has, for an x of integers, a scale for each column and each row, and a bias.
    `factors` has a divisor and an offset for each cache.
    """
    (heads, width), dtype = out[0].shape[2:], angles[0].dtype
    rows, (by_column, by_row, bias) = x.reshape(how.tokens, -1), restoring
    if by_column is not None:
        early = bias is not None and bias.dtype.kind == "i"
        rows = (rows + bias.ravel() if bias is not None and early else rows).astype(np.float32)
        rows *= by_column.ravel()
        rows *= 1 if by_row is None else by_row.reshape(-1, 1)
        rows += 0 if bias is None or early else widened(bias).ravel()
    whole = widened(converted(rows, dtype)).reshape(how.tokens, -1, width)
    cos, sin = (widened(angle).reshape(-1, 1, width) for angle in angles)
    turned = _rotated(whole[:, :-heads], cos, sin, width // 2)
    parts = turned[:, :-heads], turned[:, -heads:], whole[:, -heads:]
    for part, target in zip(parts, out[2:], strict=True):
        if target is not None:
            target[...] = part.reshape(target.shape)
    stored = []
    for part, (divisor, offset) in zip(parts[1:], factors, strict=True):
        assert divisor is not None
        scaled = part.reshape(how.tokens, -1) / divisor.ravel()
        stored.append(levels.nearest(scaled if offset is None else scaled + offset.ravel()))
    cache_rows.store(stored, index, how, out[:2])


def normalise_rotate_and_store(
    x: Array,
    gamma: Array,
    values: Array | None,
    angles: list[Array],
    epsilon: float,
    factors: list[list[Array | None]],
    index: Array,
    how: cache_rows.Storing,
    out: tuple[Array, Array, Array | None, Array | None],
) -> None:
    """RMSNorm takes the first features of a BNSD x, which become the values, and the rest turn.

    With `values`, it takes all of x, and then the first features turn.
    `out` has the caches of keys and values, and then those. `factors` has their scales and offsets.
    """
    first, rest = np.split(widened(x), [gamma.size], -1)
    mean_square = np.vecdot(first, first)[..., None] / gamma.size
    normal, (cos, sin) = (
        first / np.sqrt(mean_square + epsilon) * widened(gamma),
        map(widened, angles),
    )
    parts = [rest.copy(), normal] if values is None else [normal, widened(values)]
    rotary = parts[0][..., : cos.shape[-1]]
    rotary[...] = _rotated(_unzipped(rotary), cos, sin, cos.shape[-1] // 2)
    stored = []
    for part, target, (scale, offset) in zip(parts, out[2:], factors, strict=True):
        if target is not None:
            target[...] = part
        rows = part.swapaxes(1, 2)
        stored.append(rows if scale is None else levels.static(rows, scale, offset))
    cache_rows.store(stored, index, how, out[:2])
