"""The calls that fix a finding, for users of CUDA, cuDNN and cuBLAS."""

from emu_core.findings.advice import Advice
from emu_core.findings.rules import Rule

_RELEASES = {
    "cudaMallocHost|cudaHostAlloc": "cudaFreeHost",
    "cudaMallocAsync": "cudaFreeAsync",
    "cudaMalloc": "cudaFree",
    "cudaHostRegister": "cudaHostUnregister",
    "cuda(Event|Stream)Create": r"cuda\1Destroy",
    "cudaStreamEndCapture|cudaGraphCreate": "cudaGraphDestroy",
    "cudaUserObjectCreate": "cudaUserObjectRelease",
    "cudaGraphInstantiate": "cudaGraphExecDestroy",
    "cuMemAllocHost|cuMemHostAlloc": "cuMemFreeHost",
    "cuMemHostRegister": "cuMemHostUnregister",
    "cuMemAllocAsync": "cuMemFreeAsync",
    "cuMemAlloc": "cuMemFree",
    "cu(Event|Stream)Create": r"cu\1Destroy",
    "cuCtxCreate": "cuCtxDestroy",
    "cublasCreate": "cublasDestroy",
    "cublasAlloc": "cublasFree",
    r"(cublasLt\w*)Create": r"\1Destroy",
    "curandCreateGenerator": "curandDestroyGenerator",
    r"(cudnn(?:Backend)?)Create(\w*)": r"\1Destroy\2",
}
_SIZES = {
    "cudnnConvolutionBiasActivationForward": "cudnnGetConvolutionForwardWorkspaceSize",
    r"cudnn(Convolution\w+|CTCLoss\b)": r"cudnnGet\1WorkspaceSize",
    "cudnnCTCLoss_v8": "cudnnGetCTCLossWorkspaceSize_v8",
    r"cudnn(BatchNormalization\w+Ex)": r"cudnnGet\1WorkspaceSize or "
    "cudnnGetBatchNormalizationTrainingExReserveSpaceSize",
    "cudnn(Normalization(?:Backward|ForwardTraining))": r"cudnnGet\1WorkspaceSize or "
    "cudnnGetNormalizationTrainingReserveSpaceSize",
    "cudnnReduceTensor": "cudnnGetReductionWorkspaceSize or cudnnGetReductionIndicesSize",
    "cudnn(Set|Restore)DropoutDescriptor": "cudnnDropoutGetStatesSize",
    "cudnnDropout": "cudnnDropoutGetReserveSpaceSize",
    r"cudnnRNN(Forward\b|\w+_v8)": "cudnnGetRNNTempSpaceSizes or cudnnGetRNNWeightSpaceSize",
    "cudnnRNN": "cudnnGetRNNWorkspaceSize or cudnnGetRNNTrainingReserveSize",
    "cudnnMultiHeadAttn": "cudnnGetMultiHeadAttnBuffers",
    "cublasLtMatmul": "cublasLtMatmulAlgoGetHeuristic",
    "cudnnBackendExecute": "cudnnBackendGetAttribute for CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE",
}

ADVICE = Advice(
    "cudnn-emu",
    words={
        "wait_for_stream": "cudaStreamSynchronize",
        "wait_for_event": "cudaEventSynchronize",
        "record_event": "cudaEventRecord",
        "follow_event": "cudaStreamWaitEvent",
        "set_device": "cudaSetDevice",
        "fill": "cudaMemset",
        "copy": "cudaMemcpy",
        "allocate": "cudaMalloc",
        "allocate_pinned": "cudaMallocHost",
        "free": "cudaFree",
        "free_pinned": "cudaFreeHost",
        "memory_info": "cudaMemGetInfo",
        "create_stream": "cudaStreamCreate",
        "begin_capture": "cudaStreamBeginCapture",
        "end_capture": "cudaStreamEndCapture",
    },
    cases={
        Rule.LEAK: {
            maker: f"Call {release} after its last use, on error paths too."
            for maker, release in _RELEASES.items()
        },
        Rule.WORKSPACE_SHORT: {
            user: f"Call {query} with the same arguments, and allocate the size that it gives."
            for user, query in _SIZES.items()
        },
        Rule.RACE: {
            r"\w+ after cudaMallocAsync": "Call cudaEventRecord on the allocating stream after "
            "$earlier, and cudaStreamWaitEvent on this one before it uses the memory.",
            "cudaFreeAsync": "Free on the stream that used the memory last, or first have this one "
            "wait for it with cudaEventRecord and cudaStreamWaitEvent.",
        },
        Rule.STALE_HANDLE: {
            r"(cudnn|cublas|curand)(?!SetStream|Lt)\w+ after cudaStreamDestroy": (
                r"Call \1SetStream with a live stream first, or destroy the stream later."
            )
        },
        Rule.INVALID_FREE: {
            "cudnnemuPoolFreed": "Pass the address that cudnnemuPoolAllocated got, once.",
            "cudaHostUnregister": "Pass the address that cudaHostRegister got, once.",
            r"\w+ after cudaHostRegister": "Call cudaHostUnregister instead.",
            r"\w+ after (cudaDeviceReset|cuCtxDestroy)": "Free the memory before $earlier.",
        },
        Rule.INVALID_POINTER: {
            "cudaHostGetDevicePointer": "Pin the memory with cudaHostAlloc or cudaHostRegister."
        },
        Rule.WRONG_DEVICE: {
            "cudaMemcpyPeer": "Pass the number of the device that holds each pointer.",
            "cudaEventRecord": "Call cudaSetDevice with the stream's device before $earlier.",
            "cudaEventElapsedTime": "Create and record both events on one device.",
        },
        Rule.MISALIGNED: {
            "cudnnBackendExecute": "Round the address up, or lower the tensor's "
            "CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT."
        },
        Rule.NO_CONTEXT: {"": "Call cuCtxSetCurrent or cuCtxCreate on this thread first."},
        Rule.INIT_ORDER: {
            "cuDevicePrimaryCtxRelease": "Call $call only once for each cuDevicePrimaryCtxRetain.",
            "": "Call cuInit first.",
        },
        Rule.NOT_FINALISED: {
            "": "Call cudnnBackendFinalize once the descriptor is set, and check its status."
        },
        Rule.ALGORITHM_UNAVAILABLE: {
            r"\w*Convolution(BackwardData|BackwardFilter)": "Take an algorithm from "
            r"cudnnGetConvolution\1Algorithm_v7.",
            r"\w*Convolution": "Take an algorithm from cudnnGetConvolutionForwardAlgorithm_v7.",
        },
    },
)
