"""A process's connection to the `run` that it is under.

`run` listens under one random name twice: as a file, which reaches into another network namespace,
and as an abstract socket, which nobody can delete. A variable gives the name. A process that has
lost the variable looks for it among the sockets of its ancestors, and `run` adopts orphans so that
it stays one of those.
"""

import _socket  # not `socket`, whose class test plugins and event loops replace
import contextlib
import fcntl
import json
import os
import re
import signal
import struct
import threading
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from emu_core.base.processes import ancestors

VARIABLE = "EMU_RUN_SOCKET"
PREFIX = "emu-run-"
"""The name is an absolute path that ends in this, the process id of `run`, a dash and hex."""
UNDELIVERED = signal.SIGURG
"""Tells `run` that a finding could not be sent. Any other process ignores it."""

_LISTED = re.compile(rb" @(/.*%b(\d+)-[0-9a-f]+)$" % PREFIX.encode(), re.MULTILINE)


class Peer(NamedTuple):
    pid: int
    """0 if it is outside our namespace."""
    user: int

    @classmethod
    def of(cls, connection: _socket.socket) -> "Peer":
        facts = connection.getsockopt(_socket.SOL_SOCKET, _socket.SO_PEERCRED, 12)
        return cls(*struct.unpack("iI4x", facts))

    @property
    def trusted(self) -> bool:
        return self.user in (0, os.geteuid())


class Link:
    """It stays open, so a process may use up its descriptors or give up its rights."""

    def __init__(self, connection: _socket.socket, name: str, peer: Peer) -> None:
        connection.setblocking(True)
        text = b""
        while not text.endswith(b"\n"):
            if not (more := connection.recv(1 << 16)):
                raise ConnectionRefusedError
            text += more
        greeting = json.loads(text)
        self.name, self.peer = name, peer
        self.wants_steps: bool = greeting["wants_steps"]
        # A setting can name code to load, and `sudo` drops the variables for that very reason.
        self.settings: dict[str, str] = greeting["settings"] if peer.trusted else {}
        self.refused_settings = [name for name in greeting["settings"] if not peer.trusted]
        if connection.fileno() > 2:
            self._descriptor = connection.detach()
        else:  # the host has closed a standard stream, and may still print to it
            self._descriptor = fcntl.fcntl(connection.fileno(), fcntl.F_DUPFD_CLOEXEC, 3)
        self._identity, self._process = os.fstat(self._descriptor), os.getpid()

    def send(self, line: bytes) -> bool:
        if os.getpid() != self._process or not self._is_open():
            return False
        try:
            connection = _socket.socket(fileno=self._descriptor)
            try:
                connection.setblocking(True)
                connection.sendall(line, _socket.MSG_NOSIGNAL)
            finally:
                connection.detach()
        except OSError:
            return False
        return True

    def close(self) -> None:
        if self._is_open():
            os.close(self._descriptor)
        self._descriptor = -1

    def _is_open(self) -> bool:
        """The host may have closed the descriptor, and have a file of its own under the number."""
        try:
            return os.path.samestat(os.fstat(self._descriptor), self._identity)
        except OSError:
            return False


_lock = threading.RLock()
_looked = False
_link: Link | None = None


def current() -> Link | None:
    """None if this process is under no `run`."""
    global _link, _looked
    with _lock:
        if not _looked:
            _link, _looked = _connect(os.environ.get(VARIABLE)), True
        return _link


def settings() -> Mapping[str, str]:
    """Those of `run`, for a process that did not get its environment."""
    link = None if VARIABLE in os.environ else current()
    return link.settings if link else {}


def send(kind: str, data: Mapping[str, Any]) -> bool:
    """Whether a `run` now has the entry. Nothing is buffered here, so a crash loses nothing."""
    global _link
    line = json.dumps([kind, data]).encode() + b"\n"
    with _lock:
        if not (link := current()):
            return False
        if link.send(line):
            return True
        # We are a forked child, the host has closed it, or that `run` has ended inside another.
        link.close()
        _link = _connect(link.name) or link
        return _link.send(line)


def tell_undelivered() -> None:
    """A signal needs no descriptor."""
    if _link and _link.peer.pid:
        with contextlib.suppress(OSError):
            os.kill(_link.peer.pid, UNDELIVERED)


def _connect(known: str | None) -> Link | None:
    for name, owner in _names(known):
        for address in (f"\0{name}", name):
            with (
                contextlib.suppress(OSError),
                contextlib.closing(_socket.socket(_socket.AF_UNIX)) as connection,
            ):
                connection.setblocking(False)  # a stranger's full queue must not hold us up
                connection.connect(address)
                # Anybody may take any name, so ask the kernel who has it.
                peer = Peer.of(connection)
                if peer.pid == owner or (owner is None and peer.trusted):
                    return Link(connection, name, peer)
    return None


def _names(known: str | None) -> Iterator[tuple[str, int | None]]:
    """The likeliest first, each with the ancestor that must own it."""
    if known:
        yield known, None
    listed: dict[int, list[tuple[bytes, bytes]]] = {}  # for each network namespace
    for pid in ancestors(os.getpid()):
        table = Path(f"/proc/{pid}/net/unix")
        try:
            if (space := table.stat().st_ino) not in listed:
                listed[space] = list(dict.fromkeys(_LISTED.findall(table.read_bytes())))
        except OSError:
            continue
        yield from ((os.fsdecode(name), pid) for name, owner in listed[space] if int(owner) == pid)


def _unlock() -> None:
    global _lock
    _lock = threading.RLock()


os.register_at_fork(after_in_child=_unlock)
