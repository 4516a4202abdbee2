"""Attention as one operation. It stands for the graph that a program would otherwise build."""

import itertools
from collections.abc import Sequence
from typing import Any, TypeVar

from cudnn_emu.cudnn.common.dtypes import FLOAT
from cudnn_emu.cudnn.graph.descriptor import Description, link, optional
from cudnn_emu.cudnn.graph.operations.base import Operation, present
from cudnn_emu.cudnn.graph.operations.matmul import Matmul, MatmulOperation
from cudnn_emu.cudnn.graph.operations.movement import PagedCacheLoad, Reshape
from cudnn_emu.cudnn.graph.operations.pointwise import Mode, Pointwise, PointwiseOperation
from cudnn_emu.cudnn.graph.operations.reduction import Op, ReductionOperation, ReductionSettings
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.machine import Gpu
from emu_core.device.access import packed_strides
from emu_core.findings.rules import Rule

D = TypeVar("D", bound=Description)

_BEYOND_ANY_ID = 2**63


class SdpaForward(Operation, kind="OPERATION_SDPA_FWD"):
    q, k, v, o = (link(f"{name}DESC", Tensor) for name in "QKVO")
    stats, scale = optional("STATSDESC", Tensor), optional("SCALEDESC", Tensor)
    block_mask = optional("BLOCK_MASK_DESC", Tensor)
    k_pages, v_pages = optional("PAGE_TABLE_KDESC", Tensor), optional("PAGE_TABLE_VDESC", Tensor)
    q_lengths, kv_lengths = optional("SEQ_LEN_QDESC", Tensor), optional("SEQ_LEN_KVDESC", Tensor)

    @property
    def inputs(self) -> Sequence[Tensor]:
        tables = (self.block_mask, self.k_pages, self.v_pages, self.q_lengths, self.kv_lengths)
        return present(self.q, self.k, self.v, self.scale, *tables)

    @property
    def outputs(self) -> Sequence[Tensor]:
        return present(self.o, self.stats)

    @property
    def _keys(self) -> int:
        """The longest that a sequence of keys can be."""
        caches = ((self.k, self.k_pages), (self.v, self.v_pages))
        return min(cache.dims[2] * (pages.dims[2] if pages else 1) for cache, pages in caches)

    def complete(self, gpu: Gpu) -> None:
        rows = SdpaForward
        for row in (rows.q, rows.k, rows.v, rows.k_pages, rows.v_pages):
            self.require_rank(row, 4)
        batch, heads, queries, width = self.q.dims
        for row, pages, features in (
            (rows.k, self.k_pages, width),
            (rows.v, self.v_pages, self.v.dims[3]),
        ):
            count, shared, length, _ = self.values[row].dims
            if heads % shared:
                reason = f"whose heads do not divide the {heads} of the queries"
                raise self.refusal(row, reason, Rule.SHAPE_MISMATCH)
            if pages and not self.kv_lengths:
                raise self.refusal(rows.kv_lengths, "but pages need it", Rule.NULL_ARGUMENT)
            if not pages:
                count, length = batch, length if self.k_pages or self.v_pages else self._keys
            self.require_dims(row, (count, shared, length, features), "the other tensors call for")
        self.require_dims(rows.o, (batch, heads, queries, self.v.dims[3]), "attention gives")
        self.require_dims(rows.stats, (batch, heads, queries, 1), "one for each query is")
        if self.scale and self.scale.size > 1:
            raise self.refusal(rows.scale, "but must be one number", Rule.SHAPE_MISMATCH)

    def expanded(self) -> Sequence[Operation]:
        parts = _Parts()
        rows = self.q.dims[:3]
        keys = parts.cache(self, self.k, self.k_pages, self._keys)
        batch, heads, length, width = keys.dims
        turned = parts.tensor((batch, heads, width, length), column_major=True)
        parts.add(Reshape, x=keys, y=turned)
        scores = parts.tensor((*rows, length))
        parts.matmul(a=self.q, b=turned, c=scores, rows=self.q_lengths, columns=self.kv_lengths)
        if self.scale:
            scores = parts.pointwise("MUL", scores, self.scale)
        peak = parts.reduce("MAX", scores)
        powers = parts.pointwise("EXP", parts.pointwise("SUB", scores, peak))
        total = parts.reduce("ADD", powers)
        if self.stats:
            parts.pointwise("ADD", peak, parts.pointwise("LOG", total), self.stats)
        values = parts.cache(self, self.v, self.v_pages, self._keys)
        parts.matmul(a=parts.pointwise("DIV", powers, total), b=values, c=self.o)
        return parts.steps


class _Parts:
    def __init__(self) -> None:
        self.steps: list[Operation] = []
        self._ids = itertools.count(_BEYOND_ANY_ID)

    def add(self, kind: type[Operation], **attributes: Any) -> None:
        self.steps.append(_made(kind, **attributes))

    def tensor(self, dims: tuple[int, ...], column_major: bool = False) -> Tensor:
        strides = packed_strides(dims)
        strides = (*strides[:2], 1, dims[2]) if column_major else strides
        uid = next(self._ids)
        return _made(Tensor, uid=uid, dtype=FLOAT, dims=dims, strides=strides, is_virtual=True)

    def cache(self, sdpa: SdpaForward, cache: Tensor, pages: Tensor | None, length: int) -> Tensor:
        if not pages:
            return cache
        y = self.tensor((sdpa.q.dims[0], cache.dims[1], length, cache.dims[3]))
        self.add(PagedCacheLoad, container=cache, table=pages, lengths=sdpa.kv_lengths, y=y)
        return y

    def matmul(self, **tensors: Tensor | None) -> None:
        self.add(MatmulOperation, matmul=Matmul(), **tensors)

    def pointwise(
        self, mode: str, x: Tensor, b: Tensor | None = None, y: Tensor | None = None
    ) -> Tensor:
        how, y = (
            _made(Pointwise, mode=Mode.__members__[f"CUDNN_POINTWISE_{mode}"]),
            y or self.tensor(x.dims),
        )
        self.add(PointwiseOperation, pointwise=how, x=x, b=b, y=y)
        return y

    def reduce(self, operator: str, x: Tensor) -> Tensor:
        how = _made(ReductionSettings, operator=Op.__members__[f"CUDNN_REDUCE_TENSOR_{operator}"])
        self.add(ReductionOperation, reduction=how, x=x, y=(y := self.tensor((*x.dims[:3], 1))))
        return y


def _made(kind: type[D], **attributes: Any) -> D:
    made = kind()
    for name, value in attributes.items():
        if value is not None:
            setattr(made, name, value)
    return made
