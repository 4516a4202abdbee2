"""`conform check`: replay a recording on the emulator, and list the differences."""

import json
import os
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import attrs

from aclnn_emu.conform import calls, seeds
from aclnn_emu.conform.calls import NUMBERS, Argument, Call, Result, printable
from aclnn_emu.conform.compare import Difference, Kind, comparable, differences
from aclnn_emu.conform.emulator import Emulator
from aclnn_emu.conform.progress import Progress, counted
from aclnn_emu.conform.recording import Header, Recording
from aclnn_emu.conform.worker import Worker
from aclnn_emu.toolkit.layout import TOOLKIT
from aclnn_emu.vendor.chips import Soc
from emu_core.bridge.build import home

JSON_VERSION = 1
_EXAMPLES = 2
_TIMEOUT = 60
_RANKS = {kind: rank for rank, kind in enumerate(Kind)}


class Found(NamedTuple):
    call: Call
    difference: Difference


class Verdict(NamedTuple):
    header: Header
    soc: Soc
    operators: int
    compared: int
    left_out: int
    found: dict[str, list[Found]]
    """By operator. Both the operators and the differences of each have the worst first."""


def check(recording: Recording, operators: Collection[str], soc: Soc) -> Verdict:
    recorded = defaultdict(list)
    for call, result in recording.calls:
        recorded[call.operator].append((call, result))
    # None of the user's settings, so that everyone gets the same verdict from a file.
    environment = {k: v for k, v in os.environ.items() if not k.startswith("ACLNN_EMU_")}
    environment["ACLNN_EMU_SOC"] = soc.name
    found, compared, left_out = defaultdict(list), 0, 0
    worker = Worker(home(TOOLKIT) / "lib64", environment, 0, _TIMEOUT, Emulator)
    with worker, Progress() as progress:
        for operator in progress.over(list(operators)):
            for call, there in recorded[operator]:
                here = _replay(worker, call) if comparable(there) else there
                progress.called()
                if not comparable(here):
                    left_out += 1
                    continue
                compared += 1
                for difference in differences(call, here, there):
                    found[operator].append(Found(call, difference))
    for listed in found.values():
        listed.sort(key=_badness)
    ordered = dict(sorted(found.items(), key=lambda item: (_badness(item[1][0]), item[0])))
    return Verdict(recording.header, soc, len(operators), compared, left_out, ordered)


def _replay(worker: Worker, call: Call) -> Result:
    """The file may name only an operator of ours, and only with that operator's C types."""
    prototype = seeds.prototypes().get(call.operator)
    if prototype is None or _c_types(prototype) != _c_types(call.arguments):
        return Result(ending=calls.ABSENT)
    return worker.run(call)


def _c_types(arguments: tuple[Argument, ...]) -> list[object]:
    return [NUMBERS.get(argument.kind, argument.kind) for argument in arguments]


def _badness(found: Found) -> tuple[int, bool]:
    return _RANKS[found.difference.kind], bool(found.call.change)


def as_text(verdict: Verdict, whole: bool) -> str:
    """`whole` shows every difference, and not only the first few of each kind."""
    lines = [f"Recorded: {verdict.header}. Replayed as {verdict.soc.name}.", ""]
    totals: Counter[Kind] = Counter()
    affected: Counter[Kind] = Counter()
    for operator, listed in verdict.found.items():
        lines.append(operator)
        for kind, count in Counter(found.difference.kind for found in listed).items():
            totals[kind] += count
            affected[kind] += 1
            lines.append(f"  {kind.value}: {counted(count, 'call')}")
            if kind not in (Kind.ABSENT_THERE, Kind.ABSENT_HERE):
                alike = [found for found in listed if found.difference.kind is kind]
                lines += _examples(alike if whole else alike[:_EXAMPLES])
        lines.append("")
    for kind in filter(totals.get, Kind):
        counts = f"{counted(totals[kind], 'call')} of {counted(affected[kind], 'operator')}"
        lines.append(f"{kind.value}: {counts}")
    if verdict.left_out:
        lines.append(f"not compared (skipped, or no memory): {counted(verdict.left_out, 'call')}")
    ending = "no differences"
    if verdict.found:
        ending = f"differences in {counted(len(verdict.found), 'operator')}"
        ending += "" if whole else ". With --op NAME, every one is shown"
    counts = f"{counted(verdict.compared, 'call')} of {counted(verdict.operators, 'operator')}"
    return "\n".join([*lines, f"Compared {counts}: {ending}."])


def _examples(alike: list[Found]) -> Iterator[str]:
    for call, difference in alike:
        shown = ", ".join(f"{a.name}={_shown(a.kind, a.value)}" for a in call.arguments)
        yield f"    {printable(f'{call.label}: {shown}')}"
        yield f"      here:  {printable(difference.here)}"
        yield f"      there: {printable(difference.there)}"


def _shown(kind: str, value: Any) -> str:
    if value is None:
        return "NULL"
    if isinstance(value, tuple):
        return f"[{', '.join(_shown(calls.LISTS.get(kind, kind), item) for item in value)}]"
    if kind == "aclScalar":
        return f"{value.dtype.name.removeprefix('ACL_')}({value.storage()[0]!s})"
    return repr(value) if kind == "char" else str(value)


def as_json(verdict: Verdict) -> str:
    listed = [
        call.to_json() | difference._asdict() | {"kind": difference.kind.name.lower()}
        for found in verdict.found.values()
        for call, difference in found
    ]
    return json.dumps(
        {
            "version": JSON_VERSION,
            "recording": attrs.asdict(verdict.header),
            "soc": verdict.soc.name,
            "operators": verdict.operators,
            "compared": verdict.compared,
            "not_compared": verdict.left_out,
            "differences": listed,
        }
    )
