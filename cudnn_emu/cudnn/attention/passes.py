"""Attention's forward pass and its two backward ones.

The reserve space holds the forward pass's trace, then the slopes that the backward data pass leaves
for the backward weights pass. Training needs no workspace.
"""

import ctypes
from typing import Annotated, Any, TypeAlias

import numpy as np

from cudnn_emu.cudnn.attention.descriptor import AttentionDescriptor, AttentionSettings
from cudnn_emu.cudnn.attention.launch import (
    AttentionPlan,
    read_windows,
    reserve_size,
    workspace_size,
)
from cudnn_emu.cudnn.attention.seq_data import BATCH, TIME, SeqDataDescriptor
from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import element_size
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.sequences.arguments import DeviceInts, HostInts, reportable
from cudnn_emu.cudnn.sequences.ragged import Draw, SizedPointer
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnWgradMode_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CInt, ConstPointer, Pointer, Size, Untyped, c_type
from emu_core.device.access import Use
from emu_core.device.steps import Decoded
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.attention.multi_head import (
    AttentionState,
    add_weight_gradients,
    attend,
    attend_backward,
)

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
    plan = AttentionPlan(gpu, handle, layer, qDesc=qDesc, kDesc=kDesc, vDesc=vDesc, oDesc=oDesc)
    steps = _steps(currIdx, plan.extent.queries, training)
    low, high = read_windows(gpu, loWinIdx, hiWinIdx, steps)
    # A decoder has not yet written the keys that no window reaches.
    seen = range(max(int(low.min()), 0), int(high.max()))
    inputs = [
        plan.ragged("queries", Use.READ, queries, qDesc.ragged(steps)),
        plan.ragged("keys", Use.READ, keys, kDesc.ragged(seen)),
        plan.ragged("values", Use.READ, values, vDesc.ragged(seen)),
    ]
    if residuals:
        require.equal("with residuals, qSize", layer.q, "the output's width", layer.output_width)
    output = oDesc.ragged(steps)
    inputs.append(plan.ragged("residuals", Use.READ, residuals, output, optional=True))
    result = plan.ragged("out", Use.WRITE, out, output)
    lengths = [
        plan.lengths("devSeqLengthsQO", devSeqLengthsQO, qDesc),
        plan.lengths("devSeqLengthsKV", devSeqLengthsKV, kDesc),
    ]
    own = plan.layer_weights("weights", Use.READ, weights, weightSizeInBytes)
    if training:
        space = plan.reserve(reserveSpace, reserveSpaceSizeInBytes)
    else:
        space = SizedPointer("workSpace", workSpace, "workSpaceSizeInBytes", workSpaceSizeInBytes)
        space.require(workspace_size(layer))
    shapes = plan.extent._replace(queries=len(steps)).trace(layer)
    trace = plan.parts(space, Use.WRITE if training else Use.SCRATCH, shapes)
    draws = [
        plan.dropout("attnDropoutDesc", layer.share_dropout if training else None),
        plan.dropout("postDropoutDesc", layer.output_dropout if training else None),
    ]
    _report_misread_values(gpu, layer, vDesc)
    plan.launch(
        _forward, layer, inputs, own, lengths, (steps, low, high), draws, out=(result, trace)
    )


def _forward(
    layer: AttentionSettings,
    inputs: list[Array],
    weights: Array,
    lengths: list[Array],
    windows: tuple[range, Array, Array],
    draws: list[Draw],
    *,
    out: tuple[Array, list[Array]],
) -> None:
    (q, k, v, residuals), (steps, low, high), (total, parts) = inputs, windows, out
    trace, key, now = AttentionState(*parts), np.arange(k.shape[2]), slice(steps.start, steps.stop)
    for draw, gains in zip(draws, (trace.share_gains, trace.output_gains), strict=True):
        draw(gains)
    queries, keys = (table[..., None, None, None] for table in lengths)
    visible = (np.array(steps)[:, None] < queries) & (key < keys)
    visible &= (low[:, None] <= key) & (key < high[:, None])
    result = np.empty_like(trace.output_gains)
    attend((q[:, :, now], k, v), layer.split(weights), layer.scale, visible, trace, out=result)
    np.add(residuals[:, :, now], result, out=total[:, :, now])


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
    plan = AttentionPlan(
        gpu, handle, layer, dqDesc=dqDesc, dkDesc=dkDesc, dvDesc=dvDesc, doDesc=doDesc
    )
    read_windows(gpu, loWinIdx, hiWinIdx, range(plan.extent.queries))  # the trace has their effect
    lengths = [
        plan.lengths("devSeqLengthsDQDO", devSeqLengthsDQDO, dqDesc),
        plan.lengths("devSeqLengthsDKDV", devSeqLengthsDKDV, dkDesc),
    ]
    q, k, v = dqDesc.ragged(), dkDesc.ragged(), dvDesc.ragged()
    inputs = [
        plan.ragged("queries", Use.READ, queries, q),
        plan.ragged("keys", Use.READ, keys, k),
        plan.ragged("values", Use.READ, values, v),
    ]
    out = (
        plan.ragged("dqueries", Use.WRITE, dqueries, q),
        plan.ragged("dkeys", Use.WRITE, dkeys, k),
        plan.ragged("dvalues", Use.WRITE, dvalues, v),
    )
    dy = plan.ragged("dout", Use.READ, dout, doDesc.ragged())
    own = plan.layer_weights("weights", Use.READ, weights, weightSizeInBytes)
    trace, slopes = plan.kept(reserveSpace, reserveSpaceSizeInBytes, Use.WRITE)
    plan.launch(_backward, layer, inputs, own, lengths, dy, trace, out=(*out, slopes))


def _backward(
    layer: AttentionSettings,
    inputs: list[Array],
    weights: Array,
    lengths: list[Array],
    dy: Array,
    trace: AttentionState,
    *,
    out: tuple[Any, ...],
) -> None:
    """The lengths are here only to be checked: the trace has their effect."""
    *gradients, slopes = out
    attend_backward(inputs, layer.split(weights), layer.scale, dy, trace, slopes, out=gradients)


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
    plan = AttentionPlan(gpu, handle, layer, qDesc=qDesc, kDesc=kDesc, vDesc=vDesc, doDesc=doDesc)
    inputs = [
        plan.ragged("queries", Use.READ, queries, qDesc.ragged()),
        plan.ragged("keys", Use.READ, keys, kDesc.ragged()),
        plan.ragged("values", Use.READ, values, vDesc.ragged()),
    ]
    dy = plan.ragged("dout", Use.READ, dout, doDesc.ragged())
    plan.layer_weights("weights", Use.PEEK, weights, weightSizeInBytes)
    total = plan.layer_weights(
        "dweights", Use.UPDATE if adds else Use.WRITE, dweights, weightSizeInBytes
    )
    out = Decoded(total if adds else Decoded(total, np.zeros_like, np.copyto), layer.split)
    trace, slopes = plan.kept(reserveSpace, reserveSpaceSizeInBytes, Use.READ)
    plan.launch(add_weight_gradients, inputs, dy, trace, slopes, out=out)
