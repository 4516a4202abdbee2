"""AdamW and SGD, against PyTorch's optimisers."""

import torch

from tests.aclnn.oracle import BY_FORMULA, Ref, oracle

RATE, BETAS, DECAY, EPS = 0.25, (0.75, 0.875), 0.125, 0.0625
MOMENTS = ("exp_avg", "exp_avg_sq", "max_exp_avg_sq")


def stepped(make, weights, grad, state, **options):
    """The weights and the state after one step."""
    weights = weights.clone()
    weights.grad = grad.clone()
    optimiser = make([weights], lr=RATE, weight_decay=DECAY, **options)
    optimiser.state[weights] = {name: value.clone() for name, value in state.items()}
    optimiser.step()
    return weights, optimiser.state[weights]


def adamw(draw, steps, amsgrad, maximize, scale=1, grad_dtype=None):
    """A gradient, and the weights and moments that it changes."""
    shape = draw.shape(0, 3)
    grad, weights = draw.tensor(*shape, dtype=grad_dtype), draw.tensor(*shape)
    moments = [draw.tensor(*shape), *(draw.tensor(*shape, within=(0.5, 2)) for _ in range(2))]
    state = dict(zip(MOMENTS, moments, strict=True), step=torch.tensor(float(steps)))
    options = {"betas": BETAS, "eps": EPS, "amsgrad": amsgrad, "maximize": maximize}
    after, state = stepped(torch.optim.AdamW, weights, grad / scale, state, **options)
    return grad, Ref(weights, after), *map(Ref, moments, map(state.get, MOMENTS))


@oracle("ApplyAdamW", sums=True, no_infinities=BY_FORMULA)
def from_powers(draw):
    steps, flags = draw.int(0, 2), (draw.flag(), draw.flag())
    grad, *changed, peak = adamw(draw, steps, *flags)
    numbers = [*(beta**steps for beta in BETAS), RATE, DECAY, *BETAS, EPS]
    peak = peak.before if flags[0] or draw.flag() else None
    return *changed, *(draw.given([number]) for number in numbers), grad, peak, *flags


@oracle("ApplyAdamWV2", sums=True, no_infinities=BY_FORMULA)
def from_count(draw):
    steps, flags = draw.int(0, 5), (draw.flag(), draw.flag())
    grad, *changed, peak = adamw(draw, steps, *flags, grad_dtype=draw.pick(None, "f2"))
    peak, step = peak if flags[0] or draw.flag() else None, draw.given(steps, draw.pick("f4", "i8"))
    return *changed, peak, grad, step, RATE, *BETAS, DECAY, EPS, *flags


@oracle("FusedAdamw", views=False, cases=16, sums=True, no_infinities=BY_FORMULA)
def fused_adamw(draw):
    steps, flags = [draw.int(0, 5) for _ in range(draw.int(1, 3))], (draw.flag(), draw.flag())
    scale, found = draw.pick(None, 4), draw.pick(None, 0, 0, 1)
    rows = [adamw(draw, count, *flags, scale or 1) for count in steps]
    grads, params, means, squares, peaks = map(list, zip(*rows, strict=True))
    for ref in params + means + squares + peaks if found else ():
        ref.expected = ref.before
    state = means, squares, peaks if flags[0] or draw.flag() else None
    scaling = [None if number is None else draw.given([number], "f4") for number in (scale, found)]
    counts = [draw.given([count], "f4") for count in steps]
    return params, grads, *state, counts, *scaling, RATE, *BETAS, DECAY, EPS, *flags


@oracle("FusedSgd", views=False, cases=24, sums=True)
def fused_sgd(draw):
    momentum, dampening, nesterov = draw.pick((0, 0.5, False), (0.75, 0.5, False), (0.75, 0, True))
    maximize, first, scale = draw.flag(), draw.flag(), draw.pick(1, 4)
    options = {
        "momentum": momentum,
        "dampening": dampening,
        "nesterov": nesterov,
        "maximize": maximize,
    }
    params, grads, buffers = [], [], []
    for shape in [draw.shape(0, 3) for _ in range(draw.int(1, 3))]:
        weights, grad, buffer = (draw.tensor(*shape) for _ in range(3))
        state = {} if first else {"momentum_buffer": buffer}
        after, state = stepped(torch.optim.SGD, weights, grad / scale, state, **options)
        params.append(Ref(weights, after))
        grads.append(Ref(grad, grad / scale))
        buffers += [Ref(buffer, state["momentum_buffer"])] if momentum else []
    tensors = params, grads, buffers, None if scale == 1 else draw.given([scale], "f4")
    return *tensors, DECAY, momentum, RATE, dampening, nesterov, maximize, first


@oracle("ApplyFusedEmaAdam", sums=True, no_infinities=BY_FORMULA)
def ema_adam(draw):
    shape, mode, corrects, step = draw.shape(1, 3), draw.int(0, 1), draw.flag(), draw.int(1, 5)
    grad, weights, mean, average = (draw.tensor(*shape) for _ in range(4))
    square = draw.tensor(*shape, within=(0.5, 2))
    done = torch.tensor(step - 1.0 if corrects else 1e6)  # by then there is no bias to correct
    state = {"exp_avg": mean, "exp_avg_sq": square, "step": done}
    make = torch.optim.AdamW if mode else torch.optim.Adam
    after, state = stepped(make, weights, grad, state, betas=BETAS, eps=EPS)
    new = after, state["exp_avg"], state["exp_avg_sq"], 0.75 * average + 0.25 * after
    changed = map(Ref, (weights, mean, square, average), new)
    return grad, *changed, draw.given([step], "i8"), RATE, 0.75, *BETAS, EPS, mode, corrects, DECAY
