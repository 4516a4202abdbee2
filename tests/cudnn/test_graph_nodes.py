"""CUDA graphs that are built node by node, and the objects that they hold."""

import ctypes

import numpy as np

from cudnn_emu import check, raw

D2D, INVALID = raw.cudaMemcpyDeviceToDevice, raw.cudaErrorInvalidValue


def filling(target, value):
    return raw.cudaMemsetParams(int(target), 0, value, 4, 4, 1)


def listed(function, *arguments, edges=()):
    count = np.zeros(1, "u8")
    check(function(*arguments, None, *edges, count))
    nodes = np.ones(int(count[0]) + 1, "u8")
    count += 1
    check(function(*arguments, nodes, *edges, count))
    assert nodes[-1] == 0
    return nodes[: int(count[0])].tolist()


def fill_then_copy(a, b, value, ordered=True):
    graph = check(raw.cudaGraphCreate(0))
    fill = check(raw.cudaGraphAddMemsetNode(graph, None, 0, filling(a, value)))
    copy = check(raw.cudaGraphAddMemcpyNode1D(graph, [fill], int(ordered), b, a, 16, D2D))
    return graph, fill, copy


def result(instance, buffer):
    check(raw.cudaGraphLaunch(instance, None))
    return buffer.numpy().tolist()


def test_nodes_run_in_order_and_an_instance_keeps_its_own_copy(gpu):
    a, b = gpu.empty(4, "u4"), gpu.empty(4, "u4")
    graph, fill, copy = fill_then_copy(a, b, 70000)
    assert listed(raw.cudaGraphGetNodes, graph) == [int(fill), int(copy)]
    assert listed(raw.cudaGraphGetRootNodes, graph) == [int(fill)]
    assert listed(raw.cudaGraphNodeGetDependentNodes, fill, edges=[None]) == [int(copy)]
    assert listed(raw.cudaGraphNodeGetDependencies, copy, edges=[None]) == [int(fill)]
    assert check(raw.cudaGraphNodeGetType(copy)) == raw.cudaGraphNodeTypeMemcpy
    instance = check(raw.cudaGraphInstantiate(graph))
    check(raw.cudaGraphMemsetNodeSetParams(fill, filling(a, 2)))
    assert result(instance, b) == [70000] * 4
    check(raw.cudaGraphExecUpdate(instance, graph, info := np.ones(6, "i4")))
    assert (result(instance, b), info[0]) == ([2] * 4, raw.cudaGraphExecUpdateSuccess)
    other = fill_then_copy(a, b, 3, ordered=False)[0]
    assert raw.cudaGraphExecUpdate(instance, other, info) == raw.cudaErrorGraphExecUpdateFailure
    assert info[0] == raw.cudaGraphExecUpdateErrorTopologyChanged
    assert not gpu.findings


def test_a_missing_edge_is_a_race(gpu):
    a, b = gpu.buffer([0] * 4, "u4"), gpu.empty(4, "u4")
    result(check(raw.cudaGraphInstantiate(fill_then_copy(a, b, 1, ordered=False)[0])), b)
    assert [finding.id for finding in gpu.findings] == ["race"]


def test_a_child_graph_is_a_copy_that_its_parent_owns(gpu):
    a, b, c = (gpu.empty(4, "u4") for _ in range(3))
    parent, child = check(raw.cudaGraphCreate(0)), fill_then_copy(a, b, 5)[0]
    node = check(raw.cudaGraphAddChildGraphNode(parent, None, 0, child))
    check(raw.cudaGraphAddMemcpyNode1D(parent, [node], 1, c, b, 16, D2D))
    check(raw.cudaGraphDestroy(child))
    instance = check(raw.cudaGraphInstantiate(parent))
    assert result(instance, c) == [5] * 4
    check(raw.cudaGraphExecChildGraphNodeSetParams(instance, node, fill_then_copy(a, b, 6)[0]))
    assert result(instance, c) == [6] * 4
    assert not gpu.findings
    assert raw.cudaGraphDestroy(check(raw.cudaGraphChildGraphNodeGetGraph(node))) == INVALID
    assert raw.cudaGraphMemsetNodeSetParams(node, filling(a, 1)) == INVALID
    foreign = fill_then_copy(a, b, 1)[1]
    assert raw.cudaGraphAddMemsetNode(parent, [foreign], 1, filling(a, 1))[-1] == INVALID


def test_a_user_object_outlives_the_captured_graph_and_its_launches(gpu):
    ended, stream, a = [], check(raw.cudaStreamCreate()), gpu.empty(4, "u4")
    destructor = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(ended.append)
    address = ctypes.cast(destructor, ctypes.c_void_p).value
    kept = check(raw.cudaUserObjectCreate(77, address, 1, raw.cudaUserObjectNoDestructorSync))
    check(raw.cudaStreamBeginCapture(stream, raw.cudaStreamCaptureModeGlobal))
    check(raw.cudaMemsetAsync(a, 0, 16, stream))
    status, _, graph, nodes, _, count = check(raw.cudaStreamGetCaptureInfo(stream))
    assert (status, count) == (raw.cudaStreamCaptureStatusActive, 1)
    assert [ctypes.c_size_t.from_address(nodes).value] == listed(raw.cudaGraphGetNodes, graph)
    check(raw.cudaGraphRetainUserObject(graph, kept, 1, 0))
    check(raw.cudaUserObjectRelease(kept, 1))
    assert check(raw.cudaStreamEndCapture(stream)) is graph
    instance = check(raw.cudaGraphInstantiate(graph))
    check(raw.cudaGraphLaunch(instance, stream))
    check(raw.cudaGraphDestroy(graph))
    check(raw.cudaGraphExecDestroy(instance))
    assert not ended
    check(raw.cudaStreamSynchronize(stream))
    assert ended == [77]


def test_a_relaxed_thread_may_allocate_during_a_capture(gpu):
    stream, mode = check(raw.cudaStreamCreate()), np.array([2], "i4")
    check(raw.cudaStreamBeginCapture(stream, raw.cudaStreamCaptureModeGlobal))
    check(raw.cudaThreadExchangeStreamCaptureMode(mode))
    check(raw.cudaMalloc(16))
    check(raw.cudaThreadExchangeStreamCaptureMode(mode))
    assert mode[0] == raw.cudaStreamCaptureModeRelaxed
    assert raw.cudaMalloc(16)[-1] == raw.cudaErrorStreamCaptureUnsupported
