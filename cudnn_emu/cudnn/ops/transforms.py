"""Copying tensors and filters between layouts and types, with padding and folding."""

import math
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.arguments import MAX_RANK, padded, require_rank
from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOATS, INT8, INT8x4, element_size
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import alpha_and_beta, operand
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import NCHW, VECT_C, Format, TensorDescriptor, set_packed
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan, Scales
from cudnn_emu.vendor.cudnn import cudnnFoldingDirection_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import (
    ArrayOf,
    ConstPointer,
    Int32,
    Number,
    OutArray,
    Pointer,
    Size,
    UInt32,
    not_a_member,
)
from emu_core.calls.purposes import RELEASE
from emu_core.device.access import Use
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import blend
from emu_core.kernels.shape.space_to_depth import fold, place, unfold

Direction = cudnnFoldingDirection_t
FOLD, UNFOLD = Direction
Shape = tuple[int, ...]


class _SpatialArray(ArrayOf):
    """Has no items for the batch and the channels, which its count includes."""

    def items(self, machine: Machine, name: str, value: Any, count: int) -> tuple[Any, ...] | None:
        return super().items(machine, name, value, count - 2)


Pads: TypeAlias = Annotated[Sequence[int] | None, ArrayOf(Int32, "nbDims", MAX_RANK)]
Folds: TypeAlias = Annotated[Sequence[int] | None, _SpatialArray(UInt32, "nbDims", MAX_RANK - 2)]
OutPads: TypeAlias = Annotated[list[int], OutArray(Int32)]
OutFolds: TypeAlias = Annotated[list[int], OutArray(UInt32)]


