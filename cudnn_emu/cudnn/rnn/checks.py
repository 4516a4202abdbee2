"""What the three passes of a recurrent network ask of their descriptors."""

import math

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.arguments import padded
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.rnn.data import BATCH_MAJOR, PACKED, RnnDataDescriptor
from cudnn_emu.cudnn.rnn.descriptor import (
    DYNAMIC,
    PADDED_IO_ENABLED,
    STANDARD,
    Input,
    RnnDescriptor,
)
from cudnn_emu.cudnn.sequences.ragged import Ragged
from cudnn_emu.device.machine import Gpu
from emu_core.device.access import span
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.rnn.network import Cell


def check_input(rnn: RnnDescriptor, x: RnnDataDescriptor) -> None:
    given = rnn.settings
    require.equal("the vectorSize of xDesc", x.shape[2], "inputSize", given.inputs)
    require.equal("the dataType of xDesc", x.dtype, "that of rnnDesc", given.dtype)


def check_sequences(rnn: RnnDescriptor, x: RnnDataDescriptor, y: RnnDataDescriptor) -> None:
    given, net = rnn.settings, rnn.network
    check_input(rnn, x)
    require.equal("the dataType of yDesc", y.dtype, "that of xDesc", x.dtype)
    require.equal("the layout of yDesc", y.layout, "that of xDesc", x.layout)
    shape = (*x.shape[:2], net.directions * net.width)
    require.equal("the shape of yDesc", y.shape, "that of the output", shape)
    require.equal("the seqLengthArray of yDesc", y.lengths, "that of xDesc", x.lengths)
    if given.input_mode is Input.CUDNN_SKIP_INPUT:
        require.equal("with CUDNN_SKIP_INPUT, inputSize", given.inputs, "hiddenSize", net.hidden)
    is_padded = x.layout is BATCH_MAJOR or (x.layout is not PACKED and x.is_ragged)
    if is_padded and not given.flags & PADDED_IO_ENABLED:
        reason = "but the auxFlags of rnnDesc lack CUDNN_RNN_PADDED_IO_ENABLED"
        raise Problem(Rule.INVALID_VALUE, "the layout of xDesc", x.layout, reason)
    if given.algo is not STANDARD and x.is_ragged:
        reason = f"but {given.algo.name} needs every length to be maxSeqLength"
        raise Problem(Rule.NOT_SUPPORTED, "the seqLengthArray of xDesc", x.lengths, reason)
    if given.algo is DYNAMIC and not rnn.built:
        reason = f"but {DYNAMIC.name} needs a call to cudnnBuildRNNDynamic first"
        raise Problem(Rule.INVALID_VALUE, "rnnDesc", rnn.label, reason)


def hidden_states(
    gpu: Gpu, rnn: RnnDescriptor, batch: int, desc: TensorDescriptor | None, *pointers: int
) -> Ragged:
    net = rnn.network
    shape = net.sweeps, batch, net.width
    if any(pointers):
        _report_ignored(gpu, rnn, "hDesc", _check_states("hDesc", desc, shape))
    return Ragged.whole(*shape)


def cell_states(
    gpu: Gpu, rnn: RnnDescriptor, batch: int, desc: TensorDescriptor | None, *pointers: int
) -> Ragged:
    """Only an LSTM touches them, yet their descriptor is judged whenever they are given."""
    net = rnn.network
    shape = net.sweeps, batch, net.hidden
    if any(pointers):
        desc = _check_states("cDesc", desc, shape)
        if net.cell is Cell.LSTM:
            _report_ignored(gpu, rnn, "cDesc", desc)
    return Ragged.whole(*shape) if net.cell is Cell.LSTM else Ragged(shape, ())


def _check_states(
    name: str, desc: TensorDescriptor | None, shape: tuple[int, ...]
) -> TensorDescriptor:
    if not desc:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must describe the states that are given")
    dims = tuple(padded(desc.dims, 3))
    require.equal(f"the shape of {name}", dims, "that of the network's states", shape)
    if span(desc.dims, desc.strides) != math.prod(desc.dims):
        raise Problem(Rule.INVALID_VALUE, name, desc.detail(), "but must have no gaps")
    return desc


def _report_ignored(gpu: Gpu, rnn: RnnDescriptor, name: str, desc: TensorDescriptor) -> None:
    dtype = rnn.settings.dtype
    if desc.dtype is not dtype or not desc.is_packed_from(0):
        reason = f"but the states are taken to be row-major and {dtype.name}, like rnnDesc"
        gpu.report(Problem(Rule.INVALID_VALUE, name, desc.detail(), reason))
