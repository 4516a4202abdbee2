"""Module attributes that load on first use, to keep start-up short."""

import importlib
from collections.abc import Callable, Iterable, Mapping
from typing import Any


def attributes(package: str, homes: Mapping[str, str]) -> Callable[[str], object]:
    """A module's `__getattr__`, given the module that defines each name."""

    def find(name: str) -> object:
        if name == "raw":
            return importlib.import_module(f"{package}.raw")
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(importlib.import_module(homes[name]), name)

    return find


def deferred(
    namespace: dict[str, Any], modules: Mapping[str, Iterable[str]], declared: Mapping[str, object]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A module's `__getattr__` and `__dir__`, given the names that each other module defines."""
    homes = {name: module for module, names in modules.items() for name in names}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        importlib.import_module(homes[name])
        return namespace.setdefault(name, declared[name])

    return find, lambda: sorted({*namespace, *homes})
