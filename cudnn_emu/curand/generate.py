"""Filling memory with random numbers. Each call goes on where the generator's last one ended."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np

from cudnn_emu.curand.generator import Generator
from cudnn_emu.device.libraries import rand_api
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan
from cudnn_emu.vendor.curand import curandStatus_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CDouble, CFloat, Size, Untyped
from emu_core.device import transfers
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.streams import Kind, Task
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.random import from_words

Words: TypeAlias = Annotated[Any, Untyped("unsigned int*")]
Floats: TypeAlias = Annotated[Any, Untyped("float*")]
Doubles: TypeAlias = Annotated[Any, Untyped("double*")]

_HIGHEST_RATE = 400_000
_AT_ONCE = 1 << 22
"""Results. It bounds the memory that a long fill takes."""


class _Distribution(NamedTuple):
    transform: Callable[[Array], Array]
    dtype: str
    results: int = 1
    """How many the transform gives for a row of words."""


@rand_api.entry_point()
def curandGenerate(gpu: Gpu, generator: Generator, outputPtr: Words, num: Size) -> None:
    """Words of 32 random bits."""
    _fill(gpu, generator, outputPtr, num, _Distribution(np.ravel, "u4"))


@rand_api.entry_point()
def curandGenerateUniform(gpu: Gpu, generator: Generator, outputPtr: Floats, num: Size) -> None:
    """Floats that are uniform in (0, 1]."""
    _fill(gpu, generator, outputPtr, num, _Distribution(from_words.uniform, "f4"))


@rand_api.entry_point()
def curandGenerateUniformDouble(
    gpu: Gpu, generator: Generator, outputPtr: Doubles, num: Size
) -> None:
    """Doubles that are uniform in (0, 1]."""
    _fill(gpu, generator, outputPtr, num, _Distribution(from_words.uniform, "f8"))


@rand_api.entry_point()
def curandGenerateNormal(
    gpu: Gpu, generator: Generator, outputPtr: Floats, n: Size, mean: CFloat, stddev: CFloat
) -> None:
    """An even number of normal floats."""
    _fill(gpu, generator, outputPtr, n, _pairs(from_words.normal, "f4", mean, stddev))


@rand_api.entry_point()
def curandGenerateNormalDouble(
    gpu: Gpu, generator: Generator, outputPtr: Doubles, n: Size, mean: CDouble, stddev: CDouble
) -> None:
    """An even number of normal doubles."""
    _fill(gpu, generator, outputPtr, n, _pairs(from_words.normal, "f8", mean, stddev))


@rand_api.entry_point()
def curandGenerateLogNormal(
    gpu: Gpu, generator: Generator, outputPtr: Floats, n: Size, mean: CFloat, stddev: CFloat
) -> None:
    """An even number of floats whose logarithms are normal."""
    _fill(gpu, generator, outputPtr, n, _pairs(from_words.log_normal, "f4", mean, stddev))


@rand_api.entry_point()
def curandGenerateLogNormalDouble(
    gpu: Gpu, generator: Generator, outputPtr: Doubles, n: Size, mean: CDouble, stddev: CDouble
) -> None:
    """An even number of doubles whose logarithms are normal."""
    _fill(gpu, generator, outputPtr, n, _pairs(from_words.log_normal, "f8", mean, stddev))


@rand_api.entry_point()
def curandGeneratePoisson(
    gpu: Gpu, generator: Generator, outputPtr: Words, n: Size, lambda_: CDouble
) -> None:
    """Counts from a Poisson distribution with this mean."""
    if not 0 < lambda_ <= _HIGHEST_RATE:
        reason = f"but must be positive and at most {_HIGHEST_RATE}"
        raise Problem(Rule.INVALID_VALUE, "lambda", lambda_, reason)
    _fill(
        gpu, generator, outputPtr, n, _Distribution(partial(from_words.poisson, rate=lambda_), "u4")
    )


def _pairs(
    transform: Callable[..., Array], dtype: str, mean: float, stddev: float
) -> _Distribution:
    return _Distribution(partial(transform, mean=mean, deviation=stddev), dtype, 2)


def _fill(gpu: Gpu, generator: Generator, address: int, count: int, wanted: _Distribution) -> None:
    dtype, results = np.dtype(wanted.dtype), wanted.results
    if count % results:
        raise Problem(
            Rule.INVALID_VALUE,
            "n",
            count,
            "but must be even, as normal numbers are made in pairs",
            status=curandStatus_t.CURAND_STATUS_LENGTH_NOT_MULTIPLE,
            fix="Round the count and the buffer up to an even number.",
        )
    if not count:
        return
    words = dtype.itemsize // 4 * results
    engine, first = partial(generator.engine, generator.seed), generator.next_result(words, results)

    def draw(*, out: Array) -> None:
        for at in range(0, count, _AT_ONCE):
            part, (item, skipped) = out[at : at + _AT_ONCE], divmod(first + at, results)
            with np.errstate(all="ignore"):
                drawn = wanted.transform(engine(item, len(part) // results + skipped, words))
            part[...] = drawn[skipped : skipped + len(part)]

    layout = Layout.of(dtype, [count], [1])
    operand = Operand("outputPtr", Use.WRITE, address, layout)
    if generator.on_host:
        gpu.memory.require_host(operand.name, address, layout.extent, write=True)
        target = transfers.side(gpu, operand)
        gpu.scheduler.run_on_host(
            Task(Kind.FILL, gpu.call, (target,), lambda: draw(out=target.array()))
        )
    else:
        plan = Plan(gpu, generator)
        plan.launch(draw, out=plan.add(operand))
    generator.latest = words, results, first + count
