"""Operations that only move elements: concatenation, reshaping and loading from a paged cache."""

from collections.abc import Sequence

import numpy as np

from cudnn_emu.cudnn.graph.attribute_types import INT64
from cudnn_emu.cudnn.graph.descriptor import Attribute, Reference, link
from cudnn_emu.cudnn.graph.operations.base import Arrays, Needs, Operation, Setting
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.machine import Gpu
from emu_core.findings.rules import Rule
from emu_core.kernels.numeric import store_rounded


class Concatenation(Operation, kind="OPERATION_CONCAT"):
    is_core = False

    axis = Attribute("AXIS", 0, INT64)
    parts: Reference[tuple[Tensor, ...]] = Reference("INPUT_DESCS", Tensor, (), required=True)
    in_place_index = Attribute("INPLACE_INDEX", -1, INT64)
    whole = link("OUTPUT_DESC", Tensor)

    @property
    def inputs(self) -> Sequence[Tensor]:
        return self.parts

    @property
    def outputs(self) -> Sequence[Tensor]:
        return (self.whole,)

    @property
    def aliases(self) -> Sequence[Tensor]:
        return [self.parts[self.in_place_index]] if self.in_place_index >= 0 else []

    def complete(self, gpu: Gpu) -> None:
        rows, axis, dims = Concatenation, self.axis, list(self.whole.dims)
        if not 0 <= axis < len(dims):
            raise self.refusal(rows.axis, f"but the output has axes 0 to {len(dims) - 1}")
        if not -1 <= self.in_place_index < len(self.parts):
            raise self.refusal(rows.in_place_index, f"but there are {len(self.parts)} inputs")
        for part in self.parts:
            if len(part.dims) != len(dims) or any(
                n != dims[at] for at, n in enumerate(part.dims) if at != axis
            ):
                reason = f"but may differ from {part} only on axis {axis}"
                raise self.refusal(rows.whole, reason, Rule.SHAPE_MISMATCH)
        dims[axis] = sum(part.dims[axis] for part in self.parts)
        self.require_dims(rows.whole, dims, "the inputs make")

    def needs(self, setting: Setting) -> Needs:
        yield setting.core is not None, "a convolution or a matmul to be fused with"

    def run(self, arrays: Arrays) -> None:
        dtype = self.whole.numpy_type
        parts = [np.empty(part.dims, dtype) for part in self.parts]
        for converted, part in zip(parts, self.parts, strict=True):
            store_rounded(converted, arrays[part])
        np.concatenate(parts, self.axis, out=arrays[self.whole])


class Reshape(Operation, kind="OPERATION_RESHAPE"):
    """y is another view of x's elements, so the strides of even a virtual tensor count."""

    is_core = False

    x, y = link("XDESC", Tensor), link("YDESC", Tensor)

    @property
    def inputs(self) -> Sequence[Tensor]:
        return (self.x,)

    @property
    def outputs(self) -> Sequence[Tensor]:
        return (self.y,)

    def complete(self, gpu: Gpu) -> None:
        if self.x.size != self.y.size:
            reason = f"but {self.x} has {self.x.size} elements"
            raise self.refusal(Reshape.y, reason, Rule.SHAPE_MISMATCH)

    @property
    def transposes(self) -> bool:
        """Whether it swaps the last two of four axes."""
        x, y = self.x, self.y
        swapped = y.dims == (*x.dims[:2], *x.dims[:1:-1])
        return swapped and (x.dims != y.dims or x.is_column_major != y.is_column_major)


class PagedCacheLoad(Operation, kind="OPERATION_PAGED_CACHE_LOAD"):
    """Gathers each sequence from a container of (pages, heads, page size, features)."""

    is_core = False

    container, table = link("CONTAINER_DESC", Tensor), link("PAGE_TABLE_DESC", Tensor)
    lengths, y = link("SEQUENCE_DESC", Tensor), link("YDESC", Tensor)

    @property
    def inputs(self) -> Sequence[Tensor]:
        return self.container, self.table, self.lengths

    @property
    def outputs(self) -> Sequence[Tensor]:
        return (self.y,)

    @property
    def transposes(self) -> bool:
        """Whether the features come before the sequence in y."""
        return self.y.is_column_major

    def complete(self, gpu: Gpu) -> None:
        rows = PagedCacheLoad
        for row in (rows.container, rows.table, rows.lengths, rows.y):
            self.require_rank(row, 4)
        (_, heads, size, width), batch = self.container.dims, self.y.dims[0]
        length = self.y.dims[2 + self.transposes]
        matrix = (width, length) if self.transposes else (length, width)
        self.require_dims(rows.y, (batch, heads, *matrix), "the container gives")
        self.require_dims(rows.lengths, (batch, 1, 1, 1), "one for each sequence is")
        if not self.table.offsets:
            pages = max(-(-length // size), self.table.dims[2])
            self.require_dims(rows.table, (batch, 1, pages, 1), "the sequences take")
        for row in (rows.table, rows.lengths):
            if not self.values[row].is_integer:
                raise self.refusal(row, "but must hold integers")
