"""Statuses, workspaces and edge values of the functions of one number, and of bits and logic."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from aclnn_emu.vendor.dtypes import NUMPY
from emu_core.kernels.elementwise import pointwise
from tests.aclnn.phase_one import T, plan
from tests.support import BF16

INVALID, LATE = 161002, 561103
X, HALF, BRAIN, DOUBLE = (T(2, 3, dtype=dtype) for dtype in ("f4", "f2", BF16, "f8"))
TRUTH, BYTE, INT, LONG = (T(2, 3, dtype=dtype) for dtype in ("?", "u1", "i4", "i8"))
COMPLEX, PAIRS = T(2, 3, dtype="c8"), T(2, 3, dtype=raw.ACL_COMPLEX32)
LARGE = T(100_001, dtype="i4")


def both(name, *arguments):
    """The operator and its twin in place, with tensors like the first."""
    yield name, *arguments, arguments[0]
    if hasattr(raw, f"aclnnInplace{name}"):
        yield f"Inplace{name}", *arguments


def each(names, *arguments):
    return [call for name in names.split() for call in both(name, *arguments)]


def label(value):
    return value[0] if isinstance(value, tuple) else None


def workspaces(call):
    planned = [plan(soc, *call) for soc in ("A2", "950")]
    assert [each.status for each in planned] == [0, 0]
    return [each.workspace > 0 for each in planned]


CURVES = "Exp Exp2 Log Log2 Log10 Log1p Sin Cos Acos Atan Sinh Floor Ceil Abs Neg Sign Reciprocal"
CURVES += " Sqrt Rsqrt Erf"


@pytest.mark.parametrize(
    "call",
    [
        *each(f"{CURVES} Expm1 Tanh Trunc Erfinv", X),
        *each("Atan2 LogAddExp LogAddExp2 XLogYTensor", X, X),
        *each("XLogYScalarOther", X, 2.0),
        *each("NanToNum", X, 0.0, 1.0, -1.0),
        *each("BitwiseAndTensor BitwiseOrTensor BitwiseXorTensor RightShift", INT, INT),
        *each("BitwiseOrScalar BitwiseXorScalar", INT, 1),
        *each("BitwiseAndScalar", INT, np.int32(1)),
        *each("LogicalAnd LogicalOr LogicalXor", TRUTH, TRUTH),
        *each("LogicalNot BitwiseNot Signbit", TRUTH),
        ("XLogYScalarSelf", 2.0, X, X),
        ("IsPosInf", X, TRUTH),
        ("IsNegInf", INT, TRUTH),
        ("IsFinite", T(2, 3, dtype="i4", strides=[1, 2]), TRUTH),
        ("Complex", X, X, COMPLEX),
        ("Floor", LARGE, LARGE),
        ("Real", T(100_001), T(100_001)),
    ],
    ids=label,
)
def test_only_the_950_needs_a_workspace(call):
    assert workspaces(call) == [False, True]


@pytest.mark.parametrize(
    "call",
    [
        *each(f"{CURVES} Lgamma Digamma", DOUBLE),
        *each("Tan Asin Cosh Asinh Acosh Atanh Round Erfc", X),
        *each("Floor Frac Abs", BYTE),
        *each("NanToNum", INT, 0.0, 1.0, -1.0),
        *each("BitwiseAndTensor LeftShift", BYTE, BYTE),
        *[(name, INT, X) for name in ("Log", "Log2", "Log10")],
        ("InplaceFloor", LARGE),
        ("IsFinite", DOUBLE, TRUTH),
        ("Signbit", X, TRUTH),
        ("Signbit", TRUTH, BYTE),
        ("LeftShifts", T(dtype="i8"), 1, T(dtype="i8")),
        ("Real", COMPLEX, X),
        ("Real", X, X),
        *each("Exp Sinc Frac Floor Reciprocal", T(0)),
    ],
    ids=label,
)
def test_no_chip_needs_a_workspace(call):
    assert workspaces(call) == [False, False]


@pytest.mark.parametrize(
    "call",
    [
        *each("Sinc Frac", X),
        *each("Sinc", DOUBLE),
        *each("Exp2", BRAIN),
        *each("Sign", TRUTH),
        ("Logit", X, -1.0, X),
        ("LogitGrad", X, X, -1.0, X),
        ("IsFinite", X, TRUTH),
        ("IsInf", X, TRUTH),
        ("AngleV2", X, X),
        ("LeftShift", INT, T(3, dtype="i4"), INT),
        ("LeftShifts", LONG, 1, LONG),
        ("BitwiseOrScalar", INT, 2**31, INT),
    ],
    ids=label,
)
def test_both_chips_need_a_workspace(call):
    assert workspaces(call) == [True, True]


@pytest.mark.parametrize("call", [*each("Asin", BRAIN), ("Polar", X, X, COMPLEX)], ids=label)
def test_the_950_has_one_kernel_where_a2_has_several(call):
    assert workspaces(call) == [True, False]


@pytest.mark.parametrize(
    ("name", "dtype", "rest", "status"),
    [
        ("Round", "f4", [], LATE),
        ("RoundDecimals", "f4", [1], LATE),
        ("Floor", "i4", [], LATE),
        ("Floor", "f4", [], 0),
        ("Frac", "i4", [], LATE),
        ("Frac", "f4", [], 0),
        ("NanToNum", "i4", [0.0] * 3, LATE),
        ("NanToNum", "f4", [0.0] * 3, 0),
        ("Real", "f4", [], LATE),
    ],
)
def test_some_results_keep_the_format_of_the_input(name, dtype, rest, status):
    plain, image = (
        T(1, 2, 3, 4, dtype=dtype, format=f) for f in (raw.ACL_FORMAT_ND, raw.ACL_FORMAT_NCHW)
    )
    assert plan("A2", name, image, *rest, plain).status == status
    assert plan("A2", name, image, *rest, image).status == 0
    assert plan("A2", name, plain, *rest, image).status == 0


@pytest.mark.parametrize(
    ("soc", "call", "status", "words"),
    [
        ("A2", ("BitwiseNot", None, INT), LATE, "self"),
        ("A2", ("InplaceSinc", None), LATE, "selfRef"),
        ("A2", ("Sign", BRAIN, X), LATE, "result"),
        ("A2", ("Sign", HALF, X), INVALID, "result"),
        ("A2", ("IsInf", INT, TRUTH), INVALID, "ACL_INT32"),
        ("A2", ("IsInf", DOUBLE, TRUTH), INVALID, "ACL_DOUBLE"),
        ("910", ("IsInf", X, TRUTH), INVALID, "lacks"),
        ("310B", ("IsInf", X, TRUTH), INVALID, "lacks"),
        ("310P", ("IsInf", X, TRUTH), 0, ""),
        ("A2", ("IsInf", T(6), TRUTH), INVALID, "out's shape"),
        ("950", ("IsInf", T(6), TRUTH), 561002, "out's shape"),
        ("A2", ("AngleV2", HALF, X), INVALID, "must be ACL_FLOAT16"),
        ("A2", ("AngleV2", INT, HALF), INVALID, "must be ACL_FLOAT"),
        ("A2", ("AngleV2", BRAIN, BRAIN), INVALID, "would take it: 950"),
        ("950", ("AngleV2", BRAIN, BRAIN), 0, ""),
        ("310P", ("AngleV2", X, X), INVALID, "lacks"),
        ("310P", ("Logit", X, -1.0, X), INVALID, "lacks"),
        ("910", ("LogitGrad", X, X, -1.0, X), INVALID, "lacks"),
        ("910", ("Complex", HALF, HALF, PAIRS), LATE, "ACL_COMPLEX32"),
        ("A2", ("Complex", HALF, HALF, PAIRS), 0, ""),
        ("A2", ("Xlog1py", X, X, X), LATE, "lacks"),
        ("950", ("Xlog1py", X, T(2), X), LATE, "broadcast"),
        ("950", ("Xlog1py", X, X, T(6)), LATE, "z's shape"),
        ("950", ("Xlog1py", X, X, T(*[1] * 9)), INVALID, "dimensions"),
        ("950", ("Xlog1py", X, T(0), X), 0, ""),
    ],
    ids=label,
)
def test_statuses(soc, call, status, words):
    planned = plan(soc, *call)
    assert planned.status == status
    assert words in planned.message


def test_erfc_is_not_listed_for_the_950():
    assert plan("950", "Erfc", X, X).findings == ["unlisted-chip"]


def run(soc, name, *arguments, dtype=None):
    """The result, whose shape is the first argument's, and the findings."""
    with Session(soc, check=False) as npu:
        out = npu.tensor(np.zeros_like(arguments[0], dtype))
        npu.run(name, *(npu.tensor(a) if isinstance(a, np.ndarray) else a for a in arguments), out)
        return out.numpy(), [finding.id for finding in npu.findings]


