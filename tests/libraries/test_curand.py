import math

import numpy as np
import pytest

from cudnn_emu import check, raw
from emu_core.kernels.random import engines
from tests.support import ids

KINDS = [kind for kind in raw.curandRngType_t if "PSEUDO" in kind.name]
XORWOW, PHILOX = raw.CURAND_RNG_PSEUDO_XORWOW, raw.CURAND_RNG_PSEUDO_PHILOX4_32_10
FILLS = {
    "": ("u4",),
    "Uniform": ("f4",),
    "UniformDouble": ("f8",),
    "Normal": ("f4", 2, 3),
    "NormalDouble": ("f8", 2, 3),
    "LogNormal": ("f4", 0.5, 0.25),
    "LogNormalDouble": ("f8", 0.5, 0.25),
    "Poisson": ("u4", 4.5),
}


def seeded(kind=XORWOW, seed=1234, offset=0, create=raw.curandCreateGenerator):
    generator = check(create(kind))
    check(raw.curandSetPseudoRandomGeneratorSeed(generator, seed))
    if offset:
        check(raw.curandSetGeneratorOffset(generator, offset))
    return generator


def draw(gpu, generator, name, count):
    dtype, *parameters = FILLS[name]
    out = gpu.empty(count, dtype)
    check(getattr(raw, f"curandGenerate{name}")(generator, out, count, *parameters))
    return out.numpy()


def test_the_default_generator_gives_cuRANDs_numbers(gpu):
    """Those that programs with this much-used seed print on hardware."""
    shown = [0.1455, 0.8202, 0.5504, 0.2948, 0.9147, 0.8690, 0.3219, 0.7829, 0.0113, 0.2855]
    generator = seeded(raw.CURAND_RNG_PSEUDO_DEFAULT)
    assert draw(gpu, generator, "Uniform", 10) == pytest.approx(shown, abs=6e-5)


def test_each_word_of_a_xorwow_thread_follows_from_its_earlier_ones(gpu):
    words = draw(gpu, seeded(), "", 8 * 4096).reshape(8, 4096).astype("i8")
    first_count = 6615241 + (1234 ^ 0xAAD26B49) * 1099087573 + 0xF7DCEFDD * 2591861531
    v = [(row - (first_count + 362437 * n) % 2**32) % 2**32 for n, row in enumerate(words, 1)]
    for n in range(5, 8):
        t = v[n - 5] ^ v[n - 5] >> 2
        assert (v[n] == (v[n - 1] ^ v[n - 1] << 4 ^ t ^ t << 1) % 2**32).all()


def test_philox_gives_its_authors_known_answer(gpu):
    words = draw(gpu, seeded(PHILOX, 0), "", 4)
    assert words.tolist() == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]


@pytest.mark.parametrize("kind", [XORWOW, PHILOX])
@pytest.mark.parametrize("name", FILLS)
def test_calls_offsets_and_the_host_give_one_sequence(gpu, kind, name):
    whole, generator = draw(gpu, seeded(kind), name, 20_000), seeded(kind)
    parts = [draw(gpu, generator, name, count) for count in (2, 9000, 10_998)]
    assert (np.concatenate(parts) == whole).all()
    assert (draw(gpu, seeded(kind, offset=16_383), name, 10) == whole[16_383:16_393]).all()
    check(raw.curandSetPseudoRandomGeneratorSeed(generator, 1234))
    assert (draw(gpu, generator, name, 6) == whole[:6]).all()
    assert (draw(gpu, seeded(kind, 1234 + 2**32), name, 100) != whole[:100]).any()
    host, out = seeded(kind, create=raw.curandCreateGeneratorHost), np.zeros_like(whole[:50])
    check(getattr(raw, f"curandGenerate{name}")(host, out, 50, *FILLS[name][1:]))
    assert (out == whole[:50]).all()
    assert not gpu.findings


@pytest.mark.parametrize("kind", KINDS)
def test_the_distributions(gpu, kind):
    generator, count = seeded(kind), 20_000
    for name in FILLS:
        values = np.sort(draw(gpu, generator, name, count)).astype("f8")
        if name == "Poisson":
            terms = [math.exp(-4.5) * 4.5**k / math.factorial(k) for k in range(12)]
            assert np.bincount(values.astype(int))[:12] / count == pytest.approx(terms, abs=0.012)
            continue
        if "Normal" in name:
            _, mean, deviation = FILLS[name]
            z = ((np.log(values) if "Log" in name else values) - mean) / deviation
            values = np.array([math.erfc(-x / 2**0.5) / 2 for x in z])
        assert np.abs(values / (1 if name else 2**32) - np.arange(count) / count).max() < 0.015


@pytest.mark.parametrize("rate", [1e-3, 400_000])
def test_extreme_poisson_means(gpu, rate):
    check(raw.curandGeneratePoisson(seeded(), out := gpu.empty(40_000, "u4"), 40_000, rate))
    assert out.numpy().mean() == pytest.approx(rate, abs=4 * (rate / 40_000) ** 0.5)


def test_no_word_serves_two_distributions(gpu):
    generator = seeded()
    first = draw(gpu, generator, "", 5000)
    draw(gpu, generator, "NormalDouble", 2)
    assert not set(first) & set(draw(gpu, generator, "", 5000))
    assert engines.xorwow(1, 2**64, 3, 2).shape == (3, 2)


def test_refusals(gpu):
    generator, out, twister = seeded(), gpu.empty(4, "f8"), seeded(raw.CURAND_RNG_PSEUDO_MTGP32)
    host = seeded(create=raw.curandCreateGeneratorHost)
    assert raw.curandGenerateNormal(generator, out, 3, 0, 1) == 105
    assert "must be even" in gpu.findings[0].message
    assert raw.curandGenerateLogNormalDouble(generator, out, 1, 0, 1) == 105
    assert raw.curandGeneratePoisson(generator, out, 1, 0) == 104
    assert raw.curandSetGeneratorOrdering(generator, raw.CURAND_ORDERING_QUASI_DEFAULT) == 104
    assert raw.curandSetGeneratorOffset(twister, 1) == 103
    assert [raw.curandCreateGenerator(kind)[1] for kind in (7, raw.CURAND_RNG_QUASI_SOBOL32)] == [
        103
    ] * 2
    assert raw.curandGenerate(None, out, 1) == 101
    assert raw.curandGenerate(host, out, 1) == 104
    assert (draw(gpu, generator, "", 2) == draw(gpu, seeded(), "", 2)).all()
    assert (raw.curandGetVersion(), raw.curandGetProperty(raw.MAJOR_VERSION)) == (
        (10400, 0),
        (10, 0),
    )


def test_the_checker_sees_a_fill(gpu):
    generator, out = seeded(), gpu.empty(4, "f4")
    check(
        raw.curandSetStream(
            generator, check(raw.cudaStreamCreateWithFlags(raw.cudaStreamNonBlocking))
        )
    )
    check(raw.curandGenerateUniform(generator, out, 4))
    check(raw.cudaMemset(out, 0, 4))
    check(raw.curandGenerateUniform(generator, np.zeros(4, "f4"), 4))
    assert ids(gpu) == ["race", "invalid-pointer"]
    assert raw.cudaDeviceSynchronize() == raw.cudaErrorIllegalAddress
    assert raw.curandGenerateUniform(generator, out, 4) == raw.CURAND_STATUS_PREEXISTING_FAILURE
