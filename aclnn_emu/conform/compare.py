"""What counts as a difference between a call's recorded result and its result here."""

import enum
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from aclnn_emu.conform import calls
from aclnn_emu.conform.calls import STAGES, Call, Result, Tensor
from aclnn_emu.vendor import dtypes
from aclnn_emu.vendor.dtypes import NUMPY, Category, category
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array


class Kind(enum.Enum):
    """The worst first. Those at the top break the promise that what passes here passes there."""

    FAILS_THERE = "passes here, fails there"
    VALUES = "other values or shapes"
    WORKSPACE_THERE = "a workspace there, none here"
    ABSENT_THERE = "absent there"
    BREAKS_HERE = "crashes or hangs here"
    FAILS_HERE = "fails here, passes there"
    STATUS = "fails in another way"
    WORKSPACE_HERE = "a workspace here, none there"
    ABSENT_HERE = "absent here, or has another prototype"


class Difference(NamedTuple):
    kind: Kind
    here: str
    there: str


UNSPECIFIED = {
    "aclnnSvd": {"u", "v"},  # each vector's sign is free
    "aclnnQr": {"Q", "R"},
    "aclnnLinalgQr": {"Q", "R"},
    "aclnnMaxPool2dWithMask": {"indices"},  # only the gradient can read it
    "aclnnCtcLoss": {"logAlphaOut"},  # likewise
    # Their ends are not written.
    "aclnnMoeInitRoutingV3": {"expandedXOut", "expandedRowIdxOut", "expandedScaleOut"},
}
"""The outputs that have more than one right value."""

TOLERANCES = {
    dtypes.F64: 1e-9,
    dtypes.C128: 1e-9,
    dtypes.F32: 1e-4,
    dtypes.C64: 1e-4,
    dtypes.F16: 2**-8,
    dtypes.BF16: 2**-5,
    dtypes.F8_E4M3: 2**-3,
    dtypes.F8_E5M2: 2**-2,
}
"""As a part of the output's largest magnitude, or of 1 if that is less."""


def unspecified(call: Call) -> set[str]:
    """The arguments whose values are not compared."""
    given = {argument.name: argument.value for argument in call.arguments}
    if any(name.startswith("seed") for name in given) or not given.get("sorted", True):
        return {argument.name for argument in call.arguments if argument.out}
    return UNSPECIFIED.get(call.operator, set())


def comparable(result: Result) -> bool:
    return result.ending not in (calls.SKIPPED, calls.NO_MEMORY)


def differences(call: Call, here: Result, there: Result) -> Iterator[Difference]:
    if (here.statuses, here.ending) != (there.statuses, there.ending):
        yield Difference(_kind(here, there), outcome(here), outcome(there))
    elif here.passed and not here.message:  # after an error finding, any values will do
        yield from _in_tensors(call, here, there)
    planned = here.statuses[:1] == there.statuses[:1] == (0,)
    if planned and bool(here.workspace) != bool(there.workspace):
        kind = Kind.WORKSPACE_HERE if here.workspace else Kind.WORKSPACE_THERE
        yield Difference(kind, f"{here.workspace} bytes", f"{there.workspace} bytes")


def _kind(here: Result, there: Result) -> Kind:
    if there.ending == calls.ABSENT:
        return Kind.ABSENT_THERE
    if here.ending == calls.ABSENT:
        return Kind.ABSENT_HERE
    if here.ending:
        return Kind.BREAKS_HERE
    if here.passed and not here.message:
        return Kind.FAILS_THERE
    return Kind.FAILS_HERE if there.passed else Kind.STATUS


def outcome(result: Result) -> str:
    stage = (*STAGES, "the clean-up")[len(result.statuses) - (not result.ending)]
    if result.passed:
        what = "succeeds with an error finding" if result.message else "passes"
    elif result.ending in (calls.CRASH, calls.HANG):
        what = f"a {result.ending} in {stage}"
    elif result.ending:
        what = result.ending
    else:
        status = result.statuses[-1]
        name = next((f" ({known.name})" for known in Status if known == status), "")
        what = f"{stage} gives {status}{name}"
    return f"{what}: {result.message}" if result.message else what


def _in_tensors(call: Call, here: Result, there: Result) -> Iterator[Difference]:
    """The first that differs, if any. Inputs count too, and so do the gaps in a view."""
    free = unspecified(call)
    for name, argument, before in call.tensors():
        ours, theirs = (result.shapes.get(name, before.shape) for result in (here, there))
        if ours != theirs:
            shapes = (f"{name} has the shape {list(shape)}" for shape in (ours, theirs))
            yield Difference(Kind.VALUES, *shapes)
            return
        if argument.name in free or (name not in here.changed and name not in there.changed):
            continue
        # An output that has shrunk is at the front of its storage, and the rest is undefined.
        used = math.prod(ours) if ours != before.shape and before.strides is None else None
        a, b = (result.changed.get(name, before).storage()[:used] for result in (here, there))
        if (wrong := np.flatnonzero(~_agreeing(a, b, _tolerance(call, before)))).size:
            at = int(wrong[0])
            ours_, theirs_ = (
                f"{name} has {values[at]!s} at {at}"
                if name in r.changed
                else f"{name} is unchanged"
                for values, r in ((a, here), (b, there))
            )
            yield Difference(Kind.VALUES, ours_, f"{theirs_} ({wrong.size} of {a.size} differ)")
            return


def _tolerance(call: Call, output: Tensor) -> float:
    """That of the coarsest type which the call may compute in."""
    if output.dtype not in TOLERANCES:
        return 0
    types = {tensor.dtype for _, _, tensor in call.tensors()}
    if any(category(dtype) <= Category.INTEGER for dtype in types):
        types.add(dtypes.F32)
    if any(argument.name == "cubeMathType" and argument.value for argument in call.arguments):
        types.add(dtypes.F16)
    return max(TOLERANCES.get(dtype, 0) for dtype in types)


def _agreeing(ours: Array, theirs: Array, tolerance: float) -> Array:
    if not tolerance:
        bits = f"V{ours.itemsize}"
        return np.asarray(ours.view(bits) == theirs.view(bits))
    with np.errstate(all="ignore"):
        a, b = (values.astype(NUMPY[dtypes.C128]) for values in (ours, theirs))
        # The lesser of each pair, so that one wild value cannot excuse the others.
        sizes = np.minimum(abs(a), abs(b))
        scale = sizes[np.isfinite(sizes)].max(initial=1)
        return np.asarray(np.isclose(a, b, rtol=0, atol=tolerance * scale, equal_nan=True))
