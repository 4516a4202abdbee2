"""Resizing by linear and cubic interpolation."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from aclnn_emu.ops.image.rules import NCDHW, NCHW, ND, NDHWC, NHWC, Resizing, spatial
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
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER, TRAINERS, TRAINING, USUAL, Family
from aclnn_emu.vendor.dtypes import F32, F64
from emu_core.calls.c_types import CBool, CDouble, CString
from emu_core.kernels.image import resize
from emu_core.kernels.image.resize import Filter

_VOXELS = UP_TO_F32.also({A2: {F64}, A3: {F64}, TRAINING: {F64}})
_PixelIn: TypeAlias = Annotated[Tensor, In(BF16_ON_950)]
_PixelOut: TypeAlias = Annotated[Tensor, Out(BF16_ON_950)]
_VoxelIn: TypeAlias = Annotated[Tensor, In(_VOXELS)]
_VoxelOut: TypeAlias = Annotated[Tensor, Out(_VOXELS)]

_MODES = {"nearest": Filter.NEAREST, "bilinear": Filter.LINEAR}


@phase_one("aclnn_resize.h")
def aclnnResizeGetWorkspaceSize(
    plan: Plan, self: _PixelIn, scales: Floats, mode: CString, out: _PixelOut
) -> None:
    """An image resized by a scale for each axis, in the mode "nearest" or "bilinear"."""
    filter = _MODES[require.one_of("mode", require.present("mode", mode), _MODES)]
    require.same_dtype(out, self)
    require.rank([self, out], 4, 4)
    require.value(scales.name, scales.values, len(scales.values) == 4, "but must hold 4 values")
    axes = spatial(self)
    resizing = Resizing(plan, resize.resize, self, out, self.shape[axes], out.shape[axes])
    resizing.require_formats(NCHW, NHWC)
    resizing.require_elements()
    factors = scales.values[axes]
    require.value(scales.name, scales.values, all(s > 0 for s in factors), "but must be positive")
    expected = list(self.shape)
    expected[axes] = [max(n, 1) for n in resizing.after]
    require.shape(out, expected)
    resizing.require_agreement(factors, name="out's spatial size")
    resizing.launch(filter)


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
    resizing.launch(Filter.LINEAR, [scale], alignCorners)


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
    used = resizing.agreeing(scales)
    if plan.soc.dav_2201 and (used or scales == 0):
        resizing.require_factor([scales], 500)
    resizing.launch(Filter.LINEAR, used, alignCorners)


@phase_one("aclnn_upsample_bilinear_2d.h")
def aclnnUpsampleBilinear2dGetWorkspaceSize(
    plan: Plan,
    self: FloatIn,
    outputSize: Ints,
    alignCorners: CBool,
    scalesH: CDouble,
    scalesW: CDouble,
    out: FloatOut,
) -> None:
    """An image resized by linear interpolation."""
    resizing = Resizing.forward(plan, 2, self, outputSize, out)
    resizing.require_formats(*[NHWC] if self.dtype is F64 else [NCHW, NHWC])
    require.not_negative(scalesH=scalesH, scalesW=scalesW)
    resizing.launch(Filter.LINEAR, resizing.agreeing(scalesH, scalesW), alignCorners)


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
    if plan.soc.regbase:
        resizing.require_formats(NCHW, NHWC)
    resizing.launch(Filter.LINEAR, [scalesH, scalesW] if plan.soc.regbase else (), alignCorners)


@phase_one("aclnn_upsample_bilinear_2d_backward_v2.h")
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
    """The gradient of aclnnUpsampleBilinear2d, by the same scales."""
    resizing = Resizing.backward(plan, 2, gradOut, outputSize, inputSize, out)
    resizing.require_room_for_passes()
    require.format_among(out, NCHW, NHWC)
    resizing.launch(Filter.LINEAR, resizing.agreeing(scalesH, scalesW), alignCorners)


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
    resizing.launch(Filter.LINEAR, resizing.together(scalesD, scalesH, scalesW), alignCorners)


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
    resizing.launch(Filter.LINEAR, resizing.together(scalesD, scalesH, scalesW), alignCorners)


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
    _cubic(resizing, [scalesH, scalesW], alignCorners)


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
    _cubic(resizing, [scalesH, scalesW], alignCorners)


@phase_one("aclnn_upsample_bilinear2d_aa.h", on=NEWER, exclusive=True)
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
    resizing = Resizing.forward(plan, 2, input, outputSize, out)
    resizing.require_few_rows()
    _antialiased(resizing, Filter.ANTIALIASED_LINEAR, scalesH, scalesW, alignCorners)


@phase_one("aclnn_upsample_bilinear2d_aa_backward.h", on=NEWER, exclusive=True)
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
    resizing = Resizing.backward(plan, 2, gradOutput, outputSize, inputSize, out)
    resizing.require_few_rows()
    _antialiased(resizing, Filter.ANTIALIASED_LINEAR, scalesH, scalesW, alignCorners)


@phase_one("aclnn_upsample_bicubic2d_aa.h", on=NEWER, exclusive=True)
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
    resizing = Resizing.forward(plan, 2, x, outputSize, out)
    resizing.require_room_for_passes()
    require.format_among(x, NCHW, ND)
    require.format_among(out, NCHW, ND)
    _widening(resizing, Filter.ANTIALIASED_CUBIC, [scalesH, scalesW], alignCorners)


@phase_one("aclnn_upsample_bicubic2d_aa_grad.h", on=NEWER, exclusive=True)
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
    resizing = Resizing.backward(plan, 2, gradOutput, outputSize, inputSize, out)
    resizing.require_room_for_passes()
    _antialiased(resizing, Filter.ANTIALIASED_CUBIC, scalesH, scalesW, alignCorners)


def _cubic(resizing: Resizing, scales: Sequence[float], corners: bool) -> None:
    resizing.require_formats(*((NCHW, ND, NHWC) if resizing.plan.soc.channels_last else (NCHW, ND)))
    resizing.launch(Filter.CUBIC, scales, corners)


def _antialiased(
    resizing: Resizing, filter: Filter, high: float, wide: float, corners: bool
) -> None:
    resizing.require_formats(NCHW, ND)
    resizing.require_elements()
    require.not_negative(scalesH=high, scalesW=wide)
    _widening(resizing, filter, [high, wide], corners)


def _widening(resizing: Resizing, filter: Filter, scales: Sequence[float], corners: bool) -> None:
    if not resizing.plan.soc.regbase:
        resizing.require_factor(scales, 50)
    resizing.launch(filter, scales, corners)
