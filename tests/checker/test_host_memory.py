"""The host's use of pinned, managed and registered memory while a stream has a claim on it."""

import ctypes
import mmap
import os

import numpy as np
import pytest

from cudnn_emu import check, raw
from emu_core.host import pages
from tests.cudnn.support import tensor_of
from tests.support import generator, ids, pick

PAGE = mmap.PAGESIZE
H2D, D2H = raw.cudaMemcpyHostToDevice, raw.cudaMemcpyDeviceToHost
LIBC = ctypes.CDLL(None)
KINDS = ["pinned", "managed", "registered"]


class Host:
    """Sixteen pages of one kind, and a device buffer of sevens."""

    def __init__(self, gpu, kind):
        size = 16 * PAGE
        if kind == "registered":
            self.pages = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
            self.address = np.frombuffer(self.pages, "u1").ctypes.data
            check(raw.cudaHostRegister(self.address, size, 0))
        elif kind == "managed":
            self.address = check(raw.cudaMallocManaged(size, raw.cudaMemAttachGlobal))
        else:
            self.address = check(raw.cudaMallocHost(size))
        self.bytes, self.device = pages.view(self.address, size), gpu.buffer(np.full(size, 7, "u1"))
        self.stream = check(raw.cudaStreamCreate())
        gpu.silence("leak")

    def download(self, at, size):
        check(raw.cudaMemcpyAsync(self.address + at, self.device, size, D2H, self.stream))
        return self.mark()

    def upload(self, at, size):
        check(raw.cudaMemcpyAsync(self.device, self.address + at, size, H2D, self.stream))
        return self.mark()

    def mark(self):
        check(raw.cudaEventRecord(event := check(raw.cudaEventCreate()), self.stream))
        return event

    def lock(self):
        assert not LIBC.mlock(ctypes.c_size_t(self.address), ctypes.c_size_t(self.bytes.size))


@pytest.fixture(params=KINDS)
def memory(gpu, request):
    made = Host(gpu, request.param)
    yield made
    raw.cudaDeviceSynchronize()


@pytest.mark.parametrize("locked", ["", "before", "between"])
@pytest.mark.parametrize("wrong", [False, True])
def test_double_buffering(gpu, memory, wrong, locked):
    if locked == "before":
        memory.lock()
    size, events = 2 * PAGE, [memory.download(0, 2 * PAGE)]
    if locked == "between":
        memory.lock()
    for step in range(1, 5):
        events.append(memory.download(step % 2 * size, size))
        check(raw.cudaEventSynchronize(events[step - 1]))
        start = (step - (not wrong)) % 2 * size
        assert (memory.bytes[start : start + size] == 7).all() or wrong
    check(raw.cudaDeviceSynchronize())
    assert set(ids(gpu)) == ({"pinned-read-early"} if wrong else set())


@pytest.mark.parametrize("wrong", [False, True])
def test_a_change_under_an_upload(gpu, memory, wrong):
    memory.bytes[:] = 1
    memory.upload(100, 8)
    memory.bytes[108 - wrong] = 2
    check(raw.cudaDeviceSynchronize())
    assert ids(gpu) == ["pinned-changed"] * wrong


@pytest.mark.parametrize("kind", KINDS[:2])
@pytest.mark.parametrize(("offset", "finding"), [(70, ["pinned-read-early"]), (200, [])])
def test_a_small_download_into_a_larger_block(gpu, kind, offset, finding):
    memory = Host(gpu, kind)
    memory.download(64, 64)
    if finding:
        assert memory.bytes[offset] != 7
    else:
        memory.bytes[offset] = 0
    check(raw.cudaDeviceSynchronize())
    assert ids(gpu) == finding
    assert (memory.bytes[64:128] == 7).all()


@pytest.mark.parametrize("seed", range(4))
def test_a_host_that_keeps_to_its_own_bytes_draws_nothing_and_loses_none(gpu, memory, seed):
    rng, size = generator(seed), memory.bytes.size
    expected, known, pending = np.zeros(size, "u1"), np.zeros(size, bool), []
    for _ in range(60):
        length = pick(rng, [4, 300, PAGE, 3 * PAGE])
        at = int(rng.integers(size - length))
        span = slice(at := at - at % pick(rng, [1, PAGE]), at + length)
        action = pick(rng, ["download", "download", "use", "use", "wait"])
        if action == "download":
            pending.append((memory.download(at, length), span))
            expected[span], known[span] = 7, True
        elif action == "wait" and pending:
            check(raw.cudaEventSynchronize(pending.pop(0)[0]))
        elif all(span.stop <= other.start or other.stop <= span.start for _, other in pending):
            assert not known[span].all() or (memory.bytes[span] == expected[span]).all()
            memory.bytes[span] = expected[span] = rng.integers(2)
            known[span] = True
    check(raw.cudaDeviceSynchronize())
    assert not gpu.findings
    assert (memory.bytes == expected)[known].all()


def test_a_forked_child_finds_registered_memory_whole(gpu):
    memory = Host(gpu, "registered")
    memory.bytes[:] = 3
    memory.download(0, 2 * PAGE)
    if not (child := os.fork()):
        os._exit(int(memory.bytes[5]))
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 3
    check(raw.cudaDeviceSynchronize())
    assert not gpu.findings


@pytest.mark.parametrize("kind", KINDS[:2])
@pytest.mark.parametrize("filled_by", ["nothing", "the host", "a download"])
@pytest.mark.parametrize("uploaded", [False, True])
def test_host_memory_that_nothing_wrote(gpu, kind, filled_by, uploaded):
    memory, x = Host(gpu, kind), tensor_of([1, 1, 1, 4])
    if filled_by == "the host":
        memory.bytes[:16] = 0
    elif filled_by == "a download":
        memory.download(0, 2 * PAGE)
    if uploaded:
        memory.upload(0, 16)
    data = memory.device if uploaded else memory.address
    check(raw.cudnnScaleTensor(gpu.handle(memory.stream), x, data, 2))
    check(raw.cudaDeviceSynchronize())
    assert ids(gpu) == ["unwritten-read"] * (filled_by == "nothing")


@pytest.mark.parametrize("ordered", [False, True])
def test_stream_ordered_memory_belongs_to_its_stream(gpu, ordered):
    memory, other = Host(gpu, "pinned"), check(raw.cudaStreamCreate())
    address = check(raw.cudaMallocAsync(16, memory.stream))
    if ordered:
        check(raw.cudaStreamWaitEvent(other, memory.mark(), 0))
    check(raw.cudaMemsetAsync(address, 0, 16, other))
    assert ids(gpu) == ["race"] * (not ordered)
    assert ordered or "cudaMallocAsync on stream 1 of device 0 allocates" in gpu.findings[0].message
