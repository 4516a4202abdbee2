"""Distributed PyTorch on unmodified torch_npu. Starting ranks is slow, so each launch does much."""

import json
import os
import socket
import subprocess
import sys

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.torchrun

WAYS = ["ddp_with_sync_batch_norm", "fsdp2", "tensor_parallelism", "pipeline", "trainer"]
WAYS += ["other_collectives", "fused_operators"]


@pytest.fixture
def torchrun(torch_npu_python, tmp_path):
    """Gives the process that has ended, and all findings but notes."""

    def run(size, *arguments):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        report = tmp_path / "report.json"
        command = [sys.executable, "-m", "aclnn_emu", "run", "--report", report]
        command += [f"--devices={size}", "--", torch_npu_python, "-m", "torch.distributed.run"]
        command += ["--master-addr=127.0.0.1", f"--master-port={port}", f"--nproc-per-node={size}"]
        done = subprocess.run([*command, *arguments], capture_output=True, text=True, timeout=900)
        findings = json.loads(report.read_text())["findings"]
        return done, [finding for finding in findings if finding["severity"] != "note"]

    return run


@pytest.mark.parametrize("size", [2, 4])
def test_training_agrees_with_one_process_on_the_cpu(torchrun, size):
    done, findings = torchrun(size, ROOT / "tests/clients/torch_npu/distributed.py", *WAYS)
    assert (done.returncode, findings) == (0, []), done.stderr[-8000:]
    assert [done.stdout.count(f"{way} agrees") for way in WAYS] == [size] * len(WAYS)


def test_the_sample_and_a_mistake(torchrun):
    files = (
        ROOT / "samples/torch_npu/test_on_ranks.py",
        ROOT / "tests/clients/torch_npu/ranks_differ.py",
    )
    options = ["-q", "--noconftest", "-c", os.devnull, "-p", "no:cacheprovider"]
    done, findings = torchrun(2, "-m", "pytest", *options, *files)
    assert done.stdout.count("3 passed") == 2, done.stdout + done.stderr[-8000:]
    ((id, ranks, place),) = [(f["id"], f["ranks"], f["place"]["function"]) for f in findings]
    assert (id, ranks, place) == ("rank-mismatch", [0, 1], "test_only_one_rank_logs_its_loss")
