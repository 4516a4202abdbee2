"""What a device says of itself: an H200's figures, with the memory that the settings give.

A feature that is not emulated (peer access, interprocess handles, sparse arrays) reads as absent.
"""

import ctypes
import functools
import types
from typing import Annotated, Any, NamedTuple, TypeAlias

from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudart import cudaDeviceAttr, cudaError_t
from cudnn_emu.vendor.visible_devices import uuid_of
from emu_core.calls.c_types import CInt, CType
from emu_core.device.memory import Device

NAME = "NVIDIA H200 (emulated)"
MAX_GRID, MAX_BLOCK = (2**31 - 1, 65_535, 65_535), (1024, 1024, 64)
MAX_THREADS, MAX_SHARED = 1024, 48 << 10
MAX_PITCH = 2**31 - 1

_CHAR, _UUID, _UINT, _SIZE = "char", "cudaUUID_t", "unsigned int", "size_t"
_CTYPES: dict[str, Any] = {
    "int": ctypes.c_int,
    _CHAR: ctypes.c_char,
    _UUID: ctypes.c_ubyte * 16,
    _UINT: ctypes.c_uint,
    _SIZE: ctypes.c_size_t,
}


class Field(NamedTuple):
    name: str
    value: Any
    """A tuple or bytes make the field an array."""
    type: str = "int"
    attribute: str = ""
    """What follows `cudaDevAttr`, if not the name. Each item of an array adds its own ending."""
    endings: str = ""
    only: int = 0
    """The one major release of CUDA whose struct has the field."""

    @property
    def length(self) -> int:
        return len(self.value) if isinstance(self.value, tuple | bytes) else 0


_WH, _WHD = "Width Height", "Width Height Depth"
_WL, _WHL = "Width Layers", "Width Height Layers"

