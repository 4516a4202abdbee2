"""The objects that describe an operator's arguments."""

import math
from collections.abc import Hashable
from typing import Any, Self

import numpy as np

from aclnn_emu.vendor.enums import aclDataType, aclFormat
from emu_core.device.access import is_packed
from emu_core.device.handles import Resource
from emu_core.findings.problem import show

_PLAIN_FORMATS = frozenset(
    aclFormat[f"ACL_FORMAT_{name}"]
    for name in ("UNDEFINED", "ND", "NC", "NCL", "NCHW", "NHWC", "HWCN", "NCDHW", "NDHWC")
)


class Descriptor(Resource):
    name: str
    """In phase 1, the parameter that it was passed as."""
    origin: Self
    """In phase 1, the caller's own object."""
    place: int
    """In phase 1, its position among the call's descriptors."""

    def signature(self, given: list["Descriptor"]) -> Hashable:
        """All that a plan may depend on. It adds itself, and any members, to `given`."""
        raise NotImplementedError

    def as_argument(self, name: str, earlier: list["Descriptor"]) -> Self:
        """A copy for phase 1, which joins `earlier`. Later changes do not reach it."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, name=name, origin=self, place=len(earlier))
        earlier.append(copy)
        return copy


class Tensor(Descriptor):
    """A view of device memory. Strides and the offset count elements from `data`.

    Creation checks nothing, so `dtype` and `format` may hold any integer until phase 1.
    """

    c_type = "aclTensor*"
    is_tensor = True

    shape: tuple[int, ...]
    dtype: aclDataType
    strides: tuple[int, ...]
    offset: int
    format: aclFormat
    storage: tuple[int, ...]
    data: int

    def signature(self, given: list[Descriptor]) -> Hashable:
        given.append(self)
        return self.shape, self.dtype, self.strides, self.offset, self.format, self.storage

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def is_packed(self) -> bool:
        return is_packed(self.shape, self.strides)

    @property
    def is_tiled(self) -> bool:
        return self.format not in _PLAIN_FORMATS

    @property
    def is_transposed(self) -> bool:
        """Whether it is not contiguous, but would be with its last two axes swapped."""
        return len(self.shape) > 1 and not self.is_packed and self.transposed().is_packed

    def transposed(self) -> Self:
        """In phase 1, the view with the last two axes swapped."""
        (*batch, rows, columns), (*steps, down, across) = self.shape, self.strides
        return self.but(shape=(*batch, columns, rows), strides=(*steps, across, down))

    def but(self, **changes: object) -> Self:
        """In phase 1, another description of the same argument's memory."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        return copy

    def detail(self) -> str:
        strides = "" if self.is_packed else f" strides {show(self.strides)}"
        offset = f" offset {self.offset}" if self.offset else ""
        described = f"{show(self.dtype)} {show(self.shape)} {show(self.format)}"
        return f"{described}{strides}{offset} at {self.data:#x}"


class Scalar(Descriptor):
    c_type = "aclScalar*"

    def __init__(self, value: np.generic, dtype: aclDataType) -> None:
        self.value, self.dtype = value, dtype
        self._signature = dtype, value.tobytes()

    def signature(self, given: list[Descriptor]) -> Hashable:
        given.append(self)
        return self._signature

    def detail(self) -> str:
        return f"{show(self.dtype)} {self.value}"


class _Values(Descriptor):
    values: tuple[Any, ...]

    def __init__(self, values: tuple[Any, ...]) -> None:
        self.values = values

    def signature(self, given: list[Descriptor]) -> Hashable:
        given.append(self)
        return repr(self.values)  # which tells -0.0 from 0.0

    def detail(self) -> str:
        return show(self.values)


class IntArray(_Values):
    c_type = "aclIntArray*"
    values: tuple[int, ...]


class FloatArray(_Values):
    c_type = "aclFloatArray*"
    values: tuple[float, ...]


class BoolArray(_Values):
    c_type = "aclBoolArray*"
    values: tuple[bool, ...]


class _List(_Values):
    def signature(self, given: list[Descriptor]) -> Hashable:
        given.append(self)
        return tuple([None if not m or m.ended else m.signature(given) for m in self.values])


class TensorList(_List):
    c_type = "aclTensorList*"
    values: tuple[Tensor | None, ...] = ()
    members: list[Tensor]
    """In phase 1, a checked copy of each."""

    def tensors(self, argument: str) -> dict[str, Resource]:
        return {f"{argument}[{at}]": member for at, member in enumerate(self.values) if member}


class ScalarList(_List):
    c_type = "aclScalarList*"
    values: tuple[Scalar | None, ...]
    members: list[Scalar]
