"""Bringing the experts' results back to the ranks of their tokens."""

import math
from typing import Annotated, NamedTuple, TypeAlias

from aclnn_emu.ops.parallel.layer import (
    Domain,
    Flags,
    Ids,
    Layer,
    Shared,
    Sizes,
    bundle,
    distributed,
    require_room,
)
from aclnn_emu.ops.parallel.rules import HALVES, Halves
from aclnn_emu.ops.shared.arguments import LongIn, SingleIn
from aclnn_emu.ops.shared.quant_product import require_absent
from aclnn_emu.ops.shared.unwritten import note_strided
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CString, Int64
from emu_core.kernels.parallel import tokens

Reserved: TypeAlias = Annotated[Tensor | None, In()]
Result: TypeAlias = Annotated[Tensor, Out(HALVES)]

_NOTES_PER_ROW = 128


class Returning(NamedTuple):
    rows: Tensor
    notes: Tensor
    ends: Tensor
    pair_counts: Tensor | None
    weights: Tensor | None


class Chosen(NamedTuple):
    ids: Tensor
    weights: Tensor
    mask: Tensor | None


class Local(NamedTuple):
    shared: Tensor | None = None
    x: Tensor | None = None
    alpha1: Tensor | None = None
    alpha2: Tensor | None = None
    vectors: Tensor | None = None


@distributed("aclnn_moe_distribute_combine.h")
def aclnnMoeDistributeCombineGetWorkspaceSize(
    plan: Plan,
    expandX: Halves,
    expertIds: Ids,
    expandIdx: Ids,
    epSendCounts: Ids,
    expertScales: SingleIn,
    tpSendCounts: Ids | None,
    xActiveMask: Flags | None,
    activationScale: Reserved,
    weightScale: Reserved,
    groupList: Reserved,
    expandScales: SingleIn | None,
    groupEp: CString,
    epWorldSize: Int64,
    epRankId: Int64,
    moeExpertNum: Int64,
    groupTp: CString,
    tpWorldSize: Int64,
    tpRankId: Int64,
    expertShardType: Int64,
    sharedExpertNum: Int64,
    sharedExpertRankNum: Int64,
    globalBs: Int64,
    outDtype: Int64,
    commQuantMode: Int64,
    groupListType: Int64,
    x: Result,
) -> None:
    """Return each row to its token, and sum those with expertScales. Shared experts have none.

    With commQuantMode 2 the rows travel in INT8. No effect here: outDtype and groupListType.
    """
    ep, tp = Domain(groupEp, epWorldSize, epRankId), Domain(groupTp, tpWorldSize, tpRankId)
    shared = Shared(expertShardType, sharedExpertNum, sharedExpertRankNum)
    layer = Layer(1, ep, tp, moeExpertNum, shared, globalBs)
    _require_null(activationScale, weightScale, groupList)
    back = Returning(expandX, expandIdx, epSendCounts, tpSendCounts, expandScales)
    chosen = Chosen(expertIds, expertScales, xActiveMask)
    local = Local()
    _combine(plan, layer, back, chosen, local, commQuantMode, x)


@distributed("aclnn_moe_distribute_combine_v2.h")
def aclnnMoeDistributeCombineV2GetWorkspaceSize(
    plan: Plan,
    expandX: Halves,
    expertIds: Ids,
    assistInfoForCombine: Ids,
    epSendCounts: Ids,
    expertScales: SingleIn,
    tpSendCountsOptional: Ids | None,
    xActiveMaskOptional: Flags | None,
    activationScaleOptional: Reserved,
    weightScaleOptional: Reserved,
    groupListOptional: Reserved,
    expandScalesOptional: SingleIn | None,
    sharedExpertXOptional: Halves | None,
    groupEp: CString,
    epWorldSize: Int64,
    epRankId: Int64,
    moeExpertNum: Int64,
    groupTp: CString,
    tpWorldSize: Int64,
    tpRankId: Int64,
    expertShardType: Int64,
    sharedExpertNum: Int64,
    sharedExpertRankNum: Int64,
    globalBs: Int64,
    outDtype: Int64,
    commQuantMode: Int64,
    groupListType: Int64,
    commAlg: CString,
    xOut: Result,
) -> None:
    """As aclnnMoeDistributeCombine, with a mask, and a shared expert's result to add."""
    ep, tp = Domain(groupEp, epWorldSize, epRankId), Domain(groupTp, tpWorldSize, tpRankId)
    shared = Shared(expertShardType, sharedExpertNum, sharedExpertRankNum)
    layer = Layer(2, ep, tp, moeExpertNum, shared, globalBs, commAlg)
    _require_null(activationScaleOptional, weightScaleOptional, groupListOptional)
    back = Returning(
        expandX, assistInfoForCombine, epSendCounts, tpSendCountsOptional, expandScalesOptional
    )
    chosen = Chosen(expertIds, expertScales, xActiveMaskOptional)
    local = Local(sharedExpertXOptional)
    _combine(plan, layer, back, chosen, local, commQuantMode, xOut)


