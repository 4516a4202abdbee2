"""Tensor descriptors, data buffers and attributes."""

import pytest

from aclnn_emu import check, raw
from tests.support import ids


@pytest.fixture
def desc(npu):
    made = raw.aclCreateTensorDesc(raw.ACL_FLOAT16, 2, [3, 5], raw.ACL_FORMAT_ND)
    yield made
    raw.aclDestroyTensorDesc(made)


def test_the_storage_has_no_say_in_what_is_read_back(desc):
    check(raw.aclSetTensorFormat(desc, raw.ACL_FORMAT_FRACTAL_NZ))
    check(raw.aclSetTensorShape(desc, 4, [1, 1, 16, 16]))
    assert raw.aclGetTensorDescType(desc) == raw.ACL_FLOAT16
    assert raw.aclGetTensorDescFormat(desc) == raw.ACL_FORMAT_ND
    assert raw.aclGetTensorDescNumDims(desc) == 2
    assert check(raw.aclGetTensorDescDimV2(desc, 1)) == raw.aclGetTensorDescDim(desc, 1) == 5
    assert (raw.aclGetTensorDescElementCount(desc), raw.aclGetTensorDescSize(desc)) == (15, 30)


@pytest.mark.parametrize(
    ("dims", "rank", "size"),
    [([], 0, 2), ([-1, -1], 2, 0), ([-2], raw.ACL_UNKNOWN_RANK, 0), ([2**62, 2], 2, 0)],
)
def test_scalars_and_unknown_or_huge_shapes(desc, dims, rank, size):
    check(raw.aclSetTensorOriginShape(desc, len(dims), dims))
    assert (raw.aclGetTensorDescNumDims(desc), raw.aclGetTensorDescSize(desc)) == (rank, size)


def test_names_and_ranges_are_kept(desc):
    assert raw.aclGetTensorDescName(desc) == ""
    raw.aclSetTensorDescName(desc, "x1")
    assert raw.aclGetTensorDescName(desc) == "x1"
    check(raw.aclSetTensorShapeRange(desc, 2, [(1, 8), (2, -1)]))
    assert check(raw.aclGetTensorDescDimRange(desc, 1, 2)) == [2, -1]


def test_a_getter_fails_with_the_vendors_value_and_a_finding(npu, desc):
    assert raw.aclGetTensorDescType(None) == raw.ACL_DT_UNDEFINED
    assert raw.aclGetTensorDescFormat(None) == raw.ACL_FORMAT_UNDEFINED
    assert raw.aclGetTensorDescDim(desc, 2) == -1
    assert raw.aclGetTensorDescDimV2(desc, 2)[-1] == raw.ACL_ERROR_INVALID_PARAM
    assert raw.aclCreateTensorDesc(raw.ACL_FLOAT, 2, None, raw.ACL_FORMAT_ND) is None
    assert raw.aclCreateTensorDesc(raw.ACL_FLOAT, -1, [], raw.ACL_FORMAT_ND) is None
    assert len(npu.findings) == 6
    assert "index is 2, but desc has 2 dimensions" in npu.findings[2].message


def test_a_buffer_is_an_address_and_a_size(npu):
    buffer = raw.aclCreateDataBuffer(0x1000, 24)
    check(raw.aclUpdateDataBuffer(buffer, 0x2000, 2**32 + 7))
    assert raw.aclGetDataBufferAddr(buffer) == 0x2000
    assert raw.aclGetDataBufferSizeV2(buffer) == 2**32 + 7
    assert raw.aclGetDataBufferSize(buffer) == 7
    check(raw.aclDestroyDataBuffer(buffer))
    assert raw.aclDestroyDataBuffer(buffer)
    assert raw.aclDestroyDataBuffer(None) == raw.ACL_ERROR_INVALID_PARAM
    assert ids(npu) == ["stale-handle", "null-argument"]


def test_attributes_keep_their_values(npu):
    attr = raw.aclopCreateAttr()
    check(raw.aclopSetAttrListListInt(attr, "pads", 2, [2, 1], [[1, 2], [3]]))
    check(raw.aclopSetAttrListString(attr, "names", 1, ["a"]))
    assert raw.aclopSetAttrListInt(attr, "axes", 2, None) == raw.ACL_ERROR_INVALID_PARAM
    assert raw.aclopSetAttrInt(attr, None, 1) == raw.ACL_ERROR_INVALID_PARAM
    assert attr.detail() == "pads=[[1, 2], [3]], names=[a]"
    raw.aclopDestroyAttr(attr)


def test_the_shape_in_another_format(npu):
    image = raw.aclCreateTensorDesc(raw.ACL_FLOAT16, 4, [2, 3, 4, 20], raw.ACL_FORMAT_NHWC)
    for format, shape in ("NCHW", [2, 20, 3, 4]), ("NC1HWC0", [2, 2, 3, 4, 16]):
        other = check(raw.aclTransTensorDescFormat(image, raw.aclFormat[f"ACL_FORMAT_{format}"]))
        assert [raw.aclGetTensorDescDim(other, at) for at in range(len(shape))] == shape
        raw.aclDestroyTensorDesc(other)
    status = raw.aclTransTensorDescFormat(image, raw.ACL_FORMAT_NDC1HWC0)[-1]
    assert status == raw.ACL_ERROR_GE_FORMAT_INVALID
    raw.aclDestroyTensorDesc(image)
