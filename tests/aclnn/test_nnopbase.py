from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from aclnn_emu import check, raw
from tests.aclnn.support import described, one
from tests.support import ids


def test_a_tensor_gives_back_what_it_was_given(npu):
    tensor = described([2, 3], raw.ACL_INT8, raw.ACL_FORMAT_NC, [1, 4], 5, [20], 0x100)
    assert raw.aclGetViewShape(tensor) == ([2, 3], 2, 0)
    assert raw.aclGetViewStrides(tensor) == ([1, 4], 2, 0)
    assert raw.aclGetStorageShape(tensor) == ([20], 1, 0)
    getters = (raw.aclGetViewOffset, raw.aclGetFormat, raw.aclGetDataType, raw.aclGetRawTensorAddr)
    assert [check(get(tensor)) for get in getters] == [5, raw.ACL_FORMAT_NC, raw.ACL_INT8, 0x100]
    check(raw.aclInitTensor(tensor, [4, 5], 2, 99, None, 0, 99, None, 0, None))
    assert raw.aclGetViewStrides(tensor) == ([5, 1], 2, 0)
    assert [check(get(tensor)) for get in getters] == [0, -1, -1, 0x100]
    check(raw.aclInitTensor(tensor, None, 0, 0, None, 0, 2, None, 0, 0x200))
    assert (raw.aclGetViewShape(tensor), raw.aclGetRawTensorAddr(tensor)) == (
        ([4, 5], 2, 0),
        (0x200, 0),
    )
    assert check(raw.aclGetStorageShape(tensor))[0]
    assert raw.aclInitTensor(tensor, None, 1, 0, [1], 0, 2, None, 0, None) == 161002


@pytest.mark.parametrize("dtype", ["DT_UNDEFINED", "STRING", "UINT1", "INT4", "COMPLEX32"])
def test_types_that_no_scalar_has(npu, dtype):
    assert raw.aclCreateScalar(1, getattr(raw, f"ACL_{dtype}")) is None
    assert dtype in raw.aclGetRecentErrMsg()


@pytest.mark.parametrize(("dims", "count"), [(None, 2), ([1], 2), ([1] * 26, 26), ([1], 2**63)])
def test_dims_that_are_not_there_give_null(npu, dims, count):
    assert raw.aclCreateTensor(dims, count, 0, None, 0, 2, None, 0, None) is None
    assert "viewDims" in raw.aclGetRecentErrMsg()


def test_scalars_are_read_as_the_stated_type(npu):
    assert raw.aclCreateScalar(np.array([0x3F800000], "i4"), raw.ACL_FLOAT).value == 1
    assert raw.aclCreateScalar(3, raw.ACL_BF16).value == 3
    assert raw.aclCreateScalar(None, raw.ACL_FLOAT) is None
    assert raw.aclCreateScalar(300, raw.ACL_INT8) is None
    assert raw.aclCreateScalar(np.zeros(1, "f2"), raw.ACL_DOUBLE) is None


@pytest.mark.parametrize("kind", ["Int", "Float", "Bool"])
def test_arrays_copy_their_items(npu, kind):
    create, size, destroy = (
        getattr(raw, name.format(kind))
        for name in ("aclCreate{}Array", "aclGet{}ArraySize", "aclDestroy{}Array")
    )
    items = [1, 0, 1]
    array = create(items, 2)
    items.clear()
    assert (array.values, size(array)) == ((1, 0), (2, 0))
    assert size(create(None, 5)) == (0, 0)
    assert [destroy(array), destroy(None), destroy(array)] == [0, 0, 161002]


def test_a_list_destroys_its_members(npu):
    tensor, scalar = described([1]), one()
    tensors, scalars = (
        raw.aclCreateTensorList([tensor, None], 2),
        raw.aclCreateScalarList([scalar], 1),
    )
    assert (raw.aclGetTensorListSize(tensors), raw.aclGetScalarListSize(scalars)) == (
        (2, 0),
        (1, 0),
    )
    assert [raw.aclDestroyTensorList(tensors), raw.aclDestroyScalarList(scalars)] == [0, 0]
    assert [raw.aclDestroyTensor(tensor), raw.aclDestroyScalar(scalar)] == [161002, 161002]
    assert npu.findings[0].earlier_call == "aclDestroyTensorList"


def test_a_list_with_a_destroyed_or_repeated_member_is_left_alone(npu):
    first, second = described([1]), described([1])
    holed, repeated = (raw.aclCreateTensorList([first, t], 2) for t in (second, first))
    raw.aclDestroyTensor(second)
    assert [raw.aclDestroyTensorList(holed), raw.aclDestroyTensorList(repeated)] == [161002] * 2
    assert raw.aclDestroyTensor(first) == 0


class Planned:
    """out = x + x, where x is strided and so needs a workspace."""

    def __init__(self, npu):
        self.x, self.out = npu.tensor([1.0, 0.0, 2.0])[::2], npu.tensor([0.0, 0.0])
        self.alpha, self.stream = one(), npu.stream
        self.size, self.executor = check(
            raw.aclnnAddGetWorkspaceSize(self.x, self.x, self.alpha, self.out)
        )
        self.workspace = npu.buffer(np.zeros(self.size, "u1"))

    def launch(self, **changes):
        usual = {"workspace": self.workspace, "workspaceSize": self.size, "executor": self.executor}
        return raw.aclnnAdd(**usual | changes, stream=self.stream)


