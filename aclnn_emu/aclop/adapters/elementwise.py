"""Arithmetic, plain activations, comparisons and choices, with broadcasting."""

import math
from collections.abc import Callable

import numpy as np

from aclnn_emu.aclop.borrow import aclnn
from aclnn_emu.aclop.declare import (
    Argument,
    FloatOutput,
    Floats,
    Input,
    Inputs,
    Numbers,
    OpPlan,
    Output,
    Reals,
    adapter,
    also,
)
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import BOOL, U8, Category, DType, category
from emu_core.base.arrays import Array
from emu_core.device.streams import Kind
from emu_core.kernels.attention import rope
from emu_core.kernels.norm.normalisation import shared_axes
from emu_core.kernels.numeric import kernel


def unary(operator: str, predicate: bool = False) -> Callable[..., None]:
    def body(plan: OpPlan, x: Input, y: Output) -> None:
        require.dtype(y, BOOL if predicate else x.dtype)
        aclnn(plan, operator, x, y.fit(x.shape))

    body.__doc__ = f"As aclnn{operator}."
    return body


def combined(y: Argument, *inputs: Argument, predicate: bool = False) -> Argument:
    """y, with the inputs' common shape. Only floats may differ in type."""
    if any(category(x.dtype) is not Category.FLOAT for x in inputs):
        require.same_dtype(inputs, inputs[0])
    require.dtype(y, BOOL if predicate else require.promotion(*inputs))
    return y.fit(require.broadcast(*inputs))


def binary(operator: str, *more: object, predicate: bool = False) -> Callable[..., None]:
    def body(plan: OpPlan, x1: Input, x2: Input, y: Output) -> None:
        aclnn(plan, operator, x1, x2, *more, combined(y, x1, x2, predicate=predicate))

    body.__doc__ = f"As aclnn{operator}."
    return body


def by_names(names: str, make: Callable[[str], Callable[..., None]]) -> None:
    """Declares each `Operator`, or each `Operator=AclnnOperator` where the two names differ."""
    for pair in names.split():
        also(pair.partition("=")[0])(make(pair.rpartition("=")[2]))


by_names(
    "Abs Acos Acosh Asin Asinh Atan Atanh Ceil Cos Cosh Erf Erfc Erfinv Expm1 Floor "
    "Invert=BitwiseNot Log1p LogicalNot Neg Reciprocal Rint=Round Rsqrt Sign Sin Sinh Sqrt "
    "Square Tan Trunc",
    unary,
)
by_names("Gelu HardSwish=Hardswish LogSigmoid Mish Relu Selu Sigmoid Tanh", unary)
by_names("IsFinite IsInf", lambda operator: unary(operator, predicate=True))
by_names("Add AddV2=Add Sub", lambda operator: binary(operator, 1))
by_names(
    "Atan2 BitwiseAnd=BitwiseAndTensor BitwiseOr=BitwiseOrTensor BitwiseXor=BitwiseXorTensor "
    "FloorDiv=FloorDivide FloorMod=RemainderTensorTensor LeftShift LogicalAnd LogicalOr Maximum "
    "Minimum Mod=FmodTensor Mul Pow=PowTensorTensor RealDiv=Div RightShift Xlogy=XLogYTensor",
    binary,
)
by_names(
    "Equal=EqTensor NotEqual=NeTensor Less=LtTensor LessEqual=LeTensor Greater=GtTensor "
    "GreaterEqual=GeTensor",
    lambda operator: binary(operator, predicate=True),
)


def compute(plan: OpPlan, function: Callable[..., Array], *arguments: object, y: Argument) -> None:
    """y = function(*arguments), element by element."""
    given = [plan.dense(x) if isinstance(x, Argument) else x for x in arguments]
    plan.launch(kernel(function), *given, out=plan.result(y), kind=Kind.POINTWISE)


@adapter
def Adds(plan: OpPlan, x: Reals, y: Output, *, value: float) -> None:
    """y = x + value."""
    compute(plan, np.add, x, value, y=combined(y, x))


@adapter
def Muls(plan: OpPlan, x: Reals, y: Output, *, value: float) -> None:
    """y = x * value."""
    compute(plan, np.multiply, x, value, y=combined(y, x))


def _multiply_add(x: Array, a: Array, b: Array | float, factor: Array | float) -> Array:
    return x + a * b * factor