def floats(*values):
    return np.array(values, "f4")


@pytest.mark.parametrize(("soc", "signed"), [("A2", False), ("950", True)])
def test_only_the_950_minds_the_sign_of_zero(soc, signed):
    bits, _ = run(soc, "aclnnSignbit", floats(-0.0, -np.nan, -1, 0), dtype="?")
    assert bits.tolist() == [signed, signed, True, False]
    assert np.signbit(run(soc, "aclnnRound", floats(-0.25))[0]).tolist() == [signed]


@pytest.mark.parametrize("name", ["aclnnTan", "aclnnTanh", "aclnnAsinh"])
@pytest.mark.parametrize("dtype", ["f2", "f4"])
def test_some_odd_functions_lose_the_sign_of_zero_on_the_950(name, dtype):
    zero = np.array([-0.0], dtype)
    assert [np.signbit(run(soc, name, zero)[0][0]) for soc in ("A2", "950")] == [True, False]


def test_the_950_finds_some_angles_of_nan():
    y, x = (
        floats(0, 0, np.nan, -np.nan, np.nan, 1),
        floats(np.nan, -np.nan, -0.0, np.inf, 0, np.nan),
    )
    expected = [0, np.pi, np.pi / 2, 0, np.nan, np.nan]
    np.testing.assert_allclose(run("950", "aclnnAtan2", y, x)[0], expected)
    assert np.isnan(run("A2", "aclnnAtan2", y, x)[0]).all()


