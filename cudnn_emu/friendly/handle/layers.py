"""Activation, softmax, pooling and the spatial transformer."""

from cudnn_emu import raw
from cudnn_emu.cudnn.ops.activation import ActivationDescriptor
from cudnn_emu.cudnn.ops.pooling import PoolingDescriptor
from cudnn_emu.cudnn.ops.spatial_transformer import SpatialTransformerDescriptor
from cudnn_emu.friendly.errors import check
from cudnn_emu.friendly.handle.base import (
    KEEP_NAN,
    BaseHandle,
    PerAxis,
    Scope,
    axes_of,
    expect,
    per_axis,
    type_of,
)
from emu_core.session.base import Buffer


class Layers(BaseHandle):
    def activation_forward(
        self,
        x: Buffer,
        *,
        mode: raw.cudnnActivationMode_t = raw.CUDNN_ACTIVATION_RELU,
        coef: float = 1.0,
    ) -> Buffer:
        """f(x). `coef` is the clipped ReLU's ceiling, ELU's alpha or swish's beta."""
        with Scope(self) as scope:
            head, y = (self.context, _activation(scope, mode, coef)), scope.like(x)
            check(raw.cudnnActivationForward(*head, 1, *scope.tensor(x), 0, *scope.tensor(y)))
        return y

    def activation_backward(
        self,
        y: Buffer,
        dy: Buffer,
        x: Buffer,
        *,
        mode: raw.cudnnActivationMode_t = raw.CUDNN_ACTIVATION_RELU,
        coef: float = 1.0,
    ) -> Buffer:
        """The gradient for x."""
        with Scope(self) as scope:
            head, dx = (self.context, _activation(scope, mode, coef)), scope.like(x)
            inputs = *scope.tensor(y), *scope.tensor(dy), *scope.tensor(x)
            check(raw.cudnnActivationBackward(*head, 1, *inputs, 0, *scope.tensor(dx)))
        return dx

    def softmax_forward(
        self,
        x: Buffer,
        *,
        channels_last: bool = False,
        mode: raw.cudnnSoftmaxMode_t = raw.CUDNN_SOFTMAX_MODE_CHANNEL,
        algo: raw.cudnnSoftmaxAlgorithm_t = raw.CUDNN_SOFTMAX_ACCURATE,
    ) -> Buffer:
        """The softmax of x, or with CUDNN_SOFTMAX_LOG its logarithm."""
        with Scope(self, channels_last) as scope:
            head, y = (self.context, algo, mode), scope.like(x)
            check(raw.cudnnSoftmaxForward(*head, 1, *scope.tensor(x), 0, *scope.tensor(y)))
        return y

    def softmax_backward(
        self,
        y: Buffer,
        dy: Buffer,
        *,
        channels_last: bool = False,
        mode: raw.cudnnSoftmaxMode_t = raw.CUDNN_SOFTMAX_MODE_CHANNEL,
        algo: raw.cudnnSoftmaxAlgorithm_t = raw.CUDNN_SOFTMAX_ACCURATE,
    ) -> Buffer:
        """The gradient for x."""
        with Scope(self, channels_last) as scope:
            dx = scope.like(y)
            inputs = self.context, algo, mode, 1, *scope.tensor(y), *scope.tensor(dy)
            check(raw.cudnnSoftmaxBackward(*inputs, 0, *scope.tensor(dx)))
        return dx

    def pooling_forward(
        self,
        x: Buffer,
        *,
        window: PerAxis,
        padding: PerAxis = 0,
        stride: PerAxis | None = None,
        channels_last: bool = False,
        mode: raw.cudnnPoolingMode_t = raw.CUDNN_POOLING_MAX,
    ) -> Buffer:
        """One element for each whole window. The stride is by default the window."""
        with Scope(self, channels_last) as scope:
            desc, source = _pooling(scope, x, window, padding, stride, mode), scope.tensor(x)
            dims = check(raw.cudnnGetPoolingNdForwardOutputDim(desc, source[0], len(scope.dims(x))))
            y = scope.result(scope.shape(dims, x), x.dtype)
            check(raw.cudnnPoolingForward(self.context, desc, 1, *source, 0, *scope.tensor(y)))
        return y

    def pooling_backward(
        self,
        y: Buffer,
        dy: Buffer,
        x: Buffer,
        *,
        window: PerAxis,
        padding: PerAxis = 0,
        stride: PerAxis | None = None,
        channels_last: bool = False,
        mode: raw.cudnnPoolingMode_t = raw.CUDNN_POOLING_MAX,
    ) -> Buffer:
        """The gradient for x."""
        with Scope(self, channels_last) as scope:
            desc, dx = _pooling(scope, x, window, padding, stride, mode), scope.like(x)
            inputs = *scope.tensor(y), *scope.tensor(dy), *scope.tensor(x)
            check(raw.cudnnPoolingBackward(self.context, desc, 1, *inputs, 0, *scope.tensor(dx)))
        return dx

    def spatial_tf_grid_generator_forward(self, theta: Buffer, *, size: tuple[int, int]) -> Buffer:
        """The (N, H, W, 2) points to which (N, 2, 3) transforms take an image of size (H, W)."""
        with Scope(self) as scope:
            batch, _, _ = axes_of("theta", theta, 3)
            expect((batch, 2, 3), theta.dtype, theta=theta)
            grid = scope.result((batch, *size, 2), theta.dtype)
            head = self.context, _transformer(scope, "grid", grid)
            check(raw.cudnnSpatialTfGridGeneratorForward(*head, theta, grid))
        return grid

    def spatial_tf_grid_generator_backward(self, dgrid: Buffer) -> Buffer:
        """The gradient for theta."""
        with Scope(self) as scope:
            head = self.context, _transformer(scope, "dgrid", dgrid)
            dtheta = scope.result((dgrid.shape[0], 2, 3), dgrid.dtype)
            check(raw.cudnnSpatialTfGridGeneratorBackward(*head, dgrid, dtheta))
        return dtheta

    def spatial_tf_sampler_forward(
        self, x: Buffer, grid: Buffer, *, channels_last: bool = False
    ) -> Buffer:
        """x sampled bilinearly at the grid's points, where -1 and 1 are the corner pixels."""
        with Scope(self, channels_last) as scope:
            head = self.context, _transformer(scope, "grid", grid, x), 1, *scope.tensor(x)
            y = scope.result(scope.shape((*scope.dims(x)[:2], *grid.shape[1:3]), x), x.dtype)
            check(raw.cudnnSpatialTfSamplerForward(*head, grid, 0, *scope.tensor(y)))
        return y

    def spatial_tf_sampler_backward(
        self, x: Buffer, dy: Buffer, grid: Buffer, *, channels_last: bool = False
    ) -> tuple[Buffer, Buffer]:
        """The gradients for x and the grid."""
        with Scope(self, channels_last) as scope:
            head = self.context, _transformer(scope, "grid", grid, x), 1, *scope.tensor(x)
            dx, dgrid = scope.like(x), scope.like(grid)
            data = *head, 0, *scope.tensor(dx), 1, *scope.tensor(dy)
            check(raw.cudnnSpatialTfSamplerBackward(*data, grid, 0, dgrid))
        return dx, dgrid


