"""What the vendor's source says of the reductions, scans, sorts and searches."""

import math

import numpy as np
import pytest

from aclnn_emu import AclError, Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16, ids

NCHW, F16, F32 = raw.ACL_FORMAT_NCHW, raw.ACL_FLOAT16, raw.ACL_FLOAT
X, Y, GRID, PLACES = T(4, 4), T(4), T(4, 4, dtype="i8"), T(4, dtype="i8")
LABELLED, LONE, ONE = T(4, 4, format=NCHW), T(4, 1), T(4, 1, dtype="i8")
NOTHING, TRUTH = T(4, 0), T(dtype="?")
TURNED, GAPPED = T(4, 4, strides=(1, 4), storage=(16,)), T(4, strides=(2,), storage=(8,))
GAPPED_LONE = T(4, 1, strides=(2, 1), storage=(8,))
LABELLED_SCALAR, PLACE = T(format=NCHW), T(dtype="i8")
DEEP = [2] * 9
DEEP_PLACES = T(*DEEP, dtype="i8")


def x(dtype):
    return T(4, 4, dtype=dtype)


def y(dtype):
    return T(4, dtype=dtype)


@pytest.mark.parametrize(
    ("soc", "call", "status", "words"),
    [
        ("A2", ("Cummax", LABELLED, 0, LABELLED, GRID), 561103, "indicesOut's format"),
        ("A2", ("Cummin", LABELLED, 0, X, GRID), 561103, "valuesOut's format"),
        ("950", ("Cummin", X, 0, x("f2"), GRID), 561103, "valuesOut"),
        ("A2", ("Cummin", X, 0, x("f2"), GRID), 0, ""),
        ("A2", ("Max", T(*[1] * 9), T(0)), 161002, "dimensions"),
        ("A2", ("Aminmax", X, [], False, T(), T()), 161002, "must be [4, 4]"),
        ("A2", ("Aminmax", X, [], False, X, X), 0, ""),
        ("A2", ("Aminmax", X, [0, 2], False, Y, Y), 161001, "axes"),
        ("A2", ("Aminmax", X, [2], False, Y, Y), 161002, "axes"),
        ("A2", ("ArgMax", X, 0, False, T(0, dtype="i8")), 0, ""),
        ("A2", ("ArgMin", T(), 0, False, PLACES), 561103, "out's shape"),
        ("A2", ("ReduceLogSum", X, [0], False, False, y("f2")), 561103, "reduce is"),
        ("A2", ("ReduceLogSum", X, [], False, True, Y), 561103, "reduce's shape"),
        ("A2", ("ReduceLogSum", LABELLED, [], False, True, X), 561103, "format"),
        ("A2", ("MeanV2", LABELLED, [], False, True, X), 561103, "format"),
        ("A2", ("MeanV2", LABELLED, [0], False, True, Y), 0, ""),
        ("A2", ("StdMeanCorrection", X, None, 16, False, T(), Y), 561103, "meanOut's shape"),
        ("A2", ("Std", X, None, 1, False, Y), 561103, "out's shape"),
        ("A2", ("Std", X, [0, 1], 1, False, Y), 161002, "out's shape"),
        ("950", ("Norm", X, 2.0, [0], False, y("f2")), 561103, "out is"),
        ("A2", ("Norm", x("u2"), 2.0, [0], False, Y), 0, ""),
        ("A2", ("Norm", x("i4"), 2.0, [0], False, Y), 0, ""),
        ("A2", ("Renorm", X, 2.0, 0, math.nan, X), 0, ""),
        ("A2", ("Unique", Y, True, False, y("f2"), PLACES), 161002, "valueOut"),
        ("A2", ("UniqueConsecutive", Y, True, True, 0, Y, y("i4"), y("i4")), 161002, "inverseOut"),
        ("A2", ("Bucketize", Y, Y, False, False, PLACES), 561000, "lacks"),
        ("A2", ("Bincount", PLACES, None, 2**31, T(2**31)), 161002, "minlength"),
        ("A2", ("Histc", x("i4"), 4, 1.75, 1.25, y("i4")), 0, ""),
        ("A2", ("Histc", X, 4, 1.75, 1.25, Y), 161002, "min"),
        ("A2", ("Sort", LABELLED, True, 0, False, LABELLED, GRID), 161001, "indicesOut's format"),
        ("A2", ("Sort", LONE, True, 1, False, T(4, 1, dtype="f2"), ONE), 161001, "valuesOut"),
        ("A2", ("Sort", X, True, 1, False, x("f2"), GRID), 0, ""),
        ("A2", ("Argsort", LABELLED, 0, False, GRID), 561103, "format"),
        ("A2", ("Argsort", T(2**31), 0, False, T(2**31, dtype="i8")), 161002, "axis 0"),
        ("A2", ("Topk", LABELLED, 4, 1, True, True, X, GRID), 561103, "valuesOut's format"),
        ("A2", ("Topk", LABELLED, 4, 0, True, True, LABELLED, GRID), 561103, "indicesOut's"),
        ("A2", ("Topk", LABELLED, 4, 1, True, True, LABELLED, GRID), 0, ""),
        ("A2", ("Kthvalue", T(4, 1, dtype=BF16), 1, 1, False, y(BF16), PLACES), 561103, "BF16"),
        ("950", ("Kthvalue", T(4, 1, dtype=BF16), 1, 1, False, y(BF16), PLACES), 0, ""),
        ("A2", ("MedianDim", T(dtype=BF16), 0, False, T(dtype=BF16), T(dtype="i8")), 561103, "BF"),
        ("A2", ("NanMedian", X, T(0)), 161002, "out's shape"),
        ("A2", ("NanMedianDim", X, 0, False, T(0), PLACES), 161002, "valuesOut's shape"),
        ("A2", ("MedianDim", X, 0, False, T(0), PLACES), 0, ""),
        ("A2", ("Any", X, [0], False, T(4, dtype="?", format=NCHW)), 561103, "out's format"),
        ("A2", ("All", X, [0], False, T(4, dtype="?", format=NCHW)), 0, ""),
        ("A2", ("ArgMin", X, 0, False, T(4, dtype="i8", format=NCHW)), 561103, "out's format"),
        ("A2", ("ReduceSum", T(), [], False, F32, Y), 561103, "out's shape"),
        ("A2", ("AminmaxAll", T(), Y, Y), 561103, "minOut's shape"),
        ("950", ("Any", Y, [0, -1], False, TRUTH), 561103, "more axes"),
        ("950", ("Any", X, [0, 0], False, y("?")), 0, ""),
        ("A2", ("Cummin", LABELLED_SCALAR, 0, T(), PLACE), 0, ""),
        ("A2", ("Histc", X, 4, 0.0, 1e300, Y), 161002, "finite"),
        ("A2", ("Sort", LABELLED_SCALAR, True, 0, False, T(), PLACE), 561103, "format"),
        ("A2", ("Sort", T(*DEEP, format=NCHW), True, 0, False, T(*DEEP), DEEP_PLACES), 0, ""),
        ("A2", ("Topk", LABELLED_SCALAR, 1, 0, True, True, T(), PLACE), 0, ""),
        ("950", ("Topk", LONE, 1, 1, True, True, Y, ONE), 561103, "valuesOut's shape"),
        ("950", ("Topk", LABELLED, 4, 1, True, False, LABELLED, GRID), 0, ""),
    ],
)
def test_statuses(soc, call, status, words):
    planned = plan(soc, *call)
    assert planned.status == status
    assert words in planned.message


