"""Loads, stores and atomics. Each address is checked: now if it is constant, or else as it runs."""

from cudnn_emu.ptx.emitter import Emitter, Register
from cudnn_emu.ptx.instructions.floats import Manner
from cudnn_emu.ptx.instructions.table import Op, instruction, members
from cudnn_emu.ptx.syntax import Address, Name, Operand
from cudnn_emu.ptx.types import F32, PRED, U32, U64, Type

_SPACES = {
    "": "generic",
    **dict.fromkeys(("global", "const"), "global"),
    **dict.fromkeys(("shared", "shared::cta", "shared::cluster"), "shared"),
    **dict.fromkeys(("param", "param::entry", "param::func"), "param"),
    "local": "local",
}
_BASES = {"shared": "SHARED_BASE", "local": "LOCAL_BASE", "param": "PARAM_BASE"}
_SCOPES = ("cta", "cluster", "gpu", "sys")
_CACHE_HINTS = ("ca", "cg", "cs", "lu", "cv", "wb", "wt", "nc", "weak", "mmio")
_MOST_BYTES = 32

_ATOMICS = {
    "add": "old + b",
    "min": "b < old ? b : old",
    "max": "b > old ? b : old",
    "inc": "old >= b ? 0 : old + 1",
    "dec": "!old || old > b ? b : old - 1",
    "and": "old & b",
    "or": "old | b",
    "xor": "old ^ b",
    "exch": "b",
    "cas": "old == b ? c : old",
}
_FLOAT_ATOMICS = {"add": "{0} + {1}", "min": "least({0}, {1})", "max": "greatest({0}, {1})"}


def space_of(e: Emitter, op: Op) -> str:
    word = op.take(*_SPACES)
    # Only a kernel's own parameters are a space apart.
    is_local = word == "param" and not e.function.is_kernel
    return "local" if is_local else _SPACES[word]


def generic(e: Emitter, operand: Operand, space: str) -> str:
    """The generic address of an operand in brackets."""
    if not isinstance(operand, Address):
        raise e.mistake("needs an address in brackets")
    return _to_generic(e, operand.base, space)


def _to_generic(e: Emitter, base: Operand, space: str) -> str:
    if isinstance(base, Name) and not e.register(base.text) and (symbol := e.symbol(base.text)):
        space = symbol.space
    return f"{_BASES[space]} + {e.read(base, U32)}" if space in _BASES else e.read(base, U64)


def pointer(e: Emitter, operand: Operand, space: str, size: int, how: str) -> str:
    """An expression for where those bytes are."""
    if not isinstance(operand, Address) or not 0 < size <= _MOST_BYTES:
        raise e.mistake("has no address in brackets, or a type that memory cannot hold")
    base = operand.base
    if isinstance(base, Name) and not e.register(base.text) and (symbol := e.symbol(base.text)):
        space = symbol.space
        if 0 <= base.offset <= symbol.size - size and (space == "local" or "LOAD" in how):
            start = "t->local" if space == "local" else "(u8 *)fixed->parameters"
            return f"{start} + {symbol.address} + {base.offset:d}"
    if space == "shared":
        offset = 0
        if isinstance(base, Name) and 0 < base.offset < 1 << 31:
            base, offset = Name(base.text), base.offset
        span = e.computed_once("Span", f"span_from(t, {e.read(base, U32)}, {size})")
        return f"in_shared(t, {e.site()}, {span}, {offset:d}, {size}, {how})"
    if space in _BASES:
        return f"in_{space}(t, {e.site()}, {e.read(base, U32)}, {size}, {how})"
    return f"in_global(t, fixed->windows, {e.site()}, {e.read(base, U64)}, {size}, {how})"


def _elements(e: Emitter, op: Op, operand: Operand) -> tuple[Operand, ...]:
    width = int(op.take("v2", "v4", "v8")[1:] or 1)
    if len(listed := members(operand, "{")) == width:
        return listed
    if width > 1:
        raise e.mistake(f"needs {width} registers")
    return (operand,)


def _take_order(e: Emitter, op: Op) -> None:
    """An access by which threads may signal each other lets the others have a turn first."""
    op.take(*_SCOPES)
    op.ignore("L1::", "L2::")
    hints = [op.take(*_CACHE_HINTS), op.take(*_CACHE_HINTS)]
    if op.take("volatile", "relaxed", "acquire", "release") or "cv" in hints:
        e.give_way()


def _blank_of(e: Emitter, operand: Operand) -> Register | None:
    """Beside a register that is only copied: which of its bytes nothing had written."""
    if isinstance(operand, Name) and operand.text in e.uses.carried:
        return e.hidden(e.register(operand.text))
    return None


