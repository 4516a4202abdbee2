"""Preparing the operands of attention."""

from aclnn_emu.ops.shared.arguments import ConstOut, UpToF32In
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from emu_core.calls.c_types import Int64
from emu_core.kernels.attention import qkv as kernels


@phase_one("aclnn_transform_bias_rescale_qkv.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnTransformBiasRescaleQkvGetWorkspaceSize(
    plan: Plan,
    qkv: UpToF32In,
    qkvBias: UpToF32In,
    numHeads: Int64,
    qOut: ConstOut,
    kOut: ConstOut,
    vOut: ConstOut,
) -> None:
    """Splits qkv + qkvBias into the heads of q, k and v, with q over the root of their width."""
    outs = qOut, kOut, vOut
    require.same_dtype([qkvBias, *outs], qkv)
    with require.found_by_tiling():
        require.rank(qkv, 3, 3)
        batch, time, features = qkv.shape
        divides = numHeads > 0 and features % (3 * numHeads) == 0
        reason = f"but must divide a third of qkv's {features} features"
        require.value("numHeads", numHeads, divides, reason)
        require.shape(qkvBias, [features])
        require.shape(outs, (batch, numHeads, time, features // (3 * numHeads)))
    plan.launch(
        kernels.split_heads,
        plan.dense(qkv),
        plan.dense(qkvBias),
        numHeads,
        out=tuple(map(plan.result, outs)),
    )
