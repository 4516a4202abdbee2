"""The CUDA headers of the toolkit."""

import re
from typing import Any

from cudnn_emu.cudart.graph_nodes import cudaMemsetParams
from cudnn_emu.cudart.graphs import GraphExec
from cudnn_emu.cudart.placement import LocationStruct
from cudnn_emu.cudart.pointers import AttributesStruct
from cudnn_emu.cudart.properties import PropertiesStruct
from cudnn_emu.device.graphs import Graph, Node, UserObject
from cudnn_emu.device.libraries import API, DRIVER
from cudnn_emu.device.machine import LEGACY_STREAM, PER_THREAD_STREAM, DriverContext, Event, Stream
from cudnn_emu.device_code.attributes import cudaFuncAttributes
from cudnn_emu.device_code.libraries import LoadedLibrary
from cudnn_emu.device_code.modules import LoadedFunction, LoadedModule
from cudnn_emu.device_code.registry import LibraryKernel
from cudnn_emu.driver.resources import CUdevResource, CUdevSmResource
from cudnn_emu.toolkit import host_types
from cudnn_emu.vendor import cudart as cuda
from cudnn_emu.vendor import driver, launches
from cudnn_emu.vendor.exports import PER_THREAD
from emu_core.bridge.headers import HeaderFile, defines, enum_type, handle_type, struct_type
from emu_core.calls.api import Library
from emu_core.calls.c_types import Record

_OVERLOADS = """\
#include <utility>
template <class T> static inline cudaError_t cudaMalloc(T** devPtr, size_t size) {
    return ::cudaMalloc((void**)(void*)devPtr, size);
}
template <class T>
static inline cudaError_t cudaMallocPitch(T** devPtr, size_t* pitch, size_t width, size_t height) {
    return ::cudaMallocPitch((void**)(void*)devPtr, pitch, width, height);
}
template <class T>
static inline cudaError_t cudaMallocHost(T** ptr, size_t size, unsigned int flags = 0) {
    return ::cudaHostAlloc((void**)(void*)ptr, size, flags);
}
template <class T>
static inline cudaError_t cudaHostAlloc(T** ptr, size_t size, unsigned int flags) {
    return ::cudaHostAlloc((void**)(void*)ptr, size, flags);
}
template <class T>
static inline cudaError_t cudaMallocManaged(T** devPtr, size_t size,
                                            unsigned int flags = cudaMemAttachGlobal) {
    return ::cudaMallocManaged((void**)(void*)devPtr, size, flags);
}
template <class T>
static inline cudaError_t cudaMallocAsync(T** devPtr, size_t size, cudaStream_t stream) {
    return ::cudaMallocAsync((void**)(void*)devPtr, size, stream);
}
template <class T>
static inline cudaError_t cudaHostGetDevicePointer(T** pDevice, void* pHost, unsigned int flags) {
    return ::cudaHostGetDevicePointer((void**)(void*)pDevice, pHost, flags);
}
static inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t* pGraphExec, cudaGraph_t graph,
                                               cudaGraphNode_t*, char*, size_t) {
    return ::cudaGraphInstantiate(pGraphExec, graph, 0);
}
static inline cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned int flags) {
    return ::cudaEventCreateWithFlags(event, flags);
}
"""


_DRIVER_TYPES = (
    "typedef struct CUstream_st* CUstream;",
    "typedef struct CUevent_st* CUevent;",
    "typedef void (*CUhostFn)(void* userData);",
    "typedef void (*CUstreamCallback)(CUstream hStream, CUresult status, void* userData);",
    f"#define CU_STREAM_LEGACY ((CUstream){LEGACY_STREAM})",
    f"#define CU_STREAM_PER_THREAD ((CUstream){PER_THREAD_STREAM})",
    enum_type(driver.CUstream_flags),
    enum_type(driver.CUevent_flags),
    enum_type(driver.CUevent_record_flags),
    enum_type(driver.CUevent_wait_flags),
    enum_type(driver.CUmemAttach_flags),
    enum_type(driver.CUdriverProcAddress_flags),
    enum_type(driver.CUstreamCaptureMode),
    enum_type(driver.CUdevResourceType),
    struct_type(Record(CUdevSmResource)),
    struct_type(Record(CUdevResource)),
    defines(driver.HostMemoryFlag.__members__),
    "#define CUDA_CB",
)


def plain_names(library: Library[Any, Any], **chosen: str) -> str:
    """The macros by which programs reach `name_v2` and the like as `name`."""
    symbols = sorted(name for name, f in API.functions.items() if f.library is library)
    macros = {found[1]: s for s in symbols if (found := re.fullmatch(r"(.+)_v\d", s))} | chosen
    return "\n".join(
        f"#define {name} {symbol}" for name, symbol in macros.items() if name != symbol
    )


def per_thread_names(symbols: list[str]) -> str:
    """The macros by which a program that asks for per-thread default streams gets them."""
    macros = [f"#  define {PER_THREAD.sub('', symbol)} {symbol}" for symbol in symbols]
    return "\n".join(["#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM", *macros, "#endif"])


_GRAPH_TYPES = (
    handle_type(Node),
    handle_type(UserObject),
    enum_type(cuda.cudaGraphNodeType),
    enum_type(cuda.cudaGraphExecUpdateResult),
    enum_type(cuda.cudaUserObjectFlags),
    enum_type(cuda.cudaUserObjectRetainFlags),
    struct_type(Record(cudaMemsetParams)),
    "typedef void (*cudaHostFn_t)(void* userData);",
    "typedef struct cudaGraphEdgeData_st {\n"
    "    unsigned char from_port, to_port, type, reserved[5];\n"
    "} cudaGraphEdgeData;",
    "typedef struct cudaGraphExecUpdateResultInfo_st {\n"
    "    cudaGraphExecUpdateResult result;\n"
    "    cudaGraphNode_t errorNode, errorFromNode;\n"
    "} cudaGraphExecUpdateResultInfo;",
)


