"""RNN descriptors: the cell, the sizes and the clipping."""

from typing import NamedTuple

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.arguments import not_set
from cudnn_emu.cudnn.common.dtypes import DOUBLE, DType
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.ops.dropout import DropoutDescriptor
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor import cudnn
from emu_core.calls.c_types import CDouble, CInt, Int32, UInt32, not_a_member
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule
from emu_core.kernels.rnn.network import Cell, Network

Algo = cudnn.cudnnRNNAlgo_t
Mode = cudnn.cudnnRNNMode_t
Bias = cudnn.cudnnRNNBiasMode_t
Direction = cudnn.cudnnDirectionMode_t
Input = cudnn.cudnnRNNInputMode_t
ClipMode = cudnn.cudnnRNNClipMode_t
Nan = cudnn.cudnnNanPropagation_t
Math = cudnn.cudnnMathType_t

STANDARD, DYNAMIC = Algo.CUDNN_RNN_ALGO_STANDARD, Algo.CUDNN_RNN_ALGO_PERSIST_DYNAMIC
PADDED_IO_ENABLED = cudnn.Constants.CUDNN_RNN_PADDED_IO_ENABLED

_CELLS = {
    Mode.CUDNN_RNN_RELU: Cell.RELU,
    Mode.CUDNN_RNN_TANH: Cell.TANH,
    Mode.CUDNN_LSTM: Cell.LSTM,
    Mode.CUDNN_GRU: Cell.GRU,
}


class RnnSettings(NamedTuple):
    """In the order of the calls that set and get them."""

    algo: Algo
    mode: Mode
    bias: Bias
    direction: Direction
    input_mode: Input
    dtype: DType
    precision: DType
    math: Math
    inputs: int
    hidden: int
    width: int
    layers: int
    dropout: DropoutDescriptor | None
    flags: int


class Clip(NamedTuple):
    mode: ClipMode | int = ClipMode.CUDNN_RNN_CLIP_NONE
    nan: Nan | int = Nan.CUDNN_NOT_PROPAGATE_NAN
    low: float = 0.0
    high: float = 0.0


class RnnDescriptor(Resource):
    c_type, c_tag = "cudnnRNNDescriptor_t", "cudnnRNNStruct"

    given: RnnSettings | None = None
    clip = Clip()
    built = False

    @property
    def settings(self) -> RnnSettings:
        if not self.given:
            raise not_set("rnnDesc", self)
        return self.given

    @property
    def network(self) -> Network:
        given, clip = self.settings, self.clip
        return Network(
            _CELLS[given.mode],
            given.layers,
            2 if given.direction is Direction.CUDNN_BIDIRECTIONAL else 1,
            given.hidden,
            given.width,
            (clip.low, clip.high) if clip.mode is ClipMode.CUDNN_RNN_CLIP_MINMAX else None,
            clip.nan is Nan.CUDNN_PROPAGATE_NAN,
        )

    def detail(self) -> str:
        if not (given := self.given):
            return "not set"
        return f"{given.mode.name} {given.dtype.name}, {given.layers} layers of {given.hidden}"


@cudnn_adv.entry_point(outs="rnnDesc")
def cudnnCreateRNNDescriptor(gpu: Gpu) -> RnnDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(RnnDescriptor())


@cudnn_adv.entry_point(to=RELEASE)
def cudnnDestroyRNNDescriptor(gpu: Gpu, rnnDesc: RnnDescriptor | None) -> None:
    """Destroy a descriptor, but not its dropout descriptor."""
    if rnnDesc:
        gpu.destroy(rnnDesc)


@cudnn_adv.entry_point()
def cudnnSetRNNDescriptor_v8(
    gpu: Gpu,
    rnnDesc: RnnDescriptor,
    algo: Algo,
    cellMode: Mode,
    biasMode: Bias,
    dirMode: Direction,
    inputMode: Input,
    dataType: DType,
    mathPrec: DType,
    mathType: Math,
    inputSize: Int32,
    hiddenSize: Int32,
    projSize: Int32,
    numLayers: Int32,
    dropoutDesc: DropoutDescriptor | None,
    auxFlags: UInt32,
) -> None:
    """Describe a network, with clipping off. A projSize of hiddenSize means no projection."""
    if algo is Algo.CUDNN_RNN_ALGO_COUNT:
        raise Problem(Rule.INVALID_VALUE, "algo", algo, "which is no algorithm")
    require_least(
        1, inputSize=inputSize, hiddenSize=hiddenSize, projSize=projSize, numLayers=numLayers
    )
    if auxFlags & ~PADDED_IO_ENABLED:
        reason = "but the only flag is CUDNN_RNN_PADDED_IO_ENABLED"
        raise Problem(Rule.INVALID_VALUE, "auxFlags", auxFlags, reason)
    require.precision(dataType, "mathPrec", mathPrec)
    if projSize > hiddenSize:
        reason = f"but must be at most hiddenSize, {hiddenSize}"
        raise Problem(Rule.NOT_SUPPORTED, "projSize", projSize, reason)
    if projSize < hiddenSize and (cellMode, algo) != (Mode.CUDNN_LSTM, STANDARD):
        reason = f"but hiddenSize is {hiddenSize}, and only an LSTM with {STANDARD.name} projects"
        raise Problem(Rule.NOT_SUPPORTED, "projSize", projSize, reason)
    if algo is not STANDARD and biasMode is not Bias.CUDNN_RNN_DOUBLE_BIAS:
        reason = f"but {algo.name} needs CUDNN_RNN_DOUBLE_BIAS"
        raise Problem(Rule.NOT_SUPPORTED, "biasMode", biasMode, reason)
    if algo not in (STANDARD, DYNAMIC) and dataType is DOUBLE:
        raise Problem(Rule.DTYPE_UNSUPPORTED, "dataType", dataType, f"which {algo.name} lacks")
    modes, types = (algo, cellMode, biasMode, dirMode, inputMode), (dataType, mathPrec, mathType)
    sizes = inputSize, hiddenSize, projSize, numLayers
    rnnDesc.given = RnnSettings(*modes, *types, *sizes, dropoutDesc, auxFlags)
    rnnDesc.clip, rnnDesc.built = Clip(), False


