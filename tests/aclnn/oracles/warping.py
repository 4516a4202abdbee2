"""Grids, and sampling on them."""

import torch

from aclnn_emu import raw
from aclnn_emu.vendor.chips import NEWER
from tests.aclnn.oracle import Out, oracle


@oracle("AffineGrid")
def affine(draw):
    size, corners = list(draw.shape(4, 5)), draw.flag()
    theta = draw.tensor(size[0], len(size) - 2, len(size) - 1)
    return theta, size, corners, Out(torch.affine_grid_generator(theta, size, corners))


@oracle(*(f"GridSampler{n}D{way}" for n in "23" for way in ("", "Backward")), cases=30, slack=2)
def sample(draw):
    rank = 2 if "2D" in draw.name else 3
    x = draw.tensor(*draw.shape(2, longest=2), *draw.shape(rank, longest=5)).requires_grad_()
    grid = draw.tensor(len(x), *draw.shape(rank, longest=3), rank, within=(-2.5, 2.5))
    cubic = rank == 2 and draw.family in NEWER and draw.dtype != "f8"
    options = draw.int(0, 1 + cubic), draw.int(0, 2), draw.flag()
    y = torch.grid_sampler(x, grid.requires_grad_(), *options)
    last = rank == 3 and draw.flag()
    format = raw.ACL_FORMAT_NDHWC if last else raw.ACL_FORMAT_ND

    def laid(tensor):
        return tensor.movedim(1, -1) if last else tensor

    arguments = draw.given(laid(x), format=format), grid, *options
    if "Backward" not in draw.name:
        return *arguments, Out(laid(y), format=format)
    y.backward(dy := draw.tensor(*y.shape))
    mask = draw.pick([True, True], [True, True], [True, False], [False, True])
    outs = [
        Out(g) if wanted else draw.tensor(*g.shape)
        for g, wanted in zip([laid(x.grad), grid.grad], mask, strict=True)
    ]
    return draw.given(laid(dy), format=format), *arguments, mask, *outs
