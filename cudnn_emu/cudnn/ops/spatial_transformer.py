"""The spatial transformer: a grid from an affine transform, and an image sampled on it."""

from cudnn_emu.cudnn.common.arguments import Dims, require_positive, required
from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT, HALF, INT8, NUMPY, DType, scale_type
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import alpha_and_beta, blended, operand, packed_operand, scale
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnSamplerType_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CInt, ConstPointer, Number, Pointer
from emu_core.calls.purposes import RELEASE
from emu_core.device.access import Operand, Use
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, require_among, show
from emu_core.findings.rules import Rule
from emu_core.kernels.image import grid_sample
from emu_core.kernels.numeric import blend, store_rounded

_TYPES = (FLOAT, DOUBLE, HALF)
_MAX_BATCH, _MAX_BACKWARD_CHANNELS = 65535, 1024


class SpatialTransformerDescriptor(Resource):
    """`dims` are those of the sampled image. The channels among them are never used."""

    c_type, c_tag = "cudnnSpatialTransformerDescriptor_t", "cudnnSpatialTransformerStruct"

    dtype: DType = FLOAT
    dims: tuple[int, ...] = ()

    def detail(self) -> str:
        return f"{self.dtype.name} {show(self.dims)}" if self.dims else "not set"

    def grid_shape(self) -> tuple[int, int, int, int]:
        if len(self.dims) != 4:
            raise Problem(Rule.NOT_SUPPORTED, "stDesc", self.detail(), "but must have 4 axes")
        batch, _, height, width = self.dims
        require_positive("the grid of stDesc", (batch, height, width))
        return batch, height, width, 2

    def grid(self, name: str, use: Use, address: int) -> Operand:
        return packed_operand(name, use, NUMPY[self.dtype], self.grid_shape(), address)

    def theta(self, name: str, use: Use, address: int) -> Operand:
        return packed_operand(name, use, NUMPY[self.dtype], (self.grid_shape()[0], 2, 3), address)


@cudnn_ops.entry_point(outs="stDesc")
def cudnnCreateSpatialTransformerDescriptor(gpu: Gpu) -> SpatialTransformerDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(SpatialTransformerDescriptor())


@cudnn_ops.entry_point(to=RELEASE)
def cudnnDestroySpatialTransformerDescriptor(
    gpu: Gpu, stDesc: SpatialTransformerDescriptor | None
) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if stDesc:
        gpu.destroy(stDesc)


@cudnn_ops.entry_point()
def cudnnSetSpatialTransformerNdDescriptor(
    gpu: Gpu,
    stDesc: SpatialTransformerDescriptor,
    samplerType: cudnnSamplerType_t,
    dataType: DType,
    nbDims: CInt,
    dimA: Dims,
) -> None:
    """Set the type and shape of the sampled image. The shape is judged only when it is used."""
    rule = Rule.DTYPE_UNSUPPORTED if dataType is INT8 else Rule.INVALID_VALUE
    require_among("dataType", dataType, _TYPES, rule)
    stDesc.dtype, stDesc.dims = dataType, required("dimA", dimA)


@cudnn_ops.entry_point()
def cudnnSpatialTfGridGeneratorForward(
    gpu: Gpu,
    handle: Context,
    stDesc: SpatialTransformerDescriptor,
    theta: ConstPointer,
    grid: Pointer,
) -> None:
    """Queue the (n, h, w, 2) points to which the (n, 2, 3) transforms take each pixel."""
    operands = [stDesc.theta("theta", Use.READ, theta), stDesc.grid("grid", Use.WRITE, grid)]
    working, (height, width) = scale_type(stDesc.dtype), stDesc.dims[2:]

    def kernel(arrays: list[Array]) -> None:
        store_rounded(arrays[1], grid_sample.affine_grid(arrays[0].astype(working), height, width))

    gpu.launch(handle.launch_stream(gpu), operands, kernel)


@cudnn_ops.entry_point()
def cudnnSpatialTfGridGeneratorBackward(
    gpu: Gpu,
    handle: Context,
    stDesc: SpatialTransformerDescriptor,
    dgrid: ConstPointer,
    dtheta: Pointer,
) -> None:
    """Queue the gradient of the transforms."""
    operands = [stDesc.grid("dgrid", Use.READ, dgrid), stDesc.theta("dtheta", Use.WRITE, dtheta)]
    working = scale_type(stDesc.dtype)

    def kernel(arrays: list[Array]) -> None:
        store_rounded(arrays[1], grid_sample.affine_grid_backward(arrays[0].astype(working)))

    gpu.launch(handle.launch_stream(gpu), operands, kernel)


