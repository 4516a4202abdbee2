"""The Normalization calls: batch normalisation again, with the mode split in two."""

from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.normalisation.layer import (
    PER_ACTIVATION,
    PERSISTENT,
    SPATIAL,
    NormLayer,
    derive,
)
from cudnn_emu.cudnn.normalisation.passes import NormPlan, Spaces
from cudnn_emu.cudnn.ops.activation import ActivationDescriptor
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import (
    cudnnBatchNormMode_t,
    cudnnBatchNormOps_t,
    cudnnNormAlgo_t,
    cudnnNormMode_t,
    cudnnNormOps_t,
)
from emu_core.calls.c_types import CDouble, CInt, ConstPointer, Number, Pointer, Size
from emu_core.calls.purposes import PLAN
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_STANDARD, _PERSIST = cudnnNormAlgo_t
_BATCH_MODES: dict[tuple[int, int], cudnnBatchNormMode_t] = {
    (cudnnNormMode_t.CUDNN_NORM_PER_ACTIVATION, _STANDARD): PER_ACTIVATION,
    (cudnnNormMode_t.CUDNN_NORM_PER_CHANNEL, _STANDARD): SPATIAL,
    (cudnnNormMode_t.CUDNN_NORM_PER_CHANNEL, _PERSIST): PERSISTENT,
}


def _batch_mode(mode: cudnnNormMode_t, algo: int, groups: int) -> cudnnBatchNormMode_t:
    if groups != 1:
        raise Problem(Rule.NOT_SUPPORTED, "groupCnt", groups, "but must be 1")
    if (mode, algo) not in _BATCH_MODES:
        raise Problem(Rule.NOT_SUPPORTED, "algo", algo, f"which {mode.name} does not offer")
    return _BATCH_MODES[mode, algo]


@cudnn_ops.entry_point()
def cudnnDeriveNormTensorDescriptor(
    gpu: Gpu,
    derivedNormScaleBiasDesc: TensorDescriptor,
    derivedNormMeanVarDesc: TensorDescriptor,
    xDesc: TensorDescriptor,
    mode: cudnnNormMode_t,
    groupCnt: CInt,
) -> None:
    """Describe the scale and bias, and the statistics, that go with x."""
    for derived in derivedNormScaleBiasDesc, derivedNormMeanVarDesc:
        derive(derived, xDesc, _batch_mode(mode, _STANDARD, groupCnt))


@cudnn_ops.entry_point()
def cudnnNormalizationForwardInference(
    gpu: Gpu,
    handle: Context,
    mode: cudnnNormMode_t,
    normOps: cudnnNormOps_t,
    algo: cudnnNormAlgo_t | int,
    alpha: Number,
    beta: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    normScaleBiasDesc: TensorDescriptor,
    normScale: ConstPointer,
    normBias: ConstPointer,
    normMeanVarDesc: TensorDescriptor,
    estimatedMean: ConstPointer,
    estimatedVariance: ConstPointer,
    zDesc: TensorDescriptor | None,
    z: ConstPointer,
    activationDesc: ActivationDescriptor | None,
    yDesc: TensorDescriptor,
    y: Pointer,
    epsilon: CDouble,
    groupCnt: CInt,
) -> None:
    """Queue normalisation with given statistics. Nothing can be fused."""
    if normOps is not cudnnNormOps_t.CUDNN_NORM_OPS_NORM:
        raise Problem(Rule.NOT_SUPPORTED, "normOps", normOps, "but inference cannot fuse ops")
    statistics = {"normScaleBiasDesc": normScaleBiasDesc, "normMeanVarDesc": normMeanVarDesc}
    layer = NormLayer(_batch_mode(mode, algo, groupCnt), xDesc, {"yDesc": yDesc}, statistics)
    plan = NormPlan(gpu, handle, layer, epsilon)
    plan.given(x=x, y=y, normScale=normScale, normBias=normBias)
    plan.given(estimatedMean=estimatedMean, estimatedVariance=estimatedVariance)
    plan.infer(alpha, beta)


