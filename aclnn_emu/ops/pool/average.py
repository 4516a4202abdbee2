"""Average pooling over a sliding window."""

import math
from typing import Annotated

from aclnn_emu.ops.shared.arguments import Ints, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.cube_math import CubeMath, MathType, cube_math
from aclnn_emu.ops.shared.layers import CHANNELS_FIRST, Planes, Shape, pooling_window
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER, Soc, cores_of
from aclnn_emu.vendor.dtypes import F16, F32, NUMPY
from emu_core.calls.c_types import CBool, Int8, Int64
from emu_core.findings.problem import show
from emu_core.kernels.pool import layers as kernels
from emu_core.kernels.pool.pooling import PoolWindow

_MAX_DIVISOR = 255
_VOLUMES = NEWER | {INFERENCE}


@phase_one("aclnn_avgpool2d.h")
def aclnnAvgPool2dGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    kernelSize: Ints,
    strides: Ints,
    paddings: Ints,
    ceilMode: CBool,
    countIncludePad: CBool,
    divisorOverride: Int64,
    cubeMathType: Int8,
    out: UpToF32Out,
) -> None:
    """Each window's sum, over its count or over a divisorOverride that is not 0."""
    soc, window = plan.soc, pooling_window(2, kernelSize, strides, paddings)
    _require_image(self)
    Planes(self, 2).require_filled()
    extents = _extents(self, out, window, ceilMode)
    cube = cube_math(soc, self.dtype, cubeMathType)
    if not self.size:
        return
    whole = window.size == self.shape[-2:] and not any(window.leading)
    as_cube = _as_convolution(soc, self, window, ceilMode, divisorOverride)
    dtype = self.dtype
    if soc.pools_on_cube or as_cube or (whole and not soc.regbase):
        if dtype is F32 and soc.hf32_bits:
            reason = f"but this window on {soc.name} takes only 0 or 2 for ACL_FLOAT"
            require.value("cubeMathType", cubeMathType, cubeMathType in (0, 2), reason)
        dtype = cube.dtype if dtype is F32 else F16 if dtype is F16 else F32
    if soc.regbase:
        # A kernel that needs no workspace takes the outputs that are too few for all the cores.
        plan.reserve(out.size >= cores_of(soc).vector)
    elif whole:
        if divisorOverride:
            plan.temporary(out, "the means")
    elif as_cube or (soc.pools_on_cube and _fits_older_cube(window, extents, divisorOverride)):
        plan.temporary(self, "self in tiles")
        divisorOverride = divisorOverride or countIncludePad * math.prod(window.size)
    else:
        plan.reserve(soc.dav_2201)
    settings = window, extents, countIncludePad, divisorOverride
    plan.launch(kernels.average, plan.dense(self, dtype), *settings, out=plan.result(out, dtype))


@phase_one("aclnn_avgpool3d.h", on=_VOLUMES, exclusive=True, reserves=_VOLUMES)
def aclnnAvgPool3dGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    ceilMode: CBool,
    countIncludePad: CBool,
    divisorOverride: Int64,
    out: UpToF32Out,
) -> None:
    """Each window's sum, over its count or over a divisorOverride that is not 0."""
    window = pooling_window(3, kernelSize, stride, padding)
    fits = all(size <= n for size, n in zip(window.size, Planes(self, 3).space, strict=True))
    require.shape_rule(self, fits, f"which is smaller than the window's {show(window.size)}")
    settings = window, _extents(self, out, window, ceilMode), countIncludePad, divisorOverride
    plan.launch(kernels.average, plan.dense(self), *settings, out=plan.result(out))


