"""Sorting tokens by expert, for a grouped matmul."""

from typing import Annotated, TypeAlias

from attrs import evolve

from aclnn_emu.ops.experts import rules
from aclnn_emu.ops.experts.dispatch_plan import Dispatch, capacity_of, charge_for_sorting, dispatch
from aclnn_emu.ops.experts.rules import (
    BEFORE_950,
    INT32,
    WITH_310P,
    IdsIn,
    IdsOut,
    OptionalInts,
    routing,
)
from aclnn_emu.ops.shared.arguments import (
    INDICES,
    UP_TO_F32,
    ConstOut,
    ConstSingleOut,
    IndexIn,
    SingleIn,
    UpToF32In,
)
from aclnn_emu.ops.shared.unwritten import note_strided
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, INFERENCE
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I8, I64
from emu_core.calls.c_types import CBool, CDouble, Int64
from emu_core.kernels.experts import dispatch as kernels
from emu_core.kernels.experts.dispatch import Quantising, Routing, Totals

_TOKENS = DTypes({F16, BF16, F32, I8})
_RECEIVED = DTypes({F16, BF16, I8})
TokensIn: TypeAlias = Annotated[Tensor, In(_TOKENS)]
TokensOut: TypeAlias = Annotated[Tensor, Out(_TOKENS, const=True)]
LevelsOut: TypeAlias = Annotated[Tensor, Out(DTypes({I8}), const=True)]
_ANY_ID = range(2**31)
_MODES_OF_THE_950 = range(2, 18)


@routing("aclnn_moe_init_routing.h")
def aclnnMoeInitRoutingGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    rowIdx: IdsIn,
    expertIdx: IdsIn,
    activeNum: Int64,
    expandedXOut: ConstOut,
    expandedRowIdxOut: IdsOut,
    expandedExpertIdxOut: IdsOut,
) -> None:
    """Tokens in order of expert, the row of each number in rowIdx, and each row's expert.

    Only the first activeNum * k rows are written.
    """
    require.same_dtype(expandedXOut, x)
    outs = expandedXOut, expandedRowIdxOut, expandedExpertIdxOut
    _numbered(plan, x, rowIdx, expertIdx, activeNum, None, outs)


@routing("aclnn_moe_init_routing_quant.h", on=BEFORE_950)
def aclnnMoeInitRoutingQuantGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    rowIdx: IdsIn,
    expertIdx: IdsIn,
    activeNum: Int64,
    scale: CDouble,
    offset: CDouble,
    expandedXOut: LevelsOut,
    expandedRowIdxOut: IdsOut,
    expandedExpertIdxOut: IdsOut,
) -> None:
    """As aclnnMoeInitRouting, with x * scale + offset computed in float16 and rounded to int8."""
    outs = expandedXOut, expandedRowIdxOut, expandedExpertIdxOut
    _numbered(plan, x, rowIdx, expertIdx, activeNum, (scale, offset), outs)


def _numbered(
    plan: Plan,
    x: Tensor,
    numbers: Tensor,
    ids: Tensor,
    active: int,
    quantising: tuple[float, float] | None,
    outs: tuple[Tensor, ...],
) -> None:
    if rules.writes_nothing(*outs):
        return
    with require.found_by_tiling():
        require.rank([x, ids], 2, 2)
        require.shape([ids, numbers], (x.shape[0], ids.shape[1]))
        require.not_negative(activeNum=active)
        require.shape(outs[0], (min(x.shape[0], active) * ids.shape[1], x.shape[1]))
        require.shape(outs[1:], (ids.size,))
    note_strided(plan, *outs)
    charge_for_sorting(plan, ids)
    inputs = rules.inputs(plan, x, numbers, ids)
    plan.launch(kernels.dispatch_numbered, *inputs, quantising, out=rules.results(plan, *outs))


