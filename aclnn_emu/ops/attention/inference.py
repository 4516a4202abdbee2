"""The operators of inference that came first: one for a prompt, and one for each new token."""

from aclnn_emu.ops.attention.inference_call import Attention, Cache, Query, Result, Table
from aclnn_emu.ops.attention.inference_plan import attend
from aclnn_emu.ops.attention.rules import Halves, Mask, Unused
from aclnn_emu.ops.attention.variants import INCREMENTAL, PROMPT
from aclnn_emu.ops.shared.arguments import Ints, LongIn, UpToF32In
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3
from emu_core.calls.c_types import CChars, CDouble, Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


def _prompt(plan: Plan, call: Attention) -> None:
    require.present("inputLayout", call.inputLayout)
    if not call.out.size:
        return
    if call.innerPrecise != 4:  # prompt_flash_attention_tiling.cpp reads two bits of any other
        call = call._replace(innerPrecise=call.innerPrecise % 4)
    attend(plan, PROMPT, call)


def _incremental(plan: Plan, call: Attention) -> None:
    with require.found_by_tiling():
        axes = require.one_of("inputLayout", call.inputLayout, INCREMENTAL.layouts)
        require.rank(call.query, len(axes), len(axes))
        require.extent(call.query, axes.index("S"), 0, 1)
    attend(plan, INCREMENTAL, call._replace(query_lengths=None, key_lengths=call.query_lengths))


def _unbiased(plan: Plan, call: Attention) -> Attention:
    if call.bias:
        reason = "but this version of the operator ignores it"
        fix = "Call the latest version, or pass NULL."
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "pseShift", "given", reason, fix=fix))
    return call._replace(bias=None)


@phase_one("aclnn_prompt_flash_attention_v3.h", on={A2, A3}, exclusive=True)
def aclnnPromptFlashAttentionV3GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Query,
    value: Query,
    pseShift: Halves | None,
    attenMask: Mask,
    actualSeqLengths: Ints | None,
    actualSeqLengthsKv: Ints | None,
    deqScale1: Unused,
    quantScale1: Unused,
    deqScale2: Unused,
    quantScale2: UpToF32In | None,
    quantOffset2: UpToF32In | None,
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

    Not emulated: INT8 queries.
    """
    _prompt(plan, Attention.of(locals()))


@phase_one("aclnn_prompt_flash_attention_v2.h", on={A2, A3}, exclusive=True)
def aclnnPromptFlashAttentionV2GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Query,
    value: Query,
    pseShift: Halves | None,
    attenMask: Mask,
    actualSeqLengths: Ints | None,
    actualSeqLengthsKv: Ints | None,
    deqScale1: Unused,
    quantScale1: Unused,
    deqScale2: Unused,
    quantScale2: UpToF32In | None,
    quantOffset2: UpToF32In | None,
    numHeads: Int64,
    scaleValue: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    sparseMode: Int64,
    attentionOut: Result,
) -> None:
    """As V3, but it ignores pseShift. Not emulated: INT8 queries."""
    _prompt(plan, _unbiased(plan, Attention.of(locals())))


@phase_one("aclnn_prompt_flash_attention.h", on={A2, A3}, exclusive=True)
def aclnnPromptFlashAttentionGetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Query,
    value: Query,
    pseShift: Halves | None,
    attenMask: Mask,
    actualSeqLengths: Ints | None,
    numHeads: Int64,
    scaleValue: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    attentionOut: Result,
) -> None:
    """As V2, with no sparse modes and no quantisation."""
    _prompt(plan, _unbiased(plan, Attention.of(locals())))


@phase_one("aclnn_incre_flash_attention_v4.h", on={A2, A3}, exclusive=True)
def aclnnIncreFlashAttentionV4GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShift: Halves | None,
    attenMask: Mask,
    actualSeqLengths: Ints | None,
    dequantScale1: Unused,
    quantScale1: Unused,
    dequantScale2: Unused,
    quantScale2: UpToF32In | None,
    quantOffset2: UpToF32In | None,
    antiquantScale: UpToF32In | None,
    antiquantOffset: UpToF32In | None,
    blocktable: Table,
    kvPaddingSize: LongIn | None,
    numHeads: Int64,
    scaleValue: CDouble,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    blockSize: Int64,
    innerPrecise: Int64,
    attentionOut: Result,
) -> None:
    """Attention of one new query a sequence to a cache, which may be in pages and quantised.

    Not emulated: INT8 queries.
    """
    _incremental(plan, Attention.of(locals()))


@phase_one("aclnn_incre_flash_attention_v3.h", on={A2, A3}, exclusive=True)
def aclnnIncreFlashAttentionV3GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShift: Halves | None,
    attenMask: Mask,
    actualSeqLengths: Ints | None,
    dequantScale1: Unused,
    quantScale1: Unused,
    dequantScale2: Unused,
    quantScale2: UpToF32In | None,
    quantOffset2: UpToF32In | None,
    antiquantScale: UpToF32In | None,
    antiquantOffset: UpToF32In | None,
    blocktable: Table,
    numHeads: Int64,
    scaleValue: CDouble,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    blockSize: Int64,
    innerPrecise: Int64,
    attentionOut: Result,
) -> None:
    """As V4, with no left padding. Not emulated: INT8 queries."""
    _incremental(plan, Attention.of(locals()))


@phase_one("aclnn_incre_flash_attention_v2.h", on={A2, A3}, exclusive=True)
def aclnnIncreFlashAttentionV2GetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShift: Halves | None,
    attenMask: Mask,
    actualSeqLengths: Ints | None,
    dequantScale1: Unused,
    quantScale1: Unused,
    dequantScale2: Unused,
    quantScale2: UpToF32In | None,
    quantOffset2: UpToF32In | None,
    numHeads: Int64,
    scaleValue: CDouble,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    attentionOut: Result,
) -> None:
    """As V3, with a plain cache. It ignores pseShift. Not emulated: INT8 queries."""
    _incremental(plan, _unbiased(plan, Attention.of(locals())))


@phase_one("aclnn_incre_flash_attention.h", on={A2, A3}, exclusive=True)
def aclnnIncreFlashAttentionGetWorkspaceSize(
    plan: Plan,
    query: Query,
    key: Cache,
    value: Cache,
    pseShift: Halves | None,
    attenMask: Mask,
    actualSeqLengths: Ints | None,
    numHeads: Int64,
    scaleValue: CDouble,
    inputLayout: CChars,
    numKeyValueHeads: Int64,
    attentionOut: Result,
) -> None:
    """As V2, with no quantisation."""
    _incremental(plan, _unbiased(plan, Attention.of(locals())))
