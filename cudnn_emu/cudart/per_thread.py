"""Per-thread default streams: the symbols for which a NULL stream is the calling thread's own."""

import contextvars
from collections.abc import Callable
from typing import Any, SupportsIndex

from cudnn_emu.device.machine import LEGACY_STREAM, PER_THREAD_STREAM, Gpu, Stream
from emu_core.calls.api import Function
from emu_core.calls.c_types import Opaque

_is_own = contextvars.ContextVar("is_own", default=False)


def stream_or_default(gpu: Gpu, stream: Stream | None) -> Stream:
    """For the calls that take no stream, and use the default one."""
    return gpu.stream_or_default(stream or (_own(gpu) if _is_own.get() else None))


def as_given(gpu: Gpu, stream: Stream | None) -> SupportsIndex:
    """The value by which the program named it."""
    if stream is None or not stream.name:
        return stream or 0
    if gpu.is_legacy(stream):
        return LEGACY_STREAM
    return 0 if _is_own.get() else PER_THREAD_STREAM


def body_for(function: Function) -> Callable[..., Any]:
    streams = [isinstance(p.type, Opaque) and p.type.kind is Stream for p in function.inputs]
    plain = function.body

    def body(gpu: Gpu, *given: Any) -> Any:
        before = _is_own.set(True)
        try:
            pairs = zip(given, streams, strict=True)
            return plain(gpu, *((v or _own(gpu)) if is_stream else v for v, is_stream in pairs))
        finally:
            _is_own.reset(before)

    return body


def _own(gpu: Gpu) -> Stream:
    return gpu.resolve("stream", PER_THREAD_STREAM, Stream)
