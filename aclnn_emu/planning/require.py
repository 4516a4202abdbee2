"""The rules that operators' bodies are written in. Each refuses with the argument and its value."""

import contextlib
import itertools
import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import TypeAlias, TypeVar

from aclnn_emu.planning.descriptors import IntArray, Scalar, ScalarList, Tensor, TensorList
from aclnn_emu.vendor.chips import Soc
from aclnn_emu.vendor.dtypes import (
    BOOL,
    C64,
    C128,
    F32,
    F64,
    Category,
    DType,
    can_hold,
    category,
    promoted,
)
from aclnn_emu.vendor.enums import aclFormat
from aclnn_emu.vendor.status import Status
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule

T = TypeVar("T")
Tensors: TypeAlias = Tensor | Iterable[Tensor | None]
"""One tensor, or several that are checked in order. An absent one among them is skipped."""

MAX_RANK = 8


def any_empty(*tensors: Tensor) -> bool:
    return any(0 in tensor.shape for tensor in tensors)


def promotion(first: Tensor, *others: Tensor | Scalar) -> DType:
    """The type in which they all combine."""
    common = first.dtype
    for other in others:
        if (combined := promoted(common, other.dtype)) is None:
            reason = f"which does not combine with {first.name}'s {first.dtype.name}"
            raise Problem(Rule.DTYPE_UNSUPPORTED, other.name, other.dtype, reason)
        common = combined
    return common


def scalar_promotion(tensor: Tensor, scalar: Scalar, soc: Soc) -> DType:
    """A scalar changes a tensor's type only if it is of a higher category."""
    kind = category(scalar.dtype)
    if kind <= category(tensor.dtype):
        return tensor.dtype
    if soc.weak_scalars and kind is Category.COMPLEX:
        return C128 if tensor.dtype is F64 else C64
    common = promotion(tensor, scalar)
    return F32 if soc.weak_scalars and kind is Category.FLOAT else common


def chip_promotion(tensor: Tensor, other: Tensor | Scalar, soc: Soc) -> DType:
    """The common type, where a scalar counts as a tensor does unless the chip's are weak."""
    if isinstance(other, Scalar) and soc.weak_scalars:
        return scalar_promotion(tensor, other, soc)
    return promotion(tensor, other)


def broadcast(first: Tensor, *others: Tensor) -> tuple[int, ...]:
    """The shape to which they all broadcast."""
    common, names = first.shape, first.name
    for other in others:
        pairs = list(itertools.zip_longest(common[::-1], other.shape[::-1], fillvalue=1))
        if any(m != n and 1 not in (m, n) for m, n in pairs):
            raise _bad_shape(other, f"which does not broadcast with {names}'s {show(common)}")
        common = tuple(n if m == 1 else m for m, n in reversed(pairs))
        names += f" and {other.name}"
    return common


def broadcast_batch(*matrices: Tensor) -> tuple[int, ...]:
    """The shape to which the axes before the last two broadcast."""
    return broadcast(*(x.but(shape=x.shape[:-2], name=f"{x.name}'s batch") for x in matrices))


def axes(tensor: Tensor, name: str, dims: Sequence[int], repeats: bool = False) -> tuple[int, ...]:
    """Counted from the front, or all if none is named. A tensor with no axes takes 0 and -1."""
    count = len(tensor.shape)
    bound, shown = max(count, 1), dims[0] if len(dims) == 1 else tuple(dims)
    if not all(-bound <= dim < bound for dim in dims):
        reason = f"but {tensor.name}'s axes are {-bound} to {bound - 1}"
        raise Problem(Rule.INVALID_VALUE, name, shown, reason)
    named = {dim % bound for dim in dims}
    if len(named) < len(dims) and not repeats:
        raise Problem(Rule.INVALID_VALUE, name, shown, "which names an axis twice")
    return tuple(axis for axis in range(count) if axis in named or not dims)


