"""Attention's forward pass and its two backward ones.

The reserve space holds the forward pass's trace, then the slopes that the backward data pass leaves
for the backward weights pass. Training needs no workspace.
"""

import ctypes
from typing import Annotated, Any, TypeAlias

import numpy as np

from cudnn_emu.cudnn.attention.descriptor import AttentionDescriptor, AttentionSettings
from cudnn_emu.cudnn.attention.launch import (
    AttentionCall,
    read_windows,
    reserve_size,
    workspace_size,
)
from cudnn_emu.cudnn.attention.seq_data import BATCH, TIME, SeqDataDescriptor
from cudnn_emu.cudnn.common.dtypes import element_size
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.sequences.arguments import DeviceInts, HostInts, reportable, require_equal
from cudnn_emu.cudnn.sequences.ragged import SizedPointer
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnWgradMode_t
from emu_core.calls.c_types import CInt, ConstPointer, Pointer, Size, Untyped, c_type
from emu_core.device.access import Use
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.attention.multi_head import (
    AttentionState,
    add_weight_gradients,
    attend,
    attend_backward,
)
from emu_core.kernels.numeric import store_rounded

SizePointer: TypeAlias = Annotated[Any, Untyped("size_t*")]


@cudnn_adv.entry_point(outs="weightSizeInBytes workSpaceSizeInBytes", at=2)
def cudnnGetMultiHeadAttnBuffers(
    gpu: Gpu, handle: Context, attnDesc: AttentionDescriptor, reserveSpaceSizeInBytes: SizePointer
) -> tuple[Size, Size]:
    """The sizes for training or, if the last pointer is NULL, for inference.

    Only inference has a workspace. Since the pointer chooses, Python passes it too: None, or an
    array of one uint64 that receives the size of the reserve space.
    """
    layer = attnDesc.settings
    weights = reportable("attnDesc", attnDesc, layer.weight_count * element_size(layer.dtype))
    if not reserveSpaceSizeInBytes:
        return weights, reportable("attnDesc", attnDesc, workspace_size(layer))
    size = c_type(Size).to_c(reportable("attnDesc", attnDesc, reserve_size(layer)))
    gpu.memory.require_host("reserveSpaceSizeInBytes", reserveSpaceSizeInBytes, len(size), True)
    ctypes.memmove(reserveSpaceSizeInBytes, size, len(size))
    return weights, 0


