"""Recognising attention in a graph: which axes count queries and keys, and what hardware asks.

Programs spell masks, biases and dropout as pointwise operations, in many ways. So the engine does
not look for those: it runs whatever lies between the matmuls.
"""

import copy
import enum
from collections import defaultdict
from collections.abc import Iterator, Sequence

from cudnn_emu.cudnn.common.dtypes import BFLOAT16, FLOAT, HALF, INT32
from cudnn_emu.cudnn.graph.operations.base import Arrays, Needs, Operation
from cudnn_emu.cudnn.graph.operations.matmul import MatmulOperation
from cudnn_emu.cudnn.graph.operations.movement import PagedCacheLoad, Reshape
from cudnn_emu.cudnn.graph.operations.pointwise import PointwiseOperation
from cudnn_emu.cudnn.graph.operations.reduction import Op, ReductionOperation
from cudnn_emu.cudnn.graph.operations.rng import RngOperation
from cudnn_emu.cudnn.graph.operations.sdpa import SdpaForward
from cudnn_emu.cudnn.graph.tensor import Tensor

Axis = tuple[Tensor, int]

_KINDS = (
    MatmulOperation,
    PointwiseOperation,
    ReductionOperation,
    Reshape,
    RngOperation,
    PagedCacheLoad,
)
_WIDEST_BACKWARD = 256


class Role(enum.Enum):
    QUERIES = "queries"
    KEYS = "keys"


def attention_in(operations: Sequence[Operation]) -> "Attention | None":
    """It is there if one matmul's result reaches another. `operations` are in order."""
    steps = _with_row_maxima([step for op in operations for step in op.expanded()])
    sources: dict[Tensor, MatmulOperation] = {}
    for step in steps:
        source = next((sources[t] for t in step.inputs if t in sources), None)
        if isinstance(step, MatmulOperation):
            if source:
                return Attention(operations, steps, source.c)
            source = step
        if source:
            sources |= dict.fromkeys(step.outputs, source)
    return None


def _with_row_maxima(steps: Sequence[Operation]) -> Sequence[Operation]:
    """Before a sink, NVIDIA's frontend gives each row's maximum the shape of all the scores."""
    for step in steps:
        if isinstance(step, ReductionOperation) and step.y.is_virtual:
            is_maximum = step.reduction.operator is Op.CUDNN_REDUCE_TENSOR_MAX
            if is_maximum and step.x.dims == step.y.dims:
                narrow = step.y.replacing(step.y.dims, (*step.y.dims[:-1], 1))
                steps = [other.replacing(step.y, narrow) for other in steps]
    return steps


