"""The prototypes of attention for training, which differ in the options that they have."""

from aclnn_emu.ops.attention.rules import Unused
from aclnn_emu.ops.attention.training_plan import (
    PACKED,
    PADDED,
    DropMask,
    Mask,
    Training,
    Unwritten,
    forward,
)
from aclnn_emu.ops.shared.arguments import ConstOut, Ints, SingleIn, UpToF32In
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.planning.upper_bound import max_workspace
from aclnn_emu.vendor.chips import A950, NEWER
from emu_core.calls.c_types import CChars, CDouble, Int64

_HEADER = "aclnn_flash_attention_score.h"


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionScoreGetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    key: UpToF32In,
    value: UpToF32In,
    realShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    prefixOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    softmaxMaxOut: ConstOut,
    softmaxSumOut: ConstOut,
    softmaxOutOut: Unwritten,
    attentionOutOut: ConstOut,
) -> None:
    """dropout(softmax(scale * (query @ key^T + realShift))) @ value, and the softmax's statistics.

    sparseMode says how attenMask is read.
    """
    forward(plan, Training.of(locals(), PADDED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionScoreV2GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    key: UpToF32In,
    value: UpToF32In,
    realShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    prefixOptional: Ints | None,
    qStartIdxOptional: Ints | None,
    kvStartIdxOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    pseType: Int64,
    softmaxMaxOut: ConstOut,
    softmaxSumOut: ConstOut,
    softmaxOutOut: Unwritten,
    attentionOutOut: ConstOut,
) -> None:
    """With pseType 0, realShift is added after scaling. With 2 and 3 it has ALiBi's slopes."""
    forward(plan, Training.of(locals(), PADDED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionScoreV3GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    key: UpToF32In,
    value: UpToF32In,
    realShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    sinkOptional: SingleIn | None,
    prefixOptional: Ints | None,
    qStartIdxOptional: Ints | None,
    kvStartIdxOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    pseType: Int64,
    softmaxMaxOut: ConstOut,
    softmaxSumOut: ConstOut,
    softmaxOutOut: Unwritten,
    attentionOutOut: ConstOut,
) -> None:
    """As V2, with a sink for each head: one more score in the softmax, which has no value."""
    forward(plan, Training.of(locals(), PADDED))


@phase_one(_HEADER, on={A950}, exclusive=True)
def aclnnFlashAttentionScoreV4GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    key: UpToF32In,
    value: UpToF32In,
    realShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    queryRopeOptional: UpToF32In | None,
    keyRopeOptional: UpToF32In | None,
    dScaleQOptional: Unused,
    dScaleKOptional: Unused,
    dScaleVOptional: Unused,
    sinkOptional: SingleIn | None,
    prefixOptional: Ints | None,
    actualSeqQLenOptional: Ints | None,
    actualSeqKvLenOptional: Ints | None,
    qStartIdxOptional: Ints | None,
    kvStartIdxOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    outDtype: Int64,
    pseType: Int64,
    softmaxOutLayout: CChars,
    seed: Int64,
    offset: Int64,
    softmaxMaxOut: ConstOut,
    softmaxSumOut: ConstOut,
    softmaxOutOut: Unwritten,
    attentionOutOut: ConstOut,
) -> None:
    """The 950's form, for every layout. Not emulated: 8-bit floats, and dropout from a seed."""
    forward(plan, Training.of(locals(), PADDED + PACKED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionVarLenScoreGetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    key: UpToF32In,
    value: UpToF32In,
    realShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    prefixOptional: Ints | None,
    actualSeqQLenOptional: Ints | None,
    actualSeqKvLenOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    softmaxMaxOut: ConstOut,
    softmaxSumOut: ConstOut,
    softmaxOutOut: Unwritten,
    attentionOutOut: ConstOut,
) -> None:
    """As aclnnFlashAttentionScore, for sequences end to end (TND). The lengths are running totals.

    The statistics have the shape (T, N, 8), but hold each sequence's (N, S, 8) in turn.
    """
    forward(plan, Training.of(locals(), PACKED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionVarLenScoreV2GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    key: UpToF32In,
    value: UpToF32In,
    realShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    prefixOptional: Ints | None,
    actualSeqQLenOptional: Ints | None,
    actualSeqKvLenOptional: Ints | None,
    qStartIdxOptional: Ints | None,
    kvStartIdxOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    pseType: Int64,
    softmaxMaxOut: ConstOut,
    softmaxSumOut: ConstOut,
    softmaxOutOut: Unwritten,
    attentionOutOut: ConstOut,
) -> None:
    """With the pseType of aclnnFlashAttentionScoreV2."""
    forward(plan, Training.of(locals(), PACKED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionVarLenScoreV3GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    queryRope: UpToF32In,
    key: UpToF32In,
    keyRope: UpToF32In,
    value: UpToF32In,
    realShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    prefixOptional: Ints | None,
    actualSeqQLenOptional: Ints | None,
    actualSeqKvLenOptional: Ints | None,
    qStartIdxOptional: Ints | None,
    kvStartIdxOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    pseType: Int64,
    softmaxMaxOut: ConstOut,
    softmaxSumOut: ConstOut,
    softmaxOutOut: Unwritten,
    attentionOutOut: ConstOut,
) -> None:
    """As V2, with the rotary features of queries and keys in tensors of their own."""
    forward(plan, Training.of(locals(), PACKED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionVarLenScoreV4GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    key: UpToF32In,
    value: UpToF32In,
    realShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    prefixOptional: Ints | None,
    actualSeqQLenOptional: Ints | None,
    actualSeqKvLenOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    softmaxOutLayout: CChars,
    softmaxMaxOut: ConstOut,
    softmaxSumOut: ConstOut,
    softmaxOutOut: Unwritten,
    attentionOutOut: ConstOut,
) -> None:
    """As the first version. With softmaxOutLayout "same_as_input", the statistics are in TND."""
    forward(plan, Training.of(locals(), PACKED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionVarLenScoreV5GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    queryRope: UpToF32In | None,
    key: UpToF32In,
    keyRope: UpToF32In | None,
    value: UpToF32In,
    realShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    sinkOptional: SingleIn | None,
    prefixOptional: Ints | None,
    actualSeqQLenOptional: Ints | None,
    actualSeqKvLenOptional: Ints | None,
    qStartIdxOptional: Ints | None,
    kvStartIdxOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    pseType: Int64,
    softmaxOutLayout: CChars,
    softmaxMaxOut: ConstOut,
    softmaxSumOut: ConstOut,
    softmaxOutOut: Unwritten,
    attentionOutOut: ConstOut,
) -> None:
    """With the options of V3 and V4, and sinks. It also has a GetMaxWorkspaceSize call."""
    forward(plan, Training.of(locals(), PACKED))


aclnnFlashAttentionVarLenScoreV5GetMaxWorkspaceSize = max_workspace(
    aclnnFlashAttentionVarLenScoreV5GetWorkspaceSize
)
