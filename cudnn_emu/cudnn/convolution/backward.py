"""The gradients of a convolution: for its data, its filter and its bias."""

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT, HALF
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import ScaledPlan, alpha_and_beta, operand, workspace
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.convolution.backward_support import (
    BACKWARD_DATA,
    BACKWARD_FILTER,
    DataAlgo,
    FilterAlgo,
)
from cudnn_emu.cudnn.convolution.descriptor import ConvolutionDescriptor
from cudnn_emu.device.libraries import cudnn_cnn
from cudnn_emu.device.machine import Gpu
from emu_core.base.arrays import Array, Axes
from emu_core.calls.c_types import ConstPointer, Number, Pointer, Size
from emu_core.calls.purposes import PLAN
from emu_core.device.access import Use
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.conv.convolution import convolve_backward_data, convolve_backward_filter
from emu_core.kernels.numeric import kernel


@cudnn_cnn.entry_point(outs="sizeInBytes", to=PLAN)
def cudnnGetConvolutionBackwardDataWorkspaceSize(
    gpu: Gpu,
    handle: Context,
    wDesc: FilterDescriptor,
    dyDesc: TensorDescriptor,
    convDesc: ConvolutionDescriptor,
    dxDesc: TensorDescriptor,
    algo: DataAlgo | int,
) -> Size:
    """Check the descriptors, and give the workspace that this algorithm needs for them."""
    return BACKWARD_DATA.plan(gpu, BACKWARD_DATA.layer(dxDesc, wDesc, convDesc, dyDesc), algo)


@cudnn_cnn.entry_point()
def cudnnConvolutionBackwardData(
    gpu: Gpu,
    handle: Context,
    alpha: Number,
    wDesc: FilterDescriptor,
    w: ConstPointer,
    dyDesc: TensorDescriptor,
    dy: ConstPointer,
    convDesc: ConvolutionDescriptor,
    algo: DataAlgo | int,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
    beta: Number,
    dxDesc: TensorDescriptor,
    dx: Pointer,
) -> None:
    """Queue dx = alpha * (the gradient for x) + beta * dx, which is a transposed convolution."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, dxDesc.dtype))
    layer = BACKWARD_DATA.layer(dxDesc, wDesc, convDesc, dyDesc)
    given = plan.add(operand("dy", Use.READ, dyDesc, dy))
    filters = layer.correlating(plan.add(operand("w", Use.READ, wDesc, w)))
    out = plan.add(operand("dx", plan.scales.use, dxDesc, dx))
    plan.touch(
        workspace(workSpace, workSpaceSizeInBytes, BACKWARD_DATA.workspace_size(layer, algo))
    )
    settings = convDesc.window, *plan.scales, layer.accumulator
    plan.launch(convolve_backward_data, given, filters, *settings, out=out)


@cudnn_cnn.entry_point(outs="sizeInBytes", to=PLAN)
def cudnnGetConvolutionBackwardFilterWorkspaceSize(
    gpu: Gpu,
    handle: Context,
    xDesc: TensorDescriptor,
    dyDesc: TensorDescriptor,
    convDesc: ConvolutionDescriptor,
    gradDesc: FilterDescriptor,
    algo: FilterAlgo | int,
) -> Size:
    """Check the descriptors, and give the workspace that this algorithm needs for them."""
    layer = BACKWARD_FILTER.layer(xDesc, gradDesc, convDesc, dyDesc)
    return BACKWARD_FILTER.plan(gpu, layer, algo)


@cudnn_cnn.entry_point()
def cudnnConvolutionBackwardFilter(
    gpu: Gpu,
    handle: Context,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    dyDesc: TensorDescriptor,
    dy: ConstPointer,
    convDesc: ConvolutionDescriptor,
    algo: FilterAlgo | int,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
    beta: Number,
    dwDesc: FilterDescriptor,
    dw: Pointer,
) -> None:
    """Queue dw = alpha * (the gradient for w, summed over the batch) + beta * dw."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, dwDesc.dtype))
    layer = BACKWARD_FILTER.layer(xDesc, dwDesc, convDesc, dyDesc)
    data = plan.add(operand("x", Use.READ, xDesc, x))
    given = plan.add(operand("dy", Use.READ, dyDesc, dy))
    out = layer.correlating(plan.add(operand("dw", plan.scales.use, dwDesc, dw)))
    needed = BACKWARD_FILTER.workspace_size(layer, algo)
    plan.touch(workspace(workSpace, workSpaceSizeInBytes, needed))
    settings = convDesc.window, *plan.scales, layer.accumulator
    plan.launch(convolve_backward_filter, data, given, *settings, out=out)


@cudnn_cnn.entry_point()
def cudnnConvolutionBackwardBias(
    gpu: Gpu,
    handle: Context,
    alpha: Number,
    dyDesc: TensorDescriptor,
    dy: ConstPointer,
    beta: Number,
    dbDesc: TensorDescriptor,
    db: Pointer,
) -> None:
    """Queue db = alpha * (the sum of each channel of dy) + beta * db."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, dbDesc.dtype))
    given, out = plan.add(operand("dy", Use.READ, dyDesc, dy)), plan.blended("db", dbDesc, db)
    for name, desc in (("dyDesc", dyDesc), ("dbDesc", dbDesc)):
        require.plain(Named(name, desc), (FLOAT, DOUBLE, HALF))
    axes = (0, *range(2, len(dyDesc.dims)))
    if dbDesc.dims != (per_channel := (1, dyDesc.dims[1], *[1] * (len(axes) - 1))):
        reason = f"but must be {show(per_channel)}, one element for each channel of dy"
        raise Problem(Rule.SHAPE_MISMATCH, "dbDesc's shape", dbDesc.shape, reason)
    require.same_dtype(Named("dbDesc", dbDesc), Named("dyDesc", dyDesc))
    if len(dyDesc.dims) < 4:
        reason = "but needs two spatial axes; give a 1-D layer a height of 1"
        raise Problem(Rule.NOT_SUPPORTED, "dyDesc's shape", dyDesc.shape, reason)
    plan.launch(_sum, given, axes, out=out)


@kernel
def _sum(dy: Array, axes: Axes) -> Array:
    # NumPy adds along an outer axis in sequence, which in float loses more than hardware does.
    return np.asarray(dy.sum(axes, np.float64, keepdims=True), dy.dtype)
