"""Attention for training, with dropout, and its gradients."""

import math
from contextlib import AbstractContextManager
from typing import Annotated, TypeAlias

from aclnn_emu.ops.attention import rules
from aclnn_emu.ops.attention.rules import Sparse, Unused
from aclnn_emu.ops.shared.arguments import SINGLE, ConstOut, Ints, UpToF32In
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.dtypes import BOOL, F32, U8
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CChars, CDouble, Int64
from emu_core.device.steps import Slot
from emu_core.kernels.attention import dot_product as kernels
from emu_core.kernels.attention.dot_product import AxisOrder, Scoring

Mask: TypeAlias = Annotated[Tensor | None, In(DTypes({BOOL, U8}))]
DropMask: TypeAlias = Annotated[Tensor | None, In(DTypes({U8}))]
StatisticIn: TypeAlias = Annotated[Tensor | None, In(SINGLE)]
Unwritten: TypeAlias = Annotated[Tensor | None, Out(const=True)]
_MAX_WIDTH = 768
_COPIES = 8
"""Of each query's maximum and sum, which fill 32 bytes."""
_COMPRESSED_ROWS = 1024


@phase_one("aclnn_flash_attention_score.h", on=NEWER, exclusive=True)
def aclnnFlashAttentionScoreGetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    key: UpToF32In,
    value: UpToF32In,
    realShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    prefixOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    softmaxMaxOut: ConstOut,
    softmaxSumOut: ConstOut,
    softmaxOutOut: Unwritten,
    attentionOutOut: ConstOut,
) -> None:
    """dropout(softmax(scale * (query @ key^T + realShift))) @ value, and the softmax's statistics.

    Not emulated: sparseMode 6, and a realShift compressed to 1,024 rows.
    """
    require.present("inputLayout", inputLayout)
    outs = attentionOutOut, softmaxMaxOut, softmaxSumOut
    if not query.size or not any(out.size for out in outs):
        with _found_after_the_front_end():
            require.shape_rule(outs[0], not outs[0].size, "but must be empty, as query is")
        return
    band = sparseMode, preTokens, nextTokens, innerPrecise
    require.same_dtype([realShiftOptional], query)
    require.plain_formats(query, key, value, *outs)
    layouts = _layouts(query, key, value, headNum, inputLayout)
    with _found_after_the_front_end():
        how = kernels.Training(_scoring(scaleValue, attenMaskOptional, *band), *layouts, keepProb)
        _require_shapes(how, query, key, value, *outs)
        if not key.size:
            _zero(plan, *outs)
            return
        extras = realShiftOptional, attenMaskOptional, dropMaskOptional
        inputs = _inputs(plan, how, query, key, value, *extras)
        if mask := _given(attenMaskOptional):
            _require_forward_mask(how, query, key, mask, sparseMode, prefixOptional)
    plan.launch(kernels.forward, *inputs, how, out=tuple(map(plan.result, outs)))


@phase_one("aclnn_flash_attention_score_grad.h", on=NEWER, exclusive=True)
def aclnnFlashAttentionScoreGradGetWorkspaceSize(
    plan: Plan,
    query: UpToF32In,
    keyIn: UpToF32In,
    value: UpToF32In,
    dy: UpToF32In,
    pseShiftOptional: UpToF32In | None,
    dropMaskOptional: DropMask,
    paddingMaskOptional: Unused,
    attenMaskOptional: Mask,
    softmaxMaxOptional: StatisticIn,
    softmaxSumOptional: StatisticIn,
    softmaxInOptional: Unused,
    attentionInOptional: UpToF32In | None,
    prefixOptional: Ints | None,
    scaleValue: CDouble,
    keepProb: CDouble,
    preTokens: Int64,
    nextTokens: Int64,
    headNum: Int64,
    inputLayout: CChars,
    innerPrecise: Int64,
    sparseMode: Int64,
    dqOut: ConstOut,
    dkOut: ConstOut,
    dvOut: ConstOut,
    dpseOut: Unwritten,
) -> None:
    """The gradients of aclnnFlashAttentionScore's query, key and value. dpseOut is not written.

    Not emulated: sparseMode 6, and a pseShift compressed to 1,024 rows.
    """
    y = require.present("attentionInOptional", attentionInOptional)
    gradients = dqOut, dkOut, dvOut
    if not any(gradient.size for gradient in gradients):
        return
    require.rank([dy, y, *gradients], 3)
    layouts = _layouts(query, keyIn, value, headNum, inputLayout)
    with _found_after_the_front_end():
        for gradient, x in zip(gradients, (query, keyIn, value), strict=True):
            require.same_dtype_and_shape(gradient, x)
    peak = require.present("softmaxMaxOptional", softmaxMaxOptional)
    total = require.present("softmaxSumOptional", softmaxSumOptional)
    if not query.size:
        _zero(plan, dkOut, dvOut)
        return
    band = sparseMode, preTokens, nextTokens, innerPrecise
    with _found_after_the_front_end():
        require.same_dtype_and_shape(y, dy)
        how = kernels.Training(_scoring(scaleValue, attenMaskOptional, *band), *layouts, keepProb)
        _require_shapes(how, query, keyIn, value, dy, peak, total)
        extras = pseShiftOptional, attenMaskOptional, dropMaskOptional
        inputs = _inputs(plan, how, query, keyIn, value, *extras)
    inputs += [plan.dense(x) for x in (y, dy, peak, total)]
    plan.launch(kernels.backward, *inputs, how, out=tuple(map(plan.result, gradients)))


