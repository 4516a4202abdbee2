"""Matrix products, with or without a term to add."""

import math
from collections.abc import Sequence
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.linalg.matrix_unit import ALSO_KEEP_DTYPE, Term, multiply, negligible
from aclnn_emu.ops.shared.arguments import (
    REALS,
    UP_TO_F32,
    RealIn,
    RealOut,
    RealScalar,
    UpToF32In,
    UpToF32Out,
    UpToF32Ref,
    with_bf16,
)
from aclnn_emu.ops.shared.cube_math import MathType
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE, NEWER, Soc
from aclnn_emu.vendor.dtypes import BF16, F16, F32, NUMPY, Category, category, promoted
from aclnn_emu.vendor.enums import aclFormat
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CFloat, Int8, Int64
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.linalg.matmul import Form

_MAX_RANK = 6
_INVALID = Status.ACLNN_ERR_PARAM_INVALID
NzFactor: TypeAlias = Annotated[Tensor, In(with_bf16({F16}).also({A2: {F32}, A3: {F32}}))]
HalfIn: TypeAlias = Annotated[Tensor, In(DTypes({F16, BF16}))]
Factor: TypeAlias = Annotated[Scalar, In(DTypes(REALS | {BF16}))]


@phase_one("aclnn_mm.h")
def aclnnMmGetWorkspaceSize(
    plan: Plan, self: UpToF32In, mat2: UpToF32In, out: UpToF32Out, cubeMathType: Int8
) -> None:
    """The product of two matrices. mat2 may be FRACTAL_NZ."""
    require.shape(out, _product_shape(self, mat2, 2))
    multiply(plan, self, mat2, out, cubeMathType)


@phase_one("aclnn_batch_matmul.h")
def aclnnBatchMatMulGetWorkspaceSize(
    plan: Plan, self: UpToF32In, mat2: UpToF32In, out: UpToF32Out, cubeMathType: Int8
) -> None:
    """The products of two batches of matrices. A batch of one serves all of the other."""
    _bmm(plan, self, mat2, out, cubeMathType)


@phase_one("aclnn_batch_matmul.h", on=NEWER, exclusive=True, absent=_INVALID)
def aclnnBatchMatMulWeightNzGetWorkspaceSize(
    plan: Plan, self: HalfIn, mat2: HalfIn, out: UpToF32Out, cubeMathType: Int8
) -> None:
    """The products of two batches of matrices, of which mat2 is FRACTAL_NZ."""
    require.same_dtype(mat2, self)
    require.same_dtype_or_f32(out, self)
    _require_storage_rank(mat2, 5)
    if cubeMathType == ALSO_KEEP_DTYPE:  # which only this front end takes on the 950
        cubeMathType = MathType.KEEP_DTYPE
    _bmm(plan, self, mat2, out, cubeMathType)
    if out.size and not self.size:  # nothing converts the zeros
        with require.found_late(True):
            require.same_dtype(out, self)


def _bmm(plan: Plan, self: Tensor, mat2: Tensor, out: Tensor, cubeMathType: int) -> None:
    _, *sides = _product_shape(self, mat2, 3)
    # The next two rules are aclnn_batch_matmul.cpp's alone.
    require.shape(out, [max(self.shape[0], mat2.shape[0]), *sides])
    if mat2.format is tiles.NZ:
        _require_no_side_of_one(mat2)
    if not self.shape[0]:
        out = out.but(shape=(0, *sides))
    multiply(plan, self, mat2, out, cubeMathType)
    if out.size and not self.size:  # the zeros then get self's batch
        with require.found_late(True):
            require.shape(self, [out.shape[0], *self.shape[1:]])


@phase_one("aclnn_matmul.h")
def aclnnMatmulGetWorkspaceSize(
    plan: Plan, self: UpToF32In, mat2: UpToF32In, out: UpToF32Out, cubeMathType: Int8
) -> None:
    """The product of vectors, matrices or batches that broadcast, reshaped to fit out."""
    shape = _product_shape(self, mat2)
    if out.size != np.prod(shape, dtype=object):
        with require.found_late(True):
            require.shape(out, shape)
    if mat2.format is tiles.NZ and F32 not in (self.dtype, mat2.dtype):
        require.same_dtype(mat2, self)
    dot = len(self.shape) == len(mat2.shape) == 1  # which the vector unit computes
    narrow = dot and (dtype := require.promotion(self, mat2)) is not out.dtype
    form = Form(rounding=NUMPY[dtype] if narrow else None)
    multiply(plan, self, mat2, out, cubeMathType, form=form, exact=dot)
    if not self.size and not plan.soc.regbase and out.is_packed:
        plan.waive_workspace()  # here the zeros are made in out's type


