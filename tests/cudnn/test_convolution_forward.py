import numpy as np
import pytest
import torch

from cudnn_emu import CudnnError, check, raw
from tests.cudnn.convolutions import RandomLayer, activation_of, by_torch
from tests.cudnn.support import FLOATS, Placed, convolution_of, filter_of, tensor_of
from tests.support import assert_sums_close, generator, ids, pick, random_values

Algo = raw.cudnnConvolutionFwdAlgo_t
IMPLICIT, PRECOMP, GEMM, DIRECT, FFT, TILING, WINOGRAD, NONFUSED, _ = Algo
RELU, IDENTITY = raw.CUDNN_ACTIVATION_RELU, raw.CUDNN_ACTIVATION_IDENTITY
BAD_PARAM, NOT_SUPPORTED = raw.CUDNN_STATUS_BAD_PARAM, raw.CUDNN_STATUS_NOT_SUPPORTED


def forward(gpu, x, w, conv, y, algo=PRECOMP, alpha=1.0, beta=0.0):
    handle = gpu.handle()
    size = check(raw.cudnnGetConvolutionForwardWorkspaceSize(handle, x[0], w[0], conv, y[0], algo))
    space = (gpu.empty(size, "u1"), size)
    check(raw.cudnnConvolutionForward(handle, alpha, *x, *w, conv, algo, *space, beta, *y))


def placed_inputs(gpu, layer):
    nhwc = layer.layout == "NHWC" and not (layer.dtype == "f8" and layer.x.ndim == 5)
    w = Placed(gpu, layer.w, "NHWC" if nhwc else "NCHW")
    return Placed(gpu, layer.x, layer.layout).as_tensor(), w.as_filter(), layer.conv


def fused(gpu, x, w, conv, alpha1, alpha2, z, bias, mode, y):
    handle = gpu.handle()
    size = check(
        raw.cudnnGetConvolutionForwardWorkspaceSize(handle, x[0], w[0], conv, y[0], PRECOMP)
    )
    head = (handle, alpha1, *x, *w, conv, PRECOMP, gpu.empty(size, "u1"), size, alpha2)
    return raw.cudnnConvolutionBiasActivationForward(*head, *z, *bias, activation_of(mode), *y)


@pytest.mark.parametrize("seed", range(200))
def test_matches_torch(gpu, seed):
    layer = RandomLayer(gpu, seed)
    y, expected = layer.blended(layer.y, layer.layout)
    forward(gpu, *placed_inputs(gpu, layer), y.as_tensor(), PRECOMP, layer.alpha, layer.beta)
    assert_sums_close(y.numpy(), expected)
    assert not gpu.findings


@pytest.mark.parametrize("seed", range(60))
def test_fused_with_a_bias_and_an_activation(gpu, seed):
    layer = RandomLayer(gpu, seed)
    z, expected = layer.blended(layer.y, layer.layout)
    y = z if seed % 3 else Placed(gpu, layer.random(expected.shape), layer.layout)
    bias = layer.random([1, len(layer.w)] + [1] * (layer.x.ndim - 2))
    mode, expected = pick(layer.rng, [RELU, IDENTITY]), expected + bias.astype("f8")
    addends = layer.alpha, layer.beta, z.as_tensor(), Placed(gpu, bias).as_tensor()
    check(fused(gpu, *placed_inputs(gpu, layer), *addends, mode, y.as_tensor()))
    assert_sums_close(y.numpy(), expected.clip(0) if mode == RELU else expected)
    assert not gpu.findings


def test_a_batch_that_is_taken_in_parts(gpu):
    x, ones = np.arange(5 * 900**2, dtype="f4").reshape(5, 1, 900, 900), np.ones([1] * 4, "f4")
    data, y, one = Placed(gpu, x).as_tensor(), Placed(gpu, x), Placed(gpu, ones)
    inputs = data, one.as_filter(), convolution_of()
    forward(gpu, *inputs, y.as_tensor(), beta=1)
    check(fused(gpu, *inputs, -1, 1, y.as_tensor(), one.as_tensor(), RELU, y.as_tensor()))
    np.testing.assert_array_equal(y.numpy(), x + 1)


