"""Pooling and its gradient, which the graph API calls resampling."""

import math
from collections.abc import Sequence

import numpy as np

from cudnn_emu.cudnn.common.dtypes import DOUBLE
from cudnn_emu.cudnn.graph.attribute_types import FRACTION, INT64, Type
from cudnn_emu.cudnn.graph.descriptor import (
    Attribute,
    Description,
    Reference,
    data_type,
    integers,
    link,
    optional,
    real,
)
from cudnn_emu.cudnn.graph.operations.base import Arrays, Needs, Operation, Setting, present
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnNanPropagation_t, cudnnPaddingMode_t, cudnnResampleMode_t
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import store_rounded
from emu_core.kernels.pool import pooling, window_indices

Mode, Padding, Nan = cudnnResampleMode_t, cudnnPaddingMode_t, cudnnNanPropagation_t
_MAX, _COUNT_PADDING = Mode.CUDNN_RESAMPLE_MAXPOOL, Mode.CUDNN_RESAMPLE_AVGPOOL_INCLUDE_PADDING

_PADDING_FOR = {
    _MAX: Padding.CUDNN_NEG_INF_PAD,
    _COUNT_PADDING: Padding.CUDNN_ZERO_PAD,
    Mode.CUDNN_RESAMPLE_AVGPOOL_EXCLUDE_PADDING: Padding.CUDNN_ZERO_PAD,
}


class Resample(Description, kind="RESAMPLE"):
    mode = Attribute("MODE", Mode.CUDNN_RESAMPLE_NEAREST, Type.CUDNN_TYPE_RESAMPLE_MODE)
    compute_type = data_type("COMP_TYPE")
    nan = Attribute("NAN_PROPAGATION", Nan.CUDNN_NOT_PROPAGATE_NAN, Type.CUDNN_TYPE_NAN_PROPOGATION)
    padding = Attribute("PADDING_MODE", Padding.CUDNN_ZERO_PAD, Type.CUDNN_TYPE_PADDING_MODE)
    axes = Attribute("SPATIAL_DIMS", -1, INT64)
    size = integers("WINDOW_DIMS", FRACTION)
    strides = integers("STRIDES", FRACTION)
    leading = integers("PRE_PADDINGS", FRACTION)
    trailing = integers("POST_PADDINGS", FRACTION)

    @property
    def window(self) -> pooling.PoolWindow:
        none = (0,) * len(self.size)
        return pooling.PoolWindow(
            self.size, self.strides, self.leading or none, self.trailing or none
        )

    def require_window(self) -> None:
        """Hardware judges it only once an operation uses it."""
        if self.mode not in _PADDING_FOR:
            reason = "but the emulator resamples only by pooling"
            raise self.refusal(Resample.mode, reason, Rule.NOT_EMULATED)
        if self.axes < 1:
            raise self.refusal(Resample.axes, "but must be positive")
        rows = (Resample.size, Resample.strides, Resample.leading, Resample.trailing)
        for row, values, least in zip(rows, self.window[:4], (1, 1, 0, 0), strict=True):
            if len(values) != self.axes or min(values) < least:
                raise self.refusal(row, f"but must be {self.axes} values of at least {least}")


