"""Straight-line code for the ordinary calls to one function, made from its declaration.

It holds no rule. It only recognises what is plainly right: a live handle of the right type, or
a pointer into the thread's stack. All else goes to the parameter's `CType`, and a call whose
arguments are refused starts again in the `Handler`.
"""

import functools
import itertools
import logging
import struct
from collections.abc import Callable, Iterator
from typing import Any, cast

from emu_core.bridge.handler import Handler
from emu_core.bridge.results import Slots, bits
from emu_core.calls.api import STOPS, Function
from emu_core.calls.c_types import (
    ArrayOf,
    CType,
    Enumerated,
    Integer,
    Opaque,
    Untyped,
    needs_no_check,
    repeated,
)
from emu_core.host import pages

_BUSY = 5
_TEMPLATE = """
def answer(packed, stack=b""):
    machine = api.current
    if machine is None or machine.unusable or machine.injector or is_logging(DEBUG):
        return handler(packed, stack)
    {numbered} = raw = unpack(packed)
    try:
        call = calls.get(stack) or call_from(stack)
        with machine.lock:
            machine.call = call
            try:
                {accept}
            except STOPS:
                pass
            else:
                try:
                    result, status = function.body(machine, {values}), success
                    {store}
                except STOPS as stop:
                    result, status = None, function.status_after(machine, stop, [{values}])
                if machine.observers.called:
                    function.announce(machine, call, [{values}], result, status)
                return {answer}
    except Exception:
        return handler.internal_error(stack)
    return handler(packed, stack)
"""
_COMMON = {
    "Address": pages.Address,
    "DEBUG": logging.DEBUG,
    "MEMORY": pages.EVERYTHING,
    "STACK": pages.STACK,
    "STOPS": STOPS,
    "Slots": Slots,
    "bits": bits,
    "repeated": repeated,
}


def once_busy(handler: Handler) -> Callable[[bytes, bytes], int]:
    """Compiling costs as much as a hundred calls, and a short program makes few of each kind."""
    calls = itertools.count(1)

    def at_first(*packed: bytes) -> int:
        if next(calls) == _BUSY:  # C keeps this object, so it is changed in place
            held.__setstate__((_shortcut(handler), (), None, None))
        return handler(*packed)

    held: Any = functools.partial(at_first)
    return cast("Callable[[bytes, bytes], int]", held)


def _shortcut(handler: Handler) -> Callable[[bytes, bytes], int]:
    function, api = handler.function, handler.function.library.api
    if type(function).invoke is not Function.invoke:
        return handler
    names: dict[str, Any] = _COMMON | {
        "api": api,
        "call_from": handler.call_from,
        "calls": handler.calls,
        "function": function,
        "handler": handler,
        "is_logging": api.logger.isEnabledFor,
        "success": function.library.success,
        "unpack": handler.unpack,
    }
    accept = [*_inputs(handler, names)]
    check, store = _outputs(handler, names)
    if check or any("low <" in line for line in accept):
        accept.insert(0, "low, high = STACK.bounds")
    if type(function.returns) is Opaque:
        answer = "0 if result is None else result.handle"
    else:
        answer = "bits(function.returns, result)" if function.returns else "status"
    source = _TEMPLATE.format(
        numbered="".join(f"a{at}, " for at in range(len(function.parameters) + 1)),
        accept=("\n" + " " * 16).join(["live = machine.handles.live", *accept, *check]),
        values=", ".join(f"v{at}" for at, _ in handler.inputs),
        store=("\n" + " " * 20).join(store),
        answer=answer,
    )
    exec(compile(source, __file__, "exec"), names)  # this file's name keeps it out of stacks
    made: Callable[[bytes, bytes], int] = names["answer"]
    return made


def _inputs(handler: Handler, names: dict[str, Any]) -> Iterator[str]:
    """Lines that make each value `v` of its bits `a`, with the arrays last."""
    for at, (name, kind, *_) in handler.inputs:
        names[f"type{at}"] = kind
        given = f"a{at}" if type(kind).from_c is CType.from_c else f"type{at}.from_c(a{at})"
        accepted = f"type{at}.accept(machine, {name!r}, {given})"
        if isinstance(kind, ArrayOf):
            continue
        if needs_no_check(kind):
            yield f"v{at} = a{at}"
        elif type(kind) is Untyped:
            yield f"v{at} = Address(a{at})"
        elif type(kind) is Opaque:
            names[f"kind{at}"] = kind.kind
            yield f"if type(v{at} := live.get(a{at})) is not kind{at}: v{at} = {accepted}"
        elif type(kind) is Enumerated:
            names[f"members{at}"] = kind.members
            yield f"if (v{at} := members{at}.get(a{at})) is None: v{at} = {accepted}"
        else:
            yield f"v{at} = {accepted}"
    positions = {parameter.name: at for at, parameter in handler.inputs}
    for at, (name, kind, *_) in handler.inputs:
        if isinstance(kind, ArrayOf):
            count = f"v{positions[kind.count]}"
            items = f"type{at}.items(machine, {name!r}, type{at}.from_c(a{at}), {count})"
            if needs_no_check(kind.item):
                code, size = kind.item.code, struct.calcsize(kind.item.code)
                near = f"0 <= {count} <= {kind.limit} and low < a{at} <= high - {size} * {count}"
                read = f"repeated({count}, {code!r}).unpack_from(MEMORY, a{at} - 1)"
                items = f"{read} if {near} else {items}"
            yield f"v{at} = {items}"


def _outputs(handler: Handler, names: dict[str, Any]) -> tuple[list[str], list[str]]:
    """Lines that check the places for the out-values, and lines that store them."""
    outputs = handler.outputs
    if not outputs:
        return [], []
    slots = "Slots(raw, handler.outputs)"
    check = f"{slots}.check(machine)"
    store = f"{slots}.store(machine, {'result' if len(outputs) > 1 else '[result]'})"
    if not all(type(p.type) in (Integer, Opaque) and not p.reserved for _, p in outputs):
        return [check], [store]
    fits, puts = [], []
    for at, (_, kind, *_) in outputs:
        names[f"put{at}"] = struct.Struct(kind.code).pack_into
        value = f"r{at}.handle" if isinstance(kind, Opaque) else f"r{at}"
        puts.append(f"put{at}(MEMORY, a{at} - 1, {value})")
        if isinstance(kind, Integer):
            fits.append(f"{kind.range.start} <= r{at} < {kind.range.stop}")
        else:
            fits.append(f"r{at} is not None")
    near = " and ".join(f"low < a{at} <= high - 8" for at, _ in outputs)
    return [f"if not (near := {near}): {check}"], [
        f"{', '.join(f'r{at}' for at, _ in outputs)} = result",
        f"if near and {' and '.join(fits)}: {'; '.join(puts)}",
        f"else: {store}",
    ]
