"""A tensor as Python users hold it: an aclTensor together with its memory."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from aclnn_emu import raw
from aclnn_emu.friendly.errors import check, created
from aclnn_emu.vendor import dtypes
from aclnn_emu.vendor.enums import aclFormat
from emu_core.base.arrays import Array
from emu_core.device.access import packed_strides
from emu_core.session.base import Buffer, Owned


class DeviceTensor(Owned):
    """An aclTensor over a buffer. Raw calls take it wherever they take an aclTensor.

    Slicing and `transpose` give strided views of the same memory.
    """

    def __init__(
        self,
        buffer: Buffer,
        format: aclFormat = aclFormat.ACL_FORMAT_ND,
        *,
        shape: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
        offset: int = 0,
        owns_buffer: bool = False,
    ) -> None:
        buffer.session.require_current()
        self.buffer, self.format, self.dtype, self.offset = buffer, format, buffer.dtype, offset
        shape = buffer.shape if shape is None else tuple(shape)
        strides = packed_strides(shape) if strides is None else tuple(strides)
        view = (shape, len(shape), dtypes.NUMPY.key_for(self.dtype), strides, offset)
        self.descriptor = created(
            raw.aclCreateTensor(*view, format, buffer.shape, len(buffer.shape), buffer)
        )
        self._owns_buffer = owns_buffer
        super().__init__(buffer.session, self._destroy)

    @property
    def shape(self) -> tuple[int, ...]:
        """An operator such as aclnnNonzero changes that of its output."""
        return self.descriptor.shape

    @property
    def strides(self) -> tuple[int, ...]:
        return self.descriptor.strides

    def _destroy(self) -> None:
        if not self.descriptor.ended:  # a tensor list may have taken it over
            check(raw.aclDestroyTensor(self.descriptor))
        if self._owns_buffer:
            self.buffer.close()

    def __index__(self) -> int:
        return self.descriptor.handle

    def __repr__(self) -> str:
        return f"<DeviceTensor {self.descriptor.detail()}>"

    def __getitem__(self, index: int | slice | tuple[Any, ...]) -> "DeviceTensor":
        shape, strides, offset = _indexed(self.shape, self.strides, index)
        return self._view(shape, strides, self.offset + offset)

    def transpose(self, *axes: int) -> "DeviceTensor":
        """A view with the axes in this order; with none given, reversed."""
        order = np.empty(range(len(self.shape))).transpose(*axes).shape
        shape, strides = [self.shape[i] for i in order], [self.strides[i] for i in order]
        return self._view(shape, strides, self.offset)

    def numpy(self) -> Array:
        """Wait for the device, then copy the view's elements to a new array."""
        stored, size = self.buffer.numpy(), self.dtype.itemsize
        if not stored.size or 0 in self.shape:
            return np.empty(self.shape, self.dtype)
        strides = [stride * size for stride in self.strides]
        view = np.ndarray(
            self.shape, self.dtype, stored.reshape(-1).view("u1"), self.offset * size, strides
        )
        return view if view.flags.c_contiguous else view.copy()

    def _view(self, shape: Sequence[int], strides: Sequence[int], offset: int) -> "DeviceTensor":
        return DeviceTensor(self.buffer, self.format, shape=shape, strides=strides, offset=offset)


def _indexed(
    shape: Sequence[int], strides: Sequence[int], index: Any
) -> tuple[tuple[int, ...], tuple[int, ...], int]:
    """NumPy's basic indexing, done on a stand-in that is never read."""
    parts = index if isinstance(index, tuple) else (index,)
    if not all(part is None or part is ... or isinstance(part, int | slice) for part in parts):
        raise TypeError("a view takes integers, slices, None and ... only")
    whole = np.lib.stride_tricks.as_strided(np.empty(1, np.uint8), shape, strides)
    view = whole[parts if ... in parts else (*parts, ...)]
    if min((0, *view.strides)) < 0:
        raise ValueError("an aclTensor cannot have a negative step")
    return view.shape, view.strides, view.ctypes.data - whole.ctypes.data
