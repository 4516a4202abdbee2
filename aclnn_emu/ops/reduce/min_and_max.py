"""The greatest and least elements along axes, and where they are. A NaN is both."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.shared.arguments import REALS, IndexOut, Ints, RealIn, RealOut, with_bf16
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.ops.shared.layers import require_fitting_format
from aclnn_emu.ops.shared.reduction import ReducedAxes
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import In, Out, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, EDGE, INFERENCE, TRAINERS
from aclnn_emu.vendor.dtypes import BF16, BOOL, F16, F32, I8, I32, I64, INTEGERS, U8, U16
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import CBool, Int64
from emu_core.device.steps import Kernel
from emu_core.kernels.reduce import reductions as kernels

_RANKED = with_bf16(REALS - {BOOL}).also({EDGE: {BF16}})
_PAIRED = with_bf16({F16, F32, I64, BOOL}).also({A950: {I32}})

PairedIn: TypeAlias = Annotated[Tensor, In(_PAIRED)]
PairedOut: TypeAlias = Annotated[Tensor, Out(_PAIRED)]


@phase_one("aclnn_max.h")
def aclnnMaxGetWorkspaceSize(plan: Plan, self: RealIn, out: RealOut) -> None:
    """The greatest of all elements. An empty tensor leaves out as it was."""
    _overall(plan, kernels.amax, self, out)


@phase_one("aclnn_min.h")
def aclnnMinGetWorkspaceSize(plan: Plan, self: RealIn, out: RealOut) -> None:
    """The least of all elements. An empty tensor leaves out as it was."""
    _overall(plan, kernels.amin, self, out)


def _overall(plan: Plan, kernel: Kernel, x: Tensor, out: Tensor) -> None:
    reduction, dtype = ReducedAxes(plan, x), F32 if x.dtype is BOOL else x.dtype
    if out.size:
        reduction.launch(kernel, dtype, out=out, through=dtype)


@phase_one("aclnn_amax.h")
def aclnnAmaxGetWorkspaceSize(
    plan: Plan, self: RealIn, dim: Ints, keepDim: CBool, out: RealOut
) -> None:
    """The greatest element, or NaN if there is one."""
    _extreme(plan, kernels.amax, self, dim, keepDim, out)


@phase_one("aclnn_amin.h")
def aclnnAminGetWorkspaceSize(
    plan: Plan, self: RealIn, dim: Ints, keepDim: CBool, out: RealOut
) -> None:
    """The least element, or NaN if there is one."""
    _extreme(plan, kernels.amin, self, dim, keepDim, out)


@phase_one("aclnn_max_v2.h")
def aclnnMaxV2GetWorkspaceSize(
    plan: Plan, self: RealIn, dims: Ints, keepDims: CBool, noopWithEmptyDims: CBool, out: RealOut
) -> None:
    """The greatest element. With noopWithEmptyDims, an empty dims gives a copy."""
    _extreme(plan, kernels.amax, self, dims, keepDims, out, noopWithEmptyDims)


def _extreme(
    plan: Plan,
    kernel: Kernel,
    x: Tensor,
    dims: IntArray,
    keep: bool,
    out: Tensor,
    noop: bool = False,
) -> None:
    require.same_dtype(out, x)
    reduction = ReducedAxes(plan, x, dims, keep, noop=noop)
    if dims.values:
        reduction.require_elements()
    require.shape(out, reduction.shape)
    dtype = F32 if x.dtype is BOOL and x.shape else x.dtype
    reduction.launch(kernel, dtype, out=out, through=dtype, copies=not x.shape)


@phase_one("aclnn_aminmax.h")
def aclnnAminmaxGetWorkspaceSize(
    plan: Plan, self: RealIn, dim: Ints, keepDim: CBool, minOut: RealOut, maxOut: RealOut
) -> None:
    """The least and the greatest element along some axes. An empty dim gives two copies of self."""
    # aclnn_aminmax.cpp tests a lone axis itself, and leaves several to shape inference.
    with require.refused_with(
        Status.ACLNN_ERR_PARAM_NULLPTR, len(dim.values) > 1 and len(self.shape) <= require.MAX_RANK
    ):
        reduction = ReducedAxes(plan, self, dim, keepDim, noop=True)
    reduction.require_elements()
    if len(dim.values) != 1:
        require.shape_rule(self, self.size > 0, "but may be empty only if dim names one axis")
    _bounds(reduction, self, minOut, maxOut)


@phase_one("aclnn_aminmax_dim.h", on=TRAINERS)
def aclnnAminmaxDimGetWorkspaceSize(
    plan: Plan, self: RealIn, dim: Int64, keepDim: CBool, minOut: RealOut, maxOut: RealOut
) -> None:
    """The least and the greatest element along one axis."""
    reduction = ReducedAxes(plan, self, dim, keepDim)
    reduction.require_elements()
    _bounds(reduction, self, minOut, maxOut)


@phase_one("aclnn_aminmax_all.h", on=TRAINERS)
def aclnnAminmaxAllGetWorkspaceSize(
    plan: Plan, self: RealIn, minOut: RealOut, maxOut: RealOut
) -> None:
    """The least and the greatest of all elements."""
    _bounds(ReducedAxes(plan, self), self, minOut, maxOut)


def _bounds(reduction: ReducedAxes, x: Tensor, least: Tensor, greatest: Tensor) -> None:
    require.same_dtype([least, greatest], x)
    dtype = U8 if x.dtype is BOOL and x.shape else x.dtype
    outs, scalar = (least, greatest), not x.shape
    with require.found_late(scalar):
        reduction.launch(kernels.aminmax, dtype, out=outs, through=dtype, copies=scalar)


@phase_one("aclnn_argmax.h")
def aclnnArgMaxGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_RANKED.also({A950: {U16}}))],
    dim: Int64,
    keepdim: CBool,
    out: IndexOut,
) -> None:
    """Where the greatest element first is."""
    reduction = ReducedAxes(plan, self, dim, keepdim)
    if out.size:
        reduction.launch(
            kernels.max_with_index, self.dtype, out=(None, out), through=I32, on_cpu=(I8, U8)
        )


@phase_one("aclnn_argmin.h")
def aclnnArgMinGetWorkspaceSize(
    plan: Plan, self: Annotated[Tensor, In(_RANKED)], dim: Int64, keepdim: CBool, out: IndexOut
) -> None:
    """Where the least element first is."""
    require.plain_formats(self, out)
    if plan.soc.family is INFERENCE and self.dtype in INTEGERS:
        require.rank(self, most=7)
    reduction = ReducedAxes(plan, self, dim, keepdim)
    reduction.require_elements()
    if not self.shape:
        with require.found_late(True):
            require.shape_unless_single(out, ())
        fill(plan, out, 0)
        return
    dtype = I64 if self.dtype in INTEGERS else self.dtype
    places = I32 if plan.soc.family is INFERENCE else None
    reduction.launch(kernels.min_with_index, dtype, out=(None, out), through=places)
    require_fitting_format(out if self.size else None)


@phase_one("aclnn_max_dim.h")
def aclnnMaxDimGetWorkspaceSize(
    plan: Plan, self: PairedIn, dim: Int64, keepdim: CBool, out: PairedOut, indices: IndexOut
) -> None:
    """The greatest element, and where it first is."""
    _with_place(plan, kernels.max_with_index, self, dim, keepdim, out, indices)


@phase_one("aclnn_min_dim.h")
def aclnnMinDimGetWorkspaceSize(
    plan: Plan, self: PairedIn, dim: Int64, keepdim: CBool, out: PairedOut, indices: IndexOut
) -> None:
    """The least element, and where it first is."""
    _with_place(plan, kernels.min_with_index, self, dim, keepdim, out, indices)


def _with_place(
    plan: Plan, kernel: Kernel, x: Tensor, dim: int, keep: bool, out: Tensor, indices: Tensor
) -> None:
    require.same_dtype(out, x)
    as_floats = x.dtype is BOOL or (x.dtype is I64 and plan.soc.family not in TRAINERS)
    dtype, places = F32 if as_floats else x.dtype, None if plan.soc.regbase else I32
    reduction = ReducedAxes(plan, x, dim, keep)
    reduction.launch(kernel, dtype, out=(out, indices), through=(dtype, places))