@pytest.mark.parametrize(
    ("call", "on_a2", "on_950"),
    [
        (("All", x("?"), [0], False, y("?")), False, True),
        (("Any", NOTHING, [1], False, y("?")), False, True),
        (("Equal", X, X, T(1, dtype="?")), False, True),
        (("Equal", x(BF16), x(BF16), T(1, dtype="?")), True, True),
        (("Equal", x("f8"), x("f8"), T(1, dtype="?")), False, False),
        (("Cumsum", X, 0, F32, X), False, True),
        (("CumsumV2", x("f8"), 0, False, False, x("f8")), False, False),
        (("Cummax", x("?"), 0, x("?"), GRID), True, True),
        (("Cummin", X, 0, X, GRID), True, False),
        (("Cummin", X, 0, X, x("i4")), False, False),
        (("Cummin", X, 1, X, x("i4")), True, False),
        (("Cummin", x("i1"), 0, x("i1"), x("i4")), False, True),
        (("Max", X, T()), False, True),
        (("Var", T(), None, False, False, T()), False, True),
        (("VarMean", T(), None, 0, False, T(), T()), False, True),
        (("Std", T(), None, 0, False, T()), True, True),
        (("Median", T(1, dtype="i4"), T(dtype="i4")), False, True),
        (("Median", T(1), T()), True, True),
        (("Min", X, T(dtype="f2")), True, True),
        (("Amax", x("?"), [0], False, y("?")), True, True),
        (("Amin", x("f8"), [0], False, y("f8")), False, False),
        (("AminmaxAll", x("?"), TRUTH, TRUTH), True, True),
        (("ArgMax", X, 0, False, PLACES), True, True),
        (("ArgMax", x("i1"), 0, False, y("i4")), False, False),
        (("ArgMin", X, 0, False, PLACES), False, True),
        (("ArgMin", x("i4"), 0, False, PLACES), True, True),
        (("MaxDim", X, 0, False, Y, PLACES), True, True),
        (("MinDim", X, 0, False, Y, y("i4")), False, True),
        (("ReduceSum", X, [0], False, F32, Y), False, True),
        (("ReduceSum", x("i1"), [0], False, raw.ACL_INT8, y("i1")), False, False),
        (("ReduceNansum", NOTHING, [1], False, F32, Y), False, False),
        (("LogSumExp", X, [0], False, Y), True, True),
        (("LogSumExp", NOTHING, [1], False, Y), False, False),
        (("Prod", X, F32, T()), False, True),
        (("ProdDim", x("f2"), 0, False, F16, y("f2")), True, True),
        (("Mean", X, [0], False, F32, Y), False, True),
        (("MeanV2", x("i4"), [0], False, False, y("i4")), False, False),
        (("Var", X, [0], True, False, Y), True, True),
        (("VarCorrection", X, [0], 4, False, Y), False, False),
        (("VarMean", X, [0], 4, False, Y, Y), False, True),
        (("Std", X, [0], 1, False, Y), True, True),
        (("Norm", x("f2"), 2.0, [0], False, Y), False, True),
        (("LinalgVectorNorm", X, 2.0, [0], False, F16, y("f2")), True, None),
        (("InplaceRenorm", X, 2.0, 0, 1.0), True, True),
        (("SearchSorted", T(0), x("f2"), False, False, None, GRID), False, False),
        (("SearchSorteds", PLACES, 0.5, False, False, None, T(1, dtype="i8")), False, False),
        (("Bucketize", Y, Y, False, False, PLACES), None, True),
        (("IsInScalarTensor", 1.0, X, False, False, TRUTH), True, True),
        (("IsInScalarTensor", math.nan, X, False, False, TRUTH), False, True),
        (("IsInTensorScalar", X, 1.0, False, False, x("?")), False, True),
        (("Bincount", y("i4"), Y, 0, Y), False, True),
        (("Bincount", y("i4"), y("f8"), 0, y("f8")), False, False),
        (("Bincount", y("i4"), None, 0, PLACES), True, True),
        (("Histc", X, 4, 0.0, 1.0, Y), True, True),
        (("Sort", LONE, True, 1, False, LONE, ONE), False, True),
        (("Max", T(), T()), False, True),
        (("Amax", T(), [], False, T()), False, False),
        (("AminmaxAll", T(), T(), T()), False, False),
        (("ReduceSum", T(), [], False, F32, T()), False, False),
        (("ReduceSum", T(dtype="f2"), [], False, F32, T()), False, True),
        (("ReduceNansum", T(), [], False, F32, T()), False, False),
        (("Prod", T(), F32, T()), False, False),
        (("Mean", T(), [], False, F32, T()), False, False),
        (("MeanV2", X, [], False, True, X), False, False),
        (("ReduceLogSum", X, [], False, True, X), False, False),
        (("NanMedianDim", T(), 0, False, T(), T(dtype="i8")), False, False),
        (("All", NOTHING, [1], False, y("u1")), False, False),
        (("ReduceSum", NOTHING, [1], False, raw.ACL_DOUBLE, y("f8")), False, False),
        (("Median", T(0, dtype="i2"), T(dtype="i2")), False, False),
        (("Bincount", T(0, dtype="i4"), None, 4, y("f8")), False, False),
        (("Norm", NOTHING, 2.0, [1], False, Y), False, True),
        (("LinalgVectorNorm", NOTHING, 2.0, [1], False, F32, Y), True, True),
        (("LogSumExp", NOTHING, [1], False, GAPPED), False, False),
        (("Std", X, [0], 4, False, GAPPED), False, False),
        (("ReduceSum", T(), [], False, raw.ACL_DOUBLE, T(dtype="f8")), False, False),
        (("ReduceNansum", T(dtype="i4"), [], False, raw.ACL_INT64, PLACE), True, None),
        (("Prod", T(), raw.ACL_BOOL, TRUTH), False, True),
        (("Prod", T(dtype="f2"), F16, T(dtype="f2")), True, True),
        (("Mean", T(), [], False, F32, T(dtype="f2")), False, True),
        (("MeanV2", TURNED, [], False, True, X), False, True),
        (("ReduceLogSum", T(2**20), [], False, True, T(2**20)), False, True),
        (("IsInTensorScalar", x("i2"), 1, False, False, x("?")), False, False),
        (("IsInTensorScalar", x("f8"), 1.0, False, True, x("?")), False, False),
        (("Sort", GAPPED_LONE, True, 1, False, LONE, ONE), False, True),
        (("Sort", PLACE, True, 0, False, PLACE, PLACE), False, False),
        (("Sort", T(), True, 0, False, T(), PLACE), True, True),
    ],
)
def test_whether_a_workspace_is_needed(call, on_a2, on_950):
    for soc, needed in (("A2", on_a2), ("950", on_950)):
        if needed is not None:
            planned = plan(soc, *call)
            assert (planned.status, planned.workspace > 0) == (0, needed), soc


