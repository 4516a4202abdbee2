"""The tree that the parser makes of a function or a variable."""

from typing import TypeAlias

from attrs import frozen

from cudnn_emu.ptx.types import Type


@frozen
class Name:
    text: str
    offset: int = 0
    negated: bool = False


@frozen
class Integer:
    value: int


@frozen
class Real:
    bits: int
    width: int


@frozen
class Address:
    """`[base + offset]`"""

    base: Name | Integer


@frozen
class Group:
    """`{a, b}`, `(a, b)` or `a|b`"""

    mark: str
    items: tuple["Operand", ...]


Operand: TypeAlias = Name | Integer | Real | Address | Group


@frozen
class AddressByte:
    """In a variable's initial value, one byte of an address."""

    of: Name
    position: int


Initial: TypeAlias = Name | Integer | Real | AddressByte


@frozen
class Variable:
    space: str
    type: Type
    name: str
    size: int
    """In bytes. An array whose size the launch gives has none."""
    alignment: int
    copies: int | None = None
    """`%r<3>` declares %r0, %r1 and %r2."""
    initial: tuple[Initial, ...] = ()


@frozen
class Instruction:
    guard: Name | None
    opcode: str
    operands: tuple[Operand, ...]


@frozen
class Label:
    name: str
    targets: tuple[str, ...] = ()
    """If it names a table of labels."""


Point: TypeAlias = tuple[int, int, int]
"""A file's number, a line and a column."""


@frozen
class Location:
    point: Point
    inlined_at: Point | None


@frozen
class Block:
    statements: tuple["Variable | Instruction | Label | Location | Block", ...]


@frozen
class Function:
    name: str
    is_kernel: bool
    results: tuple[Variable, ...]
    parameters: tuple[Variable, ...]
    tuning: dict[str, tuple[int, ...]]
    """Such as `maxntid`."""
    body: Block
