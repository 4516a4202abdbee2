"""One kernel of a launch, and how it gets its arrays when it runs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np

from emu_core.base.arrays import Array
from emu_core.device.access import Layout, Use
from emu_core.findings.problem import show
from emu_core.kernels.numeric import converted, store_converted

Kernel: TypeAlias = Callable[..., None]


class Slot(NamedTuple):
    """A tensor as a kernel will see it: in `dtype`, with its axes in the order `axes`."""

    position: int | None
    """Among the launch's operands. An empty tensor is none of them."""
    name: str
    use: Use
    layout: Layout
    dtype: np.dtype[Any]
    axes: tuple[int, ...] | None = None
    steers: bool = False
    """Whether its values say where the kernel takes elements from, or puts them."""

    def view(self, arrays: Sequence[Array] | Mapping[int, Array]) -> Array:
        if self.position is None:
            array = np.empty(self.layout.shape, self.layout.dtype)
        else:
            array = arrays[self.position]
        return array.transpose(self.axes) if self.axes else array


class Decoded(NamedTuple):
    """An input that a kernel gets as `decode(array)`, having been stored in some other form."""

    slot: Slot
    decode: Callable[[Array], Array]


Outs: TypeAlias = Slot | tuple[Slot | None, ...]


class Step:
    def __init__(
        self, kernel: Callable[..., Any], arguments: tuple[object, ...], out: Outs
    ) -> None:
        self.kernel, self.arguments, self.single = kernel, arguments, isinstance(out, Slot)
        self.outs: tuple[Slot | None, ...] = (out,) if isinstance(out, Slot) else out
        # Most steps have one output, and tensors that need no converting or transposing.
        self._places: list[tuple[int, int]] | None = None
        slots = [
            (at, item) for at, item in enumerate((*arguments, out)) if _needs_work(item) is not None
        ]
        if self.single and not any(_needs_work(item) for _, item in slots):
            self._places = [(at, cast(int, cast(Slot, item).position)) for at, item in slots]

    def run(self, arrays: list[Array]) -> None:
        if self._places is not None:
            given = [*self.arguments, None]
            for at, position in self._places:
                given[at] = arrays[position]
            self.kernel(*given[:-1], out=given[-1])
            return
        targets: list[Array | None] = []
        pending: list[tuple[Array, Array]] = []
        for slot in self.outs:
            target = slot and slot.view(arrays)
            if slot and target is not None and target.dtype != slot.dtype:
                fresh = slot.use is Use.WRITE
                stand_in = np.empty(target.shape, slot.dtype) if fresh else given_for(slot, arrays)
                pending.append((target, stand_in))
                target = stand_in
            targets.append(target)
        arguments = [given_for(item, arrays) for item in self.arguments]
        try:
            self.call(arguments, targets)
        finally:  # a kernel that meets a bad index has done the rest of its work
            for stored, computed in pending:
                store_converted(stored, computed)

    def call(self, arguments: Sequence[Any], targets: Sequence[Array | None]) -> None:
        self.kernel(*arguments, out=targets[0] if self.single else tuple(targets))

    def __str__(self) -> str:
        outs = ", ".join(slot.name for slot in self.outs if slot)
        return f"kernel {self.kernel.__name__}({', '.join(map(_shown, self.arguments))}) -> {outs}"


def _needs_work(item: object) -> bool | None:
    """Whether the kernel cannot take the operand's own array for it. None for a constant."""
    if isinstance(item, Slot):
        return item.position is None or bool(item.axes) or item.dtype != item.layout.dtype
    return True if isinstance(item, Decoded | list) else None


def given_for(item: object, arrays: list[Array]) -> Any:
    if isinstance(item, Slot):
        return converted(item.view(arrays), item.dtype)
    if isinstance(item, Decoded):
        return item.decode(given_for(item.slot, arrays))
    return [given_for(member, arrays) for member in item] if isinstance(item, list) else item


def _shown(item: object) -> str:
    if isinstance(item, list):
        return f"[{', '.join(map(_shown, item))}]"
    if isinstance(item, Decoded):
        return _shown(item.slot)
    if isinstance(item, Slot):
        return item.name
    return show(item[()] if isinstance(item, np.ndarray) else item)
