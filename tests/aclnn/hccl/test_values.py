"""What each collective gives, against the same sums and copies written out in NumPy."""

import ctypes
import linecache
import threading

import ml_dtypes
import numpy as np
import pytest

from aclnn_emu import check, raw
from tests.aclnn.hccl.ranks import FP32, INT32, MAX, SUM, clean, in_threads, on_ranks


def own(rank, count):
    return np.arange(count, dtype="f4") + 100 * rank


def u64(values):
    return np.array(values, "u8")


@pytest.mark.parametrize("size", [1, 2, 3])
def test_the_even_collectives(size):
    root, inputs = size - 1, [own(rank, 2 * size) for rank in range(size)]

    def body(r):
        x, on, n = r.put(inputs[r.rank]), (r.comm, r.stream), 2 * size
        out = {name: r.put(np.zeros(n)) for name in ("all", "reduce", "swap")}
        out |= {"part": r.empty(2), "scatter": r.empty(2), "gather": r.empty(n * size)}
        out["broadcast"] = r.put(inputs[r.rank])
        check(raw.HcclAllReduce(x, out["all"], n, FP32, SUM, *on))
        check(raw.HcclReduce(x, out["reduce"], n, FP32, MAX, root, *on))
        check(raw.HcclReduceScatter(x, out["part"], 2, FP32, SUM, *on))
        check(raw.HcclBarrier(*on))
        check(raw.HcclScatter(x if r.rank == root else None, out["scatter"], 2, FP32, root, *on))
        check(raw.HcclAllGather(x, out["gather"], n, FP32, *on))
        check(raw.HcclAlltoAll(x, 2, FP32, out["swap"], 2, FP32, *on))
        check(raw.HcclBroadcast(out["broadcast"], n, FP32, root, *on))
        return {name: r.get(address).tolist() for name, address in out.items()}

    for rank, got in enumerate(clean(size, body)):
        mine = slice(2 * rank, 2 * rank + 2)
        assert got == {
            "all": sum(inputs).tolist(),
            "reduce": (inputs[-1] * (rank == root)).tolist(),
            "part": sum(inputs)[mine].tolist(),
            "scatter": inputs[root][mine].tolist(),
            "gather": [value for x in inputs for value in x],
            "swap": [value for x in inputs for value in x[mine]],
            "broadcast": inputs[root].tolist(),
        }


def test_the_uneven_collectives_leave_the_gaps_alone():
    counts, starts, matrix = u64([1, 2]), u64([3, 0]), u64([[1, 2], [0, 1]])

    def body(r):
        x, on, n = r.put(own(r.rank, 4)), (r.comm, r.stream), int(counts[r.rank])
        gather, part, swap, packed = outs = [r.put([-1] * 4) for _ in range(4)]
        check(raw.HcclAllGatherV(x, n, gather, counts, starts, FP32, *on))
        check(raw.HcclReduceScatterV(x, counts, starts, part, n, FP32, SUM, *on))
        gives, takes = matrix[r.rank].copy(), matrix[:, r.rank].copy()
        check(raw.HcclAlltoAllV(x, gives, starts, FP32, swap, takes, u64([0, 3]), FP32, *on))
        check(raw.HcclAlltoAllVC(x, matrix, FP32, packed, FP32, *on))
        return [r.get(out).tolist() for out in outs]

    assert clean(2, body) == [
        [[100, 101, -1, 0], [106, -1, -1, -1], [3, -1, -1, -1], [0, -1, -1, -1]],
        [[100, 101, -1, 0], [100, 102, -1, -1], [0, 1, -1, 100], [1, 2, 100, -1]],
    ]


def test_in_place():
    def body(r):
        x, on = r.put(own(r.rank, 3)), (r.comm, r.stream)
        check(raw.HcclReduceScatter(x, x + 4 * r.rank, 1, FP32, SUM, *on))
        check(raw.HcclAllGather(x + 4 * r.rank, x, 1, FP32, *on))
        check(raw.HcclAllReduce(x, x, 3, FP32, SUM, *on))
        return r.get(x).tolist()

    assert clean(3, body) == [[900, 909, 918]] * 3


@pytest.mark.parametrize("size", [2, 3])
def test_a_buffer_of_several_pieces(size):
    count = (1 << 20) + 5

    def body(r):
        x = r.put(np.arange(count) * (r.rank + 1), "i4")
        check(raw.HcclAllReduce(x, x, count, INT32, SUM, r.comm, r.stream))
        return np.array_equal(r.get(x), np.arange(count) * sum(range(size + 1)))

    assert all(clean(size, body))


@pytest.mark.parametrize(
    ("dtype", "kind", "large"),
    [("f2", raw.HCCL_DATA_TYPE_FP16, 2048), (ml_dtypes.bfloat16, raw.HCCL_DATA_TYPE_BFP16, 256)],
)
def test_every_rank_adds_in_the_order_of_the_ranks(dtype, kind, large):
    def body(r):
        x = r.put([[large, 1], [1, 1], [1, large]][r.rank], dtype)
        check(raw.HcclAllReduce(x, x, 2, kind, SUM, r.comm, r.stream))
        return r.get(x).tolist()

    assert clean(3, body) == [[large, large + 2]] * 3


