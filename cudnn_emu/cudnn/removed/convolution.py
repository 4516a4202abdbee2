"""cuDNN 7's way of choosing a convolution algorithm: by a preference, with one answer."""

import enum
import math
from typing import Any

from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.convolution.descriptor import (
    ConvolutionDescriptor,
    cudnnGetConvolution2dDescriptor,
    cudnnSetConvolution2dDescriptor,
)
from cudnn_emu.cudnn.convolution.get_and_find_algorithm import (
    cudnnGetConvolutionBackwardDataAlgorithm_v7,
    cudnnGetConvolutionBackwardFilterAlgorithm_v7,
    cudnnGetConvolutionForwardAlgorithm_v7,
)
from cudnn_emu.device.libraries import cudnn_cnn
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import (
    cudnnConvolutionBwdDataAlgo_t,
    cudnnConvolutionBwdFilterAlgo_t,
    cudnnConvolutionFwdAlgo_t,
)
from cudnn_emu.vendor.cudnn_removed import (
    cudnnConvolutionBwdDataPreference_t,
    cudnnConvolutionBwdFilterPreference_t,
    cudnnConvolutionFwdPreference_t,
)
from emu_core.calls.api import body_of
from emu_core.calls.c_types import Size
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_ALL = 2**31 - 1

cudnnSetConvolution2dDescriptor_v5 = cudnn_cnn.alias(
    "cudnnSetConvolution2dDescriptor_v5", cudnnSetConvolution2dDescriptor
)
cudnnGetConvolution2dDescriptor_v5 = cudnn_cnn.alias(
    "cudnnGetConvolution2dDescriptor_v5", cudnnGetConvolution2dDescriptor
)


@cudnn_cnn.entry_point(outs="algo")
def cudnnGetConvolutionForwardAlgorithm(
    gpu: Gpu,
    handle: Context,
    xDesc: TensorDescriptor,
    wDesc: FilterDescriptor,
    convDesc: ConvolutionDescriptor,
    yDesc: TensorDescriptor,
    preference: cudnnConvolutionFwdPreference_t,
    memoryLimitInBytes: Size,
) -> cudnnConvolutionFwdAlgo_t:
    """The best algorithm whose workspace the preference allows."""
    search = body_of(cudnnGetConvolutionForwardAlgorithm_v7)
    _, ranked = search(gpu, handle, xDesc, wDesc, convDesc, yDesc, _ALL)
    return cudnnConvolutionFwdAlgo_t(_best(ranked, preference, memoryLimitInBytes))


@cudnn_cnn.entry_point(outs="algo")
def cudnnGetConvolutionBackwardDataAlgorithm(
    gpu: Gpu,
    handle: Context,
    wDesc: FilterDescriptor,
    dyDesc: TensorDescriptor,
    convDesc: ConvolutionDescriptor,
    dxDesc: TensorDescriptor,
    preference: cudnnConvolutionBwdDataPreference_t,
    memoryLimitInBytes: Size,
) -> cudnnConvolutionBwdDataAlgo_t:
    """The best algorithm for the data's gradient whose workspace the preference allows."""
    search = body_of(cudnnGetConvolutionBackwardDataAlgorithm_v7)
    _, ranked = search(gpu, handle, wDesc, dyDesc, convDesc, dxDesc, _ALL)
    return cudnnConvolutionBwdDataAlgo_t(_best(ranked, preference, memoryLimitInBytes))


@cudnn_cnn.entry_point(outs="algo")
def cudnnGetConvolutionBackwardFilterAlgorithm(
    gpu: Gpu,
    handle: Context,
    xDesc: TensorDescriptor,
    dyDesc: TensorDescriptor,
    convDesc: ConvolutionDescriptor,
    dwDesc: FilterDescriptor,
    preference: cudnnConvolutionBwdFilterPreference_t,
    memoryLimitInBytes: Size,
) -> cudnnConvolutionBwdFilterAlgo_t:
    """The best algorithm for the filter's gradient whose workspace the preference allows."""
    search = body_of(cudnnGetConvolutionBackwardFilterAlgorithm_v7)
    _, ranked = search(gpu, handle, xDesc, dyDesc, convDesc, dwDesc, _ALL)
    return cudnnConvolutionBwdFilterAlgo_t(_best(ranked, preference, memoryLimitInBytes))


def _best(ranked: Any, preference: enum.IntEnum, limit: int) -> int:
    room = (0, math.inf, limit)[preference]  # the three enums are numbered alike
    runnable = [result for result in ranked if not result.status]
    for result in runnable:
        if result.memory <= room:
            return int(result.algo)
    if not runnable:
        raise Problem.of(Rule.NOT_SUPPORTED, "no algorithm offers this convolution")
    least = min(result.memory for result in runnable)
    reason = f"which allows {room} bytes of workspace, but every algorithm needs {least} or more"
    raise Problem(Rule.NOT_SUPPORTED, "preference", preference, reason)
