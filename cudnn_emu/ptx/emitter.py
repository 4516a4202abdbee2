"""Writing one function in C: its registers, operands, labels and waits.

No text of the PTX reaches the C. Names are numbered afresh, and numbers are printed by us.
"""

import struct
from collections import ChainMap
from typing import NamedTuple

import numpy as np

from cudnn_emu.ptx.dataflow import Step, Uses, live_across_waits
from cudnn_emu.ptx.description import Site
from cudnn_emu.ptx.errors import Damaged, Unsupported
from cudnn_emu.ptx.linker import MAX_LOCAL, MAX_PARAMETERS, SLOT, Area, Linker, Symbol
from cudnn_emu.ptx.module import Item
from cudnn_emu.ptx.syntax import (
    Group,
    Integer,
    Label,
    Location,
    Name,
    Operand,
    Point,
    Real,
    Variable,
)
from cudnn_emu.ptx.types import PRED, TYPES, U32, U64, Type, reinterpreted

_SPECIAL = {
    **{
        f"%{name}.{axis}": f"fixed->{name}[{at}]"
        for name in ("tid", "ntid", "ctaid", "nctaid")
        for at, axis in enumerate("xyz")
    },
    # Each block is a cluster of its own.
    **{
        f"%{name}.{axis}": value.format(at)
        for name, value in (
            ("clusterid", "t->ctaid[{}]"),
            ("nclusterid", "t->nctaid[{}]"),
            ("cluster_ctaid", "0"),
            ("cluster_nctaid", "1"),
        )
        for at, axis in enumerate("xyz")
    },
    "%cluster_ctarank": "0",
    "%cluster_nctarank": "1",
    "%laneid": "LANE",
    "%warpid": "INDEX(t) / WARP",
    "%nwarpid": "64",
    "%smid": "0",
    "%nsmid": "132",
    "%gridid": "1",
    "%lanemask_eq": "1u << LANE",
    "%lanemask_lt": "(1u << LANE) - 1",
    "%lanemask_le": "(2u << LANE) - 1",
    "%lanemask_gt": "-(2u << LANE)",
    "%lanemask_ge": "-(1u << LANE)",
    "%total_smem_size": "t->shared_size",
    "%dynamic_smem_size": "t->shared_size - DYNAMIC_SHARED",
    "%envreg1": "ptx_workspace(t) >> 32",
    "%envreg2": "ptx_workspace(t)",
    **dict.fromkeys(("%clock", "%clock64", "%globaltimer", "%globaltimer_lo"), "ptx_clock(t)"),
    "WARP_SZ": "WARP",
}


class Register(NamedTuple):
    number: int
    type: Type

    def __str__(self) -> str:
        return f"r{self.number}"


class _Declared(NamedTuple):
    """Registers, each of which is made when it is first used."""

    variable: Variable
    made: dict[str, Register]


class _Target(NamedTuple):
    c: str
    table: tuple[str, ...]


