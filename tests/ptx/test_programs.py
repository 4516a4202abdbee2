"""Programs that nvcc builds here and now, run as a user runs them."""

import pytest

from tests.ptx.support import PROGRAMS
from tests.support import ROOT, cli

pytestmark = pytest.mark.nvcc


@pytest.fixture
def built_and_run(homes, tmp_path):
    def build_and_run(*arguments):
        program = tmp_path / "program"
        built = cli("cudnn_emu", "run", "--", "nvcc", *arguments, "-o", program, cwd=PROGRAMS)
        assert built.returncode == 0, built.stderr
        done = cli("cudnn_emu", "run", "--", program)
        return done.stdout, done.stderr

    return build_and_run


@pytest.mark.parametrize("flags", ["-arch=compute_75 -G", "-arch=compute_90 --compress-mode=speed"])
def test_the_device_computes_what_the_host_does(built_and_run, flags):
    assert built_and_run("against_host.cu", *flags.split()) == ("done\n", "")


def test_the_calls_for_kernels_and_variables(built_and_run):
    assert built_and_run("-rdc=true", "runtime_calls.cu", "other_file.cu") == (
        "scaled 730 720, total 169\n"
        "rotated 100 730\n"
        "256 shared, 64 threads, PTX 75, 5 blocks, 256 bytes\n"
        "after a reset 2 3\n",
        "",
    )


def test_thrust(built_and_run):
    expected = "reduce 1\ntransform 1\nscan 1\nselect 1\nsort 1\n"
    assert built_and_run("-arch=compute_90", "thrust_algorithms.cu") == (expected, "")


def test_the_sample_needs_no_stand_in(built_and_run):
    assert built_and_run("-no-compress", ROOT / "samples/cuda/saxpy.cu") == ("0 12 24 36\n", "")
