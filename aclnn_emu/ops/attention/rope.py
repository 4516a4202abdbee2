"""Rotary position embedding."""

import math
from typing import Annotated

from aclnn_emu.ops.attention.rules import HALVES, Halves
from aclnn_emu.ops.shared.arguments import ConstOut, UpToF32In, UpToF32Out, UpToF32Ref
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import Out, phase_one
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
_MODES = ("half", "interleave", "quarter")
_LAYOUTS = {1: "BSND", 2: "SBND", 3: "BNSD", 4: "TND"}
_MAX_SHARING, _MAX_SUMMED, _BUFFER = 999, 1024, 192 << 10


@phase_one("aclnn_rotary_position_embedding.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnRotaryPositionEmbeddingGetWorkspaceSize(
    plan: Plan, x: UpToF32In, cos: UpToF32In, sin: UpToF32In, mode: Int64, out: UpToF32Out
) -> None:
    """Turn pairs of x's features by angles: from its two halves in mode 0, neighbours in mode 1.

    On the 950, mode 2 does as mode 0 within each half, and mode 3 does so after putting the even
    features before the odd.
    """
    _rotate(plan, x, cos, sin, mode, None, out)


@phase_one("aclnn_rotary_position_embedding_v2.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnRotaryPositionEmbeddingV2GetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    cos: UpToF32In,
    sin: UpToF32In,
    mode: Int64,
    rotate: UpToF32In | None,
    out: UpToF32Out,
) -> None:
    """On A2 and A3, a matrix may say which features are pairs: x * cos + (x @ rotate) * sin."""
    reason = "but only A2 and A3 take one"
    require.value("rotate", "given", not rotate or plan.soc.family in (A2, A3), reason)
    _rotate(plan, x, cos, sin, mode, rotate, out)


def _rotate(
    plan: Plan, x: Tensor, cos: Tensor, sin: Tensor, mode: int, matrix: Tensor | None, out: Tensor
) -> None:
    if not out.size:
        return
    with require.found_late(not plan.soc.regbase):
        require.same_dtype([cos, sin, matrix, out], x)
    with require.found_late(True):
        mode = _computed_mode(plan, mode)
        _require_angles(plan.soc, x, cos, sin, mode)
        require.shape(out, x.shape)
        require.shape([matrix], x.shape[-1:] * 2)
        if not plan.soc.regbase and not matrix:
            _require_tileable(plan.soc, x, cos, mode)
    if not out.is_packed:
        reason = "but it must be contiguous"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, "out's stride", out.strides, reason)
    require.format_carries_over(x, out)
    inputs = [plan.dense(tensor) for tensor in (x, cos, sin)]
    if matrix:
        plan.launch(kernels.rotate_by_matrix, *inputs, plan.dense(matrix), out=plan.result(out))
        return
    kernel = kernels.rotate_unzipped if mode == _NEIGHBOURS_TO_HALVES else kernels.rotate
    plan.launch(kernel, *inputs, _apart(x, mode), out=plan.result(out), kind=Kind.POINTWISE)


@phase_one("aclnn_rotary_position_embedding_grad.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnRotaryPositionEmbeddingGradGetWorkspaceSize(
    plan: Plan,
    dy: UpToF32In,
    cos: UpToF32In,
    sin: UpToF32In,
    xOptional: UpToF32In | None,
    mode: Int64,
    dxOut: ConstOut,
    dcosOut: ConstOut | None,
    dsinOut: ConstOut | None,
) -> None:
    """The gradients of aclnnRotaryPositionEmbedding. Those of cos and sin need x."""
    named = ("dcosOut", dcosOut), ("dsinOut", dsinOut)
    angles = [xOptional and require.present(name, out, "with xOptional") for name, out in named]
    require.same_dtype([cos, sin, xOptional, dxOut, *angles], dy)
    with require.found_by_tiling():
        require.shape([xOptional, dxOut], dy.shape)
        require.shape(angles, cos.shape)
        require.shape_rule(dy, dy.size > 0, "but may not be empty")
        mode = _computed_mode(plan, mode)
        _require_angles(plan.soc, dy, cos, sin, mode)
        if not plan.soc.regbase:
            _require_summable(dy, cos, mode, sums=bool(xOptional))
    inputs = [plan.dense(tensor) for tensor in (dy, cos, sin, xOptional)]
    outs, unzips = tuple(plan.result(x) for x in (dxOut, *angles)), mode == _NEIGHBOURS_TO_HALVES
    plan.launch(kernels.gradients, *inputs, _apart(dy, mode), unzips, out=outs)


