"""The vendor's functions and constants, under the vendor's names.

A function takes its C inputs and returns its out-values in C order, then the status; with no
out-values, the status alone. Generated from the declarations by .ci/generate.py.
"""

from cudnn_emu.cublas.handle import (
    cublasCreate_v2,
    cublasDestroy_v2,
    cublasGetMathMode,
    cublasGetStatusName,
    cublasGetStatusString,
    cublasGetStream_v2,
    cublasSetMathMode,
    cublasSetStream_v2,
)
from cudnn_emu.cublas.products import (
    cublasDaxpy_v2,
    cublasDgemm_v2,
    cublasDgemv_v2,
    cublasSaxpy_v2,
    cublasSgemm_v2,
    cublasSgemmEx,
    cublasSgemv_v2,
)
from cudnn_emu.cudart.copies import (
    cudaMemcpy,
    cudaMemcpy2D,
    cudaMemcpy2DAsync,
    cudaMemcpyAsync,
    cudaMemcpyPeer,
    cudaMemcpyPeerAsync,
    cudaMemset,
    cudaMemsetAsync,
)
from cudnn_emu.cudart.devices import (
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
from cudnn_emu.cudart.events import (
    cudaEventCreate,
    cudaEventCreateWithFlags,
    cudaEventDestroy,
    cudaEventElapsedTime,
    cudaEventQuery,
    cudaEventRecord,
    cudaEventSynchronize,
    cudaStreamWaitEvent,
)
from cudnn_emu.cudart.graphs import (
    cudaGraphDestroy,
    cudaGraphExecDestroy,
    cudaGraphInstantiate,
    cudaGraphInstantiateWithFlags,
    cudaGraphLaunch,
    cudaStreamBeginCapture,
    cudaStreamEndCapture,
    cudaStreamIsCapturing,
)
from cudnn_emu.cudart.memory import (
    cudaFree,
    cudaFreeAsync,
    cudaFreeHost,
    cudaHostAlloc,
    cudaMalloc,
    cudaMallocAsync,
    cudaMallocHost,
    cudaMallocPitch,
    cudaMemGetInfo,
)
from cudnn_emu.cudart.pointers import (
    cudaHostGetDevicePointer,
    cudaHostRegister,
    cudaHostUnregister,
    cudaMallocManaged,
    cudaPointerGetAttributes,
)
from cudnn_emu.cudart.pools import cudnnemuPoolAllocated, cudnnemuPoolFreed
from cudnn_emu.cudart.properties import cudaDeviceGetAttribute, cudaGetDeviceProperties
from cudnn_emu.cudart.streams import (
    cudaDeviceGetStreamPriorityRange,
    cudaStreamCreate,
    cudaStreamCreateWithFlags,
    cudaStreamCreateWithPriority,
    cudaStreamDestroy,
    cudaStreamGetFlags,
    cudaStreamGetPriority,
    cudaStreamQuery,
    cudaStreamSynchronize,
)
from cudnn_emu.cudart.v12 import cudaGetDeviceProperties_v2
from cudnn_emu.cudnn.attention.descriptor import (
    cudnnCreateAttnDescriptor,
    cudnnDestroyAttnDescriptor,
    cudnnGetAttnDescriptor,
    cudnnGetMultiHeadAttnWeights,
    cudnnSetAttnDescriptor,
)
from cudnn_emu.cudnn.attention.passes import (
    cudnnGetMultiHeadAttnBuffers,
    cudnnMultiHeadAttnBackwardData,
    cudnnMultiHeadAttnBackwardWeights,
    cudnnMultiHeadAttnForward,
)
from cudnn_emu.cudnn.attention.seq_data import (
    cudnnCreateSeqDataDescriptor,
    cudnnDestroySeqDataDescriptor,
    cudnnGetSeqDataDescriptor,
    cudnnSetSeqDataDescriptor,
)
from cudnn_emu.cudnn.common.callbacks import cudnnGetCallback, cudnnSetCallback
from cudnn_emu.cudnn.common.filters import (
    cudnnCreateFilterDescriptor,
    cudnnDestroyFilterDescriptor,
    cudnnGetFilter4dDescriptor,
    cudnnGetFilterNdDescriptor,
    cudnnGetFilterSizeInBytes,
    cudnnSetFilter4dDescriptor,
    cudnnSetFilterNdDescriptor,
)
from cudnn_emu.cudnn.common.handle import (
    cudnnCreate,
    cudnnDestroy,
    cudnnGetCudartVersion,
    cudnnGetErrorString,
    cudnnGetLastErrorString,
    cudnnGetMaxDeviceVersion,
    cudnnGetProperty,
    cudnnGetStream,
    cudnnGetVersion,
    cudnnQueryRuntimeError,
    cudnnSetStream,
)
from cudnn_emu.cudnn.common.tensors import (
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
from cudnn_emu.cudnn.common.version_checks import (
    cudnnAdvVersionCheck,
    cudnnCnnVersionCheck,
    cudnnGraphVersionCheck,
    cudnnOpsVersionCheck,
)
from cudnn_emu.cudnn.convolution.backward import (
    cudnnConvolutionBackwardBias,
    cudnnConvolutionBackwardData,
    cudnnConvolutionBackwardFilter,
    cudnnGetConvolutionBackwardDataWorkspaceSize,
    cudnnGetConvolutionBackwardFilterWorkspaceSize,
)
from cudnn_emu.cudnn.convolution.descriptor import (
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
from cudnn_emu.cudnn.convolution.find_algorithm import (
    cudnnFindConvolutionBackwardDataAlgorithm,
    cudnnFindConvolutionBackwardDataAlgorithmEx,
    cudnnFindConvolutionBackwardFilterAlgorithm,
    cudnnFindConvolutionBackwardFilterAlgorithmEx,
    cudnnFindConvolutionForwardAlgorithm,
    cudnnFindConvolutionForwardAlgorithmEx,
    cudnnGetConvolutionBackwardDataAlgorithm_v7,
    cudnnGetConvolutionBackwardDataAlgorithmMaxCount,
    cudnnGetConvolutionBackwardFilterAlgorithm_v7,
    cudnnGetConvolutionBackwardFilterAlgorithmMaxCount,
    cudnnGetConvolutionForwardAlgorithm_v7,
    cudnnGetConvolutionForwardAlgorithmMaxCount,
)
from cudnn_emu.cudnn.convolution.folding import cudnnGetFoldedConvBackwardDataDescriptors
from cudnn_emu.cudnn.convolution.forward import (
    cudnnConvolutionBiasActivationForward,
    cudnnConvolutionForward,
    cudnnGetConvolutionForwardWorkspaceSize,
)
from cudnn_emu.cudnn.convolution.im2col import cudnnIm2Col
from cudnn_emu.cudnn.convolution.ranking import (
    cudnnConvolutionBwdDataAlgoPerf_t,
    cudnnConvolutionBwdFilterAlgoPerf_t,
    cudnnConvolutionFwdAlgoPerf_t,
)
from cudnn_emu.cudnn.convolution.reordering import cudnnReorderFilterAndBias
from cudnn_emu.cudnn.ctc.descriptor import (
    cudnnCreateCTCLossDescriptor,
    cudnnDestroyCTCLossDescriptor,
    cudnnGetCTCLossDescriptor,
    cudnnGetCTCLossDescriptor_v8,
    cudnnGetCTCLossDescriptor_v9,
    cudnnGetCTCLossDescriptorEx,
    cudnnSetCTCLossDescriptor,
    cudnnSetCTCLossDescriptor_v8,
    cudnnSetCTCLossDescriptor_v9,
    cudnnSetCTCLossDescriptorEx,
)
from cudnn_emu.cudnn.ctc.loss import (
    cudnnCTCLoss,
    cudnnCTCLoss_v8,
    cudnnGetCTCLossWorkspaceSize,
    cudnnGetCTCLossWorkspaceSize_v8,
)
from cudnn_emu.cudnn.graph.attribute_types import cudnnFraction_t
from cudnn_emu.cudnn.graph.backend import (
    cudnnBackendCreateDescriptor,
    cudnnBackendDestroyDescriptor,
    cudnnBackendFinalize,
    cudnnBackendGetAttribute,
    cudnnBackendInitialize,
    cudnnBackendSetAttribute,
)
from cudnn_emu.cudnn.graph.execute import cudnnBackendExecute
from cudnn_emu.cudnn.normalisation.batch_normalization import (
    cudnnBatchNormalizationBackward,
    cudnnBatchNormalizationBackwardEx,
    cudnnBatchNormalizationForwardInference,
    cudnnBatchNormalizationForwardTraining,
    cudnnBatchNormalizationForwardTrainingEx,
    cudnnDeriveBNTensorDescriptor,
    cudnnGetBatchNormalizationBackwardExWorkspaceSize,
    cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize,
    cudnnGetBatchNormalizationTrainingExReserveSpaceSize,
)
from cudnn_emu.cudnn.normalisation.normalization import (
    cudnnDeriveNormTensorDescriptor,
    cudnnGetNormalizationBackwardWorkspaceSize,
    cudnnGetNormalizationForwardTrainingWorkspaceSize,
    cudnnGetNormalizationTrainingReserveSpaceSize,
    cudnnNormalizationBackward,
    cudnnNormalizationForwardInference,
    cudnnNormalizationForwardTraining,
)
from cudnn_emu.cudnn.ops.activation import (
    cudnnActivationBackward,
    cudnnActivationForward,
    cudnnCreateActivationDescriptor,
    cudnnDestroyActivationDescriptor,
    cudnnGetActivationDescriptor,
    cudnnGetActivationDescriptorSwishBeta,
    cudnnSetActivationDescriptor,
    cudnnSetActivationDescriptorSwishBeta,
)
from cudnn_emu.cudnn.ops.divisive_normalization import (
    cudnnDivisiveNormalizationBackward,
    cudnnDivisiveNormalizationForward,
)
from cudnn_emu.cudnn.ops.dropout import (
    cudnnCreateDropoutDescriptor,
    cudnnDestroyDropoutDescriptor,
    cudnnDropoutBackward,
    cudnnDropoutForward,
    cudnnDropoutGetReserveSpaceSize,
    cudnnDropoutGetStatesSize,
    cudnnGetDropoutDescriptor,
    cudnnRestoreDropoutDescriptor,
    cudnnSetDropoutDescriptor,
)
from cudnn_emu.cudnn.ops.lrn import (
    cudnnCreateLRNDescriptor,
    cudnnDestroyLRNDescriptor,
    cudnnGetLRNDescriptor,
    cudnnLRNCrossChannelBackward,
    cudnnLRNCrossChannelForward,
    cudnnSetLRNDescriptor,
)
from cudnn_emu.cudnn.ops.pooling import (
    cudnnCreatePoolingDescriptor,
    cudnnDestroyPoolingDescriptor,
    cudnnGetPooling2dDescriptor,
    cudnnGetPooling2dForwardOutputDim,
    cudnnGetPoolingNdDescriptor,
    cudnnGetPoolingNdForwardOutputDim,
    cudnnPoolingBackward,
    cudnnPoolingForward,
    cudnnSetPooling2dDescriptor,
    cudnnSetPoolingNdDescriptor,
)
from cudnn_emu.cudnn.ops.reduce_tensor import (
    cudnnCreateReduceTensorDescriptor,
    cudnnDestroyReduceTensorDescriptor,
    cudnnGetReduceTensorDescriptor,
    cudnnGetReductionIndicesSize,
    cudnnGetReductionWorkspaceSize,
    cudnnReduceTensor,
    cudnnSetReduceTensorDescriptor,
)
from cudnn_emu.cudnn.ops.softmax import cudnnSoftmaxBackward, cudnnSoftmaxForward
from cudnn_emu.cudnn.ops.spatial_transformer import (
    cudnnCreateSpatialTransformerDescriptor,
    cudnnDestroySpatialTransformerDescriptor,
    cudnnSetSpatialTransformerNdDescriptor,
    cudnnSpatialTfGridGeneratorBackward,
    cudnnSpatialTfGridGeneratorForward,
    cudnnSpatialTfSamplerBackward,
    cudnnSpatialTfSamplerForward,
)
from cudnn_emu.cudnn.ops.tensor_ops import (
    cudnnAddTensor,
    cudnnCreateOpTensorDescriptor,
    cudnnDestroyOpTensorDescriptor,
    cudnnGetOpTensorDescriptor,
    cudnnOpTensor,
    cudnnScaleTensor,
    cudnnSetOpTensorDescriptor,
    cudnnSetTensor,
)
from cudnn_emu.cudnn.ops.transforms import (
    cudnnCreateTensorTransformDescriptor,
    cudnnDestroyTensorTransformDescriptor,
    cudnnGetTensorTransformDescriptor,
    cudnnInitTransformDest,
    cudnnSetTensorTransformDescriptor,
    cudnnTransformFilter,
    cudnnTransformTensor,
    cudnnTransformTensorEx,
)
from cudnn_emu.cudnn.removed.convolution import (
    cudnnGetConvolutionBackwardDataAlgorithm,
    cudnnGetConvolutionBackwardFilterAlgorithm,
    cudnnGetConvolutionForwardAlgorithm,
)
from cudnn_emu.cudnn.removed.rnn_descriptor import (
    cudnnCreatePersistentRNNPlan,
    cudnnDestroyPersistentRNNPlan,
    cudnnGetRNNBiasMode,
    cudnnGetRNNDescriptor,
    cudnnGetRNNDescriptor_v6,
    cudnnGetRNNMatrixMathType,
    cudnnGetRNNProjectionLayers,
    cudnnRNNGetClip,
    cudnnRNNSetClip,
    cudnnSetPersistentRNNPlan,
    cudnnSetRNNBiasMode,
    cudnnSetRNNDescriptor,
    cudnnSetRNNDescriptor_v6,
    cudnnSetRNNMatrixMathType,
    cudnnSetRNNProjectionLayers,
)
from cudnn_emu.cudnn.removed.rnn_passes import (
    cudnnGetRNNTrainingReserveSize,
    cudnnGetRNNWorkspaceSize,
    cudnnRNNBackwardData,
    cudnnRNNBackwardWeights,
    cudnnRNNForwardInference,
    cudnnRNNForwardTraining,
)
from cudnn_emu.cudnn.removed.rnn_weights import (
    cudnnGetRNNLinLayerBiasParams,
    cudnnGetRNNLinLayerMatrixParams,
    cudnnGetRNNParamsSize,
)
from cudnn_emu.cudnn.removed.version_checks import (
    cudnnAdvInferVersionCheck,
    cudnnAdvTrainVersionCheck,
    cudnnCnnInferVersionCheck,
    cudnnCnnTrainVersionCheck,
    cudnnOpsInferVersionCheck,
    cudnnOpsTrainVersionCheck,
)
from cudnn_emu.cudnn.rnn.data import (
    cudnnCreateRNNDataDescriptor,
    cudnnDestroyRNNDataDescriptor,
    cudnnGetRNNDataDescriptor,
    cudnnSetRNNDataDescriptor,
)
from cudnn_emu.cudnn.rnn.descriptor import (
    cudnnBuildRNNDynamic,
    cudnnCreateRNNDescriptor,
    cudnnDestroyRNNDescriptor,
    cudnnGetRNNDescriptor_v8,
    cudnnRNNGetClip_v8,
    cudnnRNNGetClip_v9,
    cudnnRNNSetClip_v8,
    cudnnRNNSetClip_v9,
    cudnnSetRNNDescriptor_v8,
)
from cudnn_emu.cudnn.rnn.passes import (
    cudnnGetRNNTempSpaceSizes,
    cudnnRNNBackwardData_v8,
    cudnnRNNBackwardWeights_v8,
    cudnnRNNForward,
)
from cudnn_emu.cudnn.rnn.weights import cudnnGetRNNWeightParams, cudnnGetRNNWeightSpaceSize
from cudnn_emu.device_code.launch import cudaLaunchKernel
from cudnn_emu.driver.contexts import (
    cuCtxCreate_v2,
    cuCtxCreate_v4,
    cuCtxDestroy_v2,
    cuCtxGetCurrent,
    cuCtxGetDevice,
    cuCtxPopCurrent_v2,
    cuCtxPushCurrent_v2,
    cuCtxSetCurrent,
    cuCtxSynchronize,
    cuDeviceGet,
    cuDeviceGetAttribute,
    cuDeviceGetCount,
    cuDeviceGetName,
    cuDevicePrimaryCtxRelease_v2,
    cuDevicePrimaryCtxRetain,
    cuDeviceTotalMem_v2,
    cuDriverGetVersion,
    cuInit,
)
from cudnn_emu.driver.errors import cuGetErrorName, cuGetErrorString
from cudnn_emu.driver.memory import (
    cuMemAlloc_v2,
    cuMemcpyDtoD_v2,
    cuMemcpyDtoH_v2,
    cuMemcpyHtoD_v2,
    cuMemFree_v2,
    cuMemGetInfo_v2,
    cuMemsetD8_v2,
)
from cudnn_emu.vendor.cublas import cublasMath_t, cublasOperation_t, cublasStatus_t
from cudnn_emu.vendor.cudart import EventFlag as EventFlag
from cudnn_emu.vendor.cudart import HostAllocFlag as HostAllocFlag
from cudnn_emu.vendor.cudart import HostRegisterFlag as HostRegisterFlag
from cudnn_emu.vendor.cudart import MemAttachFlag as MemAttachFlag
from cudnn_emu.vendor.cudart import StreamFlag as StreamFlag
from cudnn_emu.vendor.cudart import (
    cudaComputeMode,
    cudaDataType,
    cudaDeviceAttr,
    cudaError_t,
    cudaGraphInstantiateFlags,
    cudaMemcpyKind,
    cudaMemoryType,
    cudaStreamCaptureMode,
    cudaStreamCaptureStatus,
    libraryPropertyType,
)
from cudnn_emu.vendor.cudnn import Constants as Constants
from cudnn_emu.vendor.cudnn import (
    cudnnActivationMode_t,
    cudnnBackendAttributeName_t,
    cudnnBackendAttributeType_t,
    cudnnBackendBehaviorNote_t,
    cudnnBackendDescriptorType_t,
    cudnnBackendHeurMode_t,
    cudnnBackendKnobType_t,
    cudnnBackendLayoutType_t,
    cudnnBackendNormFwdPhase_t,
    cudnnBackendNormMode_t,
    cudnnBackendNumericalNote_t,
    cudnnBackendTensorReordering_t,
    cudnnBatchNormMode_t,
    cudnnBatchNormOps_t,
    cudnnBnFinalizeStatsMode_t,
    cudnnConvolutionBwdDataAlgo_t,
    cudnnConvolutionBwdFilterAlgo_t,
    cudnnConvolutionFwdAlgo_t,
    cudnnConvolutionMode_t,
    cudnnCTCGradMode_t,
    cudnnCTCLossAlgo_t,
    cudnnDataType_t,
    cudnnDeterminism_t,
    cudnnDirectionMode_t,
    cudnnDivNormMode_t,
    cudnnErrQueryMode_t,
    cudnnFoldingDirection_t,
    cudnnForwardMode_t,
    cudnnFusedOps_t,
    cudnnFusedOpsConstParamLabel_t,
    cudnnFusedOpsPointerPlaceHolder_t,
    cudnnFusedOpsVariantParamLabel_t,
    cudnnGenStatsMode_t,
    cudnnIndicesType_t,
    cudnnLossNormalizationMode_t,
    cudnnLRNMode_t,
    cudnnMathType_t,
    cudnnMoeGroupedMatmulMode_t,
    cudnnMultiHeadAttnWeightKind_t,
    cudnnNanPropagation_t,
    cudnnNormAlgo_t,
    cudnnNormMode_t,
    cudnnNormOps_t,
    cudnnOpTensorOp_t,
    cudnnPaddingMode_t,
    cudnnPointwiseMode_t,
    cudnnPoolingMode_t,
    cudnnReduceTensorIndices_t,
    cudnnReduceTensorOp_t,
    cudnnReorderType_t,
    cudnnResampleMode_t,
    cudnnRngDistribution_t,
    cudnnRNNAlgo_t,
    cudnnRNNBiasMode_t,
    cudnnRNNClipMode_t,
    cudnnRNNDataLayout_t,
    cudnnRNNInputMode_t,
    cudnnRNNMode_t,
    cudnnSamplerType_t,
    cudnnSeqDataAxis_t,
    cudnnSeverity_t,
    cudnnSignalMode_t,
    cudnnSoftmaxAlgorithm_t,
    cudnnSoftmaxMode_t,
    cudnnStatus_t,
    cudnnTensorFormat_t,
    cudnnWgradMode_t,
)
from cudnn_emu.vendor.cudnn_removed import (
    cudnnConvolutionBwdDataPreference_t,
    cudnnConvolutionBwdFilterPreference_t,
    cudnnConvolutionFwdPreference_t,
)
from cudnn_emu.vendor.driver import CUctx_flags, CUdevice_attribute, CUresult

CUBLAS_STATUS_SUCCESS = cublasStatus_t.CUBLAS_STATUS_SUCCESS
CUBLAS_STATUS_NOT_INITIALIZED = cublasStatus_t.CUBLAS_STATUS_NOT_INITIALIZED
CUBLAS_STATUS_ALLOC_FAILED = cublasStatus_t.CUBLAS_STATUS_ALLOC_FAILED
CUBLAS_STATUS_INVALID_VALUE = cublasStatus_t.CUBLAS_STATUS_INVALID_VALUE
CUBLAS_STATUS_ARCH_MISMATCH = cublasStatus_t.CUBLAS_STATUS_ARCH_MISMATCH
CUBLAS_STATUS_MAPPING_ERROR = cublasStatus_t.CUBLAS_STATUS_MAPPING_ERROR
CUBLAS_STATUS_EXECUTION_FAILED = cublasStatus_t.CUBLAS_STATUS_EXECUTION_FAILED
CUBLAS_STATUS_INTERNAL_ERROR = cublasStatus_t.CUBLAS_STATUS_INTERNAL_ERROR
CUBLAS_STATUS_NOT_SUPPORTED = cublasStatus_t.CUBLAS_STATUS_NOT_SUPPORTED
CUBLAS_STATUS_LICENSE_ERROR = cublasStatus_t.CUBLAS_STATUS_LICENSE_ERROR
CUBLAS_OP_N = cublasOperation_t.CUBLAS_OP_N
CUBLAS_OP_T = cublasOperation_t.CUBLAS_OP_T
CUBLAS_OP_C = cublasOperation_t.CUBLAS_OP_C
CUBLAS_DEFAULT_MATH = cublasMath_t.CUBLAS_DEFAULT_MATH
CUBLAS_TENSOR_OP_MATH = cublasMath_t.CUBLAS_TENSOR_OP_MATH
CUBLAS_PEDANTIC_MATH = cublasMath_t.CUBLAS_PEDANTIC_MATH
CUBLAS_TF32_TENSOR_OP_MATH = cublasMath_t.CUBLAS_TF32_TENSOR_OP_MATH
CUBLAS_FP32_EMULATED_BF16X9_MATH = cublasMath_t.CUBLAS_FP32_EMULATED_BF16X9_MATH
CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = (
    cublasMath_t.CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION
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
CUDA_R_16F = cudaDataType.CUDA_R_16F
CUDA_C_16F = cudaDataType.CUDA_C_16F
CUDA_R_16BF = cudaDataType.CUDA_R_16BF
CUDA_C_16BF = cudaDataType.CUDA_C_16BF
CUDA_R_32F = cudaDataType.CUDA_R_32F
CUDA_C_32F = cudaDataType.CUDA_C_32F
CUDA_R_64F = cudaDataType.CUDA_R_64F
CUDA_C_64F = cudaDataType.CUDA_C_64F
CUDA_R_4I = cudaDataType.CUDA_R_4I
CUDA_C_4I = cudaDataType.CUDA_C_4I
CUDA_R_4U = cudaDataType.CUDA_R_4U
CUDA_C_4U = cudaDataType.CUDA_C_4U
CUDA_R_8I = cudaDataType.CUDA_R_8I
CUDA_C_8I = cudaDataType.CUDA_C_8I
CUDA_R_8U = cudaDataType.CUDA_R_8U
CUDA_C_8U = cudaDataType.CUDA_C_8U
CUDA_R_16I = cudaDataType.CUDA_R_16I
CUDA_C_16I = cudaDataType.CUDA_C_16I
CUDA_R_16U = cudaDataType.CUDA_R_16U
CUDA_C_16U = cudaDataType.CUDA_C_16U
CUDA_R_32I = cudaDataType.CUDA_R_32I
CUDA_C_32I = cudaDataType.CUDA_C_32I
CUDA_R_32U = cudaDataType.CUDA_R_32U
CUDA_C_32U = cudaDataType.CUDA_C_32U
CUDA_R_64I = cudaDataType.CUDA_R_64I
CUDA_C_64I = cudaDataType.CUDA_C_64I
CUDA_R_64U = cudaDataType.CUDA_R_64U
CUDA_C_64U = cudaDataType.CUDA_C_64U
CUDA_R_8F_E4M3 = cudaDataType.CUDA_R_8F_E4M3
CUDA_R_8F_E5M2 = cudaDataType.CUDA_R_8F_E5M2
CUDA_R_8F_UE8M0 = cudaDataType.CUDA_R_8F_UE8M0
CUDA_R_6F_E2M3 = cudaDataType.CUDA_R_6F_E2M3
CUDA_R_6F_E3M2 = cudaDataType.CUDA_R_6F_E3M2
CUDA_R_4F_E2M1 = cudaDataType.CUDA_R_4F_E2M1
cudaDevAttrMaxThreadsPerBlock = cudaDeviceAttr.cudaDevAttrMaxThreadsPerBlock
cudaDevAttrMaxBlockDimX = cudaDeviceAttr.cudaDevAttrMaxBlockDimX
cudaDevAttrMaxBlockDimY = cudaDeviceAttr.cudaDevAttrMaxBlockDimY
cudaDevAttrMaxBlockDimZ = cudaDeviceAttr.cudaDevAttrMaxBlockDimZ
cudaDevAttrMaxGridDimX = cudaDeviceAttr.cudaDevAttrMaxGridDimX
cudaDevAttrMaxGridDimY = cudaDeviceAttr.cudaDevAttrMaxGridDimY
cudaDevAttrMaxGridDimZ = cudaDeviceAttr.cudaDevAttrMaxGridDimZ
cudaDevAttrMaxSharedMemoryPerBlock = cudaDeviceAttr.cudaDevAttrMaxSharedMemoryPerBlock
cudaDevAttrTotalConstantMemory = cudaDeviceAttr.cudaDevAttrTotalConstantMemory
cudaDevAttrWarpSize = cudaDeviceAttr.cudaDevAttrWarpSize
cudaDevAttrMaxPitch = cudaDeviceAttr.cudaDevAttrMaxPitch
cudaDevAttrMaxRegistersPerBlock = cudaDeviceAttr.cudaDevAttrMaxRegistersPerBlock
cudaDevAttrClockRate = cudaDeviceAttr.cudaDevAttrClockRate
cudaDevAttrTextureAlignment = cudaDeviceAttr.cudaDevAttrTextureAlignment
cudaDevAttrGpuOverlap = cudaDeviceAttr.cudaDevAttrGpuOverlap
cudaDevAttrMultiProcessorCount = cudaDeviceAttr.cudaDevAttrMultiProcessorCount
cudaDevAttrKernelExecTimeout = cudaDeviceAttr.cudaDevAttrKernelExecTimeout
cudaDevAttrIntegrated = cudaDeviceAttr.cudaDevAttrIntegrated
cudaDevAttrCanMapHostMemory = cudaDeviceAttr.cudaDevAttrCanMapHostMemory
cudaDevAttrComputeMode = cudaDeviceAttr.cudaDevAttrComputeMode
cudaDevAttrMaxTexture1DWidth = cudaDeviceAttr.cudaDevAttrMaxTexture1DWidth
cudaDevAttrMaxTexture2DWidth = cudaDeviceAttr.cudaDevAttrMaxTexture2DWidth
cudaDevAttrMaxTexture2DHeight = cudaDeviceAttr.cudaDevAttrMaxTexture2DHeight
cudaDevAttrMaxTexture3DWidth = cudaDeviceAttr.cudaDevAttrMaxTexture3DWidth
cudaDevAttrMaxTexture3DHeight = cudaDeviceAttr.cudaDevAttrMaxTexture3DHeight
cudaDevAttrMaxTexture3DDepth = cudaDeviceAttr.cudaDevAttrMaxTexture3DDepth
cudaDevAttrMaxTexture2DLayeredWidth = cudaDeviceAttr.cudaDevAttrMaxTexture2DLayeredWidth
cudaDevAttrMaxTexture2DLayeredHeight = cudaDeviceAttr.cudaDevAttrMaxTexture2DLayeredHeight
cudaDevAttrMaxTexture2DLayeredLayers = cudaDeviceAttr.cudaDevAttrMaxTexture2DLayeredLayers
cudaDevAttrSurfaceAlignment = cudaDeviceAttr.cudaDevAttrSurfaceAlignment
cudaDevAttrConcurrentKernels = cudaDeviceAttr.cudaDevAttrConcurrentKernels
cudaDevAttrEccEnabled = cudaDeviceAttr.cudaDevAttrEccEnabled
cudaDevAttrPciBusId = cudaDeviceAttr.cudaDevAttrPciBusId
cudaDevAttrPciDeviceId = cudaDeviceAttr.cudaDevAttrPciDeviceId
cudaDevAttrTccDriver = cudaDeviceAttr.cudaDevAttrTccDriver
cudaDevAttrMemoryClockRate = cudaDeviceAttr.cudaDevAttrMemoryClockRate
cudaDevAttrGlobalMemoryBusWidth = cudaDeviceAttr.cudaDevAttrGlobalMemoryBusWidth
cudaDevAttrL2CacheSize = cudaDeviceAttr.cudaDevAttrL2CacheSize
cudaDevAttrMaxThreadsPerMultiProcessor = cudaDeviceAttr.cudaDevAttrMaxThreadsPerMultiProcessor
cudaDevAttrAsyncEngineCount = cudaDeviceAttr.cudaDevAttrAsyncEngineCount
cudaDevAttrUnifiedAddressing = cudaDeviceAttr.cudaDevAttrUnifiedAddressing
cudaDevAttrMaxTexture1DLayeredWidth = cudaDeviceAttr.cudaDevAttrMaxTexture1DLayeredWidth
cudaDevAttrMaxTexture1DLayeredLayers = cudaDeviceAttr.cudaDevAttrMaxTexture1DLayeredLayers
cudaDevAttrMaxTexture2DGatherWidth = cudaDeviceAttr.cudaDevAttrMaxTexture2DGatherWidth
cudaDevAttrMaxTexture2DGatherHeight = cudaDeviceAttr.cudaDevAttrMaxTexture2DGatherHeight
cudaDevAttrMaxTexture3DWidthAlt = cudaDeviceAttr.cudaDevAttrMaxTexture3DWidthAlt
cudaDevAttrMaxTexture3DHeightAlt = cudaDeviceAttr.cudaDevAttrMaxTexture3DHeightAlt
cudaDevAttrMaxTexture3DDepthAlt = cudaDeviceAttr.cudaDevAttrMaxTexture3DDepthAlt
cudaDevAttrPciDomainId = cudaDeviceAttr.cudaDevAttrPciDomainId
cudaDevAttrTexturePitchAlignment = cudaDeviceAttr.cudaDevAttrTexturePitchAlignment
cudaDevAttrMaxTextureCubemapWidth = cudaDeviceAttr.cudaDevAttrMaxTextureCubemapWidth
cudaDevAttrMaxTextureCubemapLayeredWidth = cudaDeviceAttr.cudaDevAttrMaxTextureCubemapLayeredWidth
cudaDevAttrMaxTextureCubemapLayeredLayers = cudaDeviceAttr.cudaDevAttrMaxTextureCubemapLayeredLayers
cudaDevAttrMaxSurface1DWidth = cudaDeviceAttr.cudaDevAttrMaxSurface1DWidth
cudaDevAttrMaxSurface2DWidth = cudaDeviceAttr.cudaDevAttrMaxSurface2DWidth
cudaDevAttrMaxSurface2DHeight = cudaDeviceAttr.cudaDevAttrMaxSurface2DHeight
cudaDevAttrMaxSurface3DWidth = cudaDeviceAttr.cudaDevAttrMaxSurface3DWidth
cudaDevAttrMaxSurface3DHeight = cudaDeviceAttr.cudaDevAttrMaxSurface3DHeight
cudaDevAttrMaxSurface3DDepth = cudaDeviceAttr.cudaDevAttrMaxSurface3DDepth
cudaDevAttrMaxSurface1DLayeredWidth = cudaDeviceAttr.cudaDevAttrMaxSurface1DLayeredWidth
cudaDevAttrMaxSurface1DLayeredLayers = cudaDeviceAttr.cudaDevAttrMaxSurface1DLayeredLayers
cudaDevAttrMaxSurface2DLayeredWidth = cudaDeviceAttr.cudaDevAttrMaxSurface2DLayeredWidth
cudaDevAttrMaxSurface2DLayeredHeight = cudaDeviceAttr.cudaDevAttrMaxSurface2DLayeredHeight
cudaDevAttrMaxSurface2DLayeredLayers = cudaDeviceAttr.cudaDevAttrMaxSurface2DLayeredLayers
cudaDevAttrMaxSurfaceCubemapWidth = cudaDeviceAttr.cudaDevAttrMaxSurfaceCubemapWidth
cudaDevAttrMaxSurfaceCubemapLayeredWidth = cudaDeviceAttr.cudaDevAttrMaxSurfaceCubemapLayeredWidth
cudaDevAttrMaxSurfaceCubemapLayeredLayers = cudaDeviceAttr.cudaDevAttrMaxSurfaceCubemapLayeredLayers
cudaDevAttrMaxTexture1DLinearWidth = cudaDeviceAttr.cudaDevAttrMaxTexture1DLinearWidth
cudaDevAttrMaxTexture2DLinearWidth = cudaDeviceAttr.cudaDevAttrMaxTexture2DLinearWidth
cudaDevAttrMaxTexture2DLinearHeight = cudaDeviceAttr.cudaDevAttrMaxTexture2DLinearHeight
cudaDevAttrMaxTexture2DLinearPitch = cudaDeviceAttr.cudaDevAttrMaxTexture2DLinearPitch
cudaDevAttrMaxTexture2DMipmappedWidth = cudaDeviceAttr.cudaDevAttrMaxTexture2DMipmappedWidth
cudaDevAttrMaxTexture2DMipmappedHeight = cudaDeviceAttr.cudaDevAttrMaxTexture2DMipmappedHeight
cudaDevAttrComputeCapabilityMajor = cudaDeviceAttr.cudaDevAttrComputeCapabilityMajor
cudaDevAttrComputeCapabilityMinor = cudaDeviceAttr.cudaDevAttrComputeCapabilityMinor
cudaDevAttrMaxTexture1DMipmappedWidth = cudaDeviceAttr.cudaDevAttrMaxTexture1DMipmappedWidth
cudaDevAttrStreamPrioritiesSupported = cudaDeviceAttr.cudaDevAttrStreamPrioritiesSupported
cudaDevAttrGlobalL1CacheSupported = cudaDeviceAttr.cudaDevAttrGlobalL1CacheSupported
cudaDevAttrLocalL1CacheSupported = cudaDeviceAttr.cudaDevAttrLocalL1CacheSupported
cudaDevAttrMaxSharedMemoryPerMultiprocessor = (
    cudaDeviceAttr.cudaDevAttrMaxSharedMemoryPerMultiprocessor
)
cudaDevAttrMaxRegistersPerMultiprocessor = cudaDeviceAttr.cudaDevAttrMaxRegistersPerMultiprocessor
cudaDevAttrManagedMemory = cudaDeviceAttr.cudaDevAttrManagedMemory
cudaDevAttrIsMultiGpuBoard = cudaDeviceAttr.cudaDevAttrIsMultiGpuBoard
cudaDevAttrMultiGpuBoardGroupID = cudaDeviceAttr.cudaDevAttrMultiGpuBoardGroupID
cudaDevAttrHostNativeAtomicSupported = cudaDeviceAttr.cudaDevAttrHostNativeAtomicSupported
cudaDevAttrSingleToDoublePrecisionPerfRatio = (
    cudaDeviceAttr.cudaDevAttrSingleToDoublePrecisionPerfRatio
)
cudaDevAttrPageableMemoryAccess = cudaDeviceAttr.cudaDevAttrPageableMemoryAccess
cudaDevAttrConcurrentManagedAccess = cudaDeviceAttr.cudaDevAttrConcurrentManagedAccess
cudaDevAttrComputePreemptionSupported = cudaDeviceAttr.cudaDevAttrComputePreemptionSupported
cudaDevAttrCanUseHostPointerForRegisteredMem = (
    cudaDeviceAttr.cudaDevAttrCanUseHostPointerForRegisteredMem
)
cudaDevAttrCooperativeLaunch = cudaDeviceAttr.cudaDevAttrCooperativeLaunch
cudaDevAttrMaxSharedMemoryPerBlockOptin = cudaDeviceAttr.cudaDevAttrMaxSharedMemoryPerBlockOptin
cudaDevAttrCanFlushRemoteWrites = cudaDeviceAttr.cudaDevAttrCanFlushRemoteWrites
cudaDevAttrHostRegisterSupported = cudaDeviceAttr.cudaDevAttrHostRegisterSupported
cudaDevAttrPageableMemoryAccessUsesHostPageTables = (
    cudaDeviceAttr.cudaDevAttrPageableMemoryAccessUsesHostPageTables
)
cudaDevAttrDirectManagedMemAccessFromHost = cudaDeviceAttr.cudaDevAttrDirectManagedMemAccessFromHost
cudaDevAttrMaxBlocksPerMultiprocessor = cudaDeviceAttr.cudaDevAttrMaxBlocksPerMultiprocessor
cudaDevAttrMaxPersistingL2CacheSize = cudaDeviceAttr.cudaDevAttrMaxPersistingL2CacheSize
cudaDevAttrMaxAccessPolicyWindowSize = cudaDeviceAttr.cudaDevAttrMaxAccessPolicyWindowSize
cudaDevAttrReservedSharedMemoryPerBlock = cudaDeviceAttr.cudaDevAttrReservedSharedMemoryPerBlock
cudaDevAttrSparseCudaArraySupported = cudaDeviceAttr.cudaDevAttrSparseCudaArraySupported
cudaDevAttrHostRegisterReadOnlySupported = cudaDeviceAttr.cudaDevAttrHostRegisterReadOnlySupported
cudaDevAttrTimelineSemaphoreInteropSupported = (
    cudaDeviceAttr.cudaDevAttrTimelineSemaphoreInteropSupported
)
cudaDevAttrMemoryPoolsSupported = cudaDeviceAttr.cudaDevAttrMemoryPoolsSupported
cudaDevAttrGPUDirectRDMASupported = cudaDeviceAttr.cudaDevAttrGPUDirectRDMASupported
cudaDevAttrGPUDirectRDMAFlushWritesOptions = (
    cudaDeviceAttr.cudaDevAttrGPUDirectRDMAFlushWritesOptions
)
cudaDevAttrGPUDirectRDMAWritesOrdering = cudaDeviceAttr.cudaDevAttrGPUDirectRDMAWritesOrdering
cudaDevAttrMemoryPoolSupportedHandleTypes = cudaDeviceAttr.cudaDevAttrMemoryPoolSupportedHandleTypes
cudaDevAttrClusterLaunch = cudaDeviceAttr.cudaDevAttrClusterLaunch
cudaDevAttrDeferredMappingCudaArraySupported = (
    cudaDeviceAttr.cudaDevAttrDeferredMappingCudaArraySupported
)
cudaDevAttrIpcEventSupport = cudaDeviceAttr.cudaDevAttrIpcEventSupport
cudaDevAttrMemSyncDomainCount = cudaDeviceAttr.cudaDevAttrMemSyncDomainCount
cudaDevAttrNumaConfig = cudaDeviceAttr.cudaDevAttrNumaConfig
cudaDevAttrNumaId = cudaDeviceAttr.cudaDevAttrNumaId
cudaDevAttrMpsEnabled = cudaDeviceAttr.cudaDevAttrMpsEnabled
cudaDevAttrHostNumaId = cudaDeviceAttr.cudaDevAttrHostNumaId
cudaDevAttrD3D12CigSupported = cudaDeviceAttr.cudaDevAttrD3D12CigSupported
cudaDevAttrVulkanCigSupported = cudaDeviceAttr.cudaDevAttrVulkanCigSupported
cudaDevAttrGpuPciDeviceId = cudaDeviceAttr.cudaDevAttrGpuPciDeviceId
cudaDevAttrGpuPciSubsystemId = cudaDeviceAttr.cudaDevAttrGpuPciSubsystemId
cudaDevAttrHostNumaMemoryPoolsSupported = cudaDeviceAttr.cudaDevAttrHostNumaMemoryPoolsSupported
cudaDevAttrHostNumaMultinodeIpcSupported = cudaDeviceAttr.cudaDevAttrHostNumaMultinodeIpcSupported
cudaDevAttrHostMemoryPoolsSupported = cudaDeviceAttr.cudaDevAttrHostMemoryPoolsSupported
cudaDevAttrOnlyPartialHostNativeAtomicSupported = (
    cudaDeviceAttr.cudaDevAttrOnlyPartialHostNativeAtomicSupported
)
cudaComputeModeDefault = cudaComputeMode.cudaComputeModeDefault
cudaComputeModeExclusive = cudaComputeMode.cudaComputeModeExclusive
cudaComputeModeProhibited = cudaComputeMode.cudaComputeModeProhibited
cudaComputeModeExclusiveProcess = cudaComputeMode.cudaComputeModeExclusiveProcess
cudaHostRegisterDefault = HostRegisterFlag.cudaHostRegisterDefault
cudaHostRegisterPortable = HostRegisterFlag.cudaHostRegisterPortable
cudaHostRegisterMapped = HostRegisterFlag.cudaHostRegisterMapped
cudaHostRegisterIoMemory = HostRegisterFlag.cudaHostRegisterIoMemory
cudaHostRegisterReadOnly = HostRegisterFlag.cudaHostRegisterReadOnly
cudaMemAttachGlobal = MemAttachFlag.cudaMemAttachGlobal
cudaMemAttachHost = MemAttachFlag.cudaMemAttachHost
cudaMemoryTypeUnregistered = cudaMemoryType.cudaMemoryTypeUnregistered
cudaMemoryTypeHost = cudaMemoryType.cudaMemoryTypeHost
cudaMemoryTypeDevice = cudaMemoryType.cudaMemoryTypeDevice
cudaMemoryTypeManaged = cudaMemoryType.cudaMemoryTypeManaged
cudaStreamCaptureModeGlobal = cudaStreamCaptureMode.cudaStreamCaptureModeGlobal
cudaStreamCaptureModeThreadLocal = cudaStreamCaptureMode.cudaStreamCaptureModeThreadLocal
cudaStreamCaptureModeRelaxed = cudaStreamCaptureMode.cudaStreamCaptureModeRelaxed
cudaStreamCaptureStatusNone = cudaStreamCaptureStatus.cudaStreamCaptureStatusNone
cudaStreamCaptureStatusActive = cudaStreamCaptureStatus.cudaStreamCaptureStatusActive
cudaStreamCaptureStatusInvalidated = cudaStreamCaptureStatus.cudaStreamCaptureStatusInvalidated
cudaGraphInstantiateFlagAutoFreeOnLaunch = (
    cudaGraphInstantiateFlags.cudaGraphInstantiateFlagAutoFreeOnLaunch
)
cudaGraphInstantiateFlagUpload = cudaGraphInstantiateFlags.cudaGraphInstantiateFlagUpload
cudaGraphInstantiateFlagDeviceLaunch = (
    cudaGraphInstantiateFlags.cudaGraphInstantiateFlagDeviceLaunch
)
cudaGraphInstantiateFlagUseNodePriority = (
    cudaGraphInstantiateFlags.cudaGraphInstantiateFlagUseNodePriority
)
CUDNN_DIM_MAX = Constants.CUDNN_DIM_MAX
CUDNN_LRN_MIN_N = Constants.CUDNN_LRN_MIN_N
CUDNN_LRN_MAX_N = Constants.CUDNN_LRN_MAX_N
CUDNN_LRN_MIN_K = Constants.CUDNN_LRN_MIN_K
CUDNN_LRN_MIN_BETA = Constants.CUDNN_LRN_MIN_BETA
CUDNN_BN_MIN_EPSILON = Constants.CUDNN_BN_MIN_EPSILON
CUDNN_RNN_PADDED_IO_DISABLED = Constants.CUDNN_RNN_PADDED_IO_DISABLED
CUDNN_RNN_PADDED_IO_ENABLED = Constants.CUDNN_RNN_PADDED_IO_ENABLED
CUDNN_SEQDATA_DIM_COUNT = Constants.CUDNN_SEQDATA_DIM_COUNT
CUDNN_ATTN_QUERYMAP_ALL_TO_ONE = Constants.CUDNN_ATTN_QUERYMAP_ALL_TO_ONE
CUDNN_ATTN_QUERYMAP_ONE_TO_ONE = Constants.CUDNN_ATTN_QUERYMAP_ONE_TO_ONE
CUDNN_ATTN_DISABLE_PROJ_BIASES = Constants.CUDNN_ATTN_DISABLE_PROJ_BIASES
CUDNN_ATTN_ENABLE_PROJ_BIASES = Constants.CUDNN_ATTN_ENABLE_PROJ_BIASES
CUDNN_ATTN_WKIND_COUNT = Constants.CUDNN_ATTN_WKIND_COUNT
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
CUDNN_ERRQUERY_RAWCODE = cudnnErrQueryMode_t.CUDNN_ERRQUERY_RAWCODE
CUDNN_ERRQUERY_NONBLOCKING = cudnnErrQueryMode_t.CUDNN_ERRQUERY_NONBLOCKING
CUDNN_ERRQUERY_BLOCKING = cudnnErrQueryMode_t.CUDNN_ERRQUERY_BLOCKING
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
CUDNN_DEFAULT_MATH = cudnnMathType_t.CUDNN_DEFAULT_MATH
CUDNN_TENSOR_OP_MATH = cudnnMathType_t.CUDNN_TENSOR_OP_MATH
CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION = cudnnMathType_t.CUDNN_TENSOR_OP_MATH_ALLOW_CONVERSION
CUDNN_FMA_MATH = cudnnMathType_t.CUDNN_FMA_MATH
CUDNN_NOT_PROPAGATE_NAN = cudnnNanPropagation_t.CUDNN_NOT_PROPAGATE_NAN
CUDNN_PROPAGATE_NAN = cudnnNanPropagation_t.CUDNN_PROPAGATE_NAN
CUDNN_CTC_ZERO_OOB_GRADIENTS = cudnnCTCGradMode_t.CUDNN_CTC_ZERO_OOB_GRADIENTS
CUDNN_CTC_SKIP_OOB_GRADIENTS = cudnnCTCGradMode_t.CUDNN_CTC_SKIP_OOB_GRADIENTS
CUDNN_TENSOR_NCHW = cudnnTensorFormat_t.CUDNN_TENSOR_NCHW
CUDNN_TENSOR_NHWC = cudnnTensorFormat_t.CUDNN_TENSOR_NHWC
CUDNN_TENSOR_NCHW_VECT_C = cudnnTensorFormat_t.CUDNN_TENSOR_NCHW_VECT_C
CUDNN_REDUCE_TENSOR_ADD = cudnnReduceTensorOp_t.CUDNN_REDUCE_TENSOR_ADD
CUDNN_REDUCE_TENSOR_MUL = cudnnReduceTensorOp_t.CUDNN_REDUCE_TENSOR_MUL
CUDNN_REDUCE_TENSOR_MIN = cudnnReduceTensorOp_t.CUDNN_REDUCE_TENSOR_MIN
CUDNN_REDUCE_TENSOR_MAX = cudnnReduceTensorOp_t.CUDNN_REDUCE_TENSOR_MAX
CUDNN_REDUCE_TENSOR_AMAX = cudnnReduceTensorOp_t.CUDNN_REDUCE_TENSOR_AMAX
CUDNN_REDUCE_TENSOR_AVG = cudnnReduceTensorOp_t.CUDNN_REDUCE_TENSOR_AVG
CUDNN_REDUCE_TENSOR_NORM1 = cudnnReduceTensorOp_t.CUDNN_REDUCE_TENSOR_NORM1
CUDNN_REDUCE_TENSOR_NORM2 = cudnnReduceTensorOp_t.CUDNN_REDUCE_TENSOR_NORM2
CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS = cudnnReduceTensorOp_t.CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS
CUDNN_ACTIVATION_SIGMOID = cudnnActivationMode_t.CUDNN_ACTIVATION_SIGMOID
CUDNN_ACTIVATION_RELU = cudnnActivationMode_t.CUDNN_ACTIVATION_RELU
CUDNN_ACTIVATION_TANH = cudnnActivationMode_t.CUDNN_ACTIVATION_TANH
CUDNN_ACTIVATION_CLIPPED_RELU = cudnnActivationMode_t.CUDNN_ACTIVATION_CLIPPED_RELU
CUDNN_ACTIVATION_ELU = cudnnActivationMode_t.CUDNN_ACTIVATION_ELU
CUDNN_ACTIVATION_IDENTITY = cudnnActivationMode_t.CUDNN_ACTIVATION_IDENTITY
CUDNN_ACTIVATION_SWISH = cudnnActivationMode_t.CUDNN_ACTIVATION_SWISH
CUDNN_SEV_FATAL = cudnnSeverity_t.CUDNN_SEV_FATAL
CUDNN_SEV_ERROR = cudnnSeverity_t.CUDNN_SEV_ERROR
CUDNN_SEV_WARNING = cudnnSeverity_t.CUDNN_SEV_WARNING
CUDNN_SEV_INFO = cudnnSeverity_t.CUDNN_SEV_INFO
CUDNN_CONVOLUTION = cudnnConvolutionMode_t.CUDNN_CONVOLUTION
CUDNN_CROSS_CORRELATION = cudnnConvolutionMode_t.CUDNN_CROSS_CORRELATION
CUDNN_DEFAULT_REORDER = cudnnReorderType_t.CUDNN_DEFAULT_REORDER
CUDNN_NO_REORDER = cudnnReorderType_t.CUDNN_NO_REORDER
CUDNN_POINTWISE_ADD = cudnnPointwiseMode_t.CUDNN_POINTWISE_ADD
CUDNN_POINTWISE_ADD_SQUARE = cudnnPointwiseMode_t.CUDNN_POINTWISE_ADD_SQUARE
CUDNN_POINTWISE_DIV = cudnnPointwiseMode_t.CUDNN_POINTWISE_DIV
CUDNN_POINTWISE_MAX = cudnnPointwiseMode_t.CUDNN_POINTWISE_MAX
CUDNN_POINTWISE_MIN = cudnnPointwiseMode_t.CUDNN_POINTWISE_MIN
CUDNN_POINTWISE_MOD = cudnnPointwiseMode_t.CUDNN_POINTWISE_MOD
CUDNN_POINTWISE_MUL = cudnnPointwiseMode_t.CUDNN_POINTWISE_MUL
CUDNN_POINTWISE_POW = cudnnPointwiseMode_t.CUDNN_POINTWISE_POW
CUDNN_POINTWISE_SUB = cudnnPointwiseMode_t.CUDNN_POINTWISE_SUB
CUDNN_POINTWISE_ABS = cudnnPointwiseMode_t.CUDNN_POINTWISE_ABS
CUDNN_POINTWISE_CEIL = cudnnPointwiseMode_t.CUDNN_POINTWISE_CEIL
CUDNN_POINTWISE_COS = cudnnPointwiseMode_t.CUDNN_POINTWISE_COS
CUDNN_POINTWISE_EXP = cudnnPointwiseMode_t.CUDNN_POINTWISE_EXP
CUDNN_POINTWISE_FLOOR = cudnnPointwiseMode_t.CUDNN_POINTWISE_FLOOR
CUDNN_POINTWISE_LOG = cudnnPointwiseMode_t.CUDNN_POINTWISE_LOG
CUDNN_POINTWISE_NEG = cudnnPointwiseMode_t.CUDNN_POINTWISE_NEG
CUDNN_POINTWISE_RSQRT = cudnnPointwiseMode_t.CUDNN_POINTWISE_RSQRT
CUDNN_POINTWISE_SIN = cudnnPointwiseMode_t.CUDNN_POINTWISE_SIN
CUDNN_POINTWISE_SQRT = cudnnPointwiseMode_t.CUDNN_POINTWISE_SQRT
CUDNN_POINTWISE_TAN = cudnnPointwiseMode_t.CUDNN_POINTWISE_TAN
CUDNN_POINTWISE_ERF = cudnnPointwiseMode_t.CUDNN_POINTWISE_ERF
CUDNN_POINTWISE_IDENTITY = cudnnPointwiseMode_t.CUDNN_POINTWISE_IDENTITY
CUDNN_POINTWISE_RECIPROCAL = cudnnPointwiseMode_t.CUDNN_POINTWISE_RECIPROCAL
CUDNN_POINTWISE_ATAN2 = cudnnPointwiseMode_t.CUDNN_POINTWISE_ATAN2
CUDNN_POINTWISE_RELU_FWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_RELU_FWD
CUDNN_POINTWISE_TANH_FWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_TANH_FWD
CUDNN_POINTWISE_SIGMOID_FWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_SIGMOID_FWD
CUDNN_POINTWISE_ELU_FWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_ELU_FWD
CUDNN_POINTWISE_GELU_FWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_GELU_FWD
CUDNN_POINTWISE_SOFTPLUS_FWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_SOFTPLUS_FWD
CUDNN_POINTWISE_SWISH_FWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_SWISH_FWD
CUDNN_POINTWISE_GELU_APPROX_TANH_FWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_GELU_APPROX_TANH_FWD
CUDNN_POINTWISE_RELU_BWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_RELU_BWD
CUDNN_POINTWISE_TANH_BWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_TANH_BWD
CUDNN_POINTWISE_SIGMOID_BWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_SIGMOID_BWD
CUDNN_POINTWISE_ELU_BWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_ELU_BWD
CUDNN_POINTWISE_GELU_BWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_GELU_BWD
CUDNN_POINTWISE_SOFTPLUS_BWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_SOFTPLUS_BWD
CUDNN_POINTWISE_SWISH_BWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_SWISH_BWD
CUDNN_POINTWISE_GELU_APPROX_TANH_BWD = cudnnPointwiseMode_t.CUDNN_POINTWISE_GELU_APPROX_TANH_BWD
CUDNN_POINTWISE_CMP_EQ = cudnnPointwiseMode_t.CUDNN_POINTWISE_CMP_EQ
CUDNN_POINTWISE_CMP_NEQ = cudnnPointwiseMode_t.CUDNN_POINTWISE_CMP_NEQ
CUDNN_POINTWISE_CMP_GT = cudnnPointwiseMode_t.CUDNN_POINTWISE_CMP_GT
CUDNN_POINTWISE_CMP_GE = cudnnPointwiseMode_t.CUDNN_POINTWISE_CMP_GE
CUDNN_POINTWISE_CMP_LT = cudnnPointwiseMode_t.CUDNN_POINTWISE_CMP_LT
CUDNN_POINTWISE_CMP_LE = cudnnPointwiseMode_t.CUDNN_POINTWISE_CMP_LE
CUDNN_POINTWISE_LOGICAL_AND = cudnnPointwiseMode_t.CUDNN_POINTWISE_LOGICAL_AND
CUDNN_POINTWISE_LOGICAL_OR = cudnnPointwiseMode_t.CUDNN_POINTWISE_LOGICAL_OR
CUDNN_POINTWISE_LOGICAL_NOT = cudnnPointwiseMode_t.CUDNN_POINTWISE_LOGICAL_NOT
CUDNN_POINTWISE_GEN_INDEX = cudnnPointwiseMode_t.CUDNN_POINTWISE_GEN_INDEX
CUDNN_POINTWISE_BINARY_SELECT = cudnnPointwiseMode_t.CUDNN_POINTWISE_BINARY_SELECT
CUDNN_RESAMPLE_NEAREST = cudnnResampleMode_t.CUDNN_RESAMPLE_NEAREST
CUDNN_RESAMPLE_BILINEAR = cudnnResampleMode_t.CUDNN_RESAMPLE_BILINEAR
CUDNN_RESAMPLE_AVGPOOL = cudnnResampleMode_t.CUDNN_RESAMPLE_AVGPOOL
CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING = cudnnResampleMode_t.CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING
CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING = cudnnResampleMode_t.CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING
CUDNN_RESAMPLE_MAXPOOL = cudnnResampleMode_t.CUDNN_RESAMPLE_MAXPOOL
CUDNN_SIGNAL_SET = cudnnSignalMode_t.CUDNN_SIGNAL_SET
CUDNN_SIGNAL_WAIT = cudnnSignalMode_t.CUDNN_SIGNAL_WAIT
CUDNN_GENSTATS_SUM_SQSUM = cudnnGenStatsMode_t.CUDNN_GENSTATS_SUM_SQSUM
CUDNN_BN_FINALIZE_STATISTICS_TRAINING = (
    cudnnBnFinalizeStatsMode_t.CUDNN_BN_FINALIZE_STATISTICS_TRAINING
)
CUDNN_BN_FINALIZE_STATISTICS_INFERENCE = (
    cudnnBnFinalizeStatsMode_t.CUDNN_BN_FINALIZE_STATISTICS_INFERENCE
)
CUDNN_RNG_DISTRIBUTION_BERNOULLI = cudnnRngDistribution_t.CUDNN_RNG_DISTRIBUTION_BERNOULLI
CUDNN_RNG_DISTRIBUTION_UNIFORM = cudnnRngDistribution_t.CUDNN_RNG_DISTRIBUTION_UNIFORM
CUDNN_RNG_DISTRIBUTION_NORMAL = cudnnRngDistribution_t.CUDNN_RNG_DISTRIBUTION_NORMAL
CUDNN_MOE_GROUPED_MATMUL_MODE_NONE = cudnnMoeGroupedMatmulMode_t.CUDNN_MOE_GROUPED_MATMUL_MODE_NONE
CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER = (
    cudnnMoeGroupedMatmulMode_t.CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER
)
CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER = (
    cudnnMoeGroupedMatmulMode_t.CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER
)
CUDNN_ATTR_POINTWISE_MODE = cudnnBackendAttributeName_t.CUDNN_ATTR_POINTWISE_MODE
CUDNN_ATTR_POINTWISE_MATH_PREC = cudnnBackendAttributeName_t.CUDNN_ATTR_POINTWISE_MATH_PREC
CUDNN_ATTR_POINTWISE_NAN_PROPAGATION = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_POINTWISE_NAN_PROPAGATION
)
CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP
)
CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP
)
CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE
)
CUDNN_ATTR_POINTWISE_ELU_ALPHA = cudnnBackendAttributeName_t.CUDNN_ATTR_POINTWISE_ELU_ALPHA
CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA = cudnnBackendAttributeName_t.CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA
CUDNN_ATTR_POINTWISE_SWISH_BETA = cudnnBackendAttributeName_t.CUDNN_ATTR_POINTWISE_SWISH_BETA
CUDNN_ATTR_POINTWISE_AXIS = cudnnBackendAttributeName_t.CUDNN_ATTR_POINTWISE_AXIS
CUDNN_ATTR_CONVOLUTION_COMP_TYPE = cudnnBackendAttributeName_t.CUDNN_ATTR_CONVOLUTION_COMP_TYPE
CUDNN_ATTR_CONVOLUTION_CONV_MODE = cudnnBackendAttributeName_t.CUDNN_ATTR_CONVOLUTION_CONV_MODE
CUDNN_ATTR_CONVOLUTION_DILATIONS = cudnnBackendAttributeName_t.CUDNN_ATTR_CONVOLUTION_DILATIONS
CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES
)
CUDNN_ATTR_CONVOLUTION_POST_PADDINGS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_CONVOLUTION_POST_PADDINGS
)
CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS
)
CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS
)
CUDNN_ATTR_ENGINEHEUR_MODE = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINEHEUR_MODE
CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH
)
CUDNN_ATTR_ENGINEHEUR_RESULTS = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINEHEUR_RESULTS
CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET
)
CUDNN_ATTR_ENGINEHEUR_DEVICEPROP = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINEHEUR_DEVICEPROP
CUDNN_ATTR_ENGINECFG_ENGINE = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINECFG_ENGINE
CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO
)
CUDNN_ATTR_ENGINECFG_KNOB_CHOICES = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINECFG_KNOB_CHOICES
CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE
)
CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED
)
CUDNN_ATTR_EXECUTION_PLAN_HANDLE = cudnnBackendAttributeName_t.CUDNN_ATTR_EXECUTION_PLAN_HANDLE
CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG
)
CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE
)
CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS
)
CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS
)
CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION
)
CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE
)
CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP
)
CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID
)
CUDNN_ATTR_INTERMEDIATE_INFO_SIZE = cudnnBackendAttributeName_t.CUDNN_ATTR_INTERMEDIATE_INFO_SIZE
CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS
)
CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES
)
CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE = cudnnBackendAttributeName_t.CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE
CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE = cudnnBackendAttributeName_t.CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE
CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA
)
CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA
)
CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC
)
CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W
)
CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X
)
CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X
)
CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY
)
CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR
)
CUDNN_ATTR_OPERATION_POINTWISE_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_POINTWISE_XDESC
)
CUDNN_ATTR_OPERATION_POINTWISE_BDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_POINTWISE_BDESC
)
CUDNN_ATTR_OPERATION_POINTWISE_YDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_POINTWISE_YDESC
)
CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1 = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1
)
CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2 = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2
)
CUDNN_ATTR_OPERATION_POINTWISE_DXDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_POINTWISE_DXDESC
)
CUDNN_ATTR_OPERATION_POINTWISE_DYDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_POINTWISE_DYDESC
)
CUDNN_ATTR_OPERATION_POINTWISE_TDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_POINTWISE_TDESC
)
CUDNN_ATTR_OPERATION_GENSTATS_MODE = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_GENSTATS_MODE
CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC
)
CUDNN_ATTR_OPERATION_GENSTATS_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_GENSTATS_XDESC
)
CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC
)
CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC
)
CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC
)
CUDNN_ATTR_OPERATIONGRAPH_HANDLE = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATIONGRAPH_HANDLE
CUDNN_ATTR_OPERATIONGRAPH_OPS = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATIONGRAPH_OPS
CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT
)
CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED
)
CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY
)
CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT = cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT
CUDNN_ATTR_TENSOR_DATA_TYPE = cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_DATA_TYPE
CUDNN_ATTR_TENSOR_DIMENSIONS = cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_DIMENSIONS
CUDNN_ATTR_TENSOR_STRIDES = cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_STRIDES
CUDNN_ATTR_TENSOR_VECTOR_COUNT = cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_VECTOR_COUNT
CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION
)
CUDNN_ATTR_TENSOR_UNIQUE_ID = cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_UNIQUE_ID
CUDNN_ATTR_TENSOR_IS_VIRTUAL = cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_IS_VIRTUAL
CUDNN_ATTR_TENSOR_IS_BY_VALUE = cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_IS_BY_VALUE
CUDNN_ATTR_TENSOR_REORDERING_MODE = cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_REORDERING_MODE
CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC
)
CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS = cudnnBackendAttributeName_t.CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS
CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS
)
CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES
)
CUDNN_ATTR_VARIANT_PACK_WORKSPACE = cudnnBackendAttributeName_t.CUDNN_ATTR_VARIANT_PACK_WORKSPACE
CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS
)
CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES
)
CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES
)
CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID = cudnnBackendAttributeName_t.CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID
CUDNN_ATTR_LAYOUT_INFO_TYPES = cudnnBackendAttributeName_t.CUDNN_ATTR_LAYOUT_INFO_TYPES
CUDNN_ATTR_KNOB_INFO_TYPE = cudnnBackendAttributeName_t.CUDNN_ATTR_KNOB_INFO_TYPE
CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE = cudnnBackendAttributeName_t.CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE
CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE = cudnnBackendAttributeName_t.CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE
CUDNN_ATTR_KNOB_INFO_STRIDE = cudnnBackendAttributeName_t.CUDNN_ATTR_KNOB_INFO_STRIDE
CUDNN_ATTR_ENGINE_OPERATION_GRAPH = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINE_OPERATION_GRAPH
CUDNN_ATTR_ENGINE_GLOBAL_INDEX = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINE_GLOBAL_INDEX
CUDNN_ATTR_ENGINE_KNOB_INFO = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINE_KNOB_INFO
CUDNN_ATTR_ENGINE_NUMERICAL_NOTE = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINE_NUMERICAL_NOTE
CUDNN_ATTR_ENGINE_LAYOUT_INFO = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINE_LAYOUT_INFO
CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE
CUDNN_ATTR_ENGINE_SM_COUNT_TARGET = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINE_SM_COUNT_TARGET
CUDNN_ATTR_ENGINE_DEVICEPROP = cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINE_DEVICEPROP
CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE
)
CUDNN_ATTR_MATMUL_COMP_TYPE = cudnnBackendAttributeName_t.CUDNN_ATTR_MATMUL_COMP_TYPE
CUDNN_ATTR_MATMUL_PADDING_VALUE = cudnnBackendAttributeName_t.CUDNN_ATTR_MATMUL_PADDING_VALUE
CUDNN_ATTR_OPERATION_MATMUL_ADESC = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MATMUL_ADESC
CUDNN_ATTR_OPERATION_MATMUL_BDESC = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MATMUL_BDESC
CUDNN_ATTR_OPERATION_MATMUL_CDESC = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MATMUL_CDESC
CUDNN_ATTR_OPERATION_MATMUL_DESC = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MATMUL_DESC
CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT
)
CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC
)
CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC
)
CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC
)
CUDNN_ATTR_REDUCTION_OPERATOR = cudnnBackendAttributeName_t.CUDNN_ATTR_REDUCTION_OPERATOR
CUDNN_ATTR_REDUCTION_COMP_TYPE = cudnnBackendAttributeName_t.CUDNN_ATTR_REDUCTION_COMP_TYPE
CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC
)
CUDNN_ATTR_OPERATION_REDUCTION_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_REDUCTION_XDESC
)
CUDNN_ATTR_OPERATION_REDUCTION_YDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_REDUCTION_YDESC
)
CUDNN_ATTR_OPERATION_REDUCTION_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_REDUCTION_DESC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC
)
CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS
)
CUDNN_ATTR_RESAMPLE_MODE = cudnnBackendAttributeName_t.CUDNN_ATTR_RESAMPLE_MODE
CUDNN_ATTR_RESAMPLE_COMP_TYPE = cudnnBackendAttributeName_t.CUDNN_ATTR_RESAMPLE_COMP_TYPE
CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS = cudnnBackendAttributeName_t.CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS
CUDNN_ATTR_RESAMPLE_POST_PADDINGS = cudnnBackendAttributeName_t.CUDNN_ATTR_RESAMPLE_POST_PADDINGS
CUDNN_ATTR_RESAMPLE_PRE_PADDINGS = cudnnBackendAttributeName_t.CUDNN_ATTR_RESAMPLE_PRE_PADDINGS
CUDNN_ATTR_RESAMPLE_STRIDES = cudnnBackendAttributeName_t.CUDNN_ATTR_RESAMPLE_STRIDES
CUDNN_ATTR_RESAMPLE_WINDOW_DIMS = cudnnBackendAttributeName_t.CUDNN_ATTR_RESAMPLE_WINDOW_DIMS
CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION
)
CUDNN_ATTR_RESAMPLE_PADDING_MODE = cudnnBackendAttributeName_t.CUDNN_ATTR_RESAMPLE_PADDING_MODE
CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC
)
CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC
)
CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC
)
CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA
)
CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA
)
CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC
)
CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC
)
CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC
)
CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC
)
CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA
)
CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA
)
CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC
)
CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC
)
CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC
)
CUDNN_ATTR_OPERATION_CONCAT_AXIS = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONCAT_AXIS
CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS
)
CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX
)
CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC
)
CUDNN_ATTR_OPERATION_SIGNAL_MODE = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SIGNAL_MODE
CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC
)
CUDNN_ATTR_OPERATION_SIGNAL_VALUE = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SIGNAL_VALUE
CUDNN_ATTR_OPERATION_SIGNAL_XDESC = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SIGNAL_XDESC
CUDNN_ATTR_OPERATION_SIGNAL_YDESC = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SIGNAL_YDESC
CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC
)
CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC
)
CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC
)
CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_MODE = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_MODE
CUDNN_ATTR_OPERATION_NORM_FWD_PHASE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_PHASE
)
CUDNN_ATTR_OPERATION_NORM_FWD_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_XDESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_YDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_YDESC
)
CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS
)
CUDNN_ATTR_OPERATION_NORM_BWD_MODE = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_MODE
CUDNN_ATTR_OPERATION_NORM_BWD_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_XDESC
)
CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC
)
CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC
)
CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC
)
CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC
)
CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC
)
CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC
)
CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC
)
CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC
)
CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS
)
CUDNN_ATTR_OPERATION_RESHAPE_XDESC = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESHAPE_XDESC
CUDNN_ATTR_OPERATION_RESHAPE_YDESC = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RESHAPE_YDESC
CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC
)
CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC
)
CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH
)
CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH
)
CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS
)
CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE
)
CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC
)
CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC
)
CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC
)
CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC
)
CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH
)
CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH
)
CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS
)
CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE
)
CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE
)
CUDNN_ATTR_RNG_DISTRIBUTION = cudnnBackendAttributeName_t.CUDNN_ATTR_RNG_DISTRIBUTION
CUDNN_ATTR_RNG_NORMAL_DIST_MEAN = cudnnBackendAttributeName_t.CUDNN_ATTR_RNG_NORMAL_DIST_MEAN
CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION
)
CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM
)
CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM
)
CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY
)
CUDNN_ATTR_OPERATION_RNG_YDESC = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RNG_YDESC
CUDNN_ATTR_OPERATION_RNG_SEED = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RNG_SEED
CUDNN_ATTR_OPERATION_RNG_DESC = cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RNG_DESC
CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC
)
CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH
)
CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED
)
CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE
)
CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE
)
CUDNN_ATTR_DEVICEPROP_DEVICE_ID = cudnnBackendAttributeName_t.CUDNN_ATTR_DEVICEPROP_DEVICE_ID
CUDNN_ATTR_DEVICEPROP_HANDLE = cudnnBackendAttributeName_t.CUDNN_ATTR_DEVICEPROP_HANDLE
CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION
)
CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC
)
CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC
)
CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC
)
CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC
)
CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC
)
CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC
)
CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC
)
CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC
)
CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC
)
CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC
)
CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC
)
CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC
)
CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE
)
CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC
)
CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC
)
CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC
)
CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC
)
CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC
)
CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC
)
CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC
)
CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K = (
    cudnnBackendAttributeName_t.CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K
)
CUDNN_TYPE_HANDLE = cudnnBackendAttributeType_t.CUDNN_TYPE_HANDLE
CUDNN_TYPE_DATA_TYPE = cudnnBackendAttributeType_t.CUDNN_TYPE_DATA_TYPE
CUDNN_TYPE_BOOLEAN = cudnnBackendAttributeType_t.CUDNN_TYPE_BOOLEAN
CUDNN_TYPE_INT64 = cudnnBackendAttributeType_t.CUDNN_TYPE_INT64
CUDNN_TYPE_FLOAT = cudnnBackendAttributeType_t.CUDNN_TYPE_FLOAT
CUDNN_TYPE_DOUBLE = cudnnBackendAttributeType_t.CUDNN_TYPE_DOUBLE
CUDNN_TYPE_VOID_PTR = cudnnBackendAttributeType_t.CUDNN_TYPE_VOID_PTR
CUDNN_TYPE_CONVOLUTION_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_CONVOLUTION_MODE
CUDNN_TYPE_HEUR_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_HEUR_MODE
CUDNN_TYPE_KNOB_TYPE = cudnnBackendAttributeType_t.CUDNN_TYPE_KNOB_TYPE
CUDNN_TYPE_NAN_PROPOGATION = cudnnBackendAttributeType_t.CUDNN_TYPE_NAN_PROPOGATION
CUDNN_TYPE_NUMERICAL_NOTE = cudnnBackendAttributeType_t.CUDNN_TYPE_NUMERICAL_NOTE
CUDNN_TYPE_LAYOUT_TYPE = cudnnBackendAttributeType_t.CUDNN_TYPE_LAYOUT_TYPE
CUDNN_TYPE_ATTRIB_NAME = cudnnBackendAttributeType_t.CUDNN_TYPE_ATTRIB_NAME
CUDNN_TYPE_POINTWISE_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_POINTWISE_MODE
CUDNN_TYPE_BACKEND_DESCRIPTOR = cudnnBackendAttributeType_t.CUDNN_TYPE_BACKEND_DESCRIPTOR
CUDNN_TYPE_GENSTATS_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_GENSTATS_MODE
CUDNN_TYPE_BN_FINALIZE_STATS_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_BN_FINALIZE_STATS_MODE
CUDNN_TYPE_REDUCTION_OPERATOR_TYPE = cudnnBackendAttributeType_t.CUDNN_TYPE_REDUCTION_OPERATOR_TYPE
CUDNN_TYPE_BEHAVIOR_NOTE = cudnnBackendAttributeType_t.CUDNN_TYPE_BEHAVIOR_NOTE
CUDNN_TYPE_TENSOR_REORDERING_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_TENSOR_REORDERING_MODE
CUDNN_TYPE_RESAMPLE_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_RESAMPLE_MODE
CUDNN_TYPE_PADDING_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_PADDING_MODE
CUDNN_TYPE_INT32 = cudnnBackendAttributeType_t.CUDNN_TYPE_INT32
CUDNN_TYPE_CHAR = cudnnBackendAttributeType_t.CUDNN_TYPE_CHAR
CUDNN_TYPE_SIGNAL_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_SIGNAL_MODE
CUDNN_TYPE_FRACTION = cudnnBackendAttributeType_t.CUDNN_TYPE_FRACTION
CUDNN_TYPE_NORM_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_NORM_MODE
CUDNN_TYPE_NORM_FWD_PHASE = cudnnBackendAttributeType_t.CUDNN_TYPE_NORM_FWD_PHASE
CUDNN_TYPE_RNG_DISTRIBUTION = cudnnBackendAttributeType_t.CUDNN_TYPE_RNG_DISTRIBUTION
CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE = cudnnBackendAttributeType_t.CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE
CUDNN_BACKEND_POINTWISE_DESCRIPTOR = cudnnBackendDescriptorType_t.CUDNN_BACKEND_POINTWISE_DESCRIPTOR
CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR
)
CUDNN_BACKEND_ENGINE_DESCRIPTOR = cudnnBackendDescriptorType_t.CUDNN_BACKEND_ENGINE_DESCRIPTOR
CUDNN_BACKEND_ENGINECFG_DESCRIPTOR = cudnnBackendDescriptorType_t.CUDNN_BACKEND_ENGINECFG_DESCRIPTOR
CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR
)
CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR
)
CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR
)
CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR
)
CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR = cudnnBackendDescriptorType_t.CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR
CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR
)
CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR
)
CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR
)
CUDNN_BACKEND_TENSOR_DESCRIPTOR = cudnnBackendDescriptorType_t.CUDNN_BACKEND_TENSOR_DESCRIPTOR
CUDNN_BACKEND_MATMUL_DESCRIPTOR = cudnnBackendDescriptorType_t.CUDNN_BACKEND_MATMUL_DESCRIPTOR
CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR
)
CUDNN_BACKEND_REDUCTION_DESCRIPTOR = cudnnBackendDescriptorType_t.CUDNN_BACKEND_REDUCTION_DESCRIPTOR
CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR
)
CUDNN_BACKEND_RESAMPLE_DESCRIPTOR = cudnnBackendDescriptorType_t.CUDNN_BACKEND_RESAMPLE_DESCRIPTOR
CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR
)
CUDNN_BACKEND_RNG_DESCRIPTOR = cudnnBackendDescriptorType_t.CUDNN_BACKEND_RNG_DESCRIPTOR
CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR
)
CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR
)
CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR
)
CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR = (
    cudnnBackendDescriptorType_t.CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR
)
CUDNN_NUMERICAL_NOTE_TENSOR_CORE = cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_TENSOR_CORE
CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS = (
    cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS
)
CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION = (
    cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION
)
CUDNN_NUMERICAL_NOTE_FFT = cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_FFT
CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC = (
    cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC
)
CUDNN_NUMERICAL_NOTE_WINOGRAD = cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_WINOGRAD
CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4 = (
    cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4
)
CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6 = (
    cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6
)
CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13 = (
    cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13
)
CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP = (
    cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP
)
CUDNN_NUMERICAL_NOTE_TYPE_COUNT = cudnnBackendNumericalNote_t.CUDNN_NUMERICAL_NOTE_TYPE_COUNT
CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION = (
    cudnnBackendBehaviorNote_t.CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION
)
CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER = (
    cudnnBackendBehaviorNote_t.CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER
)
CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER = (
    cudnnBackendBehaviorNote_t.CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER
)
CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API = (
    cudnnBackendBehaviorNote_t.CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API
)
CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY = (
    cudnnBackendBehaviorNote_t.CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY
)
CUDNN_BEHAVIOR_NOTE_TYPE_COUNT = cudnnBackendBehaviorNote_t.CUDNN_BEHAVIOR_NOTE_TYPE_COUNT
CUDNN_KNOB_TYPE_SPLIT_K = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SPLIT_K
CUDNN_KNOB_TYPE_SWIZZLE = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SWIZZLE
CUDNN_KNOB_TYPE_TILE_SIZE = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_TILE_SIZE
CUDNN_KNOB_TYPE_USE_TEX = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_USE_TEX
CUDNN_KNOB_TYPE_EDGE = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_EDGE
CUDNN_KNOB_TYPE_KBLOCK = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_KBLOCK
CUDNN_KNOB_TYPE_LDGA = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_LDGA
CUDNN_KNOB_TYPE_LDGB = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_LDGB
CUDNN_KNOB_TYPE_CHUNK_K = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_CHUNK_K
CUDNN_KNOB_TYPE_SPLIT_H = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SPLIT_H
CUDNN_KNOB_TYPE_WINO_TILE = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_WINO_TILE
CUDNN_KNOB_TYPE_MULTIPLY = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_MULTIPLY
CUDNN_KNOB_TYPE_SPLIT_K_BUF = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SPLIT_K_BUF
CUDNN_KNOB_TYPE_TILEK = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_TILEK
CUDNN_KNOB_TYPE_STAGES = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_STAGES
CUDNN_KNOB_TYPE_REDUCTION_MODE = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_REDUCTION_MODE
CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE
CUDNN_KNOB_TYPE_SPLIT_K_SLC = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SPLIT_K_SLC
CUDNN_KNOB_TYPE_IDX_MODE = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_IDX_MODE
CUDNN_KNOB_TYPE_SLICED = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SLICED
CUDNN_KNOB_TYPE_SPLIT_RS = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SPLIT_RS
CUDNN_KNOB_TYPE_SINGLEBUFFER = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SINGLEBUFFER
CUDNN_KNOB_TYPE_LDGC = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_LDGC
CUDNN_KNOB_TYPE_SPECFILT = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SPECFILT
CUDNN_KNOB_TYPE_KERNEL_CFG = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_KERNEL_CFG
CUDNN_KNOB_TYPE_WORKSPACE = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_WORKSPACE
CUDNN_KNOB_TYPE_TILE_CGA = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_TILE_CGA
CUDNN_KNOB_TYPE_TILE_CGA_M = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_TILE_CGA_M
CUDNN_KNOB_TYPE_TILE_CGA_N = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_TILE_CGA_N
CUDNN_KNOB_TYPE_BLOCK_SIZE = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_BLOCK_SIZE
CUDNN_KNOB_TYPE_OCCUPANCY = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_OCCUPANCY
CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD
CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK
CUDNN_KNOB_TYPE_SPLIT_COLS = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SPLIT_COLS
CUDNN_KNOB_TYPE_TILE_ROWS = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_TILE_ROWS
CUDNN_KNOB_TYPE_TILE_COLS = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_TILE_COLS
CUDNN_KNOB_TYPE_LOAD_SIZE = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_LOAD_SIZE
CUDNN_KNOB_TYPE_CTA_COUNT = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_CTA_COUNT
CUDNN_KNOB_TYPE_STREAM_K = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_STREAM_K
CUDNN_KNOB_TYPE_SPLIT_P_SLC = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SPLIT_P_SLC
CUDNN_KNOB_TYPE_TILE_M = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_TILE_M
CUDNN_KNOB_TYPE_TILE_N = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_TILE_N
CUDNN_KNOB_TYPE_WARP_SPEC_CFG = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_WARP_SPEC_CFG
CUDNN_KNOB_TYPE_SWAP_AB = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_SWAP_AB
CUDNN_KNOB_TYPE_COUNTS = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_COUNTS
CUDNN_LAYOUT_TYPE_PREFERRED_NCHW = cudnnBackendLayoutType_t.CUDNN_LAYOUT_TYPE_PREFERRED_NCHW
CUDNN_LAYOUT_TYPE_PREFERRED_NHWC = cudnnBackendLayoutType_t.CUDNN_LAYOUT_TYPE_PREFERRED_NHWC
CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK = cudnnBackendLayoutType_t.CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK
CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK = cudnnBackendLayoutType_t.CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK
CUDNN_LAYOUT_TYPE_COUNT = cudnnBackendLayoutType_t.CUDNN_LAYOUT_TYPE_COUNT
CUDNN_HEUR_MODE_INSTANT = cudnnBackendHeurMode_t.CUDNN_HEUR_MODE_INSTANT
CUDNN_HEUR_MODE_B = cudnnBackendHeurMode_t.CUDNN_HEUR_MODE_B
CUDNN_HEUR_MODE_FALLBACK = cudnnBackendHeurMode_t.CUDNN_HEUR_MODE_FALLBACK
CUDNN_HEUR_MODE_A = cudnnBackendHeurMode_t.CUDNN_HEUR_MODE_A
CUDNN_HEUR_MODES_COUNT = cudnnBackendHeurMode_t.CUDNN_HEUR_MODES_COUNT
CUDNN_TENSOR_REORDERING_NONE = cudnnBackendTensorReordering_t.CUDNN_TENSOR_REORDERING_NONE
CUDNN_TENSOR_REORDERING_INT8x32 = cudnnBackendTensorReordering_t.CUDNN_TENSOR_REORDERING_INT8x32
CUDNN_TENSOR_REORDERING_F16x16 = cudnnBackendTensorReordering_t.CUDNN_TENSOR_REORDERING_F16x16
CUDNN_TENSOR_REORDERING_F8_128x4 = cudnnBackendTensorReordering_t.CUDNN_TENSOR_REORDERING_F8_128x4
CUDNN_ZERO_PAD = cudnnPaddingMode_t.CUDNN_ZERO_PAD
CUDNN_NEG_INF_PAD = cudnnPaddingMode_t.CUDNN_NEG_INF_PAD
CUDNN_EDGE_VAL_PAD = cudnnPaddingMode_t.CUDNN_EDGE_VAL_PAD
CUDNN_LAYER_NORM = cudnnBackendNormMode_t.CUDNN_LAYER_NORM
CUDNN_INSTANCE_NORM = cudnnBackendNormMode_t.CUDNN_INSTANCE_NORM
CUDNN_BATCH_NORM = cudnnBackendNormMode_t.CUDNN_BATCH_NORM
CUDNN_GROUP_NORM = cudnnBackendNormMode_t.CUDNN_GROUP_NORM
CUDNN_RMS_NORM = cudnnBackendNormMode_t.CUDNN_RMS_NORM
CUDNN_ADA_LAYER_NORM = cudnnBackendNormMode_t.CUDNN_ADA_LAYER_NORM
CUDNN_NORM_FWD_INFERENCE = cudnnBackendNormFwdPhase_t.CUDNN_NORM_FWD_INFERENCE
CUDNN_NORM_FWD_TRAINING = cudnnBackendNormFwdPhase_t.CUDNN_NORM_FWD_TRAINING
CUDNN_NON_DETERMINISTIC = cudnnDeterminism_t.CUDNN_NON_DETERMINISTIC
CUDNN_DETERMINISTIC = cudnnDeterminism_t.CUDNN_DETERMINISTIC
CUDNN_TRANSFORM_FOLD = cudnnFoldingDirection_t.CUDNN_TRANSFORM_FOLD
CUDNN_TRANSFORM_UNFOLD = cudnnFoldingDirection_t.CUDNN_TRANSFORM_UNFOLD
CUDNN_OP_TENSOR_ADD = cudnnOpTensorOp_t.CUDNN_OP_TENSOR_ADD
CUDNN_OP_TENSOR_MUL = cudnnOpTensorOp_t.CUDNN_OP_TENSOR_MUL
CUDNN_OP_TENSOR_MIN = cudnnOpTensorOp_t.CUDNN_OP_TENSOR_MIN
CUDNN_OP_TENSOR_MAX = cudnnOpTensorOp_t.CUDNN_OP_TENSOR_MAX
CUDNN_OP_TENSOR_SQRT = cudnnOpTensorOp_t.CUDNN_OP_TENSOR_SQRT
CUDNN_OP_TENSOR_NOT = cudnnOpTensorOp_t.CUDNN_OP_TENSOR_NOT
CUDNN_REDUCE_TENSOR_NO_INDICES = cudnnReduceTensorIndices_t.CUDNN_REDUCE_TENSOR_NO_INDICES
CUDNN_REDUCE_TENSOR_FLATTENED_INDICES = (
    cudnnReduceTensorIndices_t.CUDNN_REDUCE_TENSOR_FLATTENED_INDICES
)
CUDNN_32BIT_INDICES = cudnnIndicesType_t.CUDNN_32BIT_INDICES
CUDNN_64BIT_INDICES = cudnnIndicesType_t.CUDNN_64BIT_INDICES
CUDNN_16BIT_INDICES = cudnnIndicesType_t.CUDNN_16BIT_INDICES
CUDNN_8BIT_INDICES = cudnnIndicesType_t.CUDNN_8BIT_INDICES
CUDNN_SOFTMAX_FAST = cudnnSoftmaxAlgorithm_t.CUDNN_SOFTMAX_FAST
CUDNN_SOFTMAX_ACCURATE = cudnnSoftmaxAlgorithm_t.CUDNN_SOFTMAX_ACCURATE
CUDNN_SOFTMAX_LOG = cudnnSoftmaxAlgorithm_t.CUDNN_SOFTMAX_LOG
CUDNN_SOFTMAX_MODE_INSTANCE = cudnnSoftmaxMode_t.CUDNN_SOFTMAX_MODE_INSTANCE
CUDNN_SOFTMAX_MODE_CHANNEL = cudnnSoftmaxMode_t.CUDNN_SOFTMAX_MODE_CHANNEL
CUDNN_POOLING_MAX = cudnnPoolingMode_t.CUDNN_POOLING_MAX
CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING = (
    cudnnPoolingMode_t.CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING
)
CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING = (
    cudnnPoolingMode_t.CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING
)
CUDNN_POOLING_MAX_DETERMINISTIC = cudnnPoolingMode_t.CUDNN_POOLING_MAX_DETERMINISTIC
CUDNN_LRN_CROSS_CHANNEL_DIM1 = cudnnLRNMode_t.CUDNN_LRN_CROSS_CHANNEL_DIM1
CUDNN_DIVNORM_PRECOMPUTED_MEANS = cudnnDivNormMode_t.CUDNN_DIVNORM_PRECOMPUTED_MEANS
CUDNN_BATCHNORM_PER_ACTIVATION = cudnnBatchNormMode_t.CUDNN_BATCHNORM_PER_ACTIVATION
CUDNN_BATCHNORM_SPATIAL = cudnnBatchNormMode_t.CUDNN_BATCHNORM_SPATIAL
CUDNN_BATCHNORM_SPATIAL_PERSISTENT = cudnnBatchNormMode_t.CUDNN_BATCHNORM_SPATIAL_PERSISTENT
CUDNN_BATCHNORM_OPS_BN = cudnnBatchNormOps_t.CUDNN_BATCHNORM_OPS_BN
CUDNN_BATCHNORM_OPS_BN_ACTIVATION = cudnnBatchNormOps_t.CUDNN_BATCHNORM_OPS_BN_ACTIVATION
CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION = cudnnBatchNormOps_t.CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION
CUDNN_NORM_PER_ACTIVATION = cudnnNormMode_t.CUDNN_NORM_PER_ACTIVATION
CUDNN_NORM_PER_CHANNEL = cudnnNormMode_t.CUDNN_NORM_PER_CHANNEL
CUDNN_NORM_ALGO_STANDARD = cudnnNormAlgo_t.CUDNN_NORM_ALGO_STANDARD
CUDNN_NORM_ALGO_PERSIST = cudnnNormAlgo_t.CUDNN_NORM_ALGO_PERSIST
CUDNN_NORM_OPS_NORM = cudnnNormOps_t.CUDNN_NORM_OPS_NORM
CUDNN_NORM_OPS_NORM_ACTIVATION = cudnnNormOps_t.CUDNN_NORM_OPS_NORM_ACTIVATION
CUDNN_NORM_OPS_NORM_ADD_ACTIVATION = cudnnNormOps_t.CUDNN_NORM_OPS_NORM_ADD_ACTIVATION
CUDNN_SAMPLER_BILINEAR = cudnnSamplerType_t.CUDNN_SAMPLER_BILINEAR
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
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0 = (
    cudnnConvolutionBwdFilterAlgo_t.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0
)
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1 = (
    cudnnConvolutionBwdFilterAlgo_t.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1
)
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT = (
    cudnnConvolutionBwdFilterAlgo_t.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT
)
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3 = (
    cudnnConvolutionBwdFilterAlgo_t.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3
)
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD = (
    cudnnConvolutionBwdFilterAlgo_t.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD
)
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED = (
    cudnnConvolutionBwdFilterAlgo_t.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED
)
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING = (
    cudnnConvolutionBwdFilterAlgo_t.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING
)
CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT = (
    cudnnConvolutionBwdFilterAlgo_t.CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT
)
CUDNN_CONVOLUTION_BWD_DATA_ALGO_0 = cudnnConvolutionBwdDataAlgo_t.CUDNN_CONVOLUTION_BWD_DATA_ALGO_0
CUDNN_CONVOLUTION_BWD_DATA_ALGO_1 = cudnnConvolutionBwdDataAlgo_t.CUDNN_CONVOLUTION_BWD_DATA_ALGO_1
CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT = (
    cudnnConvolutionBwdDataAlgo_t.CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT
)
CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING = (
    cudnnConvolutionBwdDataAlgo_t.CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING
)
CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD = (
    cudnnConvolutionBwdDataAlgo_t.CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD
)
CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED = (
    cudnnConvolutionBwdDataAlgo_t.CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED
)
CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT = (
    cudnnConvolutionBwdDataAlgo_t.CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT
)
CUDNN_CTC_LOSS_ALGO_DETERMINISTIC = cudnnCTCLossAlgo_t.CUDNN_CTC_LOSS_ALGO_DETERMINISTIC
CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC = cudnnCTCLossAlgo_t.CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC
CUDNN_RNN_ALGO_STANDARD = cudnnRNNAlgo_t.CUDNN_RNN_ALGO_STANDARD
CUDNN_RNN_ALGO_PERSIST_STATIC = cudnnRNNAlgo_t.CUDNN_RNN_ALGO_PERSIST_STATIC
CUDNN_RNN_ALGO_PERSIST_DYNAMIC = cudnnRNNAlgo_t.CUDNN_RNN_ALGO_PERSIST_DYNAMIC
CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H = cudnnRNNAlgo_t.CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H
CUDNN_RNN_ALGO_COUNT = cudnnRNNAlgo_t.CUDNN_RNN_ALGO_COUNT
CUDNN_FWD_MODE_INFERENCE = cudnnForwardMode_t.CUDNN_FWD_MODE_INFERENCE
CUDNN_FWD_MODE_TRAINING = cudnnForwardMode_t.CUDNN_FWD_MODE_TRAINING
CUDNN_RNN_RELU = cudnnRNNMode_t.CUDNN_RNN_RELU
CUDNN_RNN_TANH = cudnnRNNMode_t.CUDNN_RNN_TANH
CUDNN_LSTM = cudnnRNNMode_t.CUDNN_LSTM
CUDNN_GRU = cudnnRNNMode_t.CUDNN_GRU
CUDNN_RNN_NO_BIAS = cudnnRNNBiasMode_t.CUDNN_RNN_NO_BIAS
CUDNN_RNN_SINGLE_INP_BIAS = cudnnRNNBiasMode_t.CUDNN_RNN_SINGLE_INP_BIAS
CUDNN_RNN_DOUBLE_BIAS = cudnnRNNBiasMode_t.CUDNN_RNN_DOUBLE_BIAS
CUDNN_RNN_SINGLE_REC_BIAS = cudnnRNNBiasMode_t.CUDNN_RNN_SINGLE_REC_BIAS
CUDNN_UNIDIRECTIONAL = cudnnDirectionMode_t.CUDNN_UNIDIRECTIONAL
CUDNN_BIDIRECTIONAL = cudnnDirectionMode_t.CUDNN_BIDIRECTIONAL
CUDNN_LINEAR_INPUT = cudnnRNNInputMode_t.CUDNN_LINEAR_INPUT
CUDNN_SKIP_INPUT = cudnnRNNInputMode_t.CUDNN_SKIP_INPUT
CUDNN_RNN_CLIP_NONE = cudnnRNNClipMode_t.CUDNN_RNN_CLIP_NONE
CUDNN_RNN_CLIP_MINMAX = cudnnRNNClipMode_t.CUDNN_RNN_CLIP_MINMAX
CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED = (
    cudnnRNNDataLayout_t.CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED
)
CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED = cudnnRNNDataLayout_t.CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED
CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED = (
    cudnnRNNDataLayout_t.CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED
)
CUDNN_SEQDATA_TIME_DIM = cudnnSeqDataAxis_t.CUDNN_SEQDATA_TIME_DIM
CUDNN_SEQDATA_BATCH_DIM = cudnnSeqDataAxis_t.CUDNN_SEQDATA_BATCH_DIM
CUDNN_SEQDATA_BEAM_DIM = cudnnSeqDataAxis_t.CUDNN_SEQDATA_BEAM_DIM
CUDNN_SEQDATA_VECT_DIM = cudnnSeqDataAxis_t.CUDNN_SEQDATA_VECT_DIM
CUDNN_MH_ATTN_Q_WEIGHTS = cudnnMultiHeadAttnWeightKind_t.CUDNN_MH_ATTN_Q_WEIGHTS
CUDNN_MH_ATTN_K_WEIGHTS = cudnnMultiHeadAttnWeightKind_t.CUDNN_MH_ATTN_K_WEIGHTS
CUDNN_MH_ATTN_V_WEIGHTS = cudnnMultiHeadAttnWeightKind_t.CUDNN_MH_ATTN_V_WEIGHTS
CUDNN_MH_ATTN_O_WEIGHTS = cudnnMultiHeadAttnWeightKind_t.CUDNN_MH_ATTN_O_WEIGHTS
CUDNN_MH_ATTN_Q_BIASES = cudnnMultiHeadAttnWeightKind_t.CUDNN_MH_ATTN_Q_BIASES
CUDNN_MH_ATTN_K_BIASES = cudnnMultiHeadAttnWeightKind_t.CUDNN_MH_ATTN_K_BIASES
CUDNN_MH_ATTN_V_BIASES = cudnnMultiHeadAttnWeightKind_t.CUDNN_MH_ATTN_V_BIASES
CUDNN_MH_ATTN_O_BIASES = cudnnMultiHeadAttnWeightKind_t.CUDNN_MH_ATTN_O_BIASES
CUDNN_WGRAD_MODE_ADD = cudnnWgradMode_t.CUDNN_WGRAD_MODE_ADD
CUDNN_WGRAD_MODE_SET = cudnnWgradMode_t.CUDNN_WGRAD_MODE_SET
CUDNN_LOSS_NORMALIZATION_NONE = cudnnLossNormalizationMode_t.CUDNN_LOSS_NORMALIZATION_NONE
CUDNN_LOSS_NORMALIZATION_SOFTMAX = cudnnLossNormalizationMode_t.CUDNN_LOSS_NORMALIZATION_SOFTMAX
CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS = (
    cudnnFusedOps_t.CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS
)
CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD = cudnnFusedOps_t.CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD
CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING = (
    cudnnFusedOps_t.CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING
)
CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE = (
    cudnnFusedOps_t.CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE
)
CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION = (
    cudnnFusedOps_t.CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION
)
CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK = (
    cudnnFusedOps_t.CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK
)
CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM = cudnnFusedOps_t.CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM
CUDNN_PARAM_XDESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_XDESC
CUDNN_PARAM_XDATA_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_XDATA_PLACEHOLDER
CUDNN_PARAM_BN_MODE = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_MODE
CUDNN_PARAM_BN_EQSCALEBIAS_DESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_EQSCALEBIAS_DESC
CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER = (
    cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER
)
CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER
CUDNN_PARAM_ACTIVATION_DESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_ACTIVATION_DESC
CUDNN_PARAM_CONV_DESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_CONV_DESC
CUDNN_PARAM_WDESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_WDESC
CUDNN_PARAM_WDATA_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_WDATA_PLACEHOLDER
CUDNN_PARAM_DWDESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_DWDESC
CUDNN_PARAM_DWDATA_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_DWDATA_PLACEHOLDER
CUDNN_PARAM_YDESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_YDESC
CUDNN_PARAM_YDATA_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_YDATA_PLACEHOLDER
CUDNN_PARAM_DYDESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_DYDESC
CUDNN_PARAM_DYDATA_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_DYDATA_PLACEHOLDER
CUDNN_PARAM_YSTATS_DESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_YSTATS_DESC
CUDNN_PARAM_YSUM_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_YSUM_PLACEHOLDER
CUDNN_PARAM_YSQSUM_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_YSQSUM_PLACEHOLDER
CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC = (
    cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC
)
CUDNN_PARAM_BN_SCALE_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_SCALE_PLACEHOLDER
CUDNN_PARAM_BN_BIAS_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_BIAS_PLACEHOLDER
CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER = (
    cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER
)
CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER = (
    cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER
)
CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER = (
    cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER
)
CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER = (
    cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER
)
CUDNN_PARAM_ZDESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_ZDESC
CUDNN_PARAM_ZDATA_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_ZDATA_PLACEHOLDER
CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC
CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER = (
    cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER
)
CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER = (
    cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER
)
CUDNN_PARAM_ACTIVATION_BITMASK_DESC = (
    cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_ACTIVATION_BITMASK_DESC
)
CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER = (
    cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER
)
CUDNN_PARAM_DXDESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_DXDESC
CUDNN_PARAM_DXDATA_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_DXDATA_PLACEHOLDER
CUDNN_PARAM_DZDESC = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_DZDESC
CUDNN_PARAM_DZDATA_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_DZDATA_PLACEHOLDER
CUDNN_PARAM_BN_DSCALE_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_DSCALE_PLACEHOLDER
CUDNN_PARAM_BN_DBIAS_PLACEHOLDER = cudnnFusedOpsConstParamLabel_t.CUDNN_PARAM_BN_DBIAS_PLACEHOLDER
CUDNN_PTR_NULL = cudnnFusedOpsPointerPlaceHolder_t.CUDNN_PTR_NULL
CUDNN_PTR_ELEM_ALIGNED = cudnnFusedOpsPointerPlaceHolder_t.CUDNN_PTR_ELEM_ALIGNED
CUDNN_PTR_16B_ALIGNED = cudnnFusedOpsPointerPlaceHolder_t.CUDNN_PTR_16B_ALIGNED
CUDNN_PTR_XDATA = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_XDATA
CUDNN_PTR_BN_EQSCALE = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_EQSCALE
CUDNN_PTR_BN_EQBIAS = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_EQBIAS
CUDNN_PTR_WDATA = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_WDATA
CUDNN_PTR_DWDATA = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_DWDATA
CUDNN_PTR_YDATA = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_YDATA
CUDNN_PTR_DYDATA = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_DYDATA
CUDNN_PTR_YSUM = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_YSUM
CUDNN_PTR_YSQSUM = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_YSQSUM
CUDNN_PTR_WORKSPACE = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_WORKSPACE
CUDNN_PTR_BN_SCALE = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_SCALE
CUDNN_PTR_BN_BIAS = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_BIAS
CUDNN_PTR_BN_SAVED_MEAN = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_SAVED_MEAN
CUDNN_PTR_BN_SAVED_INVSTD = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_SAVED_INVSTD
CUDNN_PTR_BN_RUNNING_MEAN = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_RUNNING_MEAN
CUDNN_PTR_BN_RUNNING_VAR = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_RUNNING_VAR
CUDNN_PTR_ZDATA = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_ZDATA
CUDNN_PTR_BN_Z_EQSCALE = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_Z_EQSCALE
CUDNN_PTR_BN_Z_EQBIAS = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_Z_EQBIAS
CUDNN_PTR_ACTIVATION_BITMASK = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_ACTIVATION_BITMASK
CUDNN_PTR_DXDATA = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_DXDATA
CUDNN_PTR_DZDATA = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_DZDATA
CUDNN_PTR_BN_DSCALE = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_DSCALE
CUDNN_PTR_BN_DBIAS = cudnnFusedOpsVariantParamLabel_t.CUDNN_PTR_BN_DBIAS
CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES = (
    cudnnFusedOpsVariantParamLabel_t.CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES
)
CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT = (
    cudnnFusedOpsVariantParamLabel_t.CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT
)
CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR = (
    cudnnFusedOpsVariantParamLabel_t.CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR
)
CUDNN_SCALAR_DOUBLE_BN_EPSILON = cudnnFusedOpsVariantParamLabel_t.CUDNN_SCALAR_DOUBLE_BN_EPSILON
CUDNN_CONVOLUTION_FWD_NO_WORKSPACE = (
    cudnnConvolutionFwdPreference_t.CUDNN_CONVOLUTION_FWD_NO_WORKSPACE
)
CUDNN_CONVOLUTION_FWD_PREFER_FASTEST = (
    cudnnConvolutionFwdPreference_t.CUDNN_CONVOLUTION_FWD_PREFER_FASTEST
)
CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT = (
    cudnnConvolutionFwdPreference_t.CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT
)
CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE = (
    cudnnConvolutionBwdDataPreference_t.CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE
)
CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST = (
    cudnnConvolutionBwdDataPreference_t.CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST
)
CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT = (
    cudnnConvolutionBwdDataPreference_t.CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT
)
CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE = (
    cudnnConvolutionBwdFilterPreference_t.CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE
)
CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST = (
    cudnnConvolutionBwdFilterPreference_t.CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST
)
CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT = (
    cudnnConvolutionBwdFilterPreference_t.CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT
)
CUDA_SUCCESS = CUresult.CUDA_SUCCESS
CUDA_ERROR_INVALID_VALUE = CUresult.CUDA_ERROR_INVALID_VALUE
CUDA_ERROR_OUT_OF_MEMORY = CUresult.CUDA_ERROR_OUT_OF_MEMORY
CUDA_ERROR_NOT_INITIALIZED = CUresult.CUDA_ERROR_NOT_INITIALIZED
CUDA_ERROR_DEINITIALIZED = CUresult.CUDA_ERROR_DEINITIALIZED
CUDA_ERROR_PROFILER_DISABLED = CUresult.CUDA_ERROR_PROFILER_DISABLED
CUDA_ERROR_PROFILER_NOT_INITIALIZED = CUresult.CUDA_ERROR_PROFILER_NOT_INITIALIZED
CUDA_ERROR_PROFILER_ALREADY_STARTED = CUresult.CUDA_ERROR_PROFILER_ALREADY_STARTED
CUDA_ERROR_PROFILER_ALREADY_STOPPED = CUresult.CUDA_ERROR_PROFILER_ALREADY_STOPPED
CUDA_ERROR_STUB_LIBRARY = CUresult.CUDA_ERROR_STUB_LIBRARY
CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER = CUresult.CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER
CUDA_ERROR_DEVICE_UNAVAILABLE = CUresult.CUDA_ERROR_DEVICE_UNAVAILABLE
CUDA_ERROR_NO_DEVICE = CUresult.CUDA_ERROR_NO_DEVICE
CUDA_ERROR_INVALID_DEVICE = CUresult.CUDA_ERROR_INVALID_DEVICE
CUDA_ERROR_DEVICE_NOT_LICENSED = CUresult.CUDA_ERROR_DEVICE_NOT_LICENSED
CUDA_ERROR_INVALID_IMAGE = CUresult.CUDA_ERROR_INVALID_IMAGE
CUDA_ERROR_INVALID_CONTEXT = CUresult.CUDA_ERROR_INVALID_CONTEXT
CUDA_ERROR_CONTEXT_ALREADY_CURRENT = CUresult.CUDA_ERROR_CONTEXT_ALREADY_CURRENT
CUDA_ERROR_MAP_FAILED = CUresult.CUDA_ERROR_MAP_FAILED
CUDA_ERROR_UNMAP_FAILED = CUresult.CUDA_ERROR_UNMAP_FAILED
CUDA_ERROR_ARRAY_IS_MAPPED = CUresult.CUDA_ERROR_ARRAY_IS_MAPPED
CUDA_ERROR_ALREADY_MAPPED = CUresult.CUDA_ERROR_ALREADY_MAPPED
CUDA_ERROR_NO_BINARY_FOR_GPU = CUresult.CUDA_ERROR_NO_BINARY_FOR_GPU
CUDA_ERROR_ALREADY_ACQUIRED = CUresult.CUDA_ERROR_ALREADY_ACQUIRED
CUDA_ERROR_NOT_MAPPED = CUresult.CUDA_ERROR_NOT_MAPPED
CUDA_ERROR_NOT_MAPPED_AS_ARRAY = CUresult.CUDA_ERROR_NOT_MAPPED_AS_ARRAY
CUDA_ERROR_NOT_MAPPED_AS_POINTER = CUresult.CUDA_ERROR_NOT_MAPPED_AS_POINTER
CUDA_ERROR_ECC_UNCORRECTABLE = CUresult.CUDA_ERROR_ECC_UNCORRECTABLE
CUDA_ERROR_UNSUPPORTED_LIMIT = CUresult.CUDA_ERROR_UNSUPPORTED_LIMIT
CUDA_ERROR_CONTEXT_ALREADY_IN_USE = CUresult.CUDA_ERROR_CONTEXT_ALREADY_IN_USE
CUDA_ERROR_PEER_ACCESS_UNSUPPORTED = CUresult.CUDA_ERROR_PEER_ACCESS_UNSUPPORTED
CUDA_ERROR_INVALID_PTX = CUresult.CUDA_ERROR_INVALID_PTX
CUDA_ERROR_INVALID_GRAPHICS_CONTEXT = CUresult.CUDA_ERROR_INVALID_GRAPHICS_CONTEXT
CUDA_ERROR_NVLINK_UNCORRECTABLE = CUresult.CUDA_ERROR_NVLINK_UNCORRECTABLE
CUDA_ERROR_JIT_COMPILER_NOT_FOUND = CUresult.CUDA_ERROR_JIT_COMPILER_NOT_FOUND
CUDA_ERROR_UNSUPPORTED_PTX_VERSION = CUresult.CUDA_ERROR_UNSUPPORTED_PTX_VERSION
CUDA_ERROR_JIT_COMPILATION_DISABLED = CUresult.CUDA_ERROR_JIT_COMPILATION_DISABLED
CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY = CUresult.CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY
CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC = CUresult.CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC
CUDA_ERROR_CONTAINED = CUresult.CUDA_ERROR_CONTAINED
CUDA_ERROR_INVALID_SOURCE = CUresult.CUDA_ERROR_INVALID_SOURCE
CUDA_ERROR_FILE_NOT_FOUND = CUresult.CUDA_ERROR_FILE_NOT_FOUND
CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND = CUresult.CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND
CUDA_ERROR_SHARED_OBJECT_INIT_FAILED = CUresult.CUDA_ERROR_SHARED_OBJECT_INIT_FAILED
CUDA_ERROR_OPERATING_SYSTEM = CUresult.CUDA_ERROR_OPERATING_SYSTEM
CUDA_ERROR_INVALID_HANDLE = CUresult.CUDA_ERROR_INVALID_HANDLE
CUDA_ERROR_ILLEGAL_STATE = CUresult.CUDA_ERROR_ILLEGAL_STATE
CUDA_ERROR_LOSSY_QUERY = CUresult.CUDA_ERROR_LOSSY_QUERY
CUDA_ERROR_NOT_FOUND = CUresult.CUDA_ERROR_NOT_FOUND
CUDA_ERROR_NOT_READY = CUresult.CUDA_ERROR_NOT_READY
CUDA_ERROR_ILLEGAL_ADDRESS = CUresult.CUDA_ERROR_ILLEGAL_ADDRESS
CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES = CUresult.CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES
CUDA_ERROR_LAUNCH_TIMEOUT = CUresult.CUDA_ERROR_LAUNCH_TIMEOUT
CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING = CUresult.CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING
CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED = CUresult.CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED
CUDA_ERROR_PEER_ACCESS_NOT_ENABLED = CUresult.CUDA_ERROR_PEER_ACCESS_NOT_ENABLED
CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE = CUresult.CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE
CUDA_ERROR_CONTEXT_IS_DESTROYED = CUresult.CUDA_ERROR_CONTEXT_IS_DESTROYED
CUDA_ERROR_ASSERT = CUresult.CUDA_ERROR_ASSERT
CUDA_ERROR_TOO_MANY_PEERS = CUresult.CUDA_ERROR_TOO_MANY_PEERS
CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED = CUresult.CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED
CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED = CUresult.CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED
CUDA_ERROR_HARDWARE_STACK_ERROR = CUresult.CUDA_ERROR_HARDWARE_STACK_ERROR
CUDA_ERROR_ILLEGAL_INSTRUCTION = CUresult.CUDA_ERROR_ILLEGAL_INSTRUCTION
CUDA_ERROR_MISALIGNED_ADDRESS = CUresult.CUDA_ERROR_MISALIGNED_ADDRESS
CUDA_ERROR_INVALID_ADDRESS_SPACE = CUresult.CUDA_ERROR_INVALID_ADDRESS_SPACE
CUDA_ERROR_INVALID_PC = CUresult.CUDA_ERROR_INVALID_PC
CUDA_ERROR_LAUNCH_FAILED = CUresult.CUDA_ERROR_LAUNCH_FAILED
CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE = CUresult.CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE
CUDA_ERROR_TENSOR_MEMORY_LEAK = CUresult.CUDA_ERROR_TENSOR_MEMORY_LEAK
CUDA_ERROR_NOT_PERMITTED = CUresult.CUDA_ERROR_NOT_PERMITTED
CUDA_ERROR_NOT_SUPPORTED = CUresult.CUDA_ERROR_NOT_SUPPORTED
CUDA_ERROR_SYSTEM_NOT_READY = CUresult.CUDA_ERROR_SYSTEM_NOT_READY
CUDA_ERROR_SYSTEM_DRIVER_MISMATCH = CUresult.CUDA_ERROR_SYSTEM_DRIVER_MISMATCH
CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE = CUresult.CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE
CUDA_ERROR_MPS_CONNECTION_FAILED = CUresult.CUDA_ERROR_MPS_CONNECTION_FAILED
CUDA_ERROR_MPS_RPC_FAILURE = CUresult.CUDA_ERROR_MPS_RPC_FAILURE
CUDA_ERROR_MPS_SERVER_NOT_READY = CUresult.CUDA_ERROR_MPS_SERVER_NOT_READY
CUDA_ERROR_MPS_MAX_CLIENTS_REACHED = CUresult.CUDA_ERROR_MPS_MAX_CLIENTS_REACHED
CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED = CUresult.CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED
CUDA_ERROR_MPS_CLIENT_TERMINATED = CUresult.CUDA_ERROR_MPS_CLIENT_TERMINATED
CUDA_ERROR_CDP_NOT_SUPPORTED = CUresult.CUDA_ERROR_CDP_NOT_SUPPORTED
CUDA_ERROR_CDP_VERSION_MISMATCH = CUresult.CUDA_ERROR_CDP_VERSION_MISMATCH
CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED = CUresult.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED
CUDA_ERROR_STREAM_CAPTURE_INVALIDATED = CUresult.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED
CUDA_ERROR_STREAM_CAPTURE_MERGE = CUresult.CUDA_ERROR_STREAM_CAPTURE_MERGE
CUDA_ERROR_STREAM_CAPTURE_UNMATCHED = CUresult.CUDA_ERROR_STREAM_CAPTURE_UNMATCHED
CUDA_ERROR_STREAM_CAPTURE_UNJOINED = CUresult.CUDA_ERROR_STREAM_CAPTURE_UNJOINED
CUDA_ERROR_STREAM_CAPTURE_ISOLATION = CUresult.CUDA_ERROR_STREAM_CAPTURE_ISOLATION
CUDA_ERROR_STREAM_CAPTURE_IMPLICIT = CUresult.CUDA_ERROR_STREAM_CAPTURE_IMPLICIT
CUDA_ERROR_CAPTURED_EVENT = CUresult.CUDA_ERROR_CAPTURED_EVENT
CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD = CUresult.CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD
CUDA_ERROR_TIMEOUT = CUresult.CUDA_ERROR_TIMEOUT
CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE = CUresult.CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE
CUDA_ERROR_EXTERNAL_DEVICE = CUresult.CUDA_ERROR_EXTERNAL_DEVICE
CUDA_ERROR_INVALID_CLUSTER_SIZE = CUresult.CUDA_ERROR_INVALID_CLUSTER_SIZE
CUDA_ERROR_FUNCTION_NOT_LOADED = CUresult.CUDA_ERROR_FUNCTION_NOT_LOADED
CUDA_ERROR_INVALID_RESOURCE_TYPE = CUresult.CUDA_ERROR_INVALID_RESOURCE_TYPE
CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION = CUresult.CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION
CUDA_ERROR_KEY_ROTATION = CUresult.CUDA_ERROR_KEY_ROTATION
CUDA_ERROR_UNKNOWN = CUresult.CUDA_ERROR_UNKNOWN
CU_CTX_SCHED_AUTO = CUctx_flags.CU_CTX_SCHED_AUTO
CU_CTX_SCHED_SPIN = CUctx_flags.CU_CTX_SCHED_SPIN
CU_CTX_SCHED_YIELD = CUctx_flags.CU_CTX_SCHED_YIELD
CU_CTX_SCHED_BLOCKING_SYNC = CUctx_flags.CU_CTX_SCHED_BLOCKING_SYNC
CU_CTX_BLOCKING_SYNC = CUctx_flags.CU_CTX_BLOCKING_SYNC
CU_CTX_SCHED_MASK = CUctx_flags.CU_CTX_SCHED_MASK
CU_CTX_MAP_HOST = CUctx_flags.CU_CTX_MAP_HOST
CU_CTX_LMEM_RESIZE_TO_MAX = CUctx_flags.CU_CTX_LMEM_RESIZE_TO_MAX
CU_CTX_COREDUMP_ENABLE = CUctx_flags.CU_CTX_COREDUMP_ENABLE
CU_CTX_USER_COREDUMP_ENABLE = CUctx_flags.CU_CTX_USER_COREDUMP_ENABLE
CU_CTX_SYNC_MEMOPS = CUctx_flags.CU_CTX_SYNC_MEMOPS
CU_CTX_FLAGS_MASK = CUctx_flags.CU_CTX_FLAGS_MASK
CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK
)
CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X
CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y
CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z
CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X
CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y
CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z
CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK
)
CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK
)
CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY
)
CU_DEVICE_ATTRIBUTE_WARP_SIZE = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_WARP_SIZE
CU_DEVICE_ATTRIBUTE_MAX_PITCH = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_PITCH
CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK
)
CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK
CU_DEVICE_ATTRIBUTE_CLOCK_RATE = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CLOCK_RATE
CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT
CU_DEVICE_ATTRIBUTE_GPU_OVERLAP = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GPU_OVERLAP
CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT
)
CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT
CU_DEVICE_ATTRIBUTE_INTEGRATED = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_INTEGRATED
CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY
CU_DEVICE_ATTRIBUTE_COMPUTE_MODE = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_MODE
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES
)
CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT
CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS
CU_DEVICE_ATTRIBUTE_ECC_ENABLED = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_ECC_ENABLED
CU_DEVICE_ATTRIBUTE_PCI_BUS_ID = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_PCI_BUS_ID
CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID
CU_DEVICE_ATTRIBUTE_TCC_DRIVER = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_TCC_DRIVER
CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE
CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH
)
CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE
CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR
)
CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT
CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS
)
CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE
)
CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID
CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT
)
CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR
)
CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR
)
CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH
)
CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR
)
CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR
)
CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY
CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD
CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID
)
CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO
)
CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS
)
CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS
)
CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM
)
CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1 = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1
)
CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1 = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1
)
CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1 = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1
)
CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH
CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH
)
CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN
)
CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES
)
CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES
)
CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST
)
CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR
)
CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE
)
CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE
)
CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK
)
CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS
)
CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING
)
CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES
)
CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH
CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS
)
CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR
)
CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED
CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED
CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT
)
CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS
)
CU_DEVICE_ATTRIBUTE_NUMA_CONFIG = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_NUMA_CONFIG
CU_DEVICE_ATTRIBUTE_NUMA_ID = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_NUMA_ID
CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED
CU_DEVICE_ATTRIBUTE_MPS_ENABLED = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MPS_ENABLED
CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID
CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED
CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK
)
CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH
)
CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID
CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID
)
CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED
)
CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED = (
    CUdevice_attribute.CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED
)

