"""Moving values between registers, and between types."""

from cudnn_emu.ptx.emitter import Emitter
from cudnn_emu.ptx.instructions.floats import Manner
from cudnn_emu.ptx.instructions.table import Op, instruction
from cudnn_emu.ptx.types import F32, F64, S32, U32, Type

_TO_WHOLE = {"rni": "rint", "rzi": "trunc", "rmi": "floor", "rpi": "ceil"}


@instruction("mov")
def move(e: Emitter, op: Op) -> None:
    target, source = op.operands(2)
    e.write(target, op.type, e.read(source, op.type))


@instruction("cvt")
def convert(e: Emitter, op: Op) -> None:
    if op.take("pack"):
        return _pack(e, op)
    to, kind = op.two_types()
    if not all(each.is_float or each.is_integer for each in op.types) or kind.lanes > to.lanes:
        raise op.unsupported()
    manner, whole = Manner.of(op), _TO_WHOLE.get(op.take(*_TO_WHOLE))
    target, *sources = op.operands(1 + to.lanes // kind.lanes)
    # `.ftz` is for floats alone here. Of two sources, the first makes the upper lane.
    reading = manner._replace(flushes=manner.flushes and kind is F32)
    values = [
        reading.number(e.read(source, kind), kind, lane)
        for source in reversed(sources)
        for lane in range(kind.lanes)
    ]
    if whole:
        values = [f"__builtin_{whole}{'' if kind is F64 else 'f'}({value})" for value in values]
    if to.is_float:
        writing = manner._replace(flushes=manner.flushes and to is F32)
        return e.write(target, to, writing.result(to, *(manner.pinned(v, to) for v in values)))
    low, high = _limits(to)
    if kind.is_float:
        for_nan = f"({to.c}){1 << to.bits - 1:#x}ull" if 64 in (to.bits, kind.bits) else "0"
        within = f"a <= {low} ? ({to.c}){low} : a >= {high} ? ({to.c}){high} : ({to.c})a"
        e.line(f"f64 a = {values[0]};")
        return e.write(target, to, f"a != a ? {for_nan} : {within}")
    return e.write(
        target, to, f"clamped({values[0]}, {low}, {high})" if manner.clamp else values[0]
    )


def _limits(kind: Type) -> tuple[str, str]:
    if kind.is_signed:
        high = f"{(1 << kind.bits - 1) - 1:#x}ll"
        return f"(-{high} - 1)", high
    return "0", f"{(1 << kind.bits) - 1:#x}ull"


def _pack(e: Emitter, op: Op) -> None:
    """Two integers, clamped, are shifted in below a third."""
    op.need(["sat"])
    if len(op.types) < 2 or not (to := op.types[0]).is_integer or to.bits > 16:
        raise op.unsupported()
    target, a, b, *rest = op.operands(3 if to.bits == 16 else 4)
    low, high = _limits(to)
    upper, lower = (f"(u32)(u{to.bits})clamped({e.read(x, S32)}, {low}, {high})" for x in (a, b))
    above = f"{e.read(rest[0], U32)} << 16" if rest else "0"
    e.write(target, U32, f"{above} | {upper} << {to.bits} | {lower}")
