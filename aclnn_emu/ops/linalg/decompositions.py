"""Factoring, inverting and solving with batches of matrices, which are the last two axes."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import FLOATS, InexactOut, UpToF32In, UpToF32Out
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, EDGE, INFERENCE, NEWER, TRAINERS, TRAINING
from aclnn_emu.vendor.dtypes import COMPLEX, F16, F32, F64, DType
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.linalg import decompositions as kernels

_WIDE = DTypes(COMPLEX | {F32, F64})
_INEXACT = DTypes(COMPLEX | FLOATS)
_REDUCED, _COMPLETE, _R_ONLY = range(3)

WideIn: TypeAlias = Annotated[Tensor, In(_WIDE)]
WideOut: TypeAlias = Annotated[Tensor, Out(_WIDE)]
FactoredIn: TypeAlias = Annotated[Tensor, In(_INEXACT)]
FactorOut: TypeAlias = Annotated[Tensor, Out(_INEXACT)]


@phase_one("aclnn_triangular_solve.h", on=TRAINERS, null=INNER_NULLPTR)
def aclnnTriangularSolveGetWorkspaceSize(
    plan: Plan,
    self: WideIn,
    A: WideIn,
    upper: CBool,
    transpose: CBool,
    unitriangular: CBool,
    xOut: WideOut,
    mOut: WideOut | None,
) -> None:
    """Solve A x = self, with one triangle of A. mOut, if given, gets all of A, broadcast.

    Transposing a complex A conjugates it too.
    """
    b, a, x = self, A, xOut
    require.same_dtype([a, x, mOut], b)
    require.rank([b, a], 2)
    n = _order(a)
    require.shape_rule(b, b.shape[-2] == n, f"but must have A's {n} rows")
    batch = require.broadcast_batch(b, a)
    require.shape(x, [*batch, *b.shape[-2:]])
    if mOut:
        require.shape(mOut, [*batch, n, n])
    if require.any_empty(a, b):
        return
    if unitriangular:
        require.dtype(a, F32)
        plan.temporary(a, "A with ones on its diagonal")
    if b.shape[:-2] != batch:
        plan.temporary(x, "self, broadcast")
    else:
        require.format_carries_over(b, x)
    if mOut:  # A is broadcast only for this, and straight into it
        whole = a.shape == mOut.shape
        plan.reserve(plan.soc.regbase and (whole or a.dtype is F32))
        if whole:
            require.format_carries_over(a, mOut)
    slots, results = (plan.dense(a), plan.dense(b)), (plan.result(x), plan.result(mOut))
    options = upper, transpose, unitriangular
    plan.launch(kernels.solve_triangular, *slots, *options, out=results)


@phase_one("aclnn_inverse.h", on=NEWER)
def aclnnInverseGetWorkspaceSize(plan: Plan, self: FactoredIn, out: InexactOut) -> None:
    """The inverse. A singular matrix gives NaN."""
    require.holds(out, self.dtype)
    require.shape(out, self.shape)
    require.rank(self)
    if self.size:
        _order(self)
        source, result = plan.dense(self, dtype := _computed(self)), plan.result(out, dtype)
        plan.launch(kernels.inverse, source, out=result, kind=Kind.POINTWISE)


def _computed(matrices: Tensor) -> DType:
    return F32 if matrices.dtype is F16 else matrices.dtype


@phase_one(
    "aclnn_linalg_cholesky.h", on={A2, A3}, exclusive={INFERENCE, TRAINING, EDGE}, reserves=NEWER
)
def aclnnLinalgCholeskyGetWorkspaceSize(
    plan: Plan, self: UpToF32In, upper: CBool, out: UpToF32Out
) -> None:
    """The lower or upper Cholesky factor. Hardware aborts unless self is positive definite."""
    require.same_dtype(out, self)
    require.same_format(out, self)
    require.plain_formats(self)
    require.rank(self, 2)
    require.shape(out, self.shape)
    if self.size:
        require.shape_rule(self, _order(self) <= 8192, "but may have at most 8192 rows")
        source, result = plan.dense(self, F32), plan.result(out, F32)
        plan.watch(_not_positive_definite, source, upper)
        plan.launch(kernels.cholesky, source, upper, out=result, kind=Kind.POINTWISE)


def _not_positive_definite(matrices: Array, upper: bool) -> Problem | None:
    try:
        np.linalg.cholesky(matrices[np.isfinite(matrices).all((-2, -1))], upper=upper)
    except np.linalg.LinAlgError:
        reason = "so an assertion in hardware's kernel fails; here its factor is NaN"
        fix = "Add a small multiple of the identity, or use another factorisation."
        found = "a matrix of self", "not positive definite"
        return Problem(Rule.UNRELIABLE_INPUT, *found, reason, fix=fix)
    return None


@phase_one("aclnn_qr.h", on=TRAINERS, null=INNER_NULLPTR)
def aclnnQrGetWorkspaceSize(
    plan: Plan, self: FactoredIn, some: CBool, Q: FactorOut, R: FactorOut
) -> None:
    """Factor self into an orthonormal Q and an upper triangular R. Unless some, Q is square."""
    _qr(plan, _REDUCED if some else _COMPLETE, self, Q, R)


@phase_one("aclnn_linalg_qr.h", on={A2, A3, TRAINING}, null=INNER_NULLPTR)
def aclnnLinalgQrGetWorkspaceSize(
    plan: Plan, self: FactoredIn, mode: Int64, Q: FactorOut, R: FactorOut
) -> None:
    """The QR factors: mode 0 is reduced, 1 complete, and 2 the reduced R with an empty Q."""
    _qr(plan, require.one_of("mode", mode, range(3)), self, Q, R)


def _qr(plan: Plan, mode: int, a: Tensor, q: Tensor, r: Tensor) -> None:
    require.rank(a, 2)
    *batch, m, n = a.shape
    k = m if mode == _COMPLETE else min(m, n)
    require.shape(q, [0] if mode == _R_ONLY else [*batch, m, k])
    require.shape(r, [*batch, k, n])
    for factor in (q, r):
        require.format_carries_over(a, factor)
    dtype = _computed(a)
    if mode == _R_ONLY:
        plan.temporary(a.but(shape=(*batch, m, k)), "the Q that is not wanted", dtype)
    results = plan.result(None if mode == _R_ONLY else q, dtype), plan.result(r, dtype)
    plan.launch(kernels.qr, plan.dense(a, dtype), mode == _COMPLETE, out=results)


@phase_one("aclnn_svd.h", on=NEWER)
def aclnnSvdGetWorkspaceSize(
    plan: Plan,
    input: WideIn,
    fullMatrices: CBool,
    computeUV: CBool,
    sigma: WideOut,
    u: WideOut,
    v: WideOut,
) -> None:
    """The singular values, with input = u diag(sigma) v^T. A complex v is not conjugated."""
    require.same_dtype([sigma, u, v], input)
    require.rank(input, 2)
    *batch, m, n = input.shape
    require.shape(sigma, [*batch, k := min(m, n)])
    if computeUV:
        require.shape(u, [*batch, m, m if fullMatrices else k])
        require.shape(v, [*batch, n, n if fullMatrices else k])
    if input.size:
        if not computeUV:
            plan.temporary(input.but(shape=(2,)), "a u and a v of one element, which are dropped")
        vectors = [plan.result(tensor if computeUV else None) for tensor in (u, v)]
        full, results = fullMatrices and computeUV, (plan.result(sigma), *vectors)
        plan.launch(kernels.svd, plan.dense(input), full, out=results)


@phase_one("aclnn_logdet.h", on=TRAINERS)
def aclnnLogdetGetWorkspaceSize(plan: Plan, self: WideIn, out: WideOut) -> None:
    """The logarithm of the determinant: NaN for a negative real one."""
    _require_one_each(self, out)
    if self.size:
        for part in ("signs", "logarithms of the sizes"):
            plan.temporary(out, f"the determinants' {part}", self.dtype)
        plan.launch(kernels.log_determinant, plan.dense(self), out=plan.result(out, self.dtype))


@phase_one("aclnn_slogdet.h")
def aclnnSlogdetGetWorkspaceSize(
    plan: Plan, self: WideIn, signOut: WideOut, logOut: WideOut
) -> None:
    """The determinant's sign, and the logarithm of its size."""
    _require_one_each(self, signOut)
    _require_one_each(self, logOut)
    if self.size:
        results = plan.result(signOut, self.dtype), plan.result(logOut, self.dtype)
        plan.launch(kernels.signed_log_determinant, plan.dense(self), out=results)


def _require_one_each(matrices: Tensor, out: Tensor) -> None:
    require.holds(out, matrices.dtype)
    _order(matrices)
    require.shape(out, matrices.shape[:-2])


def _order(matrices: Tensor) -> int:
    shape = matrices.shape
    require.shape_rule(matrices, len(shape) >= 2 and shape[-1] == shape[-2], "but must be square")
    return shape[-1]
