"""Reductions, random numbers and the record of overflows."""

import math
import struct

import ml_dtypes
import numpy as np
import pytest

from aclnn_emu import Session, check, raw
from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.support import described, queue_add
from tests.support import ids

SUM, MAX, MIN, EQUAL = raw.aclrtReduceKind
MASK, UNIFORM, NORMAL, TRUNCATED = raw.aclrtRandomNumFuncType
SATURATION, INFNAN, _ = raw.aclrtFloatOverflowMode
COUNT = 20_000


@pytest.mark.parametrize("dtype", ["i1", "i2", "i4", "f2", ml_dtypes.bfloat16, "f4"])
@pytest.mark.parametrize(
    ("kind", "want"), [(SUM, [4, 3]), (MAX, [3, 5]), (MIN, [1, -2]), (EQUAL, [3, -2])]
)
def test_reductions(npu, dtype, kind, want):
    dst, src, dtype = npu.buffer([1, 5, 7], dtype), npu.buffer([3, -2], dtype), np.dtype(dtype)
    size, code = 2 * dtype.itemsize, NUMPY.key_for(dtype)
    check(raw.aclrtReduceAsync(dst, src, size, kind, code, npu.stream, None))
    assert (dst.numpy().tolist(), ids(npu)) == ([*want, 7], [])


def test_bad_reductions(npu):
    dst, src = npu.empty(2), npu.buffer([1, 2], "f4")
    good = {"dst": dst, "src": src, "count": 4, "kind": SUM, "type": raw.ACL_FLOAT}
    good |= {"stream": npu.stream, "reserve": None}
    check(raw.aclrtReduceAsync(**good))
    assert ids(npu) == ["unwritten-read"]
    for change, status in [
        ({"src": None}, 100000),
        ({"reserve": src}, 100000),
        ({"type": raw.ACL_DOUBLE}, 100000),
        ({"type": raw.ACL_UINT32}, 207000),
        ({"kind": 0}, 107000),
        ({"count": 0}, 107000),
        ({"count": 6}, 107000),
        ({"dst": int(dst) + 2}, 107008),
    ]:
        assert raw.aclrtReduceAsync(**good | change) == status


def value(number, dtype):
    held = np.array(number, dtype).tobytes()
    return struct.pack("B8sB6x", 0, held, len(held))


def at(buffer):
    return struct.pack("=BQB6x", 1, int(buffer), 8)


def task(kind, dtype, out, counter, first, second=b"", seed=None, count=None):
    seed, count = seed or value(1, "u8"), count or value(COUNT, "u8")
    head = NUMPY.key_for(np.dtype(dtype)), kind, first, second
    return struct.pack("ii16s16sPPP16s16s8x", *head, 0, int(out), int(counter), seed, count)


