"""Published generators of 32-bit words, laid out as thousands of GPU threads draw them.

Each gives `count` items from the item `first` on. An item is a row of `width` words (1, 2 or 4)
that one thread draws in a row. They keep no state.
"""

import functools

import numpy as np

from emu_core.base.arrays import Array

XORWOW_THREADS = 4096
_APART = 67
"""One thread is 2 to this power draws ahead of the one before."""
_WEYL_STEP = 362437
_PHILOX_THREADS = 65536
_WORD = 0xFFFFFFFF


def xorwow(seed: int, first: int, count: int, width: int) -> Array:
    """Marsaglia's xorwow ("Xorshift RNGs", 2003). The threads give an item each, in turn."""
    turn, skipped = divmod(first, XORWOW_THREADS)
    draws = -(-(skipped + count) // XORWOW_THREADS) * width
    weyl, bits = _seeded(seed)
    for power in range((done := turn * width).bit_length()):
        if done >> power & 1:
            bits = _advanced(bits, _jump(power))
    for power in range(_APART, _APART + (min(skipped + count, XORWOW_THREADS) - 1).bit_length()):
        bits = np.vstack([bits, _advanced(bits, _jump(power))])
    state, words = _words_of(bits), np.zeros((draws, XORWOW_THREADS), np.uint32)
    for draw, row in enumerate(words, done + 1):
        state = _stepped(state)
        row[: len(bits)] = state[-1] + np.uint32((weyl + draw * _WEYL_STEP) & _WORD)
    items = words.reshape(-1, width, XORWOW_THREADS).swapaxes(1, 2).reshape(-1, width)
    return items[skipped : skipped + count]


def _seeded(seed: int) -> tuple[int, Array]:
    """The paper's first state, mixed with the seed by the numbers that cuRAND uses."""
    low, high = (seed & _WORD ^ 0xAAD26B49) * 1099087573, (seed >> 32 ^ 0xF7DCEFDD) * 2591861531
    state = 123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high, 5783321 + low
    return 6615241 + low + high, _bits_of([np.array([word & _WORD], np.uint32) for word in state])


def _stepped(state: list[Array]) -> list[Array]:
    oldest, newest = state[0] ^ state[0] >> 2, state[-1]
    return [*state[1:], newest ^ newest << 4 ^ oldest ^ oldest << 1]


@functools.cache
def _jump(power: int) -> Array:
    """A step is linear in the state's 160 bits, so 2 to any power of steps are one matrix."""
    if power:
        return _advanced(_jump(power - 1), _jump(power - 1))
    return _bits_of(_stepped(_words_of(np.eye(160, dtype=np.uint8))))


def _advanced(bits: Array, jump: Array) -> Array:
    return np.asarray((bits.astype(np.float32) @ jump.astype(np.float32)).astype(np.uint8) & 1)


def _bits_of(state: list[Array]) -> Array:
    return np.unpackbits(np.stack(state, 1).view(np.uint8), 1)


def _words_of(bits: Array) -> list[Array]:
    return list(np.packbits(bits, 1).view(np.uint32).T.copy())


def philox(seed: int, first: int, count: int, width: int) -> Array:
    """Philox4x32-10 (Salmon and others, 2011). The threads give four words each, in turn."""
    start, skipped = divmod(first * width, 4)
    blocks = np.arange(-(-(skipped + count * width) // 4), dtype=np.uint64) + np.uint64(
        start % 2**64
    )
    turn, thread = np.divmod(blocks, np.uint64(_PHILOX_THREADS))
    a, b, c, d = turn & _WORD, turn >> 32, thread, np.zeros_like(thread)
    for lap in range(10):
        low, high = (seed + lap * 0x9E3779B9) & _WORD, ((seed >> 32) + lap * 0xBB67AE85) & _WORD
        p, q = a * 0xD2511F53, c * 0xCD9E8D57
        a, b, c, d = q >> 32 ^ b ^ low, q & _WORD, p >> 32 ^ d ^ high, p & _WORD
    words = np.stack([a, b, c, d], 1).astype(np.uint32).ravel()
    return words[skipped : skipped + count * width].reshape(count, width)
