"""The driver's statuses in words."""

from cudnn_emu.cudart.boundary import zero_on_failure
from cudnn_emu.device.libraries import cuda_driver
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.driver import CUresult
from emu_core.calls.c_types import CString


@zero_on_failure
@cuda_driver.entry_point(outs="pStr")
def cuGetErrorName(gpu: Gpu, error: CUresult) -> CString:
    """The name of a code."""
    return error.name


@zero_on_failure
@cuda_driver.entry_point(outs="pStr")
def cuGetErrorString(gpu: Gpu, error: CUresult) -> CString:
    """A code in words."""
    return error.name.removeprefix("CUDA_ERROR_").replace("_", " ").lower() if error else "no error"
