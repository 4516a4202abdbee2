"""Routing by a map of tokens to experts, as Megatron does."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.experts import rules
from aclnn_emu.ops.experts.combine_plan import Choices, combine, combine_gradients, looked_up
from aclnn_emu.ops.experts.dispatch_plan import charge_for_sorting
from aclnn_emu.ops.experts.rules import INT32, IdsIn, OptionalInts, routing
from aclnn_emu.ops.shared.arguments import ConstOut, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.unwritten import note_strided
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import BOOL, I8
from emu_core.calls.c_types import CBool, Int64
from emu_core.kernels.experts import routing_map as kernels
from emu_core.kernels.experts.combine import Places

MapIn: TypeAlias = Annotated[Tensor, In(DTypes({BOOL, I8}))]
ListOut: TypeAlias = Annotated[Tensor, Out(INT32)]


@routing("aclnn_moe_token_permute_with_routing_map.h")
def aclnnMoeTokenPermuteWithRoutingMapGetWorkspaceSize(
    plan: Plan,
    tokens: UpToF32In,
    routingMap: MapIn,
    probsOptional: UpToF32In | None,
    numOutTokens: Int64,
    dropAndPad: CBool,
    permuteTokensOut: UpToF32Out,
    permuteProbsOutOptional: UpToF32Out | None,
    sortedIndicesOut: ListOut,
) -> None:
    """Tokens and their probs in order of expert. Each token must have as many experts.

    sortedIndicesOut has the row of each choice. With dropAndPad, each expert gets as many rows,
    and it has the token in each row.
    """
    probs, row_probs = probsOptional, None
    if probs:
        name = "permuteProbsOutOptional"
        row_probs = require.present(name, permuteProbsOutOptional, "with probsOptional")
        rules.weights_type(probs, tokens)
        require.same_dtype(row_probs, probs)
    require.same_dtype(permuteTokensOut, tokens)
    require.rank([routingMap, probs], 2, 2)
    count, experts = routingMap.shape
    require.between("numOutTokens", numOutTokens, 0, routingMap.size)
    require.extents(rules.MOST_SORTED, routingMap)
    rows = numOutTokens - numOutTokens % max(experts if dropAndPad else count, 1)
    require.shape(permuteTokensOut, (rows, *tokens.shape[1:]))
    require.shape([row_probs], (rows,))
    if require.any_empty(routingMap, permuteTokensOut):
        return
    with require.found_late(True):
        require.rank(tokens, 2)
        require.shape(routingMap, (tokens.shape[0], experts))
        require.shape([probs], routingMap.shape)
        _require_few(permuteTokensOut, numOutTokens // count)
        require.shape(sortedIndicesOut, (rows,))
    for tensor in filter(None, (routingMap, probs)):
        plan.temporary(tensor, f"{tensor.name} transposed")
    charge_for_sorting(plan, sortedIndicesOut)
    inputs = rules.inputs(plan, tokens, routingMap, probs)
    outs = rules.results(plan, permuteTokensOut, row_probs, sortedIndicesOut)
    plan.launch(kernels.permute, *inputs, dropAndPad, out=outs)


@routing("aclnn_moe_token_permute_with_routing_map_grad.h")
def aclnnMoeTokenPermuteWithRoutingMapGradGetWorkspaceSize(
    plan: Plan,
    permutedTokenOutputGrad: UpToF32In,
    permutedProbsOutputGradOptional: UpToF32In | None,
    sortedIndices: IdsIn,
    routingMapOptional: MapIn | None,
    numExperts: Int64,
    tokensNum: Int64,
    dropAndPad: CBool,
    tokensGradOut: UpToF32Out,
    probsGradOutOptional: UpToF32Out | None,
) -> None:
    """The gradients of aclnnMoeTokenPermuteWithRoutingMap's tokens and probs."""
    d_rows, d_row_probs = permutedTokenOutputGrad, permutedProbsOutputGradOptional
    flags, d_probs = routingMapOptional, None
    require.positive(numExperts=numExperts, tokensNum=tokensNum)
    if d_row_probs:
        require.present("routingMapOptional", flags, "with the gradient of probs")
        rules.weights_type(d_row_probs, d_rows)
        require.same_dtype([d_probs := probsGradOutOptional], d_row_probs)
    require.same_dtype(tokensGradOut, d_rows)
    require.rank([d_rows, flags], 2, 2)
    require.shape([d_row_probs, sortedIndices], d_rows.shape[:1])
    if require.any_empty(d_rows, tokensGradOut):
        return
    require.shape(tokensGradOut, (tokensNum, d_rows.shape[1]))
    if d_probs:
        require.shape([flags, d_probs], (tokensNum, numExperts))
    plan.temporary(tokensGradOut, "a sum that starts from zeros")
    if dropAndPad:
        rules.choices_each(sortedIndices, numExperts, "experts")
        inputs = rules.inputs(plan, d_rows, d_row_probs, sortedIndices)
        outs = plan.result(tokensGradOut), plan.result(d_probs)
        plan.launch(kernels.padded_permute_gradients, *inputs, out=outs)
        return
    with require.found_late(True):
        how = _places(sortedIndices, tokensNum)
    combine(plan, d_rows, Choices(places=sortedIndices, how=how), tokensGradOut)
    if d_probs:
        inputs = rules.inputs(plan, d_row_probs, flags)
        plan.launch(kernels.probs_gradient, *inputs, out=plan.result(d_probs))


