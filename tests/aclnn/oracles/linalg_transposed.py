"""A batch of products with its rows outermost."""

import numpy as np
import torch

from aclnn_emu import raw
from tests.aclnn.oracle import Out, oracle
from tests.aclnn.oracles.long_context import repeating

KEPT, ROWS_FIRST, FLIPPED = [0, 1, 2], [1, 0, 2], [0, 2, 1]


@oracle("TransposeBatchMatMul", sums=True, refuses_empty="all")
def transposed(draw):
    batch, m, k, n = draw.shape(4)
    first, second = draw.pick((KEPT, KEPT), (ROWS_FIRST, KEPT), (ROWS_FIRST, FLIPPED))
    a = draw.tensor(*((batch, m, k)[axis] for axis in first))
    b = draw.tensor(*((batch, k, n)[axis] for axis in second))
    y, parts = torch.einsum("bmk,bkn->mbn", a.permute(first), b.permute(second)), 1
    if second == KEPT and batch in (2, 4) and draw.flag():
        y, parts = torch.stack(y.flatten(1).chunk(2, 1)), 2
    return a, b, None, None, first, second, ROWS_FIRST, draw.pick(0, 1, 2), parts, Out(y)


@oracle(
    "TransposeBatchMatMul", only=["f2"], cases=2, no_nan="its result is INT8", no_empty="as above"
)
def quantised(draw):
    a, b = (draw.tensor(2, *shape, whole=True) for shape in ((3, 4), (4, 2)))
    scales, offsets = np.float32([0.5, 1.5, 16, -2]), np.array([0, 3, -5, 1])
    words = scales.view(np.uint32) | (offsets & 0x1FF) << 37 | 1 << 46
    y = (torch.einsum("bmk,bkn->mbn", a, b).reshape(3, 1, 4) * torch.tensor(scales)).round()
    out = Out((y + torch.tensor(offsets)).clamp(-128, 127), "i1")
    return a, b, None, draw.given(words, "i8"), KEPT, KEPT, ROWS_FIRST, 0, 1, out


@oracle("TransposeBatchMatMulWeightNz", sums=True, views=False, cases=2, refuses_empty="all")
def weight_nz(draw):
    batch, m = draw.shape(2, longest=2)
    a = draw.tensor(m, batch, 16)
    weight = repeating(draw, batch, 16, 32, format=raw.ACL_FORMAT_FRACTAL_NZ)
    b = torch.cat(weight.reshape(batch, 2, 16, 16).unbind(1), -1)
    y = torch.einsum("mbk,bkn->mbn", a, b)
    return a, weight, None, None, ROWS_FIRST, KEPT, ROWS_FIRST, 0, 1, Out(y)
