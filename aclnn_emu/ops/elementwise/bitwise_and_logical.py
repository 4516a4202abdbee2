"""Operations on bits and on truth values."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    NUMBERS,
    AnyOut,
    NumberIn,
    NumberOut,
    NumberRef,
    RealIn,
    RealOut,
    RealRef,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import constant, launch, launch_alike, launch_promoted
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import BOOL, COMPLEX, I8, I32, I64, INTEGERS, U8, U16, WIDE_UNSIGNED
from emu_core.device.steps import Kernel
from emu_core.kernels.elementwise import pointwise as kernels

_BITS = DTypes(INTEGERS | {BOOL}, on={A950: WIDE_UNSIGNED})
_AND = DTypes(INTEGERS | {BOOL, U16})
_AND_ON_CORE = INTEGERS - {I8, U8} | {BOOL, U16}
_OR = _AND.also({A950: WIDE_UNSIGNED})
_ANY_WIDTH = DTypes(INTEGERS | WIDE_UNSIGNED | {BOOL})
_SHIFTABLE = DTypes(INTEGERS | WIDE_UNSIGNED)

BitsIn: TypeAlias = Annotated[Tensor, In(_BITS)]
BitsRef: TypeAlias = Annotated[Tensor, InOut(_BITS)]
BitsScalar: TypeAlias = Annotated[Scalar, In(_BITS)]
AndIn: TypeAlias = Annotated[Tensor, In(_AND)]
AndRef: TypeAlias = Annotated[Tensor, InOut(_AND)]
AndScalar: TypeAlias = Annotated[Scalar, In(_AND)]
OrIn: TypeAlias = Annotated[Tensor, In(_OR)]
OrRef: TypeAlias = Annotated[Tensor, InOut(_OR)]
OrScalar: TypeAlias = Annotated[Scalar, In(_OR)]
AnyWidthIn: TypeAlias = Annotated[Tensor, In(_ANY_WIDTH)]
AnyWidthRef: TypeAlias = Annotated[Tensor, InOut(_ANY_WIDTH)]
ShiftIn: TypeAlias = Annotated[Tensor, In(_SHIFTABLE)]
ShiftScalar: TypeAlias = Annotated[Scalar, In(_SHIFTABLE)]
ShiftOut: TypeAlias = Annotated[Tensor, Out(_SHIFTABLE)]


@phase_one("aclnn_bitwiseand.h", on={A950})
def aclnnBitwiseAndTensorOutGetWorkspaceSize(
    plan: Plan, self: AndIn, other: AndIn, out: AnyOut
) -> None:
    """out = self & other, with broadcasting. All three have one format."""
    _and_in_one_format(plan, self, other, out)


@phase_one("aclnn_bitwiseand.h", on={A950})
def aclnnInplaceBitwiseAndTensorOutGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, InOut(_AND, const=True)], other: AndIn
) -> None:
    """self &= other. Both have one format."""
    _and_in_one_format(plan, self, other, self)


def _and_in_one_format(plan: Plan, a: Tensor, b: Tensor, out: Tensor) -> None:
    require.same_format(b, a)
    require.same_format(out, a)
    require.plain_formats(a)
    launch_promoted(plan, kernels.bitwise_and, a, b, out=out, reserving=_AND_ON_CORE)


@phase_one("aclnn_bitwise_and_tensor.h")
def aclnnBitwiseAndTensorGetWorkspaceSize(
    plan: Plan, self: AndIn, other: AndIn, out: AnyOut
) -> None:
    """out = self & other, with broadcasting."""
    require.plain_formats(self, other, out)
    launch_promoted(plan, kernels.bitwise_and, self, other, out=out, reserving=_AND_ON_CORE)


@phase_one("aclnn_bitwise_and_tensor.h", on=TRAINERS)
def aclnnInplaceBitwiseAndTensorGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_AND, const=True)], other: AndIn
) -> None:
    """selfRef &= other."""
    require.plain_formats(selfRef, other)
    launch_promoted(plan, kernels.bitwise_and, selfRef, other, out=selfRef, reserving=_AND_ON_CORE)


@phase_one("aclnn_bitwise_and_scalar.h")
def aclnnBitwiseAndScalarGetWorkspaceSize(
    plan: Plan, self: AndIn, other: AndScalar, out: AnyOut
) -> None:
    """out = self & other, for a scalar."""
    _and_scalar(plan, self, other, out)


@phase_one("aclnn_bitwise_and_scalar.h", on=TRAINERS)
def aclnnInplaceBitwiseAndScalarGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_AND, const=True)], other: AndScalar
) -> None:
    """selfRef &= other, for a scalar."""
    _and_scalar(plan, selfRef, other, selfRef)


def _and_scalar(plan: Plan, a: Tensor, b: Scalar, out: Tensor) -> None:
    require.plain_formats(a, out)
    require.holds(out, dtype := require.chip_promotion(a, b, plan.soc))
    launch(plan, kernels.bitwise_and, dtype, a, constant(b, dtype), out=out, reserving=_AND_ON_CORE)


@phase_one("aclnn_bitwise_or_tensor.h", reserves={A950})
def aclnnBitwiseOrTensorGetWorkspaceSize(
    plan: Plan, self: AnyWidthIn, other: AnyWidthIn, out: AnyOut
) -> None:
    """out = self | other, with broadcasting."""
    launch_promoted(plan, kernels.bitwise_or, self, other, out=out)


@phase_one("aclnn_bitwise_or_tensor.h", reserves={A950})
def aclnnInplaceBitwiseOrTensorGetWorkspaceSize(
    plan: Plan, selfRef: AnyWidthRef, other: AnyWidthIn
) -> None:
    """selfRef |= other."""
    launch_promoted(plan, kernels.bitwise_or, selfRef, other, out=selfRef)


@phase_one("aclnn_bitwise_or_scalar.h", reserves={A950})
def aclnnBitwiseOrScalarGetWorkspaceSize(
    plan: Plan, self: OrIn, other: OrScalar, out: AnyOut
) -> None:
    """out = self | other, for a scalar."""
    _with_scalar(plan, kernels.bitwise_or, self, other, out)


@phase_one("aclnn_bitwise_or_scalar.h", reserves={A950})
def aclnnInplaceBitwiseOrScalarGetWorkspaceSize(
    plan: Plan, selfRef: OrRef, other: OrScalar
) -> None:
    """selfRef |= other, for a scalar."""
    _with_scalar(plan, kernels.bitwise_or, selfRef, other, selfRef)


@phase_one("aclnn_bitwise_xor_tensor.h", reserves={A950})
def aclnnBitwiseXorTensorGetWorkspaceSize(
    plan: Plan, self: BitsIn, other: BitsIn, out: AnyOut
) -> None:
    """out = self ^ other, with broadcasting."""
    launch_promoted(plan, kernels.bitwise_xor, self, other, out=out)


@phase_one("aclnn_bitwise_xor_tensor.h", reserves={A950})
def aclnnInplaceBitwiseXorTensorGetWorkspaceSize(
    plan: Plan, selfRef: BitsRef, other: BitsIn
) -> None:
    """selfRef ^= other."""
    launch_promoted(plan, kernels.bitwise_xor, selfRef, other, out=selfRef)


@phase_one("aclnn_bitwise_xor_scalar.h", reserves={A950})
def aclnnBitwiseXorScalarGetWorkspaceSize(
    plan: Plan, self: BitsIn, other: BitsScalar, out: AnyOut
) -> None:
    """out = self ^ other, for a scalar."""
    _with_scalar(plan, kernels.bitwise_xor, self, other, out)


@phase_one("aclnn_bitwise_xor_scalar.h", reserves={A950})
def aclnnInplaceBitwiseXorScalarGetWorkspaceSize(
    plan: Plan, selfRef: BitsRef, other: BitsScalar
) -> None:
    """selfRef ^= other, for a scalar."""
    _with_scalar(plan, kernels.bitwise_xor, selfRef, other, selfRef)


def _with_scalar(plan: Plan, kernel: Kernel, a: Tensor, b: Scalar, out: Tensor) -> None:
    """For `or` and `xor`, whose front ends count an int64 as an int32 if it fits in one."""
    if b.dtype is I64 and not plan.soc.weak_scalars and -(2**31) <= b.value.item() < 2**31:
        name, b = b.name, Scalar(b.value.astype(np.int32), I32)
        b.name = name
    require.holds(out, dtype := require.chip_promotion(a, b, plan.soc))
    launch(plan, kernel, dtype, a, constant(b, dtype), out=out)


@phase_one("aclnn_bitwise_not.h", null=INNER_NULLPTR, reserves={A950})
def aclnnBitwiseNotGetWorkspaceSize(
    plan: Plan, self: BitsIn, out: Annotated[Tensor, Out(_BITS)]
) -> None:
    """Flip every bit. A boolean is negated."""
    require.plain_formats(self, out)
    launch_alike(plan, kernels.invert, self, out=out)


@phase_one("aclnn_left_shift.h", on=NEWER)
def aclnnLeftShiftGetWorkspaceSize(
    plan: Plan, self: ShiftIn, shiftBits: ShiftIn, out: ShiftOut
) -> None:
    """out = self << shiftBits, with broadcasting."""
    require.plain_formats(self, shiftBits, out)
    launch_promoted(plan, kernels.left_shift, self, shiftBits, out=out)
    for x in (self, shiftBits):  # the kernel does not broadcast
        if x.shape != out.shape:
            plan.temporary(out, f"{x.name} broadcast", require.promotion(self, shiftBits))


@phase_one("aclnn_left_shift.h", on=NEWER)
def aclnnLeftShiftsGetWorkspaceSize(
    plan: Plan, self: ShiftIn, shiftBits: ShiftScalar, out: ShiftOut
) -> None:
    """out = self << shiftBits, for a scalar."""
    require.plain_formats(self, out)
    dtype = require.promotion(self, shiftBits)
    launch(plan, kernels.left_shift, dtype, self, constant(shiftBits, dtype), out=out)
    if out.shape:
        plan.temporary(out, "shiftBits broadcast", dtype)


@phase_one("aclnn_right_shift.h", on=NEWER, reserves={A950})
def aclnnRightShiftGetWorkspaceSize(
    plan: Plan, input: ShiftIn, shiftBits: ShiftIn, out: ShiftOut
) -> None:
    """out = input >> shiftBits, with broadcasting. A count is clamped to the type's bits."""
    launch_promoted(plan, kernels.right_shift, input, shiftBits, out=out)


