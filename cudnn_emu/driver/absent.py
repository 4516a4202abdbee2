"""What a call of a function that is not emulated does. The libraries export NVIDIA's whole list."""

from typing import Any

from cudnn_emu.device.machine import Answer, Gpu
from emu_core.calls.api import Function, Header, Library
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_PRIVATE_TABLES = "cuGetExportTable"
_LINK_AGAIN = (
    "Link the program again under `cudnn-emu run`, which replaces NVIDIA's libraries, also static "
    "ones. If it loads one by a path or an RPATH, load it by its soname."
)


class _Strangers:
    def __init__(self, gpu: Gpu) -> None:
        self.reported = False


def absent(library: Library[Any, Any], name: str) -> Function:
    def body(gpu: Gpu) -> None:
        if name == _PRIVATE_TABLES:  # the first thing that NVIDIA's runtime needs of a driver
            reason = (
                "NVIDIA's own runtime, or another of its libraries, is loaded or linked "
                "statically here in place of the emulator's, and works only with a real driver"
            )
            strangers = gpu.part(_Strangers)  # it asks from several places
            kind, strangers.reported = Answer if strangers.reported else Problem, True
            raise kind.of(Rule.NOT_EMULATED, reason, fix=_LINK_AGAIN)
        reason = f"the emulator does not have {name}. The gap is ours, and not the program's"
        fix = "Test this call on hardware. `cudnn-emu scan` lists all that a program would miss."
        raise Problem.of(Rule.NOT_EMULATED, reason, fix=fix)

    return Function(Header(library, "", edition="absent"), name, body, ())
