"""The sizes at which the vendor's pages draw a line: each is taken, and the next refused."""

import pytest

from aclnn_emu import Session, raw
from tests.aclnn.support import ND, described

FORMATS = {3: raw.ACL_FORMAT_NCL, 4: raw.ACL_FORMAT_NCHW, 5: raw.ACL_FORMAT_NCDHW}


def tensor(*shape, dtype=raw.ACL_FLOAT16, format=None):
    return described(shape, dtype, format=FORMATS.get(len(shape), ND) if format is None else format)


def ints(*values):
    return raw.aclCreateIntArray(values, len(values))


def layer(rank, transposed=False, width=600, taps=1, stride=1, padding=0, dilation=1):
    """The options apply to the last axis."""
    reach, ones = (taps - 1) * dilation + 1, [1] * (rank + 1)
    if transposed:
        made = (width - 1) * stride + reach - 2 * padding
    else:
        made = (width + 2 * padding - reach) // stride + 1
    x, w, y = (tensor(*ones, n) for n in (width, taps, made))
    window = ints(*ones[2:], stride), ints(*[0] * (rank - 1), padding), ints(*ones[2:], dilation)
    return x, w, y, (*window, transposed, ints(*[0] * rank), 1)


def convolution(*arguments, **settings):
    x, w, y, options = layer(*arguments, **settings)
    return raw.aclnnConvolutionGetWorkspaceSize(x, w, None, *options, y, 0)


def gradient(*arguments, **settings):
    x, w, dy, options = layer(*arguments, **settings)
    dx, mask = layer(*arguments, **settings)[0], raw.aclCreateBoolArray([True, False, False], 3)
    return raw.aclnnConvolutionBackwardGetWorkspaceSize(
        dy, x, w, None, *options, mask, 0, dx, None, None
    )


def depthwise(**settings):
    x, w, y, options = layer(2, **settings)
    return raw.aclnnConvDepthwise2dGetWorkspaceSize(x, w, ints(1, 1), None, *options[:3], y, 0)


def time_first(taps=1, pad=0, backward=False):
    x, w, bias = ([tensor(*shape) for _ in "xd"] for shape in ((600, 1, 1), (taps, 1, 1), (1,)))
    y = tensor(601 + 2 * pad - taps, 1, 1)
    if backward:
        return raw.aclnnConvTbcBackwardGetWorkspaceSize(
            y, x[0], w[0], bias[0], pad, 0, x[1], w[1], bias[1]
        )
    return raw.aclnnConvTbcGetWorkspaceSize(x[0], w[0], bias[0], pad, y, 0)


def repeat(first, others):
    counts = [first, *[2] * others]
    x, out = tensor(*[2] * len(counts), format=ND), tensor(*(2 * n for n in counts), format=ND)
    return raw.aclnnRepeatGetWorkspaceSize(x, ints(*counts), out)


def split(count):
    pieces = raw.aclCreateTensorList([tensor(1, dtype=raw.ACL_DOUBLE) for _ in range(count)], count)
    whole = tensor(count, dtype=raw.ACL_DOUBLE)
    return raw.aclnnSplitWithSizeGetWorkspaceSize(whole, ints(*[1] * count), 0, pieces)


def instance_norm(channels, width):
    x, y = (tensor(1, channels, 1, width) for _ in "xy")
    weights, statistics = [tensor(channels)] * 2, [tensor(1, channels, 1, 1) for _ in "mv"]
    return raw.aclnnInstanceNormGetWorkspaceSize(x, *weights, "NCHW", 1e-5, y, *statistics)


def wrap(width):
    x, out = tensor(1, 1, 2, width - 1), tensor(1, 1, 2, width)
    return raw.aclnnCircularPad2dGetWorkspaceSize(x, ints(1, 0, 0, 0), out)


def wrap_gradient(width):
    dy, x, dx = (tensor(1, 1, 2, n) for n in (width, width - 1, width - 1))
    return raw.aclnnCircularPad2dBackwardGetWorkspaceSize(dy, x, ints(1, 0, 0, 0), dx)


def enlarge(width, batch=1):
    x, out = tensor(batch, 1, 1, 2**19), tensor(batch, 1, 1, width)
    return raw.aclnnUpsampleNearest2dGetWorkspaceSize(x, ints(1, width), out)