def same_dtype(tensor: Tensors, model: Tensor) -> None:
    for x in _each(tensor):
        if x.dtype != model.dtype:
            reason = f"but must be {model.name}'s {model.dtype.name}"
            raise Problem(Rule.DTYPE_UNSUPPORTED, x.name, x.dtype, reason)


def same_dtype_or_f32(tensor: Tensors, model: Tensor) -> None:
    same_dtype([x for x in _each(tensor) if x.dtype is not F32], model)


def same_dtype_and_shape(tensor: Tensors, model: Tensor) -> None:
    for x in _each(tensor):
        same_dtype(x, model)
        shape(x, model.shape)


def same_dtype_and_format(tensor: Tensor, model: Tensor) -> None:
    same_dtype(tensor, model)
    same_format(tensor, model)


def dtype(tensor: Tensor, wanted: DType) -> None:
    if tensor.dtype != wanted:
        raise Problem(
            Rule.DTYPE_UNSUPPORTED, tensor.name, tensor.dtype, f"but must be {wanted.name}"
        )


def holds(out: Tensor, result: DType) -> None:
    if not can_hold(out.dtype, result):
        reason = f"which cannot hold a result of type {result.name}"
        raise Problem(Rule.DTYPE_UNSUPPORTED, out.name, out.dtype, reason)


def factor_fits(factor: Scalar, result: DType) -> None:
    """A scale factor must convert to the result's type. Booleans take integers too."""
    if category(factor.dtype) > (Category.INTEGER if result is BOOL else category(result)):
        reason = f"which does not convert to the operands' {result.name}"
        raise Problem(Rule.DTYPE_UNSUPPORTED, factor.name, factor.dtype, reason)


def rank(tensor: Tensors, least: int = 0, most: int = MAX_RANK) -> None:
    for x in _each(tensor):
        if not least <= len(x.shape) <= most:
            allowed = least if least == most else f"{least} to {most}"
            raise _bad_shape(x, f"but must have {allowed} dimensions")


def shape(tensor: Tensors, expected: Sequence[int]) -> None:
    for x in _each(tensor):
        if x.shape != tuple(expected):
            raise _bad_shape(x, f"but must be {show(tuple(expected))}")


def shape_among(tensor: Tensor, *shapes: tuple[int, ...]) -> None:
    shape_rule(tensor, tensor.shape in shapes, f"but must be one of {show(shapes)}")


def element_count(tensor: Tensors, count: int) -> None:
    for x in _each(tensor):
        rank(x)
        shape_rule(x, x.size == count, f"but must hold {count} elements")


def shape_unless_single(tensor: Tensor, expected: Sequence[int]) -> None:
    """A result of one element may have any shape."""
    if (tensor.size, math.prod(expected)) != (1, 1):
        shape(tensor, expected)


def single(*tensors: Tensor) -> None:
    """Each holds one element. The kernel's tiling finds this, so a refusal is 561002."""
    with found_by_tiling():
        for tensor in tensors:
            shape_unless_single(tensor, (1,))


def extent(tensor: Tensor, axis: int, least: int, most: int) -> None:
    if not least <= tensor.shape[axis] <= most:
        raise _bad_shape(tensor, f"but axis {axis % len(tensor.shape)} must be {least} to {most}")


def extents(most: int, *tensors: Tensor | None) -> None:
    for tensor in filter(None, tensors):
        shape_rule(tensor, max(tensor.shape, default=0) <= most, f"but no axis may pass {most}")


def sizes(array: IntArray, count: int, least: int, most: int) -> None:
    if len(array.values) != count or not all(least <= n <= most for n in array.values):
        reason = f"but must hold {count} values, each {least} to {most}"
        raise Problem(Rule.INVALID_VALUE, array.name, array.values, reason)


def same_format(tensor: Tensor, model: Tensor) -> None:
    if tensor.format != model.format:
        reason = f"but must be {model.name}'s {model.format.name}"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{tensor.name}'s format", tensor.format, reason)


def plain_formats(*tensors: Tensor) -> None:
    for tensor in tensors:
        if tensor.is_tiled:
            reason = "a tiled format, which this operator does not take"
            raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{tensor.name}'s format", tensor.format, reason)


