"""Launches whose kernels work on dense copies of ragged data.

Padding is no operand, since a correct program need not write it. So one argument may be many
operands, which are gathered for the kernel and scattered after it.
"""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import packed_operand, require_pointer, require_size
from cudnn_emu.cudnn.ops.dropout import DropoutDescriptor
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan
from emu_core.base.arrays import Array
from emu_core.device.access import Layout, Operand, Use, packed_strides
from emu_core.device.steps import Decoded, Slot
from emu_core.kernels.numeric import working_type
from emu_core.kernels.random.dropout import draw_gains

Shapes: TypeAlias = Sequence[tuple[int, ...]]
Draw: TypeAlias = Callable[[Array], None]
"""Fills an array with the factors of a fresh dropout mask."""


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

    def require(self, needed: int) -> "SizedPointer":
        require_size(self.size_name, self.size, needed)
        require_pointer(self.name, self.address)
        return self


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


class SequencePlan(Plan):
    """For data of type `stored`, which kernels get in the working type."""

    def __init__(self, gpu: Gpu, handle: Context, stored: np.dtype[Any]) -> None:
        super().__init__(gpu, handle)
        self.stored, self.working = stored, working_type(stored)
        self._states: dict[Operand, Slot] = {}

    def ragged(
        self, name: str, use: Use, address: int, data: Ragged, optional: bool = False
    ) -> Decoded:
        """A dense copy, with zeros for padding and for an optional NULL."""
        if not optional:
            require_pointer(name, address)
        blocks = self._blocks(name, use, address, data.shape, data.blocks if address else ())
        padding = self._blocks(name, use, address, data.shape, data.padding if use.writes else ())
        places, working = [slices for slices, _ in blocks], self.working

        def gather(views: list[Array]) -> Array:
            dense = np.zeros(data.shape, working)
            for slices, view in zip(() if use.writes else places, views, strict=False):
                dense[slices] = view
            return dense

        def scatter(views: list[Array], dense: Array) -> None:
            for slices, view in itertools.zip_longest(places, views):
                view[...] = data.fill if slices is None else dense[slices]

        return Decoded([slot for _, slot in (*blocks, *padding)], gather, scatter)

    def _blocks(
        self, name: str, use: Use, address: int, shape: tuple[int, ...], blocks: Sequence[Block]
    ) -> list[tuple[tuple[slice, ...], Slot]]:
        slots = []
        for slices, offset, strides in blocks:
            dims = (*(part.stop - part.start for part in slices), *shape[len(slices) :])
            if min(dims) > 0:
                start = address + offset * self.stored.itemsize
                layout = Layout.of(self.stored, dims, strides)
                slots.append((slices, self.add(Operand(name, use, start, layout))))
        return slots

    def weights(self, space: SizedPointer, use: Use, count: int) -> Slot:
        """All the weights, in one row."""
        if not count:
            return Slot(None, space.name, use, Layout.of(self.stored, (0,), (1,)), self.working)
        space.require(count * self.stored.itemsize)
        row = packed_operand(space.name, use, self.stored, (count,), space.address)
        return self.add(row, self.working)

    def parts(self, space: SizedPointer, use: Use, shapes: Shapes, after: Shapes = ()) -> Decoded:
        """A list of arrays of the working type that lie end to end, past those of `after`."""
        start = space.address + elements(after) * self.working.itemsize
        flat = self.add(packed_operand(space.name, use, self.working, (elements(shapes),), start))
        return Decoded(flat, partial(carve, shapes=shapes))

    def dropout(self, name: str, desc: DropoutDescriptor | None) -> Decoded | Draw:
        """What the kernel gets as a `Draw`."""
        if desc:
            desc.require_alive(name)
        if not desc or not desc.rate:
            return lambda gains: gains.fill(1)
        rate, operand = desc.rate, desc.states_operand()
        if operand not in self._states:  # two descriptors may draw from the same states
            self._states[operand] = self.add(operand)
        return Decoded(self._states[operand], lambda states: partial(draw_gains, states, rate))