@routing("aclnn_moe_init_routing_v2.h", on=WITH_310P)
def aclnnMoeInitRoutingV2GetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    expertIdx: Annotated[Tensor, In(INT32.also({A950: {I64}}))],
    activeNumOptional: Int64,
    expertCapacityOptional: Int64,
    expertNumOptional: Int64,
    dropPadModeOptional: Int64,
    expertTokensCountOrCumsumFlagOptional: Int64,
    expertTokensBeforeCapacityFlagOptional: CBool,
    expandedXOut: ConstOut,
    expandedRowIdxOut: IdsOut,
    expertTokensCountOrCumsumOutOptional: IdsOut | None,
    expertTokensBeforeCapacityOutOptional: IdsOut | None,
) -> None:
    """Tokens in order of expert, the row of each choice, and the experts' totals.

    The choices are listed token by token, which is aclnnMoeFinalizeRoutingV2's mode 2 or 3.
    With dropPadMode 1 each expert gets expertCapacity rows, and a dropped choice has row -1.
    """
    active = activeNumOptional
    with require.found_by_tiling():
        require.rank(expertIdx, 1 if plan.soc.regbase else 2, 2)
        if plan.soc.family is INFERENCE:
            require.one_of("dropPadMode", dropPadModeOptional, (0,))
        if not plan.soc.regbase:
            require.not_negative(activeNum=active)
    call = Dispatch(
        x=x,
        ids=expertIdx,
        expanded=expandedXOut,
        places=expandedRowIdxOut,
        most_rows=_rows_wanted(active, expertIdx),
        expert_count=expertNumOptional,
    )
    modes = dropPadModeOptional, expertCapacityOptional
    counts = expertTokensCountOrCumsumFlagOptional, expertTokensCountOrCumsumOutOptional
    before = expertTokensBeforeCapacityFlagOptional, expertTokensBeforeCapacityOutOptional
    _second_version(plan, call, *modes, counts, before, Quantising.NONE)


@routing("aclnn_moe_init_routing_quant_v2.h")
def aclnnMoeInitRoutingQuantV2GetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    expertIdx: IdsIn,
    scaleOptional: SingleIn | None,
    offsetOptional: SingleIn | None,
    activeNum: Int64,
    expertCapacity: Int64,
    expertNum: Int64,
    dropPadMode: Int64,
    expertTokensCountOrCumsumFlag: Int64,
    expertTokensBeforeCapacityFlag: CBool,
    quantMode: Int64,
    expandedXOut: LevelsOut,
    expandedRowIdxOut: IdsOut,
    expertTokensCountOrCumsumOutOptional: IdsOut | None,
    expertTokensBeforeCapacityOutOptional: IdsOut | None,
    dynamicQuantScaleOutOptional: ConstSingleOut | None,
) -> None:
    """As aclnnMoeInitRoutingV2, to int8.

    quantMode 0 computes x * scale + offset in float16. 1 gives each row its own scale, after
    smoothing by scaleOptional, which has one row or one for each expert.
    """
    scales = None
    with require.found_by_tiling():
        if require.one_of("quantMode", quantMode, (0, 1)):
            name = "dynamicQuantScaleOutOptional"
            scales = require.present(name, dynamicQuantScaleOutOptional, "with quantMode 1")
        require.rank(expertIdx, 2, 2)
        require.not_negative(activeNum=activeNum)
    call = Dispatch(
        x=x,
        ids=expertIdx,
        scale=scaleOptional,
        offset=offsetOptional,
        expanded=expandedXOut,
        places=expandedRowIdxOut,
        scales=scales,
        most_rows=activeNum or None,
        expert_count=expertNum,
    )
    counts = expertTokensCountOrCumsumFlag, expertTokensCountOrCumsumOutOptional
    before = expertTokensBeforeCapacityFlag, expertTokensBeforeCapacityOutOptional
    _second_version(plan, call, dropPadMode, expertCapacity, counts, before, Quantising(quantMode))


def _second_version(
    plan: Plan,
    call: Dispatch,
    mode: int,
    capacity: int,
    counts: tuple[int, Tensor | None],
    before: tuple[bool, Tensor | None],
    quantising: Quantising,
) -> None:
    """Each of the two kinds of total comes as its flag and its output."""
    with require.found_by_tiling():
        require.rank(call.x, 2, 2)
        require.not_negative(expertCapacity=capacity, expertNum=call.expert_count)
        capacity = capacity_of(call.x, mode, capacity)
        flag = require.one_of("expertTokensCountOrCumsumFlag", counts[0], (0, 1, 2))
        if capacity or flag:
            require.positive(expertNum=call.expert_count)
        wanted, totals = before if capacity else counts
        if wanted:
            name = f"expertTokens{'BeforeCapacity' if capacity else 'CountOrCumsum'}OutOptional"
            call = evolve(call, totals=require.present(name, totals, "when its flag is set"))
    smooths_each = call.scale and call.scale.shape[:1] != (1,) and call.expert_count
    how = Routing(
        experts=range(call.expert_count) if capacity or flag or smooths_each else _ANY_ID,
        capacity=capacity,
        totals=Totals.RUNNING if flag == 1 and not capacity else Totals.COUNTS,
        quantising=quantising,
    )
    dispatch(plan, call, how)
    note_strided(plan, *call.outs)


