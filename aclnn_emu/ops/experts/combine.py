"""Bringing the experts' rows back to their tokens. The gradient of sorting is such a sum too."""

from aclnn_emu.ops.experts import rules
from aclnn_emu.ops.experts.combine_plan import (
    Choices,
    choices_per_token,
    combine,
    combine_gradients,
)
from aclnn_emu.ops.experts.rules import BEFORE_950, WITH_310P, IdsIn, OptionalInts, routing
from aclnn_emu.ops.shared.arguments import ConstOut, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.unwritten import note_strided
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE
from emu_core.calls.c_types import CBool, Int64
from emu_core.kernels.experts.combine import Places


@routing("aclnn_moe_finalize_routing.h", on=BEFORE_950)
def aclnnMoeFinalizeRoutingGetWorkspaceSize(
    plan: Plan,
    expandedX: UpToF32In,
    x1: UpToF32In,
    x2Optional: UpToF32In | None,
    bias: UpToF32In,
    scales: UpToF32In,
    expandedRowIdx: IdsIn,
    expandedExpertIdx: IdsIn,
    out: ConstOut,
) -> None:
    """x1 + x2 + the sum over each token's choices of scale * (row + the expert's bias).

    expandedRowIdx has every token's first choice, then every second one, and so on.
    """
    require.same_dtype(scales, expandedX)
    with require.found_by_tiling():
        require.rank(expandedX, 2, 2)
        require.shape(expandedRowIdx, expandedX.shape[:1])
        k = choices_per_token(scales)
    how = Places(name="expandedRowIdx", experts_name="expandedExpertIdx", k=k, by_column=True)
    choices = Choices(
        places=expandedRowIdx, how=how, weights=scales, bias=bias, experts=expandedExpertIdx
    )
    combine(plan, expandedX, choices, out, x1, x2Optional)
    note_strided(plan, out)


@routing("aclnn_moe_finalize_routing_v2.h", on=WITH_310P)
def aclnnMoeFinalizeRoutingV2GetWorkspaceSize(
    plan: Plan,
    expandedX: UpToF32In,
    expandedRowIdx: IdsIn,
    x1Optional: UpToF32In | None,
    x2Optional: UpToF32In | None,
    biasOptional: UpToF32In | None,
    scalesOptional: UpToF32In | None,
    expertIdxOptional: IdsIn | None,
    dropPadMode: Int64,
    out: ConstOut,
) -> None:
    """As aclnnMoeFinalizeRouting. Without scales, each token has one choice.

    Modes 2 and 3 list the choices token by token. In modes 1 and 3 expandedX has an axis for
    the experts, and row -1 stands for zeros. The 310P has only mode 2, with rows and scales.
    """
    if not plan.soc.regbase:
        rules.weights_type(scalesOptional, expandedX)
    with require.found_late(True):
        by_row, pads = divmod(require.one_of("dropPadMode", dropPadMode, range(4)), 2)
        k = choices_per_token(scalesOptional)
        require.rank(expandedX, 2 + pads, 2 + pads)
        if plan.soc.family is INFERENCE:
            require.one_of("dropPadMode", dropPadMode, (2,))
            for extra in filter(None, (x1Optional, x2Optional, biasOptional, expertIdxOptional)):
                require.value(extra.name, "given", False, "but must be NULL on the 310P")
            _require_width(expandedX, 32)
        if x2Optional:
            require.present("x1Optional", x1Optional, "with x2Optional")
        if biasOptional:
            require.rank(biasOptional, 2, 2)
            experts = biasOptional.shape[0]
            if pads:
                require.shape(biasOptional, expandedX.shape[::2])
            require.shape_rule(biasOptional, experts >= k, f"but each token has {k} experts")
    how = Places(
        name="expandedRowIdx",
        experts_name="expertIdxOptional",
        k=k,
        by_column=not by_row,
        drops=bool(pads),
        cut=plan.soc.regbase and not pads,
    )
    choices = Choices(
        places=expandedRowIdx,
        how=how,
        weights=scalesOptional,
        bias=biasOptional,
        experts=expertIdxOptional,
    )
    combine(plan, expandedX, choices, out, x1Optional, x2Optional, late=True)
    note_strided(plan, out)


@routing("aclnn_moe_token_unpermute.h", on=WITH_310P)
def aclnnMoeTokenUnpermuteGetWorkspaceSize(
    plan: Plan,
    permutedTokens: UpToF32In,
    sortedIndices: IdsIn,
    probsOptional: UpToF32In | None,
    paddedMode: CBool,
    restoreShapeOptional: OptionalInts,
    out: UpToF32Out,
) -> None:
    """The sum over each token's choices of prob * row. Without probs, each has one choice.

    A row that was cut off counts as zeros. Before the 950, a row whose prob is 0 is not read.
    """
    rules.unpadded(plan, paddedMode)
    with require.found_by_tiling():
        require.rank(permutedTokens, 2, 2)
        if plan.soc.family is INFERENCE:
            _require_width(permutedTokens, 128)
            require.extent(permutedTokens, 1, 0, 10239)
        k = choices_per_token(probsOptional)
        if probsOptional and not plan.soc.regbase:
            require.extent(probsOptional, 1, 1, rules.MOST_CHOICES)
    how = Places(name="sortedIndices", k=k, cut=True, skips_unweighted=not plan.soc.regbase)
    combine(
        plan, permutedTokens, Choices(places=sortedIndices, how=how, weights=probsOptional), out
    )
    note_strided(plan, out)


def _require_width(rows: Tensor, unit: int) -> None:
    reason = f"but on the 310P its last axis must be a multiple of {unit}"
    require.shape_rule(rows, not rows.shape[-1] % unit, reason)


