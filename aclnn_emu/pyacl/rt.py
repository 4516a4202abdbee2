"""`acl.rt`: devices, contexts, streams, events and memory."""

from aclnn_emu import raw
from aclnn_emu.pyacl.mirror import mirror, not_emulated
from aclnn_emu.runtime.properties import UTILIZATION

set_device = mirror(raw.aclrtSetDevice)
get_device = mirror(raw.aclrtGetDevice)
reset_device = mirror(raw.aclrtResetDevice)
reset_device_force = mirror(raw.aclrtResetDeviceForce)
get_device_count = mirror(raw.aclrtGetDeviceCount)
get_run_mode = mirror(raw.aclrtGetRunMode)
synchronize_device = mirror(raw.aclrtSynchronizeDevice)
synchronize_device_with_timeout = mirror(raw.aclrtSynchronizeDeviceWithTimeout)

create_context = mirror(raw.aclrtCreateContext)
destroy_context = mirror(raw.aclrtDestroyContext)
set_context = mirror(raw.aclrtSetCurrentContext)
get_context = mirror(raw.aclrtGetCurrentContext)

create_stream = mirror(raw.aclrtCreateStream)
create_stream_with_config = mirror(raw.aclrtCreateStreamWithConfig)
destroy_stream = mirror(raw.aclrtDestroyStream)
destroy_stream_force = mirror(raw.aclrtDestroyStreamForce)
synchronize_stream = mirror(raw.aclrtSynchronizeStream)
synchronize_stream_with_timeout = mirror(raw.aclrtSynchronizeStreamWithTimeout)
stream_query = mirror(raw.aclrtStreamQuery)
set_stream_failure_mode = mirror(raw.aclrtSetStreamFailureMode)
stream_wait_event = mirror(raw.aclrtStreamWaitEvent)

create_event = mirror(raw.aclrtCreateEvent)
create_event_with_flag = mirror(raw.aclrtCreateEventWithFlag)
create_event_ex_with_flag = mirror(raw.aclrtCreateEventExWithFlag)
destroy_event = mirror(raw.aclrtDestroyEvent)
record_event = mirror(raw.aclrtRecordEvent)
reset_event = mirror(raw.aclrtResetEvent)
query_event = mirror(raw.aclrtQueryEvent)
query_event_status = mirror(raw.aclrtQueryEventStatus)
synchronize_event = mirror(raw.aclrtSynchronizeEvent)
synchronize_event_with_timeout = mirror(raw.aclrtSynchronizeEventWithTimeout)
event_elapsed_time = mirror(raw.aclrtEventElapsedTime)

malloc = mirror(raw.aclrtMalloc)
malloc_align32 = mirror(raw.aclrtMallocAlign32)
malloc_host = mirror(raw.aclrtMallocHost)
free = mirror(raw.aclrtFree)
free_host = mirror(raw.aclrtFreeHost)
get_mem_info = mirror(raw.aclrtGetMemInfo)
memset = mirror(raw.aclrtMemset)
memset_async = mirror(raw.aclrtMemsetAsync)
memcpy = mirror(raw.aclrtMemcpy)
memcpy_async = mirror(raw.aclrtMemcpyAsync)
memcpy2d = mirror(raw.aclrtMemcpy2d)
memcpy2d_async = mirror(raw.aclrtMemcpy2dAsync)
host_register = mirror(raw.aclrtHostRegister)
host_register_v2 = mirror(raw.aclrtHostRegisterV2)
host_unregister = mirror(raw.aclrtHostUnregister)
host_get_device_pointer = mirror(raw.aclrtHostGetDevicePointer)

get_device_info = mirror(raw.aclrtGetDeviceInfo)
get_device_capability = mirror(raw.aclrtGetDeviceCapability)
query_device_status = mirror(raw.aclrtQueryDeviceStatus)
device_get_bare_tgid = mirror(raw.aclrtDeviceGetBareTgid)

set_device_res_limit = mirror(raw.aclrtSetDeviceResLimit)
get_device_res_limit = mirror(raw.aclrtGetDeviceResLimit)
reset_device_res_limit = mirror(raw.aclrtResetDeviceResLimit)
set_stream_res_limit = mirror(raw.aclrtSetStreamResLimit)
get_stream_res_limit = mirror(raw.aclrtGetStreamResLimit)
reset_stream_res_limit = mirror(raw.aclrtResetStreamResLimit)
use_stream_res_in_current_thread = mirror(raw.aclrtUseStreamResInCurrentThread)
unuse_stream_res_in_current_thread = mirror(raw.aclrtUnuseStreamResInCurrentThread)
get_res_in_current_thread = mirror(raw.aclrtGetResInCurrentThread)

set_device_sat_mode = mirror(raw.aclrtSetDeviceSatMode)
get_device_sat_mode = mirror(raw.aclrtGetDeviceSatMode)
set_stream_overflow_switch = mirror(raw.aclrtSetStreamOverflowSwitch)
get_stream_overflow_switch = mirror(raw.aclrtGetStreamOverflowSwitch)
get_overflow_status = mirror(raw.aclrtGetOverflowStatus)
reset_overflow_status = mirror(raw.aclrtResetOverflowStatus)

device_peer_access_status = mirror(raw.aclrtDevicePeerAccessStatus)
device_can_access_peer = mirror(raw.aclrtDeviceCanAccessPeer)
device_enable_peer_access = mirror(raw.aclrtDeviceEnablePeerAccess)
device_disable_peer_access = mirror(raw.aclrtDeviceDisablePeerAccess)

get_last_error = mirror(raw.aclrtGetLastError)
peek_at_last_error = mirror(raw.aclrtPeekAtLastError)


def get_device_utilization_rate(device_id: int) -> tuple[dict[str, int], int]:
    status = raw.aclrtGetDeviceUtilizationRate(device_id, info := bytearray(UTILIZATION.size))
    names = [f"{unit}_utilization" for unit in ("cube", "vector", "aicpu", "memory")]
    rates = dict(zip([*names, "utilization_extend"], UTILIZATION.unpack(info), strict=True))
    return rates, int(status)


__getattr__ = not_emulated("acl.rt")
