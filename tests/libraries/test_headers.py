"""The libraries from C, and their declarations beside NVIDIA's."""

import enum
import re
import sys
from pathlib import Path

import pytest

from cudnn_emu import Session, raw
from cudnn_emu.vendor import cublas, cublaslt, curand, nvml
from emu_core.calls.c_types import Record
from tests.support import run

PROGRAMS = Path(__file__).with_name("programs")
LIBRARIES = ["-lcublas", "-lcublasLt", "-lcurand"]
PRINTED = "2 4096 0 1.61 3.23\n"
HEADERS = [
    "cublas_v2.h",
    "cublas.h",
    "cublasLt.h",
    "curand.h",
    "nvToolsExtCudaRt.h",
    "nvtx3/nvToolsExtCudaRt.h",
]


@pytest.mark.parametrize("tools", [[], ["-Wl,--no-as-needed", "-lnvToolsExt"]])
def test_a_program_uses_them_all(build, tools):
    done = run(build(PROGRAMS / "libraries.cpp", *LIBRARIES, *tools))
    assert (done.stdout, done.stderr) == (PRINTED, "")


def test_the_older_interfaces(build):
    done = run(build(PROGRAMS / "legacy.c", "-lcublas", "-lnvToolsExt"))
    assert (done.stdout, done.stderr) == ("26 4 0\n0 1 1 1 0 -1", "")


@pytest.mark.parametrize("header", HEADERS)
def test_each_stands_alone_in_c(homes, header):
    flags = ["-std=c99", "-Wall", "-Werror", "-fsyntax-only", f"-I{homes['cudnn']}/include"]
    done = run("cc", *flags, "-xc", "-", input=f"#include <{header}>")
    assert done.returncode == 0, done.stderr


def test_they_load_only_when_they_are_used():
    code = "import sys, cudnn_emu.raw; print(*sys.modules)"
    assert not re.search(
        r"cudnn_emu\.(cublas|curand|nvml|nvtx)", run(sys.executable, "-c", code).stdout
    )


def folder_of(header):
    """Where nvcc finds NVIDIA's header. CPATH can add the folder of a wheel."""
    done = run("nvcc", "-M", "-x", "c++", "-include", header, "/dev/null")
    if done.returncode:
        pytest.skip(f"nvcc has no {header}")
    return re.search(rf"(\S+)/{header}", done.stdout)[1]


@pytest.mark.nvcc
@pytest.mark.parametrize(
    ("theirs", "ours", "constants"),
    [
        ("cublas_v2.h", "cublas_api.h", cublas),
        ("cublas.h", "cublas.h", cublas),
        ("cublasLt.h", "cublasLt.h", cublaslt),
        ("curand.h", "curand.h", curand),
        ("nvml.h", "cudnnemu_nvml.h", nvml),
        ("nvtx3/nvToolsExtCudaRt.h", "nvToolsExt", None),
    ],
)
def test_prototypes_enums_and_structs_are_nvidias(theirs, ours, constants):
    functions = [f for f in Session.api.functions.values() if f.header.startswith(ours)]
    lines = [f"#include <{theirs}>", "#include <cstddef>"]
    lines += [
        f"{f.prototype().replace(f.name, f'(*our_{f.name})', 1)} = {f.name};" for f in functions
    ]
    for kind in vars(constants).values() if constants else ():
        if isinstance(kind, enum.EnumType):
            for name, member in kind.__members__.items():
                lines.append(f"static_assert({kind.__name__}({member:d}) == {name});")
    if constants is cublaslt:
        for record in map(Record, (raw.cublasLtMatmulAlgo_t, raw.cublasLtMatmulHeuristicResult_t)):
            fields = "".join(f"{k.spelling} {name}[{n or 1}];" for name, k, n in record.fields)
            lines.append(f"struct our_{record.spelling} {{{fields}}};")
            for fact in ("sizeof({})", *(f"offsetof({{}}, {field[0]})" for field in record.fields)):
                sides = (fact.format(prefix + record.spelling) for prefix in ("our_", ""))
                lines.append(f"static_assert({' == '.join(sides)});")
    flags = ["-std=c++17", "-fsyntax-only", f"-I{folder_of(theirs)}", f"-I{folder_of('cuda.h')}"]
    done = run("c++", *flags, "-xc++", "-", input="\n".join(lines))
    assert functions
    assert done.returncode == 0, done.stderr


@pytest.mark.nvcc
def test_they_follow_nvidias_runtime_headers(homes):
    flags = ["-fsyntax-only", f"-I{folder_of('cuda.h')}", f"-I{homes['cudnn']}/include"]
    done = run("c++", *flags, PROGRAMS / "libraries.cpp")
    assert done.returncode == 0, done.stderr


@pytest.mark.nvcc
def test_nvcc_builds_the_program(homes, tmp_path):
    home = homes["cudnn"]
    flags = [f"-I{home}/include", f"-L{home}/lib64", f"-Xlinker=-rpath={home}/lib64", *LIBRARIES]
    built = run("nvcc", "-x", "cu", PROGRAMS / "libraries.cpp", *flags, cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    done = run(tmp_path / "a.out")
    assert (done.stdout, done.stderr) == (PRINTED, "")