class Emitter:
    def __init__(self, linker: Linker, item: Item) -> None:
        self.linker, self.item = linker, item
        self.function = linker.functions[item]
        self.uses = Uses(self.function.body)
        self.local = Area("local memory", MAX_LOCAL)
        self.parameters: list[tuple[int, int]] = []
        self.steps: list[Step] = []
        self.resumptions = 0
        self._scope: ChainMap[str, _Declared | Symbol | _Target] = ChainMap()
        self._registers: list[Register] = []
        self._hidden: dict[object, Register] = {}
        self._lines: list[str] = []
        self._temporaries: list[str] = []
        self._computed: dict[str, tuple[str, int]] = {}
        """By expression, the temporary that still has its value, and the registers in it."""
        self._labels: dict[str, int] = {}
        self._label_count = 0
        self._chains: dict[Point, list[tuple[int, int]]] = {}
        self._chain: list[tuple[int, int]] = []
        self._opcode, self._guarded = "", False
        self._declare_parameters()

    # ---- Declarations ----

    def _declare_parameters(self) -> None:
        """A kernel's have a space of their own. Others come first in the callee's local memory."""
        area = Area("parameters", MAX_PARAMETERS)
        for each in (*self.function.results, *self.function.parameters):
            if each.space != "param":
                raise Unsupported(f"passes {each.name} in .{each.space}")
            if self.function.is_kernel:
                self.parameters.append((start := area.place(each.size, each.alignment), each.size))
                self._scope[each.name] = Symbol("param", f"{start:d}u", each.size)
            else:
                self.declare(each)

    def declare(self, variable: Variable) -> None:
        name, size = variable.name, variable.size
        if variable.space == "reg":
            self._scope[name if variable.copies is None else f"{name}<>"] = _Declared(variable, {})
        elif variable.space == "shared":
            self._scope[name] = self.linker.place_shared(variable)
        elif variable.space in ("local", "param"):
            start = self.local.place(size, SLOT)
            self._scope[name] = Symbol("local", f"(local + {start:d}u)", size)
        else:
            raise Unsupported(f"declares {name} in .{variable.space} inside a function")

    def enter(self, labels: list[Label]) -> None:
        """Open a scope. Its labels are known from its start."""
        self._scope = self._scope.new_child()
        for label in labels:
            if label.name in self._scope.maps[0]:
                raise Damaged(f"has PTX with two labels {label.name}")
            self._label_count += 1
            self._scope[label.name] = _Target(f"label{self._label_count}", label.targets)

    def leave(self) -> None:
        self._scope = self._scope.parents

    def locate(self, location: Location) -> None:
        outer = self._chains.get(at, [at[:2]]) if (at := location.inlined_at) else []
        self._chain = self._chains[location.point] = [location.point[:2], *outer[-8:]]

    # ---- Statements ----

    def begin(self, opcode: str, guard: Name | None) -> None:
        self.steps.append(Step())
        self._opcode, self._guarded = opcode, guard is not None
        self.line(f"if ({self.read(guard, PRED)}) {{" if guard else "{")

    def end(self) -> None:
        self._lines[-1] += " }\n"

    def line(self, text: str) -> None:
        self._lines.append(f" {text}")

    def site(self) -> int:
        """A new number for this instruction, by which the run-time support can name it."""
        self.linker.sites.append(Site(self._opcode, self.item.unit, self._chain))
        return len(self.linker.sites) - 1

    def mistake(self, what: str) -> Damaged:
        return Damaged(f"has PTX in which {self._opcode} {what}")

    def put_label(self, label: Label) -> None:
        name = self._target(label.name).c
        self._labels[name] = len(self.steps)
        self._computed.clear()
        self.line(f"{name}:;\n")

    def jump(self, label: str) -> str:
        """The statement that does it. Every loop has a jump back, where it can be interrupted."""
        self.steps[-1].jumps.append(name := self._target(label).c)
        return f"{{ BURN_FUEL; goto {name}; }}" if name in self._labels else f"goto {name};"

    def table(self, label: str) -> tuple[str, ...]:
        return self._target(label).table

    def goes_no_further(self) -> None:
        self.steps[-1].goes_on = self._guarded

    def suspend(self, stop: str, first: str = "") -> None:
        """Give control back. C's own variables are lost by that, so results are written after it.

        `first` is the last statement before, which may move the frame.
        """
        self.resumptions += 1
        self._computed.clear()
        self.steps[-1].suspends = True
        number = self.resumptions
        self.line(f"f->head.resume = {number}; {first} return {stop}; resume{number}:;")

    def give_way(self) -> None:
        """Before what may be a wait for another thread."""
        self.line(f"t->site = {self.site()};")
        self.suspend("YIELDED")

    def _target(self, label: str) -> _Target:
        if not isinstance(target := self._scope.get(label), _Target):
            raise self.mistake(f"names {label}, which is no label")
        return target

    # ---- Operands ----

    def register(self, name: str) -> Register | None:
        stem = name.rstrip("0123456789")
        for scope in self._scope.maps:
            declared = scope.get(name) or scope.get(f"{stem}<>")
            if isinstance(declared, _Declared):
                if name not in declared.made:
                    declared.made[name] = self._new_register(declared.variable.type)
                return declared.made[name]
            if declared:
                break
        return None

    def hidden(self, key: object) -> Register:
        """A register that the PTX does not name, such as the carry flag."""
        if key not in self._hidden:
            self._hidden[key] = self._new_register(U32)
        return self._hidden[key]

    def _new_register(self, kind: Type) -> Register:
        self._registers.append(register := Register(len(self._registers), kind))
        return register

    def symbol(self, name: str) -> Symbol | None:
        found = self._scope.get(name) or self.linker.symbol(name, self.item.unit)
        return found if isinstance(found, Symbol) else None

    def read(self, operand: Operand | Register, kind: Type) -> str:
        """An expression of that type."""
        if isinstance(operand, Register):
            self.steps[-1].reads |= 1 << operand.number
            return reinterpreted(str(operand), operand.type, kind)
        if isinstance(operand, Integer | Real):
            return reinterpreted(f"{bits_of(operand, kind):#x}ull", U64, kind)
        if isinstance(operand, Group) and operand.mark == "{":
            part, whole = self._parts(operand, kind)
            shifted = (
                f"({whole.c}){self.read(item, part)} << {at * part.bits}"
                for at, item in enumerate(operand.items)
            )
            return reinterpreted(f"({' | '.join(shifted)})", whole, kind)
        if not isinstance(operand, Name):
            raise self.mistake("has an operand of the wrong kind")
        if operand.offset:
            base = self.read(Name(operand.text), U64)
            return reinterpreted(f"({base} + {operand.offset % 2**64:#x}ull)", U64, kind)
        if register := self.register(operand.text):
            return "!" * operand.negated + self.read(register, kind)
        if symbol := self.symbol(operand.text):
            return reinterpreted(f"(u64){symbol.address}", U64, kind)
        if special := _SPECIAL.get(operand.text):
            return reinterpreted(f"(u64)({special})", U64, kind)
        if operand.text[0] == "%":
            raise Unsupported(f"reads the register {operand.text}")
        raise Unsupported(f"uses {operand.text}, which its module does not define")

    def write(self, operand: Operand | Register, kind: Type, value: str) -> None:
        """Assign an expression, which is first converted to that type as C does."""
        if isinstance(operand, Group) and operand.mark == "{":
            part, whole = self._parts(operand, kind)
            self.line(f"{{ {whole.c} whole = {reinterpreted(f'({kind.c})({value})', kind, whole)};")
            for at, item in enumerate(operand.items):
                self.write(item, part, f"whole >> {at * part.bits}")
            self.line("}")
        elif operand != Name("_"):
            register = self.register(operand.text) if isinstance(operand, Name) else operand
            if not isinstance(register, Register):
                raise self.mistake("writes to something that is no register")
            self._forget(register)
            if not self._guarded:
                self.steps[-1].replaces |= 1 << register.number
            self.line(f"{register} = {reinterpreted(f'({kind.c})({value})', kind, register.type)};")

    def computed_once(self, c_type: str, expression: str) -> str:
        """A temporary for an expression of this instruction's operands. Later ones may share it."""
        if known := self._computed.get(expression):
            return known[0]
        name = f"temporary{len(self._temporaries)}"
        self._temporaries.append(f"{c_type} {name};")
        self.line(f"{name} = {expression};")
        if not self._guarded:
            self._computed[expression] = name, self.steps[-1].reads
        return name

    def _forget(self, changed: Register) -> None:
        bit = 1 << changed.number
        for expression in [each for each, (_, reads) in self._computed.items() if reads & bit]:
            del self._computed[expression]

    def _parts(self, vector: Group, kind: Type) -> tuple[Type, Type]:
        part = TYPES.get(f"b{kind.bits / len(vector.items):g}")
        if not part or any(isinstance(item, Group) for item in vector.items):
            raise self.mistake(f"cannot split .{kind.name} in {len(vector.items)}")
        return part, TYPES[f"b{kind.bits}"]

    # ---- The result ----

    def finish(self) -> tuple[str, str]:
        """The declarations that any function may need, and the definition."""
        number = self.linker.numbers[self.item]
        kept = live_across_waits(self.steps, self._labels)
        in_frame = [r for r in self._registers if kept >> r.number & 1]
        others = [r for r in self._registers if not kept >> r.number & 1]
        fields = "".join(f" {r.type.c} {r};" for r in in_frame)
        declarations = (
            f"struct frame{number} {{ Frame head;{fields} }};\n"
            f"enum {{ LOCAL{number} = {self.local.size + -self.local.size % SLOT} }};\n"
            f"static Function function{number};\n"
        )
        resumes = (f"case {n}: goto resume{n};\n" for n in range(1, self.resumptions + 1))
        definition = [
            f"static Stop function{number}(Thread *t, const Thread *fixed, void *restrict frame)",
            " {\n",
            f"struct frame{number} *const f = frame; const u32 local = f->head.local;\n",
            *(f"#define {r} f->{r}\n" for r in in_frame),
            *(f"{r.type.c} {r} = 0;\n" for r in others),
            *self._temporaries,
            *("switch (f->head.resume) {\n", *resumes, "}\n"),
            *self._lines,
            "return RETURNED;\n}\n",
            *(f"#undef {r}\n" for r in in_frame),
        ]
        return declarations, "".join(definition)


def bits_of(number: Integer | Real, kind: Type) -> int:
    """A constant as that type holds it."""
    if isinstance(number, Integer):
        if kind is PRED:
            return int(number.value != 0)
        if not kind.is_native_float:
            return number.value % (1 << min(kind.bits, 64))
        value = float(max(-(2**64), min(number.value, 2**64)))
    elif number.width == kind.bits or not kind.is_native_float:
        return number.bits % (1 << kind.bits)
    else:
        code = "<f" if number.width == 32 else "<d"
        (value,) = struct.unpack(code, number.bits.to_bytes(number.width // 8, "little"))
    with np.errstate(over="ignore"):
        return int.from_bytes(np.array(value, f"<f{kind.size}").tobytes(), "little")
