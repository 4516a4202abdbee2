"""Asking which algorithm to use."""

from typing import Annotated, TypeAlias

from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import operand
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.convolution.backward_support import BACKWARD_DATA, BACKWARD_FILTER
from cudnn_emu.cudnn.convolution.descriptor import ConvolutionDescriptor
from cudnn_emu.cudnn.convolution.forward_support import FORWARD
from cudnn_emu.cudnn.convolution.ranking import Search
from cudnn_emu.cudnn.convolution.ranking import cudnnConvolutionBwdDataAlgoPerf_t as DataPerf
from cudnn_emu.cudnn.convolution.ranking import cudnnConvolutionBwdFilterAlgoPerf_t as FilterPerf
from cudnn_emu.cudnn.convolution.ranking import cudnnConvolutionFwdAlgoPerf_t as ForwardPerf
from cudnn_emu.device.libraries import cudnn_cnn
from cudnn_emu.device.machine import Gpu
from emu_core.calls.c_types import CInt, ConstPointer, OutArray, Pointer, Size
from emu_core.device.access import Use

ForwardResults: TypeAlias = Annotated[list[ForwardPerf], OutArray(ForwardPerf)]
DataResults: TypeAlias = Annotated[list[DataPerf], OutArray(DataPerf)]
FilterResults: TypeAlias = Annotated[list[FilterPerf], OutArray(FilterPerf)]

FORWARD_SEARCH = Search(FORWARD, ForwardPerf)
DATA_SEARCH = Search(BACKWARD_DATA, DataPerf)
FILTER_SEARCH = Search(BACKWARD_FILTER, FilterPerf)


@cudnn_cnn.entry_point(outs="count")
def cudnnGetConvolutionForwardAlgorithmMaxCount(gpu: Gpu, handle: Context) -> CInt:
    """The most results that a search can give."""
    return FORWARD_SEARCH.most


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults")
def cudnnGetConvolutionForwardAlgorithm_v7(
    gpu: Gpu,
    handle: Context,
    srcDesc: TensorDescriptor,
    filterDesc: FilterDescriptor,
    convDesc: ConvolutionDescriptor,
    destDesc: TensorDescriptor,
    requestedAlgoCount: CInt,
) -> tuple[CInt, ForwardResults]:
    """The algorithms, best first and untimed. Those that cannot run come last, with a status."""
    layer = FORWARD.layer(srcDesc, filterDesc, convDesc, destDesc)
    return FORWARD_SEARCH.estimate(layer, requestedAlgoCount)


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults")
def cudnnFindConvolutionForwardAlgorithm(
    gpu: Gpu,
    handle: Context,
    xDesc: TensorDescriptor,
    wDesc: FilterDescriptor,
    convDesc: ConvolutionDescriptor,
    yDesc: TensorDescriptor,
    requestedAlgoCount: CInt,
) -> tuple[CInt, ForwardResults]:
    """The algorithms that fit in free memory, best first, with modelled times. It waits."""
    layer = FORWARD.layer(xDesc, wDesc, convDesc, yDesc)
    return FORWARD_SEARCH.find(gpu, handle, layer, requestedAlgoCount)


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults", at=9)
def cudnnFindConvolutionForwardAlgorithmEx(
    gpu: Gpu,
    handle: Context,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    wDesc: FilterDescriptor,
    w: ConstPointer,
    convDesc: ConvolutionDescriptor,
    yDesc: TensorDescriptor,
    y: Pointer,
    requestedAlgoCount: CInt,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
) -> tuple[CInt, ForwardResults]:
    """The algorithms that fit the workspace, best first and timed. It leaves y undefined."""
    layer = FORWARD.layer(xDesc, wDesc, convDesc, yDesc)
    operands = [
        operand("x", Use.PEEK, xDesc, x),
        operand("w", Use.PEEK, wDesc, w),
        operand("y", Use.SCRATCH, yDesc, y),
    ]
    return FORWARD_SEARCH.find_on(
        gpu, handle, layer, requestedAlgoCount, operands, workSpace, workSpaceSizeInBytes
    )


