"""Inner, outer and cross products, and the two forms of einsum that the vendor offers."""

import re
import string
from typing import Annotated

import numpy as np

from aclnn_emu.ops.linalg.matrix_unit import reserve_for_product
from aclnn_emu.ops.shared.arguments import (
    COUNTABLE,
    NUMBERS,
    FactorScalar,
    NumberOut,
    RealIn,
    RealOut,
    RealRef,
    with_bf16,
)
from aclnn_emu.ops.shared.data_movement import reserve_for_fill
from aclnn_emu.ops.shared.elementwise import constant
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, INFERENCE, NEWER, TRAINERS, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    C128,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    NUMPY,
    U8,
    WIDE_UNSIGNED,
    DType,
)
from aclnn_emu.vendor.enums import aclFormat
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CString, Int64
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.linalg import vectors

_DOTTED = with_bf16({F16, F32, I8, U8, I32})
_OUTER = DTypes(NUMBERS, on={A950: {BF16}})
_SUMMED = DTypes(WIDE_UNSIGNED | {F16, I16, I32, I64}, on=dict.fromkeys(NEWER, (F32,)))
_OUTER_PRODUCT, _ROW_PRODUCTS = "a,b->ab", "abcd,abced->abce"
_MULTIPLIED_ON_CPU = WIDE_UNSIGNED | {F64, C128}


@phase_one("aclnn_dot.h")
def aclnnDotGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_DOTTED)],
    tensor: Annotated[Tensor, In(_DOTTED)],
    out: Annotated[Tensor, Out(_DOTTED)],
) -> None:
    """The inner product of two vectors."""
    require.same_dtype([tensor, out], self)
    require.rank(self, 1, 1)
    require.shape(tensor, self.shape)
    require.shape(out, [])
    plan.launch(vectors.dot, plan.dense(self), plan.dense(tensor), out=plan.result(out))
    if self.size:
        plan.reserve(plan.soc.regbase)
    else:
        reserve_for_fill(plan, out)


@phase_one("aclnn_ger.h", on=TRAINERS)
def aclnnGerGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_OUTER)],
    vec2: Annotated[Tensor, In(_OUTER)],
    out: NumberOut,
) -> None:
    """The outer product of two vectors."""
    require.holds(out, dtype := require.promotion(self, vec2))
    _outer(plan, self, vec2, dtype, out)
    if dtype in (F16, BF16, F32):  # the others go to Mul, whose result is ND
        require.format_carries_over(self, out)


def _outer(plan: Plan, u: Tensor, v: Tensor, dtype: DType, out: Tensor) -> None:
    require.shape(out, _outer_shape(u, v))
    if out.size:
        if plan.soc.regbase and dtype not in _MULTIPLIED_ON_CPU:
            plan.reserve()
        slots = plan.dense(u, dtype), plan.dense(v, dtype)
        plan.launch(vectors.outer, *slots, out=plan.result(out, dtype))


def _outer_shape(u: Tensor, v: Tensor) -> tuple[int, ...]:
    require.rank([u, v], 1, 1)
    return u.shape + v.shape


@phase_one("aclnn_addr.h", on=TRAINERS)
def aclnnAddrGetWorkspaceSize(
    plan: Plan,
    self: RealIn,
    vec1: RealIn,
    vec2: RealIn,
    betaOptional: FactorScalar | None,
    alphaOptional: FactorScalar | None,
    out: RealOut,
) -> None:
    """beta * self + alpha * the outer product. NULL means 1, and a zero beta leaves self unread."""
    _add_outer(plan, self, vec1, vec2, betaOptional, alphaOptional, out)


@phase_one("aclnn_addr.h", on=TRAINERS)
def aclnnInplaceAddrGetWorkspaceSize(
    plan: Plan,
    selfRef: RealRef,
    vec1: RealIn,
    vec2: RealIn,
    betaOptional: FactorScalar | None,
    alphaOptional: FactorScalar | None,
) -> None:
    """As aclnnAddr, in place."""
    require.shape(selfRef, _outer_shape(vec1, vec2))
    _add_outer(plan, selfRef, vec1, vec2, betaOptional, alphaOptional, selfRef)


def _add_outer(
    plan: Plan,
    x: Tensor,
    u: Tensor,
    v: Tensor,
    beta: Scalar | None,
    alpha: Scalar | None,
    out: Tensor,
) -> None:
    dtype, shape = require.promotion(x, u, v), _outer_shape(u, v)
    for factor in filter(None, (beta, alpha)):
        require.factor_fits(factor, dtype)
        if factor.dtype is BOOL and dtype is not BOOL:
            reason = f"which scales only booleans, and the operands are {dtype.name}"
            raise Problem(Rule.DTYPE_UNSUPPORTED, factor.name, BOOL, reason)
    require.rank(x, most=2)
    fits = all(n in (1, m) for n, m in zip(x.shape[::-1], shape[::-1], strict=False))
    require.shape_rule(x, fits, f"which does not broadcast to the product's {show(shape)}")
    if require.any_empty(u, v):
        return
    require.shape(out, shape)
    b, a = (constant(f, dtype) if f else np.ones((), NUMPY[dtype]) for f in (beta, alpha))
    fused = plan.soc.regbase and dtype in (F16, BF16, F32, I8, U8, BOOL)
    plan.reserve(plan.soc.regbase and dtype not in _MULTIPLIED_ON_CPU)
    if not b and (x.dtype is not dtype or not x.is_packed):
        plan.temporary(x, f"a copy of {x.name}, which is not used", dtype)
    if not fused and (b != 0 or a != 1):
        plan.temporary(out, "the outer product", dtype)
    slots = plan.dense(x if b else None, dtype), plan.dense(u, dtype), plan.dense(v, dtype)
    kernel = vectors.addr if fused else vectors.addr_in_steps
    plan.launch(kernel, *slots, b, a, out=plan.result(out, dtype), kind=Kind.POINTWISE)


