"""For one allocation, which bytes hold nothing that was written, and since which call."""

import bisect
from collections.abc import Iterator
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np

from emu_core.base.arrays import Array, Bytes
from emu_core.checker.geometry import is_dense
from emu_core.device.access import Layout
from emu_core.host import headroom, pages
from emu_core.stacks.places import Call

_START, _STOP = itemgetter(0), itemgetter(1)
_PROVEN_VIEWS = 256
_SHARE = 4
"""A mask may take one part in so many of the memory that the host can spare."""


class Origin(NamedTuple):
    call: Call
    what: str
    """What that call did, to end the sentence "which ..."."""
    mover: str = ""
    """The call that last brought the bytes from elsewhere, if any did."""

    def __str__(self) -> str:
        return f"{self.mover} took from memory that {self.what}" if self.mover else self.what


class _Run(NamedTuple):
    start: int
    stop: int
    origin: Origin | None
    mixed: bool
    """Whether the mask has the truth here. Otherwise no byte of the run is written."""


def mark_type(layout: Layout) -> np.dtype[Any]:
    """A number as wide as an element, so that a kernel moves all of its flags at once."""
    size = layout.dtype.itemsize
    return np.dtype(f"u{size}" if size <= 8 else f"c{size}")


class Shadow:
    """Runs of unwritten bytes. Only under a move or a view with gaps is there a flag a byte."""

    def __init__(self, size: int, origin: Origin | None = None, padding: int = 0) -> None:
        self._size = size + padding
        self.runs = [_Run(0, size, origin, False)] if origin else []
        self._mask: Bytes | None = None
        self._proven: set[tuple[int, Layout]] = set()
        """Views with gaps that are known to be written."""

    def write(self, offset: int, layout: Layout) -> None:
        if not self.in_doubt(offset, layout):
            return
        if is_dense(layout):
            self._replace(offset, offset + layout.extent, [])
        else:
            self._flags(offset, layout)[...] = 0
            self._prove(offset, layout)

    def write_pieces(self, offset: int, layout: Layout, pieces: Array) -> None:
        """`pieces` has the starts and stops of what is written, which spans the view."""
        if self.in_doubt(offset, layout):
            lengths = np.diff(pieces.ravel())  # of a piece, then of a gap, and so on
            gaps = np.repeat(np.arange(lengths.size, dtype=np.uint8) & 1, lengths)
            self._flags(offset, layout)[:, 0] &= gaps
            self.first_unwritten(offset, layout)  # which drops the flags if no gap is left

    def doubts(self) -> tuple[Array, Bytes | None]:
        rows = [(run.start, run.stop, run.mixed) for run in self.runs if run.origin]
        return np.array(rows, np.int64), self._mask

    def blame_for(self, byte: int) -> tuple[Call, str]:
        origin = self._origin_at(byte)
        return origin.call, str(origin)

    def mark_unwritten(self, offset: int, layout: Layout, origin: Origin) -> None:
        stop = offset + layout.extent
        self._proven.clear()
        mixed = not is_dense(layout)
        if mixed:
            self._flags(offset, layout)[...] = 1
        self._replace(offset, stop, [_Run(offset, stop, origin, mixed)])

    def first_unwritten(self, offset: int, layout: Layout) -> tuple[int, Origin] | None:
        """A byte of the view that is not written, and why."""
        if not self.in_doubt(offset, layout):
            return None
        stop = offset + layout.extent
        if is_dense(layout):
            for run in self._within(offset, stop):
                flags = self._mask_array()[run.start : run.stop] if run.mixed else None
                first = 0 if flags is None else int(flags.view(bool).argmax())  # it stops early
                if run.origin and (flags is None or flags[first]):
                    return run.start + first, run.origin
            self._replace(offset, stop, [])
        else:
            flags = self._flags(offset, layout)
            if flags.any():
                index = np.unravel_index(flags.argmax(), flags.shape)
                byte = offset + int(np.dot(index, flags.strides))
                return byte, self._origin_at(byte)
            self._prove(offset, layout)
        return None

    def first_unwritten_of(
        self, offset: int, layout: Layout, elements: Array
    ) -> tuple[int, Origin] | None:
        """The first unwritten byte among the view's elements that start at these offsets."""
        self._flags(offset, layout)
        places = (elements[:, None] + np.arange(layout.dtype.itemsize)).ravel()
        unwritten = places[self._mask_array()[places] != 0]
        return (int(unwritten[0]), self._origin_at(int(unwritten[0]))) if unwritten.size else None

    def is_blank(self, offset: int, layout: Layout) -> bool:
        """Whether no byte of the view is written."""
        runs = list(self._within(offset, offset + layout.extent))
        covered = sum(run.stop - run.start for run in runs) == layout.extent
        if not runs or (is_dense(layout) and not covered):
            return False
        if covered and not any(run.mixed for run in runs):
            return True
        return bool(self._flags(offset, layout).all())

    def marks(self, offset: int, layout: Layout) -> Array:
        """The state of each element, 0 if it is written. Whoever sets any calls `blame` too."""
        return self._flags(offset, layout).view(mark_type(layout))[..., 0]

    def blame(self, offset: int, layout: Layout, origin: Origin, wholly: bool) -> None:
        """Say where the view's new marks came from. Unless `wholly`, older ones keep their own."""
        self._proven.clear()
        stop = offset + layout.extent
        runs = [
            run if run.origin and not wholly else run._replace(origin=origin)
            for run in self._within(offset, stop)
        ]
        self._replace(offset, stop, runs)

    def origin(self, offset: int, layout: Layout) -> Origin | None:
        """Of some bytes within the view's span, found without looking at the flags."""
        runs = self._within(offset, offset + layout.extent)
        return next((run.origin for run in runs if run.origin), None)

    def _origin_at(self, byte: int) -> Origin:
        origin = next(self._within(byte, byte + 1)).origin
        assert origin
        return origin

    def copy(
        self,
        offset: int,
        layout: Layout,
        source: "Shadow",
        at: int,
        from_layout: Layout,
        mover: str,
    ) -> None:
        """Take over the state of the bytes that a copy brings."""
        found = source.first_unwritten(at, from_layout)
        if found is None:
            self.write(offset, layout)
        elif is_dense(layout) and layout == from_layout:
            shift, runs = offset - at, list(source._within(at, at + layout.extent))
            flags = [
                (run, source._mask_array()[run.start : run.stop].copy())
                for run in runs
                if run.mixed
            ]
            for run, values in flags:
                self._mask_array()[run.start + shift : run.stop + shift] = values
            moved = [
                _Run(start + shift, stop + shift, origin and origin._replace(mover=mover), mixed)
                for start, stop, origin, mixed in runs
            ]
            self._proven.clear()
            self._replace(offset, offset + layout.extent, moved)
        else:
            values = source._flags(at, from_layout).copy()
            self._flags(offset, layout)[...] = values
            self._proven.clear()
            stop = offset + layout.extent
            self._replace(offset, stop, [_Run(offset, stop, found[1]._replace(mover=mover), True)])

    def in_doubt(self, offset: int, layout: Layout) -> bool:
        """If not, the view is known to be written."""
        runs = self.runs
        at = bisect.bisect_right(runs, offset, key=_STOP)
        meets = at < len(runs) and runs[at].start < offset + layout.extent
        return meets and (offset, layout) not in self._proven

    def _prove(self, offset: int, layout: Layout) -> None:
        if len(self._proven) >= _PROVEN_VIEWS:
            self._proven.clear()
        self._proven.add((offset, layout))

    def _mask_array(self) -> Bytes:
        if self._mask is None:
            self._mask = pages.lazy_bytes(self._size)
        return self._mask

    def _flags(self, offset: int, layout: Layout) -> Array:
        """The mask under a view, with a last axis for an element's bytes, made true first."""
        mask, runs, position, stop = self._mask_array(), [], offset, offset + layout.extent
        if layout.extent >= headroom.SMALL:
            wanted = _SHARE * pages.uncommitted(mask[offset:stop])
            if wanted > headroom.available():
                raise MemoryError
        for run in (*self._within(offset, stop), _Run(stop, stop, None, True)):
            if position < run.start:
                mask[position : run.start] = 0
                runs.append(_Run(position, run.start, None, True))
            if not run.mixed:
                mask[run.start : run.stop] = 1
            if run.start < run.stop:
                runs.append(run._replace(mixed=True))
            position = run.stop
        self._replace(offset, stop, runs)
        shape, strides = (*layout.shape, layout.dtype.itemsize), (*layout.strides, 1)
        return np.ndarray(shape, np.uint8, mask, offset, strides)

    def _span(self, start: int, stop: int) -> slice:
        first = bisect.bisect_right(self.runs, start, key=_STOP)
        return slice(first, bisect.bisect_left(self.runs, stop, first, key=_START))

    def _within(self, start: int, stop: int) -> Iterator[_Run]:
        for run in self.runs[self._span(start, stop)]:
            yield _Run(max(run.start, start), min(run.stop, stop), run.origin, run.mixed)

    def _replace(self, start: int, stop: int, new: list[_Run]) -> None:
        span = self._span(start, stop)
        if old := self.runs[span]:
            if old[0].start < start:
                new = [old[0]._replace(stop=start), *new]
            if old[-1].stop > stop:
                new = [*new, old[-1]._replace(start=stop)]
        merged = new[:1]
        for run in new[1:]:
            if merged[-1].stop == run.start and merged[-1][2:] == run[2:]:
                merged[-1] = merged[-1]._replace(stop=run.stop)
            else:
                merged.append(run)
        self.runs[span] = merged
