"""Arithmetic, comparisons and other functions of single elements."""

import functools
import operator

import numpy as np
import torch
from torch.nn import functional

from aclnn_emu import raw
from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.oracle import BY_FORMULA, Out, Ref, Twist, oracle
from tests.aclnn.oracles.linalg import flattened
from tests.support import BF16

FLOAT, SHORT_FLOATS = np.dtype("f4"), ("f2", "f4", BF16)
FLOATS, INTEGERS = (*SHORT_FLOATS, "f8"), ("u1", "i1", "i2", "i4", "i8")
INEXACT = (*FLOATS, "c8", "c16")
LOSSY = ("lossy-arithmetic",)


def twins(*names, **options):
    spelt = [prefix + name for name in names for prefix in ("", "Inplace")]
    return oracle(*(name for name in spelt if hasattr(raw, f"aclnn{name}")), **options)


def stem(draw):
    return draw.name.removeprefix("Inplace")


def call(draw, first, *rest, gives, dtype=None):
    if draw.name != stem(draw):
        return Ref(first, gives), *rest
    return first, *rest, Out(gives, dtype)


def inexact(draw):
    return FLOAT if draw.dtype.kind in "biu" else draw.dtype


def counted(x):
    return x.long() if x.dtype == torch.bool else x


def floating(x):
    return x if x.is_complex() else x.double()


def single(draw, **options):
    return draw.tensor(*draw.shape(0, 4), **options)


def stretching(draw, x, **options):
    """A tensor that broadcasts to x."""
    return draw.tensor(*(draw.pick(n, n, 1) for n in x.shape[draw.int(0, 1) :]), **options)


def among(draw, choices, shape=None):
    """Values from a few, so that ties and edges come up."""
    shape = draw.shape(0, 4) if shape is None else shape
    if draw.dtype.kind in "biu":
        choices = [c for c in choices if np.isfinite(c) and (c >= 0 or draw.dtype.kind == "i")]
    return draw.data(draw.rng.choice(choices, shape))


def scalar(draw, *choices):
    """Booleans and the wide unsigned types get a scalar of their own type."""
    value = draw.pick(*choices)
    if draw.dtype.name in ("bool", "uint16", "uint32", "uint64"):
        return draw.dtype.type(abs(value))
    return int(value) if draw.dtype.kind in "iu" else value


def plain(value):
    return np.asarray(value).item()


def second(draw, x, choices):
    """A tensor or a scalar, as the operator's name says, and the same for PyTorch."""
    if stem(draw).endswith(("Scalar", "s")):
        return (value := scalar(draw, *choices)), plain(value)
    return (y := among(draw, choices, stretching(draw, x).shape)), y


def gelu(x, approximate="none"):
    """PyTorch's adds 1 to nearly -1, and so has no digits left in the lower tail."""
    if approximate == "none":
        return x * torch.erfc(-x / 2**0.5) / 2
    return x * torch.sigmoid((8 / np.pi) ** 0.5 * (x + 0.044715 * x**3))


HALVES = [n / 2 for n in range(-8, 9)]

NAMED_AS_IN_TORCH = """
    Reciprocal Sqrt Rsqrt Exp Exp2 Expm1 Log Log2 Log10 Log1p Sin Cos Tan Asin Acos Atan
    Sinh Cosh Tanh Asinh Acosh Atanh Erf Erfc Erfinv Lgamma Digamma Sigmoid
"""
CURVES = {name: getattr(torch, name.lower()) for name in NAMED_AS_IN_TORCH.split()} | {
    "Silu": functional.silu,
    "Mish": functional.mish,
    "LogSigmoid": functional.logsigmoid,
    "Hardswish": functional.hardswish,
    "Gelu": functools.partial(gelu, approximate="tanh"),
    "AngleV2": torch.angle,
}


@twins(*CURVES)
def curve(draw):
    x = single(draw, within=None if draw.dtype.kind == "c" else draw.pick((-1, 1), (-4, 4)))
    y, real_angle = CURVES[stem(draw)](floating(x)), (draw.name, draw.dtype) == ("AngleV2", "c8")
    return call(draw, x, gives=y, dtype=FLOAT if real_angle else inexact(draw))


@twins("Sinc", silence=["lossy-arithmetic"])
def sinc(draw):
    x, dtype = single(draw, within=(-4, 4)), inexact(draw)
    steps = np.promote_types(dtype, FLOAT) if draw.family.value == "950" else dtype

    def rounded(values):
        return draw.given(values, steps).double()

    turn = rounded(x * rounded(np.pi))
    y = (rounded(turn.sin()) / turn).masked_fill(x == 0, 1)
    return call(draw, x, gives=y, dtype=dtype)