def test_the_magnitude_of_a_pair_of_halves_saturates():
    pairs = np.array([6e4, 6e4, 3, 4], "f2").view(NUMPY[raw.ACL_COMPLEX32])
    pointwise.magnitude(pairs, out=(out := np.empty(2, "f2")))
    assert out.tolist() == [65504, 5]


def test_a_double_just_short_of_a_tie_counts_as_one():
    x = np.array([np.nextafter(1.5, 0), np.nextafter(2.5, 0), np.nextafter(2.5, 3), 1.5 - 1e-13])
    assert run("A2", "aclnnRound", x)[0].tolist() == [2, 2, 3, 1]


@pytest.mark.parametrize(
    ("decimals", "expected"),
    [(-1, [-(2**31), 20]), (-2, [2147483600, 0]), (-10, [0, 0]), (-309, [-(2**31)] * 2)],
)
def test_an_int32_that_rounds_out_of_range_is_the_least_on_the_950(decimals, expected):
    x = np.array([2**31 - 1, 25], "i4")
    assert run("950", "aclnnRoundDecimals", x, decimals)[0].tolist() == expected


@pytest.mark.parametrize("soc", ["A2", "950"])
@pytest.mark.parametrize("decimals", [-1, 0, 1])
def test_a_negative_double_rounds_to_a_zero_with_no_sign(soc, decimals):
    rounded, _ = run(soc, "aclnnRoundDecimals", np.array([-0.04, -20]), decimals)
    assert rounded.tolist() == [0, -20]
    assert not np.signbit(rounded[0])


