"""Setting every element of a tensor: to another's, converted, or to a constant."""

from typing import Annotated

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    ANY_NUMBER,
    NUMBERS,
    REALS,
    AnyScalar,
    NumberOut,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import constant, fill
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    BYTE_FLOATS,
    C32,
    F8_E8M0,
    NUMPY,
    U16,
    WIDE_UNSIGNED,
    Category,
    DType,
    category,
)
from emu_core.device.streams import Kind
from emu_core.kernels.elementwise import pointwise as kernels

_CASTABLE = with_bf16(NUMBERS | WIDE_UNSIGNED).also({A950: BYTE_FLOATS | {C32}})
_COPYABLE = DTypes(NUMBERS | WIDE_UNSIGNED | BYTE_FLOATS | {BF16, F8_E8M0})
_ZEROABLE = DTypes(NUMBERS | {BF16, U16}, on={A950: BYTE_FLOATS})
_FILLABLE = with_bf16(NUMBERS, newer=WIDE_UNSIGNED)


@phase_one("aclnn_cast.h")
def aclnnCastGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_CASTABLE)],
    dtype: DType | int,
    out: Annotated[Tensor, Out(_CASTABLE)],
) -> None:
    """out = self in this type, which must be out's. A float is truncated, and NaN becomes 0."""
    wanted = _CASTABLE.chosen("dtype", dtype, plan.soc)
    require.shape(out, self.shape)
    _assign(plan, self, out)
    if plan.steps:
        with require.found_late(True):
            require.dtype(out, wanted)


@phase_one("aclnn_copy.h", on=Family)
def aclnnInplaceCopyGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, Out(_COPYABLE)], src: Annotated[Tensor, In(_COPYABLE)]
) -> None:
    """selfRef = src, converted and broadcast."""
    require.rank(selfRef)
    require.shape(selfRef, require.broadcast(selfRef, src))
    _assign(plan, src, selfRef)


def _assign(plan: Plan, source: Tensor, out: Tensor) -> None:
    require.rank(source)
    if require.any_empty(source, out):
        return
    plain = (source.dtype, source.shape) == (out.dtype, out.shape)
    result, kind = plan.result(out), Kind.COPY if plain else Kind.POINTWISE  # the target goes first
    if category(out.dtype) is Category.INTEGER and category(source.dtype) is Category.FLOAT:
        plan.launch(kernels.to_integer, plan.moved(source), out=result, kind=kind)
    else:
        plan.launch(kernels.copy, plan.moved(source, out.dtype), out=result, kind=kind)


@phase_one("aclnn_fill_scalar.h")
def aclnnInplaceFillScalarGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, Out(_FILLABLE)], value: AnyScalar
) -> None:
    """Set every element to the value."""
    require.promotion(selfRef, value)
    require.rank(selfRef)
    fill(plan, selfRef, constant(value, selfRef.dtype))


@phase_one("aclnn_ones.h")
def aclnnInplaceOneGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, Out(with_bf16(REALS), const=True)]
) -> None:
    """Set every element to 1."""
    require.rank(selfRef)
    fill(plan, selfRef, 1)


@phase_one("aclnn_zero.h")
def aclnnInplaceZeroGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, Out(_ZEROABLE)]
) -> None:
    """Set every element to 0."""
    fill(plan, selfRef, np.zeros((), NUMPY[selfRef.dtype]))


@phase_one("aclnn_fill_tensor.h")
def aclnnInplaceFillTensorGetWorkspaceSize(
    plan: Plan, selfRef: NumberOut, value: Annotated[Tensor, In(ANY_NUMBER)]
) -> None:
    """Set every element to the one in value."""
    require.rank(selfRef)
    require.shape(value, (1,) if value.shape else ())
    if selfRef.size:
        source, target = plan.moved(value, selfRef.dtype), plan.filled(selfRef)
        plan.launch(kernels.copy, source, out=target, kind=Kind.FILL)
