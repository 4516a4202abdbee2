"""Sending tokens to the ranks that hold their experts."""

from typing import Annotated, NamedTuple, TypeAlias

from aclnn_emu.ops.parallel.layer import (
    Domain,
    Flags,
    Ids,
    Layer,
    Shared,
    Sizes,
    distributed,
    require_room,
)
from aclnn_emu.ops.parallel.rules import HALVES, Halves
from aclnn_emu.ops.shared.arguments import SINGLE, LongIn, LongOut, SingleIn
from aclnn_emu.ops.shared.unwritten import note_strided
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, Out
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import Family
from aclnn_emu.vendor.dtypes import I8, I32
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CString, Int64
from emu_core.kernels.parallel import tokens

RowsOut: TypeAlias = Annotated[Tensor, Out(HALVES.also(dict.fromkeys(Family, (I8,))))]
IdsOut: TypeAlias = Annotated[Tensor, Out(DTypes({I32}))]
SingleOut: TypeAlias = Annotated[Tensor, Out(SINGLE)]


class Sent(NamedTuple):
    x: Tensor
    ids: Tensor
    smooth: Tensor | None
    mask: Tensor | None
    weights: Tensor | None


class Arrived(NamedTuple):
    rows: Tensor
    scales: Tensor | None
    notes: Tensor
    totals: Tensor
    ends: Tensor
    pair_counts: Tensor
    weights: Tensor | None


@distributed("aclnn_moe_distribute_dispatch.h")
def aclnnMoeDistributeDispatchGetWorkspaceSize(
    plan: Plan,
    x: Halves,
    expertIds: Ids,
    scales: SingleIn | None,
    xActiveMask: Flags | None,
    expertScales: SingleIn | None,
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
    quantMode: Int64,
    globalBs: Int64,
    expertTokenNumsType: Int64,
    expandX: RowsOut,
    dynamicScales: SingleOut | None,
    expandIdx: IdsOut,
    expertTokenNums: LongOut,
    epRecvCounts: IdsOut,
    tpRecvCounts: IdsOut,
    expandScales: SingleOut | None,
) -> None:
    """Send each token to the ranks of its experts, as it is or in INT8 with a scale.

    A rank gets the rows in the order of its experts, then of the senders, then of their tokens.
    """
    ep, tp = Domain(groupEp, epWorldSize, epRankId), Domain(groupTp, tpWorldSize, tpRankId)
    shared = Shared(expertShardType, sharedExpertNum, sharedExpertRankNum)
    layer = Layer(1, ep, tp, moeExpertNum, shared, globalBs)
    sent = Sent(x, expertIds, scales, xActiveMask, expertScales)
    counts = expertTokenNums, epRecvCounts, tpRecvCounts
    got = Arrived(expandX, dynamicScales, expandIdx, *counts, expandScales)
    _dispatch(plan, layer, sent, quantMode, expertTokenNumsType, got)


@distributed("aclnn_moe_distribute_dispatch_v2.h")
def aclnnMoeDistributeDispatchV2GetWorkspaceSize(
    plan: Plan,
    x: Halves,
    expertIds: Ids,
    scalesOptional: SingleIn | None,
    xActiveMaskOptional: Flags | None,
    expertScalesOptional: SingleIn | None,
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
    quantMode: Int64,
    globalBs: Int64,
    expertTokenNumsType: Int64,
    commAlg: CString,
    expandXOut: RowsOut,
    dynamicScalesOut: SingleOut | None,
    assistInfoForCombineOut: IdsOut,
    expertTokenNumsOut: LongOut,
    epRecvCountsOut: IdsOut,
    tpRecvCountsOut: IdsOut,
    expandScalesOut: SingleOut | None,
) -> None:
    """As aclnnMoeDistributeDispatch, with a mask, several shared experts and wider limits."""
    ep, tp = Domain(groupEp, epWorldSize, epRankId), Domain(groupTp, tpWorldSize, tpRankId)
    shared = Shared(expertShardType, sharedExpertNum, sharedExpertRankNum)
    layer = Layer(2, ep, tp, moeExpertNum, shared, globalBs, commAlg)
    sent = Sent(x, expertIds, scalesOptional, xActiveMaskOptional, expertScalesOptional)
    counts = expertTokenNumsOut, epRecvCountsOut, tpRecvCountsOut
    got = Arrived(expandXOut, dynamicScalesOut, assistInfoForCombineOut, *counts, expandScalesOut)
    _dispatch(plan, layer, sent, quantMode, expertTokenNumsType, got)


