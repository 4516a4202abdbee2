"""Rotary embeddings that read their angles from a table, or write their results to a cache."""

import math
from typing import Annotated, NamedTuple, TypeAlias

from aclnn_emu.ops.attention.rules import HALVES, Halves
from aclnn_emu.ops.shared.arguments import IndexIn, Ints, LongIn, SingleIn, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.unwritten import unwritten
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I8, I32, NUMPY
from emu_core.calls.c_types import CBool, CChars, CDouble, Int64
from emu_core.device.access import packed_strides
from emu_core.device.steps import Kernel, Slot
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.attention import cache_rows
from emu_core.kernels.attention import rope as kernels
from emu_core.kernels.attention.cache_rows import Index, Storing

_CHIPS = {A2, A3}
HalvesOut: TypeAlias = Annotated[Tensor, Out(HALVES, const=True)]
LevelsRef: TypeAlias = Annotated[Tensor, InOut(DTypes({I8}))]
CacheRef: TypeAlias = Annotated[Tensor, InOut(DTypes({F16, BF16, I8}))]
_MAX_FEATURES, _COMPRESSED, _ROTARY = 12800, 512, 64
_APART, _NAMES = (192, 128), ("kRope", "cKv")
_INDEXES = {
    "Norm": Index.PLACE,
    **dict.fromkeys(["PA", "PA_BNSD", "PA_NZ"], Index.SLOT),
    **dict.fromkeys(["PA_BLK_BNSD", "PA_BLK_NZ"], Index.FIRST_SLOT),
}


class _Side(NamedTuple):
    """What aclnnKvRmsNormRopeCache has for each of its two caches."""

    name: str
    cache: Tensor
    factors: tuple[Tensor | None, Tensor | None]
    out: Tensor | None


@phase_one("aclnn_rope_with_sin_cos_cache.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnRopeWithSinCosCacheGetWorkspaceSize(
    plan: Plan,
    positions: IndexIn,
    queryIn: UpToF32In,
    keyIn: UpToF32In,
    cosSinCache: UpToF32In,
    mropeSection: Ints | None,
    headSize: Int64,
    isNeoxStyle: CBool,
    queryOut: UpToF32Out,
    keyOut: UpToF32Out,
) -> None:
    """Turn each head's first features by the angles of its token's position.

    With mropeSection, positions has several rows, and each section of the angles goes by one.
    """
    pairs = (queryIn, queryOut), (keyIn, keyOut)
    _rotate_at(plan, positions, pairs, cosSinCache, mropeSection, headSize, isNeoxStyle, 0)


@phase_one("aclnn_rope_with_sin_cos_cache_v2.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnRopeWithSinCosCacheV2GetWorkspaceSize(
    plan: Plan,
    positions: IndexIn,
    queryIn: UpToF32In,
    keyIn: UpToF32In,
    cosSinCache: UpToF32In,
    mropeSection: Ints | None,
    headSize: Int64,
    isNeoxStyle: CBool,
    cacheMode: Int64,
    queryOut: UpToF32Out,
    keyOut: UpToF32Out,
) -> None:
    """With cacheMode 1, the three sections take turns."""
    pairs = (queryIn, queryOut), (keyIn, keyOut)
    _rotate_at(plan, positions, pairs, cosSinCache, mropeSection, headSize, isNeoxStyle, cacheMode)


