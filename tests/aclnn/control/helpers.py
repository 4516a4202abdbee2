import contextlib
import ctypes

import numpy as np

from aclnn_emu import check, raw

WAIT_TIMEOUT = raw.ACL_ERROR_RT_WAIT_TIMEOUT
INVALID = raw.ACL_ERROR_RT_PARAM_INVALID


def stream(flags=0):
    return check(raw.aclrtCreateStreamWithConfig(0, flags))


def device(value=0, dtype="u8"):
    put(address := check(raw.aclrtMalloc(8, 0)), value, dtype)
    return address


def put(address, value, dtype="u8"):
    data = np.array([value], dtype)
    check(raw.aclrtMemcpy(address, 8, data, data.nbytes, raw.ACL_MEMCPY_HOST_TO_DEVICE))


def get(address):
    data = np.zeros(1, "u8")
    check(raw.aclrtMemcpy(data, 8, address, 8, raw.ACL_MEMCPY_DEVICE_TO_HOST))
    return int(data[0])


def pinned():
    address = check(raw.aclrtMallocHost(8))
    return address, ctypes.c_uint64.from_address(address)


def write(address, value, on):
    check(raw.aclrtValueWrite(address, value, 0, on))


def copy(to, source, on):
    check(raw.aclrtMemcpyAsync(to, 8, source, 8, raw.ACL_MEMCPY_DEFAULT, on))


def wait(*streams):
    for each in streams:
        check(raw.aclrtSynchronizeStream(each))


@contextlib.contextmanager
def capturing(on):
    check(raw.aclmdlRICaptureBegin(on, raw.ACL_MODEL_RI_CAPTURE_MODE_RELAXED))
    yield check(raw.aclmdlRICaptureGetInfo(on))[1]
    check(raw.aclmdlRICaptureEnd(on))


def add(tensor, number, on):
    """In place."""
    amount = raw.aclCreateScalar(np.array(number, "i8"), raw.ACL_INT64)
    one = raw.aclCreateScalar(np.array(1, "i8"), raw.ACL_INT64)
    size, executor = check(raw.aclnnInplaceAddsGetWorkspaceSize(tensor, amount, one))
    return raw.aclnnInplaceAdds(check(raw.aclrtMalloc(size + 1, 0)), size, executor, on)


def counter(address):
    return raw.aclCreateTensor([1], 1, raw.ACL_INT64, None, 0, 2, [1], 1, address)
