"""The calls of CUDA 12 that version 13 dropped."""

from cudnn_emu.cudart.devices import cudaDeviceReset, cudaDeviceSynchronize
from cudnn_emu.cudart.graphs import NodeArray, cudaStreamGetCaptureInfo
from cudnn_emu.cudart.placement import cudaMemAdvise, cudaMemPrefetchAsync
from cudnn_emu.cudart.properties import Properties12, cudaGetDeviceProperties
from cudnn_emu.device.c_types import IfWanted, UnsignedLongLong
from cudnn_emu.device.graphs import Graph
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cudart import cudaStreamCaptureStatus
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CInt, Size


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
    status, number, graph, nodes, _, count = body_of(cudaStreamGetCaptureInfo)(gpu, stream)
    return status, number, graph, nodes, count


cudaThreadSynchronize = cuda_runtime.alias("cudaThreadSynchronize", cudaDeviceSynchronize)
cudaThreadExit = cuda_runtime.alias("cudaThreadExit", cudaDeviceReset)
cudaMemAdvise_v2 = cuda_runtime.alias("cudaMemAdvise_v2", cudaMemAdvise)
cudaMemPrefetchAsync_v2 = cuda_runtime.alias("cudaMemPrefetchAsync_v2", cudaMemPrefetchAsync)
