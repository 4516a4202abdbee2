"""Packing scales and weights into the forms that the matrix unit takes."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import SingleIn
from aclnn_emu.ops.shared.quant_product import PACKED
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import DTypes, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER
from emu_core.calls.c_types import Int64
from emu_core.kernels.quant import storage

_CHIPS = NEWER | {INFERENCE}
Words: TypeAlias = Annotated[Tensor, Out(DTypes(PACKED), const=True)]


@phase_one("aclnn_trans_quant_param_v2.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnTransQuantParamV2GetWorkspaceSize(
    plan: Plan, scale: SingleIn, offset: SingleIn | None, out: Words
) -> None:
    """Pack each scale, cut to 19 bits, and its offset, rounded to 9, into 64 bits."""
    _pack_scales(plan, scale, offset, 0, out)


@phase_one("aclnn_trans_quant_param_v3.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnTransQuantParamV3GetWorkspaceSize(
    plan: Plan, scale: SingleIn, offset: SingleIn | None, roundMode: Int64, out: Words
) -> None:
    """As aclnnTransQuantParamV2. With a roundMode of 1 the scale is rounded, and not cut."""
    _pack_scales(plan, scale, offset, roundMode, out)


def _pack_scales(plan: Plan, scale: Tensor, offset: Tensor | None, mode: int, out: Tensor) -> None:
    for tensor in filter(None, (scale, offset, out)):
        require.format_among(tensor, tiles.ND)
    for tensor in filter(None, (scale, offset)):
        require.rank(tensor, 1, 2)
        require.shape_rule(tensor, tensor.size > 0, "but may not be empty")
        if not (plan.soc.regbase and tensor is scale and not offset):
            require.shape_rule(tensor, tensor.size == tensor.shape[-1], "but must be one row")
    if offset and scale.size > 1:
        require.shape_rule(
            offset, offset.size in (1, scale.size), f"but must hold 1 or {scale.size}"
        )
    require.one_of("roundMode", mode, (0, 1))
    with require.found_by_tiling():
        require.element_count(out, max(scale.size, offset.size if offset else 0))
    inputs = plan.dense(scale), plan.dense(offset)
    plan.launch(storage.pack_scales, *inputs, mode == 1, out=plan.result(out))
