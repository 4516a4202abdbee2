"""Each mistake across ranks beside its right twin. The ranks are threads."""

import linecache
import re
import threading
import time

import numpy as np
import pytest

from aclnn_emu import check, raw
from tests.aclnn.hccl.ranks import FP32, INT32, MAX, SUM, clean, on_ranks

TIMEOUT = raw.ACL_ERROR_RT_WAIT_TIMEOUT


@pytest.fixture(autouse=True)
def quick_looks(monkeypatch):
    monkeypatch.setenv("ACLNN_EMU_PATIENCE", "0.5")


def count(r, x, odd):
    raw.HcclAllReduce(x, x, 1 + odd, FP32, SUM, r.comm, r.stream)


def dtype(r, x, odd):
    raw.HcclAllReduce(x, x, 1, INT32 if odd else FP32, SUM, r.comm, r.stream)


def reduction(r, x, odd):
    raw.HcclAllReduce(x, x, 1, FP32, MAX if odd else SUM, r.comm, r.stream)


def root(r, x, odd):
    raw.HcclBroadcast(x, 1, FP32, odd, r.comm, r.stream)


def order(r, x, odd):
    if odd:
        raw.HcclBarrier(r.comm, r.stream)
    raw.HcclBroadcast(x, 1, FP32, 0, r.comm, r.stream)
    if not odd:
        raw.HcclBarrier(r.comm, r.stream)


def uneven_counts(r, x, odd):
    gives, takes, starts = (np.array(each, "u8") for each in ([1, 1], [1 + odd, 1], [0, 2]))
    raw.HcclAlltoAllV(x, gives, starts, FP32, r.empty(4), takes, starts, FP32, r.comm, r.stream)


def short_receive(r, x, odd):
    if r.rank:
        raw.HcclRecv(x, 2 - odd, FP32, 0, r.comm, r.stream)
    else:
        raw.HcclSend(x, 2, FP32, 1, r.comm, r.stream)


def both_receive(r, x, odd):
    steps = [raw.HcclSend, raw.HcclRecv] if r.rank and not odd else [raw.HcclRecv, raw.HcclSend]
    for step in steps:
        step(x, 1, FP32, 1 - r.rank, r.comm, r.stream)


def both_send(r, x, odd):
    for step in [raw.HcclRecv, raw.HcclSend][:: 1 if r.rank and not odd else -1]:
        step(x, 1, FP32, 1 - r.rank, r.comm, r.stream)
        if r.wait():
            return TIMEOUT
    return None


def two_communicators(r, x, odd):
    other = check(
        raw.HcclCreateSubCommConfig(r.comm, 2, [0, 1], 1, r.rank, raw.HcclCommConfigInit())
    )
    for comm in [r.comm, other][:: -1 if odd else 1]:
        raw.HcclBarrier(comm, r.stream)
    status = r.wait()
    raw.HcclCommDestroy(other)
    return status


TWINS = {
    count: ("rank-mismatch", r"rank 0 has count 1 in HcclAllReduce .* rank 1 has count 2 in"),
    dtype: ("rank-mismatch", r"dataType HCCL_DATA_TYPE_FP32 .* dataType HCCL_DATA_TYPE_INT32"),
    reduction: ("rank-mismatch", r"op HCCL_REDUCE_SUM .* op HCCL_REDUCE_MAX"),
    root: ("rank-mismatch", r"rank 0 has root 0 .* rank 1 has root 1"),
    order: ("rank-mismatch", r"number 1 .* rank 0 calls HcclBroadcast .* 1 calls HcclBarrier"),
    uneven_counts: ("rank-mismatch", r"rank 0 sends 4 bytes to rank 1 .* expects 8"),
    short_receive: ("rank-mismatch", r"rank 0 has count 2 in HcclSend .* count 1 in HcclRecv"),
    both_receive: ("deadlock", r"0 waits in HcclRecv .* for rank 1; .* HcclRecv .* for rank 0"),
    both_send: ("deadlock", r"0 waits in HcclSend .* for rank 1; .* HcclSend .* for rank 0"),
    two_communicators: ("deadlock", r"rank 0 waits in HcclBarrier .* rank 1 waits in HcclBarrier"),
}


@pytest.mark.parametrize("twin", TWINS, ids=lambda twin: twin.__name__)
def test_twins(twin):
    def program(wrong):
        return lambda r: twin(r, r.put([1] * 4), wrong * r.rank) or r.wait()

    assert clean(2, program(0), silence=["long-wait"]) == [0, 0]
    statuses, findings = on_ranks(2, program(1), silence=["device-fault", "long-wait"])
    (finding,), (id, words) = findings, TWINS[twin]
    assert (statuses, finding.id, finding.ranks) == ([TIMEOUT] * 2, id, [0, 1])
    assert re.search(words, finding.message), finding.message
    lines = re.findall(rf"{__file__}:(\d+)", finding.message)
    assert len(lines) == 2
    assert all(re.search(r"Hccl|step\(", linecache.getline(__file__, int(n))) for n in lines)


