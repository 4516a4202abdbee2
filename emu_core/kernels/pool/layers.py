"""Pooling layers over the last axes, and moving values to and from the places of their maxima.

A place is a flat index into one plane of those axes.
"""

import contextlib
import math
from collections.abc import Iterator

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import CACHED, blocks
from emu_core.kernels.errors import IndexOutOfRange
from emu_core.kernels.numeric import kernel, store_converted, widened, working_type
from emu_core.kernels.pool import pooling
from emu_core.kernels.pool.pooling import Adaptive, PoolWindow, Shape
from emu_core.kernels.reduce.axes import weighted_sum
from emu_core.kernels.selection import scatter_nd

_BLOCK = 2 * CACHED  # of the input; most passes are over less


@kernel
def adaptive_average(x: Array, extents: Shape) -> Array:
    return pooling.adaptive_average_pool(_planes(x, extents), extents)


@kernel
def adaptive_average_gradient(dy: Array, space: Shape) -> Array:
    return pooling.adaptive_average_pool_gradient(_planes(dy, space), space)


@kernel
def shares(dy: Array, share: float, space: Shape) -> Array:
    """Each element times `share`, over a whole plane."""
    return np.broadcast_to(dy * share, (*dy.shape[: -len(space)], *space))


@kernel
def average(
    x: Array, window: PoolWindow, extents: Shape, count_padding: bool, divisor: int
) -> Array:
    """A divisor other than 0 stands for every window's count."""
    x = _planes(x, extents)
    if divisor:
        return pooling.sum_pool(x, window, extents) / float(divisor)
    return pooling.average_pool(x, window, extents, count_padding)


@kernel
def average_gradient(
    dy: Array, window: PoolWindow, space: Shape, count_padding: bool, divisor: int
) -> Array:
    dy = _planes(dy, space)
    if divisor:
        return pooling.sum_pool_gradient(dy / float(divisor), window, space)
    return pooling.average_pool_gradient(dy, window, space, count_padding)


@kernel
def maximum(x: Array, window: PoolWindow, extents: Shape) -> Array:
    pool = pooling.integer_max_pool if x.dtype.kind in "iu" else pooling.max_pool
    planes = _planes(x, extents)
    y = np.empty((len(planes), 1, *extents), x.dtype)
    for part in blocks(len(planes), planes[0].size, _BLOCK):
        y[part] = pool(planes[part], window, extents)
    return y


@kernel
def plane_mean(x: Array) -> Array:
    return weighted_sum(x, tuple(range(2, x.ndim))) / math.prod(x.shape[2:])


@kernel
def plane_maximum(x: Array) -> Array:
    return np.asarray(x.max(tuple(range(2, x.ndim))))


@kernel
def maximum_with_places(
    x: Array, window: PoolWindow | Adaptive, extents: Shape
) -> tuple[Array, Array]:
    planes = _planes(x, extents)
    y = np.empty((len(planes), 1, *extents), x.dtype)
    places = np.empty(y.shape, np.min_scalar_type(planes[0].size))
    for part in blocks(len(planes), planes[0].size, _BLOCK):
        y[part], places[part] = pooling.max_pool_with_places(planes[part], window, extents)
    return y, places


def maximum_with_packed_places(
    x: Array, window: PoolWindow, extents: Shape, *, out: tuple[Array, Array]
) -> None:
    """The places are written as int32 over the first bytes of a contiguous array."""
    y, room = out
    maximum_with_places(x, window, extents, out=(y, _packed(room, y.shape)))


def add_at_places(dy: Array, places: Array, rank: int, *, out: Array) -> None:
    """The gradient of a maximum."""
    with _flat(places, out.shape, rank) as targets:
        sums = np.zeros(out.size + 1, working_type(dy.dtype))
        np.add.at(sums, targets, widened(dy).ravel())
        store_converted(out, sums[:-1].reshape(out.shape))


def add_at_packed_places(dy: Array, room: Array, rank: int, *, out: Array) -> None:
    add_at_places(dy, _packed(room, dy.shape), rank, out=out)


def put_at_places(x: Array, places: Array, rank: int, *, out: Array) -> None:
    """Zeros elsewhere. Of the values that share a place, the last wins."""
    with _flat(places, out.shape, rank) as targets:
        spread = np.zeros(out.size + 1, x.dtype)
        if x.size:
            scatter_nd(targets[:, None], x.ravel(), out=spread)
        out[...] = spread[:-1].reshape(out.shape)


def take_at_places(x: Array, places: Array, rank: int, *, out: Array) -> None:
    with _flat(places, x.shape, rank) as sources:
        store_converted(out, np.insert(x.ravel(), x.size, 0)[sources].reshape(out.shape))


def _planes(x: Array, space: Shape) -> Array:
    return x.reshape(-1, 1, *x.shape[-len(space) :])


def _packed(room: Array, shape: Shape) -> Array:
    return room.reshape(-1)[: 4 * math.prod(shape)].view(np.int32).reshape(shape)


@contextlib.contextmanager
def _flat(places: Array, shape: Shape, rank: int) -> Iterator[Array]:
    """As indices into an array of this shape. A bad one points just past it, and is reported."""
    size, planes = math.prod(shape[-rank:]), math.prod(shape[:-rank])
    flat = (places.reshape(planes, -1) + np.arange(planes)[:, None] * size).ravel()
    outside = (places < 0) | (places >= size)
    flat[outside.ravel()] = planes * size
    yield flat
    if count := int(np.count_nonzero(outside)):
        position = tuple(int(i) for i in np.unravel_index(outside.argmax(), places.shape))
        raise IndexOutOfRange("indices", position, int(places[position]), size, count)
