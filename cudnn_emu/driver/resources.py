"""What share of a device a context has. With no green contexts, it is always the whole."""

from attrs import field, frozen

from cudnn_emu.cudart import properties
from cudnn_emu.device.libraries import cuda_driver
from cudnn_emu.device.machine import Gpu
from cudnn_emu.driver.contexts import require_started
from cudnn_emu.driver.types import Context
from cudnn_emu.vendor.driver import CUdevice_attribute, CUdevResourceType, CUresult
from emu_core.calls.c_types import CUInt, UInt8
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_PROCESSORS_IN_A_GROUP = 8


@frozen
class CUdevSmResource:
    smCount: CUInt
    minSmPartitionSize: CUInt = _PROCESSORS_IN_A_GROUP
    smCoscheduledAlignment: CUInt = _PROCESSORS_IN_A_GROUP


@frozen(kw_only=True)
class CUdevResource:
    type: CUdevResourceType
    padding: tuple[int, ...] = field(default=(0,) * 92, metadata={"item": UInt8, "length": 92})
    sm: CUdevSmResource
    spare: tuple[int, ...] = field(default=(0,) * 36, metadata={"item": UInt8, "length": 36})


@cuda_driver.entry_point(outs="resource", at=1)
def cuCtxGetDevResource(gpu: Gpu, hCtx: Context, type: CUdevResourceType) -> CUdevResource:
    """The context's multiprocessors, which are all those of its device."""
    require_started(gpu)
    if type is not CUdevResourceType.CU_DEV_RESOURCE_TYPE_SM:
        status = CUresult.CUDA_ERROR_INVALID_RESOURCE_TYPE
        raise Problem(Rule.INVALID_VALUE, "type", type, "which is no resource", status=status)
    count = CUdevice_attribute.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT
    return CUdevResource(type=type, sm=CUdevSmResource(properties.attribute_of(hCtx.device, count)))