@distributed("aclnn_moe_distribute_dispatch_v3.h")
def aclnnMoeDistributeDispatchV3GetWorkspaceSize(
    plan: Plan,
    x: Halves,
    expertIds: Ids,
    scalesOptional: SingleIn | None,
    xActiveMaskOptional: Flags | None,
    expertScalesOptional: SingleIn | None,
    elasticInfoOptional: Ids | None,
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
    quantMode: Int64,
    globalBs: Int64,
    expertTokenNumsType: Int64,
    commAlg: CString,
    zeroExpertNum: Int64,
    copyExpertNum: Int64,
    constExpertNum: Int64,
    expandXOut: RowsOut,
    dynamicScalesOut: SingleOut | None,
    assistInfoForCombineOut: IdsOut,
    expertTokenNumsOut: LongOut,
    epRecvCountsOut: IdsOut,
    tpRecvCountsOut: IdsOut,
    expandScalesOut: SingleOut | None,
) -> None:
    """As V2, with zero, copy and constant experts. Not emulated: ranks that have been removed."""
    ep, tp = Domain(groupEp, epWorldSize, epRankId), Domain(groupTp, tpWorldSize, tpRankId)
    shared = Shared(expertShardType, sharedExpertNum, sharedExpertRankNum)
    special = zeroExpertNum, copyExpertNum, constExpertNum
    layer = Layer(2, ep, tp, moeExpertNum, shared, globalBs, commAlg, special, elasticInfoOptional)
    sent = Sent(x, expertIds, scalesOptional, xActiveMaskOptional, expertScalesOptional)
    counts = expertTokenNumsOut, epRecvCountsOut, tpRecvCountsOut
    got = Arrived(expandXOut, dynamicScalesOut, assistInfoForCombineOut, *counts, expandScalesOut)
    _dispatch(plan, layer, sent, quantMode, expertTokenNumsType, got)


@distributed("aclnn_moe_distribute_dispatch_v4.h")
def aclnnMoeDistributeDispatchV4GetWorkspaceSize(
    plan: Plan,
    x: Halves,
    expertIds: Ids,
    scalesOptional: SingleIn | None,
    xActiveMaskOptional: Flags | None,
    expertScalesOptional: SingleIn | None,
    elasticInfoOptional: Ids | None,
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
    quantMode: Int64,
    globalBs: Int64,
    expertTokenNumsType: Int64,
    commAlg: CString,
    zeroExpertNum: Int64,
    copyExpertNum: Int64,
    constExpertNum: Int64,
    expandXOut: RowsOut,
    dynamicScalesOut: SingleOut | None,
    assistInfoForCombineOut: IdsOut,
    expertTokenNumsOut: LongOut,
    epRecvCountsOut: IdsOut,
    tpRecvCountsOut: IdsOut,
    expandScalesOut: SingleOut | None,
) -> None:
    """As V3. No effect here: performanceInfo, to which hardware adds the time spent waiting."""
    ep, tp = Domain(groupEp, epWorldSize, epRankId), Domain(groupTp, tpWorldSize, tpRankId)
    shared = Shared(expertShardType, sharedExpertNum, sharedExpertRankNum)
    special = zeroExpertNum, copyExpertNum, constExpertNum
    layer = Layer(2, ep, tp, moeExpertNum, shared, globalBs, commAlg, special, elasticInfoOptional)
    sent = Sent(x, expertIds, scalesOptional, xActiveMaskOptional, expertScalesOptional)
    counts = expertTokenNumsOut, epRecvCountsOut, tpRecvCountsOut
    got = Arrived(expandXOut, dynamicScalesOut, assistInfoForCombineOut, *counts, expandScalesOut)
    layer.require_timers(performanceInfoOptional)
    _dispatch(plan, layer, sent, quantMode, expertTokenNumsType, got)


