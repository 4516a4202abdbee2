"""Dropout, whose mask has a bit for each element, lowest first. The bits are not hardware's."""

import math
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.random.keys import (
    Key,
    Word,
    device_key,
    note_unwritten,
    require_aligned,
    require_probability,
    reserve_generator,
    reserve_key,
    settled,
)
from aclnn_emu.ops.shared.arguments import UP_TO_F32, InexactOut, Ints, UpToF32In
from aclnn_emu.ops.shared.elementwise import fill, launch
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import SYSTEM_WORKSPACE, Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import NUMPY, U8, DType
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CDouble, Int64
from emu_core.device.streams import Kind
from emu_core.kernels.elementwise import pointwise
from emu_core.kernels.random import dropout as kernels

BYTES = DTypes({U8})
MaskOut: TypeAlias = Annotated[Tensor, Out(BYTES)]


@phase_one("aclnn_dropout_gen_mask.h")
def aclnnDropoutGenMaskGetWorkspaceSize(
    plan: Plan, shape: Ints, prob: CDouble, seed: Int64, offset: Int64, out: MaskOut
) -> None:
    """A mask for a tensor of this shape, in which each bit is 0 with probability prob."""
    _draw(plan, [seed, offset], shape, prob, None, out)


@phase_one("aclnn_dropout_gen_mask.h")
def aclnnDropoutGenMaskV2GetWorkspaceSize(
    plan: Plan,
    shape: Ints,
    prob: CDouble,
    seed: Int64,
    offset: Int64,
    probDataType: DType | int,
    out: MaskOut,
) -> None:
    """A dropout mask for a tensor of this shape and type."""
    _draw(plan, [seed, offset], shape, prob, probDataType, out)


@phase_one("aclnn_dropout_gen_mask.h", on=NEWER)
def aclnnDropoutGenMaskV2TensorGetWorkspaceSize(
    plan: Plan,
    shape: Ints,
    prob: CDouble,
    seedTensor: Word,
    offsetTensor: Word,
    offset: Int64,
    probDataType: DType | int,
    out: MaskOut,
) -> None:
    """A dropout mask, with the seed and part of the offset on the device."""
    _draw(plan, device_key(plan, seedTensor, offsetTensor, offset), shape, prob, probDataType, out)


@phase_one("aclnn_dropout_do_mask.h")
def aclnnDropoutDoMaskGetWorkspaceSize(
    plan: Plan, self: UpToF32In, mask: Annotated[Tensor, In(BYTES)], prob: CDouble, out: InexactOut
) -> None:
    """self / (1 - prob) where the mask's bit is 1, else 0. A prob of 0 or 1 ignores the mask.

    1 - prob is first rounded to self's type. If that makes it 0 or 1, the 950 ignores the mask too.
    """
    if require.any_empty(self, mask):
        return
    require_probability("prob", prob)
    require.rank(self)
    require.shape(out, self.shape)
    needed = _mask_size(self.size)
    require.shape_rule(mask, mask.size >= needed, f"but self needs a mask of {needed} bytes")
    prob = settled(prob)
    if prob == 0:
        launch(plan, pointwise.copy, self.dtype, self, out=out)
        require.format_carries_over(self, out)
    elif prob == 1:
        fill(plan, out, 0)
        if out.dtype is not self.dtype:
            plan.temporary(self, "the zeros before they are converted")
    else:
        x, y = plan.dense(self), plan.result(out, self.dtype)
        rate = 1 - float(np.asarray(1 - prob, np.float32).astype(NUMPY[self.dtype]))
        step = _whole if plan.soc.regbase and rate in (0, 1) else kernels.apply_bits
        plan.launch(step, x, plan.dense(mask), rate, out=y, kind=Kind.POINTWISE)
        if plan.soc.regbase:
            plan.scratch(SYSTEM_WORKSPACE, "the kernel's system workspace")


@phase_one("aclnn_dropout_v3.h", on={A950}, exclusive=True)
def aclnnDropoutV3GetWorkspaceSize(
    plan: Plan,
    input: UpToF32In,
    optionalNoiseShape: Annotated[Tensor, In()] | None,
    p: CDouble,
    seed: Int64,
    offset: Int64,
    out: InexactOut,
    maskOut: MaskOut,
) -> None:
    """Draws a dropout mask and applies it."""
    noise = optionalNoiseShape
    require.value("optionalNoiseShape", noise and noise.shape, not noise, "but must be NULL")
    require_probability("p", p)
    require.rank(input)
    require.shape(out, input.shape)
    _require_mask(maskOut, input.size)
    if input.size and 0 < p < 1:
        require_aligned(plan, offset)
        plan.scratch(SYSTEM_WORKSPACE + input.size, "a byte for each bit of the mask")
    elif p == 0:
        require.format_carries_over(input, out)
    # The kernel gets maskOut itself, and a constant mask goes to the start of its storage.
    note_unwritten(plan, maskOut, not maskOut.is_packed or (p in (0, 1) and maskOut.offset > 0))
    x, outs = plan.dense(input), (plan.result(out, input.dtype), plan.result(maskOut))
    plan.launch(kernels.draw_and_apply, [seed, offset], x, p, out=outs, kind=Kind.POINTWISE)


def _draw(
    plan: Plan, key: Key, shape: IntArray, prob: float, dtype: int | None, out: Tensor
) -> None:
    """`dtype` is None for the first version, which has none."""
    require_probability("prob", prob)
    prob, sizes = settled(prob), shape.values
    require.value("shape", sizes, min(sizes, default=0) >= 0, "but may not be negative")
    _require_mask(out, math.prod(sizes))
    draws = out.size > 0 and 0 < prob < 1
    if draws:
        reserve_key(plan, key)
        reserve_generator(plan)
    # aclnn_dropout_gen_mask.cpp then points its kernel at the start of out's storage.
    if not draws or (plan.soc.dav_2201 and dtype is None):
        note_unwritten(plan, out, not out.is_packed or out.offset > 0)
    else:
        with require.found_late(when=True):
            if plan.soc.dav_2201 and dtype is not None:
                UP_TO_F32.chosen("probDataType", dtype, plan.soc)
            require.rank(out, 1, 1)
    plan.launch(kernels.draw_bits, key, prob, out=plan.result(out))


def _whole(x: Array, mask: Array, rate: float, *, out: Array) -> None:
    """drop_out_do_mask.h keeps all or nothing if the share to keep is 1 or 0."""
    out[...] = 0 if rate else x


def _mask_size(count: int) -> int:
    return -(-count // 128) * 16


def _require_mask(mask: Tensor, count: int) -> None:
    needed = _mask_size(count)
    reason = f"but must hold {needed} bytes: {count} bits, rounded up to a multiple of 128"
    require.shape_rule(mask, mask.size == needed, reason)
