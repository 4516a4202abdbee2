import ctypes
import json
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from aclnn_emu import AclError, Session, check, raw
from aclnn_emu.device.libraries import API
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor import chips
from tests.aclnn.support import described, peek, queue_add
from tests.support import cli, ids

H2D, D2H = raw.ACL_MEMCPY_HOST_TO_DEVICE, raw.ACL_MEMCPY_DEVICE_TO_HOST


@pytest.fixture
def bare(monkeypatch):
    """A machine on which nothing has been called."""
    monkeypatch.setattr(API, "current", Npu.configured())


def on_another_thread(function):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function).result()


def test_init_counts_and_finalize_does_not(bare):
    assert [raw.aclInit(None), raw.aclInit(None), raw.aclInit(None)] == [0, 100002, 100002]
    assert raw.aclFinalizeReference() == (2, 0)
    assert [raw.aclFinalize(), raw.aclFinalize()] == [0, 100037]
    assert raw.aclFinalizeReference() == (None, 100037)
    assert raw.aclInit("") == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_config_can_name_a_default_device(bare, tmp_path, encoding):
    config = tmp_path / "acl.json"
    text = json.dumps({"defaultDevice": {"default_device": "1"}}, indent=2)
    config.write_text(text, encoding, newline="\r\n")
    assert raw.aclInit(config) == 0
    assert on_another_thread(raw.aclrtGetDevice) == (1, 0)
    assert raw.aclFinalize() == 0
    assert raw.aclInit(None) == 100000


def test_a_bad_config_is_refused_with_the_cause(bare, tmp_path):
    assert raw.aclInit(tmp_path / "absent.json") == 100003
    (tmp_path / "broken.json").write_text("{")
    assert raw.aclInit(tmp_path / "broken.json") == 100006
    assert "line 1" in raw.aclGetRecentErrMsg()


def test_the_device_is_per_thread(npu):
    assert raw.aclrtGetDevice() == (0, 0)
    assert on_another_thread(raw.aclrtGetDevice) == (None, 107002)
    assert on_another_thread(lambda: raw.aclrtMalloc(8, 0)) == (None, 107002)
    memory = check(raw.aclrtMalloc(8, 0))
    assert on_another_thread(lambda: raw.aclrtFree(memory)) == 0
    assert [raw.aclrtSetDevice(-1), raw.aclrtSetDevice(2)] == [107001, 107001]


def test_threads_on_one_device_share_its_default_context(npu):
    def context():
        raw.aclrtSetDevice(0)
        return raw.aclrtGetCurrentContext(), raw.aclrtCtxGetCurrentDefaultStream()

    assert on_another_thread(context) == context()


def test_reset_is_counted_and_the_last_takes_streams_and_memory(bare):
    for _ in range(2):
        raw.aclrtSetDevice(0)
    stream, memory = check(raw.aclrtCreateStream()), check(raw.aclrtMalloc(8, 0))
    assert raw.aclrtResetDevice(0) == 0
    assert raw.aclrtSynchronizeStream(stream) == 0
    assert raw.aclrtResetDevice(0) == 0
    assert raw.aclrtGetDevice()[-1] == 107002
    assert raw.aclrtSynchronizeStream(stream) == 107000
    assert raw.aclrtFree(memory) == 507899
    assert raw.aclrtResetDevice(0) == 507007


def test_a_created_context_keeps_the_devices_memory(bare):
    raw.aclrtSetDevice(0)
    default = check(raw.aclrtGetCurrentContext())
    context, memory = check(raw.aclrtCreateContext(0)), check(raw.aclrtMalloc(8, 0))
    assert raw.aclrtDestroyContext(default) == 107002
    assert raw.aclrtResetDeviceForce(0) == 0
    assert raw.aclrtFree(memory) == 0
    assert raw.aclrtDestroyContext(context) == 0
    assert raw.aclrtSetCurrentContext(context) == 107000


