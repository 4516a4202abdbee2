"""The exit code of `run` is true however the command starts, and leaves, its processes."""

import json
import os
import shlex
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from emu_core.base import link
from tests.support import ROOT, run

PYTHON = shlex.quote(sys.executable)
PRELUDE = "import os, sys\nfrom aclnn_emu.raw import *\naclrtSetDevice(0)\n"
ERROR = "aclrtFree(64)"
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | {"text": True}


def emulator(*arguments, package="aclnn_emu", **limits):
    """The command line, with shorter limits for what is left in the background."""
    code = (
        f"from {package}.__main__ import main; from emu_core.cli import sweep, process_tree\n"
        f"for module in sweep, process_tree: vars(module).update({limits!r})\nexit(main())"
    )
    return [sys.executable, "-c", code, *map(str, arguments)]


def python(code):
    return f"{PYTHON} -c {shlex.quote(PRELUDE + code)}"


def is_alive(pid_file):
    return Path("/proc", pid_file.read_text().strip()).exists()


@pytest.fixture(scope="module")
def program(build):
    return build(ROOT / "tests/cli/programs/endings.c")


@pytest.fixture
def folder(program, tmp_path, monkeypatch):
    """The current one. It has ./program, and the process named in ./pid ends with the test."""
    (tmp_path / "program").symlink_to(program)
    monkeypatch.chdir(tmp_path)
    yield tmp_path
    if (pid := tmp_path / "pid").exists() and is_alive(pid):
        os.kill(int(pid.read_text()), signal.SIGKILL)


@pytest.fixture
def shell(folder):
    """Runs a script under `run`. Gives the process, with the report and its findings' ids."""

    def run_script(script, *flags, **options):
        done = run(*emulator("run", "--report", "r", *flags, "--", "sh", "-c", script, **options))
        done.report = json.loads((folder / "r").read_text())
        done.ids = [finding["id"] for finding in done.report["findings"]]
        return done

    return run_script


@pytest.mark.parametrize(
    "script",
    [
        "env -i ./program wrong",
        "./program clearenv start wrong",
        "./program start close wrong",
        "./program start no-descriptors wrong",
        "./program wrong _exit",
        "./program wrong exec",
        "./program fork wrong",
        "./program start close fork clearenv wrong",
        f"{PYTHON} -c \"import subprocess; subprocess.run(['./program', 'wrong'], env={{}})\"",
        f'rm "${link.VARIABLE}" && ./program wrong',
        f'rm "${link.VARIABLE}" && env -i ./program wrong',
        f"{link.VARIABLE}=/of/a/run/long/ago ./program wrong",
        "./program wrong &",
        "(sleep 0.5; env -i setsid -f ./program wrong) >/dev/null 2>&1 &",
        "./program start wrong >&- 2>&-",
    ],
)
def test_a_finding_arrives(shell, script):
    done = shell(script)
    assert (done.returncode, done.ids.count("invalid-free")) == (1, 1)
    assert done.stderr.count("[invalid-free]") == 1
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("needs", "script"),
    [
        ("unshare -rn true", "unshare -rn env -i ./program wrong"),
        ("unshare -rnpf --mount-proc true", "unshare -rnpf --mount-proc ./program wrong"),
        ("./program setuid", "./program start setuid wrong"),
        ("./program setuid", "./program start setuid close wrong"),
    ],
)
def test_a_finding_arrives_from_a_sandbox(shell, needs, script):
    if run("sh", "-c", needs).returncode:
        pytest.skip(f"`{needs}` is not allowed here")
    done = shell(script)
    assert (done.returncode, done.ids) == (1, ["invalid-free"])


def test_a_correct_program_passes_in_silence(shell):
    done = shell("env -i ./program start; ./program start &")
    assert (done.returncode, done.stderr, done.report["processes"]) == (0, "", 2)


def test_a_file_that_takes_the_links_number_is_left_alone(shell, folder):
    done = shell("./program start close files wrong")
    assert (done.ids, (folder / "file").read_text()) == (["invalid-free"], "")


def test_settings_outlive_the_environment(shell):
    chip = python("print(aclrtGetSocName())")
    script = f"env -i ./program wrong; env -i {chip}; env -i ACLNN_EMU_SOC=A3 {chip}"
    done = shell(
        f"{script}; env -u ACLNN_EMU_SOC {chip}", "--soc", "310P", "--silence", "invalid-free"
    )
    assert done.returncode == 0
    assert done.stdout.split() == ["Ascend310P3", "Ascend910_9391", "Ascend910B3"]


def test_the_other_apis_run_hears_it(shell):
    assert shell("./program wrong", package="cudnn_emu").returncode == 1


@pytest.mark.parametrize("inner", ["aclnn_emu run", "cudnn_emu run"])
@pytest.mark.parametrize("output", ["", "2>/dev/null"])
def test_both_of_two_nested_runs_fail_and_the_finding_shows_once(shell, inner, output):
    done = shell(f"{PYTHON} -m {inner} -- env -i ./program wrong {output}; echo $?")
    assert (done.returncode, done.stdout, done.report["processes"]) == (1, "1\n", 1)
    assert [finding["count"] for finding in done.report["findings"]] == [1]
    assert done.stderr.count("[invalid-free]") == 1


