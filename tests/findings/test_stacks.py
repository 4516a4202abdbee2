"""A finding has the user's frames, and no others."""

import gc
import runpy
import sys
import weakref
from pathlib import Path

import pytest

from aclnn_emu import Session, raw
from emu_core.stacks.places import MAX_FRAMES
from tests.support import ROOT, ids, run

SOURCE = Path(__file__).with_name("programs") / "stacks.cpp"
HELPER = """#include <acl/acl.h>
void choose(void) { aclrtSetDevice(9); }
"""


def functions(stack):
    return [place.function for place in stack]


@pytest.fixture(scope="module", params=["-O0", "-O2"])
def program(build, request):
    return build(SOURCE, request.param, "-gdwarf-4")


@pytest.mark.parametrize(
    ("mode", "sizes"),
    [("callers", [1, 2]), ("alloca", [3, 4]), ("recursion", [5]), ("thread", [6])],
)
def test_each_caller_of_a_helper_has_its_own_leak(program, aclnn_program, mode, sizes):
    findings = aclnn_program(program, mode, expect="leak").findings
    marks = [line.partition("  // ")[2].split() for line in SOURCE.read_text().splitlines()]
    assert len(findings) == len(sizes)
    for finding, size in zip(findings, sizes, strict=True):
        assert f" {4 * size} bytes of device memory, in 4 allocations" in finding.message
        lines = {(str(SOURCE), n) for n, marked in enumerate(marks, 1) if str(size) in marked}
        assert {(place.file, place.line) for place in finding.stack} == lines
        assert finding.explain == "aclnn-emu explain leak --lang c"


@pytest.mark.parametrize("optimisation", ["-O0", "-O2"])
def test_a_remembered_stack_is_the_true_one(build, optimisation):
    program = build(SOURCE.with_name("unwinding.c"), optimisation, f"-I{ROOT}/emu_core/bridge")
    assert run(program).stdout == "0 wrong, some remembered\n"


def test_a_host_access_has_its_stack_and_that_of_the_allocation(build, aclnn_program, tmp_path):
    (source := tmp_path / "touch.c").write_text("""#include <acl/acl.h>
static int *make(void) { void *p; aclrtMalloc(&p, 4, ACL_MEM_MALLOC_HUGE_FIRST); return p; }
static int peek(int *p) { return *p; }
int main(void) { aclrtSetDevice(0); return peek(make()); }
""")
    done = aclnn_program(build(source), expect="host-touched-device", returncode=None)
    (finding,) = done.findings
    assert functions(finding.stack) == ["peek", "main"]
    assert functions(finding.earlier_stack) == ["make", "main"]


def test_without_debug_information_the_stack_has_the_functions(build, aclnn_program, tmp_path):
    (source := tmp_path / "plain.c").write_text(HELPER + "int main(void) { choose(); }")
    (finding,) = aclnn_program(build(source, "-g0"), expect="invalid-value").findings
    assert functions(finding.stack) == ["choose", "main"]


@pytest.mark.parametrize(
    ("folder", "expected"),
    [("mine", ["choose", "step", "<module>"]), ("site-packages", ["step", "<module>"])],
)
def test_a_library_under_python(build, aclnn_program, tmp_path, folder, expected):
    (source := tmp_path / "helper.c").write_text(HELPER)
    (tmp_path / folder).mkdir()
    library = build(source, "-shared", "-fPIC").rename(tmp_path / folder / "helper.so")
    code = f"import ctypes\ndef step(): ctypes.CDLL({str(library)!r}).choose()\nstep()"
    (finding,) = aclnn_program(sys.executable, "-c", code, expect="invalid-value").findings
    assert functions(finding.stack) == expected
    assert (finding.inside and finding.inside.function) == (None if folder == "mine" else "choose")


def refused():
    raw.aclrtSetDevice(9)


def through_a_helper():
    refused()


