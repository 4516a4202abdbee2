"""The friendly handle's methods against PyTorch."""

import numpy as np
import pytest
import torch
from torch.nn import functional
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from cudnn_emu import CudnnError, Session, check, raw
from tests.cudnn.support import FLOATS
from tests.support import assert_close, from_torch, generator, ids, random_values, seeded, to_torch

LAYOUTS = pytest.mark.parametrize("last", [False, True], ids=["NCHW", "NHWC"])
SPACES = pytest.mark.parametrize("space", [(7,), (6, 7), (4, 5, 6)], ids=["1d", "2d", "3d"])


class Bench:
    """Twin values in PyTorch and on the device. With `last`, the device's have channels last."""

    def __init__(self, gpu, stream):
        self.gpu, self.cudnn, self.rng = gpu, gpu.handle(stream), generator(0)

    def put(self, tensor, last=False):
        return self.gpu.buffer(from_torch((tensor.movedim(1, -1) if last else tensor).detach()))

    def random(self, shape, last=False, dtype="f8"):
        tensor = to_torch(random_values(self.rng, shape, dtype))
        return tensor.double().requires_grad_(), self.put(tensor, last)

    def backward(self, result, last=False, dtype="f8"):
        """Send a random gradient back through PyTorch, and give the device's copy."""
        tensor, buffer = self.random(result.shape, last, dtype)
        result.backward(tensor, retain_graph=True)
        return buffer


def same(buffer, tensor, last=False, terms=0):
    assert_close(buffer.numpy(), (tensor.movedim(1, -1) if last else tensor).detach(), terms=terms)


@pytest.fixture
def bench():
    """On a stream that orders with no other, so that a missing wait is a race."""
    with Session() as gpu:
        stream = check(raw.cudaStreamCreateWithFlags(1))
        yield Bench(gpu, stream)
        check(raw.cudaStreamDestroy(stream))
    assert not list(map(str, gpu.findings))


@LAYOUTS
@SPACES
def test_convolution(bench, space, last):
    cudnn, window = bench.cudnn, {"padding": 1, "stride": 2, "groups": 2}
    shapes = (2, 4, *space), (6, 2, *[3] * len(space))
    (x, X), (w, W) = (bench.random(shape, last, "f4") for shape in shapes)
    bias = torch.zeros(6, dtype=torch.float64, requires_grad=True)
    y = getattr(functional, f"conv{len(space)}d")(x, w, bias, **window)
    DY, window = bench.backward(y, last, "f4"), window | {"channels_last": last}
    same(cudnn.convolution_forward(X, W, **window), y, last)
    same(cudnn.convolution_backward_data(W, DY, X.shape, **window), x.grad, last)
    same(cudnn.convolution_backward_filter(X, DY, W.shape, **window), w.grad, last)
    same(DB := cudnn.convolution_backward_bias(DY, channels_last=last), bias.grad)

    blend = {"alpha": 2, "beta": 3}
    DX, DW = bench.put(x.float(), last), bench.put(w.float(), last)
    same(cudnn.convolution_backward_data(W, DY, DX, **blend, **window), 2 * x.grad + 3 * x, last)
    same(cudnn.convolution_backward_filter(X, DY, DW, **blend, **window), 2 * w.grad + 3 * w, last)
    same(cudnn.convolution_backward_bias(DY, DB, **blend, channels_last=last), 5 * bias.grad)


@pytest.mark.parametrize(
    ("mode", "oracle"),
    [
        (raw.CUDNN_ACTIVATION_RELU, torch.relu),
        (raw.CUDNN_ACTIVATION_CLIPPED_RELU, lambda x: x.clamp(0, 0.5)),
        (raw.CUDNN_ACTIVATION_ELU, lambda x: functional.elu(x, 0.5)),
        (raw.CUDNN_ACTIVATION_SWISH, lambda x: x * torch.sigmoid(0.5 * x)),
    ],
)
def test_activation(bench, mode, oracle):
    x, X = bench.random((30,))
    DY = bench.backward(y := oracle(x))
    same(Y := bench.cudnn.activation_forward(X, mode=mode, coef=0.5), y)
    same(bench.cudnn.activation_backward(Y, DY, X, mode=mode, coef=0.5), x.grad)


