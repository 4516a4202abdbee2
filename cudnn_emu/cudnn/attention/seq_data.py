"""Sequence data descriptors: padded sequences by batch and beam, with their axes in any order."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.arguments import Dims, require_positive, required
from cudnn_emu.cudnn.common.dtypes import FLOAT, NUMPY, DType
from cudnn_emu.cudnn.common.tensors import MAX_ELEMENTS
from cudnn_emu.cudnn.sequences.arguments import Fill, OutFill, read_fill
from cudnn_emu.cudnn.sequences.ragged import Block, Ragged, runs
from cudnn_emu.device.c_types import IfWanted, OutInts
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnSeqDataAxis_t, cudnnStatus_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ArrayOf, CInt, OutArray, Size
from emu_core.calls.purposes import RELEASE
from emu_core.device.access import packed_strides
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, require_least, show
from emu_core.findings.rules import Rule

Axis = cudnnSeqDataAxis_t
TIME, BATCH, BEAM, VECTOR = Axis

Axes: TypeAlias = Annotated[Sequence[int] | None, ArrayOf(Axis, "nbDims", len(Axis))]
OutAxes: TypeAlias = Annotated[list[Axis], OutArray(Axis)]
Lengths: TypeAlias = Annotated[
    Sequence[int] | None, ArrayOf(CInt, "seqLengthArraySize", MAX_ELEMENTS)
]


class SeqDataDescriptor(Resource):
    """`dims` is indexed by axis, and `axes` lists them from the outermost."""

    c_type, c_tag = "cudnnSeqDataDescriptor_t", "cudnnSeqDataStruct"
    is_tensor = True

    dtype: DType = FLOAT
    dims: tuple[int, ...] = (0,) * len(Axis)
    axes: tuple[Axis, ...] = (TIME,) * len(Axis)
    lengths: tuple[int, ...] = ()
    fill: np.generic | None = None

    @property
    def shape(self) -> tuple[int, ...]:
        """In the order that kernels take."""
        return tuple(self.dims[axis] for axis in (BATCH, BEAM, TIME, VECTOR))

    def length_table(self) -> Array:
        return np.reshape(self.lengths, self.shape[:2])

    def ragged(self, steps: range | None = None) -> Ragged:
        """The data at these time steps, or at all of them."""
        steps = range(self.dims[TIME]) if steps is None else steps
        stored = packed_strides([self.dims[axis] for axis in self.axes])
        strides = tuple(stored[self.axes.index(axis)] for axis in (BATCH, BEAM, TIME, VECTOR))
        blocks = [
            Block.of(strides, group, slice(beam, beam + 1), slice(steps.start, stop))
            for beam, stops in enumerate(np.minimum(self.length_table(), steps.stop).T.tolist())
            for group, stop in runs(stops)
        ]
        return Ragged(self.shape, blocks)

    def detail(self) -> str:
        return f"{self.dtype.name} {show(self.dims)}" if self.lengths else "not set"


@cudnn_adv.entry_point(outs="seqDataDesc")
def cudnnCreateSeqDataDescriptor(gpu: Gpu) -> SeqDataDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(SeqDataDescriptor())


@cudnn_adv.entry_point(to=RELEASE)
def cudnnDestroySeqDataDescriptor(gpu: Gpu, seqDataDesc: SeqDataDescriptor | None) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if seqDataDesc:
        gpu.destroy(seqDataDesc)


@cudnn_adv.entry_point()
def cudnnSetSeqDataDescriptor(
    gpu: Gpu,
    seqDataDesc: SeqDataDescriptor,
    dataType: DType,
    nbDims: CInt,
    dimA: Dims,
    axes: Axes,
    seqLengthArraySize: Size,
    seqLengthArray: Lengths,
    paddingFill: Fill,
) -> None:
    """Describe sequences, with a length for each beam of each batch entry."""
    require_least(1, nbDims=nbDims)
    if nbDims != len(Axis):
        raise Problem(Rule.NOT_SUPPORTED, "nbDims", nbDims, f"but must be {len(Axis)}")
    dims, order = required("dimA", dimA), _ordered(required("axes", axes))
    require_positive("dimA", dims)
    if seqLengthArraySize != (count := dims[BATCH] * dims[BEAM]):
        reason = f"but batch times beam is {count}"
        raise Problem(Rule.INVALID_VALUE, "seqLengthArraySize", seqLengthArraySize, reason)
    lengths = required("seqLengthArray", seqLengthArray)
    require.lengths(lengths, 1, dims[TIME])
    require.floating_dtype(dataType, cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR)
    desc = seqDataDesc
    desc.fill = read_fill(gpu, paddingFill, dataType)
    desc.dtype, desc.dims, desc.axes, desc.lengths = dataType, dims, order, lengths


def _ordered(axes: tuple[int, ...]) -> tuple[Axis, ...]:
    if sorted(axes) != list(Axis) or axes[-1] != VECTOR:
        reason = f"but must name each axis once, and {VECTOR.name} last"
        raise Problem(Rule.INVALID_VALUE, "axes", axes, reason)
    return tuple(map(Axis, axes))


@cudnn_adv.entry_point(
    outs="dataType nbDims dimA axes seqLengthArraySize seqLengthArray paddingFill",
    at=(1, 2, 4, 5, 6, 8, 9),
)
def cudnnGetSeqDataDescriptor(
    gpu: Gpu, seqDataDesc: SeqDataDescriptor, nbDimsRequested: CInt, seqLengthSizeRequested: Size
) -> tuple[
    IfWanted[DType],
    IfWanted[CInt],
    IfWanted[OutInts],
    IfWanted[OutAxes],
    IfWanted[Size],
    IfWanted[OutInts],
    IfWanted[OutFill],
]:
    """What the descriptor was last given, with as much of each array as was asked for."""
    require_least(0, nbDimsRequested=nbDimsRequested)
    desc = seqDataDesc
    dims, axes = list(desc.dims[:nbDimsRequested]), list(desc.axes[:nbDimsRequested])
    lengths = list(desc.lengths[:seqLengthSizeRequested])
    fill = NUMPY[desc.dtype].type(0) if desc.fill is None else desc.fill
    return desc.dtype, len(Axis), dims, axes, len(desc.lengths), lengths, fill
