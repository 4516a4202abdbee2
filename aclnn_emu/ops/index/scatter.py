"""Scattering single elements: along one axis, into the flattened tensor, or under a mask."""

import math
from collections.abc import Mapping
from typing import Annotated

from aclnn_emu.ops.index.scatter_rows import UPDATABLE
from aclnn_emu.ops.shared.arguments import (
    NUMBERS,
    AnyScalar,
    IndexIn,
    NumberIn,
    NumberOut,
    NumberRef,
    RealIn,
    RealRef,
)
from aclnn_emu.ops.shared.elementwise import constant
from aclnn_emu.ops.shared.indices import (
    UncheckedIndex,
    axis_of,
    convert,
    extents,
    is_expanded_vector,
    require_index_type,
    require_within,
    transpose,
    update,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan, Trap
from aclnn_emu.vendor.chips import A2, A3, A950, EDGE, INFERENCE, NEWER, Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, COMPLEX, F16, F32, F64, I8, I16, I32, I64, U8
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.steps import Slot
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.index import scatter as kernels
from emu_core.kernels.selection import Merge

_REDUCTIONS = dict(
    enumerate((Merge.REPLACE, Merge.ADD, Merge.MULTIPLY, Merge.MAX, Merge.MIN, Merge.MEAN))
)
_PLAIN = {1: Merge.ADD, 2: Merge.MULTIPLY, 3: Merge.MAX, 4: Merge.MIN}
_REDUCIBLE = DTypes({F32}, on=dict.fromkeys(set(Family) - {A2, A3}, NUMBERS)).also({A950: {BF16}})


@phase_one("aclnn_scatter.h", on=NEWER)
def aclnnScatterGetWorkspaceSize(
    plan: Plan,
    self: NumberIn,
    dim: Int64,
    index: UncheckedIndex,
    src: NumberIn,
    reduce: Int64,
    out: NumberOut,
) -> None:
    """self, where [i][index[i][j]] is replaced by (0), added to (1) or multiplied by (2) src[i][j].

    That is for a dim of 1. The last duplicate wins, and an unknown reduce replaces. With 3 or 4,
    which the 950 lacks, what was replaced is then raised or lowered to the old element, unless
    the kernel has worked on self itself.
    """
    _scatter(plan, self, dim, index, src, reduce, out)


@phase_one("aclnn_scatter.h", on=NEWER)
def aclnnInplaceScatterGetWorkspaceSize(
    plan: Plan, selfRef: NumberRef, dim: Int64, index: UncheckedIndex, src: NumberIn, reduce: Int64
) -> None:
    """aclnnScatter in place."""
    _scatter(plan, selfRef, dim, index, src, reduce, selfRef)


@phase_one("aclnn_scatter.h", on=NEWER)
def aclnnScatterValueGetWorkspaceSize(
    plan: Plan,
    self: NumberIn,
    dim: Int64,
    index: UncheckedIndex,
    value: AnyScalar,
    reduce: Int64,
    out: NumberOut,
) -> None:
    """aclnnScatter of one value."""
    _scatter(plan, self, dim, index, value, reduce, out)


@phase_one("aclnn_scatter.h", on=NEWER)
def aclnnInplaceScatterValueGetWorkspaceSize(
    plan: Plan,
    selfRef: NumberRef,
    dim: Int64,
    index: UncheckedIndex,
    value: AnyScalar,
    reduce: Int64,
) -> None:
    """aclnnScatter of one value, in place."""
    _scatter(plan, selfRef, dim, index, value, reduce, selfRef)


@phase_one("aclnn_scatter_add.h", on=NEWER)
def aclnnScatterAddGetWorkspaceSize(
    plan: Plan, self: NumberIn, dim: Int64, index: UncheckedIndex, src: NumberIn, out: NumberOut
) -> None:
    """self, with each src[i][j] added at [i][index[i][j]], if dim is 1."""
    _scatter(plan, self, dim, index, src, 1, out)


@phase_one("aclnn_scatter_reduce.h", on={A2, A3})
def aclnnScatterReduceGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_REDUCIBLE)],
    dim: Int64,
    index: UncheckedIndex,
    src: NumberIn,
    reduce: Int64,
    includeSelf: CBool,
    out: NumberOut,
) -> None:
    """aclnnScatter, with max (3), min (4) and mean (5) too. A2 and A3 only add to self."""
    _require_reduction(plan, reduce, includeSelf)
    _scatter(plan, self, dim, index, src, reduce, out, _REDUCTIONS, includeSelf)