@cudnn_ops.entry_point()
def cudnnSpatialTfSamplerForward(
    gpu: Gpu,
    handle: Context,
    stDesc: SpatialTransformerDescriptor,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    grid: ConstPointer,
    beta: Number,
    yDesc: TensorDescriptor,
    y: Pointer,
) -> None:
    """Queue y = alpha * (x sampled bilinearly at the grid's points) + beta * y."""
    a, b = alpha_and_beta(gpu, alpha, beta, xDesc.dtype)
    operands = [
        operand("x", Use.READ, xDesc, x),
        stDesc.grid("grid", Use.READ, grid),
        blended("y", b, yDesc, y),
    ]
    n, c, h, w = _common_shape(gpu, stDesc, xDesc, "yDesc", yDesc)

    def kernel(arrays: list[Array]) -> None:
        image, points = (array.astype(a.dtype, copy=False) for array in arrays[:2])
        blend(
            arrays[2][:n, :c, :h, :w], grid_sample.sample(image[:n, :c], points[:n, :h, :w]), a, b
        )

    gpu.launch(handle.launch_stream(gpu), operands, kernel)


@cudnn_ops.entry_point()
def cudnnSpatialTfSamplerBackward(
    gpu: Gpu,
    handle: Context,
    stDesc: SpatialTransformerDescriptor,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    beta: Number,
    dxDesc: TensorDescriptor,
    dx: Pointer,
    alphaDgrid: Number,
    dyDesc: TensorDescriptor,
    dy: ConstPointer,
    grid: ConstPointer,
    betaDgrid: Number,
    dgrid: Pointer,
) -> None:
    """Queue the gradients of the image and of the grid, each blended by its own factors."""
    a, b = alpha_and_beta(gpu, alpha, beta, xDesc.dtype)
    grid_a = scale(gpu, "alphaDgrid", alphaDgrid, xDesc.dtype)
    grid_b = scale(gpu, "betaDgrid", betaDgrid, xDesc.dtype)
    if (dxDesc.dtype, dxDesc.dims, dxDesc.lanes) != (xDesc.dtype, xDesc.dims, xDesc.lanes):
        reason = f"but must have the type and shape of xDesc, which is {xDesc.detail()}"
        raise Problem(Rule.SHAPE_MISMATCH, "dxDesc", dxDesc.detail(), reason)
    if dyDesc.dtype is not xDesc.dtype:
        reason = f"but xDesc is {xDesc.dtype.name}"
        raise Problem(Rule.INVALID_VALUE, "dyDesc", dyDesc.dtype, reason)
    if (dyDesc.dims[:1], dyDesc.dims[2:]) != (stDesc.dims[:1], stDesc.dims[2:]):
        reason = f"but must have the batch, height and width of stDesc, which is {stDesc.detail()}"
        raise Problem(Rule.SHAPE_MISMATCH, "dyDesc", dyDesc.dims, reason)
    operands = [
        operand("x", Use.READ, xDesc, x),
        stDesc.grid("grid", Use.READ, grid),
        operand("dy", Use.READ, dyDesc, dy),
        blended("dx", b, dxDesc, dx),
        stDesc.grid("dgrid", Use.UPDATE if grid_b else Use.WRITE, dgrid),
    ]
    n, c, _, _ = _common_shape(gpu, stDesc, xDesc, "dyDesc", dyDesc)
    if xDesc.dims[1] > _MAX_BACKWARD_CHANNELS:
        reason = f"but the gradients take at most {_MAX_BACKWARD_CHANNELS} channels"
        raise Problem(Rule.NOT_SUPPORTED, "xDesc", xDesc.dims, reason)

    def kernel(arrays: list[Array]) -> None:
        image, points, pull = (array[:n].astype(a.dtype, copy=False) for array in arrays[:3])
        dimage, dpoints = grid_sample.sample_backward(image[:, :c], points, pull[:, :c])
        blend(arrays[3][:n, :c], dimage, a, b)
        blend(arrays[4][:n], dpoints, grid_a, grid_b)

    gpu.launch(handle.launch_stream(gpu), operands, kernel)


def _common_shape(
    gpu: Gpu, st: SpatialTransformerDescriptor, x: TensorDescriptor, name: str, y: TensorDescriptor
) -> tuple[int, ...]:
    """The part of y that x and the grid both cover. The library does not see that this is all."""
    for argument, desc in ("xDesc", x), (name, y):
        if desc.dtype not in _TYPES or len(desc.dims) != 4 or desc.lanes > 1:
            reason = f"but must have 4 axes and a type in {show(_TYPES)}"
            raise Problem(Rule.NOT_SUPPORTED, argument, desc.detail(), reason)
    if x.dims[0] > _MAX_BATCH:
        raise Problem(Rule.NOT_SUPPORTED, "xDesc", x.dims, f"but the most images is {_MAX_BATCH}")
    batch, height, width, _ = st.grid_shape()
    wanted = (batch, x.dims[1], height, width)
    if (x.dtype, x.dims[0]) != (st.dtype, batch):
        reason = f"but should have the type and batch of stDesc, which is {st.detail()}"
        gpu.report(Problem(Rule.SHAPE_MISMATCH, "xDesc", x.detail(), reason))
    if (y.dtype, y.dims) != (st.dtype, wanted):
        reason = f"but stDesc and xDesc give {st.dtype.name} {show(wanted)}"
        gpu.report(Problem(Rule.SHAPE_MISMATCH, name, y.detail(), reason))
    return tuple(map(min, y.dims, wanted, (x.dims[0], *wanted[1:])))
