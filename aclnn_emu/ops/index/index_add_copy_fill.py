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
from aclnn_emu.ops.shared.indices import (
    Values,
    as_float32,
    axis_of,
    convert,
    extents,
    transpose,
    update,
    with_axis,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import IntArray, Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    C64,
    C128,
    F16,
    F32,
    F64,
    I16,
    I32,
    I64,
    NUMPY,
    U32,
    U64,
    can_hold,
)
from aclnn_emu.vendor.releases import Release
from emu_core.calls.c_types import Int64
from emu_core.device.streams import Kind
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
    """self, with alpha times source's slice i added to its slice index[i], along dim.

    For most types the vendor's kernel adds to self itself, if that is contiguous.
    """
    _add(plan, self, dim, index, source, alpha, out)


def _add(
    plan: Plan, self: Tensor, dim: int, index: Tensor, source: Tensor, alpha: Scalar, out: Tensor
) -> None:
    axis = _require_slices(self, dim, index, source, out)
    if require.any_empty(self, source):
        return
    soc, dtype = plan.soc, self.dtype
    sorts = soc.dav_2201 and dim == 0 and dtype in (F16, BF16) and bool(self.shape)
    widens = dtype is BF16 and not (sorts or soc.regbase)
    factor = constant(alpha, F32 if sorts or widens else dtype)
    if soc.dav_2201:
        on_core = dtype in _QUICKLY_ADDED.by_family[soc.family]
        by_rows = bool(self.shape) and axis == 0 and dtype in (F32, I32) and alpha.value == 1
        plan.reserve(sorts or bool(by_rows))
    else:
        on_core = dtype is not F64 if soc.regbase else dtype in (F16, F32)
        plan.reserve(on_core and soc.regbase)
    if widens:
        convert(plan, F32, self, source)
    if on_core:
        require.format_carries_over(self, out)
    options, spoils = (axis, factor, Merge.ADD), on_core and not widens
    update(plan, kernels.merge_slices, self, index, source, *options, out=out, spoils=spoils)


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
    """As aclnnIndexAdd. Mode 0 takes only the rows of a matrix, and ignores alpha.

    In that mode the vendor's kernel adds to self itself, if that is contiguous and has 32 bits.
    With ACL_OPT_DETERMINISTIC set, the mode is ignored and this is aclnnIndexAdd.
    """
    if plan.is_deterministic():
        _add(plan, self, dim, index, source, alpha, out)
        return
    reason = f"which does not convert to self's {self.dtype.name}"
    require.value("alpha's type", alpha.dtype, can_hold(self.dtype, alpha.dtype), reason)
    axis = _require_slices(self, dim, index, source, out)
    require.value("dim", dim, bool(self.shape) or dim == 0, "but self has no axes, so it must be 0")
    if require.any_empty(self, source):
        return
    whole = self.dtype not in (F16, BF16, F32)
    factor = constant(alpha, added := self.dtype if whole else F64)
    if mode == 0:
        with require.found_late(True):
            built = plan.soc.dav_2201  # inplace_scatter_add_def.cpp
            require.value("mode", mode, built, f"but {plan.soc.name} has no kernel for that")
            _QUICKLY_ADDED.require(self, plan.soc, frozenset())
            require.rank(self, 2, 2)
            require.value("dim", dim, axis == 0, "but mode 0 takes only 0 and -2")
        factor = np.ones((), NUMPY[added := I32 if whole else F32])
        require.format_carries_over(self, out)
        plan.reserve()
    convert(plan, added, self, source)
    options, spoils = (axis, factor, Merge.ADD), mode == 0 and added is self.dtype
    update(plan, kernels.merge_slices, self, index, source, *options, out=out, spoils=spoils)


@phase_one("aclnn_index_copy.h", on=NEWER)
def aclnnIndexCopyGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, In(_COPYABLE, const=False)],
    dim: Int64,
    index: IndexIn,
    source: Annotated[Tensor, In()],
    outRef: Values,
) -> None:
    """selfRef, with source's slice i in place of its slice index[i]. The last duplicate wins.

    In CANN 9.1 a contiguous selfRef changes too, on the first axis and on the 950.
    """
    require.same_format(outRef, selfRef)
    _copy(plan, selfRef, dim, index, source, outRef)


@phase_one("aclnn_index_copy.h", on=NEWER)
def aclnnInplaceIndexCopyGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(_COPYABLE)],
    dim: Int64,
    index: IndexIn,
    source: Annotated[Tensor, In()],
) -> None:
    """aclnnIndexCopy in place."""
    _copy(plan, selfRef, dim, index, source, selfRef)


def _copy(plan: Plan, self: Tensor, dim: int, index: Tensor, source: Tensor, out: Tensor) -> None:
    axis = _require_slices(self, dim, index, source, out)
    if require.any_empty(self, index):
        return
    spoils = axis == 0 or (plan.soc.regbase and self.dtype is not C128)
    if not spoils:
        transpose(plan, self, source)
    elif plan.soc.regbase:
        plan.reserve(axis > 0 or self.dtype not in (BOOL, I16, F64, C64, C128))
    if spoils and self is not out and plan.cann is not Release.V9_1:
        plan.temporary(self, f"a copy of {self.name}")
        spoils = False
    update(plan, kernels.replace_slices, self, index, source, axis, out=out, spoils=spoils)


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


@phase_one("aclnn_index_fill.h", on=NEWER, exclusive=True)
def aclnnIndexFillGetWorkspaceSize(
    plan: Plan, self: FilledIn, dim: Int64, index: IndexIn, value: AnyScalar, out: Values
) -> None:
    """self, with the value in these slices. A place beyond either end is passed over."""
    _fill(plan, self, dim, index, value, out)


@phase_one("aclnn_index_fill.h", on=NEWER, exclusive=True)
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
    filler = constant(value, self.dtype)
    if not (index.size if isinstance(index, Tensor) else index.values):
        require.format_carries_over(self, out)
        plan.launch(kernels.unchanged, plan.moved(self), out=plan.result(out), kind=Kind.POINTWISE)
        plan.waive_workspace()  # one kernel copies from view to view
        return
    if isinstance(index, Tensor) or plan.soc.regbase:
        plan.reserve()
    else:  # aclnn_index_fill_tensor.cpp builds both on the host, in float32
        for purpose in ("a mask of what stays", "the value in its places"):
            plan.temporary(self, purpose, F32)
        filler = constant(as_float32(value), self.dtype)
    update(plan, kernels.fill_slices, self, places, filler, axis, out=out)
