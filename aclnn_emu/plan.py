"""What phase 1 decides: the kernels to launch, the memory that they touch, and the workspace."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from aclnn_emu.descriptors import Tensor
from aclnn_emu.dtypes import NUMPY, DType
from aclnn_emu.socs import Soc
from aclnn_emu.status import Status
from emu_core.access import Layout, Use, span
from emu_core.findings import Problem, show
from emu_core.host import Array
from emu_core.kernels.numeric import converted, store_converted
from emu_core.rules import Rule
from emu_core.streams import Kind

MIB = 1 << 20


class Slot(NamedTuple):
    """A tensor as a kernel will see it: in `dtype`, with its axes in the order `axes`."""

    position: int
    tensor: Tensor
    use: Use
    layout: Layout
    dtype: np.dtype[Any]
    axes: tuple[int, ...] | None = None


class Step(NamedTuple):
    kernel: Callable[..., None]
    arguments: tuple[object, ...]
    out: Slot

    def run(self, arrays: list[Array]) -> None:
        arguments = [
            converted(_view(item, arrays), item.dtype) if isinstance(item, Slot) else item
            for item in self.arguments
        ]
        out = _view(self.out, arrays)
        if out.dtype == self.out.dtype:
            self.kernel(*arguments, out=out)
        else:
            self.kernel(*arguments, out=(result := np.empty(out.shape, self.out.dtype)))
            store_converted(out, result)


def _view(slot: Slot, arrays: list[Array]) -> Array:
    return arrays[slot.position].transpose(slot.axes) if slot.axes else arrays[slot.position]


def _shown(constant: object) -> str:
    return show(constant[()] if isinstance(constant, np.ndarray) else constant)


class Plan:
    """An operator's body fills this in. One that launches nothing is an empty success."""

    def __init__(self, soc: Soc) -> None:
        self.soc = soc
        self.slots: list[Slot] = []
        self.steps: list[Step] = []
        self.temporaries: list[tuple[str, int]] = []
        """What the workspace is for, with the bytes of each piece."""
        self.kind = Kind.KERNEL

    @property
    def workspace_size(self) -> int:
        return sum([size for _, size in self.temporaries])

    def dense(
        self, tensor: Tensor, dtype: DType | None = None, axes: tuple[int, ...] | None = None
    ) -> Slot:
        """An input. Being strided, converted to `dtype` or transposed costs workspace."""
        _require_within_storage(tensor)
        return self._slot(tensor, Use.READ, dtype, axes)

    def result(
        self, tensor: Tensor, dtype: DType | None = None, axes: tuple[int, ...] | None = None
    ) -> Slot:
        """An output, which the kernel computes in `dtype`. It costs workspace as an input does."""
        return self._slot(tensor, Use.WRITE, dtype, axes)

    def patched(self, tensor: Tensor) -> Slot:
        """An output of which the kernel writes some elements and leaves the rest."""
        _require_within_storage(tensor)
        return self._slot(tensor, Use.WRITE, None, None)

    def scratch(self, size: int, purpose: str) -> None:
        """Workspace that the vendor's kernel is known to need."""
        if size:
            padded = size + 32
            self.temporaries.append((purpose, padded + -padded % 512))

    def launch(
        self, kernel: Callable[..., None], *arguments: object, out: Slot, kind: Kind = Kind.KERNEL
    ) -> None:
        """Have phase 2 queue `kernel(*arguments, out=out)`, with an array in place of each slot.

        `kind` tells the checker whether it may work in place, or only moves elements.
        """
        self.steps.append(Step(kernel, arguments, out))
        self.kind = kind

    def describe(self) -> list[str]:
        """The plan in words, a line for each kernel and each piece of workspace."""
        lines = []
        for kernel, arguments, out in self.steps:
            shown = [a.tensor.name if isinstance(a, Slot) else _shown(a) for a in arguments]
            lines.append(f"kernel {kernel.__name__}({', '.join(shown)}) -> {out.tensor.name}")
        lines += [f"workspace: {size} bytes for {purpose}" for purpose, size in self.temporaries]
        return lines or ["nothing to run"]

    def _slot(
        self, tensor: Tensor, use: Use, dtype: DType | None, axes: tuple[int, ...] | None
    ) -> Slot:
        if tensor.is_tiled and tensor.storage != tensor.shape:
            reason = "a tiled format, which the emulator does not compute in"
            raise Problem(Rule.NOT_EMULATED, f"{tensor.name}'s format", tensor.format, reason)
        stored = NUMPY[tensor.dtype]
        computed = stored if dtype is None else NUMPY[dtype]
        if computed != stored and np.void in (computed.type, stored.type):
            reason = f"but the emulator cannot convert between that and {show(dtype)}"
            raise Problem(Rule.NOT_EMULATED, tensor.name, tensor.dtype, reason)
        if not tensor.is_packed:
            self.scratch(tensor.size * stored.itemsize, f"a contiguous copy of {tensor.name}")
        if computed != stored:
            self.scratch(tensor.size * computed.itemsize, f"{tensor.name} as {show(dtype)}")
        if axes:
            self.scratch(tensor.size * computed.itemsize, f"{tensor.name} transposed")
        layout = Layout.of(stored, tensor.shape, tensor.strides)
        self.slots.append(Slot(len(self.slots), tensor, use, layout, computed, axes))
        return self.slots[-1]


def _require_within_storage(tensor: Tensor) -> None:
    """Hardware tests this only when it has to make an input contiguous."""
    if tensor.is_packed:
        return
    reach, held = tensor.offset + span(tensor.shape, tensor.strides), math.prod(tensor.storage)
    if reach > held:
        view = f"a view of shape {show(tensor.shape)} and strides {show(tensor.strides)}"
        reason = (
            f"which reaches {reach} elements, but storageDims {show(tensor.storage)} hold {held}"
        )
        status = Status.ACLNN_ERR_INNER_NULLPTR
        raise Problem(Rule.OUT_OF_BOUNDS, tensor.name, view, reason, status=status)
