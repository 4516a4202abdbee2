"""One plan for every operator that sorts tokens by a list of expert ids."""

import math

from attrs import frozen

from aclnn_emu.ops.experts import rules
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import I8
from emu_core.kernels.experts import dispatch as kernels
from emu_core.kernels.experts.dispatch import Quantising, Routing, Totals


@frozen(kw_only=True)
class Dispatch:
    """The tensors of a call. An output that its options do not ask for is None."""

    x: Tensor
    ids: Tensor
    scale: Tensor | None = None
    offset: Tensor | None = None
    expanded: Tensor
    places: Tensor
    totals: Tensor | None = None
    scales: Tensor | None = None
    most_rows: int | None = None
    """Later rows are cut off."""
    expert_count: int = 0

    @property
    def outs(self) -> tuple[Tensor | None, ...]:
        return self.expanded, self.places, self.totals, self.scales


def dispatch(plan: Plan, call: Dispatch, routing: Routing) -> None:
    """The caller has checked the options, and the ranks of x and the ids."""
    x, ids, quantising = call.x, call.ids, routing.quantising
    if quantising is Quantising.NONE:
        require.same_dtype(call.expanded, x)
    else:
        require.dtype(call.expanded, I8)
    experts = len(routing.experts or ())
    with require.found_by_tiling():
        require.shape(ids, (x.shape[0], *ids.shape[1:]))
        rows: tuple[int, ...] = (ids.size,)
        if routing.capacity:
            rows = experts, routing.capacity
        elif call.most_rows is not None:
            rows = (min(ids.size, call.most_rows),)
        _require_scales(call, quantising, experts)
        require.shape(call.expanded, (*rows, *x.shape[1:]))
        require.shape(call.places, (ids.size,))
        pairs = routing.totals is Totals.PAIRS
        require.shape([call.totals], (call.expert_count, 2) if pairs else (experts,))
        require.shape([call.scales], (math.prod(rows),))
    if rules.writes_nothing(*call.outs):
        return
    charge_for_sorting(plan, ids)
    offset = call.offset if quantising is Quantising.STATIC else None
    inputs = rules.inputs(plan, x, ids, call.scale, offset)
    plan.launch(kernels.dispatch, *inputs, routing, out=rules.results(plan, *call.outs))


def charge_for_sorting(plan: Plan, ids: Tensor) -> None:
    plan.scratch(32 * ids.size, f"sorting {ids.name}")


def capacity_of(x: Tensor, dropPadMode: int, expertCapacity: int) -> int:
    if not require.one_of("dropPadMode", dropPadMode, (0, 1)):
        return 0
    require.between("expertCapacity", expertCapacity, 1, x.shape[0], "with dropPadMode 1")
    return expertCapacity


def _require_scales(call: Dispatch, quantising: Quantising, experts: int) -> None:
    if quantising is Quantising.STATIC:
        for name, given in ("scaleOptional", call.scale), ("offsetOptional", call.offset):
            require.shape(require.present(name, given, "with quantMode 0"), (1,))
    elif call.scale and quantising is Quantising.DYNAMIC:
        width = call.x.shape[1]
        each = experts if call.expert_count else 1
        require.shape_among(call.scale, *dict.fromkeys([(1, width), (each, width)]))
    else:
        require.shape([call.scale], call.x.shape[:1])
