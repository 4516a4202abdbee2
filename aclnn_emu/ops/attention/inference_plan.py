"""Planning for attention over a cache of keys and values."""

import itertools
from typing import NamedTuple

from aclnn_emu.ops.attention import rules
from aclnn_emu.ops.attention.rules import Sparse, given
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.vendor.dtypes import BF16, F16
from emu_core.device.steps import Slot
from emu_core.kernels.attention import dot_product as kernels
from emu_core.kernels.attention.dot_product import AxisOrder, Scoring, Span

_LAYOUTS = (
    *("BSH", "BSND", "BNSD", "BNSD_BSND", "TND"),
    *("BSH_NBSD", "BSND_NBSD", "BNSD_NBSD", "TND_NTD", "NTD_TND"),
)
_MAX_WIDTH, _MAX_SHARING, _MAX_PAGE = 512, 64, 1024


class Attention(NamedTuple):
    """The arguments that are emulated, in the order in which every prototype has them."""

    query: Tensor
    keys: list[Tensor]
    values: list[Tensor]
    bias: Tensor | None
    mask: Tensor | None
    query_lengths: IntArray | None
    key_lengths: IntArray | None
    table: Tensor | None
    numHeads: int
    scaleValue: float
    preTokens: int
    nextTokens: int
    inputLayout: str | None
    numKeyValueHeads: int
    sparseMode: int
    innerPrecise: int
    blockSize: int
    out: Tensor
    log_sums: Tensor | None = None


def require_absent(*tensors: Tensor | None) -> None:
    for tensor in filter(None, tensors):
        require.emulated(tensor.name, "given", not tensor.size)


def attend(plan: Plan, call: Attention) -> None:
    query, out = call.query, call.out
    call = call._replace(bias=given(call.bias), mask=given(call.mask), table=given(call.table))
    for tensor in filter(None, (query, *call.keys, *call.values, call.bias, out)):
        require.emulated(tensor.name, tensor.dtype, tensor.dtype in (F16, BF16))
        require.same_dtype(tensor, query)
    if not query.size:
        return
    with require.found_by_tiling():
        how = _geometry(call)
        batch, heads, length, _ = how.query.sizes(query.shape)
        if call.log_sums:
            by_token = "T" in how.query.axes
            require.shape(
                call.log_sums, (length, heads, 1) if by_token else (batch, heads, length, 1)
            )
        bias = call.bias and _covering(plan, call.bias, how, heads)
        mask = _mask(plan, call.mask, how) if call.mask else None
    # What lies beyond a sequence's end is not read, and need not have been written.
    keys, values = ([plan.table(x) for x in listed] for listed in (call.keys, call.values))
    pages = call.table and plan.table(call.table)
    inputs = plan.table(query), keys, values, bias, mask, pages
    plan.looks_up(kernels.inferred_from, *inputs, pages and pages._replace(steers=True), how)
    plan.scratch(min(query.size * 4, MIB), "blocks of scores")
    plan.launch(kernels.infer, *inputs, how, out=(plan.result(out), plan.result(call.log_sums)))


def _geometry(call: Attention) -> kernels.Inference:
    asking, cache, answer = _layouts(call)
    batch, _, length, width = rules.sizes(call.query, asking)
    require.shape_rule(call.query, width <= _MAX_WIDTH, f"but D may be at most {_MAX_WIDTH}")
    rooms, value_width = _cache(call, cache, batch, width)
    require.shape(call.out, answer.shape(batch, length, value_width))
    if "T" in asking.axes:
        queries = _end_to_end("actualSeqLengths", call.query_lengths, length)
    else:
        queries = _padded(call.query_lengths if length > 1 else None, [length] * batch)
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
    sequences = tuple(zip(queries, keys, strict=True))
    single = length == 1 and "T" not in asking.axes
    return kernels.Inference(_scoring(call, single), asking, cache, answer, sequences)


def _layouts(call: Attention) -> tuple[AxisOrder, AxisOrder, AxisOrder]:
    """Of the query, the keys and values, and the result."""
    given, _, wanted = require.one_of("inputLayout", call.inputLayout, _LAYOUTS).partition("_")
    heads, shared = call.numHeads, call.numKeyValueHeads or call.numHeads
    require.value(
        "numHeads", heads, 0 < heads <= rules.MAX_HEADS, f"but must be 1 to {rules.MAX_HEADS}"
    )
    divides = shared > 0 and heads % shared == 0 and heads // shared <= _MAX_SHARING
    reason = f"but must go into numHeads, which is {heads}, at most {_MAX_SHARING} times exactly"
    require.value("numKeyValueHeads", shared, divides, reason)
    cache = given
    if call.table and call.keys:
        require.emulated("key's shape", call.keys[0].shape, len(call.keys[0].shape) != 5)
        cache = "BNSD" if len(call.keys[0].shape) == 4 and given not in ("BSH", "BSND") else "BSH"
    return AxisOrder(given, heads), AxisOrder(cache, shared), AxisOrder(wanted or given, heads)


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
    valid = len(bounds) > 1 and bounds == sorted(bounds) and bounds[-1] <= room
    require.value(name, tuple(bounds[1:]), valid, f"but must be running totals, up to T's {room}")
    return [Span(0, start, stop) for start, stop in itertools.pairwise(bounds)]


def _paged(call: Attention, table: Tensor, size: int, count: int) -> list[Span]:
    valid = call.blockSize == size and size % 16 == 0 and 0 < size <= _MAX_PAGE
    reason = f"but must be the keys' {size}, and a multiple of 16 up to {_MAX_PAGE}"
    require.value("blockSize", call.blockSize, valid, reason)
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
    reach = call.preTokens, call.nextTokens
    return rules.scoring(call.scaleValue, call.mask, mode, *reach, call.innerPrecise)


def _mask(plan: Plan, mask: Tensor, how: kernels.Inference) -> Slot:
    """The mask has the scores' axes, less any of B, N and a single query's S."""
    require.rank(mask, 2, 4)
    single = all(asking.stop - asking.start <= 1 for asking, _ in how.sequences)
    by_batch = single and mask.shape[0] == len(how.sequences)
    lacking = {2: (1, 2) if by_batch else (0, 1), 3: (1,), 4: ()}[len(mask.shape)]
    shape, strides = list(mask.shape), list(mask.strides)
    for axis in lacking:
        shape.insert(axis, 1)
        strides.insert(axis, 0)
    whole = mask.but(shape=tuple(shape), strides=tuple(strides))
    return plan.table(whole) if how.scoring.triangular else _covering(plan, whole, how, 1)


def _covering(plan: Plan, tensor: Tensor, how: kernels.Inference, heads: int) -> Slot:
    """The part that the scores need of a tensor that may be padded."""
    count = len(how.sequences)
    rows, columns = (
        max(span.stop - span.start for span in spans) for spans in zip(*how.sequences, strict=True)
    )
    require.rank(tensor, 4, 4)
    batch, own_heads, own_rows, own_columns = tensor.shape
    valid = (
        batch in (1, count) and own_heads == heads and own_rows >= rows and own_columns >= columns
    )
    reason = f"but as BNSS must be ({count} or 1, {heads}, {rows} or more, {columns} or more)"
    require.shape_rule(tensor, valid, reason)
    return plan.table(tensor.but(shape=(batch, heads, rows, columns)))
