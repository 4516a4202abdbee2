"""Running attention's operations on a block of queries at a time, so that memory stays linear."""

import numpy as np

from cudnn_emu.cudnn.common.dtypes import BFLOAT16, HALF
from cudnn_emu.cudnn.graph.attention.pattern import Attention, Role
from cudnn_emu.cudnn.graph.attention.sequences import Sequence
from cudnn_emu.cudnn.graph.operations.base import Arrays, Operation
from cudnn_emu.cudnn.graph.operations.matmul import MatmulOperation
from cudnn_emu.cudnn.graph.operations.movement import PagedCacheLoad, Reshape
from cudnn_emu.cudnn.graph.operations.pointwise import PointwiseOperation
from cudnn_emu.cudnn.graph.operations.reduction import Op, ReductionOperation
from cudnn_emu.cudnn.graph.operations.rng import RngOperation
from cudnn_emu.cudnn.graph.tensor import Tensor
from emu_core.base.arrays import Array
from emu_core.device.access import packed_strides
from emu_core.kernels.numeric import store_rounded, widened, with_fraction_bits

_SCORES_IN_A_BLOCK = 1 << 17
_FRACTION_BITS = {HALF: 10, BFLOAT16: 7}

_REDUCTIONS: dict[Op, tuple[np.ufunc, float]] = {
    Op.CUDNN_REDUCE_TENSOR_ADD: (np.add, 0),
    Op.CUDNN_REDUCE_TENSOR_MUL: (np.multiply, 1),
    Op.CUDNN_REDUCE_TENSOR_MIN: (np.minimum, np.inf),
    Op.CUDNN_REDUCE_TENSOR_MAX: (np.maximum, -np.inf),
    Op.CUDNN_REDUCE_TENSOR_AMAX: (np.maximum, 0),
}