@pytest.mark.parametrize(
    ("z", "bias", "mode", "status"),
    [
        ([[1, 4, 4, 4]], [[1, 4, 1, 1]], raw.CUDNN_ACTIVATION_TANH, NOT_SUPPORTED),
        ([[1, 4, 4]], [[1, 4, 1, 1]], RELU, BAD_PARAM),
        ([[1, 4, 4, 3]], [[1, 4, 1, 1]], RELU, 3002),
        ([[1, 4, 4, 4], 0, raw.CUDNN_TENSOR_NHWC], [[1, 4, 1, 1]], RELU, 3002),
        ([[1, 4, 4, 4]], [[1, 1, 1, 4]], RELU, 3002),
        ([[1, 4, 4, 4]], [[1, 4, 1, 1], raw.CUDNN_DATA_HALF], RELU, 3003),
    ],
)
def test_what_cannot_be_fused(gpu, layer, z, bias, mode, status):
    _, x_desc, w_desc, conv, y_desc = layer
    data = gpu.empty(72)
    addends = (tensor_of(*z), data), (tensor_of(*bias), data)
    y = y_desc, gpu.empty(64)
    assert fused(gpu, (x_desc, data), (w_desc, data), conv, 1, 0, *addends, mode, y) == status


def test_only_implicit_gemm_writes_nchw_from_nhwc(gpu):
    rng = generator(0)
    x, w = random_values(rng, (2, 3, 4, 4), "f4"), random_values(rng, (2, 3, 1, 1), "f4")
    y = Placed(gpu, np.zeros((2, 2, 4, 4), "f4"))
    operands = Placed(gpu, x, "NHWC").as_tensor(), Placed(gpu, w, "NHWC").as_filter()
    forward(gpu, *operands, convolution_of(), y.as_tensor(), IMPLICIT)
    assert_sums_close(y.numpy(), by_torch(x, w))
    with pytest.raises(CudnnError, match="an NHWC y"):
        forward(gpu, *operands, convolution_of(), y.as_tensor(), PRECOMP)


@pytest.mark.parametrize(
    ("x", "w", "groups"),
    [
        ((2, 40, 45, 50), (8, 40, 3, 3), 1),
        ((1, 64, 40, 40), (64, 1, 3, 3), 64),
        ((1, 32, 3, 40, 30), (4, 16, 2, 3, 3), 2),
        ((1, 300, 3, 700), (2, 300, 3, 3), 1),
        ((1, 128, 40, 20), (4, 128, 3, 3), 1),
    ],
)
@pytest.mark.parametrize("beta", [0, 1])
def test_layers_that_take_several_blocks(gpu, x, w, groups, beta):
    rng = generator(0)
    x, w = random_values(rng, x, "f8"), random_values(rng, w, "f8")
    expected = by_torch(x, w, padding=1, groups=groups)
    y = gpu.buffer(np.ones(expected.shape))
    gpu.handle().convolution_forward(
        gpu.buffer(x), gpu.buffer(w), y, padding=1, groups=groups, beta=beta
    )
    assert_sums_close(y.numpy(), expected + beta)


@pytest.mark.parametrize("seed", range(40))
def test_wide_layers(gpu, seed):
    rng = generator(seed)
    dtype, groups, layout = (
        FLOATS[seed % 4],
        pick(rng, [1, 2, 5]),
        pick(rng, ["NCHW", "NHWC", "gaps"]),
    )
    window = {"padding": rng.integers(0, 5, 2).tolist(), "stride": rng.integers(1, 3, 2).tolist()}
    window |= {"dilation": [1, pick(rng, [1, 2])], "groups": groups}
    layers = [(7, 1, 2, 4, 200), (600, 2, 1, 3, 5), (3, 1, 1, 300, 250), (2, 32, 6, 24, 130)]
    batch, inputs, outputs, height, width = pick(rng, layers)
    x = random_values(rng, (batch, groups * inputs, height, width), dtype)
    w = random_values(rng, (groups * outputs, inputs, *rng.integers(1, 4, 2)), dtype)
    expected, beta = by_torch(x, w, **window), pick(rng, [0, 2])
    y, conv = (
        Placed(gpu, np.ones(expected.shape, dtype), layout),
        convolution_of(**window, compute=int(dtype == "f8")),
    )
    forward(
        gpu,
        Placed(gpu, x, layout).as_tensor(),
        Placed(gpu, w).as_filter(),
        conv,
        y.as_tensor(),
        beta=beta,
    )
    assert_sums_close(y.numpy(), expected + beta)


