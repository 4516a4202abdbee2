"""What the oracles of compression leave out: several cores, too little room, and bad codes."""

import numpy as np
import pytest

from tests.aclnn.phase_one import T, plan
from tests.support import generator, ids

COUNT = 2 * 32768 + 64
BOUND = COUNT + COUNT // 64 + 2 * 8448 + 512


def encoded(npu, values, fixed, reshuff):
    pdf, sizes = npu.empty_tensor((256,), "i4"), (COUNT, fixed, BOUND - fixed + 2)
    parts = [npu.empty_tensor((size // 2,), "f2") for size in sizes]
    npu.run("aclnnHansEncode", npu.tensor(values), pdf, True, reshuff, *parts)
    return *parts, pdf


@pytest.mark.parametrize(("fixed", "reshuff"), [(512, False), (40000, False), (BOUND + 1, True)])
def test_two_cores_give_back_every_bit(npu, fixed, reshuff):
    values = generator([fixed]).standard_normal(COUNT).astype("f2")
    values[:2] = np.inf, np.nan
    out = npu.empty_tensor((COUNT,), "f2")
    npu.run("aclnnHansDecode", *encoded(npu, values, fixed, reshuff), reshuff, out)
    assert out.numpy().tobytes() == values.tobytes()
    assert not npu.findings


def test_decoding_with_the_wrong_reshuff_is_reported(npu):
    parts = encoded(npu, np.ones(COUNT, "f2"), BOUND + 1, True)
    npu.run("aclnnHansDecode", *parts, False, npu.empty_tensor((COUNT,), "f2"))
    npu.synchronize()
    assert ids(npu) == ["index-out-of-range"]
    assert "reshuff" in npu.findings[0].message


def encode(count=32768, mantissa=24576, fixed=11000, reshuff=False):
    return "HansEncode", T(count), T(256, dtype="i4"), True, reshuff, T(mantissa), T(fixed), T(9000)


@pytest.mark.parametrize(
    ("call", "status", "word"),
    [
        (encode(), 0, ""),
        (encode(count=64), 561002, "32768"),
        (encode(mantissa=32768), 561002, "98304 bytes"),
        (encode(fixed=1000), 561002, "together with varOut"),
        (encode(fixed=9000, reshuff=True), 561002, "42240 bytes"),
        (("SignBitsPack", T(17), 2, T(2, 1, dtype="u1")), 161002, "3 bytes"),
        (("SignBitsPack", T(16), 2, T(1, 2, dtype="u1")), 561103, "[2, 1]"),
    ],
)
def test_sizes(call, status, word):
    planned = plan("A2", *call)
    assert planned.status == status
    assert word in planned.message
