"""Which versions have which functions."""

import re
from typing import NamedTuple


class Removal(NamedTuple):
    last: int
    """The last major version that has the call."""
    replacement: str
    """What version 9 has in its place."""


REMOVED = {
    "cudnnSetConvolution2dDescriptor_v5": Removal(6, "cudnnSetConvolution2dDescriptor"),
    "cudnnGetConvolution2dDescriptor_v5": Removal(6, "cudnnGetConvolution2dDescriptor"),
    "cudnnGetConvolutionForwardAlgorithm": Removal(7, "cudnnGetConvolutionForwardAlgorithm_v7"),
    "cudnnGetConvolutionBackwardDataAlgorithm": Removal(
        7, "cudnnGetConvolutionBackwardDataAlgorithm_v7"
    ),
    "cudnnGetConvolutionBackwardFilterAlgorithm": Removal(
        7, "cudnnGetConvolutionBackwardFilterAlgorithm_v7"
    ),
    "cudnnOpsInferVersionCheck": Removal(8, "cudnnOpsVersionCheck"),
    "cudnnOpsTrainVersionCheck": Removal(8, "cudnnOpsVersionCheck"),
    "cudnnCnnInferVersionCheck": Removal(8, "cudnnCnnVersionCheck"),
    "cudnnCnnTrainVersionCheck": Removal(8, "cudnnCnnVersionCheck"),
    "cudnnAdvInferVersionCheck": Removal(8, "cudnnAdvVersionCheck"),
    "cudnnAdvTrainVersionCheck": Removal(8, "cudnnAdvVersionCheck"),
    "cudnnSetRNNDescriptor": Removal(7, "cudnnSetRNNDescriptor_v8"),
    "cudnnGetRNNDescriptor": Removal(7, "cudnnGetRNNDescriptor_v8"),
    "cudnnSetRNNDescriptor_v5": Removal(7, "cudnnSetRNNDescriptor_v8"),
    "cudnnSetRNNDescriptor_v6": Removal(8, "cudnnSetRNNDescriptor_v8"),
    "cudnnGetRNNDescriptor_v6": Removal(8, "cudnnGetRNNDescriptor_v8"),
    "cudnnSetRNNMatrixMathType": Removal(8, "cudnnSetRNNDescriptor_v8"),
    "cudnnGetRNNMatrixMathType": Removal(8, "cudnnGetRNNDescriptor_v8"),
    "cudnnSetRNNBiasMode": Removal(8, "cudnnSetRNNDescriptor_v8"),
    "cudnnGetRNNBiasMode": Removal(8, "cudnnGetRNNDescriptor_v8"),
    "cudnnSetRNNProjectionLayers": Removal(8, "cudnnSetRNNDescriptor_v8"),
    "cudnnGetRNNProjectionLayers": Removal(8, "cudnnGetRNNDescriptor_v8"),
    "cudnnRNNSetClip": Removal(8, "cudnnRNNSetClip_v9"),
    "cudnnRNNGetClip": Removal(8, "cudnnRNNGetClip_v9"),
    "cudnnCreatePersistentRNNPlan": Removal(8, "cudnnBuildRNNDynamic"),
    "cudnnSetPersistentRNNPlan": Removal(8, "cudnnBuildRNNDynamic"),
    "cudnnDestroyPersistentRNNPlan": Removal(8, "cudnnBuildRNNDynamic"),
    "cudnnGetRNNParamsSize": Removal(8, "cudnnGetRNNWeightSpaceSize"),
    "cudnnGetRNNLinLayerMatrixParams": Removal(8, "cudnnGetRNNWeightParams"),
    "cudnnGetRNNLinLayerBiasParams": Removal(8, "cudnnGetRNNWeightParams"),
    "cudnnGetRNNWorkspaceSize": Removal(8, "cudnnGetRNNTempSpaceSizes"),
    "cudnnGetRNNTrainingReserveSize": Removal(8, "cudnnGetRNNTempSpaceSizes"),
    "cudnnRNNForwardInference": Removal(8, "cudnnRNNForward"),
    "cudnnRNNForwardTraining": Removal(8, "cudnnRNNForward"),
    "cudnnRNNBackwardData": Removal(8, "cudnnRNNBackwardData_v8"),
    "cudnnRNNBackwardWeights": Removal(8, "cudnnRNNBackwardWeights_v8"),
}
"""The removed calls that are emulated."""

_ADDED = {
    6: r".*_v6|.*Reduc(e|tion).*|.*PersistentRNNPlan|.*BiasActivationForward|cudnnGetProperty",
    7: (
        r".*_v7|.*(GroupCount|MathType|AlgorithmMaxCount|Callback|Clip|BiasMode|ProjectionLayers)"
        r"|.*(CTCLoss|Attn|SeqData|FusedOps|RNNData|Reorder|Fold).*|cudnnSetRNNDescriptor_v5"
    ),
    8: (
        r".*_v8|cudnnBackend.*|cudnn(Get)?Normalization.*|cudnnDeriveNormTensorDescriptor"
        r"|.*SwishBeta|.*VersionCheck|cudnnGetMaxDeviceVersion|cudnnBuildRNNDynamic|cudnnRNNForward"
        r"|cudnnGetRNN(Descriptor_v6|TempSpaceSizes|WeightParams|WeightSpaceSize)"
    ),
    9: r".*_v9|cudnn(Graph|Ops|Cnn|Adv)VersionCheck|.*CudaGraph|cudnnGetLastErrorString",
}


def is_in(major: int, name: str) -> bool:
    """Whether that version of cuDNN has the function."""
    if name in REMOVED and major > REMOVED[name].last:
        return False
    return not any(re.fullmatch(added, name) for since, added in _ADDED.items() if since > major)
