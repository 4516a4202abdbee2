"""Laying an image's windows out as columns, and summing them back."""

import math
from typing import Annotated

from aclnn_emu.ops.shared.arguments import REALS, UP_TO_F32, Ints, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.layers import Planes, Shape, each_axis, require_fitting_format
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import C32, C64, WIDE_UNSIGNED
from emu_core.kernels.conv import layers as kernels
from emu_core.kernels.conv.convolution import ConvWindow
from emu_core.kernels.pool import pooling

_MOVABLE = UP_TO_F32.also({A950: REALS | WIDE_UNSIGNED | {C32, C64}})


@phase_one("aclnn_im2col.h", on=NEWER)
def aclnnIm2colGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_MOVABLE)],
    kernelSize: Ints,
    dilation: Ints,
    padding: Ints,
    stride: Ints,
    out: Annotated[Tensor, Out(_MOVABLE, const=True)],
) -> None:
    """A column for each position of the window, holding what it covers in every channel."""
    geometry = _geometry(self, out, kernelSize, dilation, padding, stride)
    Planes(self, 2).require_filled()
    if self.size:
        require_fitting_format(out)
        plan.launch(
            kernels.to_columns, plan.moved(self), *geometry, out=plan.result(out, self.dtype)
        )


@phase_one("aclnn_im2col_backward.h", on=NEWER)
def aclnnIm2colBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    inputSize: Ints,
    kernelSize: Ints,
    dilation: Ints,
    padding: Ints,
    stride: Ints,
    out: UpToF32Out,
) -> None:
    """Each element of the image is the sum of its copies in the columns."""
    space = each_axis(inputSize, 2, 1)
    require.shape(out, Planes(out, 2).resized(space))
    geometry = _geometry(out, gradOutput, kernelSize, dilation, padding, stride)
    if not gradOutput.size:
        return
    require_fitting_format(out)
    if plan.soc.regbase:
        plan.reserve()
    else:
        plan.temporary(gradOutput, "gradOutput in tiles")
    image = plan.result(out, gradOutput.dtype)
    plan.launch(kernels.from_columns, plan.dense(gradOutput), *geometry, space, out=image)


def _geometry(
    image: Tensor,
    columns: Tensor,
    kernelSize: IntArray,
    dilation: IntArray,
    padding: IntArray,
    stride: IntArray,
) -> tuple[ConvWindow, Shape, Shape]:
    """The window, its size and its positions."""
    planes = Planes(image, 2)
    size, pads = each_axis(kernelSize, 2, 1), each_axis(padding, 2, 0)
    window = ConvWindow(pads, each_axis(stride, 2, 1), each_axis(dilation, 2, 1))
    positions = planes.pooled(
        pooling.PoolWindow(size, window.stride, pads, pads, window.dilation), False
    )
    *batch, channels = image.shape[:-2]
    require.shape(columns, (*batch, channels * math.prod(size), math.prod(positions)))
    return window, size, positions
