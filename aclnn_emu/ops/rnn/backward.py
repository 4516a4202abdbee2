"""The gradients of stacked GRU and LSTM layers, from the activations that training kept."""

from typing import Annotated, TypeAlias

from attrs import frozen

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
from aclnn_emu.ops.shared.arguments import F16_OR_F32, Bools, LongIn
from aclnn_emu.ops.shared.layers import CHANNELS_FIRST, ND
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import Out, phase_one
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Axes, Plan
from aclnn_emu.vendor.chips import A2, A3, NEWER
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, CDouble, Int64
from emu_core.kernels.rnn import gradients
from emu_core.kernels.rnn.network import Cell, Network

_ListOut: TypeAlias = Annotated[TensorList, Out(F16_OR_F32)]
_NCL = CHANNELS_FIRST[3]


@frozen(kw_only=True)
class _Call:
    net: Network
    x: Tensor
    params: TensorList
    first: list[Tensor]
    live: Tensor | None
    kept: list[Tensor]
    dy: Tensor | None
    dlast: list[Tensor | None]
    dx: Tensor
    dfirst: list[Tensor]
    dparams: TensorList
    axes: Axes
    """The order that puts time first."""

    @property
    def states(self) -> list[Tensor]:
        return [t for t in (*self.first, *self.dlast, *self.dfirst) if t]

    @property
    def floats(self) -> list[Tensor]:
        sequences = [t for t in (self.x, self.dy, self.dx) if t]
        return sequences + self.states + self.kept + self.params.members + self.dparams.members


@phase_one("aclnn_lstm_backward.h", on={A2, A3}, reserves=NEWER)
def aclnnLstmBackwardGetWorkspaceSize(
    plan: Plan,
    input: StateIn,
    hx: ListIn,
    params: ListIn,
    dy: StateIn | None,
    dh: StateIn | None,
    dc: StateIn | None,
    i: ListIn,
    g: ListIn,
    f: ListIn,
    o: ListIn,
    h: ListIn,
    c: ListIn,
    tanhc: ListIn,
    batchSizesOptional: LongIn | None,
    hasBias: CBool,
    numLayers: Int64,
    dropout: CDouble,
    train: CBool,
    bidirectional: CBool,
    batchFirst: CBool,
    outputMask: Bools | None,
    dxOut: StateOut,
    dhPrevOut: StateOut,
    dcPrevOut: StateOut,
    dparamsOut: _ListOut,
) -> None:
    """An LSTM's gradients. As on hardware, dropout, train and outputMask do nothing."""
    live = batchSizesOptional
    with require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR):  # the test for NULL counts too
        require_length(hx, 2)
        require_length(params, numLayers * (1 + bidirectional) * (4 if hasBias else 2))
        require.same_length(dparamsOut, params)
        for listed in (saved := (i, f, g, o, h, c, tanhc)):
            require_length(listed, numLayers * (1 + bidirectional))
    net = network_of(Cell.LSTM, params, hasBias, numLayers, bidirectional)
    call = _Call(
        net=net,
        x=input,
        params=params,
        first=hx.members,
        live=live,
        kept=activations(net, {listed.name: listed for listed in saved}),
        dy=dy,
        dlast=[dh, dc],
        dx=dxOut,
        dfirst=[dhPrevOut, dcPrevOut],
        dparams=dparamsOut,
        axes=(1, 0, 2) if batchFirst and not live else None,
    )
    _require_fitting(call)
    for tensor in call.floats:
        require.format_among(tensor, _NCL if len(tensor.shape) == 3 else ND)
    if live:
        require.format_among(live, ND)
        # The zeros that stand for dy are made with three axes.
        with require.refused_with(Status.ACLNN_ERR_INNER_CREATE_EXECUTOR):
            require.present("dy", dy, "with batchSizesOptional")
    if input.size and net.hidden:
        require_kernel(plan)
        _launch(plan, call)


@phase_one(
    "aclnn_gru_backward.h",
    on={A2, A3},
    exclusive=True,
    reserves={A2, A3},
    null_member=Status.ACLNN_ERR_PARAM_INVALID,
)
def aclnnGRUBackwardGetWorkspaceSize(
    plan: Plan,
    input: StateIn,
    params: ListIn,
    hx: StateIn,
    dy: StateIn,
    dh: StateIn,
    r: ListIn,
    z: ListIn,
    n: ListIn,
    hn: ListIn,
    h: ListIn,
    batchSizes: LongIn | None,
    hasBias: CBool,
    numLayers: Int64,
    bidirection: CBool,
    batchFirst: CBool,
    dxOut: StateOut,
    dhPrevOut: StateOut,
    dparamsOut: _ListOut,
) -> None:
    """The gradients of a GRU over sequences of one length."""
    require_unpacked(batchSizes)
    net = network_of(Cell.GRU, params, hasBias, numLayers, bidirection)
    require.same_length(dparamsOut, params)
    call = _Call(
        net=net,
        x=input,
        params=params,
        first=[hx],
        live=None,
        kept=activations(net, {listed.name: listed for listed in (r, z, n, hn, h)}),
        dy=dy,
        dlast=[dh],
        dx=dxOut,
        dfirst=[dhPrevOut],
        dparams=dparamsOut,
        axes=(1, 0, 2) if batchFirst else None,
    )
    for tensor in call.floats:
        require.format_among(tensor, ND, _NCL)
        require.shape_rule(tensor, tensor.size > 0, "but may not be empty")
    _require_fitting(call)
    _launch(plan, call)


def _require_fitting(call: _Call) -> None:
    net, x = call.net, call.x
    require.same_dtype(call.floats, x)
    if call.live:
        require.rank(x, 2, 2)
        require.rank(call.live, 1, 1)
        require.rank(call.kept[0], 3, 3)
        steps, batch = call.live.size, call.kept[0].shape[1]
        require.shape(x, [steps * batch, x.shape[1]])
    else:
        require.rank(x, 3, 3)
        steps, batch = x.shape[1::-1] if call.axes else x.shape[:2]
    require.shape(call.dx, x.shape)
    require.shape([call.dy], [*x.shape[:-1], net.directions * net.hidden])
    require.shape(call.states, [net.sweeps, batch, net.hidden])
    require_parameters(net, x, call.params)
    require_parameters(net, x, call.dparams)
    require.shape(call.kept, [steps, batch, net.hidden])


def _launch(plan: Plan, call: _Call) -> None:
    plan.scratch(4 * call.net.cell.gates * call.kept[0].size, "the gradients of one sweep's gates")
    x, dy = (plan.dense(t, axes=call.axes) for t in (call.x, call.dy))
    given = call.params.members, call.first, call.kept, call.dlast
    lists = [[plan.dense(t) for t in listed] for listed in given]
    dx = plan.result(call.dx, axes=call.axes)
    outs = dx, *(plan.result(t) for t in call.dfirst + call.dparams.members)
    plan.launch(gradients.backward, call.net, x, dy, *lists, plan.dense(call.live), out=outs)
