"""Element-wise operations on whole tensors: fill, scale, add, and those of cudnnOpTensor."""

from typing import Any

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import FLOAT, FLOATS, INT8, NUMPY, DType
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import ScaledPlan, alpha_and_beta, operand, scale
from cudnn_emu.cudnn.common.require import Named
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.device.libraries import cudnn_ops
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan, Scales
from cudnn_emu.vendor.cudnn import cudnnNanPropagation_t, cudnnOpTensorOp_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import ConstPointer, Number, Pointer, read_number
from emu_core.calls.purposes import RELEASE
from emu_core.device.access import Use
from emu_core.device.handles import Resource
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.elementwise.pointwise import copy
from emu_core.kernels.numeric import kernel, store_rounded

Op = cudnnOpTensorOp_t
Nan = cudnnNanPropagation_t
Factor = np.floating[Any]
ADD, MUL, MIN, MAX, SQRT, NOT = Op

_TYPES = (*FLOATS, INT8)
_BINARY: dict[Op, np.ufunc] = {ADD: np.add, MUL: np.multiply, MIN: np.minimum, MAX: np.maximum}
_PASSING_OVER_NAN: dict[Op, np.ufunc] = _BINARY | {MIN: np.fmin, MAX: np.fmax}


class OpTensorDescriptor(Resource):
    c_type, c_tag = "cudnnOpTensorDescriptor_t", "cudnnOpTensorStruct"

    op = ADD
    compute_type: DType | None = None
    nan = Nan.CUDNN_NOT_PROPAGATE_NAN

    def detail(self) -> str:
        return "not set" if self.compute_type is None else self.op.name


@cudnn_ops.entry_point(outs="opTensorDesc")
def cudnnCreateOpTensorDescriptor(gpu: Gpu) -> OpTensorDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(OpTensorDescriptor())


@cudnn_ops.entry_point(to=RELEASE)
def cudnnDestroyOpTensorDescriptor(gpu: Gpu, opTensorDesc: OpTensorDescriptor | None) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if opTensorDesc:
        gpu.destroy(opTensorDesc)


@cudnn_ops.entry_point()
def cudnnSetOpTensorDescriptor(
    gpu: Gpu,
    opTensorDesc: OpTensorDescriptor,
    opTensorOp: Op,
    opTensorCompType: DType,
    opTensorNanOpt: Nan,
) -> None:
    """The operation. To run, it must compute in double for double data, else in float."""
    if opTensorCompType not in FLOATS:
        reason = "but must be a floating-point type"
        raise Problem(Rule.INVALID_VALUE, "opTensorCompType", opTensorCompType, reason)
    opTensorDesc.op, opTensorDesc.compute_type = opTensorOp, opTensorCompType
    opTensorDesc.nan = opTensorNanOpt


@cudnn_ops.entry_point(outs="opTensorOp opTensorCompType opTensorNanOpt")
def cudnnGetOpTensorDescriptor(gpu: Gpu, opTensorDesc: OpTensorDescriptor) -> tuple[Op, DType, Nan]:
    """What was set."""
    return opTensorDesc.op, opTensorDesc.compute_type or FLOAT, opTensorDesc.nan


@cudnn_ops.entry_point()
def cudnnOpTensor(
    gpu: Gpu,
    handle: Context,
    opTensorDesc: OpTensorDescriptor,
    alpha1: Number,
    aDesc: TensorDescriptor,
    A: ConstPointer,
    alpha2: Number,
    bDesc: TensorDescriptor,
    B: ConstPointer,
    beta: Number,
    cDesc: TensorDescriptor,
    C: Pointer,
) -> None:
    """Queue C = op(alpha1 * A, alpha2 * B) + beta * C. B broadcasts; SQRT and NOT only check it."""
    a1, a2 = scale(gpu, "alpha1", alpha1, cDesc.dtype), scale(gpu, "alpha2", alpha2, cDesc.dtype)
    plan = ScaledPlan(gpu, handle, Scales(a1.dtype.type(1), scale(gpu, "beta", beta, cDesc.dtype)))
    first, second, result = Named("aDesc", aDesc), Named("bDesc", bDesc), Named("cDesc", cDesc)
    require.same_rank(first, result)
    require.same_rank(second, result)
    require.rank(result, 4, 5)
    require.same_shape(first, result)
    require.broadcast(second, result)
    require.same_dtype(second, first)
    for tensor in (first, second, result):
        require.readable(tensor, _TYPES)
    require.compute_dtype("opTensorDesc", opTensorDesc.compute_type, first, result)
    out, left = plan.blended("C", cDesc, C), plan.add(operand("A", Use.READ, aDesc, A))
    right = operand("B", Use.READ, bDesc, B)
    if B == C and (A != C or left.layout != plan.operands[0].layout):
        reason = "which is C, but B may be C only when A is too, with the same description"
        raise Problem(Rule.INVALID_VALUE, "B", B, reason)
    op = opTensorDesc.op
    binary = _BINARY if opTensorDesc.nan is Nan.CUDNN_PROPAGATE_NAN else _PASSING_OVER_NAN
    if op in binary:
        plan.launch(
            _binary, binary[op], left, a1, plan.add(right), a2, out=out, kind=Kind.POINTWISE
        )
    else:
        plan.launch(_unary, op, left, a1, out=out, kind=Kind.POINTWISE)


