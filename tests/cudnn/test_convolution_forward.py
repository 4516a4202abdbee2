import numpy as np
import pytest
import torch

from cudnn_emu import CudnnError, check, raw
from tests.cudnn.support import FLOATS, Placed, convolution_of, filter_of, tensor_of
from tests.support import assert_close, ids, pick, random_values

Algo = raw.cudnnConvolutionFwdAlgo_t
IMPLICIT, PRECOMP, GEMM, DIRECT, FFT, TILING, WINOGRAD, NONFUSED, _ = Algo
BAD_PARAM, NOT_SUPPORTED = raw.CUDNN_STATUS_BAD_PARAM, raw.CUDNN_STATUS_NOT_SUPPORTED


def by_torch(x, w, flip=False, **window):
    convolve = torch.nn.functional.conv2d if x.ndim == 4 else torch.nn.functional.conv3d
    x, w = torch.tensor(x.astype("f8")), torch.tensor(w.astype("f8"))
    return convolve(x, w.flip(list(range(2, w.ndim))) if flip else w, **window).numpy()


def forward(gpu, x, w, conv, y, algo=PRECOMP, alpha=1.0, beta=0.0):
    handle = gpu.handle()
    size = check(raw.cudnnGetConvolutionForwardWorkspaceSize(handle, x[0], w[0], conv, y[0], algo))
    space = (gpu.empty(size, "u1"), size)
    check(raw.cudnnConvolutionForward(handle, alpha, *x, *w, conv, algo, *space, beta, *y))


@pytest.mark.parametrize("seed", range(200))
def test_matches_torch(gpu, seed):
    rng = np.random.default_rng(seed)
    dtype, axes, groups = FLOATS[seed % 4], pick(rng, [2, 2, 3]), pick(rng, [1, 1, 2, 3])
    layout = pick(rng, ["NCHW", "NHWC", "gaps"])
    kernel, dilation = rng.integers(1, 4, axes), rng.integers(1, 3, axes)
    window = {
        "padding": rng.integers(0, 3, axes).tolist(),
        "stride": rng.integers(1, 4, axes).tolist(),
        "dilation": dilation.tolist(),
        "groups": groups,
    }
    (batch, c, k), size = rng.integers(1, 4, 3), (kernel - 1) * dilation + rng.integers(1, 6, axes)
    x = random_values(rng, (batch, c * groups, *size), dtype)
    w = random_values(rng, (k * groups, c, *kernel), dtype)
    mode, (alpha, beta) = pick(rng, [0, 1]), pick(rng, [(1, 0), (0.5, 0), (1, 1), (-1.5, 0.25)])
    result = by_torch(x, w, flip=mode == raw.CUDNN_CONVOLUTION, **window)
    prior = random_values(rng, result.shape, dtype)

    double = dtype == "f8"
    conv = convolution_of(**window, mode=mode, compute=int(double))
    y = Placed(gpu, prior if beta else np.full_like(prior, np.nan), layout)
    filters = Placed(gpu, w, "NHWC" if layout == "NHWC" and not (double and axes == 3) else "NCHW")
    data = Placed(gpu, x, layout).as_tensor()
    forward(gpu, data, filters.as_filter(), conv, y.as_tensor(), PRECOMP, alpha, beta)
    assert_close(y.numpy(), alpha * result + beta * prior.astype("f8"))
    assert not gpu.findings


@pytest.mark.parametrize(
    ("x", "w", "groups"),
    [
        ((2, 40, 45, 50), (8, 40, 3, 3), 1),
        ((1, 64, 40, 40), (64, 1, 3, 3), 64),
        ((1, 32, 3, 40, 30), (4, 16, 2, 3, 3), 2),
        ((1, 300, 3, 700), (2, 300, 3, 3), 1),
    ],
)
@pytest.mark.parametrize("beta", [0, 1])
def test_layers_that_take_several_blocks(gpu, x, w, groups, beta):
    rng = np.random.default_rng(0)
    x, w = random_values(rng, x, "f8"), random_values(rng, w, "f8")
    expected = by_torch(x, w, padding=1, groups=groups)
    y = gpu.buffer(np.ones(expected.shape))
    gpu.handle().convolution_forward(
        gpu.buffer(x), gpu.buffer(w), y, padding=1, groups=groups, beta=beta
    )
    assert_close(y.numpy(), expected + beta)


@pytest.mark.parametrize("seed", range(30))
def test_wide_depthwise_layers(gpu, seed):
    rng = np.random.default_rng(seed)
    dtype, groups, layout = FLOATS[seed % 4], pick(rng, [2, 5]), pick(rng, ["NCHW", "NHWC", "gaps"])
    window = {"padding": rng.integers(0, 5, 2).tolist(), "stride": rng.integers(1, 3, 2).tolist()}
    window |= {"dilation": [1, pick(rng, [1, 2])], "groups": groups}
    batch, height, width = pick(rng, [(7, 4, 200), (600, 3, 5), (3, 300, 250)])
    x = random_values(rng, (batch, groups, height, width), dtype)
    w = random_values(rng, (groups * pick(rng, [1, 2]), 1, *rng.integers(1, 4, 2)), dtype)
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
    assert_close(y.numpy(), expected + beta)


@pytest.mark.parametrize("seed", range(24))
def test_eight_bit_data_rounds_to_even_and_saturates(gpu, seed):
    rng = np.random.default_rng(seed)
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
    assert not gpu.findings


def test_descriptors_may_change_between_the_launch_and_the_wait(gpu, layer):
    y = gpu.empty(64)
    launch(gpu, layer, IMPLICIT, None, 0, y)
    raw.cudnnSetTensor4dDescriptor(layer[1], 0, 0, 9, 9, 9, 9)
    raw.cudnnSetConvolution2dDescriptor(layer[3], 1, 1, 2, 2, 1, 1, 0, 0)
    assert set(y.numpy()) == {18}


def test_a_fault_sticks_until_the_device_is_reset(gpu, layer):
    assert launch(gpu, layer, IMPLICIT, None, 0, y=gpu.empty(63)) == 0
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
    rng = np.random.default_rng(0)
    x, w = random_values(rng, (1, 5, 6, 4), "f4"), random_values(rng, (6, 3, 3, 2), "f4")
    with gpu.handle(check(raw.cudaStreamCreateWithFlags(1))) as cudnn:
        buffers = gpu.buffer(x), gpu.buffer(w)
        y = cudnn.convolution_forward(*buffers, stride=(2, 1), groups=2, channels_last=True)
        expected = by_torch(np.moveaxis(x, -1, 1), np.moveaxis(w, -1, 1), stride=(2, 1), groups=2)
        assert_close(y.numpy(), np.moveaxis(expected, 1, -1))
        with pytest.raises(CudnnError, match="channels of one group") as caught:
            cudnn.convolution_forward(*buffers, channels_last=True)
        assert caught.value.status is BAD_PARAM
        assert repr(cudnn).startswith("<Handle on device 0, stream 0x")