@phase_one("aclnn_matmul.h", on=NEWER | {INFERENCE}, exclusive=True, absent=_INVALID)
def aclnnMatmulWeightNzGetWorkspaceSize(
    plan: Plan, self: NzFactor, mat2: NzFactor, out: UpToF32Out, cubeMathType: Int8
) -> None:
    """The product of two matrices, of which mat2 is FRACTAL_NZ, reshaped to fit out.

    Phase 1 turns the caller's transposed mat2 into the contiguous tensor that is stored.
    """
    if F32 not in (self.dtype, mat2.dtype):
        require.same_dtype(mat2, self)
    if cubeMathType == MathType.KEEP_DTYPE and (self.dtype, out.dtype) == (F32, F16):
        require.same_dtype(out, self)
    shape = _product_shape(self, mat2, 2)
    _require_weight_nz(mat2, sized=bool(self.size and mat2.size))
    if out.size != math.prod(shape):
        require.shape(out, shape)
    multiply(plan, self, mat2, out, cubeMathType)
    if not (self.size and mat2.size):
        return
    widens = plan.soc.separate_vector_cores and self.dtype is mat2.dtype
    if not (out.dtype is F32 and (widens or cubeMathType == ALSO_KEEP_DTYPE)):
        with require.found_late(True):  # unlike aclnnMatmul, it does not convert the product
            require.same_dtype(out, self)
    if mat2.is_transposed:
        mat2.origin.shape, mat2.origin.strides = mat2.shape[::-1], mat2.strides[::-1]


@phase_one("aclnn_mv.h")
def aclnnMvGetWorkspaceSize(
    plan: Plan, self: UpToF32In, vec: UpToF32In, out: UpToF32Out, cubeMathType: Int8
) -> None:
    """The product of a matrix and a vector."""
    require.same_dtype(out, vec)
    if self.size:
        require.same_dtype(self, vec)
    require.shape(out, _vector_shape(self, vec))
    multiply(plan, self, vec, out, cubeMathType)
    if not self.size:
        plan.temporary(out, "the model for the zeros")


@phase_one("aclnn_addmm.h")
def aclnnAddmmGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    mat1: UpToF32In,
    mat2: UpToF32In,
    beta: RealScalar,
    alpha: RealScalar,
    out: UpToF32Out,
    cubeMathType: Int8,
) -> None:
    """out = beta * self + alpha * mat1 @ mat2.

    A term whose factor is zero is not read, except for self where there is no product to add.
    """
    require.value("self's storageDims", self.storage, bool(self.storage), "but must have an axis")
    _addmm(plan, self, mat1, mat2, _form(alpha, beta), out, cubeMathType)


@phase_one("aclnn_addmm.h")
def aclnnInplaceAddmmGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(UP_TO_F32, const=True)],
    mat1: UpToF32In,
    mat2: UpToF32In,
    beta: RealScalar,
    alpha: RealScalar,
    cubeMathType: Int8,
) -> None:
    """selfRef = beta * selfRef + alpha * mat1 @ mat2."""
    _addmm(plan, selfRef, mat1, mat2, _form(alpha, beta), selfRef, cubeMathType)


@phase_one("aclnn_addmm.h", on=NEWER, exclusive=True, absent=_INVALID)
def aclnnAddmmWeightNzGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    mat1: HalfIn,
    mat2: HalfIn,
    beta: RealScalar,
    alpha: RealScalar,
    out: UpToF32Out,
    cubeMathType: Int8,
) -> None:
    """out = beta * self + alpha * mat1 @ mat2, where mat2 is FRACTAL_NZ."""
    for tensor in (self, mat1):
        require.format_among(tensor, tiles.ND)
    require.same_dtype(mat2, mat1)
    _require_weight_nz(mat2)
    form = _form(alpha, beta)._replace(always=mat1.size > 0)
    if cubeMathType == MathType.USE_FP32_ADD and (plan.soc.dav_2201 or negligible(form.beta)):
        cubeMathType = MathType.KEEP_DTYPE
    _addmm(plan, self, mat1, mat2, form, out, cubeMathType, fuses=False)
    if out.size and not mat1.size:  # nothing then converts the term
        with require.found_late(True):
            require.same_dtype(out, self)


