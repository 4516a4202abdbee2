from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from cudnn_emu import check, raw
from emu_core.device.observers import Observer
from tests.cudnn.support import Placed, convolution_of
from tests.support import ids

H2D, D2D = raw.cudaMemcpyHostToDevice, raw.cudaMemcpyDeviceToDevice
GLOBAL = raw.cudaStreamCaptureModeGlobal
UNSUPPORTED = raw.cudaErrorStreamCaptureUnsupported
LOST = raw.cudaErrorStreamCaptureInvalidated


@pytest.fixture
def stream(gpu):
    return check(raw.cudaStreamCreate())


def recorded(stream):
    event = check(raw.cudaEventCreate())
    check(raw.cudaEventRecord(event, stream))
    return event


def forked(stream):
    side = check(raw.cudaStreamCreate())
    check(raw.cudaStreamWaitEvent(side, recorded(stream)))
    return side


def finish(stream):
    graph = check(raw.cudaStreamEndCapture(stream))
    runnable = check(raw.cudaGraphInstantiate(graph))
    check(raw.cudaGraphDestroy(graph))
    return runnable


def test_captured_work_runs_at_each_launch_and_only_then(gpu, stream):
    x, w, y = (Placed(gpu, np.full((1, 1, 1, 1), value, "f4")) for value in (0, 3, 100))
    handle, fresh = gpu.handle(stream), np.zeros(1, "f4")
    check(raw.cudaStreamBeginCapture(stream, GLOBAL))
    assert raw.cudaStreamIsCapturing(stream) == (raw.cudaStreamCaptureStatusActive, 0)
    check(raw.cudaMemcpyAsync(x.memory, fresh, 4, H2D, stream))
    layer = (*x.as_tensor(), *w.as_filter(), convolution_of(), 0, None, 0)
    check(raw.cudnnConvolutionForward(handle, 1, *layer, 1, *y.as_tensor()))
    graph = finish(stream)
    assert raw.cudaStreamIsCapturing(stream) == (raw.cudaStreamCaptureStatusNone, 0)
    assert y.numpy() == 100
    for fresh[0], expected in [(1, 103), (2, 109)]:
        check(raw.cudaGraphLaunch(graph, stream))
        assert y.numpy() == expected
    check(raw.cudaGraphLaunch(graph, None))
    check(raw.cudaGraphExecDestroy(graph))
    assert y.numpy() == 115
    assert not gpu.findings


def test_a_launch_keeps_the_order_that_was_captured_and_adds_none(gpu, stream):
    data = gpu.empty(6, "u1")

    def touch(offset, on):
        check(raw.cudaMemsetAsync(data.address + offset, 1, 1, on))

    check(raw.cudaStreamBeginCapture(stream, GLOBAL))
    touch(1, stream)
    side = forked(stream)
    touch(2, stream)
    touch(3, side)
    check(raw.cudaStreamWaitEvent(stream, recorded(side)))
    touch(4, stream)
    graph, tasks, order = finish(stream), {}, {}

    class Spy(Observer):
        def launched(self, task):
            for access in task.accesses:
                before = {**task.after, task.stream: task.number}
                order[access.offset] = [
                    at for at, t in tasks.items() if t.number <= before.get(t.stream, 0)
                ]
                tasks[access.offset] = task

    gpu.machine.observers.append(Spy())
    touch(0, side)
    check(raw.cudaGraphLaunch(graph, side))
    touch(5, side)
    assert order == {0: [], 1: [0], 2: [0, 1], 3: [0, 1], 4: [0, 1, 2, 3], 5: [0, 1, 2, 3, 4]}
    assert data.numpy().all()
    assert not gpu.findings