TYPE_KEEPING = {
    "Neg": torch.neg,
    "Sign": torch.sgn,
    "Square": torch.square,
    "Relu": torch.relu,
    "Floor": torch.floor,
    "Ceil": torch.ceil,
    "Trunc": torch.trunc,
    "Round": torch.round,
    "Frac": lambda x: x.double().frac(),
    "Selu": lambda x: torch.selu(x.double()),
    "Hardsigmoid": lambda x: functional.hardsigmoid(x.double()),
    "BitwiseNot": torch.bitwise_not,
    "One": torch.ones_like,
    "Zero": torch.zeros_like,
}


@twins(*TYPE_KEEPING)
def type_keeping(draw):
    x = single(draw) if draw.flag() else among(draw, HALVES)
    return call(draw, x, gives=TYPE_KEEPING[stem(draw)](x))


@twins("RoundDecimals")
def round_decimals(draw):
    x, decimals = among(draw, [-25, -1.25, 0.375, 2.5, 15, 26.75]), draw.int(-2, 2)
    decimals = abs(decimals) if draw.dtype == "i8" else decimals  # which hardware gets wrong
    return call(draw, x, decimals, gives=torch.round(x.double(), decimals=decimals))


@oracle("Abs", "Real")
def part(draw):
    x = single(draw)
    y = x.real if draw.name == "Real" else counted(x).abs()
    return x, Out(y, x.stored.real.dtype)


@oracle("Complex", "Polar", only=("f4", "f8"))
def complex_number(draw):
    b = stretching(draw, a := single(draw))
    return a, b, Out(getattr(torch, draw.name.lower())(a, b), np.result_type(draw.dtype, "c8"))


PREDICATES = ["IsFinite", "IsInf", "IsPosInf", "IsNegInf", "Signbit"]


@oracle(*PREDICATES)
def predicate(draw):
    x = among(draw, [-2, -0.0, 0, 1, np.nan, np.inf, -np.inf])
    if draw.name == "Signbit" and draw.family.value != "950":
        return x, Out(counted(x) < 0)
    return x, Out(getattr(torch, draw.name.lower())(x))


@twins("NanToNum")
def nan_to_num(draw):
    x = among(draw, [2, np.nan, np.inf, -np.inf])
    return call(draw, x, 0.5, 9.0, -7.0, gives=x.nan_to_num(0.5, 9, -7))


@oracle("IsClose")
def is_close(draw):
    x = among(draw, [-1, 1, 2, 3, 4, np.nan, np.inf])
    y, equal_nan = second(draw, x, [1, 2, 3, 4, np.nan, np.inf])[0], draw.flag()
    return (
        x,
        y,
        0.25,
        0.5,
        equal_nan,
        Out(torch.isclose(x.double(), y.double(), 0.25, 0.5, equal_nan)),
    )


def forms(**functions):
    return {name + form: f for name, f in functions.items() for form in ("Tensor", "Scalar")}


EXACT = (
    forms(Eq=torch.eq, Ne=torch.ne, Lt=torch.lt, Le=torch.le, Gt=torch.gt, Ge=torch.ge)
    | {"Maximum": torch.maximum, "Minimum": torch.minimum}
    | {
        "LogicalAnd": torch.logical_and,
        "LogicalOr": torch.logical_or,
        "LogicalXor": torch.logical_xor,
    }
)


@twins(*EXACT)
def exact(draw):
    if stem(draw).startswith(("Eq", "Ne")) and (draw.dtype, draw.twist) == ("f8", Twist.NON_FINITE):
        draw.twist = Twist.NAN  # the AI CPU's rule for infinite doubles is not PyTorch's
    values = [-1, 0, 0, 1, 1.5, 2, np.nan]
    x = among(draw, values)
    y, peer = second(draw, x, values[:-1])
    return call(draw, x, y, gives=EXACT[stem(draw)](x, peer))


@twins("LogicalNot")
def logical_not(draw):
    x = among(draw, [-1, 0, 0, 0.5, np.nan])
    return call(draw, x, gives=x.logical_not())


WHOLE = forms(BitwiseAnd=operator.and_, BitwiseOr=operator.or_, BitwiseXor=operator.xor) | {
    "BitwiseAndTensorOut": operator.and_,
    "LeftShift": operator.lshift,
    "LeftShifts": operator.lshift,
    "RightShift": operator.rshift,
}