@cudnn_adv.entry_point()
def cudnnMultiHeadAttnForward(
    gpu: Gpu,
    handle: Context,
    attnDesc: AttentionDescriptor,
    currIdx: CInt,
    loWinIdx: HostInts,
    hiWinIdx: HostInts,
    devSeqLengthsQO: DeviceInts,
    devSeqLengthsKV: DeviceInts,
    qDesc: SeqDataDescriptor,
    queries: ConstPointer,
    residuals: ConstPointer,
    kDesc: SeqDataDescriptor,
    keys: ConstPointer,
    vDesc: SeqDataDescriptor,
    values: ConstPointer,
    oDesc: SeqDataDescriptor,
    out: Pointer,
    weightSizeInBytes: Size,
    weights: ConstPointer,
    workSpaceSizeInBytes: Size,
    workSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
    reserveSpace: Pointer,
) -> None:
    """Queue attention for step currIdx, or if negative for all. A reserve space means training."""
    layer, training = attnDesc.settings, bool(reserveSpace or reserveSpaceSizeInBytes)
    job = AttentionCall(gpu, layer, qDesc=qDesc, kDesc=kDesc, vDesc=vDesc, oDesc=oDesc)
    steps = _steps(currIdx, job.extent.queries, training)
    low, high = read_windows(gpu, loWinIdx, hiWinIdx, steps)
    # A decoder has not yet written the keys that no window reaches.
    seen = range(max(int(low.min()), 0), int(high.max()))
    get_inputs = [
        job.reader("queries", queries, qDesc.ragged(steps)),
        job.reader("keys", keys, kDesc.ragged(seen)),
        job.reader("values", values, vDesc.ragged(seen)),
    ]
    if residuals:
        require_equal("with residuals, qSize", layer.q, "the output's width", layer.output_width)
    get_residuals = job.reader("residuals", residuals, output := oDesc.ragged(steps), optional=True)
    put = job.writer("out", out, output)
    query_lengths = job.lengths("devSeqLengthsQO", devSeqLengthsQO, qDesc)
    key_lengths = job.lengths("devSeqLengthsKV", devSeqLengthsKV, kDesc)
    space = SizedPointer("weights", weights, "weightSizeInBytes", weightSizeInBytes)
    stored = job.weights(space, Use.READ, layer.weight_count)
    if training:
        space = job.reserve(reserveSpace, reserveSpaceSizeInBytes)
    else:
        space = SizedPointer("workSpace", workSpace, "workSpaceSizeInBytes", workSpaceSizeInBytes)
        space.require(workspace_size(layer))
    shapes = job.extent._replace(queries=len(steps)).trace(layer)
    parts = job.parts(space, Use.WRITE if training else Use.SCRATCH, shapes)
    draw_shares = job.dropout("attnDropoutDesc", layer.share_dropout if training else None)
    draw_output = job.dropout("postDropoutDesc", layer.output_dropout if training else None)
    _report_misread_values(gpu, layer, vDesc)

    def kernel() -> None:
        trace = AttentionState(*parts())
        key, now = np.arange(job.extent.keys), slice(steps.start, steps.stop)
        draw_shares(trace.share_gains)
        draw_output(trace.output_gains)
        asks = np.array(steps)[:, None] < query_lengths()[..., None, None, None]
        answers = key < key_lengths()[..., None, None, None]
        visible = asks & answers & (low[:, None] <= key) & (key < high[:, None])
        q, k, v = (get() for get in get_inputs)
        own, result = layer.split(job.widen(stored())), np.empty_like(trace.output_gains)
        attend((q[:, :, now], k, v), own, layer.scale, visible, trace, out=result)
        total = get_residuals()
        total[:, :, now] += result
        put(total)

    job.launch(gpu, handle, kernel)


def _report_misread_values(gpu: Gpu, layer: AttentionSettings, desc: SeqDataDescriptor) -> None:
    time_major = desc.axes.index(TIME) < desc.axes.index(BATCH) and desc.dims[BATCH] > 1
    if time_major and layer.heads > 1 and not layer.v_projected:
        reason = (
            "and with several heads and a vProjSize of 0, cuDNN 9.19 gives heads the values of "
            "other sequences, unlike the result here; put the batch axis before time"
        )
        gpu.report(Problem(Rule.LAYOUT_UNSUPPORTED, "the axes of vDesc", desc.axes, reason))


def _steps(current: int, queries: int, training: bool) -> range:
    if current < 0:
        return range(queries)
    if training:
        reason = "but must be negative in training, which a reserve space asks for"
        raise Problem(Rule.INVALID_VALUE, "currIdx", current, reason)
    if current >= queries:
        raise Problem(Rule.INVALID_VALUE, "currIdx", current, f"but qDesc has {queries} steps")
    return range(current, current + 1)