@routing("aclnn_moe_init_routing_v3.h")
def aclnnMoeInitRoutingV3GetWorkspaceSize(
    plan: Plan,
    x: TokensIn,
    expertIdx: IdsIn,
    scaleOptional: SingleIn | None,
    offsetOptional: SingleIn | None,
    activeNum: Int64,
    expertCapacity: Int64,
    expertNum: Int64,
    dropPadMode: Int64,
    expertTokensNumType: Int64,
    expertTokensNumFlag: CBool,
    quantMode: Int64,
    activeExpertRangeOptional: OptionalInts,
    rowIdxType: Int64,
    expandedXOut: TokensOut,
    expandedRowIdxOut: IdsOut,
    expertTokensCountOrCumsumOut: Annotated[Tensor, Out(DTypes({I64}), const=True)],
    expandedScaleOut: ConstSingleOut,
) -> None:
    """As aclnnMoeInitRoutingQuantV2, for a range of experts. quantMode -1 keeps the type.

    A choice of another expert has row -1, and the rows after the last choice are not written.
    rowIdxType 1 gives the choice in each row instead. The totals are running (type 0), counts (1),
    or pairs of id and count (2).

    Not emulated: the 950's FP8, FP4 and INT4 types, which are quantMode 2 and over.
    """
    require.emulated(
        "quantMode", quantMode, not (plan.soc.regbase and quantMode in _MODES_OF_THE_950)
    )
    with require.found_by_tiling():
        require.rank([x, expertIdx], 2, 2)
        capacity = capacity_of(x, dropPadMode, expertCapacity)
        require.value(
            "activeNum", activeNum, bool(capacity) or activeNum >= -1, "but the least is -1"
        )
        require.positive(expertNum=expertNum)
        form = list(Totals)[require.one_of("expertTokensNumType", expertTokensNumType, (0, 1, 2))]
        name, ends = "activeExpertRangeOptional", activeExpertRangeOptional
        given = ends.values if ends and ends.values else (0, expertNum)
        most = min(expertNum, 5120 if form is Totals.PAIRS else 10240)
        fits = len(given) == 2 and 0 <= given[0] < given[1] <= most
        require.value(name, given, fits, f"but must be a start and a greater end, from 0 to {most}")
        experts = range(*given)
        quantising = Quantising(require.one_of("quantMode", quantMode, (-1, 0, 1)))
        require.one_of("rowIdxType", rowIdxType, (0, 1))
        if capacity:
            why = "with dropPadMode 1"
            require.value("rowIdxType", rowIdxType, not rowIdxType, f"but must be 0 {why}")
            require.value(name, given, len(experts) == expertNum, f"but must be all {why}")
            counts = form is Totals.COUNTS or not expertTokensNumFlag
            require.value(
                "expertTokensNumType", expertTokensNumType, counts, f"but must be 1 {why}"
            )
    has_scales = quantising is Quantising.DYNAMIC or (
        quantising is Quantising.NONE and scaleOptional
    )
    call = Dispatch(
        x=x,
        ids=expertIdx,
        scale=scaleOptional,
        offset=offsetOptional,
        expanded=expandedXOut,
        places=expandedRowIdxOut,
        totals=expertTokensCountOrCumsumOut if expertTokensNumFlag else None,
        scales=expandedScaleOut if has_scales else None,
        most_rows=activeNum if activeNum > 0 else None,
        expert_count=expertNum,
    )
    how = Routing(
        experts=experts,
        filters=len(experts) < expertNum,
        capacity=capacity,
        totals=form,
        inverse=bool(rowIdxType),
        quantising=quantising,
    )
    dispatch(plan, call, how)


