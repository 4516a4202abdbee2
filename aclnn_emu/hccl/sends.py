"""Sends and receives. As on hardware, a send holds its stream until the receive is reached."""

from typing import Annotated

from aclnn_emu.device.libraries import hccl
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.hccl.collectives import Comm, Type
from aclnn_emu.hccl.grouping import queue
from aclnn_emu.hccl.structs import HcclSendRecvItem
from aclnn_emu.hccl.support import moved, ready, require_count, require_rank
from aclnn_emu.hccl.work import Work
from aclnn_emu.vendor.chips import TRAINERS
from aclnn_emu.vendor.hccl import HcclSendRecvType
from emu_core.calls.c_types import ArrayOf, Pointer, UInt32, UInt64
from emu_core.device.access import Use
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule
from emu_core.kernels.collectives import all_to_all
from emu_core.ranks.exchange import Role

_SEND, _RECEIVE, _ = HcclSendRecvType
_MOST_ITEMS = 1 << 16


@hccl.entry_point()
def HcclSend(
    npu: Npu,
    sendBuf: Pointer,
    count: UInt64,
    dataType: Type,
    destRank: UInt32,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """Send a buffer to another rank."""
    item = HcclSendRecvItem(_SEND, sendBuf, count, dataType, destRank)
    _single(npu, item, "sendBuf", "destRank", comm, stream)


@hccl.entry_point()
def HcclRecv(
    npu: Npu,
    recvBuf: Pointer,
    count: UInt64,
    dataType: Type,
    srcRank: UInt32,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """Receive what another rank sends."""
    item = HcclSendRecvItem(_RECEIVE, recvBuf, count, dataType, srcRank)
    _single(npu, item, "recvBuf", "srcRank", comm, stream)


@hccl.entry_point()
def HcclBatchSendRecv(
    npu: Npu,
    sendRecvInfo: Annotated[
        tuple[HcclSendRecvItem, ...] | None,
        ArrayOf(HcclSendRecvItem, "itemNum", _MOST_ITEMS, const=False),
    ],
    itemNum: UInt32,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """Several sends and receives, which do not wait for each other. A rank may send to itself."""
    npu.require_chip(TRAINERS)
    if not itemNum:
        return
    comm, stream = ready(npu, comm, stream)
    if sendRecvInfo is None:
        raise Problem(Rule.NULL_ARGUMENT, "sendRecvInfo", None, "but is required")
    if itemNum > _MOST_ITEMS:
        raise Problem(Rule.NOT_EMULATED, "itemNum", itemNum, f"but the limit is {_MOST_ITEMS}")
    work = Work(npu, comm, in_place=False)
    for at, item in enumerate(sendRecvInfo):
        name, kinds = f"sendRecvInfo[{at}].", (_SEND, _RECEIVE)
        require_among(f"{name}sendRecvType", item.sendRecvType, kinds, Rule.INVALID_VALUE)
        _add(npu, work, item, name, "buf", "remoteRank")
    if work.exchanges:
        queue(npu, stream, work)


def _single(
    npu: Npu, item: HcclSendRecvItem, buffer: str, peer: str, comm: Comm, stream: Stream | None
) -> None:
    npu.require_chip(TRAINERS)
    if not item.count:
        return
    comm, stream = ready(npu, comm, stream)
    _add(npu, work := Work(npu, comm, in_place=False), item, "", buffer, peer)
    if item.remoteRank == comm.rank:
        raise Problem(Rule.NOT_SUPPORTED, peer, item.remoteRank, "which is the caller's own rank")
    queue(npu, stream, work)


def _add(npu: Npu, work: Work, item: HcclSendRecvItem, owner: str, buffer: str, peer: str) -> None:
    require_count(f"{owner}count", item.count)
    dtype, sends = moved(npu, f"{owner}dataType", item.dataType), item.sendRecvType == _SEND
    require_rank(owner + peer, item.remoteRank, work.comm.size)
    use, role = (Use.MOVE, Role.SEND) if sends else (Use.WRITE, Role.RECEIVE)
    if (piece := work.piece(owner + buffer, use, item.buf, dtype, item.count)) is not None:
        terms = {"count": item.count, "dataType": item.dataType}
        given, taken = ([piece], [None]) if sends else ([None], [piece])
        work.add(all_to_all, given, taken, terms=terms, role=role, peer=item.remoteRank)
