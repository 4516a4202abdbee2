"""Coins and weighted dice. The bits are not hardware's."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.random.keys import Key, device_key, require_aligned, require_probability
from aclnn_emu.ops.shared.arguments import FLOATS, REALS, FloatIn, LongIn, LongOut, with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, InOut, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import F64, WIDE_UNSIGNED
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.streams import Kind
from emu_core.kernels.random import distributions as kernels

_MAX_CATEGORIES = 2**24

Coins: TypeAlias = Annotated[
    Tensor, InOut(with_bf16(REALS).also({A950: WIDE_UNSIGNED}), const=True)
]


@phase_one("aclnn_bernoulli.h", on=TRAINERS, exclusive=True)
def aclnnInplaceBernoulliGetWorkspaceSize(
    plan: Plan,
    selfRef: Coins,
    prob: Annotated[Scalar, In(with_bf16(FLOATS))],
    seed: Int64,
    offset: Int64,
) -> None:
    """Sets each element to 1 with probability prob, else to 0."""
    require_probability("prob", chance := float(prob.value))
    require.rank(selfRef)
    require.plain_formats(selfRef)
    if selfRef.size:
        require_aligned(plan, offset)
        plan.launch(kernels.bernoulli, [seed, offset], chance, out=plan.result(selfRef))


@phase_one("aclnn_bernoulli.h", on=TRAINERS, exclusive=True)
def aclnnInplaceBernoulliTensorGetWorkspaceSize(
    plan: Plan, selfRef: Coins, prob: FloatIn, seed: Int64, offset: Int64
) -> None:
    """Sets each element to 1 with its own probability, else to 0.

    Unlike PyTorch's, prob does not broadcast: the two pair up in row-major order. Where it runs
    out hardware's result is undefined, and ours starts it again.
    """
    require.rank([selfRef, prob])
    require.plain_formats(selfRef, prob)
    if not require.any_empty(selfRef, prob):
        require_aligned(plan, offset)
        chances, out = plan.dense(prob), plan.result(selfRef)
        plan.launch(kernels.bernoulli, [seed, offset], chances, out=out, kind=Kind.POINTWISE)


@phase_one("aclnn_multinomial.h")
def aclnnMultinomialGetWorkspaceSize(
    plan: Plan,
    self: FloatIn,
    numsamples: Int64,
    replacement: CBool,
    seed: Int64,
    offset: Int64,
    out: LongOut,
) -> None:
    """Positions on the last axis, drawn in proportion to the weights in self."""
    _choose(plan, [seed, offset], self, numsamples, replacement, out)
    if self.size and self.dtype is not F64:
        require_aligned(plan, offset)


@phase_one("aclnn_multinomial.h", on=NEWER)
def aclnnMultinomialTensorGetWorkspaceSize(
    plan: Plan,
    self: FloatIn,
    numsamples: Int64,
    replacement: CBool,
    seedTensor: LongIn,
    offsetTensor: LongIn,
    offset: Int64,
    out: LongOut,
) -> None:
    """Positions drawn by weight, with the seed and part of the offset on the device."""
    key = device_key(plan, seedTensor, offsetTensor, offset)
    _choose(plan, key, self, numsamples, replacement, out)


def _choose(plan: Plan, key: Key, weights: Tensor, count: int, repeats: bool, out: Tensor) -> None:
    require.rank(weights, 1, 2)
    require.extent(weights, -1, 0, _MAX_CATEGORIES)
    *rows, categories = weights.shape
    require.value("numsamples", count, count > 0, "but must be positive")
    reason = f"but without replacement self has only {categories} to choose from"
    require.value("numsamples", count, repeats or count <= categories, reason)
    require.shape(out, (*rows, count))
    if weights.size:
        plan.scratch(weights.size * 4, "the random numbers and running totals")
        choose = kernels.choose_repeating if repeats else kernels.choose_distinct
        plan.launch(choose, key, plan.dense(weights), count, out=plan.result(out))