@kernel
def _binary(function: np.ufunc, a: Array, alpha1: Factor, b: Array, alpha2: Factor) -> Array:
    values = _times(a, alpha1)
    return np.asarray(function(values, _times(b, alpha2), out=values))


@kernel
def _unary(op: Op, a: Array, alpha: Factor) -> Array:
    return np.sqrt(_times(a, alpha)) if op is SQRT else 1 - _times(a, alpha)


def _times(x: Array, factor: Factor) -> Array:
    return np.asarray(np.multiply(x, factor, dtype=factor.dtype))


@cudnn_ops.entry_point()
def cudnnAddTensor(
    gpu: Gpu,
    handle: Context,
    alpha: Number,
    aDesc: TensorDescriptor,
    A: ConstPointer,
    beta: Number,
    cDesc: TensorDescriptor,
    C: Pointer,
) -> None:
    """Queue C = alpha * A + beta * C, where A broadcasts along its axes of 1."""
    plan = ScaledPlan(gpu, handle, alpha_and_beta(gpu, alpha, beta, cDesc.dtype))
    source, result = Named("aDesc", aDesc), Named("cDesc", cDesc)
    require.same_rank(source, result)
    require.rank(result, 4, 5)
    require.broadcast(source, result)
    require.same_dtype(source, result)
    for tensor in (source, result):
        require.readable(tensor, _TYPES)
    term = plan.add(operand("A", Use.READ, aDesc, A))
    out = plan.add(operand("C", plan.scales.use, cDesc, C))
    plan.launch(_add, term, *plan.scales, out=out, kind=Kind.POINTWISE)


def _add(x: Array, alpha: Factor, beta: Factor, *, out: Array) -> None:
    term = _times(x, alpha)
    if beta == 1 and out.dtype == beta.dtype:  # a bias, in one pass
        out += term
    else:
        store_rounded(out, term + _times(out, beta) if beta else term)


@cudnn_ops.entry_point()
def cudnnSetTensor(
    gpu: Gpu, handle: Context, yDesc: TensorDescriptor, y: Pointer, valuePtr: Number
) -> None:
    """Queue a fill. Unlike a scale factor, the value has the tensor's own type."""
    value = read_number(gpu, "valuePtr", valuePtr, NUMPY[yDesc.dtype])
    result = Named("yDesc", yDesc)
    require.rank_4_or_5(result)
    require.readable(result, _TYPES)
    plan = Plan(gpu, handle)
    out = plan.add(operand("y", Use.WRITE, yDesc, y))
    plan.launch(copy, np.asarray(value), out=out, kind=Kind.FILL)


@cudnn_ops.entry_point()
def cudnnScaleTensor(
    gpu: Gpu, handle: Context, yDesc: TensorDescriptor, y: Pointer, alpha: Number
) -> None:
    """Queue y = alpha * y."""
    a = scale(gpu, "alpha", alpha, yDesc.dtype)
    result = Named("yDesc", yDesc)
    require.rank(result, 3)
    require.rank_4_or_5(result)
    require.readable(result, _TYPES)
    plan = Plan(gpu, handle)
    plan.launch(_scale, a, out=plan.add(operand("y", Use.UPDATE, yDesc, y)))


def _scale(alpha: Factor, *, out: Array) -> None:
    store_rounded(out, _times(out, alpha))
