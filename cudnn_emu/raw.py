"""The vendor's functions and constants, under the vendor's names.

A function takes its C inputs and returns its out-values in C order, then the status; with no
out-values, the status alone. After a failure the out-values are None.
"""

from cudnn_emu.device.libraries import API
from cudnn_emu.vendor import (
    cublas,
    cublaslt,
    cudart,
    cudnn,
    cudnn_removed,
    curand,
    driver,
    launches,
    nvml,
)
from emu_core.base import raw_module

raw_module.fill(
    globals(),
    API.declared,
    vendor=(cublas, cublaslt, cudart, cudnn, cudnn_removed, curand, driver, launches, nvml),
    private=r"[A-Z]\w+Flag|Constants",  # the classes that group the vendor's macros
    deferred=("cublas", "curand", "nvml", "nvtx"),
)