class Transform(NamedTuple):
    """Pads and then folds, or unfolds and then pads. A fold of 0 means none, as 1 does."""

    before: Shape = ()
    after: Shape = ()
    folds: Shape = ()
    direction: int = FOLD

    def block(self, rank: int) -> list[int]:
        return [max(n, 1) for n in padded(self.folds, rank - 2)]

    def padding(self, rank: int) -> list[int]:
        return [*padded(self.before, rank), *padded(self.after, rank)]

    def padded_shape(self, shape: Sequence[int]) -> Shape:
        sides = padded(self.before, len(shape)), padded(self.after, len(shape))
        return tuple(map(sum, zip(shape, *sides, strict=True)))

    def result_shape(self, shape: Shape) -> Shape:
        """What does not divide is rounded up."""
        block = self.block(len(shape))
        if self.direction == UNFOLD:
            n, c, *space = shape
            space = [extent * size for extent, size in zip(space, block, strict=True)]
            return self.padded_shape((n, -(-c // math.prod(block)), *space))
        n, c, *space = self.padded_shape(shape)
        space = [-(-extent // size) for extent, size in zip(space, block, strict=True)]
        return (n, c * math.prod(block), *space)

    def apply(self, x: Array) -> Array:
        shape, block = self.result_shape(x.shape), self.block(x.ndim)
        corner, size = padded(self.before, x.ndim), math.prod(block)
        if size == 1:
            return place(x, corner, shape) if any(self.padding(x.ndim)) else x
        if self.direction == UNFOLD:
            n, c, h, w = x.shape
            whole = place(x, (0, 0, 0, 0), (n, c + -c % size, h, w))
            return place(unfold(whole, *block), corner, shape)
        n, c, h, w = shape
        return fold(place(x, corner, (n, c // size, h * block[0], w * block[1])), *block)


class TransformDescriptor(Resource):
    c_type, c_tag = "cudnnTensorTransformDescriptor_t", "cudnnTensorTransformStruct"

    format: Format = NCHW
    transform = Transform()

    def detail(self) -> str:
        before, after, folds, _ = map(show, self.transform)
        return f"to {self.format.name} padding {before} and {after} folds {folds}"


@cudnn_ops.entry_point(outs="transformDesc")
def cudnnCreateTensorTransformDescriptor(gpu: Gpu) -> TransformDescriptor:
    """A transform to NCHW, with no padding or folding."""
    return gpu.create(TransformDescriptor())


@cudnn_ops.entry_point(to=RELEASE)
def cudnnDestroyTensorTransformDescriptor(
    gpu: Gpu, transformDesc: TransformDescriptor | None
) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if transformDesc:
        gpu.destroy(transformDesc)


@cudnn_ops.entry_point()
def cudnnSetTensorTransformDescriptor(
    gpu: Gpu,
    transformDesc: TransformDescriptor,
    nbDims: UInt32,
    destFormat: Format | int,
    padBeforeA: Pads,
    padAfterA: Pads,
    foldA: Folds,
    direction: Direction | int,
) -> None:
    """Padding for every axis and folds for the spatial ones. NULL means none."""
    require_rank("nbDims", nbDims, 2)
    if not isinstance(destFormat, Format):
        raise Problem(Rule.NOT_SUPPORTED, "destFormat", destFormat, "which is no tensor format")
    if not isinstance(direction, Direction):
        gpu.report(not_a_member("direction", direction, Direction))
    before, after, folds = (tuple(values or ()) for values in (padBeforeA, padAfterA, foldA))
    transformDesc.format = destFormat
    transformDesc.transform = Transform(before, after, folds, direction)


@cudnn_ops.entry_point(outs="destFormat padBeforeA padAfterA foldA direction")
def cudnnGetTensorTransformDescriptor(
    gpu: Gpu, transformDesc: TransformDescriptor, nbDimsRequested: UInt32
) -> tuple[Format, OutPads, OutPads, OutFolds, Direction | int]:
    """As many axes as were asked for, with zeros for those that it lacks."""
    if not 3 <= (rank := nbDimsRequested) <= MAX_RANK:
        raise Problem(Rule.INVALID_VALUE, "nbDimsRequested", rank, f"but must be 3 to {MAX_RANK}")
    before, after, folds, direction = transformDesc.transform
    pads = padded(before, rank), padded(after, rank)
    return transformDesc.format, *pads, padded(folds, rank - 2), direction


@cudnn_ops.entry_point(outs="destSizeInBytes")
def cudnnInitTransformDest(
    gpu: Gpu,
    transformDesc: TransformDescriptor,
    srcDesc: TensorDescriptor,
    destDesc: TensorDescriptor,
) -> Size:
    """Set destDesc to what the transform makes of srcDesc, and give its size."""
    if not srcDesc.dims:
        raise Problem(Rule.NOT_SUPPORTED, "srcDesc", "not set", "but must describe a tensor")
    if transformDesc.format is VECT_C:
        reason = "for which the destination must be described by hand"
        raise Problem(Rule.NOT_SUPPORTED, "transformDesc's format", VECT_C, reason)
    if srcDesc.lanes > 1:
        reason = "but the emulator works out no destination for vectorised data"
        raise Problem(Rule.NOT_EMULATED, "srcDesc's type", srcDesc.dtype, reason)
    shape = transformDesc.transform.result_shape(srcDesc.shape)
    set_packed(destDesc, transformDesc.format, srcDesc.dtype, shape, "the transformed shape")
    return math.prod(shape) * element_size(srcDesc.dtype)


@cudnn_ops.entry_point()
def cudnnTransformTensor(
    gpu: Gpu,
    handle: Context,
    alpha: Number,
    xDesc: TensorDescriptor,
    x: ConstPointer,
    beta: Number,
    yDesc: TensorDescriptor,
    y: Pointer,
) -> None:
    """Queue y = alpha * x + beta * y, to any strides and type. The factors suit x's type."""
    source, result = Named("xDesc", xDesc), Named("yDesc", yDesc)
    _launch(gpu, handle, Transform(), alpha, source, ("x", x), beta, result, ("y", y))


@cudnn_ops.entry_point()
def cudnnTransformTensorEx(
    gpu: Gpu,
    handle: Context,
    transDesc: TransformDescriptor,
    alpha: Number,
    srcDesc: TensorDescriptor,
    srcData: ConstPointer,
    beta: Number,
    destDesc: TensorDescriptor,
    destData: Pointer,
) -> None:
    """Queue dest = alpha * (src, padded and folded) + beta * dest, to any strides and type."""
    source, result = Named("srcDesc", srcDesc), Named("destDesc", destDesc)
    data, out = ("srcData", srcData), ("destData", destData)
    _launch(gpu, handle, transDesc.transform, alpha, source, data, beta, result, out)


@cudnn_ops.entry_point()
def cudnnTransformFilter(
    gpu: Gpu,
    handle: Context,
    transDesc: TransformDescriptor,
    alpha: Number,
    srcDesc: FilterDescriptor,
    srcData: ConstPointer,
    beta: Number,
    destDesc: FilterDescriptor,
    destData: Pointer,
) -> None:
    """Queue dest = alpha * (src, padded and folded) + beta * dest, for filters."""
    source, result = Named("srcDesc", _as_tensor(srcDesc)), Named("destDesc", _as_tensor(destDesc))
    data, out = ("srcData", srcData), ("destData", destData)
    _launch(gpu, handle, transDesc.transform, alpha, source, data, beta, result, out)


def _as_tensor(filters: FilterDescriptor) -> TensorDescriptor:
    tensor = TensorDescriptor()
    tensor.dtype, tensor.dims = filters.dtype, filters.dims
    tensor.strides, tensor.lanes = filters.strides, filters.lanes
    return tensor


def _launch(
    gpu: Gpu,
    handle: Context,
    transform: Transform,
    alpha: Number,
    source: Named,
    data: tuple[str, int],
    beta: Number,
    result: Named,
    out: tuple[str, int],
) -> None:
    scales = alpha_and_beta(gpu, alpha, beta, source.desc.dtype)
    if result.desc.dtype is DOUBLE:
        scales = Scales(*map(np.float64, scales))
    require.same_rank(result, source)
    shape = source.desc.shape
    if result.desc.shape != (wanted := transform.result_shape(shape)):
        reason = f"but {source.name}'s {show(shape)} transforms to {show(wanted)}"
        raise Problem(Rule.SHAPE_MISMATCH, f"{result.name}'s shape", result.desc.shape, reason)
    for tensor in (source, result):
        require.readable(tensor, (*FLOATS, INT8, INT8x4))
    require.convertible(source, result)
    _require_kernel(transform, source.desc, result.desc, scales.beta)
    plan, use = Plan(gpu, handle), Use.MOVE if scales.overwrite else Use.READ
    x = plan.add(operand(data[0], use, source.desc, data[1]))
    y = plan.add(operand(out[0], scales.use, result.desc, out[1]))
    plan.launch(_transform, transform, x, shape, scales, out=y, kind=Kind.POINTWISE)


def _transform(transform: Transform, x: Array, shape: Shape, scales: Scales, *, out: Array) -> None:
    values = transform.apply(x.reshape(shape)).reshape(out.shape)
    if scales.overwrite and values.dtype == out.dtype:  # which keeps every bit
        out[...] = values
    else:
        blend(out, values.astype(scales.alpha.dtype), *scales)


def _require_kernel(
    transform: Transform, source: TensorDescriptor, result: TensorDescriptor, beta: np.floating[Any]
) -> None:
    rank = len(source.dims)
    padding, block = transform.padding(rank), transform.block(rank)
    folds, grows = math.prod(block) > 1, math.prod(result.shape) > math.prod(source.shape)
    if folds and rank != 4:
        raise Problem(Rule.NOT_SUPPORTED, "srcDesc's rank", rank, "but folding needs 4")
    if folds and transform.direction == UNFOLD:
        return
    if min(padding) < 0:
        reason = "but the emulator crops only when it unfolds"
        raise Problem(Rule.NOT_EMULATED, "transDesc's padding", padding, reason)
    if grows and beta:
        raise Problem(Rule.NOT_SUPPORTED, "beta", beta, "but must be 0 when there is padding")
