"""The vendor's functions and constants, under the vendor's names.

A function takes its C inputs and returns its out-values in C order, then the status; with no
out-values, the status alone. Generated from the declarations by .ci/generate.py.
"""

from cudnn_emu.context import (
    cudnnCreate,
    cudnnDestroy,
    cudnnGetCudartVersion,
    cudnnGetErrorString,
    cudnnGetLastErrorString,
    cudnnGetMaxDeviceVersion,
    cudnnGetProperty,
    cudnnGetStream,
    cudnnGetVersion,
    cudnnSetStream,
)
from cudnn_emu.convolution.descriptor import (
    cudnnCreateConvolutionDescriptor,
    cudnnDestroyConvolutionDescriptor,
    cudnnGetConvolution2dDescriptor,
    cudnnGetConvolution2dForwardOutputDim,
    cudnnGetConvolutionGroupCount,
    cudnnGetConvolutionMathType,
    cudnnGetConvolutionNdDescriptor,
    cudnnGetConvolutionNdForwardOutputDim,
    cudnnGetConvolutionReorderType,
    cudnnSetConvolution2dDescriptor,
    cudnnSetConvolutionGroupCount,
    cudnnSetConvolutionMathType,
    cudnnSetConvolutionNdDescriptor,
    cudnnSetConvolutionReorderType,
)
from cudnn_emu.convolution.forward import (
    cudnnConvolutionForward,
    cudnnGetConvolutionForwardWorkspaceSize,
)
from cudnn_emu.convolution.search import (
    cudnnConvolutionFwdAlgoPerf_t,
    cudnnFindConvolutionForwardAlgorithm,
    cudnnFindConvolutionForwardAlgorithmEx,
    cudnnGetConvolutionForwardAlgorithm_v7,
    cudnnGetConvolutionForwardAlgorithmMaxCount,
)
from cudnn_emu.cuda.copies import (
    cudaMemcpy,
    cudaMemcpy2D,
    cudaMemcpy2DAsync,
    cudaMemcpyAsync,
    cudaMemset,
    cudaMemsetAsync,
)
from cudnn_emu.cuda.devices import (
    cudaDeviceReset,
    cudaDeviceSynchronize,
    cudaDriverGetVersion,
    cudaGetDevice,
    cudaGetDeviceCount,
    cudaGetErrorName,
    cudaGetErrorString,
    cudaGetLastError,
    cudaPeekAtLastError,
    cudaRuntimeGetVersion,
    cudaSetDevice,
)
from cudnn_emu.cuda.enums import (
    EventFlag,
    HostAllocFlag,
    StreamFlag,
    cudaError_t,
    cudaMemcpyKind,
    libraryPropertyType,
)
from cudnn_emu.cuda.memory import (
    cudaFree,
    cudaFreeHost,
    cudaHostAlloc,
    cudaMalloc,
    cudaMallocHost,
    cudaMallocPitch,
    cudaMemGetInfo,
)
from cudnn_emu.cuda.streams import (
    cudaDeviceGetStreamPriorityRange,
    cudaEventCreate,
    cudaEventCreateWithFlags,
    cudaEventDestroy,
    cudaEventElapsedTime,
    cudaEventQuery,
    cudaEventRecord,
    cudaEventSynchronize,
    cudaStreamCreate,
    cudaStreamCreateWithFlags,
    cudaStreamCreateWithPriority,
    cudaStreamDestroy,
    cudaStreamGetFlags,
    cudaStreamGetPriority,
    cudaStreamQuery,
    cudaStreamSynchronize,
    cudaStreamWaitEvent,
)
from cudnn_emu.enums import (
    cudnnConvolutionFwdAlgo_t,
    cudnnConvolutionMode_t,
    cudnnDataType_t,
    cudnnDeterminism_t,
    cudnnMathType_t,
    cudnnReorderType_t,
    cudnnStatus_t,
    cudnnTensorFormat_t,
)
from cudnn_emu.filters import (
    cudnnCreateFilterDescriptor,
    cudnnDestroyFilterDescriptor,
    cudnnGetFilter4dDescriptor,
    cudnnGetFilterNdDescriptor,
    cudnnGetFilterSizeInBytes,
    cudnnSetFilter4dDescriptor,
    cudnnSetFilterNdDescriptor,
)
from cudnn_emu.libraries import CUDART, CUDNN
from cudnn_emu.tensors import (
    cudnnCreateTensorDescriptor,
    cudnnDestroyTensorDescriptor,
    cudnnGetTensor4dDescriptor,
    cudnnGetTensorNdDescriptor,
    cudnnGetTensorSizeInBytes,
    cudnnSetTensor4dDescriptor,
    cudnnSetTensor4dDescriptorEx,
    cudnnSetTensorNdDescriptor,
    cudnnSetTensorNdDescriptorEx,
)