@routing("aclnn_moe_token_unpermute_with_routing_map.h")
def aclnnMoeTokenUnpermuteWithRoutingMapGetWorkspaceSize(
    plan: Plan,
    permutedTokens: UpToF32In,
    sortedIndices: IdsIn,
    routingMapOptional: MapIn | None,
    probsOptional: UpToF32In | None,
    paddedMode: CBool,
    restoreShapeOptional: OptionalInts,
    unpermutedTokens: UpToF32Out,
    outIndex: ListOut | None,
    permuteTokenId: ListOut | None,
    permuteProbs: UpToF32Out | None,
) -> None:
    """Each token's sum of prob * row, and the probs that were used.

    Only with paddedMode, outIndex gets the rows in order of token, and permuteTokenId their tokens.
    """
    rows, probs, out = permutedTokens, probsOptional, unpermutedTokens
    row_probs = permuteProbs if probs else None
    if probs:
        rules.weights_type(probs, rows)
        require.same_dtype([row_probs], probs)
    else:
        restored = require.present("restoreShapeOptional", restoreShapeOptional, "without probs")
        fits = paddedMode or restored.values[:1] == out.shape[:1]
        require.value(restored.name, restored.values, fits, f"but must be {out.name}'s shape")
    require.same_dtype(out, rows)
    require.rank([rows, out], 2, 2)
    require.rank(sortedIndices, 1, 1)
    if require.any_empty(rows, sortedIndices):
        return
    with require.found_late(True):
        require.shape([sortedIndices, row_probs], rows.shape[:1])
        require.rank([probs], 2, 2)
        require.shape(out, ((probs or out).shape[0], rows.shape[1]))
        require.not_empty(out)
        if paddedMode:
            order = require.present("outIndex", outIndex, "with paddedMode")
            tokens = require.present("permuteTokenId", permuteTokenId, "with paddedMode")
            require.shape([order, tokens], sortedIndices.shape)
            if probs:
                rules.choices_each(sortedIndices, probs.shape[1], "experts")
        else:
            how = _places(sortedIndices, out.shape[0])
            if probs:
                flags = require.present("routingMapOptional", routingMapOptional, "with probs")
                require.shape(flags, probs.shape)
    if paddedMode:
        charge_for_sorting(plan, sortedIndices)
        inputs = rules.inputs(plan, rows, sortedIndices, probs)
        outs = rules.results(plan, out, order, tokens, row_probs)
        plan.launch(kernels.padded_unpermute, *inputs, out=outs)
    elif probs:
        chosen = looked_up(plan, rows, plan.indices(sortedIndices), how)
        weights = plan.dense(flags), plan.dense(probs), how
        results = plan.result(out), plan.result(row_probs)
        plan.launch(kernels.unpermute, *chosen, *weights, out=results)
    else:
        combine(plan, rows, Choices(places=sortedIndices, how=how), out)


@routing("aclnn_moe_token_unpermute_with_routing_map_grad.h")
def aclnnMoeTokenUnpermuteWithRoutingMapGradGetWorkspaceSize(
    plan: Plan,
    unpermutedTokensGrad: UpToF32In,
    outIndex: IdsIn,
    permuteTokenId: IdsIn,
    routingMapOptional: MapIn | None,
    permutedTokensOptional: UpToF32In | None,
    probsOptional: UpToF32In | None,
    dropAndPad: CBool,
    restoreShapeOptional: OptionalInts,
    permutedTokensGradOut: ConstOut,
    probsGradOutOptional: ConstOut | None,
) -> None:
    """The gradients of aclnnMoeTokenUnpermuteWithRoutingMap's rows and probs.

    Without dropAndPad, outIndex is that operator's sortedIndices, and permuteTokenId is not read.
    """
    dy, probs, d_rows = unpermutedTokensGrad, probsOptional, permutedTokensGradOut
    rows = flags = d_probs = None
    require.same_dtype([permutedTokensOptional, d_rows], dy)
    with require.found_by_tiling():
        require.rank(dy, 2, 2)
        require.rank(outIndex, 1, 1)
        require.shape(permuteTokenId, outIndex.shape)
        require.shape(d_rows, (outIndex.size, dy.shape[1]))
        if probs:
            flags = require.present("routingMapOptional", routingMapOptional, "with probs")
            rows = require.present("permutedTokensOptional", permutedTokensOptional, "with probs")
            d_probs = require.present("probsGradOutOptional", probsGradOutOptional, "with probs")
            rules.weights_type(probs, dy)
            require.same_dtype(d_probs, probs)
            require.rank(probs, 2, 2)
            require.shape([probs, flags, d_probs], (dy.shape[0], probs.shape[1]))
            require.shape(rows, d_rows.shape)
            require.extent(outIndex, 0, 0, probs.size)
        if rules.writes_nothing(d_rows, d_probs):
            return
        if not dropAndPad:
            how = _places(outIndex, dy.shape[0])
        elif probs:
            rules.choices_each(outIndex, probs.shape[1], "experts")
    if not (dropAndPad or probs):
        combine_gradients(plan, dy, None, Choices(places=outIndex, how=how), d_rows, d_rows)
        return
    note_strided(plan, d_rows, d_probs)
    outs = plan.result(d_rows), plan.result(d_probs)
    if dropAndPad:
        inputs = rules.inputs(plan, dy, outIndex, permuteTokenId, rows, probs)
        plan.launch(kernels.padded_unpermute_gradients, *inputs, out=outs)
    else:
        inputs = rules.inputs(plan, dy, outIndex, rows, flags, probs)
        plan.launch(kernels.unpermute_gradients, *inputs, how, out=outs)


def _places(listed: Tensor, tokens: int) -> Places:
    _require_few(listed, k := rules.choices_each(listed, tokens))
    return Places(name=listed.name, k=k, drops=True)


def _require_few(rows: Tensor, k: int) -> None:
    reason = f"which is {k} rows for each token, and the most is {rules.MOST_CHOICES}"
    require.shape_rule(rows, k <= rules.MOST_CHOICES, reason)
