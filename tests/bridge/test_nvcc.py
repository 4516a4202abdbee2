import os

import pytest

from tests.support import ROOT, cli, run

SAMPLE = ROOT / "samples/cuda"
SOURCE = ROOT / "tests/bridge/programs/registration.c"


@pytest.fixture(scope="module")
def program(build):
    return build(SOURCE, "-ldl")


def test_a_registered_kernel_runs_its_stand_in(program):
    done = cli("cudnn_emu", "run", "--kernels", "kernels.py", "--", program, cwd=SAMPLE)
    assert done.stdout == "python 0\nlaunch 0\n3 6 9 12\nunconfigured 52\nunregistered 98\n"


def test_a_kernel_with_no_device_code_is_named_at_the_line_that_launches_it(program):
    done = run(program, env={"PATH": "/usr/bin:/bin"})
    assert "launch 218\n1 2 3 4\n" in done.stdout
    assert "func is saxpy(int, float, float const*, float*)" in done.stderr
    line = SOURCE.read_text().partition("the user's line")[0].count("\n") + 1
    assert f"registration.c:{line} in main" in done.stderr


@pytest.mark.nvcc
@pytest.mark.parametrize(
    "flags",
    [
        "-I{home}/include -L{home}/lib64 -include cudnn.h -include cublas_v2.h -rdc=true",
        "-cudart shared",
    ],
)
def test_the_sample_builds_with_nvcc(homes, tmp_path, flags):
    flags = [flag.format(home=homes["cudnn"]) for flag in flags.split()]
    built = run("nvcc", *flags, SAMPLE / "saxpy.cu", cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    done = cli("cudnn_emu", "run", "--kernels", SAMPLE / "kernels.py", "--", tmp_path / "a.out")
    assert (done.stdout, done.stderr) == ("0 12 24 36\n", "")


@pytest.mark.nvcc
def test_under_the_command_a_plain_nvcc_links_the_emulator(homes, tmp_path):
    spaced = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "my cache")}
    built = cli("cudnn_emu", "run", "--", "nvcc", SAMPLE / "saxpy.cu", cwd=tmp_path, env=spaced)
    assert built.returncode == 0, built.stderr
    done = cli("cudnn_emu", "run", "--kernels", SAMPLE / "kernels.py", "--", tmp_path / "a.out")
    assert done.stdout == "0 12 24 36\n"
