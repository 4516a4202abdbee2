"""The instructions that are one expression of their operands: a, b, c and e."""

import re
from typing import NamedTuple

from cudnn_emu.ptx.emitter import Emitter
from cudnn_emu.ptx.instructions.floats import Manner
from cudnn_emu.ptx.instructions.table import Op, instruction
from cudnn_emu.ptx.types import TYPES, U32, Type


class Formula(NamedTuple):
    opcode: str
    types: str
    c: str
    """T is the instruction's type, U that unsigned, W that twice as wide, and N its bits."""
    signature: str = ""
    """The types of the result and the operands, if they are not all T."""


SIGNED, UNSIGNED, BITS = "s16 s32 s64", "u16 u32 u64", "b16 b32 b64"
INTEGERS, WORDS, NARROW = f"{SIGNED} {UNSIGNED}", "s32 u32 s64 u64", "s16 u16 s32 u32"
PAIRS = "s16x2 u16x2"
HALVES = "f16 f16x2 bf16 bf16x2"
FLOATS = f"f32 f64 {HALVES}"
_PRODUCT24 = "(s64)extended(a, 24, (T)-1 < 0) * (s64)extended(b, 24, (T)-1 < 0)"
_TOP = "top_bit((U)(a < 0 ? ~a : a))"

# fmt: off
FORMULAS = [Formula(*row) for row in (
    ("add",            f"{INTEGERS} {PAIRS} {FLOATS}", "a + b"),
    ("sub",            f"{INTEGERS} {FLOATS}", "a - b"),
    ("neg",            f"{SIGNED} {FLOATS}",   "-a"),
    ("add.sat",        "s32",     "clamped_s32((s64)a + b)"),
    ("sub.sat",        "s32",     "clamped_s32((s64)a - b)"),
    ("mul.lo",         INTEGERS,  "a * b"),
    ("mul.hi",         INTEGERS,  "(W)a * b >> N"),
    ("mul.wide",       NARROW,    "(W)a * b", "W T T"),
    ("mad.lo",         INTEGERS,  "a * b + c"),
    ("mad.hi",         INTEGERS,  "((W)a * b >> N) + c"),
    ("mad.hi.sat",     "s32",     "clamped_s32(((W)a * b >> N) + c)"),
    ("mad.wide",       NARROW,    "(W)a * b + c", "W T T W"),
    ("mul24.lo",       "s32 u32", _PRODUCT24),
    ("mul24.hi",       "s32 u32", f"{_PRODUCT24} >> 16"),
    ("mad24.lo",       "s32 u32", f"{_PRODUCT24} + c"),
    ("mad24.hi",       "s32 u32", f"({_PRODUCT24} >> 16) + c"),
    ("sad",            INTEGERS,  "c + (a < b ? b - a : a - b)"),
    # The host's division traps where a GPU's does not.
    ("div",            SIGNED,    "!b ? -1 : b == -1 ? -a : a / b"),
    ("div",            UNSIGNED,  "!b ? -1 : a / b"),
    ("rem",            SIGNED,    "!b ? -1 : b == -1 ? 0 : a % b"),
    ("rem",            UNSIGNED,  "!b ? -1 : a % b"),
    ("abs",            SIGNED,    "a < 0 ? -a : a"),
    ("min",            f"{INTEGERS} {PAIRS}", "a < b ? a : b"),
    ("max",            f"{INTEGERS} {PAIRS}", "a > b ? a : b"),
    ("min.relu",       "s32 s16x2", "a < 0 || b < 0 ? 0 : a < b ? a : b"),
    ("max.relu",       "s32 s16x2", "a < 0 && b < 0 ? 0 : a > b ? a : b"),

    ("and",            f"pred {BITS}", "a & b"),
    ("or",             f"pred {BITS}", "a | b"),
    ("xor",            f"pred {BITS}", "a ^ b"),
    ("not",            BITS,      "~a"),
    ("not",            "pred",    "!a"),
    ("cnot",           BITS,      "!a"),
    ("lop3",           "b32",     "looked_up(a, b, c, e)"),
    ("shl",            BITS,      "b < N ? a << b : 0", "T T u32"),
    ("shr",            f"{BITS} {UNSIGNED}", "b < N ? a >> b : 0", "T T u32"),
    ("shr",            SIGNED,    "a >> at_most(b, N - 1)", "T T u32"),
    ("shf.l.wrap",     "b32",     "((u64)b << 32 | a) << c % 32 >> 32"),
    ("shf.r.wrap",     "b32",     "((u64)b << 32 | a) >> c % 32"),
    ("shf.l.clamp",    "b32",     "((u64)b << 32 | a) << at_most(c, 32) >> 32"),
    ("shf.r.clamp",    "b32",     "((u64)b << 32 | a) >> at_most(c, 32)"),
    ("popc",           "b32 b64", "__builtin_popcountll(a)", "u32 T"),
    ("clz",            "b32 b64", "N - 1 - top_bit(a)", "u32 T"),
    ("bfind",          WORDS,     _TOP, "u32 T"),
    ("bfind.shiftamt", WORDS,     f"{_TOP} < 0 ? -1 : N - 1 - {_TOP}", "u32 T"),
    ("fns",            "b32",     "nth_set_bit(a, b, c)"),
    ("brev",           "b32 b64", "reversed(a) >> (64 - N)"),
    ("bfe",            WORDS,     "field_of(a, b, c, N, (T)-1 < 0)", "T T u32 u32"),
    ("bfi",            "b32 b64", "with_field(a, b, c, e)", "T T T u32 u32"),
    ("bmsk.clamp",     "b32",     "low_bits(b) << at_most(a, 32)"),
    ("bmsk.wrap",      "b32",     "low_bits(b % 32) << a % 32"),
    ("szext.clamp",    "s32 u32", "extended(a, at_most(b, 32), (T)-1 < 0)", "T T u32"),
    ("szext.wrap",     "s32 u32", "extended(a, b % 32, (T)-1 < 0)", "T T u32"),
    ("prmt",           "b32",     "permuted(a, b, c)"),

    ("mul",            FLOATS,    "a * b"),
    ("div",            "f32 f64", "a / b"),
    ("fma",            "f32 f64", "MATH(fma, a)(a, b, c)"),
    ("fma",            HALVES,    "fused_to_odd(a, b, c)"),
    ("mad",            "f32 f64", "MATH(fma, a)(a, b, c)"),
    ("abs",            FLOATS,    "MATH(fabs, a)(a)"),
    ("copysign",       "f32 f64", "MATH(copysign, a)(b, a)"),
    ("min",            FLOATS,    "least(a, b)"),
    ("max",            FLOATS,    "greatest(a, b)"),
    ("min.NaN",        FLOATS,    "is_nan(a) || is_nan(b) ? NOT_A_NUMBER : least(a, b)"),
    ("max.NaN",        FLOATS,    "is_nan(a) || is_nan(b) ? NOT_A_NUMBER : greatest(a, b)"),
    ("rcp",            "f32 f64", "1 / a"),
    ("sqrt",           "f32 f64", "MATH(sqrt, a)(a)"),
    ("rsqrt",          "f32 f64", "1 / __builtin_sqrt(a)"),
    ("sin",            "f32",     "__builtin_sinf(a)"),
    ("cos",            "f32",     "__builtin_cosf(a)"),
    ("lg2",            "f32",     "__builtin_log2f(a)"),
    ("ex2",            f"f32 {HALVES}", "MATH(exp2, a)(a)"),
    ("tanh",           f"f32 {HALVES}", "MATH(tanh, a)(a)"),
    ("testp.finite",     "f32 f64", "__builtin_isfinite(a) != 0", "pred T"),
    ("testp.infinite",   "f32 f64", "__builtin_isinf(a) != 0", "pred T"),
    ("testp.number",     "f32 f64", "a == a", "pred T"),
    ("testp.notanumber", "f32 f64", "a != a", "pred T"),
    ("testp.normal",     "f32 f64", "!a || __builtin_isnormal(a)", "pred T"),
    ("testp.subnormal",  "f32 f64", "__builtin_fpclassify(0, 0, 0, 1, 0, a)", "pred T"),
)]
# fmt: on

