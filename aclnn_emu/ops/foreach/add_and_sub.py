"""Sums and differences, for each tensor of a list."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.foreach.rules import (
    OLDER,
    REGISTERS,
    REGISTERS_V2,
    ConstResults,
    DeviceNumber,
    HostNumber,
    HostNumbers,
    Numbers,
    NumbersRef,
    Results,
    each,
    foreach,
    keeps_halves,
    own,
    shared,
)
from aclnn_emu.ops.foreach.scalar_faults import misreading, through_float32
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In
from aclnn_emu.planning.descriptors import Scalar, Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I8, I16, I32, U8
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.kernels.elementwise import pointwise as kernels
from emu_core.kernels.numeric import kernel

# The source of 9.1.0 lacks these, but the next release has them and torch_npu sends them.
_NARROW = dict.fromkeys((A2, A3), frozenset({I8, U8, I16}))
AnyWidth: TypeAlias = Annotated[TensorList, In(DTypes({F16, BF16, F32, I32}, on=_NARROW))]

_plus, _minus = kernel(np.add), kernel(np.subtract)


def _add_in_halves(a: Array, b: Array, alpha: Array, *, out: Array) -> None:
    np.add(a, b * alpha, out=out)


def _subtract_in_halves(a: Array, b: Array, alpha: Array, *, out: Array) -> None:
    np.subtract(a, b * alpha, out=out)


def _subtract_lists(
    plan: Plan, x1: TensorList, x2: TensorList, alpha: Scalar | Tensor, out: TensorList
) -> None:
    factors = shared(plan, x1, alpha)
    step = _subtract_in_halves if keeps_halves(plan, x1) else kernels.subtract
    step = misreading(plan, step, x1, factors, alpha.name)
    each(plan, step, x1, x2, factors, out=out, strict=isinstance(alpha, Scalar))


@foreach("aclnn_foreach_add_list.h", on=NEWER, exclusive=True)
def aclnnForeachAddListGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, alpha: DeviceNumber, out: Results
) -> None:
    """out[i] = x1[i] + alpha * x2[i], with alpha on the device."""
    step = _add_in_halves if keeps_halves(plan, x1) else kernels.add
    each(plan, step, x1, x2, shared(plan, x1, alpha), out=out)


@foreach("aclnn_foreach_add_list_v2.h", on=NEWER, exclusive=True)
def aclnnForeachAddListV2GetWorkspaceSize(
    plan: Plan, x1: AnyWidth, x2: AnyWidth, alpha: HostNumber, out: Results
) -> None:
    """out[i] = x1[i] + alpha * x2[i]."""
    step = _add_in_halves if keeps_halves(plan, x1) else kernels.add
    each(plan, step, x1, x2, shared(plan, x1, alpha), out=out, strict=True)


@foreach("aclnn_foreach_add_list_inplace.h", on={A950}, exclusive=True)
def aclnnForeachAddListInplaceGetWorkspaceSize(
    plan: Plan, x1: NumbersRef, x2: Numbers, alpha: DeviceNumber
) -> None:
    """x1[i] = x1[i] + alpha * x2[i], with alpha on the device."""
    each(plan, kernels.add, x1, x2, shared(plan, x1, alpha), out=x1, on_950=REGISTERS)


@foreach("aclnn_foreach_add_scalar.h", on=NEWER, exclusive=True)
def aclnnForeachAddScalarGetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = x[i] + scalar, with scalar on the device."""
    each(plan, _plus, x, shared(plan, x, scalar, widens=True), out=out, on_950=REGISTERS)


@foreach("aclnn_foreach_add_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachAddScalarV2GetWorkspaceSize(
    plan: Plan, x: AnyWidth, scalar: HostNumber, out: Results
) -> None:
    """out[i] = x[i] + scalar."""
    # aclnn_foreach_add_scalar_v2.cpp tests this among its tests for NULL.
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
        require.same_length(out, x)
    each(
        plan,
        _plus,
        x,
        shared(plan, x, scalar, widens=True),
        out=out,
        strict=True,
        on_950=REGISTERS_V2,
    )


@foreach("aclnn_foreach_add_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachAddScalarListGetWorkspaceSize(
    plan: Plan, x: Numbers, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = x[i] + scalars[i]."""
    step = through_float32(_plus, x) if plan.soc.regbase else _plus
    each(plan, step, x, own(plan, x, scalars), out=out, on_950=REGISTERS)


@foreach("aclnn_foreach_sub_list.h", on={A2, A3}, exclusive=OLDER)
def aclnnForeachSubListGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, alpha: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = x1[i] - alpha * x2[i], with alpha on the device."""
    _subtract_lists(plan, x1, x2, alpha, out)


@foreach("aclnn_foreach_sub_list_v2.h", on=NEWER, exclusive=True)
def aclnnForeachSubListV2GetWorkspaceSize(
    plan: Plan, x1: AnyWidth, x2: AnyWidth, alpha: HostNumber, out: Results
) -> None:
    """out[i] = x1[i] - alpha * x2[i]."""
    _subtract_lists(plan, x1, x2, alpha, out)


@foreach("aclnn_foreach_sub_list_inplace.h", on={A950}, exclusive=True)
def aclnnForeachSubListInplaceGetWorkspaceSize(
    plan: Plan, x1: NumbersRef, x2: Numbers, alpha: DeviceNumber
) -> None:
    """x1[i] = x1[i] - alpha * x2[i], with alpha on the device."""
    each(plan, kernels.subtract, x1, x2, shared(plan, x1, alpha), out=x1, on_950=REGISTERS)


@foreach("aclnn_foreach_sub_scalar.h", on={A2, A3}, exclusive=OLDER)
def aclnnForeachSubScalarGetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = x[i] - scalar, with scalar on the device."""
    each(plan, _minus, x, shared(plan, x, scalar), out=out)


@foreach("aclnn_foreach_sub_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachSubScalarV2GetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: HostNumber, out: Results
) -> None:
    """out[i] = x[i] - scalar."""
    each(plan, _minus, x, shared(plan, x, scalar), out=out, strict=True)
    for member, result in zip(x.members, out.members, strict=True):
        require.same_format(result, member)


@foreach("aclnn_foreach_sub_scalar_inplace.h", on={A950}, exclusive=True)
def aclnnForeachSubScalarInplaceGetWorkspaceSize(
    plan: Plan, x: NumbersRef, scalar: DeviceNumber
) -> None:
    """x[i] = x[i] - scalar, with scalar on the device."""
    each(plan, _minus, x, shared(plan, x, scalar, widens=True), out=x, on_950=REGISTERS)


@foreach("aclnn_foreach_sub_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachSubScalarListGetWorkspaceSize(
    plan: Plan, x: Numbers, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = x[i] - scalars[i]."""
    each(plan, _minus, x, own(plan, x, scalars), out=out)
