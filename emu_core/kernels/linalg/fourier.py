"""Fourier transforms of real signals."""

from typing import Literal, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel

Scaling: TypeAlias = Literal["backward", "forward", "ortho"]


@kernel
def rfft(x: Array, length: int, axis: int, scaling: Scaling) -> Array:
    return _as_pairs(np.fft.rfft(x, length, axis, scaling))


@kernel
def stft(
    x: Array,
    window: Array | None,
    width: int,
    length: int,
    hop: int,
    scaling: Scaling,
    one_sided: bool,
    pairs: bool,
) -> Array:
    """(..., frequency, frame). The window of `width` points is centred in each frame's `length`."""
    weights, left = np.zeros(length, x.dtype), (length - width) // 2
    weights[left : left + width] = 1 if window is None else window
    frames = sliding_window_view(x, length, -1)[..., ::hop, :] * weights
    spectra = (np.fft.rfft if one_sided else np.fft.fft)(frames, norm=scaling).mT
    return _as_pairs(spectra) if pairs else spectra


def _as_pairs(z: Array) -> Array:
    return np.stack([z.real, z.imag], -1)
