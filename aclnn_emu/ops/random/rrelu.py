"""Leaky ReLU with random slopes. The bits are not hardware's."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.random.keys import Key, reserve_generator
from aclnn_emu.ops.shared.arguments import FLOATS, UP_TO_F32
from aclnn_emu.ops.shared.elementwise import attributes
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, TRAINERS
from aclnn_emu.vendor.dtypes import BF16
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.streams import Kind
from emu_core.kernels.activation.forward import leaky_relu
from emu_core.kernels.random import distributions as kernels

_Noise: TypeAlias = Annotated[Tensor, Out(UP_TO_F32, const=True)]
_Bound: TypeAlias = Annotated[Scalar, In(DTypes(FLOATS | {BF16}))]
_MAX_RANK = 32


@phase_one("aclnn_rrelu_with_noise.h", on=TRAINERS, reserves={A950})
def aclnnRReluWithNoiseGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(UP_TO_F32)],
    noise: _Noise,
    lower: _Bound,
    upper: _Bound,
    training: CBool,
    seed: Int64,
    offset: Int64,
    out: Annotated[Tensor, Out(UP_TO_F32)],
) -> None:
    """Negative elements times a slope: a random one in training, and else the bounds' mean.

    In training noise gets each element's factor, which is 1 from 0 up. PyTorch draws one at 0 too.
    """
    _rectify(plan, self, noise, lower, upper, [seed, offset] if training else None, out)


@phase_one("aclnn_rrelu_with_noise.h", on=TRAINERS, reserves={A950})
def aclnnInplaceRReluWithNoiseGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, InOut(UP_TO_F32, const=True)],
    noise: _Noise,
    lower: _Bound,
    upper: _Bound,
    training: CBool,
    seed: Int64,
    offset: Int64,
) -> None:
    """As aclnnRReluWithNoise, in place."""
    _rectify(plan, self, noise, lower, upper, [seed, offset] if training else None, self)


def _rectify(
    plan: Plan, x: Tensor, noise: Tensor, lower: Scalar, upper: Scalar, key: Key | None, out: Tensor
) -> None:
    require.same_dtype([noise, out], x)
    require.shape(out, x.shape)
    if key:
        reason = f"but must hold at least {x.name}'s {x.size} elements"
        require.shape_rule(noise, noise.size >= x.size, reason)
    require.rank([x, noise], 0, _MAX_RANK)
    require.same_format(out, x)
    require.same_format(noise, x)
    if require.any_empty(x, noise):
        return
    low, high = map(float, attributes(lower, upper))
    values, y = plan.dense(x), plan.result(out)
    if key:
        reserve_generator(plan)
        plan.temporary(x, "the random slopes")
        outs = y, plan.result(noise)
        plan.launch(kernels.random_slopes, key, values, low, high, out=outs, kind=Kind.POINTWISE)
    else:
        slope = np.asarray((low + high) / 2, np.float32)
        plan.launch(leaky_relu, values, slope, out=y, kind=Kind.POINTWISE)
