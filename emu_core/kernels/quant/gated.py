"""SwiGLU with quantisation after it, and perhaps dequantisation before it.

Scales, offsets and biases have a row for each group of x's rows (each expert), or just one row.
"""

import enum
import math
from collections.abc import Iterator

import numpy as np
from attrs import frozen

from emu_core.base.arrays import Array
from emu_core.kernels.errors import Miscount
from emu_core.kernels.numeric import kernel, widened
from emu_core.kernels.quant import levels
from emu_core.kernels.quant.schemes import Target, dequantised

_GROUPS = "groupIndexOptional"


class Form(enum.IntEnum):
    PLAIN = 0
    INTERLEAVED = 1
    """As CLAMPED, but each even element is the gate of the next."""
    CLAMPED = 2
    """Both halves are clamped first. Swish has a slope of alpha, and the other half a bias."""
    CLAMPED_AFTER = 3
    """Both factors of the plain form are clamped."""


@frozen
class Gate:
    """Swish of one half of an axis, times the other half."""

    left: bool
    """Whether the first half is the one that is activated."""
    axis: int = -1
    form: Form = Form.PLAIN
    limit: float = math.inf
    alpha: float = 1
    bias: float = 0

    def __call__(self, x: Array) -> Array:
        if self.form is Form.INTERLEAVED:
            gate, linear = x[..., 0::2], x[..., 1::2]
        else:
            gate, linear = np.split(x, 2, self.axis)[:: 1 if self.left else -1]
        if self.form is Form.PLAIN:
            return _swish(gate, 1) * linear
        linear = np.clip(linear, -self.limit, self.limit)
        if self.form is Form.CLAMPED_AFTER:
            return np.asarray(np.minimum(_swish(gate, 1), self.limit) * linear)
        return _swish(np.minimum(gate, self.limit), self.alpha) * (linear + self.bias)


@kernel
def swiglu(
    x: Array,
    smooth: Array | None,
    offsets: Array | None,
    groups: Array | None,
    counts: bool,
    gate: Gate,
    dynamic: bool,
    target: Target,
) -> tuple[Array, Array]:
    """The levels, and each row's dynamic factor or 0. Rows in no group are not smoothed."""
    y = gate(x.reshape(-1, x.shape[-1]))
    chosen, tables = np.zeros(len(y), np.intp), 1
    if groups is not None:
        chosen, tables = levels.groups_of_rows(_GROUPS, groups, len(y), counts), groups.size
    if smooth is not None:
        y[: len(chosen)] *= smooth.reshape(tables, -1)[chosen]
    if offsets is not None:
        y[: len(chosen)] += offsets.reshape(tables, -1)[chosen]
    if not dynamic:
        return target.of(y), np.zeros((len(y), 1), y.dtype)
    factor = target.top / np.abs(y).max(-1, keepdims=True)
    return target.of(y * factor), factor


def dequantised_swiglu(
    x: Array,
    by_row: Array | None,
    tables: list[Array | None],
    groups: Array | None,
    gate: Gate,
    target: Target,
    *,
    out: tuple[Array, Array | None],
) -> None:
    """Dynamic if there is an output for the scales. Rows in no group are not read or written.

    The tables are the scales by column, the bias, and the quantisation's scale and offset.
    """
    shape, x = x.shape, x.reshape(-1, x.shape[-1])
    chosen = None if groups is None else _experts(groups, len(x))

    def for_rows(table: Array | None) -> Array | None:
        if table is None:
            return None
        if groups is None:
            return widened(table).ravel()
        return np.asarray(widened(table).reshape(len(groups), -1)[chosen])

    by_column, bias, scale, offset = map(for_rows, tables)
    used = slice(None if chosen is None else len(chosen))
    values = widened(x[used])
    if by_column is not None:
        values = dequantised(
            values, by_column, by_row if by_row is None else by_row.ravel()[used], bias
        )
    y, results = gate(values.reshape(shape) if chosen is None else values), list[Array]()
    if out[1] is not None:
        results += target.dynamic(y, scale)
    else:
        results.append(target.of(y) if scale is None else target.static(y, scale, offset, True))
    for stored, result in zip(out, results, strict=False):
        if stored is not None:
            stored.flat[: result.size] = result.ravel()


def rows_in_groups(x: Array, by_row: Array | None, groups: Array) -> Iterator[Array]:
    """What `dequantised_swiglu` reads of x, and of its scales by row."""
    rows = x.size // x.shape[-1]
    used = min(max(int(_counts(groups).sum()), 0), rows)
    for table in (x, by_row):
        if table is not None:
            yield from _first(table, used * (table.size // rows))


def _swish(x: Array, slope: float) -> Array:
    return np.asarray(x / (1 + np.exp(-slope * x)))


def _first(table: Array, count: int) -> Iterator[Array]:
    """Views of the first elements, in order."""
    if count:
        whole, rest = divmod(count, table.size // len(table))
        yield table[:whole]
        if rest:
            yield from _first(table[whole], rest)


def _counts(groups: Array) -> Array:
    """A list of (expert, count) pairs ends at the first that has no rows."""
    if groups.ndim == 1:
        return groups
    return groups[: np.logical_and.accumulate(groups[:, 1] > 0).sum(), 1]


def _experts(groups: Array, rows: int) -> Array:
    counts = _counts(groups)
    chosen = levels.groups_of_rows(_GROUPS, counts, rows, counts=True)
    if groups.ndim == 1:
        return chosen
    experts = groups[: len(counts), 0]
    if (bad := np.flatnonzero((experts < 0) | (experts >= len(groups)))).size:
        at = int(bad[0])
        reason = f"but must name one of the {len(groups)} experts"
        raise Miscount(f"{_GROUPS}[{at}, 0]", int(experts[at]), reason)
    return np.asarray(experts[chosen])
