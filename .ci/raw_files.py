"""The two files beside each `raw.py`: the index that it loads from, and its stub."""

import importlib
import inspect
import pkgutil
import sys
import textwrap
import tomllib
import types
import typing
from pathlib import Path

from emu_core.calls.api import Function
from emu_core.calls.c_types import Record

NOTICE = "# Written by .ci/generate.py from the declarations."

PREAMBLE = """\
import os
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from emu_core.base.arrays import Array
from emu_core.session.base import Buffer
from emu_core.session.errors import MaybeNone
{imports}

_Int: TypeAlias = int | np.integer[Any] | np.bool_
_Bool: TypeAlias = bool | _Int
_Float: TypeAlias = float | np.floating[Any] | np.integer[Any]
_Text: TypeAlias = str | bytes | os.PathLike[str] | None
_Pointer: TypeAlias = int | np.integer[Any] | Buffer | Array | bytes | bytearray | memoryview | None
_Number: TypeAlias = complex | np.generic | _Pointer"""

ACCEPTED = {
    "Integer": "_Int",
    "Real": "_Float",
    "Text": "_Text",
    "Untyped": "_Pointer",
    "ByPointer": "_Number",
    "FunctionPointer": "Callable[..., object] | _Pointer",
    "LocationStruct": "tuple[_Int, _Int] | None",
    "_ConditionalTask": "aclmdlRICondTaskParams",
    "_Arguments": "list[Any] | tuple[Any, ...] | None",
    "_Callback": "Callable[[int, Any, Any, bytes], object] | _Pointer",
    "_CommPointer": "_HcclComm | None",
    "_Dim3": "Sequence[_Int] | None",
    "_Elements": "list[Any] | tuple[Any, ...] | _Pointer",
    "_Entry": "_Text",
    "_Parameter": "object",
    "_StreamKey": "_aclrtStream | None",
    "_Uncounted": "Sequence[_Int] | Array | None",
}
"""What `accept` takes from Python, by class of C type. `Stub.accepted` has those with parts."""

FRIENDLY = {
    "aclTensor*": "aclnn_emu.friendly.device_tensor:DeviceTensor",
    "cudnnHandle_t": "cudnn_emu.friendly.handle.base:BaseHandle",
}


def declarations(package):
    """Found by importing all the layers below `raw`, none of which needs the index."""
    settings = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
    contracts = settings["tool"]["importlinter"]["contracts"]
    (layers,) = [c["layers"] for c in contracts if c.get("containers") == [package]]
    at = next(at for at, layer in enumerate(layers) if "raw" in layer.split())
    for name in " ".join(layers[at + 1 :]).replace("|", " ").split():
        top = importlib.import_module(f"{package}.{name}")
        for module in pkgutil.walk_packages(getattr(top, "__path__", ()), f"{top.__name__}."):
            importlib.import_module(module.name)
    return importlib.import_module(f"{package}.device.libraries").API.declared


def index(package):
    """In the order of the names, so that people who add functions seldom touch the same lines."""
    rows = {}
    for name, function in declarations(package).items():
        rows.setdefault(getattr(function, "operator", name), {})[name] = home_of(function, package)
        for parameter in function.parameters:
            kind = getattr(parameter.type, "item", parameter.type)
            if isinstance(kind, Record) and ".vendor." not in kind.declared.__module__:
                rows[kind.spelling] = {kind.spelling: kind.declared.__module__}
    lines = [
        f"{' '.join(sorted(homes))} {homes[key].removeprefix(f'{package}.')}"
        for key, homes in sorted(rows.items())
    ]
    return "\n".join([f"{NOTICE} Each line has names, then their module.", *lines, ""])


def home_of(function, package):
    """An alias has the `__module__` of its original, and no module has the name of a phase 2."""
    modules = [function.__module__, *(name for name in sys.modules if name.startswith(package))]
    holders = (name for name in modules if vars(sys.modules[name]).get(function.name) is function)
    return next(holders, function.__module__)


def stub(package):
    raw, writer = importlib.import_module(f"{package}.raw"), Stub()
    constants, functions = [], []
    for name in raw.__all__:
        thing = getattr(raw, name)
        if isinstance(thing, Function):
            functions.append(writer.function(thing))
        elif inspect.isclass(thing):
            writer.named(thing)
        else:
            constants.append(f"{name}: {writer.named(type(thing))}")
    imports = sorted(
        f"from {module} import {name}" + f" as {name}" * (name in raw.__all__)
        for name, module in writer.imports.items()
    )
    head = [NOTICE, f'"""{raw.__doc__}"""', "", PREAMBLE.format(imports="\n".join(imports))]
    return "\n".join([*head, *sorted(writer.aliases), "", *constants, "", *functions, ""])


class Stub:
    """Spells signatures, and collects the imports and aliases that they need."""

    def __init__(self):
        self.imports, self.aliases = {}, set()

    def function(self, function):
        parameters = ", ".join(
            f"{p.name}: {self.accepted(p.type)}"
            + f" = {p.default!r}" * (p.default is not inspect.Parameter.empty)
            for p in function.inputs
        )
        text = inspect.cleandoc(function.__doc__).replace("\\", "\\\\").replace('"', '\\"')
        docstring = textwrap.indent(f'"""{text}"""', "    ")
        return f"def {function.name}({parameters}) -> {self.result(function)}:\n{docstring}"

    def accepted(self, kind):
        for base in type(kind).__mro__:
            match base.__name__:
                case "Opaque":
                    return self.handle(kind.kind) + " | None" * kind.nullable
                case "Enumerated":
                    return f"{self.named(type(next(iter(kind.members.values()))))} | _Int"
                case "ArrayOf":
                    return f"Sequence[{self.accepted(kind.item)}] | Array | None"
                case "PointerTo":
                    return f"{self.accepted(kind.item)} | None"
                case "Record":
                    return self.named(kind.declared)
                case "Integer" if kind.code == "?":
                    return "_Bool"
                case name if name in ACCEPTED:
                    return ACCEPTED[name]
        raise TypeError(f"add {type(kind).__name__} to ACCEPTED in {__file__}")

    def handle(self, kind):
        options = [kind, int]
        if kind.c_type in FRIENDLY:
            options.insert(1, pkgutil.resolve_name(FRIENDLY[kind.c_type]))
        alias = f"_{kind.c_type.rstrip('*')}"
        self.aliases.add(f"{alias}: TypeAlias = {' | '.join(map(self.named, options))}")
        return alias

    def result(self, function):
        returned = typing.get_type_hints(function.body)["return"]
        if function.returns:
            spelt = self.named(returned)
            refusable = function.inputs or spelt.endswith(" | None")
            return spelt.removesuffix(" | None") + " | MaybeNone" * bool(refusable)
        status, count = self.named(type(function.library.success)), len(function.outputs)
        kinds = typing.get_args(returned) if count > 1 else [returned] * count
        values = [f"{self.named(kind).removesuffix(' | None')} | MaybeNone" for kind in kinds]
        return f"tuple[{', '.join(values)}, {status}]" if values else status

    def named(self, annotation):
        origin, parts = typing.get_origin(annotation), typing.get_args(annotation)
        if origin in (typing.Union, types.UnionType):
            return " | ".join(map(self.named, parts))
        if origin:
            return f"{self.named(origin)}[{', '.join(map(self.named, parts))}]"
        if annotation in (..., types.NoneType):
            return "..." if annotation is ... else "None"
        name, module = annotation.__name__, annotation.__module__
        if module not in ("builtins", "typing", "collections.abc"):
            assert self.imports.setdefault(name, module) == module, f"two classes are named {name}"
        return name
