"""The special functions beside PyTorch's, to a relative error and over their whole range."""

import numpy as np
import pytest
import torch

from emu_core.kernels.elementwise import special

SIZES = np.concatenate([np.geomspace(1e-30, 1e30, 301), np.linspace(0, 26, 1041), [np.inf, np.nan]])
NEAR_ONE = 1 - np.geomspace(1e-16, 1, 200)


@pytest.mark.parametrize(("dtype", "error"), [("f4", 3e-7), ("f8", 1e-12)])
@pytest.mark.parametrize("name", ["erf", "erfc", "erfinv", "lgamma", "digamma"])
def test_matches_torch(name, dtype, error):
    sizes = np.append(SIZES, NEAR_ONE) if name == "erfinv" else SIZES
    x = np.append(sizes, -sizes).astype(dtype)
    with np.errstate(all="ignore"):
        actual = getattr(special, name)(x)
        expected = getattr(torch, name)(torch.tensor(x).double()).numpy().astype(dtype)
    floor = 1e-13 if "gamma" in name else np.finfo(dtype).tiny  # these two cross zero
    assert actual.dtype == x.dtype
    np.testing.assert_allclose(actual, expected, rtol=error, atol=floor)