def bicubic(batch, channels, before, after):
    x, out = tensor(batch, channels, *before), tensor(batch, channels, *after)
    return raw.aclnnUpsampleBicubic2dGetWorkspaceSize(x, ints(*after), False, 0, 0, out)


@pytest.mark.parametrize(
    ("soc", "call", "taken", "refused"),
    [
        ("A2", lambda n: convolution(1, width=n), 1_000_000, 1_000_001),
        ("A2", lambda n: convolution(1, True, taps=n, padding=9), 255, 256),
        ("A2", lambda n: convolution(3, taps=n), 511, 512),
        ("950", lambda n: convolution(2, taps=n), 511, 512),
        ("310P", lambda n: convolution(2, taps=n), 255, 256),
        ("310P", lambda n: convolution(2, width=n), 4096, 4097),
        ("A2", lambda n: convolution(3, True, stride=n), 63, 64),
        ("A2", lambda n: convolution(2, padding=n), 255, 256),
        ("A2", lambda n: convolution(2, True, dilation=n), 255, 256),
        ("A2", lambda n: gradient(1, taps=n), 255, 256),
        ("950", lambda n: gradient(2, True, taps=n), 255, 256),
        ("A2", lambda n: gradient(3, stride=n), 63, 64),
        ("A2", lambda n: gradient(2, padding=n), 255, 256),
        ("A2", lambda n: gradient(1, dilation=n), 255, 256),
        ("A2", lambda n: depthwise(stride=n), 63, 64),
        ("950", lambda n: depthwise(padding=n), 255, 256),
        ("A2", lambda n: depthwise(dilation=n), 255, 256),
        ("A2", lambda n: depthwise(width=n), 1_000_000, 1_000_001),
        ("A2", lambda n: time_first(pad=n), 255, 256),
        ("950", time_first, 255, 256),
        ("950", lambda n: time_first(n, backward=True), 255, 256),
        ("A2", lambda n: repeat(1, n), 3, 4),
        ("A2", lambda n: repeat(2, n), 3, 4),
        ("A2", split, 32, 33),
        ("310P", lambda n: instance_norm(n, 16), 16, 15),
        ("310P", lambda n: instance_norm(16, n), 16, 15),
        ("A2", wrap, 49087, 49088),
        ("A2", wrap_gradient, 16361, 16362),
        ("A2", enlarge, 2**20, 2**20 + 1),
    ],
)
def test_a_limit_is_held_and_named(soc, call, taken, refused):
    with Session(soc, check=False):
        assert call(taken)[-1] == 0
        assert call(refused)[-1] != 0
        assert str(taken) in raw.aclGetRecentErrMsg()


@pytest.mark.parametrize(
    ("call", "refused", "limit"),
    [
        # One channel fills a block of 16, so each image takes 32 MiB.
        (lambda n: enlarge(2**19, batch=n), 60 * 32, "60"),
        # 1 + 2 + 4 Mi halves for each plane: the source, the widened rows and the result.
        (lambda n: bicubic(n, 1, (1024, 1024), (2048, 2048)), 60 * 1024 // 14 + 1, "60"),
        (lambda n: bicubic(n, 2**11, (1, 1), (1, 1)), 2**20, str(2**31 - 1)),
    ],
)
def test_resizing_is_bounded_by_what_its_kernel_holds(call, refused, limit):
    with Session(check=False):
        assert call(refused - 1)[-1] == 0
        assert call(refused)[-1] != 0
        assert limit in raw.aclGetRecentErrMsg().rpartition("but")[2]


@pytest.mark.parametrize(
    ("soc", "call"),
    [
        ("A2", lambda: convolution(2, taps=512, stride=64, width=2000)),
        ("A2", lambda: convolution(1, dilation=512, taps=2)),
        ("950", lambda: convolution(3, True, stride=64, padding=256, dilation=256)),
        ("A2", lambda: gradient(2, stride=64)),
        ("950", lambda: gradient(3, taps=256, stride=64, padding=256)),
        ("A2", lambda: time_first(256)),
        ("950", lambda: split(33)),
    ],
)
def test_a_limit_does_not_reach_further_than_its_page(soc, call):
    with Session(soc, check=False):
        assert call()[-1] == 0
