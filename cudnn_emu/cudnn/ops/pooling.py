"""Pooling: its descriptor, and the layer in both directions."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.arguments import MAX_RANK, padded, require_rank, required
from cudnn_emu.cudnn.common.dtypes import FLOATS, INT8, INT8x4, INT8x32
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import ScaledPlan, alpha_and_beta, operand
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.c_types import OutInts
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnNanPropagation_t, cudnnPoolingMode_t
from emu_core.calls.c_types import ArrayOf, CInt, ConstPointer, Number, Pointer
from emu_core.calls.purposes import RELEASE
from emu_core.device.access import Use
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import kernel
from emu_core.kernels.pool import pooling
from emu_core.kernels.pool.pooling import PoolWindow

Mode = cudnnPoolingMode_t
Nan = cudnnNanPropagation_t
PerAxis: TypeAlias = Annotated[Sequence[int] | None, ArrayOf(CInt, "nbDims", MAX_RANK - 2)]

_maximum, _maximum_gradient = kernel(pooling.max_pool), kernel(pooling.max_pool_gradient)
_average, _average_gradient = kernel(pooling.average_pool), kernel(pooling.average_pool_gradient)


class PoolingDescriptor(Resource):
    c_type, c_tag = "cudnnPoolingDescriptor_t", "cudnnPoolingStruct"

    mode = Mode.CUDNN_POOLING_MAX
    nan = Nan.CUDNN_NOT_PROPAGATE_NAN
    window = PoolWindow((), (), (), ())

    @property
    def takes_maximum(self) -> bool:
        return self.mode in (Mode.CUDNN_POOLING_MAX, Mode.CUDNN_POOLING_MAX_DETERMINISTIC)

    @property
    def counts_padding(self) -> bool:
        return self.mode is Mode.CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING

    @property
    def open_window(self) -> PoolWindow:
        """An output may be rounded up, and what its last windows overhang counts as padding."""
        return self.window._replace(trailing=self.window.size)

    def detail(self) -> str:
        size, stride, padding, *_ = map(show, self.window)
        text = f"{self.mode.name} window {size} padding {padding} stride {stride}"
        return text if self.window.size else "not set"


@cudnn_ops.entry_point(outs="poolingDesc")
def cudnnCreatePoolingDescriptor(gpu: Gpu) -> PoolingDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(PoolingDescriptor())


@cudnn_ops.entry_point(to=RELEASE)
def cudnnDestroyPoolingDescriptor(gpu: Gpu, poolingDesc: PoolingDescriptor | None) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if poolingDesc:
        gpu.destroy(poolingDesc)


@cudnn_ops.entry_point()
def cudnnSetPooling2dDescriptor(
    gpu: Gpu,
    poolingDesc: PoolingDescriptor,
    mode: Mode,
    maxpoolingNanOpt: Nan,
    windowHeight: CInt,
    windowWidth: CInt,
    verticalPadding: CInt,
    horizontalPadding: CInt,
    verticalStride: CInt,
    horizontalStride: CInt,
) -> None:
    """A window over two axes, with the same padding on both sides of each."""
    size = _positive("(windowHeight, windowWidth)", (windowHeight, windowWidth))
    stride = _positive("(verticalStride, horizontalStride)", (verticalStride, horizontalStride))
    padding = (verticalPadding, horizontalPadding)
    poolingDesc.mode, poolingDesc.nan = mode, maxpoolingNanOpt
    poolingDesc.window = PoolWindow(size, stride, padding, padding)


@cudnn_ops.entry_point()
def cudnnSetPoolingNdDescriptor(
    gpu: Gpu,
    poolingDesc: PoolingDescriptor,
    mode: Mode,
    maxpoolingNanOpt: Nan,
    nbDims: CInt,
    windowDimA: PerAxis,
    paddingA: PerAxis,
    strideA: PerAxis,
) -> None:
    """A window over nbDims axes. Only 2 and 3 can be run."""
    require_rank("nbDims", nbDims, 1, MAX_RANK - 2)
    size, stride = _positive("windowDimA", windowDimA), _positive("strideA", strideA)
    padding = required("paddingA", paddingA)
    poolingDesc.mode, poolingDesc.nan = mode, maxpoolingNanOpt
    poolingDesc.window = PoolWindow(size, stride, padding, padding)


def _positive(name: str, given: Sequence[int] | None) -> tuple[int, ...]:
    values = required(name, given)
    if min(values) <= 0:
        raise Problem(Rule.INVALID_VALUE, name, values, "but each must be positive")
    return values


@cudnn_ops.entry_point(
    outs="mode maxpoolingNanOpt windowHeight windowWidth"
    " verticalPadding horizontalPadding verticalStride horizontalStride"
)
def cudnnGetPooling2dDescriptor(
    gpu: Gpu, poolingDesc: PoolingDescriptor
) -> tuple[Mode, Nan, CInt, CInt, CInt, CInt, CInt, CInt]:
    """The first two axes, with zeros for those that it lacks."""
    (h, w), (down, across), (top, left), *_ = (padded(part, 2) for part in poolingDesc.window)
    return poolingDesc.mode, poolingDesc.nan, h, w, top, left, down, across


@cudnn_ops.entry_point(outs="mode maxpoolingNanOpt nbDims windowDimA paddingA strideA")
def cudnnGetPoolingNdDescriptor(
    gpu: Gpu, poolingDesc: PoolingDescriptor, nbDimsRequested: CInt
) -> tuple[Mode, Nan, CInt, OutInts, OutInts, OutInts]:
    """The number of axes, and as many as were asked for, with zeros for those that it lacks."""
    wanted = max(nbDimsRequested, 0)
    require_rank("nbDimsRequested", wanted, 0, MAX_RANK - 2)
    size, stride, padding, *_ = (padded(part, wanted) for part in poolingDesc.window)
    return poolingDesc.mode, poolingDesc.nan, len(poolingDesc.window.size), size, padding, stride


@cudnn_ops.entry_point(outs="outputTensorDimA")
def cudnnGetPoolingNdForwardOutputDim(
    gpu: Gpu, poolingDesc: PoolingDescriptor, inputTensorDesc: TensorDescriptor, nbDims: CInt
) -> OutInts:
    """The shape that has one element for each whole window."""
    return _output_shape(poolingDesc, inputTensorDesc, nbDims)


@cudnn_ops.entry_point(outs="n c h w")
def cudnnGetPooling2dForwardOutputDim(
    gpu: Gpu, poolingDesc: PoolingDescriptor, inputTensorDesc: TensorDescriptor
) -> tuple[CInt, CInt, CInt, CInt]:
    """The 4-D shape that has one element for each whole window."""
    n, c, h, w = _output_shape(poolingDesc, inputTensorDesc, 4)
    return n, c, h, w


def _output_shape(pool: PoolingDescriptor, x: TensorDescriptor, rank: int) -> list[int]:
    _require_axes(pool, Named("inputTensorDesc", x))
    if len(x.dims) != rank:
        reason = f"but an output of rank {rank} was asked for"
        raise Problem(Rule.SHAPE_MISMATCH, "inputTensorDesc's rank", len(x.dims), reason)
    extents = pool.window.extents(x.shape[2:])
    if any(extent < 1 for extent in extents):
        reason = f"which even when padded is smaller than the window, {show(pool.window.size)}"
        raise Problem(Rule.SHAPE_MISMATCH, "inputTensorDesc's shape", x.shape, reason)
    return [*x.shape[:2], *extents]


def _require_axes(pool: PoolingDescriptor, tensor: Named) -> None:
    require.rank(tensor, 2)
    if (rank := len(tensor.desc.dims)) != (axes := len(pool.window.size)) + 2:
        reason = f"but poolingDesc, with {axes} axes set, needs {axes + 2}"
        raise Problem(Rule.SHAPE_MISMATCH, f"{tensor.name}'s rank", rank, reason)


def _require_ranks(pool: PoolingDescriptor, full: Named, pooled: Named) -> None:
    require.rank(full, 3)
    _require_axes(pool, full)
    require.same_rank(pooled, full)
    require.rank_4_or_5(full)


def _require_same_maps(full: Named, pooled: Named) -> None:
    require.same_dtype(pooled, full)
    if pooled.desc.shape[:2] != (maps := full.desc.shape[:2]):
        reason = f"but its batch and channels must be {full.name}'s, {show(maps)}"
        raise Problem(Rule.SHAPE_MISMATCH, f"{pooled.name}'s shape", pooled.desc.shape, reason)


def _report_overhang(gpu: Gpu, pool: PoolingDescriptor, full: Named, pooled: Named) -> None:
    """Hardware takes any spatial extents. Cropping and rounding up are in use; more is a slip."""
    window, space = pool.window, full.desc.shape[2:]
    longer = tuple(n + stride - 1 for n, stride in zip(space, window.stride, strict=True))
    most = window.extents(longer)
    if any(n > max(limit, 1) for n, limit in zip(pooled.desc.shape[2:], most, strict=True)):
        reason = f"but pooling {full.name}'s {show(space)} gives {show(window.extents(space))}"
        name = f"{pooled.name}'s shape"
        gpu.report(Problem(Rule.SHAPE_MISMATCH, name, pooled.desc.shape, reason))


@cudnn_ops.entry_point()
def cudnnPoolingForward(
    gpu: Gpu,
    handle: Context,
    poolingDesc: PoolingDescriptor,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    beta: Number,
    yDesc: TensorDescriptor,
    y: Pointer,
) -> None:
    """Queue y = alpha * pool(x) + beta * y, for as many windows as y has elements."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, yDesc.dtype))
    full, pooled = Named("xDesc", xDesc), Named("yDesc", yDesc)
    _require_ranks(poolingDesc, full, pooled)
    for tensor in (full, pooled):
        require.readable(tensor, (*FLOATS, INT8, INT8x4, INT8x32))
    _require_same_maps(full, pooled)
    data, out = plan.read("x", xDesc, x), plan.blended("y", yDesc, y)
    _report_overhang(gpu, poolingDesc, full, pooled)
    arguments = data, poolingDesc.open_window, yDesc.shape[2:]
    if poolingDesc.takes_maximum:
        plan.launch(_maximum, *arguments, poolingDesc.nan is Nan.CUDNN_PROPAGATE_NAN, out=out)
    else:
        plan.launch(_average, *arguments, poolingDesc.counts_padding, out=out)