@cudnn_ops.entry_point(outs="sizeInBytes", at=10, to=PLAN)
def cudnnGetNormalizationForwardTrainingWorkspaceSize(
    gpu: Gpu,
    handle: Context,
    mode: cudnnNormMode_t,
    normOps: cudnnNormOps_t,
    algo: cudnnNormAlgo_t | int,
    xDesc: TensorDescriptor,
    zDesc: TensorDescriptor | None,
    yDesc: TensorDescriptor,
    normScaleBiasDesc: TensorDescriptor,
    activationDesc: ActivationDescriptor | None,
    normMeanVarDesc: TensorDescriptor,
    groupCnt: CInt,
) -> Size:
    """The workspace for training: 0 unless the algorithm is persistent and the data NHWC."""
    kind, ops = _batch_mode(mode, algo, groupCnt), cudnnBatchNormOps_t(normOps)
    others = {"zDesc": zDesc, "yDesc": yDesc}
    statistics = {"normScaleBiasDesc": normScaleBiasDesc, "normMeanVarDesc": normMeanVarDesc}
    return NormLayer(kind, xDesc, others, statistics, ops, activationDesc).workspace_size()


@cudnn_ops.entry_point(outs="sizeInBytes", at=12, to=PLAN)
def cudnnGetNormalizationBackwardWorkspaceSize(
    gpu: Gpu,
    handle: Context,
    mode: cudnnNormMode_t,
    normOps: cudnnNormOps_t,
    algo: cudnnNormAlgo_t | int,
    xDesc: TensorDescriptor,
    yDesc: TensorDescriptor | None,
    dyDesc: TensorDescriptor,
    dzDesc: TensorDescriptor | None,
    dxDesc: TensorDescriptor,
    dNormScaleBiasDesc: TensorDescriptor,
    activationDesc: ActivationDescriptor | None,
    normMeanVarDesc: TensorDescriptor,
    groupCnt: CInt,
) -> Size:
    """The workspace for the gradients: 0 unless the algorithm is persistent and the data NHWC."""
    kind, ops = _batch_mode(mode, algo, groupCnt), cudnnBatchNormOps_t(normOps)
    others = {"yDesc": yDesc, "dyDesc": dyDesc, "dzDesc": dzDesc, "dxDesc": dxDesc}
    statistics = {"dNormScaleBiasDesc": dNormScaleBiasDesc, "normMeanVarDesc": normMeanVarDesc}
    return NormLayer(kind, xDesc, others, statistics, ops, activationDesc).workspace_size()


@cudnn_ops.entry_point(outs="sizeInBytes", at=6)
def cudnnGetNormalizationTrainingReserveSpaceSize(
    gpu: Gpu,
    handle: Context,
    mode: cudnnNormMode_t,
    normOps: cudnnNormOps_t,
    algo: cudnnNormAlgo_t | int,
    activationDesc: ActivationDescriptor | None,
    xDesc: TensorDescriptor,
    groupCnt: CInt,
) -> Size:
    """What training leaves for the backward call: 0 unless an add is fused."""
    kind, ops = _batch_mode(mode, algo, groupCnt), cudnnBatchNormOps_t(normOps)
    return NormLayer(kind, xDesc, {}, {}, ops, activationDesc).reserve_size()


