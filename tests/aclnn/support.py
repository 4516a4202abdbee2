"""Building ACLNN arguments for tests."""

import numpy as np

from aclnn_emu import DeviceTensor, check, raw
from tests.support import pick, random_values

ND = raw.ACL_FORMAT_ND


def as_view(npu, rng, values, format=ND):
    """A tensor with these values: contiguous, or permuted, stepped and offset in larger storage."""
    if rng.random() < 0.3 or not values.size:
        return npu.tensor(values, format=format)
    order = rng.permutation(values.ndim)
    steps = [pick(rng, [1, 1, 2]) for _ in order]
    starts = [pick(rng, [0, 1]) for _ in order]
    permuted = values.transpose(order)
    shape = [s + n * step for s, n, step in zip(starts, permuted.shape, steps, strict=True)]
    index = tuple(slice(s, None, step) for s, step in zip(starts, steps, strict=True))
    storage = random_values(rng, shape, values.dtype)
    storage[index] = permuted
    return npu.tensor(storage, format=format)[index].transpose(*np.argsort(order).tolist())


def assert_only_the_view_changed(tensor, before):
    """`before` is the whole storage as it was."""
    after = tensor.buffer.numpy()
    strides = [stride * tensor.dtype.itemsize for stride in tensor.strides]
    expected = before.copy().reshape(-1)
    view = np.lib.stride_tricks.as_strided(
        expected[tensor.offset :].view(f"V{tensor.dtype.itemsize}"), tensor.shape, strides
    )
    view[...] = tensor.numpy().view(view.dtype)
    assert after.tobytes() == expected.tobytes()


def contiguous(npu, values, format=ND):
    """In FRACTAL_NZ, the values are whole tiles in their stored order, in the matrices' shape."""
    *batch, rows, columns = (1, 1, *values.shape) if values.ndim < 2 else values.shape
    width = 32 // values.itemsize
    if format != raw.ACL_FORMAT_FRACTAL_NZ or rows % 16 or columns % width:
        return npu.tensor(values, format=format)
    tiles = npu.buffer(values.reshape(*batch, columns // width, rows // 16, 16, width))
    return DeviceTensor(tiles, format, shape=values.shape, owns_buffer=True)


def described(
    shape, dtype=raw.ACL_FLOAT, format=ND, strides=None, offset=0, storage=None, data=None
):
    """A bare aclTensor, by default with no memory, which is enough for phase 1."""
    storage = shape if storage is None else storage
    return raw.aclCreateTensor(
        shape, len(shape), dtype, strides, offset, format, storage, len(storage), data
    )


def one():
    return raw.aclCreateScalar(1.0, raw.ACL_FLOAT)


def queue_add(npu, x, y, out, stream="own"):
    """Both phases of out = x + y, with no wait."""
    alpha = one()
    size, executor = check(raw.aclnnAddGetWorkspaceSize(x, y, alpha, out))
    check(
        raw.aclnnAdd(
            npu.empty(size, "u1") if size else None,
            size,
            executor,
            npu.stream if stream == "own" else stream,
        )
    )
    check(raw.aclDestroyScalar(alpha))


def peek(tensor):
    """What a host that does not wait would read."""
    buffer = tensor.buffer if isinstance(tensor, DeviceTensor) else tensor
    host = np.empty(buffer.shape, buffer.dtype)
    check(raw.aclrtMemcpy(host, host.nbytes, buffer, host.nbytes, raw.ACL_MEMCPY_DEVICE_TO_HOST))
    return host.tolist()
