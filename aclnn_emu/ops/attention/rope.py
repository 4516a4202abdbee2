"""The small fused layers of a transformer: RMS norm, gated activations and rotary embedding."""

import itertools
import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.activation.glu import halved_axis
from aclnn_emu.ops.shared.arguments import SHORT, ShortIn, ShortOut
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one, phase_two
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE, NEWER
from aclnn_emu.vendor.dtypes import F32
from emu_core.calls.c_types import CBool, CChars, CDouble, Int64
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.attention import rope as kernels
from emu_core.kernels.elementwise import special

SINGLE = DTypes({F32})
ConstOut: TypeAlias = Annotated[Tensor, Out(SHORT, const=True)]
ConstSingleOut: TypeAlias = Annotated[Tensor, Out(SINGLE, const=True)]
_MAX_ROTATED = 1024
_MAX_GELU_MUL_WIDTH, _MAX_GELU_MUL_ROWS = 1024, 200_000
_GELUS = {"none": special.gelu, "tanh": special.gelu_tanh}


@phase_one("aclnn_rms_norm.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnRmsNormGetWorkspaceSize(
    plan: Plan,
    x: ShortIn,
    gamma: ShortIn,
    epsilon: CDouble,
    yOut: ConstOut,
    rstdOut: ConstSingleOut,
) -> None:
    """x over its root mean square along the last axes, which gamma spans, times gamma."""
    _require_gamma_type(plan, gamma, x)
    require.same_dtype(yOut, x)
    with require.found_by_tiling():
        _require_norm(x, gamma, rstdOut, epsilon)
        require.shape(yOut, x.shape)
    if x.size:
        out = plan.result(yOut), plan.result(rstdOut)
        inputs = plan.dense(x), plan.dense(gamma)
        plan.launch(kernels.rms_norm, *inputs, epsilon, out=out, kind=Kind.POINTWISE)


aclnnRmsNorm = phase_two(aclnnRmsNormGetWorkspaceSize)


@phase_one("aclnn_add_rms_norm.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnAddRmsNormGetWorkspaceSize(
    plan: Plan,
    x1: ShortIn,
    x2: ShortIn,
    gamma: ShortIn,
    epsilon: CDouble,
    yOut: ShortOut,
    rstdOut: Annotated[Tensor | None, Out(SINGLE)],
    xOut: ShortOut | None,
) -> None:
    """The RMS norm of x1 + x2, and that sum."""
    if rstdOut:
        require.present("xOut", xOut, "when rstdOut is given")
    else:
        require.value("rstdOut", None, x1.dtype is not F32, "but is required for ACL_FLOAT")
    require.same_dtype(gamma, x1)
    for tensor in filter(None, (x2, yOut, xOut)):
        require.same_dtype(tensor, x1)
        require.shape(tensor, x1.shape)
    require.rank(x1, 1)
    if require.any_empty(x1, gamma):
        return
    with require.found_late(True):
        _require_norm(x1, gamma, rstdOut, epsilon)
    inputs = plan.dense(x1), plan.dense(x2), plan.dense(gamma)
    out = plan.result(yOut), plan.result(rstdOut), plan.result(xOut)
    plan.launch(kernels.add_rms_norm, *inputs, epsilon, out=out, kind=Kind.POINTWISE)


aclnnAddRmsNorm = phase_two(aclnnAddRmsNormGetWorkspaceSize)


@phase_one("aclnn_rms_norm_grad.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnRmsNormGradGetWorkspaceSize(
    plan: Plan,
    dy: ShortIn,
    x: ShortIn,
    rstd: Annotated[Tensor, In(SINGLE)],
    gamma: ShortIn,
    dxOut: ConstOut,
    dgammaOut: ConstSingleOut,
) -> None:
    """The RMS norm's gradients, of x and of gamma."""
    _require_gamma_type(plan, gamma, x)
    with require.found_by_tiling():
        for tensor in (dy, dxOut):
            require.same_dtype(tensor, x)
            require.shape(tensor, x.shape)
        _require_norm(x, gamma, rstd)
        require.shape(dgammaOut, gamma.shape)
    if not x.size:
        fill(plan, dgammaOut, 0)
        return
    inputs = [plan.dense(tensor) for tensor in (dy, x, rstd, gamma)]
    plan.scratch(gamma.size * 4, "partial sums of dgammaOut")
    plan.launch(
        kernels.rms_norm_gradients, *inputs, out=(plan.result(dxOut), plan.result(dgammaOut))
    )


aclnnRmsNormGrad = phase_two(aclnnRmsNormGradGetWorkspaceSize)


def _require_gamma_type(plan: Plan, gamma: Tensor, x: Tensor) -> None:
    if gamma.dtype is not F32 or plan.soc.family is INFERENCE:
        require.same_dtype(gamma, x)


def _require_norm(x: Tensor, gamma: Tensor, rstd: Tensor | None, epsilon: float = 0) -> None:
    """Callers differ over whether rstd keeps its axes of 1, and gamma may have some in front."""
    require.value("epsilon", epsilon, epsilon >= 0, "but may not be negative")
    require.rank(x, 1)
    require.rank(gamma, 1)
    spanned = tuple(itertools.dropwhile(lambda n: n == 1, gamma.shape))
    kept = x.shape[: len(x.shape) - len(spanned)]
    reason = f"but must be the end of {x.name}'s {show(x.shape)}"
    require.shape_rule(gamma, (*kept, *spanned) == x.shape, reason)
    if rstd and rstd.size != math.prod(kept):
        require.shape(rstd, kept + (1,) * len(spanned))


