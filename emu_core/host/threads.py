"""What the process's other threads are doing, from /proc."""

import contextlib
import os
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

_FUTEX = {"x86_64": "202", "aarch64": "98"}.get(os.uname().machine)
_PRIVATE = 128


class Threads(NamedTuple):
    parked: bool
    """Whether each sleeps, with no timeout, until another thread of this process wakes it."""
    switches: tuple[int, ...]
    """How often each has been given a processor. While this stays the same, none has run."""
    seconds: float
    """Their processor time."""


def threads(but: Collection[int] = (), only: Collection[int] | None = None) -> Threads:
    """All except those with these native ids, or `only` those."""
    ids = [int(entry.name) for entry in Path("/proc/self/task").iterdir()]
    parked, switches, nanoseconds = True, [], 0
    chosen = [each for each in ids if each not in but and (only is None or each in only)]
    for folder in [Path(f"/proc/self/task/{each}") for each in chosen]:
        asleep = False
        with contextlib.suppress(OSError):  # it has just ended, or a sandbox hides these files
            time, _, slices = (folder / "schedstat").read_text().split()
            nanoseconds += int(time)
            switches.append(int(slices))
            asleep = _is_parked((folder / "syscall").read_text().split(), ids)
        parked &= asleep
    return Threads(parked, tuple(switches), nanoseconds / 1e9)


def _is_parked(call: list[str], ids: Collection[int]) -> bool:
    if call[0] != _FUTEX:
        return False
    operation, value, timeout = (int(word, 16) for word in call[2:5])
    # Another process could wake a shared futex, unless it is a join, which waits on a thread's id.
    return not timeout and (bool(operation & _PRIVATE) or value in ids)