@cudnn_ops.entry_point()
def cudnnPoolingBackward(
    gpu: Gpu,
    handle: Context,
    poolingDesc: PoolingDescriptor,
    alpha: Number,
    yDesc: TensorDescriptor | None,
    y: ConstPointer,
    dyDesc: TensorDescriptor,
    dy: ConstPointer,
    xDesc: TensorDescriptor | None,
    x: ConstPointer,
    beta: Number,
    dxDesc: TensorDescriptor,
    dx: Pointer,
) -> None:
    """Queue dx = alpha * gradient + beta * dx. The averages need neither x nor y."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, dyDesc.dtype))
    full, pooled = Named("dxDesc", dxDesc), Named("dyDesc", dyDesc)
    _require_ranks(poolingDesc, full, pooled)
    forward = []
    if poolingDesc.takes_maximum:
        for name, desc, address, gradient in (("x", xDesc, x, full), ("y", yDesc, y, pooled)):
            if desc is None:
                raise Problem(Rule.NULL_ARGUMENT, f"{name}Desc", None, "but a maximum needs it")
            require.identical(gradient, Named(f"{name}Desc", desc))
            forward.append(operand(name, Use.READ, desc, address))
    for tensor in (full, pooled):
        require.readable(tensor, FLOATS)
    source = operand("dy", Use.READ, dyDesc, dy)
    result = operand("dx", plan.scales.use, dxDesc, dx)
    handle.launch_stream(gpu)  # its refusals come before any report
    try:
        _require_same_maps(full, pooled)
    except Problem as unchecked:  # hardware runs regardless, and leaves garbage
        gpu.report(unchecked)
        plan.touch([result._replace(use=Use.SCRATCH)])
        plan.launch_idle()
        return
    _report_overhang(gpu, poolingDesc, full, pooled)
    window, out, given = (
        poolingDesc.open_window,
        plan.scales.into(plan.add(result)),
        plan.add(source),
    )
    if forward:
        plan.launch(_maximum_gradient, *map(plan.add, forward), given, window, out=out)
    else:
        space = dxDesc.shape[2:]
        plan.launch(_average_gradient, given, window, space, poolingDesc.counts_padding, out=out)
