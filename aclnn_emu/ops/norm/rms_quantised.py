"""RMS normalisation, perhaps of a sum, with static or dynamic quantisation after it."""

import math
from typing import Annotated, NamedTuple, TypeAlias

from aclnn_emu.ops.norm.rms import statistics_shape
from aclnn_emu.ops.shared.arguments import SINGLE, ConstSingleOut, UpToF32In, with_bf16
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.ops.shared.levels import (
    BYTE_LEVELS,
    HALVES,
    LEVELS,
    HalfIn,
    HalfOut,
    Levels,
    note_strided,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import BoolArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, EDGE, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I4, I8, I32, NUMPY
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CDouble, Int64
from emu_core.device.steps import Slot
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.norm import quantised as kernels
from emu_core.kernels.norm.quantised import Norm

_CHIPS = NEWER | {INFERENCE}
_REALS = HALVES.also({A950: {F32}})
_ZEROS = with_bf16({I32}).also({A950: {F16, F32}})
_MAX_DYNAMIC_WIDTH = 8192

RealIn: TypeAlias = Annotated[Tensor, In(_REALS)]
RealOut: TypeAlias = Annotated[Tensor, Out(_REALS)]
Zeros: TypeAlias = Annotated[Tensor, In(_ZEROS)]
BytesOut: TypeAlias = Annotated[Tensor, Out(BYTE_LEVELS)]
Int8Out: TypeAlias = Annotated[Tensor, Out(DTypes({I8}))]
TokensOut: TypeAlias = Annotated[Tensor, Out(BYTE_LEVELS.also({A2: {I4, I32}, A3: {I4, I32}}))]
ScalesOut: TypeAlias = Annotated[Tensor, Out(SINGLE)]


class _Source(NamedTuple):
    """What is normalised, and how."""

    x: Tensor
    addend: Tensor | None
    gamma: Tensor
    beta: Tensor | None

    def read(self, plan: Plan) -> tuple[list[Slot], Slot, Slot | None]:
        terms = [plan.dense(term) for term in (self.x, self.addend) if term]
        return terms, plan.dense(self.gamma), plan.dense(self.beta)


class _Static(NamedTuple):
    scale: Tensor | None
    offset: Tensor | None
    y: Tensor


class _Dynamic(NamedTuple):
    smooth: Tensor | None
    y: Tensor
    scale: Tensor


@phase_one("aclnn_rms_norm_quant.h", on=_CHIPS | {EDGE}, exclusive=True, reserves=_CHIPS | {EDGE})
def aclnnRmsNormQuantGetWorkspaceSize(
    plan: Plan,
    x: RealIn,
    gamma: RealIn,
    beta: RealIn,
    scale: RealIn,
    offset: Annotated[Tensor, In(DTypes({I8}, on={A950: {I32, F16, BF16, F32}}))],
    epsilon: CDouble,
    y: Annotated[Tensor, Out(LEVELS)],
) -> None:
    """(The RMS norm + beta) / scale + offset, rounded. An INT32 result holds eight INT4 values.

    Not emulated: HIFLOAT8.
    """
    require.same_dtype([gamma, beta], x)
    require.same_dtype_or_f32(scale, x)
    if not (offset.dtype is I8 and scale.dtype is not F32):
        _require_zero_type(plan, x, scale, offset)
    require.rank(x, 1)
    for tensor in (gamma, beta):
        require.shape_among(tensor, x.shape[-1:], (1, x.shape[-1]))
    Levels(y).require_shape(x)
    require.shape(offset, scale.shape)
    with require.found_late(True):
        require.shape_rule(x, x.size > 0, "but may not be empty")
        if not plan.soc.regbase:
            _require_positive(epsilon)
    require.shape_among(scale, (1,), *[x.shape[-1:]] * plan.soc.regbase)
    if plan.soc.family is INFERENCE:
        require.shape_rule(x, x.shape[-1] >= 32, "but its last axis must be at least 32")
    _launch_static(plan, _Source(x, None, gamma, beta), Norm(epsilon), [_Static(scale, offset, y)])


@phase_one("aclnn_add_rms_norm_quant.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnAddRmsNormQuantGetWorkspaceSize(
    plan: Plan,
    x1: RealIn,
    x2: RealIn,
    gamma: RealIn,
    scales1: UpToF32In,
    scales2Optional: UpToF32In | None,
    zeroPoints1Optional: Zeros | None,
    zeroPoints2Optional: Zeros | None,
    axis: Int64,
    epsilon: CDouble,
    divMode: CBool,
    y1Out: BytesOut,
    y2Out: BytesOut,
    xOut: RealOut,
) -> None:
    """x1 + x2, and its RMS norm over the scales, or times them, plus the zero points, rounded.

    y2Out is written only with scales2. axis is not read.

    Not emulated: HIFLOAT8.
    """
    first = _Static(scales1, zeroPoints1Optional, y1Out)
    second = _Static(scales2Optional, zeroPoints2Optional, y2Out)
    source = _Source(x1, x2, gamma, None)
    require.same_dtype(y2Out, y1Out)
    require.rank([x1, x2, gamma, *first, *second, xOut], 1)
    if not _is_idle(source, y2Out):
        with require.found_late(True):
            _by_channel(plan, source, epsilon, [first, second], divMode, xOut)


@phase_one("aclnn_add_rms_norm_quant_v2.h", on=_CHIPS, exclusive=True, reserves=_CHIPS)
def aclnnAddRmsNormQuantV2GetWorkspaceSize(
    plan: Plan,
    x1: RealIn,
    x2: RealIn,
    gamma: RealIn,
    scales1: UpToF32In,
    scales2Optional: UpToF32In | None,
    zeroPoints1Optional: Annotated[Tensor | None, In(_ZEROS.also(dict.fromkeys(_CHIPS, (I8,))))],
    zeroPoints2Optional: Zeros | None,
    betaOptional: RealIn | None,
    axis: Int64,
    epsilon: CDouble,
    divMode: CBool,
    y1Out: Int8Out,
    y2Out: Int8Out,
    xOut: RealOut | None,
    rmsNormOut: RealOut | None,
) -> None:
    """aclnnAddRmsNormQuant with beta added to the norm.

    One scale and one zero point serve all channels in two forms, both with divMode: with beta
    and xOut, or with rmsNormOut and neither of those.
    """
    source, zero = _Source(x1, x2, gamma, betaOptional), zeroPoints1Optional
    if _is_idle(source, y2Out):
        return
    require.rank([x1, gamma], 1)
    for tensor, narrow, wide in ((scales1, F16, F32), (zero, I8, I32)):
        if tensor and tensor.dtype is narrow:
            plan.temporary(tensor, f"{tensor.name} as {wide.name}", wide)
    first = _Static(scales1, zero, y1Out)
    second = _Static(scales2Optional, zeroPoints2Optional, y2Out)
    single = scales1.shape == (1,) and zero is not None and zero.shape == (1,)
    alone = divMode and not (second.scale or second.offset or plan.soc.regbase)
    last = gamma.shape in (x1.shape[-1:], (1, x1.shape[-1]))
    form = (betaOptional is None) == (xOut is None) == (rmsNormOut is not None)
    if single and alone and last and form:
        require.same_dtype([x2, gamma], x1)
        require.shape([x2, y1Out, xOut, rmsNormOut], x1.shape)
        require.element_count([betaOptional], gamma.size)
        with require.found_late(True):
            _require_types(plan, source, [first], xOut or rmsNormOut, converts=True)
        _launch_static(plan, source, Norm(epsilon), [first], True, xOut, rmsNormOut)
        return
    xOut = require.present("xOut", xOut, "unless there is one scale and rmsNormOut is given")
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):
        reason = "but must be NULL, unless there is one scale and neither beta nor xOut"
        require.value("rmsNormOut", "given", rmsNormOut is None, reason)
    with require.found_late(plan.soc.regbase):
        if not plan.soc.regbase:
            require.shape(y2Out, x1.shape)
            require.shape([*first[:2], *second[:2]], gamma.shape)
        _by_channel(plan, source, epsilon, [first, second], divMode, xOut, converts=True)


