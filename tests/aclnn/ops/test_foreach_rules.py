"""The list operators' and optimisers' limits, workspaces and roundings, chip by chip."""

import math

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16

X, ONE, EMPTY = [T(4)], T(1), [T(0)]
HALVES, BYTES, WHOLE = [T(4, dtype="f2")], [T(4, dtype="i1")], [T(4, dtype="i4")]
TRANSPOSED, NCL = [T(2, 3, strides=[1, 2])], [T(4, format=raw.ACL_FORMAT_NCL)]
ADAM = 0.1, 0.9, 0.9, 0.0, 1e-8, False, False
SGD = None, None, 0.0, 0.0, 0.1, 0.0, False, False, False


@pytest.mark.parametrize(
    ("soc", "operator", "arguments", "status", "word"),
    [
        ("950", "ForeachSqrt", (X * 51, X * 51), 561002, "50 at most"),
        ("950", "ForeachLog1p", (X * 129, X * 129), 561002, "128 at most"),
        ("950", "ForeachNeg", (X * 257, X * 257), 161002, "256 at most"),
        ("A2", "ForeachNeg", (X * 257, X * 257), 161002, "256 at most"),
        ("950", "ForeachMulScalarV2", (X * 51, 2.0, X * 51), 161002, "50 at most"),
        ("950", "ForeachDivScalarV2", (X * 51, 2.0, X * 51), 561103, "50 at most"),
        ("A2", "ForeachMulScalarList", (X * 51, [2.0] * 51, X * 51), 561002, "50 at most"),
        ("A2", "ForeachAddScalarList", (X * 257, [2.0] * 257, X * 257), 161002, "256 at most"),
        ("A2", "ForeachAddScalarList", (WHOLE, [1.5], WHOLE), 161002, "must be ACL_INT64"),
        ("950", "ForeachMaximumScalarList", (WHOLE * 2, [1, 2.0], WHOLE * 2), 161002, "scalars[1]"),
        ("A2", "ForeachMulScalarList", (X, [2], X), 161002, "must be ACL_FLOAT or ACL_DOUBLE"),
        ("950", "ForeachMulScalarList", (WHOLE, [np.int32(2)], WHOLE), 161002, "must be ACL_INT64"),
        ("A2", "ForeachMulScalarList", (WHOLE, [np.float32(2)], WHOLE), 161002, "ACL_INT64"),
        ("A2", "ForeachPowScalarAndTensor", (2, X, X), 161002, "must be ACL_FLOAT or ACL_DOUBLE"),
        ("950", "ForeachPowScalarAndTensor", (2.5, WHOLE, WHOLE), 161002, "must be ACL_INT64"),
        ("A2", "ForeachNorm", (X * 257, 2.0, [ONE] * 257), 161002, "256 at most"),
        ("A2", "ForeachAddcmulScalarV2", ([None], X, X, 1.0, X), 161002, "[0]"),
        ("950", "ForeachSubScalarInplace", ([*X, None], ONE), 161002, "x[1]"),
        ("A2", "ForeachSqrt", (X, [None]), 161002, "out[0]"),
        ("A2", "FusedSgd", ([None], X, *SGD), 161001, "[0]"),
        ("950", "ForeachSubScalarInplace", (X, T(*[1] * 9)), 561002, "dimensions"),
        ("A2", "ForeachAddcmulList", (X, X, X, T(*[1] * 9), X), 561002, "dimensions"),
        ("950", "ForeachLogInplace", ([],), 561002, "positive"),
        ("A2", "ForeachSqrt", (X, [T(3)]), 561002, "at least as large"),
        ("A2", "ForeachMulScalarV2", (X, 2.0, [T(5)]), 161002, "shape"),
        ("A2", "ForeachAddScalarV2", (X, 2.0, X * 2), 161001, "length"),
        ("A2", "ForeachMulScalarV2", (X, 2.0, X * 2), 161002, "length"),
        ("A2", "ForeachNeg", (BYTES, BYTES), 161002, "ACL_INT8"),
        ("A2", "ForeachMaximumScalarV2", (HALVES, 7e4, HALVES), 161002, "out of range"),
        ("A2", "ForeachMinimumScalarV2", (X, math.inf, X), 161002, "out of range"),
        ("A2", "ForeachSubScalarV2", (X, 1.0, NCL), 161002, "format"),
        ("A2", "ForeachNonFiniteCheckAndUnscale", (X + EMPTY, ONE, ONE), 561002, "empty"),
        ("950", "ForeachNonFiniteCheckAndUnscale", ([], ONE, ONE), 561002, "positive"),
        (
            "A2",
            "AmpUpdateScale",
            (T(1, 1), T(1, dtype="i4"), ONE, 2.0, 0.5, 1, ONE, T(1, dtype="i4")),
            561002,
            "dimensions",
        ),
    ],
)
def test_refusals(soc, operator, arguments, status, word):
    planned = plan(soc, operator, *arguments)
    assert planned.status == status
    assert word in planned.message


