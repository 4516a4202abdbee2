"""Arithmetic, comparisons and activations."""

import numpy as np
import torch
import torch.nn.functional as F

from tests.aclnn.aclop.cases import Case, case, gradients, normal, unit, whole


def fast_gelu(x):
    return x * torch.sigmoid(1.702 * x)


UNARY = {
    name: getattr(torch, name.lower())
    for name in [
        "Abs",
        "Acos",
        "Asin",
        "Asinh",
        "Atan",
        "Atanh",
        "Ceil",
        "Cos",
        "Cosh",
        "Erf",
        "Erfc",
        "Erfinv",
        "Exp",
        "Expm1",
        "Floor",
        "IsFinite",
        "IsInf",
        "Log",
        "Log1p",
        "Neg",
        "Reciprocal",
        "Relu",
        "Round",
        "Rsqrt",
        "Selu",
        "Sigmoid",
        "Sign",
        "Sin",
        "Sinh",
        "Sqrt",
        "Square",
        "Tan",
        "Tanh",
        "Trunc",
    ]
} | {
    "Rint": torch.round,
    "Acosh": torch.acosh,
    "Gelu": lambda x: F.gelu(x, approximate="tanh"),
    "HardSwish": F.hardswish,
    "HardSigmoid": F.hardsigmoid,
    "LogSigmoid": F.logsigmoid,
    "Mish": F.mish,
    "Swish": F.silu,
    "FastGelu": fast_gelu,
    "Elu": F.elu,
    "SoftplusV2": F.softplus,
    "SoftmaxV2": lambda x: x.softmax(-1),
    "LogSoftmaxV2": lambda x: x.log_softmax(-1),
}
BINARY = {
    "Add": torch.add,
    "AddV2": torch.add,
    "Sub": torch.sub,
    "Mul": torch.mul,
    "RealDiv": torch.div,
    "Atan2": torch.atan2,
    "FloorDiv": torch.floor_divide,
    "FloorMod": torch.remainder,
    "Mod": torch.fmod,
    "Maximum": torch.maximum,
    "Minimum": torch.minimum,
    "Pow": torch.pow,
    "Xlogy": torch.xlogy,
    "IsClose": torch.isclose,
}
OF_INTEGERS = {
    "BitwiseAnd": torch.bitwise_and,
    "BitwiseOr": torch.bitwise_or,
    "BitwiseXor": torch.bitwise_xor,
    "LeftShift": torch.bitwise_left_shift,
    "RightShift": torch.bitwise_right_shift,
    "Equal": torch.eq,
    "NotEqual": torch.ne,
    "Less": torch.lt,
    "LessEqual": torch.le,
    "Greater": torch.gt,
    "GreaterEqual": torch.ge,
}


@case(*UNARY)
def unary(name):
    for x in unit(2, 3) + (name == "Acosh"), normal(2, 3) * 3:
        yield Case([x], [UNARY[name](x)])


@case(*BINARY)
def binary(name):
    a, b = normal(2, 1, 3) * 4, unit(4, 3)
    yield Case([a, b], [BINARY[name](a, b)])


@case(*OF_INTEGERS)
def of_integers(name):
    a, b = whole(2, 1, 3, below=5), whole(4, 3, below=5)
    yield Case([a, b], [OF_INTEGERS[name](a, b)])


@case("LogicalAnd", "LogicalOr", "LogicalNot", "Invert", "TensorEqual")
def logical(name):
    a, b, n = normal(2, 3) > 0, normal(3) > 0, whole(2, 3)
    yield {
        "LogicalAnd": Case([a, b], [a & b]),
        "LogicalOr": Case([a, b], [a | b]),
        "LogicalNot": Case([a], [~a]),
        "Invert": Case([n], [~n]),
        "TensorEqual": Case([n, n], [np.array([True])]),
    }[name]


@case(
    *[
        "Adds",
        "Muls",
        "Axpy",
        "AxpyV2",
        "Addcmul",
        "Addcdiv",
        "AddN",
        "Lerp",
        "Power",
        "Exp",
        "Log",
        "Round",
        "ClipByValue",
        "ClipByValueV2",
        "Select",
        "SelectV2",
        "MaskedFill",
        "LeakyRelu",
        "Elu",
        "Swish",
        "SoftmaxV2",
    ]
)
def with_settings(name):
    x, a, b, k = normal(2, 3), normal(3), unit(2, 3), torch.tensor(1.5)
    affine = {"scale": 2.0, "shift": 0.5}
    yield {
        "Adds": Case([x], [x + 2], {"value": 2.0}),
        "Muls": Case([x], [x * 2], {"value": 2.0}),
        "Axpy": Case([x, a], [x + 3 * a], {"alpha": 3.0}),
        "AxpyV": Case([x, a, k], [x + k * a]),
        "Addcmul": Case([x, a, b, k], [x.addcmul(a, b, value=1.5)]),
        "Addcdiv": Case([x, a, b, k], [x.addcdiv(a, b, value=1.5)]),
        "AddN": Case([x, b, x], [x + b + x]),
        "Lerp": Case([x, a, b], [x.lerp(a, b)]),
        "Power": Case([b], [(2 * b + 0.5) ** 3], {"power": 3.0, **affine}),
        "Exp": Case([x], [3 ** (2 * x + 0.5)], {"base": 3.0, **affine}),
        "Log": Case([b], [(2 * b + 0.5).log2()], {"base": 2.0, **affine}),
        "Round": Case([x], [x.round(decimals=1)], {"decimals": 1}),
        "ClipByValue": Case([x, -k / 3, b], [x.clamp(-k / 3, b)]),
        "Select": Case([x > 0, a, b], [torch.where(x > 0, a, b)]),
        "MaskedFill": Case([x, a > 0, k], [x.masked_fill(a > 0, k)]),
        "LeakyRelu": Case([x], [F.leaky_relu(x, 0.25)], {"negative_slope": 0.25}),
        "Elu": Case([x], [F.elu(x, 0.25)], {"alpha": 0.25}),
        "Swish": Case([x], [x * torch.sigmoid(2 * x)], {"scale": 2.0}),
        "Softmax": Case([x.half()], [x.half().float().softmax(0)], {"axes": [0]}),
    }["AxpyV" if name == "AxpyV2" else name.removesuffix("V2")]


GRADIENTS = {
    "ReluGrad": (F.relu, "dy x"),
    "GeluGrad": (UNARY["Gelu"], "dy x y"),
    "FastGeluGrad": (fast_gelu, "dy x"),
    "MishGrad": (F.mish, "dy x"),
    "SwishGrad": (F.silu, "dy x y"),
    "SiluGrad": (F.silu, "dy x"),
    "SeluGrad": (F.selu, "dy y"),
    "HardSwishGrad": (F.hardswish, "dy x"),
    "HardtanhGrad": (F.hardtanh, "x dy"),
    "SigmoidGrad": (torch.sigmoid, "y dy"),
    "TanhGrad": (torch.tanh, "y dy"),
    "LeakyReluGrad": (F.relu, "dy x"),
    "EluGradV2": (F.elu, "dy x"),
    "SoftplusV2Grad": (F.softplus, "dy x"),
    "SoftmaxGrad": (UNARY["SoftmaxV2"], "y dy"),
    "LogSoftmaxGrad": (UNARY["LogSoftmaxV2"], "dy y"),
}


@case(*GRADIENTS)
def gradient(name):
    function, order = GRADIENTS[name]
    y = function(x := normal(4, 5) * 2)
    dy, dx = gradients(y, x)
    yield Case([{"x": x, "y": y, "dy": dy}[each] for each in order.split()], [dx])