def run(attention: Attention, arrays: Arrays) -> None:
    """The padding of an output gets zeros, unless it is ragged and so has none."""
    batch, heads, _, _ = attention.scores.dims
    steering, arrays, written = arrays, attention.with_twins(arrays), attention.written
    results = {t: np.zeros(t.dims, np.float32) for t in written if not t.is_virtual}
    unread = {*written, *(load.container for load in attention.loads)}
    stored = [tensor for tensor in attention.tensors if tensor not in unread]
    precision = _FRACTION_BITS[attention.factors()[0].dtype]
    sequences = [Sequence(attention, index, steering, arrays) for index in range(batch)]
    for sequence in sequences:
        inputs = {tensor: widened(sequence.of(tensor)) for tensor in stored}
        for load in attention.loads:
            cache = widened(sequence.gathered(load))
            inputs[load.y] = cache.swapaxes(1, 2) if load.transposes else cache
        queries, keys = sequence.lengths.values()
        step = max(_SCORES_IN_A_BLOCK // max(keys, 1), 1)
        for head in range(heads):
            for start in range(0, queries, step):
                rows = slice(start, min(start + step, queries))
                _Block(attention, sequence, head, rows, precision).run(inputs, results)
    for tensor, result in results.items():
        if not tensor.offsets:
            store_rounded(arrays[tensor], result)
            continue
        for sequence in sequences:
            out = sequence.of(tensor)
            store_rounded(out, result[sequence.index, :, : out.shape[1], : out.shape[2]])
    if fault := next((sequence.fault for sequence in sequences if sequence.fault), None):
        raise fault


class _Block:
    """Some queries of one head. Its values are matrices, which may still have to be broadcast."""

    def __init__(
        self,
        attention: Attention,
        sequence: Sequence,
        head: int,
        queries: slice,
        precision: int,
    ) -> None:
        self._attention, self._index, self._head = attention, sequence.index, head
        self._slices = {Role.QUERIES: queries, Role.KEYS: slice(0, sequence.lengths[Role.KEYS])}
        self._precision = precision
        self._values: dict[Tensor, Array] = {}
        self._exact: set[Tensor] = set()
        """Those that need no rounding to be a factor."""

    def run(self, inputs: Arrays, results: Arrays) -> None:
        for tensor, array in inputs.items():
            whole = len(tensor.dims) != 4
            self._values[tensor] = array[0] if whole else array[self._place(tensor)[1:]]
        self._exact.update(inputs)
        for step in self._attention.steps:
            if isinstance(step, PagedCacheLoad):
                continue
            (out,) = step.outputs
            self._values[out] = value = self._compute(step, out)
            if out in results and out in self._attention.sums:
                results[out][self._place(out)] += value
            elif out in results:
                results[out][self._place(out)] = value

    def _place(self, tensor: Tensor) -> tuple[int, int, slice, slice]:
        """Neighbouring heads share one of a tensor that has fewer."""
        batch, heads, *matrix = tensor.dims
        axes = zip(self._attention.roles_of(tensor), matrix, strict=True)
        rows, columns = (self._slices[role] if role else slice(0, n) for role, n in axes)
        head = self._head * heads // self._attention.scores.dims[1]
        return self._index % batch, head, rows, columns

    def _indices(self, tensor: Tensor) -> list[Array]:
        batch, head, rows, columns = self._place(tensor)
        return [np.full((1, 1), batch), np.full((1, 1), head), *np.ogrid[rows, columns]]

    def _whole(self, tensor: Tensor) -> Array:
        shape = [part.stop - part.start for part in self._place(tensor)[2:]]
        return np.broadcast_to(self._values[tensor], shape)

    def _compute(self, step: Operation, out: Tensor) -> Array:
        if isinstance(step, PointwiseOperation):
            return self._pointwise(step, out)
        if isinstance(step, MatmulOperation):
            product: Array = self._factor(step.a) @ self._factor(step.b)
            return product
        if isinstance(step, ReductionOperation):
            return self._reduce(step)
        if isinstance(step, RngOperation):
            places = zip(self._indices(out), packed_strides(out.dims), strict=True)
            return step.draw(self._values, np.asarray(sum(at * stride for at, stride in places)))
        assert isinstance(step, Reshape)
        if step.x in self._exact:
            self._exact.add(out)
        return self._values[step.x].T if step.transposes else self._values[step.x]

    def _factor(self, tensor: Tensor) -> Array:
        """Tensor cores take 16 bits. All else stays in float32, whatever its descriptor says."""
        value = self._whole(tensor)
        if tensor in self._exact:
            return value
        return with_fraction_bits(value.astype(np.float32, copy=False), self._precision)

    def _pointwise(self, step: PointwiseOperation, out: Tensor) -> Array:
        if step.function == "GEN_INDEX":
            return self._indices(out)[step.pointwise.axis]
        given = [self._values[tensor] for tensor in step.inputs]
        if step.b and self._attention.is_one_a_query(step.b):
            # A query that sees no key gets zeros, where the softmax as it is spelt gives NaN.
            if step.function == "SUB":
                given[1] = np.where(given[1] == -np.inf, 0, given[1])
            elif step.function == "DIV":
                given[1] = np.where(given[1] == 0, 1, given[1])
        return step.evaluate(*given)

    def _reduce(self, step: ReductionOperation) -> Array:
        operator, x = step.reduction.operator, self._whole(step.x).astype(np.float32, copy=False)
        axes = tuple(axis - 2 for axis in (2, 3) if step.x.dims[axis] != step.y.dims[axis])
        if operator is Op.CUDNN_REDUCE_TENSOR_AMAX:
            x = np.abs(x)
        function, initial = _REDUCTIONS[operator]
        reduced: Array = function.reduce(x, axes, keepdims=True, initial=initial)
        # The gradient of a sink is spelt without its sign, which hardware's kernel supplies.
        one_a_head = step.y.dims == (1, self._attention.scores.dims[1], 1, 1)
        of_sink = one_a_head and step.y in self._attention.sums
        return -reduced if of_sink and self._attention.is_one_a_query(step.x) else reduced
