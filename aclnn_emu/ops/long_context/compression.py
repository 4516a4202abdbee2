"""Native sparse attention: compressing keys or values, a window of tokens at a time."""

from typing import Annotated

from aclnn_emu.ops.long_context import rules
from aclnn_emu.ops.long_context.rules import CHIPS, OTHERS, ConstHalfOut, HalfIn, HalfOut, IntIn
from aclnn_emu.ops.shared.arguments import Ints
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import INNER_NULLPTR, InOut, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2
from emu_core.calls.c_types import CChars, Int64
from emu_core.kernels.long_context import compression as kernels

_MOST_SEQUENCES = 2048
_MOST_ODD_HEADS = 50


@phase_one("aclnn_nsa_compress.h", on={A2}, exclusive=OTHERS, reserves=CHIPS)
def aclnnNsaCompressGetWorkspaceSize(
    plan: Plan,
    input: HalfIn,
    weight: HalfIn,
    actSeqLenOptional: Ints | None,
    layoutOptional: CChars,
    compressBlockSize: Int64,
    compressStride: Int64,
    actSeqLenType: Int64,
    output: HalfOut,
) -> None:
    """The weighted sum of each whole window of tokens in each sequence."""
    require.same_dtype([weight, output], input)
    require.rank(input, 3, 3)
    require.extent(input, 1, 1, 128)
    _require_width(input)
    require.shape(weight, (compressBlockSize, input.shape[1]))
    require.one_of("layoutOptional", layoutOptional, ["TND"])
    given = actSeqLenOptional and actSeqLenOptional.values
    require.value("actSeqLenOptional", given, bool(given), "but must give the sequences' ends")
    require.one_of("actSeqLenType", actSeqLenType, [0])
    with require.found_late(True):
        rules.filled(input)
        _require_window(compressBlockSize, compressStride, 128)
        spans = rules.spans(require.present("actSeqLenOptional", actSeqLenOptional), input)
        require.extent(input, 0, sum(spans[-1]), sum(spans[-1]))
        starts = _starts(spans, compressBlockSize, compressStride, input, output)
    given_tensors = plan.dense(input), plan.dense(weight)
    plan.launch(kernels.compress, *given_tensors, starts, out=plan.result(output))


@phase_one("aclnn_nsa_compress_grad.h", on={A2}, exclusive=OTHERS, reserves=CHIPS)
def aclnnNsaCompressGradGetWorkspaceSize(
    plan: Plan,
    outputGrad: HalfIn,
    input: HalfIn,
    weight: HalfIn,
    actSeqLenOptionalOptional: Ints | None,
    compressBlockSize: Int64,
    compressStride: Int64,
    actSeqLenType: Int64,
    layoutOptionalOptional: CChars,
    inputGradOut: ConstHalfOut,
    weightGradOut: ConstHalfOut,
) -> None:
    """The gradients of aclnnNsaCompress's input and weight."""
    require.same_dtype([outputGrad, weight, inputGradOut, weightGradOut], input)
    require.one_of("layoutOptionalOptional", layoutOptionalOptional or "TND", ["TND"])
    with require.found_by_tiling():
        require.rank(input, 3, 3)
        rules.filled(input)
        _require_width(input)
        _require_window(compressBlockSize, compressStride, 128)
        require.shape([weight, weightGradOut], (compressBlockSize, input.shape[1]))
        require.shape(inputGradOut, input.shape)
        require.one_of("actSeqLenType", actSeqLenType, [0])
        ends = require.present("actSeqLenOptionalOptional", actSeqLenOptionalOptional)
        spans = rules.spans(ends, input)
        starts = _starts(spans, compressBlockSize, compressStride, input, outputGrad)
    given = map(plan.dense, (outputGrad, input, weight))
    outs = plan.result(inputGradOut), plan.result(weightGradOut)
    plan.launch(kernels.gradients, *given, starts, out=outs)


@phase_one(
    "aclnn_nsa_compress_with_cache.h", CHIPS, exclusive=True, null=INNER_NULLPTR, reserves=CHIPS
)
def aclnnNsaCompressWithCacheGetWorkspaceSize(
    plan: Plan,
    input: HalfIn,
    weight: HalfIn,
    slotMapping: IntIn,
    actSeqLenOptional: Ints | None,
    blockTableOptional: IntIn | None,
    layoutOptional: CChars,
    compressBlockSize: Int64,
    compressStride: Int64,
    actSeqLenType: Int64,
    pageBlockSize: Int64,
    outputCache: Annotated[Tensor, InOut(rules.HALVES)],
) -> None:
    """Where a sequence's last token completes a window, compress that window into its slot.

    The vendor's kernel reads only pages, so it needs the lengths and the block table.
    """
    require.same_dtype([weight, outputCache], input)
    with require.found_late(True):
        require.rank(input, 4, 4)
        require.rank(outputCache, 3, 3)
        rules.filled(input, outputCache)
        _require_window(compressBlockSize, compressStride, 64)
        require.one_of("actSeqLenType", actSeqLenType, [1])
        _require_width(input)
        require.extent(input, 2, 1, 64)
        heads = input.shape[2]
        reason = f"but more than {_MOST_ODD_HEADS} heads must be an even number"
        require.shape_rule(input, heads <= _MOST_ODD_HEADS or heads % 2 == 0, reason)
        require.shape(weight, (compressBlockSize, heads))
        require.shape(outputCache, (outputCache.shape[0], *input.shape[2:]))
        require.one_of("pageBlockSize", pageBlockSize, (64, 128))
        require.extent(input, 1, pageBlockSize, pageBlockSize)
        layouts = "BSH", "SBH", "BSND", "BNSD", "TND"
        require.one_of("layoutOptional", (layoutOptional or "TND").upper(), layouts)
        lengths = require.present("actSeqLenOptional", actSeqLenOptional)
        table = require.present("blockTableOptional", blockTableOptional)
        require.rank(table, 2, 2)
        require.extent(table, 0, 1, _MOST_SEQUENCES)
        rules.one_each(lengths, table.shape[0])
        rules.within(lengths, 0, table.shape[1] * pageBlockSize, f", which {table.name} covers")
        require.shape(slotMapping, table.shape[:1])
    due = tuple(
        (at, length)
        for at, length in enumerate(lengths.values)
        if length >= compressBlockSize and (length - compressBlockSize) % compressStride == 0
    )
    x, indices = plan.table(input), [plan.table(slotMapping), plan.table(table)]
    cache, values = plan.patched(outputCache), [slot._replace(steers=True) for slot in indices]
    plan.looks_up(kernels.appended_from, x, compressBlockSize, indices, *values, due, cache)
    plan.launch(kernels.append, x, plan.dense(weight), *indices, due, out=cache)


def _require_width(x: Tensor) -> None:
    rules.aligned(f"{x.name}'s last axis", x.shape[-1], 256)


def _require_window(size: int, stride: int, most: int) -> None:
    rules.aligned("compressBlockSize", size, most)
    rules.aligned("compressStride", stride, size)


def _starts(
    spans: list[tuple[int, int]], size: int, stride: int, x: Tensor, compressed: Tensor
) -> tuple[int, ...]:
    """The first token of each window. There is one window for each row of `compressed`."""
    windows = [range(start, start + length - size + 1, stride) for start, length in spans]
    require.shape(compressed, (sum(map(len, windows)), *x.shape[1:]))
    return tuple(start for starts in windows for start in starts)
