"""The driver's modules: device code that a program loads as it runs."""

import ctypes
import itertools
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import attrs

from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cuda_driver
from cudnn_emu.device.machine import Answer, Gpu, Stream
from cudnn_emu.device_code import attributes, launch, registry
from cudnn_emu.device_code.binding import Arguments
from cudnn_emu.device_code.images import ARCHITECTURE, Image, Kernel, refusals
from cudnn_emu.driver.contexts import current_context
from cudnn_emu.driver.memory import DevicePointer
from cudnn_emu.driver.types import DriverStream
from cudnn_emu.ptx.errors import NoPtx
from cudnn_emu.stand_ins import Launch
from cudnn_emu.vendor.cudart import cudaError_t
from cudnn_emu.vendor.driver import CUresult
from cudnn_emu.vendor.launches import CUfunction_attribute
from emu_core.calls.c_types import CInt, ConstPointer, CString, CUInt, Size, Text, Untyped
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address

Options: TypeAlias = Annotated[Any, Untyped("CUjit_option*")]
Pointers: TypeAlias = Annotated[Any, Untyped("void**")]

_ELF = b"\x7fELF"
_BUFFER, _BUFFER_SIZE = 1, 2


class LoadedModule(Resource):
    c_type, c_tag = "CUmodule", "CUmod_st"

    def __init__(self, device: Device, image: Image) -> None:
        self.device, self.image = device, image
        self.functions: dict[str, LoadedFunction] = {}


class LoadedFunction(Resource):
    c_type, c_tag = "CUfunction", "CUfunc_st"
    implicit = True

    def __init__(self, device: Device, kernel: Kernel) -> None:
        self.device, self.kernel = device, kernel


@cuda_driver.entry_point(outs="module", at=0)
def cuModuleLoad(gpu: Gpu, fname: CString) -> LoadedModule:
    """Load a file of PTX, or a fat binary that has PTX."""
    device = current_context(gpu).device
    try:
        data = Path(fname or "").read_bytes()
    except OSError as error:
        reason, status = (
            f"which cannot be read: {error.strerror}",
            CUresult.CUDA_ERROR_FILE_NOT_FOUND,
        )
        raise Problem(Rule.INVALID_VALUE, "fname", fname, reason, status=status) from None
    with refusals("fname", fname):
        return _loaded(gpu, device, _texts_in(data))


@cuda_driver.entry_point(outs="module", at=0)
def cuModuleLoadData(gpu: Gpu, image: ConstPointer) -> LoadedModule:
    """Load PTX, or a fat binary that has PTX. Each kernel is translated when it is first needed."""
    return _load_data(gpu, image)


cuModuleLoadFatBinary = cuda_driver.alias("cuModuleLoadFatBinary", cuModuleLoadData)


@cuda_driver.entry_point(outs="module", at=0)
def cuModuleLoadDataEx(
    gpu: Gpu, image: ConstPointer, numOptions: CUInt, options: Options, optionValues: Pointers
) -> LoadedModule:
    """As cuModuleLoadData. The options are for NVIDIA's assembler, and are ignored."""
    return _load_data(gpu, image)


def _load_data(gpu: Gpu, image: Address) -> LoadedModule:
    from cudnn_emu.ptx import fatbin

    device = current_context(gpu).device
    gpu.memory.require_host("image", image, len(_ELF))
    with refusals("image", image):
        if image.extent is not None:
            texts = _texts_in(ctypes.string_at(image, image.extent))
        elif ctypes.string_at(image, len(_ELF)) in (fatbin.MAGIC, registry.WRAPPER_MAGIC):
            texts = registry.texts_at(image)
        else:
            texts = _texts_in(Text().accept(gpu, "image", image).encode(errors="replace"))
        return _loaded(gpu, device, texts)


def _texts_in(data: bytes) -> list[str]:
    from cudnn_emu.ptx import fatbin

    if data.startswith(_ELF):
        raise NoPtx("is machine code for a GPU, with no PTX")
    if data.startswith(fatbin.MAGIC):
        return fatbin.ptx_in_each([data], ARCHITECTURE)
    return [fatbin.as_text(data)]


def _loaded(gpu: Gpu, device: Device, texts: list[str]) -> LoadedModule:
    image = Image(lambda: texts)
    _ = image.module  # what is no PTX at all is refused now
    return gpu.create(LoadedModule(device, image))


@cuda_driver.entry_point(to=RELEASE)
def cuModuleUnload(gpu: Gpu, hmod: LoadedModule) -> None:
    """Wait for the device, then end the module with its functions and variables."""
    current_context(gpu)
    gpu.drain(hmod.device)
    for owned in (*hmod.functions.values(), hmod):
        gpu.destroy(owned)
    hmod.image.free_variables(gpu)


def _not_found(name: str | None, what: str) -> Problem:
    reason = f"but the module has no {what} with that symbol"
    return Answer(Rule.INVALID_VALUE, "name", name, reason, status=CUresult.CUDA_ERROR_NOT_FOUND)


