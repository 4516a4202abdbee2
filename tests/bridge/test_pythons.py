"""The bridge starts CPython with no headers, so each version must be tried.

EMU_PYTHONS=/path/to/python3.11:/path/to/python3.14 pytest -m pythons
"""

import os
import subprocess
from pathlib import Path

import pytest

from emu_core.bridge.build import find_libpython
from tests.support import ROOT, run

PROGRAMS = Path(__file__).with_name("programs")
PYTHONS = [path for path in os.environ.get("EMU_PYTHONS", "").split(os.pathsep) if path]
UNSET = pytest.param(None, marks=pytest.mark.skip(reason="EMU_PYTHONS lists no interpreter"))
HOSTILE = {
    "PYTHONHOME": "/nowhere",
    "PYTHONPATH": "/nowhere",
    "PYTHONDEVMODE": "1",
    "PYTHONUTF8": "0",
    "LC_ALL": "C.UTF-8",
}
ISOLATED = ["1 1 1 1", "False utf-8 False", "C"]


def test_a_c_host_gets_an_isolated_interpreter(build):
    done = run(build(PROGRAMS / "settings.c", "-ldl"), env=HOSTILE)
    assert (done.stdout.splitlines()[2:], done.stderr) == (ISOLATED, "")


@pytest.mark.parametrize("change", ["MOVED", "GROWN"])
def test_a_python_with_another_layout_is_refused(build, tmp_path, change):
    shim = tmp_path / "shim.so"
    flags = ["-shared", "-fPIC", f"-D{change}", "-ldl"]
    subprocess.run(["cc", PROGRAMS / "other_layout.c", "-o", shim, *flags], check=True)
    program = build(PROGRAMS / "settings.c", "-ldl")
    done = run(program, env={"LD_PRELOAD": f"{shim} {find_libpython()}"})
    assert done.returncode == 1
    assert "its start-up settings are not laid out as" in done.stderr


@pytest.mark.pythons
@pytest.mark.parametrize("python", PYTHONS or [UNSET])
def test_hosts_on_another_python(python, tmp_path):
    def output(*command, **options):
        done = run(*command, cwd=tmp_path, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    venv = tmp_path / "v\u00e9nv"
    output(python, "-m", "venv", venv)
    python = venv / "bin/python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", ROOT], check=True)
    home = output(venv / "bin/aclnn-emu", "home").strip()
    flags = [f"-I{home}/include", f"-I{ROOT}/samples/c", f"-L{home}/lib64"]
    flags += [f"-Wl,-rpath,{home}/lib64", "-lopapi", "-lnnopbase", "-lascendcl", "-ldl"]

    output("cc", ROOT / "samples/c/add.c", "-o", "add", *flags)
    assert output(tmp_path / "add", env=HOSTILE) == "41 82 123 164\n"

    output("cc", PROGRAMS / "settings.c", "-o", "settings", *flags)
    version = output(python, "-c", "import sys; print(sys.version)")
    running, prefix, *settings = output(tmp_path / "settings", env=HOSTILE).splitlines()
    assert (running.split()[0], prefix, settings) == (version.split()[0], str(venv), ISOLATED)

    for kind, printed in [("plain", "7\n"), ("spawn", "[1, 2, 3] 7\n"), ("late", "1\nNone 0 0\n")]:
        assert (
            output(python, PROGRAMS / "hosts.py", kind, f"{home}/lib64/libascendcl.so") == printed
        )