@pytest.fixture
def add(npu):
    return Planned(npu)


def test_phase_two_spends_the_executor_and_spoils_the_workspace(npu, add):
    assert [add.launch(), add.launch(), raw.aclDestroyAclOpExecutor(add.executor)] == [
        0,
        161002,
        161002,
    ]
    assert add.out.numpy().tolist() == [2, 4]
    assert {(f.id, f.earlier_call) for f in npu.findings} == {("spent-executor", "aclnnAdd")}
    assert add.workspace.numpy().all()


def test_a_short_workspace_queues_nothing(npu, add):
    assert add.launch(workspaceSize=add.size - 1) == 161002
    assert add.out.numpy().tolist() == [0, 0]
    assert npu.findings[0].message == "workspaceSize is 1023, but phase 1 asked for 1024"


def test_a_workspace_smaller_than_stated_faults(npu, add):
    assert add.launch(workspace=npu.empty(8, "u1")) == 0
    assert raw.aclrtSynchronizeStream(npu.stream) == 507035
    assert add.out.numpy().tolist() == [0, 0]
    assert ids(npu)[0] == "out-of-bounds"


def test_a_null_workspace_ends_even_a_repeatable_executor(add):
    raw.aclSetAclOpExecutorRepeatable(add.executor)
    assert [add.launch(workspace=None), add.launch()] == [161001, 161002]


@pytest.mark.parametrize("name", ["out", "alpha"])
def test_a_descriptor_destroyed_between_the_phases(npu, add, name):
    add.out.close() if name == "out" else raw.aclDestroyScalar(add.alpha)
    assert add.launch() == 161002
    assert (npu.findings[0].id, npu.findings[0].argument) == ("stale-handle", name)


def test_descriptors_may_go_between_phase_two_and_the_wait(npu, add):
    add.launch()
    add.x.close()
    raw.aclDestroyScalar(add.alpha)
    assert add.out.numpy().tolist() == [2, 4]
    assert not npu.findings


def test_phase_two_may_come_from_another_thread(add):
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(lambda: (raw.aclrtSetDevice(0), add.launch())).result() == (0, 0)
    assert add.out.numpy().tolist() == [2, 4]


def test_phase_two_with_another_device_current(add):
    raw.aclrtSetDevice(1)
    assert add.launch() == 361001


def test_another_operators_executor_runs_what_was_planned(npu, add):
    assert raw.aclnnScatterNdUpdate(add.workspace, add.size, add.executor, npu.stream) == 0
    assert add.out.numpy().tolist() == [2, 4]
    assert ids(npu) == ["executor-mismatch"]


@pytest.mark.parametrize(
    ("call", "index", "findings"),
    [
        (raw.aclSetOutputTensorAddr, 0, []),
        (raw.aclSetTensorAddr, 2, []),
        (raw.AclSetTensorAddr, 2, []),
        (raw.aclSetTensorAddr, 7, ["executor-mismatch"]),
        (raw.aclSetInputTensorAddr, 0, ["executor-mismatch"]),
    ],
)
def test_a_repeatable_executor_follows_new_addresses(npu, add, call, index, findings):
    second = npu.empty(2, "f8")
    check(raw.aclSetAclOpExecutorRepeatable(add.executor))
    check(add.launch())
    check(call(add.executor, index, add.out, second))
    check(add.launch())
    assert add.out.numpy().tolist() == second.numpy().tolist() == [2, 4]
    assert raw.aclDestroyAclOpExecutor(add.executor) == 0
    assert ids(npu) == findings


def test_repointing_at_the_edges(npu, add):
    stranger = described([2])
    assert raw.aclSetTensorAddr(add.executor, 0, None, None) == 561103
    assert raw.aclSetTensorAddr(None, 0, stranger, 0x40) == 561103
    assert raw.aclGetRawTensorAddr(stranger) == (0x40, 0)
    tensors = raw.aclCreateTensorList([stranger], 1)
    assert raw.aclSetDynamicTensorAddr(add.executor, 0, 1, tensors, None) == 161002
    assert raw.aclSetDynamicInputTensorAddr(add.executor, 0, 0, tensors, None) == 0
    assert ids(npu)[-1] == "wrong-handle"
    assert raw.aclSetAclOpExecutorRepeatable(None) == raw.aclDestroyAclOpExecutor(None) == 561103


@pytest.mark.parametrize(
    ("address", "finding"),
    [
        (lambda npu: None, "invalid-pointer"),
        (lambda npu: np.zeros(2), "invalid-pointer"),
        (lambda npu: check(raw.aclrtMallocHost(16)), "invalid-pointer"),
        (lambda npu: npu.empty(15, "u1").address + 504, "out-of-bounds"),
        (lambda npu: npu.empty(32, "u1").address + 1, "misaligned"),
        (lambda npu: [memory := npu.empty(2, "f8"), memory.close()][0], "use-after-free"),
    ],
)
def test_an_operand_outside_device_memory_faults_at_the_wait(npu, add, address, finding):
    check(raw.aclSetRawTensorAddr(add.out, address(npu)))
    assert add.launch() == 0
    assert raw.aclrtSynchronizeDevice() == 507035
    assert (npu.findings[0].id, npu.findings[0].argument) == (finding, "out")
