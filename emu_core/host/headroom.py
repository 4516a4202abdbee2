"""How much more memory the process can commit before the system would kill it.

Device memory is committed when it is first written, long after the call that allocated it, so
large work asks here first.
"""

import contextlib
import re
from collections.abc import Iterator
from pathlib import Path

from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

SMALL = 16 << 20
"""Less than this is not worth the asking."""

_ROOT = Path("/")
_RECLAIMABLE = re.compile(r"^(?:(?:total_)?(?:in)?active_file|slab_reclaimable) (\d+)", re.M)
# For each version of cgroups: its line in /proc/self/cgroup, its mount, the limit and the use.
_CGROUPS = (
    (r"^0::/(.*)", "sys/fs/cgroup", "memory.max", "memory.current"),
    (r":memory:/(.*)", "sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes"),
)


def available() -> int:
    return max(0, min(_allowances(), default=2**64))


def require(size: int, what: str) -> None:
    if size >= SMALL and size > (free := available()):
        raise shortage(size, free, what)


def shortage(size: int, free: int, what: str) -> Problem:
    reason = f"{what} needs {size} more bytes of the host's own memory, which has {free} to spare"
    return Problem.of(Rule.OUT_OF_MEMORY, reason)


def _allowances() -> Iterator[int]:
    if free := re.findall(r"^(?:MemAvailable|SwapFree): +(\d+)", _read("proc/meminfo"), re.M):
        yield sum(map(int, free)) << 10
    memberships = _read("proc/self/cgroup")
    for line, mount, limit, use in _CGROUPS:
        if found := re.search(line, memberships, re.M):
            for group in (Path(found[1]), *Path(found[1]).parents):
                folder = f"{mount}/{group}"
                with contextlib.suppress(ValueError):  # it has no limit, or is hidden from us
                    room = int(_read(f"{folder}/{limit}")) - int(_read(f"{folder}/{use}"))
                    yield room + _reclaimable(_read(f"{folder}/memory.stat"))


def _reclaimable(statistics: str) -> int:
    # The first version lists a group's own figures, and then those with its descendants'.
    return sum(map(int, _RECLAIMABLE.findall(statistics, max(statistics.find("total_"), 0))))


def _read(path: str) -> str:
    try:
        return (_ROOT / path).read_text(errors="surrogateescape")
    except OSError:
        return ""
