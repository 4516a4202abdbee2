"""A generator and its settings."""

from cudnn_emu.device.c_types import UnsignedLongLong
from cudnn_emu.device.libraries import rand_api
from cudnn_emu.device.library_handle import Launcher
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cudart import libraryPropertyType
from cudnn_emu.vendor.curand import curandOrdering_t, curandRngType_t, curandStatus_t
from cudnn_emu.vendor.versions import CURAND_RELEASE
from emu_core.calls.c_types import CInt
from emu_core.calls.purposes import RELEASE
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.random import engines

Type = curandRngType_t
_TYPE_ERROR = curandStatus_t.CURAND_STATUS_TYPE_ERROR
_XORWOW = Type.CURAND_RNG_PSEUDO_DEFAULT, Type.CURAND_RNG_PSEUDO_XORWOW
_TWISTERS = Type.CURAND_RNG_PSEUDO_MTGP32, Type.CURAND_RNG_PSEUDO_MT19937
_TURN = 4 * engines.XORWOW_THREADS
"""After so many words every thread has drawn as often, whatever they were for."""


class Generator(Launcher):
    c_type, c_tag = "curandGenerator_t", "curandGenerator_st"
    cuda_failed = curandStatus_t.CURAND_STATUS_PREEXISTING_FAILURE
    other_device = curandStatus_t.CURAND_STATUS_LAUNCH_FAILURE

    def __init__(self, device: Device, kind: Type, on_host: bool) -> None:
        super().__init__(device)
        self.kind, self.on_host = kind, on_host
        self.engine = engines.xorwow if kind in _XORWOW else engines.philox
        self.seed = self.offset = 0
        self.latest: tuple[int, int, int] | None = None
        """The last call's words and results for each item, and the result after its last."""

    def next_result(self, words: int, results: int) -> int:
        """Where a call begins whose items take so many words and give so many results."""
        if self.latest is None:
            return self.offset
        last_words, last_results, end = self.latest
        if (last_words, last_results) == (words, results):
            return end
        used = -(-end // last_results) * last_words  # no word may serve twice
        return (used + -used % _TURN) // words * results


@rand_api.entry_point(outs="generator", at=0)
def curandCreateGenerator(gpu: Gpu, rng_type: Type | int) -> Generator:
    """A generator that fills memory on this thread's device, with seed 0 and offset 0."""
    return gpu.create(Generator(gpu.attach(), _pseudorandom(rng_type), on_host=False))


@rand_api.entry_point(outs="generator", at=0)
def curandCreateGeneratorHost(gpu: Gpu, rng_type: Type | int) -> Generator:
    """One that fills host memory at once, with the same numbers."""
    return gpu.create(Generator(gpu.chosen_device(), _pseudorandom(rng_type), on_host=True))


def _pseudorandom(kind: Type | int) -> Type:
    if not isinstance(kind, Type) or kind is Type.CURAND_RNG_TEST:
        reason = "which is no type of generator"
        raise Problem(Rule.INVALID_VALUE, "rng_type", kind, reason, status=_TYPE_ERROR)
    if "QUASI" in kind.name:
        reason = "and the emulator has no quasirandom generators"
        raise Problem(Rule.NOT_EMULATED, "rng_type", kind, reason, status=_TYPE_ERROR)
    return kind


@rand_api.entry_point(to=RELEASE)
def curandDestroyGenerator(gpu: Gpu, generator: Generator) -> None:
    """Destroy it. Work that it has queued still runs."""
    gpu.destroy(generator)


@rand_api.entry_point()
def curandSetStream(gpu: Gpu, generator: Generator, stream: Stream | None) -> None:
    """Choose the stream for the generator's later work."""
    generator.set_stream(stream)


@rand_api.entry_point()
def curandSetPseudoRandomGeneratorSeed(
    gpu: Gpu, generator: Generator, seed: UnsignedLongLong
) -> None:
    """Start this seed's sequence, at the generator's offset."""
    generator.seed, generator.latest = seed, None


@rand_api.entry_point()
def curandSetGeneratorOffset(gpu: Gpu, generator: Generator, offset: UnsignedLongLong) -> None:
    """Start again, this many results into the sequence."""
    if generator.kind in _TWISTERS:
        reason = f"but {generator.kind.name} cannot skip ahead"
        raise Problem(Rule.NOT_SUPPORTED, "offset", offset, reason, status=_TYPE_ERROR)
    generator.offset, generator.latest = offset, None


@rand_api.entry_point()
def curandSetGeneratorOrdering(gpu: Gpu, generator: Generator, order: curandOrdering_t) -> None:
    """Start again. Here every ordering gives the numbers of the default one."""
    if order is curandOrdering_t.CURAND_ORDERING_QUASI_DEFAULT:
        raise Problem(Rule.INVALID_VALUE, "order", order, "but the generator is pseudorandom")
    generator.latest = None


@rand_api.entry_point(outs="version")
def curandGetVersion(gpu: Gpu) -> CInt:
    """The version, as 1000 * major + 100 * minor + patch."""
    major, minor, patch = CURAND_RELEASE
    return 1000 * major + 100 * minor + patch


@rand_api.entry_point(outs="value")
def curandGetProperty(gpu: Gpu, type: libraryPropertyType) -> CInt:
    """One part of the version."""
    return CURAND_RELEASE[type]
