"""The convolutions' statuses and workspaces, as the vendor's source has them."""

import numpy as np
import pytest

from aclnn_emu import raw
from tests.aclnn.phase_one import T, plan

ND, NCL, NCHW = raw.ACL_FORMAT_ND, raw.ACL_FORMAT_NCL, raw.ACL_FORMAT_NCHW
LABELS = {1: NCL, 2: NCHW, 3: raw.ACL_FORMAT_NCDHW}
NULL, INVALID, RUNTIME, LATE = 161001, 161002, 361001, 561103
BIAS = T(2)


def cube(rank=2, lead=(1, 2), side=4, dtype="f4", format=None):
    return T(*lead, *[side] * rank, dtype=dtype, format=LABELS[rank] if format is None else format)


def forward(rank=2, transposed=False, pads=None, side=4, taken=2, dtype="f2", y=None, math=0):
    """A layer of one tap."""
    x, w = cube(rank, (1, taken), dtype=dtype), cube(rank, (2, taken), 1, dtype)
    window = [1] * rank, pads or [0] * rank, [1] * rank, transposed, [0] * rank
    return "Convolution", x, w, None, *window, 1, cube(rank, side=side, dtype=y or dtype), math


def depthwise(bias=BIAS, pads=(0, 0)):
    x, w = cube(), cube(2, (2, 1), 1)
    return "ConvDepthwise2d", x, w, [1, 1], bias, [1, 1], pads, [1, 1], x, 0


