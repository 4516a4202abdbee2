"""Attention and its gradients by PyTorch, and the ways in which its tensors are stored."""

import numpy as np
import torch

from tests.support import generator, to_torch

SCALE, DROPOUT, PAGE = 0.3, 0.25, 4


def inputs(features, dtype="f2", queries=12, keys=16):
    """Tensors of (batch, heads, sequence, features), for a set of words such as "causal"."""
    rng, shared = generator(1), 2 if "grouped" in features else 4
    shapes = {"q": (3, 4, queries, 16), "k": (3, shared, keys, 16), "v": (3, shared, keys, 8)}
    shapes["do"] = (3, 4, queries, 8)
    if "bias" in features:
        shapes["bias"] = (1, 4, queries, keys)
    given = {name: rng.standard_normal(shape).astype(dtype) for name, shape in shapes.items()}
    if "sink" in features:
        given["sink"] = rng.standard_normal((1, 4, 1, 1)).astype("f4")
    if features & {"padded", "ragged", "paged"}:
        for name, lengths in ("q_lengths", [queries, 5, 0]), ("k_lengths", [7, keys, 3]):
            given[name] = np.minimum(lengths, max(lengths[:2])).astype("i4").reshape(3, 1, 1, 1)
    return given


def expected(features, given, kept=None):
    """Padding, and a query that sees no key, get zeros."""
    names = [name for name in ("q", "k", "v", "bias", "sink") if name in given]
    leaves = {name: to_torch(given[name]).double().requires_grad_() for name in names}
    q = leaves["q"]
    k, v = (leaves[name].repeat_interleave(4 // given[name].shape[1], 1) for name in "kv")
    scores = q @ k.mT * SCALE + leaves.get("bias", 0)
    row, column = torch.arange(q.shape[2])[:, None], torch.arange(k.shape[2])
    rows = torch.tensor(given.get("q_lengths", q.shape[2]))
    columns = torch.tensor(given.get("k_lengths", k.shape[2]))
    seen = (row < rows) & (column < columns)
    if "halved" in features:
        scores = scores / 2
    if "alibi" in features:
        scores = scores + (column - row) * 0.25 ** torch.arange(1.0, 5).reshape(4, 1, 1)
    if "causal" in features:
        seen = seen & (column <= row + (columns - rows) * ("from_end" in features))
    if "window" in features:
        seen = seen & (column > row - 3)
    powers = scores.exp() * seen
    total = powers.sum(-1, keepdim=True) + (leaves["sink"].exp() if "sink" in leaves else 0)
    shares = powers / total.clamp(min=1e-300)
    o = (shares if kept is None else shares * torch.tensor(kept) / (1 - DROPOUT)) @ v
    o.backward(to_torch(given["do"]).double())
    results = {"o": o, "stats": torch.where(row < rows, total.log(), 0)}
    results |= {f"d{name}": leaf.grad for name, leaf in leaves.items()}
    return {name: value.detach().numpy() for name, value in results.items()}


def assert_agree(actual, wanted, dtype="f2"):
    tolerance = 1e-2 if dtype == "f2" else 4e-2  # the gradients start from a rounded result
    for name, values in actual.items():
        np.testing.assert_allclose(
            values.astype("f8"), wanted[name], tolerance, tolerance, equal_nan=False, err_msg=name
        )


def packed(values, lengths):
    """The tokens end to end as (tokens, heads, features), and where each sequence starts."""
    lengths = lengths.ravel()
    tokens = np.concatenate([x.swapaxes(0, 1)[:n] for x, n in zip(values, lengths, strict=True)])
    offsets = np.cumsum([0, *lengths]) * tokens[0].size
    return np.ascontiguousarray(tokens), offsets.astype("i4").reshape(-1, 1, 1, 1)


def unpacked(tokens, lengths, shape):
    values, start = np.zeros(shape, tokens.dtype), 0
    for x, n in zip(values, lengths.ravel(), strict=True):
        x[:, :n], start = tokens[start : start + n].swapaxes(0, 1), start + n
    return values


def paged(values):
    """The pages in reverse order, and the table of them."""
    batch, heads, _, width = values.shape
    pages = values.reshape(batch, heads, -1, PAGE, width).swapaxes(1, 2)
    pages = pages.reshape(-1, heads, PAGE, width)[::-1].copy()
    return pages, np.arange(len(pages), dtype="i4")[::-1].reshape(batch, 1, -1, 1).copy()
