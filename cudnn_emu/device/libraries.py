"""The libraries, their headers, and the status that each gives for a broken rule."""

from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cublas import cublasStatus_t
from cudnn_emu.vendor.cudart import cudaError_t
from cudnn_emu.vendor.cudnn import cudnnStatus_t
from cudnn_emu.vendor.curand import curandStatus_t
from cudnn_emu.vendor.driver import CUresult
from cudnn_emu.vendor.nvml import nvmlReturn_t
from emu_core.base.settings import Settings
from emu_core.calls.api import Api, Header, Library
from emu_core.calls.attach import attach
from emu_core.findings.rules import Rule

API = Api(
    "cudnn_emu",
    from_environment=Gpu.for_program,
    standby=lambda: Gpu(Settings(1, 0, "all")),
    attach=attach,
)

CUDART = Library(
    API,
    "libcudart.so.13",
    "cudaError_t",
    invalid=cudaError_t.cudaErrorInvalidValue,
    statuses={
        Rule.OUT_OF_MEMORY: cudaError_t.cudaErrorMemoryAllocation,
        Rule.STALE_HANDLE: cudaError_t.cudaErrorInvalidResourceHandle,
        Rule.WRONG_HANDLE: cudaError_t.cudaErrorInvalidResourceHandle,
        Rule.WRONG_DEVICE: cudaError_t.cudaErrorInvalidResourceHandle,
        Rule.NOT_EMULATED: cudaError_t.cudaErrorNotSupported,
        Rule.STAND_IN: cudaError_t.cudaErrorNotSupported,
        Rule.BAD_SETTING: cudaError_t.cudaErrorInitializationError,
        Rule.NO_DEVICE: cudaError_t.cudaErrorNoDevice,
        Rule.INTERNAL_ERROR: cudaError_t.cudaErrorUnknown,
    },
    wrapped=frozenset(
        {
            "cuda_runtime.h",
            "cudaEventCreate",
            "cudaEventCreateWithFlags",
            *("cudaFuncGetAttributes", "cudaFuncSetAttribute", "cudaFuncSetCacheConfig"),
            *("cudaGetSymbolAddress", "cudaGetSymbolSize"),
            *("cudaLaunchCooperativeKernel", "cudaLaunchKernelEx", "cudaLaunchKernelExC"),
            *("cudaMemcpyFromSymbol", "cudaMemcpyFromSymbolAsync"),
            *("cudaMemcpyToSymbol", "cudaMemcpyToSymbolAsync"),
            "cudaGraphInstantiate",
            "cudaHostAlloc",
            "cudaHostGetDevicePointer",
            "cudaMalloc",
            "cudaMallocAsync",
            "cudaMallocHost",
            "cudaMallocManaged",
            "cudaMallocPitch",
        }
    ),
)

DRIVER = Library(
    API,
    "libcuda.so.1",
    "CUresult",
    invalid=CUresult.CUDA_ERROR_INVALID_VALUE,
    statuses={
        Rule.OUT_OF_MEMORY: CUresult.CUDA_ERROR_OUT_OF_MEMORY,
        Rule.INIT_ORDER: CUresult.CUDA_ERROR_NOT_INITIALIZED,
        Rule.NO_CONTEXT: CUresult.CUDA_ERROR_INVALID_CONTEXT,
        Rule.STALE_HANDLE: CUresult.CUDA_ERROR_INVALID_HANDLE,
        Rule.WRONG_HANDLE: CUresult.CUDA_ERROR_INVALID_HANDLE,
        Rule.WRONG_DEVICE: CUresult.CUDA_ERROR_INVALID_HANDLE,
        Rule.NOT_EMULATED: CUresult.CUDA_ERROR_NOT_SUPPORTED,
        Rule.BAD_SETTING: CUresult.CUDA_ERROR_NO_DEVICE,
        Rule.NO_DEVICE: CUresult.CUDA_ERROR_NO_DEVICE,
        Rule.INTERNAL_ERROR: CUresult.CUDA_ERROR_UNKNOWN,
    },
)

BLAS = Library(
    API,
    "libcublas.so.13",
    "cublasStatus_t",
    invalid=cublasStatus_t.CUBLAS_STATUS_INVALID_VALUE,
    statuses={
        Rule.STALE_HANDLE: cublasStatus_t.CUBLAS_STATUS_NOT_INITIALIZED,
        Rule.WRONG_HANDLE: cublasStatus_t.CUBLAS_STATUS_NOT_INITIALIZED,
        Rule.DTYPE_UNSUPPORTED: cublasStatus_t.CUBLAS_STATUS_NOT_SUPPORTED,
        Rule.NOT_SUPPORTED: cublasStatus_t.CUBLAS_STATUS_NOT_SUPPORTED,
        Rule.NOT_EMULATED: cublasStatus_t.CUBLAS_STATUS_NOT_SUPPORTED,
        Rule.WRONG_DEVICE: cublasStatus_t.CUBLAS_STATUS_EXECUTION_FAILED,
        Rule.OUT_OF_MEMORY: cublasStatus_t.CUBLAS_STATUS_ALLOC_FAILED,
        Rule.BAD_SETTING: cublasStatus_t.CUBLAS_STATUS_NOT_INITIALIZED,
        Rule.NO_DEVICE: cublasStatus_t.CUBLAS_STATUS_NOT_INITIALIZED,
        Rule.INTERNAL_ERROR: cublasStatus_t.CUBLAS_STATUS_INTERNAL_ERROR,
    },
)

