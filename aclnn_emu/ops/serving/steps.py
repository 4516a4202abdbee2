"""Preparing a batch's next step of decoding on the device, as vLLM does."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import LongIn
from aclnn_emu.ops.shared.strides import require_no_strides
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, InOut, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.dtypes import I64
from emu_core.calls.c_types import Int64
from emu_core.kernels.serving import steps as kernels

LongRef: TypeAlias = Annotated[Tensor, InOut(DTypes({I64}), const=True)]
_MOST_SEQUENCES = 200_000_000 - 1


@phase_one("aclnn_advance_step.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnAdvanceStepGetWorkspaceSize(
    plan: Plan,
    inputTokens: LongRef,
    sampledTokenIds: LongIn,
    inputPositions: LongRef,
    seqLens: LongRef,
    slotMapping: LongRef,
    blockTables: LongIn,
    numSeqs: Int64,
    numQueries: Int64,
    blockSize: Int64,
) -> None:
    """The first numQueries sequences get their sampled token, its position and its slot.

    The others are padding, with slot -1. Sequence i's block is taken from the first row of
    blockTables, plus i times the length of a row.
    """
    state = inputTokens, inputPositions, seqLens, slotMapping
    _advance(plan, state, sampledTokenIds, blockTables, numSeqs, numQueries, blockSize)


@phase_one("aclnn_advance_step_v2.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnAdvanceStepV2GetWorkspaceSize(
    plan: Plan,
    inputTokens: LongRef,
    sampledTokenIds: LongIn,
    inputPositions: LongRef,
    seqLens: LongRef,
    slotMapping: LongRef,
    blockTables: LongIn,
    specToken: LongIn,
    acceptedNum: LongIn,
    numSeqs: Int64,
    numQueries: Int64,
    blockSize: Int64,
) -> None:
    """For speculative decoding: each sequence gets its last sampled token and then specToken.

    Positions move on by acceptedNum + 1. If either list is empty, it is aclnnAdvanceStep.
    """
    state = inputTokens, inputPositions, seqLens, slotMapping
    if require.any_empty(specToken, acceptedNum):
        _advance(plan, state, sampledTokenIds, blockTables, numSeqs, numQueries, blockSize)
        return
    with require.found_by_tiling():
        require.positive(numSeqs=numSeqs, numQueries=numQueries, blockSize=blockSize)
        require.rank([specToken, blockTables], 2, 2)
        each = specToken.shape[1] + 1
        require.shape(specToken, (numSeqs, each - 1))
        require.shape(acceptedNum, (numSeqs,))
        require.shape(state, (numSeqs * each,))
        require.shape(sampledTokenIds, (numSeqs, each))
        require.shape(blockTables, (numSeqs, blockTables.shape[1]))
    given = sampledTokenIds, blockTables, specToken, acceptedNum
    require_no_strides(plan, *state, *given)
    outs = plan.result(inputTokens), plan.updated(inputPositions), *map(plan.result, state[2:])
    plan.launch(kernels.advance_speculating, *map(plan.dense, given), blockSize, out=outs)


def _advance(
    plan: Plan,
    state: tuple[Tensor, ...],
    sampled: Tensor,
    table: Tensor,
    sequences: int,
    queries: int,
    block_size: int,
) -> None:
    with require.found_by_tiling():
        require.positive(numSeqs=sequences, numQueries=queries, blockSize=block_size)
        reason = f"but must be more than numQueries, {queries}, and at most {_MOST_SEQUENCES}"
        require.value("numSeqs", sequences, queries < sequences <= _MOST_SEQUENCES, reason)
        require.rank([*state, table], 1)
        for tensor in (*state, table):
            require.extent(tensor, 0, sequences, sequences)
        require.element_count(state, sequences)
        require.shape(sampled, (queries, 1))
    require_no_strides(plan, *state, sampled, table)
    tokens, positions, lengths, slots = state
    outs = plan.result(tokens), plan.result(positions), plan.updated(lengths), plan.result(slots)
    plan.launch(kernels.advance, plan.dense(sampled), plan.dense(table), block_size, out=outs)
