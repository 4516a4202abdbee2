"""What the vendor's source says of the operators that work through indices."""

import numpy as np
import pytest

from aclnn_emu import AclError, DeviceTensor, Session, raw
from tests.aclnn.phase_one import T, plan
from tests.aclnn.support import ND
from tests.support import BF16, ids

NCHW = raw.ACL_FORMAT_NCHW
X, ROWS, GRID, MASK = T(4, 4), T(4, dtype="i8"), T(4, 4, dtype="i8"), T(4, dtype="?")
NONE, TUPLES = T(0, dtype="i8"), T(4, 1, dtype="i8")
LABELLED, PAIRS = T(4, 4, format=NCHW), T(4, 2, dtype="i8")
EXPANDED = T(4, 4, dtype="i8", strides=(1, 0), storage=(4,))
WIDE = T(256, 512, dtype="f2")


def strided(*strides):
    return T(4, 4, strides=strides, storage=(32,))


def x(dtype):
    return T(4, 4, dtype=dtype)


def expanded(npu, rows, shape):
    rank, data = len(shape), npu.buffer(rows, "i8")
    strides = [1] + [0] * (rank - 1)
    return raw.aclCreateTensor(shape, rank, raw.ACL_INT64, strides, 0, ND, [len(rows)], 1, data)


def bag(indices=ROWS, offsets=ROWS, closed=False, bags=4, sizes=4):
    outs = T(bags, 4), NONE, T(sizes, dtype="i8"), T(bags, dtype="i8")
    return "EmbeddingBag", X, indices, offsets, False, 0, False, None, closed, -1, *outs


@pytest.mark.parametrize(
    ("soc", "call", "status", "words"),
    [
        ("950", ("GatherV3", X, 1, GRID, -1, 1, X), 161002, "batchDims is -1"),
        ("A2", ("IndexSelect", T(), 0, NONE, T(0)), 161002, "out's shape"),
        ("310B", ("GatherNd", X, TUPLES, False, X), 161002, "lacks"),
        ("310P", ("TfScatterAdd", X, ROWS, X), 161002, "lacks"),
        ("910", ("IndexFill", X, 0, ROWS, 1.0, X), 161002, "lacks"),
        ("A2", ("TfScatterAdd", X, T(2, dtype="i8"), T()), 0, ""),
        ("A2", ("ScatterNdUpdate", x("i4"), TUPLES, x("i4")), 161002, "varRef"),
        ("A2", bag(offsets=T(1, dtype="i8"), closed=True, bags=0, sizes=0), 561103, "no bag"),
        ("A2", bag(indices=T(dtype="i8")), 561103, "indices's shape"),
        ("950", bag(indices=GRID, closed=True, bags=3), 161002, "includeLastOffset"),
        ("A2", ("OneHot", ROWS, 4, T(1, format=NCHW), T(1), 1, X), 561103, "format"),
        ("950", ("Index", x("c8"), [MASK], x("c8")), 561103, "no mask"),
        ("950", ("Index", x("c8"), [ROWS], x("c8")), 0, ""),
        ("A2", ("IndexPutImpl", X, [MASK, T(1, dtype="i8")], T(), False, False), 161002, "a mask"),
        ("A2", ("IndexPutImpl", X, [MASK, ROWS], T(), False, False), 0, ""),
        ("A2", ("IndexPutImpl", X, [ROWS], T(3), False, False), 561103, "broadcast"),
        (
            "950",
            ("IndexPutImpl", X, [ROWS, T(3, dtype="i8")], T(), False, False),
            561103,
            "broadcast",
        ),
        ("A2", ("IndexAdd", LABELLED, 0, ROWS, X, 1, X), 561103, "format"),
        ("A2", ("IndexAdd", X, 0, ROWS, X, 1, LABELLED), 0, ""),
        ("A2", ("IndexAddV2", T(), -1, T(1, dtype="i8"), T(), 1, 1, T()), 161002, "dim is -1"),
        ("A2", ("IndexFill", LABELLED, 0, NONE, 1.0, X), 561103, "format"),
        ("A2", ("IndexFill", LABELLED, 0, ROWS, 1.0, X), 0, ""),
        ("A2", ("ScatterNd", LABELLED, TUPLES, X, X), 561103, "format"),
        ("A2", ("Scatter", T(4), 0, T(dtype="i8"), T(1), 0, T(4)), 161002, "index's shape"),
        ("950", ("Scatter", T(4), 0, T(dtype="i8"), T(1), 0, T(4)), 0, ""),
        ("950", ("ScatterMul", strided(8, 1), ROWS, X, False), 561000, "varRef's stride"),
        ("950", ("ScatterMin", X, ROWS, strided(1, 4), False), 561000, "updates's stride"),
        ("950", bag(indices=PAIRS), 0, ""),
        ("950", bag(indices=T(2, 4, dtype="i8")), 161002, "2 rows"),
        ("950", ("Scatter", X, 0, GRID, X, 3, X), 161002, "reduce is 3"),
        ("A2", ("Scatter", X, 0, GRID, X, 0, T()), 561103, "out's shape"),
        ("A2", ("Scatter", X, 0, NONE, X, 0, T(16)), 561103, "out's shape"),
        ("A2", ("Scatter", X, 0, GRID, X, 0, T(16)), 161002, "out's shape"),
        ("A2", ("Scatter", LABELLED, 1, GRID, X, 2, X), 561103, "format"),
        ("A2", ("Scatter", LABELLED, 1, GRID, X, 1, X), 0, ""),
        ("A2", ("Scatter", LABELLED, 0, EXPANDED, X, 1, X), 561103, "format"),
        ("A2", ("IndexAddV2", x("?"), 0, ROWS, x("?"), 1, 1, x("?")), 161002, "alpha's type"),
        ("A2", ("IndexAddV2", x("?"), 0, ROWS, x("?"), True, 1, x("?")), 0, ""),
        ("A2", ("Index", T(*[2] * 5), [T(*[2] * 5, dtype="?")], T(3)), 161002, "9 dimensions"),
        ("A2", ("Index", T(*[2] * 4), [T(*[2] * 4, dtype="?")], T(3)), 0, ""),
        ("950", ("ScatterMin", X, ROWS, T(4), False), 561002, "updates's shape"),
        ("A2", ("IndexSelect", T(), 0, ROWS, T()), 561103, "one place"),
        ("950", ("GatherV2", T(), 0, ROWS, T()), 561103, "one place"),
        ("310P", ("IndexAddV2", X, 0, ROWS, X, 1, 0, X), 561103, "mode is 0"),
        ("950", ("IndexAddV2", X, 0, ROWS, X, 1, 0, X), 561103, "mode is 0"),
        ("950", ("ScatterNd", X, T(1, dtype="i8"), T(4), X), 561103, "indices's shape"),
        ("A2", ("ScatterNd", X, T(1, dtype="i8"), T(4), X), 0, ""),
        ("950", ("TfScatterAdd", T(*[1] * 8), T(2, 8, dtype="i8"), T(2)), 561103, "1 to 7"),
    ],
)
def test_statuses(soc, call, status, words):
    planned = plan(soc, *call)
    assert planned.status == status
    assert words in planned.message


