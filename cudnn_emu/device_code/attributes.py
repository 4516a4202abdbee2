"""What a kernel needs of the device, and how many of its blocks fit there."""

import contextlib
import math
from typing import NamedTuple, Self

from attrs import field, frozen

from cudnn_emu.cudart.properties import FIELDS, MAX_SHARED, MAX_THREADS
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device_code.images import ARCHITECTURE, Kernel, refusals
from cudnn_emu.device_code.registry import Entry
from cudnn_emu.ptx.description import Description
from cudnn_emu.ptx.errors import Untranslatable
from cudnn_emu.stand_ins import Launch
from cudnn_emu.vendor.cudart import cudaError_t
from cudnn_emu.vendor.launches import cudaFuncAttribute, cudaFuncCache, cudaLimit
from emu_core.calls.c_types import CInt, CUInt, Size
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem, require_among, require_least
from emu_core.findings.rules import Rule

_DEVICE = {each.name: each.value for each in FIELDS}
_WARP = _DEVICE["warpSize"]
_REGISTERS = 32
"""Only NVIDIA's assembler knows. So few never limit a launch."""
_OPT_IN = "Ask for more with cudaFuncSetAttribute and cudaFuncAttributeMaxDynamicSharedMemorySize."


class Needs(NamedTuple):
    """The defaults are for a kernel whose PTX says nothing, as a stand-in may still run it."""

    static_shared: int = 0
    local: int = 0
    max_threads: int = MAX_THREADS
    required_block: tuple[int, ...] = ()

    @classmethod
    def of(cls, described: Description) -> Self:
        required = (*described.required_block, 1, 1)[:3] if described.required_block else ()
        most = min(described.max_threads or MAX_THREADS, MAX_THREADS)
        return cls(described.static_shared, described.local, most, required)

    @classmethod
    def as_far_as_known(cls, kernel: Kernel) -> Self:
        with refusals("func", kernel), contextlib.suppress(Untranslatable):
            return cls.of(kernel.translation().description)
        return cls()

    def dynamic_limit(self, kernel: Kernel, device: Device) -> int:
        return kernel.shared_allowed.get(device, max(MAX_SHARED - self.static_shared, 0))

    def blocks_per_processor(self, threads: int, dynamic_shared: int) -> int:
        shared = self.static_shared + dynamic_shared + _DEVICE["reservedSharedMemPerBlock"]
        by_threads = _DEVICE["maxThreadsPerMultiProcessor"] // (threads + -threads % _WARP)
        by_memory = _DEVICE["sharedMemPerMultiprocessor"] // (shared + -shared % 128)
        most: int = min(_DEVICE["maxBlocksPerMultiProcessor"], by_threads, by_memory)
        return most if threads <= self.max_threads else 0

    def resident(self, launch: Launch) -> int:
        """How many blocks the device holds at once."""
        each = self.blocks_per_processor(math.prod(launch.block), launch.shared)
        return max(each * int(_DEVICE["multiProcessorCount"]), 1)

    def check(self, kernel: Kernel, device: Device, launch: Launch, cooperative: bool) -> None:
        if math.prod(launch.block) > self.max_threads:
            reason = f"but the launch bounds of {kernel} allow {self.max_threads} threads"
            raise Problem(Rule.INVALID_VALUE, "blockDim", launch.block, reason)
        if self.required_block and launch.block != self.required_block:
            reason = f"but {kernel} was built for {list(self.required_block)}"
            raise Problem(Rule.INVALID_VALUE, "blockDim", launch.block, reason)
        if launch.shared > (limit := self.dynamic_limit(kernel, device)):
            reason = f"but a block of this kernel has at most {limit} bytes"
            raise Problem(Rule.INVALID_VALUE, "sharedMem", launch.shared, reason, fix=_OPT_IN)
        if cooperative and math.prod(launch.grid) > (most := self.resident(launch)):
            reason = f"but the device holds only {most} of these blocks at once"
            status = cudaError_t.cudaErrorCooperativeLaunchTooLarge
            raise Problem(Rule.INVALID_VALUE, "gridDim", launch.grid, reason, status=status)


@frozen
class cudaFuncAttributes:
    sharedSizeBytes: Size
    constSizeBytes: Size
    localSizeBytes: Size
    maxThreadsPerBlock: CInt
    numRegs: CInt
    ptxVersion: CInt
    binaryVersion: CInt
    cacheModeCA: CInt
    maxDynamicSharedSizeBytes: CInt
    preferredShmemCarveout: CInt = -1
    clusterDimMustBeSet: CInt = 0
    requiredClusterWidth: CInt = 0
    requiredClusterHeight: CInt = 0
    requiredClusterDepth: CInt = 0
    clusterSchedulingPolicyPreference: CInt = 0
    nonPortableClusterSizeAllowed: CInt = 0
    reserved: tuple[int, ...] = field(default=(0,) * 16, metadata={"item": CInt, "length": 16})


