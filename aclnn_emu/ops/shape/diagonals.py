"""The diagonals, traces and triangles of matrices. Diagonals above the main one count from 1."""

import math
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    NUMBERS,
    REALS,
    NumberOut,
    RealRef,
    RealScalar,
    with_bf16,
)
from aclnn_emu.ops.shared.data_movement import fill_with
from aclnn_emu.ops.shared.elementwise import constant, fill
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER, TRAINERS, USUAL
from aclnn_emu.vendor.dtypes import (
    BF16,
    C32,
    C64,
    F16,
    F32,
    F64,
    I32,
    I64,
    INTEGERS,
    NUMPY,
    U8,
    WIDE_UNSIGNED,
    Category,
    DType,
    category,
)
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import converted
from emu_core.kernels.shape import diagonals as kernels

_TRIANGULAR = with_bf16(REALS | WIDE_UNSIGNED).also({A950: {C32, C64}})
_TRACEABLE = DTypes(NUMBERS, on={A2: {BF16}, A3: {BF16}})
_DIAGONAL = with_bf16(REALS | {C64})

DiagonalIn: TypeAlias = Annotated[Tensor, In(_DIAGONAL)]
DiagonalOut: TypeAlias = Annotated[Tensor, Out(_DIAGONAL)]


@phase_one("aclnn_tril.h", on=TRAINERS)
def aclnnTrilGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_TRIANGULAR)],
    diagonal: Int64,
    out: Annotated[Tensor, Out(_TRIANGULAR)],
) -> None:
    """self, with zeros above this diagonal of its last two axes."""
    _triangle(plan, self, diagonal, out, upper=False)


@phase_one("aclnn_tril.h", on=TRAINERS)
def aclnnInplaceTrilGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_TRIANGULAR, const=True)], diagonal: Int64
) -> None:
    """As aclnnTril, in place."""
    _triangle(plan, selfRef, diagonal, selfRef, upper=False)


@phase_one("aclnn_triu.h")
def aclnnTriuGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_TRIANGULAR)],
    diagonal: Int64,
    out: Annotated[Tensor, Out(_TRIANGULAR)],
) -> None:
    """self, with zeros below this diagonal of its last two axes."""
    _triangle(plan, self, diagonal, out, upper=True)


@phase_one("aclnn_triu.h")
def aclnnInplaceTriuGetWorkspaceSize(
    plan: Plan, selfRef: Annotated[Tensor, InOut(_TRIANGULAR)], diagonal: Int64
) -> None:
    """As aclnnTriu, in place."""
    _triangle(plan, selfRef, diagonal, selfRef, upper=True)


def _triangle(plan: Plan, x: Tensor, diagonal: int, out: Tensor, upper: bool) -> None:
    require.same_dtype(out, x)
    require.same_format(out, x)
    if upper:
        require.plain_formats(x)
    require.rank(x, 0 if upper and not x.size else 2)
    require.shape(out, x.shape)
    if x.size:
        source, result = plan.moved(x), plan.result(out)
        plan.launch(kernels.triangle, source, diagonal, upper, out=result, kind=Kind.POINTWISE)
        plan.reserve(plan.soc.regbase)


@phase_one("aclnn_eye.h", reserves={A950})
def aclnnEyeGetWorkspaceSize(
    plan: Plan, n: Int64, m: Int64, out: Annotated[Tensor, Out(with_bf16(REALS - {F64}))]
) -> None:
    """An n by m matrix with ones on its diagonal and zeros elsewhere."""
    require.value("n", n, n >= 0, "but may not be negative")
    require.value("m", m, m >= 0, "but may not be negative")
    require.shape(out, [n, m])
    plan.launch(kernels.identity, out=plan.result(out))
    if plan.soc.regbase:
        return
    plan.waive_workspace()  # eye.cpp hands out itself to the kernel
    if out.size and not out.is_packed:
        reason, fix = f"which {plan.soc.name}'s kernel ignores", "Pass a contiguous tensor."
        problem = Problem(Rule.UNRELIABLE_INPUT, "out's strides", out.strides, reason, fix=fix)
        plan.findings.append(problem)


