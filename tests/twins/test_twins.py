"""Correct programs draw no finding, and each one's twin, which has one bug, draws the right one.

The pairs follow the ways in which real code uses streams, pools and pinned memory, and were not
chosen by what the checker can see.
"""

import functools
import json
import re
import sys
from pathlib import Path

import pytest

from tests.support import cli

HERE = Path(__file__).parent

RACE = {"race"}
UNWRITTEN = {"unwritten-read"}
OVERRUN = {"out-of-bounds"}
FREED_EARLY = {"freed-while-queued"}
HOST_WROTE = {"pinned-changed"}
HOST_READ = {"pinned-read-early"}

# For each pair, the ids that would be a true account of its twin's bug.
PAIRS = {
    "acl_streams.c": {
        "weight_streaming": RACE,
        "gradient_bucket": RACE,
        "workspace_cache": RACE,
        "replayed_step": RACE,
        "pipeline_stages": RACE,
        "sharded_heads": RACE,
    },
    "acl_memory.c": {
        "request_arena": UNWRITTEN,
        "widened_temporary": OVERRUN,
        "paged_cache": UNWRITTEN,
        "growing_cache": FREED_EARLY,
        "trimmed_pool": FREED_EARLY | RACE,
    },
    "acl_host.c": {
        "staging_ring": HOST_WROTE,
        "overlapped_decoding": HOST_READ,
        "sharded_checkpoint": {"unwritten-download"},
    },
    "cuda_streams.c": {
        "legacy_ordering": RACE,
        "shared_handle": RACE,
        "banded_product": RACE,
        "captured_branch": RACE,
        "peer_all_reduce": RACE,
    },
    "cuda_memory.c": {
        "handed_temporary": FREED_EARLY | RACE,
        "polled_pool": RACE,
        "pitched_image": UNWRITTEN,
        "accumulated_gradient": UNWRITTEN,
        "ragged_batch": OVERRUN,
        "tuned_convolution": UNWRITTEN,
    },
    "cuda_host.c": {
        "managed_halves": HOST_WROTE | RACE,
        "mapped_residual": HOST_READ | RACE,
        "frame_writer": HOST_READ,
    },
    "npu_streams.py": {
        "offloaded_activation": RACE,
        "background_checkpoint": RACE,
        "parallel_experts": RACE,
        "micro_batch_schedule": RACE,
        "worker_thread": RACE,
        "graph_output": RACE,
    },
    "npu_memory.py": {
        "recycled_batch": RACE | FREED_EARLY,
        "resharded_weights": RACE | FREED_EARLY,
        "padded_bucket": UNWRITTEN,
        "padded_batch": UNWRITTEN,
        "beam_cache": UNWRITTEN,
        "deferred_model": UNWRITTEN,
    },
    "npu_host.py": {"step_inputs": HOST_WROTE, "offloaded_optimizer": HOST_READ},
}

UNSEEN = {"overlapped_decoding": "the slot that is read early shares a page with one that is ready"}

each_pair = pytest.mark.parametrize(
    ("file", "pair"),
    [
        pytest.param(
            file, pair, id=pair, marks=pytest.mark.torch_npu if ".py" in file else pytest.mark.slow
        )
        for file, pairs in PAIRS.items()
        for pair in pairs
    ],
)


@pytest.fixture(scope="module")
def built(build):
    return functools.cache(lambda file: build(HERE / file, "-lcublas"))


@pytest.fixture
def run(request, built, tmp_path):
    """Gives the finished `run` command, and the ids of all findings but notes."""

    def run_version(file, pair, version):
        if file.endswith(".py"):
            program = [request.getfixturevalue("torch_npu_python"), HERE / file]
        else:
            program = [built(file)]
        package = "cudnn_emu" if file.startswith("cuda") else "aclnn_emu"
        report = tmp_path / "report.json"
        done = cli(package, "run", "--report", report, "--", *program, pair, version)
        sys.stderr.write(done.stderr)
        findings = json.loads(report.read_text())["findings"]
        return done, {finding["id"] for finding in findings if finding["severity"] != "note"}

    return run_version


@each_pair
def test_the_correct_program_passes(run, file, pair):
    done, found = run(file, pair, "correct")
    assert (done.returncode, found) == (0, set())


@each_pair
def test_its_twin_is_caught(run, file, pair, request):
    if pair in UNSEEN:
        request.applymarker(pytest.mark.xfail(reason=UNSEEN[pair], strict=True))
    _, found = run(file, pair, "bug")
    assert found & PAIRS[file][pair]


def test_no_pair_is_left_out():
    written = {
        (path.name, pair)
        for path in [*HERE.glob("*.c"), *HERE.glob("npu_*.py")]
        for pair in re.findall(r"(\w+)\((?:bool )?bug\)(?::$| \{)", path.read_text(), re.MULTILINE)
    }
    assert written == {(file, pair) for file, pairs in PAIRS.items() for pair in pairs}
