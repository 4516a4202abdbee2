"""Calling an operator on a rank, with arrays for its tensors."""

import numpy as np

from aclnn_emu import check, raw
from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.support import described

GROUP = "<the communicator's name>"


class Stored:
    """A tensor whose view is not that of its array. `view` has `described`'s arguments."""

    def __init__(self, array, **view):
        self.array, self.view = array, view


def phase_one(name):
    return getattr(raw, f"aclnn{name}GetWorkspaceSize")


def by_name(name, arguments):
    """Names are matched without "Optional" and "Out". Those that are left out are NULL or 0."""
    given = {}
    for parameter in phase_one(name).inputs:
        short = parameter.name.removesuffix("Optional")
        short = short if short in arguments else short.removesuffix("Out")
        given[short] = arguments.get(short, None if "*" in parameter.type.spelling else 0)
    return given


def call(rank, name, /, **arguments):
    """Both phases, with no wait. Gives phase 1's status, and the address of each tensor.

    An array in Fortran's order is a transposed tensor.
    """
    given, addresses, tensors = by_name(name, arguments), {}, []
    for key, value in given.items():
        if value is GROUP:
            given[key] = check(raw.HcclGetCommName(rank.comm))
        elif isinstance(value, np.ndarray | Stored):
            array, view = (value.array, value.view) if isinstance(value, Stored) else (value, {})
            view = {"shape": array.shape, "dtype": NUMPY.key_for(array.dtype)} | view
            if array.ndim == 2 and not array.flags.c_contiguous:
                array, view = array.T, {"strides": (1, view["shape"][0])} | view
            view.setdefault("data", None)
            addresses[key] = view["data"] = view["data"] or _put(rank, array)
            tensors.append(tensor := described(**view))
            given[key] = tensor
    size, executor, status = phase_one(name)(*given.values())
    if not status:
        workspace = rank.empty(size, "u1") if size else None
        check(getattr(raw, f"aclnn{name}")(workspace, size, executor, rank.stream))
    for tensor in tensors:
        check(raw.aclDestroyTensor(tensor))
    return status, addresses


def _put(rank, array):
    return rank.put(array, array.dtype) if array.size else rank.empty(array.shape, array.dtype)


def run(rank, name, /, **arguments):
    """Gives what each tensor holds afterwards."""
    status, addresses = call(rank, name, **arguments)
    assert not status, raw.aclGetRecentErrMsg()
    return {key: rank.get(address) for key, address in addresses.items()}
