"""Tables from an API's element types to NumPy's."""

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

import numpy as np

K = TypeVar("K")


class ElementTypes(Mapping[K, np.dtype[Any]]):
    """Given by name, so that only a program that uses bfloat16 or the like imports ml_dtypes.

    Some of its releases take over a second to import.
    """

    def __init__(self, api: str, names: Mapping[K, str]) -> None:
        self._api, self._names = api, names
        self._found: dict[K, np.dtype[Any]] = {}

    def __getitem__(self, key: K) -> np.dtype[Any]:
        if key not in self._found:
            if (name := self._names[key]).startswith(("bfloat", "float8")):
                import ml_dtypes

                self._found[key] = np.dtype(getattr(ml_dtypes, name))
            else:
                self._found[key] = np.dtype(name)
        return self._found[key]

    def __contains__(self, key: object) -> bool:
        return key in self._names

    def __iter__(self) -> Iterator[K]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def key_for(self, dtype: np.dtype[Any]) -> K:
        for key, name in self._names.items():
            if name == dtype.name:
                return key
        raise TypeError(f"{self._api} has no element type for {dtype}")