@twins(*WHOLE)
def bits(draw):
    x = single(draw, within=(-100, 100))
    y, peer = second(draw, x, range(7))
    return call(draw, x, y, gives=WHOLE[stem(draw)](x, peer))


@oracle("Gcd", only=("i2", "i4", "i8"))
def gcd(draw):
    x = single(draw, within=(-60, 60))
    return x, (y := stretching(draw, x, within=(-12, 12))), Out(torch.gcd(x, y))


@twins("Add", "Adds", "Sub", "Subs", "Rsub", "Rsubs", sums=True)
def sum_(draw):
    x, alpha = single(draw), scalar(draw, 1, 3, -2.5)
    y, peer = second(draw, x, HALVES)
    a, b = (peer, x) if draw.name.startswith("Rsub") else (x, peer)
    factor = plain(alpha) * (1 if "Add" in draw.name else -1)
    return call(draw, x, y, alpha, gives=a + factor * b, dtype=draw.dtype)


@twins("AddV3", sums=True)
def scalar_sum(draw):
    x, y, alpha = scalar(draw, *HALVES), single(draw), scalar(draw, 1, -2.5)
    if draw.name == "InplaceAddV3":
        return x, Ref(y, x + alpha * y), alpha
    return x, y, alpha, Out(x + alpha * y)


@twins("AddRelu", sums=True)
def rectified_sum(draw):
    y, alpha = stretching(draw, x := single(draw)), draw.int(1, 3)
    return call(draw, x, y, alpha, gives=(x + alpha * y).relu())


@twins("Mul", "Muls")
def product(draw):
    y, peer = second(draw, x := single(draw), HALVES)
    return call(draw, x, y, gives=x * peer)


@twins("Addcmul", "Addcdiv", slack=2, sums=True)
def scaled_sum(draw):
    x, value = single(draw), scalar(draw, 1, 2, -1.5)
    b, c = stretching(draw, x), second(draw, x, [-2, 1, 4])[0]
    if "mul" in draw.name:
        return call(draw, x, b, c, value, gives=torch.addcmul(x, b, c, value=value))
    rounding = "trunc" if draw.dtype.kind == "i" else None
    return call(draw, x, b, c, value, gives=x + torch.div(value * b, c, rounding_mode=rounding))


@twins("Lerp", "Lerps", sums=True, no_infinities=BY_FORMULA)
def lerp(draw):
    end = stretching(draw, x := single(draw))
    weight, peer = second(draw, x, [-0.5, 0, 0.25, 1, 1.5])
    return call(draw, x, end, weight, gives=torch.lerp(x, end, peer))


@oracle("Div", "Divs", "DivMod", "DivMods", silence=LOSSY)
@oracle("InplaceDiv", "InplaceDivs", "InplaceDivMod", "InplaceDivMods", only=INEXACT, silence=LOSSY)
def quotient(draw):
    x, modes = among(draw, HALVES), "Mod" in draw.name
    y, peer = second(draw, x, [-2, 1, 4])
    mode = draw.int(0, 2) if modes and draw.dtype.kind != "c" else 0
    a, b = floating(x), peer
    if modes and mode < 2 and draw.dtype == "f8":  # which the vendor divides in float32
        a, b = x.float(), torch.as_tensor(peer).float()
    expected = [torch.clone, torch.trunc, torch.floor][mode](a / b)
    return call(draw, x, y, *[mode] * modes, gives=expected, dtype=inexact(draw))


def floored(a, b):
    """The vendor's formula, which unlike PyTorch's keeps an infinity."""
    return (a / b).floor() if a.is_floating_point() else a // b


REMAINDERS = {
    "FloorDivide": floored,
    "FloorDivides": floored,
    "RemainderTensorTensor": torch.remainder,
    "RemainderTensorScalar": torch.remainder,
} | forms(Fmod=torch.fmod)


@twins("FloorDivide", "FloorDivides", only=FLOATS + INTEGERS)
@twins("RemainderTensorTensor", "RemainderTensorScalar", only=(*FLOATS, "i4", "i8"))
@twins("FmodTensor", "FmodScalar", only=(*FLOATS, "i1", "u1", "i4", "i8"))
def remainder(draw):
    x = among(draw, [*HALVES, -7, 11])
    y, peer = second(draw, x, [-3, 1.5, 2, 5])
    return call(draw, x, y, gives=REMAINDERS[stem(draw)](x, peer))


