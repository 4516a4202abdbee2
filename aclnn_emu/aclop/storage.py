"""How a described tensor lies in its buffer."""

import math
from typing import NamedTuple

from aclnn_emu.aclop.declare import Argument, axis_names
from aclnn_emu.aclop.objects import Description
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import NUMPY, DType
from aclnn_emu.vendor.enums import aclFormat
from aclnn_emu.vendor.formats import TILED
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.device.access import Layout, packed_strides
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.shape.formats import Format, Tiling

# The variant with blocks of four is not emulated for single operators.
_TILED: dict[aclFormat, Format] = {
    own: how for own, how in TILED.items() if own is not aclFormat.ACL_FORMAT_NC1HWC0_C04
}


class Reordering(NamedTuple):
    """A plain format that is stored as another, such as NCHW as NHWC."""

    shape: tuple[int, ...]
    order: tuple[int, ...]

    @property
    def storage(self) -> tuple[int, ...]:
        return tuple(self.shape[axis] for axis in self.order)

    def pack(self, x: Array) -> Array:
        return x.transpose(self.order)

    def unpack(self, stored: Array) -> Array:
        axes = range(len(self.order))
        return stored.reshape(self.storage).transpose([self.order.index(axis) for axis in axes])


Packing = Tiling | Reordering


def is_tiled(format: int) -> bool:
    return format in _TILED


def tiled_shape(name: str, described: Description, format: int) -> tuple[int, ...]:
    """The storage shape that the graph engine chooses, whose blocks are 16 wide or 32 bytes."""
    shape, tiled = described.shape, _TILED.get(aclFormat(format))
    if (
        not tiled
        or is_tiled(described.format)
        or not tiled.holds(len(shape))
        or min(shape, default=0) < 0
    ):
        reason, status = (
            f"in which {described} cannot be stored",
            Status.ACL_ERROR_GE_FORMAT_INVALID,
        )
        raise Problem(Rule.LAYOUT_UNSUPPORTED, name, format, reason, status=status)
    narrow = described.dtype in NUMPY and NUMPY[DType(described.dtype)].itemsize == 1
    return Tiling(
        tiled, shape, 32 if narrow else 16, axis_names(described.format, len(shape))
    ).storage


def packing_of(name: str, described: Description) -> Packing | None:
    """None if the buffer holds the plain array."""
    shape, stored, format = described.shape, described.storage_shape, described.storage_format
    if format in (aclFormat.ACL_FORMAT_UNDEFINED, described.format):
        return None
    require.emulated(f"{name}'s storage format", format, format != aclFormat.ACL_FORMAT_NC1HWC0_C04)
    own, other = (axis_names(each, len(shape)) for each in (described.format, format))
    packing: Packing
    if format in _TILED:
        if not _TILED[aclFormat(format)].holds(len(shape)):
            reason = f"which cannot hold the shape {show(shape)}"
            raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{name}'s storage format", format, reason)
        packing = Tiling(_TILED[aclFormat(format)], shape, max((1, *stored[-1:])), own)
    elif own and other:
        packing = Reordering(shape, tuple(map(own.index, other)))
    else:
        return None
    if stored != packing.storage:
        reason = f"but {show(shape)} in {show(format)} is {show(packing.storage)}"
        raise Problem(Rule.SHAPE_MISMATCH, f"{name}'s storage shape", stored, reason)
    return packing


class Stored(NamedTuple):
    """An argument with the way that its buffer holds it."""

    argument: Argument
    packing: Packing | None

    @property
    def shape(self) -> tuple[int, ...]:
        return self.packing.storage if self.packing else self.argument.shape

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * NUMPY[self.argument.dtype].itemsize

    @property
    def layout(self) -> Layout:
        return Layout.of(NUMPY[self.argument.dtype], self.shape, packed_strides(self.shape))
