"""Marking the part of a program to profile. As on hardware with no profiler, nothing follows."""

from cudnn_emu.device.libraries import CUDART, DRIVER
from cudnn_emu.device.machine import Gpu
from cudnn_emu.driver.contexts import current_context
from emu_core.calls.api import Header

_runtime, _driver = Header(CUDART, "cuda_profiler_api.h"), Header(DRIVER, "cudaProfiler.h")


@_runtime.entry_point()
def cudaProfilerStart(gpu: Gpu) -> None:
    """Start the runtime. No profiler is attached, so it does no more."""
    gpu.current_device()


@_driver.entry_point()
def cuProfilerStart(gpu: Gpu) -> None:
    """Check that a context is current. No profiler is attached, so it does no more."""
    current_context(gpu)


cudaProfilerStop = _runtime.alias("cudaProfilerStop", cudaProfilerStart)
cuProfilerStop = _driver.alias("cuProfilerStop", cuProfilerStart)
