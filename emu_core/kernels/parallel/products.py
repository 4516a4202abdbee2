"""Matrix products whose factors are split over ranks."""

from collections.abc import Mapping

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels import collectives
from emu_core.kernels.collectives import Disagreement, Ranks, Rounds
from emu_core.kernels.numeric import converted, store_converted, widened
from emu_core.kernels.quant import levels
from emu_core.kernels.quant.products import Product, multiply


def all_reduce(ranks: Ranks, product: Product, addend: Array | None, *, out: Array) -> Rounds[None]:
    yield from collectives.all_reduce(np.add, _share(product, addend, out), ranks.size, out)


def all_reduce_in_int8(
    ranks: Ranks, product: Product, addend: Array | None, scales: Mapping[str, Array], *, out: Array
) -> Rounds[None]:
    """The first scales turn each rank's share into levels, and the second their sum."""
    first, second = (widened(scale).ravel() for scale in scales.values())
    own = _levels(widened(_share(product, addend, out)) / first)
    shares = yield [(own, first, second)] * ranks.size
    for at, name in enumerate(scales, 1):
        _require_same(name, [share[at] for share in shares])
    total = np.sum([share[0] for share in shares], 0, np.float32)
    store_converted(out, _levels(total * (first / second)) * second)


def all_gather(ranks: Ranks, product: Product, *, out: tuple[Array, Array | None]) -> Rounds[None]:
    """The product of all ranks' rows, and those rows."""
    rows = np.concatenate((yield [product.x] * ranks.size))
    if product.token_scale is not None:
        scales = np.concatenate((yield [product.token_scale] * ranks.size))
        product = product._replace(token_scale=scales)
    multiply(product._replace(x=rows), out=out[0])
    if out[1] is not None:
        out[1][...] = rows


def reduce_scatter(ranks: Ranks, product: Product, *, out: Array) -> Rounds[None]:
    multiply(product, out=(shares := np.empty((ranks.size, *out.shape), out.dtype)))
    yield from collectives.reduce_scatter(np.add, list(shares), out)


def _share(product: Product, addend: Array | None, like: Array) -> Array:
    multiply(product, out=(share := np.empty(like.shape, like.dtype)))
    return share if addend is None else np.asarray(share + addend)


def _levels(values: Array) -> Array:
    """The vector unit has no conversion from float32 to int8."""
    return levels.nearest(widened(converted(values, np.dtype("f2"))))


def _require_same(name: str, copies: list[Array]) -> None:
    for rank, copy in enumerate(copies):
        if (differs := copy.view("u4") != copies[0].view("u4")).any():
            at = int(differs.argmax())
            reason = f"on rank 0, but {copy[at]:g} on rank {rank}"
            raise Disagreement(f"{name}[{at}]", float(copies[0][at]), reason)
