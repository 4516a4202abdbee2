"""Backend descriptors, planning and execution. The statuses are those of the real library."""

import numpy as np
import pytest

from cudnn_emu import CudnnError, check, raw
from tests.cudnn.graphs import LINK, Graph, Typed, create, describe, integers
from tests.support import ROOT, ids, run

BAD_PARAM, NOT_SUPPORTED = raw.CUDNN_STATUS_BAD_PARAM, raw.CUDNN_STATUS_NOT_SUPPORTED
NOT_FINALIZED = raw.CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED
DIMENSIONS, INT64 = raw.CUDNN_ATTR_TENSOR_DIMENSIONS, raw.CUDNN_TYPE_INT64
X, W, Y = (2, 4, 5, 5), (4, 4, 3, 3), (2, 4, 3, 3)


def tensor(**changes):
    usual = {"DIMENSIONS": [2, 3], "STRIDES": [3, 1], "BYTE_ALIGNMENT": 4}
    return describe("TENSOR", **usual | changes)


def refused(gpu, action):
    """The status, and the id of the one finding."""
    with pytest.raises(CudnnError) as caught:
        action()
    (found,) = ids(gpu)
    return caught.value.status, found


def negation(gpu):
    graph = Graph(gpu)
    x, y = graph.given(np.ones((2, 4), "f4")), graph.result((2, 4))
    graph.pointwise("NEG", XDESC=x, YDESC=y)
    return graph, y


def test_the_sample_prints_its_result(build):
    done = run(build(ROOT / "samples/c/graph.cpp"), env={})
    assert (done.returncode, done.stdout, done.stderr) == (0, "0 4 31 40\n", "")


def test_attributes_read_back_as_far_as_was_asked(gpu):
    desc = tensor(DIMENSIONS=Typed(INT64, np.array([2, 3])))
    assert [integers(desc, DIMENSIONS, most) for most in (0, 1, 8)] == [[], [2], [2, 3]]
    assert check(raw.cudnnBackendGetAttribute(desc, DIMENSIONS, INT64, 0, None)) == 2
    assert integers(desc, raw.CUDNN_ATTR_TENSOR_UNIQUE_ID) == [-1]
    assert not gpu.findings


def test_a_descriptor_is_set_then_finalised_then_read(gpu):
    desc = tensor()
    assert raw.cudnnBackendSetAttribute(desc, DIMENSIONS, INT64, 1, [1]) == BAD_PARAM
    assert raw.cudnnBackendFinalize(desc) == BAD_PARAM
    check(raw.cudnnBackendInitialize(desc))
    _, status = raw.cudnnBackendGetAttribute(desc, DIMENSIONS, INT64, 0, None)
    assert status == raw.CUDNN_STATUS_NOT_INITIALIZED
    check(raw.cudnnBackendSetAttribute(desc, DIMENSIONS, INT64, 1, [1]))


@pytest.mark.parametrize(
    ("name", "kind", "count", "values", "status", "rule"),
    [
        ("TENSOR_DIMENSIONS", "DOUBLE", 1, [1.0], 2010, "invalid-value"),
        ("TENSOR_DIMENSIONS", "INT64", 0, [], 2000, "invalid-value"),
        ("TENSOR_DIMENSIONS", "INT64", 1, None, 2000, "null-argument"),
        ("TENSOR_DIMENSIONS", "INT64", 2, [1], 2000, "out-of-bounds"),
        ("TENSOR_DIMENSIONS", "INT64", 2, np.ones(2, "i4"), 2000, "out-of-bounds"),
        ("TENSOR_UNIQUE_ID", "INT64", 2, [1, 2], 2000, "invalid-value"),
        ("TENSOR_DATA_TYPE", "DATA_TYPE", 1, [99], 2000, "invalid-value"),
        ("MATMUL_COMP_TYPE", "DATA_TYPE", 1, [0], 2000, "invalid-value"),
        ("TENSOR_RAGGED_OFFSET_DESC", "BACKEND_DESCRIPTOR", 1, [0], 2000, "null-argument"),
    ],
)
def test_bad_settings(gpu, name, kind, count, values, status, rule):
    name, kind = getattr(raw, f"CUDNN_ATTR_{name}"), getattr(raw, f"CUDNN_TYPE_{kind}")
    assert raw.cudnnBackendSetAttribute(create("TENSOR"), name, kind, count, values) == status
    assert ids(gpu) == [rule]