@pytest.mark.parametrize(
    ("call", "on_a2", "on_950"),
    [
        (("Gather", X, 0, GRID, X), True, True),
        (("Gather", X, 1, GRID, X), True, True),
        (("Gather", X, 1, T(2, 4, dtype="i8"), T(2, 4)), False, True),
        (("Gather", x("f8"), 1, GRID, x("f8")), False, False),
        (("GatherV2", X, 0, ROWS, X), False, True),
        (("GatherV3", X, 0, ROWS, 0, 1, X), False, True),
        (("IndexSelect", x("u4"), 0, ROWS, x("u4")), False, False),
        (("Take", X, GRID, X), False, True),
        (("GatherNd", X, TUPLES, False, X), False, True),
        (("Embedding", X, ROWS, X), False, True),
        (("EmbeddingDenseBackward", X, ROWS, 4, 9, False, X), True, True),
        (("EmbeddingDenseBackward", T(4, 0), ROWS, 4, 9, False, T(4, 0)), False, False),
        (bag(), True, True),
        (("OneHot", ROWS, 4, T(1), T(1), 1, X), False, True),
        (("Index", X, [ROWS], X), True, True),
        (("Index", x("f8"), [ROWS], x("f8")), True, False),
        (("Index", X, [MASK], X), False, False),
        (("IndexPutImpl", X, [ROWS], X, False, False), True, True),
        (("IndexPutImpl", X, [MASK], X, True, False), False, False),
        (("IndexPutImpl", x("f2"), [MASK], x("f2"), True, False), True, True),
        (("IndexAdd", X, 0, ROWS, X, 1, X), True, True),
        (("IndexAdd", X, 0, ROWS, X, 2, X), False, True),
        (("IndexAdd", x("f2"), 0, ROWS, x("f2"), 2, x("f2")), True, True),
        (("IndexAdd", x(BF16), 1, ROWS, x(BF16), 2, x(BF16)), True, True),
        (("IndexAddV2", X, 1, ROWS, X, 1, 1, X), True, True),
        (("IndexAddV2", x("i4"), 0, ROWS, x("i4"), 1, 0, x("i4")), True, None),
        (("IndexAddV2", x("i4"), 0, ROWS, x("i4"), 1, 1, x("i4")), False, False),
        (("InplaceIndexCopy", X, 0, ROWS, X), False, True),
        (("InplaceIndexCopy", x("f8"), 0, ROWS, x("f8")), False, False),
        (("InplaceIndexCopy", X, 1, ROWS, X), True, True),
        (("InplaceIndexFill", X, 0, ROWS, 1.0), True, True),
        (("InplaceIndexFillTensor", X, 0, [1], 1.0), True, True),
        (("IndexFillTensor", X, 0, [], 1.0, X), False, False),
        (("InplaceScatter", X, 1, GRID, X, 0), True, True),
        (("InplaceScatter", X, 1, GRID, X, 2), False, True),
        (("InplaceScatter", x("f8"), 1, GRID, x("f8"), 1), False, False),
        (("ScatterAdd", x("f8"), 1, GRID, x("f8"), x("f8")), False, True),
        (("InplaceScatterValue", x("f8"), 1, GRID, 1.0, 1), True, True),
        (("InplacePut", X, ROWS, T(4), False), True, True),
        (("InplacePut", X, ROWS, T(4), True), False, True),
        (("InplaceMaskedScatter", X, x("?"), X), True, True),
        (("InplaceMaskedScatter", X, MASK, X), False, True),
        (("ScatterNd", X, TUPLES, X, X), True, True),
        (("TfScatterAdd", X, ROWS, X), False, True),
        (("TfScatterAdd", x(BF16), ROWS, x(BF16)), True, True),
        (("ScatterMul", X, ROWS, X, False), None, True),
        (("InplacePut", x("i4"), ROWS, T(4, dtype="i4"), False), True, False),
        (("Scatter", strided(1, 4), 0, NONE, X, 0, X), False, True),
        (("InplaceIndexFill", strided(1, 4), 0, NONE, 1.0), False, False),
    ],
)
def test_whether_a_workspace_is_needed(call, on_a2, on_950):
    for soc, needed in (("A2", on_a2), ("950", on_950)):
        if needed is not None:
            planned = plan(soc, *call)
            assert (planned.status, planned.workspace > 0) == (0, needed), soc


