"""Native sparse attention over the blocks of keys that each query has chosen."""

from aclnn_emu.ops.long_context import rules
from aclnn_emu.ops.long_context.rules import (
    CHIPS,
    OTHERS,
    ConstHalfOut,
    HalfIn,
    HalfOut,
    IntIn,
    Mask,
    Unread,
)
from aclnn_emu.ops.shared.arguments import ConstSingleOut, Ints, SingleIn
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.planning.upper_bound import max_workspace
from aclnn_emu.vendor.chips import A2
from aclnn_emu.vendor.dtypes import NUMPY
from emu_core.calls.c_types import CChars, CDouble, Int64
from emu_core.kernels.long_context import selected as kernels
from emu_core.kernels.long_context.selected import Selection, Sequence

_CAUSAL = 2
_KEY_WIDTH, _VALUE_WIDTH = 192, 128


@phase_one(
    "aclnn_nsa_selected_attention.h", {A2}, exclusive=OTHERS, null=INNER_NULLPTR, reserves=CHIPS
)
def aclnnNsaSelectedAttentionGetWorkspaceSize(
    plan: Plan,
    query: HalfIn,
    key: HalfIn,
    value: HalfIn,
    topkIndices: IntIn,
    attenMaskOptional: Mask,
    actualSeqQLenOptional: Ints,
    actualSeqKvLenOptional: Ints,
    scaleValue: CDouble,
    headNum: Int64,
    inputLayout: CChars,
    sparseMode: Int64,
    selectedBlockSize: Int64,
    selectedBlockCount: Int64,
    softmaxMaxOut: ConstSingleOut,
    softmaxSumOut: ConstSingleOut,
    attentionOut: ConstHalfOut,
) -> None:
    """Attention over the blocks that topkIndices names for each query and each of key's heads.

    It is causal if sparseMode is 2 and there is a mask. The mask's values are not read.
    """
    require.present("inputLayout", inputLayout)
    outs = softmaxMaxOut, softmaxSumOut, attentionOut
    if not any(out.size for out in outs):
        return
    require.one_of("inputLayout", inputLayout, ["TND"])
    require.rank([query, key, value], 3, 3)
    require.extent(key, 2, query.shape[2], query.shape[2])
    require.extent(query, 2, _KEY_WIDTH, _KEY_WIDTH)
    require.extent(value, 2, _VALUE_WIDTH, _VALUE_WIDTH)
    with require.found_late(True):
        rules.require_packed(query, key, value, headNum, 32)
        require.one_of("sparseMode", sparseMode, (0, _CAUSAL))
        ends = actualSeqQLenOptional, actualSeqKvLenOptional
        sequences = _sequences(
            query, key, topkIndices, *ends, selectedBlockSize, selectedBlockCount
        )
        count = len(sequences)
        require.value(f"{ends[0].name}'s length", count, count <= 1024, "but may be at most 1024")
        rules.require_results(query, value, attentionOut, softmaxMaxOut, softmaxSumOut)
    causal = sparseMode == _CAUSAL and bool(attenMaskOptional and attenMaskOptional.shape)
    how = Selection(sequences, scaleValue, selectedBlockSize, causal)
    given = map(plan.dense, (query, key, value, topkIndices))
    plan.launch(kernels.forward, *given, how, NUMPY[query.dtype], out=tuple(map(plan.result, outs)))


@phase_one("aclnn_nsa_selected_attention_grad.h", {A2}, exclusive=OTHERS, reserves=CHIPS)
def aclnnNsaSelectedAttentionGradGetWorkspaceSize(
    plan: Plan,
    query: HalfIn,
    key: HalfIn,
    value: HalfIn,
    attentionOut: HalfIn,
    attentionOutGrad: HalfIn,
    softmaxMax: SingleIn,
    softmaxSum: SingleIn,
    topkIndices: IntIn,
    actualSeqQLenOptional: Ints | None,
    actualSeqKvLenOptional: Ints | None,
    attenMaskOptional: Mask,
    scaleValue: CDouble,
    selectedBlockSize: Int64,
    selectedBlockCount: Int64,
    headNum: Int64,
    inputLayout: CChars,
    sparseMode: Int64,
    dqOut: ConstHalfOut,
    dkOut: ConstHalfOut,
    dvOut: ConstHalfOut,
) -> None:
    """The gradients of aclnnNsaSelectedAttention. sparseMode 2 is causal even with no mask."""
    if not query.size:
        return
    gradients = dqOut, dkOut, dvOut
    with require.found_late(True):
        require.one_of("inputLayout", inputLayout, ["TND"])
        rules.require_packed(query, key, value, headNum, 32)
        for x in (query, value):
            require.one_of(f"{x.name}'s last axis", x.shape[2], (_VALUE_WIDTH, _KEY_WIDTH))
        require.one_of("sparseMode", sparseMode, (0, _CAUSAL))
        query_ends = require.present("actualSeqQLenOptional", actualSeqQLenOptional)
        key_ends = require.present("actualSeqKvLenOptional", actualSeqKvLenOptional)
        sizes = selectedBlockSize, selectedBlockCount
        sequences = _sequences(query, key, topkIndices, query_ends, key_ends, *sizes)
        rules.require_results(query, value, attentionOut, softmaxMax, softmaxSum)
        models = attentionOut, query, key, value
        for gradient, x in zip((attentionOutGrad, *gradients), models, strict=True):
            require.same_dtype_and_shape(gradient, x)
    how = Selection(sequences, scaleValue, selectedBlockSize, sparseMode == _CAUSAL)
    saved = attentionOut, attentionOutGrad, softmaxMax, softmaxSum, topkIndices
    given = map(plan.dense, (query, key, value, *saved))
    plan.launch(kernels.backward, *given, how, out=tuple(map(plan.result, gradients)))


