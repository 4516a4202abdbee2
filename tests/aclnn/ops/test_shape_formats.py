"""Tensors in the tiled formats: casts, the operators that take them, and those that do not."""

import numpy as np
import pytest

from aclnn_emu import DeviceTensor, Session, check, raw
from tests.aclnn.phase_one import T, plan
from tests.aclnn.support import ND
from tests.core import test_format_kernels as loops
from tests.support import assert_sums_close, generator, ids

NCL, NCHW, NHWC, HWCN, NCDHW, NDHWC, NZ, NZ_16, NZ_32, FZ, C5, C6 = (
    getattr(raw, f"ACL_FORMAT_{name}")
    for name in (
        *("NCL", "NCHW", "NHWC", "HWCN", "NCDHW", "NDHWC"),
        *("FRACTAL_NZ", "FRACTAL_NZ_C0_16", "FRACTAL_NZ_C0_32", "FRACTAL_Z", "NC1HWC0", "NDC1HWC0"),
    )
)
FZ_3D = raw.ACL_FRACTAL_Z_3D
F16, I8 = raw.ACL_FLOAT16, raw.ACL_INT8
INVALID, RUNTIME, LATE = 161002, 361001, 561103


def cast(npu, tensor, format, other=-1):
    storage, _, actual = check(raw.aclnnNpuFormatCastCalculateSizeAndFormat(tensor, format, other))
    out = DeviceTensor(npu.empty(storage, tensor.dtype), actual, shape=tensor.shape)
    npu.run("aclnnNpuFormatCast", tensor, out)
    return out


@pytest.mark.parametrize(
    ("dtype", "other", "c0"), [("f2", -1, 16), ("i1", -1, 32), ("f4", -1, 8), ("i4", F16, 16)]
)
@pytest.mark.parametrize(
    ("plain", "tiled", "shape", "expected"),
    [
        (ND, NZ, (20, 40), loops.nz),
        (NCL, NZ, (2, 17, 5), loops.nz),
        (NCHW, C5, (2, 35, 3, 2), loops.nc1hwc0),
        (NHWC, C5, (2, 3, 2, 35), lambda x, c0: loops.nc1hwc0(x.transpose(0, 3, 1, 2), c0)),
        (NCHW, FZ, (18, 9, 3, 2), loops.fractal_z),
        (HWCN, FZ, (3, 2, 9, 18), lambda x, c0: loops.fractal_z(x.transpose(3, 2, 0, 1), c0)),
        (NCDHW, C6, (2, 9, 4, 3, 2), loops.ndc1hwc0),
        (NDHWC, C6, (2, 4, 3, 2, 9), lambda x, c0: loops.ndc1hwc0(x.transpose(0, 4, 1, 2, 3), c0)),
        (NCDHW, FZ_3D, (18, 9, 2, 1, 2), loops.fractal_z_3d),
    ],
)
def test_a_cast_gives_the_real_bytes_and_back(npu, plain, tiled, shape, expected, dtype, other, c0):
    values = generator(0).integers(1, 100, shape).astype(dtype)
    there = cast(npu, npu.tensor(values, format=plain), tiled, other)
    np.testing.assert_array_equal(there.buffer.numpy(), expected(values, c0), strict=True)
    back = cast(npu, there, ND if tiled is NZ else plain)
    np.testing.assert_array_equal(back.numpy(), values, strict=True)
    assert not npu.findings


@pytest.mark.parametrize(("other", "format", "c0"), [(F16, NZ_16, 16), (I8, NZ_32, 32)])
def test_the_950_names_the_width_of_a_block(other, format, c0):
    values = loops.counted((20, 40))
    with Session("950") as npu:
        there = cast(npu, npu.tensor(values), NZ, other)
        assert there.format == format
        np.testing.assert_array_equal(there.buffer.numpy(), loops.nz(values, c0))
        np.testing.assert_array_equal(cast(npu, there, ND).numpy(), values)


