"""Combining one range of memory into another, as the copy engine can."""

import numpy as np

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I4, I8, I16, I32, NUMPY, U8, U16, U32, DType
from aclnn_emu.vendor.resources import aclrtReduceKind
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ConstPointer, Pointer, UInt64, not_a_member
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule

SUM, MAX, MIN, EQUAL = aclrtReduceKind

_COMBINED = {SUM: np.add, MAX: np.maximum, MIN: np.minimum}
_TYPES = (I8, I16, I32, F16, BF16, F32)
_MOST_SUMMED = 4 << 30
_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID


@acl_rt.entry_point()
def aclrtReduceAsync(
    npu: Npu,
    dst: Pointer,
    src: ConstPointer,
    count: UInt64,
    kind: aclrtReduceKind | int,
    type: DType,
    stream: Stream | None,
    reserve: Pointer,
) -> None:
    """Queue dst = dst + src, or their maximum or minimum, or dst = src, over `count` bytes.

    Not emulated: the older chips, whose types only their drivers know.
    """
    for name, address in (("dst", dst), ("src", src)):
        if not address:
            raise Problem(Rule.NULL_ARGUMENT, name, None, "but must be device memory")
    if reserve:
        raise Problem(Rule.INVALID_VALUE, "reserve", reserve, "but must be NULL")
    types = (*_TYPES, U32) if npu.soc.family is A950 else _TYPES
    known = type in (I4, U8, U16, U32)
    status = Status.ACL_ERROR_RT_FEATURE_NOT_SUPPORT if known else None
    require_among("type", type, types, status=status)
    if not isinstance(kind, aclrtReduceKind):
        raise not_a_member("kind", kind, aclrtReduceKind).with_status(_INVALID)
    dtype = NUMPY[type]
    _require_elements(dst, src, count, dtype.itemsize)
    if kind is SUM and count > _MOST_SUMMED:
        reason = f"but a sum takes at most {_MOST_SUMMED} bytes"
        raise Problem(Rule.INVALID_VALUE, "count", count, reason, status=_INVALID)
    if npu.soc.family not in NEWER:
        raise Problem.of(Rule.NOT_EMULATED, f"the emulator lacks this call on {npu.soc.name}")

    def reduce(arrays: list[Array]) -> None:
        target, source = arrays
        target[...] = source if kind is EQUAL else _COMBINED[kind](target, source)

    layout = Layout.of(dtype, [count // dtype.itemsize], [1])
    operands = [
        Operand("dst", Use.WRITE if kind is EQUAL else Use.UPDATE, dst, layout),
        Operand("src", Use.READ, src, layout),
    ]
    task = Kind.COPY if kind is EQUAL else Kind.POINTWISE
    npu.launch(npu.own_stream(stream), operands, reduce, task)


def _require_elements(dst: int, src: int, count: int, size: int) -> None:
    if not count or count % size:
        reason = f"but counts bytes, and must be a positive multiple of {size}"
        raise Problem(Rule.INVALID_VALUE, "count", count, reason, status=_INVALID)
    for name, address in (("src", src), ("dst", dst)):
        if address % size:
            reason, status = f"but must be a multiple of {size}", Status.ACL_ERROR_RT_ADDR_UNALIGNED
            raise Problem(Rule.MISALIGNED, name, address, reason, status=status)
