"""Scattering single elements: along one axis, into the flattened tensor, or under a mask."""

from typing import Annotated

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
    require_index_type,
    require_within,
    update,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER, Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, COMPLEX, F32, U8
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.steps import Slot
from emu_core.kernels.index import scatter as kernels
from emu_core.kernels.selection import Merge

_REDUCTIONS = dict(
    enumerate((Merge.REPLACE, Merge.ADD, Merge.MULTIPLY, Merge.MAX, Merge.MIN, Merge.MEAN))
)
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

    That is for a dim of 1. The last duplicate wins, and an unknown reduce replaces.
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
    _scatter(plan, self, dim, index, src, reduce, out, includeSelf)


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
    _scatter(plan, selfRef, dim, index, src, reduce, selfRef, includeSelf)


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
    if self.size:
        require.shape(out, self.shape if out.shape or self.size > 1 else ())
    merge = _REDUCTIONS.get(reduce, Merge.REPLACE)
    values: Tensor | Slot | Array = src if isinstance(src, Tensor) else constant(src, self.dtype)
    if (
        merge is Merge.REPLACE
        and isinstance(src, Tensor)
        and self.size
        and 0 < index.size < src.size
    ):
        values = plan.picked(src)  # only the corner that index covers
    options = axis, merge, with_old
    update(plan, kernels.elements, self, index, values, *options, out=out, with_old=with_old)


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
    if not require.any_empty(selfRef, mask, source):
        update(
            plan,
            kernels.masked,
            selfRef,
            plan.indices(mask, BOOL),
            plan.picked(source),
            out=selfRef,
        )
