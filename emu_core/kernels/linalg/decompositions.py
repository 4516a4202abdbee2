"""Factors of batches of matrices. A matrix that has none gives NaN."""

import functools
from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel

signed_log_determinant = kernel(np.linalg.slogdet)


@kernel
def solve_triangular(
    a: Array, b: Array, upper: bool, transpose: bool, unit: bool
) -> tuple[Array, Array]:
    """The solution and `a`. Substitution reads one triangle, and divides by zero where it must."""
    batch, n = np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-1]
    x = np.broadcast_to(b, batch + b.shape[-2:]).copy()
    system, backwards = a.mT.conj() if transpose else a, upper != transpose
    for i in reversed(range(n)) if backwards else range(n):
        row, known = slice(i, i + 1), slice(i + 1, n) if backwards else slice(i)
        x[..., row, :] -= system[..., row, known] @ x[..., known, :]
        pivot = system[..., row, row]
        x[..., row, :] /= pivot * 0 + 1 if unit else pivot  # hardware's ones keep a NaN too
    return x, a


@kernel
def inverse(a: Array) -> Array:
    return _or_nan(np.linalg.inv, a)


@kernel
def cholesky(a: Array, upper: bool) -> Array:
    return _or_nan(functools.partial(np.linalg.cholesky, upper=upper), a)


def _or_nan(function: Callable[[Array], Array], a: Array) -> Array:
    """NumPy gives up on the whole batch, where only some of its matrices have no result."""
    try:
        return function(a)
    except np.linalg.LinAlgError:
        if a.ndim == 2:
            return np.full_like(a, np.nan)
        return np.stack([_or_nan(function, part) for part in a])


@kernel
def qr(a: Array, complete: bool) -> tuple[Array, Array]:
    return np.linalg.qr(a, "complete" if complete else "reduced")


@kernel
def svd(a: Array, full: bool) -> tuple[Array, Array, Array]:
    """The singular values s, and u and v, such that a = u diag(s) v^T."""
    finite = np.asarray(np.isfinite(a).all((-2, -1), keepdims=True))  # or LAPACK fails
    u, s, vt = np.linalg.svd(np.where(finite, a, 0), full)
    return (
        np.where(finite[..., 0], s, np.nan),
        np.where(finite, u, np.nan),
        np.where(finite, vt.mT, np.nan),
    )


@kernel
def log_determinant(a: Array) -> Array:
    sign, size = np.linalg.slogdet(a)
    return np.asarray(np.log(sign) + size)
