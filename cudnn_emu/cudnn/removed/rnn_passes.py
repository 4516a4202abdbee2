"""An RNN's passes as cuDNN 7 calls them, with a tensor descriptor for each time step.

Those steps are version 9's packed layout, so each call is put into that version's terms.
"""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.removed.rnn_descriptor import amended
from cudnn_emu.cudnn.removed.rnn_weights import require_exact_strides, step_shape, weights_size
from cudnn_emu.cudnn.rnn.data import MAX_STEPS, PACKED, RnnDataDescriptor, cudnnSetRNNDataDescriptor
from cudnn_emu.cudnn.rnn.descriptor import RnnDescriptor
from cudnn_emu.cudnn.rnn.passes import (
    cudnnGetRNNTempSpaceSizes,
    cudnnRNNBackwardData_v8,
    cudnnRNNBackwardWeights_v8,
    cudnnRNNForward,
)
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnForwardMode_t, cudnnWgradMode_t
from emu_core.calls.api import body_of
from emu_core.calls.c_types import ArrayOf, CInt, ConstPointer, Pointer, Size
from emu_core.calls.purposes import PLAN
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

Steps: TypeAlias = Annotated[
    Sequence[TensorDescriptor] | None, ArrayOf(TensorDescriptor, "seqLength", MAX_STEPS + 1)
]
State: TypeAlias = TensorDescriptor | None

_NULL = Address(0)
_INFERENCE, _TRAINING = cudnnForwardMode_t


def _packed(gpu: Gpu, name: str, steps: Steps) -> RnnDataDescriptor:
    if steps is None:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must be an array")
    require_least(1, seqLength=len(steps))
    batch, vector = step_shape(f"{name}[0]", steps[0])
    lengths = [len(steps)] * batch
    running = batch
    for time, step in enumerate(steps):
        at = f"{name}[{time}]"
        left, width = step_shape(at, step)
        require.equal(f"the vector size of {at}", width, f"that of {name}[0]", vector)
        require.equal(f"the dataType of {at}", step.dtype, f"that of {name}[0]", steps[0].dtype)
        if left > running:
            reason = f"but the step before has {running}, and a batch can only shrink"
            raise Problem(Rule.SHAPE_MISMATCH, f"the batch of {at}", left, reason)
        lengths[left:running], running = [time] * (running - left), left
    packed = RnnDataDescriptor()
    body_of(cudnnSetRNNDataDescriptor)(
        gpu, packed, steps[0].dtype, PACKED, len(steps), batch, vector, lengths, _NULL
    )
    return packed


def _with_input(
    gpu: Gpu, desc: RnnDescriptor, name: str, steps: Steps
) -> tuple[RnnDescriptor, RnnDataDescriptor]:
    x = _packed(gpu, name, steps)
    return amended(gpu, desc, inputs=x.shape[2], dtype=x.dtype), x


def _one_of(**states: tuple[State, int]) -> State:
    """The one descriptor that version 9 takes for these states. A NULL state has no say."""
    first: tuple[str, TensorDescriptor] | None = None
    for name, (desc, address) in states.items():
        if address and not desc:
            reason = "but must describe the states that are given"
            raise Problem(Rule.NULL_ARGUMENT, name, None, reason)
        if address and desc:
            require_exact_strides(name, desc)
            first = first or (name, desc)
            require.equal(f"the shape of {name}", desc.dims, f"that of {first[0]}", first[1].dims)
    return first[1] if first else None


def _sizes(gpu: Gpu, handle: Context, desc: RnnDescriptor, steps: Steps) -> tuple[int, int]:
    rnn, x = _with_input(gpu, desc, "xDesc", steps)
    workspace, reserve = body_of(cudnnGetRNNTempSpaceSizes)(gpu, handle, rnn, _TRAINING, x)
    return workspace, reserve


@cudnn_adv.entry_point(outs="sizeInBytes", to=PLAN)
def cudnnGetRNNWorkspaceSize(
    gpu: Gpu, handle: Context, rnnDesc: RnnDescriptor, seqLength: CInt, xDesc: Steps
) -> Size:
    """The workspace of each pass."""
    return _sizes(gpu, handle, rnnDesc, xDesc)[0]


@cudnn_adv.entry_point(outs="sizeInBytes")
def cudnnGetRNNTrainingReserveSize(
    gpu: Gpu, handle: Context, rnnDesc: RnnDescriptor, seqLength: CInt, xDesc: Steps
) -> Size:
    """The reserve space that the training passes share."""
    return _sizes(gpu, handle, rnnDesc, xDesc)[1]


@cudnn_adv.entry_point()
def cudnnRNNForwardInference(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    seqLength: CInt,
    xDesc: Steps,
    x: ConstPointer,
    hxDesc: State,
    hx: ConstPointer,
    cxDesc: State,
    cx: ConstPointer,
    wDesc: FilterDescriptor,
    w: ConstPointer,
    yDesc: Steps,
    y: Pointer,
    hyDesc: State,
    hy: Pointer,
    cyDesc: State,
    cy: Pointer,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
) -> None:
    """Queue the network. A NULL hx or cx is zeros, and a NULL hy or cy is not written."""
    states = (hxDesc, hx), (hyDesc, hy), (cxDesc, cx), (cyDesc, cy)
    spaces = workSpaceSizeInBytes, workSpace, 0, _NULL
    _forward(gpu, handle, rnnDesc, _INFERENCE, (xDesc, x), (wDesc, w), (yDesc, y), states, spaces)


