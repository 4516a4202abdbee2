"""Running a translated kernel on a device's memory, and telling the checker what it touched."""

import ctypes
import functools
import os
import struct
import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cudnn_emu.device.machine import Gpu
from cudnn_emu.device_code.images import Kernel
from cudnn_emu.device_code.mishaps import Mishaps, Where
from cudnn_emu.ptx import native
from cudnn_emu.stand_ins import Launch
from cudnn_emu.vendor.launches import cudaLimit
from emu_core.base.arrays import Array, Bytes
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.memory import ALIGNMENT, Allocation, Device
from emu_core.device.streams import Fault, Kind, Task, nothing
from emu_core.device.visits import Footprint, Visit
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address
from emu_core.stacks.places import Call

_USES = {native.LOAD: Use.READ, native.STORE: Use.WRITE, native.ATOMIC: Use.ATOMIC}
_MOST_PRINTED = 64 << 20
_libc = ctypes.CDLL(None)


class Job:
    """One launch. A graph may run it many times."""

    def __init__(self, gpu: Gpu, device: Device, kernel: Kernel, launch: Launch) -> None:
        image = kernel.image
        assert image
        self.gpu, self.device, self.kernel, self.launch = gpu, device, kernel, launch
        translation = kernel.translation()
        self.description, self.files = translation.description, image.module.files
        self.code = ctypes.addressof(ctypes.c_char.in_dll(translation.library, "ptx_kernel"))
        self.variables = {
            image.variable(gpu, device, image.item(name, unit)): name
            for unit, name in self.description.variables
        }

    def task(self, parameters: bytes, resident: int, cooperative: bool) -> Task:
        gpu = self.gpu
        if gpu.injector and (injected := gpu.injector.fault_for(gpu.call.name)):
            return Task(Kind.MARK, gpu.call, (), nothing, flaw=injected)

        def probe(task: Task) -> None:
            if not gpu.fault_on(self.device):  # hardware runs nothing after a fault
                _Run(self, task.call, parameters).go(task, resident, cooperative)

        return Task(Kind.PROGRAM, gpu.call, (), nothing, probe=probe)


class _Reached(NamedTuple):
    visit: Visit
    region: native.Region
    data: Bytes
    old: Bytes | None
    """For memory that the host can see, what the kernel's stores have replaced."""


