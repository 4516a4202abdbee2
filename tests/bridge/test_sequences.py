"""For a longer run: python -m tests.bridge.sequences --seconds 600"""

import ctypes
import json
import subprocess
import sys

import pytest

from cudnn_emu import check, raw
from tests.support import ROOT


@pytest.mark.slow
def test_random_sequences_of_calls_break_nothing(homes):
    command = [sys.executable, "-m", "tests.bridge.sequences"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    summary = json.loads(done.stdout.splitlines()[-1])
    assert not summary["never called"]
    assert summary["operators that ran"] > 100
    assert summary["cuDNN functions that ran"] > 20


def test_a_result_too_large_for_its_c_type_is_refused(homes, gpu):
    library = ctypes.CDLL(str(homes["cudnn"] / "lib64/libcudnn.so"))
    tensor = check(raw.cudnnCreateTensorDescriptor())
    tensor.dims, tensor.strides = (1, 1, 1), (2**31, 1, 1)  # as attention's weights can have
    outs = [(ctypes.c_int * 3)() for _ in range(4)]
    status = library.cudnnGetTensorNdDescriptor(ctypes.c_void_p(int(tensor)), 3, *outs)
    assert status == raw.CUDNN_STATUS_NOT_SUPPORTED
    assert "strideA is [2147483648, 1, 1], which is more than" in gpu.findings[0].message
    check(raw.cudnnDestroyTensorDescriptor(tensor))