def _rotate_at(
    plan: Plan,
    positions: Tensor,
    pairs: tuple[tuple[Tensor, Tensor], ...],
    angles: Tensor,
    sections: IntArray | None,
    width: int,
    halves: bool,
    mode: int,
) -> None:
    query, (both, outs) = pairs[0][0], zip(*pairs, strict=True)
    require.same_dtype([*both, angles, *outs], query)
    require.rank([*both, angles], 2, 2)
    require.one_of("cacheMode", mode, range(2))
    step, tokens, turned = 64 // NUMPY[query.dtype].itemsize, query.shape[0], angles.shape[1]
    reason = f"but must be a positive multiple of {step}"
    require.value("headSize", width, width > 0 and width % step == 0, reason)
    for x, out in pairs:
        require.shape([x, out], (tokens, x.shape[1]))
        require.shape_rule(x, x.shape[1] % width == 0, f"but must have whole heads of {width}")
    valid = angles.size > 0 and turned % step == 0 and turned <= width
    require.shape_rule(angles, valid, f"but a row must be a multiple of {step}, up to {width}")
    owners, counts = [0] * (turned // 2), sections.values if sections else ()
    require.shape(positions, (len(counts), tokens) if any(counts) else (tokens,))
    if any(counts):
        valid = len(counts) in (3, 4 - mode) and min(counts) >= 0 and sum(counts) == len(owners)
        reason = f"but must hold {'3' if mode else '3 or 4'} counts that add up to {len(owners)}"
        require.value("mropeSection", counts, valid, reason)
        owners = [row for row, count in enumerate(counts) for _ in range(count)]
        if mode:
            owners = [at % 3 if at < 3 * counts[1] else 0 for at in range(len(owners))]
    inputs = plan.dense(positions), [plan.dense(x) for x in both], plan.dense(angles)
    results = tuple(map(plan.result, outs))
    plan.launch(kernels.rotate_at, *inputs, tuple(owners), width, halves, out=results)


@phase_one("aclnn_dequant_rope_quant_kvcache.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnDequantRopeQuantKvcacheGetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(DTypes({F16, BF16, I32}))],
    cos: Halves,
    sin: Halves,
    kCacheRef: LevelsRef,
    vCacheRef: LevelsRef,
    indices: Annotated[Tensor, In(DTypes({I32}))],
    scaleK: SingleIn,
    scaleV: SingleIn,
    offsetKOptional: SingleIn | None,
    offsetVOptional: SingleIn | None,
    weightScaleOptional: SingleIn | None,
    activationScaleOptional: SingleIn | None,
    biasOptional: Annotated[Tensor | None, In(DTypes({F16, BF16, F32, I32}))],
    sizeSplits: Ints,
    quantModeOptional: CChars,
    layoutOptional: CChars,
    kvOutput: CBool,
    cacheModeOptional: CChars,
    qOut: HalvesOut,
    kOut: HalvesOut | None,
    vOut: HalvesOut | None,
) -> None:
    """Split x into queries, keys and values, turn the first two, and cache the last two as INT8.

    An INT32 x is first scaled. `indices` has each sequence's place, or in "page" mode each slot.
    """
    parts = [
        require.present(n, y, "with kvOutput")
        for n, y in (("kOut", kOut), ("vOut", vOut))
        if kvOutput
    ]
    require.same_dtype([sin, qOut, *parts, None if x.dtype is I32 else x], cos)
    offsets = (
        [offsetKOptional, offsetVOptional] if offsetKOptional and offsetVOptional else [None] * 2
    )
    restoring: list[Tensor | None] = [None] * 3
    with require.found_by_tiling():
        require.sizes(sizeSplits, 3, 0, _MAX_FEATURES)
        require.rank(x, 2, 3)
        require.rank(kCacheRef, 4, 4)
        require.shape(vCacheRef, kCacheRef.shape)
        (*outer, features), (count, _, heads, width) = x.shape, kCacheRef.shape
        for tensor in x, kCacheRef:
            require.shape_rule(tensor, tensor.size > 0, "but may not be empty")
        require.extent(x, -1, 1, _MAX_FEATURES)
        require.shape_rule(kCacheRef, width % 16 == 0, "but D must be a multiple of 16")
        own, tokens = features - 2 * heads * width, math.prod(outer)
        valid = sizeSplits.values == (own, heads * width, heads * width) and own % width == 0
        reason = (
            f"but must cut x's {features} into heads of {width}, with {heads} in each of k and v"
        )
        require.value("sizeSplits", sizeSplits.values, valid, reason)
        require.shape([cos, sin], (*outer, 1, width) if len(outer) == 2 else (*outer, width))
        paged = (cacheModeOptional or "").lower() == "page"
        require.shape(indices, (tokens if paged else outer[0],))
        require.shape_rule(kCacheRef, paged or count >= outer[0], "but must hold all of x's batch")
        require.element_count([scaleK, scaleV, *offsets], heads * width)
        if x.dtype is I32:
            weights = require.present("weightScaleOptional", weightScaleOptional, "for INT32")
            restoring = [weights, activationScaleOptional, biasOptional]
            require.element_count([weights, biasOptional], features)
            require.element_count([activationScaleOptional], tokens)
        require.element_count(qOut, tokens * own)
        require.element_count(parts, tokens * heads * width)
    index = Index.SLOT if paged else Index.FIRST_PLACE
    how = Storing("indices", index, tokens, tokens // outer[0], by_head=False)
    factors = [
        [plan.dense(y) for y in pair] for pair in zip((scaleK, scaleV), offsets, strict=True)
    ]
    angles, scales = [plan.dense(cos), plan.dense(sin)], [plan.dense(y) for y in restoring]
    inputs = plan.dense(x), angles, scales, factors
    outs = [qOut, *((kOut, vOut) if kvOutput else (None, None))]
    _store(plan, kernels.split_rotate_and_store, inputs, indices, how, [kCacheRef, vCacheRef], outs)


@phase_one("aclnn_kv_rms_norm_rope_cache.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnKvRmsNormRopeCacheGetWorkspaceSize(
    plan: Plan,
    kv: Halves,
    gamma: Halves,
    cos: Halves,
    sin: Halves,
    index: LongIn,
    kCacheRef: CacheRef,
    ckvCacheRef: CacheRef,
    kRopeScaleOptional: SingleIn | None,
    cKvScaleOptional: SingleIn | None,
    kRopeOffsetOptional: SingleIn | None,
    cKvOffsetOptional: SingleIn | None,
    epsilon: CDouble,
    cacheModeOptional: CChars,
    isOutputKv: CBool,
    kRopeOut: HalvesOut | None,
    cKvOut: HalvesOut | None,
) -> None:
    """For latent attention: cache the RMSNorm of kv's first 512 features, and the other 64 turned.

    The modes with PA have pages, those with NZ have them in strips, and those with BLK have an
    index for each page. "Norm" does not write kRopeOut and cKvOut. The offsets have no effect.
    """
    scales = (kRopeScaleOptional, kRopeOffsetOptional), (cKvScaleOptional, cKvOffsetOptional)
    sides = [
        _Side(*each)
        for each in zip(_NAMES, (kCacheRef, ckvCacheRef), scales, (kRopeOut, cKvOut), strict=True)
    ]
    inputs = kv, gamma, None, cos, sin
    _normalise(plan, *inputs, index, sides, epsilon, cacheModeOptional, isOutputKv)


@phase_one("aclnn_kv_rms_norm_rope_cache_v2.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnKvRmsNormRopeCacheV2GetWorkspaceSize(
    plan: Plan,
    kv: Halves,
    gamma: Halves,
    cos: Halves,
    sin: Halves,
    index: LongIn,
    kCacheRef: CacheRef,
    ckvCacheRef: CacheRef,
    kRopeScaleOptional: SingleIn | None,
    cKvScaleOptional: SingleIn | None,
    kRopeOffsetOptional: SingleIn | None,
    cKvOffsetOptional: SingleIn | None,
    vOptional: Halves | None,
    epsilon: CDouble,
    cacheModeOptional: CChars,
    isOutputKv: CBool,
    kRopeOut: HalvesOut | None,
    cKvOut: HalvesOut | None,
) -> None:
    """With v, cache that, and the RMSNorm of kv's 192 features with the first 64 turned."""
    scales = (kRopeScaleOptional, kRopeOffsetOptional), (cKvScaleOptional, cKvOffsetOptional)
    sides = [
        _Side(*each)
        for each in zip(_NAMES, (kCacheRef, ckvCacheRef), scales, (kRopeOut, cKvOut), strict=True)
    ]
    inputs = kv, gamma, vOptional, cos, sin
    _normalise(plan, *inputs, index, sides, epsilon, cacheModeOptional, isOutputKv)


def _normalise(
    plan: Plan,
    kv: Tensor,
    gamma: Tensor,
    v: Tensor | None,
    cos: Tensor,
    sin: Tensor,
    index: Tensor,
    sides: list[_Side],
    epsilon: float,
    given_mode: str | None,
    wanted: bool,
) -> None:
    results = [require.present(f"{side.name}Out", side.out) for side in sides]
    require.same_dtype([gamma, cos, sin, v, *results], kv)
    scales = [scale for side in sides if (scale := side.factors[0])]
    first, caches, outs = sides[0].cache, [], []
    with require.found_by_tiling():
        mode = require.one_of("cacheModeOptional", given_mode or "Norm", _INDEXES)
        require.rank([kv, first], 4, 4)
        for tensor in kv, first:
            require.shape_rule(tensor, tensor.size > 0, "but may not be empty")
        (batch, heads, length, _), paged = kv.shape, mode != "Norm"
        widths = _APART if v else (_ROTARY, _COMPRESSED)
        require.shape(
            kv, (batch, heads, length, widths[0]) if v else (batch, 1, length, sum(widths))
        )
        require.shape([v], (batch, heads, length, widths[1]))
        require.shape(gamma, (widths[0 if v else 1],))
        require.one_of("kv's number of heads", heads, (1, 2, 4, 8))
        require.shape_among(cos, *((batch, heads, s, _ROTARY) for s in {1, length}))
        if scales:
            reason = "but without vOptional only a paged cache can be quantised"
            require.value("cacheModeOptional", mode, paged or bool(v), reason)
            require.rank(scales, len(scales[0].shape), len(scales[0].shape))
        wanted = wanted and (paged or bool(scales))
        require.shape(sin, cos.shape)
        count, size = first.shape[0] if paged else batch, first.shape[1 if paged else 2]
        each = -(-length // size) if "BLK" in mode else length
        require.shape(index, (batch * each,) if paged else (batch, length))
        for (name, cache, (scale, offset), out), width in zip(sides, widths, strict=True):
            require.shape(cache, (count, *((size, heads) if paged else (heads, size)), width))
            require.dtype(cache, I8 if scale else kv.dtype)
            if offset:
                require.present(f"{name}ScaleOptional", scale, "with an offset")
            for factor in filter(None, (scale, offset)):
                require.shape_among(factor, (heads, width), *[(width,)] * (heads == 1))
            outs.append(out if wanted else None)
            require.shape(outs[-1:], (batch, heads, length, width))
            caches.append(_in_strips(cache) if "NZ" in mode else cache)
    how = Storing("index", _INDEXES[mode], batch * length, length, "NZ" in mode or not paged)
    if cos.shape[2] != length and paged and (scales or wanted or mode not in ("PA", "PA_BNSD")):
        reason, fix = f"but the kernel for {mode} reads a row for each token", "Repeat the rows."
        problem = Problem(Rule.UNRELIABLE_INPUT, "cos's shape", cos.shape, reason, fix=fix)
        plan.findings.append(problem)
    if strided := unwritten(filter(None, outs)):
        plan.findings.append(strided)
    # Without v the kernels never read the offsets.
    pairs = (side.factors for side in sides)
    factors = [[plan.dense(scale), plan.dense(offset if v else None)] for scale, offset in pairs]
    inputs = *map(plan.dense, (kv, gamma)), plan.dense(v), [plan.dense(cos), plan.dense(sin)]
    _store(
        plan,
        kernels.normalise_rotate_and_store,
        (*inputs, epsilon, factors),
        index,
        how,
        caches,
        outs,
    )


def _in_strips(cache: Tensor) -> Tensor:
    """Its shape is that of plain pages, but its memory is not."""
    reason = "but in a mode with NZ it must be contiguous"
    require.value(f"{cache.name}'s stride", cache.strides, cache.is_packed, reason)
    (count, size, heads, width), lanes = cache.shape, 32 // NUMPY[cache.dtype].itemsize
    shape = count, heads * width // lanes, size, lanes
    return cache.but(shape=shape, strides=packed_strides(shape))


def _store(
    plan: Plan,
    kernel: Kernel,
    inputs: tuple[object, ...],
    index: Tensor,
    how: Storing,
    caches: list[Tensor],
    outs: list[Tensor | None],
) -> None:
    """The rest of each cache is neither read nor written."""
    places, patched = plan.indices(index), [plan.patched(x) for x in caches]
    results: list[Slot | None] = [plan.result(x) for x in outs]
    plan.looks_up(cache_rows.stored_to, places, how, patched, results)
    plan.launch(kernel, *inputs, places, how, out=(*patched, *results))
