"""Operators that users declare themselves."""

import os
import runpy
import shutil
import textwrap
from pathlib import Path

import pytest

from aclnn_emu import AclError, Session, check, raw
from aclnn_emu.custom import loading
from emu_core.base.settings import SettingError
from tests.support import ROOT, cli, ids, run

SAMPLE = ROOT / "samples/custom"
PRELUDE = "from typing import Annotated\nfrom aclnn_emu.custom import *\n"
LISTS = """
@phase_one("aclnn_total.h", on={Family.A2})
def aclnnTotalGetWorkspaceSize(
    plan: Plan,
    biasOptional: Annotated[Tensor, In()] | None,
    xs: Annotated[TensorList, In()],
    out: Annotated[Tensor, Out()],
) -> None:
    plan.launch(kernel(sum), [plan.dense(x) for x in xs.members], out=plan.result(out))
aclnnTotal = phase_two(aclnnTotalGetWorkspaceSize)
"""


def written(tmp_path, source):
    (path := tmp_path / "ops.py").write_text(PRELUDE + textwrap.dedent(source).lstrip("\n"))
    return str(path)


def one_operator(body):
    return f"""
@phase_one("aclnn_mine.h")
def aclnnMineGetWorkspaceSize(plan: Plan, x: Annotated[Tensor, Out()]) -> None:
    {body}
aclnnMine = phase_two(aclnnMineGetWorkspaceSize)
"""


@pytest.fixture
def blend():
    return runpy.run_path(str(SAMPLE / "ops.py"))["aclnnBlendCustom"]


def test_the_sample_builds_and_runs_from_c(tmp_path):
    ops = tmp_path / 'my "own" ops?.py'
    shutil.copy(SAMPLE / "ops.py", ops)
    home = Path(cli("aclnn_emu", "home", "--ops", ops.name, cwd=tmp_path).stdout.strip())
    # Where the vendor's installer puts them, and so where build scripts look.
    package, program = home / "opp/vendors/customize/op_api", tmp_path / "blend"
    flags = [f"-I{home}/include", f"-I{package}/include", f"-L{package}/lib", f"-L{home}/lib64"]
    libraries = ["-lcust_opapi", "-lascendcl", "-lnnopbase", f"-Wl,-rpath,{home}/lib64"]
    built = run("cc", SAMPLE / "blend.c", "-o", program, *flags, *libraries)
    assert built.returncode == 0, built.stderr
    done = run(program, env={})
    assert (done.returncode, done.stdout, done.stderr) == (0, "1 5 9 13\n", "")
    done = cli("aclnn_emu", "run", "--ops", ops, "--fail", "aclnnBlendCustom", "--", program)
    assert "aclnnBlendCustom(workspace, size, executor, stream) returned 561000" in done.stderr


def test_it_runs_from_python_under_the_checker(npu, blend):
    x, out = npu.tensor([0, 8], "f2"), npu.empty_tensor(2, "f2")
    npu.run(blend, x, npu.tensor([4, 4], "f2"), 0.25, out)
    assert (out.numpy().tolist(), ids(npu)) == ([1, 7], [])
    npu.run(blend, x, npu.empty_tensor(2, "f2"), 0.25, out)
    assert ids(npu) == ["unwritten-read"]
    assert "aclnnBlendCustom" not in npu.api.functions


def test_a_short_workspace_is_refused(npu, blend):
    x = npu.tensor([1.0], "f4")
    size, executor = check(blend.first(x, x, 0.5, npu.empty_tensor(1)))
    assert blend(npu.empty(size, "u1"), size - 1, executor, None) == 161002


def test_addresses_change_by_position_and_not_by_tensor(npu, tmp_path):
    total = loading.load(written(tmp_path, LISTS))["aclnnTotal"]
    a, b, out, other = (npu.tensor([n], "f4") for n in (1, 20, 0, 0))
    xs, large = raw.aclCreateTensorList([a, b], 2), npu.buffer([300], "f4")
    _, executor = check(total.first(None, xs, out))
    check(raw.aclSetAclOpExecutorRepeatable(executor))

    def launch():
        check(total(None, 0, executor, npu.stream))
        return out.buffer.numpy().item(), other.buffer.numpy().item()

    check(raw.aclSetRawTensorAddr(a, large))
    assert launch() == (21, 0)
    check(raw.aclSetInputTensorAddr(executor, 2, a, large))  # which is b's place
    assert launch() == (301, 0)
    check(raw.aclSetDynamicInputTensorAddr(executor, 1, 0, xs, large))
    check(raw.aclSetTensorAddr(executor, 3, out, other.buffer))
    assert launch() == (301, 600)
    assert not npu.findings
    assert raw.aclSetInputTensorAddr(executor, 0, a, large) == 161002
    assert "NULL in phase 1" in raw.aclGetRecentErrMsg()
    assert raw.aclSetInputTensorAddr(executor, 3, a, large) == 161002
    assert raw.aclSetOutputTensorAddr(executor, 1, out, large) == 161002
    assert raw.aclSetDynamicInputTensorAddr(executor, 2, 0, xs, large) == 161002