def destroyed():
    check(raw.cudnnBackendDestroyDescriptor(desc := tensor()))
    return desc


def matmul(**changes):
    square = tensor(DIMENSIONS=[3, 3])
    usual = {"ADESC": tensor(), "BDESC": square, "CDESC": tensor(), "DESC": describe("MATMUL")}
    return describe("OPERATION_MATMUL", **usual | changes)


def convolution(gpu, x=X, w=W, y=Y, **settings):
    graph = Graph(gpu)
    graph.convolve(*map(graph.result, (x, w, y)), settings=settings)


def joined(gpu, *edges):
    graph = Graph(gpu)
    tensors = [graph.result((2, 2)) for _ in range(3)]
    for x, y in edges:
        graph.pointwise("NEG", XDESC=tensors[x], YDESC=tensors[y])
    graph.finalised()


def engine(gpu, index):
    return describe("ENGINE", OPERATION_GRAPH=negation(gpu)[0].finalised(), GLOBAL_INDEX=index)


@pytest.mark.parametrize(
    ("action", "status", "rule"),
    [
        (lambda _: tensor(STRIDES=None), 2000, "invalid-value"),
        (lambda _: tensor(STRIDES=[-3, 1]), 2000, "invalid-value"),
        (lambda _: tensor(BYTE_ALIGNMENT=2), 2000, "invalid-value"),
        (lambda _: tensor(IS_BY_VALUE=True), 2000, "invalid-value"),
        (lambda _: tensor(DATA_TYPE=raw.CUDNN_DATA_INT8x4), 3000, "dtype-unsupported"),
        (lambda _: tensor(DATA_TYPE=raw.CUDNN_DATA_FP8_E4M3), 3000, "not-emulated"),
        (lambda _: create("OPERATION_SIGNAL"), 3000, "not-emulated"),
        (lambda _: check(raw.cudnnBackendCreateDescriptor(99)), 4003, "invalid-value"),
        (lambda _: check(raw.cudnnBackendDestroyDescriptor(None)), 2002, "null-argument"),
        (lambda _: matmul(ADESC=None), 2000, "null-argument"),
        (lambda _: matmul(ADESC=create("TENSOR")), 2000, "not-finalised"),
        (lambda _: matmul(ADESC=describe("MATMUL")), 2000, "wrong-handle"),
        (lambda _: matmul(ADESC=destroyed()), 2000, "stale-handle"),
        (lambda _: matmul(BDESC=tensor()), 2000, "shape-mismatch"),
        (lambda gpu: convolution(gpu, y=X), 2000, "shape-mismatch"),
        (lambda gpu: convolution(gpu, w=(4, 3, 3, 3)), 2000, "shape-mismatch"),
        (lambda gpu: convolution(gpu, DILATIONS=None), 2000, "invalid-value"),
        (lambda gpu: convolution(gpu, PRE_PADDINGS=[-1, 0]), 2000, "invalid-value"),
        (
            lambda gpu: Graph(gpu).pointwise("ADD", XDESC=tensor(), YDESC=tensor()),
            2000,
            "null-argument",
        ),
        (lambda gpu: joined(gpu, (0, 1), (1, 0)), 2000, "invalid-value"),
        (lambda gpu: joined(gpu, (0, 2), (1, 2)), 2000, "invalid-value"),
        (lambda gpu: engine(gpu, 2), 3000, "not-emulated"),
        (lambda _: describe("EXECUTION_PLAN"), 2004, "null-argument"),
        (lambda _: describe("VARIANT_PACK", UNIQUE_IDS=[1]), 2000, "invalid-value"),
    ],
)
def test_refusals(gpu, action, status, rule):
    assert refused(gpu, lambda: action(gpu)) == (status, rule)


def test_an_engine_can_be_chosen_by_index_and_read_back(gpu):
    config = describe("ENGINECFG", ENGINE=engine(gpu, 0))
    assert integers(config, raw.CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE)[0] > 0
    copy = create("ENGINE")
    check(raw.cudnnBackendGetAttribute(config, raw.CUDNN_ATTR_ENGINECFG_ENGINE, LINK, 1, [copy]))
    assert integers(copy, raw.CUDNN_ATTR_ENGINE_GLOBAL_INDEX) == [0]


