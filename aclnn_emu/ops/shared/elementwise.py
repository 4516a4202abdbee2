"""Planning for the pointwise operators and similar ones."""

from collections.abc import Callable, Collection

import numpy as np

from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    C32,
    C64,
    C128,
    COMPLEX,
    F16,
    F32,
    F64,
    I8,
    I32,
    I64,
    NUMPY,
    U8,
    Category,
    DType,
    category,
)
from emu_core.base.arrays import Array
from emu_core.device.steps import Kernel, Slot
from emu_core.device.streams import Kind
from emu_core.kernels.elementwise import pointwise as kernels
from emu_core.kernels.numeric import converted

ON_CORE = frozenset({F16, BF16, F32, I8, U8, I32, I64, BOOL})
"""The types that most kernels take on the AI core. Others go to the AI CPU."""


def inexact(dtype: DType, otherwise: DType = F32) -> DType:
    """The type itself, unless it is an integer or a boolean."""
    return dtype if category(dtype) >= Category.FLOAT else otherwise


def part_type(dtype: DType) -> DType:
    """Of a complex number's two parts. A real type is its own."""
    return {C32: F16, C64: F32, C128: F64}.get(dtype, dtype)


def scalar_type(plan: Plan, tensor: Tensor, scalar: Scalar, out: Tensor) -> DType:
    """The type of a sum, product or power of the two."""
    if not plan.soc.weak_scalars:
        if COMPLEX & {tensor.dtype, scalar.dtype}:
            return require.promotion(tensor, scalar)
        if category(tensor.dtype) < Category.FLOAT and (scalar.dtype, out.dtype) == (F64, F32):
            return F32
    return require.scalar_promotion(tensor, scalar, plan.soc)


def constant(scalar: Scalar, dtype: DType) -> Array:
    """The scalar, rounded as it is on its way to the device.

    In common_types.cpp a complex scalar is 0 in any real type, and a float is true only from
    epsilon up, which NaN is not.
    """
    value = np.asarray(scalar.value)
    with np.errstate(all="ignore"):
        if scalar.dtype in COMPLEX and dtype not in COMPLEX:
            value = np.asarray(0)
        elif dtype is BOOL and category(scalar.dtype) is Category.FLOAT:
            value = np.asarray(abs(float(value)) >= 2.0 ** (-52 if scalar.dtype is F64 else -23))
        return converted(value, NUMPY[dtype])


def operand(scalar: Scalar, dtype: DType, exact: bool) -> Array:
    """Unless kept `exact`, a scalar is rounded to its tensor's 16 bits, and can overflow."""
    return constant(scalar, F32 if exact and dtype in (F16, BF16) else dtype)


def counts_as_one(factor: Scalar, dtype: DType = F32) -> bool:
    """The vendor asks only that it be neither above nor below 1, which NaN is not."""
    value = constant(factor, dtype)
    return not (value > 1 or value < 1)


def attributes(*scalars: Scalar) -> list[Array]:
    """Scalars that the kernel takes as float32, whatever the tensors' type."""
    return [constant(scalar, F32) for scalar in scalars]


def non_negative(scalar: Scalar) -> Array:
    value = constant(scalar, F32)
    require.value(scalar.name, scalar.value, not value < 0, "but may not be negative")
    return value


def fill(plan: Plan, out: Tensor, value: float | Array) -> None:
    if out.size:
        plan.launch(kernels.copy, np.asarray(value), out=plan.filled(out), kind=Kind.FILL)


def launch(
    plan: Plan,
    kernel: Kernel,
    dtype: DType,
    *operands: Tensor | Array,
    out: Tensor,
    result: DType | None = None,
    mask: Tensor | None = None,
    any_rank: bool = False,
    mixes: bool = False,
    moves: bool = False,
    converts: bool = False,
    reserving: Collection[DType] = (),
) -> None:
    """Check the shapes, and plan the kernel on tensors converted to `dtype`.

    It gives `result`, by default `dtype` too, which is converted to out's type. A `mask`
    comes first among its arguments, as booleans. A kernel that `mixes` reads halves beside floats,
    one that `converts` reads any type, and one that `moves` computes nothing. For the types in
    `reserving`, the 950's kernel takes the system workspace.
    """
    tensors = [operand for operand in (*operands, mask) if isinstance(operand, Tensor)]
    require.rank(() if any_rank else tensors)
    require.shape(out, require.broadcast(*tensors))
    if not require.any_empty(*tensors):
        mixed = converts or (mixes and {x.dtype for x in tensors} in ({F16, F32}, {BF16, F32}))
        take: Callable[[Tensor, DType], Slot] = plan.widened if mixed else plan.dense
        if moves:
            take = plan.moved
        slots = {x: take(x, dtype) for x in dict.fromkeys(tensors) if x is not mask}
        arguments = [slots[x] if isinstance(x, Tensor) else x for x in operands]
        if mask:
            arguments.insert(0, plan.indices(mask, BOOL))
        computed = plan.result(out, dtype if result is None else result)
        plan.launch(kernel, *arguments, out=computed, kind=Kind.POINTWISE)
        plan.elementwise = True
        plan.reserve(plan.soc.regbase and dtype in reserving)


def reserve_block(plan: Plan, when: bool) -> None:
    """Some of the 950's kernels ask for 32 bytes in place of the system workspace."""
    if when and plan.steps and plan.soc.regbase:
        plan.scratch(32, "the kernel's own use")


def pass_on(plan: Plan, x: Tensor, dtype: DType, out: Tensor, moves: bool = False) -> None:
    """For a result that is the input itself, converted to `dtype`. It keeps its format."""
    direct = dtype in (x.dtype, out.dtype)
    launch(plan, kernels.copy, dtype, x, out=out, converts=direct, result=out.dtype, moves=moves)
    require.format_carries_over(x, out)
    # tensor_move.cpp copies a small tensor with no kernel.
    small = x.dtype is out.dtype and x.size * NUMPY[x.dtype].itemsize <= 400_000
    reserve_block(plan, x is not out and not small)


def launch_inexact(
    plan: Plan, kernel: Kernel, x: Tensor, out: Tensor, reserving: Collection[DType] = ()
) -> None:
    """For a function of one number, whose values are not whole."""
    launch(plan, kernel, inexact(x.dtype), x, out=out, reserving=reserving)


def launch_alike(
    plan: Plan,
    kernel: Kernel,
    x: Tensor,
    *others: Tensor | Array,
    out: Tensor,
    any_rank: bool = False,
    reserving: Collection[DType] = (),
) -> None:
    """For tensors that must all have one type and one shape."""
    for other in (*others, out):
        if isinstance(other, Tensor):
            require.same_dtype_and_shape(other, x)
    launch(plan, kernel, x.dtype, x, *others, out=out, any_rank=any_rank, reserving=reserving)


def launch_promoted(
    plan: Plan,
    kernel: Kernel,
    a: Tensor,
    b: Tensor,
    *constants: Array,
    out: Tensor,
    reserving: Collection[DType] = (),
) -> None:
    """In the type in which the two combine, which out must hold."""
    require.holds(out, dtype := require.promotion(a, b))
    launch(plan, kernel, dtype, a, b, *constants, out=out, reserving=reserving)
