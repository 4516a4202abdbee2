"""Plane rotations, as the BLAS standard defines them. A single number is an array of one."""

import math
from typing import Any

import numpy as np

from emu_core.base.arrays import Array

_RESCALE = 4096.0


def rotation(*, out: tuple[Array, ...]) -> None:
    """From a and b: the length r in a, the number that recalls c and s in b, and c and s."""
    a, b = float(out[0][0]), float(out[1][0])
    r = math.copysign(math.hypot(a, b), a if abs(a) > abs(b) else b)
    c, s = (a / r, b / r) if r else (1.0, 0.0)
    z = s if abs(a) > abs(b) or not r else 1 / c if c else 1.0
    for target, value in zip(out, (r, z, c, s), strict=True):
        target[...] = value


def modified_rotation(y1: Array, *, out: tuple[Array, ...]) -> None:
    """Updates d1, d2 and x1, and gives the flag and the matrix that turn y1 into 0."""
    d1, d2, x, y = (np.float64(held[0]) for held in (*out[:3], y1))
    first, second = d1 * x * x, d2 * y * y
    if d1 >= 0 and d2 * y == 0:
        out[3][...] = -2, 0, 0, 0, 0
        return
    flag, h = -1, np.zeros((2, 2))
    if d1 >= 0 and abs(first) > abs(second):
        flag, h, u = 0, np.array([[1, d2 * y / (d1 * x)], [-y / x, 1]]), 1 + second / first
        d, x = [d1 / u, d2 / u], x * u
    elif d1 >= 0 and second >= 0:
        flag, h, u = 1, np.array([[d1 * x / (d2 * y), 1], [-1, x / y]]), 1 + first / second
        d, x = [d2 / u, d1 / u], y * u
    else:
        d, x = [np.float64(0)] * 2, np.float64(0)
    for row in range(2):
        while 0 < abs(d[row]) < np.inf and not _RESCALE**-2 < abs(d[row]) < _RESCALE**2:
            factor = _RESCALE if abs(d[row]) > 1 else 1 / _RESCALE
            flag, d[row], x = -1, d[row] / factor**2, x if row else x * factor
            h[row] *= factor
    for target, value in zip(out, (*d, x, [flag, *h.T.ravel()]), strict=True):
        target[...] = value


def rotate(c: np.floating[Any], s: np.floating[Any], *, out: tuple[Array, Array]) -> None:
    x, y = out
    x[...], y[...] = c * x + s * y, c * y - s * x


def rotate_modified(param: Array, *, out: tuple[Array, Array]) -> None:
    """`param` has the flag and then the matrix by columns, less what the flag implies."""
    (flag, h11, h21, h12, h22), (x, y) = param, out
    if flag == 0:
        h11 = h22 = 1
    elif flag > 0:
        h21, h12 = -1, 1
    if flag != -2:
        x[...], y[...] = h11 * x + h12 * y, h21 * x + h22 * y
