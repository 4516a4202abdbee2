"""Plans and located operands are remembered. Nothing that a program can see may depend on that."""

import math

from aclnn_emu import check, raw
from tests.aclnn.support import one, queue_add
from tests.support import ids


def test_a_plan_serves_other_tensors_and_other_aliasing(npu):
    x, y, out, other = (npu.tensor([n], "f4") for n in (1, 20, 0, 0))
    queue_add(npu, x, x, out)
    queue_add(npu, x, y, other)
    queue_add(npu, y, out, y)
    assert [t.numpy().item() for t in (out, other, y)] == [2, 21, 22]
    assert len(npu.machine.plans) == 1


def test_the_sign_of_a_zero_is_part_of_the_signature(npu):
    x = npu.empty_tensor(1)
    for zero in (0.0, -0.0):
        npu.run(raw.aclnnInplaceFillScalar, x, zero)
        assert math.copysign(1, x.numpy().item()) == math.copysign(1, zero)


def test_each_finding_is_drawn_on_every_call(npu):
    x, blank = npu.tensor([1, 2, 3], "f4"), npu.empty_tensor(2)
    for _ in range(3):
        queue_add(npu, x[:2], blank, x[1:])
    assert {(f.id, f.count) for f in npu.findings} == {("overlap", 3), ("unwritten-read", 3)}


def test_a_destroyed_member_of_a_list_is_noticed_on_a_later_call(npu):
    x, out = npu.tensor([1], "f4"), npu.empty_tensor(1)
    listed = raw.aclCreateTensorList([x], 1)
    check(raw.aclDestroyAclOpExecutor(check(raw.aclnnCatGetWorkspaceSize(listed, 0, out))[1]))
    check(raw.aclDestroyTensor(x))
    assert raw.aclnnCatGetWorkspaceSize(listed, 0, out)[-1] == 161002


def test_a_destroyed_argument_is_named_though_the_plan_was_anothers(npu):
    x, out, alpha = npu.tensor([1], "f4"), npu.empty_tensor(1), one()
    queue_add(npu, x, x, out)
    _, executor = check(raw.aclnnAddGetWorkspaceSize(x, x, alpha, out))
    check(raw.aclDestroyScalar(alpha))
    assert raw.aclnnAdd(None, 0, executor, npu.stream) == 161002
    assert npu.findings[0].argument == "alpha"


def test_memory_that_is_freed_between_two_like_launches(npu):
    x, out = npu.tensor([1], "f4"), npu.empty_tensor(1)
    queue_add(npu, x, x, out)
    npu.synchronize()
    x.buffer.close()
    queue_add(npu, x, x, out)
    assert raw.aclrtSynchronizeDevice() == 507035
    assert ids(npu) == ["use-after-free", "device-fault"]


def test_a_table_that_is_looked_up_takes_part_in_races(npu):
    table, rows, out = npu.tensor([[1.0]], "f4"), npu.tensor([0]), npu.empty_tensor((1, 1))
    size, executor = check(raw.aclnnEmbeddingGetWorkspaceSize(table, rows, out))
    check(raw.aclnnEmbedding(npu.empty(size, "u1"), size, executor, npu.stream))
    check(raw.aclrtMemset(table.buffer, 4, 0, 4))
    assert ids(npu) == ["race"]