@phase_one("aclnn_rms_norm_dynamic_quant.h", on={A2, A3}, exclusive=True, reserves=NEWER)
def aclnnRmsNormDynamicQuantGetWorkspaceSize(
    plan: Plan,
    x: HalfIn,
    gamma: HalfIn,
    smoothScalesOptional: HalfIn | None,
    betaOptional: HalfIn | None,
    epsilon: CDouble,
    dstType: Int64,
    yOut: Annotated[Tensor, Out(DTypes({I8}), const=True)],
    scaleOut: ConstSingleOut,
) -> None:
    """aclnnDynamicQuant of the RMS norm + beta."""
    source = _Source(x, None, gamma, betaOptional)
    require.same_dtype(gamma, x)
    if not (yOut.size or scaleOut.size):
        return
    with require.found_by_tiling():
        Levels(yOut).require_named("dstType", dstType)
        require.shape_rule(x, x.size > 0, "but may be empty only if every output is")
        require.shape(scaleOut, x.shape[:-1])
        _by_token(plan, source, epsilon, [_Dynamic(smoothScalesOptional, yOut, scaleOut)], None)
    if gamma.size > _MAX_DYNAMIC_WIDTH:
        reason = f"but the vendor warns of wrong results past {_MAX_DYNAMIC_WIDTH} in a row"
        fix = "Call aclnnRmsNorm, and then aclnnDynamicQuant."
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "x's shape", x.shape, reason, fix=fix))