@phase_one("aclnn_scatter_reduce.h", on={A2, A3})
def aclnnInplaceScatterReduceGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(_REDUCIBLE)],
    dim: Int64,
    index: UncheckedIndex,
    src: NumberIn,
    reduce: Int64,
    includeSelf: CBool,
) -> None:
    """aclnnScatterReduce in place."""
    _require_reduction(plan, reduce, includeSelf)
    _scatter(plan, selfRef, dim, index, src, reduce, selfRef, _REDUCTIONS, includeSelf)


def _require_reduction(plan: Plan, reduce: int, with_old: bool) -> None:
    require.one_of("reduce", reduce, _REDUCTIONS)
    if plan.soc.dav_2201:
        require.value("reduce", reduce, reduce == 1, f"but {plan.soc.name} takes only 1, to add")
        require.value("includeSelf", with_old, with_old, f"which {plan.soc.name} does not take")


def _scatter(
    plan: Plan,
    self: Tensor,
    dim: int,
    index: Tensor,
    src: Tensor | Scalar,
    reduce: int,
    out: Tensor,
    merges: Mapping[int, Merge] = _PLAIN,
    with_old: bool = True,
) -> None:
    require.same_dtype(out, self)
    require_index_type(plan, index)
    if isinstance(src, Tensor):
        require.same_dtype(src, self)
    elif src.dtype in COMPLEX:
        require.factor_fits(src, self.dtype)
    axis = 0
    if index.size:
        require.rank(self)
        require_within(index, self, axis := axis_of(self, dim))
        if isinstance(src, Tensor):
            require_within(index, src)
        if not plan.soc.regbase:  # there alone, no axes count as one
            rank = len(self.shape)
            require.rank([index, src if isinstance(src, Tensor) else None], rank, rank)
        if out.shape:
            require.shape(out, self.shape)
    if not self.size:
        return
    with require.found_late(True):
        require.shape_unless_single(out, self.shape)
    merge = merges.get(reduce, Merge.REPLACE)
    afterwards = merges is _PLAIN and merge in (Merge.MAX, Merge.MIN)
    by_rows = False
    if index.size:
        if afterwards and plan.soc.regbase:
            require.one_of("reduce", reduce, range(3))
        by_rows = _goes_by_rows(plan, self, dim, index, src, merge)
        _route(plan, self, axis, index, src, merge, out)
    # The 310P's core works on self too, of which aclnn_scatter.cpp makes it no copy.
    on_self = plan.soc.family is INFERENCE and bool(index.size) and not plan.trap
    if by_rows or on_self:
        require.format_carries_over(self, out)
    if by_rows and isinstance(src, Tensor):
        _report_other_rows(plan, index, src)
    spoils = by_rows and (plan.soc.regbase or self.dtype is not U8)  # which A2 first converts
    spoils |= on_self
    on_self |= plan.soc.dav_2201 and not plan.trap and (by_rows or self is out)
    if afterwards and on_self:
        afterwards, merge = False, Merge.REPLACE  # the old elements are gone by then
    values: Tensor | Slot | Array = src if isinstance(src, Tensor) else constant(src, self.dtype)
    if merge is Merge.REPLACE and isinstance(src, Tensor) and 0 < index.size < src.size:
        values = plan.picked(src)  # only the corner that index covers
    wraps = plan.soc.dav_2201 or plan.trap is Trap.AI_CPU  # A2's core: linear_index.h
    options = axis, merge, with_old, wraps
    kernel = kernels.last_elements if afterwards else kernels.elements
    update(plan, kernel, self, index, values, *options, out=out, with_old=with_old, spoils=spoils)


def _report_other_rows(plan: Plan, index: Tensor, src: Tensor) -> None:
    """A2's kernel for an expanded vector takes whole rows of src, one after another."""
    first = 1 if index.shape[0] > 1 else -1
    if src.shape[first:] != index.shape[first:]:
        reason = f"but index, an expanded vector, is {list(index.shape)}, and picks whole rows"
        fix = "Cut src to index's shape, or make index contiguous."
        problem = Problem(Rule.UNRELIABLE_INPUT, "src's shape", src.shape, reason, fix=fix)
        plan.findings.append(problem)


def _goes_by_rows(
    plan: Plan, self: Tensor, dim: int, index: Tensor, src: Tensor | Scalar, merge: Merge
) -> bool:
    """Whether index is a vector that has been expanded, for which a kernel works on self itself."""
    rank, axis = len(self.shape), axis_of(self, dim)
    if self.dtype not in (F16, BF16, F32, I8, U8, I32) or merge is Merge.MULTIPLY:
        return False
    if not plan.soc.regbase:
        in_place = plan.soc.dav_2201 and axis < rank - 1 and rank <= 3
        return in_place and is_expanded_vector(index) and index.strides[0] != 0
    if index.shape[1:] != self.shape[1:] or (isinstance(src, Tensor) and src.shape != index.shape):
        return False
    if merge is Merge.ADD:
        return rank == 2 and axis == 0 and is_expanded_vector(index)
    expanded = index.strides == (1, *[0] * (rank - 1)) and not index.is_packed
    return merge is Merge.REPLACE and dim == 0 and expanded


