"""Jumps and calls."""

from collections.abc import Sequence

from cudnn_emu.ptx.emitter import Emitter
from cudnn_emu.ptx.errors import Unsupported
from cudnn_emu.ptx.instructions.table import Op, instruction, members
from cudnn_emu.ptx.linker import MAX_LOCAL, SLOT, Area, Symbol, function_address
from cudnn_emu.ptx.module import Item
from cudnn_emu.ptx.syntax import Group, Name, Operand
from cudnn_emu.ptx.types import U32, U64

_LIBRARY = {
    "vprintf": ("ptx_vprintf", [4], [8, 8]),
    "__assertfail": ("ptx_assertfail", [], [8, 8, 4, 8, 8]),
    "malloc": ("ptx_malloc", [8], [8]),
    "free": ("ptx_free", [], [8]),
}
"""What the driver gives a kernel: our name for it, and the sizes of its results and arguments."""


def _name(e: Emitter, operand: Operand) -> str:
    if not isinstance(operand, Name):
        raise e.mistake("needs a name")
    return operand.text


@instruction("bra")
def branch(e: Emitter, op: Op) -> None:
    op.take("uni")
    e.line(e.jump(_name(e, op.operands(1)[0])))
    e.goes_no_further()


@instruction("brx")
def branch_by_index(e: Emitter, op: Op) -> None:
    op.need(["idx"]), op.take("uni")
    index, table = op.operands(2)
    cases = (f"case {at}: {e.jump(label)}" for at, label in enumerate(e.table(_name(e, table))))
    e.line(f"switch ({e.read(index, U32)}) {{ {' '.join(cases)} }}")
    e.line(f"ptx_bad_jump(t, {e.site()}, {e.read(index, U32)});")
    e.goes_no_further()


@instruction("ret", "exit")
def leave(e: Emitter, op: Op) -> None:
    op.take("uni")
    e.line("return RETURNED;" if op.name == "ret" else "return EXITED;")
    e.goes_no_further()


@instruction("trap", "brkpt")
def trap(e: Emitter, op: Op) -> None:
    e.line(f"ptx_trap(t, {e.site()});")
    e.goes_no_further()


@instruction("call")
def call(e: Emitter, op: Op) -> None:
    """Arguments and results are copied between the local memories of the two functions."""
    op.take("uni")
    operands = list(op.operands(1, 4))
    results = _passed(e, operands.pop(0)) if isinstance(operands[0], Group) and operands[1:] else []
    name, arguments = _name(e, operands[0]), _passed(e, operands[1]) if operands[1:] else []
    sizes = [each.size for each in results], [each.size for each in arguments]
    site, area = e.site(), Area("local memory", MAX_LOCAL)

    def push(callee: Item) -> str:
        n = e.linker.numbers[callee]
        return f"p = ptx_call(t, {site}, function{n}, sizeof(struct frame{n}), LOCAL{n});"

    fitting = [
        item
        for item, f in e.linker.functions.items()
        if not f.is_kernel
        and ([r.size for r in f.results], [p.size for p in f.parameters]) == sizes
    ]
    if register := e.register(name):
        cases = (f"case {function_address(item):#x}ull: {push(item)} break;" for item in fitting)
        target = e.read(register, U64)
        entering = (
            f"switch ({target}) {{ {' '.join(cases)} default: ptx_bad_jump(t, {site}, {target}); }}"
        )
    elif callee := e.linker.module.find(name, e.item.unit):
        if callee not in fitting:
            raise e.mistake(f"does not pass what {name} takes")
        entering = push(callee)
    elif name in _LIBRARY and _LIBRARY[name][1:] == sizes:
        return _call_library(e, _LIBRARY[name][0], site, results, arguments)
    else:
        raise Unsupported(f"calls {name}, which its module does not define")
    returned = [
        f"__builtin_memcpy(t->local + {to.address}, t->local + t->local_size + "
        f"{area.place(to.size, SLOT)}, {to.size});"
        for to in results
    ]
    passed = [
        f"__builtin_memcpy(p + {area.place(of.size, SLOT)}, t->local + {of.address}, {of.size});"
        for of in arguments
    ]
    e.suspend("CALLED", first=f"u8 *p; {entering} {' '.join(passed)}")
    return e.line(" ".join(returned))


def _passed(e: Emitter, listed: Operand) -> list[Symbol]:
    symbols = [e.symbol(each.text) for each in members(listed, "(") if isinstance(each, Name)]
    passed = [symbol for symbol in symbols if symbol and symbol.space == "local"]
    if len(passed) != len(members(listed, "(")):
        raise Unsupported("passes a function an argument that is not in .param")
    return passed


def _call_library(
    e: Emitter, function: str, site: int, results: Sequence[Symbol], arguments: Sequence[Symbol]
) -> None:
    def value(symbol: Symbol) -> str:
        return f"AT(u{8 * symbol.size}, t->local + {symbol.address})"

    e.line(f"u64 result = {function}(t, {site}, {', '.join(map(value, arguments))});")
    for result in results:
        e.line(f"{value(result)} = result;")
