"""cudnnReduceTensor, with its descriptor and its size queries."""

import math

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT, HALF, INT8, DType, element_size
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import ScaledPlan, alpha_and_beta, packed_operand, require_size
from cudnn_emu.cudnn.common.operands import workspace as scratch
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import (
    cudnnIndicesType_t,
    cudnnNanPropagation_t,
    cudnnReduceTensorIndices_t,
    cudnnReduceTensorOp_t,
)
from emu_core.base.arrays import Array, Axes
from emu_core.calls.c_types import ConstPointer, Number, Pointer, Size
from emu_core.calls.purposes import PLAN, RELEASE
from emu_core.device.access import Use
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import kernel
from emu_core.kernels.reduce.axes import EXTREMES, Reducer, positions, reduce, reduced_axes

Op = cudnnReduceTensorOp_t
Nan = cudnnNanPropagation_t
Indices = cudnnReduceTensorIndices_t
IndexType = cudnnIndicesType_t

REDUCTIONS = {
    Op.CUDNN_REDUCE_TENSOR_ADD: Reducer.SUM,
    Op.CUDNN_REDUCE_TENSOR_MUL: Reducer.PRODUCT,
    Op.CUDNN_REDUCE_TENSOR_MIN: Reducer.MIN,
    Op.CUDNN_REDUCE_TENSOR_MAX: Reducer.MAX,
    Op.CUDNN_REDUCE_TENSOR_AMAX: Reducer.ABS_MAX,
    Op.CUDNN_REDUCE_TENSOR_AVG: Reducer.MEAN,
    Op.CUDNN_REDUCE_TENSOR_NORM1: Reducer.NORM1,
    Op.CUDNN_REDUCE_TENSOR_NORM2: Reducer.NORM2,
    Op.CUDNN_REDUCE_TENSOR_MUL_NO_ZEROS: Reducer.NONZERO_PRODUCT,
}
_INDEX = np.dtype(np.uint32)


class ReduceTensorDescriptor(Resource):
    c_type, c_tag = "cudnnReduceTensorDescriptor_t", "cudnnReduceTensorStruct"

    op = Op.CUDNN_REDUCE_TENSOR_ADD
    compute_type: DType | None = None
    nan = Nan.CUDNN_NOT_PROPAGATE_NAN
    indices = Indices.CUDNN_REDUCE_TENSOR_NO_INDICES
    index_type = IndexType.CUDNN_32BIT_INDICES

    @property
    def index_size(self) -> int:
        """Bytes for each index, whatever the index type says."""
        return _INDEX.itemsize if self.indices else 0

    def indices_size(self, c: TensorDescriptor) -> int:
        return math.prod(c.dims) * self.index_size

    def workspace_size(self, a: TensorDescriptor, c: TensorDescriptor) -> int:
        """A partial result for each input, and an index for each unless there is one result."""
        inputs = math.prod(a.dims)
        indices = inputs if math.prod(c.dims) > 1 else 1
        return inputs * element_size(self.compute_type or FLOAT) + indices * self.index_size

    def detail(self) -> str:
        return "not set" if self.compute_type is None else f"{self.op.name} {self.indices.name}"


@cudnn_ops.entry_point(outs="reduceTensorDesc")
def cudnnCreateReduceTensorDescriptor(gpu: Gpu) -> ReduceTensorDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(ReduceTensorDescriptor())


@cudnn_ops.entry_point(to=RELEASE)
def cudnnDestroyReduceTensorDescriptor(
    gpu: Gpu, reduceTensorDesc: ReduceTensorDescriptor | None
) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if reduceTensorDesc:
        gpu.destroy(reduceTensorDesc)


@cudnn_ops.entry_point()
def cudnnSetReduceTensorDescriptor(
    gpu: Gpu,
    reduceTensorDesc: ReduceTensorDescriptor,
    reduceTensorOp: Op,
    reduceTensorCompType: DType,
    reduceTensorNanOpt: Nan,
    reduceTensorIndices: Indices,
    reduceTensorIndicesType: IndexType,
) -> None:
    """The reduction. To run, it must compute in double for double data, else in float."""
    if reduceTensorCompType not in (FLOAT, DOUBLE, HALF):
        reason = f"but must be {FLOAT.name}, {DOUBLE.name} or {HALF.name}"
        raise Problem(Rule.INVALID_VALUE, "reduceTensorCompType", reduceTensorCompType, reason)
    desc = reduceTensorDesc
    desc.op, desc.compute_type, desc.nan = reduceTensorOp, reduceTensorCompType, reduceTensorNanOpt
    desc.indices, desc.index_type = reduceTensorIndices, reduceTensorIndicesType


