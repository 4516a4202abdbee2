"""Matrix products, with or without a term to add."""

from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np

from aclnn_emu.ops.shared import fractal_nz
from aclnn_emu.ops.shared.arguments import (
    UP_TO_F32,
    RealIn,
    RealOut,
    RealScalar,
    UpToF32In,
    UpToF32Out,
    UpToF32Ref,
)
from aclnn_emu.ops.shared.cube_math import CubeMath, MathType, cube_math
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import InOut, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import Soc
from aclnn_emu.vendor.dtypes import BF16, F16, F32, NUMPY, Category, DType, category
from aclnn_emu.vendor.enums import aclFormat
from emu_core.calls.c_types import CFloat, Int8, Int64
from emu_core.device.steps import Decoded, Slot
from emu_core.device.streams import Kind
from emu_core.findings.problem import show
from emu_core.kernels.linalg import matmul as kernels
from emu_core.kernels.linalg.matmul import Form

_MAX_RANK = 6
_NEGLIGIBLE = float(np.finfo(np.float32).eps)
_ALSO_KEEP_DTYPE = -1
_PLAIN = Form()


@phase_one("aclnn_mm.h")
def aclnnMmGetWorkspaceSize(
    plan: Plan, self: UpToF32In, mat2: UpToF32In, out: UpToF32Out, cubeMathType: Int8
) -> None:
    """The product of two matrices. mat2 may be FRACTAL_NZ."""
    require.shape(out, _product_shape(self, mat2, 2))
    _multiply(plan, self, mat2, out, cubeMathType)


@phase_one("aclnn_batch_matmul.h")
def aclnnBatchMatMulGetWorkspaceSize(
    plan: Plan, self: UpToF32In, mat2: UpToF32In, out: UpToF32Out, cubeMathType: Int8
) -> None:
    """The products of two batches of matrices. A batch of one serves all of the other."""
    require.shape(out, _product_shape(self, mat2, 3))
    if mat2.format is fractal_nz.NZ:  # a rule of aclnn_batch_matmul.cpp alone
        require.shape_rule(mat2, 1 not in mat2.shape[1:], "but in FRACTAL_NZ no side may be 1")
    _multiply(plan, self, mat2, out, cubeMathType)


@phase_one("aclnn_matmul.h")
def aclnnMatmulGetWorkspaceSize(
    plan: Plan, self: UpToF32In, mat2: UpToF32In, out: UpToF32Out, cubeMathType: Int8
) -> None:
    """The product of vectors, matrices or batches that broadcast, reshaped to fit out."""
    shape = _product_shape(self, mat2)
    if out.size != np.prod(shape, dtype=object):
        with require.found_late(True):
            require.shape(out, shape)
    if mat2.format is fractal_nz.NZ and F32 not in (self.dtype, mat2.dtype):
        require.same_dtype(mat2, self)
    dot = len(self.shape) == len(mat2.shape) == 1  # which the vector unit computes
    _multiply(plan, self, mat2, out, cubeMathType, exact=dot)


@phase_one("aclnn_mv.h")
def aclnnMvGetWorkspaceSize(
    plan: Plan, self: UpToF32In, vec: UpToF32In, out: UpToF32Out, cubeMathType: Int8
) -> None:
    """The product of a matrix and a vector."""
    require.same_dtype(out, vec)
    if self.size:
        require.same_dtype(self, vec)
    require.shape(out, _vector_shape(self, vec))
    _multiply(plan, self, vec, out, cubeMathType)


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
    form = _addmm_form(plan.soc, self, mat1, mat2, beta, alpha, out, cubeMathType)
    _addmm(plan, self, mat1, mat2, form, out, cubeMathType)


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
    form = _addmm_form(plan.soc, selfRef, mat1, mat2, beta, alpha, selfRef, cubeMathType)
    _addmm(plan, selfRef, mat1, mat2, form, selfRef, cubeMathType)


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
    form = Form(alpha, beta, rounding=NUMPY[A.dtype], always=True)
    _addmm(plan, C, a, b, form, out, cubeMathType)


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
    _add_batch(plan, self, batch1, batch2, _form(alpha, beta), out, cubeMathType)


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
    _add_batch(plan, selfRef, batch1, batch2, _form(alpha, beta), selfRef, cubeMathType)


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
    _add_batch(plan, self, batch1, batch2, _form(alpha, beta, summed=True), out, cubeMathType)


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
    form = _form(alpha, beta, summed=True)
    _add_batch(plan, selfRef, batch1, batch2, form, selfRef, cubeMathType)


