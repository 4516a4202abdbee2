"""Collectives. Each is queued on its stream, and ends when all ranks have reached it."""

from functools import partial
from typing import TypeAlias

from aclnn_emu.device.communicator import Communicator
from aclnn_emu.device.libraries import hccl, hccl_comm
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.hccl.grouping import queue
from aclnn_emu.hccl.support import (
    moved,
    numbers,
    ready,
    reduced,
    require_apart,
    require_count,
    require_rank,
)
from aclnn_emu.hccl.work import Piece, Work
from aclnn_emu.vendor.chips import INFERENCE, NEWER, TRAINERS
from aclnn_emu.vendor.hccl import HcclDataType, HcclReduceOp
from emu_core.calls.c_types import ConstPointer, Pointer, UInt32, UInt64
from emu_core.device.access import Use
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels import collectives

# A call with no elements succeeds before it looks at anything else.
Comm: TypeAlias = Communicator | None
Type: TypeAlias = HcclDataType | int
Op: TypeAlias = HcclReduceOp | int


def _only(piece: Piece, rank: int, size: int) -> list[Piece]:
    return [piece if each == rank else None for each in range(size)]


@hccl.entry_point()
def HcclAllReduce(
    npu: Npu,
    sendBuf: Pointer,
    recvBuf: Pointer,
    count: UInt64,
    dataType: Type,
    op: Op,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """Give every rank the reduction of all ranks' buffers, taken in the order of the ranks."""
    if not count:
        return
    comm, stream = ready(npu, comm, stream)
    require_count("count", count)
    dtype, ufunc = reduced(npu, dataType, op)
    work, size = Work(npu, comm), comm.size
    work.add(
        lambda x, out: collectives.all_reduce(ufunc, x, size, out),
        work.piece("sendBuf", Use.READ, sendBuf, dtype, count),
        work.piece("recvBuf", Use.WRITE, recvBuf, dtype, count),
        terms={"count": count, "dataType": dataType, "op": op},
    )
    queue(npu, stream, work)


@hccl.entry_point()
def HcclReduce(
    npu: Npu,
    sendBuf: Pointer,
    recvBuf: Pointer,
    count: UInt64,
    dataType: Type,
    op: Op,
    root: UInt32,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """Give the root the reduction of all ranks' buffers. The others too must pass a recvBuf."""
    npu.require_chip(TRAINERS)
    if not count:
        return
    comm, stream = ready(npu, comm, stream)
    if not recvBuf:
        raise Problem(Rule.NULL_ARGUMENT, "recvBuf", None, "but is required on every rank")
    require_count("count", count)
    dtype, ufunc = reduced(npu, dataType, op)
    require_rank("root", root, comm.size)
    work = Work(npu, comm)
    work.add(
        partial(collectives.reduce_scatter, ufunc),
        _only(work.piece("sendBuf", Use.READ, sendBuf, dtype, count), root, comm.size),
        work.piece("recvBuf", Use.WRITE, recvBuf, dtype, count * (comm.rank == root)),
        terms={"count": count, "dataType": dataType, "op": op, "root": root},
    )
    queue(npu, stream, work)


@hccl.entry_point()
def HcclReduceScatter(
    npu: Npu,
    sendBuf: Pointer,
    recvBuf: Pointer,
    recvCount: UInt64,
    dataType: Type,
    op: Op,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """Give each rank the reduction of its own part of all ranks' buffers."""
    if not recvCount:
        return
    comm, stream = ready(npu, comm, stream)
    require_count("recvCount", recvCount)
    dtype, ufunc = reduced(npu, dataType, op)
    work = Work(npu, comm)
    work.add(
        partial(collectives.reduce_scatter, ufunc),
        work.pieces("sendBuf", Use.READ, sendBuf, dtype, [recvCount] * comm.size),
        work.piece("recvBuf", Use.WRITE, recvBuf, dtype, recvCount),
        terms={"recvCount": recvCount, "dataType": dataType, "op": op},
    )
    queue(npu, stream, work)


@hccl.entry_point()
def HcclReduceScatterV(
    npu: Npu,
    sendBuf: Pointer,
    sendCounts: ConstPointer,
    sendDispls: ConstPointer,
    recvBuf: Pointer,
    recvCount: UInt64,
    dataType: Type,
    op: Op,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """As HcclReduceScatter, with a size and a place for each rank's part."""
    npu.require_chip({*NEWER, INFERENCE})
    comm, stream = ready(npu, comm, stream)
    counts = numbers(npu, "sendCounts", sendCounts, comm.size)
    starts = numbers(npu, "sendDispls", sendDispls, comm.size)
    if not any(counts):
        return
    dtype, ufunc = reduced(npu, dataType, op, uneven=True)
    _require_own_count("recvCount", recvCount, "sendCounts", counts, comm.rank)
    work = Work(npu, comm, in_place=False)
    work.add(
        partial(collectives.reduce_scatter, ufunc),
        work.pieces("sendBuf", Use.READ, sendBuf, dtype, counts, starts),
        work.piece("recvBuf", Use.WRITE, recvBuf, dtype, recvCount),
        terms={"sendCounts": counts, "sendDispls": starts, "dataType": dataType, "op": op},
    )
    queue(npu, stream, work)


def _require_own_count(name: str, count: int, listed: str, counts: list[int], rank: int) -> None:
    if count != counts[rank]:
        raise Problem(Rule.INVALID_VALUE, name, count, f"but {listed}[{rank}] is {counts[rank]}")


@hccl.entry_point()
def HcclBroadcast(
    npu: Npu,
    buf: Pointer,
    count: UInt64,
    dataType: Type,
    root: UInt32,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """Copy the root's buffer to every other rank's."""
    npu.require_chip(TRAINERS)
    if not count:
        return
    comm, stream = ready(npu, comm, stream)
    require_rank("root", root, comm.size)
    require_count("count", count)
    work, gives, size = Work(npu, comm), comm.rank == root, comm.size
    use, dtype = Use.MOVE if gives else Use.WRITE, moved(npu, "dataType", dataType)
    piece = work.piece("buf", use, buf, dtype, count)
    work.add(
        collectives.all_to_all,
        [piece if gives else None] * size,
        _only(None if gives else piece, root, size),
        terms={"count": count, "dataType": dataType, "root": root},
    )
    queue(npu, stream, work)


@hccl.entry_point()
def HcclScatter(
    npu: Npu,
    sendBuf: Pointer,
    recvBuf: Pointer,
    recvCount: UInt64,
    dataType: Type,
    root: UInt32,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """Give each rank its own part of the root's buffer. Only the root needs a sendBuf."""
    npu.require_chip(TRAINERS)
    if not recvCount:
        return
    comm, stream = ready(npu, comm, stream)
    require_rank("root", root, comm.size)
    require_count("recvCount", recvCount)
    work, dtype = Work(npu, comm), moved(npu, "dataType", dataType)
    counts = [recvCount * (comm.rank == root)] * comm.size
    work.add(
        collectives.all_to_all,
        work.pieces("sendBuf", Use.MOVE, sendBuf, dtype, counts),
        _only(work.piece("recvBuf", Use.WRITE, recvBuf, dtype, recvCount), root, comm.size),
        terms={"recvCount": recvCount, "dataType": dataType, "root": root},
    )
    queue(npu, stream, work)


@hccl.entry_point()
def HcclAllGather(
    npu: Npu,
    sendBuf: Pointer,
    recvBuf: Pointer,
    sendCount: UInt64,
    dataType: Type,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """Give every rank all ranks' buffers, one after another."""
    if not sendCount:
        return
    comm, stream = ready(npu, comm, stream)
    require_count("sendCount", sendCount)
    work, dtype = Work(npu, comm), moved(npu, "dataType", dataType)
    work.add(
        collectives.all_to_all,
        [work.piece("sendBuf", Use.MOVE, sendBuf, dtype, sendCount)] * comm.size,
        work.pieces("recvBuf", Use.WRITE, recvBuf, dtype, [sendCount] * comm.size),
        terms={"sendCount": sendCount, "dataType": dataType},
    )
    queue(npu, stream, work)


@hccl.entry_point()
def HcclAllGatherV(
    npu: Npu,
    sendBuf: Pointer,
    sendCount: UInt64,
    recvBuf: Pointer,
    recvCounts: ConstPointer,
    recvDispls: ConstPointer,
    dataType: Type,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """As HcclAllGather, with a size and a place for each rank's part."""
    npu.require_chip({*NEWER, INFERENCE})
    comm, stream = ready(npu, comm, stream)
    counts = numbers(npu, "recvCounts", recvCounts, comm.size)
    starts = numbers(npu, "recvDispls", recvDispls, comm.size)
    if not any(counts):
        return
    work, dtype = Work(npu, comm, in_place=False), moved(npu, "dataType", dataType)
    _require_own_count("sendCount", sendCount, "recvCounts", counts, comm.rank)
    work.add(
        collectives.all_to_all,
        [work.piece("sendBuf", Use.MOVE, sendBuf, dtype, sendCount)] * comm.size,
        work.pieces("recvBuf", Use.WRITE, recvBuf, dtype, counts, starts),
        terms={"recvCounts": counts, "recvDispls": starts, "dataType": dataType},
    )
    queue(npu, stream, work)


@hccl.entry_point()
def HcclAlltoAll(
    npu: Npu,
    sendBuf: ConstPointer,
    sendCount: UInt64,
    sendType: Type,
    recvBuf: ConstPointer,
    recvCount: UInt64,
    recvType: Type,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """Give each rank its own part of every rank's buffer."""
    if not (sendCount or recvCount):
        return
    comm, stream = ready(npu, comm, stream)
    for name, given, wanted in (("Count", recvCount, sendCount), ("Type", recvType, sendType)):
        if given != wanted:
            reason = f"but send{name} is {show(wanted)}"
            raise Problem(Rule.INVALID_VALUE, f"recv{name}", given, reason)
    require_apart(sendBuf, recvBuf)
    require_count("sendCount", sendCount)
    work, dtype = Work(npu, comm, in_place=False), moved(npu, "sendType", sendType)
    work.add(
        collectives.all_to_all,
        work.pieces("sendBuf", Use.MOVE, sendBuf, dtype, [sendCount] * comm.size),
        work.pieces("recvBuf", Use.WRITE, recvBuf, dtype, [recvCount] * comm.size),
        terms={"sendCount": sendCount, "sendType": sendType},
    )
    queue(npu, stream, work)


@hccl.entry_point()
def HcclAlltoAllV(
    npu: Npu,
    sendBuf: ConstPointer,
    sendCounts: ConstPointer,
    sdispls: ConstPointer,
    sendType: Type,
    recvBuf: ConstPointer,
    recvCounts: ConstPointer,
    rdispls: ConstPointer,
    recvType: Type,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """As HcclAlltoAll, with a size and a place for each part."""
    comm, stream = ready(npu, comm, stream)
    arrays = {
        "sendCounts": sendCounts,
        "sdispls": sdispls,
        "recvCounts": recvCounts,
        "rdispls": rdispls,
    }
    gives, starts, takes, places = (numbers(npu, n, at, comm.size) for n, at in arrays.items())
    sent, received = (sendBuf, sendType, gives, starts), (recvBuf, recvType, takes, places)
    queue(npu, stream, _uneven_all_to_all(npu, comm, sent, received, {}))


@hccl.entry_point()
def HcclAlltoAllVC(
    npu: Npu,
    sendBuf: ConstPointer,
    sendCountMatrix: ConstPointer,
    sendType: Type,
    recvBuf: ConstPointer,
    recvType: Type,
    comm: Comm,
    stream: Stream | None,
) -> None:
    """As HcclAlltoAll, with a matrix of what each rank sends to each."""
    npu.require_chip(NEWER)
    comm, stream = ready(npu, comm, stream)
    rank, size = comm.rank, comm.size
    matrix = numbers(npu, "sendCountMatrix", sendCountMatrix, size * size)
    sent = sendBuf, sendType, matrix[rank * size : (rank + 1) * size], None
    received = recvBuf, recvType, matrix[rank::size], None
    queue(npu, stream, _uneven_all_to_all(npu, comm, sent, received, {"sendCountMatrix": matrix}))


_Side: TypeAlias = tuple[int, int, list[int], list[int] | None]
"""A buffer, its type, and the size and the start of each part."""


def _uneven_all_to_all(
    npu: Npu, comm: Communicator, sent: _Side, received: _Side, terms: dict[str, object]
) -> Work:
    require_apart(sent[0], received[0])
    work, pieces, sizes = Work(npu, comm, in_place=False), [], []
    for side, use, (buffer, given, counts, starts) in (
        ("send", Use.MOVE, sent),
        ("recv", Use.WRITE, received),
    ):
        dtype = moved(npu, f"{side}Type", given)
        pieces.append(work.pieces(f"{side}Buf", use, buffer, dtype, counts, starts))
        sizes.append([count * dtype.itemsize for count in counts])
    work.add(collectives.all_to_all, *pieces, terms=terms, sizes=(sizes[0], sizes[1]))
    return work


@hccl_comm.entry_point()
def HcclBarrier(npu: Npu, comm: Communicator, stream: Stream | None) -> None:
    """Hold the stream until the streams of all ranks have reached this call."""
    comm, stream = ready(npu, comm, stream)
    work, nothing = Work(npu, comm), [None] * comm.size
    work.add(collectives.all_to_all, nothing, nothing, terms={})
    queue(npu, stream, work)
