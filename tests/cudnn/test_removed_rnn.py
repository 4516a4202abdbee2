import numpy as np
import pytest
import torch

from cudnn_emu import check, raw
from tests.cudnn.support import filter_of, tensor_of
from tests.support import assert_sums_close, seeded

DOUBLE = raw.CUDNN_DATA_DOUBLE
INPUTS, HIDDEN, LAYERS, BATCHES = 3, 5, 2, (4, 4, 3, 1, 1)


class Network:
    def __init__(self, mode=raw.CUDNN_LSTM, both_ways=False, algo=raw.CUDNN_RNN_ALGO_STANDARD):
        self.desc = check(raw.cudnnCreateRNNDescriptor())
        self.head = check(raw.cudnnCreate()), self.desc
        self.given = HIDDEN, LAYERS, None, raw.CUDNN_LINEAR_INPUT, both_ways, mode, algo, DOUBLE
        check(raw.cudnnSetRNNDescriptor(*self.head, *self.given))

    def weights(self):
        size = check(raw.cudnnGetRNNParamsSize(*self.head, steps(INPUTS)[0], DOUBLE))
        return filter_of((size // 8, 1, 1), DOUBLE), np.full(size // 8, np.nan)

    def places(self, twin, w_desc):
        """Each of PyTorch's parameters, gate by gate, with where it lies in the weights."""
        gates, part, base = len(twin.weight_ih_l0) // HIDDEN, filter_of((1, 1, 1)), 4096
        for name, parameter in twin.named_parameters():
            kind, source, layer, *reverse = name.split("_")
            sweep = int(layer[1:]) * (1 + twin.bidirectional) + len(reverse)
            find = getattr(
                raw, f"cudnnGetRNNLinLayer{'Bias' if kind == 'bias' else 'Matrix'}Params"
            )
            first, rows = ["ih", "hh", "hr"].index(source) * gates, min(HIDDEN, len(parameter))
            for gate in range(len(parameter) // rows):
                where = sweep, steps(INPUTS)[0], w_desc, base, first + gate, part
                start = (check(find(*self.head, *where)) - base) // 8
                count = np.prod(check(raw.cudnnGetFilterNdDescriptor(part, 3))[-1])
                yield parameter, slice(gate * rows, (gate + 1) * rows), slice(start, start + count)


def steps(width, batches=BATCHES):
    return [tensor_of((batch, width, 1), DOUBLE) for batch in batches]


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        (raw.CUDNN_LSTM, torch.nn.LSTM, {"bidirectional": True}),
        (raw.CUDNN_LSTM, torch.nn.LSTM, {"proj_size": 2}),
        (raw.CUDNN_GRU, torch.nn.GRU, {"bias": False}),
        (raw.CUDNN_RNN_TANH, torch.nn.RNN, {}),
    ],
)
def test_every_pass_against_pytorch(gpu, mode, kind, options):
    torch.manual_seed(seeded(0))
    twin = kind(INPUTS, HIDDEN, LAYERS, dtype=torch.float64, **options)
    net, width, ways = (
        Network(mode, twin.bidirectional),
        twin.proj_size or HIDDEN,
        1 + twin.bidirectional,
    )
    check(raw.cudnnSetRNNProjectionLayers(*net.head, width, 0))
    if not twin.bias:
        check(raw.cudnnSetRNNBiasMode(net.desc, raw.CUDNN_RNN_NO_BIAS))

    shapes = [(sum(BATCHES), INPUTS), *((LAYERS * ways, BATCHES[0], n) for n in (width, HIDDEN))]
    inputs = [torch.randn(shape, dtype=torch.float64, requires_grad=True) for shape in shapes]
    packed = torch.nn.utils.rnn.PackedSequence(inputs[0], torch.tensor(BATCHES))
    has_cells = kind is torch.nn.LSTM
    sequence, states = twin(packed, tuple(inputs[1:]) if has_cells else inputs[1])
    outputs = [sequence.data, *(states if has_cells else [states])]
    slopes = [torch.randn_like(output) for output in outputs]
    torch.autograd.backward(outputs, slopes)

    def on_device(tensors, scale=1):
        return [*(gpu.buffer(t.detach().numpy() * scale) for t in tensors), None][:3]

    w_desc, flat = net.weights()
    for parameter, rows, place in net.places(twin, w_desc):
        flat[place] = parameter[rows].detach().reshape(-1).numpy()
    w, dw = gpu.buffer(flat), gpu.buffer(np.ones_like(flat))
    (x, hx, cx), (dy, dhy, dcy) = on_device(inputs[: len(outputs)]), on_device(slopes)
    dx, dhx, dcx = gradients = on_device(inputs[: len(outputs)], scale=0)
    xs, ys, (h, c) = steps(INPUTS), steps(width * ways), (tensor_of(s, DOUBLE) for s in shapes[1:])
    head = *net.head, len(BATCHES)
    work, reserve = (
        (check(raw.cudaMalloc(size := check(ask(*head, xs)))), size)
        for ask in (raw.cudnnGetRNNWorkspaceSize, raw.cudnnGetRNNTrainingReserveSize)
    )

    for call, rest in (raw.cudnnRNNForwardInference, ()), (raw.cudnnRNNForwardTraining, reserve):
        y, hy, cy = results = on_device(outputs, scale=0)
        check(call(*head, xs, x, h, hx, c, cx, w_desc, w, ys, y, h, hy, c, cy, *work, *rest))
        for result, output in zip(results, outputs, strict=False):
            assert_sums_close(result.numpy(), output.detach().numpy())

    given = ys, y, ys, dy, h, dhy, c, dcy, w_desc, w, h, hx, c, cx
    check(raw.cudnnRNNBackwardData(*head, *given, xs, dx, h, dhx, c, dcx, *work, *reserve))
    for gradient, source in zip(gradients, inputs[: len(outputs)], strict=False):
        assert_sums_close(gradient.numpy(), source.grad.numpy())
    check(raw.cudnnRNNBackwardWeights(*head, xs, x, h, hx, ys, y, *work, w_desc, dw, *reserve))
    total = dw.numpy()
    for parameter, rows, place in net.places(twin, w_desc):
        assert_sums_close(total[place], 1 + parameter.grad[rows].reshape(-1).numpy())
    assert not gpu.findings


def test_each_setting_is_kept_and_disturbs_no_other(gpu):
    net = Network()
    clip = raw.CUDNN_RNN_CLIP_MINMAX, raw.CUDNN_PROPAGATE_NAN, -1, 2
    check(raw.cudnnRNNSetClip(*net.head, *clip))
    check(raw.cudnnSetRNNMatrixMathType(net.desc, raw.CUDNN_TENSOR_OP_MATH))
    check(raw.cudnnSetRNNBiasMode(net.desc, raw.CUDNN_RNN_NO_BIAS))
    check(raw.cudnnSetRNNProjectionLayers(*net.head, 2, 0))
    for sizes in (HIDDEN + 1, 0), (3, 1):
        assert raw.cudnnSetRNNProjectionLayers(*net.head, *sizes) == raw.CUDNN_STATUS_NOT_SUPPORTED
    assert check(raw.cudnnGetRNNDescriptor(*net.head)) == net.given
    assert check(raw.cudnnRNNGetClip(*net.head)) == clip
    assert check(raw.cudnnGetRNNMatrixMathType(net.desc)) == raw.CUDNN_TENSOR_OP_MATH
    assert check(raw.cudnnGetRNNBiasMode(net.desc)) == raw.CUDNN_RNN_NO_BIAS
    assert check(raw.cudnnGetRNNProjectionLayers(*net.head)) == (2, 0)


def strided(shape, strides):
    desc = check(raw.cudnnCreateTensorDescriptor())
    check(raw.cudnnSetTensorNdDescriptor(desc, DOUBLE, len(shape), shape, strides))
    return desc


def infer(gpu, net, **changes):
    w_desc, flat = net.weights()
    memory = [gpu.buffer(np.zeros(len(flat))) for _ in range(6)]
    arguments = dict(zip(["x", "w", "y", "hx", "hy", "workSpace"], memory, strict=True))
    arguments |= dict.fromkeys(["hxDesc", "hyDesc"], tensor_of((LAYERS, 1, HIDDEN), DOUBLE))
    arguments |= dict.fromkeys(["cxDesc", "cx", "cyDesc", "cy"])
    arguments |= {"seqLength": 2, "xDesc": steps(INPUTS, (1, 1)), "yDesc": steps(HIDDEN, (1, 1))}
    arguments |= {"wDesc": w_desc, "workSpaceSizeInBytes": flat.nbytes}
    return raw.cudnnRNNForwardInference(*net.head, **arguments | changes)


def test_the_dynamic_algorithm_needs_its_plan(gpu):
    net = Network(algo=raw.CUDNN_RNN_ALGO_PERSIST_DYNAMIC)
    assert infer(gpu, net) == raw.CUDNN_STATUS_BAD_PARAM
    plan = check(raw.cudnnCreatePersistentRNNPlan(net.desc, 1, DOUBLE))
    assert raw.cudnnSetPersistentRNNPlan(Network().desc, plan) == raw.CUDNN_STATUS_BAD_PARAM
    check(raw.cudnnSetPersistentRNNPlan(net.desc, plan))
    assert infer(gpu, net) == raw.CUDNN_STATUS_SUCCESS
    check(raw.cudnnDestroyPersistentRNNPlan(plan))


@pytest.mark.parametrize(
    ("change", "argument"),
    [
        (lambda: {"seqLength": 0}, "seqLength"),
        (lambda: {"xDesc": None}, "xDesc"),
        (lambda: {"xDesc": steps(INPUTS, (1, 2))}, "the batch of xDesc[1]"),
        (lambda: {"xDesc": steps(INPUTS, (1,)) + steps(2, (1,))}, "the vector size of xDesc[1]"),
        (lambda: {"xDesc": [tensor_of((1, INPUTS, 1, 1), DOUBLE)] * 2}, "xDesc[0]"),
        (lambda: {"yDesc": steps(2, (1, 1))}, "the shape of yDesc"),
        (lambda: {"hyDesc": tensor_of((1, 1, 1), DOUBLE)}, "the shape of hyDesc"),
        (lambda: {"hyDesc": strided((LAYERS, 1, HIDDEN), (HIDDEN, 1, 1))}, "hyDesc"),
        (lambda: {"xDesc": [strided((1, INPUTS, 1), (1, 1, 1))] * 2}, "xDesc[0]"),
        (lambda: {"hyDesc": None}, "hyDesc"),
        (lambda: {"wDesc": filter_of((9999, 1, 1))}, "the dataType of wDesc"),
        (lambda: {"wDesc": filter_of((1, 1, 1), DOUBLE)}, "weightSpaceSize"),
    ],
)
def test_refusals(gpu, change, argument):
    assert infer(gpu, Network(), **change()) == raw.CUDNN_STATUS_BAD_PARAM
    assert [finding.argument for finding in gpu.findings] == [argument]
