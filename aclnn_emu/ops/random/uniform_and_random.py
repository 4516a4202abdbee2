"""Uniform reals, integers and permutations. The bits are not hardware's."""

from typing import Annotated, TypeAlias

from aclnn_emu.device.libraries import OPAPI
from aclnn_emu.device.machine import Npu
from aclnn_emu.ops.random.keys import (
    Key,
    Word,
    device_key,
    drawn_for,
    note_unwritten,
    require_aligned,
    reserve_key,
    reserve_reals,
)
from aclnn_emu.ops.shared.arguments import NON_BOOL, REALS, LongIn, with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import SYSTEM_WORKSPACE, Plan
from aclnn_emu.vendor.chips import A950, NEWER, TRAINERS, Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, COMPLEX, F16, F32, F64, I32, I64, INTEGERS, limits
from emu_core.calls.api import Header
from emu_core.calls.c_types import CDouble, Int32, Int64, UInt64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.random import distributions as kernels

_COUNTED = with_bf16(REALS).also(dict.fromkeys(set(Family) - {A950}, COMPLEX))
_EXACT_UP_TO = {BOOL: 1, BF16: 2**8, F16: 2**11, F32: 2**24, F64: 2**31 - 1}
"""The most that a draw with no bounds gives. The 950 draws a double as an int32."""

Reals: TypeAlias = Annotated[Tensor, InOut(NON_BOOL, const=True)]
Integers: TypeAlias = Annotated[Tensor, InOut(_COUNTED, const=True)]


@Header(OPAPI, "aclnnop/aclnn_set_pytorch_random.h").entry_point()
def aclnnSetPytorchRandom(npu: Npu, pytorchRandom: Int32) -> None:
    """With 1, the 950 draws integers evenly, as PyTorch does. At first it is 0."""
    npu.pytorch_random = bool(require.one_of("pytorchRandom", pytorchRandom, (0, 1)))
    npu.plans.clear()


@phase_one("aclnn_uniform.h")
def aclnnInplaceUniformGetWorkspaceSize(
    plan: Plan, selfRef: Reals, from_: CDouble, to: CDouble, seed: UInt64, offset: UInt64
) -> None:
    """Fills selfRef with reals from [from, to)."""
    _reals(plan, [seed, offset], from_, to, selfRef)


@phase_one("aclnn_uniform.h", on=NEWER)
def aclnnInplaceUniformTensorGetWorkspaceSize(
    plan: Plan,
    selfRef: Reals,
    from_: CDouble,
    to: CDouble,
    seedTensor: Word,
    offsetTensor: Word,
    offset: UInt64,
) -> None:
    """Reals from [from, to), with the seed and part of the offset on the device."""
    _reals(plan, device_key(plan, seedTensor, offsetTensor, offset), from_, to, selfRef)


@phase_one("aclnn_random.h", on=TRAINERS)
def aclnnInplaceRandomGetWorkspaceSize(
    plan: Plan, selfRef: Integers, from_: Int64, to: Int64, seed: Int64, offset: Int64
) -> None:
    """Fills selfRef with integers from [from, to).

    They are truncated reals: a negative `from` is rare and 0 is twice as common. Booleans are
    rounded reals, and those from [0, 1) take both values. After aclnnSetPytorchRandom(1), the 950
    draws evenly in every type but double.
    """
    _integers(plan, [seed, offset], from_, to, selfRef)


@phase_one("aclnn_random.h", on=NEWER)
def aclnnInplaceRandomTensorGetWorkspaceSize(
    plan: Plan,
    selfRef: Integers,
    from_: Int64,
    to: Int64,
    seedTensor: Word,
    offsetTensor: Word,
    offset: Int64,
) -> None:
    """Integers from [from, to), with the seed and part of the offset on the device."""
    _integers(plan, device_key(plan, seedTensor, offsetTensor, offset), from_, to, selfRef)
    if selfRef.size and not plan.soc.dav_2201:
        with require.found_late(when=True):
            require.dtype(seedTensor, I64)
            require.dtype(offsetTensor, I64)


@phase_one("aclnn_random.h", on={A950}, exclusive=True, null={"selfRef": INNER_NULLPTR})
def aclnnInplaceRandomWithoutFromToGetWorkspaceSize(
    plan: Plan, selfRef: Integers, seed: Int64, offset: Int64
) -> None:
    """Fills selfRef with integers from 0 up to the last that its type can count to."""
    _whole_range(plan, [seed, offset], offset, selfRef)


