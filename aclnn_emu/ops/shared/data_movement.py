"""What the vendor's kernels for copying, converting, filling and transposing refuse and cost."""

import itertools
from collections.abc import Sequence

from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    BYTE_FLOATS,
    C32,
    C64,
    C128,
    COMPLEX,
    F8_E8M0,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    INTEGERS,
    NUMPY,
    U16,
    U32,
    U64,
    WIDE_UNSIGNED,
    DType,
)
from aclnn_emu.vendor.enums import aclFormat
from emu_core.base.arrays import Array
from emu_core.device.access import is_packed
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

UP_TO_SINGLE = frozenset({F16, BF16, F32})
WIDE = COMPLEX | {F64}
"""Most kernels leave these types to the AI CPU, which needs no workspace."""

_FILLED_ON_CORE = UP_TO_SINGLE | WIDE_UNSIGNED | {I8, I32, I64, BOOL}
_ORDINARY = UP_TO_SINGLE | INTEGERS | {U16, U32, BOOL}
_BROADCAST_ON_CPU = WIDE | {I16, U16, U64}
_NOT_ON_CPU = BYTE_FLOATS | {F8_E8M0, C32}
_BOTH_WAYS = {
    *itertools.product(BYTE_FLOATS, UP_TO_SINGLE),
    *((C32, F16), (C32, C64), (C64, F32), (C64, BF16), (F64, I64)),
}
_CASTS_OF_950 = {
    *_BOTH_WAYS,
    *((b, a) for a, b in _BOTH_WAYS),
    *((F64, F32), (F64, BF16), (F64, I32)),
    *itertools.product(_ORDINARY, _ORDINARY - {U16, U32}),
    *itertools.product(_ORDINARY - UP_TO_SINGLE - {BOOL}, (U16, U32)),
}
_MAX_PLAIN_COPY = 400_000
"""Bytes. The 950 launches a kernel for a longer copy."""


def require_cast(plan: Plan, name: str, source: DType, target: DType) -> None:
    """Every chip's AI CPU converts the usual types, bfloat16 too. The rest need the 950's core."""
    on_core = plan.soc.regbase and (source, target) in _CASTS_OF_950
    if source is not target and {source, target} & _NOT_ON_CPU and not on_core:
        reason = f"which {plan.soc.name} cannot convert to {target.name}"
        with require.found_late(True):
            raise Problem(Rule.DTYPE_UNSUPPORTED, name, source, reason)


def only_copies(plan: Plan, x: Tensor, out: Tensor, broadcasts: bool = False) -> None:
    """For work just launched that the vendor does as a copy. It sets the whole workspace.

    That gathers, converts, broadcasts and scatters, as far as it must. The last of these writes
    straight into out.
    """
    if not broadcasts:
        require.format_carries_over(x, out)
    _require_scatter(plan, out)
    converts = x.dtype is not out.dtype
    stages = [(x, f"a contiguous copy of {x.name}", x.dtype)] * _gathering_kernels(x)
    if converts:
        stages.append((x, f"{x.name} as {out.dtype.name}", out.dtype))
    if broadcasts:
        stages.append((out, f"{x.name} broadcast", out.dtype))
    plan.waive_workspace()
    for stage in stages[: -1 if plan.writes_straight(out) else None]:
        plan.temporary(*stage)
    if plan.soc.regbase:
        moves = not x.is_packed and x.dtype not in WIDE
        moves |= broadcasts and out.dtype not in _BROADCAST_ON_CPU
        plan.reserve(moves or (converts and (x.dtype, out.dtype) in _CASTS_OF_950))
        long = not stages and out.size * NUMPY[out.dtype].itemsize > _MAX_PLAIN_COPY
        if (long and out.dtype is not C128) or not (out.is_packed or out.dtype in WIDE):
            plan.scratch(32, "the copying kernel")


def as_nd(tensor: Tensor, when: bool = True) -> Tensor:
    """A tensor that the vendor reshapes to another rank loses its format."""
    return tensor.but(format=aclFormat.ACL_FORMAT_ND) if when else tensor


def fill_with(plan: Plan, out: Tensor, value: float | Array) -> None:
    fill(plan, out, value)
    reserve_for_fill(plan, out)


def reserve_for_fill(plan: Plan, out: Tensor) -> None:
    plan.reserve(plan.soc.regbase and out.size > 0 and out.dtype in _FILLED_ON_CORE)


def reserve_for_transpose(
    plan: Plan, shape: Sequence[int], order: tuple[int, ...], dtype: DType
) -> None:
    """A2 has a kernel apart, which takes the system workspace, for some shapes (transpose.cpp)."""
    if not plan.soc.dav_2201:
        plan.reserve(plan.soc.regbase and dtype not in WIDE)
    elif dtype in UP_TO_SINGLE and 1 not in shape:
        block = 32 // NUMPY[dtype].itemsize
        match order, shape:
            case (0, 2, 1), (_, rows, columns):
                plan.reserve(max(rows, columns) <= 128)
            case (1, 0, 2), (first, second, row):
                plan.reserve(row < 4 * block or (row <= 256 and min(first, second) <= 64))
            case (0, 2, 1, 3), (batch, first, second, row):
                short = max(row, min(first, second)) <= 64
                plan.reserve(short and row % block == 0 and 1024 <= batch <= 2048)


def _gathering_kernels(x: Tensor) -> int:
    """A view is made contiguous by slicing, transposing and broadcasting (contiguous.cpp)."""
    if x.is_packed:
        return 0
    strides = [step for n, step in zip(x.shape, x.strides, strict=True) if n > 1 and step]
    transposes, broadcasts = strides != sorted(strides, reverse=True), 0 in x.strides
    return _has_gaps(x) + transposes + broadcasts * (3 if x.dtype is BOOL else 1)


def _has_gaps(x: Tensor) -> bool:
    axes = sorted((axis for axis in zip(x.strides, x.shape, strict=True) if axis[0]), reverse=True)
    return not is_packed(tuple(n for _, n in axes), tuple(step for step, _ in axes))


def _require_scatter(plan: Plan, out: Tensor) -> None:
    lacking = out.dtype is F8_E8M0 or (out.dtype in BYTE_FLOATS and not plan.soc.regbase)
    if out.dtype in WIDE_UNSIGNED and not plan.soc.regbase:  # which the AI CPU does not copy
        lacking = _too_scattered_for_core(out)
    if lacking and _has_gaps(out):
        reason = f"but {plan.soc.name} cannot write {out.dtype.name} with such gaps"
        with require.found_late(True):
            raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{out.name}'s strides", out.strides, reason)


def _too_scattered_for_core(out: Tensor) -> bool:
    """view_copy.cpp takes gaps along one axis, or along three between runs of 32 elements."""
    axes = [(n, step) for n, step in zip(out.shape, out.strides, strict=True) if n > 1][::-1]
    if axes != sorted(axes, key=lambda axis: axis[1]):
        return False  # it is transposed first
    spans = [1, *(n * step for n, step in axes)]
    runs = [span for span, (_, step) in zip(spans, axes, strict=False) if step != span]
    return len(runs) > (3 if runs and runs[0] >= 32 else 1)
