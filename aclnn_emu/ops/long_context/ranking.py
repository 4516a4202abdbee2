"""Native sparse attention over compressed keys, which also chooses the blocks to look at."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.long_context import rules
from aclnn_emu.ops.long_context.rules import CHIPS, ConstHalfOut, HalfIn, IntIn, Mask, Unread
from aclnn_emu.ops.shared.arguments import ConstSingleOut, Ints
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.planning.upper_bound import max_workspace
from emu_core.calls.c_types import CChars, CDouble, Int64
from emu_core.kernels.long_context import ranking as kernels
from emu_core.kernels.long_context.ranking import Ranking
from emu_core.kernels.long_context.selected import Sequence

BestOut: TypeAlias = Annotated[Tensor, Out(rules.INT, const=True)]
_ROWS = 128
"""The kernels score this many heads at a time, in whole groups."""
_MOST_KEYS_IN_TRAINING, _MOST_KEYS_IN_INFERENCE = 14000, 8192
_MOST_BLOCKS = 4096


@phase_one(
    "aclnn_nsa_compress_attention.h", CHIPS, exclusive=True, null=INNER_NULLPTR, reserves=CHIPS
)
def aclnnNsaCompressAttentionGetWorkspaceSize(
    plan: Plan,
    query: HalfIn,
    key: HalfIn,
    value: HalfIn,
    attenMaskOptional: Mask,
    topkMaskOptional: Mask,
    actualSeqQLenOptional: Ints | None,
    actualCmpSeqKvLenOptional: Ints | None,
    actualSelSeqKvLenOptional: Ints | None,
    scaleValue: CDouble,
    headNum: Int64,
    inputLayout: CChars,
    sparseMode: Int64,
    compressBlockSize: Int64,
    compressStride: Int64,
    selectBlockSize: Int64,
    selectBlockCount: Int64,
    softmaxMaxOut: ConstSingleOut,
    softmaxSumOut: ConstSingleOut,
    attentionOutOut: ConstHalfOut,
    topkIndicesOut: BestOut,
) -> None:
    """Attention over compressed keys, and the blocks on which each group of heads weighs most.

    A block that topkMask marks ranks first. Within each sequence, softmaxMax and softmaxSum are
    stored head by head, although their shapes put the tokens first.
    """
    require.present("inputLayout", inputLayout)
    outs = softmaxMaxOut, softmaxSumOut, attentionOutOut, topkIndicesOut
    if not any(out.size for out in outs):
        return
    require.one_of("inputLayout", inputLayout, ["TND"])
    require.one_of("sparseMode", sparseMode, (0, 1))
    how = Ranking(scaleValue, compressBlockSize, compressStride, selectBlockSize, selectBlockCount)
    with require.found_late(True):
        rules.require_packed(query, key, value, headNum, _ROWS)
        _require_sizes(how, "compressStride", headNum // key.shape[1])
        query_ends = require.present("actualSeqQLenOptional", actualSeqQLenOptional)
        key_ends = require.present("actualCmpSeqKvLenOptional", actualCmpSeqKvLenOptional)
        block_ends = require.present("actualSelSeqKvLenOptional", actualSelSeqKvLenOptional)
        sequences = rules.packed(query, key, query_ends, key_ends)
        rules.one_each(block_ends, len(sequences))
        rows, keys = max(x.asking for x in sequences), [x.length for x in sequences]
        reason = f"but a sequence may have at most {_MOST_KEYS_IN_TRAINING} keys"
        require.value(key_ends.name, key_ends.values, max(keys) <= _MOST_KEYS_IN_TRAINING, reason)
        stated = min(count for _, count in rules.spans(block_ends))
        _require_count(how, min(32, stated, how.blocks_in_training(min(keys))))
        hidden, forced = (
            x if x and x.shape else None for x in (attenMaskOptional, topkMaskOptional)
        )
        require.shape([hidden], (rows, max(keys)))
        require.shape([forced], (rows, how.blocks_in_training(max(keys))))
        rules.require_results(query, value, attentionOutOut, softmaxMaxOut, softmaxSumOut)
        require.shape(topkIndicesOut, (query.shape[0], key.shape[1], selectBlockCount))
    given = [plan.dense(x) for x in (query, key, value, hidden, forced)]
    plan.launch(kernels.train, *given, sequences, how, out=tuple(map(plan.result, outs)))


@phase_one("aclnn_nsa_compress_attention_infer.h", CHIPS, exclusive=True, reserves=CHIPS)
def aclnnNsaCompressAttentionInferGetWorkspaceSize(
    plan: Plan,
    query: HalfIn,
    key: HalfIn,
    value: HalfIn,
    attentionMaskOptional: Unread,
    blockTableOptional: IntIn,
    actualQSeqLenOptional: Ints | None,
    actualCmpKvSeqLenOptional: Ints,
    actualSelKvSeqLenOptional: Ints | None,
    topKMaskOptional: Unread,
    numHeads: Int64,
    numKeyValueHeads: Int64,
    selectBlockSize: Int64,
    selectBlockCount: Int64,
    compressBlockSize: Int64,
    compressBlockStride: Int64,
    scaleValue: CDouble,
    layoutOptional: CChars,
    pageBlockSize: Int64,
    sparseMode: Int64,
    output: ConstHalfOut,
    topKOutput: BestOut,
) -> None:
    """As aclnnNsaCompressAttention, over pages. The first block and the last two rank first.

    No mask is read. An attentionMask only makes a sequence's several queries causal.
    """
    layout = require.present("layoutOptional", layoutOptional)
    require.rank(query, 1)
    require.extent(query, 0, 1, 10000)
    require.same_dtype([key, value, output], query)
    if not (output.size or topKOutput.size):
        return
    require.one_of("layoutOptional", layout, ("TND", "BSND"))
    sizes = compressBlockSize, compressBlockStride, selectBlockSize, selectBlockCount
    how, lengths = Ranking(scaleValue, *sizes), actualCmpKvSeqLenOptional
    with require.found_late(True):
        require.rank(query, len(layout), len(layout))
        require.rank([key, value], 3, 3)
        rules.filled(key, value)
        group = rules.group(numHeads, numKeyValueHeads, _ROWS, "numKeyValueHeads")
        _require_sizes(how, "compressBlockStride", group)
        rules.aligned("pageBlockSize", pageBlockSize)
        table, steps = blockTableOptional, actualQSeqLenOptional
        sequences = rules.decoding(query, layout, table, pageBlockSize, steps, lengths)
        most_steps = max(x.asking for x in sequences)
        if layout == "BSND":
            require.extent(query, 1, most_steps, most_steps)
        require.extent(query, -2, numHeads, numHeads)
        require.extent(query, -1, 1, 192)
        width, value_width = query.shape[-1], value.shape[2] // numKeyValueHeads
        require.shape(key, (key.shape[0], pageBlockSize, numKeyValueHeads * width))
        require.shape(value, (*key.shape[:2], numKeyValueHeads * value_width))
        reason = f"but a head's width may be at most {min(width, 128)}"
        require.shape_rule(value, value_width <= min(width, 128), reason)
        rules.within(lengths, 1, _MOST_KEYS_IN_INFERENCE)
        counts = [how.blocks_in_inference(length) for length in lengths.values]
        reason = f"but a sequence may have at most {_MOST_BLOCKS} blocks to choose from"
        require.value(lengths.name, lengths.values, max(counts) <= _MOST_BLOCKS, reason)
        _require_count(how, min(counts))
        early = (0,) * len(sequences)
        if most_steps > 1:
            early = _early(how, sequences, actualSelKvSeqLenOptional, bool(attentionMaskOptional))
        require.shape(output, (*query.shape[:-1], value_width))
        require.shape(topKOutput, (*query.shape[:-2], numKeyValueHeads, selectBlockCount))
    given = [plan.table(x) for x in (query, key, value, table)]
    plan.looks_up(kernels.inferred_from, *given, given[-1]._replace(steers=True), sequences)
    outs = plan.result(output), plan.result(topKOutput)
    plan.launch(kernels.infer, *given, sequences, early, how, out=outs)


aclnnNsaCompressAttentionInferGetMaxWorkspaceSize = max_workspace(
    aclnnNsaCompressAttentionInferGetWorkspaceSize
)


def _require_sizes(how: Ranking, stride: str, group: int) -> None:
    rules.aligned("selectBlockSize", how.block)
    rules.aligned("compressBlockSize", how.window, how.block)
    rules.aligned(stride, how.stride, min(how.window, 64))
    reason = f"but must divide selectBlockSize, which is {how.block}"
    require.value(stride, how.stride, how.block % how.stride == 0, reason)
    reason = f"but must divide {_ROWS}"
    require.value("the number of heads that share a key", group, _ROWS % group == 0, reason)


def _require_count(how: Ranking, most: int) -> None:
    reason = f"but must be 1 to {most}, which the shortest sequence and the kernel allow"
    require.value("selectBlockCount", how.kept, 1 <= how.kept <= most, reason)


def _early(
    how: Ranking, sequences: tuple[Sequence, ...], tokens: IntArray | None, causal: bool
) -> tuple[int, ...]:
    """How many queries of each sequence may not see its last compressed key."""
    if not tokens:
        reason = "but a mask with several queries needs the lengths before compression"
        require.value("actualSelKvSeqLenOptional", None, not causal, reason)
        return (0,) * len(sequences)
    rules.one_each(tokens, len(sequences))
    early = []
    for at, (sequence, count) in enumerate(zip(sequences, tokens.values, strict=True)):
        tail = count - (covered := how.tokens(sequence.length))
        reason = f"but {sequence.length} compressed keys come of {covered} to "
        reason += f"{covered + how.stride - 1} tokens"
        require.value(f"{tokens.name}[{at}]", count, 0 <= tail < how.stride, reason)
        early.append(max(sequence.asking - 1 - tail, 0) * causal)
    return tuple(early)
