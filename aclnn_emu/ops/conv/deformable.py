"""Deformable convolution, whose taps are moved and weighed by an input."""

import math

from aclnn_emu.ops.shared.arguments import Ints, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.deformable import deformed
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.enums import aclFormat
from emu_core.calls.c_types import CBool, Int64
from emu_core.kernels.image import deformable as kernels

_ND, _NCHW = aclFormat.ACL_FORMAT_ND, aclFormat.ACL_FORMAT_NCHW
_MOST_TAPS, _MOST_TERMS = 2048, 65535


@phase_one("aclnn_deformable_conv2d.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnDeformableConv2dGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    weight: UpToF32In,
    offset: UpToF32In,
    biasOptional: UpToF32In | None,
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    groups: Int64,
    deformableGroups: Int64,
    modulated: CBool,
    out: UpToF32Out,
    deformOutOptional: UpToF32Out | None,
) -> None:
    """A convolution of bilinear samples. deformOut gets them, with the windows side by side.

    offset's channels hold all the moves along x, then those along y, then the samples' weights.
    """
    require.same_dtype([biasOptional, deformOutOptional, offset, weight, out], x)
    require.format_among(x, *[_NCHW] if plan.soc.regbase else [_NCHW, _ND])
    for tensor in filter(None, (offset, weight, out, deformOutOptional)):
        require.same_format(tensor, x)
    if biasOptional:
        require.format_among(biasOptional, _ND)
    require.value("groups", groups, groups > 0, "but must be positive")
    require.one_of("modulated", modulated, [True])
    settings = {array.name: array.values for array in (kernelSize, stride, padding, dilation)}
    window, sampled = deformed(x, offset, settings, deformableGroups)
    taps = math.prod(window.size)
    reason = f"but may have at most {_MOST_TAPS} taps"
    require.value("kernelSize", window.size, taps <= _MOST_TAPS, reason)
    require.rank(weight, 4, 4)
    (batch, channels, _, _), filters = x.shape, weight.shape[0]
    reason = f"but must divide the {channels} channels and the {filters} filters"
    require.value("groups", groups, channels % groups == filters % groups == 0, reason)
    require.shape(weight, (filters, channels // groups, *window.size))
    require.shape([biasOptional], (filters,))
    require.shape(out, (batch, filters, *offset.shape[2:]))
    require.shape([deformOutOptional], sampled)
    reason = f"but a filter may have at most {_MOST_TERMS} elements"
    require.shape_rule(weight, taps * channels // groups <= _MOST_TERMS, reason)
    if not require.any_empty(x, weight, offset):
        given = [plan.dense(tensor) for tensor in (x, weight, offset, biasOptional)]
        outs = plan.result(out), plan.result(deformOutOptional)
        plan.launch(kernels.convolve, *given, window, out=outs)
