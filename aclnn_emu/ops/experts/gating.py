"""Choosing each token's experts, and their weights."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.experts import rules
from aclnn_emu.ops.experts.rules import WITH_310P, IdsIn, IdsOut, routing
from aclnn_emu.ops.shared.arguments import ConstOut, ConstSingleOut, IndexIn, SingleIn, UpToF32In
from aclnn_emu.ops.shared.unwritten import note_strided
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import BOOL
from emu_core.calls.c_types import CBool, CDouble, Int64
from emu_core.kernels.experts import gating
from emu_core.kernels.experts.gating import Gate, Score

_MOST_EXPERTS = 2048
Finished: TypeAlias = Annotated[Tensor | None, In(DTypes({BOOL}))]


@routing("aclnn_moe_gating_top_k_softmax.h", on=WITH_310P)
def aclnnMoeGatingTopKSoftmaxGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    finishedOptional: Finished,
    k: Int64,
    yOut: ConstOut,
    expertIdxOut: IdsOut,
    rowIdxOut: IdsOut,
) -> None:
    """The k largest of each token's softmax, their experts, and rowIdx for aclnnMoeInitRouting.

    A finished token gets the number of experts in place of their ids.
    """
    _softmax_top_k(plan, x, finishedOptional, k, 0, yOut, expertIdxOut, rowIdxOut, None)


@routing("aclnn_moe_gating_top_k_softmax_v2.h")
def aclnnMoeGatingTopKSoftmaxV2GetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    finishedOptional: Finished,
    k: Int64,
    renorm: Int64,
    outputSoftmaxResultFlag: CBool,
    yOut: ConstOut,
    expertIdxOut: IdsOut,
    softmaxResultOutOptional: ConstSingleOut | None,
) -> None:
    """The k largest of each token's softmax or, with renorm, the softmax of its k largest."""
    whole = None
    if outputSoftmaxResultFlag and not renorm:
        with require.found_by_tiling():
            why = "with outputSoftmaxResultFlag"
            whole = require.present("softmaxResultOutOptional", softmaxResultOutOptional, why)
    _softmax_top_k(plan, x, finishedOptional, k, renorm, yOut, expertIdxOut, None, whole)


def _softmax_top_k(
    plan: Plan,
    x: Tensor,
    finished: Tensor | None,
    k: int,
    renorm: int,
    *outs: Tensor | None,
) -> None:
    *chosen, whole = outs
    require.same_dtype(chosen[:1], x)
    if rules.writes_nothing(*outs):
        return
    with require.found_by_tiling():
        require.rank(x, 2, 3)
        require.extents(2**31 - 1, x)
        require.shape([finished], x.shape[:-1])
        require.between("k", k, 1, min(x.shape[-1], 1024))
        require.shape(chosen, (*x.shape[:-1], k))
        require.one_of("renorm", renorm, (0, 1))
        require.shape([whole], x.shape)
    note_strided(plan, *outs)
    inputs = plan.dense(x), plan.dense(finished)
    plan.launch(gating.softmax_top_k, *inputs, k, bool(renorm), out=rules.results(plan, *outs))


@routing("aclnn_moe_gating_top_k.h")
def aclnnMoeGatingTopKGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    biasOptional: UpToF32In | None,
    k: Int64,
    kGroup: Int64,
    groupCount: Int64,
    groupSelectMode: Int64,
    renorm: Int64,
    normType: Int64,
    outFlag: CBool,
    routedScalingFactor: CDouble,
    eps: CDouble,
    yOut: ConstOut,
    expertIdxOut: IdsOut,
    outOut: ConstSingleOut,
) -> None:
    """Each token's k best experts from its kGroup best groups, by score plus bias.

    normType 0 scores by softmax, 1 by sigmoid, and 2 by the root of softplus. The weights are
    divided by their sum, for softmax only with renorm. outOut gets the scores only with outFlag.
    """
    gate = _gate(
        x, k, kGroup, groupCount, groupSelectMode, renorm, normType, routedScalingFactor, eps
    )
    _grouped_top_k(plan, x, biasOptional, None, None, gate, yOut, expertIdxOut, outOut, outFlag)