@pytest.mark.parametrize(
    ("soc", "call", "needed"),
    [
        ("310P", ("Gather", WIDE, 1, T(256, 512, dtype="i8"), WIDE), True),
        ("310P", ("Gather", WIDE, 1, T(256, 512, dtype="i4"), WIDE), False),
        ("310P", ("ScatterNdUpdate", X, TUPLES, X), False),
        ("310P", ("InplaceScatter", X, 1, GRID, X, 0), True),
        ("310P", ("InplaceScatter", X, 0, GRID, X, 0), False),
        ("310B", ("InplaceScatter", X, 0, GRID, X, 0), True),
        ("310P", ("IndexPutImpl", X, [ROWS], T(), False, False), True),
        ("310B", ("IndexPutImpl", T(4, 200), [ROWS], T(), False, False), True),
        ("310B", ("IndexPutImpl", X, [NONE, ROWS], X, False, False), True),
        ("310B", ("IndexPutImpl", X, [ROWS], X, False, False), False),
    ],
)
def test_whether_an_older_chip_needs_a_workspace(soc, call, needed):
    planned = plan(soc, *call)
    assert (planned.status, planned.workspace > 0) == (0, needed)


@pytest.mark.parametrize(("rows", "spoilt"), [(2, False), (3, True)])
def test_the_310ps_core_scatters_into_its_input(rows, spoilt):
    with Session("310P") as npu:
        x, out = (npu.tensor([[0, 0]] * rows, "f4") for _ in range(2))
        npu.run("aclnnScatterValue", x, 1, npu.tensor([[1]] * rows), 7.0, 0, out)
        assert (out.numpy()[0].tolist(), x.numpy().any()) == ([0, 7], spoilt)


