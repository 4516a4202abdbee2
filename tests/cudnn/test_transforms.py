import numpy as np
import pytest

from cudnn_emu import check, raw
from tests.cudnn.blending import BAD_PARAM, LAYOUTS, NOT_SUPPORTED, Blended, blamed, ones
from tests.cudnn.support import FLOATS, Placed, tensor_of
from tests.support import BF16, generator, pick, random_values

NCHW, NHWC, VECT_C = raw.cudnnTensorFormat_t
FOLD, UNFOLD = raw.cudnnFoldingDirection_t


def transform_of(format=NHWC, before=None, after=None, folds=None, direction=FOLD):
    desc = check(raw.cudnnCreateTensorTransformDescriptor())
    check(raw.cudnnSetTensorTransformDescriptor(desc, 4, format, before, after, folds, direction))
    return desc


def transformed(gpu, desc, source, layout):
    x, dest = source.as_tensor(), check(raw.cudnnCreateTensorDescriptor())
    size = check(raw.cudnnInitTransformDest(desc, x[0], dest))
    y = Placed(
        gpu, np.full(check(raw.cudnnGetTensorNdDescriptor(dest, 4))[2], np.nan, "f4"), layout
    )
    assert size == y.before.nbytes
    check(raw.cudnnTransformTensorEx(gpu.handle(), desc, 1, *x, 0, dest, y.memory))
    return y


@pytest.mark.parametrize("source", FLOATS)
@pytest.mark.parametrize("result", FLOATS)
def test_layouts_and_types(gpu, source, result):
    rng = generator([FLOATS.index(source), FLOATS.index(result)])
    values = random_values(rng, tuple(rng.integers(2, 4, pick(rng, [3, 4, 6]))), source)
    x = Placed(gpu, values, pick(rng, LAYOUTS)).as_tensor()
    y = Blended(gpu, rng, values.shape, result, pick(rng, LAYOUTS))
    status = raw.cudnnTransformTensor(gpu.handle(), y.alpha, *x, *y.arguments)
    if {source, result} == {np.dtype("f2"), BF16}:
        assert status == NOT_SUPPORTED
    else:
        y.assert_holds(values.astype("f8"))
        assert not gpu.findings


def test_quantising_into_vectors(gpu):
    values = np.arange(-16, 16, dtype="f4").reshape(1, 8, 2, 2)
    y, out = tensor_of(values.shape, raw.CUDNN_DATA_INT8x4, VECT_C), gpu.empty(32, "i1")
    check(raw.cudnnTransformTensor(gpu.handle(), 10, *Placed(gpu, values).as_tensor(), 0, y, out))
    expected = np.clip(10 * values, -128, 127).reshape(2, 4, 2, 2).transpose(0, 2, 3, 1)
    assert out.numpy().tolist() == expected.ravel().tolist()


def test_padding(gpu):
    values, sides = (
        random_values(generator(0), (2, 3, 4, 5), "f4"),
        [(1, 0), (0, 5), (2, 1), (0, 0)],
    )
    y = transformed(gpu, transform_of(NHWC, *zip(*sides, strict=True)), Placed(gpu, values), "NHWC")
    np.testing.assert_array_equal(y.numpy(), np.pad(values, sides))
    assert not gpu.findings


def test_folding_there_and_back(gpu):
    values = random_values(generator(0), (2, 3, 4, 7), "f4")
    folded = transformed(
        gpu, transform_of(NHWC, (0, 0, 1, 0), None, (2, 3)), Placed(gpu, values), "NHWC"
    )
    whole = np.pad(values, [(0, 0), (0, 0), (1, 1), (0, 2)])
    phases = [whole[:, :, row::2, column::3] for row in range(2) for column in range(3)]
    np.testing.assert_array_equal(folded.numpy(), np.concatenate(phases, 1))
    back = transform_of(NCHW, (0, 0, -1, 0), (0, 0, -1, -2), (2, 3), UNFOLD)
    np.testing.assert_array_equal(transformed(gpu, back, folded, "NCHW").numpy(), values)
    assert not gpu.findings


def test_filters(gpu):
    values = random_values(generator(0), (4, 3, 2, 2), "f4")
    w, out = Placed(gpu, values), Placed(gpu, np.ones((4, 8, 2, 2), "f4"), "NHWC")
    desc = transform_of(after=(0, 5, 0, 0))
    check(raw.cudnnTransformFilter(gpu.handle(), desc, 2, *w.as_filter(), 0, *out.as_filter()))
    np.testing.assert_array_equal(out.numpy(), np.pad(2 * values, [(0, 0), (0, 5), (0, 0), (0, 0)]))
    assert not gpu.findings


def test_descriptor(gpu):
    desc = transform_of(NHWC, (1, 2, 3, 4), None, (2, 3), UNFOLD)
    described = check(raw.cudnnGetTensorTransformDescriptor(desc, 5))
    assert described == (NHWC, [1, 2, 3, 4, 0], [0] * 5, [2, 3, 0], UNFOLD)
    assert raw.cudnnGetTensorTransformDescriptor(desc, 2)[-1] == BAD_PARAM
    assert (
        raw.cudnnSetTensorTransformDescriptor(desc, 4, 9, None, None, None, FOLD) == NOT_SUPPORTED
    )


@pytest.mark.parametrize(
    ("options", "shape", "beta", "status", "argument"),
    [
        ({}, (1, 4, 4, 5), 0, BAD_PARAM, "destDesc's shape"),
        ({"after": (0, 0, 0, 1)}, (1, 4, 4, 5), 1, NOT_SUPPORTED, "beta"),
        ({"after": (0, 0, 0, -1)}, (1, 4, 4, 3), 0, NOT_SUPPORTED, "transDesc's padding"),
    ],
)
def test_refusals(gpu, options, shape, beta, status, argument):
    x, y, desc = ones(gpu, (1, 4, 4, 4)), ones(gpu, shape), transform_of(NCHW, **options)
    assert raw.cudnnTransformTensorEx(gpu.handle(), desc, 1, *x, beta, *y) == status
    assert blamed(gpu) == [argument]
