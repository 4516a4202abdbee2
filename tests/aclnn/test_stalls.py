"""A stream may wait for an event that is yet to be recorded."""

import itertools
import threading
import time

import numpy as np
import pytest

from aclnn_emu import Session, check, raw
from tests.support import ROOT, cli, generator, ids, pick

WAIT_TIMEOUT = raw.ACL_ERROR_RT_WAIT_TIMEOUT


@pytest.fixture
def npu(monkeypatch):
    monkeypatch.setenv("ACLNN_EMU_PATIENCE", "0.1")  # a test worker has a thread that reads a pipe
    with Session(silence=["leak"], record=True) as session:
        yield session


@pytest.fixture
def patient():
    with Session(silence=["leak"], record=True) as session:
        yield session


def event():
    return check(raw.aclrtCreateEventWithFlag(raw.ACL_EVENT_SYNC))


def stream():
    return check(raw.aclrtCreateStream())


def fill(buffer, value, on):
    check(raw.aclrtMemsetAsync(buffer, 4, value, 4, on))


def copy(to, source, on):
    check(raw.aclrtMemcpyAsync(to, 4, source, 4, raw.ACL_MEMCPY_DEVICE_TO_DEVICE, on))


def test_a_wait_then_a_reset_binds_to_the_next_record_each_time(npu):
    ready, taken, producer = event(), [event() for _ in range(3)], stream()
    slot, results = npu.empty(4, "u1"), [npu.empty(4, "u1") for _ in range(3)]
    for result, done in zip(results, taken, strict=True):
        check(raw.aclrtStreamWaitEvent(npu.stream, ready))
        check(raw.aclrtResetEvent(ready, npu.stream))
        copy(result, slot, npu.stream)
        check(raw.aclrtRecordEvent(done, npu.stream))
    for value, done in enumerate(taken, 1):
        fill(slot, value, producer)
        check(raw.aclrtRecordEvent(ready, producer))
        check(raw.aclrtStreamWaitEvent(producer, done))
    check(raw.aclrtStreamWaitEvent(npu.stream, ready))  # it is reset, so this stalls too
    assert raw.aclrtSynchronizeStreamWithTimeout(npu.stream, 1) == 507046
    check(raw.aclrtRecordEvent(ready, producer))
    assert [result.numpy()[0] for result in results] == [1, 2, 3]
    assert ids(npu) == ["not-ready"]


@pytest.mark.parametrize("early", [False, True])
def test_the_host_still_waits_for_a_record_that_has_been_reset(npu, early):
    ready, producer, data, host = event(), stream(), npu.empty(4, "u1"), np.zeros(4, "u1")
    consume = [
        (raw.aclrtStreamWaitEvent, npu.stream, ready),
        (raw.aclrtResetEvent, ready, npu.stream),
    ]
    produce = [(raw.aclrtRecordEvent, ready, producer)]
    fill(data, 7, producer)
    for call, *arguments in consume + produce if early else produce + consume:
        check(call(*arguments))
    check(raw.aclrtSynchronizeEvent(ready))
    check(raw.aclrtMemcpy(host, 4, data, 4, raw.ACL_MEMCPY_DEVICE_TO_HOST))
    assert check(raw.aclrtQueryEventStatus(ready)) == raw.ACL_EVENT_RECORDED_STATUS_COMPLETE
    assert (host.tolist(), ids(npu)) == ([7] * 4, [])


def test_a_reset_ahead_of_the_record_on_its_stream_does_not_undo_it(npu):
    ready, producer, late = event(), stream(), stream()
    check(raw.aclrtStreamWaitEvent(npu.stream, ready))
    check(raw.aclrtResetEvent(ready, producer))
    check(raw.aclrtRecordEvent(ready, producer))
    check(raw.aclrtStreamWaitEvent(late, ready))
    assert (raw.aclrtSynchronizeDevice(), ids(npu)) == (0, [])


@pytest.mark.parametrize("after", [None, "host", "event"])
def test_a_reset_must_follow_every_streams_wait(npu, after):
    ready, other = event(), stream()
    check(raw.aclrtRecordEvent(ready, None))
    for on in (other, npu.stream):
        check(raw.aclrtStreamWaitEvent(on, ready))
    if after == "host":
        check(raw.aclrtSynchronizeStream(other))
    elif after == "event":
        check(raw.aclrtRecordEvent(passed := event(), other))
        check(raw.aclrtStreamWaitEvent(npu.stream, passed))
    check(raw.aclrtResetEvent(ready, npu.stream))
    assert ids(npu) == ([] if after else ["race"])


def test_another_thread_gets_in_while_one_waits(patient):
    ready, source, result = event(), patient.empty(4, "u1"), patient.empty(4, "u1")

    def produce():
        time.sleep(0.1)
        check(raw.aclrtSetDevice(0))
        fill(source, 7, None)
        check(raw.aclrtRecordEvent(ready, None))

    check(raw.aclrtStreamWaitEvent(patient.stream, ready))
    copy(result, source, patient.stream)
    (producer := threading.Thread(target=produce)).start()
    check(raw.aclrtSynchronizeStream(patient.stream))
    producer.join()
    *_, record, wait = patient.steps
    assert (record.name, wait.name) == ("aclrtRecordEvent", "aclrtSynchronizeStream")
    assert "aclrtMemcpyAsync" in [work.name for work in wait.ran]
    assert (result.numpy().tolist(), ids(patient)) == ([7] * 4, [])


