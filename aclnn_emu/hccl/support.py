"""Which types and reductions each chip has, and the checks that HCCL's calls share."""

from typing import Any

import numpy as np

from aclnn_emu.device.communicator import Communicator
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.hccl.grouping import Deferred
from aclnn_emu.hccl.structs import read_host
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE, TRAINING, Family
from aclnn_emu.vendor.hccl import HcclDataType, HcclReduceOp
from emu_core.base.element_types import ElementTypes
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

MOST_ELEMENTS = 0x7_FFFF_FFFF


def _types(names: str) -> list[HcclDataType]:
    return [HcclDataType[f"HCCL_DATA_TYPE_{name}"] for name in names.split()]


_EVERYWHERE = "INT8 INT16 INT32 INT64 UINT8 UINT16 UINT32 UINT64 FP16 FP32 FP64"
_ALL = f"{_EVERYWHERE} BFP16 HIF8 FP8E4M3 FP8E5M2 FP8E8M0"
_FORMS = "i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8 bfloat16 u1 u1 u1 u1"  # 8-bit floats are only moved
_NUMPY = ElementTypes("HCCL", dict(zip(_types(_ALL), _FORMS.split(), strict=True)))

_MOVED = {
    A950: _types(_ALL),
    **dict.fromkeys((A2, A3), _types(f"{_EVERYWHERE} BFP16")),
    **dict.fromkeys((TRAINING, INFERENCE), _types(_EVERYWHERE)),
}
_REDUCED = {
    A950: _types("INT8 INT16 INT32 INT64 UINT64 FP16 FP32 FP64 BFP16"),
    **dict.fromkeys((A2, A3), _types("INT8 INT16 INT32 INT64 FP16 FP32 BFP16")),
    TRAINING: _types("INT8 INT32 INT64 FP16 FP32"),
    INFERENCE: _types("INT8 INT16 INT32 FP16 FP32"),
}
_REDUCED_UNEVENLY = {
    **dict.fromkeys((A950, A3), _REDUCED[A3]),
    A2: _types("INT8 INT16 INT32 FP16 FP32 BFP16"),
    INFERENCE: _types("INT16 FP16 FP32"),
}
_SUM, _PROD, _MAX, _MIN, _ = HcclReduceOp
_UFUNCS: dict[int, np.ufunc] = {
    _SUM: np.add,
    _PROD: np.multiply,
    _MAX: np.maximum,
    _MIN: np.minimum,
}
_INT16, _BFP16 = _types("INT16 BFP16")


def ready(
    npu: Npu, comm: Communicator | None, stream: Stream | None
) -> tuple[Communicator, Stream]:
    """HCCL has no default stream."""
    if not (comm and stream):
        raise Problem(Rule.NULL_ARGUMENT, "stream" if comm else "comm", None, "but is required")
    comm.require_device(stream)
    if not npu.part(Deferred).depth:  # in a group, one thread may serve several devices
        npu.own_stream(stream)
    return comm, stream


def moved(npu: Npu, name: str, given: int) -> np.dtype[Any]:
    require_among(name, given, _MOVED[npu.soc.family])
    return _NUMPY[HcclDataType(given)]


def reduced(npu: Npu, given: int, op: int, uneven: bool = False) -> tuple[np.dtype[Any], np.ufunc]:
    family = npu.soc.family
    require_among("dataType", given, (_REDUCED_UNEVENLY if uneven else _REDUCED)[family])
    require_among("op", op, _UFUNCS, Rule.INVALID_VALUE)
    if op not in (offered := _reductions(family, given, uneven)):
        names = ", ".join(each.name for each in offered)
        reason = f"but for {HcclDataType(given).name} this call has only {names} on {npu.soc.name}"
        raise Problem(Rule.NOT_SUPPORTED, "op", op, reason)
    return _NUMPY[HcclDataType(given)], _UFUNCS[op]


def _reductions(family: Family, dtype: int, uneven: bool) -> tuple[HcclReduceOp, ...]:
    if family is INFERENCE and (uneven or dtype == _INT16):
        return (_SUM,)
    if dtype in (_INT16, _BFP16) or (uneven and family is not A950):
        return _SUM, _MAX, _MIN
    return _SUM, _PROD, _MAX, _MIN


def require_count(name: str, count: int) -> None:
    if count > MOST_ELEMENTS:
        raise Problem(Rule.INVALID_VALUE, name, count, f"but must be at most {MOST_ELEMENTS}")


def require_rank(name: str, rank: int, size: int) -> None:
    if rank >= size:
        raise Problem(Rule.INVALID_VALUE, name, rank, f"but the ranks are 0 to {size - 1}")


def require_apart(sendBuf: int, recvBuf: int) -> None:
    if sendBuf and sendBuf == recvBuf:
        reason, fix = "as sendBuf is, but this call cannot work in place", Rule.OVERLAP.fix
        raise Problem(Rule.INVALID_VALUE, "recvBuf", recvBuf, reason, fix=fix)


def numbers(npu: Npu, name: str, at: Address, count: int) -> list[int]:
    """An array of uint64_t in the host's memory."""
    values = memoryview(read_host(npu, name, at, 8 * count)).cast("Q").tolist()
    for index, value in enumerate(values):
        require_count(f"{name}[{index}]", value)
    return values
