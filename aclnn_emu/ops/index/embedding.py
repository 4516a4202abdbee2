"""Tables of embeddings, and one-hot encoding."""

import math
from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import (
    INDICES,
    REALS,
    UP_TO_F32,
    IndexIn,
    IndexOut,
    NumberIn,
    UpToF32In,
    UpToF32Out,
    UpToF32Ref,
)
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.ops.shared.indices import row_lookup
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, TRAINERS, USUAL, Family
from aclnn_emu.vendor.dtypes import F16, F32, I8, I32, I64, INTEGERS, U8
from emu_core.calls.c_types import CBool, CDouble, CInt, Int64, UInt64
from emu_core.kernels.index import embedding as kernels
from emu_core.kernels.index import gather
from emu_core.kernels.selection import Merge

BagIndices: TypeAlias = Annotated[Tensor, In(DTypes(INTEGERS))]
_POOLINGS = {0: Merge.ADD, 1: Merge.MEAN}


@phase_one("aclnn_embedding.h", on=Family)
def aclnnEmbeddingGetWorkspaceSize(
    plan: Plan, weight: NumberIn, indices: IndexIn, out: Annotated[Tensor, Out(const=True)]
) -> None:
    """The rows of weight that indices name."""
    require.same_dtype(out, weight)
    require.rank(weight)
    require.rank(out, least=1)
    require.shape(out, (*indices.shape, out.shape[-1]))
    if not require.any_empty(weight, indices):
        with require.found_late(True):
            require.rank(weight, 2, 2)
            require.shape(out, (*indices.shape, weight.shape[1]))
        table, rows, wraps = plan.picked(weight), plan.indices(indices), row_lookup(plan, weight)
        plan.launch(kernels.look_up, table, rows, wraps, out=plan.result(out))


@phase_one("aclnn_embedding_dense_backward.h", on=TRAINERS)
def aclnnEmbeddingDenseBackwardGetWorkspaceSize(
    plan: Plan,
    grad: UpToF32In,
    indices: Annotated[Tensor, In(DTypes(REALS))],
    numWeights: UInt64,
    paddingIdx: UInt64,
    scaleGradByFreq: CBool,
    out: Annotated[Tensor, Out(UP_TO_F32, const=True)],
) -> None:
    """For each row of the table but paddingIdx, the sum or mean of the gradients of its uses."""
    require.rank(grad, least=1)
    require.rank(indices)
    *batch, width = grad.shape
    matches = not width or indices.size == math.prod(batch)
    require.shape_rule(indices, matches, f"but grad has {math.prod(batch)} rows")
    require.shape(out, (numWeights, width))
    require.plain_formats(grad, indices, out)
    if require.any_empty(grad, indices):
        fill(plan, out, 0)
        return
    plan.reserve(plan.soc.separate_vector_cores)
    rows = plan.dense(indices, indices.dtype if indices.dtype is I64 else I32)
    summed = grad.dtype if plan.soc.regbase else F32
    operands = plan.dense(grad, summed), rows, paddingIdx, scaleGradByFreq
    plan.launch(kernels.gradient, *operands, out=plan.result(out, summed))


@phase_one("aclnn_embedding_renorm.h", on=TRAINERS)
def aclnnEmbeddingRenormGetWorkspaceSize(
    plan: Plan, selfRef: UpToF32Ref, indices: IndexIn, maxNorm: CDouble, normType: CDouble
) -> None:
    """Scale each of these rows whose norm exceeds maxNorm by maxNorm / (norm + 1e-7).

    The 950 adds nothing to the norm, and there one NaN spreads over its row.
    """
    require.rank(selfRef, 2, 2)
    require.rank(indices)
    require.plain_formats(selfRef, indices)
    if not require.any_empty(selfRef, indices):
        plan.scratch(4 * indices.size * selfRef.shape[1], "the chosen rows")
        row_lookup(plan, selfRef)
        kernel = kernels.clamp_rows if plan.soc.regbase else kernels.renorm
        limit = math.inf if math.isnan(maxNorm) else maxNorm
        plan.launch(kernel, plan.dense(indices), limit, normType, out=plan.updated(selfRef))


