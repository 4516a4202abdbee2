"""Operators that newer ones have replaced, and that programs or `aclblas` still name."""

from aclnn_emu.aclop.adapters.copies import BroadcastTo
from aclnn_emu.aclop.declare import Input, ListInt, OpPlan, Output, adapter
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import F16, F32, I8, I32
from emu_core.base.arrays import Array
from emu_core.device.streams import Kind
from emu_core.findings.problem import show
from emu_core.kernels.numeric import kernel

_GEMM_RESULTS = {F16: (F16, F32), F32: (F32,), I8: (I32, F32), I32: (I32,)}


@adapter
def BroadcastToD(plan: OpPlan, x: Input, y: Output, *, shape: ListInt) -> None:
    """y = x, broadcast to a shape."""
    BroadcastTo(plan, x, shape, y)


@kernel
def _gemm(a: Array, b: Array, c: Array, alpha: Array, beta: Array) -> Array:
    result: Array = alpha * (a @ b) + beta * c
    return result


@adapter
def GEMM(
    plan: OpPlan,
    a: Input,
    b: Input,
    c: Input,
    alpha: Input,
    beta: Input,
    y: Output,
    *,
    transpose_a: bool = False,
    transpose_b: bool = False,
) -> None:
    """y = alpha * a @ b + beta * c."""
    require.one_of("a", a.dtype, _GEMM_RESULTS)
    require.same_dtype(b, a)
    require.one_of("c", c.dtype, _GEMM_RESULTS[a.dtype])
    require.same_dtype([alpha, beta, y], c)
    require.rank([a, b], 2, 2)
    left, right = (
        x.transposed() if flip else x for x, flip in ((a, transpose_a), (b, transpose_b))
    )
    reason = f"which does not fit a's {show(a.shape)}"
    require.shape_rule(b, left.shape[1] == right.shape[0], reason)
    require.shape(c, y.fit((left.shape[0], right.shape[1])).shape)
    factors = plan.dense(left, y.dtype), plan.dense(right, y.dtype)
    scales = plan.dense(alpha.viewed()), plan.dense(beta.viewed())
    plan.launch(_gemm, *factors, plan.dense(c), *scales, out=plan.result(y), kind=Kind.POINTWISE)
