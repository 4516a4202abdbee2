"""Sets up all that watches a machine, or interferes with it, from arguments and the environment."""

import functools
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from emu_core.base.settings import parse_switch, setting
from emu_core.calls import injection
from emu_core.calls.api import Api
from emu_core.calls.purposes import PLAN
from emu_core.checker import checkers
from emu_core.device.machine import Machine
from emu_core.findings.silence import parse_silences
from emu_core.tracing.journal import Journal

if TYPE_CHECKING:
    from emu_core.tracing.tracer import Tracer


class Watching(TypedDict, total=False):
    check: bool
    """Run the checker. On by default."""
    silence: Sequence[str]
    trace: bool
    """Print each call to standard error."""
    record: bool
    """Keep the calls, for a timeline. On by default in a notebook."""


class Watchers(NamedTuple):
    tracer: "Tracer | None"
    """If it keeps the calls."""
    journal: Journal | None


def configure(
    machine: Machine,
    api: Api[Any],
    check: bool | None = None,
    silence: Sequence[str] = (),
    trace: bool | None = None,
) -> bool:
    """Apply the settings, or refuse them. Gives whether calls are to be printed."""
    prefix = api.package.upper()
    if setting(f"{prefix}_CHECK", check, parse_switch, True):
        for checker in checkers(machine):
            machine.observers.append(checker)
    entries = silence if isinstance(silence, str) else ",".join(silence)
    machine.findings.silences = setting(f"{prefix}_SILENCE", None, parse_silences, [])
    machine.findings.silences += parse_silences(entries)
    setting(f"{prefix}_FAIL", None, functools.partial(injection.parse_failures, machine, api), None)
    setting(f"{prefix}_FAULT", None, functools.partial(injection.parse_faults, machine, api), None)
    return setting(f"{prefix}_TRACE", trace, parse_switch, False)


def attach(
    machine: Machine,
    api: Api[Any],
    check: bool | None = None,
    silence: Sequence[str] = (),
    trace: bool | None = None,
    record: bool | None = None,
) -> Watchers:
    printing = configure(machine, api, check, silence, trace)
    if journal := Journal.open(machine.findings.logger):
        machine.findings.logger = None  # `run` prints them, folded over all processes
    recording = "ipykernel" in sys.modules if record is None else record
    tracer = None
    if printing or recording or (journal and journal.wants_steps):
        from emu_core.tracing.tracer import Tracer

        def plans(name: str) -> bool:
            return (function := api.function(name)) is not None and function.purpose is PLAN

        machine.observers.append(
            tracer := Tracer(printing, recording, journal, machine.report, plans, machine.rank)
        )
    if journal:
        machine.observers.append(journal)
    return Watchers(tracer if recording else None, journal)
