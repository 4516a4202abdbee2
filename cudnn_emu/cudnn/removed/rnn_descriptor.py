"""RNN descriptors as cuDNN 7 sets them: in several calls, and with no input size or data type."""

import copy
from typing import Any

from cudnn_emu.cudnn.common.dtypes import DType
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.ops.dropout import DropoutDescriptor
from cudnn_emu.cudnn.rnn.descriptor import (
    DYNAMIC,
    Algo,
    Bias,
    ClipMode,
    Direction,
    Input,
    Math,
    Mode,
    Nan,
    RnnDescriptor,
    cudnnRNNSetClip_v8,
    cudnnSetRNNDescriptor_v8,
)
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CDouble, CInt
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule


class PersistentPlan(Resource):
    c_type, c_tag = "cudnnPersistentRNNPlan_t", "cudnnPersistentRNNPlan"


def amended(gpu: Gpu, desc: RnnDescriptor, **changes: Any) -> RnnDescriptor:
    """A copy with some settings changed, which version 9's rules have accepted."""
    changed = copy.copy(desc)
    body_of(cudnnSetRNNDescriptor_v8)(gpu, changed, *desc.settings._replace(**changes))
    changed.clip, changed.built = desc.clip, desc.built
    return changed


@cudnn_adv.entry_point()
def cudnnSetRNNDescriptor_v6(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    hiddenSize: CInt,
    numLayers: CInt,
    dropoutDesc: DropoutDescriptor | None,
    inputMode: Input,
    direction: Direction,
    cellMode: Mode,
    algo: Algo,
    mathPrec: DType,
) -> None:
    """Describe a network with two biases, and no projection or clipping."""
    modes = algo, cellMode, Bias.CUDNN_RNN_DOUBLE_BIAS, direction, inputMode
    # The data type and the input size hold a place until a call brings xDesc.
    types, sizes = (mathPrec, mathPrec, Math.CUDNN_DEFAULT_MATH), (1, hiddenSize, hiddenSize)
    body_of(cudnnSetRNNDescriptor_v8)(
        gpu, rnnDesc, *modes, *types, *sizes, numLayers, dropoutDesc, 0
    )


@cudnn_adv.entry_point()
def cudnnSetRNNDescriptor_v5(
    gpu: Gpu,
    rnnDesc: RnnDescriptor,
    hiddenSize: CInt,
    numLayers: CInt,
    dropoutDesc: DropoutDescriptor | None,
    inputMode: Input,
    direction: Direction,
    mode: Mode,
    mathPrec: DType,
) -> None:
    """Describe a network that runs with the standard algorithm."""
    modes = inputMode, direction, mode, Algo.CUDNN_RNN_ALGO_STANDARD
    newer = body_of(cudnnSetRNNDescriptor_v6)
    newer(gpu, None, rnnDesc, hiddenSize, numLayers, dropoutDesc, *modes, mathPrec)


@cudnn_adv.entry_point(
    outs="hiddenSize numLayers dropoutDesc inputMode direction cellMode algo mathPrec"
)
def cudnnGetRNNDescriptor_v6(
    gpu: Gpu, handle: Context, rnnDesc: RnnDescriptor
) -> tuple[CInt, CInt, DropoutDescriptor | None, Input, Direction, Mode, Algo, DType]:
    """What the descriptor was last given."""
    given = rnnDesc.settings
    modes = given.input_mode, given.direction, given.mode, given.algo
    return given.hidden, given.layers, given.dropout, *modes, given.precision


cudnnSetRNNDescriptor = cudnn_adv.alias("cudnnSetRNNDescriptor", cudnnSetRNNDescriptor_v6)
cudnnGetRNNDescriptor = cudnn_adv.alias("cudnnGetRNNDescriptor", cudnnGetRNNDescriptor_v6)


