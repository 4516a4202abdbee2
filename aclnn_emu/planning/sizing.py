"""A step whose results have shapes that depend on the data."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from emu_core.base.arrays import Array
from emu_core.device.steps import Step, given_for
from emu_core.kernels.errors import Miscount
from emu_core.kernels.numeric import converted


class SizingStep(Step):
    """A step whose results' shapes depend on the data. Each fills the front of an output."""

    shapes: list[tuple[str, tuple[int, ...]]]
    """The shapes that the latest run changed, by the slot's name."""

    def run(self, arrays: list[Array]) -> None:
        self.shapes = []
        results = self.kernel(*[given_for(item, arrays) for item in self.arguments])
        pairs = zip(self.outs, [results] if self.single else results, strict=True)
        wanted = [(slot, result) for slot, result in pairs if slot]
        for slot, result in wanted:
            if result.size > math.prod(slot.layout.shape):
                needed = f"but the result has {result.size} elements"
                raise Miscount(f"{slot.name}'s shape", slot.layout.shape, needed)
        for slot, result in wanted:
            slot.view(arrays).flat[: result.size] = converted(result, slot.layout.dtype).ravel()
            if result.shape != slot.layout.shape:
                self.shapes.append((slot.name, result.shape))

    def call(self, arguments: Sequence[Any], targets: Sequence[Array | None]) -> None:
        """For a flow, to which what lies beyond a result counts as written."""
        results = self.kernel(*arguments)
        for target, result in zip(targets, [results] if self.single else results, strict=True):
            if target is not None:
                front = np.array(result).ravel()[: target.size]
                target[...] = 0
                target.flat[: front.size] = front
