"""Normalising each sample over groups of channels."""

import math
from typing import Annotated

from aclnn_emu.ops.shared.arguments import UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.layers import CHANNELS_FIRST, ND, wanted
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, phase_one
from aclnn_emu.planning.descriptors import BoolArray
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER, TRAINERS
from aclnn_emu.vendor.enums import aclFormat
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CDouble, Int64
from emu_core.device.streams import Kind
from emu_core.findings.problem import show
from emu_core.kernels.norm import layers as kernels

_MAX_CHANNELS, _MAX_IN_GROUP = 240_000, 8000


@phase_one("aclnn_group_norm.h")
def aclnnGroupNormGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    gamma: UpToF32In | None,
    beta: UpToF32In | None,
    N: Int64,
    C: Int64,
    HxW: Int64,
    group: Int64,
    eps: CDouble,
    out: UpToF32Out,
    meanOut: UpToF32Out,
    rstdOut: UpToF32Out,
) -> None:
    """Standardises each group of a sample's channels, then scales and shifts each channel."""
    require.same_dtype([gamma, beta, out, meanOut, rstdOut], self)
    _require_groups(C, group)
    require.value("eps", eps, eps > 0, "but must be positive")
    require.rank(self, 2)
    for name, given, actual in zip(
        ("N", "C", "HxW"), (N, C, HxW), (*self.shape[:2], math.prod(self.shape[2:])), strict=True
    ):
        require.value(
            name, given, given == actual, f"but self's shape {show(self.shape)} makes it {actual}"
        )
    require.shape(out, self.shape)
    require.shape([gamma, beta], [C])
    require.shape([meanOut, rstdOut], [N, group])
    require.format_among(self, ND, aclFormat.ACL_FORMAT_NC, *CHANNELS_FIRST.values())
    require.same_format(out, self)
    statistics = plan.result(meanOut), plan.result(rstdOut)
    if not self.size:
        plan.launch(kernels.constants, 0, math.nan, out=statistics)
        plan.waive_workspace()  # aclnn_group_norm.cpp reports none, even for strided statistics
        return
    if plan.soc.family in NEWER:
        plan.reserve()
    elif plan.soc.family is INFERENCE:
        plan.scratch(2 * MIB, "the kernel's system workspace")
    else:
        plan.temporary(rstdOut, "the variance")
    inputs, outs = [plan.dense(t) for t in (self, gamma, beta)], (plan.result(out), *statistics)
    plan.launch(kernels.group_norm, *inputs, group, eps, False, out=outs, kind=Kind.POINTWISE)


@phase_one("aclnn_group_norm_backward.h", on=TRAINERS)
def aclnnGroupNormBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    input: UpToF32In,
    mean: UpToF32In,
    rstd: UpToF32In,
    gamma: UpToF32In | None,
    N: Int64,
    C: Int64,
    HxW: Int64,
    group: Int64,
    outputMask: Annotated[BoolArray | None, In()],
    gradInput: UpToF32Out | None,
    gradGammaOut: UpToF32Out | None,
    gradBetaOut: UpToF32Out | None,
) -> None:
    """Those gradients of group norm's input, gamma and beta that outputMask asks for."""
    with require.refused_with(Status.ACLNN_ERR_PARAM_INVALID):  # even for a NULL
        dx, dgamma, dbeta = wanted(
            require.present("outputMask", outputMask),
            gradInput=gradInput,
            gradGammaOut=gradGammaOut,
            gradBetaOut=gradBetaOut,
        )
    require.same_dtype([input, dx], gradOut)
    require.same_dtype([rstd, gamma, dgamma, dbeta], mean)
    (require.same_dtype_or_f32 if plan.soc.regbase else require.same_dtype)(mean, gradOut)
    _require_groups(C, group)
    if plan.soc.dav_2201:
        most = min(_MAX_CHANNELS, _MAX_IN_GROUP * group)
        require.value(
            "C", C, most >= C, f"but with group {group} {plan.soc.name} takes at most {most}"
        )
    require.element_count([gradOut, input], N * C * HxW)
    require.element_count([mean, rstd], N * group)
    require.element_count([gamma], C)
    require.shape([dx], input.shape)
    require.shape([dgamma, dbeta], gamma.shape if gamma else [C])
    if not input.size and not (plan.soc.regbase and C):
        return  # the older chips leave the sums of no data unwritten
    if not input.size:  # the 950 writes both, whatever the mask says
        dgamma, dbeta = gradGammaOut, gradBetaOut
    if not gamma:  # the ones that stand for it have gradOut's type, and so have these
        with require.found_late(True):
            require.same_dtype([dgamma, dbeta], gradOut)
    if plan.soc.family in NEWER:
        plan.reserve()
    elif dx or dgamma or dbeta:
        plan.temporary(input, "products of gradOut")
    sums = plan.result(dgamma), plan.result(dbeta)
    if not input.size:
        plan.launch(kernels.constants, 0, 0, out=sums)
        return
    inputs, shape = (
        [plan.dense(t) for t in (gradOut, input, mean, rstd, gamma)],
        (N, group, C // group, HxW),
    )
    plan.launch(kernels.group_norm_gradients, *inputs, shape, out=(plan.result(dx), *sums))


def _require_groups(channels: int, group: int) -> None:
    require.value(
        "group", group, group > 0 and channels % group == 0, f"but must divide C's {channels}"
    )
    require.value("C", channels, channels >= 0, "but may not be negative")