@pytest.mark.parametrize(
    ("mistake", "status"),
    [
        (lambda stream, *_: raw.cudaStreamSynchronize(stream), UNSUPPORTED),
        (lambda *_: raw.cudaDeviceSynchronize(), UNSUPPORTED),
        (lambda *_: raw.cudaMalloc(1)[1], UNSUPPORTED),
        (lambda _, data, __: raw.cudaFree(data), UNSUPPORTED),
        (lambda _, data, __: raw.cudaMemcpy(data, b"1", 1, H2D), 906),
        (lambda stream, *_: raw.cudaStreamWaitEvent(None, recorded(stream)), 906),
        (lambda stream, _, earlier: raw.cudaStreamWaitEvent(stream, earlier), 905),
        (lambda stream, *_: raw.cudaEventSynchronize(recorded(stream)), 907),
        (lambda stream, *_: raw.cudaStreamEndCapture(forked(stream))[1], 903),
    ],
)
def test_a_forbidden_call_loses_the_capture(gpu, stream, mistake, status):
    data, earlier, handle = gpu.buffer([1], "f4"), recorded(stream), check(raw.cublasCreate_v2())
    check(raw.cublasSetStream_v2(handle, stream))
    check(raw.cudaStreamBeginCapture(stream, GLOBAL))
    assert mistake(stream, data, earlier) == status
    assert raw.cudaStreamIsCapturing(stream) == (raw.cudaStreamCaptureStatusInvalidated, 0)
    assert raw.cudaMemsetAsync(data, 0, 4, stream) == LOST
    assert raw.cublasSaxpy_v2(handle, 1, 1, data, 1, data, 1) == raw.CUBLAS_STATUS_EXECUTION_FAILED
    assert raw.cudaStreamEndCapture(stream) == (None, LOST)
    assert gpu.findings[-1].earlier_call == gpu.findings[0].call
    assert data.numpy() == 1


@pytest.mark.parametrize(
    ("mode", "here", "elsewhere", "ended_elsewhere"),
    [
        (GLOBAL, UNSUPPORTED, UNSUPPORTED, raw.cudaErrorStreamCaptureWrongThread),
        (raw.cudaStreamCaptureModeThreadLocal, UNSUPPORTED, 0, 908),
        (raw.cudaStreamCaptureModeRelaxed, 0, 0, 0),
    ],
)
def test_the_mode_says_which_threads_may_allocate(stream, mode, here, elsewhere, ended_elsewhere):
    check(raw.cudaStreamBeginCapture(stream, mode))
    with ThreadPoolExecutor(1) as other:
        assert other.submit(raw.cudaMalloc, 1).result()[1] == elsewhere
        assert raw.cudaMalloc(1)[1] == here
        assert other.submit(raw.cudaStreamEndCapture, stream).result()[1] == ended_elsewhere
    check(raw.cudaStreamDestroy(stream))
    check(raw.cudaDeviceSynchronize())


def test_beginning_and_ending_wrongly(gpu, stream):
    data, other = gpu.empty(1), check(raw.cudaStreamCreate())
    assert raw.cudaStreamBeginCapture(None, GLOBAL) == UNSUPPORTED
    assert raw.cudaStreamEndCapture(stream) == (None, raw.cudaErrorIllegalState)
    check(raw.cudaStreamBeginCapture(stream, GLOBAL))
    assert raw.cudaStreamBeginCapture(stream, GLOBAL) == raw.cudaErrorIllegalState
    check(raw.cudaStreamBeginCapture(other, GLOBAL))
    event = recorded(stream)
    assert raw.cudaStreamWaitEvent(other, event) == raw.cudaErrorStreamCaptureMerge
    assert raw.cudaStreamEndCapture(other) == (None, LOST)
    check(raw.cudaMemsetAsync(data, 0, 1, forked(stream)))
    assert raw.cudaStreamEndCapture(stream) == (None, raw.cudaErrorStreamCaptureUnjoined)
    assert raw.cudaEventQuery(event) == raw.cudaErrorInvalidValue
    check(raw.cudaEventRecord(event, stream))
    check(raw.cudaEventQuery(event))


def test_a_graph_whose_memory_was_freed_faults(gpu, stream):
    data = gpu.empty(1)
    check(raw.cudaStreamBeginCapture(stream, GLOBAL))
    check(raw.cudaMemsetAsync(data, 0, 4, stream))
    graph = finish(stream)
    data.close()
    check(raw.cudaGraphLaunch(graph, stream))
    assert raw.cudaStreamSynchronize(stream) == raw.cudaErrorIllegalAddress
    assert ids(gpu) == ["use-after-free", "device-fault"]


def test_a_captured_overrun_is_a_finding_only_when_it_is_launched(gpu, stream):
    x, w = (Placed(gpu, np.ones(shape, "f4")) for shape in ((1, 1, 2, 2), (1, 1, 1, 1)))
    handle, short = gpu.handle(stream), gpu.empty(2)
    check(raw.cudaStreamBeginCapture(stream, GLOBAL))
    layer = (*x.as_tensor(), *w.as_filter(), convolution_of(), 0, None, 0)
    check(raw.cudnnConvolutionForward(handle, 1, *layer, 0, x.as_tensor()[0], short))
    graph = finish(stream)
    assert not gpu.findings
    check(raw.cudaGraphLaunch(graph, stream))
    check(raw.cudaStreamSynchronize(stream))
    assert ids(gpu) == ["out-of-bounds"]
