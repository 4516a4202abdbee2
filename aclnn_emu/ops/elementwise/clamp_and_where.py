"""Choosing between values by a mask or by bounds."""

from typing import Annotated, TypeAlias, TypeVar

from aclnn_emu.ops.shared.arguments import (
    ANY_NUMBER,
    NON_BOOL,
    NUMBERS,
    REALS,
    AnyScalar,
    NonBoolIn,
    NonBoolOut,
    NonBoolRef,
    RealIn,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import ON_CORE, constant, launch
from aclnn_emu.ops.shared.layers import require_fitting_format
from aclnn_emu.ops.shared.lossy import watch_for_loss
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, TRAINERS
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    F16,
    F32,
    F64,
    I8,
    I32,
    I64,
    INTEGERS,
    U8,
    WIDE_UNSIGNED,
    Category,
    category,
)
from emu_core.device.steps import Kernel
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.elementwise import pointwise as kernels

T = TypeVar("T", Scalar, Tensor)

_SELECTABLE = with_bf16(NUMBERS | WIDE_UNSIGNED)
_MASKABLE = with_bf16({F16, F32, I8, I32, I64, BOOL})
_CLAMPED_ON_CORE = (F16, BF16, F32, I32, I64)

Bound: TypeAlias = Annotated[Scalar | None, In(ANY_NUMBER)]
Bounds: TypeAlias = Annotated[Tensor | None, In(with_bf16(REALS))]
Selectable: TypeAlias = Annotated[Tensor, In(_SELECTABLE)]
MaskedRef: TypeAlias = Annotated[Tensor, InOut(_MASKABLE)]
Mask: TypeAlias = Annotated[Tensor, In(DTypes({BOOL}))]


@phase_one("aclnn_clamp.h")
def aclnnClampGetWorkspaceSize(
    plan: Plan, self: NonBoolIn, clipValueMin: Bound, clipValueMax: Bound, out: NonBoolOut
) -> None:
    """self, kept between the bounds. Either may be NULL, and if they cross the upper one wins."""
    kernel, bounds = _clamping(clipValueMin, clipValueMax)
    _bound(plan, kernel, self, *bounds, out=out)


@phase_one("aclnn_clamp.h")
def aclnnClampMinGetWorkspaceSize(
    plan: Plan, self: NonBoolIn, clipValueMin: AnyScalar, out: NonBoolOut
) -> None:
    """out = max(self, clipValueMin)."""
    _bound(plan, kernels.maximum, self, clipValueMin, out=out)


@phase_one("aclnn_clamp.h")
def aclnnClampMaxGetWorkspaceSize(
    plan: Plan, self: NonBoolIn, clipValueMax: AnyScalar, out: NonBoolOut
) -> None:
    """out = min(self, clipValueMax)."""
    _bound(plan, kernels.minimum, self, clipValueMax, out=out)


@phase_one("aclnn_clamp.h")
def aclnnInplaceClampMaxGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(NON_BOOL, const=True)], clipValueMax: AnyScalar
) -> None:
    """selfRef = min(selfRef, clipValueMax)."""
    _bound(plan, kernels.minimum, selfRef, clipValueMax, out=selfRef)


def _bound(plan: Plan, kernel: Kernel, x: Tensor, *bounds: Scalar, out: Tensor) -> None:
    """Before the 950 the bounds are converted to out's type, whatever that loses."""
    dtype = out.dtype
    if x.size and plan.soc.regbase:
        dtype = max((require.scalar_promotion(x, b, plan.soc) for b in bounds), key=category)
        require.holds(out, dtype)
    elif x.size:
        require.holds(out, x.dtype)
    limits = [constant(bound, dtype) for bound in bounds]
    launch(plan, kernel, dtype, x, *limits, out=out, reserving=_CLAMPED_ON_CORE)
    if dtype in _CLAMPED_ON_CORE:
        require.format_carries_over(x, out)
    for bound, limit in zip(bounds, limits, strict=True):
        if dtype in INTEGERS and abs(constant(bound, F64) - limit) >= 1:
            cause = f"{bound.name}, {bound.value}, becomes the {dtype.name} {limit}"
            whole = all(category(each.dtype) < Category.FLOAT for each in bounds)
            fix = "Pass a bound that the type can hold, or NULL for none."
            watch_for_loss(plan, cause, kernel, I64 if whole else F64, *bounds, fix=fix)
            break


@phase_one("aclnn_clamp.h")
def aclnnClampTensorGetWorkspaceSize(
    plan: Plan, self: NonBoolIn, clipValueMin: Bounds, clipValueMax: Bounds, out: NonBoolOut
) -> None:
    """As aclnnClamp, for bounds that are tensors, with broadcasting."""
    kernel, bounds = _clamping(clipValueMin, clipValueMax)
    _bound_by_tensors(plan, kernel, self, *bounds, out=out)


