"""The weight space: the matrices of every sweep, then the biases of every sweep, with no gaps."""

from attrs import frozen

from cudnn_emu.cudnn.common.dtypes import element_size
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import require_size
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.rnn.descriptor import Bias, Input, RnnDescriptor
from cudnn_emu.cudnn.sequences.arguments import Part, describe_part, reportable
from cudnn_emu.cudnn.sequences.ragged import carve, elements
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ConstPointer, Int32, OutPointer, Size
from emu_core.device.access import packed_strides
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.rnn.network import CellWeights, Network


@frozen
class WeightSpace:
    """A matrix or bias that the network lacks has a shape with a 0 in it."""

    net: Network
    inputs: int
    """Columns of the first layer's input matrices."""
    bias: Bias

    @classmethod
    def of(cls, desc: RnnDescriptor) -> "WeightSpace":
        given = desc.settings
        skips = given.input_mode is Input.CUDNN_SKIP_INPUT
        return cls(desc.network, 0 if skips else given.inputs, given.bias)

    def matrices(self, sweep: int) -> list[tuple[int, ...]]:
        """Input, recurrent and projection."""
        net = self.net
        inputs = self.inputs if sweep < net.directions else net.directions * net.width
        return [(net.rows, inputs), (net.rows, net.width), (net.width, net.hidden * net.projects)]

    def biases(self) -> list[tuple[int, ...]]:
        """Input and recurrent."""
        alone = Bias.CUDNN_RNN_SINGLE_INP_BIAS, Bias.CUDNN_RNN_SINGLE_REC_BIAS
        return [(self.net.rows * (self.bias in (a, Bias.CUDNN_RNN_DOUBLE_BIAS)),) for a in alone]

    def matrices_at(self, sweep: int) -> int:
        first = min(sweep, self.net.directions)
        later = elements(self.matrices(self.net.directions))
        return first * elements(self.matrices(0)) + (sweep - first) * later

    def biases_at(self, sweep: int) -> int:
        return self.matrices_at(self.net.sweeps) + sweep * elements(self.biases())

    @property
    def count(self) -> int:
        return self.biases_at(self.net.sweeps)

    def split(self, flat: Array) -> list[CellWeights]:
        return [
            CellWeights(
                *carve(flat[self.matrices_at(sweep) :], self.matrices(sweep)),
                *carve(flat[self.biases_at(sweep) :], self.biases()),
            )
            for sweep in range(self.net.sweeps)
        ]

    def linear_layer(self, sweep: int, index: int) -> tuple[Part | None, Part | None]:
        """One gate's matrix and bias: the input ones, the recurrent ones, then the projection."""
        kind, gate = divmod(index, self.net.cell.gates)
        matrices, biases = self.matrices(sweep), [*self.biases(), (0,)]
        rows, columns = self.net.width if kind == 2 else self.net.hidden, matrices[kind][1]
        matrix_at = self.matrices_at(sweep) + elements(matrices[:kind]) + gate * rows * columns
        bias_at = self.biases_at(sweep) + elements(biases[:kind]) + gate * rows
        return _part(matrix_at, rows, columns), _part(bias_at, rows, min(biases[kind][0], 1))


def _part(offset: int, rows: int, columns: int) -> Part | None:
    dims = 1, rows, columns
    return Part(offset, dims, packed_strides(dims)) if columns else None


@cudnn_adv.entry_point(outs="weightSpaceSize")
def cudnnGetRNNWeightSpaceSize(gpu: Gpu, handle: Context, rnnDesc: RnnDescriptor) -> Size:
    """Bytes of all the matrices and biases."""
    return reportable("rnnDesc", rnnDesc, _size(rnnDesc))


def _size(desc: RnnDescriptor) -> int:
    return WeightSpace.of(desc).count * element_size(desc.settings.dtype)


@cudnn_adv.entry_point(outs="mAddr bAddr", at=(7, 9))
def cudnnGetRNNWeightParams(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    pseudoLayer: Int32,
    weightSpaceSize: Size,
    weightSpace: ConstPointer,
    linLayerID: Int32,
    mDesc: TensorDescriptor | None,
    bDesc: TensorDescriptor | None,
) -> tuple[IfWanted[OutPointer], IfWanted[OutPointer]]:
    """Find and describe one gate's matrix and bias. One that does not exist is NULL, of rank 0."""
    space, dtype = WeightSpace.of(rnnDesc), rnnDesc.settings.dtype
    for name, index, last in (
        ("pseudoLayer", pseudoLayer, space.net.sweeps - 1),
        ("linLayerID", linLayerID, 2 * space.net.cell.gates),
    ):
        if not 0 <= index <= last:
            raise Problem(Rule.INVALID_VALUE, name, index, f"but must be 0 to {last}")
    require_size("weightSpaceSize", weightSpaceSize, _size(rnnDesc))
    matrix, bias = space.linear_layer(pseudoLayer, linLayerID)
    matrix_at = describe_part(mDesc, dtype, weightSpace, matrix)
    return matrix_at, describe_part(bDesc, dtype, weightSpace, bias)
