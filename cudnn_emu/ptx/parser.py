"""From the text of a function or a variable to its tree. `grammar.lark` has the grammar."""

import functools
import itertools
import math
import re
import struct
from typing import Any

import lark

from cudnn_emu.ptx import syntax
from cudnn_emu.ptx.errors import Damaged, Unsupported
from cudnn_emu.ptx.module import Item
from cudnn_emu.ptx.syntax import Group, Initial, Integer, Name, Operand, Real, Variable
from cudnn_emu.ptx.types import TYPES, Type

_Kind = tuple[str, Type, int, int]
"""A space, a type, how many of that make an element, and an alignment."""
_Declarator = tuple[str, int | None, list[int | None], list[Initial]]


def function(item: Item) -> syntax.Function:
    if not isinstance(tree := _parse(item), syntax.Function):
        raise Damaged(f"has PTX in which {item.name} is no function")
    return tree


def variable(item: Item) -> Variable:
    if not isinstance(tree := _parse(item), list):
        raise Damaged(f"has PTX in which {item.name} is no variable")
    first: Variable = tree[0]
    return first


def _parse(item: Item) -> object:
    try:
        return _parser().parse(item.text)
    except lark.UnexpectedInput as error:
        line = item.text.split("\n")[max(error.line, 0) - 1].strip()
        raise Damaged(f"has PTX that makes no sense at {line[:80]!a}") from None
    except ValueError as error:
        raise Damaged(f"has PTX with a bad number in {item.name} ({error})") from None


@functools.cache
def _parser() -> lark.Lark:
    return lark.Lark.open(
        "grammar.lark", __file__, parser="lalr", transformer=_Trees(), g_regex_flags=re.ASCII
    )


def _number(text: str) -> Integer | Real:
    digits = text.removeprefix("-").removesuffix("U").lower()
    negative = text[0] == "-"
    if digits[:2] in ("0f", "0d"):
        width = 4 * len(digits[2:])
        return Real(int(digits[2:], 16) ^ negative << width - 1, width)
    if digits[:2] != "0x" and not set(digits).isdisjoint(".e"):
        return Real(int.from_bytes(struct.pack("<d", float(text)), "little"), 64)
    value = int(digits, 8 if digits[0] == "0" and digits.isdigit() else 0)
    return Integer(-value if negative else value)


def _integer(text: str | None) -> int:
    if not isinstance(number := _number(text or "0"), Integer):
        raise ValueError(f"{text} is no integer")
    return number.value


def _count(text: str) -> int:
    if not 0 <= (count := _integer(text)) < 1 << 40:
        raise ValueError(f"{text} is no size")
    return count


def _variable(kind: _Kind, declarator: _Declarator) -> Variable:
    space, element, width, alignment = kind
    name, copies, extents, initial = declarator
    if space == "reg" and (width > 1 or extents):
        raise Unsupported(f"has a vector register, {name}")
    count = len(initial) if None in extents else width * math.prod(n or 0 for n in extents)
    if len(initial) > count:
        raise Damaged(f"has PTX that gives {name} too many values")
    return Variable(space, element, name, count * element.size, alignment, copies, tuple(initial))


@lark.v_args(inline=True)
class _Trees(lark.Transformer[lark.Token, Any]):
    """A method for each rule of the grammar."""

    def function(
        self, kind: str, results: Any, name: str, parameters: Any, tuning: Any, body: syntax.Block
    ) -> syntax.Function:
        return syntax.Function(
            str(name), kind == ".entry", results or (), parameters or (), tuning, body
        )

    def parameters(self, *each: Variable) -> tuple[Variable, ...]:
        return each

    def parameter(self, kind: _Kind, declarator: _Declarator) -> Variable:
        return _variable(kind, declarator)

    def tunings(self, *each: tuple[str, tuple[int, ...]]) -> dict[str, tuple[int, ...]]:
        return dict(each)

    def tuning(self, word: str, *numbers: str) -> tuple[str, tuple[int, ...]]:
        return word[1:], tuple(map(_count, numbers))

    def declaration(self, kind: _Kind, *declarators: _Declarator) -> list[Variable]:
        return [_variable(kind, declarator) for declarator in declarators]

    def kind(self, space: str, *words: str) -> _Kind:
        own = list(itertools.takewhile(lambda word: word != ".ptr", words))  # the rest is a hint
        element = next((TYPES[word[1:]] for word in own if word[1:] in TYPES), None)
        if element is None:
            raise Unsupported(f"has a variable of type {' '.join(words)}")
        width = 4 if ".v4" in own else 2 if ".v2" in own else 1
        stated = [_count(word) for word in own if word[0] != "."]
        return space[1:], element, width, max(1, width * element.size, *stated)

    def declarator(self, name: str, copies: str | None, extents: Any, initial: Any) -> _Declarator:
        return str(name), _count(copies) if copies else None, extents, initial or []

    def extents(self, *each: int | None) -> list[int | None]:
        return list(each)

    def extent(self, count: str | None) -> int | None:
        return _count(count) if count else None

    def initial(self, value: Initial) -> list[Initial]:
        return [value]

    def initials(self, *lists: list[Initial]) -> list[Initial]:
        return list(itertools.chain(*lists))

    def numbers(self, text: str) -> list[Initial]:
        return [Integer(int(digits)) for digits in text[1:-1].split(",")]

    def address_byte(self, mask: str, pointer: Name) -> list[Initial]:
        return [syntax.AddressByte(pointer, (_integer(mask) >> 1).bit_length() // 8)]

    def pointer(self, name: str, offset: str | None = None) -> Name:
        return Name(str(name), _integer(offset))

    def generic(self, _: str, name: str, offset: str | None = None) -> Name:
        return self.pointer(name, offset)

    def block(self, *statements: Any) -> syntax.Block:
        flat = (each if isinstance(each, list) else [each] for each in statements)
        return syntax.Block(tuple(itertools.chain(*flat)))

    def location(self, text: str) -> syntax.Location:
        words = text.replace(",", " ").split()
        file, line, column, *outer = map(int, words[1:4] + words[4:][-3:])
        return syntax.Location(
            (file, line, column), (outer[0], outer[1], outer[2]) if outer else None
        )

    def label(self, name: str, *targets: str) -> syntax.Label:
        return syntax.Label(str(name), tuple(map(str, targets)))

    def instruction(self, guard: Name | None, opcode: str, *rest: Operand) -> syntax.Instruction:
        return syntax.Instruction(guard, str(opcode), rest)

    def name(self, text: str) -> Name:
        return Name(str(text))

    def negated(self, text: str) -> Name:
        return Name(str(text), negated=True)

    def sum(self, text: str, offset: str) -> Name:
        return self.pointer(text, offset)

    def number(self, text: str) -> Integer | Real:
        return _number(text)

    def address(self, base: Name | Integer | Real) -> syntax.Address:
        if isinstance(base, Real):
            raise ValueError("an address is an integer")
        return syntax.Address(base)

    def texture(self, *items: Operand) -> Group:
        return Group("[", items)

    def vector(self, *items: Operand) -> Group:
        return Group("{", items)

    def pair(self, *items: Operand) -> Group:
        return Group("|", items)

    def arguments(self, *items: Operand) -> Group:
        return Group("(", items)
