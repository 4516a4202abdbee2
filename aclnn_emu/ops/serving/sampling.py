"""Top-k and top-p sampling."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import ConstSingleOut, SingleIn, UpToF32In, UpToF32Out
from aclnn_emu.ops.shared.unwritten import unwritten
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, NEWER
from aclnn_emu.vendor.dtypes import BF16, F16, I32, I64
from aclnn_emu.vendor.enums import aclFormat
from emu_core.calls.c_types import CBool, CDouble, Int64
from emu_core.kernels.serving import sampling as kernels
from emu_core.kernels.serving.sampling import Sampling

_MOST_K = 1024
HalfIn: TypeAlias = Annotated[Tensor, In(DTypes({F16, BF16}))]
CountsIn: TypeAlias = Annotated[Tensor, In(DTypes({I32}))]
TokensOut: TypeAlias = Annotated[Tensor, Out(DTypes({I64}), const=True)]


@phase_one("aclnn_apply_top_k_top_p.h", on=NEWER)
def aclnnApplyTopKTopPGetWorkspaceSize(
    plan: Plan, logits: UpToF32In, p: UpToF32In | None, k: CountsIn | None, out: UpToF32Out
) -> None:
    """Each row, with -inf below its kth largest, and for the least likely that sum to 1 - p."""
    require.same_dtype([p, out], logits)
    require.rank(logits, 2, 2)
    require.shape(out, logits.shape)
    require.shape([p, k], logits.shape[:1])
    for tensor in filter(None, (logits, p, k, out)):
        require.format_among(tensor, aclFormat.ACL_FORMAT_ND)
    if not logits.size:
        return
    if logits.shape[1] == 1:
        p = k = None
    else:
        with require.found_late(True):
            require.present("k", k or p, "when p is NULL")
        plan.reserve()
        plan.temporary(logits, "the sorted logits")
        plan.temporary(logits, "their order", I32)
    inputs = plan.dense(logits), plan.dense(p), plan.dense(k)
    plan.launch(kernels.mask_unlikely, *inputs, out=plan.result(out))


@phase_one("aclnn_top_k_top_p_sample.h", on={A2, A3}, exclusive=True, reserves=NEWER)
def aclnnTopKTopPSampleGetWorkspaceSize(
    plan: Plan,
    logits: HalfIn,
    topK: CountsIn,
    topP: HalfIn,
    q: SingleIn | None,
    eps: CDouble,
    isNeedLogits: CBool,
    topKGuess: Int64,
    logitsSelectIdx: TokensOut,
    logitsTopKPSelect: ConstSingleOut,
) -> None:
    """Of each row's tokens that top-k and top-p leave, that with the most probability / (q + eps).

    q's first elements go with the tokens that are left. A k outside 1 to 1024, or a p of 1 or
    more, turns that filter off. With isNeedLogits, it also gives the logits that are left.
    """
    with require.found_by_tiling():
        require.shape(logitsTopKPSelect, logits.shape)
    outs = logitsSelectIdx, logitsTopKPSelect if isNeedLogits else None, None, None
    _sample(plan, logits, topK, topP, q, None, Sampling(eps=eps, most_k=_MOST_K), outs)


@phase_one("aclnn_top_k_top_p_sample_v2.h", on=NEWER, exclusive=True, reserves=NEWER)
def aclnnTopKTopPSampleV2GetWorkspaceSize(
    plan: Plan,
    logits: UpToF32In,
    topK: CountsIn,
    topP: UpToF32In,
    q: SingleIn | None,
    minPs: UpToF32In | None,
    eps: CDouble,
    isNeedLogits: CBool,
    topKGuess: Int64,
    ksMax: Int64,
    inputIsLogits: CBool,
    isNeedSampleResult: CBool,
    logitsSelectIdx: TokensOut,
    logitsTopKPSelect: ConstSingleOut,
    logitsIdx: TokensOut,
    logitsSortMasked: ConstSingleOut,
) -> None:
    """As aclnnTopKTopPSample, with min-p, and for probabilities too.

    With isNeedSampleResult it gives no choice, but the tokens that are left and their chances.
    """
    with require.found_by_tiling():
        require.positive(ksMax=ksMax)
        if isNeedSampleResult:
            require.value("q", "given", not q, "but must be NULL with isNeedSampleResult")
    how = Sampling(eps=eps, most_k=min(ksMax + -ksMax % 8, _MOST_K), takes_logits=inputIsLogits)
    kept = logitsTopKPSelect if isNeedLogits else None
    if isNeedSampleResult:
        _sample(plan, logits, topK, topP, q, minPs, how, (None, kept, logitsIdx, logitsSortMasked))
    else:
        _sample(plan, logits, topK, topP, q, minPs, how, (logitsSelectIdx, kept, None, None))


def _sample(
    plan: Plan,
    logits: Tensor,
    k: Tensor,
    p: Tensor,
    noise: Tensor | None,
    min_p: Tensor | None,
    how: Sampling,
    outs: tuple[Tensor | None, ...],
) -> None:
    require.same_dtype([p, min_p], logits)
    with require.found_by_tiling():
        require.rank(logits, 2, 2)
        require.extent(logits, 1, 1, 2**20)
        require.shape([k, p, min_p, outs[0]], logits.shape[:1])
        require.shape([noise, *outs[1:]], logits.shape)
    if not logits.size:
        return
    if problem := unwritten(filter(None, outs)):
        plan.findings.append(problem)
    plan.scratch(24 * logits.size, "sorting the logits")
    inputs = [plan.dense(x) for x in (logits, k, p, noise, min_p)]
    plan.launch(kernels.sample, *inputs, how, out=tuple(plan.result(x) for x in outs))
