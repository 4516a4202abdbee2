"""The second half of a quantised expert: a grouped product whose rows go back to their tokens."""

from typing import Annotated, NamedTuple, TypeAlias

from aclnn_emu.ops.shared.arguments import SINGLE, IndexIn, Ints, LongIn, SingleIn
from aclnn_emu.ops.shared.quant_product import (
    Dependent,
    Matrix,
    Types,
    bind_groups,
    groups,
    require_absent,
    require_depth,
    require_filled,
    require_types,
)
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, EDGE, INFERENCE, NEWER, TRAINING
from aclnn_emu.vendor.dtypes import BF16, F32, I4, I8, I32, I64
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CFloat, Int64
from emu_core.kernels.quant import experts
from emu_core.kernels.quant.grouped import Listing

_CHIPS, _OLDER = (A2, A3), (INFERENCE, TRAINING, EDGE)
_LEVELS = DTypes({I8, I4, I32})
_TYPES = (
    Types([I8], [I8], [F32], (None, F32), (F32, BF16), bias=(None, BF16)),
    Types([I8], [I4], [F32], [F32], [I64], (None, F32), bias=[F32]),
)

Bytes: TypeAlias = Annotated[Tensor, In(DTypes({I8}))]
Weight: TypeAlias = Annotated[Tensor, In(_LEVELS, const=False)]
Shared: TypeAlias = Annotated[Tensor, In(DTypes({BF16}))]
Sums: TypeAlias = Annotated[Tensor, Out(SINGLE)]


class _Routes(NamedTuple):
    logit: Tensor | None
    row_index: Tensor
    shared: Tensor | None
    shared_weight: float
    shared_offset: int


@phase_one("aclnn_grouped_matmul_finalize_routing.h", on=_CHIPS, exclusive=_OLDER, reserves=NEWER)
def aclnnGroupedMatmulFinalizeRoutingGetWorkspaceSize(
    plan: Plan,
    x: Bytes,
    w: Weight,
    scaleOptional: Dependent,
    biasOptional: Dependent | None,
    pertokenScaleOptional: SingleIn | None,
    groupListOptional: LongIn,
    sharedInputOptional: Shared | None,
    logitOptional: SingleIn | None,
    rowIndexOptional: IndexIn,
    dtype: Int64,
    sharedInputWeight: CFloat,
    sharedInputOffset: Int64,
    transposeX: CBool,
    transposeW: CBool,
    groupListType: Int64,
    y: Sums,
) -> None:
    """Add each row of a grouped product of INT8 and INT4, times its logit, to the row it names.

    The sums start from the shared expert's rows times their weight, or else from 0.
    """
    _require_options(x, dtype, None, transposeX=transposeX, transposeW=transposeW)
    terms = scaleOptional, biasOptional, None, pertokenScaleOptional
    routes = _Routes(
        logitOptional, rowIndexOptional, sharedInputOptional, sharedInputWeight, sharedInputOffset
    )
    _route(plan, x, _plain(w), *terms, groupListOptional, groupListType, routes, y)


@phase_one(
    "aclnn_grouped_matmul_finalize_routing_v2.h", on=_CHIPS, exclusive=_OLDER, reserves=NEWER
)
def aclnnGroupedMatmulFinalizeRoutingV2GetWorkspaceSize(
    plan: Plan,
    x1: Bytes,
    x2: Weight,
    scaleOptional: Dependent,
    biasOptional: Dependent | None,
    offsetOptional: SingleIn | None,
    antiquantScaleOptional: Dependent | None,
    antiquantOffsetOptional: Dependent | None,
    pertokenScaleOptional: SingleIn | None,
    groupListOptional: LongIn,
    sharedInputOptional: Shared | None,
    logitOptional: SingleIn | None,
    rowIndexOptional: IndexIn,
    dtype: Int64,
    sharedInputWeight: CFloat,
    sharedInputOffset: Int64,
    transposeX1: CBool,
    transposeX2: CBool,
    groupListType: Int64,
    out: Sums,
) -> None:
    """As aclnnGroupedMatmulFinalizeRouting, with an offset for each column of the weight."""
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
        require_absent(
            antiquantScaleOptional=antiquantScaleOptional,
            antiquantOffsetOptional=antiquantOffsetOptional,
        )
    _require_options(x1, dtype, None, transposeX1=transposeX1, transposeX2=transposeX2)
    terms = scaleOptional, biasOptional, offsetOptional, pertokenScaleOptional
    routes = _Routes(
        logitOptional, rowIndexOptional, sharedInputOptional, sharedInputWeight, sharedInputOffset
    )
    _route(plan, x1, _plain(x2), *terms, groupListOptional, groupListType, routes, out)


