"""The rules and the planning that the foreach operators share.

The vendor has two kinds of front end. The `strict` ones, whose names end in V2, want equal shapes
and say 161002. The others leave shapes to the tiling, which says 561002 and lets an output be
larger than it needs.
"""

import functools
import operator
from collections.abc import Iterable, Sequence
from typing import Annotated, NamedTuple, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import REALS
from aclnn_emu.ops.shared.elementwise import constant
from aclnn_emu.ops.shared.lossy import watch_rounded
from aclnn_emu.ops.shared.unwritten import unwritten
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, ScalarList, Tensor, TensorList
from aclnn_emu.planning.plan import SYSTEM_WORKSPACE, Plan
from aclnn_emu.vendor.chips import NEWER, Family
from aclnn_emu.vendor.dtypes import BF16, F16, F32, F64, I32, I64, Category, DType, category
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.device.access import packed_strides
from emu_core.device.steps import Kernel, Slot
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule

OLDER = frozenset(Family) - NEWER
"""The families that have no foreach kernels."""

foreach = functools.partial(phase_one, null_member=Status.ACLNN_ERR_PARAM_INVALID)
"""Declares one. Those that look for a NULL in a list do so among their tests of types."""

_NUMERIC = DTypes({F16, BF16, F32, I32})
_LONGEST = 256
"""What a generated front end takes in one list, before any tiling (indv_executor_tensor.cpp)."""

Numbers: TypeAlias = Annotated[TensorList, In(_NUMERIC)]
NumbersRef: TypeAlias = Annotated[TensorList, InOut(_NUMERIC, const=True)]
Results: TypeAlias = Annotated[TensorList, Out()]
ConstResults: TypeAlias = Annotated[TensorList, Out(const=True)]
HostNumber: TypeAlias = Annotated[Scalar, In(DTypes({F16, F32, F64, I32, I64}))]
HostNumbers: TypeAlias = Annotated[ScalarList, In(DTypes(REALS))]
DeviceNumber: TypeAlias = Annotated[Tensor, In(DTypes({F16, F32, I32}))]
DeviceNumbers: TypeAlias = Annotated[Tensor, In(_NUMERIC)]


class Constant(NamedTuple):
    """A scalar, and the value that a kernel gets for it."""

    scalar: Scalar
    given: Array


Factors: TypeAlias = Sequence[Slot | Constant]
"""A number for each member of a list."""


class Tiling(NamedTuple):
    """What one of the vendor's tilings makes of a list."""

    most: int
    """The members that it has room for."""
    workspace: int
    refuses: bool = True
    """False if it takes a longer list, and leaves out the rest."""
    passed_on: Status = Status.ACLNN_ERR_INNER_NULLPTR
    """What a strict front end makes of its refusal."""


COMMON = Tiling(50, 32, refuses=False)
"""A2's, for all but the reductions. The 950 keeps it for a few operators."""
REGISTERS = Tiling(50, 32)
REGISTERS_V2 = REGISTERS._replace(passed_on=Status.ACLNN_ERR_PARAM_INVALID)
THREADS = Tiling(256, 0)
FEW_THREADS = Tiling(128, 0)
RESERVING = Tiling(256, SYSTEM_WORKSPACE)


def tiling_on(plan: Plan, on_950: Tiling) -> Tiling:
    return on_950 if plan.soc.regbase else COMMON


def require_lists(
    plan: Plan, tiling: Tiling, first: TensorList, *others: TensorList, strict: bool = False
) -> None:
    """The lists are of one length, which the tiling has room for, and each is of one type."""
    name, count = f"{first.name}'s length", len(first.members)
    if not strict:
        _require_accepted_length(first)
    with require.found_by_tiling(not strict):
        for listed in (first, *others):
            require.same_length(listed, first)
            for member in listed.members:
                require.same_dtype(member, listed.members[0])
                require.rank(member)
    if count > tiling.most and tiling.refuses:
        status = tiling.passed_on if strict else Status.ACLNN_ERR_INNER_TILING_ERROR
        reason = f"but may be {tiling.most} at most"
        raise Problem(Rule.INVALID_VALUE, name, count, reason, status=status)
    if any(member.size for member in first.members[tiling.most :]):
        reason = f"but {plan.soc.name} computes only the first {tiling.most} tensors"
        fix = f"Split the lists into calls of {tiling.most} tensors at most."
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, name, count, reason, fix=fix))


def _require_accepted_length(x: TensorList) -> None:
    count = len(x.members)
    require.value(f"{x.name}'s length", count, count <= _LONGEST, f"but may be {_LONGEST} at most")


