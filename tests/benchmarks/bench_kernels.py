"""A program's own kernels, with the checker on, beside the same loops in C at -O2."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from cudnn_emu import Session, check
from tests.benchmarks.timing import ratio
from tests.ptx.support import Module

_FIRST_LAUNCH = """
import os
from cudnn_emu import Session
from tests.ptx.support import Module
with Session() as gpu, Module() as module:
    a, c = gpu.buffer([1] * 256, "f4"), gpu.empty(256)
    before = sum(os.times()[:4])
    assert not module.run("tiled_product", 16, a, a, c, block=(16, 16))
    print(sum(os.times()[:4]) - before)
"""


def compared(loops, name, scalars, arrays, **shape):
    """The last array is the result."""
    with Session() as gpu, Module() as module:
        buffers = [gpu.buffer(array) for array in arrays]
        in_c = [ctypes.c_float(x) if isinstance(x, float) else x for x in scalars]
        measured = ratio(
            lambda: check(module.run(name, *scalars, *buffers, **shape)),
            lambda: loops[name](*in_c, *(array.ctypes for array in arrays)),
            clock=time.process_time,
        )
        np.testing.assert_allclose(buffers[-1].numpy(), arrays[-1], rtol=1e-4)
    assert not gpu.findings
    return measured


def first_launch(cache):
    command, environment = [sys.executable, "-c", _FIRST_LAUNCH], {"XDG_CACHE_HOME": cache}
    return float(subprocess.check_output(command, env=os.environ | environment))


def rows():
    random = np.random.default_rng(0).random
    with tempfile.TemporaryDirectory() as folder:
        source = Path(__file__).with_name("programs") / "loops.c"
        subprocess.run(["cc", "-O2", "-shared", "-fPIC", source, "-o", f"{folder}/l"], check=True)
        loops = ctypes.CDLL(f"{folder}/l")
        n = 4 << 20
        vectors, shape = list(random((2, n), "f4")), {"grid": n // 256, "block": 256}
        yield "saxpy, 4 million floats", compared(loops, "saxpy", (n, 0.5), vectors, **shape), 10
        for name, target in (("product", 10), ("tiled_product", 20)):
            matrices, shape = (
                list(random((3, 320, 320), "f4")),
                {"grid": (20, 20), "block": (16, 16)},
            )
            label = f"{name.replace('_', ' ')} of 320 x 320 matrices"
            yield label, compared(loops, name, (320,), matrices, **shape), target
        yield "first launch with an empty cache, processor seconds", first_launch(folder), 2
        yield "the same in a later run", first_launch(folder), None
