"""Padding the last axes with a constant, or by reflecting, repeating or wrapping round.

`padding` has the widths before and after each axis, from the last axis backwards.
"""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared.arguments import (
    MOVABLE,
    NUMBERS,
    REALS,
    AnyScalar,
    InexactIn,
    InexactOut,
    Ints,
    UpToF32In,
    UpToF32Out,
    with_bf16,
)
from aclnn_emu.ops.shared.data_movement import UP_TO_SINGLE, fill_with, only_copies
from aclnn_emu.ops.shared.elementwise import constant
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER, TRAINERS, Soc
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    BYTE_FLOATS,
    C128,
    COMPLEX,
    F8_E8M0,
    F16,
    F32,
    F64,
    HIF8,
    I8,
    I32,
    NUMPY,
    WIDE_UNSIGNED,
    DType,
)
from aclnn_emu.vendor.enums import aclFormat
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.shape import movement
from emu_core.kernels.shape import pad as kernels
from emu_core.kernels.shape.pad import Border

_ON_950 = {A950: WIDE_UNSIGNED | BYTE_FLOATS | {BOOL, F8_E8M0}}
_REFLECTABLE = with_bf16(REALS, newer=COMPLEX).also(_ON_950)
_REPEATABLE = with_bf16(NUMBERS - {BOOL}).also(_ON_950)
_WRAPPABLE = with_bf16({F16, F32, I8, I32})
_ReflectIn: TypeAlias = Annotated[Tensor, In(_REFLECTABLE)]
_ReflectOut: TypeAlias = Annotated[Tensor, Out(_REFLECTABLE)]
_RepeatIn: TypeAlias = Annotated[Tensor, In(_REPEATABLE)]
_RepeatOut: TypeAlias = Annotated[Tensor, Out(_REPEATABLE)]
_WrapIn: TypeAlias = Annotated[Tensor, In(_WRAPPABLE)]
_WrapOut: TypeAlias = Annotated[Tensor, Out(_WRAPPABLE)]

_NARROW = 7
"""The gradients of wider padding are mostly left to the AI CPU."""
_MAX_MIRRORED_SIGNAL, _MAX_REPEATED_SIGNAL = 3000, 7199
# A wrapped row must fit in a core's own buffer.
_MAX_WRAPPED_ROW = {I8: 98175, F16: 49087, BF16: 49087, I32: 24543, F32: 24543}
_MAX_WRAPPED_GRADIENT_ROW = {F16: 16361, BF16: 16361, F32: 24543}


@phase_one("aclnn_reflection_pad1d.h")
def aclnnReflectionPad1dGetWorkspaceSize(
    plan: Plan, self: _ReflectIn, padding: Ints, out: _ReflectOut
) -> None:
    """The last axis of self, padded with its mirror image, less the edge itself."""
    _pad(plan, Border.REFLECT, 1, self, padding, out)


@phase_one("aclnn_reflection_pad1d_backward.h")
def aclnnReflectionPad1dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: InexactIn, self: InexactIn, padding: Ints, gradInput: InexactOut
) -> None:
    """The gradient of aclnnReflectionPad1d."""
    _gradient(plan, Border.REFLECT, 1, gradOutput, self, padding, gradInput)


@phase_one("aclnn_reflection_pad2d.h")
def aclnnReflectionPad2dGetWorkspaceSize(
    plan: Plan, self: _ReflectIn, padding: Ints, out: _ReflectOut
) -> None:
    """The last two axes of self, padded with its mirror image, less the edge itself."""
    _pad(plan, Border.REFLECT, 2, self, padding, out)


@phase_one("aclnn_pad2d_backward.h")
def aclnnReflectionPad2dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: InexactIn, self: InexactIn, padding: Ints, gradInput: InexactOut
) -> None:
    """The gradient of aclnnReflectionPad2d."""
    _gradient(plan, Border.REFLECT, 2, gradOutput, self, padding, gradInput)


