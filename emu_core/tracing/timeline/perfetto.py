"""The Trace Event format, which Perfetto and chrome://tracing open."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from emu_core.tracing.records import CallRecord
from emu_core.tracing.timeline.ranks import Drawing, Trace, by_rank, in_step

_TICK = 10  # the microseconds shown for one event
_FIRST_STREAM = 1000

Event = dict[str, Any]


def trace_events(traces: Sequence[Sequence[CallRecord]], title: str) -> dict[str, list[Event]]:
    ranked, plain = by_rank(traces)
    named = [(f"rank {rank}", steps) for rank, steps in ranked] + [(title, each) for each in plain]
    flows, joints = itertools.count(1), defaultdict[str, list[Event]](list)
    lists: list[list[Event]] = [[] for _ in named]
    drawings = [
        _draw(steps, at + 1, flows, lists[at], joints) for at, (_, steps) in enumerate(named)
    ]
    in_step(drawings, [steps for _, steps in named])
    events = []
    for process, ((name, _), own) in enumerate(zip(named, lists, strict=True), 1):
        label = {"ph": "M", "name": "process_name", "args": {"name": name}}
        events += [event | {"pid": process} for event in (label, *own)]
    for first, *others in joints.values():
        for other in others:
            flow = {"name": "with", "cat": "ranks", "id": next(flows)}
            events += [flow | first | {"ph": "s"}, flow | other | {"ph": "f", "bp": "e"}]
    return {"traceEvents": events}


def _draw(
    steps: Trace,
    process: int,
    flows: Iterator[int],
    events: list[Event],
    joints: defaultdict[str, list[Event]],
) -> Drawing:
    now: float = 0
    starts: dict[int, Event] = {}
    lanes: dict[str, int] = {}

    def arrow(name: str, origin: int | None, to: Event) -> Iterator[Event]:
        if origin in starts:
            flow = {"name": name, "cat": "flow", "id": next(flows)}
            yield flow | starts[origin] | {"ph": "s"}
            yield flow | to | {"ph": "f", "bp": "e"}

    for step in steps:
        lanes[f"host thread {step.thread}"] = step.thread
        here = starts[step.number] = {"tid": step.thread, "ts": now}
        keys = ("inputs", "outputs", "status", "place", "plan")
        details = {key: value for key in keys if (value := getattr(step, key))}
        category = "wait" if step.waited else "call"
        events.append(call := here | {"ph": "X", "name": step.name, "cat": category})
        events += arrow("plan", step.phase_one, here)
        for work in step.ran:
            for name in sorted(work.joins):
                now = yield name, now
            lane = lanes.setdefault(work.stream, _FIRST_STREAM + len(lanes))
            there = {"tid": lane, "ts": now + _TICK // 2}
            shape = {"ph": "X", "name": work.name, "cat": "work", "dur": _TICK - 1}
            events.append(there | shape | {"args": {"touches": work.touches}})
            events += arrow("launch", work.launch, there)
            for name in work.joins:
                joints[name].append(there | {"pid": process})
            now += _TICK
        now += _TICK
        call |= {"dur": now - here["ts"] - 1, "args": details}
        for severity, id, message in step.findings:
            mark = {"ph": "i", "s": "t", "name": f"{severity}: {id}", "cat": "finding"}
            events.append(here | mark | {"args": {"message": message}})
    for name, lane in lanes.items():
        events.append({"ph": "M", "name": "thread_name", "tid": lane, "args": {"name": name}})
