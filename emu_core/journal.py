"""How the processes under `run` tell it what happened: a file each, appended to as they go.

Nothing is buffered, so a crash loses nothing but the exact count of a finding that repeats.
"""

import json
import os
import uuid
from pathlib import Path
from typing import Any, NamedTuple

from emu_core.findings import Finding
from emu_core.observers import Observer
from emu_core.trace import Step

WANTS_STEPS = "record"
"""A file of this name in the folder asks for every call to be written too."""

_EXACT_UP_TO = 64


class Journal(Observer):
    def __init__(self, folder: Path) -> None:
        self._folder, self._name = folder, uuid.uuid4().hex
        self.wants_steps = (folder / WANTS_STEPS).exists()
        self._told: dict[Finding, int] = {}
        self._process = os.getpid()

    def reported(self, finding: Finding) -> None:
        if os.getpid() != self._process:  # what a forked child inherited is the parent's to tell
            self._process = os.getpid()
            self._told = {known: known.count - (known is finding) for known in self._told}
        if finding.count <= _EXACT_UP_TO or finding.count >= 2 * self._told.get(finding, 0):
            self._tell(finding)

    def finishing(self) -> None:
        if os.getpid() == self._process:
            for finding in [known for known, told in self._told.items() if known.count > told]:
                self._tell(finding)

    def _tell(self, finding: Finding) -> None:
        more, self._told[finding] = finding.count - self._told.get(finding, 0), finding.count
        self.write("finding", finding.to_json() | {"count": more})

    def write(self, kind: str, data: dict[str, Any]) -> None:
        # Opened anew each time: the host may close descriptors that it does not know.
        path = self._folder / f"{os.getpid():010}-{self._name}.jsonl"
        try:
            with path.open("a", encoding="ascii") as file:
                file.write(json.dumps([kind, data]) + "\n")
        except FileNotFoundError:
            pass  # this process has outlived the command


class Contents(NamedTuple):
    findings: list[Finding]
    traces: list[list[Step]]
    """One for each session of each process."""


def read(folder: Path) -> Contents:
    folded: dict[object, Finding] = {}
    traces = []
    for path in sorted(folder.glob("*.jsonl")):
        *lines, _unfinished = path.read_text(encoding="ascii").split("\n")
        entries = list(map(json.loads, lines))
        if steps := [Step.from_json(data) for kind, data in entries if kind == "step"]:
            traces.append(steps)
        for new in (Finding.from_json(data) for kind, data in entries if kind == "finding"):
            key = (new.id, new.call, new.place, new.argument, new.earlier_call, new.earlier_place)
            if (known := folded.setdefault(key, new)) is not new:
                known.count += new.count
    return Contents(list(folded.values()), traces)
