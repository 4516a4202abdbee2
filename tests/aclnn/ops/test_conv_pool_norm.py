"""What the layers' oracles do not check: large shapes, edge values and refusals."""

import numpy as np
import pytest
import torch
from ml_dtypes import bfloat16

from aclnn_emu import AclError, Session, raw
from tests.support import generator, ids

NCHW = raw.ACL_FORMAT_NCHW
POOL = [3], [2], [1], [1], False


@pytest.fixture
def npu():
    with Session("A2", check=False) as session:
        yield session


def image(npu, values, dtype="f4"):
    return npu.tensor(values, dtype, NCHW)


def blank(npu, *shape, dtype="f4"):
    return image(npu, np.full(shape, 7), dtype)


@pytest.mark.parametrize(("batch", "side"), [(3, 96), (40, 9)])
@pytest.mark.parametrize(("groups", "stride"), [(1, 1), (1, 2), (16, 1), (16, 2)])
def test_convolutions_of_many_blocks_with_uneven_padding(npu, batch, side, groups, stride):
    rng = generator(side)
    x, w = (
        torch.tensor(rng.integers(-2, 3, shape), dtype=torch.float, requires_grad=True)
        for shape in ((batch, 16, side, side), (16, 16 // groups, 3, 3))
    )
    y = torch.conv2d(torch.nn.functional.pad(x, [2, 0, 0, 3]), w, stride=stride, groups=groups)
    y.backward(dy := torch.tensor(rng.integers(-2, 3, y.shape), dtype=torch.float))
    given = [image(npu, t.detach().numpy()) for t in (dy, x, w)]
    outs = [blank(npu, *t.shape) for t in (y, x, w)]
    options = [stride] * 2, [0, 3, 2, 0], [1, 1], False, [0, 0], groups
    npu.run("aclnnConvolution", *given[1:], None, *options, outs[0], 0)
    npu.run(
        "aclnnConvolutionBackward", *given, None, *options, [True, True, False], 0, *outs[1:], None
    )
    for out, expected in zip(outs, (y.detach(), x.grad, w.grad), strict=True):
        np.testing.assert_array_equal(out.numpy(), expected)


@pytest.mark.parametrize(("taps", "expected"), [(63, 63 + 5), (64, 64 + 2**-8)])
def test_long_frames_lose_the_bias_and_are_never_hf32(npu, taps, expected):
    x, w, y = (
        npu.tensor(np.full((1, 1, length), value), "f4", raw.ACL_FORMAT_NCL)
        for length, value in ((2 * taps, 1 + 2**-14), (taps, 1), (2, 7))
    )
    bias = npu.tensor([5], "f4")
    npu.run("aclnnConvolution", x, w, bias, [taps], [0], [1], False, [0], 1, y, 3)
    np.testing.assert_array_equal(y.numpy(), [[[expected] * 2]])


@pytest.mark.parametrize(
    ("rows", "width", "total"), [(41, 2001, 1 + 2**-9), (40, 2001, 1), (41, 2000, 1)]
)
def test_only_many_wide_rows_keep_a_bfloat16_sum_exact(npu, rows, width, total):
    a, b, y, x = (npu.tensor(np.full((rows, width), n), bfloat16) for n in (1, 2**-9, 7, 7))
    gamma, rstd = npu.tensor(np.ones(width), bfloat16), npu.tensor(np.ones((rows, 1)), "f4")
    npu.run("aclnnAddRmsNorm", a, b, gamma, 0.0, y, rstd, x)
    np.testing.assert_allclose(rstd.numpy(), 1 / total, rtol=1e-4)
    assert (x.numpy() == 1).all()


@pytest.mark.parametrize(("soc", "expected"), [("A2", 2049), ("950", 2048)])
def test_the_950_rounds_batch_norm_sums_to_the_weight(soc, expected):
    with Session(soc, check=False) as npu:
        dy, weight = npu.tensor([[2048], [1]], "f2"), npu.tensor([1], "f2")
        saved, db = npu.tensor([1], "f4"), npu.tensor([7], "f4")
        options = True, 1e-5, [False, False, True], None, None, db
        npu.run("aclnnBatchNormBackward", dy, dy, weight, None, None, saved, saved, *options)
        assert db.numpy() == expected


def test_an_empty_batch_has_gradients_of_zero(npu):
    x, dy, w = blank(npu, 0, 2, 3, 3), blank(npu, 0, 4, 3, 3), blank(npu, 4, 2, 1, 1)
    dw, db = blank(npu, 4, 2, 1, 1), npu.tensor([7] * 4, "f4")
    options = [4], [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [False, True, True], 0
    npu.run("aclnnConvolutionBackward", dy, x, w, *options, None, dw, db)
    assert not dw.numpy().any()
    assert not db.numpy().any()


def test_max_pool_of_many_blocks_finds_nan_and_the_first_of_ties(npu):
    x = generator(0).integers(0, 3, (2, 2, 256, 257)).astype("f4")
    x[0, 1, 5, 5], x[1, 0, :9, :9] = np.nan, -np.inf
    y, indices = torch.nn.functional.max_pool2d_with_indices(torch.tensor(x), *POOL)
    outs = blank(npu, *y.shape), blank(npu, *y.shape, dtype="i4")
    npu.run("aclnnMaxPool2dWithIndices", image(npu, x), *POOL, *outs)
    np.testing.assert_array_equal(outs[0].numpy(), y)
    np.testing.assert_array_equal(outs[1].numpy(), indices)


def test_an_index_outside_its_plane_is_skipped_and_reported(npu):
    out, indices = blank(npu, 1, 2, 1, 2), image(npu, [[[[2]], [[1]]]], "i8")
    npu.run("aclnnMaxUnpool2d", image(npu, [[[[5]], [[6]]]]), indices, [1, 2], out)
    assert out.numpy().ravel().tolist() == [0, 0, 0, 6]
    assert "indices[0, 0, 0, 0] is 2" in npu.findings[0].message


def test_an_index_outside_its_plane_faults_the_ai_cpu(npu):
    x, out = blank(npu, 1, 1, 1, 1, dtype="i8"), blank(npu, 1, 1, 1, 2, dtype="i8")
    with pytest.raises(AclError, match="AICPU_EXCEPTION"):
        npu.run("aclnnMaxUnpool2d", x, x, [1, 2], out)


def test_pooling_that_takes_several_blocks():
    values = generator(0).integers(0, 9, (1, 3, 300, 400)).astype("f4")
    y, places = torch.nn.functional.max_pool2d(torch.tensor(values), 3, 2, 1, return_indices=True)
    with Session("950") as npu:
        x, indices = image(npu, values), blank(npu, *y.shape, dtype="i4")
        plain, placed = blank(npu, *y.shape), blank(npu, *y.shape)
        npu.run("aclnnMaxPool", x, [3], [2], 0, [1], [], 0, plain)
        npu.run("aclnnMaxPool2dWithIndices", x, [3], [2], [1], [1], False, placed, indices)
        for actual, expected in ((plain, y), (placed, y), (indices, places)):
            np.testing.assert_array_equal(actual.numpy(), expected)


def test_integer_maxima_keep_every_bit():
    with Session("950") as npu:
        out, x = blank(npu, 1, 1, 1, 1, dtype="i8"), image(npu, [[[[2**62, 2**62 + 1]]]], "i8")
        npu.run("aclnnMaxPool", x, [1, 2], [], 0, [], [], 0, out)
        assert out.numpy().item() == 2**62 + 1


def test_layer_norm_works_in_place_and_far_from_zero():
    values = generator(0).normal(1000, 1, (200, 768)).astype("f4")
    with Session("A2") as npu:
        x = npu.tensor(values)
        npu.run("aclnnLayerNorm", x, [768], None, None, 1e-5, x, None, None)
        expected = torch.layer_norm(torch.tensor(values).double(), [768])
        np.testing.assert_allclose(x.numpy(), expected, atol=1e-3)
        assert not ids(npu)


def test_the_statistics_of_empty_rows_are_zero_and_nan(npu):
    x, mean, rstd = blank(npu, 2, 0), blank(npu, 2, 1), blank(npu, 2, 1)
    npu.run("aclnnLayerNorm", x, [0], None, None, 1e-5, x, mean, rstd)
    np.testing.assert_array_equal([mean.numpy(), rstd.numpy()], [[[0], [0]], [[np.nan], [np.nan]]])


def test_a_time_first_layer_with_no_weights_counts_in_place_of_a_sum(npu):
    dy, x, w, bias = (npu.tensor(np.full(s, 7, "f4")) for s in ((3, 2, 1), (3, 2, 0), (1, 0, 1), 1))
    npu.run("aclnnConvTbcBackward", dy, x, w, bias, 0, 0, x, w, bias)
    assert bias.numpy().tolist() == [6]
    assert ids(npu) == ["unreliable-input"]


@pytest.mark.parametrize(("soc", "expected"), [("A2", 1), ("950", 1 + 2**-20)])
def test_a_grouped_weight_gradient_passes_through_float16_before_the_950(soc, expected):
    with Session(soc) as npu:
        x, dw = image(npu, [[[[1, 2**-10]]] * 2]), blank(npu, 2, 1, 1, 1)
        options = None, [1, 1], [0, 0], [1, 1], False, [0, 0], 2, [False, True, False], 2
        npu.run("aclnnConvolutionBackward", x, x, blank(npu, 2, 1, 1, 1), *options, None, dw, None)
        assert dw.numpy().ravel().tolist() == [expected] * 2


def test_a_float16_convolution_rounds_its_bias(npu):
    x, w, y = image(npu, [[[[-1]]]]), image(npu, [[[[1]]]]), blank(npu, 1, 1, 1, 1)
    options = [1, 1], [0, 0], [1, 1], False, [0, 0], 1
    npu.run("aclnnConvolution", x, w, npu.tensor([1 + 2**-12], "f4"), *options, y, 2)
    assert y.numpy().item() == 0


@pytest.mark.parametrize(("math_type", "expected"), [(0, 2**-32), (1, 0), (2, 0)])
def test_the_average_s_gradient_narrows_to_float16_and_never_to_hf32(npu, math_type, expected):
    dy, dx = image(npu, [[[[2**-30]]]]), blank(npu, 1, 1, 2, 2)
    npu.run("aclnnAvgPool2dBackward", dy, dx, [2], [2], [0], False, True, 0, math_type, dx)
    assert dx.numpy().ravel().tolist() == [expected] * 4


def test_adaptive_maxima_of_channels_last_come_channels_first(npu):
    x, y, at = (
        npu.tensor([[[[1, 2], [3, 4]]]], dtype, raw.ACL_FORMAT_NHWC) for dtype in ("f4", "f4", "i8")
    )
    npu.run("aclnnAdaptiveMaxPool2d", x, [1, 2], y, at)
    assert y.numpy().ravel().tolist() == [1, 3, 2, 4]
    assert ids(npu) == ["unreliable-input"]


@pytest.mark.parametrize(("name", "expected"), [("LayerNorm", 1), ("FastLayerNorm", 1 + 2**-16)])
def test_layer_norm_s_older_kernel_rounds_its_statistics(npu, name, expected):
    x, mean = npu.tensor([[1 + 2**-10] + [1] * 63], "f2"), npu.tensor([[7]], "f4")
    npu.run(f"aclnn{name}", x, [64], None, None, 1e-5, x, mean, None)
    assert mean.numpy().item() == expected


def convolution(npu, w=(4, 2, 3, 3), transposed=False, format=NCHW):
    x = npu.tensor(np.zeros((1, 2, 5, 5), "f4"), format=format)
    options = [1, 1], [0, 0], [1, 1], transposed, [0, 0], 1
    return "aclnnConvolution", x, blank(npu, *w), None, *options, blank(npu, 1, 4, 3, 3), 0


def max_pool(npu, padding=1, dilation=1):
    outs = blank(npu, 1, 1, 3, 3), blank(npu, 1, 1, 3, 3, dtype="i4")
    return (
        "aclnnMaxPool2dWithIndices",
        blank(npu, 1, 1, 5, 5),
        [3],
        [2],
        [padding],
        [dilation],
        False,
        *outs,
    )


@pytest.mark.parametrize(
    ("call", "options", "message"),
    [
        (convolution, {"w": (4, 3, 3, 3)}, "input's shape .* weight takes 3 channels"),
        (convolution, {"w": (4, 2, 6, 3)}, r"gives an output of \[0, 3\]"),
        (convolution, {"w": (4, 2, 1, 1)}, r"output's shape .* must be \[1, 4, 5, 5\]"),
        (convolution, {"w": (2, 4, 1, 257), "transposed": True}, "may be 255, not 256"),
        (convolution, {"format": raw.ACL_FORMAT_ND}, "input's format .* must be ACL_FORMAT_NCHW"),
        (max_pool, {"padding": 2}, "padding .* at most half"),
        (max_pool, {"dilation": 2}, "dilation .* Ascend910B3 takes only 1"),
    ],
)
def test_a_refusal_gives_the_rule(npu, call, options, message):
    with pytest.raises(AclError, match=message):
        npu.run(*call(npu, **options))


@pytest.mark.parametrize(
    ("soc", "channels", "lost"), [("A2", 63, False), ("A2", 64, True), ("950", 2, True)]
)
def test_one_value_a_channel_can_lose_the_running_variance(soc, channels, lost):
    with Session(soc, check=False) as npu:
        x, y = blank(npu, 1, channels, 1, 1), blank(npu, 1, channels, 1, 1)
        mean, variance, *saved = (npu.tensor(np.ones(channels), "f4") for _ in range(4))
        npu.run("aclnnBatchNorm", x, None, None, mean, variance, True, 0.5, 1e-5, y, *saved)
        np.testing.assert_array_equal(mean.numpy(), 4)
        np.testing.assert_array_equal(variance.numpy(), np.nan if lost else 0.5)


@pytest.mark.parametrize(("side", "corner"), [(9, 0), (10, 1)])
def test_the_gradient_of_a_large_whole_plane_ignores_padding(npu, side, corner):
    dy, dx = image(npu, [[[[side**2]]]]), blank(npu, 1, 1, side, side)
    x, options = blank(npu, 1, 1, side, side), ([side], [side], [1], False, True, 0, 0)
    npu.run("aclnnAvgPool2dBackward", dy, x, *options, dx)
    np.testing.assert_allclose(dx.numpy()[0, 0].diagonal()[[0, -1]], [1, corner])


@pytest.mark.parametrize(("divisor", "used"), [(254, 254), (255, 4)])
def test_older_chips_drop_the_largest_divisor_of_a_gradient(divisor, used):
    with Session("910", check=False) as npu:
        x, dx = (blank(npu, 1, 1, 2, 2, dtype="f2") for _ in range(2))
        dy, options = image(npu, [[[[used]]]], "f2"), ([2], [2], [0], False, False, divisor, 0)
        npu.run("aclnnAvgPool2dBackward", dy, x, *options, dx)
        np.testing.assert_array_equal(dx.numpy(), 1)


@pytest.mark.parametrize(
    ("soc", "narrowed"),
    [
        ("A2", [False, False]),
        ("310P", [False, True]),
        ("910", [True, True]),
        ("310B", [True, True]),
    ],
)
def test_older_chips_narrow_an_adaptive_average(soc, narrowed):
    with Session(soc, check=False) as npu:
        x, dy = (image(npu, np.full((1, 1, n, n), 1 + 2**-14)) for n in (4, 2))
        y, dx = blank(npu, 1, 1, 2, 2), blank(npu, 1, 1, 4, 4)
        npu.run("aclnnAdaptiveAvgPool2d", x, [2, 2], y)
        npu.run("aclnnAdaptiveAvgPool2dBackward", dy, x, dx)
        assert [(y.numpy() == 1).all(), (dx.numpy() == 0.25).all()] == narrowed


@pytest.mark.parametrize(("soc", "expected"), [("A2", 2**-30), ("310B", 0)])
def test_the_310b_lowers_a_convolutions_gradient_to_float16(soc, expected):
    with Session(soc, check=False) as npu:
        dy, x, w, dx = (image(npu, [[[[n]]]]) for n in (2**-30, 1, 1, 7))
        options = [1, 1], [0, 0], [1, 1], False, [0, 0], 1, [True, False, False], 1
        npu.run("aclnnConvolutionBackward", dy, x, w, None, *options, dx, None, None)
        assert dx.numpy().item() == expected
