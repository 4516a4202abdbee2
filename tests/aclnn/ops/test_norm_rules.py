"""The normalisations' statuses and workspaces, as the vendor's source has them."""

from functools import partial

import pytest

from aclnn_emu import raw
from tests.aclnn.phase_one import T, plan

ND, NCHW = raw.ACL_FORMAT_ND, raw.ACL_FORMAT_NCHW
NULL, INVALID, TILING, LATE = 161001, 161002, 561002, 561103
ALL = [True] * 3
H = partial(T, dtype="f2")
IMAGE = T(2, 4, 3, 3, format=NCHW)
HALF_IMAGE = H(2, 4, 3, 3, format=NCHW)
C = T(4)


def batch(x=IMAGE, y=None, training=False, weight=..., saved=None):
    each = T(x.shape[1])
    parameters = each if weight is ... else weight, each, each, each
    return "BatchNorm", x, *parameters, training, 0.1, 1e-5, y or x, *[saved or each] * 2


def batch_back(x=IMAGE, dx=None, weight=C, saved=C, sums=C, mask=ALL, fast=False):
    inputs = x, x, weight, C, C, saved, saved, True, 1e-5, mask, *[0] * fast
    return f"{'Fast' * fast}BatchNormBackward", *inputs, dx or x, sums, sums


def group():
    return "GroupNorm", IMAGE, C, C, 2, 4, 9, 2, 1e-5, IMAGE, T(2, 2), T(2, 2)


def empty_group():
    x, statistics = T(2, 4, 0), [T(2, 2, strides=[1, 2])] * 2
    return "GroupNorm", x, C, C, 2, 4, 0, 2, 1e-5, x, *statistics


def group_back(x=IMAGE, gamma=C, mask=ALL, sums=C):
    inputs = x, x, *[T(x.shape[0], 2)] * 2, gamma, x.shape[0], 4, 9, 2, mask
    return "GroupNormBackward", *inputs, x, sums, sums


def instance(beta=8, y=4, mean=8):
    x, statistics = T(1, 8, 4, 4), [T(1, mean, 1, 1)] * 2
    return "InstanceNorm", x, T(8), T(beta), "NCHW", 1e-5, T(1, 8, 4, y), *statistics


def layer(width=64, mean=(2, 1), y="f4", affine=True, name="LayerNorm"):
    inputs = T(2, width), [width], *[T(width) if affine else None] * 2, 1e-5
    return name, *inputs, T(2, width, dtype=y), *[mean and T(*mean)] * 2


def layer_back(sums=C, mask=ALL, dtype="f4"):
    x, rows = T(2, 4, dtype=dtype), T(2, 1)
    return "LayerNormBackward", x, x, [4], rows, rows, C, C, mask, x, sums, sums


def rms(x=(2, 8), gamma=(8,), rstd=(2, 1)):
    return "RmsNorm", T(*x), T(*gamma), 1e-6, T(*x), T(*rstd)


def add_rms(gamma=(16,), rstd=(2, 1), format=ND):
    x, y = H(2, 16, format=format), H(2, 16)
    return "AddRmsNorm", x, x, H(*gamma), 1e-6, y, rstd and T(*rstd), y


def rms_back(rows=2, rstd=None, dx="f4"):
    x = T(rows, 8)
    return "RmsNormGrad", x, x, rstd or T(rows, 1), T(8), T(rows, 8, dtype=dx), T(8)


