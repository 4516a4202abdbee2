"""Large random tensors are drawn in parts, which must change nothing but the memory."""

import tracemalloc

import numpy as np
import pytest

from emu_core.kernels.random import distributions

KEY = 3, 4


@pytest.mark.parametrize("shape", [(), (0, 3), (300_001,), (2, 3, 70_001)])
def test_the_parts_continue_one_stream_in_row_major_order(shape):
    out = np.empty(shape[::-1]).T
    mean = np.arange(out.size).reshape(shape)
    distributions.normal(KEY, mean, 2.0, out=out)
    assert (out == mean + 2 * distributions.generator(KEY).standard_normal(shape)).all()


@pytest.mark.parametrize("name", ["uniform", "integers", "truncated", "rounded", "normal"])
def test_the_draws_take_less_memory_than_the_output(name):
    out = np.empty((1, 2 << 20), np.float32)
    tracemalloc.start()
    getattr(distributions, name)(KEY, 0, 9, out=out)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < out.nbytes
