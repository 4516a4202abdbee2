import ctypes
import threading

import pytest

from cudnn_emu import check, raw
from tests.support import ids

CALLS = [
    (raw.cudaLaunchHostFunc, raw.cudaStreamAddCallback),
    (raw.cuLaunchHostFunc, raw.cuStreamAddCallback),
]


@pytest.fixture
def stream(gpu):
    return check(raw.cudaStreamCreate())


@pytest.mark.parametrize(("launch", "add"), CALLS)
def test_they_run_between_the_work_before_and_after(gpu, stream, launch, add):
    pinned, device, seen = check(raw.cudaMallocHost(1)), gpu.buffer([20], "u1"), []
    byte = ctypes.c_uint8.from_address(pinned)

    def increase(amount):
        byte.value += amount

    check(raw.cudaMemcpyAsync(pinned, device, 1, raw.cudaMemcpyDefault, stream))
    check(launch(stream, increase, 22))
    check(raw.cudaMemcpyAsync(device, pinned, 1, raw.cudaMemcpyDefault, stream))
    check(add(stream, lambda *given: seen.append((*given, threading.current_thread().name)), 7, 0))
    check(raw.cudaStreamSynchronize(stream))
    assert device.numpy().tolist() == [42]
    assert seen == [(stream, 0, 7, "host functions")]
    assert not gpu.findings
    assert [launch(stream, None, 0), add(stream, print, 0, 1)] == [1, 1]


def test_one_runs_for_a_host_that_only_waits_for_its_signal(gpu):
    signal = threading.Event()
    check(raw.cudaLaunchHostFunc(None, lambda _: signal.set(), None))
    assert signal.wait(60)


def test_after_a_fault_only_a_stream_callback_is_called(gpu, stream):
    seen, handle = [], check(raw.cublasCreate_v2())
    check(raw.cublasSetStream_v2(handle, stream))
    check(raw.cublasSaxpy_v2(handle, 1, 1.0, 64, 1, 128, 1))
    check(raw.cudaLaunchHostFunc(stream, seen.append, 1))
    check(raw.cudaStreamAddCallback(stream, lambda _, status, data: seen.append(status), 0, 0))
    assert [raw.cudaStreamSynchronize(stream)] == seen == [raw.cudaErrorIllegalAddress]


def test_only_a_host_function_can_be_captured(gpu, stream):
    seen = []
    check(raw.cudaStreamBeginCapture(stream, 0))
    check(raw.cudaLaunchHostFunc(stream, seen.append, 5))
    instance = check(raw.cudaGraphInstantiate(check(raw.cudaStreamEndCapture(stream))))
    for _ in range(2):
        check(raw.cudaGraphLaunch(instance, stream))
    check(raw.cudaStreamSynchronize(stream))
    assert seen == [5, 5]
    check(raw.cudaStreamBeginCapture(stream, 0))
    assert raw.cudaStreamAddCallback(stream, print, 0, 0) == raw.cudaErrorStreamCaptureUnsupported


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        (lambda _: raw.cudaGetErrorString(0), set()),
        (lambda _: raw.cudaGetDevice(), {"not-supported"}),
        (raw.cudaStreamSynchronize, {"deadlock", "device-fault", "not-supported"}),
    ],
)
def test_one_may_not_call_cuda(gpu, stream, call, expected):
    check(raw.cudaLaunchHostFunc(stream, lambda _: call(stream), None))
    raw.cudaStreamSynchronize(stream)
    assert set(ids(gpu)) == expected
