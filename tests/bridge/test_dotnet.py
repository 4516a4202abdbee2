import shutil

import pytest

from tests.support import ROOT, cli, run


@pytest.mark.dotnet
def test_the_csharp_sample(tmp_path, monkeypatch):
    monkeypatch.setenv("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
    project = shutil.copytree(ROOT / "samples/csharp", tmp_path / "project")
    # An empty folder as the only package source keeps the build off the network.
    flags = ["--source", tmp_path, "--disable-build-servers", "--output", tmp_path / "out"]
    built = run("dotnet", "build", project, *flags)
    assert built.returncode == 0, built.stdout
    done = cli("cudnn_emu", "run", "--", "dotnet", tmp_path / "out/Convolution.dll")
    assert (done.returncode, done.stdout, done.stderr) == (0, "45 54 81 90\n", "")
