"""Telling what is the vendor's by its name, whether or not the emulator has it."""

import enum
import importlib
import re
from collections.abc import Sequence

from attrs import frozen


class Kind(enum.StrEnum):
    """What a program can need of a toolkit."""

    FUNCTION = "function"
    NAME = "name"
    """A type or a constant."""
    HEADER = "header"
    LIBRARY = "library"
    MODULE = "module"
    """Of Python."""
    TOOL = "tool"
    KERNEL = "kernel"
    """Code of the program's own for the device."""


@frozen
class Component:
    """A part of the vendor's software. Each field is patterns, parted by white space."""

    title: str
    names: str = ""
    """Of functions, types and constants. One of C++ comes with its outermost namespace."""
    headers: str = ""
    libraries: str = ""
    """As they follow `-l`."""
    modules: str = ""
    tools: str = ""
    emulated_options: str = ""
    """With one of these, a tool does a job that the emulator has."""


class Components:
    """The first that matches a name owns it."""

    def __init__(self, *listed: Component) -> None:
        self._titles = [component.title for component in listed]
        self.emulated_options = re.compile(_any_of([c.emulated_options for c in listed]))
        self._patterns = {
            Kind.FUNCTION: (names := _any_of([c.names for c in listed])),
            Kind.NAME: names,
            Kind.HEADER: _any_of([c.headers for c in listed]),
            Kind.LIBRARY: _any_of([c.libraries for c in listed]),
            Kind.MODULE: _any_of([c.modules for c in listed]),
            Kind.TOOL: _any_of([c.tools for c in listed]),
        }

    def owner(self, kind: Kind, name: str) -> str | None:
        """The title of its component, or None if it is not the vendor's."""
        found = re.fullmatch(
            self.pattern(kind), short_name(name) if kind is Kind.LIBRARY else name, re.ASCII
        )
        return self._titles[int(found.lastgroup[1:])] if found and found.lastgroup else None

    def gap(self, kind: Kind, name: str) -> str:
        """The message for something that a program has asked for, and the emulator lacks."""
        part = f" in {owner}" if (owner := self.owner(kind, name)) else ""
        return f"this {kind} is not emulated: the gap{part} is the emulator's, not the program's"

    def pattern(self, kind: Kind) -> str:
        return self._patterns.get(kind, "(?!)")


def _any_of(fields: Sequence[str]) -> str:
    groups = [f"(?P<_{at}>{'|'.join(text.split())})" for at, text in enumerate(fields) if text]
    return "|".join(groups) or "(?!)"


def short_name(library: str) -> str:
    """`hccl` for `/usr/lib/libhccl.so.1`, `libhccl` and `hccl`."""
    return library.rpartition("/")[2].partition(".")[0].removeprefix("lib")


def plain_name(symbol: str) -> str:
    """`atb::Create` for `_ZN3atb6CreateEv`. The parameters and any inner names are dropped."""
    parts: list[str] = []
    start = re.match(r"_Z(?:T[VIS])?(N?)K?", symbol)
    rest = symbol[start.end() :] if start else ""
    while start and len(parts) < 1 + len(start[1]) and (size := re.match(r"\d+", rest)):
        end = size.end() + int(size[0])
        parts, rest = [*parts, rest[size.end() : end]], rest[end:]
    return "::".join(parts) or symbol


def components_of(package: str) -> Components:
    found: Components = importlib.import_module(f"{package}.vendor.components").COMPONENTS
    return found
