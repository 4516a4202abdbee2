"""The prototypes of the gradients of attention for training."""

from aclnn_emu.ops.attention.rules import Unused
from aclnn_emu.ops.attention.training_plan import (
    PACKED,
    PADDED,
    DropMask,
    Mask,
    Training,
    Unwritten,
    backward,
)
from aclnn_emu.ops.shared.arguments import ConstOut, ConstSingleOut, Ints, SingleIn, UpToF32In
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.planning.upper_bound import max_workspace
from aclnn_emu.vendor.chips import A950, NEWER
from emu_core.calls.c_types import CChars, CDouble, Int64

_HEADER = "aclnn_flash_attention_score_grad.h"


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionScoreGradGetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    keyIn: UpToF32In,
    value: UpToF32In,
    dy: UpToF32In,
    pseShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    softmaxMaxOptional: SingleIn | None,
    softmaxSumOptional: SingleIn | None,
    softmaxInOptional: Unused,
    attentionInOptional: UpToF32In | None,
    prefixOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    dqOut: ConstOut,
    dkOut: ConstOut,
    dvOut: ConstOut,
    dpseOut: Unwritten,
) -> None:
    """The gradients of aclnnFlashAttentionScore's query, key and value.

    As on hardware, no version computes dpseOut.
    """
    backward(plan, Training.of(locals(), PADDED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionScoreGradV2GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    keyIn: UpToF32In,
    value: UpToF32In,
    dy: UpToF32In,
    pseShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    softmaxMaxOptional: SingleIn | None,
    softmaxSumOptional: SingleIn | None,
    softmaxInOptional: Unused,
    attentionInOptional: UpToF32In | None,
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
    dqOut: ConstOut,
    dkOut: ConstOut,
    dvOut: ConstOut,
    dpseOut: Unwritten,
) -> None:
    """The gradients for aclnnFlashAttentionScoreV2."""
    backward(plan, Training.of(locals(), PADDED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionScoreGradV3GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    keyIn: UpToF32In,
    value: UpToF32In,
    dy: UpToF32In,
    pseShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    softmaxMaxOptional: SingleIn | None,
    softmaxSumOptional: SingleIn | None,
    softmaxInOptional: Unused,
    attentionInOptional: UpToF32In | None,
    sinkInOptional: SingleIn | None,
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
    dqOut: ConstOut,
    dkOut: ConstOut,
    dvOut: ConstOut,
    dpseOut: Unwritten,
    dsinkOut: ConstSingleOut | None,
) -> None:
    """The gradients for aclnnFlashAttentionScoreV3."""
    backward(plan, Training.of(locals(), PADDED))


@phase_one(_HEADER, on={A950}, exclusive=True)
def aclnnFlashAttentionScoreGradV4GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    keyIn: UpToF32In,
    value: UpToF32In,
    dy: UpToF32In,
    pseShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    softmaxMaxOptional: SingleIn | None,
    softmaxSumOptional: SingleIn | None,
    softmaxInOptional: Unused,
    attentionInOptional: UpToF32In | None,
    sinkInOptional: SingleIn | None,
    queryRopeOptional: UpToF32In | None,
    keyRopeOptional: UpToF32In | None,
    dScaleQOptional: Unused,
    dScaleKOptional: Unused,
    dScaleVOptional: Unused,
    dScaleDyOptional: Unused,
    dScaleOOptional: Unused,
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
    softmaxInLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    pseType: Int64,
    seed: Int64,
    offset: Int64,
    outDtype: Int64,
    dqOut: ConstOut,
    dkOut: ConstOut,
    dvOut: ConstOut,
    dqRopeOut: ConstOut | None,
    dkRopeOut: ConstOut | None,
    dpseOut: Unwritten,
    dsinkOut: ConstSingleOut | None,
) -> None:
    """The gradients for aclnnFlashAttentionScoreV4.

    Not emulated: 8-bit floats, and dropout from a seed.
    """
    backward(plan, Training.of(locals(), PADDED + PACKED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionUnpaddingScoreGradGetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    keyIn: UpToF32In,
    value: UpToF32In,
    dy: UpToF32In,
    pseShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    softmaxMaxOptional: SingleIn | None,
    softmaxSumOptional: SingleIn | None,
    softmaxInOptional: Unused,
    attentionInOptional: UpToF32In | None,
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
    dqOut: ConstOut,
    dkOut: ConstOut,
    dvOut: ConstOut,
    dpseOut: Unwritten,
) -> None:
    """The gradients for aclnnFlashAttentionVarLenScore."""
    backward(plan, Training.of(locals(), PACKED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionUnpaddingScoreGradV2GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    keyIn: UpToF32In,
    value: UpToF32In,
    dy: UpToF32In,
    pseShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    softmaxMaxOptional: SingleIn | None,
    softmaxSumOptional: SingleIn | None,
    softmaxInOptional: Unused,
    attentionInOptional: UpToF32In | None,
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
    dqOut: ConstOut,
    dkOut: ConstOut,
    dvOut: ConstOut,
    dpseOut: Unwritten,
) -> None:
    """The gradients for aclnnFlashAttentionVarLenScoreV2."""
    backward(plan, Training.of(locals(), PACKED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionUnpaddingScoreGradV3GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    queryRope: UpToF32In,
    keyIn: UpToF32In,
    keyInRope: UpToF32In,
    value: UpToF32In,
    dy: UpToF32In,
    pseShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    softmaxMaxOptional: SingleIn | None,
    softmaxSumOptional: SingleIn | None,
    softmaxInOptional: Unused,
    attentionInOptional: UpToF32In | None,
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
    dqOut: ConstOut,
    dqRopeOut: ConstOut,
    dkOut: ConstOut,
    dkRopeOut: ConstOut,
    dvOut: ConstOut,
    dpseOut: Unwritten,
) -> None:
    """The gradients for aclnnFlashAttentionVarLenScoreV3."""
    backward(plan, Training.of(locals(), PACKED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionUnpaddingScoreGradV4GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    keyIn: UpToF32In,
    value: UpToF32In,
    dy: UpToF32In,
    pseShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    softmaxMaxOptional: SingleIn | None,
    softmaxSumOptional: SingleIn | None,
    softmaxInOptional: Unused,
    attentionInOptional: UpToF32In | None,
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
    dqOut: ConstOut,
    dkOut: ConstOut,
    dvOut: ConstOut,
    dpseOut: Unwritten,
    softmaxInLayout: CChars,
) -> None:
    """The gradients for aclnnFlashAttentionVarLenScoreV4."""
    backward(plan, Training.of(locals(), PACKED))


@phase_one(_HEADER, on=NEWER, exclusive=True)
def aclnnFlashAttentionUnpaddingScoreGradV5GetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    queryRope: UpToF32In | None,
    keyIn: UpToF32In,
    keyInRope: UpToF32In | None,
    value: UpToF32In,
    dy: UpToF32In,
    pseShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    softmaxMaxOptional: SingleIn | None,
    softmaxSumOptional: SingleIn | None,
    softmaxInOptional: Unused,
    attentionInOptional: UpToF32In | None,
    sinkInOptional: SingleIn | None,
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
    softmaxInLayout: CChars,
    dqOut: ConstOut,
    dqRopeOut: ConstOut | None,
    dkOut: ConstOut,
    dkRopeOut: ConstOut | None,
    dvOut: ConstOut,
    dpseOut: Unwritten,
    dsinkOut: ConstSingleOut | None,
) -> None:
    """The gradients for aclnnFlashAttentionVarLenScoreV5, with a GetMaxWorkspaceSize call."""
    backward(plan, Training.of(locals(), PACKED))


aclnnFlashAttentionUnpaddingScoreGradV5GetMaxWorkspaceSize = max_workspace(
    aclnnFlashAttentionUnpaddingScoreGradV5GetWorkspaceSize
)
