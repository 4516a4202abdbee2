"""What the readers of files have found in a project."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from emu_core.base.components import Components, Kind, short_name

NATIVE = "C"
"""The language of what a linker sees."""


class Mention(NamedTuple):
    kind: Kind
    name: str
    file: Path
    line: int
    """0 in a binary."""
    language: str | None = NATIVE
    """Where a definition would make it the project's own. None if it is sought in a library."""
    arguments: tuple[str, ...] = ()
    """The C type of each that a call passes, or "" if unknown. Empty if their number is unsure."""


class Survey:
    def __init__(self, components: Components) -> None:
        self.components = components
        self.mentions: list[Mention] = []
        self.unread: dict[Path, str] = {}
        """Each with the reason."""
        self._defined: defaultdict[tuple[str, str], set[Path]] = defaultdict(set)
        self._declared: set[str] = set()
        self._built: set[str] = set()

    def is_vendors(self, name: str) -> bool:
        return self.components.owner(Kind.NAME, name) is not None

    def mention(self, mention: Mention) -> None:
        """It is kept if it looks like the vendor's."""
        if mention.kind is Kind.KERNEL or self.components.owner(mention.kind, mention.name):
            self.mentions.append(mention)

    def define(self, name: str, file: Path, language: str = NATIVE) -> None:
        self._defined[language, name].add(file)

    def declare(self, name: str) -> None:
        """For `T name(...);`, which is a variable, or a function that is needed only if called."""
        self._declared.add(name)

    def build(self, name: str) -> None:
        """For a library or a tool that the project makes."""
        self._built.add(short_name(name))

    def is_own(self, mention: Mention) -> bool:
        kind, name = mention.kind, mention.name.rpartition("::")[2]
        if kind in (Kind.LIBRARY, Kind.TOOL):
            return short_name(name) in self._built
        if kind in (Kind.KERNEL, Kind.HEADER):
            return False
        if kind is Kind.NAME and name in self._declared:
            return True
        files = self._defined.get((NATIVE, name), set())
        if mention.language is None:  # a wrapper that bears the name still needs the real thing
            return bool(files - {mention.file})
        return bool(files) or (mention.language, name) in self._defined