@phase_one("aclnn_linalg_cross.h", on=Family)
def aclnnLinalgCrossGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(COUNTABLE)],
    other: Annotated[Tensor, In(COUNTABLE)],
    dim: Int64,
    out: Annotated[Tensor, Out(COUNTABLE)],
) -> None:
    """The cross product along self's axis dim, with broadcasting."""
    require.same_dtype([other, out], self)
    require.rank(self, 1)
    require.rank(other)
    require.shape(out, require.broadcast(self, other))
    axis = require.axes(self, "dim", [dim])[0] - len(self.shape)
    if out.size:
        require.shape_rule(self, out.shape[axis] == 3, f"but axis {dim} must broadcast to 3")
        _fit_cross_to_chip(plan, self, other, axis, out)
        plan.launch(vectors.cross, plan.dense(self), plan.dense(other), axis, out=plan.result(out))


def _fit_cross_to_chip(plan: Plan, a: Tensor, b: Tensor, axis: int, out: Tensor) -> None:
    """The 950's kernel broadcasts for itself, within limits. Elsewhere that is done first."""
    if plan.soc.regbase:
        require.extent(a, axis, 3, 3)
        if a.dtype in (F16, BF16, F32):
            with require.found_late(True):
                require.rank(b, len(a.shape), len(a.shape))
                require.extent(b, axis, 3, 3)
        return
    if a.shape != b.shape:
        for x in (a, b):
            plan.temporary(out, f"{x.name}, broadcast")
    if plan.soc.dav_2201 and a.dtype in (F16, BF16, F32, I16, I32):  # those that go to CrossV2
        plan.reserve()


@phase_one("aclnn_einsum.h", on=NEWER | {INFERENCE})
def aclnnEinsumGetWorkspaceSize(
    plan: Plan,
    tensors: Annotated[TensorList, In(_SUMMED)],
    equation: CString,
    output: Annotated[Tensor, Out(_SUMMED)],
) -> None:
    """Either `a,b->ab` or `abcd,abced->abce`. The second computes integers in float16."""
    equation, count = require.present("equation", equation), len(tensors.members)
    require.value("tensors' length", count, count == 2, "but must be 2")
    for tensor in tensors.members:
        require.format_among(tensor, aclFormat.ACL_FORMAT_ND)
        require.same_dtype(tensor, output)
    letters = dict(
        zip(dict.fromkeys(re.findall("[A-Za-z]", equation)), string.ascii_letters, strict=False)
    )
    usual, (x, y) = "".join(letters.get(c, c) for c in equation), tensors.members
    reason = f"but must be {_OUTER_PRODUCT} or {_ROW_PRODUCTS}, in any letters"
    require.value("equation", equation, usual in (_OUTER_PRODUCT, _ROW_PRODUCTS), reason)
    if usual == _OUTER_PRODUCT:
        shape = _outer_shape(x, y)
        with require.found_late(len(output.shape) == 2):
            require.shape(output, shape)
        _outer(plan, x, y, x.dtype, output)
        return
    require.rank(x, 4, 4)
    require.rank(y, 5, 5)
    require.shape(y, [*x.shape[:3], y.shape[3], x.shape[3]])
    require.shape_rule(y, y.size > 0, "but may not be empty")
    with require.found_late(len(output.shape) == 4 and output.shape[:2] == y.shape[:2]):
        require.shape(output, y.shape[:4])
    dtype = F32 if x.dtype is F32 else F16
    reserve_for_product(plan, dtype, y.shape[3], y.shape[4], 1)
    slots = plan.dense(y, dtype), plan.dense(x, dtype)
    if dtype is not x.dtype:
        plan.watch(_inexact_in_halves, plan.dense(y), plan.dense(x))
    plan.launch(vectors.matrix_times_vector, *slots, out=plan.result(output, dtype))


def _inexact_in_halves(matrices: Array, rows: Array) -> Problem | None:
    exact = np.vecdot(matrices.astype(float), rows.astype(float)[..., None, :])
    with np.errstate(over="ignore", invalid="ignore"):
        a, b = (x.astype(np.float16).astype(float) for x in (matrices, rows))
        if (np.vecdot(a, b[..., None, :]).astype(np.float16) == exact).all():
            return None
    reason = "but the product is computed in float16, which does not hold these integers"
    return Problem(Rule.LOSSY_ARITHMETIC, "tensors[0]", matrices.dtype, reason)