@pytest.mark.parametrize(
    ("soc", "operator", "arguments"),
    [("310P", "ForeachCopy", (X, X)), ("950", "FusedSgd", (X, X, *SGD))],
)
def test_chips_with_no_kernel(soc, operator, arguments):
    assert "lacks" in plan(soc, operator, *arguments).message


@pytest.mark.parametrize(("scalars", "found"), [([0.5, 1], []), ([1, 0.5], ["unreliable-input"])])
def test_an_integer_before_a_double_is_misread(scalars, found):
    planned = plan("A2", "ForeachMulScalarList", X * 2, scalars, X * 2)
    assert (planned.status, planned.findings) == (0, found)


@pytest.mark.parametrize(
    ("soc", "operator", "arguments", "needs"),
    [
        ("A2", "ForeachNeg", (X * 50, X * 50), True),
        ("A2", "ForeachNeg", (X * 50 + EMPTY, X * 50 + EMPTY), True),
        ("A2", "FusedSgd", ([T(2, 3)], TRANSPOSED, *SGD), True),
        ("950", "ForeachNeg", (X * 256, X * 256), False),
        ("A2", "ForeachMulList", (BYTES, BYTES, BYTES), True),
        ("950", "ForeachSin", (X, X), True),
        ("950", "ForeachSin", (EMPTY, EMPTY), False),
        ("950", "ForeachSubScalarInplace", (EMPTY, T(*[1] * 8)), True),
        ("A2", "ForeachZeroInplace", (EMPTY,), True),
        ("950", "ForeachSqrt", (X * 50, [T(5)] * 50), True),
        ("950", "ForeachNorm", (X, math.inf, [ONE]), True),
        ("950", "ForeachSubScalarInplace", (HALVES, ONE), True),
        ("950", "ForeachNonFiniteCheckAndUnscale", (X + EMPTY, ONE, ONE), True),
        ("A2", "ForeachMinimumScalarV2", (X, np.float32("inf"), X), True),
        ("A2", "ApplyAdamWV2", (*X * 3, None, *X, ONE, *ADAM), True),
        ("A2", "ApplyAdamWV2", (*EMPTY * 3, None, *EMPTY, ONE, *ADAM), False),
        ("950", "ApplyAdamW", (*X * 3, *[ONE] * 7, *X, None, False, False), True),
        ("A2", "FusedSgd", (X, X, *SGD), True),
        ("A2", "FusedSgd", ([], [], *SGD), False),
    ],
)
def test_workspaces(soc, operator, arguments, needs):
    planned = plan(soc, operator, *arguments)
    assert (planned.status, planned.workspace > 0, planned.findings) == (0, needs, [])


@pytest.mark.parametrize(
    ("operator", "arguments"),
    [
        ("ForeachNeg", (X * 51, X * 51)),
        ("ForeachMulScalarV2", (TRANSPOSED, 2.0, TRANSPOSED)),
        ("ForeachZeroInplace", (TRANSPOSED,)),
        ("FusedSgd", (TRANSPOSED, TRANSPOSED, *SGD)),
        ("ForeachNorm", (X, 3.0, [ONE])),
        ("ForeachNorm", (X, math.inf, [ONE])),
    ],
)
def test_what_hardware_takes_and_gets_wrong(operator, arguments):
    planned = plan("A2", operator, *arguments)
    assert (planned.status, planned.findings) == (0, ["unreliable-input"])


