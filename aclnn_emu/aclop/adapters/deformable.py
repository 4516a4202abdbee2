"""The samples of a deformable convolution, which an ordinary one then multiplies."""

from aclnn_emu.aclop.declare import Argument, FloatOutput, Floats, ListInt, OpPlan, adapter
from aclnn_emu.ops.shared.deformable import deformed
from aclnn_emu.planning import require
from emu_core.kernels.image import deformable as kernels


def _sampling(
    x: Argument,
    offsets: Argument,
    settings: dict[str, ListInt],
    data_format: str,
    groups: int,
    modulated: bool,
) -> tuple[Argument, Argument, kernels.Window, tuple[int, ...]]:
    """The inputs in NCHW, the window, and the samples' shape in the caller's order."""
    require.one_of("data_format", data_format, ("NCHW", "NHWC"))
    require.one_of("modulated", modulated, [True])
    x, offsets = (tensor.axes_as("NCHW", data_format) for tensor in (x, offsets))
    require.shape_rule(x, x.size > 0 < offsets.size, "but neither input may be empty")
    for name in ("strides", "dilations"):
        require.value(name, settings[name], len(settings[name]) == 4, "but must hold 4 values")
        settings[name] = tuple(settings[name][data_format.index(axis)] for axis in "NCHW")
    window, shape = deformed(x, offsets, settings, groups)
    return x, offsets, window, tuple(shape["NCHW".index(axis)] for axis in data_format)


@adapter
def DeformableOffsets(
    plan: OpPlan,
    x: Floats,
    offsets: Floats,
    y: FloatOutput,
    *,
    strides: ListInt,
    pads: ListInt,
    ksize: ListInt,
    dilations: ListInt = (1, 1, 1, 1),
    data_format: str = "NCHW",
    deformable_groups: int = 1,
    modulated: bool = True,
) -> None:
    """As aclnnDeformableConv2d's deformOut."""
    settings = {"ksize": ksize, "strides": strides, "pads": pads, "dilations": dilations}
    *given, window, shape = _sampling(
        x, offsets, settings, data_format, deformable_groups, modulated
    )
    out = plan.result(y.fit(shape).axes_as("NCHW", data_format))
    plan.launch(kernels.taps, *map(plan.dense, given), window, out=out)


@adapter
def DeformableOffsetsGrad(
    plan: OpPlan,
    grad: Floats,
    x: Floats,
    offsets: Floats,
    grad_x: FloatOutput,
    grad_offsets: FloatOutput,
    *,
    strides: ListInt,
    pads: ListInt,
    ksize: ListInt,
    dilations: ListInt = (1, 1, 1, 1),
    data_format: str = "NCHW",
    deformable_groups: int = 1,
    modulated: bool = True,
) -> None:
    """The gradients of DeformableOffsets."""
    settings = {"ksize": ksize, "strides": strides, "pads": pads, "dilations": dilations}
    *given, window, shape = _sampling(
        x, offsets, settings, data_format, deformable_groups, modulated
    )
    require.shape(grad, shape)
    fitted = grad_x.fit(x.shape), grad_offsets.fit(offsets.shape)
    outs = tuple(plan.result(out.axes_as("NCHW", data_format)) for out in fitted)
    slots = map(plan.dense, (grad.axes_as("NCHW", data_format), *given))
    plan.launch(kernels.taps_backward, *slots, window, out=outs)
