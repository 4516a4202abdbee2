"""Multi-head latent attention's queries and cache rows, from the hidden states."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount
from emu_core.kernels.long_context import caches
from emu_core.kernels.numeric import widened
from emu_core.kernels.quant import levels

TILE = 128
"""How many elements of a row share a scale, where the row holds its own scales."""
_BLOCK_BYTES = 32


class Placing(NamedTuple):
    """Where a token's row goes in the caches."""

    argument: str
    """The name of the argument that says so."""
    by_page: bool
    """Whether the index names a page for each run of tokens, and not a slot for each token."""
    tiled: bool
    """Whether a page holds the first 32 bytes of all its rows, then the next 32, and so on."""
    tokens: tuple[int, ...]


class Factors(NamedTuple):
    query_epsilon: float
    key_epsilon: float
    query_gain: float
    key_gain: float


def prolog(
    x: Array,
    weights: list[Array],
    gammas: list[Array],
    angles: list[Array],
    restoring: list[Array | None],
    quantising: list[Array | None],
    index: Array | None,
    ends: Array | None,
    placing: Placing,
    factors: Factors,
    *,
    out: tuple[Array | None, ...],
) -> None:
    """A step is quantised if it has a scale. Any other product is rounded to the gammas' type."""
    down, up, absorbed, shared = weights
    of_x, of_down, of_up, of_shared = restoring
    for_latent, for_rope, smooth, clip = quantising
    x, half = x.reshape(-1, x.shape[-1]), gammas[0].dtype
    sin, cos = (widened(angle).reshape(len(x), -1) for angle in angles)
    heads, width, rank = absorbed.shape

    normed = _normed(_product(x, down, of_x, of_down), gammas[0], factors.query_epsilon)
    normed *= factors.query_gain
    normed, of_normed = (
        (normed.astype(half), None) if of_up is None else levels.dynamic(normed, smooth)
    )
    both = _product(normed, up, of_normed, of_up).reshape(len(x), heads, -1)
    query = _rounded(both[..., :width], half).swapaxes(0, 1) @ widened(absorbed)
    query, of_query = _rounded(query.swapaxes(0, 1), half), None
    query_rope = _rotated(both[..., width:], sin[:, None], cos[:, None])

    keys = _product(x, shared, of_x, of_shared)
    latent = _normed(keys[:, :rank], gammas[1], factors.key_epsilon) * factors.key_gain
    rope = _rotated(keys[:, rank:], sin, cos)
    if clip is not None:
        latent = _with_rope_and_scales(latent, rope.astype(half), clip)
    elif for_latent is not None and for_rope is not None:
        latent, rope = levels.static(latent, for_latent), levels.static(rope, for_rope)
    elif for_latent is not None:
        # Attention will multiply its scores by both scales, so the rotary part is divided by them.
        latent = levels.static(latent, for_latent.flat[0])
        query, of_query = levels.dynamic(query)
        query_rope = _rounded(query_rope, half) * for_latent.flat[0] / of_query[..., None]

    for target, result in zip(
        out[2:], (query, query_rope, of_query, normed, of_normed), strict=True
    ):
        if target is not None and result is not None:
            target[...] = result.reshape(target.shape)
    for cache, rows in zip(out[:2], (latent, rope), strict=True):
        if cache is not None:
            slots = _slots(_pages(cache), index, ends, placing)
            _store(_pages(cache), slots, rows, placing.tiled * cache.itemsize)


@caches.up_to_a_bad_index
def written(
    index: Array | None,
    ends: Array | None,
    placing: Placing,
    stores: list[Array | None],
    itemsizes: tuple[int, ...],
    results: list[Array | None],
) -> Iterator[Array]:
    """Marks what `prolog` writes. It looks nothing up."""
    for marks in results:
        caches.mark_written(marks)
    for marks, itemsize in zip(stores, itemsizes, strict=True):
        if marks is not None and marks.flags.writeable:
            slots = _slots(pages := _pages(marks), index, ends, placing)
            zeros = np.zeros((slots.size, pages.shape[-1]), marks.dtype)
            _store(pages, slots, zeros, placing.tiled * itemsize)
    yield from ()


def _rounded(values: Array, dtype: np.dtype[Any]) -> Array:
    return widened(values.astype(dtype))


def _product(x: Array, weight: Array, of_rows: Array | None, of_columns: Array | None) -> Array:
    product = x.astype(np.float32) @ weight.astype(np.float32)
    if of_rows is None or of_columns is None:
        return _rounded(product, weight.dtype)
    return np.asarray(product * of_rows.reshape(-1, 1) * of_columns)


def _normed(x: Array, gamma: Array, epsilon: float) -> Array:
    return np.asarray(x / np.sqrt(np.square(x).mean(-1, keepdims=True) + epsilon) * widened(gamma))


def _rotated(x: Array, sin: Array, cos: Array) -> Array:
    """The pairs are neighbours in x, and half a row apart in the result."""
    even, odd = x[..., 0::2], x[..., 1::2]
    return np.asarray(
        np.concatenate([even, odd], -1) * cos + np.concatenate([-odd, even], -1) * sin
    )


def _with_rope_and_scales(latent: Array, rope: Array, clip: Array) -> Array:
    """Rows of bytes: the levels, the rotary part as it is, and a scale for each tile."""
    tiles = latent.reshape(len(latent), -1, TILE)
    limit = np.abs(tiles).max(-1, keepdims=True) * clip
    whole, scales = levels.dynamic(np.clip(tiles, -limit, limit))
    parts = whole.reshape(latent.shape), rope, scales
    return np.concatenate([np.ascontiguousarray(part).view(np.int8) for part in parts], -1)


def _pages(cache: Array) -> Array:
    """As pages, rows and elements. A cache of packed tokens is a single page."""
    return cache[:, :, 0] if cache.ndim == 4 else cache.swapaxes(0, 1)


def _slots(pages: Array, index: Array | None, ends: Array | None, placing: Placing) -> Array:
    """Each token's row, counted through all the pages. A token with a negative one is not kept."""
    (count, size, _), total = pages.shape, int(np.prod(placing.tokens))
    if index is None:
        return np.arange(total)
    if not placing.by_page:
        caches.require_within(placing.argument, index, 0, count * size, index >= 0)
        return index.ravel()
    if ends is None:
        lengths = np.full(placing.tokens[0], placing.tokens[1])
    else:
        caches.require_within("actualSeqLenOptional", ends, np.append(0, ends[:-1]), total + 1)
        lengths = np.diff(ends, prepend=0)
    needed = -(-lengths // size)
    if needed.sum() > index.size:
        reason = f"but the sequences fill {needed.sum()} pages"
        raise Miscount(f"{placing.argument}'s length", index.size, reason)
    used = np.arange(index.size).reshape(index.shape) < needed.sum()
    caches.require_within(placing.argument, index, 0, count, used & (index >= 0))
    runs = np.split(index.ravel()[:, None] * size + np.arange(size), np.cumsum(needed))
    kept = [run.ravel()[:length] for run, length in zip(runs, lengths, strict=False)]
    return np.concatenate([*kept, np.full(total - lengths.sum(), -1)])


def _store(pages: Array, slots: Array, rows: Array, tiled_itemsize: int) -> None:
    count, size, width = pages.shape
    (page, row), rows = np.divmod(slots[slots >= 0], size), rows[slots >= 0]
    if tiled_itemsize:
        across = width * tiled_itemsize // _BLOCK_BYTES
        tiles = pages.reshape(count, across, size, -1)
        tiles[page, :, row] = rows.reshape(len(rows), across, width // across)
    else:
        pages[page, row] = rows
