import gc
import sys

import numpy as np
import pytest

from aclnn_emu import Session, check, raw
from emu_core.device import handles, memory, scheduler
from emu_core.device.observers import Observer
from tests.aclnn.support import described, peek, queue_add
from tests.support import ids, run


@pytest.mark.parametrize(("schedule", "seen"), [("all", 2), ("awaited", 0)])
def test_what_a_wait_for_another_stream_runs(schedule, seen):
    with Session(schedule=schedule) as npu:
        x, out = npu.tensor([1.0]), npu.tensor([0.0])
        queue_add(npu, x, x, out)
        check(raw.aclrtSynchronizeStream(None))
        assert peek(out) == [seen]


def test_a_wait_runs_what_its_events_depend_on():
    with Session(schedule="awaited") as npu:
        x, y, event = npu.tensor([1.0]), npu.tensor([0.0]), check(raw.aclrtCreateEvent())
        queue_add(npu, x, x, x)
        check(raw.aclrtRecordEvent(event, npu.stream))
        check(raw.aclrtStreamWaitEvent(None, event))
        queue_add(npu, x, x, y, stream=None)
        check(raw.aclrtSynchronizeStream(None))
        assert peek(y) == [4]


def test_a_wait_leaves_other_devices_alone(npu):
    x = npu.tensor([1.0])
    queue_add(npu, x, x, x)
    raw.aclrtSetDevice(1)
    check(raw.aclrtSynchronizeDevice())
    assert peek(x) == [1]


def test_past_the_limit_the_oldest_task_runs(npu, monkeypatch):
    monkeypatch.setattr(scheduler, "QUEUE_LIMIT", 3)
    total, x = npu.tensor([0.0]), npu.tensor([1.0])
    for _ in range(5):
        queue_add(npu, total, x, total)
    assert peek(total) == [2]
    assert total.numpy() == 5


def test_observers_see_each_task_with_its_bytes(npu):
    seen = []

    class Recorder(Observer):
        def launched(self, task):
            seen.append([(a.name, a.use.name, a.offset, a.layout.strides) for a in task.accesses])

        def ran(self, task):
            seen.append(task.call.name)

    x, out = npu.tensor(np.ones(5, "f4"))[1::2], npu.empty_tensor(2)
    npu.machine.observers.append(Recorder())
    npu.run(raw.aclnnAdd, x, x, 1, out)
    operands = [("self", "READ", 4, (8,)), ("other", "READ", 4, (8,)), ("out", "WRITE", 0, (4,))]
    assert seen == [[*operands, ("workspace", "SCRATCH", 0, (1,))], "aclnnAdd"]


def test_a_bug_in_a_kernel_is_the_emulators_and_faults(npu, monkeypatch):
    monkeypatch.setattr("emu_core.kernels.elementwise.pointwise.working_type", None)
    x = npu.tensor([1.0])
    queue_add(npu, x, x, x)
    assert raw.aclrtSynchronizeDevice() == 507035
    assert ids(npu)[0] == "internal-error"


def test_handles_are_never_reused_and_stay_stale_when_forgotten(npu, monkeypatch):
    monkeypatch.setattr(handles, "REMEMBERED", 2)
    values = []
    for _ in range(5):
        values.append(int(described([1])))
        check(raw.aclDestroyTensor(values[-1]))
    assert len(set(values)) == 5
    assert raw.aclDestroyTensor(values[0]) == 161002
    assert ids(npu) == ["stale-handle"]


def test_repeats_fold_into_one_finding(npu):
    for _ in range(3):
        line, _ = sys._getframe().f_lineno, raw.aclrtFree(None)
    (finding,) = npu.findings
    assert (finding.count, finding.place.file, finding.place.line) == (3, __file__, line)


def test_freeing_a_huge_block_leaves_earlier_frees_known(npu):
    small = check(raw.aclrtMalloc(64, 0))
    check(raw.aclrtFree(small))
    for _ in range(2):
        npu.empty(36 << 30, "u1").close()
    raw.aclrtFree(small)
    assert "which aclrtFree has freed" in npu.findings[0].message


def test_addresses_are_given_back(monkeypatch):
    monkeypatch.setattr(memory, "_QUARANTINE_COUNT", 2)

    def reserved_gib():
        with open("/proc/self/statm") as statm:  # noqa: PTH123
            return int(statm.read().split()[0]) * 4096 / 2**30

    before = reserved_gib()
    with Session() as npu:
        for size in [100 << 20, 1 << 30] * 20:
            npu.empty(size, "u1").close()
        assert reserved_gib() - before < 4
    del npu
    gc.collect()
    assert reserved_gib() - before < 1


def test_a_large_workspace_loses_its_contents_but_its_neighbours_do_not(npu):
    pool = npu.buffer(np.ones(1 << 20, "u1"))
    data = npu.machine.memory.find(pool.address).data[: pool.nbytes]
    memory.scramble(data[100:-100])
    assert (pool.numpy() == 1).tolist() == [True] * 100 + [False] * (2**20 - 200) + [True] * 100


def test_a_whole_device_costs_no_resident_memory():
    script = """
import resource, aclnn_emu
with aclnn_emu.Session() as npu:
    before = resource.getrusage(0).ru_maxrss
    whole = npu.empty((64 << 30) - 32, "u1")
    aclnn_emu.check(aclnn_emu.raw.aclrtMemset(whole.address + (63 << 30), 8, 1, 8))
    print(resource.getrusage(0).ru_maxrss - before)
"""
    assert int(run(sys.executable, "-c", script).stdout) < 50_000


@pytest.mark.parametrize("typed", ["2097152", "2MiB", " 2 mb ", "2m", "2048KB\r", "2.0M"])
def test_sizes_as_people_type_them(monkeypatch, typed):
    monkeypatch.setenv("ACLNN_EMU_MEMORY", typed)
    with Session():
        assert raw.aclrtGetMemInfo(raw.ACL_HBM_MEM)[1] == 2 << 20


@pytest.mark.parametrize(
    "setting",
    [{"memory": "lots"}, {"memory": 0}, {"devices": 0}, {"devices": 1.5}, {"schedule": ""}],
)
def test_bad_settings_are_named(setting):
    with pytest.raises(ValueError, match=f"^{next(iter(setting))} is '"):
        Session(**setting)
