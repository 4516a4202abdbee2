"""Convolutions and their gradients."""

from typing import NamedTuple

from aclnn_emu.aclop.adapters.linalg import require_no_offsets
from aclnn_emu.aclop.borrow import aclnn, cube_math_type
from aclnn_emu.aclop.declare import (
    Argument,
    Floats,
    Input,
    Ints,
    ListInt,
    OpPlan,
    Output,
    adapter,
    also,
)
from aclnn_emu.planning import require


class _Layer(NamedTuple):
    """The settings in ACLNN's form. An attribute's values are in the order of the data's axes."""

    order: str
    stride: ListInt
    padding: ListInt
    dilation: ListInt

    @classmethod
    def of(
        cls, data: Argument, data_format: str, strides: ListInt, pads: ListInt, dilations: ListInt
    ) -> "_Layer":
        rank = len(data_format)
        require.one_of("data_format", data_format, ("NCHW", "NHWC", "NCDHW", "NDHWC"))
        require.rank(data, rank, rank)
        order = data.axis_names(data_format)
        count = 2 * (rank - 2)
        require.value("pads", pads, len(pads) == count, f"but must hold {count} values")
        if pads[::2] == pads[1::2]:
            pads = pads[::2]
        require.emulated("pads", pads, len(pads) < 6)
        gaps = spatial("dilations", dilations or (1,) * rank, order)
        return cls(order, spatial("strides", strides, order), pads, gaps)

    def data(self, x: Argument) -> Argument:
        return x.axes_as(_first(self.order), self.order)

    def filter(self, w: Argument) -> Argument:
        return w.axes_as(_first(self.order))


def _first(order: str) -> str:
    """The same axes with the channels first."""
    return "NCDHW" if "D" in order else "NCHW"


def spatial(name: str, values: ListInt, order: str) -> ListInt:
    require.value(
        name, values, len(values) == len(order), f"but must have a value for each of {order}"
    )
    return tuple(values[order.index(axis)] for axis in _first(order)[2:])


def _declare(rank: int) -> None:
    usual, zeros = "NDHWC" if rank == 3 else "NHWC", (0,) * rank

    def settle(data: Argument, data_format: str, *settings: ListInt) -> _Layer:
        require.one_of("data_format", data_format, (usual, _first(usual)))
        return _Layer.of(data, data_format, *settings)

    @also(f"Conv{rank}D")
    def forward(
        plan: OpPlan,
        x: Floats,
        filter: Floats,
        bias: Floats | None,
        offset_w: Input | None,
        y: Output,
        *,
        strides: ListInt,
        pads: ListInt,
        dilations: ListInt = (),
        groups: int = 1,
        data_format: str = usual,
        offset_x: int = 0,
    ) -> None:
        """A convolution. Not emulated: int8, offset_w, offset_x, and in 3-D uneven pads."""
        require_no_offsets(offset_w, offset_x)
        layer = settle(x, data_format, strides, pads, dilations)
        tensors = layer.data(x), layer.filter(filter), bias
        cube = cube_math_type(plan, convolution=True)
        aclnn(plan, "Convolution", *tensors, *layer[1:], False, zeros, groups, layer.data(y), cube)

    @also(f"Conv{rank}DTranspose")
    def transposed(
        plan: OpPlan,
        input_size: Ints,
        x: Floats,
        filter: Floats,
        bias: Floats | None,
        offset_w: Input | None,
        y: Output,
        *,
        strides: ListInt,
        pads: ListInt,
        dilations: ListInt = (),
        groups: int = 1,
        data_format: str = usual,
        output_padding: ListInt = (),
        offset_x: int = 0,
    ) -> None:
        """A transposed convolution. Not emulated: as for the plain one."""
        require_no_offsets(offset_w, offset_x)
        layer = settle(x, data_format, strides, pads, dilations)
        extra = spatial("output_padding", output_padding, layer.order) if output_padding else zeros
        out = layer.data(y.fit(input_size) if any(input_size) else y)
        tensors = layer.data(x), layer.filter(filter), bias
        cube = cube_math_type(plan, convolution=True)
        aclnn(plan, "Convolution", *tensors, *layer[1:], True, extra, groups, out, cube)

    def backward(
        plan: OpPlan, layer: _Layer, dy: Argument, x: Argument, w: Argument, groups: int, of_x: bool
    ) -> None:
        """The tensor whose gradient is wanted is given as that gradient."""
        dx, dw = (layer.data(x), None) if of_x else (None, layer.filter(w))
        x = layer.data(x.phantom("input_size", x.shape) if of_x else x)
        w = layer.filter(w if of_x else w.phantom("filter_size", w.shape).but(dtype=x.dtype))
        settings = *layer[1:], False, zeros, groups, (of_x, not of_x, False)
        cube = cube_math_type(plan, convolution=True)
        aclnn(
            plan, "ConvolutionBackward", layer.data(dy), x, w, None, *settings, cube, dx, dw, None
        )

    @also(f"Conv{rank}DBackpropInput")
    def of_input(
        plan: OpPlan,
        input_size: Ints,
        filter: Floats,
        out_backprop: Floats,
        y: Output,
        *,
        strides: ListInt,
        pads: ListInt,
        dilations: ListInt = (),
        groups: int = 1,
        data_format: str = usual,
    ) -> None:
        """The gradient of a convolution's input."""
        layer = settle(out_backprop, data_format, strides, pads, dilations)
        backward(plan, layer, out_backprop, y.fit(input_size), filter, groups, of_x=True)

    @also(f"Conv{rank}DBackpropFilter")
    def of_filter(
        plan: OpPlan,
        x: Floats,
        filter_size: Ints,
        out_backprop: Floats,
        y: Output,
        *,
        strides: ListInt,
        pads: ListInt,
        dilations: ListInt = (),
        groups: int = 1,
        data_format: str = usual,
    ) -> None:
        """The gradient of a convolution's filter."""
        layer = settle(x, data_format, strides, pads, dilations)
        backward(plan, layer, out_backprop, x, y.fit(filter_size), groups, of_x=False)


_declare(2)
_declare(3)


@adapter
def BiasAddGrad(plan: OpPlan, x: Input, y: Output, *, data_format: str = "NHWC") -> None:
    """The sum over every axis but the channels."""
    require.rank(x, 2)
    last = require.one_of("data_format", data_format, ("NCHW", "NHWC")) == "NHWC"
    channels = len(x.shape) - 1 if last else 1
    others = tuple(axis for axis in range(len(x.shape)) if axis != channels)
    aclnn(plan, "ReduceSum", x, others, False, x.dtype, y.fit([x.shape[channels]]))
