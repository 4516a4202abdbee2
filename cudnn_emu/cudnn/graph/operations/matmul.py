"""Batched matrix products."""

from collections.abc import Sequence

from cudnn_emu.cudnn.common.dtypes import BFLOAT16, FLOAT, HALF, INT8, INT32, accumulator_type
from cudnn_emu.cudnn.graph import attribute_types
from cudnn_emu.cudnn.graph.descriptor import Description, Status, data_type, link, optional, real
from cudnn_emu.cudnn.graph.operations.base import Arrays, Needs, Operation, Setting, present
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.machine import Gpu
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import store_rounded

_TYPES = {(FLOAT, FLOAT), (HALF, FLOAT), (HALF, HALF), (BFLOAT16, FLOAT), (INT8, INT32)}
"""Of the factors, and to compute in."""


class Matmul(Description, kind="MATMUL"):
    compute_type = data_type("COMP_TYPE")
    padding = real("PADDING_VALUE", 0.0, attribute_types.INT32)
    """It has no effect: attention leaves out whatever lies past the lengths."""


class MatmulOperation(Operation, kind="OPERATION_MATMUL"):
    a, b, c = link("ADESC", Tensor), link("BDESC", Tensor), link("CDESC", Tensor)
    matmul = link("DESC", Matmul)
    rows, columns, depth = (optional(f"GEMM_{size}_OVERRIDE_DESC", Tensor) for size in "MNK")
    """For each entry of the batch, how much of that axis counts."""

    @property
    def inputs(self) -> Sequence[Tensor]:
        return present(self.a, self.b, self.rows, self.columns, self.depth)

    @property
    def outputs(self) -> Sequence[Tensor]:
        return (self.c,)

    def complete(self, gpu: Gpu) -> None:
        ports = MatmulOperation
        for row in (ports.a, ports.b, ports.c):
            self.require_rank(row, max(len(self.a.dims), 2), Status.CUDNN_STATUS_NOT_SUPPORTED)
        (*left, m, k), (*right, depth, n) = self.a.dims, self.b.dims
        batches = [sorted(pair) for pair in zip(left, right, strict=True)]
        if depth != k or any(most % least for least, most in batches):
            raise self.refusal(ports.b, f"which {self.a} cannot multiply", Rule.SHAPE_MISMATCH)
        self.require_dims(ports.c, (*(most for _, most in batches), m, n), "the product is")

    def needs(self, setting: Setting) -> Needs:
        dtype, compute = self.a.dtype, self.matmul.compute_type
        yield len(self.a.dims) == 3, "tensors of 3 axes, with a batch of 1 if there is none"
        batches = {self.a.dims[0], self.b.dims[0]}
        yield len(batches - {1}) <= 1, "equal batches, or one of 1"
        yield len(self.inputs) == 2, "to be a part of attention for its sizes to be overridden"
        yield self.b.dtype is dtype, "both factors in one type"
        yield (
            (dtype, compute) in _TYPES,
            f"other types than {dtype.name} computed in {compute.name}",
        )

    def run(self, arrays: Arrays) -> None:
        exact = accumulator_type(self.matmul.compute_type)
        a, b = (arrays[factor].astype(exact, copy=False) for factor in (self.a, self.b))
        store_rounded(arrays[self.c], a @ b)
