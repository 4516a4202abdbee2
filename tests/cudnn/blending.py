"""What the tests of calls with an alpha, a beta and a gradient share."""

import numpy as np
import torch

from cudnn_emu import raw
from tests.cudnn.support import Placed
from tests.support import assert_sums_close, pick, random_values

LAYOUTS = ["NCHW", "NHWC", "gaps"]
BAD_PARAM, NOT_SUPPORTED = raw.CUDNN_STATUS_BAD_PARAM, raw.CUDNN_STATUS_NOT_SUPPORTED


class Blended:
    """An output with random factors. It starts as NaN when beta is 0, and so must not be read."""

    def __init__(self, gpu, rng, shape, dtype, layout):
        self.alpha, self.beta = pick(rng, [(1, 0), (0.5, 0), (1, 1), (-1.5, 0.25)])
        self.prior = random_values(rng, tuple(shape), dtype)
        start = self.prior if self.beta else np.full_like(self.prior, np.nan)
        self.placed = Placed(gpu, start, layout)
        self.arguments = (self.beta, *self.placed.as_tensor())

    def assert_holds(self, result, precision=None):
        expected = self.alpha * torch.as_tensor(result).detach().numpy()
        assert_sums_close(
            self.placed.numpy(), expected + self.beta * self.prior.astype("f8"), precision
        )


def variable(values):
    return torch.tensor(values.astype("f8"), requires_grad=True)


def gradient(y, x, dy):
    return torch.autograd.grad(y, x, torch.tensor(dy.astype("f8")), retain_graph=True)[0]


def ones(gpu, shape, dtype="f4", layout="NCHW"):
    return Placed(gpu, np.ones(shape, dtype), layout).as_tensor()


def blamed(gpu):
    return [finding.argument for finding in gpu.findings]
