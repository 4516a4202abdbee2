"""Huawei's ACL and ACLNN host APIs on a simulated device.

`aclnn_emu.raw` has the vendor's functions and constants. The names here are built on it.
"""

from typing import TYPE_CHECKING

from emu_core import __version__, lazy

if TYPE_CHECKING:
    from aclnn_emu import raw
    from aclnn_emu.device_tensor import DeviceTensor
    from aclnn_emu.errors import AclError, check
    from aclnn_emu.session import Session
    from emu_core.findings import Finding
    from emu_core.session import Buffer
else:
    __getattr__ = lazy.attributes(
        __name__,
        {
            "DeviceTensor": "aclnn_emu.device_tensor",
            "AclError": "aclnn_emu.errors",
            "check": "aclnn_emu.errors",
            "Session": "aclnn_emu.session",
            "Finding": "emu_core.findings",
            "Buffer": "emu_core.session",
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
