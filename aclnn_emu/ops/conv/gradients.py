"""The gradients of convolutions."""

import copy

from aclnn_emu.ops.conv import volume
from aclnn_emu.ops.conv.layer import (
    ALL,
    DEPTH,
    MAX_DILATION,
    MAX_EXTENT,
    MAX_PADDING,
    MAX_TAPS,
    Layer,
    charge,
    checked_layer,
    precision,
    require_at_most,
    require_layout,
    require_sequences,
    time_first_layer,
)
from aclnn_emu.ops.shared.arguments import Bools, Ints, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.cube_math import MathType
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.ops.shared.layers import ND, each_axis, wanted
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER, TRAINERS, Soc
from aclnn_emu.vendor.dtypes import F16, F32, DType
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CInt, Int8, Int64
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.conv import layers as kernels


@phase_one("aclnn_convolution_backward.h")
def aclnnConvolutionBackwardGetWorkspaceSize(
    plan: Plan,
    gradOutput: UpToF32In,
    input: UpToF32In,
    weight: UpToF32In,
    biasSizes: Ints | None,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    transposed: CBool,
    outputPadding: Ints,
    groups: CInt,
    outputMask: Bools,
    cubeMathType: Int8,
    gradInput: UpToF32Out | None,
    gradWeight: UpToF32Out | None,
    gradBias: UpToF32Out | None,
) -> None:
    """Those gradients of a convolution's input, weight and bias that outputMask asks for."""
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):  # as if the mask were NULL
        mask = outputMask.values
        require.value("outputMask", mask, len(mask) == 3, "but must hold 3 values")
    dx, dw, db = wanted(outputMask, gradInput=gradInput, gradWeight=gradWeight, gradBias=gradBias)
    require.rank(input, 3, 5 if plan.soc.family in NEWER else 4)
    extra = _output_padding(outputPadding, len(input.shape) - 2, transposed)
    layer = checked_layer(input, weight, stride, padding, dilation, extra, groups)
    # Gradients that the mask leaves out are checked too.
    tensors = gradOutput, input, weight, gradInput, gradWeight
    if len(input.shape) == 3:
        each_axis(padding, 1, 0)
        require_sequences(*tensors)
    else:
        require_layout(input, *tensors)
    if gradBias and not transposed and plan.soc.family in NEWER:
        require.format_among(gradBias, ND)
    if plan.soc.regbase:
        for gradient, model in (gradInput, input), (gradWeight, weight), (gradBias, gradOutput):
            require.same_dtype([gradient], model)
    if extra and len(input.shape) == 5:
        small = all(n < s for n, s in zip(extra.values, stride.values, strict=True))
        require.value("outputPadding", extra.values, small, "but must be less than the stride")
    if require.any_empty(input, weight):
        _require_empty_gradients(plan.soc, layer, gradOutput, biasSizes, dx, db)
        with require.found_late(True):  # the zeros are made in weight's type, and not converted
            require.same_dtype([t for t in (dw, db) if t and t.size], weight)
    else:
        require.shape([gradInput], input.shape)
        require.shape([gradWeight], weight.shape)
        require.shape([gradBias], layer.shape[1:2])
        with require.found_late(True):
            if len(input.shape) == 3:
                require_layout(input, dx, dw)
            if len(input.shape) < 5 and gradOutput.size and gradOutput.shape[1] == layer.shape[1]:
                require.shape(gradOutput, layer.shape)
            if db:
                require.format_among(db, ND)
    if not plan.soc.regbase and len(input.shape) == 5 and groups > 1 and dw:
        common = require.promotion(gradOutput, input, weight)
        narrow = cubeMathType == MathType.USE_FP16 or common is not F32
        reason = f"which {plan.soc.name} cannot get from 16-bit products in a grouped 3-D layer"
        require.value("gradWeight", dw.dtype, not narrow or dw.dtype is not F32, reason)
    if input.size:
        _require_backward_limits(plan.soc, layer, padding)
    _backward(plan, layer, gradOutput, dx, dw, db, cubeMathType)


@phase_one("aclnn_convolution_backward.h", on=TRAINERS)
def aclnnConvTbcBackwardGetWorkspaceSize(
    plan: Plan,
    self: UpToF32In,
    input: UpToF32In,
    weight: UpToF32In,
    bias: UpToF32In,
    pad: Int64,
    cubeMathType: Int8,
    gradInput: UpToF32Out,
    gradWeight: UpToF32Out,
    gradBias: UpToF32Out,
) -> None:
    """The gradients of aclnnConvTbc's input, weight and bias, where self is its output's."""
    layer = time_first_layer(input, weight, pad, self)
    require.shape(bias, weight.shape[2:])
    require_sequences(gradInput, gradWeight)
    require.format_among(bias, ND)
    require.format_among(gradBias, ND)
    require.shape_rule(self, self.size > 0, "but may not be empty")
    if plan.soc.regbase:
        require.extent(weight, 0, 0, MAX_TAPS)
        require.same_dtype(gradBias, bias)
    _backward(plan, layer, self, gradInput, gradWeight, gradBias, cubeMathType)
    empty = require.any_empty(input, weight)
    with require.found_late(not plan.soc.regbase):
        if plan.soc.regbase or not empty:
            require.same_dtype(gradInput, input)
            require.same_dtype(gradWeight, weight)
    if empty:
        reason = "and with no input or weight hardware computes gradBias as if self held ones"
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "self's shape", self.shape, reason))