@LAYOUTS
@pytest.mark.parametrize("shape", [(3, 5), (2, 3, 4, 5)])
@pytest.mark.parametrize(
    ("algo", "oracle"),
    [(raw.CUDNN_SOFTMAX_ACCURATE, torch.softmax), (raw.CUDNN_SOFTMAX_LOG, torch.log_softmax)],
)
def test_softmax(bench, algo, oracle, shape, last):
    x, X = bench.random(shape, last)
    DY, options = bench.backward(y := oracle(x, 1), last), {"algo": algo, "channels_last": last}
    same(Y := bench.cudnn.softmax_forward(X, **options), y, last)
    same(bench.cudnn.softmax_backward(Y, DY, **options), x.grad, last)


@LAYOUTS
@SPACES
@pytest.mark.parametrize(
    ("kind", "mode", "stride"),
    [
        ("max", raw.CUDNN_POOLING_MAX, None),
        ("avg", raw.CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING, 2),
    ],
)
def test_pooling(bench, kind, mode, stride, space, last):
    x, X = bench.random((2, 3, *space), last)
    y = getattr(functional, f"{kind}_pool{len(space)}d")(x, 3, stride, 1)
    DY = bench.backward(y, last)
    options = {"window": 3, "stride": stride, "padding": 1, "mode": mode, "channels_last": last}
    same(Y := bench.cudnn.pooling_forward(X, **options), y, last)
    same(bench.cudnn.pooling_backward(Y, DY, X, **options), x.grad, last)


@LAYOUTS
def test_lrn(bench, last):
    x, X = bench.random((2, 6, 3, 4), last)
    DY = bench.backward(y := functional.local_response_norm(x, 3, 0.25, 0.5, 1.5), last)
    options = {"window": 3, "scale": 0.25, "power": 0.5, "k": 1.5, "channels_last": last}
    same(Y := bench.cudnn.lrn_cross_channel_forward(X, **options), y, last)
    same(bench.cudnn.lrn_cross_channel_backward(Y, DY, X, **options), x.grad, last)


@LAYOUTS
@pytest.mark.parametrize("shape", [(5, 3), (5, 3, 2, 4)])
@pytest.mark.parametrize("mode", list(raw.cudnnBatchNormMode_t)[:2])
def test_batch_normalisation(bench, mode, shape, last):
    cudnn, options = bench.cudnn, {"mode": mode, "epsilon": 0.01, "channels_last": last}
    kept = shape[1:] if mode is raw.CUDNN_BATCHNORM_PER_ACTIVATION else shape[1:2]
    x, X = bench.random(shape, last)
    (scale, S), (bias, B) = bench.random(kept), bench.random(kept)
    mean, variance = torch.zeros(kept).double(), torch.ones(kept).double()
    running = bench.put(mean), bench.put(variance)

    def oracle(training):
        flat = [tensor.view(-1) for tensor in (mean, variance, scale, bias)]
        data = x.view(len(x), scale.numel(), -1)
        return functional.batch_norm(data, *flat, training, 0.25, 0.01).view(shape)

    DY = bench.backward(y := oracle(training=True), last)
    forward = cudnn.batch_normalization_forward_training
    Y, *saved = forward(X, S, B, *running, momentum=0.25, **options)
    same(Y, y, last)
    for statistics in saved, ():
        DX, DS, DB = cudnn.batch_normalization_backward(X, DY, S, *statistics, **options)
        same(DX, x.grad, last)
        same(DS, scale.grad)
        same(DB, bias.grad)
    Y = cudnn.batch_normalization_forward_inference(X, S, B, *running, **options)
    same(Y, oracle(training=False), last)


