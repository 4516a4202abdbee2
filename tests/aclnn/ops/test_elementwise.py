"""What the pointwise operators' oracles do not check: refusals, rounding and edge values."""

import numpy as np
import pytest
import torch

from aclnn_emu import AclError, Session, raw
from tests.aclnn.support import ND, described


@pytest.mark.parametrize(
    ("soc", "name", "dtype", "rest", "words"),
    [
        ("950", "aclnnInplaceDivs", "i4", [2], "cannot hold a result of type ACL_FLOAT"),
        ("950", "aclnnInplaceMuls", "i4", [0.5], "cannot hold a result of type ACL_FLOAT"),
        ("A2", "aclnnInplaceAdds", "?", [2, 1], "cannot hold a result of type ACL_INT64"),
        ("A2", "aclnnInplaceSubs", "i4", [2, 0.5], "alpha is ACL_DOUBLE"),
        ("A2", "aclnnInplaceExp", "i8", [], "selfRef is ACL_INT64"),
    ],
)
def test_a_result_must_fit_in_place(soc, name, dtype, rest, words):
    with Session(soc, silence=["unlisted-chip"]) as npu, pytest.raises(AclError, match=words):
        npu.run(name, npu.tensor([1], dtype), *rest)


def test_an_update_in_place_cannot_grow(npu):
    assert raw.aclnnInplaceMulGetWorkspaceSize(described([1]), described([3]))[-1] == 161002
    assert "selfRef's shape is [1], but must be [3]" in raw.aclGetRecentErrMsg()


@pytest.mark.parametrize(
    ("name", "scalar", "expected"),
    [
        ("aclnnEqScalar", 0.3, True),
        ("aclnnLtScalar", 0.3001, False),
        ("aclnnLeScalar", 0.3, True),
        ("aclnnGeScalar", 0.3001, False),
        ("aclnnGtScalar", 0.3, True),  # the half is 0.30005, and this one compares in double
    ],
)
def test_which_type_a_scalar_is_compared_in(npu, name, scalar, expected):
    npu.run(name, npu.tensor([0.3], "f2"), scalar, out := npu.empty_tensor(1, bool))
    assert out.numpy() == expected


def test_negative_powers_of_integers(npu):
    base, exponent = [1, -1, -1, 2], [-3, -3, -2, -1]
    npu.run(raw.aclnnInplacePowTensorTensor, x := npu.tensor(base), npu.tensor(exponent))
    assert x.numpy().tolist() == torch.pow(torch.tensor(base), torch.tensor(exponent)).tolist()
    with Session("950") as newest, pytest.raises(AclError, match="exponent is -1"):
        newest.run(raw.aclnnPowTensorScalar, x := newest.tensor(base), -1, x)


def test_clamp_needs_one_bound(npu):
    x = npu.tensor([-2.0, 2.0])
    npu.run(raw.aclnnClamp, x, None, 1, x)
    npu.run(raw.aclnnClamp, x, -1, None, x)
    assert x.numpy().tolist() == [-1, 1]
    assert raw.aclnnClampGetWorkspaceSize(x, None, None, x)[-1] == 161001


def test_nan_goes_through(npu):
    x, ones, out = npu.tensor([np.nan], "f4"), npu.tensor([1], "f4"), npu.empty_tensor(1)
    for call in (raw.aclnnRelu, x), (raw.aclnnMaximum, ones, x), (raw.aclnnMinimum, x, ones):
        npu.run(*call, out)
        assert np.isnan(out.numpy())


def test_a_cast_must_be_to_outs_type(npu):
    x = described([2])
    assert raw.aclnnCastGetWorkspaceSize(x, raw.ACL_INT32, x)[-1] == 561103
    assert raw.aclnnCastGetWorkspaceSize(x, 99, x)[-1] == 161002
    assert "dtype is 99" in raw.aclGetRecentErrMsg()


def test_filling_counts_as_writing_and_an_update_as_reading(npu):
    npu.run(raw.aclnnInplaceZero, x := npu.empty_tensor(4))
    npu.run(raw.aclnnInplaceExp, x)
    assert not npu.findings
    with npu.expect("unwritten-read"):
        npu.run(raw.aclnnInplaceExp, npu.empty_tensor(4))


