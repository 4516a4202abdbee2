"""Streams that write a word of device memory, and streams that wait for its value."""

from collections.abc import Callable

import numpy as np
from numpy.typing import DTypeLike

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import Pointer, UInt32, UInt64
from emu_core.control.values import Words
from emu_core.device.access import Access, Layout, Operand, Use, locate
from emu_core.device.streams import Kind, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_ONES = 2**64 - 1

_TESTS: tuple[tuple[str, Callable[[int, int], bool]], ...] = (
    ("be at least", lambda held, value: (held - value) & _ONES < 2**63),
    ("be", lambda held, value: held == value),
    ("have a bit of", lambda held, value: bool(held & value)),
    ("have a clear bit outside", lambda held, value: held | value != _ONES),
)
"""By ACL_STREAM_WAIT_VALUE_ flag."""


def word(npu: Npu, name: str, use: Use, address: Address, dtype: DTypeLike) -> Access:
    """One number in device memory."""
    if not address:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must point to device memory")
    layout = Layout.of(np.dtype(dtype), (1,), (1,))
    access = locate(npu.memory, Operand(name, use, address, layout), padded=False)
    if not access or not access.allocation.device:
        raise Problem(Rule.INVALID_POINTER, name, address, "which is not device memory")
    if address % layout.extent:
        reason = f"which is {address % layout.extent} bytes past a multiple of {layout.extent}"
        raise Problem(Rule.MISALIGNED, name, address, reason, status=_INVALID)
    return access


def writing(npu: Npu, access: Access, value: int) -> Task:
    return Task(Kind.FILL, npu.call, (access,), lambda: access.array().fill(value))


@acl_rt.entry_point()
def aclrtValueWrite(
    npu: Npu, devAddr: Pointer, value: UInt64, flag: UInt32, stream: Stream | None
) -> None:
    """Queue a write of 64 bits."""
    npu.require_chip(NEWER)
    access = word(npu, "devAddr", Use.WRITE, devAddr, np.uint64)
    if flag:
        raise Problem(Rule.INVALID_VALUE, "flag", flag, "but must be 0", status=_INVALID)
    npu.part(Words).watch(access)
    npu.enqueue(npu.own_stream(stream), writing(npu, access, value))


@acl_rt.entry_point()
def aclrtValueWait(
    npu: Npu, devAddr: Pointer, value: UInt64, flag: UInt32, stream: Stream | None
) -> None:
    """Stall the stream until 64 bits pass a test. Its later work follows whatever wrote them."""
    npu.require_chip(NEWER)
    access = word(npu, "devAddr", Use.PEEK, devAddr, np.uint64)
    if flag >= len(_TESTS):
        reason = "but must be one of the ACL_STREAM_WAIT_VALUE_ flags"
        raise Problem(Rule.INVALID_VALUE, "flag", flag, reason, status=_INVALID)
    words, test = _TESTS[flag]
    awaits = f"the value at {devAddr!r} to {words} {value}"
    fix = "Write the value with aclrtValueWrite, on a stream that does not follow $earlier."
    task = npu.part(Words).waiting(access, lambda held: test(held, value), awaits, fix)
    npu.enqueue(npu.own_stream(stream), task)
