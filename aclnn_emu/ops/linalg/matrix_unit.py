"""Planning a matrix product whose shapes have been checked: its precision and its workspace."""

from typing import Any, NamedTuple

import numpy as np

from aclnn_emu.ops.shared.cube_math import CubeMath, MathType, cube_math
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, TRAINING, Soc
from aclnn_emu.vendor.dtypes import BF16, F16, F32, NUMPY, DType
from emu_core.device.steps import Decoded, Slot
from emu_core.device.streams import Kind
from emu_core.kernels.linalg import matmul as kernels
from emu_core.kernels.linalg.matmul import Form
from emu_core.kernels.shape.formats import ROWS

ALSO_KEEP_DTYPE = -1
_NEGLIGIBLE = float(np.finfo(np.float32).eps)
_MAX_SIDE = 2**31 - 1
_PLAIN = Form()


class Term(NamedTuple):
    """What is added to a product."""

    tensor: Tensor | None = None
    staged: bool = False
    """Whether scaling and adding pass something through the workspace."""
    is_bias: bool = False
    """Whether the matrix unit itself adds it."""


_NO_TERM = Term()


def multiply(
    plan: Plan,
    a: Tensor,
    b: Tensor,
    out: Tensor,
    cubeMathType: int,
    term: Term = _NO_TERM,
    form: Form = _PLAIN,
    exact: bool = False,
) -> None:
    """An `exact` product does not go through the matrix unit."""
    require.plain_formats(*filter(None, (a, term.tensor, out)))
    dtype = require.promotion(a, b)
    math = _math(plan.soc, dtype, cubeMathType)
    if exact:
        math = CubeMath(dtype)
    if not out.size:
        return
    if math.dtype is not dtype and not (plan.soc.hf32_bits is None and out.dtype is F32):
        form = form._replace(rounding=NUMPY[math.dtype])
    factors: tuple[Slot | Decoded | None, ...] = None, None
    least = 0 if form.summed else _NEGLIGIBLE  # aclnn_addbmm.cpp alone tests for an exact zero
    multiplies = a.size and b.size and (form.always or abs(form.alpha) > least)
    # With no product, those that have no batch multiply the term by beta even if that is zero.
    added = abs(form.beta) > least or not (multiplies or len(a.shape) > 2)
    c = term.tensor if added else None
    addend = plan.dense(c)
    if multiplies:
        factors = _factor(plan, a, math), _factor(plan, b, math)
        rows, columns = (1, *a.shape)[-2], b.shape[-1] if len(b.shape) > 1 else 1
        if exact:
            plan.reserve(plan.soc.regbase)
        else:
            forced = term.is_bias or _too_awkward_for_mul(b, out, columns, math.dtype)
            reserve_for_product(plan, math.dtype, rows, a.shape[-1], columns, forced)
            _require_tiling(plan.soc, a, b)
            if math.dtype is F16 and _is_summed_apart(plan.soc, a, b, out):
                plan.temporary(out, "the product", F32)
        # The matrix unit can give float32 for any factors. The vector unit cannot.
        widens = (
            a.shape[-1] > 1 and not exact and (form.rounding is None or form.rounding == NUMPY[F32])
        )
        if term.staged or not (out.dtype is math.dtype or (out.dtype is F32 and widens)):
            plan.temporary(out, "the product", math.dtype)
    else:
        _charge_without_product(plan, a, c, form, out)
    kind = Kind.POINTWISE if c else Kind.KERNEL
    plan.launch(kernels.matmul, *factors, addend, form, out=plan.result(out), kind=kind)


def _require_tiling(soc: Soc, a: Tensor, b: Tensor) -> None:
    if soc.regbase and a.shape[-1] > 1:  # matmul_v3_tiling_advanced.cpp
        with require.found_late(True):
            for factor in a, b:
                reason = f"but a matrix's sides may not exceed {_MAX_SIDE}"
                fits = max(factor.shape[-2:]) <= _MAX_SIDE
                require.value(f"{factor.name}'s shape", factor.shape, fits, reason)


def _is_summed_apart(soc: Soc, a: Tensor, b: Tensor, out: Tensor) -> bool:
    """Whether matmul_util.cpp splits a float16 product's depth, and must then convert the sum."""
    if len(a.shape) != 2 or len(b.shape) != 2 or b.format is tiles.NZ:
        return False
    converted = soc.family is TRAINING or (soc.family is INFERENCE and out.dtype is not F32)
    return converted and a.shape[1] >= 8 * max(a.shape[0], b.shape[1])


def _too_awkward_for_mul(b: Tensor, out: Tensor, columns: int, dtype: DType) -> bool:
    """Whether a product of depth 1 goes to the matrix unit after all, as matmul_util.cpp has it."""
    small = len(b.shape) < 3 and out.size < 10000
    return b.format is tiles.NZ or (dtype is BF16 and (small or columns > 4000))


def _charge_without_product(
    plan: Plan, a: Tensor, c: Tensor | None, form: Form, out: Tensor
) -> None:
    plan.reserve(plan.soc.regbase)  # there each of Fill, Muls, BroadcastTo and Cast asks for it
    if not c:
        if form.alpha if form.summed else a.dtype is not out.dtype:
            plan.temporary(out, "a product of zeros", a.dtype)
        return
    scaled, spread = form.beta != 1 or form.always, c.shape != out.shape
    if len(a.shape) > 2 or scaled + spread + (c.dtype is not out.dtype) > 1:
        plan.temporary(c, f"{c.name} times beta")
    elif not (scaled or spread):
        require.format_carries_over(c, out)


def reserve_for_product(
    plan: Plan, dtype: DType, rows: int, depth: int, columns: int, forced: bool = False
) -> None:
    """The workspace of the matrix unit. Unless `forced`, a depth of 1 is a plain Mul."""
    if not plan.soc.separate_vector_cores:
        if dtype is not F16 or any(side % ROWS for side in (rows, depth, columns)):
            plan.scratch(2 * (rows + columns) * depth, "the factors in tiles")
    elif depth > 1 or forced or plan.soc.regbase:
        plan.reserve()


def negligible(factor: Any) -> bool:
    return abs(float(factor)) <= _NEGLIGIBLE


def _math(soc: Soc, dtype: DType, cubeMathType: int) -> CubeMath:
    kept = cubeMathType == ALSO_KEEP_DTYPE and not soc.regbase
    ignored = cubeMathType == MathType.USE_FP16 and dtype is BF16
    return cube_math(soc, dtype, MathType.KEEP_DTYPE if kept or ignored else cubeMathType)


def _factor(plan: Plan, matrix: Tensor, math: CubeMath) -> Slot | Decoded:
    if matrix.format is tiles.NZ:
        return tiles.matrices(plan, matrix, math.dtype)
    return math.rounded(plan.matrices(matrix, math.dtype))
