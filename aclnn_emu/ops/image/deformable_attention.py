"""Deformable DETR's attention, which samples a few points of each level of an image pyramid."""

from aclnn_emu.ops.shared.arguments import IndexIn, UpToF32In, UpToF32Out
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, EDGE, INFERENCE, NEWER, TRAINING, Family
from aclnn_emu.vendor.dtypes import F32, I32
from emu_core.device.steps import Slot
from emu_core.kernels.image import deformable as kernels

_MOST = 16
"""Heads, levels and points."""


@phase_one(
    "aclnn_multi_scale_deformable_attn_function.h",
    on={A2, A3, INFERENCE},
    exclusive={TRAINING, EDGE},
    reserves=Family,
)
def aclnnMultiScaleDeformableAttnFunctionGetWorkspaceSize(
    plan: Plan,
    value: UpToF32In,
    spatialShape: IndexIn,
    levelStartIndex: IndexIn,
    location: UpToF32In,
    attnWeight: UpToF32In,
    output: UpToF32Out,
) -> None:
    """The weighted sum of bilinear samples of value. A location is (x, y), from 0 to 1."""
    require.same_dtype(output, value)
    given = value, spatialShape, levelStartIndex, location, attnWeight
    _require_limits(*given, fewest_queries=32)
    if require.any_empty(*given):
        return
    if not plan.soc.separate_vector_cores:
        require.shape_rule(value, value.shape[3] % 32 == 0, "but a head must be a multiple of 32")
        require.one_of("location's number of heads", location.shape[2], (2, 4, 8))
        require.one_of("location's number of points", location.shape[4], (4, 8))
    slots = _inputs(plan, *given, output)
    plan.launch(kernels.attend, *slots, out=plan.result(output, F32))


@phase_one(
    "aclnn_multi_scale_deformable_attention_grad.h",
    {A2, A3},
    exclusive=set(Family) - NEWER,
    reserves=NEWER,
)
def aclnnMultiScaleDeformableAttentionGradGetWorkspaceSize(
    plan: Plan,
    value: UpToF32In,
    spatialShape: IndexIn,
    levelStartIndex: IndexIn,
    location: UpToF32In,
    attnWeight: UpToF32In,
    gradOutput: UpToF32In,
    gradValue: UpToF32Out,
    gradLocation: UpToF32Out,
    gradAttnWeight: UpToF32Out,
) -> None:
    """The gradients of aclnnMultiScaleDeformableAttnFunction's value, location and weights."""
    given = value, spatialShape, levelStartIndex, location, attnWeight
    require.plain_formats(*given, gradOutput)
    _require_limits(*given, fewest_queries=0)
    require.rank(gradOutput, 3, 3)
    if require.any_empty(*given, gradOutput):
        return
    slots = *_inputs(plan, *given, gradOutput), plan.dense(gradOutput, F32)
    gradients = gradValue, gradLocation, gradAttnWeight
    for gradient, x in zip(gradients, (value, location, attnWeight), strict=True):
        require.shape(gradient, x.shape)
    plan.launch(kernels.attend_backward, *slots, out=tuple(plan.result(x, F32) for x in gradients))


def _require_limits(
    value: Tensor,
    sizes: Tensor,
    starts: Tensor,
    points: Tensor,
    weights: Tensor,
    fewest_queries: int,
) -> None:
    for tensor, rank in ((value, 4), (sizes, 2), (starts, 1), (points, 6), (weights, 5)):
        require.rank(tensor, rank, rank)
    require.extent(points, 1, fewest_queries, 499_999)
    for axis in (2, 3, 4):
        require.extent(points, axis, 0, _MOST)
    require.extent(points, 5, 2, 2)
    fits = value.shape[3] % 8 == 0 and value.shape[3] <= 256
    require.shape_rule(value, fits, "but a head must be a multiple of 8, and at most 256")
    require.shape(sizes, (points.shape[3], 2))
    require.extent(weights, 3, points.shape[3], points.shape[3])


def _inputs(
    plan: Plan,
    value: Tensor,
    sizes: Tensor,
    starts: Tensor,
    points: Tensor,
    weights: Tensor,
    y: Tensor,
) -> list[Slot]:
    batch, queries, heads, levels, _, _ = points.shape
    require.shape(value, (batch, value.shape[1], heads, value.shape[3]))
    require.shape(starts, (levels,))
    require.shape(weights, points.shape[:-1])
    require.shape(y, (batch, queries, heads * value.shape[3]))
    layout = plan.dense(sizes, I32), plan.dense(starts, I32)
    return [plan.dense(value, F32), *layout, plan.dense(points, F32), plan.dense(weights, F32)]
