"""Statuses as exceptions."""

from cudnn_emu.device.libraries import API
from emu_core.session.errors import Check, StatusError


class CudnnError(StatusError):
    """A cuDNN or CUDA call failed. `status` is a member of that library's enum."""


check = Check(API, CudnnError)
