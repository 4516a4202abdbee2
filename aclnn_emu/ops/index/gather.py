"""Picking elements or slices out of a tensor."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import NUMBERS, REALS, IndexIn, NumberIn, with_bf16
from aclnn_emu.ops.shared.indices import (
    UncheckedIndex,
    Values,
    axis_of,
    convert,
    extents,
    is_expanded_vector,
    require_index_type,
    require_tuples,
    require_within,
    row_lookup,
    transpose,
    with_axis,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, EDGE, INFERENCE, NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import (
    BF16,
    F8_E4M3,
    F8_E5M2,
    F8_E8M0,
    F16,
    F32,
    F64,
    I16,
    I32,
    U16,
    WIDE_UNSIGNED,
)
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.steps import Kernel
from emu_core.kernels.index import gather as kernels

_GATHERABLE = with_bf16(REALS | WIDE_UNSIGNED).also({A950: {F8_E5M2, F8_E4M3, F8_E8M0}})
_SLICEABLE = with_bf16(NUMBERS).also({A950: {U16}})
_SELECTABLE = with_bf16(NUMBERS | WIDE_UNSIGNED)
_BY_TUPLES = with_bf16(REALS - {F64, I16}).also({A950: WIDE_UNSIGNED | {F64, I16}})


@phase_one("aclnn_gather.h", on={A2, A3})
def aclnnGatherGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_GATHERABLE)],
    dim: Int64,
    index: UncheckedIndex,
    out: Values,
) -> None:
    """out[i][j] = self[i][index[i][j]], if dim is 1. A negative index counts from the end.

    The 950's kernel for single elements takes no negative index.
    """
    require_index_type(plan, index)
    require.same_dtype(out, self)
    require.rank(self)
    require.shape(out, index.shape)
    axis = axis_of(self, dim)
    if not index.size:
        require.rank(index, len(extents(self)), len(extents(self)))
        return
    require_within(index, self, axis)
    _require_something(self)
    wraps = True
    if axis == 0 and is_expanded_vector(index) and index.shape[1:] == self.shape[-1:]:
        row_lookup(plan, self)
    elif plan.soc.regbase:
        wraps = self.dtype is F64  # which goes to the AI CPU
        plan.reserve(not wraps)
    elif axis < len(self.shape) - 1:
        transpose(plan, self, index, out)
    elif plan.soc.dav_2201 and self.dtype in (F16, BF16, F32, I32):
        plan.reserve(extents(index)[:-1] == extents(self)[:-1])
    elif plan.soc.family is INFERENCE and self.dtype is F16:
        width = extents(index)[-1]  # aclnn_gather.cpp narrows the index for many long rows
        if 512 <= width <= 122_400 and width % 16 == 0 and index.size >= 256 * width:
            convert(plan, I32, index)
    _gather(plan, kernels.elements, self, axis, plan.indices(index), wraps, out=out)


@phase_one("aclnn_gather_v2.h")
def aclnnGatherV2GetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_SLICEABLE)], dim: Int64, index: IndexIn, out: Values
) -> None:
    """The slices of self at these places on dim, whose axis gives way to all of index's."""
    axis = _require_slices(self, dim, index, extents(index), out, late=True)
    _slices(plan, self, axis, index, out, wraps=True)


@phase_one("aclnn_gather_v3.h", on=NEWER)
def aclnnGatherV3GetWorkspaceSize(
    plan: Plan,
    self: NumberIn,
    dim: Int64,
    index: IndexIn,
    batchDims: Int64,
    mode: Int64,
    out: Values,
) -> None:
    """As aclnnGatherV2, apart for each place on the first batchDims axes of self and index."""
    if not plan.soc.regbase:
        for name, given, wanted in (
            ("dim", dim, 0),
            ("batchDims", batchDims, 0),
            ("mode", mode, 1),
        ):
            require.value(name, given, given == wanted, f"but {plan.soc.name} takes only {wanted}")
    # aclnn_gather_v3.cpp works out the result's shape before it turns a negative count round.
    require.not_negative(batchDims=batchDims)
    fits = batchDims <= min(len(index.shape), axis_of(self, dim))
    require.value("batchDims", batchDims, fits, "but may exceed neither dim nor index's rank")
    batch = self.shape[:batchDims]
    require.shape_rule(index, index.shape[:batchDims] == batch, f"but must begin {list(batch)}")
    axis = _require_slices(self, dim, index, index.shape[batchDims:], out)
    if not batchDims:
        _slices(plan, self, axis, index, out)
    elif not require.any_empty(self, index):
        row_lookup(plan, self)
        _gather(plan, kernels.batched_slices, self, axis, plan.indices(index), batchDims, out=out)


@phase_one("aclnn_index_select.h")
def aclnnIndexSelectGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_SELECTABLE)], dim: Int64, index: IndexIn, out: Values
) -> None:
    """The slices of self at these places on dim."""
    require.plain_formats(self, index, out)
    require.rank(index, most=1)
    if require.any_empty(self, index):
        require.same_dtype(out, self)
        require.rank(self)
        if not self.shape:
            require.shape(out, ())
        axis_of(self, dim)
    else:
        axis = _require_slices(self, dim, index, extents(index), out, late=True)
        _slices(plan, self, axis, index, out)


def _require_slices(
    self: Tensor, dim: int, index: Tensor, batch: tuple[int, ...], out: Tensor, late: bool = False
) -> int:
    require.same_dtype(out, self)
    require.rank([self, index])
    axis = axis_of(self, dim)
    require.shape(out, with_axis(self.shape, axis, *batch) if self.shape else ())
    if not self.shape:
        with require.found_late(late):
            reason = "but self has no axes, so one place is the most"
            require.shape_rule(index, index.size <= 1, reason)
    return axis


def _slices(
    plan: Plan, self: Tensor, axis: int, index: Tensor, out: Tensor, wraps: bool = False
) -> None:
    if not require.any_empty(self, index):
        wraps |= row_lookup(plan, self)
        _gather(plan, kernels.slices, self, axis, plan.indices(index), wraps, out=out)


@phase_one("aclnn_gather_nd.h", on=NEWER, exclusive={EDGE}, reserves={A950})
def aclnnGatherNdGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_BY_TUPLES)],
    indices: IndexIn,
    negativeIndexSupport: CBool,
    out: Values,
) -> None:
    """out[i] = self[indices[i]], where indices' last axis holds a place on self's first axes."""
    require.same_dtype(out, self)
    require.shape(out, require_tuples(indices, self))
    if not require.any_empty(self, indices):
        _gather(plan, kernels.at_tuples, self, plan.indices(indices), negativeIndexSupport, out=out)


@phase_one("aclnn_take.h", on=TRAINERS)
def aclnnTakeGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_SELECTABLE)], index: IndexIn, out: Values
) -> None:
    """The elements at these places of the flattened self. A negative one counts from the end."""
    require.same_dtype(out, self)
    require.rank(index)
    require.shape(out, index.shape)
    require.plain_formats(self, index, out)
    if index.size:
        _require_something(self)
        row_lookup(plan, self)
        _gather(plan, kernels.flat_elements, self, plan.indices(index), out=out)


def _require_something(self: Tensor) -> None:
    require.shape_rule(self, self.size > 0, "so there is nothing for index to pick")


def _gather(plan: Plan, kernel: Kernel, self: Tensor, *arguments: object, out: Tensor) -> None:
    plan.launch(kernel, plan.picked(self), *arguments, out=plan.result(out))
