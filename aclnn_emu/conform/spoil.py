"""Calls that are one change away from a valid one.

Nothing here knows which of them an operator takes. The libraries are asked.
"""

import math
import random
import warnings
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from attrs import evolve

from aclnn_emu.conform.calls import ARRAYS, LISTS, NUMBERS, REALS, Argument, Call, Tensor
from aclnn_emu.vendor import dtypes
from aclnn_emu.vendor.dtypes import NUMPY, DType
from aclnn_emu.vendor.enums import aclFormat

Changes = Iterator[tuple[str, Any]]

_USUAL_TYPES = sorted(
    {dtypes.BOOL, dtypes.F16, dtypes.BF16, dtypes.F32, dtypes.F64}
    | dtypes.INTEGERS
    | dtypes.WIDE_UNSIGNED
    | dtypes.COMPLEX
)
_USUAL_FORMATS = [
    aclFormat[f"ACL_FORMAT_{name}"]
    for name in ("ND", "NCL", "NCHW", "NHWC", "NCDHW", "NC1HWC0", "FRACTAL_NZ")
]
_TOO_MANY_DIMENSIONS = 9
_LARGE = 16 << 10


def spoilt_calls(valid: Sequence[Call], seed: int) -> Iterator[Call]:
    """The same ones for the same seed, whichever other operators are recorded."""
    rng = random.Random(f"{seed} {valid[0].operator}")
    yield from _throughout(rng, valid)
    for at in range(len(valid[0].arguments)):
        call = rng.choice([c for c in valid if c.arguments[at].value is not None] or valid)
        argument, arguments = call.arguments[at], list(call.arguments)
        for change, value in _changes(rng, argument.kind, argument.value):
            if value != argument.value:
                arguments[at] = argument._replace(value=value)
                yield Call(call.operator, f"{argument.name} {change}", tuple(arguments))


def _throughout(rng: random.Random, valid: Sequence[Call]) -> Iterator[Call]:
    """Tensors must often agree, so only a change to all of them gets past the first check."""
    call = valid[0]
    leading = next((tensor.dtype for _, _, tensor in call.tensors()), None)
    for dtype in _USUAL_TYPES if leading is not None else ():
        if dtype is not leading:

            def retyped(tensor: Tensor, dtype: DType = dtype) -> Tensor:
                return _as_type(tensor, dtype) if tensor.dtype is leading else tensor

            yield _with_all(call, f"with {dtype.name} throughout", retyped)
    yield _with_all(rng.choice(valid), "with all tensors empty", lambda t: _resized(t, 0, 0))
    yield _with_all(rng.choice(valid), "with all tensors transposed", _transposed)
    yield _with_all(rng.choice(valid), "with all tensors of rank 9", _too_deep)


def _with_all(call: Call, change: str, alter: Callable[[Tensor], Tensor]) -> Call:
    def altered(argument: Argument) -> Argument:
        if argument.value and argument.kind == "aclTensor":
            return argument._replace(value=alter(argument.value))
        if argument.value and argument.kind == "aclTensorList":
            return argument._replace(value=tuple(map(alter, argument.value)))
        return argument

    return Call(call.operator, change, tuple(map(altered, call.arguments)))


def _changes(rng: random.Random, kind: str, value: Any) -> Changes:
    if kind in NUMBERS:
        yield from ((f"is {other}", other) for other in _numbers(rng, kind, value))
        return
    if value is None:
        return
    yield "is NULL", None
    if kind == "char":
        yield from ((f"is {other!r}", other) for other in ("", "nonsense"))
    elif kind in ("aclTensor", "aclScalar"):
        dtype = rng.choice([dtype for dtype in _USUAL_TYPES if dtype is not value.dtype])
        yield f"is {dtype.name}", _as_type(value, dtype)
        yield from _layouts(rng, value) if kind == "aclTensor" else _scalars(value)
    elif value:
        yield "is empty", ()
        yield "is shorter", value[:-1]
        yield "is longer", (*value, value[-1])
        at = rng.randrange(len(value))
        for change, item in _changes(rng, (ARRAYS | LISTS)[kind], value[at]):
            if item is not None:
                yield f"item {at} {change}", (*value[:at], item, *value[at + 1 :])


