"""Random numbers. They follow from the seed and the offset, but are not hardware's."""

from collections.abc import Sequence

import numpy as np

from cudnn_emu.cudnn.graph.attribute_types import INT64, Type
from cudnn_emu.cudnn.graph.descriptor import Attribute, Description, link, optional, real
from cudnn_emu.cudnn.graph.operations.base import Arrays, Operation, present
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnRngDistribution_t
from emu_core.base.arrays import Array
from emu_core.kernels.random import counter

Distribution = cudnnRngDistribution_t
_BERNOULLI = Distribution.CUDNN_RNG_DISTRIBUTION_BERNOULLI
_UNIFORM = Distribution.CUDNN_RNG_DISTRIBUTION_UNIFORM


class Rng(Description, kind="RNG"):
    distribution = Attribute("DISTRIBUTION", _BERNOULLI, Type.CUDNN_TYPE_RNG_DISTRIBUTION)
    mean = real("NORMAL_DIST_MEAN", -1.0)
    deviation = real("NORMAL_DIST_STANDARD_DEVIATION", -1.0)
    least, most = real("UNIFORM_DIST_MINIMUM", -1.0), real("UNIFORM_DIST_MAXIMUM", -1.0)
    probability = real("BERNOULLI_DIST_PROBABILITY", -1.0)

    def complete(self, gpu: Gpu) -> None:
        if self.distribution is _BERNOULLI:
            if not 0 <= self.probability <= 1:
                raise self.refusal(Rng.probability, "but must be from 0 to 1")
        elif self.distribution is _UNIFORM:
            if not self.least <= self.most:
                raise self.refusal(Rng.most, f"but the minimum is {self.least}")
        elif not self.deviation >= 0:
            raise self.refusal(Rng.deviation, "but may not be negative")


class RngOperation(Operation, kind="OPERATION_RNG"):
    is_core = False

    y, rng = link("YDESC", Tensor), link("DESC", Rng)
    seed, fixed_seed = optional("SEED", Tensor), Attribute("SEED", 0, INT64)
    offset = optional("OFFSET_DESC", Tensor)

    @property
    def inputs(self) -> Sequence[Tensor]:
        return present(self.seed, self.offset)

    @property
    def outputs(self) -> Sequence[Tensor]:
        return (self.y,)

    def complete(self, gpu: Gpu) -> None:
        for row in (RngOperation.seed, RngOperation.offset):
            if (tensor := self.values.get(row)) and (tensor.size > 1 or not tensor.is_integer):
                raise self.refusal(row, "but must be one integer")

    def draw(self, arrays: Arrays, positions: Array) -> Array:
        """The elements at these positions of y, counted in row-major order."""
        seed = int(arrays[self.seed].flat[0]) if self.seed else self.fixed_seed
        offset, how = int(arrays[self.offset].flat[0]) if self.offset else 0, self.rng
        if how.distribution is _BERNOULLI:
            kept = counter.uniform(seed, offset, positions) < np.float32(how.probability)
            return kept.astype(np.float32)
        if how.distribution is _UNIFORM:
            return how.least + (how.most - how.least) * counter.uniform(seed, offset, positions)
        return how.mean + how.deviation * counter.normal(seed, offset, positions)