def _divide_add(x: Array, a: Array, b: Array, factor: Array) -> Array:
    return np.asarray(x + a / b * factor)


@adapter
def Axpy(plan: OpPlan, x1: Reals, x2: Reals, y: Output, *, alpha: float) -> None:
    """y = x1 + alpha * x2."""
    compute(plan, _multiply_add, x1, x2, 1, alpha, y=combined(y, x1, x2))


@adapter
def AxpyV2(plan: OpPlan, x1: Reals, x2: Reals, alpha: Reals, y: Output) -> None:
    """y = x1 + alpha * x2."""
    compute(plan, _multiply_add, x1, x2, 1, alpha, y=combined(y, x1, x2, alpha))


@adapter
def Addcmul(plan: OpPlan, input_data: Reals, x1: Reals, x2: Reals, value: Reals, y: Output) -> None:
    """y = input_data + value * x1 * x2."""
    y = combined(y, input_data, x1, x2)
    compute(plan, _multiply_add, input_data, x1, x2, value.viewed(), y=y)


@adapter
def Addcdiv(plan: OpPlan, input_data: Reals, x1: Reals, x2: Reals, value: Reals, y: Output) -> None:
    """y = input_data + value * x1 / x2."""
    y = combined(y, input_data, x1, x2)
    compute(plan, _divide_add, input_data, x1, x2, value.viewed(), y=y)


@adapter
def AddN(plan: OpPlan, x: Inputs, y: Output) -> None:
    """The sum of the inputs."""
    aclnn(plan, "Sum", x, combined(y, *x))


@adapter
def Lerp(plan: OpPlan, start: Input, end: Input, weight: Input, y: Output) -> None:
    """y = start + weight * (end - start)."""
    aclnn(plan, "Lerp", start, end, weight, combined(y, start, end, weight))


def _power(x: Array, power: float, scale: float, shift: float) -> Array:
    return np.asarray((scale * x + shift) ** power)


@adapter
def Power(
    plan: OpPlan,
    x: Floats,
    y: Output,
    *,
    power: float = 1.0,
    scale: float = 1.0,
    shift: float = 0.0,
) -> None:
    """y = (scale * x + shift) ** power."""
    compute(plan, _power, x, power, scale, shift, y=combined(y, x))


def _log_of(base: float) -> float:
    require.value(
        "base", base, base == -1 or 0 < base != 1, "but must be -1, or positive and not 1"
    )
    return 1.0 if base == -1 else math.log(base)


def _exp(x: Array, log_base: float, scale: float, shift: float) -> Array:
    return np.asarray(np.exp((scale * x + shift) * log_base))


def _log(x: Array, log_base: float, scale: float, shift: float) -> Array:
    return np.asarray(np.log(scale * x + shift) / log_base)


@adapter
def Exp(
    plan: OpPlan,
    x: Numbers,
    y: Output,
    *,
    base: float = -1.0,
    scale: float = 1.0,
    shift: float = 0.0,
) -> None:
    """y = base ** (scale * x + shift). A base of -1 is e."""
    compute(plan, _exp, x, _log_of(base), scale, shift, y=combined(y, x))


@adapter
def Log(
    plan: OpPlan,
    x: Numbers,
    y: Output,
    *,
    base: float = -1.0,
    scale: float = 1.0,
    shift: float = 0.0,
) -> None:
    """The logarithm of scale * x + shift. A base of -1 is e."""
    compute(plan, _log, x, _log_of(base), scale, shift, y=combined(y, x))


@adapter
def Round(plan: OpPlan, x: Input, y: Output, *, decimals: int = 0) -> None:
    """Rounds to so many decimal places, with ties to even."""
    aclnn(plan, "RoundDecimals", x, decimals, combined(y, x))


@also("ClipByValue", "ClipByValueV2")
def _clip(plan: OpPlan, x: Input, clip_value_min: Input, clip_value_max: Input, y: Output) -> None:
    """x, held between two bounds."""
    y = combined(y, x, clip_value_min, clip_value_max)
    aclnn(plan, "ClampTensor", x, clip_value_min, clip_value_max, y)


@also("Select", "SelectV2")
def _select(plan: OpPlan, condition: Input, x1: Input, x2: Input, y: Output) -> None:
    """x1 where the condition holds, and x2 elsewhere."""
    require.same_dtype([x2, y], x1)
    aclnn(plan, "SWhere", condition, x1, x2, y.fit(require.broadcast(condition, x1, x2)))