@distributed("aclnn_moe_distribute_combine_v3.h")
def aclnnMoeDistributeCombineV3GetWorkspaceSize(
    plan: Plan,
    expandX: Halves,
    expertIds: Ids,
    assistInfoForCombine: Ids,
    epSendCounts: Ids,
    expertScales: SingleIn,
    tpSendCountsOptional: Ids | None,
    xActiveMaskOptional: Flags | None,
    activationScaleOptional: Reserved,
    weightScaleOptional: Reserved,
    groupListOptional: Reserved,
    expandScalesOptional: SingleIn | None,
    sharedExpertXOptional: Halves | None,
    elasticInfoOptional: Ids | None,
    oriXOptional: Halves | None,
    constExpertAlpha1Optional: Halves | None,
    constExpertAlpha2Optional: Halves | None,
    constExpertVOptional: Halves | None,
    groupEp: CString,
    epWorldSize: Int64,
    epRankId: Int64,
    moeExpertNum: Int64,
    groupTp: CString,
    tpWorldSize: Int64,
    tpRankId: Int64,
    expertShardType: Int64,
    sharedExpertNum: Int64,
    sharedExpertRankNum: Int64,
    globalBs: Int64,
    outDtype: Int64,
    commQuantMode: Int64,
    groupListType: Int64,
    commAlg: CString,
    zeroExpertNum: Int64,
    copyExpertNum: Int64,
    constExpertNum: Int64,
    xOut: Result,
) -> None:
    """As V2, with zero, copy and constant experts. Not emulated: ranks that have been removed."""
    ep, tp = Domain(groupEp, epWorldSize, epRankId), Domain(groupTp, tpWorldSize, tpRankId)
    shared = Shared(expertShardType, sharedExpertNum, sharedExpertRankNum)
    special = zeroExpertNum, copyExpertNum, constExpertNum
    layer = Layer(2, ep, tp, moeExpertNum, shared, globalBs, commAlg, special, elasticInfoOptional)
    _require_null(activationScaleOptional, weightScaleOptional, groupListOptional)
    back = Returning(
        expandX, assistInfoForCombine, epSendCounts, tpSendCountsOptional, expandScalesOptional
    )
    chosen = Chosen(expertIds, expertScales, xActiveMaskOptional)
    constants = constExpertAlpha1Optional, constExpertAlpha2Optional, constExpertVOptional
    local = Local(sharedExpertXOptional, oriXOptional, *constants)
    _combine(plan, layer, back, chosen, local, commQuantMode, xOut)


@distributed("aclnn_moe_distribute_combine_v4.h")
def aclnnMoeDistributeCombineV4GetWorkspaceSize(
    plan: Plan,
    expandX: Halves,
    expertIds: Ids,
    assistInfoForCombine: Ids,
    epSendCounts: Ids,
    expertScales: SingleIn,
    tpSendCountsOptional: Ids | None,
    xActiveMaskOptional: Flags | None,
    activationScaleOptional: Reserved,
    weightScaleOptional: Reserved,
    groupListOptional: Reserved,
    expandScalesOptional: SingleIn | None,
    sharedExpertXOptional: Halves | None,
    elasticInfoOptional: Ids | None,
    oriXOptional: Halves | None,
    constExpertAlpha1Optional: Halves | None,
    constExpertAlpha2Optional: Halves | None,
    constExpertVOptional: Halves | None,
    performanceInfoOptional: LongIn | None,
    groupEp: CString,
    epWorldSize: Int64,
    epRankId: Int64,
    moeExpertNum: Int64,
    groupTp: CString,
    tpWorldSize: Int64,
    tpRankId: Int64,
    expertShardType: Int64,
    sharedExpertNum: Int64,
    sharedExpertRankNum: Int64,
    globalBs: Int64,
    outDtype: Int64,
    commQuantMode: Int64,
    groupListType: Int64,
    commAlg: CString,
    zeroExpertNum: Int64,
    copyExpertNum: Int64,
    constExpertNum: Int64,
    xOut: Result,
) -> None:
    """As V3. No effect here: performanceInfo, to which hardware adds the time spent waiting."""
    ep, tp = Domain(groupEp, epWorldSize, epRankId), Domain(groupTp, tpWorldSize, tpRankId)
    shared = Shared(expertShardType, sharedExpertNum, sharedExpertRankNum)
    special = zeroExpertNum, copyExpertNum, constExpertNum
    layer = Layer(2, ep, tp, moeExpertNum, shared, globalBs, commAlg, special, elasticInfoOptional)
    _require_null(activationScaleOptional, weightScaleOptional, groupListOptional)
    back = Returning(
        expandX, assistInfoForCombine, epSendCounts, tpSendCountsOptional, expandScalesOptional
    )
    chosen = Chosen(expertIds, expertScales, xActiveMaskOptional)
    constants = constExpertAlpha1Optional, constExpertAlpha2Optional, constExpertVOptional
    local = Local(sharedExpertXOptional, oriXOptional, *constants)
    layer.require_timers(performanceInfoOptional)
    _combine(plan, layer, back, chosen, local, commQuantMode, xOut)


