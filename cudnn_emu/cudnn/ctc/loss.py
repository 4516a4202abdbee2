"""The CTC loss and its workspace, with labels on the host or, in version 8, on the device."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from attrs import frozen

from cudnn_emu.cudnn.common import operands
from cudnn_emu.cudnn.common.dtypes import NUMPY, element_size
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import operand, packed_operand
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.ctc.descriptor import CTCLossDescriptor, Normalisation
from cudnn_emu.cudnn.sequences.arguments import DeviceInts, HostInts, read_ints
from cudnn_emu.cudnn.sequences.ragged import runs
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan
from cudnn_emu.vendor.cudnn import cudnnCTCGradMode_t, cudnnCTCLossAlgo_t, cudnnStatus_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ConstPointer, Pointer, Size
from emu_core.calls.purposes import PLAN
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.steps import Decoded
from emu_core.device.streams import Fault
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.loss.ctc import Targets, ctc_loss

Algo: TypeAlias = cudnnCTCLossAlgo_t

_INT = np.dtype(np.int32)


@frozen
class _Loss:
    desc: CTCLossDescriptor
    algo: int
    probs: TensorDescriptor
    gradients: TensorDescriptor | None

    def __attrs_post_init__(self) -> None:
        if len(self.probs.dims) != 3 or self.probs.lanes > 1:
            reason = "but must have 3 axes: time, batch and symbol"
            raise Problem(Rule.SHAPE_MISMATCH, "probsDesc", self.probs.detail(), reason)
        if (desc := self.gradients) and (desc.dims != self.probs.dims or desc.lanes > 1):
            reason = f"but probsDesc is {show(self.probs.dims)}"
            raise Problem(Rule.SHAPE_MISMATCH, "gradientsDesc", desc.detail(), reason)

    @property
    def batch(self) -> int:
        return self.probs.dims[1]

    def workspace_size(
        self, lengths: Array | None = None, steps: Array | None = None, status: int | None = None
    ) -> int:
        """Hardware's own figure. The lengths are given where they are on the host."""
        if self.probs.dtype is not self.desc.dtype:
            reason = f"but ctcLossDesc computes in {self.desc.dtype.name}"
            raise Problem(
                Rule.DTYPE_UNSUPPORTED, "probsDesc", self.probs.dtype, reason, status=status
            )
        longest = max(self.desc.longest if lengths is None else int(lengths.max()), 0)
        most = 2047 if self.algo == Algo.CUDNN_CTC_LOSS_ALGO_NON_DETERMINISTIC else 255
        if longest > most:
            reason = f"which takes up to {most} labels a sequence, but there may be {longest}"
            raise Problem(Rule.NOT_SUPPORTED, "algo", self.algo, reason, status=status)
        time, batch, symbols = self.probs.dims
        used, states = time if steps is None else int(steps.max(initial=0)), 2 * longest + 1
        reals = time * symbols + 2 * used * states + 1
        integers = states + 1 + (0 if lengths is None else longest + 2)
        return batch * (reals * element_size(self.desc.dtype) + integers * _INT.itemsize)

    @property
    def zeroes_unreachable(self) -> bool:
        return self.desc.grad_mode is cudnnCTCGradMode_t.CUDNN_CTC_ZERO_OOB_GRADIENTS

    def launch(
        self,
        plan: Plan,
        pointers: tuple[int, int, int],
        targets: Targets | Decoded,
        names: tuple[str, str, str],
        longest: int,
        scratch: list[Operand],
    ) -> None:
        """The kernel gets whole arrays, and the checker the steps that are read and written."""
        if not isinstance(self.algo, Algo):
            raise Problem(Rule.NOT_SUPPORTED, "algo", self.algo, "which is no CTC algorithm")
        (probs, costs, gradients), dtype = pointers, self.desc.dtype
        scores = plan.add(whole := operand("probs", Use.PEEK, self.probs, probs))
        losses = plan.add(packed_operand("costs", Use.WRITE, NUMPY[dtype], (self.batch,), costs))
        read, written = self._steps(targets if isinstance(targets, Targets) else None)
        touched, slopes = list(_first_steps(whole, Use.READ, read)), None
        if gradients:
            if not (desc := self.gradients):
                raise Problem(Rule.NULL_ARGUMENT, "gradientsDesc", None, "but gradients is not")
            if desc.dtype is not dtype:
                reason = f"but the gradients are written as {dtype.name} regardless"
                plan.gpu.report(
                    Problem(Rule.DTYPE_UNSUPPORTED, "gradientsDesc", desc.dtype, reason)
                )
            slopes = plan.add(whole := operand("gradients", Use.PEEK, desc, gradients, dtype))
            touched += _first_steps(whole, Use.WRITE, written)
        plan.touch([*touched, *scratch])
        logits = self.desc.normalisation is Normalisation.CUDNN_LOSS_NORMALIZATION_SOFTMAX
        arguments = scores, logits, targets, names, longest, self.zeroes_unreachable
        plan.launch(ctc_loss, *arguments, out=(losses, slopes))

    def _steps(self, known: Targets | None) -> tuple[Array, Array]:
        """Lengths on the device are unknown: one step is surely read, and all may be written."""
        time, batch, symbols = self.probs.dims
        if not known:
            return np.full(batch, 1), np.full(batch, time)
        reachable = known.reachable(time, symbols, int(known.lengths.max(initial=0)))
        zeroed = time if self.zeroes_unreachable else 0
        return np.where(reachable, known.steps, 0), np.where(reachable, known.steps, zeroed)


