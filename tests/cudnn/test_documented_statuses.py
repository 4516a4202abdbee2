"""What CUDA 13.0's headers say of the runtime's corners. None was recorded on a GPU."""

import ctypes

import numpy as np
import pytest

from cudnn_emu import check, raw
from tests.support import ids

INVALID = raw.cudaErrorInvalidValue


def test_managed_memory_of_no_size(gpu):
    assert raw.cudaMallocManaged(0, raw.cudaMemAttachGlobal)[-1] == INVALID


@pytest.mark.parametrize("waits", [False, True])
def test_free_does_not_wait_for_memory_from_a_streams_pool(gpu, waits):
    stream = check(raw.cudaStreamCreate())
    check(raw.cudaMemsetAsync(memory := check(raw.cudaMallocAsync(64, stream)), 0, 64, stream))
    if waits:
        check(raw.cudaStreamSynchronize(stream))
    check(raw.cudaFree(memory))
    assert set(ids(gpu)) == (set() if waits else {"freed-while-queued"})


def test_a_pitch_has_a_limit(gpu):
    a, b, kind = gpu.buffer([1], "u1"), gpu.empty(1, "u1"), raw.cudaMemcpyDefault
    most = check(raw.cudaGetDeviceProperties(0)).memPitch
    assert raw.cudaMemcpy2D(b, most, a, most, 1, 1, kind) == 0
    assert raw.cudaMemcpy2D(b, most + 1, a, 1, 1, 1, kind) == raw.cudaErrorInvalidPitchValue
    assert raw.cudaMemcpy2DAsync(b, 1, a, most + 1, 1, 1, kind) == raw.cudaErrorInvalidPitchValue


def test_rows_are_filled(gpu):
    rows = gpu.buffer(np.zeros((2, 3)), "u1")
    check(raw.cudaMemset2D(rows, 3, 0x101, 2, 2))
    check(raw.cudaMemset2DAsync(rows, 3, -1, 1, 2))
    assert rows.numpy().tolist() == [[255, 1, 0]] * 2
    assert raw.cudaMemset2D(rows, 2, 0, 3, 2) == INVALID


def test_another_devices_memory_has_no_device_pointer(gpu):
    memory = check(raw.cudaMalloc(4))
    check(raw.cudaSetDevice(1))
    assert check(raw.cudaPointerGetAttributes(memory)) == (raw.cudaMemoryTypeDevice, 0, 0, 0)


def test_asking_for_properties_starts_the_driver(gpu):
    check(raw.cudaGetDeviceProperties(0))
    assert raw.cuDeviceGetCount() == (2, 0)


@pytest.mark.parametrize(
    ("flags", "empty", "status"), [(1, 1, 0), (2, 0, 1), (4, 0, 0), (4, 1, 1), (5, 0, 1), (9, 0, 0)]
)
def test_the_flags_of_an_instance(gpu, flags, empty, status):
    stream, memory = check(raw.cudaStreamCreate()), gpu.empty(1, "u1")
    check(raw.cudaStreamBeginCapture(stream, 0))
    check(raw.cudaMemsetAsync(memory, 0, 1 - empty, stream))
    graph = check(raw.cudaStreamEndCapture(stream))
    for instantiate in (raw.cudaGraphInstantiate, raw.cudaGraphInstantiateWithFlags):
        assert instantiate(graph, flags)[-1] == status


def test_an_external_record_needs_a_capture(gpu):
    event = check(raw.cudaEventCreate())
    assert [raw.cudaEventRecordWithFlags(event, None, flags) for flags in range(3)] == [0, 1, 1]


def test_some_failures_clear_their_out_value(homes, gpu):
    runtime, driver = (ctypes.CDLL(homes["cudnn"] / f"lib64/lib{n}.so") for n in ("cudart", "cuda"))
    for call, first in [
        (driver.cuGetErrorName, 12345),
        (driver.cuGetErrorString, 12345),
        (runtime.cudaStreamEndCapture, None),
    ]:
        assert call(first, ctypes.byref(out := ctypes.c_void_p(8)))
        assert out.value is None
        assert call(first, None)
    gpu.machine.devices = []
    assert runtime.cudaGetDeviceCount(ctypes.byref(count := ctypes.c_int(8))) == 100
    assert count.value == 0


def test_the_drivers_version_needs_no_start(gpu):
    assert raw.cuDriverGetVersion() == raw.cudaDriverGetVersion() == (13000, 0)


def test_flags_are_kept_and_checked(gpu):
    stream = check(raw.cudaStreamCreateWithFlags(raw.cudaStreamNonBlocking))
    assert [check(raw.cudaStreamGetFlags(s)) for s in (stream, None)] == [1, 0]
    assert [raw.cudaHostAlloc(4, flags)[-1] for flags in (7, 8)] == [0, INVALID]
    assert [raw.cudaEventCreateWithFlags(flags)[-1] for flags in (6, 4, 8)] == [0, INVALID, INVALID]


def test_an_event_may_be_destroyed_before_it_is_reached(gpu):
    first, second = (check(raw.cudaStreamCreateWithFlags(1)) for _ in range(2))
    event, memory = check(raw.cudaEventCreate()), gpu.empty(1, "u1")
    check(raw.cudaMemsetAsync(memory, 1, 1, first))
    check(raw.cudaEventRecord(event, first))
    check(raw.cudaStreamWaitEvent(second, event))
    check(raw.cudaEventDestroy(event))
    check(raw.cudaMemsetAsync(memory, 2, 1, second))
    assert not gpu.findings
    assert raw.cudaEventDestroy(event) == raw.cudaErrorInvalidResourceHandle


def test_the_old_name_for_a_reset(gpu):
    memory = check(raw.cudaMalloc(4))
    check(raw.cudaThreadExit())
    assert raw.cudaFree(memory) == INVALID