def test_a_chip_that_it_was_not_built_for_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv(loading.VARIABLE, written(tmp_path, LISTS))
    with Session("310P") as npu, pytest.raises(AclError, match="Ascend310P3 lacks aclnnTotal"):
        npu.run("aclnnTotal", None, [], npu.empty_tensor(1))


@pytest.mark.parametrize(
    ("body", "status"),
    [("x.shape[3]", 561000), ("plan.launch(kernel(lambda: [][0]), out=plan.result(x))", 507035)],
)
def test_an_exception_in_a_body_is_placed_at_its_line(npu, tmp_path, body, status):
    file = written(tmp_path, one_operator(body))
    with pytest.raises(AclError, match=f"{file}:5: IndexError") as raised:
        npu.run(loading.load(file)["aclnnMine"], npu.empty_tensor(1))
    assert (raised.value.status, ids(npu)[0]) == (status, "stand-in")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("pass", "pass pass", ":5: SyntaxError"),
        ("Annotated[Tensor, Out()]", "Tensor", ":3: TypeError: an aclTensor. needs In, Out"),
        ("Annotated[Tensor, Out()]", "int", ":3: TypeError: .* which C type"),
        ("Annotated[Tensor, Out()]", "Tensr", ":4: NameError"),
        (": Annotated[Tensor, Out()]", "", ":3: TypeError: x has no annotation"),
        ('("aclnn_mine.h")', "", ":3: TypeError: phase_one takes the name of a header"),
        ("aclnn_mine.h", "../mine.h", ":3: ValueError: the header is"),
        ("aclnnMineGetWorkspaceSize", "mine", ":3: ValueError: mine must be named"),
        ("aclnnMine = ", "# ", ":3: ValueError: add the line aclnnMine = phase_two"),
        ("@", "# ", ":6: TypeError: phase_two takes"),
    ],
)
def test_a_mistake_in_the_file_is_placed_at_its_line(tmp_path, old, new, words):
    with pytest.raises(SettingError, match=words):
        loading.configured(written(tmp_path, one_operator("pass").replace(old, new)))


def test_the_file_loads_however_it_was_saved(tmp_path):
    text = "from __future__ import annotations\n" + PRELUDE + LISTS
    (path := tmp_path / "ops.py").write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert "aclnnTotal" in loading.configured(f" {path} ")


def test_a_bad_file_stops_the_command_before_anything_runs(tmp_path):
    for file, words in [("absent.py", "no such file"), (written(tmp_path, ""), "no operator")]:
        done = cli("aclnn_emu", "run", "--", "echo", env=os.environ | {loading.VARIABLE: file})
        assert (done.returncode, done.stdout) == (2, "")
        assert words in done.stderr


STEPS = """
@phase_one("aclnn_steps.h")
def aclnnStepsGetWorkspaceSize(
    plan: Plan, x: Annotated[Tensor, In()], y: Annotated[Tensor, Out()], z: Annotated[Tensor, Out()]
) -> None:
    safe = dict(kind=Kind.POINTWISE)
    def step(source, out, **kind):
        plan.launch(kernel(lambda x: x + 1), plan.dense(source), out=plan.result(out), **kind)
    def fill(out):
        plan.launch(kernel(lambda: 7), out=plan.result(out), kind=Kind.FILL)
    {}
aclnnSteps = phase_two(aclnnStepsGetWorkspaceSize)
"""


@pytest.mark.parametrize(
    ("body", "allowed"),
    [
        ("step(x, y, **safe); fill(z)", True),
        ("fill(z); step(x, y, **safe)", True),
        ("step(x, z); step(x, y, **safe)", True),
        ("step(x, y); fill(z)", False),
        ("step(x, y); step(x, z, **safe)", False),
        ("step(x, y, **safe); step(x, z, **safe)", False),
        ("fill(y); step(x, z, **safe)", False),
    ],
)
def test_an_output_may_replace_an_input_only_in_a_safe_last_use(npu, tmp_path, body, allowed):
    steps = loading.load(written(tmp_path, STEPS.format(body)))["aclnnSteps"]
    x = npu.tensor([1, 2], "f4")
    npu.run(steps, x, x, npu.empty_tensor(2))
    assert ids(npu) == ([] if allowed else ["overlap"])
    assert not allowed or x.numpy().tolist() == [2, 3]
