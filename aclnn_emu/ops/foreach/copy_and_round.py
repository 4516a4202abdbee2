"""Copying, zeroing and rounding each tensor of a list."""

from collections.abc import Callable
from typing import Annotated

import numpy as np

from aclnn_emu.ops.foreach.rules import (
    COMMON,
    OLDER,
    Constant,
    ConstResults,
    Factors,
    Results,
    each,
    finish,
    foreach,
    front,
    require_lists,
    single,
)
from aclnn_emu.ops.shared.arguments import REALS, Reals
from aclnn_emu.ops.shared.elementwise import constant, fill
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut
from aclnn_emu.planning.descriptors import Scalar, Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I8, I16, I32, I64, U16, U32
from emu_core.base.arrays import Array
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.elementwise import pointwise as kernels
from emu_core.kernels.numeric import kernel

_ROUNDINGS: dict[int, Callable[[Array], Array]] = {
    1: np.rint,
    2: np.floor,
    3: np.ceil,
    4: lambda x: np.trunc(x + np.copysign(0.5, x, dtype=np.float64)),
    5: np.trunc,
    6: lambda x: np.where(np.floor(x) % 2, np.floor(x), np.ceil(x)),
    7: lambda x: x - np.trunc(x),
}


@kernel
def _round(x: Array, mode: Array) -> Array:
    return _ROUNDINGS.get(int(mode.flat[0]), np.asarray)(x)


@kernel
def _round_to_even(x: Array, mode: Array) -> Array:
    return np.asarray(np.rint(x))


def _ignored(mode: Array) -> Problem | None:
    if (number := int(mode.flat[0])) == 1:
        return None
    reason = "but the 950's kernel always rounds halves to even, as mode 1 does"
    fix = "Call the operator for one tensor, such as aclnnFloor, on each."
    return Problem(Rule.UNRELIABLE_INPUT, "roundMode", number, reason, fix=fix)


def _round_each(plan: Plan, x: TensorList, modes: Factors, out: TensorList, strict: bool) -> None:
    each(plan, _round_to_even if plan.soc.regbase else _round, x, modes, out=out, strict=strict)
    if plan.soc.regbase and plan.steps:
        plan.watch(_ignored, modes[0].given if isinstance(modes[0], Constant) else modes[0])


@foreach("aclnn_foreach_copy.h", on={A2, A950}, exclusive=OLDER)
def aclnnForeachCopyGetWorkspaceSize(
    plan: Plan, x: Annotated[TensorList, In(DTypes(REALS | {BF16, U16, U32}))], out: Results
) -> None:
    """Copies each tensor. It can convert between float32 and a 16-bit float."""
    require_lists(plan, COMMON, x, out, strict=True)
    for source, target in zip(x.members, out.members, strict=True):
        if {source.dtype, target.dtype} not in ({F32, F16}, {F32, BF16}):
            require.same_dtype(target, source)
        require.plain_formats(source, target)
        written = plan.result(front(target, source))
        plan.launch(kernels.copy, plan.moved(source), out=written, kind=Kind.POINTWISE)
    finish(plan, COMMON, out)


@foreach("aclnn_foreach_zero_inplace.h", on=NEWER, exclusive=True)
def aclnnForeachZeroInplaceGetWorkspaceSize(
    plan: Plan, x: Annotated[TensorList, InOut(DTypes({F16, BF16, F32, I16, I32}), const=True)]
) -> None:
    """Fills each tensor with zeros."""
    require_lists(plan, COMMON, x)
    for member in x.members:
        fill(plan, member, 0)
    finish(plan, COMMON, x, in_place=bool(x.members))


@foreach("aclnn_foreach_round_off_number.h", on=NEWER, exclusive=True)
def aclnnForeachRoundOffNumberGetWorkspaceSize(
    plan: Plan, x: Reals, roundMode: Annotated[Tensor, In(DTypes({I8}))], out: ConstResults
) -> None:
    """Rounds each tensor, by a mode on the device.

    1 rounds halves to even, 2 down, 3 up, 4 halves away from zero, 5 towards zero and 6 to the
    odd neighbour. 7 keeps only the fraction, and any other mode changes nothing. The 950 takes
    every mode as 1.
    """
    _round_each(plan, x, single(plan, x, roundMode), out, strict=False)


@foreach("aclnn_foreach_round_off_number_v2.h", on=NEWER, exclusive=True)
def aclnnForeachRoundOffNumberV2GetWorkspaceSize(
    plan: Plan, x: Reals, roundMode: Annotated[Scalar, In(DTypes({I8, I64}))], out: Results
) -> None:
    """Rounds each tensor, by one of aclnnForeachRoundOffNumber's modes."""
    modes = [Constant(roundMode, constant(roundMode, I8))] * len(x.members)
    _round_each(plan, x, modes, out, strict=True)
