"""Multi-head attention against PyTorch, one sequence and one head at a time."""

import itertools

import numpy as np
import pytest
import torch
from torch.nn.functional import scaled_dot_product_attention

from cudnn_emu import check, raw
from tests.cudnn.sequences import call_by_name, dropout_of
from tests.cudnn.support import FLOATS, TYPES
from tests.support import assert_sums_close, generator, pick

TIME, BATCH, BEAM, VECTOR = raw.cudnnSeqDataAxis_t
AXES = BATCH, BEAM, TIME, VECTOR
FLOAT, DOUBLE = raw.CUDNN_DATA_FLOAT, raw.CUDNN_DATA_DOUBLE
BAD_PARAM, NOT_SUPPORTED = raw.CUDNN_STATUS_BAD_PARAM, raw.CUDNN_STATUS_NOT_SUPPORTED
FORWARD = raw.cudnnMultiHeadAttnForward
DATA, WEIGHTS = raw.cudnnMultiHeadAttnBackwardData, raw.cudnnMultiHeadAttnBackwardWeights
INFERENCE = {"reserveSpace": None, "reserveSpaceSizeInBytes": 0}
UNTOUCHED = 0.125

SETTINGS = {
    "attnMode": 2,
    "nHeads": 2,
    "smScaler": 0.75,
    "dataType": DOUBLE,
    "computePrec": DOUBLE,
    "mathType": raw.CUDNN_DEFAULT_MATH,
    "attnDropoutDesc": None,
    "postDropoutDesc": None,
    "qSize": 3,
    "kSize": 3,
    "vSize": 4,
    "qProjSize": 2,
    "kProjSize": 2,
    "vProjSize": 5,
    "oProjSize": 3,
    "qoMaxSeqLength": 4,
    "kvMaxSeqLength": 5,
    "maxBatchSize": 3,
    "maxBeamSize": 2,
}


def attention_of(**changes):
    desc = check(raw.cudnnCreateAttnDescriptor())
    check(raw.cudnnSetAttnDescriptor(desc, **SETTINGS | changes))
    return desc


def data_of(dims, lengths, axes=AXES, dtype=DOUBLE):
    desc = check(raw.cudnnCreateSeqDataDescriptor())
    check(raw.cudnnSetSeqDataDescriptor(desc, dtype, 4, dims, axes, len(lengths), lengths, None))
    return desc


