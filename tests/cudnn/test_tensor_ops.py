import numpy as np
import pytest
import torch

from cudnn_emu import check, raw
from tests.cudnn.blending import BAD_PARAM, LAYOUTS, NOT_SUPPORTED, Blended, blamed, ones
from tests.cudnn.support import FLOATS, Placed
from tests.support import assert_close, generator, pick, random_values

ADD, MUL, MIN, MAX, SQRT, NOT = raw.cudnnOpTensorOp_t
BY_TORCH = {
    ADD: torch.add,
    MUL: torch.mul,
    MIN: torch.minimum,
    MAX: torch.maximum,
    SQRT: lambda a, _: a.sqrt(),
    NOT: lambda a, _: 1 - a,
}
SHAPE = (2, 3, 4, 5)


def op_of(op, compute=raw.CUDNN_DATA_FLOAT, nan=raw.CUDNN_PROPAGATE_NAN):
    desc = check(raw.cudnnCreateOpTensorDescriptor())
    check(raw.cudnnSetOpTensorDescriptor(desc, op, compute, nan))
    assert check(raw.cudnnGetOpTensorDescriptor(desc)) == (op, compute, nan)
    return desc


def shapes(rng):
    full = rng.integers(2, 5, pick(rng, [4, 5])).tolist()
    return full, [pick(rng, [1, n]) for n in full]


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("op", BY_TORCH)
def test_op_tensor_matches_torch(gpu, op, dtype):
    rng = generator([op, FLOATS.index(dtype)])
    full, small = shapes(rng)
    first, second = np.abs(random_values(rng, full, dtype)), random_values(rng, small, dtype)
    a, b = (Placed(gpu, values, pick(rng, LAYOUTS)).as_tensor() for values in (first, second))
    c, desc = Blended(gpu, rng, full, dtype, pick(rng, LAYOUTS)), op_of(op, int(dtype == "f8"))
    c.alpha = 1
    check(raw.cudnnOpTensor(gpu.handle(), desc, 0.5, *a, -2, *b, *c.arguments))
    c.assert_holds(
        BY_TORCH[op](0.5 * torch.tensor(first.astype("f8")), -2 * torch.tensor(second.astype("f8")))
    )
    assert not gpu.findings


@pytest.mark.parametrize(("nan", "expected"), [(0, 1), (1, np.nan)])
@pytest.mark.parametrize("op", [MIN, MAX])
def test_nan_in_place(gpu, op, nan, expected):
    data = Placed(gpu, np.full(SHAPE, np.nan, "f4"))
    a = data.as_tensor()
    check(raw.cudnnOpTensor(gpu.handle(), op_of(op, nan=nan), 1, *a, 1, *ones(gpu, SHAPE), 0, *a))
    np.testing.assert_array_equal(data.numpy(), expected)
    assert not gpu.findings


@pytest.mark.parametrize(
    ("a", "b", "c", "compute", "status", "argument"),
    [
        ("f4", "f2", "f4", 0, BAD_PARAM, "bDesc's type"),
        ("f4", "f4", "f8", 1, BAD_PARAM, "cDesc's type"),
        ("f2", "f2", "i1", 0, BAD_PARAM, "cDesc's type"),
        ("i4", "i4", "i4", 0, NOT_SUPPORTED, "aDesc's type"),
        ("f2", "f2", "f2", 2, NOT_SUPPORTED, "opTensorDesc's compute type"),
        ("f2", "f2", "f4", 0, 0, None),
    ],
)
def test_op_tensor_types(gpu, a, b, c, compute, status, argument):
    a, b, c = (ones(gpu, SHAPE, dtype) for dtype in (a, b, c))
    assert raw.cudnnOpTensor(gpu.handle(), op_of(ADD, compute), 1, *a, 1, *b, 0, *c) == status
    assert blamed(gpu) == [argument] * bool(status)


def test_b_may_be_c_only_if_a_is(gpu):
    head, a, c = (gpu.handle(), op_of(ADD), 1), ones(gpu, SHAPE), ones(gpu, SHAPE)
    assert raw.cudnnOpTensor(*head, *a, 1, *c, 0, *c) == BAD_PARAM
    check(raw.cudnnOpTensor(*head, *c, 1, *c, 0, *c))
    assert (c[1].numpy() == 2).all()
    assert blamed(gpu) == ["B"]


@pytest.mark.parametrize("seed", range(24))
def test_add_tensor(gpu, seed):
    rng = generator(seed)
    dtype, (full, small) = FLOATS[seed % 4], shapes(rng)
    values, c = random_values(rng, small, dtype), Blended(gpu, rng, full, dtype, pick(rng, LAYOUTS))
    a = Placed(gpu, values, pick(rng, LAYOUTS)).as_tensor()
    check(raw.cudnnAddTensor(gpu.handle(), c.alpha, *a, *c.arguments))
    c.assert_holds(values.astype("f8"))
    assert not gpu.findings


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", [*FLOATS, np.dtype("i1")])
def test_set_then_scale(gpu, dtype, layout):
    y = Placed(gpu, np.zeros(SHAPE, dtype), layout)
    check(raw.cudnnSetTensor(gpu.handle(), *y.as_tensor(), np.array([3], dtype)))
    check(raw.cudnnScaleTensor(gpu.handle(), *y.as_tensor(), 50))
    assert_close(y.numpy(), np.full(SHAPE, 127 if dtype == "i1" else 150))
    assert not gpu.findings


def test_shapes_and_ranks(gpu):
    handle, c, flat = gpu.handle(), ones(gpu, SHAPE), ones(gpu, (2, 3, 4))
    assert raw.cudnnAddTensor(handle, 1, *ones(gpu, (1, 3, 2, 1)), 1, *c) == BAD_PARAM
    assert raw.cudnnAddTensor(handle, 1, *flat, 1, *flat) == BAD_PARAM
    assert raw.cudnnSetTensor(handle, *flat, 0) == NOT_SUPPORTED
    assert blamed(gpu) == ["aDesc's shape", "cDesc's rank", "yDesc's rank"]
