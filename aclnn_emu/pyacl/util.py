"""`acl.util`: between Python's objects and addresses in host memory."""

import math
from collections.abc import Sequence

import numpy as np

from aclnn_emu.device.libraries import API
from aclnn_emu.pyacl.mirror import not_emulated
from emu_core.base.arrays import Array
from emu_core.findings.problem import Problem
from emu_core.host import pages
from emu_core.stacks.current import current_call

_BY_NUMBER = {np.dtype(code).num: np.dtype(code) for code in "?bBhHiIlLqQfdFDe"}


def bytes_to_ptr(data: bytes) -> int:
    """The caller must keep the object alive."""
    if not isinstance(data, bytes):
        raise TypeError(f"data must be bytes, not {type(data).__name__}")
    return numpy_to_ptr(np.frombuffer(data, np.uint8))


def numpy_to_ptr(data: Array) -> int:
    if not isinstance(data, np.ndarray):
        raise TypeError(f"data must be a NumPy array, not {type(data).__name__}")
    return int(data.ctypes.data)


def numpy_contiguous_to_ptr(data: Array) -> tuple[int, Array]:
    """The address of a contiguous array, and that array, which may be a copy."""
    packed = np.ascontiguousarray(data)
    return numpy_to_ptr(packed), packed


def ptr_to_bytes(ptr: int, size: int) -> bytes:
    return _host_bytes("acl.util.ptr_to_bytes", ptr, size).tobytes()


def ptr_to_numpy(ptr: int, shape: Sequence[int], type: int) -> Array:
    """A view, not a copy. `type` is NumPy's number for it, such as 11 for float32."""
    if type not in _BY_NUMBER:
        raise TypeError(f"type is {type!r}, but must be NumPy's number for a type of number")
    dtype = _BY_NUMBER[type]
    size = math.prod(shape) * dtype.itemsize
    return _host_bytes("acl.util.ptr_to_numpy", ptr, size).view(dtype).reshape(shape)


def _host_bytes(name: str, ptr: int, size: int) -> Array:
    """On hardware a bad address kills the process. Here it is a finding and an exception."""
    if size < 0 or not 0 <= ptr < 2**64:
        raise ValueError(f"{name}: there are no {size} bytes at {ptr:#x}")
    machine = API.machine()
    with machine.lock:
        try:
            machine.memory.require_host("ptr", ptr, size)
        except Problem as problem:
            machine.report(problem, current_call(name, API.own_folders))
            raise RuntimeError(f"{name}: {problem}") from None
    return pages.view(ptr, size)


__getattr__ = not_emulated("acl.util")