def test_the_outer_run_takes_over_from_one_that_is_killed(shell):
    code = f"""
inner = os.getppid()
os.unlink(os.environ[{link.VARIABLE!r}]), os.kill(inner, 9)
while os.path.exists(f"/proc/{{inner}}"): pass  # until its last thread has closed the socket
{ERROR}"""
    assert shell(f"{PYTHON} -m aclnn_emu run -- {python(code)}; true").ids == ["invalid-free"]


def test_a_run_hears_nothing_of_the_processes_beside_it(folder):
    with subprocess.Popen(emulator("run", "--", "sh", "-c", "echo; cat"), **PIPES) as beside:
        beside.stdout.readline()
        alone = run("./program", "wrong", env={})
        assert run(*emulator("run", "--", "env", "-i", "./program", "wrong")).returncode == 1
        said = beside.communicate()[1]
    assert "[invalid-free]" in alone.stderr
    assert beside.returncode == 0
    assert said == "aclnn-emu: no process used the emulator, so nothing was checked\n"


def test_a_socket_under_an_ancestors_name_is_not_believed(folder):
    with socket.socket(socket.AF_UNIX) as impostor:
        # The shell is the program's ancestor, but this process has the socket.
        script = "read go; env -i ./program wrong; true"
        with subprocess.Popen(["sh", "-c", script], **PIPES) as parent:
            impostor.bind(f"\0/{link.PREFIX}{parent.pid}-0")
            impostor.listen()
            assert "[invalid-free]" in parent.communicate("\n", timeout=60)[1]
        with impostor.accept()[0] as connection:
            assert connection.recv(1) == b""


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another user")
def test_another_users_process_is_turned_away(folder):
    script = f'echo "${link.VARIABLE}"; cat'
    with subprocess.Popen(emulator("run", "--", "sh", "-c", script), **PIPES) as host:
        knock = (
            "import os, socket, sys; os.setuid(65534); s = socket.socket(socket.AF_UNIX)\n"
            "s.connect('\\0' + sys.argv[1]); print(s.recv(1))"
        )
        assert run(sys.executable, "-c", knock, host.stdout.readline().strip()).stdout == "b''\n"
        host.communicate()


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another user")
def test_another_users_run_gets_findings_but_cannot_choose_settings(folder):
    code = """
import os
from emu_core.cli import listener, supervise
listen = listener.Listener._listen
def as_nobody(*arguments):
    os.seteuid(65534), listen(*arguments), os.seteuid(0)
listener.Listener._listen = as_nobody
command = ["env", "-i", "./program", "wrong"]
done = supervise.supervise("aclnn_emu", command, os.environ | {"ACLNN_EMU_SILENCE": "*"})
print(done.findings[0].id, *done.gaps)"""
    said = run(sys.executable, "-c", code).stdout
    assert said.startswith("invalid-free a process of another user did not get ACLNN_EMU_SILENCE")


def test_a_daemon_is_named_and_left_running(shell, folder):
    done = shell("setsid sleep 100 >&- 2>&- & echo $! >pid; ./program start", LONGEST_IDLE=0.2)
    assert done.returncode == 0
    assert "still running, and no longer watched: sleep (process " in done.stderr
    assert is_alive(folder / "pid")


def test_a_process_that_outlives_the_run_prints_its_own_findings(shell, folder):
    for name in ("ready", "go", "said"):
        os.mkfifo(name)
    late = python(f"open('ready', 'w').close(); open('go').read(); {ERROR}")
    said = os.open("said", os.O_RDONLY | os.O_NONBLOCK)
    assert shell(f"{late} >said 2>&1 & cat ready", LONGEST_IDLE=0.2).returncode == 0
    (folder / "go").write_text("")
    os.set_blocking(said, True)
    with os.fdopen(said) as lines:
        assert "[invalid-free]" in lines.read()


def test_a_process_that_is_still_at_work_is_no_pass(shell):
    os.mkfifo("ready")
    busy = python("open('ready', 'w').close()\nwhile True: aclrtSynchronizeDevice()")
    done = shell(f"{busy} >/dev/null 2>&1 & echo $! >pid; cat ready", LONGEST_WAIT=0.3)
    assert done.returncode == 2
    assert "uses the emulator and was still at work" in done.report["incomplete"][0]


def test_a_run_that_is_stopped_while_it_waits_is_no_pass(shell):
    orphaned = "while kill -0 $$; do sleep 0.05; done"
    done = shell(f"({orphaned}; kill $PPID; exec sleep 100) >/dev/null 2>&1 & echo $! >pid")
    assert done.returncode == 2
    assert "a signal ended the wait" in done.stderr


def test_a_child_that_the_shell_left_to_run_is_not_awaited(folder):
    line = shlex.join(emulator("run", "--", "./program", "start"))
    done = run("sh", "-c", f"sleep 100 >&- 2>&- & echo $! >pid; exec {line}")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_exit_code_survives_a_caller_that_ignores_its_children(folder):
    def ignore():
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)

    assert run(*emulator("run", "--", "sh", "-c", "exit 7"), preexec_fn=ignore).returncode == 7


