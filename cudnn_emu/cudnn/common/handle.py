"""The cuDNN handle and its stream, and the calls for versions and errors."""

import os
from typing import Annotated

from cudnn_emu.device.libraries import cudnn_graph
from cudnn_emu.device.library_handle import Launcher
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor import versions
from cudnn_emu.vendor.cudart import libraryPropertyType
from cudnn_emu.vendor.cudnn import cudnnErrQueryMode_t, cudnnStatus_t
from emu_core.calls.c_types import MAY_BE_NULL, CInt, CString, OutText, Size, Untyped
from emu_core.calls.purposes import RELEASE
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


class Context(Launcher):
    c_type, c_tag = "cudnnHandle_t", "cudnnContext"
    cuda_failed = cudnnStatus_t.CUDNN_STATUS_EXECUTION_FAILED_CUDART
    other_device = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH


@cudnn_graph.entry_point(outs="handle")
def cudnnCreate(gpu: Gpu) -> Context:
    """A handle, tied to this thread's device and at first to its default stream."""
    return gpu.create(Context(gpu.attach()))


@cudnn_graph.entry_point(to=RELEASE)
def cudnnDestroy(gpu: Gpu, handle: Context | None) -> None:
    """Wait for the device, then destroy the handle."""
    if handle:
        gpu.drain(handle.device)
        gpu.destroy(handle)


@cudnn_graph.entry_point()
def cudnnSetStream(gpu: Gpu, handle: Context, streamId: Stream | None) -> None:
    """Choose the stream for the handle's later work."""
    handle.set_stream(streamId)


@cudnn_graph.entry_point(outs="streamId")
def cudnnGetStream(gpu: Gpu, handle: Context) -> Stream | None:
    """The handle's stream; NULL is the default one."""
    return handle.stream


@cudnn_graph.entry_point(outs="rstatus", at=1)
def cudnnQueryRuntimeError(
    gpu: Gpu,
    handle: Context,
    mode: cudnnErrQueryMode_t,
    tag: Annotated[int | None, Untyped("cudnnRuntimeTag_t*")],
) -> cudnnStatus_t:
    """Whether a kernel has overflowed. Only persistent batch normalisation can, and not here."""
    if tag:
        raise Problem(Rule.INVALID_VALUE, "tag", tag, "but must be NULL")
    if mode is not cudnnErrQueryMode_t.CUDNN_ERRQUERY_RAWCODE:
        handle.wait(gpu)
    return cudnnStatus_t.CUDNN_STATUS_SUCCESS


@cudnn_graph.function
def cudnnGetVersion(gpu: Gpu) -> Size:
    """10000 * major + 100 * minor + patch."""
    return versions.CUDNN_VERSION


@cudnn_graph.function
def cudnnGetCudartVersion(gpu: Gpu) -> Size:
    """The CUDA runtime that goes with this cuDNN."""
    return versions.CUDART_VERSION


@cudnn_graph.function
def cudnnGetMaxDeviceVersion(gpu: Gpu) -> Size:
    """The newest compute capability that this release knows, times 100."""
    return versions.CUDNN_MAX_DEVICE_VERSION


@cudnn_graph.entry_point(outs="value")
def cudnnGetProperty(gpu: Gpu, type: libraryPropertyType) -> CInt:
    """One part of the version."""
    return (versions.CUDNN_MAJOR, versions.CUDNN_MINOR, versions.CUDNN_PATCHLEVEL)[type]


@cudnn_graph.function
def cudnnGetErrorString(gpu: Gpu, status: cudnnStatus_t | int) -> CString:
    """The name of a status."""
    return status.name if isinstance(status, cudnnStatus_t) else "CUDNN_UNKNOWN_STATUS"


@cudnn_graph.procedure(outs="message", at=0)
def cudnnGetLastErrorString(
    gpu: Gpu, max_size: Size
) -> Annotated[str | None, OutText(), MAY_BE_NULL]:
    """Why this thread's last failing call failed, cut to fit. Reading clears it."""
    message, gpu.thread.cudnn_message = gpu.thread.cudnn_message, ""
    return os.fsdecode(os.fsencode(message)[: max_size - 1]) if max_size else None
