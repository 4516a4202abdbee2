"""The cuDNN handle and its stream, and the calls for versions and errors."""

import os
from typing import Annotated

from cudnn_emu import versions
from cudnn_emu.cuda.enums import libraryPropertyType
from cudnn_emu.enums import cudnnStatus_t
from cudnn_emu.gpu import Gpu, Stream
from cudnn_emu.libraries import cudnn_graph
from emu_core.abi import MAY_BE_NULL, CInt, CString, OutText, Size
from emu_core.findings import Problem
from emu_core.handles import Handle
from emu_core.memory import Device
from emu_core.rules import Rule

_FAULTED = cudnnStatus_t.CUDNN_STATUS_EXECUTION_FAILED_CUDART
_MISMATCH = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH


class Context(Handle):
    c_type, c_tag = "cudnnHandle_t", "cudnnContext"

    def __init__(self, device: Device) -> None:
        self.device = device
        self.stream: Stream | None = None

    def detail(self) -> str:
        return f"on device {self.device.index}, {self.stream or 'the default stream'}"

    def launch_stream(self, gpu: Gpu) -> Stream:
        """Where work goes, if this handle can launch any now."""
        if self.device.index != gpu.thread.device:
            reason = (
                f"created on device {self.device.index}, but device {gpu.thread.device} is current"
            )
            raise Problem(
                Rule.WRONG_DEVICE, "handle", self.label, reason, status=_MISMATCH, earlier=self.made
            )
        if fault := gpu.fault_on(self.device):
            raise fault.with_status(_FAULTED)
        if self.stream:
            self.stream.require_alive("the handle's stream")
        return self.stream or gpu.legacy_stream(self.device)

    def wait(self, gpu: Gpu) -> None:
        """For the calls that block the host."""
        stream = self.launch_stream(gpu)
        try:
            gpu.wait_for_stream(stream)
        except Problem as fault:
            raise fault.with_status(_FAULTED) from None


@cudnn_graph.entry_point(outs="handle")
def cudnnCreate(gpu: Gpu) -> Context:
    """A handle, tied to this thread's device and at first to its default stream."""
    return gpu.create(Context(gpu.attach()))


@cudnn_graph.entry_point()
def cudnnDestroy(gpu: Gpu, handle: Context | None) -> None:
    """Wait for the device, then destroy the handle."""
    if handle:
        gpu.drain(handle.device)
        gpu.destroy(handle)


@cudnn_graph.entry_point()
def cudnnSetStream(gpu: Gpu, handle: Context, streamId: Stream | None) -> None:
    """Choose the stream for the handle's later work."""
    if streamId and streamId.device is not handle.device:
        reason = (
            f"of device {streamId.device.index}, but the handle is of device {handle.device.index}"
        )
        raise Problem(
            Rule.WRONG_DEVICE,
            "streamId",
            streamId.label,
            reason,
            status=_MISMATCH,
            earlier=streamId.made,
        )
    handle.stream = streamId


@cudnn_graph.entry_point(outs="streamId")
def cudnnGetStream(gpu: Gpu, handle: Context) -> Stream | None:
    """The handle's stream; NULL is the default one."""
    return handle.stream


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
