"""NVTX's marks, ranges and names. They affect no work, and a trace lists them among the calls."""

import itertools
import threading
from collections.abc import Callable
from typing import Annotated, Any, TypeAlias

from cudnn_emu.device.libraries import tools_api, tools_runtime_api
from cudnn_emu.device.machine import Event, Gpu, Stream
from emu_core.calls.api import VOID, Function, Header, parameters_of
from emu_core.calls.c_types import CInt, CString, Integer, UInt32, Untyped

RangeId: TypeAlias = Annotated[int, Integer("nvtxRangeId_t", "Q")]
Attributes: TypeAlias = Annotated[Any, Untyped("const nvtxEventAttributes_t*")]


class _Thread(threading.local):
    depth = 0


_thread, _range_ids = _Thread(), itertools.count(1)


def _void(header: Header[Any, Any]) -> Callable[[Callable[..., None]], Function]:
    return lambda body: Function(header, body.__name__, body, parameters_of(body), returns=VOID)


@tools_api.function
def nvtxRangePushA(gpu: Gpu, message: CString) -> CInt:
    """Open a range within this thread's open ones, and give its depth, from 0."""
    _thread.depth += 1
    return _thread.depth - 1


@tools_api.function
def nvtxRangePushEx(gpu: Gpu, eventAttrib: Attributes) -> CInt:
    """The same, with a struct of attributes."""
    _thread.depth += 1
    return _thread.depth - 1


@tools_api.function
def nvtxRangePop(gpu: Gpu) -> CInt:
    """Close this thread's innermost range and give its depth, or -1 if none is open."""
    closed = _thread.depth - 1
    _thread.depth = max(closed, 0)
    return closed


@tools_api.function
def nvtxRangeStartA(gpu: Gpu, message: CString) -> RangeId:
    """Open a range that any thread may end, and give its number."""
    return next(_range_ids)


@tools_api.function
def nvtxRangeStartEx(gpu: Gpu, eventAttrib: Attributes) -> RangeId:
    """The same, with a struct of attributes."""
    return next(_range_ids)


@_void(tools_api)
def nvtxRangeEnd(gpu: Gpu, id: RangeId) -> None:
    """Show in the trace that this range has ended."""


@_void(tools_api)
def nvtxMarkA(gpu: Gpu, message: CString) -> None:
    """Show a message in the trace."""


@_void(tools_api)
def nvtxMarkEx(gpu: Gpu, eventAttrib: Attributes) -> None:
    """Show a point in the trace."""


@_void(tools_api)
def nvtxNameOsThreadA(gpu: Gpu, threadId: UInt32, name: CString) -> None:
    """Show a thread's name in the trace."""


@_void(tools_runtime_api)
def nvtxNameCudaStreamA(gpu: Gpu, stream: Stream | None, name: CString) -> None:
    """Show a stream's name in the trace."""


@_void(tools_runtime_api)
def nvtxNameCudaEventA(gpu: Gpu, event: Event | None, name: CString) -> None:
    """Show an event's name in the trace."""