def _require_null(*tensors: Tensor | None, why: str = "") -> None:
    with require.found_by_tiling():
        require_absent(why, **{tensor.name: tensor for tensor in tensors if tensor})


def _combine(
    plan: Plan, layer: Layer, back: Returning, chosen: Chosen, local: Local, wire: int, out: Tensor
) -> None:
    layer.require_names(too_long=Status.ACLNN_ERR_PARAM_INVALID)
    paired = layer.tp.size == 2
    with require.found_by_tiling():
        require.plain_formats(*filter(None, (*back, *chosen, *local, out)))
        require.same_dtype([*local, out], back.rows)
        require.rank(back.rows, 2, 2)
        sizes = layer.checked(plan, back.rows, chosen.ids, chosen.mask)
        in_int8 = sizes.layered if plan.soc.family is A2 else not paired
        require.one_of("commQuantMode", wire, (0, 2) if in_int8 else (0,))
        width = back.rows.shape[1]
        layer.require_exchanged(sizes, back.rows, width, back.ends, back.pair_counts)
        layer.require_notes(sizes, back.notes, chosen.ids, _NOTES_PER_ROW)
        require.shape(chosen.weights, chosen.ids.shape)
        require.shape(out, (chosen.ids.shape[0], width))
        if sizes.layered:
            require_room(
                require.present("expandScales", back.weights, "in a hierarchy"), sizes.rows
            )
        _require_local(plan, sizes, local, out)
        terms = layer.agreed(plan, sizes, back.rows)
    note_strided(plan, out)
    placement, pair, result = sizes.placement, tokens.PairSum(), plan.result(out)
    rows, ends = plan.table(back.rows), plan.indices(back.ends)
    counts = plan.indices(back.pair_counts) if paired and back.pair_counts else None
    last = placement.held_by(layer.ep.rank) * layer.ep.size - 1
    plan.looks_up(tokens.used_rows, rows, ends, last, counts)
    if paired:
        plan.launch_shared(
            tokens.reduce_pair,
            *(rows, ends, last, counts, pair),
            out=result,
            group=layer.tp.name or "",
            terms={"operation": "combine", "x": out.dtype, "H": width},
        )
    weights, name = plan.dense(back.weights) if sizes.layered else None, back.notes.name
    plan.launch_shared(
        tokens.combine,
        placement,
        bundle(tokens.Returning, [rows, plan.dense(back.notes), ends, weights], name),
        pair,
        layer.choices(plan, chosen.ids, chosen.mask)[0],
        plan.dense(chosen.weights),
        bundle(tokens.Local, [plan.dense(tensor) for tensor in local]),
        bool(wire),
        out=result,
        group=layer.ep.name or "",
        terms=terms | {"operation": f"combine, version {layer.version}", "commQuantMode": wire},
    )


def _require_local(plan: Plan, sizes: Sizes, local: Local, out: Tensor) -> None:
    placement, (count, width) = sizes.placement, out.shape
    if plan.soc.family is A2:
        _require_null(local.shared, *local[2:], why="on A2")
    if shared := local.shared:
        if placement.shared_ranks:
            _require_null(shared, why="when ranks hold the shared experts")
        require.rank(shared, 2, 3)
        fits = (math.prod(shared.shape[:-1]), shared.shape[-1]) == out.shape
        require.shape_rule(shared, fits, f"but must hold {count} rows of {width}")
    if placement.copies or placement.constants:
        require.present("oriXOptional", local.x, "for copy and constant experts")
    if constants := placement.constants:
        for name, table in zip(("Alpha1", "Alpha2", "V"), local[2:], strict=True):
            require.present(f"constExpert{name}Optional", table, "for constant experts")
    require.shape([local.x], out.shape)
    for alpha in filter(None, (local.alpha1, local.alpha2)):
        require.shape_among(alpha, (constants, width), (constants,))
    require.shape([local.vectors], (constants, width))
