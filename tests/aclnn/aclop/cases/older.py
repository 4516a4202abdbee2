"""The operators that newer ones have replaced."""

import numpy as np
import torch

from tests.aclnn.aclop.cases import Case, case, normal, whole


@case("BroadcastToD")
def broadcast(name):
    x = normal(3, 1, 1)
    yield Case([x], [x.expand(3, 2, 4)], {"shape": [3, 2, 4]})


@case("GEMM")
def gemm(name):
    a, b, c = normal(4, 2).half(), normal(4, 3).half(), normal(2, 3)
    y = torch.addmm(c, a.float().T, b.float(), alpha=2, beta=-0.5)
    yield Case([a, b, c, np.float32(2), np.float32(-0.5)], [y], {"transpose_a": True})
    a, b, c = *(whole(n, 5, below=128, dtype=torch.int8) for n in (2, 3)), whole(2, 3)
    y = 3 * a.int() @ b.int().T + 2 * c
    yield Case([a, b, c, np.int32(3), np.int32(2)], [y], {"transpose_b": True})
