"""Dropout by bytes, sampling, CTC, AdamW and the gradient of distances."""

import numpy as np
import torch
import torch.nn.functional as F

from tests.aclnn.aclop.cases import Case, case, gradients, normal, unit, whole


@case("DropOutGenMaskV3")
def certain_masks(name):
    for prob in (0, 1):
        yield Case([[2, 3], np.float32(prob)], [np.full((2, 3), prob, "u1")])


@case("DropOutDoMaskV3", "AxpyWithSoftmaxAndDropOutDoMask", "DropoutWithMulsAndSoftmaxGrad")
def dropout_by_bytes(name):
    a, b, mask = normal(2, 3), normal(2, 3), whole(128, below=2, dtype=torch.uint8)
    gains, weights = mask[:6].view(2, 3) / 0.75, (a + 0.3 * b).softmax(-1)
    dy, db = gradients(weights * gains, b)
    settings = {"alpha": 0.3, "input_keep_prob": 0.75}
    yield {
        "DropOutDoMaskV3": Case([a, mask, np.float32(0.75)], [a * gains]),
        "AxpyWithSoftmaxAndDropOutDoMask": Case([a, b, mask], [weights, weights * gains], settings),
        "DropoutWithMulsAndSoftmaxGrad": Case([dy, mask, weights], [db], settings),
    }[name]


@case("RandomChoiceWithMask")
def fewer_than_are_wanted(name):
    rows, valid = np.int32([[0, 1], [1, 0], [0, 0]]), np.array([True, True, False])
    yield Case([~np.eye(2, dtype=bool)], [rows, valid], {"count": 3})


@case("CTCLossV2", "CTCLossV2Grad")
def ctc(name):
    scores, targets = normal(4, 2, 3), 1 + whole(2, 1, below=2)
    given = [scores.log_softmax(2), targets, [4, 4], [1, 1]]
    costs, alpha = torch._ctc_loss(*given)
    alpha = F.pad(alpha, (0, 5), value=-np.inf)
    dy, dscores = gradients(costs, scores)
    if name == "CTCLossV2":
        yield from (Case(given, [costs, alpha], {"blank": blank}) for blank in (0, 3))
    else:
        yield Case([dy, *given, costs, alpha], [dscores])


@case("ApplyAdamW")
def second_step_of_adamw(name):
    var = normal(2, 3)
    optimiser = torch.optim.AdamW([var], 0.1, (0.9, 0.99), 1e-3, 0.2, maximize=True)
    states = []
    for _ in range(2):
        var.grad = unit(2, 3).detach()
        optimiser.step()
        state = var, optimiser.state[var]["exp_avg"], optimiser.state[var]["exp_avg_sq"]
        states.append([each.detach().clone() for each in state])
    numbers = np.float32([0.9, 0.99, 0.1, 0.2, 0.9, 0.99, 1e-3])
    yield Case([*states[0], *numbers, var.grad], states[1], {"maximize": True})


@case("CdistGrad")
def distances(name):
    a, b = normal(2, 3, 4), normal(2, 5, 4)
    for p in (0.5, 1.0, 2.0, np.inf):
        dy, da = gradients(y := torch.cdist(a, b, p), a)
        given = torch.broadcast_tensors(dy[..., None], a[:, :, None], b[:, None], y[..., None])
        yield Case(given, [da], {"p": -1.0 if p == np.inf else p})
    dy, x1, x2, rounded_down = np.float16([1, 1, -(2**-12), 1]).reshape(4, 1, 1, 1)
    yield Case([dy, x1, x2, rounded_down], [dy[0]], {"p": -1.0})
