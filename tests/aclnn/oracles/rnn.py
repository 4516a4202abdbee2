"""GRU and LSTM: PyTorch for the results, and the pages' formulae for what training keeps."""

import torch

from tests.aclnn.oracle import RETURNS_EARLY, ZERO_WEIGHTS, Out, oracle


def gru_step(fed, carried, h, _):
    (a, b, c), (d, e, hn) = fed.chunk(3, 1), carried.chunk(3, 1)
    r, z = (a + d).sigmoid(), (b + e).sigmoid()
    n = (c + r * hn).tanh()
    h = (1 - z) * n + z * h
    return h, None, [r, z, n, hn, h]


def lstm_step(fed, carried, _, c):
    i, f, j, o = (fed + carried).chunk(4, 1)
    i, f, j, o = i.sigmoid(), f.sigmoid(), j.tanh(), o.sigmoid()
    c = f * c + i * j
    return o * c.tanh(), c, [i, j, f, o, o * c.tanh(), c, c.tanh()]


def kept(step, x, sweeps, directions, states):
    found, outputs = [], []
    for at, (w, r, *biases) in enumerate(sweeps):
        h, c, rows = states[0][at], states[-1][at], [None] * len(x)
        b, d = biases or (0, 0)
        for t in range(len(x))[:: -1 if at % directions else 1]:
            h, c, rows[t] = step(x[t] @ w.T + b, h @ r.T + d, h, c)
        found.append([torch.stack(kind) for kind in zip(*rows, strict=True)])
        outputs.append(found[-1][4])
        if len(outputs) == directions:
            x, outputs = torch.cat(outputs, 2), []
    return [[Out(tensor) for tensor in kind] for kind in zip(*found, strict=True)]


@oracle("GRU", "LSTM", cases=20, sums=True, no_nan=ZERO_WEIGHTS, skips_empty=RETURNS_EARLY)
def recurrent(draw):
    lstm, (steps, batch, width, hidden) = draw.name == "LSTM", draw.shape(4, longest=3)
    layers, biased, both, batch_first = draw.int(1, 2), draw.flag(), draw.flag(), draw.flag()
    rows, directions, sweeps = (3 + lstm) * hidden, 1 + both, []
    for at in range(layers * directions):
        fed = width if at < directions else directions * hidden
        shapes = [(rows, fed), (rows, hidden), *[(rows,)] * 2 * biased]
        sweeps.append([draw.tensor(*shape, within=(-1, 1)) for shape in shapes])
    params = [tensor for sweep in sweeps for tensor in sweep]
    states = [draw.tensor(len(sweeps), batch, hidden) for _ in range(1 + lstm)]
    hx = (states if lstm else states[0]) if draw.flag() else None
    if hx is None:
        states = [state * 0 for state in states]
    x, options = draw.tensor(steps, batch, width), (biased, layers, 0.0, draw.flag(), both)

    if lstm and draw.int(0, 2) == 0:
        lengths = sorted([steps, *(draw.int(1, steps) for _ in range(batch - 1))], reverse=True)
        packed, options = (
            torch.nn.utils.rnn.pack_padded_sequence(x, lengths),
            (biased, layers, 0.0, False, both),
        )
        y, *last = torch.lstm(packed.data, packed.batch_sizes, states, params, *options)
        y, _ = torch.nn.utils.rnn.pad_packed_sequence(packed._replace(data=y))
        given = (
            draw.given(x.flatten(0, 1)),
            params,
            hx or [*map(draw.given, states)],
            draw.given(packed.batch_sizes, "i8"),
        )
        return *given, *options, batch_first, Out(y), *map(Out, last), *[None] * 7

    given = draw.given(x.transpose(0, 1)) if batch_first else x
    function, start = (torch.lstm, states) if lstm else (torch.gru, states[0])
    results = function(given, start, params, *options, batch_first)
    saved = kept(lstm_step if lstm else gru_step, x, sweeps, directions, states)
    saved = saved if options[3] else [None] * len(saved)
    return given, params, hx, None, *options, batch_first, *map(Out, results), *saved
