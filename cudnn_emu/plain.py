"""What the simpler kernels need of a tensor."""

from collections.abc import Sequence

from cudnn_emu.dtypes import DType
from cudnn_emu.tensors import VECT_C, TensorDescriptor
from emu_core.findings import Problem
from emu_core.rules import Rule


def require_plain(name: str, desc: TensorDescriptor, types: Sequence[DType]) -> None:
    """At least 3-D, of one of these types, with no vectors and no negative stride."""
    if len(desc.dims) < 3:
        shape = desc.shape or "not set"
        raise Problem(Rule.SHAPE_MISMATCH, f"{name}'s shape", shape, "but must be at least 3-D")
    if desc.dtype not in types:
        reason = f"but must be one of {', '.join(dtype.name for dtype in types)}"
        raise Problem(Rule.DTYPE_UNSUPPORTED, f"{name}'s type", desc.dtype, reason)
    if desc.lanes > 1:
        reason = "which this call does not take"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{name}'s format", VECT_C, reason)
    require_ascending(name, desc)


def require_ascending(name: str, desc: TensorDescriptor) -> None:
    if any(stride < 0 and n > 1 for n, stride in zip(desc.dims, desc.strides, strict=True)):
        reason = "but may not be negative"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{name}'s stride", desc.strides, reason)