@routing("aclnn_moe_gating_top_k_v2.h")
def aclnnMoeGatingTopKV2GetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    biasOptional: UpToF32In | None,
    inputIdsOptional: IndexIn | None,
    tid2eidOptional: IndexIn | None,
    k: Int64,
    kGroup: Int64,
    groupCount: Int64,
    groupSelectMode: Int64,
    renorm: Int64,
    normType: Int64,
    outFlag: CBool,
    routedScalingFactor: CDouble,
    eps: CDouble,
    yOut: ConstOut,
    expertIdxOut: IdsOut,
    outOut: ConstSingleOut,
) -> None:
    """As aclnnMoeGatingTopK. Given both lists, the experts are tid2eid[inputIds]."""
    gate = _gate(
        x, k, kGroup, groupCount, groupSelectMode, renorm, normType, routedScalingFactor, eps
    )
    ids, table = None, None
    if inputIdsOptional and tid2eidOptional:
        ids, table = inputIdsOptional, tid2eidOptional
        with require.found_by_tiling():
            simple = groupCount in (kGroup, x.shape[1])
            require.value("kGroup", kGroup, simple, f"but with a table must be {groupCount}")
            require.between("k", k, 1, 64, "with a table")
            require.shape(ids, x.shape[:1])
            require.shape(table, (*table.shape[:1], k))
            require.rank(table, 2, 2)
            require.not_empty(table)
    _grouped_top_k(plan, x, biasOptional, ids, table, gate, yOut, expertIdxOut, outOut, outFlag)


def _gate(
    x: Tensor, k: int, kept: int, groups: int, mode: int, renorm: int, score: int, *numbers: float
) -> Gate:
    with require.found_by_tiling():
        require.rank(x, 2, 2)
        require.extent(x, 1, 1, _MOST_EXPERTS)
        require.positive(groupCount=groups)
        require.between("kGroup", kept, 1, groups)
        require.one_of("normType", score, range(len(Score)))
        require.one_of("groupSelectMode", mode, (0, 1))
        require.one_of("renorm", renorm, (0, 1))
        experts = x.shape[1]
        size, rest = divmod(experts, groups)
        reason = f"but must divide the {experts} experts into groups of at least {mode + 1}"
        require.value("groupCount", groups, not rest and size > mode, reason)
        require.between("k", k, 1, kept * size)
        if groups not in (1, experts, kept):
            padded = groups * (size + -size % 32)
            reason = f"and with each group padded to 32 that is {padded}, over {_MOST_EXPERTS}"
            require.value("groupCount", groups, padded <= _MOST_EXPERTS, reason)
    factor, eps = numbers
    return Gate(
        k=k,
        score=Score(score),
        groups=groups,
        kept_groups=kept,
        counted=mode + 1,
        normalises=score != Score.SOFTMAX or bool(renorm),
        factor=factor,
        eps=eps,
    )


def _grouped_top_k(
    plan: Plan,
    x: Tensor,
    bias: Tensor | None,
    ids: Tensor | None,
    table: Tensor | None,
    gate: Gate,
    weights: Tensor,
    experts: Tensor,
    scores: Tensor,
    gives_scores: bool,
) -> None:
    require.same_dtype([bias, weights], x)
    outs = weights, experts, scores if gives_scores else None
    with require.found_by_tiling():
        require.shape([bias], x.shape[1:])
        require.shape(outs[:2], (x.shape[0], gate.k))
        require.rank(scores, 2, 2)
        require.shape(outs[2:], x.shape)
    if not x.size:
        return
    note_strided(plan, *outs)
    lists = (plan.indices(ids), plan.table(table)) if ids and table else (None, None)
    if table:
        plan.looks_up(gating.rows_of_table, *reversed(lists))
    inputs = plan.dense(x), plan.dense(bias), *lists
    plan.launch(gating.grouped_top_k, *inputs, gate, out=rules.results(plan, *outs))


@routing("aclnn_moe_gating_top_k_backward.h")
def aclnnMoeGatingTopKBackwardGetWorkspaceSize(
    plan: Plan,
    xNorm: SingleIn,
    gradY: UpToF32In,
    expertIdx: IdsIn,
    renorm: Int64,
    normType: Int64,
    routedScalingFactor: CDouble,
    eps: CDouble,
    out: ConstOut,
) -> None:
    """The gradient of aclnnMoeGatingTopK with sigmoid, from the scores that outFlag gives."""
    require.same_dtype(out, gradY)
    require.rank([xNorm, gradY], 2, 2)
    require.shape(expertIdx, gradY.shape)
    require.shape(out, xNorm.shape)
    with require.found_by_tiling():
        require.not_empty(xNorm)
        require.extent(xNorm, 1, 2, _MOST_EXPERTS)
        require.extent(gradY, 0, xNorm.shape[0], xNorm.shape[0])
        require.extent(gradY, 1, 1, xNorm.shape[1])
        require.one_of("renorm", renorm, (0, 1))
        require.value("normType", normType, normType == 1, "but only 1 (sigmoid) has a gradient")
    note_strided(plan, out)
    inputs = plan.dense(xNorm), plan.dense(gradY), plan.dense(expertIdx)
    numbers = routedScalingFactor, eps
    plan.launch(gating.sigmoid_top_k_gradient, *inputs, *numbers, out=plan.result(out))
