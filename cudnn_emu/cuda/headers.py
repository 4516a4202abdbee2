"""The CUDA headers of the toolkit."""

from cudnn_emu import versions
from cudnn_emu.cuda import enums as cuda
from cudnn_emu.gpu import LEGACY_STREAM, PER_THREAD_STREAM, Event, Stream
from emu_core.bridge.headers import HeaderFile, defines, enum_type, handle_type

_OVERLOADS = """\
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
static inline cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned int flags) {
    return ::cudaEventCreateWithFlags(event, flags);
}
"""


HEADERS = (
    HeaderFile(
        "library_types.h", (), (enum_type(cuda.libraryPropertyType, "libraryPropertyType_t"),)
    ),
    HeaderFile(
        "driver_types.h",
        ("<stddef.h>",),
        (
            enum_type(cuda.cudaError_t, "cudaError"),
            enum_type(cuda.cudaMemcpyKind),
            handle_type(Stream),
            handle_type(Event),
            defines(cuda.StreamFlag.__members__),
            defines(cuda.EventFlag.__members__),
            defines(cuda.HostAllocFlag.__members__),
            f"#define cudaStreamLegacy ((cudaStream_t){LEGACY_STREAM})",
            f"#define cudaStreamPerThread ((cudaStream_t){PER_THREAD_STREAM})",
        ),
    ),
    HeaderFile(
        "cuda_runtime_api.h",
        ("<limits.h>", '"driver_types.h"', '"library_types.h"'),
        (defines({"CUDART_VERSION": versions.CUDART_VERSION}),),
    ),
    HeaderFile("cuda_runtime.h", ('"cuda_runtime_api.h"',), cplusplus=_OVERLOADS),
)
