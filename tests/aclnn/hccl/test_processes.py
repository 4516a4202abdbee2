"""Ranks that are processes, under `run`."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import zmq

from aclnn_emu import check, raw
from emu_core.ranks.node import Node
from tests.aclnn.hccl.test_bad_input import table
from tests.support import ROOT, cli

PROGRAM = [sys.executable, "-m", "tests.aclnn.hccl.processes"]
TIMEOUT = int(raw.ACL_ERROR_RT_WAIT_TIMEOUT)
RIGHT = ["all_reduce", "sends_while_the_host_is_elsewhere", "leaves_without_a_word", "slow"]
WRONG = ["unwritten", "other_count", "both_receive", "killed", "exits"]


@pytest.fixture(scope="module")
def outcome(homes, tmp_path_factory):
    report = tmp_path_factory.mktemp("ranks") / "report.json"
    flags = ["--report", report, "--silence", "leak,device-fault"]
    done = cli("aclnn_emu", "run", *flags, "--", *PROGRAM, "2", *RIGHT, *WRONG, cwd=ROOT)
    return done, json.loads(report.read_text())["findings"]


def test_what_each_rank_gets(outcome):
    assert sorted(outcome[0].stdout.splitlines()) == [
        "all_reduce 0 [3.0]",
        "all_reduce 1 [3.0]",
        f"both_receive 0 {TIMEOUT}",
        f"both_receive 1 {TIMEOUT}",
        f"exits 0 {TIMEOUT}",
        f"killed 0 {TIMEOUT}",
        "leaves_without_a_word 0 [3.0]",
        f"other_count 0 {TIMEOUT}",
        f"other_count 1 {TIMEOUT}",
        "sends_while_the_host_is_elsewhere 0 [5.0]",
        "sends_while_the_host_is_elsewhere 1 [5.0]",
        "slow 0 [3.0]",
        "slow 1 [3.0]",
        "unwritten 0 0",
        "unwritten 1 0",
    ], outcome[0].stderr


def test_each_finding_is_reported_once_with_its_ranks(outcome):
    done, findings = outcome
    found = {f["place"]["function"]: f for f in findings}
    assert len(findings) == len(WRONG), done.stderr
    assert {name: (f["id"], f["ranks"]) for name, f in found.items()} == {
        "unwritten": ("unwritten-read", [0, 1]),
        "other_count": ("rank-mismatch", [0, 1]),
        "both_receive": ("deadlock", [0, 1]),
        "killed": ("rank-missing", [0]),
        "exits": ("rank-missing", [0]),
    }
    assert re.search("has been killed.*last call .* HcclBarrier at", found["killed"]["message"])
    assert found["exits"]["message"].endswith("for rank 1, which has exited")
    assert "(on ranks 0, 1)" in " ".join(done.stderr.split())


def test_two_jobs_with_one_table_stay_apart_and_each_has_a_timeline(homes, tmp_path):
    devices = [{"device_id": n, "rank_id": n} for n in range(2)]
    (path := tmp_path / "table.json").write_text(table(server_list=[{"device": devices}]))
    (temporary := tmp_path / "temporary").mkdir()
    jobs = {
        name: subprocess.Popen(
            [
                sys.executable,
                "-m",
                "aclnn_emu",
                "run",
                "--timeline",
                name,
                "--",
                *PROGRAM,
                "2",
                job,
            ],
            env=os.environ
            | {"TABLE": str(path), "PYTHONPATH": str(ROOT), "TMPDIR": str(temporary)},
            cwd=tmp_path,
            stdout=subprocess.DEVNULL,
        )
        for name, job in {"t.json": RIGHT[0], "t.html": RIGHT[1]}.items()
    }
    assert [job.wait(120) for job in jobs.values()] == [0, 0]
    assert list(temporary.iterdir()) == []
    page = (tmp_path / "t.html").read_text()
    assert re.findall(r"rank (\d): host", page) == ["0", "1"]
    lines = re.findall(r'class="joins" d="M\S+ (\S+) L\S+ (\S+)"', page)
    assert [start == end for start, end in lines] == [True, True]
    events = json.loads((tmp_path / "t.json").read_text())["traceEvents"]
    assert [e["args"]["name"] for e in events if e["name"] == "process_name"] == [
        "rank 0",
        "rank 1",
    ]
    start, end = (e for e in events if e.get("cat") == "ranks")
    assert (start["pid"], end["pid"], start["ts"]) == (1, 2, end["ts"])


def test_only_a_holder_of_the_key_gets_in(npu):
    check(raw.HcclGetRootInfo())
    door = npu.machine.part(Node).door
    assert door.address.startswith("ipc://@")
    outcomes = []
    with zmq.Context() as context:
        for password in (door.key, "0" * 64, ""):
            with context.socket(zmq.PUSH) as visitor:
                if password:
                    visitor.plain_username, visitor.plain_password = b"rank", password.encode()
                ends = zmq.EVENT_HANDSHAKE_SUCCEEDED | zmq.EVENT_DISCONNECTED
                with visitor.get_monitor_socket(ends) as monitor:
                    visitor.connect(door.address)
                    event = int.from_bytes(monitor.recv_multipart()[0][:2], sys.byteorder)
                    visitor.disable_monitor()
                outcomes.append(event == zmq.EVENT_HANDSHAKE_SUCCEEDED)
    assert outcomes == [True, False, False]


def test_a_program_with_no_communicator_does_not_load_the_engine():
    script = (
        "import sys; from aclnn_emu.raw import *; HcclSetConfig(0, 1); print('zmq' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.namespaces
@pytest.mark.parametrize("way", ["info", "table"])
def test_two_hosts(homes, tmp_path, way):
    servers = [
        {
            "server_id": f"node_{n}",
            "host_ip": f"10.0.0.{n + 1}",
            "device": [{"device_id": 0, "rank_id": n}],
        }
        for n in range(2)
    ]
    (tmp_path / "table").write_text(table(server_list=servers, server_count=2))
    script = Path(__file__).with_name("two_hosts.sh")
    command = ["unshare", "--map-root-user", "--net", "sh", script, sys.executable, way]
    done = cli(
        "aclnn_emu", "run", "--", *command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(ROOT)}
    )
    assert (done.returncode, done.stdout) == (0, "[3.0]\n" * 2), done.stderr
