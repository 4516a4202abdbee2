"""The one model of aclnnMlaProlog's arguments, for all its versions, and its plan."""

import enum
import math
from typing import NamedTuple, Self

from aclnn_emu.ops.long_context import rules
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import BF16, F32, I8, DType
from emu_core.device.access import packed_strides
from emu_core.kernels.long_context import latent as kernels
from emu_core.kernels.long_context.latent import TILE, Factors, Placing

_HIDDEN_SIZES = 1024, 2048, 3072, 4096, 5120, 6144, 7168, 7680, 8192
_LATENT, _ROPE = 512, 64
_JOINED = _LATENT + 2 * _ROPE + 4 * _LATENT // TILE
_BY_TOKEN, _BY_PAGE = ("PA_BSND", "PA_NZ"), ("PA_BLK_BSND", "PA_BLK_NZ")


class WeightMode(enum.IntEnum):
    """Which products are in INT8."""

    NONE = 0
    UP = 1
    ALL = 2


class CacheMode(enum.IntEnum):
    """What shares a scale."""

    NONE = 0
    TENSOR = 1
    CHANNEL = 2
    TILE = 3


class Modes(NamedTuple):
    weights: WeightMode
    cache: CacheMode

    @classmethod
    def named(cls, weights: int, cache: int) -> Self:
        require.one_of("weightQuantMode", weights, range(len(WeightMode)))
        require.one_of("kvCacheQuantMode", cache, ([0], [0, 2, 3], [0, 1, 3])[weights])
        return cls(WeightMode(weights), CacheMode(cache))

    @property
    def quantises_query(self) -> bool:
        return self.cache is CacheMode.TENSOR

    @property
    def joins_caches(self) -> bool:
        return self.cache is CacheMode.TILE


class Weights(NamedTuple):
    down: Tensor
    up: Tensor
    absorbed: Tensor
    shared: Tensor


class Caches(NamedTuple):
    latent: Tensor
    rope: Tensor
    layout: str | None
    slots: Tensor | None
    ends: Tensor | None = None


class Scales(NamedTuple):
    """The first four restore a product's operands, and the rest are for quantising."""

    of_x: Tensor | None
    of_down: Tensor | None
    of_up: Tensor | None
    of_shared: Tensor | None
    for_latent: Tensor | None
    for_rope: Tensor | None
    smooth: Tensor | None
    clip: Tensor | None = None


class Results(NamedTuple):
    query: Tensor
    query_rope: Tensor
    of_query: Tensor | None = None
    normed: Tensor | None = None
    of_normed: Tensor | None = None


class Prolog(NamedTuple):
    x: Tensor
    weights: Weights
    gammas: tuple[Tensor, Tensor]
    angles: tuple[Tensor, Tensor]
    caches: Caches
    scales: Scales
    factors: Factors
    results: Results


def plan_prolog(plan: Plan, call: Prolog, named: Modes | None = None) -> None:
    """V3 names its modes. In the earlier versions the types decide them."""
    modes, v3 = named or _modes_by_type(call), named is not None
    if not (v3 or modes.quantises_query):
        call = call._replace(results=call.results._replace(of_query=None))
    with require.found_by_tiling():
        call = call._replace(weights=_checked_weights(call, modes, v3))
        placing = _placing(call, modes, v3)
        _require_scales(call, modes, v3)
        _require_results(call, modes)
    plan.reserve()
    if not call.x.size:
        return
    x, (down, up, absorbed, shared), gammas, angles, caches, scales, factors, results = call
    weights = [tiles.matrices(plan, w, w.dtype) for w in (down, up, shared)]
    given = [*weights[:2], plan.dense(absorbed), weights[2]]
    groups = [[plan.dense(t) for t in group] for group in (gammas, angles, scales[:4], scales[4:])]
    indices = [t and plan.indices(t) for t in (caches.slots, caches.ends)]
    stores = [plan.patched(cache) if cache.size else None for cache in caches[:2]]
    outs = [plan.result(result) for result in results]
    itemsizes = tuple(slot.dtype.itemsize if slot else 0 for slot in stores)
    plan.looks_up(kernels.written, *indices, placing, stores, itemsizes, outs)
    arguments = plan.dense(x), given, *groups, *indices, placing, factors
    plan.launch(kernels.prolog, *arguments, out=(*stores, *outs))


