"""The end of each process's `link` that `run` holds."""

import contextlib
import functools
import json
import os
import secrets
import selectors
import socket
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from emu_core.base import link
from emu_core.base.processes import ancestors
from emu_core.findings.finding import Finding
from emu_core.tracing.journal import Contents

_LONGEST_ADDRESS = 106


class Listener:
    """It registers callbacks with `selector`. With `passes_on`, an outer `run` hears all too."""

    def __init__(
        self,
        selector: selectors.BaseSelector,
        settings: Mapping[str, str],
        record: bool,
        passes_on: bool,
    ) -> None:
        self.contents = Contents()
        self.users: set[int] = set()
        """The processes that have used the emulator."""
        self._selector, self._passed_on = selector, {"used"}
        if passes_on and (outer := link.current()):
            self._passed_on |= {"finding", "gap", "shown", *(["step"] if outer.wants_steps else [])}
        greeting = {"wants_steps": record or "step" in self._passed_on, "settings": settings}
        self._greeting = json.dumps(greeting).encode() + b"\n"
        self._unfinished: dict[socket.socket, bytes] = {}
        self._doors: list[socket.socket] = []
        self.name = _new_name()
        self._listen(f"\0{self.name}")
        with contextlib.suppress(OSError):  # only a process in another network needs the file
            self._listen(self.name)

    def close(self) -> None:
        """From here on a process's send fails, so each finding is ours or its own to print."""
        for door in self._doors:
            self._selector.unregister(door)
            door.close()
        with contextlib.suppress(OSError):
            Path(self.name).unlink()
        for connection in list(self._unfinished):
            connection.shutdown(socket.SHUT_RD)
            while connection in self._unfinished:
                self._read(connection)

    def gap(self, reason: str) -> None:
        self._add("gap", {"reason": reason})

    def report(self, finding: Finding) -> None:
        """For one that no process could send."""
        self._add("finding", finding.to_json())

    def _listen(self, address: str) -> None:
        with contextlib.ExitStack() as undo:
            door = undo.enter_context(socket.socket(socket.AF_UNIX))
            door.bind(address)
            door.listen(socket.SOMAXCONN)
            undo.pop_all()
        self._doors.append(door)
        self._selector.register(door, selectors.EVENT_READ, functools.partial(self._admit, door))

    def _admit(self, door: socket.socket) -> None:
        with contextlib.suppress(OSError), contextlib.ExitStack() as undo:
            connection = undo.enter_context(door.accept()[0])
            # Every user of the machine can reach an abstract socket.
            peer = link.Peer.of(connection)
            if peer.trusted or os.getpid() in ancestors(peer.pid):
                connection.sendall(self._greeting)
                self._unfinished[connection] = b""
                read = functools.partial(self._read, connection)
                self._selector.register(connection, selectors.EVENT_READ, read)
                undo.pop_all()

    def _read(self, connection: socket.socket) -> None:
        try:
            more = connection.recv(1 << 18)
        except ConnectionResetError:
            more = b""
        *lines, self._unfinished[connection] = (self._unfinished[connection] + more).split(b"\n")
        for line in lines:
            try:
                kind, data = json.loads(line)
                self._add(kind, data)
            except (ValueError, TypeError, KeyError) as error:
                cause = "as a process with another version of the emulator may send"
                self.gap(f"an entry could not be read ({error!r}), {cause}")
            else:
                if kind == "used":
                    self.users.add(link.Peer.of(connection).pid)
        if not more:
            if self._unfinished.pop(connection).startswith(b'["finding"'):
                self.gap("a process was cut off while it sent a finding")
            self._selector.unregister(connection)
            connection.close()

    def _add(self, kind: str, data: dict[str, Any]) -> None:
        self.contents.add(kind, data)
        if kind in self._passed_on:
            link.send(kind, data)


def _new_name() -> str:
    last = f"{link.PREFIX}{os.getpid()}-{secrets.token_hex(8)}"
    with contextlib.suppress(FileNotFoundError):  # no folder can be written to
        name = f"{tempfile.gettempdir()}/{last}"
        if len(os.fsencode(name)) <= _LONGEST_ADDRESS and name.isprintable():
            return name
    return f"/tmp/{last}"
