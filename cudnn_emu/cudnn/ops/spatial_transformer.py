"""The spatial transformer: a grid from an affine transform, and an image sampled on it."""

from operator import itemgetter

from cudnn_emu.cudnn.common.arguments import Dims, require_positive, required
from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT, HALF, INT8, NUMPY, DType
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import (
    ScaledPlan,
    alpha_and_beta,
    operand,
    packed_operand,
    scale,
)
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan, Scales
from cudnn_emu.vendor.cudnn import cudnnSamplerType_t
from emu_core.calls.c_types import CInt, ConstPointer, Number, Pointer
from emu_core.calls.purposes import RELEASE
from emu_core.device.access import Operand, Use
from emu_core.device.handles import Resource
from emu_core.device.steps import Binding, Decoded
from emu_core.findings.problem import Problem, require_among, show
from emu_core.findings.rules import Rule
from emu_core.kernels.image import grid_sample
from emu_core.kernels.numeric import kernel

_TYPES = (FLOAT, DOUBLE, HALF)
_MAX_BATCH, _MAX_BACKWARD_CHANNELS = 65535, 1024

_grid, _grid_gradient = kernel(grid_sample.affine_grid), kernel(grid_sample.affine_grid_backward)
_sample, _sample_gradients = kernel(grid_sample.sample), kernel(grid_sample.sample_backward)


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
    plan = Plan(gpu, handle)
    transforms = plan.add(stDesc.theta("theta", Use.READ, theta))
    points = plan.add(stDesc.grid("grid", Use.WRITE, grid))
    plan.launch(_grid, transforms, *stDesc.dims[2:], out=points)


@cudnn_ops.entry_point()
def cudnnSpatialTfGridGeneratorBackward(
    gpu: Gpu,
    handle: Context,
    stDesc: SpatialTransformerDescriptor,
    dgrid: ConstPointer,
    dtheta: Pointer,
) -> None:
    """Queue the gradient of the transforms."""
    plan = Plan(gpu, handle)
    given = plan.add(stDesc.grid("dgrid", Use.READ, dgrid))
    plan.launch(_grid_gradient, given, out=plan.add(stDesc.theta("dtheta", Use.WRITE, dtheta)))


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
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, xDesc.dtype))
    image = plan.read("x", xDesc, x)
    points = plan.add(stDesc.grid("grid", Use.READ, grid), plan.working)
    result = plan.add(operand("y", plan.scales.use, yDesc, y))
    n, c, h, w = _common_shape(gpu, stDesc, xDesc, "yDesc", yDesc)
    out = plan.scales.into(_front(result, n, c, h, w))
    plan.launch(_sample, _front(image, n, c), _front(points, n, h, w), out=out)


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
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, xDesc.dtype))
    grid_scales = Scales(
        scale(gpu, "alphaDgrid", alphaDgrid, xDesc.dtype),
        scale(gpu, "betaDgrid", betaDgrid, xDesc.dtype),
    )
    if (dxDesc.dtype, dxDesc.dims, dxDesc.lanes) != (xDesc.dtype, xDesc.dims, xDesc.lanes):
        reason = f"but must have the type and shape of xDesc, which is {xDesc.detail()}"
        raise Problem(Rule.SHAPE_MISMATCH, "dxDesc", dxDesc.detail(), reason)
    if dyDesc.dtype is not xDesc.dtype:
        reason = f"but xDesc is {xDesc.dtype.name}"
        raise Problem(Rule.INVALID_VALUE, "dyDesc", dyDesc.dtype, reason)
    if (dyDesc.dims[:1], dyDesc.dims[2:]) != (stDesc.dims[:1], stDesc.dims[2:]):
        reason = f"but must have the batch, height and width of stDesc, which is {stDesc.detail()}"
        raise Problem(Rule.SHAPE_MISMATCH, "dyDesc", dyDesc.dims, reason)
    image = plan.read("x", xDesc, x)
    points = plan.add(stDesc.grid("grid", Use.READ, grid), plan.working)
    pull, dimage = plan.read("dy", dyDesc, dy), plan.add(operand("dx", plan.scales.use, dxDesc, dx))
    dpoints = plan.add(stDesc.grid("dgrid", grid_scales.use, dgrid))
    n, c, _, _ = _common_shape(gpu, stDesc, xDesc, "dyDesc", dyDesc)
    if xDesc.dims[1] > _MAX_BACKWARD_CHANNELS:
        reason = f"but the gradients take at most {_MAX_BACKWARD_CHANNELS} channels"
        raise Problem(Rule.NOT_SUPPORTED, "xDesc", xDesc.dims, reason)
    inputs = _front(image, n, c), _front(points, n), _front(pull, n, c)
    out = plan.scales.into(_front(dimage, n, c)), grid_scales.into(_front(dpoints, n))
    plan.launch(_sample_gradients, *inputs, out=out)


def _front(whole: Binding, *extents: int) -> Decoded:
    return Decoded(whole, itemgetter(tuple(map(slice, extents))))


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
