"""The toolkit's cache, and `doctor`. The toolkit here has one function, so it builds quickly."""

import errno
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from attrs import evolve

from aclnn_emu import raw
from aclnn_emu.toolkit.layout import TOOLKIT
from emu_core.bridge import build
from emu_core.bridge.build import BuildError, home
from tests.support import ROOT, cli, run

SMALL = evolve(TOOLKIT, functions=[raw.aclrtSetDevice], sources={}, links={}, needs={})
BUILD = [sys.executable, "-c", f"from {__name__} import *; print(home(SMALL))"]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "my caché"))
    return tmp_path / "my caché/aclnn-emu"


def works(folder):
    call = (
        f"import ctypes; exit(ctypes.CDLL({f'{folder}/lib64/libascendcl.so'!r}).aclrtSetDevice(0))"
    )
    return run(sys.executable, "-c", call).returncode == 0


def compiler(tmp_path, script):
    (path := tmp_path / "cc").write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


def test_two_first_uses_at_once(cache):
    builds = [subprocess.Popen(BUILD, stdout=subprocess.PIPE, text=True, cwd=ROOT) for _ in "ab"]
    (printed,) = {started.communicate()[0].strip() for started in builds}
    assert [*cache.glob("aclnn-emu-*")] == [Path(printed)]
    assert works(printed)


def test_a_build_killed_halfway_leaves_nothing_that_lasts(cache, tmp_path):
    killer = compiler(tmp_path, "kill -KILL $PPID")
    assert run(*BUILD, cwd=ROOT, env=os.environ | {"CC": killer}).returncode == -signal.SIGKILL
    assert works(home(SMALL))
    assert not [*cache.glob("building-*")]


def test_a_toolkit_that_a_cleaner_has_thinned_is_built_again(cache):
    (home(SMALL) / "lib64/libascendcl.so").unlink()
    assert works(home(SMALL))
    shutil.rmtree(home(SMALL))
    assert works(home(SMALL))


@pytest.mark.parametrize("number", [errno.EROFS, errno.ENOSPC])
def test_a_cache_that_takes_no_more_is_named_but_still_serves(cache, monkeypatch, number):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    built = home(SMALL)
    shutil.rmtree(cache / "index")
    monkeypatch.setattr(Path, "mkdir", refuse)
    assert home(SMALL) == built
    with pytest.raises(BuildError, match=f"{os.strerror(number)}. Set XDG_CACHE_HOME"):
        home(evolve(SMALL, edition="other"))


def test_a_compiler_that_fails_is_quoted(cache, tmp_path, monkeypatch):
    monkeypatch.setenv("CC", compiler(tmp_path, "echo No space left on device >&2; exit 1"))
    with pytest.raises(BuildError, match="No space left on device"):
        home(SMALL)
    assert not [*cache.glob("aclnn-emu-*"), *cache.glob("building-*")]


def test_an_upgrade_gets_a_toolkit_of_its_own(cache, tmp_path, monkeypatch):
    folders = [home(SMALL)]
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    folders.append(home(SMALL))
    # As a new release would: other files in the package, which give another text.
    (tmp_path / "release.py").touch()
    monkeypatch.setattr(SMALL.api, "own_folders", (str(tmp_path),))
    monkeypatch.setattr("emu_core.bridge.toolkit.__version__", "99")
    assert len({*folders, home(SMALL)}) == 3


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    (package := tmp_path / "package").mkdir()
    monkeypatch.setattr(SMALL.api, "own_folders", (str(package),))

    def install(version):
        (package / "release.py").write_text("#" * version)
        monkeypatch.setattr("emu_core.bridge.toolkit.__version__", str(version))
        return home(SMALL)

    return install


def folders_in(cache):
    return {path for path in cache.glob("*aclnn-emu-*") if path.is_dir() and not path.is_symlink()}


