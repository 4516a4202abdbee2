import shutil
import subprocess
from pathlib import Path

import pytest

from aclnn_emu.__main__ import main


@pytest.fixture
def conform(capsys):
    """Runs the command, and gives its exit code and both outputs."""

    def run(*arguments):
        code = main(["conform", *map(str, arguments)])
        return code, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def planted(homes, tmp_path_factory):
    """A copy of the toolkit with the operators of planted.c, in one of the split libraries."""
    ours, folder = homes["aclnn"], tmp_path_factory.mktemp("planted") / "a toolkit/lib64"
    shutil.copytree(ours / "lib64", folder, True, shutil.ignore_patterns("libopapi*"))
    real = shutil.copy(ours / "lib64/libopapi.so", folder / "libreal.so")
    flags = ["-shared", "-fPIC", f"-I{ours}/include", f'-DREAL="{real}"', "-ldl"]
    source = Path(__file__).with_name("planted.c")
    subprocess.run(["cc", source, *flags, "-o", folder / "libopapi_nn.so"], check=True)
    return folder.parent


@pytest.fixture(scope="session")
def recorded(homes, tmp_path_factory):
    """The bytes of a small recording of our own libraries."""
    path = tmp_path_factory.mktemp("recorded") / "small.jsonl"
    flags = ["--toolkit", str(homes["aclnn"]), "--op", "abs,nonzero", "--valid-only"]
    assert main(["conform", "record", str(path), *flags]) == 0
    return path.read_bytes()