class _Run(Mishaps):
    """It answers the run-time support while the kernel runs."""

    def __init__(self, job: Job, call: Call, parameters: bytes) -> None:
        super().__init__(job.kernel.signature.name, job.description.sites, job.files, job.launch)
        self._job, self._gpu, self._call, self._parameters = job, job.gpu, call, parameters
        self._reached: dict[Allocation, _Reached] = {}
        self._printed = bytearray()
        self._complaint, self._stale_since = b"", 0.0
        self._held_back: list[Callable[[], None]] = []
        self._fault: Problem | None = None

    def go(self, task: Task, resident: int, cooperative: bool) -> None:
        gpu, job, task.work = self._gpu, self._job, self._deliver
        addresses = struct.pack(f"{len(job.variables)}Q", *(v.address for v in job.variables))
        shared = job.description.static_shared + job.launch.shared
        # Zeros, in which the blocks of a cooperative launch count each other.
        workspace = self._own_memory(ALIGNMENT) if cooperative else None
        shape = job.launch.grid, job.launch.block, shared, resident
        inputs = workspace.address if workspace else 0, self._parameters, addresses
        try:
            native.Launch(job.code, *shape, *inputs, self).run()
        except Fault as fault:
            self._fault = fault.cause
            self.report(self._fault)
        except MemoryError:
            self._fault = Problem.of(Rule.OUT_OF_MEMORY, "the host has too little memory for this")
            self.report(self._fault)
        except BaseException:  # such as Ctrl-C. No later wait may claim that the work is done.
            self._fault = Problem.of(Rule.DEVICE_FAULT, "the host interrupted it")
            raise
        finally:
            if workspace:
                gpu.memory.free(workspace, self._call)
            if self._fault:
                gpu.lose_track()
            footprint = Footprint()
            for reached in self._reached.values():
                self._leave(reached, footprint)
            footprint.give_to(task)
            self._reached.clear()

    def _deliver(self) -> None:
        """What the host can see of a kernel comes only when its stream gets there."""
        for redo in self._held_back:
            redo()
        if printed := bytes(self._printed):  # through C's stdout, in turn with the program's own
            stdout = ctypes.c_void_p.in_dll(_libc, "stdout")
            _libc.fwrite(printed, ctypes.c_size_t(1), ctypes.c_size_t(len(printed)), stdout)
            _libc.fflush(stdout)
        if self._complaint:
            _libc.dprintf(2, b"%s failed.\n", self._complaint)
        if self._fault:
            raise Fault(self._fault)

    def report(self, problem: Problem) -> None:
        self._gpu.report(problem, self._call)

    def _own_memory(self, size: int) -> Allocation:
        made = self._gpu.memory.allocate(self._job.device, size, 0, self._call)
        made.implicit = True
        return made

    # ---- Memory ----

    def find(self, where: Where, address: int, size: int, how: int) -> int:
        """The region that holds these bytes."""
        use = Use.READ if how & native.LOAD else Use.WRITE
        operand = Operand("the address", use, address, Layout.linear(size))
        try:
            access = self._gpu.locate_for(self._job.device, operand)
        except Problem as problem:
            raise Fault(self.of_access(where, size, how, problem)) from None
        if overrun := access.overrun():
            self.survive(self.of_access(where, size, how, overrun))
        found = access.allocation
        if found not in self._reached:
            visit, start = Visit(found), address - access.offset
            region = native.Region(start, found.size, found.padding, access.data)
            old = None if found.device else region.keep_old_bytes()
            self._reached[found] = _Reached(visit, region, access.data, old)
            for tell in self._gpu.observers.visiting:
                tell(visit)
            if visit.unwritten:
                region.doubt(*visit.unwritten.doubts())
        return ctypes.addressof(self._reached[found].region)

    def unwritten(self, where: Where, address: int, size: int, how: int) -> int:
        found = self._gpu.memory.holder(address)
        assert found
        known = self._reached[found].visit.unwritten
        assert known
        earlier, why = known.blame_for(byte := address - found.address)
        reason = f"byte {byte} of {found}, which {why}"
        problem = Problem(
            Rule.UNWRITTEN_READ, "the address", Address(address), reason, earlier=earlier
        )
        return self.survive(self.of_access(where, size, how, problem))

    def _leave(self, reached: _Reached, footprint: Footprint) -> None:
        visit, region, data, old = reached
        runs = {use: region.runs(kind) for kind, use in _USES.items()}
        region.close()
        if visit.allocation.ended:
            return
        for use, found in runs.items():
            if len(found):
                name = self._name_for(visit.allocation, int(found[0, 0]))
                footprint.add(name, use, visit.allocation, data, found)
        # Another stream's kernel may add to the same counter, so atomics are never held back.
        if old is not None and len(runs[Use.WRITE]) and not len(runs[Use.ATOMIC]):
            self._held_back.append(_held_back(data, old, runs[Use.WRITE]))
        for step in visit.afterwards:
            step()

    def _name_for(self, found: Allocation, first: int) -> str:
        """By the argument that points nearest below the first byte touched, if any does."""
        if variable := self._job.variables.get(found):
            return f"{variable} in {self.kernel}"
        offsets = [
            (offset, number)
            for number, (at, size) in enumerate(self._job.description.parameters, 1)
            if size == 8
            if 0
            <= (offset := struct.unpack_from("Q", self._parameters, at)[0] - found.address)
            <= first
        ]
        return (
            f"argument {max(offsets)[1]} of {self.kernel}"
            if offsets
            else f"memory of {self.kernel}"
        )

    # ---- What a kernel calls ----

    def poll(self, *_: object) -> int:
        """Merely by running, Python handles the signals that have come."""
        return 0

    def stalemate(self, where: Where, *_: int) -> int:
        """Another thread of the host may still change memory that it can see, so that gets time."""
        self._stale_since = self._stale_since or time.monotonic()
        is_patient = time.monotonic() - self._stale_since < self._gpu.settings.patience
        if is_patient and not all(found.device for found in self._reached):
            return 0
        raise self.polls_for_ever(where)

    def output(self, where: Where, text: int, length: int, _: int) -> int:
        if len(self._printed) < _MOST_PRINTED:
            self._printed += ctypes.string_at(text, length)
            if len(self._printed) >= _MOST_PRINTED:
                reason = f"the kernel has printed {_MOST_PRINTED} bytes, and any more are dropped"
                self.report(Problem.of(Rule.LIMIT_REACHED, reason, fix="Print from fewer threads."))
        return 0

    def assertion(self, where: Where, whole: int, condition: int, _: int) -> int:
        self._complaint = ctypes.string_at(whole)
        raise self.failed_assertion(where, os.fsdecode(ctypes.string_at(condition)))

    def allocate(self, where: Where, size: int, *_: int) -> int:
        """A kernel's malloc gives NULL when its heap is full."""
        own = self._gpu.resources[self._job.device]
        own.heap_is_fixed = True
        if not 0 < size <= own.limits[cudaLimit.cudaLimitMallocHeapSize] - own.heap_used:
            return 0
        own.heap.add(made := self._own_memory(size))
        own.heap_used += size
        return self._gpu.announce(made)

    def release(self, where: Where, address: int, *_: int) -> int:
        gpu = self._gpu
        own, found = gpu.resources[self._job.device], gpu.memory.holder(address)
        if found and found in own.heap and found.address == address:
            own.heap.remove(found)
            own.heap_used -= found.size
            gpu.located.clear()
            gpu.memory.free(found, self._call)
        elif address:
            raise self.bad_free(where, Address(address))
        return 0


def _held_back(data: Bytes, old: Bytes, runs: Array) -> Callable[[], None]:
    """Undo the stores, so that a host that does not wait sees old values. Gives their redo."""
    span, lengths = slice(runs[0, 0], runs[-1, 1]), np.diff(runs.ravel())
    stored = np.repeat(np.arange(lengths.size) % 2 == 0, lengths) if len(runs) > 1 else True
    new = data[span].copy()
    np.copyto(data[span], old[span], where=stored)
    return functools.partial(np.copyto, data[span], new, where=stored)
