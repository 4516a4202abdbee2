"""Many matrix products in one call: a mixture of experts has one for each expert."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from aclnn_emu.ops.quant.grouped_plan import MAX_GROUPS, Axis, GroupedMatmul, multiply, sum_by_depth
from aclnn_emu.ops.shared.arguments import SINGLE, Ints, LongIn, with_bf16
from aclnn_emu.ops.shared.quant_product import Matrix, members, require_absent
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import BF16, BYTE_FLOATS, F4_E2M1, F16, F32, I4, I8, I32
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, Int64
from emu_core.kernels.quant.grouped import Listing

_INVALID = Status.ACLNN_ERR_PARAM_INVALID
_CHIPS = NEWER | {INFERENCE}
_SMALL_FLOATS = BYTE_FLOATS | {F4_E2M1}
_FACTORS = with_bf16({F16}, newer={F32, I8, I4})
_RESULTS = with_bf16({F16}, newer={F32, I8, I32})

Factors: TypeAlias = Annotated[TensorList, In(_FACTORS)]
AnyFactors: TypeAlias = Annotated[
    TensorList, In(_FACTORS.also(dict.fromkeys(NEWER, (I32,))).also({A950: _SMALL_FLOATS}))
]
Terms: TypeAlias = Annotated[TensorList | None, In()]
"""Their types depend on those of the factors. An empty list, or one empty vector, is none."""
Results: TypeAlias = Annotated[TensorList, Out(_RESULTS)]
ConstResults: TypeAlias = Annotated[TensorList, Out(_RESULTS, const=True)]
Reserved: TypeAlias = Annotated[TensorList | None, Out()]
Tuning: TypeAlias = Annotated[IntArray | None, In(const=False)]
Halves: TypeAlias = Annotated[Tensor, In(DTypes({F16, BF16}))]


@phase_one(
    "aclnn_grouped_matmul.h", on=NEWER, exclusive=True, absent=_INVALID, null_member=_INVALID
)
def aclnnGroupedMatmulGetWorkspaceSize(
    plan: Plan,
    x: Factors,
    weight: Factors,
    biasOptional: Terms,
    scaleOptional: Terms,
    offsetOptional: Terms,
    antiquantScaleOptional: Terms,
    antiquantOffsetOptional: Terms,
    groupListOptional: Ints | None,
    splitItem: Int64,
    y: ConstResults,
) -> None:
    """y[i] = x[i] @ weight[i] + bias[i], for real, quantised or weight-quantised factors.

    One x or one y may hold the rows of all groups, whose ends are then in the list.
    """
    terms = (
        biasOptional,
        scaleOptional,
        offsetOptional,
        antiquantScaleOptional,
        antiquantOffsetOptional,
    )
    lengths = len(x.members), len(weight.members), len(y.members)
    apart = lengths[1] == 1 or min(lengths) > 1
    call = _call(plan, x, weight, y, (*terms, None), groupListOptional, -1 if apart else 0)
    for factor in (*call.x, *call.weight):
        reason = "which only later versions take"
        require.value(factor.stored.name, factor.dtype, factor.dtype is not F32, reason)
        require.shape_rule(factor.logical, not (apart and factor.flipped), f"transposed, {reason}")
    multiply(plan, call, splitItem)


@phase_one(
    "aclnn_grouped_matmul_v2.h", on=NEWER, exclusive=True, absent=_INVALID, null_member=_INVALID
)
def aclnnGroupedMatmulV2GetWorkspaceSize(
    plan: Plan,
    x: Factors,
    weight: Factors,
    biasOptional: Terms,
    scaleOptional: Terms,
    offsetOptional: Terms,
    antiquantScaleOptional: Terms,
    antiquantOffsetOptional: Terms,
    groupListOptional: Ints | None,
    splitItem: Int64,
    groupType: Int64,
    y: ConstResults,
) -> None:
    """As aclnnGroupedMatmul, with groups along m (0) or k (2), or separate tensors (-1)."""
    terms = (
        biasOptional,
        scaleOptional,
        offsetOptional,
        antiquantScaleOptional,
        antiquantOffsetOptional,
    )
    call = _call(plan, x, weight, y, (*terms, None), groupListOptional, groupType)
    if call.axis is Axis.NONE:
        require_absent("for a groupType of -1", groupListOptional=call.listed)
    multiply(plan, call, splitItem)


@phase_one(
    "aclnn_grouped_matmul_v3.h", on=_CHIPS, exclusive=True, absent=_INVALID, null_member=_INVALID
)
def aclnnGroupedMatmulV3GetWorkspaceSize(
    plan: Plan,
    x: Factors,
    weight: Factors,
    biasOptional: Terms,
    scaleOptional: Terms,
    offsetOptional: Terms,
    antiquantScaleOptional: Terms,
    antiquantOffsetOptional: Terms,
    groupListOptional: LongIn | None,
    splitItem: Int64,
    groupType: Int64,
    y: ConstResults,
) -> None:
    """As aclnnGroupedMatmulV2, with the list on the device. Rows past its end are not written."""
    terms = (
        biasOptional,
        scaleOptional,
        offsetOptional,
        antiquantScaleOptional,
        antiquantOffsetOptional,
    )
    multiply(
        plan, _call(plan, x, weight, y, (*terms, None), groupListOptional, groupType), splitItem
    )


@phase_one(
    "aclnn_grouped_matmul_v4.h", on=_CHIPS, exclusive=True, absent=_INVALID, null_member=_INVALID
)
def aclnnGroupedMatmulV4GetWorkspaceSize(
    plan: Plan,
    x: AnyFactors,
    weight: AnyFactors,
    biasOptional: Terms,
    scaleOptional: Terms,
    offsetOptional: Terms,
    antiquantScaleOptional: Terms,
    antiquantOffsetOptional: Terms,
    perTokenScaleOptional: Terms,
    groupListOptional: LongIn | None,
    activationInputOptional: Terms,
    activationQuantScaleOptional: Terms,
    activationQuantOffsetOptional: Terms,
    splitItem: Int64,
    groupType: Int64,
    groupListType: Int64,
    actType: Int64,
    out: Results,
    activationFeatureOutOptional: Reserved,
    dynQuantScaleOutOptional: Reserved,
) -> None:
    """As aclnnGroupedMatmulV3, with token scales, activations, and lists of counts or pairs.

    Not emulated: FP8 and FP4.
    """
    _require_unused(
        activationInputOptional, activationQuantScaleOptional, activationQuantOffsetOptional
    )
    _require_unused(activationFeatureOutOptional, dynQuantScaleOutOptional)
    terms = (
        biasOptional,
        scaleOptional,
        offsetOptional,
        antiquantScaleOptional,
        antiquantOffsetOptional,
    )
    how = groupListOptional, groupType, groupListType, actType
    multiply(plan, _call(plan, x, weight, out, (*terms, perTokenScaleOptional), *how), splitItem)


@phase_one(
    "aclnn_grouped_matmul_v5.h", on=_CHIPS, exclusive=True, absent=_INVALID, null_member=_INVALID
)
def aclnnGroupedMatmulV5GetWorkspaceSize(
    plan: Plan,
    x: AnyFactors,
    weight: AnyFactors,
    biasOptional: Terms,
    scaleOptional: Terms,
    offsetOptional: Terms,
    antiquantScaleOptional: Terms,
    antiquantOffsetOptional: Terms,
    perTokenScaleOptional: Terms,
    groupListOptional: LongIn | None,
    activationInputOptional: Terms,
    activationQuantScaleOptional: Terms,
    activationQuantOffsetOptional: Terms,
    splitItem: Int64,
    groupType: Int64,
    groupListType: Int64,
    actType: Int64,
    tuningConfigOptional: Tuning,
    out: Results,
    activationFeatureOutOptional: Reserved,
    dynQuantScaleOutOptional: Reserved,
) -> None:
    """As aclnnGroupedMatmulV4, with a hint of how many rows each group has.

    Not emulated: FP8 and FP4, and the special order of an INT4 weight that the hint can ask for.
    """
    _require_unused(
        activationInputOptional, activationQuantScaleOptional, activationQuantOffsetOptional
    )
    _require_unused(activationFeatureOutOptional, dynQuantScaleOutOptional)
    terms = (
        biasOptional,
        scaleOptional,
        offsetOptional,
        antiquantScaleOptional,
        antiquantOffsetOptional,
    )
    how = groupListOptional, groupType, groupListType, actType
    call = _call(plan, x, weight, out, (*terms, perTokenScaleOptional), *how)
    _require_tuning(call, tuningConfigOptional)
    multiply(plan, call, splitItem)


@phase_one(
    "aclnn_grouped_matmul_weight_nz.h",
    on=_CHIPS,
    exclusive=True,
    absent=_INVALID,
    null_member=_INVALID,
)
def aclnnGroupedMatmulWeightNzGetWorkspaceSize(
    plan: Plan,
    x: AnyFactors,
    weight: AnyFactors,
    biasOptional: Terms,
    scaleOptional: Terms,
    offsetOptional: Terms,
    antiquantScaleOptional: Terms,
    antiquantOffsetOptional: Terms,
    perTokenScaleOptional: Terms,
    groupListOptional: LongIn | None,
    activationInputOptional: Terms,
    activationQuantScaleOptional: Terms,
    activationQuantOffsetOptional: Terms,
    splitItem: Int64,
    groupType: Int64,
    groupListType: Int64,
    actType: Int64,
    tuningConfigOptional: Tuning,
    quantGroupSize: Int64,
    out: Results,
    activationFeatureOutOptional: Reserved,
    dynQuantScaleOutOptional: Reserved,
) -> None:
    """As aclnnGroupedMatmulV5, where each weight holds FRACTAL_NZ tiles, whatever its format.

    Not emulated: FP8 and FP4, and the special order of an INT4 weight that the hint can ask for.
    """
    _require_unused(
        activationInputOptional, activationQuantScaleOptional, activationQuantOffsetOptional
    )
    _require_unused(activationFeatureOutOptional, dynQuantScaleOutOptional)
    terms = (
        biasOptional,
        scaleOptional,
        offsetOptional,
        antiquantScaleOptional,
        antiquantOffsetOptional,
    )
    how = groupListOptional, groupType, groupListType, actType
    call = _call(plan, x, weight, out, (*terms, perTokenScaleOptional), *how, tiled=True)
    require.one_of("groupType", groupType, (-1, 0))
    first, result = call.weight[0], call.y[0]
    takes = first.dtype is not F32 and (plan.soc.regbase or not call.antiquant_scale)
    require.value(first.stored.name, first.dtype, takes, "which has no tiles beside this x")
    require.value(result.name, result.dtype, result.dtype is not I8, "which needs a plain weight")
    _require_tuning(call, tuningConfigOptional)
    multiply(plan, call, splitItem)


@phase_one("aclnn_grouped_matmul_add.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnGroupedMatmulAddGetWorkspaceSize(
    plan: Plan,
    x: Halves,
    weight: Halves,
    groupList: LongIn,
    yRef: Annotated[Tensor, InOut(SINGLE)],
    transposeX: CBool,
    transposeWeight: CBool,
    groupType: Int64,
) -> None:
    """yRef[i] += x[rows].T @ weight[rows], where the list has the end of each group's rows."""
    require.same_dtype(weight, x)
    require.one_of("transposeX", transposeX, (True,))
    require.one_of("transposeWeight", transposeWeight, (False,))
    require.one_of("groupType", groupType, (2,))
    require.rank([x, weight], 2, 2)
    require.shape(weight, (x.shape[0], weight.shape[1]))
    require.rank(groupList, 1, 1)
    require.extent(groupList, 0, 1, MAX_GROUPS)
    count, m, n = groupList.size, x.shape[1], weight.shape[1]
    require.shape_among(yRef, (count, m, n), (count * m, n), (m, count * n))
    if len(yRef.shape) == 2:
        tiles.require_contiguous(yRef)
        yRef = yRef.but(shape=(count, m, n), strides=(m * n, n, 1))
    sum_by_depth(plan, x, weight, groupList, Listing.ENDS, yRef, adds=True)