def _route(
    plan: Plan,
    self: Tensor,
    axis: int,
    index: Tensor,
    src: Tensor | Scalar,
    merge: Merge,
    out: Tensor,
) -> None:
    """The workspace and the trap of the kernel that scatter_elements.cpp chooses."""
    soc, dtype = plan.soc, self.dtype
    if soc.regbase:
        lacks = {Merge.ADD: {F64}, Merge.MULTIPLY: {F64, BOOL}}.get(merge, set())
        on_core = dtype not in COMPLEX | lacks
    else:
        on_core = dtype in (F16, BF16, F32, I8, U8, I32) and merge is not Merge.MULTIPLY
        if soc.dav_2201 and dtype is BOOL and merge is Merge.REPLACE:
            many_rows = math.prod(index.shape[:-1]) >= 48 and self.shape[-1] < 40_000
            shapes = {x.shape[1:-1] for x in (self, index, src) if isinstance(x, Tensor)}
            on_core = many_rows and axis == len(self.shape) - 1 and len(shapes) == 1
    if isinstance(src, Scalar) and self.shape:
        plan.temporary(index, "the value, broadcast", dtype)
    if merge in (Merge.MAX, Merge.MIN) or (soc.regbase and not on_core and self is not out):
        plan.temporary(self, f"a copy of {self.name}")
    if soc.family is INFERENCE:
        on_core &= len(self.shape) == 2 and axis == 1
        on_core = on_core and self.shape[1] < 48_000 and index.shape[0] >= 3
    if soc.separate_vector_cores or soc.family is INFERENCE:
        plan.reserve(on_core)
    elif on_core and axis < len(self.shape) - 1:
        transpose(plan, self, index)
    if not on_core or soc.family is EDGE:
        plan.trap = Trap.AI_CPU
        if dtype is BF16:
            convert(plan, F32, self)
        if not soc.regbase:
            require.format_carries_over(self, out)


@phase_one("aclnn_put.h")
def aclnnInplacePutGetWorkspaceSize(
    plan: Plan, selfRef: NumberRef, index: IndexIn, source: NumberIn, accumulate: CBool
) -> None:
    """Set, or add to, these places of the flattened selfRef. Unlike PyTorch's, none is negative."""
    if accumulate:
        DTypes(NUMBERS).require(selfRef, plan.soc, frozenset())
    require.same_dtype(source, selfRef)
    require.rank([selfRef, index])
    require.shape_rule(source, source.size == index.size, f"but must hold {index.size} elements")
    if index.size:
        require.shape_rule(selfRef, selfRef.size > 0, "so there is nothing for index to pick")
        if accumulate:
            plan.reserve(plan.soc.regbase and selfRef.dtype in (BOOL, F16, F32, I32, I64))
        else:
            on_core = selfRef.dtype in UPDATABLE.by_family[plan.soc.family]
            on_core |= plan.soc.dav_2201 and selfRef.dtype in (I16, I32)
            plan.reserve(on_core and plan.soc.separate_vector_cores)
        merge = Merge.ADD if accumulate else Merge.REPLACE
        update(plan, kernels.flat_elements, selfRef, index, source, merge, out=selfRef)


@phase_one("aclnn_masked_scatter.h", on=NEWER)
def aclnnInplaceMaskedScatterGetWorkspaceSize(
    plan: Plan, selfRef: RealRef, mask: Annotated[Tensor, In(DTypes({BOOL, U8}))], source: RealIn
) -> None:
    """Put source's first elements, in order, where the broadcast mask is true."""
    require.same_dtype(source, selfRef)
    require.rank([selfRef, mask, source])
    require.shape(selfRef, require.broadcast(selfRef, mask))
    if require.any_empty(selfRef, mask):
        return
    if plan.soc.regbase:
        plan.trap = Trap.VECTOR_CORE
        plan.reserve()
    elif plan.soc.dav_2201 and selfRef.dtype not in (BOOL, F64):
        shape = extents(selfRef)
        by_rows = extents(mask) == (*shape[:-1], 1) and extents(source)[-1] == shape[-1]
        plan.reserve(by_rows or extents(mask) == shape)
    chosen = plan.indices(mask, BOOL)
    update(plan, kernels.masked, selfRef, chosen, plan.picked(source), out=selfRef)
