"""Uniform reals, integers and permutations. The bits are not hardware's."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.random.keys import Key, Word, device_key, require_aligned
from aclnn_emu.ops.shared.arguments import NON_BOOL, REALS, LongIn
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER, TRAINERS, Family
from aclnn_emu.vendor.dtypes import BF16, BOOL, COMPLEX, F16, F32, F64, NUMPY
from emu_core.calls.c_types import CDouble, Int64, UInt64
from emu_core.kernels.random import distributions as kernels

_COUNTED = DTypes(REALS | {BF16}, on=dict.fromkeys(set(Family) - {A950}, COMPLEX))
_EXACT_UP_TO = {BOOL: 1, BF16: 2**8, F16: 2**11, F32: 2**24, F64: 2**53}

Reals: TypeAlias = Annotated[Tensor, InOut(NON_BOOL, const=True)]
Integers: TypeAlias = Annotated[Tensor, InOut(_COUNTED, const=True)]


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
    """Fills selfRef with integers from [from, to). Booleans from [0, 1) take both values."""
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


@phase_one("aclnn_random.h", on={A950}, exclusive=True)
def aclnnInplaceRandomWithoutFromToGetWorkspaceSize(
    plan: Plan, selfRef: Integers, seed: Int64, offset: Int64
) -> None:
    """Fills selfRef with integers from 0 up to the last that its type can count to."""
    _whole_range(plan, [seed, offset], selfRef)
    if selfRef.size:
        require_aligned(plan, offset)


@phase_one("aclnn_random.h", on={A950}, exclusive=True)
def aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize(
    plan: Plan, selfRef: Integers, seedTensor: LongIn, offsetTensor: LongIn, offset: Int64
) -> None:
    """Integers of the type's whole range, with the seed and part of the offset on the device."""
    _whole_range(plan, device_key(plan, seedTensor, offsetTensor, offset), selfRef)


@phase_one("aclnn_randperm.h", on=TRAINERS)
def aclnnRandpermGetWorkspaceSize(
    plan: Plan, n: Int64, seed: Int64, offset: Int64, out: Annotated[Tensor, Out(NON_BOOL)]
) -> None:
    """The integers below n, in a random order."""
    require.value("n", n, n >= 0, "but may not be negative")
    require.shape(out, (n,))
    plan.launch(kernels.permutation, [seed, offset], out=plan.result(out))


def _reals(plan: Plan, key: Key, low: float, high: float, out: Tensor) -> None:
    require.rank(out)
    require.value("from", low, not low > high, f"but may not be above to, which is {high}")
    plan.launch(kernels.uniform, key, low, high, out=plan.result(out))


def _integers(plan: Plan, key: Key, low: int, end: int, out: Tensor) -> None:
    require.rank(out)
    require.value("from", low, low < end, f"but must be below to, which is {end}")
    # Hardware rounds a real to make a boolean, and torch_npu counts on it.
    high = 1 if out.dtype is BOOL and end == 1 else end - 1
    plan.launch(kernels.integers, key, low, high, out=plan.result(out))


def _whole_range(plan: Plan, key: Key, out: Tensor) -> None:
    high = _EXACT_UP_TO.get(out.dtype) or np.iinfo(NUMPY[out.dtype]).max
    _integers(plan, key, 0, high + 1, out)