@cudnn_cnn.entry_point(outs="count")
def cudnnGetConvolutionBackwardDataAlgorithmMaxCount(gpu: Gpu, handle: Context) -> CInt:
    """The most results that a search can give."""
    return DATA_SEARCH.most


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults")
def cudnnGetConvolutionBackwardDataAlgorithm_v7(
    gpu: Gpu,
    handle: Context,
    filterDesc: FilterDescriptor,
    diffDesc: TensorDescriptor,
    convDesc: ConvolutionDescriptor,
    gradDesc: TensorDescriptor,
    requestedAlgoCount: CInt,
) -> tuple[CInt, DataResults]:
    """The algorithms, best first and untimed. Those that cannot run come last, with a status."""
    layer = BACKWARD_DATA.layer(gradDesc, filterDesc, convDesc, diffDesc)
    return DATA_SEARCH.estimate(layer, requestedAlgoCount)


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults")
def cudnnFindConvolutionBackwardDataAlgorithm(
    gpu: Gpu,
    handle: Context,
    wDesc: FilterDescriptor,
    dyDesc: TensorDescriptor,
    convDesc: ConvolutionDescriptor,
    dxDesc: TensorDescriptor,
    requestedAlgoCount: CInt,
) -> tuple[CInt, DataResults]:
    """The algorithms that fit in free memory, best first, with modelled times. It waits."""
    layer = BACKWARD_DATA.layer(dxDesc, wDesc, convDesc, dyDesc)
    return DATA_SEARCH.find(gpu, handle, layer, requestedAlgoCount)


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults", at=9)
def cudnnFindConvolutionBackwardDataAlgorithmEx(
    gpu: Gpu,
    handle: Context,
    wDesc: FilterDescriptor,
    w: ConstPointer,
    dyDesc: TensorDescriptor,
    dy: ConstPointer,
    convDesc: ConvolutionDescriptor,
    dxDesc: TensorDescriptor,
    dx: Pointer,
    requestedAlgoCount: CInt,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
) -> tuple[CInt, DataResults]:
    """The algorithms that fit the workspace, best first and timed. It leaves dx undefined."""
    layer = BACKWARD_DATA.layer(dxDesc, wDesc, convDesc, dyDesc)
    operands = [
        operand("w", Use.PEEK, wDesc, w),
        operand("dy", Use.PEEK, dyDesc, dy),
        operand("dx", Use.SCRATCH, dxDesc, dx),
    ]
    return DATA_SEARCH.find_on(
        gpu, handle, layer, requestedAlgoCount, operands, workSpace, workSpaceSizeInBytes
    )


@cudnn_cnn.entry_point(outs="count")
def cudnnGetConvolutionBackwardFilterAlgorithmMaxCount(gpu: Gpu, handle: Context) -> CInt:
    """The most results that a search can give."""
    return FILTER_SEARCH.most


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults")
def cudnnGetConvolutionBackwardFilterAlgorithm_v7(
    gpu: Gpu,
    handle: Context,
    srcDesc: TensorDescriptor,
    diffDesc: TensorDescriptor,
    convDesc: ConvolutionDescriptor,
    gradDesc: FilterDescriptor,
    requestedAlgoCount: CInt,
) -> tuple[CInt, FilterResults]:
    """The algorithms, best first and untimed. Those that cannot run come last, with a status."""
    layer = BACKWARD_FILTER.layer(srcDesc, gradDesc, convDesc, diffDesc)
    return FILTER_SEARCH.estimate(layer, requestedAlgoCount)


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults")
def cudnnFindConvolutionBackwardFilterAlgorithm(
    gpu: Gpu,
    handle: Context,
    xDesc: TensorDescriptor,
    dyDesc: TensorDescriptor,
    convDesc: ConvolutionDescriptor,
    dwDesc: FilterDescriptor,
    requestedAlgoCount: CInt,
) -> tuple[CInt, FilterResults]:
    """The algorithms that fit in free memory, best first, with modelled times. It waits."""
    layer = BACKWARD_FILTER.layer(xDesc, dwDesc, convDesc, dyDesc)
    return FILTER_SEARCH.find(gpu, handle, layer, requestedAlgoCount)


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults", at=9)
def cudnnFindConvolutionBackwardFilterAlgorithmEx(
    gpu: Gpu,
    handle: Context,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    dyDesc: TensorDescriptor,
    y: ConstPointer,
    convDesc: ConvolutionDescriptor,
    dwDesc: FilterDescriptor,
    dw: Pointer,
    requestedAlgoCount: CInt,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
) -> tuple[CInt, FilterResults]:
    """The algorithms that fit the workspace, best first and timed. It leaves dw undefined."""
    layer = BACKWARD_FILTER.layer(xDesc, dwDesc, convDesc, dyDesc)
    operands = [
        operand("x", Use.PEEK, xDesc, x),
        operand("y", Use.PEEK, dyDesc, y),
        operand("dw", Use.SCRATCH, dwDesc, dw),
    ]
    return FILTER_SEARCH.find_on(
        gpu, handle, layer, requestedAlgoCount, operands, workSpace, workSpaceSizeInBytes
    )
