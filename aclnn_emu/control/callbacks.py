"""Host functions on the runtime's thread, and callbacks on threads that the program subscribes."""

import threading
from typing import Annotated, Any, NoReturn

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Context, Npu, Stream
from aclnn_emu.vendor.control import aclrtCallbackBlockType
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import Int32, UInt64
from emu_core.calls.callbacks import FunctionPointer, UserData
from emu_core.calls.purposes import RELEASE
from emu_core.control.callbacks import Callback
from emu_core.control.host_calls import Mailbox, Worker
from emu_core.device.handles import Resource
from emu_core.device.observers import Observer
from emu_core.device.streams import Clock
from emu_core.findings.problem import Answer, Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call

_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_BY_STREAM, _BY_THREAD = Status.ACL_ERROR_RT_STREAM_SUBSCRIBE, Status.ACL_ERROR_RT_THREAD_SUBSCRIBE
_NEVER_WAIT = "A callback must return, and must not wait for its stream or for a thread that does."
_ONE_KIND = "Use aclrtLaunchHostFunc and aclrtLaunchCallback on different streams."
_IDLE_SECONDS = 0.001
"""A thread usually spins on aclrtProcessReport until it is subscribed, and would starve others."""


class _Threads(Observer):
    def __init__(self, npu: Npu) -> None:
        self._npu = npu
        self.workers: dict[Context, Worker] = {}
        self.of_streams: dict[Stream, Mailbox] = {}
        self.last_blocking: dict[Stream, Clock] = {}
        self._mailboxes: dict[int, Mailbox] = {}

    def mailbox(self, thread: int) -> Mailbox:
        if thread not in self._mailboxes:
            self._mailboxes[thread] = Mailbox(self._npu, thread)
        return self._mailboxes[thread]

    def drop(self, stream: Stream) -> None:
        self.last_blocking.pop(stream, None)
        if mailbox := self.of_streams.pop(stream, None):
            mailbox.wake()

    def destroyed(self, handle: Resource, call: Call) -> None:
        if isinstance(handle, Stream):
            self.drop(handle)
        elif isinstance(handle, Context) and handle in self.workers:
            self.workers.pop(handle).close()


def _given(fn: Callback | None) -> Callback:
    if fn is None:
        raise Problem(Rule.NULL_ARGUMENT, "fn", None, "but must be a function", status=_INVALID)
    return fn


def _misuse(name: str, value: object, reason: str, status: Status, fix: str) -> Problem:
    return Problem(Rule.INVALID_VALUE, name, value, reason, status=status, fix=fix)


@acl_rt.entry_point()
def aclrtLaunchHostFunc(
    npu: Npu,
    stream: Stream | None,
    fn: Annotated[Any, FunctionPointer("aclrtHostFunc")],
    args: UserData,
) -> None:
    """Queue fn(args), for a thread of the runtime's. The stream goes on when it has returned."""
    callback, stream, threads = _given(fn), npu.own_stream(stream), npu.part(_Threads)
    if stream.context not in threads.workers:
        threads.workers[stream.context] = Worker(npu)
    worker = threads.workers[stream.context]
    if threads.of_streams.setdefault(stream, worker) is not worker:
        raise _misuse("stream", stream, "to which a thread is subscribed", _BY_STREAM, _ONE_KIND)
    awaits = f"the host function {callback} to return"
    npu.enqueue(stream, worker.task(callback, args, awaits, _NEVER_WAIT, blocks=True))


@acl_rt.entry_point()
def aclrtLaunchCallback(
    npu: Npu,
    fn: Annotated[Any, FunctionPointer("aclrtCallback")],
    userData: UserData,
    blockType: aclrtCallbackBlockType,
    stream: Stream | None,
) -> None:
    """Queue fn(userData), for the stream's subscribed thread to run in aclrtProcessReport."""
    callback, stream, threads = _given(fn), npu.own_stream(stream), npu.part(_Threads)
    if not (mailbox := threads.of_streams.get(stream)):
        status, fix = Status.ACL_ERROR_RT_STREAM_NO_CB_REG, "Call aclrtSubscribeReport first."
        raise _misuse("stream", stream, "to which no thread is subscribed", status, fix)
    if isinstance(mailbox, Worker):
        raise _misuse("stream", stream, "which has had a host function", _BY_STREAM, _ONE_KIND)
    awaits = f"thread {mailbox.thread:#x} to finish the callback {callback} in aclrtProcessReport"
    fix = f"Keep the thread whose pthread_t was subscribed in aclrtProcessReport. {_NEVER_WAIT}"
    npu.enqueue(stream, task := mailbox.task(callback, userData, awaits, fix, bool(blockType)))
    if blockType and task.stream:
        threads.last_blocking[stream] = stream.now()


