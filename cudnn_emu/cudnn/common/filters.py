"""Filter descriptors."""

import math

from cudnn_emu.cudnn.common.arguments import Dims, padded, require_positive, require_rank, required
from cudnn_emu.cudnn.common.dtypes import FLOAT, INT32, LANES, NUMPY, DType, element_size
from cudnn_emu.cudnn.common.tensors import (
    NCHW,
    VECT_C,
    Format,
    require_vector_type,
    strides_in,
    with_channels_scaled,
)
from cudnn_emu.device.c_types import OutInts
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from emu_core.calls.c_types import CInt, Size
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule


class FilterDescriptor(Resource):
    """`dims` is (K, C, ...) in every format, and counts whole elements as a tensor's does."""

    c_type, c_tag = "cudnnFilterDescriptor_t", "cudnnFilterStruct"
    is_tensor = True

    dtype: DType = FLOAT
    format: Format = NCHW
    dims: tuple[int, ...] = ()

    @property
    def lanes(self) -> int:
        return LANES[self.dtype] if self.format is VECT_C else 1

    @property
    def shape(self) -> tuple[int, ...]:
        return with_channels_scaled(self.dims, self.lanes)

    @property
    def strides(self) -> tuple[int, ...]:
        return strides_in(self.format, self.dims)

    def detail(self) -> str:
        return (
            f"{self.dtype.name} {show(self.shape)} {self.format.name}" if self.dims else "not set"
        )


@cudnn_ops.entry_point(outs="filterDesc")
def cudnnCreateFilterDescriptor(gpu: Gpu) -> FilterDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(FilterDescriptor())


@cudnn_ops.entry_point(to=RELEASE)
def cudnnDestroyFilterDescriptor(gpu: Gpu, filterDesc: FilterDescriptor | None) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if filterDesc:
        gpu.destroy(filterDesc)


@cudnn_ops.entry_point()
def cudnnSetFilter4dDescriptor(
    gpu: Gpu,
    filterDesc: FilterDescriptor,
    dataType: DType,
    format: Format,
    k: CInt,
    c: CInt,
    h: CInt,
    w: CInt,
) -> None:
    """k filters, each over the c channels of one group."""
    _require_type(dataType)
    _set(filterDesc, dataType, format, (k, c, h, w), "(k, c, h, w)")


@cudnn_ops.entry_point()
def cudnnSetFilterNdDescriptor(
    gpu: Gpu,
    filterDesc: FilterDescriptor,
    dataType: DType,
    format: Format,
    nbDims: CInt,
    filterDimA: Dims,
) -> None:
    """Filters of any rank: their count, the channels of one group, then the spatial axes."""
    _require_type(dataType)
    require_rank("nbDims", nbDims, 3)
    _set(filterDesc, dataType, format, required("filterDimA", filterDimA), "filterDimA")


def _require_type(dtype: DType) -> None:
    if dtype not in NUMPY or dtype is INT32:
        raise Problem(Rule.INVALID_VALUE, "dataType", dtype, "which a filter cannot have")


def _set(
    desc: FilterDescriptor, dtype: DType, format: Format, shape: tuple[int, ...], name: str
) -> None:
    if format is VECT_C:
        require_vector_type(dtype)
    require_positive(name, shape)
    desc.dtype, desc.format = dtype, format
    desc.dims = (shape[0], shape[1] // desc.lanes, *shape[2:])  # a remainder is dropped unchecked


@cudnn_ops.entry_point(outs="dataType format k c h w")
def cudnnGetFilter4dDescriptor(
    gpu: Gpu, filterDesc: FilterDescriptor
) -> tuple[DType, Format, CInt, CInt, CInt, CInt]:
    """The first four axes, with zeros for those that it lacks."""
    # The real getter takes every vector to have 4 lanes, so for INT8x32 its c is an eighth.
    k, c, h, w = padded(with_channels_scaled(filterDesc.dims, min(filterDesc.lanes, 4)), 4)
    return filterDesc.dtype, filterDesc.format, k, c, h, w


@cudnn_ops.entry_point(outs="dataType format nbDims filterDimA")
def cudnnGetFilterNdDescriptor(
    gpu: Gpu, filterDesc: FilterDescriptor, nbDimsRequested: CInt
) -> tuple[DType, Format, CInt, OutInts]:
    """The rank, and as many axes as were asked for, with zeros for those that it lacks."""
    require_rank("nbDimsRequested", nbDimsRequested, 1)
    shape = filterDesc.shape
    return filterDesc.dtype, filterDesc.format, len(shape), padded(shape, nbDimsRequested)


@cudnn_ops.entry_point(outs="size")
def cudnnGetFilterSizeInBytes(gpu: Gpu, filterDesc: FilterDescriptor) -> Size:
    """Bytes for all the weights."""
    dims = filterDesc.dims
    return math.prod(dims) * element_size(filterDesc.dtype) % 2**64 if dims else 0