@oracle("RemainderScalarTensor", over="out")
def remainder_of_scalar(draw):
    x, y = scalar(draw, -7, 5.5), among(draw, [-3, 1.5, 2, 4])
    return x, y, Out(torch.remainder(x, y))


@twins(
    "PowTensorTensor",
    "PowTensorScalar",
    "PowScalarTensor",
    only=INEXACT + INTEGERS,
    no_infinities="-inf to the power 0.5 is NaN where a square root is taken instead",
)
def power(draw):
    x = single(draw, within=(1, 3))
    if draw.name == "PowScalarTensor":
        return (base := scalar(draw, 2, 1.5)), x, Out(base**x)
    y, peer = second(draw, x, [0, 0.5, 2, 3])
    return call(draw, x, y, gives=x**peer)


OF_TWO = {
    "Atan2": torch.atan2,
    "LogAddExp": torch.logaddexp,
    "LogAddExp2": torch.logaddexp2,
    "XLogYTensor": torch.xlogy,
    "Xlog1py": lambda x, y: torch.xlogy(x, 1 + y.float()),  # the vendor rounds the sum
    "Heaviside": torch.heaviside,
}


@twins("Atan2", "XLogYTensor", "Xlog1py", "Heaviside")
@twins("LogAddExp", "LogAddExp2", sums=True)
def of_two(draw):
    x = among(draw, [0, 0, *HALVES])
    y = second(draw, x, [1, 2, 3] if draw.dtype.kind in "biu" else [-1, 0, 0.5, 2, 3])[0]
    dtype = FLOAT if "LogAdd" in draw.name else inexact(draw)
    return call(draw, x, y, gives=OF_TWO[stem(draw)](x.double(), y.double()), dtype=dtype)


@twins("XLogYScalarOther", "XLogYScalarSelf")
def x_log_y(draw):
    x, number = among(draw, [0, 1, 2.5]), draw.pick(0, 0.5, 3.0)
    if draw.name.endswith("Self"):
        return number, x, Out(torch.xlogy(number, x.double()), inexact(draw))
    return call(draw, x, number, gives=torch.xlogy(x.double(), number), dtype=inexact(draw))


@twins("ClampTensor", "ClampMinTensor", "ClampMaxTensor", only=FLOATS + INTEGERS)
def clamp(draw):
    x = single(draw)
    low, high = stretching(draw, x), stretching(draw, x)
    if "Min" in draw.name:
        return call(draw, x, low, gives=x.clamp_min(low))
    if "Max" in draw.name:
        return call(draw, x, high, gives=x.clamp_max(high))
    low, high = draw.pick((low, high), (low, high), (None, high), (low, None))
    return x, low, high, Out(x.clamp(low, high))


@oracle("SWhere", over="self")
def where(draw):
    x = single(draw)
    mask = stretching(draw, x, dtype=draw.pick("?", "u1"))
    return mask, x, (y := stretching(draw, x)), Out(torch.where(mask != 0, x, y))


@twins("MaskedFillScalar", "MaskedFillTensor")
def masked_fill(draw):
    mask = stretching(draw, x := single(draw), dtype="?")
    value = draw.tensor() if draw.name.endswith("Tensor") else 1
    return call(draw, x, mask, value, gives=x.masked_fill(mask, value))


@twins("FillScalar", "FillTensor", "Copy")
def assign(draw):
    x = single(draw)
    if draw.name.endswith("Scalar"):
        value = scalar(draw, 0, 1.5)
        return call(draw, x, value, gives=torch.full_like(x, plain(value)))
    value = stretching(draw, x) if draw.name.endswith("Copy") else draw.tensor()
    return call(draw, x, value, gives=value.expand_as(x))


@oracle("Cast", cases=60)
def cast(draw):
    x = single(draw, within=(0, 9))
    target = np.dtype(draw.pick("?", "u1", "i2", "u4", "i8", "f2", "f4", "f8", "c8"))
    if target.kind in "iu":  # which leave NaN and infinities undefined
        x = draw.given(x.nan_to_num(1, 2, 3))
    return x, NUMPY.key_for(target), Out(x.real, target)


@oracle("AddN", "Sum", "MaxN", "MinN", sums=True)
def combine(draw):
    shape = draw.shape(0, 3)
    shapes = [
        shape if draw.name == "AddN" else flattened(draw, shape) for _ in range(draw.int(1, 4))
    ]
    parts = [draw.tensor(*each) for each in shapes]
    function = {"MaxN": torch.amax, "MinN": torch.amin}.get(draw.name, torch.sum)
    return parts, Out(function(torch.stack(torch.broadcast_tensors(*parts)), 0))
