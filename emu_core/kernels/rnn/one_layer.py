"""One direction of one layer, whose forward pass hands out its gates for the backward pass.

Matrices are (features, gates * hidden), with the gates in the caller's order.
"""

from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel
from emu_core.kernels.rnn.network import Cell, CellWeights, Network, Pass, Slopes, SweepState


class Layer(NamedTuple):
    cell: Cell
    order: tuple[int, ...]
    """Where the caller keeps each of the cell's gates."""
    backwards: bool = False
    forget_bias: float = 0.0


class _Setup:
    """A layer that runs backwards is a forward one on sequences reversed within their lengths."""

    def __init__(self, layer: Layer, x: Array, matrices: list[Array], live: Array | None) -> None:
        (steps, batch, _), hidden = x.shape, len(matrices[1])
        self.net, self.dtype = Network(layer.cell, 1, 1, hidden, hidden), x.dtype
        self.lengths = np.full(batch, steps)
        if live is not None:
            given = live if live.ndim == 1 else np.count_nonzero(live[..., 0], axis=0)
            self.lengths = np.clip(given, 0, steps).astype(int)
        time = np.arange(steps)[:, None]
        turned = layer.backwards & (time < self.lengths)
        self._when = np.where(turned, self.lengths - 1 - time, time), np.arange(batch)
        self.columns = np.arange(self.net.rows).reshape(-1, hidden)[list(layer.order)].ravel()
        self.matrices = [matrix[:, self.columns].T.astype(x.dtype) for matrix in matrices]
        self.trace = SweepState(
            *(np.zeros(s, x.dtype) for s in self.net.trace_shapes(steps, batch))
        )
        self.run = Pass(self.net, self.lengths, self.trace)

    def turned(self, sequences: Array) -> Array:
        return np.asarray(sequences[self._when], self.dtype)

    def weights(self, *biases: Array) -> CellWeights:
        none = np.empty(0, self.dtype)
        return CellWeights(self.matrices[0], self.matrices[1], none, *(biases or (none, none)))

    def states(self, given: list[Array | None]) -> Array:
        both = np.zeros((2, 1, len(self.lengths), self.net.hidden), self.dtype)
        for state, values in zip(both, given, strict=False):
            state[...] = 0 if values is None else values
        return both


@kernel
def forward(
    layer: Layer,
    x: Array,
    matrices: list[Array],
    biases: list[Array | None],
    first: list[Array | None],
    live: Array | None,
) -> list[Array]:
    """y, and then what `Pass.activations` gives. `live` has lengths, or is a mask of y's shape."""
    setup = _Setup(layer, x, matrices, live)
    rows, hidden = setup.net.rows, setup.net.hidden
    added = [np.zeros(rows, x.dtype) if b is None else b[setup.columns] for b in biases]
    added[0][hidden : 2 * hidden] += layer.forget_bias
    start = setup.states(first)
    last, y = start.copy(), np.empty((*x.shape[:2], hidden), x.dtype)
    setup.run.forward([setup.weights(*added)], setup.turned(x), last[0], last[1], y)
    resting = start if layer.backwards else last
    return [setup.turned(each) for each in (y, *setup.run.activations(0, y, *resting[:, 0]))]


@kernel
def backward(
    layer: Layer,
    x: Array,
    matrices: list[Array],
    first: list[Array | None],
    live: Array | None,
    kept: list[Array],
    dy: Array,
    dlast: list[Array | None],
) -> list[Array]:
    """The gradients of x, both matrices, both biases and the first h and c.

    `kept` has h at every step, the memory, and the gates in the cell's order.
    """
    setup = _Setup(layer, x, matrices, live)
    x, dy, h, memory, *gates = map(setup.turned, (x, dy, *kept))
    setup.trace.memory[0], setup.trace.gates[0] = memory, np.concatenate(gates, -1)
    start, carried, dx = setup.states(first), setup.states(dlast), np.empty_like(x)
    slopes = Slopes(*(np.zeros(shape, x.dtype) for shape in setup.net.slope_shapes(*x.shape[:2])))
    weights = setup.weights(*np.zeros((2, setup.net.rows), x.dtype))
    setup.run.backward([weights], h, dy, (start[0], start[1]), carried[0], carried[1], slopes, dx)
    sums = CellWeights(*map(np.zeros_like, weights))
    setup.run.add_weight_gradients(x, h, start[0], slopes, [sums])
    back = np.argsort(setup.columns)
    parts = sums.input, sums.recurrent, sums.input_bias, sums.recurrent_bias
    return [setup.turned(dx), *(part[back].T for part in parts), *carried]
