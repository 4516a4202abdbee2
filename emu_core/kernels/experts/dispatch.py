"""Sorting tokens by expert. A choice is one of a token's k experts, and gets a row of the result.

The sort is stable, so an expert's tokens keep their order.
"""

import enum
from typing import NamedTuple

import numpy as np
from attrs import frozen

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Bounds, Miscount
from emu_core.kernels.numeric import widened
from emu_core.kernels.quant import levels

_LAST = 2**31


class Totals(enum.Enum):
    """How the number of each expert's tokens is given."""

    RUNNING = enum.auto()
    COUNTS = enum.auto()
    PAIRS = enum.auto()
    """The id and the count of each expert that has any, and then zeros."""


class Quantising(enum.IntEnum):
    NONE = -1
    STATIC = 0
    DYNAMIC = 1


@frozen(kw_only=True)
class Routing:
    experts: range | None = None
    """Those that get rows. With None, any value is an expert's id."""
    filters: bool = False
    """Whether a choice of any other expert is simply left out, and is no mistake."""
    capacity: int = 0
    """If not 0, each expert gets this many rows: later choices are dropped, and zeros pad."""
    totals: Totals = Totals.COUNTS
    inverse: bool = False
    """Whether to give the choice in each row, in place of the row of each choice."""
    quantising: Quantising = Quantising.NONE


class _Sorted(NamedTuple):
    order: Array
    """All the choices. Those that are left out come last."""
    choices: Array
    rows: Array
    experts: Array
    """These three are of the choices that get a row."""
    counted: Array
    """The expert of each choice, before any is dropped. Experts count from the first that is on."""


def dispatch(
    x: Array,
    ids: Array,
    scale: Array | None,
    offset: Array | None,
    routing: Routing,
    *,
    out: tuple[Array, Array, Array | None, Array | None],
) -> None:
    """The rows, the row of each choice or -1, the experts' totals, and each row's scale.

    Choices are numbered token by token. Without a capacity, rows that no choice gets are left.
    """
    expanded, places, totals, scales = out
    with Bounds() as bounds:
        found = _sort(bounds, ids, routing)
        if routing.inverse:
            places[...] = found.order
        else:
            places[...] = -1
            places[found.choices] = found.rows
        if totals is not None and routing.experts:
            _store_totals(totals, found.counted, routing.experts, routing.totals)
        fit = slice(None if routing.capacity else len(expanded))
        tokens, rows = found.choices[fit] // max(ids[:1].size, 1), found.rows[fit]
        values, factors = _rows(x, tokens, found.experts[fit], scale, offset, routing.quantising)
        if routing.capacity:
            expanded[...] = 0
            expanded[divmod(rows, routing.capacity)] = values
        else:
            expanded[: len(rows)] = values.reshape(len(rows), *expanded.shape[1:])
        if scales is not None:
            if routing.capacity:
                scales[...] = 0
            scales[rows] = factors


def dispatch_numbered(
    x: Array,
    numbers: Array,
    ids: Array,
    quantising: tuple[float, float] | None,
    *,
    out: tuple[Array, Array, Array],
) -> None:
    """The rows, the row of each number, and each row's expert. The caller numbers the choices."""
    expanded, places, experts = out
    order = np.argsort(ids, axis=None, kind="stable")
    experts[...] = ids.ravel()[order]
    with Bounds() as bounds:
        known = bounds.within("rowIdx", numbers, numbers.size).ravel()[order]
        numbers = numbers.ravel()[order]
        places[numbers[known]] = np.flatnonzero(known)
        values = x[numbers[: len(expanded)] % len(x)]
        expanded[...] = _static_levels(values, *quantising) if quantising else values


def running_totals(ids: Array, *, out: Array) -> None:
    """How many of the sorted ids are at most 0, 1 and so on."""
    if (falls := ids[1:] < ids[:-1]).any():
        at = int(falls.argmax()) + 1
        reason = f"but follows {ids[at - 1]}, and the ids must be sorted"
        raise Miscount(f"sortedExperts[{at}]", int(ids[at]), reason)
    out[...] = np.searchsorted(ids, np.arange(len(out)), side="right")


def regroup(
    tokens: Array,
    counts: Array,
    scales: Array | None,
    inverse: bool,
    *,
    out: tuple[Array, Array | None, Array, Array],
) -> None:
    """From rank by rank to expert by expert: tokens, scales, each row's source, and the totals."""
    if (counts < 0).any():
        at = np.argwhere(counts < 0)[0].tolist()
        raise Miscount(f"expertTokenNumPerRank{at}", int(counts[*at]), "but may not be negative")
    if (total := int(counts.sum())) != len(tokens):
        reason = f"but there are {len(tokens)} tokens"
        raise Miscount("the sum of expertTokenNumPerRank", total, reason)
    experts = np.repeat(np.arange(counts.size) % counts.shape[1], counts.ravel())
    order = np.argsort(experts, kind="stable")
    moved, moved_scales, places, totals = out
    moved[...], totals[...] = tokens[order], counts.sum(0)
    places[...] = np.argsort(order) if inverse else order
    if scales is not None and moved_scales is not None:
        moved_scales[...] = scales[order]


def _sort(bounds: Bounds, ids: Array, routing: Routing) -> _Sorted:
    keys, count = ids.astype(np.int64).ravel(), ids.size
    if on := routing.experts:
        kept = bounds.within("expertIdx", ids, on.stop, on.start, where=not routing.filters)
        keys, count = np.where(keys < on.start, _LAST, keys - on.start), int(kept.sum())
    order = np.argsort(keys, kind="stable")
    choices, rows = order[:count], np.arange(count)
    experts = keys[choices]
    if not routing.capacity:
        return _Sorted(order, choices, rows, experts, experts)
    turns = rows - np.searchsorted(experts, experts)
    fits = turns < routing.capacity
    rows = experts * routing.capacity + turns
    return _Sorted(order, choices[fits], rows[fits], experts[fits], experts)


def _store_totals(out: Array, counted: Array, experts: range, form: Totals) -> None:
    counts = np.bincount(counted, minlength=len(experts))
    if form is Totals.PAIRS:
        (busy,) = counts.nonzero()
        out[...] = 0
        out[: len(busy)] = np.column_stack((busy + experts.start, counts[busy]))
    else:
        out[...] = counts.cumsum() if form is Totals.RUNNING else counts


def _rows(
    x: Array,
    tokens: Array,
    experts: Array,
    scale: Array | None,
    offset: Array | None,
    quantising: Quantising,
) -> tuple[Array, Array | None]:
    if quantising is Quantising.DYNAMIC:
        smooth = scale if scale is None or len(scale) == 1 else scale[experts]
        return levels.dynamic(widened(x[tokens]).astype(np.float32, copy=False), smooth)
    if quantising is Quantising.STATIC:
        return _static_levels(x, scale, offset)[tokens], None
    return x[tokens], None if scale is None else scale[tokens]


def _static_levels(x: Array, scale: object, offset: object) -> Array:
    """The vendor's kernels do each step in float16, whatever x's type."""
    halves = widened(x).astype(np.float16) * np.asarray(scale, np.float16)
    return levels.nearest(widened(halves + np.asarray(offset, np.float16)))
