"""Notifies, value waits, external events, and the queries and control of streams."""

import threading

import pytest

from aclnn_emu import Session, check, raw
from tests.aclnn.control.helpers import (
    INVALID,
    WAIT_TIMEOUT,
    capturing,
    copy,
    device,
    get,
    put,
    stream,
    wait,
    write,
)
from tests.support import ids

GEQ, EQ, AND, NOR = range(4)
ONES = 2**64 - 1


def by_notify():
    notify = check(raw.aclrtCreateNotify(raw.ACL_NOTIFY_DEFAULT))
    return (
        lambda on: check(raw.aclrtRecordNotify(notify, on)),
        lambda on: check(raw.aclrtWaitAndResetNotify(notify, on, 0)),
    )


def by_value():
    word = device()
    return (
        lambda on: write(word, 1, on),
        lambda on: (check(raw.aclrtValueWait(word, 1, EQ, on)), write(word, 0, on)),
    )


def by_copied_value():
    word, one = device(), device(1)
    return (
        lambda on: copy(word, one, on),
        lambda on: (check(raw.aclrtValueWait(word, 1, EQ, on)), write(word, 0, on)),
    )


def by_external_event():
    event = check(raw.aclrtCreateEventWithFlag(raw.ACL_EVENT_EXTERNAL))
    return (
        lambda on: check(raw.aclrtRecordEvent(event, on)),
        lambda on: check(raw.aclrtStreamWaitEvent(on, event) or raw.aclrtResetEvent(event, on)),
    )


MEANS = pytest.mark.parametrize("means", [by_notify, by_value, by_copied_value, by_external_event])


@MEANS
@pytest.mark.parametrize("early", [False, True])
@pytest.mark.parametrize("captured", [False, True])
def test_a_signal_orders_two_streams_each_time(npu, means, early, captured):
    (post, take), producer, slot, result = means(), stream(), device(), device()

    def consume():
        take(npu.stream)
        copy(result, slot, npu.stream)

    def produce():
        write(slot, value, producer)
        post(producer)

    if captured:
        with capturing(npu.stream) as model:
            consume()
    run = (lambda: check(raw.aclmdlRIExecuteAsync(model, npu.stream))) if captured else consume
    for value in (3, 4):
        for step in (run, produce) if early else (produce, run):
            step()
        wait(npu.stream)
        assert get(result) == value
    assert ids(npu) == []


@MEANS
def test_work_after_the_signal_still_races(npu, means):
    (post, take), producer, slot = means(), stream(), device()
    take(npu.stream)
    copy(device(), slot, npu.stream)
    post(producer)
    write(slot, 1, producer)
    assert ids(npu) == ["race"]


@MEANS
def test_two_signals_in_a_row_count_as_one(impatient, means):
    (post, take), producer = means(), stream()
    post(producer)
    post(producer)
    wait(producer)
    take(impatient.stream)
    wait(impatient.stream)
    take(impatient.stream)
    assert raw.aclrtSynchronizeStream(impatient.stream) == WAIT_TIMEOUT
    assert ids(impatient)[0] == "deadlock"


@MEANS
def test_streams_that_wait_for_each_other_deadlock(impatient, means):
    (post, take), (answer, hear), other = means(), means(), stream()
    take(impatient.stream)
    answer(impatient.stream)
    hear(other)
    post(other)
    assert raw.aclrtSynchronizeDevice() == WAIT_TIMEOUT
    assert ids(impatient)[0] == "deadlock"


def test_a_wait_with_a_timeout_fails_and_is_no_deadlock(impatient):
    check(raw.aclrtWaitAndResetNotify(check(raw.aclrtCreateNotify(0)), impatient.stream, 30))
    assert raw.aclrtSynchronizeStream(impatient.stream) == WAIT_TIMEOUT
    event = check(raw.aclrtCreateEventWithFlag(raw.ACL_EVENT_SYNC))
    check(raw.aclrtStreamWaitEventWithTimeout(impatient.stream, event, 30))
    assert raw.aclrtSynchronizeStream(impatient.stream) == WAIT_TIMEOUT
    assert set(ids(impatient)) == {"not-ready", "device-fault"}


@pytest.mark.parametrize(
    ("flag", "value", "fails", "passes"),
    [
        (GEQ, 5, 4, 5),
        (GEQ, ONES, ONES - 1, 2),  # the difference is signed
        (GEQ, 0, 2**63, 2**63 - 1),
        (EQ, 5, 6, 5),
        (AND, 6, 9, 12),
        (NOR, 1, ONES - 1, ONES - 2),
    ],
)
def test_the_tests_of_a_value_which_the_host_may_write(npu, flag, value, fails, passes):
    check(raw.aclrtValueWait(word := device(fails), value, flag, npu.stream))
    assert raw.aclrtSynchronizeStreamWithTimeout(npu.stream, 1) == 507046
    put(word, passes)
    check(raw.aclrtSynchronizeStreamWithTimeout(npu.stream, 1))


def test_a_value_wait_follows_only_the_first_write_that_ends_it(npu):
    count, first, second, producer = device(), device(), device(), stream()
    for number, slot in enumerate([first, second], 1):
        write(slot, 9, producer)
        write(count, number, producer)
    check(raw.aclrtValueWait(count, 1, GEQ, npu.stream))
    copy(device(), first, npu.stream)
    assert ids(npu) == []
    copy(device(), second, npu.stream)
    assert ids(npu) == ["race"]