def _call(
    plan: Plan,
    x: TensorList,
    weight: TensorList,
    y: TensorList,
    terms: Sequence[TensorList | None],
    listed: Tensor | IntArray | None,
    groupType: int,
    groupListType: int = 0,
    actType: int = 0,
    tiled: bool = False,
) -> GroupedMatmul:
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
        for needed in (x, weight, y):
            require.value(f"{needed.name}'s length", 0, bool(needed.members), "but may not be")
    for factor in (*x.members, *weight.members):
        packs_float4 = plan.soc.regbase and factor.dtype is F32 and x.members[0].dtype is not F32
        require.emulated(
            factor.name, factor.dtype, not (factor.dtype in _SMALL_FLOATS or packs_float4)
        )
    axis = Axis(require.one_of("groupType", groupType, (-1, 0, 2)))
    pairs = axis is Axis.M and plan.soc.family is not INFERENCE
    listing = Listing(require.one_of("groupListType", groupListType, range(3 if pairs else 2)))
    if isinstance(listed, IntArray) and not listed.values:
        listed = None
    bias, scale, offset, antiquant_scale, antiquant_offset, token_scale = map(members, terms)
    return GroupedMatmul(
        [Matrix.of(member) for member in x.members],
        [Matrix.of(member, tiled=tiled) for member in weight.members],
        y.members,
        *(bias, scale, offset, antiquant_scale, antiquant_offset, token_scale),
        *(listed, axis, listing, actType),
    )


def _require_unused(*reserved: TensorList | None) -> None:
    for listed in filter(None, reserved):
        require.value(listed.name, "given", not members(listed), "but must be NULL")


def _require_tuning(call: GroupedMatmul, tuning: IntArray | None) -> None:
    if tuning and tuning.values:
        most, (rows, *rest) = max(x.shape[0] for x in call.x), tuning.values
        require.value(f"{tuning.name}[0]", rows, 0 <= rows <= most, f"but must be 0 to {most}")
        require.emulated(f"{tuning.name}[1]", 1, rest[:1] != [1] or call.kinds != (I8, I4))
