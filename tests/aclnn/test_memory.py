"""Rows and batches, registered and managed memory, rights to mappings, and allocators."""

import mmap

import numpy as np
import pytest

from aclnn_emu import Session, check, raw
from emu_core.device.memory import GRANULE
from emu_core.host import pages
from tests.aclnn.support import described, peek, queue_add
from tests.support import ids

UP, DOWN = raw.ACL_MEMCPY_HOST_TO_DEVICE, raw.ACL_MEMCPY_DEVICE_TO_HOST
WITHIN = raw.ACL_MEMCPY_DEVICE_TO_DEVICE
HOST = raw.aclrtMemLocation(0, raw.ACL_MEM_LOCATION_TYPE_HOST)
DEVICE, OTHER = (raw.aclrtMemLocation(n, raw.ACL_MEM_LOCATION_TYPE_DEVICE) for n in (0, 1))
UPLOAD, DOWNLOAD = raw.aclrtMemcpyBatchAttr(DEVICE, HOST), raw.aclrtMemcpyBatchAttr(HOST, DEVICE)
NO_INDEX = 2**64 - 1


def page():
    return np.frombuffer(mmap.mmap(-1, 4096), "f4")


def pinned(size=4096):
    address = check(raw.aclrtMallocHost(size))
    return address, pages.view(address, size).view("f4")


def double(npu, source, target):
    tensors = [described([4], data=address) for address in (source, target)]
    queue_add(npu, tensors[0], *tensors)


def test_rows_leave_the_gaps_alone(npu):
    host, grid = np.arange(12, dtype="u1").reshape(3, 4), npu.buffer(np.full((3, 5), 99), "u1")
    other, back = npu.buffer(np.zeros((3, 3)), "u1"), np.zeros((3, 6), "u1")
    check(raw.aclrtMemcpy2d(grid, 5, host, 4, 2, 3, DOWN))  # the addresses decide
    check(raw.aclrtMemcpy2dAsync(other, 3, grid, 5, 3, 2, WITHIN, npu.stream))
    check(raw.aclrtMemcpy2dAsync(back, 6, other, 3, 3, 3, DOWN, npu.stream))
    assert back[:, :4].tolist() == [[0, 1, 99, 0], [4, 5, 99, 0], [0, 0, 0, 0]]
    assert ids(npu) == []


def test_rows_are_under_the_checker(npu):
    grid, host = npu.buffer(np.zeros(8), "u1"), np.zeros(8, "u1")
    check(raw.aclrtMemcpy2dAsync(grid, 4, int(grid) + 2, 4, 1, 2, WITHIN, npu.stream))
    check(raw.aclrtMemcpy2d(int(grid) + 1, 4, host, 4, 1, 2, UP))
    assert ids(npu) == []
    check(raw.aclrtMemcpy2d(grid, 4, host, 4, 1, 2, UP))
    assert ids(npu) == ["race"]


def test_bad_rows(npu):
    grid, host = npu.buffer(np.zeros(8), "u1"), np.zeros(8, "u1")
    for arguments, blocking, queued in [
        ((None, 0, None, 0, 0, 2, UP), 0, 0),
        ((None, 4, host, 4, 4, 2, UP), 100000, 100000),
        ((grid, 4, host, 3, 4, 2, UP), 100000, 100000),
        ((grid, 4, host, 4, 4, 2, raw.ACL_MEMCPY_HOST_TO_HOST), 100000, 100000),
        ((grid, 1, host, 1, 1, (5 << 20) + 1, UP), 107000, 107000),
        ((grid, 4, host, 4, 4, 3, UP), 107000, 107000),
        ((grid, 4, host, 4, 4, 2, DOWN), 0, 107000),
        ((host, 4, host.copy(), 4, 4, 2, UP), 107000, 107000),
        ((grid, 4, int(grid) + 2, 4, 2, 2, WITHIN), 207000, 0),
    ]:
        assert raw.aclrtMemcpy2d(*arguments) == blocking
        assert raw.aclrtMemcpy2dAsync(*arguments, None) == queued


def batch(dsts, srcs, attrs=(UPLOAD,), starts=(0,), sizes=(4, 4), rooms=(4, 4)):
    return dsts, rooms, srcs, sizes, len(sizes), attrs, starts, len(attrs)


