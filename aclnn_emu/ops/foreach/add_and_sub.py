"""Sums and differences, for each tensor of a list."""

import numpy as np

from aclnn_emu.ops.foreach.rules import (
    AnyWidth,
    ConstResults,
    DeviceNumber,
    HostNumber,
    HostNumbers,
    Numbers,
    NumbersRef,
    Results,
    each,
    own,
    shared,
)
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER
from emu_core.kernels.elementwise import pointwise as kernels
from emu_core.kernels.numeric import kernel

_plus, _minus = kernel(np.add), kernel(np.subtract)


@phase_one("aclnn_foreach_add_list.h", on=NEWER, exclusive=True)
def aclnnForeachAddListGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, alpha: DeviceNumber, out: Results
) -> None:
    """out[i] = x1[i] + alpha * x2[i], with alpha on the device."""
    each(plan, kernels.add, x1, x2, shared(plan, x1, alpha), out=out, strict=True)


@phase_one("aclnn_foreach_add_list_v2.h", on=NEWER, exclusive=True)
def aclnnForeachAddListV2GetWorkspaceSize(
    plan: Plan, x1: AnyWidth, x2: AnyWidth, alpha: HostNumber, out: Results
) -> None:
    """out[i] = x1[i] + alpha * x2[i]."""
    each(plan, kernels.add, x1, x2, shared(plan, x1, alpha), out=out, strict=True)


@phase_one("aclnn_foreach_add_list_inplace.h", on={A950}, exclusive=True)
def aclnnForeachAddListInplaceGetWorkspaceSize(
    plan: Plan, x1: NumbersRef, x2: Numbers, alpha: DeviceNumber
) -> None:
    """x1[i] = x1[i] + alpha * x2[i], with alpha on the device."""
    each(plan, kernels.add, x1, x2, shared(plan, x1, alpha), out=x1)


@phase_one("aclnn_foreach_add_scalar.h", on=NEWER, exclusive=True)
def aclnnForeachAddScalarGetWorkspaceSize(
    plan: Plan, x: AnyWidth, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = x[i] + scalar, with scalar on the device."""
    each(plan, _plus, x, shared(plan, x, scalar, widens=True), out=out)


@phase_one("aclnn_foreach_add_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachAddScalarV2GetWorkspaceSize(
    plan: Plan, x: AnyWidth, scalar: HostNumber, out: Results
) -> None:
    """out[i] = x[i] + scalar."""
    each(plan, _plus, x, shared(plan, x, scalar, widens=True), out=out, strict=True)


@phase_one("aclnn_foreach_add_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachAddScalarListGetWorkspaceSize(
    plan: Plan, x: Numbers, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = x[i] + scalars[i]."""
    each(plan, _plus, x, own(plan, x, scalars), out=out)


@phase_one("aclnn_foreach_sub_list.h", on={A2, A3})
def aclnnForeachSubListGetWorkspaceSize(
    plan: Plan, x1: AnyWidth, x2: AnyWidth, alpha: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = x1[i] - alpha * x2[i], with alpha on the device."""
    each(plan, kernels.subtract, x1, x2, shared(plan, x1, alpha), out=out)


@phase_one("aclnn_foreach_sub_list_v2.h", on=NEWER, exclusive=True)
def aclnnForeachSubListV2GetWorkspaceSize(
    plan: Plan, x1: AnyWidth, x2: AnyWidth, alpha: HostNumber, out: Results
) -> None:
    """out[i] = x1[i] - alpha * x2[i]."""
    each(plan, kernels.subtract, x1, x2, shared(plan, x1, alpha), out=out, strict=True)


@phase_one("aclnn_foreach_sub_list_inplace.h", on={A950}, exclusive=True)
def aclnnForeachSubListInplaceGetWorkspaceSize(
    plan: Plan, x1: NumbersRef, x2: Numbers, alpha: DeviceNumber
) -> None:
    """x1[i] = x1[i] - alpha * x2[i], with alpha on the device."""
    each(plan, kernels.subtract, x1, x2, shared(plan, x1, alpha), out=x1)


@phase_one("aclnn_foreach_sub_scalar.h", on={A2, A3})
def aclnnForeachSubScalarGetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = x[i] - scalar, with scalar on the device."""
    each(plan, _minus, x, shared(plan, x, scalar), out=out)


@phase_one("aclnn_foreach_sub_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachSubScalarV2GetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: HostNumber, out: Results
) -> None:
    """out[i] = x[i] - scalar."""
    each(plan, _minus, x, shared(plan, x, scalar), out=out, strict=True)


@phase_one("aclnn_foreach_sub_scalar_inplace.h", on={A950}, exclusive=True)
def aclnnForeachSubScalarInplaceGetWorkspaceSize(
    plan: Plan, x: NumbersRef, scalar: DeviceNumber
) -> None:
    """x[i] = x[i] - scalar, with scalar on the device."""
    each(plan, _minus, x, shared(plan, x, scalar), out=x)


@phase_one("aclnn_foreach_sub_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachSubScalarListGetWorkspaceSize(
    plan: Plan, x: Numbers, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = x[i] - scalars[i]."""
    each(plan, _minus, x, own(plan, x, scalars), out=out)
