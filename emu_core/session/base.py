"""What the friendly layers share: the session, typed buffers, and statuses turned to exceptions."""

import contextlib
import functools
import math
import os
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, Unpack

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from emu_core.base.arrays import Array
from emu_core.base.settings import parse_size, setting
from emu_core.calls import injection
from emu_core.calls.api import Api, M
from emu_core.calls.attach import Watching, attach
from emu_core.device.injection import ANY_KERNEL
from emu_core.findings.finding import Finding
from emu_core.findings.silence import parse_silences, rule_named
from emu_core.session.errors import StatusError

if TYPE_CHECKING:
    from emu_core.session.sweep import Outcome
    from emu_core.tracing.records import CallRecord

Shape = int | tuple[int, ...]


class BaseSession(Generic[M]):
    """A fresh machine, which all calls in the process act on while the session is open."""

    api: ClassVar[Api[Any]]

    def __init__(self, machine: M, **watching: Unpack[Watching]) -> None:
        self.machine = machine
        self._tracer, self._journal = attach(machine, self.api, **watching)
        self._expected: Counter[Finding] = Counter()
        self._outer: M | None = None
        self._state = "new"
        self._owned: dict[Owned, None] = {}

    def __enter__(self) -> Self:
        if self._state != "new":
            raise RuntimeError("a session can be opened only once")
        self._outer, self.api.current, self._state = self.api.current, self.machine, "open"
        try:
            self._start()
        except BaseException:
            self.api.current, self._state = self._outer, "closed"
            raise
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        try:
            if self.machine.injector:  # releasing what is ours is not the program's error path
                self.machine.injector.pause()
            with contextlib.ExitStack() as steps:
                if error:  # a second failure must not hide the first
                    steps.enter_context(contextlib.suppress(StatusError))
                steps.callback(self._stop)
                for resource in self._owned:
                    steps.callback(resource.close)
                self._settle()
        finally:
            self.machine.finish()
            self.api.current, self._state = self._outer, "closed"

    @property
    def findings(self) -> list[Finding]:
        """What has gone wrong so far. It can still be read after the session has closed."""
        return list(self.machine.findings)

    def silence(self, *entries: str) -> None:
        """Drop later findings by id, or by id and place: "leak", "race@legacy/*.py"."""
        self.machine.findings.silences += parse_silences(",".join(entries))

    @contextlib.contextmanager
    def expect(self, id: str) -> Iterator[list[Finding]]:
        """Assert that the block causes this finding. It yields a list, which then holds them."""
        rule, drawn = rule_named(id), list[Finding]()
        before = {finding: finding.count for finding in self.findings}
        expected, excused = self._expected.copy(), self.machine.excused.copy()
        yield drawn
        new = [finding for finding in self.findings if finding.count > before.get(finding, 0)]
        drawn += [finding for finding in new if finding.id == rule.id]
        if not drawn:
            got = "".join(f"\n{finding}" for finding in new) or " none"
            raise AssertionError(f"expected the finding {rule.id}, but got{got}")
        for finding in drawn:  # an inner block, or `check`, may have excused some already
            times = finding.count - before.get(finding, 0)
            self.machine.excused[finding] = excused[finding] + times
            if self._journal:
                self._journal.expected(finding, expected[finding] + times - self._expected[finding])
            self._expected[finding] = expected[finding] + times

    def fail(self, function: str, status: int | str | None = None, *, nth: int = 1) -> None:
        """Make the nth call from now fail. By default an allocation runs out of memory."""
        injection.fail(self.machine, self.api, function, nth, status)

    def fault(self, function: str = ANY_KERNEL, *, nth: int = 1) -> None:
        """Make the nth kernel from now, of this function or of any, fault at the next wait."""
        injection.fault(self.machine, self.api, function, nth)

    def limit_memory(self, size: int | str) -> None:
        """From now on, each device has this much in all, or what it already uses if more."""
        limit = setting("MEMORY", size, parse_size, 0)
        for device in self.machine.devices:
            device.capacity = max(limit, device.used)

    @property
    def steps(self) -> "list[CallRecord]":
        """The calls so far."""
        if self._tracer is None:
            raise RuntimeError("nothing was recorded: open the session with record=True")
        return self._tracer.steps

    @classmethod
    def sweep(cls, program: Callable[[Self], object], **settings: Any) -> "list[Outcome]":
        """Run `program` in a fresh session once for each call that it makes, failing that call."""
        from emu_core.session.sweep import Outcome, new_trouble, targets

        open_session: Callable[..., Self] = functools.partial(cls, **settings)
        with open_session(record=True) as usual:
            first = len(usual.steps)
            program(usual)
            steps = usual.steps[first:]
        outcomes = []
        for target in targets(usual.api, steps):
            session, crash = open_session(), None
            session.machine.findings.logger = None
            try:
                with session:
                    session.fail(target.call, nth=target.nth)
                    program(session)
            except StatusError:
                pass
            except Exception as error:  # noqa: BLE001  whatever the program does is the result
                crash = repr(error)
            outcomes.append(Outcome(target, new_trouble(session.findings, usual.findings), crash))
        return outcomes

    def save_timeline(self, path: str | os.PathLike[str]) -> None:
        """Write what has happened so far: one page for .html, and Perfetto's JSON otherwise."""
        from emu_core.tracing import timeline

        timeline.save([self.steps], Path(path), repr(self))

    def _repr_html_(self) -> str | None:
        from emu_core.tracing import timeline

        return timeline.picture(self._tracer.steps) if self._tracer else None

    def empty(self, shape: Shape, dtype: DTypeLike = np.float32) -> "Buffer":
        """Device memory for an array, not yet written."""
        return Buffer(self, shape, dtype)

    def buffer(self, values: ArrayLike, dtype: DTypeLike | None = None) -> "Buffer":
        """Device memory holding a copy of the values."""
        array = np.asarray(values, dtype)
        buffer = Buffer(self, array.shape, array.dtype)
        self._copy(
            buffer.address, np.ascontiguousarray(array, buffer.dtype), buffer.nbytes, to_device=True
        )
        return buffer

    def synchronize(self) -> None:
        """Wait for all the work on the current device."""
        raise NotImplementedError

    def require_current(self) -> None:
        if self.api.current is not self.machine:
            raise RuntimeError(f"{self!r} is not the open session: use it in its `with` block")

    def _describe(self) -> str:
        return f"{len(self.machine.devices)} devices, {len(self.findings)} findings, {self._state}"

    def _start(self) -> None:
        """The calls that a program of this API begins with, if any."""

    def _settle(self) -> None:
        """Wait for the work that may still use what the session is about to release."""
        raise NotImplementedError

    def _stop(self) -> None:
        """Those that it ends with."""

    def _allocate(self, size: int) -> int:
        raise NotImplementedError

    def _free(self, address: int) -> None:
        raise NotImplementedError

    def _copy(self, dst: int | Array, src: int | Array, size: int, to_device: bool) -> None:
        raise NotImplementedError


