"""The friendly layer's cuDNN handle, whose methods take buffers in place of descriptors."""

import contextlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from cudnn_emu import dtypes, raw
from cudnn_emu.convolution.algorithms import Algo
from cudnn_emu.convolution.descriptor import ConvolutionDescriptor, Mode
from cudnn_emu.errors import check
from cudnn_emu.filters import FilterDescriptor
from cudnn_emu.gpu import Stream
from cudnn_emu.tensors import NCHW, NHWC, Format, TensorDescriptor
from emu_core.session import BaseSession, Buffer, Resource

PerAxis = int | Sequence[int]


class Handle(Resource):
    """A cudnnHandle_t. Raw calls take it wherever they take one."""

    def __init__(self, session: BaseSession[Any], stream: Stream | None = None) -> None:
        session.require_current()
        self.context = check(raw.cudnnCreate())
        super().__init__(session, lambda: check(raw.cudnnDestroy(self.context)))
        if stream is not None:
            check(raw.cudnnSetStream(self.context, stream))

    def __index__(self) -> int:
        return self.context.handle

    def __repr__(self) -> str:
        return f"<Handle {self.context.detail()}>"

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
        mode: Mode = Mode.CUDNN_CROSS_CORRELATION,
        algo: Algo | None = None,
    ) -> Buffer:
        """y = alpha * conv(x, w) + beta * y: the descriptors, both phases and the wait.

        The buffers' shapes are (N, C, ...) and (K, C / groups, ...), or with `channels_last`,
        (N, ..., C) and (K, ..., C / groups). With no `y` one is made, and with no `algo` the
        best ranked is used.
        """
        self.session.require_current()
        handle, format = self.context, NHWC if channels_last else NCHW
        with contextlib.ExitStack() as cleanup:
            describe = _Descriptors(cleanup, format)
            x_desc, w_desc = describe.tensor(x), describe.filter(w)
            conv = describe.convolution(x, (padding, stride, dilation), groups, mode)
            if y is None:
                query = raw.cudnnGetConvolutionNdForwardOutputDim
                n, k, *space = check(query(conv, x_desc, w_desc, len(x.shape)))
                y = self.session.empty((n, *space, k) if channels_last else (n, k, *space), w.dtype)
            y_desc = describe.tensor(y)
            layer = (handle, x_desc, w_desc, conv, y_desc)
            if algo is None:
                algo = check(raw.cudnnGetConvolutionForwardAlgorithm_v7(*layer, 1))[1][0].algo
            size = check(raw.cudnnGetConvolutionForwardWorkspaceSize(*layer, algo))
            workspace = cleanup.enter_context(self.session.empty(size, np.uint8))
            inputs = (x_desc, x, w_desc, w, conv, algo, workspace, size)
            check(raw.cudnnConvolutionForward(handle, alpha, *inputs, beta, y_desc, y))
            check(raw.cudaStreamSynchronize(handle.stream))
        return y


class _Descriptors:
    """Makes descriptors that last as long as `cleanup`."""

    def __init__(self, cleanup: contextlib.ExitStack, format: Format) -> None:
        self._cleanup, self._format = cleanup, format

    def tensor(self, buffer: Buffer) -> TensorDescriptor:
        dtype, dims = self._facts(buffer)
        desc = check(raw.cudnnCreateTensorDescriptor())
        self._cleanup.callback(raw.cudnnDestroyTensorDescriptor, desc)
        check(raw.cudnnSetTensorNdDescriptorEx(desc, self._format, dtype, len(dims), dims))
        return desc

    def filter(self, buffer: Buffer) -> FilterDescriptor:
        dtype, dims = self._facts(buffer)
        desc = check(raw.cudnnCreateFilterDescriptor())
        self._cleanup.callback(raw.cudnnDestroyFilterDescriptor, desc)
        check(raw.cudnnSetFilterNdDescriptor(desc, dtype, self._format, len(dims), dims))
        return desc

    def convolution(
        self, x: Buffer, window: Sequence[PerAxis], groups: int, mode: Mode
    ) -> ConvolutionDescriptor:
        axes = len(x.shape) - 2
        padding, stride, dilation = (np.broadcast_to(part, axes).tolist() for part in window)
        compute = {"f8": dtypes.DOUBLE, "i1": dtypes.INT32, "u1": dtypes.INT32}.get(
            x.dtype.str[1:], dtypes.FLOAT
        )
        desc = check(raw.cudnnCreateConvolutionDescriptor())
        self._cleanup.callback(raw.cudnnDestroyConvolutionDescriptor, desc)
        set_up = raw.cudnnSetConvolutionNdDescriptor
        check(set_up(desc, axes, padding, stride, dilation, mode, compute))
        check(raw.cudnnSetConvolutionGroupCount(desc, groups))
        return desc

    def _facts(self, buffer: Buffer) -> tuple[dtypes.DType, tuple[int, ...]]:
        if not isinstance(buffer, Buffer):
            raise TypeError(f"expected a Buffer from Session.buffer, not {type(buffer).__name__}")
        shape = buffer.shape
        dims = (*shape[:1], *shape[1:][-1:], *shape[1:-1]) if self._format is NHWC else shape
        return dtypes.NUMPY.key_for(buffer.dtype), dims
