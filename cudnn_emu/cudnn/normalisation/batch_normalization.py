"""The BatchNormalization calls."""

from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.normalisation.layer import NormLayer, derive
from cudnn_emu.cudnn.normalisation.passes import NormPlan, Spaces
from cudnn_emu.cudnn.ops.activation import ActivationDescriptor
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnBatchNormMode_t, cudnnBatchNormOps_t
from emu_core.calls.c_types import CDouble, ConstPointer, Number, Pointer, Size
from emu_core.calls.purposes import PLAN


@cudnn_ops.entry_point()
def cudnnDeriveBNTensorDescriptor(
    gpu: Gpu, derivedBnDesc: TensorDescriptor, xDesc: TensorDescriptor, mode: cudnnBatchNormMode_t
) -> None:
    """Describe the scale, bias and statistics that go with x."""
    derive(derivedBnDesc, xDesc, mode)


@cudnn_ops.entry_point()
def cudnnBatchNormalizationForwardInference(
    gpu: Gpu,
    handle: Context,
    mode: cudnnBatchNormMode_t,
    alpha: Number,
    beta: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    yDesc: TensorDescriptor,
    y: Pointer,
    bnScaleBiasMeanVarDesc: TensorDescriptor,
    bnScale: ConstPointer,
    bnBias: ConstPointer,
    estimatedMean: ConstPointer,
    estimatedVariance: ConstPointer,
    epsilon: CDouble,
) -> None:
    """Queue y = scale * (x - mean) / sqrt(variance + epsilon) + bias, with given statistics."""
    statistics = {"bnScaleBiasMeanVarDesc": bnScaleBiasMeanVarDesc}
    layer = NormLayer(mode, xDesc, {"yDesc": yDesc}, statistics)
    plan = NormPlan(gpu, handle, layer, epsilon)
    plan.given(x=x, y=y, bnScale=bnScale, bnBias=bnBias)
    plan.given(estimatedMean=estimatedMean, estimatedVariance=estimatedVariance)
    plan.infer(alpha, beta)


@cudnn_ops.entry_point()
def cudnnBatchNormalizationForwardTraining(
    gpu: Gpu,
    handle: Context,
    mode: cudnnBatchNormMode_t,
    alpha: Number,
    beta: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    yDesc: TensorDescriptor,
    y: Pointer,
    bnScaleBiasMeanVarDesc: TensorDescriptor,
    bnScale: ConstPointer,
    bnBias: ConstPointer,
    exponentialAverageFactor: CDouble,
    resultRunningMean: Pointer,
    resultRunningVariance: Pointer,
    epsilon: CDouble,
    resultSaveMean: Pointer,
    resultSaveInvVariance: Pointer,
) -> None:
    """Queue normalisation by the batch's own statistics, and fold them into the running ones."""
    statistics = {"bnScaleBiasMeanVarDesc": bnScaleBiasMeanVarDesc}
    layer = NormLayer(mode, xDesc, {"yDesc": yDesc}, statistics)
    plan = NormPlan(gpu, handle, layer, epsilon)
    plan.given(x=x, y=y, bnScale=bnScale, bnBias=bnBias)
    plan.given(resultRunningMean=resultRunningMean, resultRunningVariance=resultRunningVariance)
    plan.given(resultSaveMean=resultSaveMean, resultSaveInvVariance=resultSaveInvVariance)
    plan.train(alpha, beta, exponentialAverageFactor, Spaces())


@cudnn_ops.entry_point()
def cudnnBatchNormalizationBackward(
    gpu: Gpu,
    handle: Context,
    mode: cudnnBatchNormMode_t,
    alphaDataDiff: Number,
    betaDataDiff: Number,
    alphaParamDiff: Number,
    betaParamDiff: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    dyDesc: TensorDescriptor,
    dy: ConstPointer,
    dxDesc: TensorDescriptor,
    dx: Pointer,
    dBnScaleBiasDesc: TensorDescriptor,
    bnScale: ConstPointer,
    dBnScaleResult: Pointer,
    dBnBiasResult: Pointer,
    epsilon: CDouble,
    savedMean: ConstPointer,
    savedInvVariance: ConstPointer,
) -> None:
    """Queue the gradients of x, the scale and the bias. Statistics not saved are recomputed."""
    statistics = {"dBnScaleBiasDesc": dBnScaleBiasDesc}
    layer = NormLayer(mode, xDesc, {"dyDesc": dyDesc, "dxDesc": dxDesc}, statistics)
    plan = NormPlan(gpu, handle, layer, epsilon)
    plan.given(x=x, dy=dy, dx=dx, bnScale=bnScale)
    plan.given(dBnScaleResult=dBnScaleResult, dBnBiasResult=dBnBiasResult)
    plan.given(savedMean=savedMean, savedInvVariance=savedInvVariance)
    plan.backward((alphaDataDiff, betaDataDiff), (alphaParamDiff, betaParamDiff), Spaces())


@cudnn_ops.entry_point(outs="sizeInBytes", to=PLAN)
def cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(
    gpu: Gpu,
    handle: Context,
    mode: cudnnBatchNormMode_t,
    bnOps: cudnnBatchNormOps_t,
    xDesc: TensorDescriptor,
    zDesc: TensorDescriptor | None,
    yDesc: TensorDescriptor,
    bnScaleBiasMeanVarDesc: TensorDescriptor,
    activationDesc: ActivationDescriptor | None,
) -> Size:
    """The workspace for training: 0 unless the mode is persistent and the data NHWC."""
    others = {"zDesc": zDesc, "yDesc": yDesc}
    statistics = {"bnScaleBiasMeanVarDesc": bnScaleBiasMeanVarDesc}
    return NormLayer(mode, xDesc, others, statistics, bnOps, activationDesc).workspace_size()


