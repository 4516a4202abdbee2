"""What a function is for, where some tool treats it differently for that."""

import enum


class Purpose(enum.Enum):
    ALLOCATE = enum.auto()
    """A failure on demand is by default a lack of memory."""
    RELEASE = enum.auto()
    """`sweep` does not fail it, since a program can do nothing about that."""
    WAIT = enum.auto()
    SELECT = enum.auto()
    """It chooses the thread's device or context."""
    PLAN = enum.auto()
    """A phase 1, which the timeline joins to its phase 2."""


ALLOCATE, RELEASE, WAIT, SELECT, PLAN = Purpose
OF_DESTRUCTORS = (RELEASE, WAIT, SELECT)
"""These succeed even after Python has shut down, when a host's destructors make them."""
