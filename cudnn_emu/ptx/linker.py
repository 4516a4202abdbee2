"""What the functions of one kernel share: the places of variables, each other, and the sites."""

import hashlib
from typing import NamedTuple

from cudnn_emu.ptx import parser
from cudnn_emu.ptx.description import Site
from cudnn_emu.ptx.errors import Damaged
from cudnn_emu.ptx.module import Item, Module
from cudnn_emu.ptx.syntax import Function, Variable

MAX_LOCAL, MAX_PARAMETERS, MAX_SHARED = 512 << 10, 32_764, 227 << 10
SLOT = 16
"""The alignment of a function's local memory, and of each of its parameters in that."""


class Symbol(NamedTuple):
    space: str
    address: str
    """In C, within its space."""
    size: int = 0


class Area:
    """Memory in which variables are placed one after another."""

    def __init__(self, what: str, limit: int) -> None:
        self._what, self._limit = what, limit
        self.size = 0

    def place(self, size: int, alignment: int) -> int:
        start = self.size + -self.size % alignment
        self.size = start + size
        if self.size > self._limit:
            raise Damaged(f"needs more than the {self._limit} bytes of {self._what} that there are")
        return start


def function_address(item: Item) -> int:
    """It is the same in every kernel, and is no address of memory."""
    digest = hashlib.sha256(f"{item.unit} {item.name}".encode()).digest()
    return 0x5C << 56 | int.from_bytes(digest[:6]) << 4


class Linker:
    def __init__(self, module: Module, reached: list[Item]) -> None:
        self.module = module
        self.functions: dict[Item, Function] = {
            item: parser.function(item) for item in reached if item.is_code
        }
        self.numbers = {item: number for number, item in enumerate(self.functions)}
        self.variables: list[Item] = []
        """Those in global or constant memory, whose addresses the launch gives."""
        self.shared = Area("shared memory", MAX_SHARED)
        self.dynamic_alignment = 1
        self.sites: list[Site] = []
        self._symbols: dict[Item, Symbol] = {}

    def symbol(self, name: str, unit: int) -> Symbol | None:
        if (item := self.module.find(name, unit)) and item not in self._symbols:
            self._symbols[item] = self._place(item)
        return item and self._symbols[item]

    def place_shared(self, variable: Variable) -> Symbol:
        if not variable.size:
            self.dynamic_alignment = max(self.dynamic_alignment, variable.alignment, SLOT)
            return Symbol("shared", "DYNAMIC_SHARED")
        return Symbol("shared", f"{self.shared.place(variable.size, variable.alignment):d}u")

    def _place(self, item: Item) -> Symbol:
        if item.is_code:
            return Symbol("code", f"{function_address(item):#x}ull")
        if "shared" in item.words:
            return self.place_shared(parser.variable(item))
        self.variables.append(item)
        return Symbol("global", f"fixed->variables[{len(self.variables) - 1}]")
