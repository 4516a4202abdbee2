"""Whose code a frame of a stack is: the user's own, or that of something they have installed."""

import functools
import os
import sys
from pathlib import Path
from typing import NamedTuple

Frame = tuple[str, int, str]
"""A file, a line and a function."""

STANDARD_LIBRARY = (f"{Path(os.__file__).parent}/", "<frozen ")

_INSTALLED_UNDER = (
    *STANDARD_LIBRARY,
    f"{sys.base_prefix}/lib/",
    *("/lib/", "/lib64/", "/usr/lib/", "/usr/lib64/", "/usr/include/", "/usr/share/"),
    *("/usr/local/lib/", "/usr/local/lib64/", "/usr/local/include/"),
    *("/usr/local/Ascend/", "/usr/local/cuda"),
)
_INSTALLED_WITHIN = ("/site-packages/", "/dist-packages/", "/include/c++/", "/.local/bin/")


@functools.lru_cache(maxsize=4096)
def is_installed(file: str) -> bool:
    """For a source file or a library."""
    path = os.path.normpath(file)
    if path.startswith(_INSTALLED_UNDER) or any(part in path for part in _INSTALLED_WITHIN):
        return True
    # The scripts that start installed programs, such as pytest.
    return Path(path).parent == Path(sys.prefix, "bin") and not Path(path).suffix


class Framework(NamedTuple):
    """A Python package that makes the calls for the user, and so counts as the API."""

    module: str
    waits_in: str
    """Its function in which the user's thread waits while a thread of its own makes the calls."""


FRAMEWORKS: list[Framework] = []


def is_framework(file: str) -> bool:
    return any(f"-packages/{framework.module}" in file for framework in FRAMEWORKS)
