"""Our own libraries as `check` uses them. They run in the worker's interpreter."""

from collections.abc import Iterator
from pathlib import Path

from attrs import evolve

from aclnn_emu.conform.calls import Call, Result
from aclnn_emu.conform.libraries import Libraries
from aclnn_emu.device.libraries import API
from emu_core.findings.log import FindingLog
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Severity


class _FirstError(FindingLog):
    text = ""

    def add(self, problem: Problem, call: object) -> None:
        if problem.rule.severity is Severity.ERROR:
            self.text = self.text or f"[{problem.rule.id}] {problem}"


class Emulator(Libraries):
    """A call that succeeds with an error finding, as for a bad index, gets that as its message."""

    survives_faults = True

    def __init__(self, folder: Path, device: int) -> None:
        super().__init__(folder, device)
        machine = API.machine()
        self._error = machine.findings = _FirstError(API.logger, machine.findings.advice)

    def run(self, call: Call) -> Iterator[Result]:
        self._error.text, result = "", Result()
        for result in super().run(call):
            yield evolve(result, message=result.message or self._error.text)
        if any(result.statuses[1:]):
            self._stream = self._new_stream()
