"""The toolkit's headers for operators that it lacks, and its `securec.h`."""

import ctypes
import json

import pytest

from aclnn_emu import Session
from aclnn_emu.__main__ import main
from aclnn_emu.toolkit import custom
from aclnn_emu.toolkit.operator_headers import absent_operators
from tests.support import ROOT, run

HEADER, NAME, *_ = absent_operators()[0]
CALL = f'#include "aclnnop/{HEADER}"\nstatic inline int f(void) {{ return {NAME}(0, 0, 0, 0); }}\n'


def build(homes, folder, language, text):
    (folder / "main.c").write_text(text)
    flags = "-Wall", "-Werror", f"-I{homes['aclnn']}/include"
    return run("cc", "-x", language, "-c", "main.c", *flags, cwd=folder)


def test_no_emulated_operator_is_listed_as_absent():
    assert [name for _, name, *_ in absent_operators() if name in Session.api.functions] == []


@pytest.mark.parametrize("language", ["c", "c++"])
def test_only_a_call_that_is_built_stops_the_build(homes, tmp_path, language):
    every = "".join(f'#include "aclnnop/{header}"\n' for header, *_ in absent_operators())
    done = build(homes, tmp_path, language, every + CALL)
    assert done.returncode == 0, done.stderr
    done = build(homes, tmp_path, language, CALL + "int main(void) { return f(); }")
    assert done.returncode != 0
    assert f"{NAME} is not emulated. The gap is in aclnn-emu" in done.stderr


def test_scan_passes_the_header_and_not_the_call(tmp_path, capsys):
    (source := tmp_path / "main.c").write_text(CALL.partition("\n")[0])
    assert main(["scan", str(source)]) == 0
    source.write_text(CALL)
    capsys.readouterr()
    assert main(["scan", "--json", str(source)]) == 1
    (call,) = json.loads(capsys.readouterr().out)["calls"]
    assert (call["name"], call["support"]) == (NAME, "not emulated")


def test_an_operator_of_the_user_s_fills_the_gap(tmp_path):
    text = (ROOT / "samples/custom/ops.py").read_text()
    header, name, *_ = next(row for row in absent_operators() if row[1].startswith("aclnn"))
    (ops := tmp_path / "ops.py").write_text(text.replace("aclnnBlendCustom", name))
    declared = custom.toolkit(str(ops)).files(tmp_path)[f"include/aclnnop/{header}"]
    assert '#include "../aclnn_blend_custom.h"' in declared
    assert f"{name} is not emulated" not in declared


def test_scan_knows_what_securec_has(tmp_path):
    (tmp_path / "main.c").write_text('#include "securec.h"\n')
    (tmp_path / "Makefile").write_text("main: main.c\n\tcc main.c -lc_sec\n")
    assert main(["scan", str(tmp_path)]) == 0


def test_fp16_t_converts_and_computes(homes, tmp_path):
    text = """#include "aclnn/opdev/fp16_t.h"
    int main() {
        op::fp16_t a = 1.5, bits(uint16_t{0x4000}), big = 2048;
        big += 1;
        return !(sizeof a == 2 && a.val == 0x3E00 && float(a * bits) == 3 && big.toFloat() == 2048);
    }"""
    (tmp_path / "main.cpp").write_text(text)
    lib = homes["aclnn"] / "lib64"
    flags = f"-I{homes['aclnn']}/include", f"-L{lib}", f"-Wl,-rpath,{lib}", "-lascendcl"
    assert run("c++", "main.cpp", *flags, cwd=tmp_path).stderr == ""
    assert run(tmp_path / "a.out").returncode == 0


def test_securec_is_a_library_for_cpp(homes, tmp_path):
    text = '#include "securec.h"\nint main() { char s[4]; return sprintf_s(s, 4, "%d", 12) - 2; }'
    (tmp_path / "main.cpp").write_text(text)
    lib = homes["aclnn"] / "lib64"
    flags = f"-I{homes['aclnn']}/include", f"-L{lib}", f"-Wl,-rpath,{lib}", "-lc_sec"
    assert run("c++", "main.cpp", *flags, cwd=tmp_path).stderr == ""
    assert run(tmp_path / "a.out").returncode == 0


INSIDE = object()
"""The second byte of the destination, which begins as `ab\\0###`."""


@pytest.mark.parametrize(
    ("name", "arguments", "code", "left"),
    [
        ("memcpy_s", (4, b"wxyz", 4), 0, b"wxyz##"),
        ("memcpy_s", (0, b"wxyz", 0), 34, b"ab\0###"),
        ("memcpy_s", (4, b"vwxyz", 5), 162, b"\0\0\0\0##"),
        ("memcpy_s", (4, None, 1), 150, b"\0\0\0\0##"),
        ("memcpy_s", (4, INSIDE, 2), 182, b"\0\0\0\0##"),
        ("memmove_s", (4, INSIDE, 2), 0, b"b\0\0###"),
        ("memset_s", (4, ord("x"), 2), 0, b"xx\0###"),
        ("memset_s", (4, ord("x"), 5), 162, b"xxxx##"),
        ("strcpy_s", (4, b"xyz"), 0, b"xyz\0##"),
        ("strcpy_s", (4, b"wxyz"), 162, b"\0b\0###"),
        ("strcpy_s", (4, INSIDE), 182, b"\0b\0###"),
        ("strncpy_s", (4, b"vwxyz", 3), 0, b"vwx\0##"),
        ("strcat_s", (5, b"yz"), 0, b"abyz\0#"),
        ("strcat_s", (4, b"yz"), 162, b"\0b\0###"),
        ("strcat_s", (2, b""), 150, b"\0b\0###"),
        ("strncat_s", (4, b"yz", 1), 0, b"aby\0##"),
        ("sprintf_s", (4, b"%s", b"xyz"), 3, b"xyz\0##"),
        ("sprintf_s", (4, b"%s", b"wxyz"), -1, b"\0xy\0##"),
        ("snprintf_s", (4, 3, b"%s", b"wxyz"), -1, b"wxy\0##"),
        ("snprintf_s", (4, 4, b"%s", b"wxyz"), -1, b"\0xy\0##"),
    ],
)
def test_securec(homes, name, arguments, code, left):
    function = getattr(ctypes.CDLL(homes["aclnn"] / "lib64/libc_sec.so"), name)
    dest = ctypes.create_string_buffer(b"ab\0###", 6)
    sized = [ctypes.c_size_t(each) if type(each) is int else each for each in arguments]
    given = [ctypes.byref(dest, 1) if each is INSIDE else each for each in sized]
    assert (function(dest, *given), dest.raw) == (code, left)
