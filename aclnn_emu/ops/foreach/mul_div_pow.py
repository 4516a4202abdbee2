"""Products, quotients and powers, for each tensor of a list."""

import itertools
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.foreach.rules import (
    COMMON,
    OLDER,
    REGISTERS,
    REGISTERS_V2,
    RESERVING,
    ConstResults,
    DeviceNumber,
    HostNumber,
    HostNumbers,
    Numbers,
    NumbersRef,
    Results,
    each,
    foreach,
    own,
    require_host_numbers,
    shared,
    words,
)
from aclnn_emu.ops.foreach.scalar_faults import through_float32
from aclnn_emu.ops.shared.arguments import Reals, RealsRef
from aclnn_emu.planning.declare import DTypes, In
from aclnn_emu.planning.descriptors import Scalar, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, F32, F64, I8, I16, I32, I64, U8
from emu_core.base.arrays import Array
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import pointwise as kernels
from emu_core.kernels.numeric import kernel

Multiplied: TypeAlias = Annotated[TensorList, In(DTypes({F16, BF16, F32, I8, U8, I16, I32}))]


@kernel
def _times_reciprocal(x: Array, divisor: Array) -> Array:
    return np.asarray(x * (1 / divisor))


def _by_scalar(plan: Plan) -> Kernel:
    return _times_reciprocal if plan.soc.regbase else kernels.divide


@foreach("aclnn_foreach_mul_list.h", on=NEWER, exclusive=True)
def aclnnForeachMulListGetWorkspaceSize(
    plan: Plan, x1: Multiplied, x2: Multiplied, out: Results
) -> None:
    """out[i] = x1[i] * x2[i]."""
    each(plan, kernels.multiply, x1, x2, out=out)


@foreach("aclnn_foreach_mul_list_inplace.h", on={A950}, exclusive=True)
def aclnnForeachMulListInplaceGetWorkspaceSize(plan: Plan, x1: NumbersRef, x2: Numbers) -> None:
    """x1[i] = x1[i] * x2[i]."""
    each(plan, kernels.multiply, x1, x2, out=x1, on_950=REGISTERS)


@foreach("aclnn_foreach_mul_scalar.h", on=NEWER, exclusive=True)
def aclnnForeachMulScalarGetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = x[i] * scalar, with scalar on the device."""
    each(plan, kernels.multiply, x, shared(plan, x, scalar, widens=True), out=out, on_950=REGISTERS)


@foreach("aclnn_foreach_mul_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachMulScalarV2GetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: HostNumber, out: Results
) -> None:
    """out[i] = x[i] * scalar."""
    each(
        plan,
        kernels.multiply,
        x,
        shared(plan, x, scalar, widens=True),
        out=out,
        strict=True,
        on_950=REGISTERS_V2,
    )


@foreach("aclnn_foreach_mul_scalar_inplace.h", on={A950}, exclusive=True)
def aclnnForeachMulScalarInplaceGetWorkspaceSize(
    plan: Plan, x: NumbersRef, scalar: DeviceNumber
) -> None:
    """x[i] = x[i] * scalar, with scalar on the device."""
    each(plan, kernels.multiply, x, shared(plan, x, scalar, widens=True), out=x, on_950=REGISTERS)


@foreach("aclnn_foreach_mul_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachMulScalarListGetWorkspaceSize(
    plan: Plan, x: Numbers, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = x[i] * scalars[i]."""
    step = through_float32(kernels.multiply, x) if plan.soc.regbase else kernels.multiply
    each(plan, step, x, own(plan, x, scalars), out=out, on_950=REGISTERS)


@foreach("aclnn_foreach_div_list.h", on=NEWER, exclusive=True)
def aclnnForeachDivListGetWorkspaceSize(plan: Plan, x1: Reals, x2: Reals, out: Results) -> None:
    """out[i] = x1[i] / x2[i]."""
    each(plan, kernels.divide, x1, x2, out=out, on_950=RESERVING)


@foreach("aclnn_foreach_div_list_inplace.h", on={A950}, exclusive=True)
def aclnnForeachDivListInplaceGetWorkspaceSize(plan: Plan, x1: RealsRef, x2: Reals) -> None:
    """x1[i] = x1[i] / x2[i]."""
    each(plan, kernels.divide, x1, x2, out=x1, on_950=REGISTERS)


@foreach("aclnn_foreach_div_scalar.h", on=NEWER, exclusive=True)
def aclnnForeachDivScalarGetWorkspaceSize(
    plan: Plan, x: Reals, scalar: DeviceNumber, out: Results
) -> None:
    """out[i] = x[i] / scalar, with scalar on the device."""
    each(plan, _by_scalar(plan), x, shared(plan, x, scalar), out=out, on_950=REGISTERS)


@foreach("aclnn_foreach_div_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachDivScalarV2GetWorkspaceSize(
    plan: Plan, x: Reals, scalar: HostNumber, out: Results
) -> None:
    """out[i] = x[i] / scalar."""
    each(plan, _by_scalar(plan), x, shared(plan, x, scalar), out=out, strict=True, on_950=REGISTERS)


@foreach("aclnn_foreach_div_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachDivScalarListGetWorkspaceSize(
    plan: Plan, x: Reals, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = x[i] / scalars[i]."""
    each(plan, kernels.divide, x, own(plan, x, scalars), out=out, on_950=REGISTERS)


@foreach("aclnn_foreach_pow_list.h", on=NEWER, exclusive=True)
def aclnnForeachPowListGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, out: ConstResults
) -> None:
    """out[i] = x1[i] ** x2[i]."""
    each(plan, kernels.power, x1, x2, out=out, on_950=COMMON)


@foreach("aclnn_foreach_pow_scalar.h", on={A2, A3}, exclusive=OLDER)
def aclnnForeachPowScalarGetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = x[i] ** scalar, with scalar on the device."""
    each(plan, kernels.power, x, shared(plan, x, scalar), out=out)


@foreach("aclnn_foreach_pow_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachPowScalarV2GetWorkspaceSize(
    plan: Plan, x: Numbers, scalar: HostNumber, out: Results
) -> None:
    """out[i] = x[i] ** scalar."""
    each(plan, kernels.power, x, shared(plan, x, scalar), out=out, strict=True)


@foreach("aclnn_foreach_pow_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachPowScalarListGetWorkspaceSize(
    plan: Plan, x: Numbers, scalars: HostNumbers, out: ConstResults
) -> None:
    """out[i] = x[i] ** scalars[i]."""
    each(plan, kernels.power, x, own(plan, x, scalars, COMMON), out=out, on_950=COMMON)


@foreach("aclnn_foreach_pow_scalar_and_tensor.h", on=NEWER, exclusive=True)
def aclnnForeachPowScalarAndTensorGetWorkspaceSize(
    plan: Plan,
    scalar: Annotated[Scalar, In(DTypes({F32, F64, I64}))],
    x: Numbers,
    out: ConstResults,
) -> None:
    """out[i] = scalar ** x[i]."""
    require_host_numbers(plan, x, [scalar])
    bases = words(x, itertools.repeat(scalar), wide=False)
    each(plan, kernels.power, bases, x, out=out, on_950=COMMON)
