"""Messages between processes, on ZeroMQ: a header of JSON, and then any number of raw buffers."""

import contextlib
import hmac
import json
import os
import secrets
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias

import zmq
from zmq.utils import garbage, z85

from emu_core.ranks.doors import Door

Socket: TypeAlias = "zmq.Socket[bytes]"

_MORE, _NOW = int(zmq.SNDMORE), int(zmq.NOBLOCK)
_LINGER_MS = 2000


class Handler(Protocol):
    """The wire's own thread calls these, with the lock held."""

    def received(self, header: bytes, buffers: list[memoryview]) -> None: ...

    def lost(self, door: Door) -> None: ...

    def tick(self) -> None: ...


class Wire:
    """Callers hold `lock`, which so guards the sockets that send. The thread has all the others."""

    def __init__(self, lock: "threading.RLock", handler: Handler, tick: float, ip: str) -> None:
        self._lock, self._handler, self._tick = lock, handler, tick
        self._context: zmq.Context[Socket] = zmq.Context()
        self._context.linger = 0
        self._inward: dict[Door, Socket] = {}
        self._outward: dict[Door, tuple[Socket, Socket]] = {}
        """Each with the socket that tells of its end."""
        self._readers: dict[Any, Callable[[], None]] = {}
        self._poller, self._chores = zmq.Poller(), deque[Callable[[], None]]()
        self._bell, self._is_open = os.eventfd(0), True
        self._watch(self._bell, self._do_chores)
        self._porter = self._context.socket(zmq.REP)
        self._porter.bind("inproc://zeromq.zap.01")
        self._watch(self._porter, self._admit)
        self._thread = threading.Thread(target=self._serve, name="ranks", daemon=True)
        self._thread.start()
        try:
            self.door = self.open(Door.at(ip))
        except OSError:
            self.close()
            raise

    def open(self, door: Door) -> Door:
        """Gives it with the port that it got."""
        inward = self._socket(zmq.PULL, door)
        if door.is_local:
            inward.plain_server = True
            inward.zap_domain = door.address.encode()
            inward.setsockopt(zmq.IPC_FILTER_UID, os.geteuid())
        else:  # a client has to know the public key, which is never sent
            inward.curve_secretkey, inward.curve_server = _curve_secret(door), True
        try:
            inward.bind(door.address)
        except zmq.ZMQError as error:
            inward.close()
            raise OSError(error.errno, os.strerror(error.errno or 0)) from None
        door = door._replace(address=inward.getsockopt_string(zmq.LAST_ENDPOINT))
        self._inward[door] = inward
        self._later(lambda: self._watch(inward, lambda: self._receive(inward)))
        return door

    def shut(self, door: Door) -> None:
        if inward := self._inward.pop(door, None):
            self._later(lambda: self._drop(inward))

    def send(self, door: Door, header: dict[str, Any], buffers: Sequence[Any] = ()) -> None:
        """It never waits. A buffer must stay as it is until the other side has it."""
        if not self._is_open:
            return
        outward = (self._outward.get(door) or self._connect(door))[0]
        *first, last = json.dumps(header).encode(), *buffers
        with contextlib.suppress(zmq.Again):  # the connection has ended, as `lost` will tell
            for frame in first:
                outward.send(frame, _MORE | _NOW, copy=False)
            outward.send(last, _NOW, copy=False)

    def reach(self, door: Door) -> None:
        """Connect now, so as to hear when it is lost."""
        if self._is_open and door not in self._outward:
            self._connect(door)

    def close(self) -> None:
        self._is_open = False
        os.eventfd_write(self._bell, 1)
        self._thread.join()
        self._do_chores()
        for outward, _ in self._outward.values():
            outward.disable_monitor()
            outward.close(_LINGER_MS)
        for reader in self._readers:
            os.close(reader) if isinstance(reader, int) else reader.close()
        self._context.term()

    def disown(self) -> None:
        """In a forked child, whose copies of the connections would hide the parent's death."""
        self._is_open = False
        names = {door.address.partition("//")[2] for door in self._inward}
        for number in [int(entry.name) for entry in Path("/proc/self/fd").iterdir()]:
            with contextlib.suppress(OSError):
                if _name_of(number) in names:
                    os.dup2(self._bell, number, inheritable=False)

    def threads(self) -> set[int]:
        """The native ids of those that only carry messages."""
        found = {each.native_id for each in (self._thread, garbage.gc.thread) if each}
        for folder in Path("/proc/self/task").iterdir():
            with contextlib.suppress(OSError):
                if (folder / "comm").read_bytes().startswith(b"ZMQbg/"):
                    found.add(int(folder.name))
        return set(filter(None, found))

    def _socket(self, kind: int, door: Door) -> Socket:
        new = self._context.socket(kind)
        new.hwm, new.ipv6 = 0, "[" in door.address
        if not door.is_local:  # a machine that is switched off says nothing
            new.tcp_keepalive, new.tcp_keepalive_idle = 1, 10
            new.tcp_keepalive_intvl, new.tcp_keepalive_cnt = 2, 5
            new.connect_timeout = 20_000
        return new

    def _connect(self, door: Door) -> tuple[Socket, Socket]:
        outward = self._socket(zmq.PUSH, door)
        outward.reconnect_ivl, outward.handshake_ivl = -1, 0
        if door.is_local:
            outward.plain_username, outward.plain_password = b"rank", door.key.encode()
        else:
            outward.curve_serverkey = zmq.curve_public(_curve_secret(door))
            outward.curve_publickey, outward.curve_secretkey = zmq.curve_keypair()
        ending = zmq.EVENT_CLOSED | zmq.EVENT_DISCONNECTED
        monitor = outward.get_monitor_socket(ending, f"inproc://{secrets.token_hex(8)}")
        self._outward[door] = outward, monitor
        self._later(lambda: self._watch(monitor, lambda: self._ended(door)))
        outward.connect(door.address)
        return outward, monitor

    def _later(self, chore: Callable[[], None]) -> None:
        self._chores.append(chore)
        os.eventfd_write(self._bell, 1)

    def _do_chores(self) -> None:
        os.eventfd_write(self._bell, 1)  # so that the read cannot block
        os.eventfd_read(self._bell)
        while self._chores:
            self._chores.popleft()()

    def _watch(self, source: "Socket | int", reader: Callable[[], None]) -> None:
        self._readers[source] = reader
        self._poller.register(source, zmq.POLLIN)

    def _drop(self, source: Socket) -> None:
        del self._readers[source]
        self._poller.unregister(source)
        source.close()

    def _serve(self) -> None:
        due = time.monotonic() + self._tick
        while self._is_open:
            for source, _ in self._poller.poll(int(max(0, due - time.monotonic()) * 1000) + 1):
                if reader := self._readers.get(source):
                    reader()
            if time.monotonic() >= due:
                self._locked(self._handler.tick)
                due = time.monotonic() + self._tick

    def _locked(self, act: Callable[..., None], *arguments: object) -> None:
        while self._is_open:  # whoever closes the wire holds the lock, and waits for this thread
            if self._lock.acquire(timeout=0.05):
                try:
                    return act(*arguments)
                finally:
                    self._lock.release()
        return None

    def _admit(self) -> None:
        """ZeroMQ asks here about each new connection. CURVE has already tested the key."""
        version, request, domain, _, _, mechanism, *given = self._porter.recv_multipart()
        keys = [door.key.encode() for door in list(self._inward) if door.address == domain.decode()]
        known = mechanism == b"CURVE" or any(hmac.compare_digest(k, given[-1]) for k in keys)
        self._porter.send_multipart([version, request, b"200" if known else b"400", b"", b"", b""])

    def _receive(self, inward: Socket) -> None:
        frames = [inward.recv(copy=False)]
        while frames[-1].more:
            frames.append(inward.recv(copy=False))
        self._locked(self._handler.received, frames[0].bytes, [f.buffer for f in frames[1:]])

    def _ended(self, door: Door) -> None:
        def forget() -> None:
            outward, monitor = self._outward.pop(door)
            outward.disable_monitor()
            outward.close()
            self._drop(monitor)
            self._handler.lost(door)

        self._locked(forget)


def _curve_secret(door: Door) -> bytes:
    return bytes(z85.encode(bytes.fromhex(door.key)))


def _name_of(descriptor: int) -> str:
    """A socket's own address, as ZeroMQ writes it."""
    borrowed = socket.socket(fileno=descriptor)
    try:
        name = borrowed.getsockname()
    finally:
        borrowed.detach()
    if isinstance(name, tuple):
        return Door.at(*name[:2]).address.partition("//")[2]
    return os.fsdecode(name).replace("\0", "@")
