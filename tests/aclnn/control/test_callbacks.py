"""Host functions, callbacks on subscribed threads, and those for streams' states and faults."""

import contextlib
import ctypes
import threading
import time

import pytest

from aclnn_emu import Session, check, raw
from tests.aclnn.control.helpers import (
    INVALID,
    WAIT_TIMEOUT,
    add,
    capturing,
    copy,
    counter,
    device,
    get,
    pinned,
    stream,
    wait,
    write,
)
from tests.support import ids

BLOCK, NO_BLOCK = raw.ACL_CALLBACK_BLOCK, raw.ACL_CALLBACK_NO_BLOCK
FOR_EVER = 60


def launch(on, function):
    check(raw.aclrtLaunchHostFunc(on, lambda data: function(), None))


@contextlib.contextmanager
def reporter(on, timeout):
    def serve():
        subscribed.wait()
        while raw.aclrtProcessReport(timeout) != raw.ACL_ERROR_RT_THREAD_SUBSCRIBE:
            pass

    subscribed = threading.Event()
    (thread := threading.Thread(target=serve, daemon=True)).start()
    check(raw.aclrtSubscribeReport(thread.ident, on))
    subscribed.set()
    yield thread
    check(raw.aclrtUnSubscribeReport(thread.ident, on))
    thread.join(FOR_EVER)
    assert not thread.is_alive()


def test_a_host_function_comes_between_its_streams_copies(npu):
    word, (address, host), threads = device(), pinned(), set()

    def double():
        threads.add(threading.get_ident())
        host.value *= 2

    write(word, 1, npu.stream)
    for _ in range(50):
        copy(address, word, npu.stream)
        launch(npu.stream, double)
        copy(word, address, npu.stream)
    wait(npu.stream)
    assert get(word) == 2**50
    assert len(threads - {threading.get_ident()}) == 1
    assert ids(npu) == []


def test_it_runs_for_a_host_that_only_sleeps_and_vouches_for_the_work_before_it(npu):
    (address, host), done = pinned(), threading.Event()
    copy(address, device(7), npu.stream)
    launch(npu.stream, done.set)
    assert done.wait(FOR_EVER)
    assert host.value == 7
    wait(npu.stream)
    assert ids(npu) == []


def test_it_runs_for_a_host_that_only_asks(npu):
    seen = []
    check(raw.aclrtLaunchHostFunc(npu.stream, seen.append, 1234))
    while check(raw.aclrtStreamQuery(npu.stream)):
        pass
    assert seen == [1234]


def test_reading_another_streams_download_in_it_is_too_early(npu):
    (address, host), other = pinned(), stream()
    copy(address, device(7), other)
    launch(npu.stream, lambda: host.value)
    wait(npu.stream, other)
    assert ids(npu) == ["pinned-read-early"]


def test_each_run_of_a_model_calls_it(npu):
    calls = []
    with capturing(npu.stream) as model:
        launch(npu.stream, lambda: calls.append(1))
    for _ in range(3):
        check(raw.aclmdlRIExecuteAsync(model, npu.stream))
    wait(npu.stream)
    assert len(calls) == 3


def test_it_may_make_calls_and_has_no_device_until_it_sets_one(npu):
    word, other, seen = device(), stream(), []

    def work():
        seen.append(raw.aclrtGetDevice()[1])
        check(raw.aclrtSetCurrentContext(other.context))
        write(word, 5, other)
        wait(other)
        launch(npu.stream, lambda: seen.append(get(word)))

    launch(npu.stream, work)
    wait(npu.stream, npu.stream)
    assert seen == [raw.ACL_ERROR_RT_CONTEXT_NULL, 5]


def test_other_calls_go_on_while_it_blocks(npu):
    entered, leave, word = threading.Event(), threading.Event(), device()
    launch(npu.stream, lambda: (entered.set(), leave.wait(FOR_EVER)))
    write(word, 1, npu.stream)
    assert entered.wait(FOR_EVER)
    assert raw.aclrtSynchronizeStreamWithTimeout(npu.stream, 1) == 507046
    leave.set()
    wait(npu.stream)
    assert get(word) == 1


