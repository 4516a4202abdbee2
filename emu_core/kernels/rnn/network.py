"""Stacked recurrent layers over sequences of unequal length, forward and backward.

Sequences are (time, batch, features), zero past their ends. A sweep is one direction of one layer,
and states are (sweep, batch, features). Every array is of one floating type.
"""

import enum
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from attrs import frozen

from emu_core.base.arrays import Array
from emu_core.kernels.elementwise.special import sigmoid
from emu_core.kernels.numeric import kernel
from emu_core.kernels.rnn.lstm_cell import gate_slopes


class Cell(enum.Enum):
    RELU = enum.auto()
    TANH = enum.auto()
    LSTM = enum.auto()
    """Its gates are input, forget, candidate and output."""
    GRU = enum.auto()
    """Its gates are reset, update and candidate."""

    @property
    def gates(self) -> int:
        return {Cell.LSTM: 4, Cell.GRU: 3}.get(self, 1)


class CellWeights(NamedTuple):
    """One sweep's, with the gates stacked as rows.

    Those that a network lacks are empty. With no `input`, every gate gets x itself.
    """

    input: Array
    recurrent: Array
    projection: Array
    input_bias: Array
    recurrent_bias: Array


class SweepState(NamedTuple):
    """What the forward pass leaves for the backward ones."""

    gates: Array
    memory: Array
    """An LSTM's cell states, or the recurrent term of a GRU's candidate."""
    outputs: Array
    """Of each layer but the last."""
    gains: Array
    """What dropout multiplies those by. The caller fills it in."""


class Slopes(NamedTuple):
    """The gradients of each matrix product, from which those of the weights follow."""

    input: Array
    recurrent: Array
    projection: Array


@frozen
class Network:
    cell: Cell
    layers: int
    directions: int
    hidden: int
    width: int
    """Of one sweep's output: `hidden`, or less if an LSTM projects it."""
    clip: tuple[float, float] | None = None
    """Bounds on an LSTM's cell state."""
    clip_keeps_nan: bool = True

    @property
    def sweeps(self) -> int:
        return self.layers * self.directions

    @property
    def rows(self) -> int:
        return self.cell.gates * self.hidden

    @property
    def projects(self) -> bool:
        return self.width < self.hidden

    def trace_shapes(self, steps: int, batch: int) -> list[tuple[int, ...]]:
        each = self.sweeps, steps, batch
        between = self.layers - 1, steps, batch, self.directions * self.width
        return [(*each, self.rows), (*each, self.hidden * (self.cell.gates > 1)), between, between]

    def slope_shapes(self, steps: int, batch: int) -> list[tuple[int, ...]]:
        each = self.sweeps, steps, batch
        return [(*each, self.rows), (*each, self.rows), (*each, self.width * self.projects)]


