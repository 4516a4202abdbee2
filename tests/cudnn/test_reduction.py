import numpy as np
import pytest
import torch

from cudnn_emu import check, raw
from tests.cudnn.blending import BAD_PARAM, LAYOUTS, NOT_SUPPORTED, Blended, blamed, ones
from tests.cudnn.support import FLOATS, Placed
from tests.support import BF16, generator, pick

ADD, MUL, MIN, MAX, AMAX, AVG, NORM1, NORM2, NO_ZEROS = raw.cudnnReduceTensorOp_t
BY_TORCH = {
    ADD: lambda rows: rows.sum(1),
    MUL: lambda rows: rows.prod(1),
    MIN: lambda rows: rows.min(1),
    MAX: lambda rows: rows.max(1),
    AMAX: lambda rows: rows.abs().max(1),
    AVG: lambda rows: rows.mean(1),
    NORM1: lambda rows: rows.norm(1, 1),
    NORM2: lambda rows: rows.norm(2, 1),
    NO_ZEROS: lambda rows: torch.stack([row[row != 0].prod() for row in rows]),
}


def reduction_of(op, compute=0, nan=1, indices=1, index_type=0):
    desc, options = (
        check(raw.cudnnCreateReduceTensorDescriptor()),
        (op, compute, nan, indices, index_type),
    )
    check(raw.cudnnSetReduceTensorDescriptor(desc, *options))
    assert check(raw.cudnnGetReduceTensorDescriptor(desc)) == options
    return desc


def reduce(gpu, desc, alpha, a, beta, *c, short=(0, 0)):
    """The status, and the indices."""
    head = (gpu.handle(), desc)
    size = check(raw.cudnnGetReductionIndicesSize(*head, a[0], c[0]))
    room = check(raw.cudnnGetReductionWorkspaceSize(*head, a[0], c[0]))
    indices = gpu.empty(size // 4, "u4")
    spaces = (indices, size - short[0], gpu.empty(room, "u1"), room - short[1])
    return raw.cudnnReduceTensor(*head, *spaces, alpha, *a, beta, *c), indices


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("op", BY_TORCH)
def test_matches_torch(gpu, op, seed):
    rng = generator([op, seed])
    dtype, shape = FLOATS[seed % 3], rng.integers(2, 4, pick(rng, [3, 4, 5])).tolist()
    axes = sorted(rng.permutation(len(shape))[: rng.integers(1, 4)].tolist())
    small = [1 if axis in axes else n for axis, n in enumerate(shape)]
    values = (rng.integers(-4, 5, shape) / 4).astype(dtype)  # with ties and zeros
    rows = torch.tensor(values).double().movedim(axes, list(range(-len(axes), 0)))
    result = BY_TORCH[op](rows.reshape(int(np.prod(small)), -1))

    a, c = (
        Placed(gpu, values, pick(rng, LAYOUTS)),
        Blended(gpu, rng, small, dtype, pick(rng, LAYOUTS)),
    )
    status, indices = reduce(
        gpu, reduction_of(op, int(dtype == "f8")), c.alpha, a.as_tensor(), *c.arguments
    )
    check(status)
    if op in (MIN, MAX, AMAX):
        result, positions = result
        assert indices.numpy().tolist() == positions.tolist()
    c.assert_holds(result.reshape(small))
    assert not gpu.findings


def test_a_long_sum_over_outer_axes_does_not_drift(gpu):
    a = Placed(gpu, np.full((8, 2, 128, 128), 0.1, "f4"), "NHWC").as_tensor()
    check(reduce(gpu, reduction_of(AVG), 1, a, 0, *(c := ones(gpu, (1, 2, 1, 1))))[0])
    np.testing.assert_allclose(c[1].numpy(), 0.1, rtol=1e-6)


@pytest.mark.parametrize(("nan", "value", "index"), [(0, 3, 2), (1, np.nan, 1)])
def test_nan(gpu, nan, value, index):
    a, c = Placed(gpu, np.array([[[1, np.nan, 3]]], "f4")).as_tensor(), ones(gpu, (1, 1, 1))
    _, indices = reduce(gpu, reduction_of(MAX, nan=nan), 1, a, 0, *c)
    np.testing.assert_equal((c[1].numpy().item(), indices.numpy().item()), (value, index))


@pytest.mark.parametrize(
    ("shape", "dtype", "short", "status", "argument"),
    [
        ((2, 3, 4), "f4", (0, 0), BAD_PARAM, "cDesc's shape"),
        ((2, 2, 1), "f4", (0, 0), BAD_PARAM, "cDesc's shape"),
        ((2, 3, 1), BF16, (0, 0), NOT_SUPPORTED, "cDesc's type"),
        ((2, 3, 1), "f4", (1, 0), BAD_PARAM, "indicesSizeInBytes"),
        ((2, 3, 1), "f4", (0, 1), BAD_PARAM, "workspaceSizeInBytes"),
    ],
)
def test_refusals(gpu, shape, dtype, short, status, argument):
    a, c = ones(gpu, (2, 3, 4)), ones(gpu, shape, dtype)
    assert reduce(gpu, reduction_of(MAX), 1, a, 0, *c, short=short)[0] == status
    assert blamed(gpu) == [argument]


def test_other_index_types_are_reported(gpu):
    desc = reduction_of(MAX, index_type=raw.CUDNN_64BIT_INDICES)
    check(reduce(gpu, desc, 1, ones(gpu, (2, 3, 4)), 0, *ones(gpu, (2, 3, 1)))[0])
    assert blamed(gpu) == ["reduceTensorDesc's index type"]
