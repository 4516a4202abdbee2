"""The rules and the planning that the foreach operators share.

The vendor has two kinds of front end. The `strict` ones want equal shapes and say 161002. The
others leave shapes to the tiling, which says 561002 and lets an output be larger than it needs.
"""

import operator
from collections.abc import Iterable, Sequence
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import REALS
from aclnn_emu.ops.shared.elementwise import constant
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out
from aclnn_emu.planning.descriptors import Scalar, ScalarList, Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3
from aclnn_emu.vendor.dtypes import (
    BF16,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    U8,
    Category,
    DType,
    category,
)
from emu_core.base.arrays import Array
from emu_core.device.access import packed_strides
from emu_core.device.steps import Kernel, Slot
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule

_MAX_MEMBERS = 256
_WORKSPACE = 32

_NUMERIC = DTypes({F16, BF16, F32, I32})
NARROW = dict.fromkeys((A2, A3), frozenset({I8, U8, I16}))
_ANY_WIDTH = _NUMERIC.also(NARROW)

Numbers: TypeAlias = Annotated[TensorList, In(_NUMERIC)]
NumbersRef: TypeAlias = Annotated[TensorList, InOut(_NUMERIC, const=True)]
AnyWidth: TypeAlias = Annotated[TensorList, In(_ANY_WIDTH)]
Results: TypeAlias = Annotated[TensorList, Out()]
ConstResults: TypeAlias = Annotated[TensorList, Out(const=True)]
HostNumber: TypeAlias = Annotated[Scalar, In(DTypes({F16, F32, F64, I32, I64}))]
HostNumbers: TypeAlias = Annotated[ScalarList, In(DTypes(REALS))]
DeviceNumber: TypeAlias = Annotated[Tensor, In(DTypes({F16, F32, I32}))]
DeviceNumbers: TypeAlias = Annotated[Tensor, In(_NUMERIC)]

Factors: TypeAlias = Sequence[Slot | Array]
"""A number for each member of a list."""


def require_lists(first: TensorList, *others: TensorList, strict: bool = False) -> None:
    """The lists are of one length, and each is of one type."""
    count = len(first.members)
    with require.found_by_tiling(not strict):
        reason = f"but may be {_MAX_MEMBERS} at most"
        require.value(f"{first.name}'s length", count, count <= _MAX_MEMBERS, reason)
        for listed in (first, *others):
            require.same_length(listed, first)
            for member in listed.members:
                require.same_dtype(member, listed.members[0])
                require.rank(member)


def each(
    plan: Plan,
    kernel: Kernel,
    *operands: TensorList | Factors,
    out: TensorList,
    strict: bool = False,
) -> None:
    """Plan the kernel on the lists' first members, then on their second, and so on."""
    first, *others = (operand for operand in operands if isinstance(operand, TensorList))
    require_lists(first, *others, out, strict=strict)
    for at, x in enumerate(first.members):
        peers, result = [listed.members[at] for listed in others], out.members[at]
        require.same_dtype([*peers, result], x)
        with require.found_by_tiling(not strict):
            require.shape([*peers, result] if strict else peers, x.shape)
        if strict:
            require.plain_formats(x, *peers, result)
        given = [
            plan.dense(o.members[at]) if isinstance(o, TensorList) else o[at] for o in operands
        ]
        plan.launch(kernel, *given, out=plan.result(front(result, x)), kind=Kind.POINTWISE)
    reserve(plan)


def reserve(plan: Plan) -> None:
    if plan.steps:
        plan.scratch(_WORKSPACE, "the kernel's own use")


def front(out: Tensor, x: Tensor) -> Tensor:
    """The part of out that a result of x's shape fills."""
    if out.shape == x.shape:
        return out
    with require.found_by_tiling():
        reason = f"but must be {x.name}'s {show(x.shape)}, or contiguous and at least as large"
        require.shape_rule(out, out.is_packed and out.size >= x.size, reason)
    return _part(out, x.shape)


def shared(plan: Plan, x: TensorList, number: Scalar | Tensor, widens: bool = False) -> Factors:
    """One number for all of x. With `widens`, the 950 may give float16 members a float32."""
    if not x.members:
        return []
    dtype = x.members[0].dtype
    carriers = [F16 if dtype is F16 else _word(dtype)]
    if widens and dtype is F16 and plan.soc.exact_scalars:
        carriers.append(F32)
    doubled = [I64 if I32 in carriers else F64] if isinstance(number, Scalar) else []
    if number.dtype not in carriers + doubled:
        names = " or ".join(taken.name for taken in carriers + doubled)
        reason = f"but must be {names} to go with {x.name}'s {dtype.name}"
        raise Problem(Rule.DTYPE_UNSUPPORTED, number.name, number.dtype, reason)
    if isinstance(number, Scalar):
        return [constant(number, carriers[-1])] * len(x.members)
    return single(plan, x, number)


def single(plan: Plan, x: TensorList, number: Tensor) -> Factors:
    """The tensor's one element, for all of x."""
    require.single(number)
    return [plan.dense(_part(number, ()))] * len(x.members)


def words(x: TensorList, scalars: Iterable[Scalar]) -> Factors:
    """The scalars in 32 bits, whatever their own types and the width of x's."""
    return [constant(s, _word(m.dtype)) for s, m in zip(scalars, x.members, strict=False)]


def own(plan: Plan, x: TensorList, numbers: ScalarList | Tensor) -> Factors:
    """A number of its own for each member of x."""
    if isinstance(numbers, ScalarList):
        with require.found_by_tiling():
            require.same_length(numbers, x)
        return words(x, numbers.members)
    if not (count := len(x.members)):
        return []
    require.same_dtype(numbers, x.members[0])
    with require.found_by_tiling():
        reason = f"but must hold a number for each of {x.name}'s {count} tensors"
        require.shape_rule(numbers, numbers.size == count, reason)
    starts = (sum(map(operator.mul, at, numbers.strides)) for at in np.ndindex(numbers.shape))
    return [plan.dense(_part(numbers, (), start)) for start in starts]


def _word(dtype: DType) -> DType:
    return F32 if category(dtype) is Category.FLOAT else I32


def _part(tensor: Tensor, shape: tuple[int, ...], start: int = 0) -> Tensor:
    return tensor.but(shape=shape, strides=packed_strides(shape), offset=tensor.offset + start)
