"""Unmodified torch_npu, in a venv of its own."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.torch_npu

PROGRAMS = ROOT / "tests/clients/torch_npu"


@pytest.fixture
def run_tests(torch_npu_python, tmp_path):
    """Runs a file of tests, which must pass. Gives standard error, and all findings but notes."""

    def run(path, *flags, only="", **variables):
        report = tmp_path / "report.json"
        emulator = [sys.executable, "-m", "aclnn_emu", "run", "--report", report, *flags, "--"]
        tests = [torch_npu_python, "-m", "pytest", "-qs", "--noconftest", "-c", os.devnull, path]
        tests += ["-k", only, "-p", "no:cacheprovider"]
        environment = os.environ | variables
        done = subprocess.run(
            emulator + tests, env=environment, capture_output=True, text=True, timeout=900
        )
        facts = json.loads(report.read_text())
        print(done.stdout)
        assert facts["exit_code"] == 0, done.stdout + done.stderr[-4000:]
        assert "skipped" not in done.stdout.splitlines()[-1]
        return done.stderr, [f for f in facts["findings"] if f["severity"] != "note"]

    return run


@pytest.mark.parametrize(
    "variables",
    [
        {},
        {"TASK_QUEUE_ENABLE": "1"},
        {"PYTORCH_NPU_ALLOC_CONF": "expandable_segments:True"},
    ],
    ids=["plain", "launch thread", "virtual memory"],
)
def test_the_runtime(run_tests, variables):
    assert run_tests(PROGRAMS / "runtime_features.py", **variables)[1] == []


def test_compiled_models(run_tests):
    trace, findings = run_tests(PROGRAMS / "compiled.py", "--trace")
    assert findings == []
    assert "ran aclnnLayerNormBackward on the branch of aclmdlRI" in trace


def test_single_operators(run_tests):
    assert run_tests(PROGRAMS / "single_operators.py")[1] == []


@pytest.mark.parametrize(
    ("cann", "gru"), [("9.1", "DynamicGRUV2Grad"), ("9.2", "ran aclnnGRUBackward")]
)
def test_recurrent_layers_train_on_the_device(run_tests, cann, gru):
    trace, findings = run_tests(PROGRAMS / "recurrent.py", "--trace", "--cann", cann)
    assert findings == []
    assert all(name in trace for name in ("ran aclnnLstmBackward", "LstmCellBackward", gru))
    assert "fall back to run on the CPU" not in trace


def test_quantised_layers_stay_on_the_device(run_tests):
    trace, findings = run_tests(PROGRAMS / "quantised_products.py", "--trace")
    assert findings == []
    operators = "QuantMatmulV5", "QuantMatmulWeightNz", "GroupedMatmulWeightNz"
    assert all(f"ran aclnn{name}" in trace for name in operators)
    assert "fall back to run on the CPU" not in trace


def test_internal_formats(run_tests):
    assert run_tests(PROGRAMS / "formats.py")[1] == []


@pytest.mark.parametrize(
    ("model", "operators"),
    [
        ("resnet_18", ["ConvolutionBackward", "BatchNormBackward"]),
        ("gpt_with_adamw", ["FlashAttentionScoreGrad", "EmbeddingDenseBackward"]),
        ("unet_3d", ["UpsampleNearestExact3d", "UpsampleNearestExact3dBackward"]),
        ("greedy_generation", ["Addmm", "ArgMax"]),
    ],
)
def test_a_model_agrees_with_the_cpu_and_stays_on_the_device(run_tests, model, operators):
    trace, findings = run_tests(PROGRAMS / "models.py", "--trace", only=model)
    assert findings == []
    (stretch,) = re.findall(r"^BEGIN$(.*?)^END$", trace, re.MULTILINE | re.DOTALL)
    assert set(operators) <= set(re.findall(r"ran aclnn(\w+)", stretch))
    # To compute on the CPU, torch_npu would have to fetch a tensor. Single numbers may come.
    downloads = re.findall(r"count=(\d+), kind=ACL_MEMCPY_DEVICE_TO_HOST", stretch)
    assert max(map(int, downloads), default=0) <= 8
    assert "fall back to run on the CPU" not in trace


@pytest.mark.parametrize(
    ("path", "operators"),
    [
        (ROOT / "samples/torch_npu/test_layers.py", "TokenPermuteGrad TokenUnpermuteGrad"),
        (PROGRAMS / "experts.py", "InitRoutingV3 GatingTopKBackward FinalizeRoutingV2"),
    ],
    ids=["the sample", "other routes"],
)
def test_a_mixture_of_experts_stays_on_the_device(run_tests, path, operators):
    trace, findings = run_tests(path, "--trace")
    assert findings == []
    assert set(operators.split()) <= set(re.findall(r"ran aclnnMoe(\w+)", trace))
    assert "ran aclnnGroupedMatmul" in trace
    assert "fall back to run on the CPU" not in trace


def test_flash_attention_and_paged_decoding(run_tests):
    trace, findings = run_tests(PROGRAMS / "attention.py", "--trace")
    assert findings == []
    wanted = {"FlashAttentionVarLenScore", "FlashAttentionUnpaddingScoreGrad", "ScatterPaKvCache"}
    assert wanted | {"FusedInferAttentionScoreV3"} <= set(re.findall(r"ran aclnn(\w+)", trace))
    assert "fall back to run on the CPU" not in trace


def test_mistakes_are_reported_at_the_users_line(run_tests):
    log, findings = run_tests(PROGRAMS / "mistakes.py")
    assert [(f["id"], f["place"]["function"]) for f in findings] == [
        ("dtype-unsupported", "test_a_refusal"),
        ("not-emulated", "test_a_missing_operator"),
        ("not-emulated", "test_a_missing_single_operator"),
        ("unwritten-read", "test_an_unwritten_tensor"),
        ("unwritten-read", "test_an_unwritten_gradient"),
        ("unwritten-read", "test_an_empty_tensor_in_memory_that_another_has_written"),
        ("out-of-bounds", "test_an_overrun_into_the_next_tensor"),
        ("race", "test_a_prefetcher_that_does_not_wait"),
        ("race", "test_a_missing_wait"),
        ("out-of-memory", "test_too_much_memory"),
    ]
    assert all(Path(p["file"]).parent == PROGRAMS for f in findings for p in f["stack"])
    assert "wait_stream" in next(f["fix"] for f in findings if f["id"] == "race")
    assert "[missing-operator] aclnnMoeUpdateExpert" in log


def test_what_is_missing_says_that_the_gap_is_ours(run_tests):
    log, findings = run_tests(PROGRAMS / "gaps.py")
    assert all(f["id"] == "not-emulated" and "the emulator's" in f["message"] for f in findings)
    assert {f["call"] for f in findings} == {
        "atb::Utils::GetTensorSize",
        "atb::CreateOperation<GroupTopkParam>",
        "aclrtIpcGetEventHandle",
        "libascend_ml.so",
    }
    assert "[host-events-only]" in log


def test_pytorchs_own_operator_samples(run_tests):
    run_tests(PROGRAMS / "opinfo.py")


@pytest.mark.parametrize("soc", ["A2", "A3", "950"])
def test_the_sample(run_tests, soc):
    assert run_tests(ROOT / "samples/torch_npu/test_on_npu.py", "--soc", soc)[1] == []