@phase_one("aclnn_add_rms_norm_dynamic_quant.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnAddRmsNormDynamicQuantGetWorkspaceSize(
    plan: Plan,
    x1: HalfIn,
    x2: HalfIn,
    gamma: HalfIn,
    smoothScale1Optional: HalfIn | None,
    smoothScale2Optional: HalfIn | None,
    epsilon: CDouble,
    y1Out: BytesOut,
    y2Out: BytesOut,
    xOut: HalfOut,
    scale1Out: ScalesOut,
    scale2Out: ScalesOut,
) -> None:
    """x1 + x2, and aclnnDynamicQuant of its RMS norm. The second results need smoothScale2.

    Not emulated: HIFLOAT8.
    """
    source = _Source(x1, x2, gamma, None)
    first = _Dynamic(smoothScale1Optional, y1Out, scale1Out)
    second = _Dynamic(smoothScale2Optional, y2Out, scale2Out)
    require.same_dtype(y2Out, y1Out)
    with require.found_by_tiling():
        _require_rows(source, first.smooth, second.smooth)
    if not _is_idle(source, y2Out):
        with require.found_late(True):
            _by_token(plan, source, epsilon, _wanted(plan, first, second, None), xOut)


@phase_one("aclnn_add_rms_norm_dynamic_quant_v2.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnAddRmsNormDynamicQuantV2GetWorkspaceSize(
    plan: Plan,
    x1: HalfIn,
    x2: HalfIn,
    gamma: HalfIn,
    smoothScale1Optional: HalfIn | None,
    smoothScale2Optional: HalfIn | None,
    betaOptional: HalfIn | None,
    epsilon: CDouble,
    outputMask: Annotated[BoolArray | None, In()],
    y1Out: TokensOut,
    y2Out: TokensOut,
    xOut: HalfOut,
    scale1Out: ScalesOut,
    scale2Out: ScalesOut,
) -> None:
    """aclnnAddRmsNormDynamicQuant with beta, and a mask of the results that the 950 ignores.

    An INT32 result holds eight INT4 values.

    Not emulated: HIFLOAT8.
    """
    source = _Source(x1, x2, gamma, betaOptional)
    first = _Dynamic(smoothScale1Optional, y1Out, scale1Out)
    second = _Dynamic(smoothScale2Optional, y2Out, scale2Out)
    require.same_dtype(y2Out, y1Out)
    if y1Out.dtype is I32:  # even if the mask leaves it out
        Levels(y1Out).require_shape(x1, (*y1Out.shape[:-1], *x1.shape[-1:]))
    if plan.soc.regbase and not (first.smooth and second.smooth):
        require.shape_among(y2Out, (), (1,))
    wanted = _wanted(plan, first, second, outputMask)
    if plan.soc.regbase and not gamma.size:
        for result in wanted:
            fill(plan, result.scale, -math.inf)
    elif x2.size and not _is_idle(source, y2Out):
        with require.found_late(True):
            _by_token(plan, source, epsilon, wanted, xOut)


def _is_idle(source: _Source, second: Tensor) -> bool:
    return require.any_empty(source.x, source.gamma, second)


def _require_positive(epsilon: float) -> None:
    require.value("epsilon", epsilon, epsilon > 0, "but must be above 0")


def _require_zero_type(plan: Plan, x: Tensor, scale: Tensor, zero: Tensor) -> None:
    if scale.dtype is not F32 or x.dtype is F32:
        require.same_dtype(zero, scale)
    elif not (plan.soc.regbase and zero.dtype is F32):
        require.dtype(zero, I32)


