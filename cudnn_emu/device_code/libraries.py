"""The runtime's libraries, which are the driver's modules under other names."""

from typing import Annotated, Any, TypeAlias

from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device_code import attributes, modules
from cudnn_emu.device_code.modules import LoadedModule, Pointers
from cudnn_emu.device_code.registry import LibraryKernel
from cudnn_emu.vendor.cudart import cudaError_t
from cudnn_emu.vendor.launches import cudaFuncAttribute
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CInt, ConstPointer, CString, CUInt, Untyped
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource

JitOptions: TypeAlias = Annotated[Any, Untyped("enum cudaJitOption*")]
LibraryOptions: TypeAlias = Annotated[Any, Untyped("enum cudaLibraryOption*")]


class LoadedLibrary(Resource):
    c_type, c_tag = "cudaLibrary_t", "CUlib_st"

    def __init__(self, module: LoadedModule) -> None:
        self.module, module.implicit = module, True
        self.kernels: dict[str, LibraryKernel] = {}


@cuda_runtime.entry_point(outs="library", at=0)
def cudaLibraryLoadData(
    gpu: Gpu,
    code: ConstPointer,
    jitOptions: JitOptions,
    jitOptionsValues: Pointers,
    numJitOptions: CUInt,
    libraryOptions: LibraryOptions,
    libraryOptionValues: Pointers,
    numLibraryOptions: CUInt,
) -> LoadedLibrary:
    """Load PTX, or a fat binary that has PTX, for every device. The options are ignored."""
    gpu.current_device()
    return gpu.create(LoadedLibrary(body_of(modules.cuModuleLoadData)(gpu, code)))


@cuda_runtime.entry_point(outs="pKernel", at=0)
def cudaLibraryGetKernel(gpu: Gpu, library: LoadedLibrary, name: CString) -> LibraryKernel:
    """A kernel, by its symbol. cudaLaunchKernel takes it in place of a function."""
    kernel = body_of(modules.cuModuleGetFunction)(gpu, library.module, name).kernel
    if name not in library.kernels:
        library.kernels[str(name)] = gpu.create(LibraryKernel(kernel))
    return library.kernels[str(name)]


@cuda_runtime.entry_point()
def cudaKernelSetAttributeForDevice(
    gpu: Gpu, kernel: LibraryKernel, attr: cudaFuncAttribute, value: CInt, device: CInt
) -> None:
    """As cudaFuncSetAttribute, on any device."""
    chosen = gpu.device("device", device, cudaError_t.cudaErrorInvalidDevice)
    attributes.set_attribute(kernel.kernel, chosen, attr, value)


@cuda_runtime.entry_point(to=RELEASE)
def cudaLibraryUnload(gpu: Gpu, library: LoadedLibrary) -> None:
    """Wait, then end the library with its kernels and variables."""
    gpu.current_device()
    library.module.require_alive("library")
    body_of(modules.cuModuleUnload)(gpu, library.module)
    for owned in (*library.kernels.values(), library):
        gpu.destroy(owned)
