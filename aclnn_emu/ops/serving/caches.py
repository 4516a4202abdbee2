"""Writing new keys and values into a cache that has a row for each sequence."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import IndexIn, with_bf16
from aclnn_emu.ops.shared.indices import with_axis
from aclnn_emu.ops.shared.strides import require_no_strides
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, INFERENCE, NEWER, TRAINERS, TRAINING, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    F8_E4M3,
    F8_E5M2,
    F16,
    F32,
    HIF8,
    I8,
    I16,
    I32,
    U8,
    U16,
    U32,
)
from emu_core.calls.c_types import CChars, Int64
from emu_core.kernels.serving import caches as kernels

_CACHED = with_bf16({I8, F16, F32, I32}).also({A950: {U8, F8_E4M3, F8_E5M2, HIF8}})
_LONGEST_LIST = 256
_LISTED = with_bf16({I8, I16, I32, U8, U16, U32, F16, F32})


@phase_one("aclnn_scatter_update.h", on=TRAINERS, reserves=NEWER)
def aclnnInplaceScatterUpdateGetWorkspaceSize(
    plan: Plan,
    data: Annotated[Tensor, InOut(_CACHED)],
    indices: IndexIn,
    updates: Annotated[Tensor, In()],
    axis: Int64,
) -> None:
    """Write updates[i] into data[i], from indices[i] along the axis.

    With two axes, indices[i] has the row of data and then that place.
    """
    require.same_dtype(updates, data)
    require.not_empty(data, indices, updates)
    require.rank(updates, len(data.shape), len(data.shape))
    require.rank(indices, 0, 2)
    if not indices.shape:
        require.shape(updates, (1, *updates.shape[1:]))
    with require.found_late(True):
        axis = _require_entries(data, indices, updates, axis)
    inputs = plan.indices(indices), plan.moved(updates)
    plan.launch(kernels.write_at, *inputs, axis, out=plan.patched(data))


@phase_one("aclnn_quant_scatter.h", on=NEWER | {INFERENCE}, reserves=NEWER)
def aclnnInplaceQuantScatterGetWorkspaceSize(
    plan: Plan,
    selfRef: Annotated[Tensor, InOut(DTypes({I8}))],
    indices: IndexIn,
    updates: Annotated[Tensor, In(with_bf16({F16}))],
    quantScales: Annotated[Tensor, In(with_bf16({F32}))],
    quantZeroPoints: Annotated[Tensor | None, In(with_bf16({I32}))],
    axis: Int64,
    quantAxis: Int64,
    reduction: Int64,
) -> None:
    """As aclnnInplaceScatterUpdate, for updates / quantScales + quantZeroPoints as int8."""
    half = updates.dtype is F16
    require.dtype(quantScales, F32 if half else BF16)
    if quantZeroPoints:
        require.dtype(quantZeroPoints, I32 if half else BF16)
    require.rank(updates, rank := len(selfRef.shape), rank)
    if require.any_empty(selfRef, indices, updates, quantScales):
        return
    with require.found_late(True):
        require.rank(selfRef, 3)
        require.rank(indices, 1, 2 if plan.soc.regbase else 1)
        require.one_of("quantAxis", quantAxis, (-1, rank - 1))
        require.value("axis", axis, axis not in (-1, rank - 1), "but that is quantAxis")
        if not plan.soc.regbase:
            require.one_of("axis", axis, (-2, rank - 2))
            whole = not updates.shape[-1] % 32
            require.shape_rule(updates, whole, "but its last axis must be a multiple of 32")
        axis = _require_entries(selfRef, indices, updates, axis)
        require.element_count([quantScales, quantZeroPoints], updates.shape[-1])
    inputs = [plan.dense(x) for x in (updates, quantScales, quantZeroPoints)]
    plan.launch(
        kernels.quantise_at, plan.indices(indices), *inputs, axis, out=plan.patched(selfRef)
    )


def _require_entries(cache: Tensor, indices: Tensor, updates: Tensor, axis: int) -> int:
    require.rank(cache, 2)
    axis = _later_axis(cache, axis)
    count, length = updates.shape[0], updates.shape[axis]
    require.shape(updates, (count, *with_axis(cache.shape, axis, length)[1:]))
    require.extent(updates, 0, 1, cache.shape[0])
    require.extent(updates, axis, 1, cache.shape[axis])
    require.shape(indices, (count, 2)[: len(indices.shape)])
    return axis


def _later_axis(tensor: Tensor, axis: int) -> int:
    (found,) = require.axes(tensor, "axis", [axis])
    require.value("axis", axis, found > 0, "but that is the axis of the sequences")
    return found


@phase_one("aclnn_scatter_list.h", on=NEWER, exclusive={TRAINING, EDGE}, reserves=Family)
def aclnnScatterListGetWorkspaceSize(
    plan: Plan,
    varRef: Annotated[TensorList, InOut(_LISTED)],
    indice: IndexIn,
    updates: Annotated[Tensor, In(_LISTED)],
    maskOptional: Annotated[Tensor | None, In(DTypes({U8}))],
    reduceOptional: CChars,
    axis: Int64,
) -> None:
    """Write updates[i] into varRef[i], from indice[i] along updates' axis, unless mask[i] is 0.

    With two axes, indice[i] has that place and then how many entries to write.
    """
    caches = varRef.members
    require.between("varRef's length", len(caches), 0, _LONGEST_LIST)
    require.same_dtype(caches, updates)
    with require.found_by_tiling():
        require.rank(updates, 2)
        require.not_empty(updates)
        require.extent(updates, 0, len(caches), len(caches))
        axis = _later_axis(updates, axis)
        require.rank(caches[0], len(updates.shape) - 1, len(updates.shape) - 1)
        size = max(caches[0].shape[axis - 1], 1)
        require.shape(caches, with_axis(updates.shape, axis, size)[1:])
        require.shape_among(indice, (len(caches),), (len(caches), 2))
        require.extent(updates, axis, 1, size)
        require.shape([maskOptional], (len(caches),))
        require.one_of(
            "reduceOptional", "update" if reduceOptional is None else reduceOptional, ["update"]
        )
    require_no_strides(plan, *caches, indice, updates, maskOptional)
    mask = maskOptional and plan.indices(maskOptional)
    inputs = plan.indices(indice), plan.moved(updates), mask
    plan.launch(kernels.write_in_each, *inputs, axis, out=tuple(map(plan.patched, caches)))
