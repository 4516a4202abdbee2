"""Making complex numbers, and taking them apart."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import BF16_ON_950, FLOATS, REALS, SingleIn
from aclnn_emu.ops.shared.elementwise import ON_CORE, inexact, launch, part_type, pass_on
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, EDGE, INFERENCE, NEWER, TRAINERS, TRAINING, Family
from aclnn_emu.vendor.dtypes import BF16, C32, C64, C128, F16, F32, F64
from emu_core.kernels.elementwise import pointwise as kernels

_WITH_REAL_PART = DTypes({C64}, on=dict.fromkeys(NEWER, (F16, F32, C32))).also(
    dict.fromkeys(set(Family) - {A950}, (C128,))
)
_PAIRED = DTypes({C64, C128}, on=dict.fromkeys(NEWER, (C32,)))
_PAIRS = {F16: C32, F32: C64, F64: C128}

Part: TypeAlias = Annotated[Tensor, In(DTypes(FLOATS))]


@phase_one("aclnn_complex.h")
def aclnnComplexGetWorkspaceSize(
    plan: Plan, real: Part, imag: Part, out: Annotated[Tensor, Out()]
) -> None:
    """out = real + imag * j, with broadcasting."""
    if require.any_empty(real, imag):
        return
    require.same_dtype(imag, real)
    require.dtype(out, _PAIRS[real.dtype])
    _require_one_format(plan, real, imag, out)
    launch(
        plan,
        kernels.make_complex,
        real.dtype,
        real,
        imag,
        out=out,
        result=out.dtype,
        moves=True,
        reserving=ON_CORE,
    )
    with require.found_late(when=True):  # the older chips use the AI CPU, which has no such type
        _PAIRED.require(out, plan.soc, NEWER)


@phase_one("aclnn_polar.h", on=NEWER | {INFERENCE})
def aclnnPolarGetWorkspaceSize(
    plan: Plan, input: SingleIn, angle: SingleIn, out: Annotated[Tensor, Out(DTypes({C64}))]
) -> None:
    """The complex numbers with these magnitudes and angles."""
    _require_one_format(plan, input, angle, out)
    launch(plan, kernels.polar, F32, input, angle, out=out, result=C64)
    if plan.steps and not plan.soc.regbase:  # only the 950 does it in one kernel
        for like, purpose in (
            (angle, "a sine or cosine"),
            (out, "real parts"),
            (out, "imaginary parts"),
        ):
            plan.temporary(like, purpose, F32)


def _require_one_format(plan: Plan, a: Tensor, b: Tensor, out: Tensor) -> None:
    if plan.soc.regbase:
        require.same_format(b, a)
        require.same_format(out, a)
        require.plain_formats(a)


@phase_one("aclnn_real.h", on={A2, A3, TRAINING})
def aclnnRealGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_WITH_REAL_PART)],
    out: Annotated[Tensor, Out(DTypes(FLOATS))],
) -> None:
    """The real part."""
    require.dtype(out, part_type(self.dtype))
    if self.dtype is out.dtype:
        pass_on(plan, self, self.dtype, out, moves=True)
    else:
        launch(plan, kernels.real_part, self.dtype, self, out=out, result=out.dtype, moves=True)


@phase_one("aclnn_angle_v2.h", on=NEWER, exclusive={INFERENCE, EDGE}, reserves=TRAINERS)
def aclnnAngleV2GetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(DTypes(REALS - {F64} | {C64}, on={A950: {BF16}}))],
    out: Annotated[Tensor, Out(BF16_ON_950, const=True)],
) -> None:
    """The argument in radians, which for a real number is 0 or pi."""
    dtype = inexact(x.dtype)
    require.dtype(out, part_type(dtype))
    launch(plan, kernels.angle, dtype, x, out=out, result=out.dtype, converts=True)
