"""A query is no wait, and every loop of them ends."""

import pytest

from aclnn_emu import check, raw
from emu_core.device.queries import PATIENCE
from tests.aclnn.support import peek, queue_add
from tests.support import ids


@pytest.fixture
def x(npu):
    npu.silence("leak")
    return npu.tensor([1.0])


def is_done(stream):
    return check(raw.aclrtStreamQuery(stream)) == raw.ACL_STREAM_STATUS_COMPLETE


def has_passed(event):
    return check(raw.aclrtQueryEventStatus(event)) == raw.ACL_EVENT_RECORDED_STATUS_COMPLETE


def recorded(stream):
    check(raw.aclrtRecordEvent(event := check(raw.aclrtCreateEvent()), stream))
    return event


def test_an_answer_that_is_ignored(npu, x):
    queue_add(npu, x, x, x)
    assert not is_done(npu.stream)
    assert (peek(x), ids(npu)) == ([1], ["race"])


def test_a_loop_that_only_waits_ends_with_its_second_question(npu, x):
    queue_add(npu, x, x, x)
    assert [is_done(npu.stream) for _ in range(3)] == [False, True, True]
    assert (peek(x), ids(npu)) == ([2], [])


def test_a_loop_that_launches_work_between_its_questions_ends(npu, x):
    answers = [queue_add(npu, x, x, x) or is_done(npu.stream) for _ in range(PATIENCE)]
    assert answers == [False] * (PATIENCE - 1) + [True]
    assert (peek(x), ids(npu)) == ([2**PATIENCE], [])


def test_what_is_already_ordered_before_the_host_is_done_at_once(npu, x):
    assert has_passed(recorded(npu.stream))
    queue_add(npu, x, x, x)
    event = recorded(npu.stream)
    check(raw.aclrtStreamWaitEvent(None, event))
    check(raw.aclrtSynchronizeStream(None))
    queue_add(npu, x, x, x)
    assert has_passed(event)


def test_a_pool_that_asks_about_its_oldest_block_stays_small(npu, x):
    in_flight, most = [], 0
    for _ in range(200):
        while in_flight and has_passed(in_flight[0]):
            del in_flight[0]
        queue_add(npu, x, x, x)
        in_flight.append(recorded(npu.stream))
        most = max(most, len(in_flight))
    assert most == PATIENCE
