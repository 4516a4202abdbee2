"""Asking which forward algorithm to use."""

import math
from typing import Annotated, TypeAlias

from attrs import field, frozen

from cudnn_emu.context import Context
from cudnn_emu.convolution.algorithms import (
    PRECOMP_GEMM,
    RANKED,
    WINOGRAD_NONFUSED,
    Algo,
    workspace_size,
)
from cudnn_emu.convolution.descriptor import ConvolutionDescriptor
from cudnn_emu.convolution.layer import Layer
from cudnn_emu.enums import cudnnDeterminism_t, cudnnMathType_t, cudnnStatus_t
from cudnn_emu.filters import FilterDescriptor
from cudnn_emu.gpu import Gpu
from cudnn_emu.libraries import CUDNN, cudnn_cnn
from cudnn_emu.operands import operand, workspace
from cudnn_emu.tensors import TensorDescriptor
from emu_core.abi import CFloat, CInt, ConstPointer, OutArray, Pointer, Size
from emu_core.access import Use
from emu_core.findings import Problem
from emu_core.rules import Rule

Math = cudnnMathType_t

_WITH_TENSOR_CORES = (PRECOMP_GEMM, WINOGRAD_NONFUSED)
_NOT_TIMED = -1.0
_PRODUCTS_PER_MS = 1e10


@frozen
class cudnnConvolutionFwdAlgoPerf_t:
    algo: Algo
    status: cudnnStatus_t
    time: CFloat
    memory: Size
    determinism: cudnnDeterminism_t
    mathType: Math
    reserved: tuple[int, ...] = field(
        default=(0, 0, 0), repr=False, metadata={"item": CInt, "length": 3}
    )


Perf = cudnnConvolutionFwdAlgoPerf_t
Results: TypeAlias = Annotated[list[Perf], OutArray(Perf)]


@cudnn_cnn.entry_point(outs="count")
def cudnnGetConvolutionForwardAlgorithmMaxCount(gpu: Gpu, handle: Context) -> CInt:
    """The most results that a search can give."""
    return len(RANKED) + len(_WITH_TENSOR_CORES)


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults")
def cudnnGetConvolutionForwardAlgorithm_v7(
    gpu: Gpu,
    handle: Context,
    srcDesc: TensorDescriptor,
    filterDesc: FilterDescriptor,
    convDesc: ConvolutionDescriptor,
    destDesc: TensorDescriptor,
    requestedAlgoCount: CInt,
) -> tuple[CInt, Results]:
    """The algorithms, best first and untimed. Those that cannot run come last, with a status."""
    _require_count(requestedAlgoCount, least=0)
    layer = Layer(srcDesc, filterDesc, convDesc, destDesc).checked()
    results = _ranking(layer, room=math.inf, timed=False)[:requestedAlgoCount]
    return len(results), results


@cudnn_cnn.entry_point(outs="returnedAlgoCount perfResults")
def cudnnFindConvolutionForwardAlgorithm(
    gpu: Gpu,
    handle: Context,
    xDesc: TensorDescriptor,
    wDesc: FilterDescriptor,
    convDesc: ConvolutionDescriptor,
    yDesc: TensorDescriptor,
    requestedAlgoCount: CInt,
) -> tuple[CInt, Results]:
    """The same, with modelled times, among those whose workspace fits in free memory. It waits."""
    _require_count(requestedAlgoCount, least=1)
    layer = Layer(xDesc, wDesc, convDesc, yDesc).checked()
    handle.wait(gpu)
    room = handle.device.capacity - handle.device.used
    results = _ranking(layer, room, timed=True)[:requestedAlgoCount]
    return len(results), results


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
) -> tuple[CInt, Results]:
    """The same within the caller's workspace. It leaves y undefined."""
    _require_count(requestedAlgoCount, least=1)
    layer = Layer(xDesc, wDesc, convDesc, yDesc).checked()
    operands = [
        operand("x", Use.PEEK, xDesc, x),
        operand("w", Use.PEEK, wDesc, w),
        operand("y", Use.SCRATCH, yDesc, y),
    ]
    ranking = _ranking(layer, workSpaceSizeInBytes if workSpace else 0, timed=True)
    if needs := [result.memory for result in ranking if not result.status]:
        operands += workspace(workSpace, workSpaceSizeInBytes, max(needs))
        gpu.launch(handle.launch_stream(gpu), operands, lambda arrays: None)
    handle.wait(gpu)
    results = ranking[:requestedAlgoCount]
    return len(results), results


def _require_count(count: int, least: int) -> None:
    if count < least:
        reason = f"but must be at least {least}"
        raise Problem(Rule.INVALID_VALUE, "requestedAlgoCount", count, reason)


def _ranking(layer: Layer, room: float, timed: bool) -> list[Perf]:
    chosen = layer.conv.math_type
    plain = chosen if chosen is Math.CUDNN_FMA_MATH else Math.CUDNN_DEFAULT_MATH
    products = math.prod(layer.y.shape) * math.prod(layer.w.shape[1:])
    results = []
    for rank, algo in enumerate(RANKED, 1):
        try:
            memory = workspace_size(layer, algo)
            status = cudnnStatus_t.CUDNN_STATUS_ALLOC_FAILED if memory > room else CUDNN.success
        except Problem as problem:
            memory, status = 0, CUDNN.status_for(problem)
        # Times only bear out the ranking: they repeat, and predict nothing about hardware.
        time = rank * (0.002 + products / _PRODUCTS_PER_MS) if timed and not status else _NOT_TIMED
        results += [
            Perf(algo, status, time, memory, cudnnDeterminism_t.CUDNN_DETERMINISTIC, math_type)
            for math_type in dict.fromkeys(
                (chosen, plain) if algo in _WITH_TENSOR_CORES else (plain,)
            )
        ]
    return sorted(results, key=lambda result: bool(result.status))