def test_a_stream_of_another_context(npu):
    buffer, event = npu.empty(2), check(raw.aclrtCreateEvent())
    raw.aclrtSetDevice(1)
    assert raw.aclrtMemcpyAsync(buffer, 8, bytes(8), 8, H2D, npu.stream) == 107003
    assert "created on device 0, but device 1 is current" in raw.aclGetRecentErrMsg()
    assert raw.aclrtRecordEvent(event, npu.stream) == 107003
    assert raw.aclrtDestroyStream(npu.stream) == 107003
    assert raw.aclrtSynchronizeStream(npu.stream) == 0


@pytest.mark.parametrize(("soc", "charge"), [("A2", 96), ("950", 64)])
def test_allocations_are_padded_and_aligned(soc, charge):
    with Session(soc, memory="1MiB"):
        memory = check(raw.aclrtMalloc(33, raw.ACL_MEM_MALLOC_HUGE_FIRST))
        assert memory % 64 == 0
        assert raw.aclrtGetMemInfo(raw.ACL_HBM_MEM) == (2**20 - charge, 2**20, 0)
        raw.aclrtFree(memory)
        assert raw.aclrtMallocAlign32(2**20, 0)[-1] == 0
        assert raw.aclrtMallocAlign32(1, 0)[-1] == 207001


@pytest.mark.parametrize(
    ("size", "status"), [(0, 100000), (-1, 100000), (2**64 - 1, 100000), (2**50, 207001)]
)
def test_sizes_that_cannot_be_allocated(npu, size, status):
    assert raw.aclrtMalloc(size, 0) == (None, status)
    assert f"size is {size}" in raw.aclGetRecentErrMsg()
    assert raw.aclrtMallocHost(size)[-1] in (100000, 207001)


def test_frees_that_are_refused(npu):
    memory, pinned = check(raw.aclrtMalloc(64, 0)), check(raw.aclrtMallocHost(64))
    assert [raw.aclrtFree(None), raw.aclrtFreeHost(None)] == [100000, 100000]
    for wrong in (memory + 4, pinned, 0x1234):
        assert raw.aclrtFree(wrong) == 107000
    assert raw.aclrtFreeHost(memory) == 107000
    assert [raw.aclrtFree(memory), raw.aclrtFree(memory)] == [0, 107000]
    assert raw.aclrtFreeHostWithDevSync(pinned) == 0
    assert npu.findings[-1].earlier_call == "aclrtFree"


def test_copy_checks_in_order_and_leaves_memory_as_it_was(npu):
    buffer, host = npu.buffer([1, 2], "i4"), np.zeros(4, "i4")
    assert raw.aclrtMemcpy(None, 0, None, 0, 99) == 0
    assert raw.aclrtMemcpy(None, 0, host, 8, 99) == 100000
    assert raw.aclrtMemcpy(buffer, 0, host, 8, 99) == 100000
    assert raw.aclrtMemcpy(buffer, 4, host, 8, H2D) == 107000
    assert raw.aclrtMemcpy(buffer, 8, buffer, 8, H2D) == 0
    assert raw.aclrtMemcpy(buffer, 513, bytes(513), 513, H2D) == 107000
    assert raw.aclrtMemcpy(buffer, 8, 0x1000, 8, H2D) == 107000
    assert raw.aclrtMemcpy(host[:1], 8, buffer, 8, D2H) == 107000
    assert raw.aclrtMemcpy(bytes(8), 8, buffer, 8, D2H) == 107000
    assert raw.aclrtMemset(buffer, 4, 0, 8) == 107000
    assert buffer.numpy().tolist() == [1, 2]
    assert raw.aclrtMemcpy(host, 16, buffer, 8, H2D) == 0  # the addresses decide
    assert host.tolist() == [1, 2, 0, 0]


def test_memset_takes_the_low_byte(npu):
    buffer = npu.buffer([0] * 4, "u1")
    check(raw.aclrtMemset(buffer, 4, 0x101, 3))
    check(raw.aclrtMemsetAsync(buffer.address + 1, 3, -1, 1, npu.stream))
    assert buffer.numpy().tolist() == [1, 255, 1, 0]


def test_a_blocking_copy_waits_for_no_stream(npu):
    x, out = npu.tensor([1.0]), npu.tensor([0.0])
    queue_add(npu, x, x, out, stream=None)
    assert peek(out) == [0]
    check(raw.aclrtSynchronizeStream(None))
    assert peek(out) == [2]


