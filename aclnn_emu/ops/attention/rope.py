"""Rotary position embedding."""

import math

from aclnn_emu.ops.shared.arguments import UpToF32In, UpToF32Out
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER, Soc, cores_of
from aclnn_emu.vendor.dtypes import NUMPY
from emu_core.calls.c_types import Int64
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.attention import rope as kernels

_CHIPS = NEWER | {INFERENCE}
_HALVES, _NEIGHBOURS, _QUARTERS, _NEIGHBOURS_TO_HALVES = range(4)
_MAX_SHARING = 999


@phase_one("aclnn_rotary_position_embedding.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnRotaryPositionEmbeddingGetWorkspaceSize(
    plan: Plan, x: UpToF32In, cos: UpToF32In, sin: UpToF32In, mode: Int64, out: UpToF32Out
) -> None:
    """Turn pairs of x's features by angles: from its two halves in mode 0, neighbours in mode 1.

    On the 950, mode 2 does as mode 0 within each half, and mode 3 does so after putting the even
    features before the odd.
    """
    if not out.size:
        return
    soc = plan.soc
    with require.found_late(not soc.regbase):
        require.same_dtype([cos, sin, out], x)
    with require.found_late(True):
        require.one_of("mode", mode, range(4 if soc.separate_vector_cores else 1))
        if mode > _NEIGHBOURS and not soc.regbase:
            reason = f"which only the 950 has: {soc.name} takes it, but computes mode 0"
            fix = "Use mode 0 or 1, and reorder the features to suit."
            plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "mode", mode, reason, fix=fix))
            mode = _HALVES
        require.rank(x, 3, 4)
        require.rank(cos, len(x.shape), len(x.shape))
        require.shape(out, x.shape)
        require.shape(sin, cos.shape)
        _require_width(soc, x, mode)
        fits = cos.shape[-1] == x.shape[-1] and require.broadcast(x, cos) == x.shape
        require.shape_rule(cos, fits, f"but must be x's {show(x.shape)}, with any but the last 1")
        if not soc.regbase:
            _require_tileable(soc, x, cos, mode)
    if not out.is_packed:
        reason = "but it must be contiguous"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, "out's stride", out.strides, reason)
    require.format_carries_over(x, out)
    apart = {_NEIGHBOURS: 1, _QUARTERS: x.shape[-1] // 4}.get(mode, x.shape[-1] // 2)
    kernel = kernels.rotate_unzipped if mode == _NEIGHBOURS_TO_HALVES else kernels.rotate
    inputs = [plan.dense(tensor) for tensor in (x, cos, sin)]
    plan.launch(kernel, *inputs, apart, out=plan.result(out), kind=Kind.POINTWISE)


def _require_width(soc: Soc, x: Tensor, mode: int) -> None:
    step, most = (4 if mode == _QUARTERS else 2), (1024 if soc.regbase else 896)
    if not soc.separate_vector_cores:
        step, most = 32, 128
    reason = f"but the last axis must be a multiple of {step}, and at most {most}"
    require.shape_rule(x, x.shape[-1] % step == 0 and x.shape[-1] <= most, reason)


def _require_tileable(soc: Soc, x: Tensor, cos: Tensor, mode: int) -> None:
    """Each way of broadcasting has a kernel of its own (rope_*_tiling.cpp), and some have none."""
    (*outer, width), (*own, _) = ((1, *tensor.shape)[-4:] for tensor in (x, cos))
    # Only B and N broadcast. The page limits each in mode 0, and their product in mode 1.
    shared = [n // m for m, n in zip(own, outer, strict=True)]
    sharing = math.prod(shared) if mode == _NEIGHBOURS else max(shared)
    reason = f"but its B and N share cos {sharing} times, and at most {_MAX_SHARING} may"
    require.shape_rule(x, sharing <= _MAX_SHARING, reason)
    if own == [1, 1, 1]:
        reason = f"which does not broadcast along all three of x's {show(outer)}"
        require.shape_rule(cos, 1 in outer, reason)
        return
    if mode == _NEIGHBOURS:
        reason = "but in mode 1 only one axis before the last may be more than 1"
        require.shape_rule(cos, own.count(1) == 2, reason)
        return
    spread = [count > 1 for count in shared]
    alone = spread == [True, False, False] and 1 not in own[1:]
    require.shape_rule(cos, not alone, "but it may not broadcast along the first axis alone")
    if spread[0] and spread[1]:
        copies, length = outer[0] * outer[1], outer[2]
        if width // 2 * NUMPY[x.dtype].itemsize % 32 == 0:
            fits = copies <= 8 * length
        else:
            fits = width >= 80 or 2 * copies <= -(-length // cores_of(soc).vector)
        reason = f"but as BNSD its S is too short to share cos among {copies} heads: use BSND"
        require.shape_rule(x, fits, reason)