def computed(soc, operator, dtype, *arguments):
    """A tuple stands for a list of one tensor, and an array for a tensor."""
    with Session(soc) as npu:

        def placed(item):
            if isinstance(item, tuple):
                return [npu.tensor(np.array(item, dtype))]
            return npu.tensor(item) if isinstance(item, np.ndarray) else item

        npu.run(f"aclnnForeach{operator}", *map(placed, arguments), out := placed((0,)))
        return out[0].numpy().item()


ODD = 1 + 2**-10  # its square is 1 + 2**-9 + 2**-20, of which a half drops the last term


@pytest.mark.parametrize(
    ("operator", "dtype", "arguments", "on_a2", "on_950"),
    [
        ("SubListV2", "f2", ((1 + 2**-9,), (ODD,), ODD), 0, -(2**-20)),
        ("AddcmulList", "f2", ((-1 - 2**-9,), (ODD,), (ODD,), np.float16([1])), 0, 2**-20),
        ("AddcdivList", "f2", ((-1365 / 4096,), (1,), (3,), np.float16([1])), 0, 1366 * 2**-24),
        ("AddScalarList", "f2", ((-1,), [1 + 2**-12]), 0, 2**-12),
        ("Expm1", "f4", ((2**-30,),), 0, 2**-30),
        ("Log1p", "f2", ((2**-13,),), 0, 2**-13),
        ("LerpScalar", "f4", ((1e9,), (1,), 1.0), 1, 1),
        ("DivScalarV2", "f4", ((41,), 41.0), 1, 1 - 2**-24),
        ("AddScalarList", "i4", ((0,), [2**24 + 1]), 2**24 + 1, 2**24),
        ("MulScalarList", "i4", ((1,), [2**24 + 1]), 2**24 + 1, 2**24),
        ("AddcmulScalarV2", "i4", ((0,), (1,), (1,), 2**24 + 1), 2**24, 2**24 + 1),
        ("AddcmulScalarList", "i4", ((0,), (1,), (1,), np.int32([2**24 + 1])), 2**24, 2**24 + 1),
        (
            "AddcmulScalarList",
            "f4",
            ((0,), (2**64,), (2**64,), np.float32([0.25])),
            math.inf,
            2**126,
        ),
        ("MinimumScalarList", "i4", ((5,), [2**40]), 0, 5),
    ],
)
def test_where_each_chip_rounds(operator, dtype, arguments, on_a2, on_950):
    assert computed("A2", operator, dtype, *arguments) == on_a2
    assert computed("950", operator, dtype, *arguments) == on_950


def test_a2_negates_by_subtracting_from_zero():
    signs = [math.copysign(1, computed(soc, "Neg", "f4", (0,))) for soc in ("A2", "950")]
    assert signs == [1, -1]


@pytest.mark.parametrize(
    ("operator", "arguments", "sign"),
    [
        ("Abs", ((-0.0,),), -1),
        ("MaximumList", ((0.0,), (-0.0,)), -1),
        ("MinimumList", ((-0.0,), (0.0,)), 1),
        ("MaximumScalarV2", ((0.0,), -0.0), 1),
        ("MaximumScalarList", ((-0.0,), [0.0]), 1),
        ("MinimumScalarV2", ((-0.0,), 0.0), -1),
        ("MinimumScalarList", ((0.0,), [-0.0]), 1),
    ],
)
def test_the_950s_signs_of_zero(operator, arguments, sign):
    assert math.copysign(1, computed("950", operator, "f4", *arguments)) == sign


@pytest.mark.parametrize(
    ("operator", "lists", "right"),
    [("SubListV2", 2, 0), ("AddcdivScalar", 3, 4), ("AddcdivScalarV2", 3, 4)],
)
@pytest.mark.parametrize("soc", ["A2", "950"])
def test_the_950_misreads_the_scalar_of_bfloat16_lists(soc, operator, lists, right):
    with Session(soc, check=False) as npu:
        x, out = ([npu.tensor(np.array([n], BF16))] for n in (3, 9))
        one = 1.0 if "V2" in operator else npu.tensor(np.float32([1]))
        npu.run(f"aclnnForeach{operator}", *[x] * lists, one, out)
        seen = out[0].numpy().item(), [finding.id for finding in npu.findings]
    assert seen == ((3, ["unreliable-input"]) if soc == "950" else (right, []))


