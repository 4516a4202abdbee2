"""Our time over a peer's: python -m tests.benchmarks [NAME ...]

Each pair runs on one thread, interleaved, and the best of several runs counts. Ours goes through
the public calls, both phases and the wait, and its values are checked in the same run.
"""

import importlib
import os
import pkgutil
import sys
from pathlib import Path

SETTINGS = {
    "ACLNN_EMU_SILENCE": "leak",
    "CUDNN_EMU_SILENCE": "leak",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    # Without these, page faults slow PyTorch on large buffers, which would flatter us.
    "MALLOC_MMAP_MAX_": "0",
    "MALLOC_TRIM_THRESHOLD_": "4000000000",
}
OLD_BLAS_WORKAROUNDS = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")

wanted = {k: v for k, v in os.environ.items() if k not in OLD_BLAS_WORKAROUNDS} | SETTINGS
if wanted != dict(os.environ):
    os.execve(sys.executable, [sys.executable, "-m", "tests.benchmarks", *sys.argv[1:]], wanted)

names = [m.name for m in pkgutil.iter_modules([str(Path(__file__).parent)])]
print(f"{'':52}{'measured':>10}{'at most':>9}")
missed = False
for name in sys.argv[1:] or [name.removeprefix("bench_") for name in names if "bench_" in name]:
    for label, measured, target in importlib.import_module(f"tests.benchmarks.bench_{name}").rows():
        over = target is not None and measured > target
        missed |= over
        print(f"{label:52}{measured:10.2f}{target or '':>9}{'  missed' * over}", flush=True)
sys.exit(missed)
