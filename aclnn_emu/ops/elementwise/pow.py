"""Raising to a power."""

from typing import Annotated

import numpy as np

from aclnn_emu.ops.shared.arguments import NUMBERS, AnyOut, NumberIn, NumberScalar, with_bf16
from aclnn_emu.ops.shared.elementwise import ON_CORE, constant, fill, launch, part_type, pass_on
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE, TRAINING, Family, cores_of
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    C128,
    COMPLEX,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    U8,
    WIDE_UNSIGNED,
    Category,
    DType,
    category,
    limits,
)
from aclnn_emu.vendor.status import Status
from emu_core.device.steps import Kernel
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.elementwise import arithmetic
from emu_core.kernels.elementwise import pointwise as kernels

_ON_CORE = ON_CORE - {I64} | {I16}
_HAVE_POWS = frozenset({A2, A3, INFERENCE})
_POWS = (0.5, -0.5, 2, 3, -1, -2)
"""The exponents for which those chips have a kernel apart."""
_FLOATS = (F16, BF16, F32)


@phase_one("aclnn_pow_tensor_tensor.h", on=Family)
def aclnnPowTensorTensorGetWorkspaceSize(
    plan: Plan, self: NumberIn, exponent: NumberIn, out: AnyOut
) -> None:
    """out = self ** exponent, with broadcasting."""
    _raise_to_tensor(plan, self, exponent, out)


@phase_one("aclnn_pow_tensor_tensor.h", on=Family)
def aclnnInplacePowTensorTensorGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, InOut(with_bf16(NUMBERS), const=True)], exponent: NumberIn
) -> None:
    """self **= exponent, with broadcasting."""
    _raise_to_tensor(plan, self, exponent, self)


@phase_one("aclnn_pow.h", on=Family)
def aclnnPowTensorScalarGetWorkspaceSize(
    plan: Plan,
    self: NumberIn,
    exponent: NumberScalar,
    out: Annotated[Tensor, Out(with_bf16(NUMBERS | WIDE_UNSIGNED), const=True)],
) -> None:
    """out = self ** exponent, for a scalar exponent."""
    _raise_to_scalar(plan, self, exponent, out)


@phase_one("aclnn_pow.h", on=Family)
def aclnnInplacePowTensorScalarGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, InOut(with_bf16(NUMBERS), const=True)],
    exponent: NumberScalar,
) -> None:
    """self **= exponent, for a scalar exponent."""
    _raise_to_scalar(plan, self, exponent, self)


@phase_one("aclnn_pow.h", on=Family)
def aclnnPowScalarTensorGetWorkspaceSize(
    plan: Plan,
    self: NumberScalar,
    exponent: NumberIn,
    out: Annotated[Tensor, Out(with_bf16(NUMBERS | WIDE_UNSIGNED), const=True)],
) -> None:
    """out = self ** exponent, for a scalar base."""
    dtype = _type_of_power(plan, exponent, self, out, exponent)
    require.rank(exponent)
    require.shape(out, exponent.shape)
    with require.refused_with(Status.ACLNN_ERR_INNER):  # aclnn_pow.cpp's, for any later step
        _raise_scalar(plan, dtype, self, exponent, out)


def _raise_scalar(plan: Plan, dtype: DType, base: Scalar, exponent: Tensor, out: Tensor) -> None:
    soc = plan.soc
    if soc.regbase and constant(base, F32) == 1 and out.dtype not in COMPLEX:  # only a fill
        fill(plan, out, 1)
        if plan.steps and out.dtype in ON_CORE - {U8} | WIDE_UNSIGNED:
            plan.reserve()
        return
    # aclnn_pow.cpp leaves the exponent for the AI CPU to convert.
    on_cpu = dtype not in _ON_CORE - {I16} and not {base.dtype, exponent.dtype} & {BOOL, BF16}
    value, converts = constant(base, dtype), soc.dav_2201 and on_cpu
    kernel = _kernel(plan, dtype)
    launch(plan, kernel, dtype, value, exponent, out=out, converts=converts, reserving=_ON_CORE)


def _raise_to_tensor(plan: Plan, base: Tensor, exponent: Tensor, out: Tensor) -> None:
    _require_a_number(base, exponent)
    require.holds(out, dtype := require.promotion(base, exponent))
    launch(plan, _kernel(plan, dtype), dtype, base, exponent, out=out, reserving=_ON_CORE)


def _raise_to_scalar(plan: Plan, base: Tensor, exponent: Scalar, out: Tensor) -> None:
    soc, dtype = plan.soc, _type_of_power(plan, base, exponent, out, exponent)
    value = float(constant(exponent, F32))
    if base.size and soc.regbase:
        _require_representable(exponent, dtype)
    if value == 1 and not soc.regbase:
        pass_on(plan, base, dtype, out)
        return
    if value == 2 and not soc.regbase and dtype in (I8, U8, I16):
        dtype = I32
    special = soc.family in _HAVE_POWS and dtype in _FLOATS and value in _POWS
    kernel = arithmetic.power_or_root if special else _kernel(plan, dtype)
    power, reserving = constant(exponent, dtype), _ON_CORE
    if value == 2 and not (soc.regbase and dtype is F64):  # aclnn_pow.cpp compares in float32
        power, reserving = np.full_like(power, 2), _ON_CORE | {I64}
    launch(plan, kernel, dtype, base, power, out=out, reserving=reserving)
    if special and plan.steps:
        plan.scratch(32 * (1 + cores_of(soc).vector), "the kernel's block for each core")


def _kernel(plan: Plan, dtype: DType) -> Kernel:
    if plan.soc.family in (TRAINING, INFERENCE) and dtype in (I8, U8, I32):  # as the pages say
        return arithmetic.saturated_power
    if dtype is F64:  # pow_aicpu.cpp
        return arithmetic.power_without_root
    return arithmetic.power_or_root if plan.soc.regbase and dtype in _FLOATS else kernels.power


def _type_of_power(
    plan: Plan, tensor: Tensor, scalar: Scalar, out: Tensor, exponent: Tensor | Scalar
) -> DType:
    require.holds(out, dtype := require.scalar_promotion(tensor, scalar, plan.soc))
    _require_a_number(tensor, scalar)
    if plan.soc.weak_scalars:
        return dtype
    if (exponent.dtype, out.dtype) == (F64, F32):
        return F32
    return require.promotion(tensor, scalar) if dtype in COMPLEX else dtype


def _require_a_number(a: Tensor, b: Tensor | Scalar) -> None:
    if a.dtype is b.dtype is BOOL:
        raise Problem(Rule.DTYPE_UNSUPPORTED, a.name, BOOL, f"and so is {b.name}")


def _require_representable(exponent: Scalar, dtype: DType) -> None:
    given, most = constant(exponent, C128), limits(part_type(dtype))[1]
    lost = any(most < abs(part) < np.inf for part in (given.real, given.imag))
    lost |= category(dtype) is Category.INTEGER and bool(given.real < 0)
    if lost:
        reason = f"which is out of range for a power of {dtype.name}"
        raise Problem(Rule.INVALID_VALUE, exponent.name, exponent.value, reason)
