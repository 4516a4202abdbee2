"""Many copies between the host and the device in one call. They have no order among themselves."""

import bisect
import itertools
import struct
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, TypeAlias

from attrs import define

from aclnn_emu.device.libraries import acl_rt, invalid_in_runtime
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.runtime.memory.allocation import location_of
from aclnn_emu.runtime.memory.copies import copy_now, side, submit
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.enums import aclrtMemLocation, aclrtMemLocationType
from aclnn_emu.vendor.resources import aclrtMemcpyBatchAttr
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import ArrayOf, Pointer, Size, Untyped
from emu_core.device import transfers
from emu_core.device.access import Access, Layout, Operand, Use
from emu_core.device.transfers import on_device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages

Location = aclrtMemLocationType

_MOST, _MOST_BLOCKING = 1 << 20, 4096
_NO_INDEX = 2**64 - 1
_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
_HOSTS = (Location.ACL_MEM_LOCATION_TYPE_UNREGISTERED, Location.ACL_MEM_LOCATION_TYPE_HOST_NUMA)

Pointers: TypeAlias = Annotated[Any, ArrayOf(Pointer, "numBatches", _MOST, const=False)]
Sizes: TypeAlias = Annotated[Any, ArrayOf(Size, "numBatches", _MOST, const=False)]
Attrs: TypeAlias = Annotated[Any, ArrayOf(aclrtMemcpyBatchAttr, "numAttrs", _MOST, const=False)]
Starts: TypeAlias = Annotated[Any, ArrayOf(Size, "numAttrs", _MOST, const=False)]
FailIndex: TypeAlias = Annotated[Any, Untyped("size_t*")]
"""No out-value, as it is written when the call fails."""


@acl_rt.entry_point()
def aclrtMemcpyBatch(
    npu: Npu,
    dsts: Pointers,
    destMaxs: Sizes,
    srcs: Pointers,
    sizes: Sizes,
    numBatches: Size,
    attrs: Attrs,
    attrsIndexes: Starts,
    numAttrs: Size,
    failIndex: FailIndex,
) -> None:
    """Up to 4096 uploads, or as many downloads, done now. Python passes a buffer for failIndex."""
    batch = _Batch(npu, dsts, destMaxs, srcs, sizes, numBatches, attrs, attrsIndexes, numAttrs)
    batch.blaming(failIndex).run()


@acl_rt.entry_point()
def aclrtMemcpyBatchV2(
    npu: Npu,
    dsts: Pointers,
    destMaxs: Sizes,
    srcs: Pointers,
    sizes: Sizes,
    numBatches: Size,
    attrs: Attrs,
    attrsIndexes: Starts,
    numAttrs: Size,
) -> None:
    """As aclrtMemcpyBatch, without failIndex."""
    _Batch(npu, dsts, destMaxs, srcs, sizes, numBatches, attrs, attrsIndexes, numAttrs).run()


@acl_rt.entry_point()
def aclrtMemcpyBatchAsync(
    npu: Npu,
    dsts: Pointers,
    destMaxs: Sizes,
    srcs: Pointers,
    sizes: Sizes,
    numBatches: Size,
    attrs: Attrs,
    attrsIndexes: Starts,
    numAttrs: Size,
    failIndex: FailIndex,
    stream: Stream | None,
) -> None:
    """Queue uploads and downloads, each as aclrtMemcpyAsync does."""
    batch = _Batch(npu, dsts, destMaxs, srcs, sizes, numBatches, attrs, attrsIndexes, numAttrs)
    batch.blaming(failIndex).queue(stream)


@acl_rt.entry_point()
def aclrtMemcpyBatchAsyncV2(
    npu: Npu,
    dsts: Pointers,
    destMaxs: Sizes,
    srcs: Pointers,
    sizes: Sizes,
    numBatches: Size,
    attrs: Attrs,
    attrsIndexes: Starts,
    numAttrs: Size,
    stream: Stream | None,
) -> None:
    """As aclrtMemcpyBatchAsync, without failIndex."""
    batch = _Batch(npu, dsts, destMaxs, srcs, sizes, numBatches, attrs, attrsIndexes, numAttrs)
    batch.queue(stream)


