"""The cuBLAS handle and its settings."""

from typing import Annotated, Any, TypeAlias

from cudnn_emu.device.libraries import blas_api
from cudnn_emu.device.library_handle import Launcher
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cublas import (
    cublasAtomicsMode_t,
    cublasMath_t,
    cublasPointerMode_t,
    cublasStatus_t,
)
from cudnn_emu.vendor.cudart import libraryPropertyType
from cudnn_emu.vendor.versions import CUBLAS_RELEASE
from emu_core.calls.c_types import CInt, CString, Opaque, Pointer, Size, not_a_member
from emu_core.calls.purposes import RELEASE
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

WORKSPACE_ALIGNMENT = 256
_MATH_FLAG = cublasMath_t.CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION


class Blas(Launcher):
    c_type, c_tag = "cublasHandle_t", "cublasContext"
    cuda_failed = other_device = cublasStatus_t.CUBLAS_STATUS_EXECUTION_FAILED

    math_mode: int = cublasMath_t.CUBLAS_DEFAULT_MATH
    pointer_mode = cublasPointerMode_t.CUBLAS_POINTER_MODE_HOST
    atomics_mode = cublasAtomicsMode_t.CUBLAS_ATOMICS_NOT_ALLOWED
    workspace = 0, 0
    """The address and the size of the program's own."""


class Initialised(Opaque):
    """A NULL handle has a status of its own, unlike a NULL scale factor."""

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        try:
            return super().accept(machine, name, value)
        except Problem as problem:
            raise problem.with_status(cublasStatus_t.CUBLAS_STATUS_NOT_INITIALIZED) from None


BlasHandle: TypeAlias = Annotated[Blas, Initialised(Blas, nullable=False, const=False)]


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
    """Choose the stream for the handle's later work, and go back to cuBLAS's own workspace."""
    handle.set_stream(streamId)
    handle.workspace = 0, 0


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


@blas_api.entry_point()
def cublasSetPointerMode_v2(gpu: Gpu, handle: BlasHandle, mode: cublasPointerMode_t) -> None:
    """Say whether scale factors and single results are in host or in device memory."""
    handle.pointer_mode = mode


@blas_api.entry_point(outs="mode")
def cublasGetPointerMode_v2(gpu: Gpu, handle: BlasHandle) -> cublasPointerMode_t:
    """The mode that was set."""
    return handle.pointer_mode


@blas_api.entry_point()
def cublasSetAtomicsMode(gpu: Gpu, handle: BlasHandle, mode: cublasAtomicsMode_t) -> None:
    """Allow sums in any order. Here results repeat in both modes."""
    handle.atomics_mode = mode


@blas_api.entry_point(outs="mode")
def cublasGetAtomicsMode(gpu: Gpu, handle: BlasHandle) -> cublasAtomicsMode_t:
    """The mode that was set."""
    return handle.atomics_mode


@blas_api.entry_point()
def cublasSetWorkspace_v2(
    gpu: Gpu, handle: BlasHandle, workspace: Pointer, workspaceSizeInBytes: Size
) -> None:
    """Give the handle's products device memory to overwrite."""
    if workspace % WORKSPACE_ALIGNMENT:
        reason = f"but must be a multiple of {WORKSPACE_ALIGNMENT}"
        raise Problem(Rule.MISALIGNED, "workspace", workspace, reason)
    check_workspace_size(gpu, workspace, workspaceSizeInBytes)
    handle.workspace = workspace, workspaceSizeInBytes if workspace else 0


def check_workspace_size(gpu: Gpu, address: int, size: int) -> None:
    """Hardware may use all that it is told of, though the emulator uses little."""
    found = gpu.memory.holder(address)
    if found and size > (left := found.address + found.size - address):
        reason = f"but workspace has only {left} bytes of {found}"
        fix = "Allocate as many bytes as the call is told of."
        facts = Rule.WORKSPACE_SHORT, "workspaceSizeInBytes", size, reason
        gpu.report(Problem(*facts, earlier=found.made, fix=fix))


@blas_api.entry_point(outs="version")
def cublasGetVersion_v2(gpu: Gpu, handle: Blas | None) -> CInt:
    """The version, as 10000 * major + 100 * minor + patch."""
    return CUBLAS_RELEASE.number


@blas_api.entry_point(outs="value")
def cublasGetProperty(gpu: Gpu, type: libraryPropertyType) -> CInt:
    """One part of the version."""
    return CUBLAS_RELEASE[type]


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
