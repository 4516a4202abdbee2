"""Random numbers that keep no state: a seed and an offset choose one of Philox's streams."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import CACHED, blocks
from emu_core.kernels.numeric import converted, kernel, store_converted, widened, working_type

Key: TypeAlias = Sequence[int | Array]
"""The seed, then the terms of the offset. Each is one integer, taken modulo 2**64."""


def generator(key: Key) -> "np.random.Generator":  # quoted, as that module is slow to load
    seed, *terms = (part if isinstance(part, int) else part.item() for part in key)
    return np.random.Generator(np.random.Philox(key=seed % 2**64 + (sum(terms) % 2**64 << 64)))


def pieces(key: Key, out: Array, *settings: float | Array) -> Iterator[tuple[Any, ...]]:
    """The generator, a part of the output in row-major order, and that part's settings.

    Draws have 64 bits, so a whole tensor of them would take several times the output's memory.
    """
    source = generator(key)
    spread = [np.broadcast_to(x, out.shape) for x in settings]
    for part in _parts(out.shape):
        yield source, out[part], *(x[part] for x in spread)


def _parts(shape: tuple[int, ...]) -> Iterator[tuple[Any, ...]]:
    if (each := math.prod(shape[1:])) > CACHED:
        return ((row, *rest) for row in range(shape[0]) for rest in _parts(shape[1:]))
    return ((rows,) for rows in blocks(shape[0], each)) if shape else iter([(np.newaxis,)])


def uniform(key: Key, low: float, high: float, *, out: Array) -> None:
    """From [low, high). An integer type truncates."""
    for source, piece in pieces(key, out):
        _store_within(piece, low + (high - low) * source.random(piece.shape), low, high)


def integers(key: Key, low: int, high: int, *, out: Array) -> None:
    """From low to high, both included."""
    for source, piece in pieces(key, out):
        _store_within(piece, source.integers(low, high, piece.shape, endpoint=True), low, high + 1)


def truncated(key: Key, low: int, end: int, *, out: Array) -> None:
    """Reals from [low, end), each cut to the whole number on its side of zero."""
    for source, piece in pieces(key, out):
        whole = source.integers(low, end, piece.shape)
        _store_within(piece, whole + (whole < 0), low, end + (end <= 0))


def rounded(key: Key, low: int, end: int, *, out: Array) -> None:
    """Reals from [low, end), each rounded to the nearest whole number."""
    for source, piece in pieces(key, out):
        store_converted(piece, np.rint(source.uniform(low, end, piece.shape)))


def _store_within(out: Array, values: Array, low: float, high: float) -> None:
    """A float that rounding takes out of [low, high) moves back to its neighbour."""
    rounded = converted(np.asarray(values), out.dtype)
    if working_type(out.dtype).kind == "f" and low < high:
        exact, infinity = rounded.astype(np.float64), np.array(np.inf, out.dtype)
        np.nextafter(rounded, infinity, out=rounded, where=exact < float(low))
        np.nextafter(rounded, -infinity, out=rounded, where=exact >= float(high))
    out[...] = rounded


def normal(key: Key, mean: float | Array, deviation: float | Array, *, out: Array) -> None:
    for source, piece, centre, spread in pieces(key, out, mean, deviation):
        store_converted(piece, centre + spread * source.standard_normal(piece.shape))


def truncated_normal(key: Key, mean: float, deviation: float, *, out: Array) -> None:
    """A value more than two deviations from the mean is drawn again."""
    source = generator(key)
    values = source.standard_normal(out.shape)
    while (far := np.abs(values) > 2).any():
        values[far] = source.standard_normal(np.count_nonzero(far))
    store_converted(out, mean + deviation * values)


def bernoulli(key: Key, chances: float | Array, *, out: Array) -> None:
    """The chances pair with the elements in row-major order, and start again if they run out."""
    paired = np.resize(chances, out.shape) if np.ndim(chances) else chances
    for source, piece, chance in pieces(key, out, paired):
        piece[...] = source.random(piece.shape) < chance.astype(np.float64)


def exponential(key: Key, rate: float, *, out: Array) -> None:
    for source, piece in pieces(key, out):
        store_converted(piece, source.standard_exponential(piece.shape) / rate)


def random_slopes(key: Key, x: Array, low: float, high: float, *, out: tuple[Array, Array]) -> None:
    """x times a factor that is random where x is negative, and the factors in row-major order."""
    y, noise = out
    slopes = low + (high - low) * generator(key).random(x.shape)
    factors = converted(np.where(x < 0, slopes, 1), x.dtype)
    store_converted(y, np.asarray(widened(x) * widened(factors)))
    noise.flat[: x.size] = factors.ravel()


def permutation(key: Key, *, out: Array) -> None:
    store_converted(out, generator(key).permutation(out.size))


@kernel
def choose_repeating(key: Key, weights: Array, count: int, alike: bool) -> Array:
    """`count` positions on the last axis, by weight. If `alike`, the rows share their draws."""
    totals = np.cumsum(np.atleast_2d(weights), axis=1, dtype=np.float64)
    points = generator(key).random((1 if alike else len(totals), count)) * totals[:, -1:]
    rows = zip(totals[:, :-1], points, strict=True)
    return np.stack([np.searchsorted(edges, row, side="right") for edges, row in rows])


@kernel
def choose_distinct(key: Key, weights: Array, count: int, sort: bool) -> Array:
    """Draw places without replacement: the first to arrive, where the weights are rates."""
    arrivals = generator(key).standard_exponential(weights.shape) / np.abs(weights)
    chosen = np.argsort(arrivals, kind="stable")[..., :count]
    return np.sort(chosen) if sort else chosen
