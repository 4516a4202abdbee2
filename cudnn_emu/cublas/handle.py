"""The cuBLAS handle and its settings."""

from typing import Annotated, Any, TypeAlias

from cudnn_emu.device.libraries import blas_api
from cudnn_emu.device.library_handle import Launcher
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cublas import cublasMath_t, cublasStatus_t
from emu_core.calls.c_types import CString, Opaque, not_a_member
from emu_core.calls.purposes import RELEASE
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem

_MATH_FLAG = cublasMath_t.CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION


class Blas(Launcher):
    c_type, c_tag = "cublasHandle_t", "cublasContext"
    cuda_failed = other_device = cublasStatus_t.CUBLAS_STATUS_EXECUTION_FAILED

    math_mode: int = cublasMath_t.CUBLAS_DEFAULT_MATH


class _Initialised(Opaque):
    """A NULL handle has a status of its own, unlike a NULL scale factor."""

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        try:
            return super().accept(machine, name, value)
        except Problem as problem:
            raise problem.with_status(cublasStatus_t.CUBLAS_STATUS_NOT_INITIALIZED) from None


BlasHandle: TypeAlias = Annotated[Blas, _Initialised(Blas, nullable=False, const=False)]


@blas_api.entry_point(outs="handle")
def cublasCreate_v2(gpu: Gpu) -> Blas:
    """A handle, tied to this thread's device and at first to its default stream."""
    return gpu.create(Blas(gpu.attach()))


@blas_api.entry_point(to=RELEASE)
def cublasDestroy_v2(gpu: Gpu, handle: BlasHandle) -> None:
    """Wait for the device, then destroy the handle."""
    gpu.drain(handle.device)
    gpu.destroy(handle)


@blas_api.entry_point()
def cublasSetStream_v2(gpu: Gpu, handle: BlasHandle, streamId: Stream | None) -> None:
    """Choose the stream for the handle's later work."""
    handle.set_stream(streamId)


@blas_api.entry_point(outs="streamId")
def cublasGetStream_v2(gpu: Gpu, handle: BlasHandle) -> Stream | None:
    """The handle's stream; NULL is the default one."""
    return handle.stream


@blas_api.entry_point()
def cublasSetMathMode(gpu: Gpu, handle: BlasHandle, mode: cublasMath_t | int) -> None:
    """Allow less precise arithmetic. Here it stays at full precision in every mode."""
    if mode & ~_MATH_FLAG not in tuple(cublasMath_t):
        raise not_a_member("mode", mode, cublasMath_t)
    handle.math_mode = mode


@blas_api.entry_point(outs="mode")
def cublasGetMathMode(gpu: Gpu, handle: BlasHandle) -> cublasMath_t | int:
    """The mode that was set."""
    return handle.math_mode


@blas_api.function
def cublasGetStatusName(gpu: Gpu, status: cublasStatus_t | int) -> CString:
    """The name of a status."""
    return _name(status)


@blas_api.function
def cublasGetStatusString(gpu: Gpu, status: cublasStatus_t | int) -> CString:
    """A status in words."""
    return _name(status).removeprefix("CUBLAS_STATUS_").replace("_", " ").lower()


def _name(status: int) -> str:
    return status.name if isinstance(status, cublasStatus_t) else "<unknown>"