def test_an_old_toolkit_becomes_a_link_to_the_new_one(cache, upgrade):
    first, second, third = map(upgrade, (1, 2, 3))
    assert folders_in(cache) == {third}
    assert first.readlink() == second.readlink() == Path(third.name)
    assert len([*cache.glob("index/*")]) == 1
    assert works(first)
    assert upgrade(1) == first
    assert folders_in(cache) == {first}


def test_other_toolkits_stay_while_their_installation_does(cache, tmp_path, monkeypatch, upgrade):
    with monkeypatch.context() as other:
        (python := tmp_path / "python").touch()
        other.setattr(sys, "executable", str(python))
        theirs = upgrade(1)
    edition = home(evolve(SMALL, edition="other"))
    assert {upgrade(2), theirs, edition} == folders_in(cache)
    python.unlink()
    assert {upgrade(3), edition} == folders_in(cache)
    assert works(theirs)


@pytest.mark.parametrize(
    ("code", "status", "words"),
    [
        ("import aclnn_emu; aclnn_emu.raw.aclInit(None)", 0, ""),
        ("import ctypes; ctypes.CDLL('libascendcl.so')", 1, "apt install build-essential"),
        ("'a test that skips itself'", 2, "apt install build-essential"),
    ],
)
def test_run_needs_a_compiler_only_for_the_c_libraries(tmp_path, code, status, words):
    variables = {"PATH": "", "XDG_CACHE_HOME": str(tmp_path)}
    done = cli("aclnn_emu", "run", "--", sys.executable, "-c", code, env=variables)
    assert done.returncode == status
    assert words in done.stderr if words else not done.stderr


def test_a_known_toolkit_is_found_without_declaring_the_operators(homes):
    code = "import sys; from aclnn_emu.__main__ import main; main(['home']); print(*sys.modules)"
    folder, modules = run(sys.executable, "-c", code).stdout.splitlines()
    assert folder == str(homes["aclnn"])
    assert "aclnn_emu.ops" not in modules


def test_without_libpython_the_package_is_named(monkeypatch):
    monkeypatch.setattr("sysconfig.get_config_var", {"LDVERSION": "3.99"}.get)
    with pytest.raises(BuildError, match=r"apt install libpython3\.99"):
        build.find_libpython()


@pytest.mark.parametrize("package", ["aclnn_emu", "cudnn_emu"])
def test_the_doctor_passes_a_sound_set_up(homes, package):
    done = cli(package, "doctor")
    assert (done.returncode, done.stderr) == (0, "")
    assert "ok      a C program" in done.stdout


def test_the_doctor_names_every_fault_at_once():
    done = cli("aclnn_emu", "doctor", env={"PATH": "", "ACLNN_EMU_MEMORY": "lots"})
    assert done.returncode == 1
    for words in ("ACLNN_EMU_MEMORY is 'lots'", "apt install build-essential", "install binutils"):
        assert words in done.stdout


def test_what_a_chosen_compiler_builds_serves_only_those_who_choose_it(cache, monkeypatch):
    monkeypatch.setenv("CC", "cc -fvisibility=hidden")
    odd = home(SMALL)
    monkeypatch.delenv("CC")
    assert works(plain := home(SMALL))
    monkeypatch.setenv("CC", "cc  -fvisibility=hidden")
    assert home(SMALL) == odd != plain
    monkeypatch.setenv("CC", "a-cross-compiler")
    assert home(SMALL) == plain


def test_a_compiler_may_have_a_relative_path(cache, tmp_path, monkeypatch):
    compiler(tmp_path, 'exec cc "$@"')
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CC", "./cc")
    assert works(home(SMALL))


@pytest.mark.parametrize(
    ("chosen", "words"), [("true", "made no library"), ("cc '-O1", "No closing quotation")]
)
def test_what_is_no_compiler_is_refused(cache, monkeypatch, chosen, words):
    monkeypatch.setenv("CC", chosen)
    with pytest.raises(BuildError, match=words):
        home(SMALL)
    assert not [*cache.glob("aclnn-emu-*")]
