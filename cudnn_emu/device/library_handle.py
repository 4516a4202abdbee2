"""What the handles of cuDNN and cuBLAS share: one device, and a stream to which work goes."""

from typing import ClassVar

from cudnn_emu.device.machine import Gpu, Stream
from emu_core.device.handles import Resource
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


class Launcher(Resource):
    cuda_failed: ClassVar[int]
    """The library's status for a failure of CUDA beneath it."""
    other_device: ClassVar[int]
    """Its status for a stream or a thread that is on another device."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.stream: Stream | None = None

    def detail(self) -> str:
        return f"on device {self.device.index}, {self.stream or 'the default stream'}"

    def set_stream(self, stream: Stream | None) -> None:
        if stream and stream.device is not self.device:
            theirs, ours = stream.device.index, self.device.index
            reason = f"of device {theirs}, but the handle is of device {ours}"
            fix = (
                f"Call cudaSetDevice({theirs}) before {self.made.name}, or pass a stream that was "
                f"created on device {ours}."
            )
            raise self._elsewhere("streamId", stream, reason, fix)
        self.stream = stream

    def launch_stream(self, gpu: Gpu) -> Stream:
        """Where work goes, if this handle can launch any now."""
        if (ours := self.device.index) != gpu.thread.device:
            reason = f"created on device {ours}, but device {gpu.thread.device} is current"
            fix = (
                f"To work on device {gpu.thread.device}, call cudaSetDevice({gpu.thread.device}) "
                f"before $earlier: each device needs a handle of its own. To work on device "
                f"{ours}, call cudaSetDevice({ours}) before $call."
            )
            raise self._elsewhere("handle", self, reason, fix)
        if self.stream:
            self.stream.require_alive("the handle's stream")
        stream = self.stream or gpu.legacy_stream(self.device)
        try:
            gpu.require_healthy(self.device)
            gpu.capture_on(stream)
        except Problem as failure:
            raise failure.with_status(self.cuda_failed) from None
        return stream

    def wait(self, gpu: Gpu) -> None:
        """For the calls that block the host."""
        stream = self.launch_stream(gpu)
        try:
            gpu.wait_for_stream(stream)
        except Problem as failure:
            raise failure.with_status(self.cuda_failed) from None

    def _elsewhere(self, argument: str, given: Resource, reason: str, fix: str) -> Problem:
        status = self.other_device
        return Problem(
            Rule.WRONG_DEVICE,
            argument,
            given.label,
            reason,
            status=status,
            earlier=given.made,
            fix=fix,
        )
