"""The statuses of batch norm's stages, as the vendor's source has them."""

import pytest

from aclnn_emu import raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16

NULL, INVALID, LATE = 161001, 161002, 561103
IMAGE, PLAIN = T(2, 4, 3, 3, format=raw.ACL_FORMAT_NCHW), T(2, 4, 3, 3)
C, ROWS = T(4), T(2, 4)


def with_counts(variance=C, counts=2):
    inputs = IMAGE, ROWS, ROWS, C, variance, 0.1, 1e-5, T(counts)
    return "BatchNormGatherStatsWithCounts", *inputs, C, C


def gather(rows=ROWS, mean=C):
    return "SyncBatchNormGatherStats", rows, rows, T(rows.shape[0]), mean, C, 0.1, 1e-5, C, C


def reduce_back(sums=C, dy=IMAGE):
    return "BatchNormReduceBackward", dy, IMAGE, C, C, None, True, False, False, C, sums, None, None


REFUSED = [
    (("BatchNormStats", T(2, 4, dtype=BF16), 1e-5, C, C), INVALID, "950"),
    (("BatchNormStats", T(2, 0), 1e-5, T(0), T(0)), INVALID, "channel"),
    (("BatchNormReduce", PLAIN, C, C), INVALID, "NCHW"),
    (("BatchNormReduce", IMAGE, C, T(3)), INVALID, "squareSum"),
    (("BatchNormElemt", IMAGE, C, C, None, C, 1e-5, IMAGE), INVALID, "mean"),
    (("BatchNormElemt", PLAIN, C, C, C, C, 1e-5, PLAIN), LATE, "NCHW"),
    (with_counts(counts=3), INVALID, "counts"),
    (with_counts(variance=None), NULL, "runningVar"),
    (gather(T(0, 4)), INVALID, "device"),
    (gather(mean=T(4, dtype="f2")), INVALID, "mean"),
    (reduce_back(sums=None), NULL, "inputG"),
    (reduce_back(dy=PLAIN), INVALID, "format"),
    (("BatchNormElemtBackward", ROWS, ROWS, C, C, C, C, T(3), T(1), ROWS), INVALID, "sumDyXmu"),
]


@pytest.mark.parametrize(("call", "status", "word"), REFUSED)
def test_refused(call, status, word):
    planned = plan("A2", *call)
    assert planned.status == status
    assert word in planned.message
