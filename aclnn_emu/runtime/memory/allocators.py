"""A stream's own allocator. Only models and compiled single operators use one."""

import operator
from typing import Annotated, Any, TypeAlias

from aclnn_emu.device.libraries import acl_rt_allocator
from aclnn_emu.device.machine import Npu, Stream
from emu_core.calls.c_types import MAY_BE_NULL, Untyped
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

_PARTS = ("Obj", "AllocFunc", "FreeFunc", "AllocAdviseFunc", "GetAddrFromBlockFunc")

Allocator: TypeAlias = Annotated[Address, Untyped("aclrtAllocator"), MAY_BE_NULL]
Alloc: TypeAlias = Annotated[Address, Untyped("aclrtAllocatorAllocFunc"), MAY_BE_NULL]
Free: TypeAlias = Annotated[Address, Untyped("aclrtAllocatorFreeFunc"), MAY_BE_NULL]
Advise: TypeAlias = Annotated[Address, Untyped("aclrtAllocatorAllocAdviseFunc"), MAY_BE_NULL]
Locate: TypeAlias = Annotated[Address, Untyped("aclrtAllocatorGetAddrFromBlockFunc"), MAY_BE_NULL]


class AllocatorDesc(Resource):
    c_type = "aclrtAllocatorDesc"

    def __init__(self) -> None:
        self.parts = dict.fromkeys(_PARTS, 0)

    def set(self, part: str, name: str, address: int) -> None:
        if not address:
            raise Problem(Rule.NULL_ARGUMENT, name, None, "but is required")
        self.parts[part] = address


class _StreamKey(Untyped):
    """A stream that may have been destroyed."""

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        given = operator.index(value) if isinstance(value, Stream) else value
        return super().accept(machine, name, given)


@acl_rt_allocator.function
def aclrtAllocatorCreateDesc(npu: Npu) -> AllocatorDesc:
    """An empty description of an allocator."""
    return npu.create(AllocatorDesc())


@acl_rt_allocator.entry_point(to=RELEASE)
def aclrtAllocatorDestroyDesc(npu: Npu, allocatorDesc: AllocatorDesc) -> None:
    """Destroy one. A stream on which it is registered keeps a copy."""
    npu.destroy(allocatorDesc)


@acl_rt_allocator.entry_point()
def aclrtAllocatorSetObjToDesc(
    npu: Npu, allocatorDesc: AllocatorDesc, allocator: Allocator
) -> None:
    """Set the object that the functions get."""
    allocatorDesc.set("Obj", "allocator", allocator)


@acl_rt_allocator.entry_point()
def aclrtAllocatorSetAllocFuncToDesc(npu: Npu, allocatorDesc: AllocatorDesc, func: Alloc) -> None:
    """Set the function that allocates a block."""
    allocatorDesc.set("AllocFunc", "func", func)


@acl_rt_allocator.entry_point()
def aclrtAllocatorSetFreeFuncToDesc(npu: Npu, allocatorDesc: AllocatorDesc, func: Free) -> None:
    """Set the function that frees a block."""
    allocatorDesc.set("FreeFunc", "func", func)


@acl_rt_allocator.entry_point()
def aclrtAllocatorSetAllocAdviseFuncToDesc(
    npu: Npu, allocatorDesc: AllocatorDesc, func: Advise
) -> None:
    """Set the optional function that allocates near an address."""
    allocatorDesc.set("AllocAdviseFunc", "func", func)


@acl_rt_allocator.entry_point()
def aclrtAllocatorSetGetAddrFromBlockFuncToDesc(
    npu: Npu, allocatorDesc: AllocatorDesc, func: Locate
) -> None:
    """Set the function that gives a block's address."""
    allocatorDesc.set("GetAddrFromBlockFunc", "func", func)


@acl_rt_allocator.entry_point()
def aclrtAllocatorRegister(npu: Npu, stream: Stream, allocatorDesc: AllocatorDesc) -> None:
    """Keep an allocator for aclrtAllocatorGetByStream to give back.

    No effect here on memory: the emulator never calls its functions.
    """
    for part, address in allocatorDesc.parts.items():
        if not address and part != "AllocAdviseFunc":
            reason = f"for which aclrtAllocatorSet{part}ToDesc has not been called"
            raise Problem(Rule.INVALID_VALUE, "allocatorDesc", allocatorDesc.label, reason)
    npu.allocators[stream.handle] = allocatorDesc, dict(allocatorDesc.parts)


@acl_rt_allocator.entry_point(
    outs="allocatorDesc allocator allocFunc freeFunc allocAdviseFunc getAddrFromBlockFunc"
)
def aclrtAllocatorGetByStream(
    npu: Npu, stream: Stream
) -> tuple[AllocatorDesc, Allocator, Alloc, Free, Advise, Locate]:
    """What was registered on a stream."""
    if stream.handle not in npu.allocators:
        raise Problem(Rule.INVALID_VALUE, "stream", stream.label, "which has no allocator")
    desc, parts = npu.allocators[stream.handle]
    assert isinstance(desc, AllocatorDesc)
    allocator, alloc, free, advise, locate = map(Address, parts.values())
    return desc, allocator, alloc, free, advise, locate


@acl_rt_allocator.entry_point(to=RELEASE)
def aclrtAllocatorUnregister(npu: Npu, stream: Annotated[Any, _StreamKey("aclrtStream")]) -> None:
    """Forget a stream's allocator, if it has one. The stream may have been destroyed."""
    if not stream:
        raise Problem(Rule.NULL_ARGUMENT, "stream", None, "but is required")
    npu.allocators.pop(stream, None)