@phase_one("aclnn_gemm.h")
def aclnnGemmGetWorkspaceSize(
    plan: Plan,
    A: UpToF32In,
    B: UpToF32In,
    C: UpToF32In,
    alpha: CFloat,
    beta: CFloat,
    transA: Int64,
    transB: Int64,
    out: UpToF32Out,
    cubeMathType: Int8,
) -> None:
    """out = alpha * A @ B + beta * C, where A and B may each be transposed first."""
    for tensor in (A, B, C, out):
        require.format_among(tensor, aclFormat.ACL_FORMAT_ND)
    require.rank([A, B], 2, 2)
    a, b = A.transposed() if transA else A, B.transposed() if transB else B
    form = Form(alpha, beta, NUMPY[A.dtype], NUMPY[C.dtype], always=True)
    _require_sum_fits(C, a, b, form, out)
    if cubeMathType == MathType.USE_FP16 and BF16 in (A.dtype, B.dtype):
        cubeMathType = MathType.KEEP_DTYPE
    multiply(plan, a, b, out, cubeMathType, Term(C, alpha != 1 or not negligible(beta)), form)
    for factor in (A, B):
        if factor.is_transposed and A.size and out.size:  # only transA and transB avoid a copy
            plan.temporary(factor, f"a contiguous copy of {factor.name}")
    if out.size and not A.size:  # aclnn_gemm.cpp then converts nothing
        with require.found_late(True):
            require.same_dtype(out, C)


@phase_one("aclnn_baddbmm.h")
def aclnnBaddbmmGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    batch1: UpToF32In,
    batch2: UpToF32In,
    beta: RealScalar,
    alpha: RealScalar,
    out: UpToF32Out,
    cubeMathType: Int8,
) -> None:
    """out = beta * self + alpha * batch1 @ batch2, for batches of matrices."""
    _baddbmm(plan, self, batch1, batch2, _form(alpha, beta), out, cubeMathType)


@phase_one("aclnn_baddbmm.h")
def aclnnInplaceBaddbmmGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(UP_TO_F32, const=True)],
    batch1: UpToF32In,
    batch2: UpToF32In,
    beta: RealScalar,
    alpha: RealScalar,
    cubeMathType: Int8,
) -> None:
    """selfRef = beta * selfRef + alpha * batch1 @ batch2, for batches of matrices."""
    _baddbmm(plan, selfRef, batch1, batch2, _form(alpha, beta), selfRef, cubeMathType)


@phase_one("aclnn_addbmm.h")
def aclnnAddbmmGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    batch1: UpToF32In,
    batch2: UpToF32In,
    beta: RealScalar,
    alpha: RealScalar,
    out: UpToF32Out,
    cubeMathType: Int8,
) -> None:
    """out = beta * self + alpha * the sum over the batch of batch1 @ batch2."""
    _addbmm(plan, self, batch1, batch2, _form(alpha, beta), out, cubeMathType)


@phase_one("aclnn_addbmm.h")
def aclnnInplaceAddbmmGetWorkspaceSize(
    plan: Plan,
    selfRef: UpToF32Ref,
    batch1: UpToF32In,
    batch2: UpToF32In,
    beta: RealScalar,
    alpha: RealScalar,
    cubeMathType: Int8,
) -> None:
    """selfRef = beta * selfRef + alpha * the sum over the batch of batch1 @ batch2."""
    _addbmm(plan, selfRef, batch1, batch2, _form(alpha, beta), selfRef, cubeMathType)