REFUSED = [
    ("310B", batch(), INVALID, "lacks"),
    ("A2", batch(y=HALF_IMAGE), LATE, "output"),
    ("A2", batch(T(2, 4, 3, 3)), LATE, "NCHW"),
    ("A2", batch(T(2, 4, 3, 3, 3)), INVALID, "NCDHW"),
    ("A2", batch(T(2, 4, 3, format=NCHW)), LATE, "4 dimensions"),
    ("950", batch(saved=T(5)), LATE, "saveMean"),
    ("950", batch_back(T(2, 4, 3, 3)), LATE, "NCHW"),
    ("A2", batch_back(dx=HALF_IMAGE), LATE, "gradInput"),
    ("950", batch_back(dx=HALF_IMAGE), INVALID, "gradInput"),
    ("A2", batch_back(dx=HALF_IMAGE, fast=True), LATE, "gradInput"),
    ("A2", batch_back(saved=T(5)), LATE, "saveMean"),
    ("A2", batch_back(sums=T(5)), LATE, "gradWeight"),
    ("950", batch_back(mask=[True] * 2), NULL, "outputMask"),
    ("950", (*batch_back(mask=[True, True, False])[:-1], H(4)), INVALID, "gradBias"),
    ("950", batch_back(sums=H(4)), INVALID, "gradWeight"),
    ("A2", group_back(mask=None), INVALID, "outputMask"),
    ("A2", group_back(sums=None), INVALID, "gradGammaOut"),
    ("950", group_back(HALF_IMAGE, gamma=None), LATE, "gradGammaOut"),
    ("950", group_back(H(0, 4, 9), None, [True, False, False]), LATE, "gradGammaOut"),
    ("310P", instance(beta=9), LATE, "beta"),
    ("310P", instance(y=5), LATE, "y's shape"),
    ("310P", instance(mean=9), LATE, "mean"),
    ("A2", layer(mean=(2,)), LATE, "meanOut"),
    ("950", layer(mean=(2,)), INVALID, "meanOut"),
    ("950", (*layer()[:-1], T(0)), INVALID, "rstdOut"),
    ("A2", layer(y="f2", name="FastLayerNorm"), LATE, "out"),
    ("A2", layer(583_705_601, name="FastLayerNorm"), LATE, "at most"),
    ("A2", rms(gamma=(1, 8)), TILING, "gamma"),
    ("A2", rms(rstd=(3, 1)), TILING, "rstdOut"),
    ("A2", rms((2, 0), (0,)), TILING, "empty"),
    ("310P", rms((2, 7), (7,)), TILING, "at least 8"),
    ("A2", add_rms(rstd=None), LATE, "[1, 16]"),
    ("A2", add_rms(rstd=(2,)), LATE, "rstdOut"),
    ("A2", add_rms(format=raw.ACL_FORMAT_NC), LATE, "format"),
    ("A2", rms_back(dx="f2"), INVALID, "dxOut"),
    ("A2", rms_back(rstd=T(1, 2)), TILING, "rstd"),
    ("A2", rms_back(0), TILING, "empty"),
]
ACCEPTED = [
    ("A2", batch(), False),
    ("A2", batch(saved=T(5)), False),
    ("A2", batch(weight=None), True),
    ("A2", batch(weight=H(4)), True),
    ("A2", batch(training=True), True),
    ("A2", batch(T(2, 64), training=True), True),
    ("950", batch(T(2, 4, 3, 3)), True),
    ("A2", batch_back(), False),
    ("A2", batch_back(mask=[True, False, False]), True),
    ("A2", batch_back(fast=True), True),
    ("950", batch_back(weight=None, sums=H(4)), True),
    *[(soc, group(), True) for soc in ("A2", "950", "310P", "910")],
    *[(soc, empty_group(), False) for soc in ("A2", "950")],
    ("A2", group_back(), True),
    ("950", group_back(HALF_IMAGE), True),
    ("310P", instance(), False),
    ("A2", layer(), False),
    ("A2", layer(y="f2"), True),
    ("A2", layer(7), True),
    ("A2", layer(mean=None), True),
    ("A2", layer(affine=False), True),
    ("A2", layer(name="FastLayerNorm"), True),
    ("950", layer(), True),
    ("A2", layer_back(), True),
    ("A2", layer_back(mask=[False] * 3), False),
    ("A2", rms(), True),
    ("A2", rms(rstd=(2, 8)), True),
    ("A2", rms((0, 8), rstd=(0, 1)), False),
    ("310P", rms(), True),
    ("A2", add_rms(), True),
    ("A2", add_rms((1, 16), None), True),
    ("A2", rms_back(rstd=T(2)), True),
    ("950", rms_back(0), True),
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


@pytest.mark.parametrize(("soc", "launch_status"), [("910", 561000), ("310P", 561000), ("A2", 0)])
def test_a_layer_norm_gradient_in_bfloat16_fails_no_earlier_than_phase_two(soc, launch_status):
    planned = plan(soc, *layer_back(dtype=raw.ACL_BF16))
    assert (planned.status, planned.launch_status) == (0, launch_status)


def test_gradients_that_hardware_does_not_write_are_reported():
    planned = plan("A2", *layer_back(T(1, 4), [True, True, False]))
    assert (planned.status, planned.findings) == (0, ["unreliable-input"])


@pytest.mark.parametrize(("soc", "findings"), [("A2", []), ("950", ["unreliable-input"])])
def test_rows_that_the_950_skips_without_rstd_are_reported(soc, findings):
    planned = plan(soc, *add_rms((1, 16), None))
    assert (planned.status, planned.findings) == (0, findings)
