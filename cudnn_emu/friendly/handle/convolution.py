"""Convolution and its gradients."""

from cudnn_emu import raw
from cudnn_emu.cudnn.common import dtypes
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.convolution.descriptor import ConvolutionDescriptor
from cudnn_emu.friendly.errors import check
from cudnn_emu.friendly.handle.base import (
    BaseHandle,
    Dims,
    PerAxis,
    Scope,
    compute_type,
    expect,
    per_axis,
    type_of,
)
from emu_core.session.base import Buffer


class Convolutions(BaseHandle):
    def convolution_forward(
        self,
        x: Buffer,
        w: Buffer,
        y: Buffer | None = None,
        *,
        padding: PerAxis = 0,
        stride: PerAxis = 1,
        dilation: PerAxis = 1,
        groups: int = 1,
        alpha: float = 1.0,
        beta: float = 0.0,
        channels_last: bool = False,
        mode: raw.cudnnConvolutionMode_t = raw.CUDNN_CROSS_CORRELATION,
        algo: raw.cudnnConvolutionFwdAlgo_t | None = None,
    ) -> Buffer:
        """y = alpha * conv(x, w) + beta * y.

        w is (K, C / groups, ...), or with `channels_last`, (K, ..., C / groups). With no `y` one
        is made, and with no `algo` the best ranked is used.
        """
        with Scope(self, channels_last) as scope:
            conv = describe_convolution(scope, x, padding, stride, dilation, groups, mode)
            if y is None:
                y = scope.result(output_shape(scope, conv, x, w), w.dtype)
            x_desc, w_desc, y_desc = scope.tensor(x)[0], _filter(scope, w), scope.tensor(y)[0]
            layer = self.context, x_desc, w_desc, conv, y_desc
            if algo is None:
                algo = check(raw.cudnnGetConvolutionForwardAlgorithm_v7(*layer, 1))[1][0].algo
            size = check(raw.cudnnGetConvolutionForwardWorkspaceSize(*layer, algo))
            inputs = x_desc, x, w_desc, w, conv, algo, scope.temporary(size), size
            check(raw.cudnnConvolutionForward(self.context, alpha, *inputs, beta, y_desc, y))
        return y

    def convolution_backward_data(
        self,
        w: Buffer,
        dy: Buffer,
        dx: Buffer | Dims,
        *,
        padding: PerAxis = 0,
        stride: PerAxis = 1,
        dilation: PerAxis = 1,
        groups: int = 1,
        alpha: float = 1.0,
        beta: float = 0.0,
        channels_last: bool = False,
        mode: raw.cudnnConvolutionMode_t = raw.CUDNN_CROSS_CORRELATION,
        algo: raw.cudnnConvolutionBwdDataAlgo_t | None = None,
    ) -> Buffer:
        """dx = alpha * (the gradient for x) + beta * dx. Given x's shape, it makes dx."""
        with Scope(self, channels_last) as scope:
            conv = describe_convolution(scope, dy, padding, stride, dilation, groups, mode)
            dx = scope.result(dx, dy.dtype) if isinstance(dx, tuple) else dx
            w_desc, dy_desc, dx_desc = _filter(scope, w), scope.tensor(dy)[0], scope.tensor(dx)[0]
            layer = self.context, w_desc, dy_desc, conv, dx_desc
            if algo is None:
                algo = check(raw.cudnnGetConvolutionBackwardDataAlgorithm_v7(*layer, 1))[1][0].algo
            size = check(raw.cudnnGetConvolutionBackwardDataWorkspaceSize(*layer, algo))
            inputs = w_desc, w, dy_desc, dy, conv, algo, scope.temporary(size), size
            check(raw.cudnnConvolutionBackwardData(self.context, alpha, *inputs, beta, dx_desc, dx))
        return dx

    def convolution_backward_filter(
        self,
        x: Buffer,
        dy: Buffer,
        dw: Buffer | Dims,
        *,
        padding: PerAxis = 0,
        stride: PerAxis = 1,
        dilation: PerAxis = 1,
        groups: int = 1,
        alpha: float = 1.0,
        beta: float = 0.0,
        channels_last: bool = False,
        mode: raw.cudnnConvolutionMode_t = raw.CUDNN_CROSS_CORRELATION,
        algo: raw.cudnnConvolutionBwdFilterAlgo_t | None = None,
    ) -> Buffer:
        """dw = alpha * (the gradient for w) + beta * dw. Given w's shape, it makes dw."""
        with Scope(self, channels_last) as scope:
            conv = describe_convolution(scope, x, padding, stride, dilation, groups, mode)
            dw = scope.result(dw, x.dtype) if isinstance(dw, tuple) else dw
            x_desc, dy_desc, dw_desc = scope.tensor(x)[0], scope.tensor(dy)[0], _filter(scope, dw)
            layer = self.context, x_desc, dy_desc, conv, dw_desc
            if algo is None:
                ranked = raw.cudnnGetConvolutionBackwardFilterAlgorithm_v7(*layer, 1)
                algo = check(ranked)[1][0].algo
            size = check(raw.cudnnGetConvolutionBackwardFilterWorkspaceSize(*layer, algo))
            inputs = alpha, x_desc, x, dy_desc, dy, conv, algo, scope.temporary(size), size
            check(raw.cudnnConvolutionBackwardFilter(self.context, *inputs, beta, dw_desc, dw))
        return dw

    def convolution_backward_bias(
        self,
        dy: Buffer,
        db: Buffer | None = None,
        *,
        alpha: float = 1.0,
        beta: float = 0.0,
        channels_last: bool = False,
    ) -> Buffer:
        """db = alpha * (the sum of each channel of dy) + beta * db, where db is (K,)."""
        with Scope(self, channels_last) as scope:
            _, channels, *space = scope.dims(dy)
            db = scope.result(channels, dy.dtype) if db is None else db
            expect((channels,), dy.dtype, db=db)
            tensors = *scope.tensor(dy), beta, *scope.tensor(db, (1, channels, *[1] * len(space)))
            check(raw.cudnnConvolutionBackwardBias(self.context, alpha, *tensors))
        return db


def describe_convolution(
    scope: Scope,
    x: Buffer,
    padding: PerAxis,
    stride: PerAxis,
    dilation: PerAxis,
    groups: int = 1,
    mode: raw.cudnnConvolutionMode_t = raw.CUDNN_CROSS_CORRELATION,
) -> ConvolutionDescriptor:
    window = per_axis(padding, x, 0), per_axis(stride, x, 1), per_axis(dilation, x, 1)
    compute = dtypes.INT32 if x.dtype.kind in "iu" else compute_type(x)
    desc = scope.own(raw.cudnnCreateConvolutionDescriptor(), raw.cudnnDestroyConvolutionDescriptor)
    check(raw.cudnnSetConvolutionNdDescriptor(desc, len(window[0]), *window, mode, compute))
    check(raw.cudnnSetConvolutionGroupCount(desc, groups))
    return desc


def output_shape(scope: Scope, conv: ConvolutionDescriptor, x: Buffer, w: Buffer) -> Dims:
    layer = conv, scope.tensor(x)[0], _filter(scope, w)
    dims = check(raw.cudnnGetConvolutionNdForwardOutputDim(*layer, len(scope.dims(x))))
    return scope.shape(dims, x)


def _filter(scope: Scope, w: Buffer) -> FilterDescriptor:
    dims = scope.dims(w)
    desc = scope.own(raw.cudnnCreateFilterDescriptor(), raw.cudnnDestroyFilterDescriptor)
    check(raw.cudnnSetFilterNdDescriptor(desc, type_of(w), scope.format, len(dims), dims))
    return desc
