"""Huawei's ACL and ACLNN host APIs on a simulated device.

`aclnn_emu.raw` has the vendor's functions and constants. The names here are built on it.
"""

from aclnn_emu import raw
from aclnn_emu.device_tensor import DeviceTensor
from aclnn_emu.errors import AclError, check
from aclnn_emu.session import Session
from emu_core import __version__
from emu_core.findings import Finding
from emu_core.session import Buffer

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