@phase_one("aclnn_interleave_rope.h", on=NEWER, exclusive=True)
def aclnnInterleaveRopeGetWorkspaceSize(
    plan: Plan,
    x: Halves,
    cos: Halves,
    sin: Halves,
    out: Annotated[Tensor, Out(HALVES)],
) -> None:
    """Put the even features of a BNSD x before the odd, and turn the halves, as DeepSeek does."""
    if plan.soc.regbase:
        _rotate(plan, x, cos, sin, _NEIGHBOURS_TO_HALVES, None, out)
        plan.reserve(out.size > 0)
        return
    require.same_dtype([cos, sin, out], x)
    with require.found_by_tiling():
        require.rank(x, 4, 4)
        require.shape_rule(x, x.size > 0, "but may not be empty")
        batch, _, length, width = x.shape
        require.shape_rule(x, width == 64, "but D must be 64")
        require.shape_among(cos, (batch, 1, length, width), (batch, 1, 1, width))
        require.shape(sin, cos.shape)
        require.shape(out, x.shape)
    plan.scratch(32, "the kernel's workspace")
    inputs = [plan.dense(tensor) for tensor in (x, cos, sin)]
    plan.launch(kernels.rotate_unzipped, *inputs, width // 2, out=plan.result(out))


def _computed_mode(plan: Plan, mode: int) -> int:
    soc = plan.soc
    require.one_of("mode", mode, range(4 if soc.separate_vector_cores else 1))
    if mode <= _NEIGHBOURS or soc.regbase:
        return mode
    reason = f"which only the 950 has: {soc.name} takes it, but computes mode 0"
    fix = "Use mode 0 or 1, and reorder the features to suit."
    plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "mode", mode, reason, fix=fix))
    return _HALVES


