"""The layouts, head sizes and options that each operator for inference takes."""

from aclnn_emu.ops.attention.inference_call import Attention
from aclnn_emu.ops.attention.inference_plan import PLAIN, Variant
from aclnn_emu.ops.attention.quantised import is_quantised
from aclnn_emu.ops.attention.rules import Sparse, require_absent, require_band
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import BF16, I8
from emu_core.kernels.attention.inference import Inference

_GENERAL = (*PLAIN, "BNSD_BSND")
_LATENT = (192, 128)
"""The one pair of unlike D for queries and values that has kernels of its own."""
_TILED = (64, 128)
"""The D that have the newer kernel, unless there is a pseShift. It has fewer limits."""
_COMPRESSED = 512
"""The D of keys that all heads share, and that are the values too."""
_COMPRESSED_LAYOUTS = ("BSH_NBSD", "BSND_NBSD", "BNSD_NBSD", "TND_NTD")
"""Only that D has these."""
_MAX_LISTED, _SMALL_PAGE, _MAX_TOKENS, _MAX_SEQUENCES = 256, 512, 2**20, 4096


def _fused(call: Attention, how: Inference, widths: tuple[int, int]) -> None:
    query, layout, (width, value_width) = call.query, call.inputLayout, widths
    length = how.query.sizes(query.shape)[2]
    listed = len(call.keys)
    require.value("key's size", listed, listed <= _MAX_LISTED, f"but may be at most {_MAX_LISTED}")
    whole_mask = call.mask if not how.scoring.triangular else None
    if "T" in how.query.axes:
        reason = f"but with {layout} an attenMask needs 2, 3 or 4"
        require.value("sparseMode", call.sparseMode, not whole_mask, reason)
    if call.learnableSink:
        _require_sinks(call, how, value_width)
    if call.keyRope:
        _with_rotary_parts(call, how, widths)
        return
    reason = "which needs rotary parts and a D of 512"
    require.value("inputLayout", layout, layout not in _COMPRESSED_LAYOUTS, reason)
    if layout not in _GENERAL or widths == _LATENT:
        why = f"with {layout}" if layout not in _GENERAL else "where value's D is not query's"
        require.value("pseShift", "given", not call.bias, f"but must be NULL {why}")
        require.value("key's size", listed, listed == 1, f"but must be 1 {why}")
        if whole_mask:
            require.rank(whole_mask, 3, 4)
    if widths == _LATENT:
        return
    reason = f"but D must be query's {width}, unless they are 128 and 192"
    require.shape_rule(call.values[0], value_width == width, reason)
    older = bool(call.bias) or width not in _TILED or call.out.dtype is I8
    older |= is_quantised(call) and not call.in_strips
    if layout == "TND":
        _end_to_end_width(call, how, width)
    elif layout in PLAIN and length == 1:
        if older:
            _older_decoding(call, how, width)
    elif layout in _GENERAL and length > 1:
        require.shape_rule(query, width % 16 == 0, "but D must be a multiple of 16")
        if older:
            _older_prompt(call, how)
    else:
        require.shape_rule(
            query, width in _TILED, f"but with {layout} this S needs a D of 64 or 128"
        )


def _require_sinks(call: Attention, how: Inference, value_width: int) -> None:
    assert call.learnableSink
    require.shape(call.learnableSink, (how.query.heads,))
    reason = "but with a learnableSink it must be TND or NTD_TND"
    require.value("inputLayout", call.inputLayout, call.inputLayout in ("TND", "NTD_TND"), reason)
    reason = "but with a learnableSink, D may be at most 128"
    require.shape_rule(call.values[0], value_width <= 128, reason)
    require_absent("with a learnableSink", call.quantScale2)


def _with_rotary_parts(call: Attention, how: Inference, widths: tuple[int, int]) -> None:
    """Multi-head latent attention: over compressed keys when decoding, and else over plain ones."""
    why, key, layout = "with rotary parts", call.keys[0], call.inputLayout
    require_absent(why, call.bias, call.quantScale2, call.queryPaddingSize, call.kvPaddingSize)
    require.value("key's size", len(call.keys), len(call.keys) == 1, f"but must be 1 {why}")
    require.same_dtype(key, call.query)
    require.shape_rule(key, key.size > 0, f"but may not be empty {why}")
    known = widths in ((_COMPRESSED, _COMPRESSED), (128, 128))
    require.shape_rule(call.query, known, f"but {why}, D must be value's and 128 or 512")
    if widths[0] != _COMPRESSED:
        reason = "which needs a D of 512"
        require.value("inputLayout", layout, layout not in _COMPRESSED_LAYOUTS, reason)
        return
    require.one_of("inputLayout", layout, (*PLAIN, "TND", *_COMPRESSED_LAYOUTS))
    require.one_of("numHeads", how.query.heads, [2**n for n in range(8)])
    reason = "but must be 1 with a D of 512"
    require.value("numKeyValueHeads", how.cache.heads, how.cache.heads == 1, reason)
    modes = (Sparse.CAUSAL_FROM_END, Sparse.BAND) if call.mask else (Sparse.BAND_AND_MASK,)
    reason = "but with a D of 512 it must be 3 or 4, or 0 with no attenMask"
    require.value("sparseMode", call.sparseMode, call.sparseMode in modes, reason)


