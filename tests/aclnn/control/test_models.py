"""Task groups, conditional tasks, and models that are built from persistent streams."""

import contextlib
import json
import operator

import numpy as np
import pytest

from aclnn_emu import check, raw
from emu_core.control import loops
from tests.aclnn.control.helpers import (
    INVALID,
    WAIT_TIMEOUT,
    add,
    capturing,
    copy,
    counter,
    device,
    get,
    put,
    stream,
    wait,
    write,
)
from tests.support import ids

IF, WHILE, SWITCH = range(3)
RELAXED = raw.ACL_MODEL_RI_CAPTURE_MODE_RELAXED
HEAD, OTHER = raw.ACL_MODEL_STREAM_FLAG_HEAD, raw.ACL_MODEL_STREAM_FLAG_DEFAULT


def run(model, on):
    check(raw.aclmdlRIExecuteAsync(model, on))
    wait(on)


def grouped(on, total, event=None):
    with capturing(on) as model:
        if event:
            check(raw.aclrtStreamWaitEvent(on, event))
            check(raw.aclrtResetEvent(event, on))
        check(raw.aclmdlRICaptureTaskGrpBegin(on))
        check(add(counter(total), 1, on))
        group = check(raw.aclmdlRICaptureTaskGrpEnd(on))
    return model, group


def update(group, total, number, on):
    check(raw.aclmdlRICaptureTaskUpdateBegin(on, group))
    check(add(counter(total), number, on))
    check(raw.aclmdlRICaptureTaskUpdateEnd(on))


def test_an_update_reaches_a_run_that_was_launched_before_it(npu):
    event, other = check(raw.aclrtCreateEventWithFlag(raw.ACL_EVENT_EXTERNAL)), stream()
    model, group = grouped(npu.stream, total := device(), event)
    for number, expected in [(None, 1), (10, 11), (None, 21), (100, 121)]:
        check(raw.aclmdlRIExecuteAsync(model, npu.stream))
        if number:
            update(group, total, number, other)
        check(raw.aclrtRecordEvent(event, other))
        wait(npu.stream)
        assert get(total) == expected
    assert ids(npu) == []


@pytest.mark.parametrize("update_first", [False, True])
def test_an_update_that_nothing_orders_with_a_run_is_a_race(npu, update_first):
    model, group = grouped(npu.stream, total := device())
    steps = [
        lambda: update(group, total, 2, stream()),
        lambda: check(raw.aclmdlRIExecuteAsync(model, npu.stream)),
    ]
    for step in steps[:: 1 if update_first else -1]:
        step()
    assert ids(npu) == ["race"]


def test_a_run_uses_the_memory_of_the_update(npu):
    model, group = grouped(npu.stream, old := device())
    update(group, new := device(), 2, npu.stream)
    check(raw.aclrtFree(old))
    run(model, npu.stream)
    assert (get(new), ids(npu)) == (2, [])
    check(raw.aclrtFree(new))
    check(raw.aclmdlRIExecuteAsync(model, npu.stream))
    assert raw.aclrtSynchronizeStream(npu.stream)
    assert ids(npu)[0] == "use-after-free"