@pytest.mark.parametrize("seed", range(24))
def test_eight_bit_data_rounds_to_even_and_saturates(gpu, seed):
    rng = generator(seed)
    lanes, x_type, y_type = pick(rng, [1, 4, 32]), pick(rng, ["i1", "u1"]), pick(rng, ["i1", "f4"])
    if lanes == 32:
        x_type = y_type = "i1"
    channels = max(lanes, 4) * 2
    x = random_values(rng, (2, channels, 4, 3), x_type)
    w = rng.integers(-3, 4, (channels, channels, 2, 2)).astype("i1")
    expected = 0.125 * by_torch(x, w, padding=1)
    if y_type == "i1":
        expected = np.clip(np.rint(expected), -128, 127)

    def stored(values):
        if lanes == 1:
            return np.moveaxis(values, 1, -1)
        if values.dtype == "f4":
            return values
        return np.moveaxis(values.reshape(len(values), -1, lanes, *values.shape[2:]), 2, -1)

    def placed(describe, values):
        name = {"i1": "INT8", "u1": "UINT8", "f4": "FLOAT"}[values.dtype.str[1:]]
        format = "NHWC" if lanes == 1 else "NCHW" if name == "FLOAT" else "NCHW_VECT_C"
        dtype = getattr(raw, f"CUDNN_DATA_{name}{f'x{lanes}' * format.endswith('VECT_C')}")
        desc = describe(values.shape, dtype, getattr(raw, f"CUDNN_TENSOR_{format}"))
        return desc, gpu.buffer(stored(values))

    y = placed(tensor_of, np.zeros(expected.shape, y_type))
    conv = convolution_of(padding=(1, 1), compute=raw.CUDNN_DATA_INT32)
    forward(gpu, placed(tensor_of, x), placed(filter_of, w), conv, y, alpha=0.125)
    np.testing.assert_array_equal(y[1].numpy(), stored(expected.astype(y_type)))


VECTORS = raw.CUDNN_DATA_INT8x32, raw.CUDNN_TENSOR_NCHW_VECT_C


def in_vectors(values):
    return np.moveaxis(values.reshape(len(values), -1, 32, *values.shape[2:]), 2, -1)


def reordered(gpu, w, bias, how=raw.CUDNN_DEFAULT_REORDER):
    new_w, new_bias = gpu.empty(w.size, "i1"), gpu.empty(bias.size)
    filters = filter_of(w.shape, *VECTORS), how, gpu.buffer(in_vectors(w)), new_w
    check(raw.cudnnReorderFilterAndBias(gpu.handle(), *filters, 1, gpu.buffer(bias), new_bias))
    return new_w, new_bias