def draw(npu, kind, dtype, *parameters):
    out = npu.empty(COUNT // 8, "u1") if kind is MASK else npu.empty(COUNT, dtype)
    info = task(kind, dtype, out, npu.empty(2, "u8"), *(value(p, dtype) for p in parameters))
    check(raw.aclrtRandomNumAsync(info, npu.stream, None))
    assert ids(npu) == []
    return out.numpy()


@pytest.mark.parametrize("dtype", ["f2", ml_dtypes.bfloat16, "f4"])
def test_distributions(npu, dtype):
    normal, cut, flat = (
        draw(npu, k, dtype, 1, 2).astype("f8") for k in (NORMAL, TRUNCATED, UNIFORM)
    )
    assert (normal.mean(), normal.std()) == pytest.approx((1, 2), abs=0.05)
    assert (cut.min(), cut.max(), cut.std()) == pytest.approx((-3, 5, 2 * 0.8796), abs=0.05)
    assert 1 <= flat.min() < flat.max() < 2
    assert flat.mean() == pytest.approx(1.5, abs=0.01)
    assert np.unpackbits(draw(npu, MASK, dtype, 0.25)).mean() == pytest.approx(0.75, abs=0.01)


@pytest.mark.parametrize(
    ("dtype", "low"), [("i4", -2), ("i8", 2**62), ("u4", 0), ("u8", 2**64 - 4)]
)
def test_random_integers(npu, dtype, low):
    assert set(draw(npu, UNIFORM, dtype, low, low + 3).tolist()) == {low, low + 1, low + 2}


def test_the_seed_and_the_counter_decide_a_draw(npu):
    out, counter, seed = npu.empty(COUNT), npu.buffer([0, 0], "u8"), npu.buffer([1], "u8")

    def drawn(**options):
        info = task(NORMAL, "f4", out, counter, value(0, "f4"), at(deviation), **options)
        check(raw.aclrtRandomNumAsync(info, npu.stream, None))
        return out.numpy().tobytes()

    deviation = npu.buffer([1], "f4")
    first, second = drawn(), drawn()
    counter.copy_from([0, 0])
    assert drawn(seed=at(seed)) == first != second
    counter.copy_from([0, 0])
    assert drawn(seed=value(2, "u8")) != first


def test_bad_draws(npu):
    out, counter, one = npu.empty(COUNT), npu.empty(2, "u8"), value(1, "f4")
    for info, status in [
        (None, 100000),
        (task(NORMAL, "f8", out, counter, one, one), 100000),
        (task(NORMAL, "i4", out, counter, one, one), 107000),
        (task(4, "f4", out, counter, one, one), 107000),
        (task(NORMAL, "f4", out, 0, one, one), 107000),
        (task(NORMAL, "f4", out, counter, one), 107000),
        (task(NORMAL, "f4", out, counter, one, value(1, "f8")), 107000),
        (task(NORMAL, "f4", out, counter, one, one, count=at(counter)), 207000),
    ]:
        assert raw.aclrtRandomNumAsync(info, None, None) == status
    check(raw.aclrtRandomNumAsync(task(NORMAL, "f4", counter, out, one, one), None, None))
    assert raw.aclrtSynchronizeStream(None)
    assert "out-of-bounds" in ids(npu)


def added(npu, stream, x, y, dtype="f2"):
    buffers = [npu.buffer(x, dtype), npu.buffer(y, dtype), npu.empty(len(x), dtype)]
    code = NUMPY.key_for(np.dtype(dtype))
    queue_add(npu, *(described([len(x)], code, data=b) for b in buffers), stream)
    return buffers[-1].numpy().tolist()


def overflowed(npu, stream):
    out = npu.empty(16, "u4")
    check(raw.aclrtGetOverflowStatus(out, 64, stream))
    first, *rest = out.numpy().tolist()
    assert not any(rest)
    return first


@pytest.mark.parametrize("dtype", ["f2", ml_dtypes.bfloat16, "f4"])
def test_only_streams_made_in_saturation_mode_saturate(npu, dtype):
    most = float(ml_dtypes.finfo(dtype).max)
    assert check(raw.aclrtGetDeviceSatMode()) is INFNAN
    check(raw.aclrtSetDeviceSatMode(SATURATION))
    assert check(raw.aclrtGetDeviceSatMode()) is SATURATION
    stream, x = check(raw.aclrtCreateStream()), [most, -most, math.nan, 1]
    check(raw.aclrtSetDeviceSatMode(INFNAN))
    assert added(npu, stream, x, x, dtype) == [most, -most, 0, 2]
    assert added(npu, npu.stream, x, x, dtype)[:2] == [math.inf, -math.inf]


def test_a_move_does_not_saturate():
    with Session(initialise=False) as npu:
        check(raw.aclrtSetDeviceSatMode(SATURATION))
        check(raw.aclrtSetDevice(0))
        x, out = npu.buffer([math.inf, 1], "f4"), npu.empty(2)
        tensors, axes = [described([2], data=b) for b in (x, out)], raw.aclCreateIntArray([0], 1)
        size, executor = check(raw.aclnnFlipGetWorkspaceSize(tensors[0], axes, tensors[1]))
        check(raw.aclnnFlip(npu.empty(size + 1, "u1"), size, executor, None))
        assert out.numpy().tolist() == [1, math.inf]


@pytest.mark.parametrize(
    ("soc", "mode", "switch", "shown", "recorded"),
    [
        ("A2", SATURATION, 1, 1, 1),
        ("A2", SATURATION, 0, 0, 0),
        ("A2", INFNAN, 1, 1, 0),
        ("950", INFNAN, 1, 1, 1),
        ("950", INFNAN, 0, 0, 0),
        ("910", SATURATION, 0, 1, 1),
        ("310B", SATURATION, 1, 0, 1),
    ],
)
def test_the_record_of_overflows(soc, mode, switch, shown, recorded):
    with Session(soc) as npu:
        check(raw.aclrtSetDeviceSatMode(mode))
        stream = check(raw.aclrtCreateStream())
        check(raw.aclrtSetStreamOverflowSwitch(stream, switch))
        assert check(raw.aclrtGetStreamOverflowSwitch(stream)) == shown
        added(npu, stream, [30000], [30000])
        assert overflowed(npu, stream) == 0
        added(npu, stream, [60000], [60000])
        added(npu, stream, [1], [1])
        assert overflowed(npu, stream) == overflowed(npu, None) == recorded
        check(raw.aclrtResetOverflowStatus(stream))
        assert overflowed(npu, stream) == 0
        assert raw.aclrtGetOverflowStatus(npu.empty(16), 32, stream) == 107000
        assert raw.aclrtGetOverflowStatus(None, 64, stream) == 100000