__all__ = [
    "CUBLAS_DEFAULT_MATH",
    "CUBLAS_FP32_EMULATED_BF16X9_MATH",
    "CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION",
    "CUBLAS_OP_C",
    "CUBLAS_OP_N",
    "CUBLAS_OP_T",
    "CUBLAS_PEDANTIC_MATH",
    "CUBLAS_STATUS_ALLOC_FAILED",
    "CUBLAS_STATUS_ARCH_MISMATCH",
    "CUBLAS_STATUS_EXECUTION_FAILED",
    "CUBLAS_STATUS_INTERNAL_ERROR",
    "CUBLAS_STATUS_INVALID_VALUE",
    "CUBLAS_STATUS_LICENSE_ERROR",
    "CUBLAS_STATUS_MAPPING_ERROR",
    "CUBLAS_STATUS_NOT_INITIALIZED",
    "CUBLAS_STATUS_NOT_SUPPORTED",
    "CUBLAS_STATUS_SUCCESS",
    "CUBLAS_TENSOR_OP_MATH",
    "CUBLAS_TF32_TENSOR_OP_MATH",
    "CUDA_C_4I",
    "CUDA_C_4U",
    "CUDA_C_8I",
    "CUDA_C_8U",
    "CUDA_C_16BF",
    "CUDA_C_16F",
    "CUDA_C_16I",
    "CUDA_C_16U",
    "CUDA_C_32F",
    "CUDA_C_32I",
    "CUDA_C_32U",
    "CUDA_C_64F",
    "CUDA_C_64I",
    "CUDA_C_64U",
    "CUDA_ERROR_ALREADY_ACQUIRED",
    "CUDA_ERROR_ALREADY_MAPPED",
    "CUDA_ERROR_ARRAY_IS_MAPPED",
    "CUDA_ERROR_ASSERT",
    "CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER",
    "CUDA_ERROR_CAPTURED_EVENT",
    "CUDA_ERROR_CDP_NOT_SUPPORTED",
    "CUDA_ERROR_CDP_VERSION_MISMATCH",
    "CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE",
    "CUDA_ERROR_CONTAINED",
    "CUDA_ERROR_CONTEXT_ALREADY_CURRENT",
    "CUDA_ERROR_CONTEXT_ALREADY_IN_USE",
    "CUDA_ERROR_CONTEXT_IS_DESTROYED",
    "CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE",
    "CUDA_ERROR_DEINITIALIZED",
    "CUDA_ERROR_DEVICE_NOT_LICENSED",
    "CUDA_ERROR_DEVICE_UNAVAILABLE",
    "CUDA_ERROR_ECC_UNCORRECTABLE",
    "CUDA_ERROR_EXTERNAL_DEVICE",
    "CUDA_ERROR_FILE_NOT_FOUND",
    "CUDA_ERROR_FUNCTION_NOT_LOADED",
    "CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE",
    "CUDA_ERROR_HARDWARE_STACK_ERROR",
    "CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED",
    "CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED",
    "CUDA_ERROR_ILLEGAL_ADDRESS",
    "CUDA_ERROR_ILLEGAL_INSTRUCTION",
    "CUDA_ERROR_ILLEGAL_STATE",
    "CUDA_ERROR_INVALID_ADDRESS_SPACE",
    "CUDA_ERROR_INVALID_CLUSTER_SIZE",
    "CUDA_ERROR_INVALID_CONTEXT",
    "CUDA_ERROR_INVALID_DEVICE",
    "CUDA_ERROR_INVALID_GRAPHICS_CONTEXT",
    "CUDA_ERROR_INVALID_HANDLE",
    "CUDA_ERROR_INVALID_IMAGE",
    "CUDA_ERROR_INVALID_PC",
    "CUDA_ERROR_INVALID_PTX",
    "CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION",
    "CUDA_ERROR_INVALID_RESOURCE_TYPE",
    "CUDA_ERROR_INVALID_SOURCE",
    "CUDA_ERROR_INVALID_VALUE",
    "CUDA_ERROR_JIT_COMPILATION_DISABLED",
    "CUDA_ERROR_JIT_COMPILER_NOT_FOUND",
    "CUDA_ERROR_KEY_ROTATION",
    "CUDA_ERROR_LAUNCH_FAILED",
    "CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING",
    "CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES",
    "CUDA_ERROR_LAUNCH_TIMEOUT",
    "CUDA_ERROR_LOSSY_QUERY",
    "CUDA_ERROR_MAP_FAILED",
    "CUDA_ERROR_MISALIGNED_ADDRESS",
    "CUDA_ERROR_MPS_CLIENT_TERMINATED",
    "CUDA_ERROR_MPS_CONNECTION_FAILED",
    "CUDA_ERROR_MPS_MAX_CLIENTS_REACHED",
    "CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED",
    "CUDA_ERROR_MPS_RPC_FAILURE",
    "CUDA_ERROR_MPS_SERVER_NOT_READY",
    "CUDA_ERROR_NOT_FOUND",
    "CUDA_ERROR_NOT_INITIALIZED",
    "CUDA_ERROR_NOT_MAPPED",
    "CUDA_ERROR_NOT_MAPPED_AS_ARRAY",
    "CUDA_ERROR_NOT_MAPPED_AS_POINTER",
    "CUDA_ERROR_NOT_PERMITTED",
    "CUDA_ERROR_NOT_READY",
    "CUDA_ERROR_NOT_SUPPORTED",
    "CUDA_ERROR_NO_BINARY_FOR_GPU",
    "CUDA_ERROR_NO_DEVICE",
    "CUDA_ERROR_NVLINK_UNCORRECTABLE",
    "CUDA_ERROR_OPERATING_SYSTEM",
    "CUDA_ERROR_OUT_OF_MEMORY",
    "CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED",
    "CUDA_ERROR_PEER_ACCESS_NOT_ENABLED",
    "CUDA_ERROR_PEER_ACCESS_UNSUPPORTED",
    "CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE",
    "CUDA_ERROR_PROFILER_ALREADY_STARTED",
    "CUDA_ERROR_PROFILER_ALREADY_STOPPED",
    "CUDA_ERROR_PROFILER_DISABLED",
    "CUDA_ERROR_PROFILER_NOT_INITIALIZED",
    "CUDA_ERROR_SHARED_OBJECT_INIT_FAILED",
    "CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND",
    "CUDA_ERROR_STREAM_CAPTURE_IMPLICIT",
    "CUDA_ERROR_STREAM_CAPTURE_INVALIDATED",
    "CUDA_ERROR_STREAM_CAPTURE_ISOLATION",
    "CUDA_ERROR_STREAM_CAPTURE_MERGE",
    "CUDA_ERROR_STREAM_CAPTURE_UNJOINED",
    "CUDA_ERROR_STREAM_CAPTURE_UNMATCHED",
    "CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED",
    "CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD",
    "CUDA_ERROR_STUB_LIBRARY",
    "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH",
    "CUDA_ERROR_SYSTEM_NOT_READY",
    "CUDA_ERROR_TENSOR_MEMORY_LEAK",
    "CUDA_ERROR_TIMEOUT",
    "CUDA_ERROR_TOO_MANY_PEERS",
    "CUDA_ERROR_UNKNOWN",
    "CUDA_ERROR_UNMAP_FAILED",
    "CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC",
    "CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY",
    "CUDA_ERROR_UNSUPPORTED_LIMIT",
    "CUDA_ERROR_UNSUPPORTED_PTX_VERSION",
    "CUDA_R_4F_E2M1",
    "CUDA_R_4I",
    "CUDA_R_4U",
    "CUDA_R_6F_E2M3",
    "CUDA_R_6F_E3M2",
    "CUDA_R_8F_E4M3",
    "CUDA_R_8F_E5M2",
    "CUDA_R_8F_UE8M0",
    "CUDA_R_8I",
    "CUDA_R_8U",
    "CUDA_R_16BF",
    "CUDA_R_16F",
    "CUDA_R_16I",
    "CUDA_R_16U",
    "CUDA_R_32F",
    "CUDA_R_32I",
    "CUDA_R_32U",
    "CUDA_R_64F",
    "CUDA_R_64I",
    "CUDA_R_64U",
    "CUDA_SUCCESS",
    "CUDNN_8BIT_INDICES",
    "CUDNN_16BIT_INDICES",
    "CUDNN_32BIT_INDICES",
    "CUDNN_64BIT_INDICES",
    "CUDNN_ACTIVATION_CLIPPED_RELU",
    "CUDNN_ACTIVATION_ELU",
    "CUDNN_ACTIVATION_IDENTITY",
    "CUDNN_ACTIVATION_RELU",
    "CUDNN_ACTIVATION_SIGMOID",
    "CUDNN_ACTIVATION_SWISH",
    "CUDNN_ACTIVATION_TANH",
    "CUDNN_ADA_LAYER_NORM",
    "CUDNN_ATTN_DISABLE_PROJ_BIASES",
    "CUDNN_ATTN_ENABLE_PROJ_BIASES",
    "CUDNN_ATTN_QUERYMAP_ALL_TO_ONE",
    "CUDNN_ATTN_QUERYMAP_ONE_TO_ONE",
    "CUDNN_ATTN_WKIND_COUNT",
    "CUDNN_ATTR_CONVOLUTION_COMP_TYPE",
    "CUDNN_ATTR_CONVOLUTION_CONV_MODE",
    "CUDNN_ATTR_CONVOLUTION_DILATIONS",
    "CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES",
    "CUDNN_ATTR_CONVOLUTION_POST_PADDINGS",
    "CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS",
    "CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS",
    "CUDNN_ATTR_DEVICEPROP_DEVICE_ID",
    "CUDNN_ATTR_DEVICEPROP_HANDLE",
    "CUDNN_ATTR_DEVICEPROP_JSON_REPRESENTATION",
    "CUDNN_ATTR_ENGINECFG_ENGINE",
    "CUDNN_ATTR_ENGINECFG_INTERMEDIATE_INFO",
    "CUDNN_ATTR_ENGINECFG_KNOB_CHOICES",
    "CUDNN_ATTR_ENGINECFG_SHARED_MEMORY_USED",
    "CUDNN_ATTR_ENGINECFG_WORKSPACE_SIZE",
    "CUDNN_ATTR_ENGINEHEUR_DEVICEPROP",
    "CUDNN_ATTR_ENGINEHEUR_MODE",
    "CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH",
    "CUDNN_ATTR_ENGINEHEUR_RESULTS",
    "CUDNN_ATTR_ENGINEHEUR_SM_COUNT_TARGET",
    "CUDNN_ATTR_ENGINE_BEHAVIOR_NOTE",
    "CUDNN_ATTR_ENGINE_DEVICEPROP",
    "CUDNN_ATTR_ENGINE_DISABLE_CLUSTER_COOPERATIVE",
    "CUDNN_ATTR_ENGINE_GLOBAL_INDEX",
    "CUDNN_ATTR_ENGINE_KNOB_INFO",
    "CUDNN_ATTR_ENGINE_LAYOUT_INFO",
    "CUDNN_ATTR_ENGINE_NUMERICAL_NOTE",
    "CUDNN_ATTR_ENGINE_OPERATION_GRAPH",
    "CUDNN_ATTR_ENGINE_SM_COUNT_TARGET",
    "CUDNN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS",
    "CUDNN_ATTR_EXECUTION_PLAN_DEVICEPROP",
    "CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG",
    "CUDNN_ATTR_EXECUTION_PLAN_HANDLE",
    "CUDNN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION",
    "CUDNN_ATTR_EXECUTION_PLAN_KERNEL_CACHE",
    "CUDNN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS",
    "CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE",
    "CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES",
    "CUDNN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS",
    "CUDNN_ATTR_INTERMEDIATE_INFO_SIZE",
    "CUDNN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID",
    "CUDNN_ATTR_KERNEL_CACHE_IS_ENGINECFG_KERNEL_CACHED",
    "CUDNN_ATTR_KERNEL_CACHE_JSON_REPRESENTATION",
    "CUDNN_ATTR_KERNEL_CACHE_OPERATION_GRAPH",
    "CUDNN_ATTR_KNOB_CHOICE_KNOB_TYPE",
    "CUDNN_ATTR_KNOB_CHOICE_KNOB_VALUE",
    "CUDNN_ATTR_KNOB_INFO_MAXIMUM_VALUE",
    "CUDNN_ATTR_KNOB_INFO_MINIMUM_VALUE",
    "CUDNN_ATTR_KNOB_INFO_STRIDE",
    "CUDNN_ATTR_KNOB_INFO_TYPE",
    "CUDNN_ATTR_LAYOUT_INFO_TENSOR_UID",
    "CUDNN_ATTR_LAYOUT_INFO_TYPES",
    "CUDNN_ATTR_MATMUL_COMP_TYPE",
    "CUDNN_ATTR_MATMUL_PADDING_VALUE",
    "CUDNN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT",
    "CUDNN_ATTR_OPERATIONGRAPH_HANDLE",
    "CUDNN_ATTR_OPERATIONGRAPH_IS_DYNAMIC_SHAPE_ENABLED",
    "CUDNN_ATTR_OPERATIONGRAPH_IS_SAME_TOPOLOGY",
    "CUDNN_ATTR_OPERATIONGRAPH_OPS",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_BLOCK_SIZE",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_MATH_PREC",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_NEG_SCALE",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_SCALE_DESC",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_XDESC",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_DEQUANTIZE_YDESC",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_BLOCK_SIZE",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_MATH_PREC",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_SCALE_DESC",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_XDESC",
    "CUDNN_ATTR_OPERATION_BLOCK_SCALE_QUANTIZE_YDESC",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC",
    "CUDNN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC",
    "CUDNN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC",
    "CUDNN_ATTR_OPERATION_CONCAT_AXIS",
    "CUDNN_ATTR_OPERATION_CONCAT_INPLACE_INDEX",
    "CUDNN_ATTR_OPERATION_CONCAT_INPUT_DESCS",
    "CUDNN_ATTR_OPERATION_CONCAT_OUTPUT_DESC",
    "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_AXIS",
    "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_LOWER_BANDWIDTH",
    "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_PAD_VALUE",
    "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_UPPER_BANDWIDTH",
    "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_XDESC",
    "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MATRIX_YDESC",
    "CUDNN_ATTR_OPERATION_CONTRACT_BAND_MAX_TOKEN_VALUE",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X",
    "CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y",
    "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_AXIS",
    "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_KV_TOKEN_OFFSET_DESC",
    "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_LOWER_BANDWIDTH",
    "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_PAD_VALUE",
    "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_SPECULATIVE_MASK_DESC",
    "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_UPPER_BANDWIDTH",
    "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_XDESC",
    "CUDNN_ATTR_OPERATION_EXPAND_BAND_MATRIX_YDESC",
    "CUDNN_ATTR_OPERATION_GENSTATS_MATH_PREC",
    "CUDNN_ATTR_OPERATION_GENSTATS_MODE",
    "CUDNN_ATTR_OPERATION_GENSTATS_SQSUMDESC",
    "CUDNN_ATTR_OPERATION_GENSTATS_SUMDESC",
    "CUDNN_ATTR_OPERATION_GENSTATS_XDESC",
    "CUDNN_ATTR_OPERATION_MATMUL_ADESC",
    "CUDNN_ATTR_OPERATION_MATMUL_BDESC",
    "CUDNN_ATTR_OPERATION_MATMUL_CDESC",
    "CUDNN_ATTR_OPERATION_MATMUL_DESC",
    "CUDNN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC",
    "CUDNN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC",
    "CUDNN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC",
    "CUDNN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT",
    "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_FIRST_TOKEN_OFFSET_DESC",
    "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MATH_PREC",
    "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_MODE",
    "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_OUTPUT_DESC",
    "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_DESC",
    "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_INDEX_DESC",
    "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOKEN_KS_DESC",
    "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_TOP_K",
    "CUDNN_ATTR_OPERATION_MOE_GROUPED_MATMUL_WEIGHT_DESC",
    "CUDNN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC",
    "CUDNN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC",
    "CUDNN_ATTR_OPERATION_NORM_BWD_DXDESC",
    "CUDNN_ATTR_OPERATION_NORM_BWD_DYDESC",
    "CUDNN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC",
    "CUDNN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC",
    "CUDNN_ATTR_OPERATION_NORM_BWD_MEAN_DESC",
    "CUDNN_ATTR_OPERATION_NORM_BWD_MODE",
    "CUDNN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS",
    "CUDNN_ATTR_OPERATION_NORM_BWD_SCALE_DESC",
    "CUDNN_ATTR_OPERATION_NORM_BWD_XDESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_BIAS_DESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_MEAN_DESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_MODE",
    "CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS",
    "CUDNN_ATTR_OPERATION_NORM_FWD_PHASE",
    "CUDNN_ATTR_OPERATION_NORM_FWD_SCALE_DESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_XDESC",
    "CUDNN_ATTR_OPERATION_NORM_FWD_YDESC",
    "CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_CONTAINER_DESC",
    "CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_PAGE_TABLE_DESC",
    "CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_SEQUENCE_DESC",
    "CUDNN_ATTR_OPERATION_PAGED_CACHE_LOAD_YDESC",
    "CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1",
    "CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2",
    "CUDNN_ATTR_OPERATION_POINTWISE_BDESC",
    "CUDNN_ATTR_OPERATION_POINTWISE_DXDESC",
    "CUDNN_ATTR_OPERATION_POINTWISE_DYDESC",
    "CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR",
    "CUDNN_ATTR_OPERATION_POINTWISE_TDESC",
    "CUDNN_ATTR_OPERATION_POINTWISE_XDESC",
    "CUDNN_ATTR_OPERATION_POINTWISE_YDESC",
    "CUDNN_ATTR_OPERATION_REDUCTION_DESC",
    "CUDNN_ATTR_OPERATION_REDUCTION_XDESC",
    "CUDNN_ATTR_OPERATION_REDUCTION_YDESC",
    "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA",
    "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_BETA",
    "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DESC",
    "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC",
    "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC",
    "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC",
    "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_XDESC",
    "CUDNN_ATTR_OPERATION_RESAMPLE_BWD_YDESC",
    "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA",
    "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_BETA",
    "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_DESC",
    "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC",
    "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_XDESC",
    "CUDNN_ATTR_OPERATION_RESAMPLE_FWD_YDESC",
    "CUDNN_ATTR_OPERATION_RESHAPE_XDESC",
    "CUDNN_ATTR_OPERATION_RESHAPE_YDESC",
    "CUDNN_ATTR_OPERATION_RNG_DESC",
    "CUDNN_ATTR_OPERATION_RNG_OFFSET_DESC",
    "CUDNN_ATTR_OPERATION_RNG_SEED",
    "CUDNN_ATTR_OPERATION_RNG_YDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_DKDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_DODDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_DQDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_DVDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_KDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_ODESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_QDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_SCALEDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_KVDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_SEQ_LEN_QDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_STATSDESC",
    "CUDNN_ATTR_OPERATION_SDPA_BWD_VDESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_BLOCK_MASK_DESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_KDESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_ODESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_KDESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_PAGE_TABLE_VDESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_QDESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_SCALEDESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_KVDESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_SEQ_LEN_QDESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_STATSDESC",
    "CUDNN_ATTR_OPERATION_SDPA_FWD_VDESC",
    "CUDNN_ATTR_OPERATION_SIGNAL_FLAGDESC",
    "CUDNN_ATTR_OPERATION_SIGNAL_MODE",
    "CUDNN_ATTR_OPERATION_SIGNAL_VALUE",
    "CUDNN_ATTR_OPERATION_SIGNAL_XDESC",
    "CUDNN_ATTR_OPERATION_SIGNAL_YDESC",
    "CUDNN_ATTR_POINTWISE_AXIS",
    "CUDNN_ATTR_POINTWISE_ELU_ALPHA",
    "CUDNN_ATTR_POINTWISE_MATH_PREC",
    "CUDNN_ATTR_POINTWISE_MODE",
    "CUDNN_ATTR_POINTWISE_NAN_PROPAGATION",
    "CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP",
    "CUDNN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE",
    "CUDNN_ATTR_POINTWISE_RELU_UPPER_CLIP",
    "CUDNN_ATTR_POINTWISE_SOFTPLUS_BETA",
    "CUDNN_ATTR_POINTWISE_SWISH_BETA",
    "CUDNN_ATTR_REDUCTION_COMP_TYPE",
    "CUDNN_ATTR_REDUCTION_IS_DETERMINISTIC",
    "CUDNN_ATTR_REDUCTION_OPERATOR",
    "CUDNN_ATTR_RESAMPLE_COMP_TYPE",
    "CUDNN_ATTR_RESAMPLE_MODE",
    "CUDNN_ATTR_RESAMPLE_NAN_PROPAGATION",
    "CUDNN_ATTR_RESAMPLE_PADDING_MODE",
    "CUDNN_ATTR_RESAMPLE_POST_PADDINGS",
    "CUDNN_ATTR_RESAMPLE_PRE_PADDINGS",
    "CUDNN_ATTR_RESAMPLE_SPATIAL_DIMS",
    "CUDNN_ATTR_RESAMPLE_STRIDES",
    "CUDNN_ATTR_RESAMPLE_WINDOW_DIMS",
    "CUDNN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY",
    "CUDNN_ATTR_RNG_DISTRIBUTION",
    "CUDNN_ATTR_RNG_NORMAL_DIST_MEAN",
    "CUDNN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION",
    "CUDNN_ATTR_RNG_UNIFORM_DIST_MAXIMUM",
    "CUDNN_ATTR_RNG_UNIFORM_DIST_MINIMUM",
    "CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT",
    "CUDNN_ATTR_TENSOR_DATA_TYPE",
    "CUDNN_ATTR_TENSOR_DIMENSIONS",
    "CUDNN_ATTR_TENSOR_IS_BY_VALUE",
    "CUDNN_ATTR_TENSOR_IS_VIRTUAL",
    "CUDNN_ATTR_TENSOR_RAGGED_OFFSET_DESC",
    "CUDNN_ATTR_TENSOR_REORDERING_MODE",
    "CUDNN_ATTR_TENSOR_STRIDES",
    "CUDNN_ATTR_TENSOR_UNIQUE_ID",
    "CUDNN_ATTR_TENSOR_VECTORIZED_DIMENSION",
    "CUDNN_ATTR_TENSOR_VECTOR_COUNT",
    "CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS",
    "CUDNN_ATTR_VARIANT_PACK_INTERMEDIATES",
    "CUDNN_ATTR_VARIANT_PACK_OVERRIDE_SHAPES",
    "CUDNN_ATTR_VARIANT_PACK_OVERRIDE_STRIDES",
    "CUDNN_ATTR_VARIANT_PACK_OVERRIDE_UNIQUE_IDS",
    "CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS",
    "CUDNN_ATTR_VARIANT_PACK_WORKSPACE",
    "CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR",
    "CUDNN_BACKEND_DEVICEPROP_DESCRIPTOR",
    "CUDNN_BACKEND_ENGINECFG_DESCRIPTOR",
    "CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR",
    "CUDNN_BACKEND_ENGINE_DESCRIPTOR",
    "CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR",
    "CUDNN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR",
    "CUDNN_BACKEND_KERNEL_CACHE_DESCRIPTOR",
    "CUDNN_BACKEND_KNOB_CHOICE_DESCRIPTOR",
    "CUDNN_BACKEND_KNOB_INFO_DESCRIPTOR",
    "CUDNN_BACKEND_LAYOUT_INFO_DESCRIPTOR",
    "CUDNN_BACKEND_MATMUL_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_BLOCK_SCALE_DEQUANTIZE_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_BLOCK_SCALE_QUANTIZE_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_BN_BWD_WEIGHTS_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_BN_FINALIZE_STATISTICS_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_CONCAT_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_CONTRACT_BAND_MATRIX_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_EXPAND_BAND_MATRIX_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_MATMUL_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_MOE_GROUPED_MATMUL_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_PAGED_CACHE_LOAD_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_RNG_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_SDPA_BWD_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_SDPA_FWD_DESCRIPTOR",
    "CUDNN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR",
    "CUDNN_BACKEND_POINTWISE_DESCRIPTOR",
    "CUDNN_BACKEND_REDUCTION_DESCRIPTOR",
    "CUDNN_BACKEND_RESAMPLE_DESCRIPTOR",
    "CUDNN_BACKEND_RNG_DESCRIPTOR",
    "CUDNN_BACKEND_TENSOR_DESCRIPTOR",
    "CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR",
    "CUDNN_BATCHNORM_OPS_BN",
    "CUDNN_BATCHNORM_OPS_BN_ACTIVATION",
    "CUDNN_BATCHNORM_OPS_BN_ADD_ACTIVATION",
    "CUDNN_BATCHNORM_PER_ACTIVATION",
    "CUDNN_BATCHNORM_SPATIAL",
    "CUDNN_BATCHNORM_SPATIAL_PERSISTENT",
    "CUDNN_BATCH_NORM",
    "CUDNN_BEHAVIOR_NOTE_CUBLASLT_DEPENDENCY",
    "CUDNN_BEHAVIOR_NOTE_RUNTIME_COMPILATION",
    "CUDNN_BEHAVIOR_NOTE_SUPPORTS_CUDA_GRAPH_NATIVE_API",
    "CUDNN_BEHAVIOR_NOTE_TYPE_COUNT",
    "CUDNN_BIDIRECTIONAL",
    "CUDNN_BN_FINALIZE_STATISTICS_INFERENCE",
    "CUDNN_BN_FINALIZE_STATISTICS_TRAINING",
    "CUDNN_BN_MIN_EPSILON",
    "CUDNN_CONVOLUTION",
    "CUDNN_CONVOLUTION_BWD_DATA_ALGO_0",
    "CUDNN_CONVOLUTION_BWD_DATA_ALGO_1",
    "CUDNN_CONVOLUTION_BWD_DATA_ALGO_COUNT",
    "CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT",
    "CUDNN_CONVOLUTION_BWD_DATA_ALGO_FFT_TILING",
    "CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD",
    "CUDNN_CONVOLUTION_BWD_DATA_ALGO_WINOGRAD_NONFUSED",
    "CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE",
    "CUDNN_CONVOLUTION_BWD_DATA_PREFER_FASTEST",
    "CUDNN_CONVOLUTION_BWD_DATA_SPECIFY_WORKSPACE_LIMIT",
    "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0",
    "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1",
    "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_3",
    "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT",
    "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT",
    "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_FFT_TILING",
    "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD",
    "CUDNN_CONVOLUTION_BWD_FILTER_ALGO_WINOGRAD_NONFUSED",
    "CUDNN_CONVOLUTION_BWD_FILTER_NO_WORKSPACE",
    "CUDNN_CONVOLUTION_BWD_FILTER_PREFER_FASTEST",
    "CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT",
    "CUDNN_CONVOLUTION_FWD_ALGO_COUNT",
    "CUDNN_CONVOLUTION_FWD_ALGO_DIRECT",
    "CUDNN_CONVOLUTION_FWD_ALGO_FFT",
    "CUDNN_CONVOLUTION_FWD_ALGO_FFT_TILING",
    "CUDNN_CONVOLUTION_FWD_ALGO_GEMM",
    "CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM",
    "CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM",
    "CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD",
    "CUDNN_CONVOLUTION_FWD_ALGO_WINOGRAD_NONFUSED",
    "CUDNN_CONVOLUTION_FWD_NO_WORKSPACE",
    "CUDNN_CONVOLUTION_FWD_PREFER_FASTEST",
    "CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT",
    "CUDNN_CROSS_CORRELATION",
    "CUDNN_CTC_LOSS_ALGO_DETERMINISTIC",
    "CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC",
    "CUDNN_CTC_SKIP_OOB_GRADIENTS",
    "CUDNN_CTC_ZERO_OOB_GRADIENTS",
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
    "CUDNN_DIM_MAX",
    "CUDNN_DIVNORM_PRECOMPUTED_MEANS",
    "CUDNN_EDGE_VAL_PAD",
    "CUDNN_ERRQUERY_BLOCKING",
    "CUDNN_ERRQUERY_NONBLOCKING",
    "CUDNN_ERRQUERY_RAWCODE",
    "CUDNN_FMA_MATH",
    "CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE",
    "CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING",
    "CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION",
    "CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM",
    "CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS",
    "CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD",
    "CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK",
    "CUDNN_FWD_MODE_INFERENCE",
    "CUDNN_FWD_MODE_TRAINING",
    "CUDNN_GENSTATS_SUM_SQSUM",
    "CUDNN_GROUP_NORM",
    "CUDNN_GRU",
    "CUDNN_HEUR_MODES_COUNT",
    "CUDNN_HEUR_MODE_A",
    "CUDNN_HEUR_MODE_B",
    "CUDNN_HEUR_MODE_FALLBACK",
    "CUDNN_HEUR_MODE_INSTANT",
    "CUDNN_INSTANCE_NORM",
    "CUDNN_KNOB_TYPE_ARRAY_SIZE_PER_THREAD",
    "CUDNN_KNOB_TYPE_BLOCK_SIZE",
    "CUDNN_KNOB_TYPE_CHUNK_K",
    "CUDNN_KNOB_TYPE_COUNTS",
    "CUDNN_KNOB_TYPE_CTA_COUNT",
    "CUDNN_KNOB_TYPE_CTA_SPLIT_K_MODE",
    "CUDNN_KNOB_TYPE_EDGE",
    "CUDNN_KNOB_TYPE_IDX_MODE",
    "CUDNN_KNOB_TYPE_KBLOCK",
    "CUDNN_KNOB_TYPE_KERNEL_CFG",
    "CUDNN_KNOB_TYPE_LDGA",
    "CUDNN_KNOB_TYPE_LDGB",
    "CUDNN_KNOB_TYPE_LDGC",
    "CUDNN_KNOB_TYPE_LOAD_SIZE",
    "CUDNN_KNOB_TYPE_MULTIPLY",
    "CUDNN_KNOB_TYPE_NUM_C_PER_BLOCK",
    "CUDNN_KNOB_TYPE_OCCUPANCY",
    "CUDNN_KNOB_TYPE_REDUCTION_MODE",
    "CUDNN_KNOB_TYPE_SINGLEBUFFER",
    "CUDNN_KNOB_TYPE_SLICED",
    "CUDNN_KNOB_TYPE_SPECFILT",
    "CUDNN_KNOB_TYPE_SPLIT_COLS",
    "CUDNN_KNOB_TYPE_SPLIT_H",
    "CUDNN_KNOB_TYPE_SPLIT_K",
    "CUDNN_KNOB_TYPE_SPLIT_K_BUF",
    "CUDNN_KNOB_TYPE_SPLIT_K_SLC",
    "CUDNN_KNOB_TYPE_SPLIT_P_SLC",
    "CUDNN_KNOB_TYPE_SPLIT_RS",
    "CUDNN_KNOB_TYPE_STAGES",
    "CUDNN_KNOB_TYPE_STREAM_K",
    "CUDNN_KNOB_TYPE_SWAP_AB",
    "CUDNN_KNOB_TYPE_SWIZZLE",
    "CUDNN_KNOB_TYPE_TILEK",
    "CUDNN_KNOB_TYPE_TILE_CGA",
    "CUDNN_KNOB_TYPE_TILE_CGA_M",
    "CUDNN_KNOB_TYPE_TILE_CGA_N",
    "CUDNN_KNOB_TYPE_TILE_COLS",
    "CUDNN_KNOB_TYPE_TILE_M",
    "CUDNN_KNOB_TYPE_TILE_N",
    "CUDNN_KNOB_TYPE_TILE_ROWS",
    "CUDNN_KNOB_TYPE_TILE_SIZE",
    "CUDNN_KNOB_TYPE_USE_TEX",
    "CUDNN_KNOB_TYPE_WARP_SPEC_CFG",
    "CUDNN_KNOB_TYPE_WINO_TILE",
    "CUDNN_KNOB_TYPE_WORKSPACE",
    "CUDNN_LAYER_NORM",
    "CUDNN_LAYOUT_TYPE_COUNT",
    "CUDNN_LAYOUT_TYPE_PREFERRED_NCHW",
    "CUDNN_LAYOUT_TYPE_PREFERRED_NHWC",
    "CUDNN_LAYOUT_TYPE_PREFERRED_PAD4CK",
    "CUDNN_LAYOUT_TYPE_PREFERRED_PAD8CK",
    "CUDNN_LINEAR_INPUT",
    "CUDNN_LOSS_NORMALIZATION_NONE",
    "CUDNN_LOSS_NORMALIZATION_SOFTMAX",
    "CUDNN_LRN_CROSS_CHANNEL_DIM1",
    "CUDNN_LRN_MAX_N",
    "CUDNN_LRN_MIN_BETA",
    "CUDNN_LRN_MIN_K",
    "CUDNN_LRN_MIN_N",
    "CUDNN_LSTM",
    "CUDNN_MH_ATTN_K_BIASES",
    "CUDNN_MH_ATTN_K_WEIGHTS",
    "CUDNN_MH_ATTN_O_BIASES",
    "CUDNN_MH_ATTN_O_WEIGHTS",
    "CUDNN_MH_ATTN_Q_BIASES",
    "CUDNN_MH_ATTN_Q_WEIGHTS",
    "CUDNN_MH_ATTN_V_BIASES",
    "CUDNN_MH_ATTN_V_WEIGHTS",
    "CUDNN_MOE_GROUPED_MATMUL_MODE_GATHER",
    "CUDNN_MOE_GROUPED_MATMUL_MODE_NONE",
    "CUDNN_MOE_GROUPED_MATMUL_MODE_SCATTER",
    "CUDNN_NEG_INF_PAD",
    "CUDNN_NON_DETERMINISTIC",
    "CUDNN_NORM_ALGO_PERSIST",
    "CUDNN_NORM_ALGO_STANDARD",
    "CUDNN_NORM_FWD_INFERENCE",
    "CUDNN_NORM_FWD_TRAINING",
    "CUDNN_NORM_OPS_NORM",
    "CUDNN_NORM_OPS_NORM_ACTIVATION",
    "CUDNN_NORM_OPS_NORM_ADD_ACTIVATION",
    "CUDNN_NORM_PER_ACTIVATION",
    "CUDNN_NORM_PER_CHANNEL",
    "CUDNN_NOT_PROPAGATE_NAN",
    "CUDNN_NO_REORDER",
    "CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS",
    "CUDNN_NUMERICAL_NOTE_FFT",
    "CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC",
    "CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION",
    "CUDNN_NUMERICAL_NOTE_STRICT_NAN_PROP",
    "CUDNN_NUMERICAL_NOTE_TENSOR_CORE",
    "CUDNN_NUMERICAL_NOTE_TYPE_COUNT",
    "CUDNN_NUMERICAL_NOTE_WINOGRAD",
    "CUDNN_OP_TENSOR_ADD",
    "CUDNN_OP_TENSOR_MAX",
    "CUDNN_OP_TENSOR_MIN",
    "CUDNN_OP_TENSOR_MUL",
    "CUDNN_OP_TENSOR_NOT",
    "CUDNN_OP_TENSOR_SQRT",
    "CUDNN_PARAM_ACTIVATION_BITMASK_DESC",
    "CUDNN_PARAM_ACTIVATION_BITMASK_PLACEHOLDER",
    "CUDNN_PARAM_ACTIVATION_DESC",
    "CUDNN_PARAM_BN_BIAS_PLACEHOLDER",
    "CUDNN_PARAM_BN_DBIAS_PLACEHOLDER",
    "CUDNN_PARAM_BN_DSCALE_PLACEHOLDER",
    "CUDNN_PARAM_BN_EQBIAS_PLACEHOLDER",
    "CUDNN_PARAM_BN_EQSCALEBIAS_DESC",
    "CUDNN_PARAM_BN_EQSCALE_PLACEHOLDER",
    "CUDNN_PARAM_BN_MODE",
    "CUDNN_PARAM_BN_RUNNING_MEAN_PLACEHOLDER",
    "CUDNN_PARAM_BN_RUNNING_VAR_PLACEHOLDER",
    "CUDNN_PARAM_BN_SAVED_INVSTD_PLACEHOLDER",
    "CUDNN_PARAM_BN_SAVED_MEAN_PLACEHOLDER",
    "CUDNN_PARAM_BN_SCALEBIAS_MEANVAR_DESC",
    "CUDNN_PARAM_BN_SCALE_PLACEHOLDER",
    "CUDNN_PARAM_BN_Z_EQBIAS_PLACEHOLDER",
    "CUDNN_PARAM_BN_Z_EQSCALEBIAS_DESC",
    "CUDNN_PARAM_BN_Z_EQSCALE_PLACEHOLDER",
    "CUDNN_PARAM_CONV_DESC",
    "CUDNN_PARAM_DWDATA_PLACEHOLDER",
    "CUDNN_PARAM_DWDESC",
    "CUDNN_PARAM_DXDATA_PLACEHOLDER",
    "CUDNN_PARAM_DXDESC",
    "CUDNN_PARAM_DYDATA_PLACEHOLDER",
    "CUDNN_PARAM_DYDESC",
    "CUDNN_PARAM_DZDATA_PLACEHOLDER",
    "CUDNN_PARAM_DZDESC",
    "CUDNN_PARAM_WDATA_PLACEHOLDER",
    "CUDNN_PARAM_WDESC",
    "CUDNN_PARAM_XDATA_PLACEHOLDER",
    "CUDNN_PARAM_XDESC",
    "CUDNN_PARAM_YDATA_PLACEHOLDER",
    "CUDNN_PARAM_YDESC",
    "CUDNN_PARAM_YSQSUM_PLACEHOLDER",
    "CUDNN_PARAM_YSTATS_DESC",
    "CUDNN_PARAM_YSUM_PLACEHOLDER",
    "CUDNN_PARAM_ZDATA_PLACEHOLDER",
    "CUDNN_PARAM_ZDESC",
    "CUDNN_POINTWISE_ABS",
    "CUDNN_POINTWISE_ADD",
    "CUDNN_POINTWISE_ADD_SQUARE",
    "CUDNN_POINTWISE_ATAN2",
    "CUDNN_POINTWISE_BINARY_SELECT",
    "CUDNN_POINTWISE_CEIL",
    "CUDNN_POINTWISE_CMP_EQ",
    "CUDNN_POINTWISE_CMP_GE",
    "CUDNN_POINTWISE_CMP_GT",
    "CUDNN_POINTWISE_CMP_LE",
    "CUDNN_POINTWISE_CMP_LT",
    "CUDNN_POINTWISE_CMP_NEQ",
    "CUDNN_POINTWISE_COS",
    "CUDNN_POINTWISE_DIV",
    "CUDNN_POINTWISE_ELU_BWD",
    "CUDNN_POINTWISE_ELU_FWD",
    "CUDNN_POINTWISE_ERF",
    "CUDNN_POINTWISE_EXP",
    "CUDNN_POINTWISE_FLOOR",
    "CUDNN_POINTWISE_GELU_APPROX_TANH_BWD",
    "CUDNN_POINTWISE_GELU_APPROX_TANH_FWD",
    "CUDNN_POINTWISE_GELU_BWD",
    "CUDNN_POINTWISE_GELU_FWD",
    "CUDNN_POINTWISE_GEN_INDEX",
    "CUDNN_POINTWISE_IDENTITY",
    "CUDNN_POINTWISE_LOG",
    "CUDNN_POINTWISE_LOGICAL_AND",
    "CUDNN_POINTWISE_LOGICAL_NOT",
    "CUDNN_POINTWISE_LOGICAL_OR",
    "CUDNN_POINTWISE_MAX",
    "CUDNN_POINTWISE_MIN",
    "CUDNN_POINTWISE_MOD",
    "CUDNN_POINTWISE_MUL",
    "CUDNN_POINTWISE_NEG",
    "CUDNN_POINTWISE_POW",
    "CUDNN_POINTWISE_RECIPROCAL",
    "CUDNN_POINTWISE_RELU_BWD",
    "CUDNN_POINTWISE_RELU_FWD",
    "CUDNN_POINTWISE_RSQRT",
    "CUDNN_POINTWISE_SIGMOID_BWD",
    "CUDNN_POINTWISE_SIGMOID_FWD",
    "CUDNN_POINTWISE_SIN",
    "CUDNN_POINTWISE_SOFTPLUS_BWD",
    "CUDNN_POINTWISE_SOFTPLUS_FWD",
    "CUDNN_POINTWISE_SQRT",
    "CUDNN_POINTWISE_SUB",
    "CUDNN_POINTWISE_SWISH_BWD",
    "CUDNN_POINTWISE_SWISH_FWD",
    "CUDNN_POINTWISE_TAN",
    "CUDNN_POINTWISE_TANH_BWD",
    "CUDNN_POINTWISE_TANH_FWD",
    "CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING",
    "CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING",
    "CUDNN_POOLING_MAX",
    "CUDNN_POOLING_MAX_DETERMINISTIC",
    "CUDNN_PROPAGATE_NAN",
    "CUDNN_PTR_16B_ALIGNED",
    "CUDNN_PTR_ACTIVATION_BITMASK",
    "CUDNN_PTR_BN_BIAS",
    "CUDNN_PTR_BN_DBIAS",
    "CUDNN_PTR_BN_DSCALE",
    "CUDNN_PTR_BN_EQBIAS",
    "CUDNN_PTR_BN_EQSCALE",
    "CUDNN_PTR_BN_RUNNING_MEAN",
    "CUDNN_PTR_BN_RUNNING_VAR",
    "CUDNN_PTR_BN_SAVED_INVSTD",
    "CUDNN_PTR_BN_SAVED_MEAN",
    "CUDNN_PTR_BN_SCALE",
    "CUDNN_PTR_BN_Z_EQBIAS",
    "CUDNN_PTR_BN_Z_EQSCALE",
    "CUDNN_PTR_DWDATA",
    "CUDNN_PTR_DXDATA",
    "CUDNN_PTR_DYDATA",
    "CUDNN_PTR_DZDATA",
    "CUDNN_PTR_ELEM_ALIGNED",
    "CUDNN_PTR_NULL",
    "CUDNN_PTR_WDATA",
    "CUDNN_PTR_WORKSPACE",
    "CUDNN_PTR_XDATA",
    "CUDNN_PTR_YDATA",
    "CUDNN_PTR_YSQSUM",
    "CUDNN_PTR_YSUM",
    "CUDNN_PTR_ZDATA",
    "CUDNN_REDUCE_TENSOR_ADD",
    "CUDNN_REDUCE_TENSOR_AMAX",
    "CUDNN_REDUCE_TENSOR_AVG",
    "CUDNN_REDUCE_TENSOR_FLATTENED_INDICES",
    "CUDNN_REDUCE_TENSOR_MAX",
    "CUDNN_REDUCE_TENSOR_MIN",
    "CUDNN_REDUCE_TENSOR_MUL",
    "CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS",
    "CUDNN_REDUCE_TENSOR_NORM1",
    "CUDNN_REDUCE_TENSOR_NORM2",
    "CUDNN_REDUCE_TENSOR_NO_INDICES",
    "CUDNN_RESAMPLE_AVGPOOL",
    "CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING",
    "CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING",
    "CUDNN_RESAMPLE_BILINEAR",
    "CUDNN_RESAMPLE_MAXPOOL",
    "CUDNN_RESAMPLE_NEAREST",
    "CUDNN_RMS_NORM",
    "CUDNN_RNG_DISTRIBUTION_BERNOULLI",
    "CUDNN_RNG_DISTRIBUTION_NORMAL",
    "CUDNN_RNG_DISTRIBUTION_UNIFORM",
    "CUDNN_RNN_ALGO_COUNT",
    "CUDNN_RNN_ALGO_PERSIST_DYNAMIC",
    "CUDNN_RNN_ALGO_PERSIST_STATIC",
    "CUDNN_RNN_ALGO_PERSIST_STATIC_SMALL_H",
    "CUDNN_RNN_ALGO_STANDARD",
    "CUDNN_RNN_CLIP_MINMAX",
    "CUDNN_RNN_CLIP_NONE",
    "CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED",
    "CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED",
    "CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED",
    "CUDNN_RNN_DOUBLE_BIAS",
    "CUDNN_RNN_NO_BIAS",
    "CUDNN_RNN_PADDED_IO_DISABLED",
    "CUDNN_RNN_PADDED_IO_ENABLED",
    "CUDNN_RNN_RELU",
    "CUDNN_RNN_SINGLE_INP_BIAS",
    "CUDNN_RNN_SINGLE_REC_BIAS",
    "CUDNN_RNN_TANH",
    "CUDNN_SAMPLER_BILINEAR",
    "CUDNN_SCALAR_DOUBLE_BN_EPSILON",
    "CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR",
    "CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT",
    "CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES",
    "CUDNN_SEQDATA_BATCH_DIM",
    "CUDNN_SEQDATA_BEAM_DIM",
    "CUDNN_SEQDATA_DIM_COUNT",
    "CUDNN_SEQDATA_TIME_DIM",
    "CUDNN_SEQDATA_VECT_DIM",
    "CUDNN_SEV_ERROR",
    "CUDNN_SEV_FATAL",
    "CUDNN_SEV_INFO",
    "CUDNN_SEV_WARNING",
    "CUDNN_SIGNAL_SET",
    "CUDNN_SIGNAL_WAIT",
    "CUDNN_SKIP_INPUT",
    "CUDNN_SOFTMAX_ACCURATE",
    "CUDNN_SOFTMAX_FAST",
    "CUDNN_SOFTMAX_LOG",
    "CUDNN_SOFTMAX_MODE_CHANNEL",
    "CUDNN_SOFTMAX_MODE_INSTANCE",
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
    "CUDNN_TENSOR_REORDERING_NONE",
    "CUDNN_TRANSFORM_FOLD",
    "CUDNN_TRANSFORM_UNFOLD",
    "CUDNN_TYPE_ATTRIB_NAME",
    "CUDNN_TYPE_BACKEND_DESCRIPTOR",
    "CUDNN_TYPE_BEHAVIOR_NOTE",
    "CUDNN_TYPE_BN_FINALIZE_STATS_MODE",
    "CUDNN_TYPE_BOOLEAN",
    "CUDNN_TYPE_CHAR",
    "CUDNN_TYPE_CONVOLUTION_MODE",
    "CUDNN_TYPE_DATA_TYPE",
    "CUDNN_TYPE_DOUBLE",
    "CUDNN_TYPE_FLOAT",
    "CUDNN_TYPE_FRACTION",
    "CUDNN_TYPE_GENSTATS_MODE",
    "CUDNN_TYPE_HANDLE",
    "CUDNN_TYPE_HEUR_MODE",
    "CUDNN_TYPE_INT32",
    "CUDNN_TYPE_INT64",
    "CUDNN_TYPE_KNOB_TYPE",
    "CUDNN_TYPE_LAYOUT_TYPE",
    "CUDNN_TYPE_MOE_GROUPED_MATMUL_MODE",
    "CUDNN_TYPE_NAN_PROPOGATION",
    "CUDNN_TYPE_NORM_FWD_PHASE",
    "CUDNN_TYPE_NORM_MODE",
    "CUDNN_TYPE_NUMERICAL_NOTE",
    "CUDNN_TYPE_PADDING_MODE",
    "CUDNN_TYPE_POINTWISE_MODE",
    "CUDNN_TYPE_REDUCTION_OPERATOR_TYPE",
    "CUDNN_TYPE_RESAMPLE_MODE",
    "CUDNN_TYPE_RNG_DISTRIBUTION",
    "CUDNN_TYPE_SIGNAL_MODE",
    "CUDNN_TYPE_TENSOR_REORDERING_MODE",
    "CUDNN_TYPE_VOID_PTR",
    "CUDNN_UNIDIRECTIONAL",
    "CUDNN_WGRAD_MODE_ADD",
    "CUDNN_WGRAD_MODE_SET",
    "CUDNN_ZERO_PAD",
    "CU_CTX_BLOCKING_SYNC",
    "CU_CTX_COREDUMP_ENABLE",
    "CU_CTX_FLAGS_MASK",
    "CU_CTX_LMEM_RESIZE_TO_MAX",
    "CU_CTX_MAP_HOST",
    "CU_CTX_SCHED_AUTO",
    "CU_CTX_SCHED_BLOCKING_SYNC",
    "CU_CTX_SCHED_MASK",
    "CU_CTX_SCHED_SPIN",
    "CU_CTX_SCHED_YIELD",
    "CU_CTX_SYNC_MEMOPS",
    "CU_CTX_USER_COREDUMP_ENABLE",
    "CU_DEVICE_ATTRIBUTE_ASYNC_ENGINE_COUNT",
    "CU_DEVICE_ATTRIBUTE_CAN_FLUSH_REMOTE_WRITES",
    "CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY",
    "CU_DEVICE_ATTRIBUTE_CAN_TEX2D_GATHER",
    "CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS",
    "CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS_V1",
    "CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM",
    "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_MEM_OPS_V1",
    "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR",
    "CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR_V1",
    "CU_DEVICE_ATTRIBUTE_CLOCK_RATE",
    "CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH",
    "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR",
    "CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR",
    "CU_DEVICE_ATTRIBUTE_COMPUTE_MODE",
    "CU_DEVICE_ATTRIBUTE_COMPUTE_PREEMPTION_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_CONCURRENT_KERNELS",
    "CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS",
    "CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH",
    "CU_DEVICE_ATTRIBUTE_COOPERATIVE_MULTI_DEVICE_LAUNCH",
    "CU_DEVICE_ATTRIBUTE_D3D12_CIG_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_DEFERRED_MAPPING_CUDA_ARRAY_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_DIRECT_MANAGED_MEM_ACCESS_FROM_HOST",
    "CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_ECC_ENABLED",
    "CU_DEVICE_ATTRIBUTE_GENERIC_COMPRESSION_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_GLOBAL_L1_CACHE_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH",
    "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_FLUSH_WRITES_OPTIONS",
    "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WITH_CUDA_VMM_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_GPU_DIRECT_RDMA_WRITES_ORDERING",
    "CU_DEVICE_ATTRIBUTE_GPU_OVERLAP",
    "CU_DEVICE_ATTRIBUTE_GPU_PCI_DEVICE_ID",
    "CU_DEVICE_ATTRIBUTE_GPU_PCI_SUBSYSTEM_ID",
    "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_FABRIC_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_HANDLE_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HANDLE_TYPE_WIN32_KMT_HANDLE_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HOST_ALLOC_DMA_BUF_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HOST_MEMORY_POOLS_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HOST_NATIVE_ATOMIC_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID",
    "CU_DEVICE_ATTRIBUTE_HOST_NUMA_MEMORY_POOLS_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HOST_NUMA_MULTINODE_IPC_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HOST_NUMA_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_HOST_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_INTEGRATED",
    "CU_DEVICE_ATTRIBUTE_IPC_EVENT_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_KERNEL_EXEC_TIMEOUT",
    "CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE",
    "CU_DEVICE_ATTRIBUTE_LOCAL_L1_CACHE_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_LAYERS",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_LAYERED_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE1D_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_HEIGHT",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_HEIGHT",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_LAYERS",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_LAYERED_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE2D_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_DEPTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_HEIGHT",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACE3D_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_LAYERS",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_LAYERED_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_SURFACECUBEMAP_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_LAYERS",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LAYERED_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_MIPMAPPED_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_HEIGHT",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_NUMSLICES",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_ARRAY_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_HEIGHT",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_GATHER_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_HEIGHT",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_HEIGHT",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_LAYERS",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LAYERED_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_HEIGHT",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_PITCH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_LINEAR_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_HEIGHT",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_MIPMAPPED_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE2D_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_DEPTH_ALTERNATE",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_HEIGHT_ALTERNATE",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE3D_WIDTH_ALTERNATE",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_LAYERS",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_LAYERED_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURECUBEMAP_WIDTH",
    "CU_DEVICE_ATTRIBUTE_MAX_ACCESS_POLICY_WINDOW_SIZE",
    "CU_DEVICE_ATTRIBUTE_MAX_BLOCKS_PER_MULTIPROCESSOR",
    "CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X",
    "CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y",
    "CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z",
    "CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X",
    "CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y",
    "CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z",
    "CU_DEVICE_ATTRIBUTE_MAX_PERSISTING_L2_CACHE_SIZE",
    "CU_DEVICE_ATTRIBUTE_MAX_PITCH",
    "CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK",
    "CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_MULTIPROCESSOR",
    "CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK",
    "CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN",
    "CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR",
    "CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK",
    "CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR",
    "CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE",
    "CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_MEMPOOL_SUPPORTED_HANDLE_TYPES",
    "CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_ALGORITHM_MASK",
    "CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH",
    "CU_DEVICE_ATTRIBUTE_MEM_SYNC_DOMAIN_COUNT",
    "CU_DEVICE_ATTRIBUTE_MPS_ENABLED",
    "CU_DEVICE_ATTRIBUTE_MULTICAST_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT",
    "CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD",
    "CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD_GROUP_ID",
    "CU_DEVICE_ATTRIBUTE_NUMA_CONFIG",
    "CU_DEVICE_ATTRIBUTE_NUMA_ID",
    "CU_DEVICE_ATTRIBUTE_ONLY_PARTIAL_HOST_NATIVE_ATOMIC_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS",
    "CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS_USES_HOST_PAGE_TABLES",
    "CU_DEVICE_ATTRIBUTE_PCI_BUS_ID",
    "CU_DEVICE_ATTRIBUTE_PCI_DEVICE_ID",
    "CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID",
    "CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_REGISTERS_PER_BLOCK",
    "CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK",
    "CU_DEVICE_ATTRIBUTE_SHARED_MEMORY_PER_BLOCK",
    "CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO",
    "CU_DEVICE_ATTRIBUTE_SPARSE_CUDA_ARRAY_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_STREAM_PRIORITIES_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_SURFACE_ALIGNMENT",
    "CU_DEVICE_ATTRIBUTE_TCC_DRIVER",
    "CU_DEVICE_ATTRIBUTE_TENSOR_MAP_ACCESS_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT",
    "CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT",
    "CU_DEVICE_ATTRIBUTE_TIMELINE_SEMAPHORE_INTEROP_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY",
    "CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING",
    "CU_DEVICE_ATTRIBUTE_UNIFIED_FUNCTION_POINTERS",
    "CU_DEVICE_ATTRIBUTE_VIRTUAL_ADDRESS_MANAGEMENT_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_VULKAN_CIG_SUPPORTED",
    "CU_DEVICE_ATTRIBUTE_WARP_SIZE",
    "MAJOR_VERSION",
    "MINOR_VERSION",
    "PATCH_LEVEL",
    "CUDNN_BEHAVIOR_NOTE_REQUIRES_BIAS_INT8x32_REORDER",
    "CUDNN_BEHAVIOR_NOTE_REQUIRES_FILTER_INT8x32_REORDER",
    "CUDNN_DATA_INT8x4",
    "CUDNN_DATA_INT8x32",
    "CUDNN_DATA_UINT8x4",
    "CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_4x4",
    "CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_6x6",
    "CUDNN_NUMERICAL_NOTE_WINOGRAD_TILE_13x13",
    "CUDNN_TENSOR_REORDERING_F8_128x4",
    "CUDNN_TENSOR_REORDERING_F16x16",
    "CUDNN_TENSOR_REORDERING_INT8x32",
    "CUctx_flags",
    "CUdevice_attribute",
    "CUresult",
    "cuCtxCreate_v2",
    "cuCtxCreate_v4",
    "cuCtxDestroy_v2",
    "cuCtxGetCurrent",
    "cuCtxGetDevice",
    "cuCtxPopCurrent_v2",
    "cuCtxPushCurrent_v2",
    "cuCtxSetCurrent",
    "cuCtxSynchronize",
    "cuDeviceGet",
    "cuDeviceGetAttribute",
    "cuDeviceGetCount",
    "cuDeviceGetName",
    "cuDevicePrimaryCtxRelease_v2",
    "cuDevicePrimaryCtxRetain",
    "cuDeviceTotalMem_v2",
    "cuDriverGetVersion",
    "cuGetErrorName",
    "cuGetErrorString",
    "cuInit",
    "cuMemAlloc_v2",
    "cuMemFree_v2",
    "cuMemGetInfo_v2",
    "cuMemcpyDtoD_v2",
    "cuMemcpyDtoH_v2",
    "cuMemcpyHtoD_v2",
    "cuMemsetD8_v2",
    "cublasCreate_v2",
    "cublasDaxpy_v2",
    "cublasDestroy_v2",
    "cublasDgemm_v2",
    "cublasDgemv_v2",
    "cublasGetMathMode",
    "cublasGetStatusName",
    "cublasGetStatusString",
    "cublasGetStream_v2",
    "cublasMath_t",
    "cublasOperation_t",
    "cublasSaxpy_v2",
    "cublasSetMathMode",
    "cublasSetStream_v2",
    "cublasSgemmEx",
    "cublasSgemm_v2",
    "cublasSgemv_v2",
    "cublasStatus_t",
    "cudaComputeMode",
    "cudaComputeModeDefault",
    "cudaComputeModeExclusive",
    "cudaComputeModeExclusiveProcess",
    "cudaComputeModeProhibited",
    "cudaDataType",
    "cudaDevAttrAsyncEngineCount",
    "cudaDevAttrCanFlushRemoteWrites",
    "cudaDevAttrCanMapHostMemory",
    "cudaDevAttrCanUseHostPointerForRegisteredMem",
    "cudaDevAttrClockRate",
    "cudaDevAttrClusterLaunch",
    "cudaDevAttrComputeCapabilityMajor",
    "cudaDevAttrComputeCapabilityMinor",
    "cudaDevAttrComputeMode",
    "cudaDevAttrComputePreemptionSupported",
    "cudaDevAttrConcurrentKernels",
    "cudaDevAttrConcurrentManagedAccess",
    "cudaDevAttrCooperativeLaunch",
    "cudaDevAttrD3D12CigSupported",
    "cudaDevAttrDeferredMappingCudaArraySupported",
    "cudaDevAttrDirectManagedMemAccessFromHost",
    "cudaDevAttrEccEnabled",
    "cudaDevAttrGPUDirectRDMAFlushWritesOptions",
    "cudaDevAttrGPUDirectRDMASupported",
    "cudaDevAttrGPUDirectRDMAWritesOrdering",
    "cudaDevAttrGlobalL1CacheSupported",
    "cudaDevAttrGlobalMemoryBusWidth",
    "cudaDevAttrGpuOverlap",
    "cudaDevAttrGpuPciDeviceId",
    "cudaDevAttrGpuPciSubsystemId",
    "cudaDevAttrHostMemoryPoolsSupported",
    "cudaDevAttrHostNativeAtomicSupported",
    "cudaDevAttrHostNumaId",
    "cudaDevAttrHostNumaMemoryPoolsSupported",
    "cudaDevAttrHostNumaMultinodeIpcSupported",
    "cudaDevAttrHostRegisterReadOnlySupported",
    "cudaDevAttrHostRegisterSupported",
    "cudaDevAttrIntegrated",
    "cudaDevAttrIpcEventSupport",
    "cudaDevAttrIsMultiGpuBoard",
    "cudaDevAttrKernelExecTimeout",
    "cudaDevAttrL2CacheSize",
    "cudaDevAttrLocalL1CacheSupported",
    "cudaDevAttrManagedMemory",
    "cudaDevAttrMaxAccessPolicyWindowSize",
    "cudaDevAttrMaxBlockDimX",
    "cudaDevAttrMaxBlockDimY",
    "cudaDevAttrMaxBlockDimZ",
    "cudaDevAttrMaxBlocksPerMultiprocessor",
    "cudaDevAttrMaxGridDimX",
    "cudaDevAttrMaxGridDimY",
    "cudaDevAttrMaxGridDimZ",
    "cudaDevAttrMaxPersistingL2CacheSize",
    "cudaDevAttrMaxPitch",
    "cudaDevAttrMaxRegistersPerBlock",
    "cudaDevAttrMaxRegistersPerMultiprocessor",
    "cudaDevAttrMaxSharedMemoryPerBlock",
    "cudaDevAttrMaxSharedMemoryPerBlockOptin",
    "cudaDevAttrMaxSharedMemoryPerMultiprocessor",
    "cudaDevAttrMaxSurface1DLayeredLayers",
    "cudaDevAttrMaxSurface1DLayeredWidth",
    "cudaDevAttrMaxSurface1DWidth",
    "cudaDevAttrMaxSurface2DHeight",
    "cudaDevAttrMaxSurface2DLayeredHeight",
    "cudaDevAttrMaxSurface2DLayeredLayers",
    "cudaDevAttrMaxSurface2DLayeredWidth",
    "cudaDevAttrMaxSurface2DWidth",
    "cudaDevAttrMaxSurface3DDepth",
    "cudaDevAttrMaxSurface3DHeight",
    "cudaDevAttrMaxSurface3DWidth",
    "cudaDevAttrMaxSurfaceCubemapLayeredLayers",
    "cudaDevAttrMaxSurfaceCubemapLayeredWidth",
    "cudaDevAttrMaxSurfaceCubemapWidth",
    "cudaDevAttrMaxTexture1DLayeredLayers",
    "cudaDevAttrMaxTexture1DLayeredWidth",
    "cudaDevAttrMaxTexture1DLinearWidth",
    "cudaDevAttrMaxTexture1DMipmappedWidth",
    "cudaDevAttrMaxTexture1DWidth",
    "cudaDevAttrMaxTexture2DGatherHeight",
    "cudaDevAttrMaxTexture2DGatherWidth",
    "cudaDevAttrMaxTexture2DHeight",
    "cudaDevAttrMaxTexture2DLayeredHeight",
    "cudaDevAttrMaxTexture2DLayeredLayers",
    "cudaDevAttrMaxTexture2DLayeredWidth",
    "cudaDevAttrMaxTexture2DLinearHeight",
    "cudaDevAttrMaxTexture2DLinearPitch",
    "cudaDevAttrMaxTexture2DLinearWidth",
    "cudaDevAttrMaxTexture2DMipmappedHeight",
    "cudaDevAttrMaxTexture2DMipmappedWidth",
    "cudaDevAttrMaxTexture2DWidth",
    "cudaDevAttrMaxTexture3DDepth",
    "cudaDevAttrMaxTexture3DDepthAlt",
    "cudaDevAttrMaxTexture3DHeight",
    "cudaDevAttrMaxTexture3DHeightAlt",
    "cudaDevAttrMaxTexture3DWidth",
    "cudaDevAttrMaxTexture3DWidthAlt",
    "cudaDevAttrMaxTextureCubemapLayeredLayers",
    "cudaDevAttrMaxTextureCubemapLayeredWidth",
    "cudaDevAttrMaxTextureCubemapWidth",
    "cudaDevAttrMaxThreadsPerBlock",
    "cudaDevAttrMaxThreadsPerMultiProcessor",
    "cudaDevAttrMemSyncDomainCount",
    "cudaDevAttrMemoryClockRate",
    "cudaDevAttrMemoryPoolSupportedHandleTypes",
    "cudaDevAttrMemoryPoolsSupported",
    "cudaDevAttrMpsEnabled",
    "cudaDevAttrMultiGpuBoardGroupID",
    "cudaDevAttrMultiProcessorCount",
    "cudaDevAttrNumaConfig",
    "cudaDevAttrNumaId",
    "cudaDevAttrOnlyPartialHostNativeAtomicSupported",
    "cudaDevAttrPageableMemoryAccess",
    "cudaDevAttrPageableMemoryAccessUsesHostPageTables",
    "cudaDevAttrPciBusId",
    "cudaDevAttrPciDeviceId",
    "cudaDevAttrPciDomainId",
    "cudaDevAttrReservedSharedMemoryPerBlock",
    "cudaDevAttrSingleToDoublePrecisionPerfRatio",
    "cudaDevAttrSparseCudaArraySupported",
    "cudaDevAttrStreamPrioritiesSupported",
    "cudaDevAttrSurfaceAlignment",
    "cudaDevAttrTccDriver",
    "cudaDevAttrTextureAlignment",
    "cudaDevAttrTexturePitchAlignment",
    "cudaDevAttrTimelineSemaphoreInteropSupported",
    "cudaDevAttrTotalConstantMemory",
    "cudaDevAttrUnifiedAddressing",
    "cudaDevAttrVulkanCigSupported",
    "cudaDevAttrWarpSize",
    "cudaDeviceAttr",
    "cudaDeviceGetAttribute",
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
    "cudaFreeAsync",
    "cudaFreeHost",
    "cudaGetDevice",
    "cudaGetDeviceCount",
    "cudaGetDeviceProperties",
    "cudaGetDeviceProperties_v2",
    "cudaGetErrorName",
    "cudaGetErrorString",
    "cudaGetLastError",
    "cudaGraphDestroy",
    "cudaGraphExecDestroy",
    "cudaGraphInstantiate",
    "cudaGraphInstantiateFlagAutoFreeOnLaunch",
    "cudaGraphInstantiateFlagDeviceLaunch",
    "cudaGraphInstantiateFlagUpload",
    "cudaGraphInstantiateFlagUseNodePriority",
    "cudaGraphInstantiateFlags",
    "cudaGraphInstantiateWithFlags",
    "cudaGraphLaunch",
    "cudaHostAlloc",
    "cudaHostAllocDefault",
    "cudaHostAllocMapped",
    "cudaHostAllocPortable",
    "cudaHostAllocWriteCombined",
    "cudaHostGetDevicePointer",
    "cudaHostRegister",
    "cudaHostRegisterDefault",
    "cudaHostRegisterIoMemory",
    "cudaHostRegisterMapped",
    "cudaHostRegisterPortable",
    "cudaHostRegisterReadOnly",
    "cudaHostUnregister",
    "cudaLaunchKernel",
    "cudaMalloc",
    "cudaMallocAsync",
    "cudaMallocHost",
    "cudaMallocManaged",
    "cudaMallocPitch",
    "cudaMemAttachGlobal",
    "cudaMemAttachHost",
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
    "cudaMemcpyPeer",
    "cudaMemcpyPeerAsync",
    "cudaMemoryType",
    "cudaMemoryTypeDevice",
    "cudaMemoryTypeHost",
    "cudaMemoryTypeManaged",
    "cudaMemoryTypeUnregistered",
    "cudaMemset",
    "cudaMemsetAsync",
    "cudaPeekAtLastError",
    "cudaPointerGetAttributes",
    "cudaRuntimeGetVersion",
    "cudaSetDevice",
    "cudaStreamBeginCapture",
    "cudaStreamCaptureMode",
    "cudaStreamCaptureModeGlobal",
    "cudaStreamCaptureModeRelaxed",
    "cudaStreamCaptureModeThreadLocal",
    "cudaStreamCaptureStatus",
    "cudaStreamCaptureStatusActive",
    "cudaStreamCaptureStatusInvalidated",
    "cudaStreamCaptureStatusNone",
    "cudaStreamCreate",
    "cudaStreamCreateWithFlags",
    "cudaStreamCreateWithPriority",
    "cudaStreamDefault",
    "cudaStreamDestroy",
    "cudaStreamEndCapture",
    "cudaStreamGetFlags",
    "cudaStreamGetPriority",
    "cudaStreamIsCapturing",
    "cudaStreamNonBlocking",
    "cudaStreamQuery",
    "cudaStreamSynchronize",
    "cudaStreamWaitEvent",
    "cudaSuccess",
    "cudnnActivationBackward",
    "cudnnActivationForward",
    "cudnnActivationMode_t",
    "cudnnAddTensor",
    "cudnnAdvInferVersionCheck",
    "cudnnAdvTrainVersionCheck",
    "cudnnAdvVersionCheck",
    "cudnnBackendAttributeName_t",
    "cudnnBackendAttributeType_t",
    "cudnnBackendBehaviorNote_t",
    "cudnnBackendCreateDescriptor",
    "cudnnBackendDescriptorType_t",
    "cudnnBackendDestroyDescriptor",
    "cudnnBackendExecute",
    "cudnnBackendFinalize",
    "cudnnBackendGetAttribute",
    "cudnnBackendHeurMode_t",
    "cudnnBackendInitialize",
    "cudnnBackendKnobType_t",
    "cudnnBackendLayoutType_t",
    "cudnnBackendNormFwdPhase_t",
    "cudnnBackendNormMode_t",
    "cudnnBackendNumericalNote_t",
    "cudnnBackendSetAttribute",
    "cudnnBackendTensorReordering_t",
    "cudnnBatchNormMode_t",
    "cudnnBatchNormOps_t",
    "cudnnBatchNormalizationBackward",
    "cudnnBatchNormalizationBackwardEx",
    "cudnnBatchNormalizationForwardInference",
    "cudnnBatchNormalizationForwardTraining",
    "cudnnBatchNormalizationForwardTrainingEx",
    "cudnnBnFinalizeStatsMode_t",
    "cudnnBuildRNNDynamic",
    "cudnnCTCGradMode_t",
    "cudnnCTCLoss",
    "cudnnCTCLossAlgo_t",
    "cudnnCTCLoss_v8",
    "cudnnCnnInferVersionCheck",
    "cudnnCnnTrainVersionCheck",
    "cudnnCnnVersionCheck",
    "cudnnConvolutionBackwardBias",
    "cudnnConvolutionBackwardData",
    "cudnnConvolutionBackwardFilter",
    "cudnnConvolutionBiasActivationForward",
    "cudnnConvolutionBwdDataAlgoPerf_t",
    "cudnnConvolutionBwdDataAlgo_t",
    "cudnnConvolutionBwdDataPreference_t",
    "cudnnConvolutionBwdFilterAlgoPerf_t",
    "cudnnConvolutionBwdFilterAlgo_t",
    "cudnnConvolutionBwdFilterPreference_t",
    "cudnnConvolutionForward",
    "cudnnConvolutionFwdAlgoPerf_t",
    "cudnnConvolutionFwdAlgo_t",
    "cudnnConvolutionFwdPreference_t",
    "cudnnConvolutionMode_t",
    "cudnnCreate",
    "cudnnCreateActivationDescriptor",
    "cudnnCreateAttnDescriptor",
    "cudnnCreateCTCLossDescriptor",
    "cudnnCreateConvolutionDescriptor",
    "cudnnCreateDropoutDescriptor",
    "cudnnCreateFilterDescriptor",
    "cudnnCreateLRNDescriptor",
    "cudnnCreateOpTensorDescriptor",
    "cudnnCreatePersistentRNNPlan",
    "cudnnCreatePoolingDescriptor",
    "cudnnCreateRNNDataDescriptor",
    "cudnnCreateRNNDescriptor",
    "cudnnCreateReduceTensorDescriptor",
    "cudnnCreateSeqDataDescriptor",
    "cudnnCreateSpatialTransformerDescriptor",
    "cudnnCreateTensorDescriptor",
    "cudnnCreateTensorTransformDescriptor",
    "cudnnDataType_t",
    "cudnnDeriveBNTensorDescriptor",
    "cudnnDeriveNormTensorDescriptor",
    "cudnnDestroy",
    "cudnnDestroyActivationDescriptor",
    "cudnnDestroyAttnDescriptor",
    "cudnnDestroyCTCLossDescriptor",
    "cudnnDestroyConvolutionDescriptor",
    "cudnnDestroyDropoutDescriptor",
    "cudnnDestroyFilterDescriptor",
    "cudnnDestroyLRNDescriptor",
    "cudnnDestroyOpTensorDescriptor",
    "cudnnDestroyPersistentRNNPlan",
    "cudnnDestroyPoolingDescriptor",
    "cudnnDestroyRNNDataDescriptor",
    "cudnnDestroyRNNDescriptor",
    "cudnnDestroyReduceTensorDescriptor",
    "cudnnDestroySeqDataDescriptor",
    "cudnnDestroySpatialTransformerDescriptor",
    "cudnnDestroyTensorDescriptor",
    "cudnnDestroyTensorTransformDescriptor",
    "cudnnDeterminism_t",
    "cudnnDirectionMode_t",
    "cudnnDivNormMode_t",
    "cudnnDivisiveNormalizationBackward",
    "cudnnDivisiveNormalizationForward",
    "cudnnDropoutBackward",
    "cudnnDropoutForward",
    "cudnnDropoutGetReserveSpaceSize",
    "cudnnDropoutGetStatesSize",
    "cudnnErrQueryMode_t",
    "cudnnFindConvolutionBackwardDataAlgorithm",
    "cudnnFindConvolutionBackwardDataAlgorithmEx",
    "cudnnFindConvolutionBackwardFilterAlgorithm",
    "cudnnFindConvolutionBackwardFilterAlgorithmEx",
    "cudnnFindConvolutionForwardAlgorithm",
    "cudnnFindConvolutionForwardAlgorithmEx",
    "cudnnFoldingDirection_t",
    "cudnnForwardMode_t",
    "cudnnFraction_t",
    "cudnnFusedOpsConstParamLabel_t",
    "cudnnFusedOpsPointerPlaceHolder_t",
    "cudnnFusedOpsVariantParamLabel_t",
    "cudnnFusedOps_t",
    "cudnnGenStatsMode_t",
    "cudnnGetActivationDescriptor",
    "cudnnGetActivationDescriptorSwishBeta",
    "cudnnGetAttnDescriptor",
    "cudnnGetBatchNormalizationBackwardExWorkspaceSize",
    "cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize",
    "cudnnGetBatchNormalizationTrainingExReserveSpaceSize",
    "cudnnGetCTCLossDescriptor",
    "cudnnGetCTCLossDescriptorEx",
    "cudnnGetCTCLossDescriptor_v8",
    "cudnnGetCTCLossDescriptor_v9",
    "cudnnGetCTCLossWorkspaceSize",
    "cudnnGetCTCLossWorkspaceSize_v8",
    "cudnnGetCallback",
    "cudnnGetConvolution2dDescriptor",
    "cudnnGetConvolution2dForwardOutputDim",
    "cudnnGetConvolutionBackwardDataAlgorithm",
    "cudnnGetConvolutionBackwardDataAlgorithmMaxCount",
    "cudnnGetConvolutionBackwardDataAlgorithm_v7",
    "cudnnGetConvolutionBackwardDataWorkspaceSize",
    "cudnnGetConvolutionBackwardFilterAlgorithm",
    "cudnnGetConvolutionBackwardFilterAlgorithmMaxCount",
    "cudnnGetConvolutionBackwardFilterAlgorithm_v7",
    "cudnnGetConvolutionBackwardFilterWorkspaceSize",
    "cudnnGetConvolutionForwardAlgorithm",
    "cudnnGetConvolutionForwardAlgorithmMaxCount",
    "cudnnGetConvolutionForwardAlgorithm_v7",
    "cudnnGetConvolutionForwardWorkspaceSize",
    "cudnnGetConvolutionGroupCount",
    "cudnnGetConvolutionMathType",
    "cudnnGetConvolutionNdDescriptor",
    "cudnnGetConvolutionNdForwardOutputDim",
    "cudnnGetConvolutionReorderType",
    "cudnnGetCudartVersion",
    "cudnnGetDropoutDescriptor",
    "cudnnGetErrorString",
    "cudnnGetFilter4dDescriptor",
    "cudnnGetFilterNdDescriptor",
    "cudnnGetFilterSizeInBytes",
    "cudnnGetFoldedConvBackwardDataDescriptors",
    "cudnnGetLRNDescriptor",
    "cudnnGetLastErrorString",
    "cudnnGetMaxDeviceVersion",
    "cudnnGetMultiHeadAttnBuffers",
    "cudnnGetMultiHeadAttnWeights",
    "cudnnGetNormalizationBackwardWorkspaceSize",
    "cudnnGetNormalizationForwardTrainingWorkspaceSize",
    "cudnnGetNormalizationTrainingReserveSpaceSize",
    "cudnnGetOpTensorDescriptor",
    "cudnnGetPooling2dDescriptor",
    "cudnnGetPooling2dForwardOutputDim",
    "cudnnGetPoolingNdDescriptor",
    "cudnnGetPoolingNdForwardOutputDim",
    "cudnnGetProperty",
    "cudnnGetRNNBiasMode",
    "cudnnGetRNNDataDescriptor",
    "cudnnGetRNNDescriptor",
    "cudnnGetRNNDescriptor_v6",
    "cudnnGetRNNDescriptor_v8",
    "cudnnGetRNNLinLayerBiasParams",
    "cudnnGetRNNLinLayerMatrixParams",
    "cudnnGetRNNMatrixMathType",
    "cudnnGetRNNParamsSize",
    "cudnnGetRNNProjectionLayers",
    "cudnnGetRNNTempSpaceSizes",
    "cudnnGetRNNTrainingReserveSize",
    "cudnnGetRNNWeightParams",
    "cudnnGetRNNWeightSpaceSize",
    "cudnnGetRNNWorkspaceSize",
    "cudnnGetReduceTensorDescriptor",
    "cudnnGetReductionIndicesSize",
    "cudnnGetReductionWorkspaceSize",
    "cudnnGetSeqDataDescriptor",
    "cudnnGetStream",
    "cudnnGetTensor4dDescriptor",
    "cudnnGetTensorNdDescriptor",
    "cudnnGetTensorSizeInBytes",
    "cudnnGetTensorTransformDescriptor",
    "cudnnGetVersion",
    "cudnnGraphVersionCheck",
    "cudnnIm2Col",
    "cudnnIndicesType_t",
    "cudnnInitTransformDest",
    "cudnnLRNCrossChannelBackward",
    "cudnnLRNCrossChannelForward",
    "cudnnLRNMode_t",
    "cudnnLossNormalizationMode_t",
    "cudnnMathType_t",
    "cudnnMoeGroupedMatmulMode_t",
    "cudnnMultiHeadAttnBackwardData",
    "cudnnMultiHeadAttnBackwardWeights",
    "cudnnMultiHeadAttnForward",
    "cudnnMultiHeadAttnWeightKind_t",
    "cudnnNanPropagation_t",
    "cudnnNormAlgo_t",
    "cudnnNormMode_t",
    "cudnnNormOps_t",
    "cudnnNormalizationBackward",
    "cudnnNormalizationForwardInference",
    "cudnnNormalizationForwardTraining",
    "cudnnOpTensor",
    "cudnnOpTensorOp_t",
    "cudnnOpsInferVersionCheck",
    "cudnnOpsTrainVersionCheck",
    "cudnnOpsVersionCheck",
    "cudnnPaddingMode_t",
    "cudnnPointwiseMode_t",
    "cudnnPoolingBackward",
    "cudnnPoolingForward",
    "cudnnPoolingMode_t",
    "cudnnQueryRuntimeError",
    "cudnnRNNAlgo_t",
    "cudnnRNNBackwardData",
    "cudnnRNNBackwardData_v8",
    "cudnnRNNBackwardWeights",
    "cudnnRNNBackwardWeights_v8",
    "cudnnRNNBiasMode_t",
    "cudnnRNNClipMode_t",
    "cudnnRNNDataLayout_t",
    "cudnnRNNForward",
    "cudnnRNNForwardInference",
    "cudnnRNNForwardTraining",
    "cudnnRNNGetClip",
    "cudnnRNNGetClip_v8",
    "cudnnRNNGetClip_v9",
    "cudnnRNNInputMode_t",
    "cudnnRNNMode_t",
    "cudnnRNNSetClip",
    "cudnnRNNSetClip_v8",
    "cudnnRNNSetClip_v9",
    "cudnnReduceTensor",
    "cudnnReduceTensorIndices_t",
    "cudnnReduceTensorOp_t",
    "cudnnReorderFilterAndBias",
    "cudnnReorderType_t",
    "cudnnResampleMode_t",
    "cudnnRestoreDropoutDescriptor",
    "cudnnRngDistribution_t",
    "cudnnSamplerType_t",
    "cudnnScaleTensor",
    "cudnnSeqDataAxis_t",
    "cudnnSetActivationDescriptor",
    "cudnnSetActivationDescriptorSwishBeta",
    "cudnnSetAttnDescriptor",
    "cudnnSetCTCLossDescriptor",
    "cudnnSetCTCLossDescriptorEx",
    "cudnnSetCTCLossDescriptor_v8",
    "cudnnSetCTCLossDescriptor_v9",
    "cudnnSetCallback",
    "cudnnSetConvolution2dDescriptor",
    "cudnnSetConvolutionGroupCount",
    "cudnnSetConvolutionMathType",
    "cudnnSetConvolutionNdDescriptor",
    "cudnnSetConvolutionReorderType",
    "cudnnSetDropoutDescriptor",
    "cudnnSetFilter4dDescriptor",
    "cudnnSetFilterNdDescriptor",
    "cudnnSetLRNDescriptor",
    "cudnnSetOpTensorDescriptor",
    "cudnnSetPersistentRNNPlan",
    "cudnnSetPooling2dDescriptor",
    "cudnnSetPoolingNdDescriptor",
    "cudnnSetRNNBiasMode",
    "cudnnSetRNNDataDescriptor",
    "cudnnSetRNNDescriptor",
    "cudnnSetRNNDescriptor_v6",
    "cudnnSetRNNDescriptor_v8",
    "cudnnSetRNNMatrixMathType",
    "cudnnSetRNNProjectionLayers",
    "cudnnSetReduceTensorDescriptor",
    "cudnnSetSeqDataDescriptor",
    "cudnnSetSpatialTransformerNdDescriptor",
    "cudnnSetStream",
    "cudnnSetTensor",
    "cudnnSetTensor4dDescriptor",
    "cudnnSetTensor4dDescriptorEx",
    "cudnnSetTensorNdDescriptor",
    "cudnnSetTensorNdDescriptorEx",
    "cudnnSetTensorTransformDescriptor",
    "cudnnSeverity_t",
    "cudnnSignalMode_t",
    "cudnnSoftmaxAlgorithm_t",
    "cudnnSoftmaxBackward",
    "cudnnSoftmaxForward",
    "cudnnSoftmaxMode_t",
    "cudnnSpatialTfGridGeneratorBackward",
    "cudnnSpatialTfGridGeneratorForward",
    "cudnnSpatialTfSamplerBackward",
    "cudnnSpatialTfSamplerForward",
    "cudnnStatus_t",
    "cudnnTensorFormat_t",
    "cudnnTransformFilter",
    "cudnnTransformTensor",
    "cudnnTransformTensorEx",
    "cudnnWgradMode_t",
    "cudnnemuPoolAllocated",
    "cudnnemuPoolFreed",
    "libraryPropertyType",
]