@phase_one("aclnn_logical_and.h", reserves={A950})
def aclnnLogicalAndGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: NumberIn, out: AnyOut
) -> None:
    """Whether both are non-zero."""
    launch(plan, kernels.bitwise_and, BOOL, self, other, out=out)


@phase_one("aclnn_logical_and.h", reserves={A950})
def aclnnInplaceLogicalAndGetWorkspaceSize(plan: Plan, selfRef: NumberRef, other: NumberIn) -> None:
    """Whether both are non-zero, in place."""
    launch(plan, kernels.bitwise_and, BOOL, selfRef, other, out=selfRef)


@phase_one("aclnn_logical_or.h", reserves={A950})
def aclnnLogicalOrGetWorkspaceSize(
    plan: Plan,
    self: NumberIn,
    other: NumberIn,
    out: Annotated[Tensor, Out(with_bf16(NUMBERS).also({A950: WIDE_UNSIGNED}))],
) -> None:
    """Whether either is non-zero."""
    launch(plan, kernels.bitwise_or, BOOL, self, other, out=out)


@phase_one("aclnn_logical_or.h", reserves={A950})
def aclnnInplaceLogicalOrGetWorkspaceSize(plan: Plan, selfRef: NumberRef, other: NumberIn) -> None:
    """Whether either is non-zero, in place."""
    launch(plan, kernels.bitwise_or, BOOL, selfRef, other, out=selfRef)


@phase_one("aclnn_logical_xor.h", reserves={A950})
def aclnnLogicalXorGetWorkspaceSize(
    plan: Plan, self: NumberIn, other: NumberIn, out: NumberOut
) -> None:
    """Whether exactly one is non-zero."""
    for tensor in (self, other):
        if tensor.dtype in COMPLEX and tensor.size:  # its two parts take up an axis
            require.rank(tensor, most=require.MAX_RANK - 1)
    launch(plan, kernels.bitwise_xor, BOOL, self, other, out=out)


@phase_one("aclnn_logical_not.h", reserves={A950})
def aclnnLogicalNotGetWorkspaceSize(plan: Plan, self: RealIn, out: RealOut) -> None:
    """Whether each element is zero."""
    launch(plan, kernels.invert, BOOL, self, out=out, any_rank=self.is_packed and out.is_packed)


@phase_one("aclnn_logical_not.h", reserves={A950})
def aclnnInplaceLogicalNotGetWorkspaceSize(plan: Plan, selfRef: RealRef) -> None:
    """Whether each element is zero, in place."""
    launch(plan, kernels.invert, BOOL, selfRef, out=selfRef, any_rank=selfRef.is_packed)