@pytest.mark.parametrize(
    ("soc", "source", "format", "other", "status"),
    [
        ("310P", T(4, 4), NZ, -1, INVALID),
        ("A2", T(4, 4, dtype="i8"), NZ, -1, INVALID),
        ("A2", T(4), NZ, -1, INVALID),
        ("A2", T(-4, 4), NZ, -1, INVALID),
        ("A2", T(4, 4), NZ, 99, INVALID),
        ("A2", T(4, 4, format=99), NZ, -1, INVALID),
        ("A2", T(4, 4), 99, -1, RUNTIME),
        ("A2", T(4, 4), C5, -1, RUNTIME),
        ("A2", T(4, 4, format=C5), NCHW, -1, INVALID),
        ("A2", T(1, 1, 4, 4, format=C5), ND, -1, RUNTIME),
        ("A2", T(1, 1, 4, 4, format=NCHW), NZ, -1, 0),
        ("A2", T(1, 1, 4, 4, format=NCHW), NZ, F16, RUNTIME),
        ("A2", T(4, 4, format=NZ), NCHW, -1, RUNTIME),
        ("A2", T(4, 4, format=NZ_16), ND, -1, INVALID),
        ("A2", T(2**62, 1, 2**62, 2**62, format=NCHW), FZ, -1, INVALID),
        ("A2", T(0, 4), NZ, -1, 0),
        ("950", T(0, 4), NZ, -1, INVALID),
        ("950", T(1, 4, dtype="f2"), NZ, -1, INVALID),
        ("950", T(4, 4, dtype="i4"), NZ, -1, INVALID),
        ("950", T(4, 4), NZ, I8, INVALID),
        ("950", T(4, 4, format=NZ, storage=(1, 1, 16, 16)), ND, -1, INVALID),
    ],
)
def test_the_size_query_refuses(soc, source, format, other, status):
    with Session(soc, check=False):
        got = raw.aclnnNpuFormatCastCalculateSizeAndFormat(source.made(), format, other)
        assert got[-1] == status


