"""Which bytes attention touches. The checker must not count padding, or pages that are not used."""

from collections.abc import Mapping
from collections.abc import Sequence as Listed

from cudnn_emu.cudnn.graph.attention.pattern import Attention
from cudnn_emu.cudnn.graph.attention.sequences import Sequence
from cudnn_emu.cudnn.graph.operations.base import Arrays
from cudnn_emu.cudnn.graph.tensor import Tensor
from emu_core.base.arrays import Array
from emu_core.device.access import Use
from emu_core.device.streams import Flow


def use_of(attention: Attention, tensor: Tensor, use: Use) -> Use:
    if use.writes:
        return Use.PATCH if tensor.offsets else use
    paged = any(tensor in (load.container, load.table) for load in attention.loads)
    twins = [twin for twin, original in attention.originals.items() if original == tensor]
    padded = any(
        role in attention.lengths for t in (tensor, *twins) for role in attention.roles_of(t)
    )
    return Use.LOOKUP if paged or padded else use


def flow_of(attention: Attention, uses: Mapping[Tensor, Use], constants: Arrays) -> Flow | None:
    """`uses` are those of the launch's first operands."""
    if not any(use.partial for use in uses.values()):
        return None
    tensors, containers = list(uses), {load.container for load in attention.loads}
    steering = {*attention.lengths.values(), *(load.table for load in attention.loads)}
    steering |= {tensor.offsets for tensor in tensors if tensor.offsets}

    def trace(marks: Listed[Array], values: Mapping[int, Array]) -> list[Array]:
        arrays = attention.with_twins(dict(zip(tensors, marks, strict=False)))
        numbers = {**constants, **{tensors[at]: array for at, array in values.items()}}
        batch = range(attention.scores.dims[0])
        sequences = [Sequence(attention, index, numbers, arrays) for index in batch]
        taken = [sequence.gathered(load) for sequence in sequences for load in attention.loads]
        for tensor in arrays:
            use = uses[attention.originals.get(tensor, tensor)]
            if use is Use.LOOKUP and tensor not in containers:
                taken += [sequence.of(tensor) for sequence in sequences]
            elif use.writes and arrays[tensor].flags.writeable:  # or the checker asks only of reads
                for part in [s.of(tensor) for s in sequences] if use.partial else [arrays[tensor]]:
                    part[...] = 0
        return taken

    return Flow(trace, tuple(at for at, tensor in enumerate(tensors) if tensor in steering))