def test_dropout(bench):
    (x, X), (dy, DY) = bench.random((40, 50)), bench.random((40, 50))
    Y, reserve = bench.cudnn.dropout_forward(X, rate=0.75, seed=1)
    kept = torch.tensor(Y.numpy() != 0)
    assert kept.double().mean() == pytest.approx(0.25, abs=0.04)
    same(Y, 4 * x * kept)
    same(bench.cudnn.dropout_backward(DY, reserve, rate=0.75), 4 * dy * kept)
    again, other = (bench.cudnn.dropout_forward(X, rate=0.75, seed=s)[0].numpy() for s in (1, 2))
    assert (again == Y.numpy()).all()
    assert (other != Y.numpy()).any()


@pytest.mark.parametrize(("full", "small"), [((3, 4), (4,)), ((2, 3, 4, 5), (3, 1, 1))])
def test_tensor_operations(bench, full, small):
    cudnn, (a, A), (b, B) = bench.cudnn, bench.random(full), bench.random(small)
    same(cudnn.op_tensor(A, B, op=raw.CUDNN_OP_TENSOR_MAX), torch.maximum(a, b))
    same(cudnn.op_tensor(bench.put(a * a), op=raw.CUDNN_OP_TENSOR_SQRT), a.abs())
    same(cudnn.reduce_tensor(A), a.sum().view([1] * len(full)))
    norms = cudnn.reduce_tensor(A, axes=-1, op=raw.CUDNN_REDUCE_TENSOR_NORM2)
    same(norms, a.norm(dim=-1, keepdim=True))
    assert cudnn.add_tensor(B, A, alpha=2, beta=3) is A
    same(A, 2 * b + 3 * a)


@LAYOUTS
def test_spatial_transformer(bench, last):
    cudnn, (theta, T), (x, X) = (
        bench.cudnn,
        bench.random((2, 2, 3)),
        bench.random((2, 3, 4, 5), last),
    )
    grid = functional.affine_grid(theta, (2, 3, 6, 7), align_corners=True)
    DY = bench.backward(y := functional.grid_sample(x, grid, align_corners=True), last)
    same(G := cudnn.spatial_tf_grid_generator_forward(T, size=(6, 7)), grid)
    same(cudnn.spatial_tf_sampler_forward(X, G, channels_last=last), y, last)
    DX, DG = cudnn.spatial_tf_sampler_backward(X, DY, G, channels_last=last)
    same(DX, x.grad, last)
    same(cudnn.spatial_tf_grid_generator_backward(DG), theta.grad)


@pytest.mark.parametrize("lengths", [None, (7, 4, 5)])
def test_ctc_loss(bench, lengths):
    (logits, L), labels = bench.random((7, 3, 5), dtype="f4"), [[1, 2, 2], [4], [3, 1]]
    targets = torch.tensor([1, 2, 2, 4, 3, 1]), lengths or (7, 7, 7), (3, 1, 2)
    costs = functional.ctc_loss(logits.log_softmax(2), *targets, reduction="none")
    costs.sum().backward()
    COSTS, GRADIENT = bench.cudnn.ctc_loss(L, labels, lengths=lengths)
    same(COSTS, costs)
    same(GRADIENT, logits.grad)