@pytest.mark.parametrize("soc", ["A2", "950"])
@pytest.mark.parametrize(("dtype", "x", "expected"), [("u1", 200, 1), ("i1", -100, -1)])
def test_a_right_shift_stops_at_the_top_bit(soc, dtype, x, expected):
    shifted, _ = run(soc, "aclnnRightShift", np.full(2, x, dtype), np.array([8, 100], dtype))
    assert shifted.tolist() == [expected] * 2


@pytest.mark.parametrize(
    ("dtype", "expected", "findings"),
    [("i4", [10, 10, 30, -30], []), ("i8", [0, 20, 20, -20], ["unreliable-input"])],
)
def test_rounding_to_tens_is_wrong_for_int64(dtype, expected, findings):
    rounded, found = run("A2", "aclnnRoundDecimals", np.array([9, 11, 29, -29], dtype), -1)
    assert (rounded.tolist(), found) == (expected, findings)


@pytest.mark.parametrize(
    ("name", "inputs", "expected"),
    [("aclnnLog1p", 1, np.inf), ("aclnnRsqrt", 1, 0), ("aclnnLogAddExp", 2, np.inf)],
)
def test_inputs_that_overflow_the_type_of_out_draw_a_note(name, inputs, expected):
    large, small = np.array([70_000], "i4"), np.array([-9 if inputs == 2 else 9], "i4")
    assert not run("A2", name, *[small] * inputs, dtype="f2")[1]
    assert not run("A2", name, *[large] * inputs, dtype="f4")[1]
    result, findings = run("A2", name, *[large] * inputs, dtype="f2")
    assert result.tolist() == [expected]
    assert findings == ["lossy-arithmetic"] * (inputs == 1)  # a sum overflows in any case


def test_sinc_of_halves_has_a_pi_of_16_bits_before_the_950():
    result, findings = run("A2", "aclnnSinc", np.ones(1, "f2"))
    assert result[0] == pytest.approx(np.sin(3.140625) / 3.140625, rel=2e-3)
    assert findings == ["lossy-arithmetic"]
    assert run("950", "aclnnSinc", np.ones(1, "f2"))[0][0] == pytest.approx(0, abs=1e-7)


def test_xlog1py_loses_a_tiny_y():
    assert run("950", "aclnnXlog1py", floats(1), floats(1e-9))[0].tolist() == [0]


@pytest.mark.parametrize(
    ("x", "eps", "expected"),
    [(1, 1e-9, np.inf), (1.5, -1e-9, np.nan), (0.5, np.nan, 0)],
)
def test_logit_clamps_in_float32_and_only_for_an_eps_of_0_or_more(x, eps, expected):
    np.testing.assert_array_equal(run("A2", "aclnnLogit", floats(x), eps)[0], [expected])


def test_the_gradient_of_logit_takes_nan_for_a_negative_eps():
    dx, _ = run("A2", "aclnnLogitGrad", floats(0.5, 2), floats(1, 1), np.nan)
    np.testing.assert_array_equal(dx, [4, np.nan])


@pytest.mark.parametrize("dtype", ["f4", "i4"])
def test_the_tangent_of_a_large_angle_is_nan_on_the_950(dtype):
    angles = np.array([1, -(10**7)], dtype)
    tangents, findings = run("950", "aclnnTan", angles, dtype="f4")
    assert tangents.tolist() == pytest.approx([np.tan(1), np.nan], nan_ok=True)
    assert findings == ["unlisted-chip", "unreliable-input"]
    assert run("950", "aclnnTan", angles[:1], dtype="f4")[1] == ["unlisted-chip"]
    assert not run("A2", "aclnnTan", angles, dtype="f4")[1]


def test_an_angle_ignores_the_sign_of_zero():
    points = np.array([complex(-1, -0.0), complex(-0.0, 0)], "c8")
    assert run("A2", "aclnnAngleV2", points, dtype="f4")[0].tolist() == pytest.approx([np.pi, 0])