@pytest.mark.parametrize(("soc", "expected"), [("A2", 2), ("950", 1)])
def test_before_the_950_a_variance_is_about_the_rounded_mean(soc, expected):
    with Session(soc) as npu:  # float16 has no 2049
        out = npu.tensor(0, "f2")
        npu.run("aclnnVar", npu.tensor([2048, 2050], "f2"), None, False, False, out)
        assert out.numpy() == expected


def test_too_few_elements_for_the_correction_give_infinity_even_if_equal(npu):
    npu.run("aclnnStd", npu.tensor([3, 3], "f4"), None, 2, False, out := npu.tensor(0, "f4"))
    assert out.numpy() == math.inf


@pytest.mark.parametrize(("soc", "expected"), [("A2", 90000), ("950", math.inf)])
def test_the_950_widens_a_product_of_halves_afterwards(soc, expected):
    with Session(soc) as npu:
        npu.run("aclnnProd", npu.tensor([300, 300], "f2"), F32, out := npu.tensor(0, "f4"))
        assert out.numpy() == expected


@pytest.mark.parametrize(("soc", "expected"), [("A2", 2**24 + 1), ("310P", 2**24)])
def test_the_310p_compares_longs_as_floats(soc, expected):
    with Session(soc) as npu:
        outs = npu.tensor(0, "i8"), npu.tensor(0, "i8")
        npu.run("aclnnMaxDim", npu.tensor([2**24 + 1]), 0, False, *outs)
        assert outs[0].numpy() == expected


