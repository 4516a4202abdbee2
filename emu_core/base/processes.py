"""Who started whom, from /proc. It is read inside the user's processes, so it needs no package."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple


class Process(NamedTuple):
    pid: int
    name: str
    parent: int
    seconds: float
    """Of processor time, with that of the children that it has waited for."""

    def __str__(self) -> str:
        return f"{self.name} (process {self.pid})"


def ancestors(pid: int) -> Iterator[int]:
    """The nearest first."""
    while (process := _read(pid)) and (pid := process.parent):
        yield pid


def descendants(but: Collection[int] = ()) -> list[Process]:
    """Of this process, without those of `but` and their own."""
    if os.path.realpath("/proc/self") != f"/proc/{os.getpid()}":
        return []  # this /proc is another namespace's, and its numbers would name strangers
    children = defaultdict(list)
    for entry in Path("/proc").iterdir():
        if entry.name.isdigit() and (process := _read(int(entry.name))) and process.pid not in but:
            children[process.parent].append(process)
    found = children.pop(os.getpid(), [])
    for process in found:
        found += children.pop(process.pid, [])
    return found


def _read(pid: int) -> Process | None:
    try:
        text = Path(f"/proc/{pid}/stat").read_bytes()
    except OSError:
        return None
    name, _, rest = text.partition(b"(")[2].rpartition(b")")
    fields = rest.split()
    seconds = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
    return Process(pid, name.decode(errors="replace"), int(fields[1]), seconds)