def test_refusals(npu):
    word, external = device(), check(raw.aclrtCreateEventWithFlag(raw.ACL_EVENT_EXTERNAL))
    assert raw.aclrtValueWrite(None, 1, 0, None) == 100000
    assert raw.aclrtValueWrite(word, 1, 1, None) == INVALID
    assert raw.aclrtValueWait(word, 1, 4, None) == INVALID
    assert raw.aclrtValueWait(check(raw.aclrtMalloc(16, 0)) + 4, 1, 0, None) == INVALID
    assert raw.aclrtValueWait(check(raw.aclrtMallocHost(8)), 1, 0, None) == INVALID
    assert raw.aclrtCreateNotify(2)[1] == INVALID
    assert raw.aclrtSynchronizeEvent(external) == raw.aclrtQueryEventStatus(external)[1] == 207000
    assert raw.aclrtStreamStop(None) == INVALID


def test_another_device_may_record_a_notify_and_not_wait_for_it():
    with Session(devices=2, silence=["leak"]) as npu:
        notify = check(raw.aclrtCreateNotify(0))
        check(raw.aclrtWaitAndResetNotify(notify, npu.stream, 0))
        check(raw.aclrtSetDevice(1))
        assert raw.aclrtWaitAndResetNotify(notify, None, 0) == INVALID
        check(raw.aclrtRecordNotify(notify, None))
        wait(npu.stream)


def test_the_wait_status_of_an_event(npu):
    event = check(raw.aclrtCreateEventWithFlag(raw.ACL_EVENT_SYNC))
    assert check(raw.aclrtQueryEventWaitStatus(event)) == raw.ACL_EVENT_WAIT_STATUS_COMPLETE
    check(raw.aclrtStreamWaitEvent(npu.stream, event))
    assert all(check(raw.aclrtQueryEventWaitStatus(event)) for _ in range(5))
    check(raw.aclrtRecordEvent(event, None))
    assert not all(check(raw.aclrtQueryEventWaitStatus(event)) for _ in range(5))
    extended = check(raw.aclrtCreateEventExWithFlag(raw.ACL_EVENT_SYNC))
    assert raw.aclrtQueryEventWaitStatus(extended)[1] == 207000


def test_a_flag_takes_an_event_from_one_model_to_another(npu):
    event, other = check(raw.aclrtCreateEventExWithFlag(raw.ACL_EVENT_SYNC)), stream()
    source, middle, result = device(), device(), device()
    assert raw.aclrtRecordEventWithFlag(event, other, raw.ACL_EVENT_RECORD_EXTERNAL) == 107029
    with capturing(other) as first:
        copy(middle, source, other)
        check(raw.aclrtRecordEventWithFlag(event, other, raw.ACL_EVENT_RECORD_EXTERNAL))
        assert raw.aclrtRecordEventWithFlag(event, other, raw.ACL_EVENT_RECORD_DEFAULT) == INVALID
    with capturing(npu.stream) as second:
        check(raw.aclrtStreamWaitEventWithFlag(npu.stream, event, 0, raw.ACL_EVENT_WAIT_EXTERNAL))
        copy(result, middle, npu.stream)
    for value in (5, 6):
        put(source, value)
        check(raw.aclmdlRIExecuteAsync(first, other))
        check(raw.aclmdlRIExecuteAsync(second, npu.stream))
        wait(npu.stream)
        assert get(result) == value
    assert set(ids(npu)) == {"later-release", "stream-capture", "invalid-value"}


def test_what_a_stream_says_of_itself(npu):
    assert check(raw.aclrtDeviceGetStreamPriorityRange()) == (7, 0)
    made = [check(raw.aclrtCreateStreamWithConfig(p, 0x103)) for p in (3, 99, 2**32 - 1)]
    assert [check(raw.aclrtStreamGetPriority(each)) for each in made] == [3, 7, 0]
    assert check(raw.aclrtStreamGetFlags(made[0])) == 3
    assert len({check(raw.aclrtStreamGetId(each)) for each in (None, npu.stream, *made)}) == 5


def test_an_abort_drops_the_work_and_ends_a_wait(npu):
    word, statuses = device(), []
    with capturing(npu.stream) as model:
        by_notify()[1](npu.stream)
        write(word, 1, npu.stream)
    check(raw.aclmdlRIExecuteAsync(model, npu.stream))
    check(raw.aclrtLaunchHostFunc(npu.stream, statuses.append, 0))

    def waiter():
        check(raw.aclrtSetCurrentContext(npu.stream.context))
        statuses.append(raw.aclrtSynchronizeStream(npu.stream))

    (thread := threading.Thread(target=waiter)).start()
    while thread.is_alive() and not npu.machine.scheduler.waiters._waiting:
        thread.join(0.001)
    check(raw.aclrtStreamAbort(npu.stream))
    thread.join()
    assert (statuses, get(word)) == ([raw.ACL_ERROR_RT_STREAM_ABORT], 0)
    write(word, 2, npu.stream)
    wait(npu.stream)
    assert get(word) == 2


def test_a_stopped_stream_runs_nothing_until_it_is_aborted(npu):
    word = device()
    check(raw.aclrtStreamStop(npu.stream))
    wait(npu.stream)
    write(word, 1, npu.stream)
    assert raw.aclrtSynchronizeStreamWithTimeout(npu.stream, 1) == 507046
    check(raw.aclrtStreamAbort(npu.stream))
    assert get(word) == 0
    write(word, 2, npu.stream)
    wait(npu.stream)
    assert get(word) == 2