def _dispatch(
    plan: Plan, layer: Layer, sent: Sent, quant_mode: int, totals_type: int, got: Arrived
) -> None:
    layer.require_names(too_long=Status.ACLNN_ERR_PARAM_NULLPTR)
    if quant_mode == 2:
        require.present("dynamicScales", got.scales, "with quantMode 2")
    with require.found_by_tiling():
        require.one_of("quantMode", quant_mode, (0, 2))
        require.one_of("expertTokenNumsType", totals_type, (0, 1))
        require.plain_formats(*filter(None, (*sent, *got)))
        require.rank(sent.x, 2, 2)
        sizes = layer.checked(plan, sent.x, sent.ids, sent.mask)
        got = got._replace(
            scales=got.scales if quant_mode else None,
            weights=got.weights if sizes.layered else None,
        )
        _require_inputs(sizes, sent, quant_mode)
        _require_outputs(layer, sizes, sent, got)
        terms = layer.agreed(plan, sizes, sent.x)
    paired = layer.tp.size == 2
    outs = [None if x is got.pair_counts and not paired else x for x in got]
    note_strided(plan, *outs)
    choices, mask = layer.choices(plan, sent.ids, sent.mask)
    x = plan.table(sent.x) if mask else plan.dense(sent.x)
    if mask:
        plan.looks_up(tokens.active_rows, x, mask)
    weights = plan.dense(sent.weights) if sizes.layered else None
    out = tuple(plan.result(each) for each in outs)
    plan.launch_shared(
        tokens.dispatch,
        sizes.placement,
        x,
        choices,
        plan.dense(sent.smooth),
        weights,
        bool(totals_type),
        out=out,
        group=layer.ep.name or "",
        terms=terms | {"operation": f"dispatch, version {layer.version}", "quantMode": quant_mode},
    )
    if paired:
        agreed = {"x": got.rows.dtype, "H": sent.x.shape[1], "epWorldSize": layer.ep.size}
        group, terms = layer.tp.name or "", agreed | {"operation": "dispatch"}
        plan.launch_shared(tokens.gather_pair, layer.ep.size, out=out, group=group, terms=terms)


def _require_inputs(sizes: Sizes, sent: Sent, quant_mode: int) -> None:
    placement = sizes.placement
    require.shape(sent.x, (sent.ids.shape[0], sent.x.shape[1]))
    if sent.smooth:
        reason = "but needs quantMode 2, and no hierarchy"
        require.value(sent.smooth.name, "given", quant_mode == 2 and not sizes.layered, reason)
        require.shape(sent.smooth, (placement.shared + placement.routed, sent.x.shape[1]))
    if sizes.layered:
        require.shape(
            require.present("expertScales", sent.weights, "in a hierarchy"), sent.ids.shape
        )


def _require_outputs(layer: Layer, sizes: Sizes, sent: Sent, got: Arrived) -> None:
    require.dtype(got.rows, I8 if got.scales else sent.x.dtype)
    layer.require_exchanged(sizes, got.rows, sent.x.shape[1], got.ends, got.pair_counts)
    if got.scales:
        require_room(got.scales, sizes.rows * max(layer.tp.size, 1))
    layer.require_notes(sizes, got.notes, sent.ids, tokens.TAG)
    require.shape(got.totals, (sizes.held,))
    if sizes.layered:
        require_room(require.present("expandScales", got.weights, "in a hierarchy"), sizes.rows)
