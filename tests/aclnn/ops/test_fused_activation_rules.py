"""The statuses of activations that are fused, clipped or random, and of Adam with an average."""

import numpy as np
import pytest

from aclnn_emu import raw
from tests.aclnn.phase_one import T, plan
from tests.support import ids

INVALID, TILING, LATE = 161002, 561002, 561103
X, HALF, STEP = T(2, 4), T(2, 2), T(1, dtype="i8")
H = T(2, 4, dtype="f2")


def clipped(limit=7.0, counts=None, out=HALF):
    return "ClippedSwiglu", X, counts, -1, 1.702, limit, 1.0, True, out


def silu(beta=None, statistics="f2"):
    return "GroupNormSilu", H, T(4), beta, 2, 1e-5, H, *[T(2, 2, dtype=statistics)] * 2


def swish_back(channels):
    x, each, rows = T(2, channels), T(channels), T(2, 1)
    inputs = x, rows, rows, x, each, each, 1, None, 1.0, True, True
    return "GroupNormSwishGrad", *inputs, x, each, each


def adam(average=X, mode=0):
    return "ApplyFusedEmaAdam", X, X, X, X, average, STEP, *[0.5] * 5, mode, True, 0.0


@pytest.mark.parametrize(
    ("soc", "call", "status", "word"),
    [
        ("310P", ("FastGelu", X, X), INVALID, "lacks"),
        ("A2", ("FastGelu", X, T(2, 4, format=raw.ACL_FORMAT_NC)), INVALID, "format"),
        ("A2", ("FastGeluBackward", T(1, 4), X, X), INVALID, "shape"),
        ("310P", ("GeGluBackward", HALF, X, HALF, -1, 0, X), LATE, "approximate"),
        ("A2", ("GeGluV3Backward", HALF, X, X, -1, 0, True, X), INVALID, "gelu"),
        ("A2", clipped(limit=0.0), INVALID, "limit"),
        ("A2", clipped(out=X), TILING, "out"),
        ("A2", clipped(counts=T(1025, dtype="i8")), INVALID, "1024"),
        ("A2", ("RReluWithNoise", X, HALF, 0.1, 0.3, True, 0, 0, X), INVALID, "noise"),
        ("A2", ("RReluWithNoise", X, HALF, 0.1, 0.3, False, 0, 0, X), 0, ""),
        ("A2", silu(T(4)), 0, ""),
        ("A2", silu(), LATE, "gamma"),
        ("950", silu(), INVALID, "meanOut"),
        ("950", silu(statistics="f4"), 0, ""),
        ("A2", swish_back(4000), 0, ""),
        ("A2", swish_back(4001), TILING, "4000"),
        ("A2", adam(average=HALF), TILING, "sRef"),
        ("A2", adam(mode=2), INVALID, "mode"),
        ("A2", ("SimThreadExponential", X, 7, 1.0, 0, 0), TILING, "count"),
        ("950", ("SimThreadExponential", X, 8, 1.0, 0, 2), TILING, "multiple of 4"),
    ],
)
def test_statuses(soc, call, status, word):
    planned = plan(soc, *call)
    assert planned.status == status
    assert word in planned.message


@pytest.mark.parametrize(
    ("counts", "findings"),
    [([1, 0], []), ([1, 1], ["unwritten-read"]), ([1, -1], ["index-out-of-range"])],
)
def test_a_clipped_swiglu_reads_only_the_rows_that_are_counted(npu, counts, findings):
    x, out = npu.empty_tensor((2, 4), "f4"), npu.empty_tensor((2, 2), "f4")
    npu.run("aclnnInplaceOne", x[:1])
    npu.run("aclnnClippedSwiglu", x, npu.tensor(counts, "i8"), 1, 0.0, 7.0, 1.0, True, out)
    assert ids(npu) == findings
    np.testing.assert_array_equal(out.numpy()[0], [1, 1])
