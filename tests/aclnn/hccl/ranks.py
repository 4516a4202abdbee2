"""Ranks as threads of one session, each on its own device."""

import threading

import numpy as np

import aclnn_emu
from aclnn_emu import check, raw

FP32, INT32 = raw.HCCL_DATA_TYPE_FP32, raw.HCCL_DATA_TYPE_INT32
SUM, MAX = raw.HCCL_REDUCE_SUM, raw.HCCL_REDUCE_MAX


class Rank:
    def __init__(self, rank, size):
        self.rank, self.size, self.comm = rank, size, None
        self._buffers, self._streams = {}, []
        check(raw.aclrtSetDevice(rank))
        self.stream = self.new_stream()

    def new_stream(self):
        self._streams.append(check(raw.aclrtCreateStream()))
        return self._streams[-1]

    def empty(self, count, dtype="f4"):
        like = np.empty(count, dtype)
        address = check(raw.aclrtMalloc(like.nbytes or 1, raw.ACL_MEM_MALLOC_HUGE_FIRST))
        self._buffers[address] = like
        return address

    def put(self, values, dtype="f4"):
        values = np.ascontiguousarray(values, dtype)
        address, size = self.empty(values.shape, dtype), values.nbytes
        check(raw.aclrtMemcpy(address, size, values, size, raw.ACL_MEMCPY_HOST_TO_DEVICE))
        return address

    def wait(self):
        """Gives the first status that is not 0."""
        statuses = [raw.aclrtSynchronizeStream(stream) for stream in self._streams]
        return next(filter(None, statuses), 0)

    def get(self, address):
        assert self.wait() == 0
        host = self._buffers[address].copy()
        size = host.nbytes
        check(raw.aclrtMemcpy(host, size, address, size, raw.ACL_MEMCPY_DEVICE_TO_HOST))
        return host

    def close(self):
        self.wait()
        if self.comm and not self.comm.ended:
            check(raw.HcclCommDestroy(self.comm))
        for address in self._buffers:
            check(raw.aclrtFree(address))
        for stream in self._streams:
            check(raw.aclrtDestroyStream(stream))


def in_threads(size, work):
    """What `work(rank)` gives on each thread."""
    results, errors = [None] * size, []

    def run(rank):
        try:
            results[rank] = work(rank)
        except BaseException as error:  # noqa: BLE001  the test's own thread raises it
            errors.append(error)

    threads = [threading.Thread(target=run, args=(rank,)) for rank in range(size)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    if errors:
        raise errors[0]
    return results


def on_ranks(size, body, joins=True, **settings):
    """What `body(Rank)` gives on each rank, and the findings. `Rank.info` is the root info."""
    with aclnn_emu.Session(devices=size, **settings) as session:
        info = check(raw.HcclGetRootInfo())

        def work(number):
            own = Rank(number, size)
            own.info, own.session = info, session
            try:
                if joins:
                    own.comm = check(raw.HcclCommInitRootInfo(size, info, number))
                return body(own)
            finally:
                own.close()

        results = in_threads(size, work)
    return results, session.findings


def clean(size, body, **settings):
    results, findings = on_ranks(size, body, **settings)
    assert [str(finding) for finding in findings] == []
    return results