@pytest.mark.parametrize(
    ("mode", "kind", "bidirectional", "bias"),
    [
        (raw.CUDNN_LSTM, torch.nn.LSTM, True, True),
        (raw.CUDNN_GRU, torch.nn.GRU, False, True),
        (raw.CUDNN_RNN_TANH, torch.nn.RNN, True, False),
    ],
)
def test_rnn(bench, mode, kind, bidirectional, bias):
    torch.manual_seed(seeded(0))
    net = kind(3, 4, 2, bias=bias, bidirectional=bidirectional, dtype=torch.float64)
    weights, lengths = [list(map(bench.put, own)) for own in net.all_weights], [3, 5, 2]
    x, X = bench.random((5, 3, 3))
    lstm = mode is raw.CUDNN_LSTM
    starts, STARTS = zip(
        *(bench.random((len(weights), 3, 4)) for _ in range(1 + lstm)), strict=True
    )
    packed = pack_padded_sequence(x, lengths, enforce_sorted=False)
    y, ends = net(packed, starts if lstm else starts[0])
    outputs = pad_packed_sequence(y)[0], *(ends if lstm else [ends])
    DY, *DENDS = map(bench.backward, outputs)

    options = {"mode": mode, "bidirectional": bidirectional, "lengths": lengths}
    results = bench.cudnn.rnn_forward(X, weights, *STARTS, **options)
    for result, output in zip(filter(None, results), outputs, strict=True):
        same(result, output)
    options |= dict(zip(("dhy", "dcy"), DENDS, strict=False))
    DX, DW, *DSTARTS = bench.cudnn.rnn_backward(X, weights, DY, *STARTS, **options)
    for results, leaves in zip(
        [[DX, *DSTARTS], *DW], [[x, *starts], *net.all_weights], strict=True
    ):
        for result, leaf in zip(filter(None, results), leaves, strict=True):
            same(result, leaf.grad)


@pytest.mark.parametrize(
    ("count", "options"),
    [(4, {}), (8, {"causal": True, "scale": 0.5}), (8, {"key_lengths": [2, 5]})],
)
def test_attention(bench, count, options):
    shapes = [(2, 4, 3), (2, 5, 7), (2, 5, 2), (6, 3), (6, 7), (4, 2), (5, 4), 6, 6, 4, 5]
    leaves, buffers = zip(*map(bench.random, shapes[: 3 + count]), strict=True)
    matrices, biases = leaves[3:7], leaves[7:] or [None] * 4
    projected = map(functional.linear, leaves[:3], matrices, biases)
    seen = torch.arange(5) < torch.tensor(options.get("key_lengths", [5, 5])).view(2, 1, 1, 1)
    mixed = functional.scaled_dot_product_attention(
        *(part.unflatten(2, (2, -1)).transpose(1, 2) for part in projected),
        seen & torch.ones(4, 5, dtype=torch.bool).tril(0 if "causal" in options else 5),
        scale=options.get("scale"),
    )
    out = functional.linear(mixed.transpose(1, 2).flatten(2), matrices[3], biases[3])
    given, DOUT = (*buffers[:3], buffers[3:]), bench.backward(out)
    same(bench.cudnn.multi_head_attn_forward(*given, heads=2, **options), out)
    *DATA, DW = bench.cudnn.multi_head_attn_backward(*given, DOUT, heads=2, **options)
    for result, leaf in zip([*DATA, *DW], leaves, strict=True):
        same(result, leaf.grad, terms=1)  # for the keys' bias, they cancel to 0


@pytest.mark.parametrize("dtype", FLOATS[1:], ids=str)
def test_narrower_types_keep_their_type(bench, dtype):
    cudnn, (x, X) = bench.cudnn, bench.random((4, 3, 3), dtype=dtype)
    w, W = bench.random((3, 3), dtype=dtype)
    scale, S = bench.random(3, dtype="f4")
    Y = cudnn.batch_normalization_forward_training(X, S, S)[0]
    same(Y, functional.batch_norm(x, None, None, scale, scale, training=True))
    H = cudnn.rnn_forward(X, [[W, W]], lengths=[1] * 3, mode=raw.CUDNN_RNN_TANH)[1]
    same(H, torch.tanh(x[:1] @ w.T))
    assert Y.dtype == H.dtype == dtype


