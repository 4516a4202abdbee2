"""SwiGLU with quantisation after it, and perhaps dequantisation before it."""

import math
from typing import Annotated, NamedTuple, TypeAlias

from aclnn_emu.ops.shared.arguments import ConstSingleOut, SingleIn, UpToF32In
from aclnn_emu.ops.shared.levels import BYTE_LEVELS, Levels, note_strided
from aclnn_emu.ops.shared.strides import require_no_strides
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I4, I8, I32, I64
from aclnn_emu.vendor.releases import Release
from emu_core.calls.c_types import CBool, CChars, CDouble, Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.quant import gated as kernels
from emu_core.kernels.quant.gated import Form, Gate

_MAX_WIDTH, _MAX_GROUPS = 8192, 1024
_BUFFER_BYTES = 192 * 1024 - 1124
"""What the kernel for groups has left of the unified buffer, for one row."""

Ends: TypeAlias = Annotated[Tensor, In(DTypes({I32}))]
GatedOut: TypeAlias = Annotated[Tensor, Out(DTypes({I8, I4}), const=True)]
Products: TypeAlias = Annotated[Tensor, In(DTypes({I32, F16, BF16}))]
Bias: TypeAlias = Annotated[Tensor, In(DTypes({I32, F32, F16, BF16}))]
Counts: TypeAlias = Annotated[Tensor, In(DTypes({I64}, on={A950: {I32}}))]
BytesOut: TypeAlias = Annotated[Tensor, Out(BYTE_LEVELS, const=True)]


class _Inputs(NamedTuple):
    x: Tensor
    by_column: Tensor | None
    by_row: Tensor | None
    bias: Tensor | None
    scale: Tensor | None
    offset: Tensor | None
    groups: Tensor | None


@phase_one("aclnn_swi_glu_quant.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnSwiGluQuantGetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    smoothScalesOptional: SingleIn | None,
    offsetsOptional: SingleIn | None,
    groupIndexOptional: Ends | None,
    activateLeft: CBool,
    quantModeOptional: CChars,
    yOut: GatedOut,
    scaleOut: ConstSingleOut,
) -> None:
    """aclnnSwiGluQuantV2 to INT8, where groupIndex has the end of each group."""
    inputs = _Inputs(x, None, None, None, smoothScalesOptional, offsetsOptional, groupIndexOptional)
    _swiglu(plan, inputs, Gate(activateLeft), quantModeOptional, 0, I8, yOut, scaleOut)


@phase_one("aclnn_swi_glu_quant_v2.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnSwiGluQuantV2GetWorkspaceSize(
    plan: Plan,
    x: UpToF32In,
    smoothScalesOptional: SingleIn | None,
    offsetsOptional: SingleIn | None,
    groupIndexOptional: Ends | None,
    activateLeft: CBool,
    quantModeOptional: CChars,
    groupListType: Int64,
    dstType: Int64,
    yOut: GatedOut,
    scaleOut: ConstSingleOut,
) -> None:
    """SwiGLU, times each group's smoothScales, quantised by token or with the offsets added.

    scaleOut gets what each token was multiplied by, which is 1 over aclnnDynamicQuant's scale.
    With a dstType of INT4, an INT8 result holds two values in each byte.
    """
    inputs = _Inputs(x, None, None, None, smoothScalesOptional, offsetsOptional, groupIndexOptional)
    gate = Gate(activateLeft)
    _swiglu(plan, inputs, gate, quantModeOptional, groupListType, dstType, yOut, scaleOut)


@phase_one("aclnn_dequant_swiglu_quant.h", on=NEWER, exclusive=True)
def aclnnDequantSwigluQuantGetWorkspaceSize(
    plan: Plan,
    x: Products,
    weightScaleOptional: SingleIn | None,
    activationScaleOptional: SingleIn | None,
    biasOptional: Bias | None,
    quantScaleOptional: UpToF32In | None,
    quantOffsetOptional: UpToF32In | None,
    groupIndexOptional: Counts | None,
    activateLeft: CBool,
    quantModeOptional: CChars,
    yOut: BytesOut,
    scaleOut: ConstSingleOut,
) -> None:
    """aclnnDequantBias for an INT32 x, SwiGLU, and quantisation, with parameters for each group.

    The dynamic form multiplies by quantScale first, and the static one divides by it. groupIndex
    has each group's count of tokens. Tokens that are in no group are neither read nor written.
    """
    before = weightScaleOptional, activationScaleOptional, biasOptional
    inputs = _Inputs(x, *before, quantScaleOptional, quantOffsetOptional, groupIndexOptional)
    require.dtype(yOut, I8)
    _dequantised(plan, inputs, Gate(activateLeft), quantModeOptional, Levels(yOut), scaleOut)


