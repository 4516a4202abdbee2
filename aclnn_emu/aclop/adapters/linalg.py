"""Matrix products and distances."""

import math
from collections.abc import Sequence

from aclnn_emu.aclop.borrow import aclnn, cube_math_type
from aclnn_emu.aclop.declare import (
    Argument,
    FloatOutput,
    Floats,
    Input,
    Numbers,
    OpPlan,
    Output,
    adapter,
    also,
)
from aclnn_emu.ops.shared.cube_math import cube_math
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import I8, I32, Category, category
from emu_core.base.arrays import Array
from emu_core.findings.problem import show
from emu_core.kernels.linalg import distances
from emu_core.kernels.numeric import kernel


@kernel
def matmul_and_add(a: Array, b: Array, bias: Array | None) -> Array:
    product: Array = a @ b
    return product if bias is None else product + bias


def _product(
    plan: OpPlan,
    x1: Argument,
    x2: Argument,
    bias: Argument | None,
    y: Argument,
    flips: Sequence[bool],
) -> None:
    require.rank([x1, x2], 2)
    a, b = (x.transposed() if flip else x for x, flip in zip((x1, x2), flips, strict=True))
    reason = (
        f"which gives {b.shape[-2]} rows, but x1's {show(x1.shape)} gives {a.shape[-1]} columns"
    )
    require.shape_rule(x2, a.shape[-1] == b.shape[-2], reason)
    y.fit((*require.broadcast_batch(a, b), a.shape[-2], b.shape[-1]))
    if bias:
        bias = bias.viewed(b.shape[-1]) if bias.size == b.shape[-1] else bias
        require.shape_rule(
            bias, require.broadcast(y, bias) == y.shape, f"but y's is {show(y.shape)}"
        )
    if category(a.dtype) is Category.FLOAT:
        require.value(
            "y", y.dtype, category(y.dtype) is Category.FLOAT, "but the factors are floats"
        )
        cube = cube_math(plan.soc, require.promotion(a, b), cube_math_type(plan, convolution=False))
        factors = [cube.operand(plan, a), cube.operand(plan, b)]
    else:
        require.same_dtype(b, a)
        require.dtype(y, I32 if a.dtype is I8 else a.dtype)
        factors = [plan.dense(a, y.dtype), plan.dense(b, y.dtype)]
    plan.launch(matmul_and_add, *factors, plan.dense(bias), out=plan.result(y))


@also("MatMul", "MatMulV2")
def _matmul(
    plan: OpPlan,
    x1: Numbers,
    x2: Numbers,
    bias: Numbers | None,
    offset_w: Input | None,
    y: Output,
    *,
    transpose_x1: bool = False,
    transpose_x2: bool = False,
    offset_x: int = 0,
) -> None:
    """y = x1 @ x2 + bias. Not emulated: offset_w and offset_x."""
    require_no_offsets(offset_w, offset_x)
    require.rank([x1, x2], 2, 2)
    _product(plan, x1, x2, bias, y, (transpose_x1, transpose_x2))


@also("BatchMatMul", "BatchMatMulV2")
def _batch_matmul(
    plan: OpPlan,
    x1: Numbers,
    x2: Numbers,
    bias: Numbers | None,
    offset_w: Input | None,
    y: Output,
    *,
    adj_x1: bool = False,
    adj_x2: bool = False,
    offset_x: int = 0,
) -> None:
    """y = x1 @ x2 + bias, with broadcast batches. Not emulated: offset_w and offset_x."""
    require_no_offsets(offset_w, offset_x)
    _product(plan, x1, x2, bias, y, (adj_x1, adj_x2))


def require_no_offsets(offset_w: Argument | None, offset_x: int) -> None:
    require.emulated("offset_w", "given", not offset_w)
    require.emulated("offset_x", offset_x, not offset_x)


@adapter
def Dot(plan: OpPlan, input_x: Input, input_y: Input, output: Output) -> None:
    """The inner product of two vectors."""
    aclnn(plan, "Dot", input_x, input_y, output.fit(()))


def _order(p: float) -> float:
    require.value("p", p, p >= 0 or p == -1, "but must be 0 or more, or -1 for infinity")
    return math.inf if p == -1 else p


@adapter
def CdistGrad(
    plan: OpPlan,
    grad: Floats,
    x1: Floats,
    x2: Floats,
    cdist: Floats,
    y: FloatOutput,
    *,
    p: float = 2.0,
) -> None:
    """The gradient for x1. Each input has the shape (..., rows, other rows, columns)."""
    require.rank(grad, 3)
    require.same_dtype_and_shape([x1, x2, cdist], grad)
    require.same_dtype(y.fit((*grad.shape[:-2], grad.shape[-1])), grad)
    given = map(plan.dense, (grad, x1, x2, cdist))
    plan.launch(distances.paired_gradient, *given, _order(p), out=plan.result(y))
