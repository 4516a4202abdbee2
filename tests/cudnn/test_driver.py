import itertools
import threading
from pathlib import Path

import numpy as np
import pytest

from cudnn_emu import check, raw
from tests.support import ids


@pytest.fixture
def context(gpu):
    check(raw.cuInit(0))
    return check(raw.cuCtxCreate_v2(0, 1))


def test_asking_whether_the_driver_has_started_is_no_finding(gpu):
    assert raw.cuDeviceGetCount() == (None, raw.CUDA_ERROR_NOT_INITIALIZED)
    assert not gpu.findings
    assert raw.cuDeviceGet(0) == (None, raw.CUDA_ERROR_NOT_INITIALIZED)
    check(raw.cuInit(0))
    assert raw.cuDeviceGetCount() == (2, 0)
    assert raw.cuDeviceGet(2) == (None, raw.CUDA_ERROR_INVALID_DEVICE)
    assert raw.cuMemAlloc_v2(4) == (None, raw.CUDA_ERROR_INVALID_CONTEXT)
    assert ids(gpu) == ["init-order", "invalid-value", "no-context"]
    assert raw.cudaGetLastError() == 0


def test_the_driver_and_the_runtime_share_devices_and_memory(gpu, context):
    assert raw.cudaGetDevice() == (1, 0)
    ours, theirs, back = check(raw.cuMemAlloc_v2(3)), gpu.empty(3, "u1"), np.zeros(3, "u1")
    check(raw.cuMemcpyHtoD_v2(ours, b"\1\2\3", 3))
    check(raw.cuMemsetD8_v2(ours + 1, 9, 1))
    check(raw.cuMemcpyDtoD_v2(theirs, ours, 3))
    check(raw.cuCtxSynchronize())
    check(raw.cuMemcpyDtoH_v2(back, theirs, 3))
    assert back.tolist() == theirs.numpy().tolist() == [1, 9, 3]
    check(raw.cuMemFree_v2(ours))
    assert raw.cuMemGetInfo_v2() == raw.cudaMemGetInfo()
    assert raw.cuCtxGetCurrent() == (context, 0)
    assert not gpu.findings


def test_destroying_a_context_frees_its_memory_and_pops_it(gpu, context):
    inner = check(raw.cuCtxCreate_v4(None, 0, 0))
    memory = check(raw.cuMemAlloc_v2(1))
    check(raw.cuCtxDestroy_v2(inner))
    assert raw.cuCtxGetDevice() == (1, 0)
    assert raw.cuMemsetD8_v2(memory, 0, 1) == raw.CUDA_ERROR_INVALID_VALUE
    assert ids(gpu) == ["use-after-free"]


def test_each_thread_has_a_stack_of_contexts(context):
    seen = []
    thread = threading.Thread(target=lambda: seen.append(raw.cuCtxGetCurrent()))
    thread.start()
    thread.join()
    assert seen == [(None, 0)]
    assert raw.cuCtxPopCurrent_v2() == (context, 0)
    assert raw.cuCtxSynchronize() == raw.CUDA_ERROR_INVALID_CONTEXT
    check(raw.cuCtxPushCurrent_v2(context))
    check(raw.cuCtxSetCurrent(None))
    assert raw.cuCtxGetCurrent() == (None, 0)


def test_the_runtime_makes_the_primary_context_current(gpu):
    check(raw.cudaFree(None))
    primary = check(raw.cuDevicePrimaryCtxRetain(0))
    assert raw.cuCtxGetCurrent() == (primary, 0)
    assert raw.cuCtxDestroy_v2(primary) == raw.CUDA_ERROR_INVALID_CONTEXT
    assert [raw.cuDevicePrimaryCtxRelease_v2(0) for _ in range(2)] == [0, 201]


def test_the_driver_describes_a_device_as_the_runtime_does(context):
    prop = check(raw.cudaGetDeviceProperties(0))
    assert raw.cuDeviceGetName(7, 0) == (prop.name[:6].decode(), 0)
    assert raw.cuDeviceTotalMem_v2(0) == (prop.totalGlobalMem, 0)
    assert raw.cuDeviceGetAttribute(raw.CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z, 0) == (64, 0)
    assert raw.cuGetErrorName(2) == ("CUDA_ERROR_OUT_OF_MEMORY", 0)
    assert raw.cuGetErrorString(2) == ("out of memory", 0)


