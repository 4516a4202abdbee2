"""What `scan` says of CUDA beyond whether the toolkit has a thing, such as the nearest ACL call."""

import re

from cudnn_emu.cudnn.removed.catalogue import REMOVED
from cudnn_emu.device_code import loading
from cudnn_emu.vendor.components import DRIVER, RUNTIME
from emu_core.base.components import Kind
from emu_core.cli.scan import Scanner
from emu_core.cli.scan.survey import Mention
from emu_core.cli.scan.verdicts import NOT_EMULATED, Verdict

# The first pattern found in a name decides. Set-up calls go with the work that they are for.
NEAREST = {
    "^ncclGetUniqueId": "HcclGetRootInfo",
    "^ncclCommInitRank": "HcclCommInitRootInfo",
    "^ncclCommInitAll": "HcclCommInitAll",
    "^ncclCommSplit": "HcclCreateSubCommConfig",
    "^ncclComm(Destroy|Abort|Finalize)": "HcclCommDestroy",
    "^ncclCommCount": "HcclGetRankSize",
    "^ncclCommUserRank": "HcclGetRankId",
    "^ncclCommGetAsyncError": "HcclGetCommAsyncError",
    "^ncclGetErrorString": "HcclGetErrorString",
    "^ncclAllReduce": "HcclAllReduce",
    "^ncclReduceScatter": "HcclReduceScatter",
    "^ncclReduce": "HcclReduce",
    "^nccl(Broadcast|Bcast)": "HcclBroadcast",
    "^nccl(All)?Gather": "HcclAllGather",
    "^ncclScatter": "HcclScatter",
    "^ncclAlltoAll": "HcclAlltoAll",
    "^ncclSend": "HcclSend",
    "^ncclRecv": "HcclRecv",
    "^ncclGroupStart": "HcclGroupStart",
    "^ncclGroupEnd": "HcclGroupEnd",
    "^cudnnCreate$": "aclrtSetDevice",
    "^cudnnDestroy$": "aclrtResetDevice",
    "^cudnnDestroy(Tensor|Filter|RNNData|SeqData)Descriptor": "aclDestroyTensor",
    "^cudnn(Create|Set)(Tensor|Filter|RNNData|SeqData)(.d)?Descriptor": "aclCreateTensor",
    "^cudnnGet(Tensor|Filter)(.d)?(Descriptor|Size)": "aclGetViewShape",
    "Error(String|Name)|Status(String|Name)": "aclGetRecentErrMsg",
    "ConvolutionBackward": "aclnnConvolutionBackward",
    "Convolution": "aclnnConvolution",
    "Im2Col": "aclnnIm2col",
    "PoolingBackward": "aclnnMaxPool2dWithIndicesBackward, aclnnAvgPool2dBackward",
    "Pooling": "aclnnMaxPool, aclnnAvgPool2d",
    "ActivationBackward": "aclnnThresholdBackward, aclnnSigmoidBackward, aclnnTanhBackward",
    "Activation": "aclnnRelu, aclnnSigmoid, aclnnTanh, aclnnElu, aclnnSwish",
    "SoftmaxBackward": "aclnnSoftmaxBackward, aclnnLogSoftmaxBackward",
    "Softmax": "aclnnSoftmax, aclnnLogSoftmax",
    "LRN|Divisive": "aclnnAvgPool3d, aclnnPowTensorScalar, aclnnDiv",
    "NormalizationBackward": "aclnnBatchNormBackward",
    "Normalization|Derive": "aclnnBatchNorm",
    "Dropout": "aclnnDropoutGenMaskV2, aclnnDropoutDoMask",
    "OpTensor": "aclnnAdd, aclnnMul, aclnnMinimum, aclnnMaximum, aclnnSqrt",
    "AddTensor|[SD]axpy": "aclnnInplaceAdd",
    "ScaleTensor": "aclnnInplaceMuls",
    "SetTensor$": "aclnnInplaceFillScalar",
    "Reduc": "aclnnReduceSum, aclnnMean, aclnnAmax, aclnnAmin, aclnnNorm",
    "SpatialTfSamplerBackward": "aclnnGridSampler2DBackward",
    "SpatialTfSampler": "aclnnGridSampler2D",
    "SpatialT": "aclnnAffineGrid",
    "Transform": "aclnnInplaceCopy, aclnnPermute",
    "CTCLoss": "aclnnCtcLoss, aclnnCtcLossBackward",
    "RNN": "aclnnLSTM, aclnnGRU",
    "AttnBackward": "aclnnFlashAttentionScoreGrad",
    "Attn": "aclnnFlashAttentionScore",
    "^cublas.*[gG]emv": "aclnnAddmv",
    "^cublas.*[gG]emm.*Batched": "aclnnBaddbmm",
    "^cublas.*[gG]emm": "aclnnGemm",
    "^cuda(MallocHost|HostAlloc)$": "aclrtMallocHost",
    "^cudaMalloc|^cuMemAlloc": "aclrtMalloc",
    "^cudaFreeHost": "aclrtFreeHost",
    "^cudaFree|^cuMemFree": "aclrtFree",
    "^cu(da)?Memcpy.*Async": "aclrtMemcpyAsync",
    "^cu(da)?Memcpy": "aclrtMemcpy",
    "^cu(da)?Memset.*Async": "aclrtMemsetAsync",
    "^cu(da)?Memset": "aclrtMemset",
    "MemGetInfo": "aclrtGetMemInfo",
    "^cuInit": "aclInit",
    "GetDeviceCount|DeviceGetCount": "aclrtGetDeviceCount",
    "^cudaSetDevice$": "aclrtSetDevice",
    "^cudaGetDevice$": "aclrtGetDevice",
    "^cudaGetDeviceProperties": "aclrtGetSocName",
    "^cudaDeviceReset": "aclrtResetDevice",
    "(Device|Ctx)Synchronize": "aclrtSynchronizeDevice",
    "CtxCreate": "aclrtCreateContext",
    "CtxDestroy": "aclrtDestroyContext",
    "StreamCreate": "aclrtCreateStream",
    "StreamDestroy": "aclrtDestroyStream",
    "StreamSynchronize": "aclrtSynchronizeStream",
    "StreamQuery": "aclrtStreamQuery",
    "StreamWaitEvent": "aclrtStreamWaitEvent",
    "EventCreate": "aclrtCreateEvent",
    "EventDestroy": "aclrtDestroyEvent",
    "EventRecord": "aclrtRecordEvent",
    "EventSynchronize": "aclrtSynchronizeEvent",
    "EventQuery": "aclrtQueryEventStatus",
    "EventElapsedTime": "aclrtEventElapsedTime",
    "^cudaGetLastError": "aclrtGetLastError",
    "PeekAtLastError": "aclrtPeekAtLastError",
    "BeginCapture": "aclmdlRICaptureBegin",
    "EndCapture": "aclmdlRICaptureEnd",
    "^cudaGraphLaunch": "aclmdlRIExecuteAsync",
    "^cudaGraph.*Destroy$": "aclmdlRIDestroy",
}


_OF_NVCC = (".cu", ".cuh")


def _refine(mention: Mention, verdict: Verdict) -> Verdict | None:
    name = verdict.name
    if verdict.kind is Kind.KERNEL:
        # A binary does not say which of its kernels it launches.
        given = [re.sub(r".*::", "", kernel.partition("<")[0]) for kernel in loading.configured()]
        if name in given or (given and not mention.line):
            return verdict._replace(support="has a stand-in", usable=True)
        return verdict._replace(support="runs from its PTX", usable=True)
    if verdict.kind is not Kind.FUNCTION:
        # nvcc brings the vendor's own headers for these.
        is_brought = verdict.component in (RUNTIME, DRIVER) and verdict.kind is not Kind.LIBRARY
        return None if is_brought and mention.file.suffix.lower() in _OF_NVCC else verdict
    if verdict.support == NOT_EMULATED and name in REMOVED:
        verdict = verdict._replace(support=f"only with --cudnn {REMOVED[name].last}")
    nearest = (calls for pattern, calls in NEAREST.items() if re.search(pattern, name))
    return verdict._replace(nearest=next(nearest, None))


SCANNER = Scanner(_refine)