def headers(version: int) -> tuple[HeaderFile, ...]:
    """The headers of the CUDA release whose CUDART_VERSION this is."""
    release = version // 1000
    return (
        *host_types.headers(),
        HeaderFile(
            "library_types.h",
            (),
            (
                enum_type(cuda.libraryPropertyType, "libraryPropertyType_t"),
                enum_type(cuda.cudaDataType, "cudaDataType_t"),
                "typedef cudaDataType cudaDataType_t;",
            ),
        ),
        HeaderFile(
            "driver_types.h",
            ("<limits.h>", "<stddef.h>", '"vector_types.h"'),
            (
                enum_type(cuda.cudaError_t, "cudaError"),
                enum_type(cuda.cudaMemcpyKind),
                enum_type(cuda.cudaDeviceAttr),
                enum_type(cuda.cudaComputeMode),
                enum_type(cuda.cudaMemoryType),
                enum_type(cuda.cudaMemoryAdvise),
                enum_type(cuda.cudaMemLocationType),
                LocationStruct().declaration(),
                "#define cudaCpuDeviceId (-1)",
                enum_type(cuda.cudaStreamCaptureMode),
                enum_type(cuda.cudaStreamCaptureStatus),
                enum_type(cuda.cudaGraphInstantiateFlags),
                enum_type(launches.cudaFuncAttribute),
                enum_type(launches.cudaFuncCache),
                handle_type(LoadedLibrary),
                handle_type(LibraryKernel),
                "enum cudaJitOption { cudaJitMaxRegisters = 0 };",
                "enum cudaLibraryOption { cudaLibraryHostUniversalFunctionAndDataTable = 0 };",
                enum_type(launches.cudaLimit),
                struct_type(Record(cudaFuncAttributes)),
                "typedef struct cudaLaunchConfig_st cudaLaunchConfig_t;",
                handle_type(Stream),
                handle_type(Event),
                handle_type(Graph),
                handle_type(GraphExec),
                *_GRAPH_TYPES,
                enum_type(cuda.cudaDriverEntryPointQueryResult),
                enum_type(cuda.cudaGetDriverEntryPointFlags),
                "typedef struct CUuuid_st {\n    char bytes[16];\n} cudaUUID_t;",
                PropertiesStruct(release).declaration(),
                AttributesStruct().declaration(release),
                defines(cuda.StreamFlag.__members__),
                "#define CUDART_CB",
                "typedef void (*cudaStreamCallback_t)(cudaStream_t, cudaError_t, void*);",
                defines(cuda.DeviceFlag.__members__),
                defines(cuda.EventUseFlag.__members__),
                defines(cuda.EventFlag.__members__),
                defines(cuda.HostAllocFlag.__members__),
                defines(cuda.HostRegisterFlag.__members__),
                defines(cuda.MemAttachFlag.__members__),
                f"#define cudaStreamLegacy ((cudaStream_t){LEGACY_STREAM})",
                f"#define cudaStreamPerThread ((cudaStream_t){PER_THREAD_STREAM})",
            ),
        ),
        HeaderFile(
            "cuda_runtime_api.h",
            ('"driver_types.h"', '"library_types.h"'),
            (defines({"CUDART_VERSION": version}),),
        ),
        HeaderFile("cudnnemu.h", ('"driver_types.h"',)),
        HeaderFile("cuda_runtime.h", ('"cuda_runtime_api.h"',), cplusplus=_OVERLOADS),
        HeaderFile("cuda_profiler_api.h", ('"driver_types.h"',)),
        HeaderFile("cudaProfiler.h", ('"cuda.h"',)),
        HeaderFile("builtin_types.h", ('"driver_types.h"',)),
        HeaderFile(
            "cuda.h",
            ("<stdint.h>", "<stdlib.h>"),
            (
                defines({"CUDA_VERSION": version}),
                enum_type(driver.CUresult, "cudaError_enum"),
                enum_type(driver.CUctx_flags, "CUctx_flags_enum"),
                enum_type(driver.CUdevice_attribute, "CUdevice_attribute_enum"),
                enum_type(driver.CUdriverProcAddressQueryResult),
                "typedef uint64_t cuuint64_t;",
                "typedef int CUdevice;",
                "typedef unsigned long long CUdeviceptr;",
                "typedef struct CUctxCreateParams_st CUctxCreateParams;",
                enum_type(launches.CUfunction_attribute, "CUfunction_attribute_enum"),
                "typedef int CUjit_option;",
                "#define CU_LAUNCH_PARAM_END ((void*)0)",
                "#define CU_LAUNCH_PARAM_BUFFER_POINTER ((void*)1)",
                "#define CU_LAUNCH_PARAM_BUFFER_SIZE ((void*)2)",
                handle_type(DriverContext),
                handle_type(LoadedModule),
                handle_type(LoadedFunction),
                *_DRIVER_TYPES,
            ),
            ending=plain_names(
                DRIVER,
                cuCtxCreate=f"cuCtxCreate_v{4 if release > 12 else 2}",
                cuCtxGetDevice="cuCtxGetDevice",
                cuCtxSynchronize="cuCtxSynchronize",
            ),
        ),
    )
