"""`cublas.h`: no handle, letters for enums, numbers by value, and one status to ask for later."""

import enum
import weakref
from typing import Any

import numpy as np

from cudnn_emu.cublas import matrices, matrix_vector, products, rotations, triangular, vectors
from cudnn_emu.cublas.forms import Diagonal, Fill, Op, Side
from cudnn_emu.cublas.handle import Blas
from cudnn_emu.cudart.memory import allocate, cudaFree
from cudnn_emu.device.libraries import API, BLAS, blas_legacy
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cublas import cublasStatus_t
from cudnn_emu.vendor.versions import CUBLAS_RELEASE
from emu_core.calls.api import VOID, Function, Parameter, body_of
from emu_core.calls.c_types import (
    ByPointer,
    CDouble,
    CFloat,
    Char,
    CInt,
    CType,
    OutPointer,
    Pointer,
    c_type,
)
from emu_core.calls.purposes import ALLOCATE, RELEASE
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

_SUCCESS = cublasStatus_t.CUBLAS_STATUS_SUCCESS
_BY_VALUE = {"float": c_type(CFloat), "double": c_type(CDouble), "int": c_type(CInt)}
_LETTERS: dict[str, dict[str, enum.IntEnum]] = {
    kind.__name__: dict(zip(letters, kind, strict=False))
    for kind, letters in ((Op, "NTC"), (Fill, "LU"), (Diagonal, "NU"), (Side, "LR"))
}


class _Library:
    def __init__(self) -> None:
        self.handle: Blas | None = None
        self.error = _SUCCESS


_libraries: weakref.WeakKeyDictionary[Gpu, _Library] = weakref.WeakKeyDictionary()


def _library(gpu: Gpu) -> _Library:
    return _libraries.setdefault(gpu, _Library())


def _handle(gpu: Gpu) -> Blas:
    library = _library(gpu)
    if not library.handle or library.handle.ended:
        handle = Blas(gpu.attach())
        handle.implicit = True
        library.handle = gpu.create(handle)
    return library.handle


@blas_legacy.entry_point()
def cublasInit(gpu: Gpu) -> None:
    """Tie the legacy calls to this thread's device, as the first of them otherwise does."""
    _handle(gpu)


@blas_legacy.entry_point(to=RELEASE)
def cublasShutdown(gpu: Gpu) -> None:
    """Wait for that device, and let go of it."""
    if (handle := _library(gpu).handle) and not handle.ended:
        gpu.drain(handle.device)
        gpu.destroy(handle)


@blas_legacy.function
def cublasGetError(gpu: Gpu) -> cublasStatus_t:
    """The status of the last legacy routine that failed. Asking clears it."""
    library = _library(gpu)
    error, library.error = library.error, _SUCCESS
    return error


@blas_legacy.entry_point(outs="version")
def cublasGetVersion(gpu: Gpu) -> CInt:
    """The version, as 10000 * major + 100 * minor + patch."""
    return CUBLAS_RELEASE.number


@blas_legacy.entry_point(outs="devicePtr", to=ALLOCATE)
def cublasAlloc(gpu: Gpu, n: CInt, elemSize: CInt) -> OutPointer:
    """Device memory for n elements."""
    require_least(1, n=n, elemSize=elemSize)
    try:
        return allocate(gpu, n * elemSize)
    except Problem as failure:
        raise failure.with_status(cublasStatus_t.CUBLAS_STATUS_ALLOC_FAILED) from None


@blas_legacy.entry_point(to=RELEASE)
def cublasFree(gpu: Gpu, devicePtr: Pointer) -> None:
    """Wait for the device, then free."""
    try:
        body_of(cudaFree)(gpu, devicePtr)
    except Problem as failure:
        raise failure.with_status(cublasStatus_t.CUBLAS_STATUS_INTERNAL_ERROR) from None


@blas_legacy.entry_point()
def cublasSetKernelStream(gpu: Gpu, stream: Stream | None) -> None:
    """Choose the stream for the legacy routines."""
    _handle(gpu).set_stream(stream)


def _declare(newer: Function) -> None:
    """The legacy form of a routine follows from the form that takes a handle."""
    given, returns = list(newer.inputs[1:]), None
    if given[-1].name == "result":
        returns = _BY_VALUE[given.pop().type.spelling.rstrip("*")]
    in_place = "trmm" in newer.name  # its B is its C too
    if in_place:
        given[-4:] = [
            c._replace(name=b.name) for b, c in zip(given[-4:-2], given[-2:], strict=True)
        ]

    def body(gpu: Gpu, *values: Any) -> Any:
        result = np.zeros(1, returns.code) if returns else None
        try:
            arguments = [_converted(*pair) for pair in zip(given, values, strict=True)]
            arguments += values[-2:] if in_place else [] if result is None else [Address.of(result)]
            newer.body(gpu, _handle(gpu), *arguments)
        except Problem as problem:
            _library(gpu).error = BLAS.status_for(problem)
            raise
        return None if result is None else result.item()

    body.__doc__ = f"The legacy form of {newer.name}."
    body.__annotations__["return"] = (int if returns.code == "i" else float) if returns else None
    inputs = [parameter._replace(type=_older(parameter.type)) for parameter in given]
    Function(blas_legacy, newer.name.removesuffix("_v2"), body, inputs, returns=returns or VOID)


def _older(kind: CType) -> CType:
    if isinstance(kind, ByPointer):
        return _BY_VALUE[kind.spelling.removeprefix("const ").rstrip("*")]
    return c_type(Char) if kind.spelling in _LETTERS else kind


def _converted(parameter: Parameter, value: Any) -> Any:
    if not (letters := _LETTERS.get(parameter.type.spelling)):
        return value
    if (member := letters.get(chr(value).upper())) is None:
        reason = f"but must be one of the letters {', '.join(letters)}"
        raise Problem(Rule.INVALID_VALUE, parameter.name, ascii(chr(value)), reason)
    return member


_MODULES = vectors, rotations, matrix_vector, triangular, matrices, products
_ROUTINES = {module.__name__ for module in _MODULES}
for _function in list(API.declared.values()):
    if _function.__module__ in _ROUTINES and _function.name.endswith("_v2"):
        _declare(_function)
