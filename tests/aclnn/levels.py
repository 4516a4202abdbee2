"""For oracles whose results are quantised, and so are compared exactly."""

import functools

import ml_dtypes
import numpy as np
import torch

from aclnn_emu.vendor.chips import A950, NEWER
from tests.aclnn.oracle import Out

NO_LEVEL = "NaN has no level"
INT8, PACKED = np.dtype("i1"), np.dtype("i4")
FLOAT8 = np.dtype(ml_dtypes.float8_e4m3fn), np.dtype(ml_dtypes.float8_e5m2)


class Tie(Exception):
    """A value is so near the middle of two levels that float32 may choose either."""


def untied(function):
    """Draws again until no value is near a tie."""

    @functools.wraps(function)
    def redrawn(draw):
        for _ in range(200):
            try:
                return function(draw)
            except Tie:
                continue
        raise AssertionError("every draw had a tie")

    return redrawn


def level_type(draw, packs=True):
    choices = [INT8, *[PACKED] * (packs and draw.family in NEWER)]
    return draw.pick(*choices, *FLOAT8 * (draw.family is A950))


def ends(dtype):
    if dtype in FLOAT8:
        return -float(ml_dtypes.finfo(dtype).max), float(ml_dtypes.finfo(dtype).max)
    return (-8, 7) if dtype == PACKED else (-128, 127)


def pack(levels, count=8):
    """That many levels of 4 bits in each signed number, the first in the lowest bits."""
    runs = levels.long().unflatten(-1, (levels.shape[-1] // count, count)) % 16
    total = (runs * 16 ** torch.arange(count)).sum(-1)
    return torch.where(total >= 16**count // 2, total - 16**count, total)


def nearest(real, dtype, exact=False, margin=5e-4):
    """`exact` says that float32 makes no error, so ties are safe."""

    def levels(values):
        values = values.clamp(*ends(dtype))
        if dtype in FLOAT8:
            return torch.tensor(values.numpy().astype(dtype).astype("f8"))
        return values.nan_to_num(0).round()

    error = real.abs() * 1e-5 if dtype in FLOAT8 else margin
    if not exact and (levels(real - error) < levels(real + error)).any():
        raise Tie
    return levels(real)


def quantised(real, dtype=INT8, **options):
    levels = nearest(real, dtype, **options)
    return Out(pack(levels) if dtype == PACKED else levels, dtype)


def by_token(real, dtype=INT8):
    scale = real.abs().amax(-1, keepdim=True) / ends(dtype)[1]
    return quantised(real / scale, dtype), Out(scale[..., 0], "f4")


def group_ends(draw, rows, count):
    return torch.tensor([*sorted(draw.int(0, rows) for _ in range(count - 1)), rows])


def for_rows(table, stops):
    """Each row's own row of the table."""
    return table.repeat_interleave(stops.diff(prepend=torch.zeros(1).long()), 0)
