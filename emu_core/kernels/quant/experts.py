"""Grouped products that are fused with the steps around them in a mixture of experts."""

from collections.abc import Callable

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.activation import curves
from emu_core.kernels.errors import Miscount, require_none
from emu_core.kernels.numeric import converted, store_converted, widened
from emu_core.kernels.quant import levels
from emu_core.kernels.quant.grouped import Groups, by_rows, each_group
from emu_core.kernels.quant.products import Product


def swiglu_quant(
    product: Product, groups: Groups, smooth: Array | None, *, out: tuple[Array, Array]
) -> None:
    """int8 levels of swish(left half) * right half, and a scale for each row."""
    for number, rows, part in each_group(product, groups):
        gate, passed = np.split(part.values(), 2, -1)
        factor = None if smooth is None else smooth[number]
        out[0][rows], out[1][rows] = levels.dynamic(curves.swish(gate) * passed, factor)


def finalize_routing(
    product: Product,
    groups: Groups,
    logit: Array | None,
    row_index: Array,
    shared: Array | None,
    shared_weight: float,
    shared_offset: int,
    *,
    out: Array,
) -> None:
    """Each row, times its logit, is added to the row of out that it names.

    With no logits nothing is routed, and each row keeps its place.
    """
    parts = list(each_group(product, groups))
    places = row_index[: parts[-1][1].stop if parts else 0]
    if logit is None:
        if len(places) > len(out):
            reason = f"but with no logits each needs a row of the result, which has {len(out)}"
            raise Miscount(f"the number of rows in {groups.name}", len(places), reason)
        places = np.arange(len(places))
    bad = (places < 0) | (places >= len(out))
    out[...] = 0
    if shared is not None:
        out[shared_offset : shared_offset + len(shared)] = shared_weight * widened(shared)
    for _, rows, part in parts:
        values = part.values() if logit is None else part.values() * logit[rows, None]
        np.add.at(out, places[rows][~bad[rows]], values[~bad[rows]])
    require_none("rowIndex", bad, places, len(out))


def feed_forward(
    first: Product,
    second: Product,
    groups: Groups,
    activation: Callable[[Array], Array],
    requantise: list[Array],
    narrow: bool,
    *,
    out: Array,
) -> None:
    """second takes the activation of first as its x, after a scale and an offset if it is int8.

    If `narrow`, each step is rounded to out's type.
    """

    def kept(values: Array, always: bool = False) -> Array:
        return widened(converted(values, out.dtype)) if narrow or always else values

    total = np.empty((len(first.x), out.shape[-1]), np.float32)
    used = sum(rows.stop - rows.start for _, rows in groups.spans(len(total), len(first.weight)))
    if used < len(total):
        raise Miscount(f"the number of rows in {groups.name}", used, f"but x has {len(total)}")
    pairs = zip(each_group(first, groups), each_group(second, groups), strict=True)
    for (number, rows, up), (_, _, down) in pairs:
        hidden = kept(activation(kept(up.values())), always=not requantise)
        if requantise:
            scale, offset = (kept(np.asarray(term[number])) for term in requantise)
            hidden = levels.nearest(kept(kept(hidden * scale) + offset))
        total[rows] = down._replace(x=hidden).values()
    store_converted(out, total.reshape(out.shape))


def gated_by_right(activation: Callable[[Array], Array], x: Array) -> Array:
    passed, gate = np.split(x, 2, -1)
    return np.asarray(passed * activation(gate))


def quantised_first(
    product: Product, groups: Groups, x_scale: Array | None, smooth: Array | None, *, out: Array
) -> None:
    """A product whose real x is quantised on the way, by its scales or else by each row's own.

    Packed scales of the weight already hold that of x.
    """
    assert product.scale is not None
    x = widened(product.x) if smooth is None else widened(product.x) * widened(smooth)
    if x_scale is None:
        x, x_scale = levels.dynamic(x)
    else:
        x_scale = np.broadcast_to(widened(x_scale), len(x))
        x = levels.nearest(x / x_scale[:, None])
    product = product._replace(
        x=x, token_scale=x_scale if product.scale.dtype.kind == "f" else None
    )
    by_rows(product, groups, out=out)
