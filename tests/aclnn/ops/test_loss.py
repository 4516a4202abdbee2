import math

import numpy as np
import pytest

from aclnn_emu import AclError, raw
from tests.support import ids

NONE, MEAN, SUM = range(3)


def loss(npu, operator, x, y, *options, shape=()):
    out = npu.empty_tensor(shape)
    npu.run(operator, npu.tensor(x, "f4"), npu.tensor(y, "f4"), *options, out)
    return out.numpy().tolist()


def test_the_mean_of_no_losses_is_nan_and_their_sum_zero(npu):
    assert math.isnan(loss(npu, raw.aclnnMseLoss, [], [], MEAN))
    assert loss(npu, raw.aclnnMseLoss, [], [], SUM) == 0


def test_certainty_in_the_wrong_answer_costs_100(npu):
    losses = loss(npu, raw.aclnnBinaryCrossEntropy, [0, 1, 1], [1, 0, 1], None, NONE, shape=(3,))
    assert losses == [100, 100, 0]


def test_huge_logits_do_not_overflow(npu):
    operator = raw.aclnnBinaryCrossEntropyWithLogits
    assert loss(npu, operator, [-1e4, 1e4], [1, 1], None, None, NONE, shape=(2,)) == [1e4, 0]


def test_an_impossible_target_adds_nothing_to_the_divergence(npu):
    assert loss(npu, raw.aclnnKlDiv, [-3, -2], [0, 1], SUM, False) == 2


def test_a_label_out_of_range_is_skipped_and_reported(npu):
    x, target = npu.tensor([[-1, -2], [-3, -4]], "f4"), npu.tensor([1, 2], "i8")
    out, total = npu.empty_tensor(()), npu.empty_tensor(())
    npu.run(raw.aclnnNLLLoss, x, target, npu.tensor([1, 1], "f4"), SUM, -100, out, total)
    assert (out.numpy(), total.numpy()) == (2, 1)
    assert ids(npu) == ["index-out-of-range"]
    assert "target[1] is 2" in npu.findings[0].message


def test_the_fused_loss_refuses_an_unknown_reduction_in_tiling(npu):
    x, target = npu.tensor([[0, 1]], "f4"), npu.tensor([1], "i8")
    outs = [npu.empty_tensor(shape) for shape in [(1,), (1, 2), (1,), (1,)]]
    with pytest.raises(AclError, match=r"reductionOptional is .*average") as refusal:
        npu.run(raw.aclnnCrossEntropyLoss, x, target, None, "average", -100, 0.0, 0.0, False, *outs)
    assert refusal.value.status == 561002


@pytest.mark.parametrize(("zeroes", "cost"), [(False, math.inf), (True, 0)])
def test_a_repeated_label_needs_a_step_for_the_blank_between(npu, zeroes, cost):
    scores, labels = npu.tensor(np.log(np.full((2, 2), 0.5)), "f4"), npu.tensor([1, 1], "i4")
    out, alpha = npu.empty_tensor(()), npu.empty_tensor((1, 2, 8))
    npu.run(raw.aclnnCtcLoss, scores, labels, [2], [2], 0, zeroes, out, alpha)
    assert out.numpy() == cost
