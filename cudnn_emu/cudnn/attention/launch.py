"""What the three passes of attention share: their checks, their spaces and their windows."""

from typing import NamedTuple

import numpy as np

from cudnn_emu.cudnn.attention.descriptor import AttentionSettings
from cudnn_emu.cudnn.attention.seq_data import BATCH, BEAM, TIME, VECTOR, SeqDataDescriptor
from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.arguments import not_set
from cudnn_emu.cudnn.common.dtypes import NUMPY
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import packed_operand
from cudnn_emu.cudnn.sequences.arguments import HostInts, read_ints
from cudnn_emu.cudnn.sequences.ragged import SequencePlan, Shapes, SizedPointer, elements
from cudnn_emu.device.machine import Gpu
from emu_core.base.arrays import Array
from emu_core.device.access import Use
from emu_core.device.steps import Decoded, Slot
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.attention.multi_head import AttentionState
from emu_core.kernels.numeric import working_type


def read_windows(gpu: Gpu, low: HostInts, high: HostInts, steps: range) -> tuple[Array, Array]:
    """For each of these queries, the first key that it sees and the one after the last."""
    first = read_ints(gpu, "loWinIdx", low, steps.stop)
    stop = read_ints(gpu, "hiWinIdx", high, steps.stop)
    return first[steps.start :], stop[steps.start :]


class Extent(NamedTuple):
    batch: int
    beams: int
    queries: int
    keys: int

    @classmethod
    def largest(cls, layer: AttentionSettings) -> "Extent":
        return cls(layer.max_batch, layer.max_beam, layer.max_queries, layer.max_keys)

    def trace(self, layer: AttentionSettings) -> Shapes:
        rows = self.batch, self.beams, layer.heads, self.queries
        output = self.batch, self.beams, self.queries, layer.output_width
        return [(*rows, self.keys), (*rows, self.keys), (*rows, layer.head_widths[2]), output]

    def slopes(self, layer: AttentionSettings) -> Shapes:
        q, k, v = layer.head_widths
        keys = self.batch, layer.key_beams(self.beams), layer.heads, self.keys
        return [(self.batch, self.beams, layer.heads, self.queries, q), (*keys, k), (*keys, v)]


def workspace_size(layer: AttentionSettings) -> int:
    """Inference keeps its trace there."""
    return _bytes(layer, Extent.largest(layer).trace(layer))


def reserve_size(layer: AttentionSettings) -> int:
    return workspace_size(layer) + _bytes(layer, Extent.largest(layer).slopes(layer))


def _bytes(layer: AttentionSettings, shapes: Shapes) -> int:
    return elements(shapes) * working_type(NUMPY[layer.dtype]).itemsize


class AttentionPlan(SequencePlan):
    """A launch on the descriptors of queries, keys, values and output, named as in the call."""

    def __init__(
        self, gpu: Gpu, handle: Context, layer: AttentionSettings, **descs: SeqDataDescriptor
    ) -> None:
        super().__init__(gpu, handle, NUMPY[layer.dtype])
        _check(layer, descs)
        for name, desc in descs.items():
            if desc.dtype is not layer.dtype:
                reason = f"but the data is taken to be {layer.dtype.name}, like attnDesc"
                gpu.report(
                    Problem(Rule.INVALID_VALUE, f"the dataType of {name}", desc.dtype, reason)
                )
        q, k, *_ = descs.values()
        self.layer = layer
        self.extent = Extent(q.dims[BATCH], q.dims[BEAM], q.dims[TIME], k.dims[TIME])

    def reserve(self, address: int, size: int) -> SizedPointer:
        space = SizedPointer("reserveSpace", address, "reserveSpaceSizeInBytes", size)
        return space.require(reserve_size(self.layer))

    def lengths(self, name: str, address: int, desc: SeqDataDescriptor) -> Decoded:
        """The descriptor's lengths. A copy on the device that differs is reported."""
        table, gpu, call = desc.length_table(), self.gpu, self.gpu.call
        slot = self.add(packed_operand(name, Use.READ, np.dtype(np.int32), (table.size,), address))

        def checked(found: Array) -> Array:
            if (copy := found.tolist()) != (stated := table.ravel().tolist()):
                reason = f"but the descriptor's seqLengthArray is {show(stated)}, which was used"
                gpu.report(Problem(Rule.SHAPE_MISMATCH, name, copy, reason), call)
            return table

        return Decoded(slot, checked)

    def layer_weights(self, name: str, use: Use, address: int, size: int) -> Slot:
        space = SizedPointer(name, address, "weightSizeInBytes", size)
        return self.weights(space, use, self.layer.weight_count)

    def kept(self, address: int, size: int, slopes_use: Use) -> tuple[Decoded, Decoded]:
        """The forward pass's trace and the slopes, in the reserve space."""
        reserve, shapes = self.reserve(address, size), self.extent.trace(self.layer)
        trace = Decoded(self.parts(reserve, Use.READ, shapes), AttentionState._make)
        return trace, self.parts(reserve, slopes_use, self.extent.slopes(self.layer), after=shapes)


def _check(layer: AttentionSettings, descs: dict[str, SeqDataDescriptor]) -> None:
    (q_name, q), (k_name, k), (v_name, v), (o_name, o) = descs.items()
    for name, desc in descs.items():
        if not desc.lengths:
            raise not_set(name, desc)
        require.equal(f"the axes of {name}", desc.axes, f"that of {q_name}", q.axes)
    for name, axis, limit, most in (
        (q_name, TIME, "qoMaxSeqLength", layer.max_queries),
        (k_name, TIME, "kvMaxSeqLength", layer.max_keys),
        (q_name, BATCH, "maxBatchSize", layer.max_batch),
        (q_name, BEAM, "maxBeamSize", layer.max_beam),
    ):
        if (size := descs[name].dims[axis]) > most:
            reason = f"but {limit} is {most}"
            raise Problem(Rule.SHAPE_MISMATCH, f"dimA[{axis.name}] of {name}", size, reason)
    queries = q.dims[:VECTOR]
    keys = k.dims[TIME], q.dims[BATCH], layer.key_beams(q.dims[BEAM])
    wanted = (*queries, layer.q), (*keys, layer.k), (*keys, layer.v), (*queries, layer.output_width)
    for (name, desc), dims in zip(descs.items(), wanted, strict=True):
        require.equal(f"the dimA of {name}", desc.dims, "what the layer takes", dims)
    require.equal(f"the seqLengthArray of {v_name}", v.lengths, f"that of {k_name}", k.lengths)
    require.equal(f"the seqLengthArray of {o_name}", o.lengths, f"that of {q_name}", q.lengths)
