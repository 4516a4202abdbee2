"""The softmax of attention within windows, as the Swin transformer has it."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import UP_TO_F32, ConstOut, UpToF32In
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE
from aclnn_emu.vendor.dtypes import NUMPY
from emu_core.calls.c_types import CDouble, Int64
from emu_core.kernels.attention import windows as kernels

_BUFFER, _SPARE = 192 << 10, 288
"""A core's buffer must hold several float32 copies of a row, and some bytes more."""


@phase_one("aclnn_masked_softmax_with_rel_pos_bias.h", on={A2, A3, INFERENCE}, exclusive=True)
def aclnnMaskedSoftmaxWithRelPosBiasGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    attenMaskOptional: Annotated[Tensor | None, In(UP_TO_F32)],
    relativePosBias: UpToF32In,
    scaleValue: CDouble,
    innerPrecisionMode: Int64,
    out: ConstOut,
) -> None:
    """The softmax of scaleValue * x, plus a mask for each window and a bias for each head."""
    mask, bias = attenMaskOptional, relativePosBias
    require.same_dtype([mask, bias, out], x)
    with require.found_by_tiling():
        require.rank(x, 4, 5)
        require.shape_rule(x, x.size > 0, "but may not be empty")
        require.shape(out, x.shape)
        *_, windows, heads, rows, columns = x.shape
        own = heads, rows, columns
        require.shape_among(bias, own, (1, *own), (1, 1, *own))
        if mask:
            require.rank(mask, 3, 5)
            count = mask.shape[len(mask.shape) == 5]
            spread = count, 1, rows, columns
            require.shape_among(mask, (count, rows, columns), spread, (1, *spread))
            fits = count == windows if len(x.shape) == 5 else count > 0 and windows % count == 0
            require.shape_rule(mask, fits, f"which does not fit x's {windows} windows")
        if plan.soc.separate_vector_cores:
            require.extent(x, -1, 1, (_BUFFER - _SPARE) // (32 if mask else 24))
        else:
            aligned = columns * NUMPY[x.dtype].itemsize % 32 == 0
            require.shape_rule(x, aligned, "but a row must be a multiple of 32 bytes")
    given = plan.dense(x), plan.dense(mask), plan.dense(bias)
    plan.launch(kernels.biased_softmax, *given, scaleValue, out=plan.result(out))
