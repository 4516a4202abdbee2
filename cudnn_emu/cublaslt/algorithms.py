"""Phase 1: the search for algorithms.

They all compute alike. The first asks for as much as it is allowed, so that a program which
promises a workspace or an alignment and then does not give it is found out.
"""

import math
from typing import Annotated, NamedTuple, Self, TypeAlias

from attrs import field, frozen

from cudnn_emu.cublas.handle import WORKSPACE_ALIGNMENT
from cudnn_emu.cublas.operands import Matrix
from cudnn_emu.cublas.work import WORKSPACE_USED
from cudnn_emu.cublaslt.descriptors import LightHandle, MatmulDesc, MatrixLayout, Preference
from cudnn_emu.cublaslt.operation import Operation
from cudnn_emu.device.libraries import blas_lt
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cublas import cublasStatus_t
from emu_core.calls.c_types import CFloat, CInt, OutArray, PointerTo, Size, UInt64
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule

_SIGNATURE = int.from_bytes(b"emuAlgo1", "little")
_WIDEST_LOAD = 16


@frozen
class cublasLtMatmulAlgo_t:
    data: tuple[int, ...] = field(metadata={"item": UInt64, "length": 8})


@frozen
class cublasLtMatmulHeuristicResult_t:
    algo: cublasLtMatmulAlgo_t
    workspaceSize: Size
    state: cublasStatus_t = cublasStatus_t.CUBLAS_STATUS_SUCCESS
    wavesCount: CFloat = 1.0
    reserved: tuple[int, ...] = field(default=(0,) * 4, metadata={"item": CInt, "length": 4})


Algo: TypeAlias = Annotated[cublasLtMatmulAlgo_t | None, PointerTo(cublasLtMatmulAlgo_t)]
Results: TypeAlias = Annotated[
    list[cublasLtMatmulHeuristicResult_t], OutArray(cublasLtMatmulHeuristicResult_t)
]


class Algorithm(NamedTuple):
    """What a `cublasLtMatmulAlgo_t` holds here."""

    workspace: int
    types: int
    alignments: tuple[int, ...]
    """What it needs of A, B, C and D."""

    def result(self) -> cublasLtMatmulHeuristicResult_t:
        data = _SIGNATURE, self.workspace, self.types, *self.alignments, 0
        return cublasLtMatmulHeuristicResult_t(cublasLtMatmulAlgo_t(data), self.workspace)

    @classmethod
    def checked(cls, algo: cublasLtMatmulAlgo_t, operation: Operation) -> Self:
        if len(algo.data) != 8 or algo.data[0] != _SIGNATURE or 0 in algo.data[3:7]:
            fix = "Check the status of cublasLtMatmulAlgoGetHeuristic, and the count that it gives."
            raise Problem(Rule.INVALID_VALUE, "algo", "a struct", "which no search gave", fix=fix)
        if algo.data[2] != _types_of(operation):
            fix = "Call cublasLtMatmulAlgoGetHeuristic for each combination of types."
            raise Problem(
                Rule.NOT_SUPPORTED, "algo", "one for other types", "so cannot compute this", fix=fix
            )
        return cls(algo.data[1], algo.data[2], algo.data[3:7])


def _types_of(operation: Operation) -> int:
    codes = (operation.scale_type.char, operation.a.dtype.char, operation.d.dtype.char)
    return int.from_bytes("".join(codes).encode(), "little")


def workspace_within(allowed: int) -> int:
    return min(allowed - allowed % WORKSPACE_ALIGNMENT, WORKSPACE_USED)


def _alignment(one: Matrix, promised: int) -> int:
    """The widest loads that the strides allow, and that the program has said its pointer does."""
    steps = [stride * one.dtype.itemsize for stride in one.strides if stride != 1]
    return math.gcd(_WIDEST_LOAD, promised, *steps)


@blas_lt.entry_point(outs="heuristicResultsArray returnAlgoCount")
def cublasLtMatmulAlgoGetHeuristic(
    gpu: Gpu,
    lightHandle: LightHandle,
    operationDesc: MatmulDesc,
    Adesc: MatrixLayout,
    Bdesc: MatrixLayout,
    Cdesc: MatrixLayout,
    Ddesc: MatrixLayout,
    preference: Preference,
    requestedAlgoCount: CInt,
) -> tuple[Results, CInt]:
    """Up to two algorithms. The first needs a workspace if one is allowed, and the last none."""
    require_least(1, requestedAlgoCount=requestedAlgoCount)
    op = Operation(operationDesc, Adesc, Bdesc, Cdesc, Ddesc)
    alignments = tuple(
        _alignment(one, preference[f"MIN_ALIGNMENT_{one.name}_BYTES"]) if op.on_tensor_cores else 1
        for one in (op.a, op.b, op.c, op.d)
    )
    sizes = dict.fromkeys([workspace_within(preference["MAX_WORKSPACE_BYTES"]), 0])
    found = [Algorithm(size, _types_of(op), alignments).result() for size in sizes]
    return found[:requestedAlgoCount], min(len(found), requestedAlgoCount)


@blas_lt.entry_point(outs="result")
def cublasLtMatmulAlgoCheck(
    gpu: Gpu,
    lightHandle: LightHandle,
    operationDesc: MatmulDesc,
    Adesc: MatrixLayout,
    Bdesc: MatrixLayout,
    Cdesc: MatrixLayout,
    Ddesc: MatrixLayout,
    algo: Algo,
) -> cublasLtMatmulHeuristicResult_t:
    """Whether an algorithm can compute this product, and the workspace that it needs."""
    if algo is None:
        raise Problem(Rule.NULL_ARGUMENT, "algo", None, "but must point to an algorithm")
    return Algorithm.checked(algo, Operation(operationDesc, Adesc, Bdesc, Cdesc, Ddesc)).result()
