"""Graphs of several parts, and their plans as JSON and in CUDA graphs."""

import json

import numpy as np
import pytest

from cudnn_emu import check, raw
from tests.cudnn.graphs import Graph, Typed, describe
from tests.support import assert_sums_close, generator, ids, pick

JSON, CHAR = raw.CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION, raw.CUDNN_TYPE_CHAR
A, B, C = (generator(0).standard_normal(s).astype("f2") for s in [(2, 8, 16), *[(1, 16, 8)] * 2])
GATED = np.maximum(A.astype("f8") @ B, 0) * (A.astype("f8") @ C)


def multiply(graph, a, b, c):
    graph.add("MATMUL", ADESC=a, BDESC=b, CDESC=c, DESC=describe("MATMUL"))
    return c


def gated(gpu):
    graph = Graph(gpu)
    a, gate, y = graph.given(A), graph.virtual((2, 8, 8)), graph.result((2, 8, 8))
    left, right = (multiply(graph, a, graph.given(w), graph.virtual((2, 8, 8))) for w in (B, C))
    graph.pointwise("RELU_FWD", {"RELU_UPPER_CLIP": np.inf}, XDESC=left, YDESC=gate)
    graph.pointwise("MUL", XDESC=gate, BDESC=right, YDESC=y)
    return graph, y


def test_matmuls_run_side_by_side_but_not_one_after_the_other(gpu):
    graph, y = gated(gpu)
    assert_sums_close(graph.run(y), GATED)
    multiply(graph, y, graph.result((2, 8, 8)), graph.result((2, 8, 8)))
    assert graph.config() is None
    assert "only in attention" in gpu.findings[0].message


def test_a_convolution_is_concatenated_with_what_is_in_place(gpu):
    graph, image = Graph(gpu), (1, 8, 2, 2)
    made, whole = graph.virtual(image, "f2"), graph.result((1, 16, 2, 2), "f2")
    there = graph.tensor(image, "f2", [64, 1, 32, 16], list(graph.memory.values())[-1])
    graph.convolve(
        graph.given(np.ones(image, "f2")), graph.given(np.ones((8, 8, 1, 1), "f2")), made
    )
    graph.add("CONCAT", AXIS=1, INPUT_DESCS=[there, made], INPLACE_INDEX=0, OUTPUT_DESC=whole)
    assert (graph.run(whole)[0].T == [99] * 8 + [8] * 8).all()
    del graph.operations[0]
    graph.operations[0] = describe("OPERATION_CONCAT", INPUT_DESCS=[there], OUTPUT_DESC=there)
    assert graph.config() is None


def text_of(plan):
    size = check(raw.cudnnBackendGetAttribute(plan, JSON, CHAR, 0, None))
    check(raw.cudnnBackendGetAttribute(plan, JSON, CHAR, size, text := bytearray(size)))
    return bytes(text)


def load(text):
    return describe("EXECUTION_PLAN", JSON_REPRESENTATION=Typed(CHAR, list(text)))


def test_a_plan_comes_back_from_its_json(gpu):
    graph, y = gated(gpu)
    text = text_of(graph.plan())
    json.loads(text.removesuffix(b"\0"), parse_constant=pytest.fail)
    plan = load(text)
    assert text_of(plan) == text
    check(raw.cudnnBackendExecute(graph.handle, plan, graph.pack()))
    assert_sums_close(graph.read(y), GATED)
    assert not gpu.findings


def test_damaged_and_foreign_json_is_refused(gpu):
    text, rng = text_of(gated(gpu)[0].plan()), generator(0)
    for bad in (text[:100], b"[]", b"\xff", b"[" * 100_000, text.replace(b"MATMUL", b"RNG")):
        with pytest.raises(Exception, match="damaged"):
            load(bad)
    with pytest.raises(Exception, match="SERIALIZATION_VERSION_MISMATCH"):
        load(b'{"cudnnVersion": 91900, "engine": {}}')
    digits = [at for at, byte in enumerate(text) if chr(byte).isdigit()]
    for at in rng.choice(digits, 60):
        changed = text[:at] + pick(rng, [b"0", b"-7", b"1e99", b"null", b"[]"]) + text[at + 1 :]
        plan = check(raw.cudnnBackendCreateDescriptor(raw.CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR))
        check(raw.cudnnBackendSetAttribute(plan, JSON, CHAR, len(changed), changed))
        assert raw.cudnnBackendFinalize(plan) < raw.CUDNN_STATUS_INTERNAL_ERROR


def test_a_plan_is_put_into_a_cuda_graph_and_given_other_memory(gpu):
    (graph, y), (other, z) = gated(gpu), gated(gpu)
    plan, unrelated, nodes = graph.plan(), other.plan(), check(raw.cudaGraphCreate(0))
    check(raw.cudnnBackendPopulateCudaGraph(graph.handle, plan, graph.pack(), nodes))
    first = check(raw.cudaGraphInstantiate(nodes))
    check(raw.cudnnBackendUpdateCudaGraph(graph.handle, plan, other.pack(), nodes))
    assert (graph.read(y) == 99).all()
    check(raw.cudaGraphLaunch(first, None))
    assert_sums_close(graph.read(y), GATED)
    assert (other.read(z) == 99).all()
    check(raw.cudaGraphLaunch(check(raw.cudaGraphInstantiate(nodes)), None))
    assert_sums_close(other.read(z), GATED)
    assert not gpu.findings
    assert raw.cudnnBackendPopulateCudaGraph(graph.handle, plan, graph.pack(), nodes) == 2000
    assert raw.cudnnBackendUpdateCudaGraph(graph.handle, unrelated, other.pack(), nodes) == 2000


def test_a_precompiled_engine_does_not_go_into_a_cuda_graph(gpu):
    graph = Graph(gpu, "NCHW")
    graph.convolve(*(graph.result(shape) for shape in [(1, 2, 3, 3), (2, 2, 1, 1), (1, 2, 3, 3)]))
    given = graph.handle, graph.plan(), graph.pack(), check(raw.cudaGraphCreate(0))
    status = raw.cudnnBackendPopulateCudaGraph(*given)
    assert status == raw.CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API
    assert ids(gpu) == ["not-supported"]
