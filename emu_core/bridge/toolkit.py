"""A folder laid out like the vendor's toolkit: what is in it, as text."""

import importlib.util
import itertools
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from attrs import frozen

from emu_core import __version__
from emu_core.bridge import absent, forwarders, headers
from emu_core.bridge.headers import HeaderFile
from emu_core.calls.api import Api, Function


@frozen
class Toolkit:
    name: str
    """Of the command, and of the CMake and pkg-config packages."""
    api: Api[Any]
    headers: tuple[HeaderFile, ...]
    include_dirs: tuple[str, ...]
    links: Mapping[str, str]
    """Further names in `lib64`, each with the soname that it stands for."""
    home_variables: tuple[str, ...]
    """Where the vendor's users' build scripts look for the toolkit."""
    search_paths: Mapping[str, str] = {}
    """Variables that list folders, each with the toolkit's folder that goes first in it."""
    plain_header: Callable[[str], HeaderFile] = HeaderFile
    """Makes each header that a function names and `headers` lacks."""
    repeated_in: Mapping[str, str] = {}
    """Folders of headers, each with the subfolder that offers the same ones."""
    folder_links: Mapping[str, str] = {}
    """Further paths, each with the folder that it stands for."""
    versioned_symbols: bool = False
    """Whether the vendor tags each symbol with its library's soname."""
    edition: str = ""
    """Which of the vendor's releases this is, if the API has several.

    It is compiled into each forwarder, and the package's `editions.adapt` gives it meaning.
    """
    functions: Sequence[Function] | None = None
    """What the headers declare and the libraries forward. By default, all of the API's."""
    absent: Mapping[str, Sequence[str]] = {}
    """By soname, the symbols that are exported only to refuse, each as `name@edition`."""
    sonames: Mapping[str, str] = {}
    """Libraries that this edition names differently."""
    sources: Mapping[str, Sequence[Path]] = {}
    """Hand-written C, by the soname of the library that it is part of."""
    native: tuple[str, ...] = ()
    """Functions with no state that `sources` define for speed, and which get no forwarder."""
    needs: Mapping[str, str] = {}
    """The library that each brings with it, so that `dlsym` finds that one's functions too."""
    defaults: Mapping[str, str] = {}
    """Values for variables that the user has not set, in which `{home}` is the folder."""
    texts: Mapping[str, str] = {}
    """Further files, by their path in the folder. Those in `bin`, or with `#!`, are commands."""
    plain_libraries: Mapping[str, Path] = {}
    """Libraries that have no part in the API, by their path in the folder, each with its source."""
    own_variables: Mapping[str, str] = {}
    """Variables that name one of the toolkit's files, each with its path in the folder."""
    flag_variables: tuple[str, ...] = ()
    """Of flags for a compiler that prefers its own libraries to those on LIBRARY_PATH."""

    def flags(self, folder: Path) -> dict[str, str]:
        """Those, with the toolkit's libraries ahead of what they hold now, and the other values."""
        ours = f'-L "{folder}/lib64"'
        held = {name: os.environ.get(name, "").replace(ours, "") for name in self.flag_variables}
        values = {name: f"{ours} {theirs.strip()}".strip() for name, theirs in held.items()}
        for name, text in self.defaults.items():
            values[name] = os.environ.get(name) or text.format(home=folder)
        return values | {name: str(folder / path) for name, path in self.own_variables.items()}

    def fingerprint(self) -> object:
        """What the files follow from, found without working them out."""
        sources = [
            (parent, name, (stat := os.stat(f"{parent}/{name}")).st_mtime_ns, stat.st_size)  # noqa: PTH116
            for folder in self.api.own_folders
            for parent, _, names in sorted(os.walk(folder))
            if not parent.endswith("__pycache__")
            for name in sorted(names)
            if not name.startswith(".")  # an editor's lock may be a link to nothing
        ]
        chosen = [(f.prototype(), f.header, f.edition, f.__doc__) for f in self.functions or ()]
        return self.name, self.edition, sys.executable, path_setup(), sources, chosen, self.absent

    def kind(self) -> object:
        """What a later release of this same toolkit has in common with it."""
        editions = sorted({function.edition for function in self.functions or ()})
        return self.name, self.edition, editions  # a user's own operators have their file as one

    def libraries(self) -> dict[str, list[Function]]:
        by_soname = defaultdict(list)
        for function in sorted(self.functions or self.api.functions.values(), key=lambda f: f.name):
            soname = function.library.soname
            by_soname[self.sonames.get(soname, soname)].append(function)
        return dict(sorted(by_soname.items()))

    def files(self, libpython: Path) -> dict[str, str]:
        """Every text file of the folder, by its path there. The C sources are in `src`."""
        here = Path(__file__).parent
        files = {
            "src/bridge.c": (here / "bridge.c").read_text(encoding="utf-8"),
            "src/bridge.h": (here / "bridge.h").read_text(encoding="utf-8"),
            "src/stack.h": (here / "stack.h").read_text(encoding="utf-8"),
            "src/config.h": _bridge_config(libpython),
            f"lib64/pkgconfig/{self.name}.pc": self._pkg_config(),
            f"share/cmake/{self.name}/{self.name}-config.cmake": self._cmake_config(),
            **self.texts,
        }
        for source in itertools.chain(*self.sources.values(), self.plain_libraries.values()):
            files[f"src/{source.name}"] = source.read_text(encoding="utf-8")
        by_header = defaultdict(list)
        for soname, functions in self.libraries().items():
            forwarded = [function for function in functions if function.name not in self.native]
            files[f"src/{soname}.c"] = forwarders.library_source(forwarded, self.edition)
            if symbols := self.absent.get(soname):
                files[f"src/{soname}.absent.c"] = absent.source(symbols, functions[0])
            if self.versioned_symbols:
                files[f"src/{soname}.map"] = f"{soname.replace('-', '_')} {{ global: *; }};\n"
            for function in functions:
                by_header[function.header].append(function)
        listed = {header.path: header for header in self.headers}
        others = [self.plain_header(path) for path in by_header if path not in listed]
        for header in (*self.headers, *others):
            text = headers.render(header, by_header.pop(header.path, []), self.name)
            files[f"include/{header.path}"] = text
            folder, _, name = header.path.rpartition("/")
            if inner := self.repeated_in.get(folder):
                files[f"include/{folder}/{inner}/{name}"] = f'#include "../{name}"\n'
        return files

    def _short_names(self) -> dict[str, str]:
        return {soname.partition(".")[0].removeprefix("lib"): soname for soname in self.libraries()}

    def _pkg_config(self) -> str:
        includes = " ".join(f"-I${{prefix}}/{folder}" for folder in self.include_dirs)
        libraries = " ".join(f"-l{name}" for name in self._short_names())
        return (
            "prefix=${pcfiledir}/../..\nlibdir=${prefix}/lib64\n\n"
            f"Name: {self.name}\nDescription: Emulated host API\nVersion: {__version__}\n"
            f"Cflags: {includes}\nLibs: -L${{libdir}} -Wl,-rpath,${{libdir}} {libraries}\n"
        )

    def _cmake_config(self) -> str:
        name = self.name
        includes = ";".join(f"${{_home}}/{folder}" for folder in self.include_dirs)
        lines = [
            f"if(TARGET {name}::{name})\n  return()\nendif()",
            'get_filename_component(_home "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)',
            f"add_library({name}::{name} INTERFACE IMPORTED)",
        ]
        for short, soname in self._short_names().items():
            lines += [
                f"add_library({name}::{short} SHARED IMPORTED)",
                f"set_target_properties({name}::{short} PROPERTIES",
                f'  IMPORTED_LOCATION "${{_home}}/lib64/{soname}"',
                f'  INTERFACE_INCLUDE_DIRECTORIES "{includes}")',
                f"target_link_libraries({name}::{name} INTERFACE {name}::{short})",
            ]
        return "\n".join([*lines, "unset(_home)", ""])


def path_setup() -> str:
    """Python that adds the folders in which the packages were found when the toolkit was built.

    The embedded interpreter ignores PYTHONPATH and the user's site folder, and a Python host may
    be another environment.
    """
    packages = "emu_core", "numpy", "attrs", "ml_dtypes", "lark", "cramjam", "zmq"
    specs = map(importlib.util.find_spec, packages)
    roots = dict.fromkeys(str(Path(s.origin).parents[1]) for s in specs if s and s.origin)
    return f"import sys\nsys.path += [root for root in {list(roots)!a} if root not in sys.path]\n"


def _bridge_config(libpython: Path) -> str:
    bootstrap = (
        f"{path_setup()}from emu_core.bridge import fitness\n"
        f"fitness.require_fit({sys.version_info[:2]})\n"
        "from emu_core.bridge import dispatch\n"
    )
    values = {"LIBPYTHON": str(libpython), "EXECUTABLE": sys.executable, "BOOTSTRAP": bootstrap}
    return "".join(
        f"#define EMU_{name} {forwarders.c_string(text)}\n" for name, text in values.items()
    )
