"""An index out of range faults the work where the vendor's kernel tests it."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.support import ids


def queue_lookup(npu, rows, dtype="f4"):
    table, out = npu.tensor([10, 11, 12], dtype), npu.tensor(np.zeros(len(rows), dtype))
    size, executor, _ = raw.aclnnIndexSelectGetWorkspaceSize(table, 0, npu.tensor(rows), out)
    assert raw.aclnnIndexSelect(npu.empty(size + 1, "u1"), size, executor, npu.stream) == 0
    return out


@pytest.mark.parametrize(
    ("soc", "dtype", "status"),
    [("A2", "f4", 507035), ("A3", "i8", 507035), ("A2", "f8", 507018), ("950", "c16", 507018)],
)
def test_the_next_wait_alone_faults_and_later_work_runs(soc, dtype, status):
    with Session(soc) as npu:
        queue_lookup(npu, [0, 3, 7], dtype)
        later = queue_lookup(npu, [2], dtype)
        assert raw.aclrtSynchronizeStream(npu.stream) == status
        said = raw.aclGetRecentErrMsg()
        assert "aclnnIndexSelect faulted on the device: index[1] is 3" in said
        assert raw.aclrtSynchronizeStream(npu.stream) == 0
        assert later.numpy().tolist() == [12]
        assert ids(npu) == ["index-out-of-range", "device-fault"]
        assert npu.findings[0].message.endswith("3), as are 1 more, so the kernel faults")
        assert npu.findings[0].call == "aclnnIndexSelect"


def test_a_kernel_that_makes_no_test_does_not_fault():
    with Session("950") as npu:
        queue_lookup(npu, [0, 3])
        assert raw.aclrtSynchronizeStream(npu.stream) == 0
        assert ids(npu) == ["index-out-of-range"]
        assert npu.findings[0].message.endswith("so it was skipped")


def test_a_fault_needs_no_checker():
    with Session("A2", check=False) as npu:
        queue_lookup(npu, [3])
        assert raw.aclrtSynchronizeDevice() == 507035