def test_an_async_copy_to_pageable_memory_waits_for_its_stream(npu):
    x, out, host = npu.tensor([1.0]), npu.tensor([0.0]), np.zeros(1)
    queue_add(npu, x, x, out)
    assert raw.aclrtMemcpyAsync(host, 8, out.buffer, 8, H2D, npu.stream) == 107000
    assert raw.aclrtMemcpyAsync(host, 8, bytes(8), 8, 0, npu.stream) == 207000
    assert raw.aclrtMemcpyAsync(host, 8, out.buffer, 8, D2H, npu.stream) == 0
    assert host == 2


def test_an_async_copy_reads_pinned_memory_late(npu):
    buffer, pinned = npu.empty(1, "i4"), check(raw.aclrtMallocHost(4))
    check(raw.aclrtMemcpyAsync(buffer, 4, pinned, 4, D2H, npu.stream))  # the kind is corrected
    ctypes.c_int.from_address(pinned).value = 7
    assert buffer.numpy() == 7


def test_memory_freed_under_queued_work_stays_until_it_has_run(npu):
    x, out = npu.tensor([1.0]), npu.empty_tensor(1, "f8")
    queue_add(npu, x, x, out)
    x.buffer.close()
    assert out.numpy() == 2
    (finding,) = npu.findings
    assert (finding.id, finding.earlier_call) == ("freed-while-queued", "aclnnAdd")


def test_the_waiting_free_is_silent(npu):
    memory = check(raw.aclrtMalloc(4, 0))
    check(raw.aclrtMemsetAsync(memory, 4, 0, 4, npu.stream))
    assert raw.aclrtFreeWithDevSync(memory) == 0
    assert not npu.findings


@pytest.mark.parametrize(("destroy", "value"), [("", 2), ("Force", 0)])
def test_destroying_a_stream_waits_unless_forced(npu, destroy, value):
    x, out, stream = npu.tensor([1.0]), npu.tensor([0.0]), check(raw.aclrtCreateStream())
    queue_add(npu, x, x, out, stream)
    assert getattr(raw, f"aclrtDestroyStream{destroy}")(stream) == 0
    assert out.numpy() == value
    assert raw.aclrtDestroyStream(None) == 100000


def fault(npu, stream):
    nowhere = described([1], data=0x1000)
    queue_add(npu, nowhere, nowhere, nowhere, stream)


@pytest.mark.parametrize(("soc", "status"), [("A2", 507035), ("310P", 507015)])
def test_a_fault_shows_once_and_later_work_still_runs(soc, status):
    with Session(soc, silence=["unlisted-chip"]) as npu:
        x, out, other = npu.tensor([1.0]), npu.tensor([0.0]), check(raw.aclrtCreateStream())
        fault(npu, npu.stream)
        queue_add(npu, x, x, out)
        assert raw.aclrtSynchronizeStream(other) == 0
        assert raw.aclrtSynchronizeStream(npu.stream) == status
        assert "self is 0x1000, which is not device memory" in raw.aclGetRecentErrMsg()
        assert raw.aclrtSynchronizeStream(npu.stream) == 0
        assert peek(out) == [2]
        assert ids(npu) == ["invalid-pointer", "device-fault"]


def test_stop_on_failure_halts_the_context(bare):
    raw.aclrtSetDevice(0)
    stream, memory = check(raw.aclrtCreateStream()), check(raw.aclrtMalloc(4, 0))
    assert raw.aclrtSetStreamFailureMode(stream, raw.ACL_STOP_ON_FAILURE) == 0
    assert raw.aclrtSetStreamFailureMode(stream, raw.ACL_CONTINUE_ON_FAILURE) == 207000
    fault(None, stream)
    assert [raw.aclrtSynchronizeStream(stream), raw.aclrtSynchronizeDevice()] == [507035] * 2
    assert raw.aclrtMemsetAsync(memory, 4, 0, 4, None) == 507035


