"""Module attributes that load on first use, to keep start-up short."""

import importlib
from collections.abc import Callable, Mapping


def attributes(package: str, homes: Mapping[str, str]) -> Callable[[str], object]:
    """A module's `__getattr__`, given the module that defines each name."""

    def find(name: str) -> object:
        if name == "raw":
            return importlib.import_module(f"{package}.raw")
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(importlib.import_module(homes[name]), name)

    return find