@pytest.mark.parametrize(("soc", "mean"), [("A2", math.nan), ("950", math.inf)])
def test_adamw_beyond_the_range_of_floats(soc, mean):
    with Session(soc) as npu:
        weight, m, v, grad, step = (npu.tensor(np.float32([n])) for n in (1, np.inf, 0, 2e19, 0))
        npu.run("aclnnApplyAdamWV2", weight, m, v, None, grad, step, *ADAM)
        np.testing.assert_equal([m.numpy()[0], v.numpy()[0]], [mean, math.inf])


@pytest.mark.parametrize("operator", ["RoundOffNumber", "RoundOffNumberV2"])
def test_the_950_takes_every_rounding_mode_as_the_first(operator):
    with Session("950") as npu:
        x = [npu.tensor(np.float32([0.75]))]
        with npu.expect("unreliable-input"):
            npu.run(
                f"aclnnForeach{operator}", x, 2 if "V2" in operator else npu.tensor(np.int8([2])), x
            )
        assert x[0].numpy() == 1


def test_inputs_may_be_strided(npu):
    x, out = npu.tensor(np.float32([1, 2, 3, 4]))[::2], npu.tensor(np.float32([0, 0]))
    npu.run("aclnnForeachMulList", [x], [x], [out])
    assert (out.numpy().tolist(), list(npu.findings)) == ([1, 9], [])


def test_a_strided_gradient_may_be_checked_but_not_scaled(npu):
    grads, found = [npu.tensor(np.float32([1, 2, np.inf, 4]))[::2]], npu.tensor(np.float32([0]))
    npu.run("aclnnForeachNonFiniteCheckAndUnscale", grads, found, npu.tensor(np.float32([1])))
    assert (found.numpy(), list(npu.findings)) == (1, [])
    with npu.expect("unreliable-input"):
        npu.run("aclnnForeachNonFiniteCheckAndUnscale", grads, found, npu.tensor(np.float32([2])))


@pytest.mark.parametrize(
    ("operator", "x", "notes"),
    [("Add", 0, []), ("Add", 1, []), ("Mul", 1, []), ("Mul", 6e4, ["lossy-arithmetic"])],
)
def test_a_scalar_too_small_for_a_half_is_noted_only_if_the_result_changes(operator, x, notes):
    with Session("A2", check=False) as npu:
        halves = [npu.tensor(np.float16([x]))]
        npu.run(f"aclnnForeach{operator}ScalarV2", halves, 1e-8, halves)
        assert [finding.id for finding in npu.findings] == notes


def test_fused_adamw_loses_the_update_of_a_strided_matrix():
    arguments = *[TRANSPOSED] * 4, None, [ONE], None, None, *ADAM
    assert "unreliable-input" in plan("A2", "FusedAdamw", *arguments).findings


def test_fused_sgd_updates_a_strided_vector(npu):
    weights, grad = npu.tensor(np.float32([1, 2, 3, 4])), npu.tensor(np.float32([10, 20]))
    npu.run("aclnnFusedSgd", [weights[::2]], [grad], *SGD)
    assert (weights.numpy().tolist(), list(npu.findings)) == ([0, 2, 1, 4], [])


@pytest.mark.parametrize("operator", ["AddList", "AddcmulList", "AddcdivScalarList"])
def test_a2_rounds_a_scaled_half_before_it_adds(npu, operator):
    """3 * 1025 is not a float16, and rounds to 3076."""
    x, *terms, out = ([npu.tensor(np.float16([value]))] for value in (-3072, 1025, 1, 0))
    three = npu.tensor(np.float16([3]))
    npu.run(f"aclnnForeach{operator}", x, *terms[: 1 if operator == "AddList" else 2], three, out)
    assert out[0].numpy().tolist() == [4]
