"""The calls of CUDA 12 that version 13 dropped, or gave other parameters."""

from cudnn_emu.cudart import graph_nodes, graphs, placement
from cudnn_emu.cudart.devices import cudaDeviceReset, cudaDeviceSynchronize
from cudnn_emu.cudart.graph_nodes import Count, Nodes
from cudnn_emu.cudart.graphs import NodeArray
from cudnn_emu.cudart.properties import Properties12, cudaGetDeviceProperties
from cudnn_emu.device.c_types import IfWanted, UnsignedLongLong
from cudnn_emu.device.graphs import Graph, Node
from cudnn_emu.device.libraries import CUDART, cuda_runtime
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cudart import cudaMemLocationType, cudaMemoryAdvise, cudaStreamCaptureStatus
from emu_core.calls.api import Header, body_of
from emu_core.calls.c_types import CInt, ConstPointer, Size

_as_in_12 = Header(CUDART, cuda_runtime.path, edition="earlier")
_CPU = -1


@cuda_runtime.entry_point(outs="prop", at=0)
def cudaGetDeviceProperties_v2(gpu: Gpu, device: CInt) -> Properties12:
    """The device's properties as CUDA 12 lays them out, with the clock rates."""
    properties: Properties12 = body_of(cudaGetDeviceProperties)(gpu, device)
    return properties


@cuda_runtime.entry_point(
    outs="captureStatus_out id_out graph_out dependencies_out numDependencies_out"
)
def cudaStreamGetCaptureInfo_v2(
    gpu: Gpu, stream: Stream | None
) -> tuple[
    cudaStreamCaptureStatus,
    IfWanted[UnsignedLongLong],
    IfWanted[Graph | None],
    IfWanted[NodeArray],
    IfWanted[Size],
]:
    """As cudaStreamGetCaptureInfo, without the edges."""
    status, number, graph, nodes, _, count = body_of(graphs.cudaStreamGetCaptureInfo)(gpu, stream)
    return status, number, graph, nodes, count


cudaThreadSynchronize = cuda_runtime.alias("cudaThreadSynchronize", cudaDeviceSynchronize)
cudaThreadExit = cuda_runtime.alias("cudaThreadExit", cudaDeviceReset)
cudaMemAdvise_v2 = cuda_runtime.alias("cudaMemAdvise_v2", placement.cudaMemAdvise)
cudaMemPrefetchAsync_v2 = cuda_runtime.alias(
    "cudaMemPrefetchAsync_v2", placement.cudaMemPrefetchAsync
)
cudaStreamGetCaptureInfo_v3 = cuda_runtime.alias(
    "cudaStreamGetCaptureInfo_v3", graphs.cudaStreamGetCaptureInfo
)
cudaGraphNodeGetDependencies_v2 = cuda_runtime.alias(
    "cudaGraphNodeGetDependencies_v2", graph_nodes.cudaGraphNodeGetDependencies
)
cudaGraphNodeGetDependentNodes_v2 = cuda_runtime.alias(
    "cudaGraphNodeGetDependentNodes_v2", graph_nodes.cudaGraphNodeGetDependentNodes
)


@_as_in_12.entry_point()
def cudaMemAdvise(
    gpu: Gpu, devPtr: ConstPointer, count: Size, advice: cudaMemoryAdvise, device: CInt
) -> None:
    """Say how a device, or cudaCpuDeviceId, will use managed memory. No effect here."""
    body_of(placement.cudaMemAdvise)(gpu, devPtr, count, advice, _location(device))


@_as_in_12.entry_point()
def cudaMemPrefetchAsync(
    gpu: Gpu, devPtr: ConstPointer, count: Size, dstDevice: CInt, stream: Stream | None = None
) -> None:
    """Queue a move of managed memory to a device, or to cudaCpuDeviceId."""
    body_of(placement.cudaMemPrefetchAsync)(gpu, devPtr, count, _location(dstDevice), 0, stream)


def _location(device: int) -> placement.MemLocation:
    if device == _CPU:
        return placement.MemLocation(cudaMemLocationType.cudaMemLocationTypeHost, 0)
    return placement.MemLocation(cudaMemLocationType.cudaMemLocationTypeDevice, device)


@_as_in_12.entry_point()
def cudaGraphNodeGetDependencies(
    gpu: Gpu, node: Node, pDependencies: Nodes, pNumDependencies: Count
) -> None:
    """The nodes that this one follows."""
    body_of(graph_nodes.cudaGraphNodeGetDependencies)(gpu, node, pDependencies, 0, pNumDependencies)


@_as_in_12.entry_point()
def cudaGraphNodeGetDependentNodes(
    gpu: Gpu, node: Node, pDependentNodes: Nodes, pNumDependentNodes: Count
) -> None:
    """The nodes that follow this one."""
    newer = body_of(graph_nodes.cudaGraphNodeGetDependentNodes)
    newer(gpu, node, pDependentNodes, 0, pNumDependentNodes)


EARLIER_FORMS = (
    cudaMemAdvise,
    cudaMemPrefetchAsync,
    cudaGraphNodeGetDependencies,
    cudaGraphNodeGetDependentNodes,
)
"""What CUDA 12 has under these names. It has version 13's with `_v2` after them."""