@cudnn_ops.entry_point()
def cudnnNormalizationForwardTraining(
    gpu: Gpu,
    handle: Context,
    mode: cudnnNormMode_t,
    normOps: cudnnNormOps_t,
    algo: cudnnNormAlgo_t | int,
    alpha: Number,
    beta: Number,
    xDesc: TensorDescriptor,
    xData: ConstPointer,
    normScaleBiasDesc: TensorDescriptor,
    normScale: ConstPointer,
    normBias: ConstPointer,
    exponentialAverageFactor: CDouble,
    normMeanVarDesc: TensorDescriptor,
    resultRunningMean: Pointer,
    resultRunningVariance: Pointer,
    epsilon: CDouble,
    resultSaveMean: Pointer,
    resultSaveInvVariance: Pointer,
    activationDesc: ActivationDescriptor | None,
    zDesc: TensorDescriptor | None,
    zData: ConstPointer,
    yDesc: TensorDescriptor,
    yData: Pointer,
    workspace: Pointer,
    workSpaceSizeInBytes: Size,
    reserveSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
    groupCnt: CInt,
) -> None:
    """Queue normalisation by the batch's own statistics, then the add and ReLU of normOps."""
    kind, ops = _batch_mode(mode, algo, groupCnt), cudnnBatchNormOps_t(normOps)
    others = {"zDesc": zDesc, "yDesc": yDesc}
    statistics = {"normScaleBiasDesc": normScaleBiasDesc, "normMeanVarDesc": normMeanVarDesc}
    layer = NormLayer(kind, xDesc, others, statistics, ops, activationDesc)
    spaces = Spaces(
        workspace, workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes, "workspace"
    )
    plan = NormPlan(gpu, handle, layer, epsilon)
    plan.given(xData=xData, zData=zData, yData=yData, normScale=normScale, normBias=normBias)
    plan.given(resultRunningMean=resultRunningMean, resultRunningVariance=resultRunningVariance)
    plan.given(resultSaveMean=resultSaveMean, resultSaveInvVariance=resultSaveInvVariance)
    plan.train(alpha, beta, exponentialAverageFactor, spaces)


@cudnn_ops.entry_point()
def cudnnNormalizationBackward(
    gpu: Gpu,
    handle: Context,
    mode: cudnnNormMode_t,
    normOps: cudnnNormOps_t,
    algo: cudnnNormAlgo_t | int,
    alphaDataDiff: Number,
    betaDataDiff: Number,
    alphaParamDiff: Number,
    betaParamDiff: Number,
    xDesc: TensorDescriptor,
    xData: ConstPointer,
    yDesc: TensorDescriptor | None,
    yData: ConstPointer,
    dyDesc: TensorDescriptor,
    dyData: ConstPointer,
    dzDesc: TensorDescriptor | None,
    dzData: Pointer,
    dxDesc: TensorDescriptor,
    dxData: Pointer,
    dNormScaleBiasDesc: TensorDescriptor,
    normScaleData: ConstPointer,
    normBiasData: ConstPointer,
    dNormScaleData: Pointer,
    dNormBiasData: Pointer,
    epsilon: CDouble,
    normMeanVarDesc: TensorDescriptor,
    savedMean: ConstPointer,
    savedInvVariance: ConstPointer,
    activationDesc: ActivationDescriptor | None,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
    reserveSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
    groupCnt: CInt,
) -> None:
    """Queue the gradients, back through the ReLU and the add that normOps names."""
    kind, ops = _batch_mode(mode, algo, groupCnt), cudnnBatchNormOps_t(normOps)
    others = {"yDesc": yDesc, "dyDesc": dyDesc, "dzDesc": dzDesc, "dxDesc": dxDesc}
    statistics = {"dNormScaleBiasDesc": dNormScaleBiasDesc, "normMeanVarDesc": normMeanVarDesc}
    layer = NormLayer(kind, xDesc, others, statistics, ops, activationDesc)
    spaces = Spaces(workSpace, workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes)
    plan = NormPlan(gpu, handle, layer, epsilon)
    plan.given(xData=xData, dyData=dyData, dzData=dzData, dxData=dxData)
    plan.given(normScaleData=normScaleData, normBiasData=normBiasData)
    plan.given(dNormScaleData=dNormScaleData, dNormBiasData=dNormBiasData)
    plan.given(savedMean=savedMean, savedInvVariance=savedInvVariance)
    plan.backward((alphaDataDiff, betaDataDiff), (alphaParamDiff, betaParamDiff), spaces)