def fused(gpu, layout="NHWC", dtype="f2", settings=None, precision=None, **attributes):
    graph = Graph(gpu, layout)
    between = graph.virtual(Y)
    x, w, y = (graph.result(shape, dtype) for shape in (X, W, Y))
    graph.convolve(x, w, between, settings=settings, **attributes)
    graph.pointwise("ABS", {"MATH_PREC": precision}, XDESC=between, YDESC=y)
    return graph


@pytest.mark.parametrize(
    ("change", "need"),
    [
        ({"layout": "NCHW"}, "channels-last"),
        ({"dtype": "f8", "settings": {"COMP_TYPE": raw.CUDNN_DATA_DOUBLE}}, "narrower than double"),
        ({"settings": {"CONV_MODE": raw.CUDNN_CONVOLUTION}}, "CUDNN_CROSS_CORRELATION"),
        ({"ALPHA": 2.0}, "an alpha of 1"),
        ({"BETA": 1.0}, "is read before"),
        ({"precision": raw.CUDNN_DATA_HALF}, "math precision"),
    ],
)
def test_the_heuristics_find_nothing_where_hardware_does_and_say_why(gpu, change, need):
    assert fused(gpu).config()
    assert fused(gpu, **change).config() is None
    (finding,) = gpu.findings
    assert finding.id == "not-supported"
    assert need in finding.message


def test_some_graphs_have_only_a_fallback_engine(gpu):
    graph = Graph(gpu)
    y = graph.result(Y, "f4")
    graph.convolve(graph.given(np.ones(X, "f2")), graph.given(np.ones(W, "f2")), y)
    assert (graph.run(y, mode=raw.CUDNN_HEUR_MODE_FALLBACK) == 36).all()
    assert graph.config() is None


def test_two_convolutions_have_no_engine(gpu):
    graph = fused(gpu)
    graph.convolve(*map(graph.result, (X, W, Y)))
    assert graph.config() is None
    assert "only matmuls can share a graph" in gpu.findings[0].message


def test_work_outlives_its_descriptors_and_reads_values_at_the_call(gpu):
    graph, factor = Graph(gpu), np.full((1, 1), 3, "f4")
    x, y = graph.given(np.ones((2, 4), "f4")), graph.result((2, 4))
    graph.pointwise("MUL", XDESC=x, BDESC=graph.by_value(factor), YDESC=y)
    check(raw.cudnnBackendInitialize(x))
    plan, pack = graph.plan(), graph.pack()
    check(raw.cudnnBackendExecute(graph.handle, plan, pack))
    factor[...] = 5
    for desc in (plan, pack, y):
        check(raw.cudnnBackendDestroyDescriptor(desc))
    assert (graph.read(y) == 3).all()
    assert not gpu.findings


@pytest.mark.parametrize(
    ("spoil", "status", "rule"),
    [
        (lambda graph: graph.memory.pop(1), 2000, "invalid-value"),
        (lambda graph: graph.memory.update({1: None}), 2000, "null-argument"),
        (lambda graph: graph.memory.update({1: int(graph.memory[1]) + 4}), 2003, "misaligned"),
        (lambda graph: setattr(graph, "workspace", None), 2000, "workspace-short"),
    ],
)
def test_a_bad_variant_pack_launches_nothing(gpu, spoil, status, rule):
    graph, y = negation(gpu)
    plan = graph.plan()
    spoil(graph)
    assert raw.cudnnBackendExecute(graph.handle, plan, graph.pack()) == status
    assert ids(gpu) == [rule]
    assert (graph.read(y) == 99).all()


def test_execution_needs_a_finalised_plan_and_pack(gpu):
    graph, _ = negation(gpu)
    plan, pack = graph.plan(), graph.pack()
    assert raw.cudnnBackendExecute(graph.handle, pack, plan) == BAD_PARAM
    assert raw.cudnnBackendExecute(graph.handle, plan, create("VARIANT_PACK")) == NOT_FINALIZED


def test_a_short_workspace_is_found(gpu):
    graph, _ = negation(gpu)
    plan = graph.plan()
    graph.workspace = gpu.empty(graph.workspace.nbytes - 1, "u1")
    check(raw.cudnnBackendExecute(graph.handle, plan, graph.pack()))
    assert ids(gpu) == ["out-of-bounds"]