def test_events_that_were_never_recorded(npu):
    plain = check(raw.aclrtCreateEvent())
    extended = check(raw.aclrtCreateEventExWithFlag(raw.ACL_EVENT_SYNC))
    timeline = check(raw.aclrtCreateEventWithFlag(raw.ACL_EVENT_TIME_LINE))
    assert raw.aclrtQueryEventStatus(plain) == (raw.ACL_EVENT_RECORDED_STATUS_NOT_READY, 0)
    assert raw.aclrtQueryEventStatus(extended) == (raw.ACL_EVENT_RECORDED_STATUS_COMPLETE, 0)
    assert raw.aclrtQueryEvent(plain) == (raw.ACL_EVENT_STATUS_COMPLETE, 0)
    assert raw.aclrtQueryEvent(extended) == (None, 207000)
    assert raw.aclrtEventGetTimestamp(plain) == (None, 507000)
    assert [raw.aclrtStreamWaitEvent(None, e) for e in (plain, extended, timeline)] == [
        107000,
        0,
        207000,
    ]
    assert raw.aclrtSynchronizeEvent(plain) == 0
    assert raw.aclrtResetEvent(extended, None) == 207000
    assert raw.aclrtEventElapsedTime(plain, timeline) == (None, 507000)
    assert raw.aclrtCreateEventWithFlag(0) == (None, 107000)


def test_elapsed_time_needs_a_wait_and_may_be_negative(npu):
    start, end = (check(raw.aclrtCreateEvent()) for _ in range(2))
    for event in (start, end):
        check(raw.aclrtRecordEvent(event, npu.stream))
    assert raw.aclrtEventElapsedTime(start, end) == (None, 107006)
    check(raw.aclrtSynchronizeEventWithTimeout(end, -1))
    assert check(raw.aclrtEventElapsedTime(start, end)) > 0
    assert check(raw.aclrtEventElapsedTime(end, start)) < 0


def test_messages_pile_up_per_thread_until_read(npu):
    raw.aclrtFree(None)
    raw.aclrtSetDevice(9)
    assert on_another_thread(raw.aclGetRecentErrMsg) is None
    first, second = raw.aclGetRecentErrMsg().splitlines()
    assert first.startswith("[PID: ")
    assert "deviceId is 9" in second
    assert raw.aclGetRecentErrMsg() is None
    calls = (raw.aclrtPeekAtLastError, raw.aclrtGetLastError, raw.aclrtGetLastError)
    assert [call(raw.ACL_RT_THREAD_LEVEL) for call in calls] == [107001, 107001, 0]


def test_number_helpers(npu):
    types = (raw.ACL_BF16, raw.ACL_COMPLEX128, raw.ACL_INT4, raw.ACL_STRING, 99)
    assert list(map(raw.aclDataTypeSize, types)) == [2, 16, 1, 0, 8]
    assert {raw.aclDataTypeSize(t) for t in raw.aclDataType if "FLOAT8" in t.name} == {1}
    assert {raw.aclDataTypeSize(t) for t in raw.aclDataType} == {0, 1, 2, 4, 8, 16}
    assert raw.aclDataTypeSize(raw.ACL_FLOAT4_E2M1) == 8
    assert [raw.aclFloatToFloat16(x) for x in (1.0, 2049.0, 1e9)] == [0x3C00, 0x6800, 0x7C00]
    assert raw.aclFloat16ToFloat(0xC100) == -2.5


@pytest.mark.parametrize("enabled", [True, False])
def test_a_copy_between_devices_needs_peer_access(npu, enabled):
    source = npu.buffer([5], np.int32)
    assert raw.aclrtDeviceCanAccessPeer(0, 1) == (1, 0)
    if enabled:
        check(raw.aclrtDeviceEnablePeerAccess(1, 0))
    check(raw.aclrtSetDevice(1))
    target = npu.empty(1, np.int32)
    check(raw.aclrtMemcpy(target, 4, source, 4, raw.ACL_MEMCPY_DEVICE_TO_DEVICE))
    assert (peek(target), ids(npu)) == ([5], [] if enabled else ["wrong-device"])
    assert raw.aclrtDeviceEnablePeerAccess(1, 0) == 100000
    assert raw.aclrtDeviceEnablePeerAccess(2, 0) == 107001


