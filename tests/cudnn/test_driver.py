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