@phase_one("aclnn_dequant_swiglu_quant_v2.h", on=NEWER, exclusive=True)
def aclnnDequantSwigluQuantV2GetWorkspaceSize(
    plan: Plan,
    x: Products,
    weightScaleOptional: SingleIn | None,
    activationScaleOptional: SingleIn | None,
    biasOptional: Bias | None,
    quantScaleOptional: UpToF32In | None,
    quantOffsetOptional: UpToF32In | None,
    groupIndexOptional: Counts | None,
    activateLeft: CBool,
    quantModeOptional: CChars,
    dstType: Int64,
    roundModeOptional: CChars,
    activateDim: Int64,
    swigluMode: Int64,
    clampLimit: CDouble,
    gluAlpha: CDouble,
    gluBias: CDouble,
    yOut: BytesOut,
    scaleOut: ConstSingleOut,
) -> None:
    """aclnnDequantSwigluQuant. swigluMode 1 pairs even elements with odd ones, and clamps them.

    With CANN 9.2, mode 2 does the same to the two halves, and mode 3 clamps after the activation.

    Not emulated: the 950's HIFLOAT8 and FLOAT4 results.
    """
    before = weightScaleOptional, activationScaleOptional, biasOptional
    inputs = _Inputs(x, *before, quantScaleOptional, quantOffsetOptional, groupIndexOptional)
    y = Levels(yOut)
    y.target()
    y.require_named("dstType", dstType)
    require.one_of("roundModeOptional", roundModeOptional or "rint", ["rint"])
    require.rank(x, 1)
    axis = require.axes(x, "activateDim", [activateDim])[0] - len(x.shape)
    last = axis == -1 or (plan.soc.regbase and not groupIndexOptional and not swigluMode)
    require.value("activateDim", activateDim, last, "but with these arguments it must be the last")
    with require.found_by_tiling():
        require.one_of("swigluMode", swigluMode, range(len(Form)))
        known = swigluMode < Form.CLAMPED or plan.cann is not Release.V9_1
        require.value("swigluMode", swigluMode, known, f"which needs {Release.V9_2}")
        if plan.soc.regbase:
            valid = 0 < clampLimit < math.inf
            require.value("clampLimit", clampLimit, valid, "but must be finite and above 0")
    if swigluMode and not (groupIndexOptional or plan.soc.regbase):
        reason = f"but without groupIndexOptional {plan.soc.name} computes the plain SwiGLU"
        fix = "Pass one group that has all the tokens."
        plan.findings.append(
            Problem(Rule.UNRELIABLE_INPUT, "swigluMode", swigluMode, reason, fix=fix)
        )
        swigluMode = 0
    gate = Gate(activateLeft, axis, Form(swigluMode), clampLimit, gluAlpha, gluBias)
    _dequantised(plan, inputs, gate, quantModeOptional, y, scaleOut)


def _halved(x: Tensor, gate: Gate) -> tuple[int, ...]:
    require.rank(x, 2)
    require.shape_rule(x, x.size > 0, "but may be empty only if every output is")
    shape = list(x.shape)
    shape[gate.axis], odd = divmod(shape[gate.axis], 2)
    require.shape_rule(x, not odd, "but the axis that is split must be even")
    return tuple(shape)


def _swiglu(
    plan: Plan,
    inputs: _Inputs,
    gate: Gate,
    mode: str | None,
    kind: int,
    dtype: int,
    out: Tensor,
    factors: Tensor,
) -> None:
    x, *_, smooth, offsets, groups = inputs
    if not (out.size or factors.size):
        return
    with require.found_by_tiling():
        mode = require.one_of("quantModeOptional", mode or "dynamic", ("dynamic", "static"))
        require.one_of("groupListType", kind, (0, 1))
        require.one_of("dstType", dtype, (I8.value, I4.value) if out.dtype is I8 else [I4.value])
        shape, y = _halved(x, gate), Levels(out, pairs=dtype != out.dtype)
        y.require_shape(x, shape)
        require.shape(factors, shape[:-1])
        if groups := smooth and groups:
            require.rank(groups, 1, 1)
            require.extent(groups, 0, 1, _MAX_GROUPS)
        count, dynamic = groups.size if groups else 1, mode == "dynamic"
        if smooth:
            single = [(count,)] if not dynamic else [shape[-1:]] if count == 1 else []
            require.shape_among(smooth, (count, shape[-1]), *single)
        if offsets and dynamic and count > 1:  # tested although unused
            require.rank(offsets, 1)
            require.extent(offsets, 0, count, count)
    require_no_strides(plan, x, smooth, offsets, inputs.groups)
    require.extent(x, -1, 2, _MAX_WIDTH)
    if dynamic:
        offsets = None
        if not smooth:
            reason, fix = "but the kernel reads it all the same", "Pass scales of 1."
            name = "smoothScalesOptional"
            plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, name, None, reason, fix=fix))
    else:
        smooth = require.present("smoothScalesOptional", smooth, "for static quantisation")
        offsets = require.present("offsetsOptional", offsets, "for static quantisation")
        require.shape(offsets, smooth.shape)
    note_strided(plan, x, smooth, offsets, groups, out, factors)
    slots = [plan.dense(tensor) for tensor in (x, smooth, offsets, groups)]
    outs = y.result(plan), plan.result(factors)
    plan.launch(kernels.swiglu, *slots, kind == 1, gate, dynamic, y.target(), out=outs)