def backward(rank=2, mask=(True,) * 3, groups=1, math=0, extra=0, transposed=False, **tensors):
    x = tensors.get("x", cube(rank))
    w = cube(rank, (2, 2 // groups), 1, x.dtype, x.format)
    dx, dw, db = tensors.get("dx", x), tensors.get("dw", w), tensors.get("db", BIAS)
    inputs = tensors.get("dy", x), x, w, tensors.get("sizes", [2])
    window = [1] * rank, [0] * rank, [2] * rank, transposed, [extra] * rank
    return "ConvolutionBackward", *inputs, *window, groups, mask, math, dx, dw, db


def solid(size=1, stride=1, space=(4, 4, 4), dtype="f4", groups=1, transposed=False, back=False):
    """A 3-D layer, of which `space` is the larger side."""
    size, stride = ([n] * 3 if isinstance(n, int) else n for n in (size, stride))
    axes = list(zip(space, size, stride, strict=True))
    x, y, w = (
        T(*shape, dtype=dtype, format=LABELS[3])
        for shape in (
            (1, 2, *space),
            (1, 2, *[(n - k) // s + 1 for n, k, s in axes]),
            (2, 2 // groups, *size),
        )
    )
    x, y = (y, x) if transposed else (x, y)
    extra = [(n - k) % s * transposed for n, k, s in axes]
    window = stride, [0] * 3, [1] * 3, transposed, extra, groups
    if back:
        return "ConvolutionBackward", y, x, w, None, *window, [True, False, False], 0, x, None, None
    return "Convolution", x, w, None, *window, y, 0


def sheet(space, size, stride=1, dilation=1, padding=0, transposed=False, mask=None, **options):
    """A layer of any rank, whose settings apply to the last axis. `space` is the larger side."""
    dtype, groups, rank = options.get("dtype", "f2"), options.get("groups", 1), len(space)
    pads, steps, gaps = (
        [n] * (rank - 1) + [m] for n, m in ((0, padding), (1, stride), (1, dilation))
    )
    gaps[0] = options.get("first_dilation", gaps[0])
    axes = zip(space, size, pads, steps, gaps, strict=True)
    made = [(n + 2 * p - (k - 1) * d - 1) // s + 1 for n, k, p, s, d in axes]
    channels = options.get("channels", 2)
    shapes = (1, channels, *space), (1, channels, *made), (channels, channels // groups, *size)
    x, y, w = (T(*shape, dtype=dtype, format=LABELS[rank]) for shape in shapes)
    x, y = (y, x) if transposed else (x, y)
    window = steps, pads, gaps, transposed, [0] * rank, groups
    if mask:
        return (
            "ConvolutionBackward",
            y,
            x,
            w,
            [channels],
            *window,
            mask,
            0,
            x,
            w,
            T(channels, dtype=dtype),
        )
    return "Convolution", x, w, options.get("bias"), *window, y, options.get("math", 0)


def empty_tbc(time, batch, taps=3, made=2):
    y = T(time + 3 - taps, batch, made)
    return "ConvTbc", T(time, batch, 2), T(taps, 2, made), T(made), 1, y, 0


def tbc(taps=3, pad=1, bias=BIAS):
    return "ConvTbc", T(4, 1, 2), T(taps, 2, 2), bias, pad, T(5 + 2 * pad - taps, 1, 2), 0


def tbc_back(pad=0, batch=1, taken=2, dx="f4", db=BIAS, w="f4"):
    dy, x, w = T(4 + 2 * pad, batch, 2), T(4, batch, taken), T(1, taken, 2, dtype=w)
    return "ConvTbcBackward", dy, x, w, BIAS, pad, 0, T(*x.shape, dtype=dx), w, db


def unfold(format=ND):
    return "Im2col", cube(), [2, 2], [1, 1], [0, 0], [1, 1], T(1, 8, 9, format=format)


def fold(channels=2, format=NCHW):
    image = cube(2, (1, channels), format=format)
    return "Im2colBackward", T(1, 4 * channels, 9), [4, 4], [2, 2], [1, 1], [0, 0], [1, 1], image


OLDER = "910", "310P"
DX, DW, DB = ([at == n for at in range(3)] for n in range(3))
NO_BATCH, SEQUENCE = cube(lead=(0, 2)), cube(1, format=ND)
REFUSED = [
    ("310B", forward(1), INVALID, "2-D"),
    ("310B", forward(transposed=True), INVALID, "2-D"),
    ("A2", forward(1, True, [0, 0]), INVALID, "padding"),
    ("A2", forward(3, True, [1, 1, 1], side=2), INVALID, "in 3-D"),
    ("A2", forward(transposed=True, y="f4"), RUNTIME, "output"),
    ("A2", forward(taken=0), INVALID, "empty"),
    ("A2", depthwise(T(2, dtype="f2")), INVALID, "bias"),
    ("A2", depthwise(pads=[0] * 4), INVALID, "padding"),
    ("A2", tbc(6), INVALID, "plus pad"),
    ("950", tbc(bias=T(2, format=NCL)), INVALID, "bias"),
    ("310B", tbc(), INVALID, "lacks"),
    ("A2", backward(mask=[True] * 2), NULL, "outputMask"),
    ("A2", backward(extra=1), INVALID, "unless transposed"),
    ("A2", backward(3, extra=1, transposed=True, dy=cube(3, side=5)), INVALID, "the stride"),
    ("A2", backward(1, x=SEQUENCE), LATE, "NCL"),
    ("A2", backward(mask=[False, True, True], dx=cube(side=5)), INVALID, "gradInput"),
    ("A2", backward(db=T(2, format=NCHW)), INVALID, "gradBias"),
    ("A2", backward(transposed=True, db=T(2, format=NCHW)), LATE, "gradBias"),
    ("A2", backward(dy=cube(side=5)), LATE, "gradOutput"),
    ("A2", backward(dy=cube(lead=(1, 3))), INVALID, "gradOutput"),
    ("950", backward(dx=cube(dtype="f2")), INVALID, "gradInput"),
    ("910", backward(3, math=1), INVALID, "input"),
    ("A2", backward(3, groups=2, math=2), INVALID, "grouped"),
    ("A2", backward(x=NO_BATCH, sizes=None), INVALID, "biasSizes"),
    ("910", backward(x=NO_BATCH, math=1), INVALID, "empty"),
    ("A2", backward(x=NO_BATCH, db=T(2, dtype="f2")), LATE, "gradBias"),
    ("A2", solid(stride=2, back=True), LATE, "the depth"),
    ("A2", solid(stride=2, back=True, dtype="f2", groups=2), LATE, "the depth"),
    ("A2", solid(stride=2, transposed=True), RUNTIME, "the depth"),
    ("A2", solid(space=(1, 1, 4097), back=True), LATE, "4096"),
    ("A2", solid(space=(1, 1, 4097), transposed=True), RUNTIME, "4096"),
    ("A2", solid(stride=[1, 1, 64], back=True), LATE, "63"),
    ("A2", sheet((1, 8, 4096), (1, 3, 1), mask=DX, dtype="f4"), LATE, "L1"),
    ("A2", sheet((5, 8, 1400), (3, 3, 1), mask=DX, dtype="f4", channels=8), LATE, "L1"),
    ("A2", sheet((1, 32, 64), (1, 32, 32), 32, transposed=True, dtype="f4"), RUNTIME, "L1"),
    ("A2", sheet((1, 32, 65), (1, 32, 32), 32, mask=DX), LATE, "L1"),
    ("A2", sheet((1, 1, 600), (1, 1, 3), dilation=200, mask=DX), LATE, "255"),
    ("A2", sheet((300, 1, 1), (2, 1, 1), transposed=True, first_dilation=256), RUNTIME, "depth"),
    ("A3", sheet((2, 1, 4097), (1, 1, 1), transposed=True), RUNTIME, "4096"),
    ("A2", sheet((1, 1, 4), (1, 1, 1), dilation=256, transposed=True, mask=DW), LATE, "dilation"),
    ("A2", sheet((1, 1, 4), (1, 1, 1), padding=256, transposed=True, mask=DW), LATE, "padding"),
    *[(soc, solid(dtype="f2", groups=2, transposed=True), RUNTIME, "lacks") for soc in OLDER],
    ("310P", solid(2, 2, dtype="f2", transposed=True), RUNTIME, "lacks"),
    ("A2", empty_tbc(1, 1, 4), INVALID, "steps"),
    ("A2", tbc_back(256), INVALID, "pad"),
    ("A2", tbc_back(batch=0), INVALID, "empty"),
    ("A2", tbc_back(db=T(2, format=NCL)), INVALID, "gradBias"),
    ("A2", tbc_back(dx="f2"), LATE, "gradInput"),
    ("950", tbc_back(dx="f2"), INVALID, "gradInput"),
    ("A2", unfold(NCHW), LATE, "4 dimensions"),
    ("A2", fold(format=NCL), LATE, "3 dimensions"),
]
REFUSED_AT_LAUNCH = [
    *[(soc, solid(stride=[1, 1, 64]), "63") for soc in ("A2", "950")],
    ("A2", solid(stride=[1, 1, 64], back=True, transposed=True), "63"),
    ("A2", sheet((1, 1, 4), (1, 1, 1), dilation=256), "255"),
    ("950", sheet((1, 1, 4), (1, 1, 1), padding=256), "255"),
    *[(soc, solid([1, 64, 64], 1, (2, 64, 64), "f2"), "4095") for soc in ("A2", "950")],
    ("A2", sheet((1, 8, 4095), (1, 3, 1), groups=2), "L1"),
    ("A2", sheet((1, 8, 4094), (1, 3, 1), groups=2, bias=BIAS), "L1"),
    ("A2", sheet((1, 2, 8189), (1, 1, 1)), "L1"),
    ("A2", sheet((1, 63, 600), (1, 63, 2), dilation=255), "L1"),
    ("950", sheet((2, 32, 32), (1, 32, 32)), "L1"),
    ("950", sheet((64, 64), (32, 32), transposed=True, mask=DX), "L1"),
    ("950", sheet((65,), (1,), 64, transposed=True, mask=DX), "63"),
    ("950", sheet((1_000_001,), (3,)), "1000000"),
    ("950", sheet((1, 1_000_000), (1, 1), padding=1), "output"),
    ("950", sheet((1, 1, 1_000_001), (1, 1, 3)), "1000000"),
    ("950", sheet((4, 4), (1, 1), 1_000_001), "stride"),
    *[("950", sheet((4, 4), (1, 1), bias=BIAS, math=n), "bias") for n in (1, 3)],
]
ACCEPTED = [
    ("A2", sheet((512,), (256,), 256, mask=DW), True),
    ("A2", sheet((1, 8, 4094), (1, 3, 1), groups=2), True),
    ("A2", sheet((1, 8, 9000), (1, 3, 1)), True),
    ("A2", sheet((1, 2, 8188), (1, 1, 1)), True),
    ("A2", sheet((4, 2, 8192), (1, 1, 1)), True),
    ("A2", sheet((2, 32, 32), (1, 32, 32)), True),
    ("950", sheet((2, 31, 31), (1, 31, 31)), True),
    ("950", sheet((65,), (1,), 64, transposed=True, mask=DW), True),
    ("950", sheet((1_000_000,), (3,)), True),
    ("950", sheet((4, 4), (1, 1), bias=BIAS), True),
    ("950", sheet((4, 4), (4, 4), bias=BIAS, math=1), True),
    ("A2", sheet((4, 4), (1, 1), bias=BIAS, math=1), True),
    ("A2", sheet((1, 8, 4084), (1, 3, 1), mask=DX, dtype="f4"), True),
    ("A2", sheet((5, 8, 1400), (3, 3, 1), mask=DX, dtype="f4", channels=9), True),
    ("A2", sheet((1, 32, 64), (1, 32, 32), 32, transposed=True), True),
    ("A2", sheet((2, 1, 4097), (1, 1, 1), transposed=True), True),
    ("310P", solid(dtype="f2", space=(3, 4, 4), transposed=True), True),
    ("A2", sheet((4, 4), (4, 4), mask=DB), False),
    ("A2", sheet((4, 4), (3, 3), mask=DB), True),
    ("A2", empty_tbc(4, 0), True),
    ("A2", empty_tbc(4, 1, made=0), True),
    ("A2", empty_tbc(0, 1), True),
    ("A2", empty_tbc(4, 0, made=0), False),
    *[(soc, forward(), True) for soc in ("A2", "950", "310B")],
    ("A2", forward(1, pads=[0, 0]), True),
    ("A2", forward(2, True, [1, 1], side=2), True),
    ("950", forward(3, True, [1, 1, 1], side=2), True),
    ("A2", forward(transposed=True, dtype="f4", y="f2"), True),
    ("A2", forward(transposed=True, y="f4", math=2), True),
    ("A2", depthwise(), True),
    ("A2", tbc(5), True),
    ("A2", backward(dx=cube(dtype="f2")), True),
    ("A2", backward(1, x=SEQUENCE, dx=cube(1), dw=cube(1, (2, 2), 1)), True),
    ("A2", backward(extra=1, transposed=True, dy=cube(side=5)), True),
    ("A2", backward(3, groups=2), True),
    ("A2", backward(x=NO_BATCH), False),
    ("A2", solid(stride=2), True),
    ("A2", solid(stride=2, back=True, dtype="f2"), True),
    ("950", solid(stride=2, back=True), True),
    ("A2", solid(stride=[1, 2, 2], back=True), True),
    ("A2", solid(stride=2, transposed=True, dtype="f2"), True),
    ("A2", solid(space=(1, 1, 4096), back=True), True),
    ("A2", solid([1, 1, 2], [1, 1, 2], (1, 1, 4098), back=True), True),
    ("A2", solid([1, 64, 64], 1, (2, 64, 64)), True),
    *[("A2", solid(64, 64, (64,) * 3, "f2", back=back), True) for back in (False, True)],
    ("A2", tbc_back(255), True),
    ("A2", tbc_back(w="f2"), True),
    ("A2", unfold(), False),
    ("A2", fold(), True),
    ("A2", fold(0), False),
]


@pytest.mark.parametrize(("soc", "call", "status", "word"), REFUSED)
def test_refused(soc, call, status, word):
    planned = plan(soc, *call)
    assert planned.status == status
    assert word in planned.message


@pytest.mark.parametrize(("soc", "call", "word"), REFUSED_AT_LAUNCH)
def test_a_tiling_that_phase_one_ignores_fails_phase_two(soc, call, word):
    planned = plan(soc, *call)
    assert (planned.status, planned.launch_status) == (0, LATE)
    assert word in planned.message


@pytest.mark.parametrize(("soc", "call", "needs_workspace"), ACCEPTED)
def test_accepted(soc, call, needs_workspace):
    planned = plan(soc, *call)
    assert planned.status == planned.launch_status == 0, planned.message
    assert (planned.workspace > 0) == needs_workspace
    assert not planned.findings


@pytest.mark.parametrize(("taps", "findings"), [(63, []), (64, ["unreliable-input"])])
def test_a_bias_that_hardware_leaves_out_is_reported(taps, findings):
    x, w, y = cube(1, (1, 1), 2 * taps), cube(1, (2, 1), taps), cube(1, side=2)
    planned = plan("A2", "Convolution", x, w, BIAS, [taps], [0], [1], False, [0], 1, y, 0)
    assert (planned.status, planned.findings) == (0, findings)


@pytest.mark.parametrize(("batch", "length", "count"), [(2, 128, 0), (1, 130, 0), (2, 130, 1)])
def test_samples_that_hardware_misplaces_are_reported(batch, length, count):
    x, w, y = cube(1, (batch, 1), length), cube(1, (2, 1), 64), cube(1, (batch, 2), 2)
    planned = plan("A2", "Convolution", x, w, None, [64], [0], [1], False, [0], 1, y, 0)
    assert (planned.status, planned.findings) == (0, ["unreliable-input"] * count)


@pytest.mark.parametrize(("stride", "expected"), [(1, 2050), (2, 2048)])
def test_a_pointwise_volume_keeps_its_bias_in_float32(npu, stride, expected):
    x, w, y = (
        npu.tensor(np.ones((1, 1, n, n, n), "f2"), format=LABELS[3]) for n in (2, 1, 2 // stride)
    )
    options = [stride] * 3, [0] * 3, [1] * 3, False, [0] * 3, 1
    npu.run("aclnnConvolution", x, w, npu.tensor([2049], "f4"), *options, y, 0)
    assert (y.numpy() == expected).all()
