import ctypes
import re
from pathlib import Path

import pytest

from cudnn_emu import raw
from cudnn_emu.cudnn.removed.catalogue import REMOVED, is_in
from cudnn_emu.cudnn.removed.statuses import old_status
from cudnn_emu.toolkit.layout import toolkit
from cudnn_emu.vendor.cudnn import cudnnStatus_t
from emu_core.bridge.build import home
from tests.support import ROOT, cli, run

EXPECTED = """\
cudnn {version} {version} {major} {major}
cuda {runtime} {runtime} {runtime}
properties {size} 2048
refusal {bad} {bad} CUDNN_STATUS_BAD_PARAM
ranking 0 {unsupported}
"""
OLD, NEW = {"bad": 3, "unsupported": 9}, {"bad": 2000, "unsupported": 3000}
CUDA = {12: {"runtime": 12_090, "size": 1032}, 13: {"runtime": 13_000, "size": 1008}}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "major", "version", "cuda"),
    [
        ("--cudnn 7", 7, 7605, 12),
        ("--cudnn 8", 8, 8907, 12),
        ("--cuda 12", 9, 91_900, 12),
        ("", 9, 91_900, 13),
    ],
)
def test_a_program_is_the_version_that_it_was_linked_to(tmp_path, flags, major, version, cuda):
    folder = Path(cli("cudnn_emu", "home", *flags.split()).stdout.strip())
    paths = [f"-I{folder}/include", f"-L{folder}/lib64", f"-Wl,-rpath,{folder}/lib64"]
    source = ROOT / "tests/bridge/programs/versions.c"
    built = run(
        "cc", "-Wall", "-Werror", source, *paths, "-lcudnn", "-lcudart_static", cwd=tmp_path
    )
    assert built.returncode == 0, built.stderr
    done = run(tmp_path / "a.out", env={})
    facts = {"major": major, "version": version} | CUDA[cuda] | (OLD if major < 9 else NEW)
    assert (done.returncode, done.stdout) == (0, EXPECTED.format(**facts))

    libraries = {path.name for path in folder.glob("lib64/libcud[an][rn]*.so.*")}
    assert libraries == {f"libcudnn.so.{major}", f"libcudart.so.{cuda}"}
    headers = sorted(folder.glob("include/*.h"))
    alone = run("c++", "-fsyntax-only", "-Wall", "-Werror", paths[0], "-xc++", *headers)
    assert alone.returncode == 0, alone.stderr
    header = folder / "include" / ("cudnn.h" if major == 7 else "cudnn_version.h")
    assert re.search(f"^#define CUDNN_MAJOR {major}$", header.read_text(), re.MULTILINE)


def test_version_5_has_its_own_parameters(tmp_path):
    folder, source = home(toolkit(5)), ROOT / "tests/bridge/programs/version_5.c"
    paths = [f"-I{folder}/include", f"-L{folder}/lib64", f"-Wl,-rpath,{folder}/lib64"]
    built = run("cc", "-Wall", "-Werror", source, *paths, "-lcudnn", "-lcudart", cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    done = run(tmp_path / "a.out", env={})
    assert done.returncode == 0, done.stderr


def test_two_versions_in_one_process_keep_their_own_numbers_and_calls(gpu):
    old, new = (ctypes.CDLL(home(toolkit(n)) / f"lib64/libcudnn.so.{n}") for n in (7, 9))
    assert (old.cudnnGetVersion(), new.cudnnGetVersion()) == (7605, 91_900)
    assert (old.cudnnCreate(None), new.cudnnCreate(None)) == (3, 2000)
    for name, owner in [
        ("cudnnGetConvolutionForwardAlgorithm", old),
        ("cudnnGetLastErrorString", new),
    ]:
        assert [library for library in (old, new) if hasattr(library, name)] == [owner]


def test_every_status_has_an_old_number():
    old = {
        status.name.removeprefix("CUDNN_STATUS_"): old_status(status) for status in cudnnStatus_t
    }
    assert [name for name, number in old.items() if not number] == ["SUCCESS"]
    assert (old["BAD_PARAM_NULL_POINTER"], old["NOT_SUPPORTED_SHAPE"]) == (3, 9)
    assert (old["EXECUTION_FAILED_CUDART"], old["NOT_SUPPORTED_ARCH_MISMATCH"]) == (8, 6)


@pytest.mark.parametrize("name", REMOVED)
def test_a_removed_call_names_a_replacement_that_version_9_has(name):
    last, replacement = REMOVED[name]
    assert [is_in(major, name) for major in (last, last + 1)] == [True, False]
    assert {name, replacement} <= set(raw.__all__)
    assert is_in(9, replacement)
