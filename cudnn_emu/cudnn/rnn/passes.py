"""A recurrent network's forward pass and its two backward ones.

The reserve space holds the forward pass's trace, then the slopes that the backward data pass leaves
for the backward weights pass. As in cuDNN 9, lengths come from xDesc and devSeqLengths is not read.
"""

import math

import numpy as np

from cudnn_emu.cudnn.common.dtypes import NUMPY
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import require_pointer
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.rnn.checks import cell_states, check_input, check_sequences, hidden_states
from cudnn_emu.cudnn.rnn.data import RnnDataDescriptor
from cudnn_emu.cudnn.rnn.descriptor import RnnDescriptor
from cudnn_emu.cudnn.rnn.weights import WeightSpace
from cudnn_emu.cudnn.sequences.arguments import DeviceInt32s, reportable
from cudnn_emu.cudnn.sequences.ragged import Draw, SequencePlan, SizedPointer, elements
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnForwardMode_t, cudnnStatus_t, cudnnWgradMode_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ConstPointer, Pointer, Size, not_a_member
from emu_core.device.access import Use
from emu_core.device.steps import Decoded
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.rnn.network import CellWeights, Pass, Slopes, SweepState

TRAINING = cudnnForwardMode_t.CUDNN_FWD_MODE_TRAINING


class _Batch(SequencePlan):
    """A launch on one batch, with its own copy of what the descriptors say."""

    def __init__(self, gpu: Gpu, handle: Context, rnn: RnnDescriptor, x: RnnDataDescriptor) -> None:
        super().__init__(gpu, handle, NUMPY[rnn.settings.dtype])
        steps, self.size, _ = x.shape
        self.net, self.layout, self.lengths = rnn.network, WeightSpace.of(rnn), np.array(x.lengths)
        self.trace = self.net.trace_shapes(steps, self.size)
        self.slopes = self.net.slope_shapes(steps, self.size)
        self.scratch = steps, self.size, self.net.directions * self.net.rows

    @property
    def workspace_size(self) -> int:
        return math.prod(self.scratch) * self.working.itemsize

    @property
    def reserve_size(self) -> int:
        return elements([*self.trace, *self.slopes]) * self.working.itemsize

    def use_workspace(self, address: int, size: int) -> None:
        space = SizedPointer("workSpace", address, "workSpaceSize", size)
        self.parts(space.require(self.workspace_size), Use.SCRATCH, [self.scratch])

    def reserve(self, address: int, size: int) -> SizedPointer:
        space = SizedPointer("reserveSpace", address, "reserveSpaceSize", size)
        return space.require(self.reserve_size)

    def cell_weights(self, name: str, use: Use, address: int, size: int) -> Decoded:
        space = SizedPointer(name, address, "weightSpaceSize", size)
        return Decoded(self.weights(space, use, self.layout.count), self.layout.split)

    def way_through(self, reserve: SizedPointer | None, use: Use) -> Decoded:
        """The kernel's `Pass`, whose trace is in the reserve space if there is one."""
        net, lengths, shapes, working = self.net, self.lengths, self.trace, self.working
        if reserve:
            trace = self.parts(reserve, use, shapes)
        else:
            trace = Decoded([], lambda _: [np.empty(shape, working) for shape in shapes])
        return Decoded(trace, lambda parts: Pass(net, lengths, SweepState(*parts)))

    def kept_slopes(self, reserve: SizedPointer, use: Use) -> Decoded:
        return Decoded(self.parts(reserve, use, self.slopes, after=self.trace), Slopes._make)


@cudnn_adv.entry_point(outs="workSpaceSize reserveSpaceSize")
def cudnnGetRNNTempSpaceSizes(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    fwdMode: cudnnForwardMode_t,
    xDesc: RnnDataDescriptor,
) -> tuple[IfWanted[Size], IfWanted[Size]]:
    """The workspace of each pass, and the reserve space, which only training needs."""
    check_input(rnnDesc, xDesc)
    batch = _Batch(gpu, handle, rnnDesc, xDesc)
    reserve = reportable("xDesc", xDesc, batch.reserve_size)
    return batch.workspace_size, reserve if fwdMode is TRAINING else 0


