"""The symbols that CUDA 12's headers turn some calls into."""

from cudnn_emu.cudart.properties import Properties12, cudaGetDeviceProperties
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CInt


@cuda_runtime.entry_point(outs="prop", at=0)
def cudaGetDeviceProperties_v2(gpu: Gpu, device: CInt) -> Properties12:
    """The device's properties as CUDA 12 lays them out, with the clock rates."""
    properties: Properties12 = body_of(cudaGetDeviceProperties)(gpu, device)
    return properties
