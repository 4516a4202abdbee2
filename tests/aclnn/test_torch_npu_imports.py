"""The patch of torch_npu's imports, on a small library with its name."""

import os
import sys

import pytest

from tests.support import run

LIBRARY = """#include <time.h>
void *const slot = (void *)nanosleep;
"""
FAILING = """#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>
int mprotect(void *start, size_t size, int rights) {
    return size == 1 ? (errno = EACCES, -1) : syscall(SYS_mprotect, start, size, rights);
}
"""
HOST = """import ctypes, sys
slot = ctypes.c_void_p.in_dll(ctypes.CDLL(sys.argv[1]), "slot")
real = ctypes.cast(ctypes.CDLL(None).nanosleep, ctypes.c_void_p)
for line in open("/proc/self/maps"):
    start, end = (int(part, 16) for part in line.split()[0].split("-"))
    if start <= ctypes.addressof(slot) < end:
        print("kept" if slot.value == real.value else "patched", line.split()[1])
"""


@pytest.fixture
def library(build, tmp_path):
    def built(name, text):
        (source := tmp_path / f"{name}.c").write_text(text)
        return build(source, "-shared", "-fPIC", "-Wl,-z,relro", *needs.get(name, ()))

    needs = {"libtorch_npu.so": ["-Wl,--no-as-needed"]}
    return built


def load(library, **variables):
    client = library("libtorch_npu.so", LIBRARY)
    return run(sys.executable, "-c", HOST, client, env=os.environ | variables)


@pytest.mark.parametrize(
    ("switch", "state"),
    [
        ("", "patched"),
        ("on", "patched"),
        ("0", "kept"),
        ("\ufeff OFF\r", "kept"),
        ("False", "kept"),
    ],
)
def test_the_page_is_read_only_afterwards_and_the_switch_holds(library, switch, state):
    done = load(library, ACLNN_EMU_PATCH_TORCH_NPU=switch)
    assert (done.stdout, done.stderr) == (f"{state} r--p\n", "")


def test_a_patch_that_fails_says_why(library):
    done = load(library, LD_PRELOAD=str(library("failing", FAILING)))
    assert done.stdout == "kept r--p\n"
    assert "import of nanosleep: mprotect: Permission denied" in done.stderr
