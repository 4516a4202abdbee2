"""Comparing, and choosing by the answer."""

from cudnn_emu.ptx.emitter import Emitter
from cudnn_emu.ptx.instructions.floats import Manner
from cudnn_emu.ptx.instructions.table import Op, instruction, members
from cudnn_emu.ptx.types import PRED, Type

# fmt: off
_TESTS = {
    "eq": "a == b", "ne": "a < b || a > b", "lt": "a < b", "le": "a <= b", "gt": "a > b",
    "ge": "a >= b", "lo": "a < b", "ls": "a <= b", "hi": "a > b", "hs": "a >= b",
    # These are also true if either is NaN.
    "equ": "!(a < b || a > b)", "neu": "a != b", "ltu": "!(a >= b)", "leu": "!(a > b)",
    "gtu": "!(a <= b)", "geu": "!(a < b)", "nan": "a != a || b != b", "num": "a == a && b == b",
}
# fmt: on
_JOINS = {"and": "&", "or": "|", "xor": "^"}


def _compare(e: Emitter, op: Op, kind: Type) -> list[str]:
    """Declares the answer for each lane. For one lane, the second is for the opposite test."""
    test, join = _TESTS[op.need(_TESTS)], _JOINS.get(op.take(*_JOINS))
    manner = Manner(flushes=bool(op.take("ftz")))
    _, a, b, *other = op.operands(4 if join else 3)
    e.line("pred first, second;")
    for lane, answer in enumerate(("first", "second")[: kind.lanes]):
        left, right = (manner.number(e.read(each, kind), kind, lane) for each in (a, b))
        e.line(
            f"{{ {'f32' if kind.lane else kind.c} a = {left}, b = {right}; {answer} = {test}; }}"
        )
    if kind.lanes == 1:
        e.line("second = !first;")
    if join:
        e.line(f"pred c = {e.read(other[0], PRED)}; first {join}= c; second {join}= c;")
    return ["first", "second"]


@instruction("setp")
def set_predicate(e: Emitter, op: Op) -> None:
    answers = _compare(e, op, op.type)
    for target, answer in zip(members(op.all[0], "|"), answers, strict=False):
        e.write(target, PRED, answer)


@instruction("set")
def set_number(e: Emitter, op: Op) -> None:
    """True is 1.0 in a floating type, and all ones in an integer."""
    result, kind = op.two_types()
    answers = _compare(e, op, kind)
    if result.is_float:
        value = Manner().result(result, *answers[: result.lanes])
    elif kind.lanes == 2:
        value = "(first ? 0xffffu : 0) | (second ? 0xffff0000u : 0)"
    else:
        value = "-first"
    e.write(op.all[0], result, value)


@instruction("selp")
def select(e: Emitter, op: Op) -> None:
    target, a, b, c = op.operands(4)
    e.write(target, op.type, f"{e.read(c, PRED)} ? {e.read(a, op.type)} : {e.read(b, op.type)}")


@instruction("slct")
def select_by_sign(e: Emitter, op: Op) -> None:
    kind, tested = op.two_types()
    manner = Manner(flushes=bool(op.take("ftz")))
    target, a, b, c = op.operands(4)
    sign = manner.number(e.read(c, tested), tested)
    e.write(target, kind, f"{sign} >= 0 ? {e.read(a, kind)} : {e.read(b, kind)}")
