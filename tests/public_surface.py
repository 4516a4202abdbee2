"""All that programs may rely on, a line for each thing. `public_surface.txt` is the record."""

import argparse
import enum
import inspect

import aclnn_emu
import aclnn_emu.custom
import cudnn_emu
import cudnn_emu.stand_ins
from aclnn_emu import __main__ as aclnn_command
from aclnn_emu import pyacl, pytest_plugin
from aclnn_emu.pyacl.mirror import Mirror
from cudnn_emu import __main__ as cudnn_command
from cudnn_emu import pytest_plugin as cudnn_plugin
from emu_core.calls.api import Function
from emu_core.findings.rules import Rule

# Of these, only what the manual names is public.
OWN_OPERATORS = {
    "require": "broadcast rank same_dtype shape shape_rule value",
    "Plan": "dense launch result scratch updated",
    "Tensor": "is_packed size",
    "DTypes": "",
}
INNER = {"api", "require_current", "to_json", "from_json"}


def spelt(name, thing):
    if isinstance(thing, Function):
        return f"{name}({' '.join(p.name for p in thing.inputs)}) in {thing.library.soname}"
    if inspect.isroutine(thing):
        return f"{name}({' '.join(inspect.signature(thing).parameters)})"
    return name


def members(prefix, thing, names=None):
    """With the constructor and the methods of a class."""
    if inspect.isclass(thing) and inspect.isfunction(thing.__init__):
        yield spelt(prefix, thing.__init__)
    else:
        yield spelt(prefix, thing)
    if names is None and inspect.isclass(thing) and not issubclass(thing, enum.Enum | Exception):
        names = [name for name in dir(thing) if not name.startswith("_") and name not in INNER]
    for name in names or ():
        yield spelt(f"{prefix}.{name}", getattr(thing, name))


def python_names():
    for module in (aclnn_emu, cudnn_emu, cudnn_emu.stand_ins):
        for name in module.__all__:
            yield from members(f"{module.__name__}.{name}", getattr(module, name))
    for module in (aclnn_emu.raw, cudnn_emu.raw, aclnn_emu.custom):
        for name in module.__all__:
            thing, chosen = getattr(module, name), OWN_OPERATORS.get(name, "").split()
            yield spelt(f"{module.__name__}.{name}", thing)
            yield from (spelt(f"{module.__name__}.{name}.{n}", getattr(thing, n)) for n in chosen)
    for prefix, module in pyacl.MODULES.items():
        for name, thing in vars(module).items():
            own = inspect.isfunction(thing) and thing.__module__ == module.__name__
            if (own or isinstance(thing, Mirror)) and not name.startswith("_"):
                yield f"{prefix}.{name}"


def subcommands(prefix, parser):
    for choice in (a for a in parser._actions if isinstance(a, argparse._SubParsersAction)):
        for name, inner in choice.choices.items():
            yield f"{prefix} {name}"
            flags = {flag for a in inner._actions for flag in a.option_strings} - {"-h", "--help"}
            yield from (f"{prefix} {name} {flag}" for flag in flags)
            yield from subcommands(f"{prefix} {name}", inner)


def commands():
    for command in (aclnn_command.COMMAND, cudnn_command.COMMAND):
        yield from subcommands(command.name, command.parser())
        yield from (f"variable {variable}" for variable in command.variables().values())


def surface():
    fixtures = [
        f"fixture {name}"
        for plugin in (pytest_plugin, cudnn_plugin)
        for name, thing in vars(plugin).items()
        if hasattr(thing, "__wrapped__")
    ]
    findings = [f"finding {rule.id}: {rule.severity}" for rule in Rule]
    return {*python_names(), *commands(), *fixtures, *findings}
