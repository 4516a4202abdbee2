"""Unpatched llama.cpp with its CANN backend. The build and the models stay in pytest's cache."""

import csv
import json
import os
import re
import subprocess
import sys
from collections import Counter
from itertools import filterfalse
from pathlib import Path

import numpy as np
import pytest

from tests.clients.llama_cpp.installation import Installation
from tests.support import ROOT

pytestmark = pytest.mark.llama_cpp

ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_THREAD_LIMIT": "1"}
PROGRAMS = ROOT / "tests/clients/llama_cpp"


class Llama(Installation):
    def run(self, *command):
        """Under the emulator. Gives the process, and the errors and warnings that it drew."""
        report = Path("report.json")
        variables = ONE_THREAD | {"LD_LIBRARY_PATH": str(self.libraries)}
        emulator = [sys.executable, "-m", "aclnn_emu", "run", "--report", report, "--"]
        done = subprocess.run(
            [*emulator, *command], env=os.environ | variables, capture_output=True, text=True
        )
        facts = json.loads(report.read_text())
        done.returncode = facts["exit_code"]
        return done, {(f["id"], f["call"]) for f in facts["findings"] if f["severity"] != "note"}

    def generate(self, model, backend):
        done, findings = self.run(self.python, PROGRAMS / "generate.py", model, backend, "out.npz")
        assert done.returncode == 0, done.stderr[-4000:]
        assert f"offloaded {0 if backend == 'cpu' else 31}/31 layers" in done.stderr
        print(f"{model.name} on {backend}: {done.stdout}")
        with np.load("out.npz") as results:
            return results["tokens"].tolist(), results["logits"], findings


@pytest.fixture
def llama(pytestconfig, homes, tmp_path, monkeypatch):
    llama = Llama(pytestconfig.cache.mkdir("llama_cpp"))
    if not llama.package.exists():
        llama.fetch()
    if not (llama.folder / "test-backend-ops").exists():
        llama.build(homes["aclnn"])
    monkeypatch.chdir(tmp_path)
    return llama


# llama.cpp never waits for the tiling of its float16 weights, on the default stream.
UNAWAITED = {("race", "aclnnMm"), ("freed-while-queued", "aclrtFree")}


@pytest.mark.parametrize(("form", "expected"), [("f16", UNAWAITED), ("q8_0", set())])
def test_generation_matches_the_cpu_backend(llama, form, expected):
    model = llama.model(form)
    tokens, _, _ = llama.generate(model, "cpu")
    # With Q8_0 weights the CPU rounds activations to 8 bits as well, which CANN does not.
    llama.run(llama.python, PROGRAMS / "widen.py", model, wide := Path("wide.gguf"))
    _, exact, _ = llama.generate(wide, "cpu")
    wide.unlink()
    for backend in ("npu", "flash"):
        found, logits, findings = llama.generate(model, backend)
        print(f"logits differ by {np.abs(logits - exact).max():.3f} at most")
        assert found == tokens
        np.testing.assert_allclose(logits, exact, rtol=0, atol=5e-3 * np.abs(exact).max())
        assert {f for f in findings if backend == "npu" or f[0] != "leak"} == expected


# The backend claims these, and its own code gets them wrong. docs/llama-cpp.md says how.
ITS_OWN_FAULTS = re.compile(
    r"CONCAT\(type=q"
    r"|SET_ROWS\(type_src=f16,type_dst=f32,"
    r"|GET_ROWS\(type=q8_0,.*vs0=1"
    r"|MUL_MAT_ID\(type_a=q8_0,.*amax=100000"
)
TRUE_FINDINGS = {
    ("dtype-unsupported", "aclnnCatGetWorkspaceSize"),
    ("misaligned", "aclnnInplaceIndexCopy"),
    ("out-of-bounds", "aclnnRepeat"),
    ("out-of-bounds", "aclnnRepeatInterleaveIntWithDim"),
    ("out-of-bounds", "aclnnRotaryPositionEmbedding"),
    ("overlap", "aclnnCat"),
    ("overlap", "aclnnGroupNorm"),
    ("overlap", "aclnnInplaceCopy"),
    ("overlap", "aclnnMaxPool"),
    ("overlap", "aclnnRotaryPositionEmbedding"),
}
BATCH = 400  # their names must fit in one argument


def verdicts(llama, *options):
    """Each case that was reported with its verdict, in order, and the findings."""
    program = llama.folder / "test-backend-ops"
    done, findings = llama.run("stdbuf", "-oL", program, *options, "-b", "CANN0", "--output", "csv")
    found = []
    for _, name, parameters, _, supported, error, _ in csv.reader(
        re.findall(r'"[\w, ]+","[A-Z].*', done.stdout)
    ):
        verdict = "not run" if supported == "0" else "passed" if error in ("", "yes") else "failed"
        found.append((f"{name}({parameters})", verdict))
    return found, findings


def test_its_own_tests_of_the_backend(llama):
    claimed = [case for case, verdict in verdicts(llama, "support")[0] if verdict == "passed"]
    results, drawn = {}, set()
    while batch := [case for case in dict.fromkeys(claimed) if case not in results][:BATCH]:
        found, findings = verdicts(llama, "-o", ",".join(batch))
        results.update(found)
        drawn |= findings
        # A refusal or a device fault ends the program. The case is to blame if it came first.
        results.setdefault(batch[0], "failed")
    # Its inputs are not seeded. A lone dot product that comes out near 0 misses its relative bound.
    doubtful = [
        c for c in claimed if results[c] == "failed" and re.match(r"MUL_MAT\(.*,m=1,n=1,", c)
    ]
    for case in doubtful:
        results.update(verdicts(llama, "-o", case)[0])

    failed = [case for case in claimed if results[case] == "failed"]
    print(Counter(map(results.get, claimed)), Counter(c.split("(")[0] for c in failed), *drawn)
    assert len(claimed) == 5116
    assert list(filterfalse(ITS_OWN_FAULTS.match, failed)) == []
    assert {finding for finding in drawn if finding[0] != "leak"} <= TRUE_FINDINGS
    # For these the CPU backend has nothing to compare with, so the program passes over them.
    assert {c.split("(")[0] for c in claimed if results[c] == "not run"} <= {"MUL_MAT", "OUT_PROD"}
