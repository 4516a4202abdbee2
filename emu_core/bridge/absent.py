"""The C source of the functions that a library exports only so that programs can load."""

from collections.abc import Iterable

from emu_core.bridge.forwarders import c_string
from emu_core.calls.api import Function
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


def source(symbols: Iterable[str], neighbour: Function) -> str:
    """Each symbol is `name@edition`. They ignore their arguments, and give way to a definition."""
    library = neighbour.library
    failure = library.status_for(Problem.of(Rule.NOT_EMULATED, ""))
    lines = [
        '#include "bridge.h"',
        "static long refuse(emu_function* function, void* caller) {",
        "    return (long)emu_call(function, &caller, sizeof caller);",
        "}",
        "#define ABSENT(name, symbol) __attribute__((weak)) long name(void) { \\",
        f'    static emu_function self = {{"{library.api.package}", symbol, {failure:d}}}; \\',
        "    return refuse(&self, __builtin_return_address(0)); \\",
        "}",
        *(f"ABSENT({symbol.partition('@')[0]}, {c_string(symbol)})" for symbol in symbols),
    ]
    return "\n".join([*lines, ""])
