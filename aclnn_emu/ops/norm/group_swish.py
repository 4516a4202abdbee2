"""Group norm and then swish, in one kernel."""

import math

from aclnn_emu.ops.shared.arguments import ConstOut, UpToF32In, UpToF32Out
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import F32
from emu_core.calls.c_types import CBool, CChars, CDouble, Int64
from emu_core.device.streams import Kind
from emu_core.kernels.norm import group_swish as kernels
from emu_core.kernels.norm.layers import constants

_MAX_IN_GROUP = 4000

_Results = tuple[Tensor, Tensor, Tensor]
"""y, the means and the inverse deviations."""


@phase_one("aclnn_group_norm_silu.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnGroupNormSiluGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    gamma: UpToF32In | None,
    beta: UpToF32In | None,
    group: Int64,
    eps: CDouble,
    out: UpToF32Out,
    meanOut: UpToF32Out,
    rstdOut: UpToF32Out,
) -> None:
    """Group norm, and then SiLU."""
    _silu(plan, self, gamma, beta, group, eps, True, (out, meanOut, rstdOut))


@phase_one("aclnn_group_norm_silu.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnGroupNormSiluV2GetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    gamma: UpToF32In | None,
    beta: UpToF32In | None,
    group: Int64,
    eps: CDouble,
    activateSilu: CBool,
    out: UpToF32Out,
    meanOut: UpToF32Out,
    rstdOut: UpToF32Out,
) -> None:
    """Group norm, and then SiLU if activateSilu is set."""
    _silu(plan, self, gamma, beta, group, eps, activateSilu, (out, meanOut, rstdOut))


@phase_one("aclnn_group_norm_swish.h", on=NEWER, exclusive=True)
def aclnnGroupNormSwishGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    gamma: UpToF32In,
    beta: UpToF32In,
    numGroups: Int64,
    dataFormatOptional: CChars | None,
    eps: CDouble,
    activateSwish: CBool,
    swishScale: CDouble,
    yOut: ConstOut,
    meanOut: ConstOut,
    rstdOut: ConstOut,
) -> None:
    """Group norm, and then perhaps swish. Channels are axis 1, whatever dataFormatOptional says."""
    require.same_dtype_or_f32(gamma, x)
    require.same_dtype([beta, meanOut, rstdOut], gamma)
    require.same_dtype(yOut, x)
    with require.found_by_tiling():
        _require_fitting(x, [gamma, beta], "numGroups", numGroups, (yOut, meanOut, rstdOut))
    require.shape_rule(x, x.size > 0, "but may not be empty")
    scale = swishScale if activateSwish else None
    _launch(plan, x, gamma, beta, numGroups, eps, scale, (yOut, meanOut, rstdOut))


@phase_one("aclnn_group_norm_swish_grad.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnGroupNormSwishGradGetWorkspaceSize(
    plan: Plan,
    dy: UpToF32In,
    mean: UpToF32In,
    rstd: UpToF32In,
    x: UpToF32In,
    gamma: UpToF32In,
    beta: UpToF32In,
    numGroups: Int64,
    dataFormatOptional: CChars | None,
    swishScale: CDouble,
    dgammaIsRequire: CBool,
    dbetaIsRequire: CBool,
    dxOut: ConstOut,
    dgammaOut: ConstOut,
    dbetaOut: ConstOut,
) -> None:
    """The gradients of aclnnGroupNormSwish. One that is not required is left as it is."""
    require.same_dtype([mean, rstd, x, gamma, beta, dxOut, dgammaOut, dbetaOut], dy)
    sums = dgammaOut if dgammaIsRequire else None, dbetaOut if dbetaIsRequire else None
    with require.found_by_tiling():
        _require_fitting(x, [gamma, beta, *sums], "numGroups", numGroups, (dy, mean, rstd))
        require.shape(dxOut, x.shape)
        require.shape_rule(x, x.size > 0, "but may not be empty")
        reason = f"but a group may have at most {_MAX_IN_GROUP} channels"
        require.shape_rule(x, x.shape[1] <= _MAX_IN_GROUP * numGroups, reason)
    inputs = map(plan.dense, (dy, x, mean, rstd, gamma, beta))
    outs = tuple(plan.result(t) for t in (dxOut, *sums))
    plan.launch(kernels.backward, *inputs, swishScale, out=outs)


def _silu(
    plan: Plan,
    x: Tensor,
    gamma: Tensor | None,
    beta: Tensor | None,
    groups: int,
    eps: float,
    activates: bool,
    results: _Results,
) -> None:
    y, *statistics = results
    if gamma and beta:
        require.same_dtype(beta, gamma)
    require.same_dtype_or_f32([gamma, beta], x)
    require.same_dtype(y, x)
    wider = next((t for t in (gamma, beta) if t and t.dtype is F32), x)
    with require.found_late(plan.soc.regbase and wider.dtype is x.dtype):
        require.same_dtype(statistics, wider if plan.soc.regbase else x)
    _require_fitting(x, [gamma, beta], "group", groups, results)
    require.value("eps", eps, eps > 0, "but must be positive")
    if not plan.soc.regbase:
        require.shape_rule(x, 0 not in x.shape[:2], "but must have samples and channels")
    if not x.size:
        plan.launch(constants, 0, math.nan, out=tuple(map(plan.result, statistics)))
        return
    if not plan.soc.regbase and not (gamma and beta):  # what stands in has x's type
        with require.found_late(True):
            require.same_dtype([gamma, beta], x)
    _launch(plan, x, gamma, beta, groups, eps, 1.0 if activates else None, results)


def _require_fitting(
    x: Tensor, per_channel: list[Tensor | None], name: str, groups: int, results: _Results
) -> None:
    require.rank(x, 2)
    samples, channels = x.shape[:2]
    divides = groups > 0 and channels % groups == 0
    require.value(name, groups, divides, f"but must divide {x.name}'s {channels} channels")
    require.shape(results[0], x.shape)
    require.shape(results[1:], [samples, groups])
    require.shape(per_channel, [channels])


def _launch(
    plan: Plan,
    x: Tensor,
    gamma: Tensor | None,
    beta: Tensor | None,
    groups: int,
    eps: float,
    scale: float | None,
    results: _Results,
) -> None:
    if plan.soc.family is INFERENCE:
        plan.scratch(2 * MIB, "the kernel's system workspace")
    else:
        plan.reserve()
    inputs, outs = [plan.dense(t) for t in (x, gamma, beta)], tuple(map(plan.result, results))
    plan.launch(kernels.forward, *inputs, groups, eps, scale, out=outs, kind=Kind.POINTWISE)