@phase_one("aclnn_reflection_pad3d.h", on=TRAINERS)
def aclnnReflectionPad3dGetWorkspaceSize(
    plan: Plan, self: _ReflectIn, padding: Ints, out: _ReflectOut
) -> None:
    """The last three axes of self, padded with its mirror image, less the edge itself."""
    _pad(plan, Border.REFLECT, 3, self, padding, out)


@phase_one("aclnn_reflection_pad3d_backward.h")
def aclnnReflectionPad3dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: InexactIn, self: InexactIn, padding: Ints, gradInput: InexactOut
) -> None:
    """The gradient of aclnnReflectionPad3d."""
    _gradient(plan, Border.REFLECT, 3, gradOutput, self, padding, gradInput)


@phase_one("aclnn_replication_pad1d.h")
def aclnnReplicationPad1dGetWorkspaceSize(
    plan: Plan, self: _RepeatIn, padding: Ints, out: _RepeatOut
) -> None:
    """The last axis of self, padded with copies of the edge."""
    _pad(plan, Border.REPEAT, 1, self, padding, out)


@phase_one("aclnn_replication_pad1d_backward.h")
def aclnnReplicationPad1dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: InexactIn, self: InexactIn, padding: Ints, gradInput: InexactOut
) -> None:
    """The gradient of aclnnReplicationPad1d."""
    _gradient(plan, Border.REPEAT, 1, gradOutput, self, padding, gradInput)


@phase_one("aclnn_replication_pad2d.h")
def aclnnReplicationPad2dGetWorkspaceSize(
    plan: Plan, self: _RepeatIn, padding: Ints, out: _RepeatOut
) -> None:
    """The last two axes of self, padded with copies of the edge."""
    _pad(plan, Border.REPEAT, 2, self, padding, out)


@phase_one("aclnn_pad2d_backward.h")
def aclnnReplicationPad2dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: InexactIn, self: InexactIn, padding: Ints, gradInput: InexactOut
) -> None:
    """The gradient of aclnnReplicationPad2d."""
    _gradient(plan, Border.REPEAT, 2, gradOutput, self, padding, gradInput)


@phase_one("aclnn_replication_pad3d.h")
def aclnnReplicationPad3dGetWorkspaceSize(
    plan: Plan, self: _RepeatIn, padding: Ints, out: _RepeatOut
) -> None:
    """The last three axes of self, padded with copies of the edge."""
    _pad(plan, Border.REPEAT, 3, self, padding, out)


@phase_one("aclnn_replication_pad3d_backward.h")
def aclnnReplicationPad3dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: InexactIn, self: InexactIn, padding: Ints, gradInput: InexactOut
) -> None:
    """The gradient of aclnnReplicationPad3d."""
    _gradient(plan, Border.REPEAT, 3, gradOutput, self, padding, gradInput)


@phase_one("aclnn_circular_pad2d.h", on={A2, A3}, exclusive=True, absent=INNER_NULLPTR)
def aclnnCircularPad2dGetWorkspaceSize(
    plan: Plan, self: _WrapIn, padding: Ints, out: _WrapOut
) -> None:
    """The last two axes of self, padded with what is at their other ends.

    Not emulated: negative padding.
    """
    require.plain_formats(self)
    _pad(plan, Border.WRAP, 2, self, padding, out)
    if out.size:
        with require.found_late(True):
            require.extent(out, -1, 1, _MAX_WRAPPED_ROW[out.dtype])


@phase_one("aclnn_circular_pad2d_backward.h", on=NEWER, exclusive=True, absent=INNER_NULLPTR)
def aclnnCircularPad2dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, padding: Ints, gradInput: UpToF32Out
) -> None:
    """The gradient of aclnnCircularPad2d.

    Not emulated: negative padding.
    """
    _gradient(plan, Border.WRAP, 2, gradOutput, self, padding, gradInput)


