"""Kernels of the vendor's that do not read their scalar as it was given."""

import math

import numpy as np

from aclnn_emu.ops.foreach.rules import Constant, Factors
from aclnn_emu.planning.descriptors import TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import BF16, I32
from emu_core.base.arrays import Array
from emu_core.device.steps import Kernel
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


def through_float32(kernel: Kernel, x: TensorList) -> Kernel:
    """For one that keeps even an integer scalar in a float, and so rounds it beyond 2**24."""

    def run(*operands: Array, out: Array) -> None:
        *tensors, number = operands
        rounded = number.astype(np.float32).astype(np.float64).clip(max=2**31 - 1)
        kernel(*tensors, np.asarray(rounded, np.int32), out=out)

    return run if x.members and x.members[0].dtype is I32 else kernel


def misreading(plan: Plan, kernel: Kernel, x: TensorList, factors: Factors, name: str) -> Kernel:
    """For one that on the 950 takes the float32 that goes with bfloat16 lists for a bfloat16.

    foreach_sub_list_simt.h does so, and foreach_addcdiv_scalar_simt.h until the next release.
    """
    if not plan.soc.regbase or not any(m.dtype is BF16 and m.size for m in x.members):
        return kernel

    def judge(number: Array) -> Problem | None:
        given, read = float(number.flat[0]), float(_low_half(number).flat[0])
        if math.isclose(read, given, rel_tol=2**-7):
            return None
        reason = f"but with bfloat16 lists the 950's kernel reads only its low 16 bits, as {read:g}"
        fix = "Convert the lists to float32, or call the operator for one tensor on each."
        return Problem(Rule.UNRELIABLE_INPUT, name, given, reason, fix=fix)

    def run(*operands: Array, out: Array) -> None:
        *tensors, number = operands
        kernel(*tensors, _low_half(number), out=out)

    plan.watch(judge, factors[0].given if isinstance(factors[0], Constant) else factors[0])
    return run


def _low_half(number: Array) -> Array:
    return np.asarray(number.view(np.uint32) << np.uint32(16)).view(np.float32)
