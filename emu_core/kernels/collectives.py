"""Kernels that several ranks run together.

Each is a generator. It yields a list with what it gives to each rank, and gets back a list with
what each rank gave to it. An item is an array, a tuple of arrays or None. All ranks must yield
equally often, and none may change an array that it has received.
"""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np

from emu_core.base.arrays import Array

T = TypeVar("T")
Part: TypeAlias = Array | tuple[Array, ...] | None
Rounds: TypeAlias = Generator[Sequence[Part], list[Any], T]

_WHOLE_BYTES = 1 << 18
"""Up to this size, a second round costs more than sending everything to everyone."""
_PIECE_BYTES = 1 << 22
"""Larger messages would each take fresh pages from the system."""


class Ranks(NamedTuple):
    own: int
    size: int


class Disagreement(Exception):
    """The data of different ranks do not fit each other."""

    def __init__(self, what: str, value: object, reason: str, fix: str = "") -> None:
        self.what, self.value, self.reason, self.fix = what, value, reason, fix


def combine(op: np.ufunc, terms: Sequence[Array], out: Array) -> None:
    """In the order of the ranks, rounding to the terms' type at each step. `out` may be a term."""
    total, *others = terms
    for term in others[:-1]:
        total = op(total, term)
    if others:
        op(total, others[-1], out=out)
    else:
        out[...] = total


def all_reduce(op: np.ufunc, x: Array, ranks: int, out: Array) -> Rounds[None]:
    if x.nbytes <= _WHOLE_BYTES or not (x.flags.c_contiguous and out.flags.c_contiguous):
        combine(op, (yield [x] * ranks), out)
        return
    x, out, step = x.reshape(-1), out.reshape(-1), _PIECE_BYTES // x.itemsize
    for start in range(0, x.size, step):
        piece, result = x[start : start + step], out[start : start + step]
        if ranks <= 2:
            combine(op, (yield [piece] * ranks), result)
        else:
            terms = yield np.array_split(piece, ranks)
            combine(op, terms, share := np.empty_like(terms[0]))
            np.concatenate((yield [share] * ranks), out=result)


def reduce_scatter(op: np.ufunc, parts: Sequence[Array | None], out: Array | None) -> Rounds[None]:
    """Each rank combines the parts that are meant for it."""
    terms = yield parts
    if out is not None:
        combine(op, terms, out)


def all_to_all(parts: Sequence[Array | None], outs: Sequence[Array | None]) -> Rounds[None]:
    """Every way of only moving data is a case of this, with None for the parts that it lacks."""
    for out, part in zip(outs, (yield parts), strict=True):
        if out is not None:
            out[...] = part.view(out.dtype)