def test_a_kernel_reaches_a_peer_only_while_access_is_enabled(npu):
    source = npu.tensor([5], "i4")
    check(raw.aclrtSetDevice(1))
    target = npu.empty_tensor(1, "i4")
    check(raw.aclrtSetDevice(0))
    check(raw.aclrtDeviceEnablePeerAccess(1, 0))
    npu.run(raw.aclnnInplaceCopy, target, source)
    assert (target.numpy().tolist(), ids(npu)) == ([5], [])
    check(raw.aclrtDeviceDisablePeerAccess(1))
    with npu.expect("wrong-device"), pytest.raises(AclError):
        npu.run(raw.aclnnInplaceCopy, target, source)


def test_compile_options_are_kept(npu):
    check(raw.aclSetCompileopt(raw.ACL_ALLOW_HF32, "10"))
    assert raw.aclGetCompileoptSize(raw.ACL_ALLOW_HF32) == 3
    assert raw.aclGetCompileopt(raw.ACL_ALLOW_HF32, 3) == ("10", 0)
    assert raw.aclGetCompileopt(raw.ACL_ALLOW_HF32, 2) == (None, 100000)


def test_npu_smi_names_the_chip_where_build_scripts_look():
    script = "npu-smi info | awk 'NR==7 {print $3}'"
    assert cli("aclnn_emu", "run", "--soc", "310P", "--", "sh", "-c", script).stdout == "310P3\n"


def test_every_chip_has_its_cores():
    def cores(chip):
        with Session(chip):
            return tuple(check(raw.aclGetDeviceCapability(0, what)) for what in range(3))

    assert cores("Ascend910B2C") == (24, 48, 192 << 20)
    assert cores("Ascend950PR_957bx") == (28, 56, 112 << 20)
    assert all(cores(name)[0] for line in chips._LINES.values() for name in line.names)


def test_pointer_attributes(npu):
    def place(address):
        location = check(raw.aclrtPointerGetAttributes(address)).location
        return location.id, location.type.name.removeprefix("ACL_MEM_LOCATION_TYPE_")

    check(raw.aclrtSetDevice(1))
    assert place(int(npu.empty(4)) + 8) == (1, "DEVICE")
    assert place(check(raw.aclrtMallocHost(4))) == (0, "HOST")
    assert place(np.zeros(4)) == (0, "UNREGISTERED")


def test_what_frameworks_ask_and_set_at_start_up(npu):
    assert check(raw.aclsysGetCANNVersion(raw.ACL_PKG_NAME_CANN)).version == "9.1.0"
    assert [raw.aclrtGetPrimaryCtxState(device)[1] for device in (0, 1)] == [1, 0]
    check(raw.aclrtSetSysParamOpt(raw.ACL_OPT_DETERMINISTIC, 1))
    assert [check(raw.aclrtGetSysParamOpt(option)) for option in (0, 1)] == [1, 0]
    assert raw.aclrtSetDeviceSatMode(raw.ACL_RT_OVERFLOW_MODE_SATURATION) == 0
    mode = np.array([raw.ACL_STOP_ON_FAILURE, 0], np.uint64)
    check(raw.aclrtSetStreamAttribute(npu.stream, raw.ACL_STREAM_ATTR_FAILURE_MODE, mode))
    assert raw.aclrtSetStreamFailureMode(npu.stream, raw.ACL_CONTINUE_ON_FAILURE) == 207000


def test_what_is_exported_only_for_loading_fails_and_names_the_missing_operator():
    script = """if True:
        import ctypes
        compiler = ctypes.CDLL("libacl_op_compiler.so")
        missed = b"dlsym %s from libopapi.so failed"
        for line in (missed, b"%s or x not in libopapi.so. Will call acl_op::x"):
            compiler.aclAppLog(2, b"", b"", 0, line, b"aclnnNovel")
        print(compiler.aclopCompileAndExecute(b"Novel", *[None] * 11), compiler.aclprofInit(None))
    """
    done = cli("aclnn_emu", "run", "--", sys.executable, "-c", script)
    assert (done.returncode, done.stdout) == (1, "200001 200001\n")
    assert "[missing-operator] aclnnNovel" in done.stderr
    said = " ".join(done.stderr.split())
    assert "the single operator Novel is not emulated" in said
    assert "torch_npu turned to it for want of aclnnNovel" in said
    assert "aclprofInit: this function is not emulated" in done.stderr