@pytest.mark.parametrize("error", [KeyError("loss"), SystemExit(3), KeyboardInterrupt()])
def test_an_exception_is_a_finding_and_the_stream_goes_on(npu, error):
    def fail():
        raise error

    later = []
    launch(npu.stream, fail)
    launch(npu.stream, lambda: later.append(1))
    wait(npu.stream)
    assert (ids(npu), later) == (["callback-raised"], [1])
    assert type(error).__name__ in npu.findings[0].message


def test_waiting_in_it_for_its_own_stream_is_a_deadlock(npu):
    seen, done = [], threading.Event()

    def work():
        check(raw.aclrtSetCurrentContext(npu.stream.context))
        seen.append(raw.aclrtSynchronizeStream(npu.stream))
        done.set()

    launch(npu.stream, work)
    assert done.wait(FOR_EVER)
    assert seen == [WAIT_TIMEOUT]
    assert "that is the thread which is waiting here" in npu.findings[0].message


def test_one_that_waits_for_the_waiting_thread_is_a_deadlock(impatient):
    with (lock := threading.Lock()):
        launch(impatient.stream, lock.acquire)
        assert raw.aclrtSynchronizeStream(impatient.stream) == WAIT_TIMEOUT
    assert ids(impatient)[0] == "deadlock"


def test_its_thread_ends_with_the_session():
    threads = []
    with Session() as npu:
        launch(npu.stream, lambda: threads.append(threading.current_thread()))
    threads[0].join(FOR_EVER)
    assert not threads[0].is_alive()


def test_a_function_must_be_code(npu):
    assert raw.aclrtLaunchHostFunc(None, None, None) == INVALID
    assert raw.aclrtLaunchHostFunc(None, pinned()[0], None) == INVALID
    assert ids(npu) == ["null-argument", "invalid-pointer"]
    seen = []
    check(raw.aclrtLaunchHostFunc(None, ctypes.CFUNCTYPE(None, ctypes.c_size_t)(seen.append), 9))
    wait(None)
    assert seen == [9]


@pytest.mark.parametrize("timeout", [-1, 2])
def test_callbacks_run_in_order_on_the_subscribed_thread(npu, timeout):
    seen = []

    def note(data):
        seen.append((data, threading.get_ident()))

    with reporter(npu.stream, timeout) as thread:
        for number, kind in enumerate([NO_BLOCK, BLOCK, NO_BLOCK, NO_BLOCK, BLOCK]):
            check(raw.aclrtLaunchCallback(note, number, kind, npu.stream))
    assert seen == [(number, thread.ident) for number in range(5)]
    assert ids(npu) == []


def test_a_callback_that_does_not_block_holds_up_nothing(npu):
    word, seen = device(), []
    check(raw.aclrtSubscribeReport(threading.get_ident(), npu.stream))
    check(raw.aclrtLaunchCallback(seen.append, 1, NO_BLOCK, npu.stream))
    write(word, 3, npu.stream)
    wait(npu.stream)
    assert (get(word), seen) == (3, [])
    check(raw.aclrtProcessReport(-1))
    assert seen == [1]
    assert raw.aclrtProcessReport(1) == raw.ACL_ERROR_RT_REPORT_TIMEOUT
    assert ids(npu) == []


@pytest.mark.parametrize("own", [False, True])
def test_a_blocking_callback_that_no_thread_takes_is_a_deadlock(impatient, own):
    seen = []
    check(raw.aclrtSubscribeReport(threading.get_ident() if own else 1, impatient.stream))
    check(raw.aclrtLaunchCallback(seen.append, 1, BLOCK, impatient.stream))
    assert raw.aclrtSynchronizeStream(impatient.stream) == WAIT_TIMEOUT
    assert "in aclrtProcessReport" in impatient.findings[0].message
    assert raw.aclrtProcessReport(1)
    assert not seen


