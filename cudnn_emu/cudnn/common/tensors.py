"""Tensor descriptors."""

from cudnn_emu.cudnn.common.arguments import Dims, padded, require_positive, require_rank, required
from cudnn_emu.cudnn.common.dtypes import FLOAT, LANES, NUMPY, DType, element_size
from cudnn_emu.device.c_types import OutInts
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnTensorFormat_t
from emu_core.calls.c_types import CInt, Size
from emu_core.calls.purposes import RELEASE
from emu_core.device.access import is_packed, packed_strides, span
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule

Format = cudnnTensorFormat_t
NCHW, NHWC, VECT_C = Format

MAX_ELEMENTS = 2**31 - 1


class TensorDescriptor(Resource):
    """`dims` and `strides` count whole elements, of which one may hold `lanes` channels."""

    c_type, c_tag = "cudnnTensorDescriptor_t", "cudnnTensorStruct"
    is_tensor = True

    dtype: DType = FLOAT
    dims: tuple[int, ...] = ()
    strides: tuple[int, ...] = ()
    lanes = 1

    @property
    def shape(self) -> tuple[int, ...]:
        """With the channels counted one by one."""
        return with_channels_scaled(self.dims, self.lanes)

    @property
    def is_channels_last(self) -> bool:
        """Whether each sample is NHWC with no gaps."""
        _, channels, *space = self.dims
        _, step, *steps = self.strides
        return is_packed((*space, channels), (*steps, step))

    def is_packed_from(self, axis: int) -> bool:
        return is_packed(self.dims[axis:], self.strides[axis:])

    def detail(self) -> str:
        if not self.dims:
            return "not set"
        return f"{self.dtype.name} {show(self.shape)} strides {show(self.strides)}"


def strides_in(format: Format, dims: tuple[int, ...]) -> tuple[int, ...]:
    """The strides of data with no gaps."""
    if format is not NHWC:
        return packed_strides(dims)
    count, channels, *space = dims
    each, *steps, step = packed_strides((count, *space, channels))
    return (each, step, *steps)


def with_channels_scaled(dims: tuple[int, ...], lanes: int) -> tuple[int, ...]:
    return (dims[0], dims[1] * lanes, *dims[2:]) if dims else ()


@cudnn_ops.entry_point(outs="tensorDesc")
def cudnnCreateTensorDescriptor(gpu: Gpu) -> TensorDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(TensorDescriptor())


@cudnn_ops.entry_point(to=RELEASE)
def cudnnDestroyTensorDescriptor(gpu: Gpu, tensorDesc: TensorDescriptor | None) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if tensorDesc:
        gpu.destroy(tensorDesc)


@cudnn_ops.entry_point()
def cudnnSetTensor4dDescriptor(
    gpu: Gpu,
    tensorDesc: TensorDescriptor,
    format: Format,
    dataType: DType,
    n: CInt,
    c: CInt,
    h: CInt,
    w: CInt,
) -> None:
    """A 4-D tensor with no gaps."""
    if format is VECT_C:
        require_vector_type(dataType)
    require_positive("(n, c, h, w)", (n, c, h, w))
    set_packed(tensorDesc, format, dataType, (n, c, h, w), "(n, c, h, w)")


def _require_type(dtype: DType) -> None:
    if dtype not in NUMPY:
        raise Problem(Rule.INVALID_VALUE, "dataType", dtype, "which only the graph API takes")


def require_vector_type(dtype: DType) -> None:
    if dtype not in LANES:
        reason = f"but {VECT_C.name} needs one of {', '.join(t.name for t in LANES)}"
        raise Problem(Rule.INVALID_VALUE, "dataType", dtype, reason)


@cudnn_ops.entry_point()
def cudnnSetTensor4dDescriptorEx(
    gpu: Gpu,
    tensorDesc: TensorDescriptor,
    dataType: DType,
    n: CInt,
    c: CInt,
    h: CInt,
    w: CInt,
    nStride: CInt,
    cStride: CInt,
    hStride: CInt,
    wStride: CInt,
) -> None:
    """A 4-D tensor with any strides."""
    _set(tensorDesc, dataType, (n, c, h, w), (nStride, cStride, hStride, wStride), "(n, c, h, w)")


@cudnn_ops.entry_point()
def cudnnSetTensorNdDescriptor(
    gpu: Gpu, tensorDesc: TensorDescriptor, dataType: DType, nbDims: CInt, dimA: Dims, strideA: Dims
) -> None:
    """A tensor of any rank and strides."""
    _require_type(dataType)
    require_rank("nbDims", nbDims, 2)
    _set(tensorDesc, dataType, required("dimA", dimA), required("strideA", strideA), "dimA")


