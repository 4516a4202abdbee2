"""Resizing by linear and cubic interpolation."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from aclnn_emu.ops.image.rules import (
    NCDHW,
    NCHW,
    ND,
    NDHWC,
    NHWC,
    Resizing,
    Unchecked,
    all_or_none,
    spatial,
)
from aclnn_emu.ops.shared.arguments import (
    BF16_ON_950,
    UP_TO_F32,
    FloatIn,
    FloatOut,
    Floats,
    Ints,
    UpToF32In,
    UpToF32Out,
)
from aclnn_emu.ops.shared.layers import require_fitting_format
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, EDGE, NEWER, TRAINERS, TRAINING, USUAL, Family
from aclnn_emu.vendor.dtypes import BF16, F32, F64
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CDouble, CString
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.image import resize
from emu_core.kernels.image.resize import Filter

_VOXELS = UP_TO_F32.also({A2: {F64}, A3: {F64}, TRAINING: {F64}})
_PixelIn: TypeAlias = Annotated[Tensor, In(BF16_ON_950)]
_PixelOut: TypeAlias = Annotated[Tensor, Out(BF16_ON_950)]
_VoxelIn: TypeAlias = Annotated[Tensor, In(_VOXELS)]
_VoxelOut: TypeAlias = Annotated[Tensor, Out(_VOXELS)]

_MODES = {"nearest": Filter.NEAREST, "bilinear": Filter.LINEAR}
_MAX_FACTOR = 50
"""The operators' own kernels resize by no more. Others take over, or the call is refused."""
_LONG_SIGNAL = 10**6


@phase_one("aclnn_resize.h")
def aclnnResizeGetWorkspaceSize(
    plan: Plan, self: _PixelIn, scales: Floats, mode: CString, out: _PixelOut
) -> None:
    """An image resized by a scale for each axis, in the mode "nearest" or "bilinear"."""
    given = require.present("mode", mode)
    known = next((name for name in _MODES if given.startswith(name)), given)  # as aclnn_resize.cpp
    filter = _MODES[require.one_of("mode", known, _MODES)]
    require.same_dtype(out, self)
    require.rank([self, out], 4, 4)
    require.value(scales.name, scales.values, len(scales.values) == 4, "but must hold 4 values")
    axes = spatial(self)
    resizing = Resizing(plan, resize.resize, self, out, self.shape[axes], out.shape[axes])
    resizing.require_formats(NCHW, NHWC)
    factors = scales.values[axes]
    require.value(scales.name, scales.values, all(s > 0 for s in factors), "but must be positive")
    expected = list(self.shape)
    expected[axes] = resizing.after
    require.shape(out, expected)
    resizing.require_agreement(factors, name="out's spatial size")
    with require.found_late(plan.soc.regbase):
        require.shape_rule(out, out.size > 0, "but may not be empty")
        if plan.soc.regbase and filter is Filter.NEAREST:  # this tiling allows no slack
            resizing.require_agreement(factors, slack=0, name="out's spatial size")
    resizing.launch(filter)
    resizing.in_blocks()


@phase_one("aclnn_upsample_linear_1d.h", on=TRAINERS)
def aclnnUpsampleLinear1dGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    outputSize: Ints,
    alignCorners: CBool,
    scale: CDouble,
    out: UpToF32Out,
) -> None:
    """A signal resized by linear interpolation. Before the 950, "no scale" is a negative one."""
    resizing = Resizing.forward(plan, 1, self, outputSize, out)
    if not plan.soc.regbase:
        require.value("scale", scale, scale != 0, "but must be negative for outputSize to rule")
        resizing.require_agreement([scale], slack=0)
        if resizing.keeps_size:
            resizing.copy()
            return
    (factor,) = resizing.factors([scale], alignCorners)
    pointlike = alignCorners and 1 in (*resizing.before, *resizing.after)
    own = plan.soc.dav_2201 and 1 / _MAX_FACTOR <= factor <= 800 and not pointlike
    resizing.launch(Filter.LINEAR, [scale], alignCorners, reformats=not own)
    if own or plan.soc.regbase:
        resizing.on_core()
    elif self.dtype is BF16:
        resizing.through("a tensor as ACL_FLOAT", F32)