@cudnn_adv.entry_point()
def cudnnRNNForward(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    fwdMode: cudnnForwardMode_t | int,
    devSeqLengths: DeviceInt32s,
    xDesc: RnnDataDescriptor,
    x: ConstPointer,
    yDesc: RnnDataDescriptor,
    y: Pointer,
    hDesc: TensorDescriptor | None,
    hx: ConstPointer,
    hy: Pointer,
    cDesc: TensorDescriptor | None,
    cx: ConstPointer,
    cy: Pointer,
    weightSpaceSize: Size,
    weightSpace: ConstPointer,
    workSpaceSize: Size,
    workSpace: Pointer,
    reserveSpaceSize: Size,
    reserveSpace: Pointer,
) -> None:
    """Queue the network. A NULL hx or cx is zeros, and a NULL hy or cy is not written."""
    check_sequences(rnnDesc, xDesc, yDesc)
    plan = _Batch(gpu, handle, rnnDesc, xDesc)
    hidden = hidden_states(gpu, rnnDesc, plan.size, hDesc, hx, hy)
    cells = cell_states(gpu, rnnDesc, plan.size, cDesc, cx, cy)
    weights = plan.cell_weights("weightSpace", Use.READ, weightSpace, weightSpaceSize)
    plan.use_workspace(workSpace, workSpaceSize)
    reserve = plan.reserve(reserveSpace, reserveSpaceSize) if fwdMode is TRAINING else None
    run = plan.way_through(reserve, Use.WRITE)
    dropout = rnnDesc.settings.dropout if reserve and plan.net.layers > 1 else None
    draw = plan.dropout("the dropoutDesc of rnnDesc", dropout)
    require_pointer("x", x, cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR)
    data = plan.ragged("x", Use.READ, x, xDesc.ragged())
    result = plan.ragged("y", Use.WRITE, y, yDesc.ragged())
    first_h = plan.ragged("hx", Use.READ, hx, hidden, optional=True)
    first_c = plan.ragged("cx", Use.READ, cx, cells, optional=True)
    last_h = plan.ragged("hy", Use.WRITE, hy, hidden, optional=True)
    last_c = plan.ragged("cy", Use.WRITE, cy, cells, optional=True)
    if not isinstance(fwdMode, cudnnForwardMode_t):
        gpu.report(not_a_member("fwdMode", fwdMode, cudnnForwardMode_t))
    plan.launch(_forward, run, weights, data, first_h, first_c, draw, out=(result, last_h, last_c))


def _forward(
    run: Pass,
    weights: list[CellWeights],
    x: Array,
    hx: Array,
    cx: Array,
    draw: Draw,
    *,
    out: tuple[Array, ...],
) -> None:
    y, h, c = out
    h[...], c[...] = hx, cx
    draw(run.trace.gains)
    run.forward(weights, x, h, c, out=y)


