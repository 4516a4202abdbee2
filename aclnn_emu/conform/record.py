"""`conform record`: make the calls through a toolkit, and write down what came of each."""

import contextlib
import json
import os
import platform
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from aclnn_emu.conform import calls, libraries, seeds
from aclnn_emu.conform.calls import Call, Result, printable
from aclnn_emu.conform.compare import outcome
from aclnn_emu.conform.progress import Progress, counted
from aclnn_emu.conform.recording import Header, Writer
from aclnn_emu.conform.spoil import spoilt_calls
from aclnn_emu.conform.worker import Worker
from emu_core import __version__
from emu_core.cli.run import CommandError

MAX_HANGS = 3
"""Of one operator, after which its other calls are skipped."""


def record(
    path: Path,
    toolkit: Path,
    operators: Sequence[str],
    seed: int,
    spoil: bool,
    device: int,
    timeout: float,
) -> None:
    folder = _library_folder(toolkit)
    root = next((p for p in (folder, *folder.parents[:2]) if (p / "opp").is_dir()), None)
    # The libraries find their kernels and their version by these, which may name another release.
    own = {"ASCEND_HOME_PATH": str(root), "ASCEND_OPP_PATH": f"{root}/opp"} if root else {}
    with Worker(folder, os.environ | own, device, timeout) as worker, Progress() as progress:
        chip, cann, driver = worker.start()
        header = Header(
            chip=chip or "unknown",
            cann=cann or _stated_version(root),
            driver=driver or "unknown",
            processor=platform.machine(),
            emulated=(folder / "libemu_bridge.so").exists(),
            recorder=__version__,
            seed=seed,
        )
        with contextlib.closing(Writer(path, header)) as writer:
            progress.say(f"Recording to {path}: {header}")
            if writer.earlier:
                progress.say(f"Resuming after call {len(writer.earlier)}")
            done = {_identity(call) for call, _ in writer.earlier}
            endings = Counter((call.operator, result.ending) for call, result in writer.earlier)
            for operator in progress.over(operators):
                for call in _calls(operator, seed, spoil):
                    if endings[operator, calls.ABSENT] or (identity := _identity(call)) in done:
                        continue
                    hopeless = endings[operator, calls.HANG] >= MAX_HANGS
                    result = Result(ending=calls.SKIPPED) if hopeless else worker.run(call)
                    writer.add(call, result)
                    done.add(identity)
                    endings[operator, result.ending] += 1
                    progress.called()
                    if result.ending in (calls.CRASH, calls.HANG) or any(result.statuses[1:]):
                        progress.say(f"{operator}, {call.label}: {printable(outcome(result))}")
            writer.finish()
    print(f"{path}: {_summary(endings)}")


def _calls(operator: str, seed: int, spoil: bool) -> Iterator[Call]:
    yield from (valid := seeds.valid_calls(operator))
    if spoil:
        yield from spoilt_calls(valid, seed)


def _identity(call: Call) -> str:
    return json.dumps([call.operator, call.to_json()["arguments"]])


def _summary(endings: Counter[tuple[str, str]]) -> str:
    counts: Counter[str] = Counter()
    for (_, ending), count in endings.items():
        counts[ending] += count
    operators = len({operator for operator, _ in endings})
    unusual = ", ".join(f"{ending}: {count}" for ending, count in sorted(counts.items()) if ending)
    total = f"{counted(counts.total(), 'call')} of {counted(operators, 'operator')}"
    return f"{total} ({unusual})" if unusual else total


def _library_folder(toolkit: Path) -> Path:
    toolkit = Path(os.path.abspath(toolkit))  # noqa: PTH100  it drops `..`, yet follows no link
    for folder in (toolkit, toolkit / "lib64", toolkit / "latest/lib64"):
        if os.path.exists(folder / libraries.RUNTIME[0]):  # noqa: PTH110  it never raises
            if not any((folder / name).exists() for name in libraries.OPERATORS):
                raise CommandError(f"{folder} has no libopapi.so: install CANN's operator package")
            return folder
    raise CommandError(f"there is no {libraries.RUNTIME[0]} in {toolkit} or in its lib64")


def _stated_version(root: Path | None) -> str:
    """For a release that has no function to ask."""
    with contextlib.suppress(OSError):
        text = (root / "opp/version.info").read_text("utf-8", "replace") if root else ""
        if match := re.search(r"^Version=(\S{1,100})", text, re.MULTILINE):
            return match[1]
    return "unknown"
