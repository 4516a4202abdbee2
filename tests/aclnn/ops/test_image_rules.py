"""The statuses, workspaces and scales that the vendor's source gives the image operators."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan

ND, NCL = raw.ACL_FORMAT_ND, raw.ACL_FORMAT_NCL
NCHW, NHWC, NDHWC = raw.ACL_FORMAT_NCHW, raw.ACL_FORMAT_NHWC, raw.ACL_FORMAT_NDHWC
INVALID, LATE = 161002, 561103


def resize(name, *options, size=4, dtype="f4", formats=None, out=None):
    """From 2 along each axis to `size`, or the gradient of that."""
    rank = int(name[name.index("d", 3) - 1])
    first, second = formats or [{1: NCL, 2: NCHW, 3: ND}[rank]] * 2
    small, large = (
        (1, *[n] * rank, 3) if first == NHWC else (1, 3, *[n] * rank) for n in (2, size)
    )
    backward = "Backward" in name or "Grad" in name
    given, result = (large, small) if backward else (small, large)
    x, y = T(*given, dtype=dtype, format=first), T(*out or result, dtype=dtype, format=second)
    return f"Upsample{name}", x, [size] * rank, *[list(small)] * backward, *options, y


def sample(rank, mode=0, dtype="f4", format=ND, channels=2):
    x = T(1, channels, *[2] * rank, dtype=dtype, format=format)
    return f"GridSampler{rank}D", x, T(1, *[2] * rank, rank, dtype=dtype), mode, 0, False, x


def unsample(rank, mask=(True, True), grid_format=ND, **options):
    name, x, grid, *how, _ = sample(rank, **options)
    given = T(*grid.shape, dtype=grid.dtype, format=grid_format)
    return f"{name}Backward", x, x, given, *how, list(mask), x, grid


NONE2, NONE3 = (0.0, 0.0), (0.0, 0.0, 0.0)
SMALL, LARGE = T(1, 3, 2, 2, format=NCHW), T(1, 3, 4, 4, format=NCHW)
TEN, SEVEN = T(1, 1, 10, 10, format=NCHW), T(1, 1, 7, 7, format=NCHW)
NO_IMAGES = T(0, 1, 2, 2, format=NCHW)

REFUSED = [
    (LATE, "lacks", "310P", *resize("Bilinear2dAA", False, 0.0, 0.0)),
    (LATE, "scales", "A2", *resize("Nearest1dBackward", 3.0, dtype="f8")),
    (LATE, "NULL", "A2", "UpsampleBilinear2d", None, [4, 4], False, *NONE2, LARGE),
    (INVALID, "NULL", "A2", "UpsampleBilinear2d", SMALL, None, False, *NONE2, LARGE),
    (INVALID, "format", "A2", *resize("Bilinear2dBackward", False, *NONE2, formats=(ND, ND))),
    (INVALID, "format", "A2", *resize("Bilinear2dBackwardV2", False, *NONE2, formats=(ND, NCHW))),
    (INVALID, "lacks", "310B", *resize("Bilinear2dBackwardV2", False, *NONE2)),
    (INVALID, "format", "A2", *resize("Nearest2dBackward", *NONE2, formats=(ND, ND))),
    (LATE, "format", "A2", *resize("Nearest2dBackward", *NONE2, formats=(ND, NCHW))),
    (LATE, "format", "950", *resize("Bicubic2dAA", False, *NONE2, formats=(ND, NCHW))),
    (LATE, "format", "950", *resize("NearestExact1d", 0.0, formats=(NCHW, NCHW))),
    (LATE, "format", "A2", *resize("Linear1dBackward", False, 0.0, formats=(NCL, NCHW))),
    (LATE, "shape", "A2", *resize("Nearest1d", out=(1, 3, 5))),
    (LATE, "shape", "A2", *resize("Nearest1dV2", 0.0, out=(1, 2, 4))),
    (INVALID, "shape", "A2", *resize("Nearest1dV2", 0.0, out=(1, 3, 5))),
    (LATE, "shape", "A2", *resize("NearestExact2d", *NONE2, out=(1, 3, 4, 5))),
    (INVALID, "shape", "A2", *resize("NearestExact2d", *NONE2, out=(1, 2, 4, 4))),
    (LATE, "shape", "A2", *resize("NearestExact1dBackward", 0.0, out=(1, 3, 3))),
    (LATE, "shape", "950", *resize("Bilinear2dAA", False, *NONE2, out=(1, 3, 4, 5))),
    (LATE, "empty", "A2", "AffineGrid", T(1, 2, 3), [1, 1, 0, 2], False, T(1, 0, 2, 2)),
    (INVALID, "100000", "A2", "AffineGrid", T(1, 2, 3), [1, 1, 1, 10**6], False, T(1, 1, 10**6, 2)),
    (LATE, "NDHWC", "950", *sample(3, format=NDHWC)),
    (LATE, "NDHWC", "A2", *sample(3, format=NDHWC, dtype="f8")),
    (LATE, "format", "A2", *unsample(2, grid_format=NCHW)),
    (LATE, "scales", "950", "Resize", TEN, [1, 1, 0.7, 0.7], "nearest", SEVEN),
    (LATE, "empty", "950", "Resize", NO_IMAGES, [1] * 4, "bilinear", NO_IMAGES),
    (INVALID, "empty", "A2", "Resize", NO_IMAGES, [1] * 4, "bilinear", NO_IMAGES),
    (LATE, "shape", "A2", *resize("Nearest1dBackward", 2.0, out=(1, 3, 3))),
    (LATE, "shape", "950", *resize("Nearest1dBackward", 0.0, out=(1, 3, 3))),
    (INVALID, "shape", "A2", *resize("Nearest1dBackward", 0.0, out=(1, 3, 3))),
    (LATE, "shape", "950", *resize("Bicubic2dAA", False, *NONE2, out=(1, 2, 4, 4))),
    (INVALID, "shape", "950", *resize("Bilinear2dAA", False, *NONE2, out=(1, 2, 4, 4))),
    (
        LATE,
        "shape",
        "950",
        *resize("Bilinear2dAA", False, *NONE2, formats=(ND, ND), out=(1, 2, 4, 4)),
    ),
    (
        LATE,
        "gradOutput's shape",
        "950",
        "UpsampleBicubic2dAAGrad",
        *(LARGE, [5, 5], [1, 3, 2, 2], False, *NONE2, SMALL),
    ),
    (
        LATE,
        "out's shape",
        "A2",
        "UpsampleBilinear2d",
        *(T(1, 8, 2, 3, format=NHWC), [10, 2], False, 1.25, 1.0, T(1, 10, 2, 3, format=NHWC)),
    ),
]

# Each has the chips on which it needs workspace, and those on which it needs none.
WORKSPACES = [
    ("A2 950 310P 910", "", "Resize", SMALL, [1, 1, 2, 2], "nearest-exact", LARGE),
    ("A2 310P", "", "Resize", TEN, [1, 1, 0.7, 0.7], "nearest", SEVEN),
    ("950", "", "Resize", TEN, [1, 1, 0.7, 0.7], "bilinear", SEVEN),
    ("950 910", "A2", *resize("Bilinear2d", False, 1.0, 1.0, size=2)),
    ("A2", "", *resize("Bilinear2d", False, *NONE2, size=2)),
    ("A2 950", "910", *resize("Linear1d", False, -1.0)),
    ("950", "A2", *resize("Linear1d", False, -1.0, size=2)),
    ("950", "A2", *resize("Linear1d", True, -1.0, size=1)),
    ("", "A2 950", *resize("Trilinear3d", True, *NONE3, size=60)),
    ("", "A2", "UpsampleNearest2dV2", T(0, dtype="i4"), [1, 1], 0.0, 0.0, T(0)),
    ("", "A2", "UpsampleNearestExact2d", T(0, dtype="i4"), [1, 1], 0.0, 0.0, T(0)),
    ("", "A2", "UpsampleNearestExact2dBackward", T(0, dtype="i4"), [], [], 0.0, 0.0, T(0)),
    ("A2 950 910", "", *resize("Linear1dBackward", False, 0.0, formats=(NCL, ND))),
    ("A2", "950 910", *resize("Linear1dBackward", False, 0.0, size=2)),
    ("A2 950 310P 910", "", *resize("Bilinear2d", False, *NONE2)),
    ("A2 950 910", "", *resize("Bilinear2dBackward", False, *NONE2)),
    ("", "A2 950 310P", *resize("Bilinear2dBackward", False, *NONE2, size=2)),
    ("A2 950 910", "", *resize("Bilinear2dBackwardV2", False, *NONE2)),
    ("A2 950 310P", "910", *resize("Trilinear3d", False, *NONE3)),
    ("", "A2 950", *resize("Trilinear3d", False, *NONE3, size=102)),
    ("A2", "310P 910", *resize("Trilinear3dBackward", False, *NONE3)),
    ("A2 950 310B 910", "", *resize("Bicubic2d", False, *NONE2)),
    ("A2 910", "", *resize("Bicubic2dBackward", False, *NONE2, formats=(NCHW, ND))),
    ("950", "A2", *resize("Bicubic2dBackward", False, *NONE2, size=2)),
    ("A2 950", "", *resize("Bilinear2dAA", False, *NONE2)),
    ("950", "A2", *resize("Bilinear2dAABackward", False, *NONE2, size=2)),
    ("A2", "", *resize("Bicubic2dAA", False, *NONE2, formats=(NCHW, ND))),
    ("A2 950", "", *resize("Bicubic2dAAGrad", False, *NONE2)),
    ("950 310P 910", "A2", *resize("Nearest1d")),
    ("A2", "", *resize("Nearest1dV2", 2.0, dtype="u1")),
    ("A2 950 910", "", *resize("Nearest2d")),
    ("", "A2 950 310P", *resize("Nearest2d", dtype="u1", formats=(NHWC, NHWC))),
    ("950 310P 910", "A2", *resize("Nearest2dV2", 2.0, 2.0)),
    ("A2", "", *resize("Nearest2dV2", *NONE2)),
    ("950 310P", "A2 910", *resize("Nearest3d", *NONE3)),
    ("A2 950", "310P 910", *resize("Nearest1dBackward", 2.0)),
    ("A2 910", "", *resize("Nearest1dBackward", 0.0, formats=(NCL, ND))),
    ("", "A2 950", *resize("Nearest1dBackward", 0.0, dtype="f8")),
    ("A2 950 910", "", *resize("Nearest2dBackward", *NONE2)),
    ("A2 950", "910", *resize("Nearest3dBackward", *NONE3)),
    ("A2 950 310P", "", *resize("NearestExact1d", 0.0)),
    ("A2 950 310P", "", *resize("NearestExact2d", *NONE2)),
    ("A2 950", "", *resize("NearestExact1dBackward", 0.0)),
    ("A2 950", "", *resize("NearestExact2dBackward", *NONE2)),
    ("A2 950", "", *resize("NearestExact3dBackward", *NONE3)),
    ("A2 950 310P", "910 310B", *sample(2)),
    ("A2", "310P", *sample(2, mode=1)),
    ("A2 950", "910", *sample(3)),
    ("A2", "950 910", *unsample(2)),
    ("950 910", "", *unsample(2, mask=(True, False))),
    ("A2 910", "950", *unsample(3, dtype="f2")),
    ("950", "", *unsample(3, channels=128)),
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
    ("finding", "silent", "call"),
    [
        ("310P", "A2", resize("Bilinear2dBackwardV2", False, *NONE2, size=2)),
        (
            "A2",
            "950",
            (
                "UpsampleBilinear2d",
                T(1, 4, 4, 3, format=NHWC),
                [5, 5],
                False,
                1.25,
                1.25,
                T(1, 5, 5, 3, format=NHWC),
            ),
        ),
    ],
)
def test_what_a_chip_computes_wrongly_is_found(finding, silent, call):
    assert plan(finding, *call).findings == ["unreliable-input"]
    assert plan(silent, *call).findings == []


def row(soc, name, before, after, *options):
    """What becomes of a ramp along the last axis."""
    rank = int(name[name.index("d", 3) - 1])
    lead, format = (1,) * (rank + 1), {1: NCL, 2: NCHW, 3: ND}[rank]
    given, length = (after, before) if "Backward" in name else (before, after)
    sizes = [[*lead[2:], after], [*lead, before]][: 1 + ("Backward" in name)]
    with Session(soc) as npu:
        x = npu.tensor(np.arange(given, dtype="f4").reshape(*lead, -1), format=format)
        out = npu.empty_tensor((*lead, length), format=format)
        npu.run(getattr(raw, f"aclnnUpsample{name}"), x, *sizes, *options, out)
        return out.numpy().ravel().tolist()


@pytest.mark.parametrize(
    ("soc", "name", "before", "after", "options", "expected"),
    [
        ("A2", "Nearest1dV2", 2, 4, [2.4], [0, 0, 0, 1]),
        ("910", "Nearest1dV2", 2, 4, [2.4], [0, 0, 1, 1]),
        ("A2", "Nearest2dV2", 2, 4, [1.0, 2.4], [0, 0, 1, 1]),
        ("950", "Nearest2dV2", 2, 4, [1.0, 2.4], [0, 0, 0, 1]),
        ("A2", "Nearest2dBackward", 2, 4, [1.0, 2.4], [3, 3]),
        ("910", "Nearest2dBackward", 2, 4, [1.0, 2.4], [1, 5]),
        ("950", "Nearest3dBackward", 2, 4, [0.0, 0.0, 2.4], [1, 5]),
        ("950", "NearestExact3dBackward", 2, 4, [0.0, 0.0, 3.0], [1, 5]),
        ("950", "Trilinear3d", 2, 4, [False, 0.0, 0.0, 2.4], [0, 0.25, 0.75, 1]),
        ("A2", "Bicubic2d", 3, 3, [False, 1.0, 1.3], [0, 1, 2]),
        ("A2", "Bilinear2dAA", 3, 3, [False, 1.0, 1.3], [0, 1, 2]),
        ("310P", "Bicubic2d", 3, 3, [False, 1.0, 1.3], [0, 1, 2]),
        ("950", "Bicubic2d", 3, 3, [False, 1.0, 1.3], [0, 1, 2]),
        ("950", "Bicubic2dBackward", 3, 3, [False, 1.0, 1.3], [0, 1, 2]),
        ("950", "Nearest2dBackward", 3, 3, [1.0, 1.3], [0, 1, 2]),
        ("950", "Nearest1dBackward", 3, 3, [1.3], [0, 1, 2]),
        ("A2", "NearestExact2d", 3, 3, [1.0, 1.3], [0, 1, 2]),
        ("A2", "NearestExact1d", 3, 3, [1.3], [0, 1, 1]),
        ("950", "NearestExact2d", 3, 3, [1.0, 1.3], [0, 1, 1]),
    ],
)
def test_scales_count_where_the_vendor_uses_them(soc, name, before, after, options, expected):
    assert row(soc, name, before, after, *options) == pytest.approx(expected)


@pytest.mark.parametrize(("soc", "expected"), [("A2", [0, 1, 2]), ("950", [0, 0.7, 1.5])])
def test_the_950_scales_a_kept_axis_if_the_other_changes(soc, expected):
    with Session(soc) as npu:
        x = npu.tensor(np.arange(3, dtype="f4").reshape(1, 1, 1, 3), format=NCHW)
        out = npu.empty_tensor((1, 1, 2, 3), format=NCHW)
        npu.run(raw.aclnnUpsampleBilinear2d, x, [2, 3], False, 2.0, 1.25, out)
        assert out.numpy()[0, 0, 0].tolist() == pytest.approx(expected)


@pytest.mark.parametrize(("soc", "rows"), [("A2", 2), ("950", 1)])
@pytest.mark.parametrize("name", ["Bicubic2d", "Bilinear2dAA"])
def test_an_infinity_does_not_spread_along_an_axis_that_is_copied(soc, rows, name):
    with Session(soc) as npu:
        x = npu.tensor(np.array([1, np.inf, 2], "f4").reshape(1, 1, 1, 3), format=NCHW)
        out = npu.empty_tensor((1, 1, rows, 3), format=NCHW)
        npu.run(f"aclnnUpsample{name}", x, [rows, 3], False, *NONE2, out)
        assert out.numpy()[0, 0, 0, ::2].tolist() == pytest.approx([1, 2])


def wild_grid(rank):
    """Three points whose x is NaN, inf and -inf, and whose other coordinates are -1."""
    grid = np.full((*[1] * rank, 3, rank), -1, "f4")
    grid[..., 0] = np.nan, np.inf, -np.inf
    return grid


@pytest.mark.parametrize("soc", ["A2", "950"])
@pytest.mark.parametrize(("rank", "mode"), [(2, 0), (2, 1), (3, 0), (3, 1)])
@pytest.mark.parametrize(
    ("padding", "sampled", "reached"),
    [(0, [0, 0, 0], [0, 0]), (1, [5, 7, 5], [1, 1]), (2, [5, 5, 5], [0, 0])],
)
def test_a_point_that_is_not_finite_does_not_spread(soc, rank, mode, padding, sampled, reached):
    lead, name = [1] * (rank + 1), f"aclnnGridSampler{rank}D"
    with Session(soc) as npu:
        x, grid = npu.tensor(np.array([5, 7], "f4").reshape(*lead, 2)), npu.tensor(wild_grid(rank))
        y, dy = npu.empty_tensor((*lead, 3)), npu.tensor(np.ones((*lead, 3), "f4"))
        dx, dgrid = npu.empty_tensor((*lead, 2)), npu.tensor(wild_grid(rank))
        npu.run(name, x, grid, mode, padding, True, y)
        npu.run(f"{name}Backward", dy, x, grid, mode, padding, True, [True, True], dx, dgrid)
        assert y.numpy().ravel().tolist() == sampled
        assert dx.numpy().ravel().tolist() == reached
        assert not dgrid.numpy().any()


@pytest.mark.parametrize(("soc", "spreads"), [("A2", True), ("950", False)])
def test_nan_in_the_grid_spreads_from_a_large_image_on_a2(soc, spreads):
    with Session(soc) as npu:
        x, y = npu.tensor(np.ones((1, 1, 150, 150), "f4")), npu.empty_tensor((1, 1, 1, 3))
        npu.run(raw.aclnnGridSampler2D, x, npu.tensor(wild_grid(2)), 0, 0, True, y)
        assert np.isnan(y.numpy().flat[0]) == spreads


@pytest.mark.parametrize("rank", [2, 3])
def test_no_mask_asks_for_no_gradient(rank):
    *call, _, dx, dgrid = unsample(rank)
    assert plan("A2", *call, None, dx, dgrid)[:2] == (0, 0)
