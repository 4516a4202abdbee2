"""The C source of the vendor-named libraries: each function packs its arguments for the bridge."""

import os
from collections.abc import Sequence

from emu_core.calls.api import VOID, Function
from emu_core.calls.purposes import OF_DESTRUCTORS
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


def library_source(functions: Sequence[Function], edition: str) -> str:
    # Compiling against our own headers proves that they declare what is exported.
    headers = sorted({function.header for function in functions})
    includes = ["#include <string.h>", *(f'#include "{path}"' for path in ["bridge.h", *headers])]
    bodies = [_forwarder(function, edition) for function in functions]
    return "\n\n".join(["\n".join(includes), *bodies]) + "\n"


def _forwarder(function: Function, edition: str) -> str:
    edition = function.edition or edition
    symbol = f"{function.name}@{edition}" if edition else function.name
    library, listed = function.library, function.parameters
    failure = 0 if function.returns else library.status_for(Problem.of(Rule.INTERNAL_ERROR, ""))
    winds_up = function.purpose in OF_DESTRUCTORS and not function.outputs
    fields = "".join(f" {p.type.spelling}{'*' if p.out else ''} {p.name};" for p in listed)
    values = "".join(f", {p.name}" for p in listed)
    call = "emu_call(&emu_self, &emu_packed, sizeof emu_packed);"
    ending = [
        f"uint64_t emu_bits = {call}",
        f"{function.result_type} emu_result;",
        "memcpy(&emu_result, &emu_bits, sizeof emu_result);",
        "return emu_result;",
    ]
    lines = [
        "static emu_function emu_self =",
        f'    {{"{library.api.package}", {c_string(symbol)}, {failure:d}, {winds_up:d}}};',
        f"struct {{ void* emu_caller;{fields} }} emu_packed =",
        f"    {{__builtin_return_address(0){values}}};",
        *([call] if function.returns is VOID else ending),
    ]
    # A header may turn the name into that of a later revision.
    opening = f"#undef {function.name}\n{function.prototype()} {{"
    return "\n    ".join([opening, *lines]) + "\n}"


def c_string(text: str) -> str:
    plain = set(range(ord(" "), ord("~"))) - set(b'"\\?')
    return '"' + "".join(chr(b) if b in plain else f"\\{b:03o}" for b in os.fsencode(text)) + '"'