@cuda_runtime.entry_point(outs="attr", at=0)
def cudaFuncGetAttributes(gpu: Gpu, func: Entry) -> cudaFuncAttributes:
    """What the kernel's PTX says. The count of registers is always 32."""
    return attributes_of(func, gpu.current_device())


def attributes_of(kernel: Kernel, device: Device) -> cudaFuncAttributes:
    needs, target = Needs.as_far_as_known(kernel), ARCHITECTURE
    with contextlib.suppress(Untranslatable):
        target = kernel.image.module.target if kernel.image else target
    return cudaFuncAttributes(
        sharedSizeBytes=needs.static_shared,
        constSizeBytes=0,
        localSizeBytes=needs.local,
        maxThreadsPerBlock=needs.max_threads,
        numRegs=_REGISTERS,
        ptxVersion=target,
        binaryVersion=ARCHITECTURE,
        cacheModeCA=0,
        maxDynamicSharedSizeBytes=needs.dynamic_limit(kernel, device),
    )


@cuda_runtime.entry_point()
def cudaFuncSetAttribute(gpu: Gpu, func: Entry, attr: cudaFuncAttribute, value: CInt) -> None:
    """Only the limit on dynamic shared memory has an effect."""
    set_attribute(func, gpu.current_device(), attr, value)


def set_attribute(kernel: Kernel, device: Device, attribute: int, value: int) -> None:
    if attribute == cudaFuncAttribute.cudaFuncAttributeMaxDynamicSharedMemorySize:
        most = _DEVICE["sharedMemPerBlockOptin"] - Needs.as_far_as_known(kernel).static_shared
        if not 0 <= value <= most:
            raise Problem(Rule.INVALID_VALUE, "value", value, f"but must be from 0 to {most}")
        kernel.shared_allowed[device] = value
    is_carveout = attribute == cudaFuncAttribute.cudaFuncAttributePreferredSharedMemoryCarveout
    if is_carveout and not -1 <= value <= 100:
        raise Problem(Rule.INVALID_VALUE, "value", value, "but must be a percentage, or -1")


@cuda_runtime.entry_point()
def cudaFuncSetCacheConfig(gpu: Gpu, func: Entry, cacheConfig: cudaFuncCache) -> None:
    """A hint, which has no effect."""
    gpu.current_device()


@cuda_runtime.entry_point(outs="numBlocks", at=0)
def cudaOccupancyMaxActiveBlocksPerMultiprocessor(
    gpu: Gpu, func: Entry, blockSize: CInt, dynamicSMemSize: Size
) -> CInt:
    """As threads and shared memory limit it. Registers may limit it further on hardware."""
    return occupancy(func, gpu.current_device(), blockSize, dynamicSMemSize)


@cuda_runtime.entry_point(outs="numBlocks", at=0)
def cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    gpu: Gpu, func: Entry, blockSize: CInt, dynamicSMemSize: Size, flags: CUInt
) -> CInt:
    """The flag is about caches, and changes nothing."""
    require_among("flags", flags, (0, 1), Rule.INVALID_VALUE)
    return occupancy(func, gpu.current_device(), blockSize, dynamicSMemSize)


def occupancy(kernel: Kernel, device: Device, threads: int, dynamic_shared: int) -> int:
    require_least(1, blockSize=threads)
    needs = Needs.as_far_as_known(kernel)
    fits = dynamic_shared <= needs.dynamic_limit(kernel, device)
    return needs.blocks_per_processor(threads, dynamic_shared) if fits else 0


@cuda_runtime.entry_point(outs="pValue", at=0)
def cudaDeviceGetLimit(gpu: Gpu, limit: cudaLimit) -> Size:
    """What was set, or the default."""
    return gpu.resources[gpu.current_device()].limits[limit]


@cuda_runtime.entry_point()
def cudaDeviceSetLimit(gpu: Gpu, limit: cudaLimit, value: Size) -> None:
    """Only the size of the heap for a kernel's malloc has an effect."""
    own = gpu.resources[device := gpu.current_device()]
    if limit is cudaLimit.cudaLimitMallocHeapSize:
        if own.heap_is_fixed:
            raise Problem(Rule.INVALID_VALUE, "limit", limit, "but a kernel has called malloc")
        if value > (free := device.capacity - device.used):
            raise Problem(Rule.OUT_OF_MEMORY, "value", value, f"but only {free} bytes are free")
    own.limits[limit] = value
