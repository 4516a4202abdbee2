"""The backward pass of stacked layers, from the activations that `network.unroll` handed out."""

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel
from emu_core.kernels.rnn.network import (
    Cell,
    Network,
    Pass,
    Slopes,
    SweepState,
    lengths_of,
    weights_of,
)


@kernel
def backward(
    net: Network,
    x: Array,
    dy: Array | None,
    parameters: list[Array],
    first: list[Array],
    kept: list[Array],
    dlast: list[Array | None],
    live: Array | None,
) -> list[Array]:
    """The gradients of x, the first states and the parameters. An absent gradient is 0."""
    steps, batch, _ = kept[0].shape
    run, y = _restored(net, kept, lengths_of(live, steps, batch))
    x = x.reshape(steps, batch, -1)
    dy = np.zeros_like(y) if dy is None else dy.reshape(y.shape)
    carried = np.zeros((2, *first[0].shape), x.dtype)
    for state, given in zip(carried, dlast, strict=False):
        state[...] = 0 if given is None else given
    slopes = Slopes(*(np.zeros(shape, x.dtype) for shape in net.slope_shapes(steps, batch)))
    weights, dx = weights_of(net, parameters), np.empty_like(x)
    run.backward(weights, y, dy, (first[0], first[-1]), carried[0], carried[1], slopes, dx)
    sums = [np.zeros_like(parameter) for parameter in parameters]
    run.add_weight_gradients(x, y, first[0], slopes, weights_of(net, sums))
    return [dx, *carried[: len(first)], *sums]


def _restored(net: Network, kept: list[Array], lengths: Array) -> tuple[Pass, Array]:
    """The forward pass that kept these, and its output."""
    count, gates = len(kept) // net.sweeps, net.cell.gates
    kinds = [np.stack(kept[at::count]) for at in range(count)]
    if net.cell is Cell.GRU:
        (memory, h), squashed = kinds[gates:], None
    else:
        h, memory, squashed = kinds[gates:]
    outputs = np.concatenate([h[side :: net.directions] for side in range(net.directions)], -1)
    between = outputs[:-1]
    trace = SweepState(np.concatenate(kinds[:gates], -1), memory, between, np.ones_like(between))
    return Pass(net, lengths, trace, squashed), outputs[-1]