def test_batches(npu):
    a, b, (address, host) = npu.buffer([1], "f4"), npu.buffer([2], "f4"), pinned()
    got, index = np.zeros((2, 1), "f4"), np.zeros(1, "u8")
    check(raw.aclrtMemcpyBatch(*batch(list(got), [b, a], [DOWNLOAD]), index))
    assert (got.tolist(), index[0]) == ([[2], [1]], NO_INDEX)
    host[0] = 7
    mixed = batch([a, address + 4], [address, b], [UPLOAD, DOWNLOAD], [0, 1])
    check(raw.aclrtMemcpyBatchAsyncV2(*mixed, npu.stream))
    assert check(raw.aclrtStreamQuery(npu.stream)) == raw.ACL_STREAM_STATUS_NOT_READY
    assert (a.numpy().tolist(), host[1], ids(npu)) == ([7], 2, [])
    assert raw.aclrtMemcpyBatchV2(*mixed) == 107000


def test_bad_batches_copy_nothing_and_say_which(npu):
    a, b, host = npu.buffer([1], "f4"), npu.buffer([2], "f4"), np.zeros(1, "f4")
    good, index = ([a, b], [host, host]), np.zeros(1, "u8")
    elsewhere = raw.aclrtMemcpyBatchAttr(OTHER, HOST)
    within = raw.aclrtMemcpyBatchAttr(DEVICE, DEVICE)
    for arguments, status, at in [
        (batch(None, None, sizes=(0, 0)), 0, NO_INDEX),
        (batch(*good, sizes=()), 100000, NO_INDEX),
        (batch(None, good[1]), 100000, NO_INDEX),
        (batch(*good, rooms=(4, 3)), 100000, NO_INDEX),
        (batch(*good, [raw.aclrtMemcpyBatchAttr(DEVICE, HOST, (1,) * 16)]), 100000, NO_INDEX),
        (batch(*good, starts=[1]), 107000, NO_INDEX),
        (batch(*good, [UPLOAD] * 2, [0, 2]), 107000, NO_INDEX),
        (batch(*good, [DOWNLOAD]), 107000, 0),
        (batch(*good, [UPLOAD, elsewhere], [0, 1]), 107000, 1),
        (batch([a, b], [host, a], [UPLOAD, within], [0, 1]), 107000, 1),
        (batch([a, None], good[1]), 107000, 1),
        (batch(*good, sizes=(4, 0)), 107000, 1),
    ]:
        assert (raw.aclrtMemcpyBatch(*arguments, index), index[0]) == (status, at)
        assert (raw.aclrtMemcpyBatchAsync(*arguments, index, None), index[0]) == (status, at)
    assert (a.numpy().tolist(), b.numpy().tolist()) == ([1], [2])
    assert raw.aclrtMemcpyBatch(*batch(*good), None) == 100000


def test_a_batch_has_no_order(npu):
    a, host = npu.buffer([1, 2], "f4"), np.zeros(1, "f4")
    check(raw.aclrtMemcpyBatchV2(*batch([a, int(a) + 4], [host, host])))
    assert ids(npu) == []
    check(raw.aclrtMemcpyBatchV2(*batch([a, int(a) + 3], [host, host])))
    assert ids(npu) == ["overlap"]


def test_registered_memory_is_copied_late_and_watched(npu):
    host, target = np.ones(4, "f4"), npu.empty(4)
    check(raw.aclrtHostRegisterV2(host, 16, raw.ACL_HOST_REG_PINNED))
    assert check(raw.aclrtPointerGetAttributes(host)).location == HOST
    assert raw.aclrtHostGetDevicePointer(host, 0)[-1] == 107000
    check(raw.aclrtMemcpyAsync(target, 16, host, 16, UP, npu.stream))
    host[0] = 2
    assert target.numpy().tolist() == [2, 1, 1, 1]
    check(raw.aclrtHostUnregister(host))
    assert ids(npu) == ["invalid-pointer", "pinned-changed"]
    assert raw.aclrtHostUnregister(host) == 507911


@pytest.fixture(params=["own", "pinned"])
def mapped(request, npu):
    """The host's view of a page, and the device's address for it."""
    host = page() if request.param == "own" else pinned(8192)[1][1024:]
    host[:4] = 1, 2, 3, 4
    yield host, check(raw.aclrtHostRegister(host, 4096, raw.ACL_HOST_REGISTER_MAPPED))
    npu.synchronize()


