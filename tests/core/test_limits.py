"""Past each limit that docs/limits.md states there is a quick refusal or a note."""

import resource
import sys
from pathlib import Path

import numpy as np
import pytest

import aclnn_emu
import cudnn_emu
from aclnn_emu import check, raw
from cudnn_emu import raw as cuda
from emu_core.checker import host_memory, races
from emu_core.device import handles, memory, scheduler
from emu_core.findings import log
from emu_core.host import headroom, pages
from emu_core.tracing import records
from tests.support import ROOT, ids, run

MIB, GIB = 1 << 20, 1 << 30
OUT_OF_MEMORY = raw.ACL_ERROR_RT_MEMORY_ALLOCATION
SCENARIOS = []


def scenario(function):
    SCENARIOS.append(function.__name__)
    return function


def in_use():
    """The bytes of addresses, and of memory."""
    return [int(n) * pages.PAGE for n in Path("/proc/self/statm").read_text().split()[:2]]


def on_a_small_host():
    """It has 128 MiB to spare. A test that takes all of a 1 GiB block fails, but does no harm."""
    most = in_use()[1] + 128 * MIB
    headroom.available = lambda: max(0, most - in_use()[1])


def only(session, id):
    (finding,) = [finding for finding in session.findings if finding.id == id]
    return finding.message


def fill(address, size):
    return raw.aclrtMemset(address, size, 1, size)


@scenario
def device_memory():
    with aclnn_emu.Session(memory="1MiB") as npu:
        assert raw.aclrtMalloc(2**63, 0) == (None, OUT_OF_MEMORY)
        assert "of its 1048576 bytes free" in only(npu, "out-of-memory")
    with pytest.raises(ValueError, match="at most 4TiB"):
        aclnn_emu.Session(memory="5TiB")


@scenario
def address_space():
    with aclnn_emu.Session() as npu:
        assert raw.aclrtMalloc(32 * GIB, 0) == (None, OUT_OF_MEMORY)
        assert "too little memory or address space" in only(npu, "out-of-memory")
        assert npu.buffer([7]).numpy() == 7


@scenario
def a_fill_or_copy_too_large_for_the_host():
    with aclnn_emu.Session() as npu:
        small, large = npu.buffer([7], "u1"), npu.empty(GIB, "u1")
        on_a_small_host()
        assert fill(large, GIB) == OUT_OF_MEMORY
        assert "the fill needs 1073741824 more bytes" in only(npu, "out-of-memory")
        half = GIB // 2
        check(raw.aclrtMemcpyAsync(large, half, large.address + half, half, 3, npu.stream))
        assert raw.aclrtSynchronizeStream(npu.stream) == OUT_OF_MEMORY
        assert raw.aclrtMallocHost(half) == (None, OUT_OF_MEMORY)
        assert small.numpy() == 7


@scenario
def many_small_fills():
    with aclnn_emu.Session() as npu:
        large = npu.empty(GIB, "u1")
        on_a_small_host()
        done = next(n for n in range(1024) if fill(large.address + n * MIB, MIB))
        assert 100 < done <= 128
        assert not fill(large, 100 * MIB), "these pages cost nothing more"


