"""An RNN's weights as cuDNN 7 describes them: as filters, for the input size of one step."""

import math

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.arguments import not_set
from cudnn_emu.cudnn.common.dtypes import DType, element_size
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.tensors import NCHW, TensorDescriptor
from cudnn_emu.cudnn.removed.rnn_descriptor import amended
from cudnn_emu.cudnn.rnn.descriptor import RnnDescriptor
from cudnn_emu.cudnn.rnn.weights import cudnnGetRNNWeightParams, cudnnGetRNNWeightSpaceSize
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from emu_core.calls.api import body_of
from emu_core.calls.c_types import CInt, ConstPointer, OutPointer, Size
from emu_core.device.access import packed_strides
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule

_MATRIX, _BIAS = range(2)


def step_shape(name: str, desc: TensorDescriptor) -> tuple[int, int]:
    """The batch and the vector of one time step."""
    if len(desc.dims) != 3 or not desc.is_packed_from(0):
        raise Problem(Rule.SHAPE_MISMATCH, name, desc.detail(), "but must be 3-D with no gaps")
    require_exact_strides(name, desc)
    return desc.dims[0], desc.dims[1] * desc.dims[2]


def require_exact_strides(name: str, desc: TensorDescriptor) -> None:
    """These calls compare strides even on an axis of 1, where they change nothing."""
    if desc.strides != (wanted := packed_strides(desc.dims)):
        reason = f"but must have strides {show(wanted)}, even on its axes of 1"
        raise Problem(Rule.INVALID_VALUE, name, desc.detail(), reason)


def weights_size(name: str, desc: FilterDescriptor, rnn: RnnDescriptor) -> int:
    if not desc.dims:
        raise not_set(name, desc)
    require.equal(f"the dataType of {name}", desc.dtype, "that of xDesc", rnn.settings.dtype)
    return math.prod(desc.dims) * element_size(desc.dtype)


@cudnn_adv.entry_point(outs="sizeInBytes", at=3)
def cudnnGetRNNParamsSize(
    gpu: Gpu, handle: Context, rnnDesc: RnnDescriptor, xDesc: TensorDescriptor, dataType: DType
) -> Size:
    """Bytes of all the matrices and biases."""
    rnn = amended(gpu, rnnDesc, inputs=step_shape("xDesc", xDesc)[1], dtype=dataType)
    return int(body_of(cudnnGetRNNWeightSpaceSize)(gpu, handle, rnn))


@cudnn_adv.entry_point(outs="linLayerMat")
def cudnnGetRNNLinLayerMatrixParams(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    pseudoLayer: CInt,
    xDesc: TensorDescriptor,
    wDesc: FilterDescriptor,
    w: ConstPointer,
    linLayerID: CInt,
    linLayerMatDesc: FilterDescriptor,
) -> OutPointer:
    """Find and describe one gate's matrix. One that does not exist is NULL, of rank 0."""
    place = pseudoLayer, linLayerID, _MATRIX
    return _find(gpu, handle, rnnDesc, xDesc, wDesc, w, place, linLayerMatDesc)


@cudnn_adv.entry_point(outs="linLayerBias")
def cudnnGetRNNLinLayerBiasParams(
    gpu: Gpu,
    handle: Context,
    rnnDesc: RnnDescriptor,
    pseudoLayer: CInt,
    xDesc: TensorDescriptor,
    wDesc: FilterDescriptor,
    w: ConstPointer,
    linLayerID: CInt,
    linLayerBiasDesc: FilterDescriptor,
) -> OutPointer:
    """Find and describe one gate's bias. One that does not exist is NULL, of rank 0."""
    place = pseudoLayer, linLayerID, _BIAS
    return _find(gpu, handle, rnnDesc, xDesc, wDesc, w, place, linLayerBiasDesc)


def _find(
    gpu: Gpu,
    handle: Context,
    desc: RnnDescriptor,
    x_desc: TensorDescriptor,
    w_desc: FilterDescriptor,
    w: int,
    place: tuple[int, int, int],
    out: FilterDescriptor,
) -> OutPointer:
    layer, gate, which = place
    rnn = amended(gpu, desc, inputs=step_shape("xDesc", x_desc)[1], dtype=x_desc.dtype)
    size, parts = weights_size("wDesc", w_desc, rnn), (TensorDescriptor(), TensorDescriptor())
    addresses: tuple[OutPointer, ...] = body_of(cudnnGetRNNWeightParams)(
        gpu, handle, rnn, layer, size, w, gate, *parts
    )
    out.dtype, out.format, out.dims = parts[which].dtype, NCHW, parts[which].dims
    return addresses[which]