class Attention:
    def __init__(
        self, operations: Sequence[Operation], steps: Sequence[Operation], scores: Tensor
    ) -> None:
        self._operations, self.scores = operations, scores
        """`scores` is (batch, heads, queries, keys)."""
        self.written = {tensor for step in steps for tensor in step.outputs}
        self.originals: dict[Tensor, Tensor] = {}
        """One tensor may be Q as well as K or V, so each use of a factor gets a twin of it."""
        self.steps = steps = [self._with_own_factors(step) for step in steps]
        self.matmuls = [step for step in steps if isinstance(step, MatmulOperation)]
        self.loads = [step for step in steps if isinstance(step, PagedCacheLoad)]
        self.tensors = list(dict.fromkeys(t for s in steps for t in (*s.inputs, *s.outputs)))
        self.roles: dict[Axis, Role] = {}
        self.lengths: dict[Role, Tensor] = {}
        """The tensors that say how much of each sequence is no padding."""
        self.sums: set[Tensor] = set()
        """Those to which several blocks of queries contribute."""
        if self._is_regular():
            self._find_roles()
            self._find_lengths()
            self._find_sums()

    def _with_own_factors(self, step: Operation) -> Operation:
        if not isinstance(step, MatmulOperation | Reshape):
            return step
        for tensor in step.inputs[:2]:
            if tensor not in self.written:
                twin = copy.copy(tensor)
                twin.twin = len(self.originals) + 1
                self.originals[twin], step = tensor, step.replacing(tensor, twin)
        return step

    def with_twins(self, arrays: Arrays) -> Arrays:
        """The arrays of the tensors that its steps name."""
        named = ((tensor, self.originals.get(tensor, tensor)) for tensor in self.tensors)
        return {tensor: arrays[original] for tensor, original in named if original in arrays}

    def _is_regular(self) -> bool:
        return all(
            len(t.dims) == 4 or (t.size == 1 and t not in self.written) for t in self.tensors
        )

    def _find_roles(self) -> None:
        neighbours: defaultdict[Axis, list[Axis]] = defaultdict(list)
        for step in self.steps:
            for one, other in _same_axes(step):
                if one[0].size > 1 and other[0].size > 1:
                    neighbours[one].append(other)
                    neighbours[other].append(one)
        reached = [((self.scores, 2), Role.QUERIES), ((self.scores, 3), Role.KEYS)]
        for axis, role in reached:
            if axis not in self.roles:
                self.roles[axis] = role
                reached += [(other, role) for other in neighbours[axis]]

    def _find_lengths(self) -> None:
        for op in self.matmuls:
            overrides = (op.rows, (op.c, 2)), (op.columns, (op.c, 3)), (op.depth, (op.a, 3))
            for lengths, axis in overrides:
                if lengths and axis in self.roles:
                    self.lengths.setdefault(self.roles[axis], lengths)
        for load in self.loads:
            self.lengths.setdefault(Role.KEYS, load.lengths)

    def _find_sums(self) -> None:
        for step in self.steps:
            if self.sums.intersection(step.inputs) or self._spans_blocks(step):
                self.sums.update(step.outputs)

    def _spans_blocks(self, step: Operation) -> bool:
        if isinstance(step, MatmulOperation):
            return self.roles.get((step.a, 3)) is Role.QUERIES
        if isinstance(step, ReductionOperation):
            across = [a for a in range(4) if a < 2 or self.roles.get((step.x, a)) is Role.QUERIES]
            return any(step.x.dims[axis] != step.y.dims[axis] for axis in across)
        return False

    def roles_of(self, tensor: Tensor) -> tuple[Role | None, Role | None]:
        """Of its rows and its columns."""
        return self.roles.get((tensor, 2)), self.roles.get((tensor, 3))

    def is_one_a_query(self, tensor: Tensor) -> bool:
        return tensor.dims == (*self.scores.dims[:3], 1) and not tensor.is_integer

    def needs(self) -> Needs:
        for op in self._operations:
            if isinstance(op, SdpaForward):
                yield not op.block_mask, "no block mask, which only Blackwell takes"
                yield len(self._operations) == 1, f"no other operation beside a {op.title}"
        yield self._is_regular(), "tensors of 4 axes: batch, heads, sequence and features"
        for step in self.steps:
            yield isinstance(step, _KINDS), f"no {step.title}"
            yield from self._needs_of(step)
        yield from self._needs_of_tensors()
        yield from self._needs_of_factors()

    def _needs_of(self, step: Operation) -> Needs:
        out = step.outputs[0]
        yield out not in step.inputs, f"no operation in place, unlike that on {out}"
        for one, other in _same_axes(step):
            alike = one[0].dims[one[1]] == 1 or self.roles.get(one) is self.roles.get(other)
            yield alike, f"axes that count either queries or keys, unlike those of {one[0]}"
        if not isinstance(step, PagedCacheLoad):
            paged = any(load.container in step.inputs for load in self.loads)
            yield not paged, f"pages that are only loaded, unlike an input for {out}"
        if isinstance(step, PointwiseOperation):
            yield from step.broadcasting()
        elif isinstance(step, Reshape):
            plain = step.transposes or step.x.dims == out.dims
            yield plain, f"reshapes that only swap the last two axes, unlike that to {out}"
        elif isinstance(step, ReductionOperation):
            whole = all(out.dims[axis] in (1, step.x.dims[axis]) for axis in (0, 2, 3))
            yield whole, f"each axis but the heads kept whole or reduced to 1, unlike {out}"
        elif isinstance(step, PagedCacheLoad):
            size = step.container.dims[2]
            yield size.bit_count() == 1, f"a page size that is a power of 2, unlike {size}"
            stored = not (step.container.is_virtual or step.container.offsets)
            yield stored, f"pages in plain memory, unlike {step.container}"
            keys = self.roles.get((out, 2 + step.transposes)) is Role.KEYS
            yield keys, f"pages only for keys and values, unlike {out}"
            table = step.table.dims
            yield table[0] == out.dims[0], f"a row of pages for each sequence, unlike {step.table}"
        elif isinstance(step, MatmulOperation):
            yield step.matmul.compute_type is FLOAT, f"matmuls that compute in {FLOAT.name}"
        if out in self.sums:
            yield self._adds_up(step), f"only sums over queries, heads or the batch, unlike {out}"

    def _adds_up(self, step: Operation) -> bool:
        """Whether its results for the blocks add up to its result for the whole."""
        sums = sum(tensor in self.sums for tensor in step.inputs)
        everywhere = self.scores.dims[:2]
        if isinstance(step, ReductionOperation):
            x = step.x
            tiled = x.dims[:2] == everywhere and Role.QUERIES in self.roles_of(x)
            return step.reduction.operator is Op.CUDNN_REDUCE_TENSOR_ADD and (tiled or bool(sums))
        if isinstance(step, PointwiseOperation):
            return sums == 1 and step.function in ("IDENTITY", "MUL")
        return isinstance(step, Reshape) or (not sums and step.outputs[0].dims[:2] == everywhere)

    def _needs_of_tensors(self) -> Needs:
        (batch, heads, *_), containers = self.scores.dims, {load.container for load in self.loads}
        tables = {load.table for load in self.loads}
        for tensor in self.tensors:
            if tensor not in containers and tensor.size > 1:
                fits = tensor.dims[0] in (1, batch) and not heads % tensor.dims[1]
                yield fits, f"a batch of {batch} and heads that divide {heads}, unlike {tensor}"
            if (offsets := tensor.offsets) and not tensor.is_virtual:
                padded = set(self.roles_of(tensor)) & set(self.lengths) or tensor in tables
                yield bool(padded), f"the lengths of the sequences for the ragged {tensor}"
                whole = offsets.dims == (batch + 1, 1, 1, 1) and tensor.dims[0] == batch
                yield whole, f"ragged offsets of [{batch + 1}, 1, 1, 1], unlike {offsets}"
        for given in (*self.lengths.values(), *tables):
            stored = given.dtype is INT32 and not given.is_virtual
            yield stored, f"lengths and page tables stored as {INT32.name}, unlike {given}"
        for given in self.lengths.values():
            each = given.dims == (batch, 1, 1, 1) and not given.offsets
            yield each, f"lengths of [{batch}, 1, 1, 1], unlike {given}"

    def factors(self) -> list[Tensor]:
        """Q, K, V and dO, as they are stored."""
        origins = {load.y: load.container for load in self.loads}
        origins |= {step.y: step.x for step in self.steps if isinstance(step, Reshape)}
        found = []
        for tensor in (tensor for op in self.matmuls for tensor in (op.a, op.b)):
            while tensor in origins:
                tensor = origins[tensor]
            found += [] if tensor.is_virtual else [tensor]
        return found

    def _needs_of_factors(self) -> Needs:
        factors = self.factors()
        types = {tensor.dtype for tensor in factors}
        yield types in ({HALF}, {BFLOAT16}), f"Q, K and V all in {HALF.name} or {BFLOAT16.name}"
        backward = any(op.c in self.sums for op in self.matmuls)
        for tensor in factors:
            if all(roles := self.roles_of(tensor)):
                continue  # stored scores
            axis = 2 if roles[1] else 3
            width = tensor.dims[axis]
            yield not width % 8, f"a multiple of 8 features in a head, unlike {tensor}"
            narrow = not backward or width <= _WIDEST_BACKWARD
            yield narrow, f"at most {_WIDEST_BACKWARD} features for gradients, unlike {tensor}"
            yield tensor.runs_along(axis), f"a stride of 1 between features, unlike {tensor}"
            moving = [a for a in range(bool(tensor.offsets), 4) if a != axis and tensor.dims[a] > 1]
            aligned = not any(tensor.strides[a] % 8 for a in moving)
            yield aligned, f"other strides that are multiples of 16 bytes, unlike {tensor}"


def _same_axes(step: Operation) -> Iterator[tuple[Axis, Axis]]:
    """Pairs of axes, among the last two, that count the same things."""
    out = step.outputs[0]
    if isinstance(step, MatmulOperation):
        yield from (((step.a, 2), (out, 2)), ((step.a, 3), (step.b, 2)), ((step.b, 3), (out, 3)))
    elif isinstance(step, Reshape) and step.transposes:
        yield from (((step.x, 2), (out, 3)), ((step.x, 3), (out, 2)))
    elif isinstance(step, PointwiseOperation | ReductionOperation | Reshape):
        for tensor in step.inputs:
            for axis in (2, 3) if len(tensor.dims) == len(out.dims) == 4 else ():
                if tensor.dims[axis] == out.dims[axis]:
                    yield (tensor, axis), (out, axis)
