"""Joining the results of attention over different keys, as context parallelism does."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import (
    SINGLE,
    UP_TO_F32,
    ConstOut,
    ConstSingleOut,
    LongIn,
    SingleIn,
    UpToF32In,
    UpToF32Out,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CChars, Int64
from emu_core.kernels.attention import merging as kernels

_COPIES, _MAX_HEADS, _MAX_WIDTH = 8, 256, 768


@phase_one("aclnn_attention_update.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnAttentionUpdateGetWorkspaceSize(
    plan: Plan,
    lse: Annotated[TensorList, In(SINGLE)],
    localOut: Annotated[TensorList, In(UP_TO_F32)],
    updateType: Int64,
    out: UpToF32Out,
    lseOut: Annotated[Tensor | None, Out(SINGLE)],
) -> None:
    """Weigh each part's result by its log-sum-exp. With updateType 1, also give the joint one."""
    count = len(lse.members)
    require.value("lse's length", count, 1 <= count <= 16, "but must be 1 to 16")
    require.same_length(localOut, lse)
    require.one_of("updateType", updateType, range(2))
    require.rank(out, 2, 2)
    require.same_dtype_and_shape(localOut.members, out)
    joint = require.present("lseOut", lseOut, "with updateType 1") if updateType else None
    require.shape([*lse.members, joint], out.shape[:1])
    if out.size:
        valid = out.shape[1] % 8 == 0 and out.shape[1] <= 512
        require.shape_rule(out, valid, "but D must be a multiple of 8, and at most 512")
        parts = ([plan.dense(x) for x in listed.members] for listed in (lse, localOut))
        plan.launch(kernels.by_log_sums, *parts, out=(plan.result(out), plan.result(joint)))


@phase_one("aclnn_ring_attention_update.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnRingAttentionUpdateGetWorkspaceSize(
    plan: Plan,
    prevAttnOut: UpToF32In,
    prevSoftmaxMax: SingleIn,
    prevSoftmaxSum: SingleIn,
    curAttnOut: UpToF32In,
    curSoftmaxMax: SingleIn,
    curSoftmaxSum: SingleIn,
    actualSeqQlenOptional: LongIn | None,
    inputLayoutOptional: CChars,
    attnOutOut: ConstOut,
    softmaxMaxOut: ConstSingleOut,
    softmaxSumOut: ConstSingleOut,
) -> None:
    """Join two results of aclnnFlashAttentionScore, in SBH or TND, by their statistics."""
    peaks = prevSoftmaxMax, curSoftmaxMax, softmaxMaxOut
    totals = prevSoftmaxSum, curSoftmaxSum, softmaxSumOut
    results = prevAttnOut, curAttnOut, attnOutOut
    _join(plan, results, peaks, totals, actualSeqQlenOptional, inputLayoutOptional, "")


@phase_one("aclnn_ring_attention_update.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnRingAttentionUpdateV2GetWorkspaceSize(
    plan: Plan,
    prevAttnOut: UpToF32In,
    prevSoftmaxMax: SingleIn,
    prevSoftmaxSum: SingleIn,
    curAttnOut: UpToF32In,
    curSoftmaxMax: SingleIn,
    curSoftmaxSum: SingleIn,
    actualSeqQlenOptional: LongIn | None,
    inputLayoutOptional: CChars,
    inputSoftmaxLayoutOptional: CChars,
    attnOutOut: ConstOut,
    softmaxMaxOut: ConstSingleOut,
    softmaxSumOut: ConstSingleOut,
) -> None:
    """With inputSoftmaxLayout "TND", the statistics are in that order, not sequence by sequence."""
    peaks = prevSoftmaxMax, curSoftmaxMax, softmaxMaxOut
    totals = prevSoftmaxSum, curSoftmaxSum, softmaxSumOut
    results, order = (prevAttnOut, curAttnOut, attnOutOut), inputSoftmaxLayoutOptional or ""
    _join(plan, results, peaks, totals, actualSeqQlenOptional, inputLayoutOptional, order)


def _join(
    plan: Plan,
    results: tuple[Tensor, ...],
    peaks: tuple[Tensor, ...],
    totals: tuple[Tensor, ...],
    starts: Tensor | None,
    layout: str | None,
    order: str,
) -> None:
    """Each tuple has the two parts, and then the output."""
    first, peak = results[0], peaks[0]
    require.same_dtype(results, first)
    for x in (*results[:2], *peaks[:2], *totals[:2]):
        require.shape_rule(x, x.size > 0, "but may not be empty")
    packed = require.one_of("inputLayoutOptional", layout, ("SBH", "TND")) == "TND"
    require.rank(first, 3, 3)
    require.rank(peak, *[3 if packed else 4] * 2)
    require.extent(peak, -1, _COPIES, _COPIES)
    if packed:
        require.extent(first, 1, 1, _MAX_HEADS)
        require.extent(first, 2, 1, _MAX_WIDTH)
        require.rank(starts := require.present("actualSeqQlenOptional", starts, "for TND"), 1, 1)
    # The front end takes a failed tiling for a NULL argument.
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
        require.one_of("inputSoftmaxLayoutOptional", order, ("", "SBH", "TND"))
        (length, batch, features), heads = first.shape, peak.shape[1]
        require.shape(results, first.shape)
        require.shape(peaks + totals, (*((length, batch) if packed else (batch, heads, length)), 8))
        require.shape_rule(first, packed or features % heads == 0, f"but must have {heads} heads")
        starts = starts if packed and order != "TND" else None
        if starts:
            require.shape_rule(starts, starts.size > 1, "but must hold 0 and each running total")
    parts = ([plan.dense(x) for x in listed[:2]] for listed in (results, peaks, totals))
    outs = tuple(plan.result(listed[2]) for listed in (results, peaks, totals))
    plan.launch(kernels.by_statistics, *parts, plan.dense(starts), out=outs)
