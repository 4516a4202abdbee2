import numpy as np
import pytest

from cudnn_emu import check, raw
from tests.cudnn.support import FLOATS, Placed, tensor_of
from tests.support import generator

SHAPE = (3, 4, 5, 7)


class Layer:
    def __init__(self, gpu, rate, seed=1):
        self.gpu, self.handle = gpu, check(raw.cudnnCreate())
        self.size = check(raw.cudnnDropoutGetStatesSize(self.handle))
        self.states = check(raw.cudaMalloc(self.size))
        self.desc = check(raw.cudnnCreateDropoutDescriptor())
        self.set(raw.cudnnSetDropoutDescriptor, rate, self.states, seed)
        size = check(raw.cudnnDropoutGetReserveSpaceSize(tensor_of(SHAPE)))
        self.reserve = check(raw.cudaMalloc(size)), size

    def set(self, call, rate, states, seed):
        check(call(self.desc, self.handle, rate, states, self.size, seed))

    def run(self, call, values, layout="NCHW"):
        given, result = Placed(self.gpu, values, layout), Placed(self.gpu, values)
        check(call(self.handle, self.desc, *given.as_tensor(), *result.as_tensor(), *self.reserve))
        return result.numpy()

    def mask(self):
        return self.run(raw.cudnnDropoutForward, np.ones(SHAPE, "f4")) != 0


@pytest.mark.parametrize("layout", ["NCHW", "NHWC", "gaps"])
@pytest.mark.parametrize("dtype", FLOATS[:3])
def test_backward_uses_the_mask_of_forward(gpu, dtype, layout):
    x, dy = generator(0).uniform(1, 2, (2, *SHAPE)).astype(dtype)
    layer = Layer(gpu, 0.75)
    y = layer.run(raw.cudnnDropoutForward, x, layout)
    kept = y != 0
    assert kept.mean() == pytest.approx(0.25, abs=0.07)
    np.testing.assert_array_equal(y, 4 * x * kept)
    np.testing.assert_array_equal(layer.run(raw.cudnnDropoutBackward, dy, layout), 4 * dy * kept)
    assert not gpu.findings


def test_the_ends_of_the_range(gpu):
    assert Layer(gpu, 0).mask().all()
    assert not Layer(gpu, 1).mask().any()


def test_states_advance_and_a_seed_repeats(gpu):
    layer, twin = Layer(gpu, 0.5), Layer(gpu, 0.5)
    first, second = layer.mask(), layer.mask()
    assert (first != second).any()
    assert (first != Layer(gpu, 0.5, seed=2).mask()).any()
    assert (first == twin.mask()).all()
    twin.set(raw.cudnnSetDropoutDescriptor, 0.5, None, 9)
    assert check(raw.cudnnGetDropoutDescriptor(twin.desc, twin.handle)) == (0.5, twin.states, 9)
    assert (second == twin.mask()).all()


def test_a_copy_of_the_states_carries_on(gpu):
    layer, other = Layer(gpu, 0.5), Layer(gpu, 0.5, seed=2)
    layer.mask()
    check(raw.cudaMemcpy(other.states, layer.states, layer.size, raw.cudaMemcpyDeviceToDevice))
    other.set(raw.cudnnRestoreDropoutDescriptor, 0.5, other.states, 1)
    assert (layer.mask() == other.mask()).all()
    assert not gpu.findings


def test_refusals(gpu):
    layer, memory = Layer(gpu, 0.5), gpu.buffer(np.zeros(SHAPE, "f4"))
    plain, brain = tensor_of(SHAPE), tensor_of(SHAPE, raw.CUDNN_DATA_BFLOAT16)
    address, size = layer.reserve

    def forward(desc=layer.desc, x=plain, y=plain, size=size):
        return raw.cudnnDropoutForward(layer.handle, desc, x, memory, y, memory, address, size)

    assert forward() == raw.CUDNN_STATUS_SUCCESS
    assert forward(x=brain, y=brain) == raw.CUDNN_STATUS_NOT_SUPPORTED
    for mistake, words in [
        ({"size": size - 1}, "the mask takes 56"),
        ({"y": brain}, "but xdesc is CUDNN_DATA_FLOAT"),
        ({"y": tensor_of((3, 4, 5, 6))}, "as many elements"),
        ({"y": tensor_of(SHAPE, format=raw.CUDNN_TENSOR_NHWC)}, "in place"),
        ({"desc": check(raw.cudnnCreateDropoutDescriptor())}, "no states"),
    ]:
        assert forward(**mistake) == raw.CUDNN_STATUS_BAD_PARAM
        assert words in raw.cudnnGetLastErrorString(500)
    for call in raw.cudnnSetDropoutDescriptor, raw.cudnnRestoreDropoutDescriptor:
        status = call(layer.desc, layer.handle, 0.5, layer.states, layer.size - 1, 0)
        assert status == raw.CUDNN_STATUS_BAD_PARAM
    check(raw.cudnnSetTensor4dDescriptorEx(plain, raw.CUDNN_DATA_FLOAT, *SHAPE, -140, 35, 7, 1))
    assert forward() == raw.CUDNN_STATUS_NOT_SUPPORTED


def test_a_rate_that_is_no_probability_is_reported(gpu):
    Layer(gpu, 1.5)
    assert [finding.id for finding in gpu.findings] == ["invalid-value"]
