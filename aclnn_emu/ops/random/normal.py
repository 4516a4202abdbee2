"""The normal distribution. The bits are not hardware's."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.random.keys import Key, device_key, drawn_for, reserve_reals
from aclnn_emu.ops.shared.arguments import REALS, FloatIn, FloatOut, LongIn, with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import InOut, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import BF16, F16, F32, F64
from emu_core.calls.c_types import CFloat, Int64
from emu_core.device.streams import Kind
from emu_core.kernels.random import distributions as kernels

Filled: TypeAlias = Annotated[Tensor, InOut(with_bf16(REALS), const=True)]


@phase_one("aclnn_normal.h", on=TRAINERS)
def aclnnInplaceNormalGetWorkspaceSize(
    plan: Plan, selfRef: Filled, mean: CFloat, std: CFloat, seed: Int64, offset: Int64
) -> None:
    """Fills selfRef with normal values, which an integer type truncates."""
    _fill(plan, [seed, offset], mean, std, selfRef)


@phase_one("aclnn_normal.h", on=NEWER)
def aclnnInplaceNormalTensorGetWorkspaceSize(
    plan: Plan,
    selfRef: Filled,
    mean: CFloat,
    std: CFloat,
    seedTensor: LongIn,
    offsetTensor: LongIn,
    offset: Int64,
) -> None:
    """Normal values, with the seed and part of the offset on the device."""
    require.shape([seedTensor, offsetTensor], (1,))
    _fill(plan, device_key(plan, seedTensor, offsetTensor, offset), mean, std, selfRef)


@phase_one("aclnn_normal_out.h", on={A950})
def aclnnNormalFloatFloatGetWorkspaceSize(
    plan: Plan, mean: CFloat, std: CFloat, seed: Int64, offset: Int64, out: FloatOut
) -> None:
    """Normal values with one mean and one standard deviation."""
    _spread(plan, [seed, offset], mean, std, out)


@phase_one("aclnn_normal_out.h", on={A950})
def aclnnNormalFloatTensorGetWorkspaceSize(
    plan: Plan, mean: CFloat, std: FloatIn, seed: Int64, offset: Int64, out: FloatOut
) -> None:
    """Normal values, each with its own standard deviation."""
    require.shape_rule(std, std.size > 0, "but may not be empty")
    if out.size or std.size > 1:
        require.shape(out, std.shape)
    _spread(plan, [seed, offset], mean, std, out)


@phase_one("aclnn_normal_out.h", on={A950})
def aclnnNormalTensorFloatGetWorkspaceSize(
    plan: Plan, mean: FloatIn, std: CFloat, seed: Int64, offset: Int64, out: FloatOut
) -> None:
    """Normal values about the means, which broadcast to out."""
    require.shape(out, require.broadcast(mean, out))
    _spread(plan, [seed, offset], mean, std, out)
    if plan.soc.regbase and plan.pytorch_random and out.size and out.dtype in (F16, BF16):
        with require.found_late(True):  # the means are added in place, which add.cpp cannot narrow
            reason = f"but after aclnnSetPytorchRandom(1) it cannot go with out's {out.dtype.name}"
            require.value("mean's type", mean.dtype, mean.dtype is not F32, reason)


@phase_one("aclnn_normal_out.h", on={A950})
def aclnnNormalTensorTensorGetWorkspaceSize(
    plan: Plan, mean: FloatIn, std: FloatIn, seed: Int64, offset: Int64, out: FloatOut
) -> None:
    """Normal values with these means and standard deviations, which broadcast together."""
    require.shape(out, require.broadcast(mean, std))
    _spread(plan, [seed, offset], mean, std, out)


def _fill(plan: Plan, key: Key, mean: float, std: float, out: Tensor) -> None:
    require.value("std", std, not std < 0, "but may not be negative")
    _draw(plan, key, mean, std, out)
    drawn = F32 if plan.soc.dav_2201 else drawn_for(plan, out)
    reserve_reals(plan, key, out, drawn)


def _spread(plan: Plan, key: Key, mean: Tensor | float, std: Tensor | float, out: Tensor) -> None:
    """Only the 950 has a kernel that scales too. It takes float32 moments of out's shape."""
    _draw(plan, key, mean, std, out)
    if not out.size:
        return
    moments = [x for x in (mean, std) if isinstance(x, Tensor)]
    # The draw is modelled on the first tensor if std is one, and otherwise on out.
    model = moments[0] if isinstance(std, Tensor) else out
    drawn = require.promotion(*moments) if isinstance(std, Tensor) else out.dtype
    at_once = plan.soc.regbase and drawn is not F64
    plan.reserve(at_once and plan.pytorch_random and bool(moments))  # for a separate sum
    if not at_once or drawn is not out.dtype or model.shape != out.shape:
        plan.temporary(out, "the numbers before they are scaled or converted", drawn)
    for x in moments:
        if x.dtype is not F32 or (x.size > 1 and x.shape != out.shape):
            plan.temporary(out, f"{x.name} in float32 and of out's shape", F32)
    if at_once and model.shape == out.shape:
        require.format_carries_over(model, out)


def _draw(plan: Plan, key: Key, mean: Tensor | float, std: Tensor | float, out: Tensor) -> None:
    require.rank(out)
    moments = [plan.dense(x) if isinstance(x, Tensor) else x for x in (mean, std)]
    plan.launch(kernels.normal, key, *moments, out=plan.result(out), kind=Kind.POINTWISE)
