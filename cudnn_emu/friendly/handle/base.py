"""What the handle's methods share: descriptors and memory that last for one call."""

import functools
from collections.abc import Callable, Sequence
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import DTypeLike

from cudnn_emu import raw
from cudnn_emu.cudnn.common import dtypes
from cudnn_emu.cudnn.common.tensors import NCHW, NHWC, TensorDescriptor
from cudnn_emu.device.machine import Stream
from cudnn_emu.friendly.errors import check
from emu_core.session.base import BaseSession, Buffer, Owned, Shape

T = TypeVar("T")
PerAxis = int | Sequence[int]
Dims = tuple[int, ...]

KEEP_NAN = raw.CUDNN_PROPAGATE_NAN


class BaseHandle(Owned):
    def __init__(self, session: BaseSession[Any], stream: Stream | None = None) -> None:
        session.require_current()
        self.context = check(raw.cudnnCreate())
        super().__init__(session, lambda: check(raw.cudnnDestroy(self.context)))
        if stream is not None:
            check(raw.cudnnSetStream(self.context, stream))

    def __index__(self) -> int:
        return self.context.handle

    def __repr__(self) -> str:
        return f"<Handle {self.context.detail()}>"


class Scope:
    """One method's call. Leaving waits for the stream, then releases all but the results.

    It is no ExitStack, since findings would then be placed in contextlib and not in the caller.
    """

    def __init__(self, handle: BaseHandle, channels_last: bool = False) -> None:
        handle.session.require_current()
        self._session, self._context = handle.session, handle.context
        self.format = NHWC if channels_last else NCHW
        self._destroyers: list[Callable[[], object]] = []
        self._temporaries: list[Buffer] = []
        self._results: list[Buffer] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if not failure:
                check(raw.cudaStreamSynchronize(self._context.stream))
                self._results.clear()
        finally:
            for destroy in reversed(self._destroyers):
                destroy()
            for buffer in (*self._temporaries, *self._results):
                buffer.close()

    def own(self, created: tuple[T, Any], destroy: Callable[[T], object]) -> T:
        """Takes what a create call returned."""
        desc = check(created)
        self._destroyers.append(functools.partial(destroy, desc))
        return desc

    def temporary(self, shape: Shape, dtype: DTypeLike = np.uint8) -> Buffer:
        self._temporaries.append(buffer := self._session.empty(shape, dtype))
        return buffer

    def upload(self, numbers: Sequence[int]) -> Buffer:
        self._temporaries.append(buffer := self._session.buffer(numbers, np.int32))
        return buffer

    def result(self, shape: Shape, dtype: DTypeLike) -> Buffer:
        self._results.append(buffer := self._session.empty(shape, dtype))
        return buffer

    def like(self, model: Buffer) -> Buffer:
        return self.result(shape_of(model), model.dtype)

    def zeroed(self, buffer: Buffer) -> Buffer:
        check(raw.cudaMemsetAsync(buffer, 0, buffer.nbytes, self._context.stream))
        return buffer

    def dims(self, buffer: Buffer) -> Dims:
        """The shape in cuDNN's order, with at least four axes."""
        shape = shape_of(buffer)
        dims = (*shape[:1], *shape[1:][-1:], *shape[1:-1]) if self.format is NHWC else shape
        return (*dims, *[1] * (4 - len(dims)))

    def shape(self, dims: Sequence[int], model: Buffer) -> Dims:
        """The reverse of `dims`, for a buffer with as many axes as the model."""
        kept = tuple(dims[: len(model.shape)])
        return (*kept[:1], *kept[2:], *kept[1:2]) if self.format is NHWC else kept

    def descriptor(self) -> TensorDescriptor:
        return self.own(raw.cudnnCreateTensorDescriptor(), raw.cudnnDestroyTensorDescriptor)

    def tensor(self, buffer: Buffer, dims: Dims | None = None) -> tuple[TensorDescriptor, Buffer]:
        """The descriptor and the pointer, in the order in which calls take them."""
        dims, desc = dims or self.dims(buffer), self.descriptor()
        check(raw.cudnnSetTensorNdDescriptorEx(desc, self.format, type_of(buffer), len(dims), dims))
        return desc, buffer


def shape_of(buffer: Buffer) -> Dims:
    if not isinstance(buffer, Buffer):
        raise TypeError(f"expected a Buffer from Session.buffer, not {type(buffer).__name__}")
    return buffer.shape


def type_of(buffer: Buffer) -> dtypes.DType:
    return dtypes.NUMPY.key_for(buffer.dtype)


def compute_type(buffer: Buffer) -> dtypes.DType:
    return dtypes.DOUBLE if type_of(buffer) is dtypes.DOUBLE else dtypes.FLOAT


def per_axis(given: PerAxis, x: Buffer, neutral: int) -> list[int]:
    """A number for each spatial axis. Those that `Scope.dims` adds get the neutral one."""
    axes = len(shape_of(x)[2:])
    return [*np.broadcast_to(given, axes).tolist(), *[neutral] * (2 - axes)]


def axes_of(name: str, buffer: Buffer, rank: int) -> Dims:
    if len(shape := shape_of(buffer)) != rank:
        raise ValueError(f"{name} is {list(shape)}, but must have {rank} axes")
    return shape


def expect(shape: Sequence[int], dtype: DTypeLike, **buffers: Buffer | None) -> None:
    """For buffers that have no descriptor of their own, which cuDNN cannot check."""
    for name, buffer in buffers.items():
        if buffer is not None and (shape_of(buffer), buffer.dtype) != (tuple(shape), dtype):
            given = f"{buffer.dtype} {list(buffer.shape)}"
            raise ValueError(f"{name} is {given}, but must be {dtype} {list(shape)}")


def lengths_of(name: str, given: Sequence[int] | None, batch: int, steps: int) -> list[int]:
    """One for each sequence of the batch, by default all the steps."""
    if given is not None and len(given) != batch:
        raise ValueError(f"{name} has {len(given)} entries, but the batch has {batch} sequences")
    return [steps] * batch if given is None else list(given)
