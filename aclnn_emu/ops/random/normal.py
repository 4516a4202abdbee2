"""The normal distribution. The bits are not hardware's."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.random.keys import Key, device_key
from aclnn_emu.ops.shared.arguments import REALS, FloatIn, FloatOut, LongIn, with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import InOut, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER, TRAINERS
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
    _draw(plan, [seed, offset], mean, std, out)


@phase_one("aclnn_normal_out.h", on={A950})
def aclnnNormalFloatTensorGetWorkspaceSize(
    plan: Plan, mean: CFloat, std: FloatIn, seed: Int64, offset: Int64, out: FloatOut
) -> None:
    """Normal values, each with its own standard deviation."""
    require.shape_rule(std, std.size > 0, "but may not be empty")
    if out.size or std.size > 1:
        require.shape(out, std.shape)
    _draw(plan, [seed, offset], mean, std, out)


@phase_one("aclnn_normal_out.h", on={A950})
def aclnnNormalTensorFloatGetWorkspaceSize(
    plan: Plan, mean: FloatIn, std: CFloat, seed: Int64, offset: Int64, out: FloatOut
) -> None:
    """Normal values about the means, which broadcast to out."""
    require.shape(out, require.broadcast(mean, out))
    _draw(plan, [seed, offset], mean, std, out)


@phase_one("aclnn_normal_out.h", on={A950})
def aclnnNormalTensorTensorGetWorkspaceSize(
    plan: Plan, mean: FloatIn, std: FloatIn, seed: Int64, offset: Int64, out: FloatOut
) -> None:
    """Normal values with these means and standard deviations, which broadcast together."""
    require.shape(out, require.broadcast(mean, std))
    _draw(plan, [seed, offset], mean, std, out)


def _fill(plan: Plan, key: Key, mean: float, std: float, out: Tensor) -> None:
    require.value("std", std, not std < 0, "but may not be negative")
    _draw(plan, key, mean, std, out)


def _draw(plan: Plan, key: Key, mean: Tensor | float, std: Tensor | float, out: Tensor) -> None:
    require.rank(out)
    moments = [plan.dense(x) if isinstance(x, Tensor) else x for x in (mean, std)]
    plan.launch(kernels.normal, key, *moments, out=plan.result(out), kind=Kind.POINTWISE)
