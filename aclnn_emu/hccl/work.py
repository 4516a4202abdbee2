"""What one HCCL call queues: the buffers that it touches, and its exchanges."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np

from aclnn_emu.device.communicator import Communicator
from aclnn_emu.device.machine import Npu, Stream
from emu_core.base.arrays import Array
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.streams import Flow, Kind
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.collectives import Rounds
from emu_core.ranks import exchange
from emu_core.ranks.exchange import Exchange, Role
from emu_core.ranks.groups import site_of

Piece: TypeAlias = int | None
"""The position of an operand, or None for one with no elements."""


class Work:
    def __init__(self, npu: Npu, comm: Communicator, in_place: bool = True) -> None:
        self.comm, self.in_place, self._call = comm, in_place, npu.call
        self.operands: list[Operand] = []
        self.exchanges: list[Exchange] = []

    @property
    def is_pairwise(self) -> bool:
        return all(each.role is not Role.COLLECTIVE for each in self.exchanges)

    def piece(
        self, name: str, use: Use, address: int, dtype: np.dtype[Any], count: int, start: int = 0
    ) -> Piece:
        if not count:
            return None
        if not address:
            raise Problem(Rule.NULL_ARGUMENT, name.rpartition(" ")[2], None, "but is required")
        size = dtype.itemsize
        layout = Layout(dtype, (count,), (size if count > 1 else 0,), count * size)
        self.operands.append(Operand(name, use, address + start * size, layout))
        return len(self.operands) - 1

    def pieces(
        self,
        name: str,
        use: Use,
        address: int,
        dtype: np.dtype[Any],
        counts: Sequence[int],
        starts: Sequence[int] | None = None,
    ) -> list[Piece]:
        """One for each rank. With no `starts` they follow each other."""
        starts = starts or [sum(counts[:rank]) for rank in range(len(counts))]
        return [
            self.piece(f"rank {rank}'s part of {name}", use, address, dtype, count, start)
            for rank, (count, start) in enumerate(zip(counts, starts, strict=True))
        ]

    def add(
        self,
        kernel: Callable[..., Rounds[None]],
        *arguments: Piece | Sequence[Piece],
        terms: Mapping[str, object],
        role: Role = Role.COLLECTIVE,
        peer: int = 0,
        sizes: tuple[Sequence[int], Sequence[int]] | None = None,
    ) -> None:
        """The kernel gets an array in place of each piece."""

        def run(arrays: list[Array]) -> Rounds[None]:
            return kernel(*(_given(argument, arrays) for argument in arguments))

        words, site = {name: show(value) for name, value in terms.items()}, site_of(self._call)
        self.exchanges.append(Exchange(self.comm.group, run, words, role, peer, sizes, site))


def _given(argument: Piece | Sequence[Piece], arrays: list[Array]) -> Any:
    if isinstance(argument, int):
        return arrays[argument]
    return argument and [_given(piece, arrays) for piece in argument]


def launch(npu: Npu, stream: Stream, batch: Sequence[Work]) -> None:
    """As one task, whose exchanges do not wait for each other."""
    operands: list[Operand] = []
    exchanges: list[Exchange] = []
    for work in batch:
        for each in work.exchanges:
            shifted = functools.partial(_shifted, each.kernel, len(operands))
            exchanges.append(each._replace(kernel=shifted) if operands else each)
        operands += work.operands
    kind = Kind.POINTWISE if all(work.in_place for work in batch) else Kind.KERNEL
    flow = Flow(functools.partial(_mark_received, [each.use for each in operands]))
    exchange.launch(
        npu, stream, operands, exchanges, True, kind, (stream.device, kind, *operands), flow
    )


def _shifted(
    kernel: Callable[[list[Array]], Rounds[None]], first: int, arrays: list[Array]
) -> Rounds[None]:
    return kernel(arrays[first:])


def _mark_received(uses: list[Use], marks: Sequence[Array], values: object) -> list[Array]:
    """Padding may be sent. It is not followed to other ranks, so all counts as written."""
    for use, array in zip(uses, marks, strict=True):
        if use is Use.WRITE and array.flags.writeable:
            array[...] = 0
    return []
