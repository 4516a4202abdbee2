"""The rules of a matrix product that is fused with a collective, and the plan of an all-reduce."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from aclnn_emu.ops.parallel.rules import communicator
from aclnn_emu.ops.shared.quant_product import Matrix, Term, bind, require_depth
from aclnn_emu.ops.shared.unwritten import note_strided
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE
from aclnn_emu.vendor.status import Status
from emu_core.device.steps import Decoded
from emu_core.kernels.parallel import products

_MOST_RANKS = {A2: 8, A3: 32, A950: 64, INFERENCE: 4}


class Link(NamedTuple):
    """The arguments that say how the ranks exchange."""

    group: str | None
    reduce_op: str | None
    turns: int
    stream_mode: int

    def require_sum(self) -> None:
        given = require.present("reduceOp", self.reduce_op)
        require.value("reduceOp", repr(given), given == "sum", "but must be 'sum'")

    def require_stream_mode(self) -> None:
        mode = self.stream_mode
        require.value("streamMode", mode, mode == 1, "but must be 1, ACL_STOP_ON_FAILURE")

    def ranks(self, plan: Plan, least: int) -> int:
        size, most = communicator(plan, "group", self.group).size, _MOST_RANKS[plan.soc.family]
        with require.found_by_tiling():
            require.value("commTurn", self.turns, not self.turns, "but must be 0")
            sizes = [n for n in (1, 2, 4, 8, 16, 32, 64) if least <= n <= most]
            require.one_of("the number of group's ranks", size, sizes)
        return size


def require_contiguous(*tensors: Tensor | None) -> None:
    """Nothing makes a copy of these inputs, so the framework refuses a strided one."""
    with require.refused_with(Status.ACLNN_ERR_INNER):
        for tensor in filter(None, tensors):
            require.plain_formats(tensor)
            tiles.require_contiguous(tensor)


def weight_of(plan: Plan, x2: Tensor) -> Matrix:
    require.rank(x2, 2, 2)
    edge_tiles = x2.is_tiled and plan.soc.family is INFERENCE
    require.emulated("x2's format", x2.format, not edge_tiles)
    weight = Matrix.of(x2)
    if not weight.tiled:
        note_strided(plan, weight.stored)
    return weight


def sizes(x1: Tensor, weight: Matrix) -> dict[str, object]:
    """The tiling cuts the exchange into pieces by all of these, so ranks must agree on them."""
    (*batch, k), n = x1.shape, weight.shape[1]
    return {"rows of x1": math.prod(batch), "columns of x1": k, "columns of x2": n}


class AllReduce(NamedTuple):
    x1: Tensor
    x2: Tensor
    bias: Tensor | None
    x3: Tensor | None
    link: Link
    output: Tensor

    def checked(self, plan: Plan) -> Matrix:
        """The front end's rules that follow those of the types. Gives the weight."""
        self.link.require_sum()
        self.link.require_stream_mode()
        require.rank(self.x1, 2, 3)
        weight = weight_of(plan, self.x2)
        require_depth(Matrix.of(self.x1), weight)
        require.shape([self.output, self.x3], (*self.x1.shape[:-1], weight.shape[1]))
        require.shape([self.bias], weight.shape[1:])
        return weight

    def launch(
        self,
        plan: Plan,
        operation: str,
        weight: Matrix,
        terms: Mapping[str, Term],
        wire_scales: tuple[Tensor, ...] = (),
        group_size: int = 0,
    ) -> None:
        """`terms` has the fields of `Product` that a quantised form adds."""
        x1, output = self.x1, self.output
        require_contiguous(x1, self.bias, self.x3, *wire_scales)
        self.link.ranks(plan, 1)
        with require.found_by_tiling():
            require.plain_formats(output)
            require.not_empty(output)
            require.extents(2**31 - 1, x1, output)
        note_strided(plan, output)
        flat = math.prod(x1.shape[:-1]), x1.shape[-1]
        factors = {
            "x": Decoded(plan.dense(x1), lambda x: x.reshape(flat)),
            "weight": weight.read(plan),
        }
        product = bind(plan, {**terms, **factors, "bias": self.bias}, group=group_size)
        arguments: list[object] = [product, plan.dense(self.x3)]
        if wire_scales:
            names, slots = [x.name for x in wire_scales], [plan.dense(x) for x in wire_scales]
            arguments.append(Decoded(slots, lambda arrays: dict(zip(names, arrays, strict=True))))
            plan.scratch(2 * output.size, "the levels that are sent and received")
        plan.reserve()
        agreed = {
            "operation": operation,
            "output": output.dtype,
            "INT8 exchange": bool(wire_scales),
        }
        plan.launch_shared(
            products.all_reduce_in_int8 if wire_scales else products.all_reduce,
            *arguments,
            out=plan.result(output),
            group=self.link.group or "",
            terms=agreed | sizes(x1, weight),
        )