def _end_to_end_width(call: Attention, how: Inference, width: int) -> None:
    """Only one of the kernels behind TND takes any D (fused_infer_attention_score_tiling.cpp)."""
    shared = how.cache.heads != how.query.heads
    flexible = (
        call.sparseMode in (Sparse.BAND_AND_MASK, Sparse.CAUSAL_FROM_END, Sparse.BAND)
        and (
            call.innerPrecise == 0 if shared else (call.query.dtype, call.innerPrecise) != (BF16, 1)
        )
        and (not call.table or (how.cache.axes == "BSH" and call.blockSize <= _SMALL_PAGE))
    )
    valid = width <= 256 if flexible else width in (*_TILED, 192)
    reason = "at most 256" if flexible else "64, 128 or 192 with these options"
    require.shape_rule(call.query, valid, f"but in TND, D must be {reason}")


def _older_pages(call: Attention, how: Inference) -> None:
    if how.query.axes != "BNSD" and not call.in_strips:
        reason = f"but with {call.inputLayout} and these options, pages must be (count, size, H)"
        require.shape_rule(call.keys[0], how.cache.axes == "BSH", reason)


def _older_prompt(call: Attention, how: Inference) -> None:
    """prompt_flash_attention_tiling.cpp"""
    lengths = [(q.length, how.prefix + k.length) for q, k in how.sequences]
    if call.out.dtype is I8:
        reason = "but with an INT8 result, D must be a multiple of 32"
        require.shape_rule(call.query, how.query.sizes(call.query.shape)[3] % 32 == 0, reason)
    if any(key.size for key in call.keys):
        for queries, keys in lengths:  # beside a length of 0 it refuses any negative reach
            require_band(how.scoring, max(queries, 1), max(keys, 1))
    if call.table:
        _older_pages(call, how)
        reason = "but with a pseShift, or a D other than 64 or 128, must be a multiple of 128"
        require.value("blockSize", call.blockSize, call.blockSize % 128 == 0, reason)
        # The other kernels do not count, so there sequences may share pages freely.
        needed = sum(-(-keys // call.blockSize) for _, keys in lengths)
        reason = f"but the sequences add up to {needed} pages"
        require.shape_rule(call.keys[0], call.keys[0].shape[0] >= needed, reason)


def _older_decoding(call: Attention, how: Inference, width: int) -> None:
    """incre_flash_attention_tiling.cpp"""
    if call.table:
        _older_pages(call, how)
        reason = f"but may be at most {_SMALL_PAGE} when S is 1, with these options"
        require.value("blockSize", call.blockSize, call.blockSize <= _SMALL_PAGE, reason)
    reason = "but must be 0 or 1 when S is 1, with these options"
    require.value("innerPrecise", call.innerPrecise, call.innerPrecise < 2, reason)
    if call.bias:
        reason = "but with a pseShift, D must be a multiple of 16"
        require.shape_rule(call.query, width % 16 == 0, reason)


def _prompt(call: Attention, how: Inference, widths: tuple[int, int]) -> None:
    """Its front end pads D, so it takes any."""
    width, value_width = widths
    require.shape_rule(call.values[0], value_width <= width, f"but D may not pass query's {width}")
    if call.inputLayout != "TND":
        _older_prompt(call, how)
        return
    for tensor in (call.query, *call.keys):
        require.extent(tensor, 0, 0, _MAX_TOKENS)
    count, reason = len(how.sequences), f"but may be at most {_MAX_SEQUENCES}"
    require.value("actualSeqLengths's size", count, count <= _MAX_SEQUENCES, reason)
    require.dtype(call.query, BF16)
    reason = "but in TND, D must be value's and 64, 128 or 192, or be 192 with value's 128"
    known = widths == _LATENT or (width == value_width and width in (*_TILED, 192))
    require.shape_rule(call.query, known, reason)
    if how.cache.heads != how.query.heads or call.sparseMode == Sparse.BAND:
        reason = "but in TND, with shared heads or sparseMode 4, D must be 64 or 128"
        require.shape_rule(call.values[0], value_width in _TILED, reason)
    require.value("pseShift", "given", not call.bias, "but must be NULL with TND")
    modes = (Sparse.CAUSAL_FROM_END, Sparse.BAND) if call.mask else (Sparse.BAND_AND_MASK,)
    reason = "but with TND it must be 3 or 4, or 0 with no attenMask"
    require.value("sparseMode", call.sparseMode, call.sparseMode in modes, reason)
    if call.sparseMode == Sparse.CAUSAL_FROM_END:
        fits = all(q.length <= k.length for q, k in how.sequences)
        reason = "but then in TND no sequence may have more queries than keys"
        require.value("sparseMode", call.sparseMode, fits, reason)


def _incremental(call: Attention, how: Inference, widths: tuple[int, int]) -> None:
    width, value_width = widths
    require.shape_rule(call.values[0], value_width == width, f"but D must be query's {width}")
    _older_decoding(call, how, width)
    if call.mask:
        require.extent(call.mask, 0, len(how.sequences), len(how.sequences))
    if call.bias:
        require.rank(call.bias, 4, 4)
        require.extent(call.bias, 2, 1, 1)


FUSED = Variant(
    (*_GENERAL, "BSH_BNSD", "BSND_BNSD", "TND", "NTD", "NTD_TND", *_COMPRESSED_LAYOUTS), _fused
)
PROMPT = Variant((*_GENERAL, "TND"), _prompt, front_end=True, decodes=False)
INCREMENTAL = Variant(PLAIN, _incremental, short_masks=True)
