"""Dropout. The generator lives in the caller's states, and the mask in the reserve space."""

import math

from cudnn_emu.cudnn.common.arguments import not_set
from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT, HALF
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import operand, require_pointer
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.c_types import UnsignedLongLong
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan
from emu_core.calls.c_types import CFloat, ConstPointer, OutPointer, Pointer, Size
from emu_core.calls.purposes import RELEASE
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.handles import Resource
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, require_among, show
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address
from emu_core.kernels.random.dropout import apply_bits, drop, seed_states

STATES_SIZE = 6_488_064
"""What an H200 asks for, so that a buffer too small there is too small here."""

_TYPES = (FLOAT, DOUBLE, HALF)


class DropoutDescriptor(Resource):
    c_type, c_tag = "cudnnDropoutDescriptor_t", "cudnnDropoutStruct"

    rate = 0.0
    states = Address(0)
    seed = 0

    def detail(self) -> str:
        return f"rate {self.rate:g}, seed {self.seed}"

    def states_operand(self) -> Operand:
        """The bytes that a kernel hands to `draw_mask`."""
        if not self.states:
            reason = "which has been given no states to draw from"
            raise Problem(Rule.NULL_ARGUMENT, "dropoutDesc", self.label, reason, earlier=self.made)
        return _states(Use.UPDATE, self.states)


def _states(use: Use, address: int) -> Operand:
    return Operand("states", use, address, Layout.linear(STATES_SIZE), alignment=8)


@cudnn_ops.entry_point(outs="dropoutDesc")
def cudnnCreateDropoutDescriptor(gpu: Gpu) -> DropoutDescriptor:
    """A descriptor with a rate of 0 and no states."""
    return gpu.create(DropoutDescriptor())


@cudnn_ops.entry_point(to=RELEASE)
def cudnnDestroyDropoutDescriptor(gpu: Gpu, dropoutDesc: DropoutDescriptor | None) -> None:
    """Destroy a descriptor. Its states remain the caller's to free."""
    if dropoutDesc:
        gpu.destroy(dropoutDesc)


@cudnn_ops.entry_point(outs="sizeInBytes")
def cudnnDropoutGetStatesSize(gpu: Gpu, handle: Context) -> Size:
    """The device memory that the random generator needs."""
    return STATES_SIZE


@cudnn_ops.entry_point(outs="sizeInBytes")
def cudnnDropoutGetReserveSpaceSize(gpu: Gpu, xdesc: TensorDescriptor) -> Size:
    """A bit for each element, in whole 32-bit words."""
    return _mask_size(xdesc)


def _mask_size(desc: TensorDescriptor) -> int:
    return (math.prod(desc.shape) + 31) // 32 * 4


@cudnn_ops.entry_point()
def cudnnSetDropoutDescriptor(
    gpu: Gpu,
    dropoutDesc: DropoutDescriptor,
    handle: Context,
    dropout: CFloat,
    states: Pointer,
    stateSizeInBytes: Size,
    seed: UnsignedLongLong,
) -> None:
    """Set the rate, and queue the seeding of the states. NULL keeps the states as they are."""
    if states:
        _require_room(stateSizeInBytes)
        plan = Plan(gpu, handle)
        plan.launch(seed_states, seed, out=plan.add(_states(Use.WRITE, states)))
    _set(gpu, dropoutDesc, dropout, states, seed)


@cudnn_ops.entry_point()
def cudnnRestoreDropoutDescriptor(
    gpu: Gpu,
    dropoutDesc: DropoutDescriptor,
    handle: Context,
    dropout: CFloat,
    states: Pointer,
    stateSizeInBytes: Size,
    seed: UnsignedLongLong,
) -> None:
    """Set the rate, and carry on from states that were seeded earlier."""
    if states:
        _require_room(stateSizeInBytes)
    _set(gpu, dropoutDesc, dropout, states, seed)


def _require_room(size: int) -> None:
    if size < STATES_SIZE:
        reason = f"but the states take {STATES_SIZE}"
        raise Problem(Rule.WORKSPACE_SHORT, "stateSizeInBytes", size, reason)