def _output_padding(outputPadding: IntArray, rank: int, transposed: bool) -> IntArray | None:
    """A backward pass wants one even if it is not transposed, and in 2-D takes four values."""
    values = outputPadding.values
    each_axis(outputPadding, 4 if rank == 2 and len(values) == 4 else rank, 0)
    reason = "but must be 0 unless transposed"
    require.value("outputPadding", values, transposed or not any(values), reason)
    if not transposed:
        return None
    kept = copy.copy(outputPadding)
    kept.values = values[:rank]
    return kept


def _require_empty_gradients(
    soc: Soc,
    layer: Layer,
    dy: Tensor,
    biasSizes: IntArray | None,
    dx: Tensor | None,
    db: Tensor | None,
) -> None:
    if soc.family not in NEWER:
        for tensor in dy, layer.w:
            require.shape_rule(tensor, tensor.size > 0, f"but {soc.name} takes no empty one")
    if db:
        sizes = biasSizes and tuple(biasSizes.values)
        reason = f"but with an empty input gradBias needs it to be {show(layer.shape[1:2])}"
        require.value("biasSizes", sizes, sizes == layer.shape[1:2], reason)
    if dx:
        reason = "but when anything is empty, gradInput needs an empty batch or no channels"
        require.shape_rule(layer.x, 0 in layer.x.shape[:2], reason)


def _require_backward_limits(soc: Soc, layer: Layer, padding: IntArray) -> None:
    """The page bounds transposed layers on the 950, and the others on the A2 and A3."""
    _, w, window, transposed = layer[:4]
    solid = len(w.shape) == 5
    if not (soc.regbase if transposed else soc.dav_2201) or layer.is_one_window:
        return
    if solid or not layer.is_patches:  # op-plugin's tests train on patches beyond the page's limit
        for axis in range(2 + solid, len(w.shape)):
            require.extent(w, axis, 1, MAX_TAPS)
    if not transposed:
        with require.found_late(solid):
            require_at_most(soc, "dilation", window.dilation, MAX_DILATION, ALL)
            if solid:
                volume.require_steps(soc, layer)
            else:
                require_at_most(soc, "padding", padding.values, MAX_PADDING, ALL)
    elif solid:
        for name, values in zip(("padding", "stride", "dilation"), window, strict=True):
            require_at_most(soc, name, values, MAX_EXTENT, DEPTH)


def _require_tilings(plan: Plan, layer: Layer, dtype: DType, dx: bool, dw: bool) -> None:
    soc, size = plan.soc, layer.w.shape[2:]
    solid = soc.dav_2201 and len(size) == 3
    if dx and layer.transposed and (solid or soc.regbase):
        with plan.found_at_launch():
            volume.require_gathering(soc, layer, dtype)
    if not solid or layer.is_one_window:
        return
    product = layer.is_patches and max(size) > 1
    with require.found_late(True):
        if dx and not (layer.transposed or product):
            volume.require_spreading(soc, layer, dtype)
        if dw:
            volume.require_filter_gradient(soc, layer, dtype)


def _backward(
    plan: Plan,
    layer: Layer,
    dy: Tensor,
    dx: Tensor | None,
    dw: Tensor | None,
    db: Tensor | None,
    cubeMathType: int,
) -> None:
    x, w, window, transposed, shape, x_axes, w_axes = layer
    if cubeMathType == MathType.ALLOW_FP32_DOWN_PRECISION and plan.soc.family not in NEWER:
        cubeMathType = MathType.USE_FP16  # aclnn_convolution_backward.cpp, even if there is HF32
    cube = precision(plan, layer, dy, cubeMathType, dy)
    require.shape([dx], x.shape)
    require.shape([dw], w.shape)
    require.shape([db], [shape[x_axes[1] if x_axes else 1]])
    if require.any_empty(x, w):
        # ConvTbcBackward gives a count where a sum of self is due.
        for each, value in (dx, 0), (dw, 0), (db, shape[0] * shape[1] if x_axes else 0):
            if each:
                fill(plan, each, value)
        return
    _require_tilings(plan, layer, cube.dtype, bool(dx), bool(dw))
    # The older chips rearrange the factors of a 1-D or 2-D layer whatever is wanted.
    rearranged = len(x.shape) < 5 and not (plan.soc.dav_2201 and layer.is_one_window)
    if dx or dw or (db if plan.soc.regbase else rearranged):
        charge(plan, w, cube)
    if dx or dw:
        gradient = cube.operand(plan, dy, x_axes)
    if dx:
        filters, out = cube.operand(plan, w, w_axes), plan.result(dx, cube.dtype, x_axes)
        plan.launch(kernels.convolve, gradient, filters, None, window, not transposed, out=out)
    if dw:
        # Before the 950, 16-bit products of groups reach a float32 gradient through float16.
        widened = dw.dtype is F32 and cube.dtype is not F32
        halved = layer.is_grouped and widened and not plan.soc.regbase
        data, out = cube.operand(plan, x, x_axes), plan.result(dw, F16 if halved else None, w_axes)
        factors = (gradient, data) if transposed else (data, gradient)
        plan.launch(kernels.filter_gradient, *factors, window, out=out)
    if db:
        plan.launch(
            kernels.bias_gradient, plan.dense(dy, axes=x_axes), out=plan.result(db, dy.dtype)
        )
