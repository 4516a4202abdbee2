"""Calls that take effect together, at the end of a group."""

import threading
from collections.abc import Callable

from aclnn_emu.device.libraries import hccl_comm
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.hccl.work import Work, launch
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.stacks.places import Call


class Deferred(threading.local):
    """A part of the machine: what the calling thread's open group holds."""

    def __init__(self, npu: Npu) -> None:
        self.depth = 0
        self.creations: list[Callable[[], object]] = []
        self.work: list[tuple[Call, Stream, Work]] = []


def queue(npu: Npu, stream: Stream, work: Work) -> None:
    if (deferred := npu.part(Deferred)).depth:
        deferred.work.append((npu.call, stream, work))
    else:
        launch(npu, stream, [work])


@hccl_comm.entry_point()
def HcclGroupStart(npu: Npu) -> None:
    """Hold back this thread's HCCL calls until the matching HcclGroupEnd. Groups may nest."""
    npu.part(Deferred).depth += 1


@hccl_comm.entry_point()
def HcclGroupEnd(npu: Npu) -> None:
    """Queue the group's work. The sends and receives of one stream do not wait for each other."""
    deferred, end = npu.part(Deferred), npu.call
    if not deferred.depth:
        reason, fix = "this thread has no open group", "Call HcclGroupStart first."
        raise Problem.of(Rule.NOT_SUPPORTED, reason, fix=fix)
    deferred.depth -= 1
    if deferred.depth:
        return
    creations, held = deferred.creations, deferred.work
    deferred.creations, deferred.work = [], []
    for create in creations:
        create()
    batches: dict[object, tuple[Call, Stream, list[Work]]] = {}
    for at, (call, stream, work) in enumerate(held):
        stream.require_alive("stream")
        work.comm.require_alive("comm")
        batches.setdefault(stream if work.is_pairwise else at, (call, stream, []))[2].append(work)
    try:
        for npu.call, stream, batch in batches.values():
            launch(npu, stream, batch)
    finally:
        npu.call = end