@cudnn_adv.entry_point()
def cudnnMultiHeadAttnBackwardData(
    gpu: Gpu,
    handle: Context,
    attnDesc: AttentionDescriptor,
    loWinIdx: HostInts,
    hiWinIdx: HostInts,
    devSeqLengthsDQDO: DeviceInts,
    devSeqLengthsDKDV: DeviceInts,
    doDesc: SeqDataDescriptor,
    dout: ConstPointer,
    dqDesc: SeqDataDescriptor,
    dqueries: Pointer,
    queries: ConstPointer,
    dkDesc: SeqDataDescriptor,
    dkeys: Pointer,
    keys: ConstPointer,
    dvDesc: SeqDataDescriptor,
    dvalues: Pointer,
    values: ConstPointer,
    weightSizeInBytes: Size,
    weights: ConstPointer,
    workSpaceSizeInBytes: Size,
    workSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
    reserveSpace: Pointer,
) -> None:
    """Queue the gradients of queries, keys and values. That of the residuals is dout itself."""
    layer = attnDesc.settings
    job = AttentionCall(gpu, layer, dqDesc=dqDesc, dkDesc=dkDesc, dvDesc=dvDesc, doDesc=doDesc)
    read_windows(gpu, loWinIdx, hiWinIdx, range(job.extent.queries))  # the trace has their effect
    lengths = [
        job.lengths("devSeqLengthsDQDO", devSeqLengthsDQDO, dqDesc),
        job.lengths("devSeqLengthsDKDV", devSeqLengthsDKDV, dkDesc),
    ]
    q, k, v = dqDesc.ragged(), dkDesc.ragged(), dvDesc.ragged()
    gets = (
        job.reader("queries", queries, q),
        job.reader("keys", keys, k),
        job.reader("values", values, v),
    )
    puts = (
        job.writer("dqueries", dqueries, q),
        job.writer("dkeys", dkeys, k),
        job.writer("dvalues", dvalues, v),
    )
    get_dy = job.reader("dout", dout, doDesc.ragged())
    space = SizedPointer("weights", weights, "weightSizeInBytes", weightSizeInBytes)
    stored = job.weights(space, Use.READ, layer.weight_count)
    reserve, shapes = job.reserve(reserveSpace, reserveSpaceSizeInBytes), job.extent.trace(layer)
    trace = job.parts(reserve, Use.READ, shapes)
    slopes = job.parts(reserve, Use.WRITE, job.extent.slopes(layer), after=shapes)

    def kernel() -> None:
        for check in lengths:
            check()
        inputs, own = [get() for get in gets], layer.split(job.widen(stored()))
        results = list(map(np.empty_like, inputs))
        attend_backward(
            inputs, own, layer.scale, get_dy(), AttentionState(*trace()), slopes(), out=results
        )
        for put, result in zip(puts, results, strict=True):
            put(result)

    job.launch(gpu, handle, kernel)


@cudnn_adv.entry_point()
def cudnnMultiHeadAttnBackwardWeights(
    gpu: Gpu,
    handle: Context,
    attnDesc: AttentionDescriptor,
    addGrad: cudnnWgradMode_t,
    qDesc: SeqDataDescriptor,
    queries: ConstPointer,
    kDesc: SeqDataDescriptor,
    keys: ConstPointer,
    vDesc: SeqDataDescriptor,
    values: ConstPointer,
    doDesc: SeqDataDescriptor,
    dout: ConstPointer,
    weightSizeInBytes: Size,
    weights: ConstPointer,
    dweights: Pointer,
    workSpaceSizeInBytes: Size,
    workSpace: Pointer,
    reserveSpaceSizeInBytes: Size,
    reserveSpace: Pointer,
) -> None:
    """Queue the weights' gradients, set or added. It follows cudnnMultiHeadAttnBackwardData."""
    layer, adds = attnDesc.settings, addGrad is cudnnWgradMode_t.CUDNN_WGRAD_MODE_ADD
    job = AttentionCall(gpu, layer, qDesc=qDesc, kDesc=kDesc, vDesc=vDesc, doDesc=doDesc)
    gets = [
        job.reader("queries", queries, qDesc.ragged()),
        job.reader("keys", keys, kDesc.ragged()),
        job.reader("values", values, vDesc.ragged()),
    ]
    get_dy = job.reader("dout", dout, doDesc.ragged())
    space = SizedPointer("weights", weights, "weightSizeInBytes", weightSizeInBytes)
    job.weights(space, Use.PEEK, layer.weight_count)
    space = space._replace(name="dweights", address=dweights)
    stored = job.weights(space, Use.UPDATE if adds else Use.WRITE, layer.weight_count)
    reserve, shapes = job.reserve(reserveSpace, reserveSpaceSizeInBytes), job.extent.trace(layer)
    trace = job.parts(reserve, Use.READ, shapes)
    slopes = job.parts(reserve, Use.READ, job.extent.slopes(layer), after=shapes)

    def kernel() -> None:
        total = job.widen(stored()) if adds else np.zeros(layer.weight_count, job.working)
        inputs = [get() for get in gets]
        add_weight_gradients(
            inputs, get_dy(), AttentionState(*trace()), slopes(), out=layer.split(total)
        )
        store_rounded(stored(), total)

    job.launch(gpu, handle, kernel)