@frozen
class Pass:
    """One batch's way through a network."""

    net: Network
    lengths: Array
    trace: SweepState
    squashed: Array | None = None
    """tanh of an LSTM's cell states, if the caller has kept that too."""

    def forward(
        self, weights: Sequence[CellWeights], x: Array, h: Array, c: Array, out: Array
    ) -> None:
        """Take `h` and `c` from the first states to the last, in place."""
        for sweep, own in enumerate(weights):
            fed = self._input_of(sweep, x)
            fed = _dot(fed, own.input.T) if own.input.size else np.tile(fed, self.net.cell.gates)
            if own.input_bias.size:
                fed += own.input_bias
            outputs = self._output_of(sweep, out)
            for step in self._steps(sweep):
                live = (step < self.lengths)[:, None]
                new = self._step(own, (sweep, step), fed[step], h[sweep], c[sweep])
                np.copyto(h[sweep], new, where=live)
                if self.net.cell is Cell.LSTM:
                    np.copyto(c[sweep], self.trace.memory[sweep, step], where=live)
                outputs[step] = np.where(live, new, 0)

    def _step(
        self, weights: CellWeights, at: tuple[int, int], fed: Array, h: Array, c: Array
    ) -> Array:
        net, gates, memory = self.net, self.trace.gates[at], self.trace.memory[at]
        recurrent = h @ weights.recurrent.T
        if weights.recurrent_bias.size:
            recurrent += weights.recurrent_bias
        np.add(fed, recurrent, out=gates)
        match net.cell:
            case Cell.RELU:
                new: Array = np.maximum(gates, 0, out=gates)
            case Cell.TANH:
                new = np.tanh(gates, out=gates)
            case Cell.GRU:
                r, z, n = self._split(gates)
                _squash(r, z)
                memory[...] = recurrent[:, -net.hidden :]
                np.tanh(fed[:, -net.hidden :] + r * memory, out=n)
                new = (1 - z) * n + z * h
            case Cell.LSTM:
                i, f, g, o = self._split(gates)
                _squash(i, f, o)
                memory[...] = f * c + i * np.tanh(g, out=g)
                if net.clip:
                    floored = (np.maximum if net.clip_keeps_nan else np.fmax)(memory, net.clip[0])
                    np.minimum(floored, net.clip[1], out=memory)
                new = o * np.tanh(memory)
        return new @ weights.projection.T if net.projects else new

    def backward(
        self,
        weights: Sequence[CellWeights],
        y: Array,
        dy: Array,
        first: tuple[Array, Array],
        dh: Array,
        dc: Array,
        slopes: Slopes,
        out: Array,
    ) -> None:
        """out = dx. Takes `dh` and `dc` from the last states to the `first` h and c, in place."""
        net = self.net
        for layer in reversed(range(net.layers)):
            dx = np.zeros_like(self.trace.outputs[0] if layer else out)
            for sweep, given in enumerate(np.split(dy, net.directions, -1), layer * net.directions):
                own = weights[sweep]
                if net.cell is Cell.LSTM:
                    before = self._before(sweep, self.trace.memory[sweep], first[1])
                else:
                    before = self._before(sweep, self._output_of(sweep, y), first[0])
                for step in reversed(self._steps(sweep)):
                    at, live = (sweep, step), (step < self.lengths)[:, None]
                    total = np.where(live, given[step] + dh[sweep], 0)
                    carried = np.where(live, dc[sweep], 0)
                    earlier = self._step_back(own, at, before[step], total, carried, slopes)
                    np.copyto(dh[sweep], earlier, where=live)
                    np.copyto(dc[sweep], carried, where=live)
                fed = slopes.input[sweep]
                dx += _dot(fed, own.input) if own.input.size else sum(self._split(fed))
            dy = dx * self.trace.gains[layer - 1] if layer else dx
        out[...] = dy

    def _step_back(
        self,
        weights: CellWeights,
        at: tuple[int, int],
        before: Array,
        dh: Array,
        dc: Array,
        slopes: Slopes,
    ) -> Array:
        """The gradient of the h that entered a step. That of c replaces `dc`."""
        net, gates, memory = self.net, self.trace.gates[at], self.trace.memory[at]
        fed, recurrent = slopes.input[at], slopes.recurrent[at]
        if weights.projection.size:
            slopes.projection[at] = dh
            dh = dh @ weights.projection
        match net.cell:
            case Cell.RELU:
                fed[...] = recurrent[...] = np.where(gates > 0, dh, 0)
            case Cell.TANH:
                fed[...] = recurrent[...] = dh * (1 - gates * gates)
            case Cell.GRU:
                r, z, n = self._split(gates)
                dn = dh * (1 - z) * (1 - n * n)
                dr, dz = dn * memory * r * (1 - r), dh * (before - n) * z * (1 - z)
                fed[...], recurrent[...] = np.hstack([dr, dz, dn]), np.hstack([dr, dz, dn * r])
            case Cell.LSTM:
                i, f, g, o = self._split(gates)
                squashed = np.tanh(memory) if self.squashed is None else self.squashed[at]
                dc += dh * o * (1 - squashed * squashed)
                if net.clip:
                    dc[f * before + i * g != memory] = 0
                fed[...] = recurrent[...] = gate_slopes([i, f, g, o], before, squashed, dh, dc)
                dc *= f
        earlier: Array = recurrent @ weights.recurrent
        return earlier + dh * z if net.cell is Cell.GRU else earlier

    def add_weight_gradients(
        self, x: Array, y: Array, h: Array, slopes: Slopes, out: Sequence[CellWeights]
    ) -> None:
        """`h` holds the first states."""
        for sweep, own in enumerate(out):
            fed, recurrent, projected = (slope[sweep] for slope in slopes)
            own.recurrent[...] += _outer(
                recurrent, self._before(sweep, self._output_of(sweep, y), h)
            )
            if own.input.size:
                own.input[...] += _outer(fed, self._input_of(sweep, x))
            if own.projection.size:
                *_, o = self._split(self.trace.gates[sweep])
                own.projection[...] += _outer(projected, o * np.tanh(self.trace.memory[sweep]))
            for bias, slope in (own.input_bias, fed), (own.recurrent_bias, recurrent):
                if bias.size:
                    bias += slope.sum((0, 1))

    def activations(self, sweep: int, y: Array, h: Array, c: Array) -> list[Array]:
        """The gates, then a GRU's memory and h, or an LSTM's h, c and tanh(c), at every step.

        Past a sequence's end the gates are 0, and the states rest at the given `h` and `c`.
        """
        live = (np.arange(len(y))[:, None] < self.lengths)[..., None]
        gates = [np.where(live, gate, 0) for gate in self._split(self.trace.gates[sweep])]
        hidden = np.where(live, self._output_of(sweep, y), h)
        memory = np.where(live, self.trace.memory[sweep], c)
        rest = [memory, hidden] if self.net.cell is Cell.GRU else [hidden, memory, np.tanh(memory)]
        return gates + rest

    def _steps(self, sweep: int) -> range:
        steps = range(self.trace.gates.shape[1])
        return steps[::-1] if sweep % self.net.directions else steps

    def _split(self, gates: Array) -> list[Array]:
        hidden = self.net.hidden
        return [gates[..., start : start + hidden] for start in range(0, self.net.rows, hidden)]

    def _input_of(self, sweep: int, x: Array) -> Array:
        below = sweep // self.net.directions - 1
        return x if below < 0 else self.trace.outputs[below] * self.trace.gains[below]

    def _output_of(self, sweep: int, y: Array) -> Array:
        layer, direction = divmod(sweep, self.net.directions)
        whole = y if layer == self.net.layers - 1 else self.trace.outputs[layer]
        return np.split(whole, self.net.directions, -1)[direction]

    def _before(self, sweep: int, states: Array, first: Array) -> Array:
        """The state that entered each step, from those that left them."""
        backwards = sweep % self.net.directions
        entered = np.roll(states, -1 if backwards else 1, axis=0)
        entered[self.lengths - 1 if backwards else 0, np.arange(len(self.lengths))] = first[sweep]
        return entered


