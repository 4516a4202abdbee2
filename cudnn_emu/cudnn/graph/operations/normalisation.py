"""Layer, RMS, instance and batch normalisation, and their gradients."""

import math
from collections.abc import Sequence

import numpy as np

from cudnn_emu.cudnn.common.dtypes import BFLOAT16, FLOAT, HALF
from cudnn_emu.cudnn.graph.attribute_types import Type
from cudnn_emu.cudnn.graph.descriptor import Attribute, Reference, Status, link, optional
from cudnn_emu.cudnn.graph.operations.base import Arrays, Needs, Operation, Setting, present
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnBackendNormFwdPhase_t, cudnnBackendNormMode_t
from emu_core.base.arrays import Array
from emu_core.findings.rules import Rule
from emu_core.kernels.norm import normalisation as kernels
from emu_core.kernels.numeric import store_rounded

Mode, Phase = cudnnBackendNormMode_t, cudnnBackendNormFwdPhase_t
LAYER, RMS = Mode.CUDNN_LAYER_NORM, Mode.CUDNN_RMS_NORM
BATCH, INSTANCE = Mode.CUDNN_BATCH_NORM, Mode.CUDNN_INSTANCE_NORM

_MISMATCH = Status.CUDNN_STATUS_BAD_PARAM_SHAPE_MISMATCH

OptionalTensor = Reference[Tensor | None]


class _Normalising(Operation):
    may_work_in_place = True

    mode = Attribute("MODE", LAYER, Type.CUDNN_TYPE_NORM_MODE)
    x = link("XDESC", Tensor, _MISMATCH)
    scale = link("SCALE_DESC", Tensor)
    mean = optional("MEAN_DESC", Tensor)
    inverse = optional("INV_VARIANCE_DESC", Tensor)
    epsilon = optional("EPSILON_DESC", Tensor)
    peers: Reference[tuple[Tensor, ...]] = Reference("PEER_STAT_DESCS", Tensor, ())

    @property
    def workspace(self) -> int:
        """Two partial sums for each statistic and each parameter."""
        return 8 * (math.prod(self._statistics_dims) + self.scale.size)

    @property
    def _axes(self) -> tuple[int, ...]:
        """The axes over which the statistics are taken."""
        rank = len(self.x.dims)
        if self.mode in (BATCH, INSTANCE):
            return (0, *range(2, rank)) if self.mode is BATCH else tuple(range(2, rank))
        return tuple(axis for axis in range(rank) if self.scale.dims[axis] > 1)

    @property
    def _statistics_dims(self) -> list[int]:
        return [1 if axis in self._axes else n for axis, n in enumerate(self.x.dims)]

    def complete(self, gpu: Gpu) -> None:
        rows, dims = _Normalising, self.x.dims
        if self.mode not in (LAYER, RMS, BATCH, INSTANCE):
            raise self.refusal(rows.mode, "which the emulator lacks", Rule.NOT_EMULATED)
        if self.peers:
            reason = "but the emulator does not share statistics among devices"
            raise self.refusal(rows.peers, reason, Rule.NOT_EMULATED)
        self.require_rank(rows.scale, len(dims), _MISMATCH)
        varying = (1,) if self.mode in (BATCH, INSTANCE) else self._axes
        parameters = [n if axis in varying else 1 for axis, n in enumerate(dims)]
        self.require_dims(rows.scale, parameters, f"{self.x} takes", _MISMATCH)
        for row in (rows.mean, rows.inverse):
            self.require_dims(row, self._statistics_dims, "the statistics are", _MISMATCH)
        self._require_by_value(rows.epsilon)

    def _require_by_value(self, row: OptionalTensor) -> None:
        if row in self.values and not self.values[row].is_by_value:
            raise self.refusal(row, "but must be passed by value")

    def _require_set(self, *rows: OptionalTensor, purpose: str) -> None:
        for row in rows:
            if row not in self.values:
                raise self.refusal(row, f"but {purpose} needs it", Rule.NULL_ARGUMENT)

    def _require_statistics(self, purpose: str) -> None:
        centre = [] if self.mode is RMS else [_Normalising.mean]
        self._require_set(*centre, _Normalising.inverse, purpose=purpose)

    def needs(self, setting: Setting) -> Needs:
        yield self.x.dtype in (FLOAT, HALF, BFLOAT16), "float, half or bfloat16 data"


