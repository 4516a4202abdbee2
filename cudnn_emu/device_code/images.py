"""A module of device code, and its kernels and variables. Nothing is read until it is needed."""

import contextlib
import functools
import weakref
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from cudnn_emu.device.machine import Gpu
from cudnn_emu.device_code.signatures import signature_of
from cudnn_emu.ptx.errors import Damaged, NoPtx, Unsupported, Untranslatable
from cudnn_emu.vendor.cudart import cudaError_t
from emu_core.device.memory import ALIGNMENT, Allocation, Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

if TYPE_CHECKING:  # the translator loads only for a program that needs it
    from cudnn_emu.ptx.cache import Translation
    from cudnn_emu.ptx.module import Item, Module

ARCHITECTURE = 90

_REFUSALS = {
    NoPtx: (
        Rule.NOT_EMULATED,
        cudaError_t.cudaErrorNoKernelImageForDevice,
        "Add -gencode arch=compute_75,code=compute_75 to the nvcc command, so that it embeds PTX.",
    ),
    Damaged: (Rule.INVALID_VALUE, cudaError_t.cudaErrorInvalidPtx, "Build the device code again."),
    Unsupported: (
        Rule.NOT_EMULATED,
        cudaError_t.cudaErrorNotSupported,
        "Test this kernel on hardware, or write a stand-in for it.",
    ),
}


@contextlib.contextmanager
def refusals(argument: str, value: object) -> Iterator[None]:
    """Turns what the translator raises into a problem with that argument."""
    from emu_core.bridge.build import BuildError

    try:
        yield
    except Untranslatable as error:
        rule, status, fix = _REFUSALS[type(error)]
        raise Problem(rule, argument, value, f"which {error}", status=status, fix=fix) from None
    except BuildError as error:
        reason, status = (
            f"which cannot be compiled: {error}",
            cudaError_t.cudaErrorJitCompilerNotFound,
        )
        fix = "Give the program a C compiler, on PATH or in CC, and a cache that it can write."
        raise Problem(Rule.BAD_SETTING, argument, value, reason, status=status, fix=fix) from None


class Image:
    def __init__(self, read: Callable[[], Sequence[str]]) -> None:
        """`read` gives the PTX of each source file."""
        self._read = read

    @functools.cached_property
    def module(self) -> "Module":
        from cudnn_emu.ptx.module import Module

        return Module(self._read())

    def item(self, name: str, unit: int = -1) -> "Item":
        if not (item := self.module.find(name, unit)):
            raise Damaged(f"needs {name}, and its PTX lacks that")
        return item

    def variable(self, gpu: Gpu, device: Device, item: "Item") -> Allocation:
        """Each device has its own, unless it is managed. A reset gives it its first value again."""
        key = self, item.unit, item.name, None if "managed" in item.words else device
        if (found := gpu.variables.get(key)) and not found.ended:
            return found
        from cudnn_emu.ptx import parser
        from cudnn_emu.ptx.initial_values import initial_bytes
        from cudnn_emu.ptx.linker import function_address

        def address_of(name: str) -> int:
            named = self.item(name, item.unit)
            if named.is_code:
                return function_address(named)
            return self.variable(gpu, device, named).address

        declared = parser.variable(item)
        size = declared.size or 1
        if "managed" in item.words:
            made = gpu.memory.allocate_managed(size, gpu.call)
        else:
            made = gpu.memory.allocate(device, size, size + -size % ALIGNMENT, gpu.call)
        made.implicit, gpu.variables[key] = True, made
        try:  # it has its address by now, as its value may point to itself
            initial = initial_bytes(declared, address_of)
        except Untranslatable:
            gpu.free(made)
            raise
        made.data[: len(initial)] = np.frombuffer(initial, np.uint8)
        return made

    def free_variables(self, gpu: Gpu) -> None:
        for key in [key for key in gpu.variables if key[0] is self]:
            if not (found := gpu.variables.pop(key)).ended:
                gpu.free(found)


class Kernel:
    def __init__(self, symbol: str, image: Image | None = None) -> None:
        """With no image, only a stand-in can run it."""
        self.signature, self.image = signature_of(symbol), image
        self.shared_allowed: weakref.WeakKeyDictionary[Device, int] = weakref.WeakKeyDictionary()
        """Bytes of dynamic shared memory, where the program has set that attribute."""
        self._translation: Translation | Untranslatable | None = None

    def __str__(self) -> str:
        return str(self.signature)

    def translation(self) -> "Translation":
        if self._translation is None:
            from cudnn_emu.ptx.cache import Translation

            try:
                if not self.image:
                    raise NoPtx("comes with no PTX")
                self._translation = Translation(
                    self.image.module, self.image.item(self.signature.symbol)
                )
            except Untranslatable as error:
                self._translation = error
        if isinstance(self._translation, Untranslatable):
            raise self._translation.with_traceback(None)
        return self._translation
