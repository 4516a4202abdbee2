"""Planning for attention over a cache of keys and values."""

import itertools
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple, TypeAlias

import numpy as np

from aclnn_emu.ops.attention import quantised, rules
from aclnn_emu.ops.attention.inference_call import Attention
from aclnn_emu.ops.attention.rules import Sparse
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.planning.upper_bound import UpperBound
from emu_core.base.arrays import Array
from emu_core.device.steps import Slot
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.attention import inference as kernels
from emu_core.kernels.attention.dot_product import AxisOrder, Scoring, Span

PLAIN = ("BSH", "BSND", "BNSD")
_MAX_BATCH, _MAX_WIDTH, _MAX_SHARING, _MAX_PAGE, _MAX_ROW = 65536, 512, 64, 1024, 65535
_ROTARY_WIDTH = 64
_KEY_BLOCK, _FEW_QUERIES = 512, 16
"""The kernel takes the keys in blocks of this size, if it has more than so few queries."""

_Sequences: TypeAlias = tuple[tuple[Span, Span], ...]


class Variant(NamedTuple):
    """The ways in which the operators differ."""

    layouts: tuple[str, ...]
    limits: Callable[[Attention, kernels.Inference, tuple[int, int]], None]
    """Refuses what its kernels lack. It also gets the D of the queries and of the values."""
    front_end: bool = False
    """Whether one tests the layout, the ranks, D and the result's shape, apart from the tiling."""
    decodes: bool = True
    """Whether an S of 1 has a kernel of its own, which knows no band and no query lengths.

    It takes only the plain layouts, and one D for queries and values.
    """
    short_masks: bool = False
    """Whether a mask may end with the longest sequence, if the keys are not in pages."""

    def front(self) -> AbstractContextManager[None]:
        return nullcontext() if self.front_end else self.tiling()

    def tiling(self) -> AbstractContextManager[None]:
        return require.found_late(True) if self.front_end else require.found_by_tiling()