@pytest.fixture
def installed(tmp_path):
    (tmp_path / "site-packages").mkdir()
    (file := tmp_path / "site-packages/vendored.py").write_text(
        "from aclnn_emu import raw\ndef choose(): raw.aclrtSetDevice(9)\ndef call(f): f()"
    )
    return runpy.run_path(str(file))


def test_installed_frames_give_way(npu, installed):
    def step():
        installed["choose"]()

    installed["call"](step)
    (finding,) = npu.findings
    assert functions(finding.stack) == ["step", "test_installed_frames_give_way"]
    assert (finding.place, finding.inside.function) == (finding.stack[0], "choose")
    assert finding.explain == "aclnn-emu explain invalid-value --lang python"


def test_with_no_frame_of_the_users_the_package_is_named(aclnn_program, tmp_path):
    (tmp_path / "site-packages").mkdir()
    (file := tmp_path / "site-packages/tool.py").write_text(
        "from aclnn_emu import raw\nraw.aclrtSetDevice(9)"
    )
    (finding,) = aclnn_program(sys.executable, file, expect="invalid-value").findings
    assert (finding.place.file, finding.place.line, finding.inside) == (str(file), 2, None)


def test_repeats_fold_and_name_their_other_callers(npu):
    through_a_helper()
    line = sys._getframe().f_lineno
    for _ in range(2):
        through_a_helper()
    (finding,) = npu.findings
    assert (finding.count, finding.stack[2].line) == (3, line - 1)
    assert [place.line for place in finding.other_callers] == [line + 2]
    assert f"test_stacks.py:{line + 2} in" in str(finding).partition("also from")[2]


def test_equal_code_in_two_files_is_told_apart(npu):
    for file in ("a.py", "b.py"):
        exec(compile("raw.aclrtSetDevice(9)", file, "exec"))
    assert [finding.place.file for finding in npu.findings] == ["a.py", "b.py"]


def test_a_deep_stack_is_cut(npu):
    code = "".join(f"def f{n}(): f{n + 1}()\n" for n in range(200))
    exec(f"{code}f200 = refused\nf0()", {"refused": refused})
    assert len(npu.findings[0].stack) == MAX_FRAMES


def test_calls_from_one_site_are_equal_even_once_it_is_forgotten(npu, monkeypatch):
    monkeypatch.setattr("emu_core.stacks.current._REMEMBERED", 0)
    first, second = [npu.empty_tensor(1) and npu.machine.call for _ in range(2)]
    assert first is not second
    assert len({first, second}) == 1


def test_a_call_keeps_no_variable_alive(npu):
    class Local:
        pass

    def step():
        local = Local()
        refused(), npu.empty(4)
        return weakref.ref(local)

    gc.disable()
    try:
        assert step()() is None
    finally:
        gc.enable()


@pytest.mark.parametrize(
    ("place", "silenced"),
    [
        ("refused", True),
        ("through_a_helper", False),
        ("under:through_a_helper", True),
        ("under:refused", True),
        ("under:vendored.py:3", True),
        ("vendored.py", False),
        ("under:elsewhere.py", False),
    ],
)
def test_only_under_silences_by_a_caller(installed, place, silenced):
    with Session(silence=[f"invalid-value@{place}"]) as npu:
        installed["call"](through_a_helper)
    assert ids(npu) == ["invalid-value"] * (not silenced)


@pytest.mark.parametrize("place", ["vendored.py", "test_stacks.py"])
def test_a_packages_call_is_silenced_at_either_place(installed, place):
    with Session(silence=[f"invalid-value@{place}"]) as npu:
        installed["choose"]()
    assert ids(npu) == []


def test_a_sweep_tells_one_callers_leak_from_anothers():
    def allocate():
        return raw.aclrtMalloc(8, 0)[0]

    def program(npu):
        allocate()
        if (memory := allocate()) and not raw.aclrtMemset(memory, 8, 0, 8):
            raw.aclrtFree(memory)

    (unclean,) = [outcome for outcome in Session.sweep(program) if not outcome.clean]
    assert unclean.target.call == "aclrtMemset"
    assert f"called from {__file__}:{program.__code__.co_firstlineno + 2}" in str(unclean)
