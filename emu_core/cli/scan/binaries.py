"""What ELF files and archives of them leave for the loader or the linker to find."""

import io
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

from elftools.common.exceptions import ELFError
from elftools.elf.dynamic import DynamicSection
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import SymbolTableSection

from emu_core.base.components import Kind, plain_name
from emu_core.cli.scan.survey import Mention, Survey

ELF, ARCHIVE = b"\x7fELF", b"!<arch>\n"

_FINDER = re.compile(r"dlv?sym$|GetOpApiFuncAddr")
_LIBRARY = re.compile(r"lib[\w+-]+\.so(?:\.\d+)*")


class Binary(NamedTuple):
    soname: str
    needed: list[str]
    imports: set[str]
    """Less the weak ones, which it can do without."""
    exports: set[str]
    strings: set[str]
    """Only if it looks things up by name."""


def read_elf(stream: IO[bytes]) -> Binary:
    """Raises ValueError if it is damaged."""
    try:
        return _read_elf(ELFFile(stream))
    except (ELFError, OverflowError, AssertionError) as error:
        raise ValueError(f"it is not a whole ELF file ({error})") from None


def _read_elf(elf: ELFFile) -> Binary:
    sections = {section.name: section for section in elf.iter_sections()}
    if not sections:
        raise ValueError("it has no table of sections")
    soname, needed, imports, exports = "", [], set(), set()
    if isinstance(dynamic := sections.get(".dynamic"), DynamicSection):
        needed = [vars(tag)["needed"] for tag in dynamic.iter_tags("DT_NEEDED")]
        soname = next((vars(tag)["soname"] for tag in dynamic.iter_tags("DT_SONAME")), "")
    table = sections.get(".dynsym", sections.get(".symtab"))
    for symbol in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
        if symbol["st_shndx"] != "SHN_UNDEF":
            exports.add(symbol.name)
        elif symbol.name and symbol["st_info"]["bind"] != "STB_WEAK":
            imports.add(symbol.name)
    strings: set[str] = set()
    if any(map(_FINDER.search, imports)):
        for section in (s for name, s in sections.items() if name.startswith(".rodata")):
            strings.update(
                map(os.fsdecode, re.findall(rb"(?<![^\0])[\w.+-]+(?=\0)", section.data()))
            )
    return Binary(soname, needed, imports, exports, strings)


def read_binary(survey: Survey, file: Path) -> None:
    for binary in _members(file):
        if survey.components.owner(Kind.LIBRARY, binary.soname):
            continue  # a copy of the vendor's, or operators that were built for the device
        survey.build(binary.soname or file.name)
        for name in filter(survey.is_vendors, map(plain_name, binary.exports)):
            survey.define(name.rpartition("::")[2], file)
        for name in binary.needed:
            survey.mention(Mention(Kind.LIBRARY, name, file, 0))
        for name in sorted(set(map(plain_name, binary.imports))):
            survey.mention(Mention(Kind.FUNCTION, name, file, 0))
        if "__cudaRegisterFunction" in binary.imports:
            survey.mention(Mention(Kind.KERNEL, file.name, file, 0))
        for name in sorted(binary.strings - binary.imports):
            if not name.isupper():
                kind = Kind.LIBRARY if _LIBRARY.fullmatch(name) else Kind.FUNCTION
                survey.mention(Mention(kind, name, file, 0, language=None))


def _members(file: Path) -> Iterator[Binary]:
    with file.open("rb") as stream:
        if stream.read(len(ARCHIVE)) != ARCHIVE:
            yield read_elf(stream)
            return
        while header := stream.read(60):
            size = int(header[48:58]) if header[48:58].strip().isdigit() else -1
            if size < 0 or len(data := stream.read(size)) < size:
                raise ValueError("it is not a whole archive")
            stream.read(size % 2)
            if data.startswith(ELF):
                yield read_elf(io.BytesIO(data))
            elif not re.match(rb"/(?:/|SYM64/)? ", header):  # which are its own tables
                raise ValueError("it holds a file that is not ELF")
