"""Finding where values belong, or whether they are there, and counting them."""

import math
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.ops.shared import elementwise
from aclnn_emu.ops.shared.arguments import (
    NON_BOOL,
    REALS,
    BoolOut,
    IndexOut,
    LongIn,
    RealScalar,
    with_bf16,
)
from aclnn_emu.ops.shared.data_movement import fill_with
from aclnn_emu.ops.shared.indices import as_float32, convert, extents
from aclnn_emu.ops.shared.lossy import watch_near_doubles
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Scalar, Tensor
from aclnn_emu.planning.plan import Plan, Trap
from aclnn_emu.vendor.chips import A2, A3, A950, EDGE, TRAINERS, TRAINING
from aclnn_emu.vendor.dtypes import BOOL, F16, F32, F64, I16, I32, I64, INTEGERS, DType, category
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CBool, Int64
from emu_core.kernels.reduce import search as kernels

_SEARCHABLE = DTypes(REALS - {BOOL})
_COUNTED = DTypes(INTEGERS | {F16, F32})
SearchedIn: TypeAlias = Annotated[Tensor, In(_SEARCHABLE)]
BucketsIn: TypeAlias = Annotated[Tensor, In(with_bf16(INTEGERS | {F16, F32}))]


@phase_one("aclnn_searchsorted.h", on=TRAINERS)
def aclnnSearchSortedGetWorkspaceSize(
    plan: Plan,
    sortedSequence: SearchedIn,
    self: SearchedIn,
    outInt32: CBool,
    right: CBool,
    sorter: LongIn | None,
    out: IndexOut,
) -> None:
    """Where each value would go in its sorted row, before its equals or, if right, after them."""
    require.rank(self)
    require.shape(out, self.shape)
    *rows, _ = extents(sortedSequence)
    if rows:
        require.shape(self, (*rows, extents(self)[-1]))
    dtype = require.promotion(sortedSequence, self)
    _search(plan, sortedSequence, self, dtype, outInt32, right, sorter, out)


@phase_one("aclnn_searchsorted.h", on={A2, A3, TRAINING})
def aclnnSearchSortedsGetWorkspaceSize(
    plan: Plan,
    sortedSequence: SearchedIn,
    self: RealScalar,
    outInt32: CBool,
    right: CBool,
    sorter: LongIn | None,
    out: IndexOut,
) -> None:
    """aclnnSearchSorted for one value, in one row. It is first converted to the row's type."""
    require.rank(sortedSequence, 1, 1)
    require.shape_unless_single(out, (1,))
    sought = elementwise.constant(as_float32(self), dtype := sortedSequence.dtype)
    _search(plan, sortedSequence, sought, dtype, outInt32, right, sorter, out)


@phase_one(
    "aclnn_bucketize.h", on={A950}, exclusive=True, reserves={A950}, absent=Status.ACLNN_ERR_INNER
)
def aclnnBucketizeGetWorkspaceSize(
    plan: Plan, self: BucketsIn, boundaries: BucketsIn, outInt32: CBool, right: CBool, out: IndexOut
) -> None:
    """How many of the rising boundaries are below each value or, if right, not above it."""
    require.rank(self)
    require.shape(out, self.shape)
    require.rank(boundaries, 1, 1)
    yields = not self.shape and category(self.dtype) <= category(boundaries.dtype)
    dtype = boundaries.dtype if yields else require.promotion(self, boundaries)
    _search(plan, boundaries, self, dtype, outInt32, right, None, out)


def _search(
    plan: Plan,
    sequences: Tensor,
    x: Tensor | Array,
    dtype: DType,
    narrow: bool,
    right: bool,
    sorter: Tensor | None,
    out: Tensor,
) -> None:
    require.dtype(out, I32 if narrow else I64)
    require.rank(sequences, least=1)
    if sorter:
        require.shape(sorter, sequences.shape)
    if require.any_empty(sequences, out):
        elementwise.fill(plan, out, 0)
        return
    plan.trap = Trap.AI_CPU if sorter else None
    rows, order = plan.dense(sequences, dtype), plan.dense(sorter)
    sought = plan.dense(x, dtype) if isinstance(x, Tensor) else x
    plan.launch(kernels.searchsorted, rows, sought, order, right, out=plan.result(out))


@phase_one("aclnn_isin.h", on={A2, A3, TRAINING})
def aclnnIsInScalarTensorGetWorkspaceSize(
    plan: Plan,
    element: Annotated[Scalar, In(NON_BOOL)],
    testElements: Annotated[Tensor, In(NON_BOOL)],
    assumeUnique: CBool,
    invert: CBool,
    out: BoolOut,
) -> None:
    """Whether element is among testElements or, if invert, is not."""
    require.rank(testElements)
    require.shape(out, ())
    if not testElements.size or math.isnan(element.value.item()):
        fill_with(plan, out, invert)
        return
    plan.temporary(testElements, "which of them are equal", BOOL)
    # As in PyTorch, which compares fewer than ten one by one.
    if testElements.size < 10 and category(element.dtype) <= category(testElements.dtype):
        dtype = testElements.dtype
    else:
        dtype = require.promotion(testElements, element)
    x, value = plan.dense(testElements, dtype), elementwise.constant(element, dtype)
    kernel = kernels.nearly_contains if dtype is F64 and not plan.soc.regbase else kernels.contains
    plan.launch(kernel, x, value, invert, out=plan.result(out))
    if kernel is kernels.nearly_contains:
        watch_near_doubles(plan, kernels.contains, element)