@kernel
def unroll(
    net: Network,
    x: Array,
    parameters: list[Array],
    first: list[Array],
    live: Array | None,
    keeps: bool,
) -> list[Array]:
    """The output, the last h (and an LSTM's c), and if it `keeps` them each sweep's activations.

    `parameters` has each sweep's two matrices, and then perhaps its two biases. `first` has the
    states, unless they are 0. `live` says how many sequences, from the first, each step has.
    """
    x = x if live is None else x.reshape(len(live), -1, x.shape[-1])
    steps, batch, _ = x.shape
    lengths, weights = lengths_of(live, steps, batch), weights_of(net, parameters)
    start = np.zeros((2, net.sweeps, batch, net.hidden), x.dtype)
    for state, given in zip(start, first, strict=False):
        state[...] = given
    last, y = start.copy(), np.empty((steps, batch, net.directions * net.hidden), x.dtype)
    trace = SweepState(*(np.ones(shape, x.dtype) for shape in net.trace_shapes(steps, batch)))
    (run := Pass(net, lengths, trace)).forward(weights, x, last[0], last[1], y)
    results = [y, *last[: 1 + (net.cell is Cell.LSTM)]]
    for sweep in range(net.sweeps * keeps):
        resting = start if sweep % net.directions else last
        results += run.activations(sweep, y, *resting[:, sweep])
    return results


def lengths_of(live: Array | None, steps: int, batch: int) -> Array:
    return np.full(batch, steps) if live is None else (live[:, None] > np.arange(batch)).sum(0)


def weights_of(net: Network, parameters: list[Array]) -> list[CellWeights]:
    count, none = len(parameters) // net.sweeps, np.empty(0, parameters[0].dtype)
    groups = [parameters[at : at + count] for at in range(0, len(parameters), count)]
    return [CellWeights(own[0], own[1], none, *(own[2:] or [none, none])) for own in groups]


def _squash(*gates: Array) -> None:
    for gate in gates:
        gate[...] = sigmoid(gate)


def _dot(sequences: Array, matrix: Array) -> Array:
    """One product for all steps, where `@` would make one for each."""
    return np.tensordot(sequences, matrix, 1)


def _outer(left: Array, right: Array) -> Array:
    return np.tensordot(left, right, ((0, 1), (0, 1)))
