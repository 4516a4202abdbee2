"""NVIDIA's cuDNN host API, and the CUDA runtime that it needs, on a simulated device.

`cudnn_emu.raw` has the vendor's functions and constants. The names here are built on it.
"""

from cudnn_emu import raw
from cudnn_emu.errors import CudnnError, check
from cudnn_emu.handle import Handle
from cudnn_emu.session import Session
from emu_core import __version__
from emu_core.findings import Finding
from emu_core.session import Buffer

__all__ = ["Buffer", "CudnnError", "Finding", "Handle", "Session", "__version__", "check", "raw"]
