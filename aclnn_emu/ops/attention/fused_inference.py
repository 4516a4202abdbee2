"""The prototypes of fused attention for inference, which differ in the options that they have."""

from aclnn_emu.ops.attention.inference_call import (
    Attention,
    Cache,
    LogSums,
    Prefix,
    Query,
    Result,
    Sinks,
    Table,
)
from aclnn_emu.ops.attention.inference_plan import attend
from aclnn_emu.ops.attention.rules import Halves, Mask, Unused
from aclnn_emu.ops.attention.variants import FUSED
from aclnn_emu.ops.shared.arguments import Ints, LongIn, UpToF32In
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import RUNTIME_ERROR, phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.planning.upper_bound import max_workspace
from aclnn_emu.vendor.chips import A2, A3
from emu_core.calls.c_types import CBool, CChars, CDouble, Int64


def _fused(plan: Plan, call: Attention) -> None:
    with require.found_by_tiling():  # even where nothing is quantised
        require.one_of("antiquantMode", call.antiquantMode, range(2))
        require.one_of("keyAntiquantMode", call.keyAntiquantMode, range(6))
        require.one_of("valueAntiquantMode", call.valueAntiquantMode, range(6))
    attend(plan, FUSED, call)


@phase_one("aclnn_fused_infer_attention_score.h", on={A2, A3}, exclusive=True, absent=RUNTIME_ERROR)
def aclnnFusedInferAttentionScoreGetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShift: Halves | None,
    attenMask: Mask,
    actualSeqLengths: Ints | None,
    actualSeqLengthsKv: Ints | None,
    deqScale1: Unused,
    quantScale1: Unused,
    deqScale2: Unused,
    quantScale2: UpToF32In | None,
    quantOffset2: UpToF32In | None,
    antiquantScale: UpToF32In | None,
    antiquantOffset: UpToF32In | None,
    blockTable: Table,
    queryPaddingSize: LongIn | None,
    kvPaddingSize: LongIn | None,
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
    attentionOut: Result,
    softmaxLse: LogSums,
) -> None:
    """Attention for a prompt or for new queries, with each query's log-sum-exp if wanted.

    The cache may be in pages, quantised or padded on the left. Not emulated: INT8 queries.
    """
    _fused(plan, Attention.of(locals()))


@phase_one(
    "aclnn_fused_infer_attention_score_v2.h", on={A2, A3}, exclusive=True, absent=RUNTIME_ERROR
)
def aclnnFusedInferAttentionScoreV2GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShiftOptional: Halves | None,
    attenMaskOptional: Mask,
    actualSeqLengthsOptional: Ints | None,
    actualSeqLengthsKvOptional: Ints | None,
    deqScale1Optional: Unused,
    quantScale1Optional: Unused,
    deqScale2Optional: Unused,
    quantScale2Optional: UpToF32In | None,
    quantOffset2Optional: UpToF32In | None,
    antiquantScaleOptional: UpToF32In | None,
    antiquantOffsetOptional: UpToF32In | None,
    blockTableOptional: Table,
    queryPaddingSizeOptional: LongIn | None,
    kvPaddingSizeOptional: LongIn | None,
    keyAntiquantScaleOptional: UpToF32In | None,
    keyAntiquantOffsetOptional: UpToF32In | None,
    valueAntiquantScaleOptional: UpToF32In | None,
    valueAntiquantOffsetOptional: UpToF32In | None,
    keySharedPrefixOptional: Prefix,
    valueSharedPrefixOptional: Prefix,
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
    """Adds a shared prefix, and scales for keys and values apart. Not emulated: INT8 queries."""
    _fused(plan, Attention.of(locals()))


@phase_one(
    "aclnn_fused_infer_attention_score_v3.h", on={A2, A3}, exclusive=True, absent=RUNTIME_ERROR
)
def aclnnFusedInferAttentionScoreV3GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShiftOptional: Halves | None,
    attenMaskOptional: Mask,
    actualSeqLengthsOptional: Ints | None,
    actualSeqLengthsKvOptional: Ints | None,
    deqScale1Optional: Unused,
    quantScale1Optional: Unused,
    deqScale2Optional: Unused,
    quantScale2Optional: UpToF32In | None,
    quantOffset2Optional: UpToF32In | None,
    antiquantScaleOptional: UpToF32In | None,
    antiquantOffsetOptional: UpToF32In | None,
    blockTableOptional: Table,
    queryPaddingSizeOptional: LongIn | None,
    kvPaddingSizeOptional: LongIn | None,
    keyAntiquantScaleOptional: UpToF32In | None,
    keyAntiquantOffsetOptional: UpToF32In | None,
    valueAntiquantScaleOptional: UpToF32In | None,
    valueAntiquantOffsetOptional: UpToF32In | None,
    keySharedPrefixOptional: Prefix,
    valueSharedPrefixOptional: Prefix,
    actualSharedPrefixLenOptional: Ints | None,
    queryRopeOptional: Halves | None,
    keyRopeOptional: Halves | None,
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
    """Adds rotary parts, for latent attention, and a GetMaxWorkspaceSize call.

    Not emulated: INT8 queries.
    """
    _fused(plan, Attention.of(locals()))


@phase_one(
    "aclnn_fused_infer_attention_score_v4.h", on={A2, A3}, exclusive=True, absent=RUNTIME_ERROR
)
def aclnnFusedInferAttentionScoreV4GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShiftOptional: Halves | None,
    attenMaskOptional: Mask,
    actualSeqLengthsOptional: Ints | None,
    actualSeqLengthsKvOptional: Ints | None,
    deqScale1Optional: Unused,
    quantScale1Optional: Unused,
    deqScale2Optional: Unused,
    quantScale2Optional: UpToF32In | None,
    quantOffset2Optional: UpToF32In | None,
    antiquantScaleOptional: UpToF32In | None,
    antiquantOffsetOptional: UpToF32In | None,
    blockTableOptional: Table,
    queryPaddingSizeOptional: LongIn | None,
    kvPaddingSizeOptional: LongIn | None,
    keyAntiquantScaleOptional: UpToF32In | None,
    keyAntiquantOffsetOptional: UpToF32In | None,
    valueAntiquantScaleOptional: UpToF32In | None,
    valueAntiquantOffsetOptional: UpToF32In | None,
    keySharedPrefixOptional: Prefix,
    valueSharedPrefixOptional: Prefix,
    actualSharedPrefixLenOptional: Ints | None,
    queryRopeOptional: Halves | None,
    keyRopeOptional: Halves | None,
    keyRopeAntiquantScaleOptional: Unused,
    dequantScaleQueryOptional: Unused,
    learnableSinkOptional: Sinks,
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
    """Adds sinks, and also has a GetMaxWorkspaceSize call. Not emulated: INT8 queries."""
    _fused(plan, Attention.of(locals()))


aclnnFusedInferAttentionScoreV3GetMaxWorkspaceSize = max_workspace(
    aclnnFusedInferAttentionScoreV3GetWorkspaceSize
)
aclnnFusedInferAttentionScoreV4GetMaxWorkspaceSize = max_workspace(
    aclnnFusedInferAttentionScoreV4GetWorkspaceSize
)