ROW_WRITES = {
    "aclnnIndexAdd": lambda npu, x, row, out: (x, 0, npu.tensor([1]), row, 1, out),
    "aclnnIndexAddV2": lambda npu, x, row, out: (x, 0, npu.tensor([1]), row, 1, 0, out),
    "aclnnIndexCopy": lambda npu, x, row, out: (x, 0, npu.tensor([1]), row, out),
    "aclnnScatterNd": lambda npu, x, row, out: (x, npu.tensor([[1]]), row, out),
}


@pytest.mark.parametrize("name", ROW_WRITES)
@pytest.mark.parametrize(("step", "left"), [(1, [0, 7]), (2, [0, 0])])
def test_a_kernel_that_works_in_place_changes_a_contiguous_input(npu, name, step, left):
    x = npu.tensor(np.zeros((2 * step, 1), "f4"))[::step]
    out = DeviceTensor(npu.empty((2, 1), "f4"))
    npu.run(name, *ROW_WRITES[name](npu, x, npu.tensor([[7]], "f4"), out))
    assert (out.numpy().ravel().tolist(), x.numpy().ravel().tolist()) == ([0, 7], left)
    assert ids(npu) == ["input-overwritten"] * (step == 1)


@pytest.mark.parametrize("soc", ["A2", "950"])
def test_a_scatter_through_an_expanded_vector_changes_its_input(soc):
    with Session(soc) as npu:
        x, out, source = (npu.tensor(np.full((2, 2), n, "f4")) for n in (0, 9, 1))
        npu.run("aclnnScatterAdd", x, 0, expanded(npu, [1, 1], (2, 2)), source, out)
        assert x.numpy().tolist() == out.numpy().tolist() == [[0, 0], [2, 2]]
        assert ids(npu) == ["input-overwritten"]


@pytest.mark.parametrize(
    ("shape", "source", "dim", "spoilt"),
    [((2, 2, 2), (2, 2, 2), 0, True), ((2, 2), (2, 2), -2, False), ((2, 2), (3, 2), 0, False)],
)
def test_when_the_950_replaces_rows_in_its_input(shape, source, dim, spoilt):
    with Session("950") as npu:
        x, out = (npu.tensor(np.zeros(shape, "f4")) for _ in range(2))
        npu.run(
            "aclnnScatter",
            x,
            dim,
            expanded(npu, [0, 1], shape),
            npu.tensor(np.ones(source, "f4")),
            0,
            out,
        )
        assert out.numpy().all()
        assert (x.numpy().any(), ids(npu)) == (spoilt, ["input-overwritten"] * spoilt)


def test_a_gather_through_an_expanded_vector_faults_as_a_lookup_of_rows_does(npu):
    x, out = (npu.tensor(np.zeros((2, 2), "f4")) for _ in range(2))
    with pytest.raises(AclError, match="507035"):
        npu.run("aclnnGather", x, 0, expanded(npu, [0, 2], (2, 2)), out)


def test_cann_9_2_copies_the_input_of_index_copy_first(monkeypatch):
    monkeypatch.setenv("ACLNN_EMU_CANN", "9.2")
    assert plan("A2", "IndexCopy", X, 0, ROWS, X, X).workspace > 0
    assert plan("A2", "InplaceIndexCopy", X, 0, ROWS, X).workspace == 0
    with Session("A2") as npu:
        x, out = npu.tensor([0, 0]), npu.tensor([9, 9])
        npu.run("aclnnIndexCopy", x, 0, npu.tensor([1]), npu.tensor([7]), out)
        assert (x.numpy().tolist(), out.numpy().tolist(), ids(npu)) == ([0, 0], [0, 7], [])


def test_with_no_slices_to_add_out_is_not_written(npu):
    x, out = npu.tensor([1, 2], "f4"), npu.tensor([9, 9], "f4")
    npu.run("aclnnIndexAdd", x, 0, npu.tensor([], "i8"), npu.tensor([], "f4"), 1, out)
    assert out.numpy().tolist() == [9, 9]


@pytest.mark.parametrize(("reduce", "expected"), [(3, [5, 2]), (4, [1, 0]), (5, [1, 2])])
def test_scatter_takes_only_the_last_duplicate_unless_it_adds_or_multiplies(npu, reduce, expected):
    x, out = npu.tensor([5, 0], "f4"), npu.tensor([0, 0], "f4")
    source = npu.tensor([1, 9, 2], "f4")
    npu.run("aclnnScatter", x, 0, npu.tensor([0, 1, 1]), source, reduce, out)
    assert out.numpy().tolist() == expected


