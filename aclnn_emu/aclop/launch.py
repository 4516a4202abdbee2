"""Queueing a planned single operator. This is the one place that knows of formats and placement.

A kernel gets a plain device tensor where it lies. For any other it gets a view of a plain copy.
"""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from aclnn_emu.aclop.declare import OpPlan
from aclnn_emu.aclop.storage import Stored
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.planning.executor import Executor, operands_of
from emu_core.base.arrays import Array
from emu_core.checker.shadow import mark_type
from emu_core.device.access import Operand, Use
from emu_core.device.streams import Flow, Kind, Turn


class Launch:
    """`data` has, for each argument's place, its device address or its values from the host."""

    def __init__(
        self, operator: str, plan: OpPlan, stored: Mapping[int, Stored], data: Mapping[int, Any]
    ) -> None:
        self._plan, self._stored = plan, stored
        self._executor = Executor(operator, plan, [])
        self._host = {at: values for at, values in data.items() if isinstance(values, np.ndarray)}
        self._places = [tensor.place for tensor in plan.tensors]
        addresses = [0 if at in self._host else data[at] for at in self._places]
        self.operands: list[Operand] = []
        self._operand_of: dict[int, int] = {}
        """By slot, for those on the device."""
        self._packed: dict[int, int] = {}
        """By place, the operand of each argument that is not stored as a plain array."""
        self._turns: list[Turn] = []
        by_slot = list(operands_of(plan, addresses, 0))
        for slot, (place, operand) in enumerate(zip(self._places, by_slot, strict=True)):
            if place in self._host:
                continue
            self._operand_of[slot] = self._packed.get(place, len(self.operands))
            if place in self._packed:
                continue
            if stored[place].packing:
                self._packed[place] = len(self.operands)
                use = self._use_of_whole(place, by_slot)
                operand = Operand(operand.name, use, data[place], stored[place].layout)
            self.operands.append(operand._replace(name=f"{operator}.{operand.name}"))
            self._turns += plan.turns[slot : slot + 1]

    def _use_of_whole(self, place: int, by_slot: Sequence[Operand]) -> Use:
        """What all of an argument's slots, each of which may be only a part, do to its buffer."""
        own = [each for at, each in zip(self._places, by_slot, strict=True) if at == place]
        uses = {each.use for each in own} - {Use.PEEK} or {Use.PEEK}
        if len(uses) > 1:
            return Use.UPDATE if any(use.writes for use in uses) else Use.READ
        written = sum(math.prod(each.layout.shape) for each in own if each.use is Use.WRITE)
        if 0 < written < self._stored[place].argument.size:
            return Use.PATCH if self._plan.flow else Use.UPDATE
        return uses.pop()

    def queue(self, npu: Npu, stream: Stream) -> None:
        plan, flow = self._plan, self._plan.flow
        compute = functools.partial(self._executor.compute, npu, npu.call)
        kind = Kind.POINTWISE if plan.kind is Kind.COPY else plan.kind
        if self._host or self._packed:
            compute = functools.partial(self._staged, compute, self._host)
            if flow:
                steering = {self._operand_of[at] for at in flow.steering if at in self._operand_of}
                flow = Flow(self._trace, tuple(sorted(steering)))
        npu.launch(stream, self.operands, compute, kind, None, flow, self._turns)

    def wait_for_shapes(self, npu: Npu, stream: Stream) -> dict[str, tuple[int, ...]]:
        """Those that depend on the data, by the output's name."""
        return dict(self._executor.shapes_after_wait(npu, stream))

    def _staged(
        self, work: Callable[[list[Array]], Any], host: Mapping[int, Array], arrays: Sequence[Array]
    ) -> Any:
        plain = {place: self._unpacked(place, arrays[at]) for place, at in self._packed.items()}
        try:
            views = [
                self._view(slot, arrays, {**host, **plain}) for slot in range(len(self._places))
            ]
            return work(views)
        finally:  # a kernel that meets a bad index has done the rest of its work
            for place, at in self._packed.items():
                if self.operands[at].use.writes and (packing := self._stored[place].packing):
                    arrays[at][...] = packing.pack(plain[place])

    def _unpacked(self, place: int, array: Array) -> Array:
        packing = self._stored[place].packing
        assert packing
        if self.operands[self._packed[place]].use is Use.WRITE:
            return np.zeros(packing.shape, array.dtype)
        return np.array(packing.unpack(array), order="C")

    def _view(
        self, slot: int, arrays: Sequence[Array] | Mapping[int, Array], plain: Mapping[int, Array]
    ) -> Array:
        if (whole := plain.get(self._places[slot])) is None:
            return arrays[self._operand_of[slot]]
        layout, offset = self._plan.slots[slot].layout, self._plan.tensors[slot].offset
        front = whole.reshape(-1)[offset:]
        return np.lib.stride_tricks.as_strided(front, layout.shape, layout.strides)

    def _trace(self, marks: Sequence[Array], values: Mapping[int, Array]) -> list[Array]:
        flow = self._plan.flow
        assert flow
        plain = {p: self._unpacked(p, values[at]) for p, at in self._packed.items() if at in values}
        steering = {slot: self._view(slot, values, self._host | plain) for slot in flow.steering}
        written = {
            place: np.zeros(known.shape, mark_type(self._stored[place].layout))
            for place, known in self._host.items()
        }
        taken: list[Array] = self._staged(lambda m: flow.trace(m, steering), written, marks)
        return taken


def download(npu: Npu, stream: Stream, name: str, stored: Stored, address: int) -> Array:
    """The values of a device tensor, for which the call waits, as it does on hardware."""
    found: list[Array] = []
    operand = Operand(name, Use.READ, address, stored.layout)
    npu.launch(stream, [operand], lambda arrays: found.append(arrays[0].copy()))
    npu.wait_for_stream(stream)
    return found[0]
