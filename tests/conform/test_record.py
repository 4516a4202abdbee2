"""Recording our own libraries, and a copy of them with planted differences."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from attrs import evolve

from aclnn_emu import raw
from aclnn_emu.conform import recording, seeds
from aclnn_emu.conform.calls import LISTS, Result
from aclnn_emu.conform.emulator import Emulator
from aclnn_emu.conform.worker import Worker
from aclnn_emu.vendor.chips import A2
from emu_core.cli.run import CommandError
from tests.aclnn.support import contiguous

SMALL = ["--op", "abs,nonzero", "--valid-only"]


def test_our_own_libraries_show_no_difference(conform, homes, tmp_path, monkeypatch):
    path, operators = tmp_path / "own.jsonl", "add,Nonzero,einsum,foreachAddScalarList,randperm"
    monkeypatch.setenv("ASCEND_HOME_PATH", str(homes["aclnn"]))
    monkeypatch.setenv("ACLNN_EMU_SOC", "310P")
    code, _, err = conform("record", path, "--op", operators, "--device", 1)
    assert code == 0
    assert "[1/5] aclnnAdd" in err
    found = recording.read(path)
    assert (found.header.chip, found.header.cann) == ("Ascend310P3", "9.1.0")
    results = [result for _, result in found.calls]
    assert {(0, 0, 0), (161001,), (161002,)} <= {result.statuses for result in results}
    assert any(result.shapes for result in results)
    assert any(result.workspace for result in results)
    assert all(result.passed or result.message for result in results)

    monkeypatch.setenv("ACLNN_EMU_FAIL", "aclnnAdd")  # `check` takes none of the user's settings
    monkeypatch.setenv("ACLNN_EMU_SOC", "A2")
    code, out, _ = conform("check", path)
    assert code == 0, out
    assert "on the emulator's own libraries, not on an NPU. Replayed as Ascend310P3" in out
    assert f"Compared {len(results)} calls of 5 operators: no differences." in out


def from_python(npu, call):
    """What each tensor holds after the same call, made with no C in between."""
    placed = []

    def given(kind, value):
        if isinstance(value, tuple):
            return [given(LISTS.get(kind), item) for item in value]
        if value is None or kind not in ("aclTensor", "aclScalar"):
            return value
        if kind == "aclScalar":
            return value.storage()[0]
        placed.append(contiguous(npu, value.storage().reshape(value.shape), value.format))
        return placed[-1]

    npu.run(call.operator, *(given(a.kind, a.value) for a in call.arguments))
    return [tensor.buffer.numpy().tobytes() for tensor in placed]


def test_every_type_of_argument_arrives_as_it_does_from_python(conform, homes, npu, tmp_path):
    """A round trip cannot show this, as both of its halves would pass an argument wrongly."""
    ours = {n: p for n, p in seeds.prototypes().items() if A2 in getattr(raw, n).first.families}
    by_kind = {argument.kind: name for name, listed in ours.items() for argument in listed}
    names = ",".join([*by_kind.values(), "aclnnFlashAttentionScore"])  # more than fit in registers
    flags = ["--toolkit", homes["aclnn"], "--op", names, "--valid-only"]
    assert conform("record", tmp_path / "kinds.jsonl", *flags)[0] == 0
    seen = set()
    for call, result in recording.read(tmp_path / "kinds.jsonl").calls:
        if result.passed:
            after = [result.changed.get(name, was).stored() for name, _, was in call.tensors()]
            assert after == from_python(npu, call), call.operator
            seen |= {argument.kind for argument in call.arguments}
    assert seen == by_kind.keys()


@pytest.mark.slow
def test_planted_differences_are_found(conform, planted, tmp_path, monkeypatch):
    path, operators = tmp_path / "planted.jsonl", "abs,ceil,exp,floor,log,neg,sin,tanh"
    monkeypatch.setenv("PLANTED_HANG", str(tmp_path / "pid"))
    monkeypatch.setenv("ACLNN_EMU_FAULT", "aclnnTanh:2")
    flags = ["--toolkit", planted, "--op", operators, "--valid-only", "--timeout", 5]
    code, out, _ = conform("record", path, *flags)
    assert code == 0
    assert "22 calls of 8 operators (absent: 1, crash: 1, hang: 1)" in out

    code, out, _ = conform("check", path, "--json")
    found = json.loads(out)["differences"]
    assert code == 1
    assert [(each["operator"], each["kind"]) for each in found] == [
        *[(f"aclnn{name}", "fails_there") for name in ("Abs", "Exp", "Log", "Tanh")],
        *[("aclnnSin", "values")] * 3,
        *[("aclnnNeg", "workspace_there")] * 3,
        ("aclnnFloor", "absent_there"),
    ]
    starts = ["phase 1 gives 161002", "a crash in phase 2: signal 11", "a hang in phase 1"]
    for each, start in zip(found, [*starts, "the wait gives 507035"], strict=False):
        assert (each["here"], each["there"][: len(start)]) == ("passes", start)

    code, out, _ = conform("check", path, "--op", "sin", "--op", "aclnnCeil")
    assert (code, out.count("there: out has")) == (1, 3)
    assert "aclnnSin\n  other values or shapes: 3 calls\n" in out
    assert "aclnnCeil" not in out


def test_a_fault_in_a_replay_does_not_reach_the_next_call(homes):
    environment = os.environ | {"ACLNN_EMU_FAULT": "aclnnAbs:1"}
    with Worker(homes["aclnn"] / "lib64", environment, 0, 60, Emulator) as worker:
        results = [worker.run(call) for call in seeds.valid_calls("aclnnAbs")]
    assert [result.statuses[2] for result in results] == [507035, 0, 0]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].startswith("Z")
    except OSError:
        return True


@pytest.mark.parametrize(("how", "code"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_an_interruption_loses_only_the_call_in_flight(conform, planted, tmp_path, how, code):
    path, pid = tmp_path / "stopped.jsonl", tmp_path / "pid"
    flags = ["record", path, "--toolkit", planted / "lib64", "--op", "log", "--valid-only"]
    with subprocess.Popen(
        [sys.executable, "-m", "aclnn_emu", "conform", *flags],
        env=os.environ | {"PLANTED_HANG": str(pid)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as recorder:
        wait_until(lambda: pid.exists() and pid.read_text())
        with pytest.raises(CommandError, match="another process is recording"):
            recording.Writer(path, recording.read(path).header)
        recorder.send_signal(how)
    assert recorder.returncode == code
    wait_until(lambda: has_ended(int(pid.read_text())))
    assert "Resuming after call 1" in conform(*flags)[2]
    found = recording.read(path)
    assert [call for call, result in found.calls if result.passed] == seeds.valid_calls("aclnnLog")
    assert not found.unfinished


def test_a_torn_file_is_resumed_to_the_same_bytes(conform, homes, recorded, tmp_path):
    (path := tmp_path / "torn.jsonl").write_bytes(recorded[: len(recorded) // 2] + bytes(99))
    assert conform("record", path, "--toolkit", homes["aclnn"], *SMALL)[0] == 0
    assert path.read_bytes() == recorded


def test_an_operator_that_keeps_hanging_is_given_up(conform, homes, tmp_path, monkeypatch):
    monkeypatch.setattr(Worker, "run", lambda *_: Result(ending="hang"))
    _, out, _ = conform("record", tmp_path / "f", "--toolkit", homes["aclnn"], "--op", "abs")
    assert "(hang: 3, skipped: " in out


@pytest.mark.parametrize("name", ["chip", "cann", "seed", "recorder"])
def test_another_runs_recording_is_left_alone(recorded, tmp_path, name):
    (path := tmp_path / "other.jsonl").write_bytes(recorded)
    header = evolve(recording.read(path).header, **{name: 1})
    with pytest.raises(CommandError, match=f"cannot resume, as its {name} is"):
        recording.Writer(path, header)
    assert path.read_bytes() == recorded


def test_any_other_file_is_left_alone(conform, homes, tmp_path):
    (path := tmp_path / "notes.txt").write_text("my notes")
    code, _, err = conform("record", path, "--toolkit", homes["aclnn"], *SMALL)
    assert (code, path.read_text()) == (2, "my notes")
    assert "not the start of a recording" in err


def test_what_cannot_be_recorded_is_refused_before_a_file_is_made(conform, homes, tmp_path):
    (broken := tmp_path / "broken").mkdir()
    for name in ("libascendcl.so", "libopapi.so"):
        (broken / name).write_text("no library")
    for flags, cause in [
        (["--toolkit", tmp_path], "there is no libascendcl.so in"),
        (["--toolkit", broken], "libascendcl.so: file too short"),
        (["--toolkit", homes["aclnn"], "--device", 9], "aclrtSetDevice gave 107001"),
        (["--toolkit", homes["aclnn"], "--op", "softmux"], "did you mean aclnnSoftmax"),
    ]:
        code, _, err = conform("record", tmp_path / "file", *flags)
        assert code == 2
        assert cause in err
        assert not (tmp_path / "file").exists()


@pytest.mark.conform
def test_every_operator_makes_the_round_trip(conform, homes, tmp_path):
    path = tmp_path / "all.jsonl"
    assert conform("record", path, "--toolkit", homes["aclnn"])[0] == 0
    found = recording.read(path).calls
    assert not [call for call, result in found if result.ending]
    assert not [call for call, result in found if "[internal-error]" in result.message]
    code, out, _ = conform("check", path)
    assert code == 0, out
    assert f"of {len(seeds.prototypes())} operators: no differences" in out
