"""The larger or smaller of two values, for each tensor of a list."""

from collections.abc import Callable

import numpy as np

from aclnn_emu.ops.foreach.rules import (
    OLDER,
    Constant,
    ConstResults,
    DeviceNumber,
    Factors,
    HostNumber,
    HostNumbers,
    Numbers,
    Results,
    each,
    foreach,
    own,
    shared,
)
from aclnn_emu.ops.shared.elementwise import constant
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Scalar, ScalarList, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, NEWER
from aclnn_emu.vendor.dtypes import I32, I64, limits
from emu_core.base.arrays import Array
from emu_core.device.steps import Kernel
from emu_core.kernels.numeric import kernel


def _extreme(
    pick: np.ufunc, first_wins: Callable[[Array], Array | bool]
) -> Callable[[Plan], Kernel]:
    """Each of the 950's kernels (foreach_m*_simt.h) has its own choice between 0 and -0."""

    @kernel
    def on_950(a: Array, b: Array) -> Array:
        return np.where(a == b, np.where(first_wins(a), a, b), pick(a, b))

    return lambda plan: on_950 if plan.soc.regbase else kernel(pick)


_max_or_second = _extreme(np.maximum, lambda a: False)
_min_or_second = _extreme(np.minimum, lambda a: False)
_min_or_first = _extreme(np.minimum, lambda a: True)
_max_by_sign = _extreme(np.maximum, lambda a: ~np.signbit(a))
_min_by_sign = _extreme(np.minimum, np.signbit)


@foreach("aclnn_foreach_maximum_list.h", on=NEWER, exclusive=True)
def aclnnForeachMaximumListGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, out: ConstResults
) -> None:
    """out[i] = max(x1[i], x2[i])."""
    each(plan, _max_or_second(plan), x1, x2, out=out)


@foreach("aclnn_foreach_maximum_scalar.h", on={A2, A3}, exclusive=OLDER)
def aclnnForeachMaximumScalarGetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = max(x[i], scalar), with scalar on the device."""
    each(plan, _max_by_sign(plan), x, shared(plan, x, scalar), out=out)


@foreach("aclnn_foreach_maximum_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachMaximumScalarV2GetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: HostNumber, out: Results
) -> None:
    """out[i] = max(x[i], scalar)."""
    each(plan, _max_by_sign(plan), x, shared(plan, x, scalar), out=out, strict=True)
    _require_in_range(scalar, x)


@foreach("aclnn_foreach_maximum_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachMaximumScalarListGetWorkspaceSize(
    plan: Plan, x: Numbers, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = max(x[i], scalars[i])."""
    each(plan, _max_by_sign(plan), x, _bounds(plan, x, scalars), out=out)


@foreach("aclnn_foreach_minimum_list.h", on=NEWER, exclusive=True)
def aclnnForeachMinimumListGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, out: ConstResults
) -> None:
    """out[i] = min(x1[i], x2[i])."""
    each(plan, _min_or_second(plan), x1, x2, out=out)


@foreach("aclnn_foreach_minimum_scalar.h", on={A2, A3}, exclusive=OLDER)
def aclnnForeachMinimumScalarGetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = min(x[i], scalar), with scalar on the device."""
    each(plan, _min_by_sign(plan), x, shared(plan, x, scalar), out=out)


@foreach("aclnn_foreach_minimum_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachMinimumScalarV2GetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: HostNumber, out: Results
) -> None:
    """out[i] = min(x[i], scalar)."""
    each(plan, _min_by_sign(plan), x, shared(plan, x, scalar), out=out, strict=True)
    _require_in_range(scalar, x)


@foreach("aclnn_foreach_minimum_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachMinimumScalarListGetWorkspaceSize(
    plan: Plan, x: Numbers, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = min(x[i], scalars[i])."""
    each(plan, _min_or_first(plan), x, _bounds(plan, x, scalars), out=out)


def _bounds(plan: Plan, x: TensorList, scalars: ScalarList) -> Factors:
    """The 950 compares integers in 64 bits, where A2 first cuts the bound to 32."""
    bounds = own(plan, x, scalars)
    if plan.soc.regbase and x.members and x.members[0].dtype is I32:
        return [Constant(scalar, constant(scalar, I64)) for scalar in scalars.members]
    return bounds


def _require_in_range(scalar: Scalar, x: TensorList) -> None:
    """Even an infinity is out of range, unless it has x's own type."""
    if x.members and scalar.dtype != (dtype := x.members[0].dtype):
        (least, most), value = limits(dtype), float(scalar.value)
        reason = f"which is out of range for {x.name}'s {dtype.name}"
        require.value(scalar.name, scalar.value, not (value < least or value > most), reason)
