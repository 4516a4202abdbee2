"""Attention over chosen tiles of the scores, and its gradients."""

import itertools
from typing import Annotated, TypeAlias

from aclnn_emu.ops.attention import rules
from aclnn_emu.ops.attention.rules import HALVES, Halves, Mask, Unused
from aclnn_emu.ops.shared.arguments import SINGLE, Ints, SingleIn
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.dtypes import BF16
from emu_core.calls.c_types import CChars, CDouble, Int64
from emu_core.kernels.attention import training as kernels
from emu_core.kernels.attention.dot_product import AxisOrder, Scoring, Span

HalvesOut: TypeAlias = Annotated[Tensor, Out(HALVES)]
_KEY_STEP, _UNLIMITED = 128, 2**31 - 1


@phase_one("aclnn_block_sparse_attention.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnBlockSparseAttentionGetWorkspaceSize(
    plan: Plan,
    query: Halves,
    key: Halves,
    value: Halves,
    blockSparseMask: Mask,
    attenMaskOptional: Unused,
    blockShape: Ints | None,
    actualSeqLengthsOptional: Ints | None,
    actualSeqLengthsKvOptional: Ints | None,
    blockTableOptional: Unused,
    qInputLayout: CChars,
    kvInputLayout: CChars,
    numKeyValueHeads: Int64,
    maskType: Int64,
    scaleValue: CDouble,
    innerPrecise: Int64,
    blockSize: Int64,
    preTokens: Int64,
    nextTokens: Int64,
    softmaxLseFlag: Int64,
    attentionOut: HalvesOut,
    softmaxLseOptional: Annotated[Tensor | None, Out(SINGLE)],
) -> None:
    """Attention in which each head sees the tiles that blockSparseMask marks.

    The lengths are each sequence's own, even in TND. Not emulated: attenMask and blockTable.
    """
    inputs = query, key, value
    require.same_dtype([*inputs, attentionOut], query)
    axes = _layout(qInputLayout, kvInputLayout)
    require.one_of("innerPrecise", innerPrecise, (0, 1, 4))
    for unused in filter(None, (attenMaskOptional, blockTableOptional)):
        require.emulated(unused.name, "given", False)
    require.emulated("maskType", maskType, maskType == 0)
    tile = _tile(blockShape) if blockShape else (_KEY_STEP, _KEY_STEP)
    require.rank([blockSparseMask], 4, 4)
    with require.found_late(True):
        wanted = require.one_of("softmaxLseFlag", softmaxLseFlag, range(2))
        sums = require.present("softmaxLseOptional", softmaxLseOptional) if wanted else None
        precise = innerPrecise == 0 or query.dtype is not BF16 or plan.soc.regbase
        require.value("innerPrecise", innerPrecise, precise, "but must be 0 for BF16")
        lengths = actualSeqLengthsOptional, actualSeqLengthsKvOptional
        scoring = Scoring(scaleValue, zero_blind=True, tile=tile)
        how = _described(inputs, axes, numKeyValueHeads, lengths, scoring, blockSparseMask, sums)
        require.shape_rule(query, query.shape[-1] in (64, 128), "but D must be 64 or 128")
        require.shape(attentionOut, query.shape)
    given, outs = [plan.dense(x) for x in inputs], (plan.result(attentionOut), plan.result(sums))
    plan.launch(kernels.forward_to_log_sums, given, plan.dense(blockSparseMask), how, out=outs)


