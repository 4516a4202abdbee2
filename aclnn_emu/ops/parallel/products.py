"""Matrix products fused with a collective, for tensor parallelism."""

from aclnn_emu.ops.parallel.product_plan import (
    AllReduce,
    Link,
    require_contiguous,
    sizes,
    weight_of,
)
from aclnn_emu.ops.parallel.rules import Halves, HalvesOut, note_strided
from aclnn_emu.ops.shared.quant_product import Matrix, bind, given, require_depth
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, NEWER, Family
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CString, Int64
from emu_core.device.steps import Decoded
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.parallel import products

WITHOUT_ALL_REDUCE = frozenset(Family) - {A2, A950, INFERENCE}
_OLDER = frozenset(Family) - NEWER
_DEPTHS = 256, 65534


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


@phase_one("aclnn_all_gather_matmul.h", on={A2, A3}, exclusive=_OLDER)
def aclnnAllGatherMatmulGetWorkspaceSize(
    plan: Plan,
    x1: Halves,
    x2: Halves,
    bias: Halves | None,
    group: CString,
    gatherIndex: Int64,
    commTurn: Int64,
    streamMode: Int64,
    output: HalvesOut,
    gatherOut: HalvesOut | None,
) -> None:
    """gatherOut has all ranks' rows of x1, and output = gatherOut @ x2. A bias must be zero."""
    link, gathered = Link(group, "sum", commTurn, streamMode), given(gatherOut)
    _require_kinds(x1, x2, bias, link, output)
    if not x1.size:
        return
    weight = _factors(plan, x1, x2, bias, output)
    if gathered:
        require.rank(gathered, 2, 2)
        require.shape(gathered, (gathered.shape[0], x1.shape[1]))
    rows = x1.shape[0] * link.ranks(plan, 2)
    with require.found_by_tiling():
        require.value(
            "gatherIndex", gatherIndex, not gatherIndex, "but only x1, 0, can be gathered"
        )
        require.shape(output, (rows, x2.shape[1]))
        require.shape([gathered], (rows, x1.shape[1]))
        require.same_dtype([gathered], x1)
    if not gathered:
        plan.scratch(2 * rows * x1.shape[1], "all ranks' rows of x1")
    note_strided(plan, output, gathered)
    plan.launch_shared(
        products.all_gather,
        _product(plan, x1, weight, bias),
        out=(plan.result(output), plan.result(gathered)),
        group=group or "",
        terms={"x1": x1.dtype} | sizes(x1, weight),
    )


@phase_one("aclnn_matmul_reduce_scatter.h", on={A2, A3}, exclusive=_OLDER)
def aclnnMatmulReduceScatterGetWorkspaceSize(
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
    """Each rank gets its own rows of the sum over all ranks of x1 @ x2. A bias must be zero."""
    link = Link(group, reduceOp, commTurn, streamMode)
    _require_kinds(x1, x2, bias, link, output)
    if require.any_empty(x1, x2):
        return
    weight = _factors(plan, x1, x2, bias, output)
    require.present("reduceOp", reduceOp)
    (rows, _), ranks = x1.shape, link.ranks(plan, 2)
    with require.found_by_tiling():
        link.require_sum()
        require.shape_rule(x1, rows % ranks == 0, f"but its rows must divide among {ranks} ranks")
        require.shape(output, (rows // ranks, x2.shape[1]))
    plan.scratch(2 * ranks * output.size, "this rank's product")
    note_strided(plan, output)
    plan.launch_shared(
        products.reduce_scatter,
        _product(plan, x1, weight, bias),
        out=plan.result(output),
        group=group or "",
        terms={"x1": x1.dtype} | sizes(x1, weight),
    )


def _require_kinds(x1: Tensor, x2: Tensor, bias: Tensor | None, link: Link, out: Tensor) -> None:
    require.same_dtype([x2, out, bias], x1)
    link.require_stream_mode()
    require.shape_rule(x1, x1.shape[1:2] != (0,), "but it must have columns")


def _factors(plan: Plan, x1: Tensor, x2: Tensor, bias: Tensor | None, out: Tensor) -> Matrix:
    require.rank([x1, x2, out], 2, 2)
    require.plain_formats(x1, x2, out)
    reason = "but only x2 may be transposed"
    require.value("x1's stride", x1.strides, not x1.is_transposed, reason)
    require_depth(Matrix.of(x1), weight := weight_of(plan, x2))
    require.extent(x1, 1, *_DEPTHS)
    require.shape(out, (out.shape[0], x2.shape[1]))
    require.shape([bias], x2.shape[1:])
    require_contiguous(x1, bias)
    return weight


def _product(plan: Plan, x1: Tensor, weight: Matrix, bias: Tensor | None) -> Decoded:
    slot = plan.dense(bias)
    if slot:
        plan.watch(_nonzero_bias, slot)
    plan.reserve()
    return bind(plan, {"x": x1, "weight": weight.read(plan), "bias": slot})


def _nonzero_bias(bias: Array) -> Problem | None:
    if not (nonzero := bias != 0).any():
        return None
    at, reason = int(nonzero.argmax()), "but the vendor supports only a bias of zeros here"
    fix = "Pass NULL, and add the bias to the result."
    return Problem(Rule.UNRELIABLE_INPUT, f"bias[{at}]", float(bias[at]), reason, fix=fix)
