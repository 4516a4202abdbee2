import signal
import sys
from pathlib import Path

import pytest

from tests.support import run

SOURCE = Path(__file__).with_name("programs") / "hosts.cpp"


def line_of(marker):
    return next(n for n, line in enumerate(SOURCE.read_text().splitlines(), 1) if marker in line)


@pytest.fixture(scope="module")
def host(build):
    program = build(SOURCE)
    return lambda name, **variables: run(program, name, env={"PATH": "/usr/bin:/bin"} | variables)


@pytest.mark.parametrize("name", ["threads", "forks", "values", "leaves-work"])
def test_hosts_that_must_simply_work(host, name):
    done = host(name)
    assert done.returncode == 0, done.stderr


def test_the_host_keeps_its_rounding_traps_signals_and_locale(host):
    done = host("own-settings", PYTHONHOME="/nowhere", LC_ALL="C.UTF-8")
    assert done.returncode == 0, done.stderr


def test_a_static_destructor_may_call(host):
    assert host("late").stdout == "42\n"


def test_bad_pointers_are_refused_at_the_callers_line(host):
    done = host("bad-pointers")
    assert done.returncode == 0, done.stderr
    assert f"hosts.cpp:{line_of('// made up')} in bad_pointers" in done.stderr
    assert "internal-error" not in done.stderr


def test_touching_device_memory_faults_and_says_where(host):
    done = host("dereferences")
    assert done.returncode == -signal.SIGSEGV
    assert "byte 5 of the 64-byte device allocation" in done.stderr
    assert f"hosts.cpp:{line_of('// the fault')} in main" in done.stderr


def test_an_unknown_chip_is_explained_to_a_c_program(host):
    done = host("starts", ACLNN_EMU_SOC="Ascend9")
    assert done.returncode == 1
    assert "aclInit(NULL) returned 100000" in done.stderr
    assert "A2: Ascend910B3" in done.stderr


def test_address_sanitizer_blames_the_host_for_nothing(build):
    done = run(build(SOURCE, "-fsanitize=address"), "values")
    assert done.returncode == 0, done.stderr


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
