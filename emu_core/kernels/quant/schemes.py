"""Quantisation of whole tensors, with scales that are given (static) or found (dynamic)."""

from typing import Any

import numpy as np
from attrs import frozen

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount
from emu_core.kernels.numeric import kernel
from emu_core.kernels.quant import levels
from emu_core.kernels.quant.storage import Code


@frozen
class Target:
    """What a result is quantised to. Levels of 4 bits are packed into elements of `unit`."""

    bits: levels.Width
    unit: np.dtype[Any]
    rounding: str = "round"

    @property
    def top(self) -> int:
        return levels.ends(self.bits)[1]

    def of(self, values: Array) -> Array:
        """The nearest levels, as they are stored."""
        return self.stored(levels.nearest(values, self.bits, self.rounding))

    def stored(self, found: Array) -> Array:
        narrow = isinstance(self.bits, int) and self.bits == 4
        return levels.packed(found.ravel()).view(self.unit) if narrow else found

    def static(self, x: Array, scale: Array, offset: Array | None, divides: bool) -> Array:
        """x times the scale, or over it, plus the offset."""
        scaled = x / scale if divides else x * scale
        return self.of(scaled if offset is None else scaled + offset.astype(np.float32))

    def dynamic(self, x: Array, smooth: Array | None) -> tuple[Array, Array]:
        """With a scale for each row."""
        found, scale = levels.dynamic(x, smooth, self.bits)
        return self.stored(found), scale


@frozen
class Blocks:
    """The elements that share a scale: blocks of `rows` by `columns`, in matrices of `shape`.

    A token is a block of one whole row, a channel of one whole column, and a tensor of them all.
    """

    shape: tuple[int, int]
    rows: int
    columns: int

    @property
    def counts(self) -> tuple[int, int]:
        return -(-self.shape[0] // self.rows), -(-self.shape[1] // self.columns)

    def split(self, x: Array) -> Array:
        """A row for each block. Those at the edges are filled up with zeros."""
        (m, n), (down, across) = self.shape, self.counts
        x, spare = x.reshape(-1, m, n), (down * self.rows - m, across * self.columns - n)
        if any(spare):
            x = np.pad(x, [(0, 0), (0, spare[0]), (0, spare[1])])
        x = x.reshape(-1, down, self.rows, across, self.columns)
        return x.swapaxes(2, 3).reshape(-1, self.rows * self.columns)

    def joined(self, blocks: Array) -> Array:
        (m, n), (down, across) = self.shape, self.counts
        x = blocks.reshape(-1, down, across, self.rows, self.columns).swapaxes(2, 3)
        return x.reshape(-1, down * self.rows, across * self.columns)[:, :m, :n]


@kernel
def static(
    x: Array, scale: Array, offset: Array | None, axis: int, squared: bool, target: Target
) -> Array:
    """x * scale + offset along an axis that is counted from the end. `squared` scales twice."""
    scale = _along(axis, scale)
    offset = None if offset is None else _along(axis, offset)
    return target.static(x * scale if squared else x, scale, offset, divides=False)


@kernel
def static_by_group(
    x: Array, scales: Array, ends: Array, name: str, offset: Array | None, target: Target
) -> Array:
    return target.static(x, scales[_all_groups(name, ends, len(x))], offset, divides=False)


@kernel
def retiled(x: Array, target: Target) -> Array:
    """Tiles of 16 columns, as (strips, rows, 16), become tiles of 64 columns of 4-bit levels."""
    return target.of(x.reshape(-1, 4, *x.shape[1:]).swapaxes(1, 2))


@kernel
def restore(
    x: Array, code: Code | None, scale: Array, offset: Array | None, axis: int, squared: bool
) -> Array:
    """(x + offset) * scale, where x's bytes may need decoding."""
    x = code.values(x) if code else x
    x, scale = x.astype(np.float32), _along(axis, scale)
    if offset is not None:
        x = x + _along(axis, offset)
    return x * scale * scale if squared else x * scale


@kernel
def restore_products(x: Array, by_column: Array, by_row: Array | None, bias: Array | None) -> Array:
    return dequantised(x, by_column, by_row, bias)


def dequantised(x: Array, by_column: Array, by_row: Array | None, bias: Array | None) -> Array:
    """Rows of int32 sums as real values. An integer bias is added before the scales."""
    if bias is not None and bias.dtype.kind == "i":
        x, bias = x + bias, None
    values: Array = x.astype(np.float32) * by_column
    if by_row is not None:
        values *= by_row.reshape(-1, 1)
    return values if bias is None else values + bias


@kernel
def dynamic(
    x: Array,
    smooth: Array | None,
    ends: Array | None,
    name: str,
    blocks: Blocks,
    symmetric: bool,
    target: Target,
) -> tuple[Array, Array, Array | None]:
    """The levels of x * smooth, and each block's scale and offset. `ends` picks rows of smooth."""
    if smooth is not None and ends is not None:
        x = x.reshape(-1, x.shape[-1])
        x = x * smooth[_all_groups(name, ends, len(x))]
    elif smooth is not None:
        x = x * smooth
    if symmetric:
        (found, scale), offset = levels.dynamic(blocks.split(x), None, target.bits), None
    else:
        found, scale, offset = levels.dynamic_with_offset(blocks.split(x), None, target.bits)
    return target.stored(blocks.joined(found)), scale, offset


@kernel
def dynamic_with_limit(
    x: Array, blocks: Blocks, least_factor: float, target: Target
) -> tuple[Array, Array]:
    """Symmetric, but each block is multiplied by at least this, so its largest may saturate."""
    x = blocks.split(x)
    factor = np.maximum(target.top / np.abs(x).max(-1, keepdims=True), least_factor)
    return target.of(blocks.joined(x * factor)), 1 / factor


def _along(axis: int, values: Array) -> Array:
    return values.reshape(-1, *[1] * (-1 - axis)) if values.size > 1 else values.reshape(())


def _all_groups(name: str, ends: Array, rows: int) -> Array:
    groups = levels.groups_of_rows(name, ends, rows)
    if len(groups) < rows:
        reason = f"but the last group must end at the number of rows, which is {rows}"
        raise Miscount(f"{name}[{ends.size - 1}]", len(groups), reason)
    return groups
