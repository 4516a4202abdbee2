"""Average pooling over a sliding window."""

from aclnn_emu.ops.shared.arguments import Ints, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.cube_math import cube_math
from aclnn_emu.ops.shared.layers import CHANNELS_FIRST, Planes, each_axis, pooling_window
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import DType
from emu_core.calls.c_types import CBool, Int8, Int64
from emu_core.findings.problem import show
from emu_core.kernels.pool import layers as kernels
from emu_core.kernels.pool.pooling import PoolWindow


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
    dtype, window = (
        _image_type(plan, self, cubeMathType),
        pooling_window(2, kernelSize, strides, paddings),
    )
    _forward(plan, self, dtype, window, ceilMode, countIncludePad, divisorOverride, out)


@phase_one("aclnn_avgpool3d.h", on=NEWER | {INFERENCE})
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
    _forward(plan, self, self.dtype, window, ceilMode, countIncludePad, divisorOverride, out)


@phase_one("aclnn_avgpool2d_backward.h")
def aclnnAvgPool2dBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    self: UpToF32In,
    kernelSize: Ints,
    stride: Ints,
    padding: Ints,
    ceilMode: CBool,
    countIncludePad: CBool,
    divisorOverride: Int64,
    cubeMathType: Int8,
    gradInput: UpToF32Out,
) -> None:
    """The gradient of aclnnAvgPool2d. Only self's shape is used."""
    dtype, window = (
        _image_type(plan, gradOutput, cubeMathType),
        pooling_window(2, kernelSize, stride, padding),
    )
    if not plan.soc.regbase:
        each_axis(padding, len(kernelSize.values), 0)
    if plan.soc.pools_on_cube:
        require.value(
            "divisorOverride",
            divisorOverride,
            abs(divisorOverride) <= 255,
            "but must be -255 to 255",
        )
    _backward(
        plan, gradOutput, self, dtype, window, ceilMode, countIncludePad, divisorOverride, gradInput
    )


@phase_one("aclnn_avgpool3d_backward.h", on=NEWER)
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
    each_axis(padding, len(kernelSize.values), 0)
    _backward(
        plan,
        gradOutput,
        self,
        self.dtype,
        window,
        ceilMode,
        countIncludePad,
        divisorOverride,
        output,
    )


def _image_type(plan: Plan, image: Tensor, cubeMathType: int) -> DType:
    """In which it is pooled. The older chips do that in the matrix unit."""
    require.rank(image, 3, 4)
    require.format_among(image, CHANNELS_FIRST[len(image.shape)])
    narrowed = cube_math(plan.soc, image.dtype, cubeMathType).dtype
    return narrowed if plan.soc.pools_on_cube else image.dtype


def _forward(
    plan: Plan,
    x: Tensor,
    dtype: DType,
    window: PoolWindow,
    round_up: bool,
    count_padding: bool,
    divisor: int,
    y: Tensor,
) -> None:
    extents = _extents(x, y, window, round_up)
    plan.launch(
        kernels.average,
        plan.dense(x, dtype),
        window,
        extents,
        count_padding,
        divisor,
        out=plan.result(y),
    )


def _backward(
    plan: Plan,
    dy: Tensor,
    x: Tensor,
    dtype: DType,
    window: PoolWindow,
    round_up: bool,
    count_padding: bool,
    divisor: int,
    dx: Tensor,
) -> None:
    space = x.shape[-len(_extents(x, dy, window, round_up)) :]
    require.same_dtype_and_format(dx, x)
    require.shape(dx, x.shape)
    plan.launch(
        kernels.average_gradient,
        plan.dense(dy, dtype),
        window,
        space,
        count_padding,
        divisor,
        out=plan.result(dx),
    )


def _extents(x: Tensor, y: Tensor, window: PoolWindow, round_up: bool) -> tuple[int, ...]:
    planes = Planes(x, len(window.size))
    planes.require_space()
    require.same_dtype_and_format(y, x)
    require.shape(y, planes.resized(extents := planes.pooled(window, round_up)))
    return extents