class NormForward(_Normalising, kind="OPERATION_NORM_FORWARD", prefix="OPERATION_NORM_FWD"):
    phase = Attribute("PHASE", Phase.CUDNN_NORM_FWD_TRAINING, Type.CUDNN_TYPE_NORM_FWD_PHASE)
    y = link("YDESC", Tensor, _MISMATCH)
    bias = optional("BIAS_DESC", Tensor)
    factor = optional("EXP_AVG_FACTOR_DESC", Tensor)
    old_mean = optional("INPUT_RUNNING_MEAN_DESC", Tensor)
    old_variance = optional("INPUT_RUNNING_VAR_DESC", Tensor)
    new_mean = optional("OUTPUT_RUNNING_MEAN_DESC", Tensor)
    new_variance = optional("OUTPUT_RUNNING_VAR_DESC", Tensor)

    @property
    def inputs(self) -> Sequence[Tensor]:
        running = (self.factor, self.old_mean, self.old_variance)
        return present(self.x, self.scale, self.bias, self.epsilon, *running)

    @property
    def outputs(self) -> Sequence[Tensor]:
        return present(self.y, self.mean, self.inverse, self.new_mean, self.new_variance)

    def complete(self, gpu: Gpu) -> None:
        rows = NormForward
        super().complete(gpu)
        self.require_dims(rows.y, self.x.dims, "x is", _MISMATCH)
        self.require_dims(rows.bias, self.scale.dims, "the scale is", _MISMATCH)
        running = (rows.old_mean, rows.old_variance, rows.new_mean, rows.new_variance)
        if any(row in self.values for row in running):
            self._require_set(rows.factor, *running, purpose="keeping running statistics")
        for row in running:
            self.require_dims(row, self._statistics_dims, "the statistics are", _MISMATCH)
        self._require_by_value(rows.factor)
        if self.phase is Phase.CUDNN_NORM_FWD_TRAINING:
            self._require_set(rows.epsilon, purpose="training")
            self._require_statistics("training")
        elif self.mode is BATCH:
            reason = "which the emulator lacks for batch norm; hardware cannot run it alone either"
            raise self.refusal(rows.phase, reason, Rule.NOT_EMULATED)
        elif not self.epsilon or len(self.outputs) > 1:
            reason = "which the emulator runs only with an epsilon and with no statistics given"
            raise self.refusal(rows.phase, reason, Rule.NOT_EMULATED)

    def run(self, arrays: Arrays) -> None:
        assert self.epsilon
        x, epsilon = arrays[self.x], float(arrays[self.epsilon].flat[0])
        centred = self.mode is not RMS
        y, mean, variance, inverse = kernels.standardise(x, self._axes, epsilon, centred)
        kernels.rescale(y, arrays[self.scale], arrays[self.bias] if self.bias else None)
        estimate = kernels.unbiased(variance, x.size // variance.size)
        for old, new, batch in (
            (self.old_mean, self.new_mean, mean),
            (self.old_variance, self.new_variance, estimate),
        ):
            if old and new and self.factor:
                arrays[new][...] = arrays[old]
                kernels.update_running(arrays[new], batch, float(arrays[self.factor].flat[0]))
        _store(arrays, (self.y, y), (self.mean, mean), (self.inverse, inverse))


class NormBackward(_Normalising, kind="OPERATION_NORM_BACKWARD", prefix="OPERATION_NORM_BWD"):
    dy, dx = link("DYDESC", Tensor, _MISMATCH), link("DXDESC", Tensor, _MISMATCH)
    dscale, dbias = link("DSCALE_DESC", Tensor), optional("DBIAS_DESC", Tensor)

    @property
    def inputs(self) -> Sequence[Tensor]:
        return present(self.x, self.dy, self.scale, self.mean, self.inverse)

    @property
    def outputs(self) -> Sequence[Tensor]:
        return present(self.dx, self.dscale, self.dbias)

    def complete(self, gpu: Gpu) -> None:
        rows = NormBackward
        super().complete(gpu)
        self._require_statistics("the gradient")
        for data in (rows.dy, rows.dx):
            self.require_dims(data, self.x.dims, "x is", _MISMATCH)
        self.require_dims(rows.dscale, self.scale.dims, "the scale is", _MISMATCH)
        self.require_dims(rows.dbias, self.scale.dims, "the scale is", _MISMATCH)

    def run(self, arrays: Arrays) -> None:
        assert self.inverse
        centred = self.mode is not RMS
        mean = arrays[self.mean] if self.mean and centred else np.zeros((), np.float32)
        dy, x, inverse, scale = (arrays[t] for t in (self.dy, self.x, self.inverse, self.scale))
        dx, dscale, dbias = kernels.normalise_backward(
            dy, x, mean, inverse, scale, self._axes, centred
        )
        _store(arrays, (self.dx, dx), (self.dscale, dscale), (self.dbias, dbias))


def _store(arrays: Arrays, *results: tuple[Tensor | None, Array]) -> None:
    for tensor, values in results:
        if tensor:
            store_rounded(arrays[tensor], values)
