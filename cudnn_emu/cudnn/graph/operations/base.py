"""What a graph asks of each of its operations."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, NamedTuple

from cudnn_emu.cudnn.graph.descriptor import Description, Reference, Status
from cudnn_emu.cudnn.graph.tensor import Tensor
from emu_core.base.arrays import Array
from emu_core.findings.problem import show
from emu_core.findings.rules import Rule

Arrays = Mapping[Tensor, Array]
Needs = Iterator[tuple[bool, str]]
"""Each condition that an H200's engines set, with whether it is met."""


class Setting(NamedTuple):
    """What decides whether hardware has an engine for an operation, besides the operation."""

    operations: Sequence["Operation"]
    fallback: bool
    """Whether the slow engines count, which only CUDNN_HEUR_MODE_FALLBACK offers."""
    precompiled: bool
    """Whether the engine has its kernels ready, as for a convolution with bias and activation."""

    @property
    def core(self) -> "Operation | None":
        return next((op for op in self.operations if op.is_core), None)


class Operation(Description):
    title = "descriptor of an operation"
    is_core: ClassVar[bool] = True
    """Whether a kernel is built round it. Pointwise steps and reductions are fused on to one."""
    may_work_in_place: ClassVar[bool] = False

    @property
    def inputs(self) -> Sequence[Tensor]:
        raise NotImplementedError

    @property
    def outputs(self) -> Sequence[Tensor]:
        raise NotImplementedError

    @property
    def blends(self) -> bool:
        """Whether what the outputs hold beforehand is part of the result."""
        return False

    @property
    def aliases(self) -> Sequence[Tensor]:
        """The inputs that may already lie in an output."""
        return ()

    def expanded(self) -> Sequence["Operation"]:
        """The simpler operations that it stands for."""
        return (self,)

    @property
    def workspace(self) -> int:
        return 0

    def needs(self, setting: Setting) -> Needs:
        """Those of every engine but attention's."""
        yield False, "to be a part of attention"

    def run(self, arrays: Arrays) -> None:
        raise NotImplementedError

    def require_dims(
        self,
        row: Reference[Tensor] | Reference[Tensor | None],
        dims: Sequence[int],
        source: str,
        status: Status | None = None,
    ) -> None:
        """Of a tensor, if it is set. `source` is what gives those dimensions."""
        if (tensor := self.values.get(row)) and tensor.dims != tuple(dims):
            raise self.refusal(row, f"but {source} {show(dims)}", Rule.SHAPE_MISMATCH, status)

    def require_rank(
        self,
        row: Reference[Tensor] | Reference[Tensor | None],
        rank: int,
        status: Status | None = None,
    ) -> None:
        if (tensor := self.values.get(row)) and len(tensor.dims) != rank:
            reason = f"but the tensors of this operation have {rank} axes"
            raise self.refusal(row, reason, Rule.SHAPE_MISMATCH, status)


def present(*tensors: Tensor | None) -> list[Tensor]:
    return [tensor for tensor in tensors if tensor]


def spreads_simply(part: Sequence[int], whole: Sequence[int]) -> bool:
    """Whether an image's fused operand is one value, one a channel, one a position or whole."""
    batch, channels, *space = whole
    ones = [1] * len(space)
    return list(part) in ([1, 1, *ones], [1, channels, *ones], [batch, 1, *space], list(whole))
