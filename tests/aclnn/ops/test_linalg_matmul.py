"""What the oracles of the matrix products leave out: precision, and the forms of weights."""

import numpy as np
import pytest

from aclnn_emu import AclError, DeviceTensor, Session, check, raw
from emu_core.kernels.numeric import widened
from tests.aclnn.support import described
from tests.support import assert_sums_close, generator

NZ = raw.ACL_FORMAT_FRACTAL_NZ


def mm(npu, a, b, math=0, dtype="f4"):
    a, b = (npu.tensor(x) if isinstance(x, np.ndarray) else x for x in (a, b))
    npu.run("aclnnMm", a, b, out := npu.empty_tensor((a.shape[0], b.shape[1]), dtype), math)
    return out.numpy()


@pytest.mark.parametrize(
    ("soc", "math", "kept"),
    [("A2", 0, 23), ("A2", 1, 11), ("A2", 2, 10), ("A2", 3, 11), ("950", 3, 10), ("310P", 1, 10)],
)
def test_the_math_type_decides_how_many_bits_of_a_float_count(soc, math, kept):
    steps = np.array([[2.0**-kept], [2.0 ** -(kept + 2)]], "f4")
    with Session(soc) as npu:
        assert (mm(npu, 1 + steps, np.ones((1, 1), "f4"), math) - 1).tolist() == [[2.0**-kept], [0]]


def test_float16_overflows_where_hf32_does_not(npu):
    x = np.full((1, 1), 512, "f4")
    assert [mm(npu, x, x, math).item() for math in (1, 2)] == [512**2, np.inf]


def test_halves_are_summed_in_float32(npu):
    assert mm(npu, np.ones((1, 4097), "f2"), np.ones((4097, 1), "f2")).item() == 4097


def test_a_chip_that_multiplies_only_halves_says_so():
    x = np.ones((1, 1), "f4")
    with Session("310P") as npu, pytest.raises(AclError, match=r"cubeMathType is 0.*needs 1 or 2"):
        mm(npu, x, x)


@pytest.mark.parametrize("finite", [True, False])
def test_every_half_widens_exactly(finite):
    halves = np.arange(1 << 16, dtype="u2").view("f2")
    halves = halves[np.isfinite(halves)] if finite else halves
    assert widened(halves).tobytes() == halves.astype("f4").tobytes()


def test_a_term_whose_factor_is_zero_is_not_read(npu):
    x, unwritten = npu.tensor(np.eye(2, dtype="f4")), npu.empty_tensor((2, 2), "f4")
    npu.run("aclnnInplaceAddmm", unwritten, x, x, 0, 3, 0)
    assert unwritten.numpy().tolist() == [[3, 0], [0, 3]]
    assert not npu.findings


def roomy(npu, weight):
    shape = raw.aclCreateIntArray(weight.shape, 2)
    kind = raw.ACL_INT8 if weight.dtype == "i1" else raw.ACL_FLOAT16
    memory = np.zeros(check(raw.aclnnCalculateMatmulWeightSizeV2(shape, kind)), weight.dtype)
    raw.aclDestroyIntArray(shape)
    memory[: weight.size] = weight.ravel()
    return DeviceTensor(npu.tensor(memory).buffer, shape=weight.shape)


@pytest.mark.parametrize("flipped", [False, True])
def test_a_tiled_weight_is_right_only_as_fractal_nz(npu, flipped):
    rng = generator(0)
    x, values = rng.normal(size=(2, 400)).astype("f2"), rng.normal(size=(400, 350)).astype("f2")
    expected = x.astype("f8") @ values
    weight = roomy(npu, values.T if flipped else values)

    def product(format):
        view = DeviceTensor(weight.buffer, format, shape=weight.shape)
        return mm(npu, x, view.transpose() if flipped else view)

    assert np.abs(product(NZ) - expected).max() > 1
    npu.run("aclnnTransMatmulWeight", weight)
    assert check(raw.aclGetFormat(weight)) == NZ
    assert_sums_close(product(NZ), expected)
    assert np.abs(product(raw.ACL_FORMAT_ND) - expected).max() > 1
    assert not npu.findings


def test_tiling_a_weight_that_has_no_room_faults(npu):
    with pytest.raises(AclError):
        npu.run("aclnnTransMatmulWeight", npu.tensor(np.ones((17, 17), "f2")))
    assert npu.findings[0].id == "out-of-bounds"


def quantised(npu, x, weight, scale):
    out = npu.empty_tensor((1, 6), "f2")
    arguments = npu.tensor(x), weight, scale, None, None, None, None, 32, out
    npu.run("aclnnWeightQuantBatchMatmulV2", *arguments)
    return out.numpy()


@pytest.mark.parametrize("form", ["int4", "int4 transposed", "tiled"])
def test_packed_and_tiled_quantised_weights(npu, form):
    rng = generator(1)
    x, scale = rng.normal(size=(1, 64)).astype("f2"), rng.normal(size=(2, 6)).astype("f2")
    values = rng.integers(-8, 8, (64, 6)).astype("i1")
    if form == "tiled":
        npu.run("aclnnTransMatmulWeight", weight := roomy(npu, values))
    else:
        stored, strides = (values, (6, 1)) if form == "int4" else (values.T, (1, 64))
        pairs = npu.tensor(stored[:, ::2] & 15 | stored[:, 1::2] << 4)
        weight = described((64, 6), raw.ACL_INT4, strides=strides, data=pairs.buffer)
    expected = x.astype("f8") @ (values * scale.astype("f8").repeat(32, 0))
    flipped = form == "int4 transposed"
    scale = npu.tensor(scale.T.copy()).transpose() if flipped else npu.tensor(scale)
    assert_sums_close(quantised(npu, x, weight, scale), expected)
    assert not npu.findings


def test_one_column_of_int4_is_stored_as_its_strides_say(npu):
    pairs, out = npu.tensor(np.array([0x2F], "i1")), npu.empty_tensor((1, 1), "f2")
    weight = described((2, 1), raw.ACL_INT4, strides=(1, 2), data=pairs.buffer)
    x, scale = npu.tensor(np.array([[1, 10]], "f2")), npu.tensor(np.ones(1, "f2"))
    npu.run("aclnnWeightQuantBatchMatmulV2", x, weight, scale, None, None, None, None, 0, out)
    assert out.numpy().item() == -1 + 20
