"""Planning that the operators which work through indices share."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import INDICES
from aclnn_emu.ops.shared.data_movement import only_copies
from aclnn_emu.ops.shared.elementwise import constant
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan, Trap
from aclnn_emu.vendor.chips import A950
from aclnn_emu.vendor.dtypes import C64, C128, F32, F64, U32, U64, WIDE_UNSIGNED, DType
from emu_core.base.arrays import Array
from emu_core.device.steps import Kernel, Outs, Slot
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.index import scatter
from emu_core.kernels.selection import Merge

UncheckedIndex: TypeAlias = Annotated[Tensor, In()]
"""Its type counts only if it has elements, so the body calls `require_index_type`."""

Values: TypeAlias = Annotated[Tensor, Out()]
"""An output that has an input's type, which the body checks."""

WITH_WIDE_ON_950 = {A950: WIDE_UNSIGNED}


def require_index_type(plan: Plan, index: Tensor, dtypes: DTypes = INDICES) -> None:
    if index.size:
        dtypes.require(index, plan.soc, frozenset())


def extents(tensor: Tensor) -> tuple[int, ...]:
    """A tensor with no axes is indexed as a vector of one element."""
    return tensor.shape or (1,)


def axis_of(tensor: Tensor, dim: int, name: str = "dim") -> int:
    require.axes(tensor, name, [dim])
    return dim % len(extents(tensor))


def with_axis(shape: Sequence[int], axis: int, *replacement: int) -> tuple[int, ...]:
    return (*shape[:axis], *replacement, *shape[axis + 1 :])


def require_within(index: Tensor, other: Tensor, free_axis: int | None = None) -> None:
    """Both have one rank, and index is no longer than the other on any axis but the free one."""
    mine, theirs = extents(index), extents(other)
    described = f"{other.name}'s {list(other.shape)}"
    require.shape_rule(index, len(mine) == len(theirs), f"but must have the rank of {described}")
    for axis, (extent, limit) in enumerate(zip(mine, theirs, strict=True)):
        fits = extent <= limit or axis == free_axis
        require.shape_rule(index, fits, f"which on axis {axis} exceeds {described}")


def require_tuples(indices: Tensor, table: Tensor) -> tuple[int, ...]:
    """The last axis of indices holds places in the table. Gives the shape that they select."""
    require.rank(table, least=1)
    require.rank(indices, least=1)
    require.extent(indices, axis=-1, least=1, most=len(table.shape))
    *batch, depth = indices.shape
    return (*batch, *table.shape[depth:])


def is_expanded_vector(index: Tensor) -> bool:
    """Whether it is flat in storage and alike along its last axis, so that it names whole rows."""
    return index.strides[-2:] == (1, 0) and len(index.storage) == 1


def row_lookup(plan: Plan, table: Tensor) -> bool:
    """What follows from the vendor's choice of kernel for GatherV2. True if that is the AI CPU's.

    That one counts a negative index from the end, whatever it is asked.
    """
    on_cpu = table.dtype in ((U32, U64, C128) if plan.soc.regbase else (F64, C64, C128))
    if on_cpu:
        plan.trap = Trap.AI_CPU
    elif plan.soc.dav_2201:
        plan.trap = Trap.VECTOR_CORE
    plan.reserve(plan.soc.regbase and not on_cpu)
    return on_cpu


def update(
    plan: Plan,
    kernel: Kernel,
    self: Tensor,
    index: Tensor | list[Slot] | Slot | tuple[int, ...],
    values: Tensor | Slot | Array,
    *options: object,
    out: Tensor,
    with_old: bool = True,
    spoils: bool = False,
) -> None:
    """Plan `out = self` with some elements changed. The two may be the same view.

    The values replace the old ones, unless a `Merge` among the options says otherwise.
    A kernel that `spoils` self works on it, or on its copy if it is strided, before out is written.
    """
    if not self.size:
        return
    if any(isinstance(item, Tensor) and not item.size for item in (index, values)):
        plan.launch(scatter.unchanged, plan.moved(self), out=plan.result(out), kind=Kind.POINTWISE)
        only_copies(plan, self, out)
        return
    computes = any(isinstance(item, Merge) and item is not Merge.REPLACE for item in options)
    start = plan.moved(self)
    if isinstance(index, Tensor):
        index = plan.indices(index)
    if isinstance(values, Tensor):
        values = plan.dense(values) if computes else plan.moved(values)
    echo = plan.echoed(self) if spoils and self.is_packed and self is not out else None
    result = plan.changed(out, start, merges=computes and with_old)
    outs: Outs = result
    if echo:
        kernel, outs = scatter.echoing(kernel), (result, echo)
        plan.watch(_overwritten, self.name, start, result)
    plan.launch(kernel, start, index, values, *options, out=outs, kind=Kind.POINTWISE)


def _overwritten(name: str, start: Array, result: Array) -> Problem | None:
    if np.may_share_memory(start, result):
        return None
    reason = f"the vendor's kernel works on {name} itself, so that gets the result too"
    return Problem.of(Rule.INPUT_OVERWRITTEN, reason)


def as_float32(scalar: Scalar) -> Scalar:
    """For a front end that reads a scalar as a C float, whatever type it then needs."""
    return Scalar(constant(scalar, F32).flat[0], F32)


def convert(plan: Plan, dtype: DType, *tensors: Tensor) -> None:
    """Charge for copies in the type in which the vendor's kernel takes them."""
    for tensor in tensors:
        if tensor.dtype is not dtype:
            plan.temporary(tensor, f"{tensor.name} as {dtype.name}", dtype)


def transpose(plan: Plan, *tensors: Tensor) -> None:
    """Charge for copies with the axes in the order in which the vendor's kernel takes them."""
    for tensor in tensors:
        plan.temporary(tensor, f"{tensor.name} transposed")
