"""Where each sequence of a batch lies in memory: padded, ragged or in pages."""

from collections.abc import Mapping

import numpy as np

from cudnn_emu.cudnn.graph.attention.pattern import Attention, Role
from cudnn_emu.cudnn.graph.operations.base import Arrays
from cudnn_emu.cudnn.graph.operations.movement import PagedCacheLoad
from cudnn_emu.cudnn.graph.tensor import Tensor
from emu_core.base.arrays import Array
from emu_core.device.access import span
from emu_core.kernels.errors import IndexOutOfRange


class Sequence:
    """One entry of the batch. The array of a ragged tensor is flat, and starts at its pointer.

    `steering` has the lengths, offsets and page tables. `arrays` may hold the checker's marks.
    If any of those numbers is wrong, `fault` says which, and the sequence counts as empty.
    """

    def __init__(self, attention: Attention, index: int, steering: Arrays, arrays: Arrays) -> None:
        self._attention, self.index = attention, index
        self._steering, self._arrays = steering, arrays
        self.lengths = dict(zip(Role, attention.scores.dims[2:], strict=True))
        self._page_sizes = {load.table: load.container.dims[2] for load in attention.loads}
        self.fault: IndexOutOfRange | None = None
        try:
            self._read_lengths()
            self._check_places()
        except IndexOutOfRange as fault:
            self.fault, self.lengths = fault, dict.fromkeys(Role, 0)

    def _number(self, tensor: Tensor) -> int:
        return int(self._steering[tensor].flat[self.index])

    def _read_lengths(self) -> None:
        for role, tensor in self._attention.lengths.items():
            length, bound = self._number(tensor), self.lengths[role] + 1
            if not 0 <= length < bound:
                raise IndexOutOfRange(tensor.argument, [self.index], length, bound, 1)
            self.lengths[role] = length

    def _check_places(self) -> None:
        for tensor, array in self._arrays.items():
            if tensor.offsets and 0 not in (shape := self._shape(tensor)):
                start = self._number(tensor.offsets)
                bound = max(array.size - span(shape, tensor.strides[1:]) + 1, 0)
                if not 0 <= start < bound:
                    name = f"the ragged offsets of {tensor.argument}"
                    raise IndexOutOfRange(name, [self.index], start, bound, 1)
        for load in self._attention.loads:
            pages, bound = self._pages(load), load.container.dims[0]
            if bad := np.flatnonzero((pages < 0) | (pages >= bound)).tolist():
                place = [self.index, 0, bad[0], 0]
                raise IndexOutOfRange(load.table.argument, place, pages[bad[0]], bound, len(bad))

    def _shape(self, tensor: Tensor) -> tuple[int, ...]:
        if size := self._page_sizes.get(tensor):
            return 1, -(-self.lengths[Role.KEYS] // size), 1
        axes = zip(self._attention.roles_of(tensor), tensor.dims[2:], strict=True)
        return tensor.dims[1], *(self.lengths[role] if role else n for role, n in axes)

    def of(self, tensor: Tensor, arrays: Mapping[Tensor, Array] | None = None) -> Array:
        """A view of its (heads, rows, columns), without the padding."""
        array = (arrays or self._arrays)[tensor]
        if len(tensor.dims) != 4:
            return array.reshape(1, 1, 1)
        shape = self._shape(tensor)
        if not tensor.offsets:
            return array[self.index % len(array), :, : shape[1], : shape[2]]
        strides = [stride * array.strides[0] for stride in tensor.strides[1:]]
        start = 0 if 0 in shape else self._number(tensor.offsets)
        return np.lib.stride_tricks.as_strided(array[start:], shape, strides)

    def _pages(self, load: PagedCacheLoad) -> Array:
        return self.of(load.table, self._steering).ravel()

    def gathered(self, load: PagedCacheLoad) -> Array:
        """Its (heads, keys, features) from a paged cache."""
        pages = self._arrays[load.container][self._pages(load)]
        count, heads, size, width = pages.shape
        rows: Array = pages.swapaxes(0, 1).reshape(heads, count * size, width)
        return rows[:, : self.lengths[Role.KEYS]]
