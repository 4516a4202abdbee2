"""Planning a single operator with the rules and the kernels of an ACLNN operator."""

from typing import Any

import numpy as np

from aclnn_emu.aclop.declare import OpPlan
from aclnn_emu.device.libraries import API
from aclnn_emu.ops.shared.cube_math import MathType
from aclnn_emu.planning.declare import PhaseOne
from aclnn_emu.planning.descriptors import BoolArray, IntArray, Scalar, Tensor, TensorList
from aclnn_emu.vendor.dtypes import NUMPY, DType


def aclnn(plan: OpPlan, operator: str, *values: Any) -> None:
    """Plan `aclnn<operator>`. Numbers, tuples and lists stand for its scalars, arrays and lists."""
    first = API.function(f"aclnn{operator}GetWorkspaceSize")
    assert isinstance(first, PhaseOne)
    arguments = []
    for parameter, value in zip(first.inputs, values, strict=True):
        if (role := first.roles[parameter.name]) and value is not None:
            for tensor in value if isinstance(value, list) else [value]:
                if role.dtypes and isinstance(tensor, Tensor):
                    role.dtypes.require(tensor, plan.soc, first.families)
            if not isinstance(value, Tensor):
                value = _described(parameter.type.spelling, value)
                value.name = parameter.name
        arguments.append(value)
    first.planner(plan, *arguments)
    if plan.refusal:
        raise plan.refusal


def _described(spelling: str, value: Any) -> Scalar | TensorList | IntArray | BoolArray:
    if "aclScalar" in spelling:
        number = np.asarray(value).flat[0]
        return Scalar(number, NUMPY.key_for(number.dtype))
    if "aclTensorList" in spelling:
        listed = TensorList(tuple(value))
        listed.members = value
        return listed
    return (BoolArray if "aclBoolArray" in spelling else IntArray)(tuple(value))


def scalar(value: float, dtype: DType) -> np.generic:
    """A number in a tensor's own type."""
    converted: np.generic = np.asarray(value).astype(NUMPY[dtype]).flat[0]
    return converted


def cube_math_type(plan: OpPlan, convolution: bool) -> MathType:
    """What the compiler's options come to. A chip with no HF32 multiplies in float16."""
    digit = plan.hf32[:1] if convolution else plan.hf32[1:]
    lowered = plan.soc.hf32_bits is None or digit == "1"
    return MathType.ALLOW_FP32_DOWN_PRECISION if lowered else MathType.KEEP_DTYPE
