"""cubeMathType: the precision in which the matrix unit takes its operands.

    math = cube_math(plan.soc, require.promotion(a, b), cubeMathType)
    factors = math.operand(plan, a), math.operand(plan, b)
    plan.launch(kernel, *factors, out=plan.result(out, math.dtype))

Products are always summed in float32, so the kernel widens what it gets.
"""

import enum
import functools
from typing import NamedTuple

from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Axes, Plan
from aclnn_emu.vendor.chips import Soc
from aclnn_emu.vendor.dtypes import BF16, F16, F32, DType
from emu_core.device.steps import Decoded, Slot
from emu_core.kernels.numeric import with_fraction_bits


class MathType(enum.IntEnum):
    KEEP_DTYPE = 0
    ALLOW_FP32_DOWN_PRECISION = 1
    USE_FP16 = 2
    USE_HF32 = 3
    USE_FP32_ADD = 4


class CubeMath(NamedTuple):
    dtype: DType
    """To which the operands are converted."""
    fraction_bits: int | None = None
    """For HF32, how many of float32's 23 they keep."""

    def operand(self, plan: Plan, tensor: Tensor, axes: Axes = None) -> Slot | Decoded:
        """In place of `plan.dense`, for a factor of the products."""
        return self.rounded(plan.dense(tensor, self.dtype, axes))

    def rounded(self, slot: Slot) -> Slot | Decoded:
        if self.fraction_bits is None:
            return slot
        return Decoded(slot, functools.partial(with_fraction_bits, count=self.fraction_bits))


def cube_math(soc: Soc, dtype: DType, cubeMathType: int) -> CubeMath:
    """How this chip multiplies operands whose types combine to `dtype`.

    USE_FP16 narrows bfloat16 too, as convolutions do. Matrix products ignore it there.
    """
    chosen = MathType(require.one_of("cubeMathType", cubeMathType, range(len(MathType))))
    if soc.hf32_bits is None:
        halves = chosen in (MathType.ALLOW_FP32_DOWN_PRECISION, MathType.USE_FP16)
        reason = f"but {soc.name} multiplies only in float16: {dtype.name} needs 1 or 2"
        require.value("cubeMathType", cubeMathType, halves or dtype is not F32, reason)
        return CubeMath(F16 if dtype is F32 else dtype)
    if chosen is MathType.USE_FP16 and dtype in (F32, BF16):
        return CubeMath(F16)
    if dtype is F32 and chosen in (MathType.ALLOW_FP32_DOWN_PRECISION, MathType.USE_HF32):
        return CubeMath(F32, soc.hf32_bits)
    return CubeMath(dtype)