@acl_rt.entry_point()
def aclrtSubscribeReport(npu: Npu, threadId: UInt64, stream: Stream | None) -> None:
    """Name the thread for a stream's callbacks, by pthread_self() or threading.get_ident()."""
    stream, threads = stream or npu.context().default_stream, npu.part(_Threads)
    if stream in threads.of_streams:
        reason, fix = "which already has a thread for its callbacks", "Subscribe each stream once."
        raise _misuse("stream", stream, reason, _BY_STREAM, fix)
    mailbox = threads.mailbox(threadId)
    for other, its in threads.of_streams.items():
        if its is mailbox and other.device is not stream.device:
            reason, fix = f"which already serves {other}", "Give each device a thread of its own."
            raise _misuse("threadId", hex(threadId), reason, _BY_THREAD, fix)
    threads.of_streams[stream] = mailbox


@acl_rt.entry_point(to=RELEASE)
def aclrtUnSubscribeReport(npu: Npu, threadId: UInt64, stream: Stream | None) -> None:
    """Wait for the stream's blocking callbacks, and then part it from its thread."""
    stream, threads = stream or npu.context().default_stream, npu.part(_Threads)
    fix = "Pass what aclrtSubscribeReport got, once."
    if not (mailbox := threads.of_streams.get(stream)):
        raise _misuse("stream", stream, "to which no thread is subscribed", _BY_STREAM, fix)
    if mailbox.thread != threadId:
        raise _misuse("threadId", hex(threadId), f"which does not serve {stream}", _BY_THREAD, fix)
    if clock := threads.last_blocking.get(stream):
        npu.reach(stream.device, clock)
    threads.drop(stream)


@acl_rt.entry_point()
def aclrtProcessReport(npu: Npu, timeout: Int32) -> None:
    """Run this thread's next callback, waiting at most `timeout` milliseconds (-1: no limit).

    Loops call this all the time, so a timeout or a thread with no subscription causes no finding.
    """
    if timeout < 1 and timeout != -1:
        raise Problem(Rule.INVALID_VALUE, "timeout", timeout, "but must be 1 ms or more, or -1")
    threads = npu.part(_Threads)
    mailbox = threads.mailbox(threading.get_ident())

    def is_subscribed() -> bool:
        return mailbox in threads.of_streams.values()

    if mailbox.is_empty and not is_subscribed():
        mailbox.pause(_IDLE_SECONDS)
        raise Answer(_BY_THREAD)
    is_alone = npu.scheduler.waiters.is_alone
    if timeout < 0 and mailbox.is_empty and is_alone(mailbox.pause) and mailbox.is_empty:
        reason = "this can never end: no callback is due, and no other thread can still run"
        status, fix = Status.ACL_ERROR_RT_REPORT_TIMEOUT, "Give $call a timeout."
        raise Problem.of(Rule.DEADLOCK, reason, status=status, fix=fix)
    if not mailbox.serve(timeout / 1000 if timeout > 0 else None, is_subscribed):
        raise Answer(Status.ACL_ERROR_RT_REPORT_TIMEOUT if is_subscribed() else _BY_THREAD)


def _refuse(npu: Npu, instead: str) -> NoReturn:
    reason = f"{npu.soc.name} lacks this call, which the vendor has only for IPV350"
    raise Problem.of(Rule.NOT_SUPPORTED, reason, fix=f"Call {instead} instead.")


@acl_rt.entry_point()
def aclrtSubscribeHostFunc(npu: Npu, hostFuncThreadId: UInt64, exeStream: Stream | None) -> None:
    """Refused: none of these chips has it."""
    _refuse(npu, "aclrtSubscribeReport")


@acl_rt.entry_point()
def aclrtProcessHostFunc(npu: Npu, timeout: Int32) -> None:
    """Refused: none of these chips has it."""
    _refuse(npu, "aclrtProcessReport")


@acl_rt.entry_point()
def aclrtUnSubscribeHostFunc(npu: Npu, hostFuncThreadId: UInt64, exeStream: Stream | None) -> None:
    """Refused: none of these chips has it."""
    _refuse(npu, "aclrtUnSubscribeReport")
