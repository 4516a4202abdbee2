"""Divisive normalisation: a local response across space, which takes the LRN descriptor."""

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import ScaledPlan, alpha_and_beta, operand
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.ops.lrn import TYPES, LrnDescriptor, report_unknown
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan
from cudnn_emu.vendor.cudnn import cudnnDivNormMode_t
from emu_core.calls.c_types import ConstPointer, Number, Pointer
from emu_core.device.access import Use
from emu_core.device.steps import Binding, Slot
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.norm.local_response import across_space, across_space_gradients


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
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, yDesc.dtype))
    data = _checked_input(plan, xDesc, x, temp, temp2, Named("yDesc", yDesc))
    out = _narrowed(plan, "y", yDesc, y)
    centres = _wide(plan, "means", xDesc, means) if means else None
    report_unknown(gpu, "mode", mode, cudnnDivNormMode_t)
    plan.launch(across_space, normDesc.response, data, centres, len(xDesc.dims) - 2, out=out)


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
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, xDesc.dtype))
    data = _checked_input(plan, xDesc, x, temp, temp2, Named("dXdMeansDesc", dXdMeansDesc))
    given, for_x = _wide(plan, "dy", xDesc, dy), _narrowed(plan, "dx", dXdMeansDesc, dx)
    centres = _wide(plan, "means", xDesc, means) if means else None
    for_means = _narrowed(plan, "dMeans", dXdMeansDesc, dMeans) if means and dMeans else None
    report_unknown(gpu, "mode", mode, cudnnDivNormMode_t)
    # Hardware does not mirror the window, so for an even lrnN its dx is not the true gradient.
    arguments = normDesc.response, data, centres, given, len(xDesc.dims) - 2, False
    plan.launch(across_space_gradients, *arguments, out=(for_x, for_means))


def _checked_input(
    plan: Plan, desc: TensorDescriptor, x: int, temp: int, temp2: int, result: Named
) -> Slot:
    """Check the descriptors, and add the operands that both directions share."""
    source = Named("xDesc", desc)
    if (rank := len(desc.dims)) not in (4, 5):
        raise Problem(Rule.INVALID_VALUE, "xDesc's rank", rank, "but must be 4 or 5")
    require.same_shape(result, source)
    require.same_dtype(result, source)
    require.same_strides(result, source, Rule.LAYOUT_UNSUPPORTED)
    for tensor in (source, result):
        require.readable(tensor, TYPES)
    data = _wide(plan, "x", desc, x)
    plan.touch(
        [operand("temp", Use.SCRATCH, desc, temp), operand("temp2", Use.SCRATCH, desc, temp2)]
    )
    return data


def _wide(plan: Plan, name: str, desc: TensorDescriptor, address: int) -> Slot:
    """The spread about the means is a difference of sums, which would cancel in float."""
    return plan.add(operand(name, Use.READ, desc, address), np.dtype(np.float64))


def _narrowed(plan: ScaledPlan, name: str, desc: TensorDescriptor, address: int) -> Binding:
    """An output that is rounded to the working type before it is rounded to its own."""
    return plan.scales.into(plan.add(operand(name, plan.scales.use, desc, address), plan.working))
