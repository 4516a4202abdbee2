"""Each id's page: its wrong example draws the finding, and its right one draws none."""

import contextlib
import importlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

from emu_core.cli import explain
from emu_core.findings.rules import Rule
from emu_core.session.errors import StatusError
from tests.support import cli

PACKAGES = ["aclnn_emu", "cudnn_emu"]
EXAMPLES = [
    (package, rule)
    for package in PACKAGES
    for rule in Rule
    if explain.examples(package, rule, "python")
]
# Other tests draw these, which end or fork the process, need a kernel, or are not its doing.
WITHOUT_EXAMPLE = {
    Rule.HOST_TOUCHED_DEVICE,
    Rule.BAD_SETTING,
    Rule.NO_DEVICE,
    Rule.INTERNAL_ERROR,
    Rule.LIMIT_REACHED,
    Rule.LONG_WAIT,
    Rule.LATER_RELEASE,
    Rule.MISSING_OPERATOR,
    Rule.HOST_EVENTS_ONLY,
    Rule.USE_AFTER_FORK,
    Rule.DIVERGENT_BARRIER,
    Rule.KERNEL_ABORTED,
}
# From C, one needs a flag of `run` and the other needs nvcc.
ONLY_IN_PYTHON = {Rule.CALLBACK_RAISED, Rule.INJECTED, Rule.STAND_IN}
C_EXAMPLES = [(package, rule) for package, rule in EXAMPLES if rule not in ONLY_IN_PYTHON]
LIBRARIES = {
    "aclnn": ["-lascendcl", "-lnnopbase", "-lopapi", "-lhccl"],
    "cudnn": ["-lcudnn", "-lcudart"],
}


def drawn_by(package, code):
    names = {}
    exec(compile(explain.pages(package)["prelude"], "prelude", "exec"), names)
    session = names.get("npu") or names["gpu"]
    session.silence("leak@prelude")
    try:
        with contextlib.suppress(StatusError):
            exec(code, names)
    finally:
        with contextlib.suppress(StatusError):
            session.__exit__(None, None, None)
    return [finding.id for finding in session.findings]


@pytest.mark.parametrize(
    ("package", "rule"), EXAMPLES, ids=lambda value: getattr(value, "id", value)
)
def test_the_examples(package, rule, monkeypatch):
    monkeypatch.setenv("ACLNN_EMU_PATIENCE", "0.2")  # a test worker has a thread that reads a pipe
    wrong, right = explain.examples(package, rule, "python")
    assert rule.id in drawn_by(package, wrong)
    assert drawn_by(package, right) == []


@pytest.fixture(scope="module")
def drawn_in_c(homes, tmp_path_factory):
    """Each program is built as a library, so that one process can run them all."""

    def build_and_run(package, code):
        home = homes[api := package.removesuffix("_emu")]
        library = tmp_path_factory.mktemp("example") / "example.so"
        flags = ["-std=c11", "-Wall", "-Werror", "-Wno-unused-variable", "-shared", "-fPIC"]
        flags += [f"-I{home}/include", f"-L{home}/lib64", f"-Wl,-rpath,{home}/lib64,-z,defs"]
        command = ["cc", *flags, "-pthread", "-xc", "-", "-o", library, *LIBRARIES[api]]
        subprocess.run(command, input=explain.program(package, "c", code).encode(), check=True)
        print(json.dumps([package, str(library)]), file=runner.stdin, flush=True)
        return json.loads(runner.stdout.readline())

    command = [sys.executable, Path(__file__).with_name("programs") / "run_mains.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as runner:
        yield build_and_run


@pytest.mark.parametrize(
    ("package", "rule"), C_EXAMPLES, ids=lambda value: getattr(value, "id", value)
)
def test_the_examples_in_c(drawn_in_c, package, rule):
    wrong, right = explain.examples(package, rule, "c")
    assert rule.id in drawn_in_c(package, wrong)
    assert drawn_in_c(package, right) == []


@pytest.mark.parametrize("package", PACKAGES)
def test_no_example_in_c_goes_untested(package):
    tested = {rule.id for owner, rule in C_EXAMPLES if owner == package}
    assert set(explain.pages(package, "explain_c.toml")["examples"]) == tested


@pytest.mark.parametrize(
    ("flags", "in_c", "in_python"),
    [([], True, True), (["--lang", "C"], True, False), (["--lang", "python"], False, True)],
)
def test_the_language_is_chosen(flags, in_c, in_python):
    page = cli("aclnn_emu", "explain", "race", *flags).stdout
    assert ("add(x, x, out);\n" in page, "add(x, x, out)\n" in page) == (in_c, in_python)
    assert ("int main(void)" in page) == (not in_python)
    assert "Fix: Call aclrtSynchronizeStream" in page


def test_an_example_that_c_lacks_is_shown_in_python():
    assert "npu.fail(" in cli("aclnn_emu", "explain", "injected", "--lang", "c").stdout


def test_every_id_has_a_page_and_an_example():
    assert set(explain.pages("emu_core")) == {rule.id for rule in Rule}
    assert set(Rule) - {rule for _, rule in EXAMPLES} == WITHOUT_EXAMPLE


@pytest.mark.parametrize("package", PACKAGES)
def test_statuses_are_explained_under_their_own_names(package):
    raw = importlib.import_module(f"{package}.raw")
    assert all(getattr(raw, name).name == name for name in explain.pages(package)["statuses"])


@pytest.mark.parametrize(
    ("package", "topic", "words"),
    [
        ("aclnn_emu", "[Unwritten_Read]", "Wrong:\n    add(out, x, out)"),
        ("aclnn_emu", "107002", "ACL_ERROR_RT_CONTEXT_NULL (107002)\n\nThis thread has no device"),
        ("cudnn_emu", "cudnn_status_mapping_error", "another device"),
        ("cudnn_emu", "700", "cudaErrorIllegalAddress"),
    ],
)
def test_the_command(package, topic, words):
    assert words in cli(package, "explain", topic).stdout


def test_an_unknown_id_is_refused_with_the_nearest():
    done = cli("aclnn_emu", "explain", "raec")
    assert (done.returncode, done.stdout) == (2, "")
    assert "did you mean race" in done.stderr
