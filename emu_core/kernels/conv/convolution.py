"""Convolution in any number of dimensions, as matrix products over cache-sized blocks.

Only the padding before the data is given. That after it is whatever the output's extents need.
"""

import itertools
import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import blocks, met
from emu_core.kernels.numeric import blend

Shape = tuple[int, ...]

_BLOCK_BYTES = 1 << 20
_CACHE_LINE = 64
_ALL = slice(None)
_MIN_COLUMNS = 256  # with fewer, the matrix product spends its time repacking the filter
_MIN_PRODUCT = 1 << 16  # multiplications that repay a call to BLAS


class ConvWindow(NamedTuple):
    """How a filter moves over each spatial axis."""

    padding: tuple[int, ...]
    stride: tuple[int, ...]
    dilation: tuple[int, ...]

    def reach(self, kernel: Shape, positions: Shape) -> list[int]:
        """How much of each padded axis the filter covers."""
        return [
            (n - 1) * stride + (size - 1) * dilation + 1
            for n, size, _, stride, dilation in zip(positions, kernel, *self, strict=True)
        ]

    def over_batch(self) -> "ConvWindow":
        return ConvWindow((0, *self.padding), (1, *self.stride), (1, *self.dilation))


def convolve(
    x: Array,
    w: Array,
    window: ConvWindow,
    alpha: np.floating[Any],
    beta: np.floating[Any],
    accumulator: np.dtype[Any],
    *,
    out: Array,
) -> None:
    """out = alpha * cross_correlation(x, w) + beta * out.

    x is (N, C, ...), w is (K, C / groups, ...) and out is (N, K, ...).
    """
    groups = x.shape[1] // w.shape[1]
    per_group = w.shape[0] // groups
    if batch := _samples_by_rows(w, groups, window, out):
        filters = np.ascontiguousarray(np.moveaxis(w, 1, -1), accumulator)
        filters = filters.reshape(groups, per_group, *filters.shape[1:])
        _convolve_by_rows(x, filters, window, alpha, beta, batch, out)
        return
    filters = np.ascontiguousarray(w, accumulator).reshape(groups, per_group, -1)
    depth, inputs = filters.shape[2], w.shape[1]
    if _has_small_samples(out):
        x, w, window, out = _one_sample(x), w[:, :, None], window.over_batch(), _one_sample(out)
    direct = alpha == 1 and beta == 0 and out.dtype == accumulator and out[0].flags.c_contiguous
    unroller = _Unroller(x.shape[1:], w.shape[2:], window, out.shape[2:], accumulator)
    tiles = list(_tiles(groups, depth * accumulator.itemsize, out.shape[2:]))

    for sample, result in zip(x, out, strict=True):
        unroller.load(sample)
        for part, rows in tiles:
            block = unroller.columns(slice(part.start * inputs, part.stop * inputs), rows)
            columns = block.reshape(part.stop - part.start, depth, -1)
            target = result[(slice(part.start * per_group, part.stop * per_group), *rows)]
            if direct:
                np.matmul(filters[part], columns, out=target.reshape(len(columns), per_group, -1))
            else:
                blend(target, np.matmul(filters[part], columns).reshape(target.shape), alpha, beta)