@phase_one("aclnn_diag.h")
def aclnnDiagGetWorkspaceSize(
    plan: Plan, self: DiagonalIn, diagonal: Int64, out: DiagonalOut
) -> None:
    """The given diagonal of a matrix, or a square matrix with a vector on it."""
    require.same_dtype(out, self)
    require.rank(self, most=2)
    if not self.size:
        if diagonal and not _just_outside(self, diagonal):
            require.value("self", self.shape, self.dtype is not C64, "but is complex and empty")
            fill_with(plan, out, 0)
    elif len(self.shape) < 2:
        _embed(plan, self, diagonal, out)
    elif not _just_outside(self, diagonal):
        rows, columns = self.shape
        with require.found_late(True):
            reason = f"but must be {-rows} to {columns}"
            require.value("diagonal", diagonal, -rows < diagonal < columns, reason)
        require.shape_unless_single(out, [min(rows + min(diagonal, 0), columns - max(diagonal, 0))])
        plan.launch(kernels.extract, plan.picked(self), diagonal, out=plan.result(out))
        plan.reserve()


def _just_outside(x: Tensor, diagonal: int) -> bool:
    return len(x.shape) == 2 and diagonal in (-x.shape[0], x.shape[1])


@phase_one("aclnn_diag_flat.h", on=USUAL - {A950}, null=INNER_NULLPTR)
def aclnnDiagFlatGetWorkspaceSize(
    plan: Plan, self: DiagonalIn, diagonal: Int64, out: DiagonalOut
) -> None:
    """A square matrix with self's elements on this diagonal."""
    require.rank([self, out])
    if self.size:
        with require.found_late(True):
            _embed(plan, self, diagonal, out)


def _embed(plan: Plan, x: Tensor, diagonal: int, out: Tensor) -> None:
    require.shape_unless_single(out, [x.size + abs(diagonal)] * 2)
    source, result = plan.moved(x), plan.result(out, x.dtype)
    plan.launch(kernels.embed, source, diagonal, out=result)
    plan.reserve()


@phase_one("aclnn_fill_diagonal.h", on=NEWER | {INFERENCE})
def aclnnInplaceFillDiagonalGetWorkspaceSize(
    plan: Plan, selfRef: RealRef, fillValue: RealScalar, wrap: CBool
) -> None:
    """Set the main diagonal. With wrap, a tall matrix starts it again after skipping a row.

    The value is first rounded to float32, whatever the tensor's type.
    """
    require.rank(selfRef, 2)
    square = len(selfRef.shape) == 2 or len(set(selfRef.shape)) == 1
    require.shape_rule(selfRef, square, "but more than two axes must be of one length")
    given, reason = fillValue.value.item(), f"which overflows {selfRef.dtype.name}"
    require.value("fillValue", given, _fits(given, selfRef.dtype), reason)
    exact = constant(fillValue, selfRef.dtype)
    with np.errstate(all="ignore"):
        value = converted(constant(fillValue, F32), NUMPY[selfRef.dtype])
    if selfRef.size and selfRef.dtype in (I32, I64, F64) and value != exact and np.isfinite(exact):
        reason = f"but the kernel takes it as float32, and so writes {value}"
        plan.findings.append(Problem(Rule.LOSSY_ARITHMETIC, "fillValue", given, reason))
    plan.launch(kernels.fill, value, wrap, out=plan.patched(selfRef))
    if not plan.writes_straight(selfRef):
        plan.temporary(selfRef, "the result")


def _fits(value: float, dtype: DType) -> bool:
    if dtype in INTEGERS:
        limits = np.iinfo(NUMPY[dtype])
        wraps = dtype is U8 and isinstance(value, int)
        return (-limits.max if wraps else limits.min) <= value <= limits.max
    if dtype in FLOATS and math.isfinite(value):
        return abs(value) <= float(np.finfo(NUMPY[dtype]).max)
    return True


@phase_one("aclnn_trace.h")
def aclnnTraceGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_TRACEABLE)], out: NumberOut
) -> None:
    """The sum of a matrix's main diagonal. Integers and booleans give int64."""
    require.rank(self, 2, 2)
    require.shape(out, [])
    require.dtype(out, self.dtype if category(self.dtype) >= Category.FLOAT else I64)
    if self.size:
        plan.launch(kernels.trace, plan.dense(self), out=plan.result(out))
        if self.dtype is F16:
            plan.temporary(self, "self as ACL_FLOAT", F32)
    else:
        fill(plan, out, 0)