@phase_one(
    "aclnn_circular_pad3d_backward.h",
    on=NEWER,
    exclusive=True,
    absent=INNER_NULLPTR,
    null=INNER_NULLPTR,
)
def aclnnCircularPad3dBackwardGetWorkspaceSize(
    plan: Plan, gradOutput: UpToF32In, self: UpToF32In, padding: Ints, gradInput: UpToF32Out
) -> None:
    """The gradient of padding the last three axes with what is at their other ends.

    Not emulated: negative padding.
    """
    _gradient(plan, Border.WRAP, 3, gradOutput, self, padding, gradInput)


def _pad(plan: Plan, border: Border, rank: int, x: Tensor, padding: IntArray, out: Tensor) -> None:
    leads = _leads(border, rank, x, padding, out, batched := len(x.shape) > rank + 1)
    require.shape(out, (*x.shape[:-rank], *out.shape[-rank:]))
    require.shape_rule(out, batched or out.size > 0, "but may be empty only if it has a batch axis")
    if out.size:
        if plan.soc.regbase and x.dtype not in COMPLEX:
            _require_crop_fits(x, padding)
        plan.launch(kernels.pad, plan.moved(x), border, leads, out=plan.result(out))
        plan.reserve(border is Border.WRAP or (plan.soc.regbase and x.dtype not in COMPLEX))


def _gradient(
    plan: Plan, border: Border, rank: int, dy: Tensor, x: Tensor, padding: IntArray, dx: Tensor
) -> None:
    require.same_dtype(dx, x)
    require.plain_formats(dy, x, dx)
    require.same_format(dx, x)
    require.shape(dx, x.shape)
    # These gradients let the first axis be empty even when it is the channels.
    batched = len(x.shape) > rank + 1 or (rank < 3 and border is not Border.REPEAT)
    leads = _leads(border, rank, x, padding, dy, batched)
    on_core, widens = _gradient_kernel(plan.soc, border, padding.values, x.dtype)
    if (rank, x.dtype) == (2, BF16):
        reason = f"but with {BF16.name} each must be 0 to {_NARROW}"
        require.value(padding.name, padding.values, on_core, reason)
    if require.any_empty(dy, x):
        return
    with require.found_late(True):
        require.shape(dy, (*x.shape[:-rank], *dy.shape[-rank:]))
        if border is Border.WRAP and not plan.soc.regbase:
            require.extent(dy, -1, 1, _MAX_WRAPPED_GRADIENT_ROW[dy.dtype])
    if plan.soc.regbase and on_core and x.dtype in UP_TO_SINGLE:
        _require_crop_fits(x, padding)
    if not x.is_packed:  # though only its shape is used
        plan.temporary(x, f"a contiguous copy of {x.name}")
    plan.launch(kernels.pad_gradient, plan.dense(dy), border, leads, out=plan.result(dx))
    plan.reserve(on_core and x.dtype in UP_TO_SINGLE and plan.soc.family in NEWER)
    if widens and x.dtype in (F16, BF16):
        plan.temporary(dy, f"{dy.name} as ACL_FLOAT", F32)