@phase_one(
    "aclnn_nsa_selected_attention_infer.h",
    CHIPS,
    exclusive=True,
    null=INNER_NULLPTR,
    reserves=CHIPS,
)
def aclnnNsaSelectedAttentionInferGetWorkspaceSize(
    plan: Plan,
    query: HalfIn,
    key: HalfIn,
    value: HalfIn,
    topkIndices: IntIn,
    attenMaskOptional: Unread,
    blockTableOptional: IntIn,
    actualQSeqLenOptional: Ints,
    actualKvSeqLenOptional: Ints,
    layoutOptional: CChars,
    numHeads: Int64,
    numKeyValueHeads: Int64,
    selectBlockSize: Int64,
    selectBlockCount: Int64,
    pageBlockSize: Int64,
    scaleValue: CDouble,
    sparseMode: Int64,
    output: HalfOut,
) -> None:
    """Causal attention of each sequence's last tokens over chosen blocks of its pages.

    An index of -1 chooses nothing.
    """
    layout = require.present("layoutOptional", layoutOptional)
    if not output.size:
        return
    require.one_of("layoutOptional", layout, ("BSND", "BSH", "TND"))
    with require.found_late(True):
        rules.group(numHeads, numKeyValueHeads, 16, "numKeyValueHeads")
    require.same_dtype([key, value], query)
    require.rank([query, key, value], len(layout), len(layout))
    rules.filled(query, key, value)
    tokens = query.shape[: 1 if layout == "TND" else 2]

    def heads(count: int, width: int, joined: bool) -> tuple[int, ...]:
        return (count * width,) if joined else (count, width)

    require.shape(query, (*tokens, *heads(numHeads, _KEY_WIDTH, layout == "BSH")))
    for cache, width in ((key, _KEY_WIDTH), (value, _VALUE_WIDTH)):
        require.shape(cache, (*key.shape[:2], *heads(numKeyValueHeads, width, layout != "BSND")))
    table, steps, lengths = blockTableOptional, actualQSeqLenOptional, actualKvSeqLenOptional
    count = len(lengths.values)
    require.value(f"{lengths.name}'s length", count, count <= 3072, "but may be at most 3072")
    with require.found_late(True):
        reason = "but may be at most 256"
        require.value("numKeyValueHeads", numKeyValueHeads, numKeyValueHeads <= 256, reason)
        require.one_of("pageBlockSize", pageBlockSize, (64, 128))
        require.extent(key, 1, pageBlockSize, pageBlockSize)
        rules.aligned("selectBlockSize", selectBlockSize)
        rules.filled(topkIndices)
        require.shape(topkIndices, (*tokens, numKeyValueHeads, selectBlockCount))
        sequences = rules.decoding(query, layout, table, pageBlockSize, steps, lengths)
        for at, (_, asking, _, length) in enumerate(sequences):
            reason = f"but the sequence has only {length} keys"
            require.value(f"{steps.name}[{at}]", asking, asking <= length, reason)
        require.same_dtype(output, query)
        require.shape(output, (*tokens, *heads(numHeads, _VALUE_WIDTH, layout == "BSH")))
    how = Selection(sequences, scaleValue, selectBlockSize)
    given = [plan.table(x) for x in (query, key, value)]
    indices = [plan.table(topkIndices), plan.table(table)]
    values = [slot._replace(steers=True) for slot in indices]
    plan.looks_up(kernels.inferred_from, *given, indices, *values, how)
    plan.launch(kernels.infer, *given, *indices, how, out=plan.result(output))


aclnnNsaSelectedAttentionInferGetMaxWorkspaceSize = max_workspace(
    aclnnNsaSelectedAttentionInferGetWorkspaceSize
)


def _sequences(
    q: Tensor,
    k: Tensor,
    chosen: Tensor,
    query_ends: IntArray,
    key_ends: IntArray,
    size: int,
    count: int,
) -> tuple[Sequence, ...]:
    require.extent(q, 1, 1, 128)
    rules.aligned("selectedBlockSize", size)
    require.value("selectedBlockCount", count, 1 <= count <= 32, "but must be 1 to 32")
    require.shape(chosen, (q.shape[0], k.shape[1], count))
    sequences = rules.packed(q, k, query_ends, key_ends)
    for at, (_, asking, _, length) in enumerate(sequences):
        fits = not asking or (length % size == 0 and length >= size * count)
        reason = f"but a sequence's {length} keys must be {count} or more whole blocks of {size}"
        require.value(f"{key_ends.name}[{at}]", key_ends.values[at], fits, reason)
    return sequences
