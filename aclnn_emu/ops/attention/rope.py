"""Rotary position embedding."""

from aclnn_emu.ops.shared.arguments import UpToF32In, UpToF32Out
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3
from emu_core.calls.c_types import Int64
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.attention import rope as kernels

_MAX_ROTATED = 1024


@phase_one("aclnn_rotary_position_embedding.h", on={A2, A3}, exclusive=True)
def aclnnRotaryPositionEmbeddingGetWorkspaceSize(
    plan: Plan, x: UpToF32In, cos: UpToF32In, sin: UpToF32In, mode: Int64, out: UpToF32Out
) -> None:
    """Turn pairs of x's features by angles: from its two halves in mode 0, neighbours in mode 1."""
    require.same_dtype([cos, sin, out], x)
    if not x.size:
        return
    with require.found_by_tiling():
        require.one_of("mode", mode, (0, 1))
        require.rank([x, cos], 4, 4)
        width = x.shape[-1]
        reason = f"but the last axis must be even, and at most {_MAX_ROTATED}"
        require.shape_rule(x, width % 2 == 0 and width <= _MAX_ROTATED, reason)
        require.shape(out, x.shape)
        require.shape(sin, cos.shape)
        fits = cos.shape[-1] == width and require.broadcast(x, cos) == x.shape
        require.shape_rule(
            cos, fits, f"but must be x's {show(x.shape)}, with any of the first three 1"
        )
    if not out.is_packed:
        reason = "but it must be contiguous"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, "out's stride", out.strides, reason)
    inputs, apart = [plan.dense(tensor) for tensor in (x, cos, sin)], 1 if mode else width // 2
    plan.launch(kernels.rotate, *inputs, apart, out=plan.result(out), kind=Kind.POINTWISE)
