"""What the checker costs, and whether a long run stays flat."""

import time

import numpy as np

from aclnn_emu import Session, raw
from tests.benchmarks.bench_memory import resident_mb
from tests.benchmarks.timing import ratio


def adder(npu, elements, waits=True):
    x, y = (npu.tensor(np.ones(elements, "f4")) for _ in range(2))
    out, alpha = npu.empty_tensor(elements), raw.aclCreateScalar(1, raw.ACL_FLOAT)

    def add(times):
        npu.api.current = npu.machine
        for _ in range(times):
            size, executor, _ = raw.aclnnAddGetWorkspaceSize(x, y, alpha, out)
            raw.aclnnAdd(None, size, executor, npu.stream)
            if waits:
                raw.aclrtSynchronizeStream(npu.stream)

    return add, out


def overhead(elements, times):
    with Session() as checked:
        with_checker, out = adder(checked, elements)
        with Session(check=False) as unchecked:
            without, _ = adder(unchecked, elements)
            measured = ratio(lambda: with_checker(times), lambda: without(times), runs=40)
        assert set(out.numpy()) == {2}
    assert not checked.findings
    return measured


def long_run():
    """A million launches on a stream that is never waited for, in a hundred batches."""
    with Session() as npu:
        add, _ = adder(npu, 16, waits=False)
        seconds, memory = [], []
        for _ in range(100):
            start = time.perf_counter()
            add(10_000)
            seconds.append(time.perf_counter() - start)
            memory.append(resident_mb())
    return min(seconds[-10:]) / min(seconds[:10]), memory[-1] - memory[9]


def rows():
    yield "checker on over off, adds of 16 floats", overhead(16, 200), 1.3
    yield "checker on over off, adds of 4 million floats", overhead(4 << 20, 3), 1.1
    slowing, growth = long_run()
    yield "a million launches: last tenth's time over first's", slowing, 1.1
    yield "a million launches: resident MB gained after a tenth", growth, 5
