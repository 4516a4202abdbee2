"""What the pointwise operators and their kin share: sets of types, and the last checks."""

from collections.abc import Callable, Iterable
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu import require
from aclnn_emu.declare import DTypes, In, InOut, Out
from aclnn_emu.descriptors import IntArray, Scalar, Tensor
from aclnn_emu.dtypes import (
    BF16,
    BOOL,
    COMPLEX,
    F16,
    F32,
    F64,
    INTEGERS,
    NUMPY,
    WIDE_UNSIGNED,
    Category,
    DType,
    category,
)
from aclnn_emu.plan import Plan
from aclnn_emu.socs import A2, A3, A950
from emu_core.host import Array
from emu_core.kernels import pointwise as kernels
from emu_core.kernels.numeric import converted
from emu_core.streams import Kind

Kernel: TypeAlias = Callable[..., None]

FLOATS = frozenset({F16, F32, F64})
REALS = FLOATS | INTEGERS | {BOOL}
NUMBERS = REALS | COMPLEX


def with_bf16(everywhere: Iterable[DType], newer: Iterable[DType] = ()) -> DTypes:
    """The newer chips take bfloat16 besides, and these."""
    return DTypes(everywhere, on=dict.fromkeys((A2, A3, A950), (BF16, *newer)))


SHORT = with_bf16({F16, F32})
COUNTABLE = with_bf16(NUMBERS - {BOOL})

ShortIn: TypeAlias = Annotated[Tensor, In(SHORT)]
ShortOut: TypeAlias = Annotated[Tensor, Out(SHORT)]
FloatIn: TypeAlias = Annotated[Tensor, In(with_bf16(FLOATS))]
FloatOut: TypeAlias = Annotated[Tensor, Out(with_bf16(FLOATS))]
RealIn: TypeAlias = Annotated[Tensor, In(with_bf16(REALS))]
RealOut: TypeAlias = Annotated[Tensor, Out(with_bf16(REALS))]
NumberIn: TypeAlias = Annotated[Tensor, In(with_bf16(NUMBERS))]
NumberOut: TypeAlias = Annotated[Tensor, Out(with_bf16(NUMBERS))]
NumberRef: TypeAlias = Annotated[Tensor, InOut(with_bf16(NUMBERS))]
InexactOut: TypeAlias = Annotated[Tensor, Out(with_bf16(FLOATS | COMPLEX))]
InexactRef: TypeAlias = Annotated[Tensor, InOut(with_bf16(FLOATS | COMPLEX))]
ANY_NUMBER = DTypes(NUMBERS | WIDE_UNSIGNED | {BF16})
AnyScalar: TypeAlias = Annotated[Scalar, In(ANY_NUMBER)]
Ints: TypeAlias = Annotated[IntArray, In()]
NumberScalar: TypeAlias = Annotated[Scalar, In(with_bf16(NUMBERS))]
RealScalar: TypeAlias = Annotated[Scalar, In(DTypes(REALS | WIDE_UNSIGNED | {BF16}))]


def inexact(dtype: DType) -> DType:
    """Integers and booleans compute as float32."""
    return dtype if category(dtype) >= Category.FLOAT else F32


def constant(scalar: Scalar, dtype: DType) -> Array:
    """The scalar, rounded as it is on its way to the device."""
    with np.errstate(all="ignore"):
        return converted(np.asarray(scalar.value), NUMPY[dtype])


def fill(plan: Plan, out: Tensor, value: float | Array) -> None:
    if out.size:
        plan.launch(kernels.copy, np.asarray(value), out=plan.patched(out))


def launch(
    plan: Plan,
    kernel: Kernel,
    dtype: DType,
    *operands: Tensor | Array,
    out: Tensor,
    result: DType | None = None,
    mask: Tensor | None = None,
    any_rank: bool = False,
) -> None:
    """Check the shapes, and plan the kernel on tensors converted to `dtype`.

    It gives `result`, by default `dtype` too, which is converted to out's type. A `mask`
    comes first among its arguments, as booleans.
    """
    tensors = [operand for operand in (*operands, mask) if isinstance(operand, Tensor)]
    for tensor in () if any_rank else tensors:
        require.rank(tensor)
    require.shape(out, require.broadcast(*tensors))
    if not require.any_empty(*tensors):
        slots = {x: plan.dense(x, dtype) for x in dict.fromkeys(tensors) if x is not mask}
        arguments = [slots[x] if isinstance(x, Tensor) else x for x in operands]
        if mask:
            arguments.insert(0, plan.dense(mask, BOOL))
        computed = plan.result(out, dtype if result is None else result)
        plan.launch(kernel, *arguments, out=computed, kind=Kind.POINTWISE)
