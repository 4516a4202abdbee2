"""Laying matrices out as BLAS wants them."""

import numpy as np

from cudnn_emu import raw
from tests.support import BF16

N, T, C = raw.CUBLAS_OP_N, raw.CUBLAS_OP_T, raw.CUBLAS_OP_C
TYPES = {
    "f8": raw.CUDA_R_64F,
    "f4": raw.CUDA_R_32F,
    "f2": raw.CUDA_R_16F,
    BF16: raw.CUDA_R_16BF,
    "i1": raw.CUDA_R_8I,
    "i4": raw.CUDA_R_32I,
}


def by_columns(gpu, values, op=N):
    """The pointer and the leading dimension, with two spare elements after each column."""
    columns = values.swapaxes(-1, -2) if op is N else values
    spare = np.full((*columns.shape[:-1], 2), 9, values.dtype)
    return gpu.buffer(np.concatenate([columns, spare], -1)), columns.shape[-1] + 2


def from_columns(buffer):
    stored = buffer.numpy()
    assert (stored[..., -2:] == 9).all()
    return stored[..., :-2].swapaxes(-1, -2)


def stepped(values, step):
    stored = np.full((len(values) - 1) * abs(step) + 1, 9, values.dtype)
    stored[::step] = values
    return stored
