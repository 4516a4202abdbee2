"""Taking the stack of the call that is being made. It runs on every call, so it must be quick."""

import sys
from types import CodeType, FrameType

from emu_core.stacks.frames import FRAMEWORKS, Frame, is_framework, is_installed
from emu_core.stacks.places import MAX_FRAMES, Call

_MAX_DEPTH = 128
_REMEMBERED = 32_768
_RUNNERS = ("/_pytest/", "/IPython/core/")  # deep stacks, with nothing of the user's beyond


class _Trail:
    """Python's stack from the emulator outwards, as far as one frame.

    Trails form a tree, so a stack that was seen before costs little. They hold code
    and never a frame, which would keep its variables alive.
    """

    __slots__ = (
        "callers",
        "calls",
        "code",
        "depth",
        "ends",
        "frames",
        "in_framework",
        "last",
        "offset",
    )
    remembered = 0

    def __init__(self) -> None:
        _Trail.remembered += 1
        self.callers: dict[tuple[int, int], _Trail] = {}
        """By the identity of their code, since equal code may be in two files, and the offset."""
        self.last: _Trail | None = None
        """The latest of those, which is quicker to try."""
        self.calls: dict[tuple[str, bytes], Call] = {}
        self.code: CodeType | None = None
        self.frames: tuple[Frame, ...] = ()
        self.offset, self.depth, self.ends = 0, 0, False
        self.in_framework = True
        """Whether all its frames are a framework's."""

    def called_by(self, frame: FrameType, own_folders: tuple[str, ...]) -> "_Trail":
        key = id(frame.f_code), frame.f_lasti
        trail = self.callers.get(key) or self._extended(frame, own_folders)
        self.callers[key] = self.last = trail
        return trail

    def _extended(self, frame: FrameType, own_folders: tuple[str, ...]) -> "_Trail":
        trail, code = _Trail(), frame.f_code
        file = code.co_filename
        trail.code, trail.offset = code, frame.f_lasti
        trail.depth, trail.frames = self.depth + 1, self.frames
        if not file.startswith(own_folders):
            trail.frames += ((file, frame.f_lineno or 0, code.co_name),)
        trail.in_framework = all(is_framework(file) for file, _, _ in trail.frames)
        users = {frame for frame in trail.frames if not is_installed(frame[0])}
        trail.ends = (
            len(users) == MAX_FRAMES
            or trail.depth == _MAX_DEPTH
            or (bool(users) and any(runner in file for runner in _RUNNERS))
        )
        return trail


_roots: dict[tuple[str, ...], _Trail] = {}


def current_call(
    name: str,
    own_folders: tuple[str, ...],
    native: bytes = b"",
    wrappers: frozenset[str] = frozenset(),
) -> Call:
    """The call now being made, with the Python frames that are outside `own_folders`."""
    trail = _follow(sys._getframe(1), own_folders)
    if trail.in_framework and (
        waits := [f.waits_in for f in FRAMEWORKS if f.module in sys.modules]
    ):
        for top in sys._current_frames().values():
            if top.f_code.co_name in waits:
                trail = _follow(top, own_folders)
                break
    call = trail.calls.get((name, native))
    if call is None:
        call = trail.calls[name, native] = Call(name, trail.frames, native, wrappers)
        _Trail.remembered += 1
        if _Trail.remembered > _REMEMBERED:
            _Trail.remembered = 0
            _roots.clear()
    return call


def _follow(frame: FrameType | None, own_folders: tuple[str, ...]) -> _Trail:
    trail = _roots.get(own_folders) or _roots.setdefault(own_folders, _Trail())
    while frame and not trail.ends:
        last = trail.last
        if last and last.offset == frame.f_lasti and last.code is frame.f_code:
            trail = last
        else:
            trail = trail.called_by(frame, own_folders)
        frame = frame.f_back
    return trail