def _given(tensor: Tensor | None) -> Tensor | None:
    """Here a 0-D tensor also stands for an absent one."""
    return rules.given(tensor) if tensor and tensor.shape else None


def _found_after_the_front_end() -> AbstractContextManager[None]:
    """aclnn_flash_attention_score.cpp takes a failed tiling or final copy for a NULL argument."""
    return require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR)


def _zero(plan: Plan, *outs: Tensor) -> None:
    """Empty inputs have a kernel of their own, which still asks for a workspace."""
    plan.reserve(any(out.size for out in outs))
    for out in outs:
        fill(plan, out, 0)


def _scoring(
    scale: float, mask: Tensor | None, mode: int, before: int, after: int, innerPrecise: int
) -> Scoring:
    require.emulated("sparseMode", mode, mode != Sparse.PREFIX + 1)
    require.one_of("sparseMode", mode, range(len(Sparse)))
    # The tiling looks for 2 alone, and takes any other value for 0.
    return rules.scoring(scale, _given(mask), mode, before, after, 2 if innerPrecise == 2 else 0)


def _layouts(
    q: Tensor, k: Tensor, v: Tensor, heads: int, axes: str | None
) -> tuple[AxisOrder, AxisOrder]:
    """Of the query, and of the keys and values."""
    require.same_dtype([k, v], q)
    require.value("headNum", heads, heads > 0, "but must be positive")
    asking = AxisOrder(require.one_of("inputLayout", axes, ("BSH", "SBH", "BSND", "BNSD")), heads)
    width = rules.width(q, asking)
    require.shape_rule(q, 0 < width <= _MAX_WIDTH, f"but D must be 1 to {_MAX_WIDTH}")
    require.rank(k, len(q.shape), len(q.shape))
    shared = k.shape[-1] // width if "H" in asking.axes else k.shape[asking.axes.index("N")]
    require.shape_rule(k, shared > 0, "but must have a head")
    cache = AxisOrder(asking.axes, shared)
    require.shape_rule(k, rules.width(k, cache) == width, f"but D must be the query's {width}")
    value_width = rules.width(v, cache)
    require.shape_rule(v, 0 < value_width <= width, f"but D must be 1 to the query's {width}")
    return asking, cache


def _require_shapes(
    how: kernels.Training, q: Tensor, k: Tensor, v: Tensor, y: Tensor, *statistics: Tensor
) -> None:
    require.value("keepProb", how.keep, 0 < how.keep <= 1, "but must be above 0 and at most 1")
    batch, heads, length, width = rules.sizes(q, how.query)
    _, shared, room, value_width = how.cache.sizes(v.shape)
    reason = f"but may be at most {rules.MAX_HEADS}"
    require.value("headNum", heads, heads <= rules.MAX_HEADS, reason)
    require.shape_rule(k, heads % shared == 0, f"but its heads must divide {heads}")
    require.shape(k, how.cache.shape(batch, room, width))
    require.shape(v, how.cache.shape(batch, room, value_width))
    require.shape(y, how.query.shape(batch, length, value_width))
    require.same_dtype(y, q)
    require.shape(statistics, (batch, heads, length, _COPIES))
    for statistic in statistics:
        require.dtype(statistic, F32)


def _require_forward_mask(
    how: kernels.Training, q: Tensor, k: Tensor, mask: Tensor, mode: int, prefix: IntArray | None
) -> None:
    """The forward tiling is stricter than the gradient's."""
    (batch, _, length, _), room = how.query.sizes(q.shape), how.cache.sizes(k.shape)[2]
    if how.scoring.triangular and mask.shape != (1, 1, length, room):
        require.rank(mask, 2, 2)
    lengths = prefix.values if prefix and mode == Sparse.PREFIX else ()
    # The tiling ignores a prefix that makes no sense, and then goes by the mask alone.
    if len(lengths) == batch > 1 and all(max(room - length, 0) <= n <= room for n in lengths):
        reason = f"but with a prefix it must have a batch axis of {batch}"
        require.shape_rule(mask, mask.shape[:-3] == (batch,), reason)


def _inputs(
    plan: Plan,
    how: kernels.Training,
    q: Tensor,
    k: Tensor,
    v: Tensor,
    bias: Tensor | None,
    mask: Tensor | None,
    bits: Tensor | None,
) -> list[Slot | None]:
    batch, heads, length, _ = how.query.sizes(q.shape)
    pairs = length, how.cache.sizes(k.shape)[2]
    if bias := _given(bias):
        require.same_dtype(bias, q)
        compressed = length > _COMPRESSED_ROWS and bias.shape[2:3] == (_COMPRESSED_ROWS,)
        require.emulated(f"{bias.name}'s shape", bias.shape, not compressed)
        shapes = [(count, heads, rows, pairs[1]) for rows in (length, 1) for count in (batch, 1)]
        require.shape_among(bias, *shapes)
    if (mask := _given(mask)) and not how.scoring.triangular:
        require.shape_among(mask, (batch, heads, *pairs), (batch, 1, *pairs), (1, 1, *pairs), pairs)
    rules.require_band(how.scoring, *pairs)
    if bits := _given(bits):
        if plan.soc.regbase:
            require.value("keepProb", how.keep, how.keep < 1, f"but with {bits.name} must be less")
        needed = -(-batch * heads * math.prod(pairs) // 8)
        require.rank(bits, 1, 1)
        require.shape_rule(bits, bits.size >= needed, f"but the scores need {needed} bytes")
        bits = bits.but(shape=(needed,))
    plan.scratch(min(q.size * 4, MIB), "blocks of scores")
    return [plan.dense(x) for x in (q, k, v, bias, mask, bits)]