@phase_one("aclnn_addmv.h")
def aclnnAddmvGetWorkspaceSize(
    plan: Plan,
    self: RealIn,
    mat: RealIn,
    vec: RealIn,
    alpha: RealScalar,
    beta: RealScalar,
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
    if not mat.size or _negligible(alpha.value):  # then nothing broadcasts self
        with require.found_late(not self.shape or not _negligible(alpha.value)):
            require.shape_unless_single(self, out.shape)
    whole = category(out.dtype) < Category.FLOAT
    form = Form(alpha.value, beta.value) if whole else _form(alpha, beta)
    exact = dtype not in (F16, BF16, F32)
    if exact and out.size:
        plan.temporary(mat, "the products", dtype)
    if not exact:
        form = form._replace(rounding=NUMPY[dtype])
    _multiply(plan, mat, vec, out, cubeMathType, self, form, exact=exact)


def _form(alpha: Scalar, beta: Scalar, summed: bool = False) -> Form:
    return Form(float(alpha.value), float(beta.value), summed=summed)


def _addmm_form(
    soc: Soc,
    c: Tensor,
    a: Tensor,
    b: Tensor,
    beta: Scalar,
    alpha: Scalar,
    out: Tensor,
    cubeMathType: int,
) -> Form:
    """aclnn_addmm.cpp rounds the product to its factors' type, unless it has cause not to."""
    _require_adder(soc, cubeMathType)
    form, wide = _form(alpha, beta), {MathType.USE_FP32_ADD}
    if soc.dav_2201 and not _negligible(form.beta):
        wide |= {MathType.KEEP_DTYPE, MathType.USE_HF32}
    if cubeMathType in wide or out.dtype is F32 or _is_bias(c, form, out):
        return form
    return form._replace(rounding=NUMPY[require.promotion(a, b)])


def _is_bias(c: Tensor | None, form: Form, out: Tensor) -> bool:
    """Whether the matrix unit itself adds the term."""
    row = out.shape[-1:]
    plain = form.alpha == form.beta == 1 and len(out.shape) == 2
    return plain and c is not None and c.shape in (row, (1, *row))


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


def _addmm(
    plan: Plan, c: Tensor, a: Tensor, b: Tensor, form: Form, out: Tensor, cubeMathType: int
) -> None:
    shape = _product_shape(a, b, 2)
    _require_spreads(c, shape)
    if out.size or 0 not in shape:
        require.shape(out, shape)
    _multiply(plan, a, b, out, cubeMathType, c, form)


def _require_adder(soc: Soc, cubeMathType: int) -> None:
    known = cubeMathType != MathType.USE_FP32_ADD or soc.separate_vector_cores
    require.value("cubeMathType", cubeMathType, known, f"which {soc.name} lacks")


def _add_batch(
    plan: Plan, c: Tensor, a: Tensor, b: Tensor, form: Form, out: Tensor, cubeMathType: int
) -> None:
    shape = _product_shape(a, b, 3)[form.summed :]
    require.same_format(b, a)
    _require_spreads(c, shape)
    require.shape_rule(c, bool(c.size) or 0 in shape, "but the product is not empty")
    require.shape_rule(c, not c.size or 0 not in shape, "but must be empty, as the product is")
    require.shape(out, shape)
    if form.summed:
        form = form._replace(rounding=NUMPY[require.promotion(a, b)])
    else:
        _require_adder(plan.soc, cubeMathType)
        require.same_format(out, a)
        require.shape_rule(a, a.shape[0] == shape[0], f"but must have out's batch of {shape[0]}")
        form = form._replace(always=True)
    _multiply(plan, a, b, out, cubeMathType, c, form)


def _multiply(
    plan: Plan,
    a: Tensor,
    b: Tensor,
    out: Tensor,
    cubeMathType: int,
    c: Tensor | None = None,
    form: Form = _PLAIN,
    exact: bool = False,
) -> None:
    """An `exact` product does not go through the matrix unit."""
    require.plain_formats(*filter(None, (a, c, out)))
    dtype = require.promotion(a, b)
    math = _math(plan.soc, dtype, cubeMathType)
    if exact:
        math = CubeMath(dtype)
    if not out.size:
        return
    if math.dtype is not dtype and not (plan.soc.hf32_bits is None and out.dtype is F32):
        form = form._replace(rounding=NUMPY[math.dtype])
    factors: tuple[Slot | Decoded | None, ...] = None, None
    least = 0 if form.summed else _NEGLIGIBLE  # aclnn_addbmm.cpp alone tests for an exact zero
    multiplies = a.size and b.size and (form.always or abs(form.alpha) > least)
    # With no product, those that have no batch multiply the term by beta even if that is zero.
    added = abs(form.beta) > least or not (multiplies or len(a.shape) > 2)
    term = plan.dense(c) if added else None
    if multiplies:
        is_bias = _is_bias(c, form, out)
        factors = _factor(plan, a, math), _factor(plan, b, math)
        if not exact:
            rows, columns = (1, *a.shape)[-2], b.shape[-1] if len(b.shape) > 1 else 1
            reserve_for_product(plan, math.dtype, rows, a.shape[-1], columns, is_bias)
        elif plan.soc.regbase:
            plan.reserve()
        # The matrix unit can give float32 for any factors. The vector unit cannot.
        direct = out.dtype is math.dtype or (out.dtype is F32 and a.shape[-1] > 1 and not exact)
        if form.summed or form.alpha != 1 or (term and not is_bias) or not direct:
            plan.temporary(out, "the product", math.dtype)
    elif c and term:
        steps = (form.beta != 1) + (c.shape != out.shape) + (c.dtype is not out.dtype)
        if steps > 1 or len(a.shape) > 2:
            plan.temporary(c, f"{c.name} times beta")
    kind = Kind.POINTWISE if term else Kind.KERNEL
    plan.launch(kernels.matmul, *factors, term, form, out=plan.result(out), kind=kind)


def reserve_for_product(
    plan: Plan, dtype: DType, rows: int, depth: int, columns: int, biased: bool = False
) -> None:
    """The workspace of the matrix unit."""
    if not plan.soc.separate_vector_cores:
        if dtype is not F16 or any(side % kernels.TILE_ROWS for side in (rows, depth, columns)):
            plan.scratch(2 * (rows + columns) * depth, "the factors in tiles")
    elif depth > 1 or biased or plan.soc.regbase:  # or else it is a plain Mul
        plan.reserve()


def _negligible(factor: Any) -> bool:
    return abs(float(factor)) <= _NEGLIGIBLE


def _math(soc: Soc, dtype: DType, cubeMathType: int) -> CubeMath:
    kept = cubeMathType == _ALSO_KEEP_DTYPE and not soc.regbase
    ignored = cubeMathType == MathType.USE_FP16 and dtype is BF16
    return cube_math(soc, dtype, MathType.KEEP_DTYPE if kept or ignored else cubeMathType)


def _factor(plan: Plan, matrix: Tensor, math: CubeMath) -> Slot | Decoded:
    if matrix.format is fractal_nz.NZ:
        return fractal_nz.tiled(plan, matrix, math.dtype)
    return math.rounded(plan.matrices(matrix, math.dtype))
