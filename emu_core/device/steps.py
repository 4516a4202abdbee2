"""One kernel of a launch, and how it gets its arrays when it runs."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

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
    """What a kernel gets as `decode(array)`, since it is stored in some other form.

    As an output it is a view of what is stored, or else `encode(array, decoded)` puts it back.
    """

    slot: "Binding | list[Slot] | list[Binding]"
    decode: Callable[[Any], Any]
    encode: Callable[[Any, Any], None] | None = None


Binding: TypeAlias = Slot | Decoded
Bindings: TypeAlias = Binding | tuple[Binding | None, ...]
Outs: TypeAlias = Slot | tuple[Slot | None, ...]


class Step:
    """A kernel and its arguments, among which slots stand for arrays, alone or in lists."""

    def __init__(
        self, kernel: Callable[..., Any], arguments: tuple[object, ...], out: Bindings
    ) -> None:
        self.kernel, self.arguments, self.single = kernel, arguments, type(out) is not tuple
        self.outs: tuple[Any, ...] = (out,) if self.single else out
        # Most steps have one output, and tensors that need no converting or transposing.
        self._places = _places((*arguments, out)) if self.single else None

    def run(self, arrays: list[Array]) -> None:
        if self._places is not None:
            given = [*self.arguments, None]
            for at, position in self._places:
                given[at] = arrays[position]
            self.kernel(*given[:-1], out=given[-1])
            return
        with self.bound(arrays) as (arguments, targets):
            self.call(arguments, targets)

    @contextlib.contextmanager
    def bound(self, arrays: list[Array]) -> Iterator[tuple[list[Any], list[Any]]]:
        """What the kernel gets, and what it writes to. That is stored when the block ends."""
        pending: list[Callable[[], None]] = []
        targets = [_target_for(item, arrays, pending) for item in self.outs]
        arguments = [given_for(item, arrays) for item in self.arguments]
        try:
            yield arguments, targets
        finally:  # a kernel that meets a bad index has done the rest of its work
            for store in pending:
                store()

    def call(self, arguments: Sequence[Any], targets: Sequence[Array | None]) -> None:
        self.kernel(*arguments, out=targets[0] if self.single else tuple(targets))

    def __str__(self) -> str:
        outs = ", ".join(_shown(item) for item in self.outs if item)
        return f"kernel {self.kernel.__name__}({', '.join(map(_shown, self.arguments))}) -> {outs}"


def _places(items: tuple[object, ...]) -> list[tuple[int, int]] | None:
    """Which operand goes where, if the kernel can take each one's own array."""
    places = []
    for at, item in enumerate(items):
        if isinstance(item, Slot):
            if item.position is None or item.axes or item.dtype != item.layout.dtype:
                return None
            places.append((at, item.position))
        elif isinstance(item, (Decoded, list)):
            return None
    return places


def _target_for(item: object, arrays: list[Array], pending: list[Callable[[], None]]) -> Any:
    """What the kernel writes to. `pending` gets whatever must then be done to store that."""
    if isinstance(item, Decoded):
        first, stored = len(pending), _target_for(item.slot, arrays, pending)
        target = item.decode(stored)
        if item.encode:
            pending.insert(first, partial(item.encode, stored, target))
        return target
    if not isinstance(item, Slot) or item.dtype == item.layout.dtype:
        return given_for(item, arrays)
    stored, fresh = item.view(arrays), item.use is Use.WRITE
    target = np.empty(stored.shape, item.dtype) if fresh else converted(stored, item.dtype)
    pending.append(partial(store_converted, stored, target))
    return target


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
