"""Finding an instruction's row, and refusing whatever the row has not understood."""

from collections.abc import Callable, Collection
from typing import TypeAlias

from cudnn_emu.ptx.emitter import Emitter
from cudnn_emu.ptx.errors import Damaged, Unsupported
from cudnn_emu.ptx.syntax import Group, Instruction, Operand
from cudnn_emu.ptx.types import TYPES, Type


class Op:
    """An instruction, taken apart. A row takes each modifier that it honours."""

    def __init__(self, instruction: Instruction) -> None:
        self.opcode, self.all = instruction.opcode, instruction.operands
        self.name, *words = instruction.opcode.split(".")
        self.types = [TYPES[word] for word in words if word in TYPES]
        self.modifiers = [word for word in words if word not in TYPES]

    @property
    def type(self) -> Type:
        if len(self.types) != 1:
            raise self.unsupported()
        return self.types[0]

    def two_types(self) -> tuple[Type, Type]:
        if len(self.types) != 2:
            raise self.unsupported()
        return self.types[0], self.types[1]

    def take(self, *choices: str) -> str:
        """The first modifier that is one of these, or ""."""
        for word in self.modifiers:
            if word in choices:
                self.modifiers.remove(word)
                return word
        return ""

    def need(self, choices: Collection[str]) -> str:
        if not (word := self.take(*choices)):
            raise self.unsupported()
        return word

    def ignore(self, *beginnings: str) -> None:
        """For hints, which change no result."""
        self.modifiers = [word for word in self.modifiers if not word.startswith(beginnings)]

    def operands(self, least: int, most: int = 0) -> tuple[Operand, ...]:
        if not least <= len(self.all) <= max(least, most):
            if self.modifiers:  # they may be what asks for more
                raise self.unsupported()
            raise Damaged(f"has PTX in which {self.opcode} has {len(self.all)} operands")
        return self.all

    def unsupported(self) -> Unsupported:
        return Unsupported(f"uses the instruction {self.opcode}")


Row: TypeAlias = Callable[[Emitter, Op], None]
TABLE: dict[str, Row] = {}


def instruction(*names: str) -> Callable[[Row], Row]:
    def add(row: Row) -> Row:
        TABLE.update(dict.fromkeys(names, row))
        return row

    return add


def emit(emitter: Emitter, given: Instruction) -> None:
    op = Op(given)
    if op.name not in TABLE:
        raise op.unsupported()
    TABLE[op.name](emitter, op)
    if op.modifiers:
        raise op.unsupported()


def members(operand: Operand, mark: str) -> tuple[Operand, ...]:
    """Those of a group of that kind, or else the operand alone."""
    return operand.items if isinstance(operand, Group) and operand.mark == mark else (operand,)