@pytest.mark.parametrize(
    ("name", "dtype", "rest", "words"),
    [
        ("InplaceCelu", "f4", [0], "alpha is 0, which cannot be divided by"),
        ("InplaceHardtanh", "f4", [2, 1], "clipValueMin is 2, which is above clipValueMax's 1"),
        ("InplaceDivMods", "f4", [2, 3], "mode is 3, but must be one of"),
        ("InplaceDivMods", "c8", [2, 1], "mode is 1, but complex numbers do not round"),
        ("InplaceRemainderTensorScalar", "i1", [2], "the inputs' common type is ACL_INT8"),
        ("InplaceBitwiseOrScalar", "?", [1], "cannot hold a result of type ACL_INT32"),
    ],
)
def test_a_refusal_says_why(npu, name, dtype, rest, words):
    with pytest.raises(AclError, match=words):
        npu.run(f"aclnn{name}", npu.tensor([1], dtype), *rest)


def test_prelu_needs_one_slope_or_one_for_each_channel(npu):
    x = described([2, 3])
    assert raw.aclnnPreluGetWorkspaceSize(x, described([2]), x)[-1] == 161002
    assert "as many as self has channels: 3" in raw.aclGetRecentErrMsg()


def test_gelus_gradient_needs_a_known_mode(npu):
    x = described([2])
    assert raw.aclnnGeluBackwardV2GetWorkspaceSize(x, x, None, x)[-1] == 161001
    assert raw.aclnnGeluBackwardV2GetWorkspaceSize(x, x, "erf", x)[-1] == 161002


def test_soft_shrinking_refuses_a_negative_bound(npu):
    x = npu.tensor([1], "f4")
    with pytest.raises(AclError, match="lambd is -1, but may not be negative"):
        npu.run(raw.aclnnSoftshrink, x, -1, x)


def test_on_the_950_a_tensor_with_no_axes_does_not_widen_a_comparison():
    for soc, expected in ("A2", False), ("950", True):
        with Session(soc) as npu:
            npu.run(raw.aclnnInplaceEqTensor, x := npu.tensor([0.3], "f2"), npu.tensor(0.3, "f4"))
            assert x.numpy() == expected


def test_an_integer_over_zero_is_its_own_remainder(npu):
    npu.run(raw.aclnnInplaceRemainderTensorTensor, x := npu.tensor([7, -7]), npu.tensor([0, 2]))
    assert x.numpy().tolist() == [7, 1]


def test_a_negative_count_shifts_nothing_right(npu):
    npu.run(raw.aclnnRightShift, x := npu.tensor([-8, -8]), npu.tensor([-1, 1]), x)
    assert x.numpy().tolist() == [-8, -4]


def test_nan_is_cast_to_an_integer_zero(npu):
    out = npu.empty_tensor(2, "i4")
    npu.run(raw.aclnnCast, npu.tensor([np.nan, -2.7], "f4"), raw.ACL_INT32, out)
    assert out.numpy().tolist() == [0, -2]


def test_complex_halves_are_made_and_taken_apart():
    with Session("950") as npu:
        memory, out = npu.empty(4, "f2"), npu.empty_tensor(2, "f2")
        pairs = raw.aclCreateTensor([2], 1, raw.ACL_COMPLEX32, [1], 0, ND, [2], 1, memory)
        npu.run(raw.aclnnComplex, npu.tensor([3, -3], "f2"), npu.tensor([4], "f2"), pairs)
        assert memory.numpy().tolist() == [3, 4, -3, 4]
        for operator, expected in (raw.aclnnReal, [3, -3]), (raw.aclnnAbs, [5, 5]):
            npu.run(operator, pairs, out)
            assert out.numpy().tolist() == expected
        raw.aclDestroyTensor(pairs)


@pytest.mark.parametrize(
    ("real", "imag", "expected"), [(0, 1, [1 + 2j, 3 + 4j]), (1, 0, [2 + 1j, 4 + 3j]), (2, 1, None)]
)
def test_a_complex_result_may_be_made_of_its_own_parts(npu, real, imag, expected):
    """That is how torch_npu conjugates."""
    whole = npu.tensor([1 + 2j, 3 + 4j, 0], "c8")
    parts = [
        described([2], strides=[2], offset=n, storage=[6], data=whole.buffer) for n in (real, imag)
    ]
    npu.run("aclnnComplex", *parts, out := whole[:2])
    assert [finding.id for finding in npu.findings] == ([] if expected else ["overlap"])
    assert not expected or out.numpy().tolist() == expected
