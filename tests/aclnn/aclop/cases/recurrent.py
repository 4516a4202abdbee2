"""LSTM and GRU layers, a step at a time."""

import torch

from tests.aclnn.aclop.cases import Case, case, normal

STEPS, BATCH, FEATURES, HIDDEN = 4, 3, 2, 5


def unrolled(step, states, lengths, backwards):
    """y, the states at every step, what else `step` gives, and the last states."""
    rows = [None] * STEPS
    for t in reversed(range(STEPS)) if backwards else range(STEPS):
        live = (t < lengths)[:, None]
        new, gates = step(t, *states)
        states = [torch.where(live, *pair) for pair in zip(new, states, strict=True)]
        rows[t] = [new[0] * live, *states, *(gate * live for gate in gates)]
    return [torch.stack(column) for column in zip(*rows, strict=True)], states


def slopes(results, *inputs):
    arriving = [torch.randn_like(each) for each in results]
    return arriving, torch.autograd.grad(results, inputs, arriving)


@case("DynamicRNN", "DynamicRNNV2", "DynamicRNNGrad", "DynamicRNNV2Grad")
def lstm(name):
    for backwards, order, lengths in (False, "ifjo", [4, 4, 4]), (True, "ijfo", [4, 3, 1]):
        x, w, b = (
            normal(STEPS, BATCH, FEATURES),
            normal(FEATURES + HIDDEN, 4 * HIDDEN),
            normal(4 * HIDDEN),
        )
        first, lengths = [normal(BATCH, HIDDEN), normal(BATCH, HIDDEN)], torch.tensor(lengths)

        def step(t, h, c, x=x, w=w, b=b, order=order):
            named = dict(zip(order, (torch.cat([x[t], h], 1) @ w + b).chunk(4, 1), strict=True))
            i, j, f, o = (
                named["i"].sigmoid(),
                named["j"].tanh(),
                (named["f"] + 0.5).sigmoid(),
                named["o"].sigmoid(),
            )
            c = f * c + i * j
            return [o * c.tanh(), c], [i, j, f, o]

        (y, h, c, *gates), last = unrolled(step, first, lengths, backwards)
        arriving, (dw, *others) = slopes([y, *last], w, b, x, *first)
        direction = "REDIRECTIONAL" if backwards else "UNIDIRECTIONAL"
        settings = {"direction": direction, "gate_order": order, "forget_bias": 0.5}
        mask = (torch.arange(STEPS)[:, None] < lengths)[..., None].expand_as(y).half()
        halves, dhalves = w.split([FEATURES, HIDDEN]), dw.split([FEATURES, HIDDEN])
        kept = [y, *first, h, c, *arriving, *gates, c.tanh()]
        yield {
            "DynamicRNN": Case([x, w, b, mask, *first], [y, h, c, *gates, c.tanh()], settings),
            "DynamicRNNV2": Case(
                [x, *halves, b, lengths, *first], [y, h, c, *gates, c.tanh()], settings
            ),
            "DynamicRNNGrad": Case([x, w, b, *kept, mask], [dw, *others], settings),
            "DynamicRNNV2Grad": Case([x, *halves, *kept, lengths], [*dhalves, *others], settings),
        }[name]


@case("DynamicGRUV2", "DynamicGRUV2Grad")
def gru(name):
    x, first = normal(STEPS, BATCH, FEATURES), normal(BATCH, HIDDEN)
    matrices = [normal(FEATURES, 3 * HIDDEN), normal(HIDDEN, 3 * HIDDEN)]
    biases = [normal(3 * HIDDEN), normal(3 * HIDDEN)]

    def step(t, h):
        fed, own = (
            (x[t] @ matrices[0] + biases[0]).chunk(3, 1),
            (h @ matrices[1] + biases[1]).chunk(3, 1),
        )
        z, r = (fed[0] + own[0]).sigmoid(), (fed[1] + own[1]).sigmoid()
        n = (fed[2] + r * own[2]).tanh()
        return [(1 - z) * n + z * h], [z, r, n, own[2]]

    (y, h, *gates), last = unrolled(step, [first], torch.full([BATCH], STEPS), False)
    arriving, results = slopes([y, *last], *matrices, *biases, x, first)
    if "Grad" in name:
        yield Case([x, *matrices, y, first, h, *arriving, *gates], results)
    else:
        yield Case([x, *matrices, *biases, None, first], [y, h, *gates])