def test_functions_are_looked_up_by_name_and_version(build, cudnn_program):
    source = Path(__file__).with_name("programs") / "entry_points.c"
    assert not cudnn_program(build(source, "-lcuda")).findings


def test_a_context_takes_its_streams_events_and_memory_with_it(gpu, context):
    kept = check(raw.cuStreamCreate(0))
    inner = check(raw.cuCtxCreate_v2(raw.CU_CTX_SCHED_YIELD, 1))
    assert raw.cuCtxGetFlags() == (raw.CU_CTX_SCHED_YIELD, 0)
    stream, event = check(raw.cuStreamCreate(0)), check(raw.cuEventCreate(0))
    assert [check(raw.cuStreamGetCtx(s)) for s in (kept, stream)] == [context, inner]
    held = [check(raw.cuMemAllocHost_v2(4)), check(raw.cuMemAllocManaged(4, 1))]
    held.append(check(raw.cudaMalloc(4)))
    pooled = check(raw.cuMemAllocAsync(4, stream))
    check(raw.cuCtxDestroy_v2(inner))
    assert [raw.cuMemGetAddressRange_v2(at)[-1] for at in held] == [raw.CUDA_ERROR_NOT_FOUND] * 3
    assert raw.cuMemGetAddressRange_v2(pooled + 3) == (pooled, 4, 0)
    assert [raw.cuStreamSynchronize(s) for s in (kept, stream)] == [0, 400]
    assert raw.cuEventQuery(event) == raw.CUDA_ERROR_INVALID_HANDLE
    for call in (raw.cuCtxSetCurrent, raw.cuCtxPushCurrent_v2, raw.cuCtxDestroy_v2):
        assert call(inner) == raw.CUDA_ERROR_INVALID_CONTEXT


@pytest.mark.parametrize("runtime_too", [False, True])
def test_the_last_release_resets_the_primary_context(gpu, runtime_too):
    check(raw.cudaFree(None) if runtime_too else raw.cuInit(0))
    for _ in range(2):
        check(raw.cuCtxSetCurrent(check(raw.cuDevicePrimaryCtxRetain(0))))
    memory = check(raw.cuMemAlloc_v2(4))
    check(raw.cuDevicePrimaryCtxRelease_v2(0))
    check(raw.cuMemsetD8_v2(memory, 0, 4))
    check(raw.cuDevicePrimaryCtxRelease_v2(0))
    assert raw.cuDevicePrimaryCtxGetState(0) == (0, runtime_too, 0)
    assert raw.cuCtxSynchronize() == (0 if runtime_too else raw.CUDA_ERROR_CONTEXT_IS_DESTROYED)
    check(raw.cuDevicePrimaryCtxRetain(0))
    assert raw.cuMemFree_v2(memory) == (0 if runtime_too else raw.CUDA_ERROR_INVALID_VALUE)


def test_the_primary_contexts_flags_last_until_it_is_reset(gpu):
    check(raw.cudaSetDeviceFlags(raw.cudaDeviceScheduleSpin))
    assert raw.cuCtxGetFlags() == (raw.CU_CTX_SCHED_SPIN, 0)
    check(raw.cuDevicePrimaryCtxSetFlags_v2(0, raw.CU_CTX_SCHED_YIELD))
    assert raw.cudaGetDeviceFlags() == (raw.cudaDeviceScheduleYield | raw.cudaDeviceMapHost, 0)
    memory = check(raw.cudaMalloc(4))
    check(raw.cuDevicePrimaryCtxReset_v2(0))
    assert raw.cudaGetDeviceFlags() == (raw.cudaDeviceMapHost, 0)
    assert raw.cudaFree(memory) == raw.cudaErrorInvalidValue
    assert raw.cudaSetDeviceFlags(3) == raw.cuCtxCreate_v2(5, 0)[-1] == 1


def test_questions_about_devices_and_contexts(gpu, context):
    assert raw.cuDeviceComputeCapability(0) == (9, 0, 0)
    assert raw.cuDeviceCanAccessPeer(0, 1) == raw.cudaDeviceCanAccessPeer(1, 0) == (0, 0)
    assert raw.cuDeviceCanAccessPeer(0, 2)[-1] == raw.CUDA_ERROR_INVALID_DEVICE
    assert raw.cuCtxGetApiVersion(None) == (3020, 0)
    assert raw.cuCtxGetStreamPriorityRange() == (0, -5, 0)
    check(raw.cuCtxPopCurrent_v2())
    assert raw.cuCtxGetDevice_v2(context) == (1, 0)
    assert [raw.cuCtxSynchronize_v2(c) for c in (context, None)] == [0, 201]
    assert raw.cuProfilerStart() == raw.CUDA_ERROR_INVALID_CONTEXT
    assert [raw.cudaProfilerStart(), raw.cuProfilerStop(), raw.cudaProfilerStop()] == [0, 0, 0]


