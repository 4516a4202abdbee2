import numpy as np
import pytest
import torch

from cudnn_emu import CudnnError, check, raw
from tests.cudnn.convolutions import RandomLayer, as_leaves, convolved
from tests.cudnn.support import FLOATS, Placed, convolution_of, filter_of, tensor_of
from tests.support import assert_sums_close, generator, pick, random_values

BAD_PARAM, NOT_SUPPORTED = raw.CUDNN_STATUS_BAD_PARAM, raw.CUDNN_STATUS_NOT_SUPPORTED
FLOAT, DOUBLE, HALF = raw.CUDNN_DATA_FLOAT, raw.CUDNN_DATA_DOUBLE, raw.CUDNN_DATA_HALF
NCHW, NHWC, _ = raw.cudnnTensorFormat_t


def call(pattern, kind, *arguments):
    return getattr(raw, pattern.format(f"ConvolutionBackward{kind}"))(*arguments)


def backward(gpu, kind, given, dy, conv, result, algo=1, alpha=1, beta=0, short_by=0):
    handle = gpu.handle()
    size = check(
        call("cudnnGet{}WorkspaceSize", kind, handle, given[0], dy[0], conv, result[0], algo)
    )
    space = gpu.empty(size, "u1"), size - short_by
    check(call("cudnn{}", kind, handle, alpha, *given, *dy, conv, algo, *space, beta, *result))


@pytest.mark.parametrize("seed", range(100))
def test_matches_torch(gpu, seed):
    layer = RandomLayer(gpu, seed)
    dy = layer.random(layer.y.shape)
    layer.y.backward(torch.tensor(dy.astype("f8")))
    # With an NCHW filter, one tensor of each call must be NCHW and the other may be anything.
    packed = "NHWC" if layer.layout == "NHWC" and layer.dtype != "f8" else "NCHW"
    scales = {"alpha": layer.alpha, "beta": layer.beta}

    dx, expected = layer.blended(layer.leaves[0].grad, layer.layout)
    inputs = Placed(gpu, layer.w, packed).as_filter(), Placed(gpu, dy, packed).as_tensor()
    backward(gpu, "Data", *inputs, layer.conv, dx.as_tensor(), **scales)
    assert_sums_close(dx.numpy(), expected)

    dw, expected = layer.blended(layer.leaves[1].grad, packed)
    inputs = Placed(gpu, layer.x, packed).as_tensor(), Placed(gpu, dy, layer.layout).as_tensor()
    backward(gpu, "Filter", *inputs, layer.conv, dw.as_filter(), **scales)
    assert_sums_close(dw.numpy(), expected)
    assert not gpu.findings


@pytest.mark.parametrize(
    ("x", "w", "groups"),
    [
        ((2, 40, 45, 50), (8, 40, 3, 3), 1),
        ((2, 19, 30, 70), (19, 1, 3, 3), 19),
        ((5, 3, 9, 200), (6, 1, 2, 5), 3),
        ((1, 32, 3, 60, 50), (4, 16, 2, 3, 3), 2),
        ((1, 300, 3, 700), (2, 300, 3, 3), 1),
    ],
)
@pytest.mark.parametrize("step", [1, 2])
def test_layers_that_take_several_blocks(gpu, x, w, groups, step):
    rng, axes = generator(0), len(x) - 2
    window = {"padding": [1] * axes, "stride": [step] * axes, "dilation": [1] * axes}
    x, w = random_values(rng, x, "f8"), random_values(rng, w, "f8")
    leaves = as_leaves(x, w)
    y = convolved(*leaves, **window, groups=groups)
    dy = random_values(rng, tuple(y.shape), "f8")
    y.backward(torch.tensor(dy))
    rest = Placed(gpu, dy).as_tensor(), convolution_of(**window, groups=groups, compute=DOUBLE)
    dx, dw = Placed(gpu, x), Placed(gpu, w)
    backward(gpu, "Data", Placed(gpu, w).as_filter(), *rest, dx.as_tensor())
    backward(gpu, "Filter", Placed(gpu, x).as_tensor(), *rest, dw.as_filter())
    assert_sums_close(dx.numpy(), leaves[0].grad.numpy())
    assert_sums_close(dw.numpy(), leaves[1].grad.numpy())


@pytest.mark.parametrize("dtype", FLOATS[:3])
@pytest.mark.parametrize("layout", ["NCHW", "NHWC", "gaps"])
@pytest.mark.parametrize("space", [(4, 5), (2, 3, 4)])
def test_the_bias_gradient_sums_each_channel(gpu, dtype, layout, space):
    dy = random_values(generator(0), (2, 3, *space), dtype)
    db = Placed(gpu, np.ones((1, 3, *[1] * len(space)), dtype))
    source = Placed(gpu, dy, layout).as_tensor()
    check(raw.cudnnConvolutionBackwardBias(gpu.handle(), 0.5, *source, 2, *db.as_tensor()))
    assert_sums_close(db.numpy().ravel(), [0.5 * dy[:, c].astype("f8").sum() + 2 for c in range(3)])
    assert not gpu.findings


