"""RNN, LSTM and GRU."""

import math
from collections.abc import Sequence

from cudnn_emu import raw
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.rnn.data import RnnDataDescriptor
from cudnn_emu.friendly.errors import check
from cudnn_emu.friendly.handle.base import (
    BaseHandle,
    Scope,
    axes_of,
    compute_type,
    expect,
    lengths_of,
    type_of,
)
from cudnn_emu.friendly.handle.packing import Packed
from emu_core.session.base import Buffer

_GATES = {raw.CUDNN_LSTM: 4, raw.CUDNN_GRU: 3}


class Recurrent(BaseHandle):
    def rnn_forward(
        self,
        x: Buffer,
        weights: Sequence[Sequence[Buffer]],
        hx: Buffer | None = None,
        cx: Buffer | None = None,
        *,
        lengths: Sequence[int] | None = None,
        bidirectional: bool = False,
        mode: raw.cudnnRNNMode_t = raw.CUDNN_LSTM,
    ) -> tuple[Buffer, Buffer, Buffer | None]:
        """y, hy and an LSTM's cy. x and y are (time, batch, vector), and y's padding is zero.

        `weights` is like PyTorch's `all_weights`: for each direction of each layer, the input
        matrix, the recurrent matrix and optionally their two biases, with the gates stacked.
        States are (layers * directions, batch, hidden), and zero where not given.
        """
        with Scope(self) as scope:
            net = _Network(scope, self.context, x, weights, lengths, bidirectional, mode)
            expect(net.state_shape, x.dtype, hx=hx, cx=cx)
            y, (hy, cy) = scope.result(net.y_shape, x.dtype), net.states()
            net.forward(raw.CUDNN_FWD_MODE_INFERENCE, y, hx, cx, hy, cy)
        return y, hy, cy

    def rnn_backward(
        self,
        x: Buffer,
        weights: Sequence[Sequence[Buffer]],
        dy: Buffer,
        hx: Buffer | None = None,
        cx: Buffer | None = None,
        dhy: Buffer | None = None,
        dcy: Buffer | None = None,
        *,
        lengths: Sequence[int] | None = None,
        bidirectional: bool = False,
        mode: raw.cudnnRNNMode_t = raw.CUDNN_LSTM,
    ) -> tuple[Buffer, list[list[Buffer]], Buffer, Buffer | None]:
        """The gradients for x, the weights, hx and an LSTM's cx. It repeats the forward pass."""
        with Scope(self) as scope:
            net = _Network(scope, self.context, x, weights, lengths, bidirectional, mode)
            expect(net.state_shape, x.dtype, hx=hx, cx=cx, dhy=dhy, dcy=dcy)
            expect(net.y_shape, x.dtype, dy=dy)
            y, dx, (dhx, dcx) = scope.temporary(net.y_shape, x.dtype), scope.like(x), net.states()
            spaces, size = net.forward(raw.CUDNN_FWD_MODE_TRAINING, y, hx, cx), net.packed.size

            head, block = (self.context, net.desc), net.packed.block
            data = *head, net.lengths, net.y_desc, y, dy, net.x_desc, dx
            states = net.state_desc, hx, dhy, dhx, net.state_desc, cx, dcy, dcx
            check(raw.cudnnRNNBackwardData_v8(*data, *states, size, block, *spaces))

            total, adding = scope.zeroed(scope.temporary(size)), raw.CUDNN_WGRAD_MODE_ADD
            inputs = *head, adding, net.lengths, net.x_desc, x, net.state_desc, hx, net.y_desc, y
            check(raw.cudnnRNNBackwardWeights_v8(*inputs, size, total, *spaces))
            gradients = iter(net.packed.unpack(total))
        return dx, [[next(gradients) for _ in sweep] for sweep in weights], dhx, dcx


