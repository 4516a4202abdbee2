"""Hosts that are themselves Python, and reach the libraries through ctypes."""

import shutil
import sys
import venv
from pathlib import Path

import numpy as np
import pytest

from tests.support import run

PROGRAMS = Path(__file__).with_name("programs")


@pytest.fixture
def host(homes):
    library = homes["aclnn"] / "lib64/libascendcl.so"
    return lambda name, python=sys.executable: run(
        python, "-E", PROGRAMS / "hosts.py", name, library
    )


def test_a_python_host_shares_its_session_with_the_libraries(homes):
    script = f"""
import ctypes, aclnn_emu
library = ctypes.CDLL({str(homes["aclnn"] / "lib64/libascendcl.so")!r})
with aclnn_emu.Session() as npu:
    buffer = npu.empty(2, "u1")
    library.aclrtMemset(ctypes.c_void_p(buffer.address), ctypes.c_size_t(2), 7, ctypes.c_size_t(2))
    library.aclrtSetDevice(9)
    print(buffer.numpy(), npu.findings[0].place.line)

    aclnn_emu.raw.aclrtSetDevice.body = None  # a bug of the emulator's
    print(library.aclrtSetDevice(0), npu.findings[1].id)
"""
    assert run(sys.executable, "-c", script).stdout == "[7 7] 7\n500000 internal-error\n"


def test_a_fork_waits_for_another_threads_first_use_of_a_function():
    script = """
import os, signal, sys, threading, time
from emu_core.bridge.dispatch import Handler
importing = threading.Event()
class Slow:
    def find_spec(name, *_):
        if name == "aclnn_emu.ops.reduce.sort_topk_median" and not importing.is_set():
            importing.set()
            import _imp
            _imp.release_lock(), time.sleep(0.3), _imp.acquire_lock()
sys.meta_path.insert(0, Slow)
threading.Thread(target=Handler, args=("aclnn_emu", "aclnnSort")).start()
importing.wait()
if os.fork() == 0:
    signal.alarm(20)
    Handler("aclnn_emu", "aclnnSort")
    os._exit(0)
print(os.wait()[1])
"""
    assert run(sys.executable, "-c", script).stdout == "0\n"


@pytest.mark.parametrize("method", ["fork", "forkserver", "spawn"])
def test_multiprocessing(host, method):
    done = host(method)
    assert done.stdout == "[1, 2, 3] 7\n"
    assert "[use-after-fork]" in done.stderr if method == "fork" else not done.stderr


@pytest.mark.parametrize(
    ("name", "raised"), [("ctrl-c", "KeyboardInterrupt()"), ("exits", "SystemExit(5)")]
)
def test_a_signal_during_a_call_reaches_the_host_once(host, name, raised):
    done = host(name)
    fault, message, after = done.stdout.splitlines()[1:]
    assert done.stdout.splitlines()[0] == raised, done.stderr
    assert (fault, after) == ("507035", "9")
    assert "aclrtMemsetAsync faulted on the device and was skipped: the host interrupted" in message


def test_calls_work_at_exit_and_only_releases_once_python_is_finalising(host):
    done = host("late")
    assert (done.returncode, done.stdout) == (0, "1\nNone 0 0\n")
    assert "error" not in done.stderr.replace("on error paths", "")


def environment(folder):
    """Its interpreter and its site-packages."""
    venv.create(folder, symlinks=True)
    return folder / "bin/python", next(folder.glob("lib/*/site-packages"))


def test_another_environment_without_numpy(host, tmp_path):
    done = host("plain", environment(tmp_path)[0])
    assert (done.stdout, done.stderr) == ("7\n", "")


def test_another_environment_keeps_its_own_numpy(host, tmp_path):
    python, packages = environment(tmp_path)
    for folder in Path(np.__file__).parents[1].glob("numpy*"):
        (packages / folder.name).symlink_to(folder)
    done = host("numpy", python)
    assert (done.stdout, done.stderr) == (f"7 {packages}/numpy/__init__.py\n", "")


def test_a_numpy_that_is_too_old_is_named(host, tmp_path):
    python, packages = environment(tmp_path)
    (packages / "numpy.py").write_text("__version__ = '1.26.4'")
    done = host("plain", python)
    assert done.stdout == "None\n"
    assert "this Python has NumPy 1.26.4, but needs 2.0 or later" in done.stderr


def other_pythons():
    """By minor version, those on the path and those installed beside this one."""
    for minor in {*range(9, 16)} - {sys.version_info.minor}:
        name = f"python3.{minor}"
        found = [*Path(sys.base_prefix).parent.glob(f"*/bin/{name}"), shutil.which(name)]
        working = (p for p in found if p and not run(p, "-c", "import ctypes").returncode)
        if python := next(working, None):
            yield minor, python


def test_another_minor_version_works_or_says_why_not(host):
    pythons = dict(other_pythons())
    if not pythons:
        pytest.skip("no other Python is installed")
    for minor, python in pythons.items():
        done = host("plain", python)
        why = (
            "needs 3.11 or later" if minor < 11 else f"this is Python 3.{minor}, which cannot load"
        )
        assert done.stdout == "7\n" or (done.stdout == "None\n" and why in done.stderr), done.stderr
