"""Copying a tensor into another format, type or view, and filling one."""

import math

import numpy as np

from aclnn_emu.aclop.borrow import aclnn
from aclnn_emu.aclop.declare import Argument, Input, Int, Ints, OpPlan, Output, adapter
from aclnn_emu.aclop.storage import is_tiled, packing_of
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import NUMPY, DType
from aclnn_emu.vendor.enums import aclFormat
from emu_core.base.arrays import Array
from emu_core.device.access import span
from emu_core.device.streams import Kind
from emu_core.findings.problem import show
from emu_core.kernels.elementwise import pointwise
from emu_core.kernels.shape import movement


def copy(plan: OpPlan, x: Argument, y: Argument) -> None:
    """y = x, broadcast."""
    require.same_dtype(y, x)
    plan.launch(pointwise.copy, plan.moved(x), out=plan.result(y), kind=Kind.POINTWISE)


@adapter
def Identity(plan: OpPlan, x: Input, y: Output) -> None:
    """y = x. Their storage formats may differ."""
    copy(plan, x, y.fit(x.shape))


@adapter
def TransData(
    plan: OpPlan, src: Input, dst: Output, *, src_format: str, dst_format: str, groups: int = 1
) -> None:
    """dst = src in another format. Not emulated: groups."""
    require.emulated("groups", groups, groups <= 1)
    require.same_dtype(dst, src)
    for name, given, tensor in (("src_format", src_format, src), ("dst_format", dst_format, dst)):
        own = aclFormat(tensor.described.storage_format)
        own = aclFormat(tensor.described.format) if own is aclFormat.ACL_FORMAT_UNDEFINED else own
        agrees = own.name.endswith(f"_{given}") or not is_tiled(own)
        require.value(name, given, agrees, f"but {tensor.name} is stored as {own.name}")
    # A descriptor may have the stored format as its own, and then the other has the true shape.
    unpacks = is_tiled(src.described.format)
    plain, other = (dst, src) if unpacks else (src, dst)
    stored = plain.described._replace(storage_format=other.described.format)
    packing = packing_of(other.name, stored._replace(storage_shape=other.shape))
    if packing:
        convert = packing.unpack if unpacks else packing.pack

        def trans_data(x: Array, *, out: Array) -> None:
            out[...] = convert(x)

        plan.launch(trans_data, plan.moved(src), out=plan.result(dst))
    else:
        copy(plan, src, dst.fit(src.shape))


@adapter
def Cast(plan: OpPlan, x: Input, y: Output, *, dst_type: DType) -> None:
    """y = x in another type."""
    require.dtype(y, dst_type)
    aclnn(plan, "Cast", x.viewed(x.size), dst_type, y.fit(x.shape).viewed(x.size))


def _strided(x: Argument, size: Ints, stride: Ints, offset: int, prefix: str = "") -> Argument:
    reason = f"but {prefix}size is {show(size)}"
    require.value(f"{prefix}stride", stride, len(stride) == len(size) <= 32, reason)
    named = {"size": size, "stride": stride, "storage_offset": (offset,)}
    for name, values in named.items():
        require.value(prefix + name, values, min(values, default=0) >= 0, "but may not be negative")
    reach = offset + span(size, stride) if math.prod(size) else 0
    require.shape_rule(x, reach <= x.size, f"but the view reaches {reach} elements")
    return x.but(shape=size, strides=stride, offset=offset)


@adapter
def AsStrided(
    plan: OpPlan, x: Input, size: Ints, stride: Ints, storage_offset: Int, y: Output
) -> None:
    """y = a strided view of x's elements."""
    copy(plan, _strided(x, size, stride, storage_offset), y.fit(size))


@adapter
def ViewCopy(
    plan: OpPlan,
    dst: Input,
    dst_size: Ints,
    dst_stride: Ints,
    dst_storage_offset: Int,
    src: Input,
    src_size: Ints,
    src_stride: Ints,
    src_storage_offset: Int,
    y: Output,
) -> None:
    """Copies a view of src to a view of dst, whose memory y shares."""
    require.same_dtype([src, y], dst)
    target = _strided(dst, dst_size, dst_stride, dst_storage_offset, "dst_")
    source = _strided(src, src_size, src_stride, src_storage_offset, "src_")
    require.value(
        "src_size", src_size, source.size == target.size, f"but dst_size is {show(dst_size)}"
    )
    plan.launch(movement.reshape, plan.moved(source), out=plan.result(target))


@adapter
def BroadcastTo(plan: OpPlan, x: Input, shape: Ints, y: Output) -> None:
    """y = x, broadcast to a shape."""
    require.shape(y.fit(shape), require.broadcast(x, y))
    copy(plan, x, y)


@adapter
def Fill(plan: OpPlan, dims: Ints, value: Input, y: Output) -> None:
    """Sets every element of y to a value."""
    copy(plan, value.viewed(), y.fit(dims))


def fill(plan: OpPlan, y: Argument, value: float) -> None:
    plan.launch(pointwise.copy, np.asarray(value).astype(NUMPY[y.dtype]), out=plan.result(y))


@adapter
def ZerosLike(plan: OpPlan, x: Input, y: Output) -> None:
    """y = 0, in x's shape and type."""
    require.same_dtype(y, x)
    fill(plan, y.fit(x.shape), 0)


@adapter
def OnesLike(plan: OpPlan, x: Input, y: Output) -> None:
    """y = 1, in x's shape and type."""
    require.same_dtype(y, x)
    fill(plan, y.fit(x.shape), 1)
