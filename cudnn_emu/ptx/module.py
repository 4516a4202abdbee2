"""A module's text, cut into its functions and variables without being parsed.

A module that uses Thrust has megabytes of kernels, of which a run launches a few.
"""

import functools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cudnn_emu.ptx.errors import Damaged

_NAME = r"[A-Za-z_$%][\w$]*"
_COMMENT = re.compile(r'//[^\n]*|/\*.*?(?:\*/|\Z)|("[^"\n]*")', re.DOTALL)
_SETTING = re.compile(
    r"""\s*(?: \.version\s+[\d.]+ | \.address_size\s+64 | \.pragma\s[^;]*;
             | \.target\s+[a-z]+_(?P<target>\d{1,4})\w*(?:\s*,\s*\w+)*
             | \.file\s+(?P<file>\d{1,9})\s+"(?P<path>[^"\n]*)"[^\n]*
             | \.section\s[^{]*\{[^}]*\}
             | \.alias\s+(?P<alias>[\w$]+)\s*,\s*(?P<original>[\w$]+)\s*; )""",
    re.VERBOSE | re.ASCII,
)
_HEAD = re.compile(
    rf"\s*(?P<words>(?:\.\w+\s*|\d+\s+|\([^()]*\)\s*)++)(?P<name>{_NAME})[^;{{=]*(?P<end>[;{{=])",
    re.ASCII,
)
_BRACE = re.compile("[{}]")
_NAMES = re.compile(_NAME, re.ASCII)
_MOVED = re.compile(rf"mov\.[ub]64\s+[^,;]+,\s*({_NAME})", re.ASCII)


class Item(NamedTuple):
    """A function or a variable."""

    unit: int
    """Which of the module's source files defines it."""
    name: str
    words: frozenset[str]
    """The directives before its name, such as "entry" or "global"."""
    text: str

    @property
    def is_code(self) -> bool:
        return not self.words.isdisjoint(("entry", "func"))


class Module:
    """It has one text, or with separate compilation one for each source file."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.target = 0
        """The architecture that it was built for, such as 75."""
        self.files: dict[tuple[int, int], str] = {}
        """The paths in its line information, by unit and number."""
        self._own: dict[tuple[int, str], Item] = {}
        self._linked: dict[str, Item] = {}
        for unit, text in enumerate(texts):
            for item in self._split(unit, _COMMENT.sub(lambda found: found[1] or " ", text)):
                self._own[unit, item.name] = item
                if item.name not in self._linked or "visible" in item.words:
                    self._linked[item.name] = item
        if not self.target:
            raise Damaged("has PTX with no .target")

    def find(self, name: str, unit: int = -1) -> Item | None:
        """What the name means in that unit, or to the host."""
        return self._own.get((unit, name)) or self._linked.get(name)

    def reached_from(self, kernel: Item) -> list[Item]:
        """The kernel first, and then all that it names, directly or not."""
        reached, seen = [kernel], {kernel}
        for item in reached:
            named = list(self._named_in(item, _NAMES))
            if ".callprototype" in item.text or ".calltargets" in item.text:
                named += self._pointed_to
            for other in named:
                if other not in seen and "entry" not in other.words:
                    seen.add(other)
                    reached.append(other)
        return reached

    @functools.cached_property
    def _pointed_to(self) -> list[Item]:
        """The functions whose addresses are taken, and so may be called from anywhere."""
        return [
            named
            for item in self._own.values()
            for named in self._named_in(item, _MOVED if item.is_code else _NAMES)
            if named.is_code
        ]

    def _named_in(self, item: Item, pattern: re.Pattern[str]) -> Iterator[Item]:
        names = dict.fromkeys(pattern.findall(item.text))
        return filter(None, (self.find(name, item.unit) for name in names))

    def _split(self, unit: int, text: str) -> Iterator[Item]:
        at, end = 0, len(text.rstrip())
        while at < end:
            if found := _SETTING.match(text, at):
                at = found.end()
                if found["target"]:
                    self.target = int(found["target"])
                elif found["file"]:
                    self.files[unit, int(found["file"])] = found["path"]
                elif found["alias"] and (original := self.find(found["original"], unit)):
                    self._own[unit, found["alias"]] = original
            elif found := _HEAD.match(text, at):
                start, at = at, _end_of(text, found)
                words = frozenset(re.findall(r"\.(\w+)", found["words"]))
                item = Item(unit, found["name"], words, text[start:at].strip())
                is_declaration = item.is_code or ("extern" in words and "shared" not in words)
                if not (is_declaration and found["end"] == ";"):
                    yield item
            else:
                raise Damaged(f"has PTX that makes no sense at {text[at:].lstrip()[:40]!a}")


def _end_of(text: str, head: re.Match[str]) -> int:
    if head["end"] == "{":
        depth = 1
        for brace in _BRACE.finditer(text, head.end()):
            if not (depth := depth + (1 if brace[0] == "{" else -1)):
                return brace.end()
    elif end := text.find(";", head.end() - 1) + 1:
        return end
    raise Damaged(f"has PTX that is cut short in {head['name']}")
