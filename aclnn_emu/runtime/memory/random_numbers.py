"""Filling memory with random numbers. They have hardware's distributions, but not its values."""

import functools
import struct
from typing import Annotated, Any

import numpy as np

from aclnn_emu.device.libraries import acl_rt, invalid_in_runtime
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.vendor.chips import A2, A3
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I32, I64, NUMPY, U32, U64, DType
from aclnn_emu.vendor.resources import aclrtRandomNumFuncType
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.calls.c_types import Enumerated, Pointer, Untyped, not_a_member
from emu_core.device.access import Layout, Operand, Use
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address
from emu_core.kernels.random import distributions, dropout

Function = aclrtRandomNumFuncType
MASK, UNIFORM, NORMAL, TRUNCATED = Function

_TASK = struct.Struct("ii16s16sPPP16s16s8x")
_PARAMETER = struct.Struct("B8sB6x")
_NAMES = {MASK: ("dropoutRation",), UNIFORM: ("min", "max")}
_FLOATS = (F16, BF16, F32)
_COUNTER_BYTES = _PARAMETER_BYTES = 16
_WORD = np.dtype(np.uint64)
_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID


@acl_rt.entry_point()
def aclrtRandomNumAsync(
    npu: Npu,
    taskInfo: Annotated[Any, Untyped("const aclrtRandomNumTaskInfo*")],
    stream: Stream | None,
    reserve: Pointer,
) -> None:
    """Queue a draw, which advances the counter. Python passes the struct as a buffer.

    Not emulated: a randomNum that is given by its address.
    """
    npu.memory.require_host("taskInfo", taskInfo, _TASK.size)
    code, kind, *stated, spare, result, counter, seed, number = pages.unpack(_TASK, taskInfo)
    element = Enumerated(DType, closed=True).accept(npu, "taskInfo.dataType", code)
    require_among("taskInfo.dataType", element, (*_FLOATS, I32, I64, U32, U64))
    npu.require_chip((A2, A3))
    if reserve:
        raise invalid_in_runtime("reserve", reserve, "but must be NULL")
    if kind not in tuple(Function):
        raise not_a_member("funcType", kind, Function).with_status(_INVALID)
    if kind != UNIFORM:
        require_among("taskInfo.dataType", element, _FLOATS, status=_INVALID)
    for name, address in (("randomCounterAddr", counter), ("randomResultAddr", result)):
        if not address:
            raise Problem(Rule.NULL_ARGUMENT, name, None, "but is required", status=_INVALID)
    dtype, names = NUMPY[element], _NAMES.get(kind, ("mean", "stddev"))
    values = [_parameter("randomSeed", seed, _WORD)]
    values += [_parameter(*pair, dtype) for pair in zip(names, stated, strict=False)]
    count = _parameter("randomNum", number, _WORD)
    if isinstance(count, Operand):
        reason = "but the emulator must know the count when the work is queued"
        raise Problem(Rule.NOT_EMULATED, "randomNum.isAddr", 1, reason)
    stream = npu.own_stream(stream)
    if not (size := count.item()):
        return
    layout = Layout.linear(-(-size // 8)) if kind == MASK else Layout.of(dtype, [size], [1])
    operands = [
        Operand("randomResultAddr", Use.WRITE, Address(result), layout),
        # Any counter gives a sound draw, so one that nothing has written is no mistake.
        Operand("randomCounterAddr", Use.WRITE, Address(counter), Layout.linear(_COUNTER_BYTES)),
        *(value for value in values if isinstance(value, Operand)),
    ]
    if spare:
        room = Layout.linear(_PARAMETER_BYTES)
        operands.append(Operand("randomParaAddr", Use.SCRATCH, Address(spare), room))
    npu.launch(stream, operands, functools.partial(_draw, Function(kind), size, values))


def _parameter(name: str, packed: bytes, dtype: np.dtype[Any]) -> Operand | Array:
    """The one number, or where the device will find it."""
    is_address, held, size = _PARAMETER.unpack(packed)
    if is_address > 1:
        raise invalid_in_runtime(f"{name}.isAddr", is_address, "but must be 0 or 1")
    most = _WORD.itemsize if is_address else dtype.itemsize
    if not 0 < size <= most:
        raise invalid_in_runtime(f"{name}.size", size, f"but must be from 1 to {most}")
    if is_address:
        address = Address.from_bytes(held, "little")
        return Operand(name, Use.READ, address, Layout.of(dtype, [1], [1]))
    return np.frombuffer(held[:size].ljust(most, b"\0"), dtype)


def _draw(kind: Function, count: int, values: list[Operand | Array], arrays: list[Array]) -> None:
    out, counter, *found = arrays
    seed, *given = ((found.pop(0) if isinstance(v, Operand) else v).item() for v in values)
    position = int.from_bytes(counter.tobytes(), "little")
    key = [seed, *divmod(position, 2**64)]
    if kind is MASK:
        dropout.draw_bits(key, given[0], out=out)
    elif kind is not UNIFORM:
        draw = distributions.normal if kind is NORMAL else distributions.truncated_normal
        draw(key, given[0], given[1], out=out)
    elif out.dtype.kind in "iu":
        low, end = given
        out[...] = distributions.generator(key).integers(low, max(end, low + 1), count, out.dtype)
    else:
        distributions.uniform(key, given[0], given[1], out=out)
    after = (position + count) % 256**_COUNTER_BYTES
    counter[:] = np.frombuffer(after.to_bytes(_COUNTER_BYTES, "little"), np.uint8)
