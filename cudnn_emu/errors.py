"""Statuses as exceptions."""

from cudnn_emu.libraries import API
from emu_core.session import Check, StatusError


class CudnnError(StatusError):
    """A cuDNN or CUDA call failed. `status` is a `cudnnStatus_t` or a `cudaError_t`."""


check = Check(API, CudnnError)