_BY_NAME: dict[tuple[str, str], list[tuple[set[str], Formula]]] = {}
for _formula in sorted(FORMULAS, key=lambda formula: -formula.opcode.count(".")):
    _name, *_words = _formula.opcode.split(".")
    for _type in _formula.types.split():
        _BY_NAME.setdefault((_name, _type), []).append((set(_words), _formula))

_OPERAND, _PLACEHOLDER = re.compile(r"\b[abce]\b"), re.compile(r"\b[TUWN]\b")


@instruction(*(name for name, _ in _BY_NAME))
def compute(e: Emitter, op: Op) -> None:
    if "cc" in op.modifiers:
        return with_carry(e, op)
    kind = op.type
    for words, formula in _BY_NAME.get((op.name, kind.name), ()):
        if words.issubset(op.modifiers):
            op.modifiers = [word for word in op.modifiers if word not in words]
            return _apply(e, op, formula)
    raise op.unsupported()


def _apply(e: Emitter, op: Op, formula: Formula) -> None:
    kind, names = op.type, sorted(set(_OPERAND.findall(formula.c)))
    manner = Manner.of(op) if kind.is_float else Manner()
    target, *sources = op.operands(1 + len(names))
    result, *kinds = [_named(name, kind) for name in formula.signature.split() or "T" * len(op.all)]
    expression = _spelt(formula.c, kind)
    for name, source, its in zip(names, sources, kinds, strict=True):
        e.line(f"{its.c} {name} = {e.read(source, its)};")
    if kind.name in PAIRS.split():
        low, high = (_OPERAND.sub(rf"({kind.name[:3]})(\g<0> >> {n})", expression) for n in (0, 16))
        return e.write(target, result, f"(u16)({low}) | (u32)({high}) << 16")
    if not result.is_float:
        return e.write(target, result, expression)

    def in_lane(lane: int) -> str:
        # A double holds a sum or a product of halves exactly, so it is rounded only once.
        widening = "(f64)" if kind.lane else ""
        return _OPERAND.sub(
            lambda name: manner.pinned(widening + manner.number(name[0], kind, lane), kind),
            expression,
        )

    return e.write(target, result, manner.result(kind, *map(in_lane, range(kind.lanes))))