def test_a_scalar_is_sought_in_the_type_of_the_row(npu):
    out = npu.tensor([9])
    npu.run("aclnnSearchSorteds", npu.tensor([1, 2, 3]), 2.5, False, False, None, out)
    assert out.numpy().tolist() == [1]


def test_a_sorter_that_is_out_of_range_faults(npu):
    row, sorter = npu.tensor([1, 2]), npu.tensor([0, 2])
    with pytest.raises(AclError, match="507018"):
        npu.run("aclnnSearchSorted", row, npu.tensor([1]), False, False, sorter, npu.tensor([9]))


@pytest.mark.parametrize(
    ("soc", "in_order", "expected"),
    [("950", False, [0, 1]), ("950", True, [1, 0]), ("A2", False, [1, 0])],
)
def test_the_950_does_not_sort_a_whole_axis_unasked(soc, in_order, expected):
    with Session(soc) as npu:
        outs = npu.tensor([9, 9], "f4"), npu.tensor([9, 9])
        npu.run("aclnnTopk", npu.tensor([0, 1], "f4"), 2, 0, True, in_order, *outs)
        assert [out.numpy().tolist() for out in outs] == [expected, expected]


def test_the_edges_of_a_histogram_of_integers_are_integers(npu):
    out = npu.tensor([9, 9], "i4")
    npu.run("aclnnHistc", npu.tensor([0, 1, 2], "i4"), 2, 0.5, 2.5, out)
    assert out.numpy().tolist() == [1, 2]


def test_the_two_zeros_are_one_element_and_no_error(npu):
    values, inverse = npu.tensor([9, 9], "f4"), npu.tensor([9, 9])
    npu.run("aclnnUnique", npu.tensor([0.0, -0.0], "f4"), True, True, values, inverse)
    assert (inverse.numpy().tolist(), ids(npu)) == ([0, 0], [])


