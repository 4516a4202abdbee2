import math

import numpy as np
import pytest
import torch

from aclnn_emu import AclError, Session, raw
from tests.aclnn.support import ND, as_view, assert_only_the_view_changed, described
from tests.support import BF16, from_torch, generator, pick, random_values, to_torch

NCDHW, NDHWC = raw.ACL_FORMAT_NCDHW, raw.ACL_FORMAT_NDHWC
TYPES = {soc: ["f4", "f2", BF16] for soc in ("A2", "A3", "950")} | {"310P": ["f4", "f2"]}
CASES = [(soc, np.dtype(dtype)) for soc, dtypes in TYPES.items() for dtype in dtypes]


def by_loops(x, size, scales):
    """The formula of the specification, in float32."""
    out = np.empty(x.shape[:2] + size, x.dtype)
    for target in np.ndindex(size):
        source = []
        for dst, n, m, scale in zip(target, x.shape[2:], size, scales, strict=True):
            ratio = np.float32(1 / scale) if min(scales) > 0 else np.float32(n) / np.float32(m)
            source.append(min(math.floor(np.float32(dst + 0.5) * ratio), n - 1))
        out[(..., *target)] = x[(..., *source)]
    return out


def by_torch(x, size, scales):
    given = scales if min(scales) > 0 else (None,) * 3
    return from_torch(torch.ops.aten._upsample_nearest_exact3d(to_torch(x), size, *given))


@pytest.mark.parametrize("seed", range(12 * len(CASES)))
def test_matches_plain_loops_and_torch(seed):
    rng = generator(seed)
    soc, dtype = CASES[seed % len(CASES)]
    format = pick(rng, [ND, NCDHW, NDHWC])
    x = random_values(rng, (*rng.integers(1, 4, 2), *rng.integers(2, 6, 3)), dtype)
    if rng.random() < 0.5:
        scales = tuple(pick(rng, [0.5, 0.75, 1.0, 1.5, 2.0, 2.5]) for _ in range(3))
        size = tuple(int(n * scale) for n, scale in zip(x.shape[2:], scales, strict=True))
    else:
        scales, size = (0.0, -1.0, 0.0), tuple(rng.integers(1, 9, 3).tolist())
    expected = by_loops(x, size, scales)
    assert expected.tobytes() == by_torch(x, size, scales).tobytes()
    if format == NDHWC:
        x, expected = np.moveaxis(x, 1, -1), np.moveaxis(expected, 1, -1)

    with Session(soc) as npu:
        out = as_view(npu, rng, random_values(rng, expected.shape, dtype), format)
        before = out.buffer.numpy()
        npu.run(raw.aclnnUpsampleNearestExact3d, as_view(npu, rng, x, format), size, *scales, out)
        assert out.numpy().tobytes() == expected.tobytes()
        assert_only_the_view_changed(out, before)
    assert not npu.findings


def widened(soc, values, width, scales=(0.0, 0.0, 0.0)):
    with Session(soc) as npu:
        x, out = npu.tensor([[[[values]]]], "f4"), npu.empty_tensor((1, 1, 1, 1, width))
        npu.run(raw.aclnnUpsampleNearestExact3d, x, [1, 1, width], *scales, out)
        return out.numpy().ravel().tolist()


def test_float32_departs_from_exact_arithmetic_where_the_device_does():
    assert widened("A2", [0, 1], 41)[20] == 0  # exactly, 20.5 * 2 / 41 is 1


def test_a_lone_positive_scale_steers_only_the_950():
    assert widened("A2", [0, 1, 2, 3], 4, (0.0, 0.0, 2.0)) == [0, 1, 2, 3]
    assert widened("950", [0, 1, 2, 3], 4, (0.0, 0.0, 2.0)) == [0, 0, 1, 1]


def plan(shape=(1, 1, 2, 2, 3), size=(4, 4, 7), scales=(0, 0, 0), out=None, formats=(ND, ND)):
    self = described(shape, format=formats[0])
    out = described(out or (*shape[:2], *size), format=formats[1])
    array = raw.aclCreateIntArray(size, len(size))
    return raw.aclnnUpsampleNearestExact3dGetWorkspaceSize(self, array, *scales, out)


def test_scales_that_contradict_the_size_are_told_the_right_one(npu):
    assert plan(scales=(2, 2, 2))[-1] == 161002
    assert "outputSize is [4, 4, 7]" in (message := raw.aclGetRecentErrMsg())
    assert "into [4, 4, 6]" in message
    assert plan(scales=(2, 2, 7 / 3 - 1e-6))[-1] == 0
    assert plan(scales=(2, 2, 7 / 3 - 1e-4))[-1] == 161002
    assert plan(scales=(2, 2, math.inf))[-1] == 161002
    assert plan(scales=(2, 2, math.nan))[-1] == 0


@pytest.mark.parametrize(
    ("changes", "status"),
    [
        ({"size": (4, 4)}, 161002),
        ({"size": (4, 0, 4)}, 161002),
        ({"shape": (1, 0, 2, 2, 2)}, 161002),
        ({"shape": (1, 2, 2, 2)}, 161002),
        ({"out": (1, 2, 4, 4, 7)}, 161002),
        ({"shape": (0, 1, 2, 2, 2)}, 0),
        ({"formats": (NCDHW, ND)}, 561103),
        ({"formats": (ND, NCDHW)}, 0),
    ],
)
def test_statuses(npu, changes, status):
    assert plan(**changes)[-1] == status


@pytest.mark.parametrize(("soc", "mib"), [("A2", 0), ("310P", 32), ("950", 16)])
def test_the_workspace_has_the_kernels_scratch(soc, mib):
    with Session(soc):
        assert plan()[0] >> 20 == mib


def test_the_training_series_lacks_it():
    with Session("Ascend910A"):
        assert plan()[-1] == 161002
        assert "Ascend910A lacks aclnnUpsampleNearestExact3d" in raw.aclGetRecentErrMsg()


def test_a_zero_scale_does_not_mean_none_to_the_linear_kernel(npu):
    x, out = npu.tensor([[[0, 4]]], "f4"), npu.empty_tensor((1, 1, 4))
    npu.run(raw.aclnnUpsampleLinear1d, x, [4], False, -1.0, out)
    assert out.numpy().ravel().tolist() == [0, 1, 3, 4]
    with pytest.raises(AclError, match=r"scale is 0.*must be negative"):
        npu.run(raw.aclnnUpsampleLinear1d, x, [4], False, 0.0, out)


def test_antialiasing_shrinks_by_at_most_50(npu):
    x, out = npu.tensor(np.ones((1, 1, 1, 51), "f4")), npu.empty_tensor((1, 1, 1, 1))
    with pytest.raises(AclError, match=r"shrinks \[1, 51\] by a factor of more than 50"):
        npu.run(raw.aclnnUpsampleBilinear2dAA, x, [1, 1], False, 0.0, 0.0, out)