def attend(plan: Plan, variant: Variant, given: Attention) -> None:
    query, out = given.query, given.out
    quantised.require_types(given)
    with variant.front():
        if not query.size:
            require.shape_rule(out, not out.size, "but must be empty, as query is")
            return
        call = _counted(given)
        asking, cache, answer = _layouts(call, variant)
        for tensor, layout in (query, asking), *((x, cache) for x in call.keys + call.values):
            fits = rules.width(tensor, layout) <= _MAX_WIDTH
            require.shape_rule(tensor, fits, f"but D may be at most {_MAX_WIDTH}")
        if variant.front_end:
            _require_paddable(call, asking, cache)
    with variant.tiling():
        batch, heads, length, width = rules.sizes(query, asking)
        require.shape_rule(query, batch <= _MAX_BATCH, f"but B may be at most {_MAX_BATCH}")
        rooms, value_width = _cache(call, cache, batch, width)
        _require_rotary_parts(call, asking, cache)
        _require_sharing(heads, cache.heads, latent=bool(call.keyRope))
        plan.scratch(min(query.size * 4, MIB), "blocks of scores")
        if isinstance(plan, UpperBound):
            return
        one_row = variant.decodes and length == 1
        single = one_row and call.inputLayout in PLAIN and value_width == width and not call.keyRope
        call = _with_usable_paddings(call, single)
        how = kernels.Inference(
            _scoring(call, single),
            *(asking, cache, answer),
            _sequences(call, asking, rooms, single),
            _prefix(call, cache, width),
            quantised.has_nibbles(call),
            quantised.has_paged_scales(call),
        )
        variant.limits(call, how, (width, value_width))
        room, longest = max(rooms) + how.prefix, _longest(how)[1]
        _require_bands(how, length, longest if call.table else room)
        if call.log_sums:
            rows = (length, heads) if "T" in asking.axes else (batch, heads, length)
            require.shape(call.log_sums, (*rows, 1))
        if call.table:  # only the kernel for one query counts the pages that are not used
            room *= call.table.shape[1] if single else -(-longest // room)
        factors = quantised.cache_factors(call, (batch, cache.heads, room, width), length)
        factors.append(quantised.result_factors(call, heads, value_width))
        bias = _covering(plan, call.bias, how, heads, length, room) if call.bias else None
        if variant.short_masks and not (call.table or call.kvPaddingSize):
            room = longest
        mask = _mask(plan, call.mask, how, one_row, length, room) if call.mask else None
    with variant.front():
        require.shape(out, answer.shape(batch, length, value_width))
    if variant.decodes and bias and not mask and length > _FEW_QUERIES and longest > _KEY_BLOCK:
        plan.watch(_hidden_block, bias, how.sequences)
    given = given._replace(queryPaddingSize=call.queryPaddingSize, kvPaddingSize=call.kvPaddingSize)
    _launch(plan, given, how, factors, bias, mask)


def _launch(
    plan: Plan,
    call: Attention,
    how: kernels.Inference,
    factors: list[quantised.Factors],
    bias: Slot | None,
    mask: Slot | None,
) -> None:
    """What lies beyond a sequence's end is not read, and need not have been written."""
    shared = (call.keySharedPrefix, call.valueSharedPrefix) if how.prefix else (None, None)
    listed = [shared[0], *call.keys], [shared[1], *call.values], [call.keyRope]
    caches = [[plan.table(quantised.stored(x)) for x in each if x] for each in listed if any(each)]
    queries = [plan.table(x) for x in (call.query, call.queryRope) if x]
    if sinks := call.learnableSink:
        sinks = sinks.but(shape=(1, *sinks.shape, 1, 1), strides=(0, *sinks.strides, 0, 0))
    scales = [[x and plan.table(x) for x in pair] for pair in factors]
    places = [x and plan.table(x) for x in (call.table, call.queryPaddingSize, call.kvPaddingSize)]
    inputs = queries, caches, scales, [bias, mask, sinks and plan.table(sinks)], places
    known = [x and x._replace(steers=True) for x in places]
    plan.looks_up(kernels.inferred_from, *inputs, known, how)
    plan.launch(
        kernels.infer, *inputs, how, out=(plan.result(call.out), plan.result(call.log_sums))
    )


def _counted(call: Attention) -> Attention:
    """With the caches' shapes in elements, for the rules."""
    parts = call.keyRope, call.keySharedPrefix, call.valueSharedPrefix
    stored = [x for x in (*call.keys, *call.values, *parts) if x]
    for tensor in stored:
        tiled = len(tensor.shape) == 5
        require.shape_rule(tensor, bool(call.table) or not tiled, "but 5 axes need a blockTable")
        require.rank(tensor, len(stored[0].shape), len(stored[0].shape))
    rotary, *shared = (x and quantised.counted(x) for x in parts)
    return call._replace(
        keys=[quantised.counted(x) for x in call.keys],
        values=[quantised.counted(x) for x in call.values],
        keyRope=rotary,
        keySharedPrefix=shared[0],
        valueSharedPrefix=shared[1],
        in_strips=any(len(x.shape) == 5 for x in call.keys),
    )


def _require_rotary_parts(call: Attention, asking: AxisOrder, cache: AxisOrder) -> None:
    if not (call.queryRope or call.keyRope):
        return
    for name, x, layout in ("queryRope", call.query, asking), ("keyRope", call.keys[0], cache):
        part = require.present(name, getattr(call, name), "with the other rotary part")
        batch, _, length, _ = layout.sizes(x.shape)
        require.shape(part, layout.shape(batch, length, _ROTARY_WIDTH))


def _with_usable_paddings(call: Attention, single: bool) -> Attention:
    """A padding counts only with lengths, and for one query only with a cache in one piece."""
    for padding in filter(None, (call.queryPaddingSize, call.kvPaddingSize)):
        require.element_count(padding, 1)
    whole = len(call.keys) == 1 and not call.table
    if "T" in str(call.inputLayout) or not (whole or single):
        why = "with this layout, pages or a list of keys"
        rules.require_absent(why, call.queryPaddingSize, call.kvPaddingSize)
    queries = call.query_lengths and call.query_lengths.values and not single
    keys = call.key_lengths and call.key_lengths.values and whole
    return call._replace(
        queryPaddingSize=call.queryPaddingSize if queries else None,
        kvPaddingSize=call.kvPaddingSize if keys else None,
    )


def _prefix(call: Attention, cache: AxisOrder, width: int) -> int:
    """How many keys and values the sequences share."""
    if not (call.keySharedPrefix or call.valueSharedPrefix):
        return 0
    why = "with a shared prefix"
    both = [
        require.present(n, getattr(call, n), why) for n in ("keySharedPrefix", "valueSharedPrefix")
    ]
    rules.require_absent(why, call.table, call.queryPaddingSize, call.kvPaddingSize, call.keyRope)
    require.value("key's size", len(call.keys), len(call.keys) == 1, f"but must be 1 {why}")
    require.value(
        "inputLayout", call.inputLayout, "T" not in cache.axes, f"which does not go {why}"
    )
    room = rules.sizes(both[0], cache)[2]
    require.shape(both[0], cache.shape(1, room, width))
    require.shape(both[1], cache.shape(1, room, cache.sizes(call.values[0].shape)[3]))
    if not (lengths := call.actualSharedPrefixLen) or not lengths.values:
        return room
    require.sizes(lengths, 1, 0, room)
    return lengths.values[0]


def _require_paddable(call: Attention, asking: AxisOrder, cache: AxisOrder) -> None:
    """The front end pads D to a multiple of 16, and the values' to the queries'."""
    width, value_width = rules.width(call.query, asking), rules.width(call.values[0], cache)
    reason = f"but H must be at least numHeads, which is {asking.heads}"
    require.shape_rule(call.query, width > 0, reason)
    if "T" not in asking.axes and call.values[0].size and (width % 16 or width > value_width):
        tensors = call.query, *call.keys, *call.values, call.bias, call.mask, call.out
        require.plain_formats(*filter(None, tensors))


def _require_bands(how: kernels.Inference, length: int, room: int) -> None:
    """A band that counts from the end is tested for each sequence, and any other once."""
    sizes = [(length, room)]
    if how.scoring.from_end:
        sizes = [(q.length, how.prefix + k.length) for q, k in how.sequences]
    for queries, keys in filter(all, sizes):
        rules.require_band(how.scoring, queries, keys)


def _hidden_block(bias: Array, sequences: _Sequences) -> Problem | None:
    """Hardware is reported to give NaN for a causal mask in pseShift, but only with many keys."""
    for at, (asking, asked) in enumerate(sequences):
        own = bias[at % len(bias), :, : asking.stop, : asked.stop]
        for start in range(0, asked.stop if asked.stop > _KEY_BLOCK else 0, _KEY_BLOCK):
            block = own[..., start : start + _KEY_BLOCK]
            if np.isneginf(block[np.isneginf(block[..., 0])]).all(-1).any():
                keys = f"keys {start} to {start + block.shape[-1] - 1}"
                reason = "and hardware is known to give NaN when that hides a whole block of keys"
                fix = "Hide keys with a boolean attenMask, and keep pseShift finite."
                found = f"-inf at all of a query's {keys}"
                return Problem(Rule.UNRELIABLE_INPUT, "pseShift", found, reason, fix=fix)
    return None


def _sequences(call: Attention, asking: AxisOrder, rooms: list[int], single: bool) -> _Sequences:
    batch, _, length, _ = asking.sizes(call.query.shape)
    if "T" in asking.axes:
        queries = _end_to_end("actualSeqLengths", call.query_lengths, length)
    else:
        queries = _padded(None if single else call.query_lengths, [length] * batch)
    if call.table:
        keys = _paged(call, call.table, rooms[0], len(queries))
    elif "T" in asking.axes:
        keys = _end_to_end("actualSeqLengthsKv", call.key_lengths, rooms[0])
        require.value(
            "actualSeqLengthsKv's size",
            len(keys),
            len(keys) == len(queries),
            f"but must be {len(queries)}",
        )
    else:
        keys = _padded(call.key_lengths, rooms * (batch // len(rooms)))
        keys = keys if len(rooms) == 1 else [span._replace(batch=0) for span in keys]
    return tuple(zip(queries, keys, strict=True))


def _layouts(call: Attention, variant: Variant) -> tuple[AxisOrder, AxisOrder, AxisOrder]:
    """Of the query, the keys and values, and the result."""
    given, _, wanted = require.one_of("inputLayout", call.inputLayout, variant.layouts).partition(
        "_"
    )
    heads, shared = call.numHeads, call.numKeyValueHeads or call.numHeads
    require.value("numHeads", heads, heads > 0, "but must be positive")
    with variant.tiling():
        require.not_negative(numKeyValueHeads=shared)
    cache = given
    if call.table and call.keys:
        cache = "BNSD" if len(call.keys[0].shape) == 4 else "BSH"
    return AxisOrder(given, heads), AxisOrder(cache, shared), AxisOrder(wanted or given, heads)


def _require_sharing(heads: int, shared: int, latent: bool) -> None:
    reason = f"but may be at most {rules.MAX_HEADS}"
    require.value("numHeads", heads, heads <= rules.MAX_HEADS, reason)
    most = 2 * _MAX_SHARING if latent else _MAX_SHARING
    divides = heads % shared == 0 and heads // shared <= most
    reason = f"but must go into numHeads, which is {heads}, at most {most} times exactly"
    require.value("numKeyValueHeads", shared, divides, reason)


def _cache(call: Attention, layout: AxisOrder, batch: int, width: int) -> tuple[list[int], int]:
    """The S of each tensor of keys, and the values' D."""
    count = len(call.keys)
    reason = "but must be 1, or with no blockTable the batch's size"
    require.value("key's size", count, count in (1, 1 if call.table else batch), reason)
    require.value(
        "value's size", len(call.values), len(call.values) == count, f"but must be key's {count}"
    )
    rooms, value_width = [], rules.sizes(call.values[0], layout)[3]
    for key, value in zip(call.keys, call.values, strict=True):
        pages, _, room, _ = rules.sizes(key, layout)
        held = pages if call.table else batch // count
        require.shape(key, layout.shape(held, room, width))
        require.shape(value, layout.shape(held, room, value_width))
        rooms.append(room)
    return rooms, value_width


def _padded(lengths: IntArray | None, rooms: list[int]) -> list[Span]:
    found = rooms
    if lengths and (values := list(lengths.values)):
        found = values * len(rooms) if len(values) == 1 else values[: len(rooms)]
        reason = f"but must hold 1 length, or at least {len(rooms)}"
        require.value(lengths.name, lengths.values, len(found) == len(rooms), reason)
        for length, room in zip(found, rooms, strict=True):
            require.value(
                lengths.name, lengths.values, 0 <= length <= room, f"but each must be 0 to {room}"
            )
    return [Span(batch, 0, length) for batch, length in enumerate(found)]


def _end_to_end(name: str, ends: IntArray | None, room: int) -> list[Span]:
    bounds = [0, *require.present(name, ends, "for a layout with T").values]
    valid = len(bounds) > 1 and bounds == sorted(bounds) and bounds[-1] == room
    require.value(
        name, tuple(bounds[1:]), valid, f"but must be running totals that end at T's {room}"
    )
    return [Span(0, start, stop) for start, stop in itertools.pairwise(bounds)]


def _paged(call: Attention, table: Tensor, size: int, count: int) -> list[Span]:
    valid = call.blockSize == size and size % 16 == 0 and 0 < size <= _MAX_PAGE
    reason = f"but must be the keys' {size}, and a multiple of 16 up to {_MAX_PAGE}"
    require.value("blockSize", call.blockSize, valid, reason)
    require.shape_rule(table, table.size > 0, "but must be NULL if there are no pages")
    if len(call.keys[0].shape) == 3:
        require.extent(call.keys[0], -1, 0, _MAX_ROW)
    require.rank(table, 2, 2)
    require.shape(table, (count, table.shape[1]))
    lengths = require.present("actualSeqLengthsKv", call.key_lengths, "with a blockTable")
    require.value(lengths.name, (), bool(lengths.values), "but is required with a blockTable")
    return _padded(lengths, [table.shape[1] * size] * count)


def _scoring(call: Attention, single: bool) -> Scoring:
    """A `single` query has no band: only the mask counts."""
    mode: int = Sparse.MASK
    if not single:
        mode = require.one_of("sparseMode", call.sparseMode, range(Sparse.PREFIX))
        if mode != Sparse.BAND_AND_MASK:
            require.present("attenMask", call.mask, f"for sparseMode {mode}")
        elif call.queryPaddingSize or call.kvPaddingSize:
            mode = Sparse.MASK
    reach = call.preTokens, call.nextTokens
    return rules.scoring(call.scaleValue, call.mask, mode, *reach, call.innerPrecise)


def _mask(plan: Plan, mask: Tensor, how: kernels.Inference, one_row: bool, *room: int) -> Slot:
    """The mask has the scores' axes, less any of B, N and a single query's S."""
    require.rank(mask, 2, 4)
    if one_row and len(mask.shape) == 2 and not how.scoring.triangular:
        require.extent(mask, 0, len(how.sequences), len(how.sequences))
    lacking = {2: (1, 2) if one_row else (0, 1), 3: (1,), 4: ()}[len(mask.shape)]
    shape, strides = list(mask.shape), list(mask.strides)
    for axis in lacking:
        shape.insert(axis, 1)
        strides.insert(axis, 0)
    whole = mask.but(shape=tuple(shape), strides=tuple(strides))
    return plan.table(whole) if how.scoring.triangular else _covering(plan, whole, how, 1, *room)


def _covering(plan: Plan, tensor: Tensor, how: kernels.Inference, heads: int, *room: int) -> Slot:
    """A tensor that must have `room` for all queries and keys."""
    count, (rows, columns) = len(how.sequences), room
    require.rank(tensor, 4, 4)
    batch, own_heads, own_rows, own_columns = tensor.shape
    valid = (
        batch in (1, count) and own_heads == heads and own_rows >= rows and own_columns >= columns
    )
    reason = f"but as BNSS must be ({count} or 1, {heads}, {rows} or more, {columns} or more)"
    require.shape_rule(tensor, valid, reason)
    return plan.table(tensor)


def _longest(how: kernels.Inference) -> tuple[int, int]:
    """The most queries, and the most keys, that a sequence has."""
    queries, keys = (max(x.length for x in spans) for spans in zip(*how.sequences, strict=True))
    return queries, how.prefix + keys