def _named(name: str, kind: Type) -> Type:
    return kind if name == "T" else TYPES[_spelt(name, kind)]


def _spelt(text: str, kind: Type) -> str:
    meanings = {"T": kind.c, "U": f"u{kind.bits}", "W": f"{kind.c[0]}{2 * kind.bits}"}
    return _PLACEHOLDER.sub(lambda found: meanings.get(found[0], str(kind.bits)), text)


@instruction("addc", "subc", "madc")
def with_carry(e: Emitter, op: Op) -> None:
    """The sums of which longer integers are made. `.cc` sets the carry, and `c` takes it in."""
    kind, carry, name = op.type, e.hidden("carry"), op.name.removesuffix("c")
    if kind.name not in WORDS.split() or name not in ("add", "sub", "mad"):
        raise op.unsupported()
    half = op.need(("lo", "hi")) if name == "mad" else ""
    sets_carry = op.take("cc")
    target, *sources = op.operands(4 if half else 3)
    a, *_, last = values = [e.read(source, kind) for source in sources]
    if half:
        a = f"(W){a} * {values[1]} >> {kind.bits if half == 'hi' else 0}"
    # A difference adds the complement, so its carry is set if nothing was borrowed. nvcc's own
    # long division relies on that.
    last = f"~{last}" if name == "sub" else last
    carried = e.read(carry, U32) if name != op.name else int(name == "sub")
    e.line(_spelt(f"u128 sum = (u128)(U)({a}) + (U){last} + {carried};", kind))
    e.write(target, kind, "sum")
    if sets_carry:
        e.write(carry, U32, f"sum >> {kind.bits} != 0")


@instruction("dp4a", "dp2a")
def dot_product(e: Emitter, op: Op) -> None:
    first, second = op.two_types()
    bits, shift = (8, 0) if op.name == "dp4a" else (16, 16 * (op.need(("lo", "hi")) == "hi"))
    target, *sources = op.operands(4)
    a, b, c = (e.read(source, U32) for source in sources)
    signs = f"{first.is_signed:d}, {second.is_signed:d}"
    e.write(target, U32, f"dot({a}, {b} >> {shift}, {bits}, {signs}) + {c}")


@instruction("vabsdiff4")
def byte_differences(e: Emitter, op: Op) -> None:
    """Of the video instructions, the one that GPUs still have, and so that nvcc writes."""
    if op.types != [U32] * 3:
        raise op.unsupported()
    adds = op.take("add")
    target, *sources = op.operands(4)
    a, b, c = (e.read(source, U32) for source in sources)
    each = f"byte_distances({a}, {b})"
    e.write(target, U32, f"dot({each}, 0x01010101, 8, 0, 0) + {c}" if adds else each)