@phase_one("aclnn_clamp.h", on=TRAINERS)
def aclnnClampMinTensorGetWorkspaceSize(
    plan: Plan, self: NonBoolIn, clipValueMin: RealIn, out: NonBoolOut
) -> None:
    """out = max(self, clipValueMin), with broadcasting."""
    _bound_by_tensors(plan, kernels.maximum, self, clipValueMin, out=out)


@phase_one("aclnn_clamp.h", on=TRAINERS)
def aclnnInplaceClampMinTensorGetWorkspaceSize(
    plan: Plan, selfRef: NonBoolRef, clipValueMin: RealIn
) -> None:
    """selfRef = max(selfRef, clipValueMin)."""
    _bound_by_tensors(plan, kernels.maximum, selfRef, clipValueMin, out=selfRef)


@phase_one("aclnn_clamp.h")
def aclnnClampMaxTensorGetWorkspaceSize(
    plan: Plan, self: NonBoolIn, max: RealIn, out: NonBoolOut
) -> None:
    """out = min(self, max), with broadcasting."""
    _bound_by_tensors(plan, kernels.minimum, self, max, out=out)


@phase_one("aclnn_clamp.h")
def aclnnInplaceClampMaxTensorGetWorkspaceSize(
    plan: Plan, selfRef: NonBoolRef, max: RealIn
) -> None:
    """selfRef = min(selfRef, max)."""
    _bound_by_tensors(plan, kernels.minimum, selfRef, max, out=selfRef)


def _bound_by_tensors(plan: Plan, kernel: Kernel, *tensors: Tensor, out: Tensor) -> None:
    require.rank([*tensors, out])
    if require.any_empty(*tensors):
        return
    dtype = NON_BOOL.chosen("the inputs' common type", require.promotion(*tensors), plan.soc)
    require.holds(out, dtype)
    launch(plan, kernel, dtype, *tensors, out=out, reserving=_CLAMPED_ON_CORE)
    # aclnn_clamp.cpp relabels self as ND, and that is the caller's own tensor if it needs no copy.
    relabelled = out is tensors[0] and out.dtype is dtype and out.storage == out.shape
    if not (relabelled and out.is_packed):
        require_fitting_format(out)
    if dtype not in _CLAMPED_ON_CORE:  # the AI CPU does not broadcast, and always takes two bounds
        shapes = {x.name: x.shape for x in tensors}
        shapes |= {} if kernel is kernels.clamp else {"the missing bound": ()}
        for name, shape in shapes.items():
            if shape != out.shape:
                plan.temporary(out, f"{name} broadcast", dtype)


def _clamping(low: T | None, high: T | None) -> tuple[Kernel, list[T]]:
    """The kernel for the bounds that are given, and those."""
    if low and high:
        return kernels.clamp, [low, high]
    if bound := low or high:
        return kernels.maximum if low else kernels.minimum, [bound]
    raise Problem(Rule.NULL_ARGUMENT, "clipValueMin", None, "and so is clipValueMax")


@phase_one("aclnn_s_where.h")
def aclnnSWhereGetWorkspaceSize(
    plan: Plan,
    condition: Annotated[Tensor, In(DTypes({BOOL, U8}))],
    self: Selectable,
    other: Selectable,
    out: Annotated[Tensor, Out(_SELECTABLE)],
) -> None:
    """self where the condition holds and elsewhere other, with broadcasting."""
    require.rank([condition, self, other])
    require.shape(out, require.broadcast(self, other, condition))
    if not out.size:
        return
    with require.found_late(True):
        dtype = require.promotion(self, other)
        if dtype is BOOL:  # aclnn_s_where.cpp does not convert a result of booleans
            require.dtype(out, BOOL)
    launch(
        plan,
        kernels.where,
        dtype,
        self,
        other,
        out=out,
        mask=condition,
        moves=True,
        reserving=ON_CORE,
    )


@phase_one("aclnn_masked_fill_scalar.h", reserves={A950})
def aclnnInplaceMaskedFillScalarGetWorkspaceSize(
    plan: Plan, selfRef: MaskedRef, mask: Mask, value: AnyScalar
) -> None:
    """Set the elements under the mask to the value."""
    filler = constant(value, selfRef.dtype)
    launch(plan, kernels.where, selfRef.dtype, filler, selfRef, out=selfRef, mask=mask, moves=True)


@phase_one("aclnn_masked_fill_tensor.h", on=TRAINERS, reserves={A950})
def aclnnInplaceMaskedFillTensorGetWorkspaceSize(
    plan: Plan, selfRef: MaskedRef, mask: Mask, value: Annotated[Tensor, In(_MASKABLE)]
) -> None:
    """Set the elements under the mask to the value, which is a tensor with no axes."""
    require.rank(value, 0, 0)
    launch(plan, kernels.where, selfRef.dtype, value, selfRef, out=selfRef, mask=mask, moves=True)