def _require_crop_fits(x: Tensor, padding: IntArray) -> None:
    """The 950's tilings refuse to crop more than an axis has, whatever its other end gains."""
    fits = all(width >= -x.shape[-1 - at // 2] for at, width in enumerate(padding.values))
    with require.found_late(True):
        require.value(padding.name, padding.values, fits, "which crops more than there is")


def _gradient_kernel(
    soc: Soc, border: Border, widths: Sequence[int], dtype: DType
) -> tuple[bool, bool]:
    """Whether the padding suits the AI core, and whether 16 bits are first made float32."""
    least, most, mirrors = min(widths), max(widths), border is Border.REFLECT
    if border is Border.WRAP:
        return True, False
    if len(widths) == 6:
        return most <= _NARROW or not mirrors, most > _NARROW and mirrors
    if len(widths) == 4:
        return least >= 0 and (most <= _NARROW or not any(widths[2:])), mirrors or dtype is BF16
    if mirrors:
        return least >= 0 and most <= _MAX_MIRRORED_SIGNAL, True
    suits = least >= 0 and (most <= _MAX_REPEATED_SIGNAL or dtype is not F32 or soc.regbase)
    return suits, suits


def _leads(
    border: Border, rank: int, x: Tensor, padding: IntArray, padded: Tensor, batched: bool
) -> list[int]:
    """The width before each padded axis, in the axes' order. Other axes are not compared."""
    require.same_dtype(padded, x)
    require.same_format(padded, x)
    require.rank(x, rank + 1, rank + 2)
    require.rank(padded, len(x.shape), len(x.shape))
    name, widths, sizes = padding.name, padding.values, x.shape[-rank:]
    require.value(name, widths, len(widths) == 2 * rank, f"but must hold {2 * rank} values")
    require.shape_rule(x, all(x.shape[batched:]), "but only a batch axis may be empty")
    axes = list(zip(sizes, widths[-2::-2], widths[::-2], strict=True))
    require.shape(padded, (*padded.shape[:-rank], *map(sum, axes)))
    if border is not Border.REPEAT:
        # Only the tiling tests how an image wraps, and it allows a whole turn.
        turn = (border, rank) == (Border.WRAP, 2)
        fits = all(max(before, after) < size + turn for size, before, after in axes)
        with require.found_late(turn):
            require.value(name, widths, fits, f"which is too wide for {x.name}'s {show(x.shape)}")
    require.emulated(name, widths, border is not Border.WRAP or min(widths) >= 0)
    return [before for _, before, _ in axes]


_PADDABLE = MOVABLE.also({A950: {F8_E8M0}})


@phase_one("aclnn_constant_pad_nd.h")
def aclnnConstantPadNdGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_PADDABLE)],
    pad: Ints,
    value: AnyScalar,
    out: Annotated[Tensor, Out(_PADDABLE)],
) -> None:
    """self, padded before and after each axis, from the last. Negative padding crops."""
    require.same_dtype(out, self)
    if self.format is not aclFormat.ACL_FORMAT_ND:
        require.same_format(out, self)
    require.rank(self)
    amounts, rank = pad.values, len(self.shape)

    def refuse(reason: str) -> Problem:
        return Problem(Rule.INVALID_VALUE, "pad", amounts, reason)

    if len(amounts) % 2 or len(amounts) > 2 * rank:
        raise refuse(f"but must hold pairs, for at most {rank} axes")
    pairs = [(0, 0)] * (rank - len(amounts) // 2) + [
        *zip(amounts[::2], amounts[1::2], strict=True)
    ][::-1]
    shape = [n + before + after for n, (before, after) in zip(self.shape, pairs, strict=True)]
    if any(n + min(*pair, sum(pair)) < 0 for n, pair in zip(self.shape, pairs, strict=True)):
        raise refuse("which crops more than there is")
    require.shape(out, shape)
    if max(amounts, default=0) > 0 and 0 in shape[rank - len(amounts) // 2 :]:
        raise refuse("which pads, and yet leaves an axis empty")
    if self.dtype in BYTE_FLOATS | {F8_E8M0} and min(amounts, default=0) < 0:
        raise refuse(f"but {self.dtype.name} cannot be cropped")
    if self.dtype is HIF8 and value.value:
        raise Problem(Rule.NOT_EMULATED, "value", value.value, "but HiFloat8 is padded only with 0")
    ground = np.zeros((), NUMPY[HIF8]) if self.dtype is HIF8 else constant(value, self.dtype)
    if not self.size:
        fill_with(plan, out, ground)
    elif out.size:
        corner = [before for before, _ in pairs]
        crops, grows = min(amounts, default=0) < 0, max(amounts, default=0) > 0
        source = plan.picked(self) if crops else plan.moved(self)
        plan.launch(movement.pad, source, corner, ground, out=plan.result(out))
        if not any(amounts):
            only_copies(plan, self, out)
            return
        plan.reserve(plan.soc.regbase and self.dtype not in (COMPLEX if grows else (F64, C128)))
        if crops and (grows or sum(map(any, pairs)) > 1):  # an axis at a time, after padding
            plan.temporary(self, "self before it is cropped")
    if self.dtype is BOOL:
        plan.temporary(out, "out as ACL_INT8")
