"""Whole models through real clients, beside the same on the CPU.

The clients are those that `pytest -m 'torch_npu or llama_cpp'` leaves in its cache.
"""

import os
import subprocess
import sys

from tests.clients.llama_cpp.installation import Installation
from tests.support import ROOT

CACHE = ROOT / ".pytest_cache/d"


def measured(python, program, *arguments, silence="", **variables):
    command = [sys.executable, "-m", "aclnn_emu", "run", "--silence", silence, "--"]
    command += [python, "-m", f"tests.benchmarks.programs.{program}", *arguments]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | variables, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return float(done.stdout)


def installed(python):
    if not python.exists():
        print(f"A client is not measured: there is no {python}", file=sys.stderr)
    return python.exists()


def rows():
    if installed(python := CACHE / "torch_npu/bin/python"):
        yield "ResNet-18 training step, 8x3x224x224, HF32", measured(python, "resnet_step"), 1.5
        yield "Llama training step, bfloat16 over float", measured(python, "llama_step"), 3
    if installed((llama := Installation(CACHE / "llama_cpp")).python):
        options = {
            "silence": "race,freed-while-queued,leak",
            "LD_LIBRARY_PATH": str(llama.libraries),
        }
        for form in ("f16", "q8_0"):
            ratio = measured(llama.python, "llama_token", llama.model(form), **options)
            yield f"a token of SmolLM2-135M in {form.upper()}", ratio, 12
