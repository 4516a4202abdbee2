"""A lossless code for the top byte of floats, which holds the exponent and varies little.

A byte is replaced by its rank in frequency. Each core takes its share in tiles of 64 rows of 64
ranks, and gives a row as many bits as its largest rank needs. Each place in a tile gathers its
bits in a word, and a row that has more than 16 hands out the latest 16. So a tile's code is those
rows and then its 64 widths, and a core's ends with the words and the counts of their bits.
It is read from the end.
"""

import itertools

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount

LANES = 64
HEADER_BYTES = 512
TAIL_BYTES = 2 * LANES * LANES + 4 * LANES
_MAGIC, _MAX_CORES = 12138, 56
_CODED, _SPILT = 8, 64
"""Where the header lists each core's bytes of code, and the top bytes that it left uncoded."""
_WIDTHS = np.array([max(rank.bit_length(), 1) for rank in range(256)])


def count(x: Array, *, out: Array) -> None:
    out[...] = np.bincount(_by_element(x)[:, -1], minlength=256).reshape(out.shape)


def encode(
    x: Array, pdf: Array, cores: int, packed: int | None, *, out: tuple[Array, Array, Array]
) -> None:
    """The cores share `packed` bytes and then leave no gaps, or else share all of `fixed`."""
    mantissa, fixed, var = out
    data, ranks = _by_element(x), np.argsort(_by_frequency(pdf))
    rooms = _shares((packed or fixed.nbytes) - HEADER_BYTES, cores)
    head, codes, spilt = np.zeros(HEADER_BYTES // 4, np.int32), [], []
    parts = np.split(data[:, -1], LANES * np.cumsum(_shares(x.size // LANES, cores))[:-1])
    for core, (tops, room) in enumerate(zip(parts, rooms, strict=True)):
        code, done = _coded(ranks[tops].reshape(-1, LANES), room)
        codes.append(code)
        spilt.append(tops[done * LANES :])
        head[:5] += [_MAGIC, 1, len(tops) // LANES, done, len(tops) // LANES - done]
        head[[_CODED + core, _SPILT + core]] = len(code), len(spilt[-1])
    rest = np.concatenate(spilt)
    if len(rest) > (space := 0 if packed else var.nbytes):
        what = "the number of top bytes that fixedOut has no room for"
        raise Miscount(what, len(rest), f"but varOut takes {space}")
    starts = _starts([len(code) for code in codes] if packed else rooms)
    _store(fixed, [(0, head.view(np.uint8)), *zip(starts, codes, strict=True)])
    _store(mantissa, [(0, data[:, :-1].ravel())])
    _store(var, [(0, rest)])


def header(fixed: Array) -> list[Array]:
    return [fixed.reshape(-1)[: HEADER_BYTES // fixed.itemsize]]


def decode(
    mantissa: Array, fixed: Array, var: Array, pdf: Array, packed: bool, *, out: Array
) -> None:
    data = np.empty((out.size, out.itemsize), np.uint8)
    data[:, :-1] = _by_element(mantissa).reshape(out.size, -1)
    try:
        codes, spilt = _by_element(fixed).ravel(), _by_element(var).ravel()
        data[:, -1] = _top_bytes(codes, spilt, _by_frequency(pdf), packed)
    except (ValueError, IndexError):
        reason = f"but must be the code of out's {out.size} elements, made with the same reshuff"
        raise Miscount("fixed", "something else", reason) from None
    out[...] = data.view(out.dtype).reshape(out.shape)


def _top_bytes(fixed: Array, var: Array, symbols: Array, packed: bool) -> Array:
    head = fixed[:HEADER_BYTES].view(np.int32).tolist()
    magic, cores, rows = head[:3]
    if not 0 < cores <= _MAX_CORES or magic != _MAGIC * cores:
        raise ValueError
    sizes, lefts = head[_CODED:][:cores], head[_SPILT:][:cores]
    starts = _starts(sizes if packed else _shares(len(fixed) - HEADER_BYTES, cores))
    parts = []
    for start, size, share, left in zip(starts, sizes, _shares(rows, cores), lefts, strict=True):
        if coded := share - left // LANES:
            parts.append(symbols[_decoded(fixed[start : start + size], coded)].ravel())
        parts.append(var[:left])
        var = var[left:]
    return np.concatenate(parts)


def _coded(rows: Array, room: int) -> tuple[Array, int]:
    """One core's code, and how many rows it had room for."""
    if room < TAIL_BYTES:
        return np.empty(0, np.uint8), 0
    words, held = np.zeros((LANES, LANES), np.int64), np.zeros(LANES, np.int64)
    pieces, size, done = [], 0, 0
    while len(tile := rows[done : done + LANES]):
        widths = np.zeros(LANES, np.int64)
        widths[: len(tile)] = _WIDTHS[tile.max(1)]
        full = held + widths > 16
        # The test of room counts the widths as 32 bits each, though they take 16.
        if size + 4 * LANES + 2 * LANES * full.sum() > room - TAIL_BYTES:
            break
        words <<= widths[:, None]
        words[: len(tile)] += tile
        pieces.append(np.append(words[full], widths).astype(np.uint16))
        words[full] >>= 16
        held += widths - 16 * full
        size, done = size + pieces[-1].nbytes, done + len(tile)
    pieces += [words.astype(np.uint16).ravel(), held.astype(np.int32).view(np.uint16)]
    return np.concatenate(pieces).view(np.uint8), done


def _decoded(code: Array, count: int) -> Array:
    """The ranks of `count` rows."""
    stack = code.copy().view(np.uint16).reshape(-1, LANES).astype(np.int64)
    words, held = stack[-LANES - 2 : -2].copy(), stack[-2:].ravel()[::2].copy()
    end, tiles = len(stack) - LANES - 2, []
    for first in reversed(range(0, count, LANES)):
        widths = stack[end - 1]
        full = (held <= widths) & (widths > 0) & (first > 0)
        end -= 1 + full.sum()
        if end < 0 or not widths[0]:
            raise ValueError
        words[full] = words[full] << 16 | stack[end : end + full.sum()]
        tiles.append((words & (1 << widths[:, None]) - 1)[: count - first])
        words >>= widths[:, None]
        held += 16 * full - widths
    if end or held.any():
        raise ValueError
    return np.concatenate(tiles[::-1])


def _by_frequency(pdf: Array) -> Array:
    return np.argsort(-pdf.ravel().astype(np.int64), kind="stable")


def _by_element(x: Array) -> Array:
    return np.ascontiguousarray(x).view(np.uint8).reshape(x.size, x.itemsize)


def _shares(total: int, cores: int) -> list[int]:
    """The last core takes what is left over."""
    return [total // cores] * (cores - 1) + [total // cores + total % cores]


def _starts(sizes: list[int]) -> list[int]:
    return list(itertools.accumulate(sizes[:-1], initial=HEADER_BYTES))


def _store(out: Array, pieces: list[tuple[int, Array]]) -> None:
    """Writes runs of bytes, and leaves the others as they are."""
    whole = _by_element(out).ravel()
    for start, piece in pieces:
        whole[start : start + len(piece)] = piece
    out[...] = whole.view(out.dtype).reshape(out.shape)
