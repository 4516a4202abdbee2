"""Routing by a map with a row for each token and a flag for each expert.

Without padding, every token has k choices, and a list gives the row of each. With padding, every
expert has the same number of rows, and the list gives the token in each.
"""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Bounds, Miscount
from emu_core.kernels.experts.combine import Places, combine, combine_gradients
from emu_core.kernels.numeric import store_converted, widened


def permute(
    tokens: Array,
    flags: Array,
    probs: Array | None,
    pads: bool,
    *,
    out: tuple[Array, Array | None, Array],
) -> None:
    """The rows, the probability of each, and the list. Tokens of other experts are the padding."""
    rows, row_probs, listed = out
    if pads:
        sources = np.argsort(flags.T == 0, kind="stable")[:, : len(rows) // flags.shape[1]].ravel()
        experts, listed[...] = _owners(len(rows), flags.shape[1]), sources
    else:
        _require_flags("routingMap", flags, np.full(len(flags), len(rows) // len(flags)))
        experts, sources = flags.T.nonzero()
        listed[...] = np.argsort(sources, kind="stable")
    rows[...] = tokens[sources]
    if probs is not None and row_probs is not None:
        row_probs[...] = probs[sources, experts]


def probs_gradient(d_row_probs: Array, flags: Array, *, out: Array) -> None:
    """That of `permute` without padding."""
    if (count := np.count_nonzero(flags)) > len(d_row_probs):
        reason = f"but there are only {len(d_row_probs)} rows"
        raise Miscount("the number of flags in routingMapOptional", count, reason)
    out[...] = 0
    out.T[flags.T != 0] = d_row_probs[:count]


def padded_permute_gradients(
    d_rows: Array, d_row_probs: Array | None, sources: Array, *, out: tuple[Array, Array | None]
) -> None:
    d_tokens, d_probs = out
    with Bounds() as bounds:
        known = bounds.within("sortedIndices", sources, len(d_tokens))
        _store_sums(d_tokens, sources[known], widened(d_rows[known]))
        if d_row_probs is not None and d_probs is not None:
            experts = _owners(len(sources), d_probs.shape[1])
            d_probs[...] = 0
            d_probs[sources[known], experts[known]] = d_row_probs[known]


def unpermute(
    rows: Array,
    listed: Array,
    flags: Array,
    probs: Array,
    how: Places,
    *,
    out: tuple[Array, Array | None],
) -> None:
    """Each token's weighted sum, and the weight of each choice."""
    weights = _weights(listed, flags, probs, how)
    if out[1] is not None:
        out[1][...] = weights.ravel()
    combine(rows, listed, weights, how, out=out[0])


def unpermute_gradients(
    dy: Array,
    listed: Array,
    rows: Array,
    flags: Array,
    probs: Array,
    how: Places,
    *,
    out: tuple[Array, Array],
) -> None:
    weights, (d_rows, d_probs) = _weights(listed, flags, probs, how), out
    d_weights = np.zeros(weights.shape, d_probs.dtype)
    try:
        combine_gradients(dy, listed, rows, weights, how, out=(d_rows, d_weights))
    finally:
        d_probs[...] = 0
        d_probs[flags != 0] = d_weights.ravel()[listed != -1]


def padded_unpermute(
    rows: Array,
    sources: Array,
    probs: Array | None,
    *,
    out: tuple[Array, Array, Array, Array | None],
) -> None:
    """The weighted sums, the rows in order of token, their tokens, and the weight of each row."""
    sums, order, tokens, row_probs = out
    order[...] = np.argsort(sources, kind="stable")
    tokens[...] = sources[order]
    with Bounds() as bounds:
        known, terms = bounds.within("sortedIndices", sources, len(sums)), widened(rows)
        if probs is not None:
            weights = probs[sources * known, _owners(len(sources), probs.shape[1])]
            terms = terms * widened(weights)[:, None]
            if row_probs is not None:
                row_probs[...] = weights
        _store_sums(sums, sources[known], terms[known])


def padded_unpermute_gradients(
    dy: Array,
    order: Array,
    tokens: Array,
    rows: Array | None,
    probs: Array | None,
    *,
    out: tuple[Array, Array | None],
) -> None:
    d_rows, d_probs = out
    with Bounds() as bounds:
        known = bounds.within("outIndex", order, len(d_rows))
        known &= bounds.within("permuteTokenId", tokens, len(dy))
        order, tokens = order[known], tokens[known]
        shares = widened(dy[tokens])
        if rows is not None and probs is not None and d_probs is not None:
            experts = _owners(len(d_rows), probs.shape[1])[order]
            d_probs[...] = 0
            d_probs[tokens, experts] = (shares * widened(rows[order])).sum(-1)
            shares *= widened(probs[tokens, experts])[:, None]
        d_rows[...] = 0
        d_rows[order] = shares


def _owners(rows: int, experts: int) -> Array:
    return np.repeat(np.arange(experts), rows // experts)


def _weights(listed: Array, flags: Array, probs: Array, how: Places) -> Array:
    """A token with fewer than k experts has -1 for its other rows."""
    chosen = listed.reshape(-1, how.k) != -1
    _require_flags("routingMapOptional", flags, chosen.sum(1))
    weights = np.zeros(chosen.shape, probs.dtype)
    weights[chosen] = probs[flags != 0]
    return weights


def _require_flags(name: str, flags: Array, wanted: Array) -> None:
    counts = np.count_nonzero(flags, axis=1)
    if (wrong := counts != wanted).any():
        at = int(wrong.argmax())
        reason = f"but that token has {wanted[at]} rows"
        raise Miscount(f"the number of flags in {name}[{at}]", int(counts[at]), reason)


def _store_sums(out: Array, tokens: Array, terms: Array) -> None:
    sums = np.zeros(out.shape, np.float32)
    np.add.at(sums, tokens, terms)
    store_converted(out, sums)
