"""Reading each of a project's files in its own way."""

import contextlib
import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from emu_core.base.components import Components, Kind
from emu_core.cli.scan import bindings, files
from emu_core.cli.scan.binaries import read_binary
from emu_core.cli.scan.builds import read_build
from emu_core.cli.scan.c_family import CReader
from emu_core.cli.scan.inventory import Inventory
from emu_core.cli.scan.preprocessor import Paster, Unit, preprocess
from emu_core.cli.scan.survey import NATIVE, Mention, Survey
from emu_core.cli.scan.tokens import Token, tokenise, without_comments

_FOLDERS_UP = 4
"""How far above a file its headers are sought, as a build's `-I` may point there."""


class Project:
    def __init__(self, components: Components, here: Inventory, operator: str, mirror: str) -> None:
        self.survey = Survey(components)
        self._here, self._operator, self._mirror = here, operator, mirror
        self._units: dict[Path, Unit] = {}
        self._skimmed: dict[Path, str] = {}
        self._by_name: defaultdict[str, list[Path]] = defaultdict(list)
        self._vendors = re.compile(rf"(?<!\w)(?:{components.pattern(Kind.NAME)})", re.ASCII)

    def read(self, paths: Sequence[Path]) -> Survey:
        queue = list(files.walk(paths, self.survey.unread))
        known = {os.path.realpath(file) for file, _ in queue}
        for file, language in queue:
            self._by_name[file.name].append(file)
            if language == "python":
                name = file.parent.name if file.stem == "__init__" else file.stem
                self.survey.define(name, file, language)
        for file, language in queue:  # which grows by the headers that lie outside the paths
            with self._reading(file):
                self._read(file, language)
                for header in self._follow(file):
                    if (real := os.path.realpath(header)) not in known:
                        known.add(real)
                        queue.append((header, NATIVE))
        self._read_c()
        return self.survey

    @contextlib.contextmanager
    def _reading(self, file: Path) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.survey.unread[file] = error.strerror or str(error)
        except ValueError as error:
            self.survey.unread[file] = str(error)

    def _read(self, file: Path, language: str) -> None:
        survey = self.survey
        if language == files.BINARY:
            read_binary(survey, file)
            return
        text = files.text_of(file)
        if language == NATIVE:
            self._add_c(file, text)
        elif language == files.OTHER:
            if self._vendors.search(text):
                raise ValueError("it names the API, in a language that scan does not know")
        elif language in ("cmake", "make", "bash"):
            read_build(survey, file, without_comments(text, language))
        else:
            self._read_binding(file, language, text)

    def _read_binding(self, file: Path, language: str, text: str) -> None:
        survey, code = self.survey, tokenise(text, language)
        if file.name in ("setup.py", "build.rs"):
            read_build(survey, file, without_comments(text, language), runs_commands=False)
        if language == "python":
            bindings.read_python(survey, file, code, self._mirror)
        elif language == "rust":
            bindings.read_rust(survey, file, code, without_comments(text, language))
        elif language == "csharp":
            bindings.read_csharp(survey, file, code)
        else:
            bindings.read_go(survey, file, code)
            self._add_c(file, preamble := bindings.cgo_preamble(text))
            flags = re.sub(r"(?m)^(?!\s*#cgo).*", "", preamble)
            read_build(survey, file, flags, runs_commands=False)

    def _add_c(self, file: Path, text: str) -> None:
        # Most files of a large project have nothing to do with the API, and lexing is slow.
        if not self._vendors.search(text) and not re.search(r'<<<|##|"\s*#\w|\.so\b', text):
            self._skimmed[file] = text
            ends = [found.end() for found in re.finditer(r"#\s*include.*", text)]
            text = text[: max(ends, default=0)]
        self._units[file] = self._preprocess(text)

    def _preprocess(self, text: str) -> Unit:
        return preprocess(tokenise(text, NATIVE), text, self._here.constants)

    def _follow(self, file: Path) -> Iterator[Path]:
        """The project's headers that it includes. Any other may be the vendor's."""
        for include in self._units[file].includes if file in self._units else ():
            name = include.text.replace("\\", "/")
            if (beside := file.parent / name).is_file():
                yield Path(os.path.normpath(beside))
            elif not self._here.has_header(name) and (found := self._find(file, name)):
                yield found
            else:
                self._mention_header(file, include)

    def _find(self, file: Path, name: str) -> Path | None:
        tail = "/" + re.sub(r"^(?:\.\.?/)+", "", name)
        for other in self._by_name.get(Path(name).name, ()):
            if str(other.absolute()).endswith(tail):
                return other
        folder = file.parent
        for _ in range(_FOLDERS_UP):
            for path in (folder / name, folder / "include" / name, folder / "inc" / name):
                if path.is_file():
                    return Path(os.path.normpath(path))
            folder /= ".."
            if Path(os.path.realpath(folder)).parent == Path("/"):
                break  # the system's headers are not the project's
        return None

    def _mention_header(self, file: Path, include: Token) -> None:
        name = re.sub(r"^.*/include/|^(?:\.\.?/)+", "", include.text)
        self.survey.mention(Mention(Kind.HEADER, name, file, include.line))

    def _read_c(self) -> None:
        while True:
            macros = [macro for unit in self._units.values() for macro in unit.macros]
            paster = Paster(macros)
            users = [
                file
                for file, text in self._skimmed.items()
                if not paster.macros.keys().isdisjoint(re.findall(r"\w+", text))
            ]
            if not users:
                break
            self._units |= {file: self._preprocess(self._skimmed.pop(file)) for file in users}
        with_commas = {m.name for m in macros if any(token.mark == "," for token in m.body)}
        reader = CReader(self.survey, self._operator, with_commas)
        for file, unit in self._units.items():
            reader.read(file, unit, paster)
