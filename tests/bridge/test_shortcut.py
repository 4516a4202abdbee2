"""A function's first calls from C take one way, and its later ones another. They must agree."""

import ctypes
import struct

import pytest

from emu_core.bridge.dispatch import Handler
from tests.support import ids

CALLS = 12


def test_an_array_and_a_returned_handle(npu):
    create, dims = Handler("aclnn_emu", "aclCreateIntArray"), (ctypes.c_int64 * 2)(3, 4)
    destroy = Handler("aclnn_emu", "aclDestroyIntArray")
    for _ in range(CALLS):
        handle = create(struct.pack("PPQ", 0, ctypes.addressof(dims), 2), b"")
        assert npu.machine.handles.live[handle].values == (3, 4)
        assert destroy(struct.pack("PP", 0, handle), b"") == 0
    assert not npu.findings


@pytest.mark.parametrize(
    ("name", "packed", "id"),
    [
        ("aclrtSynchronizeStream", struct.pack("PP", 0, 0xBAD0), "wrong-handle"),
        ("aclrtGetDeviceCount", struct.pack("PP", 0, 0), "null-argument"),
        ("aclrtSetDevice", struct.pack("Pi", 0, 99), "invalid-value"),
        ("aclCreateIntArray", struct.pack("PPQ", 0, 8, 2), "invalid-pointer"),
    ],
)
def test_each_refusal_is_the_same_and_counts_once(npu, name, packed, id):
    handler = Handler("aclnn_emu", name)
    assert len({handler(packed, b"") for _ in range(CALLS)}) == 1
    assert ids(npu) == [id]
    assert npu.findings[0].count == CALLS