class _Resampling(Operation):
    """`full` and `pooled` are x and y, or their gradients."""

    full: Reference[Tensor]
    pooled: Reference[Tensor]

    resample = link("DESC", Resample)
    indices = optional("IDXDESC", Tensor)
    alpha, beta = real("ALPHA", 1.0), real("BETA", 0.0)

    def complete(self, gpu: Gpu) -> None:
        self.resample.require_window()
        self.require_rank(type(self).full, self.resample.axes + 2)
        extents = self.resample.window.extents(self.full.dims[2:])
        self.require_dims(type(self).pooled, (*self.full.dims[:2], *extents), "pooling gives")
        self.require_dims(_Resampling.indices, self.pooled.dims, "the pooled tensor is")

    def needs(self, setting: Setting) -> Needs:
        tensors, padding = (*self.inputs, *self.outputs), _PADDING_FOR[self.resample.mode]
        yield self.resample.axes in (2, 3), "2 or 3 spatial axes"
        yield self.resample.padding is padding, f"{padding.name} for {self.resample.mode.name}"
        yield all(t.dtype is not DOUBLE for t in tensors), "data narrower than double"
        yield (self.alpha, self.beta) == (1, 0), "an alpha of 1 and a beta of 0"
        if indices := self.indices:
            most = math.prod(self.resample.size) - 1
            yield self.resample.mode is _MAX, f"{_MAX.name} for a tensor of indices"
            fits = indices.is_integer and most <= np.iinfo(indices.numpy_type).max
            yield fits, f"indices of an integer type that holds {most}"
            narrow = indices.numpy_type.itemsize < 8
            yield narrow or self.full.runs_along(1), "channels-last tensors for 64-bit indices"
        if not setting.fallback or len(setting.operations) > 1:
            last = all(t.runs_along(1) for t in tensors)
            yield last, "channels-last tensors, unless it is alone and in the fallback mode"


class ResampleForward(_Resampling, kind="OPERATION_RESAMPLE_FWD"):
    full, pooled = link("XDESC", Tensor), link("YDESC", Tensor)

    @property
    def inputs(self) -> Sequence[Tensor]:
        return (self.full,)

    @property
    def outputs(self) -> Sequence[Tensor]:
        return present(self.pooled, self.indices)

    def run(self, arrays: Arrays) -> None:
        how = self.resample
        given = (arrays[self.full], how.window, self.pooled.dims[2:])
        if how.mode is _MAX:
            y = pooling.max_pool(*given, how.nan is Nan.CUDNN_PROPAGATE_NAN)
            if self.indices:
                arrays[self.indices][...] = window_indices.of_maxima(given[0], y, how.window)
        else:
            y = pooling.average_pool(*given, how.mode is _COUNT_PADDING)
        store_rounded(arrays[self.pooled], y)


class ResampleBackward(_Resampling, kind="OPERATION_RESAMPLE_BWD"):
    full, pooled = link("DXDESC", Tensor), link("DYDESC", Tensor)
    x, y = optional("XDESC", Tensor), optional("YDESC", Tensor)

    @property
    def _by_index(self) -> bool:
        """With the channels first, hardware finds the maxima again."""
        return bool(self.indices) and self.resample.mode is _MAX and self.full.runs_along(1)

    @property
    def inputs(self) -> Sequence[Tensor]:
        if self._by_index:
            return present(self.indices, self.pooled)
        forward = present(self.x, self.y) if self.resample.mode is _MAX else ()
        return (*forward, self.pooled)

    @property
    def outputs(self) -> Sequence[Tensor]:
        return (self.full,)

    def complete(self, gpu: Gpu) -> None:
        super().complete(gpu)
        for row, gradient in ((ResampleBackward.x, self.full), (ResampleBackward.y, self.pooled)):
            if self.resample.mode is _MAX and not self._by_index and row not in self.values:
                reason = "but the gradient of a maximum needs it, or channels-last data and indices"
                raise self.refusal(row, reason, Rule.NULL_ARGUMENT)
            self.require_dims(row, gradient.dims, "its gradient is")

    def run(self, arrays: Arrays) -> None:
        how = self.resample
        if self._by_index:
            indices, dy = (arrays[tensor] for tensor in self.inputs)
            name = self.inputs[0].argument
            window_indices.gradient(name, indices, dy, how.window, out=arrays[self.full])
            return
        if how.mode is _MAX:
            x, y, dy = (arrays[tensor] for tensor in self.inputs)
            dx = pooling.max_pool_gradient(x, y, dy, how.window)
        else:
            dy, space = arrays[self.pooled], self.full.dims[2:]
            dx = pooling.average_pool_gradient(dy, how.window, space, how.mode is _COUNT_PADDING)
        store_rounded(arrays[self.full], dx)
