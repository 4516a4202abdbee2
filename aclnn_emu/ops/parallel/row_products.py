"""Matrix products whose rows are gathered from all ranks, or scattered to them."""

from typing import Annotated, NamedTuple, TypeAlias

from aclnn_emu.ops.parallel.product_plan import Link, require_contiguous, sizes, weight_of
from aclnn_emu.ops.parallel.rules import HALVES, Halves, HalvesOut, communicator
from aclnn_emu.ops.shared.arguments import SINGLE, SingleIn, UpToF32In, given
from aclnn_emu.ops.shared.quant_product import (
    Matrix,
    Types,
    bind,
    require_absent,
    require_depth,
    require_types,
)
from aclnn_emu.ops.shared.unwritten import note_strided
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER, Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    F4_E2M1,
    F8_E4M3,
    F8_E5M2,
    F8_E8M0,
    F16,
    F32,
    HIF8,
    I4,
    I8,
    I64,
)
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CString, Int64
from emu_core.device.steps import Decoded
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.parallel import products

_FACTORS = HALVES.also({A2: {I8, I4}, A3: {I8, I4}, A950: {F8_E4M3, F8_E5M2, HIF8, F4_E2M1}})
Factor: TypeAlias = Annotated[Tensor, In(_FACTORS)]
Scales: TypeAlias = Annotated[Tensor, In(DTypes({F32, I64}, on={A950: {F8_E8M0}}))]
Result: TypeAlias = Annotated[Tensor, Out(HALVES.also({A950: {F32}}))]
Reserved: TypeAlias = Annotated[Tensor | None, Out(SINGLE)]

_OLDER = frozenset(Family) - NEWER
_DEPTHS = 256, 65534
_VECTOR_MODE_BUFFER = 200
_TYPES = (
    *(Types([t], [t], [t], bias=(None, t)) for t in (F16, BF16)),
    Types([I8], [I8], [F16], (None, F32), (F32, I64), bias=(None, F16, BF16, F32)),
    Types([I8], [I8], [BF16], (None, F32), [F32], bias=(None, F16, BF16, F32)),
)


class Call(NamedTuple):
    x1: Tensor
    x2: Tensor
    bias: Tensor | None
    link: Link
    output: Tensor
    token_scale: Tensor | None = None
    scale: Tensor | None = None
    mode: str | None = None
    """Only V2 has one."""

    def require_kinds(self) -> None:
        x1 = self.x1
        require.emulated("x1", x1.dtype, x1.dtype in (F16, BF16, I8))
        named = {"token_scale": self.token_scale, "scale": self.scale, "bias": self.bias}
        require_types(_TYPES, x=x1, weight=self.x2, out=self.output, **named)
        self.link.require_stream_mode()
        require.shape_rule(x1, x1.shape[1:2] != (0,), "but it must have columns")
        if self.mode == "aiv":
            require.not_empty(x1, self.x2)

    def weight(self, plan: Plan) -> Matrix:
        """It checks the shapes that do not depend on the number of ranks."""
        x1, x2, output = self.x1, self.x2, self.output
        require.rank([x1, x2, output], 2, 2)
        require.plain_formats(x1, output, *[x2] * (self.mode != "aiv"))
        require.value(
            "x1's stride", x1.strides, not x1.is_transposed, "but only x2 may be transposed"
        )
        require_depth(Matrix.of(x1), weight := weight_of(plan, x2))
        require.extent(x1, 1, *_DEPTHS)
        require.shape(output, (output.shape[0], x2.shape[1]))
        require.shape([self.bias], x2.shape[1:])
        require.shape([self.token_scale], (x1.shape[0], 1))
        require.shape([self.scale], (1, x2.shape[1]))
        require_contiguous(x1, self.bias, self.token_scale, self.scale)
        return weight

    def product(self, plan: Plan, weight: Matrix) -> Decoded:
        bias = plan.dense(self.bias)
        if bias and not self.mode:
            plan.watch(_nonzero_bias, bias)
        plan.reserve()
        scales = {"token_scale": self.token_scale, "scale": self.scale}
        return bind(plan, {"x": self.x1, "weight": weight.read(plan), "bias": bias, **scales})

    def terms(self, weight: Matrix) -> dict[str, object]:
        kinds = {"x1": self.x1.dtype, "output": self.output.dtype, "commMode": self.mode}
        return kinds | {"x1Scale": self.token_scale and "given"} | sizes(self.x1, weight)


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
    link = Link(group, "sum", commTurn, streamMode)
    _gather(plan, Call(x1, x2, bias, link, output), gatherIndex, given(gatherOut))