@cudnn_adv.entry_point()
def cudnnRNNBackwardData_v8(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    devSeqLengths: DeviceInt32s,
    yDesc: RnnDataDescriptor,
    y: ConstPointer,
    dy: ConstPointer,
    xDesc: RnnDataDescriptor,
    dx: Pointer,
    hDesc: TensorDescriptor | None,
    hx: ConstPointer,
    dhy: ConstPointer,
    dhx: Pointer,
    cDesc: TensorDescriptor | None,
    cx: ConstPointer,
    dcy: ConstPointer,
    dcx: Pointer,
    weightSpaceSize: Size,
    weightSpace: ConstPointer,
    workSpaceSize: Size,
    workSpace: Pointer,
    reserveSpaceSize: Size,
    reserveSpace: Pointer,
) -> None:
    """Queue dx, dhx and dcx, from the reserve space of a forward pass in training mode."""
    check_sequences(rnnDesc, xDesc, yDesc)
    plan = _Batch(gpu, handle, rnnDesc, xDesc)
    hidden = hidden_states(gpu, rnnDesc, plan.size, hDesc, hx, dhy, dhx)
    cells = cell_states(gpu, rnnDesc, plan.size, cDesc, cx, dcy, dcx)
    weights = plan.cell_weights("weightSpace", Use.READ, weightSpace, weightSpaceSize)
    plan.use_workspace(workSpace, workSpaceSize)
    reserve = plan.reserve(reserveSpace, reserveSpaceSize)
    run, slopes = plan.way_through(reserve, Use.READ), plan.kept_slopes(reserve, Use.WRITE)
    inputs = (
        plan.ragged("y", Use.READ, y, outputs := yDesc.ragged()),
        plan.ragged("dy", Use.READ, dy, outputs),
        plan.ragged("hx", Use.READ, hx, hidden, optional=True),
        plan.ragged("cx", Use.READ, cx, cells, optional=True),
        plan.ragged("dhy", Use.READ, dhy, hidden, optional=True),
        plan.ragged("dcy", Use.READ, dcy, cells, optional=True),
    )
    gradients = (
        plan.ragged("dx", Use.WRITE, dx, xDesc.ragged()),
        plan.ragged("dhx", Use.WRITE, dhx, hidden, optional=True),
        plan.ragged("dcx", Use.WRITE, dcx, cells, optional=True),
    )
    plan.launch(_backward, run, weights, *inputs, out=(*gradients, slopes))


def _backward(
    run: Pass, weights: list[CellWeights], *inputs: Array, out: tuple[Array, Array, Array, Slopes]
) -> None:
    (y, dy, hx, cx, dhy, dcy), (dx, dh, dc, slopes) = inputs, out
    dh[...], dc[...] = dhy, dcy
    run.backward(weights, y, dy, (hx, cx), dh, dc, slopes, out=dx)


@cudnn_adv.entry_point()
def cudnnRNNBackwardWeights_v8(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    addGrad: cudnnWgradMode_t,
    devSeqLengths: DeviceInt32s,
    xDesc: RnnDataDescriptor,
    x: ConstPointer,
    hDesc: TensorDescriptor | None,
    hx: ConstPointer,
    yDesc: RnnDataDescriptor,
    y: ConstPointer,
    weightSpaceSize: Size,
    dweightSpace: Pointer,
    workSpaceSize: Size,
    workSpace: Pointer,
    reserveSpaceSize: Size,
    reserveSpace: Pointer,
) -> None:
    """Queue the adding of the weights' gradients. It follows cudnnRNNBackwardData_v8."""
    check_sequences(rnnDesc, xDesc, yDesc)
    if addGrad is not cudnnWgradMode_t.CUDNN_WGRAD_MODE_ADD:
        reason = "but this call can only add, so zero dweightSpace first"
        raise Problem(Rule.NOT_SUPPORTED, "addGrad", addGrad, reason)
    plan = _Batch(gpu, handle, rnnDesc, xDesc)
    hidden = hidden_states(gpu, rnnDesc, plan.size, hDesc, hx)
    out = plan.cell_weights("dweightSpace", Use.UPDATE, dweightSpace, weightSpaceSize)
    plan.use_workspace(workSpace, workSpaceSize)
    reserve = plan.reserve(reserveSpace, reserveSpaceSize)
    run, slopes = plan.way_through(reserve, Use.READ), plan.kept_slopes(reserve, Use.READ)
    data = plan.ragged("x", Use.READ, x, xDesc.ragged())
    result = plan.ragged("y", Use.READ, y, yDesc.ragged())
    first_h = plan.ragged("hx", Use.READ, hx, hidden, optional=True)
    plan.launch(Pass.add_weight_gradients, run, data, result, first_h, slopes, out=out)
