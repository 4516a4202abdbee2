"""Asynchronous copies, which are done at once, and the barriers in memory that count them."""

from cudnn_emu.ptx.emitter import Emitter
from cudnn_emu.ptx.instructions.memory import generic, pointer, space_of
from cudnn_emu.ptx.instructions.table import Op, instruction
from cudnn_emu.ptx.syntax import Integer, Name, Operand
from cudnn_emu.ptx.types import PRED, U32, U64

_ACTIONS = ("init", "inval", "arrive", "arrive_drop", "test_wait", "try_wait")


def _update(
    e: Emitter, barrier: Operand, space: str, arrivals: str = "0", size: str = "0", left: str = "0"
) -> str:
    place = pointer(e, barrier, space, 8, "ATOMIC")
    return f"ptx_update_barrier({place}, {arrivals}, {size}, {left})"


@instruction("cp")
def copy(e: Emitter, op: Op) -> None:
    op.need(["async"])
    is_bulk = op.take("bulk")
    if op.take("commit_group", "wait_group", "wait_all", "prefetch"):
        op.ignore("")
    elif op.take("mbarrier"):  # it arrives when the copies are done, and first asks to be awaited
        op.need(["arrive"])
        arrivals = "1" if op.take("noinc") else "0"
        e.line(f"{_update(e, op.operands(1)[0], space_of(e, op), arrivals)};")
    elif is_bulk:
        _copy_in_bulk(e, op)
    else:
        _copy_one_vector(e, op)


def _move(e: Emitter, op: Op, size: str, taken: str, piece: int) -> None:
    to_space, from_space = space_of(e, op), space_of(e, op)
    ends = f"{generic(e, op.all[0], to_space)}, {generic(e, op.all[1], from_space)}"
    site, _ = e.site(), e.site()
    e.line(f"ptx_copy(t, {site}, {ends}, {size}, {taken}, {piece:d});")


def _copy_one_vector(e: Emitter, op: Op) -> None:
    op.need(("ca", "cg"))
    hinted = "L2::cache_hint" in op.modifiers
    op.ignore("L2::")
    _, _, size, *rest = op.operands(3, 5)
    if not isinstance(size, Integer) or size.value not in (4, 8, 16):
        raise e.mistake("copies neither 4, 8 nor 16 bytes")
    count = taken = e.read(size, U32)
    if len(rest) > hinted:  # how much to take, or whether to take nothing
        register = e.register(rest[0].text) if isinstance(rest[0], Name) else None
        taken = e.read(rest[0], U32)
        taken = f"{taken} ? 0 : {count}" if register and register.type is PRED else taken
    _move(e, op, count, taken, size.value)


def _copy_in_bulk(e: Emitter, op: Op) -> None:
    is_counted = op.need(("bulk_group", "mbarrier::complete_tx::bytes")) != "bulk_group"
    op.ignore("L2::")
    if "tensor" in op.modifiers:
        raise op.unsupported()
    operands = op.operands(3 + is_counted, 4 + is_counted)
    size = e.read(operands[2], U32)
    _move(e, op, size, size, 16)
    if is_counted:
        e.line(f"{_update(e, operands[3], 'shared', size=f'-{size}')};")


@instruction("mbarrier")
def memory_barrier(e: Emitter, op: Op) -> None:
    action, transfer = op.take(*_ACTIONS), op.take("expect_tx", "complete_tx")
    space = space_of(e, op)
    op.ignore("release", "acquire", "relaxed", "cta", "cluster", "noComplete")
    if action == "init":
        barrier, count = op.operands(2)
        e.line(f"AT(u64, {pointer(e, barrier, space, 8, 'STORE')}) = 0;")
        more = f"-{e.read(count, U32)}"
        e.line(f"{_update(e, barrier, space, arrivals=more, left=more)};")
    elif action.endswith("wait"):
        op.take("parity")  # either way the operand's lowest bit is the phase
        target, barrier, phase, *_ = op.operands(3, 4)
        e.give_way()
        now = f"AT(u64, {pointer(e, barrier, space, 8, 'LOAD')})"
        e.write(target, PRED, f"({now} ^ {e.read(phase, U64)}) & 1")
    elif action.startswith("arrive"):
        target, barrier, *given = op.operands(2, 3)
        number = e.read(given[0], U32) if given else "1"
        arrivals, size = ("1", number) if transfer else (number, "0")
        left = arrivals if action == "arrive_drop" else "0"
        e.line(f"u64 phase = {_update(e, barrier, space, arrivals, size, left)};")
        e.write(target, U64, "phase")
    elif transfer:
        barrier, count = op.operands(2)
        size = "-" * (transfer == "complete_tx") + e.read(count, U32)
        e.line(f"{_update(e, barrier, space, size=size)};")