def _first_steps(whole: Operand, use: Use, steps: Array) -> Iterator[Operand]:
    """So many steps of each sequence, in as few operands as will do."""
    dtype, (_, _, symbols), in_bytes, _ = whole.layout
    strides = [stride // dtype.itemsize for stride in in_bytes]
    for group, count in runs(steps.tolist()):
        if count:
            layout = Layout.of(dtype, (count, group.stop - group.start, symbols), strides)
            yield Operand(whole.name, use, whole.address + group.start * in_bytes[1], layout)


@cudnn_adv.entry_point(outs="sizeInBytes", to=PLAN)
def cudnnGetCTCLossWorkspaceSize(
    gpu: Gpu,
    handle: Context,
    probsDesc: TensorDescriptor,
    gradientsDesc: TensorDescriptor | None,
    labels: HostInts,
    labelLengths: HostInts,
    inputLengths: HostInts,
    algo: Algo | int,
    ctcLossDesc: CTCLossDescriptor,
) -> Size:
    """The workspace that cudnnCTCLoss needs for these lengths."""
    loss = _Loss(ctcLossDesc, algo, probsDesc, gradientsDesc)
    lengths = read_ints(gpu, "labelLengths", labelLengths, loss.batch)
    return loss.workspace_size(lengths, read_ints(gpu, "inputLengths", inputLengths, loss.batch))


@cudnn_adv.entry_point(outs="sizeInBytes", to=PLAN)
def cudnnGetCTCLossWorkspaceSize_v8(
    gpu: Gpu,
    handle: Context,
    algo: Algo | int,
    ctcLossDesc: CTCLossDescriptor,
    probsDesc: TensorDescriptor,
    gradientsDesc: TensorDescriptor | None,
) -> Size:
    """The workspace that cudnnCTCLoss_v8 needs for the descriptor's longest label."""
    return _Loss(ctcLossDesc, algo, probsDesc, gradientsDesc).workspace_size()


@cudnn_adv.entry_point()
def cudnnCTCLoss(
    gpu: Gpu,
    handle: Context,
    probsDesc: TensorDescriptor,
    probs: ConstPointer,
    hostLabels: HostInts,
    hostLabelLengths: HostInts,
    hostInputLengths: HostInts,
    costs: Pointer,
    gradientsDesc: TensorDescriptor | None,
    gradients: Pointer,
    algo: Algo | int,
    ctcLossDesc: CTCLossDescriptor,
    workspace: Pointer,
    workSpaceSizeInBytes: Size,
) -> None:
    """Queue each sequence's cost and, unless gradients is NULL, its gradient before the softmax."""
    loss = _Loss(ctcLossDesc, algo, probsDesc, gradientsDesc)
    names = ("hostLabels", "hostLabelLengths", "hostInputLengths")
    lengths = read_ints(gpu, names[1], hostLabelLengths, loss.batch)
    steps = read_ints(gpu, names[2], hostInputLengths, loss.batch)
    if steps.max() > probsDesc.dims[0]:
        reason = f"but probsDesc has {probsDesc.dims[0]} steps"
        raise Problem(Rule.INVALID_VALUE, f"{names[2]}[{steps.argmax()}]", steps.max(), reason)
    needed = loss.workspace_size(lengths, steps, cudnnStatus_t.CUDNN_STATUS_BAD_PARAM)
    scratch = operands.workspace(workspace, workSpaceSizeInBytes, needed, "workspace")
    labels = read_ints(gpu, names[0], hostLabels, int(lengths.clip(0).sum()))
    targets, longest = Targets(labels, lengths, steps), int(lengths.max(initial=0))
    loss.launch(Plan(gpu, handle), (probs, costs, gradients), targets, names, longest, scratch)


@cudnn_adv.entry_point()
def cudnnCTCLoss_v8(
    gpu: Gpu,
    handle: Context,
    algo: Algo | int,
    ctcLossDesc: CTCLossDescriptor,
    probsDesc: TensorDescriptor,
    probs: ConstPointer,
    labels: DeviceInts,
    labelLengths: DeviceInts,
    inputLengths: DeviceInts,
    costs: Pointer,
    gradientsDesc: TensorDescriptor | None,
    gradients: Pointer,
    workSpaceSizeInBytes: Size,
    workspace: Pointer,
) -> None:
    """Queue each sequence's cost and gradient, with the labels and lengths in device memory."""
    loss = _Loss(ctcLossDesc, algo, probsDesc, gradientsDesc)
    needed = loss.workspace_size(status=cudnnStatus_t.CUDNN_STATUS_BAD_PARAM)
    scratch = operands.workspace(workspace, workSpaceSizeInBytes, needed, "workspace")
    names, longest = ("labels", "labelLengths", "inputLengths"), max(ctcLossDesc.longest, 0)
    # Only the device knows how many labels there are, so take all that there could be.
    room = loss.batch * longest
    if found := gpu.memory.find(labels):
        room = min(room, (found.address + found.size - labels) // _INT.itemsize)
    plan, call = Plan(gpu, handle), gpu.call
    inputs = [
        plan.add(packed_operand(names[0], Use.PEEK, _INT, (max(room, 1),), labels)),
        plan.add(packed_operand(names[1], Use.READ, _INT, (loss.batch,), labelLengths)),
        plan.add(packed_operand(names[2], Use.READ, _INT, (loss.batch,), inputLengths)),
    ]

    def within_room(fields: list[Array]) -> Targets:
        targets = Targets(*fields)
        if (count := targets.lengths.clip(0, longest).sum()) > room:
            reason = f"with room for {room} labels, but labelLengths add up to {count}"
            gpu.report(problem := Problem(Rule.OUT_OF_BOUNDS, "labels", labels, reason), call)
            raise Fault(problem)
        return targets

    loss.launch(
        plan, (probs, costs, gradients), Decoded(inputs, within_room), names, longest, scratch
    )