@phase_one("aclnn_block_sparse_attention_grad.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnBlockSparseAttentionGradGetWorkspaceSize(
    plan: Plan,
    dout: Halves,
    query: Halves,
    key: Halves,
    value: Halves,
    attentionOut: Halves,
    softmaxLse: SingleIn,
    blockSparseMaskOptional: Mask,
    attenMaskOptional: Unused,
    blockShapeOptional: Ints,
    actualSeqLengthsOptional: Ints | None,
    actualSeqLengthsKvOptional: Ints | None,
    qInputLayout: CChars,
    kvInputLayout: CChars,
    numKeyValueHeads: Int64,
    maskType: Int64,
    scaleValue: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    dq: HalvesOut,
    dk: HalvesOut,
    dv: HalvesOut,
) -> None:
    """The gradients of aclnnBlockSparseAttention's query, key and value."""
    inputs, mask = (query, key, value), blockSparseMaskOptional
    require.present("blockSparseMaskOptional", mask)
    require.same_dtype(inputs, query)
    require.same_dtype_and_shape([attentionOut, dout, dq], query)
    require.same_dtype_and_shape([dk, dv], key)
    rules.require_absent("in this release", attenMaskOptional)
    require.one_of("maskType", maskType, [0])
    for name, reach in ("preTokens", preTokens), ("nextTokens", nextTokens):
        require.one_of(name, reach, [_UNLIMITED])
    axes, lengths = (
        _layout(qInputLayout, kvInputLayout),
        (actualSeqLengthsOptional, actualSeqLengthsKvOptional),
    )
    scoring = Scoring(scaleValue, zero_blind=True, tile=_tile(blockShapeOptional))
    with require.found_late(True):
        how = _described(inputs, axes, numKeyValueHeads, lengths, scoring, mask, softmaxLse)
        require.shape_rule(query, query.shape[-1] == 128, "but D must be 128")
    given, saved = (
        [plan.dense(x) for x in each] for each in (inputs, (attentionOut, dout, softmaxLse))
    )
    outs = plan.result(dq), plan.result(dk), plan.result(dv)
    plan.launch(kernels.backward_from_log_sums, given, plan.dense(mask), saved, how, out=outs)


def _layout(of_queries: str | None, of_keys: str | None) -> str:
    axes = require.present("qInputLayout", of_queries)
    require.one_of("qInputLayout", axes, ("TND", "BNSD", "BSND"))
    return require.one_of("kvInputLayout", require.present("kvInputLayout", of_keys), [axes])


def _tile(given: IntArray) -> tuple[int, int]:
    require.sizes(given, 2, 1, _UNLIMITED)
    return given.values[0], given.values[1]


def _described(
    inputs: tuple[Tensor, Tensor, Tensor],
    axes: str,
    shared: int,
    lengths: tuple[IntArray | None, IntArray | None],
    scoring: Scoring,
    mask: Tensor | None,
    log_sums: Tensor | None,
) -> kernels.Training:
    (query, key, value), tile = inputs, scoring.tile
    assert tile
    require.rank(inputs, len(axes), len(axes))
    for x in inputs:
        require.shape_rule(x, x.size > 0, "but may not be empty")
    asking, cache = AxisOrder(axes, query.shape[axes.index("N")]), AxisOrder(axes, shared)
    (batch, heads, length, width), room = asking.sizes(query.shape), cache.sizes(key.shape)[2]
    divides = shared > 0 and heads % shared == 0
    require.value("numKeyValueHeads", shared, divides, f"but must divide query's {heads} heads")
    require.shape([key, value], cache.shape(batch, room, width))
    require.shape([log_sums], (length, heads, 1) if "T" in axes else (batch, heads, length, 1))
    reason = f"but the keys of a tile must be a multiple of {_KEY_STEP}"
    require.value("blockShape", tile, tile[1] % _KEY_STEP == 0, reason)
    sides = [[Span(at, 0, whole) for at in range(batch)] for whole in (length, room)]
    if "T" in axes or any(lengths):
        names, why = ("actualSeqLengthsOptional", "actualSeqLengthsKvOptional"), "here"
        counts = [require.present(n, x, why) for n, x in zip(names, lengths, strict=True)]
        batch = max(len(counts[0].values), 1) if "T" in axes else batch
        sides = [_spans(x, batch, n, axes) for x, n in zip(counts, (length, room), strict=True)]
    if "T" in axes:
        length, room = (max(span.length for span in side) for side in sides)
    require.shape([mask], (batch, heads, -(-length // tile[0]), -(-room // tile[1])))
    pairs = enumerate(zip(*sides, strict=True))
    sequences = tuple(kernels.Sequence(at, q, k, scoring) for at, (q, k) in pairs)
    return kernels.Training(asking, cache, sequences)


def _spans(given: IntArray, batch: int, room: int, axes: str) -> list[Span]:
    require.sizes(given, batch, 0, room)
    if "T" not in axes:
        return [Span(at, 0, length) for at, length in enumerate(given.values)]
    reason = f"but may add up to at most T's {room}"
    require.value(given.name, given.values, sum(given.values) <= room, reason)
    bounds = itertools.accumulate(given.values, initial=0)
    return [Span(0, start, stop) for start, stop in itertools.pairwise(bounds)]
