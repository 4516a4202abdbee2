import numpy as np
import pytest

from cudnn_emu import Session, check, raw
from emu_core.host import pages
from tests.support import ids

H2D, D2H, D2D = raw.cudaMemcpyHostToDevice, raw.cudaMemcpyDeviceToHost, raw.cudaMemcpyDeviceToDevice


@pytest.mark.parametrize("device", [0, 1])
def test_the_host_and_kernels_both_reach_managed_memory(gpu, device):
    memory = check(raw.cudaMallocManaged(8, raw.cudaMemAttachGlobal))
    values = pages.view(memory, 8).view("f4")
    values[:] = 1, 2
    check(raw.cudaSetDevice(device))
    check(raw.cublasSaxpy_v2(check(raw.cublasCreate_v2()), 1, 10, memory, 1, memory + 4, 1))
    assert values.tolist() == [1, 2]
    check(raw.cudaDeviceSynchronize())
    assert values.tolist() == [1, 12]
    for kind in (H2D, raw.cudaMemcpyHostToHost):
        check(raw.cudaMemcpy(memory, np.array([kind], "f4"), 4, kind))
        assert values[0] == kind
    check(raw.cudaFree(memory))
    assert not gpu.findings
    assert raw.cudaFree(memory) == raw.cudaErrorInvalidValue
    assert raw.cudaMallocManaged(8, 0) == (None, raw.cudaErrorInvalidValue)


def test_registered_memory_is_pinned_until_it_is_unregistered(gpu):
    array, source = np.zeros(8, "u1"), gpu.buffer([1, 2], "u1")
    check(raw.cudaHostRegister(array[2:], 4, 0))
    assert raw.cudaHostGetDevicePointer(array[3:], 0) == (array.ctypes.data + 3, 0)
    check(raw.cudaMemcpyAsync(array[2:], source, 1, D2H))
    assert array[2] == 0
    check(raw.cudaHostUnregister(array[2:]))
    assert array[2] == 1
    check(raw.cudaMemcpyAsync(array[2:], source, 2, D2H))
    assert array[3] == 2
    assert not gpu.findings


def test_registering_twice_and_unregistering_what_is_not(gpu):
    array = np.zeros(8, "u1")
    check(raw.cudaHostRegister(array[2:], 4, 0))
    for start, size in [(0, 3), (5, 1), (0, 8)]:
        status = raw.cudaHostRegister(array[start:], size, 0)
        assert status == raw.cudaErrorHostMemoryAlreadyRegistered
    assert raw.cudaHostRegister(array[6:], 3, 0) == raw.cudaErrorInvalidValue
    assert raw.cudaHostRegister(gpu.empty(1), 1, 0) == raw.cudaErrorInvalidValue
    assert raw.cudaHostUnregister(array) == raw.cudaErrorHostMemoryNotRegistered
    assert raw.cudaFreeHost(array[2:]) == raw.cudaErrorInvalidValue
    assert raw.cudaHostGetDevicePointer(array, 0) == (None, raw.cudaErrorInvalidValue)


def test_pointer_attributes(gpu):
    check(raw.cudaSetDevice(1))
    device, pinned = check(raw.cudaMalloc(4)) + 3, check(raw.cudaMallocHost(4))
    managed, ordinary = check(raw.cudaMallocManaged(4, 1)), np.zeros(1).ctypes.data
    check(raw.cudaSetDevice(0))
    for address, expected in [
        (device, (raw.cudaMemoryTypeDevice, 1, 0, 0)),
        (pinned, (raw.cudaMemoryTypeHost, 1, pinned, pinned)),
        (managed, (raw.cudaMemoryTypeManaged, 1, managed, managed)),
        (ordinary, (raw.cudaMemoryTypeUnregistered, -2, 0, ordinary)),
    ]:
        assert raw.cudaPointerGetAttributes(address) == (expected, 0)


def test_a_stream_ordered_free_waits_for_nothing_and_loses_no_work():
    with Session(memory=2048) as gpu:
        stream, out = check(raw.cudaStreamCreate()), gpu.empty(3, "u1")
        for step in range(3):
            memory = check(raw.cudaMallocAsync(1024, stream))
            check(raw.cudaMemsetAsync(memory, step + 1, 1024, stream))
            check(raw.cudaMemcpyAsync(out.address + step, memory, 1, D2D, stream))
            check(raw.cudaFreeAsync(memory, stream))
        assert stream.awaited == 0
        assert out.numpy().tolist() == [1, 2, 3]
        assert not gpu.findings
        assert raw.cudaMemsetAsync(memory, 0, 1, stream) == raw.cudaErrorInvalidValue
        assert ids(gpu) == ["use-after-free"]


def test_a_peer_copy_takes_turns_with_both_devices():
    with Session(schedule="awaited") as gpu:
        target = gpu.empty(1, "u1")
        check(raw.cudaSetDevice(1))
        source = gpu.empty(1, "u1")
        check(raw.cudaMemset(source, 5, 1))
        check(raw.cudaSetDevice(0))
        check(raw.cudaMemcpyPeer(target, 0, source, 1, 1))
        check(raw.cudaSetDevice(1))
        check(raw.cudaMemset(source, 6, 1))
        assert (source.numpy(), target.numpy()) == (6, 5)
        check(raw.cudaMemcpyPeerAsync(target, 0, source, 1, 1))
        assert target.numpy() == 6
        assert not gpu.findings
        assert raw.cudaMemcpyPeer(target, 2, source, 1, 1) == raw.cudaErrorInvalidDevice


def test_hints_on_placement_are_checked(gpu):
    memory, plain = check(raw.cudaMallocManaged(8, 1)), gpu.empty(8, "u1")
    host, device = (raw.cudaMemLocationTypeHost, 7), (raw.cudaMemLocationTypeDevice, 1)
    check(raw.cudaMemAdvise(memory, 8, raw.cudaMemAdviseSetReadMostly, (0, 0)))
    check(raw.cudaMemAdvise(memory + 4, 4, raw.cudaMemAdviseSetPreferredLocation, host))
    check(raw.cudaMemPrefetchAsync(memory, 8, device, 0))
    check(raw.cudaDeviceSynchronize())
    assert not gpu.findings
    for arguments in [
        (plain, 8, host, 0),
        (memory + 4, 5, host, 0),
        (memory, 0, host, 0),
        (memory, 8, (0, 0), 0),
        (memory, 8, host, 1),
    ]:
        assert raw.cudaMemPrefetchAsync(*arguments) == raw.cudaErrorInvalidValue
    advice, numa = raw.cudaMemAdviseSetAccessedBy, (raw.cudaMemLocationTypeHostNuma, 0)
    assert raw.cudaMemAdvise(memory, 8, advice, numa) == raw.cudaErrorInvalidValue
    assert raw.cudaMemAdvise(memory, 8, advice, (device[0], 99)) == raw.cudaErrorInvalidDevice
    check(raw.cudaFree(memory))
