"""The edges of the runtime's calls, as the vendor's source has them."""

import numpy as np
import pytest

from aclnn_emu import Session, check, raw
from tests.aclnn.support import described, peek, queue_add
from tests.support import ids, run

BUFFERED = raw.ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE
SATURATE, OVERFLOW, NO_MODE = raw.aclrtFloatOverflowMode


@pytest.mark.parametrize(("timeout", "status"), [(-2, 107000), (0, 107000), (-1, 0), (1, 0)])
def test_timeouts(npu, timeout, status):
    assert raw.aclrtSynchronizeStreamWithTimeout(None, timeout) == status
    assert raw.aclrtSynchronizeDeviceWithTimeout(timeout) == status
    assert raw.aclrtSynchronizeEventWithTimeout(check(raw.aclrtCreateEvent()), timeout) == status


def attribute(name, number):
    value = np.array([number, 0], np.uint64)
    return raw.aclrtSetStreamAttribute(None, getattr(raw, f"ACL_STREAM_ATTR_{name}"), value)


@pytest.mark.parametrize(
    ("soc", "call", "arguments", "status"),
    [
        ("310P", raw.aclrtCreateStreamWithConfig, (0, raw.ACL_STREAM_HUGE), 207000),
        ("910", raw.aclrtCreateStreamWithConfig, (99, raw.ACL_STREAM_HUGE | 0x100), 0),
        ("A2", raw.aclrtCreateStreamWithConfig, (0, raw.ACL_STREAM_DEVICE_USE_ONLY | 1), 107000),
        ("A2", raw.aclrtCreateEventWithFlag, (raw.ACL_EVENT_EXTERNAL | 1,), 107000),
        ("A2", raw.aclrtCreateEventWithFlag, (raw.ACL_EVENT_IPC,), 107000),
        ("A2", raw.aclrtCreateEventExWithFlag, (raw.ACL_EVENT_EXTERNAL,), 107000),
        ("A2", raw.aclrtCreateEventExWithFlag, (0xF,), 0),
        ("310P", raw.aclrtMalloc, (8, raw.ACL_MEM_MALLOC_HUGE1G_ONLY), 207000),
        ("A2", raw.aclrtGetMemInfo, (99,), 107016),
        ("A2", raw.aclGetDeviceCapability, (2, 0), 100000),
        ("A2", raw.aclrtSetDeviceSatMode, (NO_MODE,), 107000),
        ("310P", raw.aclrtSetDeviceSatMode, (OVERFLOW,), 207000),
        ("310P", raw.aclrtSetDeviceSatMode, (SATURATE,), 0),
        ("950", raw.aclrtSetDeviceSatMode, (SATURATE,), 207000),
        ("950", raw.aclrtSetDeviceSatMode, (OVERFLOW,), 0),
        ("A2", raw.aclrtSetSysParamOpt, (0, 2), 107000),
        ("A2", raw.aclrtCtxSetSysParamOpt, (0, -1), 107000),
        ("A2", raw.aclrtSetStreamOverflowSwitch, (None, 2), 100000),
        ("A2", attribute, ("FLOAT_OVERFLOW_CHECK", 2), 107000),
        ("310P", attribute, ("FLOAT_OVERFLOW_CHECK", 2), 0),
        ("A2", attribute, ("CACHE_OP_INFO", 2), 107000),
        ("A2", attribute, ("CACHE_OP_INFO", 1), 0),
        ("A2", attribute, ("PRIORITY", 1), 107000),
        ("910", raw.aclmdlRICaptureThreadExchangeMode, (np.zeros(1, np.int32),), 207000),
    ],
)
def test_statuses(soc, call, arguments, status):
    with Session(soc):
        result = call(*arguments)
        assert (result[-1] if isinstance(result, tuple) else result) == status


@pytest.mark.parametrize("create", [raw.aclrtCreateEventWithFlag, raw.aclrtCreateEventExWithFlag])
@pytest.mark.parametrize(("flags", "status"), [(2, 207000), (10, 207000), (9, 0), (14, 0)])
def test_only_some_events_order_streams(npu, create, flags, status):
    check(raw.aclrtRecordEvent(event := check(create(flags)), npu.stream))
    assert raw.aclrtStreamWaitEvent(None, event) == status
    assert raw.aclrtResetEvent(event, None) == (207000 if event.extended else status)


@pytest.mark.parametrize(("soc", "status"), [("A2", 107000), ("950", 0)])
def test_the_950_ignores_the_reset_of_a_plain_event(soc, status):
    with Session(soc):
        check(raw.aclrtRecordEvent(event := check(raw.aclrtCreateEvent()), None))
        check(raw.aclrtResetEvent(event, None))
        assert raw.aclrtStreamWaitEvent(None, event) == status