@cudnn_adv.entry_point()
def cudnnRNNForwardTraining(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    seqLength: CInt,
    xDesc: Steps,
    x: ConstPointer,
    hxDesc: State,
    hx: ConstPointer,
    cxDesc: State,
    cx: ConstPointer,
    wDesc: FilterDescriptor,
    w: ConstPointer,
    yDesc: Steps,
    y: Pointer,
    hyDesc: State,
    hy: Pointer,
    cyDesc: State,
    cy: Pointer,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
    reserveSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
) -> None:
    """Queue the network with dropout, and keep in the reserve space what the gradients need."""
    states = (hxDesc, hx), (hyDesc, hy), (cxDesc, cx), (cyDesc, cy)
    spaces = workSpaceSizeInBytes, workSpace, reserveSpaceSizeInBytes, reserveSpace
    _forward(gpu, handle, rnnDesc, _TRAINING, (xDesc, x), (wDesc, w), (yDesc, y), states, spaces)


def _forward(
    gpu: Gpu,
    handle: Context,
    desc: RnnDescriptor,
    mode: cudnnForwardMode_t,
    x: tuple[Steps, int],
    w: tuple[FilterDescriptor, int],
    y: tuple[Steps, int],
    states: Sequence[tuple[State, int]],
    spaces: tuple[int, int, int, int],
) -> None:
    """Each pair is a descriptor and its pointer."""
    hx, hy, cx, cy = states
    hidden = _one_of(hxDesc=hx, hyDesc=hy), hx[1], hy[1]
    cells = _one_of(cxDesc=cx, cyDesc=cy), cx[1], cy[1]
    rnn, inputs = _with_input(gpu, desc, "xDesc", x[0])
    data = inputs, x[1], _packed(gpu, "yDesc", y[0]), y[1], *hidden, *cells
    weights = weights_size("wDesc", w[0], rnn), w[1]
    body_of(cudnnRNNForward)(gpu, handle, rnn, mode, _NULL, *data, *weights, *spaces)


@cudnn_adv.entry_point()
def cudnnRNNBackwardData(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    seqLength: CInt,
    yDesc: Steps,
    y: ConstPointer,
    dyDesc: Steps,
    dy: ConstPointer,
    dhyDesc: State,
    dhy: ConstPointer,
    dcyDesc: State,
    dcy: ConstPointer,
    wDesc: FilterDescriptor,
    w: ConstPointer,
    hxDesc: State,
    hx: ConstPointer,
    cxDesc: State,
    cx: ConstPointer,
    dxDesc: Steps,
    dx: Pointer,
    dhxDesc: State,
    dhx: Pointer,
    dcxDesc: State,
    dcx: Pointer,
    workSpace: Pointer,
    workSpaceSizeInBytes: Size,
    reserveSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
) -> None:
    """Queue dx, dhx and dcx, from the reserve space of cudnnRNNForwardTraining."""
    hidden = _one_of(hxDesc=(hxDesc, hx), dhyDesc=(dhyDesc, dhy), dhxDesc=(dhxDesc, dhx))
    cells = _one_of(cxDesc=(cxDesc, cx), dcyDesc=(dcyDesc, dcy), dcxDesc=(dcxDesc, dcx))
    rnn, inputs = _with_input(gpu, rnnDesc, "dxDesc", dxDesc)
    outputs, slopes = _packed(gpu, "yDesc", yDesc), _packed(gpu, "dyDesc", dyDesc)
    require.equal("dyDesc", slopes.detail(), "yDesc", outputs.detail())
    require.equal("the lengths of dyDesc", slopes.lengths, "that of yDesc", outputs.lengths)
    data = outputs, y, dy, inputs, dx, hidden, hx, dhy, dhx, cells, cx, dcy, dcx
    spaces = weights_size("wDesc", wDesc, rnn), w, workSpaceSizeInBytes, workSpace
    reserve = reserveSpaceSizeInBytes, reserveSpace
    body_of(cudnnRNNBackwardData_v8)(gpu, handle, rnn, _NULL, *data, *spaces, *reserve)


@cudnn_adv.entry_point()
def cudnnRNNBackwardWeights(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    seqLength: CInt,
    xDesc: Steps,
    x: ConstPointer,
    hxDesc: State,
    hx: ConstPointer,
    yDesc: Steps,
    y: ConstPointer,
    workSpace: ConstPointer,
    workSpaceSizeInBytes: Size,
    dwDesc: FilterDescriptor,
    dw: Pointer,
    reserveSpace: ConstPointer,
    reserveSpaceSizeInBytes: Size,
) -> None:
    """Queue the adding of the weights' gradients to dw. It follows cudnnRNNBackwardData."""
    rnn, inputs = _with_input(gpu, rnnDesc, "xDesc", xDesc)
    data = inputs, x, _one_of(hxDesc=(hxDesc, hx)), hx, _packed(gpu, "yDesc", yDesc), y
    spaces = weights_size("dwDesc", dwDesc, rnn), dw, workSpaceSizeInBytes, workSpace
    add, reserve = cudnnWgradMode_t.CUDNN_WGRAD_MODE_ADD, (reserveSpaceSizeInBytes, reserveSpace)
    body_of(cudnnRNNBackwardWeights_v8)(gpu, handle, rnn, add, _NULL, *data, *spaces, *reserve)
