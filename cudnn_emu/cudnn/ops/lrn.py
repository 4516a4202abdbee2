"""Local response normalisation across channels."""

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT, HALF, INT8
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import ScaledPlan, alpha_and_beta
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.c_types import IfWanted, Unsigned
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import Constants, cudnnDivNormMode_t, cudnnLRNMode_t
from emu_core.calls.c_types import CDouble, ConstPointer, Number, Pointer, not_a_member
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.norm.local_response import (
    LocalResponse,
    across_channels,
    across_channels_gradient,
)

_MIN_N, _MAX_N = Constants.CUDNN_LRN_MIN_N, Constants.CUDNN_LRN_MAX_N
_MIN_K, _MIN_BETA = Constants.CUDNN_LRN_MIN_K, Constants.CUDNN_LRN_MIN_BETA
TYPES = (FLOAT, DOUBLE, HALF)


class LrnDescriptor(Resource):
    c_type, c_tag = "cudnnLRNDescriptor_t", "cudnnLRNStruct"

    response = LocalResponse(size=5, alpha=1e-4, beta=0.75, k=2.0)

    def detail(self) -> str:
        return "n {} alpha {} beta {} k {}".format(*self.response)


@cudnn_ops.entry_point(outs="normDesc")
def cudnnCreateLRNDescriptor(gpu: Gpu) -> LrnDescriptor:
    """A descriptor with AlexNet's constants: n 5, alpha 1e-4, beta 0.75 and k 2."""
    return gpu.create(LrnDescriptor())


@cudnn_ops.entry_point(to=RELEASE)
def cudnnDestroyLRNDescriptor(gpu: Gpu, lrnDesc: LrnDescriptor | None) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if lrnDesc:
        gpu.destroy(lrnDesc)


@cudnn_ops.entry_point()
def cudnnSetLRNDescriptor(
    gpu: Gpu,
    normDesc: LrnDescriptor,
    lrnN: Unsigned,
    lrnAlpha: CDouble,
    lrnBeta: CDouble,
    lrnK: CDouble,
) -> None:
    """The divisor is (lrnK + lrnAlpha * the mean square over a window lrnN wide) ** lrnBeta."""
    if not _MIN_N <= lrnN <= _MAX_N:
        raise Problem(Rule.INVALID_VALUE, "lrnN", lrnN, f"but must be {_MIN_N} to {_MAX_N}")
    for name, value, least in (("lrnBeta", lrnBeta, _MIN_BETA), ("lrnK", lrnK, _MIN_K)):
        if value < least:
            raise Problem(Rule.INVALID_VALUE, name, value, f"but must be at least {least}")
    normDesc.response = LocalResponse(lrnN, lrnAlpha, lrnBeta, lrnK)


@cudnn_ops.entry_point(outs="lrnN lrnAlpha lrnBeta lrnK")
def cudnnGetLRNDescriptor(
    gpu: Gpu, normDesc: LrnDescriptor
) -> tuple[IfWanted[Unsigned], IfWanted[CDouble], IfWanted[CDouble], IfWanted[CDouble]]:
    """What was set."""
    return normDesc.response


@cudnn_ops.entry_point()
def cudnnLRNCrossChannelForward(
    gpu: Gpu,
    handle: Context,
    normDesc: LrnDescriptor,
    lrnMode: cudnnLRNMode_t | int,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    beta: Number,
    yDesc: TensorDescriptor,
    y: Pointer,
) -> None:
    """Queue y = alpha * lrn(x) + beta * y, with the window along the channels."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, yDesc.dtype))
    source, result = Named("xDesc", xDesc), Named("yDesc", yDesc)
    data, out = plan.read("x", xDesc, x), plan.blended("y", yDesc, y)
    require.same_rank(result, source)
    require.rank(source, 3)
    for tensor in (source, result):
        require.readable(tensor, (*TYPES, INT8))
    require.same_shape(result, source)
    require.same_dtype(result, source)
    for tensor in (source, result):
        _require_packed_maps(tensor, Rule.INVALID_VALUE)
    report_unknown(gpu, "lrnMode", lrnMode, cudnnLRNMode_t)
    plan.launch(across_channels, normDesc.response, data, out=out)


@cudnn_ops.entry_point()
def cudnnLRNCrossChannelBackward(
    gpu: Gpu,
    handle: Context,
    normDesc: LrnDescriptor,
    lrnMode: cudnnLRNMode_t | int,
    alpha: Number,
    yDesc: TensorDescriptor | None,
    y: ConstPointer,
    dyDesc: TensorDescriptor,
    dy: ConstPointer,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    beta: Number,
    dxDesc: TensorDescriptor,
    dx: Pointer,
) -> None:
    """Queue dx = alpha * gradient + beta * dx. It is worked out from x; y is not used."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, xDesc.dtype))
    inputs = plan.read("x", xDesc, x), plan.read("dy", dyDesc, dy)
    out = plan.blended("dx", dxDesc, dx)
    require.rank(source := Named("xDesc", xDesc), 3)
    for tensor in (source, Named("dyDesc", dyDesc), Named("dxDesc", dxDesc)):
        require.same_shape(tensor, source, Rule.NOT_SUPPORTED)
        require.same_dtype(tensor, source, Rule.DTYPE_UNSUPPORTED)
        require.readable(tensor, TYPES)
        _require_packed_maps(tensor, Rule.LAYOUT_UNSUPPORTED)
    report_unknown(gpu, "lrnMode", lrnMode, cudnnLRNMode_t)
    plan.launch(across_channels_gradient, normDesc.response, *inputs, out=out)


def _require_packed_maps(tensor: Named, rule: Rule) -> None:
    name, desc = tensor
    if len(desc.dims) > 4 and not desc.is_packed_from(2):
        reason = "but with more than 4 axes, those after the channels must be packed"
        raise Problem(rule, f"{name}'s stride", desc.strides, reason)


def report_unknown(
    gpu: Gpu, name: str, mode: int, modes: type[cudnnLRNMode_t | cudnnDivNormMode_t]
) -> None:
    """There is one mode, and hardware does not look at the argument."""
    if not isinstance(mode, modes):
        gpu.report(not_a_member(name, mode, modes))