def each(
    plan: Plan,
    kernel: Kernel,
    *operands: TensorList | Factors,
    out: TensorList,
    strict: bool = False,
    on_950: Tiling = THREADS,
) -> None:
    """Plan the kernel on the lists' first members, then on their second, and so on."""
    first, *others = (operand for operand in operands if isinstance(operand, TensorList))
    tiling = tiling_on(plan, on_950)
    require_lists(plan, tiling, first, *others, out, strict=strict)
    in_place = out is first
    with require.found_by_tiling():
        require.value(
            f"{out.name}'s length", 0, bool(out.members) or not in_place, "but must be positive"
        )
    for at, x in enumerate(first.members):
        peers, result = [listed.members[at] for listed in others], out.members[at]
        require.same_dtype([*peers, result], x)
        with require.found_by_tiling(not strict):
            require.shape([*peers, result] if strict else peers, x.shape)
        if strict:
            require.plain_formats(x, *peers, result)
        items = [
            plan.dense(o.members[at]) if isinstance(o, TensorList) else o[at] for o in operands
        ]
        given = [item.given if isinstance(item, Constant) else item for item in items]
        plan.launch(kernel, *given, out=plan.result(front(result, x)), kind=Kind.POINTWISE)
        for item in items:
            if isinstance(item, Constant) and x.size:
                watch_rounded(plan, item.scalar, item.given, kernel)
    finish(plan, tiling, out, in_place)


def finish(plan: Plan, tiling: Tiling, written: TensorList, in_place: bool = False) -> None:
    """The kernels take no strides, and no front end copies a result back into a view."""
    reserve(plan, tiling, in_place)
    if problem := unwritten(written.members):
        plan.findings.append(problem)


def reserve(plan: Plan, tiling: Tiling, in_place: bool = False) -> None:
    """indv_executor.cpp skips a kernel whose outputs are empty, but an in-place one has none."""
    if plan.steps or in_place:
        plan.scratch(tiling.workspace, "the kernel's own use")


def keeps_halves(plan: Plan, x: TensorList) -> bool:
    """Whether a kernel of A2's that does not widen float16 would round each step of x's."""
    return not plan.soc.regbase and bool(x.members) and x.members[0].dtype is F16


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
        return [Constant(number, constant(number, carriers[-1]))] * len(x.members)
    return single(plan, x, number)


def single(plan: Plan, x: TensorList, number: Tensor) -> Factors:
    """The tensor's one element, for all of x."""
    with require.found_by_tiling():
        require.rank(number)
    require.single(number)
    return [plan.dense(_part(number, ()))] * len(x.members)


def words(x: TensorList, scalars: Iterable[Scalar], wide: bool) -> Factors:
    """The scalars in 32 bits whatever their own types, or unless `wide` as halves for halves."""
    types = (F16 if m.dtype is F16 and not wide else _word(m.dtype) for m in x.members)
    return [Constant(s, constant(s, t)) for s, t in zip(scalars, types, strict=False)]


def require_host_numbers(plan: Plan, x: TensorList, numbers: Sequence[Scalar]) -> None:
    """A generated front end has kernels for float32 beside floats, and for int64 beside int32.

    indv_executor_ext.cpp gives all the first one's type, but one double relabels them as float32.
    """
    if not x.members or not numbers:
        return
    dtype, first = x.members[0].dtype, numbers[0]
    double = next((number for number in numbers if number.dtype is F64), None)
    names = I64.name if dtype is I32 else f"{F32.name} or {F64.name}"
    reason = f"but must be {names} to go with {x.name}'s {dtype.name}"
    if (F32 if double else first.dtype) is not (I64 if dtype is I32 else F32):
        wrong = double or first
        raise Problem(Rule.DTYPE_UNSUPPORTED, wrong.name, wrong.dtype, reason)
    if double and first.dtype not in (F32, F64):
        reason += f": because of {double.name}, hardware reads its bits as {F32.name}"
        fix = "Give all the scalars one type. In Python, write 1.0 and not 1."
        plan.findings.append(
            Problem(Rule.UNRELIABLE_INPUT, first.name, first.dtype, reason, fix=fix)
        )


def own(
    plan: Plan, x: TensorList, numbers: ScalarList | Tensor, on_950: Tiling = THREADS
) -> Factors:
    """A number of its own for each member of x. The common tiling's kernels round it to x's."""
    common, count = tiling_on(plan, on_950) is COMMON, len(x.members)
    _require_accepted_length(x)
    if isinstance(numbers, ScalarList):
        require_host_numbers(plan, x, numbers.members)
    with require.found_by_tiling():
        # That tiling compares the numbers with the tensors that it has room for.
        reason = f"but may be {COMMON.most} at most"
        require.value(f"{x.name}'s length", count, count <= COMMON.most or not common, reason)
        if isinstance(numbers, ScalarList):
            require.same_length(numbers, x)
            return words(x, numbers.members, wide=not common)
    if not count:
        return []
    require.same_dtype(numbers, x.members[0])
    with require.found_by_tiling():
        require.rank(numbers)
        reason = f"but must hold a number for each of {x.name}'s {count} tensors"
        require.shape_rule(numbers, numbers.size == count, reason)
    starts = (sum(map(operator.mul, at, numbers.strides)) for at in np.ndindex(numbers.shape))
    return [plan.dense(_part(numbers, (), start)) for start in starts]


def _word(dtype: DType) -> DType:
    return F32 if category(dtype) is Category.FLOAT else I32


def _part(tensor: Tensor, shape: tuple[int, ...], start: int = 0) -> Tensor:
    return tensor.but(shape=shape, strides=packed_strides(shape), offset=tensor.offset + start)
