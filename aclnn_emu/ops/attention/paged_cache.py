"""Putting keys and values into a cache of pages, and taking them out."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import IndexIn, Ints
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I8, I16, I32, I64, NUMPY, U8, U16, U32
from emu_core.calls.c_types import CBool, CChars
from emu_core.kernels.attention import cache_rows as kernels
from emu_core.kernels.attention.cache_rows import Index, Storing

_CACHED = DTypes({F16, BF16, I8}, on={A950: {F32, U8, I16, U16, I32, U32}})
Rows: TypeAlias = Annotated[Tensor, In(_CACHED)]
RowsRef: TypeAlias = Annotated[Tensor, InOut(_CACHED)]
Counts: TypeAlias = Annotated[Tensor, In(DTypes({I32}, on={A950: {I64}}))]
_STRIP_BYTES = 32


@phase_one("aclnn_scatter_pa_kv_cache.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnScatterPaKvCacheGetWorkspaceSize(
    plan: Plan,
    key: Rows,
    keyCacheRef: RowsRef,
    slotMapping: IndexIn,
    value: Rows | None,
    valueCacheRef: RowsRef | None,
    compressLensOptional: IndexIn | None,
    compressSeqOffsetOptional: IndexIn | None,
    seqLensOptional: IndexIn | None,
    cacheModeOptional: CChars,
    scatterModeOptional: CChars,
    stridesOptional: Ints | None,
    offsetsOptional: Ints | None,
) -> None:
    """Store each token's key and value at its slot, unless that is negative.

    A page is (size, N, D), (N, size, D) with scatterMode "NHSD", or strips of 32 bytes with
    cacheMode "PA_NZ". Not emulated: 8-bit floats, and the scatter modes Alibi, Rope, Omni and Nct.
    """
    pairs, strips = [(key, keyCacheRef)], cacheModeOptional == "PA_NZ"
    if value:
        value_cache = require.present("valueCacheRef", valueCacheRef, "with a value")
        pairs += [(value, value_cache)] * bool(value_cache.shape)
    for rows, cache in pairs:
        require.same_dtype([cache, None if strips else key], rows)
    lengths = compressLensOptional, compressSeqOffsetOptional, seqLensOptional
    require.same_dtype(lengths, slotMapping)
    require.rank([rows for rows, _ in pairs], 3, 4)
    if not key.size:
        return
    mode = "None" if strips else scatterModeOptional or "None"
    require.emulated("scatterModeOptional", mode, mode not in ("Alibi", "Rope", "Omni", "Nct"))
    require.emulated("key's shape", key.shape, len(key.shape) == 3 or not plan.soc.regbase)
    with require.found_late(True):
        require.one_of("cacheModeOptional", cacheModeOptional or "Norm", ("Norm", "PA_NZ"))
        require.one_of("scatterModeOptional", mode, ("None", *["NHSD"] * (not plan.soc.regbase)))
        by_head = strips or mode == "NHSD"
        require.value("value", None, len(pairs) == 2 or not by_head, "but this mode needs one")
        require.rank([rows for rows, _ in pairs], 3, 3)
        require.rank(keyCacheRef, 4, 5 if strips else 4)
        (tokens, heads, _), count = key.shape, keyCacheRef.shape[0]
        size = keyCacheRef.shape[-2 if by_head else 1]
        require.shape(slotMapping, (tokens,))
        reason = f"but must have room for key's {tokens} tokens"
        require.shape_rule(keyCacheRef, count * size >= tokens, reason)
        for rows, cache in pairs:
            require.shape(rows, (tokens, heads, width := rows.shape[2]))
            _require_pages(cache, (count, size, heads, width), by_head, strips)
            if key.dtype is not I8 and not plan.soc.regbase:
                reason = "but may be INT8 only if key is"
                require.value(rows.name, rows.dtype, rows.dtype is not I8, reason)
    how = Storing("slotMapping", Index.SLOT, tokens, 1, by_head)
    given, caches = [plan.moved(x) for x, _ in pairs], [plan.patched(x) for _, x in pairs]
    plan.launch(kernels.store, given, plan.indices(slotMapping), how, out=tuple(caches))


def _require_pages(cache: Tensor, sizes: tuple[int, ...], by_head: bool, strips: bool) -> None:
    count, size, heads, width = sizes
    lanes = _STRIP_BYTES // NUMPY[cache.dtype].itemsize
    reason = f"but in this mode D, which is {width}, must be a multiple of {lanes}"
    require.shape_rule(cache, width % lanes == 0 or not by_head, reason)
    if strips:
        split = (heads * width // lanes,), (heads, width // lanes)
        require.shape_among(cache, *((count, *outer, size, lanes) for outer in split))
    else:
        require.shape(cache, (count, heads, size, width) if by_head else sizes)


@phase_one("aclnn_gather_pa_kv_cache.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnGatherPaKvCacheGetWorkspaceSize(
    plan: Plan,
    keyCache: Rows,
    valueCache: Rows,
    blockTables: Counts,
    seqLens: Counts,
    keyRef: RowsRef,
    valueRef: RowsRef,
    seqOffsetOptional: Counts | None,
    cacheMode: CChars,
    isSeqLensCumsum: CBool,
) -> None:
    """Copy each sequence's keys and values out of their pages, and put them end to end.

    Not emulated: 8-bit floats.
    """
    strips = require.one_of("cacheMode", cacheMode or "Norm", ("Norm", "PA_NZ")) == "PA_NZ"
    require.same_dtype([seqLens, seqOffsetOptional], blockTables)
    require.rank([keyCache, valueCache], 4, 4)
    require.rank([keyRef, valueRef], *[2 if strips else 3] * 2)
    require.rank(blockTables, 2, 2)
    (count, *_), size = keyCache.shape, keyCache.shape[2 if strips else 1]
    require.shape_rule(keyCache, keyCache.size > 0, "but may not be empty")
    require.shape_rule(blockTables, blockTables.size > 0, "but may not be empty")
    require.shape(seqLens, (blockTables.shape[0] + isSeqLensCumsum,))
    require.shape([seqOffsetOptional], blockTables.shape[:1])
    for cache, rows in (keyCache, keyRef), (valueCache, valueRef):
        require.same_dtype(rows, cache)
        require.shape(rows, (keyRef.shape[0], *rows.shape[1:]))
        sizes = (1, math.prod(rows.shape[1:])) if strips else rows.shape[1:]
        _require_pages(cache, (count, size, *sizes), strips, strips)
    caches = [plan.picked(keyCache), plan.picked(valueCache)]
    places = [x and plan.indices(x) for x in (blockTables, seqLens, seqOffsetOptional)]
    outs = plan.patched(keyRef), plan.patched(valueRef)
    plan.launch(kernels.gather, caches, *places, isSeqLensCumsum, strips, out=outs)