def convolve_backward_data(
    dy: Array,
    w: Array,
    window: ConvWindow,
    alpha: np.floating[Any],
    beta: np.floating[Any],
    accumulator: np.dtype[Any],
    *,
    out: Array,
) -> None:
    """out = alpha * (the gradient of `convolve` for x) + beta * out."""
    small = _has_small_samples(dy)
    if small:
        dy, w, window, out = _one_sample(dy), w[:, :, None], window.over_batch(), _one_sample(out)
    (count, inputs, *kernel), groups = w.shape, out.shape[1] // w.shape[1]
    per_group = count // groups
    filters = np.asarray(w, accumulator).reshape(groups, per_group, inputs, *kernel)
    spare = [(n - 1) * d - p for n, p, _, d in zip(kernel, *window, strict=True)]
    if max(window.stride) == 1 and min(spare) >= 0 and per_group <= 2 * inputs and not small:
        # This is a convolution too, and gathering is quicker than scattering as many values.
        turned = np.flip(filters.swapaxes(1, 2), tuple(range(3, filters.ndim)))
        turned, back = turned.reshape(-1, per_group, *kernel), window._replace(padding=tuple(spare))
        convolve(dy, turned, back, alpha, beta, accumulator, out=out)
        return
    filters = filters.reshape(groups, per_group, -1).swapaxes(1, 2)
    tiles = [
        (part, rows, list(_tap_slices(out.shape[2:], w.shape[2:], window, dy.shape[2:], rows)))
        for part, rows in _tiles(groups, filters.shape[1] * accumulator.itemsize, dy.shape[2:])
    ]
    for sample, result in zip(dy, out, strict=True):
        total = np.zeros(result.shape, accumulator)
        for part, rows, taps in tiles:
            block = sample[(slice(part.start * per_group, part.stop * per_group), *rows)]
            columns = np.matmul(filters[part], _matrices(block, per_group, accumulator))
            columns = columns.reshape(-1, *kernel, *block.shape[1:])
            channels = total[part.start * inputs : part.stop * inputs]
            for seen, tap in taps:
                target = channels[seen]
                target += columns[tap]
        blend(result, total, alpha, beta)


def convolve_backward_filter(
    x: Array,
    dy: Array,
    window: ConvWindow,
    alpha: np.floating[Any],
    beta: np.floating[Any],
    accumulator: np.dtype[Any],
    *,
    out: Array,
) -> None:
    """out = alpha * (the gradient of `convolve` for w) + beta * out."""
    inputs, depth = out.shape[1], math.prod(out.shape[1:])
    groups = x.shape[1] // inputs
    per_group = len(out) // groups
    if inputs == per_group == 1 and max(window.stride) == 1:
        blend(
            out, _depthwise_filter_gradient(x, dy, out.shape[2:], window, accumulator), alpha, beta
        )
        return
    if _has_small_samples(dy):
        x, dy, window, out = _one_sample(x), _one_sample(dy), window.over_batch(), out[:, :, None]
    total = np.zeros((groups, depth, per_group), accumulator)
    unroller = _Unroller(x.shape[1:], out.shape[2:], window, dy.shape[2:], accumulator)
    tiles = list(_tiles(groups, depth * accumulator.itemsize, dy.shape[2:]))
    for sample, gradient in zip(x, dy, strict=True):
        unroller.load(sample)
        for part, rows in tiles:
            block = unroller.columns(slice(part.start * inputs, part.stop * inputs), rows)
            columns = block.reshape(part.stop - part.start, depth, -1)
            block = gradient[(slice(part.start * per_group, part.stop * per_group), *rows)]
            total[part] += columns @ _matrices(block, per_group, accumulator).swapaxes(1, 2)
    blend(out, total.swapaxes(1, 2).reshape(out.shape), alpha, beta)


def _has_small_samples(y: Array) -> bool:
    return len(y) > 1 and math.prod(y.shape[2:]) < _MIN_COLUMNS


def _one_sample(x: Array) -> Array:
    """With the batch as a spatial axis, one matrix product spans many samples."""
    return x.swapaxes(0, 1)[None]


