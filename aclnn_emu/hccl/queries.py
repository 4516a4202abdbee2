"""Questions about communicators, and HCCL's settings."""

from typing import Annotated

from aclnn_emu.device.communicator import Communicator
from aclnn_emu.device.libraries import hccl_comm
from aclnn_emu.device.machine import Npu
from aclnn_emu.hccl.structs import ConfigValue, NewConfig, default_config
from aclnn_emu.vendor.hccl import HcclCommConfigCapability, HcclConfig, HcclResult
from emu_core.calls.c_types import CString, OutText, UInt32
from emu_core.findings.problem import require_among
from emu_core.findings.rules import Rule


@hccl_comm.entry_point(outs="rankSize")
def HcclGetRankSize(npu: Npu, comm: Communicator) -> UInt32:
    """How many ranks the communicator has."""
    return comm.size


@hccl_comm.entry_point(outs="rank")
def HcclGetRankId(npu: Npu, comm: Communicator) -> UInt32:
    """The caller's rank in it."""
    return comm.rank


@hccl_comm.entry_point(outs="commName")
def HcclGetCommName(npu: Npu, comm: Communicator) -> Annotated[str, OutText()]:
    """The name by which fused operators take it. It needs up to 128 bytes."""
    return comm.name


@hccl_comm.entry_point(outs="asyncError")
def HcclGetCommAsyncError(npu: Npu, comm: Communicator) -> HcclResult:
    """Always HCCL_SUCCESS: it tells of faults in the network. A wait reports all others."""
    return HcclResult.HCCL_SUCCESS


@hccl_comm.function
def HcclGetErrorString(npu: Npu, code: HcclResult | int) -> CString:
    """The name of a status."""
    return code.name if isinstance(code, HcclResult) else "unknown error"


@hccl_comm.procedure(outs="config", at=0)
def HcclCommConfigInit(npu: Npu) -> NewConfig:
    """The default configuration. Python gets it as a structured array."""
    return default_config()


@hccl_comm.function
def HcclGetCommConfigCapability(npu: Npu) -> UInt32:
    """The members of HcclCommConfigCapability below this number are accepted."""
    return int(HcclCommConfigCapability.HCCL_COMM_CONFIG_RESERVED)


def _settings(npu: Npu) -> dict[HcclConfig, int]:
    return {HcclConfig.HCCL_DETERMINISTIC: 0}


@hccl_comm.entry_point()
def HcclSetConfig(npu: Npu, config: HcclConfig, configValue: ConfigValue) -> None:
    """Choose deterministic reductions. No effect here: they always are."""
    require_among("config", config, npu.part(_settings), Rule.INVALID_VALUE)
    require_among("configValue", configValue, (0, 1, 2), Rule.INVALID_VALUE)
    npu.part(_settings)[config] = configValue


@hccl_comm.entry_point(outs="configValue")
def HcclGetConfig(npu: Npu, config: HcclConfig) -> ConfigValue:
    """What HcclSetConfig has set."""
    require_among("config", config, npu.part(_settings), Rule.INVALID_VALUE)
    return npu.part(_settings)[config]
