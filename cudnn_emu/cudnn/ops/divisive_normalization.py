"""Divisive normalisation: a local response across space, which takes the LRN descriptor."""

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import alpha_and_beta, blended, operand
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.ops.lrn import TYPES, LrnDescriptor, report_unknown
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnDivNormMode_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ConstPointer, Number, Pointer
from emu_core.device.access import Operand, Use
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import blend


@cudnn_ops.entry_point()
def cudnnDivisiveNormalizationForward(
    gpu: Gpu,
    handle: Context,
    normDesc: LrnDescriptor,
    mode: cudnnDivNormMode_t | int,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    means: ConstPointer,
    temp: Pointer,
    temp2: Pointer,
    beta: Number,
    yDesc: TensorDescriptor,
    y: Pointer,
) -> None:
    """Queue y = alpha * x / divisor + beta * y, from the spread of x about `means`, or about 0."""
    a, b = alpha_and_beta(gpu, alpha, beta, yDesc.dtype)
    operands = [
        *_shared_operands(xDesc, x, temp, temp2, Named("yDesc", yDesc)),
        blended("y", b, yDesc, y),
    ]
    if means:
        operands.append(operand("means", Use.READ, xDesc, means))
    report_unknown(gpu, "mode", mode, cudnnDivNormMode_t)
    response = normDesc.response

    def kernel(arrays: list[Array]) -> None:
        data, _, _, out, *optional = arrays
        centres = _wide(optional[0]) if optional else None
        blend(out, response.normalise(_wide(data), centres, data.ndim - 2), a, b)

    gpu.launch(handle.launch_stream(gpu), operands, kernel)


@cudnn_ops.entry_point()
def cudnnDivisiveNormalizationBackward(
    gpu: Gpu,
    handle: Context,
    normDesc: LrnDescriptor,
    mode: cudnnDivNormMode_t | int,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    means: ConstPointer,
    dy: ConstPointer,
    temp: Pointer,
    temp2: Pointer,
    beta: Number,
    dXdMeansDesc: TensorDescriptor,
    dx: Pointer,
    dMeans: Pointer,
) -> None:
    """Queue the gradients of x and, if both pointers are given, of the means."""
    a, b = alpha_and_beta(gpu, alpha, beta, xDesc.dtype)
    operands = [
        *_shared_operands(xDesc, x, temp, temp2, Named("dXdMeansDesc", dXdMeansDesc)),
        operand("dy", Use.READ, xDesc, dy),
        blended("dx", b, dXdMeansDesc, dx),
    ]
    if means:
        operands.append(operand("means", Use.READ, xDesc, means))
    if means and dMeans:
        operands.append(blended("dMeans", b, dXdMeansDesc, dMeans))
    report_unknown(gpu, "mode", mode, cudnnDivNormMode_t)
    response = normDesc.response

    def kernel(arrays: list[Array]) -> None:
        data, _, _, given, out, *optional = arrays
        centres = _wide(optional[0]) if optional else None
        # Hardware does not mirror the window, so for an even lrnN its dx is not the true gradient.
        gradients = response.gradients(_wide(data), centres, _wide(given), data.ndim - 2, False)
        for stored, gradient in zip((out, *optional[1:]), gradients, strict=False):
            assert gradient is not None
            blend(stored, gradient, a, b)

    gpu.launch(handle.launch_stream(gpu), operands, kernel)


def _shared_operands(
    desc: TensorDescriptor, x: int, temp: int, temp2: int, result: Named
) -> list[Operand]:
    """Check the descriptors, and give what both directions share."""
    source = Named("xDesc", desc)
    if (rank := len(desc.dims)) not in (4, 5):
        raise Problem(Rule.INVALID_VALUE, "xDesc's rank", rank, "but must be 4 or 5")
    require.same_shape(result, source)
    require.same_dtype(result, source)
    require.same_strides(result, source, Rule.LAYOUT_UNSUPPORTED)
    for tensor in (source, result):
        require.readable(tensor, TYPES)
    return [
        operand("x", Use.READ, desc, x),
        operand("temp", Use.SCRATCH, desc, temp),
        operand("temp2", Use.SCRATCH, desc, temp2),
    ]


def _wide(array: Array) -> Array:
    """The spread about the means is a difference of sums, which would cancel in float."""
    return array.astype(np.float64, copy=False)