FIELDS = (
    Field("name", NAME.encode().ljust(256, b"\0"), _CHAR),
    Field("uuid", None, _UUID),
    Field("luid", bytes(8), _CHAR),
    Field("luidDeviceNodeMask", 0, _UINT),
    Field("totalGlobalMem", None, _SIZE),
    Field("sharedMemPerBlock", MAX_SHARED, _SIZE, "MaxSharedMemoryPerBlock"),
    Field("regsPerBlock", 65536, attribute="MaxRegistersPerBlock"),
    Field("warpSize", 32),
    Field("memPitch", MAX_PITCH, _SIZE, "MaxPitch"),
    Field("maxThreadsPerBlock", MAX_THREADS),
    Field("maxThreadsDim", MAX_BLOCK, attribute="MaxBlockDim", endings="X Y Z"),
    Field("maxGridSize", MAX_GRID, attribute="MaxGridDim", endings="X Y Z"),
    Field("clockRate", 1_980_000, only=12),
    Field("totalConstMem", 64 << 10, _SIZE, "TotalConstantMemory"),
    Field("major", 9, attribute="ComputeCapabilityMajor"),
    Field("minor", 0, attribute="ComputeCapabilityMinor"),
    Field("textureAlignment", 512, _SIZE),
    Field("texturePitchAlignment", 32, _SIZE),
    Field("deviceOverlap", 1, attribute="GpuOverlap", only=12),
    Field("multiProcessorCount", 132),
    Field("kernelExecTimeoutEnabled", 0, attribute="KernelExecTimeout", only=12),
    Field("integrated", 0),
    Field("canMapHostMemory", 1),
    Field("computeMode", 0, only=12),
    Field("maxTexture1D", 131072, endings="Width"),
    Field("maxTexture1DMipmap", 32768, attribute="MaxTexture1DMipmappedWidth"),
    Field("maxTexture1DLinear", 1 << 28, endings="Width", only=12),
    Field("maxTexture2D", (131072, 65536), endings=_WH),
    Field("maxTexture2DMipmap", (32768, 32768), attribute="MaxTexture2DMipmapped", endings=_WH),
    Field("maxTexture2DLinear", (131072, 65000, 2097120), endings="Width Height Pitch"),
    Field("maxTexture2DGather", (32768, 32768), endings=_WH),
    Field("maxTexture3D", (16384, 16384, 16384), endings=_WHD),
    Field(
        "maxTexture3DAlt", (8192, 8192, 32768), "int", "MaxTexture3D", "WidthAlt HeightAlt DepthAlt"
    ),
    Field("maxTextureCubemap", 32768, endings="Width"),
    Field("maxTexture1DLayered", (32768, 2048), endings=_WL),
    Field("maxTexture2DLayered", (32768, 32768, 2048), endings=_WHL),
    Field("maxTextureCubemapLayered", (32768, 2046), endings=_WL),
    Field("maxSurface1D", 32768, endings="Width"),
    Field("maxSurface2D", (131072, 65536), endings=_WH),
    Field("maxSurface3D", (16384, 16384, 16384), endings=_WHD),
    Field("maxSurface1DLayered", (32768, 2048), endings=_WL),
    Field("maxSurface2DLayered", (32768, 32768, 2048), endings=_WHL),
    Field("maxSurfaceCubemap", 32768, endings="Width"),
    Field("maxSurfaceCubemapLayered", (32768, 2046), endings=_WL),
    Field("surfaceAlignment", 512, _SIZE),
    Field("concurrentKernels", 1),
    Field("ECCEnabled", 1),
    Field("pciBusID", None),
    Field("pciDeviceID", 0),
    Field("pciDomainID", 0),
    Field("tccDriver", 0),
    Field("asyncEngineCount", 3),
    Field("unifiedAddressing", 1),
    Field("memoryClockRate", 3_201_000, only=12),
    Field("memoryBusWidth", 6016, attribute="GlobalMemoryBusWidth"),
    Field("l2CacheSize", 60 << 20),
    Field("persistingL2CacheMaxSize", 0, attribute="MaxPersistingL2CacheSize"),
    Field("maxThreadsPerMultiProcessor", 2048),
    Field("streamPrioritiesSupported", 1),
    Field("globalL1CacheSupported", 1),
    Field("localL1CacheSupported", 1),
    Field("sharedMemPerMultiprocessor", 228 << 10, _SIZE, "MaxSharedMemoryPerMultiprocessor"),
    Field("regsPerMultiprocessor", 65536, attribute="MaxRegistersPerMultiprocessor"),
    Field("managedMemory", 1),
    Field("isMultiGpuBoard", 0),
    Field("multiGpuBoardGroupID", None),
    Field("hostNativeAtomicSupported", 0),
    Field("singleToDoublePrecisionPerfRatio", 2, only=12),
    Field("pageableMemoryAccess", 0),
    Field("concurrentManagedAccess", 1),
    Field("computePreemptionSupported", 1),
    Field("canUseHostPointerForRegisteredMem", 1),
    Field("cooperativeLaunch", 1),
    Field("cooperativeMultiDeviceLaunch", 0, only=12),
    Field("sharedMemPerBlockOptin", 227 << 10, _SIZE, "MaxSharedMemoryPerBlockOptin"),
    Field("pageableMemoryAccessUsesHostPageTables", 0),
    Field("directManagedMemAccessFromHost", 0),
    Field("maxBlocksPerMultiProcessor", 32),
    Field("accessPolicyMaxWindowSize", 0, attribute="MaxAccessPolicyWindowSize"),
    Field("reservedSharedMemPerBlock", 1024, _SIZE, "ReservedSharedMemoryPerBlock"),
    Field("hostRegisterSupported", 1),
    Field("sparseCudaArraySupported", 0),
    Field("hostRegisterReadOnlySupported", 0),
    Field("timelineSemaphoreInteropSupported", 0),
    Field("memoryPoolsSupported", 1),
    Field("gpuDirectRDMASupported", 0),
    Field("gpuDirectRDMAFlushWritesOptions", 0, _UINT),
    Field("gpuDirectRDMAWritesOrdering", 0),
    Field("memoryPoolSupportedHandleTypes", 0, _UINT),
    Field("deferredMappingCudaArraySupported", 0),
    Field("ipcEventSupported", 0, attribute="IpcEventSupport"),
    Field("clusterLaunch", 0),
    Field("unifiedFunctionPointers", 0),
    Field("deviceNumaConfig", 0, attribute="NumaConfig", only=13),
    Field("deviceNumaId", -1, attribute="NumaId", only=13),
    Field("mpsEnabled", 0, only=13),
    Field("hostNumaId", -1, only=13),
    Field("gpuPciDeviceID", 0x2335_10DE, _UINT, only=13),
    Field("gpuPciSubsystemID", 0, _UINT, only=13),
    Field("hostNumaMultinodeIpcSupported", 0, only=13),
    Field("reserved", (0,) * 63, only=12),
    Field("reserved", (0,) * 56, only=13),
)
"""cudaDeviceProp, in order. A value of None depends on the device."""


