"""BLAS's view of memory: matrices by columns, and vectors with a step that may be negative."""

from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np

from cudnn_emu.device.plan import Plan
from cudnn_emu.vendor.cublas import cublasOperation_t
from emu_core.calls.c_types import ByPointer, Untyped
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.steps import Binding, Decoded
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

FloatScale: TypeAlias = Annotated[Any, ByPointer("const float*")]
DoubleScale: TypeAlias = Annotated[Any, ByPointer("const double*")]
ConstFloats: TypeAlias = Annotated[Any, Untyped("const float*")]
ConstDoubles: TypeAlias = Annotated[Any, Untyped("const double*")]
Floats: TypeAlias = Annotated[Any, Untyped("float*")]
Doubles: TypeAlias = Annotated[Any, Untyped("double*")]


class Matrix(NamedTuple):
    """A matrix as the mathematics sees it. A vector is one column. Strides count elements."""

    name: str
    address: int
    dtype: np.dtype[Any]
    shape: tuple[int, int]
    strides: tuple[int, int]

    def bind(self, plan: Plan, use: Use, dtype: np.dtype[Any] | None = None) -> Binding:
        """With a negative step, a vector's first element is the last in memory."""
        layout = Layout.of(self.dtype, self.shape, [abs(stride) for stride in self.strides])
        slot = plan.add(Operand(self.name, use, self.address, layout), dtype)
        return Decoded(slot, np.flipud) if self.strides[0] < 0 else slot

    def under(self, op: cublasOperation_t) -> "Matrix":
        if op is cublasOperation_t.CUBLAS_OP_N:
            return self
        return self._replace(shape=self.shape[::-1], strides=self.strides[::-1])


class Stored(NamedTuple):
    """A matrix as a call gives it."""

    address: int
    leading: int
    op: cublasOperation_t = cublasOperation_t.CUBLAS_OP_N

    def matrix(self, name: str, dtype: np.dtype[Any], shape: tuple[int, int]) -> Matrix:
        """The matrix that has this shape once `op` is applied to what is stored."""
        rows, columns = shape if self.op is cublasOperation_t.CUBLAS_OP_N else shape[::-1]
        if self.leading < (least := max(1, rows)):
            reason = f"but {name} is stored by columns, and each of those has {least} elements"
            raise Problem(Rule.INVALID_VALUE, f"ld{name.lower()}", self.leading, reason)
        return Matrix(name, self.address, dtype, (rows, columns), (1, self.leading)).under(self.op)


def vector(name: str, address: int, dtype: np.dtype[Any], length: int, step: int) -> Matrix:
    return Matrix(name, address, dtype, (length, 1), (step, 0))
