"""NVIDIA's cuDNN host API, and the CUDA runtime that it needs, on a simulated device.

`cudnn_emu.raw` has the vendor's functions and constants. The names here are built on it.
"""

from typing import TYPE_CHECKING

from emu_core import __version__
from emu_core.base import lazy

if TYPE_CHECKING:
    from cudnn_emu import raw
    from cudnn_emu.friendly.errors import CudnnError, check
    from cudnn_emu.friendly.handle import Handle
    from cudnn_emu.friendly.session import Session
    from emu_core.findings.finding import Finding
    from emu_core.session.base import Buffer
else:
    __getattr__ = lazy.attributes(
        __name__,
        {
            "CudnnError": "cudnn_emu.friendly.errors",
            "check": "cudnn_emu.friendly.errors",
            "Handle": "cudnn_emu.friendly.handle",
            "Session": "cudnn_emu.friendly.session",
            "Finding": "emu_core.findings.finding",
            "Buffer": "emu_core.session.base",
        },
    )

__all__ = ["Buffer", "CudnnError", "Finding", "Handle", "Session", "__version__", "check", "raw"]