@scenario
def a_kernel_too_large_for_the_host():
    with aclnn_emu.Session() as npu:
        large = npu.empty_tensor(GIB // 4)
        on_a_small_host()
        with pytest.raises(aclnn_emu.AclError, match=r"MEMORY_ALLOCATION.*fill needs"):
            npu.run("aclnnInplaceFillScalar", large, 1.0)
        npu.run("aclnnInplaceFillScalar", large[:MIB], 1.0)


@scenario
def cuda_work_too_large_for_the_host():
    with cudnn_emu.Session():
        large = cudnn_emu.check(cuda.cudaMalloc(GIB))
        on_a_small_host()
        assert not cuda.cudaMemsetAsync(large, 1, GIB, None)
        assert cuda.cudaDeviceSynchronize() == cuda.cudaErrorMemoryAllocation
        assert not cuda.cudaDeviceReset()


@scenario
def a_sparse_view_too_wide_for_the_checker():
    with aclnn_emu.Session() as npu:
        column = npu.empty_tensor((4, GIB // 16))[:, :1]
        on_a_small_host()
        npu.run("aclnnInplaceFillScalar", column, 1.0)
        assert "count as written" in only(npu, "limit-reached")
        assert headroom.available()


@scenario
def rank_and_length():
    with aclnn_emu.Session() as npu, cudnn_emu.Session():
        ones = [1] * 26
        assert not raw.aclCreateTensor(ones, 26, raw.ACL_FLOAT, None, 0, 2, ones, 26, None)
        assert "at most 25 dimensions" in npu.findings[0].message
        assert not raw.aclCreateIntArray(np.zeros(MIB + 1, int), MIB + 1)
        assert "the most is 1048576" in npu.findings[1].message
        desc = cudnn_emu.check(cuda.cudnnCreateTensorDescriptor())
        assert cuda.cudnnSetTensorNdDescriptor(desc, cuda.CUDNN_DATA_FLOAT, 9, ones, ones)


@scenario
def live_handles_and_allocations():
    handles.MAX_LIVE = memory.MAX_ALLOCATIONS = 100
    with aclnn_emu.Session(silence=["leak"]) as npu:
        *_, (last, _), refused = [raw.aclrtMalloc(1, 0) for _ in range(101)]
        assert refused == (None, OUT_OF_MEMORY)
        assert "100 allocations are live" in npu.findings[0].message
        assert not raw.aclrtFree(last)
        assert not raw.aclrtMalloc(1, 0)[1]
        events = [raw.aclrtCreateEvent() for _ in range(100)]
        assert events[-1] == (None, OUT_OF_MEMORY)
        assert "100 objects are live" in npu.findings[1].message
        assert not raw.aclrtDestroyEvent(events[0][0])
        assert not raw.aclrtCreateEvent()[1]


@scenario
def queue_length():
    with aclnn_emu.Session() as npu:
        cells = npu.buffer(np.zeros(count := 3 * scheduler.QUEUE_LIMIT, "u1"))
        for at in range(count):
            check(raw.aclrtMemsetAsync(cells.address + at, 1, 1, 1, npu.stream))
        assert len(npu.machine.scheduler._queue) == scheduler.QUEUE_LIMIT
        assert cells.numpy().all()
    assert not npu.findings


@scenario
def findings():
    log.MAX_FINDINGS = 3
    with aclnn_emu.Session() as npu:
        exec("raw.aclrtSetDevice(9)\n" * 10)
        raw.aclrtFree(8)
    assert ids(npu) == [*["invalid-value"] * 3, "limit-reached", "invalid-free"]
    assert npu.findings[3].count == 7


@scenario
def recorded_calls():
    with aclnn_emu.Session(record=True) as npu:
        for _ in range(records.MAX_STEPS):
            raw.aclrtGetDeviceCount()
    assert len(npu.steps) == records.MAX_STEPS
    assert "only the first 20000 calls" in only(npu, "limit-reached")


@scenario
def views_that_nobody_waited_for():
    with aclnn_emu.Session() as npu:
        cells = npu.empty(races.REMEMBERED + 1, "u1")
        for at in range(cells.nbytes):
            check(raw.aclrtMemsetAsync(cells.address + at, 1, 1, 1, npu.stream))
        assert not npu.findings
        check(fill(cells, 1))
        assert "only the last 4096 views" in only(npu, "limit-reached")


@scenario
def pinned_copies_that_nobody_waited_for():
    with aclnn_emu.Session(silence=["leak"]) as npu:
        cell, source = npu.empty(1, "u1"), check(raw.aclrtMallocHost(512))
        for at in range(host_memory.REMEMBERED + 1):
            assert not npu.findings
            check(raw.aclrtMemcpyAsync(cell, 1, source + at, 1, 1, npu.stream))
        assert "the last 256 uses of host memory" in only(npu, "limit-reached")


@pytest.mark.slow
@pytest.mark.parametrize("name", SCENARIOS)
def test_under_a_cap_on_memory_and_time(name):
    done = run(sys.executable, "-m", "tests.core.test_limits", name, cwd=ROOT)
    assert done.returncode == 0, done.stderr


MEMINFO = {"proc/meminfo": "MemTotal: 99 kB\nMemAvailable:    8 kB\nSwapFree: 2 kB\n"}
NESTED = MEMINFO | {
    "proc/self/cgroup": "0::/a/b\n",
    "sys/fs/cgroup/a/b/memory.max": "max\n",
    "sys/fs/cgroup/a/b/memory.current": "100\n",
    "sys/fs/cgroup/a/memory.max": "1000\n",
    "sys/fs/cgroup/a/memory.current": "900\n",
    "sys/fs/cgroup/a/memory.stat": "anon 800\nfile 50\ninactive_file 20\nactive_file 3\n",
}
OLD_CONTAINER = MEMINFO | {
    "proc/self/cgroup": "5:cpu:/docker/1\n4:memory:/docker/1\n0::/\n",
    "sys/fs/cgroup/memory/memory.limit_in_bytes": "1000\n",
    "sys/fs/cgroup/memory/memory.usage_in_bytes": "700\n",
    "sys/fs/cgroup/memory/memory.stat": "inactive_file 1\ntotal_inactive_file 20\n",
}


@pytest.mark.parametrize(
    ("files", "spare"), [({}, 2**64), (MEMINFO, 10240), (NESTED, 123), (OLD_CONTAINER, 320)]
)
def test_what_the_host_can_spare(tmp_path, monkeypatch, files, spare):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(headroom, "_ROOT", tmp_path)
    assert headroom.available() == spare


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_AS, (in_use()[0] + 4 * GIB,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
    globals()[sys.argv[1]]()