def _values(device: Device) -> dict[str, Any]:
    return {field.name: field.value for field in FIELDS if field.name != "reserved"} | {
        "name": NAME.encode(),
        "uuid": uuid_of(device.slot).bytes,
        "totalGlobalMem": device.capacity,
        "pciBusID": device.slot + 1,
        "multiGpuBoardGroupID": device.slot,
    }


class PropertiesStruct(CType):
    """`struct cudaDeviceProp`, as one major release of CUDA lays it out."""

    spelling = "struct cudaDeviceProp"

    def __init__(self, release: int) -> None:
        self._fields = [field for field in FIELDS if field.only in (0, release)]

    def declaration(self) -> str:
        lines = [
            f"    {f.type} {f.name}{f'[{f.length}]' if f.length else ''};" for f in self._fields
        ]
        return "\n".join([f"{self.spelling} {{", *lines, "};"])

    @functools.cached_property
    def _layout(self) -> type[ctypes.Structure]:
        class Layout(ctypes.Structure):
            _fields_ = tuple(
                (f.name, _CTYPES[f.type] * f.length if f.length else _CTYPES[f.type])
                for f in self._fields
            )

        return Layout

    def to_c(self, value: types.SimpleNamespace) -> bytes:
        return bytes(self._layout(**vars(value) | {"uuid": tuple(value.uuid)}))


Properties: TypeAlias = Annotated[types.SimpleNamespace, PropertiesStruct(13)]
Properties12: TypeAlias = Annotated[types.SimpleNamespace, PropertiesStruct(12)]


def _device(gpu: Gpu, index: int) -> Device:
    gpu.driver_started = True
    return gpu.device("device", index, cudaError_t.cudaErrorInvalidDevice)


@cuda_runtime.entry_point(outs="prop", at=0)
def cudaGetDeviceProperties(gpu: Gpu, device: CInt) -> Properties:
    """A device's name, memory and limits."""
    return types.SimpleNamespace(**_values(_device(gpu, device)))


@cuda_runtime.entry_point(outs="value", at=0)
def cudaDeviceGetAttribute(gpu: Gpu, attr: cudaDeviceAttr, device: CInt) -> CInt:
    """One of a device's properties."""
    return attribute_of(_device(gpu, device), attr)


def attribute_of(device: Device, number: int) -> int:
    """The runtime and the driver number attributes alike. Those with no field are 0."""
    if number not in (sources := _sources()):
        return 0
    field, item = sources[number]
    value = _values(device)[field.name]
    return int(value[item] if field.length else value)


@functools.cache
def _sources() -> dict[int, tuple[Field, int]]:
    named = {
        f"cudaDevAttr{field.attribute or field.name}{ending}".lower(): (field, item)
        for field in FIELDS
        for item, ending in enumerate(field.endings.split(" "))
    }
    return {attr: named[key] for attr in cudaDeviceAttr if (key := attr.name.lower()) in named}
