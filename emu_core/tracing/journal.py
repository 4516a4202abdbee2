"""What the processes under `run` tell it as they go, and what that adds up to.

A crash loses nothing but the exact count of a finding that repeats.
"""

import contextlib
import contextvars
import logging
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from emu_core.base import link
from emu_core.device.observers import Observer
from emu_core.findings.finding import Finding

if TYPE_CHECKING:
    from emu_core.tracing.records import CallRecord

_EXACT_UP_TO = 64
_TOKEN = os.urandom(8).hex()  # process ids come round again, and namespaces share them
_withheld = contextvars.ContextVar("withheld", default=False)


@contextlib.contextmanager
def withheld() -> Iterator[None]:
    """Whoever makes a session in this block answers for its findings, and `run` hears of none."""
    before = _withheld.set(True)
    try:
        yield
    finally:
        _withheld.reset(before)


@contextlib.contextmanager
def gap_on_failure() -> Iterator[None]:
    """For where the emulator's own failure cannot become a finding, and a host may overlook it."""
    try:
        yield
    except Exception as error:
        reason = f"the emulator failed inside a process: {type(error).__name__}: {error}"
        if not link.send("gap", {"reason": reason}):
            link.tell_undelivered()
        raise


class Journal(Observer):
    """A session's end. `logger` gets the findings that cannot be sent."""

    def __init__(self, wants_steps: bool, logger: logging.Logger | None) -> None:
        self.wants_steps, self._logger = wants_steps, logger
        self._name, self._process = os.urandom(8).hex(), os.getpid()
        self._told: Counter[Finding] = Counter()
        self._settled: Counter[Finding] = Counter()
        """Occurrences that were expected, or that are a parent process's to tell."""
        self._logged: set[Finding] = set()

    @classmethod
    def open(cls, logger: logging.Logger | None) -> "Journal | None":
        if not (run := link.current()):
            return None
        link.send("used", {"process": f"{_TOKEN}-{os.getpid()}"})
        if lost := [name for name in run.refused_settings if name not in os.environ]:
            reason = f"a process of another user did not get {', '.join(lost)}: pass that on to it"
            link.send("gap", {"reason": reason})
        return None if _withheld.get() else cls(run.wants_steps, logger)

    def reported(self, finding: Finding) -> None:
        self._notice_fork(finding)
        count = finding.count - self._settled[finding]
        if count <= _EXACT_UP_TO or count >= 2 * self._told[finding]:
            self._tell(finding)

    def expected(self, finding: Finding, times: int) -> None:
        """Take occurrences back. They were told, since the block might never have ended."""
        self._notice_fork(None)
        self._settled[finding] = min(finding.count, self._settled[finding] + times)
        self._tell(finding)

    def finishing(self) -> None:
        if os.getpid() == self._process:
            for finding in list(self._told):
                self._tell(finding)

    def _notice_fork(self, new: Finding | None) -> None:
        if os.getpid() != self._process:
            self._process = os.getpid()
            self._settled = Counter({old: old.count - (old is new) for old in self._told})
            self._told = Counter(dict.fromkeys(self._told, 0))

    def _tell(self, finding: Finding) -> None:
        more = finding.count - self._settled[finding] - self._told.setdefault(finding, 0)
        if not more or link.send("finding", finding.to_json() | {"count": more}):
            self._told[finding] += more
        elif more > 0 and finding not in self._logged:
            self._logged.add(finding)
            link.tell_undelivered()
            if self._logger:
                self._logger.error("%s", finding)

    def write(self, kind: str, data: dict[str, Any]) -> None:
        entry = {"session": f"{self._name}-{os.getpid()}", kind: data}
        self.wants_steps = link.send(kind, entry)


def tell_shown(findings: Iterable[Finding]) -> None:
    """Spare an outer `run` from printing these again, if its standard error is ours."""
    link.send("shown", {"on": _standard_error(), "findings": [f.to_json() for f in findings]})


class Contents:
    """The end at `run`."""

    def __init__(self) -> None:
        self.processes: set[str] = set()
        self.gaps: list[str] = []
        """Why there may be more findings than these."""
        self.traces: defaultdict[str, list[CallRecord]] = defaultdict(list)
        """One for each session of each process."""
        self._folded: dict[object, Finding] = {}
        self._shown: Counter[object] = Counter()

    def add(self, kind: str, data: dict[str, Any]) -> None:
        if kind == "used":
            self.processes.add(data["process"])
        elif kind == "finding":
            new = Finding.from_json(data)
            if (known := self._folded.setdefault(new.key, new)) is not new:
                known.absorb(new)
            if not known.count:
                del self._folded[new.key]
        elif kind == "step":
            from emu_core.tracing.records import CallRecord

            self.traces[data["session"]].append(CallRecord.from_json(data["step"]))
        elif kind == "gap" and data["reason"] not in self.gaps:
            self.gaps.append(data["reason"])
        elif kind == "shown" and data["on"] == _standard_error():
            for finding in map(Finding.from_json, data["findings"]):
                self._shown[finding.key] += finding.count

    @property
    def findings(self) -> list[Finding]:
        return [finding for finding in self._folded.values() if finding.count > 0]

    @property
    def unseen(self) -> list[Finding]:
        """Those that no inner `run` has printed where we would."""
        return [finding for finding in self.findings if finding.count > self._shown[finding.key]]


def _standard_error() -> list[int]:
    try:
        facts = os.fstat(2)
    except OSError:
        return []
    return [facts.st_dev, facts.st_ino]
