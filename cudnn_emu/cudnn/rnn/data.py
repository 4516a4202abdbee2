"""RNN data descriptors: a batch of sequences, padded or packed."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.arguments import padded, required
from cudnn_emu.cudnn.common.dtypes import FLOAT, NUMPY, DType
from cudnn_emu.cudnn.common.tensors import MAX_ELEMENTS
from cudnn_emu.cudnn.sequences.arguments import Fill, OutFill, read_fill
from cudnn_emu.cudnn.sequences.ragged import Block, Ragged, runs
from cudnn_emu.device.c_types import IfWanted, OutInts
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnRNNDataLayout_t
from emu_core.calls.c_types import ArrayOf, CInt
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, require_least, show
from emu_core.findings.rules import Rule

DataLayout = cudnnRNNDataLayout_t
TIME_MAJOR, PACKED, BATCH_MAJOR = DataLayout

MAX_STEPS = 65_535
_MAX_SPARE = 1 << 20

Lengths: TypeAlias = Annotated[Sequence[int] | None, ArrayOf(CInt, "batchSize", MAX_ELEMENTS)]


class RnnDataDescriptor(Resource):
    c_type, c_tag = "cudnnRNNDataDescriptor_t", "cudnnRNNDataStruct"
    is_tensor = True

    dtype: DType = FLOAT
    layout = TIME_MAJOR
    shape = (0, 0, 0)
    """Time, batch and vector, whatever the layout."""
    lengths: tuple[int, ...] = ()
    fill: np.generic | None = None

    @property
    def is_ragged(self) -> bool:
        return min(self.lengths) < self.shape[0]

    def ragged(self) -> Ragged:
        steps, batch, width = self.shape
        if self.layout is PACKED:
            return Ragged(self.shape, self._packed_blocks())
        outer = (batch * width, width) if self.layout is TIME_MAJOR else (width, steps * width)
        strides, groups = (*outer, 1), list(runs(self.lengths))
        blocks = [Block.of(strides, slice(0, length), group) for group, length in groups]
        padding = [Block.of(strides, slice(length, steps), group) for group, length in groups]
        return Ragged(self.shape, blocks, () if self.fill is None else padding, self.fill)

    def _packed_blocks(self) -> list[Block]:
        """Each step holds only the sequences that reach it."""
        blocks, offset, start, width = [], 0, 0, self.shape[2]
        for group, length in reversed(list(runs(self.lengths))):
            slices, row = (slice(start, length), slice(0, group.stop)), group.stop * width
            blocks.append(Block(slices, offset, (row, width, 1)))
            offset, start = offset + (length - start) * row, length
        return blocks

    def detail(self) -> str:
        if not self.lengths:
            return "not set"
        return f"{self.dtype.name} {show(self.shape)} {self.layout.name}"


@cudnn_adv.entry_point(outs="rnnDataDesc")
def cudnnCreateRNNDataDescriptor(gpu: Gpu) -> RnnDataDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(RnnDataDescriptor())


@cudnn_adv.entry_point(to=RELEASE)
def cudnnDestroyRNNDataDescriptor(gpu: Gpu, rnnDataDesc: RnnDataDescriptor | None) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if rnnDataDesc:
        gpu.destroy(rnnDataDesc)


@cudnn_adv.entry_point()
def cudnnSetRNNDataDescriptor(
    gpu: Gpu,
    rnnDataDesc: RnnDataDescriptor,
    dataType: DType,
    layout: DataLayout,
    maxSeqLength: CInt,
    batchSize: CInt,
    vectorSize: CInt,
    seqLengthArray: Lengths,
    paddingFill: Fill,
) -> None:
    """Describe a batch. An output's padding gets paddingFill, or with NULL is left unwritten."""
    require_least(1, maxSeqLength=maxSeqLength, batchSize=batchSize, vectorSize=vectorSize)
    lengths = required("seqLengthArray", seqLengthArray)
    require.floating_dtype(dataType)
    if maxSeqLength > MAX_STEPS:
        reason = f"but the most is {MAX_STEPS}"
        raise Problem(Rule.NOT_SUPPORTED, "maxSeqLength", maxSeqLength, reason)
    require.lengths(lengths, 1 if layout is PACKED else 0, maxSeqLength)
    if layout is PACKED and (lengths[0] < maxSeqLength or sorted(lengths)[::-1] != list(lengths)):
        reason = f"but packed sequences must descend from maxSeqLength, {maxSeqLength}"
        raise Problem(Rule.INVALID_VALUE, "seqLengthArray", lengths, reason)
    rnnDataDesc.fill = read_fill(gpu, paddingFill, dataType)
    rnnDataDesc.dtype, rnnDataDesc.layout, rnnDataDesc.lengths = dataType, layout, lengths
    rnnDataDesc.shape = maxSeqLength, batchSize, vectorSize


@cudnn_adv.entry_point(
    outs="dataType layout maxSeqLength batchSize vectorSize seqLengthArray paddingFill",
    at=(1, 2, 3, 4, 5, 7, 8),
)
def cudnnGetRNNDataDescriptor(
    gpu: Gpu, rnnDataDesc: RnnDataDescriptor, arrayLengthRequested: CInt
) -> tuple[DType, DataLayout, CInt, CInt, CInt, IfWanted[OutInts], OutFill]:
    """What the descriptor was last given, with zeros for lengths past the batch."""
    require_least(0, arrayLengthRequested=arrayLengthRequested)
    desc = rnnDataDesc
    if arrayLengthRequested > (batch := len(desc.lengths)) + _MAX_SPARE:
        reason = f"but the batch is {batch}, and the emulator adds at most {_MAX_SPARE} zeros"
        raise Problem(Rule.NOT_EMULATED, "arrayLengthRequested", arrayLengthRequested, reason)
    fill = NUMPY[desc.dtype].type(0) if desc.fill is None else desc.fill
    return desc.dtype, desc.layout, *desc.shape, padded(desc.lengths, arrayLengthRequested), fill