@define
class _Batch:
    npu: Npu
    dsts: Sequence[int]
    destMaxs: Sequence[int]
    srcs: Sequence[int]
    sizes: Sequence[int]
    count: int
    attrs: Sequence[aclrtMemcpyBatchAttr]
    attrsIndexes: Sequence[int]
    attr_count: int
    fail_index: int = 0

    def blaming(self, address: int) -> "_Batch":
        self.npu.memory.require_host("failIndex", address, struct.calcsize("N"), write=True)
        self.fail_index = address
        self._blame(_NO_INDEX)
        return self

    def run(self) -> None:
        copies = self._copies(_MOST_BLOCKING)
        if len({on_device(dst) for dst, _ in copies}) > 1:
            reason = "a blocking batch must be all uploads or all downloads"
            raise Problem.of(Rule.INVALID_VALUE, reason, status=_INVALID)
        for dst, src in copies:
            copy_now(self.npu, dst, src)

    def queue(self, stream: Stream | None) -> None:
        for dst, src in self._copies(_MOST):
            submit(self.npu, self.npu.own_stream(stream), transfers.copy(self.npu, dst, src))

    def _blame(self, index: int) -> None:
        if self.fail_index:
            pages.write(int(self.fail_index), struct.pack("N", index))

    def _copies(self, most: int) -> list[tuple[Access, Access]]:
        self._require_given("sizes")
        if not self.count:
            raise Problem(Rule.INVALID_VALUE, "numBatches", 0, "but must be positive")
        if not any(self.sizes):
            return []
        self._check_arrays()
        self.npu.require_chip(NEWER)
        self._check_counts(most)
        copies = []
        for at in range(self.count):
            try:
                copies.append(self._sides(at))
            except Problem:
                self._blame(at)
                raise
        for problem in itertools.islice(_overlaps(copies), 1):
            self.npu.report(problem)
        return copies

    def _require_given(self, *names: str) -> None:
        for name in names:
            if getattr(self, name) is None:
                raise Problem(Rule.NULL_ARGUMENT, name, None, "but is required")

    def _check_arrays(self) -> None:
        self._require_given("dsts", "destMaxs", "srcs", "attrs", "attrsIndexes")
        for at, (size, room) in enumerate(zip(self.sizes, self.destMaxs, strict=True)):
            if size > room:
                reason = f"but destMaxs[{at}] is {room}"
                raise Problem(Rule.INVALID_VALUE, f"sizes[{at}]", size, reason)
        for at, attr in enumerate(self.attrs):
            if any(attr.rsv):
                raise Problem(Rule.INVALID_VALUE, f"attrs[{at}].rsv", attr.rsv, "but must be zeros")

    def _check_counts(self, most: int) -> None:
        starts = self.attrsIndexes
        if self.count > most:
            raise invalid_in_runtime("numBatches", self.count, f"but must be at most {most}")
        if not 0 < self.attr_count <= self.count:
            raise invalid_in_runtime(
                "numAttrs", self.attr_count, "but must be from 1 to numBatches"
            )
        if starts[0] or any(a >= b for a, b in itertools.pairwise([*starts, self.count])):
            reason = f"but must rise from 0, and stay below numBatches, {self.count}"
            raise invalid_in_runtime("attrsIndexes", starts, reason)

    def _sides(self, at: int) -> tuple[Access, Access]:
        if not self.sizes[at]:
            raise invalid_in_runtime(
                f"sizes[{at}]", 0, "which is allowed only if all the sizes are"
            )
        layout, group = Layout.linear(self.sizes[at]), bisect.bisect(self.attrsIndexes, at) - 1
        dst = Operand(f"dsts[{at}]", Use.WRITE, self.dsts[at], layout)
        src = Operand(f"srcs[{at}]", Use.READ, self.srcs[at], layout)
        to = self._require_at(dst, f"attrs[{group}].dstLoc", self.attrs[group].dstLoc)
        if to is self._require_at(src, f"attrs[{group}].srcLoc", self.attrs[group].srcLoc):
            reason = f"and {src.name} is the same kind of memory, but a batch uploads or downloads"
            raise invalid_in_runtime(dst.name, dst.address, reason)
        return side(self.npu, dst), side(self.npu, src)

    def _require_at(self, operand: Operand, name: str, stated: aclrtMemLocation) -> Location:
        if not operand.address:
            raise Problem(
                Rule.NULL_ARGUMENT, operand.name, None, "but is required", status=_INVALID
            )
        actual = location_of(self.npu.memory.find(operand.address))
        if _in_words(stated) != _in_words(actual):
            raise invalid_in_runtime(
                name, _in_words(stated), f"but {operand.name} is on {_in_words(actual)}"
            )
        return Location.ACL_MEM_LOCATION_TYPE_HOST if actual.type in _HOSTS else actual.type


def _in_words(place: aclrtMemLocation) -> str:
    if place.type is Location.ACL_MEM_LOCATION_TYPE_DEVICE:
        return f"device {place.id}"
    return "managed pages" if place.type is Location.ACL_MEM_LOCATION_TYPE_MANAGED else "the host"


def _overlaps(copies: list[tuple[Access, Access]]) -> Iterator[Problem]:
    """The checker sees the copies in turn, and so cannot tell that they have no order."""
    ends: dict[bool, tuple[int, str]] = {}
    for access in sorted(itertools.chain(*copies), key=lambda access: access.address):
        writes = access.use.writes
        for written, (end, other) in ends.items():
            if access.address < end and (writes or written):
                reason = f"and shares bytes with {other}, but a batch's copies run in any order"
                yield Problem(Rule.OVERLAP, access.name, access.address, reason)
        own = access.address + access.layout.extent, access.name
        ends[writes] = max(ends.get(writes, own), own)
