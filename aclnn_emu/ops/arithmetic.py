"""Pointwise arithmetic."""

from typing import Annotated

from aclnn_emu import require
from aclnn_emu.declare import DTypes, In, Out, phase_one, phase_two
from aclnn_emu.descriptors import Scalar, Tensor
from aclnn_emu.dtypes import BF16, BOOL, COMPLEX, F16, F32, F64, I32, INTEGERS, NUMPY, U16, U32, U64
from aclnn_emu.plan import Plan
from aclnn_emu.socs import A2, A3, A950
from emu_core.kernels import arithmetic

NUMBERS = INTEGERS | COMPLEX | {BOOL, F16, F32, F64}
ADDABLE = DTypes(NUMBERS, on={A2: {BF16}, A3: {BF16}, A950: {BF16}})
FACTORS = DTypes(NUMBERS | {BF16, U16, U32, U64})


@phase_one("aclnn_add.h")
def aclnnAddGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(ADDABLE)],
    other: Annotated[Tensor, In(ADDABLE)],
    alpha: Annotated[Scalar, In(FACTORS)],
    out: Annotated[Tensor, Out(ADDABLE)],
) -> None:
    """out = self + alpha * other, with broadcasting."""
    dtype = require.promotion(self, other)
    require.factor_fits(alpha, dtype)
    require.holds(out, dtype)
    require.rank(self)
    require.rank(other)
    require.shape(out, require.broadcast(self, other))
    if require.any_empty(self, other):
        return
    a, b = plan.dense(self, dtype), plan.dense(other, dtype)
    if alpha.value != 1 and dtype not in (F16, F32, I32):  # only these have a fused kernel
        plan.scratch(other.size * NUMPY[dtype].itemsize, "alpha * other")
    plan.launch(arithmetic.add, a, b, alpha.value, out=plan.result(out, dtype), pointwise=True)


aclnnAdd = phase_two(aclnnAddGetWorkspaceSize)
