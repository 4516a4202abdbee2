"""The element-type and half-precision helpers."""

from typing import Annotated

import numpy as np

from aclnn_emu.device.libraries import acl_base
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.dtypes import NUMPY
from aclnn_emu.vendor.enums import aclDataType
from emu_core.calls.c_types import CFloat, Integer, Size

HalfBits = Annotated[int, Integer("aclFloat16", "H")]


@acl_base.function
def aclDataTypeSize(npu: Npu, dataType: aclDataType | int) -> Size:
    """Bytes for one element: 1 for the types narrower than that, and 0 for those with no size."""
    if isinstance(dataType, aclDataType) and dataType in NUMPY:
        return NUMPY[dataType].itemsize
    return int(dataType in (aclDataType.ACL_INT4, aclDataType.ACL_UINT1))


@acl_base.function
def aclFloatToFloat16(npu: Npu, value: CFloat) -> HalfBits:
    """The bits of the nearest half-precision number."""
    with np.errstate(over="ignore"):
        return int(np.float16(value).view(np.uint16))


@acl_base.function
def aclFloat16ToFloat(npu: Npu, value: HalfBits) -> CFloat:
    """The number that these half-precision bits stand for."""
    return float(np.uint16(value).view(np.float16))