def _require_types(
    plan: Plan, source: _Source, results: list[_Static], x: Tensor | None, converts: bool
) -> None:
    """The kernels' types. A front end that `converts` widens the first scale and zero point."""
    require.same_dtype([*source, x], source.x)
    scales = [result.scale for result in results if result.scale]
    zeros = [result.offset for result in results if result.offset]
    if converts:
        scales[0] = scales[0].but(dtype=F32) if scales[0].dtype is F16 else scales[0]
        zeros = [zero.but(dtype=I32) if zero.dtype is I8 else zero for zero in zeros]
    if source.x.dtype is F16 and not plan.soc.regbase:
        require.dtype(scales[0], F32)
    require.same_dtype_or_f32(scales[0], source.x)
    require.same_dtype(scales, scales[0])
    for zero in zeros:
        _require_zero_type(plan, source.x, scales[0], zero)


def _by_channel(
    plan: Plan,
    source: _Source,
    epsilon: float,
    results: list[_Static],
    divides: bool,
    total: Tensor,
    converts: bool = False,
) -> None:
    x, addend, gamma, beta = source
    results = [result for result in results if result.scale]
    statistics_shape(x, gamma)
    require.shape([addend, total, *[result.y for result in results]], x.shape)
    require.shape([beta], gamma.shape)
    for scale, offset, _ in results:
        require.element_count([scale, offset], gamma.size)
    if plan.soc.family is INFERENCE:
        reason = f"but on {plan.soc.name} it must hold at least 32 values"
        require.shape_rule(gamma, gamma.size >= 32, reason)
    with require.found_late(True):
        _require_types(plan, source, results, total, converts)
    own = None if plan.soc.regbase else NUMPY[x.dtype]
    norm = Norm(epsilon, own, own) if x.dtype is F16 else Norm(epsilon, own if beta else None)
    _launch_static(plan, source, norm, results, divides, total)


def _launch_static(
    plan: Plan,
    source: _Source,
    norm: Norm,
    results: list[_Static],
    divides: bool = True,
    total: Tensor | None = None,
    normalised: Tensor | None = None,
) -> None:
    inputs, ys = source.read(plan), [Levels(result.y) for result in results]
    pairs = [[plan.dense(scale), plan.dense(offset)] for scale, offset, _ in results]
    out = plan.result(total), plan.result(normalised), *[y.result(plan) for y in ys]
    plan.launch(
        kernels.static, *inputs, norm, pairs, divides, ys[0].target(), out=out, kind=Kind.POINTWISE
    )


def _wanted(
    plan: Plan, first: _Dynamic, second: _Dynamic, outputMask: BoolArray | None
) -> list[_Dynamic]:
    if outputMask:
        mask = outputMask.values
        valid = len(mask) == 2 and any(mask)
        require.value("outputMask", mask, valid, "but must hold two values, and one that is true")
        for at, result in enumerate((first, second)):
            if result.smooth:
                reason = f"but [{at}] must be true, as {result.smooth.name} is given"
                require.value("outputMask", mask, mask[at], reason)
        if not plan.soc.regbase:
            return [result for result, chosen in zip((first, second), mask, strict=True) if chosen]
    if not second.smooth:
        return [first]
    reason = "but here that needs smoothScale1Optional too"
    require.value(second.smooth.name, "given", first.smooth is not None, reason)
    return [first, second]


def _require_rows(source: _Source, *smooths: Tensor | None) -> None:
    require.rank(source.x, 1)
    require.shape([source.addend], source.x.shape)
    require.shape([source.gamma, source.beta, *smooths], source.x.shape[-1:])


def _by_token(
    plan: Plan, source: _Source, epsilon: float, results: list[_Dynamic], total: Tensor | None
) -> None:
    x, smooths = source.x, [result.smooth for result in results]
    ys = [Levels(result.y) for result in results]
    require.same_dtype([*source, *smooths, total], x)
    if plan.soc.regbase:
        require.not_negative(epsilon=epsilon)
    else:
        _require_positive(epsilon)
    _require_rows(source, *smooths)
    require.shape([total], x.shape)
    for y, result in zip(ys, results, strict=True):
        y.require_shape(x)
        require.element_count(result.scale, x.size // x.shape[-1])
    if total:  # the front end hands these to the kernel as they are
        note_strided(plan, *[result.scale for result in results])
    inputs = *source.read(plan), Norm(epsilon), [plan.dense(smooth) for smooth in smooths]
    out: list[Slot | None] = [plan.result(total)]
    for y, result in zip(ys, results, strict=True):
        out += y.result(plan), plan.result(result.scale)
    plan.launch(kernels.dynamic, *inputs, ys[0].target(), out=tuple(out), kind=Kind.POINTWISE)
