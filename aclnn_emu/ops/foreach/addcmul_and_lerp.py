"""Functions of three tensors, for each member of the lists."""

import itertools
from typing import Annotated

import numpy as np

from aclnn_emu.ops.foreach.rules import (
    FEW_THREADS,
    REGISTERS,
    REGISTERS_V2,
    ConstResults,
    DeviceNumber,
    DeviceNumbers,
    HostNumber,
    Numbers,
    Results,
    each,
    foreach,
    keeps_halves,
    own,
    shared,
    words,
)
from aclnn_emu.ops.foreach.scalar_faults import misreading, through_float32
from aclnn_emu.ops.shared.arguments import Reals
from aclnn_emu.planning.declare import DTypes, In
from aclnn_emu.planning.descriptors import Scalar, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.dtypes import F32, F64
from emu_core.base.arrays import Array
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import pointwise as kernels
from emu_core.kernels.numeric import kernel


def _addcmul_in_halves(a: Array, b: Array, c: Array, factor: Array, *, out: Array) -> None:
    np.add(a, b * c * factor.astype(np.float16), out=out)


def _addcdiv_in_halves(a: Array, b: Array, c: Array, factor: Array, *, out: Array) -> None:
    np.add(a, b / c * factor.astype(np.float16), out=out)


@kernel
def _addcmul_scaling_first(a: Array, b: Array, c: Array, factor: Array) -> Array:
    return np.asarray(a + factor * b * c)


def _addcmul(plan: Plan, x: TensorList, on_950: Kernel = kernels.addcmul) -> Kernel:
    return on_950 if plan.soc.regbase else through_float32(kernels.addcmul, x)


@kernel
def _lerp(start: Array, end: Array, weight: Array) -> Array:
    """From the nearer end, so that a weight of 1 gives `end` exactly."""
    way = end - start
    near = np.abs(weight) < 0.5
    return np.asarray(np.where(near, start + weight * way, end - (1 - weight) * way))


@foreach("aclnn_foreach_addcmul_list.h", on=NEWER, exclusive=True)
def aclnnForeachAddcmulListGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, x3: Numbers, scalars: DeviceNumbers, out: ConstResults
) -> None:
    """out[i] = x1[i] + scalars[i] * x2[i] * x3[i], with scalars on the device."""
    step = _addcmul_in_halves if keeps_halves(plan, x1) else kernels.addcmul
    each(plan, step, x1, x2, x3, own(plan, x1, scalars), out=out, on_950=REGISTERS)


@foreach("aclnn_foreach_addcmul_scalar.h", on=NEWER, exclusive=True)
def aclnnForeachAddcmulScalarGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, x3: Numbers, scalar: DeviceNumber, out: ConstResults
) -> None:
    """out[i] = x1[i] + scalar * x2[i] * x3[i], with scalar on the device."""
    factors = shared(plan, x1, scalar, widens=True)
    each(plan, _addcmul(plan, x1), x1, x2, x3, factors, out=out, on_950=REGISTERS)


@foreach("aclnn_foreach_addcmul_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachAddcmulScalarV2GetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, x3: Numbers, scalar: HostNumber, out: Results
) -> None:
    """out[i] = x1[i] + scalar * x2[i] * x3[i]."""
    factors = shared(plan, x1, scalar, widens=True)
    each(plan, _addcmul(plan, x1), x1, x2, x3, factors, out=out, strict=True, on_950=REGISTERS_V2)


@foreach("aclnn_foreach_addcmul_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachAddcmulScalarListGetWorkspaceSize(
    plan: Plan, x1: Numbers, x2: Numbers, x3: Numbers, scalars: DeviceNumbers, out: ConstResults
) -> None:
    """out[i] = x1[i] + scalars[i] * x2[i] * x3[i], with scalars on the device."""
    step = _addcmul(plan, x1, on_950=_addcmul_scaling_first)
    each(plan, step, x1, x2, x3, own(plan, x1, scalars), out=out, on_950=FEW_THREADS)


@foreach("aclnn_foreach_addcdiv_list.h", on=NEWER, exclusive=True)
def aclnnForeachAddcdivListGetWorkspaceSize(
    plan: Plan, x1: Reals, x2: Reals, x3: Reals, scalars: DeviceNumbers, out: ConstResults
) -> None:
    """out[i] = x1[i] + scalars[i] * x2[i] / x3[i], with scalars on the device."""
    step = _addcdiv_in_halves if keeps_halves(plan, x1) else kernels.addcdiv
    each(plan, step, x1, x2, x3, own(plan, x1, scalars), out=out, on_950=REGISTERS)


@foreach("aclnn_foreach_addcdiv_scalar.h", on=NEWER, exclusive=True)
def aclnnForeachAddcdivScalarGetWorkspaceSize(
    plan: Plan, x1: Reals, x2: Reals, x3: Reals, scalar: DeviceNumber, out: Results
) -> None:
    """out[i] = x1[i] + scalar * x2[i] / x3[i], with scalar on the device."""
    factors = shared(plan, x1, scalar)
    step = misreading(plan, kernels.addcdiv, x1, factors, scalar.name)
    each(plan, step, x1, x2, x3, factors, out=out)


@foreach("aclnn_foreach_addcdiv_scalar_v2.h", on=NEWER, exclusive=True)
def aclnnForeachAddcdivScalarV2GetWorkspaceSize(
    plan: Plan, x1: Reals, x2: Reals, x3: Reals, scalar: HostNumber, out: Results
) -> None:
    """out[i] = x1[i] + scalar * x2[i] / x3[i]."""
    factors = shared(plan, x1, scalar)
    step = misreading(plan, kernels.addcdiv, x1, factors, scalar.name)
    each(plan, step, x1, x2, x3, factors, out=out, strict=True)


@foreach("aclnn_foreach_addcdiv_scalar_list.h", on=NEWER, exclusive=True)
def aclnnForeachAddcdivScalarListGetWorkspaceSize(
    plan: Plan, x1: Reals, x2: Reals, x3: Reals, scalars: DeviceNumbers, out: Results
) -> None:
    """out[i] = x1[i] + scalars[i] * x2[i] / x3[i], with scalars on the device."""
    step = _addcdiv_in_halves if keeps_halves(plan, x1) else kernels.addcdiv
    each(plan, step, x1, x2, x3, own(plan, x1, scalars), out=out)


@foreach("aclnn_foreach_lerp_list.h", on=NEWER, exclusive=True)
def aclnnForeachLerpListGetWorkspaceSize(
    plan: Plan, x1: Reals, x2: Reals, weight: Reals, out: Results
) -> None:
    """out[i] = x1[i] + weight[i] * (x2[i] - x1[i])."""
    each(plan, _lerp, x1, x2, weight, out=out)


@foreach("aclnn_foreach_lerp_scalar.h", on=NEWER, exclusive=True)
def aclnnForeachLerpScalarGetWorkspaceSize(
    plan: Plan,
    x1: Reals,
    x2: Reals,
    weight: Annotated[Scalar, In(DTypes({F32, F64}))],
    out: Results,
) -> None:
    """out[i] = x1[i] + weight * (x2[i] - x1[i])."""
    each(
        plan,
        _lerp,
        x1,
        x2,
        words(x1, itertools.repeat(weight), wide=True),
        out=out,
        on_950=REGISTERS,
    )
