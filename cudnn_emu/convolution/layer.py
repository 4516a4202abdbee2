"""The four descriptors of a convolution, checked against each other."""

from typing import NamedTuple, Self

from cudnn_emu.convolution.descriptor import ConvolutionDescriptor
from cudnn_emu.filters import FilterDescriptor
from cudnn_emu.tensors import TensorDescriptor
from emu_core.findings import Problem, show
from emu_core.rules import Rule


class Layer(NamedTuple):
    x: TensorDescriptor
    w: FilterDescriptor
    conv: ConvolutionDescriptor
    y: TensorDescriptor

    def checked(self) -> Self:
        """Refuse shapes that disagree. What no algorithm offers is judged later."""
        x, w, conv, y = self
        if not all(w.dims):
            reason = f"as its channels were fewer than the {w.lanes} of one vector"
            raise Problem(Rule.SHAPE_MISMATCH, "wDesc's shape", w.shape, reason)
        expected = tuple(conv.output_shape(x, w, "xDesc", "wDesc"))
        if w.dims[0] % conv.groups:
            reason = f"but its filters must divide among the {conv.groups} groups"
            raise Problem(Rule.SHAPE_MISMATCH, "wDesc's shape", w.shape, reason)
        if y.shape != expected:
            reason = f"but the convolution gives {show(expected)}"
            raise Problem(Rule.SHAPE_MISMATCH, "yDesc's shape", y.shape or "not set", reason)
        return self

    @property
    def kernel(self) -> tuple[int, ...]:
        return self.w.dims[2:]
