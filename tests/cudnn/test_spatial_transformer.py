import numpy as np
import pytest
import torch
from torch.nn import functional

from cudnn_emu import check, raw
from tests.cudnn.support import FLOATS, TYPES, Placed, tensor_of
from tests.support import assert_sums_close, generator, ids, random_values

IMAGE, SAMPLED, GRID = (2, 3, 4, 5), (2, 3, 6, 3), (2, 6, 3, 2)


def transformer_of(shape=SAMPLED, dtype="f4"):
    desc, dtype = check(raw.cudnnCreateSpatialTransformerDescriptor()), TYPES[np.dtype(dtype)]
    sampler = raw.CUDNN_SAMPLER_BILINEAR
    check(raw.cudnnSetSpatialTransformerNdDescriptor(desc, sampler, dtype, len(shape), shape))
    return check(raw.cudnnCreate()), desc


def leaf(values):
    return torch.tensor(values.astype("f8"), requires_grad=True)


@pytest.mark.parametrize("dtype", FLOATS[:3])
def test_the_grid_and_its_gradient(gpu, dtype):
    rng, head = generator(0), transformer_of(dtype=dtype)
    theta, dgrid = random_values(rng, (2, 2, 3), dtype), random_values(rng, GRID, dtype)
    grid, dtheta = gpu.buffer(np.zeros_like(dgrid)), gpu.buffer(np.zeros_like(theta))
    check(raw.cudnnSpatialTfGridGeneratorForward(*head, gpu.buffer(theta), grid))
    check(raw.cudnnSpatialTfGridGeneratorBackward(*head, gpu.buffer(dgrid), dtheta))
    expected = functional.affine_grid(transform := leaf(theta), SAMPLED, align_corners=True)
    expected.backward(leaf(dgrid))
    assert_sums_close(grid.numpy(), expected.detach())
    assert_sums_close(dtheta.numpy(), transform.grad)
    assert not gpu.findings


@pytest.mark.parametrize("dtype", FLOATS[:3])
@pytest.mark.parametrize(("layout", "beta"), [("NCHW", 0), ("NHWC", 3), ("gaps", 0)])
def test_sampling_and_its_gradients(gpu, dtype, layout, beta):
    rng, head = generator(1), transformer_of(dtype=dtype)
    x, dy, grid = (random_values(rng, shape, dtype) for shape in (IMAGE, SAMPLED, GRID))
    assert (abs(grid) > 1).any()
    y, dx = (Placed(gpu, np.ones(shape, dtype), layout) for shape in (SAMPLED, IMAGE))
    points, dgrid = gpu.buffer(grid), gpu.buffer(np.ones_like(grid))
    head = (*head, 2, *Placed(gpu, x, layout).as_tensor())
    check(raw.cudnnSpatialTfSamplerForward(*head, points, beta, *y.as_tensor()))
    tail = (4, *Placed(gpu, dy, layout).as_tensor(), points, 2 * beta, dgrid)
    check(raw.cudnnSpatialTfSamplerBackward(*head, beta, *dx.as_tensor(), *tail))

    expected = functional.grid_sample(x := leaf(x), grid := leaf(grid), align_corners=True)
    expected.backward(leaf(dy))
    assert_sums_close(y.numpy(), 2 * expected.detach() + beta)
    assert_sums_close(dx.numpy(), 2 * x.grad + beta)
    assert_sums_close(dgrid.numpy(), 4 * grid.grad + 2 * beta)
    assert not gpu.findings


def test_an_output_of_the_wrong_shape_is_reported_forward_and_refused_backward(gpu):
    x, y = Placed(gpu, np.ones(IMAGE, "f4")), Placed(gpu, np.zeros((2, 3, 7, 3), "f4"))
    head, grid = (*transformer_of(), 1, *x.as_tensor()), gpu.buffer(np.zeros(GRID, "f4"))
    check(raw.cudnnSpatialTfSamplerForward(*head, grid, 0, *y.as_tensor()))
    assert y.numpy().mean(axis=(0, 1, 3)).tolist() == [1] * 6 + [0]
    assert ids(gpu) == ["shape-mismatch"]
    tail = (0, *x.as_tensor(), 1, *y.as_tensor(), grid, 0, grid)
    assert raw.cudnnSpatialTfSamplerBackward(*head, *tail) == raw.CUDNN_STATUS_BAD_PARAM


def test_refusals(gpu):
    memory, generate = gpu.buffer(np.zeros(GRID, "f4")), raw.cudnnSpatialTfGridGeneratorForward
    assert generate(*transformer_of((2, 3, 4)), memory, memory) == raw.CUDNN_STATUS_NOT_SUPPORTED
    assert generate(*transformer_of((2, 3, 0, 4)), memory, memory) == raw.CUDNN_STATUS_BAD_PARAM
    assert generate(*transformer_of(), None, memory) == raw.CUDNN_STATUS_BAD_PARAM
    wide, head = (tensor_of((2, 1025, 6, 3)), memory), transformer_of()
    status = raw.cudnnSpatialTfSamplerBackward(
        *head, 1, *wide, 0, *wide, 1, *wide, memory, 0, memory
    )
    assert status == raw.CUDNN_STATUS_NOT_SUPPORTED
    assert "at most 1024 channels" in raw.cudnnGetLastErrorString(500)
