"""The tensors of a graph."""

import math
from typing import Any

import numpy as np

from cudnn_emu.cudnn.common.arguments import MAX_RANK
from cudnn_emu.cudnn.common.dtypes import LANES, NUMPY, DType
from cudnn_emu.cudnn.graph.attribute_types import BOOLEAN, INT64, Type
from cudnn_emu.cudnn.graph.descriptor import (
    Attribute,
    Description,
    Reference,
    Status,
    data_type,
    integers,
)
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnBackendTensorReordering_t
from emu_core.findings.problem import show
from emu_core.findings.rules import Rule

_GRAPH_ONLY_TYPES: dict[DType, np.dtype[Any]] = {
    DType.CUDNN_DATA_INT64: np.dtype(np.int64),
    DType.CUDNN_DATA_BOOLEAN: np.dtype(np.bool_),
}
_MAX_ELEMENTS = 2**48
_AS_DESCRIBED = cudnnBackendTensorReordering_t.CUDNN_TENSOR_REORDERING_NONE


class Tensor(Description, kind="TENSOR"):
    wrong_type = Status.CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE

    uid = Attribute("UNIQUE_ID", -1, INT64)
    dtype = data_type("DATA_TYPE")
    dims = integers("DIMENSIONS")
    strides = integers("STRIDES")
    alignment = Attribute("BYTE_ALIGNMENT", 0, INT64)
    is_virtual = Attribute("IS_VIRTUAL", False, BOOLEAN)
    is_by_value = Attribute("IS_BY_VALUE", False, BOOLEAN)
    lanes = Attribute("VECTOR_COUNT", 1, INT64)
    lane_axis = Attribute("VECTORIZED_DIMENSION", -1, INT64)
    reordering = Attribute("REORDERING_MODE", _AS_DESCRIBED, Type.CUDNN_TYPE_TENSOR_REORDERING_MODE)
    offsets: "Reference[Tensor | None]" = Reference("RAGGED_OFFSET_DESC", Description)
    """Where each entry of the batch starts, in elements, in place of the first stride."""

    twin = 0
    """Tells apart copies that stand for the uses of one tensor."""

    def complete(self, gpu: Gpu) -> None:
        if not 1 <= len(self.dims) <= MAX_RANK:
            raise self.refusal(Tensor.dims, f"but a tensor has 1 to {MAX_RANK} axes")
        if len(self.strides) != len(self.dims):
            raise self.refusal(Tensor.strides, f"but the dimensions are {show(self.dims)}")
        for row in (Tensor.dims, Tensor.strides):
            if min(self.values[row]) < 0:
                raise self.refusal(row, "but none may be negative")
        if self.dtype in LANES:
            reason = "but the graph API takes the type of one lane, and a vector count"
            raise self.refusal(Tensor.dtype, reason, Rule.DTYPE_UNSUPPORTED)
        self._require_emulated()
        size = self.numpy_type.itemsize
        if self.alignment <= 0 or self.alignment % size:
            raise self.refusal(Tensor.alignment, f"but must be a positive multiple of {size}")
        if self.is_by_value and self.size > 1:
            raise self.refusal(Tensor.dims, "but a tensor passed by value has one element")
        if offsets := self.offsets:
            if offsets.is_virtual or offsets.offsets or not offsets.is_integer:
                raise self.refusal(Tensor.offsets, "but must be integers in plain memory")
            if self.is_by_value:
                raise self.refusal(Tensor.offsets, "but the tensor is passed by value")

    def _require_emulated(self) -> None:
        packs_bits = self.dtype is DType.CUDNN_DATA_BOOLEAN and not self.is_virtual
        gaps: list[tuple[bool, Attribute[Any], str]] = [
            (self.dtype not in (*NUMPY, *_GRAPH_ONLY_TYPES), Tensor.dtype, "tensors of this type"),
            (packs_bits, Tensor.dtype, "bit masks; a boolean tensor must be virtual"),
            (self.lanes != 1, Tensor.lanes, "vectorised tensors in a graph"),
            (self.reordering is not _AS_DESCRIBED, Tensor.reordering, "reordered tensors"),
            (not 0 < self.size <= _MAX_ELEMENTS, Tensor.dims, "tensors of this size"),
        ]
        for found, row, what in gaps:
            if found:
                raise self.refusal(row, f"but the emulator has no {what}", Rule.NOT_EMULATED)

    @property
    def numpy_type(self) -> np.dtype[Any]:
        return (NUMPY if self.dtype in NUMPY else _GRAPH_ONLY_TYPES)[self.dtype]

    @property
    def size(self) -> int:
        return math.prod(self.dims)

    @property
    def is_integer(self) -> bool:
        return self.numpy_type.kind in "iu"

    @property
    def is_column_major(self) -> bool:
        """By its strides, even if it is virtual."""
        return self.strides[-2] == 1 and self.strides[-1] != 1

    @property
    def argument(self) -> str:
        """What a finding calls its memory."""
        return f"tensor {self.uid}"

    def runs_along(self, axis: int) -> bool:
        """Whether neighbours on this axis are neighbours in memory. A virtual tensor has none."""
        return self.is_virtual or self.dims[axis] == 1 or self.strides[axis] == 1

    def _identity(self) -> tuple[object, ...]:
        place = self.uid, self.twin, self.is_virtual, self.is_by_value
        return *place, self.dtype, self.dims, self.strides

    def __eq__(self, other: object) -> bool:
        """A program may describe one tensor afresh for each operation that uses it."""
        return other is self or (
            isinstance(other, Tensor) and self._identity() == other._identity()
        )

    def __hash__(self) -> int:
        return hash(self.uid)

    def __str__(self) -> str:
        virtual = "virtual " if self.is_virtual else ""
        return f"{virtual}tensor {self.uid} ({self.dtype.name} {show(self.dims)})"


Tensor.offsets.kind = Tensor