def _numbers(rng: random.Random, kind: str, value: Any) -> list[Any]:
    """Out of range, yet not so large that a kernel which took them would reach far."""
    if kind == "bool":
        return [not value]
    if kind == "aclDataType":
        return [int(DType.ACL_DT_UNDEFINED), int(rng.choice(_USUAL_TYPES))]
    if kind in REALS:
        return [-1.5, 0.0, 100.0, math.nan]
    return [n for n in (-100, -1, 0, 100) if n >= 0 or not kind.startswith("u")]


def _scalars(scalar: Tensor) -> Changes:
    for value in (-1.5, 0.0, math.nan):
        yield f"is {value}", Tensor(dtypes.F64, (), np.float64(value).tobytes())


def _layouts(rng: random.Random, tensor: Tensor) -> Changes:
    format = rng.choice([format for format in _USUAL_FORMATS if format is not tensor.format])
    yield f"is {format.name}", evolve(tensor, format=format)
    axis = rng.randrange(len(tensor.shape) or 1)
    yield "is empty", _resized(tensor, axis, 0)
    yield "is longer", _resized(tensor, axis, (tensor.shape or (1,))[axis] + 1)
    if tensor.shape and rng.random() < 0.5:
        yield "has one dimension fewer", evolve(tensor, shape=tensor.shape[1:])
    else:
        yield "has one dimension more", evolve(tensor, shape=(1, *tensor.shape))
    yield "has gaps and an offset", _viewed(tensor, tuple(2 * s for s in tensor.steps()), 1)


def _as_type(tensor: Tensor, dtype: DType) -> Tensor:
    values = np.frombuffer(tensor.data, NUMPY[tensor.dtype])
    if values.dtype.type is np.void:
        return evolve(tensor, dtype=dtype, data=b"")
    with warnings.catch_warnings(action="ignore"):
        wide: Any = values.astype(np.complex128)
        if NUMPY[dtype].kind in "iu":
            # A float that does not fit would become another integer on another processor.
            limits = np.iinfo(NUMPY[dtype])
            wide = np.nan_to_num(wide.real).round()
            wide = wide.clip(max(limits.min, -(2**53)), min(limits.max, 2**53))
        wide = wide if NUMPY[dtype].kind == "c" else wide.real
        return evolve(tensor, dtype=dtype, data=wide.astype(NUMPY[dtype]).tobytes())


def _resized(tensor: Tensor, axis: int, length: int) -> Tensor:
    shape = (*tensor.shape[:axis], length, *tensor.shape[axis + 1 :])
    return evolve(tensor, shape=shape, data=tensor.data if length else b"")


def _too_deep(tensor: Tensor) -> Tensor:
    return evolve(tensor, shape=(1,) * (_TOO_MANY_DIMENSIONS - len(tensor.shape)) + tensor.shape)


def _transposed(tensor: Tensor) -> Tensor:
    if len(tensor.shape) < 2:
        return tensor
    return _viewed(tensor, (*tensor.steps()[:-2], 1, tensor.shape[-2]), 0)


def _viewed(tensor: Tensor, strides: tuple[int, ...], offset: int) -> Tensor:
    """The same values, laid out otherwise. A large tensor keeps its pattern, to be stored small."""
    if 0 in tensor.shape:
        return tensor
    view = evolve(tensor, strides=strides, offset=offset, data=b"")
    if not tensor.data or tensor.nbytes > _LARGE:
        return evolve(view, data=tensor.data)
    storage = view.storage().copy()
    places = offset + np.tensordot(np.array(strides, int), np.indices(tensor.shape), 1)
    storage[np.ravel(places)] = tensor.storage()
    return evolve(view, data=storage.tobytes())