@phase_one("aclnn_upsample_linear_1d_backward.h", on=TRAINERS, exclusive=True)
def aclnnUpsampleLinear1dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    outputSize: Ints,
    inputSize: Ints,
    alignCorners: CBool,
    scales: CDouble,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnUpsampleLinear1d."""
    resizing = Resizing.backward(plan, 1, gradOut, outputSize, inputSize, out)
    resizing.require_room_for_passes()
    soc, short = plan.soc, resizing.after[0] < _LONG_SIGNAL
    require_fitting_format(out if gradOut.size and not soc.regbase else None)
    if resizing.keeps_size and (soc.regbase or (short and not soc.dav_2201)):
        resizing.copy(reformats=not soc.regbase)
        return
    fitting = bool(resizing.agreeing(scales)) or scales == 0
    if own := soc.dav_2201 and short and (fitting or resizing.keeps_size):
        resizing.require_factor([scales], 500)
    used = [scales] if own or soc.regbase else ()
    resizing.launch(Filter.LINEAR, used, alignCorners, reformats=True)
    resizing.on_core_or_in_blocks(own)


@phase_one(
    "aclnn_upsample_bilinear_2d.h",
    null={
        "self": INNER_NULLPTR,
        "out": INNER_NULLPTR,
        "outputSize": Status.ACLNN_ERR_PARAM_INVALID,
    },
)
def aclnnUpsampleBilinear2dGetWorkspaceSize(
    plan: Plan,
    self: FloatIn,
    outputSize: Ints,
    alignCorners: CBool,
    scalesH: CDouble,
    scalesW: CDouble,
    out: FloatOut,
) -> None:
    """An image resized by linear interpolation. A double result is rounded to float32.

    Before the 950 the scales count only on A2 and A3, for NCHW, and if they give outputSize.
    """
    resizing = Resizing.forward(plan, 2, self, outputSize, out)
    resizing.require_formats(*[NHWC] if self.dtype is F64 else [NCHW, NHWC])
    require.not_negative(scalesH=scalesH, scalesW=scalesW)
    if self.dtype is F64:
        resizing.launch(Filter.LINEAR, (), alignCorners, dtype=F32)
        return
    # aclnn_upsample_bilinear_2d.cpp takes the last two axes for the image's in any format.
    scales = scalesH, scalesW
    axes = zip(self.shape[2:], out.shape[2:], scales, strict=True)
    suits = all(n <= m * s < n + 1 and s >= 1 / _MAX_FACTOR for m, n, s in axes)
    own = plan.soc.dav_2201 and suits
    if own and self.size and self.shape[2:] == out.shape[2:]:
        with require.found_late(True):
            require.shape(out, self.shape)
        resizing.copy()
        return
    if own and self.format is NHWC and self.size:
        reason = f"which with these scales {plan.soc.name} resizes as if it were NCHW"
        fix = "Pass 0 for both scales."
        problem = Problem(Rule.UNRELIABLE_INPUT, "self's format", NHWC, reason, fix=fix)
        plan.findings.append(problem)
    resizing.launch(Filter.LINEAR, scales if own or plan.soc.regbase else (), alignCorners)
    resizing.on_core_or_in_blocks(own)


@phase_one("aclnn_upsample_bilinear_2d_backward.h")
def aclnnUpsampleBilinear2dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: _PixelIn,
    outputSize: Ints,
    inputSize: Ints,
    alignCorners: CBool,
    scalesH: CDouble,
    scalesW: CDouble,
    out: _PixelOut,
) -> None:
    """The gradient of aclnnUpsampleBilinear2d. Only the 950 uses the scales."""
    narrows = plan.soc.regbase and gradOut.dtype is F32
    resizing = Resizing.backward(plan, 2, gradOut, outputSize, inputSize, out, converts=narrows)
    resizing.require_formats(NCHW, NHWC)
    if resizing.keeps_size:
        require.same_dtype(out, gradOut)
        resizing.copy()
        return
    resizing.launch(Filter.LINEAR, [scalesH, scalesW] if plan.soc.regbase else (), alignCorners)
    resizing.in_blocks()


@phase_one("aclnn_upsample_bilinear_2d_backward_v2.h", exclusive={EDGE})
def aclnnUpsampleBilinear2dBackwardV2GetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    outputSize: Ints,
    inputSize: Ints,
    alignCorners: CBool,
    scalesH: CDouble,
    scalesW: CDouble,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnUpsampleBilinear2d, whose scales the chips before A2 ignore."""
    resizing = Resizing.backward(plan, 2, gradOut, outputSize, inputSize, out)
    resizing.require_room_for_passes()
    resizing.require_formats(NCHW, NHWC)
    soc, scales = plan.soc, (scalesH, scalesW)
    if resizing.keeps_size and gradOut.size and soc.family not in NEWER:
        reason = f"which is gradOut's own, and for that {soc.name} leaves out unwritten"
        fix = "Use aclnnUpsampleBilinear2dBackward."
        problem = Problem(Rule.UNRELIABLE_INPUT, "inputSize", inputSize.values, reason, fix=fix)
        plan.findings.append(problem)
        return
    fitting = bool(resizing.agreeing(*scales)) or not any(scales)
    suits = resizing.keeps_size or (fitting and max(resizing.factors(scales)) <= 100)
    own = soc.dav_2201 and suits
    resizing.launch(Filter.LINEAR, scales if own or soc.regbase else (), alignCorners)
    resizing.on_core_or_in_blocks(own)


