"""Reading and writing through subscripts, as Python has them."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import REALS, RealIn, RealRef, with_bf16
from aclnn_emu.ops.shared.indices import (
    Values,
    convert,
    extents,
    require_index_type,
    transpose,
    update,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan, Trap
from aclnn_emu.vendor.chips import A950, EDGE, TRAINERS, Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, C64, F16, F32, F64, I8, I16, I32, I64, U8
from emu_core.calls.c_types import CBool
from emu_core.kernels import selection
from emu_core.kernels.index import gather, scatter
from emu_core.kernels.selection import Merge

_SUBSCRIPTS = DTypes({BOOL, I32, I64})
Subscripts: TypeAlias = Annotated[TensorList, In()]


@phase_one("aclnn_index.h", on=Family)
def aclnnIndexGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(with_bf16(REALS).also({A950: {C64}}))],
    indices: Subscripts,
    out: Values,
) -> None:
    """out = self[indices] as in NumPy, with masks too. An empty tensor stands for a whole axis."""
    require.same_dtype(out, self)
    require.plain_formats(self, *indices.members, out)
    _require_subscripts(plan, self, indices)
    if require.any_empty(self, out):
        return
    has_one = any(index.size for index in indices.members)
    require.value("the count of indices that are not empty", 0, has_one, "but there must be one")
    require.rank(out)
    if (shape := _selected_shape(self, indices)) is not None:
        with require.found_late(True):
            require.shape_unless_single(out, shape)
    given = _given(plan, indices)
    # aclnn_index.cpp counts a mask as it does numbers, whose axes all go into the result.
    rank = len(self.shape) - len(given) + len(given[0].shape)
    reason = f"which with self's {len(self.shape)} axes counts as a result of {rank} dimensions"
    require.shape_rule(given[0], rank <= require.MAX_RANK, reason)
    alike = all(index.dtype is not BOOL and index.shape == given[0].shape for index in given)
    on_core = alike and self.dtype not in (F64, I16)
    if self.dtype is C64:
        with require.found_late(True):
            reason = "which needs indices of one shape, and no mask"
            require.value("self's type", self.dtype, alike, reason)
    plan.reserve(plan.soc.regbase and on_core)
    named = [bool(index.size) for index in indices.members]
    late = not named[0] and named == sorted(named) and _tail(self, indices) < 32
    if on_core and late and not plan.soc.regbase:
        transpose(plan, self, out)
    slots = [plan.indices(index) for index in indices.members]
    plan.launch(gather.subscripted, plan.picked(self), slots, out=plan.result(out))


@phase_one("aclnn_index_put_impl.h", on=TRAINERS)
def aclnnIndexPutImplGetWorkspaceSize(
    plan: Plan,
    selfRef: RealRef,
    indices: Subscripts,
    values: RealIn,
    accumulate: CBool,
    unsafe: CBool,
) -> None:
    """selfRef[indices] = or += values, indexed as aclnnIndex is. The last duplicate wins."""
    require.same_dtype(values, selfRef)
    _require_subscripts(plan, selfRef, indices)
    require.rank(selfRef, least=len(indices.members))
    _require_alike_beside_masks(selfRef, indices)
    if require.any_empty(selfRef, values) or not any(index.size for index in indices.members):
        return
    masked = any(index.dtype is BOOL for index in _given(plan, indices))
    on_core = not masked and selfRef.dtype not in (F64, I16) and len(values.shape) < 8
    with require.found_late(plan.soc.regbase and on_core):
        shape = _selected_shape(selfRef, indices)
    if shape is not None:
        fits = scatter.fills(values.shape, shape)
        with require.found_late(True):
            require.shape_rule(values, fits, f"which does not broadcast to {list(shape)}")
        older = not plan.soc.separate_vector_cores
        if older and on_core and _suits_the_core(plan, selfRef, indices, accumulate):
            if values.size < math.prod(shape):
                plan.temporary(values.but(shape=shape), "values, broadcast")
            elif not indices.members[0].size and _tail(selfRef, indices) < 1024:
                transpose(plan, selfRef, values)
    plan.reserve(plan.soc.regbase and on_core)
    narrow = (F16, BF16, I8, U8) if plan.soc.regbase else (F16, BF16, BOOL)
    if accumulate and selfRef.dtype in narrow:
        convert(plan, F32 if selfRef.dtype in (F16, BF16) else I32, selfRef, values)
    slots = [plan.indices(index) for index in indices.members]
    merge = Merge.ADD if accumulate else Merge.REPLACE
    update(plan, scatter.subscripted, selfRef, slots, values, merge, out=selfRef)


def _suits_the_core(plan: Plan, self: Tensor, indices: TensorList, accumulate: bool) -> bool:
    """Whether aclnn_index_put_impl.cpp keeps these numbers on an older chip's AI core."""
    places = [at for at, index in enumerate(indices.members) if index.size]
    atomic, run = plan.soc.family is EDGE, indices.members[places[0] : places[-1] + 1]
    if any(index.shape != run[0].shape for index in run) or (places[0] and not atomic):
        return False
    if atomic and self.dtype in (F16, F32, I32, BOOL):
        return True
    count, tail = run[0].size, _tail(self, indices)
    if count <= 100 and tail * math.prod(self.shape[: places[0]]) <= 128:
        return tail > 100 or (tail <= 70 and self.size <= 5_400_000)
    return accumulate and self.dtype in (F16, F32) and (count <= 20_000 or tail > 1024)


def _tail(self: Tensor, indices: TensorList) -> int:
    return math.prod(self.shape[len(indices.members) :])


def _require_subscripts(plan: Plan, self: Tensor, indices: TensorList) -> None:
    require.rank(self)
    for index in indices.members:
        require_index_type(plan, index, _SUBSCRIPTS)
        require.rank(index)


def _require_alike_beside_masks(self: Tensor, indices: TensorList) -> None:
    """If there is one mask, aclnn_index_put_impl.cpp tests the shape of every index as a mask's."""
    if any(index.size and index.dtype is BOOL for index in indices.members):
        axis = 0
        for index in indices.members:
            if index.size:
                wanted = self.shape[axis : axis + len(index.shape)]
                reason = f"but with a mask among the indices it must be {list(wanted)}"
                require.shape_rule(index, index.shape == wanted, reason)
            axis += len(index.shape) if index.size else 1


def _given(plan: Plan, indices: TensorList) -> list[Tensor]:
    """Those that are not empty. A2 and A3 first run a kernel that tests the numbers among them."""
    given = [index for index in indices.members if index.size]
    if plan.soc.dav_2201 and any(index.dtype is not BOOL for index in given):
        plan.trap = Trap.VECTOR_CORE
        plan.reserve()
    return given


def _selected_shape(self: Tensor, indices: TensorList) -> tuple[int, ...] | None:
    """None if there is a mask, whose contents decide it."""
    shape, numbered, axis, masked = extents(self), {}, 0, False
    for index in indices.members:
        require.shape_rule(self, axis < len(shape), f"which leaves no axis for {index.name}")
        if index.size and index.dtype is BOOL:
            require.rank(index, least=1)
            require.shape(index, shape[axis : axis + len(index.shape)])
            axis, masked = axis + len(index.shape), True
            continue
        if index.size:
            numbered[axis] = index
        axis += 1
    if masked:
        return None
    return selection.selected_shape(shape, list(numbered), require.broadcast(*numbered.values()))[0]
