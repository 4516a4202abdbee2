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
from cudnn_emu.cudnn.sequences.ragged import Job, SizedPointer, elements
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnForwardMode_t, cudnnStatus_t, cudnnWgradMode_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ConstPointer, Pointer, Size, not_a_member
from emu_core.device.access import Use
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import store_rounded
from emu_core.kernels.rnn.network import CellWeights, Pass, Slopes, SweepState

TRAINING = cudnnForwardMode_t.CUDNN_FWD_MODE_TRAINING


class _Batch(Job):
    """A launch on one batch, with its own copy of what the descriptors say."""

    def __init__(self, rnn: RnnDescriptor, x: RnnDataDescriptor) -> None:
        super().__init__(NUMPY[rnn.settings.dtype])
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
        space.require(self.workspace_size)
        self.parts(space, Use.SCRATCH, [self.scratch])

    def reserve(self, address: int, size: int) -> SizedPointer:
        space = SizedPointer("reserveSpace", address, "reserveSpaceSize", size)
        space.require(self.reserve_size)
        return space

    def split(self, weights: Array) -> list[CellWeights]:
        return self.layout.split(self.widen(weights))

    def through(self, trace: list[Array]) -> Pass:
        return Pass(self.net, self.lengths, SweepState(*trace))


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
    batch = _Batch(rnnDesc, xDesc)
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
    job = _Batch(rnnDesc, xDesc)
    hidden = hidden_states(gpu, rnnDesc, job.size, hDesc, hx, hy)
    cells = cell_states(gpu, rnnDesc, job.size, cDesc, cx, cy)
    space = SizedPointer("weightSpace", weightSpace, "weightSpaceSize", weightSpaceSize)
    weights = job.weights(space, Use.READ, job.layout.count)
    job.use_workspace(workSpace, workSpaceSize)
    kept, dropout = None, None
    if fwdMode is TRAINING:
        kept = job.parts(job.reserve(reserveSpace, reserveSpaceSize), Use.WRITE, job.trace)
        dropout = rnnDesc.settings.dropout if job.net.layers > 1 else None
    draw = job.dropout("the dropoutDesc of rnnDesc", dropout)
    require_pointer("x", x, cudnnStatus_t.CUDNN_STATUS_INTERNAL_ERROR)
    get_x, put_y = job.reader("x", x, xDesc.ragged()), job.writer("y", y, output := yDesc.ragged())
    get_h = job.reader("hx", hx, hidden, optional=True)
    get_c = job.reader("cx", cx, cells, optional=True)
    put_h = job.writer("hy", hy, hidden, optional=True)
    put_c = job.writer("cy", cy, cells, optional=True)
    if not isinstance(fwdMode, cudnnForwardMode_t):
        gpu.report(not_a_member("fwdMode", fwdMode, cudnnForwardMode_t))

    def kernel() -> None:
        run = job.through(kept() if kept else [np.empty(shape, job.working) for shape in job.trace])
        draw(run.trace.gains)
        h, c, result = get_h(), get_c(), np.empty(output.shape, job.working)
        run.forward(job.split(weights()), get_x(), h, c, out=result)
        put_y(result)
        put_h(h)
        put_c(c)

    job.launch(gpu, handle, kernel)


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
    job = _Batch(rnnDesc, xDesc)
    hidden = hidden_states(gpu, rnnDesc, job.size, hDesc, hx, dhy, dhx)
    cells = cell_states(gpu, rnnDesc, job.size, cDesc, cx, dcy, dcx)
    space = SizedPointer("weightSpace", weightSpace, "weightSpaceSize", weightSpaceSize)
    weights = job.weights(space, Use.READ, job.layout.count)
    job.use_workspace(workSpace, workSpaceSize)
    reserve = job.reserve(reserveSpace, reserveSpaceSize)
    trace = job.parts(reserve, Use.READ, job.trace)
    slopes = job.parts(reserve, Use.WRITE, job.slopes, after=job.trace)
    inputs, outputs = xDesc.ragged(), yDesc.ragged()
    get_y, get_dy = job.reader("y", y, outputs), job.reader("dy", dy, outputs)
    get_h = job.reader("hx", hx, hidden, optional=True)
    get_c = job.reader("cx", cx, cells, optional=True)
    get_dh = job.reader("dhy", dhy, hidden, optional=True)
    get_dc = job.reader("dcy", dcy, cells, optional=True)
    put_dx = job.writer("dx", dx, inputs)
    put_dh = job.writer("dhx", dhx, hidden, optional=True)
    put_dc = job.writer("dcx", dcx, cells, optional=True)

    def kernel() -> None:
        dh, dc, result = get_dh(), get_dc(), np.empty(inputs.shape, job.working)
        given = job.split(weights()), get_y(), get_dy(), (get_h(), get_c())
        job.through(trace()).backward(*given, dh, dc, Slopes(*slopes()), out=result)
        put_dx(result)
        put_dh(dh)
        put_dc(dc)

    job.launch(gpu, handle, kernel)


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
    job = _Batch(rnnDesc, xDesc)
    hidden = hidden_states(gpu, rnnDesc, job.size, hDesc, hx)
    space = SizedPointer("dweightSpace", dweightSpace, "weightSpaceSize", weightSpaceSize)
    stored = job.weights(space, Use.UPDATE, job.layout.count)
    job.use_workspace(workSpace, workSpaceSize)
    reserve = job.reserve(reserveSpace, reserveSpaceSize)
    trace = job.parts(reserve, Use.READ, job.trace)
    slopes = job.parts(reserve, Use.READ, job.slopes, after=job.trace)
    get_x, get_y = job.reader("x", x, xDesc.ragged()), job.reader("y", y, yDesc.ragged())
    get_h = job.reader("hx", hx, hidden, optional=True)

    def kernel() -> None:
        total = job.widen(stored())
        given = get_x(), get_y(), get_h(), Slopes(*slopes())
        job.through(trace()).add_weight_gradients(*given, out=job.split(total))
        store_rounded(stored(), total)

    job.launch(gpu, handle, kernel)
