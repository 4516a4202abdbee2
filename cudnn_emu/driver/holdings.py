"""What each context holds, and so what ends with it."""

import re
from weakref import WeakKeyDictionary

from cudnn_emu.device.machine import DriverContext, Gpu, Stream, is_ordered
from emu_core.device.handles import Resource
from emu_core.device.memory import Allocation, Device
from emu_core.device.observers import Observer
from emu_core.stacks.places import Call

_OWNED = ("cudaStream_t", "cudaEvent_t", "CUmodule", "CUfunction")


class Holdings(Observer):
    """It begins with the program's first context. All that came before is a primary context's."""

    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self.owners: WeakKeyDictionary[Resource | Allocation, DriverContext] = WeakKeyDictionary()
        """For what was made in a context that is not primary."""
        self.flags: WeakKeyDictionary[DriverContext, int] = WeakKeyDictionary()
        self.released: dict[Device, Call] = {}
        """The devices whose primary context has lost its last user."""
        live: list[Resource | Allocation] = [*gpu.handles.live.values(), *gpu.memory.live()]
        self._of_runtime = {self._device_of(each) for each in live if not _is_drivers(each.made)}

    def created(self, handle: Resource) -> None:
        self._note(handle)

    def allocated(self, allocation: Allocation) -> None:
        self._note(allocation)

    def _note(self, thing: Resource | Allocation) -> None:
        gpu = self._gpu
        stack, device = gpu.thread.contexts, gpu.chosen_device()
        is_primary = gpu.thread.in_primary_context or not stack or stack[-1].implicit
        if not is_primary:
            self.owners[thing] = stack[-1]
        elif not _is_drivers(gpu.call):
            self._of_runtime.add(device)
            self.released.pop(device, None)

    def notice_runtime(self) -> None:
        if self._gpu.thread.in_primary_context:
            self._of_runtime.add(self._gpu.chosen_device())

    def runtime_uses(self, device: Device) -> bool:
        """If so, it keeps the primary context for the life of the process."""
        self.notice_runtime()
        return device in self._of_runtime

    def clear(self, context: DriverContext) -> None:
        """Wait, and end what it holds. Memory from a stream's pool belongs to no context."""
        gpu, device = self._gpu, context.device

        def is_held(thing: Resource | Allocation) -> bool:
            owner = self.owners.get(thing) or gpu.primary_contexts.get(device)
            return owner is context and self._device_of(thing) is device

        gpu.drain(device)
        for handle in list(gpu.handles.live.values()):
            is_default = isinstance(handle, Stream) and handle.name
            if handle.c_type in _OWNED and not is_default and is_held(handle):
                gpu.captures = [c for c in gpu.captures if c.origin is not handle]
                gpu.destroy(handle)
        for allocation in gpu.memory.live():
            if is_held(allocation) and not is_ordered(allocation):
                gpu.free(allocation)
        for stream in [stream for stream in gpu.scheduler.faults if stream.device is device]:
            del gpu.scheduler.faults[stream]

    def _device_of(self, thing: Resource | Allocation) -> Device | None:
        if isinstance(thing, Allocation):
            return thing.device or self._gpu.makers.get(thing)
        return getattr(thing, "device", None)


def _is_drivers(call: Call) -> bool:
    return bool(re.match("cu[A-Z]", call.name))
