from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from aclnn_emu import check, raw
from tests.aclnn.support import peek, queue_add
from tests.support import ids

GLOBAL, THREAD_LOCAL, RELAXED = raw.aclmdlRICaptureMode


def begin(npu, mode=GLOBAL):
    check(raw.aclmdlRICaptureBegin(npu.stream, mode))


def order(earlier, later):
    event = check(raw.aclrtCreateEventExWithFlag(raw.ACL_EVENT_SYNC))
    check(raw.aclrtRecordEvent(event, earlier))
    check(raw.aclrtStreamWaitEvent(later, event))
    return event


def fill(buffer):
    return raw.aclrtMemset(buffer, 4, 0, 4)


def test_captured_work_runs_only_when_the_model_does(npu):
    x = npu.tensor([1, 2], np.float32)
    begin(npu)
    queue_add(npu, x, x, x)
    state, building = check(raw.aclmdlRICaptureGetInfo(npu.stream))
    model = check(raw.aclmdlRICaptureEnd(npu.stream))
    assert (state, building) == (raw.ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE, model)
    assert x.numpy().tolist() == [1, 2]
    for _ in range(3):
        check(raw.aclmdlRIExecuteAsync(model, npu.stream))
    check(raw.aclmdlRIDestroy(model))
    check(raw.aclrtSynchronizeStream(npu.stream))
    assert (peek(x), ids(npu)) == ([8, 16], [])


@pytest.mark.parametrize("joined_first", [True, False])
def test_forked_streams_stay_as_ordered_as_they_were(npu, joined_first):
    x, side = npu.tensor([1], np.float32), check(raw.aclrtCreateStream())
    begin(npu)
    order(npu.stream, side)
    queue_add(npu, x, x, x, side)
    if joined_first:
        order(side, npu.stream)
    queue_add(npu, x, x, x)
    order(side, npu.stream)
    check(raw.aclmdlRIExecuteAsync(check(raw.aclmdlRICaptureEnd(npu.stream)), npu.stream))
    assert x.numpy().tolist() == [4]
    assert set(ids(npu)) == (set() if joined_first else {"race"})


def test_a_fork_must_be_joined(npu):
    x, side = npu.tensor([1], np.float32), check(raw.aclrtCreateStream())
    begin(npu)
    order(npu.stream, side)
    queue_add(npu, x, x, x, side)
    assert raw.aclmdlRICaptureEnd(npu.stream) == (None, 107025)


def test_nothing_may_wait_for_captured_work(npu):
    assert raw.aclmdlRICaptureEnd(npu.stream) == (None, 107029)
    assert raw.aclmdlRICaptureBegin(None, GLOBAL) == raw.aclmdlRICaptureGetInfo(None)[-1] == 100000
    assert raw.aclmdlRICaptureBegin(check(raw.aclrtCtxGetCurrentDefaultStream()), GLOBAL) == 207000
    begin(npu)
    event = order(npu.stream, npu.stream)
    assert raw.aclrtSynchronizeEvent(event) == 107028
    assert raw.aclrtRecordEvent(check(raw.aclrtCreateEvent()), npu.stream) == 207000
    assert raw.aclrtSynchronizeStream(npu.stream) == raw.aclrtSynchronizeDevice() == 107027
    assert raw.aclrtDestroyStream(npu.stream) == raw.aclmdlRICaptureBegin(npu.stream, 0) == 107027
    assert raw.aclmdlRICaptureEnd(npu.stream)[1] == 0


@pytest.mark.parametrize(
    ("mode", "own", "other_thread", "status"),
    [
        (GLOBAL, GLOBAL, False, 107030),
        (GLOBAL, GLOBAL, True, 107030),
        (GLOBAL, THREAD_LOCAL, True, 0),
        (GLOBAL, RELAXED, False, 0),
        (THREAD_LOCAL, GLOBAL, False, 107030),
        (THREAD_LOCAL, GLOBAL, True, 0),
        (RELAXED, GLOBAL, False, 0),
    ],
)
def test_the_modes_decide_who_may_block(npu, mode, own, other_thread, status):
    def attempt():
        check(raw.aclrtSetCurrentContext(npu.stream.context))
        check(raw.aclmdlRICaptureThreadExchangeMode(cell := np.array([own], np.int32)))
        assert cell[0] == GLOBAL
        return fill(buffer)

    buffer = npu.empty(1)
    begin(npu, mode)
    with ThreadPoolExecutor(1) as pool:
        assert (pool.submit(attempt).result() if other_thread else attempt()) == status
    assert raw.aclmdlRICaptureEnd(npu.stream)[1] == 0  # a refusal does not spoil the capture


