"""How a toolkit's versions of cuDNN and CUDA change the functions that its libraries export.

The edition is compiled into each library, so a program behaves as the one that it has loaded.
"""

import copy
from collections.abc import Callable
from typing import NamedTuple, Self, cast

from cudnn_emu import raw
from cudnn_emu.cudart import per_thread, v12
from cudnn_emu.cudnn.convolution.descriptor import ConvolutionDescriptor
from cudnn_emu.cudnn.removed import earlier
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


def earlier_forms(edition: Edition) -> dict[str, Function]:
    """The functions that have other parameters in this edition than in the Python API."""
    forms = [
        *(v12.EARLIER_FORMS if edition.cuda == 12 else ()),
        *(form for last, form in earlier.FORMS if edition.cudnn <= last),
    ]
    return {form.name: form for form in cast("list[Function]", forms)}


def find(name: str, edition: str) -> Function:
    """What a C library's symbol stands for. One that we lack has its soname after the edition."""
    edition, _, soname = edition.partition(" ")
    if soname:
        (library,) = {f.library for f in API.functions.values() if f.library.soname == soname}
        return adapt(absent(library, name), edition)
    plain = PER_THREAD.sub("", name)
    declared = earlier_forms(Edition.parse(edition)).get(plain) or getattr(raw, plain)
    function = adapt(declared, edition)
    if plain != name:
        function.body = per_thread.body_for(function)
    return function


def adapt(function: Function, edition: str) -> Function:
    """A copy of the function that answers with this edition's numbers."""
    chosen, adapted = Edition.parse(edition), copy.copy(function)
    adapted.edition = ""  # its symbol gets the toolkit's
    adapted.body = _answers(chosen).get(function.name, function.body)
    if function.library is CUDNN and chosen.has_old_statuses:
        adapted.library = OLD_CUDNN
        adapted.parameters = tuple(
            p._replace(type=with_old_statuses(p.type, chosen.cudnn)) if p.out else p
            for p in function.parameters
        )
    return adapted


def _answers(edition: Edition) -> dict[str, Callable[..., object]]:
    cudnn, cudart = CUDNN_RELEASES[edition.cudnn], CUDART_RELEASES[edition.cuda]
    blas = CUBLAS_RELEASES[edition.cuda]
    answers: dict[str, Callable[..., object]] = {
        "cudnnCreateConvolutionDescriptor": lambda gpu: gpu.create(
            ConvolutionDescriptor(cudnn.major)
        ),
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