def test_copy_kinds(npu):
    to, source, host = npu.empty(1), npu.buffer([1], "f4"), np.ones(1, "f4")
    for kind in (raw.ACL_MEMCPY_INNER_DEVICE_TO_DEVICE, raw.ACL_MEMCPY_INTER_DEVICE_TO_DEVICE):
        assert raw.aclrtMemcpy(to, 4, source, 4, kind) == 100000
        assert raw.aclrtMemcpyAsync(to, 4, source, 4, kind, None) == 100000
    assert raw.aclrtMemcpyAsync(to, 4, source, 4, BUFFERED, None) == 107000
    assert raw.aclrtMemcpyAsync(host, 4, host, 4, raw.ACL_MEMCPY_HOST_TO_HOST, None) == 207000


def test_a_buffered_upload_takes_its_source_at_once_and_waits_for_nothing(npu):
    to, host = npu.buffer([0], "i4"), np.ones(1, "i4")
    check(raw.aclrtMemcpyAsync(to, 4, host, 4, BUFFERED, npu.stream))
    host[0] = 2
    assert check(raw.aclrtStreamQuery(npu.stream)) == raw.ACL_STREAM_STATUS_NOT_READY
    assert (to.numpy().tolist(), ids(npu)) == ([1], [])


def test_giant_pages_are_taken_whole(npu):
    check(raw.aclrtMalloc(8, raw.ACL_MEM_MALLOC_HUGE1G_ONLY))
    free, total = check(raw.aclrtGetMemInfo(raw.ACL_HBM_MEM))
    assert total - free == 1 << 30


@pytest.mark.parametrize("friendly", [False, True])
def test_only_the_sessions_wait_covers_the_other_contexts(npu, friendly):
    data = npu.buffer([0], "i4")
    check(raw.aclrtCreateContext(0))
    check(raw.aclrtMemsetAsync(data, 4, 1, 4, None))
    check(raw.aclrtSetCurrentContext(npu.stream.context))
    npu.synchronize() if friendly else check(raw.aclrtSynchronizeDevice())
    assert check(raw.aclrtGetCurrentContext()) is npu.stream.context
    peek(data)
    assert ids(npu) == ([] if friendly else ["race"])


def test_the_waiting_free_waits_for_the_current_device_alone(npu):
    memory = check(raw.aclrtMalloc(4, 0))
    check(raw.aclrtMemsetAsync(memory, 4, 0, 4, npu.stream))
    check(raw.aclrtSetDevice(1))
    check(raw.aclrtFreeWithDevSync(memory))
    assert ids(npu) == ["freed-while-queued"]


@pytest.mark.parametrize(("soc", "later"), [("A2", 507035), ("950", 0)])
def test_on_some_chips_one_stream_sets_the_failure_mode_of_all(soc, later):
    with Session(soc, initialise=False) as npu:
        check(raw.aclrtSetDevice(0))
        stream, event = check(raw.aclrtCreateStream()), check(raw.aclrtCreateEvent())
        for mode in (raw.ACL_CONTINUE_ON_FAILURE, raw.ACL_STOP_ON_FAILURE):
            check(raw.aclrtSetStreamFailureMode(stream, mode))
        nowhere = described([1], data=0x1000)
        queue_add(npu, nowhere, nowhere, nowhere, None)
        assert raw.aclrtSynchronizeStream(None) == 507035
        assert raw.aclrtStreamQuery(stream)[-1] == raw.aclrtQueryEventStatus(event)[-1] == later
        assert raw.aclrtSynchronizeEvent(event) == later


def test_a_contexts_option_is_also_the_processs(npu):
    check(raw.aclrtCtxSetSysParamOpt(raw.ACL_OPT_DETERMINISTIC, 1))
    assert raw.aclrtGetSysParamOpt(raw.ACL_OPT_DETERMINISTIC) == (1, 0)


def test_out_values_that_c_must_or_may_not_decline(build, tmp_path):
    (source := tmp_path / "outs.c").write_text("""
        #include <acl/acl.h>
        #include <stdio.h>
        int main(void) {
            uint32_t flags;
            int32_t active;
            aclrtStream stream;
            aclrtSetDevice(0), aclrtCreateStream(&stream), aclmdlRICaptureBegin(stream, 0);
            printf("%d ", aclrtGetPrimaryCtxState(0, &flags, &active));
            printf("%d ", aclrtGetPrimaryCtxState(0, NULL, &active));
            printf("%d", aclmdlRICaptureEnd(stream, NULL) != 0);
        }""")
    assert run(build(source)).stdout == "100000 0 1"
