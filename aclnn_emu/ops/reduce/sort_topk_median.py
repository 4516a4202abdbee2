"""Sorting, and choosing by rank. Ties always keep their order, and NaN is the greatest value."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import REALS, LongOut, with_bf16
from aclnn_emu.ops.shared.data_movement import as_nd, fill_with, only_copies
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.ops.shared.indices import WITH_WIDE_ON_950, Values, axis_of, extents, with_axis
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, TRAINERS, Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, F16, F32, F64, I32, I64, INTEGERS
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.steps import Slot
from emu_core.device.streams import Kind
from emu_core.kernels.elementwise import pointwise
from emu_core.kernels.reduce import sort as kernels

_ORDERED = with_bf16(INTEGERS | {F16, F32})
_RANKED = _ORDERED.also(WITH_WIDE_ON_950)
_SORTABLE = DTypes(REALS - {F64} | {BF16}, on=WITH_WIDE_ON_950)
_SORTED = _SORTABLE.also(dict.fromkeys(set(Family) - {A950}, (F64,)))
OrderedIn: TypeAlias = Annotated[Tensor, In(_ORDERED)]


@phase_one("aclnn_sort.h")
def aclnnSortGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_SORTABLE)],
    stable: CBool,
    dim: Int64,
    descending: CBool,
    valuesOut: Annotated[Tensor, Out(_SORTED)],
    indicesOut: LongOut,
) -> None:
    """self sorted along dim, and where each value was. The 910 rounds float32 to float16 first."""
    axis = axis_of(self, dim)
    require.shape([valuesOut, indicesOut], self.shape)
    if not self.size:
        return
    if not self.shape:
        _copy(plan, self, valuesOut)
        require.format_carries_over(self, indicesOut)
        fill(plan, indicesOut, 0)
        if self.dtype is not I64:
            plan.temporary(self, "a zero like self")
            plan.reserve(plan.soc.regbase)
        return
    extent = self.shape[axis]
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
        if extent == 1:  # aclnn_sort.cpp then only copies, and fills in 0
            require.same_dtype(valuesOut, self)
            _copy(plan, self, valuesOut)
            fill_with(plan, indicesOut, 0)
            return
        for out in (valuesOut, indicesOut):
            require.format_carries_over(as_nd(self, len(self.shape) > require.MAX_RANK), out)
    _rank(plan, self, axis, descending, range(extent), valuesOut, indicesOut, coarse=True)


def _copy(plan: Plan, self: Tensor, out: Tensor) -> None:
    plan.launch(pointwise.copy, plan.dense(self), out=plan.result(out), kind=Kind.POINTWISE)
    only_copies(plan, self, out)


@phase_one("aclnn_argsort.h")
def aclnnArgsortGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_RANKED)], dim: Int64, descending: CBool, out: LongOut
) -> None:
    """The places along dim that would sort self."""
    axis = axis_of(self, dim)
    if not plan.soc.regbase:
        _require_not_lone_bf16(self, axis)
    require.plain_formats(self, out)
    require.rank(self)
    require.shape(out, self.shape)
    if self.shape:
        require.extent(self, axis, 0, 2**31 - 1)
    require.format_carries_over(self, out)
    _rank(plan, self, axis, descending, range(extents(self)[axis]), None, out)


@phase_one("aclnn_topk.h")
def aclnnTopkGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(with_bf16(REALS - {BOOL}).also(WITH_WIDE_ON_950))],
    k: Int64,
    dim: Int64,
    largest: CBool,
    sorted: CBool,
    valuesOut: Values,
    indicesOut: LongOut,
) -> None:
    """The k greatest or least along dim, in order. The 910 mostly rounds as in aclnnSort.

    If k is the whole axis and sorted is false, the 950 leaves the elements where they are.
    """
    axis = _require_k(self, k, dim, valuesOut, least=0)
    if require.any_empty(self, valuesOut, indicesOut):
        return
    # aclnn_topk.cpp leaves a whole axis as it is on the 950, if it need not be sorted.
    copies = plan.soc.regbase and self.shape[axis : axis + 1] == (k,) and (k == 1 or not sorted)
    with require.found_late(copies and k == 1):
        require.shape_unless_single(valuesOut, with_axis(self.shape, axis, k))
    require.shape_unless_single(indicesOut, with_axis(self.shape, axis, k))
    source = as_nd(self, not self.shape)
    if not copies or k == 1:
        require.format_carries_over(source, valuesOut)
    if copies:
        x, outs = plan.dense(self), _outs(plan, self, valuesOut, indicesOut)
        plan.launch(kernels.unranked, x, axis, out=outs, kind=Kind.POINTWISE)
        return
    # For a small k on the last axis, the older chips pick the places with a gather.
    if plan.soc.regbase or k >= 8 or axis < len(self.shape) - 1:
        require.format_carries_over(source, indicesOut)
    coarse = self.size <= 32768 or k >= 8
    _rank(plan, self, axis, largest, range(k), valuesOut, indicesOut, coarse)


@phase_one("aclnn_kthvalue.h")
def aclnnKthvalueGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_RANKED)],
    k: Int64,
    dim: Int64,
    keepdim: CBool,
    valuesOut: Values,
    indicesOut: LongOut,
) -> None:
    """The kth least along dim, counting from 1, and its place."""
    axis = _require_k(self, k, dim, valuesOut, least=1)
    if self.size:
        _require_sortable(plan, self, axis)
        _require_reduced(self, axis, keepdim, valuesOut, indicesOut)
        _rank(plan, self, axis, False, range(k - 1, k), valuesOut, indicesOut)


def _require_k(self: Tensor, k: int, dim: int, values: Tensor, least: int) -> int:
    most = extents(self)[axis := axis_of(self, dim)]
    require.value("k", k, least <= k <= most, f"but must be {least} to {most}")
    require.same_dtype(values, self)
    require.rank(self)
    return axis


def _require_reduced(self: Tensor, axis: int, keep: bool, *outs: Tensor) -> None:
    for out in outs:
        require.shape_unless_single(out, with_axis(self.shape, axis, *([1] if keep else [])))


def _require_not_lone_bf16(self: Tensor, axis: int, scalar: bool = False) -> None:
    lone = self.dtype is BF16 and (self.shape[axis] == 1 if self.shape else scalar)
    require.shape_rule(self, not lone, "but ACL_BF16 cannot be sorted along an axis of 1")


def _require_sortable(plan: Plan, self: Tensor, axis: int) -> None:
    """The sort's own test, for front ends that give it a scalar as a vector."""
    if not plan.soc.regbase:
        with require.found_late(True):
            _require_not_lone_bf16(self, axis, scalar=True)


