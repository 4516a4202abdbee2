"""Python files of the user's that a setting names, and placing their mistakes at a line."""

import contextlib
import os
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from emu_core.base.settings import SettingError, as_typed, setting

T = TypeVar("T")


def named_by(variable: str, load: Callable[[str], T], default: T, given: str | None = None) -> T:
    """What `load` makes of the absolute path."""

    def parse(text: str) -> T:
        if not (path := _absolute(text)).is_file():
            raise SettingError("there is no such file")
        return load(os.fspath(path))

    return setting(variable, given, parse, default)


def made_absolute(variable: str) -> dict[str, str]:
    """The variable, if it is set, in a form that a child in another folder can use."""
    text = as_typed(os.environ.get(variable, ""))
    return {variable: os.fspath(_absolute(text))} if text else {}


def _absolute(text: str) -> Path:
    return Path(os.path.expanduser(text)).absolute()  # noqa: PTH111  it never raises


@contextlib.contextmanager
def mistakes_in(file: str, line: int = 1) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:  # noqa: BLE001  the user's code may raise anything
        raise SettingError(f"it has a mistake at {placed(error, file, line)}") from None


def placed(error: BaseException, file: str, line: int = 0) -> str:
    """An exception, at the last line of `file` that it passed through or else at `line`."""
    text = str(error)
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_code.co_filename == file:
            line = number
    if isinstance(error, SyntaxError) and error.filename == file:
        line, text = error.lineno or line, error.msg
    return f"{file}:{line}: {type(error).__name__}: {text}"