@phase_one("aclnn_swi_glu.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnSwiGluGetWorkspaceSize(plan: Plan, x: ShortIn, dim: Int64, out: ConstOut) -> None:
    """The first half of x along dim, through swish, times the second half."""
    axis = _halved(x, dim, out)
    plan.launch(
        kernels.gated, plan.dense(x), axis, kernels.swish, True, out=(plan.result(out), None)
    )


aclnnSwiGlu = phase_two(aclnnSwiGluGetWorkspaceSize)


@phase_one("aclnn_swi_glu_grad.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnSwiGluGradGetWorkspaceSize(
    plan: Plan, yGrad: ShortIn, x: ShortIn, dim: Int64, out: ConstOut
) -> None:
    """The gradient of aclnnSwiGlu's x."""
    axis = _halved(x, dim, yGrad)
    require.same_dtype(out, x)
    require.shape(out, x.shape)
    inputs = plan.dense(yGrad), plan.dense(x)
    plan.launch(kernels.swish_gated_gradient, *inputs, axis, out=plan.result(out))


aclnnSwiGluGrad = phase_two(aclnnSwiGluGradGetWorkspaceSize)


@phase_one("aclnn_geglu.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnGeGluV3GetWorkspaceSize(
    plan: Plan,
    self: ShortIn,
    dim: Int64,
    approximate: Int64,
    activateLeft: CBool,
    out: ShortOut,
    outGelu: ShortOut,
) -> None:
    """One half of self along dim times the GELU of the other, which outGelu gets."""
    axis = _halved(self, dim, out, outGelu)
    gelu = (special.gelu, special.gelu_tanh)[require.one_of("approximate", approximate, (0, 1))]
    results = plan.result(out), plan.result(outGelu)
    plan.launch(kernels.gated, plan.dense(self), axis, gelu, activateLeft, out=results)


aclnnGeGluV3 = phase_two(aclnnGeGluV3GetWorkspaceSize)


@phase_one("aclnn_gelu_mul.h", on=NEWER, exclusive=True)
def aclnnGeluMulGetWorkspaceSize(
    plan: Plan, input: ShortIn, approximateOptional: CChars | None, out: ConstOut
) -> None:
    """The GELU of the first half of each row, times the second half. Exact unless "tanh"."""
    mode = "none" if approximateOptional is None else approximateOptional
    gelu = _GELUS[require.one_of("approximateOptional", mode, _GELUS)]
    require.rank(input, 2, 8)
    axis = _halved(input, -1, out)
    *outer, width = input.shape
    reason = f"but its last axis may be at most {_MAX_GELU_MUL_WIDTH} long"
    require.shape_rule(input, width <= _MAX_GELU_MUL_WIDTH, reason)
    reason = f"but may have at most {_MAX_GELU_MUL_ROWS} rows"
    require.shape_rule(input, math.prod(outer) <= _MAX_GELU_MUL_ROWS, reason)
    if input.size:
        results = plan.result(out), None
        plan.launch(kernels.gated, plan.dense(input), axis, gelu, True, out=results)


aclnnGeluMul = phase_two(aclnnGeluMulGetWorkspaceSize)


def _halved(x: Tensor, dim: int, *halves: Tensor) -> int:
    """The axis along which each of `halves` is half as long as x."""
    for half in halves:
        require.same_dtype(half, x)
        axis = halved_axis(x, dim, half)
    return axis


@phase_one("aclnn_rotary_position_embedding.h", on={A2, A3}, exclusive=True)
def aclnnRotaryPositionEmbeddingGetWorkspaceSize(
    plan: Plan, x: ShortIn, cos: ShortIn, sin: ShortIn, mode: Int64, out: ShortOut
) -> None:
    """Turn pairs of x's features by angles: from its two halves in mode 0, neighbours in mode 1."""
    for tensor in (cos, sin, out):
        require.same_dtype(tensor, x)
    if not x.size:
        return
    with require.found_by_tiling():
        require.one_of("mode", mode, (0, 1))
        for tensor in (x, cos):
            require.rank(tensor, 4, 4)
        width = x.shape[-1]
        reason = f"but the last axis must be even, and at most {_MAX_ROTATED}"
        require.shape_rule(x, width % 2 == 0 and width <= _MAX_ROTATED, reason)
        require.shape(out, x.shape)
        require.shape(sin, cos.shape)
        fits = cos.shape[-1] == width and require.broadcast(x, cos) == x.shape
        require.shape_rule(
            cos, fits, f"but must be x's {show(x.shape)}, with any of the first three 1"
        )
    if not out.is_packed:
        reason = "but it must be contiguous"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, "out's stride", out.strides, reason)
    inputs, apart = [plan.dense(tensor) for tensor in (x, cos, sin)], 1 if mode else width // 2
    plan.launch(kernels.rotate, *inputs, apart, out=plan.result(out), kind=Kind.POINTWISE)


aclnnRotaryPositionEmbedding = phase_two(aclnnRotaryPositionEmbeddingGetWorkspaceSize)
