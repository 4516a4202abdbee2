"""Matrix products fused with an all-reduce, for tensor parallelism."""

from aclnn_emu.ops.parallel.product_plan import AllReduce, Link
from aclnn_emu.ops.parallel.rules import Halves, HalvesOut
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A950, INFERENCE, Family
from emu_core.calls.c_types import CString, Int64

WITHOUT_ALL_REDUCE = frozenset(Family) - {A2, A950, INFERENCE}


@phase_one("aclnn_matmul_all_reduce.h", on={A2}, exclusive=WITHOUT_ALL_REDUCE)
def aclnnMatmulAllReduceGetWorkspaceSize(
    plan: Plan,
    x1: Halves,
    x2: Halves,
    bias: Halves | None,
    group: CString,
    reduceOp: CString,
    commTurn: Int64,
    streamMode: Int64,
    output: HalvesOut,
) -> None:
    """The sum over all ranks of x1 @ x2 + bias."""
    link = Link(group, reduceOp, commTurn, streamMode)
    _all_reduce(plan, AllReduce(x1, x2, bias, None, link, output))


@phase_one("aclnn_matmul_all_reduce_v2.h", on={A2}, exclusive=WITHOUT_ALL_REDUCE)
def aclnnMatmulAllReduceV2GetWorkspaceSize(
    plan: Plan,
    x1: Halves,
    x2: Halves,
    bias: Halves | None,
    x3: Halves | None,
    group: CString,
    reduceOp: CString,
    commTurn: Int64,
    streamMode: Int64,
    output: HalvesOut,
) -> None:
    """The sum over all ranks of x1 @ x2 + bias + x3."""
    link = Link(group, reduceOp, commTurn, streamMode)
    require.value(
        "x3", "given", not x3 or plan.soc.family is not INFERENCE, "but the 310P takes none"
    )
    _all_reduce(plan, AllReduce(x1, x2, bias, x3, link, output))


def _all_reduce(plan: Plan, call: AllReduce) -> None:
    require.same_dtype([call.x3, call.x2, call.output, call.bias], call.x1)
    weight = call.checked(plan)
    require.plain_formats(call.x2)
    call.launch(plan, "MatmulAllReduce", weight, {})
