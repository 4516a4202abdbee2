"""Jobs whose ranks are processes: processes.py SIZE SCENARIO... Each rank prints what it got.

The scenarios run at the same time, as jobs that must not meet. They fork, to start quickly.
"""

import multiprocessing
import os
import signal
import sys
import time

import numpy as np

from aclnn_emu import check, raw
from tests.aclnn.hccl.ranks import FP32, SUM, Rank


def all_reduce(r):
    count = (1 << 20) + 3
    x = r.put(np.full(count, r.rank + 1))
    check(raw.HcclAllReduce(x, x, count, FP32, SUM, r.comm, r.stream))
    return np.unique(r.get(x)).tolist()


def sends_while_the_host_is_elsewhere(r):
    """The receiver never waits in the emulator until the sender has finished."""
    x = r.put([r.rank + 5])
    check((raw.HcclRecv if r.rank else raw.HcclSend)(x, 1, FP32, 1 - r.rank, r.comm, r.stream))
    check((raw.HcclSend if r.rank else raw.HcclRecv)(x, 1, FP32, 1 - r.rank, r.comm, r.stream))
    if not r.rank:
        r.wait()
    r.barrier.wait()
    return r.get(x).tolist()


def leaves_without_a_word(r):
    result = all_reduce(r)
    if r.rank:
        os._exit(0)
    return result


def slow(r):
    time.sleep(2 * r.rank)
    return all_reduce(r)


def unwritten(r):
    x = r.empty(1)
    return raw.HcclAllReduce(x, x, 1, FP32, SUM, r.comm, r.stream) or r.wait()


def other_count(r):
    x = r.put([1, 2])
    return raw.HcclAllReduce(x, x, 1 + r.rank, FP32, SUM, r.comm, r.stream) or r.wait()


def both_receive(r):
    return raw.HcclRecv(r.empty(1), 1, FP32, 1 - r.rank, r.comm, r.stream) or r.wait()


def killed(r):
    raw.HcclBarrier(r.comm, r.stream)
    r.wait()
    if r.rank:
        if not os.fork():  # as a data loader's worker, which has copies of all its sockets
            r.barrier.wait()
            os._exit(0)
        os.kill(os.getpid(), signal.SIGKILL)
    status = raw.HcclBarrier(r.comm, r.stream) or r.wait()
    r.barrier.wait()
    return status


def exits(r):
    if r.rank:
        raw.aclInit.library.api.finish()
        os._exit(0)
    return raw.HcclBarrier(r.comm, r.stream) or r.wait()


def one_rank(name, rank, size, queue, barrier):
    r = Rank(rank, size)
    r.barrier = barrier
    if table := os.environ.get("TABLE"):
        r.comm = check(raw.HcclCommInitClusterInfo(table, rank))
    else:
        if not rank:
            info = check(raw.HcclGetRootInfo()).tobytes()
            [queue.put(info) for _ in range(size)]
        r.comm = check(raw.HcclCommInitRootInfo(size, queue.get(), rank))
    result = globals()[name](r)
    os.write(1, f"{name} {rank} {result}\n".encode())
    r.close()


if __name__ == "__main__":
    size, fork, ranks = int(sys.argv[1]), multiprocessing.get_context("fork"), []
    raw.HcclGetRootInfo, raw.HcclBarrier, raw.HcclAllReduce  # noqa: B018  loads them for all
    for name in sys.argv[2:]:
        shared = fork.SimpleQueue(), fork.Barrier(size)
        ranks += [fork.Process(target=one_rank, args=(name, n, size, *shared)) for n in range(size)]
        ranks[-1].keeps = shared
    [each.start() for each in ranks]
    [each.join() for each in ranks]
