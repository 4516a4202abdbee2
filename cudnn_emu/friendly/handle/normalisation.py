"""Local response normalisation and batch normalisation."""

from cudnn_emu import raw
from cudnn_emu.cudnn.common import dtypes
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.ops.lrn import LrnDescriptor
from cudnn_emu.friendly.errors import check
from cudnn_emu.friendly.handle.base import BaseHandle, Scope, compute_type, expect
from emu_core.session.base import Buffer

_ACROSS_CHANNELS = raw.CUDNN_LRN_CROSS_CHANNEL_DIM1


class Normalisation(BaseHandle):
    def lrn_cross_channel_forward(
        self,
        x: Buffer,
        *,
        window: int = 5,
        scale: float = 1e-4,
        power: float = 0.75,
        k: float = 2.0,
        channels_last: bool = False,
    ) -> Buffer:
        """x / (k + scale * the mean square over a window of channels) ** power."""
        with Scope(self, channels_last) as scope:
            head = self.context, _lrn(scope, window, scale, power, k), _ACROSS_CHANNELS
            y = scope.like(x)
            check(raw.cudnnLRNCrossChannelForward(*head, 1, *scope.tensor(x), 0, *scope.tensor(y)))
        return y

    def lrn_cross_channel_backward(
        self,
        y: Buffer,
        dy: Buffer,
        x: Buffer,
        *,
        window: int = 5,
        scale: float = 1e-4,
        power: float = 0.75,
        k: float = 2.0,
        channels_last: bool = False,
    ) -> Buffer:
        """The gradient for x."""
        with Scope(self, channels_last) as scope:
            head = self.context, _lrn(scope, window, scale, power, k), _ACROSS_CHANNELS
            dx = scope.like(x)
            inputs = *head, 1, *scope.tensor(y), *scope.tensor(dy), *scope.tensor(x)
            check(raw.cudnnLRNCrossChannelBackward(*inputs, 0, *scope.tensor(dx)))
        return dx

    def batch_normalization_forward_training(
        self,
        x: Buffer,
        scale: Buffer,
        bias: Buffer,
        running_mean: Buffer | None = None,
        running_variance: Buffer | None = None,
        *,
        momentum: float = 0.1,
        epsilon: float = 1e-5,
        channels_last: bool = False,
        mode: raw.cudnnBatchNormMode_t = raw.CUDNN_BATCHNORM_SPATIAL,
    ) -> tuple[Buffer, Buffer, Buffer]:
        """y, and the batch's mean and inverse deviation. The running statistics are updated.

        All but x and y are (C,), or per activation (C, ...) in either layout, and are float32
        unless x is float64.
        """
        with Scope(self, channels_last) as scope:
            given = {"running_mean": running_mean, "running_variance": running_variance}
            desc = _statistics(scope, x, mode, scale=scale, bias=bias, **given)
            y, saved = scope.like(x), (scope.like(scale), scope.like(scale))
            head = self.context, mode, 1, 0, *scope.tensor(x), *scope.tensor(y), desc, scale, bias
            running = momentum, running_mean, running_variance
            check(raw.cudnnBatchNormalizationForwardTraining(*head, *running, epsilon, *saved))
        return y, *saved

    def batch_normalization_forward_inference(
        self,
        x: Buffer,
        scale: Buffer,
        bias: Buffer,
        mean: Buffer,
        variance: Buffer,
        *,
        epsilon: float = 1e-5,
        channels_last: bool = False,
        mode: raw.cudnnBatchNormMode_t = raw.CUDNN_BATCHNORM_SPATIAL,
    ) -> Buffer:
        """scale * (x - mean) / sqrt(variance + epsilon) + bias."""
        with Scope(self, channels_last) as scope:
            desc = _statistics(scope, x, mode, scale=scale, bias=bias, mean=mean, variance=variance)
            y = scope.like(x)
            head = self.context, mode, 1, 0, *scope.tensor(x), *scope.tensor(y), desc, scale, bias
            check(raw.cudnnBatchNormalizationForwardInference(*head, mean, variance, epsilon))
        return y

    def batch_normalization_backward(
        self,
        x: Buffer,
        dy: Buffer,
        scale: Buffer,
        mean: Buffer | None = None,
        inverse_deviation: Buffer | None = None,
        *,
        epsilon: float = 1e-5,
        channels_last: bool = False,
        mode: raw.cudnnBatchNormMode_t = raw.CUDNN_BATCHNORM_SPATIAL,
    ) -> tuple[Buffer, Buffer, Buffer]:
        """The gradients for x, the scale and the bias. Statistics not given are recomputed."""
        with Scope(self, channels_last) as scope:
            given = {"mean": mean, "inverse_deviation": inverse_deviation}
            desc = _statistics(scope, x, mode, scale=scale, **given)
            dx, dscale, dbias = scope.like(x), scope.like(scale), scope.like(scale)
            data = *scope.tensor(x), *scope.tensor(dy), *scope.tensor(dx)
            rest = *data, desc, scale, dscale, dbias, epsilon, mean, inverse_deviation
            check(raw.cudnnBatchNormalizationBackward(self.context, mode, 1, 0, 1, 0, *rest))
        return dx, dscale, dbias


def _lrn(scope: Scope, window: int, scale: float, power: float, k: float) -> LrnDescriptor:
    desc = scope.own(raw.cudnnCreateLRNDescriptor(), raw.cudnnDestroyLRNDescriptor)
    check(raw.cudnnSetLRNDescriptor(desc, window, scale, power, k))
    return desc


def _statistics(
    scope: Scope, x: Buffer, mode: raw.cudnnBatchNormMode_t, **buffers: Buffer | None
) -> TensorDescriptor:
    """Their shared descriptor, once the buffers are known to fit it."""
    dims, desc = scope.dims(x), scope.descriptor()
    shape = dims[1 : len(x.shape)] if mode == raw.CUDNN_BATCHNORM_PER_ACTIVATION else dims[1:2]
    expect(shape, dtypes.NUMPY[compute_type(x)], **buffers)
    check(raw.cudnnDeriveBNTensorDescriptor(desc, scope.tensor(x)[0], mode))
    return desc