@cudnn_ops.entry_point()
def cudnnSetTensorNdDescriptorEx(
    gpu: Gpu,
    tensorDesc: TensorDescriptor,
    format: Format,
    dataType: DType,
    nbDims: CInt,
    dimA: Dims,
) -> None:
    """A tensor of any rank with no gaps."""
    _require_type(dataType)
    if nbDims >= 2:  # the channels are judged before too high a rank is
        _lanes(format, dataType, required("dimA", dimA), "dimA")
    require_rank("nbDims", nbDims, 2)
    set_packed(tensorDesc, format, dataType, required("dimA", dimA), "dimA")


def _lanes(format: Format, dtype: DType, shape: tuple[int, ...], name: str) -> int:
    lanes = LANES.get(dtype, 4) if format is VECT_C else 1
    if shape[1] % lanes:
        reason = f"but {VECT_C.name} needs channels in multiples of {lanes}"
        raise Problem(Rule.INVALID_VALUE, name, shape, reason)
    return lanes


def set_packed(
    desc: TensorDescriptor, format: Format, dtype: DType, shape: tuple[int, ...], name: str
) -> None:
    """Describe a tensor with no gaps. `name` is what a refusal calls the shape."""
    batch, channels, *space = shape
    lanes = _lanes(format, dtype, shape, name)
    dims = (batch, channels // lanes, *space)
    if format is NHWC and not space:
        raise Problem(Rule.INVALID_VALUE, name, shape, f"but {NHWC.name} needs a spatial axis")
    strides = strides_in(format, dims)
    # The library works them out in 32 bits, and which status an overflow gets depends on that.
    _set(desc, dtype, dims, tuple((s + 2**31) % 2**32 - 2**31 for s in strides), name, lanes)


def _set(
    desc: TensorDescriptor,
    dtype: DType,
    dims: tuple[int, ...],
    strides: tuple[int, ...],
    name: str,
    lanes: int = 1,
) -> None:
    _require_type(dtype)
    require_positive(name, dims)
    if any(stride == 0 and extent > 1 for extent, stride in zip(dims, strides, strict=True)):
        reason = f"with strides {show(strides)}, but only an axis of 1 may have a stride of 0"
        raise Problem(Rule.INVALID_VALUE, name, dims, reason)
    if (reach := span(dims, strides)) > MAX_ELEMENTS:
        reason = f"which spans {reach} elements, but the most is {MAX_ELEMENTS}"
        raise Problem(Rule.NOT_SUPPORTED, name, dims, reason)
    desc.dtype, desc.dims, desc.strides, desc.lanes = dtype, dims, strides, lanes


@cudnn_ops.entry_point(outs="dataType n c h w nStride cStride hStride wStride")
def cudnnGetTensor4dDescriptor(
    gpu: Gpu, tensorDesc: TensorDescriptor
) -> tuple[DType, CInt, CInt, CInt, CInt, CInt, CInt, CInt, CInt]:
    """The first four axes, with zeros for those that it lacks."""
    if tensorDesc.lanes > 1:
        require_vector_type(tensorDesc.dtype)
    n, c, h, w = padded(tensorDesc.shape, 4)
    n_stride, c_stride, h_stride, w_stride = padded(tensorDesc.strides, 4)
    return tensorDesc.dtype, n, c, h, w, n_stride, c_stride, h_stride, w_stride


@cudnn_ops.entry_point(outs="dataType nbDims dimA strideA")
def cudnnGetTensorNdDescriptor(
    gpu: Gpu, tensorDesc: TensorDescriptor, nbDimsRequested: CInt
) -> tuple[DType, CInt, OutInts, OutInts]:
    """The rank, and as many of the axes as were asked for."""
    wanted = slice(max(nbDimsRequested, 0))
    shape, strides = tensorDesc.shape, tensorDesc.strides
    return tensorDesc.dtype, len(shape), list(shape[wanted]), list(strides[wanted])


@cudnn_ops.entry_point(outs="size")
def cudnnGetTensorSizeInBytes(gpu: Gpu, tensorDesc: TensorDescriptor) -> Size:
    """Bytes from the first element to the last."""
    dims = tensorDesc.dims
    return span(dims, tensorDesc.strides) * element_size(tensorDesc.dtype) if dims else 0
