"""The toolkit that `cudnn-emu home` builds: the vendor's header and library names."""

from cudnn_emu import enums, versions
from cudnn_emu.convolution.search import cudnnConvolutionFwdAlgoPerf_t
from cudnn_emu.cuda import enums as cuda
from cudnn_emu.gpu import LEGACY_STREAM, PER_THREAD_STREAM
from cudnn_emu.libraries import API, CUDART, CUDNN
from cudnn_emu.tensors import MAX_RANK
from emu_core.bridge.headers import HeaderFile, defines, enum_type, struct_type
from emu_core.bridge.toolkit import Toolkit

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


def _opaque(**tags: str) -> str:
    """The struct tags are the vendor's, since C++ mangles them into its users' symbols."""
    return "\n".join(f"typedef struct {tag}* {name};" for name, tag in tags.items())


_HEADERS = (
    HeaderFile(
        "library_types.h", (), (enum_type(cuda.libraryPropertyType, "libraryPropertyType_t"),)
    ),
    HeaderFile(
        "driver_types.h",
        ("<stddef.h>",),
        (
            enum_type(cuda.cudaError_t, "cudaError"),
            enum_type(cuda.cudaMemcpyKind),
            _opaque(cudaStream_t="CUstream_st", cudaEvent_t="CUevent_st"),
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
    HeaderFile(
        "cudnn_version.h",
        (),
        (defines({n: v for n, v in vars(versions).items() if n.startswith("CUDNN_")}),),
    ),
    HeaderFile(
        "cudnn_graph.h",
        ("<stdint.h>", "<cuda_runtime_api.h>", "<library_types.h>", '"cudnn_version.h"'),
        (
            _opaque(cudnnHandle_t="cudnnContext"),
            defines({"CUDNN_DIM_MAX": MAX_RANK}),
            enum_type(enums.cudnnStatus_t),
            enum_type(enums.cudnnDataType_t),
            enum_type(enums.cudnnTensorFormat_t),
            enum_type(enums.cudnnMathType_t),
            enum_type(enums.cudnnConvolutionMode_t),
            enum_type(enums.cudnnReorderType_t),
        ),
    ),
    HeaderFile(
        "cudnn_ops.h",
        ('"cudnn_graph.h"',),
        (
            _opaque(
                cudnnTensorDescriptor_t="cudnnTensorStruct",
                cudnnFilterDescriptor_t="cudnnFilterStruct",
            ),
            enum_type(enums.cudnnDeterminism_t),
            enum_type(enums.cudnnConvolutionFwdAlgo_t),
        ),
    ),
    HeaderFile(
        "cudnn_cnn.h",
        ('"cudnn_ops.h"',),
        (
            _opaque(cudnnConvolutionDescriptor_t="cudnnConvolutionStruct"),
            struct_type(cudnnConvolutionFwdAlgoPerf_t),
        ),
    ),
    HeaderFile("cudnn.h", ('"cudnn_cnn.h"',)),
)

TOOLKIT = Toolkit(
    name="cudnn-emu",
    api=API,
    headers=_HEADERS,
    include_dirs=("include",),
    links={"libcudnn.so": CUDNN.soname, "libcudart.so": CUDART.soname},
    home_variables=("CUDNN_ROOT", "CUDNN_PATH"),
    versioned_symbols=True,
)
