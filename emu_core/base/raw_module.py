"""Filling a package's `raw` module from the declarations."""

import importlib
import inspect
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any


def fill(
    namespace: dict[str, Any],
    declared: Mapping[str, object],
    vendor: Iterable[ModuleType],
    private: str,
    deferred: tuple[str, ...] = (),
) -> None:
    """Give it the types and constants of the `vendor` modules, and all that `raw.txt` names.

    Names that match `private` stay out of `__all__`. Modules in the `deferred` folders load on
    first use. The others load now, since a `__del__` that runs at exit can import nothing.
    """
    index = Path(namespace["__file__"]).with_suffix(".txt").read_text(encoding="utf-8")
    rows = (line.split() for line in index.splitlines() if not line.startswith("#"))
    homes = {name: home for *names, home in rows for name in names}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {namespace['__name__']!r} has no attribute {name!r}")
        module = importlib.import_module(f"{namespace['__package__']}.{homes[name]}")
        return namespace.setdefault(name, declared.get(name) or getattr(module, name))

    constants = dict(pair for module in vendor for pair in _classes_and_members(module))
    is_private = re.compile(private).fullmatch
    namespace.update(
        constants,
        __all__=sorted(name for name in {*constants, *homes} if not is_private(name)),
        __getattr__=find,
        __dir__=lambda: sorted({*constants, *homes, *(n for n in namespace if n[0] == "_")}),
    )
    for name, home in homes.items():
        if not home.startswith(deferred):
            find(name)


def _classes_and_members(module: ModuleType) -> Iterator[tuple[str, object]]:
    for name, kind in inspect.getmembers(module, inspect.isclass):
        if kind.__module__ == module.__name__:
            yield name, kind
            members = getattr(kind, "__members__", vars(kind))
            yield from (
                (member, value)
                for member, value in members.items()
                if isinstance(value, int | float) and not member.startswith("_")
            )