def test_the_rules_of_task_groups(npu):
    on, other, total = npu.stream, stream(), device()
    assert raw.aclmdlRICaptureTaskGrpBegin(on) == 107029
    with capturing(on) as model:
        assert raw.aclmdlRICaptureTaskGrpEnd(on)[1] == 107033
        check(raw.aclmdlRICaptureTaskGrpBegin(on))
        assert raw.aclmdlRICaptureTaskGrpBegin(on) == 107033
        assert raw.aclrtValueWrite(total, 1, 0, on) == raw.ACL_ERROR_RT_TASK_TYPE_NOT_SUPPORT
        check(add(counter(total), 1, on))
        group = check(raw.aclmdlRICaptureTaskGrpEnd(on))
        assert raw.aclmdlRICaptureTaskUpdateBegin(on, group) == 107027
    assert raw.aclmdlRICaptureTaskUpdateEnd(on) == 107033
    check(raw.aclmdlRICaptureTaskUpdateBegin(on, group))
    assert raw.aclmdlRICaptureTaskUpdateBegin(other, group) == 107033
    assert raw.aclmdlRICaptureTaskUpdateEnd(on) == 507000
    check(raw.aclmdlRICaptureTaskUpdateBegin(on, group))
    check(add(counter(total), 1, on))
    assert add(counter(total), 1, on)
    check(raw.aclmdlRICaptureTaskUpdateEnd(on))
    check(raw.aclmdlRIDestroy(model))
    assert raw.aclmdlRICaptureTaskUpdateBegin(on, group) == INVALID


def conditional(model, on, kind, size, default=None):
    handle = check(raw.aclmdlRICondHandleCreate(model, default or 0, int(default is not None)))
    params = raw.aclmdlRICondTaskParams(handle, kind, size, branches := np.zeros(size, "u8"))
    check(raw.aclmdlRIAddCondTask(params, on, 0))
    return check(raw.aclmdlRICondHandleGetCondPtr(handle)), branches.tolist()


@contextlib.contextmanager
def branch(model):
    check(raw.aclmdlRICaptureToModelRIBegin(on := stream(), model, RELAXED))
    yield on
    check(raw.aclmdlRICaptureEnd(on))


@pytest.mark.parametrize(
    ("kind", "size", "chosen"),
    [(IF, 1, [0, 1, 1, 1]), (IF, 2, [2, 1, 1, 1]), (SWITCH, 3, [1, 2, 3, 0])],
)
def test_a_condition_chooses_a_branch_by_what_earlier_work_wrote(npu, kind, size, chosen):
    mark, result, given = device(), device(), device()
    with capturing(npu.stream) as model:
        handle = check(raw.aclmdlRICondHandleCreate(model, 0, 0))
        copy(check(raw.aclmdlRICondHandleGetCondPtr(handle)), given, npu.stream)
        write(mark, 0, npu.stream)
        params = raw.aclmdlRICondTaskParams(handle, kind, size, branches := np.zeros(size, "u8"))
        check(raw.aclmdlRIAddCondTask(params, npu.stream, 0))
        for number, each in enumerate(branches, 1):
            with branch(each) as on:
                write(mark, number, on)
        copy(result, mark, npu.stream)
    for value, expected in enumerate(chosen):
        put(given, value)
        run(model, npu.stream)
        assert get(result) == expected
    assert ids(npu) == []


def test_nested_loops_start_from_their_default_at_each_launch(npu):
    total = device()
    with capturing(npu.stream) as model:
        outer, (body,) = conditional(model, npu.stream, WHILE, 1, default=3)
        with branch(body) as on:
            inner, (inner_body,) = conditional(body, on, WHILE, 1, default=4)
            write(inner, 2, on)
            check(add(counter(outer), -1, on))
        with branch(inner_body) as on:
            check(add(counter(total), 1, on))
            check(add(counter(inner), -1, on))
    check(raw.aclmdlRIExecuteAsync(model, npu.stream))
    check(raw.aclmdlRIExecuteAsync(model, npu.stream))
    check(raw.aclmdlRIDestroy(model))
    wait(npu.stream)
    assert (get(total), ids(npu)) == (2 * (4 + 2 + 2), [])


def test_a_host_function_in_a_loop_can_end_it(npu):
    turns = []

    def turn(data):
        check(raw.aclrtSetCurrentContext(npu.stream.context))
        turns.append(data)
        put(value, len(turns) < 3)

    with capturing(npu.stream) as model:
        value, (body,) = conditional(model, npu.stream, WHILE, 1, default=1)
        with branch(body) as on:
            check(raw.aclrtLaunchHostFunc(on, turn, 0))
    run(model, npu.stream)
    assert (len(turns), ids(npu)) == (3, [])