def _apart(angles: Tensor, mode: int) -> int:
    """How far the two features of a pair are from each other."""
    return {_NEIGHBOURS: 1, _QUARTERS: angles.shape[-1] // 4}.get(mode, angles.shape[-1] // 2)


def _require_angles(soc: Soc, x: Tensor, cos: Tensor, sin: Tensor, mode: int) -> None:
    require.rank(x, 3, 4)
    require.rank(cos, len(x.shape), len(x.shape))
    require.shape(sin, cos.shape)
    _require_width(soc, x, mode)
    fits = cos.shape[-1] == x.shape[-1] and require.broadcast(x, cos) == x.shape
    require.shape_rule(cos, fits, f"but must be x's {show(x.shape)}, with any but the last 1")


def _require_summable(dy: Tensor, cos: Tensor, mode: int, sums: bool) -> None:
    """The gradient has kernels for fewer ways of broadcasting (rope_*_grad_tiling.cpp)."""
    outer, own = ((1, *tensor.shape)[-4:-1] for tensor in (dy, cos))
    first, second, third = outer
    known: set[tuple[int, ...]] = {(1, second, 1), (1, 1, third), (first, 1, 1)}
    if mode == _HALVES:
        known |= {outer, (first, second, 1), *[(first, 1, third)] * (first < third)}
    reason = f"but before D it must be one of {show(tuple(sorted(known)))}"
    require.shape_rule(cos, own in known, reason)
    shared = [n // m for m, n in zip(own, outer, strict=True)]
    most = _MAX_SHARING if mode == _NEIGHBOURS else _MAX_SUMMED if sums else _MAX_SHARING**2
    valid = max(shared) <= _MAX_SHARING and math.prod(shared) <= most
    reason = f"but B and N may each share cos {_MAX_SHARING} times, and together {most}"
    require.shape_rule(dy, valid, reason)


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


@phase_one("aclnn_apply_rotary_pos_emb.h", on=_CHIPS, reserves=_CHIPS)
def aclnnApplyRotaryPosEmbGetWorkspaceSize(
    plan: Plan,
    queryRef: UpToF32Ref,
    keyRef: UpToF32Ref,
    cos: UpToF32In,
    sin: UpToF32In,
    layout: Int64,
) -> None:
    """Turn the halves of a query and a key in place, or of as many first features as cos has.

    The layout is BSND (1) or TND (4), and on the 950 also SBND (2) or BNSD (3).
    """
    _rotate_both(plan, queryRef, keyRef, cos, sin, layout, _HALVES)


@phase_one("aclnn_apply_rotary_pos_emb_v2.h", on=_CHIPS, reserves=_CHIPS)
def aclnnApplyRotaryPosEmbV2GetWorkspaceSize(
    plan: Plan,
    queryRef: UpToF32Ref,
    keyRef: UpToF32Ref,
    cos: UpToF32In,
    sin: UpToF32In,
    layout: Int64,
    rotaryMode: CChars,
) -> None:
    """As aclnnApplyRotaryPosEmb. Only the 950 computes the modes "interleave" and "quarter"."""
    name = require.one_of("rotaryMode", "half" if rotaryMode is None else rotaryMode, _MODES)
    if name != "half" and not plan.soc.regbase:
        reason = f'which only the 950 has: {plan.soc.name} takes it, but computes "half"'
        fix = 'Use "half", and reorder the features to suit.'
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "rotaryMode", name, reason, fix=fix))
        name = "half"
    _rotate_both(plan, queryRef, keyRef, cos, sin, layout, _MODES.index(name))


def _rotate_both(
    plan: Plan, query: Tensor, key: Tensor, cos: Tensor, sin: Tensor, layout: int, mode: int
) -> None:
    soc = plan.soc
    require.same_dtype([key, cos, sin], query)
    with require.found_by_tiling():
        axes = _LAYOUTS[require.one_of("layout", layout, _LAYOUTS if soc.regbase else (1, 4))]
        require.rank([query, key, cos], len(axes), len(axes))
        sizes, heads = dict(zip(axes, query.shape, strict=True)), key.shape[axes.index("N")]
        require.shape(key, [(sizes | {"N": heads})[axis] for axis in axes])
        own = sizes | {"N": 1, "D": cos.shape[-1]}
        shapes = [own, own | {"B": 1}] if soc.regbase else [own]
        require.shape_among(cos, *(tuple(each[axis] for axis in axes) for each in shapes))
        require.shape(sin, cos.shape)
        require.extent(cos, -1, min(sizes["D"], 1), sizes["D"])
        if soc.regbase:
            for x in query, cos:
                _require_width(soc, x, mode)
        else:
            _require_buffered(query, key, cos, sizes["N"] + heads)
    angles = plan.dense(cos), plan.dense(sin), _apart(cos, mode)
    for x in (tensor.but(shape=(*tensor.shape[:-1], own["D"])) for tensor in (query, key)):
        plan.launch(kernels.rotate, plan.dense(x), *angles, out=plan.result(x), kind=Kind.POINTWISE)


def _require_buffered(query: Tensor, key: Tensor, cos: Tensor, heads: int) -> None:
    """One token's heads must fit a core's buffer five times, and bfloat16 is widened there."""
    for x in query, key, cos:
        require.shape_rule(x, x.size > 0, "but may not be empty")
        require.shape_rule(x, x.shape[-1] in (64, 128), "but D must be 64 or 128")
    size, widens = NUMPY[query.dtype].itemsize, query.dtype is BF16
    most = (_BUFFER // query.shape[-1] - 4 * size - 8 * widens) // (5 * (4 if widens else size))
    reason = f"but its heads and keyRef's may be at most {most} together"
    require.shape_rule(query, heads <= most, reason)
