"""An all-reduce between two processes, beside torch.distributed's Gloo on the CPU."""

import multiprocessing
import os
import tempfile
import time

import numpy as np

from aclnn_emu import check, raw
from tests.aclnn.hccl.ranks import FP32, MAX, SUM, Rank
from tests.benchmarks.timing import ratio


def beside_gloo(r, store):
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo", f"file://{store}", world_size=2, rank=r.rank)
    results = []
    for count, repeats in ((16 << 20, 1), (16, 100)):
        x, peer = r.put(np.ones(count, "f4")), torch.ones(count)

        def ours(x=x, count=count, repeats=repeats):
            for _ in range(repeats):
                raw.HcclAllReduce(x, x, count, FP32, SUM, r.comm, r.stream)
                raw.aclrtSynchronizeStream(r.stream)

        ours(repeats=1)
        assert (r.get(x) == 2).all()
        results.append(ratio(ours, lambda: [dist.all_reduce(peer) for _ in range(repeats)]))  # noqa: B023
    dist.destroy_process_group()
    return results


def idle_share(r, store, seconds=8):
    """The percentage of a processor that a rank takes while the last one is slow."""
    x, before = r.put([r.rank]), time.process_time()
    time.sleep(seconds * (r.rank == r.size - 1))
    check(raw.HcclAllReduce(x, x, 1, FP32, MAX, r.comm, r.stream))
    assert r.get(x) == r.size - 1
    return 100 * (time.process_time() - before) / seconds


def one_rank(body, rank, size, store, infos, results):
    os.environ |= {"ACLNN_EMU_DEVICES": str(size), "GLOO_SOCKET_IFNAME": "lo"}
    r = Rank(rank, size)
    if not rank:
        info = check(raw.HcclGetRootInfo())
        [infos.put(info) for _ in range(size)]
    r.comm = check(raw.HcclCommInitRootInfo(size, infos.get(), rank))
    result = body(r, store)
    r.close()
    if not rank:
        results.put(result)


def on_processes(size, body):
    server = multiprocessing.get_context("forkserver")
    server.set_forkserver_preload([__name__])
    infos, results = server.Queue(), server.Queue()
    with tempfile.TemporaryDirectory() as folder:
        shared = size, f"{folder}/store", infos, results
        ranks = [server.Process(target=one_rank, args=(body, n, *shared)) for n in range(size)]
        [each.start() for each in ranks]
        [each.join() for each in ranks]
    return results.get(timeout=1)


def rows():
    large, small = on_processes(2, beside_gloo)
    yield "all-reduce of 64 MB on 2 ranks, beside Gloo", large, 2
    yield "all-reduce of 16 floats on 2 ranks, beside Gloo", small, 5
    yield "% of a core for a rank of 8 that waits", on_processes(8, idle_share), 1
