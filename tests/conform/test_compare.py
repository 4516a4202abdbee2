"""What counts as a difference."""

import math

import numpy as np
import pytest

from aclnn_emu.conform import seeds
from aclnn_emu.conform.calls import Result, Tensor
from aclnn_emu.conform.compare import Kind, differences
from aclnn_emu.vendor.dtypes import NUMPY

PASSED, REFUSED = Result((0, 0, 0)), Result((161002,))


def kinds(call, here, there):
    return [difference.kind for difference in differences(call, here, there)]


def wrote(call, name, values, shape=None):
    (dtype,) = [tensor.dtype for each, _, tensor in call.tensors() if each == name]
    after = Tensor(dtype, (len(values),), np.array(values, NUMPY[dtype]).tobytes())
    return Result((0, 0, 0), changed={name: after}, shapes={name: shape} if shape else {})


@pytest.mark.parametrize(
    ("here", "there", "expected"),
    [
        (REFUSED, Result((161002,), message="other words"), []),
        (Result((0, 0, 0), 32), Result((0, 0, 0), 4096), []),
        (PASSED, REFUSED, [Kind.FAILS_THERE]),
        (PASSED, Result((0, 0, 507035)), [Kind.FAILS_THERE]),
        (PASSED, Result((0, 0, 0), ending="crash"), [Kind.FAILS_THERE]),
        (REFUSED, PASSED, [Kind.FAILS_HERE]),
        (REFUSED, Result((561103,)), [Kind.STATUS]),
        (REFUSED, Result(ending="crash"), [Kind.STATUS]),
        (Result(ending="hang"), REFUSED, [Kind.BREAKS_HERE]),
        (PASSED, Result((0, 0, 0), 32), [Kind.WORKSPACE_THERE]),
        (Result((0, 0, 0), 32), PASSED, [Kind.WORKSPACE_HERE]),
    ],
)
def test_statuses_and_workspaces(here, there, expected):
    assert kinds(seeds.valid_calls("aclnnAbs")[0], here, there) == expected


@pytest.mark.parametrize(
    ("source", "target", "here", "there", "same"),
    [
        ("FLOAT", "FLOAT", [100, 0], [100.001, 0.001], True),
        ("FLOAT", "FLOAT", [1, 0], [1.001, 0], False),
        ("FLOAT16", "FLOAT", [1, 0], [1.001, 0], True),
        ("FLOAT16", "FLOAT16", [1, 0], [1.01, 0], False),
        ("BF16", "BF16", [1, 0], [1.01, 0], True),
        ("DOUBLE", "DOUBLE", [1, 0], [1 + 1e-7, 0], False),
        ("FLOAT", "FLOAT", [math.nan, -math.inf], [math.nan, -math.inf], True),
        ("FLOAT", "FLOAT", [math.nan, 1], [0, 1], False),
        ("FLOAT", "FLOAT", [math.inf, 1], [math.inf, 2], False),
        ("FLOAT", "COMPLEX64", [1j, 1], [-1j, 1], False),
        ("FLOAT16", "INT64", [2**60, 0], [2**60 + 1, 0], False),
    ],
)
def test_values_agree_within_the_coarsest_type(source, target, here, there, same):
    call = seeds.fitted("aclnnSin", [f"{source}[2]", f"{target}[2]"])
    found = kinds(call, wrote(call, "out", here), wrote(call, "out", there))
    assert found == ([] if same else [Kind.VALUES])


def test_a_changed_input_and_an_unwritten_output_differ():
    call = seeds.fitted("aclnnSin", ["FLOAT[2]", "FLOAT[2]"])
    for name, _, _ in call.tensors():
        assert kinds(call, PASSED, wrote(call, name, [1, 1])) == [Kind.VALUES]


def test_an_output_that_shrinks_counts_up_to_its_new_end():
    call = seeds.fitted("aclnnNonzero", ["FLOAT[3]", "INT64[3,1]"])
    here = wrote(call, "out", [0, 2, 7], (2, 1))
    assert kinds(call, here, wrote(call, "out", [0, 2, 9], (2, 1))) == []
    assert kinds(call, here, wrote(call, "out", [0, 1, 7], (2, 1))) == [Kind.VALUES]
    assert kinds(call, here, wrote(call, "out", [0, 2, 7], (1, 2))) == [Kind.VALUES]


def test_random_and_unspecified_outputs_are_not_compared():
    random = seeds.fitted("aclnnRandperm", [2, 0, 0, "INT64[2]"])
    assert kinds(random, wrote(random, "out", [0, 1]), wrote(random, "out", [1, 0])) == []
    svd = seeds.fitted("aclnnSvd", ["FLOAT[1,1]", True, True, "FLOAT[1]", *["FLOAT[1,1]"] * 2])
    for name, expected in (("u", []), ("sigma", [Kind.VALUES])):
        assert kinds(svd, wrote(svd, name, [1]), wrote(svd, name, [-1])) == expected
