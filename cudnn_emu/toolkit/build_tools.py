"""The files and variables that lead a project's own build files to the toolkit."""

import os
import shlex
import sys
from pathlib import Path

from attrs import evolve

from cudnn_emu.toolkit.wrappers import commands
from emu_core.bridge.toolkit import Toolkit

_LINKERS = ("ld", "ld.bfd", "ld.gold", "ld.lld", "ld.mold")
_REDIRECT = "libexec/libemu_redirect.so"

# make reads it before the project's files, which expect to be the first in MAKEFILE_LIST.
_MAKEFILE = f"""\
emu_redirect := $(wildcard $(EMU_CUDA_HOME)/{_REDIRECT})
export LD_PRELOAD := $(strip $(filter-out $(emu_redirect),$(LD_PRELOAD)) $(emu_redirect))
MAKEFILE_LIST :=
"""


def with_build_tools(toolkit: Toolkit, version: int) -> Toolkit:
    """`version` is the runtime's CUDART_VERSION."""
    release = f"{version // 1000}.{version % 1000 // 10}"

    def command(name: str) -> str:
        script = '"$(dirname "$(readlink -f "$0")")/../libexec/commands.py"'
        python = shlex.quote(sys.executable)
        return f'#!/bin/sh\nexec {python} -I -S {script} {name} {release} "$@"\n'

    texts = {
        "bin/nvcc": command("nvcc"),
        **{f"libexec/{name}": command(name) for name in _LINKERS},
        "libexec/commands.py": Path(commands.__file__).read_text(encoding="utf-8"),
        "share/nvcc.mk": _MAKEFILE,
    }
    # A toolkit that the user has named stays, for the headers and tools that only it has.
    homes = [
        name
        for name in ("CUDA_HOME", "CUDA_PATH")
        if not os.access(held := os.environ.get(name, ""), os.F_OK) or commands.is_ours(Path(held))
    ]
    search_paths, defaults = {"COMPILER_PATH": "libexec"}, {}
    if commands.real_nvcc():  # otherwise a build that looks for nvcc must find none
        search_paths["PATH"], defaults["MAKEFILES"] = "bin", "{home}/share/nvcc.mk"
        homes.append("EMU_CUDA_HOME")
    return evolve(
        toolkit,
        texts={**toolkit.texts, **texts},
        plain_libraries={_REDIRECT: Path(commands.__file__).with_name("redirect.c")},
        home_variables=(*toolkit.home_variables, *homes),
        own_variables={"CUDA_NVCC_EXECUTABLE": "bin/nvcc"},  # FindCUDA looks past the PATH
        search_paths=search_paths,
        defaults=defaults,
        flag_variables=("NVCC_PREPEND_FLAGS",),
    )
