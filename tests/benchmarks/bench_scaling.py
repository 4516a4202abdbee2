"""What ten times the usual work costs, over what the usual work does."""

import functools
import gc
import time
import tracemalloc

import numpy as np

import aclnn_emu
import cudnn_emu
from aclnn_emu import check, raw
from cudnn_emu import raw as cuda
from tests.aclnn.support import queue_add

AT_MOST = 12


def launches(npu, count):
    x, total = npu.tensor([1.0]), npu.tensor([0.0])
    for _ in range(count):
        queue_add(npu, total, x, total)
    assert total.numpy() == count


def launches_in_a_pool(npu, count):
    """Two streams take turns, each at bytes of its own, as under a caching allocator."""
    pool, streams = npu.empty(count, "u1"), [npu.stream, None]
    for at in range(count):
        check(raw.aclrtMemsetAsync(pool.address + at, 1, 1, 1, streams[at % 2]))
    assert pool.numpy().all()


def allocations(npu, count):
    blocks = [check(raw.aclrtMalloc(4096, 0)) for _ in range(count)]
    for block in blocks:
        check(raw.aclrtMemsetAsync(block, 4, 1, 4, npu.stream))
    npu.synchronize()
    for block in blocks:
        check(raw.aclrtFree(block))


def streams(npu, count):
    """All read one input, and each is waited for in turn."""
    x, made = npu.tensor([1.0]), [check(raw.aclrtCreateStream()) for _ in range(count)]
    outs = [npu.tensor([0.0]) for _ in made]
    for _ in range(10):
        for stream, out in zip(made, outs, strict=True):
            queue_add(npu, out, x, out, stream)
        for stream in made:
            check(raw.aclrtSynchronizeStream(stream))
    for stream, out in zip(made, outs, strict=True):
        check(raw.aclrtDestroyStream(stream))
        assert out.numpy() == 10


def cuda_streams(gpu, count):
    """Each round ends on the legacy stream, which takes turns with them all."""
    source = gpu.buffer([7], "u1")
    made = {cudnn_emu.check(cuda.cudaStreamCreate()): gpu.empty(1, "u1") for _ in range(count)}
    for _ in range(10):
        for stream, out in made.items():
            assert not cuda.cudaMemcpyAsync(out, source, 1, cuda.cudaMemcpyDefault, stream)
        assert not cuda.cudaMemsetAsync(source, 7, 1, None)
    for stream, out in made.items():
        assert not cuda.cudaStreamDestroy(stream)
        assert out.numpy() == 7


def elements(npu, count):
    x, out = npu.tensor(np.ones(count, "f4")), npu.empty_tensor(count)
    for _ in range(10):
        queue_add(npu, x, x, out)
    assert out.numpy()[-1] == 2


USUAL = {
    launches: 2000,
    launches_in_a_pool: 400,
    allocations: 2000,
    streams: 16,
    cuda_streams: 16,
    elements: 8 << 20,
}


def cost(work, count, meter):
    gc.collect()
    with (cudnn_emu if work is cuda_streams else aclnn_emu).Session() as session:
        measured = meter(functools.partial(work, session, count), session)
    assert not session.findings
    return measured


def cpu_time(work, session):
    start = time.process_time()
    work()
    return time.process_time() - start


def memory(work, session):
    """The most that Python and NumPy held, and the device memory that is left."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak + session.machine.devices[0].used


def later_allocations():
    def batch():
        for _ in range(100_000):
            check(raw.aclrtMalloc(4096, 0))

    with aclnn_emu.Session() as npu:
        times = [cpu_time(batch, npu) for _ in range(5)]
    return times[-1] / times[0]


def rows():
    gc.freeze()  # or a collection would walk all of PyTorch, which other benchmarks have loaded
    yield "the fifth 100,000 live allocations, over the first", later_allocations(), 1.5
    for work, usual in USUAL.items():
        for meter, runs in ((cpu_time, 5), (memory, 1)):
            pairs = [[cost(work, n, meter) for n in (usual, 10 * usual)] for _ in range(runs)]
            small, large = np.min(pairs, axis=0)
            label = f"{meter.__name__} of 10 x {usual} {work.__name__}".replace("_", " ")
            yield label, float(large / small), AT_MOST
