"""HCCL's structs, as they cross the boundary."""

import ctypes
import json
import re
import struct
from typing import Annotated, Any, NamedTuple, TypeAlias

import numpy as np
from attrs import frozen

from aclnn_emu.device.communicator import Communicator
from aclnn_emu.vendor.hccl import CONFIG_FIELDS, HcclConstant, HcclDataType, HcclSendRecvType
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CType, Integer, Opaque, Pointer, UInt32, UInt64, Untyped
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

_ROOT_INFO_MARK = b"aclnn-emu root info 1 "
_ADDRESS = re.compile(r"ipc://@emu-rank-[0-9a-f]{32}|tcp://(?:[0-9.]+|\[[0-9a-f:.]+\]):\d{1,5}")
_CONFIG_HEAD = struct.Struct("NIIQ")
_CONFIG = np.dtype(
    [(name, f"S{n}" if n else kind.removesuffix("_t")) for kind, name, n in CONFIG_FIELDS],
    align=True,
)


@frozen
class HcclSendRecvItem:
    sendRecvType: HcclSendRecvType | int
    buf: Pointer
    count: UInt64
    dataType: HcclDataType | int
    remoteRank: UInt32


class _Struct(CType):
    """One that a function fills. Python gets an array of its bytes, or of its fields."""

    def __init__(self, spelling: str) -> None:
        self.spelling = spelling

    def to_c(self, value: Array) -> bytes:
        return value.tobytes()


class _CommPointer(CType):
    """Python passes the communicator itself."""

    spelling, code = "HcclComm*", "P"

    def from_c(self, raw: int) -> Address:
        return Address(raw)

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if isinstance(value, Address):
            value = int.from_bytes(read_host(machine, name, value, 8), "little")
        return Opaque(Communicator, True, False).accept(machine, name, value)


NewRootInfo: TypeAlias = Annotated[Array, _Struct("HcclRootInfo")]
RootInfo: TypeAlias = Annotated[Any, Untyped("const HcclRootInfo*")]
NewConfig: TypeAlias = Annotated[Array, _Struct("HcclCommConfig")]
Config: TypeAlias = Annotated[Any, Untyped("HcclCommConfig*")]
ConstConfig: TypeAlias = Annotated[Any, Untyped("const HcclCommConfig*")]
ConfigValue: TypeAlias = Annotated[int, Integer("HcclConfigValue", "i")]
CommPointer: TypeAlias = Annotated[Communicator | None, _CommPointer()]


class Invitation(NamedTuple):
    """What root info holds: the door of the process that made it, and the meeting there."""

    address: str
    key: str
    meeting: str

    def packed(self) -> Array:
        text = _ROOT_INFO_MARK + json.dumps(self).encode()
        return np.frombuffer(text.ljust(HcclConstant.HCCL_ROOT_INFO_BYTES, b"\0"), np.uint8).copy()

    @classmethod
    def read(cls, machine: Machine, at: Address) -> "Invitation":
        data = read_host(machine, "rootInfo", at, HcclConstant.HCCL_ROOT_INFO_BYTES)
        pattern = rb'%b\["([^"]+)", "([0-9a-f]{64})", "([0-9a-f]{32})"\]\0' % _ROOT_INFO_MARK
        if not (found := re.match(pattern, data)) or not _ADDRESS.fullmatch(
            found[1].decode("latin1")
        ):
            reason = "which does not hold what HcclGetRootInfo gave"
            fix = "Call HcclGetRootInfo on one rank, and pass all its bytes on to the others."
            raise Problem(Rule.INVALID_VALUE, "rootInfo", at, reason, fix=fix)
        return cls(*(part.decode() for part in found.groups()))


def read_host(machine: Machine, name: str, at: Address, size: int) -> bytes:
    if not at:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but is required")
    machine.memory.require_host(name, at, size)
    return ctypes.string_at(at, size)


def default_config() -> Array:
    config, values = np.zeros(1, _CONFIG), HcclConstant
    magic, version = values.HCCL_COMM_CONFIG_MAGIC_WORD, values.HCCL_COMM_CONFIG_VERSION
    config["reserved"] = _CONFIG_HEAD.pack(_CONFIG.itemsize, magic, version, 0)
    for name in ("BufferSize", "Deterministic", "RdmaTrafficClass", "RdmaServiceLevel", "Qos"):
        config[f"hccl{name}"] = values.HCCL_COMM_BUFFSIZE_CONFIG_NOT_SET
    config["hcclExecTimeOut"] = values.HCCL_COMM_EXECTIMEOUT_CONFIG_NOT_SET
    config["hcclSymWinMaxMemSizePerRank"] = values.HCCL_DEFAULT_SYMMETRIC_MEMORY_STRIDE
    return config


def options_in(machine: Machine, config: Address) -> tuple[str, int]:
    """The name, and the buffer size or 0. Nothing else changes what the emulator does."""
    size, magic, _, _ = _CONFIG_HEAD.unpack(read_host(machine, "config", config, _CONFIG_HEAD.size))
    if magic != HcclConstant.HCCL_COMM_CONFIG_MAGIC_WORD:
        reason, fix = "which has not been initialised", "Pass it to HcclCommConfigInit first."
        raise Problem(Rule.INVALID_VALUE, "config", config, reason, fix=fix)
    start, length = 32, HcclConstant.COMM_NAME_MAX_LENGTH
    data = read_host(machine, "config", config, min(size, start + length))  # the oldest has none
    name = data[start : start + length - 1].partition(b"\0")[0].decode(errors="surrogateescape")
    buffer_size = int.from_bytes(data[_CONFIG_HEAD.size :][:4], "little")
    return name, 0 if buffer_size == HcclConstant.HCCL_COMM_BUFFSIZE_CONFIG_NOT_SET else buffer_size
