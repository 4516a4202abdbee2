"""Writing the rows that indices, or tuples of indices, name."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import INDICES, IndexIn, with_bf16
from aclnn_emu.ops.shared.indices import Values, convert, require_tuples, update
from aclnn_emu.ops.shared.strides import require_no_strides
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import BF16, BOOL, F8_E4M3, F8_E5M2, F16, F32, HIF8, I8, I32, I64, U8
from emu_core.calls.c_types import CBool
from emu_core.kernels import selection
from emu_core.kernels.index import scatter
from emu_core.kernels.selection import Merge

# The published lists. The vendor's code also lets I16 and I32 through on A2 and A3.
UPDATABLE = with_bf16({BOOL, F16, F32}, newer={I8, I64}).also({A950: {U8, F8_E4M3, F8_E5M2, HIF8}})
_ROWS = DTypes({F16, F32, I32, I8, U8})
RowsRef: TypeAlias = Annotated[Tensor, InOut(_ROWS)]
RowsIn: TypeAlias = Annotated[Tensor, In(_ROWS)]


@phase_one("aclnn_scatter_nd_update.h", exclusive=True)
def aclnnScatterNdUpdateGetWorkspaceSize(
    plan: Plan,
    varRef: Annotated[Tensor, InOut(UPDATABLE)],
    indices: Annotated[Tensor, In(INDICES)],
    updates: Annotated[Tensor, In(UPDATABLE)],
) -> None:
    """varRef[indices[i]] = updates[i] for each i in order, so the last duplicate wins."""
    require.same_dtype(updates, varRef)
    if require.any_empty(varRef, indices, updates):
        return
    with require.found_late(when=plan.soc.regbase):
        require.rank(varRef, least=1)
        require.rank(indices, least=2)
        require.extent(indices, axis=-1, least=1, most=min(7, len(varRef.shape)))
        *batch, depth = indices.shape
        require.shape(updates, (*batch, *varRef.shape[depth:]))
    if plan.soc.separate_vector_cores:
        plan.reserve()
        plan.scratch(8 * math.prod(batch), "sorting the indices")
    plan.launch(
        selection.scatter_nd, plan.indices(indices), plan.moved(updates), out=plan.patched(varRef)
    )


@phase_one("aclnn_scatter_nd.h", on=NEWER, reserves=NEWER)
def aclnnScatterNdGetWorkspaceSize(
    plan: Plan,
    data: Annotated[Tensor, In(with_bf16({BOOL, F16, F32}))],
    indices: IndexIn,
    updates: Annotated[Tensor, In()],
    out: Values,
) -> None:
    """data, with updates[i] at indices[i], a place on its first axes. The last duplicate wins.

    The vendor's kernel changes data too, if that is contiguous.
    """
    require.same_dtype(updates, data)
    require.same_dtype_and_shape(out, data)
    require.rank(updates, least=1)
    require.shape(updates, require_tuples(indices, data))
    if not require.any_empty(data, indices, updates):
        with require.found_late(plan.soc.regbase):
            require.rank(indices, least=1 + plan.soc.regbase)
            require.extent(indices, axis=-1, least=1, most=7)
        require.format_carries_over(data, out)
        update(plan, scatter.at_tuples, data, indices, updates, Merge.REPLACE, out=out, spoils=True)


@phase_one("aclnn_tf_scatter_add.h", on=NEWER, exclusive={INFERENCE, EDGE})
def aclnnTfScatterAddGetWorkspaceSize(
    plan: Plan,
    varRef: Annotated[Tensor, InOut(_ROWS.also(dict.fromkeys(NEWER, (BF16,))))],
    indices: IndexIn,
    updates: Annotated[Tensor, In()],
) -> None:
    """varRef[indices[i]] += updates[i]. Indices are rows or, if the shapes say so, tuples."""
    require.same_dtype(updates, varRef)
    require.rank([varRef, indices], least=1)
    require.rank(updates)
    if indices.size:
        require.shape_rule(varRef, varRef.shape[0] > 0, "so there is no row for indices to pick")
    rows = (*indices.shape, *varRef.shape[1:])
    if by_tuples := updates.shape != rows:
        require.shape(updates, require_tuples(indices, varRef))
    if require.any_empty(varRef, indices, updates):
        return
    if varRef.dtype is BF16:
        convert(plan, F32, varRef, updates)
    if plan.soc.regbase and not (by_tuples and varRef.dtype in (I8, U8)):
        plan.reserve()
        if by_tuples:
            with require.found_late(True):
                require.extent(indices, axis=-1, least=1, most=7)
    kernel = scatter.at_tuples if by_tuples else scatter.rows
    update(plan, kernel, varRef, indices, updates, Merge.ADD, out=varRef)


@phase_one("aclnn_scatter_mul.h", on={A950}, exclusive=True, reserves={A950})
def aclnnScatterMulGetWorkspaceSize(
    plan: Plan, varRef: RowsRef, indices: IndexIn, updates: RowsIn, useLocking: CBool
) -> None:
    """varRef[indices[i]] *= updates[i] for each i."""
    _merge_rows(plan, varRef, indices, updates, Merge.MULTIPLY)


@phase_one("aclnn_scatter_div.h", on={A950}, exclusive=True, reserves={A950})
def aclnnScatterDivGetWorkspaceSize(
    plan: Plan, varRef: RowsRef, indices: IndexIn, updates: RowsIn, useLocking: CBool
) -> None:
    """varRef[indices[i]] /= updates[i] for each i. Integers are truncated."""
    _merge_rows(plan, varRef, indices, updates, Merge.DIVIDE)


@phase_one("aclnn_scatter_max.h", on={A950}, exclusive=True, reserves={A950})
def aclnnScatterMaxGetWorkspaceSize(
    plan: Plan, varRef: RowsRef, indices: IndexIn, updates: RowsIn, useLocking: CBool
) -> None:
    """Raise varRef[indices[i]] to at least updates[i], for each i. An old NaN is replaced."""
    _merge_rows(plan, varRef, indices, updates, Merge.MAX)


@phase_one("aclnn_scatter_min.h", on={A950}, exclusive=True, reserves={A950})
def aclnnScatterMinGetWorkspaceSize(
    plan: Plan, varRef: RowsRef, indices: IndexIn, updates: RowsIn, useLocking: CBool
) -> None:
    """Lower varRef[indices[i]] to at most updates[i], for each i. An old NaN is replaced."""
    _merge_rows(plan, varRef, indices, updates, Merge.MIN)


def _merge_rows(plan: Plan, var: Tensor, indices: Tensor, updates: Tensor, merge: Merge) -> None:
    require.same_dtype(updates, var)
    with require.found_by_tiling():
        require.rank(var, least=1)
        require.rank([indices, updates])
        require.shape(updates, (*indices.shape, *var.shape[1:]))
    if updates.size:
        require_no_strides(plan, var, indices, updates)
    kernel = scatter.compared_rows if merge in (Merge.MAX, Merge.MIN) else scatter.rows
    update(plan, kernel, var, indices, updates, merge, out=var)