def _set(gpu: Gpu, desc: DropoutDescriptor, rate: float, states: Address, seed: int) -> None:
    if not 0 <= rate <= 1:
        gpu.report(Problem(Rule.INVALID_VALUE, "dropout", f"{rate:g}", "which is no probability"))
    desc.rate, desc.states, desc.seed = rate, states or desc.states, seed


@cudnn_ops.entry_point(outs="dropout states seed")
def cudnnGetDropoutDescriptor(
    gpu: Gpu, dropoutDesc: DropoutDescriptor, handle: Context
) -> tuple[CFloat, OutPointer, UnsignedLongLong]:
    """What the descriptor was last given."""
    return dropoutDesc.rate, dropoutDesc.states, dropoutDesc.seed


@cudnn_ops.entry_point()
def cudnnDropoutForward(
    gpu: Gpu,
    handle: Context,
    dropoutDesc: DropoutDescriptor,
    xdesc: TensorDescriptor,
    x: ConstPointer,
    ydesc: TensorDescriptor,
    y: Pointer,
    reserveSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
) -> None:
    """Queue y = x / (1 - rate) with elements zeroed at random, and keep the mask."""
    plan = Plan(gpu, handle)
    source, result = map(plan.add, _pair("x", xdesc, x, "y", ydesc, y))
    mask = plan.add(_mask(Use.WRITE, xdesc, reserveSpace, reserveSpaceSizeInBytes))
    states = plan.add(dropoutDesc.states_operand())
    require_among("xdesc", xdesc.dtype, _TYPES)
    plan.launch(drop, source, dropoutDesc.rate, out=(result, mask, states), kind=Kind.POINTWISE)


@cudnn_ops.entry_point()
def cudnnDropoutBackward(
    gpu: Gpu,
    handle: Context,
    dropoutDesc: DropoutDescriptor,
    dydesc: TensorDescriptor,
    dy: ConstPointer,
    dxdesc: TensorDescriptor,
    dx: Pointer,
    reserveSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
) -> None:
    """Queue dx = dy / (1 - rate), zeroed where the forward call zeroed y."""
    plan = Plan(gpu, handle)
    source, result = map(plan.add, _pair("dy", dydesc, dy, "dx", dxdesc, dx))
    mask = plan.add(_mask(Use.READ, dydesc, reserveSpace, reserveSpaceSizeInBytes))
    require_among("dydesc", dydesc.dtype, _TYPES)
    plan.launch(apply_bits, source, mask, dropoutDesc.rate, out=result, kind=Kind.POINTWISE)


def _pair(
    source: str,
    given: TensorDescriptor,
    source_address: int,
    result: str,
    wanted: TensorDescriptor,
    result_address: int,
) -> list[Operand]:
    """The input and the output, whose shapes may differ so long as their sizes do not."""
    for name, desc in (source, given), (result, wanted):
        if not desc.dims:
            raise not_set(f"{name}desc", desc)
    if wanted.dtype is not given.dtype:
        reason = f"but {source}desc is {given.dtype.name}"
        raise Problem(Rule.INVALID_VALUE, f"{result}desc", wanted.dtype, reason)
    if math.prod(wanted.shape) != math.prod(given.shape):
        reason = f"but must have as many elements as {source}desc, which is {show(given.shape)}"
        raise Problem(Rule.SHAPE_MISMATCH, f"{result}desc", wanted.shape, reason)
    if source_address == result_address and wanted.strides != given.strides:
        reason = f"but working in place needs the strides of {source}desc, {show(given.strides)}"
        raise Problem(Rule.INVALID_VALUE, f"{result}desc", wanted.detail(), reason)
    return [
        operand(source, Use.READ, given, source_address),
        operand(result, Use.WRITE, wanted, result_address),
    ]


def _mask(use: Use, desc: TensorDescriptor, address: int, size: int) -> Operand:
    require_pointer("reserveSpace", address)
    if size < (needed := _mask_size(desc)):
        reason = f"but the mask takes {needed}"
        raise Problem(Rule.WORKSPACE_SHORT, "reserveSpaceSizeInBytes", size, reason)
    return Operand("reserveSpace", use, address, Layout.linear(needed), alignment=4)
