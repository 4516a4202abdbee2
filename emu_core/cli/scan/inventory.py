"""What a toolkit offers, taken from the files that it would be built from."""

import re
from collections import Counter
from pathlib import Path

from emu_core.base.components import short_name
from emu_core.bridge.headers import UNAVAILABLE
from emu_core.bridge.toolkit import Toolkit


class Inventory:
    def __init__(self, toolkit: Toolkit) -> None:
        files, libraries = toolkit.files(Path()), toolkit.libraries()
        self.functions = {f.name: f for listed in libraries.values() for f in listed}
        paths = [*files, *toolkit.plain_libraries]
        in_lib64 = [Path(path).name for path in paths if Path(path).parent.name == "lib64"]
        self._libraries = {*libraries, *toolkit.links, *in_lib64}
        headers = {path: text for path, text in files.items() if path.startswith("include/")}
        # Builds put any of the inner folders on the path.
        self._headers = {p.split("/", n)[-1] for p in headers for n in range(1, p.count("/") + 1)}
        no_offer = rf"/\*.*?\*/|(?:#include|{re.escape(UNAVAILABLE)}).*?\n"
        text = re.sub(no_offer, "", "\n".join(headers.values()), flags=re.DOTALL)
        self.words = Counter(re.findall(r"\w+", text))
        """How often each name stands in the headers."""
        self.written_in_c = set(re.findall(r"(?m)^\w[\w *]*[ *](\w+)\(", text)) - {*self.functions}
        """The functions that the headers declare or define, and Python does not."""
        self.constants = {n: int(v) for n, v in re.findall(r"(?m)^#define (\w+) (\d+)$", text)}
        self.renames = dict(re.findall(r"(?m)^#define (\w+) ([A-Za-z_]\w*)$", text))

    def has_header(self, name: str) -> bool:
        return name in self._headers

    def has_library(self, name: str) -> bool:
        """A soname must be there as it is written. Any other name is left to the linker."""
        if re.search(r"\.(so\.\d+|a$)", name):
            return Path(name).name in self._libraries
        return short_name(name) in map(short_name, self._libraries)