@phase_one("aclnn_addmv.h")
def aclnnAddmvGetWorkspaceSize(
    plan: Plan,
    self: RealIn,
    mat: RealIn,
    vec: RealIn,
    alpha: Factor,
    beta: Factor,
    out: RealOut,
    cubeMathType: Int8,
) -> None:
    """out = beta * self + alpha * mat @ vec, in integers and booleans too."""
    dtype = require.promotion(mat, vec)
    for held in (dtype, self.dtype, *(x.dtype for x in (alpha, beta) if x.value != 1)):
        require.holds(out, held)
    require.plain_formats(vec)
    require.shape(out, _vector_shape(mat, vec))
    _require_spreads(self, out.shape)
    multiplies = mat.size and not negligible(alpha.value)
    if not multiplies:  # then nothing broadcasts self
        with require.found_late(not self.shape or not negligible(alpha.value)):
            require.shape_unless_single(self, out.shape)
    whole = category(out.dtype) < Category.FLOAT
    form = Form(alpha.value, beta.value) if whole else _form(alpha, beta)
    exact = dtype not in (F16, BF16, F32)
    if not exact:
        form = form._replace(rounding=NUMPY[dtype])
    elif multiplies:
        plan.temporary(mat, "the products", dtype)
    scaled = promoted(self.dtype, beta.dtype) or self.dtype
    if form.beta != 1 and not multiplies and out.size and {self.dtype, out.dtype} != {scaled}:
        plan.temporary(self, "self times beta", scaled)
    term = Term(self, form.alpha != 1 or not negligible(form.beta))
    multiply(plan, mat, vec, out, cubeMathType, term, form, exact=exact)


def _require_weight_nz(weight: Tensor, sized: bool = True) -> None:
    """Of the tiles' shape, only the rank and the number of elements are tested."""
    require.format_among(weight, tiles.NZ)
    require.rank(weight, 2, 2)
    _require_storage_rank(weight, 4)
    _require_no_side_of_one(weight)
    wanted = tiles.matrix_tiling(weight).storage
    fits = not sized or math.prod(weight.storage) == math.prod(wanted)
    reason = f"but its tiles have the shape {show(wanted)}"
    require.value(f"{weight.name}'s storageDims", weight.storage, fits, reason)


def _require_storage_rank(weight: Tensor, rank: int) -> None:
    valid, reason = len(weight.storage) == rank, f"but must be the {rank} dimensions of its tiles"
    require.value(f"{weight.name}'s storageDims", weight.storage, valid, reason)


def _require_no_side_of_one(weight: Tensor) -> None:
    require.shape_rule(weight, 1 not in weight.shape[-2:], "but in FRACTAL_NZ no side may be 1")


def _form(alpha: Scalar, beta: Scalar) -> Form:
    return Form(float(alpha.value), float(beta.value))


def _addmm(
    plan: Plan,
    c: Tensor,
    a: Tensor,
    b: Tensor,
    form: Form,
    out: Tensor,
    cubeMathType: int,
    fuses: bool = True,
) -> None:
    """aclnn_addmm.cpp rounds the product to its factors' type, unless it has cause not to.

    One is that A2 `fuses` the sum with the product.
    """
    _require_adder(plan.soc, cubeMathType)
    require.rank(c, most=2)
    _require_sum_fits(c, a, b, form, out)
    added, biased = not negligible(form.beta), _is_bias(c, form, out)
    wide: set[int] = {MathType.USE_FP32_ADD, ALSO_KEEP_DTYPE}
    if plan.soc.dav_2201 and added and fuses:
        wide |= {MathType.KEEP_DTYPE, MathType.USE_HF32}
    if not (cubeMathType in wide or out.dtype is F32 or biased):
        form = form._replace(rounding=NUMPY[require.promotion(a, b)])
    if negligible(form.alpha) or not _widens_term(a, out, cubeMathType):
        form = form._replace(term_rounding=NUMPY[c.dtype])
    # It scales and adds in the product's own memory, except when it works in place.
    apart = form.beta != 1 or c is out or (form.rounding is None and a.dtype is not F32)
    staged = added and (c.dtype is not a.dtype or (apart and not biased))
    multiply(plan, a, b, out, cubeMathType, Term(c, staged, biased), form)


def _baddbmm(
    plan: Plan, c: Tensor, a: Tensor, b: Tensor, form: Form, out: Tensor, cubeMathType: int
) -> None:
    shape = _product_shape(a, b, 3)
    _require_batch_fits(c, a, b, own := (a.shape[0], *shape[1:]), out)
    _require_adder(plan.soc, cubeMathType)
    require.same_format(out, a)
    with require.found_late(a.size > 0 and b.size > 0):
        require.shape_rule(a, own == shape, f"but must have {b.name}'s batch of {shape[0]}")
    # On A2, closed code picks a kernel by shape. We take the one that gives float32.
    wide = plan.soc.dav_2201 and (a.shape[2] > 1 or cubeMathType == MathType.USE_FP32_ADD)
    if not wide and out.dtype is not F32:
        form = form._replace(rounding=NUMPY[require.promotion(a, b)])
    if not _widens_term(a, out, cubeMathType):
        form = form._replace(term_rounding=NUMPY[c.dtype])
    term = Term(c, not negligible(form.beta))
    multiply(plan, a, b, out, cubeMathType, term, form._replace(always=True))


