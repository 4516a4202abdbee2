import signal
import subprocess
from pathlib import Path

import pytest

from tests.support import run

SOURCE = Path(__file__).with_name("programs") / "hosts.cpp"


def line_of(marker):
    return next(n for n, line in enumerate(SOURCE.read_text().splitlines(), 1) if marker in line)


@pytest.fixture(scope="module")
def program(build):
    return build(SOURCE)


@pytest.fixture(scope="module")
def host(program):
    return lambda name, **variables: run(program, name, env={"PATH": "/usr/bin:/bin"} | variables)


@pytest.mark.parametrize(
    "name", ["threads", "forks-first", "values", "leaves-work", "leaves-a-thread"]
)
def test_hosts_that_must_simply_work(host, name):
    done = host(name)
    assert done.returncode == 0, done.stderr
    said = " ".join(line for line in done.stderr.splitlines() if " | " not in line)  # no source
    assert "error" not in said.lower().replace("on error paths", "")


@pytest.mark.parametrize(("name", "children"), [("forks", 1), ("forks-while-busy", 4)])
def test_a_child_of_a_host_with_an_open_device_works_and_is_told_once(host, name, children):
    done = host(name)
    assert done.returncode == 0, done.stderr
    assert done.stderr.count("error: ") == done.stderr.count("[use-after-fork]") == children


def test_the_host_keeps_its_rounding_traps_signals_and_locale(host):
    done = host("own-settings", PYTHONHOME="/nowhere", LC_ALL="C.UTF-8")
    assert done.returncode == 0, done.stderr


def test_the_host_keeps_its_signal_handlers(host):
    done = host("own-handlers")
    assert done.returncode == 42, done.stderr
    assert f"hosts.cpp:{line_of('// no such device')} in own_handlers" in done.stderr


def test_ctrl_c_ends_a_host_that_has_no_handler(program):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([program, "works-for-ever"], **pipes) as child:
        try:
            assert child.stdout.readline() == b"working\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60) == (b"", b"")
        finally:
            child.kill()
    assert child.returncode == -signal.SIGINT


def test_a_library_may_be_opened_and_closed_again_and_again(homes, tmp_path):
    built = run("cc", SOURCE.with_name("reopens.c"), "-o", tmp_path / "host", "-pthread", "-ldl")
    assert built.returncode == 0, built.stderr
    libraries = homes["aclnn"] / "lib64/libascendcl.so", homes["cudnn"] / "lib64/libcudart.so"
    done = run(tmp_path / "host", *libraries)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_static_destructor_may_call(host):
    assert host("late").stdout == "42\n"


def test_bad_pointers_are_refused_at_the_callers_line(host):
    done = host("bad-pointers")
    assert done.returncode == 0, done.stderr
    assert f"hosts.cpp:{line_of('// made up')} in bad_pointers" in done.stderr
    assert "a device address of the other API" in done.stderr
    assert "internal-error" not in done.stderr


def test_touching_device_memory_faults_and_says_where(host):
    done = host("dereferences")
    assert done.returncode == -signal.SIGSEGV
    assert "byte 5 of the 64-byte device allocation" in " ".join(done.stderr.split())
    assert f"hosts.cpp:{line_of('// the fault')} in main" in done.stderr


def test_an_unknown_chip_is_explained_to_a_c_program(host):
    done = host("starts", ACLNN_EMU_SOC="Ascend9")
    assert done.returncode == 1
    assert "aclInit(NULL) returned 100000" in done.stderr
    assert "A2: Ascend910B3" in done.stderr


def test_address_sanitizer_blames_the_host_for_its_own_bugs_only(build):
    program = build(SOURCE, "-fsanitize=address")
    for name in ("values", "threads"):
        done = run(program, name)
        assert done.returncode == 0, done.stderr
    report = run(program, "overruns").stderr
    assert "heap-buffer-overflow" in report
    assert f"hosts.cpp:{line_of('// the overrun')}" in report


@pytest.mark.valgrind
def test_valgrind_blames_the_host_for_its_own_bugs_only(program):
    done = subprocess.run(
        ["valgrind", program, "overruns"], capture_output=True, text=True, timeout=1800
    )
    assert done.returncode == 0, done.stderr
    assert f"main (hosts.cpp:{line_of('// the overrun')})" in done.stderr
    assert "ERROR SUMMARY: 1 errors" in done.stderr
