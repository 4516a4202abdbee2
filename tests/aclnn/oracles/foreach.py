"""The foreach operators, which write only contiguous tensors, and loss scaling."""

import decimal
import functools
import math
import re

import numpy as np
import torch

from aclnn_emu import raw
from aclnn_emu.vendor.chips import A950
from tests.aclnn.oracle import BY_FORMULA, Out, Ref, oracle
from tests.support import BF16

UNARY = "Abs Acos ACosInplace Asin Atan Cos Cosh Erf Erfc Exp Log Log10 Log1p Log2 LogInplace"
UNARY += " Neg Reciprocal Sigmoid Sign Sin Sinh Sqrt Tan Tanh"
VARIANTS = ("List", "ListV2", "ListInplace", "Scalar", "ScalarV2", "ScalarInplace", "ScalarList")
STEPWISE = {"ForeachLog1p": lambda x: (x + 1).log()}
MISREADING = ("ForeachSubList", "ForeachAddcdivScalar")
ROUNDINGS = {1: "HALF_EVEN", 2: "FLOOR", 3: "CEILING", 4: "HALF_UP", 5: "DOWN"}


def variants(*stems):
    names = (f"Foreach{stem}{variant}" for stem in stems for variant in VARIANTS)
    return [name for name in names if hasattr(raw, f"aclnn{name}")]


def function(draw):
    return getattr(torch, re.sub("Foreach|List|Scalar|V2|Inplace", "", draw.name).lower())


def shapes(draw):
    return [draw.pick(draw.shape(0, 3), draw.shape(0, 3), (2, 0)) for _ in range(draw.int(1, 3))]


def lists(draw, count, **options):
    common = shapes(draw)
    return [[draw.tensor(*shape, **options) for shape in common] for _ in range(count)]


def numbers(draw, count):
    """The argument that gives each of `count` tensors a number, and those numbers."""
    whole = draw.dtype.kind in "iu"
    values = [draw.int(1, 3) if whole else draw.int(-6, 9) / 4 + 0.125 for _ in range(count)]
    if draw.family is A950 and draw.dtype == BF16 and draw.name.removesuffix("V2") in MISREADING:
        values = [np.uint32(0x3FC03FC0).view("f4").item()] * count  # its halves are equal
    inputs = getattr(raw, f"aclnn{draw.name}").first.inputs
    [argument] = [p for p in inputs if "TensorList" not in p.type.spelling]
    if "ScalarList" in argument.type.spelling:
        return values, values
    if argument.name == "scalars":
        return draw.given(values), values
    if "aclScalar" in argument.type.spelling:
        return values[0], values[:1] * count
    carrier = "i4" if whole else "f2" if draw.dtype == np.float16 else "f4"
    return draw.given(draw.pick(values[0], values[:1]), carrier), values[:1] * count


def call(draw, expected, first, *others):
    if draw.name.endswith("Inplace"):
        return [Ref(x, y) for x, y in zip(first, expected, strict=True)], *others
    return first, *others, [Out(y) for y in expected]


@oracle(*(f"Foreach{name}" for name in UNARY.split()), cases=3, views=False)
def unary(draw):
    [x] = lists(draw, 1, within=(-2, 2) if draw.dtype.kind in "iu" else (-0.9, 0.9))
    expected = map(function(draw), x)
    if draw.name in STEPWISE and draw.family is not A950:
        dtype = torch.half if draw.dtype == np.float16 else torch.float
        expected = [STEPWISE[draw.name](member.to(dtype)).double() for member in x]
    return call(draw, expected, x)


@oracle("ForeachExpm1", cases=3, views=False)
def expm1(draw):
    [x] = lists(draw, 1, within=(0.5, 3))  # nearer 0, A2's result hangs on the last bit of exp
    return call(draw, map(torch.expm1, x), x)


@oracle(*variants("Add", "Sub", "Mul", "Div", "Pow", "Maximum", "Minimum"), cases=4, views=False)
def binary(draw):
    f = function(draw)
    x, y = lists(draw, 2, within=(0.5, 3) if f in (torch.div, torch.pow) else None)
    if "Scalar" in draw.name:
        argument, values = numbers(draw, len(x))
        return call(draw, map(f, x, map(torch.tensor, values)), x, argument)
    if f in (torch.add, torch.sub):
        alpha, [value, *_] = numbers(draw, 1)
        if draw.dtype == np.float16 and draw.family is not A950:
            return call(draw, map(f, x, ((b * value).half() for b in y)), x, y, alpha)
        return call(draw, map(functools.partial(f, alpha=value), x, y), x, y, alpha)
    return call(draw, map(f, x, y), x, y)


