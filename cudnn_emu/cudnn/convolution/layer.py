"""The four descriptors of a convolution, checked against each other."""

import copy
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from cudnn_emu.cudnn.common.dtypes import DOUBLE, accumulator_type
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.convolution.descriptor import ConvolutionDescriptor, Mode
from cudnn_emu.device.machine import Gpu
from emu_core.device.steps import Binding, Decoded, Slot
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule


class Names(NamedTuple):
    """What a call's parameters name the three operands."""

    x: str
    w: str
    y: str


class ConvLayer(NamedTuple):
    """A gradient takes the place of the operand that it is the gradient for."""

    x: TensorDescriptor
    w: FilterDescriptor
    conv: ConvolutionDescriptor
    y: TensorDescriptor
    names: Names

    @property
    def kernel(self) -> tuple[int, ...]:
        return self.w.dims[2:]

    @property
    def flipped(self) -> tuple[int, ...]:
        """The filter's axes to reverse for a cross-correlation."""
        return tuple(range(2, len(self.w.dims))) if self.conv.mode is Mode.CUDNN_CONVOLUTION else ()

    def correlating(self, filters: Slot) -> Binding:
        """The filters, or their gradient, as a cross-correlation takes them."""
        return Decoded(filters, partial(np.flip, axis=self.flipped)) if self.flipped else filters

    @property
    def accumulator(self) -> np.dtype[Any]:
        return accumulator_type(self.conv.compute_type)


Needs: TypeAlias = Iterator[tuple[bool, str]]
"""Whether each condition is met, and the words for it."""


class Algorithm(NamedTuple):
    needs: Callable[[ConvLayer], Needs]
    size: Callable[[ConvLayer], int] = lambda layer: 0
    purpose: str = ""
    """What the workspace holds."""
    tensor_cores: bool = False
    deterministic: bool = True


class Direction(NamedTuple):
    """The forward convolution or one of its two gradients, and the algorithms for it."""

    names: Names
    require: Callable[[ConvLayer], None]
    """Refuses what none of the algorithms takes."""
    offered: Mapping[Any, Algorithm]
    """In the order in which the searches rank them."""
    absent: tuple[int, ...]
    """Listed by the searches, but never able to run."""

    @property
    def ranked(self) -> tuple[Any, ...]:
        return (*self.offered, *self.absent)

    def layer(
        self,
        x: TensorDescriptor,
        w: FilterDescriptor,
        conv: ConvolutionDescriptor,
        y: TensorDescriptor,
    ) -> ConvLayer:
        """Refuse shapes that disagree. What no algorithm offers is judged later."""
        x_name, w_name, y_name = (f"{name}Desc" for name in self.names)
        if not all(w.dims):
            reason = f"as its channels were fewer than the {w.lanes} of one vector"
            raise Problem(Rule.SHAPE_MISMATCH, f"{w_name}'s shape", w.shape, reason)
        expected = tuple(conv.output_shape(x, w, x_name, w_name))
        if w.dims[0] % conv.groups:
            reason = f"but its filters must divide among the {conv.groups} groups"
            raise Problem(Rule.SHAPE_MISMATCH, f"{w_name}'s shape", w.shape, reason)
        if y.shape != expected:
            reason = f"but the convolution gives {show(expected)}"
            raise Problem(Rule.SHAPE_MISMATCH, f"{y_name}'s shape", y.shape or "not set", reason)
        if conv.follows_data and x.dtype is DOUBLE:
            conv = copy.copy(conv)
            conv.compute_type = DOUBLE
        return ConvLayer(x, w, conv, y, self.names)

    def workspace_size(self, layer: ConvLayer, algo: int) -> int:
        """The bytes that an algorithm needs for a layer; it raises if it cannot run it."""
        self.require(layer)
        if algo not in self.offered:
            reason = "which cuDNN lists but never offers"
            raise Problem(Rule.ALGORITHM_UNAVAILABLE, "algo", algo, reason)
        for met, need in self.offered[algo].needs(layer):
            if not met:
                raise Problem(Rule.ALGORITHM_UNAVAILABLE, "algo", algo, f"which needs {need}")
        return min(self.offered[algo].size(layer), 2**63)

    def plan(self, gpu: Gpu, layer: ConvLayer, algo: int) -> int:
        """Answer a workspace query, and tell the trace what the answer is for."""
        size = self.workspace_size(layer, algo)
        use = f"{size} bytes for {self.offered[algo].purpose}" if size else "none"
        gpu.planned(lambda: [f"workspace: {use}"])
        return size
