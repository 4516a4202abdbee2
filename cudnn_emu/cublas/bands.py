"""Matrices of which only a band or a triangle is stored. The rest is neither read nor written."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np

from cudnn_emu.cublas.operands import PLAIN, require_leading
from cudnn_emu.device.plan import Plan
from cudnn_emu.vendor.cublas import cublasDiagType_t, cublasFillMode_t, cublasOperation_t
from emu_core.base.arrays import Array
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.steps import Binding, Decoded
from emu_core.findings.problem import require_among
from emu_core.findings.rules import Rule

_LOWER, _UPPER = cublasFillMode_t.CUBLAS_FILL_MODE_LOWER, cublasFillMode_t.CUBLAS_FILL_MODE_UPPER


class Band(NamedTuple):
    """Each stored column is an operand of its own, and the kernel gets the whole matrix."""

    name: str
    address: int
    dtype: np.dtype[Any]
    stored_shape: tuple[int, int]
    below: int
    """How many diagonals are stored below the main one."""
    above: int
    pitch: int | None
    """The elements from one column to the next along a row. None for a packed triangle."""
    mirrored: bool = False
    unit: bool = False
    """Whether the main diagonal is taken to be ones."""
    transposed: bool = False

    @property
    def shape(self) -> tuple[int, ...]:
        return self.stored_shape[::-1] if self.transposed else self.stored_shape

    @property
    def is_lower(self) -> bool:
        return bool(self.below) != self.transposed

    def under(self, op: cublasOperation_t) -> Self:
        return self._replace(transposed=self.transposed != (op is not PLAIN))

    def symmetric(self) -> Self:
        return self._replace(mirrored=True)

    def with_diagonal(self, diag: cublasDiagType_t) -> Self:
        return self._replace(unit=diag is cublasDiagType_t.CUBLAS_DIAG_UNIT)

    def bind(self, plan: Plan, use: Use) -> Binding:
        columns = range(min(self.stored_shape[1], self.stored_shape[0] + self.above))
        first, last = self._operand(0, use), self._operand(columns[-1], use)
        reach = last.address + last.layout.extent - first.address
        if reach > 0 and not plan.finds(span := first._replace(layout=Layout.linear(reach))):
            # The launch will fault, and a wild size must not cost an operand for each column.
            return plan.add(span)
        stored = [column for column in columns if self._rows(column)]
        slots = [plan.add(self._operand(column, use)) for column in stored]

        def decode(parts: Sequence[Array]) -> Array:
            whole = np.zeros(self.stored_shape, self.dtype, order="F")
            for column, part in zip(stored, parts, strict=True):
                rows = self._rows(column)
                whole[rows.start : rows.stop, column] = part
                if self.mirrored:
                    whole[column, rows.start : rows.stop] = part
            if self.unit:
                np.fill_diagonal(whole, 1)
            return whole.T if self.transposed else whole

        def encode(parts: Sequence[Array], whole: Array) -> None:
            for column, part in zip(stored, parts, strict=True):
                rows = self._rows(column)
                part[...] = whole[rows.start : rows.stop, column]

        return Decoded(slots, decode, encode)

    def _rows(self, column: int) -> range:
        start = max(0, column - self.above + (self.unit and not self.above))
        stop = column + self.below + 1 - (self.unit and not self.below)
        return range(start, min(stop, self.stored_shape[0]))

    def _operand(self, column: int, use: Use) -> Operand:
        if self.pitch is not None:
            top = column * self.pitch
        elif self.below:
            top = column * (2 * self.stored_shape[0] - column - 1) // 2
        else:
            top = column * (column + 1) // 2
        rows = self._rows(column)
        address = self.address + (top + min(rows.start, rows.stop)) * self.dtype.itemsize
        return Operand(self.name, use, address, Layout.of(self.dtype, [len(rows)], [1]))


def band(
    address: int, dtype: np.dtype[Any], shape: tuple[int, int], below: int, above: int, leading: int
) -> Band:
    """In band storage, where each diagonal is a row and the highest comes first."""
    require_leading("A", leading, below + above + 1)
    return Band("A", address + above * dtype.itemsize, dtype, shape, below, above, leading - 1)


def sides(uplo: cublasFillMode_t, diagonals: int) -> tuple[int, int]:
    """How many of them are below the main one, and how many above."""
    require_among("uplo", uplo, (_LOWER, _UPPER), Rule.INVALID_VALUE)
    return (diagonals, 0) if uplo is _LOWER else (0, diagonals)


def triangle(
    name: str,
    address: int,
    dtype: np.dtype[Any],
    uplo: cublasFillMode_t,
    order: int,
    leading: int | None = None,
) -> Band:
    """Half of a square matrix. With no leading dimension, its columns are packed."""
    below, above = sides(uplo, order)
    if leading is not None:
        require_leading(name, leading, order)
    return Band(name, address, dtype, (order, order), below, above, leading)