def test_kernels_reach_mapped_memory(npu, mapped):
    host, window = mapped
    assert check(raw.aclrtHostGetDevicePointer(host[4:], 0)) == window + 16
    double(npu, window, window + 16)
    npu.synchronize()
    check(raw.aclrtHostUnregister(host))
    assert (host[:8].tolist(), ids(npu)) == ([1, 2, 3, 4, 2, 4, 6, 8], [])
    double(npu, window, npu.empty(4))
    assert raw.aclrtSynchronizeStream(npu.stream) == 507035
    assert ids(npu)[0] == "use-after-free"


def test_each_address_of_mapped_memory_has_its_own_users(npu, mapped):
    host, window = mapped
    assert raw.aclrtMemcpy(npu.empty(4), 16, window, 16, WITHIN) == 107000
    assert raw.aclrtFree(window) == 107000
    double(npu, host, npu.empty(4))
    assert raw.aclrtSynchronizeStream(npu.stream) == 507035
    assert ids(npu)[:3] == ["invalid-pointer", "invalid-free", "invalid-pointer"]


def test_the_two_addresses_race(npu, mapped):
    host, window = mapped
    double(npu, window, npu.empty(4))
    check(raw.aclrtMemcpyAsync(host, 16, npu.buffer([0] * 4, "f4"), 16, DOWN, None))
    assert ids(npu) == ["race"]


def test_unregistering_waits_for_nothing(npu, mapped):
    host, window = mapped
    double(npu, window, npu.empty(4))
    check(raw.aclrtHostUnregister(host))
    assert ids(npu) == ["freed-while-queued"]


def test_a_graph_needs_its_window(npu, mapped):
    (host, window), out = mapped, npu.empty(4)
    check(raw.aclmdlRICaptureBegin(npu.stream, raw.ACL_MODEL_RI_CAPTURE_MODE_RELAXED))
    double(npu, window, out)
    model = check(raw.aclmdlRICaptureEnd(npu.stream))
    check(raw.aclrtHostUnregister(host))
    check(raw.aclmdlRIExecuteAsync(model, npu.stream))
    assert ids(npu) == ["use-after-free"]
    raw.aclrtSynchronizeStream(npu.stream)


def test_bad_registrations(npu):
    host, (address, _) = page(), pinned()
    both = raw.ACL_HOST_REG_MAPPED | raw.ACL_HOST_REG_PINNED
    for arguments, status in [
        ((None, 8, both), 100000),
        ((host, 0, both), 100000),
        ((host, 8, 0), 107000),
        ((host, 8, 1), 107000),
        ((host, 8, raw.ACL_HOST_REG_READONLY), 207000),
        ((host[1:], 8, both), 107000),
        ((host, 4097, both), 107000),
        ((npu.empty(4), 8, raw.ACL_HOST_REG_PINNED), 107000),
        ((host, 8, both), 0),
        ((host[1:], 8, raw.ACL_HOST_REG_PINNED), 507910),
        ((address, 8, both), 0),
        ((address, 8, both), 507910),
    ]:
        assert raw.aclrtHostRegisterV2(*arguments) == status
    assert raw.aclrtHostRegister(page(), 8, 1)[-1] == 207000
    check(raw.aclrtHostUnregister(host))
    check(raw.aclrtFreeHost(address))
    assert "still registered" in npu.findings[-1].message
    assert raw.aclrtHostUnregister(address) == 507911


def test_managed_memory(npu):
    address = check(raw.aclrtMemAllocManaged(32, raw.ACL_RT_MEM_ATTACH_GLOBAL))
    host, back = pages.view(address, 32).view("f4"), np.zeros(4, "f4")
    place = check(raw.aclrtPointerGetAttributes(address)).location
    assert place.type is raw.ACL_MEM_LOCATION_TYPE_MANAGED
    host[:4] = 1, 2, 3, 4
    double(npu, address, address + 16)
    check(raw.aclrtMemcpyAsync(back, 16, address + 16, 16, DOWN, npu.stream))
    assert back.tolist() == host[4:].tolist() == [2, 4, 6, 8]
    check(raw.aclrtFree(address))
    assert ids(npu) == []
    assert [raw.aclrtMemAllocManaged(*bad)[-1] for bad in ((8, 0), (0, 1))] == [100000, 107000]


