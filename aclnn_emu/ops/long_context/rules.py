"""What these operators share: types, lengths, heads and pages."""

import itertools
from typing import Annotated, TypeAlias

from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.vendor.chips import A2, A3, Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, F16, I32, U8
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.long_context.selected import Sequence

CHIPS = frozenset({A2, A3})
OTHERS = frozenset(Family) - CHIPS
HALVES, INT = DTypes({F16, BF16}), DTypes({I32})
HalfIn: TypeAlias = Annotated[Tensor, In(HALVES)]
HalfOut: TypeAlias = Annotated[Tensor, Out(HALVES)]
ConstHalfOut: TypeAlias = Annotated[Tensor, Out(HALVES, const=True)]
IntIn: TypeAlias = Annotated[Tensor, In(INT)]
BfloatIn: TypeAlias = Annotated[Tensor, In(DTypes({BF16}))]
Mask: TypeAlias = Annotated[Tensor | None, In(DTypes({BOOL, U8}))]
Unread: TypeAlias = Annotated[Tensor | None, In()]

COPIES = 8
"""Of each query's maximum and sum, which fill 32 bytes."""
_MOST_STEPS = 4


def aligned(name: str, size: int, most: int = 128) -> None:
    fits = 0 < size <= most and size % 16 == 0
    require.value(name, size, fits, f"but must be a multiple of 16, from 16 to {most}")


def filled(*tensors: Tensor) -> None:
    for tensor in tensors:
        require.shape_rule(tensor, tensor.size > 0, "but may not be empty")


def within(array: IntArray, least: int, most: int, why: str = "") -> None:
    for at, n in enumerate(array.values):
        reason = f"but must be {least} to {most}{why}"
        require.value(f"{array.name}[{at}]", n, least <= n <= most, reason)


def one_each(array: IntArray, count: int) -> None:
    given, reason = len(array.values), f"but there are {count} sequences"
    require.value(f"{array.name}'s length", given, given == count, reason)


def spans(ends: IntArray, tokens: Tensor | None = None) -> list[tuple[int, int]]:
    """The start and length of each sequence, from their running totals."""
    require.value(f"{ends.name}'s length", 0, bool(ends.values), "but there must be a sequence")
    found = []
    for at, (start, end) in enumerate(itertools.pairwise((0, *ends.values))):
        name, reason = f"{ends.name}[{at}]", f"but a running total may not fall below {start}"
        require.value(name, end, end >= start, reason)
        if tokens:
            reason = f"but {tokens.name} has {tokens.shape[0]} tokens"
            require.value(name, end, end <= tokens.shape[0], reason)
        found.append((start, end - start))
    return found


def packed(q: Tensor, k: Tensor, query_ends: IntArray, key_ends: IntArray) -> tuple[Sequence, ...]:
    """Sequences that lie end to end."""
    queries, keys = spans(query_ends, q), spans(key_ends, k)
    one_each(key_ends, len(queries))
    return tuple(Sequence(*mine, *theirs) for mine, theirs in zip(queries, keys, strict=True))


def decoding(
    q: Tensor, layout: str, table: Tensor, page: int, steps: IntArray | None, lengths: IntArray
) -> tuple[Sequence, ...]:
    """Sequences whose keys are in pages. Each has `steps` queries, or else one."""
    require.rank(table, 2, 2)
    filled(table)
    batch, entries = table.shape
    one_each(lengths, batch)
    within(lengths, 1, entries * page, f", as {table.name} has room for {entries} pages of {page}")
    if steps:
        one_each(steps, batch)
        within(steps, 1, _MOST_STEPS)
    counts = steps.values if steps else (1,) * batch
    if layout == "TND":
        starts = list(itertools.accumulate(counts, initial=0))
        require.shape_rule(q, q.shape[0] == starts[-1], f"but there are {starts[-1]} queries")
    else:
        require.extent(q, 0, batch, batch)
        require.extent(q, 1, max(counts), _MOST_STEPS)
        starts = [at * q.shape[1] for at in range(batch)]
    return tuple(map(Sequence, starts, counts, itertools.repeat(0), lengths.values))


def group(heads: int, shared: int, most: int, of: str) -> int:
    """How many of the query's heads share one of the key's. `of` is what says how many it has."""
    fits = 0 < shared <= heads <= most * shared and heads % shared == 0
    require.value(of, shared, fits, f"but must divide the {heads} heads into groups of 1 to {most}")
    return heads // shared


def require_packed(q: Tensor, k: Tensor, v: Tensor, heads: int, most: int) -> None:
    """Tensors of tokens, heads and widths."""
    require.same_dtype([k, v], q)
    require.rank([q, k, v], 3, 3)
    filled(q, k, v)
    require.value("headNum", heads, heads == q.shape[1], f"but {q.name} has {q.shape[1]} heads")
    group(heads, k.shape[1], most, f"{k.name}'s number of heads")
    require.extent(q, 2, 1, 768)
    require.extent(k, 2, q.shape[2], q.shape[2])
    require.extent(v, 2, 1, q.shape[2])
    require.shape(v, (*k.shape[:2], v.shape[2]))


def require_results(q: Tensor, v: Tensor, y: Tensor, *statistics: Tensor) -> None:
    require.same_dtype(y, q)
    require.shape(y, (*q.shape[:2], v.shape[2]))
    require.shape(statistics, (*q.shape[:2], COPIES))


def require_whole_rows(cache: Tensor, outer: int) -> None:
    """The kernel writes straight into a cache, and follows only the strides of its outer axes."""
    inner = cache.but(shape=cache.shape[outer:], strides=cache.strides[outer:])
    if cache.size and not inner.is_packed:
        reason = f"but it must be contiguous from axis {outer} on"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{cache.name}'s stride", cache.strides, reason)
