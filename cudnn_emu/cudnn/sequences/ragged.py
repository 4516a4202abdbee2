"""Launches whose kernels work on dense copies of ragged data.

Padding is no operand, since a correct program need not write it. So one argument may be many
operands, and a kernel reaches it through the function that `Job` gave when it was added.
"""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import packed_operand, require_pointer, require_size
from cudnn_emu.cudnn.ops.dropout import DropoutDescriptor
from cudnn_emu.device.machine import Gpu
from emu_core.base.arrays import Array
from emu_core.device.access import Layout, Operand, Use, packed_strides
from emu_core.kernels.numeric import store_rounded, working_type
from emu_core.kernels.random.dropout import apply_mask, draw_mask

Shapes: TypeAlias = Sequence[tuple[int, ...]]


class Block(NamedTuple):
    """Slices of a dense array's first axes, and where they lie in memory, counting elements."""

    slices: tuple[slice, ...]
    offset: int
    strides: tuple[int, ...]

    @classmethod
    def of(cls, strides: tuple[int, ...], *slices: slice) -> "Block":
        offset = sum(part.start * stride for part, stride in zip(slices, strides, strict=False))
        return cls(slices, offset, strides)


class Ragged(NamedTuple):
    """The blocks of a dense shape that hold data, and those that a writer sets to `fill`."""

    shape: tuple[int, ...]
    blocks: Sequence[Block]
    padding: Sequence[Block] = ()
    fill: np.generic | None = None

    @classmethod
    def whole(cls, *shape: int) -> "Ragged":
        return cls(shape, [Block.of(packed_strides(shape))])


class SizedPointer(NamedTuple):
    """A pointer and a size in bytes, with the names of their parameters."""

    name: str
    address: int
    size_name: str
    size: int

    def require(self, needed: int) -> None:
        require_size(self.size_name, self.size, needed)
        require_pointer(self.name, self.address)


def runs(values: Iterable[int]) -> Iterator[tuple[slice, int]]:
    """Each stretch of equal neighbours, and their value."""
    stop = 0
    for value, equal in itertools.groupby(values):
        start, stop = stop, stop + len(list(equal))
        yield slice(start, stop), value


def elements(shapes: Shapes) -> int:
    return sum(map(math.prod, shapes))


def carve(flat: Array, shapes: Shapes) -> list[Array]:
    parts = np.split(flat, list(itertools.accumulate(map(math.prod, shapes))))
    return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=False)]


class Job:
    """The operands of one launch, on data of type `stored`."""

    def __init__(self, stored: np.dtype[Any]) -> None:
        self.stored, self.working = stored, working_type(stored)
        self._operands: list[Operand] = []
        self._arrays: list[Array] = []

    def add(self, operand: Operand) -> Callable[[], Array]:
        at = len(self._operands)
        self._operands.append(operand)
        return lambda: self._arrays[at]

    def _views(
        self, name: str, use: Use, address: int, shape: tuple[int, ...], blocks: Sequence[Block]
    ) -> list[tuple[tuple[slice, ...], Callable[[], Array]]]:
        views = []
        for slices, offset, strides in blocks:
            dims = (*(part.stop - part.start for part in slices), *shape[len(slices) :])
            if min(dims) > 0:
                start = address + offset * self.stored.itemsize
                layout = Layout.of(self.stored, dims, strides)
                views.append((slices, self.add(Operand(name, use, start, layout))))
        return views

    def reader(
        self, name: str, address: int, data: Ragged, optional: bool = False
    ) -> Callable[[], Array]:
        """Gives a copy in the working type, with zeros for padding or for an optional NULL."""
        if not optional:
            require_pointer(name, address)
        views = self._views(name, Use.READ, address, data.shape, data.blocks if address else ())

        def read() -> Array:
            dense = np.zeros(data.shape, self.working)
            for slices, view in views:
                dense[slices] = view()
            return dense

        return read

    def writer(
        self, name: str, address: int, data: Ragged, optional: bool = False
    ) -> Callable[[Array], None]:
        if not optional:
            require_pointer(name, address)
        views = self._views(name, Use.WRITE, address, data.shape, data.blocks if address else ())
        padding = self._views(name, Use.WRITE, address, data.shape, data.padding)

        def write(dense: Array) -> None:
            for slices, view in views:
                store_rounded(view(), dense[slices])
            for _, view in padding:
                view()[...] = data.fill

        return write

    def weights(self, space: SizedPointer, use: Use, count: int) -> Callable[[], Array]:
        """Gives them as they are stored, in one row."""
        if not count:
            return lambda: np.empty(0, self.stored)
        space.require(count * self.stored.itemsize)
        return self.add(packed_operand(space.name, use, self.stored, (count,), space.address))

    def widen(self, stored: Array) -> Array:
        return stored.astype(self.working, copy=False)

    def parts(
        self, space: SizedPointer, use: Use, shapes: Shapes, after: Shapes = ()
    ) -> Callable[[], list[Array]]:
        """Gives arrays of the working type that lie end to end, past those of `after`."""
        start = space.address + elements(after) * self.working.itemsize
        flat = self.add(packed_operand(space.name, use, self.working, (elements(shapes),), start))
        return lambda: carve(flat(), shapes)

    def dropout(self, name: str, desc: DropoutDescriptor | None) -> Callable[[Array], None]:
        """Fills an array with the factors of a fresh mask."""
        if desc:
            desc.require_alive(name)
        if not desc or not desc.rate:
            return lambda gains: gains.fill(1)
        rate, operand = desc.rate, desc.states_operand()
        # Two descriptors may draw from the same states.
        if operand not in self._operands:
            self.add(operand)
        at = self._operands.index(operand)

        def draw(gains: Array) -> None:
            kept = draw_mask(self._arrays[at], gains.shape, rate)
            apply_mask(np.ones_like(gains), kept, rate, out=gains)

        return draw

    def launch(self, gpu: Gpu, handle: Context, kernel: Callable[[], None]) -> None:
        def run(arrays: list[Array]) -> None:
            self._arrays = arrays
            kernel()

        gpu.launch(handle.launch_stream(gpu), self._operands, run)
