"""The vendor's functions and constants, under the vendor's names.

A function takes its C inputs and returns its out-values in C order, then the status; with no
out-values, the status alone. After a failure the out-values are None.
"""

import aclnn_emu.torch_npu  # noqa: F401  registers the client
from aclnn_emu.device.libraries import API
from aclnn_emu.vendor import control, enums, hccl, resources, status
from emu_core.base import raw_module

raw_module.fill(
    globals(),
    API.declared,
    vendor=(control, enums, hccl, resources, status),
    # What only the hand-written C calls, and the classes that group the vendor's macros.
    private=r"aclemu(?!Pool)\w+|[A-Z]\w+Flag|FailureMode|HcclConstant|TensorDescConstant|Version",
    deferred=(
        "ops.",
        "aclop.",
        "cblas.",
        "control.",
        "hccl.",
    ),
)