@pytest.mark.parametrize(
    ("dy", "db", "status"),
    [
        ([[2, 3, 4, 4]], [[2, 3, 1, 1]], BAD_PARAM),
        ([[2, 3, 4, 4]], [[1, 3, 1]], BAD_PARAM),
        ([[2, 3, 4, 4]], [[1, 3, 1, 1], HALF], BAD_PARAM),
        ([[2, 3, 4]], [[1, 3, 1]], NOT_SUPPORTED),
        (*[[[1, 3, 1, 1], raw.CUDNN_DATA_BFLOAT16]] * 2, NOT_SUPPORTED),
    ],
)
def test_bias_refusals(gpu, dy, db, status):
    dy, db = (tensor_of(*dy), gpu.empty(96)), (tensor_of(*db), gpu.empty(6))
    assert raw.cudnnConvolutionBackwardBias(gpu.handle(), 1, *dy, 0, *db) == status


def described(kind, dtype=FLOAT, formats=(NCHW,) * 3, width=6, **window):
    """A 3 by 3 layer, in the order in which the queries take it."""
    x, w = (
        tensor_of([1, 2, 6, width], dtype, formats[0]),
        filter_of([4, 2, 3, 3], dtype, formats[1]),
    )
    conv = convolution_of(**window)
    shape = check(raw.cudnnGetConvolution2dForwardOutputDim(conv, x, w))
    dy = tensor_of(shape, dtype, formats[2])
    return (w, dy, conv, x) if kind == "Data" else (x, dy, conv, w)


@pytest.mark.parametrize(
    ("options", "data", "filter"),
    [
        ({}, [0, 1, 2, 3, 5], [0, 1, 2, 3, 5]),
        ({"width": 3}, [0, 1, 2, 3, 5], [0, 1, 2, 3, 5, 6]),
        ({"stride": (2, 2)}, [0, 1, 3], [0, 1, 3]),
        ({"dilation": (2, 1)}, [0, 1], [0, 1]),
        ({"formats": [NHWC] * 3}, [0, 1], [0, 1]),
        ({"formats": [NHWC, NCHW, NCHW]}, [0, 1, 5], []),
        ({"formats": [NCHW, NCHW, NHWC]}, [], [0, 1, 3, 5]),
        ({"dtype": HALF, "compute": HALF}, [0, 1, 5], [1, 5]),
        ({"dtype": DOUBLE, "compute": DOUBLE, "formats": [NHWC] * 3}, [], []),
        ({"dtype": raw.CUDNN_DATA_INT8, "compute": raw.CUDNN_DATA_INT32}, [], []),
    ],
)
def test_which_algorithms_run(gpu, options, data, filter):
    for kind, running in (("Data", data), ("Filter", filter)):
        layer = gpu.handle(), *described(kind, **options)
        statuses = [call("cudnnGet{}WorkspaceSize", kind, *layer, algo)[1] for algo in range(8)]
        assert statuses == [0 if algo in running else NOT_SUPPORTED for algo in range(8)]


@pytest.mark.parametrize("kind", ["Data", "Filter"])
@pytest.mark.parametrize("algo", [1, 2, 3, 5])
def test_a_short_workspace_is_refused(gpu, kind, algo):
    given, dy, conv, result = described(kind)
    ones, out = gpu.buffer(np.ones(72, "f4")), gpu.buffer(np.zeros(72, "f4"))
    with pytest.raises(CudnnError, match="workSpaceSizeInBytes"):
        backward(gpu, kind, (given, ones), (dy, ones), conv, (result, out), algo, short_by=1)
    assert not out.numpy().any()


def test_a_refusal_names_the_gradient(gpu):
    w, _, conv, dx = described("Data")
    layer = gpu.handle(), w, tensor_of([1, 4, 4, 5]), conv, dx
    assert raw.cudnnGetConvolutionBackwardDataWorkspaceSize(*layer, 0)[1] == BAD_PARAM
    assert "dyDesc's shape" in raw.cudnnGetLastErrorString(200)


