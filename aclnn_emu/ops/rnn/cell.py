"""One step of an LSTM, after its two matrix products. The gates are in the order i, f, g, o."""

from aclnn_emu.ops.rnn.rules import StateIn, StateOut
from aclnn_emu.ops.shared.layers import ND
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3
from emu_core.calls.c_types import CBool
from emu_core.device.streams import Kind
from emu_core.kernels.rnn import lstm_cell


@phase_one(
    "aclnn_thnn_fused_lstm_cell.h", on={A2, A3}, exclusive=True, reserves={A2, A3}, empty_first=True
)
def aclnnThnnFusedLstmCellGetWorkspaceSize(
    plan: Plan,
    inputGates: StateIn,
    hiddenGates: StateIn,
    cx: StateIn,
    inputBiasOptional: StateIn | None,
    hiddenBiasOptional: StateIn | None,
    hyOut: StateOut,
    cyOut: StateOut,
    storageOut: StateOut,
) -> None:
    """The next h and c, and the activated gates. Their order is i, f, g, o, as in the kernel."""
    biases = [inputBiasOptional, hiddenBiasOptional]
    if any(biases):
        require.present("inputBiasOptional", inputBiasOptional, "with the other bias")
        require.present("hiddenBiasOptional", hiddenBiasOptional, "with the other bias")
    if not inputGates.size:
        return
    require.rank(cx, 2, 2)
    batch, hidden = cx.shape
    require.shape([inputGates, hiddenGates, storageOut], [batch, 4 * hidden])
    require.shape(biases, [4 * hidden])
    require.shape([hyOut, cyOut], cx.shape)
    require.same_dtype([hiddenGates, cx, *biases, hyOut, cyOut, storageOut], inputGates)
    terms = [plan.dense(t) for t in (inputGates, hiddenGates, *biases) if t]
    outs = tuple(plan.result(t) for t in (hyOut, cyOut, storageOut))
    plan.launch(lstm_cell.forward, terms, plan.dense(cx), out=outs, kind=Kind.POINTWISE)


@phase_one("aclnn_thnn_fused_lstm_cell_backward.h", on={A2, A3}, exclusive=True, reserves={A2, A3})
def aclnnThnnFusedLstmCellBackwardGetWorkspaceSize(
    plan: Plan,
    gradHyOptional: StateIn,
    gradCOptional: StateIn,
    cx: StateIn,
    cy: StateIn,
    storage: StateIn,
    hasBias: CBool,
    gradGatesOut: StateOut,
    gradCxOut: StateOut,
    gradBiasOut: StateOut,
) -> None:
    """The gradients of the gates, cx and the bias. Despite their names, no tensor may be NULL."""
    inputs = gradHyOptional, gradCOptional, cx, cy, storage
    require.same_dtype(every := [*inputs, gradGatesOut, gradCxOut, gradBiasOut], gradHyOptional)
    require.rank(gradHyOptional, 2, 2)
    require.shape_rule(gradHyOptional, gradHyOptional.size > 0, "but may not be empty")
    batch, hidden = gradHyOptional.shape
    dbias = gradBiasOut if hasBias else None
    require.shape([gradCOptional, cx, cy, gradCxOut], [batch, hidden])
    require.shape([storage, gradGatesOut], [batch, 4 * hidden])
    require.shape([dbias], [4 * hidden])
    for tensor in every:
        require.format_among(tensor, ND)
    outs = plan.result(gradGatesOut), plan.result(gradCxOut), plan.result(dbias)
    plan.launch(lstm_cell.backward, *map(plan.dense, inputs), out=outs, kind=Kind.POINTWISE)