@pytest.mark.parametrize("dtype", FLOATS[1:3], ids=str)
def test_a_graph_with_a_convolution(bench, dtype):
    (x, X), (w, W) = (bench.random(s, True, dtype) for s in [(2, 8, 5, 6), (16, 8, 3, 3)])
    (bias, B), graph = bench.random(16, dtype=dtype), bench.cudnn.graph(channels_last=True)
    node = graph.convolution_forward(X, W, padding=1, stride=(2, 1))
    node = graph.pointwise(node, B, mode=raw.CUDNN_POINTWISE_ADD)
    Y = graph.execute(graph.pointwise(node, mode=raw.CUDNN_POINTWISE_RELU_FWD))
    same(Y, functional.conv2d(x, w, bias, (2, 1), 1).relu(), last=True)
    assert Y.dtype == dtype


def test_a_graph_that_uses_a_product_twice(bench):
    (a, A), (b, B) = (bench.random(s, dtype="f4") for s in [(2, 4, 8), (1, 8, 16)])
    graph = bench.cudnn.graph()
    product = graph.matmul(A, B)
    gate = graph.pointwise(product, mode=raw.CUDNN_POINTWISE_SIGMOID_FWD)
    gated = graph.pointwise(product, gate, mode=raw.CUDNN_POINTWISE_MUL)
    same(graph.execute(gated), functional.silu(a @ b))
    same(graph.execute(product), a @ b)


def test_a_graph_with_no_engine_says_why(gpu):
    graph, a = gpu.handle().graph(), gpu.buffer(np.ones((1, 4, 4)))
    with pytest.raises(CudnnError, match="no engine") as caught:
        graph.execute(graph.matmul(a, a))
    assert caught.value.status is raw.CUDNN_STATUS_NOT_SUPPORTED
    assert "CUDNN_DATA_DOUBLE" in gpu.findings[0].message


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda h, e: h.batch_normalization_forward_training(e((2, 3)), e(3), e(3, "f8")),
            r"bias is float64 \[3\], but must be float32 \[3\]",
        ),
        (lambda h, e: h.convolution_backward_bias(e((2, 3, 4, 4)), e(4)), r"db is float32 \[4\]"),
        (lambda h, e: h.spatial_tf_sampler_forward(e((2, 1, 3, 3)), e((1, 3, 3, 2))), "grid is"),
        (lambda h, e: h.ctc_loss(e((4, 2, 3)), [[1]]), "labels has 1 entries"),
        (lambda h, e: h.rnn_forward(e((4, 2)), []), "must have 3 axes"),
        (lambda h, e: h.rnn_forward(e((4, 2, 3)), []), "weights has groups of"),
        (lambda h, e: h.rnn_forward(e((4, 2, 3)), [[e((2, 3)), e((2, 2))]]), r"weights\[0\]\[0\]"),
        (
            lambda h, e: h.multi_head_attn_forward(*[e((1, 2, 4))] * 3, [e((4, 4))] * 4, heads=3),
            "heads is 3",
        ),
    ],
)
def test_what_cudnn_cannot_check_is_checked_first(bench, call, message):
    with pytest.raises(ValueError, match=message):
        call(bench.cudnn, bench.gpu.empty)


def test_a_refused_call_leaves_nothing_behind():
    with Session() as gpu:
        cudnn, x = gpu.handle(), gpu.buffer(np.ones((2, 3)))
        free = check(raw.cudaMemGetInfo())
        with pytest.raises(CudnnError, match="at least one axis"):
            cudnn.reduce_tensor(x, axes=())
        with pytest.raises(TypeError, match="expected a Buffer"):
            cudnn.softmax_forward(np.ones((2, 3)))
        assert check(raw.cudaMemGetInfo()) == free
    assert ids(gpu) == ["shape-mismatch"]


def test_calls_are_placed_in_the_caller():
    with Session(record=True) as gpu:
        gpu.handle().reduce_tensor(gpu.buffer(np.ones((2, 3))))
        assert {step.place.partition(":")[0] for step in gpu.steps} == {__file__}
