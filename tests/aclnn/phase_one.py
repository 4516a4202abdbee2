"""Calling phase 1 alone, for tables of an operator's rules.

assert plan("A2", "Abs", T(2, 3), T(3, 2)).status == 161002
"""

from typing import NamedTuple

import numpy as np

from aclnn_emu import Session, raw
from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.support import ND, described

_CODES = {dtype: code for code, dtype in NUMPY.items()}


class T:
    """A tensor with no memory. Its type is ACL's or NumPy's; `view` has `described`'s keywords."""

    def __init__(self, *shape, dtype="f4", format=ND, **view):
        self.shape, self.dtype, self.format, self.view = shape, dtype, format, view

    def made(self):
        dtype = self.dtype if isinstance(self.dtype, int) else _CODES[np.dtype(self.dtype)]
        return described(self.shape, dtype, self.format, **self.view)


class Planned(NamedTuple):
    status: int
    workspace: int | None
    message: str
    """The refusal's."""
    findings: list[str]
    launch_status: int = 0
    """Of phase 2, which is tried only if the plan says that it fails."""


def plan(soc, operator, *arguments):
    """A list stands for an array or a list of tensors or scalars, and a number for a scalar."""
    first = getattr(
        raw, f"{'' if operator.startswith('acl') else 'aclnn'}{operator}GetWorkspaceSize"
    )
    with Session(soc, check=False, initialise=False) as npu:
        given = [_made(p.type.spelling, a) for p, a in zip(first.inputs, arguments, strict=True)]
        size, executor, status = first(*given)
        findings, late = [f.id for f in npu.findings], 0
        if not status and executor.plan.refusal:
            late = getattr(raw, executor.operator)(512, size, executor, None)
        return Planned(status, size, raw.aclGetRecentErrMsg() or "", findings, late)


def _made(spelling, value):
    kind = spelling.removeprefix("const ").removeprefix("acl").removesuffix("*")
    if value is None:
        return None
    if kind == "Tensor":
        return value.made()
    if kind == "Scalar":
        return raw.aclCreateScalar(value, _CODES[np.asarray(value).dtype])
    if kind.endswith("List"):
        value = [_made(kind.removesuffix("List"), member) for member in value]
    if kind.endswith(("List", "Array")):
        return getattr(raw, f"aclCreate{kind}")(value, len(value))
    return value
