"""Attention as graphs of the backend API: spelt out, and as one operation."""

import tracemalloc

import numpy as np
import pytest

from cudnn_emu import check, raw
from cudnn_emu.cudnn.graph.attention import blocks
from tests.cudnn import attention_reference as reference
from tests.cudnn.attention_reference import DROPOUT, SCALE, assert_agree, expected, inputs
from tests.cudnn.graphs import Graph, describe
from tests.support import BF16, ids


class Attention(Graph):
    """Its methods give the tensor that they write."""

    def __init__(self, gpu, features, given):
        super().__init__(gpu, "NCHW")
        self.features, self.arrays, self.shapes, self.results = features, given, {}, {}
        self.dtype, self._numbers = given["q"].dtype, []
        self.lengths = {s: self.given(given[f"{s}_lengths"]) for s in "qk" if "q_lengths" in given}
        self.square = (*given["q"].shape[:3], given["k"].shape[2])

    def tensor(self, shape, *arguments, **more):
        self.shapes[desc := super().tensor(shape, *arguments, **more)] = tuple(shape)
        return desc

    def number(self, value, dtype="f4"):
        self._numbers.append(np.full((1, 1, 1, 1), value, dtype))
        return self.by_value(self._numbers[-1])

    def stored(self, values, side, turned=False):
        """The tensor, and a function that reads it back. `side` says whose lengths it has."""
        shape, more, data = values.shape, {}, values
        strides = [stride // values.itemsize for stride in values.copy().strides]
        if ragged := side and "ragged" in self.features:
            lengths = self.arrays[f"{side}_lengths"]
            data, offsets = reference.packed(values, lengths)
            strides = [values[0].size, shape[3], shape[1] * shape[3], 1]
            more = {"RAGGED_OFFSET_DESC": self.given(offsets)}
        memory, order = self.gpu.buffer(data), (0, 1, 3, 2) if turned else range(4)
        dims, strides = ([x[axis] for axis in order] for x in (shape, strides))
        desc = self.tensor(dims, values.dtype, strides, memory, **more)
        return (
            desc,
            lambda: (
                reference.unpacked(memory.numpy(), lengths, shape) if ragged else memory.numpy()
            ),
        )

    def input(self, name, side=None, turned=False):
        return self.stored(self.arrays[name], side, turned)[0]

    def output(self, name, shape, side=None, dtype=None):
        desc, self.results[name] = self.stored(np.full(shape, 99, dtype or self.dtype), side)
        return desc

    def cache(self, name, turned=False):
        if "paged" not in self.features:
            return self.input(name, "k", turned)
        container, table = map(self.given, reference.paged(self.arrays[name]))
        y = (
            self.flipped(self.arrays[name].shape)
            if turned
            else self.virtual(self.arrays[name].shape)
        )
        ports = {"CONTAINER_DESC": container, "PAGE_TABLE_DESC": table, "YDESC": y}
        self.add("PAGED_CACHE_LOAD", SEQUENCE_DESC=self.lengths["k"], **ports)
        return y

    def flipped(self, shape):
        b, h, rows, columns = shape
        strides = [h * rows * columns, rows * columns, 1, columns]
        return self.tensor((b, h, columns, rows), "f4", strides, IS_VIRTUAL=True)

    def turn(self, x, y=None):
        self.add("RESHAPE", XDESC=x, YDESC=(y := y or self.flipped(self.shapes[x])))
        return y

    def apply(self, mode, x, b=None, t=None, y=None, **settings):
        y = y or self.virtual(self.shapes[x])
        self.pointwise(mode, settings, XDESC=x, BDESC=b, TDESC=t, YDESC=y)
        return y

    def product(self, a, b, c=None, **sides):
        c = c or self.virtual((*self.shapes[a][:3], self.shapes[b][3]))
        sizes = {f"GEMM_{n}_OVERRIDE_DESC": self.lengths.get(side) for n, side in sides.items()}
        self.add("MATMUL", ADESC=a, BDESC=b, CDESC=c, DESC=describe("MATMUL"), **sizes)
        return c

    def reduce(self, operator, x, y=None):
        y = y or self.virtual((*self.shapes[x][:3], 1))
        how = describe("REDUCTION", OPERATOR=getattr(raw, f"CUDNN_REDUCE_TENSOR_{operator}"))
        self.add("REDUCTION", XDESC=x, YDESC=y, DESC=how)
        return y

    def scores(self, q, k):
        s = self.apply("MUL", self.product(q, k, M="q", N="k"), self.number(SCALE))
        if "bias" in self.features:
            s = self.apply("ADD", s, self.input("bias"))
        if "causal" in self.features:
            seen = self.apply("CMP_GE", *(self.apply("GEN_INDEX", s, AXIS=n) for n in (2, 3)))
            s = self.apply("BINARY_SELECT", s, self.number(-np.inf), seen)
        return s

    def gains(self, y=None, offset=5):
        y = y or self.virtual(self.square)
        how = describe("RNG", BERNOULLI_DIST_PROBABILITY=1 - DROPOUT)
        seed, offset = (self.given(np.full((1, 1, 1, 1), n, "i4")) for n in (9, offset))
        self.add("RNG", YDESC=y, DESC=how, SEED=seed, OFFSET_DESC=offset)
        return self.apply("MUL", y, self.number(1 / (1 - DROPOUT)))

    def forward_outputs(self):
        stats = self.output("stats", (*self.square[:3], 1), "q", "f4")
        return self.output("o", self.arrays["do"].shape, "q"), stats

    def forward(self, offset=5):
        o, stats = self.forward_outputs()
        s = self.scores(self.input("q", "q"), self.cache("k", turned=True))
        powers = self.apply("EXP", self.apply("SUB", s, peak := self.reduce("MAX", s)))
        self.apply("ADD", peak, self.apply("LOG", total := self.reduce("ADD", powers)), y=stats)
        p = self.apply("DIV", powers, total)
        if "dropout" in self.features:
            p = self.apply(
                "MUL", p, self.gains(self.output("kept", self.square, None, "f4"), offset)
            )
        self.product(p, self.cache("v"), o, M="q", K="k")
        return self

    def backward(self):
        q, o, do, stats = (self.input(name, "q") for name in ("q", "o", "do", "stats"))
        k, v = (self.input(name, "k", turned=True) for name in "kv")
        dropped = p = self.apply("EXP", self.apply("SUB", self.scores(q, k), stats))
        dp = self.product(do, v, M="q", N="k")
        if "dropout" in self.features:
            gains = self.gains()
            dropped, dp = self.apply("MUL", p, gains), self.apply("MUL", dp, gains)
        ds = self.apply("SUB", dp, self.reduce("ADD", self.apply("MUL", do, o)))
        ds = self.apply("MUL", ds, p)
        if "bias" in self.features:
            self.reduce("ADD", ds, self.output("dbias", self.arrays["bias"].shape))
        ds = self.apply("MUL", ds, self.number(SCALE))
        for name, weights, rows in (("v", dropped, do), ("k", ds, q)):
            each = self.product(self.turn(weights), rows, M="k", K="q")
            self.reduce("ADD", each, self.output(f"d{name}", self.arrays[name].shape, "k"))
        upright = self.turn(k, self.virtual(self.arrays["k"].shape))
        self.product(ds, upright, self.output("dq", self.arrays["q"].shape, "q"), M="q", K="k")
        return self

    def whole(self, **more):
        o, stats = self.forward_outputs()
        for name in "kv":
            if "paged" in self.features:
                pages, table = map(self.given, reference.paged(self.arrays[name]))
                more |= {f"{name.upper()}DESC": pages, f"PAGE_TABLE_{name.upper()}DESC": table}
            else:
                more[f"{name.upper()}DESC"] = self.input(name, "k")
        more |= {"SEQ_LEN_QDESC": self.lengths.get("q"), "SEQ_LEN_KVDESC": self.lengths.get("k")}
        q, scale = self.input("q", "q"), self.number(SCALE)
        self.add("SDPA_FWD", QDESC=q, ODESC=o, STATSDESC=stats, SCALEDESC=scale, **more)
        return self

    def computed(self):
        check(raw.cudnnBackendExecute(self.handle, self.plan(), self.pack()))
        return {name: read() for name, read in self.results.items()}


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(blocks, "_SCORES_IN_A_BLOCK", 80)


@pytest.mark.parametrize(
    ("words", "dtype"),
    [
        ("", "f2"),
        ("causal grouped", BF16),
        ("padded bias", "f2"),
        ("dropout causal bias grouped", "f2"),
        ("ragged grouped causal dropout", "f2"),
    ],
)
def test_forward_and_backward(gpu, small_blocks, words, dtype):
    given = inputs(features := set(words.split()), dtype)
    results = Attention(gpu, features, given).forward().computed()
    wanted = expected(features, given, results.pop("kept", None))
    results |= Attention(gpu, features, given | results).backward().computed()
    assert_agree(results, wanted, dtype)
    assert not gpu.findings


@pytest.mark.parametrize("form", [Attention.forward, Attention.whole])
@pytest.mark.parametrize("words", ["grouped", "padded", "ragged", "paged grouped"])
@pytest.mark.parametrize("queries", [1, 16])
def test_inference(gpu, form, words, queries):
    given = inputs(features := set(words.split()), queries=queries)
    if "q_lengths" in given:
        given["q_lengths"] = given["q_lengths"].clip(0, queries)
    assert_agree(form(Attention(gpu, features, given)).computed(), expected(features, given))
    assert not gpu.findings


@pytest.mark.parametrize("words", ["", "padded"])
def test_one_tensor_may_be_queries_keys_and_values(gpu, small_blocks, words):
    given = inputs(features := set(words.split()), queries=16)
    given |= dict.fromkeys(["k", "v", "do"], given["q"])
    graph = Attention(gpu, features, given)
    x = graph.input("q")
    graph.input = lambda *_: x
    assert_agree(graph.whole().computed(), expected(features, given))
    assert not gpu.findings


def test_a_query_that_sees_no_key_gets_zeros(gpu):
    given = inputs({"bias", "padded"})
    given["bias"][0, 0, 2], given["k_lengths"][1] = -np.inf, 0
    results = Attention(gpu, {"bias"}, given).forward().computed()
    assert (results["stats"][0, 0, 2] == -np.inf).all()
    wanted = expected(set(), given)
    results |= Attention(gpu, {"bias"}, given | results).backward().computed()
    assert_agree(results, wanted)


def test_dropout_keeps_its_share_and_follows_the_offset(gpu):
    given = inputs({"dropout"}, queries=64, keys=64)
    one, again, other = (
        Attention(gpu, {"dropout"}, given).forward(offset).computed()["kept"]
        for offset in (1, 1, 2)
    )
    assert (one == again).all()
    assert abs(one.mean() - 0.75) < 0.01
    for unrelated in (other, np.roll(one, 1, 0), np.roll(one, 1, 1), np.roll(one, 1, 3)):
        assert abs((one * unrelated).mean() - 0.75**2) < 0.01


def test_no_memory_grows_with_the_square_of_the_length(gpu):
    given = {name: x[:1, :1] for name, x in inputs(set(), queries=2048, keys=2048).items()}
    graph = Attention(gpu, {"causal"}, given).forward()
    tracemalloc.start()
    graph.computed()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2048 * 2048 * 2
    assert graph.workspace.nbytes < 4096


def memory_of(graph, shape):
    """Of the last tensor with that shape."""
    return [m for m in graph.memory.values() if getattr(m, "shape", ()) == shape][-1]


@pytest.mark.parametrize(("written", "findings"), [(3, []), (2, ["unwritten-read"])])
def test_padding_may_be_unwritten(gpu, written, findings):
    given = inputs({"padded"})
    graph = Attention(gpu, {"padded"}, given).whole()
    uid = next(uid for uid, m in graph.memory.items() if m is memory_of(graph, given["v"].shape))
    v = graph.memory[uid] = gpu.empty(given["v"].shape, "f2")
    for index, length in enumerate([7, 16, written]):
        place, size = int(v) + index * given["v"][0].nbytes, 16 * 16
        source = given["v"][index]
        check(raw.cudaMemcpy2D(place, size, source, size, 16 * length, 4, raw.cudaMemcpyDefault))
    graph.computed()
    assert ids(gpu) == findings


def test_ragged_tensors_may_share_an_allocation_and_leave_the_rest_unwritten(gpu):
    graph = Attention(gpu, {"ragged"}, given := inputs({"ragged"})).whole()
    pool, at, places = gpu.empty(1 << 16, "u1"), 0, {}
    for uid, memory in graph.memory.items():
        if hasattr(memory, "shape") and memory.dtype == "f2":
            graph.memory[uid] = places[memory.shape] = int(pool) + at
            if memory.shape != (17, 4, 8):
                check(raw.cudaMemcpy(int(pool) + at, memory, memory.nbytes, raw.cudaMemcpyDefault))
            at += 8192
    graph.computed()
    tokens = np.empty((17, 4, 8), "f2")
    check(raw.cudaMemcpy(tokens, places[tokens.shape], tokens.nbytes, raw.cudaMemcpyDefault))
    o = reference.unpacked(tokens, given["q_lengths"], given["do"].shape)
    assert_agree({"o": o}, expected(set(), given))
    assert not gpu.findings
    check(raw.cudaMemcpy(tokens, places[tokens.shape] + tokens.nbytes, 16, raw.cudaMemcpyDefault))
    assert ids(gpu) == ["unwritten-download"]


@pytest.mark.parametrize(
    ("word", "shape", "value"),
    [
        ("padded", (3, 1, 1, 1), 17),
        ("padded", (3, 1, 1, 1), -1),
        ("ragged", (4, 1, 1, 1), 1 << 20),
        ("paged", (3, 1, 4, 1), 12),
    ],
)
def test_a_bad_length_offset_or_page_is_a_finding(gpu, word, shape, value):
    graph = Attention(gpu, {word}, inputs({word})).whole()
    check(raw.cudaMemcpy(memory_of(graph, shape), np.int32([value]), 4, raw.cudaMemcpyDefault))
    graph.computed()
    assert ids(gpu) == ["index-out-of-range"]
    assert f"is {value}, outside" in gpu.findings[0].message


def narrow(given):
    return given | {name: given[name][..., :12] for name in "qk"}


@pytest.mark.parametrize(
    ("build", "need"),
    [
        (lambda gpu: Attention(gpu, set(), inputs(set(), "f4")).forward(), "CUDNN_DATA_HALF or"),
        (lambda gpu: Attention(gpu, set(), narrow(inputs(set()))).whole(), "multiple of 8"),
        (
            lambda gpu: (g := Attention(gpu, set(), inputs(set()))).whole(
                BLOCK_MASK_DESC=g.given(np.ones((3, 4, 1, 1), "u1"))
            ),
            "Blackwell",
        ),
    ],
)
def test_attention_that_hardware_has_no_engine_for(gpu, build, need):
    assert build(gpu).config() is None
    assert need in gpu.findings[0].message


@pytest.mark.parametrize("step", [Attention.gains, lambda g: g.turn(g.input("q"))])
def test_random_numbers_and_reshapes_run_only_in_attention(gpu, step):
    step(graph := Attention(gpu, set(), inputs(set())))
    assert graph.config() is None
    assert "to be a part of attention" in gpu.findings[0].message
