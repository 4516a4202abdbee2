"""Convolution of quantised values."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import Ints
from aclnn_emu.ops.shared.levels import HALVES
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, F8_E4M3, F16, F32, HIF8, I8, I32, I64, U64
from aclnn_emu.vendor.enums import aclFormat
from emu_core.calls.c_types import CBool, CString, Int32, Int64
from emu_core.kernels.conv.convolution import ConvWindow
from emu_core.kernels.quant import convolution as kernels

_FAR = 1_000_000

Factor: TypeAlias = Annotated[Tensor, In(DTypes({I8}, on={A950: {F8_E4M3, HIF8}}))]


@phase_one("aclnn_quant_convolution.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnQuantConvolutionGetWorkspaceSize(
    plan: Plan,
    input: Factor,
    weight: Factor,
    bias: Annotated[Tensor | None, In(DTypes({F16, BF16, F32}, on={A950: {I32}}))],
    scale: Annotated[Tensor, In(DTypes({F32}, on={A950: {I64, U64}}))],
    offset: Annotated[Tensor | None, In()],
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    transposed: CBool,
    outputPadding: Annotated[IntArray | None, In()],
    groups: Int64,
    offsetx: Int32,
    roundMode: CString,
    output: Annotated[Tensor, Out(HALVES.also({A950: {F32, F8_E4M3, HIF8}}))],
) -> None:
    """The convolution times each channel's scale, plus its bias. An INT32 bias is added first.

    Only the 950 has groups and two dimensions. offset, transposed and outputPadding are reserved.

    Not emulated: the 950's 8-bit floats, and its offsetx.
    """
    newest = plan.soc.regbase
    if not newest:
        require.present("bias", bias, f"on {plan.soc.name}")
    require.same_dtype(weight, input)
    require.emulated("input", input.dtype, input.dtype is I8)
    if output.dtype is not BF16 or (bias and bias.dtype is I32):
        require.dtype(output, F16)
    if bias and bias.dtype is not I32:
        require.same_dtype_or_f32(bias, output)
    require.rank(input, 4 if newest else 5, 5)
    rank = len(input.shape)
    require.rank([weight, output], rank, rank)
    for tensor in (input, weight, output):
        require.format_among(tensor, aclFormat[f"ACL_FORMAT_{'NCDHW' if rank == 5 else 'NCHW'}"])
        require.shape_rule(tensor, tensor.size > 0, "but may not be empty")
    for tensor in filter(None, (bias, scale)):
        require.format_among(tensor, aclFormat.ACL_FORMAT_ND)
        require.shape(tensor, weight.shape[:1])
    valid = groups == 1 or (newest and groups > 0 and weight.shape[0] % groups == 0)
    reason = (
        "but must divide weight's first axis" if newest else f"but must be 1 on {plan.soc.name}"
    )
    require.value("groups", groups, valid, reason)
    reason = f"but must have {weight.shape[1] * groups} channels"
    require.shape_rule(input, input.shape[1] == weight.shape[1] * groups, reason)
    sides = _sides(plan, rank - 2, stride, padding, dilation)
    axes = zip(
        input.shape[2:], weight.shape[2:], sides, stride.values, dilation.values, strict=True
    )
    space = [(n + sum(pads) - gap * (k - 1) - 1) // step + 1 for n, k, pads, step, gap in axes]
    require.shape(output, (input.shape[0], weight.shape[0], *space))
    require.value("transposed", transposed, not transposed, "but is reserved, and must be false")
    require.value("offset", "given", offset is None, "but is reserved, and must be NULL")
    _require_options(plan, offsetx, roundMode)
    if not newest:
        for tensor in (input, weight):
            plan.temporary(tensor, f"{tensor.name} in tiles")
    window = ConvWindow((0,) * (rank - 2), stride.values, dilation.values)
    inputs = [plan.dense(tensor) for tensor in (input, weight, scale, bias)]
    plan.launch(kernels.convolve, *inputs, sides, window, output.shape, out=plan.result(output))


def _sides(
    plan: Plan, count: int, stride: IntArray, padding: IntArray, dilation: IntArray
) -> tuple[tuple[int, int], ...]:
    """The padding before and after each axis."""
    pads = padding.values
    uneven = plan.soc.regbase and len(pads) == 2 * count
    require.sizes(stride, count, 1, _FAR)
    require.sizes(dilation, count, 1, _FAR)
    require.sizes(padding, count * (1 + uneven), 0, _FAR)
    with require.found_late(True):
        for array, last, most in (
            (stride, 2, 63),
            (dilation, 2, 255),
            (padding, 2 + 2 * uneven, 255),
        ):
            reason = f"but may be at most {most} along the height and the width"
            require.value(array.name, array.values, max(array.values[-last:]) <= most, reason)
    return tuple(
        zip(pads[::2], pads[1::2], strict=True) if uneven else zip(pads, pads, strict=True)
    )


def _require_options(plan: Plan, offsetx: int, mode: str | None) -> None:
    if not plan.soc.regbase:
        require.value("offsetx", offsetx, not offsetx, f"but must be 0 on {plan.soc.name}")
        return
    word = not mode or mode.replace("_", "a").isalnum()
    require.value("roundMode", mode, word, "but may hold only letters, digits and underscores")
    require.value("offsetx", offsetx, -128 <= offsetx <= 127, "but must be -128 to 127")
    require.emulated("offsetx", offsetx, not offsetx)
