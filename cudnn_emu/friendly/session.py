"""The friendly layer's session."""

from typing import Unpack

from cudnn_emu import raw
from cudnn_emu.device.libraries import API
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.friendly.errors import check
from cudnn_emu.friendly.handle import Handle
from emu_core.base.arrays import Array
from emu_core.base.settings import Schedule
from emu_core.calls.attach import Watching
from emu_core.session.base import BaseSession


class Session(BaseSession[Gpu]):
    """A fresh CUDA machine. A setting that is not given comes from its CUDNN_EMU_ variable."""

    api = API

    def __init__(
        self,
        *,
        devices: int | None = None,
        memory: int | str | None = None,
        schedule: Schedule | None = None,
        **watching: Unpack[Watching],
    ) -> None:
        super().__init__(Gpu.configured(devices, memory, schedule), **watching)

    def __repr__(self) -> str:
        return f"<cudnn_emu.Session {self._describe()}>"

    def handle(self, stream: Stream | None = None) -> Handle:
        """A cuDNN handle on the current device, working on this stream or the default one."""
        return Handle(self, stream)

    def synchronize(self) -> None:
        check(raw.cudaDeviceSynchronize())

    def _settle(self) -> None:
        if self.machine.scheduler.busy:
            self.synchronize()

    def _allocate(self, size: int) -> int:
        return check(raw.cudaMalloc(size))

    def _free(self, address: int) -> None:
        # After a fault every call fails, which the program has already been told.
        if not self.machine.scheduler.faults:
            check(raw.cudaFree(address))

    def _copy(self, dst: int | Array, src: int | Array, size: int, to_device: bool) -> None:
        check(raw.cudaMemcpy(dst, src, size, raw.cudaMemcpyDefault))
