"""Moving a batch of sequences on to their next tokens, and their slots in a paged cache."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount


def advance(sampled: Array, table: Array, block_size: int, *, out: tuple[Array, ...]) -> None:
    """Tokens, positions, lengths and slots. The sequences after those that sampled are padding."""
    tokens, positions, lengths, slots = (np.reshape(x, -1, copy=False) for x in out)
    count, width = len(sampled), table[0].size
    places = lengths[:count].copy()
    blocks = _blocks("seqLens", places, block_size, width)
    tokens[count:], positions[count:], slots[count:] = 0, 0, -1
    tokens[:count], positions[:count], lengths[:count] = sampled.ravel(), places, places + 1
    # The vendor's kernel reads only the first row, and adds the row's start to what it finds.
    blocks = table[0].ravel()[blocks] + width * np.arange(count)
    slots[:count] = blocks * block_size + places % block_size


def advance_speculating(
    sampled: Array,
    table: Array,
    guesses: Array,
    accepted: Array,
    block_size: int,
    *,
    out: tuple[Array, ...],
) -> None:
    """Each sequence has its last sampled token, which -1 follows, and then its guesses."""
    tokens, positions, lengths, slots = out
    count, each = sampled.shape
    places = positions + np.repeat(accepted, each) + 1
    blocks = _blocks("the next inputPositions", places, block_size, table.shape[1])
    last = np.column_stack((sampled, np.full(count, -1))).argmin(1) - 1
    tokens[...] = np.column_stack((sampled[np.arange(count), last], guesses)).ravel()
    positions[...], lengths[...] = places, places + 1
    slots[...] = table[np.repeat(np.arange(count), each), blocks] * block_size + places % block_size


def _blocks(name: str, places: Array, block_size: int, width: int) -> Array:
    blocks = places // block_size
    if (outside := (blocks < 0) | (blocks >= width)).any():
        at = int(outside.argmax())
        reason = f"but a row of blockTables has {width} blocks of {block_size} tokens"
        raise Miscount(f"{name}[{at}]", int(places[at]), reason)
    return blocks
