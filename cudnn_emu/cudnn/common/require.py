"""The rules that calls are written in. Each refuses with the argument and its value."""

import enum
from collections.abc import Collection, Sequence
from typing import NamedTuple

from cudnn_emu.cudnn.common.arguments import MAX_RANK, require_rank
from cudnn_emu.cudnn.common.dtypes import BFLOAT16, DOUBLE, FLOAT, HALF, INT8, LANES, DType
from cudnn_emu.cudnn.common.tensors import VECT_C, TensorDescriptor
from emu_core.findings.problem import Problem, require_among, show
from emu_core.findings.rules import Rule

PRECISIONS = {FLOAT: [FLOAT], DOUBLE: [DOUBLE], HALF: [HALF, FLOAT], BFLOAT16: [FLOAT]}


class Named(NamedTuple):
    name: str
    desc: TensorDescriptor


def rank(tensor: Named, least: int, most: int = MAX_RANK) -> None:
    name, desc = tensor
    if not desc.dims:
        raise Problem(Rule.INVALID_VALUE, name, "not set", "but must describe a tensor")
    require_rank(f"{name}'s rank", len(desc.dims), least, most)


def rank_4_or_5(tensor: Named) -> None:
    """For the calls to which too few axes are unsupported rather than invalid."""
    if (axes := len(tensor.desc.dims)) not in (4, 5):
        raise Problem(Rule.NOT_SUPPORTED, f"{tensor.name}'s rank", axes, "but must be 4 or 5")


def readable(tensor: Named, types: Collection[DType]) -> None:
    """One of these types, vectorised only if the type is."""
    name, desc = tensor
    dtype_among(tensor, types)
    if desc.lanes != LANES.get(desc.dtype, 1):
        reason = "but the emulator takes vector types and CUDNN_TENSOR_NCHW_VECT_C only together"
        raise Problem(Rule.NOT_EMULATED, f"{name}'s type", desc.dtype, reason)


def plain(tensor: Named, types: Collection[DType]) -> None:
    """What the simpler kernels need: at least 3-D, one of these types, and no vectors."""
    name, desc = tensor
    if len(desc.dims) < 3:
        shape = desc.shape or "not set"
        raise Problem(Rule.SHAPE_MISMATCH, f"{name}'s shape", shape, "but must be at least 3-D")
    dtype_among(tensor, types)
    if desc.lanes > 1:
        reason = "which this call does not take"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{name}'s format", VECT_C, reason)
    ascending(tensor)


def ascending(tensor: Named) -> None:
    name, desc = tensor
    if any(stride < 0 and n > 1 for n, stride in zip(desc.dims, desc.strides, strict=True)):
        reason = "but may not be negative"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{name}'s stride", desc.strides, reason)


def same_rank(tensor: Named, model: Named) -> None:
    rank(tensor, 1)
    rank(model, 1)
    _same("rank", tensor, len(tensor.desc.dims), model, len(model.desc.dims), Rule.SHAPE_MISMATCH)


def same_shape(tensor: Named, model: Named, rule: Rule = Rule.SHAPE_MISMATCH) -> None:
    _same("shape", tensor, tensor.desc.shape, model, model.desc.shape, rule)


def same_dtype(tensor: Named, model: Named, rule: Rule = Rule.INVALID_VALUE) -> None:
    _same("type", tensor, tensor.desc.dtype, model, model.desc.dtype, rule)


def same_strides(tensor: Named, model: Named, rule: Rule = Rule.INVALID_VALUE) -> None:
    """Even along an axis of 1."""
    _same("stride", tensor, tensor.desc.strides, model, model.desc.strides, rule)


def identical(tensor: Named, model: Named) -> None:
    same_shape(tensor, model)
    same_strides(tensor, model)
    same_dtype(tensor, model)


def broadcast(tensor: Named, model: Named) -> None:
    shape, full = tensor.desc.shape, model.desc.shape
    for axis, extent in enumerate(shape):
        if extent not in (1, full[axis]):
            reason = f"but axis {axis} must be 1 or as in {model.name}'s {show(full)}"
            raise Problem(Rule.SHAPE_MISMATCH, f"{tensor.name}'s shape", shape, reason)


def convertible(source: Named, result: Named) -> None:
    """No kernel goes from one 16-bit type to the other."""
    if {source.desc.dtype, result.desc.dtype} == {HALF, BFLOAT16}:
        same_dtype(result, source, Rule.DTYPE_UNSUPPORTED)


def compute_dtype(name: str, compute_type: DType | None, source: Named, result: Named) -> None:
    """The types that go together in cudnnOpTensor and cudnnReduceTensor."""
    types = {source.desc.dtype, result.desc.dtype}
    if DOUBLE in types or (INT8 in types and FLOAT not in types):
        same_dtype(result, source)
    convertible(source, result)
    if compute_type is not (wanted := DOUBLE if DOUBLE in types else FLOAT):
        given = "not set" if compute_type is None else compute_type
        reason = f"but {source.desc.dtype.name} data needs {wanted.name}"
        raise Problem(Rule.DTYPE_UNSUPPORTED, f"{name}'s compute type", given, reason)


def equal(name: str, value: object, other: str, wanted: object) -> None:
    if value != wanted:
        rule = Rule.INVALID_VALUE if isinstance(value, enum.Enum) else Rule.SHAPE_MISMATCH
        raise Problem(rule, name, value, f"but {other} is {show(wanted)}")


def lengths(values: Sequence[int], least: int, most: int) -> None:
    for at, length in enumerate(values):
        if not least <= length <= most:
            reason = f"but must be {least} to {most}"
            raise Problem(Rule.INVALID_VALUE, f"seqLengthArray[{at}]", length, reason)


def floating_dtype(dtype: DType, status: int | None = None) -> None:
    require_among("dataType", dtype, PRECISIONS, status=status)


def precision(dtype: DType, name: str, sums: DType) -> None:
    """`sums` is the type that sums are kept in."""
    floating_dtype(dtype)
    if sums not in PRECISIONS[dtype]:
        reason = f"but for {dtype.name} it must be in {show(PRECISIONS[dtype])}"
        raise Problem(Rule.DTYPE_UNSUPPORTED, name, sums, reason)


def dtype_among(tensor: Named, types: Collection[DType]) -> None:
    if (dtype := tensor.desc.dtype) not in types:
        reason = f"but this call takes {', '.join(taken.name for taken in types)}"
        raise Problem(Rule.DTYPE_UNSUPPORTED, f"{tensor.name}'s type", dtype, reason)


def _same(what: str, tensor: Named, value: object, model: Named, want: object, rule: Rule) -> None:
    if value != want:
        reason = f"but {model.name}'s is {show('not set' if want == () else want)}"
        raise Problem(rule, f"{tensor.name}'s {what}", "not set" if value == () else value, reason)
