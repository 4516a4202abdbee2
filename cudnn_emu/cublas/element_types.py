"""The types that the calls with `cudaDataType` arguments take together."""

from typing import Any, NamedTuple

import numpy as np

from cudnn_emu.vendor.cublas import cublasComputeType_t
from cudnn_emu.vendor.cudart import cudaDataType
from emu_core.base.element_types import ElementTypes
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule

F16, BF16 = cudaDataType.CUDA_R_16F, cudaDataType.CUDA_R_16BF
F32, F64 = cudaDataType.CUDA_R_32F, cudaDataType.CUDA_R_64F
I8, I32 = cudaDataType.CUDA_R_8I, cudaDataType.CUDA_R_32I
FLOATS = F16, BF16, F32, F64

NUMPY = ElementTypes(
    "cuBLAS",
    {F16: "float16", BF16: "bfloat16", F32: "float32", F64: "float64", I8: "int8", I32: "int32"},
)


class Arithmetic(NamedTuple):
    scale: cudaDataType
    results: dict[cudaDataType, list[cudaDataType]]
    """For each type of A and B, those that C may have."""


_ARITHMETIC = {
    "16F": Arithmetic(F16, {F16: [F16]}),
    "32F": Arithmetic(F32, {F32: [F32], F16: [F32, F16], BF16: [F32, BF16], I8: [F32]}),
    "64F": Arithmetic(F64, {F64: [F64]}),
    "32I": Arithmetic(I32, {I8: [I32]}),
}


def arithmetic_of(compute: cublasComputeType_t) -> Arithmetic:
    return _ARITHMETIC[compute.name.split("_")[2]]


def require_emulated(name: str, given: cudaDataType) -> None:
    if given.name.startswith(("CUDA_C_", "CUDA_R_8F", "CUDA_R_6F", "CUDA_R_4F")):
        reason = "and the emulator's cuBLAS has no complex numbers, and no floats of under 16 bits"
        raise Problem(Rule.NOT_EMULATED, name, given, reason)


def product_types(
    compute: cublasComputeType_t, a: cudaDataType, b: cudaDataType, c: cudaDataType
) -> tuple[np.dtype[Any], np.dtype[Any]]:
    """That of A and B, and that of C."""
    results = arithmetic_of(compute).results
    require_emulated("Atype", a)
    if a not in results:
        reason = f"but {compute.name} takes only {', '.join(kind.name for kind in results)}"
        raise Problem(Rule.DTYPE_UNSUPPORTED, "Atype", a, reason)
    require_among("Btype", b, [a])
    require_among("Ctype", c, results[a])
    return NUMPY[a], NUMPY[c]


def vector_type(x: cudaDataType, execution: cudaDataType, **alike: cudaDataType) -> np.dtype[Any]:
    require_emulated("xType", x)
    require_among("xType", x, FLOATS)
    require_among("executionType", execution, [F64 if x is F64 else F32])
    for name, kind in alike.items():
        require_among(name, kind, [execution if name == "alphaType" else x])
    return NUMPY[x]
