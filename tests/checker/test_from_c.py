from pathlib import Path

import pytest

SOURCE = Path(__file__).with_name("programs") / "bugs.cpp"
BUGS = {
    "unordered": ["race"],
    "early-read": ["pinned-read-early"],
    "thread": ["no-context"],
    "lifetime": ["spent-executor"],
    "short-workspace": ["workspace-short"],
    "refused": ["dtype-unsupported", "unwritten-download"],
    "bad-contents": ["index-out-of-range"],
    "teardown": ["invalid-free", "leak"],
    "cudnn-unordered": ["race"],
    "cudnn-leak": ["leak"],
    "cudnn-scale": ["scale-type"],
}


@pytest.fixture(scope="module")
def program(build):
    return build(SOURCE)


@pytest.mark.parametrize("bug", BUGS)
def test_a_bug_is_reported_at_its_line(program, aclnn_program, cudnn_program, bug):
    run = cudnn_program if bug.startswith("cudnn") else aclnn_program
    place = run(program, bug, expect=BUGS[bug]).findings[0].place
    assert place.file == str(SOURCE)
    assert bug in SOURCE.read_text().splitlines()[place.line - 1].partition("//")[2].split()


def test_mended_they_draw_nothing(program, aclnn_program, cudnn_program):
    assert not aclnn_program(program, "any", "mended").findings
    assert not cudnn_program(program, "cudnn", "mended").findings


def test_with_no_debug_information_the_place_is_the_function(build, aclnn_program):
    (finding,) = aclnn_program(build(SOURCE, "-g0"), "unordered", expect="race").findings
    assert (finding.place.line, finding.place.function.partition("(")[0]) == (0, "with_acl")


def test_a_stripped_function_does_not_get_its_neighbours_name(build, aclnn_program, tmp_path):
    (source := tmp_path / "stripped.c").write_text("""
#include <acl/acl.h>
void exported(void) { aclrtSetDevice(8); }
static void hidden(void) { aclrtSetDevice(9); }
int main(void) { exported(); hidden(); }
""")
    findings = aclnn_program(build(source, "-s", "-rdynamic"), expect="invalid-value").findings
    assert [finding.place.function for finding in findings] == ["exported", ""]
