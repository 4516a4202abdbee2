"""Huawei's ACL and ACLNN host APIs on a simulated device.

`aclnn_emu.raw` has the vendor's functions and constants. The names here are built on it.
"""

from typing import TYPE_CHECKING

from emu_core import __version__
from emu_core.base import lazy

if TYPE_CHECKING:
    from aclnn_emu import raw
    from aclnn_emu.friendly.device_tensor import DeviceTensor
    from aclnn_emu.friendly.errors import AclError, check
    from aclnn_emu.friendly.session import Session
    from emu_core.findings.finding import Finding
    from emu_core.session.base import Buffer
else:
    __getattr__ = lazy.attributes(
        __name__,
        {
            "DeviceTensor": "aclnn_emu.friendly.device_tensor",
            "AclError": "aclnn_emu.friendly.errors",
            "check": "aclnn_emu.friendly.errors",
            "Session": "aclnn_emu.friendly.session",
            "Finding": "emu_core.findings.finding",
            "Buffer": "emu_core.session.base",
        },
    )

__all__ = [
    "AclError",
    "Buffer",
    "DeviceTensor",
    "Finding",
    "Session",
    "__version__",
    "check",
    "raw",
]