@phase_one(
    "aclnn_grouped_matmul_finalize_routing_v3.h", on=_CHIPS, exclusive=_OLDER, reserves=NEWER
)
def aclnnGroupedMatmulFinalizeRoutingV3GetWorkspaceSize(
    plan: Plan,
    x1: Bytes,
    x2: Weight,
    scaleOptional: Dependent,
    biasOptional: Dependent | None,
    offsetOptional: SingleIn | None,
    antiquantScaleOptional: Dependent | None,
    antiquantOffsetOptional: Dependent | None,
    pertokenScaleOptional: SingleIn | None,
    groupListOptional: LongIn,
    sharedInputOptional: Shared | None,
    logitOptional: SingleIn | None,
    rowIndexOptional: IndexIn,
    dtype: Int64,
    sharedInputWeight: CFloat,
    sharedInputOffset: Int64,
    transposeX1: CBool,
    transposeX2: CBool,
    groupListType: Int64,
    tuningConfigOptional: Ints | None,
    out: Sums,
) -> None:
    """As aclnnGroupedMatmulFinalizeRoutingV2, with a hint of how many rows each group has."""
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
        require_absent(
            antiquantScaleOptional=antiquantScaleOptional,
            antiquantOffsetOptional=antiquantOffsetOptional,
        )
    _require_options(
        x1, dtype, tuningConfigOptional, transposeX1=transposeX1, transposeX2=transposeX2
    )
    terms = scaleOptional, biasOptional, offsetOptional, pertokenScaleOptional
    routes = _Routes(
        logitOptional, rowIndexOptional, sharedInputOptional, sharedInputWeight, sharedInputOffset
    )
    _route(plan, x1, _plain(x2), *terms, groupListOptional, groupListType, routes, out)


@phase_one(
    "aclnn_grouped_matmul_finalize_routing_weight_nz.h", on=_CHIPS, exclusive=_OLDER, reserves=NEWER
)
def aclnnGroupedMatmulFinalizeRoutingWeightNzGetWorkspaceSize(
    plan: Plan,
    x1: Bytes,
    x2: Bytes,
    scale: Dependent,
    bias: Dependent | None,
    pertokenScaleOptional: SingleIn | None,
    groupList: LongIn,
    sharedInput: Shared | None,
    logit: SingleIn | None,
    rowIndex: IndexIn,
    dtype: Int64,
    sharedInputWeight: CFloat,
    sharedInputOffset: Int64,
    transposeX1: CBool,
    transposeX2: CBool,
    groupListType: Int64,
    out: Sums,
) -> None:
    """As aclnnGroupedMatmulFinalizeRouting, for an INT8 weight in FRACTAL_NZ."""
    _require_options(x1, dtype, None, transposeX1=transposeX1, transposeX2=transposeX2)
    terms = scale, bias, None, pertokenScaleOptional
    routes = _Routes(logit, rowIndex, sharedInput, sharedInputWeight, sharedInputOffset)
    _route(plan, x1, _tiled(x2), *terms, groupList, groupListType, routes, out)


@phase_one(
    "aclnn_grouped_matmul_finalize_routing_weight_nz_v2.h",
    on=_CHIPS,
    exclusive=_OLDER,
    reserves=NEWER,
)
def aclnnGroupedMatmulFinalizeRoutingWeightNzV2GetWorkspaceSize(
    plan: Plan,
    x1: Bytes,
    x2: Weight,
    scale: Dependent,
    bias: Dependent | None,
    offsetOptional: SingleIn | None,
    antiquantScaleOptional: Dependent | None,
    antiquantOffsetOptional: Dependent | None,
    pertokenScaleOptional: SingleIn | None,
    groupList: LongIn,
    sharedInput: Shared | None,
    logit: SingleIn | None,
    rowIndex: IndexIn,
    dtype: Int64,
    sharedInputWeight: CFloat,
    sharedInputOffset: Int64,
    transposeX1: CBool,
    transposeX2: CBool,
    groupListType: Int64,
    tuningConfigOptional: Ints | None,
    out: Sums,
) -> None:
    """As aclnnGroupedMatmulFinalizeRoutingV3, for an INT8 or INT4 weight in FRACTAL_NZ."""
    _require_options(
        x1, dtype, tuningConfigOptional, transposeX1=transposeX1, transposeX2=transposeX2
    )
    terms = scale, bias, offsetOptional, pertokenScaleOptional
    routes = _Routes(logit, rowIndex, sharedInput, sharedInputWeight, sharedInputOffset)
    _route(plan, x1, _tiled(x2), *terms, groupList, groupListType, routes, out)


