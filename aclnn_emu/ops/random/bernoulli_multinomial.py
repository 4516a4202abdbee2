"""Coins and weighted dice. The bits are not hardware's."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.random.keys import (
    Key,
    device_key,
    require_aligned,
    require_probability,
    reserve_generator,
    reserve_key,
    settled,
)
from aclnn_emu.ops.shared.arguments import FLOATS, REALS, FloatIn, LongIn, LongOut, with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import F32, WIDE_UNSIGNED
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.streams import Kind
from emu_core.kernels.random import distributions as kernels
from emu_core.kernels.random.dropout import draw_flags

_MAX_CATEGORIES = 2**24
_ON_AI_CPU = 5000
"""The most weights that the newer chips leave to the AI CPU."""

_COINS = with_bf16(REALS).also({A950: WIDE_UNSIGNED})
Coins: TypeAlias = Annotated[Tensor, InOut(_COINS, const=True)]
_Model: TypeAlias = Annotated[Tensor, In(_COINS)]
_Tossed: TypeAlias = Annotated[Tensor, Out(_COINS)]
_Chance: TypeAlias = Annotated[Scalar, In(with_bf16(FLOATS))]


@phase_one("aclnn_bernoulli.h", on=TRAINERS, exclusive=True)
def aclnnInplaceBernoulliGetWorkspaceSize(
    plan: Plan,
    selfRef: Coins,
    prob: _Chance,
    seed: Int64,
    offset: Int64,
) -> None:
    """Sets each element to 1 with probability prob, else to 0."""
    _toss(plan, prob, seed, offset, selfRef)


@phase_one("aclnn_bernoulli.h", on=TRAINERS, exclusive=True)
def aclnnInplaceBernoulliTensorGetWorkspaceSize(
    plan: Plan, selfRef: Coins, prob: FloatIn, seed: Int64, offset: Int64
) -> None:
    """Sets each element to 1 with its own probability, else to 0.

    Unlike PyTorch's, prob does not broadcast: the two pair up in row-major order. Where it runs
    out hardware's result is undefined, and ours starts it again.
    """
    _toss_each(plan, prob, seed, offset, selfRef)


@phase_one("aclnn_bernoulli.h", on=TRAINERS, exclusive=True)
def aclnnBernoulliGetWorkspaceSize(
    plan: Plan, self: _Model, prob: _Chance, seed: Int64, offset: Int64, out: _Tossed
) -> None:
    """As aclnnInplaceBernoulli, into out. self gives the shape and the type."""
    _require_like(out, self)
    _toss(plan, prob, seed, offset, out)


@phase_one("aclnn_bernoulli.h", on=TRAINERS, exclusive=True)
def aclnnBernoulliTensorGetWorkspaceSize(
    plan: Plan, self: _Model, prob: FloatIn, seed: Int64, offset: Int64, out: _Tossed
) -> None:
    """As aclnnInplaceBernoulliTensor, into out. self gives the shape and the type."""
    _require_like(out, self)
    _toss_each(plan, prob, seed, offset, out)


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
    """Positions on the last axis, drawn in proportion to the weights in self.

    With replacement and over 5000 weights, the newer chips use one set of random numbers for all
    rows, so rows with equal weights get equal positions.
    """
    _choose(plan, [seed, offset], self, numsamples, replacement, out)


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
    """Positions drawn by weight, with the seed and part of the offset on the device.

    It draws as aclnnMultinomial does. Without replacement and over 5000 weights, the 950 sorts
    each row's positions.
    """
    key = device_key(plan, seedTensor, offsetTensor, offset)
    _choose(plan, key, self, numsamples, replacement, out, sorts=plan.soc.regbase)


def _require_like(out: Tensor, model: Tensor) -> None:
    require.same_dtype_and_shape(out, model)
    require.plain_formats(model)


def _toss(plan: Plan, prob: Scalar, seed: int, offset: int, out: Tensor) -> None:
    require_probability("prob", chance := float(prob.value))
    require.rank(out)
    require.plain_formats(out)
    if not out.size:
        return
    if not plan.soc.dav_2201:
        require_aligned(plan, offset)
    elif 0 < settled(chance) < 1:
        reserve_generator(plan)
        plan.temporary(out, "the ones that a random mask then drops")
    if plan.soc.dav_2201:  # the generator of dropout's masks, so one key gives both the same bits
        plan.launch(draw_flags, [seed, offset], 1 - chance, out=plan.result(out))
    else:
        plan.launch(kernels.bernoulli, [seed, offset], chance, out=plan.result(out))


def _toss_each(plan: Plan, prob: Tensor, seed: int, offset: int, out: Tensor) -> None:
    require.rank([out, prob])
    require.plain_formats(out, prob)
    if not require.any_empty(out, prob):
        require_aligned(plan, offset)
        chances, coins = plan.dense(prob, F32 if plan.soc.regbase else None), plan.result(out)
        plan.launch(kernels.bernoulli, [seed, offset], chances, out=coins, kind=Kind.POINTWISE)


def _choose(
    plan: Plan,
    key: Key,
    weights: Tensor,
    count: int,
    repeats: bool,
    out: Tensor,
    sorts: bool = False,
) -> None:
    require.rank(weights, 1, 2)
    require.extent(weights, -1, 0, _MAX_CATEGORIES)
    *rows, categories = weights.shape
    require.value("numsamples", count, count > 0, "but must be positive")
    reason = f"but without replacement self has only {categories} to choose from"
    require.value("numsamples", count, repeats or count <= categories, reason)
    require.shape(out, (*rows, count))
    if not weights.size:
        return
    reserve_key(plan, key)
    if composed := weights.size > _ON_AI_CPU and plan.soc.family in NEWER:
        plan.temporary(weights, "the random numbers and running totals", F32)
    else:
        # aclnn_multinomial.cpp reports a failed copy into out as a NULL argument.
        with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
            require.format_carries_over(weights, out)
    given, chosen = (key, plan.dense(weights), count), plan.result(out)
    if repeats:
        plan.launch(kernels.choose_repeating, *given, composed and count > 1, out=chosen)
    else:
        plan.launch(kernels.choose_distinct, *given, composed and sorts, out=chosen)