@phase_one("aclnn_upsample_trilinear_3d.h")
def aclnnUpsampleTrilinear3dGetWorkspaceSize(
    plan: Plan,
    self: _VoxelIn,
    outputSize: Ints,
    alignCorners: CBool,
    scalesD: CDouble,
    scalesH: CDouble,
    scalesW: CDouble,
    out: _VoxelOut,
) -> None:
    """A volume resized by linear interpolation."""
    resizing = Resizing.forward(plan, 3, self, outputSize, out)
    resizing.require_room_for_passes()
    require.format_among(self, NCDHW, NDHWC, ND)
    resizing.launch(Filter.LINEAR, scales := all_or_none(scalesD, scalesH, scalesW), alignCorners)
    suits = all(1 / _MAX_FACTOR <= f <= _MAX_FACTOR for f in resizing.factors(scales, alignCorners))
    if suits and self.dtype is not F64 and plan.soc.family is not TRAINING:
        resizing.on_core()
    else:
        resizing.on_cpu()


@phase_one("aclnn_upsample_trilinear_3d_backward.h", on=USUAL - {A950})
def aclnnUpsampleTrilinear3dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: FloatIn,
    outputSize: Ints,
    inputSize: Ints,
    alignCorners: CBool,
    scalesD: CDouble,
    scalesH: CDouble,
    scalesW: CDouble,
    gradInput: FloatOut,
) -> None:
    """The gradient of aclnnUpsampleTrilinear3d."""
    resizing = Resizing.backward(plan, 3, gradOut, outputSize, inputSize, gradInput)
    resizing.require_room_for_passes()
    require.format_among(gradOut, NCDHW, NDHWC, ND)
    resizing.launch(Filter.LINEAR, scales := all_or_none(scalesD, scalesH, scalesW), alignCorners)
    suits = max(resizing.factors(scales)) <= _MAX_FACTOR
    if suits and gradOut.dtype is not F64 and plan.soc.dav_2201:
        resizing.on_core()
    else:
        resizing.on_cpu()


@phase_one("aclnn_upsample_bicubic_2d.h", on=Family)
def aclnnUpsampleBicubic2dGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    outputSize: Ints,
    alignCorners: CBool,
    scalesH: CDouble,
    scalesW: CDouble,
    out: UpToF32Out,
) -> None:
    """An image resized by cubic convolution."""
    resizing = Resizing.forward(plan, 2, self, outputSize, out)
    resizing.require_room_for_passes()
    if not plan.soc.regbase:
        resizing.require_agreement([scalesH, scalesW])
    resizing.require_formats(*((NCHW, ND, NHWC) if plan.soc.channels_last else (NCHW, ND)))
    resizing.launch(Filter.CUBIC, [scalesH, scalesW], alignCorners)
    _own_or_transposed(resizing, plan.soc.family is not TRAINING)


@phase_one("aclnn_upsample_bicubic_2d_backward.h", on=TRAINERS)
def aclnnUpsampleBicubic2dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOut: UpToF32In,
    outputSize: Ints,
    inputSize: Ints,
    alignCorners: CBool,
    scalesH: CDouble,
    scalesW: CDouble,
    gradInput: UpToF32Out,
) -> None:
    """The gradient of aclnnUpsampleBicubic2d."""
    resizing = Resizing.backward(plan, 2, gradOut, outputSize, inputSize, gradInput)
    resizing.require_few_rows()
    if plan.soc.channels_last:
        resizing.require_formats(NCHW, ND, NHWC)
    else:
        require.format_among(gradOut, NCHW, ND)
        require.format_among(gradInput, NCHW, ND)
    if plan.soc.dav_2201 and resizing.keeps_size:
        resizing.copy()
        return
    resizing.launch(Filter.CUBIC, [scalesH, scalesW], alignCorners, reformats=True)
    _own_or_transposed(resizing, plan.soc.family in NEWER)


