import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from tests.support import BF16, run

EVERY_16_BITS = np.arange(1 << 16, dtype="u2")


def test_a_host_program_and_its_16_bit_floats(build):
    program = build(Path(__file__).with_name("programs") / "runtime.cpp", "-lcublas", "-lcuda")
    # Each float's low bits are a tie for one of the types, or lie next to one.
    ties = np.array([0, 0x1000, 0x2000, 0x3000, 0x4000, 0x8000], "u4")
    low = np.concatenate([ties - 1, ties, ties + 1]) & 0xFFFF
    floats = (EVERY_16_BITS.astype("u4")[:, None] << 16 | low).ravel().view("f4")
    done = subprocess.run([program], input=floats.tobytes(), capture_output=True, check=True)
    assert not done.stderr
    widened = np.frombuffer(done.stdout, "f4", 2 << 16).reshape(-1, 2)
    narrowed = np.frombuffer(done.stdout, "u2", offset=widened.nbytes).reshape(-1, 2)
    with np.errstate(all="ignore"):
        for column, dtype in enumerate(["f2", BF16]):
            np.testing.assert_equal(widened[:, column], EVERY_16_BITS.view(dtype).astype("f4"))
            expected = np.where(np.isnan(floats), 0x7FFF, floats.astype(dtype).view("u2"))
            np.testing.assert_equal(narrowed[:, column], expected)


@pytest.mark.parametrize("header", ["cuda.h", "cuda_runtime.h", "cublas_v2.h"])
def test_headers_stand_alone_in_c(homes, header):
    flags = ["-std=c99", "-Wall", "-Werror", "-fsyntax-only", f"-I{homes['cudnn']}/include"]
    done = run("cc", *flags, "-xc", "-", input=f"#include <{header}>")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("optimisation", ["-O0", "-O2"])
def test_a_call_through_an_overload_is_placed_at_the_users_line(build, cudnn_program, optimisation):
    source = Path(__file__).with_name("programs") / "overloads.cpp"
    findings = cudnn_program(build(source, optimisation), expect="leak").findings
    lines = enumerate(source.read_text().splitlines(), 1)
    expected = [(str(source), number) for number, text in lines if text.endswith("// leaks")]
    expected.insert(0, expected[0])  # the helper has two callers
    assert sorted((f.place.file, f.place.line) for f in findings) == expected


def test_a_distribution_s_headers_do_not_replace_ours(homes, tmp_path):
    """They are on every build's path. A copy of ours looks for them in a folder of the test's."""
    ours, system = tmp_path / "ours", tmp_path / "system"
    shutil.copytree(homes["cudnn"] / "include", ours)
    for header in ours.glob("*.h"):
        header.write_text(header.read_text().replace("/usr/include", str(system)))
    (system / "crt").mkdir(parents=True)
    (system / "crt/host_config.h").touch()
    (system / "cuda_runtime_api.h").write_text("#error an old release\n")
    (source := tmp_path / "main.c").write_text("#include <cuda_runtime_api.h>\n")
    done = run("cc", "-fsyntax-only", f"-I{ours}", "-isystem", system, source)
    assert done.returncode == 0, done.stderr
