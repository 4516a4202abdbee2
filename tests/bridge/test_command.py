import os
import shlex
import sys

import pytest

from aclnn_emu.__main__ import main
from tests.support import ROOT, cli, run

PACKAGES = ["aclnn_emu", "cudnn_emu"]


def test_home_prints_only_the_path(homes):
    assert cli("cudnn_emu", "home").stdout == f"{homes['cudnn']}\n"
    names = {path.name for path in (homes["cudnn"] / "lib64").iterdir()}
    assert {"libcudnn.so.9", "libcudnn.so", "libcudart.so.13", "libcudart.so"} <= names


@pytest.mark.parametrize("language", ["c", "c++"])
def test_each_header_stands_alone(homes, language, tmp_path):
    for folder in homes.values():
        # The operators' come from one template, so a few will do.
        found = sorted((folder / "include").rglob("*.h"))
        headers = [
            path for n, path in enumerate(found) if "aclnnop" not in path.parts or n % 20 == 0
        ]
        if language == "c":  # the vendor's opdev headers are C++
            headers = [path for path in headers if "opdev" not in path.parts]
        flags = ["-fsyntax-only", "-Wall", "-Werror", f"-I{folder}/include", "-x", language]
        sources = [tmp_path / f"{n}.c" for n in range(len(headers))]
        for source, header in zip(sources, headers, strict=True):
            source.write_text(f"#include <{header.relative_to(folder / 'include')}>\n")
        done = run("cc", *flags, "-Wno-unused-const-variable", *sources)
        assert done.returncode == 0, done.stderr


def test_operators_headers_are_also_in_level2(homes, tmp_path):
    (source := tmp_path / "old.c").write_text(
        '#include "aclnnop/level2/aclnn_add.h"\nvoid *phase_two = aclnnAdd;\n'
    )
    done = run("cc", "-fsyntax-only", f"-I{homes['aclnn']}/include", source)
    assert done.returncode == 0, done.stderr


def test_run_passes_on_the_exit_code_and_the_settings(homes):
    script = 'echo "$ACLNN_EMU_SOC $ASCEND_TOOLKIT_HOME $1"; exit 7'
    done = cli("aclnn_emu", "run", "--soc", "a3", "--", "sh", "-c", script, "sh", "--help")
    assert (done.returncode, done.stdout) == (7, f"a3 {homes['aclnn']} --help\n")


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["run", "--", "no such command"], 127, "no such command"),
        (["run"], 2, "give the command"),
        (["run", "--soc", "x", "--", "true"], 2, "A3: Ascend910_9391"),
        (["demo", "--memory", "plenty"], 2, "'plenty'"),
    ],
)
def test_what_is_refused_before_anything_runs(homes, arguments, code, words):
    done = cli("aclnn_emu", *arguments)
    assert (done.returncode, done.stdout) == (code, "")
    assert words in done.stderr


@pytest.mark.parametrize(
    "flags", ["-lopapi -lnnopbase -lascendcl", "$(pkg-config --cflags --libs aclnn-emu)"]
)
def test_env_lets_a_shell_build_and_run(homes, tmp_path, flags):
    script = f"""
    eval "$({shlex.quote(sys.executable)} -m aclnn_emu env)"
    echo '#include "aclnn_add.h"' | cc -fsyntax-only -xc - &&
    cc {shlex.quote(str(ROOT))}/samples/c/add.c {flags} && ./a.out"""
    assert run("sh", "-c", script, cwd=tmp_path).stdout == "41 82 123 164\n"


def test_cmake_finds_both_toolkits(homes, tmp_path):
    prefixes = ";".join(map(str, homes.values()))
    for step in (["-S", ROOT / "samples/c", f"-DCMAKE_PREFIX_PATH={prefixes}"], ["--build", "."]):
        done = run("cmake", *step, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
    assert run(tmp_path / "convolution").stdout == "45 54 81 90\n"


@pytest.mark.parametrize(
    ("package", "lines"),
    [
        (
            "aclnn_emu",
            ["[[1.0, 1.0, 2.0, 2.0], [3.0, 3.0, 4.0, 4.0]]", "[[6.0, 13.0], [7.0, 14.0]]"],
        ),
        ("cudnn_emu", ["[[45.0, 54.0], [81.0, 90.0]]"]),
    ],
)
def test_the_demo_shows_both_phases_and_needs_no_compiler(package, lines):
    done = cli(package, "demo", env=os.environ | {"PATH": ""})
    assert (done.returncode, done.stderr) == (0, "")
    assert all(words in done.stdout for words in ["phase 1", "phase 2", *lines])


def test_the_apis_load_nothing_that_only_the_tests_install():
    code = "import sys, aclnn_emu.raw, cudnn_emu.raw; print({'pytest', 'torch'} & {*sys.modules})"
    assert run(sys.executable, "-c", code).stdout == "set()\n"


def test_without_a_compiler_home_says_what_to_install(tmp_path):
    bare = {"PATH": "", "XDG_CACHE_HOME": str(tmp_path)}
    done = cli("aclnn_emu", "home", env=bare)
    assert (done.returncode, done.stdout) == (2, "")
    assert "apt install build-essential" in done.stderr


def test_a_cache_that_cannot_be_written(monkeypatch, capsys):
    monkeypatch.setenv("XDG_CACHE_HOME", __file__)
    assert main(["home"]) == 2
    assert "Set XDG_CACHE_HOME" in capsys.readouterr().err