def _addbmm(
    plan: Plan, c: Tensor, a: Tensor, b: Tensor, form: Form, out: Tensor, cubeMathType: int
) -> None:
    count, *shape = _product_shape(a, b, 3)
    _require_batch_fits(c, a, b, shape, out)
    form = form._replace(summed=True, term_rounding=NUMPY[F16] if c.dtype is F16 else None)
    if out.dtype is not F32:
        form = form._replace(rounding=NUMPY[require.promotion(a, b)])
    # matmul_util.cpp makes the term a bias after a look at the first factor's batch alone.
    takes_bias = plan.soc.separate_vector_cores and (a.dtype, c.dtype) != (BF16, F16)
    if takes_bias and a.size and out.size and a.shape[0] < count and _is_bias(c, form, out):
        reason = f"so hardware adds the row {c.name} to each of the {count} products, and not once"
        fix = f"Give {a.name} the batch of {b.name}."
        found = f"{a.name}'s batch", a.shape[0]
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, *found, reason, fix=fix))
        form = form._replace(beta=count)
    multiply(plan, a, b, out, cubeMathType, Term(c, staged=True), form)


def _is_bias(c: Tensor, form: Form, out: Tensor) -> bool:
    """Whether the matrix unit itself adds the term."""
    row = out.shape[-1:]
    return form.alpha == form.beta == 1 and c.shape in (row, (1, *row))


def _widens_term(a: Tensor, out: Tensor, cubeMathType: int) -> bool:
    """Whether the term is scaled in float32, beside a float32 product of 16-bit factors."""
    asked = out.dtype is F32 or cubeMathType == MathType.USE_FP32_ADD
    return asked and a.dtype is not F32 and a.size > 0


def _product_shape(a: Tensor, b: Tensor, rank: int | None = None) -> tuple[int, ...]:
    require.rank([a, b], rank or 1, rank or _MAX_RANK)
    depth, columns = (b.shape[0], ()) if len(b.shape) == 1 else (b.shape[-2], b.shape[-1:])
    reason = f"but must have as many rows as {a.name} has columns, which is {a.shape[-1]}"
    require.shape_rule(b, depth == a.shape[-1], reason)
    batch = a.shape[:-2]
    if batch != b.shape[:-2]:
        batch = require.broadcast_batch(a, b)
    return (*batch, *a.shape[-2:-1], *columns)


def _vector_shape(matrix: Tensor, vector: Tensor) -> tuple[int, ...]:
    require.rank(matrix, 2, 2)
    require.shape(vector, matrix.shape[1:])
    return matrix.shape[:1]


def _require_spreads(term: Tensor, shape: Sequence[int]) -> None:
    pairs = zip(term.shape[::-1], shape[::-1], strict=False)
    fits = len(term.shape) <= len(shape) and all(n in (1, wanted) for n, wanted in pairs)
    require.shape_rule(
        term, fits, f"which does not broadcast to the product's {show(tuple(shape))}"
    )


def _require_sum_fits(c: Tensor, a: Tensor, b: Tensor, form: Form, out: Tensor) -> None:
    """The front ends let the product broadcast to the term, and test only two of out's axes."""
    shape = _product_shape(a, b, 2)
    require.broadcast(out.but(shape=shape, name="the product"), c)
    if 0 in shape and not out.size:
        return
    with require.found_late(out.shape[:2] == shape):
        require.shape(out, shape)
    if not (c.size and a.size and negligible(form.beta)) or negligible(form.alpha):
        with require.found_late(c.size > 0):
            _require_spreads(c, shape)


def _require_adder(soc: Soc, cubeMathType: int) -> None:
    known = cubeMathType != MathType.USE_FP32_ADD or soc.separate_vector_cores
    require.value("cubeMathType", cubeMathType, known, f"which {soc.name} lacks")


def _require_batch_fits(c: Tensor, a: Tensor, b: Tensor, shape: Sequence[int], out: Tensor) -> None:
    require.same_format(b, a)
    _require_spreads(c, shape)
    require.shape_rule(c, bool(c.size) or 0 in shape, "but the product is not empty")
    require.shape_rule(c, not c.size or 0 not in shape, "but must be empty, as the product is")
    require.shape(out, shape)