BLAS_LT = Library(API, "libcublasLt.so.13", "cublasStatus_t", BLAS.invalid, BLAS.statuses)

RAND = Library(
    API,
    "libcurand.so.10",
    "curandStatus_t",
    invalid=curandStatus_t.CURAND_STATUS_OUT_OF_RANGE,
    statuses={
        Rule.NULL_ARGUMENT: curandStatus_t.CURAND_STATUS_NOT_INITIALIZED,
        Rule.STALE_HANDLE: curandStatus_t.CURAND_STATUS_NOT_INITIALIZED,
        Rule.WRONG_HANDLE: curandStatus_t.CURAND_STATUS_NOT_INITIALIZED,
        Rule.WRONG_DEVICE: curandStatus_t.CURAND_STATUS_LAUNCH_FAILURE,
        Rule.OUT_OF_MEMORY: curandStatus_t.CURAND_STATUS_ALLOCATION_FAILED,
        Rule.BAD_SETTING: curandStatus_t.CURAND_STATUS_INITIALIZATION_FAILED,
        Rule.NO_DEVICE: curandStatus_t.CURAND_STATUS_INITIALIZATION_FAILED,
        Rule.INTERNAL_ERROR: curandStatus_t.CURAND_STATUS_INTERNAL_ERROR,
    },
)

# No call of NVTX's returns a status.
TOOLS = Library(API, "libnvToolsExt.so.1", "cudaError_t", CUDART.invalid, CUDART.statuses)

MANAGEMENT = Library(
    API,
    "libnvidia-ml.so.1",
    "nvmlReturn_t",
    invalid=nvmlReturn_t.NVML_ERROR_INVALID_ARGUMENT,
    statuses={
        Rule.INIT_ORDER: nvmlReturn_t.NVML_ERROR_UNINITIALIZED,
        Rule.NOT_EMULATED: nvmlReturn_t.NVML_ERROR_NOT_SUPPORTED,
        Rule.BAD_SETTING: nvmlReturn_t.NVML_ERROR_DRIVER_NOT_LOADED,
        Rule.INTERNAL_ERROR: nvmlReturn_t.NVML_ERROR_UNKNOWN,
    },
)

CUDNN = Library(
    API,
    "libcudnn.so.9",
    "cudnnStatus_t",
    invalid=cudnnStatus_t.CUDNN_STATUS_BAD_PARAM,
    statuses={
        Rule.DTYPE_UNSUPPORTED: cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED,
        Rule.LAYOUT_UNSUPPORTED: cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED,
        Rule.NOT_SUPPORTED: cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED,
        Rule.ALGORITHM_UNAVAILABLE: cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED,
        Rule.NOT_EMULATED: cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED,
        Rule.WRONG_DEVICE: cudnnStatus_t.CUDNN_STATUS_MAPPING_ERROR,
        Rule.OUT_OF_MEMORY: cudnnStatus_t.CUDNN_STATUS_ALLOC_FAILED,
        Rule.BAD_SETTING: cudnnStatus_t.CUDNN_STATUS_NOT_INITIALIZED,
        Rule.NO_DEVICE: cudnnStatus_t.CUDNN_STATUS_NOT_INITIALIZED,
        Rule.INTERNAL_ERROR: cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR,
    },
)

cuda_runtime = Header(CUDART, "cuda_runtime_api.h")
cudnnemu = Header(CUDART, "cudnnemu.h")
cuda_driver = Header(DRIVER, "cuda.h")
blas_api = Header(BLAS, "cublas_api.h")
blas_legacy = Header(BLAS, "cublas.h")
blas_lt = Header(BLAS_LT, "cublasLt.h")
rand_api = Header(RAND, "curand.h")
tools_api = Header(TOOLS, "nvToolsExt.h")
tools_runtime_api = Header(TOOLS, "nvToolsExtCudaRt.h")
# Not `nvml.h`: programs that find that one use the sensors, which only NVIDIA's declares.
management_api = Header(MANAGEMENT, "cudnnemu_nvml.h")
cudnn_graph = Header(CUDNN, "cudnn_graph.h")
cudnn_ops = Header(CUDNN, "cudnn_ops.h")
cudnn_cnn = Header(CUDNN, "cudnn_cnn.h")
cudnn_adv = Header(CUDNN, "cudnn_adv.h")