cudaSuccess = cudaError_t.cudaSuccess
cudaErrorInvalidValue = cudaError_t.cudaErrorInvalidValue
cudaErrorMemoryAllocation = cudaError_t.cudaErrorMemoryAllocation
cudaErrorInitializationError = cudaError_t.cudaErrorInitializationError
cudaErrorCudartUnloading = cudaError_t.cudaErrorCudartUnloading
cudaErrorProfilerDisabled = cudaError_t.cudaErrorProfilerDisabled
cudaErrorProfilerNotInitialized = cudaError_t.cudaErrorProfilerNotInitialized
cudaErrorProfilerAlreadyStarted = cudaError_t.cudaErrorProfilerAlreadyStarted
cudaErrorProfilerAlreadyStopped = cudaError_t.cudaErrorProfilerAlreadyStopped
cudaErrorInvalidConfiguration = cudaError_t.cudaErrorInvalidConfiguration
cudaErrorInvalidPitchValue = cudaError_t.cudaErrorInvalidPitchValue
cudaErrorInvalidSymbol = cudaError_t.cudaErrorInvalidSymbol
cudaErrorInvalidHostPointer = cudaError_t.cudaErrorInvalidHostPointer
cudaErrorInvalidDevicePointer = cudaError_t.cudaErrorInvalidDevicePointer
cudaErrorInvalidTexture = cudaError_t.cudaErrorInvalidTexture
cudaErrorInvalidTextureBinding = cudaError_t.cudaErrorInvalidTextureBinding
cudaErrorInvalidChannelDescriptor = cudaError_t.cudaErrorInvalidChannelDescriptor
cudaErrorInvalidMemcpyDirection = cudaError_t.cudaErrorInvalidMemcpyDirection
cudaErrorAddressOfConstant = cudaError_t.cudaErrorAddressOfConstant
cudaErrorTextureFetchFailed = cudaError_t.cudaErrorTextureFetchFailed
cudaErrorTextureNotBound = cudaError_t.cudaErrorTextureNotBound
cudaErrorSynchronizationError = cudaError_t.cudaErrorSynchronizationError
cudaErrorInvalidFilterSetting = cudaError_t.cudaErrorInvalidFilterSetting
cudaErrorInvalidNormSetting = cudaError_t.cudaErrorInvalidNormSetting
cudaErrorMixedDeviceExecution = cudaError_t.cudaErrorMixedDeviceExecution
cudaErrorNotYetImplemented = cudaError_t.cudaErrorNotYetImplemented
cudaErrorMemoryValueTooLarge = cudaError_t.cudaErrorMemoryValueTooLarge
cudaErrorStubLibrary = cudaError_t.cudaErrorStubLibrary
cudaErrorInsufficientDriver = cudaError_t.cudaErrorInsufficientDriver
cudaErrorCallRequiresNewerDriver = cudaError_t.cudaErrorCallRequiresNewerDriver
cudaErrorInvalidSurface = cudaError_t.cudaErrorInvalidSurface
cudaErrorDuplicateVariableName = cudaError_t.cudaErrorDuplicateVariableName
cudaErrorDuplicateTextureName = cudaError_t.cudaErrorDuplicateTextureName
cudaErrorDuplicateSurfaceName = cudaError_t.cudaErrorDuplicateSurfaceName
cudaErrorDevicesUnavailable = cudaError_t.cudaErrorDevicesUnavailable
cudaErrorIncompatibleDriverContext = cudaError_t.cudaErrorIncompatibleDriverContext
cudaErrorMissingConfiguration = cudaError_t.cudaErrorMissingConfiguration
cudaErrorPriorLaunchFailure = cudaError_t.cudaErrorPriorLaunchFailure
cudaErrorLaunchMaxDepthExceeded = cudaError_t.cudaErrorLaunchMaxDepthExceeded
cudaErrorLaunchFileScopedTex = cudaError_t.cudaErrorLaunchFileScopedTex
cudaErrorLaunchFileScopedSurf = cudaError_t.cudaErrorLaunchFileScopedSurf
cudaErrorSyncDepthExceeded = cudaError_t.cudaErrorSyncDepthExceeded
cudaErrorLaunchPendingCountExceeded = cudaError_t.cudaErrorLaunchPendingCountExceeded
cudaErrorInvalidDeviceFunction = cudaError_t.cudaErrorInvalidDeviceFunction
cudaErrorNoDevice = cudaError_t.cudaErrorNoDevice
cudaErrorInvalidDevice = cudaError_t.cudaErrorInvalidDevice
cudaErrorDeviceNotLicensed = cudaError_t.cudaErrorDeviceNotLicensed
cudaErrorSoftwareValidityNotEstablished = cudaError_t.cudaErrorSoftwareValidityNotEstablished
cudaErrorStartupFailure = cudaError_t.cudaErrorStartupFailure
cudaErrorInvalidKernelImage = cudaError_t.cudaErrorInvalidKernelImage
cudaErrorDeviceUninitialized = cudaError_t.cudaErrorDeviceUninitialized
cudaErrorMapBufferObjectFailed = cudaError_t.cudaErrorMapBufferObjectFailed
cudaErrorUnmapBufferObjectFailed = cudaError_t.cudaErrorUnmapBufferObjectFailed
cudaErrorArrayIsMapped = cudaError_t.cudaErrorArrayIsMapped
cudaErrorAlreadyMapped = cudaError_t.cudaErrorAlreadyMapped
cudaErrorNoKernelImageForDevice = cudaError_t.cudaErrorNoKernelImageForDevice
cudaErrorAlreadyAcquired = cudaError_t.cudaErrorAlreadyAcquired
cudaErrorNotMapped = cudaError_t.cudaErrorNotMapped
cudaErrorNotMappedAsArray = cudaError_t.cudaErrorNotMappedAsArray
cudaErrorNotMappedAsPointer = cudaError_t.cudaErrorNotMappedAsPointer
cudaErrorECCUncorrectable = cudaError_t.cudaErrorECCUncorrectable
cudaErrorUnsupportedLimit = cudaError_t.cudaErrorUnsupportedLimit
cudaErrorDeviceAlreadyInUse = cudaError_t.cudaErrorDeviceAlreadyInUse
cudaErrorPeerAccessUnsupported = cudaError_t.cudaErrorPeerAccessUnsupported
cudaErrorInvalidPtx = cudaError_t.cudaErrorInvalidPtx
cudaErrorInvalidGraphicsContext = cudaError_t.cudaErrorInvalidGraphicsContext
cudaErrorNvlinkUncorrectable = cudaError_t.cudaErrorNvlinkUncorrectable
cudaErrorJitCompilerNotFound = cudaError_t.cudaErrorJitCompilerNotFound
cudaErrorUnsupportedPtxVersion = cudaError_t.cudaErrorUnsupportedPtxVersion
cudaErrorJitCompilationDisabled = cudaError_t.cudaErrorJitCompilationDisabled
cudaErrorUnsupportedExecAffinity = cudaError_t.cudaErrorUnsupportedExecAffinity
cudaErrorUnsupportedDevSideSync = cudaError_t.cudaErrorUnsupportedDevSideSync
cudaErrorContained = cudaError_t.cudaErrorContained
cudaErrorInvalidSource = cudaError_t.cudaErrorInvalidSource
cudaErrorFileNotFound = cudaError_t.cudaErrorFileNotFound
cudaErrorSharedObjectSymbolNotFound = cudaError_t.cudaErrorSharedObjectSymbolNotFound
cudaErrorSharedObjectInitFailed = cudaError_t.cudaErrorSharedObjectInitFailed
cudaErrorOperatingSystem = cudaError_t.cudaErrorOperatingSystem
cudaErrorInvalidResourceHandle = cudaError_t.cudaErrorInvalidResourceHandle
cudaErrorIllegalState = cudaError_t.cudaErrorIllegalState
cudaErrorLossyQuery = cudaError_t.cudaErrorLossyQuery
cudaErrorSymbolNotFound = cudaError_t.cudaErrorSymbolNotFound
cudaErrorNotReady = cudaError_t.cudaErrorNotReady
cudaErrorIllegalAddress = cudaError_t.cudaErrorIllegalAddress
cudaErrorLaunchOutOfResources = cudaError_t.cudaErrorLaunchOutOfResources
cudaErrorLaunchTimeout = cudaError_t.cudaErrorLaunchTimeout
cudaErrorLaunchIncompatibleTexturing = cudaError_t.cudaErrorLaunchIncompatibleTexturing
cudaErrorPeerAccessAlreadyEnabled = cudaError_t.cudaErrorPeerAccessAlreadyEnabled
cudaErrorPeerAccessNotEnabled = cudaError_t.cudaErrorPeerAccessNotEnabled
cudaErrorSetOnActiveProcess = cudaError_t.cudaErrorSetOnActiveProcess
cudaErrorContextIsDestroyed = cudaError_t.cudaErrorContextIsDestroyed
cudaErrorAssert = cudaError_t.cudaErrorAssert
cudaErrorTooManyPeers = cudaError_t.cudaErrorTooManyPeers
cudaErrorHostMemoryAlreadyRegistered = cudaError_t.cudaErrorHostMemoryAlreadyRegistered
cudaErrorHostMemoryNotRegistered = cudaError_t.cudaErrorHostMemoryNotRegistered
cudaErrorHardwareStackError = cudaError_t.cudaErrorHardwareStackError
cudaErrorIllegalInstruction = cudaError_t.cudaErrorIllegalInstruction
cudaErrorMisalignedAddress = cudaError_t.cudaErrorMisalignedAddress
cudaErrorInvalidAddressSpace = cudaError_t.cudaErrorInvalidAddressSpace
cudaErrorInvalidPc = cudaError_t.cudaErrorInvalidPc
cudaErrorLaunchFailure = cudaError_t.cudaErrorLaunchFailure
cudaErrorCooperativeLaunchTooLarge = cudaError_t.cudaErrorCooperativeLaunchTooLarge
cudaErrorTensorMemoryLeak = cudaError_t.cudaErrorTensorMemoryLeak
cudaErrorNotPermitted = cudaError_t.cudaErrorNotPermitted
cudaErrorNotSupported = cudaError_t.cudaErrorNotSupported
cudaErrorSystemNotReady = cudaError_t.cudaErrorSystemNotReady
cudaErrorSystemDriverMismatch = cudaError_t.cudaErrorSystemDriverMismatch
cudaErrorCompatNotSupportedOnDevice = cudaError_t.cudaErrorCompatNotSupportedOnDevice
cudaErrorMpsConnectionFailed = cudaError_t.cudaErrorMpsConnectionFailed
cudaErrorMpsRpcFailure = cudaError_t.cudaErrorMpsRpcFailure
cudaErrorMpsServerNotReady = cudaError_t.cudaErrorMpsServerNotReady
cudaErrorMpsMaxClientsReached = cudaError_t.cudaErrorMpsMaxClientsReached
cudaErrorMpsMaxConnectionsReached = cudaError_t.cudaErrorMpsMaxConnectionsReached
cudaErrorMpsClientTerminated = cudaError_t.cudaErrorMpsClientTerminated
cudaErrorCdpNotSupported = cudaError_t.cudaErrorCdpNotSupported
cudaErrorCdpVersionMismatch = cudaError_t.cudaErrorCdpVersionMismatch
cudaErrorStreamCaptureUnsupported = cudaError_t.cudaErrorStreamCaptureUnsupported
cudaErrorStreamCaptureInvalidated = cudaError_t.cudaErrorStreamCaptureInvalidated
cudaErrorStreamCaptureMerge = cudaError_t.cudaErrorStreamCaptureMerge
cudaErrorStreamCaptureUnmatched = cudaError_t.cudaErrorStreamCaptureUnmatched
cudaErrorStreamCaptureUnjoined = cudaError_t.cudaErrorStreamCaptureUnjoined
cudaErrorStreamCaptureIsolation = cudaError_t.cudaErrorStreamCaptureIsolation
cudaErrorStreamCaptureImplicit = cudaError_t.cudaErrorStreamCaptureImplicit
cudaErrorCapturedEvent = cudaError_t.cudaErrorCapturedEvent
cudaErrorStreamCaptureWrongThread = cudaError_t.cudaErrorStreamCaptureWrongThread
cudaErrorTimeout = cudaError_t.cudaErrorTimeout
cudaErrorGraphExecUpdateFailure = cudaError_t.cudaErrorGraphExecUpdateFailure
cudaErrorExternalDevice = cudaError_t.cudaErrorExternalDevice
cudaErrorInvalidClusterSize = cudaError_t.cudaErrorInvalidClusterSize
cudaErrorFunctionNotLoaded = cudaError_t.cudaErrorFunctionNotLoaded
cudaErrorInvalidResourceType = cudaError_t.cudaErrorInvalidResourceType
cudaErrorInvalidResourceConfiguration = cudaError_t.cudaErrorInvalidResourceConfiguration
cudaErrorUnknown = cudaError_t.cudaErrorUnknown
cudaErrorApiFailureBase = cudaError_t.cudaErrorApiFailureBase
cudaMemcpyHostToHost = cudaMemcpyKind.cudaMemcpyHostToHost
cudaMemcpyHostToDevice = cudaMemcpyKind.cudaMemcpyHostToDevice
cudaMemcpyDeviceToHost = cudaMemcpyKind.cudaMemcpyDeviceToHost
cudaMemcpyDeviceToDevice = cudaMemcpyKind.cudaMemcpyDeviceToDevice
cudaMemcpyDefault = cudaMemcpyKind.cudaMemcpyDefault
MAJOR_VERSION = libraryPropertyType.MAJOR_VERSION
MINOR_VERSION = libraryPropertyType.MINOR_VERSION
PATCH_LEVEL = libraryPropertyType.PATCH_LEVEL
cudaStreamDefault = StreamFlag.cudaStreamDefault
cudaStreamNonBlocking = StreamFlag.cudaStreamNonBlocking
cudaEventDefault = EventFlag.cudaEventDefault
cudaEventBlockingSync = EventFlag.cudaEventBlockingSync
cudaEventDisableTiming = EventFlag.cudaEventDisableTiming
cudaEventInterprocess = EventFlag.cudaEventInterprocess
cudaHostAllocDefault = HostAllocFlag.cudaHostAllocDefault
cudaHostAllocPortable = HostAllocFlag.cudaHostAllocPortable
cudaHostAllocMapped = HostAllocFlag.cudaHostAllocMapped
cudaHostAllocWriteCombined = HostAllocFlag.cudaHostAllocWriteCombined
CUDNN_STATUS_SUCCESS = cudnnStatus_t.CUDNN_STATUS_SUCCESS
CUDNN_STATUS_NOT_INITIALIZED = cudnnStatus_t.CUDNN_STATUS_NOT_INITIALIZED
CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH = cudnnStatus_t.CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH
CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH = (
    cudnnStatus_t.CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH
)
CUDNN_STATUS_DEPRECATED = cudnnStatus_t.CUDNN_STATUS_DEPRECATED
CUDNN_STATUS_LICENSE_ERROR = cudnnStatus_t.CUDNN_STATUS_LICENSE_ERROR
CUDNN_STATUS_RUNTIME_IN_PROGRESS = cudnnStatus_t.CUDNN_STATUS_RUNTIME_IN_PROGRESS
CUDNN_STATUS_RUNTIME_FP_OVERFLOW = cudnnStatus_t.CUDNN_STATUS_RUNTIME_FP_OVERFLOW
CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED = cudnnStatus_t.CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED
CUDNN_STATUS_BAD_PARAM = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM
CUDNN_STATUS_BAD_PARAM_NULL_POINTER = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_NULL_POINTER
CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER
CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED
CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND
CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT
CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH
CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH
CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES
CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE
CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH = (
    cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH
)
CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE = cudnnStatus_t.CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE
CUDNN_STATUS_NOT_SUPPORTED = cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED
CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN = cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN
CUDNN_STATUS_NOT_SUPPORTED_SHAPE = cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_SHAPE
CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE = cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE
CUDNN_STATUS_NOT_SUPPORTED_LAYOUT = cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_LAYOUT
CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER = (
    cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER
)
CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART = (
    cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART
)
CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH = cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH
CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING = (
    cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING
)
CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE = (
    cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE
)
CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT = (
    cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT
)
CUDNN_STATUS_NOT_SUPPORTED_PADDING = cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_PADDING
CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM = (
    cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM
)
CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API = (
    cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API
)
CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE = (
    cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE
)
CUDNN_STATUS_INTERNAL_ERROR = cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR
CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED = (
    cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED
)
CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE = (
    cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE
)
CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED = (
    cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED
)
CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED = (
    cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED
)
CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM = (
    cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM
)
CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED = (
    cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED
)
CUDNN_STATUS_EXECUTION_FAILED = cudnnStatus_t.CUDNN_STATUS_EXECUTION_FAILED
CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER = cudnnStatus_t.CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER
CUDNN_STATUS_EXECUTION_FAILED_CUBLAS = cudnnStatus_t.CUDNN_STATUS_EXECUTION_FAILED_CUBLAS
CUDNN_STATUS_EXECUTION_FAILED_CUDART = cudnnStatus_t.CUDNN_STATUS_EXECUTION_FAILED_CUDART
CUDNN_STATUS_EXECUTION_FAILED_CURAND = cudnnStatus_t.CUDNN_STATUS_EXECUTION_FAILED_CURAND
CUDNN_STATUS_ALLOC_FAILED = cudnnStatus_t.CUDNN_STATUS_ALLOC_FAILED
CUDNN_STATUS_INVALID_VALUE = cudnnStatus_t.CUDNN_STATUS_INVALID_VALUE
CUDNN_STATUS_ARCH_MISMATCH = cudnnStatus_t.CUDNN_STATUS_ARCH_MISMATCH
CUDNN_STATUS_MAPPING_ERROR = cudnnStatus_t.CUDNN_STATUS_MAPPING_ERROR
CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING = cudnnStatus_t.CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING
CUDNN_STATUS_VERSION_MISMATCH = cudnnStatus_t.CUDNN_STATUS_VERSION_MISMATCH
CUDNN_DATA_FLOAT = cudnnDataType_t.CUDNN_DATA_FLOAT
CUDNN_DATA_DOUBLE = cudnnDataType_t.CUDNN_DATA_DOUBLE
CUDNN_DATA_HALF = cudnnDataType_t.CUDNN_DATA_HALF
CUDNN_DATA_INT8 = cudnnDataType_t.CUDNN_DATA_INT8
CUDNN_DATA_INT32 = cudnnDataType_t.CUDNN_DATA_INT32
CUDNN_DATA_INT8x4 = cudnnDataType_t.CUDNN_DATA_INT8x4
CUDNN_DATA_UINT8 = cudnnDataType_t.CUDNN_DATA_UINT8
CUDNN_DATA_UINT8x4 = cudnnDataType_t.CUDNN_DATA_UINT8x4
CUDNN_DATA_INT8x32 = cudnnDataType_t.CUDNN_DATA_INT8x32
CUDNN_DATA_BFLOAT16 = cudnnDataType_t.CUDNN_DATA_BFLOAT16
CUDNN_DATA_INT64 = cudnnDataType_t.CUDNN_DATA_INT64
CUDNN_DATA_BOOLEAN = cudnnDataType_t.CUDNN_DATA_BOOLEAN
CUDNN_DATA_FP8_E4M3 = cudnnDataType_t.CUDNN_DATA_FP8_E4M3
CUDNN_DATA_FP8_E5M2 = cudnnDataType_t.CUDNN_DATA_FP8_E5M2
CUDNN_DATA_FAST_FLOAT_FOR_FP8 = cudnnDataType_t.CUDNN_DATA_FAST_FLOAT_FOR_FP8
CUDNN_DATA_FP8_E8M0 = cudnnDataType_t.CUDNN_DATA_FP8_E8M0
CUDNN_DATA_FP4_E2M1 = cudnnDataType_t.CUDNN_DATA_FP4_E2M1
CUDNN_DATA_INT4 = cudnnDataType_t.CUDNN_DATA_INT4
CUDNN_DATA_UINT4 = cudnnDataType_t.CUDNN_DATA_UINT4
CUDNN_DATA_UINT32 = cudnnDataType_t.CUDNN_DATA_UINT32
CUDNN_DATA_COMPLEX_FP32 = cudnnDataType_t.CUDNN_DATA_COMPLEX_FP32
CUDNN_DATA_COMPLEX_FP64 = cudnnDataType_t.CUDNN_DATA_COMPLEX_FP64
CUDNN_TENSOR_NCHW = cudnnTensorFormat_t.CUDNN_TENSOR_NCHW
CUDNN_TENSOR_NHWC = cudnnTensorFormat_t.CUDNN_TENSOR_NHWC
CUDNN_TENSOR_NCHW_VECT_C = cudnnTensorFormat_t.CUDNN_TENSOR_NCHW_VECT_C
CUDNN_DEFAULT_MATH = cudnnMathType_t.CUDNN_DEFAULT_MATH
CUDNN_TENSOR_OP_MATH = cudnnMathType_t.CUDNN_TENSOR_OP_MATH
CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION = cudnnMathType_t.CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION
CUDNN_FMA_MATH = cudnnMathType_t.CUDNN_FMA_MATH
CUDNN_NON_DETERMINISTIC = cudnnDeterminism_t.CUDNN_NON_DETERMINISTIC
CUDNN_DETERMINISTIC = cudnnDeterminism_t.CUDNN_DETERMINISTIC
CUDNN_DEFAULT_REORDER = cudnnReorderType_t.CUDNN_DEFAULT_REORDER
CUDNN_NO_REORDER = cudnnReorderType_t.CUDNN_NO_REORDER
CUDNN_CONVOLUTION = cudnnConvolutionMode_t.CUDNN_CONVOLUTION
CUDNN_CROSS_CORRELATION = cudnnConvolutionMode_t.CUDNN_CROSS_CORRELATION
CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM = (
    cudnnConvolutionFwdAlgo_t.CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM
)
CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM = (
    cudnnConvolutionFwdAlgo_t.CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM
)
CUDNN_CONVOLUTION_FWD_ALGO_GEMM = cudnnConvolutionFwdAlgo_t.CUDNN_CONVOLUTION_FWD_ALGO_GEMM
CUDNN_CONVOLUTION_FWD_ALGO_DIRECT = cudnnConvolutionFwdAlgo_t.CUDNN_CONVOLUTION_FWD_ALGO_DIRECT
CUDNN_CONVOLUTION_FWD_ALGO_FFT = cudnnConvolutionFwdAlgo_t.CUDNN_CONVOLUTION_FWD_ALGO_FFT
CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING = (
    cudnnConvolutionFwdAlgo_t.CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING
)
CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD = cudnnConvolutionFwdAlgo_t.CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD
CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED = (
    cudnnConvolutionFwdAlgo_t.CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED
)
CUDNN_CONVOLUTION_FWD_ALGO_COUNT = cudnnConvolutionFwdAlgo_t.CUDNN_CONVOLUTION_FWD_ALGO_COUNT

