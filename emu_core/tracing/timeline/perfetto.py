"""The Trace Event format, which Perfetto and chrome://tracing open."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from emu_core.tracing.records import CallRecord

_TICK = 10  # the microseconds shown for one event
_FIRST_STREAM = 1000

Event = dict[str, Any]


def trace_events(traces: Sequence[Sequence[CallRecord]], title: str) -> dict[str, list[Event]]:
    flows, events = itertools.count(1), []
    for process, steps in enumerate(traces, 1):
        named = {"ph": "M", "name": "process_name", "args": {"name": title}}
        events += [event | {"pid": process} for event in (named, *_events(steps, flows))]
    return {"traceEvents": events}


def _events(steps: Sequence[CallRecord], flows: Iterator[int]) -> Iterator[Event]:
    now = 0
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
        length = _TICK * (1 + len(step.ran))
        keys = ("inputs", "outputs", "status", "place", "plan")
        details = {key: value for key in keys if (value := getattr(step, key))}
        category = "wait" if step.waited else "call"
        yield here | {
            "ph": "X",
            "name": step.name,
            "cat": category,
            "dur": length - 1,
            "args": details,
        }
        yield from arrow("plan", step.phase_one, here)
        for position, work in enumerate(step.ran):
            lane = lanes.setdefault(work.stream, _FIRST_STREAM + len(lanes))
            there = {"tid": lane, "ts": now + _TICK // 2 + position * _TICK}
            touches = {"touches": work.touches}
            yield there | {
                "ph": "X",
                "name": work.name,
                "cat": "work",
                "dur": _TICK - 1,
                "args": touches,
            }
            yield from arrow("launch", work.launch, there)
        for severity, id, message in step.findings:
            mark = {"ph": "i", "s": "t", "name": f"{severity}: {id}", "cat": "finding"}
            yield here | mark | {"args": {"message": message}}
        now += length
    for name, lane in lanes.items():
        yield {"ph": "M", "name": "thread_name", "tid": lane, "args": {"name": name}}
