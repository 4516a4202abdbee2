"""What the attention operators share: layouts, heads and sparse modes."""

import enum
from collections.abc import Mapping
from typing import Annotated, Any, TypeAlias

from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.vendor.dtypes import BF16, BOOL, F16, I8, U8
from emu_core.kernels.attention.dot_product import AxisOrder, Scoring

Mask: TypeAlias = Annotated[Tensor | None, In(DTypes({BOOL, I8, U8}))]
HALVES = DTypes({F16, BF16})
Halves: TypeAlias = Annotated[Tensor, In(HALVES)]
Unused: TypeAlias = Annotated[Tensor | None, In()]
MAX_HEADS = 256
_TRIANGLE = (2048, 2048)
_FAR = 2**40  # further than any sequence is long


class Sparse(enum.IntEnum):
    BAND_AND_MASK = 0
    MASK = 1
    CAUSAL_FROM_START = 2
    CAUSAL_FROM_END = 3
    BAND = 4
    PREFIX = 5
    SMALL_PREFIX = 6
    CAUSAL_THEN_BAND = 7
    BAND_THEN_CAUSAL = 8


def by_field(arguments: Mapping[str, Any], fields: Mapping[str, str | None]) -> dict[str, Any]:
    """A body's `locals()`, under the names that all versions of its operator share.

    `fields` has those that differ by more than "Optional", with None for one that is not used.
    """
    names = {name: name.removesuffix("Optional") for name in arguments if name != "plan"}
    renamed = {name: fields.get(short, short) for name, short in names.items()}
    return {field: arguments[name] for name, field in renamed.items() if field}


def require_absent(why: str, *tensors: Tensor | None) -> None:
    for tensor in filter(None, tensors):
        require.value(tensor.name, "given", not tensor.size, f"but must be NULL {why}")


def width(tensor: Tensor, layout: AxisOrder) -> int:
    """The tensor's D. A front end finds that without testing the heads."""
    require.rank(tensor, len(layout.axes), len(layout.axes))
    return layout.sizes(tensor.shape)[3]


def sizes(tensor: Tensor, layout: AxisOrder) -> tuple[int, ...]:
    """The tensor's B, N, S and D."""
    require.rank(tensor, len(layout.axes), len(layout.axes))
    batch, _, length, width = found = layout.sizes(tensor.shape)
    reason = f"but must be {layout.axes} with {layout.heads} heads"
    require.shape_rule(tensor, tensor.shape == layout.shape(batch, length, width), reason)
    return found


def scoring(
    scale: float, mask: Tensor | None, mode: int, before: int, after: int, innerPrecise: int
) -> Scoring:
    require.one_of("innerPrecise", innerPrecise, range(4))
    plain = Scoring(scale, zero_blind=innerPrecise >= 2)
    if not mask or mode in (Sparse.MASK, Sparse.PREFIX):
        return plain
    if mode in (Sparse.BAND_AND_MASK, Sparse.BAND):
        reason = f"but with nextTokens, which is {after}, it leaves no band: the sum is negative"
        require.value("preTokens", before, before + after >= 0, reason)
    before, after = (max(-_FAR, min(reach, _FAR)) for reach in (before, after))
    if mode == Sparse.BAND_AND_MASK:
        return plain._replace(before=before, after=after)
    require.shape(mask, (1,) * (len(mask.shape) - 2) + _TRIANGLE)
    slid = Scoring(
        scale, None, 0, mode != Sparse.CAUSAL_FROM_START, triangular=True, zero_blind=True
    )
    return slid._replace(before=before, after=after) if mode == Sparse.BAND else slid


def require_band(scoring: Scoring, length: int, room: int) -> None:
    """The band must hold at least one score."""
    if scoring.before is None or scoring.after is None:
        return
    shift = room - length if scoring.from_end else 0
    for name, reach, least in (
        ("preTokens", scoring.before, 1 - room + shift),
        ("nextTokens", scoring.after, 1 - length - shift),
    ):
        reason = f"but below {least} the band lies outside the scores"
        require.value(name, reach, reach >= least, reason)
