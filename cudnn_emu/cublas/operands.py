"""BLAS's view of memory: matrices by columns, and vectors with a step that may be negative."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple, Self

import numpy as np

from cudnn_emu.device.plan import Plan
from cudnn_emu.vendor.cublas import cublasOperation_t
from emu_core.base.arrays import Array
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.steps import Binding, Decoded
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

PLAIN, TRANSPOSED = cublasOperation_t.CUBLAS_OP_N, cublasOperation_t.CUBLAS_OP_T


class Matrix(NamedTuple):
    """A matrix as the mathematics sees it, or a batch of them. A vector is one column."""

    name: str
    address: int
    """Of the first element, which a negative stride puts after others in memory."""
    dtype: np.dtype[Any]
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    """In elements."""
    members: Sequence[int] = ()
    """For a batch that is given by pointers, what each adds to `address`."""

    def bind(self, plan: Plan, use: Use) -> Binding:
        if self.members:
            each: list[Any] = [
                Matrix(f"{self.name}array[{at}]", self.address + start, *self[2:5]).bind(plan, use)
                for at, start in enumerate(self.members)
            ]
            return Decoded(each, np.stack, _unstack)
        back = tuple(axis for axis, stride in enumerate(self.strides) if stride < 0)
        before = sum((self.shape[axis] - 1) * self.strides[axis] for axis in back)
        layout = Layout.of(self.dtype, self.shape, [abs(stride) for stride in self.strides])
        lowest = (self.address + before * self.dtype.itemsize) % 2**64
        slot = plan.add(Operand(self.name, use, lowest, layout))
        return Decoded(slot, partial(np.flip, axis=back)) if back else slot

    def under(self, op: cublasOperation_t) -> Self:
        if op is PLAIN:
            return self
        return self._replace(shape=_turned(self.shape), strides=_turned(self.strides))

    def batched(self, count: int, stride: int) -> Self:
        return self._replace(shape=(count, *self.shape), strides=(stride, *self.strides))


def _turned(axes: tuple[int, ...]) -> tuple[int, ...]:
    return (*axes[:-2], axes[-1], axes[-2])


def _unstack(members: Sequence[Array], batch: Array) -> None:
    for member, values in zip(members, batch, strict=True):
        member[...] = values


def matrix(
    name: str,
    address: int,
    dtype: np.dtype[Any],
    shape: tuple[int, int],
    leading: int,
    op: cublasOperation_t = PLAIN,
) -> Matrix:
    """The matrix that has this shape once `op` is applied to what is stored."""
    rows, columns = shape if op is PLAIN else shape[::-1]
    require_leading(name, leading, rows)
    return Matrix(name, address, dtype, (rows, columns), (1, leading)).under(op)


def require_leading(name: str, leading: int, rows: int) -> None:
    if leading < (least := max(1, rows)):
        reason = f"but {name} is stored by columns, and each of those has {least} elements"
        raise Problem(Rule.INVALID_VALUE, f"ld{name.lower()}", leading, reason)


def vector(name: str, address: int, dtype: np.dtype[Any], length: int, step: int) -> Matrix:
    """`address` is the lowest, so with a negative step it is that of the last element."""
    first = address + (length - 1) * max(-step, 0) * dtype.itemsize
    return Matrix(name, first, dtype, (length, 1), (step, 0))
