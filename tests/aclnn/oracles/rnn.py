"""GRU and LSTM: PyTorch for the results, and the pages' formulae for what training keeps."""

import torch

from aclnn_emu import raw
from tests.aclnn.oracle import BY_FORMULA, RETURNS_EARLY, ZERO_WEIGHTS, Out, Ref, oracle

NCL = raw.ACL_FORMAT_NCL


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


def kept(step, x, sweeps, directions, states, lengths=None):
    found, outputs = [], []
    for at, (w, r, *biases) in enumerate(sweeps):
        h, c, rows = states[0][at], states[-1][at], [None] * len(x)
        b, d = biases or (0, 0)
        for t in range(len(x))[:: -1 if at % directions else 1]:
            if lengths:  # a sequence that runs backwards starts at its own end
                waits = (t >= torch.tensor(lengths) - 1)[:, None] & bool(at % directions)
                h, c = states[0][at].where(waits, h), states[1][at].where(waits, c)
            h, c, rows[t] = step(x[t] @ w.T + b, h @ r.T + d, h, c)
        found.append([torch.stack(kind) for kind in zip(*rows, strict=True)])
        outputs.append(found[-1][4])
        if len(outputs) == directions:
            x, outputs = torch.cat(outputs, 2), []
    return [[Out(tensor) for tensor in kind] for kind in zip(*found, strict=True)]


def weights(draw, gates, layers, directions, width, hidden, biased):
    rows, sweeps = gates * hidden, []
    for at in range(layers * directions):
        fed = width if at < directions else directions * hidden
        shapes = [(rows, fed), (rows, hidden), *[(rows,)] * 2 * biased]
        sweeps.append([draw.tensor(*shape, within=(-1, 1)) for shape in shapes])
    return sweeps


@oracle("GRU", "LSTM", cases=20, sums=True, no_nan=ZERO_WEIGHTS, skips_empty=RETURNS_EARLY)
def recurrent(draw):
    lstm, (steps, batch, width, hidden) = draw.name == "LSTM", draw.shape(4, longest=3)
    layers, biased, both, batch_first = draw.int(1, 2), draw.flag(), draw.flag(), draw.flag()
    directions = 1 + both
    sweeps = weights(draw, 3 + lstm, layers, directions, width, hidden, biased)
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


@oracle(
    "GRUBackward",
    "LstmBackward",
    cases=12,
    sums=True,
    slack=4,
    no_nan=ZERO_WEIGHTS,
    skips_empty=RETURNS_EARLY,
    refuses_empty="a GRU takes none",
)
def gradients(draw):
    lstm, (steps, batch, width, hidden) = draw.name == "LstmBackward", draw.shape(4, longest=3)
    layers, biased, both, batch_first = draw.int(1, 2), draw.flag(), draw.flag(), draw.flag()
    sweeps = weights(draw, 3 + lstm, layers, 1 + both, width, hidden, biased)
    params = [tensor.requires_grad_() for sweep in sweeps for tensor in sweep]
    states = [draw.tensor(len(sweeps), batch, hidden, format=NCL) for _ in range(1 + lstm)]
    x, dy = draw.tensor(steps, batch, width), draw.tensor(steps, batch, (1 + both) * hidden)
    leaves = [tensor.requires_grad_() for tensor in (x, *states)]
    options, lengths, live = (biased, layers, 0.0, True, both), None, None
    if lstm and draw.int(0, 2) == 0:
        lengths = sorted([steps, *(draw.int(1, steps) for _ in range(batch - 1))], reverse=True)
        packed = torch.nn.utils.rnn.pack_padded_sequence(x, lengths)
        y, *last = torch.lstm(packed.data, packed.batch_sizes, states, params, *options)
        y, _ = torch.nn.utils.rnn.pad_packed_sequence(packed._replace(data=y))
        live = draw.given(packed.batch_sizes, "i8")
    else:
        function, start = (torch.lstm, states) if lstm else (torch.gru, states[0])
        y, *last = function(x, start, params, *options, False)
    dlast = [None if lstm and draw.flag() else draw.tensor(*h.shape, format=NCL) for h in last]
    ends = [(a * b).sum() for a, b in zip([y, *last], [dy, *dlast], strict=True) if b is not None]
    dx, *grads = torch.autograd.grad(sum(ends), leaves + params)
    saved = kept(lstm_step if lstm else gru_step, x, sweeps, 1 + both, states, lengths)
    saved = [[draw.given(out.expected, format=NCL) for out in kind] for kind in saved]
    label = raw.ACL_FORMAT_ND if lengths else NCL
    x, dy, dx = (t.flatten(0, 1) if lengths else t.transpose(0, +batch_first) for t in (x, dy, dx))
    x, dy = (draw.given(t, format=label) for t in (x, dy))
    dfirst = [Out(grad, format=NCL) for grad in grads[: len(states)]]
    outs = Out(dx, format=label), *dfirst, [Out(grad) for grad in grads[len(states) :]]
    if lstm:
        return x, states, params, dy, *dlast, *saved, live, *options, batch_first, None, *outs
    return x, params, *states, dy, *dlast, *saved, None, biased, layers, both, batch_first, *outs


@oracle(
    "ThnnFusedLstmCell",
    "ThnnFusedLstmCellBackward",
    sums=True,
    slack=4,
    no_infinities=BY_FORMULA,
    refuses_empty="the backward pass takes none",
)
def cell(draw):
    (batch, hidden), biased = draw.shape(2), draw.flag()
    fed, carried = draw.tensor(batch, 4 * hidden).requires_grad_(), draw.tensor(batch, 4 * hidden)
    biases = [draw.tensor(4 * hidden) if biased else None for _ in range(2)]
    cx = draw.tensor(batch, hidden).requires_grad_()
    hy, cy, (i, g, f, o, *_) = lstm_step(fed, carried + sum(biases if biased else []), None, cx)
    gates = torch.cat([i, f, g, o], 1)
    if draw.name == "ThnnFusedLstmCell":
        return fed, carried, cx, *biases, Out(hy), Out(cy), Out(gates)
    dh, dc = draw.tensor(batch, hidden), draw.tensor(batch, hidden)
    dgates, dcx = torch.autograd.grad([hy, cy], [fed, cx], [dh, dc])
    dbias = Out(dgates.sum(0)) if biased else Ref(spare := draw.tensor(1), spare)
    return dh, dc, cx, draw.given(cy), draw.given(gates), biased, Out(dgates), Out(dcx), dbias
