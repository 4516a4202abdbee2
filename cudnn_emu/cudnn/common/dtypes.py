"""cuDNN's element types and their NumPy twins."""

from typing import Any

import numpy as np

from cudnn_emu.vendor.cudnn import cudnnDataType_t
from emu_core.base.element_types import ElementTypes

DType = cudnnDataType_t

FLOAT, DOUBLE = DType.CUDNN_DATA_FLOAT, DType.CUDNN_DATA_DOUBLE
HALF, BFLOAT16 = DType.CUDNN_DATA_HALF, DType.CUDNN_DATA_BFLOAT16
INT8, UINT8, INT32 = DType.CUDNN_DATA_INT8, DType.CUDNN_DATA_UINT8, DType.CUDNN_DATA_INT32
INT8x4, UINT8x4 = DType.CUDNN_DATA_INT8x4, DType.CUDNN_DATA_UINT8x4
INT8x32 = DType.CUDNN_DATA_INT8x32

FLOATS = (FLOAT, DOUBLE, HALF, BFLOAT16)
LANES = {INT8x4: 4, UINT8x4: 4, INT8x32: 32}
"""The vector types, each of whose elements holds this many channels."""

NUMPY = ElementTypes(
    "cuDNN",
    {
        FLOAT: "float32",
        DOUBLE: "float64",
        HALF: "float16",
        BFLOAT16: "bfloat16",
        INT8: "int8",
        UINT8: "uint8",
        INT32: "int32",
        INT8x4: "int8",
        UINT8x4: "uint8",
        INT8x32: "int8",
    },
)
"""The types that a tensor descriptor takes. For a vector type, that of one lane."""


def element_size(dtype: DType) -> int:
    return NUMPY[dtype].itemsize * LANES.get(dtype, 1)


def scale_type(dtype: DType) -> np.dtype[Any]:
    """What alpha and beta point to for data of this type."""
    return NUMPY[DOUBLE if dtype is DOUBLE else FLOAT]


def accumulator_type(compute_type: DType) -> np.dtype[Any]:
    """Sums of 8-bit products are exact in double, which has a fast matrix product."""
    return NUMPY[DOUBLE if compute_type in (DOUBLE, INT32) else FLOAT]
