"""Resizing by copying the nearest element."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from aclnn_emu.ops.image.rules import NCHW, NCL, ND, NHWC, Resizing, Unchecked, all_or_none
from aclnn_emu.ops.shared.arguments import (
    FLOATS,
    UP_TO_F32,
    FloatIn,
    FloatOut,
    Ints,
    UpToF32In,
    UpToF32Out,
    with_bf16,
)
from aclnn_emu.ops.shared.data_movement import UP_TO_SINGLE
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER, TRAINERS
from aclnn_emu.vendor.dtypes import BF16, F16, F32, F64, U8
from emu_core.calls.c_types import CDouble, CFloat
from emu_core.kernels.image.resize import Filter

_PIXELS = with_bf16(FLOATS | {U8})
_VOXELS = DTypes({F16, F32}, on=dict.fromkeys(TRAINERS, (F64, BF16))).also({A950: {U8}})
_EXACT = UP_TO_F32.also({A2: {U8}, A3: {U8}})
_PixelIn: TypeAlias = Annotated[Tensor, In(_PIXELS)]
_PixelOut: TypeAlias = Annotated[Tensor, Out(_PIXELS)]
_VoxelIn: TypeAlias = Annotated[Tensor, In(_VOXELS)]
_VoxelOut: TypeAlias = Annotated[Tensor, Out(_VOXELS)]
_ExactIn: TypeAlias = Annotated[Tensor, In(_EXACT)]
_ExactOut: TypeAlias = Annotated[Tensor, Out(_EXACT)]

_MAX_FACTOR = 50
_SMALL_IMAGE = 128


@phase_one("aclnn_upsample_nearest_1d.h")
def aclnnUpsampleNearest1dGetWorkspaceSize(
    plan: Plan, self: _PixelIn, outputSize: Ints, out: _PixelOut
) -> None:
    """Each element of out is the one of the signal self in which it starts."""
    _signal(Resizing.forward(plan, 1, self, outputSize, out, Unchecked.ALL), 0)


@phase_one("aclnn_upsample_nearest_1d_v2.h")
def aclnnUpsampleNearest1dV2GetWorkspaceSize(
    plan: Plan, self: _PixelIn, outputSize: Ints, scaleL: CFloat, out: _PixelOut
) -> None:
    """As aclnnUpsampleNearest1d, with a scale that places the elements if it is positive.

    The 910 ignores the scale, as every chip does for double and uint8.
    """
    _signal(Resizing.forward(plan, 1, self, outputSize, out, Unchecked.PLANES), scaleL)


@phase_one("aclnn_upsample_nearest_2d.h")
def aclnnUpsampleNearest2dGetWorkspaceSize(
    plan: Plan, self: _PixelIn, outputSize: Ints, out: _PixelOut
) -> None:
    """Each element of out is the one of the image self in which it starts."""
    resizing = Resizing.forward(plan, 2, self, outputSize, out)
    resizing.require_room_for_blocks()
    _image(resizing, 0, 0)


@phase_one("aclnn_upsample_nearest_2d_v2.h", empty_first=True)
def aclnnUpsampleNearest2dV2GetWorkspaceSize(
    plan: Plan, self: _PixelIn, outputSize: Ints, scalesH: CFloat, scalesW: CFloat, out: _PixelOut
) -> None:
    """As aclnnUpsampleNearest2d, with scales that place the elements if they are positive.

    The 910 ignores the scales, as every chip does for double and uint8.
    """
    if not require.any_empty(self, out):
        _image(Resizing.forward(plan, 2, self, outputSize, out), scalesH, scalesW)


@phase_one("aclnn_upsample_nearest_3d.h")
def aclnnUpsampleNearest3dGetWorkspaceSize(
    plan: Plan,
    self: _VoxelIn,
    outputSize: Ints,
    scalesD: CDouble,
    scalesH: CDouble,
    scalesW: CDouble,
    out: _VoxelOut,
) -> None:
    """Each element of out is the one of the volume self in which it starts."""
    resizing = Resizing.forward(plan, 3, self, outputSize, out)
    resizing.launch(Filter.NEAREST, resizing.together(scalesD, scalesH, scalesW))
    _as_volume(resizing)


@phase_one("aclnn_upsample_nearest_1d_backward.h")
def aclnnUpsampleNearest1dBackwardGetWorkspaceSize(
    plan: Plan, gradOut: FloatIn, outputSize: Ints, inputSize: Ints, scales: CDouble, out: FloatOut
) -> None:
    """The gradient of aclnnUpsampleNearest1dV2."""
    resizing = Resizing.backward(plan, 1, gradOut, outputSize, inputSize, out, Unchecked.SIZE)
    soc, used = plan.soc, resizing.agreeing(scales)
    own = gradOut.dtype is not F64 and (soc.regbase or (soc.dav_2201 and bool(used)))
    if not (own or soc.regbase):  # the other paths leave out's length to the last copy
        require.shape(out, resizing.wanted)
    in_blocks = not used and (scales > 0 or gradOut.dtype in (F32, BF16))
    if in_blocks and gradOut.size and gradOut.dtype is F64:  # only the AI CPU takes doubles
        with require.found_late(True):
            resizing.require_agreement([scales], slack=0)
    resizing.launch(Filter.NEAREST, used, reformats=own or in_blocks)
    if own:
        resizing.on_core()
    elif in_blocks:
        resizing.in_blocks()
    else:
        resizing.on_cpu(widens=F16)


@phase_one("aclnn_upsample_nearest_2d_backward.h")
def aclnnUpsampleNearest2dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    outputSize: Ints,
    inputSize: Ints,
    scalesH: CDouble,
    scalesW: CDouble,
    gradInput: UpToF32Out,
) -> None:
    """The gradient of aclnnUpsampleNearest2dV2. The chips before A2 ignore the scales."""
    soc, scales = plan.soc, (scalesH, scalesW)
    own = soc.regbase or (soc.dav_2201 and max(scales) > 0)
    unchecked = Unchecked.SIZE if own else Unchecked.NONE
    resizing = Resizing.backward(plan, 2, gradOut, outputSize, inputSize, gradInput, unchecked)
    require.format_among(gradInput, NCHW, NHWC)
    # Only A2's kernel for large images takes them in any format.
    large = all(h >= 8 and w >= 16 for h, w in (resizing.before, resizing.after))
    if gradOut.size and not (soc.dav_2201 and large and resizing.agreeing(*scales)):
        with require.found_late(True):
            require.format_among(gradOut, NCHW, NHWC)
    uses = soc.regbase or (soc.dav_2201 and not resizing.keeps_size)
    resizing.launch(Filter.NEAREST, scales if uses else ())
    resizing.on_core_or_in_blocks(own)


@phase_one("aclnn_upsample_nearest_3d_backward.h", on=TRAINERS)
def aclnnUpsampleNearest3dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: FloatIn,
    outputSize: Ints,
    inputSize: Ints,
    scalesD: CDouble,
    scalesH: CDouble,
    scalesW: CDouble,
    gradInput: FloatOut,
) -> None:
    """The gradient of aclnnUpsampleNearest3d."""
    resizing = Resizing.backward(plan, 3, gradOut, outputSize, inputSize, gradInput)
    resizing.require_room_for_passes()
    resizing.launch(Filter.NEAREST, scales := all_or_none(scalesD, scalesH, scalesW))
    suits = plan.soc.dav_2201 and max(resizing.factors(scales)) <= _MAX_FACTOR
    if gradOut.dtype is not F64 and (suits or plan.soc.regbase):
        resizing.on_core()
    else:
        resizing.on_cpu()


@phase_one("aclnn_upsample_nearest_exact1d.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnUpsampleNearestExact1dGetWorkspaceSize(
    plan: Plan, self: _ExactIn, outputSize: Ints, scales: CDouble, out: _ExactOut
) -> None:
    """Each element of out is the one of the signal self that lies nearest to its centre."""
    resizing = Resizing.forward(plan, 1, self, outputSize, out, Unchecked.ALL)
    if plan.soc.regbase:
        resizing.require_room_for_blocks()
    resizing.require_elements()
    with require.found_late(True):
        require.format_among(self, NCL, ND)
    resizing.launch(Filter.NEAREST_EXACT, [scales])
    resizing.on_core()


@phase_one(
    "aclnn_upsample_nearest_exact2d.h", on=NEWER | {INFERENCE}, exclusive=True, empty_first=True
)
def aclnnUpsampleNearestExact2dGetWorkspaceSize(
    plan: Plan, self: _ExactIn, outputSize: Ints, scalesH: CDouble, scalesW: CDouble, out: _ExactOut
) -> None:
    """Each element of out is the one of the image self that lies nearest to its centre."""
    if not require.any_empty(self, out):
        resizing = Resizing.forward(plan, 2, self, outputSize, out, Unchecked.SIZE)
        if plan.soc.regbase:
            resizing.require_room_for_blocks()
        resizing.require_formats(NCHW, NHWC, ND)
        resizing.launch(Filter.NEAREST_EXACT, [scalesH, scalesW])
        resizing.on_core()


@phase_one("aclnn_upsample_nearest_exact3d.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnUpsampleNearestExact3dGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    outputSize: Ints,
    scalesD: CDouble,
    scalesH: CDouble,
    scalesW: CDouble,
    out: UpToF32Out,
) -> None:
    """Each element of out is the one of the volume self that lies nearest to its centre."""
    resizing, scales = Resizing.forward(plan, 3, self, outputSize, out), (scalesD, scalesH, scalesW)
    if all(scale > 0 for scale in scales):
        resizing.require_agreement(scales)
    resizing.launch(Filter.NEAREST_EXACT, resizing.together(*scales))
    _as_volume(resizing)


@phase_one("aclnn_upsample_nearest_exact1d_backward.h", on=NEWER, exclusive=True)
def aclnnUpsampleNearestExact1dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    outputSize: Ints,
    inputSize: Ints,
    scales: CDouble,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnUpsampleNearestExact1d."""
    resizing = Resizing.backward(plan, 1, gradOutput, outputSize, inputSize, out, Unchecked.SIZE)
    resizing.require_formats()
    resizing.require_elements()
    require.not_negative(scales=scales)
    resizing.require_factor([scales], _MAX_FACTOR)
    resizing.launch(Filter.NEAREST_EXACT, [scales])
    resizing.on_core()