@routing("aclnn_moe_init_routing_v2_grad.h")
def aclnnMoeInitRoutingV2GradGetWorkspaceSize(
    plan: Plan,
    gradExpandedX: UpToF32In,
    expandedRowIdx: IdsIn,
    topK: Int64,
    dropPadMode: Int64,
    activeNum: Int64,
    out: ConstOut,
) -> None:
    """The gradient of aclnnMoeInitRoutingV2: the sum of each token's topK rows."""
    with require.found_by_tiling():
        pads = require.one_of("dropPadMode", dropPadMode, (0, 1))
        require.positive(topK=topK)
        require.not_negative(activeNum=activeNum)
        require.rank(gradExpandedX, 2 + pads, 2 + pads)
        if not pads:
            rows = activeNum or expandedRowIdx.size
            require.shape(gradExpandedX, (rows, gradExpandedX.shape[1]))
    how = Places(name="expandedRowIdx", k=topK, drops=bool(pads), cut=not pads)
    combine(plan, gradExpandedX, Choices(places=expandedRowIdx, how=how), out)
    note_strided(plan, out)


@routing("aclnn_moe_token_permute_grad.h")
def aclnnMoeTokenPermuteGradGetWorkspaceSize(
    plan: Plan,
    permutedOutputGrad: UpToF32In,
    sortedIndices: IdsIn,
    numTopk: Int64,
    paddedMode: CBool,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnMoeTokenPermute: the sum of each token's numTopk rows."""
    rules.unpadded(plan, paddedMode)
    with require.found_by_tiling():
        require.rank(permutedOutputGrad, 2, 2)
        require.positive(numTopk=numTopk)
        if not plan.soc.regbase:
            require.between("numTopk", numTopk, 1, rules.MOST_CHOICES)
    how = Places(name="sortedIndices", k=numTopk, cut=True)
    combine(plan, permutedOutputGrad, Choices(places=sortedIndices, how=how), out)
    note_strided(plan, out)


@routing("aclnn_moe_finalize_routing_v2_grad.h")
def aclnnMoeFinalizeRoutingV2GradGetWorkspaceSize(
    plan: Plan,
    gradY: UpToF32In,
    expandedRowIdx: IdsIn,
    expandedXOptional: UpToF32In | None,
    scalesOptional: UpToF32In | None,
    expertIdxOptional: IdsIn | None,
    biasOptional: UpToF32In | None,
    dropPadMode: Int64,
    activeNum: Int64,
    expertNum: Int64,
    expertCapacity: Int64,
    gradExpandedXOut: ConstOut,
    gradScalesOut: ConstOut,
) -> None:
    """The gradients of aclnnMoeFinalizeRoutingV2's rows and scales.

    The choices are listed token by token, so dropPadMode 0 and 1 are that operator's 2 and 3.
    """
    scales = scalesOptional
    if not plan.soc.regbase:
        require.same_dtype([scales], gradY)
    bias = biasOptional if scales else None
    with require.found_by_tiling():
        pads = require.one_of("dropPadMode", dropPadMode, (0, 1))
        require.rank(gradY, 2, 2)
        rows: tuple[int, ...] = (expandedRowIdx.size,)
        if pads:
            require.positive(expertNum=expertNum, expertCapacity=expertCapacity)
            rows = expertNum, expertCapacity
            require.shape([bias], (expertNum, gradY.shape[1]))
        elif 0 < activeNum < expandedRowIdx.size:
            rows = (activeNum,)
        require.shape(gradExpandedXOut, (*rows, gradY.shape[1]))
        if scales:
            require.present("expandedXOptional", expandedXOptional, "with scalesOptional")
        k = choices_per_token(scales)
    how = Places(
        name="expandedRowIdx", experts_name="expertIdxOptional", k=k, drops=True, cut=not pads
    )
    experts = expertIdxOptional if bias else None
    choices = Choices(places=expandedRowIdx, how=how, weights=scales, bias=bias, experts=experts)
    combine_gradients(plan, gradY, expandedXOptional, choices, gradExpandedXOut, gradScalesOut)


@routing("aclnn_moe_token_unpermute_grad.h")
def aclnnMoeTokenUnpermuteGradGetWorkspaceSize(
    plan: Plan,
    permuteTokens: UpToF32In | None,
    unpermutedTokensGrad: UpToF32In,
    sortedIndices: IdsIn,
    probsOptional: UpToF32In | None,
    paddedMode: CBool,
    restoreShapeOptional: OptionalInts,
    permutedTokensGradOut: UpToF32Out,
    probsGradOut: UpToF32Out,
) -> None:
    """The gradients of aclnnMoeTokenUnpermute's rows and probs.

    Before the 950, permuteTokens may be NULL if probs is.
    """
    if probsOptional or plan.soc.regbase:
        require.present("permuteTokens", permuteTokens, "with probs, and on the 950")
    rules.unpadded(plan, paddedMode)
    dy, d_rows = unpermutedTokensGrad, permutedTokensGradOut
    with require.found_by_tiling():
        require.rank([dy, d_rows], 2, 2)
        k = choices_per_token(probsOptional)
        if d_rows.size and not plan.soc.regbase:
            require.not_empty(dy)
        if probsOptional and not plan.soc.regbase:
            require.extent(probsOptional, 1, 1, rules.MOST_CHOICES)
    how = Places(name="sortedIndices", k=k, cut=True)
    choices = Choices(places=sortedIndices, how=how, weights=probsOptional)
    combine_gradients(plan, dy, permuteTokens, choices, d_rows, probsGradOut)
