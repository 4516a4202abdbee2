"""What the algorithm searches of all three directions do, and the structs that they fill."""

import math
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from attrs import field, frozen

from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import workspace
from cudnn_emu.cudnn.convolution.backward_support import DataAlgo, FilterAlgo
from cudnn_emu.cudnn.convolution.forward_support import Algo
from cudnn_emu.cudnn.convolution.layer import ConvLayer, Direction
from cudnn_emu.device.libraries import CUDNN
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan
from cudnn_emu.vendor.cudnn import cudnnDeterminism_t, cudnnMathType_t, cudnnStatus_t
from emu_core.calls.c_types import CFloat, CInt, Size
from emu_core.device.access import Operand
from emu_core.findings.problem import Problem, require_least

_NOT_TIMED = -1.0
_PRODUCTS_PER_MS = 1e10
_RESERVED = {"item": CInt, "length": 3}


@frozen
class cudnnConvolutionFwdAlgoPerf_t:
    algo: Algo
    status: cudnnStatus_t
    time: CFloat
    memory: Size
    determinism: cudnnDeterminism_t
    mathType: cudnnMathType_t
    reserved: tuple[int, ...] = field(default=(0, 0, 0), repr=False, metadata=_RESERVED)


@frozen
class cudnnConvolutionBwdDataAlgoPerf_t:
    algo: DataAlgo
    status: cudnnStatus_t
    time: CFloat
    memory: Size
    determinism: cudnnDeterminism_t
    mathType: cudnnMathType_t
    reserved: tuple[int, ...] = field(default=(0, 0, 0), repr=False, metadata=_RESERVED)


@frozen
class cudnnConvolutionBwdFilterAlgoPerf_t:
    algo: FilterAlgo
    status: cudnnStatus_t
    time: CFloat
    memory: Size
    determinism: cudnnDeterminism_t
    mathType: cudnnMathType_t
    reserved: tuple[int, ...] = field(default=(0, 0, 0), repr=False, metadata=_RESERVED)


Perf = TypeVar(
    "Perf",
    cudnnConvolutionFwdAlgoPerf_t,
    cudnnConvolutionBwdDataAlgoPerf_t,
    cudnnConvolutionBwdFilterAlgoPerf_t,
)


class Search(Generic[Perf]):
    """Each way of searching gives how many results there are, and the results."""

    def __init__(self, direction: Direction, perf: Callable[..., Perf]) -> None:
        self._direction = direction
        self._perf: Callable[..., Perf] = perf
        twice = sum(algorithm.tensor_cores for algorithm in direction.offered.values())
        self.most = len(direction.ranked) + twice

    def estimate(self, layer: ConvLayer, count: int) -> tuple[int, list[Perf]]:
        require_least(0, requestedAlgoCount=count)
        results = self._ranking(layer, room=math.inf, timed=False)[:count]
        return len(results), results

    def find(
        self, gpu: Gpu, handle: Context, layer: ConvLayer, count: int
    ) -> tuple[int, list[Perf]]:
        require_least(1, requestedAlgoCount=count)
        handle.wait(gpu)
        room = handle.device.capacity - handle.device.used
        results = self._ranking(layer, room, timed=True)[:count]
        return len(results), results

    def find_on(
        self,
        gpu: Gpu,
        handle: Context,
        layer: ConvLayer,
        count: int,
        operands: Sequence[Operand],
        address: int,
        size: int,
    ) -> tuple[int, list[Perf]]:
        """Search on the caller's operands, within the workspace at `address`."""
        require_least(1, requestedAlgoCount=count)
        ranking = self._ranking(layer, size if address else 0, timed=True)
        sizes: list[int] = [result.memory for result in ranking if not result.status]
        if sizes:
            plan = Plan(gpu, handle)
            plan.touch([*operands, *workspace(address, size, max(sizes))])
            plan.launch_idle()
        handle.wait(gpu)
        results = ranking[:count]
        return len(results), results

    def _ranking(self, layer: ConvLayer, room: float, timed: bool) -> list[Perf]:
        chosen = plain = layer.conv.math_type
        if chosen is not cudnnMathType_t.CUDNN_FMA_MATH:
            plain = cudnnMathType_t.CUDNN_DEFAULT_MATH
        # Times only bear out the ranking: they repeat, and predict nothing about hardware.
        best = 0.002 + math.prod(layer.y.shape) * math.prod(layer.w.shape[1:]) / _PRODUCTS_PER_MS
        results = []
        for rank, algo in enumerate(self._direction.ranked, 1):
            try:
                memory = self._direction.workspace_size(layer, algo)
                status = cudnnStatus_t.CUDNN_STATUS_ALLOC_FAILED if memory > room else CUDNN.success
            except Problem as problem:
                memory, status = 0, CUDNN.status_for(problem)
            time = rank * best if timed and not status else _NOT_TIMED
            known = self._direction.offered.get(algo)
            determinism = cudnnDeterminism_t(not known or known.deterministic)
            math_types = (chosen, plain) if known and known.tensor_cores else (plain,)
            results += [
                self._perf(algo, status, time, memory, determinism, math_type)
                for math_type in dict.fromkeys(math_types)
            ]
        return sorted(results, key=lambda result: bool(result.status))