def _activation(scope: Scope, mode: raw.cudnnActivationMode_t, coef: float) -> ActivationDescriptor:
    desc = scope.own(raw.cudnnCreateActivationDescriptor(), raw.cudnnDestroyActivationDescriptor)
    check(raw.cudnnSetActivationDescriptor(desc, mode, KEEP_NAN, coef))
    check(raw.cudnnSetActivationDescriptorSwishBeta(desc, coef))
    return desc


def _pooling(
    scope: Scope,
    x: Buffer,
    window: PerAxis,
    padding: PerAxis,
    stride: PerAxis | None,
    mode: raw.cudnnPoolingMode_t,
) -> PoolingDescriptor:
    stride = window if stride is None else stride
    sizes = per_axis(window, x, 1), per_axis(padding, x, 0), per_axis(stride, x, 1)
    desc = scope.own(raw.cudnnCreatePoolingDescriptor(), raw.cudnnDestroyPoolingDescriptor)
    check(raw.cudnnSetPoolingNdDescriptor(desc, mode, KEEP_NAN, len(sizes[0]), *sizes))
    return desc


def _transformer(
    scope: Scope, name: str, grid: Buffer, x: Buffer | None = None
) -> SpatialTransformerDescriptor:
    batch, *size, _ = axes_of(name, grid, 4)
    channels = 1
    if x is not None:
        axes_of("x", x, 4)
        batch, channels = scope.dims(x)[:2]
    expect((batch, *size, 2), (x or grid).dtype, **{name: grid})
    desc = scope.own(
        raw.cudnnCreateSpatialTransformerDescriptor(), raw.cudnnDestroySpatialTransformerDescriptor
    )
    settings = raw.CUDNN_SAMPLER_BILINEAR, type_of(grid), 4, (batch, channels, *size)
    check(raw.cudnnSetSpatialTransformerNdDescriptor(desc, *settings))
    return desc
