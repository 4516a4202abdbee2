"""Saying how far a long command has come."""

import sys
import time
from collections.abc import Iterator, Sequence

_SECONDS_BETWEEN_LINES = 10


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


class Progress:
    """One line that changes on a terminal, and in a log a new one now and then."""

    def __init__(self) -> None:
        self._live, self._started = sys.stderr.isatty(), time.monotonic()
        self._due, self._place, self._calls = self._started, "", 0

    def over(self, operators: Sequence[str]) -> Iterator[str]:
        for at, operator in enumerate(operators, 1):
            self._place = f"[{at}/{len(operators)}] {operator}"
            self._show()
            yield operator

    def called(self) -> None:
        self._calls += 1
        self._show()

    def say(self, text: str) -> None:
        print("\r\x1b[K" + text if self._live else text, file=sys.stderr, flush=True)

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        print("\r\x1b[K" if self._live else "", end="", file=sys.stderr, flush=True)

    def _show(self) -> None:
        if (now := time.monotonic()) < self._due:
            return
        self._due = now + (0.1 if self._live else _SECONDS_BETWEEN_LINES)
        text = f"{self._place}: {counted(self._calls, 'call')} in {now - self._started:.0f} s"
        print(
            *(["\r\x1b[K", text] if self._live else [text, "\n"]), sep="", end="", file=sys.stderr
        )
        sys.stderr.flush()