@pytest.mark.parametrize("ordered", [False, True])
def test_streams_and_events_order_copies(gpu, context, ordered):
    first, second = check(raw.cuStreamCreate(1)), check(raw.cuStreamCreateWithPriority(1, -9))
    assert (raw.cuStreamGetFlags(first), raw.cuStreamGetPriority(second)) == ((1, 0), (-5, 0))
    start, end = check(raw.cuEventCreate(0)), check(raw.cuEventCreate(0))
    a, b, back = check(raw.cuMemAlloc_v2(8)), check(raw.cuMemAlloc_v2(8)), np.zeros(8, "u1")
    check(raw.cuEventRecord(start, first))
    check(raw.cuMemsetD32Async(a, 0x04030201, 2, first))
    check(raw.cuMemsetD16Async(a + 2, 0x0605, 1, first))
    check(raw.cuMemsetD8Async(a + 7, 7, 1, first))
    check(raw.cuMemcpyHtoDAsync_v2(a + 6, b"\10", 1, first))
    check(raw.cuEventRecordWithFlags(end, first, 0))
    assert raw.cuEventQuery(end) == raw.cuStreamQuery(first) == raw.CUDA_ERROR_NOT_READY
    if ordered:
        check(raw.cuStreamWaitEvent(second, end, 0))
    check(raw.cuMemcpyDtoDAsync_v2(b, a, 4, second))
    check(raw.cuMemcpyAsync(b + 4, a + 4, 4, second))
    check(raw.cuMemcpyDtoHAsync_v2(back, b, 8, second))
    check(raw.cuEventSynchronize(end))
    assert check(raw.cuEventElapsedTime_v2(start, end)) > 0
    assert [raw.cuEventDestroy_v2(end), raw.cuStreamDestroy_v2(first)] == [0, 0]
    assert set(ids(gpu)) == (set() if ordered else {"race"})
    assert not ordered or back.tolist() == [1, 2, 5, 6, 1, 2, 8, 7]


def test_only_the_default_stream_needs_a_current_context(gpu, context):
    stream = check(raw.cuStreamCreate(0))
    check(raw.cuCtxPopCurrent_v2())
    assert [raw.cuStreamSynchronize(s) for s in (stream, None, 1)] == [0, 201, 201]
    assert raw.cuStreamCreate(0)[-1] == raw.cuEventCreate(0)[-1] == 201
    assert raw.cuCtxGetCurrent() == (None, 0)


def test_each_kind_of_memory(gpu, context):
    rows, pitch = check(raw.cuMemAllocPitch_v2(6, 2, 4))
    managed, pinned = check(raw.cuMemAllocManaged(4, 1)), check(raw.cuMemHostAlloc(4, 2))
    pooled, own = check(raw.cuMemAllocAsync(4, None)), np.zeros(2, "u2")
    check(raw.cuMemHostRegister_v2(own, 4, 0))
    check(raw.cuMemsetD32_v2(rows + pitch, 0x20001, 1))
    check(raw.cuMemsetD16_v2(rows + pitch, 3, 1))
    places = [
        rows + pitch,
        managed,
        pooled,
        pinned,
        check(raw.cuMemHostGetDevicePointer_v2(own, 0)),
    ]
    for source, target in itertools.pairwise(places):
        check(raw.cuMemcpy(target, source, 4))
    assert own.tolist() == [3, 2]
    assert [raw.cuMemFree_v2(rows), raw.cuMemFree_v2(managed)] == [0, 0]
    assert [raw.cuMemFreeAsync(pooled, None), raw.cuMemFreeHost(pinned)] == [0, 0]
    check(raw.cuMemHostUnregister(own))
    assert not gpu.findings
    assert raw.cuMemAllocPitch_v2(6, 2, 2)[-1] == raw.CUDA_ERROR_INVALID_VALUE
    assert raw.cuMemsetD32_v2(check(raw.cuMemAlloc_v2(8)) + 2, 0, 1) == raw.CUDA_ERROR_INVALID_VALUE