@cudnn_ops.entry_point(outs="sizeInBytes", to=PLAN)
def cudnnGetBatchNormalizationBackwardExWorkspaceSize(
    gpu: Gpu,
    handle: Context,
    mode: cudnnBatchNormMode_t,
    bnOps: cudnnBatchNormOps_t,
    xDesc: TensorDescriptor,
    yDesc: TensorDescriptor | None,
    dyDesc: TensorDescriptor,
    dzDesc: TensorDescriptor | None,
    dxDesc: TensorDescriptor,
    dBnScaleBiasDesc: TensorDescriptor,
    activationDesc: ActivationDescriptor | None,
) -> Size:
    """The workspace for the gradients: 0 unless the mode is persistent and the data NHWC."""
    others = {"yDesc": yDesc, "dyDesc": dyDesc, "dzDesc": dzDesc, "dxDesc": dxDesc}
    statistics = {"dBnScaleBiasDesc": dBnScaleBiasDesc}
    return NormLayer(mode, xDesc, others, statistics, bnOps, activationDesc).workspace_size()


@cudnn_ops.entry_point(outs="sizeInBytes")
def cudnnGetBatchNormalizationTrainingExReserveSpaceSize(
    gpu: Gpu,
    handle: Context,
    mode: cudnnBatchNormMode_t,
    bnOps: cudnnBatchNormOps_t,
    activationDesc: ActivationDescriptor | None,
    xDesc: TensorDescriptor,
) -> Size:
    """What training leaves for the backward call: 0 unless an add is fused."""
    return NormLayer(mode, xDesc, {}, {}, bnOps, activationDesc).reserve_size()


@cudnn_ops.entry_point()
def cudnnBatchNormalizationForwardTrainingEx(
    gpu: Gpu,
    handle: Context,
    mode: cudnnBatchNormMode_t,
    bnOps: cudnnBatchNormOps_t,
    alpha: Number,
    beta: Number,
    xDesc: TensorDescriptor,
    xData: ConstPointer,
    zDesc: TensorDescriptor | None,
    zData: ConstPointer,
    yDesc: TensorDescriptor,
    yData: Pointer,
    bnScaleBiasMeanVarDesc: TensorDescriptor,
    bnScale: ConstPointer,
    bnBias: ConstPointer,
    exponentialAverageFactor: CDouble,
    resultRunningMean: Pointer,
    resultRunningVariance: Pointer,
    epsilon: CDouble,
    resultSaveMean: Pointer,
    resultSaveInvVariance: Pointer,
    activationDesc: ActivationDescriptor | None,
    workspace: Pointer,
    workSpaceSizeInBytes: Size,
    reserveSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
) -> None:
    """Queue training, then if bnOps asks, add z and apply ReLU."""
    others = {"zDesc": zDesc, "yDesc": yDesc}
    statistics = {"bnScaleBiasMeanVarDesc": bnScaleBiasMeanVarDesc}
    layer = NormLayer(mode, xDesc, others, statistics, bnOps, activationDesc)
    spaces = Spaces(
        workspace, workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes, "workspace"
    )
    plan = NormPlan(gpu, handle, layer, epsilon)
    plan.given(xData=xData, zData=zData, yData=yData, bnScale=bnScale, bnBias=bnBias)
    plan.given(resultRunningMean=resultRunningMean, resultRunningVariance=resultRunningVariance)
    plan.given(resultSaveMean=resultSaveMean, resultSaveInvVariance=resultSaveInvVariance)
    plan.train(alpha, beta, exponentialAverageFactor, spaces)


@cudnn_ops.entry_point()
def cudnnBatchNormalizationBackwardEx(
    gpu: Gpu,
    handle: Context,
    mode: cudnnBatchNormMode_t,
    bnOps: cudnnBatchNormOps_t,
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
    dBnScaleBiasDesc: TensorDescriptor,
    bnScaleData: ConstPointer,
    bnBiasData: ConstPointer,
    dBnScaleData: Pointer,
    dBnBiasData: Pointer,
    epsilon: CDouble,
    savedMean: ConstPointer,
    savedInvVariance: ConstPointer,
    activationDesc: ActivationDescriptor | None,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
    reserveSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
) -> None:
    """Queue the gradients, back through the ReLU and the add that bnOps names."""
    others = {"yDesc": yDesc, "dyDesc": dyDesc, "dzDesc": dzDesc, "dxDesc": dxDesc}
    statistics = {"dBnScaleBiasDesc": dBnScaleBiasDesc}
    layer = NormLayer(mode, xDesc, others, statistics, bnOps, activationDesc)
    spaces = Spaces(workSpace, workSpaceSizeInBytes, reserveSpace, reserveSpaceSizeInBytes)
    plan = NormPlan(gpu, handle, layer, epsilon)
    plan.given(xData=xData, dyData=dyData, dzData=dzData, dxData=dxData)
    plan.given(bnScaleData=bnScaleData, bnBiasData=bnBiasData)
    plan.given(dBnScaleData=dBnScaleData, dBnBiasData=dBnBiasData)
    plan.given(savedMean=savedMean, savedInvVariance=savedInvVariance)
    plan.backward((alphaDataDiff, betaDataDiff), (alphaParamDiff, betaParamDiff), spaces)
