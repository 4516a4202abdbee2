"""Objects of the program's whose destructors run when no graph needs them any more."""

import ctypes
import functools
from typing import Annotated, Any, TypeAlias

from cudnn_emu.device.graphs import Graph, UserObject
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudart import cudaUserObjectFlags, cudaUserObjectRetainFlags
from emu_core.calls.c_types import CUInt, Pointer, Untyped
from emu_core.calls.purposes import RELEASE
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule

HostFunction: TypeAlias = Annotated[Any, Untyped("cudaHostFn_t")]

_Destructor = ctypes.CFUNCTYPE(None, ctypes.c_void_p)


@cuda_runtime.entry_point(outs="object_out", at=0)
def cudaUserObjectCreate(
    gpu: Gpu, ptr: Pointer, destroy: HostFunction, initialRefcount: CUInt, flags: CUInt
) -> UserObject:
    """An object that calls destroy(ptr) when its last reference goes."""
    require_least(1, initialRefcount=initialRefcount)
    if flags != cudaUserObjectFlags.cudaUserObjectNoDestructorSync:
        reason = "but must be cudaUserObjectNoDestructorSync"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    gpu.memory.require_host("destroy", destroy, 1)
    destructor = functools.partial(_Destructor(int(destroy)), int(ptr))
    return gpu.create(UserObject(destructor, initialRefcount))


@cuda_runtime.entry_point(to=RELEASE)
def cudaUserObjectRelease(gpu: Gpu, object: UserObject, count: CUInt) -> None:
    """Give up references that the program owns."""
    _take(object, count)
    object.end_if_unused(gpu)


@cuda_runtime.entry_point()
def cudaGraphRetainUserObject(
    gpu: Gpu, graph: Graph, object: UserObject, count: CUInt, flags: CUInt
) -> None:
    """Give a graph references. Its copies, instances and queued launches hold them too."""
    require_least(1, count=count)
    if flags == cudaUserObjectRetainFlags.cudaGraphUserObjectMove:
        _take(object, count)
    elif flags:
        reason = "but must be 0 or cudaGraphUserObjectMove"
        raise Problem(Rule.INVALID_VALUE, "flags", flags, reason)
    object.held += count
    graph.objects[object] += count


def _take(owner: UserObject, count: int) -> None:
    if not 1 <= count <= owner.owned:
        reason = f"but must be positive, and the program owns {owner.owned} references"
        raise Problem(Rule.INVALID_VALUE, "count", count, reason)
    owner.owned -= count
