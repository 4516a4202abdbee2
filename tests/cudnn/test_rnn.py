"""Recurrent networks against PyTorch, and against plain loops for what PyTorch lacks."""

import numpy as np
import pytest
import torch
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from cudnn_emu import check, raw
from tests.cudnn.sequences import call_by_name, dropout_of
from tests.cudnn.support import FLOATS, TYPES, tensor_of
from tests.support import assert_sums_close, generator, pick, random_values

RELU, TANH, LSTM, GRU = raw.cudnnRNNMode_t
TIME_MAJOR, PACKED, BATCH_MAJOR = raw.cudnnRNNDataLayout_t
INFERENCE, TRAINING = raw.cudnnForwardMode_t
FLOAT, DOUBLE = raw.CUDNN_DATA_FLOAT, raw.CUDNN_DATA_DOUBLE
BAD_PARAM, NOT_SUPPORTED = raw.CUDNN_STATUS_BAD_PARAM, raw.CUDNN_STATUS_NOT_SUPPORTED
FORWARD, DATA, WEIGHTS = (
    raw.cudnnRNNForward,
    raw.cudnnRNNBackwardData_v8,
    raw.cudnnRNNBackwardWeights_v8,
)
FILL = 0.5

SETTINGS = {
    "algo": raw.CUDNN_RNN_ALGO_STANDARD,
    "cellMode": LSTM,
    "biasMode": raw.CUDNN_RNN_DOUBLE_BIAS,
    "dirMode": raw.CUDNN_BIDIRECTIONAL,
    "inputMode": raw.CUDNN_LINEAR_INPUT,
    "dataType": DOUBLE,
    "mathPrec": DOUBLE,
    "mathType": raw.CUDNN_DEFAULT_MATH,
    "inputSize": 3,
    "hiddenSize": 4,
    "projSize": 4,
    "numLayers": 2,
    "dropoutDesc": None,
    "auxFlags": 1,
}


def rnn_of(**changes):
    desc = check(raw.cudnnCreateRNNDescriptor())
    check(raw.cudnnSetRNNDescriptor_v8(desc, **SETTINGS | changes))
    return desc


def data_of(width, lengths=(4, 2, 2), layout=TIME_MAJOR, dtype=DOUBLE, fill=FILL):
    desc = check(raw.cudnnCreateRNNDataDescriptor())
    shape = max(lengths), len(lengths), width
    check(raw.cudnnSetRNNDataDescriptor(desc, dtype, layout, *shape, lengths, fill))
    return desc