def test_an_endless_loop_is_a_deadlock(impatient, monkeypatch):
    monkeypatch.setattr(loops, "MOST_TURNS", 20)
    with capturing(on := impatient.stream) as model:
        _, (body,) = conditional(model, on, WHILE, 1, default=1)
        with branch(body):
            pass
    built, (head,) = building(1)
    labels, (label,) = label_list(1)
    check(raw.aclrtSetLabel(label, head))
    check(raw.aclrtSwitchLabelByIndex(device(), 1, labels, head))
    finish(built, head)
    for each in (model, built):
        check(raw.aclmdlRIExecuteAsync(each, on))
        assert raw.aclrtSynchronizeStream(on) == WAIT_TIMEOUT
    assert ids(impatient)[0] == "deadlock"
    assert "the end of a loop" in impatient.findings[0].message


def test_the_rules_of_conditions(npu):
    on, room = npu.stream, np.zeros(4, "u8")
    check(raw.aclmdlRICaptureBegin(on, RELAXED))
    model = check(raw.aclmdlRICaptureGetInfo(on))[1]
    handle = check(raw.aclmdlRICondHandleCreate(model, 0, 0))

    def attempt(kind, size, array=room, flags=0):
        params = raw.aclmdlRICondTaskParams(handle, kind, size, array)
        return raw.aclmdlRIAddCondTask(params, on, flags)

    refusals = [attempt(3, 1), attempt(IF, 3), attempt(WHILE, 2), attempt(SWITCH, 0)]
    refusals += [attempt(SWITCH, 5), attempt(IF, 1, None), attempt(IF, 1, flags=1)]
    assert set(refusals) == {INVALID}
    check(attempt(IF, 2))
    assert attempt(IF, 2) == raw.aclmdlRICaptureToModelRIBegin(stream(), model, RELAXED) == INVALID
    with branch(room[0]):
        pass
    assert raw.aclmdlRIDestroy(room[0]) == raw.aclmdlRIExecuteAsync(room[0], None) == INVALID
    check(raw.aclmdlRICaptureToModelRIBegin(other := stream(), room[1], RELAXED))
    assert raw.aclmdlRICaptureEnd(on)[1] == raw.ACL_ERROR_RT_SUB_ACLGRAPH_IS_CAPTURING
    assert raw.aclmdlRICondHandleGetCondPtr(handle)[1] == INVALID
    wait(other)


def building(count):
    model = check(raw.aclmdlRIBuildBegin(0))
    streams = [stream(raw.ACL_STREAM_PERSISTENT) for _ in range(count)]
    for each in streams:
        check(raw.aclmdlRIBindStream(model, each, HEAD if each is streams[0] else OTHER))
    return model, streams


def finish(model, last):
    check(raw.aclmdlRIEndTask(model, last))
    check(raw.aclmdlRIBuildEnd(model, None))


def label_list(count):
    labels = [check(raw.aclrtCreateLabel()) for _ in range(count)]
    return check(raw.aclrtCreateLabelList(labels, count)), labels


def test_labels_make_a_loop(npu):
    (model, (head,)), (choices, (done, top)) = building(1), label_list(2)
    left, total = device(), device()
    write(left, 4, head)
    check(raw.aclrtSetLabel(top, head))
    check(add(counter(total), 10, head))
    check(add(counter(left), -1, head))
    check(raw.aclrtSwitchLabelByIndex(left, 2, choices, head))  # beyond the list is its last
    write(total, 0, head)
    check(raw.aclrtSetLabel(done, head))
    finish(model, head)
    wait(head)
    assert get(total) == 0
    check(raw.aclmdlRIExecute(model, -1))
    assert get(total) == 40
    run(model, npu.stream)
    assert (get(total), ids(npu)) == (80, [])