@phase_one("aclnn_embedding_bag.h", reserves=USUAL)
def aclnnEmbeddingBagGetWorkspaceSize(
    plan: Plan,
    weight: UpToF32In,
    indices: BagIndices,
    offsets: BagIndices,
    scaleGradByFreq: CBool,
    mode: Int64,
    sparse: CBool,
    perSampleWeights: UpToF32In | None,
    includeLastOffset: CBool,
    paddingIdx: Int64,
    output: UpToF32Out,
    offset2bag: IndexOut,
    bagSize: IndexOut,
    maxIndices: IndexOut,
) -> None:
    """The sum (mode 0), mean (1) or maximum of the rows in each bag. Bags begin at offsets.

    The first begins at 0 and the last ends with indices, whatever offsets say. Before the 950,
    mode 0 gives zeros in bagSize, and modes 0 and 1 copy bagSize to maxIndices. On the 950, with
    rows of up to 512 bytes, the maximum of a bag that holds only padding is -inf.
    """
    regbase, merge = plan.soc.regbase, _POOLINGS.get(mode, Merge.MAX)
    if offsets.dtype not in (I32, I64):
        INDICES.require(indices, plan.soc, frozenset())
    require.same_dtype(output, weight)
    require.rank(weight, 2, 2)
    require.rank(indices, most=1 + regbase)
    require.rank([offsets, offset2bag, bagSize], most=1)
    if perSampleWeights:
        require.same_dtype(perSampleWeights, weight)
        require.rank(perSampleWeights, 1, 1 + regbase)
        require.element_count(perSampleWeights, indices.size)
        require.value("mode", mode, regbase or mode == 0, "but perSampleWeights go only with 0")
    bags = offsets.size - includeLastOffset
    require.shape(output, (bags, weight.shape[1]))
    if offset2bag.size:
        require.element_count(offset2bag, indices.size)
    require.element_count(bagSize, offsets.size if regbase else bags)
    if merge is Merge.MAX:
        require.shape(maxIndices, output.shape)
    elif not regbase:
        require.rank(maxIndices, most=1)
        require.element_count(maxIndices, bags)
    else:
        require.rank(maxIndices, most=2)
    if len(indices.shape) == 2:
        reason = "but indices have two axes"
        require.value("includeLastOffset", includeLastOffset, not includeLastOffset, reason)
        rows = indices.shape[0]  # the kernel writes a bag for each, whatever room there is
        require.shape_rule(offsets, bags == rows, f"but each of indices' {rows} rows is a bag")
    if not require.any_empty(weight, indices, offsets):
        if not regbase:
            with require.found_late(True):
                require.rank([indices, offsets], 1, 1)
                require.shape_rule(offsets, bags > 0, "which makes no bag")
        factors = plan.dense(perSampleWeights) if merge is Merge.ADD else None
        operands = plan.table(weight), plan.indices(indices), plan.dense(offsets), factors
        plan.looks_up(kernels.pooled_rows, *operands[:2], paddingIdx)
        sources = None if regbase and merge is not Merge.MAX else maxIndices
        outs = tuple(plan.result(out) for out in (output, offset2bag, bagSize, sources))
        plan.launch(kernels.embedding_bag, *operands, merge, paddingIdx, not regbase, out=outs)


_CLASSES = INDICES.also({A950: {U8}})
_HOT = DTypes({F16, F32, I32, I64}, on={A950: {I8, U8}})


@phase_one("aclnn_one_hot.h", reserves={A950})
def aclnnOneHotGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_CLASSES)],
    numClasses: CInt,
    onValue: Annotated[Tensor, In(_HOT)],
    offValue: Annotated[Tensor, In(_HOT)],
    axis: Int64,
    out: Annotated[Tensor, Out(_HOT)],
) -> None:
    """Along a new axis, onValue at the place that self names, if there is one, else offValue."""
    for value in (onValue, offValue):
        require.same_dtype(value, out)
        require.rank(value)
    require.rank(self, most=require.MAX_RANK - 1)
    least, rank = 0 if self.size else 1, len(self.shape)
    require.value("numClasses", numClasses, numClasses >= least, f"but must be at least {least}")
    require.value("axis", axis, -1 <= axis <= rank, f"but must be -1 to {rank}")
    axis %= rank + 1
    require.shape(out, (*self.shape[:axis], numClasses, *self.shape[axis:]))
    if out.size:
        for value in (onValue, offValue):
            require.shape_rule(value, value.size > 0, "but it must have an element")
        require.format_carries_over(onValue, out)
        on, off = plan.moved(onValue), plan.moved(offValue)
        plan.launch(
            gather.one_hot, plan.indices(self), numClasses, axis, on, off, out=plan.result(out)
        )