def _dequantised(
    plan: Plan, inputs: _Inputs, gate: Gate, mode: str | None, y: Levels, scales: Tensor
) -> None:
    if not (y.tensor.size or scales.size):
        return
    with require.found_by_tiling():
        mode = require.one_of("quantModeOptional", mode or "static", ("dynamic", "static"))
        shape, dynamic = _halved(inputs.x, gate), mode == "dynamic"
        inputs = _those_read(plan, inputs, dynamic)
        _require_tables(plan, inputs, shape[-1], dynamic)
        if inputs.groups and not plan.soc.regbase:
            _require_row_fits(inputs, gate, dynamic)
    with require.found_by_tiling(plan.soc.regbase):
        y.require_shape(inputs.x, shape)
        if dynamic:
            require.element_count(scales, math.prod(shape[:-1]))
    x, by_column, by_row, bias, scale, offset, groups = inputs
    note_strided(plan, *inputs, y.tensor, scales)
    if groups and not plan.soc.regbase:
        plan.scratch(32, "the kernel's own use")
    else:
        plan.reserve()
    read = plan.table if groups else plan.dense
    rows, counts = (read(x), by_row and read(by_row)), groups and plan.indices(groups)
    if groups:
        plan.looks_up(kernels.rows_in_groups, *rows, counts)
    tables = [plan.dense(tensor) for tensor in (by_column, bias, scale, offset)]
    out = y.result(plan), plan.result(scales if dynamic else None)
    plan.launch(kernels.dequantised_swiglu, *rows, tables, counts, gate, y.target(), out=out)


def _those_read(plan: Plan, inputs: _Inputs, dynamic: bool) -> _Inputs:
    """Those that the kernel needs are there. It ignores others, unless its tiling refuses them."""
    x, by_column, by_row, bias, scale, offset, groups = inputs
    strict = plan.soc.regbase or groups is not None
    if x.dtype is I32:
        require.present("weightScaleOptional", by_column, "when x is ACL_INT32")
    else:
        for unused in filter(None, (by_column, by_row, bias)):
            reason = "but must be NULL unless x is ACL_INT32"
            require.value(unused.name, "given", not plan.soc.regbase, reason)
        by_column = by_row = bias = None
    if dynamic and offset:
        require.value(offset.name, "given", not strict, "but only the static form takes it")
    if not dynamic and strict:
        require.present("quantScaleOptional", scale, "for static quantisation")
    if not dynamic and scale and not plan.soc.regbase:
        require.present("quantOffsetOptional", offset, "for static quantisation")
    offset = None if dynamic else scale and offset
    by_row = by_row if by_row and (by_row.size or not groups) else None
    return _Inputs(x, by_column, by_row, bias, scale, offset, groups)


def _require_tables(plan: Plan, inputs: _Inputs, width: int, dynamic: bool) -> None:
    x, by_column, by_row, bias, scale, offset, groups = inputs
    require.element_count([by_row], x.size // x.shape[-1])
    if scale:
        require.same_dtype([offset], scale)
    if not groups:
        require.element_count([by_column, bias], x.shape[-1])
        for tensor in filter(None, (scale, offset)):
            if not plan.soc.regbase:
                require.dtype(tensor, F32)
            require.shape_rule(
                tensor, tensor.size in (1, width), f"but must hold 1 or {width} values"
            )
        return
    count = (groups.shape or (0,))[0]
    require.shape_rule(groups, count > 0, "but there must be a group")
    require.shape_among(groups, (count,), (count, 2))

    def require_rows(table: Tensor | None, columns: int) -> None:
        if table and (count > 1 or plan.soc.regbase or table.shape != (columns,)):
            require.shape(table, (count, columns))

    require_rows(by_column, x.shape[-1])
    require_rows(bias, x.shape[-1])
    if dynamic:
        require_rows(scale, width)
    elif scale:
        require.shape_among(scale, (count,), (count, width), *[(count, 1)] * plan.soc.regbase)
        require.shape([offset], scale.shape)


def _require_row_fits(inputs: _Inputs, gate: Gate, dynamic: bool) -> None:
    """The limits of dequant_swiglu_quant_tiling.cpp, which holds a whole row at a time."""
    x, bias, groups = inputs.x, inputs.bias, inputs.groups
    require.value("x's type", x.dtype, x.dtype is not F16, "but groups need ACL_INT32 or ACL_BF16")
    if x.dtype is BF16 or bias or gate.form:
        require.rank([groups], 1, 1)
    per_result = 37 + 8 * bool(bias) + 5 * (gate.form is Form.INTERLEAVED) + 4 * (not dynamic)
    most = _BUFFER_BYTES // per_result // 32 * 64
    reason = f"but with groups its last axis must be a multiple of 64, and here at most {most}"
    require.shape_rule(x, x.shape[-1] % 64 == 0 and x.shape[-1] <= most, reason)
