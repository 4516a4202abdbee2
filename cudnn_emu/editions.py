"""How a toolkit's versions of cuDNN and CUDA change the functions that its libraries export.

The edition is compiled into each library, so a program behaves as the one that it has loaded.
"""

import copy
from collections.abc import Callable
from typing import NamedTuple, Self

from cudnn_emu import raw
from cudnn_emu.cudart import per_thread
from cudnn_emu.cudnn.removed.statuses import OLD_CUDNN, old_name, with_old_statuses
from cudnn_emu.device.libraries import API, CUDNN
from cudnn_emu.driver.absent import absent
from cudnn_emu.vendor.exports import PER_THREAD
from cudnn_emu.vendor.versions import CUBLAS_RELEASES, CUDART_RELEASES, CUDNN_RELEASES
from emu_core.calls.api import Function


class Edition(NamedTuple):
    """Major versions."""

    cudnn: int = max(CUDNN_RELEASES)
    cuda: int = max(CUDART_RELEASES)

    def __str__(self) -> str:
        return f"{self.cudnn}/{self.cuda}"

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(*map(int, text.split("/")))

    @property
    def has_old_statuses(self) -> bool:
        return self.cudnn < 9


def added() -> dict[str, Function]:
    """No setting adds a function."""
    return {}


def find(name: str, edition: str) -> Function:
    """What a C library's symbol stands for. One that we lack has its soname after the edition."""
    edition, _, soname = edition.partition(" ")
    if soname:
        (library,) = {f.library for f in API.functions.values() if f.library.soname == soname}
        return adapt(absent(library, name), edition)
    function = adapt(getattr(raw, plain := PER_THREAD.sub("", name)), edition)
    if plain != name:
        function.body = per_thread.body_for(function)
    return function


def adapt(function: Function, edition: str) -> Function:
    """A copy of the function that answers with this edition's numbers."""
    chosen, adapted = Edition.parse(edition), copy.copy(function)
    adapted.body = _answers(chosen).get(function.name, function.body)
    if function.library is CUDNN and chosen.has_old_statuses:
        adapted.library = OLD_CUDNN
        adapted.parameters = tuple(
            p._replace(type=with_old_statuses(p.type)) if p.out else p for p in function.parameters
        )
    return adapted


def _answers(edition: Edition) -> dict[str, Callable[..., object]]:
    cudnn, cudart = CUDNN_RELEASES[edition.cudnn], CUDART_RELEASES[edition.cuda]
    blas = CUBLAS_RELEASES[edition.cuda]
    answers: dict[str, Callable[..., object]] = {
        "cudnnGetVersion": lambda gpu: cudnn.number,
        "cudnnGetProperty": lambda gpu, part: cudnn[part],
        "cudnnGetMaxDeviceVersion": lambda gpu: cudnn.max_device,
        "cudnnGetCudartVersion": lambda gpu: cudart,
        "cudaRuntimeGetVersion": lambda gpu: cudart,
        "cublasGetVersion": lambda gpu: blas.number,
        "cublasGetVersion_v2": lambda gpu, handle: blas.number,
        "cublasGetProperty": lambda gpu, part: blas[part],
        "cublasLtGetVersion": lambda gpu: blas.number,
    }
    if edition.has_old_statuses:
        answers["cudnnGetErrorString"] = old_name
    return answers
