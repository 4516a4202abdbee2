"""The larger or smaller of two values, for each tensor of a list."""

from aclnn_emu.ops.foreach.rules import (
    OLDER,
    ConstResults,
    DeviceNumber,
    HostNumber,
    HostNumbers,
    Numbers,
    Results,
    each,
    foreach,
    own,
    shared,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Scalar, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, NEWER
from aclnn_emu.vendor.dtypes import limits
from emu_core.kernels.elementwise import pointwise as kernels


@foreach("aclnn_foreach_maximum_list.h", on=NEWER, exclusive=True)
def aclnnForeachMaximumListGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, out: ConstResults
) -> None:
    """out[i] = max(x1[i], x2[i])."""
    each(plan, kernels.maximum, x1, x2, out=out)


@foreach("aclnn_foreach_maximum_scalar.h", on={A2, A3}, exclusive=OLDER)
def aclnnForeachMaximumScalarGetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = max(x[i], scalar), with scalar on the device."""
    each(plan, kernels.maximum, x, shared(plan, x, scalar), out=out)


@foreach("aclnn_foreach_maximum_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachMaximumScalarV2GetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: HostNumber, out: Results
) -> None:
    """out[i] = max(x[i], scalar)."""
    each(plan, kernels.maximum, x, shared(plan, x, scalar), out=out, strict=True)
    _require_in_range(scalar, x)


@foreach("aclnn_foreach_maximum_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachMaximumScalarListGetWorkspaceSize(
    plan: Plan, x: Numbers, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = max(x[i], scalars[i])."""
    each(plan, kernels.maximum, x, own(plan, x, scalars), out=out)


@foreach("aclnn_foreach_minimum_list.h", on=NEWER, exclusive=True)
def aclnnForeachMinimumListGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, out: ConstResults
) -> None:
    """out[i] = min(x1[i], x2[i])."""
    each(plan, kernels.minimum, x1, x2, out=out)


@foreach("aclnn_foreach_minimum_scalar.h", on={A2, A3}, exclusive=OLDER)
def aclnnForeachMinimumScalarGetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = min(x[i], scalar), with scalar on the device."""
    each(plan, kernels.minimum, x, shared(plan, x, scalar), out=out)


@foreach("aclnn_foreach_minimum_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachMinimumScalarV2GetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: HostNumber, out: Results
) -> None:
    """out[i] = min(x[i], scalar)."""
    each(plan, kernels.minimum, x, shared(plan, x, scalar), out=out, strict=True)
    _require_in_range(scalar, x)


@foreach("aclnn_foreach_minimum_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachMinimumScalarListGetWorkspaceSize(
    plan: Plan, x: Numbers, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = min(x[i], scalars[i])."""
    each(plan, kernels.minimum, x, own(plan, x, scalars), out=out)


def _require_in_range(scalar: Scalar, x: TensorList) -> None:
    """Even an infinity is out of range, unless it has x's own type."""
    if x.members and scalar.dtype != (dtype := x.members[0].dtype):
        (least, most), value = limits(dtype), float(scalar.value)
        reason = f"which is out of range for {x.name}'s {dtype.name}"
        require.value(scalar.name, scalar.value, not (value < least or value > most), reason)
