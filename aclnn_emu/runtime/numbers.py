"""The element-type and half-precision helpers."""

from typing import Annotated

import numpy as np

from aclnn_emu.device.libraries import acl_base
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.dtypes import NUMPY
from aclnn_emu.vendor.enums import aclDataType
from emu_core.calls.c_types import CFloat, Integer, Size

HalfBits = Annotated[int, Integer("aclFloat16", "H")]

_ODD_SIZES = {
    aclDataType.ACL_DT_UNDEFINED: 0,
    aclDataType.ACL_STRING: 0,
    aclDataType.ACL_UINT1: 1,
    aclDataType.ACL_INT4: 1,
    aclDataType.ACL_HIFLOAT8: 1,
    aclDataType.ACL_FLOAT8_E8M0: 1,
    aclDataType.ACL_COMPLEX32: 4,
}


@acl_base.function
def aclDataTypeSize(npu: Npu, dataType: aclDataType | int) -> Size:
    """Bytes for one element: 1 for ACL_INT4 and ACL_UINT1, and 0 for the types with no size.

    The 4-bit and 6-bit floats get 8, as does a value that is no type.
    """
    if not isinstance(dataType, aclDataType) or dataType.name.startswith(
        ("ACL_FLOAT4", "ACL_FLOAT6")
    ):
        return 8
    return _ODD_SIZES[dataType] if dataType in _ODD_SIZES else NUMPY[dataType].itemsize


@acl_base.function
def aclFloatToFloat16(npu: Npu, value: CFloat) -> HalfBits:
    """The bits of the nearest half-precision number."""
    with np.errstate(over="ignore"):
        return int(np.float16(value).view(np.uint16))


@acl_base.function
def aclFloat16ToFloat(npu: Npu, value: HalfBits) -> CFloat:
    """The number that these half-precision bits stand for."""
    return float(np.uint16(value).view(np.float16))