class _Network:
    """The descriptors and the packed weights, for one batch."""

    def __init__(
        self,
        scope: Scope,
        context: Context,
        x: Buffer,
        weights: Sequence[Sequence[Buffer]],
        lengths: Sequence[int] | None,
        bidirectional: bool,
        mode: raw.cudnnRNNMode_t,
    ) -> None:
        self._scope, self._context, self._x, self._mode = scope, context, x, mode
        steps, batch, inputs = axes_of("x", x, 3)
        ways, gates = 1 + bidirectional, _GATES.get(mode, 1)
        hidden = _check_weights(weights, x, ways, gates)
        self.y_shape = steps, batch, ways * hidden
        self.state_shape = len(weights), batch, hidden

        self.desc = scope.own(raw.cudnnCreateRNNDescriptor(), raw.cudnnDestroyRNNDescriptor)
        bias = raw.CUDNN_RNN_DOUBLE_BIAS if weights[0][2:] else raw.CUDNN_RNN_NO_BIAS
        direction = raw.CUDNN_BIDIRECTIONAL if bidirectional else raw.CUDNN_UNIDIRECTIONAL
        modes = raw.CUDNN_RNN_ALGO_STANDARD, mode, bias, direction, raw.CUDNN_LINEAR_INPUT
        types = type_of(x), compute_type(x), raw.CUDNN_DEFAULT_MATH
        sizes = inputs, hidden, hidden, len(weights) // ways
        check(
            raw.cudnnSetRNNDescriptor_v8(
                self.desc, *modes, *types, *sizes, None, raw.CUDNN_RNN_PADDED_IO_ENABLED
            )
        )
        lengths = lengths_of("lengths", lengths, batch, steps)
        self.x_desc, self.y_desc = self._data(inputs, lengths), self._data(ways * hidden, lengths)
        self.lengths, (self.state_desc, _) = (
            scope.upload(lengths),
            scope.tensor(x, self.state_shape),
        )
        self.packed = self._pack(weights, gates)

    def _data(self, width: int, lengths: list[int]) -> RnnDataDescriptor:
        desc = self._scope.own(
            raw.cudnnCreateRNNDataDescriptor(), raw.cudnnDestroyRNNDataDescriptor
        )
        layout, (steps, batch, _) = raw.CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_UNPACKED, self.y_shape
        settings = type_of(self._x), layout, steps, batch, width, lengths, 0
        check(raw.cudnnSetRNNDataDescriptor(desc, *settings))
        return desc

    def _pack(self, weights: Sequence[Sequence[Buffer]], gates: int) -> Packed:
        head, flat = (self._context, self.desc), [part for sweep in weights for part in sweep]
        size = check(raw.cudnnGetRNNWeightSpaceSize(*head))
        packed = Packed(self._scope, self._context, flat, size)
        for sweep, own in enumerate(weights):
            for layer in range(2 * gates):
                recurrent, gate = divmod(layer, gates)
                descs = self._scope.descriptor(), self._scope.descriptor()
                where = *head, sweep, size, packed.block, layer
                addresses = check(raw.cudnnGetRNNWeightParams(*where, *descs))
                matrix_and_bias = range(recurrent, len(own), 2)
                for at, desc, address in zip(matrix_and_bias, descs, addresses, strict=False):
                    columns, rows = math.prod(own[at].shape[1:]), self.state_shape[2]
                    offset, strides = gate * own[at].nbytes // gates, (rows * columns, columns, 1)
                    packed.place(sweep * len(own) + at, offset, strides, desc, address)
        return packed

    def states(self) -> tuple[Buffer, Buffer | None]:
        hidden = self._scope.result(self.state_shape, self._x.dtype)
        return hidden, self._scope.like(hidden) if self._mode == raw.CUDNN_LSTM else None

    def forward(
        self,
        purpose: raw.cudnnForwardMode_t,
        y: Buffer,
        hx: Buffer | None,
        cx: Buffer | None,
        hy: Buffer | None = None,
        cy: Buffer | None = None,
    ) -> tuple[int, Buffer, int, Buffer]:
        """It gives the workspace and the reserve space, each after its size."""
        head = self._context, self.desc, purpose
        work, reserve = check(raw.cudnnGetRNNTempSpaceSizes(*head, self.x_desc))
        spaces = work, self._scope.temporary(work), reserve, self._scope.temporary(reserve)
        data = *head, self.lengths, self.x_desc, self._x, self.y_desc, y
        states = self.state_desc, hx, hy, self.state_desc, cx, cy
        check(raw.cudnnRNNForward(*data, *states, self.packed.size, self.packed.block, *spaces))
        return spaces


def _check_weights(weights: Sequence[Sequence[Buffer]], x: Buffer, ways: int, gates: int) -> int:
    """It gives the hidden size."""
    counts = [len(sweep) for sweep in weights]
    if len(counts) % ways or set(counts) not in ({2}, {4}):
        wanted = "2 each or 4 each, in one group for each direction of each layer"
        raise ValueError(f"weights has groups of {counts} buffers, but must have {wanted}")
    _, hidden = axes_of("weights[0][1]", weights[0][1], 2)
    rows = gates * hidden
    for sweep, own in enumerate(weights):
        shapes = (
            (rows, x.shape[2] if sweep < ways else ways * hidden),
            (rows, hidden),
            *[(rows,)] * 2,
        )
        for at, weight in enumerate(own):
            expect(shapes[at], x.dtype, **{f"weights[{sweep}][{at}]": weight})
    return hidden
