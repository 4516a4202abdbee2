"""Adding to, replacing or filling whole slices, at given places on one axis."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    NUMBERS,
    REALS,
    AnyScalar,
    IndexIn,
    Ints,
    RealIn,
    RealOut,
    RealScalar,
    with_bf16,
)
from aclnn_emu.ops.shared.elementwise import constant
from aclnn_emu.ops.shared.indices import Values, axis_of, extents, update, with_axis
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import IntArray, Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, BOOL, F16, F32, F64, I16, I32, I64, U32, U64
from emu_core.calls.c_types import Int64
from emu_core.kernels.index import scatter as kernels
from emu_core.kernels.selection import Merge

_COPYABLE = with_bf16(NUMBERS).also({A950: {U32, U64}})
_FILLABLE = with_bf16({BOOL, F16, F32, I32, I64}).also({A950: REALS})
_QUICKLY_ADDED = DTypes({F16, BF16, F32, I16, I32})
FilledIn: TypeAlias = Annotated[Tensor, In(_FILLABLE)]
FilledRef: TypeAlias = Annotated[Tensor, InOut(_FILLABLE)]


@phase_one("aclnn_index_add.h", on=NEWER)
def aclnnIndexAddGetWorkspaceSize(
    plan: Plan,
    self: RealIn,
    dim: Int64,
    index: IndexIn,
    source: RealIn,
    alpha: AnyScalar,
    out: RealOut,
) -> None:
    """self, with alpha times source's slice i added to its slice index[i], along dim."""
    axis = _require_slices(self, dim, index, source, out)
    factor = constant(alpha, F32 if self.dtype in (F16, BF16) else self.dtype)
    update(plan, kernels.merge_slices, self, index, source, axis, factor, Merge.ADD, out=out)


@phase_one("aclnn_index_add_v2.h", on=NEWER)
def aclnnIndexAddV2GetWorkspaceSize(
    plan: Plan,
    self: RealIn,
    dim: Int64,
    index: IndexIn,
    source: RealIn,
    alpha: AnyScalar,
    mode: Int64,
    out: RealOut,
) -> None:
    """As aclnnIndexAdd. Mode 0 takes only the rows of a matrix, and ignores alpha."""
    require.factor_fits(alpha, self.dtype)
    axis = _require_slices(self, dim, index, source, out)
    factor = constant(alpha, F64 if self.dtype in (F16, BF16) else self.dtype)
    if mode == 0 and source.size:
        with require.found_late(True):
            _QUICKLY_ADDED.require(self, plan.soc, frozenset())
            require.rank(self, 2, 2)
            require.value("dim", dim, axis == 0, "but mode 0 takes only 0 and -2")
        factor = np.ones_like(factor)
    update(plan, kernels.merge_slices, self, index, source, axis, factor, Merge.ADD, out=out)


@phase_one("aclnn_index_copy.h", on=NEWER)
def aclnnIndexCopyGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, In(_COPYABLE, const=False)],
    dim: Int64,
    index: IndexIn,
    source: Annotated[Tensor, In()],
    outRef: Values,
) -> None:
    """selfRef, with source's slice i in place of its slice index[i]. The last duplicate wins."""
    require.same_format(outRef, selfRef)
    axis = _require_slices(selfRef, dim, index, source, outRef)
    update(plan, kernels.replace_slices, selfRef, index, source, axis, out=outRef)


@phase_one("aclnn_index_copy.h", on=NEWER)
def aclnnInplaceIndexCopyGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(_COPYABLE)],
    dim: Int64,
    index: IndexIn,
    source: Annotated[Tensor, In()],
) -> None:
    """aclnnIndexCopy in place."""
    axis = _require_slices(selfRef, dim, index, source, selfRef)
    update(plan, kernels.replace_slices, selfRef, index, source, axis, out=selfRef)


def _require_slices(self: Tensor, dim: int, index: Tensor, source: Tensor, out: Tensor) -> int:
    require.same_dtype(source, self)
    axis = _require_like(self, dim, out)
    require.rank(index, most=1)
    if extents(source) != (wanted := with_axis(self.shape, axis, index.size)):
        require.shape(source, wanted)
    return axis


def _require_like(self: Tensor, dim: int, out: Tensor) -> int:
    require.same_dtype(out, self)
    require.rank(self)
    require.shape(out, self.shape)
    return axis_of(self, dim)


@phase_one("aclnn_index_fill.h", on=NEWER)
def aclnnIndexFillGetWorkspaceSize(
    plan: Plan, self: FilledIn, dim: Int64, index: IndexIn, value: AnyScalar, out: Values
) -> None:
    """self, with the value in these slices. A place beyond either end is passed over."""
    _fill(plan, self, dim, index, value, out)


@phase_one("aclnn_index_fill.h", on=NEWER)
def aclnnInplaceIndexFillGetWorkspaceSize(
    plan: Plan, selfRef: FilledRef, dim: Int64, index: IndexIn, value: AnyScalar
) -> None:
    """aclnnIndexFill in place."""
    _fill(plan, selfRef, dim, index, value, selfRef)


@phase_one("aclnn_index_fill_tensor.h", on=NEWER)
def aclnnIndexFillTensorGetWorkspaceSize(
    plan: Plan, self: FilledIn, dim: Int64, index: Ints, value: RealScalar, out: Values
) -> None:
    """self, with the value in the slices at these places, which the host gives."""
    _fill(plan, self, dim, index, value, out)


@phase_one("aclnn_index_fill_tensor.h", on=NEWER)
def aclnnInplaceIndexFillTensorGetWorkspaceSize(
    plan: Plan, selfRef: FilledRef, dim: Int64, index: Ints, value: RealScalar
) -> None:
    """aclnnIndexFillTensor in place."""
    _fill(plan, selfRef, dim, index, value, selfRef)


def _fill(
    plan: Plan, self: Tensor, dim: int, index: Tensor | IntArray, value: Scalar, out: Tensor
) -> None:
    require.same_dtype(out, self)
    if not self.size:
        return
    axis = _require_like(self, dim, out)
    if isinstance(index, IntArray):
        extent = extents(self)[axis]
        inside = all(-extent <= place < extent for place in index.values)
        require.value("index", index.values, inside, f"but each must be {-extent} to {extent - 1}")
    places = index.values if isinstance(index, IntArray) else index
    update(plan, kernels.fill_slices, self, places, constant(value, self.dtype), axis, out=out)
