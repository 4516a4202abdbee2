"""Saying when the vendor's narrower arithmetic has changed a result."""

import numpy as np

from aclnn_emu.ops.shared.elementwise import ON_CORE, constant, inexact, launch, operand
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import F16, F32, F64, I32, NUMPY, DType
from emu_core.base.arrays import Array
from emu_core.device.steps import Kernel, Slot
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import converted, widened

_ORDINARY_ULPS = 4


def watch_for_loss(
    plan: Plan, cause: str, kernel: Kernel, dtype: DType, *scalars: Scalar, fix: str = ""
) -> None:
    """Report a note if the latest step's values are not those of `kernel` in `dtype`.

    The `scalars` are those that the step has as its first constants. Each launch then computes
    three times, so this is only for arguments with which a loss is possible.
    """
    if not plan.steps:
        return
    step, exact = plan.steps[-1], [operand(scalar, dtype, exact=True) for scalar in scalars]
    slots = [item for item in step.arguments if isinstance(item, Slot)]
    out, wide = step.outs[0], NUMPY[dtype]
    assert out

    def judge(*stored: Array) -> Problem | None:
        arrays, constants = iter(stored), iter(exact)
        narrow_arguments, wide_arguments = [], []
        for item in step.arguments:
            if isinstance(item, Slot):
                narrow_arguments.append(converted(array := next(arrays), item.dtype))
                wide_arguments.append(converted(array, wide))
            else:
                narrow_arguments.append(np.asarray(item))
                wide_arguments.append(next(constants, np.asarray(item)))
        step.kernel(*narrow_arguments, out=(got := np.empty(out.layout.shape, out.dtype)))
        kernel(*wide_arguments, out=(wanted := np.empty(out.layout.shape, wide)))
        # An integer over 0 has no right value.
        defined = np.isfinite(got) if wide.kind in "iu" else True
        got, wanted = converted(got, out.layout.dtype), converted(wanted, out.layout.dtype)
        if not (changed := _differing(got, wanted, wide) & defined).any():
            return None
        at = np.unravel_index(changed.argmax(), changed.shape)
        element = out.name + (show(at) if at else "")
        reason = f"and not {wanted[at]}, because {cause}"
        return Problem(Rule.LOSSY_ARITHMETIC, element, got[at], reason, fix=fix)

    plan.watch(judge, *(slot._replace(dtype=slot.layout.dtype) for slot in slots))


def watch_near_doubles(plan: Plan, kernel: Kernel, *scalars: Scalar) -> None:
    """For a latest step that compares as the AI CPU does, where `kernel` is exact."""
    cause = f"{plan.soc.name} takes doubles as equal if they differ by at most 1e-9 of the larger"
    fix = "Compare in float32 or an integer type, or test both <= and >=."
    watch_for_loss(plan, cause, kernel, F64, *scalars, fix=fix)


def watch_rounded(plan: Plan, scalar: Scalar, given: Array, kernel: Kernel) -> None:
    """For a scalar that the latest step is `given` as a half, though PyTorch keeps it in float32.

    Within a half's range that is ordinary rounding.
    """
    if given.dtype != np.float16:
        return
    exact = constant(scalar, F32)
    if np.isfinite(exact) and abs(float(given) - float(exact)) > abs(float(exact)) * 2**-10:
        cause = f"{plan.soc.name} rounds {scalar.name}, {scalar.value}, to the half {given}"
        watch_for_loss(plan, cause, kernel, F16, scalar)


def watch_halved(plan: Plan, kernel: Kernel, *inputs: Tensor, out: Tensor) -> None:
    """For a latest step that computes in out's type, whatever its inputs' are."""
    if out.dtype is F16 and any(x.dtype is not F16 for x in inputs):
        cause, fix = f"the input is first converted to {out.name}'s float16", "Use a float32 out."
        watch_for_loss(plan, cause, kernel, F32, fix=fix)


def launch_in_type_of_out(plan: Plan, kernel: Kernel, x: Tensor, out: Tensor) -> None:
    """For a function of one number that converts integers to out's type, and not to float32."""
    launch(plan, kernel, dtype := inexact(x.dtype, out.dtype), x, out=out, reserving=ON_CORE)
    if dtype is not x.dtype:
        watch_halved(plan, kernel, x, out=out)


def watch_scaled_integers(plan: Plan, kernel: Kernel, *scalars: Scalar) -> None:
    """For a sum of int32 with a factor, which the latest step computes in float32."""
    cause = f"{plan.soc.name} adds {I32.name} in float32 unless alpha is 1"
    watch_for_loss(plan, cause, kernel, I32, *scalars, fix="Multiply first, or use aclnnAdd.")


def whole_factor(alpha: Scalar) -> Array:
    """The factor of an int32 sum whose kernel takes it as a float32, as axpy.cpp passes it."""
    return np.asarray(np.clip(float(constant(alpha, F32)), -(2**31), 2**31 - 1), np.int32)


def watch_whole_factor(plan: Plan, kernel: Kernel, alpha: Scalar, *terms: Scalar) -> None:
    """For a latest step whose constants are the `terms`, and then the `whole_factor`."""
    if (given := whole_factor(alpha)) != constant(alpha, I32):
        cause = f"{plan.soc.name} rounds {alpha.name}, {alpha.value}, to the float32 {given}"
        watch_for_loss(plan, cause, kernel, I32, *terms, alpha, fix="Multiply first.")


def _differing(got: Array, wanted: Array, computed: np.dtype[np.generic]) -> Array:
    """By more than the rounding of the coarser of their own type and the `computed` one."""
    types = [np.zeros((), t).real.dtype for t in (got.dtype, computed) if t.kind not in "biu"]
    if got.dtype.kind in "biu" or not types:
        return np.asarray(got != wanted)
    relative, least = (_ORDINARY_ULPS * max(_step_from(n, t) for t in types) for n in (1, 0))
    return np.asarray(~np.isclose(widened(got), widened(wanted), relative, least, equal_nan=True))


def _step_from(start: int, dtype: np.dtype[np.generic]) -> float:
    return float(np.nextafter(np.asarray(start, dtype), np.asarray(2, dtype))) - start