def _require_options(x: Tensor, dtype: int, tuning: IntArray | None, **flags: bool) -> None:
    require.value("dtype", dtype, dtype == 0, "but must be 0, for ACL_FLOAT")
    for name, flag in flags.items():
        require.value(name, flag, not flag, "but must be false")
    require.rank(x, 2, 2)
    if tuning and tuning.values:
        rows, most = tuning.values[0], x.shape[0]
        require.value(f"{tuning.name}[0]", rows, 0 <= rows <= most, f"but must be 0 to {most}")


def _plain(weight: Tensor) -> Matrix:
    require.dtype(weight, I32)
    require.plain_formats(weight)
    return Matrix.of(weight)


def _tiled(weight: Tensor) -> Matrix:
    require.format_among(weight, tiles.NZ)
    return Matrix.of(weight)


def _route(
    plan: Plan,
    levels: Tensor,
    weight: Matrix,
    scale: Tensor,
    bias: Tensor | None,
    offset: Tensor | None,
    token_scale: Tensor | None,
    listed: Tensor,
    list_type: int,
    routes: _Routes,
    out: Tensor,
) -> None:
    x, (logit, row_index, shared, _, start) = Matrix.of(levels), routes
    if weight.is_nibbles:
        require.present("pertokenScaleOptional", token_scale, "with an INT4 weight")
        require.present("bias", bias, "with an INT4 weight")
        require.dtype(row_index, I64)
    if weight.is_nibbles or shared:
        require.present("logit", logit, "with an INT4 weight or a shared input")
    typed = {"token_scale": token_scale, "scale": scale, "offset": offset, "bias": bias}
    require_types(_TYPES, x=levels, weight=weight.logical, out=out, **typed)
    require.plain_formats(levels, out)
    _require_weight(x, weight)
    m, (count, _, n) = x.shape[0], weight.shape
    require.shape_among(scale, (count, 1, n), *[(count, n)] * (not weight.is_nibbles))
    require.shape([offset], (count, 1, n))
    require.shape([bias], (count, n))
    require.shape([token_scale, logit, row_index], (m,))
    require.shape(listed, (count,))
    how = Listing(require.one_of("groupListType", list_type, (0, 1)))
    require.rank([out, shared], 2, 2)
    require.shape(out, (out.shape[0], n))
    require.extent(out, 0, 0, m)
    rows = shared.shape[0] if shared else 0
    require.shape([shared], (rows, n))
    reason = f"but {out.name} has {out.shape[0]} rows, and the shared input {rows}"
    require.value("sharedInputOffset", start, 0 <= start <= out.shape[0] - rows, reason)
    terms = {"scale": scale, "offset": offset, "correction" if weight.is_nibbles else "bias": bias}
    listed_terms = {name: [term] for name, term in terms.items() if term}
    product, used = bind_groups(plan, x, [weight], listed_terms, token_scale)
    tables = plan.table(logit) if logit else None, plan.table(row_index)
    inputs = product, groups(plan, listed, how, *used, *tables), *tables, plan.dense(shared)
    plan.launch(
        experts.finalize_routing, *inputs, routes.shared_weight, start, out=plan.result(out)
    )


def _require_weight(x: Matrix, weight: Matrix) -> None:
    require.rank(weight.stored, 3, 3)
    require_depth(x, weight)
    require_filled(x, weight)
    _, k, n = weight.shape
    if weight.is_nibbles:
        fits = k % 64 == 0 and k > 128 and n > 64
        reason = "but INT4 needs a multiple of 64 rows above 128, and more than 64 columns"
    else:
        fits, reason = n >= 256, "but INT8 needs at least 256 columns"
    require.shape_rule(weight.logical, fits, reason)
    if weight.tiled:
        weight.require_whole_tiles()
