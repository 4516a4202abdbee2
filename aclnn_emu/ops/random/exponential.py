"""The exponential distribution. The bits are not hardware's."""

from aclnn_emu.ops.random.keys import require_aligned
from aclnn_emu.ops.shared.arguments import UpToF32Out
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, NEWER
from emu_core.calls.c_types import CDouble, Int64
from emu_core.kernels.random import distributions as kernels


@phase_one("aclnn_sim_thread_exponential.h", on=NEWER, exclusive=True, reserves={A2, A3})
def aclnnSimThreadExponentialGetWorkspaceSize(
    plan: Plan, selfRef: UpToF32Out, count: Int64, lambda_: CDouble, seed: Int64, offset: Int64
) -> None:
    """Fills selfRef, which has `count` elements, with waiting times at the rate lambda."""
    require.rank(selfRef)
    require.value("lambda", lambda_, lambda_ > 0, "but must be positive")
    if not selfRef.size:
        return
    with require.found_by_tiling():
        require.value("count", count, count == selfRef.size, f"but selfRef has {selfRef.size}")
        if plan.soc.regbase:
            require_aligned(plan, offset)
    plan.launch(kernels.exponential, [seed, offset], lambda_, out=plan.result(selfRef))