def format_carries_over(source: Tensor, out: Tensor) -> None:
    """A result keeps its input's format, and only an ND one can be copied to any other.

    That copy is the vendor's last step (ViewCopy), so this comes after the other checks.
    """
    if source.size and out.size and source.format not in (aclFormat.ACL_FORMAT_ND, out.format):
        reason = f"but must be {source.name}'s {source.format.name}"
        status = Status.ACLNN_ERR_INNER_NULLPTR
        name = f"{out.name}'s format"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, name, out.format, reason, status=status)


def value(name: str, given: object, holds: bool, reason: str) -> None:
    """For a rule of one operator's own. The reason follows "<name> is <given>, "."""
    if not holds:
        raise Problem(Rule.INVALID_VALUE, name, given, reason)


def not_negative(**numbers: float) -> None:
    for name, given in numbers.items():
        value(name, given, not given < 0, "but may not be negative")


def positive(**numbers: int) -> None:
    for name, given in numbers.items():
        value(name, given, given > 0, "but must be positive")


def between(name: str, given: int, least: int, most: int, why: str = "") -> None:
    value(name, given, least <= given <= most, f"but must be {least} to {most} {why}".rstrip())


def not_empty(*tensors: Tensor) -> None:
    for tensor in tensors:
        shape_rule(tensor, tensor.size > 0, "but it may not be empty")


def same_length(listed: TensorList | ScalarList, model: TensorList) -> None:
    given, wanted = len(listed.members), len(model.members)
    value(f"{listed.name}'s length", given, given == wanted, f"but must be {model.name}'s {wanted}")


def one_of(name: str, given: T | None, choices: Collection[T]) -> T:
    if given is None or given not in choices:
        raise Problem(Rule.INVALID_VALUE, name, given, f"but must be one of {show(tuple(choices))}")
    return given


def shape_rule(tensor: Tensor, holds: bool, reason: str) -> None:
    """The reason follows "<name>'s shape is <shape>, "."""
    if not holds:
        raise _bad_shape(tensor, reason)


def present(name: str, given: T | None, why: str = "") -> T:
    """For an optional argument that the others make necessary."""
    if given is None:
        raise Problem(Rule.NULL_ARGUMENT, name, None, f"but is required {why}".rstrip())
    return given


def format_among(tensor: Tensor, *formats: aclFormat) -> None:
    if tensor.format not in formats:
        reason = f"but must be {' or '.join(f.name for f in formats)}"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{tensor.name}'s format", tensor.format, reason)


def emulated(name: str, given: object, holds: bool) -> None:
    """For an option that hardware has and we lack. The operator's docstring must list it."""
    if not holds:
        reason = "which hardware takes but the emulator does not compute: the gap is ours"
        raise Problem(Rule.NOT_EMULATED, name, given, reason)


def found_late(when: bool) -> AbstractContextManager[None]:
    """For rules that a chip tests only when it tiles the kernel, and so refuses with 561103."""
    return refused_with(Status.ACLNN_ERR_INNER_NULLPTR, when)


def found_by_tiling(when: bool = True) -> AbstractContextManager[None]:
    """For rules of a kernel with no front end of its own, whose tiling refuses with 561002."""
    return refused_with(Status.ACLNN_ERR_INNER_TILING_ERROR, when)


@contextlib.contextmanager
def refused_with(status: Status, when: bool = True) -> Iterator[None]:
    """For rules whose refusal has a status other than the usual one."""
    try:
        yield
    except Problem as problem:
        if not when or problem.rule is Rule.NOT_EMULATED:
            raise
        raise problem.with_status(status) from None


def _each(tensors: Tensors) -> Iterable[Tensor]:
    return (tensors,) if isinstance(tensors, Tensor) else filter(None, tensors)


def _bad_shape(tensor: Tensor, reason: str) -> Problem:
    return Problem(Rule.SHAPE_MISMATCH, f"{tensor.name}'s shape", tensor.shape, reason)
