"""Multi-head attention."""

from collections.abc import Sequence

import numpy as np

from cudnn_emu import raw
from cudnn_emu.cudnn.attention.seq_data import SeqDataDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.friendly.errors import check
from cudnn_emu.friendly.handle.base import (
    BaseHandle,
    Dims,
    Scope,
    axes_of,
    compute_type,
    expect,
    lengths_of,
    type_of,
)
from cudnn_emu.friendly.handle.packing import Packed
from emu_core.session.base import Buffer

_TIME, _BATCH, _BEAM, _VECTOR = raw.cudnnSeqDataAxis_t


class MultiHeadAttention(BaseHandle):
    def multi_head_attn_forward(
        self,
        queries: Buffer,
        keys: Buffer,
        values: Buffer,
        weights: Sequence[Buffer],
        *,
        heads: int,
        scale: float | None = None,
        key_lengths: Sequence[int] | None = None,
        causal: bool = False,
    ) -> Buffer:
        """The output for each query. All the data is (batch, time, vector).

        `weights` project the queries, keys, values and output: four (outputs, inputs) matrices
        as in PyTorch's `Linear`, and optionally four biases. `scale` multiplies the scores, by
        default by 1 / sqrt(a head's width). With `causal`, no query sees a later key.
        """
        with Scope(self) as scope:
            data = queries, keys, values
            layer = _Layer(scope, self.context, data, weights, heads, scale, key_lengths, causal)
            out = scope.result(layer.out_shape, queries.dtype)
            layer.forward(out, training=False)
        return out

    def multi_head_attn_backward(
        self,
        queries: Buffer,
        keys: Buffer,
        values: Buffer,
        weights: Sequence[Buffer],
        dout: Buffer,
        *,
        heads: int,
        scale: float | None = None,
        key_lengths: Sequence[int] | None = None,
        causal: bool = False,
    ) -> tuple[Buffer, Buffer, Buffer, list[Buffer]]:
        """The gradients for the queries, keys, values and weights. It repeats the forward pass."""
        with Scope(self) as scope:
            data = queries, keys, values
            layer = _Layer(scope, self.context, data, weights, heads, scale, key_lengths, causal)
            expect(layer.out_shape, queries.dtype, dout=dout)
            spaces = layer.forward(scope.temporary(dout.shape, dout.dtype), training=True)

            head, size, block = (self.context, layer.desc), layer.packed.size, layer.packed.block
            q, k, v, o = layer.descs
            dq, dk, dv = (scope.zeroed(scope.like(given)) for given in data)
            both = *head, *layer.limits, o, dout, q, dq, queries, k, dk, keys, v, dv, values
            check(raw.cudnnMultiHeadAttnBackwardData(*both, size, block, *spaces))

            total = scope.temporary(size)
            inputs = *head, raw.CUDNN_WGRAD_MODE_SET, q, queries, k, keys, v, values, o, dout
            check(raw.cudnnMultiHeadAttnBackwardWeights(*inputs, size, block, total, *spaces))
            return dq, dk, dv, layer.packed.unpack(total)


