"""The toolkit's `nvcc` and `ld`, which correct their arguments and pass them to the real ones.

It is copied into the toolkit and starts for each file of a build, so it imports no package.
"""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

DEVICE = 90
"""The emulated compute capability."""
OLDER_CUDA = "cudnnemu_cuda12.h"
CHOSEN = "EMU_NVCC"
"""Names the nvcc that a Makefile has started. It also tells `redirect.c` to let that one run."""

_TARGET_OPTIONS = {
    "-arch": "-arch",
    "--gpu-architecture": "-arch",
    "-code": "-code",
    "--gpu-code": "-code",
    "-gencode": "-gencode",
    "--generate-code": "-gencode",
}
_ONE_OUTPUT = {"-cubin", "--cubin", "-ptx", "--ptx", "-optix-ir", "--optix-ir", "-ltoir", "--ltoir"}
_TARGET = re.compile(r"\b(sm|compute|lto)_(\d+)([af]?)\b")
_LIBRARY = re.compile(r"lib(\w+?)(?:_static)?\.(?:a|so)(\.\d+)?[.\d]*")


def is_ours(home: Path) -> bool:
    """Whether it is a toolkit of the emulator's, of any version."""
    return os.access(home / "lib64/libemu_bridge.so", os.F_OK)


def real_nvcc() -> str | None:
    homes = [os.environ.get(name) for name in ("CUDA_HOME", "CUDA_PATH")] + ["/usr/local/cuda"]
    return _find("nvcc", [*os.get_exec_path(), *(f"{home}/bin" for home in homes if home)])


def _find(name: str, folders: Iterable[str]) -> str | None:
    for path in (Path(folder, name) for folder in folders if folder):
        if os.access(path, os.X_OK) and path.is_file() and not is_ours(path.resolve().parents[1]):
            return str(path)
    return None


def nvcc_arguments(given: Sequence[str], oldest: int) -> list[str]:
    """With `oldest` for each older architecture, and with the PTX that the device would use."""

    def raised(target: re.Match[str]) -> str:
        return target[0] if int(target[2]) >= oldest else f"{target[1]}_{oldest}"

    kept: list[str] = []
    virtual: set[tuple[int, str]] = set()
    for argument in (rest := iter(given)):
        if argument == "-lcudart_static" or argument.endswith("/libcudart_static.a"):
            argument = "-lcudart"  # ours is a linker script, which nvlink cannot read
        name, equals, value = argument.partition("=")
        if not (option := _TARGET_OPTIONS.get(name)):
            kept.append(argument)
            if re.fullmatch(r"-X[a-z]+|--[a-z]+-options", argument):  # the next is another tool's
                kept += [next(rest, "")]
            continue
        value = _TARGET.sub(raised, value if equals else next(rest, ""))
        if value in ("native", "all", "all-major"):
            value = f"sm_{DEVICE}"
        if option != "-code":
            targets = _TARGET.findall(value)
            virtual |= {(int(n), end) for kind, n, end in targets if kind == "compute"}
            virtual |= {(int(n), end) for _, n, end in targets if option == "-arch"}
        if option != "-gencode" or f"{option}={value}" not in kept:
            kept.append(f"{option}={value}")
    if virtual and _ONE_OUTPUT.isdisjoint(given):
        number, end = max((v for v in virtual if v[0] <= DEVICE), default=min(virtual))
        kept.append(f"-gencode=arch=compute_{number}{end},code=compute_{number}{end}")
    return kept


def ld_arguments(given: Sequence[str], libraries: Path) -> list[str]:
    """With the toolkit's libraries in place of NVIDIA's, by name, by folder or by path."""

    def ours(path: Path) -> Path | None:
        found = _LIBRARY.fullmatch(path.name)
        twin = found and libraries / f"lib{found[1]}.so{found[2] or ''}"
        return twin if twin and twin.exists() else None

    def is_nvidias(folder: str) -> bool:
        rivals = (Path(folder, library.name) for library in libraries.glob("*.so"))
        return any(map(os.path.exists, rivals)) and not is_ours(Path(folder).parent)

    kept: list[str] = []
    for before, argument in zip(["", *given], given, strict=False):
        if before in ("-L", "-rpath") and any(map(is_nvidias, argument.split(":"))):
            kept += [str(libraries), before]
        elif found := re.fullmatch(r"(-L|--?rpath=)(.+)", argument):
            kept += [f"{found[1]}{libraries}"] * any(map(is_nvidias, found[2].split(":")))
        elif found := re.fullmatch(r"-l(\w+)_static", argument):
            argument = str(ours(Path(f"lib{found[1]}.a")) or argument)
        elif before not in ("-o", "-soname", "-h") and (twin := ours(path := Path(argument))):
            argument = argument if is_ours(path.parent.parent) else str(twin)
        kept.append(argument)
    return kept


def _expanded(arguments: Iterable[str]) -> list[str]:
    """Less the response files, in which long link lines come."""
    listed = []
    for argument in arguments:
        if argument.startswith("@") and os.access(argument[1:], os.R_OK):
            listed += _expanded(shlex.split(os.fsdecode(Path(argument[1:]).read_bytes())))
        else:
            listed.append(argument)
    return listed


def _with_options_files(arguments: Iterable[str]) -> list[str]:
    """With the text of each of nvcc's files of options in its place. CMake lists libraries so."""
    listed = []
    for argument in (rest := iter(arguments)):
        name, equals, value = argument.partition("=")
        if name not in ("--options-file", "-optf"):
            listed.append(argument)
            continue
        for path in (value if equals else next(rest, "")).split(","):
            text = os.fsdecode(Path(path).read_bytes()) if Path(path).is_file() else ""
            # nvcc reads the others itself, by its own rules for quotes.
            listed += shlex.split(text) if "cudart_static" in text else [name, path]
    return listed


def _nvcc(home: Path, version: str, given: list[str]) -> None:
    if not (real := os.environ.get(CHOSEN) or real_nvcc()):
        if given not in (["--version"], ["-V"]):
            sys.exit(
                "nvcc: NVIDIA's nvcc is not installed, and the emulator needs it for .cu files. "
                "Put it on the PATH, or set CUDA_HOME."
            )
        # CMake asks this even of a project that has only host code.
        print(f"cudnn-emu, with no compiler: release {version}, V{version}.0")
        return
    os.environ[CHOSEN] = real
    listed = subprocess.run([real, "--list-gpu-arch"], capture_output=True, text=True).stdout
    oldest = min((int(number) for _, number, _ in _TARGET.findall(listed)), default=0)
    include = home / "include"
    first = ["-include", OLDER_CUDA] if (include / OLDER_CUDA).exists() else []
    # After the project's folders, and before nvcc's own, which may hold another cudnn.h.
    corrected = nvcc_arguments(_with_options_files(given), oldest)
    os.execv(real, [real, *first, *corrected, f"-I{include}"])


def _ld(home: Path, name: str, given: list[str]) -> None:
    # gcc has listed its own folders there, with a cross compiler's linker among them.
    folders = [*os.environ.get("COMPILER_PATH", "").split(os.pathsep), *os.get_exec_path()]
    if not (real := _find(name, folders)):
        sys.exit(f"{name}: command not found")
    corrected = ld_arguments(plain := _expanded(given), home / "lib64")
    os.execv(real, [real, *(given if corrected == plain else corrected)])


if __name__ == "__main__":
    _, command, release, *arguments = sys.argv
    toolkit = Path(__file__).resolve().parents[1]
    if command == "nvcc":
        _nvcc(toolkit, release, arguments)
    else:
        _ld(toolkit, command, arguments)
