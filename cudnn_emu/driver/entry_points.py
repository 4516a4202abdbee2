"""Looking up the driver's functions by name, as bindings do in place of linking them."""

import ctypes
import re
from typing import Annotated, TypeAlias

from cudnn_emu.device.c_types import IfWanted, UnsignedLongLong
from cudnn_emu.device.libraries import DRIVER, cuda_driver, cuda_runtime
from cudnn_emu.device.machine import Answer, Gpu
from cudnn_emu.vendor.cudart import cudaDriverEntryPointQueryResult
from cudnn_emu.vendor.driver import (
    CUdriverProcAddress_flags,
    CUdriverProcAddressQueryResult,
    CUresult,
)
from cudnn_emu.vendor.versions import CUDART_VERSION
from emu_core.calls.c_types import CInt, CString, CUInt, Integer, OutPointer
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

Flags: TypeAlias = Annotated[int, Integer("cuuint64_t", "Q")]
Result = CUdriverProcAddressQueryResult

_REVISIONS = {
    "cuCtxCreate": (3020, 11040, 12050),
    "cuCtxDestroy": (4000,),
    "cuCtxGetDevice": (13000,),
    "cuCtxPopCurrent": (4000,),
    "cuCtxPushCurrent": (4000,),
    "cuCtxSynchronize": (13000,),
    "cuDevicePrimaryCtxRelease": (11000,),
    "cuDeviceGetUuid": (11040,),
    "cuDevicePrimaryCtxReset": (11000,),
    "cuDevicePrimaryCtxSetFlags": (11000,),
    "cuEventDestroy": (4000,),
    "cuEventElapsedTime": (12080,),
    "cuGetProcAddress": (12000,),
    "cuMemAdvise": (12020,),
    "cuMemHostRegister": (6050,),
    "cuMemPrefetchAsync": (12020,),
    "cuStreamDestroy": (4000,),
    "cuStreamGetCaptureInfo": (11030, 12030),
    "cuStreamGetCtx": (12050,),
}
"""The CUDA versions from which a name means its `_v2`, its `_v3` and so on."""
_WIDE_POINTERS = 3020
"""The version that brought every other `_v2`."""


@cuda_driver.entry_point(outs="pfn symbolStatus", at=(1, 4))
def cuGetProcAddress_v2(
    gpu: Gpu, symbol: CString, cudaVersion: CInt, flags: Flags
) -> tuple[OutPointer, IfWanted[Result]]:
    """A function as that version of CUDA has it. One that is not emulated fails when called."""
    return _look_up(symbol, cudaVersion, flags)


@cuda_driver.entry_point(outs="pfn", at=1)
def cuGetProcAddress(gpu: Gpu, symbol: CString, cudaVersion: CInt, flags: Flags) -> OutPointer:
    """The same as CUDA 11 has it, where an unknown name fails."""
    if not (address := _look_up(symbol, cudaVersion, flags)[0]):
        status = CUresult.CUDA_ERROR_NOT_FOUND
        raise Answer(Rule.INVALID_VALUE, "symbol", symbol, "which is unknown", status=status)
    return address


@cuda_runtime.entry_point(outs="funcPtr driverStatus", at=(1, 4))
def cudaGetDriverEntryPointByVersion(
    gpu: Gpu, symbol: CString, cudaVersion: CUInt, flags: UnsignedLongLong
) -> tuple[OutPointer, IfWanted[cudaDriverEntryPointQueryResult]]:
    """As cuGetProcAddress. It starts the driver."""
    gpu.require_devices()
    gpu.driver_started = True
    address, result = _look_up(symbol, cudaVersion, flags)
    return address, cudaDriverEntryPointQueryResult(result)


def _look_up(symbol: str | None, version: int, flags: int) -> tuple[Address, Result]:
    if symbol is None:
        raise Problem(Rule.NULL_ARGUMENT, "symbol", None, "but must name a function")
    if version > CUDART_VERSION:
        reason = f"but the driver's version is {CUDART_VERSION}"
        raise Problem(Rule.INVALID_VALUE, "cudaVersion", version, reason)
    if flags > 2:
        raise Problem(Rule.INVALID_VALUE, "flags", flags, "but must choose one default stream")
    if symbol in _REVISIONS:
        revision = 1 + sum(version >= since for since in _REVISIONS[symbol])
        names = [f"{symbol}_v{revision}" if revision > 1 else symbol]
    else:
        names = [f"{symbol}_v2", symbol] if version >= _WIDE_POINTERS else [symbol]
    is_per_thread = flags == CUdriverProcAddress_flags.CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM
    endings = ("_ptds", "_ptsz", "") if is_per_thread else ("",)
    address = next(filter(None, (_address(name + end) for name in names for end in endings)), 0)
    found = Result.CU_GET_PROC_ADDRESS_SUCCESS
    return Address(address), found if address else Result.CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND


def _address(name: str) -> int:
    if not re.fullmatch("cu[A-Z][A-Za-z0-9_]*", name):
        return 0
    try:
        library = ctypes.CDLL(DRIVER.soname)
    except OSError:
        return 0
    # Only the emulator's library depends on the bridge.
    if not (hasattr(library, "emu_call") and hasattr(library, name)):
        return 0
    return ctypes.cast(library[name], ctypes.c_void_p).value or 0