def test_a_prefetch_reads_nothing_but_must_stay_in_bounds(npu):
    data, prefetch = npu.empty(4), raw.ACL_RT_CMO_TYPE_PREFETCH
    check(raw.aclrtCmoAsync(data, 16, prefetch, npu.stream))
    assert (raw.aclrtSynchronizeStream(npu.stream), ids(npu)) == (0, [])
    check(raw.aclrtCmoAsync(data, 4096, prefetch, npu.stream))
    assert (raw.aclrtSynchronizeStream(npu.stream), ids(npu)[0]) == (507035, "out-of-bounds")


def test_the_chips_that_lack_these():
    with Session("310P") as npu:
        host = page()
        assert raw.aclrtMemAllocManaged(8, 1)[-1] == 207000
        assert raw.aclrtHostRegister(host, 8, 0)[-1] == 207000
        assert raw.aclrtMemcpyBatchV2(*batch([npu.empty(1)] * 2, [host] * 2)) == 207000


def test_rights_to_a_mapping(npu):
    def allow(place, flags, size=GRANULE):
        return raw.aclrtMemSetAccess(address, size, [raw.aclrtMemAccessDesc(flags, place)], 1)

    def rights():
        return [check(raw.aclrtMemGetAccess(address, place)) for place in (DEVICE, OTHER, HOST)]

    prop = raw.aclrtPhysicalMemProp(0, 0, raw.ACL_HBM_MEM_HUGE, DEVICE)
    address = check(raw.aclrtReserveMemAddress(GRANULE, 0, None, 0))
    physical = check(raw.aclrtMallocPhysical(GRANULE, prop, 0))
    assert allow(DEVICE, 1) == 107000
    check(raw.aclrtMapMem(address, GRANULE, 0, physical, 0))
    check(raw.aclrtMemcpy(address, 16, np.ones(4, "f4"), 16, UP))
    assert (rights(), allow(DEVICE, 1, 8), allow(HOST, 3)) == ([3, 0, 0], 107000, 207000)
    assert (allow(DEVICE, 1), allow(OTHER, 1), rights()) == (0, 0, [1, 1, 0])
    assert raw.aclrtMemset(address, 4, 0, 4) == 107000
    double(npu, npu.buffer([0] * 4, "f4"), address)
    assert raw.aclrtSynchronizeStream(npu.stream) == 507035
    check(raw.aclrtSetDevice(1))
    source, out = described([4], data=address), npu.empty(4)
    queue_add(npu, source, source, described([4], data=out), None)
    check(raw.aclrtSynchronizeStream(None))
    assert peek(out) == [2] * 4
    check(raw.aclrtUnmapMem(address))
    check(raw.aclrtMapMem(address, GRANULE, 0, physical, 0))
    assert rights() == [3, 0, 0]


def test_a_stream_keeps_a_copy_of_its_allocator(npu):
    desc, stream = raw.aclrtAllocatorCreateDesc(), check(raw.aclrtCreateStream())
    for value, part in enumerate(("Obj", "AllocFunc", "FreeFunc", "GetAddrFromBlockFunc"), 1):
        assert raw.aclrtAllocatorRegister(stream, desc) == 100000
        assert f"Set{part}ToDesc" in raw.aclGetRecentErrMsg()
        assert getattr(raw, f"aclrtAllocatorSet{part}ToDesc")(desc, None) == 100000
        check(getattr(raw, f"aclrtAllocatorSet{part}ToDesc")(desc, value))
    check(raw.aclrtAllocatorRegister(stream, desc))
    check(raw.aclrtAllocatorSetAllocAdviseFuncToDesc(desc, 9))
    check(raw.aclrtAllocatorDestroyDesc(desc))
    assert check(raw.aclrtAllocatorGetByStream(stream)) == (desc, 1, 2, 3, 0, 4)
    check(raw.aclrtAllocatorUnregister(stream))
    assert raw.aclrtAllocatorGetByStream(stream)[-1] == 100000
    check(raw.aclrtDestroyStream(stream))
    assert (raw.aclrtAllocatorUnregister(stream), raw.aclrtAllocatorUnregister(None)) == (0, 100000)
