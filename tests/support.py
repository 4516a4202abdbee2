"""What the tests share."""

import os
import subprocess
import sys
from pathlib import Path

import ml_dtypes
import numpy as np

ROOT = Path(__file__).parents[1]
BF16 = np.dtype(ml_dtypes.bfloat16)
TOLERANCE = {"float64": 1e-12, "float32": 1e-5, "float16": 2e-3, "bfloat16": 1.6e-2}
UNDERFLOW = {
    "float64": 2.0**-1022,
    "float32": 2.0**-126,
    "float16": 2.0**-24,
    "bfloat16": 2.0**-126,
}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


def cli(package, *arguments, **options):
    return run(sys.executable, "-m", package, *arguments, **options)


def ids(session):
    return [finding.id for finding in session.findings]


def seeded(number):
    """A test's own seed, moved by `pytest --seed`, whose variable reaches child processes too."""
    return number + (int(os.environ.get("EMU_TEST_SEED", 0)) << 32)


def generator(key):
    """The source of every random number in a test. The key is a number, or a list of them."""
    if isinstance(key, np.random.Generator):
        return key
    first, *rest = np.atleast_1d(key).tolist()
    return np.random.default_rng([seeded(first), *rest])


def pick(rng, choices):
    return choices[rng.integers(len(choices))]


def random_values(rng, shape, dtype):
    dtype = np.dtype(dtype)
    if dtype.kind == "b":
        return np.asarray(rng.random(shape) < 0.5)
    if dtype.kind in "iu":
        return rng.integers(max(np.iinfo(dtype).min, -100), 100, shape).astype(dtype)
    values = rng.normal(size=shape)
    return np.asarray(values + 1j * rng.normal(size=shape) if dtype.kind == "c" else values, dtype)


def to_torch(array):
    import torch

    if array.dtype == BF16:
        return torch.tensor(array.astype(np.float32)).bfloat16()
    return torch.tensor(array)


def from_torch(tensor, dtype=None):
    import torch

    if tensor.dtype == torch.bfloat16:
        return tensor.float().numpy().astype(dtype or BF16)
    return tensor.numpy().astype(dtype) if dtype else tensor.numpy()


def assert_close(actual, expected, precision=None, slack=1, terms=None):
    """Within the rounding of `precision`, by default the result's own type.

    Each element is held to its own size. Where terms may cancel, `terms` gives their size, and
    each element is held to that or to the largest result. NaN and infinities must match.
    """
    dtype = np.dtype(precision or actual.dtype)
    name = {"complex64": "float32", "complex128": "float64"}.get(dtype.name, dtype.name)
    actual, expected = np.asarray(actual), np.asarray(expected)
    assert actual.shape == expected.shape
    common = "c16" if "c" in (actual.dtype.kind, expected.dtype.kind) else "f8"
    actual, expected = actual.astype(common), expected.astype(common)
    error = slack * TOLERANCE.get(name, 0)
    underflow = slack * UNDERFLOW.get(name, 0)
    if terms is None:
        np.testing.assert_allclose(actual, expected, rtol=error, atol=underflow)
    else:
        scale = np.abs(expected[np.isfinite(expected)]).max(initial=terms)
        np.testing.assert_allclose(actual, expected, rtol=0, atol=error * scale + underflow)


def assert_sums_close(actual, expected, precision=None):
    """For sums of which the largest has not cancelled, and so shows the size of the terms."""
    assert_close(actual, expected, precision, terms=0)