class Owned:
    """Something of a session's that `close`, a `with` block or the session's end releases."""

    def __init__(self, session: BaseSession[Any], release: Callable[[], object]) -> None:
        self.session = session
        self._release = release
        session._owned[self] = None

    def close(self) -> None:
        if self in self.session._owned:
            del self.session._owned[self]
            self._release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Buffer(Owned):
    """Device memory with a shape and a type. Raw calls take it wherever they take a pointer."""

    def __init__(self, session: BaseSession[Any], shape: Shape, dtype: DTypeLike) -> None:
        session.require_current()
        self.dtype = np.dtype(dtype).newbyteorder("=")
        if self.dtype.hasobject:
            raise TypeError(f"a device cannot hold elements of type {self.dtype}")
        self.shape: tuple[int, ...] = np.broadcast_shapes(shape)
        self.nbytes = math.prod(self.shape) * self.dtype.itemsize
        self.address = session._allocate(self.nbytes) if self.nbytes else 0
        self._allocation = session.machine.memory.find(self.address)
        super().__init__(session, self._free)

    def _free(self) -> None:
        if self._allocation and not self._allocation.ended:  # a device reset may have taken it
            self.session._free(self.address)

    def __index__(self) -> int:
        return int(self.address)

    def __repr__(self) -> str:
        return f"<Buffer {self.dtype} {list(self.shape)} at {self.address:#x}>"

    def copy_from(self, values: ArrayLike) -> None:
        """Wait for the device, then overwrite the buffer. The values broadcast to its shape."""
        array = np.ascontiguousarray(np.broadcast_to(np.asarray(values, self.dtype), self.shape))
        self._wait()
        self.session._copy(self.address, array, self.nbytes, to_device=True)

    def numpy(self) -> Array:
        """Wait for the device, then copy the buffer to a new array."""
        array = np.empty(self.shape, self.dtype)
        self._wait()
        self.session._copy(array, self.address, self.nbytes, to_device=False)
        return array

    def _wait(self) -> None:
        self.session.require_current()
        self.session.synchronize()
