"""Which keys each query sees in training: lengths, sparse modes, prefixes, masks and biases."""

import itertools
from typing import NamedTuple

from aclnn_emu.ops.attention import rules
from aclnn_emu.ops.attention.rules import Sparse
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import IntArray, Tensor
from emu_core.kernels.attention.dot_product import Scoring, Span
from emu_core.kernels.attention.training import Bias, Sequence

_MAX_SEQUENCES, _MAX_LEAD, _LAST_ROWS = 20000, 2**40, 1024
_PREFIX_MASK = (3072, 2048)


class Pattern(NamedTuple):
    shape: tuple[int, int, int, int]
    """B, N, and the S or T of the queries and of the keys."""
    ends: tuple[IntArray | None, IntArray | None] | None
    """In TND, the running totals of queries and keys."""
    mask: Tensor | None
    prefix: IntArray | None
    scale: float
    mode: int
    before: int
    after: int
    zero_blind: bool
    lead: int

    def scoring(self, mode: int) -> Scoring:
        reach = self.before, self.after
        return rules.scoring(self.scale, self.mask, mode, *reach, 2 * self.zero_blind)


def sequences(pattern: Pattern) -> tuple[Sequence, ...]:
    """A padded batch counts as one, unless each member has its own prefix."""
    (batch, heads, length, room), mode = pattern.shape, pattern.mode
    if pattern.ends:
        require.one_of("sparseMode", mode, [m.value for m in Sparse if m != Sparse.PREFIX])
        queries = _end_to_end("actualSeqQLenOptional", pattern.ends[0], length)
        keys = _end_to_end("actualSeqKvLenOptional", pattern.ends[1], room)
        reason = f"but must be that of actualSeqQLenOptional, {len(queries)}"
        require.value("actualSeqKvLenOptional's size", len(keys), len(keys) == len(queries), reason)
    else:
        require.one_of("sparseMode", mode, range(Sparse.CAUSAL_THEN_BAND))
        step = 1 if pattern.mask and mode == Sparse.SMALL_PREFIX else batch
        queries, keys = (
            [Span(b, 0, n, step) for b in range(0, batch, step)] for n in (length, room)
        )
    sizes = [(q.length, k.length) for q, k in zip(queries, keys, strict=True)]
    lead = max(-_MAX_LEAD, min(pattern.lead, _MAX_LEAD))
    listed, earlier = [], 0
    for at, scoring in enumerate(_scorings(pattern, sizes)):
        own = 0 if at and mode == Sparse.BAND_THEN_CAUSAL else lead  # only the first was cut
        listed.append(Sequence(at, queries[at], keys[at], scoring, earlier, own))
        earlier += heads * sizes[at][0] * sizes[at][1]
    return tuple(listed)


def _end_to_end(name: str, given: IntArray | None, room: int) -> list[Span]:
    """Zeros after the last total fill the list up to a fixed size."""
    ends = require.present(name, given, "for TND").values
    reason = f"but must be 1 to {_MAX_SEQUENCES}"
    require.value(f"{name}'s size", len(ends), 0 < len(ends) <= _MAX_SEQUENCES, reason)
    bounds, used = [0, *ends], 1 + max((at for at, end in enumerate(ends) if end), default=0)
    bounds[used + 1 :] = [bounds[used]] * (len(ends) - used)
    valid = bounds == sorted(bounds) and bounds[-1] <= room
    require.value(name, ends, valid, f"but must be running totals of at most T's {room}")
    return [Span(0, start, stop) for start, stop in itertools.pairwise(bounds)]


def _scorings(pattern: Pattern, sizes: list[tuple[int, int]]) -> list[Scoring]:
    mode = pattern.mode if pattern.mask else Sparse.MASK
    if mode == Sparse.SMALL_PREFIX:
        return _with_prefixes(pattern, sizes)
    if not pattern.ends:
        scoring, (queries, keys) = pattern.scoring(mode), sizes[0]
        rules.require_band(scoring, queries, keys)
        # The tiling finds for itself that a band leaves some queries without keys.
        gaps = pattern.after < 0 or pattern.before < queries - keys
        return [scoring._replace(zero_blind=True) if gaps and mode == 0 else scoring]
    modes = [mode] * len(sizes)
    if mode >= Sparse.CAUSAL_THEN_BAND:  # one sequence was cut across its queries
        last = mode == Sparse.CAUSAL_THEN_BAND
        filled = [at for at, (queries, _) in enumerate(sizes) if queries] or [0]
        modes = [Sparse.CAUSAL_FROM_END if last else Sparse.CAUSAL_FROM_START] * len(sizes)
        modes[cut := filled[-1 if last else 0]] = Sparse.BAND
        reason = f"but must be at least the {sizes[cut][1]} keys of sequence {cut}"
        require.value("preTokens", pattern.before, pattern.before >= sizes[cut][1], reason)
        reason = "but may not be positive with sparseMode 7"
        require.value("nextTokens", pattern.after, pattern.after <= 0 or not last, reason)
    for at, (own, size) in enumerate(zip(modes, sizes, strict=True)):
        _require_no_blind_query(pattern, own, at, *size)
    by_mode = {own: pattern.scoring(own) for own in set(modes)}
    return [by_mode[own] for own in modes]