@phase_one("aclnn_upsample_nearest_exact2d_backward.h", on=NEWER, exclusive=True, empty_first=True)
def aclnnUpsampleNearestExact2dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    outputSize: Ints,
    inputSize: Ints,
    scalesH: CDouble,
    scalesW: CDouble,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnUpsampleNearestExact2d."""
    if require.any_empty(gradOutput, out):
        return
    resizing = Resizing.backward(plan, 2, gradOutput, outputSize, inputSize, out, Unchecked.SIZE)
    resizing.require_formats(NCHW, ND)
    require.not_negative(scalesH=scalesH, scalesW=scalesW)
    resizing.require_factor([scalesH, scalesW], _MAX_FACTOR)
    resizing.launch(Filter.NEAREST_EXACT, [scalesH, scalesW])
    resizing.on_core()


@phase_one("aclnn_upsample_nearest_exact3d_backward.h", on=NEWER, exclusive=True)
def aclnnUpsampleNearestExact3dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    outputSize: Ints,
    inputSize: Ints,
    scalesD: CDouble,
    scalesH: CDouble,
    scalesW: CDouble,
    gradInput: UpToF32Out,
) -> None:
    """The gradient of aclnnUpsampleNearestExact3d."""
    resizing = Resizing.backward(plan, 3, gradOut, outputSize, inputSize, gradInput)
    resizing.require_room_for_passes()
    resizing.require_factor([scalesD, scalesH, scalesW], _MAX_FACTOR)
    resizing.launch(Filter.NEAREST_EXACT, all_or_none(scalesD, scalesH, scalesW))
    resizing.on_core()


def _signal(resizing: Resizing, scale: float) -> None:
    resizing.require_formats(NCL)
    soc = resizing.plan.soc
    _nearest(resizing, [scale], as_volume=soc.dav_2201 or (soc.family is INFERENCE and scale > 0))


def _image(resizing: Resizing, *scales: float) -> None:
    resizing.require_formats(NCHW, NHWC)
    soc, x = resizing.plan.soc, resizing.given
    if as_volume := (soc.dav_2201 or soc.family is INFERENCE) and bool(all_or_none(*scales)):
        # An axis that keeps its size ignores its scale, as does one that some images double.
        snaps = sum(resizing.after) <= _SMALL_IMAGE or (x.format is NHWC and x.shape[-1] > 3)
        axes = zip(resizing.before, resizing.after, scales, strict=True)
        scales = tuple(0 if n == m or (snaps and n == 2 * m) else scale for m, n, scale in axes)
    _nearest(resizing, scales, as_volume)


def _nearest(resizing: Resizing, scales: Sequence[float], as_volume: bool) -> None:
    """The kernel for volumes takes channels first, and the AI CPU's takes them last."""
    x = resizing.given
    on_core = x.dtype in UP_TO_SINGLE
    uses = on_core and (as_volume or resizing.plan.soc.regbase)
    resizing.launch(Filter.NEAREST, scales if uses else ())
    if on_core and not as_volume:
        resizing.in_blocks()
        return
    if on_core:
        _as_volume(resizing)
    if on_core == (x.format is NHWC):
        resizing.through("a tensor transposed")


def _as_volume(resizing: Resizing) -> None:
    if resizing.plan.soc.family in (INFERENCE, A950):
        resizing.on_core()