def nz(rows, columns, dtype="f2", **view):
    storage = loops.nz(np.zeros((rows, columns)), 32 // np.dtype(dtype).itemsize).shape
    return T(rows, columns, dtype=dtype, format=NZ, **{"storage": storage} | view)


def half(*shape, **view):
    return T(*shape, dtype="f2", **view)


IMAGE, IMAGE_5HD = half(1, 3, 2, 2, format=NCHW), half(1, 3, 2, 2, format=C5)
NZ_BATCH = half(1, 4, 6, format=NZ, storage=(1, 1, 1, 16, 16))
NZ_NO_DEPTH = half(1, 0, 6, format=NZ, storage=(1, 1, 0, 16, 16))
PLAIN_WINDOW = None, [1, 1], [0, 0], [1, 1], False, [0, 0]
TO_ONE_PIXEL = *PLAIN_WINDOW, 1, half(1, 1, 1, 1, format=NCHW), 1


@pytest.mark.parametrize(
    ("call", "status"),
    [
        (("310P", "NpuFormatCast", half(4, 4), nz(4, 4)), INVALID),
        (("A2", "NpuFormatCast", half(4, 4, strides=(1, 4)), nz(4, 4)), INVALID),
        (("A2", "NpuFormatCast", half(4, 4), half(4, 4)), INVALID),
        (("A2", "NpuFormatCast", half(4, 4), nz(4, 4, "i1")), LATE),
        (("A2", "NpuFormatCast", nz(4, 4), half(40, 4)), LATE),
        (("A2", "NpuFormatCast", half(4, 4, format=NCHW), IMAGE_5HD), LATE),
        (("A2", "NpuFormatCast", IMAGE, IMAGE_5HD), 0),
        (("950", "NpuFormatCast", IMAGE, IMAGE_5HD), LATE),
        (("950", "NpuFormatCast", IMAGE, nz(4, 4)), INVALID),
        (("950", "NpuFormatCast", nz(4, 4), half(40, 4)), INVALID),
        (
            ("950", "NpuFormatCast", half(4, 4), half(4, 4, format=NZ_32, storage=(1, 1, 16, 32))),
            LATE,
        ),
        (("A2", "MatmulWeightNz", half(2, 4), nz(4, 6), half(12), 0), 0),
        (("A2", "MatmulWeightNz", half(2, 4), nz(4, 6), T(2, 6), 0), 0),
        (("310P", "MatmulWeightNz", half(2, 4), nz(4, 6), T(2, 6), 0), LATE),
        (("A2", "MatmulWeightNz", T(2, 4), nz(4, 6, "f4"), half(2, 6), 1), LATE),
        (("A2", "AddmmWeightNz", T(6), half(2, 0), nz(0, 6), 1, 1, half(2, 6), 0), LATE),
        (("A2", "BatchMatMulWeightNz", half(1, 2, 0), NZ_NO_DEPTH, T(1, 2, 6), 0), LATE),
        (("A2", "MatmulWeightNz", half(2, 4), nz(4, 6), half(2, 5), 0), INVALID),
        (("A2", "MatmulWeightNz", half(2, 4), half(4, 6), half(2, 6), 0), INVALID),
        (("A2", "MatmulWeightNz", half(2, 4), nz(4, 1), half(2, 1), 0), INVALID),
        (("A2", "MatmulWeightNz", half(2, 4), nz(4, 6, storage=[256]), half(2, 6), 0), INVALID),
        (("A2", "MatmulWeightNz", T(2, 4), nz(4, 6, "f4"), T(2, 6), 0), 0),
        (("A2", "MatmulWeightNz", T(2, 4), nz(4, 6, "f4"), half(2, 6), 0), INVALID),
        (("950", "MatmulWeightNz", T(2, 4), nz(4, 6, "f4"), T(2, 6), 0), INVALID),
        (("910", "MatmulWeightNz", half(2, 4), nz(4, 6), half(2, 6), 0), INVALID),
        (("A2", "AddmmWeightNz", T(6), half(2, 4), nz(4, 6), 1, 1, half(2, 6), 0), 0),
        (("A2", "AddmmWeightNz", T(6), T(2, 4), nz(4, 6, "f4"), 1, 1, T(2, 6), 0), INVALID),
        (("A2", "BatchMatMulWeightNz", half(1, 2, 4), half(1, 4, 6), half(1, 2, 6), 0), INVALID),
        (("950", "BatchMatMulWeightNz", half(1, 2, 4), NZ_BATCH, half(1, 2, 6), -1), 0),
        (("310P", "TransConvolutionWeight", IMAGE, False, 1, IMAGE), 0),
        (("310P", "TransConvolutionWeight", IMAGE, True, 1, IMAGE), INVALID),
        (("310P", "TransConvolutionWeight", IMAGE, False, 0, IMAGE), INVALID),
        (("310P", "TransConvolutionWeight", IMAGE, False, 2, IMAGE), LATE),
        (("310P", "TransConvolutionWeight", IMAGE, False, 1, half(12)), INVALID),
        (("A2", "TransConvolutionWeight", IMAGE, False, 1, IMAGE), INVALID),
        (("310P", "Convolution", IMAGE, half(1, 3, 2, 2, format=FZ), *TO_ONE_PIXEL), 0),
        (("310P", "Convolution", IMAGE, T(1, 3, 2, 2, format=FZ), *TO_ONE_PIXEL), INVALID),
        (("A2", "Convolution", IMAGE, half(1, 3, 2, 2, format=FZ), *TO_ONE_PIXEL), INVALID),
    ],
)
def test_rules(call, status):
    assert plan(*call).status == status


@pytest.mark.parametrize(("soc", "needed"), [("A2", False), ("950", True)])
def test_a_cast_needs_workspace_on_the_950(soc, needed):
    planned = plan(soc, "NpuFormatCast", half(4, 4), nz(4, 4))
    assert (planned.status, bool(planned.workspace)) == (0, needed)


def test_the_sizes_for_nhwc_have_the_channels_second(npu):
    source = half(1, 2, 3, 4, format=C5, storage=(1, 1, 2, 3, 16)).made()
    sizes, *_ = check(raw.aclnnNpuFormatCastCalculateSizeAndFormat(source, NHWC, -1))
    assert list(sizes) == [1, 4, 2, 3]


@pytest.mark.parametrize(("alpha", "expected"), [(1 / 256, np.inf), (0, np.nan)])
@pytest.mark.parametrize("cubeMathType", [0, 4])
def test_addmm_with_a_tiled_weight_holds_its_product_in_float16(npu, cubeMathType, alpha, expected):
    x, out = npu.tensor(np.full((2, 2), 256, "f2")), npu.empty_tensor((2, 2), "f2")
    npu.run("aclnnAddmmWeightNz", x, x, cast(npu, x, NZ), 1, alpha, out, cubeMathType)
    np.testing.assert_array_equal(out.numpy(), np.full((2, 2), expected))


def test_tiles_of_another_width_than_the_storage_says_are_reported():
    planned = plan(
        "A2", "NpuFormatCast", T(4, 4, dtype="i1"), nz(4, 4, "i1", storage=(1, 1, 16, 16))
    )
    assert (planned.status, planned.findings) == (0, ["unreliable-input"])


def test_the_tiled_result_takes_the_view_shape_of_the_source(npu):
    out = npu.empty_tensor((3, 2, 16, 16), "f2", NZ)
    npu.run("aclnnNpuFormatCast", npu.tensor(np.ones((20, 40), "f2")), out)
    assert (out.shape, out.strides) == ((20, 40), (40, 1))


@pytest.mark.parametrize("flipped", [False, True])
def test_a_weight_that_was_cast_multiplies(npu, flipped):
    rng = generator(0)
    x, values = rng.normal(size=(3, 40)).astype("f2"), rng.normal(size=(40, 21)).astype("f2")
    weight = cast(npu, npu.tensor(values.T if flipped else values), NZ)
    view, out = weight.transpose() if flipped else weight, npu.empty_tensor((3, 21), "f4")
    npu.run("aclnnMatmulWeightNz", npu.tensor(x), view, out, 0)
    assert_sums_close(out.numpy(), x.astype("f8") @ values)
    assert view.shape == weight.shape
    assert not npu.findings


@pytest.mark.parametrize("groups", [1, 2, 6])
def test_the_310p_convolves_with_a_weight_that_was_tiled(groups):
    rng, shape = generator(0), (18, 6 // groups, 2, 2)
    x, weight = (rng.integers(-3, 4, s).astype("f2") for s in ((1, 6, 4, 4), shape))
    with Session("310P") as npu:
        listed = raw.aclCreateIntArray(shape, 4)
        size = check(raw.aclnnCalculateConvolutionWeightSize(listed, False, groups, F16))
        raw.aclDestroyIntArray(listed)
        plain = npu.tensor(weight, format=NCHW)
        tiled = DeviceTensor(npu.empty(size, "f2"), NCHW, shape=shape)
        npu.run("aclnnTransConvolutionWeight", plain, False, groups, tiled)
        outs = [npu.empty_tensor((1, 18, 3, 3), "f2", NCHW) for _ in range(2)]
        for w, out in zip((plain, tiled), outs, strict=True):
            npu.run(
                "aclnnConvolution", npu.tensor(x, format=NCHW), w, *PLAIN_WINDOW, groups, out, 1
            )
        assert np.array_equal(*(out.numpy() for out in outs))
        assert np.count_nonzero(tiled.buffer.numpy()) == np.count_nonzero(weight)
        assert not npu.findings


@pytest.mark.parametrize("through_a_cast", [False, True])
@pytest.mark.parametrize(("rows", "findings"), [(5, []), (4, ["unwritten-read"])])
def test_only_the_padding_may_be_unwritten(npu, rows, findings, through_a_cast):
    weight = DeviceTensor(npu.empty((1, 1, 16, 16), "f2"), NZ, shape=(5, 3))
    written = DeviceTensor(weight.buffer, shape=(rows, 3), strides=(16, 1))
    npu.run("aclnnInplaceFillScalar", written, 2.0)
    x, out = npu.tensor(np.ones((1, 5), "f2")), npu.empty_tensor((1, 3), "f2")
    npu.run("aclnnMm", x, cast(npu, weight, ND) if through_a_cast else weight, out, 0)
    assert ids(npu) == findings
    assert findings or out.numpy().tolist() == [[10, 10, 10]]


def test_a_cast_carries_unwritten_elements_and_writes_the_padding(npu):
    tiles = cast(npu, npu.empty_tensor((5, 3), "f2"), NZ).buffer
    padding = DeviceTensor(tiles, shape=(11 * 16,), offset=5 * 16)
    npu.run("aclnnInplaceNeg", padding)
    assert not npu.findings
    npu.run("aclnnInplaceNeg", DeviceTensor(tiles, shape=(3,)))
    assert ids(npu) == ["unwritten-read"]


@pytest.mark.parametrize(
    ("call", "misread"),
    [
        (("Mul", nz(32, 32), nz(32, 32), nz(32, 32)), 0),
        (("Mul", nz(32, 32), half(1), nz(32, 32)), 0),
        (("InplaceCopy", nz(32, 32), nz(32, 32)), 0),
        (("InplaceZero", nz(32, 32)), 0),
        (("Mul", *[half(2, 1, 3, 3, 16, format=C5, storage=[288])] * 3), 0),
        (("InplaceZero", nz(20, 40)), 1),
        (("Mul", nz(20, 40), nz(20, 40), nz(20, 40)), 3),
        (("Mul", nz(32, 32), half(32, 32), nz(32, 32)), 2),
        (("Mul", nz(32, 32, strides=(1, 32)), nz(32, 32), nz(32, 32)), 3),
        (("InplaceCopy", nz(32, 32), half(32, 32)), 1),
        (("Cumsum", nz(32, 32), 0, F16, nz(32, 32)), 2),
    ],
)
def test_an_operator_that_takes_tiles_for_a_plain_tensor_is_reported(call, misread):
    planned = plan("A2", *call)
    assert (planned.status, planned.findings) == (0, ["unreliable-input"] * misread)
