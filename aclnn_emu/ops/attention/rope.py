"""Rotary position embedding."""

import math

from aclnn_emu.ops.shared.arguments import UpToF32In, UpToF32Out, UpToF32Ref
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE, NEWER, Soc, cores_of
from aclnn_emu.vendor.dtypes import BF16, NUMPY
from emu_core.calls.c_types import CChars, Int64
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.attention import rope as kernels

_CHIPS = NEWER | {INFERENCE}
_HALVES, _NEIGHBOURS, _QUARTERS, _NEIGHBOURS_TO_HALVES = range(4)
_MAX_SHARING = 999
_BSND, _HEAD_SIZE, _BUFFER = 1, 128, 192 << 10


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


@phase_one("aclnn_apply_rotary_pos_emb.h", on={A2, A3})
def aclnnApplyRotaryPosEmbGetWorkspaceSize(
    plan: Plan,
    queryRef: UpToF32Ref,
    keyRef: UpToF32Ref,
    cos: UpToF32In,
    sin: UpToF32In,
    layout: Int64,
) -> None:
    """Turn the halves of a query and a key in place. Not emulated: all but BSND with D = 128."""
    _rotate_both(plan, queryRef, keyRef, cos, sin, layout)


@phase_one("aclnn_apply_rotary_pos_emb_v2.h", on={A2, A3})
def aclnnApplyRotaryPosEmbV2GetWorkspaceSize(
    plan: Plan,
    queryRef: UpToF32Ref,
    keyRef: UpToF32Ref,
    cos: UpToF32In,
    sin: UpToF32In,
    layout: Int64,
    rotaryMode: CChars,
) -> None:
    """As aclnnApplyRotaryPosEmb. Not emulated: a rotaryMode other than "half"."""
    mode = "half" if rotaryMode is None else rotaryMode
    require.one_of("rotaryMode", mode, ("half", "interleave", "quarter"))
    require.emulated("rotaryMode", mode, mode == "half")
    _rotate_both(plan, queryRef, keyRef, cos, sin, layout)


def _rotate_both(
    plan: Plan, query: Tensor, key: Tensor, cos: Tensor, sin: Tensor, layout: int
) -> None:
    require.same_dtype([key, cos, sin], query)
    require.emulated("layout", layout, layout == _BSND)
    with require.found_by_tiling():
        require.rank([query, key], 4, 4)
        for x in (query, key):
            require.shape_rule(x, x.size > 0, "but may not be empty")
        batch, length, heads, width = query.shape
        require.shape(key, (batch, length, key.shape[2], width))
        require.shape([cos, sin], (batch, length, 1, width))
        # One token's heads must fit a core's buffer five times, and bfloat16 is widened there.
        size, widens = NUMPY[query.dtype].itemsize, query.dtype is BF16
        most = (_BUFFER // _HEAD_SIZE - 4 * size - 8 * widens) // (5 * (4 if widens else size))
        reason = f"but its heads and keyRef's may be at most {most} together"
        require.shape_rule(query, width != _HEAD_SIZE or heads + key.shape[2] <= most, reason)
    require.emulated(f"{query.name}'s shape", query.shape, width == _HEAD_SIZE)
    angles = plan.dense(cos), plan.dense(sin)
    for x in (query, key):
        given = plan.dense(x), *angles, width // 2
        plan.launch(kernels.rotate, *given, out=plan.result(x), kind=Kind.POINTWISE)