@routing("aclnn_moe_token_permute.h")
def aclnnMoeTokenPermuteGetWorkspaceSize(
    plan: Plan,
    tokens: Annotated[Tensor, In(UP_TO_F32.also(dict.fromkeys(BEFORE_950, (I8,))))],
    indices: IndexIn,
    numOutTokens: Int64,
    paddedMode: CBool,
    permuteTokensOut: TokensOut,
    sortedIndicesOut: IdsOut,
) -> None:
    """Tokens in order of expert, and the row of each choice.

    A positive numOutTokens keeps that many rows, and a negative one cuts off that many.
    """
    rules.unpadded(plan, paddedMode)
    with require.found_by_tiling():
        require.rank(tokens, 2, 2 if plan.soc.regbase else require.MAX_RANK)
        require.rank(indices, 1, 2)
        if not plan.soc.regbase:
            if len(indices.shape) == 2:
                require.extent(indices, 1, 0, rules.MOST_CHOICES)
            fits = indices.size <= rules.MOST_SORTED
            require.shape_rule(indices, fits, f"but may hold {rules.MOST_SORTED} ids at most")
    call = Dispatch(
        x=tokens,
        ids=indices,
        expanded=permuteTokensOut,
        places=sortedIndicesOut,
        most_rows=_rows_wanted(numOutTokens, indices),
    )
    dispatch(plan, call, Routing())
    note_strided(plan, *call.outs)


def _rows_wanted(count: int, ids: Tensor) -> int:
    return count if count > 0 else max(ids.size + count, 0)


@routing("aclnn_moe_compute_expert_tokens.h")
def aclnnMoeComputeExpertTokensGetWorkspaceSize(
    plan: Plan, sortedExperts: IdsIn, numExperts: Int64, out: IdsOut
) -> None:
    """Where each expert's rows end, from their sorted ids."""
    with require.found_by_tiling():
        require.rank(sortedExperts, 1, 1)
        require.extents(2**24, sortedExperts)
        require.between("numExperts", numExperts, 1, 2048)
        require.shape(out, (numExperts,))
    note_strided(plan, out)
    plan.launch(kernels.running_totals, plan.dense(sortedExperts), out=plan.result(out))


@routing("aclnn_moe_re_routing.h")
def aclnnMoeReRoutingGetWorkspaceSize(
    plan: Plan,
    tokens: Annotated[Tensor, In(_RECEIVED)],
    expertTokenNumPerRank: IndexIn,
    perTokenScalesOptional: SingleIn | None,
    expertTokenNumType: Int64,
    idxType: Int64,
    permuteTokensOut: Annotated[Tensor, Out(_RECEIVED, const=True)],
    permutePerTokenScalesOut: ConstSingleOut,
    permuteTokenIdxOut: IdsOut,
    expertTokenNumOut: Annotated[Tensor, Out(INDICES, const=True)],
) -> None:
    """Tokens that came rank by rank, in order of expert, with each row's source and the counts.

    On the 950, idxType 1 gives each token's row instead. Not emulated: its FP8 and FP4 types.
    """
    counts, scales = expertTokenNumPerRank, perTokenScalesOptional
    moved_scales = permutePerTokenScalesOut if scales else None
    require.same_dtype(permuteTokensOut, tokens)
    require.same_dtype(expertTokenNumOut, counts)
    with require.found_by_tiling():
        require.rank([tokens, counts], 2, 2)
        require.one_of("expertTokenNumType", expertTokenNumType, (1,))
        require.one_of("idxType", idxType, (0, 1) if plan.soc.regbase else (0,))
        require.shape_rule(tokens, tokens.shape[1] > 0, "but a token may not be empty")
        require.not_empty(counts)
        require.shape(permuteTokensOut, tokens.shape)
        if scales:
            require.rank(scales, 1, 2 if plan.soc.regbase else 1)
            require.shape([scales, moved_scales], (tokens.shape[0], *scales.shape[1:]))
        require.shape(permuteTokenIdxOut, tokens.shape[:1])
        require.shape(expertTokenNumOut, counts.shape[1:])
    inputs = rules.inputs(plan, tokens, counts, scales)
    outs = rules.results(
        plan, permuteTokensOut, moved_scales, permuteTokenIdxOut, expertTokenNumOut
    )
    plan.launch(kernels.regroup, *inputs, bool(idxType), out=outs)