@instruction("ld", "ldu")
def load(e: Emitter, op: Op) -> None:
    kind, space = op.type, space_of(e, op)
    _take_order(e, op)
    target, source, *_ = op.operands(2, 3)
    targets = _elements(e, op, target)
    names = {each.text for each in targets if isinstance(each, Name)}
    # Padding is never copied as a float, so a float that is put aside is taken to be used.
    is_used = not names.isdisjoint(e.uses.computed) or (
        kind.is_float and not names.isdisjoint(e.uses.staged)
    )
    blanks = [None if space in _BASES else _blank_of(e, each) for each in targets]
    how = "LOAD" + " | USED" * is_used + " | CARRIED" * any(blanks)
    e.line(f"u8 *p = {pointer(e, source, space, kind.size * len(targets), how)};")
    for at, (each, blank) in enumerate(zip(targets, blanks, strict=True)):
        e.write(each, kind, f"AT({kind.c}, p + {at * kind.size})")
        if blank:
            e.write(blank, U32, f"t->blank >> {at * kind.size} & {(1 << kind.size) - 1}")
    if any(blanks):
        e.line("t->blank = 0;")


@instruction("st")
def store(e: Emitter, op: Op) -> None:
    kind, space = op.type, space_of(e, op)
    _take_order(e, op)
    target, source, *_ = op.operands(2, 3)
    sources = _elements(e, op, source)
    size = kind.size * len(sources)
    where = pointer(e, target, space, size, "STORE")
    blanks = [
        f"({e.read(blank, U32)} & {(1 << kind.size) - 1}) << {at * kind.size}"
        for at, each in enumerate(sources)
        if space not in _BASES and (blank := _blank_of(e, each))
    ]
    if blanks:
        e.line(f"u32 blank = {' | '.join(blanks)};")
        partly = f"ptx_reach_partly(t, {e.site()}, {generic(e, target, space)}, {size}, blank)"
        where = f"blank ? {partly} : {where}"
    e.line(f"u8 *p = {where};")
    for at, each in enumerate(sources):
        if each != Name("_"):
            e.line(f"AT({kind.c}, p + {at * kind.size}) = {e.read(each, kind)};")


@instruction("atom", "red")
def atomic(e: Emitter, op: Op) -> None:
    """Only one thread runs at a time, so any update is atomic."""
    kind, space, name = op.type, space_of(e, op), op.need(_ATOMICS)
    op.take("relaxed", "acquire", "release", "acq_rel"), op.take(*_SCOPES), op.take("noftz")
    op.ignore("L2::")
    count = 2 + (op.name == "atom") + (name == "cas")
    operands = op.operands(count, count + 1)[:count]
    targets = members(operands[0], "{") if op.name == "atom" else ()
    address, value, *swapped = operands[op.name == "atom" :]
    values = _elements(e, op, value)
    if any(isinstance(each, Name) and each.text in e.uses.computed for each in targets):
        e.give_way()  # it may be waiting for another thread
    how = "ATOMIC" if name == "exch" else "ATOMIC | USED"
    e.line(f"u8 *p = {pointer(e, address, space, kind.size * len(values), how)};")
    for at, each in enumerate(values):
        place, c = f"AT({kind.c}, p + {at * kind.size})", e.read((*swapped, each)[0], kind)
        e.line(f"{{ {kind.c} old = {place}, b = {e.read(each, kind)}, c = {c};")
        e.line(f"{place} = {_updated(op, name, kind, space)};")
        if at < len(targets):
            e.write(targets[at], kind, "old")
        e.line("}")


def _updated(op: Op, name: str, kind: Type, space: str) -> str:
    if not kind.is_float:
        return _ATOMICS[name]
    if name not in _FLOAT_ATOMICS:
        raise op.unsupported()
    manner = Manner(flushes=kind is F32 and space != "shared")
    widening = "(f64)" if kind.lane else ""
    lanes = (
        _FLOAT_ATOMICS[name].format(*(widening + manner.number(x, kind, n) for x in ("old", "b")))
        for n in range(kind.lanes)
    )
    return manner.result(kind, *lanes)


@instruction("cvta")
def convert_address(e: Emitter, op: Op) -> None:
    is_from_generic, space = op.take("to"), space_of(e, op)
    target, source = op.operands(2)
    if is_from_generic:
        e.write(target, U64, f"{e.read(source, U64)} - {_BASES.get(space, 0)}")
    else:
        e.write(target, U64, _to_generic(e, source, space))


@instruction("isspacep")
def is_in_space(e: Emitter, op: Op) -> None:
    space = _SPACES[
        op.need(("global", "shared", "shared::cta", "shared::cluster", "local", "param"))
    ]
    target, source = op.operands(2)
    e.line(f"u64 base = {e.read(source, U64)} >> 32 << 32;")
    elsewhere = " && ".join(f"base != {base}" for base in _BASES.values())
    e.write(target, PRED, f"base == {_BASES[space]}" if space in _BASES else elsewhere)


@instruction("alloca")
def allocate_on_stack(e: Emitter, op: Op) -> None:
    target, size, *_ = op.operands(2, 3)
    e.give_way()  # or else all the threads would run on one stack, which would only grow
    e.write(target, U64, f"ptx_alloca(t, {e.site()}, {e.read(size, U64)})")


@instruction("createpolicy")
def create_cache_policy(e: Emitter, op: Op) -> None:
    op.ignore("")
    e.write(op.operands(1, 4)[0], U64, "0")


@instruction(
    "membar", "fence", "prefetch", "prefetchu", "applypriority", "griddepcontrol", "pmevent"
)
def nothing(e: Emitter, op: Op) -> None:
    """Memory has no caches here, and a kernel starts only when the one before has ended."""
    op.ignore("")