@pytest.mark.parametrize(("cond", "name"), list(enumerate(["eq", "ne", "gt", "ge", "lt", "le"])))
def test_a_switch_stops_its_stream_and_starts_another(npu, cond, name):
    (model, (head, true, last)), left, result = building(3), device(), device()
    check(raw.aclrtSwitchStream(left, cond, device(0, "i4"), 0, true, None, head))
    for each, value in [(head, 0), (true, 1)]:
        write(result, value, each)
        check(raw.aclrtActiveStream(last, each))
    finish(model, last)
    for number in (-1, 0, 1):
        put(left, number, "i4")
        run(model, npu.stream)
        assert get(result) == getattr(operator, name)(number, 0)
    assert ids(npu) == []


@pytest.mark.parametrize("joined", [False, True])
def test_active_streams_run_side_by_side(npu, joined):
    (model, (head, other)), slot, result = building(2), device(), device()
    event = check(raw.aclrtCreateEventWithFlag(raw.ACL_EVENT_SYNC))
    check(raw.aclrtActiveStream(other, head))
    write(slot, 5, other)
    check(raw.aclrtRecordEvent(event, other))
    if joined:
        check(raw.aclrtStreamWaitEvent(head, event))
        check(raw.aclrtResetEvent(event, head))
    copy(result, slot, head)
    finish(model, head)
    run(model, npu.stream)
    assert ids(npu) == ([] if joined else ["race"])
    assert not joined or get(result) == 5


def test_a_model_that_misses_its_end_deadlocks(impatient):
    model, (_, idle) = building(2)
    finish(model, idle)
    assert raw.aclmdlRIExecute(model, -1) == WAIT_TIMEOUT
    assert "aclmdlRIEndTask" in impatient.findings[0].message


def test_the_rules_of_built_models(npu):
    (model, (head,)), loose = building(1), stream(raw.ACL_STREAM_PERSISTENT)
    assert raw.aclmdlRIBindStream(model, npu.stream, HEAD) == INVALID
    assert raw.aclmdlRIBindStream(model, loose, 1) == INVALID
    assert raw.aclmdlRIBindStream(model, head, HEAD) == 107005
    assert raw.aclmdlRIEndTask(model, loose) == raw.aclrtActiveStream(loose, head) == 107005
    assert raw.aclrtDestroyStream(head) == 107005
    assert raw.aclrtSetLabel(check(raw.aclrtCreateLabel()), head) == 507000
    assert raw.aclrtRecordEvent(check(raw.aclrtCreateEvent()), head) == 207000
    assert raw.aclmdlRIExecuteAsync(model, None) == raw.ACL_ERROR_RT_MODEL_EXECUTE
    write(word := device(), 1, head)
    check(raw.aclrtPersistentTaskClean(head))
    finish(model, head)
    assert raw.aclmdlRIEndTask(model, head) == 507000
    assert raw.aclmdlRIExecuteAsync(model, loose) == INVALID
    run(model, None)
    assert get(word) == 0
    check(raw.aclmdlRIUnbindStream(model, head))
    check(raw.aclrtDestroyStream(head))


def test_a_model_describes_itself(npu, tmp_path):
    model, _ = grouped(npu.stream, device())
    check(raw.aclmdlRIDebugJsonPrint(model, path := tmp_path / "模型.json", 0))
    (event,) = json.loads(path.read_text())
    assert (event["name"], event["ph"]) == ("aclnnInplaceAdds", "X")
    assert event["args"]["Stream Id"] == check(raw.aclrtStreamGetId(npu.stream))
    assert event["args"]["Model Id"] == check(raw.aclmdlRIGetId(model))
    assert raw.aclmdlRIDebugJsonPrint(model, tmp_path / "no" / "file", 0) == INVALID
    check(raw.aclmdlRISetName(model, "décodeur"))
    assert check(raw.aclmdlRIGetName(model, 10)) == "décodeur"
    assert raw.aclmdlRIGetName(model, 9)[1] == INVALID
