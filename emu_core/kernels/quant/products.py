"""A matrix product of quantised values, and all that turns its sums into real numbers."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.blocks import blocks
from emu_core.kernels.numeric import store_converted, store_rounded, widened
from emu_core.kernels.quant.storage import OFFSETS, offsets_of, scales_of

_EXACT_DEPTH = 1024
"""float32 holds any sum of this many products of two int8 values."""


class Product(NamedTuple):
    """activation((x @ ((weight + zero) * scale + offset) + correction) * token_scale + bias)

    An int32 bias is added to the sums before any scale. Each term but the factors may be absent.
    """

    x: Array
    weight: Array
    scale: Array | None = None
    """One, one for each column, or a row of them for each group of the weight's rows."""
    zero: Array | None = None
    offset: Array | None = None
    correction: Array | None = None
    """With one, x is taken in halves of 4 bits. That counts each value as 8 less than it is."""
    token_scale: Array | None = None
    """One, or one for each of x's rows."""
    bias: Array | None = None
    out_scale: Array | None = None
    """Packed scales and offsets that turn the real result into int8."""
    group: int = 0
    """How many of the weight's rows share a scale, if they are not divided evenly."""
    in_half: bool = False
    """Whether the scaled sums are kept in float16."""
    weight_type: np.dtype[Any] | None = None
    """That to which the weight is rounded once it is scaled, if the kernel does that first."""
    activation: Callable[[Array], Array] | None = None

    def sums(self) -> Array:
        """x @ weight, with an int32 bias. It is exact for integers."""
        x, weight = self.x, self.weight
        if x.dtype != np.int8:
            return np.asarray(_real(x) @ _real(weight))
        total: Any = 0
        for start in range(0, max(x.shape[-1], 1), _EXACT_DEPTH):
            part = slice(start, start + _EXACT_DEPTH)
            total = total + (_real(x[..., part]) @ _real(weight[..., part, :])).astype(np.int32)
        return np.asarray(total + self.bias if self._bias_is_whole else total)

    def values(self) -> Array:
        """In float32."""
        total = self._scaled()
        if self.offset is not None:
            total += _real(self.x).sum(-1, keepdims=True) * self.offset.ravel()
        if self.correction is not None:
            total += self.correction
        if self.token_scale is not None:
            total *= self.token_scale.reshape(-1, 1)
        if self.bias is not None and not self._bias_is_whole:
            total += widened(self.bias)
        return self.activation(total) if self.activation else total

    @property
    def _bias_is_whole(self) -> bool:
        return self.bias is not None and self.bias.dtype.kind == "i"

    def _scaled(self) -> Array:
        if self.scale is None:
            return _real(self.sums())
        scale = np.atleast_2d(scales_of(self.scale))
        if self.weight_type is not None:
            return np.asarray(_real(self.x) @ self._real_weight(scale, self.weight_type))
        if self.correction is not None:
            high, low = self.x >> 4, (self.x & 0xF) - 8
            return np.asarray(16 * self._in_half(high, scale) + self._in_half(low, scale))
        if self.in_half:
            return self._in_half(self.x, scale)
        if len(scale) == 1 and self.zero is None and self.x.dtype.itemsize == 1:
            return np.asarray(_real(self.sums()) * scale)
        return self._by_group(scale)

    def _group(self, scale: Array) -> int:
        return self.group or max(len(self.weight) // len(scale), 1)

    def _real_weight(self, scale: Array, dtype: np.dtype[Any]) -> Array:
        """The vector unit computes in float16 itself, so there the sum is rounded too."""
        values = _real(self.weight).reshape(len(scale), -1, self.weight.shape[1])
        if self.zero is not None:
            values = values + np.atleast_2d(_real(self.zero))[:, None]
        if dtype == np.float16:
            values = widened(values.astype(dtype))
        return widened((values * scale[:, None]).astype(dtype)).reshape(self.weight.shape)

    def _in_half(self, x: Array, scale: Array) -> Array:
        total, size = np.zeros((len(x), self.weight.shape[1]), np.float16), self._group(scale)
        for at, row in enumerate(scale):
            part = slice(at * size, (at + 1) * size)
            total += (_real(x[:, part]) @ _real(self.weight[part]) * row).astype(np.float16)
        return widened(total)

    def _by_group(self, scale: Array) -> Array:
        """The weight is widened a block of columns at a time, so its floats stay in the cache."""
        x, weight, size = self.x.reshape(-1, len(self.weight)), self.weight, self._group(scale)
        (depth, count), rows = weight.shape, len(x)
        if short := -depth % size:
            x, weight = np.pad(x, ((0, 0), (0, short))), np.pad(weight, ((0, short), (0, 0)))
        groups = len(weight) // size
        pieces = _real(x).reshape(rows, groups, size).swapaxes(0, 1)
        scale, total = np.broadcast_to(scale, (groups, count)), np.empty((rows, count), np.float32)
        for columns in blocks(count, depth):
            sums = pieces @ _real(weight[:, columns]).reshape(groups, size, -1)
            np.einsum("gmn,gn->mn", sums, scale[:, columns], out=total[:, columns])
        if self.zero is not None:
            total += pieces.sum(2).T @ (_real(self.zero) * scale)
        return total.reshape(*self.x.shape[:-1], count)


def multiply(product: Product, *, out: Array) -> None:
    """An int32 result is not scaled. An int8 one gets the offsets that are packed in the scales."""
    if out.dtype == np.int32:
        out[...] = product.sums().reshape(out.shape)
    elif out.dtype == np.int8:
        words, values = product.scale, product.values()
        if product.out_scale is not None:
            words, values = product.out_scale, values * scales_of(product.out_scale)
        assert words is not None
        levels = np.clip(np.rint(values), *OFFSETS) + offsets_of(words)
        store_rounded(out, levels.reshape(out.shape))
    else:
        store_converted(out, product.values().reshape(out.shape))


def summed(product: Product, token_scales: Array, *, out: Array) -> None:
    """The sum of a batch of products. Each row of each has a scale."""
    store_converted(out, np.einsum("bmn,bm->mn", product.values(), token_scales))


def by_blocks(levels: Array, scale: Array, block: tuple[int, int]) -> Array:
    """Matrices in float32, each of whose blocks of this shape has a scale."""
    rows, columns = (np.arange(n) // size for n, size in zip(levels.shape[-2:], block, strict=True))
    return np.asarray(_real(levels) * _real(scale)[..., rows[:, None], columns])


def _real(values: Array) -> Array:
    return np.asarray(widened(values), np.float32)