class _Layer:
    """The descriptors and the packed weights, for one batch."""

    def __init__(
        self,
        scope: Scope,
        context: Context,
        data: tuple[Buffer, Buffer, Buffer],
        weights: Sequence[Buffer],
        heads: int,
        scale: float | None,
        key_lengths: Sequence[int] | None,
        causal: bool,
    ) -> None:
        self._scope, self._context, self._data = scope, context, data
        queries, keys, values = data
        batch, steps, q = axes_of("queries", queries, 3)
        (_, known, k), (*_, v) = axes_of("keys", keys, 3), axes_of("values", values, 3)
        expect((batch, known, k), queries.dtype, keys=keys)
        expect((batch, known, v), queries.dtype, values=values)
        asked, mixed, width = _check_weights(weights, data, heads)
        self.out_shape = batch, steps, width

        self.desc = scope.own(raw.cudnnCreateAttnDescriptor(), raw.cudnnDestroyAttnDescriptor)
        flags = raw.CUDNN_ATTN_ENABLE_PROJ_BIASES if weights[4:] else 0
        how = flags, heads, asked**-0.5 if scale is None else scale
        types = type_of(queries), compute_type(queries), raw.CUDNN_DEFAULT_MATH
        sizes = q, k, v, asked, asked, mixed, width, steps, known, batch, 1
        check(raw.cudnnSetAttnDescriptor(self.desc, *how, *types, None, None, *sizes))

        whole, lengths = [steps] * batch, lengths_of("key_lengths", key_lengths, batch, known)
        ends = range(1, steps + 1) if causal else [known] * steps
        self.limits = [0] * steps, list(ends), scope.upload(whole), scope.upload(lengths)
        self.descs = (
            self._sequences(queries.shape, whole),
            self._sequences(keys.shape, lengths),
            self._sequences(values.shape, lengths),
            self._sequences(self.out_shape, whole),
        )

        head = context, self.desc
        size, _ = check(raw.cudnnGetMultiHeadAttnBuffers(*head, None))
        self.packed = Packed(scope, context, list(weights), size)
        # cuDNN sees each as (heads, rows, columns). The output's heads lie side by side.
        strides = [(asked * q, q, 1), (asked * k, k, 1), (mixed * v, v, 1)]
        strides += [(mixed, heads * mixed, 1), *((n, 1, 1) for n in (asked, asked, mixed, width))]
        for kind in list(raw.cudnnMultiHeadAttnWeightKind_t)[: len(weights)]:
            desc = scope.descriptor()
            address = check(
                raw.cudnnGetMultiHeadAttnWeights(*head, kind, size, self.packed.block, desc)
            )
            self.packed.place(kind, 0, strides[kind], desc, address)

    def _sequences(self, shape: Dims, lengths: list[int]) -> SeqDataDescriptor:
        desc = self._scope.own(
            raw.cudnnCreateSeqDataDescriptor(), raw.cudnnDestroySeqDataDescriptor
        )
        (batch, steps, width), axes = shape, (_BATCH, _BEAM, _TIME, _VECTOR)
        settings = type_of(self._data[0]), 4, (steps, batch, 1, width), axes, batch, lengths
        check(raw.cudnnSetSeqDataDescriptor(desc, *settings, None))
        return desc

    def forward(self, out: Buffer, training: bool) -> tuple[int, Buffer, int, Buffer]:
        """It gives the workspace and the reserve space, each after its size."""
        answer = np.zeros(1, np.uint64)
        query = self._context, self.desc, answer if training else None
        work, reserve = check(raw.cudnnGetMultiHeadAttnBuffers(*query))[1], int(answer[0])
        spaces = work, self._scope.temporary(work), reserve, self._scope.temporary(reserve)
        (q, k, v, o), (queries, keys, values) = self.descs, self._data
        head = self._context, self.desc, -1, *self.limits
        data = *head, q, queries, None, k, keys, v, values, o, out
        check(raw.cudnnMultiHeadAttnForward(*data, self.packed.size, self.packed.block, *spaces))
        return spaces


def _check_weights(
    weights: Sequence[Buffer], data: Sequence[Buffer], heads: int
) -> tuple[int, int, int]:
    """It gives the widths of one head's queries, of its values, and of the output."""
    if len(weights) not in (4, 8):
        raise ValueError(f"weights has {len(weights)} buffers, but must have 4, or 8 with biases")
    asked, mixed, width = (axes_of(f"weights[{at}]", weights[at], 2)[0] for at in (0, 2, 3))
    if not 0 < heads <= asked or asked % heads or mixed % heads:
        raise ValueError(f"heads is {heads}, but must divide the projections, {asked} and {mixed}")
    rows, columns = (asked, asked, mixed, width), (*(given.shape[2] for given in data), mixed)
    shapes = [*zip(rows, columns, strict=True), *((n,) for n in rows)]
    for at, weight in enumerate(weights):
        expect(shapes[at], data[0].dtype, **{f"weights[{at}]": weight})
    return asked // heads, mixed // heads, width
