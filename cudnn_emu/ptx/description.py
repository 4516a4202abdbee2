"""What a launch must know of a translated kernel. It is cached beside the machine code."""

import json
from typing import NamedTuple, Self


class Site(NamedTuple):
    """An instruction that a finding may name."""

    opcode: str
    unit: int
    lines: list[tuple[int, int]]
    """Each file's number and line: its own first, then where that was inlined, and so on."""


class Description(NamedTuple):
    parameters: list[tuple[int, int]]
    """The offset and size of each."""
    variables: list[tuple[int, str]]
    """The unit and name of each whose address it needs."""
    static_shared: int
    local: int
    max_threads: int
    """0 if it sets no limit."""
    required_block: list[int]
    sites: list[Site]

    def to_json(self) -> str:
        return json.dumps(self)

    @classmethod
    def from_json(cls, text: str) -> Self:
        loaded = cls(*json.loads(text))
        return loaded._replace(sites=[Site(*site) for site in loaded.sites])
