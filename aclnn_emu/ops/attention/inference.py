"""The prototypes of attention for inference, which differ in the options that they have."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.attention.inference_plan import Attention, attend, require_absent
from aclnn_emu.ops.attention.rules import Mask, Unused
from aclnn_emu.ops.attention.variants import FUSED, INCREMENTAL, PROMPT
from aclnn_emu.ops.shared.arguments import Ints
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import RUNTIME_ERROR, DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I4, I8, I32
from emu_core.calls.c_types import CBool, CChars, CDouble, Int64

QUERIES = DTypes({F16, BF16, I8})
Query: TypeAlias = Annotated[Tensor, In(QUERIES)]
Cache: TypeAlias = Annotated[TensorList, In(DTypes({F16, BF16, I8, I4, I32}))]
Bias: TypeAlias = Annotated[Tensor | None, In(DTypes({F16, BF16}))]
Table: TypeAlias = Annotated[Tensor | None, In(DTypes({I32}))]
Result: TypeAlias = Annotated[Tensor, Out(QUERIES, const=True)]
LogSums: TypeAlias = Annotated[Tensor | None, Out(const=True)]


def _log_sums(wanted: bool, softmaxLse: Tensor | None) -> Tensor | None:
    if not wanted:
        return None
    require.dtype(tensor := require.present("softmaxLse", softmaxLse, "with softmaxLseFlag"), F32)
    return tensor


def _attend_fused(plan: Plan, call: Attention, mode: int, key_mode: int, value_mode: int) -> None:
    with require.found_by_tiling():  # even where nothing is quantised
        require.one_of("antiquantMode", mode, range(2))
        require.one_of("keyAntiquantMode", key_mode, range(6))
        require.one_of("valueAntiquantMode", value_mode, range(6))
    attend(plan, FUSED, call)


@phase_one("aclnn_prompt_flash_attention_v3.h", on={A2, A3}, exclusive=True)
def aclnnPromptFlashAttentionV3GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Query,
    value: Query,
    pseShift: Bias,
    attenMask: Mask,
    actualSeqLengths: Ints | None,
    actualSeqLengthsKv: Ints | None,
    deqScale1: Unused,
    quantScale1: Unused,
    deqScale2: Unused,
    quantScale2: Unused,
    quantOffset2: Unused,
    numHeads: Int64,
    scaleValue: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    sparseMode: Int64,
    innerPrecise: Int64,
    attentionOut: Result,
) -> None:
    """softmax(scale * query @ key^T + pseShift) @ value, for the queries of a whole prompt.

    Not emulated: quantisation.
    """
    require_absent(deqScale1, quantScale1, deqScale2, quantScale2, quantOffset2)
    require.present("inputLayout", inputLayout)
    if not attentionOut.size:
        return
    if innerPrecise != 4:  # prompt_flash_attention_tiling.cpp reads two bits of any other value
        innerPrecise %= 4
    inputs = query, [key], [value], pseShift, attenMask, actualSeqLengths, actualSeqLengthsKv, None
    options = numHeads, scaleValue, preTokens, nextTokens, inputLayout, numKeyValueHeads
    attend(plan, PROMPT, Attention(*(inputs + options), sparseMode, innerPrecise, 0, attentionOut))


@phase_one("aclnn_incre_flash_attention_v4.h", on={A2, A3}, exclusive=True)
def aclnnIncreFlashAttentionV4GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShift: Bias,
    attenMask: Mask,
    actualSeqLengths: Ints | None,
    dequantScale1: Unused,
    quantScale1: Unused,
    dequantScale2: Unused,
    quantScale2: Unused,
    quantOffset2: Unused,
    antiquantScale: Unused,
    antiquantOffset: Unused,
    blocktable: Table,
    kvPaddingSize: Unused,
    numHeads: Int64,
    scaleValue: CDouble,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    blockSize: Int64,
    innerPrecise: Int64,
    attentionOut: Result,
) -> None:
    """Attention of one new query a sequence to a cache, which may be in pages.

    Not emulated: quantisation and left padding.
    """
    require_absent(
        dequantScale1,
        quantScale1,
        dequantScale2,
        quantScale2,
        quantOffset2,
        antiquantScale,
        antiquantOffset,
        kvPaddingSize,
    )
    with require.found_by_tiling():
        axes = require.one_of("inputLayout", inputLayout, INCREMENTAL.layouts)
        require.rank(query, len(axes), len(axes))
        require.extent(query, axes.index("S"), 0, 1)
    inputs = (
        query,
        key.members,
        value.members,
        pseShift,
        attenMask,
        None,
        actualSeqLengths,
        blocktable,
    )
    options = numHeads, scaleValue, 0, 0, inputLayout, numKeyValueHeads, 0, innerPrecise
    attend(plan, INCREMENTAL, Attention(*(inputs + options), blockSize, attentionOut))


@phase_one(
    "aclnn_fused_infer_attention_score_v2.h", on={A2, A3}, exclusive=True, absent=RUNTIME_ERROR
)
def aclnnFusedInferAttentionScoreV2GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShiftOptional: Bias,
    attenMaskOptional: Mask,
    actualSeqLengthsOptional: Ints | None,
    actualSeqLengthsKvOptional: Ints | None,
    deqScale1Optional: Unused,
    quantScale1Optional: Unused,
    deqScale2Optional: Unused,
    quantScale2Optional: Unused,
    quantOffset2Optional: Unused,
    antiquantScaleOptional: Unused,
    antiquantOffsetOptional: Unused,
    blockTableOptional: Table,
    queryPaddingSizeOptional: Unused,
    kvPaddingSizeOptional: Unused,
    keyAntiquantScaleOptional: Unused,
    keyAntiquantOffsetOptional: Unused,
    valueAntiquantScaleOptional: Unused,
    valueAntiquantOffsetOptional: Unused,
    keySharedPrefixOptional: Unused,
    valueSharedPrefixOptional: Unused,
    actualSharedPrefixLenOptional: Ints | None,
    numHeads: Int64,
    scaleValue: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    sparseMode: Int64,
    innerPrecise: Int64,
    blockSize: Int64,
    antiquantMode: Int64,
    softmaxLseFlag: CBool,
    keyAntiquantMode: Int64,
    valueAntiquantMode: Int64,
    attentionOut: Result,
    softmaxLse: LogSums,
) -> None:
    """Attention for a prompt or for new queries, with each query's log-sum-exp if wanted.

    Not emulated: quantisation, left padding and shared prefixes.
    """
    require_absent(
        deqScale1Optional,
        quantScale1Optional,
        deqScale2Optional,
        quantScale2Optional,
        quantOffset2Optional,
        antiquantScaleOptional,
        antiquantOffsetOptional,
        queryPaddingSizeOptional,
        kvPaddingSizeOptional,
        keyAntiquantScaleOptional,
        keyAntiquantOffsetOptional,
        valueAntiquantScaleOptional,
        valueAntiquantOffsetOptional,
        keySharedPrefixOptional,
        valueSharedPrefixOptional,
    )
    inputs = query, key.members, value.members, pseShiftOptional, attenMaskOptional
    places = actualSeqLengthsOptional, actualSeqLengthsKvOptional, blockTableOptional
    options = numHeads, scaleValue, preTokens, nextTokens, inputLayout, numKeyValueHeads
    rest = sparseMode, innerPrecise, blockSize, attentionOut, _log_sums(softmaxLseFlag, softmaxLse)
    modes = antiquantMode, keyAntiquantMode, valueAntiquantMode
    _attend_fused(plan, Attention(*(inputs + places + options + rest)), *modes)


@phase_one(
    "aclnn_fused_infer_attention_score_v3.h", on={A2, A3}, exclusive=True, absent=RUNTIME_ERROR
)
def aclnnFusedInferAttentionScoreV3GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShiftOptional: Bias,
    attenMaskOptional: Mask,
    actualSeqLengthsOptional: Ints | None,
    actualSeqLengthsKvOptional: Ints | None,
    deqScale1Optional: Unused,
    quantScale1Optional: Unused,
    deqScale2Optional: Unused,
    quantScale2Optional: Unused,
    quantOffset2Optional: Unused,
    antiquantScaleOptional: Unused,
    antiquantOffsetOptional: Unused,
    blockTableOptional: Table,
    queryPaddingSizeOptional: Unused,
    kvPaddingSizeOptional: Unused,
    keyAntiquantScaleOptional: Unused,
    keyAntiquantOffsetOptional: Unused,
    valueAntiquantScaleOptional: Unused,
    valueAntiquantOffsetOptional: Unused,
    keySharedPrefixOptional: Unused,
    valueSharedPrefixOptional: Unused,
    actualSharedPrefixLenOptional: Ints | None,
    queryRopeOptional: Unused,
    keyRopeOptional: Unused,
    keyRopeAntiquantScaleOptional: Unused,
    numHeads: Int64,
    scaleValue: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    sparseMode: Int64,
    innerPrecise: Int64,
    blockSize: Int64,
    antiquantMode: Int64,
    softmaxLseFlag: CBool,
    keyAntiquantMode: Int64,
    valueAntiquantMode: Int64,
    attentionOut: Result,
    softmaxLse: LogSums,
) -> None:
    """Attention for a prompt or for new queries, with each query's log-sum-exp if wanted.

    Not emulated: quantisation, left padding, shared prefixes and separate rotary parts.
    """
    require_absent(
        deqScale1Optional,
        quantScale1Optional,
        deqScale2Optional,
        quantScale2Optional,
        quantOffset2Optional,
        antiquantScaleOptional,
        antiquantOffsetOptional,
        queryPaddingSizeOptional,
        kvPaddingSizeOptional,
        keyAntiquantScaleOptional,
        keyAntiquantOffsetOptional,
        valueAntiquantScaleOptional,
        valueAntiquantOffsetOptional,
        keySharedPrefixOptional,
        valueSharedPrefixOptional,
        queryRopeOptional,
        keyRopeOptional,
        keyRopeAntiquantScaleOptional,
    )
    inputs = query, key.members, value.members, pseShiftOptional, attenMaskOptional
    places = actualSeqLengthsOptional, actualSeqLengthsKvOptional, blockTableOptional
    options = numHeads, scaleValue, preTokens, nextTokens, inputLayout, numKeyValueHeads
    rest = sparseMode, innerPrecise, blockSize, attentionOut, _log_sums(softmaxLseFlag, softmaxLse)
    modes = antiquantMode, keyAntiquantMode, valueAntiquantMode
    _attend_fused(plan, Attention(*(inputs + places + options + rest)), *modes)


@phase_one(
    "aclnn_fused_infer_attention_score_v4.h", on={A2, A3}, exclusive=True, absent=RUNTIME_ERROR
)
def aclnnFusedInferAttentionScoreV4GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShiftOptional: Bias,
    attenMaskOptional: Mask,
    actualSeqLengthsOptional: Ints | None,
    actualSeqLengthsKvOptional: Ints | None,
    deqScale1Optional: Unused,
    quantScale1Optional: Unused,
    deqScale2Optional: Unused,
    quantScale2Optional: Unused,
    quantOffset2Optional: Unused,
    antiquantScaleOptional: Unused,
    antiquantOffsetOptional: Unused,
    blockTableOptional: Table,
    queryPaddingSizeOptional: Unused,
    kvPaddingSizeOptional: Unused,
    keyAntiquantScaleOptional: Unused,
    keyAntiquantOffsetOptional: Unused,
    valueAntiquantScaleOptional: Unused,
    valueAntiquantOffsetOptional: Unused,
    keySharedPrefixOptional: Unused,
    valueSharedPrefixOptional: Unused,
    actualSharedPrefixLenOptional: Ints | None,
    queryRopeOptional: Unused,
    keyRopeOptional: Unused,
    keyRopeAntiquantScaleOptional: Unused,
    dequantScaleQueryOptional: Unused,
    learnableSinkOptional: Unused,
    numHeads: Int64,
    scaleValue: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    sparseMode: Int64,
    innerPrecise: Int64,
    blockSize: Int64,
    antiquantMode: Int64,
    softmaxLseFlag: CBool,
    keyAntiquantMode: Int64,
    valueAntiquantMode: Int64,
    queryQuantMode: Int64,
    attentionOut: Result,
    softmaxLse: LogSums,
) -> None:
    """Attention for a prompt or for new queries, with each query's log-sum-exp if wanted.

    Not emulated: quantisation, left padding, shared prefixes, separate rotary parts and sinks.
    """
    require_absent(
        deqScale1Optional,
        quantScale1Optional,
        deqScale2Optional,
        quantScale2Optional,
        quantOffset2Optional,
        antiquantScaleOptional,
        antiquantOffsetOptional,
        queryPaddingSizeOptional,
        kvPaddingSizeOptional,
        keyAntiquantScaleOptional,
        keyAntiquantOffsetOptional,
        valueAntiquantScaleOptional,
        valueAntiquantOffsetOptional,
        keySharedPrefixOptional,
        valueSharedPrefixOptional,
        queryRopeOptional,
        keyRopeOptional,
        keyRopeAntiquantScaleOptional,
        dequantScaleQueryOptional,
        learnableSinkOptional,
    )
    inputs = query, key.members, value.members, pseShiftOptional, attenMaskOptional
    places = actualSeqLengthsOptional, actualSeqLengthsKvOptional, blockTableOptional
    options = numHeads, scaleValue, preTokens, nextTokens, inputLayout, numKeyValueHeads
    rest = sparseMode, innerPrecise, blockSize, attentionOut, _log_sums(softmaxLseFlag, softmaxLse)
    modes = antiquantMode, keyAntiquantMode, valueAntiquantMode
    _attend_fused(plan, Attention(*(inputs + places + options + rest)), *modes)