@pytest.mark.parametrize("way", ["batch", "group"])
def test_a_ring_in_which_everyone_sends_first(way):
    def body(r):
        x, out, on = r.put([r.rank]), r.empty(1), (r.comm, r.stream)
        right, left = (r.rank + 1) % 3, (r.rank - 1) % 3
        if way == "batch":
            send = raw.HcclSendRecvItem(raw.HCCL_SEND, x, 1, FP32, right)
            receive = raw.HcclSendRecvItem(raw.HCCL_RECV, out, 1, FP32, left)
            check(raw.HcclBatchSendRecv([send, receive], 2, *on))
        else:
            check(raw.HcclGroupStart())
            check(raw.HcclSend(x, 1, FP32, right, *on))
            check(raw.HcclRecv(out, 1, FP32, left, *on))
            check(raw.HcclGroupEnd())
        return r.get(out)[0]

    assert clean(3, body) == [2, 0, 1]


def test_sub_communicators():
    def body(r):
        config, x = raw.HcclCommConfigInit(), r.put([r.rank])
        config["hcclCommName"] = b"pair"
        ranks = [2, 0] if r.rank % 2 == 0 else [1, 3]
        sub = check(raw.HcclCreateSubCommConfig(r.comm, 2, ranks, 7, ranks.index(r.rank), config))
        check(raw.HcclBroadcast(x, 1, FP32, 0, sub, r.stream))
        facts = [check(ask(sub)) for ask in (raw.HcclGetRankId, raw.HcclGetCommName)]
        facts.append(r.get(x)[0])
        check(raw.HcclCommDestroy(sub))
        return facts

    assert clean(4, body) == [[1, "pair", 2], [0, "pair", 1], [0, "pair", 2], [1, "pair", 1]]


def test_all_devices_of_a_process(npu):
    comms = check(raw.HcclCommInitAll(2, [1, 0]))

    def work(device):
        check(raw.aclrtSetDevice(device))
        stream = check(raw.aclrtCreateStream())
        check(raw.HcclBarrier(comm := comms[1 - device], stream))
        check(raw.aclrtSynchronizeStream(stream))
        check(raw.aclrtDestroyStream(stream))
        return check(raw.HcclGetRankId(comm)), raw.HcclCommDestroy(comm)

    assert in_threads(2, work) == [(1, 0), (0, 0)]
    assert npu.findings == []


def test_a_captured_collective_runs_at_each_launch():
    def body(r):
        x = r.put([r.rank + 1])
        check(raw.aclmdlRICaptureBegin(r.stream, raw.ACL_MODEL_RI_CAPTURE_MODE_RELAXED))
        check(raw.HcclAllReduce(x, x, 1, FP32, SUM, r.comm, r.stream))
        model = check(raw.aclmdlRICaptureEnd(r.stream))
        for _ in range(3):
            check(raw.aclmdlRIExecuteAsync(model, r.stream))
        result = r.get(x)[0]
        check(raw.aclmdlRIDestroy(model))
        return result

    assert clean(2, body) == [12, 12]


def test_padding_may_be_moved_but_not_reduced():
    def body(r):
        blank, out, on = r.empty(1), r.empty(2), (r.comm, r.stream)
        check(raw.HcclAllGather(blank, out, 1, FP32, *on))
        check(raw.HcclAllReduce(out, out, 2, FP32, SUM, *on))
        check(raw.HcclAllReduce(blank, out, 1, FP32, MAX, *on))

    (finding,) = on_ranks(2, body)[1]
    assert (finding.id, finding.argument, finding.ranks) == ("unwritten-read", "sendBuf", [0, 1])


@pytest.mark.parametrize("late", [0, 1])
@pytest.mark.parametrize("by", ["aclrtMemset", "aclrtMemsetAsync"])
def test_a_race_is_found_whichever_rank_comes_first(by, late):
    has_called = threading.Event()

    def body(r):
        x, out, other = r.put([1]), r.empty(1), r.new_stream()
        if r.rank == late:
            has_called.wait()
        check(raw.HcclAllReduce(x, out, 1, FP32, SUM, r.comm, r.stream))
        if r.rank:
            check(getattr(raw, by)(out, 4, 0, 4, *[other] * by.endswith("Async")))
        has_called.set()
        finished.wait()

    finished = threading.Barrier(2)
    (finding,) = on_ranks(2, body)[1]
    assert (finding.id, finding.call, finding.earlier_call) == ("race", by, "HcclAllReduce")


def test_pinned_memory_is_watched_while_a_slow_rank_holds_its_copy():
    has_changed = threading.Event()

    def body(r):
        if r.rank:
            has_changed.wait()
        x, pinned = r.empty(1), check(raw.aclrtMallocHost(4))
        ctypes.memset(pinned, 1, 4)
        check(raw.HcclBarrier(r.comm, r.stream))
        check(raw.aclrtMemcpyAsync(x, 4, pinned, 4, raw.ACL_MEMCPY_HOST_TO_DEVICE, r.stream))
        ctypes.memset(pinned, 2, 0 if r.rank else 4)
        has_changed.set()
        return r.wait(), raw.aclrtFreeHost(pinned)

    assert [finding.id for finding in on_ranks(2, body)[1]] == ["pinned-changed"]


def test_a_pool_may_hand_out_a_block_again_while_a_slow_rank_holds_its_readers():
    has_called = threading.Event()

    def body(r):
        x, block = r.put([1]), r.empty(1)
        if r.rank:
            has_called.wait()
        check(raw.aclemuPoolAllocated(block, 4))
        check(raw.aclrtMemsetAsync(block, 4, 0, 4, r.stream))
        check(raw.HcclAllReduce(block, x, 1, FP32, SUM, r.comm, r.stream))
        check(raw.aclemuPoolAllocated(block, 4))
        check(raw.HcclAllReduce(block, x, 1, FP32, MAX, r.comm, r.stream))
        has_called.set()

    (finding,) = on_ranks(2, body)[1]
    assert (finding.id, finding.count) == ("unwritten-read", 2)
    assert "MAX" in linecache.getline(finding.place.file, finding.place.line)