@oracle("ForeachPowScalarAndTensor", over="x", cases=4, views=False)
def power_of_scalar(draw):
    [x], base = lists(draw, 1, within=(0, 3)), 3 if draw.dtype.kind == "i" else 1.7
    return base, x, [Out(base**member) for member in x]


@oracle(*variants("Addcmul", "Addcdiv"), cases=4, sums=True, views=False)
def ternary(draw):
    x, y, z = lists(draw, 3, within=(0.5, 3))
    argument, values = numbers(draw, len(x))
    expected = map(lambda a, b, c, value: function(draw)(a, b, c, value=value), x, y, z, values)
    return call(draw, expected, x, y, z, argument)


@oracle(*variants("Lerp"), cases=4, sums=True, no_infinities=BY_FORMULA, views=False)
def lerp(draw):
    x, y, weights = lists(draw, 3)
    weights = weights if "List" in draw.name else draw.pick(0.1, 0.75, -2.0)
    return call(draw, torch._foreach_lerp(x, y, weights), x, y, weights)


@oracle("ForeachCopy", views=False)
def copy(draw):
    [x] = lists(draw, 1)
    others = {"float32": ["f2", BF16], "float16": ["f4"], "bfloat16": ["f4"]}
    dtype = draw.pick(draw.dtype, *others.get(draw.dtype.name, []))
    return x, [Out(member, dtype) for member in x]


@oracle("ForeachZeroInplace", views=False)
def zero(draw):
    [x] = lists(draw, 1)
    return call(draw, map(torch.zeros_like, x), x)


def rounded(value, mode):
    if not math.isfinite(value):
        return value if mode != 7 else math.nan
    if mode in ROUNDINGS:
        return float(decimal.Decimal(value).to_integral_value(f"ROUND_{ROUNDINGS[mode]}"))
    if mode == 6 and value % 1:
        return next(n for n in (math.floor(value), math.ceil(value)) if n % 2)
    return math.modf(value)[0] if mode == 7 else value


@oracle("ForeachRoundOffNumber", "ForeachRoundOffNumberV2", cases=40, views=False)
def rounding(draw):
    x, mode = [draw.data(draw.rng.integers(-16, 16, draw.emptied([3, 6])) / 4)], draw.int(0, 7)
    mode = 1 if draw.family is A950 else mode
    expected = x[0].double().clone().apply_(lambda value: rounded(value, mode))
    return x, mode if "V2" in draw.name else draw.given([mode], "i1"), [Out(expected)]


@oracle("ForeachNorm", views=False)
def norm(draw):
    [x], order = lists(draw, 1), draw.pick(1, 2, 2.0, math.inf if draw.family is A950 else 1.0)
    return x, order, [Out(member.norm(order) if member.numel() else member.sum()) for member in x]


@oracle("ForeachNonFiniteCheckAndUnscale", views=False, no_empty="only the 950 takes one")
def unscale(draw):
    x = [member for member in lists(draw, 1)[0] if member.numel() or draw.family is A950]
    x.insert(draw.int(0, 1), draw.given([1, draw.pick(2, 2, math.nan, -math.inf)]))
    found, factor = draw.given([draw.pick(0, 0, 1)], "f4"), draw.given(0.25, "f4")
    after, flag = [member.float() for member in x], found.float()
    torch._amp_foreach_non_finite_check_and_unscale_(after, flag, factor.float())
    return list(map(Ref, x, after)), Ref(found, flag), factor


@oracle(
    "AmpUpdateScale",
    cases=20,
    no_nan="its tensors are single settings",
    no_empty="its tensors are single settings",
)
def next_scale(draw):
    scale = draw.given([draw.pick(64, 64, 3e38 if draw.dtype == np.float32 else 2)])
    streak, found = draw.given([draw.int(1, 2)], "i4"), draw.given([draw.pick(0, 0, 1)])
    after, count = scale.float(), streak.int()
    torch._amp_update_scale_(after, count, found.float(), 2.0, 0.25, 3)
    return scale, streak, found, 2.0, 0.25, 3, Out(after), Out(count, "i4")
