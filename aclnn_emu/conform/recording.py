"""The file: lines of JSON, with a header, a line for each call, and a last line that ends it.

Each line has a checksum of its own content and of all before it, so that damage can be placed.
Spacing and line endings are not content.
"""

import contextlib
import fcntl
import json
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO, Self

import attrs
from attrs import define, frozen

from aclnn_emu.conform.calls import Call, Malformed, Result, brief, field, number, printable, text
from emu_core.cli.run import CommandError

FORMAT, VERSION = "aclnn-emu conform", 1
MAX_LINE, MAX_FILE = 8 << 20, 256 << 20


@frozen
class Header:
    chip: str
    cann: str
    driver: str
    processor: str
    emulated: bool
    """Whether the libraries were the emulator's own."""
    recorder: str
    """The version of aclnn-emu that chose the calls."""
    seed: int

    def __str__(self) -> str:
        where = " on the emulator's own libraries, not on an NPU" if self.emulated else ""
        return printable(f"{self.chip} with CANN {self.cann}{where}")

    @classmethod
    def from_json(cls, line: dict[str, Any]) -> Self:
        texts = ("chip", "cann", "driver", "processor", "recorder")
        return cls(
            **{name: field(line, name, text) for name in texts},
            emulated=bool(field(line, "emulated", lambda given: number("bool", given))),
            seed=field(line, "seed", lambda given: number("int64_t", given)),
        )


@define
class Recording:
    header: Header
    calls: list[tuple[Call, Result]]
    unfinished: str = ""
    """Where and how it stops, if it lacks its last line."""
    length: int = 0
    """The bytes up to the end of its last call, after which more calls can go."""
    checksum: int = 0
    """At that place."""


def read(path: Path) -> Recording:
    with _about(path), path.open("rb") as file:
        return _parse(file)


@contextlib.contextmanager
def _about(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from None
    except Malformed as error:
        raise CommandError(f"{path}: {error}") from None


def _parse(file: BinaryIO) -> Recording:
    recording, ended, length, at = None, False, 0, 0
    while raw := file.readline(MAX_LINE + 1):
        length, at = length + len(raw), at + 1
        try:
            if len(raw) > MAX_LINE or length > MAX_FILE:
                raise Malformed(f"a line has at most {MAX_LINE} bytes, and a file {MAX_FILE}")
            if not raw.removeprefix(b"\xef\xbb\xbf").strip():
                continue
            if ended:
                raise Malformed("it comes after the recording's last line")
            if not recording:
                line = _first(raw)
                checksum = _verified(line, 0)
                recording = Recording(Header.from_json(line), [], "", length, checksum)
                continue
            try:
                line = _decoded(raw)
            except Malformed:
                if raw.endswith(b"\n"):
                    raise
                recording.unfinished = f"line {at}: the file stops in the middle of it"
                return recording
            checksum = _verified(line, recording.checksum)
            if not (ended := "end" in line):
                call = Call.from_json(line)
                recording.calls.append((call, Result.from_json(line, call)))
                recording.length, recording.checksum = length, checksum
        except Malformed as error:
            raise Malformed(f"line {at}: {error}") from None
    if not recording:
        raise Malformed("it is empty")
    if not ended:
        recording.unfinished = f"line {at}: the file stops there, without the line that ends it"
    return recording


def _first(raw: bytes) -> dict[str, Any]:
    try:
        line = _decoded(raw)
        if line.get("format") != FORMAT:
            raise Malformed(f"it does not name the format {FORMAT!r}")
    except Malformed as error:
        raise Malformed(f"not the start of a recording, as {error}") from None
    if (version := line.get("version")) != VERSION:
        reason = (
            f"this aclnn-emu reads version {VERSION}; use the release that wrote it, or a later"
        )
        raise Malformed(f"the format's version is {brief(version)}, but {reason} one")
    return line


def _decoded(raw: bytes) -> dict[str, Any]:
    try:
        line = json.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Malformed("it is not UTF-8 text (is it compressed, or in UTF-16?)") from None
    except json.JSONDecodeError as error:
        raise Malformed(f"it is not JSON ({error.msg}, column {error.colno})") from None
    except (ValueError, RecursionError):
        raise Malformed("it has a number that is too long, or is nested too deeply") from None
    if not isinstance(line, dict):
        raise Malformed("it is not a JSON object")
    return line


def _checksum(content: dict[str, Any], earlier: int) -> int:
    return zlib.crc32(json.dumps(content, sort_keys=True).encode(), earlier)


def _verified(line: dict[str, Any], earlier: int) -> int:
    stated = line.pop("crc", None)
    try:
        checksum = _checksum(line, earlier)
    except RecursionError:
        raise Malformed("it is nested too deeply") from None
    if stated != checksum:
        raise Malformed("its checksum is wrong: it was changed, or lines were lost, added or moved")
    return checksum


def encoded(content: dict[str, Any], earlier: int) -> tuple[bytes, int]:
    """A line, and the checksum to go on from."""
    checksum = _checksum(content, earlier)
    line = json.dumps(content | {"crc": checksum}, separators=(",", ":"))
    return f"{line}\n".encode(), checksum


class Writer:
    """Starts a recording, or goes on with one that has the same header. It touches no other."""

    def __init__(self, path: Path, header: Header) -> None:
        self._path, self._checksum = path, 0
        self.earlier: list[tuple[Call, Result]] = []
        with _about(path), contextlib.ExitStack() as undo:
            if path.exists() and not path.is_file():
                raise Malformed("it is not a plain file")
            self._file = undo.enter_context(path.open("a+b"))
            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise Malformed("another process is recording to it") from None
            if self._file.seek(0, os.SEEK_END):
                self._resume(header)
            else:
                self._write({"format": FORMAT, "version": VERSION} | attrs.asdict(header))
            undo.pop_all()

    def _resume(self, header: Header) -> None:
        advice = "It is left as it is; name another file"
        self._file.seek(0)
        try:
            old = _parse(self._file)
        except Malformed as error:
            raise Malformed(f"{error}. {advice}") from None
        for name, now in attrs.asdict(header).items():
            if (then := getattr(old.header, name)) != now:
                difference = f"its {name} is {printable(str(then))}, but this run's is {now}"
                raise Malformed(f"cannot resume, as {difference}. {advice}")
        self.earlier, self._checksum = old.calls, old.checksum
        self._file.seek(old.length - 1)
        whole = self._file.read(1) == b"\n"
        self._file.truncate(old.length)
        self._file.write(b"" if whole else b"\n")

    def add(self, call: Call, result: Result) -> None:
        self._write(call.to_json() | result.to_json())

    def finish(self) -> None:
        self._write({"end": True})

    def close(self) -> None:
        with _about(self._path):
            self._file.close()

    def _write(self, content: dict[str, Any]) -> None:
        line, self._checksum = encoded(content, self._checksum)
        with _about(self._path):
            self._file.write(line)
            self._file.flush()
