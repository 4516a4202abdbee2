"""Convolution and its two gradients, as operations of a graph."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np

from cudnn_emu.cudnn.common.dtypes import (
    BFLOAT16,
    DOUBLE,
    FLOAT,
    HALF,
    INT8,
    INT32,
    accumulator_type,
)
from cudnn_emu.cudnn.convolution.descriptor import Mode
from cudnn_emu.cudnn.graph import attribute_types
from cudnn_emu.cudnn.graph.attribute_types import INT64, Type
from cudnn_emu.cudnn.graph.descriptor import (
    Attribute,
    Description,
    Reference,
    Status,
    data_type,
    integers,
    link,
    real,
)
from cudnn_emu.cudnn.graph.operations.base import Arrays, Needs, Operation, Setting
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.machine import Gpu
from emu_core.device.access import span
from emu_core.findings.problem import show
from emu_core.findings.rules import Rule
from emu_core.kernels.conv import convolution as kernels
from emu_core.kernels.numeric import blend

_X, _W, _Y = range(3)
_COMPUTE_TYPES = {
    FLOAT: (FLOAT,),
    DOUBLE: (DOUBLE,),
    HALF: (FLOAT, HALF),
    BFLOAT16: (FLOAT,),
    INT8: (INT32,),
}


class Convolution(Description, kind="CONVOLUTION"):
    wrong_type = Status.CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE

    compute_type = data_type("COMP_TYPE")
    mode = Attribute("CONV_MODE", Mode.CUDNN_CONVOLUTION, Type.CUDNN_TYPE_CONVOLUTION_MODE)
    axes = Attribute("SPATIAL_DIMS", 0, INT64)
    strides = integers("FILTER_STRIDES")
    dilations = integers("DILATIONS")
    leading = integers("PRE_PADDINGS")
    trailing = integers("POST_PADDINGS")

    def complete(self, gpu: Gpu) -> None:
        if self.axes < 1:
            raise self.refusal(Convolution.axes, "but must be positive")
        for row, least in (
            (Convolution.strides, 1),
            (Convolution.dilations, 1),
            (Convolution.leading, 0),
            (Convolution.trailing, 0),
        ):
            values = self.values.get(row) or (0,) * len(self.strides)
            if len(values) != self.axes or min(values) < least:
                raise self.refusal(row, f"but must be {self.axes} values of at least {least}")
            self.values[row] = values


class Convolving(Operation):
    """x, w and y are the forward convolution's, whichever of them is the result.

    With one axis more than usual they are (N, G, C, ...), (G, K, C, ...) and (N, G, K, ...).
    """

    x: Reference[Tensor]
    w: Reference[Tensor]
    y: Reference[Tensor]
    result: ClassVar[int]
    """Which of the three is written."""

    conv = link("CONV_DESC", Convolution)
    alpha = real("ALPHA", 1.0, attribute_types.INT32)
    beta = real("BETA", 0.0, attribute_types.INT32)

    @property
    def inputs(self) -> Sequence[Tensor]:
        return [t for i, t in enumerate((self.x, self.w, self.y)) if i != self.result]

    @property
    def outputs(self) -> Sequence[Tensor]:
        return [(self.x, self.w, self.y)[self.result]]

    @property
    def blends(self) -> bool:
        return self.beta != 0

    @property
    def workspace(self) -> int:
        """Room to transpose all three tensors. Hardware's choice of engine often needs less."""
        return sum(t.size * t.numpy_type.itemsize for t in (self.x, self.w, self.y))

    @property
    def _has_group_axis(self) -> bool:
        return len(self.x.dims) == self.conv.axes + 3

    def _shapes(self) -> list[tuple[int, ...]]:
        """Of x, w and y, with any axis of groups merged into the channels."""
        shapes = [self.x.dims, self.w.dims, self.y.dims]
        if not self._has_group_axis:
            return shapes
        merged = zip(shapes, (1, 0, 1), strict=True)
        return [(*s[:at], s[at] * s[at + 1], *s[at + 2 :]) for s, at in merged]

    def complete(self, gpu: Gpu) -> None:
        rows, conv = type(self), self.conv
        for row in (rows.x, rows.w, rows.y):
            self.require_rank(row, conv.axes + 2 + self._has_group_axis)
        (batch, channels, *space), (filters, inputs, *kernel), _ = self._shapes()
        groups = self.x.dims[1] if self._has_group_axis else channels // inputs
        by_group = self.w.dims[0] == groups if self._has_group_axis else groups > 0
        if not by_group or groups * inputs != channels or filters % groups:
            reason = f"whose channels do not divide {self.x} into equal groups"
            raise self.refusal(rows.w, reason, Rule.SHAPE_MISMATCH)
        if span(self.w.dims, self.w.strides) != self.w.size:
            reason = f"with strides {show(self.w.strides)}, but a filter may have no gaps"
            raise self.refusal(rows.w, reason)
        moves = zip(conv.leading, conv.trailing, conv.strides, conv.dilations, strict=True)
        positions = [
            1 + (n + before + after - (taps - 1) * dilation - 1) // stride
            for n, taps, (before, after, stride, dilation) in zip(space, kernel, moves, strict=True)
        ]
        outputs = self.w.dims[:2] if self._has_group_axis else (filters,)
        self.require_dims(rows.y, (batch, *outputs, *positions), "the convolution gives")

    def needs(self, setting: Setting) -> Needs:
        (first, second), (out,), conv = self.inputs, self.outputs, self.conv
        forward = self.result == _Y
        yield conv.axes <= 3, "at most 3 spatial axes"
        yield first.dtype is second.dtype, "both inputs in one type"
        yield (
            conv.compute_type in _COMPUTE_TYPES.get(first.dtype, ()),
            f"other types than {first.dtype.name} computed in {conv.compute_type.name}",
        )
        yield forward or first.dtype is not INT8, "floating-point data"
        if len(setting.operations) == 1:
            widens = forward and (first.dtype is INT8 or (setting.fallback and out.dtype is FLOAT))
            yield out.dtype is first.dtype or widens, "its output in the type of its inputs"
        if not setting.precompiled:
            channels = 1 + self._has_group_axis
            last = all(t.runs_along(channels) for t in (self.x, self.w, self.y))
            yield last, "channels-last tensors to be fused"
            yield first.dtype is not DOUBLE, "data narrower than double to be fused"
            yield (self.alpha, self.beta) == (1, 0), "an alpha of 1 and a beta of 0 to be fused"
            yield conv.mode is Mode.CUDNN_CROSS_CORRELATION, "CUDNN_CROSS_CORRELATION to be fused"

    def run(self, arrays: Arrays) -> None:
        conv, shapes, tensors = self.conv, self._shapes(), (self.x, self.w, self.y)
        exact = accumulator_type(conv.compute_type)
        x, w, y = (
            np.empty(shape, exact) if i == self.result else arrays[tensor].reshape(shape)
            for i, (tensor, shape) in enumerate(zip(tensors, shapes, strict=True))
        )
        # The kernels pad both ends alike, so what one end has beyond that is added to x itself.
        even = tuple(map(min, conv.leading, conv.trailing))
        uneven = np.transpose(
            [(0, 0, *np.subtract(p, even)) for p in (conv.leading, conv.trailing)]
        )
        inner = tuple(slice(at, at + n) for (at, _), n in zip(uneven, x.shape, strict=True))
        x = np.pad(x, uneven) if uneven.any() else x
        flipped = tuple(range(2, w.ndim)) if conv.mode is Mode.CUDNN_CONVOLUTION else ()
        taps = np.flip(w, flipped)
        how = (kernels.ConvWindow(even, conv.strides, conv.dilations), exact.type(1), exact.type(0))
        if self.result == _X:
            kernels.convolve_backward_data(y, taps, *how, exact, out=x)
        elif self.result == _W:
            kernels.convolve_backward_filter(x, y, *how, exact, out=taps)
        else:
            kernels.convolve(x, taps, *how, exact, out=y)
        result, out = (x[inner], w, y)[self.result], arrays[tensors[self.result]]
        blend(out, result.reshape(out.shape), exact.type(self.alpha), exact.type(self.beta))


class ConvolutionForward(Convolving, kind="OPERATION_CONVOLUTION_FORWARD"):
    x, w, y = link("X", Tensor), link("W", Tensor), link("Y", Tensor)
    result = _Y


class ConvolutionBackwardData(
    Convolving, kind="OPERATION_CONVOLUTION_BACKWARD_DATA", prefix="OPERATION_CONVOLUTION_BWD_DATA"
):
    x, w, y = link("DX", Tensor), link("W", Tensor), link("DY", Tensor)
    result = _X


class ConvolutionBackwardFilter(
    Convolving,
    kind="OPERATION_CONVOLUTION_BACKWARD_FILTER",
    prefix="OPERATION_CONVOLUTION_BWD_FILTER",
):
    x, w, y = link("X", Tensor), link("DW", Tensor), link("DY", Tensor)
    result = _W