@phase_one("aclnn_avgpool2d_backward.h")
def aclnnAvgPool2dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    kernelSize: Ints,
    stride: Annotated[IntArray | None, In()],
    padding: Ints,
    ceilMode: CBool,
    countIncludePad: CBool,
    divisorOverride: Int64,
    cubeMathType: Int8,
    gradInput: UpToF32Out,
) -> None:
    """The gradient of aclnnAvgPool2d. Only self's shape is used."""
    soc, window = plan.soc, pooling_window(2, kernelSize, stride or kernelSize, padding)
    _require_image(gradOutput)
    require.one_of("cubeMathType", cubeMathType, range(MathType.USE_FP32_ADD))
    require.same_dtype_and_format(gradInput, self)
    require.shape(gradInput, self.shape)
    require.same_dtype(gradOutput, self)
    if require.any_empty(gradOutput, self):
        return
    require.same_format(gradOutput, self)
    with require.found_late(soc.regbase):
        extents, space = _extents(self, gradOutput, window, ceilMode), self.shape[-2:]
    whole = window.size == space and extents == (1, 1) and min(space) >= 10 and not divisorOverride
    as_cube = soc.pools_on_cube or (
        countIncludePad and _as_convolution(soc, self, window, ceilMode, divisorOverride)
    )
    cube = CubeMath(self.dtype)
    if whole or as_cube:
        if cubeMathType in (MathType.ALLOW_FP32_DOWN_PRECISION, MathType.USE_FP16):
            cube = CubeMath(F16)  # where the page has HF32 for the first
        elif not whole:
            cube = cube_math(soc, self.dtype, cubeMathType)
        reason = f"but must be {-_MAX_DIVISOR} to {_MAX_DIVISOR}"
        fits = abs(divisorOverride) <= _MAX_DIVISOR
        require.value("divisorOverride", divisorOverride, fits, reason)
        # aclnn_avgpool2d_backward.cpp drops the largest divisor, and the padding of a whole plane.
        if abs(divisorOverride) == _MAX_DIVISOR and not countIncludePad:
            divisorOverride = 0
        if whole:
            window = window._replace(leading=(0, 0), trailing=(0, 0))
        divisorOverride = divisorOverride or countIncludePad * math.prod(window.size)
        plan.scratch(math.prod(window.size) * NUMPY[cube.dtype].itemsize, "the window's weights")
    else:
        require.present("stride", stride, f"for this window on {soc.name}")
        plan.reserve()
    dy, dx = cube.operand(plan, gradOutput), plan.result(gradInput, cube.dtype)
    settings = window, space, countIncludePad, divisorOverride
    plan.launch(kernels.average_gradient, dy, *settings, out=dx)


@phase_one("aclnn_avgpool3d_backward.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnAvgPool3dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    ceilMode: CBool,
    countIncludePad: CBool,
    divisorOverride: Int64,
    output: UpToF32Out,
) -> None:
    """The gradient of aclnnAvgPool3d. Only self's shape is used."""
    window = pooling_window(3, kernelSize, stride, padding)
    require.rank(gradOutput, 4, 5)
    require.shape(output, self.shape)
    require.same_format(output, gradOutput)
    if not gradOutput.size:
        return
    _extents(
        self.but(dtype=gradOutput.dtype, format=gradOutput.format), gradOutput, window, ceilMode
    )
    with require.found_late(True):
        require.same_dtype(output, gradOutput)
    settings = window, self.shape[-3:], countIncludePad, divisorOverride
    plan.launch(
        kernels.average_gradient, plan.dense(gradOutput), *settings, out=plan.result(output)
    )


def _require_image(image: Tensor) -> None:
    require.rank(image, 3, 4)
    require.format_among(image, CHANNELS_FIRST[len(image.shape)])


def _is_small(window: PoolWindow) -> bool:
    return math.prod(window.size) <= 255 or max(window.size) <= 20


def _as_convolution(soc: Soc, x: Tensor, window: PoolWindow, round_up: bool, divisor: int) -> bool:
    """Whether A2 pools in the cube unit. It takes strips and large windows as volumes."""
    channels, *space = x.shape[-3:]
    squarish = max(space) < 2 * min(space)
    fits = _is_small(window) and abs(divisor) <= _MAX_DIVISOR and channels < 65536
    return soc.dav_2201 and squarish and fits and not round_up


def _fits_older_cube(window: PoolWindow, extents: Shape, divisor: int) -> bool:
    """The older chips leave the rest to the AI CPU."""
    column = extents[0] != 1 and extents[1] == 1
    fits = max(window.size) <= 255 and abs(divisor) <= _MAX_DIVISOR
    return fits and (_is_small(window) or not column)


def _extents(x: Tensor, y: Tensor, window: PoolWindow, round_up: bool) -> tuple[int, ...]:
    planes = Planes(x, len(window.size))
    planes.require_space()
    require.same_dtype_and_format(y, x)
    require.shape(y, planes.resized(extents := planes.pooled(window, round_up)))
    return extents