def test_an_idle_reporter_hides_no_deadlock(impatient):
    with reporter(impatient.stream, 1000):
        check(raw.aclrtWaitAndResetNotify(check(raw.aclrtCreateNotify(0)), impatient.stream, 0))
        assert raw.aclrtSynchronizeStream(impatient.stream) == WAIT_TIMEOUT


def test_the_rules_of_subscriptions():
    with Session(devices=2, silence=["leak"]) as npu:
        first, second = npu.stream, stream()
        assert raw.aclrtLaunchCallback(print, 0, BLOCK, first) == 107015
        assert raw.aclrtUnSubscribeReport(1, first) == 107011
        check(raw.aclrtSubscribeReport(1, first))
        assert raw.aclrtLaunchCallback(print, 0, 2, first) == 100000
        assert raw.aclrtSubscribeReport(2, first) == 107011
        assert raw.aclrtUnSubscribeReport(2, first) == 107012
        assert raw.aclrtLaunchHostFunc(first, print, 0) == 107011
        launch(second, time.time)
        assert raw.aclrtLaunchCallback(print, 0, BLOCK, second) == 107011
        assert raw.aclrtProcessReport(0) == 100000
        assert raw.aclrtProcessReport(-1) == 107012
        assert raw.aclrtSubscribeHostFunc(1, first) == raw.aclrtProcessHostFunc(1) == 207000
        check(raw.aclrtSetDevice(1))
        assert raw.aclrtSubscribeReport(1, None) == 107012


def test_a_state_callback_hears_of_each_stream_while_it_is_alive(npu):
    seen = []

    def note(each, state, data):
        seen.append((check(raw.aclrtStreamGetId(each)), state, data))
        check(raw.aclrtDestroyStream(stream()))

    check(raw.aclrtRegStreamStateCallback("mine", note, 8))
    assert raw.aclrtRegStreamStateCallback("mine", note, 8) == INVALID
    check(raw.aclrtDestroyStream(stream()))
    context = check(raw.aclrtCreateContext(0))  # with its default stream
    check(raw.aclrtDestroyContext(context))
    check(raw.aclrtSetCurrentContext(npu.stream.context))
    check(raw.aclrtRegStreamStateCallback("mine", None, None))
    stream()
    assert seen == [(2, 1, 8), (2, 2, 8), (5, 1, 8), (5, 2, 8)]


def test_a_state_callback_may_destroy_the_stream_first(npu):
    doomed = stream()
    check(raw.aclrtRegStreamStateCallback("", lambda each, *_: raw.aclrtDestroyStream(each), 0))
    assert raw.aclrtDestroyStream(doomed) == INVALID
    check(raw.aclrtRegStreamStateCallback("", None, 0))
    assert ids(npu) == ["stale-handle"]


def test_the_exception_callback_says_which_task_faulted(npu):
    fields, seen = ["TaskId", "StreamId", "ThreadId", "DeviceId", "ErrorCode"], []
    getters = [getattr(raw, f"aclrtGet{field}FromExceptionInfo") for field in fields]
    check(raw.aclrtSetExceptionInfoCallback(lambda info: seen.append([g(info) for g in getters])))
    write(device(), 1, npu.stream)
    check(add(counter(pinned()[0]), 1, npu.stream))
    task, number = check(raw.aclrtGetThreadLastTaskId()), check(raw.aclrtStreamGetId(npu.stream))
    write(device(), 1, npu.stream)
    assert check(raw.aclrtGetThreadLastTaskId()) == task + 1
    status = raw.aclrtSynchronizeStream(npu.stream)
    assert seen == [[task, number, threading.get_native_id(), 0, 507035]]
    assert status == 507035
    assert [getter(None) for getter in getters] == [0xFFFFFFFF] * 5
    assert check(raw.aclrtGetErrorVerbose(0)) == (0, 0, raw.ACL_RT_NO_ERROR)
    check(raw.aclrtSetExceptionInfoCallback(None))
    check(add(counter(pinned()[0]), 1, npu.stream))
    assert raw.aclrtSynchronizeStream(npu.stream) == status
    assert len(seen) == 1
