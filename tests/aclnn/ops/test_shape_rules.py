"""The statuses, workspaces and findings that the vendor's source gives the shape operators."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan

NCHW, NHWC, NCL = raw.ACL_FORMAT_NCHW, raw.ACL_FORMAT_NHWC, raw.ACL_FORMAT_NCL
BF16, E4M3, E5M2 = raw.ACL_BF16, raw.ACL_FLOAT8_E4M3FN, raw.ACL_FLOAT8_E5M2
INVALID, LATE, TILING = 161002, 561103, 561002

X, HALF, DOUBLE = T(4, 4), T(4, 4, dtype="f2"), T(4, 4, dtype="f8")
TRUTHS, EIGHTH = T(4, 4, dtype=bool), T(4, 4, dtype=E4M3)
TURNED, GAPPED = T(4, 4, strides=(1, 4)), T(4, 4, strides=(8, 1), storage=(32,))
IMAGE, PLAIN = T(2, 2, 2, 2, format=NCHW), T(2, 2, 2, 2)
INSIDE = T(4, 4, storage=(32,))
COUNTS = T(4, dtype="i8")


def gradient(kind, widths, dtype="f4", size=9):
    sizes = [size + a + b for a, b in zip(widths[-2::-2], widths[::-2], strict=True)]
    x = T(2, *[size] * len(sizes), dtype=dtype)
    return f"{kind}Pad{len(sizes)}dBackward", T(2, *sizes, dtype=dtype), x, widths, x


REFUSED = [
    (LATE, "format", "A2", "Cast", IMAGE, raw.ACL_FLOAT, PLAIN),
    (LATE, "UINT32", "950", "InplaceFillScalar", T(4, dtype="u4"), np.uint32(1)),
    (LATE, "must be", "310P", "Cast", X, raw.ACL_FLOAT, T(4, 4, dtype=BF16)),
    (LATE, "lacks", "310P", *gradient("Circular", [1, 1, 0, 0])),
    (LATE, "axis", "A2", *gradient("Circular", [1, 1, 0, 0], size=25_000)),
    (LATE, "format", "A2", "InplaceCopy", PLAIN, IMAGE),
    (LATE, "convert", "A2", "InplaceCopy", X, EIGHTH),
    (LATE, "convert", "950", "InplaceCopy", T(4, 4, dtype=E5M2), EIGHTH),
    (LATE, "convert", "950", "Cast", EIGHTH, raw.ACL_INT32, T(4, 4, dtype="i4")),
    (LATE, "convert", "950", "Cat", [EIGHTH, EIGHTH], 0, T(8, 4, dtype="f8")),
    (LATE, "gaps", "A2", "InplaceCopy", T(4, 4, dtype=E4M3, strides=(8, 1)), EIGHTH),
    (LATE, "gaps", "A2", "InplaceCopy", T(4, 4, dtype="u4", strides=(9, 2)), X),
    (LATE, "at most 32", "950", "Stack", [T(dtype="c16")] * 33, 0, T(33, dtype="c16")),
    (INVALID, "combine", "A2", "Stack", [T(dtype="u4"), T(dtype="c8")], 0, T(2, dtype="c8")),
    (INVALID, "10 elements", "A2", "Arange", 1e8, 1e8 + 10, 1, T(12)),
    (LATE, "crops", "950", "ReplicationPad1d", X, [-5, 3], T(4, 2)),
    (LATE, "crops", "950", *gradient("Replication", [0, 0, 3, -10, 0, 0])),
    (LATE, "dimensions", "A2", "InplaceZero", T(*[1] * 9, dtype="f8")),
    (LATE, "shape", "A2", "Cat", [X], 0, T(5, 4)),
    (INVALID, "shape", "A2", "Cat", [X, X], 0, T(5, 4)),
    (LATE, "dim", "A2", "ChunkCat", [X], 1, 2, T(2, 8)),
    (LATE, "format", "A2", "SplitTensor", IMAGE, 2, 0, [PLAIN]),
    (LATE, "shape", "A2", "SplitWithSize", X, [4], 0, [T(3, 4)]),
    (LATE, "shape", "A2", "SplitTensor", T(33), 1, 0, [T(2)] * 33),
    (LATE, "diagonal", "A2", "Diag", X, 5, T(0)),
    (INVALID, "complex", "A2", "Diag", T(0, dtype="c8"), 1, T(1, 1, dtype="c8")),
    (LATE, "NULL", "A2", "DiagFlat", None, 0, X),
    (LATE, "shape", "A2", "DiagFlat", T(3), 0, X),
    (INVALID, "BF16", "950", "Trace", T(4, 4, dtype=BF16), T(dtype=BF16)),
    (LATE, "format", "A2", "Permute", IMAGE, [0, 2, 3, 1], T(2, 2, 2, 2, format=NHWC)),
    (LATE, "empty", "A2", "Permute", T(0, 2), [1, 0], X),
    (LATE, "format", "950", "Flatten", T(4, 4, format=NCHW), 1, X),
    (LATE, "format", "A2", "Roll", IMAGE, [1], [0], PLAIN),
    (INVALID, "COMPLEX", "950", "Roll", T(4, dtype="c8"), [1], [0], T(4, dtype="c8")),
    (LATE, "NULL", "A2", "Arange", None, 4, 1, T(4)),
    (LATE, "NULL", "A2", "Range", 0, 3, 1, None),
    (INVALID, "dimensions", "A2", "Range", 0, 0, 1, T()),
    (LATE, "shape", "A2", "Linspace", 0, 1, 16, X),
    (LATE, "shape", "A2", "LogSpace", 0, 1, 16, 2.0, X),
    (LATE, "format", "A2", "RepeatInterleaveWithDim", IMAGE, T(dtype="i8"), 0, 2, PLAIN),
    (LATE, "shape", "A2", "RepeatInterleaveIntWithDim", X, 1, 0, 4, T(3, 4)),
    (LATE, "shape", "A2", "RepeatInterleave", X, T(1, dtype="i8"), 16, T(15)),
    (INVALID, "at most", "A2", "RepeatInterleaveTensor", COUNTS, 2**23, T(2**23, dtype="i8")),
    (LATE, "9 axes", "A2", "Repeat", T(*[2] * 5), [1, 2, 2, 2, 2], T(2, 4, 4, 4, 4)),
    (LATE, "format", "A2", "Slice", IMAGE, 0, 0, 2, 1, PLAIN),
    (LATE, "format", "A2", "SliceV2", IMAGE, [0], [2], [0], [1], PLAIN),
    (LATE, "begin", "950", "StridedSlice", X, [9], [9], [1], 0, 0, 0, 0, 1, T(4)),
    (TILING, "negative", "A2", "StridedSliceAssignV2", X, X, [0], [4], [1], [-1]),
    (LATE, "NULL", "A2", "UnfoldGrad", None, [4], 0, 2, 2, T(4)),
    (LATE, "FLOAT16", "A2", "UnfoldGrad", T(2, 2), [4], 0, 2, 2, T(4, dtype="f2")),
    (INVALID, "batch", "A2", "ReplicationPad1d", X, [-2, -2], T(4, 0)),
    (LATE, "shape", "A2", "ReflectionPad1dBackward", T(3, 6), X, [1, 1], X),
    (LATE, "too wide", "A2", "CircularPad2d", T(1, 2, 2), [3, 3, 0, 0], T(1, 2, 8)),
    (LATE, "too wide", "A2", *gradient("Circular", [10, 0, 0, 0])),
    (INVALID, "too wide", "A2", *gradient("Circular", [9, 0, 0, 0, 0, 0])),
]

# Each has the chips on which it needs workspace, and those on which it needs none.
WORKSPACES = [
    ("950", "A2 310P", "Cast", X, raw.ACL_FLOAT16, HALF),
    ("", "A2 950", "Cast", X, raw.ACL_DOUBLE, DOUBLE),
    ("", "A2 950", "InplaceCopy", X, X),
    ("", "310P 910 310B", "InplaceCopy", X, T(4, 4, dtype=BF16)),
    ("950", "", "InplaceCopy", X, EIGHTH),
    ("950", "A2", "InplaceCopy", T(400, 400), T(400, 400)),
    ("950", "A2", "InplaceCopy", X, TURNED),
    ("950", "A2", "InplaceCopy", GAPPED, X),
    ("950", "A2", "InplaceCopy", PLAIN, T(1, 1, 1, 2, format=NCHW)),
    ("A2", "", "InplaceCopy", GAPPED, TURNED),
    ("A2", "", "InplaceCopy", HALF, TURNED),
    ("A2", "", "InplaceCopy", HALF, T(4)),
    ("A2", "", "InplaceCopy", X, T(4, 4, strides=(1, 8), storage=(32,))),
    ("950", "A2", "InplaceFillScalar", X, 1.0),
    ("", "950", "InplaceFillScalar", DOUBLE, 1.0),
    ("950", "A2", "InplaceFillTensor", X, T()),
    ("", "950", "InplaceFillScalar", T(0), 1.0),
    ("", "950", "InplaceZero", T(0)),
    ("", "950", "Arange", 0, 0, 1, T(0)),
    ("", "950", "ReflectionPad1d", T(0, 4, 4), [1, 1], T(0, 4, 6)),
    ("950", "A2", "InplaceOne", X),
    ("", "A2 950", "InplaceZero", X),
    ("", "A2", "InplaceFillScalar", T(4, dtype="u4"), np.uint32(1)),
    ("", "950", "InplaceCopy", T(4, 4, dtype="i2"), T(4, dtype="i2")),
    ("", "A2", "Cast", T(0), raw.ACL_FLOAT, T(0, dtype=E4M3)),
    ("950", "", *gradient("Circular", [1, 1, 0, 0], size=25_000)),
    ("310P 910", "A2 310B", "Abs", X, INSIDE),
    ("", "310P 910", "Abs", INSIDE, T(4, 4, offset=16, storage=(32,))),
    ("310P", "A2", "InplaceCopy", INSIDE, HALF),
    ("310P", "A2", "InplaceFillDiagonal", INSIDE, 1.0, False),
    ("", "310P", "InplaceCopy", INSIDE, X),
    ("", "310P", "Eye", 4, 4, INSIDE),
    ("950", "A2", "Cat", [X, X], 0, T(8, 4)),
    ("", "A2 950", "Cat", [X, T(0, 4)], 0, X),
    ("A2 310P", "", "Cat", [T(1)] * 33, 0, T(33)),
    ("950", "A2", "Stack", [T(4)] * 4, 0, X),
    ("A2", "", "Stack", [T()] * 33, 0, T(33)),
    ("A2 950", "", "ChunkCat", [X], 0, 2, T(2, 8)),
    ("", "A2", "ChunkCat", [], 1, 2, X),
    ("950", "A2", "SplitTensor", X, 2, 0, [T(2, 4)] * 2),
    ("", "950", "SplitTensor", X, 4, 0, [X]),
    ("A2", "", "SplitWithSize", T(33), [1] * 33, 0, [T(1)] * 33),
    ("", "A2", "SplitWithSize", T(2, 33_000), [1000] * 33, 1, [T(2, 1000)] * 33),
    ("950", "A2", "Tril", X, 0, X),
    ("950", "A2", "InplaceTriu", X, 0),
    ("950", "A2", "Eye", 4, 4, X),
    ("A2 950 310P", "", "Diag", X, 3, T()),
    ("", "A2", "Diag", X, 4, T(0)),
    ("A2 910", "", "DiagFlat", T(4), 0, X),
    ("A2", "", "Trace", HALF, T(dtype="f2")),
    ("950", "A2", "Permute", X, [1, 0], X),
    ("A2", "910", "Permute", T(2, 3, 4), [0, -1, 1], T(2, 4, 3)),
    ("A2", "", "Permute", T(2, 3, 4), [1, 0, 2], T(3, 2, 4)),
    ("", "A2", "Permute", T(2, 3, 129), [0, 2, 1], T(2, 129, 3)),
    ("A2", "", "ChannelShuffle", T(1024, 4, 8), 2, T(1024, 4, 8)),
    ("950", "A2", "ChannelShuffle", IMAGE, 2, PLAIN),
    ("950", "A2", "Flip", IMAGE, [0], PLAIN),
    ("", "A2 950", "Flatten", IMAGE, 2, X),
    ("950", "A2", "Roll", X, [1], [0], X),
    ("A2", "", "Roll", X, [1], [1], X),
    ("", "A2", "Roll", T(1, 4), [1], [1], T(1, 4)),
    ("A2", "", "Roll", TRUTHS, [1], [], TRUTHS),
    ("950", "A2", "Arange", 0, 4, 1, T(4)),
    ("950", "A2", "Arange", 1e8, 1e8 + 10, 1, T(10)),
    ("950", "A2", "Arange", 0, 0.5, 1, T(1, dtype="i4")),
    ("950", "A2", "InplaceCopy", T(4, 4, dtype="u4", strides=(8, 2)), T(4, 4, dtype="u4")),
    (
        "950",
        "A2",
        "InplaceCopy",
        T(2, 2, 32, dtype="u4", strides=(99, 33, 1)),
        T(2, 2, 32, dtype="u4"),
    ),
    ("A2 950", "", "Stack", [T(dtype="c8"), T(dtype="u4")], 0, T(2, dtype="c8")),
    ("", "A2", "ReplicationPad1d", X, [-5, 3], T(4, 2)),
    ("910", "", "ReflectionPad1dBackward", T(4, 6), GAPPED, [1, 1], X),
    ("A2 950 310P", "", "Linspace", 0, 1, 4, T(4)),
    ("950", "A2", "Linspace", 0, 1, 1, T()),
    ("", "A2", "Linspace", 0, 1, 4, T(4, dtype="f8")),
    ("A2 950", "", "LogSpace", 0, 1, 4, 2.0, T(4)),
    ("950", "A2", "RepeatInterleaveWithDim", X, COUNTS, 0, 4, X),
    ("A2", "", "RepeatInterleaveWithDim", X, T(dtype="i8"), 0, 4, X),
    ("A2 950", "", "RepeatInterleaveInt", IMAGE, 2, 32, T(32)),
    ("", "A2 950", "RepeatInterleaveInt", X, 1, 16, T(16)),
    ("A2", "", "RepeatInterleaveTensor", COUNTS, 4, COUNTS),
    ("950", "", "RepeatInterleaveGrad", X, COUNTS, 0, X),
    ("950", "A2", "Expand", T(4), [4, 4], X),
    ("950", "A2", "Repeat", T(*[1] * 6), [2] * 6, T(*[2] * 6)),
    ("A2", "", "Repeat", T(), [4], T(4)),
    ("950", "A2", "Slice", X, 0, 0, 2, 1, T(2, 4)),
    ("950", "", "StridedSlice", X, [0], [2], [1], 0, 0, 0, 0, 0, T(2, 4)),
    ("A2 950", "", "StridedSliceAssignV2", X, X, [0], [4], [1], [1]),
    ("A2", "", "UnfoldGrad", T(2, 2), [4], 0, 2, 2, T(4)),
    ("", "A2", "UnfoldGrad", T(2, 1, 1, 2), [4, 1, 1], 0, 2, 2, T(4, 1, 1)),
    ("950", "A2", "ReflectionPad1d", X, [1, 1], T(4, 6)),
    ("A2", "", "CircularPad2d", T(1, 2, 2), [2, 2, 0, 0], T(1, 2, 6)),
    ("A2 950", "910", *gradient("Reflection", [8, 8])),
    ("910", "", *gradient("Reflection", [1, 1], "f2")),
    ("", "A2", *gradient("Replication", [-1, 1], "f2")),
    ("A2", "", *gradient("Replication", [7, 7, 7, 7])),
    ("", "A2 950", *gradient("Replication", [8, 0, 1, 0])),
    ("", "A2", *gradient("Reflection", [8, 0, 0, 0, 0, 0])),
    ("A2", "", *gradient("Replication", [8, 0, 0, 0, 0, 0])),
    ("A2 950", "", *gradient("Circular", [9, 9, 0, 0])),
    ("950", "A2", "ConstantPadNd", X, [1, 1], 0, T(4, 6)),
    ("", "950", "ConstantPadNd", X, [0, 0], 0, X),
    ("A2", "", "ConstantPadNd", X, [1, -1], 0, X),
    ("A2", "", "ConstantPadNd", TRUTHS, [1, 1], 0, T(4, 6, dtype=bool)),
]


@pytest.mark.parametrize("case", REFUSED, ids=lambda case: f"{case[3]}-{case[1]}")
def test_a_refusal_has_the_vendors_status(case):
    status, word, *call = case
    planned = plan(*call)
    assert (planned.status, word in planned.message) == (status, True), planned.message


@pytest.mark.parametrize("case", WORKSPACES, ids=lambda case: case[2])
def test_workspace_is_needed_where_the_vendor_needs_it(case):
    needing, others, *call = case
    for soc in f"{needing} {others}".split():
        planned = plan(soc, *call)
        assert planned.status == 0, planned.message
        assert bool(planned.workspace) == (soc in needing.split()), soc


@pytest.mark.parametrize(
    ("soc", "given", "target", "found"),
    [
        ("A2", np.int32([5, 1920]), "i1", True),
        ("A2", np.int32([-2047, 1919]), "i1", False),
        ("950", np.int32([5, 1920]), "i1", False),
        ("A2", np.float64([1, -1]), "u1", True),
        ("310P", np.int64([1, 2**40]), "f4", True),
        ("A2", np.int64([1, 2**40]), "f4", False),
    ],
)
def test_a_cast_beyond_its_exact_range_is_found(soc, given, target, found):
    with Session(soc, check=False) as npu:
        npu.run(raw.aclnnInplaceCopy, npu.empty_tensor(2, target), npu.tensor(given))
        assert [finding.id for finding in npu.findings] == ["lossy-arithmetic"] * found


@pytest.mark.parametrize(("given", "written"), [(2**24 + 1, 2**24), (2**24, 2**24)])
def test_a_diagonal_is_filled_through_float32(given, written):
    with Session("A2", check=False) as npu:
        x = npu.tensor(np.zeros((1, 1), "i8"))
        npu.run(raw.aclnnInplaceFillDiagonal, x, given, False)
        assert x.numpy().item() == written
        assert [f.id for f in npu.findings] == ["lossy-arithmetic"] * (given != written)


def test_only_the_950_writes_an_identity_through_strides():
    assert plan("A2", "Eye", 4, 4, GAPPED).findings == ["unreliable-input"]
    assert plan("950", "Eye", 4, 4, GAPPED).findings == []


def test_one_step_of_linspace_is_exact(npu):
    npu.run(raw.aclnnLinspace, 2**24 + 1, 0, 1, out := npu.empty_tensor(1, "i8"))
    assert out.numpy().item() == 2**24 + 1


@pytest.mark.parametrize(
    ("soc", "dtype", "end", "steps", "last", "noted"),
    [
        ("A2", "i2", 4098, 3, [2048, 4096], True),
        ("950", "i2", 4098, 3, [2049, 4098], False),
        ("A2", "i2", 32767, 2, [0, 32767], True),
        ("A2", "u1", 200, 20, [189, 200], False),
        ("A2", "u1", 254, 250, [253, 254], False),  # 252.98 becomes 253 as a half
        ("A2", "i4", 2**24 + 1, 2, [0, 2**24], True),
    ],
)
def test_spaced_integers_pass_through_floats(soc, dtype, end, steps, last, noted):
    with Session(soc, check=False) as npu:
        npu.run(raw.aclnnLinspace, 0, end, steps, out := npu.empty_tensor(steps, dtype))
        assert out.numpy()[-2:].tolist() == last
        assert [f.id for f in npu.findings] == ["lossy-arithmetic"] * noted


def test_logspace_rounds_its_base_to_the_results_type(npu):
    npu.run(raw.aclnnLogSpace, 1000, 1000, 1, 1.0001, out := npu.empty_tensor(1, "f2"))
    assert out.numpy().item() == 1
