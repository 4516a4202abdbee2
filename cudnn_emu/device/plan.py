"""How a call of cuDNN or cuBLAS binds its operands to a kernel, and queues it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from cudnn_emu.device.library_handle import Launcher
from cudnn_emu.device.machine import Gpu
from emu_core.base.arrays import Array
from emu_core.device.access import Access, Operand, Use, locate
from emu_core.device.flows import flow_of
from emu_core.device.steps import Binding, Bindings, Decoded, Kernel, Slot, Step
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.kernels.numeric import blend, working_type


class Plan:
    """The operands of one launch, in the order in which the checker will look at them."""

    def __init__(self, gpu: Gpu, handle: Launcher) -> None:
        self.gpu, self.handle = gpu, handle
        self.operands: list[Operand] = []

    def add(self, operand: Operand, dtype: np.dtype[Any] | None = None) -> Slot:
        """An operand that the kernel gets as it is stored, or converted to `dtype`."""
        name, use, _, layout, _ = operand
        self.operands.append(operand)
        seen = layout.dtype if dtype is None else dtype
        return Slot(len(self.operands) - 1, name, use, layout, seen)

    def touch(self, operands: Iterable[Operand]) -> None:
        """Memory that hardware uses and our kernel does not get, such as a workspace."""
        self.operands += operands

    def finds(self, operand: Operand) -> Access | None:
        """Where an operand is, or None if the launch will fault on it and say why."""
        try:
            return locate(self.gpu.memory, operand)
        except Problem:
            return None

    def launch(
        self, kernel: Kernel, *arguments: object, out: Bindings, kind: Kind = Kind.KERNEL
    ) -> None:
        """Queue `kernel(*arguments, out=out)`, with an array in place of each slot.

        It runs later, when the descriptors may have changed, so they are never arguments.
        """
        step, stream = Step(kernel, arguments, out), self.handle.launch_stream(self.gpu)
        moves = any(operand.use.carries for operand in self.operands)
        flow = flow_of([step], None) if moves else None
        self.gpu.launch(stream, self.operands, step.run, kind, flow=flow)

    def launch_idle(self) -> None:
        """Queue work that touches the operands and computes nothing."""
        self.launch(lambda out: None, out=())


class Scales(NamedTuple):
    """The factors of out = alpha * result + beta * out. Their type is the one to compute in."""

    alpha: np.floating[Any]
    beta: np.floating[Any]

    @property
    def use(self) -> Use:
        """Whether the output is read as well as written."""
        return Use.UPDATE if self.beta else Use.WRITE

    @property
    def overwrite(self) -> bool:
        """Whether the output is just the result."""
        return bool(self.alpha == 1 and not self.beta)

    def into(self, out: Binding) -> Binding:
        """An output into which the kernel's result is blended."""
        if isinstance(out, Slot) and self.overwrite and working_type(out.dtype) == self.alpha.dtype:
            return out  # the kernel's own store does all that is needed
        return Decoded(out, self._blank, self._blend)

    def _blank(self, stored: Array) -> Array:
        return np.empty_like(stored, self.alpha.dtype)

    def _blend(self, stored: Array, result: Array) -> None:
        blend(stored, result, self.alpha, self.beta)
