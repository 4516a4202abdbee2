"""Linear attention by the gated delta rule, which keeps a state in place of a cache."""

from typing import Annotated

from aclnn_emu.ops.long_context import rules
from aclnn_emu.ops.long_context.rules import BfloatIn, IntIn
from aclnn_emu.ops.shared.arguments import SingleIn
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.dtypes import BF16, F32
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CFloat
from emu_core.kernels.long_context import delta_rule as kernels


@phase_one(
    "aclnn_recurrent_gated_delta_rule.h",
    NEWER,
    exclusive=True,
    null=Status.ACLNN_ERR_PARAM_INVALID,
    reserves=NEWER,
)
def aclnnRecurrentGatedDeltaRuleGetWorkspaceSize(
    plan: Plan,
    query: BfloatIn,
    key: BfloatIn,
    value: BfloatIn,
    beta: BfloatIn,
    stateRef: Annotated[Tensor, InOut(DTypes({BF16, F32}))],
    actualSeqLengths: IntIn,
    ssmStateIndices: IntIn,
    g: SingleIn | None,
    gk: SingleIn | None,
    numAcceptedTokens: IntIn | None,
    scaleValue: CFloat,
    out: Annotated[Tensor, Out(DTypes({BF16}))],
) -> None:
    """For each token: S *= exp(g + gk), S += beta * (value - S @ key) key^T, out = S @ query.

    The query is scaled first, and each token's S goes in its slot. A sequence has at most 8 tokens,
    and starts from the slot of its first, or of the last that numAcceptedTokens counts.
    """
    with require.found_late(True):
        require.rank([query, value], 3, 3)
        require.rank(stateRef, 4, 4)
        require.rank(actualSeqLengths, 1, 1)
        rules.filled(query, value, actualSeqLengths)
        (tokens, shared, width), (_, heads, value_width) = query.shape, value.shape
        require.extent(value, 1, 1, 256)
        rules.group(heads, shared, heads, "query's number of heads")
        require.extent(query, 2, 1, 512)
        require.extent(value, 2, 1, 512)
        require.shape(key, query.shape)
        require.shape([value, out], (tokens, heads, value_width))
        require.shape([beta, g], (tokens, heads))
        require.shape([gk], (tokens, heads, width))
        require.shape(stateRef, (stateRef.shape[0], heads, value_width, width))
        reason = f"but must have a slot for each of the {tokens} tokens"
        require.shape_rule(stateRef, stateRef.shape[0] >= tokens, reason)
        require.shape(ssmStateIndices, (tokens,))
        require.shape([numAcceptedTokens], actualSeqLengths.shape)
        require.plain_formats(query, key, value, stateRef)
        rules.require_whole_rows(stateRef, 2)
    inputs, gates = (
        [plan.dense(x) for x in (query, key, value, beta)],
        [plan.dense(g), plan.dense(gk)],
    )
    indices = [
        x and plan.indices(x) for x in (actualSeqLengths, ssmStateIndices, numAcceptedTokens)
    ]
    states, outs = plan.table(stateRef), (plan.result(out), plan.patched(stateRef))
    plan.looks_up(kernels.touched, states, *indices, *outs)
    plan.launch(kernels.advance, inputs, gates, states, *indices, scaleValue, out=outs)