def test_a_model_whose_memory_was_freed_faults(npu):
    x = npu.tensor([1], np.float32)
    begin(npu)
    queue_add(npu, x, x, x)
    model = check(raw.aclmdlRICaptureEnd(npu.stream))
    x.close()
    check(raw.aclmdlRIExecuteAsync(model, npu.stream))
    assert raw.aclrtSynchronizeStream(npu.stream) == 507035
    assert ids(npu) == ["use-after-free", "device-fault"]


@pytest.mark.parametrize(
    ("steps", "status"), [("f", 107025), ("fjf", 107025), ("fjr", 107025), ("fj", 0), ("frj", 0)]
)
def test_a_fork_ends_with_a_record_that_is_waited_for_even_if_it_has_no_work(npu, steps, status):
    side, spare = check(raw.aclrtCreateStream()), check(raw.aclrtCreateEventExWithFlag(1))
    actions = {
        "f": lambda: order(npu.stream, side),
        "j": lambda: order(side, npu.stream),
        "r": lambda: check(raw.aclrtRecordEvent(spare, side)),
    }
    begin(npu)
    for step in steps:
        actions[step]()
    assert raw.aclmdlRICaptureEnd(npu.stream)[1] == status


def test_refusals_that_a_capture_survives(npu):
    side, buffer = check(raw.aclrtCreateStream()), npu.empty(1)
    outside, upload = order(side, side), (buffer, 4, bytes(4), 4, raw.ACL_MEMCPY_HOST_TO_DEVICE)
    begin(npu)
    assert raw.aclrtMemcpyAsync(*upload, npu.stream) == 107000
    assert raw.aclrtMemcpyAsync(*upload, side) == raw.ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC
    assert raw.aclrtStreamWaitEvent(npu.stream, outside) == raw.ACL_ERROR_RT_CAPTURE_DEPENDENCY
    inside = order(npu.stream, side)
    assert raw.aclrtStreamWaitEvent(None, inside) == raw.ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT
    assert raw.aclmdlRICaptureEnd(side)[1] == raw.ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED
    assert raw.aclrtSetStreamOverflowSwitch(npu.stream, 1) == 107027
    assert raw.aclrtResetEvent(check(raw.aclrtCreateEventWithFlag(1)), npu.stream) == 207000
    timing = check(raw.aclrtCreateEventExWithFlag(raw.ACL_EVENT_TIME_LINE))
    assert raw.aclrtRecordEvent(timing, npu.stream) == raw.aclrtSynchronizeEvent(timing) == 0
    order(side, npu.stream)
    assert raw.aclmdlRICaptureEnd(npu.stream)[1] == 0


def test_the_wrong_thread_ends_a_capture_and_gets_no_model(npu):
    def end():
        check(raw.aclrtSetCurrentContext(npu.stream.context))
        return raw.aclmdlRICaptureEnd(npu.stream)

    begin(npu)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(end).result() == (None, raw.ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD)
    assert raw.aclmdlRICaptureEnd(npu.stream) == (None, 107029)


def test_a_capture_and_its_model_belong_to_one_context(npu):
    buffer = npu.empty(1)
    begin(npu)
    other = check(raw.aclrtCreateContext(0))
    assert fill(buffer) == raw.aclrtSynchronizeDevice() == 0
    check(raw.aclrtSetCurrentContext(npu.stream.context))
    model = check(raw.aclmdlRICaptureEnd(npu.stream))
    check(raw.aclrtSetCurrentContext(other))
    assert raw.aclmdlRIExecuteAsync(model, None) == raw.aclmdlRIDestroy(model) == 107004