def _modes_by_type(call: Prolog) -> Modes:
    quantised = call.caches.latent.dtype is I8
    if call.x.dtype is I8:
        return Modes(WeightMode.ALL, CacheMode.TENSOR if quantised else CacheMode.NONE)
    if call.weights.up.dtype is I8:
        return Modes(WeightMode.UP, CacheMode.CHANNEL if quantised else CacheMode.NONE)
    return Modes(WeightMode.NONE, CacheMode.NONE)


def _type(quantised: bool) -> DType:
    return I8 if quantised else BF16


def _checked_weights(call: Prolog, modes: Modes, v3: bool) -> Weights:
    """With the shapes of their matrices."""
    x, absorbed = call.x, call.weights.absorbed
    down, up, shared = map(_matrix, (call.weights.down, call.weights.up, call.weights.shared))
    for tensor in (x, down, shared):
        require.dtype(tensor, _type(modes.weights is WeightMode.ALL))
    require.dtype(up, _type(modes.weights is not WeightMode.NONE))
    require.plain_formats(x, absorbed, *call.gammas, *call.angles, *call.caches[:2])
    require.rank(x, 2, 3)
    require.rank(absorbed, 3, 3)
    if len(x.shape) == 3:
        require.extent(x, 0, 0, 65536)
    hidden = require.one_of(f"{x.name}'s last axis", x.shape[-1], _HIDDEN_SIZES)
    rank = require.one_of(f"{down.name}'s last axis", down.shape[1], (1536, 2048)[: 1 + v3])
    heads, width, _ = absorbed.shape
    require.one_of(f"{absorbed.name}'s first axis", heads, [1 << n for n in range(8)])
    require.one_of(f"{absorbed.name}'s second axis", width, (128, 192)[: 1 + v3])
    require.shape(absorbed, (heads, width, _LATENT))
    require.shape(down, (hidden, rank))
    require.shape(up, (rank, heads * (width + _ROPE)))
    require.shape(shared, (hidden, _LATENT + _ROPE))
    require.shape(call.gammas[0], (rank,))
    require.shape(call.gammas[1], (_LATENT,))
    require.shape(call.angles, (*x.shape[:-1], _ROPE))
    return Weights(down, up, absorbed, shared)


def _matrix(weight: Tensor) -> Tensor:
    """A weight's view may also have the shape of its tiles."""
    require.format_among(weight, tiles.NZ)
    if len(weight.shape) == 4:
        across, down, _, _ = weight.shape
        c0 = 32 if weight.dtype is I8 else 16
        require.shape(weight, (across, down, 16, c0))
        shape = down * 16, across * c0
    else:
        require.rank(weight, 2, 2)
        shape = weight.shape[0], weight.shape[1]
        reason = "but the kernel does not take a transposed weight"
        require.value(f"{weight.name}'s stride", weight.strides, not weight.is_transposed, reason)
    return weight.but(shape=shape, strides=packed_strides(shape))


