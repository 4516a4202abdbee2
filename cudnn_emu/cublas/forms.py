"""One declaration for the forms of a routine, such as cublasSaxpy and cublasDaxpy.

Its body takes a `Work` in place of the handle, and its types say `T` for the element type.
"""

import functools
from collections.abc import Callable
from typing import Annotated, Any, Concatenate, ParamSpec, TypeAlias

import numpy as np

from cudnn_emu.cublas.handle import Blas, BlasHandle
from cudnn_emu.cublas.work import Work
from cudnn_emu.device.libraries import blas_api
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor import cublas
from emu_core.calls.api import Function, Parameter, parameters_of
from emu_core.calls.c_types import ByPointer, Integer, Untyped, c_type

P = ParamSpec("P")
Routine: TypeAlias = Callable[Concatenate[Work, P], None]

Scale: TypeAlias = Annotated[Any, ByPointer("const T*")]
In: TypeAlias = Annotated[Any, Untyped("const T*")]
Out: TypeAlias = Annotated[Any, Untyped("T*")]
Ins: TypeAlias = Annotated[Any, Untyped("const T* const*")]
Outs: TypeAlias = Annotated[Any, Untyped("T* const*")]
Stride: TypeAlias = Annotated[int, Integer("long long", "q")]
Op = cublas.cublasOperation_t
Fill = cublas.cublasFillMode_t
Diagonal = cublas.cublasDiagType_t
Side = cublas.cublasSideMode_t

_ELEMENTS = {"S": ("float", "f4"), "D": ("double", "f8"), "H": ("__half", "f2")}
_HANDLE = Parameter("handle", c_type(BlasHandle))


def forms(pattern: str, letters: str = "SD") -> Callable[[Routine[P]], Routine[P]]:
    """Declare `pattern` with each letter in its braces. The body stays an ordinary function."""

    def declare(routine: Routine[P]) -> Routine[P]:
        generic = parameters_of(routine)
        for letter in letters:
            element, dtype = _ELEMENTS[letter.upper()]
            inputs = [_HANDLE, *(_with_element(parameter, element) for parameter in generic)]
            Function(blas_api, pattern.format(letter), _body(routine, np.dtype(dtype)), inputs)
        return routine

    return declare


def one_form(name: str) -> Callable[[Routine[P]], Routine[P]]:
    """For a routine whose arguments say what its types are."""
    return forms(name, "S")


def _with_element(parameter: Parameter, element: str) -> Parameter:
    kind = parameter.type
    if not isinstance(kind, Untyped):
        return parameter
    return parameter._replace(type=type(kind)(kind.spelling.replace("T", element)))


def _body(routine: Callable[..., None], dtype: np.dtype[Any]) -> Callable[..., None]:
    @functools.wraps(routine)
    def body(gpu: Gpu, handle: Blas, *arguments: object) -> None:
        routine(Work(gpu, handle, dtype), *arguments)

    return body
