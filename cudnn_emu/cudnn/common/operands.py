"""From descriptors, pointers and scale factors to what a launch takes."""

from operator import methodcaller
from typing import Any

import numpy as np

from cudnn_emu.cudnn.common.dtypes import NUMPY, DType, scale_type
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device import scales
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan, Scales
from emu_core.calls.c_types import Number, read_number
from emu_core.device.access import Layout, Operand, Use, packed_strides
from emu_core.device.steps import Binding, Decoded
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


def require_pointer(name: str, address: int, status: int | None = None) -> None:
    if not address:
        reason = "but must point to device memory"
        raise Problem(Rule.NULL_ARGUMENT, name, None, reason, status=status)


def require_size(name: str, size: int, needed: int) -> None:
    if size < needed:
        raise Problem(Rule.WORKSPACE_SHORT, name, size, f"but the call needs {needed}")


def operand(
    name: str,
    use: Use,
    desc: TensorDescriptor | FilterDescriptor,
    address: int,
    dtype: DType | None = None,
) -> Operand:
    """Vectorised data gets its lanes as an axis of their own, after the channels.

    `dtype` is for a call that ignores the descriptor's.
    """
    require_pointer(name, address)
    dims, strides, lanes = desc.dims, desc.strides, desc.lanes
    if any(stride < 0 and n > 1 for n, stride in zip(dims, strides, strict=True)):
        reason = "but the emulator takes no negative strides"
        raise Problem(Rule.NOT_EMULATED, f"{name}'s stride", strides, reason)
    if lanes > 1:
        outer = [stride * lanes for stride in strides]
        dims, strides = (*dims[:2], lanes, *dims[2:]), (*outer[:2], 1, *outer[2:])
    stored = NUMPY[desc.dtype if dtype is None else dtype]
    return Operand(name, use, address, Layout.of(stored, dims, strides), lanes)


def packed_operand(
    name: str, use: Use, dtype: np.dtype[Any], shape: tuple[int, ...], address: int
) -> Operand:
    """A row-major array that no descriptor describes."""
    require_pointer(name, address)
    return Operand(name, use, address, Layout.of(dtype, shape, packed_strides(shape)))


def workspace(
    address: int,
    size: int,
    needed: int,
    name: str = "workSpace",
    size_name: str = "workSpaceSizeInBytes",
    alignment: int = 16,
) -> list[Operand]:
    """One operand, or none if nothing is needed."""
    if not needed:
        return []
    require_size(size_name, size, needed)
    if not address:
        raise Problem(Rule.WORKSPACE_SHORT, name, None, f"but the call needs {needed} bytes")
    return [Operand(name, Use.SCRATCH, address, Layout.linear(needed), alignment)]


def scale(gpu: Gpu, name: str, given: Number, data: DType) -> np.floating[Any]:
    """alpha or beta, read from the host when the call is made."""
    value: np.floating[Any] = read_number(gpu, name, given, scale_type(data))
    if meant := scales.probably_meant(given, value, leads=name in ("alpha", "alpha1")):
        wanted = scales.C_NAMES[value.dtype.name]
        reason = f"but looks like {meant}; with {data.name} data cuDNN reads a {wanted}"
        gpu.report(Problem(Rule.SCALE_TYPE, name, value, reason))
    return value


def alpha_and_beta(gpu: Gpu, alpha: Number, beta: Number, data: DType) -> Scales:
    return Scales(scale(gpu, "alpha", alpha, data), scale(gpu, "beta", beta, data))


class ScaledPlan(Plan):
    """For the calls that compute in the type of alpha and beta, and blend with them."""

    def __init__(self, gpu: Gpu, handle: Context, scales: Scales) -> None:
        super().__init__(gpu, handle)
        self.scales, self.working = scales, scales.alpha.dtype

    def read(self, name: str, desc: TensorDescriptor, address: int) -> Binding:
        """An input in the working type, with any lanes as channels."""
        slot = self.add(operand(name, Use.READ, desc, address), self.working)
        return slot if desc.lanes == 1 else Decoded(slot, methodcaller("reshape", desc.shape))

    def blended(self, name: str, desc: TensorDescriptor, address: int) -> Binding:
        """An output that becomes alpha * result + beta * itself."""
        return self.scales.into(self.add(operand(name, self.scales.use, desc, address)))