def test_a_finding_that_cannot_be_sent_is_printed_and_is_no_pass(shell):
    done = shell("./program start close no-descriptors wrong")
    assert (done.returncode, done.ids) == (2, [])
    assert "[invalid-free]" in done.stderr
    assert "could not send a finding" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_function_that_cannot_be_loaded_is_no_pass(shell):
    done = shell("./program start no-descriptors operator")
    assert done.returncode == 2
    assert "Too many open files" in done.report["incomplete"][0]


def test_an_entry_that_cannot_be_read_is_no_pass(shell):
    done = shell(python("from emu_core.base import link; link.send('finding', {'new': 1})"))
    assert done.returncode == 2
    assert "another version of the emulator" in done.stderr


@pytest.mark.parametrize("flag", ["--report", "--timeline"])
@pytest.mark.parametrize(("path", "why"), [("out/r", "No such file"), ("/dev/full", "No space")])
@pytest.mark.parametrize(("step", "code"), [("wrong", 1), ("start", 2)])
def test_an_output_that_cannot_be_written_at_the_end(folder, flag, path, why, step, code):
    (folder / "out").mkdir()
    done = run(*emulator("run", flag, path, "--", "sh", "-c", f"rm -r out; ./program {step}"))
    assert done.returncode == code
    assert f"cannot write {path}: {why}" in done.stderr
    assert ("[invalid-free]" in done.stderr) == (step == "wrong")
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ["--", "sh", "-c", f'rm "${link.VARIABLE}"; kill -KILL $PPID'],
        ["--", "no such command"],
        ["--ops", "no such file", "--", "true"],
    ],
)
def test_an_earlier_report_never_stands_in(folder, arguments):
    (folder / "r").write_text('{"findings": []}')
    assert run(*emulator("run", "--report", "r", *arguments)).returncode
    assert not (folder / "r").exists()


def test_the_toolkits_programs_are_found_even_with_no_path(homes):
    variables = {name: value for name, value in os.environ.items() if name != "PATH"}
    for command in (["npu-smi", "info"], ["sh", "-c", "npu-smi info"]):
        assert "910B3" in run(*emulator("run", "--", *command), env=variables).stdout


EXPECTING = """
from aclnn_emu import Session
def mistake(times=1):
    for _ in range(times): aclrtFree(64)
with Session() as npu:
    with npu.expect("invalid-free"):
        {inside}
    {after}
"""


@pytest.mark.parametrize(
    ("inside", "after", "counts"),
    [
        ("mistake(100)", "pass", []),
        ("mistake(100)", "mistake(); os._exit(0)", [1]),
        ("with npu.expect('invalid-free'): mistake()", "mistake(2)", [2]),
        ("mistake(); os._exit(0)", "pass", [1]),
        ("mistake(); child = os.fork()", "os.wait() if child else os._exit(0); mistake()", [1]),
    ],
)
def test_only_what_was_expected_is_forgiven(shell, inside, after, counts):
    done = shell(python(EXPECTING.format(inside=inside, after=after)))
    assert [finding["count"] for finding in done.report["findings"]] == counts
    assert done.returncode == len(counts)


def test_a_test_answers_for_its_own_findings(shell, folder):
    (folder / "test_user.py").write_text(
        "import pytest\nfrom aclnn_emu import raw\n"
        "@pytest.mark.xfail(strict=True)\ndef test_session(aclnn): raw.aclrtFree(64)\n"
        "def test_program(aclnn_program):\n"
        "    aclnn_program('program', 'clearenv', 'fork', 'wrong', expect='invalid-free')\n"
    )
    done = shell(f"{PYTHON} -m pytest")
    assert (done.returncode, done.stderr, done.report["processes"]) == (0, "", 2)


def test_the_fixture_ends_a_hung_tree(aclnn_program, folder):
    with pytest.raises(pytest.fail.Exception, match="still running after 1 s"):
        aclnn_program("/bin/sh", "-c", "setsid sleep 100 & echo $! >pid; wait", timeout=1)
    assert not is_alive(folder / "pid")


HANGS = "env -i ./program start || { setsid sleep 100 & echo $! >pid; wait; }"


def test_sweep_ends_a_hung_tree_and_shows_its_progress(folder):
    done = run(*emulator("sweep", "--", "sh", "-c", HANGS, LEAST_PATIENCE=0))
    assert done.returncode == 1
    assert "still running after" in done.stdout
    assert done.stderr.splitlines()[-1] == "[1/1] failing aclrtSetDevice:1"
    assert not is_alive(folder / "pid")


def test_a_sweep_that_is_stopped_leaves_nothing_running(folder):
    script = HANGS.replace("wait", "kill $PPID; wait")
    done = run(*emulator("sweep", "--", "sh", "-c", script))
    assert done.returncode == 128 + signal.SIGTERM
    assert not is_alive(folder / "pid")
