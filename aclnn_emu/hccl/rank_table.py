"""Reading a rank table: which rank is on which device of which server."""

import ipaddress
import json
from pathlib import Path
from typing import Any, NamedTuple

from aclnn_emu.vendor.hccl import HcclResult
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_LARGEST = 64 << 20


class Entry(NamedTuple):
    server: str
    device: int
    host_ip: str
    """Empty if the table does not give it."""


class _Wrong(Exception):
    pass


def read(path: str) -> list[Entry]:
    """In the order of the ranks."""
    try:
        if not Path(path).is_file() or Path(path).stat().st_size > _LARGEST:
            raise _Wrong("which is not the path of a rank table")
        return _entries(json.loads(Path(path).read_bytes()))
    except OSError as error:
        reason, status = (
            f"which cannot be read: {error.strerror}",
            HcclResult.HCCL_E_OPEN_FILE_FAILURE,
        )
    except (ValueError, RecursionError) as error:
        reason, status = f"which is not JSON: {error}", HcclResult.HCCL_E_PARA
    except _Wrong as error:
        reason, status = str(error), HcclResult.HCCL_E_PARA
    fix = "Correct the rank table."
    raise Problem(Rule.INVALID_VALUE, "clusterInfo", repr(path), reason, status=status, fix=fix)


class _Object:
    """A JSON object that knows its place in the file."""

    def __init__(self, fields: Any, place: str = "") -> None:
        if not isinstance(fields, dict):
            raise _Wrong(f"in which {place or 'the whole'} is not an object")
        self.fields, self._place = fields, place and f"{place}."

    def wrong(self, name: str, why: str) -> _Wrong:
        value = json.dumps(self.fields[name])[:60] if name in self.fields else "missing"
        return _Wrong(f"in which {self._place}{name} is {value}, but {why}")

    def text(self, name: str, default: str | None = None) -> str:
        if type(value := self.fields.get(name, default)) not in (str, int, float):
            raise self.wrong(name, "must be a string")
        return str(value).strip()

    def number(self, name: str) -> int:
        if not (text := str(self.fields.get(name)).strip()).isdecimal():
            raise self.wrong(name, "must be a whole number, 0 or more")
        return int(text)

    def objects(self, name: str, count: str = "") -> "list[_Object]":
        if not isinstance(items := self.fields.get(name), list) or not items:
            raise self.wrong(name, "must be a list that is not empty")
        if count in self.fields and self.number(count) != len(items):
            raise self.wrong(count, f"{name} has {len(items)}")
        return [_Object(item, f"{self._place}{name}[{at}]") for at, item in enumerate(items)]


def _entries(data: Any) -> list[Entry]:
    table = _Object(data)
    version = table.text("version")
    if version not in ("1", "1.0", "1.1", "1.2", "2", "2.0"):
        raise table.wrong("version", "must be 1.0, 1.1, 1.2 or 2.0")
    if table.text("status", "completed" if version[0] == "2" else None) != "completed":
        raise table.wrong("status", 'must be "completed"')
    listed: list[tuple[_Object, Entry]] = []
    if version[0] == "2":
        for rank in table.objects("rank_list", "rank_count"):
            listed.append((rank, Entry(_server_of(rank), rank.number("device_id"), _host_ip(rank))))
    else:
        names = set()
        for at, server in enumerate(table.objects("server_list", "server_count")):
            if (name := server.text("server_id", str(at))) in names:
                raise server.wrong("server_id", "another server has that too")
            names.add(name)
            for rank in server.objects("device"):
                listed.append((rank, Entry(name, rank.number("device_id"), _host_ip(server))))
    entries: dict[int, Entry] = {}
    for rank, entry in listed:
        if (number := rank.number("rank_id")) >= len(listed):
            raise rank.wrong("rank_id", f"the table's ranks must be 0 to {len(listed) - 1}")
        if number in entries:
            raise rank.wrong("rank_id", "another device has that rank too")
        if entry[:2] in (other[:2] for other in entries.values()):
            raise rank.wrong("device_id", "another rank has that device too")
        entries[number] = entry
    return [entries[number] for number in range(len(listed))]


def _server_of(rank: _Object) -> str:
    """In version 2.0, the network that a rank shares with the nearest others."""
    levels = rank.objects("level_list") if rank.fields.get("level_list") else []
    return levels[0].text("net_instance_id", "") if levels else ""


def _host_ip(server: _Object) -> str:
    for name in ("host_ip", "host_nic_ip", "server_id"):
        try:
            return str(ipaddress.ip_address(server.text(name, "")))
        except ValueError:
            continue
    return ""