def _placing(call: Prolog, modes: Modes, v3: bool) -> Placing:
    (latent, rope, layout, slots, ends), tokens = call.caches, call.x.shape[:-1]
    unpaged = "TND" if len(tokens) == 1 else "BSND"
    layouts = (*_BY_TOKEN, *_BY_PAGE, unpaged) if v3 else _BY_TOKEN
    if modes.joins_caches:
        layouts = "PA_BSND", unpaged
    layout = require.one_of("cacheModeOptional", "PA_BSND" if layout is None else layout, layouts)
    require.dtype(latent, _type(modes.cache is not CacheMode.NONE))
    require.dtype(rope, _type(modes.cache is CacheMode.CHANNEL))
    rows, name = tokens, "cacheIndexOptional" if v3 else "cacheIndex"
    if layout == unpaged:
        _require_absent(slots, f"with the cache mode {layout}")
    else:
        require.rank(latent, 4, 4)
        rules.aligned(f"{latent.name}'s block size", size := latent.shape[1], 1024)
        rows, slots = latent.shape[:2], require.present(name, slots, "with a paged cache")
        if layout in _BY_TOKEN:
            require.shape(slots, tokens)
        elif len(tokens) == 2:
            require.shape(slots, (tokens[0], -(-tokens[1] // size)))
        else:
            require.rank(slots, 1, 1)
    if layout in _BY_PAGE and len(tokens) == 1:
        require.rank(require.present("actualSeqLenOptional", ends, f"with {layout}"), 1, 1)
    else:
        _require_absent(ends, "unless packed tokens are placed a page at a time")
    require.shape(latent, (*rows, 1, _JOINED if modes.joins_caches else _LATENT))
    if modes.joins_caches:
        require.shape_rule(rope, not rope.size, f"but must be empty, as {latent.name} holds both")
    else:
        require.shape(rope, (*rows, 1, _ROPE))
    for cache in (latent, rope):
        rules.require_whole_rows(cache, 1)
    return Placing(name, layout in _BY_PAGE, layout.endswith("NZ"), tokens)


def _require_scales(call: Prolog, modes: Modes, v3: bool) -> None:
    scales, tokens = call.scales, math.prod(call.x.shape[:-1])
    rank, columns = call.weights.up.shape
    everything, some = modes.weights is WeightMode.ALL, modes.weights is not WeightMode.NONE
    fixed = modes.cache in (CacheMode.TENSOR, CacheMode.CHANNEL)
    single = v3 and modes.quantises_query
    for name, scale, needed, shape in (
        ("dequantScaleX", scales.of_x, everything, (tokens, 1)),
        ("dequantScaleWDq", scales.of_down, everything, (1, rank)),
        ("dequantScaleWUqQr", scales.of_up, some, (1, columns)),
        ("dequantScaleWDkvKr", scales.of_shared, everything, (1, _LATENT + _ROPE)),
        ("quantScaleCkv", scales.for_latent, fixed, (1,) if single else (1, _LATENT)),
        ("quantScaleCkr", scales.for_rope, modes.cache is CacheMode.CHANNEL, (1, _ROPE)),
        ("smoothScalesCq", scales.smooth, some and scales.smooth is not None, (1, rank)),
        ("kNopeClipAlpha", scales.clip, modes.joins_caches, (1,)),
    ):
        _require_scale(f"{name}Optional", scale, needed, shape)


def _require_results(call: Prolog, modes: Modes) -> None:
    (query, query_rope, of_query, normed, of_normed), tokens = call.results, call.x.shape[:-1]
    heads, count = call.weights.absorbed.shape[0], math.prod(tokens)
    require.dtype(query, _type(modes.quantises_query))
    require.shape(query, (*tokens, heads, _LATENT))
    require.dtype(query_rope, BF16)
    require.shape(query_rope, (*tokens, heads, _ROPE))
    _require_scale(
        "dequantScaleQNopeOutOptional", of_query, modes.quantises_query, (count, heads, 1)
    )
    if normed:
        require.dtype(normed, call.weights.up.dtype)
        require.shape(normed, (*tokens, call.weights.up.shape[0]))
    scaled = normed is not None and normed.dtype is I8
    _require_scale("dequantScaleQNormOutOptional", of_normed, scaled, (count, 1))


def _require_scale(name: str, scale: Tensor | None, needed: bool, shape: tuple[int, ...]) -> None:
    if needed:
        require.dtype(require.present(name, scale, "with this quantisation"), F32)
        require.shape([scale], shape)
    else:
        _require_absent(scale, "with this quantisation")


def _require_absent(tensor: Tensor | None, when: str) -> None:
    if tensor:
        require.value(tensor.name, "a tensor", False, f"but must be NULL {when}")
