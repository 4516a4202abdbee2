"""A batch of matrix products with the transposes that latent attention needs round it."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.linalg.matrix_unit import ALSO_KEEP_DTYPE
from aclnn_emu.ops.shared.arguments import Ints, UpToF32In
from aclnn_emu.ops.shared.cube_math import MathType, cube_math
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I8, I64, NUMPY, U64
from emu_core.calls.c_types import Int8, Int32
from emu_core.device.steps import Decoded, Slot
from emu_core.kernels.linalg import transposed as kernels

_HALVES = DTypes({F16, BF16})
HalfIn: TypeAlias = Annotated[Tensor, In(_HALVES)]
Bias: TypeAlias = Annotated[Tensor | None, In()]
Scale: TypeAlias = Annotated[Tensor | None, In(DTypes({I64, U64}))]
Result: TypeAlias = Annotated[Tensor, Out(DTypes({F16, BF16, F32, I8}))]
_KEPT, _ROWS_FIRST, _FLIPPED = (0, 1, 2), (1, 0, 2), (0, 2, 1)
_LONGEST = 65535


@phase_one("aclnn_transpose_batch_mat_mul.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnTransposeBatchMatMulGetWorkspaceSize(
    plan: Plan,
    x1: UpToF32In,
    x2: UpToF32In,
    bias: Bias,
    scale: Scale,
    permX1: Ints,
    permX2: Ints,
    permY: Ints,
    cubeMathType: Int8,
    batchSplitFactor: Int32,
    out: Result,
) -> None:
    """The products of x1 and x2, each permuted first, as (M, B, N).

    With packed scales the result is quantised, as (M, 1, B * N). With the batch split into F parts
    it is (F, M, B * N / F).
    """
    _multiply(
        plan, x1, x2, bias, scale, (permX1, permX2, permY), cubeMathType, batchSplitFactor, out
    )


@phase_one("aclnn_transpose_batch_mat_mul.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnTransposeBatchMatMulWeightNzGetWorkspaceSize(
    plan: Plan,
    x1: HalfIn,
    x2: HalfIn,
    bias: Bias,
    scale: Scale,
    permX1: Ints,
    permX2: Ints,
    permY: Ints,
    cubeMathType: Int8,
    batchSplitFactor: Int32,
    out: Result,
) -> None:
    """As aclnnTransposeBatchMatMul, with x2 in FRACTAL_NZ."""
    require.format_among(x2, tiles.NZ)
    orders = permX1, permX2, permY
    _multiply(plan, x1, x2, bias, scale, orders, cubeMathType, batchSplitFactor, out, tiled=True)


def _multiply(
    plan: Plan,
    a: Tensor,
    b: Tensor,
    bias: Tensor | None,
    scale: Tensor | None,
    perms: tuple[IntArray, ...],
    math_type: int,
    parts: int,
    out: Tensor,
    tiled: bool = False,
) -> None:
    require.rank([a, b], 3, 3)
    require.one_of("cubeMathType", math_type, range(0 if plan.soc.regbase else ALSO_KEEP_DTYPE, 5))
    require.plain_formats(a, out, *[b][tiled:])
    require.same_dtype(b, a)
    if scale:
        require.dtype(a, F16)
        require.one_of("batchSplitFactor", parts, [1])
    choices = (_KEPT, _ROWS_FIRST), (_KEPT, _FLIPPED), (_ROWS_FIRST,)
    orders = tuple(
        require.one_of(perm.name, perm.values, allowed)
        for perm, allowed in zip(perms, choices, strict=True)
    )
    batch, rows, depth = (a.shape[axis] for axis in orders[0])
    columns = b.shape[orders[1][2]]
    require.shape(b, [(batch, depth, columns)[axis] for axis in orders[1]])
    require.shape([scale], (batch * columns,))
    reason = f"but must divide the batch of {batch}"
    require.value("batchSplitFactor", parts, parts > 0 and batch % parts == 0, reason)
    for x in (a, b):
        require.shape_rule(x, x.size > 0, "but may not be empty")
    require.value("bias", "a tensor", not bias, "but must be NULL, as no chip takes one yet")
    if tiled:
        require.shape_rule(b, min(depth, columns) > 1, "but in tiles no side may be 1")
        reason = "but the tiles must have 5 dimensions"
        require.value(f"{b.name}'s storageDims", b.storage, len(b.storage) == 5, reason)
        if out.dtype is F32 or not plan.soc.regbase:
            require.same_dtype(out, a)
    hf32 = math_type == MathType.USE_HF32 and a.dtype is F32
    if not plan.soc.regbase:
        _fit_to_kernels(a, b, scale, orders, parts, tiled, hf32)
    if parts > 1:
        require.shape(out, (parts, rows, batch * columns // parts))
    else:
        require.shape(out, (rows, 1, batch * columns) if scale else (rows, batch, columns))
    # Only USE_HF32 reaches the kernel. The other types are computed as they are.
    math = cube_math(plan.soc, a.dtype, MathType.USE_HF32 if hf32 else MathType.KEEP_DTYPE)
    weight: Slot | Decoded = tiles.matrices(plan, b, b.dtype) if tiled else math.operand(plan, b)
    given = math.operand(plan, a), weight, orders, plan.dense(scale), parts, NUMPY[a.dtype]
    plan.launch(kernels.rows_first, *given, out=plan.result(out))


def _fit_to_kernels(
    a: Tensor,
    b: Tensor,
    scale: Tensor | None,
    orders: tuple[tuple[int, ...], ...],
    parts: int,
    tiled: bool,
    hf32: bool,
) -> None:
    """Before the 950, a flipped x2 or long rows of x1 need a second kernel, which does less."""
    require.extent(b, 0, 1, _LONGEST)
    require.extent(b, orders[1][2], 1, _LONGEST)
    require.extents(_LONGEST, scale)
    if tiled:
        require.one_of("permX1", orders[0], [_ROWS_FIRST])
        require.one_of("permX2", orders[1], [_KEPT])
        require.one_of("batchSplitFactor", parts, [1])
    if orders[0] == _KEPT:
        require.extent(a, 2, 1, _LONGEST)
        reason = f"which needs a permX1 of {list(_ROWS_FIRST)}"
        require.value("permX2", orders[1], orders[1] == _KEPT, reason)
    elif scale or parts > 1 or tiled or hf32:
        fits = a.shape[1] * a.shape[2] <= _LONGEST
        when = "with a scale, a split batch, tiles or HF32"
        require.shape_rule(a, fits, f"but {when}, B * K may be at most {_LONGEST}")
        reason = "which cannot go with a scale or a split batch"
        require.value("permX2", orders[1], orders[1] == _KEPT or not (scale or parts > 1), reason)