def _require_no_blind_query(pattern: Pattern, mode: int, at: int, queries: int, keys: int) -> None:
    before, after = pattern.before, pattern.after
    reason = f"but then some of the {queries} queries of sequence {at} see none of its {keys} keys"
    if mode == Sparse.CAUSAL_FROM_END:
        ignored = not keys and pattern.mode == Sparse.CAUSAL_THEN_BAND
        require.value("sparseMode", pattern.mode, queries <= keys or ignored, reason)
    elif mode == Sparse.BAND:
        require.not_negative(preTokens=before)
        require.value("nextTokens", after, queries - after <= keys or not queries * keys, reason)
    elif mode == Sparse.BAND_AND_MASK:
        require.not_negative(nextTokens=after)
        require.value("preTokens", before, queries - before <= keys or not queries * keys, reason)


def _with_prefixes(pattern: Pattern, sizes: list[tuple[int, int]]) -> list[Scoring]:
    assert pattern.mask
    require.shape(pattern.mask, _PREFIX_MASK)
    prefix = require.present("prefixOptional", pattern.prefix, "for sparseMode 6")
    reason = f"but must be the number of sequences, {len(sizes)}"
    count = len(prefix.values)
    require.value("prefixOptional's size", count, count == len(sizes), reason)
    for at, (own, (queries, keys)) in enumerate(zip(prefix.values, sizes, strict=True)):
        least = max(keys - queries, 0)
        reason = f"but must be {least} to {keys}"
        require.value(f"prefixOptional[{at}]", own, least <= own <= keys, reason)
    causal = Scoring(pattern.scale, None, 0, from_end=True, triangular=True, zero_blind=True)
    return [causal._replace(prefix=own) for own in prefix.values]


def _longest(listed: tuple[Sequence, ...]) -> tuple[int, int]:
    return max(x.queries.length for x in listed), max(x.keys.length for x in listed)


def require_mask(pattern: Pattern, listed: tuple[Sequence, ...], strict: bool) -> bool:
    """Whether it has all of TND's queries and keys, rather than the longest sequence's."""
    if not (mask := pattern.mask):
        return False
    (batch, heads, length, room), pairs = pattern.shape, _longest(listed)
    if listed[0].scoring.triangular:
        if strict and mask.shape != (1, 1, *pairs):
            require.rank(mask, 2, 2)
        return False
    shapes: list[tuple[int, ...]] = [(1, 1, *pairs), pairs]
    if pattern.ends:
        shapes.append((listed[-1].queries.stop, listed[-1].keys.stop))
        batch = len(listed)
    if all((x.queries.length, x.keys.length) == pairs for x in listed):
        shapes = [(batch, heads, *pairs), (batch, 1, *pairs), *shapes]
    require.shape_among(mask, *dict.fromkeys(shapes))
    lengths = pattern.prefix.values if pattern.prefix and pattern.mode == Sparse.PREFIX else ()
    # The tiling ignores a prefix that makes no sense, and then goes by the mask alone.
    sensible = all(max(room - length, 0) <= n <= room for n in lengths)
    if strict and sensible and len(lengths) == batch > 1:
        reason = f"but with a prefix it must have a batch axis of {batch}"
        require.shape_rule(mask, mask.shape[:-3] == (batch,), reason)
    return mask.shape[-2:] != pairs


def bias_form(pattern: Pattern, listed: tuple[Sequence, ...], bias: Tensor, pseType: int) -> Bias:
    (batch, heads, *_), (length, room) = pattern.shape, _longest(listed)
    batch = len(listed) if pattern.ends else batch
    square = all(x.queries.length == x.keys.length for x in listed)
    if pseType > 1:
        require.shape_among(bias, (batch, heads), (heads,))
        reason = "which needs as many queries as keys"
        require.value("pseType", pseType, square or bool(pattern.ends), reason)
        if pattern.mask and pattern.mode >= Sparse.CAUSAL_THEN_BAND:
            whole = all(x.queries.length + x.lead == x.keys.length for x in listed)
            reason = "but with slopes it may only be 8, for sequences that were square until cut"
            valid = whole and pattern.mode == Sparse.BAND_THEN_CAUSAL
            require.value("sparseMode", pattern.mode, valid, reason)
        return Bias.SLOPES if pseType == 2 else Bias.ROOT_SLOPES
    counts = (batch, 1)
    if bias.shape[2:3] == (_LAST_ROWS,) and (pattern.ends or length > _LAST_ROWS):
        require.shape_among(bias, *((count, heads, _LAST_ROWS, room) for count in counts))
        scoring = listed[0].scoring
        causal = scoring.after == 0 and (scoring.before is None or scoring.before >= length)
        reason = f"but {_LAST_ROWS} rows need a causal mask, and as many queries as keys"
        require.shape_rule(bias, square and causal and pattern.mode <= Sparse.BAND, reason)
        return Bias.LAST_ROWS
    if not pattern.ends:
        require.shape_among(bias, *((n, heads, rows, room) for rows in (length, 1) for n in counts))
        return Bias.WHOLE
    last = listed[-1]
    by_key = (heads * last.keys.stop,)
    by_score = (last.earlier + heads * last.queries.length * last.keys.length,)
    require.shape_among(bias, by_score, by_key, *((n, heads, _LAST_ROWS, room) for n in counts))
    return Bias.BY_KEY if bias.shape == by_key else Bias.BY_SCORE
