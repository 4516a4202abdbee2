"""Reading and writing through subscripts, as Python has them."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import REALS, RealIn, RealRef, with_bf16
from aclnn_emu.ops.shared.indices import Values, extents, require_index_type, update
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, TRAINERS, Family
from aclnn_emu.vendor.dtypes import BOOL, C64, I32, I64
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
    if require.any_empty(selfRef, values) or not any(index.size for index in indices.members):
        return
    if (shape := _selected_shape(selfRef, indices)) is not None:
        fits = scatter.fills(values.shape, shape)
        require.shape_rule(values, fits, f"which does not broadcast to {list(shape)}")
    slots = [plan.indices(index) for index in indices.members]
    merge = Merge.ADD if accumulate else Merge.REPLACE
    update(plan, scatter.subscripted, selfRef, slots, values, merge, out=selfRef)


def _require_subscripts(plan: Plan, self: Tensor, indices: TensorList) -> None:
    require.rank(self)
    for index in indices.members:
        require_index_type(plan, index, _SUBSCRIPTS)
        require.rank(index)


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
