"""Stopping a stream, and dropping its work."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.runtime.streams import require_unbound
from aclnn_emu.vendor.chips import A2, A3
from aclnn_emu.vendor.status import Status
from emu_core.device.streams import Gate, Kind, Task, nothing
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_BOUND = Status.ACL_ERROR_RT_INTERNAL_ERROR


class _Stopped:
    """Takes a stopped stream's tasks. Until it has one, a wait for it ends at once."""

    def __init__(self, npu: Npu, stream: Stream) -> None:
        self._scheduler, self._stream, self._call = npu.scheduler, stream, npu.call

    def hold(self) -> None:
        if self._stream not in self._scheduler.stalls.held:
            fix = "Call aclrtStreamAbort or aclrtDestroyStreamForce after $earlier."
            gate = Gate("aclrtStreamAbort, since it has been stopped", fix)
            stop = Task(Kind.MARK, self._call, (), nothing, gate=gate)
            self._scheduler.enqueue(self._stream, stop)

    def __call__(self, task: Task) -> None:
        self.hold()
        self._scheduler.enqueue(self._stream, task)


@acl_rt.entry_point()
def aclrtStreamAbort(npu: Npu, stream: Stream | None) -> None:
    """Drop the work that has not run. The stream can then be used again."""
    require_unbound(stream := npu.own_stream(stream), _BOUND)
    npu.aborts = stream.aborted_at = npu.aborts + 1
    npu.scheduler.abandon(stream)
    if isinstance(stream.divert, _Stopped):
        stream.divert = None


@acl_rt.entry_point()
def aclrtStreamStop(npu: Npu, stream: Stream | None) -> None:
    """Halt a stream: its work that has not run never will, and a wait for that never ends."""
    if stream is None:
        reason, status = "but a default stream cannot be stopped", Status.ACL_ERROR_RT_PARAM_INVALID
        raise Problem(Rule.NULL_ARGUMENT, "stream", None, reason, status=status)
    npu.require_chip((A2, A3))
    require_unbound(npu.own_stream(stream), _BOUND)
    npu.require_uncaptured(stream)
    if not stream.divert:
        was_busy = not stream.is_idle_until(stream.launched)
        npu.scheduler.abandon(stream)
        stream.divert = stopped = _Stopped(npu, stream)
        if was_busy:
            stopped.hold()
