"""Linear attention by the gated delta rule, for the few tokens of a decoding step."""

from collections.abc import Iterator

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount
from emu_core.kernels.long_context import caches
from emu_core.kernels.numeric import widened

MOST_TOKENS = 8
"""Of one sequence. The vendor's kernel has buffers for no more."""


def advance(
    inputs: list[Array],
    gates: list[Array | None],
    states: Array,
    lengths: Array,
    slots: Array,
    accepted: Array | None,
    scale: float,
    *,
    out: tuple[Array, Array],
) -> None:
    """Each token decays the state, corrects what its key recalls, and stores the state."""
    (q, k, v, beta), (by_head, by_channel), (y, stored) = map(widened, inputs), gates, out
    q, k = (x.repeat(v.shape[1] // x.shape[1], 1) for x in (q * scale, k))
    decay = np.ones_like(k) if by_channel is None else np.exp(by_channel)
    if by_head is not None:
        decay *= np.exp(by_head)[..., None]
    sequences = _sequences(lengths, slots, accepted, len(states))
    y[...] = 0
    for start, tokens in sequences:
        state = states[start].astype(np.float32)
        for t in tokens:
            state *= decay[t, :, None]
            change = (v[t, ..., None] - state @ k[t, ..., None]) * beta[t, :, None, None]
            state += change * k[t, :, None]
            y[t], stored[slots[t]] = (state @ q[t, ..., None])[..., 0], state


@caches.up_to_a_bad_index
def touched(
    states: Array, lengths: Array, slots: Array, accepted: Array | None, y: Array, stored: Array
) -> Iterator[Array]:
    """The states that `advance` reads. It marks what that writes."""
    caches.mark_written(y)
    for start, tokens in _sequences(lengths, slots, accepted, len(states)):
        yield states[start].copy()
        caches.mark_written(stored, slots[tokens])


def _sequences(
    lengths: Array, slots: Array, accepted: Array | None, room: int
) -> list[tuple[int, range]]:
    """For each that has tokens, the slot of the state that it starts from, and those tokens."""
    caches.require_within("actualSeqLengths", lengths, 0, MOST_TOKENS + 1)
    if (total := int(lengths.sum())) > len(slots):
        raise Miscount("the sum of actualSeqLengths", total, f"but there are {len(slots)} tokens")
    caches.require_within("ssmStateIndices", slots[:total], 0, room)
    if accepted is None:
        accepted = np.ones_like(lengths)
    caches.require_within("numAcceptedTokens", accepted, 1, lengths + 1, lengths > 0)
    firsts = np.cumsum(lengths) - lengths
    return [
        (slots[first + kept - 1], range(first, first + length))
        for first, length, kept in zip(firsts, lengths, accepted, strict=True)
        if length
    ]
