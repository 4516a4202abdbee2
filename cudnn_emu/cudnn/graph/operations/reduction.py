"""Reductions as operations of a graph."""

from collections.abc import Sequence

import numpy as np

from cudnn_emu.cudnn.common.dtypes import FLOAT
from cudnn_emu.cudnn.graph.attribute_types import BOOLEAN, Type
from cudnn_emu.cudnn.graph.descriptor import Attribute, Description, data_type, link
from cudnn_emu.cudnn.graph.operations.base import Arrays, Needs, Operation, Setting, spreads_simply
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.cudnn.ops.reduce_tensor import REDUCTIONS
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnReduceTensorOp_t
from emu_core.findings.rules import Rule
from emu_core.kernels.reduce import axes as kernels

Op = cudnnReduceTensorOp_t

_FUSED = (
    Op.CUDNN_REDUCE_TENSOR_ADD,
    Op.CUDNN_REDUCE_TENSOR_MIN,
    Op.CUDNN_REDUCE_TENSOR_MAX,
    Op.CUDNN_REDUCE_TENSOR_AMAX,
)


class ReductionSettings(Description, kind="REDUCTION"):
    operator = Attribute(
        "OPERATOR", Op.CUDNN_REDUCE_TENSOR_ADD, Type.CUDNN_TYPE_REDUCTION_OPERATOR_TYPE
    )
    compute_type = data_type("COMP_TYPE")
    is_deterministic = Attribute("IS_DETERMINISTIC", False, BOOLEAN)

    def complete(self, gpu: Gpu) -> None:
        if self.operator not in (*_FUSED, Op.CUDNN_REDUCE_TENSOR_MUL):
            reason = "which the graph API does not offer"
            raise self.refusal(ReductionSettings.operator, reason, Rule.NOT_SUPPORTED)


class ReductionOperation(Operation, kind="OPERATION_REDUCTION"):
    is_core = False

    x, y = link("XDESC", Tensor), link("YDESC", Tensor)
    reduction = link("DESC", ReductionSettings)

    @property
    def inputs(self) -> Sequence[Tensor]:
        return (self.x,)

    @property
    def outputs(self) -> Sequence[Tensor]:
        return (self.y,)

    def complete(self, gpu: Gpu) -> None:
        self.require_rank(ReductionOperation.y, len(self.x.dims))
        if any(n % kept for n, kept in zip(self.x.dims, self.y.dims, strict=True)):
            reason = f"whose dimensions do not divide those of {self.x}"
            raise self.refusal(ReductionOperation.y, reason, Rule.SHAPE_MISMATCH)

    def needs(self, setting: Setting) -> Needs:
        x, y = self.x, self.y
        yield self.reduction.operator in _FUSED, "a sum, a minimum or a maximum"
        yield y.dtype is self.reduction.compute_type is FLOAT, f"{FLOAT.name} to compute and store"
        yield all(y not in op.inputs for op in setting.operations), "no operation after it"
        whole = all(kept in (1, n) for n, kept in zip(x.dims, y.dims, strict=True))
        yield whole, "each axis kept whole or reduced to 1"
        if setting.core is None:
            yield len(x.dims) > 3 and x.runs_along(1), "a channels-last image of 4 or 5 axes"
        if len(x.dims) > 3:
            yield spreads_simply(y.dims, x.dims), "one result, one a channel or one a position"

    def run(self, arrays: Arrays) -> None:
        # NumPy sums pairwise only along the innermost axis; along others float32 would drift.
        x, axes = arrays[self.x].astype(np.float64), kernels.reduced_axes(self.x.dims, self.y.dims)
        arrays[self.y][...] = kernels.reduce(REDUCTIONS[self.reduction.operator], x, axes)