def test_the_reordered_order(gpu):
    w, bias = (
        random_values(generator(0), (64, 64, 2, 3), "i1"),
        np.arange(64, dtype="f4"),
    )
    new_w, new_bias = (buffer.numpy() for buffer in reordered(gpu, w, bias))
    k, c, r, s = np.indices(w.shape)
    within_tile = k % 2 * 128 + c % 32 // 4 * 16 + k % 8 // 2 * 4 + c % 4
    tile = ((c // 32 * 2 + r) * 3 + s) * 8 + k // 8
    np.testing.assert_array_equal(new_w[tile * 256 + within_tile], w)
    assert new_bias[::4].tolist() == [0, 8, 16, 24, 4, 12, 20, 28, 32, 40, 48, 56, 36, 44, 52, 60]
    same_w, same_bias = reordered(gpu, w, bias, raw.CUDNN_NO_REORDER)
    np.testing.assert_array_equal(same_w.numpy(), in_vectors(w).ravel())
    np.testing.assert_array_equal(same_bias.numpy(), bias)
    with pytest.raises(CudnnError, match="multiples of 32"):
        reordered(gpu, w[:8], bias[:8])


def test_a_reordered_filter_and_bias_give_the_same_result(gpu):
    rng = generator(0)
    x, w = (rng.integers(-3, 4, shape).astype("i1") for shape in [(2, 64, 4, 3), (32, 64, 2, 2)])
    bias, product = rng.integers(-9, 9, (1, 32, 1, 1)).astype("f4"), by_torch(x, w) / 4
    new_w, new_bias = reordered(gpu, w, bias)
    conv = convolution_of(compute=raw.CUDNN_DATA_INT32)
    check(raw.cudnnSetConvolutionReorderType(conv, raw.CUDNN_NO_REORDER))
    data = tensor_of(x.shape, *VECTORS), gpu.buffer(in_vectors(x))
    inputs = data, (filter_of(w.shape, *VECTORS), new_w), conv
    y = tensor_of(product.shape, *VECTORS), gpu.empty(product.size, "i1")
    forward(gpu, *inputs, y, alpha=0.25)
    np.testing.assert_array_equal(y[1].numpy(), in_vectors(np.rint(product)).ravel())
    check(fused(gpu, *inputs, 0.25, 0.5, y, (tensor_of(bias.shape), new_bias), RELU, y))
    expected = np.rint(product + 0.5 * np.rint(product) + bias).clip(0, 127)
    np.testing.assert_array_equal(y[1].numpy(), in_vectors(expected).ravel())
    assert not gpu.findings


@pytest.mark.parametrize("seed", range(16))
def test_im2col_matches_torch(gpu, seed):
    rng = generator(seed)
    x, kernel = random_values(rng, (2, 3, 6, 5), FLOATS[seed % 4]), rng.integers(1, 4, 2).tolist()
    least = {"padding": 0, "stride": 1, "dilation": 1}
    window = {name: rng.integers(low, 3, 2).tolist() for name, low in least.items()}
    expected = torch.nn.functional.unfold(torch.tensor(x.astype("f8")), kernel, **window).numpy()
    expected, mode = np.moveaxis(expected.reshape(2, 3, *kernel, -1), 0, 3), pick(rng, [0, 1])
    columns, conv = gpu.empty(expected.shape, x.dtype), convolution_of(**window, mode=mode)
    data, w_desc = Placed(gpu, x, pick(rng, ["NCHW", "NHWC", "gaps"])), filter_of([1, 3, *kernel])
    check(raw.cudnnIm2Col(gpu.handle(), *data.as_tensor(), w_desc, conv, columns))
    flipped = mode == raw.CUDNN_CONVOLUTION
    np.testing.assert_array_equal(columns.numpy(), expected[:, ::-1, ::-1] if flipped else expected)
    assert not gpu.findings
    check(raw.cudnnSetConvolutionGroupCount(conv, 3))
    assert raw.cudnnIm2Col(gpu.handle(), *data.as_tensor(), w_desc, conv, columns) == NOT_SUPPORTED


def test_the_sublibraries_belong_together(gpu):
    parts = "Graph", "Ops", "Cnn", "Adv"
    assert [getattr(raw, f"cudnn{part}VersionCheck")() for part in parts] == [0] * 4


@pytest.fixture
def layer(gpu):
    """A float 3 by 3 layer, as the queries take it."""
    descriptors = tensor_of([1, 2, 6, 6]), filter_of([4, 2, 3, 3]), convolution_of()
    return gpu.handle(), *descriptors, tensor_of([1, 4, 4, 4])


def launch(gpu, layer, algo, workspace, size, y=None):
    handle, x_desc, w_desc, conv, y_desc = layer
    x, w = gpu.buffer(np.ones(72, "f4")), gpu.buffer(np.ones(72, "f4"))
    operands = (x_desc, x, w_desc, w, conv, algo, workspace, size)
    return raw.cudnnConvolutionForward(handle, 1.0, *operands, 0.0, y_desc, y or gpu.empty(64))


def test_which_algorithms_run_and_which_need_a_workspace(gpu, layer):
    sizes = {algo: raw.cudnnGetConvolutionForwardWorkspaceSize(*layer, algo) for algo in Algo}
    assert [a for a, (_, status) in sizes.items() if status == NOT_SUPPORTED] == [3, 6, 8]
    assert [a for a, (size, _) in sizes.items() if size == 0] == [IMPLICIT]
    assert launch(gpu, layer, IMPLICIT, None, 0) == 0
    assert {finding.severity for finding in gpu.findings} == {"note"}


@pytest.mark.parametrize("algo", [PRECOMP, GEMM, FFT, TILING, NONFUSED])
def test_a_short_workspace_is_refused(gpu, layer, algo):
    size = check(raw.cudnnGetConvolutionForwardWorkspaceSize(*layer, algo))
    workspace, y = gpu.empty(size, "u1"), gpu.buffer(np.zeros(64, "f4"))
    assert launch(gpu, layer, algo, workspace, size - 1, y) == BAD_PARAM
    assert f"needs {size}" in raw.cudnnGetLastErrorString(200)
    assert launch(gpu, layer, algo, None, size, y) == BAD_PARAM
    assert not y.numpy().any()
    assert launch(gpu, layer, algo, workspace, size, y) == 0
    assert set(y.numpy()) == {18}


def test_the_searches_rank_what_runs_first(gpu, layer):
    assert raw.cudnnGetConvolutionForwardAlgorithmMaxCount(layer[0]) == (10, 0)
    count, ranked = check(raw.cudnnGetConvolutionForwardAlgorithm_v7(*layer, 10))
    assert (count, [bool(r.status) for r in ranked]) == (8, [False] * 6 + [True] * 2)
    for result in ranked[:6]:
        assert raw.cudnnGetConvolutionForwardWorkspaceSize(*layer, result.algo)[0] == result.memory
    count, timed = check(raw.cudnnFindConvolutionForwardAlgorithm(*layer, 3))
    assert count == 3
    assert 0 < timed[0].time < timed[1].time
    assert raw.cudnnFindConvolutionForwardAlgorithm(*layer, 0)[-1] == BAD_PARAM
    raw.cudnnSetConvolutionMathType(layer[3], raw.CUDNN_TENSOR_OP_MATH)
    assert raw.cudnnGetConvolutionForwardAlgorithm_v7(*layer, 10)[0] == 10


def test_the_ex_search_keeps_to_the_workspace_and_spoils_y(gpu, layer):
    handle, x_desc, w_desc, conv, y_desc = layer
    x, y = gpu.empty(72), gpu.buffer(np.zeros(64, "f4"))
    operands = (x_desc, x, w_desc, x, conv, y_desc, y)
    _, results = check(raw.cudnnFindConvolutionForwardAlgorithmEx(handle, *operands, 8, None, 0))
    assert [result.algo for result in results if not result.status] == [IMPLICIT]
    assert y.numpy().all()
    assert ids(gpu) == ["unwritten-download"]


def test_descriptors_may_change_between_the_launch_and_the_wait(gpu, layer):
    y = gpu.empty(64)
    launch(gpu, layer, IMPLICIT, None, 0, y)
    raw.cudnnSetTensor4dDescriptor(layer[1], 0, 0, 9, 9, 9, 9)
    raw.cudnnSetConvolution2dDescriptor(layer[3], 1, 1, 2, 2, 1, 1, 0, 0)
    assert set(y.numpy()) == {18}


def test_a_fault_sticks_until_the_device_is_reset(gpu, layer):
    assert launch(gpu, layer, IMPLICIT, None, 0, y=gpu.empty(128).address + 260) == 0
    assert raw.cudaDeviceSynchronize() == raw.cudaErrorIllegalAddress
    assert [raw.cudaGetLastError(), raw.cudaGetLastError(), raw.cudaMalloc(8)[-1]] == [700] * 3
    assert raw.cudnnFindConvolutionForwardAlgorithm(*layer, 1)[-1] == 5003
    assert ids(gpu)[0] == "out-of-bounds"
    assert [raw.cudaDeviceReset(), raw.cudaDeviceSynchronize()] == [0, 0]


def test_a_misaligned_workspace_faults(gpu, layer):
    assert launch(gpu, layer, GEMM, gpu.empty(2000).address + 4, 4000) == 0
    assert raw.cudaDeviceSynchronize() == raw.cudaErrorMisalignedAddress


def test_operands_and_handles_of_another_device(gpu, layer):
    raw.cudaSetDevice(1)
    elsewhere = gpu.empty(64)
    assert launch(gpu, layer, IMPLICIT, None, 0) == raw.CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH
    raw.cudaSetDevice(0)
    assert launch(gpu, layer, IMPLICIT, None, 0, elsewhere) == raw.CUDNN_STATUS_MAPPING_ERROR
    assert "on device 1, but the work runs on device 0" in gpu.findings[-1].message


def test_the_friendly_handle(gpu):
    rng = generator(0)
    x, w = random_values(rng, (1, 5, 6, 4), "f4"), random_values(rng, (6, 3, 3, 2), "f4")
    with gpu.handle(check(raw.cudaStreamCreateWithFlags(1))) as cudnn:
        buffers = gpu.buffer(x), gpu.buffer(w)
        y = cudnn.convolution_forward(*buffers, stride=(2, 1), groups=2, channels_last=True)
        expected = by_torch(np.moveaxis(x, -1, 1), np.moveaxis(w, -1, 1), stride=(2, 1), groups=2)
        assert_sums_close(y.numpy(), np.moveaxis(expected, 1, -1))
        with pytest.raises(CudnnError, match="channels of one group") as caught:
            cudnn.convolution_forward(*buffers, channels_last=True)
        assert caught.value.status is BAD_PARAM
        assert repr(cudnn).startswith("<Handle on device 0, stream 1 of")
