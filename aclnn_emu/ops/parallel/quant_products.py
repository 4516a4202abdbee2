"""Quantised matrix products fused with an all-reduce."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.parallel.product_plan import AllReduce, Link, require_contiguous
from aclnn_emu.ops.parallel.products import WITHOUT_ALL_REDUCE
from aclnn_emu.ops.parallel.rules import HALVES, Halves, HalvesOut
from aclnn_emu.ops.shared.arguments import SingleIn, with_bf16
from aclnn_emu.ops.shared.quant_product import MAX_INNER, PACKED, Term, Types, require_types
from aclnn_emu.ops.shared.weight_scales import require_stored_like
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A950
from aclnn_emu.vendor.dtypes import (
    BF16,
    F4_E2M1,
    F8_E4M3,
    F8_E5M2,
    F8_E8M0,
    F16,
    F32,
    HIF8,
    I4,
    I8,
    I32,
)
from emu_core.calls.c_types import CString, Int64

_FP8 = {F8_E4M3, F8_E5M2, HIF8}
_SCALES = with_bf16(PACKED, {F32})
Levels: TypeAlias = Annotated[Tensor, In(DTypes({I8}))]
Whole: TypeAlias = Annotated[Tensor, In(DTypes({I32}))]
Scales: TypeAlias = Annotated[Tensor, In(_SCALES)]
Narrow: TypeAlias = Annotated[Tensor, In(DTypes({I8}, on={A950: {*_FP8, F4_E2M1}}))]
Weights: TypeAlias = Annotated[Tensor, In(DTypes({I8, I4}, on={A950: _FP8}))]

_TYPES = (
    Types([I8], [I8], [F16], scale=PACKED, bias=(None, I32)),
    Types([I8], [I8], [F16], [F32], [F32], bias=(None, I32)),
    Types([I8], [I8], [BF16], (None, F32), [BF16], bias=(None, I32)),
)


@phase_one("aclnn_quant_matmul_all_reduce.h", on={A2}, exclusive=WITHOUT_ALL_REDUCE)
def aclnnQuantMatmulAllReduceGetWorkspaceSize(
    plan: Plan,
    x1: Levels,
    x2: Levels,
    bias: Whole | None,
    x3: Halves | None,
    dequantScale: Scales,
    group: CString,
    reduceOp: CString,
    commTurn: Int64,
    streamMode: Int64,
    output: HalvesOut,
) -> None:
    """The sum over all ranks of (x1 @ x2 + bias) * dequantScale + x3."""
    link = Link(group, reduceOp, commTurn, streamMode)
    _dequantise(plan, AllReduce(x1, x2, bias, x3, link, output), dequantScale)


@phase_one("aclnn_quant_matmul_all_reduce_v2.h", on={A2}, exclusive=WITHOUT_ALL_REDUCE)
def aclnnQuantMatmulAllReduceV2GetWorkspaceSize(
    plan: Plan,
    x1: Levels,
    x2: Levels,
    biasOptional: Whole | None,
    x3Optional: Halves | None,
    dequantScale: Scales,
    pertokenScaleOptional: SingleIn | None,
    group: CString,
    reduceOp: CString,
    commTurn: Int64,
    streamMode: Int64,
    output: HalvesOut,
) -> None:
    """As aclnnQuantMatmulAllReduce, with a scale for each row too."""
    link = Link(group, reduceOp, commTurn, streamMode)
    call = AllReduce(x1, x2, biasOptional, x3Optional, link, output)
    _dequantise(plan, call, dequantScale, pertokenScaleOptional)


@phase_one("aclnn_quant_matmul_all_reduce_v3.h", on={A2}, exclusive=WITHOUT_ALL_REDUCE)
def aclnnQuantMatmulAllReduceV3GetWorkspaceSize(
    plan: Plan,
    x1: Levels,
    x2: Levels,
    biasOptional: Whole | None,
    x3Optional: Halves | None,
    dequantScale: Scales,
    pertokenScaleOptional: SingleIn | None,
    commQuantScale1Optional: Halves | None,
    commQuantScale2Optional: Halves | None,
    group: CString,
    reduceOp: CString,
    commTurn: Int64,
    streamMode: Int64,
    output: HalvesOut,
) -> None:
    """As V2. With the two scales, which all ranks must share, the ranks exchange INT8."""
    link = Link(group, reduceOp, commTurn, streamMode)
    call = AllReduce(x1, x2, biasOptional, x3Optional, link, output)
    wire = commQuantScale1Optional, commQuantScale2Optional
    _dequantise(plan, call, dequantScale, pertokenScaleOptional, wire)


@phase_one("aclnn_quant_matmul_all_reduce_v4.h", on={A950}, exclusive=WITHOUT_ALL_REDUCE)
def aclnnQuantMatmulAllReduceV4GetWorkspaceSize(
    plan: Plan,
    x1: Narrow,
    x2: Narrow,
    biasOptional: Annotated[Tensor | None, In(DTypes({I32, F32}))],
    x3Optional: Annotated[Tensor | None, In(HALVES.also({A950: {F32}}))],
    x1ScaleOptional: Annotated[Tensor | None, In(DTypes({F32, F8_E8M0}))],
    x2Scale: Annotated[Tensor, In(_SCALES.also({A950: {F8_E8M0}}))],
    commQuantScale1Optional: Halves | None,
    commQuantScale2Optional: Halves | None,
    group: CString,
    reduceOp: CString,
    commTurn: Int64,
    streamMode: Int64,
    groupSize: Int64,
    commQuantMode: Int64,
    output: Annotated[Tensor, Out(HALVES.also({A950: {F32}}), const=True)],
) -> None:
    """As V3. Not emulated: FP8 and FP4 factors, and commQuantMode 1."""
    require.emulated("x1", x1.dtype, x1.dtype is I8)
    with require.found_by_tiling():
        require.value("groupSize", groupSize, not groupSize, "but must be 0 for INT8 factors")
        require.one_of("commQuantMode", commQuantMode, (0, 1))
    require.emulated("commQuantMode", commQuantMode, not commQuantMode)
    link = Link(group, reduceOp, commTurn, streamMode)
    call = AllReduce(x1, x2, biasOptional, x3Optional, link, output)
    wire = commQuantScale1Optional, commQuantScale2Optional
    _dequantise(plan, call, x2Scale, x1ScaleOptional, wire)


def _dequantise(
    plan: Plan,
    call: AllReduce,
    scale: Tensor,
    token_scale: Tensor | None = None,
    wire: tuple[Tensor | None, ...] = (),
) -> None:
    x1, output = call.x1, call.output
    require.same_dtype([call.x3, *wire], output)
    late = (output.dtype, scale.dtype, token_scale) == (F16, F32, None)
    with require.found_by_tiling(late):
        named = {"token_scale": token_scale, "scale": scale, "bias": call.bias}
        require_types(_TYPES, x=x1, weight=call.x2, out=output, **named)
    weight = call.checked(plan)
    n, wire_scales = weight.shape[1], tuple(filter(None, wire))
    require.shape_among(scale, (1,), (n,), (1, n))
    require.shape([token_scale], (math.prod(x1.shape[:-1]),))
    if len(wire_scales) == 1:
        reason = "but the two scales of the exchange must be given together"
        require.value(wire_scales[0].name, "given alone", False, reason)
    if wire_scales:
        require.shape_among(wire_scales[0], (n,), (1, n))
        require.shape(wire_scales, wire_scales[0].shape)
    require_contiguous(scale, token_scale)
    with require.found_by_tiling():
        require.extent(x1, -1, 1, MAX_INNER)
        weight.require_inner_fits()
    terms = {"scale": scale, "token_scale": token_scale}
    call.launch(plan, "QuantMatmulAllReduce", weight, terms, wire_scales)


@phase_one("aclnn_weight_quant_matmul_all_reduce.h", on={A2}, exclusive=WITHOUT_ALL_REDUCE)
def aclnnWeightQuantMatmulAllReduceGetWorkspaceSize(
    plan: Plan,
    x1: Halves,
    x2: Weights,
    bias: Halves | None,
    antiquantScale: Halves,
    antiquantOffset: Halves | None,
    x3: Halves | None,
    group: CString,
    reduceOp: CString,
    commTurn: Int64,
    streamMode: Int64,
    antiquantGroupSize: Int64,
    output: HalvesOut,
) -> None:
    """The sum over all ranks of x1 @ ((x2 + offset) * scale) + bias + x3.

    The scale is one, or for each column, or for each group of rows. Not emulated: FP8 weights.
    """
    scale, offset, size = antiquantScale, antiquantOffset, antiquantGroupSize
    require.emulated("x2", x2.dtype, x2.dtype in (I8, I4))
    require.same_dtype([scale, output, bias, offset, x3], x1)
    call = AllReduce(x1, x2, bias, x3, Link(group, reduceOp, commTurn, streamMode), output)
    weight = call.checked(plan)
    k, n = weight.shape
    terms: dict[str, Term] = {}
    if k:
        reason = f"but must be 0, or a multiple of 32 below k, which is {k}"
        require.value("antiquantGroupSize", size, size % 32 == 0 and 0 <= size < k, reason)
        require.shape_among(scale, *([(-(-k // size), n)] if size else [(1,), (n,), (1, n)]))
        require.shape([offset], scale.shape)
        for tensor in filter(None, (scale, offset)):
            require.plain_formats(tensor)
            require_stored_like(plan, tensor, x2)
        terms = {"scale": plan.matrices(scale), "zero": offset and plan.matrices(offset)}
    with require.found_by_tiling():
        require.extents(MAX_INNER, weight.logical)
    call.launch(plan, "WeightQuantMatmulAllReduce", weight, terms, group_size=size or k)
