"""Pointwise operations: arithmetic, comparisons, activations and their gradients."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from cudnn_emu.cudnn.common.dtypes import FLOAT, INT32, DType, accumulator_type
from cudnn_emu.cudnn.graph.attribute_types import INT64, Type
from cudnn_emu.cudnn.graph.descriptor import (
    Attribute,
    Description,
    Reference,
    data_type,
    link,
    optional,
    real,
)
from cudnn_emu.cudnn.graph.operations.base import Arrays, Needs, Operation, Setting, spreads_simply
from cudnn_emu.cudnn.graph.operations.convolution import Convolving
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnNanPropagation_t, cudnnPointwiseMode_t
from emu_core.base.arrays import Array
from emu_core.findings.rules import Rule
from emu_core.kernels.activation import curves
from emu_core.kernels.activation.curves import Activation, Curve
from emu_core.kernels.elementwise import special
from emu_core.kernels.elementwise.special import sigmoid
from emu_core.kernels.numeric import store_rounded

Mode = cudnnPointwiseMode_t
_BOOLEAN = DType.CUDNN_DATA_BOOLEAN
_KEEP_NAN = cudnnNanPropagation_t.CUDNN_PROPAGATE_NAN


class Pointwise(Description, kind="POINTWISE"):
    mode = Attribute("MODE", Mode.CUDNN_POINTWISE_ADD, Type.CUDNN_TYPE_POINTWISE_MODE)
    precision = data_type("MATH_PREC")
    nan = Attribute("NAN_PROPAGATION", _KEEP_NAN, Type.CUDNN_TYPE_NAN_PROPOGATION)
    floor = real("RELU_LOWER_CLIP", 0.0)
    ceiling = real("RELU_UPPER_CLIP", math.inf)
    leak = real("RELU_LOWER_CLIP_SLOPE", 0.0)
    elu_alpha = real("ELU_ALPHA", 1.0)
    softplus_beta = real("SOFTPLUS_BETA", 1.0)
    swish_beta = real("SWISH_BETA", 1.0)
    axis = Attribute("AXIS", -1, INT64)

    def relu(self, x: Array) -> Array:
        y = curves.relu(x, self.floor, self.ceiling, self.nan is _KEEP_NAN)
        return y + self.leak * np.fmin(x - self.floor, 0) if self.leak else y

    def relu_gradient(self, x: Array, dy: Array) -> Array:
        return np.where(x > self.floor, np.where(x < self.ceiling, dy, 0), self.leak * dy)

    def index(self, x: Array) -> Array:
        return np.indices(x.shape, sparse=True)[self.axis]


def _gradient(function: Activation, x: Array, dy: Array) -> Array:
    return function.gradient(function(x), dy)


# Keyed by the end of the mode's name. Those that have settings take the descriptor first.
_UNARY: dict[str, Callable[[Array], Array]] = {
    "ABS": np.abs,
    "CEIL": np.ceil,
    "COS": np.cos,
    "ERF": special.erf,
    "EXP": np.exp,
    "FLOOR": np.floor,
    "GELU_APPROX_TANH_FWD": special.gelu_tanh,
    "GELU_FWD": special.gelu,
    "IDENTITY": np.asarray,
    "LOG": np.log,
    "LOGICAL_NOT": np.logical_not,
    "NEG": np.negative,
    "RECIPROCAL": np.reciprocal,
    "RSQRT": lambda x: 1 / np.sqrt(x),
    "SIGMOID_FWD": sigmoid,
    "SIN": np.sin,
    "SQRT": np.sqrt,
    "TAN": np.tan,
    "TANH_FWD": np.tanh,
}
_UNARY_WITH_SETTINGS: dict[str, Callable[[Pointwise, Array], Array]] = {
    "ELU_FWD": lambda p, x: curves.elu(x, p.elu_alpha, x),
    "GEN_INDEX": Pointwise.index,
    "RELU_FWD": Pointwise.relu,
    "SOFTPLUS_FWD": lambda p, x: special.softplus(x, p.softplus_beta),
    "SWISH_FWD": lambda p, x: curves.swish(x, p.swish_beta),
}
_BINARY: dict[str, Callable[[Array, Array], Array]] = {
    "ADD": np.add,
    "ADD_SQUARE": lambda x, b: x + b * b,
    "ATAN2": np.arctan2,
    "CMP_EQ": np.equal,
    "CMP_GE": np.greater_equal,
    "CMP_GT": np.greater,
    "CMP_LE": np.less_equal,
    "CMP_LT": np.less,
    "CMP_NEQ": np.not_equal,
    "DIV": np.divide,
    "LOGICAL_AND": np.logical_and,
    "LOGICAL_OR": np.logical_or,
    "MAX": np.maximum,
    "MIN": np.minimum,
    "MOD": np.fmod,
    "MUL": np.multiply,
    "POW": np.power,
    "SUB": np.subtract,
}
_GRADIENTS: dict[str, Callable[[Pointwise, Array, Array], Array]] = {
    "ELU_BWD": lambda p, x, dy: _gradient(Activation(Curve.ELU, p.elu_alpha), x, dy),
    "GELU_APPROX_TANH_BWD": lambda p, x, dy: dy * special.gelu_tanh_slope(x),
    "GELU_BWD": lambda p, x, dy: dy * special.gelu_slope(x),
    "RELU_BWD": Pointwise.relu_gradient,
    "SIGMOID_BWD": lambda p, x, dy: _gradient(Activation(Curve.SIGMOID), x, dy),
    "SOFTPLUS_BWD": lambda p, x, dy: dy * sigmoid(p.softplus_beta * x),
    "SWISH_BWD": lambda p, x, dy: curves.swish_gradient(dy, x, p.swish_beta),
    "TANH_BWD": lambda p, x, dy: curves.tanh_gradient(dy, np.tanh(x)),
}


class PointwiseOperation(Operation, kind="OPERATION_POINTWISE"):
    is_core = False
    may_work_in_place = True

    pointwise = link("PW_DESCRIPTOR", Pointwise)
    x = link("XDESC", Tensor)
    b, condition, y = (
        optional("BDESC", Tensor),
        optional("TDESC", Tensor),
        optional("YDESC", Tensor),
    )
    dy, dx = optional("DYDESC", Tensor), optional("DXDESC", Tensor)
    x_scale, b_scale = real("ALPHA1", 1.0), real("ALPHA2", 1.0)

    @property
    def function(self) -> str:
        return self.pointwise.mode.name.removeprefix("CUDNN_POINTWISE_")

    def _ports(self) -> Sequence[Reference[Tensor | None]]:
        """What this mode takes besides x; the last is its result."""
        rows = PointwiseOperation
        if self.function in _GRADIENTS:
            return rows.dy, rows.dx
        if self.function == "BINARY_SELECT":
            return rows.b, rows.condition, rows.y
        return (rows.b, rows.y) if self.function in _BINARY else (rows.y,)

    @property
    def inputs(self) -> Sequence[Tensor]:
        return [self.x, *(self.values[row] for row in self._ports()[:-1])]

    @property
    def outputs(self) -> Sequence[Tensor]:
        return [self.values[self._ports()[-1]]]

    def complete(self, gpu: Gpu) -> None:
        rank = len(self.x.dims)
        for row in self._ports():
            if row not in self.values:
                reason = f"but {self.pointwise.mode.name} needs it"
                raise self.refusal(row, reason, Rule.NULL_ARGUMENT)
            self.require_rank(row, rank)
        if self.function == "GEN_INDEX" and not 0 <= self.pointwise.axis < rank:
            raise self.pointwise.refusal(Pointwise.axis, f"but x has axes 0 to {rank - 1}")

    def broadcasting(self) -> Needs:
        (out,) = self.outputs
        for tensor in self.inputs:
            fits = all(n in (1, full) for n, full in zip(tensor.dims, out.dims, strict=False))
            yield fits, f"inputs that broadcast to {out}, unlike {tensor}"

    def needs(self, setting: Setting) -> Needs:
        (out,), core, precision = self.outputs, setting.core, self.pointwise.precision
        yield from self.broadcasting()
        if setting.precompiled:
            return
        if self.function.startswith("LOGICAL"):
            types = {precision, *(tensor.dtype for tensor in self.inputs)}
            yield types == {_BOOLEAN}, f"inputs and a math precision of {_BOOLEAN.name}"
        else:
            discrete = core is not None and precision in (INT32, _BOOLEAN)
            yield precision is FLOAT or discrete, f"a math precision of {FLOAT.name}"
        yield self.x_scale == self.b_scale == 1, "both alphas at 1"
        if core is None or isinstance(core, Convolving):
            rank = len(out.dims)
            yield 2 <= rank <= 5, "tensors of 2 to 5 axes"
            for tensor in (*self.inputs, out):
                if core is None:
                    order = "channels-last" if rank > 3 else "row-major"
                    ordered = tensor.runs_along(1 if rank > 3 else -1)
                    yield ordered, f"{order} tensors, unlike {tensor}"
                yield (
                    rank <= 3 or spreads_simply(tensor.dims, out.dims),
                    f"a broadcast from one value, one a channel or one a position, unlike {tensor}",
                )

    def run(self, arrays: Arrays) -> None:
        store_rounded(arrays[self.outputs[0]], self.evaluate(*(arrays[t] for t in self.inputs)))

    def evaluate(self, *given: Array) -> Array:
        function, settings = self.function, self.pointwise
        exact = accumulator_type(settings.precision)
        x, *others = (array.astype(exact, copy=False) for array in given)
        if self.x_scale != 1:
            x = x * self.x_scale
        if function in _UNARY:
            y = _UNARY[function](x)
        elif function in _UNARY_WITH_SETTINGS:
            y = _UNARY_WITH_SETTINGS[function](settings, x)
        elif function in _BINARY:
            y = _BINARY[function](x, others[0] if self.b_scale == 1 else others[0] * self.b_scale)
        elif function in _GRADIENTS:
            y = _GRADIENTS[function](settings, x, others[0])
        else:
            y = np.where(others[1] != 0, x, others[0])
        y = y.astype(exact, copy=False)
        return np.trunc(y) if settings.precision is INT32 else y