@adapter
def MaskedFill(plan: OpPlan, x: Input, mask: Input, value: Input, y: Output) -> None:
    """The value where the mask is set, and x elsewhere."""
    _select(plan, mask, value.viewed(), x, y)


@adapter
def IsClose(
    plan: OpPlan,
    x1: Input,
    x2: Input,
    y: Output,
    *,
    rtol: float = 1e-5,
    atol: float = 1e-8,
    equal_nan: bool = False,
) -> None:
    """Whether x1 is within atol + rtol * abs(x2) of x2."""
    aclnn(plan, "IsClose", x1, x2, rtol, atol, equal_nan, combined(y, x1, x2, predicate=True))


@adapter
def TensorEqual(plan: OpPlan, input_x: Input, input_y: Input, output_z: Output) -> None:
    """Whether all the elements are equal."""
    aclnn(plan, "Equal", input_x, input_y, output_z.fit((1,)))


@kernel
def _pack_signs(x: Array) -> Array:
    return np.packbits(x.ravel() >= 0, bitorder="little")


@kernel
def _unpack_signs(x: Array) -> Array:
    return np.unpackbits(x.ravel(), bitorder="little").astype(np.int8) * 2 - 1


def _rows(y: Argument, size: int, count: int) -> Argument:
    require.value("size", size, size > 0 and count % size == 0, f"which does not divide {count}")
    return y.fit((size, count // size))


@adapter
def SignBitsPack(plan: OpPlan, x: Floats, y: Output, *, size: int) -> None:
    """A bit for each element, set unless it is negative, in `size` rows of bytes."""
    require.dtype(y, U8)
    plan.launch(_pack_signs, plan.dense(x), out=plan.result(_rows(y, size, -(-x.size // 8))))


@adapter
def SignBitsUnpack(plan: OpPlan, x: Input, y: FloatOutput, *, size: int, dtype: DType) -> None:
    """1 for each bit that is set and -1 for each other, in `size` rows."""
    require.dtype(x, U8)
    require.dtype(y, dtype)
    plan.launch(_unpack_signs, plan.dense(x), out=plan.result(_rows(y, size, 8 * x.size)))


def _halves(x: Argument, *factors: Argument) -> int:
    require.rank(x, 1)
    require.shape_rule(x, x.size > 0 and x.shape[-1] % 2 == 0, "but its last axis must be even")
    require.shape(x, require.broadcast(x, *factors))
    return x.shape[-1] // 2


@adapter
def RotaryMul(plan: OpPlan, x: Floats, r1: Floats, r2: Floats, y: Output) -> None:
    """Turns pairs from the two halves of x's last axis. r1 has the cosines and r2 the sines."""
    given = *map(plan.dense, (x, r1, r2)), _halves(x, r1, r2)
    plan.launch(rope.rotate, *given, out=plan.result(combined(y, x, r1, r2)))


@kernel
def _rotary_gradients(x: Array, cos: Array, sin: Array, dy: Array) -> tuple[Array, Array, Array]:
    def turned(values: Array) -> Array:
        first, second = np.split(values, 2, -1)
        return np.concatenate([-second, first], -1)

    def summed(values: Array, like: Array) -> Array:
        shape = (1,) * (x.ndim - like.ndim) + like.shape
        return np.asarray(values.sum(shared_axes(shape)))

    return dy * cos - turned(dy * sin), summed(dy * x, cos), summed(dy * turned(x), sin)


@adapter
def RotaryMulGrad(
    plan: OpPlan,
    x: Floats,
    r1: Floats,
    r2: Floats,
    dy: Floats,
    dx: FloatOutput,
    dr1: FloatOutput,
    dr2: FloatOutput,
    *,
    need_backward: bool = True,
) -> None:
    """The gradients of RotaryMul. Those of r1 and r2 are written only with need_backward."""
    _halves(x, r1, r2)
    require.shape(dy, x.shape)
    factors = [
        plan.result(y) if need_backward else None for y in (dr1.fit(r1.shape), dr2.fit(r2.shape))
    ]
    outs = plan.result(dx.fit(x.shape)), *factors
    plan.launch(_rotary_gradients, *map(plan.dense, (x, r1, r2, dy)), out=outs)