@phase_one("aclnn_random.h", on={A950}, exclusive=True, null={"selfRef": INNER_NULLPTR})
def aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize(
    plan: Plan, selfRef: Integers, seedTensor: LongIn, offsetTensor: LongIn, offset: Int64
) -> None:
    """Integers of the type's whole range, with the seed and part of the offset on the device."""
    _whole_range(plan, device_key(plan, seedTensor, offsetTensor, offset), offset, selfRef)


@phase_one("aclnn_randperm.h", on=TRAINERS, null=INNER_NULLPTR)
def aclnnRandpermGetWorkspaceSize(
    plan: Plan, n: Int64, seed: Int64, offset: Int64, out: Annotated[Tensor, Out(NON_BOOL)]
) -> None:
    """The integers below n, in a random order."""
    require.value("n", n, n >= 0, "but may not be negative")
    require.shape(out, (n,))
    if n and plan.soc.regbase and out.dtype is not F64:
        with require.found_late(when=True):
            require.value("n", n, n <= limits(out.dtype)[1], f"which {out.dtype.name} cannot hold")
        plan.scratch(SYSTEM_WORKSPACE + 16 * n, "sorting by random keys")
    plan.launch(kernels.permutation, [seed, offset], out=plan.result(out))


def _reals(plan: Plan, key: Key, low: float, high: float, out: Tensor) -> None:
    require.rank(out)
    require.value("from", low, not low > high, f"but may not be above to, which is {high}")
    _require_held(out, low, high, beyond=out.dtype in INTEGERS)
    plan.launch(kernels.uniform, key, low, high, out=plan.result(out))
    reserve_reals(plan, key, out, drawn_for(plan, out))


def _integers(plan: Plan, key: Key, low: int, end: int, out: Tensor) -> None:
    require.rank(out)
    require.value("from", low, low < end, f"but must be below to, which is {end}")
    _require_held(out, low, end, beyond=True)
    even = plan.soc.regbase and plan.pytorch_random and out.dtype is not F64
    if even or (low >= 0 and out.dtype is not BOOL):
        high = 1 if out.dtype is BOOL else end - 1
        plan.launch(kernels.integers, key, low, high, out=plan.result(out))
    else:
        cut = kernels.rounded if out.dtype is BOOL else kernels.truncated
        plan.launch(cut, key, low, end, out=plan.result(out))
        _note_uneven(plan, low, end, out)
    reserve_reals(plan, key, out, drawn_for(plan, out))
    if not plan.soc.regbase:
        plan.temporary(out, "the whole numbers", I64)


def _note_uneven(plan: Plan, low: int, end: int, out: Tensor) -> None:
    """For whole numbers made from reals, if there are enough draws for the bias to show."""
    if out.size < end - low or (out.dtype is BOOL and end - low == 1):
        return
    fix = "Draw from 0 in an integer type, and then add `from` or convert."
    if out.dtype is BOOL:
        rule, effect = Rule.LOSSY_ARITHMETIC, "rounds reals, so 3 in 4 are true"
    elif end > 0:
        rule, effect = Rule.LOSSY_ARITHMETIC, f"truncates reals, so it draws 0 in place of {low}"
    else:
        rule, effect = Rule.UNRELIABLE_INPUT, f"truncates reals, so it draws {end} too"
    reason = f"but {plan.soc.name} {effect}"
    plan.findings.append(Problem(rule, "the range", f"[{low}, {end})", reason, fix=fix))


def _whole_range(plan: Plan, key: Key, offset: int, out: Tensor) -> None:
    require.rank(out)
    if not out.size:
        return
    require_aligned(plan, offset)
    high = _EXACT_UP_TO.get(out.dtype) or limits(out.dtype)[1]
    plan.launch(kernels.integers, key, 0, high, out=plan.result(out))
    reserve_key(plan, key)
    if out.dtype in (BOOL, F64):
        plan.temporary(out, "the whole numbers", I32)
    note_unwritten(plan, out, not out.is_packed)


def _require_held(out: Tensor, low: float, end: float, beyond: bool) -> None:
    """Only the pages ask this. With `beyond`, `to` may be one more than the type holds."""
    if out.dtype not in COMPLEX:
        least, most = limits(out.dtype)
        reason = f"which is out of range for {out.name}'s {out.dtype.name}"
        require.value("from", low, not low < least, reason)
        require.value("to", end, not end > most + beyond, reason)
