"""Installed outside the checkout, the demo and a C sample run."""

import subprocess
import sys

import pytest

from tests.support import ROOT, run

pytestmark = pytest.mark.install


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_a_fresh_installation(tmp_path, origin):
    def step(*command):
        subprocess.run(command, check=True, cwd=tmp_path)

    tools = tmp_path / "a venv/bin"
    step(sys.executable, "-m", "venv", tools.parent)
    wanted = f"git+{ROOT.as_uri()}"
    if origin == "wheel":
        step(tools / "python", "-m", "pip", "wheel", "--quiet", "--no-deps", ROOT)
        (wanted,) = tmp_path.glob("*-py3-none-any.whl")
    step(tools / "python", "-m", "pip", "install", "--quiet", wanted)
    assert len(list(tools.parent.glob("lib/*/site-packages/*emu*/py.typed"))) == 3
    assert len(list(tools.parent.glob("lib/*/site-packages/*emu*/raw.pyi"))) == 2

    for command in ("aclnn-emu", "cudnn-emu"):
        assert "phase 2" in run(tools / command, "demo", cwd=tmp_path).stdout
    home = run(tools / "aclnn-emu", "home", cwd=tmp_path).stdout.strip()
    flags = [f"-I{home}/include", f"-L{home}/lib64", f"-Wl,-rpath,{home}/lib64"]
    step("cc", ROOT / "samples/c/add.c", *flags, "-lopapi", "-lnnopbase", "-lascendcl")
    assert run(tmp_path / "a.out", env={}, cwd=tmp_path).stdout == "41 82 123 164\n"
