"""Sending tokens to the ranks that hold their experts, and bringing the results back.

A rank keeps the rows that it receives in the order of its experts, then of the senders, then of
each sender's tokens. The rows after those, and the results of masked tokens, are left as they were.
"""

from typing import NamedTuple

import numpy as np
from attrs import define, frozen

from emu_core.base.arrays import Array
from emu_core.kernels.collectives import Disagreement, Ranks, Rounds
from emu_core.kernels.errors import Bounds, Miscount
from emu_core.kernels.numeric import converted, rounded_to, widened
from emu_core.kernels.quant import levels

TAG = 3
"""The sender, the token, and which of its choices a row is."""
_BLOCK = 8
_AS_DISPATCHED = "Give the combine the ids and the mask of its dispatch, and that call's outputs."


@frozen
class Placement:
    """The first ranks hold copies of the shared experts, and the others equal parts of the rest."""

    ranks: int
    routed: int
    shared: int = 0
    shared_ranks: int = 0
    zeros: int = 0
    copies: int = 0
    constants: int = 0
    """These three kinds of expert need no rank. Their ids follow the routed ones."""
    spreads: bool = False
    """Whether a rank's tokens go to all copies of a shared expert, and not to one."""
    tags: bool = False
    """Whether the receiver notes each row's `TAG`. If not, the sender notes each row's place."""

    @property
    def per_rank(self) -> int:
        return self.routed // (self.ranks - self.shared_ranks)

    @property
    def experts(self) -> int:
        return self.routed + self.zeros + self.copies + self.constants

    def held_by(self, rank: int) -> int:
        return 1 if rank < self.shared_ranks else self.per_rank

    def shared_homes(self, sender: int, tokens: int) -> Array:
        """For each token and shared expert, the rank."""
        if self.spreads and self.shared:
            place = np.arange(1, tokens + 1)[:, None] + sender * tokens // self.shared_ranks
            return np.asarray(-(-place * self.shared_ranks // tokens) - 1 - sender)
        copies = self.shared_ranks // self.shared if self.shared else 1
        return np.tile(sender % copies + copies * np.arange(self.shared), (tokens, 1))


class Choices(NamedTuple):
    ids: Array
    mask: Array | None
    mask_name: str

    def active(self) -> Array:
        """For each id, whether it counts."""
        if self.mask is None:
            return np.ones(self.ids.shape, bool)
        mask = self.mask != 0
        if mask.ndim == 1 and (late := mask[1:] > mask[:-1]).any():
            element = f"{self.mask_name}[{late.argmax() + 1}]"
            raise Miscount(element, True, "but may not follow a false one")
        return np.broadcast_to(mask.reshape(len(mask), -1), self.ids.shape)


class Route(NamedTuple):
    """For each row that a rank sends, in the order of its tokens and their choices."""

    token: Array
    choice: Array
    """Those of the shared experts follow the ids."""
    rank: Array
    expert: Array
    """Among that rank's."""

    @classmethod
    def of(cls, placement: Placement, sender: int, choices: Choices) -> "Route":
        ids, active = choices.ids, choices.active()
        with Bounds() as bounds:
            bounds.within("expertIds", ids, placement.experts, where=active)
        homes = placement.shared_homes(sender, len(ids))
        to_shared = np.broadcast_to(active.any(1, keepdims=True), homes.shape)
        sent = np.hstack([active & (ids < placement.routed), to_shared])
        ranks = np.hstack([ids // placement.per_rank + placement.shared_ranks, homes])
        experts = np.hstack([ids % placement.per_rank, np.zeros_like(homes)])
        token, choice = np.nonzero(sent)
        return cls(token, choice, ranks[sent], experts[sent])

    def places(self, per_rank: int) -> Array:
        """How many earlier rows go to the same expert."""
        order = np.argsort(key := self.rank * per_rank + self.expert, kind="stable")
        places = np.empty_like(order)
        places[order] = np.arange(len(key)) - np.searchsorted(key[order], key[order])
        return places


class Arrived(NamedTuple):
    rows: Array
    scales: Array | None
    notes: Array
    totals: Array
    ends: Array
    """Of the rows of each expert and sender."""
    pair_counts: Array | None
    weights: Array | None


Outs = tuple[Array | None, ...]


def dispatch(
    ranks: Ranks,
    placement: Placement,
    x: Array,
    choices: Choices,
    smooth: Array | None,
    weights: Array | None,
    as_counts: bool,
    *,
    out: Outs,
) -> Rounds[None]:
    """`out` is an `Arrived`. The rows are quantised if it has scales."""
    got, route = Arrived._make(out), Route.of(placement, ranks.own, choices)
    width, held = choices.ids.shape[1], placement.held_by(ranks.own)
    routed = route.choice < width
    chosen = route.token, np.minimum(route.choice, width - 1)
    rows, scales = x[route.token], np.zeros(len(routed), np.float32)
    if got.scales is not None:
        lines = np.where(routed, choices.ids[chosen] + placement.shared, route.choice - width)
        rows, scales = levels.dynamic(widened(rows), None if smooth is None else smooth[lines])
    tags = np.stack([np.full_like(route.token, ranks.own), route.token, route.choice], 1)
    sent = rows, scales, scales if weights is None else weights[chosen], tags, route.expert
    rows, scales, weights, tags, experts = yield from _exchange(ranks, route.rank, *sent)
    order = np.argsort(experts, kind="stable")
    _store(got.rows, rows[order], placement.tags and len(got.notes) // TAG)
    for target, values in ((got.scales, scales), (got.weights, weights)):
        if target is not None:
            _store(target, values[order])
    if placement.tags:
        got.notes[: tags.size] = tags[order].ravel()
    else:
        got.notes[(route.token * width + route.choice)[routed]] = route.places(placement.per_rank)[
            routed
        ]
    counts = np.bincount(experts * ranks.size + tags[:, 0], minlength=held * ranks.size)
    got.ends[: counts.size] = counts.cumsum()
    totals = counts.reshape(held, -1).sum(1)
    got.totals[:held] = totals if as_counts else totals.cumsum()


def active_rows(x: Array, mask: Array) -> list[Array]:
    return [x[mask.reshape(len(x), -1).any(1)]]


def gather_pair(ranks: Ranks, senders: int, *, out: Outs) -> Rounds[None]:
    """Two ranks hold halves of one expert. Each puts the other's rows after its own."""
    got = Arrived._make(out)
    own = int(got.ends[senders - 1])
    tables = [table for table in (got.rows, got.scales) if table is not None]
    parts = yield [(got.ends[:senders].copy(), *(table[:own].copy() for table in tables))] * 2
    ends, *theirs = parts[1 - ranks.own]
    for table, rows in zip(tables, theirs, strict=True):
        _store(table[own:], rows)
    assert got.pair_counts is not None
    got.pair_counts[[ranks.own, 1 - ranks.own]] = own, ends[-1]
    got.ends[senders : 2 * senders], got.totals[0] = ends, own + ends[-1]


@define
class PairSum:
    """What `reduce_pair` leaves for `combine`."""

    rows: Array | None = None


def used_rows(rows: Array, ends: Array, last: int, pair_counts: Array | None) -> list[Array]:
    return [rows[: max(int(ends[last] if pair_counts is None else pair_counts.sum()), 0)]]


def reduce_pair(
    ranks: Ranks, rows: Array, ends: Array, last: int, counts: Array, total: PairSum, *, out: Array
) -> Rounds[None]:
    """The reverse of `gather_pair`, which adds the two halves' results."""
    own, other = int(ends[last]), int(counts[1 - ranks.own])
    if min(own, other) < 0 or own + other > len(rows):
        raise Miscount("the pair's count of rows", own + other, f"but expandX has {len(rows)}")
    theirs = (yield [rows[own : own + other]] * 2)[1 - ranks.own]
    if len(theirs) != own:
        reason = f"but the other rank of groupTp returns {len(theirs)} rows"
        raise Disagreement(f"epSendCounts[{last}]", own, reason, _AS_DISPATCHED)
    total.rows = rows[:own] + theirs


class Returning(NamedTuple):
    rows: Array
    notes: Array
    ends: Array
    weights: Array | None
    """For each row, if they came with the rows."""
    notes_name: str


class Local(NamedTuple):
    """For the results that a rank computes itself."""

    shared: Array | None
    x: Array | None
    alpha1: Array | None
    alpha2: Array | None
    vectors: Array | None


def combine(
    ranks: Ranks,
    placement: Placement,
    back: Returning,
    pair: PairSum,
    choices: Choices,
    weights: Array,
    local: Local,
    in_int8: bool,
    *,
    out: Array,
) -> Rounds[None]:
    """The weighted sum of each token's results in float32, in the order of its choices."""
    ids, route = choices.ids, Route.of(placement, ranks.own, choices)
    width, active = ids.shape[1], choices.active()
    homes, keys = _homes(placement, ranks.own, back, width)
    rows = (back.rows if pair.rows is None else pair.rows)[: len(homes)]
    carried = np.zeros(len(rows), np.float32) if back.weights is None else back.weights[: len(rows)]
    sent = _through_int8(rows) if in_int8 else rows, carried, keys
    rows, carried, keys = yield from _exchange(ranks, homes, *sent)
    if placement.tags:
        found = _by_tag(route, keys, width + placement.shared)
    else:
        found = _by_place(placement, route, keys, back, width)
    total = np.zeros(out.shape, np.float32)
    for choice in range(width + placement.shared):
        token, at = route.token[route.choice == choice], found[route.choice == choice]
        if choice >= width:
            total[token] += widened(rows[at])
            continue
        weight = weights[token, choice] if back.weights is None else carried[at]
        total[token] += widened(rows[at]) * weight[:, None]
        special = (
            np.where(active[:, choice], ids[:, choice], 0) - placement.routed - placement.zeros
        )
        if (token := np.flatnonzero(special >= 0)).size:
            own = _computed_here(local, token, special[token] - placement.copies)
            total[token] += own * weights[token, choice, None]
    if local.shared is not None:
        total += widened(local.shared).reshape(out.shape)
    out[active.any(1)] = converted(total[active.any(1)], out.dtype)


def _exchange(ranks: Ranks, homes: Array, *tables: Array) -> Rounds[list[Array]]:
    """Each line of the tables goes to its home. Gives those that came, in the senders' order."""
    parts = yield [tuple(table[homes == rank] for table in tables) for rank in range(ranks.size)]
    return [np.concatenate(pieces) for pieces in zip(*parts, strict=True)]


def _store(target: Array, rows: Array, most: int = 0) -> None:
    if len(rows) > (room := min(len(target), most or len(target))):
        reason = f"but the outputs have room for {room}: a token may name an expert only once"
        raise Miscount("the count of rows that arrive", len(rows), reason)
    target[: len(rows)] = rows


def _homes(placement: Placement, rank: int, back: Returning, width: int) -> tuple[Array, Array]:
    """For each row, the rank that it came from, and a key by which that rank finds it."""
    ends = back.ends[: placement.held_by(rank) * placement.ranks]
    counts = np.diff(ends, prepend=0)
    room = min(len(back.rows), len(back.notes) // TAG) if placement.tags else len(back.rows)
    if (bad := (counts < 0) | (ends > room)).any():
        at, reason = int(bad.argmax()), f"but they are running totals of at most {room} rows"
        raise Miscount(f"epSendCounts[{at}]", int(ends[at]), reason)
    expert, homes = np.divmod(np.repeat(np.arange(len(ends)), counts), placement.ranks)
    if not placement.tags:
        return homes, rank * placement.per_rank + expert
    tags = back.notes[: len(homes) * TAG]
    with Bounds() as bounds:
        bounds.within(back.notes_name, tags, placement.ranks, where=np.arange(tags.size) % TAG == 0)
    return tags[::TAG], tags[1::TAG].astype(np.int64) * (width + placement.shared) + tags[2::TAG]


def _by_tag(route: Route, keys: Array, width: int) -> Array:
    wanted, order = route.token * width + route.choice, np.argsort(keys)
    if not np.array_equal(keys[order], wanted):
        if (lost := np.setdiff1d(wanted, keys)).size:
            what, reason = (
                "token {}'s choice {}".format(*divmod(lost[0], width)),
                "but no rank returns it",
            )
            raise Disagreement(what, "active", reason, _AS_DISPATCHED)
        reason = f"but this rank's ids call for {len(wanted)}"
        raise Disagreement("the count of rows that return", len(keys), reason, _AS_DISPATCHED)
    return order


def _by_place(
    placement: Placement, route: Route, keys: Array, back: Returning, width: int
) -> Array:
    wanted, size = (
        route.rank * placement.per_rank + route.expert,
        placement.ranks * placement.per_rank,
    )
    sent, came = np.bincount(wanted, minlength=size), np.bincount(keys, minlength=size)
    if (sent != came).any():
        rank, expert = divmod(at := int((sent != came).argmax()), placement.per_rank)
        what = f"the count of rows that rank {rank} returns from its expert {expert}"
        reason = f"but this rank's ids call for {sent[at]}"
        raise Disagreement(what, int(came[at]), reason, _AS_DISPATCHED)
    places, routed = route.places(placement.per_rank), route.choice < width
    noted = (route.token * width + route.choice)[routed]
    if (wrong := back.notes[noted] != places[routed]).any():
        at = int(wrong.argmax())
        what, reason = (
            f"{back.notes_name}[{noted[at]}]",
            f"but a dispatch of these ids gives {places[routed][at]}",
        )
        raise Disagreement(what, int(back.notes[noted[at]]), reason, _AS_DISPATCHED)
    return np.asarray(np.searchsorted(keys, wanted) + places)


def _through_int8(rows: Array) -> Array:
    """As they arrive when each block of a row travels as levels and one scale."""
    count, width = rows.shape
    padded = np.pad(widened(rows), ((0, 0), (0, -width % _BLOCK)))
    blocks = padded.reshape(count, padded.shape[1] // _BLOCK, _BLOCK)
    scales = np.abs(blocks).max(-1, keepdims=True) * np.float32(1 / 127)
    steps = levels.nearest(rounded_to(blocks / scales, np.dtype("f2")))
    restored = steps * rounded_to(scales, rows.dtype)
    return converted(restored.reshape(padded.shape)[:, :width], rows.dtype)


def _computed_here(local: Local, token: Array, constant: Array) -> Array:
    """A copy of the token where `constant` is negative, and else that constant expert's result."""
    assert local.x is not None
    results, picked = widened(local.x[token]), constant >= 0
    if picked.any():
        tables = local.alpha1, local.alpha2, local.vectors
        a, b, v = (
            widened(t.reshape(len(t), -1)[constant[picked]]) for t in tables if t is not None
        )
        results[picked] = a * results[picked] + b * v
    return results
