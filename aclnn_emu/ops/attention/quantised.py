"""Quantisation in attention for inference: of the cache, and of the result."""

from aclnn_emu.ops.attention import rules
from aclnn_emu.ops.attention.inference_call import Attention
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I4, I8, I32
from emu_core.device.access import packed_strides
from emu_core.findings.problem import show

Factors = list[Tensor | None]
"""A scale and an offset, as views that broadcast to BNSD."""

_BY_CHANNEL, _BY_TOKEN, _BY_HEAD, _BY_HEAD_AND_TOKEN, _IN_PAGES, _BY_HEAD_IN_PAGES = range(6)
_FEW_QUERIES = 16


def require_types(call: Attention) -> None:
    query, stored = call.query, [*call.keys, *call.values]
    require.emulated(query.name, query.dtype, query.dtype is not I8)
    scales = call.deqScale1, call.quantScale1, call.deqScale2, call.dequantScaleQuery
    rules.require_absent("unless query is INT8", *scales)
    if stored:
        require.same_dtype([*stored, call.keySharedPrefix, call.valueSharedPrefix], stored[0])
        require.same_dtype([x for x in stored if x.dtype in (F16, BF16)], query)
    require.same_dtype([call.bias, call.queryRope, call.keyRope], query)
    if call.out.dtype is not I8:
        require.same_dtype(call.out, query)


def is_quantised(call: Attention) -> bool:
    return any(key.dtype not in (F16, BF16) for key in call.keys)


def has_nibbles(call: Attention) -> bool:
    return any(key.dtype in (I4, I32) for key in call.keys)


def has_paged_scales(call: Attention) -> bool:
    return bool(call.keyAntiquantScale) and call.keyAntiquantMode >= _IN_PAGES


def counted(cache: Tensor) -> Tensor:
    """With the shape of its elements: eight are in an INT32, and five axes are strips of a page."""
    shape = cache.shape
    if cache.dtype is I32 and shape:
        shape = (*shape[:-1], 8 * shape[-1])
    if len(shape) == 5:
        lanes = {I8: 32, I4: 64, I32: 64}.get(cache.dtype, 16)
        require.shape_rule(cache, shape[4] == lanes, f"but a strip must have {lanes} features")
        shape = (*shape[:2], shape[3], shape[2] * lanes)
    return cache.but(shape=shape)


