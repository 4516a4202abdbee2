"""Raising to a power."""

from typing import Annotated

import numpy as np

from aclnn_emu.ops.shared.arguments import NUMBERS, AnyOut, NumberIn, NumberScalar, with_bf16
from aclnn_emu.ops.shared.elementwise import constant, launch, launch_promoted
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import Family
from aclnn_emu.vendor.dtypes import BOOL, C128, F32, F64, WIDE_UNSIGNED, Category, DType, category
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.elementwise import pointwise as kernels


@phase_one("aclnn_pow_tensor_tensor.h", on=Family)
def aclnnPowTensorTensorGetWorkspaceSize(
    plan: Plan, self: NumberIn, exponent: NumberIn, out: AnyOut
) -> None:
    """out = self ** exponent, with broadcasting."""
    _require_a_number(self, exponent)
    launch_promoted(plan, kernels.power, self, exponent, out=out)


@phase_one("aclnn_pow_tensor_tensor.h", on=Family)
def aclnnInplacePowTensorTensorGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, InOut(with_bf16(NUMBERS), const=True)], exponent: NumberIn
) -> None:
    """self **= exponent, with broadcasting."""
    _require_a_number(self, exponent)
    launch_promoted(plan, kernels.power, self, exponent, out=self)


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
    dtype = _type_of_power(plan, exponent, self, out)
    launch(plan, kernels.power, dtype, constant(self, dtype), exponent, out=out)


def _raise_to_scalar(plan: Plan, base: Tensor, exponent: Scalar, out: Tensor) -> None:
    dtype = _type_of_power(plan, base, exponent, out)
    if base.size and plan.soc.regbase:
        _require_representable(exponent, dtype)
    launch(plan, kernels.power, dtype, base, constant(exponent, dtype), out=out)


def _type_of_power(plan: Plan, tensor: Tensor, scalar: Scalar, out: Tensor) -> DType:
    require.holds(out, dtype := require.scalar_promotion(tensor, scalar, plan.soc))
    _require_a_number(tensor, scalar)
    return F32 if not plan.soc.weak_scalars and (scalar.dtype, out.dtype) == (F64, F32) else dtype


def _require_a_number(a: Tensor, b: Tensor | Scalar) -> None:
    if a.dtype is b.dtype is BOOL:
        raise Problem(Rule.DTYPE_UNSUPPORTED, a.name, BOOL, f"and so is {b.name}")


def _require_representable(exponent: Scalar, dtype: DType) -> None:
    given, kept = constant(exponent, C128), constant(exponent, dtype)
    if category(dtype) is Category.INTEGER:
        lost = given.real < 0 or kept != given
    else:
        lost = np.isfinite(given) and not np.isfinite(kept)
    if lost:
        reason = f"which is out of range for a power of {dtype.name}"
        raise Problem(Rule.INVALID_VALUE, exponent.name, exponent.value, reason)
