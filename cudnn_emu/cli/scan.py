"""What `scan` looks for, and the nearest ACL or ACLNN call to each."""

import re

from cudnn_emu.cudnn.removed.catalogue import REMOVED
from emu_core.bridge.toolkit import Toolkit
from emu_core.cli.scan import EMULATED, NOT_EMULATED, Scanner, Verdict

# The first pattern found in a name decides. Set-up calls go with the work that they are for.
NEAREST = {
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


def _judge(toolkit: Toolkit, name: str) -> Verdict:
    nearest = next((calls for pattern, calls in NEAREST.items() if re.search(pattern, name)), None)
    # The headers turn some names into those of later revisions.
    exported = {function.name for function in toolkit.functions or ()} | {"cudaLaunchKernel"}
    if name in exported or f"{name}_v2" in exported:
        return Verdict(name, EMULATED, True, nearest)
    support = f"only with --cudnn {REMOVED[name].last}" if name in REMOVED else NOT_EMULATED
    return Verdict(name, support, False, nearest)


SCANNER = Scanner(called=r"cu(?:dnn|da|blas)?[A-Z]\w*(?<!_t)", judge=_judge)
