"""What the oracles of the list operators do not reach: sharing, unequal shapes and refusals."""

import numpy as np
import pytest

from aclnn_emu import AclError, Session


def ones(npu, *shapes, dtype=np.float32):
    return [npu.tensor(np.ones(shape, dtype)) for shape in shapes]


def test_a_list_may_be_its_own_output(npu):
    x = ones(npu, 2, (1, 1))
    npu.run("aclnnForeachAddcmulScalarV2", x, x, x, 3.0, x)
    npu.run("aclnnForeachSqrt", x, x)
    npu.run("aclnnForeachMulScalarList", x, [1.0, 0.5], x)
    assert [member.numpy().tolist() for member in x] == [[2, 2], [[1]]]
    assert not npu.findings


@pytest.mark.parametrize(("shift", "expected"), [(0, []), (1, ["overlap"]), (-1, ["overlap"])])
def test_one_overlap_is_found_in_long_lists_cut_from_one_buffer(npu, shift, expected):
    (whole,), starts = ones(npu, 80), [*range(0, 80, 2)]
    x = [whole[n : n + 2] for n in starts]
    starts[17] += shift
    npu.run("aclnnForeachNeg", x, [whole[n : n + 2] for n in starts])
    assert sorted({finding.id for finding in npu.findings}) == expected


def test_the_loss_scale_may_be_updated_in_place(npu):
    scale, streak, found = (npu.tensor(np.array(*x)) for x in ((8, "f4"), (1, "i4"), (0, "f4")))
    npu.run("aclnnAmpUpdateScale", scale, streak, found, 2.0, 0.5, 2, scale, streak)
    assert (scale.numpy(), streak.numpy()) == (16, 0)
    assert not npu.findings


def test_a_larger_output_keeps_its_tail(npu):
    npu.run("aclnnForeachNeg", ones(npu, 3), out := ones(npu, (2, 2)))
    assert out[0].numpy().tolist() == [[-1, -1], [-1, 1]]


def test_half_precision_rounds_the_scalar_except_on_the_950():
    def scaled(soc):
        with Session(soc) as npu:
            x = [npu.tensor(np.float16([1024]))]
            npu.run("aclnnForeachMulScalarV2", x, 2.0**-30, x)
            return x[0].numpy(), [finding.id for finding in npu.findings]

    assert scaled("A2") == (0, ["lossy-arithmetic"])
    assert scaled("950") == (2.0**-20, [])


@pytest.mark.parametrize(
    ("operator", "inputs", "outputs", "message"),
    [
        ("Neg", [3], [2], r"561002.*out\[0\]'s shape is .*at least as large"),
        ("Neg", [3, 3], [3], "561002.*out's length is 1, but must be x's 2"),
    ],
)
def test_lists_that_do_not_fit_are_refused(npu, operator, inputs, outputs, message):
    with pytest.raises(AclError, match=message):
        npu.run(f"aclnnForeach{operator}", ones(npu, *inputs), ones(npu, *outputs))


def test_a_scalar_of_another_kind_is_told_what_fits(npu):
    x = ones(npu, 2)
    with pytest.raises(AclError, match="must be ACL_FLOAT or ACL_DOUBLE to go with x's ACL_FLOAT"):
        npu.run("aclnnForeachAddScalarV2", x, 1, x)


@pytest.mark.parametrize("count", [2, 20])
@pytest.mark.parametrize("turn", [1, -1])
def test_a_result_may_not_replace_another_member(npu, count, turn):
    x, out = ones(npu, *[2] * count), ones(npu, *[2] * count)
    out[turn] = x[turn - 1]
    with npu.expect("overlap"):
        npu.run("aclnnForeachNeg", x, out)


def test_an_empty_last_member_does_not_make_a_norm_safe_in_place(npu):
    x = ones(npu, 1, 0)
    with npu.expect("overlap"):
        npu.run("aclnnForeachNorm", x, 2.0, [x[0], *ones(npu, 1)])