@pytest.mark.parametrize(("soc", "expected"), [("A2", [2, 1]), ("310P", [0, 2])])
def test_the_310p_does_not_look_for_the_range_of_a_histogram(soc, expected):
    with Session(soc) as npu:
        out = npu.tensor([9, 9], "i4")
        npu.run("aclnnHistc", npu.tensor([0, 1, 8], "f4"), 2, 0.0, 0.0, out)
        assert out.numpy().tolist() == expected


@pytest.mark.parametrize(
    ("soc", "least", "places"),
    [
        ("A2", [1, math.nan, math.nan, math.nan], [0, 1, 1, 1]),
        ("950", [1, math.nan, 5, 5], [0, 1, 2, 2]),
    ],
)
def test_the_950s_running_minimum_begins_afresh_after_a_nan(soc, least, places):
    with Session(soc) as npu:
        outs = npu.tensor([9] * 4, "f4"), npu.tensor([9] * 4)
        npu.run("aclnnCummin", npu.tensor([1, math.nan, 5, 7], "f4"), 0, *outs)
        np.testing.assert_array_equal([out.numpy() for out in outs], [least, places])


@pytest.mark.parametrize(("soc", "expected"), [("A2", [1, 0]), ("950", [9, 9])])
def test_whether_counts_bring_the_inverse(soc, expected):
    with Session(soc) as npu:
        values, inverse, counts = (npu.tensor(np.full(2, 9)) for _ in range(3))
        npu.run("aclnnUnique2", npu.tensor([5, 4]), True, False, True, values, inverse, counts)
        assert inverse.numpy().tolist() == expected


@pytest.mark.parametrize(
    ("soc", "values", "expected"),
    [
        ("A2", [2.0**70, 0], 2.0**70),
        ("950", [2.0**70, 0], math.inf),
        ("950", [2.0**-80, 0], 0),
        ("950", [-(2.0**70)], 2.0**70),
    ],
)
def test_the_950_squares_in_float32_for_a_norm(soc, values, expected):
    with Session(soc) as npu:
        out = npu.tensor(1, "f4")
        npu.run("aclnnNorm", npu.tensor(values, "f4"), 2.0, [0], False, out)
        assert out.numpy() == expected


@pytest.mark.parametrize(("soc", "beside"), [("A2", 1), ("950", math.nan)])
@pytest.mark.parametrize("by_index", [False, True])
def test_on_the_950_a_nan_spreads_over_the_slice_that_is_renormed(soc, beside, by_index):
    with Session(soc) as npu:
        rows = npu.tensor([[math.nan, 1], [0, 4]], "f4")
        if by_index:
            npu.run("aclnnEmbeddingRenorm", rows, npu.tensor([0, 1]), 2.0, 2.0)
        else:
            npu.run("aclnnInplaceRenorm", rows, 2.0, 0, 2.0)
        np.testing.assert_allclose(rows.numpy(), [[math.nan, beside], [0, 2]], rtol=1e-6)


def test_a_search_probes_the_middle_first_and_so_may_miss_a_nan_at_the_end(npu):
    row, out = npu.tensor([1, 2, 3, math.nan], "f4"), npu.tensor([9, 9])
    npu.run("aclnnSearchSorted", row, npu.tensor([2, 4], "f4"), False, False, None, out)
    assert out.numpy().tolist() == [1, 4]


def test_the_950_seeks_a_double_among_a_few_integers_as_a_double():
    with Session("950") as npu:
        out, among = npu.tensor(True), npu.tensor([2**24 + 1])
        npu.run("aclnnIsInScalarTensor", np.float64(2**24), among, False, False, out)
        assert not out.numpy()


@pytest.mark.parametrize(("soc", "found"), [("A2", True), ("950", False)])
def test_the_ai_cpu_finds_a_double_that_is_nearly_there(soc, found):
    with Session(soc) as npu:
        one, near = npu.tensor(1, "f8"), np.float64(1 + 1e-12)
        for name, pair in ("ScalarTensor", (near, one)), ("TensorScalar", (one, near)):
            npu.run(f"aclnnIsIn{name}", *pair, False, False, out := npu.tensor(not found))
            assert out.numpy() == found
        assert sum(f.id == "lossy-arithmetic" for f in npu.findings) == 2 * found


def test_the_910_sorts_bfloat16_as_float16():
    with Session("910") as npu:
        values, places = npu.tensor([0, 0], "f4"), npu.tensor([0, 0])
        npu.run("aclnnSort", npu.tensor([2.0**20, 1], BF16), True, 0, False, values, places)
        assert values.numpy().tolist() == [1, math.inf]
