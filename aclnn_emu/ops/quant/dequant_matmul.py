"""The 310P's products that quantise their real input on the way."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import LongIn, given
from aclnn_emu.ops.shared.quant_product import (
    Dependent,
    Matrix,
    Term,
    bind,
    groups,
    require_absent,
    stacked,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE
from aclnn_emu.vendor.dtypes import F16, F32, I8, I64
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CChars
from emu_core.device.steps import Decoded
from emu_core.kernels.quant import experts
from emu_core.kernels.quant.grouped import Groups, Listing

Half: TypeAlias = Annotated[Tensor, In(DTypes({F16}))]
Bytes: TypeAlias = Annotated[Tensor, In(DTypes({I8}))]
Result: TypeAlias = Annotated[Tensor, Out(DTypes({F16}), const=True)]


@phase_one("aclnn_quant_matmul_dequant.h", on={INFERENCE}, exclusive=True, reserves={INFERENCE})
def aclnnQuantMatmulDequantGetWorkspaceSize(
    plan: Plan,
    x: Half,
    weight: Bytes,
    weightScale: Annotated[Tensor, In(DTypes({F32, I64}))],
    biasOptional: Dependent | None,
    xScaleOptional: Annotated[Tensor | None, In(DTypes({F32, F16}))],
    xOffsetOptional: Dependent | None,
    smoothScaleOptional: Half | None,
    xQuantMode: CChars,
    transposeWeight: CBool,
    out: Result,
) -> None:
    """Quantise x * smoothScale to INT8, multiply by the transposed weight, and scale the sums.

    With no xScale, each row gets its own. An INT64 weightScale already holds xScale.
    """
    _require_options(biasOptional, xOffsetOptional, xQuantMode, transposeWeight)
    terms = given(xScaleOptional), given(smoothScaleOptional)
    _multiply(plan, x, weight, weightScale, None, *terms, xQuantMode, out)


@phase_one(
    "aclnn_quant_grouped_matmul_dequant.h", on={INFERENCE}, exclusive=True, reserves={INFERENCE}
)
def aclnnQuantGroupedMatmulDequantGetWorkspaceSize(
    plan: Plan,
    x: Half,
    weight: Bytes,
    weightScale: Annotated[Tensor, In(DTypes({F32, I64}))],
    groupList: LongIn,
    biasOptional: Dependent | None,
    xScaleOptional: Annotated[Tensor | None, In(DTypes({F32, F16}))],
    xOffsetOptional: Dependent | None,
    smoothScaleOptional: Half | None,
    xQuantMode: CChars,
    transposeWeight: CBool,
    out: Result,
) -> None:
    """As aclnnQuantMatmulDequant, with a weight for each group. The list has the groups' ends."""
    _require_options(biasOptional, xOffsetOptional, xQuantMode, transposeWeight)
    terms = given(xScaleOptional), given(smoothScaleOptional)
    _multiply(plan, x, weight, weightScale, groupList, *terms, xQuantMode, out)


def _require_options(
    bias: Tensor | None, offset: Tensor | None, mode: str | None, transposed: bool
) -> None:
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
        require_absent(biasOptional=bias, xOffsetOptional=offset)
    require.one_of("xQuantMode", mode, ("pertoken", "pertensor"))
    require.value("transposeWeight", transposed, transposed, "but must be true")


def _multiply(
    plan: Plan,
    x: Tensor,
    stored: Tensor,
    scale: Tensor,
    listed: Tensor | None,
    x_scale: Tensor | None,
    smooth: Tensor | None,
    mode: str | None,
    out: Tensor,
) -> None:
    require.rank(x, 2, 2)
    require.plain_formats(x, out)
    rank = 3 if listed else 2
    as_tiles = stored.is_tiled and len(stored.shape) == rank + 2
    require.rank(stored, rank + 2 * as_tiles, rank + 2 * as_tiles)
    weight = (Matrix.of_tiles(stored) if as_tiles else Matrix.of(stored)).transposed()
    (m, k), (*count, depth, n) = x.shape, weight.shape
    require.shape_rule(x, k % 16 == 0, "but its columns must be a multiple of 16")
    require.shape_rule(stored, n % 16 == 0, "but must give a multiple of 16 columns")
    if not (x.size and out.size):
        return
    with require.found_by_tiling():
        reason = f"but its stored rows must have x's {k} columns"
        require.shape_rule(stored, depth == k + (-k % 32 if as_tiles else 0), reason)
        require.shape(scale, (*count, n))
        require.shape([listed], count)
        require.shape([smooth], (k,))
        require.shape([x_scale], (m,) if mode == "pertoken" else (1,))
        require.shape(out, (m, n))
        require.value(
            "xQuantMode", mode, bool(x_scale) or mode == "pertoken", "which needs an xScale"
        )
        if x_scale or scale.dtype is I64:
            needed = require.present("xScaleOptional", x_scale, "with an INT64 weightScale")
            require.dtype(needed, F16 if scale.dtype is I64 else F32)
    levels = Decoded(weight.read(plan), lambda values: values[..., :k, :].reshape(-1, k, n))
    terms: dict[str, Term] = {
        "x": x,
        "weight": levels,
        "scale": scale if listed else stacked(scale),
    }
    spans = groups(plan, listed, Listing.ENDS) if listed else Groups.whole(m)
    inputs = bind(plan, terms), spans, plan.dense(x_scale), plan.dense(smooth)
    plan.launch(experts.quantised_first, *inputs, out=plan.result(out))