def test_the_ai_cpu_scatters_from_the_end_and_faults_beyond_it(npu):
    x = npu.tensor([0, 0])
    npu.run("aclnnInplaceScatter", x, 0, npu.tensor([-1]), npu.tensor([7]), 0)
    assert (x.numpy().tolist(), ids(npu)) == ([0, 7], [])
    with pytest.raises(AclError, match="507018"):
        npu.run("aclnnInplaceScatter", x, 0, npu.tensor([2]), npu.tensor([7]), 0)


def test_a2_tests_the_indices_that_it_puts_through(npu):
    x = npu.tensor([0, 0], "f4")
    with pytest.raises(AclError, match="507035"):
        npu.run("aclnnIndexPutImpl", x, [npu.tensor([2])], npu.tensor([7], "f4"), False, False)


def test_the_950_faults_if_a_mask_outruns_its_source():
    with Session("950") as npu, pytest.raises(AclError, match="507035"):
        npu.run(
            "aclnnInplaceMaskedScatter", npu.tensor([0]), npu.tensor([True]), npu.tensor([], "i8")
        )


@pytest.mark.parametrize(("soc", "expected"), [("A2", 2**24), ("950", 2**24 + 1)])
def test_a_fill_at_places_from_the_host_passes_through_float32(soc, expected):
    with Session(soc) as npu:
        npu.run("aclnnInplaceIndexFillTensor", x := npu.tensor([0]), 0, [0], 2**24 + 1)
        assert x.numpy().tolist() == [expected]


def pooled(soc, rows, offsets, mode, closed=False):
    """All the rows, in order. Gives the output, bagSize and maxIndices."""
    with Session(soc) as npu:
        bags, places = len(offsets) - closed, npu.tensor(np.arange(len(rows)))
        inputs = npu.tensor(np.c_[rows], "f4"), places, npu.tensor(offsets)
        out, sources = (np.full((bags, 1), 9, dtype) for dtype in ("f4", "i8"))
        sizes = np.full(len(offsets) if soc == "950" else bags, 9)
        outs = out, np.full(len(rows), 9), sizes, sources if mode == 2 else sources.ravel()
        out, _, sizes, sources = outs = [npu.tensor(each) for each in outs]
        npu.run("aclnnEmbeddingBag", *inputs, False, mode, False, None, closed, -1, *outs)
        return [each.numpy().ravel().tolist() for each in (out, sizes, sources)]


@pytest.mark.parametrize(("soc", "sizes"), [("A2", [0]), ("950", [3, 0])])
def test_bags_span_all_the_indices(soc, sizes):
    assert pooled(soc, [1, 2, 4], [1, 2], 0, closed=True)[:2] == [[7], sizes]


def test_a2_repeats_the_sizes_of_bags_where_it_has_no_maxima():
    assert pooled("A2", [1, 2, 4], [0, 1], 1) == [[1, 3], [1, 2], [1, 2]]


@pytest.mark.parametrize(
    ("soc", "maxima", "rows"), [("A2", [0, 2], [0, 2]), ("950", [0, 5], [-1, 0])]
)
def test_the_maximum_of_an_empty_bag_and_of_one_with_a_nan(soc, maxima, rows):
    assert pooled(soc, [5, np.nan, 2, 2], [0, 0], 2) == [maxima, [0, 4], rows]


@pytest.mark.parametrize(("soc", "found"), [("A2", 0), ("950", 1)])
def test_the_950_gathers_no_element_from_the_end(soc, found):
    with Session(soc) as npu:
        npu.run("aclnnGather", npu.tensor([1, 2], "f4"), 0, npu.tensor([-1]), npu.tensor([0], "f4"))
        assert ids(npu).count("index-out-of-range") == found


@pytest.mark.parametrize(("dtype", "expected"), [("f4", [1]), ("i8", [5])])
def test_a2s_core_only_replaces_when_it_scatters_a_maximum_in_place(npu, dtype, expected):
    x = npu.tensor([5], dtype)
    npu.run("aclnnInplaceScatter", x, 0, npu.tensor([0]), npu.tensor([1], dtype), 3)
    assert x.numpy().tolist() == expected


