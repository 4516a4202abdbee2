"""`aclnn-emu link`: the toolkit at the places that some build scripts name outright."""

import argparse
import contextlib
import os
import re
import shlex
from pathlib import Path

from emu_core.bridge.build import home
from emu_core.bridge.toolkit import Toolkit
from emu_core.cli.command import Extra
from emu_core.cli.run import CommandError

# Each place where one of the vendor's installers puts something, with our part for it.
_PLACES = {
    "cann": "",
    "latest": "",
    "ascend-toolkit/latest": "",
    "ascend-toolkit/set_env.sh": "set_env.sh",
    "opp": "opp",
    "runtime": "runtime",
}
# By its name, since the toolkit that an old link leads to may have been deleted.
_IN_THE_CACHE = re.compile(r"/aclnn-emu/aclnn-emu-[0-9a-f]{16}\b")


def _configure(parser: argparse.ArgumentParser) -> None:
    text = "where the vendor's installer would go (default: %(default)s)"
    parser.add_argument("folder", nargs="?", type=Path, default="/usr/local/Ascend", help=text)
    parser.add_argument("--remove", action="store_true", help="take the links away again")


def _is_ours(place: Path) -> bool:
    return place.is_symlink() and bool(_IN_THE_CACHE.search(str(place.readlink())))


def _link(toolkit: Toolkit, root: Path) -> None:
    for name in _PLACES:
        if os.path.lexists(place := root / name) and not _is_ours(place):
            raise CommandError(
                f"{place} exists and is not the emulator's, so nothing was changed. "
                "Scripts that read the usual variables need no link under `aclnn-emu run`."
            )
    folder = home(toolkit)
    for name, part in _PLACES.items():
        (place := root / name).parent.mkdir(parents=True, exist_ok=True)
        place.unlink(missing_ok=True)
        place.symlink_to(folder / part)
        print(f"{place} -> {folder / part}")


def _remove(root: Path) -> None:
    for place in filter(_is_ours, (root / name for name in _PLACES)):
        place.unlink()
        print(f"removed {place}")
        if place.parent != root:
            with contextlib.suppress(OSError):  # it holds more
                place.parent.rmdir()


def _perform(toolkit: Toolkit, options: argparse.Namespace) -> int:
    root = options.folder.expanduser()
    try:
        _remove(root) if options.remove else _link(toolkit, root)
    except PermissionError:
        # Under sudo the toolkit would be built in root's cache, which the user cannot read.
        fix = f'sudo install -d -o "$USER" {shlex.quote(str(root))}'
        raise CommandError(f"cannot write in {root}. Run `{fix}`, and try again.") from None
    except OSError as error:
        raise CommandError(f"cannot change {error.filename}: {error.strerror}") from None
    return 0


LINK = Extra("link", "link the toolkit into /usr/local/Ascend", _configure, _perform)