def _rank(
    plan: Plan,
    self: Tensor,
    axis: int,
    descending: bool,
    ranks: range,
    values: Tensor | None,
    places: Tensor,
    coarse: bool = False,
) -> None:
    if self.size:
        halved = coarse and self.dtype in (F32, BF16) and plan.soc.compares_in_f16
        x, outs = plan.dense(self, F16 if halved else None), _outs(plan, self, values, places)
        plan.launch(kernels.ranked, x, axis, descending, ranks, out=outs, kind=Kind.POINTWISE)


def _outs(
    plan: Plan, self: Tensor, values: Tensor | None, places: Tensor | None
) -> tuple[Slot | None, ...]:
    plan.scratch(4 * self.size, "the places as ACL_INT32")
    plan.reserve(plan.soc.regbase)
    return plan.result(values), plan.result(places)


@phase_one("aclnn_median.h")
def aclnnMedianGetWorkspaceSize(plan: Plan, self: OrderedIn, valuesOut: Values) -> None:
    """The median of all the elements, the lower of two. It is NaN if any is."""
    _whole_median(plan, self, valuesOut, skips_nan=False)


@phase_one("aclnn_median.h", on=TRAINERS)
def aclnnNanMedianGetWorkspaceSize(plan: Plan, self: OrderedIn, out: Values) -> None:
    """The median of the elements that are not NaN, the lower of two."""
    _whole_median(plan, self, out, skips_nan=True)


@phase_one("aclnn_median.h")
def aclnnMedianDimGetWorkspaceSize(
    plan: Plan, self: OrderedIn, dim: Int64, keepDim: CBool, valuesOut: Values, indicesOut: LongOut
) -> None:
    """The median along dim, the lower of two, and its place. The first NaN wins."""
    _median(plan, self, dim, keepDim, valuesOut, indicesOut, skips_nan=False)


@phase_one("aclnn_median.h", on=TRAINERS)
def aclnnNanMedianDimGetWorkspaceSize(
    plan: Plan, self: OrderedIn, dim: Int64, keepDim: CBool, valuesOut: Values, indicesOut: LongOut
) -> None:
    """The median along dim of what is not NaN, the lower of two, and its place."""
    require.shape_rule(self, extents(self)[axis_of(self, dim)] > 0, "but dim may not be empty")
    _median(plan, self, dim, keepDim, valuesOut, indicesOut, skips_nan=True)


def _whole_median(plan: Plan, self: Tensor, out: Tensor, skips_nan: bool) -> None:
    _require_median(self, -1, out)
    if not self.size:
        least = {I32: -(2**31), I64: -(2**63)}.get(self.dtype, 0)
        fill_with(plan, out, least if self.dtype in INTEGERS else np.nan)
    elif out.size or skips_nan:
        require.shape_unless_single(out, ())
        # aclnn_median.cpp sorts no lone element, and looks for no NaN among integers.
        picks = self.size == 1 and self.dtype in INTEGERS and not (skips_nan or plan.soc.regbase)
        x = plan.dense(self)
        outs = (plan.result(out), None) if picks else _outs(plan, self, out, None)
        plan.launch(kernels.median, x, None, skips_nan, out=outs)


def _median(
    plan: Plan, self: Tensor, dim: int, keep: bool, values: Tensor, places: Tensor, skips_nan: bool
) -> None:
    _require_median(self, axis := axis_of(self, dim), values)
    rank = max(0, len(self.shape) - (not keep))
    require.rank([values, places], rank, rank)
    if not self.size or (not skips_nan and require.any_empty(values, places)):
        return
    if not skips_nan:
        _require_sortable(plan, self, axis)
    _require_reduced(self, axis, keep, values, places)
    x, copies = plan.dense(self), skips_nan and not self.shape
    outs = (
        (plan.result(values), plan.result(places)) if copies else _outs(plan, self, values, places)
    )
    plan.launch(kernels.median, x, axis, skips_nan, out=outs)


def _require_median(self: Tensor, axis: int, values: Tensor) -> None:
    require.same_dtype(values, self)
    require.rank(self)
    _require_not_lone_bf16(self, axis)
