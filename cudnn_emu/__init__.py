"""NVIDIA's cuDNN host API, and the CUDA runtime that it needs, on a simulated device.

`cudnn_emu.raw` has the vendor's functions and constants. The names here are built on it.
"""

from typing import TYPE_CHECKING

from emu_core import __version__, lazy

if TYPE_CHECKING:
    from cudnn_emu import raw
    from cudnn_emu.errors import CudnnError, check
    from cudnn_emu.handle import Handle
    from cudnn_emu.session import Session
    from emu_core.findings import Finding
    from emu_core.session import Buffer
else:
    __getattr__ = lazy.attributes(
        __name__,
        {
            "CudnnError": "cudnn_emu.errors",
            "check": "cudnn_emu.errors",
            "Handle": "cudnn_emu.handle",
            "Session": "cudnn_emu.session",
            "Finding": "emu_core.findings",
            "Buffer": "emu_core.session",
        },
    )

__all__ = ["Buffer", "CudnnError", "Finding", "Handle", "Session", "__version__", "check", "raw"]