__all__ = [
    "CUDART",
    "CUDNN",
    "CUDNN_CONVOLUTION",
    "CUDNN_CONVOLUTION_FWD_ALGO_COUNT",
    "CUDNN_CONVOLUTION_FWD_ALGO_DIRECT",
    "CUDNN_CONVOLUTION_FWD_ALGO_FFT",
    "CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING",
    "CUDNN_CONVOLUTION_FWD_ALGO_GEMM",
    "CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM",
    "CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM",
    "CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD",
    "CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED",
    "CUDNN_CROSS_CORRELATION",
    "CUDNN_DATA_BFLOAT16",
    "CUDNN_DATA_BOOLEAN",
    "CUDNN_DATA_COMPLEX_FP32",
    "CUDNN_DATA_COMPLEX_FP64",
    "CUDNN_DATA_DOUBLE",
    "CUDNN_DATA_FAST_FLOAT_FOR_FP8",
    "CUDNN_DATA_FLOAT",
    "CUDNN_DATA_FP4_E2M1",
    "CUDNN_DATA_FP8_E4M3",
    "CUDNN_DATA_FP8_E5M2",
    "CUDNN_DATA_FP8_E8M0",
    "CUDNN_DATA_HALF",
    "CUDNN_DATA_INT4",
    "CUDNN_DATA_INT8",
    "CUDNN_DATA_INT32",
    "CUDNN_DATA_INT64",
    "CUDNN_DATA_UINT4",
    "CUDNN_DATA_UINT8",
    "CUDNN_DATA_UINT32",
    "CUDNN_DEFAULT_MATH",
    "CUDNN_DEFAULT_REORDER",
    "CUDNN_DETERMINISTIC",
    "CUDNN_FMA_MATH",
    "CUDNN_NON_DETERMINISTIC",
    "CUDNN_NO_REORDER",
    "CUDNN_STATUS_ALLOC_FAILED",
    "CUDNN_STATUS_ARCH_MISMATCH",
    "CUDNN_STATUS_BAD_PARAM",
    "CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE",
    "CUDNN_STATUS_BAD_PARAM_CUDA_GRAPH_MISMATCH",
    "CUDNN_STATUS_BAD_PARAM_DESCRIPTOR_TYPE",
    "CUDNN_STATUS_BAD_PARAM_DUPLICATED_ENTRIES",
    "CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER",
    "CUDNN_STATUS_BAD_PARAM_NOT_FINALIZED",
    "CUDNN_STATUS_BAD_PARAM_NULL_POINTER",
    "CUDNN_STATUS_BAD_PARAM_OUT_OF_BOUND",
    "CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH",
    "CUDNN_STATUS_BAD_PARAM_SIZE_INSUFFICIENT",
    "CUDNN_STATUS_BAD_PARAM_STREAM_MISMATCH",
    "CUDNN_STATUS_DEPRECATED",
    "CUDNN_STATUS_EXECUTION_FAILED",
    "CUDNN_STATUS_EXECUTION_FAILED_CUBLAS",
    "CUDNN_STATUS_EXECUTION_FAILED_CUDART",
    "CUDNN_STATUS_EXECUTION_FAILED_CUDA_DRIVER",
    "CUDNN_STATUS_EXECUTION_FAILED_CURAND",
    "CUDNN_STATUS_INTERNAL_ERROR",
    "CUDNN_STATUS_INTERNAL_ERROR_BAD_LAUNCH_PARAM",
    "CUDNN_STATUS_INTERNAL_ERROR_COMPILATION_FAILED",
    "CUDNN_STATUS_INTERNAL_ERROR_DEVICE_ALLOCATION_FAILED",
    "CUDNN_STATUS_INTERNAL_ERROR_HOST_ALLOCATION_FAILED",
    "CUDNN_STATUS_INTERNAL_ERROR_TEXTURE_CREATION_FAILED",
    "CUDNN_STATUS_INTERNAL_ERROR_UNEXPECTED_VALUE",
    "CUDNN_STATUS_INVALID_VALUE",
    "CUDNN_STATUS_LICENSE_ERROR",
    "CUDNN_STATUS_MAPPING_ERROR",
    "CUDNN_STATUS_NOT_INITIALIZED",
    "CUDNN_STATUS_NOT_SUPPORTED",
    "CUDNN_STATUS_NOT_SUPPORTED_ARCH_MISMATCH",
    "CUDNN_STATUS_NOT_SUPPORTED_BAD_LAUNCH_PARAM",
    "CUDNN_STATUS_NOT_SUPPORTED_CUDA_GRAPH_NATIVE_API",
    "CUDNN_STATUS_NOT_SUPPORTED_DATA_TYPE",
    "CUDNN_STATUS_NOT_SUPPORTED_GRAPH_PATTERN",
    "CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDART",
    "CUDNN_STATUS_NOT_SUPPORTED_INCOMPATIBLE_CUDA_DRIVER",
    "CUDNN_STATUS_NOT_SUPPORTED_INVALID_DYNAMIC_SHAPE",
    "CUDNN_STATUS_NOT_SUPPORTED_LAYOUT",
    "CUDNN_STATUS_NOT_SUPPORTED_PADDING",
    "CUDNN_STATUS_NOT_SUPPORTED_RUNTIME_PREREQUISITE_MISSING",
    "CUDNN_STATUS_NOT_SUPPORTED_SHAPE",
    "CUDNN_STATUS_NOT_SUPPORTED_SHARED_MEMORY_INSUFFICIENT",
    "CUDNN_STATUS_NOT_SUPPORTED_SUBLIBRARY_UNAVAILABLE",
    "CUDNN_STATUS_RUNTIME_FP_OVERFLOW",
    "CUDNN_STATUS_RUNTIME_IN_PROGRESS",
    "CUDNN_STATUS_RUNTIME_PREREQUISITE_MISSING",
    "CUDNN_STATUS_SERIALIZATION_VERSION_MISMATCH",
    "CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED",
    "CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH",
    "CUDNN_STATUS_SUCCESS",
    "CUDNN_STATUS_VERSION_MISMATCH",
    "CUDNN_TENSOR_NCHW",
    "CUDNN_TENSOR_NCHW_VECT_C",
    "CUDNN_TENSOR_NHWC",
    "CUDNN_TENSOR_OP_MATH",
    "CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION",
    "MAJOR_VERSION",
    "MINOR_VERSION",
    "PATCH_LEVEL",
    "CUDNN_DATA_INT8x4",
    "CUDNN_DATA_INT8x32",
    "CUDNN_DATA_UINT8x4",
    "EventFlag",
    "HostAllocFlag",
    "StreamFlag",
    "cudaDeviceGetStreamPriorityRange",
    "cudaDeviceReset",
    "cudaDeviceSynchronize",
    "cudaDriverGetVersion",
    "cudaErrorAddressOfConstant",
    "cudaErrorAlreadyAcquired",
    "cudaErrorAlreadyMapped",
    "cudaErrorApiFailureBase",
    "cudaErrorArrayIsMapped",
    "cudaErrorAssert",
    "cudaErrorCallRequiresNewerDriver",
    "cudaErrorCapturedEvent",
    "cudaErrorCdpNotSupported",
    "cudaErrorCdpVersionMismatch",
    "cudaErrorCompatNotSupportedOnDevice",
    "cudaErrorContained",
    "cudaErrorContextIsDestroyed",
    "cudaErrorCooperativeLaunchTooLarge",
    "cudaErrorCudartUnloading",
    "cudaErrorDeviceAlreadyInUse",
    "cudaErrorDeviceNotLicensed",
    "cudaErrorDeviceUninitialized",
    "cudaErrorDevicesUnavailable",
    "cudaErrorDuplicateSurfaceName",
    "cudaErrorDuplicateTextureName",
    "cudaErrorDuplicateVariableName",
    "cudaErrorECCUncorrectable",
    "cudaErrorExternalDevice",
    "cudaErrorFileNotFound",
    "cudaErrorFunctionNotLoaded",
    "cudaErrorGraphExecUpdateFailure",
    "cudaErrorHardwareStackError",
    "cudaErrorHostMemoryAlreadyRegistered",
    "cudaErrorHostMemoryNotRegistered",
    "cudaErrorIllegalAddress",
    "cudaErrorIllegalInstruction",
    "cudaErrorIllegalState",
    "cudaErrorIncompatibleDriverContext",
    "cudaErrorInitializationError",
    "cudaErrorInsufficientDriver",
    "cudaErrorInvalidAddressSpace",
    "cudaErrorInvalidChannelDescriptor",
    "cudaErrorInvalidClusterSize",
    "cudaErrorInvalidConfiguration",
    "cudaErrorInvalidDevice",
    "cudaErrorInvalidDeviceFunction",
    "cudaErrorInvalidDevicePointer",
    "cudaErrorInvalidFilterSetting",
    "cudaErrorInvalidGraphicsContext",
    "cudaErrorInvalidHostPointer",
    "cudaErrorInvalidKernelImage",
    "cudaErrorInvalidMemcpyDirection",
    "cudaErrorInvalidNormSetting",
    "cudaErrorInvalidPc",
    "cudaErrorInvalidPitchValue",
    "cudaErrorInvalidPtx",
    "cudaErrorInvalidResourceConfiguration",
    "cudaErrorInvalidResourceHandle",
    "cudaErrorInvalidResourceType",
    "cudaErrorInvalidSource",
    "cudaErrorInvalidSurface",
    "cudaErrorInvalidSymbol",
    "cudaErrorInvalidTexture",
    "cudaErrorInvalidTextureBinding",
    "cudaErrorInvalidValue",
    "cudaErrorJitCompilationDisabled",
    "cudaErrorJitCompilerNotFound",
    "cudaErrorLaunchFailure",
    "cudaErrorLaunchFileScopedSurf",
    "cudaErrorLaunchFileScopedTex",
    "cudaErrorLaunchIncompatibleTexturing",
    "cudaErrorLaunchMaxDepthExceeded",
    "cudaErrorLaunchOutOfResources",
    "cudaErrorLaunchPendingCountExceeded",
    "cudaErrorLaunchTimeout",
    "cudaErrorLossyQuery",
    "cudaErrorMapBufferObjectFailed",
    "cudaErrorMemoryAllocation",
    "cudaErrorMemoryValueTooLarge",
    "cudaErrorMisalignedAddress",
    "cudaErrorMissingConfiguration",
    "cudaErrorMixedDeviceExecution",
    "cudaErrorMpsClientTerminated",
    "cudaErrorMpsConnectionFailed",
    "cudaErrorMpsMaxClientsReached",
    "cudaErrorMpsMaxConnectionsReached",
    "cudaErrorMpsRpcFailure",
    "cudaErrorMpsServerNotReady",
    "cudaErrorNoDevice",
    "cudaErrorNoKernelImageForDevice",
    "cudaErrorNotMapped",
    "cudaErrorNotMappedAsArray",
    "cudaErrorNotMappedAsPointer",
    "cudaErrorNotPermitted",
    "cudaErrorNotReady",
    "cudaErrorNotSupported",
    "cudaErrorNotYetImplemented",
    "cudaErrorNvlinkUncorrectable",
    "cudaErrorOperatingSystem",
    "cudaErrorPeerAccessAlreadyEnabled",
    "cudaErrorPeerAccessNotEnabled",
    "cudaErrorPeerAccessUnsupported",
    "cudaErrorPriorLaunchFailure",
    "cudaErrorProfilerAlreadyStarted",
    "cudaErrorProfilerAlreadyStopped",
    "cudaErrorProfilerDisabled",
    "cudaErrorProfilerNotInitialized",
    "cudaErrorSetOnActiveProcess",
    "cudaErrorSharedObjectInitFailed",
    "cudaErrorSharedObjectSymbolNotFound",
    "cudaErrorSoftwareValidityNotEstablished",
    "cudaErrorStartupFailure",
    "cudaErrorStreamCaptureImplicit",
    "cudaErrorStreamCaptureInvalidated",
    "cudaErrorStreamCaptureIsolation",
    "cudaErrorStreamCaptureMerge",
    "cudaErrorStreamCaptureUnjoined",
    "cudaErrorStreamCaptureUnmatched",
    "cudaErrorStreamCaptureUnsupported",
    "cudaErrorStreamCaptureWrongThread",
    "cudaErrorStubLibrary",
    "cudaErrorSymbolNotFound",
    "cudaErrorSyncDepthExceeded",
    "cudaErrorSynchronizationError",
    "cudaErrorSystemDriverMismatch",
    "cudaErrorSystemNotReady",
    "cudaErrorTensorMemoryLeak",
    "cudaErrorTextureFetchFailed",
    "cudaErrorTextureNotBound",
    "cudaErrorTimeout",
    "cudaErrorTooManyPeers",
    "cudaErrorUnknown",
    "cudaErrorUnmapBufferObjectFailed",
    "cudaErrorUnsupportedDevSideSync",
    "cudaErrorUnsupportedExecAffinity",
    "cudaErrorUnsupportedLimit",
    "cudaErrorUnsupportedPtxVersion",
    "cudaError_t",
    "cudaEventBlockingSync",
    "cudaEventCreate",
    "cudaEventCreateWithFlags",
    "cudaEventDefault",
    "cudaEventDestroy",
    "cudaEventDisableTiming",
    "cudaEventElapsedTime",
    "cudaEventInterprocess",
    "cudaEventQuery",
    "cudaEventRecord",
    "cudaEventSynchronize",
    "cudaFree",
    "cudaFreeHost",
    "cudaGetDevice",
    "cudaGetDeviceCount",
    "cudaGetErrorName",
    "cudaGetErrorString",
    "cudaGetLastError",
    "cudaHostAlloc",
    "cudaHostAllocDefault",
    "cudaHostAllocMapped",
    "cudaHostAllocPortable",
    "cudaHostAllocWriteCombined",
    "cudaMalloc",
    "cudaMallocHost",
    "cudaMallocPitch",
    "cudaMemGetInfo",
    "cudaMemcpy",
    "cudaMemcpy2D",
    "cudaMemcpy2DAsync",
    "cudaMemcpyAsync",
    "cudaMemcpyDefault",
    "cudaMemcpyDeviceToDevice",
    "cudaMemcpyDeviceToHost",
    "cudaMemcpyHostToDevice",
    "cudaMemcpyHostToHost",
    "cudaMemcpyKind",
    "cudaMemset",
    "cudaMemsetAsync",
    "cudaPeekAtLastError",
    "cudaRuntimeGetVersion",
    "cudaSetDevice",
    "cudaStreamCreate",
    "cudaStreamCreateWithFlags",
    "cudaStreamCreateWithPriority",
    "cudaStreamDefault",
    "cudaStreamDestroy",
    "cudaStreamGetFlags",
    "cudaStreamGetPriority",
    "cudaStreamNonBlocking",
    "cudaStreamQuery",
    "cudaStreamSynchronize",
    "cudaStreamWaitEvent",
    "cudaSuccess",
    "cudnnConvolutionForward",
    "cudnnConvolutionFwdAlgoPerf_t",
    "cudnnConvolutionFwdAlgo_t",
    "cudnnConvolutionMode_t",
    "cudnnCreate",
    "cudnnCreateConvolutionDescriptor",
    "cudnnCreateFilterDescriptor",
    "cudnnCreateTensorDescriptor",
    "cudnnDataType_t",
    "cudnnDestroy",
    "cudnnDestroyConvolutionDescriptor",
    "cudnnDestroyFilterDescriptor",
    "cudnnDestroyTensorDescriptor",
    "cudnnDeterminism_t",
    "cudnnFindConvolutionForwardAlgorithm",
    "cudnnFindConvolutionForwardAlgorithmEx",
    "cudnnGetConvolution2dDescriptor",
    "cudnnGetConvolution2dForwardOutputDim",
    "cudnnGetConvolutionForwardAlgorithmMaxCount",
    "cudnnGetConvolutionForwardAlgorithm_v7",
    "cudnnGetConvolutionForwardWorkspaceSize",
    "cudnnGetConvolutionGroupCount",
    "cudnnGetConvolutionMathType",
    "cudnnGetConvolutionNdDescriptor",
    "cudnnGetConvolutionNdForwardOutputDim",
    "cudnnGetConvolutionReorderType",
    "cudnnGetCudartVersion",
    "cudnnGetErrorString",
    "cudnnGetFilter4dDescriptor",
    "cudnnGetFilterNdDescriptor",
    "cudnnGetFilterSizeInBytes",
    "cudnnGetLastErrorString",
    "cudnnGetMaxDeviceVersion",
    "cudnnGetProperty",
    "cudnnGetStream",
    "cudnnGetTensor4dDescriptor",
    "cudnnGetTensorNdDescriptor",
    "cudnnGetTensorSizeInBytes",
    "cudnnGetVersion",
    "cudnnMathType_t",
    "cudnnReorderType_t",
    "cudnnSetConvolution2dDescriptor",
    "cudnnSetConvolutionGroupCount",
    "cudnnSetConvolutionMathType",
    "cudnnSetConvolutionNdDescriptor",
    "cudnnSetConvolutionReorderType",
    "cudnnSetFilter4dDescriptor",
    "cudnnSetFilterNdDescriptor",
    "cudnnSetStream",
    "cudnnSetTensor4dDescriptor",
    "cudnnSetTensor4dDescriptorEx",
    "cudnnSetTensorNdDescriptor",
    "cudnnSetTensorNdDescriptorEx",
    "cudnnStatus_t",
    "cudnnTensorFormat_t",
    "libraryPropertyType",
]
