"""Non-zero, masked and unique elements. The results' shapes depend on the data.

The caller gives room for the most that there could be. Phase 2 waits for the result, and
aclGetViewShape then has its shape.
"""

import math
from collections.abc import Callable
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import NUMBERS, REALS, LongOut, with_bf16
from aclnn_emu.ops.shared.indices import WITH_WIDE_ON_950, Values, axis_of, extents
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.dtypes import BOOL, F64, U8, WIDE_UNSIGNED
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.steps import Outs, Slot
from emu_core.kernels.reduce import unique as kernels

_SIFTED = with_bf16(REALS).also(WITH_WIDE_ON_950)
_FLATTENED = 1000
_LONGEST = 2**31 - 1
DistinctIn: TypeAlias = Annotated[Tensor, In(with_bf16(REALS | WIDE_UNSIGNED))]


@phase_one("aclnn_nonzero.h")
def aclnnNonzeroGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_SIFTED)], out: LongOut
) -> None:
    """The places of the elements that are not zero, one a row."""
    _nonzero(plan, self, out, as_columns=False)


@phase_one("aclnn_nonzero_v2.h")
def aclnnNonzeroV2GetWorkspaceSize(plan: Plan, self: DistinctIn, out: LongOut) -> None:
    """The places of the elements that are not zero, one a column."""
    _nonzero(plan, self, out, as_columns=True)


def _nonzero(plan: Plan, self: Tensor, out: Tensor, as_columns: bool) -> None:
    require.rank([self, out])
    if not plan.soc.regbase:
        require.shape_rule(
            self, max(extents(self)) <= _LONGEST, f"but no axis may exceed {_LONGEST}"
        )
    if not require.any_empty(self, out):
        _sift(plan, kernels.nonzero, self, as_columns, out=_room(plan, out))


@phase_one("aclnn_masked_select.h")
def aclnnMaskedSelectGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_SIFTED)],
    mask: Annotated[Tensor, In(DTypes({BOOL, U8}))],
    out: Annotated[Tensor, Out(_SIFTED)],
) -> None:
    """The elements of self where the mask is true, after broadcasting the two."""
    require.rank([self, mask])
    require.shape(out, (math.prod(require.broadcast(self, mask)),))
    if out.size:
        chosen, room = plan.indices(mask, BOOL), _room(plan, out)
        _sift(plan, kernels.masked_select, plan.moved(self), chosen, out=room)


@phase_one("aclnn_unique.h", on=NEWER)
def aclnnUniqueGetWorkspaceSize(
    plan: Plan,
    self: DistinctIn,
    sorted: CBool,
    returnInverse: CBool,
    valueOut: Annotated[Tensor, Out(with_bf16(REALS | WIDE_UNSIGNED))],
    inverseOut: LongOut,
) -> None:
    """The distinct elements, always sorted, and which of them each element is.

    0.0 and -0.0 are one element here, but A2 and A3 may give both.
    """
    if returnInverse:
        require.shape(inverseOut, self.shape)
    _distinct(plan, self, None, valueOut, inverseOut if returnInverse else None, None)


@phase_one("aclnn_unique2.h", on=NEWER)
def aclnnUnique2GetWorkspaceSize(
    plan: Plan,
    self: DistinctIn,
    sorted: CBool,
    returnInverse: CBool,
    returnCounts: CBool,
    valueOut: Annotated[Tensor, Out(with_bf16(REALS | WIDE_UNSIGNED))],
    inverseOut: LongOut,
    countsOut: LongOut,
) -> None:
    """As aclnnUnique, and the count of each. Before the 950, counts bring inverseOut."""
    if returnInverse or returnCounts:
        require.shape(inverseOut, self.shape)
    if returnCounts:
        require.shape(countsOut, valueOut.shape)
    sorts = plan.soc.regbase and self.dtype not in (BOOL, F64)
    inverse = inverseOut if returnInverse or (returnCounts and not sorts) else None
    _distinct(plan, self, None, valueOut, inverse, countsOut if returnCounts else None)


@phase_one("aclnn_unique_dim.h", on=NEWER)
def aclnnUniqueDimGetWorkspaceSize(
    plan: Plan,
    self: DistinctIn,
    sorted: CBool,
    returnInverse: CBool,
    dim: Int64,
    valueOut: Values,
    inverseOut: LongOut,
    countsOut: LongOut,
) -> None:
    """The distinct slices along dim, always sorted, which each slice is, and their counts."""
    inverse = inverseOut if returnInverse else None
    _distinct(plan, self, axis_of(self, dim), valueOut, inverse, countsOut)


@phase_one("aclnn_unique_consecutive.h", on=NEWER)
def aclnnUniqueConsecutiveGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(with_bf16(NUMBERS | WIDE_UNSIGNED))],
    returnInverse: CBool,
    returnCounts: CBool,
    dim: Int64,
    valueOut: Values,
    inverseOut: LongOut,
    countsOut: LongOut,
) -> None:
    """One of each run of equal slices along dim, or of equal elements if dim is 1000."""
    axis = None if dim == _FLATTENED else axis_of(self, dim)
    inverse, counts = inverseOut if returnInverse else None, countsOut if returnCounts else None
    _distinct(plan, self, axis, valueOut, inverse, counts, only_neighbours=True)


def _distinct(
    plan: Plan,
    self: Tensor,
    axis: int | None,
    values: Tensor,
    inverse: Tensor | None,
    counts: Tensor | None,
    only_neighbours: bool = False,
) -> None:
    require.same_dtype(values, self)
    require.rank(self)
    if not self.size:
        return
    if inverse and inverse.shape != (self.shape if axis is None else (extents(self)[axis],)):
        _require_packed(inverse)
    outs = _room(plan, values), plan.result(inverse), _room(plan, counts) if counts else None
    _sift(plan, kernels.unique, self, axis, only_neighbours, out=outs)


def _room(plan: Plan, out: Tensor) -> Slot:
    _require_packed(out)
    return plan.result(out)


def _require_packed(out: Tensor) -> None:
    reason = "but an output whose shape depends on the data must be contiguous"
    require.value(f"{out.name}'s stride", out.strides, out.is_packed or not out.size, reason)


def _sift(
    plan: Plan, function: Callable[..., object], self: Tensor | Slot, *arguments: object, out: Outs
) -> None:
    plan.scratch(64, "the result's shape")
    plan.reserve(plan.soc.regbase)
    source = plan.dense(self) if isinstance(self, Tensor) else self
    plan.launch_sizing(function, source, *arguments, out=out)
