import numpy as np
import pytest

from cudnn_emu import Session, check, raw
from cudnn_emu.cudart.properties import PropertiesStruct

H2D, D2H, D2D = raw.cudaMemcpyHostToDevice, raw.cudaMemcpyDeviceToHost, raw.cudaMemcpyDeviceToDevice


@pytest.fixture
def strict():
    """Only awaited work runs, so the data shows what is ordered."""
    with Session(schedule="awaited") as session:
        yield session


def download(buffer, stream=None):
    host = np.empty(buffer.shape, buffer.dtype)
    check(raw.cudaMemcpyAsync(host, buffer, host.nbytes, D2H, stream))
    return host.tolist()


@pytest.mark.parametrize(
    ("flags", "seen"), [(raw.cudaStreamDefault, 1), (raw.cudaStreamNonBlocking, 0)]
)
def test_the_default_stream_takes_turns_with_blocking_streams(strict, flags, seen):
    stream = check(raw.cudaStreamCreateWithFlags(flags))
    first, second = strict.buffer([0], "u1"), strict.buffer([0], "u1")
    check(raw.cudaMemsetAsync(first, 1, 1, stream))
    assert download(first) == [seen]
    check(raw.cudaMemset(second, 1, 1))
    assert download(second, stream) == [seen]


def test_an_event_orders_streams_of_two_devices(strict):
    buffer, event = strict.buffer([0], "u1"), check(raw.cudaEventCreate())
    check(raw.cudaMemset(buffer, 1, 1))
    check(raw.cudaEventRecord(event))
    check(raw.cudaMemset(buffer, 2, 1))
    raw.cudaSetDevice(1)
    assert raw.cudaEventRecord(event) == raw.cudaErrorInvalidResourceHandle
    check(raw.cudaStreamWaitEvent(None, event))
    assert download(buffer) == [1]


def test_pageable_memory_may_be_reused_when_the_call_returns(gpu):
    buffer, host = gpu.empty(1, "i4"), np.array([7], "i4")
    check(raw.cudaMemcpyAsync(buffer, host, 4, H2D, check(raw.cudaStreamCreate())))
    host[0] = 8
    assert buffer.numpy() == 7


def test_free_waits_and_a_destroyed_streams_work_still_runs(gpu):
    source, target = gpu.buffer([5], "u1"), gpu.empty(1, "u1")
    stream = check(raw.cudaStreamCreateWithFlags(raw.cudaStreamNonBlocking))
    check(raw.cudaMemcpyAsync(target, source, 1, D2D, stream))
    check(raw.cudaStreamDestroy(stream))
    source.close()
    assert download(target) == [5]
    assert not gpu.findings


def test_rows(gpu):
    memory, pitch = check(raw.cudaMallocPitch(3, 2))
    rows, back = np.arange(6, dtype="u1"), np.zeros((2, 4), "u1")
    check(raw.cudaMemcpy2DAsync(memory, pitch, rows, 3, 3, 2, H2D))
    check(raw.cudaMemcpy2D(back, 4, memory, pitch, 3, 2, D2H))
    assert back.tolist() == [[0, 1, 2, 0], [3, 4, 5, 0]]
    assert raw.cudaMemcpy2D(back, 2, memory, pitch, 3, 2, D2H) == raw.cudaErrorInvalidPitchValue


def test_a_wrong_kind_works_unless_it_calls_host_memory_a_devices(gpu):
    a, b = gpu.buffer([1], "u1"), gpu.buffer([2], "u1")
    assert raw.cudaMemcpy(a, b"\3", 1, D2H) == raw.cudaErrorInvalidValue
    assert raw.cudaMemcpy(a, b, 1, 9) == raw.cudaErrorInvalidMemcpyDirection
    assert raw.cudaMemcpy(a, b, 1, H2D) == 0
    assert gpu.findings[-1].message == "kind is cudaMemcpyHostToDevice, but src is device memory"
    assert a.numpy() == 2


def test_the_last_error(gpu):
    assert raw.cudaMalloc(0) == (0, 0)
    assert raw.cudaMalloc(2**50) == (None, raw.cudaErrorMemoryAllocation)
    assert [raw.cudaPeekAtLastError(), raw.cudaGetLastError(), raw.cudaGetLastError()] == [2, 2, 0]
    assert raw.cudaGetErrorName(700) == "cudaErrorIllegalAddress"
    assert [raw.cudaGetErrorString(code) for code in (0, 700)] == ["no error", "illegal address"]


def test_elapsed_time_is_not_ready_before_a_wait(gpu):
    start, end = (check(raw.cudaEventCreate()) for _ in range(2))
    for event in (start, end):
        check(raw.cudaEventRecord(event))
    assert raw.cudaEventElapsedTime(start, end) == (None, raw.cudaErrorNotReady)
    assert raw.cudaGetLastError() == 0
    assert raw.cudaEventQuery(end) == 0
    assert check(raw.cudaEventElapsedTime(start, end)) > 0


@pytest.mark.parametrize("special", [1, 2])
def test_the_special_stream_handles(gpu, special):
    buffer = gpu.empty(1, "u1")
    check(raw.cudaMemsetAsync(buffer, 3, 1, special))
    assert download(buffer, special) == [3]
    assert raw.cudaStreamDestroy(special) == raw.cudaErrorInvalidResourceHandle


def test_priorities_are_clamped(gpu):
    _, greatest = check(raw.cudaDeviceGetStreamPriorityRange())
    stream = check(raw.cudaStreamCreateWithPriority(0, -99))
    assert raw.cudaStreamGetPriority(stream) == (greatest, 0)


def test_properties_and_attributes_agree():
    with Session(memory="1GiB"):
        prop = check(raw.cudaGetDeviceProperties(1))
        assert (prop.major, prop.minor, prop.totalGlobalMem) == (9, 0, 1 << 30)
        for attribute, value in [
            (raw.cudaDevAttrMultiProcessorCount, prop.multiProcessorCount),
            (raw.cudaDevAttrMaxGridDimY, prop.maxGridSize[1]),
            (raw.cudaDevAttrPciBusId, prop.pciBusID),
            (raw.cudaDevAttrClockRate, prop.clockRate),
        ]:
            assert raw.cudaDeviceGetAttribute(attribute, 1) == (value, 0)
        assert raw.cudaGetDeviceProperties(2) == (None, raw.cudaErrorInvalidDevice)
        assert raw.cudaDeviceGetAttribute(44, 0) == (None, raw.cudaErrorInvalidValue)


@pytest.mark.parametrize(("release", "size", "major_at"), [(12, 1032, 360), (13, 1008, 360)])
def test_the_properties_struct_has_each_releases_layout(gpu, release, size, major_at):
    data = PropertiesStruct(release).to_c(check(raw.cudaGetDeviceProperties(0)))
    assert (len(data), data[major_at]) == (size, 9)


def test_a_reset_spares_memory_from_a_stream_s_pool(gpu):
    plain, pooled = check(raw.cudaMalloc(8)), check(raw.cudaMallocAsync(8, None))
    check(raw.cudaDeviceReset())
    assert raw.cudaFree(pooled) == raw.cudaSuccess
    with gpu.expect("invalid-free"):
        assert raw.cudaFree(plain) == raw.cudaErrorInvalidValue
