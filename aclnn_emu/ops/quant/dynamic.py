"""Quantisation by scales that are found from the data: by token, channel, tensor or block."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import ConstSingleOut, IndexIn
from aclnn_emu.ops.shared.levels import LEVELS, HalfIn, Levels
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER
from aclnn_emu.vendor.dtypes import BYTE_FLOATS, I8, I32
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CChars, CDouble, CFloat, CString, Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.quant import schemes
from emu_core.kernels.quant.schemes import Blocks

_TOKEN, _CHANNEL, _TENSOR = _MODES = "pertoken", "perchannel", "pertensor"
_MAX_GROUPS = 1024
_BLOCK_LEVELS = DTypes((), on={A2: {I8}, A3: {I8}, A950: BYTE_FLOATS})

LevelsOut: TypeAlias = Annotated[Tensor, Out(LEVELS, const=True)]
BlocksOut: TypeAlias = Annotated[Tensor, Out(_BLOCK_LEVELS, const=True)]


@phase_one("aclnn_dynamic_quant.h", exclusive=True, reserves=NEWER)
def aclnnDynamicQuantGetWorkspaceSize(
    plan: Plan,
    x: HalfIn,
    smoothScalesOptional: HalfIn | None,
    yOut: LevelsOut,
    scaleOut: ConstSingleOut,
) -> None:
    """x * smoothScales as levels, with a scale for each token that puts its largest at the top.

    An INT32 result holds eight INT4 values.

    Not emulated: HIFLOAT8.
    """
    _dynamic(plan, x, smoothScalesOptional, None, _TOKEN, Levels(yOut), scaleOut, None)


@phase_one("aclnn_dynamic_quant_v2.h", exclusive=True, reserves=NEWER)
def aclnnDynamicQuantV2GetWorkspaceSize(
    plan: Plan,
    x: HalfIn,
    smoothScalesOptional: HalfIn | None,
    groupIndexOptional: IndexIn | None,
    dstType: Int64,
    yOut: LevelsOut,
    scaleOut: ConstSingleOut,
    offsetOut: ConstSingleOut | None,
) -> None:
    """aclnnDynamicQuant with smoothScales for each group of tokens. offsetOut makes it asymmetric.

    groupIndex has the end of each group. The type of yOut decides, and dstType is not read.

    Not emulated: HIFLOAT8.
    """
    inputs = x, smoothScalesOptional, groupIndexOptional
    _dynamic(plan, *inputs, _TOKEN, Levels(yOut), scaleOut, offsetOut)


@phase_one(
    "aclnn_dynamic_quant_v3.h",
    on={A950},
    exclusive=True,
    absent=Status.ACLNN_ERR_INNER,
    reserves=NEWER,
)
def aclnnDynamicQuantV3GetWorkspaceSize(
    plan: Plan,
    x: HalfIn,
    smoothScalesOptional: HalfIn | None,
    groupIndexOptional: IndexIn | None,
    dstType: Int64,
    isSymmetrical: CBool,
    quantMode: CString,
    yOut: LevelsOut,
    scaleOut: ConstSingleOut,
    offsetOut: ConstSingleOut | None,
) -> None:
    """aclnnDynamicQuantV2 by token, by channel or for the whole tensor.

    Not emulated: HIFLOAT8.
    """
    inputs = x, smoothScalesOptional, groupIndexOptional
    _require_symmetry(isSymmetrical, offsetOut)
    _dynamic(plan, *inputs, quantMode, Levels(yOut), scaleOut, offsetOut)


@phase_one(
    "aclnn_dynamic_quant_v4.h",
    on={A950},
    exclusive=True,
    absent=Status.ACLNN_ERR_INNER,
    reserves=NEWER,
)
def aclnnDynamicQuantV4GetWorkspaceSize(
    plan: Plan,
    x: HalfIn,
    smoothScalesOptional: HalfIn | None,
    groupIndexOptional: IndexIn | None,
    dstType: Int64,
    isSymmetrical: CBool,
    quantMode: CString,
    dstTypeMax: CFloat,
    yOut: LevelsOut,
    scaleOut: ConstSingleOut,
    offsetOut: ConstSingleOut | None,
) -> None:
    """aclnnDynamicQuantV3. dstTypeMax applies only to HIFLOAT8.

    Not emulated: HIFLOAT8.
    """
    inputs = x, smoothScalesOptional, groupIndexOptional
    _require_symmetry(isSymmetrical, offsetOut)
    _dynamic(plan, *inputs, quantMode, Levels(yOut), scaleOut, offsetOut)


@phase_one("aclnn_dynamic_block_quant.h", on=NEWER, exclusive=True)
def aclnnDynamicBlockQuantGetWorkspaceSize(
    plan: Plan,
    x: HalfIn,
    minScale: CDouble,
    roundModeOptional: CChars,
    dstType: Int64,
    rowBlockSize: Int64,
    colBlockSize: Int64,
    yOut: BlocksOut,
    scaleOut: ConstSingleOut,
) -> None:
    """x as levels, with a scale for each block that is at most 1 / minScale.

    Not emulated: HIFLOAT8.
    """
    sizes = rowBlockSize, colBlockSize
    _by_block(plan, x, minScale, roundModeOptional, dstType, sizes, 0, Levels(yOut), scaleOut)


@phase_one("aclnn_dynamic_block_quant_v2.h", on=NEWER, exclusive=True)
def aclnnDynamicBlockQuantV2GetWorkspaceSize(
    plan: Plan,
    x: HalfIn,
    minScale: CDouble,
    roundModeOptional: CChars,
    dstType: Int64,
    rowBlockSize: Int64,
    colBlockSize: Int64,
    dstTypeMax: CDouble,
    yOut: BlocksOut,
    scaleOut: ConstSingleOut,
) -> None:
    """aclnnDynamicBlockQuant. dstTypeMax applies only to HIFLOAT8.

    Not emulated: HIFLOAT8.
    """
    sizes, y = (rowBlockSize, colBlockSize), Levels(yOut)
    _by_block(plan, x, minScale, roundModeOptional, dstType, sizes, dstTypeMax, y, scaleOut)


def _require_symmetry(symmetric: bool, offset: Tensor | None) -> None:
    reason = f"but offsetOut is {'given' if offset else 'NULL'}"
    require.value("isSymmetrical", symmetric, symmetric == (offset is None), reason)


def _dynamic(
    plan: Plan,
    x: Tensor,
    smooth: Tensor | None,
    groups: Tensor | None,
    mode: str | None,
    y: Levels,
    scale: Tensor,
    offset: Tensor | None,
) -> None:
    require.one_of("quantMode", mode, _MODES)
    if groups:
        require.value(groups.name, "given", mode == _TOKEN, f"but must be NULL with {mode}")
    require.same_dtype([smooth], x)
    require.rank(x, 2)
    *batch, m, n = x.shape
    groups = smooth and groups
    require.rank([groups], 1, 1)
    if smooth and not groups:
        require.shape(smooth, (m if mode == _CHANNEL else n,))
    y.require_shape(x)
    scales = (1,) if mode == _TENSOR else (*batch, m if mode == _TOKEN else n)
    require.shape([scale, offset], scales)
    if not x.size:
        return
    if smooth and groups:
        with require.found_late(True):
            require.dtype(groups, I32)
            require.extent(groups, 0, 1, _MAX_GROUPS)
            require.shape(smooth, (groups.size, n))
    if plan.soc.family not in NEWER:
        _fit_older_chip(plan, x, smooth, offset)
        smooth = groups = None
    if mode == _TENSOR:
        m *= math.prod(batch)
    elif smooth and mode == _CHANNEL:
        smooth = smooth.but(shape=(m, 1), strides=(*smooth.strides, 1))
    blocks = Blocks((m, n), 1 if mode == _TOKEN else m, 1 if mode == _CHANNEL else n)
    inputs = plan.dense(x), plan.dense(smooth), plan.dense(groups), "groupIndexOptional"
    out = y.result(plan), plan.result(scale), plan.result(offset)
    plan.launch(schemes.dynamic, *inputs, blocks, offset is None, y.target(), out=out)


def _fit_older_chip(plan: Plan, x: Tensor, smooth: Tensor | None, offset: Tensor | None) -> None:
    name = plan.soc.name
    require.value("offsetOut", "given", offset is None, f"but {name} has only the symmetric form")
    reason = f"but on {name} its last axis must be a multiple of 32"
    require.shape_rule(x, x.shape[-1] % 32 == 0, reason)
    if smooth:
        reason, fix = f"but {name} does not apply it", "Multiply x by the scales first."
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, smooth.name, "given", reason, fix=fix))


def _by_block(
    plan: Plan,
    x: Tensor,
    least: float,
    mode: str | None,
    dtype: int,
    sizes: tuple[int, int],
    top: float,
    y: Levels,
    scale: Tensor,
) -> None:
    if not (y.tensor.size or scale.size):
        return
    wide, target = plan.soc.regbase, y.target()
    with require.found_by_tiling():
        require.not_negative(minScale=least)
        y.require_named("dstType", dtype)
        if wide:  # dynamic_block_quant_i8_tiling.cpp reads the mode, and takes any
            require.one_of("roundModeOptional", mode or "rint", ["rint"])
        require.one_of("dstTypeMax", top, [0])
        require.one_of("rowBlockSize", sizes[0], (1, 128, 256, 512) if wide else (1,))
        require.one_of("colBlockSize", sizes[1], (64, 128, 192, 256) if wide else (128,))
        y.require_shape(x)
        require.rank(x, 2, 3)
        blocks = Blocks((x.shape[-2], x.shape[-1]), *sizes)
        require.shape(scale, (*x.shape[:-2], *blocks.counts))
    out = y.result(plan), plan.result(scale)
    plan.launch(schemes.dynamic_with_limit, plan.dense(x), blocks, least, target, out=out)