def stored(cache: Tensor) -> Tensor:
    """As the kernel reads it, which for INT4 is in bytes."""
    if cache.dtype is not I4:
        return cache
    whole = cache.is_packed and cache.offset % 2 == 0
    require.value(f"{cache.name}'s stride", cache.strides, whole, "but INT4 must be contiguous")
    shape = (*cache.shape[:-1], cache.shape[-1] // 2)
    return cache.but(dtype=I8, shape=shape, strides=packed_strides(shape), offset=cache.offset // 2)


def cache_factors(call: Attention, sizes: tuple[int, int, int, int], length: int) -> list[Factors]:
    """Of the keys and of the values, whose B, N, S and D are `sizes`, for `length` queries."""
    apart = call.keyAntiquantScale, call.valueAntiquantScale
    offsets = call.keyAntiquantOffset, call.valueAntiquantOffset
    if not is_quantised(call):
        together = call.antiquantScale, call.antiquantOffset
        rules.require_absent("unless the cache is quantised", *together, *apart, *offsets)
        return [[None, None], [None, None]]
    key, layout = call.keys[0], str(call.inputLayout)
    reason = f"but with {layout} the cache may not be quantised"
    require.value(key.name, key.dtype, "T" not in layout, reason)
    step = 64 if has_nibbles(call) else 32 if length > 1 else 1
    require.shape_rule(key, sizes[3] % step == 0, f"but its D must be a multiple of {step}")
    if has_nibbles(call):
        rules.require_absent("with INT4", call.table)
        require.value(key.name, key.dtype, length == 1, "which needs an S of 1")
    if call.table:
        reason = "but must be a multiple of 32 with INT8"
        require.value("blockSize", call.blockSize, call.blockSize % 32 == 0, reason)
    if any(apart) or has_nibbles(call):
        return _apart(call, sizes, length)
    scale = require.present("antiquantScale", call.antiquantScale, "for a quantised cache")
    mode = call.antiquantMode if length == 1 else _BY_CHANNEL
    if length > 1:
        require.dtype(call.query, F16)
    require.same_dtype_and_shape([call.antiquantOffset], scale)
    require.shape_rule(scale, scale.shape[:1] == (2,), "but the first axis must be 2")
    pairs = [[x and _half(x, at) for x in (scale, call.antiquantOffset)] for at in (0, 1)]
    return [[x and _factor(call, x, mode, sizes) for x in pair] for pair in pairs]


def _half(both: Tensor, at: int) -> Tensor:
    offset = both.offset + at * both.strides[0]
    return both.but(shape=both.shape[1:], strides=both.strides[1:], offset=offset)


def _apart(call: Attention, sizes: tuple[int, int, int, int], length: int) -> list[Factors]:
    modes = call.keyAntiquantMode, call.valueAntiquantMode
    mixed = modes == (_BY_CHANNEL, _BY_TOKEN) and length == 1
    reason = f"but must be keyAntiquantMode's {modes[0]}"
    require.value("valueAntiquantMode", modes[1], modes[0] == modes[1] or mixed, reason)
    if length > 1:
        require.one_of("keyAntiquantMode", modes[0], (_BY_CHANNEL, _BY_TOKEN))
        require.dtype(call.query, BF16)
        reason = f"but with keyAntiquantScale, S may be at most {_FEW_QUERIES}"
        require.shape_rule(call.query, length <= _FEW_QUERIES, reason)
    found = []
    for side, mode in zip(("key", "value"), modes, strict=True):
        name = f"{side}Antiquant"
        scale = require.present(f"{name}Scale", getattr(call, f"{name}Scale"), "for this cache")
        offset = getattr(call, f"{name}Offset")
        if call.keyAntiquantOffset or call.valueAntiquantOffset:
            offset = require.present(f"{name}Offset", offset, "with the other offset")
            require.same_dtype_and_shape(offset, scale)
        found.append([x and _factor(call, x, mode, sizes) for x in (scale, offset)])
    return found


def _factor(call: Attention, given: Tensor, mode: int, sizes: tuple[int, int, int, int]) -> Tensor:
    batch, heads, room, width = sizes
    require.dtype(given, call.query.dtype if mode in (_BY_CHANNEL, _BY_HEAD) else F32)
    if mode == _BY_CHANNEL:
        return _by_channel(given, heads, width)
    if mode == _BY_HEAD:
        return _viewed(given, (1, heads, 1, 1))
    heads = heads if mode in (_BY_HEAD_AND_TOKEN, _BY_HEAD_IN_PAGES) else 1
    if mode >= _IN_PAGES:
        require.present("blockTable", call.table, f"for an antiquant mode of {mode}")
        return _viewed(given, (call.keys[0].shape[0], heads, call.blockSize, 1))
    return _viewed(given, (batch, heads, max(room, *given.shape[-1:], 1), 1))


def result_factors(call: Attention, heads: int, width: int) -> Factors:
    if call.out.dtype is not I8:
        rules.require_absent("unless the result is INT8", call.quantScale2, call.quantOffset2)
        return [None, None]
    scale = require.present("quantScale2", call.quantScale2, "for an INT8 result")
    if (scale.dtype, call.query.dtype) != (BF16, BF16):
        require.dtype(scale, F32)
    require.same_dtype_and_shape([call.quantOffset2], scale)
    return [x and _by_channel(x, heads, width) for x in (scale, call.quantOffset2)]


def _by_channel(given: Tensor, heads: int, width: int) -> Tensor:
    return _viewed(given, (1, 1, 1, 1) if given.size == 1 else (1, heads, 1, width))


def _viewed(given: Tensor, shape: tuple[int, int, int, int]) -> Tensor:
    """It may have other axes of 1, and have N and D as one."""
    axes = [(n, step) for n, step in zip(given.shape, given.strides, strict=True) if n != 1]
    wanted, (_, heads, _, width) = [n for n in shape if n != 1], shape
    if wanted == [heads, width] and [n for n, _ in axes] == [heads * width]:
        axes = [(heads, width * axes[0][1]), (width, axes[0][1])]
    reason = f"but as BNSD it must be {show(shape)}, apart from axes of 1"
    require.shape_rule(given, [n for n, _ in axes] == wanted, reason)
    steps = iter(step for _, step in axes)
    return given.but(shape=shape, strides=tuple(next(steps) if n != 1 else 0 for n in shape))
