"""Stacked GRU and LSTM layers. A sweep is one direction of one layer."""

from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.rnn.rules import (
    ListIn,
    StateIn,
    StateOut,
    activations,
    network_of,
    require_kernel,
    require_length,
    require_parameters,
    require_unpacked,
)
from aclnn_emu.ops.shared.arguments import LongIn
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import Out, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, cores_of
from aclnn_emu.vendor.dtypes import F16
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CBool, CDouble, Int64
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.rnn import network
from emu_core.kernels.rnn.network import Cell, Network

_ListOut: TypeAlias = Annotated[TensorList, Out()]
"""Activations, of the input's type. Only training looks at them."""


@phase_one("aclnn_gru.h", on={A2, A3}, exclusive=True)
def aclnnGRUGetWorkspaceSize(
    plan: Plan,
    input: StateIn,
    params: ListIn,
    hx: StateIn | None,
    batchSizes: LongIn | None,
    hasBias: CBool,
    numLayers: Int64,
    dropout: CDouble,
    train: CBool,
    bidirection: CBool,
    batchFirst: CBool,
    output: StateOut,
    hy: StateOut,
    rOut: _ListOut | None,
    zOut: _ListOut | None,
    nOut: _ListOut | None,
    hnOut: _ListOut | None,
    hOut: _ListOut | None,
) -> None:
    """A GRU over sequences of one length. As on hardware, dropout does nothing."""
    require_unpacked(batchSizes)
    net = network_of(Cell.GRU, params, hasBias, numLayers, bidirection)
    saved = {"rOut": rOut, "zOut": zOut, "nOut": nOut, "hnOut": hnOut, "hOut": hOut}
    kept = activations(net, saved) if train else []
    _unroll(plan, net, input, params, [hx] if hx else [], None, batchFirst, output, [hy], kept)


@phase_one("aclnn_lstm.h", on={A2, A3})
def aclnnLSTMGetWorkspaceSize(
    plan: Plan,
    input: StateIn,
    params: ListIn,
    hx: ListIn | None,
    batchSizes: LongIn | None,
    hasBias: CBool,
    numLayers: Int64,
    dropout: CDouble,
    train: CBool,
    bidirectional: CBool,
    batchFirst: CBool,
    output: StateOut,
    hy: StateOut,
    cy: StateOut,
    iOut: _ListOut | None,
    jOut: _ListOut | None,
    fOut: _ListOut | None,
    oOut: _ListOut | None,
    hOut: _ListOut | None,
    cOut: _ListOut | None,
    tanhCOut: _ListOut | None,
) -> None:
    """An LSTM. With batchSizes, input is (time * batch, features). Dropout does nothing."""
    if batchSizes:  # aclnn_lstm.cpp then reads hx without testing for NULL
        require_length(require.present("hx", hx, "with batchSizes"), 2)
        require.value("numLayers", numLayers, numLayers > 0, "but must be positive")
    if not input.size:
        return
    net = network_of(Cell.LSTM, params, hasBias, numLayers, bidirectional)
    first = hx.members if hx else []
    require.value("hx's length", len(first), len(first) in (0, 2), "but must be 2, for h and c")
    gates = {"iOut": iOut, "fOut": fOut, "jOut": jOut, "oOut": oOut}
    saved = gates | {"hOut": hOut, "cOut": cOut, "tanhCOut": tanhCOut}
    kept = activations(net, saved) if train else []
    _unroll(plan, net, input, params, first, batchSizes, batchFirst, output, [hy, cy], kept)


def _unroll(
    plan: Plan,
    net: Network,
    x: Tensor,
    params: TensorList,
    first: list[Tensor],
    live: Tensor | None,
    batch_first: bool,
    y: Tensor,
    last: list[Tensor],
    kept: list[Tensor],
) -> None:
    require.same_dtype([*params.members, *first, y, *last, *kept], x)
    axes = (1, 0, 2) if batch_first and not live else None
    if live:
        require.rank(x, 2, 2)
        require.rank(live, 1, 1)
        divides = live.size > 0 and x.shape[0] % live.size == 0
        require.shape_rule(x, divides, f"but must have as many rows for each of {live.size} steps")
        steps, batch = live.size, x.shape[0] // live.size
    else:
        require.rank(x, 3, 3)
        steps, batch = x.shape[1::-1] if axes else x.shape[:2]
    width, each = net.directions * net.hidden, len(params.members) // net.sweeps
    require_parameters(net, x, params)
    require.shape(y, (batch, steps, width) if axes else (steps, batch, width))
    require.shape([*first, *last], (net.sweeps, batch, net.hidden))
    require.shape(kept, (steps, batch, net.hidden))
    if x.size:
        require_kernel(plan)
        plan.scratch(steps * batch * net.rows * 4, "one sweep's gates")
        inputs, counts = plan.dense(x, axes=axes), plan.dense(live)
        if counts:
            plan.watch(_nan_in_padding, inputs, counts)
        weights = [plan.dense(tensor) for tensor in params.members]
        if net.cell is Cell.GRU and x.dtype is F16 and each == 4 and not first:
            _watch_first_biases(plan, batch, net.hidden, *weights[3::each])
        plan.launch(
            network.unroll,
            *(net, inputs, weights),
            *([plan.dense(state) for state in first], counts, bool(kept)),
            out=(plan.result(y, axes=axes), *(plan.result(tensor) for tensor in last + kept)),
        )


def _watch_first_biases(plan: Plan, batch: int, hidden: int, *biases: object) -> None:
    """With no hx, gru_fp32.h pads rows of float16 biases to 16 elements, but rows of gates to 8.

    That matters once a core takes two rows at a time. Very long rows may be taken one by one.
    """
    cores = cores_of(plan.soc).cube

    def judge(*values: Array) -> Problem | None:
        if not any(bias.any() for bias in values):
            return None
        reason = (
            f"so with float16, a hidden size of {hidden} and a batch above {cores},"
            f" {plan.soc.name} adds the wrong hidden biases in the first step"
        )
        return Problem(Rule.UNRELIABLE_INPUT, "hx", "NULL", reason, fix="Pass an hx of zeros.")

    if batch > cores and 1 <= hidden % 16 <= 8 and hidden <= 2048:
        plan.watch(judge, *biases)


def _nan_in_padding(x: Array, live: Array) -> Problem | None:
    """The kernel computes the padding too, and then multiplies it by 0 (LstmFP32.cpp)."""
    spoilt = np.isnan(x).any(-1).reshape(len(live), -1)
    spoilt &= np.arange(spoilt.shape[1]) >= live[:, None]
    if not spoilt.any():
        return None
    found = f"NaN in row {spoilt.argmax()}"
    reason = "which is padding, but on hardware makes that sequence's results NaN"
    fix = "Fill the rows beyond each sequence's end with zeros."
    return Problem(Rule.UNRELIABLE_INPUT, "input", found, reason, fix=fix)