def errors(findings):
    return [(f.id, f.message) for f in findings if f.severity == "error"]


def test_a_rank_that_skips_one_and_destroys_the_communicator():
    statuses, findings = on_ranks(
        2, lambda r: r.rank or raw.HcclBarrier(r.comm, r.stream) or r.wait()
    )
    ((id, message),) = errors(findings)
    assert (statuses[0], id) == (TIMEOUT, "rank-missing")
    assert re.search("rank 1, which has destroyed the communicator in HcclCommDestroy at", message)


def test_a_rank_that_skips_one_and_waits_for_the_other_thread():
    done = threading.Event()

    def body(r):
        if r.rank:
            return done.wait()
        status = raw.HcclBarrier(r.comm, r.stream) or r.wait()
        done.set()
        return status

    statuses, findings = on_ranks(2, body)
    ((id, message),) = errors(findings)
    assert (statuses[0], id) == (TIMEOUT, "rank-missing")
    assert "for rank 1, which has not made the matching call" in message


def test_a_slow_rank_is_waited_for():
    def body(r):
        while r.rank and not r.session.findings:
            time.sleep(0.05)
        return raw.HcclBarrier(r.comm, r.stream) or r.wait()

    statuses, findings = on_ranks(2, body)
    assert statuses == [0, 0]
    assert [(f.id, f.severity, f.ranks) for f in findings] == [("long-wait", "note", [0])]


def test_hardwares_timeout_ends_a_wait_that_cannot_be_judged(monkeypatch):
    monkeypatch.setenv("HCCL_EXEC_TIMEOUT", "0.1")
    done = threading.Event()

    def body(r):
        if r.rank:
            return done.wait(60)
        status = raw.HcclBarrier(r.comm, r.stream) or r.wait()
        done.set()
        return status

    ((_, message),) = errors(on_ranks(2, body)[1])
    assert message.endswith("has not reached the matching call in 0.1 s")


def test_a_failure_reaches_the_wait_for_another_stream():
    def body(r):
        x, side, event = r.put([1, 1]), r.new_stream(), check(raw.aclrtCreateEvent())
        raw.HcclAllReduce(x, x, 1 + r.rank, FP32, SUM, r.comm, side)
        raw.aclrtRecordEvent(event, side)
        raw.aclrtStreamWaitEvent(r.stream, event)
        return raw.aclrtSynchronizeStream(r.stream), raw.aclrtDestroyEvent(event)

    assert on_ranks(2, body)[0] == [(TIMEOUT, 0)] * 2


def test_a_rank_whose_buffer_is_bad_does_not_leave_the_others_waiting():
    def body(r):
        x = np.zeros(1, "f4") if r.rank else r.put([1])
        return raw.HcclBroadcast(x, 1, FP32, 0, r.comm, r.stream) or r.wait()

    statuses, findings = on_ranks(2, body)
    assert all(statuses)
    assert [(f.id, f.ranks) for f in findings if f.severity == "error"] == [
        ("invalid-pointer", [1]),
        ("rank-missing", [0]),
    ]


@pytest.mark.parametrize(
    ("arguments", "id", "words"),
    [
        (lambda rank: (0, 2, rank), "shared-device", "ranks 0 and 1 are both on device 0"),
        (lambda rank: (rank, 2 + rank, rank), "rank-mismatch", "rank 0 says 2, and rank 1 says 3"),
        (lambda rank: (rank, 2, 1), "rank-mismatch", "both join as rank 1"),
    ],
)
def test_ranks_that_disagree_as_they_join(arguments, id, words):
    def body(r):
        device, size, rank = arguments(r.rank)
        raw.aclrtSetDevice(device)
        status = raw.HcclCommInitRootInfo(size, r.info, rank)[1]
        return status, raw.aclrtSetDevice(r.rank)

    statuses, (finding,) = on_ranks(2, body, joins=False)
    assert (statuses, finding.id) == ([(raw.HCCL_E_PARA, 0)] * 2, id)
    assert words in finding.message


def test_a_rank_that_never_joins(monkeypatch):
    monkeypatch.setenv("HCCL_CONNECT_TIMEOUT", "0.2")
    statuses, (finding,) = on_ranks(
        2, lambda r: raw.HcclCommInitRootInfo(3, r.info, r.rank)[1], joins=False
    )
    assert statuses == [raw.HCCL_E_TIMEOUT] * 2
    assert finding.message == "rank 2 of 3 has not joined in 0.2 s"


def test_a_failure_on_demand_names_a_rank(monkeypatch):
    monkeypatch.setenv("ACLNN_EMU_FAIL", "HcclGetRankId:2=HCCL_E_AGAIN@1")
    statuses, _ = on_ranks(2, lambda r: [raw.HcclGetRankId(r.comm)[1] for _ in range(3)])
    assert statuses == [[0, 0, 0], [0, raw.HCCL_E_AGAIN, 0]]