@cudnn_adv.entry_point()
def cudnnSetRNNMatrixMathType(gpu: Gpu, rnnDesc: RnnDescriptor, mType: Math) -> None:
    """Allow or forbid tensor cores. The emulator computes at full precision either way."""
    rnnDesc.given = amended(gpu, rnnDesc, math=mType).given


@cudnn_adv.entry_point(outs="mType")
def cudnnGetRNNMatrixMathType(gpu: Gpu, rnnDesc: RnnDescriptor) -> Math:
    """CUDNN_DEFAULT_MATH unless it was set."""
    return rnnDesc.settings.math


@cudnn_adv.entry_point()
def cudnnSetRNNBiasMode(gpu: Gpu, rnnDesc: RnnDescriptor, biasMode: Bias) -> None:
    """Choose which biases the network has."""
    rnnDesc.given = amended(gpu, rnnDesc, bias=biasMode).given


@cudnn_adv.entry_point(outs="biasMode")
def cudnnGetRNNBiasMode(gpu: Gpu, rnnDesc: RnnDescriptor) -> Bias:
    """CUDNN_RNN_DOUBLE_BIAS unless it was set."""
    return rnnDesc.settings.bias


@cudnn_adv.entry_point()
def cudnnSetRNNProjectionLayers(
    gpu: Gpu, handle: Context, rnnDesc: RnnDescriptor, recProjSize: CInt, outProjSize: CInt
) -> None:
    """Project an LSTM's hidden state to recProjSize. outProjSize must be 0."""
    if outProjSize:
        raise Problem(Rule.NOT_SUPPORTED, "outProjSize", outProjSize, "but must be 0")
    rnnDesc.given = amended(gpu, rnnDesc, width=recProjSize).given


@cudnn_adv.entry_point(outs="recProjSize outProjSize")
def cudnnGetRNNProjectionLayers(
    gpu: Gpu, handle: Context, rnnDesc: RnnDescriptor
) -> tuple[CInt, CInt]:
    """hiddenSize unless it was set, and 0."""
    return rnnDesc.settings.width, 0


@cudnn_adv.entry_point()
def cudnnRNNSetClip(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    clipMode: ClipMode,
    clipNanOpt: Nan,
    lclip: CDouble,
    rclip: CDouble,
) -> None:
    """Bound an LSTM's cell state, and say whether a NaN stays one."""
    body_of(cudnnRNNSetClip_v8)(gpu, rnnDesc, clipMode, clipNanOpt, lclip, rclip)


@cudnn_adv.entry_point(outs="clipMode clipNanOpt lclip rclip")
def cudnnRNNGetClip(
    gpu: Gpu, handle: Context, rnnDesc: RnnDescriptor
) -> tuple[ClipMode | int, Nan | int, CDouble, CDouble]:
    """The clipping, with its treatment of NaN."""
    return rnnDesc.clip


@cudnn_adv.entry_point(outs="plan")
def cudnnCreatePersistentRNNPlan(
    gpu: Gpu, rnnDesc: RnnDescriptor, minibatch: CInt, dataType: DType
) -> PersistentPlan:
    """A plan, which CUDNN_RNN_ALGO_PERSIST_DYNAMIC needs before it runs."""
    require_least(1, minibatch=minibatch)
    amended(gpu, rnnDesc, dtype=dataType)
    return gpu.create(PersistentPlan())


@cudnn_adv.entry_point()
def cudnnSetPersistentRNNPlan(gpu: Gpu, rnnDesc: RnnDescriptor, plan: PersistentPlan) -> None:
    """Give a network its plan."""
    if (algo := rnnDesc.settings.algo) is not DYNAMIC:
        reason = f"but only {DYNAMIC.name} takes a plan"
        raise Problem(Rule.INVALID_VALUE, "the algo of rnnDesc", algo, reason)
    rnnDesc.built = True


@cudnn_adv.entry_point(to=RELEASE)
def cudnnDestroyPersistentRNNPlan(gpu: Gpu, plan: PersistentPlan | None) -> None:
    """Destroy a plan."""
    if plan:
        gpu.destroy(plan)
