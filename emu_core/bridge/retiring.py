"""Keeps the cache small: a toolkit that a new one replaces becomes a link to that one.

Programs and build folders hold the old path, so they go on working.
"""

import contextlib
import json
import shutil
from collections.abc import Sequence
from pathlib import Path

_ORIGIN = "origin.json"


def sign(folder: Path, kind: str, owner: Sequence[str]) -> None:
    """`kind` is the same for all releases of one toolkit. `owner` is the paths that it needs."""
    (folder / _ORIGIN).write_text(json.dumps([kind, list(owner)]), encoding="ascii")


def retire_before(new: Path, prefix: str) -> None:
    """Those of its kind that the same installation made, or one that is gone."""
    cache = new.parent
    kind, owner = _origin(new)
    for old in sorted(cache.glob(f"{prefix}-*"), key=lambda path: not path.is_symlink()):
        with contextlib.suppress(OSError, ValueError):  # unsigned, or another build was first
            its_kind, its_owner = _origin(old)
            is_ours = its_owner == owner or not all(Path(path).exists() for path in its_owner)
            if its_kind == kind and is_ours and old != new:
                _redirect(old, new)
    for known in cache.glob("index/*"):
        with contextlib.suppress(OSError):
            if (cache / known.readlink().name).is_symlink():
                known.unlink()


def _origin(folder: Path) -> tuple[str, list[str]]:
    kind, owner = json.loads((folder / _ORIGIN).read_bytes())
    return kind, owner


def _redirect(old: Path, new: Path) -> None:
    aside = old.rename(old.with_name(f"retired-{old.name}"))
    old.symlink_to(new.name)
    aside.unlink() if aside.is_symlink() else shutil.rmtree(aside)
    old.with_name(f".{old.name}.lock").unlink(missing_ok=True)