@pytest.mark.parametrize(("name", "expected"), [("Max", [3, 2]), ("Min", [2, 1])])
def test_an_old_nan_gives_way_to_the_rows_that_are_compared_with_it(name, expected):
    with Session("950") as npu:
        x, rows = npu.tensor([np.nan, 1], "f4"), npu.tensor([3, 2, 2], "f4")
        npu.run(f"aclnnScatter{name}", x, npu.tensor([0, 0, 1]), rows, False)
        assert x.numpy().tolist() == expected


def test_the_rows_of_a_matrix_of_indices_are_the_bags():
    with Session("950") as npu:
        table, rows = npu.tensor([[1], [2]], "f4"), npu.tensor([[0, 0], [1, 1]])
        out, rest = npu.tensor([[9], [9]], "f4"), (npu.tensor([9] * n) for n in (4, 2, 1))
        options = False, 0, False, None, False, -1
        npu.run("aclnnEmbeddingBag", table, rows, npu.tensor([0, 0]), *options, out, *rest)
        assert out.numpy().tolist() == [[2], [4]]


def test_cann_9_2_merges_rows_into_a_strided_tensor(monkeypatch):
    monkeypatch.setenv("ACLNN_EMU_CANN", "9.2")
    with Session("950") as npu:
        x = npu.tensor([1, 2, 3, 4], "f4")[::2]
        npu.run("aclnnScatterMul", x, npu.tensor([1]), npu.tensor([2], "f4"), False)
        assert x.numpy().tolist() == [1, 6]


@pytest.mark.parametrize(
    ("soc", "index", "source", "found"),
    [
        ("A2", EXPANDED, T(4, 5), True),
        ("A2", EXPANDED, T(5, 4), False),
        ("A2", GRID, T(4, 5), False),
        ("950", EXPANDED, T(4, 5), False),
    ],
)
def test_a2_scatters_whole_rows_through_an_expanded_vector(soc, index, source, found):
    planned = plan(soc, "ScatterAdd", X, 0, index, source, X)
    assert (planned.status, planned.findings) == (0, ["unreliable-input"] * found)


@pytest.mark.parametrize(
    ("width", "indices", "values", "accumulate", "needs"),
    [
        (3, [ROWS], T(), False, True),
        (3, [ROWS], T(3), False, True),
        (3, [ROWS], T(4, 3), False, False),
        (3, [NONE, ROWS], T(), False, False),
        (80, [ROWS], T(), False, False),
        (128, [ROWS], T(), False, True),
        (129, [ROWS], T(), False, False),
        (129, [ROWS], T(), True, True),
    ],
)
def test_the_910_broadcasts_values_for_its_ai_core(width, indices, values, accumulate, needs):
    planned = plan("910", "IndexPutImpl", T(4, width), indices, values, accumulate, False)
    assert (planned.status, planned.workspace > 0) == (0, needs)


@pytest.mark.parametrize(("soc", "expected"), [("A2", [0, 7]), ("950", [0, 0])])
def test_a2s_core_scatters_from_the_end(soc, expected):
    with Session(soc) as npu:
        x = npu.tensor([0, 0], "f4")
        npu.run("aclnnInplaceScatterValue", x, 0, npu.tensor([-1]), 7.0, 0)
        assert x.numpy().tolist() == expected
        assert ("index-out-of-range" in ids(npu)) == (soc == "950")


@pytest.mark.parametrize(
    ("soc", "width", "expected"), [("A2", 128, 0), ("950", 128, -np.inf), ("950", 129, 0)]
)
def test_the_maximum_of_a_bag_of_padding(soc, width, expected):
    with Session(soc) as npu:
        table, out = (npu.tensor(np.ones((1, width)), "f4") for _ in range(2))
        first, owners, sizes = (npu.tensor([0]) for _ in range(3))
        outs = out, owners, sizes, npu.tensor(np.zeros((1, width)), "i8")
        npu.run("aclnnEmbeddingBag", table, first, first, False, 2, False, None, False, 0, *outs)
        assert (out.numpy() == expected).all()


def test_in_deterministic_mode_the_quick_index_add_heeds_alpha(npu):
    for deterministic, expected in (0, 1), (1, 3), (0, 1):
        raw.aclrtSetSysParamOpt(raw.ACL_OPT_DETERMINISTIC, deterministic)
        x, row = npu.tensor([[0]], "f4"), npu.tensor([[1]], "f4")
        npu.run("aclnnIndexAddV2", x, 0, npu.tensor([0]), row, 3.0, 0, x)
        assert x.numpy() == expected
