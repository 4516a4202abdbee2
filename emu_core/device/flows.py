"""A launch's kernels, run on marks in place of elements, so that the checker can follow them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.device.steps import Decoded, Slot, Step
from emu_core.device.streams import Flow
from emu_core.kernels.elementwise import pointwise
from emu_core.kernels.numeric import as_marks, converted
from emu_core.kernels.selection import Merge

_BY_PARTS = (pointwise.make_complex, pointwise.real_part)
"""These move parts of elements, so their marks keep their own widths."""

Marks = Sequence[Array]
Values = Mapping[int, Array]


class Lookup(NamedTuple):
    """`function(*arguments)` gives the parts of its tables that a kernel computes with."""

    function: Callable[..., Iterable[Array]]
    arguments: tuple[object, ...]

    def trace(self, marks: Marks, values: Values) -> list[Array]:
        return list(self.function(*_given(list(self.arguments), marks, values, None)))


def flow_of(steps: Sequence[Step], lookup: Lookup | None) -> Flow:
    def moves(marks: Marks, values: Values) -> list[Array]:
        return [out for step in steps for out in _trace(step, marks, values)]

    arguments = [list(part.arguments) for part in ([lookup] if lookup else steps)]
    steering = {s.position for s in slots_in(arguments) if s.steers and s.position is not None}
    return Flow(lookup.trace if lookup else moves, tuple(sorted(steering)))


def _trace(step: Step, marks: Marks, values: Values) -> list[Array]:
    stored = [slot and slot.view(marks) for slot in step.outs]
    outs = [out for out in stored if out is not None and out.size]
    dtype = outs[0].dtype
    targets = [x if x is None or x.dtype == dtype else np.zeros(x.shape, dtype) for x in stored]
    common = None if step.kernel in _BY_PARTS else dtype
    step.call(_given(list(step.arguments), marks, values, common), targets)
    for out, target in zip(stored, targets, strict=True):
        if out is not None and target is not None and out is not target and out.size:
            out[...] = as_marks(target, out.dtype)
    return outs


def _given(item: object, marks: Marks, values: Values, dtype: np.dtype[Any] | None) -> Any:
    if isinstance(item, list):
        return [_given(member, marks, values, dtype) for member in item]
    if isinstance(item, Slot):
        if item.steers:
            return converted(item.view(values), item.dtype)
        own = item.view(marks) if item.position is not None else np.zeros(item.view(()).shape, "u1")
        return own if dtype is None else as_marks(own, dtype)
    if isinstance(item, np.ndarray):  # a constant is written
        return np.zeros(item.shape, dtype)
    return Merge.REPLACE if isinstance(item, Merge) else item


def slots_in(item: object) -> Iterator[Slot]:
    if isinstance(item, Slot):
        yield item
    elif isinstance(item, Decoded):
        yield from slots_in(item.slot)
    elif isinstance(item, list):
        for member in item:
            yield from slots_in(member)