@cuda_driver.entry_point(outs="hfunc", at=0)
def cuModuleGetFunction(gpu: Gpu, hmod: LoadedModule, name: CString) -> LoadedFunction:
    """A kernel, by its symbol."""
    item = hmod.image.module.find(name or "")
    if not item or "entry" not in item.words:
        raise _not_found(name, "kernel")
    if item.name not in hmod.functions:
        kernel = Kernel(item.name, hmod.image)
        hmod.functions[item.name] = gpu.create(LoadedFunction(hmod.device, kernel))
    return hmod.functions[item.name]


@cuda_driver.entry_point(outs="dptr bytes", at=0)
def cuModuleGetGlobal_v2(
    gpu: Gpu, hmod: LoadedModule, name: CString
) -> tuple[IfWanted[DevicePointer], IfWanted[Size]]:
    """The address and size of a variable."""
    item = hmod.image.module.find(name or "")
    if not item or item.words.isdisjoint(("global", "const")) or item.is_code:
        raise _not_found(name, "variable")
    with refusals("name", name):
        found = hmod.image.variable(gpu, hmod.device, item)
    return Address(found.address), found.size


@cuda_driver.entry_point(outs="pi", at=0)
def cuFuncGetAttribute(gpu: Gpu, attrib: CUfunction_attribute, hfunc: LoadedFunction) -> CInt:
    """One of those that cudaFuncGetAttributes gives."""
    shared, constant, local, threads, *rest = attrs.astuple(
        attributes.attributes_of(hfunc.kernel, hfunc.device)
    )
    return int((threads, shared, constant, local, *rest)[attrib])


@cuda_driver.entry_point()
def cuFuncSetAttribute(
    gpu: Gpu, hfunc: LoadedFunction, attrib: CUfunction_attribute, value: CInt
) -> None:
    """Only the limit on dynamic shared memory has an effect."""
    require_among("attrib", attrib, list(CUfunction_attribute)[-2:], Rule.INVALID_VALUE)
    attributes.set_attribute(hfunc.kernel, hfunc.device, attrib, value)


@cuda_driver.entry_point(outs="numBlocks", at=0)
def cuOccupancyMaxActiveBlocksPerMultiprocessor(
    gpu: Gpu, func: LoadedFunction, blockSize: CInt, dynamicSMemSize: Size
) -> CInt:
    """As threads and shared memory limit it. Registers may limit it further on hardware."""
    return attributes.occupancy(func.kernel, func.device, blockSize, dynamicSMemSize)


@cuda_driver.entry_point()
def cuLaunchKernel(
    gpu: Gpu,
    f: LoadedFunction,
    gridDimX: CUInt,
    gridDimY: CUInt,
    gridDimZ: CUInt,
    blockDimX: CUInt,
    blockDimY: CUInt,
    blockDimZ: CUInt,
    sharedMemBytes: CUInt,
    hStream: DriverStream,
    kernelParams: Arguments,
    extra: Pointers,
) -> None:
    """Queue a kernel. Python passes its arguments in a list: addresses, numbers or NumPy values."""
    shape = Launch(
        (gridDimX, gridDimY, gridDimZ), (blockDimX, blockDimY, blockDimZ), sharedMemBytes
    )
    if extra and kernelParams:
        raise Problem(Rule.INVALID_VALUE, "extra", extra, "but kernelParams is given too")
    _queue(gpu, hStream, f, shape, _buffer_in(gpu, extra) if extra else kernelParams, False)


@cuda_driver.entry_point()
def cuLaunchCooperativeKernel(
    gpu: Gpu,
    f: LoadedFunction,
    gridDimX: CUInt,
    gridDimY: CUInt,
    gridDimZ: CUInt,
    blockDimX: CUInt,
    blockDimY: CUInt,
    blockDimZ: CUInt,
    sharedMemBytes: CUInt,
    hStream: DriverStream,
    kernelParams: Arguments,
) -> None:
    """Queue a kernel whose blocks may wait for each other. All must fit on the device at once."""
    shape = Launch(
        (gridDimX, gridDimY, gridDimZ), (blockDimX, blockDimY, blockDimZ), sharedMemBytes
    )
    _queue(gpu, hStream, f, shape, kernelParams, True)


def _queue(
    gpu: Gpu,
    stream: Stream | None,
    f: LoadedFunction,
    shape: Launch,
    args: Arguments | bytes,
    cooperative: bool,
) -> None:
    if (device := current_context(gpu).device) is not f.device:
        reason = f"of a module on device {f.device.index}, but device {device.index} is current"
        raise Problem(Rule.WRONG_HANDLE, "f", f.label, reason)
    try:
        launch.queue(gpu, stream, f.kernel, shape, args, cooperative)
    except Problem as problem:
        if problem.status == cudaError_t.cudaErrorInvalidConfiguration:  # the driver lacks it
            raise problem.with_status(CUresult.CUDA_ERROR_INVALID_VALUE) from None
        raise


def _buffer_in(gpu: Gpu, extra: int) -> bytes:
    """`extra` lists pairs of a key and a pointer, and ends with NULL."""

    def word(address: int) -> int:
        gpu.memory.require_host("extra", address, 8)
        return ctypes.c_size_t.from_address(address).value

    places = itertools.takewhile(word, itertools.count(extra, 16))
    given = {word(at): word(at + 8) for at in places}
    size = word(given.get(_BUFFER_SIZE, 0))
    gpu.memory.require_host("extra", start := given.get(_BUFFER, 0), size)
    return pages.view(start, size).tobytes()
