"""All that a file of your own operators needs. The emulator's are declared with the same."""

from aclnn_emu.custom.individual import phase_one, phase_two
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out
from aclnn_emu.planning.descriptors import (
    BoolArray,
    FloatArray,
    IntArray,
    Scalar,
    ScalarList,
    Tensor,
    TensorList,
)
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import Family
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    C64,
    C128,
    F16,
    F32,
    F64,
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
)
from emu_core.calls.c_types import CBool, CChars, CDouble, CFloat, Int64
from emu_core.device.streams import Kind
from emu_core.kernels.numeric import kernel

__all__ = [
    "BF16",
    "BOOL",
    "C64",
    "C128",
    "F16",
    "F32",
    "F64",
    "I8",
    "I16",
    "I32",
    "I64",
    "U8",
    "U16",
    "U32",
    "U64",
    "BoolArray",
    "CBool",
    "CChars",
    "CDouble",
    "CFloat",
    "DTypes",
    "Family",
    "FloatArray",
    "In",
    "InOut",
    "Int64",
    "IntArray",
    "Kind",
    "Out",
    "Plan",
    "Scalar",
    "ScalarList",
    "Tensor",
    "TensorList",
    "kernel",
    "phase_one",
    "phase_two",
    "require",
]
