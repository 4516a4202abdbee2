"""Compiles a toolkit into the user's cache, once for each version, interpreter and declaration."""

import contextlib
import fcntl
import graphlib
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from emu_core.bridge import retiring
from emu_core.bridge.toolkit import Toolkit

_BRIDGE = "libemu_bridge.so"
_MANIFEST = "manifest.txt"


class BuildError(Exception):
    """The toolkit cannot be built here. The message says what would help."""


class NoTools(BuildError):
    """This machine lacks what C programs need."""


def cache_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or "~/.cache"
    return Path(base).expanduser().absolute() / "aclnn-emu"


def home(toolkit: Toolkit) -> Path:
    """The toolkit's folder, built if needed."""
    cache, libpython = cache_folder(), find_libpython()
    # $CC may add a sanitizer or build for another machine, so what it makes is kept apart.
    chosen = _chosen_compiler()
    suffixes = [f"-{_digest(chosen)}", ""] if chosen else [""]

    def built(name: str) -> Path | None:
        return next(filter(_is_whole, (cache / f"{name}{end}" for end in suffixes)), None)

    # Working out the files means declaring every function, so a link remembers where that led.
    known = cache / "index" / _digest(libpython, toolkit.fingerprint())
    with contextlib.suppress(OSError):
        if folder := built(known.readlink().name):
            return folder
    files = toolkit.files(libpython)
    name = f"{toolkit.name}-{_digest(files, toolkit.links, toolkit.folder_links)}"
    if not (folder := built(name)):
        compiler, folder = find_compiler(), cache / f"{name}{suffixes[0]}"
        try:
            _install(toolkit, files, compiler, folder, name)
        except OSError as error:
            reason = f"cannot write the toolkit to {cache}: {error.strerror}"
            raise BuildError(f"{reason}. Set XDG_CACHE_HOME to a writable folder.") from None
    with contextlib.suppress(OSError):  # it only saves time
        known.parent.mkdir(exist_ok=True)
        known.symlink_to(f"../{name}")
    return folder


def _digest(*facts: object) -> str:
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:16]


def _is_whole(folder: Path) -> bool:
    """Cache cleaners remove files one by one, and a link leads to another toolkit."""
    try:
        names = (folder / _MANIFEST).read_text(encoding="utf-8").splitlines()
    except OSError:
        return False
    return not folder.is_symlink() and all(os.access(f"{folder}/{n}", os.F_OK) for n in names)


def _install(
    toolkit: Toolkit, files: dict[str, str], compiler: list[str], folder: Path, name: str
) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with (folder.parent / f".{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if _is_whole(folder):  # another build got there first
            return
        draft = folder.with_name(f"building-{name}")
        if folder.is_symlink():
            folder.unlink()
        for remains in (folder, draft):
            shutil.rmtree(remains, ignore_errors=True)
        try:
            _build(toolkit, files, compiler, draft)
            kind = _digest(toolkit.kind(), _chosen_compiler())
            retiring.sign(draft, kind, [sys.executable, *toolkit.api.own_folders])
            made = [str(path.relative_to(draft)) for path in draft.rglob("*") if path.is_file()]
            (draft / _MANIFEST).write_text("\n".join(made), encoding="utf-8")
            draft.rename(folder)  # atomic, so nobody sees half a toolkit
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    retiring.retire_before(folder, toolkit.name)


def _chosen_compiler() -> list[str]:
    try:
        return shlex.split(text := os.environ.get("CC", ""))
    except ValueError as error:
        raise BuildError(f"CC is {text!r}, which is not a command: {error}") from None


def find_compiler() -> list[str]:
    chosen = _chosen_compiler()
    for command in [chosen] if chosen else [["cc"], ["gcc"], ["clang"]]:
        if found := shutil.which(command[0]):
            return [str(Path(found).absolute()), *command[1:]]  # it is run in another folder
    missing = f"CC is {chosen[0]!r}, which was not found" if chosen else "no C compiler was found"
    raise (BuildError if chosen else NoTools)(
        f"{missing}. Install gcc or clang (Debian and Ubuntu: apt install build-essential; "
        "Fedora: dnf install gcc). The Python API needs none."
    )


def find_libpython() -> Path:
    version = sysconfig.get_config_var("LDVERSION")
    folders = (sysconfig.get_config_var("LIBDIR"), Path(sys.base_prefix, "lib"))
    # By name, since for a statically linked interpreter sysconfig names the archive.
    for folder in filter(None, folders):
        for multiarch in ("", sysconfig.get_config_var("MULTIARCH") or ""):
            for suffix in (".so.1.0", ".so"):
                if (path := Path(folder, multiarch, f"libpython{version}{suffix}")).is_file():
                    return path
    raise NoTools(
        f"this Python has no shared library (libpython{version}.so), which C programs need. "
        f"Install it (Debian and Ubuntu: apt install libpython{version}; Fedora: dnf install "
        f"python3-libs; conda-forge: libpython={version}), or use a Python built with "
        "--enable-shared. The Python API needs none."
    )


def _build(toolkit: Toolkit, files: dict[str, str], compiler: list[str], draft: Path) -> None:
    for name, text in files.items():
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        (draft / name).write_text(text, encoding="utf-8")
        if name.startswith("bin/") or text.startswith("#!"):
            (draft / name).chmod(0o755)

    def link(path: str, *inputs: str) -> None:
        # nodelete: the interpreter cannot be unloaded, so neither can what it points into.
        flags = ["-std=gnu11", "-fPIC", "-shared", "-Iinclude", "-Wl,-z,nodelete"]
        command = [*compiler, *flags, f"-Wl,-soname,{Path(path).name}", "-o", path, *inputs]
        try:
            done = subprocess.run(command, cwd=draft, capture_output=True, errors="replace")
        except OSError as error:
            raise BuildError(f"cannot run the compiler {command[0]}: {error.strerror}") from None
        if done.returncode:
            raise BuildError(f"{shlex.join(command)} failed:\n{done.stderr}")
        if not (draft / path).is_file():
            raise BuildError(f"{shlex.join(command)} made no library: is it a C compiler?")

    link(f"lib64/{_BRIDGE}", "src/bridge.c", "-O1", "-pthread", "-ldl", "-lm")
    for library, source in toolkit.plain_libraries.items():
        link(library, f"src/{source.name}", "-fno-sanitize=all")  # any program may load them
    after = {soname: toolkit.needs.get(soname, _BRIDGE) for soname in toolkit.libraries()}
    order = graphlib.TopologicalSorter({soname: [needed] for soname, needed in after.items()})
    for soname in [soname for soname in order.static_order() if soname in after]:
        versions = [f"-Wl,--version-script=src/{soname}.map"] if toolkit.versioned_symbols else []
        sources = [f"src/{soname}.c", *(f"src/{s.name}" for s in toolkit.sources.get(soname, ()))]
        sources += [f"src/{soname}.absent.c"] if toolkit.absent.get(soname) else []
        libraries = ["-Wl,--no-as-needed", f"lib64/{_BRIDGE}", f"lib64/{after[soname]}"]
        link(f"lib64/{soname}", *sources, *libraries, "-Wl,-rpath,$ORIGIN", *versions)
    for name, soname in toolkit.links.items():
        (draft / "lib64" / name).symlink_to(soname)
    for name, target in toolkit.folder_links.items():
        (path := draft / name).parent.mkdir(parents=True, exist_ok=True)
        path.symlink_to(os.path.relpath(draft / target, path.parent))
    (draft / "lib").symlink_to("lib64")  # CMake on Debian does not look in lib64