def test_a_thread_at_work_is_waited_for_past_the_patience(npu):
    def produce():
        while time.thread_time() < 0.3:
            pass
        check(raw.aclrtSetDevice(0))
        check(raw.aclrtRecordEvent(ready, None))

    check(raw.aclrtStreamWaitEvent(npu.stream, ready := event()))
    (producer := threading.Thread(target=produce)).start()
    assert raw.aclrtSynchronizeStream(npu.stream) == 0
    producer.join()


@pytest.mark.parametrize(
    ("wait", "status"),
    [
        (lambda own, done: raw.aclrtSynchronizeStream(own), WAIT_TIMEOUT),
        (lambda own, done: raw.aclrtSynchronizeEvent(done), WAIT_TIMEOUT),
        (lambda own, done: raw.aclrtSynchronizeDevice(), WAIT_TIMEOUT),
        (lambda own, done: raw.aclrtDestroyStream(own), 0),
        (
            lambda own, done: next(
                0 for _ in itertools.count() if raw.aclrtStreamQuery(own)[0] == 0
            ),
            0,
        ),
    ],
)
def test_a_wait_that_cannot_end_is_a_finding_and_the_held_work_is_skipped(npu, wait, status):
    own, data = stream(), npu.buffer(np.zeros(4, "u1"))
    check(raw.aclrtStreamWaitEvent(own, never := event()))
    fill(data, 1, own)
    check(raw.aclrtRecordEvent(done := event(), own))
    assert wait(own, done) == status
    finding = npu.findings[0]
    assert (finding.id, finding.earlier_call) == ("deadlock", "aclrtStreamWaitEvent")
    assert f"{own} waits for a record of {never.label}" in finding.message
    raw.aclrtSynchronizeDevice()
    assert not data.numpy().any()


def test_a_stalled_stream_is_never_ready_and_holds_its_memory(patient):
    own, data = stream(), check(raw.aclrtMalloc(4, raw.ACL_MEM_MALLOC_HUGE_FIRST))
    check(raw.aclrtStreamWaitEvent(own, event()))
    fill(data, 1, own)
    assert {check(raw.aclrtStreamQuery(own)) for _ in range(40)} == {
        raw.ACL_STREAM_STATUS_NOT_READY
    }
    check(raw.aclrtFree(data))
    check(raw.aclrtDestroyStreamForce(own))
    assert ids(patient) == ["freed-while-queued"]


@pytest.mark.parametrize("mode", ["alone", "joined", "late"])
def test_from_c_a_deadlock_is_told_at_once_if_no_thread_can_run(build, mode):
    done = cli("aclnn_emu", "run", "--", build(ROOT / "tests/aclnn/programs/stalls.c"), mode)
    assert done.stdout == f"{0 if mode == 'late' else WAIT_TIMEOUT:d}\n"
    assert ("no other thread can still run" in " ".join(done.stderr.split())) == (mode != "late")


def closure(edges):
    reach = edges.copy()
    for via in range(len(reach)):
        reach |= np.outer(reach[:, via], reach[via])
    return reach


@pytest.mark.parametrize("seed", range(60))
def test_random_programs_agree_with_their_graph(npu, seed):
    """Whatever the order of the calls, only the streams' order and the events' count."""
    rng = generator(seed)
    streams, events = [stream() for _ in range(3)], [event() for _ in range(4)]
    buffers = [npu.buffer(np.zeros(4, "u1")) for _ in range(2)]
    steps = [(kind, e) for e in events for kind in ("wait", "record")]
    steps += [("fill", pick(rng, buffers)) for _ in range(4)]
    steps = [(*steps[at], pick(rng, streams)) for at in rng.permutation(len(steps))]
    if seed % 4:  # most get an order that can run, and then the streams' calls are interleaved anew
        for each in events:
            first, second = (at for at, step in enumerate(steps) if step[1] is each)
            steps[first], steps[second] = (
                ("record", *steps[first][1:]),
                ("wait", *steps[second][1:]),
            )
        queues = {on: iter([step for step in steps if step[2] is on]) for on in streams}
        steps = [next(queues[steps[at][2]]) for at in rng.permutation(len(steps))]
    edges = np.zeros((len(steps),) * 2, bool)
    for (i, a), (j, b) in itertools.permutations(enumerate(steps), 2):
        signals = (a[0], b[0]) == ("record", "wait") and a[1] is b[1]
        edges[i, j] = signals or (i < j and a[2] is b[2])
    before = closure(edges)
    for at, (kind, what, on) in enumerate(steps):
        if kind == "fill":
            fill(what, at + 1, on)
        else:
            check(
                raw.aclrtStreamWaitEvent(on, what)
                if kind == "wait"
                else raw.aclrtRecordEvent(what, on)
            )
    status = raw.aclrtSynchronizeDevice()
    if before.diagonal().any():
        assert (status, "deadlock" in ids(npu)) == (WAIT_TIMEOUT, True)
        return
    racing = False
    for buffer in buffers:
        fills = [at for at, step in enumerate(steps) if step[1] is buffer]
        racing |= any(
            not (before[i, j] or before[j, i]) for i, j in itertools.combinations(fills, 2)
        )
        assert buffer.numpy()[0] in ([i + 1 for i in fills if not before[i, fills].any()] or [0])
    assert (status, set(ids(npu))) == (0, {"race"} if racing else set())
