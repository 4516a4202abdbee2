"""Setting every element of a tensor: to another's, converted, or to a constant."""

import functools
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
from aclnn_emu.ops.shared.data_movement import (
    WIDE,
    fill_with,
    only_copies,
    require_cast,
    reserve_for_fill,
)
from aclnn_emu.ops.shared.elementwise import constant, fill
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, TRAINING, USUAL, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    BYTE_FLOATS,
    C32,
    F8_E8M0,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    NUMPY,
    U8,
    U16,
    WIDE_UNSIGNED,
    Category,
    DType,
    category,
)
from emu_core.base.arrays import Array
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.elementwise import pointwise as kernels

_CASTABLE = with_bf16(NUMBERS | WIDE_UNSIGNED).also({A950: BYTE_FLOATS | {C32}})
_COPYABLE = DTypes(NUMBERS | WIDE_UNSIGNED | BYTE_FLOATS | {BF16, F8_E8M0})
_ZEROABLE = DTypes(NUMBERS | {BF16, U16}, on={A950: BYTE_FLOATS})
_FILLABLE = with_bf16(NUMBERS, newer=WIDE_UNSIGNED)
_FILLED = with_bf16(NUMBERS).also({A2: WIDE_UNSIGNED, A3: WIDE_UNSIGNED})
"""fill.cpp hands wide unsigned types to the 950's kernel too, whose tiling refuses them."""

_ZEROED_ON_CPU = WIDE | {I16, U16}
_ONES_ON_CPU = {I16, I64, F64}

# The values for which aclnnCast's page vouches, on the chips for which it names any.
_EXACT_BEFORE_950 = {(I32, I8): (-2047, 1919)} | {(t, U8): (0, np.inf) for t in WIDE}
_EXACT_RANGES = dict.fromkeys((A2, A3, TRAINING), _EXACT_BEFORE_950) | {
    INFERENCE: _EXACT_BEFORE_950
    | dict.fromkeys([(F32, I64), (F32, U8), (I64, F32)], (-(2**31), 2**31))
}


@phase_one("aclnn_cast.h")
def aclnnCastGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_CASTABLE)],
    dtype: DType | int,
    out: Annotated[Tensor, Out()],
) -> None:
    """out = self in this type, which must be out's. A float is truncated, and NaN becomes 0."""
    wanted = _CASTABLE.chosen("dtype", dtype, plan.soc)
    require.shape(out, self.shape)
    require.rank(self)
    if self.size:
        with require.found_late(True):
            require.dtype(out, wanted)
    _assign(plan, self, out)


@phase_one("aclnn_copy.h", on=Family)
def aclnnInplaceCopyGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, Out(_COPYABLE)], src: Annotated[Tensor, In(_COPYABLE)]
) -> None:
    """selfRef = src, converted and broadcast."""
    require.rank([selfRef, src])
    require.shape(selfRef, require.broadcast(selfRef, src))
    _assign(plan, src, selfRef)


def _assign(plan: Plan, source: Tensor, out: Tensor) -> None:
    if require.any_empty(source, out):
        return
    require_cast(plan, source.name, source.dtype, out.dtype)
    plain = (source.dtype, source.shape) == (out.dtype, out.shape)
    result, kind = plan.result(out), Kind.COPY if plain else Kind.POINTWISE  # the target goes first
    if category(out.dtype) is Category.INTEGER and category(source.dtype) is Category.FLOAT:
        plan.launch(kernels.to_integer, x := plan.moved(source), out=result, kind=kind)
    else:
        plan.launch(kernels.copy, x := plan.moved(source, out.dtype), out=result, kind=kind)
    plan.elementwise = True
    only_copies(plan, source, out, broadcasts=source.shape != out.shape)
    if bounds := _EXACT_RANGES.get(plan.soc.family, {}).get((source.dtype, out.dtype)):
        judge = functools.partial(_inexact, plan.soc.name, source.name, out.dtype, *bounds)
        plan.watch(judge, x._replace(dtype=x.layout.dtype))


def _inexact(
    chip: str, name: str, target: DType, least: float, most: float, x: Array
) -> Problem | None:
    if not (outside := (x.real < least) | (x.real > most)).any():
        return None
    at = np.unravel_index(outside.argmax(), x.shape)
    reason = f"but on {chip} an exact {target.name} is promised only from {least} to {most}"
    element, fix = name + (show(at) if at else ""), "Clamp the values first."
    return Problem(Rule.LOSSY_ARITHMETIC, element, x[at], reason, fix=fix)


@phase_one("aclnn_fill_scalar.h")
def aclnnInplaceFillScalarGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, Out(_FILLABLE)], value: AnyScalar
) -> None:
    """Set every element to the value."""
    require.promotion(selfRef, value)
    require.rank(selfRef)
    if selfRef.size:
        with require.found_late(True):
            _FILLED.require(selfRef, plan.soc, USUAL)
    fill_with(plan, selfRef, constant(value, selfRef.dtype))


@phase_one("aclnn_ones.h")
def aclnnInplaceOneGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, Out(with_bf16(REALS), const=True)]
) -> None:
    """Set every element to 1."""
    require.rank(selfRef)
    fill(plan, selfRef, 1)
    plan.reserve(plan.soc.regbase and selfRef.size > 0 and selfRef.dtype not in _ONES_ON_CPU)


@phase_one("aclnn_zero.h")
def aclnnInplaceZeroGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, Out(_ZEROABLE)]
) -> None:
    """Set every element to 0."""
    if selfRef.size and selfRef.dtype in _ZEROED_ON_CPU:
        with require.found_late(True):
            require.rank(selfRef)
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
        reserve_for_fill(plan, selfRef)
