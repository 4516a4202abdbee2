"""Where threads meet: barriers, and the instructions of a whole warp."""

from cudnn_emu.ptx.emitter import Emitter
from cudnn_emu.ptx.instructions.table import Op, instruction, members
from cudnn_emu.ptx.syntax import Operand
from cudnn_emu.ptx.types import PRED, U32, U64

_BARRIER_ANSWERS = {"popc": "t->votes", "and": "t->votes == t->peers", "or": "t->votes != 0"}
_VOTES = {
    "ballot": "t->votes",
    "all": "t->votes == t->peers",
    "any": "t->votes != 0",
    "uni": "!t->votes || t->votes == t->peers",
}
_REDUCTIONS = {
    "add": "a + b",
    "min": "a < b ? a : b",
    "max": "a > b ? a : b",
    "and": "a & b",
    "or": "a | b",
    "xor": "a ^ b",
}


def _meet(e: Emitter, mask: Operand | None, offer: str = "0") -> None:
    """Wait for the lanes in the mask, or with none, for those that are active."""
    e.line(f"t->site = {e.site()}; t->offer = {offer};")
    if mask is not None:
        e.line(f"t->expected = {e.read(mask, U32)};")
    e.suspend("MEETS_ACTIVE" if mask is None else "MEETS_WARP")


def _with_mask(op: Op, count: int) -> tuple[tuple[Operand, ...], Operand | None]:
    """The operands, and the mask that follows them in the `.sync` forms."""
    if op.take("sync"):
        return op.operands(count + 1)[:-1], op.all[-1]
    return op.operands(count), None


def _answer(e: Emitter, targets: Operand, value: str, predicate: str) -> None:
    first, *second = members(targets, "|")
    e.line(f"u32 value = {value}; pred holds = {predicate};")
    e.write(first, U32, "value")
    for target in second:
        e.write(target, PRED, "holds")


@instruction("bar", "barrier")
def barrier(e: Emitter, op: Op) -> None:
    if op.take("warp"):
        return _meet(e, _with_mask(op, 0)[1])
    op.take("cta")
    action, is_aligned = op.need(("sync", "arrive", "red")), op.take("aligned") or op.name == "bar"
    answer = _BARRIER_ANSWERS[op.need(_BARRIER_ANSWERS)] if action == "red" else ""
    operands = op.operands(3, 4) if answer else op.operands(1, 2)
    number, *count = operands[1:-1] if answer else operands
    manner = "ARRIVES_ONLY" if action == "arrive" else "ALIGNED" if is_aligned else "0"
    manner += " | COUNTS_VOTES" * bool(answer)
    e.line(f"t->site = {e.site()}; t->barrier = {e.read(number, U32)}; t->manner = {manner};")
    e.line(f"t->expected = {e.read(count[0], U32) if count else 0};")
    e.line(f"t->offer = {e.read(operands[-1], PRED) if answer else 0};")
    e.suspend("AT_BARRIER")
    return e.write(operands[0], op.type, answer) if answer else None


@instruction("shfl")
def shuffle(e: Emitter, op: Op) -> None:
    mode = op.need(("up", "down", "bfly", "idx"))
    (targets, a, b, c), mask = _with_mask(op, 4)
    _meet(e, mask, e.read(a, U32))
    e.line(f"s32 source = source_lane(LANE, {mode}, {e.read(b, U32)}, {e.read(c, U32)});")
    _answer(e, targets, "source < 0 ? t->offer : offer_of(t, source)", "source >= 0")


@instruction("vote")
def vote(e: Emitter, op: Op) -> None:
    answer = _VOTES[op.need(_VOTES)]
    (target, a), mask = _with_mask(op, 2)
    _meet(e, mask, e.read(a, PRED))
    e.write(target, op.type, answer)


@instruction("match")
def match(e: Emitter, op: Op) -> None:
    needs_all = op.need(("any", "all")) == "all"
    (targets, a), mask = _with_mask(op, 2)
    _meet(e, mask, e.read(a, U64 if op.type.bits == 64 else U32))
    e.line("u32 same = lanes_that_match(t);")
    _answer(e, targets, "same == t->peers ? same : 0" if needs_all else "same", "same == t->peers")


@instruction("redux")
def reduce(e: Emitter, op: Op) -> None:
    kind, step = op.type, _REDUCTIONS[op.need(_REDUCTIONS)]
    if not kind.is_integer:
        raise op.unsupported()
    (target, a), mask = _with_mask(op, 2)
    _meet(e, mask, e.read(a, kind))
    e.line(f"{kind.c} a = t->offer, b;")
    e.line(f"FOR_EACH_BIT(lane, t->peers & ~(1u << LANE)) b = t->offers[lane], a = {step};")
    e.write(target, kind, "a")


@instruction("elect")
def elect(e: Emitter, op: Op) -> None:
    (targets,), mask = _with_mask(op, 1)
    _meet(e, mask)
    _answer(e, targets, "__builtin_ctz(t->peers)", "value == LANE")


@instruction("activemask")
def active_mask(e: Emitter, op: Op) -> None:
    (target,) = op.operands(1)
    _meet(e, None)
    e.write(target, U32, "t->peers")


@instruction("nanosleep")
def sleep(e: Emitter, op: Op) -> None:
    e.give_way()