@phase_one("aclnn_upsample_bilinear2d_aa.h", on=NEWER, exclusive=True, absent=INNER_NULLPTR)
def aclnnUpsampleBilinear2dAAGetWorkspaceSize(
    plan: Plan,
    input: UpToF32In,
    outputSize: Ints,
    alignCorners: CBool,
    scalesH: CDouble,
    scalesW: CDouble,
    out: UpToF32Out,
) -> None:
    """An image resized with a triangular filter, which widens as the image shrinks."""
    resizing = Resizing.forward(plan, 2, input, outputSize, out, _unchecked(plan, out))
    resizing.require_few_rows()
    _antialiased(resizing, Filter.ANTIALIASED_LINEAR, scalesH, scalesW, alignCorners)


@phase_one(
    "aclnn_upsample_bilinear2d_aa_backward.h", on=NEWER, exclusive=True, absent=INNER_NULLPTR
)
def aclnnUpsampleBilinear2dAABackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    outputSize: Ints,
    inputSize: Ints,
    alignCorners: CBool,
    scalesH: CDouble,
    scalesW: CDouble,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnUpsampleBilinear2dAA."""
    unchecked = _unchecked(plan, out)
    resizing = Resizing.backward(plan, 2, gradOutput, outputSize, inputSize, out, unchecked)
    resizing.require_few_rows()
    _antialiased(resizing, Filter.ANTIALIASED_LINEAR, scalesH, scalesW, alignCorners)


@phase_one("aclnn_upsample_bicubic2d_aa.h", on=NEWER, exclusive=True, absent=INNER_NULLPTR)
def aclnnUpsampleBicubic2dAAGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    outputSize: Ints,
    alignCorners: CBool,
    scalesH: CDouble,
    scalesW: CDouble,
    out: UpToF32Out,
) -> None:
    """An image resized with a cubic filter, which widens as the image shrinks."""
    unchecked = Unchecked.PLANES if plan.soc.regbase else Unchecked.NONE
    resizing = Resizing.forward(plan, 2, x, outputSize, out, unchecked)
    resizing.require_room_for_passes()
    require.format_among(x, NCHW, ND)
    require.format_among(out, NCHW, ND)
    if plan.soc.regbase and x.size:
        with require.found_late(True):
            require.same_format(out, x)
    _widening(resizing, Filter.ANTIALIASED_CUBIC, [scalesH, scalesW], alignCorners)


@phase_one("aclnn_upsample_bicubic2d_aa_grad.h", on=NEWER, exclusive=True, absent=INNER_NULLPTR)
def aclnnUpsampleBicubic2dAAGradGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    outputSize: Ints,
    inputSize: Ints,
    alignCorners: CBool,
    scalesH: CDouble,
    scalesW: CDouble,
    out: UpToF32Out,
) -> None:
    """The gradient of aclnnUpsampleBicubic2dAA."""
    unchecked = _unchecked(plan, out)
    resizing = Resizing.backward(plan, 2, gradOutput, outputSize, inputSize, out, unchecked)
    resizing.require_room_for_passes()
    _antialiased(resizing, Filter.ANTIALIASED_CUBIC, scalesH, scalesW, alignCorners)


def _own_or_transposed(resizing: Resizing, own: bool) -> None:
    if own:
        resizing.on_core()
    else:
        resizing.through("a tensor transposed")


def _unchecked(plan: Plan, out: Tensor) -> Unchecked:
    """With antialiasing only the 950's tiling compares the sizes, and for ND the planes too."""
    if not plan.soc.regbase or len(out.shape) != 4:
        return Unchecked.NONE
    return Unchecked.GRADIENT | (Unchecked.ALL if out.format is ND else Unchecked.SIZE)


def _antialiased(
    resizing: Resizing, filter: Filter, high: float, wide: float, corners: bool
) -> None:
    resizing.require_formats(NCHW, ND)
    resizing.require_elements()
    require.not_negative(scalesH=high, scalesW=wide)
    _widening(resizing, filter, [high, wide], corners)


def _widening(resizing: Resizing, filter: Filter, scales: Sequence[float], corners: bool) -> None:
    if not resizing.plan.soc.regbase:
        resizing.require_factor(scales, _MAX_FACTOR)
        if resizing.keeps_size and filter is Filter.ANTIALIASED_LINEAR:
            resizing.copy()
            return
    resizing.launch(filter, scales, corners, reformats=True)
    resizing.on_core()