@cudnn_adv.entry_point(
    outs="algo cellMode biasMode dirMode inputMode dataType mathPrec mathType "
    "inputSize hiddenSize projSize numLayers dropoutDesc auxFlags"
)
def cudnnGetRNNDescriptor_v8(
    gpu: Gpu, rnnDesc: RnnDescriptor
) -> tuple[
    IfWanted[Algo],
    IfWanted[Mode],
    IfWanted[Bias],
    IfWanted[Direction],
    IfWanted[Input],
    IfWanted[DType],
    IfWanted[DType],
    IfWanted[Math],
    IfWanted[Int32],
    IfWanted[Int32],
    IfWanted[Int32],
    IfWanted[Int32],
    IfWanted[DropoutDescriptor | None],
    IfWanted[UInt32],
]:
    """What the descriptor was last given."""
    if not rnnDesc.given:
        status = cudnn.cudnnStatus_t.CUDNN_STATUS_NOT_INITIALIZED
        raise not_set("rnnDesc", rnnDesc).with_status(status)
    return rnnDesc.given


@cudnn_adv.entry_point()
def cudnnRNNSetClip_v8(
    gpu: Gpu,
    rnnDesc: RnnDescriptor,
    clipMode: ClipMode | int,
    clipNanOpt: Nan | int,
    lclip: CDouble,
    rclip: CDouble,
) -> None:
    """Bound an LSTM's cell state, and say whether a NaN stays one."""
    _set_clip(gpu, rnnDesc, Clip(clipMode, clipNanOpt, lclip, rclip))


@cudnn_adv.entry_point()
def cudnnRNNSetClip_v9(
    gpu: Gpu, rnnDesc: RnnDescriptor, clipMode: ClipMode | int, lclip: CDouble, rclip: CDouble
) -> None:
    """Bound an LSTM's cell state. A NaN stays one."""
    _set_clip(gpu, rnnDesc, Clip(clipMode, Nan.CUDNN_PROPAGATE_NAN, lclip, rclip))


def _set_clip(gpu: Gpu, desc: RnnDescriptor, clip: Clip) -> None:
    if not clip.low <= clip.high:
        reason = f"but must be at most rclip, {clip.high}"
        raise Problem(Rule.INVALID_VALUE, "lclip", clip.low, reason)
    for name, value, members in ("clipMode", clip.mode, ClipMode), ("clipNanOpt", clip.nan, Nan):
        if not isinstance(value, members):
            gpu.report(not_a_member(name, value, members))
    desc.clip = clip


@cudnn_adv.entry_point(outs="clipMode clipNanOpt lclip rclip")
def cudnnRNNGetClip_v8(
    gpu: Gpu, rnnDesc: RnnDescriptor
) -> tuple[IfWanted[ClipMode | int], IfWanted[Nan | int], IfWanted[CDouble], IfWanted[CDouble]]:
    """The clipping, with its treatment of NaN."""
    return rnnDesc.clip


@cudnn_adv.entry_point(outs="clipMode lclip rclip")
def cudnnRNNGetClip_v9(
    gpu: Gpu, rnnDesc: RnnDescriptor
) -> tuple[IfWanted[ClipMode | int], IfWanted[CDouble], IfWanted[CDouble]]:
    """The clipping."""
    return rnnDesc.clip.mode, rnnDesc.clip.low, rnnDesc.clip.high


@cudnn_adv.entry_point()
def cudnnBuildRNNDynamic(
    gpu: Gpu, handle: Context, rnnDesc: RnnDescriptor, miniBatch: CInt
) -> None:
    """Make CUDNN_RNN_ALGO_PERSIST_DYNAMIC ready to run. The other algorithms need no such step."""
    require_least(1, miniBatch=miniBatch)
    rnnDesc.built = True