class Layer:
    """A layer with random data, as (batch, beam, time, vector), and its arguments by name."""

    def __init__(self, gpu, dtype="f8", axes=AXES, seed=0, **changes):
        self.dtype, self.order = np.dtype(dtype), [AXES.index(axis) for axis in axes]
        kind, rng = TYPES[self.dtype], generator(seed)
        self.settings = given = SETTINGS | changes
        given |= {"dataType": kind, "computePrec": DOUBLE if kind is DOUBLE else FLOAT}
        self.head = check(raw.cudnnCreate()), attention_of(**given)
        self.args = args = dict(zip(("handle", "attnDesc"), self.head, strict=True))
        args |= {"currIdx": -1, "residuals": None, "addGrad": raw.CUDNN_WGRAD_MODE_ADD}
        args |= {"loWinIdx": [0, 1, 0], "hiWinIdx": [1, 99, 3]}
        self.queries = rng.integers(2, 4, (2, 2))
        self.keys = rng.integers(2, 5, (2, 2 if given["attnMode"] & 1 else 1))
        width = given["oProjSize"] or given["nHeads"] * (given["vProjSize"] or given["vSize"])
        self.host, self.live = {}, {}
        for source, result, lengths, steps, size in (
            ("queries", "dqueries", self.queries, 3, given["qSize"]),
            ("keys", "dkeys", self.keys, 4, given["kSize"]),
            ("values", "dvalues", self.keys, 4, given["vSize"]),
            ("dout", "out", self.queries, 3, width),
        ):
            desc = data_of((steps, *lengths.shape, size), lengths.ravel(), axes, kind)
            letter = source.removeprefix("d")[0]
            args[f"{letter}Desc"] = args[f"d{letter}Desc"] = desc
            self.live[result] = live = (np.arange(steps) < lengths[..., None])[..., None]
            self.host[source] = values = rng.normal(size=(*lengths.shape, steps, size)).astype(
                dtype
            )
            stored = np.where(live, values, np.nan).transpose(self.order).copy()
            args[source] = gpu.buffer(stored, dtype)
            args[result] = gpu.buffer(np.full(stored.shape, UNTOUCHED, dtype))
        args["devSeqLengthsQO"] = args["devSeqLengthsDQDO"] = gpu.buffer(self.queries, "i4")
        args["devSeqLengthsKV"] = args["devSeqLengthsDKDV"] = gpu.buffer(self.keys, "i4")
        args["weightSizeInBytes"], work = check(raw.cudnnGetMultiHeadAttnBuffers(*self.head, None))
        check(raw.cudnnGetMultiHeadAttnBuffers(*self.head, reserve := np.zeros(1, "u8")))
        for name in "weights", "dweights":
            count = args["weightSizeInBytes"] // self.dtype.itemsize
            self.host[name] = rng.uniform(-0.7, 0.7, count or 1).astype(dtype)
            args[name] = gpu.buffer(self.host[name])
        for name, size in ("workSpace", work), ("reserveSpace", reserve.item()):
            args |= {name: gpu.empty(size, "u1"), f"{name}SizeInBytes": size}

    def call(self, function, **changes):
        return call_by_name(function, self.args | changes)

    def result(self, name):
        return self.args[name].numpy().transpose(np.argsort(self.order))

    def parameter(self, flat, kind):
        desc, size = check(raw.cudnnCreateTensorDescriptor()), self.args["weightSizeInBytes"]
        if address := check(raw.cudnnGetMultiHeadAttnWeights(*self.head, kind, size, 4096, desc)):
            _, _, dims, strides = check(raw.cudnnGetTensorNdDescriptor(desc, 3))
            return flat.as_strided(dims, strides, (address - 4096) // self.dtype.itemsize)
        return None

    def expected(self):
        host = {n: torch.tensor(v.astype("f8"), requires_grad=True) for n, v in self.host.items()}
        parts = [self.parameter(host["weights"], k) for k in raw.cudnnMultiHeadAttnWeightKind_t]

        def project(kind, head, x):
            x = x if parts[kind] is None else x @ parts[kind][head].T
            return x if kind == 3 or parts[kind + 4] is None else x + parts[kind + 4][head, :, 0]

        out = torch.zeros_like(host["dout"])
        for (n, beam), length in np.ndenumerate(self.queries):
            source = n, beam % self.keys.shape[1]
            for step in range(length):
                seen = slice(
                    self.args["loWinIdx"][step], min(self.args["hiWinIdx"][step], self.keys[source])
                )
                inputs = (
                    host["queries"][n, beam, [step]],
                    host["keys"][source][seen],
                    host["values"][source][seen],
                )
                heads = []
                for head in range(self.settings["nHeads"]):
                    projected = [project(kind, head, x) for kind, x in enumerate(inputs)]
                    mixed = scaled_dot_product_attention(
                        *projected, scale=self.settings["smScaler"]
                    )
                    heads.append(project(3, head, mixed[0]))
                joined = torch.cat(heads) if parts[3] is None else sum(heads)
                out[n, beam, step] = joined if parts[7] is None else joined + parts[7][0, :, 0]
        ((out * host["dout"]).sum() + 0 * host["weights"].sum()).backward()
        found = {
            f"d{name}": host[name].grad.numpy() for name in ("queries", "keys", "values", "weights")
        }
        found["out"] = out.detach().numpy()
        return found | {
            name: np.where(live, found[name], UNTOUCHED) for name, live in self.live.items()
        }


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
@pytest.mark.parametrize("outer", list(itertools.permutations(AXES[:3])))
def test_matches_pytorch(gpu, outer, dtype):
    rng = generator([*outer, FLOATS.index(dtype)])
    q, k = pick(rng, [(2, 2), (0, 3), (3, 0), (0, 0)])
    v = pick(rng, [5, 0]) if outer.index(BATCH) < outer.index(TIME) else 5
    sizes = {"qProjSize": q, "kProjSize": k, "vProjSize": v, "oProjSize": pick(rng, [0, 3, 6])}
    layer = Layer(gpu, dtype, (*outer, VECTOR), rng, attnMode=rng.integers(4), **sizes)
    mode, expected = pick(rng, list(raw.cudnnWgradMode_t)), layer.expected()
    for function in FORWARD, DATA, WEIGHTS:
        check(layer.call(function, addGrad=mode, workSpace=None, workSpaceSizeInBytes=0))
    for name in layer.live:
        assert_sums_close(layer.result(name), expected[name])
    if mode is raw.CUDNN_WGRAD_MODE_ADD or not layer.args["weightSizeInBytes"]:
        expected["dweights"] += layer.host["dweights"].astype("f8")
    assert_sums_close(layer.args["dweights"].numpy(), expected["dweights"])
    assert not gpu.findings


def test_inference_a_step_at_a_time_with_residuals(gpu):
    layer = Layer(gpu)
    whole = layer.expected()["out"] + layer.host["queries"] * layer.live["out"]
    for step in range(3):
        check(layer.call(FORWARD, currIdx=step, residuals=layer.args["queries"], **INFERENCE))
        done = np.arange(3)[:, None] <= step
        assert_sums_close(layer.result("out"), np.where(done, whole, UNTOUCHED))
    assert not gpu.findings


def test_the_sizes_for_training_do_not_serve_inference(gpu):
    layer, reserve = Layer(gpu), np.zeros(1, "u8")
    _, work = check(raw.cudnnGetMultiHeadAttnBuffers(*layer.head, reserve))
    assert work == 0 < reserve.item()
    assert layer.call(FORWARD, workSpaceSizeInBytes=work, **INFERENCE) is BAD_PARAM
    assert raw.cudnnGetMultiHeadAttnBuffers(*layer.head, np.zeros(1, "u4"))[-1] is BAD_PARAM
    assert [f.argument for f in gpu.findings] == ["workSpaceSizeInBytes", "reserveSpaceSizeInBytes"]


@pytest.mark.parametrize("which", ["attnDropoutDesc", "postDropoutDesc"])
def test_backward_uses_the_forward_mask(gpu, which):
    layer = Layer(gpu, attnMode=0, **{which: dropout_of(0.5)})
    plain = layer.expected()["out"]
    check(layer.call(FORWARD, **INFERENCE))
    assert_sums_close(layer.result("out"), plain)
    for function in FORWARD, DATA, WEIGHTS:
        check(layer.call(function, addGrad=raw.CUDNN_WGRAD_MODE_SET))
    assert not np.allclose(layer.result("out"), plain)
    # For one mask the output is linear in the values, and in each of the last two matrices.
    loss = (layer.result("out") * layer.host["dout"] * layer.live["out"]).sum()
    assert_sums_close(
        (layer.result("dvalues") * layer.host["values"] * layer.live["dvalues"]).sum(), loss
    )
    products = torch.tensor(layer.args["dweights"].numpy() * layer.host["weights"])
    for kind in raw.CUDNN_MH_ATTN_V_WEIGHTS, raw.CUDNN_MH_ATTN_O_WEIGHTS:
        assert_sums_close(layer.parameter(products, kind).sum().numpy(), loss)
    assert not gpu.findings


def test_descriptors_give_back_what_they_were_given(gpu):
    layer = attention_of()
    assert check(raw.cudnnGetAttnDescriptor(layer)) == tuple(SETTINGS.values())
    got = check(raw.cudnnGetSeqDataDescriptor(data := data_of((3, 2, 1, 4), [3, 1]), 3, 9))
    assert got == (DOUBLE, 4, [3, 2, 1], [BATCH, BEAM, TIME], 2, [3, 1], 0)
    check(raw.cudnnDestroyAttnDescriptor(layer))
    check(raw.cudnnDestroySeqDataDescriptor(data))


@pytest.mark.parametrize(
    ("name", "value", "status"),
    [
        ("attnMode", 4, BAD_PARAM),
        ("smScaler", -1, BAD_PARAM),
        ("nHeads", 0, BAD_PARAM),
        ("oProjSize", -1, BAD_PARAM),
        ("kProjSize", 4, BAD_PARAM),
        ("dataType", raw.CUDNN_DATA_INT8, BAD_PARAM),
        ("computePrec", FLOAT, NOT_SUPPORTED),
    ],
)
def test_refused_layers(gpu, name, value, status):
    assert raw.cudnnSetAttnDescriptor(attention_of(), **SETTINGS | {name: value}) is status
    assert [finding.argument for finding in gpu.findings] == [name]


@pytest.mark.parametrize(
    ("rank", "axes", "lengths", "status"),
    [
        (3, AXES, [3, 1], NOT_SUPPORTED),
        (4, (0, 1, 3, 2), [3, 1], BAD_PARAM),
        (4, (0, 0, 2, 3), [3, 1], BAD_PARAM),
        (4, AXES, [3], BAD_PARAM),
        (4, AXES, [3, 0], BAD_PARAM),
        (4, AXES, [4, 1], BAD_PARAM),
    ],
)
def test_refused_data(gpu, rank, axes, lengths, status):
    desc, given = check(raw.cudnnCreateSeqDataDescriptor()), (axes, len(lengths), lengths, None)
    assert raw.cudnnSetSeqDataDescriptor(desc, FLOAT, rank, (3, 2, 1, 4), *given) is status


@pytest.mark.parametrize(
    ("name", "make", "blamed"),
    [
        ("currIdx", lambda: 0, "negative in training"),
        ("loWinIdx", lambda: None, "loWinIdx is NULL"),
        ("hiWinIdx", lambda: [1], "fewer than the 3"),
        ("devSeqLengthsKV", lambda: None, "devSeqLengthsKV is NULL"),
        ("attnDesc", lambda: attention_of(qoMaxSeqLength=2), "qoMaxSeqLength is 2"),
        ("attnDesc", lambda: attention_of(attnMode=1), "dimA of kDesc"),
        ("vDesc", lambda: data_of((4, 2, 1, 4), [1, 1]), "seqLengthArray of vDesc"),
        ("kDesc", lambda: data_of((4, 2, 1, 3), [1, 1], (0, 1, 2, 3)), "axes of kDesc"),
        ("weightSizeInBytes", lambda: 8, "weightSizeInBytes is 8"),
        ("reserveSpace", lambda: None, "reserveSpace is NULL"),
        ("reserveSpaceSizeInBytes", lambda: 0, "reserveSpaceSizeInBytes is 0"),
    ],
)
def test_refused_passes(gpu, name, make, blamed):
    assert Layer(gpu).call(FORWARD, **{name: make()}) is BAD_PARAM
    (finding,) = gpu.findings
    assert blamed in finding.message


def test_mistakes_that_succeed_are_reported(gpu):
    check(Layer(gpu, axes=(0, 1, 2, 3), vProjSize=0).call(FORWARD))
    check(Layer(gpu).call(FORWARD, devSeqLengthsKV=gpu.buffer([1, 1], "i4")))
    gpu.synchronize()
    assert [f.argument for f in gpu.findings] == ["the axes of vDesc", "devSeqLengthsKV"]