@phase_one("aclnn_all_gather_matmul_v2.h", on=NEWER, exclusive=True)
def aclnnAllGatherMatmulV2GetWorkspaceSize(
    plan: Plan,
    x1: Factor,
    x2: Factor,
    bias: UpToF32In | None,
    x1Scale: SingleIn | None,
    x2Scale: Scales | None,
    quantScale: SingleIn | None,
    blockSize: Int64,
    group: CString,
    gatherIndex: Int64,
    commTurn: Int64,
    streamMode: Int64,
    groupSize: Int64,
    commMode: CString,
    output: Result,
    gatherOut: Annotated[Tensor | None, Out(_FACTORS)],
    amaxOut: Reserved,
) -> None:
    """As aclnnAllGatherMatmul, or in INT8 with scales. Not emulated: INT4, FP8 and FP4."""
    link = Link(group, "sum", commTurn, streamMode)
    call = Call(x1, x2, bias, link, output, x1Scale, x2Scale, commMode)
    _require_options(plan, call, quantScale, amaxOut, blockSize=blockSize, groupSize=groupSize)
    if commMode == "aiv":
        require_absent("with commMode aiv", bias=bias)
        require.not_empty(require.present("gatherOut", gatherOut, "with commMode aiv"))
    _gather(plan, call, gatherIndex, given(gatherOut))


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
    _scatter(plan, Call(x1, x2, bias, Link(group, reduceOp, commTurn, streamMode), output))


@phase_one("aclnn_matmul_reduce_scatter_v2.h", on=NEWER, exclusive=True)
def aclnnMatmulReduceScatterV2GetWorkspaceSize(
    plan: Plan,
    x1: Factor,
    x2: Factor,
    bias: UpToF32In | None,
    x1Scale: SingleIn | None,
    x2Scale: Scales | None,
    quantScale: SingleIn | None,
    blockSize: Int64,
    group: CString,
    reduceOp: CString,
    commTurn: Int64,
    streamMode: Int64,
    groupSize: Int64,
    commMode: CString,
    output: Result,
    amaxOutOptional: Reserved,
) -> None:
    """As aclnnMatmulReduceScatter with any bias, or in INT8. Not emulated: FP8 and FP4."""
    link = Link(group, reduceOp, commTurn, streamMode)
    call = Call(x1, x2, bias, link, output, x1Scale, x2Scale, commMode)
    reserved = {"blockSize": blockSize, "groupSize": groupSize}
    _require_options(plan, call, quantScale, amaxOutOptional, **reserved)
    require.value("x1", x1.dtype, x1.dtype is not I4, "which only aclnnAllGatherMatmulV2 takes")
    if commMode == "aiv":
        held, least = communicator(plan, "group", group).buffer_size, _VECTOR_MODE_BUFFER
        reason = f"but commMode aiv needs an HCCL_BUFFSIZE of {least}"
        require.value("group's buffer", f"{held} MB", held >= least, reason)
    _scatter(plan, call)


def _require_options(
    plan: Plan, call: Call, quant_scale: Tensor | None, amax: Tensor | None, **zeros: int
) -> None:
    require.emulated("x1", call.x1.dtype, call.x1.dtype in (F16, BF16, I8, I4))
    require.one_of("commMode", call.mode, ("ai_cpu", "ccu") if plan.soc.regbase else ("aiv",))
    require_absent(quantScale=quant_scale, amaxOut=given(amax))
    for name, value in zeros.items():
        require.one_of(name, value, (0,))


def _gather(plan: Plan, call: Call, index: int, gathered: Tensor | None) -> None:
    x1, output = call.x1, call.output
    call.require_kinds()
    if not x1.size:
        return
    weight = call.weight(plan)
    if gathered:
        require.rank(gathered, 2, 2)
        require.shape(gathered, (gathered.shape[0], x1.shape[1]))
    rows = x1.shape[0] * call.link.ranks(plan, 2)
    with require.found_by_tiling():
        require.value("gatherIndex", index, not index, "but only x1, 0, can be gathered")
        require.shape(output, (rows, weight.shape[1]))
        require.shape([gathered], (rows, x1.shape[1]))
        require.same_dtype([gathered], x1)
    if not gathered:
        plan.scratch(2 * rows * x1.shape[1], "all ranks' rows of x1")
    note_strided(plan, output, gathered)
    plan.launch_shared(
        products.all_gather,
        call.product(plan, weight),
        out=(plan.result(output), plan.result(gathered)),
        group=call.link.group or "",
        terms=call.terms(weight),
    )


def _scatter(plan: Plan, call: Call) -> None:
    x1, link, output = call.x1, call.link, call.output
    call.require_kinds()
    if require.any_empty(x1, call.x2):
        return
    weight = call.weight(plan)
    require.present("reduceOp", link.reduce_op)
    (rows, _), ranks = x1.shape, link.ranks(plan, 2)
    with require.found_by_tiling():
        link.require_sum()
        require.shape_rule(x1, rows % ranks == 0, f"but its rows must divide among {ranks} ranks")
        require.shape(output, (rows // ranks, weight.shape[1]))
    plan.scratch(2 * ranks * output.size, "this rank's product")
    note_strided(plan, output)
    plan.launch_shared(
        products.reduce_scatter,
        call.product(plan, weight),
        out=plan.result(output),
        group=link.group or "",
        terms=call.terms(weight),
    )


def _nonzero_bias(bias: Array) -> Problem | None:
    if not (nonzero := bias != 0).any():
        return None
    at, reason = int(nonzero.argmax()), "but the vendor supports only a bias of zeros here"
    fix = "Pass NULL, and add the bias to the result."
    return Problem(Rule.UNRELIABLE_INPUT, f"bias[{at}]", float(bias[at]), reason, fix=fix)