@cudnn_ops.entry_point(
    outs="reduceTensorOp reduceTensorCompType reduceTensorNanOpt"
    " reduceTensorIndices reduceTensorIndicesType"
)
def cudnnGetReduceTensorDescriptor(
    gpu: Gpu, reduceTensorDesc: ReduceTensorDescriptor
) -> tuple[Op, DType, Nan, Indices, IndexType]:
    """What was set."""
    desc = reduceTensorDesc
    return desc.op, desc.compute_type or FLOAT, desc.nan, desc.indices, desc.index_type


@cudnn_ops.entry_point(outs="sizeInBytes")
def cudnnGetReductionIndicesSize(
    gpu: Gpu,
    handle: Context,
    reduceTensorDesc: ReduceTensorDescriptor,
    aDesc: TensorDescriptor,
    cDesc: TensorDescriptor,
) -> Size:
    """Four bytes for each result, if indices were asked for. The descriptors are not checked."""
    return reduceTensorDesc.indices_size(cDesc) % 2**64


@cudnn_ops.entry_point(outs="sizeInBytes", to=PLAN)
def cudnnGetReductionWorkspaceSize(
    gpu: Gpu,
    handle: Context,
    reduceTensorDesc: ReduceTensorDescriptor,
    aDesc: TensorDescriptor,
    cDesc: TensorDescriptor,
) -> Size:
    """The workspace, which is never empty. The descriptors are not checked."""
    return reduceTensorDesc.workspace_size(aDesc, cDesc) % 2**64


@cudnn_ops.entry_point()
def cudnnReduceTensor(
    gpu: Gpu,
    handle: Context,
    reduceTensorDesc: ReduceTensorDescriptor,
    indices: Pointer,
    indicesSizeInBytes: Size,
    workspace: Pointer,
    workspaceSizeInBytes: Size,
    alpha: Number,
    aDesc: TensorDescriptor,
    A: ConstPointer,
    beta: Number,
    cDesc: TensorDescriptor,
    C: Pointer,
) -> None:
    """Queue C = alpha * reduce(A) + beta * C, along the axes on which C has 1 and A has more."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, cDesc.dtype))
    desc, source, result = reduceTensorDesc, Named("aDesc", aDesc), Named("cDesc", cDesc)
    data, out = plan.read("A", aDesc, A), plan.blended("C", cDesc, C)
    require.same_rank(result, source)
    require.rank(result, 3)
    for tensor in (source, result):
        require.readable(tensor, (FLOAT, DOUBLE, HALF, INT8))
    require.compute_dtype("reduceTensorDesc", desc.compute_type, source, result)
    require.broadcast(result, source)
    if not (axes := reduced_axes(aDesc.shape, cDesc.shape)):
        reason = "the same as aDesc's, but at least one axis must be reduced"
        raise Problem(Rule.SHAPE_MISMATCH, "cDesc's shape", cDesc.shape, reason)

    how, needed = REDUCTIONS[desc.op], desc.workspace_size(aDesc, cDesc)
    size, size_name = workspaceSizeInBytes, "workspaceSizeInBytes"
    plan.touch(scratch(workspace, size, needed, "workspace", size_name, _INDEX.alignment))
    require_size("indicesSizeInBytes", indicesSizeInBytes, desc.indices_size(cDesc))
    places = None
    if desc.indices and how in EXTREMES:
        places = plan.add(packed_operand("indices", Use.WRITE, _INDEX, cDesc.shape, indices))
        if desc.index_type is not IndexType.CUDNN_32BIT_INDICES:
            reason = "but the indices are always written in 32 bits"
            name = "reduceTensorDesc's index type"
            gpu.report(Problem(Rule.NOT_SUPPORTED, name, desc.index_type, reason))
    propagate_nan = desc.nan is Nan.CUDNN_PROPAGATE_NAN
    plan.launch(_reduce, how, data, axes, propagate_nan, bool(places), out=(out, places))


@kernel
def _reduce(
    how: Reducer, x: Array, axes: Axes, propagate_nan: bool, indexed: bool
) -> tuple[Array, Array | None]:
    values = reduce(how, x, axes, propagate_nan)
    return values, positions(how, x, axes, values) if indexed else None
