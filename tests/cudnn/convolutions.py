"""What the tests of convolutions and activations share."""

import numpy as np
import torch

from cudnn_emu import check, raw
from tests.cudnn.support import FLOATS, Placed, convolution_of
from tests.support import generator, pick, random_values


def activation_of(mode, nan=raw.CUDNN_PROPAGATE_NAN):
    desc = check(raw.cudnnCreateActivationDescriptor())
    check(raw.cudnnSetActivationDescriptor(desc, mode, nan, 0.75))
    check(raw.cudnnSetActivationDescriptorSwishBeta(desc, 1.5))
    return desc


def by_torch(x, w, flip=False, **window):
    return convolved(*as_leaves(x, w), flip, **window).detach().numpy()


def as_leaves(*arrays):
    return [torch.tensor(array.astype("f8"), requires_grad=True) for array in arrays]


def convolved(x, w, flip=False, **window):
    convolve = torch.nn.functional.conv2d if x.ndim == 4 else torch.nn.functional.conv3d
    return convolve(x, w.flip(list(range(2, w.ndim))) if flip else w, **window)


class RandomLayer:
    """A small convolution of any type, window and mode, with PyTorch's result `y`."""

    def __init__(self, gpu, seed):
        self.gpu, self.rng = gpu, (rng := generator(seed))
        self.dtype, axes, groups = FLOATS[seed % 4], pick(rng, [2, 2, 3]), pick(rng, [1, 1, 2, 3])
        kernel, dilation = rng.integers(1, 4, axes), rng.integers(1, 3, axes)
        window = {
            "padding": rng.integers(0, 3, axes).tolist(),
            "stride": rng.integers(1, pick(rng, [2, 4, 4]), axes).tolist(),
            "dilation": dilation.tolist(),
            "groups": groups,
        }
        batch, c, k = rng.integers(1, 4, 3)
        size = (kernel - 1) * dilation + rng.integers(1, 6, axes)
        self.x = self.random((batch, c * groups, *size))
        self.w = self.random((k * groups, c, *kernel))
        self.alpha, self.beta = pick(rng, [(1, 0), (0.5, 0), (1, 1), (-1.5, 0.25)])
        mode, self.layout = pick(rng, [0, 1]), pick(rng, ["NCHW", "NHWC", "gaps"])
        self.conv = convolution_of(**window, mode=mode, compute=int(self.dtype == "f8"))
        self.leaves = as_leaves(self.x, self.w)
        self.y = convolved(*self.leaves, flip=mode == raw.CUDNN_CONVOLUTION, **window)

    def random(self, shape):
        return random_values(self.rng, tuple(shape), self.dtype)

    def blended(self, result, layout):
        """An output on the device, and what it should hold after the call."""
        prior = self.random(result.shape)
        placed = Placed(self.gpu, prior if self.beta else np.full_like(prior, np.nan), layout)
        return placed, self.alpha * result.detach().numpy() + self.beta * prior.astype("f8")