@pytest.mark.parametrize(("kind", "most", "racy"), [("Data", 8, [0]), ("Filter", 9, [0, 3])])
def test_the_searches(gpu, kind, most, racy):
    handle, (given, dy, conv, result) = gpu.handle(), described(kind)
    layer = handle, given, dy, conv, result
    assert call("cudnnGet{}AlgorithmMaxCount", kind, handle) == (most, 0)
    count, ranked = check(call("cudnnGet{}Algorithm_v7", kind, *layer, 10))
    assert (count, ranked[0].algo, ranked[-1].status) == (most - 2, 1, NOT_SUPPORTED)
    assert [found.algo for found in ranked if not found.determinism] == racy
    _, timed = check(call("cudnnFind{}Algorithm", kind, *layer, 2))
    assert 0 < timed[0].time < timed[1].time

    data, out = gpu.empty(72), gpu.buffer(np.zeros(72, "f4"))
    operands = given, data, dy, data, conv, result, out
    _, results = check(call("cudnnFind{}AlgorithmEx", kind, handle, *operands, 9, None, 0))
    assert [found.algo for found in results if not found.status] == [0]
    assert not gpu.findings
    assert out.numpy().all()
    check(raw.cudnnSetConvolutionMathType(conv, raw.CUDNN_TENSOR_OP_MATH))
    assert call("cudnnGet{}Algorithm_v7", kind, *layer, 10)[0] == most


def folded(gpu, w, dy, conv, dx, format):
    kinds = ["Filter", "Tensor", "Convolution", "Tensor"] + ["TensorTransform"] * 4
    made = [check(getattr(raw, f"cudnnCreate{kind}Descriptor")()) for kind in kinds]
    check(
        raw.cudnnGetFoldedConvBackwardDataDescriptors(gpu.handle(), w, dy, conv, dx, format, *made)
    )
    return made


def folded_and_plain_gradients(gpu, rng, kernel, flip=False, **window):
    handle = gpu.handle()
    x = random_values(rng, (2, pick(rng, [3, 8]), *rng.integers(6, 11, 2)), "f4")
    w = random_values(rng, (5, x.shape[1], *kernel), "f4")
    leaves = as_leaves(x, w)
    y = convolved(*leaves, flip, **window)
    y.backward(y.detach())
    w, dy = Placed(gpu, w).as_filter(), Placed(gpu, y.detach().float().numpy()).as_tensor()
    dx = Placed(gpu, x)
    mode = raw.CUDNN_CONVOLUTION if flip else raw.CUDNN_CROSS_CORRELATION
    layer = w[0], dy[0], convolution_of(**window, mode=mode), dx.as_tensor()[0]
    w_desc, dy_desc, conv, dx_desc, fold, pad, _, unfold = folded(
        gpu, *layer, pick(rng, [NCHW, NHWC])
    )

    new_w, new_dy, new_dx = ((desc, gpu.empty(8192)) for desc in (w_desc, dy_desc, dx_desc))
    check(raw.cudnnTransformFilter(handle, fold, 1, *w, 0, *new_w))
    check(raw.cudnnTransformTensorEx(handle, pad, 1, *dy, 0, *new_dy))
    backward(gpu, "Data", new_w, new_dy, conv, new_dx)
    check(raw.cudnnTransformTensorEx(handle, unfold, 1, *new_dx, 0, *dx.as_tensor()))
    return dx.numpy(), leaves[0].grad.numpy()


@pytest.mark.parametrize("seed", range(30))
def test_a_folded_layer_gives_the_same_data_gradient(gpu, seed):
    rng = generator(seed)
    window = {"padding": rng.integers(0, 3, 2).tolist(), "stride": rng.integers(2, 4, 2).tolist()}
    assert_sums_close(*folded_and_plain_gradients(gpu, rng, rng.integers(1, 6, 2), **window))
    assert not gpu.findings


@pytest.mark.parametrize(
    ("kernel", "stride", "same"),
    [
        ((1, 1), (2, 2), True),
        ((1, 3), (2, 1), True),
        ((1, 2), (2, 2), False),
        ((3, 3), (2, 2), False),
    ],
)
def test_folding_a_flipped_filter_is_reported_where_it_goes_wrong(gpu, kernel, stride, same):
    rng = generator(0)
    gradients = folded_and_plain_gradients(gpu, rng, kernel, flip=True, stride=stride)
    assert np.allclose(*gradients, atol=1e-3) == same
    assert [finding.id for finding in gpu.findings] == ([] if same else ["invalid-value"])


def test_folding_rounds_the_channels_up_for_tensor_cores(gpu):
    layer = filter_of([5, 3, 3, 3]), tensor_of([2, 5, 5, 5]), convolution_of((1, 1), (2, 2))
    w, dy, _, dx, *_, unfold = folded(gpu, *layer, tensor_of([2, 3, 9, 10]), NCHW)
    assert (w.shape, dy.shape, dx.shape) == ((8, 16, 2, 2), (2, 8, 6, 6), (2, 16, 5, 5))
    assert raw.cudnnGetTensorTransformDescriptor(unfold, 4)[2] == [0, -1, -1, 0]


def test_folding_a_dilated_layer_is_not_emulated(gpu):
    with pytest.raises(CudnnError, match="the emulator folds only"):
        folded(gpu, *described("Data", dilation=(2, 2)), NCHW)