def _depthwise_filter_gradient(
    x: Array, dy: Array, kernel: Shape, window: ConvWindow, dtype: np.dtype[Any]
) -> Array:
    """With dy spaced out as the padded x is, each tap's sum is one dot product of two runs."""
    channels, sizes = x.shape[1], x.shape[2:]
    plane = np.maximum(np.add(sizes, window.padding), window.reach(kernel, dy.shape[2:])).tolist()
    step = min(channels, max(1, _BLOCK_BYTES // 4 // (math.prod(plane) * dtype.itemsize)))
    padded, spaced = np.zeros((2, step, *plane), dtype)
    middle = [slice(pad, pad + n) for n, pad in zip(sizes, window.padding, strict=True)]
    x_place, dy_place = padded[(_ALL, *middle)], spaced[(_ALL, *map(slice, dy.shape[2:]))]
    length = 1 + int(np.ravel_multi_index([n - 1 for n in dy.shape[2:]], plane))
    channel, *moves = padded.strides
    taps = [move * d for move, d in zip(moves, window.dilation, strict=True)]
    seen = as_strided(padded, (step, *kernel, length), (channel, *taps, dtype.itemsize))
    weights = spaced.reshape(step, *[1] * len(kernel), -1)[..., :length]
    total = np.zeros((channels, *kernel), dtype)
    for sample, first in itertools.product(range(len(x)), range(0, channels, step)):
        part, count = slice(first, first + step), min(step, channels - first)
        x_place[:count], dy_place[:count] = x[sample, part], dy[sample, part]
        total[part] += np.vecdot(seen[:count], weights[:count])
    return total[:, None]


def im2col(x: Array, window: ConvWindow, *, out: Array) -> None:
    """What each tap sees at each position. x is (N, C, ...); out is (N, C, *kernel, *positions)."""
    kernel, positions = out.shape[2 : x.ndim], out.shape[x.ndim :]
    unroller = _Unroller(x.shape[1:], kernel, window, positions, x.dtype)
    for sample, result in zip(x, out, strict=True):
        unroller.load(sample)
        for part in blocks(len(sample), math.prod(out.shape[2:]) * x.itemsize, _BLOCK_BYTES):
            result[part] = unroller.columns(part, ())


def col2im(columns: Array, window: ConvWindow, *, out: Array) -> None:
    """The gradient of `im2col`: each element of out is the sum of what the taps saw of it."""
    kernel, positions = columns.shape[2 : out.ndim], columns.shape[out.ndim :]
    out[...] = 0
    for seen, tap in _tap_slices(out.shape[2:], kernel, window, positions, ()):
        out[(_ALL, *seen)] += columns[(_ALL, *tap)]


def _matrices(block: Array, rows: int, dtype: np.dtype[Any]) -> Array:
    """(channels, *positions) as a matrix for each group of `rows` channels."""
    return np.asarray(block, dtype).reshape(len(block) // rows, rows, -1)


def _tap_slices(
    sizes: Shape, kernel: Shape, window: ConvWindow, positions: Shape, rows: tuple[slice, ...]
) -> Iterator[tuple[tuple[slice, ...], tuple[int | slice, ...]]]:
    """For each tap, what it sees of a sample, and where that lies in a block's columns."""
    axes = []
    for axis, (size, pad, stride, dilation) in enumerate(zip(sizes, *window, strict=True)):
        block = range(positions[axis])[rows[axis] if axis < len(rows) else _ALL]
        taps = []
        for tap in range(kernel[axis]):
            seen, span = met(block.start * stride + tap * dilation - pad, stride, size, len(block))
            if span.start < span.stop:
                taps.append((seen, tap, span))
        axes.append(taps)
    for choice in itertools.product(*axes):
        places, indices, spans = zip(*choice, strict=True)
        yield (_ALL, *places), (_ALL, *indices, *spans)


def _samples_by_rows(w: Array, groups: int, window: ConvWindow, out: Array) -> int:
    """How many samples to give `_convolve_by_rows` at once; 0 where it would be the slower."""
    if out.ndim != 4 or window.dilation[0] > 1 or window.stride[0] >= w.shape[2]:
        return 0
    columns = out.shape[3]
    if w.size // groups * columns >= _MIN_PRODUCT:
        # The filter is repacked for each row, which must cost less than the copies that are saved.
        return int(len(w) // groups <= 2 * columns and columns >= _MIN_COLUMNS // 8)
    batch = min(len(out), max(1, 2 * _MIN_COLUMNS // columns))
    return batch if batch * columns >= _MIN_COLUMNS else 0


def _convolve_by_rows(
    x: Array,
    filters: Array,
    window: ConvWindow,
    alpha: np.floating[Any],
    beta: np.floating[Any],
    batch: int,
    out: Array,
) -> None:
    """Unrolls only the width, as (group, row, tap, channel, sample, column).

    The taps of one output row then lie one after another, and form a matrix with no further copy.
    `filters` is (groups, outputs, height, width, inputs).
    """
    (groups, per_group, *kernel, inputs), dtype = filters.shape, filters.dtype
    (height, width), (rows, columns) = x.shape[2:], out.shape[2:]
    (pad_h, pad_w), (stride_h, stride_w), (_, dilation) = window
    taps = [met(tap * dilation - pad_w, stride_w, width, columns) for tap in range(kernel[1])]
    line = max(kernel[1] * inputs * stride_h, per_group) * batch * columns * dtype.itemsize
    band = min(rows, max(2 * kernel[0], _BLOCK_BYTES // line))
    most = min(groups, max(1, _BLOCK_BYTES // 2 // (band * line)))
    step = next(n for n in range(most, 0, -1) if groups % n == 0)
    reach = (band - 1) * stride_h + kernel[0]
    filters = filters.reshape(groups // step, step, 1, per_group, -1)
    unrolled = _aligned_zeros((step, reach, kernel[1], inputs, batch, columns), dtype)
    group, row, _, channel, _, item = unrolled.strides
    shape = (step, band, filters.shape[-1], batch * columns)
    matrices = as_strided(unrolled, shape, (group, row * stride_h, channel, item))
    products = _aligned_zeros((step, band, per_group, batch, columns), dtype)
    plain = alpha == 1 and beta == 0 and out.dtype == dtype
    direct = plain and batch == 1 and out.strides[-1] == item

    def by_rows(samples: Array) -> Array:
        """(block of groups, group, row, channel, sample, column)."""
        split = samples.reshape(len(samples), len(filters), step, -1, *samples.shape[2:])
        return split.transpose(1, 2, 4, 3, 0, 5)

    for part in blocks(len(x), 1, batch):
        source, whole = by_rows(np.ascontiguousarray(x[part], dtype)), by_rows(out[part])
        samples = slice(part.stop - part.start)
        for top in range(0, rows, band):
            lines, real = met(top * stride_h - pad_h, 1, height, reach)
            unrolled[:, : real.start] = unrolled[:, real.stop :] = 0
            copies = [
                _as_rows(unrolled[:, real, tap, :, samples, span], source[:, :, lines, ..., seen])
                for tap, (seen, span) in enumerate(taps)
            ]
            target = whole[:, :, top : top + band]
            factors, sums = matrices[:, : rows - top], products[:, : rows - top]
            flat, sums = sums.reshape(*sums.shape[:3], -1), sums[..., samples, :]
            if plain and not direct:
                target, sums = _as_rows(target, sums)
            for at, weights in enumerate(filters):
                for place, seen in copies:
                    place[...] = seen[at]
                np.matmul(weights, factors, out=target[at, ..., 0, :] if direct else flat)
                if not plain:
                    blend(target[at], sums, alpha, beta)
                elif not direct:
                    target[at] = sums


def _aligned_zeros(shape: Shape, dtype: np.dtype[Any]) -> Array:
    """Starting on a cache line, without which copies and BLAS run a tenth slower."""
    size = math.prod(shape) * dtype.itemsize
    room = np.zeros(size + _CACHE_LINE, np.uint8)
    return room[-room.ctypes.data % _CACHE_LINE :][:size].view(dtype).reshape(shape)


def _as_rows(target: Array, source: Array) -> tuple[Array, Array]:
    """The two sides of a copy with each row as one element, which NumPy moves sooner."""
    width, size = target.shape[-1], target.itemsize
    if width and target.dtype == source.dtype and target.strides[-1] == source.strides[-1] == size:
        return target.view(f"V{width * size}"), source.view(f"V{width * size}")
    return target, source


class _Unroller:
    """Copies out what each tap sees at each position.

    The sample is not padded: taps that leave it read whatever lies there, and are zeroed in the
    copy. When a layer keeps its size, each tap's copy is then one long run and not one a row.
    """

    def __init__(
        self,
        shape: Shape,
        kernel: Shape,
        window: ConvWindow,
        positions: Shape,
        dtype: np.dtype[Any],
    ) -> None:
        channels, *sizes = shape
        steps = [math.prod(sizes[axis + 1 :]) for axis in range(len(sizes))]
        reach = window.reach(kernel, positions)
        pads = [max(p, r - p - n) for p, r, n in zip(window.padding, reach, sizes, strict=True)]
        self._margin = sum(pad * step for pad, step in zip(pads, steps, strict=True))
        self._lead = sum(pad * step for pad, step in zip(window.padding, steps, strict=True))
        self._store = np.empty(math.prod(shape) + 2 * self._margin, dtype) if self._margin else None
        self._dtype, self._shape = dtype, (channels, *kernel, *positions)
        taps = [step * d for step, d in zip(steps, window.dilation, strict=True)]
        moves = [step * s for step, s in zip(steps, window.stride, strict=True)]
        self._strides = [step * dtype.itemsize for step in (math.prod(sizes), *taps, *moves)]
        self._inside = [
            (axis, tap, met(tap * d - pad, s, n, positions[axis])[1])
            for axis, (n, pad, s, d) in enumerate(zip(sizes, *window, strict=True))
            for tap in range(kernel[axis] if pads[axis] else 0)
        ]

    def load(self, sample: Array) -> None:
        if self._store is None:
            start = np.ascontiguousarray(sample, self._dtype)
        else:
            start = self._store
            start[self._lead : self._lead + sample.size].reshape(sample.shape)[...] = sample
        self._patches = as_strided(start, self._shape, self._strides)

    def columns(self, channels: slice, rows: tuple[slice, ...]) -> Array:
        """(channels, *kernel, *positions), for the positions that `rows` selects."""
        rank = len(self._shape) // 2
        block = self._patches[(channels, *[_ALL] * rank, *rows)]
        if not self._margin:
            return block
        block = block.copy()
        for axis, tap, inside in self._inside:
            origin = rows[axis].start if axis < len(rows) else 0
            first, stop = inside.start, inside.stop
            here: tuple[int | slice, ...] = (*[_ALL] * (1 + axis), tap, *[_ALL] * (rank - 1))
            if first > origin:
                block[(*here, slice(first - origin))] = 0
            if stop - origin < block.shape[1 + rank + axis]:
                block[(*here, slice(max(stop - origin, 0), None))] = 0
        return block


def _tiles(
    groups: int, column_bytes: int, positions: tuple[int, ...]
) -> Iterator[tuple[slice, tuple[slice, ...]]]:
    """Ranges of groups and of output positions. The positions of a block are consecutive."""
    columns = max(_MIN_COLUMNS, _BLOCK_BYTES // column_bytes)
    if (total := math.prod(positions)) <= columns:
        yield from ((part, ()) for part in blocks(groups, total, columns))
        return
    axis = next(i for i in range(len(positions)) if math.prod(positions[i + 1 :]) <= columns)
    pieces = -(-math.prod(positions[axis:]) // columns)
    step = -(-positions[axis] // pieces)
    for group, *outer in itertools.product(range(groups), *map(range, positions[:axis])):
        for start in range(0, positions[axis], step):
            rows = (*[slice(i, i + 1) for i in outer], slice(start, start + step))
            yield slice(group, group + 1), rows
