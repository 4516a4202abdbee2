"""What torchrun, mpirun and the like tell a process about its place in a job."""

import contextlib
import os
from pathlib import Path
from typing import NamedTuple

from emu_core.base import link


class _Launcher(NamedTuple):
    """The names of its variables."""

    rank: str
    size: str
    job: str
    local_size: str = ""
    """Only for one that starts all its processes together, and is their parent."""


_LAUNCHERS = (
    _Launcher("RANK", "WORLD_SIZE", "MASTER_PORT", "LOCAL_WORLD_SIZE"),
    _Launcher(
        "OMPI_COMM_WORLD_RANK",
        "OMPI_COMM_WORLD_SIZE",
        "PMIX_NAMESPACE",
        "OMPI_COMM_WORLD_LOCAL_SIZE",
    ),
    _Launcher("PMI_RANK", "PMI_SIZE", "PMI_JOBID"),
    _Launcher("SLURM_PROCID", "SLURM_NTASKS", "SLURM_JOB_ID"),
    _Launcher("RANK_ID", "RANK_SIZE", "JOB_ID"),
)


def _number(variable: str) -> int | None:
    text = os.environ.get(variable, "").strip()
    return int(text) if text.isdecimal() else None


def _current() -> _Launcher | None:
    given = (x for x in _LAUNCHERS if _number(x.rank) is not None and (_number(x.size) or 0) > 1)
    return next(given, None)


def rank() -> int | None:
    return _number(launcher.rank) if (launcher := _current()) else None


def size() -> int | None:
    return _number(launcher.size) if (launcher := _current()) else None


def job(shared_file: Path) -> str:
    """The same for the processes of one job on this machine, which all read that file."""
    name = os.environ.get(launcher.job, "") if (launcher := _current()) else ""
    run = link.current()
    # Each rank may have been given a `run` of its own.
    return f"{name} {run.name if run and run.peer.pid != os.getppid() else shared_file.resolve()}"


def ended_ranks(of: int) -> list[int]:
    """Those of a job of this size, all on this machine, that no longer have a process."""
    launcher = _current()
    if not launcher or not _number(launcher.local_size) == _number(launcher.size) == of:
        return []
    job, alive = os.environ.get(launcher.job), set()
    for folder in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):
            variables = os.fsdecode((folder / "environ").read_bytes()).split("\0")
            if f"{launcher.job}={job}" in variables:
                alive |= {r for r in range(of) if f"{launcher.rank}={r}" in variables}
    # Unless we can see ourselves, the variables were set later than the start.
    return sorted(set(range(of)) - alive) if rank() in alive else []
