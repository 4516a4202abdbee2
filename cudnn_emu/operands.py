"""From descriptors, pointers and scale factors to what a launch takes."""

from typing import Any

import numpy as np

from cudnn_emu import scales
from cudnn_emu.dtypes import NUMPY, DType, scale_type
from cudnn_emu.filters import FilterDescriptor
from cudnn_emu.gpu import Gpu
from cudnn_emu.tensors import TensorDescriptor
from emu_core.abi import Number, read_number
from emu_core.access import Layout, Operand, Use
from emu_core.findings import Problem
from emu_core.rules import Rule

_WORKSPACE_ALIGNMENT = 16


def operand(
    name: str, use: Use, desc: TensorDescriptor | FilterDescriptor, address: int
) -> Operand:
    """Vectorised data gets its lanes as an axis of their own, after the channels."""
    if not address:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must point to device memory")
    dims, strides, lanes = desc.dims, desc.strides, desc.lanes
    if lanes > 1:
        outer = [stride * lanes for stride in strides]
        dims, strides = (*dims[:2], lanes, *dims[2:]), (*outer[:2], 1, *outer[2:])
    return Operand(name, use, address, Layout.of(NUMPY[desc.dtype], dims, strides), lanes)


def workspace(address: int, size: int, needed: int) -> list[Operand]:
    if not needed:
        return []
    if size < needed:
        reason = f"but this algorithm needs {needed} for these descriptors"
        raise Problem(Rule.WORKSPACE_SHORT, "workSpaceSizeInBytes", size, reason)
    if not address:
        reason = f"but this algorithm needs {needed} bytes for these descriptors"
        raise Problem(Rule.WORKSPACE_SHORT, "workSpace", None, reason)
    return [Operand("workSpace", Use.SCRATCH, address, Layout.linear(needed), _WORKSPACE_ALIGNMENT)]


def scale(gpu: Gpu, name: str, given: Number, data: DType) -> np.floating[Any]:
    """alpha or beta, read from the host when the call is made."""
    value: np.floating[Any] = read_number(gpu, name, given, scale_type(data))
    if meant := scales.probably_meant(given, value, leads=name in ("alpha", "alpha1")):
        wanted = scales.C_NAMES[value.dtype.name]
        reason = f"but looks like {meant}; with {data.name} data cuDNN reads a {wanted}"
        gpu.report(Problem(Rule.SCALE_TYPE, name, value, reason))
    return value
