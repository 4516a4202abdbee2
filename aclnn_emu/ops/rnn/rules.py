"""What the forward and backward passes share. A sweep is one direction of one layer."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import F16_OR_F32
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, In, Out
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.releases import Release
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.rnn.network import Cell, Network

StateIn: TypeAlias = Annotated[Tensor, In(F16_OR_F32)]
StateOut: TypeAlias = Annotated[Tensor, Out(F16_OR_F32)]
ListIn: TypeAlias = Annotated[TensorList, In(F16_OR_F32)]


def network_of(
    cell: Cell, params: TensorList, biased: bool, layers: int, both_ways: bool
) -> Network:
    require.value("numLayers", layers, layers > 0, "but must be positive")
    directions = 2 if both_ways else 1
    require_length(params, layers * directions * (4 if biased else 2))
    require.rank(params.members[0], 2, 2)
    hidden = params.members[0].shape[0] // cell.gates
    return Network(cell, layers, directions, hidden, hidden)


def activations(net: Network, saved: dict[str, TensorList | None]) -> list[Tensor]:
    """The activations of the first sweep, then those of the next."""
    lists = [require.present(name, listed, "when train is true") for name, listed in saved.items()]
    for listed in lists:
        require_length(listed, net.sweeps)
    return [listed.members[sweep] for sweep in range(net.sweeps) for listed in lists]


def require_parameters(net: Network, x: Tensor, params: TensorList) -> None:
    """Each sweep has two matrices, and then perhaps two biases."""
    each = len(params.members) // net.sweeps
    for at, tensor in enumerate(params.members):
        fed = x.shape[-1] if at // each < net.directions else net.directions * net.hidden
        require.shape(tensor, [net.rows, *[[fed], [net.hidden], [], []][at % each]])


def require_length(listed: TensorList, count: int) -> None:
    length = len(listed.members)
    require.value(f"{listed.name}'s length", length, length == count, f"but must be {count}")


def require_unpacked(batch_sizes: Tensor | None) -> None:
    if batch_sizes:
        reason = "but it must be NULL: packed sequences are not taken"
        require.shape_rule(batch_sizes, False, reason)


def require_kernel(plan: Plan) -> None:
    """dynamic_rnn.cpp turns away the other chips, although the page lists the 310P and the 910."""
    if not plan.soc.dav_2201 and not (plan.soc.regbase and plan.cann is not Release.V9_1):
        reason = f"{plan.soc.name} has no LSTM kernel; A2 and A3 do, and the 950 from CANN 9.2"
        raise Problem.of(Rule.NOT_SUPPORTED, reason, status=INNER_NULLPTR)
