"""Dropout, drawn by a key, or by a generator whose state is the first 16 bytes of an array."""

import math

import numpy as np

from emu_core.base.arrays import Array, Bytes
from emu_core.kernels.numeric import store_rounded, working_type
from emu_core.kernels.random.distributions import Key, pieces


def _seed_and_count(states: Bytes) -> Array:
    return states[:16].view(np.uint64)


def seed_states(seed: int, *, out: Bytes) -> None:
    _seed_and_count(out)[:] = seed, 0


def draw_mask(states: Bytes, shape: tuple[int, ...], rate: float) -> Array:
    """True for each element that is kept. Advances the states."""
    state = _seed_and_count(states)
    source = np.random.default_rng(state.tolist())
    state[1:] += 1
    return source.random(shape, np.float32) >= rate


def apply_mask(x: Array, kept: Array, rate: float, out: Array) -> None:
    """out = x / (1 - rate) where kept, else 0. It is its own gradient."""
    gain = 0.0 if rate == 1 else 1 / (1 - rate)
    store_rounded(out, np.where(kept, x.astype(working_type(x.dtype), copy=False) * gain, 0))


def pack_mask(kept: Array, out: Bytes) -> None:
    """A bit for each element, then zeros."""
    bits = np.packbits(kept, bitorder="little")
    out[: bits.size], out[bits.size :] = bits, 0


def unpack_mask(bits: Bytes, shape: tuple[int, ...]) -> Array:
    return np.unpackbits(bits, count=math.prod(shape), bitorder="little").reshape(shape)


def drop(x: Array, rate: float, *, out: tuple[Array, Bytes, Bytes]) -> None:
    """`out` is the result, the mask's bits, and the states to draw from."""
    y, bits, states = out
    pack_mask(kept := draw_mask(states, y.shape, rate), out=bits)
    apply_mask(x.reshape(y.shape), kept, rate, out=y)


def draw_gains(states: Bytes, rate: float, out: Array) -> None:
    """The factors of a fresh mask."""
    apply_mask(np.ones_like(out), draw_mask(states, out.shape, rate), rate, out)


def draw_bits(key: Key, rate: float, *, out: Array) -> None:
    """Fill bytes with bits, each of which is 0 at this rate."""
    for source, piece in pieces(key, out):
        kept = source.random(8 * piece.size, np.float32) >= rate
        piece[...] = np.packbits(kept, bitorder="little").reshape(piece.shape)


def draw_flags(key: Key, rate: float, *, out: Array) -> None:
    """The bits of `draw_bits`, as an element each."""
    for source, piece in pieces(key, out):
        piece[...] = source.random(piece.shape, np.float32) >= rate


def apply_bits(x: Array, bits: Array, rate: float, *, out: Array) -> None:
    apply_mask(x.reshape(out.shape), unpack_mask(bits.ravel(), out.shape), rate, out)


def draw_and_apply(key: Key, x: Array, rate: float, *, out: tuple[Array, Array]) -> None:
    """Multiply by a fresh mask, so that a dropped NaN or infinity is NaN. Spare bits are 0."""
    y, bits = out
    draw_bits(key, rate, out=bits)
    if rate in (0, 1):
        y[...] = 0 if rate else x
        return
    kept, packed = unpack_mask(bits.ravel(), y.shape), np.empty(bits.size, np.uint8)
    pack_mask(kept, out=packed)
    bits[...] = packed.reshape(bits.shape)
    store_rounded(y, np.asarray(x.astype(working_type(x.dtype)) * kept * (1 / (1 - rate))))