@phase_one("aclnn_isin_tensor_scalar.h", on=TRAINERS)
def aclnnIsInTensorScalarGetWorkspaceSize(
    plan: Plan,
    element: Annotated[Tensor, In(NON_BOOL)],
    testElement: Annotated[Scalar, In(NON_BOOL)],
    assumeUnique: CBool,
    invert: CBool,
    out: BoolOut,
) -> None:
    """Whether each element equals testElement or, if invert, does not."""
    dtype = require.scalar_promotion(element, testElement, plan.soc)
    value, inverted = elementwise.constant(testElement, dtype), np.asarray(invert)
    on_cpu = dtype is I16 or (dtype is F64 and (invert or not plan.soc.regbase))
    kernel = kernels.nearly_matches if on_cpu and dtype is F64 else kernels.matches
    elementwise.launch(plan, kernel, dtype, element, value, inverted, out=out, result=BOOL)
    if kernel is kernels.nearly_matches:
        watch_near_doubles(plan, kernels.matches, testElement)
    plan.reserve(plan.soc.regbase and bool(out.size) and not on_cpu)


@phase_one("aclnn_bincount.h")
def aclnnBincountGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(DTypes(INTEGERS))],
    weights: Annotated[Tensor, In(DTypes(REALS))] | None,
    minlength: Int64,
    out: Annotated[Tensor, Out(DTypes({F32, F64, I16, I32, I64}))],
) -> None:
    """out[n] is how often n occurs in self, or the sum of the weights at those places."""
    require.plain_formats(self, out)
    require.rank(self, 1, 1)
    if weights:
        require.same_format(weights, self)
        require.shape(weights, self.shape)
    if not self.size:
        if minlength > 0:
            fill_with(plan, out, 0)
        return
    require.value("minlength", minlength, minlength < 2**31, "but must fit in 32 bits")
    require.extents(2**31 - 1, out)
    with require.found_late(True):
        require.rank(out, 1, 1)
        require.shape_rule(out, out.size >= minlength, f"but minlength is {minlength}")
    if weights:
        dtype = F32 if weights.dtype is F32 else F64
    elif plan.soc.regbase:
        dtype = F32
    else:
        plan.temporary(self, "a weight of 1 for each", dtype := I64)
    plan.reserve(plan.soc.regbase and dtype is F32)
    convert(plan, I32, self)
    plan.launch(
        kernels.bincount, plan.dense(self), plan.dense(weights, dtype), out=plan.result(out, dtype)
    )


@phase_one("aclnn_histc.h")
def aclnnHistcGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_COUNTED)],
    bins: Int64,
    min: RealScalar,
    max: RealScalar,
    out: Annotated[Tensor, Out(_COUNTED)],
) -> None:
    """The counts in equal bins from min to max or, if those are equal, over self's own range.

    On the AI core, which all but the 910 count on, min and max are first converted to self's type.
    The 310P does not look for self's range, and counts from min - 1 to max + 1.
    """
    low, high = (float(as_float32(edge).value) for edge in (min, max))
    for name, edge in (("min", low), ("max", high)):
        require.value(name, edge, math.isfinite(edge) or low == high, "but must be finite")
    whole = self.dtype in INTEGERS and math.isfinite(low)
    rises = int(min.value) <= int(max.value) if whole else low <= high
    require.value("min", low, rises, f"but max is {high}")
    require.value("bins", bins, bins > 0, "but must be positive")
    require.holds(self, out.dtype)
    require.rank(self)
    require.shape(out, (bins,))
    if not self.size:
        elementwise.fill(plan, out, 0)
        return
    counted = F32 if self.dtype is F16 else self.dtype
    if plan.soc.family not in (TRAINING, EDGE):
        plan.reserve()
        counted = F32 if plan.soc.regbase and out.dtype in (F16, F32) else I32
        if whole:
            equal = int(min.value) == int(max.value)
        else:
            equal = low == high or abs(high - low) < 1e-6
        if plan.soc.separate_vector_cores and equal:
            high = low
        else:
            low, high = (float(elementwise.constant(edge, self.dtype)) for edge in (min, max))
            if low == high:
                low, high = low - 1, high + 1
    plan.launch(kernels.histogram, plan.dense(self), bins, low, high, out=plan.result(out, counted))
