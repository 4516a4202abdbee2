"""The poolings' statuses and workspaces, as the vendor's source has them."""

import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan

ND, NCL, NCHW = raw.ACL_FORMAT_ND, raw.ACL_FORMAT_NCL, raw.ACL_FORMAT_NCHW
NHWC, NCDHW = raw.ACL_FORMAT_NHWC, raw.ACL_FORMAT_NCDHW
NULL, INVALID, LATE = 161001, 161002, 561103
HALVING = [2], [2], [0], [1], False


def pair(rank=2, lead=(1, 2), side=4, pooled=2, format=None, dtype="f4"):
    """Planes before and after pooling. Unless told, they are labelled as torch_npu would."""
    label = {3: NCL, 4: NCHW, 5: NCDHW}[len(lead) + rank] if format is None else format
    return [T(*lead, *[n] * rank, dtype=dtype, format=label) for n in (side, pooled)]


def like(x, dtype="f4", format=None, shape=None, **view):
    return T(*shape or x.shape, dtype=dtype, format=x.format if format is None else format, **view)


def average(math=0, size=2, ceil=False, **planes):
    x, y = pair(pooled=4 // size, **planes)
    return "AvgPool2d", x, [size], [size], [0], ceil, True, 0, math, y


def average_back(math=0, stride=(2,), ceil=False, **planes):
    x, y = pair(**planes)
    return "AvgPool2dBackward", y, x, [2], stride, [0], ceil, True, 0, math, x


def volume():
    x, y = pair(3)
    return "AvgPool3d", x, [2], [2], [0], False, True, 0, y


def volume_back(own="f4", out="f4"):
    x, y = pair(3)
    return "AvgPool3dBackward", y, like(x, own), [2], [2], [0], False, True, 0, like(x, out)


def maximum(pads=(0,), **planes):
    x, y = pair(**planes)
    return "MaxPool", x, [2], [2], 0, pads, [1], 0, y


def placed(rank=2, back=False, places=None, room=None, **planes):
    x, y = pair(rank, **planes)
    name, at = (
        ["MaxPool2dWithIndices", "MaxPool3dWithArgmax"][rank - 2],
        like(y, "i4", places, room),
    )
    return (f"{name}Backward", y, x, at, *HALVING, x) if back else (name, x, *HALVING, y, at)


def overhanging(side):
    """Windows of 2 with a stride of 3, of which ceilMode adds a third only for a side of 7."""
    x, y = pair(side=side, pooled=-(-side // 3))
    mask = like(x, "i1", shape=(1, 2, 4, 64))
    return "MaxPool2dWithMask", x, [2], [3], [0], [1], True, y, mask


def masked(size=None, offset=0, room=(1, 2, 4, 64), **planes):
    x, y = pair(**planes)
    mask = like(x, "i1", shape=room, offset=offset, storage=[512 + offset])
    if size:
        return "MaxPool2dWithMaskBackward", y, x, mask, size, *HALVING[1:], x
    return "MaxPool2dWithMask", x, *HALVING, y, mask


def adaptive(rank=2, pooled=2, **planes):
    x, y = pair(rank, pooled=pooled, **planes)
    return f"AdaptiveAvgPool{rank}d", x, [pooled] * rank, y


def adaptive_back(rank=2, dx=None, **planes):
    x, y = pair(rank, **planes)
    return f"AdaptiveAvgPool{rank}dBackward", y, x, dx or x


def adaptive_back_of_view():
    x, y = pair()
    return "AdaptiveAvgPool2dBackward", y, like(x, strides=[32, 16, 1, 4]), x


def greatest(rank=2, size=None, places=None, **planes):
    x, y = pair(rank, **planes)
    at = like(y, "i8" if rank == 2 else "i4", places)
    return f"AdaptiveMaxPool{rank}d", x, size or y.shape[-rank:], y, at


def greatest_of_three_axes(format):
    x, y = T(2, 4, 4, dtype="f8", format=NHWC), T(2, 2, 2, dtype="f8", format=format)
    return "AdaptiveMaxPool2d", x, [2, 2], y, like(y, "i8")


def channels_last(side, channels):
    x, y = (T(1, n, n, channels, format=NHWC) for n in (side, 2))
    return "AdaptiveMaxPool2d", x, [2, 2], y, like(y, "i8")


def greatest_back(rank=2, places=None, **planes):
    x, y = pair(rank, **planes)
    return f"AdaptiveMaxPool{rank}dBackward", y, x, like(y, "i4", places), x


def unpool(rank=2, strides=None, **planes):
    y, x = pair(rank, **planes)
    options = [4] * rank, *[[1] * 3] * 2 * (rank == 3)
    return f"MaxUnpool{rank}d", x, like(x, "i8"), *options, like(y, strides=strides)


def unpool_back(rank=2, **planes):
    y, x = pair(rank, **planes)
    options = [4] * rank, *[[1] * 3] * 2 * (rank == 3)
    return f"MaxUnpool{rank}dBackward", y, x, like(x, "i8"), *options, x


REFUSED = [
    ("A2", average(1), INVALID, "cubeMathType"),
    ("A2", average(3, size=4, ceil=True), INVALID, "cubeMathType"),
    ("A2", average(lead=(1, 0)), INVALID, "empty"),
    ("A2", average_back(4), INVALID, "cubeMathType"),
    ("A2", average_back(stride=None, ceil=True), NULL, "stride"),
    ("A2", average_back(pooled=3), INVALID, "gradOutput"),
    ("950", average_back(pooled=3), LATE, "gradOutput"),
    ("910", volume(), INVALID, "lacks"),
    ("A2", volume_back(out="f2"), LATE, "output"),
    ("A2", maximum(format=ND), LATE, "NCHW"),
    ("A2", maximum(lead=(2,), format=NCHW), LATE, "4 dimensions"),
    ("950", maximum([2, 2, 0, 0], pooled=3), LATE, "less than"),
    ("A2", placed(places=ND), LATE, "format"),
    ("A2", placed(back=True, room=(1, 2, 2, 3)), LATE, "indices"),
    ("A2", placed(3, places=ND), INVALID, "format"),
    ("A2", placed(3, back=True, pooled=3), LATE, "gradOutput"),
    ("910", masked(format=ND), LATE, "NCHW"),
    ("A2", masked([2, 2, 2]), NULL, "kernelSize"),
    ("A2", masked(room=(2, 1, 4, 64)), INVALID, "indices"),
    ("A2", masked([2], room=(1, 2, 2, 2)), INVALID, "indices"),
    ("310P", overhanging(6), INVALID, "ceilMode"),
    ("A2", placed(back=True, room=(8,)), INVALID, "indices"),
    ("950", channels_last(5, 1), LATE, "W must equal C"),
    ("A2", greatest(lead=(2,), format=NHWC), LATE, "4 dimensions"),
    ("A2", (*unpool(pooled=0)[:-1], pair(side=5)[0]), INVALID, "empty"),
    ("A2", adaptive(pooled=0), INVALID, "outputSize"),
    ("A2", adaptive(3, lead=(0, 2)), INVALID, "empty"),
    ("950", adaptive(3, lead=(2,), format=NHWC), INVALID, "format"),
    *[(soc, adaptive(3), LATE, "[1, 1, 1]") for soc in ("910", "310B")],
    ("A2", adaptive_back(dx=T(1, 2, 4, 4, dtype="f2", format=NCHW)), LATE, "out"),
    ("A2", adaptive_back(dx=T(1, 2, 4, 4)), LATE, "format"),
    ("950", adaptive_back(lead=(2,), dx=T(2, 4, 4)), LATE, "format"),
    ("A2", adaptive_back(3, dtype="f8"), INVALID, "[1, 1, 1]"),
    ("A2", greatest_of_three_axes(NHWC), LATE, "4 dimensions"),
    ("A2", greatest(places=NCL), LATE, "3 dimensions"),
    ("A2", greatest(size=[3, 3]), LATE, "outputOut"),
    ("950", greatest(pooled=3, places=ND), LATE, "format"),
    ("A2", greatest(3, lead=(2,), format=NCDHW), LATE, "5 dimensions"),
    ("A2", greatest(3, pooled=0), INVALID, "outputSize"),
    ("A2", greatest(3, lead=(1, 0)), INVALID, "empty"),
    ("A2", greatest_back(places=ND), INVALID, "format"),
    ("A2", greatest_back(lead=(2,), format=ND), LATE, "NCL"),
    ("A2", greatest_back(side=4097), LATE, "divide"),
    ("A2", (*unpool()[:-1], pair(side=5)[0]), LATE, "out's shape"),
    ("A2", unpool(pooled=0), INVALID, "empty"),
    ("A2", unpool(3, strides=[128, 64, 1, 4, 16]), INVALID, "contiguous"),
]
ACCEPTED = [
    ("A2", average(), True),
    ("A2", average(1, ceil=True), True),
    ("A2", average(1, dtype="f2"), True),
    ("A2", average(size=4), False),
    ("950", average(1), False),
    ("950", average(lead=(8, 8)), True),
    ("A2", average_back(stride=None), True),
    ("A2", average_back(ceil=True), True),
    ("A2", average_back(lead=(0, 2)), False),
    ("A2", volume(), True),
    ("A2", volume_back(own="f2"), True),
    ("A2", maximum(), True),
    ("A2", maximum([2, 2, 0, 0], pooled=3), True),
    ("950", maximum(format=ND), True),
    *[("A2", placed(rank, back), True) for rank in (2, 3) for back in (False, True)],
    ("A2", placed(3, lead=(1, 0)), False),
    ("A2", masked(format=ND), True),
    ("A2", masked([2]), True),
    ("A2", masked([2], room=(2, 1, 4, 64)), True),
    ("310P", overhanging(7), True),
    ("A2", overhanging(6), True),
    ("A2", greatest_of_three_axes(NCL), False),
    ("A2", (*unpool(lead=(0, 2))[:-1], pair()[0]), False),
    ("A2", adaptive(), True),
    ("A2", adaptive(pooled=1), False),
    ("950", adaptive(pooled=1), True),
    ("950", adaptive(pooled=0), False),
    ("950", adaptive(3, lead=(0, 2)), False),
    ("A2", adaptive_back(), True),
    ("A2", adaptive_back(lead=(2,), dx=T(2, 4, 4)), True),
    ("950", adaptive_back(), False),
    ("950", adaptive_back_of_view(), True),
    ("A2", adaptive_back(3, pooled=1, dtype="f8"), True),
    ("A2", greatest(places=ND), True),
    ("A2", greatest(pooled=3, places=ND), True),
    ("950", greatest(lead=(2,), pooled=3, places=ND), True),
    ("A2", greatest(dtype="f8"), False),
    ("A2", greatest(3), True),
    ("A2", greatest_back(lead=(2,)), True),
    ("A2", greatest_back(side=4098), True),
    ("A2", ("GlobalAveragePool", *pair(pooled=1)), False),
    ("950", ("GlobalAveragePool", *pair(pooled=1)), True),
    ("950", ("GlobalAveragePool", *pair(side=0, pooled=1)), True),
    ("950", ("GlobalMaxPool", *pair(side=0, pooled=1)), True),
    ("950", ("GlobalAveragePool", *pair(lead=(0, 2), pooled=1)), False),
    ("950", channels_last(4, 1), True),
    ("A2", channels_last(5, 1), True),
    ("950", ("GlobalMaxPool", *pair(pooled=1)), True),
    ("A2", unpool(), True),
    ("A2", unpool(3), True),
    ("A2", unpool_back(), False),
    ("950", unpool_back(), True),
    ("950", unpool_back(3, dtype="f8"), False),
]


@pytest.mark.parametrize(("soc", "call", "status", "word"), REFUSED)
def test_refused(soc, call, status, word):
    planned = plan(soc, *call)
    assert planned.status == status
    assert word in planned.message


@pytest.mark.parametrize(("soc", "call", "needs_workspace"), ACCEPTED)
def test_accepted(soc, call, needs_workspace):
    planned = plan(soc, *call)
    assert planned.status == 0, planned.message
    assert (planned.workspace > 0) == needs_workspace
    assert not planned.findings


def test_the_910_takes_the_mean_of_a_whole_volume():
    assert plan("910", *adaptive(3, pooled=1)).status == 0


@pytest.mark.parametrize(("soc", "statuses"), [("A2", (0, 561000)), ("950", (INVALID, 0))])
def test_int8_indices_have_no_kernel(soc, statuses):
    name, y, x, at, *rest = placed(back=True)
    planned = plan(soc, name, y, x, like(at, "i1"), *rest)
    assert (planned.status, planned.launch_status) == statuses


def test_a_mask_with_an_offset_is_reported():
    assert plan("A2", *masked(offset=32)).findings == ["unreliable-input"]


def test_on_the_950_the_maximum_of_an_empty_plane_is_minus_infinity():
    with Session("950") as npu:
        out = npu.tensor([[[[7]]]], "f4")
        npu.run("aclnnGlobalMaxPool", npu.empty_tensor((1, 1, 0, 3)), out)
        assert out.numpy() == float("-inf")


def test_a_mask_may_not_be_tiled():
    name, y, x, mask, *rest = masked([2])
    tiled = T(*mask.shape, dtype="i1", format=raw.ACL_FORMAT_FRACTAL_NZ)
    assert "tiled format" in plan("A2", name, y, x, tiled, *rest).message