class Net:
    """A network with random data, and the arguments of its three passes by name."""

    def __init__(self, gpu, dtype="f8", layout=TIME_MAJOR, lengths=(4, 2, 2), fill=FILL, **changes):
        self.dtype, self.layout, self.lengths = np.dtype(dtype), layout, lengths
        kind, rng = TYPES[self.dtype], generator(1)
        self.settings = given = SETTINGS | changes
        given |= {"dataType": kind, "mathPrec": DOUBLE if kind is DOUBLE else FLOAT}
        self.ways = given["dirMode"] + 1
        self.sweeps = given["numLayers"] * self.ways
        self.live = np.arange(max(lengths))[:, None] < lengths
        self.handle, self.rnn = check(raw.cudnnCreate()), rnn_of(**given)
        self.args = args = {"handle": self.handle, "rnnDesc": self.rnn, "devSeqLengths": None}
        args |= {"fwdMode": TRAINING, "addGrad": raw.CUDNN_WGRAD_MODE_ADD}
        self.host = {}
        for name, width in ("x", given["inputSize"]), ("y", given["projSize"] * self.ways):
            args[f"{name}Desc"] = data_of(width, lengths, layout, kind, fill)
            source, result = ("x", "dx") if name == "x" else ("dy", "y")
            self.host[source] = random_values(rng, (*self.live.shape, width), dtype)
            stored = self._stored(np.where(self.live[..., None], self.host[source], np.nan))
            args[source], args[result] = gpu.buffer(stored, dtype), gpu.empty(stored.shape, dtype)
        for name, width in ("h", given["projSize"]), ("c", given["hiddenSize"]):
            shape = self.sweeps, len(lengths), width
            args[f"{name}Desc"] = tensor_of(shape, kind)
            for source, result in (f"{name}x", f"{name}y"), (f"d{name}y", f"d{name}x"):
                self.host[source] = random_values(rng, shape, dtype)
                args[source], args[result] = gpu.buffer(self.host[source]), gpu.empty(shape, dtype)
        args["weightSpaceSize"] = size = check(
            raw.cudnnGetRNNWeightSpaceSize(self.handle, self.rnn)
        )
        for name in "weightSpace", "dweightSpace":
            self.host[name] = rng.uniform(-0.6, 0.6, size // self.dtype.itemsize).astype(dtype)
            args[name] = gpu.buffer(self.host[name])
        sizes = check(raw.cudnnGetRNNTempSpaceSizes(self.handle, self.rnn, TRAINING, args["xDesc"]))
        for name, size in zip(("workSpace", "reserveSpace"), sizes, strict=True):
            args |= {name: gpu.empty(size, "u1"), f"{name}Size": size}

    def _stored(self, dense):
        forms = {TIME_MAJOR: dense, PACKED: dense[self.live], BATCH_MAJOR: dense.swapaxes(0, 1)}
        return np.ascontiguousarray(forms[self.layout])

    def call(self, function, **changes):
        return call_by_name(function, self.args | changes)

    def parameters(self, flat, sweep):
        """One sweep's, under PyTorch's names, wherever cudnnGetRNNWeightParams says they are."""
        gates, base, found = {LSTM: 4, GRU: 3}.get(self.settings["cellMode"], 1), 4096, {}
        descs = [check(raw.cudnnCreateTensorDescriptor()) for _ in range(2)]
        for index in range(2 * gates + 1):
            where = sweep, self.args["weightSpaceSize"], base, index
            addresses = check(raw.cudnnGetRNNWeightParams(self.handle, self.rnn, *where, *descs))
            for kind, desc, address in zip(("weight", "bias"), descs, addresses, strict=True):
                _, rank, dims, _ = check(raw.cudnnGetTensorNdDescriptor(desc, 3))
                assert rank == (3 if address else 0)
                if address:
                    part = flat[(address - base) // self.dtype.itemsize :][: np.prod(dims)]
                    name = f"{kind}_{('ih', 'hh', 'hr')[index // gates]}"
                    found.setdefault(name, []).append(
                        part if kind == "bias" else part.view(dims[1:])
                    )
        return {name: torch.cat(parts) for name, parts in found.items()}

    def compare(self, oracle, **changes):
        """Run all three passes. `oracle` maps x, hx, cx and the weights to y, hy and cy."""
        for function in FORWARD, DATA, WEIGHTS:
            check(self.call(function, **changes))
        host = {
            name: torch.tensor(values.astype("f8") * (name not in changes), requires_grad=True)
            for name, values in self.host.items()
        }
        weights = [self.parameters(host["weightSpace"], sweep) for sweep in range(self.sweeps)]
        outputs = dict(
            zip(
                ("y", "hy", "cy"),
                oracle(self, host["x"], host["hx"], host["cx"], weights),
                strict=False,
            )
        )
        sum((value * host[f"d{name}"]).sum() for name, value in outputs.items()).backward()
        expected = outputs | {f"d{name}": host[name].grad for name in ("x", "hx", "cx")}
        expected["dweightSpace"] = host["dweightSpace"] + host["weightSpace"].grad
        for name, value in expected.items():
            if value is not None and name not in changes:
                value = value.detach().numpy()
                if name in ("y", "dx"):
                    value = self._stored(np.where(self.live[..., None], value, FILL))
                assert_sums_close(self.args[name].numpy(), value)


def pytorch(net, x, h, c, weights):
    given = net.settings
    mode = given["cellMode"]
    kind, options = {
        RELU: (torch.nn.RNN, {"nonlinearity": "relu"}),
        TANH: (torch.nn.RNN, {}),
        LSTM: (torch.nn.LSTM, {"proj_size": given["projSize"] % given["hiddenSize"]}),
        GRU: (torch.nn.GRU, {}),
    }[mode]
    sizes = given["inputSize"], given["hiddenSize"], given["numLayers"]
    module = kind(*sizes, bidirectional=net.ways == 2, dtype=torch.float64, **options)
    named = {name: torch.zeros_like(value) for name, value in module.named_parameters()}
    for sweep, own in enumerate(weights):
        layer, backwards = divmod(sweep, net.ways)
        named |= {f"{name}_l{layer}{'_reverse' * backwards}": value for name, value in own.items()}
    if given["inputMode"] is raw.CUDNN_SKIP_INPUT:
        for name in [name for name in named if name.startswith("weight_ih_l0")]:
            rows, columns = named[name].shape
            named[name] = torch.eye(columns).double().repeat(rows // columns, 1)
    packed = pack_padded_sequence(x, net.lengths, enforce_sorted=False)
    y, last = torch.func.functional_call(module, named, (packed, (h, c) if mode is LSTM else h))
    return pad_packed_sequence(y)[0], *(last if mode is LSTM else [last])


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize("layout", raw.cudnnRNNDataLayout_t)
@pytest.mark.parametrize("cell", raw.cudnnRNNMode_t)
def test_matches_pytorch(gpu, cell, layout, dtype):
    rng = generator([cell, layout, FLOATS.index(dtype)])
    lengths = rng.integers(1, 6, rng.integers(1, 5)).tolist()
    skips = rng.random() < 0.25
    net = Net(
        gpu,
        dtype,
        layout,
        sorted(lengths, reverse=True) if layout is PACKED else lengths,
        cellMode=cell,
        biasMode=pick(rng, list(raw.cudnnRNNBiasMode_t)),
        dirMode=pick(rng, list(raw.cudnnDirectionMode_t)),
        inputMode=raw.cudnnRNNInputMode_t(skips),
        inputSize=4 if skips else 3,
        projSize=pick(rng, [2, 4]) if cell is LSTM else 4,
        numLayers=pick(rng, [1, 2, 3]),
    )
    net.compare(pytorch)
    assert not gpu.findings


@pytest.mark.parametrize("absent", ["hx cx", "dhy dcy", "hy cy dhx dcx"])
def test_states_may_be_null(gpu, absent):
    Net(gpu, projSize=3).compare(pytorch, **dict.fromkeys(absent.split()))
    assert not gpu.findings


def test_clipping_bounds_the_cell_state_and_stops_its_gradient(gpu):
    def clipped(net, x, h, c, weights):
        (own,), h, c, outputs = weights, h[0], c[0], []
        for step in x:
            gates = step @ own["weight_ih"].T + h @ own["weight_hh"].T
            i, f, g, o = (gates + own["bias_ih"] + own["bias_hh"]).chunk(4, 1)
            c = (f.sigmoid() * c + i.sigmoid() * g.tanh()).clamp(-0.2, 0.3)
            outputs.append(h := o.sigmoid() * c.tanh())
        return torch.stack(outputs), h[None], c[None]

    net = Net(gpu, lengths=(3, 3), numLayers=1, dirMode=raw.CUDNN_UNIDIRECTIONAL)
    check(raw.cudnnRNNSetClip_v9(net.rnn, raw.CUDNN_RNN_CLIP_MINMAX, -0.2, 0.3))
    net.compare(clipped)
    assert {-0.2, 0.3} & set(net.args["cy"].numpy().flat)


def test_dropout_acts_between_layers_in_training_only(gpu):
    dropout = dropout_of(0.5)
    shape = {"dirMode": raw.CUDNN_UNIDIRECTIONAL, "lengths": (5,) * 8, "inputSize": 4}
    net = Net(gpu, cellMode=RELU, biasMode=raw.CUDNN_RNN_NO_BIAS, dropoutDesc=dropout, **shape)
    # Two layers that pass positive data through, so that y and dx show the mask.
    net.args["weightSpace"].copy_from(np.ravel([np.eye(4), np.zeros((4, 4))] * 2))
    net.args["x"].copy_from(x := np.abs(net.host["x"]))
    check(net.call(FORWARD, fwdMode=INFERENCE, reserveSpace=None, reserveSpaceSize=0))
    assert_sums_close(net.args["y"].numpy(), x)
    masks = []
    for _ in range(2):
        check(net.call(FORWARD))
        check(net.call(DATA, dhy=None))
        masks.append(gains := net.args["y"].numpy() / x)
        assert set(gains.flat) == {0, 2}
        assert_sums_close(net.args["dx"].numpy(), gains * net.host["dy"])
    assert (masks[0] != masks[1]).any()
    check(net.call(WEIGHTS))
    added = (net.args["dweightSpace"].numpy() - net.host["dweightSpace"]).reshape(4, 4, 4)
    assert_sums_close(added[2], np.einsum("tno,tni->oi", net.host["dy"] * (gains > 0), x * gains))
    assert not gpu.findings


def test_an_empty_sequence_keeps_its_states_and_null_fill_leaves_padding(gpu):
    net = Net(gpu, lengths=(0, 2), fill=None)
    net.args["y"].copy_from(np.full((2, 2, 8), 5.0))
    check(net.call(FORWARD))
    check(net.call(DATA))
    assert (net.args["y"].numpy()[:, 0] == 5).all()
    for result, source in ("hy", "hx"), ("cy", "cx"), ("dhx", "dhy"), ("dcx", "dcy"):
        assert_sums_close(net.args[result].numpy()[:, 0], net.host[source][:, 0])


def test_descriptors_may_go_once_the_call_returns(gpu):
    net = Net(gpu)
    check(net.call(FORWARD))
    expected = net.args["y"].numpy()
    net.args["y"].copy_from(np.zeros_like(expected))
    check(net.call(FORWARD))
    check(raw.cudnnSetRNNDescriptor_v8(net.rnn, **SETTINGS | {"cellMode": GRU}))
    check(raw.cudnnDestroyRNNDescriptor(net.rnn))
    check(raw.cudnnDestroyRNNDataDescriptor(net.args["yDesc"]))
    assert_sums_close(net.args["y"].numpy(), expected)


def test_descriptors_give_back_what_they_were_given(gpu):
    desc = check(raw.cudnnCreateRNNDescriptor())
    assert raw.cudnnGetRNNDescriptor_v8(desc)[-1] is raw.CUDNN_STATUS_NOT_INITIALIZED
    assert raw.cudnnRNNSetClip_v9(desc, 1, 2, 1) is BAD_PARAM
    check(raw.cudnnRNNSetClip_v8(desc, 1, 0, -1, 2))
    assert check(raw.cudnnRNNGetClip_v8(desc)) == (1, 0, -1, 2)
    check(raw.cudnnSetRNNDescriptor_v8(desc, **SETTINGS))
    assert check(raw.cudnnGetRNNDescriptor_v8(desc)) == tuple(SETTINGS.values())
    assert check(raw.cudnnRNNGetClip_v9(desc)) == (0, 0, 0)
    got = check(raw.cudnnGetRNNDataDescriptor(data_of(5), 4))
    assert got == (DOUBLE, TIME_MAJOR, 4, 3, 5, [4, 2, 2, 0], FILL)


def test_a_wild_count_of_lengths_is_refused(gpu):
    status = raw.cudnnGetRNNDataDescriptor(data_of(5), 2**31 - 1)[-1]
    assert status == raw.CUDNN_STATUS_NOT_SUPPORTED
    assert "arrayLengthRequested" in raw.cudnnGetLastErrorString(200)


@pytest.mark.parametrize(
    ("changes", "status", "argument"),
    [
        ({"algo": raw.CUDNN_RNN_ALGO_COUNT}, BAD_PARAM, "algo"),
        ({"numLayers": 0}, BAD_PARAM, "numLayers"),
        ({"projSize": 0}, BAD_PARAM, "projSize"),
        ({"auxFlags": 2}, BAD_PARAM, "auxFlags"),
        ({"projSize": 5}, NOT_SUPPORTED, "projSize"),
        ({"projSize": 3, "cellMode": GRU}, NOT_SUPPORTED, "projSize"),
        ({"mathPrec": FLOAT}, NOT_SUPPORTED, "mathPrec"),
        ({"dataType": raw.CUDNN_DATA_INT8}, NOT_SUPPORTED, "dataType"),
        ({"algo": 1}, NOT_SUPPORTED, "dataType"),
        ({"algo": 2, "biasMode": 0}, NOT_SUPPORTED, "biasMode"),
    ],
)
def test_refused_networks(gpu, changes, status, argument):
    assert raw.cudnnSetRNNDescriptor_v8(rnn_of(), **SETTINGS | changes) is status
    assert [finding.argument for finding in gpu.findings] == [argument]


@pytest.mark.parametrize(
    ("layout", "steps", "lengths", "status"),
    [
        (TIME_MAJOR, 3, [4, 1], BAD_PARAM),
        (TIME_MAJOR, 3, None, BAD_PARAM),
        (TIME_MAJOR, 65536, [1, 1], NOT_SUPPORTED),
        (PACKED, 3, [2, 3], BAD_PARAM),
        (PACKED, 3, [2, 1], BAD_PARAM),
        (PACKED, 3, [3, 0], BAD_PARAM),
    ],
)
def test_refused_data(gpu, layout, steps, lengths, status):
    assert (
        raw.cudnnSetRNNDataDescriptor(data_of(1), FLOAT, layout, steps, 2, 1, lengths, None)
        is status
    )


@pytest.mark.parametrize("function", [FORWARD, DATA, WEIGHTS], ids=lambda function: function.name)
@pytest.mark.parametrize(
    ("name", "make", "blamed"),
    [
        ("xDesc", lambda: data_of(4), "vectorSize of xDesc"),
        ("yDesc", lambda: data_of(4), "shape of yDesc"),
        ("yDesc", lambda: data_of(8, (4, 2, 1)), "seqLengthArray of yDesc"),
        ("yDesc", lambda: data_of(8, layout=PACKED), "layout of yDesc"),
        ("yDesc", lambda: data_of(8, dtype=FLOAT), "dataType of yDesc"),
        ("hDesc", lambda: None, "hDesc is NULL"),
        ("hDesc", lambda: tensor_of((2, 3, 4), DOUBLE), "shape of hDesc"),
        ("rnnDesc", lambda: rnn_of(auxFlags=0), "PADDED_IO_ENABLED"),
        ("rnnDesc", lambda: rnn_of(inputMode=1), "SKIP_INPUT"),
        ("rnnDesc", lambda: check(raw.cudnnCreateRNNDescriptor()), "not been set"),
        ("weightSpaceSize", lambda: 8, "weightSpaceSize is 8"),
        ("workSpaceSize", lambda: 8, "workSpaceSize is 8"),
        ("reserveSpace", lambda: None, "reserveSpace is NULL"),
        ("y", lambda: None, "y is NULL"),
    ],
)
def test_refused_passes(gpu, function, name, make, blamed):
    assert Net(gpu).call(function, **{name: make()}) is BAD_PARAM
    (finding,) = gpu.findings
    assert blamed in finding.message


def test_what_hardware_lacks(gpu):
    assert Net(gpu).call(WEIGHTS, addGrad=raw.CUDNN_WGRAD_MODE_SET) is NOT_SUPPORTED
    assert Net(gpu, "f4", algo=raw.CUDNN_RNN_ALGO_PERSIST_STATIC).call(FORWARD) is NOT_SUPPORTED


def test_the_dynamic_algorithm_must_be_built(gpu):
    net = Net(gpu, lengths=(2, 2), algo=raw.CUDNN_RNN_ALGO_PERSIST_DYNAMIC)
    assert net.call(FORWARD) is BAD_PARAM
    check(raw.cudnnBuildRNNDynamic(net.handle, net.rnn, 2))
    net.compare(pytorch)


def test_mistakes_that_succeed_are_reported(gpu):
    net = Net(gpu)
    check(net.call(FORWARD, fwdMode=99))
    check(net.call(FORWARD, cDesc=tensor_of((4, 3, 4), FLOAT)))
    check(net.call(FORWARD, hDesc=tensor_of((4, 3, 4), DOUBLE, raw.CUDNN_TENSOR_NHWC)))
    assert [finding.argument for finding in gpu.findings] == ["fwdMode", "cDesc", "hDesc"]
