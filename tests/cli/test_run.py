import json
import signal
import subprocess
import sys

import pytest

from tests.support import ROOT, cli

PRELUDE = "import os, aclnn_emu\nfrom aclnn_emu.raw import *\naclrtSetDevice(0)\n"
ERROR, WARNING, NOTE = "aclrtFree(64)", "aclrtFree(None)", "aclInit(None), aclInit(None)"


@pytest.fixture
def run(homes, tmp_path):
    """Runs Python code under the command. Gives the process and the report."""

    def run_code(code, *flags, name="program.py"):
        (script := tmp_path / name).write_text(PRELUDE + code)
        report = tmp_path / "a 'report'.json"
        done = cli("aclnn_emu", "run", "--report", report, *flags, "--", sys.executable, script)
        return done, json.loads(report.read_text())

    return run_code


@pytest.mark.parametrize(
    ("code", "flags", "exit_code"),
    [
        (ERROR, [], 1),
        (f"{ERROR}; exit(7)", [], 7),
        (WARNING, [], 0),
        (WARNING, ["--strict"], 1),
        (NOTE, ["--strict"], 0),
        (ERROR, ["--silence", "race", "--silence", "invalid-free@program.py:4"], 0),
    ],
)
def test_exit_codes(run, code, flags, exit_code):
    assert run(code, *flags)[0].returncode == exit_code


def test_the_report_and_the_printed_findings(run, tmp_path):
    name = '<b>my "file".py'
    done, report = run("p, _ = aclrtMalloc(8, 0)\nfor _ in range(1001): aclrtFree(p)", name=name)
    assert (report["version"], report["exit_code"]) == (1, 0)
    (finding,) = report["findings"]
    place = {"file": str(tmp_path / name), "line": 5, "function": "<module>"}
    assert finding == {
        "id": "invalid-free",
        "severity": "error",
        "call": "aclrtFree",
        "argument": "devPtr",
        "ranks": [],
        "value": finding["value"],
        "message": finding["message"],
        "place": place,
        "earlier_call": "aclrtFree",
        "earlier_place": place,
        "fix": finding["fix"],
        "count": 1000,
        "stack": [place],
        "earlier_stack": [place],
        "other_callers": [],
        "inside": None,
        "tensors": {},
        "explain": "aclnn-emu explain invalid-free --lang python",
    }
    assert finding["message"].startswith(f"devPtr is {finding['value']}, in the 8-byte")
    assert finding["fix"].startswith("Free each allocation once")
    assert done.stderr.count("[invalid-free]") == 1
    assert "(1000 times)" in done.stderr
    assert done.stderr.splitlines()[-1].startswith("aclnn-emu: 1 error.")


def test_the_report_is_written_after_a_crash(run):
    done, report = run(f"{ERROR}\nos.kill(os.getpid(), 9)")
    assert (done.returncode, report["exit_code"]) == (137, 137)
    assert [finding["id"] for finding in report["findings"]] == ["invalid-free"]


def test_child_processes_are_folded_in(run):
    code = f"""
import subprocess, sys
def mistake(): {ERROR}
mistake()
if len(sys.argv) == 1:
    subprocess.run([sys.executable, __file__, "again"])
    if os.fork() == 0:
        mistake()
        os._exit(0)
    os.wait()
"""
    (finding,) = run(code)[1]["findings"]
    assert (finding["count"], len(finding["other_callers"])) == (3, 1)


def test_a_terminated_run_still_reports(homes, tmp_path):
    code = f"{PRELUDE}{ERROR}\nprint(flush=True)\ninput()"
    command = [sys.executable, "-m", "aclnn_emu", "run", "--report", tmp_path / "r", "--"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*command, sys.executable, "-c", code], **pipes) as process:
        process.stdout.readline()
        process.terminate()
        assert process.wait() == 128 + signal.SIGTERM
    assert len(json.loads((tmp_path / "r").read_text())["findings"]) == 1


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--report", "/no/such/folder/r.json"], "cannot write /no/such/folder/r.json"),
        (["--timeline", "."], "Is a directory"),
        (["--silence", "leek"], "did you mean leak"),
        (["--fail", "aclrtMaloc"], "did you mean aclrtMalloc"),
        (["--fail", "aclrtMalloc:first"], "FUNCTION[:N][=STATUS]"),
        (["--fail", "aclrtMalloc:0"], "counted from 1"),
        (["--fail", "aclrtMalloc=0"], "no failing status"),
        (["--fail", "aclDataTypeSize"], "no way to report a failure"),
        (["--fault", "aclnnAdd=1"], "cannot be chosen"),
    ],
)
def test_what_is_refused_before_anything_runs(homes, flags, words):
    done = cli("aclnn_emu", "run", *flags, "--", "echo", "ran")
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.fixture(scope="module")
def scatter(build):
    return build(ROOT / "samples/c/scatter.c")


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--fail", "aclrtMalloc:4"], "returned 207001"),
        (["--fail", " ACLRTMEMCPY : 2 = acl_error_rt_param_invalid"], "returned 107000"),
        (["--fail", "aclCreateTensor:2"], "indices is NULL"),
        (["--fault", "*"], "aclrtSynchronizeStream(stream) returned 507035"),
        (["--memory", "1MiB"], "returned 207001"),
    ],
)
def test_injection_reaches_a_c_program(scatter, flags, words):
    done = cli("aclnn_emu", "run", *flags, "--", scatter)
    assert done.returncode == 1
    assert words in done.stderr


def test_an_injection_that_never_happens_says_so(scatter):
    assert (
        "never happened" in cli("aclnn_emu", "run", "--fail", "aclrtMalloc:9", "--", scatter).stderr
    )


def test_the_trace_shows_arguments_the_plan_and_the_work(scatter):
    trace = cli("aclnn_emu", "run", "--trace", "--", scatter).stderr
    for words in (
        "aclrtMalloc(size=24, policy=ACL_MEM_MALLOC_HUGE_FIRST) = ACL_SUCCESS, devPtr=0x",
        "    plan: workspace: 512 bytes for sorting the indices\n",
        "queued on stream 1 of device 0: reads indices, reads updates, writes elements of varRef",
        "= ACL_SUCCESS\n    ran aclnnScatterNdUpdate on stream 1 of device 0\n",
    ):
        assert words in trace


def test_sweep_finds_the_error_path_that_leaks(homes, tmp_path):
    code = f"""{PRELUDE}
first, failed = aclrtMalloc(8, 0)
if failed: exit(1)
second, failed = aclrtMalloc(8, 0)
if failed: exit(1)
aclrtFree(first), aclrtFree(second)
"""
    done = cli("aclnn_emu", "sweep", "--", sys.executable, "-c", code)
    assert done.returncode == 1
    assert [line.partition(" at ")[0] for line in done.stdout.splitlines()] == [
        "aclrtSetDevice:1",
        "aclrtMalloc:1",
        "aclrtMalloc:2",
        "    [leak] aclrtMalloc",
        "3 calls were failed in turn, and 1 of those runs were not clean",
    ]
