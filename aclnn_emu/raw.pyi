# Written by .ci/generate.py from the declarations.
"""The vendor's functions and constants, under the vendor's names.

A function takes its C inputs and returns its out-values in C order, then the status; with no
out-values, the status alone. After a failure the out-values are None.
"""

import os
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from emu_core.base.arrays import Array
from emu_core.session.base import Buffer
from emu_core.session.errors import MaybeNone
from aclnn_emu.aclop.execute import OperatorHandle
from aclnn_emu.aclop.objects import Attributes
from aclnn_emu.aclop.objects import DataBuffer
from aclnn_emu.aclop.objects import TensorDesc
from aclnn_emu.control.conditions import Condition
from aclnn_emu.control.jumps import Label
from aclnn_emu.control.jumps import LabelList
from aclnn_emu.control.notifies import Notify
from aclnn_emu.control.task_groups import TaskGroup
from aclnn_emu.device.communicator import Communicator
from aclnn_emu.device.machine import Context
from aclnn_emu.device.machine import Event
from aclnn_emu.device.machine import Model
from aclnn_emu.device.machine import PhysicalMemory
from aclnn_emu.device.machine import Stream
from aclnn_emu.friendly.device_tensor import DeviceTensor
from aclnn_emu.hccl.structs import HcclSendRecvItem as HcclSendRecvItem
from aclnn_emu.planning.descriptors import BoolArray
from aclnn_emu.planning.descriptors import FloatArray
from aclnn_emu.planning.descriptors import IntArray
from aclnn_emu.planning.descriptors import Scalar
from aclnn_emu.planning.descriptors import ScalarList
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.descriptors import TensorList
from aclnn_emu.planning.executor import Executor
from aclnn_emu.runtime.memory.allocators import AllocatorDesc
from aclnn_emu.vendor.control import EventRecordFlag
from aclnn_emu.vendor.control import EventWaitFlag
from aclnn_emu.vendor.control import JsonPrintFlag
from aclnn_emu.vendor.control import ModelStreamFlag
from aclnn_emu.vendor.control import NotifyFlag
from aclnn_emu.vendor.control import ValueWaitFlag
from aclnn_emu.vendor.control import aclmdlRICondHandleFlag as aclmdlRICondHandleFlag
from aclnn_emu.vendor.control import aclmdlRICondTaskParams as aclmdlRICondTaskParams
from aclnn_emu.vendor.control import aclmdlRICondTaskType as aclmdlRICondTaskType
from aclnn_emu.vendor.control import aclrtAicoreErrorType as aclrtAicoreErrorType
from aclnn_emu.vendor.control import aclrtCallbackBlockType as aclrtCallbackBlockType
from aclnn_emu.vendor.control import aclrtCompareDataType as aclrtCompareDataType
from aclnn_emu.vendor.control import aclrtCondition as aclrtCondition
from aclnn_emu.vendor.control import aclrtErrorInfo as aclrtErrorInfo
from aclnn_emu.vendor.control import aclrtErrorType as aclrtErrorType
from aclnn_emu.vendor.control import aclrtEventWaitStatus as aclrtEventWaitStatus
from aclnn_emu.vendor.control import aclrtStreamState as aclrtStreamState
from aclnn_emu.vendor.enums import EventFlag
from aclnn_emu.vendor.enums import FailureMode
from aclnn_emu.vendor.enums import StreamFlag
from aclnn_emu.vendor.enums import TensorDescConstant
from aclnn_emu.vendor.enums import Version
from aclnn_emu.vendor.enums import aclCANNPackageName as aclCANNPackageName
from aclnn_emu.vendor.enums import aclCANNPackageVersion as aclCANNPackageVersion
from aclnn_emu.vendor.enums import aclCompileOpt as aclCompileOpt
from aclnn_emu.vendor.enums import aclComputeType as aclComputeType
from aclnn_emu.vendor.enums import aclDataType as aclDataType
from aclnn_emu.vendor.enums import aclDeviceInfo as aclDeviceInfo
from aclnn_emu.vendor.enums import aclFormat as aclFormat
from aclnn_emu.vendor.enums import aclMemType as aclMemType
from aclnn_emu.vendor.enums import aclOpCompileFlag as aclOpCompileFlag
from aclnn_emu.vendor.enums import aclSysParamOpt as aclSysParamOpt
from aclnn_emu.vendor.enums import aclTransType as aclTransType
from aclnn_emu.vendor.enums import aclmdlRICaptureMode as aclmdlRICaptureMode
from aclnn_emu.vendor.enums import aclmdlRICaptureStatus as aclmdlRICaptureStatus
from aclnn_emu.vendor.enums import aclopCompileType as aclopCompileType
from aclnn_emu.vendor.enums import aclopEngineType as aclopEngineType
from aclnn_emu.vendor.enums import aclrtEventRecordedStatus as aclrtEventRecordedStatus
from aclnn_emu.vendor.enums import aclrtEventStatus as aclrtEventStatus
from aclnn_emu.vendor.enums import aclrtFloatOverflowMode as aclrtFloatOverflowMode
from aclnn_emu.vendor.enums import aclrtLastErrLevel as aclrtLastErrLevel
from aclnn_emu.vendor.enums import aclrtMemAllocationType as aclrtMemAllocationType
from aclnn_emu.vendor.enums import aclrtMemAttr as aclrtMemAttr
from aclnn_emu.vendor.enums import aclrtMemGranularityOptions as aclrtMemGranularityOptions
from aclnn_emu.vendor.enums import aclrtMemHandleType as aclrtMemHandleType
from aclnn_emu.vendor.enums import aclrtMemLocation as aclrtMemLocation
from aclnn_emu.vendor.enums import aclrtMemLocationType as aclrtMemLocationType
from aclnn_emu.vendor.enums import aclrtMemMallocPolicy as aclrtMemMallocPolicy
from aclnn_emu.vendor.enums import aclrtMemcpyKind as aclrtMemcpyKind
from aclnn_emu.vendor.enums import aclrtPhysicalMemProp as aclrtPhysicalMemProp
from aclnn_emu.vendor.enums import aclrtPtrAttributes as aclrtPtrAttributes
from aclnn_emu.vendor.enums import aclrtRunMode as aclrtRunMode
from aclnn_emu.vendor.enums import aclrtStreamAttr as aclrtStreamAttr
from aclnn_emu.vendor.enums import aclrtStreamStatus as aclrtStreamStatus
from aclnn_emu.vendor.hccl import HcclCommConfigCapability as HcclCommConfigCapability
from aclnn_emu.vendor.hccl import HcclConfig as HcclConfig
from aclnn_emu.vendor.hccl import HcclConstant
from aclnn_emu.vendor.hccl import HcclDataType as HcclDataType
from aclnn_emu.vendor.hccl import HcclReduceOp as HcclReduceOp
from aclnn_emu.vendor.hccl import HcclResult as HcclResult
from aclnn_emu.vendor.hccl import HcclSendRecvType as HcclSendRecvType
from aclnn_emu.vendor.resources import AttachFlag
from aclnn_emu.vendor.resources import FeatureFlag
from aclnn_emu.vendor.resources import HostRegisterFlag
from aclnn_emu.vendor.resources import VersionSizeFlag
from aclnn_emu.vendor.resources import aclCannAttr as aclCannAttr
from aclnn_emu.vendor.resources import aclrtCmoType as aclrtCmoType
from aclnn_emu.vendor.resources import aclrtDevAttr as aclrtDevAttr
from aclnn_emu.vendor.resources import aclrtDevFeatureType as aclrtDevFeatureType
from aclnn_emu.vendor.resources import aclrtDevResLimitType as aclrtDevResLimitType
from aclnn_emu.vendor.resources import aclrtDeviceStatus as aclrtDeviceStatus
from aclnn_emu.vendor.resources import aclrtHostRegisterType as aclrtHostRegisterType
from aclnn_emu.vendor.resources import aclrtMemAccessDesc as aclrtMemAccessDesc
from aclnn_emu.vendor.resources import aclrtMemAccessFlags as aclrtMemAccessFlags
from aclnn_emu.vendor.resources import aclrtMemcpyBatchAttr as aclrtMemcpyBatchAttr
from aclnn_emu.vendor.resources import aclrtRandomNumFuncType as aclrtRandomNumFuncType
from aclnn_emu.vendor.resources import aclrtReduceKind as aclrtReduceKind
from aclnn_emu.vendor.resources import aclrtUuid as aclrtUuid
from aclnn_emu.vendor.status import Status as Status
from emu_core.host.pages import Address
from numpy import dtype
from numpy import ndarray

_Int: TypeAlias = int | np.integer[Any] | np.bool_
_Bool: TypeAlias = bool | _Int
_Float: TypeAlias = float | np.floating[Any] | np.integer[Any]
_Text: TypeAlias = str | bytes | os.PathLike[str] | None
_Pointer: TypeAlias = int | np.integer[Any] | Buffer | Array | bytes | bytearray | memoryview | None
_Number: TypeAlias = complex | np.generic | _Pointer
_HcclComm: TypeAlias = Communicator | int
_aclBoolArray: TypeAlias = BoolArray | int
_aclDataBuffer: TypeAlias = DataBuffer | int
_aclFloatArray: TypeAlias = FloatArray | int
_aclIntArray: TypeAlias = IntArray | int
_aclOpExecutor: TypeAlias = Executor | int
_aclScalar: TypeAlias = Scalar | int
_aclScalarList: TypeAlias = ScalarList | int
_aclTensor: TypeAlias = Tensor | DeviceTensor | int
_aclTensorDesc: TypeAlias = TensorDesc | int
_aclTensorList: TypeAlias = TensorList | int
_aclmdlRI: TypeAlias = Model | int
_aclmdlRICondHandle: TypeAlias = Condition | int
_aclopAttr: TypeAlias = Attributes | int
_aclopHandle: TypeAlias = OperatorHandle | int
_aclrtAllocatorDesc: TypeAlias = AllocatorDesc | int
_aclrtContext: TypeAlias = Context | int
_aclrtDrvMemHandle: TypeAlias = PhysicalMemory | int
_aclrtEvent: TypeAlias = Event | int
_aclrtLabel: TypeAlias = Label | int
_aclrtLabelList: TypeAlias = LabelList | int
_aclrtNotify: TypeAlias = Notify | int
_aclrtStream: TypeAlias = Stream | int
_aclrtTaskGrp: TypeAlias = TaskGroup | int

ACLNN_ERR_INNER: Status
ACLNN_ERR_INNER_ATTR_LEN_NOT_ENOUGH: Status
ACLNN_ERR_INNER_ATTR_NUM_OUT_OF_BOUND: Status
ACLNN_ERR_INNER_CREATE_EXECUTOR: Status
ACLNN_ERR_INNER_FIND_KERNEL_ERROR: Status
ACLNN_ERR_INNER_INFERSHAPE_ERROR: Status
ACLNN_ERR_INNER_INPUT_JSON_IS_NULL: Status
ACLNN_ERR_INNER_INPUT_NUM_IN_JSON_TOO_LARGE: Status
ACLNN_ERR_INNER_INVALID_IMPL_MODE: Status
ACLNN_ERR_INNER_JSON_DTYPE_INVALID: Status
ACLNN_ERR_INNER_JSON_FORMAT_INVALID: Status
ACLNN_ERR_INNER_JSON_VALUE_NOT_FOUND: Status
ACLNN_ERR_INNER_KEY_CONFILICT: Status
ACLNN_ERR_INNER_KEY_CONFLICT: Status
ACLNN_ERR_INNER_LOAD_JSON_FAILED: Status
ACLNN_ERR_INNER_NOT_TRANS_EXECUTOR: Status
ACLNN_ERR_INNER_NULLPTR: Status
ACLNN_ERR_INNER_OPP_KERNEL_PKG_NOT_FOUND: Status
ACLNN_ERR_INNER_OPP_PATH_NOT_FOUND: Status
ACLNN_ERR_INNER_OP_FILE_INVALID: Status
ACLNN_ERR_INNER_STATIC_BLOCK_DIM_INVALID: Status
ACLNN_ERR_INNER_STATIC_WORKSPACE_INVALID: Status
ACLNN_ERR_INNER_TILING_ERROR: Status
ACLNN_ERR_INNER_WRONG_ATTR_INFO_SIZE: Status
ACLNN_ERR_PARAM_INVALID: Status
ACLNN_ERR_PARAM_NULLPTR: Status
ACLNN_ERR_RUNTIME_ERROR: Status
ACLNN_SUCCESS: Status
ACL_AICORE_NUM: aclCompileOpt
ACL_ALLOW_HF32: aclCompileOpt
ACL_AUTO_TUNE_MODE: aclCompileOpt
ACL_BF16: aclDataType
ACL_BOOL: aclDataType
ACL_CALLBACK_BLOCK: aclrtCallbackBlockType
ACL_CALLBACK_NO_BLOCK: aclrtCallbackBlockType
ACL_CANN_ATTR_BF16: aclCannAttr
ACL_CANN_ATTR_INF_NAN: aclCannAttr
ACL_CANN_ATTR_JIT_COMPILE: aclCannAttr
ACL_CANN_ATTR_UNDEFINED: aclCannAttr
ACL_COMPILE_SYS: aclopCompileType
ACL_COMPILE_UNREGISTERED: aclopCompileType
ACL_COMPLEX128: aclDataType
ACL_COMPLEX32: aclDataType
ACL_COMPLEX64: aclDataType
ACL_COMPUTE_HIGH_PRECISION: aclComputeType
ACL_COMPUTE_LOW_PRECISION: aclComputeType
ACL_CONTINUE_ON_FAILURE: FailureMode
ACL_CUSTOMIZE_DTYPES: aclCompileOpt
ACL_DDR_MEM: aclrtMemAttr
ACL_DDR_MEM_HUGE: aclrtMemAttr
ACL_DDR_MEM_NORMAL: aclrtMemAttr
ACL_DDR_MEM_P2P_HUGE: aclrtMemAttr
ACL_DDR_MEM_P2P_NORMAL: aclrtMemAttr
ACL_DEBUG_DIR: aclCompileOpt
ACL_DEVICE: aclrtRunMode
ACL_DEVICE_INFO_AI_CORE_NUM: aclDeviceInfo
ACL_DEVICE_INFO_L2_SIZE: aclDeviceInfo
ACL_DEVICE_INFO_UNDEFINED: aclDeviceInfo
ACL_DEVICE_INFO_VECTOR_CORE_NUM: aclDeviceInfo
ACL_DEV_ATTR_AICORE_CORE_NUM: aclrtDevAttr
ACL_DEV_ATTR_AICPU_CORE_NUM: aclrtDevAttr
ACL_DEV_ATTR_CUBE_CORE_NUM: aclrtDevAttr
ACL_DEV_ATTR_CUST_OP_PRIVILEGE: aclrtDevAttr
ACL_DEV_ATTR_DEVICE_FORM_FACTOR: aclrtDevAttr
ACL_DEV_ATTR_HD_CONNECT_TYPE: aclrtDevAttr
ACL_DEV_ATTR_IS_VIRTUAL: aclrtDevAttr
ACL_DEV_ATTR_L2_CACHE_SIZE: aclrtDevAttr
ACL_DEV_ATTR_LOCAL_MEM_PER_VECTOR_CORE: aclrtDevAttr
ACL_DEV_ATTR_MAINBOARD_ID: aclrtDevAttr
ACL_DEV_ATTR_MAX_BLOCK_DIM_X: aclrtDevAttr
ACL_DEV_ATTR_MAX_BLOCK_DIM_Y: aclrtDevAttr
ACL_DEV_ATTR_MAX_BLOCK_DIM_Z: aclrtDevAttr
ACL_DEV_ATTR_MAX_BLOCK_PER_GRID: aclrtDevAttr
ACL_DEV_ATTR_MAX_GRID_DIM_X: aclrtDevAttr
ACL_DEV_ATTR_MAX_GRID_DIM_Y: aclrtDevAttr
ACL_DEV_ATTR_MAX_GRID_DIM_Z: aclrtDevAttr
ACL_DEV_ATTR_MAX_THREADS_PER_BLOCK: aclrtDevAttr
ACL_DEV_ATTR_MAX_THREAD_PER_VECTOR_CORE: aclrtDevAttr
ACL_DEV_ATTR_NPU_ARCH: aclrtDevAttr
ACL_DEV_ATTR_PHY_CHIP_ID: aclrtDevAttr
ACL_DEV_ATTR_SMP_ID: aclrtDevAttr
ACL_DEV_ATTR_SUPER_POD_DEVICE_ID: aclrtDevAttr
ACL_DEV_ATTR_SUPER_POD_DEVIDE_ID: aclrtDevAttr
ACL_DEV_ATTR_SUPER_POD_ID: aclrtDevAttr
ACL_DEV_ATTR_SUPER_POD_SERVER_ID: aclrtDevAttr
ACL_DEV_ATTR_TOTAL_GLOBAL_MEM_SIZE: aclrtDevAttr
ACL_DEV_ATTR_UBUF_PER_VECTOR_CORE: aclrtDevAttr
ACL_DEV_ATTR_VECTOR_CORE_NUM: aclrtDevAttr
ACL_DEV_ATTR_WARP_SIZE: aclrtDevAttr
ACL_DEV_FEATURE_NOT_SUPPORT: FeatureFlag
ACL_DEV_FEATURE_SUPPORT: FeatureFlag
ACL_DOUBLE: aclDataType
ACL_DT_UNDEFINED: aclDataType
ACL_ENGINE_AICORE: aclopEngineType
ACL_ENGINE_SYS: aclopEngineType
ACL_ENGINE_VECTOR: aclopEngineType
ACL_ERROR_API_NOT_SUPPORT: Status
ACL_ERROR_BAD_ALLOC: Status
ACL_ERROR_BIN_SELECTOR_ALREADY_REGISTERED: Status
ACL_ERROR_BIN_SELECTOR_NOT_REGISTERED: Status
ACL_ERROR_COMPILING_STUB_MODE: Status
ACL_ERROR_DESERIALIZE_MODEL: Status
ACL_ERROR_DRV_FAILURE: Status
ACL_ERROR_DUMP_ALREADY_RUN: Status
ACL_ERROR_DUMP_NOT_RUN: Status
ACL_ERROR_FAILURE: Status
ACL_ERROR_FEATURE_UNSUPPORTED: Status
ACL_ERROR_FILE_ATTR_INVALID: Status
ACL_ERROR_FILE_MISSING_ATTR: Status
ACL_ERROR_FORMAT_NOT_MATCH: Status
ACL_ERROR_GE_FAILURE: Status
ACL_ERROR_GE_FORMAT_INVALID: Status
ACL_ERROR_GE_PARAM_INVALID: Status
ACL_ERROR_GROUP_NOT_CREATE: Status
ACL_ERROR_GROUP_NOT_SET: Status
ACL_ERROR_HOST_MEMORY_ALREADY_REGISTERED: Status
ACL_ERROR_HOST_MEMORY_NOT_REGISTERED: Status
ACL_ERROR_INTERNAL_ERROR: Status
ACL_ERROR_INVALID_BUNDLE_MODEL_ID: Status
ACL_ERROR_INVALID_DEVICE: Status
ACL_ERROR_INVALID_DUMP_CONFIG: Status
ACL_ERROR_INVALID_FILE: Status
ACL_ERROR_INVALID_FILE_SIZE: Status
ACL_ERROR_INVALID_MAX_OPQUEUE_NUM_CONFIG: Status
ACL_ERROR_INVALID_MODEL_ID: Status
ACL_ERROR_INVALID_OPP_PATH: Status
ACL_ERROR_INVALID_PARAM: Status
ACL_ERROR_INVALID_PROFILING_CONFIG: Status
ACL_ERROR_INVALID_QUEUE_ID: Status
ACL_ERROR_INVALID_RESOURCE_HANDLE: Status
ACL_ERROR_KERNEL_ALREADY_REGISTERED: Status
ACL_ERROR_KERNEL_NOT_FOUND: Status
ACL_ERROR_MEMORY_ADDRESS_UNALIGNED: Status
ACL_ERROR_MODEL_INPUT_NOT_MATCH: Status
ACL_ERROR_MODEL_MISSING_ATTR: Status
ACL_ERROR_MODEL_NOT_DYNAMIC: Status
ACL_ERROR_MODEL_OUTPUT_NOT_MATCH: Status
ACL_ERROR_MODEL_SIZE_INVALID: Status
ACL_ERROR_NONE: Status
ACL_ERROR_NOT_STATIC_AIPP: Status
ACL_ERROR_OP_ATTR_NOT_MATCH: Status
ACL_ERROR_OP_INPUT_NOT_MATCH: Status
ACL_ERROR_OP_LOAD_FAILED: Status
ACL_ERROR_OP_NOT_FOUND: Status
ACL_ERROR_OP_OUTPUT_NOT_MATCH: Status
ACL_ERROR_OP_TYPE_NOT_MATCH: Status
ACL_ERROR_OP_UNSUPPORTED_DYNAMIC: Status
ACL_ERROR_PARSE_FILE: Status
ACL_ERROR_PARSE_MODEL: Status
ACL_ERROR_PROFILING_FAILURE: Status
ACL_ERROR_PROF_ALREADY_RUN: Status
ACL_ERROR_PROF_API_CONFLICT: Status
ACL_ERROR_PROF_MODULES_UNSUPPORTED: Status
ACL_ERROR_PROF_NOT_RUN: Status
ACL_ERROR_PROF_REPEAT_SUBSCRIBE: Status
ACL_ERROR_READ_MODEL_FAILURE: Status
ACL_ERROR_RELATIVE_RESOURCE_NOT_CLEARED: Status
ACL_ERROR_REPEAT_FINALIZE: Status
ACL_ERROR_REPEAT_INITIALIZE: Status
ACL_ERROR_REPEAT_SUBSCRIBE: Status
ACL_ERROR_RESOURCE_NOT_MATCH: Status
ACL_ERROR_RT_ADDR_UNALIGNED: Status
ACL_ERROR_RT_AICORE_EXCEPTION: Status
ACL_ERROR_RT_AICORE_OVER_FLOW: Status
ACL_ERROR_RT_AICORE_TIMEOUT: Status
ACL_ERROR_RT_AICORE_TRAP_EXCEPTION: Status
ACL_ERROR_RT_AICORE_TRAP_READ_OVERFLOW: Status
ACL_ERROR_RT_AICORE_TRAP_WRITE_OVERFLOW: Status
ACL_ERROR_RT_AICPU_DATADUMP_RSP_ERR: Status
ACL_ERROR_RT_AICPU_EXCEPTION: Status
ACL_ERROR_RT_AICPU_INFO_LOAD_RSP_ERR: Status
ACL_ERROR_RT_AICPU_INTERNAL_ERROR: Status
ACL_ERROR_RT_AICPU_MODEL_RSP_ERR: Status
ACL_ERROR_RT_AICPU_TIMEOUT: Status
ACL_ERROR_RT_AIVEC_OVER_FLOW: Status
ACL_ERROR_RT_CAPTURE_DEPENDENCY: Status
ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC: Status
ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT: Status
ACL_ERROR_RT_CCU_EXCEPTION: Status
ACL_ERROR_RT_CCU_TIMEOUT: Status
ACL_ERROR_RT_CDQ_BATCH_ABNORMAL: Status
ACL_ERROR_RT_COMM_OP_RETRY_FAIL: Status
ACL_ERROR_RT_CONTEXT_NULL: Status
ACL_ERROR_RT_CONTEXT_RELEASE_ERROR: Status
ACL_ERROR_RT_COPY_DATA: Status
ACL_ERROR_RT_DEBUG_REGISTER_FAIL: Status
ACL_ERROR_RT_DEBUG_UNREGISTER_FAIL: Status
ACL_ERROR_RT_DEVICE_MEM_ERROR: Status
ACL_ERROR_RT_DEVICE_OOM: Status
ACL_ERROR_RT_DEVICE_TASK_ABORT: Status
ACL_ERROR_RT_DEV_SETUP_ERROR: Status
ACL_ERROR_RT_DIE_MODE_CHANGE_ERROR: Status
ACL_ERROR_RT_DIE_MODE_NOT_SET: Status
ACL_ERROR_RT_DIE_SET_ERROR: Status
ACL_ERROR_RT_DRV_INTERNAL_ERROR: Status
ACL_ERROR_RT_END_OF_SEQUENCE: Status
ACL_ERROR_RT_EVENT_CAPTURED: Status
ACL_ERROR_RT_EVENT_NOT_COMPLETE: Status
ACL_ERROR_RT_EVENT_SYNC_TIMEOUT: Status
ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID: Status
ACL_ERROR_RT_EVENT_TIMESTAMP_REVERSAL: Status
ACL_ERROR_RT_FAILURE: Status
ACL_ERROR_RT_FEATURE_NOT_SUPPORT: Status
ACL_ERROR_RT_FEATURE_NOT_SUPPORT_UPDATE_OP: Status
ACL_ERROR_RT_FFTS_PLUS_EXCEPTION: Status
ACL_ERROR_RT_FFTS_PLUS_TIMEOUT: Status
ACL_ERROR_RT_FFTS_PLUS_TRAP_EXCEPTION: Status
ACL_ERROR_RT_FILE_OPEN: Status
ACL_ERROR_RT_FILE_WRITE: Status
ACL_ERROR_RT_GROUP_NOT_CREATE: Status
ACL_ERROR_RT_GROUP_NOT_SET: Status
ACL_ERROR_RT_HBM_MULTI_BIT_ECC_ERROR: Status
ACL_ERROR_RT_INSUFFICIENT_INPUT_ARRAY: Status
ACL_ERROR_RT_INTERNAL_ERROR: Status
ACL_ERROR_RT_INVALID_DEVICEID: Status
ACL_ERROR_RT_INVALID_DEVICE_FUNCTION: Status
ACL_ERROR_RT_INVALID_DIEID: Status
ACL_ERROR_RT_INVALID_HANDLE: Status
ACL_ERROR_RT_INVALID_MALLOC_TYPE: Status
ACL_ERROR_RT_INVALID_MEMORY_TYPE: Status
ACL_ERROR_RT_INVALID_SYMBOL: Status
ACL_ERROR_RT_IPC_ERROR: Status
ACL_ERROR_RT_KERNEL_DUPLICATE: Status
ACL_ERROR_RT_KERNEL_LOOKUP: Status
ACL_ERROR_RT_KERNEL_UNREGISTERING: Status
ACL_ERROR_RT_L3_PORT_ERROR: Status
ACL_ERROR_RT_LABEL_CONTEXT: Status
ACL_ERROR_RT_LINK_ERROR: Status
ACL_ERROR_RT_LINK_TYPE_NOT_SUPPORTED: Status
ACL_ERROR_RT_LOST_HEARTBEAT: Status
ACL_ERROR_RT_MEMORY_ALLOCATION: Status
ACL_ERROR_RT_MEMORY_FREE: Status
ACL_ERROR_RT_MODEL_ABORT_NORMAL: Status
ACL_ERROR_RT_MODEL_CAPTURED: Status
ACL_ERROR_RT_MODEL_CONTEXT: Status
ACL_ERROR_RT_MODEL_EXECUTE: Status
ACL_ERROR_RT_MODEL_RUNNING: Status
ACL_ERROR_RT_MODEL_UPDATE_FAILED: Status
ACL_ERROR_RT_NO_CDQ_RESOURCE: Status
ACL_ERROR_RT_NO_DEVICE: Status
ACL_ERROR_RT_NO_EVENT_RESOURCE: Status
ACL_ERROR_RT_NO_MODEL_RESOURCE: Status
ACL_ERROR_RT_NO_NOTIFY_RESOURCE: Status
ACL_ERROR_RT_NO_PERMISSION: Status
ACL_ERROR_RT_NO_STREAM_RESOURCE: Status
ACL_ERROR_RT_OVER_FLOW: Status
ACL_ERROR_RT_OVER_LIMIT: Status
ACL_ERROR_RT_PARAM_INVALID: Status
ACL_ERROR_RT_PROFILING_ERROR: Status
ACL_ERROR_RT_PROGRAM_USE_OUT: Status
ACL_ERROR_RT_QUEUE_EMPTY: Status
ACL_ERROR_RT_QUEUE_FULL: Status
ACL_ERROR_RT_REPEATED_INIT: Status
ACL_ERROR_RT_REPORT_TIMEOUT: Status
ACL_ERROR_RT_RESOURCE_ALLOC_FAIL: Status
ACL_ERROR_RT_RINGBUFFER_NOT_INIT: Status
ACL_ERROR_RT_RINGBUFFER_NO_DATA: Status
ACL_ERROR_RT_SEND_MSG: Status
ACL_ERROR_RT_SOCKET_CLOSE: Status
ACL_ERROR_RT_SOC_VERSION: Status
ACL_ERROR_RT_STREAM_ABORT: Status
ACL_ERROR_RT_STREAM_CAPTURED: Status
ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT: Status
ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED: Status
ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED: Status
ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD: Status
ACL_ERROR_RT_STREAM_CONTEXT: Status
ACL_ERROR_RT_STREAM_MODEL: Status
ACL_ERROR_RT_STREAM_NOT_CAPTURED: Status
ACL_ERROR_RT_STREAM_NOT_COMPLETE: Status
ACL_ERROR_RT_STREAM_NO_CB_REG: Status
ACL_ERROR_RT_STREAM_SUBSCRIBE: Status
ACL_ERROR_RT_STREAM_SYNC_TIMEOUT: Status
ACL_ERROR_RT_STREAM_TASK_EMPTY: Status
ACL_ERROR_RT_STREAM_TASK_FULL: Status
ACL_ERROR_RT_STREAM_UNJOINED: Status
ACL_ERROR_RT_SUB_ACLGRAPH_IS_CAPTURING: Status
ACL_ERROR_RT_SUSPECT_DEVICE_MEM_ERROR: Status
ACL_ERROR_RT_SUSPECT_REMOTE_ERROR: Status
ACL_ERROR_RT_SYMBOL_NOT_FOUND: Status
ACL_ERROR_RT_SYSPARAMOPT_NOT_SET: Status
ACL_ERROR_RT_SYS_DMA: Status
ACL_ERROR_RT_TASK_ABORT_STOP: Status
ACL_ERROR_RT_TASK_TIMEOUT: Status
ACL_ERROR_RT_TASK_TYPE_NOT_SUPPORT: Status
ACL_ERROR_RT_THREAD_SUBSCRIBE: Status
ACL_ERROR_RT_TIMEOUT: Status
ACL_ERROR_RT_TS_ERROR: Status
ACL_ERROR_RT_VECTOR_CORE_EXCEPTION: Status
ACL_ERROR_RT_VECTOR_CORE_TIMEOUT: Status
ACL_ERROR_RT_VECTOR_CORE_TRAP_EXCEPTION: Status
ACL_ERROR_RT_VECTOR_CORE_TRAP_READ_OVERFLOW: Status
ACL_ERROR_RT_VECTOR_CORE_TRAP_WRITE_OVERFLOW: Status
ACL_ERROR_RT_WAIT_TIMEOUT: Status
ACL_ERROR_SNAPSHOT_BACKUP_FAILED: Status
ACL_ERROR_SNAPSHOT_CALLBACK_FAILED: Status
ACL_ERROR_SNAPSHOT_LOCK_FAILED: Status
ACL_ERROR_SNAPSHOT_LOCK_TIMEOUT: Status
ACL_ERROR_SNAPSHOT_REGISTER_CALLBACK_FAILED: Status
ACL_ERROR_SNAPSHOT_RESTORE_FAILED: Status
ACL_ERROR_SNAPSHOT_UNLOCK_FAILED: Status
ACL_ERROR_STORAGE_OVER_LIMIT: Status
ACL_ERROR_STREAM_CAPTURE_CONFLICT: Status
ACL_ERROR_STREAM_NOT_SUBSCRIBE: Status
ACL_ERROR_STREAM_TASK_GROUP_INTR: Status
ACL_ERROR_STREAM_TASK_GROUP_STATUS: Status
ACL_ERROR_THREAD_NOT_SUBSCRIBE: Status
ACL_ERROR_UNINITIALIZE: Status
ACL_ERROR_UNSUPPORTED_DATA_TYPE: Status
ACL_ERROR_UNSUPPORTED_JPEG: Status
ACL_ERROR_WAIT_CALLBACK_TIMEOUT: Status
ACL_ERROR_WRITE_FILE: Status
ACL_EVENT_CAPTURE_STREAM_PROGRESS: EventFlag
ACL_EVENT_DEVICE_USE_ONLY: EventFlag
ACL_EVENT_EXTERNAL: EventFlag
ACL_EVENT_IPC: EventFlag
ACL_EVENT_RECORDED_STATUS_COMPLETE: aclrtEventRecordedStatus
ACL_EVENT_RECORDED_STATUS_NOT_READY: aclrtEventRecordedStatus
ACL_EVENT_RECORD_DEFAULT: EventRecordFlag
ACL_EVENT_RECORD_EXTERNAL: EventRecordFlag
ACL_EVENT_STATUS_COMPLETE: aclrtEventStatus
ACL_EVENT_STATUS_NOT_READY: aclrtEventStatus
ACL_EVENT_STATUS_RESERVED: aclrtEventStatus
ACL_EVENT_SYNC: EventFlag
ACL_EVENT_TIME_LINE: EventFlag
ACL_EVENT_WAIT_DEFAULT: EventWaitFlag
ACL_EVENT_WAIT_EXTERNAL: EventWaitFlag
ACL_EVENT_WAIT_STATUS_COMPLETE: aclrtEventWaitStatus
ACL_EVENT_WAIT_STATUS_NOT_READY: aclrtEventWaitStatus
ACL_EVENT_WAIT_STATUS_RESERVED: aclrtEventWaitStatus
ACL_FEATURE_SYSTEM_MEMQ_EVENT_CROSS_DEV: aclrtDevFeatureType
ACL_FEATURE_TSCPU_TASK_UPDATE_SUPPORT_AIC_AIV: aclrtDevFeatureType
ACL_FLOAT: aclDataType
ACL_FLOAT16: aclDataType
ACL_FLOAT4_E1M2: aclDataType
ACL_FLOAT4_E2M1: aclDataType
ACL_FLOAT6_E2M3: aclDataType
ACL_FLOAT6_E3M2: aclDataType
ACL_FLOAT8_E4M3FN: aclDataType
ACL_FLOAT8_E5M2: aclDataType
ACL_FLOAT8_E8M0: aclDataType
ACL_FORMAT_FRACTAL_NZ: aclFormat
ACL_FORMAT_FRACTAL_NZ_C0_16: aclFormat
ACL_FORMAT_FRACTAL_NZ_C0_2: aclFormat
ACL_FORMAT_FRACTAL_NZ_C0_32: aclFormat
ACL_FORMAT_FRACTAL_NZ_C0_4: aclFormat
ACL_FORMAT_FRACTAL_NZ_C0_8: aclFormat
ACL_FORMAT_FRACTAL_Z: aclFormat
ACL_FORMAT_HWCN: aclFormat
ACL_FORMAT_NC: aclFormat
ACL_FORMAT_NC1HWC0: aclFormat
ACL_FORMAT_NC1HWC0_C04: aclFormat
ACL_FORMAT_NCDHW: aclFormat
ACL_FORMAT_NCHW: aclFormat
ACL_FORMAT_NCL: aclFormat
ACL_FORMAT_ND: aclFormat
ACL_FORMAT_NDC1HWC0: aclFormat
ACL_FORMAT_NDHWC: aclFormat
ACL_FORMAT_NHWC: aclFormat
ACL_FORMAT_UNDEFINED: aclFormat
ACL_FRACTAL_Z_3D: aclFormat
ACL_HBM_MEM: aclrtMemAttr
ACL_HBM_MEM_HUGE: aclrtMemAttr
ACL_HBM_MEM_HUGE1G: aclrtMemAttr
ACL_HBM_MEM_NORMAL: aclrtMemAttr
ACL_HBM_MEM_P2P_HUGE: aclrtMemAttr
ACL_HBM_MEM_P2P_HUGE1G: aclrtMemAttr
ACL_HBM_MEM_P2P_NORMAL: aclrtMemAttr
ACL_HIFLOAT8: aclDataType
ACL_HOST: aclrtRunMode
ACL_HOST_REGISTER_IOMEMORY: aclrtHostRegisterType
ACL_HOST_REGISTER_MAPPED: aclrtHostRegisterType
ACL_HOST_REGISTER_READONLY: aclrtHostRegisterType
ACL_HOST_REG_IOMEMORY: HostRegisterFlag
ACL_HOST_REG_MAPPED: HostRegisterFlag
ACL_HOST_REG_PINNED: HostRegisterFlag
ACL_HOST_REG_READONLY: HostRegisterFlag
ACL_INT16: aclDataType
ACL_INT32: aclDataType
ACL_INT4: aclDataType
ACL_INT64: aclDataType
ACL_INT8: aclDataType
ACL_MAJOR_VERSION: Version
ACL_MDLRI_DEBUG_JSON_PRINT_SUMMARY: JsonPrintFlag
ACL_MDLRI_DEBUG_JSON_PRINT_VERBOSE: JsonPrintFlag
ACL_MEMCPY_DEFAULT: aclrtMemcpyKind
ACL_MEMCPY_DEVICE_TO_DEVICE: aclrtMemcpyKind
ACL_MEMCPY_DEVICE_TO_HOST: aclrtMemcpyKind
ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE: aclrtMemcpyKind
ACL_MEMCPY_HOST_TO_DEVICE: aclrtMemcpyKind
ACL_MEMCPY_HOST_TO_HOST: aclrtMemcpyKind
ACL_MEMCPY_INNER_DEVICE_TO_DEVICE: aclrtMemcpyKind
ACL_MEMCPY_INTER_DEVICE_TO_DEVICE: aclrtMemcpyKind
ACL_MEMTYPE_DEVICE: aclMemType
ACL_MEMTYPE_HOST: aclMemType
ACL_MEMTYPE_HOST_COMPILE_INDEPENDENT: aclMemType
ACL_MEM_ACCESS_USER_SPACE_READONLY: aclrtMemMallocPolicy
ACL_MEM_ALLOCATION_TYPE_PINNED: aclrtMemAllocationType
ACL_MEM_HANDLE_TYPE_NONE: aclrtMemHandleType
ACL_MEM_HANDLE_TYPE_POSIX: aclrtMemHandleType
ACL_MEM_HUGE: aclrtMemAttr
ACL_MEM_HUGE1G: aclrtMemAttr
ACL_MEM_LOCATION_TYPE_DEVICE: aclrtMemLocationType
ACL_MEM_LOCATION_TYPE_HOST: aclrtMemLocationType
ACL_MEM_LOCATION_TYPE_HOST_NUMA: aclrtMemLocationType
ACL_MEM_LOCATION_TYPE_MANAGED: aclrtMemLocationType
ACL_MEM_LOCATION_TYPE_UNREGISTERED: aclrtMemLocationType
ACL_MEM_MALLOC_HUGE1G_ONLY: aclrtMemMallocPolicy
ACL_MEM_MALLOC_HUGE1G_ONLY_P2P: aclrtMemMallocPolicy
ACL_MEM_MALLOC_HUGE_FIRST: aclrtMemMallocPolicy
ACL_MEM_MALLOC_HUGE_FIRST_P2P: aclrtMemMallocPolicy
ACL_MEM_MALLOC_HUGE_ONLY: aclrtMemMallocPolicy
ACL_MEM_MALLOC_HUGE_ONLY_P2P: aclrtMemMallocPolicy
ACL_MEM_MALLOC_NORMAL_ONLY: aclrtMemMallocPolicy
ACL_MEM_MALLOC_NORMAL_ONLY_P2P: aclrtMemMallocPolicy
ACL_MEM_NORMAL: aclrtMemAttr
ACL_MEM_P2P_HUGE: aclrtMemAttr
ACL_MEM_P2P_HUGE1G: aclrtMemAttr
ACL_MEM_P2P_NORMAL: aclrtMemAttr
ACL_MEM_TYPE_HIGH_BAND_WIDTH: aclrtMemMallocPolicy
ACL_MEM_TYPE_LOW_BAND_WIDTH: aclrtMemMallocPolicy
ACL_MINOR_VERSION: Version
ACL_MODEL_RI_CAPTURE_MODE_GLOBAL: aclmdlRICaptureMode
ACL_MODEL_RI_CAPTURE_MODE_RELAXED: aclmdlRICaptureMode
ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL: aclmdlRICaptureMode
ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE: aclmdlRICaptureStatus
ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED: aclmdlRICaptureStatus
ACL_MODEL_RI_CAPTURE_STATUS_NONE: aclmdlRICaptureStatus
ACL_MODEL_RI_COND_HANDLE_ASSIGN_DEFAULT: aclmdlRICondHandleFlag
ACL_MODEL_RI_COND_TYPE_IF: aclmdlRICondTaskType
ACL_MODEL_RI_COND_TYPE_SWITCH: aclmdlRICondTaskType
ACL_MODEL_RI_COND_TYPE_WHILE: aclmdlRICondTaskType
ACL_MODEL_STREAM_FLAG_DEFAULT: ModelStreamFlag
ACL_MODEL_STREAM_FLAG_HEAD: ModelStreamFlag
ACL_NOTIFY_DEFAULT: NotifyFlag
ACL_NOTIFY_DEVICE_USE_ONLY: NotifyFlag
ACL_OPTYPELIST_FOR_IMPLMODE: aclCompileOpt
ACL_OPT_DETERMINISTIC: aclSysParamOpt
ACL_OPT_ENABLE_DEBUG_KERNEL: aclSysParamOpt
ACL_OPT_ENABLE_KERNEL_EARLY_START: aclSysParamOpt
ACL_OPT_STRONG_CONSISTENCY: aclSysParamOpt
ACL_OP_COMPILER_CACHE_DIR: aclCompileOpt
ACL_OP_COMPILER_CACHE_MODE: aclCompileOpt
ACL_OP_COMPILE_DEFAULT: aclOpCompileFlag
ACL_OP_COMPILE_FUZZ: aclOpCompileFlag
ACL_OP_DEBUG_LEVEL: aclCompileOpt
ACL_OP_DEBUG_OPTION: aclCompileOpt
ACL_OP_DETERMINISTIC: aclCompileOpt
ACL_OP_JIT_COMPILE: aclCompileOpt
ACL_OP_PERFORMANCE_MODE: aclCompileOpt
ACL_OP_PRECISION_MODE: aclCompileOpt
ACL_OP_SELECT_IMPL_MODE: aclCompileOpt
ACL_PATCH_VERSION: Version
ACL_PKG_NAME_CANN: aclCANNPackageName
ACL_PKG_NAME_COMPILER: aclCANNPackageName
ACL_PKG_NAME_DRIVER: aclCANNPackageName
ACL_PKG_NAME_HCCL: aclCANNPackageName
ACL_PKG_NAME_OPP: aclCANNPackageName
ACL_PKG_NAME_OPP_KERNEL: aclCANNPackageName
ACL_PKG_NAME_RUNTIME: aclCANNPackageName
ACL_PKG_NAME_TOOLKIT: aclCANNPackageName
ACL_PKG_VERSION_MAX_SIZE: VersionSizeFlag
ACL_PKG_VERSION_PARTS_MAX_SIZE: VersionSizeFlag
ACL_PRECISION_MODE: aclCompileOpt
ACL_PRECISION_MODE_V2: aclCompileOpt
ACL_RT_AICORE_ERROR_HW_LOCAL: aclrtAicoreErrorType
ACL_RT_AICORE_ERROR_SW: aclrtAicoreErrorType
ACL_RT_AICORE_ERROR_UNKNOWN: aclrtAicoreErrorType
ACL_RT_CMO_TYPE_FLUSH: aclrtCmoType
ACL_RT_CMO_TYPE_INVALID: aclrtCmoType
ACL_RT_CMO_TYPE_PREFETCH: aclrtCmoType
ACL_RT_CMO_TYPE_WRITEBACK: aclrtCmoType
ACL_RT_DEVICE_STATUS_ABNORMAL: aclrtDeviceStatus
ACL_RT_DEVICE_STATUS_END: aclrtDeviceStatus
ACL_RT_DEVICE_STATUS_NORMAL: aclrtDeviceStatus
ACL_RT_DEV_RES_CUBE_CORE: aclrtDevResLimitType
ACL_RT_DEV_RES_VECTOR_CORE: aclrtDevResLimitType
ACL_RT_EQUAL: aclrtCondition
ACL_RT_ERROR_AICORE: aclrtErrorType
ACL_RT_ERROR_L2: aclrtErrorType
ACL_RT_ERROR_L3_PORT: aclrtErrorType
ACL_RT_ERROR_LINK: aclrtErrorType
ACL_RT_ERROR_MEMORY: aclrtErrorType
ACL_RT_ERROR_OTHERS: aclrtErrorType
ACL_RT_GREATER: aclrtCondition
ACL_RT_GREATER_OR_EQUAL: aclrtCondition
ACL_RT_LESS: aclrtCondition
ACL_RT_LESS_OR_EQUAL: aclrtCondition
ACL_RT_MEMCPY_SDMA_AUTOMATIC_EQUAL: aclrtReduceKind
ACL_RT_MEMCPY_SDMA_AUTOMATIC_MAX: aclrtReduceKind
ACL_RT_MEMCPY_SDMA_AUTOMATIC_MIN: aclrtReduceKind
ACL_RT_MEMCPY_SDMA_AUTOMATIC_SUM: aclrtReduceKind
ACL_RT_MEM_ACCESS_FLAGS_NONE: aclrtMemAccessFlags
ACL_RT_MEM_ACCESS_FLAGS_READ: aclrtMemAccessFlags
ACL_RT_MEM_ACCESS_FLAGS_READWRITE: aclrtMemAccessFlags
ACL_RT_MEM_ALLOC_GRANULARITY_MINIMUM: aclrtMemGranularityOptions
ACL_RT_MEM_ALLOC_GRANULARITY_RECOMMENDED: aclrtMemGranularityOptions
ACL_RT_MEM_ALLOC_GRANULARITY_UNDEF: aclrtMemGranularityOptions
ACL_RT_MEM_ATTACH_GLOBAL: AttachFlag
ACL_RT_NOT_EQUAL: aclrtCondition
ACL_RT_NO_ERROR: aclrtErrorType
ACL_RT_OVERFLOW_MODE_INFNAN: aclrtFloatOverflowMode
ACL_RT_OVERFLOW_MODE_SATURATION: aclrtFloatOverflowMode
ACL_RT_OVERFLOW_MODE_UNDEF: aclrtFloatOverflowMode
ACL_RT_RANDOM_NUM_FUNC_TYPE_DROPOUT_BITMASK: aclrtRandomNumFuncType
ACL_RT_RANDOM_NUM_FUNC_TYPE_NORMAL_DIS: aclrtRandomNumFuncType
ACL_RT_RANDOM_NUM_FUNC_TYPE_TRUNCATED_NORMAL_DIS: aclrtRandomNumFuncType
ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS: aclrtRandomNumFuncType
ACL_RT_STREAM_STATE_CREATE_POST: aclrtStreamState
ACL_RT_STREAM_STATE_DESTROY_PRE: aclrtStreamState
ACL_RT_SUCCESS: Status
ACL_RT_SWITCH_INT32: aclrtCompareDataType
ACL_RT_SWITCH_INT64: aclrtCompareDataType
ACL_RT_THREAD_LEVEL: aclrtLastErrLevel
ACL_STOP_ON_FAILURE: FailureMode
ACL_STREAM_ATTR_CACHE_OP_INFO: aclrtStreamAttr
ACL_STREAM_ATTR_FAILURE_MODE: aclrtStreamAttr
ACL_STREAM_ATTR_FLOAT_OVERFLOW_CHECK: aclrtStreamAttr
ACL_STREAM_ATTR_PRIORITY: aclrtStreamAttr
ACL_STREAM_ATTR_USER_CUSTOM_TAG: aclrtStreamAttr
ACL_STREAM_CPU_SCHEDULE: StreamFlag
ACL_STREAM_DEVICE_USE_ONLY: StreamFlag
ACL_STREAM_FAST_LAUNCH: StreamFlag
ACL_STREAM_FAST_SYNC: StreamFlag
ACL_STREAM_HUGE: StreamFlag
ACL_STREAM_PERSISTENT: StreamFlag
ACL_STREAM_STATUS_COMPLETE: aclrtStreamStatus
ACL_STREAM_STATUS_NOT_READY: aclrtStreamStatus
ACL_STREAM_STATUS_RESERVED: aclrtStreamStatus
ACL_STREAM_WAIT_VALUE_AND: ValueWaitFlag
ACL_STREAM_WAIT_VALUE_EQ: ValueWaitFlag
ACL_STREAM_WAIT_VALUE_GEQ: ValueWaitFlag
ACL_STREAM_WAIT_VALUE_NOR: ValueWaitFlag
ACL_STRING: aclDataType
ACL_SUCCESS: Status
ACL_TENSOR_SHAPE_RANGE_NUM: TensorDescConstant
ACL_TENSOR_VALUE_RANGE_NUM: TensorDescConstant
ACL_TRANS_N: aclTransType
ACL_TRANS_NZ: aclTransType
ACL_TRANS_NZ_T: aclTransType
ACL_TRANS_T: aclTransType
ACL_UINT1: aclDataType
ACL_UINT16: aclDataType
ACL_UINT32: aclDataType
ACL_UINT64: aclDataType
ACL_UINT8: aclDataType
ACL_UNKNOWN_RANK: TensorDescConstant
BUFFER_NAME_MAX_LENGTH: HcclConstant
COMM_NAME_MAX_LENGTH: HcclConstant
HCCL_COMM_ALGO_MAX_LENGTH: HcclConstant
HCCL_COMM_BUFFSIZE_CONFIG_NOT_SET: HcclConstant
HCCL_COMM_CONFIG_ACLGRAPH_ZEROCOPY_ENABLE: HcclCommConfigCapability
HCCL_COMM_CONFIG_ALGO: HcclCommConfigCapability
HCCL_COMM_CONFIG_BUFFER_NAME: HcclCommConfigCapability
HCCL_COMM_CONFIG_BUFFER_SIZE: HcclCommConfigCapability
HCCL_COMM_CONFIG_COMM_NAME: HcclCommConfigCapability
HCCL_COMM_CONFIG_DETERMINISTIC: HcclCommConfigCapability
HCCL_COMM_CONFIG_EXEC_TIMEOUT: HcclCommConfigCapability
HCCL_COMM_CONFIG_INFO_BYTES: HcclConstant
HCCL_COMM_CONFIG_JOBID: HcclCommConfigCapability
HCCL_COMM_CONFIG_MAGIC_WORD: HcclConstant
HCCL_COMM_CONFIG_OP_EXPANSION_MODE: HcclCommConfigCapability
HCCL_COMM_CONFIG_RESERVED: HcclCommConfigCapability
HCCL_COMM_CONFIG_RETRY: HcclCommConfigCapability
HCCL_COMM_CONFIG_SUPPORT_INIT_BY_ENV: HcclCommConfigCapability
HCCL_COMM_CONFIG_VERSION: HcclConstant
HCCL_COMM_CONFIG_WORLD_RANKID: HcclCommConfigCapability
HCCL_COMM_DEFAULT_BUFFSIZE: HcclConstant
HCCL_COMM_DEFAULT_DETERMINISTIC: HcclConstant
HCCL_COMM_DEFAULT_OP_EXPANSION_MODE: HcclConstant
HCCL_COMM_DETERMINISTIC_CONFIG_NOT_SET: HcclConstant
HCCL_COMM_EXECTIMEOUT_CONFIG_NOT_SET: HcclConstant
HCCL_COMM_QOS_CONFIG_NOT_SET: HcclConstant
HCCL_COMM_RETRY_ENABLE_MAX_LENGTH: HcclConstant
HCCL_COMM_RETRY_PARAMS_MAX_LENGTH: HcclConstant
HCCL_COMM_SERVICE_LEVEL_CONFIG_NOT_SET: HcclConstant
HCCL_COMM_TRAFFIC_CLASS_CONFIG_NOT_SET: HcclConstant
HCCL_CONFIG_RESERVED: HcclConfig
HCCL_DATA_TYPE_BFP16: HcclDataType
HCCL_DATA_TYPE_FP16: HcclDataType
HCCL_DATA_TYPE_FP32: HcclDataType
HCCL_DATA_TYPE_FP64: HcclDataType
HCCL_DATA_TYPE_FP8E4M3: HcclDataType
HCCL_DATA_TYPE_FP8E5M2: HcclDataType
HCCL_DATA_TYPE_FP8E8M0: HcclDataType
HCCL_DATA_TYPE_HIF8: HcclDataType
HCCL_DATA_TYPE_INT128: HcclDataType
HCCL_DATA_TYPE_INT16: HcclDataType
HCCL_DATA_TYPE_INT32: HcclDataType
HCCL_DATA_TYPE_INT64: HcclDataType
HCCL_DATA_TYPE_INT8: HcclDataType
HCCL_DATA_TYPE_RESERVED: HcclDataType
HCCL_DATA_TYPE_UINT16: HcclDataType
HCCL_DATA_TYPE_UINT32: HcclDataType
HCCL_DATA_TYPE_UINT64: HcclDataType
HCCL_DATA_TYPE_UINT8: HcclDataType
HCCL_DEFAULT_SYMMETRIC_MEMORY_STRIDE: HcclConstant
HCCL_DETERMINISTIC: HcclConfig
HCCL_E_AGAIN: HcclResult
HCCL_E_CCE: HcclResult
HCCL_E_DRV: HcclResult
HCCL_E_INTERNAL: HcclResult
HCCL_E_IN_STATUS: HcclResult
HCCL_E_MEMORY: HcclResult
HCCL_E_NETWORK: HcclResult
HCCL_E_NOT_FOUND: HcclResult
HCCL_E_NOT_SUPPORT: HcclResult
HCCL_E_OOM: HcclResult
HCCL_E_OPEN_FILE_FAILURE: HcclResult
HCCL_E_OPRETRY_FAIL: HcclResult
HCCL_E_PARA: HcclResult
HCCL_E_PROFILING: HcclResult
HCCL_E_PTR: HcclResult
HCCL_E_REMOTE: HcclResult
HCCL_E_RESERVED: HcclResult
HCCL_E_ROCE_CONNECT: HcclResult
HCCL_E_ROCE_TRANSFER: HcclResult
HCCL_E_RUNTIME: HcclResult
HCCL_E_SUSPENDING: HcclResult
HCCL_E_SYSCALL: HcclResult
HCCL_E_TCP_CONNECT: HcclResult
HCCL_E_TCP_TRANSFER: HcclResult
HCCL_E_TIMEOUT: HcclResult
HCCL_E_UNAVAIL: HcclResult
HCCL_RECV: HcclSendRecvType
HCCL_REDUCE_MAX: HcclReduceOp
HCCL_REDUCE_MIN: HcclReduceOp
HCCL_REDUCE_PROD: HcclReduceOp
HCCL_REDUCE_RESERVED: HcclReduceOp
HCCL_REDUCE_SUM: HcclReduceOp
HCCL_ROOT_INFO_BYTES: HcclConstant
HCCL_SEND: HcclSendRecvType
HCCL_SEND_RECV_RESERVED: HcclSendRecvType
HCCL_SUCCESS: HcclResult
UDI_MAX_LENGTH: HcclConstant

def AclSetDynamicInputTensorAddr(executor: _aclOpExecutor | None, irIndex: _Int, relativeIndex: _Int, tensors: _aclTensorList | None, addr: _Pointer) -> Status:
    """Point a member of an input list at other memory."""
def AclSetDynamicOutputTensorAddr(executor: _aclOpExecutor | None, irIndex: _Int, relativeIndex: _Int, tensors: _aclTensorList | None, addr: _Pointer) -> Status:
    """Point a member of an output list at other memory."""
def AclSetDynamicTensorAddr(executor: _aclOpExecutor | None, irIndex: _Int, relativeIndex: _Int, tensors: _aclTensorList | None, addr: _Pointer) -> Status:
    """Point a member of any list at other memory."""
def AclSetInputTensorAddr(executor: _aclOpExecutor | None, index: _Int, tensor: _aclTensor | None, addr: _Pointer) -> Status:
    """Point one of phase 1's input tensors at other memory, for the launches to come."""
def AclSetOutputTensorAddr(executor: _aclOpExecutor | None, index: _Int, tensor: _aclTensor | None, addr: _Pointer) -> Status:
    """Point one of phase 1's output tensors at other memory, for the launches to come."""
def AclSetTensorAddr(executor: _aclOpExecutor | None, index: _Int, tensor: _aclTensor | None, addr: _Pointer) -> Status:
    """Point one of phase 1's tensors at other memory. index counts the inputs, then the outputs."""
def HcclAllGather(sendBuf: _Pointer, recvBuf: _Pointer, sendCount: _Int, dataType: HcclDataType | _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """Give every rank all ranks' buffers, one after another."""
def HcclAllGatherV(sendBuf: _Pointer, sendCount: _Int, recvBuf: _Pointer, recvCounts: _Pointer, recvDispls: _Pointer, dataType: HcclDataType | _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """As HcclAllGather, with a size and a place for each rank's part."""
def HcclAllReduce(sendBuf: _Pointer, recvBuf: _Pointer, count: _Int, dataType: HcclDataType | _Int, op: HcclReduceOp | _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """Give every rank the reduction of all ranks' buffers, taken in the order of the ranks."""
def HcclAlltoAll(sendBuf: _Pointer, sendCount: _Int, sendType: HcclDataType | _Int, recvBuf: _Pointer, recvCount: _Int, recvType: HcclDataType | _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """Give each rank its own part of every rank's buffer."""
def HcclAlltoAllV(sendBuf: _Pointer, sendCounts: _Pointer, sdispls: _Pointer, sendType: HcclDataType | _Int, recvBuf: _Pointer, recvCounts: _Pointer, rdispls: _Pointer, recvType: HcclDataType | _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """As HcclAlltoAll, with a size and a place for each part."""
def HcclAlltoAllVC(sendBuf: _Pointer, sendCountMatrix: _Pointer, sendType: HcclDataType | _Int, recvBuf: _Pointer, recvType: HcclDataType | _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """As HcclAlltoAll, with a matrix of what each rank sends to each."""
def HcclBarrier(comm: _HcclComm, stream: _aclrtStream | None) -> HcclResult:
    """Hold the stream until the streams of all ranks have reached this call."""
def HcclBatchSendRecv(sendRecvInfo: Sequence[HcclSendRecvItem] | Array | None, itemNum: _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """Several sends and receives, which do not wait for each other. A rank may send to itself."""
def HcclBroadcast(buf: _Pointer, count: _Int, dataType: HcclDataType | _Int, root: _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """Copy the root's buffer to every other rank's."""
def HcclCommConfigInit() -> ndarray[tuple[Any, ...], dtype[Any]]:
    """The default configuration. Python gets it as a structured array."""
def HcclCommDestroy(comm: _HcclComm) -> HcclResult:
    """End this rank's part. Its queued work is done first, which hardware does not promise."""
def HcclCommInitAll(ndev: _Int, devices: Sequence[_Int] | Array | None) -> tuple[list[Communicator] | MaybeNone, HcclResult]:
    """A communicator for each of these devices of one process, with ranks in their order."""
def HcclCommInitClusterInfo(clusterInfo: _Text, rank: _Int) -> tuple[Communicator | MaybeNone, HcclResult]:
    """Join the communicator of a rank table, and wait until all its ranks have."""
def HcclCommInitClusterInfoConfig(clusterInfo: _Text, rank: _Int, config: _Pointer) -> tuple[Communicator | MaybeNone, HcclResult]:
    """As HcclCommInitClusterInfo. No effect here: the options other than name and buffer size."""
def HcclCommInitRootInfo(nRanks: _Int, rootInfo: _Pointer, rank: _Int) -> tuple[Communicator | MaybeNone, HcclResult]:
    """Join a communicator on this thread's device, and wait until all ranks have."""
def HcclCommInitRootInfoConfig(nRanks: _Int, rootInfo: _Pointer, rank: _Int, config: _Pointer) -> tuple[Communicator | MaybeNone, HcclResult]:
    """As HcclCommInitRootInfo. No effect here: the options other than name and buffer size."""
def HcclCreateSubCommConfig(comm: _HcclComm | None, rankNum: _Int, rankIds: Sequence[_Int] | Array | None, subCommId: _Int, subCommRankId: _Int, config: _Pointer) -> tuple[Communicator | MaybeNone, HcclResult]:
    """A communicator for some ranks of another. Only they call this, and it waits for none."""
def HcclGetCommAsyncError(comm: _HcclComm) -> tuple[HcclResult | MaybeNone, HcclResult]:
    """Always HCCL_SUCCESS: it tells of faults in the network. A wait reports all others."""
def HcclGetCommConfigCapability() -> int:
    """The members of HcclCommConfigCapability below this number are accepted."""
def HcclGetCommName(comm: _HcclComm) -> tuple[str | MaybeNone, HcclResult]:
    """The name by which fused operators take it. It needs up to 128 bytes."""
def HcclGetConfig(config: HcclConfig | _Int) -> tuple[int | MaybeNone, HcclResult]:
    """What HcclSetConfig has set."""
def HcclGetErrorString(code: HcclResult | _Int) -> str | MaybeNone:
    """The name of a status."""
def HcclGetRankId(comm: _HcclComm) -> tuple[int | MaybeNone, HcclResult]:
    """The caller's rank in it."""
def HcclGetRankSize(comm: _HcclComm) -> tuple[int | MaybeNone, HcclResult]:
    """How many ranks the communicator has."""
def HcclGetRootInfo() -> tuple[ndarray[tuple[Any, ...], dtype[Any]] | MaybeNone, HcclResult]:
    """What the ranks of one communicator need to meet. This process must live until they have."""
def HcclGroupEnd() -> HcclResult:
    """Queue the group's work. The sends and receives of one stream do not wait for each other."""
def HcclGroupStart() -> HcclResult:
    """Hold back this thread's HCCL calls until the matching HcclGroupEnd. Groups may nest."""
def HcclRecv(recvBuf: _Pointer, count: _Int, dataType: HcclDataType | _Int, srcRank: _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """Receive what another rank sends."""
def HcclReduce(sendBuf: _Pointer, recvBuf: _Pointer, count: _Int, dataType: HcclDataType | _Int, op: HcclReduceOp | _Int, root: _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """Give the root the reduction of all ranks' buffers. The others too must pass a recvBuf."""
def HcclReduceScatter(sendBuf: _Pointer, recvBuf: _Pointer, recvCount: _Int, dataType: HcclDataType | _Int, op: HcclReduceOp | _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """Give each rank the reduction of its own part of all ranks' buffers."""
def HcclReduceScatterV(sendBuf: _Pointer, sendCounts: _Pointer, sendDispls: _Pointer, recvBuf: _Pointer, recvCount: _Int, dataType: HcclDataType | _Int, op: HcclReduceOp | _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """As HcclReduceScatter, with a size and a place for each rank's part."""
def HcclScatter(sendBuf: _Pointer, recvBuf: _Pointer, recvCount: _Int, dataType: HcclDataType | _Int, root: _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """Give each rank its own part of the root's buffer. Only the root needs a sendBuf."""
def HcclSend(sendBuf: _Pointer, count: _Int, dataType: HcclDataType | _Int, destRank: _Int, comm: _HcclComm | None, stream: _aclrtStream | None) -> HcclResult:
    """Send a buffer to another rank."""
def HcclSetConfig(config: HcclConfig | _Int, configValue: _Int) -> HcclResult:
    """Choose deterministic reductions. No effect here: they always are."""
def aclCreateBoolArray(value: Sequence[_Bool] | Array | None, size: _Int) -> BoolArray | MaybeNone:
    """Copy booleans."""
def aclCreateDataBuffer(data: _Pointer, size: _Int) -> DataBuffer | MaybeNone:
    """Pair an address with a size. Neither is checked until an operator gets them."""
def aclCreateFloatArray(value: Sequence[_Float] | Array | None, size: _Int) -> FloatArray | MaybeNone:
    """Copy floats."""
def aclCreateIntArray(value: Sequence[_Int] | Array | None, size: _Int) -> IntArray | MaybeNone:
    """Copy integers."""
def aclCreateScalar(value: _Number, dataType: aclDataType | _Int) -> Scalar | MaybeNone:
    """Read one number as the stated type."""
def aclCreateScalarList(value: Sequence[_aclScalar | None] | Array | None, size: _Int) -> ScalarList | MaybeNone:
    """A list that takes over its scalars: destroying it destroys them."""
def aclCreateTensor(viewDims: Sequence[_Int] | Array | None, viewDimsNum: _Int, dataType: aclDataType | _Int, stride: Sequence[_Int] | Array | None, offset: _Int, format: aclFormat | _Int, storageDims: Sequence[_Int] | Array | None, storageDimsNum: _Int, tensorData: _Pointer) -> Tensor | MaybeNone:
    """Describe a view of device memory. NULL strides mean contiguous; phase 1 checks the rest."""
def aclCreateTensorDesc(dataType: aclDataType | _Int, numDims: _Int, dims: Sequence[_Int] | Array | None, format: aclFormat | _Int) -> TensorDesc | MaybeNone:
    """Describe a contiguous tensor. A dimension of -1 is unknown, and -2 is an unknown rank."""
def aclCreateTensorList(value: Sequence[_aclTensor | None] | Array | None, size: _Int) -> TensorList | MaybeNone:
    """A list that takes over its tensors: destroying it destroys them."""
def aclDataTypeSize(dataType: aclDataType | _Int) -> int | MaybeNone:
    """Bytes for one element: 1 for ACL_INT4 and ACL_UINT1, and 0 for the types with no size.

    The 4-bit and 6-bit floats get 8, as does a value that is no type."""
def aclDestroyAclOpExecutor(executor: _aclOpExecutor | None) -> Status:
    """Destroy an executor that is repeatable or was never run. Phase 2 destroys the others."""
def aclDestroyBoolArray(array: _aclBoolArray | None) -> Status:
    """Destroy an array."""
def aclDestroyDataBuffer(dataBuffer: _aclDataBuffer) -> Status:
    """Destroy the pair. The memory stays."""
def aclDestroyFloatArray(array: _aclFloatArray | None) -> Status:
    """Destroy an array."""
def aclDestroyIntArray(array: _aclIntArray | None) -> Status:
    """Destroy an array."""
def aclDestroyScalar(scalar: _aclScalar | None) -> Status:
    """Destroy a scalar."""
def aclDestroyScalarList(array: _aclScalarList | None) -> Status:
    """Destroy a list and the scalars in it."""
def aclDestroyTensor(tensor: _aclTensor | None) -> Status:
    """Destroy the description. The device memory stays."""
def aclDestroyTensorDesc(desc: _aclTensorDesc | None) -> None | MaybeNone:
    """Destroy a descriptor. NULL is allowed."""
def aclDestroyTensorList(array: _aclTensorList | None) -> Status:
    """Destroy a list and the tensors in it."""
def aclFinalize() -> Status:
    """Tear ACL down, however many times it was initialised."""
def aclFinalizeReference() -> tuple[int | MaybeNone, Status]:
    """Answer one aclInit, and tear down with the last."""
def aclFloat16ToFloat(value: _Int) -> float | MaybeNone:
    """The number that these half-precision bits stand for."""
def aclFloatToFloat16(value: _Float) -> int | MaybeNone:
    """The bits of the nearest half-precision number."""
def aclGetBoolArraySize(array: _aclBoolArray) -> tuple[int | MaybeNone, Status]:
    """How many values the array holds."""
def aclGetCannAttribute(cannAttr: aclCannAttr | _Int) -> tuple[int | MaybeNone, Status]:
    """Whether this chip has a feature."""
def aclGetCannAttributeList() -> tuple[tuple[aclCannAttr, ...] | MaybeNone, int | MaybeNone, Status]:
    """The features that this chip has. In C the array lasts as long as the process."""
def aclGetCompileopt(opt: aclCompileOpt | _Int, length: _Int) -> tuple[str | MaybeNone, Status]:
    """An option's text."""
def aclGetCompileoptSize(opt: aclCompileOpt | _Int) -> int | MaybeNone:
    """The bytes that an option's text needs, or 0 if it has none."""
def aclGetDataBufferAddr(dataBuffer: _aclDataBuffer | None) -> Address | MaybeNone:
    """The address, or NULL for NULL."""
def aclGetDataBufferSize(dataBuffer: _aclDataBuffer | None) -> int | MaybeNone:
    """The low 32 bits of the size, or 0 for NULL."""
def aclGetDataBufferSizeV2(dataBuffer: _aclDataBuffer | None) -> int | MaybeNone:
    """The size, or 0 for NULL."""
def aclGetDataType(tensor: _aclTensor) -> tuple[aclDataType | MaybeNone, Status]:
    """The element type, or ACL_DT_UNDEFINED if it was given none that exists."""
def aclGetDeviceCapability(deviceId: _Int, deviceInfo: aclDeviceInfo | _Int) -> tuple[int | MaybeNone, Status]:
    """The chip's number of AI cores or vector cores, or the bytes of its L2 cache."""
def aclGetFloatArraySize(array: _aclFloatArray) -> tuple[int | MaybeNone, Status]:
    """How many values the array holds."""
def aclGetFormat(tensor: _aclTensor) -> tuple[aclFormat | MaybeNone, Status]:
    """The format, or ACL_FORMAT_UNDEFINED if it was given none that exists."""
def aclGetIntArraySize(array: _aclIntArray) -> tuple[int | MaybeNone, Status]:
    """How many values the array holds."""
def aclGetRawTensorAddr(tensor: _aclTensor) -> tuple[Address | MaybeNone, Status]:
    """The address of the storage."""
def aclGetRecentErrMsg() -> str | MaybeNone:
    """This thread's messages since it last asked, or NULL."""
def aclGetScalarListSize(scalarList: _aclScalarList) -> tuple[int | MaybeNone, Status]:
    """How many scalars the list holds."""
def aclGetStorageShape(tensor: _aclTensor) -> tuple[list[int] | MaybeNone, int | MaybeNone, Status]:
    """The storage's shape, in an array that the caller releases with delete[]."""
def aclGetTensorDescAddress(desc: _aclTensorDesc) -> Address | MaybeNone:
    """NULL, as for every descriptor that does not come from the dump of an offline model."""
def aclGetTensorDescByIndex(desc: _aclTensorDesc, index: _Int) -> TensorDesc | MaybeNone:
    """A member of an array of descriptors. aclCreateTensorDesc makes an array of one."""
def aclGetTensorDescDim(desc: _aclTensorDesc | None, index: _Int) -> int | MaybeNone:
    """One dimension, or -1 if there is no such."""
def aclGetTensorDescDimRange(desc: _aclTensorDesc, index: _Int, dimRangeNum: _Int) -> tuple[list[int] | MaybeNone, Status]:
    """The least and the greatest extent of one dimension."""
def aclGetTensorDescDimV2(desc: _aclTensorDesc, index: _Int) -> tuple[int | MaybeNone, Status]:
    """One dimension."""
def aclGetTensorDescElementCount(desc: _aclTensorDesc) -> int | MaybeNone:
    """The product of the dimensions, or 0 if one is unknown or size_t cannot hold it."""
def aclGetTensorDescFormat(desc: _aclTensorDesc | None) -> aclFormat | int | MaybeNone:
    """The format that it was created with, or ACL_FORMAT_UNDEFINED for NULL."""
def aclGetTensorDescName(desc: _aclTensorDesc | None) -> str | MaybeNone:
    """The name, which is empty until it is set."""
def aclGetTensorDescNumDims(desc: _aclTensorDesc) -> int | MaybeNone:
    """The rank, or ACL_UNKNOWN_RANK."""
def aclGetTensorDescSize(desc: _aclTensorDesc) -> int | MaybeNone:
    """The bytes of that many elements. The storage's shape has no say."""
def aclGetTensorDescType(desc: _aclTensorDesc | None) -> aclDataType | int | MaybeNone:
    """The element type, or ACL_DT_UNDEFINED for NULL."""
def aclGetTensorListSize(tensorList: _aclTensorList) -> tuple[int | MaybeNone, Status]:
    """How many tensors the list holds."""
def aclGetViewOffset(tensor: _aclTensor) -> tuple[int | MaybeNone, Status]:
    """Elements from the storage's start to the view's."""
def aclGetViewShape(tensor: _aclTensor) -> tuple[list[int] | MaybeNone, int | MaybeNone, Status]:
    """The shape, in an array that the caller releases with delete[]."""
def aclGetViewStrides(tensor: _aclTensor) -> tuple[list[int] | MaybeNone, int | MaybeNone, Status]:
    """The strides, in an array that the caller releases with delete[]."""
def aclInit(configPath: _Text) -> Status:
    """Start ACL. A second call gives 100002, yet counts, and all still works.

    Of the file, only defaultDevice is read. No effect here: its settings for dumps and profiling."""
def aclInitTensor(tensor: _aclTensor, viewDims: Sequence[_Int] | Array | None, viewDimsNum: _Int, dataType: aclDataType | _Int, stride: Sequence[_Int] | Array | None, offset: _Int, format: aclFormat | _Int, storageDims: Sequence[_Int] | Array | None, storageDimsNum: _Int, tensorDataAddr: _Pointer) -> Status:
    """Describe another view. Dims that are NULL or empty, and a NULL address, keep the old ones."""
def aclRfft1D(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclRfft1DGetWorkspaceSize(self: _aclTensor, n: _Int, dim: _Int, norm: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The non-negative frequencies of self, cut or padded to n along dim.

    A norm of 1 leaves the sums as they are, 2 divides them by n, and 3 by its root."""
def aclSetAclOpExecutorRepeatable(executor: _aclOpExecutor | None) -> Status:
    """Let phase 2 run again and again. The caller must then destroy the executor."""
def aclSetCompileopt(opt: aclCompileOpt | _Int, value: _Text) -> Status:
    """Keep an option. Only ACL_ALLOW_HF32 changes a result, and only a single operator's."""
def aclSetDynamicInputTensorAddr(executor: _aclOpExecutor | None, irIndex: _Int, relativeIndex: _Int, tensors: _aclTensorList | None, addr: _Pointer) -> Status:
    """Point a member of an input list at other memory."""
def aclSetDynamicOutputTensorAddr(executor: _aclOpExecutor | None, irIndex: _Int, relativeIndex: _Int, tensors: _aclTensorList | None, addr: _Pointer) -> Status:
    """Point a member of an output list at other memory."""
def aclSetDynamicTensorAddr(executor: _aclOpExecutor | None, irIndex: _Int, relativeIndex: _Int, tensors: _aclTensorList | None, addr: _Pointer) -> Status:
    """Point a member of any list at other memory."""
def aclSetInputTensorAddr(executor: _aclOpExecutor | None, index: _Int, tensor: _aclTensor | None, addr: _Pointer) -> Status:
    """Point one of phase 1's input tensors at other memory, for the launches to come."""
def aclSetOutputTensorAddr(executor: _aclOpExecutor | None, index: _Int, tensor: _aclTensor | None, addr: _Pointer) -> Status:
    """Point one of phase 1's output tensors at other memory, for the launches to come."""
def aclSetRawTensorAddr(tensor: _aclTensor, addr: _Pointer) -> Status:
    """Point the tensor at other storage."""
def aclSetTensorAddr(executor: _aclOpExecutor | None, index: _Int, tensor: _aclTensor | None, addr: _Pointer) -> Status:
    """Point one of phase 1's tensors at other memory. index counts the inputs, then the outputs."""
def aclSetTensorConst(desc: _aclTensorDesc, dataBuffer: _Pointer, length: _Int) -> Status:
    """Copy the tensor's values from host memory. An operator then ignores its buffer."""
def aclSetTensorDescName(desc: _aclTensorDesc, name: _Text) -> None | MaybeNone:
    """Name the tensor."""
def aclSetTensorDynamicInput(desc: _aclTensorDesc, dynamicInputName: _Text) -> Status:
    """Name the input of any length to which the tensor belongs."""
def aclSetTensorFormat(desc: _aclTensorDesc | None, format: aclFormat | _Int) -> Status:
    """Set the format in which the data is stored."""
def aclSetTensorOriginFormat(desc: _aclTensorDesc | None, format: aclFormat | _Int) -> Status:
    """Replace the format that it was created with."""
def aclSetTensorOriginShape(desc: _aclTensorDesc, numDims: _Int, dims: Sequence[_Int] | Array | None) -> Status:
    """Replace the shape that it was created with."""
def aclSetTensorPlaceMent(desc: _aclTensorDesc, memType: aclMemType | _Int) -> Status:
    """Say whether the buffer that goes with it is on the device or on the host."""
def aclSetTensorShape(desc: _aclTensorDesc, numDims: _Int, dims: Sequence[_Int] | Array | None) -> Status:
    """Set the shape in which the data is stored. It counts only with a format of its own."""
def aclSetTensorShapeRange(desc: _aclTensorDesc, dimsCount: _Int, dimsRange: Sequence[_Int] | Array | None) -> Status:
    """Set the least and the greatest extent of each dimension. A greatest of -1 is no limit."""
def aclSetTensorStorageFormat(desc: _aclTensorDesc | None, format: aclFormat | _Int) -> Status:
    """Set the format in which the data is stored."""
def aclSetTensorStorageShape(desc: _aclTensorDesc, numDims: _Int, dims: Sequence[_Int] | Array | None) -> Status:
    """Set the shape in which the data is stored. It counts only with a format of its own."""
def aclSetTensorValueRange(desc: _aclTensorDesc, valueCount: _Int, valueRange: Sequence[_Int] | Array | None) -> Status:
    """Keep the least and the greatest value of each element. No effect here."""
def aclStft(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclStftGetWorkspaceSize(self: _aclTensor, windowOptional: _aclTensor | None, out: _aclTensor, nFft: _Int, hopLength: _Int, winLength: _Int, normalized: _Bool, onesided: _Bool, returnComplex: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The transform of each windowed frame of a signal, which the caller has already padded."""
def aclTransTensorDescFormat(srcDesc: _aclTensorDesc, dstFormat: aclFormat | _Int) -> tuple[TensorDesc | MaybeNone, Status]:
    """A new descriptor with the shape in dstFormat. As on hardware, it keeps srcDesc's format."""
def aclUpdateDataBuffer(dataBuffer: _aclDataBuffer, data: _Pointer, size: _Int) -> Status:
    """Replace the address and the size."""
def aclblasCreateHandleForGemmEx(transA: aclTransType | _Int, transB: aclTransType | _Int, transC: aclTransType | _Int, m: _Int, n: _Int, k: _Int, dataTypeA: aclDataType | _Int, dataTypeB: aclDataType | _Int, dataTypeC: aclDataType | _Int, type: aclComputeType | _Int) -> tuple[OperatorHandle | MaybeNone, Status]:
    """Find the model of aclblasGemmEx once, for aclopExecWithHandle."""
def aclblasCreateHandleForGemvEx(transA: aclTransType | _Int, m: _Int, n: _Int, dataTypeA: aclDataType | _Int, dataTypeX: aclDataType | _Int, dataTypeY: aclDataType | _Int, type: aclComputeType | _Int) -> tuple[OperatorHandle | MaybeNone, Status]:
    """Find the model of aclblasGemvEx once, for aclopExecWithHandle."""
def aclblasCreateHandleForHgemm(transA: aclTransType | _Int, transB: aclTransType | _Int, transC: aclTransType | _Int, m: _Int, n: _Int, k: _Int, type: aclComputeType | _Int) -> tuple[OperatorHandle | MaybeNone, Status]:
    """Find the model of aclblasHgemm once, for aclopExecWithHandle."""
def aclblasCreateHandleForHgemv(transA: aclTransType | _Int, m: _Int, n: _Int, type: aclComputeType | _Int) -> tuple[OperatorHandle | MaybeNone, Status]:
    """Find the model of aclblasHgemv once, for aclopExecWithHandle."""
def aclblasCreateHandleForS8gemm(transA: aclTransType | _Int, transB: aclTransType | _Int, transC: aclTransType | _Int, m: _Int, n: _Int, k: _Int, type: aclComputeType | _Int) -> tuple[OperatorHandle | MaybeNone, Status]:
    """Find the model of aclblasS8gemm once, for aclopExecWithHandle."""
def aclblasCreateHandleForS8gemv(transA: aclTransType | _Int, m: _Int, n: _Int, type: aclComputeType | _Int) -> tuple[OperatorHandle | MaybeNone, Status]:
    """Find the model of aclblasS8gemv once, for aclopExecWithHandle."""
def aclblasGemmEx(transA: aclTransType | _Int, transB: aclTransType | _Int, transC: aclTransType | _Int, m: _Int, n: _Int, k: _Int, alpha: _Pointer, matrixA: _Pointer, lda: _Int, dataTypeA: aclDataType | _Int, matrixB: _Pointer, ldb: _Int, dataTypeB: aclDataType | _Int, beta: _Pointer, matrixC: _Pointer, ldc: _Int, dataTypeC: aclDataType | _Int, type: aclComputeType | _Int, stream: _aclrtStream | None) -> Status:
    """Queue C = alpha * A @ B + beta * C, in the given types."""
def aclblasGemvEx(transA: aclTransType | _Int, m: _Int, n: _Int, alpha: _Pointer, a: _Pointer, lda: _Int, dataTypeA: aclDataType | _Int, x: _Pointer, incx: _Int, dataTypeX: aclDataType | _Int, beta: _Pointer, y: _Pointer, incy: _Int, dataTypeY: aclDataType | _Int, type: aclComputeType | _Int, stream: _aclrtStream | None) -> Status:
    """Queue y = alpha * a @ x + beta * y, in the given types."""
def aclblasHgemm(transA: aclTransType | _Int, transB: aclTransType | _Int, transC: aclTransType | _Int, m: _Int, n: _Int, k: _Int, alpha: _Pointer, matrixA: _Pointer, lda: _Int, matrixB: _Pointer, ldb: _Int, beta: _Pointer, matrixC: _Pointer, ldc: _Int, type: aclComputeType | _Int, stream: _aclrtStream | None) -> Status:
    """Queue C = alpha * A @ B + beta * C, in float16."""
def aclblasHgemv(transA: aclTransType | _Int, m: _Int, n: _Int, alpha: _Pointer, a: _Pointer, lda: _Int, x: _Pointer, incx: _Int, beta: _Pointer, y: _Pointer, incy: _Int, type: aclComputeType | _Int, stream: _aclrtStream | None) -> Status:
    """Queue y = alpha * a @ x + beta * y, in float16."""
def aclblasS8gemm(transA: aclTransType | _Int, transB: aclTransType | _Int, transC: aclTransType | _Int, m: _Int, n: _Int, k: _Int, alpha: _Pointer, matrixA: _Pointer, lda: _Int, matrixB: _Pointer, ldb: _Int, beta: _Pointer, matrixC: _Pointer, ldc: _Int, type: aclComputeType | _Int, stream: _aclrtStream | None) -> Status:
    """Queue C = alpha * A @ B + beta * C, in int8 with an int32 result."""
def aclblasS8gemv(transA: aclTransType | _Int, m: _Int, n: _Int, alpha: _Pointer, a: _Pointer, lda: _Int, x: _Pointer, incx: _Int, beta: _Pointer, y: _Pointer, incy: _Int, type: aclComputeType | _Int, stream: _aclrtStream | None) -> Status:
    """Queue y = alpha * a @ x + beta * y, in int8 with an int32 result."""
def aclemuPoolAllocated(ptr: _Pointer, size: _Int) -> Status:
    """A pool hands out this block. It is unwritten, and work may not reach past its end."""
def aclemuPoolFreed(ptr: _Pointer) -> Status:
    """The pool has the block back, so no new work may use it. NULL is accepted."""
def aclmdlRIAddCondTask(params: aclmdlRICondTaskParams, stream: _aclrtStream | None, flags: _Int) -> Status:
    """Capture a conditional task, and put an empty model for each branch in params.modelRIArray.

    IF runs the first branch unless the value is 0, and else any second. WHILE runs its one until
    the value is 0. SWITCH runs the branch with that index, if there is one."""
def aclmdlRIBindStream(modelRI: _aclmdlRI, stream: _aclrtStream | None, flag: _Int) -> Status:
    """A head stream starts when the model does. Another starts when a task activates it."""
def aclmdlRIBuildBegin(flag: _Int) -> tuple[Model | MaybeNone, Status]:
    """An empty model, to bind persistent streams to."""
def aclmdlRIBuildEnd(modelRI: _aclmdlRI, reserve: _Pointer) -> Status:
    """From now on the model can run."""
def aclmdlRICaptureBegin(stream: _aclrtStream | None, mode: aclmdlRICaptureMode | _Int) -> Status:
    """From now on the stream's work is written down and not run."""
def aclmdlRICaptureEnd(stream: _aclrtStream | None) -> tuple[Model | MaybeNone, Status]:
    """The captured work. Every stream that was forked must have been joined."""
def aclmdlRICaptureGetInfo(stream: _aclrtStream | None) -> tuple[aclmdlRICaptureStatus | MaybeNone, Model | MaybeNone, Status]:
    """Whether the stream is being captured, and into which model."""
def aclmdlRICaptureTaskGrpBegin(stream: _aclrtStream | None) -> Status:
    """The operators that are captured from here on form a group."""
def aclmdlRICaptureTaskGrpEnd(stream: _aclrtStream | None) -> tuple[TaskGroup | MaybeNone, Status]:
    """The group, which lasts as long as its model."""
def aclmdlRICaptureTaskUpdateBegin(stream: _aclrtStream | None, handle: _aclrtTaskGrp) -> Status:
    """The stream's next operators do not run, but replace the group's as it reaches them."""
def aclmdlRICaptureTaskUpdateEnd(stream: _aclrtStream | None) -> Status:
    """End an update, which must have replaced all of the group's tasks."""
def aclmdlRICaptureThreadExchangeMode(mode: _Pointer) -> Status:
    """Swap this thread's mode with the one in `mode`, which from Python is an int32 array."""
def aclmdlRICaptureToModelRIBegin(stream: _aclrtStream | None, modelRI: _aclmdlRI, mode: aclmdlRICaptureMode | _Int) -> Status:
    """Capture a branch of a conditional task, up to aclmdlRICaptureEnd."""
def aclmdlRICondHandleCreate(modelRI: _aclmdlRI, defaultLaunchValue: _Int, flag: aclmdlRICondHandleFlag | _Int) -> tuple[Condition | MaybeNone, Status]:
    """A condition that starts as 0. With the flag, each launch first sets it to the default."""
def aclmdlRICondHandleGetCondPtr(handle: _aclmdlRICondHandle) -> tuple[Address | MaybeNone, Status]:
    """The device memory that holds the condition. It ends with the model."""
def aclmdlRIDebugJsonPrint(modelRI: _aclmdlRI, path: _Text, flags: _Int) -> Status:
    """Write the model's tasks as a Chrome trace. Each is one call here, under that name."""
def aclmdlRIDestroy(modelRI: _aclmdlRI) -> Status:
    """Destroy a model. Its queued runs still happen."""
def aclmdlRIEndTask(modelRI: _aclmdlRI, stream: _aclrtStream | None) -> Status:
    """Add the model's one last task, which each run must reach."""
def aclmdlRIExecute(modelRI: _aclmdlRI, timeout: _Int) -> Status:
    """Run a built model, and wait for at most `timeout` milliseconds (-1: no limit)."""
def aclmdlRIExecuteAsync(modelRI: _aclmdlRI, stream: _aclrtStream | None) -> Status:
    """Queue the model after the stream's work and after its own last run."""
def aclmdlRIGetId(modelRI: _aclmdlRI) -> tuple[int | MaybeNone, Status]:
    """Its number."""
def aclmdlRIGetName(modelRI: _aclmdlRI, maxLen: _Int) -> tuple[str | MaybeNone, Status]:
    """Its name, which is empty until one is set."""
def aclmdlRISetName(modelRI: _aclmdlRI, name: _Text) -> Status:
    """Name a model."""
def aclmdlRIUnbindStream(modelRI: _aclmdlRI, stream: _aclrtStream | None) -> Status:
    """Part a stream from its model. It keeps its tasks."""
def aclnnAbs(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAbsGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The magnitude, which for a complex number is real."""
def aclnnAcos(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAcosGetWorkspaceSize(input: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse cosine."""
def aclnnAcosh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAcoshGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse hyperbolic cosine."""
def aclnnAdaptiveAvgPool2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAdaptiveAvgPool2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnAdaptiveAvgPool2d. Only self's shape is used."""
def aclnnAdaptiveAvgPool2dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The means of windows that share each spatial axis out evenly."""
def aclnnAdaptiveAvgPool3d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAdaptiveAvgPool3dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAdaptiveAvgPool3dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnAdaptiveAvgPool3d. Only self's shape is used."""
def aclnnAdaptiveAvgPool3dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The means of windows that share each spatial axis out evenly."""
def aclnnAdaptiveMaxPool2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAdaptiveMaxPool2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAdaptiveMaxPool2dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, indices: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
def aclnnAdaptiveMaxPool2dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, outputOut: _aclTensor, indicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The maxima of windows that share each spatial axis out evenly, and their flat indices."""
def aclnnAdaptiveMaxPool3d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAdaptiveMaxPool3dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAdaptiveMaxPool3dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, indices: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
def aclnnAdaptiveMaxPool3dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, outputOut: _aclTensor, indicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The maxima of windows that share each spatial axis out evenly, and their flat indices."""
def aclnnAdd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddGetWorkspaceSize(self: _aclTensor, other: _aclTensor, alpha: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self + alpha * other, with broadcasting."""
def aclnnAddLayerNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddLayerNormGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, gamma: _aclTensor, beta: _aclTensor, biasOptional: _aclTensor | None, epsilon: _Float, additionalOutput: _Bool, yOut: _aclTensor, meanOut: _aclTensor, rstdOut: _aclTensor, xOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The layer norm of x1 + x2 + bias. xOut gets that sum only with additionalOutput."""
def aclnnAddLayerNormGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddLayerNormGradGetWorkspaceSize(dy: _aclTensor, x1: _aclTensor, x2: _aclTensor, rstd: _aclTensor, mean: _aclTensor, gamma: _aclTensor, dsumOptional: _aclTensor | None, dxOut: _aclTensor, dgammaOut: _aclTensor, dbetaOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnAddLayerNorm's gradients: of x1 and x2, with dsum added, and of gamma and beta."""
def aclnnAddLora(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddLoraGetWorkspaceSize(y: _aclTensor, x: _aclTensor, weightB: _aclTensor, indices: _aclTensor, weightAOptional: _aclTensor | None, layerIdx: _Int, scale: _Float, yOffset: _Int, ySliceSize: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Add scale * B @ A @ x[i] to y[i] from column yOffset, with the weights that indices[i] picks.

    A negative index leaves its row alone. The vendor's kernel changes y, and never writes out."""
def aclnnAddN(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddNGetWorkspaceSize(tensors: _aclTensorList, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum of tensors of one shape."""
def aclnnAddRelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddReluGetWorkspaceSize(self: _aclTensor, other: _aclTensor, alpha: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = max(self + alpha * other, 0), with broadcasting."""
def aclnnAddRmsNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddRmsNormCast(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddRmsNormCastGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, gamma: _aclTensor, epsilon: _Float, y1Out: _aclTensor, y2Out: _aclTensor, rstdOut: _aclTensor, xOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnAddRmsNorm into y2Out, with the same values as float32 in y1Out."""
def aclnnAddRmsNormDynamicQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddRmsNormDynamicQuantGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, gamma: _aclTensor, smoothScale1Optional: _aclTensor | None, smoothScale2Optional: _aclTensor | None, epsilon: _Float, y1Out: _aclTensor, y2Out: _aclTensor, xOut: _aclTensor, scale1Out: _aclTensor, scale2Out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x1 + x2, and aclnnDynamicQuant of its RMS norm. The second results need smoothScale2.

    Not emulated: HIFLOAT8."""
def aclnnAddRmsNormDynamicQuantV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddRmsNormDynamicQuantV2GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, gamma: _aclTensor, smoothScale1Optional: _aclTensor | None, smoothScale2Optional: _aclTensor | None, betaOptional: _aclTensor | None, epsilon: _Float, outputMask: _aclBoolArray | None, y1Out: _aclTensor, y2Out: _aclTensor, xOut: _aclTensor, scale1Out: _aclTensor, scale2Out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnAddRmsNormDynamicQuant with beta, and a mask of the results that the 950 ignores.

    An INT32 result holds eight INT4 values.

    Not emulated: HIFLOAT8."""
def aclnnAddRmsNormGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, gamma: _aclTensor, epsilon: _Float, yOut: _aclTensor, rstdOut: _aclTensor | None, xOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The RMS norm of x1 + x2, and that sum. Without rstdOut, gamma has a first axis of 1."""
def aclnnAddRmsNormQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddRmsNormQuantGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, gamma: _aclTensor, scales1: _aclTensor, scales2Optional: _aclTensor | None, zeroPoints1Optional: _aclTensor | None, zeroPoints2Optional: _aclTensor | None, axis: _Int, epsilon: _Float, divMode: _Bool, y1Out: _aclTensor, y2Out: _aclTensor, xOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x1 + x2, and its RMS norm over the scales, or times them, plus the zero points, rounded.

    y2Out is written only with scales2. axis is not read.

    Not emulated: HIFLOAT8."""
def aclnnAddRmsNormQuantV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddRmsNormQuantV2GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, gamma: _aclTensor, scales1: _aclTensor, scales2Optional: _aclTensor | None, zeroPoints1Optional: _aclTensor | None, zeroPoints2Optional: _aclTensor | None, betaOptional: _aclTensor | None, axis: _Int, epsilon: _Float, divMode: _Bool, y1Out: _aclTensor, y2Out: _aclTensor, xOut: _aclTensor | None, rmsNormOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnAddRmsNormQuant with beta added to the norm.

    One scale and one zero point serve all channels in two forms, both with divMode: with beta
    and xOut, or with rmsNormOut and neither of those."""
def aclnnAddV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddV3GetWorkspaceSize(self: _aclScalar, other: _aclTensor, alpha: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self + alpha * other, for a scalar self."""
def aclnnAddbmm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddbmmGetWorkspaceSize(self: _aclTensor, batch1: _aclTensor, batch2: _aclTensor, beta: _aclScalar, alpha: _aclScalar, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = beta * self + alpha * the sum over the batch of batch1 @ batch2."""
def aclnnAddcdiv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddcdivGetWorkspaceSize(self: _aclTensor, tensor1: _aclTensor, tensor2: _aclTensor, value: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self + value * tensor1 / tensor2, with broadcasting."""
def aclnnAddcmul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddcmulGetWorkspaceSize(self: _aclTensor, tensor1: _aclTensor, tensor2: _aclTensor, value: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self + value * tensor1 * tensor2, with broadcasting."""
def aclnnAddmm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddmmGetWorkspaceSize(self: _aclTensor, mat1: _aclTensor, mat2: _aclTensor, beta: _aclScalar, alpha: _aclScalar, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = beta * self + alpha * mat1 @ mat2.

    A term whose factor is zero is not read, except for self where there is no product to add."""
def aclnnAddmmWeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddmmWeightNzGetWorkspaceSize(self: _aclTensor, mat1: _aclTensor, mat2: _aclTensor, beta: _aclScalar, alpha: _aclScalar, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = beta * self + alpha * mat1 @ mat2, where mat2 is FRACTAL_NZ."""
def aclnnAddmv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddmvGetWorkspaceSize(self: _aclTensor, mat: _aclTensor, vec: _aclTensor, alpha: _aclScalar, beta: _aclScalar, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = beta * self + alpha * mat @ vec, in integers and booleans too."""
def aclnnAddr(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddrGetWorkspaceSize(self: _aclTensor, vec1: _aclTensor, vec2: _aclTensor, betaOptional: _aclScalar | None, alphaOptional: _aclScalar | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """beta * self + alpha * the outer product. NULL means 1, and a zero beta leaves self unread."""
def aclnnAdds(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAddsGetWorkspaceSize(self: _aclTensor, other: _aclScalar, alpha: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self + alpha * other, for a scalar."""
def aclnnAdvanceStep(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAdvanceStepGetWorkspaceSize(inputTokens: _aclTensor, sampledTokenIds: _aclTensor, inputPositions: _aclTensor, seqLens: _aclTensor, slotMapping: _aclTensor, blockTables: _aclTensor, numSeqs: _Int, numQueries: _Int, blockSize: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The first numQueries sequences get their sampled token, its position and its slot.

    The others are padding, with slot -1. Sequence i's block is taken from the first row of
    blockTables, plus i times the length of a row."""
def aclnnAdvanceStepV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAdvanceStepV2GetWorkspaceSize(inputTokens: _aclTensor, sampledTokenIds: _aclTensor, inputPositions: _aclTensor, seqLens: _aclTensor, slotMapping: _aclTensor, blockTables: _aclTensor, specToken: _aclTensor, acceptedNum: _aclTensor, numSeqs: _Int, numQueries: _Int, blockSize: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """For speculative decoding: each sequence gets its last sampled token and then specToken.

    Positions move on by acceptedNum + 1. If either list is empty, it is aclnnAdvanceStep."""
def aclnnAffineGrid(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAffineGridGetWorkspaceSize(theta: _aclTensor, size: _aclIntArray, alignCorners: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Where each transform in theta takes each point of an image or a volume of that size."""
def aclnnAll(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAllGatherMatmul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAllGatherMatmulGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, bias: _aclTensor | None, group: _Text, gatherIndex: _Int, commTurn: _Int, streamMode: _Int, output: _aclTensor, gatherOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """gatherOut has all ranks' rows of x1, and output = gatherOut @ x2. A bias must be zero."""
def aclnnAllGatherMatmulV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAllGatherMatmulV2GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, bias: _aclTensor | None, x1Scale: _aclTensor | None, x2Scale: _aclTensor | None, quantScale: _aclTensor | None, blockSize: _Int, group: _Text, gatherIndex: _Int, commTurn: _Int, streamMode: _Int, groupSize: _Int, commMode: _Text, output: _aclTensor, gatherOut: _aclTensor | None, amaxOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnAllGatherMatmul, or in INT8 with scales. Not emulated: INT4, FP8 and FP4."""
def aclnnAllGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray, keepdim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether no element is zero."""
def aclnnAmax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAmaxGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray, keepDim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The greatest element, or NaN if there is one."""
def aclnnAmin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAminGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray, keepDim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The least element, or NaN if there is one."""
def aclnnAminmax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAminmaxAll(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAminmaxAllGetWorkspaceSize(self: _aclTensor, minOut: _aclTensor, maxOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The least and the greatest of all elements."""
def aclnnAminmaxDim(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAminmaxDimGetWorkspaceSize(self: _aclTensor, dim: _Int, keepDim: _Bool, minOut: _aclTensor, maxOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The least and the greatest element along one axis."""
def aclnnAminmaxGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray, keepDim: _Bool, minOut: _aclTensor, maxOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The least and the greatest element along some axes. An empty dim gives two copies of self."""
def aclnnAmpUpdateScale(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAmpUpdateScaleGetWorkspaceSize(currentScale: _aclTensor, growthTracker: _aclTensor, foundInf: _aclTensor, growthFactor: _Float, backoffFactor: _Float, growthInterval: _Int, updatedScale: _aclTensor, updatedGrowthTracker: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The next loss scale: smaller after an overflow, larger after growthInterval good steps."""
def aclnnAngleV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAngleV2GetWorkspaceSize(x: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The argument in radians, which for a real number is 0 or pi."""
def aclnnAny(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAnyGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray, keepdim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether some element is not zero."""
def aclnnApplyAdamW(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnApplyAdamWGetWorkspaceSize(varRef: _aclTensor, mRef: _aclTensor, vRef: _aclTensor, beta1Power: _aclTensor, beta2Power: _aclTensor, lr: _aclTensor, weightDecay: _aclTensor, beta1: _aclTensor, beta2: _aclTensor, eps: _aclTensor, grad: _aclTensor, maxGradNormOptional: _aclTensor | None, amsgrad: _Bool, maximize: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A step of AdamW whose settings are on the device, with the betas' powers at the last step.

    With amsgrad it divides by the larger of vRef and maxGradNormOptional, but stores that nowhere."""
def aclnnApplyAdamWV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnApplyAdamWV2GetWorkspaceSize(varRef: _aclTensor, mRef: _aclTensor, vRef: _aclTensor, maxGradNormOptionalRef: _aclTensor | None, grad: _aclTensor, step: _aclTensor, lr: _Float, beta1: _Float, beta2: _Float, weightDecay: _Float, eps: _Float, amsgrad: _Bool, maximize: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A step of AdamW. `step` counts those before this one, so it is one less than PyTorch's."""
def aclnnApplyFusedEmaAdam(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnApplyFusedEmaAdamGetWorkspaceSize(grad: _aclTensor, varRef: _aclTensor, mRef: _aclTensor, vRef: _aclTensor, sRef: _aclTensor, step: _aclTensor, lr: _Float, emaDecay: _Float, beta1: _Float, beta2: _Float, eps: _Float, mode: _Int, biasCorrection: _Bool, weightDecay: _Float) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A step of Adam (mode 0) or AdamW (mode 1), counted from 1. sRef is varRef's average."""
def aclnnApplyRotaryPosEmb(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnApplyRotaryPosEmbGetWorkspaceSize(queryRef: _aclTensor, keyRef: _aclTensor, cos: _aclTensor, sin: _aclTensor, layout: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Turn the halves of a query and a key in place, or of as many first features as cos has.

    The layout is BSND (1) or TND (4), and on the 950 also SBND (2) or BNSD (3)."""
def aclnnApplyRotaryPosEmbV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnApplyRotaryPosEmbV2GetWorkspaceSize(queryRef: _aclTensor, keyRef: _aclTensor, cos: _aclTensor, sin: _aclTensor, layout: _Int, rotaryMode: _Text) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnApplyRotaryPosEmb. Only the 950 computes the modes \"interleave\" and \"quarter\"."""
def aclnnApplyTopKTopP(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnApplyTopKTopPGetWorkspaceSize(logits: _aclTensor, p: _aclTensor | None, k: _aclTensor | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each row, with -inf below its kth largest, and for the least likely that sum to 1 - p."""
def aclnnArange(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnArangeGetWorkspaceSize(start: _aclScalar, end: _aclScalar, step: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """start, start + step and so on, short of end. out must have that many elements."""
def aclnnArgMax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnArgMaxGetWorkspaceSize(self: _aclTensor, dim: _Int, keepdim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Where the greatest element first is."""
def aclnnArgMin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnArgMinGetWorkspaceSize(self: _aclTensor, dim: _Int, keepdim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Where the least element first is."""
def aclnnArgsort(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnArgsortGetWorkspaceSize(self: _aclTensor, dim: _Int, descending: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The places along dim that would sort self."""
def aclnnAscendAntiQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAscendAntiQuantGetWorkspaceSize(x: _aclTensor, scale: _aclTensor, offset: _aclTensor | None, dstType: _Int, sqrtMode: _Bool, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """(x + offset) * scale, along the last axis. sqrtMode scales twice.

    An INT32 x holds eight INT4 values."""
def aclnnAscendQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAscendQuantGetWorkspaceSize(x: _aclTensor, scale: _aclTensor, offset: _aclTensor | None, sqrtMode: _Bool, roundMode: _Text, dstType: _Int, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnAscendQuantV3 along the last axis."""
def aclnnAscendQuantV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAscendQuantV3GetWorkspaceSize(x: _aclTensor, scale: _aclTensor, offset: _aclTensor | None, sqrtMode: _Bool, roundMode: _Text, dstType: _Int, axis: _Int, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x * scale + offset, rounded, along one of the last two axes. sqrtMode scales twice.

    An INT32 result holds eight INT4 values. A FRACTAL_NZ x is only rounded, to FRACTAL_NZ INT4.

    Not emulated: HIFLOAT8."""
def aclnnAsin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAsinGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse sine."""
def aclnnAsinh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAsinhGetWorkspaceSize(input: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse hyperbolic sine."""
def aclnnAtan(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAtan2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAtan2GetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The angle of the point (other, self), with broadcasting."""
def aclnnAtanGetWorkspaceSize(input: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse tangent."""
def aclnnAtanh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAtanhGetWorkspaceSize(input: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse hyperbolic tangent."""
def aclnnAttentionUpdate(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAttentionUpdateGetWorkspaceSize(lse: _aclTensorList, localOut: _aclTensorList, updateType: _Int, out: _aclTensor, lseOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Weigh each part's result by its log-sum-exp. With updateType 1, also give the joint one."""
def aclnnAvgPool2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAvgPool2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAvgPool2dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, kernelSize: _aclIntArray, stride: _aclIntArray | None, padding: _aclIntArray, ceilMode: _Bool, countIncludePad: _Bool, divisorOverride: _Int, cubeMathType: _Int, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnAvgPool2d. Only self's shape is used."""
def aclnnAvgPool2dGetWorkspaceSize(self: _aclTensor, kernelSize: _aclIntArray, strides: _aclIntArray, paddings: _aclIntArray, ceilMode: _Bool, countIncludePad: _Bool, divisorOverride: _Int, cubeMathType: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each window's sum, over its count or over a divisorOverride that is not 0."""
def aclnnAvgPool3d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAvgPool3dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnAvgPool3dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, kernelSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, ceilMode: _Bool, countIncludePad: _Bool, divisorOverride: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnAvgPool3d. Only self's shape is used."""
def aclnnAvgPool3dGetWorkspaceSize(self: _aclTensor, kernelSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, ceilMode: _Bool, countIncludePad: _Bool, divisorOverride: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each window's sum, over its count or over a divisorOverride that is not 0."""
def aclnnBaddbmm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBaddbmmGetWorkspaceSize(self: _aclTensor, batch1: _aclTensor, batch2: _aclTensor, beta: _aclScalar, alpha: _aclScalar, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = beta * self + alpha * batch1 @ batch2, for batches of matrices."""
def aclnnBatchMatMul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBatchMatMulGetWorkspaceSize(self: _aclTensor, mat2: _aclTensor, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The products of two batches of matrices. A batch of one serves all of the other."""
def aclnnBatchMatMulWeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBatchMatMulWeightNzGetWorkspaceSize(self: _aclTensor, mat2: _aclTensor, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The products of two batches of matrices, of which mat2 is FRACTAL_NZ."""
def aclnnBatchNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBatchNormBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBatchNormBackwardGetWorkspaceSize(gradOut: _aclTensor, input: _aclTensor, weight: _aclTensor | None, runningMean: _aclTensor | None, runningVar: _aclTensor | None, saveMean: _aclTensor | None, saveInvstd: _aclTensor | None, training: _Bool, eps: _Float, outputMask: _aclBoolArray, gradInput: _aclTensor | None, gradWeight: _aclTensor | None, gradBias: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Batch norm's gradients. Before the 950, saveInvstd must hold the variance."""
def aclnnBatchNormElemt(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBatchNormElemtBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBatchNormElemtBackwardGetWorkspaceSize(gradOut: _aclTensor, input: _aclTensor, mean: _aclTensor, invstd: _aclTensor, weight: _aclTensor | None, sumDy: _aclTensor, sumDyXmu: _aclTensor, counter: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The input's gradient, from sums over all the devices. counter has each device's count."""
def aclnnBatchNormElemtGetWorkspaceSize(input: _aclTensor, weight: _aclTensor | None, bias: _aclTensor | None, mean: _aclTensor, invstd: _aclTensor, eps: _Float, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """(input - mean) * |invstd| * weight + bias, for each channel."""
def aclnnBatchNormGatherStatsWithCounts(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBatchNormGatherStatsWithCountsGetWorkspaceSize(input: _aclTensor, mean: _aclTensor, invstd: _aclTensor, runningMean: _aclTensor | None, runningVar: _aclTensor | None, momentum: _Float, eps: _Float, counts: _aclTensor, meanAll: _aclTensor, invstdAll: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The statistics of all the data, from a row of them for each device. input gives a shape."""
def aclnnBatchNormGetWorkspaceSize(input: _aclTensor, weight: _aclTensor | None, bias: _aclTensor | None, runningMean: _aclTensor | None, runningVar: _aclTensor | None, training: _Bool, momentum: _Float, eps: _Float, output: _aclTensor, saveMean: _aclTensor | None, saveInvstd: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Standardises, scales and shifts each channel. Before the 950, saveInvstd is a variance."""
def aclnnBatchNormReduce(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBatchNormReduceBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBatchNormReduceBackwardGetWorkspaceSize(gradOut: _aclTensor, input: _aclTensor, mean: _aclTensor, invstd: _aclTensor, weight: _aclTensor | None, inputG: _Bool, weightG: _Bool, biasG: _Bool, sumDy: _aclTensor | None, sumDyXmu: _aclTensor | None, gradWeight: _aclTensor | None, gradBias: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sums that the input's gradient needs, and the gradients of the weight and the bias."""
def aclnnBatchNormReduceGetWorkspaceSize(x: _aclTensor, sum: _aclTensor, squareSum: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum of each channel of an NCHW or NHWC tensor, and the sum of its squares."""
def aclnnBatchNormStats(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBatchNormStatsGetWorkspaceSize(input: _aclTensor, eps: _Float, mean: _aclTensor, invstd: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each channel's mean, and the inverse of its deviation."""
def aclnnBernoulli(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBernoulliGetWorkspaceSize(self: _aclTensor, prob: _aclScalar, seed: _Int, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnInplaceBernoulli, into out. self gives the shape and the type."""
def aclnnBernoulliTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBernoulliTensorGetWorkspaceSize(self: _aclTensor, prob: _aclTensor, seed: _Int, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnInplaceBernoulliTensor, into out. self gives the shape and the type."""
def aclnnBinaryCrossEntropy(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBinaryCrossEntropyBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBinaryCrossEntropyBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, target: _aclTensor, weightOptional: _aclTensor | None, reduction: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnBinaryCrossEntropy for self."""
def aclnnBinaryCrossEntropyGetWorkspaceSize(self: _aclTensor, target: _aclTensor, weight: _aclTensor | None, reduction: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The cross entropy of the probabilities self, with each logarithm held above -100."""
def aclnnBinaryCrossEntropyWithLogits(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBinaryCrossEntropyWithLogitsBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBinaryCrossEntropyWithLogitsBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, target: _aclTensor, weightOptional: _aclTensor | None, posWeightOptional: _aclTensor | None, reduction: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnBinaryCrossEntropyWithLogits for self."""
def aclnnBinaryCrossEntropyWithLogitsGetWorkspaceSize(self: _aclTensor, target: _aclTensor, weightOptional: _aclTensor | None, posWeightOptional: _aclTensor | None, reduction: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The cross entropy of sigmoid(self). posWeightOptional weighs the positive term alone."""
def aclnnBincount(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBincountGetWorkspaceSize(self: _aclTensor, weights: _aclTensor | None, minlength: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[n] is how often n occurs in self, or the sum of the weights at those places."""
def aclnnBitwiseAndScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBitwiseAndScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self & other, for a scalar."""
def aclnnBitwiseAndTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBitwiseAndTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self & other, with broadcasting."""
def aclnnBitwiseAndTensorOut(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBitwiseAndTensorOutGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self & other, with broadcasting. All three have one format."""
def aclnnBitwiseNot(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBitwiseNotGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Flip every bit. A boolean is negated."""
def aclnnBitwiseOrScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBitwiseOrScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self | other, for a scalar."""
def aclnnBitwiseOrTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBitwiseOrTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self | other, with broadcasting."""
def aclnnBitwiseXorScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBitwiseXorScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self ^ other, for a scalar."""
def aclnnBitwiseXorTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBitwiseXorTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self ^ other, with broadcasting."""
def aclnnBlockSparseAttention(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBlockSparseAttentionGetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, blockSparseMask: _aclTensor | None, attenMaskOptional: _aclTensor | None, blockShape: _aclIntArray | None, actualSeqLengthsOptional: _aclIntArray | None, actualSeqLengthsKvOptional: _aclIntArray | None, blockTableOptional: _aclTensor | None, qInputLayout: _Text, kvInputLayout: _Text, numKeyValueHeads: _Int, maskType: _Int, scaleValue: _Float, innerPrecise: _Int, blockSize: _Int, preTokens: _Int, nextTokens: _Int, softmaxLseFlag: _Int, attentionOut: _aclTensor, softmaxLseOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Attention in which each head sees the tiles that blockSparseMask marks.

    The lengths are each sequence's own, even in TND. Not emulated: attenMask and blockTable."""
def aclnnBlockSparseAttentionGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBlockSparseAttentionGradGetWorkspaceSize(dout: _aclTensor, query: _aclTensor, key: _aclTensor, value: _aclTensor, attentionOut: _aclTensor, softmaxLse: _aclTensor, blockSparseMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, blockShapeOptional: _aclIntArray, actualSeqLengthsOptional: _aclIntArray | None, actualSeqLengthsKvOptional: _aclIntArray | None, qInputLayout: _Text, kvInputLayout: _Text, numKeyValueHeads: _Int, maskType: _Int, scaleValue: _Float, preTokens: _Int, nextTokens: _Int, dq: _aclTensor, dk: _aclTensor, dv: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnBlockSparseAttention's query, key and value."""
def aclnnBucketize(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnBucketizeGetWorkspaceSize(self: _aclTensor, boundaries: _aclTensor, outInt32: _Bool, right: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """How many of the rising boundaries are below each value or, if right, not above it."""
def aclnnCalculateConvolutionWeightSize(tensorShape: _aclIntArray, transposed: _Bool, groups: _Int, dataType: aclDataType | _Int) -> tuple[int | MaybeNone, Status]:
    """How many elements a float16 weight takes up once it is tiled."""
def aclnnCalculateMatmulWeightSize(tensorShape: _aclIntArray) -> tuple[int | MaybeNone, Status]:
    """How many elements a float16 weight takes up once it is tiled."""
def aclnnCalculateMatmulWeightSizeV2(tensorShape: _aclIntArray, dataType: aclDataType | _Int) -> tuple[int | MaybeNone, Status]:
    """How many elements a weight of this type takes up once it is tiled."""
def aclnnCast(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCastGetWorkspaceSize(self: _aclTensor, dtype: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self in this type, which must be out's. A float is truncated, and NaN becomes 0."""
def aclnnCat(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCatGetWorkspaceSize(tensors: _aclTensorList, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The tensors, end to end along dim. One of shape [0] is passed over."""
def aclnnCdist(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCdistBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCdistBackwardGetWorkspaceSize(grad: _aclTensor, x1: _aclTensor, x2: _aclTensor, cdist: _aclTensor, p: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The distances' gradient for x1. A p of -1 means infinity."""
def aclnnCdistGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, p: _Float, compute_mode: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """From each row of x1 to each row of x2. For a p of 2, compute_mode must be 2."""
def aclnnCeil(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCeilGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Round up."""
def aclnnCelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCeluGetWorkspaceSize(self: _aclTensor, alpha: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self where it is positive, and elsewhere alpha * (exp(self / alpha) - 1)."""
def aclnnChannelShuffle(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnChannelShuffleGetWorkspaceSize(self: _aclTensor, groups: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Cut axis 1 into groups, and deal out one channel from each in turn."""
def aclnnChunkCat(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnChunkCatGetWorkspaceSize(tensors: _aclTensorList, dim: _Int, numChunks: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Row i joins the ith chunk of each tensor, whose first axis zeros pad to divide evenly."""
def aclnnCircularPad2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCircularPad2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCircularPad2dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, padding: _aclIntArray, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnCircularPad2d.

    Not emulated: negative padding."""
def aclnnCircularPad2dGetWorkspaceSize(self: _aclTensor, padding: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The last two axes of self, padded with what is at their other ends.

    Not emulated: negative padding."""
def aclnnCircularPad3dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCircularPad3dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, padding: _aclIntArray, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of padding the last three axes with what is at their other ends.

    Not emulated: negative padding."""
def aclnnClamp(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnClampGetWorkspaceSize(self: _aclTensor, clipValueMin: _aclScalar | None, clipValueMax: _aclScalar | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, kept between the bounds. Either may be NULL, and if they cross the upper one wins."""
def aclnnClampMax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnClampMaxGetWorkspaceSize(self: _aclTensor, clipValueMax: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = min(self, clipValueMax)."""
def aclnnClampMaxTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnClampMaxTensorGetWorkspaceSize(self: _aclTensor, max: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = min(self, max), with broadcasting."""
def aclnnClampMin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnClampMinGetWorkspaceSize(self: _aclTensor, clipValueMin: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = max(self, clipValueMin)."""
def aclnnClampMinTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnClampMinTensorGetWorkspaceSize(self: _aclTensor, clipValueMin: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = max(self, clipValueMin), with broadcasting."""
def aclnnClampTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnClampTensorGetWorkspaceSize(self: _aclTensor, clipValueMin: _aclTensor | None, clipValueMax: _aclTensor | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnClamp, for bounds that are tensors, with broadcasting."""
def aclnnClippedSwiglu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnClippedSwigluGetWorkspaceSize(x: _aclTensor, groupIndexOptional: _aclTensor | None, dim: _Int, alpha: _Float, limit: _Float, bias: _Float, interleaved: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """a * sigmoid(alpha * a) * (b + bias), with a at most limit and b within limit of 0.

    A row is all the axes from dim on, and a and b are its halves, or its even and odd elements.
    groupIndexOptional has counts of rows. Rows beyond their sum are neither read nor written."""
def aclnnComplex(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnComplexGetWorkspaceSize(real: _aclTensor, imag: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = real + imag * j, with broadcasting."""
def aclnnConstantPadNd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnConstantPadNdGetWorkspaceSize(self: _aclTensor, pad: _aclIntArray, value: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, padded before and after each axis, from the last. Negative padding crops."""
def aclnnConvDepthwise2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnConvDepthwise2dGetWorkspaceSize(self: _aclTensor, weight: _aclTensor, kernelSize: _aclIntArray, bias: _aclTensor | None, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A convolution in which each filter sees one channel.

    Not emulated: the 8-bit floats."""
def aclnnConvTbc(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnConvTbcBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnConvTbcBackwardGetWorkspaceSize(self: _aclTensor, input: _aclTensor, weight: _aclTensor, bias: _aclTensor, pad: _Int, cubeMathType: _Int, gradInput: _aclTensor, gradWeight: _aclTensor, gradBias: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnConvTbc's input, weight and bias, where self is its output's."""
def aclnnConvTbcGetWorkspaceSize(self: _aclTensor, weight: _aclTensor, bias: _aclTensor, pad: _Int, output: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A convolution of (time, batch, channels) with a weight of (taps, channels in, channels out).

    Not emulated: the 8-bit floats."""
def aclnnConvertWeightToINT4Pack(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnConvertWeightToINT4PackGetWorkspaceSize(weight: _aclTensor, weightInt4Pack: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Pack INT32 values as INT4, or FLOAT ones as FP4, in ND or in FRACTAL_NZ tiles.

    The host does this in phase 1, and waits for no stream. Phase 2 does nothing."""
def aclnnConvolution(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnConvolutionBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnConvolutionBackwardGetWorkspaceSize(gradOutput: _aclTensor, input: _aclTensor, weight: _aclTensor, biasSizes: _aclIntArray | None, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, transposed: _Bool, outputPadding: _aclIntArray, groups: _Int, outputMask: _aclBoolArray, cubeMathType: _Int, gradInput: _aclTensor | None, gradWeight: _aclTensor | None, gradBias: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Those gradients of a convolution's input, weight and bias that outputMask asks for."""
def aclnnConvolutionGetWorkspaceSize(input: _aclTensor, weight: _aclTensor, bias: _aclTensor | None, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, transposed: _Bool, outputPadding: _aclIntArray | None, groups: _Int, output: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The cross-correlation of input and weight, or its transpose, plus bias.

    On the 310P, a 2-D layer's weight may be FRACTAL_Z. Not emulated: the 8-bit floats."""
def aclnnCos(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCosGetWorkspaceSize(input: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The cosine."""
def aclnnCosh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCoshGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hyperbolic cosine."""
def aclnnCrossEntropyLoss(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCrossEntropyLossGetWorkspaceSize(input: _aclTensor, target: _aclTensor, weightOptional: _aclTensor | None, reductionOptional: _Text, ignoreIndex: _Int, labelSmoothing: _Float, lseSquareScaleForZloss: _Float, returnZloss: _Bool, lossOut: _aclTensor, logProbOut: _aclTensor, zlossOut: _aclTensor, lseForZlossOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The log-softmax of input and its loss. As on hardware, the z-loss arguments do nothing."""
def aclnnCrossEntropyLossGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCrossEntropyLossGradGetWorkspaceSize(gradLoss: _aclTensor, logProb: _aclTensor, target: _aclTensor, weightOptional: _aclTensor | None, gradZlossOptional: _aclTensor | None, lseForZlossOptional: _aclTensor | None, reductionOptional: _Text, ignoreIndex: _Int, labelSmoothing: _Float, lseSquareScaleForZloss: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnCrossEntropyLoss, from its log-softmax. It too has no z-loss."""
def aclnnCtcLoss(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCtcLossBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCtcLossBackwardGetWorkspaceSize(gradOut: _aclTensor, logProbs: _aclTensor, targets: _aclTensor, inputLengths: _aclIntArray, targetLengths: _aclIntArray, negLogLikelihood: _aclTensor, logAlpha: _aclTensor, blank: _Int, zeroInfinity: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnCtcLoss, for the scores that went into the log-softmax.

    zeroInfinity zeroes it only where negLogLikelihood is infinite."""
def aclnnCtcLossGetWorkspaceSize(logProbs: _aclTensor, targets: _aclTensor, inputLengths: _aclIntArray, targetlengths: _aclIntArray, blank: _Int, zeroInfinity: _Bool, negLogLikelihoodOut: _aclTensor, logAlphaOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each sequence's negative log likelihood, and its forward variables (-inf where unused).

    On the 950, zeroInfinity leaves an infinite likelihood as it is."""
def aclnnCummax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCummaxGetWorkspaceSize(self: _aclTensor, dim: _Int, valuesOut: _aclTensor, indicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The greatest element so far, and where it last was."""
def aclnnCummin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCumminGetWorkspaceSize(self: _aclTensor, dim: _Int, valuesOut: _aclTensor, indicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The least element so far, and where it last was. The 950 begins again after a NaN."""
def aclnnCumprod(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCumprodGetWorkspaceSize(input: _aclTensor, dim: _aclScalar, dtype: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The running product, of elements converted to dtype. ACL_DT_UNDEFINED means out's type."""
def aclnnCumsum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCumsumGetWorkspaceSize(self: _aclTensor, dim: _Int, dtype: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The running sum, of elements converted to dtype."""
def aclnnCumsumV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnCumsumV2GetWorkspaceSize(self: _aclTensor, dim: _Int, exclusive: _Bool, reverse: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The running sum, which may stop short of each element, and may run from the end."""
def aclnnDeepNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDeepNormGetWorkspaceSize(x: _aclTensor, gx: _aclTensor, beta: _aclTensor, gamma: _aclTensor, alpha: _Float, epsilon: _Float, meanOut: _aclTensor, rstdOut: _aclTensor, yOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The layer norm of alpha * x + gx."""
def aclnnDeepNormGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDeepNormGradGetWorkspaceSize(dy: _aclTensor, x: _aclTensor, gx: _aclTensor, gamma: _aclTensor, mean: _aclTensor, rstd: _aclTensor, alpha: _Float, dxOut: _aclTensor, dgxOut: _aclTensor, dbetaOut: _aclTensor, dgammaOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnDeepNorm's gradients, of x, gx, beta and gamma."""
def aclnnDeformableConv2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDeformableConv2dGetWorkspaceSize(x: _aclTensor, weight: _aclTensor, offset: _aclTensor, biasOptional: _aclTensor | None, kernelSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, groups: _Int, deformableGroups: _Int, modulated: _Bool, out: _aclTensor, deformOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A convolution of bilinear samples. deformOut gets them, with the windows side by side.

    offset's channels hold all the moves along x, then those along y, then the samples' weights."""
def aclnnDequantBias(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDequantBiasGetWorkspaceSize(x: _aclTensor, weightScale: _aclTensor, activateScaleOptional: _aclTensor | None, biasOptional: _aclTensor | None, outputDtype: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x times a scale for each column and each row, plus a bias. An INT32 bias is added first."""
def aclnnDequantRopeQuantKvcache(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDequantRopeQuantKvcacheGetWorkspaceSize(x: _aclTensor, cos: _aclTensor, sin: _aclTensor, kCacheRef: _aclTensor, vCacheRef: _aclTensor, indices: _aclTensor, scaleK: _aclTensor, scaleV: _aclTensor, offsetKOptional: _aclTensor | None, offsetVOptional: _aclTensor | None, weightScaleOptional: _aclTensor | None, activationScaleOptional: _aclTensor | None, biasOptional: _aclTensor | None, sizeSplits: _aclIntArray, quantModeOptional: _Text, layoutOptional: _Text, kvOutput: _Bool, cacheModeOptional: _Text, qOut: _aclTensor, kOut: _aclTensor | None, vOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Split x into queries, keys and values, turn the first two, and cache the last two as INT8.

    An INT32 x is first scaled. `indices` has each sequence's place, or in \"page\" mode each slot."""
def aclnnDequantSwigluQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDequantSwigluQuantGetWorkspaceSize(x: _aclTensor, weightScaleOptional: _aclTensor | None, activationScaleOptional: _aclTensor | None, biasOptional: _aclTensor | None, quantScaleOptional: _aclTensor | None, quantOffsetOptional: _aclTensor | None, groupIndexOptional: _aclTensor | None, activateLeft: _Bool, quantModeOptional: _Text, yOut: _aclTensor, scaleOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnDequantBias for an INT32 x, SwiGLU, and quantisation, with parameters for each group.

    The dynamic form multiplies by quantScale first, and the static one divides by it. groupIndex
    has each group's count of tokens. Tokens that are in no group are neither read nor written."""
def aclnnDequantSwigluQuantV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDequantSwigluQuantV2GetWorkspaceSize(x: _aclTensor, weightScaleOptional: _aclTensor | None, activationScaleOptional: _aclTensor | None, biasOptional: _aclTensor | None, quantScaleOptional: _aclTensor | None, quantOffsetOptional: _aclTensor | None, groupIndexOptional: _aclTensor | None, activateLeft: _Bool, quantModeOptional: _Text, dstType: _Int, roundModeOptional: _Text, activateDim: _Int, swigluMode: _Int, clampLimit: _Float, gluAlpha: _Float, gluBias: _Float, yOut: _aclTensor, scaleOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnDequantSwigluQuant. swigluMode 1 pairs even elements with odd ones, and clamps them.

    With CANN 9.2, mode 2 does the same to the two halves, and mode 3 clamps after the activation.

    Not emulated: the 950's HIFLOAT8 and FLOAT4 results."""
def aclnnDiag(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDiagFlat(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDiagFlatGetWorkspaceSize(self: _aclTensor, diagonal: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A square matrix with self's elements on this diagonal."""
def aclnnDiagGetWorkspaceSize(self: _aclTensor, diagonal: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The given diagonal of a matrix, or a square matrix with a vector on it."""
def aclnnDigamma(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDigammaGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The derivative of the gamma function's logarithm."""
def aclnnDiv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDivGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self / other, with broadcasting. Integers divide as floats."""
def aclnnDivMod(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDivModGetWorkspaceSize(self: _aclTensor, other: _aclTensor, mode: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self / other: as it is in mode 0, rounded toward zero in mode 1, and down in mode 2."""
def aclnnDivMods(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDivModsGetWorkspaceSize(self: _aclTensor, other: _aclScalar, mode: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self / other, for a scalar, rounded as in aclnnDivMod."""
def aclnnDivs(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDivsGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self / other, for a scalar."""
def aclnnDot(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDotGetWorkspaceSize(self: _aclTensor, tensor: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inner product of two vectors."""
def aclnnDropoutDoMask(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDropoutDoMaskGetWorkspaceSize(self: _aclTensor, mask: _aclTensor, prob: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self / (1 - prob) where the mask's bit is 1, else 0. A prob of 0 or 1 ignores the mask.

    1 - prob is first rounded to self's type. If that makes it 0 or 1, the 950 ignores the mask too."""
def aclnnDropoutGenMask(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDropoutGenMaskGetWorkspaceSize(shape: _aclIntArray, prob: _Float, seed: _Int, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A mask for a tensor of this shape, in which each bit is 0 with probability prob."""
def aclnnDropoutGenMaskV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDropoutGenMaskV2GetWorkspaceSize(shape: _aclIntArray, prob: _Float, seed: _Int, offset: _Int, probDataType: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A dropout mask for a tensor of this shape and type."""
def aclnnDropoutGenMaskV2Tensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDropoutGenMaskV2TensorGetWorkspaceSize(shape: _aclIntArray, prob: _Float, seedTensor: _aclTensor, offsetTensor: _aclTensor, offset: _Int, probDataType: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A dropout mask, with the seed and part of the offset on the device."""
def aclnnDropoutV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDropoutV3GetWorkspaceSize(input: _aclTensor, optionalNoiseShape: _aclTensor | None, p: _Float, seed: _Int, offset: _Int, out: _aclTensor, maskOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Draws a dropout mask and applies it."""
def aclnnDynamicBlockQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDynamicBlockQuantGetWorkspaceSize(x: _aclTensor, minScale: _Float, roundModeOptional: _Text, dstType: _Int, rowBlockSize: _Int, colBlockSize: _Int, yOut: _aclTensor, scaleOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x as levels, with a scale for each block that is at most 1 / minScale.

    Not emulated: HIFLOAT8."""
def aclnnDynamicBlockQuantV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDynamicBlockQuantV2GetWorkspaceSize(x: _aclTensor, minScale: _Float, roundModeOptional: _Text, dstType: _Int, rowBlockSize: _Int, colBlockSize: _Int, dstTypeMax: _Float, yOut: _aclTensor, scaleOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnDynamicBlockQuant. dstTypeMax applies only to HIFLOAT8.

    Not emulated: HIFLOAT8."""
def aclnnDynamicQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDynamicQuantGetWorkspaceSize(x: _aclTensor, smoothScalesOptional: _aclTensor | None, yOut: _aclTensor, scaleOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x * smoothScales as levels, with a scale for each token that puts its largest at the top.

    An INT32 result holds eight INT4 values.

    Not emulated: HIFLOAT8."""
def aclnnDynamicQuantV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDynamicQuantV2GetWorkspaceSize(x: _aclTensor, smoothScalesOptional: _aclTensor | None, groupIndexOptional: _aclTensor | None, dstType: _Int, yOut: _aclTensor, scaleOut: _aclTensor, offsetOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnDynamicQuant with smoothScales for each group of tokens. offsetOut makes it asymmetric.

    groupIndex has the end of each group. The type of yOut decides, and dstType is not read.

    Not emulated: HIFLOAT8."""
def aclnnDynamicQuantV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDynamicQuantV3GetWorkspaceSize(x: _aclTensor, smoothScalesOptional: _aclTensor | None, groupIndexOptional: _aclTensor | None, dstType: _Int, isSymmetrical: _Bool, quantMode: _Text, yOut: _aclTensor, scaleOut: _aclTensor, offsetOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnDynamicQuantV2 by token, by channel or for the whole tensor.

    Not emulated: HIFLOAT8."""
def aclnnDynamicQuantV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnDynamicQuantV4GetWorkspaceSize(x: _aclTensor, smoothScalesOptional: _aclTensor | None, groupIndexOptional: _aclTensor | None, dstType: _Int, isSymmetrical: _Bool, quantMode: _Text, dstTypeMax: _Float, yOut: _aclTensor, scaleOut: _aclTensor, offsetOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnDynamicQuantV3. dstTypeMax applies only to HIFLOAT8.

    Not emulated: HIFLOAT8."""
def aclnnEinsum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEinsumGetWorkspaceSize(tensors: _aclTensorList, equation: _Text, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Either `a,b->ab` or `abcd,abced->abce`. The second computes integers in float16."""
def aclnnElu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEluBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEluBackwardGetWorkspaceSize(gradOutput: _aclTensor, alpha: _aclScalar, scale: _aclScalar, inputScale: _aclScalar, isResult: _Bool, selfOrResult: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """ELU's gradient, from its input or, if isResult, from its output."""
def aclnnEluGetWorkspaceSize(self: _aclTensor, alpha: _aclScalar, scale: _aclScalar, inputScale: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """scale * (self where it is positive, and elsewhere alpha * (exp(inputScale * self) - 1)).

    If alpha or inputScale is not finite, the exponential counts as 0."""
def aclnnEmbedding(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEmbeddingBag(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEmbeddingBagGetWorkspaceSize(weight: _aclTensor, indices: _aclTensor, offsets: _aclTensor, scaleGradByFreq: _Bool, mode: _Int, sparse: _Bool, perSampleWeights: _aclTensor | None, includeLastOffset: _Bool, paddingIdx: _Int, output: _aclTensor, offset2bag: _aclTensor, bagSize: _aclTensor, maxIndices: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum (mode 0), mean (1) or maximum of the rows in each bag. Bags begin at offsets.

    The first begins at 0 and the last ends with indices, whatever offsets say. Before the 950,
    mode 0 gives zeros in bagSize, and modes 0 and 1 copy bagSize to maxIndices. On the 950, with
    rows of up to 512 bytes, the maximum of a bag that holds only padding is -inf."""
def aclnnEmbeddingDenseBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEmbeddingDenseBackwardGetWorkspaceSize(grad: _aclTensor, indices: _aclTensor, numWeights: _Int, paddingIdx: _Int, scaleGradByFreq: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """For each row of the table but paddingIdx, the sum or mean of the gradients of its uses."""
def aclnnEmbeddingGetWorkspaceSize(weight: _aclTensor, indices: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The rows of weight that indices name."""
def aclnnEmbeddingRenorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEmbeddingRenormGetWorkspaceSize(selfRef: _aclTensor, indices: _aclTensor, maxNorm: _Float, normType: _Float) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Scale each of these rows whose norm exceeds maxNorm by maxNorm / (norm + 1e-7).

    The 950 adds nothing to the norm, and there one NaN spreads over its row."""
def aclnnEqScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEqScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self == other), once the scalar is rounded to a floating self's type."""
def aclnnEqTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEqTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self == other), with broadcasting."""
def aclnnEqual(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEqualGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether the two have one shape and equal elements."""
def aclnnErf(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnErfGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The error function."""
def aclnnErfc(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnErfcGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = 1 - erf(self), accurate in the tail."""
def aclnnErfinv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnErfinvGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse of the error function."""
def aclnnExp(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnExp2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnExp2GetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = 2 ** self."""
def aclnnExpGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The exponential."""
def aclnnExpand(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnExpandGetWorkspaceSize(self: _aclTensor, size: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, broadcast to this size, which may not hold -1."""
def aclnnExpm1(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnExpm1GetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = exp(self) - 1, accurate near 0."""
def aclnnEye(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnEyeGetWorkspaceSize(n: _Int, m: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """An n by m matrix with ones on its diagonal and zeros elsewhere."""
def aclnnFFN(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFFNGetWorkspaceSize(x: _aclTensor, weight1: _aclTensor, weight2: _aclTensor, expertTokens: _aclIntArray | None, bias1: _aclTensor | None, bias2: _aclTensor | None, scale: _aclTensor | None, offset: _aclTensor | None, deqScale1: _aclTensor | None, deqScale2: _aclTensor | None, antiquantScale1: _aclTensor | None, antiquantScale2: _aclTensor | None, antiquantOffset1: _aclTensor | None, antiquantOffset2: _aclTensor | None, activation: _Text, innerPrecise: _Int, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """activation(x @ weight1 + bias1) @ weight2 + bias2, real, quantised or weight-quantised.

    With experts, the list has each one's number of rows. A gated activation multiplies the left
    half by the activation of the right half."""
def aclnnFFNV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFFNV2GetWorkspaceSize(x: _aclTensor, weight1: _aclTensor, weight2: _aclTensor, expertTokens: _aclIntArray | None, bias1: _aclTensor | None, bias2: _aclTensor | None, scale: _aclTensor | None, offset: _aclTensor | None, deqScale1: _aclTensor | None, deqScale2: _aclTensor | None, antiquantScale1: _aclTensor | None, antiquantScale2: _aclTensor | None, antiquantOffset1: _aclTensor | None, antiquantOffset2: _aclTensor | None, activation: _Text, innerPrecise: _Int, tokensIndexFlag: _Bool, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnFFN. With tokensIndexFlag, the list has the end of each expert's rows.

    Not emulated: the 310P's FRACTAL_NZ."""
def aclnnFFNV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFFNV3GetWorkspaceSize(x: _aclTensor, weight1: _aclTensor, weight2: _aclTensor, expertTokensOptional: _aclTensor | None, bias1Optional: _aclTensor | None, bias2Optional: _aclTensor | None, scaleOptional: _aclTensor | None, offsetOptional: _aclTensor | None, deqScale1Optional: _aclTensor | None, deqScale2Optional: _aclTensor | None, antiquantScale1Optional: _aclTensor | None, antiquantScale2Optional: _aclTensor | None, antiquantOffset1Optional: _aclTensor | None, antiquantOffset2Optional: _aclTensor | None, activation: _Text, innerPrecise: _Int, tokensIndexFlag: _Bool, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnFFNV2, with the list on the device.

    Not emulated: the 310P's FRACTAL_NZ."""
def aclnnFakeQuantPerChannelAffineCachemask(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFakeQuantPerChannelAffineCachemaskGetWorkspaceSize(self: _aclTensor, scale: _aclTensor, zeroPoint: _aclTensor, axis: _Int, quantMin: _Int, quantMax: _Int, out: _aclTensor, mask: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self quantised and restored, with a scale for each channel, and where it was in range."""
def aclnnFakeQuantPerTensorAffineCachemask(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFakeQuantPerTensorAffineCachemaskGetWorkspaceSize(self: _aclTensor, scale: _aclTensor, zeroPoint: _aclTensor, fakeQuantEnabled: _Float, quantMin: _Int, quantMax: _Int, out: _aclTensor, mask: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self quantised and restored, and where it was in range. Unless enabled, self and all true."""
def aclnnFastBatchNormBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFastBatchNormBackwardGetWorkspaceSize(gradOut: _aclTensor, input: _aclTensor, weight: _aclTensor | None, runningMean: _aclTensor | None, runningVar: _aclTensor | None, saveMean: _aclTensor | None, saveInvstd: _aclTensor | None, training: _Bool, eps: _Float, outputMask: _aclBoolArray, version: _Int, gradInput: _aclTensor | None, gradWeight: _aclTensor | None, gradBias: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Batch norm's gradients. saveInvstd must hold the variance, and version changes no result."""
def aclnnFastGelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFastGeluBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFastGeluBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnFastGelu, from its input."""
def aclnnFastGeluGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * sigmoid(1.702 * self)."""
def aclnnFastLayerNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFastLayerNormGetWorkspaceSize(input: _aclTensor, normalizedShape: _aclIntArray, weightOptional: _aclTensor | None, biasOptional: _aclTensor | None, eps: _Float, out: _aclTensor, meanOutOptional: _aclTensor | None, rstdOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Standardises over the last axes, then scales and shifts each element."""
def aclnnFinalize() -> Status:
    """No effect here, as operators hold nothing between calls."""
def aclnnFlashAttentionScore(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionScoreGetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, realShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, softmaxOutOut: _aclTensor | None, attentionOutOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """dropout(softmax(scale * (query @ key^T + realShift))) @ value, and the softmax's statistics.

    sparseMode says how attenMask is read."""
def aclnnFlashAttentionScoreGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionScoreGradGetWorkspaceSize(query: _aclTensor, keyIn: _aclTensor, value: _aclTensor, dy: _aclTensor, pseShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, softmaxMaxOptional: _aclTensor | None, softmaxSumOptional: _aclTensor | None, softmaxInOptional: _aclTensor | None, attentionInOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, dqOut: _aclTensor, dkOut: _aclTensor, dvOut: _aclTensor, dpseOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnFlashAttentionScore's query, key and value.

    As on hardware, no version computes dpseOut."""
def aclnnFlashAttentionScoreGradV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionScoreGradV2GetWorkspaceSize(query: _aclTensor, keyIn: _aclTensor, value: _aclTensor, dy: _aclTensor, pseShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, softmaxMaxOptional: _aclTensor | None, softmaxSumOptional: _aclTensor | None, softmaxInOptional: _aclTensor | None, attentionInOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, dqOut: _aclTensor, dkOut: _aclTensor, dvOut: _aclTensor, dpseOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients for aclnnFlashAttentionScoreV2."""
def aclnnFlashAttentionScoreGradV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionScoreGradV3GetWorkspaceSize(query: _aclTensor, keyIn: _aclTensor, value: _aclTensor, dy: _aclTensor, pseShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, softmaxMaxOptional: _aclTensor | None, softmaxSumOptional: _aclTensor | None, softmaxInOptional: _aclTensor | None, attentionInOptional: _aclTensor | None, sinkInOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, dqOut: _aclTensor, dkOut: _aclTensor, dvOut: _aclTensor, dpseOut: _aclTensor | None, dsinkOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients for aclnnFlashAttentionScoreV3."""
def aclnnFlashAttentionScoreGradV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionScoreGradV4GetWorkspaceSize(query: _aclTensor, keyIn: _aclTensor, value: _aclTensor, dy: _aclTensor, pseShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, softmaxMaxOptional: _aclTensor | None, softmaxSumOptional: _aclTensor | None, softmaxInOptional: _aclTensor | None, attentionInOptional: _aclTensor | None, sinkInOptional: _aclTensor | None, queryRopeOptional: _aclTensor | None, keyRopeOptional: _aclTensor | None, dScaleQOptional: _aclTensor | None, dScaleKOptional: _aclTensor | None, dScaleVOptional: _aclTensor | None, dScaleDyOptional: _aclTensor | None, dScaleOOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, softmaxInLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, seed: _Int, offset: _Int, outDtype: _Int, dqOut: _aclTensor, dkOut: _aclTensor, dvOut: _aclTensor, dqRopeOut: _aclTensor | None, dkRopeOut: _aclTensor | None, dpseOut: _aclTensor | None, dsinkOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients for aclnnFlashAttentionScoreV4.

    Not emulated: 8-bit floats, and dropout from a seed."""
def aclnnFlashAttentionScoreV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionScoreV2GetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, realShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, softmaxOutOut: _aclTensor | None, attentionOutOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """With pseType 0, realShift is added after scaling. With 2 and 3 it has ALiBi's slopes."""
def aclnnFlashAttentionScoreV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionScoreV3GetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, realShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, sinkOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, softmaxOutOut: _aclTensor | None, attentionOutOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V2, with a sink for each head: one more score in the softmax, which has no value."""
def aclnnFlashAttentionScoreV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionScoreV4GetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, realShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, queryRopeOptional: _aclTensor | None, keyRopeOptional: _aclTensor | None, dScaleQOptional: _aclTensor | None, dScaleKOptional: _aclTensor | None, dScaleVOptional: _aclTensor | None, sinkOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, outDtype: _Int, pseType: _Int, softmaxOutLayout: _Text, seed: _Int, offset: _Int, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, softmaxOutOut: _aclTensor | None, attentionOutOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The 950's form, for every layout. Not emulated: 8-bit floats, and dropout from a seed."""
def aclnnFlashAttentionUnpaddingScoreGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionUnpaddingScoreGradGetWorkspaceSize(query: _aclTensor, keyIn: _aclTensor, value: _aclTensor, dy: _aclTensor, pseShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, softmaxMaxOptional: _aclTensor | None, softmaxSumOptional: _aclTensor | None, softmaxInOptional: _aclTensor | None, attentionInOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, dqOut: _aclTensor, dkOut: _aclTensor, dvOut: _aclTensor, dpseOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients for aclnnFlashAttentionVarLenScore."""
def aclnnFlashAttentionUnpaddingScoreGradV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionUnpaddingScoreGradV2GetWorkspaceSize(query: _aclTensor, keyIn: _aclTensor, value: _aclTensor, dy: _aclTensor, pseShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, softmaxMaxOptional: _aclTensor | None, softmaxSumOptional: _aclTensor | None, softmaxInOptional: _aclTensor | None, attentionInOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, dqOut: _aclTensor, dkOut: _aclTensor, dvOut: _aclTensor, dpseOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients for aclnnFlashAttentionVarLenScoreV2."""
def aclnnFlashAttentionUnpaddingScoreGradV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionUnpaddingScoreGradV3GetWorkspaceSize(query: _aclTensor, queryRope: _aclTensor, keyIn: _aclTensor, keyInRope: _aclTensor, value: _aclTensor, dy: _aclTensor, pseShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, softmaxMaxOptional: _aclTensor | None, softmaxSumOptional: _aclTensor | None, softmaxInOptional: _aclTensor | None, attentionInOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, dqOut: _aclTensor, dqRopeOut: _aclTensor, dkOut: _aclTensor, dkRopeOut: _aclTensor, dvOut: _aclTensor, dpseOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients for aclnnFlashAttentionVarLenScoreV3."""
def aclnnFlashAttentionUnpaddingScoreGradV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionUnpaddingScoreGradV4GetWorkspaceSize(query: _aclTensor, keyIn: _aclTensor, value: _aclTensor, dy: _aclTensor, pseShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, softmaxMaxOptional: _aclTensor | None, softmaxSumOptional: _aclTensor | None, softmaxInOptional: _aclTensor | None, attentionInOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, dqOut: _aclTensor, dkOut: _aclTensor, dvOut: _aclTensor, dpseOut: _aclTensor | None, softmaxInLayout: _Text) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients for aclnnFlashAttentionVarLenScoreV4."""
def aclnnFlashAttentionUnpaddingScoreGradV5(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionUnpaddingScoreGradV5GetMaxWorkspaceSize(query: _aclTensor, queryRope: _aclTensor | None, keyIn: _aclTensor, keyInRope: _aclTensor | None, value: _aclTensor, dy: _aclTensor, pseShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, softmaxMaxOptional: _aclTensor | None, softmaxSumOptional: _aclTensor | None, softmaxInOptional: _aclTensor | None, attentionInOptional: _aclTensor | None, sinkInOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, softmaxInLayout: _Text, dqOut: _aclTensor, dqRopeOut: _aclTensor | None, dkOut: _aclTensor, dkRopeOut: _aclTensor | None, dvOut: _aclTensor, dpseOut: _aclTensor | None, dsinkOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The most workspace that any lengths need. The executor is only to be destroyed."""
def aclnnFlashAttentionUnpaddingScoreGradV5GetWorkspaceSize(query: _aclTensor, queryRope: _aclTensor | None, keyIn: _aclTensor, keyInRope: _aclTensor | None, value: _aclTensor, dy: _aclTensor, pseShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, softmaxMaxOptional: _aclTensor | None, softmaxSumOptional: _aclTensor | None, softmaxInOptional: _aclTensor | None, attentionInOptional: _aclTensor | None, sinkInOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, softmaxInLayout: _Text, dqOut: _aclTensor, dqRopeOut: _aclTensor | None, dkOut: _aclTensor, dkRopeOut: _aclTensor | None, dvOut: _aclTensor, dpseOut: _aclTensor | None, dsinkOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients for aclnnFlashAttentionVarLenScoreV5, with a GetMaxWorkspaceSize call."""
def aclnnFlashAttentionVarLenScore(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionVarLenScoreGetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, realShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, softmaxOutOut: _aclTensor | None, attentionOutOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnFlashAttentionScore, for sequences end to end (TND). The lengths are running totals.

    The statistics have the shape (T, N, 8), but hold each sequence's (N, S, 8) in turn."""
def aclnnFlashAttentionVarLenScoreV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionVarLenScoreV2GetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, realShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, softmaxOutOut: _aclTensor | None, attentionOutOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """With the pseType of aclnnFlashAttentionScoreV2."""
def aclnnFlashAttentionVarLenScoreV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionVarLenScoreV3GetWorkspaceSize(query: _aclTensor, queryRope: _aclTensor, key: _aclTensor, keyRope: _aclTensor, value: _aclTensor, realShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, softmaxOutOut: _aclTensor | None, attentionOutOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V2, with the rotary features of queries and keys in tensors of their own."""
def aclnnFlashAttentionVarLenScoreV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionVarLenScoreV4GetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, realShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, softmaxOutLayout: _Text, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, softmaxOutOut: _aclTensor | None, attentionOutOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As the first version. With softmaxOutLayout \"same_as_input\", the statistics are in TND."""
def aclnnFlashAttentionVarLenScoreV5(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlashAttentionVarLenScoreV5GetMaxWorkspaceSize(query: _aclTensor, queryRope: _aclTensor | None, key: _aclTensor, keyRope: _aclTensor | None, value: _aclTensor, realShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, sinkOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, softmaxOutLayout: _Text, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, softmaxOutOut: _aclTensor | None, attentionOutOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The most workspace that any lengths need. The executor is only to be destroyed."""
def aclnnFlashAttentionVarLenScoreV5GetWorkspaceSize(query: _aclTensor, queryRope: _aclTensor | None, key: _aclTensor, keyRope: _aclTensor | None, value: _aclTensor, realShiftOptional: _aclTensor | None, dropMaskOptional: _aclTensor | None, paddingMaskOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, sinkOptional: _aclTensor | None, prefixOptional: _aclIntArray | None, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, qStartIdxOptional: _aclIntArray | None, kvStartIdxOptional: _aclIntArray | None, scaleValue: _Float, keepProb: _Float, preTokens: _Int, nextTokens: _Int, headNum: _Int, inputLayout: _Text, innerPrecise: _Int, sparseMode: _Int, pseType: _Int, softmaxOutLayout: _Text, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, softmaxOutOut: _aclTensor | None, attentionOutOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """With the options of V3 and V4, and sinks. It also has a GetMaxWorkspaceSize call."""
def aclnnFlatQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlatQuantGetWorkspaceSize(x: _aclTensor, kroneckerP1: _aclTensor, kroneckerP2: _aclTensor, clipRatio: _Float, out: _aclTensor, quantScale: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """P1 @ x @ P2 for each token, as INT4. Level 7 is clipRatio times its greatest magnitude.

    Not emulated: the 950's FLOAT4_E2M1 result."""
def aclnnFlatQuantV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlatQuantV2GetWorkspaceSize(x: _aclTensor, kroneckerP1: _aclTensor, kroneckerP2: _aclTensor, clipRatio: _Float, dstTypeMax: _Float, out: _aclTensor, quantScale: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnFlatQuant. dstTypeMax applies only to FLOAT4_E2M1.

    Not emulated: the 950's FLOAT4_E2M1 result."""
def aclnnFlatten(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlattenGetWorkspaceSize(self: _aclTensor, axis: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self as a matrix, whose rows run over the axes before this one."""
def aclnnFlip(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFlipGetWorkspaceSize(self: _aclTensor, dims: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, reversed along each of dims."""
def aclnnFloor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFloorDivide(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFloorDivideGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = floor(self / other), with broadcasting."""
def aclnnFloorDivides(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFloorDividesGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = floor(self / other), for a scalar."""
def aclnnFloorGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Round down."""
def aclnnFmodScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFmodScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """What is left of self / other for a scalar, with self's sign."""
def aclnnFmodTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFmodTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """What is left of self / other, with self's sign."""
def aclnnForeachACosInplace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachACosInplaceGetWorkspaceSize(x: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse cosine of each tensor, in place."""
def aclnnForeachAbs(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAbsGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The absolute value of each tensor."""
def aclnnForeachAcos(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAcosGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse cosine of each tensor."""
def aclnnForeachAddList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, alpha: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + alpha * x2[i], with alpha on the device."""
def aclnnForeachAddListInplace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddListInplaceGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, alpha: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x1[i] = x1[i] + alpha * x2[i], with alpha on the device."""
def aclnnForeachAddListV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddListV2GetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, alpha: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + alpha * x2[i]."""
def aclnnForeachAddScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddScalarGetWorkspaceSize(x: _aclTensorList, scalar: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] + scalar, with scalar on the device."""
def aclnnForeachAddScalarList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddScalarListGetWorkspaceSize(x: _aclTensorList, scalars: _aclScalarList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] + scalars[i]."""
def aclnnForeachAddScalarV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddScalarV2GetWorkspaceSize(x: _aclTensorList, scalar: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] + scalar."""
def aclnnForeachAddcdivList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddcdivListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, x3: _aclTensorList, scalars: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + scalars[i] * x2[i] / x3[i], with scalars on the device."""
def aclnnForeachAddcdivScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddcdivScalarGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, x3: _aclTensorList, scalar: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + scalar * x2[i] / x3[i], with scalar on the device."""
def aclnnForeachAddcdivScalarList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddcdivScalarListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, x3: _aclTensorList, scalars: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + scalars[i] * x2[i] / x3[i], with scalars on the device."""
def aclnnForeachAddcdivScalarV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddcdivScalarV2GetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, x3: _aclTensorList, scalar: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + scalar * x2[i] / x3[i]."""
def aclnnForeachAddcmulList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddcmulListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, x3: _aclTensorList, scalars: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + scalars[i] * x2[i] * x3[i], with scalars on the device."""
def aclnnForeachAddcmulScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddcmulScalarGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, x3: _aclTensorList, scalar: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + scalar * x2[i] * x3[i], with scalar on the device."""
def aclnnForeachAddcmulScalarList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddcmulScalarListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, x3: _aclTensorList, scalars: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + scalars[i] * x2[i] * x3[i], with scalars on the device."""
def aclnnForeachAddcmulScalarV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAddcmulScalarV2GetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, x3: _aclTensorList, scalar: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + scalar * x2[i] * x3[i]."""
def aclnnForeachAsin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAsinGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse sine of each tensor."""
def aclnnForeachAtan(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachAtanGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse tangent of each tensor."""
def aclnnForeachCopy(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachCopyGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Copies each tensor. It can convert between float32 and a 16-bit float."""
def aclnnForeachCos(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachCosGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The cosine of each tensor."""
def aclnnForeachCosh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachCoshGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hyperbolic cosine of each tensor."""
def aclnnForeachDivList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachDivListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] / x2[i]."""
def aclnnForeachDivListInplace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachDivListInplaceGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x1[i] = x1[i] / x2[i]."""
def aclnnForeachDivScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachDivScalarGetWorkspaceSize(x: _aclTensorList, scalar: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] / scalar, with scalar on the device."""
def aclnnForeachDivScalarList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachDivScalarListGetWorkspaceSize(x: _aclTensorList, scalars: _aclScalarList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] / scalars[i]."""
def aclnnForeachDivScalarV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachDivScalarV2GetWorkspaceSize(x: _aclTensorList, scalar: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] / scalar."""
def aclnnForeachErf(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachErfGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The error function of each tensor."""
def aclnnForeachErfc(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachErfcGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The complementary error function of each tensor."""
def aclnnForeachExp(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachExpGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The exponential of each tensor."""
def aclnnForeachExpm1(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachExpm1GetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """exp(x) - 1 for each tensor. Before the 950 it takes those two steps, and loses a small x."""
def aclnnForeachLerpList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachLerpListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, weight: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + weight[i] * (x2[i] - x1[i])."""
def aclnnForeachLerpScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachLerpScalarGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, weight: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] + weight * (x2[i] - x1[i])."""
def aclnnForeachLog(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachLog10(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachLog10GetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The base-10 logarithm of each tensor."""
def aclnnForeachLog1p(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachLog1pGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """log(1 + x) for each tensor. Before the 950 it takes those two steps, and loses a small x."""
def aclnnForeachLog2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachLog2GetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The base-2 logarithm of each tensor."""
def aclnnForeachLogGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The natural logarithm of each tensor."""
def aclnnForeachLogInplace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachLogInplaceGetWorkspaceSize(x: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The natural logarithm of each tensor, in place."""
def aclnnForeachMaximumList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMaximumListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = max(x1[i], x2[i])."""
def aclnnForeachMaximumScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMaximumScalarGetWorkspaceSize(x: _aclTensorList, scalar: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = max(x[i], scalar), with scalar on the device."""
def aclnnForeachMaximumScalarList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMaximumScalarListGetWorkspaceSize(x: _aclTensorList, scalars: _aclScalarList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = max(x[i], scalars[i])."""
def aclnnForeachMaximumScalarV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMaximumScalarV2GetWorkspaceSize(x: _aclTensorList, scalar: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = max(x[i], scalar)."""
def aclnnForeachMinimumList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMinimumListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = min(x1[i], x2[i])."""
def aclnnForeachMinimumScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMinimumScalarGetWorkspaceSize(x: _aclTensorList, scalar: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = min(x[i], scalar), with scalar on the device."""
def aclnnForeachMinimumScalarList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMinimumScalarListGetWorkspaceSize(x: _aclTensorList, scalars: _aclScalarList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = min(x[i], scalars[i])."""
def aclnnForeachMinimumScalarV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMinimumScalarV2GetWorkspaceSize(x: _aclTensorList, scalar: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = min(x[i], scalar)."""
def aclnnForeachMulList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMulListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] * x2[i]."""
def aclnnForeachMulListInplace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMulListInplaceGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x1[i] = x1[i] * x2[i]."""
def aclnnForeachMulScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMulScalarGetWorkspaceSize(x: _aclTensorList, scalar: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] * scalar, with scalar on the device."""
def aclnnForeachMulScalarInplace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMulScalarInplaceGetWorkspaceSize(x: _aclTensorList, scalar: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x[i] = x[i] * scalar, with scalar on the device."""
def aclnnForeachMulScalarList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMulScalarListGetWorkspaceSize(x: _aclTensorList, scalars: _aclScalarList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] * scalars[i]."""
def aclnnForeachMulScalarV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachMulScalarV2GetWorkspaceSize(x: _aclTensorList, scalar: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] * scalar."""
def aclnnForeachNeg(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachNegGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The negation of each tensor."""
def aclnnForeachNonFiniteCheckAndUnscale(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachNonFiniteCheckAndUnscaleGetWorkspaceSize(scaledGrads: _aclTensorList, foundInf: _aclTensor, invScale: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Multiplies each tensor by invScale, and sets foundInf to 1 if any held an infinity or NaN."""
def aclnnForeachNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachNormGetWorkspaceSize(x: _aclTensorList, scalar: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each tensor's norm of order 1 or 2, or on the 950 of infinite order.

    As in the vendor's kernel, an order from 1 to below 2 counts as 1 and any other as 2."""
def aclnnForeachPowList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachPowListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] ** x2[i]."""
def aclnnForeachPowScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachPowScalarAndTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachPowScalarAndTensorGetWorkspaceSize(scalar: _aclScalar, x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = scalar ** x[i]."""
def aclnnForeachPowScalarGetWorkspaceSize(x: _aclTensorList, scalar: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] ** scalar, with scalar on the device."""
def aclnnForeachPowScalarList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachPowScalarListGetWorkspaceSize(x: _aclTensorList, scalars: _aclScalarList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] ** scalars[i]."""
def aclnnForeachPowScalarV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachPowScalarV2GetWorkspaceSize(x: _aclTensorList, scalar: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] ** scalar."""
def aclnnForeachReciprocal(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachReciprocalGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The reciprocal of each tensor."""
def aclnnForeachRoundOffNumber(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachRoundOffNumberGetWorkspaceSize(x: _aclTensorList, roundMode: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Rounds each tensor, by a mode on the device.

    1 rounds halves to even, 2 down, 3 up, 4 halves away from zero, 5 towards zero and 6 to the
    odd neighbour. 7 keeps only the fraction, and any other mode changes nothing. The 950 takes
    every mode as 1."""
def aclnnForeachRoundOffNumberV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachRoundOffNumberV2GetWorkspaceSize(x: _aclTensorList, roundMode: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Rounds each tensor, by one of aclnnForeachRoundOffNumber's modes."""
def aclnnForeachSigmoid(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSigmoidGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sigmoid of each tensor."""
def aclnnForeachSign(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSignGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sign of each tensor."""
def aclnnForeachSin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSinGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sine of each tensor."""
def aclnnForeachSinh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSinhGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hyperbolic sine of each tensor."""
def aclnnForeachSqrt(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSqrtGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The square root of each tensor."""
def aclnnForeachSubList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSubListGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, alpha: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] - alpha * x2[i], with alpha on the device."""
def aclnnForeachSubListInplace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSubListInplaceGetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, alpha: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x1[i] = x1[i] - alpha * x2[i], with alpha on the device."""
def aclnnForeachSubListV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSubListV2GetWorkspaceSize(x1: _aclTensorList, x2: _aclTensorList, alpha: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x1[i] - alpha * x2[i]."""
def aclnnForeachSubScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSubScalarGetWorkspaceSize(x: _aclTensorList, scalar: _aclTensor, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] - scalar, with scalar on the device."""
def aclnnForeachSubScalarInplace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSubScalarInplaceGetWorkspaceSize(x: _aclTensorList, scalar: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x[i] = x[i] - scalar, with scalar on the device."""
def aclnnForeachSubScalarList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSubScalarListGetWorkspaceSize(x: _aclTensorList, scalars: _aclScalarList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] - scalars[i]."""
def aclnnForeachSubScalarV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachSubScalarV2GetWorkspaceSize(x: _aclTensorList, scalar: _aclScalar, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = x[i] - scalar."""
def aclnnForeachTan(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachTanGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The tangent of each tensor."""
def aclnnForeachTanh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachTanhGetWorkspaceSize(x: _aclTensorList, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hyperbolic tangent of each tensor."""
def aclnnForeachZeroInplace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnForeachZeroInplaceGetWorkspaceSize(x: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Fills each tensor with zeros."""
def aclnnFrac(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFracGetWorkspaceSize(input: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The fractional part, with input's sign."""
def aclnnFusedAdamw(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedAdamwGetWorkspaceSize(paramsRef: _aclTensorList, grads: _aclTensorList, expAvgsRef: _aclTensorList, expAvgSqsRef: _aclTensorList, maxExpAvgSqsRef: _aclTensorList | None, stateSteps: _aclTensorList, gradScaleOptional: _aclTensor | None, foundInfOptional: _aclTensor | None, lr: _Float, beta1: _Float, beta2: _Float, weightDecay: _Float, eps: _Float, amsgrad: _Bool, maximize: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A step of AdamW for each tensor, on grads / gradScale, unless foundInf is 1.

    The first element of each of stateSteps counts the steps before this one, and does not change."""
def aclnnFusedCrossEntropyLossWithMaxSum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedCrossEntropyLossWithMaxSumGetWorkspaceSize(logitsMax: _aclTensor, sumExpLogits: _aclTensor, predictedLogits: _aclTensor, labelSmoothing: _Float, inputOptional: _aclTensor | None, weightOptional: _aclTensor | None, vocabParallelLogitsOptional: _aclTensor | None, lossOut: _aclTensor, softMaxOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """log(sumExpLogits) - predictedLogits, and the softmax if there are logits."""
def aclnnFusedInferAttentionScore(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedInferAttentionScoreGetWorkspaceSize(query: _aclTensor, key: _aclTensorList, value: _aclTensorList, pseShift: _aclTensor | None, attenMask: _aclTensor | None, actualSeqLengths: _aclIntArray | None, actualSeqLengthsKv: _aclIntArray | None, deqScale1: _aclTensor | None, quantScale1: _aclTensor | None, deqScale2: _aclTensor | None, quantScale2: _aclTensor | None, quantOffset2: _aclTensor | None, antiquantScale: _aclTensor | None, antiquantOffset: _aclTensor | None, blockTable: _aclTensor | None, queryPaddingSize: _aclTensor | None, kvPaddingSize: _aclTensor | None, numHeads: _Int, scaleValue: _Float, preTokens: _Int, nextTokens: _Int, inputLayout: _Text, numKeyValueHeads: _Int, sparseMode: _Int, innerPrecise: _Int, blockSize: _Int, antiquantMode: _Int, softmaxLseFlag: _Bool, attentionOut: _aclTensor, softmaxLse: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Attention for a prompt or for new queries, with each query's log-sum-exp if wanted.

    The cache may be in pages, quantised or padded on the left. Not emulated: INT8 queries."""
def aclnnFusedInferAttentionScoreV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedInferAttentionScoreV2GetWorkspaceSize(query: _aclTensor, key: _aclTensorList, value: _aclTensorList, pseShiftOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, actualSeqLengthsOptional: _aclIntArray | None, actualSeqLengthsKvOptional: _aclIntArray | None, deqScale1Optional: _aclTensor | None, quantScale1Optional: _aclTensor | None, deqScale2Optional: _aclTensor | None, quantScale2Optional: _aclTensor | None, quantOffset2Optional: _aclTensor | None, antiquantScaleOptional: _aclTensor | None, antiquantOffsetOptional: _aclTensor | None, blockTableOptional: _aclTensor | None, queryPaddingSizeOptional: _aclTensor | None, kvPaddingSizeOptional: _aclTensor | None, keyAntiquantScaleOptional: _aclTensor | None, keyAntiquantOffsetOptional: _aclTensor | None, valueAntiquantScaleOptional: _aclTensor | None, valueAntiquantOffsetOptional: _aclTensor | None, keySharedPrefixOptional: _aclTensor | None, valueSharedPrefixOptional: _aclTensor | None, actualSharedPrefixLenOptional: _aclIntArray | None, numHeads: _Int, scaleValue: _Float, preTokens: _Int, nextTokens: _Int, inputLayout: _Text, numKeyValueHeads: _Int, sparseMode: _Int, innerPrecise: _Int, blockSize: _Int, antiquantMode: _Int, softmaxLseFlag: _Bool, keyAntiquantMode: _Int, valueAntiquantMode: _Int, attentionOut: _aclTensor, softmaxLse: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Adds a shared prefix, and scales for keys and values apart. Not emulated: INT8 queries."""
def aclnnFusedInferAttentionScoreV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedInferAttentionScoreV3GetMaxWorkspaceSize(query: _aclTensor, key: _aclTensorList, value: _aclTensorList, pseShiftOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, actualSeqLengthsOptional: _aclIntArray | None, actualSeqLengthsKvOptional: _aclIntArray | None, deqScale1Optional: _aclTensor | None, quantScale1Optional: _aclTensor | None, deqScale2Optional: _aclTensor | None, quantScale2Optional: _aclTensor | None, quantOffset2Optional: _aclTensor | None, antiquantScaleOptional: _aclTensor | None, antiquantOffsetOptional: _aclTensor | None, blockTableOptional: _aclTensor | None, queryPaddingSizeOptional: _aclTensor | None, kvPaddingSizeOptional: _aclTensor | None, keyAntiquantScaleOptional: _aclTensor | None, keyAntiquantOffsetOptional: _aclTensor | None, valueAntiquantScaleOptional: _aclTensor | None, valueAntiquantOffsetOptional: _aclTensor | None, keySharedPrefixOptional: _aclTensor | None, valueSharedPrefixOptional: _aclTensor | None, actualSharedPrefixLenOptional: _aclIntArray | None, queryRopeOptional: _aclTensor | None, keyRopeOptional: _aclTensor | None, keyRopeAntiquantScaleOptional: _aclTensor | None, numHeads: _Int, scaleValue: _Float, preTokens: _Int, nextTokens: _Int, inputLayout: _Text, numKeyValueHeads: _Int, sparseMode: _Int, innerPrecise: _Int, blockSize: _Int, antiquantMode: _Int, softmaxLseFlag: _Bool, keyAntiquantMode: _Int, valueAntiquantMode: _Int, attentionOut: _aclTensor, softmaxLse: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The most workspace that any lengths need. The executor is only to be destroyed."""
def aclnnFusedInferAttentionScoreV3GetWorkspaceSize(query: _aclTensor, key: _aclTensorList, value: _aclTensorList, pseShiftOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, actualSeqLengthsOptional: _aclIntArray | None, actualSeqLengthsKvOptional: _aclIntArray | None, deqScale1Optional: _aclTensor | None, quantScale1Optional: _aclTensor | None, deqScale2Optional: _aclTensor | None, quantScale2Optional: _aclTensor | None, quantOffset2Optional: _aclTensor | None, antiquantScaleOptional: _aclTensor | None, antiquantOffsetOptional: _aclTensor | None, blockTableOptional: _aclTensor | None, queryPaddingSizeOptional: _aclTensor | None, kvPaddingSizeOptional: _aclTensor | None, keyAntiquantScaleOptional: _aclTensor | None, keyAntiquantOffsetOptional: _aclTensor | None, valueAntiquantScaleOptional: _aclTensor | None, valueAntiquantOffsetOptional: _aclTensor | None, keySharedPrefixOptional: _aclTensor | None, valueSharedPrefixOptional: _aclTensor | None, actualSharedPrefixLenOptional: _aclIntArray | None, queryRopeOptional: _aclTensor | None, keyRopeOptional: _aclTensor | None, keyRopeAntiquantScaleOptional: _aclTensor | None, numHeads: _Int, scaleValue: _Float, preTokens: _Int, nextTokens: _Int, inputLayout: _Text, numKeyValueHeads: _Int, sparseMode: _Int, innerPrecise: _Int, blockSize: _Int, antiquantMode: _Int, softmaxLseFlag: _Bool, keyAntiquantMode: _Int, valueAntiquantMode: _Int, attentionOut: _aclTensor, softmaxLse: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Adds rotary parts, for latent attention, and a GetMaxWorkspaceSize call.

    Not emulated: INT8 queries."""
def aclnnFusedInferAttentionScoreV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedInferAttentionScoreV4GetMaxWorkspaceSize(query: _aclTensor, key: _aclTensorList, value: _aclTensorList, pseShiftOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, actualSeqLengthsOptional: _aclIntArray | None, actualSeqLengthsKvOptional: _aclIntArray | None, deqScale1Optional: _aclTensor | None, quantScale1Optional: _aclTensor | None, deqScale2Optional: _aclTensor | None, quantScale2Optional: _aclTensor | None, quantOffset2Optional: _aclTensor | None, antiquantScaleOptional: _aclTensor | None, antiquantOffsetOptional: _aclTensor | None, blockTableOptional: _aclTensor | None, queryPaddingSizeOptional: _aclTensor | None, kvPaddingSizeOptional: _aclTensor | None, keyAntiquantScaleOptional: _aclTensor | None, keyAntiquantOffsetOptional: _aclTensor | None, valueAntiquantScaleOptional: _aclTensor | None, valueAntiquantOffsetOptional: _aclTensor | None, keySharedPrefixOptional: _aclTensor | None, valueSharedPrefixOptional: _aclTensor | None, actualSharedPrefixLenOptional: _aclIntArray | None, queryRopeOptional: _aclTensor | None, keyRopeOptional: _aclTensor | None, keyRopeAntiquantScaleOptional: _aclTensor | None, dequantScaleQueryOptional: _aclTensor | None, learnableSinkOptional: _aclTensor | None, numHeads: _Int, scaleValue: _Float, preTokens: _Int, nextTokens: _Int, inputLayout: _Text, numKeyValueHeads: _Int, sparseMode: _Int, innerPrecise: _Int, blockSize: _Int, antiquantMode: _Int, softmaxLseFlag: _Bool, keyAntiquantMode: _Int, valueAntiquantMode: _Int, queryQuantMode: _Int, attentionOut: _aclTensor, softmaxLse: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The most workspace that any lengths need. The executor is only to be destroyed."""
def aclnnFusedInferAttentionScoreV4GetWorkspaceSize(query: _aclTensor, key: _aclTensorList, value: _aclTensorList, pseShiftOptional: _aclTensor | None, attenMaskOptional: _aclTensor | None, actualSeqLengthsOptional: _aclIntArray | None, actualSeqLengthsKvOptional: _aclIntArray | None, deqScale1Optional: _aclTensor | None, quantScale1Optional: _aclTensor | None, deqScale2Optional: _aclTensor | None, quantScale2Optional: _aclTensor | None, quantOffset2Optional: _aclTensor | None, antiquantScaleOptional: _aclTensor | None, antiquantOffsetOptional: _aclTensor | None, blockTableOptional: _aclTensor | None, queryPaddingSizeOptional: _aclTensor | None, kvPaddingSizeOptional: _aclTensor | None, keyAntiquantScaleOptional: _aclTensor | None, keyAntiquantOffsetOptional: _aclTensor | None, valueAntiquantScaleOptional: _aclTensor | None, valueAntiquantOffsetOptional: _aclTensor | None, keySharedPrefixOptional: _aclTensor | None, valueSharedPrefixOptional: _aclTensor | None, actualSharedPrefixLenOptional: _aclIntArray | None, queryRopeOptional: _aclTensor | None, keyRopeOptional: _aclTensor | None, keyRopeAntiquantScaleOptional: _aclTensor | None, dequantScaleQueryOptional: _aclTensor | None, learnableSinkOptional: _aclTensor | None, numHeads: _Int, scaleValue: _Float, preTokens: _Int, nextTokens: _Int, inputLayout: _Text, numKeyValueHeads: _Int, sparseMode: _Int, innerPrecise: _Int, blockSize: _Int, antiquantMode: _Int, softmaxLseFlag: _Bool, keyAntiquantMode: _Int, valueAntiquantMode: _Int, queryQuantMode: _Int, attentionOut: _aclTensor, softmaxLse: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Adds sinks, and also has a GetMaxWorkspaceSize call. Not emulated: INT8 queries."""
def aclnnFusedLinearCrossEntropyLossGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedLinearCrossEntropyLossGradGetWorkspaceSize(grad: _aclTensor, input: _aclTensor, weight: _aclTensor, targetMask: _aclTensor, maskedTarget: _aclTensor, labelSmoothing: _Float, logitsMaxOptional: _aclTensor | None, sumExpLogitsOptional: _aclTensor | None, softmaxOptional: _aclTensor | None, inputGradOut: _aclTensor, weightGradOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of input and weight. A UINT8 targetMask has a bit for each token."""
def aclnnFusedLinearOnlineMaxSum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedLinearOnlineMaxSumGetWorkspaceSize(input: _aclTensor, weight: _aclTensor, target: _aclTensor, vocabStartIndex: _Int, vocabEndIndex: _Int, logitsMaxLocalOut: _aclTensor, sumExpLogitsLocalOut: _aclTensor, predictedLogitsLocalOut: _aclTensor, targetMaskOut: _aclTensor, maskedTargetOut: _aclTensor, vocabParallelLogitsOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The softmax's statistics of input @ weight^T, and each target's logit less the maximum.

    A target is masked if it is below vocabStartIndex, or is vocabEndIndex or more. The vendor's
    page counts vocabEndIndex in, but its kernel does not."""
def aclnnFusedQuantMatmul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedQuantMatmulGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, x1Scale: _aclTensor, x2Scale: _aclTensor, yScaleOptional: _aclTensor | None, x1OffsetOptional: _aclTensor | None, x2OffsetOptional: _aclTensor | None, yOffsetOptional: _aclTensor | None, biasOptional: _aclTensor | None, x3Optional: _aclTensor | None, fusedOpType: _Text, groupSizeOptional: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """gelu_erf or gelu_tanh of what aclnnQuantMatmulV4 gives with a scale for each row."""
def aclnnFusedQuantMatmulWeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedQuantMatmulWeightNzGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, x1Scale: _aclTensor, x2Scale: _aclTensor, yScaleOptional: _aclTensor | None, x1OffsetOptional: _aclTensor | None, x2OffsetOptional: _aclTensor | None, yOffsetOptional: _aclTensor | None, biasOptional: _aclTensor | None, x3Optional: _aclTensor | None, fusedOpType: _Text, groupSizeOptional: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnFusedQuantMatmul, where x2 holds FRACTAL_NZ tiles, whatever its format."""
def aclnnFusedSgd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnFusedSgdGetWorkspaceSize(paramsRef: _aclTensorList, gradsRef: _aclTensorList, momentumBufferListOptionalRef: _aclTensorList | None, gradScaleOptional: _aclTensor | None, weightDecay: _Float, momentum: _Float, lr: _Float, dampening: _Float, nesterov: _Bool, maximize: _Bool, isFirstStep: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A step of SGD for each tensor. The gradients are divided by gradScale, and stay so."""
def aclnnGRU(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGRUBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGRUBackwardGetWorkspaceSize(input: _aclTensor, params: _aclTensorList, hx: _aclTensor, dy: _aclTensor, dh: _aclTensor, r: _aclTensorList, z: _aclTensorList, n: _aclTensorList, hn: _aclTensorList, h: _aclTensorList, batchSizes: _aclTensor | None, hasBias: _Bool, numLayers: _Int, bidirection: _Bool, batchFirst: _Bool, dxOut: _aclTensor, dhPrevOut: _aclTensor, dparamsOut: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of a GRU over sequences of one length."""
def aclnnGRUGetWorkspaceSize(input: _aclTensor, params: _aclTensorList, hx: _aclTensor | None, batchSizes: _aclTensor | None, hasBias: _Bool, numLayers: _Int, dropout: _Float, train: _Bool, bidirection: _Bool, batchFirst: _Bool, output: _aclTensor, hy: _aclTensor, rOut: _aclTensorList | None, zOut: _aclTensorList | None, nOut: _aclTensorList | None, hnOut: _aclTensorList | None, hOut: _aclTensorList | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A GRU over sequences of one length. As on hardware, dropout does nothing."""
def aclnnGather(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGatherGetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i][j] = self[i][index[i][j]], if dim is 1. A negative index counts from the end.

    The 950's kernel for single elements takes no negative index."""
def aclnnGatherNd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGatherNdGetWorkspaceSize(self: _aclTensor, indices: _aclTensor, negativeIndexSupport: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out[i] = self[indices[i]], where indices' last axis holds a place on self's first axes."""
def aclnnGatherPaKvCache(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGatherPaKvCacheGetWorkspaceSize(keyCache: _aclTensor, valueCache: _aclTensor, blockTables: _aclTensor, seqLens: _aclTensor, keyRef: _aclTensor, valueRef: _aclTensor, seqOffsetOptional: _aclTensor | None, cacheMode: _Text, isSeqLensCumsum: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Copy each sequence's keys and values out of their pages, and put them end to end.

    Not emulated: 8-bit floats."""
def aclnnGatherV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGatherV2GetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The slices of self at these places on dim, whose axis gives way to all of index's."""
def aclnnGatherV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGatherV3GetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, batchDims: _Int, mode: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGatherV2, apart for each place on the first batchDims axes of self and index."""
def aclnnGcd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGcdGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The greatest common divisor of each pair."""
def aclnnGeGlu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeGluBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeGluBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, gelu: _aclTensor, dim: _Int, approximate: _Int, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnGeGlu, from its input and its outGelu."""
def aclnnGeGluGetWorkspaceSize(self: _aclTensor, dim: _Int, approximate: _Int, out: _aclTensor, outGelu: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The first half of self along dim times the GELU of the second, which outGelu gets."""
def aclnnGeGluV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeGluV3Backward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeGluV3BackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, gelu: _aclTensor, dim: _Int, approximate: _Int, activateLeft: _Bool, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnGeGluV3, from its input and its outGelu."""
def aclnnGeGluV3GetWorkspaceSize(self: _aclTensor, dim: _Int, approximate: _Int, activateLeft: _Bool, out: _aclTensor, outGelu: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """One half of self along dim times the GELU of the other, which outGelu gets."""
def aclnnGeScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self >= other), for a scalar. Before the 950, in the wider of their two types."""
def aclnnGeTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self >= other), with broadcasting."""
def aclnnGelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeluBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeluBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnGelu, from its input: the tanh form, though its page has erf."""
def aclnnGeluBackwardV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeluBackwardV2GetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, approximate: _Text, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """GELU's gradient, from its input: exact for \"none\", and of the approximation for \"tanh\"."""
def aclnnGeluGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """GELU in its tanh approximation, which is not PyTorch's default."""
def aclnnGeluMul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeluMulGetWorkspaceSize(input: _aclTensor, approximateOptional: _Text, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The GELU of the first half of each row, times the second half. Exact unless \"tanh\"."""
def aclnnGeluV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGeluV2GetWorkspaceSize(x: _aclTensor, approximate: _Int, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """GELU: exact if approximate is 0, and in its tanh approximation if it is 1."""
def aclnnGemm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGemmGetWorkspaceSize(A: _aclTensor, B: _aclTensor, C: _aclTensor, alpha: _Float, beta: _Float, transA: _Int, transB: _Int, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = alpha * A @ B + beta * C, where A and B may each be transposed first."""
def aclnnGemmaRmsNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGemmaRmsNormGetWorkspaceSize(x: _aclTensor, gamma: _aclTensor, epsilon: _Float, yOut: _aclTensor, rstdOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnRmsNorm with 1 + gamma."""
def aclnnGer(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGerGetWorkspaceSize(self: _aclTensor, vec2: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The outer product of two vectors."""
def aclnnGlobalAveragePool(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGlobalAveragePoolGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The mean over all axes but the first two."""
def aclnnGlobalMaxPool(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGlobalMaxPoolGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The maximum over all axes but the first two."""
def aclnnGlu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGluBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGluBackwardGetWorkspaceSize(gradOut: _aclTensor, self: _aclTensor, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gated linear unit's gradient, for both halves. In bfloat16 each step is rounded."""
def aclnnGluGetWorkspaceSize(self: _aclTensor, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The first half of self along dim, times the sigmoid of the second."""
def aclnnGridSampler2D(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGridSampler2DBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGridSampler2DBackwardGetWorkspaceSize(gradOutput: _aclTensor, input: _aclTensor, grid: _aclTensor, interpolationMode: _Int, paddingMode: _Int, alignCorners: _Bool, outputMask: _aclBoolArray | None, inputGrad: _aclTensor, gridGrad: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnGridSampler2D that outputMask asks for. NULL asks for none."""
def aclnnGridSampler2DGetWorkspaceSize(input: _aclTensor, grid: _aclTensor, interpolationMode: _Int, paddingMode: _Int, alignCorners: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The image input at the points of grid, by linear, nearest or cubic interpolation."""
def aclnnGridSampler3D(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGridSampler3DBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGridSampler3DBackwardGetWorkspaceSize(gradOutput: _aclTensor, input: _aclTensor, grid: _aclTensor, interpolationMode: _Int, paddingMode: _Int, alignCorners: _Bool, outputMask: _aclBoolArray | None, inputGrad: _aclTensor, gridGrad: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnGridSampler3D that outputMask asks for. NULL asks for none."""
def aclnnGridSampler3DGetWorkspaceSize(input: _aclTensor, grid: _aclTensor, interpolationMode: _Int, paddingMode: _Int, alignCorners: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The volume input at the points of grid, by linear or nearest interpolation."""
def aclnnGroupNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupNormBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupNormBackwardGetWorkspaceSize(gradOut: _aclTensor, input: _aclTensor, mean: _aclTensor, rstd: _aclTensor, gamma: _aclTensor | None, N: _Int, C: _Int, HxW: _Int, group: _Int, outputMask: _aclBoolArray | None, gradInput: _aclTensor | None, gradGammaOut: _aclTensor | None, gradBetaOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Those gradients of group norm's input, gamma and beta that outputMask asks for."""
def aclnnGroupNormGetWorkspaceSize(self: _aclTensor, gamma: _aclTensor | None, beta: _aclTensor | None, N: _Int, C: _Int, HxW: _Int, group: _Int, eps: _Float, out: _aclTensor, meanOut: _aclTensor, rstdOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Standardises each group of a sample's channels, then scales and shifts each channel."""
def aclnnGroupNormSilu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupNormSiluGetWorkspaceSize(self: _aclTensor, gamma: _aclTensor | None, beta: _aclTensor | None, group: _Int, eps: _Float, out: _aclTensor, meanOut: _aclTensor, rstdOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Group norm, and then SiLU."""
def aclnnGroupNormSiluV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupNormSiluV2GetWorkspaceSize(self: _aclTensor, gamma: _aclTensor | None, beta: _aclTensor | None, group: _Int, eps: _Float, activateSilu: _Bool, out: _aclTensor, meanOut: _aclTensor, rstdOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Group norm, and then SiLU if activateSilu is set."""
def aclnnGroupNormSwish(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupNormSwishGetWorkspaceSize(x: _aclTensor, gamma: _aclTensor, beta: _aclTensor, numGroups: _Int, dataFormatOptional: _Text, eps: _Float, activateSwish: _Bool, swishScale: _Float, yOut: _aclTensor, meanOut: _aclTensor, rstdOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Group norm, and then perhaps swish. Channels are axis 1, whatever dataFormatOptional says."""
def aclnnGroupNormSwishGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupNormSwishGradGetWorkspaceSize(dy: _aclTensor, mean: _aclTensor, rstd: _aclTensor, x: _aclTensor, gamma: _aclTensor, beta: _aclTensor, numGroups: _Int, dataFormatOptional: _Text, swishScale: _Float, dgammaIsRequire: _Bool, dbetaIsRequire: _Bool, dxOut: _aclTensor, dgammaOut: _aclTensor, dbetaOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnGroupNormSwish. One that is not required is left as it is."""
def aclnnGroupQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupQuantGetWorkspaceSize(x: _aclTensor, scale: _aclTensor, groupIndex: _aclTensor, offsetOptional: _aclTensor | None, dstType: _Int, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x * scale + offset, rounded, with a row of scales for each group. groupIndex has its end."""
def aclnnGroupedMatmul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulAdd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulAddGetWorkspaceSize(x: _aclTensor, weight: _aclTensor, groupList: _aclTensor, yRef: _aclTensor, transposeX: _Bool, transposeWeight: _Bool, groupType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """yRef[i] += x[rows].T @ weight[rows], where the list has the end of each group's rows."""
def aclnnGroupedMatmulFinalizeRouting(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulFinalizeRoutingGetWorkspaceSize(x: _aclTensor, w: _aclTensor, scaleOptional: _aclTensor, biasOptional: _aclTensor | None, pertokenScaleOptional: _aclTensor | None, groupListOptional: _aclTensor, sharedInputOptional: _aclTensor | None, logitOptional: _aclTensor | None, rowIndexOptional: _aclTensor, dtype: _Int, sharedInputWeight: _Float, sharedInputOffset: _Int, transposeX: _Bool, transposeW: _Bool, groupListType: _Int, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Add each row of a grouped product of INT8 and INT4, times its logit, to the row it names.

    The sums start from the shared expert's rows times their weight, or else from 0."""
def aclnnGroupedMatmulFinalizeRoutingV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulFinalizeRoutingV2GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, scaleOptional: _aclTensor, biasOptional: _aclTensor | None, offsetOptional: _aclTensor | None, antiquantScaleOptional: _aclTensor | None, antiquantOffsetOptional: _aclTensor | None, pertokenScaleOptional: _aclTensor | None, groupListOptional: _aclTensor, sharedInputOptional: _aclTensor | None, logitOptional: _aclTensor | None, rowIndexOptional: _aclTensor, dtype: _Int, sharedInputWeight: _Float, sharedInputOffset: _Int, transposeX1: _Bool, transposeX2: _Bool, groupListType: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulFinalizeRouting, with an offset for each column of the weight."""
def aclnnGroupedMatmulFinalizeRoutingV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulFinalizeRoutingV3GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, scaleOptional: _aclTensor, biasOptional: _aclTensor | None, offsetOptional: _aclTensor | None, antiquantScaleOptional: _aclTensor | None, antiquantOffsetOptional: _aclTensor | None, pertokenScaleOptional: _aclTensor | None, groupListOptional: _aclTensor, sharedInputOptional: _aclTensor | None, logitOptional: _aclTensor | None, rowIndexOptional: _aclTensor, dtype: _Int, sharedInputWeight: _Float, sharedInputOffset: _Int, transposeX1: _Bool, transposeX2: _Bool, groupListType: _Int, tuningConfigOptional: _aclIntArray | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulFinalizeRoutingV2, with a hint of how many rows each group has."""
def aclnnGroupedMatmulFinalizeRoutingWeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulFinalizeRoutingWeightNzGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, scale: _aclTensor, bias: _aclTensor | None, pertokenScaleOptional: _aclTensor | None, groupList: _aclTensor, sharedInput: _aclTensor | None, logit: _aclTensor | None, rowIndex: _aclTensor, dtype: _Int, sharedInputWeight: _Float, sharedInputOffset: _Int, transposeX1: _Bool, transposeX2: _Bool, groupListType: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulFinalizeRouting, for an INT8 weight in FRACTAL_NZ."""
def aclnnGroupedMatmulFinalizeRoutingWeightNzV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulFinalizeRoutingWeightNzV2GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, scale: _aclTensor, bias: _aclTensor | None, offsetOptional: _aclTensor | None, antiquantScaleOptional: _aclTensor | None, antiquantOffsetOptional: _aclTensor | None, pertokenScaleOptional: _aclTensor | None, groupList: _aclTensor, sharedInput: _aclTensor | None, logit: _aclTensor | None, rowIndex: _aclTensor, dtype: _Int, sharedInputWeight: _Float, sharedInputOffset: _Int, transposeX1: _Bool, transposeX2: _Bool, groupListType: _Int, tuningConfigOptional: _aclIntArray | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulFinalizeRoutingV3, for an INT8 or INT4 weight in FRACTAL_NZ."""
def aclnnGroupedMatmulGetWorkspaceSize(x: _aclTensorList, weight: _aclTensorList, biasOptional: _aclTensorList | None, scaleOptional: _aclTensorList | None, offsetOptional: _aclTensorList | None, antiquantScaleOptional: _aclTensorList | None, antiquantOffsetOptional: _aclTensorList | None, groupListOptional: _aclIntArray | None, splitItem: _Int, y: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """y[i] = x[i] @ weight[i] + bias[i], for real, quantised or weight-quantised factors.

    One x or one y may hold the rows of all groups, whose ends are then in the list."""
def aclnnGroupedMatmulSwigluQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulSwigluQuantGetWorkspaceSize(x: _aclTensor, weight: _aclTensor, bias: _aclTensor | None, offset: _aclTensor | None, weightScale: _aclTensor, xScale: _aclTensor, groupList: _aclTensor, output: _aclTensor, outputScale: _aclTensor, outputOffset: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """INT8 levels of swish(left half) * right half of each group's product, and each row's scale.

    The list has the groups' ends. Only an INT4 weight uses bias, and nothing uses the offsets."""
def aclnnGroupedMatmulSwigluQuantV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulSwigluQuantV2GetWorkspaceSize(x: _aclTensor, weight: _aclTensorList, weightScale: _aclTensorList, weightAssistMatrix: _aclTensorList | None, bias: _aclTensor | None, xScale: _aclTensor, smoothScale: _aclTensor | None, groupList: _aclTensor, dequantMode: _Int, dequantDtype: _Int, quantMode: _Int, groupListType: _Int, tuningConfigOptional: _aclIntArray | None, output: _aclTensor, outputScale: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulSwigluQuant, with lists of weights, lists of counts, and INT4 in x.

    Not emulated: the 950's types and modes."""
def aclnnGroupedMatmulSwigluQuantWeightNZ(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulSwigluQuantWeightNZGetWorkspaceSize(x: _aclTensor, weight: _aclTensor, bias: _aclTensor | None, offset: _aclTensor | None, weightScale: _aclTensor, xScale: _aclTensor, groupList: _aclTensor, output: _aclTensor, outputScale: _aclTensor, outputOffset: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulSwigluQuant, where weight holds FRACTAL_NZ tiles in any format."""
def aclnnGroupedMatmulSwigluQuantWeightNzV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulSwigluQuantWeightNzV2GetWorkspaceSize(x: _aclTensor, weight: _aclTensorList, weightScale: _aclTensorList, weightAssistMatrix: _aclTensorList | None, bias: _aclTensor | None, xScale: _aclTensor, smoothScale: _aclTensor | None, groupList: _aclTensor, dequantMode: _Int, dequantDtype: _Int, quantMode: _Int, groupListType: _Int, tuningConfigOptional: _aclIntArray | None, output: _aclTensor, outputScale: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulSwigluQuantV2, where each weight holds FRACTAL_NZ tiles.

    Not emulated: the 950's types and modes."""
def aclnnGroupedMatmulV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulV2GetWorkspaceSize(x: _aclTensorList, weight: _aclTensorList, biasOptional: _aclTensorList | None, scaleOptional: _aclTensorList | None, offsetOptional: _aclTensorList | None, antiquantScaleOptional: _aclTensorList | None, antiquantOffsetOptional: _aclTensorList | None, groupListOptional: _aclIntArray | None, splitItem: _Int, groupType: _Int, y: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmul, with groups along m (0) or k (2), or separate tensors (-1)."""
def aclnnGroupedMatmulV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulV3GetWorkspaceSize(x: _aclTensorList, weight: _aclTensorList, biasOptional: _aclTensorList | None, scaleOptional: _aclTensorList | None, offsetOptional: _aclTensorList | None, antiquantScaleOptional: _aclTensorList | None, antiquantOffsetOptional: _aclTensorList | None, groupListOptional: _aclTensor | None, splitItem: _Int, groupType: _Int, y: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulV2, with the list on the device. Rows past its end are not written."""
def aclnnGroupedMatmulV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulV4GetWorkspaceSize(x: _aclTensorList, weight: _aclTensorList, biasOptional: _aclTensorList | None, scaleOptional: _aclTensorList | None, offsetOptional: _aclTensorList | None, antiquantScaleOptional: _aclTensorList | None, antiquantOffsetOptional: _aclTensorList | None, perTokenScaleOptional: _aclTensorList | None, groupListOptional: _aclTensor | None, activationInputOptional: _aclTensorList | None, activationQuantScaleOptional: _aclTensorList | None, activationQuantOffsetOptional: _aclTensorList | None, splitItem: _Int, groupType: _Int, groupListType: _Int, actType: _Int, out: _aclTensorList, activationFeatureOutOptional: _aclTensorList | None, dynQuantScaleOutOptional: _aclTensorList | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulV3, with token scales, activations, and lists of counts or pairs.

    Not emulated: FP8 and FP4."""
def aclnnGroupedMatmulV5(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulV5GetWorkspaceSize(x: _aclTensorList, weight: _aclTensorList, biasOptional: _aclTensorList | None, scaleOptional: _aclTensorList | None, offsetOptional: _aclTensorList | None, antiquantScaleOptional: _aclTensorList | None, antiquantOffsetOptional: _aclTensorList | None, perTokenScaleOptional: _aclTensorList | None, groupListOptional: _aclTensor | None, activationInputOptional: _aclTensorList | None, activationQuantScaleOptional: _aclTensorList | None, activationQuantOffsetOptional: _aclTensorList | None, splitItem: _Int, groupType: _Int, groupListType: _Int, actType: _Int, tuningConfigOptional: _aclIntArray | None, out: _aclTensorList, activationFeatureOutOptional: _aclTensorList | None, dynQuantScaleOutOptional: _aclTensorList | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulV4, with a hint of how many rows each group has.

    Not emulated: FP8 and FP4, and the special order of an INT4 weight that the hint can ask for."""
def aclnnGroupedMatmulWeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGroupedMatmulWeightNzGetWorkspaceSize(x: _aclTensorList, weight: _aclTensorList, biasOptional: _aclTensorList | None, scaleOptional: _aclTensorList | None, offsetOptional: _aclTensorList | None, antiquantScaleOptional: _aclTensorList | None, antiquantOffsetOptional: _aclTensorList | None, perTokenScaleOptional: _aclTensorList | None, groupListOptional: _aclTensor | None, activationInputOptional: _aclTensorList | None, activationQuantScaleOptional: _aclTensorList | None, activationQuantOffsetOptional: _aclTensorList | None, splitItem: _Int, groupType: _Int, groupListType: _Int, actType: _Int, tuningConfigOptional: _aclIntArray | None, quantGroupSize: _Int, out: _aclTensorList, activationFeatureOutOptional: _aclTensorList | None, dynQuantScaleOutOptional: _aclTensorList | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnGroupedMatmulV5, where each weight holds FRACTAL_NZ tiles, whatever its format.

    Not emulated: FP8 and FP4, and the special order of an INT4 weight that the hint can ask for."""
def aclnnGtScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGtScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self > other), for a scalar. Before the 950, in the wider of their two types."""
def aclnnGtTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnGtTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self > other), with broadcasting."""
def aclnnHansDecode(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHansDecodeGetWorkspaceSize(mantissa: _aclTensor, fixed: _aclTensor, var: _aclTensor, pdf: _aclTensor, reshuff: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Undoes aclnnHansEncode. reshuff must be as it was there, and without it fixed's size too."""
def aclnnHansEncode(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHansEncodeGetWorkspaceSize(inputTensor: _aclTensor, pdfRef: _aclTensor, statistic: _Bool, reshuff: _Bool, mantissaOut: _aclTensor, fixedOut: _aclTensor, varOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Codes each element's top byte into fixedOut, and copies its other bytes to mantissaOut.

    pdfRef has how often each top byte occurs, and with `statistic` they are counted first. Top
    bytes for which fixedOut has no room go to varOut as they are. reshuff leaves no gaps."""
def aclnnHardshrink(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHardshrinkBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHardshrinkBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, lambd: _aclScalar, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """gradOutput where self's magnitude is above lambd, and elsewhere 0. A negative lambd is 0."""
def aclnnHardshrinkGetWorkspaceSize(self: _aclTensor, lambd: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self where its magnitude is above lambd, and elsewhere 0."""
def aclnnHardsigmoid(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHardsigmoidBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHardsigmoidBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """gradOutput / 6 where self is strictly between -3 and 3, and elsewhere 0."""
def aclnnHardsigmoidGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self / 6 + 1 / 2, kept between 0 and 1."""
def aclnnHardswish(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHardswishBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHardswishBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnHardswish. At -3 and 3 it is the curved piece's, unlike PyTorch's."""
def aclnnHardswishBackwardV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHardswishBackwardV2GetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnHardswish. At -3 and 3 it is the straight pieces'."""
def aclnnHardswishGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * hardsigmoid(self)."""
def aclnnHardtanh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHardtanhBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHardtanhBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, min: _aclScalar, max: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """gradOutput where self is strictly between the bounds, and elsewhere 0."""
def aclnnHardtanhGetWorkspaceSize(self: _aclTensor, clipValueMin: _aclScalar, clipValueMax: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, kept between bounds that are converted to its type."""
def aclnnHeaviside(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHeavisideGetWorkspaceSize(input: _aclTensor, values: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """1 where input is positive, values where it is 0, and elsewhere 0."""
def aclnnHistc(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnHistcGetWorkspaceSize(self: _aclTensor, bins: _Int, min: _aclScalar, max: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The counts in equal bins from min to max or, if those are equal, over self's own range.

    On the AI core, which all but the 910 count on, min and max are first converted to self's type.
    The 310P does not look for self's range, and counts from min - 1 to max + 1."""
def aclnnIm2col(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIm2colBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIm2colBackwardGetWorkspaceSize(gradOutput: _aclTensor, inputSize: _aclIntArray, kernelSize: _aclIntArray, dilation: _aclIntArray, padding: _aclIntArray, stride: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each element of the image is the sum of its copies in the columns."""
def aclnnIm2colGetWorkspaceSize(self: _aclTensor, kernelSize: _aclIntArray, dilation: _aclIntArray, padding: _aclIntArray, stride: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A column for each position of the window, holding what it covers in every channel."""
def aclnnIncreFlashAttention(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIncreFlashAttentionGetWorkspaceSize(query: _aclTensor, key: _aclTensorList, value: _aclTensorList, pseShift: _aclTensor | None, attenMask: _aclTensor | None, actualSeqLengths: _aclIntArray | None, numHeads: _Int, scaleValue: _Float, inputLayout: _Text, numKeyValueHeads: _Int, attentionOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V2, with no quantisation."""
def aclnnIncreFlashAttentionV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIncreFlashAttentionV2GetWorkspaceSize(query: _aclTensor, key: _aclTensorList, value: _aclTensorList, pseShift: _aclTensor | None, attenMask: _aclTensor | None, actualSeqLengths: _aclIntArray | None, dequantScale1: _aclTensor | None, quantScale1: _aclTensor | None, dequantScale2: _aclTensor | None, quantScale2: _aclTensor | None, quantOffset2: _aclTensor | None, numHeads: _Int, scaleValue: _Float, inputLayout: _Text, numKeyValueHeads: _Int, attentionOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V3, with a plain cache. It ignores pseShift. Not emulated: INT8 queries."""
def aclnnIncreFlashAttentionV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIncreFlashAttentionV3GetWorkspaceSize(query: _aclTensor, key: _aclTensorList, value: _aclTensorList, pseShift: _aclTensor | None, attenMask: _aclTensor | None, actualSeqLengths: _aclIntArray | None, dequantScale1: _aclTensor | None, quantScale1: _aclTensor | None, dequantScale2: _aclTensor | None, quantScale2: _aclTensor | None, quantOffset2: _aclTensor | None, antiquantScale: _aclTensor | None, antiquantOffset: _aclTensor | None, blocktable: _aclTensor | None, numHeads: _Int, scaleValue: _Float, inputLayout: _Text, numKeyValueHeads: _Int, blockSize: _Int, innerPrecise: _Int, attentionOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V4, with no left padding. Not emulated: INT8 queries."""
def aclnnIncreFlashAttentionV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIncreFlashAttentionV4GetWorkspaceSize(query: _aclTensor, key: _aclTensorList, value: _aclTensorList, pseShift: _aclTensor | None, attenMask: _aclTensor | None, actualSeqLengths: _aclIntArray | None, dequantScale1: _aclTensor | None, quantScale1: _aclTensor | None, dequantScale2: _aclTensor | None, quantScale2: _aclTensor | None, quantOffset2: _aclTensor | None, antiquantScale: _aclTensor | None, antiquantOffset: _aclTensor | None, blocktable: _aclTensor | None, kvPaddingSize: _aclTensor | None, numHeads: _Int, scaleValue: _Float, inputLayout: _Text, numKeyValueHeads: _Int, blockSize: _Int, innerPrecise: _Int, attentionOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Attention of one new query a sequence to a cache, which may be in pages and quantised.

    Not emulated: INT8 queries."""
def aclnnIndex(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIndexAdd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIndexAddGetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, source: _aclTensor, alpha: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, with alpha times source's slice i added to its slice index[i], along dim.

    For most types the vendor's kernel adds to self itself, if that is contiguous."""
def aclnnIndexAddV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIndexAddV2GetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, source: _aclTensor, alpha: _aclScalar, mode: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnIndexAdd. Mode 0 takes only the rows of a matrix, and ignores alpha.

    In that mode the vendor's kernel adds to self itself, if that is contiguous and has 32 bits.
    With ACL_OPT_DETERMINISTIC set, the mode is ignored and this is aclnnIndexAdd."""
def aclnnIndexCopy(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIndexCopyGetWorkspaceSize(selfRef: _aclTensor, dim: _Int, index: _aclTensor, source: _aclTensor, outRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef, with source's slice i in place of its slice index[i]. The last duplicate wins.

    In CANN 9.1 a contiguous selfRef changes too, on the first axis and on the 950."""
def aclnnIndexFill(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIndexFillGetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, value: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, with the value in these slices. A place beyond either end is passed over."""
def aclnnIndexFillTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIndexFillTensorGetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclIntArray, value: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, with the value in the slices at these places, which the host gives."""
def aclnnIndexGetWorkspaceSize(self: _aclTensor, indices: _aclTensorList, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self[indices] as in NumPy, with masks too. An empty tensor stands for a whole axis."""
def aclnnIndexPutImpl(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIndexPutImplGetWorkspaceSize(selfRef: _aclTensor, indices: _aclTensorList, values: _aclTensor, accumulate: _Bool, unsafe: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef[indices] = or += values, indexed as aclnnIndex is. The last duplicate wins."""
def aclnnIndexSelect(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIndexSelectGetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The slices of self at these places on dim."""
def aclnnInit(configPath: _Text) -> Status:
    """No effect here, as operators need no set-up. The file's debugging switches are not read."""
def aclnnInplaceAcos(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAcosGetWorkspaceSize(inputRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse cosine, in place."""
def aclnnInplaceAcosh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAcoshGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse hyperbolic cosine, in place."""
def aclnnInplaceAdd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAddGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor, alpha: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef += alpha * other."""
def aclnnInplaceAddRelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAddReluGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor, alpha: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = max(selfRef + alpha * other, 0)."""
def aclnnInplaceAddRmsNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAddRmsNormGetWorkspaceSize(x1Ref: _aclTensor, x2Ref: _aclTensor, gamma: _aclTensor, epsilon: _Float, rstdOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x1Ref gets the RMS norm of x1Ref + x2Ref, and x2Ref gets that sum."""
def aclnnInplaceAddV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAddV3GetWorkspaceSize(selfRef: _aclScalar, other: _aclTensor, alpha: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """other = selfRef + alpha * other. Despite the names, it is the tensor that changes."""
def aclnnInplaceAddbmm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAddbmmGetWorkspaceSize(selfRef: _aclTensor, batch1: _aclTensor, batch2: _aclTensor, beta: _aclScalar, alpha: _aclScalar, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = beta * selfRef + alpha * the sum over the batch of batch1 @ batch2."""
def aclnnInplaceAddcdiv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAddcdivGetWorkspaceSize(selfRef: _aclTensor, tensor1: _aclTensor, tensor2: _aclTensor, value: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef += value * tensor1 / tensor2."""
def aclnnInplaceAddcmul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAddcmulGetWorkspaceSize(selfRef: _aclTensor, tensor1: _aclTensor, tensor2: _aclTensor, value: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef += value * tensor1 * tensor2."""
def aclnnInplaceAddmm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAddmmGetWorkspaceSize(selfRef: _aclTensor, mat1: _aclTensor, mat2: _aclTensor, beta: _aclScalar, alpha: _aclScalar, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = beta * selfRef + alpha * mat1 @ mat2."""
def aclnnInplaceAddr(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAddrGetWorkspaceSize(selfRef: _aclTensor, vec1: _aclTensor, vec2: _aclTensor, betaOptional: _aclScalar | None, alphaOptional: _aclScalar | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnAddr, in place."""
def aclnnInplaceAdds(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAddsGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar, alpha: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef += alpha * other, for a scalar."""
def aclnnInplaceAsin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAsinGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse sine, in place."""
def aclnnInplaceAsinh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAsinhGetWorkspaceSize(inputRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse hyperbolic sine, in place."""
def aclnnInplaceAtan(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAtan2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAtan2GetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The angle of the point (other, selfRef), in place."""
def aclnnInplaceAtanGetWorkspaceSize(inputRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse tangent, in place."""
def aclnnInplaceAtanh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceAtanhGetWorkspaceSize(inputRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse hyperbolic tangent, in place."""
def aclnnInplaceBaddbmm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceBaddbmmGetWorkspaceSize(selfRef: _aclTensor, batch1: _aclTensor, batch2: _aclTensor, beta: _aclScalar, alpha: _aclScalar, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = beta * selfRef + alpha * batch1 @ batch2, for batches of matrices."""
def aclnnInplaceBernoulli(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceBernoulliGetWorkspaceSize(selfRef: _aclTensor, prob: _aclScalar, seed: _Int, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Sets each element to 1 with probability prob, else to 0."""
def aclnnInplaceBernoulliTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceBernoulliTensorGetWorkspaceSize(selfRef: _aclTensor, prob: _aclTensor, seed: _Int, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Sets each element to 1 with its own probability, else to 0.

    Unlike PyTorch's, prob does not broadcast: the two pair up in row-major order. Where it runs
    out hardware's result is undefined, and ours starts it again."""
def aclnnInplaceBitwiseAndScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceBitwiseAndScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef &= other, for a scalar."""
def aclnnInplaceBitwiseAndTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceBitwiseAndTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef &= other."""
def aclnnInplaceBitwiseAndTensorOut(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceBitwiseAndTensorOutGetWorkspaceSize(self: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self &= other. Both have one format."""
def aclnnInplaceBitwiseOrScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceBitwiseOrScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef |= other, for a scalar."""
def aclnnInplaceBitwiseOrTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceBitwiseOrTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef |= other."""
def aclnnInplaceBitwiseXorScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceBitwiseXorScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef ^= other, for a scalar."""
def aclnnInplaceBitwiseXorTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceBitwiseXorTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef ^= other."""
def aclnnInplaceCeil(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceCeilGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Round up, in place."""
def aclnnInplaceCelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceCeluGetWorkspaceSize(selfRef: _aclTensor, alpha: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnCelu, in place."""
def aclnnInplaceClampMax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceClampMaxGetWorkspaceSize(selfRef: _aclTensor, clipValueMax: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = min(selfRef, clipValueMax)."""
def aclnnInplaceClampMaxTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceClampMaxTensorGetWorkspaceSize(selfRef: _aclTensor, max: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = min(selfRef, max)."""
def aclnnInplaceClampMinTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceClampMinTensorGetWorkspaceSize(selfRef: _aclTensor, clipValueMin: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = max(selfRef, clipValueMin)."""
def aclnnInplaceCopy(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceCopyGetWorkspaceSize(selfRef: _aclTensor, src: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = src, converted and broadcast."""
def aclnnInplaceCos(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceCosGetWorkspaceSize(inputRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The cosine, in place."""
def aclnnInplaceCosh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceCoshGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hyperbolic cosine, in place."""
def aclnnInplaceCumprod(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceCumprodGetWorkspaceSize(input: _aclTensor, dim: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The running product, in place."""
def aclnnInplaceDiv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceDivGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef /= other."""
def aclnnInplaceDivMod(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceDivModGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor, mode: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef /= other, rounded as the mode says."""
def aclnnInplaceDivMods(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceDivModsGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar, mode: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef /= other, for a scalar, rounded as the mode says."""
def aclnnInplaceDivs(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceDivsGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef /= other, for a scalar."""
def aclnnInplaceElu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceEluGetWorkspaceSize(selfRef: _aclTensor, alpha: _aclScalar, scale: _aclScalar, inputScale: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnElu, in place."""
def aclnnInplaceEqScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceEqScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef == other), once the scalar is rounded to a floating selfRef's type."""
def aclnnInplaceEqTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceEqTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef == other)."""
def aclnnInplaceErf(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceErfGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The error function, in place."""
def aclnnInplaceErfc(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceErfcGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = 1 - erf(selfRef), accurate in the tail."""
def aclnnInplaceErfinv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceErfinvGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse of the error function, in place."""
def aclnnInplaceExp(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceExp2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceExp2GetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = 2 ** selfRef."""
def aclnnInplaceExpGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The exponential, in place."""
def aclnnInplaceExpm1(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceExpm1GetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = exp(selfRef) - 1, accurate near 0."""
def aclnnInplaceFillDiagonal(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceFillDiagonalGetWorkspaceSize(selfRef: _aclTensor, fillValue: _aclScalar, wrap: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Set the main diagonal. With wrap, a tall matrix starts it again after skipping a row.

    The value is first rounded to float32, whatever the tensor's type."""
def aclnnInplaceFillScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceFillScalarGetWorkspaceSize(selfRef: _aclTensor, value: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Set every element to the value."""
def aclnnInplaceFillTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceFillTensorGetWorkspaceSize(selfRef: _aclTensor, value: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Set every element to the one in value."""
def aclnnInplaceFloor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceFloorDivide(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceFloorDivideGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = floor(selfRef / other)."""
def aclnnInplaceFloorDivides(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceFloorDividesGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = floor(selfRef / other), for a scalar."""
def aclnnInplaceFloorGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Round down, in place."""
def aclnnInplaceFmodScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceFmodScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnFmodScalar, in place."""
def aclnnInplaceFmodTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceFmodTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnFmodTensor, in place."""
def aclnnInplaceFrac(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceFracGetWorkspaceSize(inputRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The fractional part, in place."""
def aclnnInplaceGeScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceGeScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef >= other), for a scalar."""
def aclnnInplaceGeTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceGeTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef >= other)."""
def aclnnInplaceGtScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceGtScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef > other), for a scalar."""
def aclnnInplaceGtTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceGtTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef > other)."""
def aclnnInplaceHardsigmoid(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceHardsigmoidGetWorkspaceSize(self: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnHardsigmoid, in place."""
def aclnnInplaceHardswish(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceHardswishGetWorkspaceSize(self: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self = self * hardsigmoid(self)."""
def aclnnInplaceHardtanh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceHardtanhGetWorkspaceSize(selfRef: _aclTensor, clipValueMin: _aclScalar, clipValueMax: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Keep selfRef between the bounds."""
def aclnnInplaceIndexCopy(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceIndexCopyGetWorkspaceSize(selfRef: _aclTensor, dim: _Int, index: _aclTensor, source: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnIndexCopy in place."""
def aclnnInplaceIndexFill(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceIndexFillGetWorkspaceSize(selfRef: _aclTensor, dim: _Int, index: _aclTensor, value: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnIndexFill in place."""
def aclnnInplaceIndexFillTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceIndexFillTensorGetWorkspaceSize(selfRef: _aclTensor, dim: _Int, index: _aclIntArray, value: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnIndexFillTensor in place."""
def aclnnInplaceLeScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLeScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef <= other), once the scalar is rounded to a floating selfRef's type."""
def aclnnInplaceLeTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLeTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef <= other)."""
def aclnnInplaceLeakyRelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLeakyReluGetWorkspaceSize(selfRef: _aclTensor, negativeSlope: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Multiply the negative elements by negativeSlope."""
def aclnnInplaceLerp(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLerpGetWorkspaceSize(selfRef: _aclTensor, end: _aclTensor, weight: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef += weight * (end - selfRef)."""
def aclnnInplaceLerps(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLerpsGetWorkspaceSize(selfRef: _aclTensor, end: _aclTensor, weight: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef += weight * (end - selfRef), for a scalar weight."""
def aclnnInplaceLog(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLog10(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLog10GetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm to base 10, in place."""
def aclnnInplaceLog1p(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLog1pGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = log(1 + selfRef), accurate near 0."""
def aclnnInplaceLog2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLog2GetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm to base 2, in place."""
def aclnnInplaceLogGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The natural logarithm, in place."""
def aclnnInplaceLogicalAnd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLogicalAndGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether both are non-zero, in place."""
def aclnnInplaceLogicalNot(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLogicalNotGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether each element is zero, in place."""
def aclnnInplaceLogicalOr(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLogicalOrGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether either is non-zero, in place."""
def aclnnInplaceLtScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLtScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef < other), once the scalar is rounded to a floating selfRef's type."""
def aclnnInplaceLtTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceLtTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef < other)."""
def aclnnInplaceMaskedFillScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceMaskedFillScalarGetWorkspaceSize(selfRef: _aclTensor, mask: _aclTensor, value: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Set the elements under the mask to the value."""
def aclnnInplaceMaskedFillTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceMaskedFillTensorGetWorkspaceSize(selfRef: _aclTensor, mask: _aclTensor, value: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Set the elements under the mask to the value, which is a tensor with no axes."""
def aclnnInplaceMaskedScatter(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceMaskedScatterGetWorkspaceSize(selfRef: _aclTensor, mask: _aclTensor, source: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Put source's first elements, in order, where the broadcast mask is true."""
def aclnnInplaceMish(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceMishGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = selfRef * tanh(softplus(selfRef))."""
def aclnnInplaceMul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceMulGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef *= other."""
def aclnnInplaceMuls(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceMulsGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef *= other, for a scalar."""
def aclnnInplaceNanToNum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceNanToNumGetWorkspaceSize(selfRef: _aclTensor, nan: _Float, posinf: _Float, neginf: _Float) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Replace NaN and the two infinities with these values, in place."""
def aclnnInplaceNeScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceNeScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef != other), once the scalar is rounded to a floating selfRef's type."""
def aclnnInplaceNeTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceNeTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = (selfRef != other)."""
def aclnnInplaceNeg(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceNegGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = -selfRef."""
def aclnnInplaceNormal(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceNormalGetWorkspaceSize(selfRef: _aclTensor, mean: _Float, std: _Float, seed: _Int, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Fills selfRef with normal values, which an integer type truncates."""
def aclnnInplaceNormalTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceNormalTensorGetWorkspaceSize(selfRef: _aclTensor, mean: _Float, std: _Float, seedTensor: _aclTensor, offsetTensor: _aclTensor, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Normal values, with the seed and part of the offset on the device."""
def aclnnInplaceOne(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceOneGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Set every element to 1."""
def aclnnInplacePowTensorScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplacePowTensorScalarGetWorkspaceSize(self: _aclTensor, exponent: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self **= exponent, for a scalar exponent."""
def aclnnInplacePowTensorTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplacePowTensorTensorGetWorkspaceSize(self: _aclTensor, exponent: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self **= exponent, with broadcasting."""
def aclnnInplacePut(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplacePutGetWorkspaceSize(selfRef: _aclTensor, index: _aclTensor, source: _aclTensor, accumulate: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Set, or add to, these places of the flattened selfRef. Unlike PyTorch's, none is negative."""
def aclnnInplaceQuantScatter(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceQuantScatterGetWorkspaceSize(selfRef: _aclTensor, indices: _aclTensor, updates: _aclTensor, quantScales: _aclTensor, quantZeroPoints: _aclTensor | None, axis: _Int, quantAxis: _Int, reduction: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnInplaceScatterUpdate, for updates / quantScales + quantZeroPoints as int8."""
def aclnnInplaceRReluWithNoise(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRReluWithNoiseGetWorkspaceSize(self: _aclTensor, noise: _aclTensor, lower: _aclScalar, upper: _aclScalar, training: _Bool, seed: _Int, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnRReluWithNoise, in place."""
def aclnnInplaceRandom(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRandomGetWorkspaceSize(selfRef: _aclTensor, from_: _Int, to: _Int, seed: _Int, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Fills selfRef with integers from [from, to).

    They are truncated reals: a negative `from` is rare and 0 is twice as common. Booleans are
    rounded reals, and those from [0, 1) take both values. After aclnnSetPytorchRandom(1), the 950
    draws evenly in every type but double."""
def aclnnInplaceRandomTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRandomTensorGetWorkspaceSize(selfRef: _aclTensor, from_: _Int, to: _Int, seedTensor: _aclTensor, offsetTensor: _aclTensor, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Integers from [from, to), with the seed and part of the offset on the device."""
def aclnnInplaceRandomWithoutFromTo(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRandomWithoutFromToGetWorkspaceSize(selfRef: _aclTensor, seed: _Int, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Fills selfRef with integers from 0 up to the last that its type can count to."""
def aclnnInplaceRandomWithoutFromToTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize(selfRef: _aclTensor, seedTensor: _aclTensor, offsetTensor: _aclTensor, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Integers of the type's whole range, with the seed and part of the offset on the device."""
def aclnnInplaceReciprocal(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceReciprocalGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = 1 / selfRef."""
def aclnnInplaceRelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceReluGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = max(selfRef, 0)."""
def aclnnInplaceRemainderTensorScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRemainderTensorScalarGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnRemainderTensorScalar, in place."""
def aclnnInplaceRemainderTensorTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRemainderTensorTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnRemainderTensorTensor, in place."""
def aclnnInplaceRenorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRenormGetWorkspaceSize(selfRef: _aclTensor, p: _aclScalar, dim: _Int, maxNorm: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnRenorm, in place."""
def aclnnInplaceRound(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRoundDecimals(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRoundDecimalsGetWorkspaceSize(selfRef: _aclTensor, decimals: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnRoundDecimals, in place."""
def aclnnInplaceRoundGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnRound, in place."""
def aclnnInplaceRsqrt(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceRsqrtGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """One over the square root, in place."""
def aclnnInplaceScatter(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceScatterGetWorkspaceSize(selfRef: _aclTensor, dim: _Int, index: _aclTensor, src: _aclTensor, reduce: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnScatter in place."""
def aclnnInplaceScatterReduce(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceScatterReduceGetWorkspaceSize(selfRef: _aclTensor, dim: _Int, index: _aclTensor, src: _aclTensor, reduce: _Int, includeSelf: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnScatterReduce in place."""
def aclnnInplaceScatterUpdate(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceScatterUpdateGetWorkspaceSize(data: _aclTensor, indices: _aclTensor, updates: _aclTensor, axis: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Write updates[i] into data[i], from indices[i] along the axis.

    With two axes, indices[i] has the row of data and then that place."""
def aclnnInplaceScatterValue(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceScatterValueGetWorkspaceSize(selfRef: _aclTensor, dim: _Int, index: _aclTensor, value: _aclScalar, reduce: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnScatter of one value, in place."""
def aclnnInplaceSelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceSeluGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """SELU, in place."""
def aclnnInplaceSigmoid(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceSigmoidGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = 1 / (1 + exp(-selfRef))."""
def aclnnInplaceSin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceSinGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sine, in place."""
def aclnnInplaceSinc(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceSincGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef = sin(pi * selfRef) / (pi * selfRef), which is 1 at 0."""
def aclnnInplaceSinh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceSinhGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hyperbolic sine, in place."""
def aclnnInplaceSqrt(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceSqrtGetWorkspaceSize(self: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The square root, in place."""
def aclnnInplaceSub(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceSubGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor, alpha: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef -= alpha * other."""
def aclnnInplaceSubs(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceSubsGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar, alpha: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef -= alpha * other, for a scalar."""
def aclnnInplaceTan(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceTanGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The tangent, in place."""
def aclnnInplaceTanh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceTanhGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hyperbolic tangent, in place."""
def aclnnInplaceThreshold(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceThresholdGetWorkspaceSize(selfRef: _aclTensor, threshold: _aclScalar, value: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Set each element that is at most the threshold to the value."""
def aclnnInplaceTril(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceTrilGetWorkspaceSize(selfRef: _aclTensor, diagonal: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnTril, in place."""
def aclnnInplaceTriu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceTriuGetWorkspaceSize(selfRef: _aclTensor, diagonal: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnTriu, in place."""
def aclnnInplaceTrunc(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceTruncGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Round toward zero, in place."""
def aclnnInplaceUniform(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceUniformGetWorkspaceSize(selfRef: _aclTensor, from_: _Float, to: _Float, seed: _Int, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Fills selfRef with reals from [from, to)."""
def aclnnInplaceUniformTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceUniformTensorGetWorkspaceSize(selfRef: _aclTensor, from_: _Float, to: _Float, seedTensor: _aclTensor, offsetTensor: _aclTensor, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Reals from [from, to), with the seed and part of the offset on the device."""
def aclnnInplaceXLogYScalarOther(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceXLogYScalarOtherGetWorkspaceSize(selfRef: _aclTensor, other: _aclScalar) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef *= log(other), for a scalar other."""
def aclnnInplaceXLogYTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceXLogYTensorGetWorkspaceSize(selfRef: _aclTensor, other: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """selfRef *= log(other), which is 0 where selfRef is."""
def aclnnInplaceZero(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInplaceZeroGetWorkspaceSize(selfRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Set every element to 0."""
def aclnnInstanceNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInstanceNormGetWorkspaceSize(x: _aclTensor, gamma: _aclTensor, beta: _aclTensor, dataFormat: _Text, eps: _Float, y: _aclTensor, mean: _aclTensor, variance: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Standardises each channel of each sample, then scales and shifts it."""
def aclnnInterleaveRope(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInterleaveRopeGetWorkspaceSize(x: _aclTensor, cos: _aclTensor, sin: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Put the even features of a BNSD x before the odd, and turn the halves, as DeepSeek does."""
def aclnnInverse(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnInverseGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The inverse. A singular matrix gives NaN."""
def aclnnIou(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIouGetWorkspaceSize(bBoxes: _aclTensor, gtBoxes: _aclTensor, mode: _Text, eps: _Float, aligned: _Bool, overlap: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The overlap of each box and each true box, over their union (\"iou\") or the true box (\"iof\").

    eps lengthens every side, the overlap's too. If aligned, a box meets only its own true box."""
def aclnnIsClose(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIsCloseGetWorkspaceSize(self: _aclTensor, other: _aclTensor, rtol: _Float, atol: _Float, equalNan: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether |self - other| <= atol + rtol * |other|. An infinity is close only to itself.

    On the 950, any number is close to a finite other for which the bound overflows."""
def aclnnIsFinite(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIsFiniteGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether each element is neither infinite nor NaN."""
def aclnnIsInScalarTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIsInScalarTensorGetWorkspaceSize(element: _aclScalar, testElements: _aclTensor, assumeUnique: _Bool, invert: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether element is among testElements or, if invert, is not."""
def aclnnIsInTensorScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIsInTensorScalarGetWorkspaceSize(element: _aclTensor, testElement: _aclScalar, assumeUnique: _Bool, invert: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether each element equals testElement or, if invert, does not."""
def aclnnIsInf(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIsInfGetWorkspaceSize(x: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether each element is infinite. The vendor's page lists types that it has no kernel for."""
def aclnnIsNegInf(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIsNegInfGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether each element is negative infinity."""
def aclnnIsPosInf(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnIsPosInfGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether each element is positive infinity."""
def aclnnKlDiv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnKlDivBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnKlDivBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, target: _aclTensor, reduction: _Int, logTarget: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnKlDiv for self. An unknown reduction means none."""
def aclnnKlDivGetWorkspaceSize(self: _aclTensor, target: _aclTensor, reduction: _Int, logTarget: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """target * (log(target) - self), which is 0 where target is. Reduction 3 is by batch."""
def aclnnKlDivTargetBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnKlDivTargetBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, target: _aclTensor, reduction: _Int, logTarget: _Bool, gradTarget: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnKlDiv for target. An unknown reduction means none."""
def aclnnKthvalue(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnKthvalueGetWorkspaceSize(self: _aclTensor, k: _Int, dim: _Int, keepdim: _Bool, valuesOut: _aclTensor, indicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The kth least along dim, counting from 1, and its place."""
def aclnnKvRmsNormRopeCache(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnKvRmsNormRopeCacheGetWorkspaceSize(kv: _aclTensor, gamma: _aclTensor, cos: _aclTensor, sin: _aclTensor, index: _aclTensor, kCacheRef: _aclTensor, ckvCacheRef: _aclTensor, kRopeScaleOptional: _aclTensor | None, cKvScaleOptional: _aclTensor | None, kRopeOffsetOptional: _aclTensor | None, cKvOffsetOptional: _aclTensor | None, epsilon: _Float, cacheModeOptional: _Text, isOutputKv: _Bool, kRopeOut: _aclTensor | None, cKvOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """For latent attention: cache the RMSNorm of kv's first 512 features, and the other 64 turned.

    The modes with PA have pages, those with NZ have them in strips, and those with BLK have an
    index for each page. \"Norm\" does not write kRopeOut and cKvOut. The offsets have no effect."""
def aclnnKvRmsNormRopeCacheV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnKvRmsNormRopeCacheV2GetWorkspaceSize(kv: _aclTensor, gamma: _aclTensor, cos: _aclTensor, sin: _aclTensor, index: _aclTensor, kCacheRef: _aclTensor, ckvCacheRef: _aclTensor, kRopeScaleOptional: _aclTensor | None, cKvScaleOptional: _aclTensor | None, kRopeOffsetOptional: _aclTensor | None, cKvOffsetOptional: _aclTensor | None, vOptional: _aclTensor | None, epsilon: _Float, cacheModeOptional: _Text, isOutputKv: _Bool, kRopeOut: _aclTensor | None, cKvOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """With v, cache that, and the RMSNorm of kv's 192 features with the first 64 turned."""
def aclnnL1Loss(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnL1LossBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnL1LossBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, target: _aclTensor, reduction: _Int, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnL1Loss for self."""
def aclnnL1LossGetWorkspaceSize(self: _aclTensor, target: _aclTensor, reduction: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The magnitudes of self - target."""
def aclnnLSTM(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLSTMGetWorkspaceSize(input: _aclTensor, params: _aclTensorList, hx: _aclTensorList | None, batchSizes: _aclTensor | None, hasBias: _Bool, numLayers: _Int, dropout: _Float, train: _Bool, bidirectional: _Bool, batchFirst: _Bool, output: _aclTensor, hy: _aclTensor, cy: _aclTensor, iOut: _aclTensorList | None, jOut: _aclTensorList | None, fOut: _aclTensorList | None, oOut: _aclTensorList | None, hOut: _aclTensorList | None, cOut: _aclTensorList | None, tanhCOut: _aclTensorList | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """An LSTM. With batchSizes, input is (time * batch, features). Dropout does nothing."""
def aclnnLayerNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLayerNormBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLayerNormBackwardGetWorkspaceSize(gradOut: _aclTensor, input: _aclTensor, normalizedShape: _aclIntArray, mean: _aclTensor, rstd: _aclTensor, weightOptional: _aclTensor | None, biasOptional: _aclTensor | None, outputMask: _aclBoolArray, gradInputOut: _aclTensor | None, gradWeightOut: _aclTensor | None, gradBiasOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Those gradients of layer norm's input, weight and bias that outputMask asks for."""
def aclnnLayerNormGetWorkspaceSize(input: _aclTensor, normalizedShape: _aclIntArray, weightOptional: _aclTensor | None, biasOptional: _aclTensor | None, eps: _Float, out: _aclTensor, meanOutOptional: _aclTensor | None, rstdOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Standardises over the last axes, then scales and shifts each element."""
def aclnnLayerNormWithImplMode(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLayerNormWithImplModeGetWorkspaceSize(input: _aclTensor, normalizedShape: _aclIntArray, weightOptional: _aclTensor | None, biasOptional: _aclTensor | None, eps: _Float, out: _aclTensor, meanOutOptional: _aclTensor | None, rstdOutOptional: _aclTensor | None, implMode: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnLayerNorm. Every implMode is computed at the highest precision."""
def aclnnLeScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLeScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self <= other), once the scalar is rounded to a floating self's type."""
def aclnnLeTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLeTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self <= other), with broadcasting."""
def aclnnLeakyRelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLeakyReluBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLeakyReluBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, negativeSlope: _aclScalar, selfIsResult: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """gradOutput where self is positive, and elsewhere negativeSlope times it."""
def aclnnLeakyReluGetWorkspaceSize(self: _aclTensor, negativeSlope: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self where it is positive, and elsewhere negativeSlope * self."""
def aclnnLeftShift(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLeftShiftGetWorkspaceSize(self: _aclTensor, shiftBits: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self << shiftBits, with broadcasting."""
def aclnnLeftShifts(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLeftShiftsGetWorkspaceSize(self: _aclTensor, shiftBits: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self << shiftBits, for a scalar."""
def aclnnLerp(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLerpGetWorkspaceSize(self: _aclTensor, end: _aclTensor, weight: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self + weight * (end - self), with broadcasting."""
def aclnnLerps(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLerpsGetWorkspaceSize(self: _aclTensor, end: _aclTensor, weight: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self + weight * (end - self), for a scalar weight."""
def aclnnLgamma(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLgammaGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm of the gamma function's magnitude."""
def aclnnLinalgCholesky(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLinalgCholeskyGetWorkspaceSize(self: _aclTensor, upper: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The lower or upper Cholesky factor. Hardware aborts unless self is positive definite."""
def aclnnLinalgCross(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLinalgCrossGetWorkspaceSize(self: _aclTensor, other: _aclTensor, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The cross product along self's axis dim, with broadcasting."""
def aclnnLinalgQr(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLinalgQrGetWorkspaceSize(self: _aclTensor, mode: _Int, Q: _aclTensor, R: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The QR factors: mode 0 is reduced, 1 complete, and 2 the reduced R with an empty Q."""
def aclnnLinalgVectorNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLinalgVectorNormGetWorkspaceSize(self: _aclTensor, ord: _aclScalar, dims: _aclIntArray, keepDims: _Bool, dtype: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The norm of this order. Integers and doubles are first converted to float32."""
def aclnnLinspace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLinspaceGetWorkspaceSize(start: _aclScalar, end: _aclScalar, steps: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """steps values from start to end, which are first converted to out's type.

    Integers are computed in float32, or before the 950 in float16 if they have 8 or 16 bits."""
def aclnnLog(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLog10(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLog10GetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm to base 10."""
def aclnnLog1p(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLog1pGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = log(1 + self), accurate near 0. Integers are converted to out's type first."""
def aclnnLog2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLog2GetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm to base 2."""
def aclnnLogAddExp(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogAddExp2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogAddExp2GetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = log2(2 ** self + 2 ** other), computed in out's type."""
def aclnnLogAddExpGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = log(exp(self) + exp(other)), computed in out's type."""
def aclnnLogGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The natural logarithm."""
def aclnnLogSigmoid(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogSigmoidBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogSigmoidBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, buffer: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of the sigmoid's logarithm, from its input. The buffer is not read."""
def aclnnLogSigmoidForward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogSigmoidForwardGetWorkspaceSize(self: _aclTensor, out: _aclTensor, buffer: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm of the sigmoid. The buffer is left as it is."""
def aclnnLogSigmoidGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm of the sigmoid."""
def aclnnLogSoftmax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogSoftmaxBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogSoftmaxBackwardGetWorkspaceSize(gradOutput: _aclTensor, output: _aclTensor, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of the softmax's logarithm, from its output."""
def aclnnLogSoftmaxGetWorkspaceSize(self: _aclTensor, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm of the softmax, of elements converted to out's type."""
def aclnnLogSpace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogSpaceGetWorkspaceSize(start: _aclScalar, end: _aclScalar, steps: _Int, base: _Float, result: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """base, raised to each of steps values from start to end.

    The base and those values are first rounded to result's type."""
def aclnnLogSumExp(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogSumExpGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray, keepDim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm of the sum of exponentials, without overflow on the way."""
def aclnnLogdet(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogdetGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm of the determinant: NaN for a negative real one."""
def aclnnLogicalAnd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogicalAndGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether both are non-zero."""
def aclnnLogicalNot(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogicalNotGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether each element is zero."""
def aclnnLogicalOr(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogicalOrGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether either is non-zero."""
def aclnnLogicalXor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogicalXorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether exactly one is non-zero."""
def aclnnLogit(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogitGetWorkspaceSize(input: _aclTensor, eps: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = log(p / (1 - p)), where p is input kept between eps and 1 - eps."""
def aclnnLogitGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLogitGradGetWorkspaceSize(x: _aclTensor, dy: _aclTensor, eps: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logit's gradient. It is 0 where x was clamped, or NaN outside [0, 1] if eps < 0."""
def aclnnLstmBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLstmBackwardGetWorkspaceSize(input: _aclTensor, hx: _aclTensorList, params: _aclTensorList, dy: _aclTensor | None, dh: _aclTensor | None, dc: _aclTensor | None, i: _aclTensorList, g: _aclTensorList, f: _aclTensorList, o: _aclTensorList, h: _aclTensorList, c: _aclTensorList, tanhc: _aclTensorList, batchSizesOptional: _aclTensor | None, hasBias: _Bool, numLayers: _Int, dropout: _Float, train: _Bool, bidirectional: _Bool, batchFirst: _Bool, outputMask: _aclBoolArray | None, dxOut: _aclTensor, dhPrevOut: _aclTensor, dcPrevOut: _aclTensor, dparamsOut: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """An LSTM's gradients. As on hardware, dropout, train and outputMask do nothing."""
def aclnnLtScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLtScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self < other), once the scalar is rounded to a floating self's type."""
def aclnnLtTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnLtTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self < other), with broadcasting."""
def aclnnMaskedSelect(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaskedSelectGetWorkspaceSize(self: _aclTensor, mask: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The elements of self where the mask is true, after broadcasting the two."""
def aclnnMaskedSoftmaxWithRelPosBias(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaskedSoftmaxWithRelPosBiasGetWorkspaceSize(x: _aclTensor, attenMaskOptional: _aclTensor | None, relativePosBias: _aclTensor, scaleValue: _Float, innerPrecisionMode: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The softmax of scaleValue * x, plus a mask for each window and a bias for each head."""
def aclnnMatmul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMatmulAllReduce(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMatmulAllReduceGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, bias: _aclTensor | None, group: _Text, reduceOp: _Text, commTurn: _Int, streamMode: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum over all ranks of x1 @ x2 + bias."""
def aclnnMatmulAllReduceV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMatmulAllReduceV2GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, bias: _aclTensor | None, x3: _aclTensor | None, group: _Text, reduceOp: _Text, commTurn: _Int, streamMode: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum over all ranks of x1 @ x2 + bias + x3."""
def aclnnMatmulGetWorkspaceSize(self: _aclTensor, mat2: _aclTensor, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The product of vectors, matrices or batches that broadcast, reshaped to fit out."""
def aclnnMatmulReduceScatter(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMatmulReduceScatterGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, bias: _aclTensor | None, group: _Text, reduceOp: _Text, commTurn: _Int, streamMode: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each rank gets its own rows of the sum over all ranks of x1 @ x2. A bias must be zero."""
def aclnnMatmulReduceScatterV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMatmulReduceScatterV2GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, bias: _aclTensor | None, x1Scale: _aclTensor | None, x2Scale: _aclTensor | None, quantScale: _aclTensor | None, blockSize: _Int, group: _Text, reduceOp: _Text, commTurn: _Int, streamMode: _Int, groupSize: _Int, commMode: _Text, output: _aclTensor, amaxOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnMatmulReduceScatter with any bias, or in INT8. Not emulated: FP8 and FP4."""
def aclnnMatmulWeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMatmulWeightNzGetWorkspaceSize(self: _aclTensor, mat2: _aclTensor, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The product of two matrices, of which mat2 is FRACTAL_NZ, reshaped to fit out.

    Phase 1 turns the caller's transposed mat2 into the contiguous tensor that is stored."""
def aclnnMax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxDim(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxDimGetWorkspaceSize(self: _aclTensor, dim: _Int, keepdim: _Bool, out: _aclTensor, indices: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The greatest element, and where it first is."""
def aclnnMaxGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The greatest of all elements. An empty tensor leaves out as it was."""
def aclnnMaxN(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxNGetWorkspaceSize(tensors: _aclTensorList, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The greatest of the tensors, with broadcasting."""
def aclnnMaxPool(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxPool2dWithIndices(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxPool2dWithIndicesBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, indices: _aclTensor, kernelSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, ceilMode: _Bool, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
def aclnnMaxPool2dWithIndicesGetWorkspaceSize(self: _aclTensor, kernelSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, ceilMode: _Bool, out: _aclTensor, indices: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each window's greatest value, and the flat index in its plane of the first such."""
def aclnnMaxPool2dWithMask(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxPool2dWithMaskBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxPool2dWithMaskBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, indices: _aclTensor, kernelSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, ceilMode: _Bool, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Adds each element of gradOutput at the place that aclnnMaxPool2dWithMask recorded."""
def aclnnMaxPool2dWithMaskGetWorkspaceSize(self: _aclTensor, kernelSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, ceilMode: _Bool, out: _aclTensor, indices: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each window's greatest value, and a record of its place that only the gradient can read."""
def aclnnMaxPool3dWithArgmax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxPool3dWithArgmaxBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxPool3dWithArgmaxBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, indices: _aclTensor, kernelSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, ceilMode: _Bool, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Adds each element of gradOutput at the place in its plane that indices gives."""
def aclnnMaxPool3dWithArgmaxGetWorkspaceSize(self: _aclTensor, kernelSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, ceilMode: _Bool, out: _aclTensor, indices: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each window's greatest value, and the flat index in its plane of the first such."""
def aclnnMaxPoolGetWorkspaceSize(self: _aclTensor, kernelShape: _aclIntArray, strides: _aclIntArray, autoPad: _Int, pads: _aclIntArray, dilations: _aclIntArray, ceilMode: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each window's greatest value. Four pads are top, left, bottom and right."""
def aclnnMaxUnpool2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxUnpool2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxUnpool2dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, indices: _aclTensor, outputSize: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The elements of gradOutput at the places in their planes that indices gives."""
def aclnnMaxUnpool2dGetWorkspaceSize(self: _aclTensor, indices: _aclTensor, outputSize: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Zeros, with each element of self at the place in its plane that indices gives."""
def aclnnMaxUnpool3d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxUnpool3dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxUnpool3dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, indices: _aclTensor, outputSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The elements of gradOutput at the places in their planes that indices gives."""
def aclnnMaxUnpool3dGetWorkspaceSize(self: _aclTensor, indices: _aclTensor, outputSize: _aclIntArray, stride: _aclIntArray, padding: _aclIntArray, outRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Zeros, with each element of self at the place in its plane that indices gives."""
def aclnnMaxV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaxV2GetWorkspaceSize(self: _aclTensor, dims: _aclIntArray, keepDims: _Bool, noopWithEmptyDims: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The greatest element. With noopWithEmptyDims, an empty dims gives a copy."""
def aclnnMaximum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMaximumGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The greater of each pair, or NaN if either is one."""
def aclnnMean(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMeanGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray, keepDim: _Bool, dtype: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The mean, of elements converted to dtype. An empty dim means every axis."""
def aclnnMeanV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMeanV2GetWorkspaceSize(self: _aclTensor, dim: _aclIntArray, keepDim: _Bool, noopWithEmptyAxes: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The mean. With noopWithEmptyAxes, an empty dim gives a copy."""
def aclnnMedian(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMedianDim(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMedianDimGetWorkspaceSize(self: _aclTensor, dim: _Int, keepDim: _Bool, valuesOut: _aclTensor, indicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The median along dim, the lower of two, and its place. The first NaN wins."""
def aclnnMedianGetWorkspaceSize(self: _aclTensor, valuesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The median of all the elements, the lower of two. It is NaN if any is."""
def aclnnMin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMinDim(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMinDimGetWorkspaceSize(self: _aclTensor, dim: _Int, keepdim: _Bool, out: _aclTensor, indices: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The least element, and where it first is."""
def aclnnMinGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The least of all elements. An empty tensor leaves out as it was."""
def aclnnMinN(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMinNGetWorkspaceSize(tensors: _aclTensorList, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The least of the tensors, with broadcasting."""
def aclnnMinimum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMinimumGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The lesser of each pair, or NaN if either is one."""
def aclnnMish(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMishBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMishBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Mish's gradient, from its input."""
def aclnnMishGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * tanh(softplus(self))."""
def aclnnMlaProlog(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMlaPrologGetWorkspaceSize(tokenX: _aclTensor, weightDq: _aclTensor, weightUqQr: _aclTensor, weightUk: _aclTensor, weightDkvKr: _aclTensor, rmsnormGammaCq: _aclTensor, rmsnormGammaCkv: _aclTensor, ropeSin: _aclTensor, ropeCos: _aclTensor, cacheIndex: _aclTensor, kvCacheRef: _aclTensor, krCacheRef: _aclTensor, dequantScaleXOptional: _aclTensor | None, dequantScaleWDqOptional: _aclTensor | None, dequantScaleWUqQrOptional: _aclTensor | None, dequantScaleWDkvKrOptional: _aclTensor | None, quantScaleCkvOptional: _aclTensor | None, quantScaleCkrOptional: _aclTensor | None, smoothScalesCqOptional: _aclTensor | None, rmsnormEpsilonCq: _Float, rmsnormEpsilonCkv: _Float, cacheModeOptional: _Text, queryOut: _aclTensor, queryRopeOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each token's queries for latent attention, and its row of each cache.

    A token whose index is negative is not cached. weightUqQr and the caches may be INT8.
    All weights but weightUk are in FRACTAL_NZ, for which torch_npu needs allow_internal_format."""
def aclnnMlaPrologV2WeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMlaPrologV2WeightNzGetWorkspaceSize(tokenX: _aclTensor, weightDq: _aclTensor, weightUqQr: _aclTensor, weightUk: _aclTensor, weightDkvKr: _aclTensor, rmsnormGammaCq: _aclTensor, rmsnormGammaCkv: _aclTensor, ropeSin: _aclTensor, ropeCos: _aclTensor, cacheIndex: _aclTensor, kvCacheRef: _aclTensor, krCacheRef: _aclTensor, dequantScaleXOptional: _aclTensor | None, dequantScaleWDqOptional: _aclTensor | None, dequantScaleWUqQrOptional: _aclTensor | None, dequantScaleWDkvKrOptional: _aclTensor | None, quantScaleCkvOptional: _aclTensor | None, quantScaleCkrOptional: _aclTensor | None, smoothScalesCqOptional: _aclTensor | None, rmsnormEpsilonCq: _Float, rmsnormEpsilonCkv: _Float, cacheModeOptional: _Text, queryOut: _aclTensor, queryRopeOut: _aclTensor, dequantScaleQNopeOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnMlaProlog, and tokenX may be INT8. With an INT8 kvCache, queryOut then is too."""
def aclnnMlaPrologV3WeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMlaPrologV3WeightNzGetWorkspaceSize(tokenX: _aclTensor, weightDq: _aclTensor, weightUqQr: _aclTensor, weightUk: _aclTensor, weightDkvKr: _aclTensor, rmsnormGammaCq: _aclTensor, rmsnormGammaCkv: _aclTensor, ropeSin: _aclTensor, ropeCos: _aclTensor, kvCacheRef: _aclTensor, krCacheRef: _aclTensor, cacheIndexOptional: _aclTensor | None, dequantScaleXOptional: _aclTensor | None, dequantScaleWDqOptional: _aclTensor | None, dequantScaleWUqQrOptional: _aclTensor | None, dequantScaleWDkvKrOptional: _aclTensor | None, quantScaleCkvOptional: _aclTensor | None, quantScaleCkrOptional: _aclTensor | None, smoothScalesCqOptional: _aclTensor | None, actualSeqLenOptional: _aclTensor | None, kNopeClipAlphaOptional: _aclTensor | None, rmsnormEpsilonCq: _Float, rmsnormEpsilonCkv: _Float, cacheModeOptional: _Text, weightQuantMode: _Int, kvCacheQuantMode: _Int, queryQuantMode: _Int, ckvkrRepoMode: _Int, quantScaleRepoMode: _Int, tileSize: _Int, qcQrScale: _Float, kcScale: _Float, queryOut: _aclTensor, queryRopeOut: _aclTensor, dequantScaleQNopeOutOptional: _aclTensor | None, queryNormOutOptional: _aclTensor | None, dequantScaleQNormOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V2, with more kinds of cache, a factor after each norm, and the normed query.

    Not emulated: weightQuantMode 3 to 5 (FP8 and HIFLOAT8 on the 950)."""
def aclnnMm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMmGetWorkspaceSize(self: _aclTensor, mat2: _aclTensor, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The product of two matrices. mat2 may be FRACTAL_NZ."""
def aclnnMoeComputeExpertTokens(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeComputeExpertTokensGetWorkspaceSize(sortedExperts: _aclTensor, numExperts: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Where each expert's rows end, from their sorted ids."""
def aclnnMoeDistributeCombine(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeDistributeCombineGetWorkspaceSize(expandX: _aclTensor, expertIds: _aclTensor, expandIdx: _aclTensor, epSendCounts: _aclTensor, expertScales: _aclTensor, tpSendCounts: _aclTensor | None, xActiveMask: _aclTensor | None, activationScale: _aclTensor | None, weightScale: _aclTensor | None, groupList: _aclTensor | None, expandScales: _aclTensor | None, groupEp: _Text, epWorldSize: _Int, epRankId: _Int, moeExpertNum: _Int, groupTp: _Text, tpWorldSize: _Int, tpRankId: _Int, expertShardType: _Int, sharedExpertNum: _Int, sharedExpertRankNum: _Int, globalBs: _Int, outDtype: _Int, commQuantMode: _Int, groupListType: _Int, x: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Return each row to its token, and sum those with expertScales. Shared experts have none.

    With commQuantMode 2 the rows travel in INT8. No effect here: outDtype and groupListType."""
def aclnnMoeDistributeCombineV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeDistributeCombineV2GetWorkspaceSize(expandX: _aclTensor, expertIds: _aclTensor, assistInfoForCombine: _aclTensor, epSendCounts: _aclTensor, expertScales: _aclTensor, tpSendCountsOptional: _aclTensor | None, xActiveMaskOptional: _aclTensor | None, activationScaleOptional: _aclTensor | None, weightScaleOptional: _aclTensor | None, groupListOptional: _aclTensor | None, expandScalesOptional: _aclTensor | None, sharedExpertXOptional: _aclTensor | None, groupEp: _Text, epWorldSize: _Int, epRankId: _Int, moeExpertNum: _Int, groupTp: _Text, tpWorldSize: _Int, tpRankId: _Int, expertShardType: _Int, sharedExpertNum: _Int, sharedExpertRankNum: _Int, globalBs: _Int, outDtype: _Int, commQuantMode: _Int, groupListType: _Int, commAlg: _Text, xOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnMoeDistributeCombine, with a mask, and a shared expert's result to add."""
def aclnnMoeDistributeCombineV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeDistributeCombineV3GetWorkspaceSize(expandX: _aclTensor, expertIds: _aclTensor, assistInfoForCombine: _aclTensor, epSendCounts: _aclTensor, expertScales: _aclTensor, tpSendCountsOptional: _aclTensor | None, xActiveMaskOptional: _aclTensor | None, activationScaleOptional: _aclTensor | None, weightScaleOptional: _aclTensor | None, groupListOptional: _aclTensor | None, expandScalesOptional: _aclTensor | None, sharedExpertXOptional: _aclTensor | None, elasticInfoOptional: _aclTensor | None, oriXOptional: _aclTensor | None, constExpertAlpha1Optional: _aclTensor | None, constExpertAlpha2Optional: _aclTensor | None, constExpertVOptional: _aclTensor | None, groupEp: _Text, epWorldSize: _Int, epRankId: _Int, moeExpertNum: _Int, groupTp: _Text, tpWorldSize: _Int, tpRankId: _Int, expertShardType: _Int, sharedExpertNum: _Int, sharedExpertRankNum: _Int, globalBs: _Int, outDtype: _Int, commQuantMode: _Int, groupListType: _Int, commAlg: _Text, zeroExpertNum: _Int, copyExpertNum: _Int, constExpertNum: _Int, xOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V2, with zero, copy and constant experts. Not emulated: ranks that have been removed."""
def aclnnMoeDistributeCombineV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeDistributeCombineV4GetWorkspaceSize(expandX: _aclTensor, expertIds: _aclTensor, assistInfoForCombine: _aclTensor, epSendCounts: _aclTensor, expertScales: _aclTensor, tpSendCountsOptional: _aclTensor | None, xActiveMaskOptional: _aclTensor | None, activationScaleOptional: _aclTensor | None, weightScaleOptional: _aclTensor | None, groupListOptional: _aclTensor | None, expandScalesOptional: _aclTensor | None, sharedExpertXOptional: _aclTensor | None, elasticInfoOptional: _aclTensor | None, oriXOptional: _aclTensor | None, constExpertAlpha1Optional: _aclTensor | None, constExpertAlpha2Optional: _aclTensor | None, constExpertVOptional: _aclTensor | None, performanceInfoOptional: _aclTensor | None, groupEp: _Text, epWorldSize: _Int, epRankId: _Int, moeExpertNum: _Int, groupTp: _Text, tpWorldSize: _Int, tpRankId: _Int, expertShardType: _Int, sharedExpertNum: _Int, sharedExpertRankNum: _Int, globalBs: _Int, outDtype: _Int, commQuantMode: _Int, groupListType: _Int, commAlg: _Text, zeroExpertNum: _Int, copyExpertNum: _Int, constExpertNum: _Int, xOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V3. No effect here: performanceInfo, to which hardware adds the time spent waiting."""
def aclnnMoeDistributeDispatch(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeDistributeDispatchGetWorkspaceSize(x: _aclTensor, expertIds: _aclTensor, scales: _aclTensor | None, xActiveMask: _aclTensor | None, expertScales: _aclTensor | None, groupEp: _Text, epWorldSize: _Int, epRankId: _Int, moeExpertNum: _Int, groupTp: _Text, tpWorldSize: _Int, tpRankId: _Int, expertShardType: _Int, sharedExpertNum: _Int, sharedExpertRankNum: _Int, quantMode: _Int, globalBs: _Int, expertTokenNumsType: _Int, expandX: _aclTensor, dynamicScales: _aclTensor | None, expandIdx: _aclTensor, expertTokenNums: _aclTensor, epRecvCounts: _aclTensor, tpRecvCounts: _aclTensor, expandScales: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Send each token to the ranks of its experts, as it is or in INT8 with a scale.

    A rank gets the rows in the order of its experts, then of the senders, then of their tokens."""
def aclnnMoeDistributeDispatchV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeDistributeDispatchV2GetWorkspaceSize(x: _aclTensor, expertIds: _aclTensor, scalesOptional: _aclTensor | None, xActiveMaskOptional: _aclTensor | None, expertScalesOptional: _aclTensor | None, groupEp: _Text, epWorldSize: _Int, epRankId: _Int, moeExpertNum: _Int, groupTp: _Text, tpWorldSize: _Int, tpRankId: _Int, expertShardType: _Int, sharedExpertNum: _Int, sharedExpertRankNum: _Int, quantMode: _Int, globalBs: _Int, expertTokenNumsType: _Int, commAlg: _Text, expandXOut: _aclTensor, dynamicScalesOut: _aclTensor | None, assistInfoForCombineOut: _aclTensor, expertTokenNumsOut: _aclTensor, epRecvCountsOut: _aclTensor, tpRecvCountsOut: _aclTensor, expandScalesOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnMoeDistributeDispatch, with a mask, several shared experts and wider limits."""
def aclnnMoeDistributeDispatchV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeDistributeDispatchV3GetWorkspaceSize(x: _aclTensor, expertIds: _aclTensor, scalesOptional: _aclTensor | None, xActiveMaskOptional: _aclTensor | None, expertScalesOptional: _aclTensor | None, elasticInfoOptional: _aclTensor | None, groupEp: _Text, epWorldSize: _Int, epRankId: _Int, moeExpertNum: _Int, groupTp: _Text, tpWorldSize: _Int, tpRankId: _Int, expertShardType: _Int, sharedExpertNum: _Int, sharedExpertRankNum: _Int, quantMode: _Int, globalBs: _Int, expertTokenNumsType: _Int, commAlg: _Text, zeroExpertNum: _Int, copyExpertNum: _Int, constExpertNum: _Int, expandXOut: _aclTensor, dynamicScalesOut: _aclTensor | None, assistInfoForCombineOut: _aclTensor, expertTokenNumsOut: _aclTensor, epRecvCountsOut: _aclTensor, tpRecvCountsOut: _aclTensor, expandScalesOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V2, with zero, copy and constant experts. Not emulated: ranks that have been removed."""
def aclnnMoeDistributeDispatchV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeDistributeDispatchV4GetWorkspaceSize(x: _aclTensor, expertIds: _aclTensor, scalesOptional: _aclTensor | None, xActiveMaskOptional: _aclTensor | None, expertScalesOptional: _aclTensor | None, elasticInfoOptional: _aclTensor | None, performanceInfoOptional: _aclTensor | None, groupEp: _Text, epWorldSize: _Int, epRankId: _Int, moeExpertNum: _Int, groupTp: _Text, tpWorldSize: _Int, tpRankId: _Int, expertShardType: _Int, sharedExpertNum: _Int, sharedExpertRankNum: _Int, quantMode: _Int, globalBs: _Int, expertTokenNumsType: _Int, commAlg: _Text, zeroExpertNum: _Int, copyExpertNum: _Int, constExpertNum: _Int, expandXOut: _aclTensor, dynamicScalesOut: _aclTensor | None, assistInfoForCombineOut: _aclTensor, expertTokenNumsOut: _aclTensor, epRecvCountsOut: _aclTensor, tpRecvCountsOut: _aclTensor, expandScalesOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V3. No effect here: performanceInfo, to which hardware adds the time spent waiting."""
def aclnnMoeFinalizeRouting(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeFinalizeRoutingGetWorkspaceSize(expandedX: _aclTensor, x1: _aclTensor, x2Optional: _aclTensor | None, bias: _aclTensor, scales: _aclTensor, expandedRowIdx: _aclTensor, expandedExpertIdx: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x1 + x2 + the sum over each token's choices of scale * (row + the expert's bias).

    expandedRowIdx has every token's first choice, then every second one, and so on."""
def aclnnMoeFinalizeRoutingV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeFinalizeRoutingV2GetWorkspaceSize(expandedX: _aclTensor, expandedRowIdx: _aclTensor, x1Optional: _aclTensor | None, x2Optional: _aclTensor | None, biasOptional: _aclTensor | None, scalesOptional: _aclTensor | None, expertIdxOptional: _aclTensor | None, dropPadMode: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnMoeFinalizeRouting. Without scales, each token has one choice.

    Modes 2 and 3 list the choices token by token. In modes 1 and 3 expandedX has an axis for
    the experts, and row -1 stands for zeros. The 310P has only mode 2, with rows and scales."""
def aclnnMoeFinalizeRoutingV2Grad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeFinalizeRoutingV2GradGetWorkspaceSize(gradY: _aclTensor, expandedRowIdx: _aclTensor, expandedXOptional: _aclTensor | None, scalesOptional: _aclTensor | None, expertIdxOptional: _aclTensor | None, biasOptional: _aclTensor | None, dropPadMode: _Int, activeNum: _Int, expertNum: _Int, expertCapacity: _Int, gradExpandedXOut: _aclTensor, gradScalesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnMoeFinalizeRoutingV2's rows and scales.

    The choices are listed token by token, so dropPadMode 0 and 1 are that operator's 2 and 3."""
def aclnnMoeGatingTopK(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeGatingTopKBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeGatingTopKBackwardGetWorkspaceSize(xNorm: _aclTensor, gradY: _aclTensor, expertIdx: _aclTensor, renorm: _Int, normType: _Int, routedScalingFactor: _Float, eps: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnMoeGatingTopK with sigmoid, from the scores that outFlag gives."""
def aclnnMoeGatingTopKGetWorkspaceSize(x: _aclTensor, biasOptional: _aclTensor | None, k: _Int, kGroup: _Int, groupCount: _Int, groupSelectMode: _Int, renorm: _Int, normType: _Int, outFlag: _Bool, routedScalingFactor: _Float, eps: _Float, yOut: _aclTensor, expertIdxOut: _aclTensor, outOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each token's k best experts from its kGroup best groups, by score plus bias.

    normType 0 scores by softmax, 1 by sigmoid, and 2 by the root of softplus. The weights are
    divided by their sum, for softmax only with renorm. outOut gets the scores only with outFlag."""
def aclnnMoeGatingTopKSoftmax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeGatingTopKSoftmaxGetWorkspaceSize(x: _aclTensor, finishedOptional: _aclTensor | None, k: _Int, yOut: _aclTensor, expertIdxOut: _aclTensor, rowIdxOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The k largest of each token's softmax, their experts, and rowIdx for aclnnMoeInitRouting.

    A finished token gets the number of experts in place of their ids."""
def aclnnMoeGatingTopKSoftmaxV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeGatingTopKSoftmaxV2GetWorkspaceSize(x: _aclTensor, finishedOptional: _aclTensor | None, k: _Int, renorm: _Int, outputSoftmaxResultFlag: _Bool, yOut: _aclTensor, expertIdxOut: _aclTensor, softmaxResultOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The k largest of each token's softmax or, with renorm, the softmax of its k largest."""
def aclnnMoeGatingTopKV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeGatingTopKV2GetWorkspaceSize(x: _aclTensor, biasOptional: _aclTensor | None, inputIdsOptional: _aclTensor | None, tid2eidOptional: _aclTensor | None, k: _Int, kGroup: _Int, groupCount: _Int, groupSelectMode: _Int, renorm: _Int, normType: _Int, outFlag: _Bool, routedScalingFactor: _Float, eps: _Float, yOut: _aclTensor, expertIdxOut: _aclTensor, outOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnMoeGatingTopK. Given both lists, the experts are tid2eid[inputIds]."""
def aclnnMoeInitRouting(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeInitRoutingGetWorkspaceSize(x: _aclTensor, rowIdx: _aclTensor, expertIdx: _aclTensor, activeNum: _Int, expandedXOut: _aclTensor, expandedRowIdxOut: _aclTensor, expandedExpertIdxOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Tokens in order of expert, the row of each number in rowIdx, and each row's expert.

    Only the first activeNum * k rows are written."""
def aclnnMoeInitRoutingQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeInitRoutingQuantGetWorkspaceSize(x: _aclTensor, rowIdx: _aclTensor, expertIdx: _aclTensor, activeNum: _Int, scale: _Float, offset: _Float, expandedXOut: _aclTensor, expandedRowIdxOut: _aclTensor, expandedExpertIdxOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnMoeInitRouting, with x * scale + offset computed in float16 and rounded to int8."""
def aclnnMoeInitRoutingQuantV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeInitRoutingQuantV2GetWorkspaceSize(x: _aclTensor, expertIdx: _aclTensor, scaleOptional: _aclTensor | None, offsetOptional: _aclTensor | None, activeNum: _Int, expertCapacity: _Int, expertNum: _Int, dropPadMode: _Int, expertTokensCountOrCumsumFlag: _Int, expertTokensBeforeCapacityFlag: _Bool, quantMode: _Int, expandedXOut: _aclTensor, expandedRowIdxOut: _aclTensor, expertTokensCountOrCumsumOutOptional: _aclTensor | None, expertTokensBeforeCapacityOutOptional: _aclTensor | None, dynamicQuantScaleOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnMoeInitRoutingV2, to int8.

    quantMode 0 computes x * scale + offset in float16. 1 gives each row its own scale, after
    smoothing by scaleOptional, which has one row or one for each expert."""
def aclnnMoeInitRoutingV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeInitRoutingV2GetWorkspaceSize(x: _aclTensor, expertIdx: _aclTensor, activeNumOptional: _Int, expertCapacityOptional: _Int, expertNumOptional: _Int, dropPadModeOptional: _Int, expertTokensCountOrCumsumFlagOptional: _Int, expertTokensBeforeCapacityFlagOptional: _Bool, expandedXOut: _aclTensor, expandedRowIdxOut: _aclTensor, expertTokensCountOrCumsumOutOptional: _aclTensor | None, expertTokensBeforeCapacityOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Tokens in order of expert, the row of each choice, and the experts' totals.

    The choices are listed token by token, which is aclnnMoeFinalizeRoutingV2's mode 2 or 3.
    With dropPadMode 1 each expert gets expertCapacity rows, and a dropped choice has row -1."""
def aclnnMoeInitRoutingV2Grad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeInitRoutingV2GradGetWorkspaceSize(gradExpandedX: _aclTensor, expandedRowIdx: _aclTensor, topK: _Int, dropPadMode: _Int, activeNum: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnMoeInitRoutingV2: the sum of each token's topK rows."""
def aclnnMoeInitRoutingV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeInitRoutingV3GetWorkspaceSize(x: _aclTensor, expertIdx: _aclTensor, scaleOptional: _aclTensor | None, offsetOptional: _aclTensor | None, activeNum: _Int, expertCapacity: _Int, expertNum: _Int, dropPadMode: _Int, expertTokensNumType: _Int, expertTokensNumFlag: _Bool, quantMode: _Int, activeExpertRangeOptional: _aclIntArray | None, rowIdxType: _Int, expandedXOut: _aclTensor, expandedRowIdxOut: _aclTensor, expertTokensCountOrCumsumOut: _aclTensor, expandedScaleOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnMoeInitRoutingQuantV2, for a range of experts. quantMode -1 keeps the type.

    A choice of another expert has row -1, and the rows after the last choice are not written.
    rowIdxType 1 gives the choice in each row instead. The totals are running (type 0), counts (1),
    or pairs of id and count (2).

    Not emulated: the 950's FP8, FP4 and INT4 types, which are quantMode 2 and over."""
def aclnnMoeReRouting(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeReRoutingGetWorkspaceSize(tokens: _aclTensor, expertTokenNumPerRank: _aclTensor, perTokenScalesOptional: _aclTensor | None, expertTokenNumType: _Int, idxType: _Int, permuteTokensOut: _aclTensor, permutePerTokenScalesOut: _aclTensor, permuteTokenIdxOut: _aclTensor, expertTokenNumOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Tokens that came rank by rank, in order of expert, with each row's source and the counts.

    On the 950, idxType 1 gives each token's row instead. Not emulated: its FP8 and FP4 types."""
def aclnnMoeTokenPermute(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeTokenPermuteGetWorkspaceSize(tokens: _aclTensor, indices: _aclTensor, numOutTokens: _Int, paddedMode: _Bool, permuteTokensOut: _aclTensor, sortedIndicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Tokens in order of expert, and the row of each choice.

    A positive numOutTokens keeps that many rows, and a negative one cuts off that many."""
def aclnnMoeTokenPermuteGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeTokenPermuteGradGetWorkspaceSize(permutedOutputGrad: _aclTensor, sortedIndices: _aclTensor, numTopk: _Int, paddedMode: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnMoeTokenPermute: the sum of each token's numTopk rows."""
def aclnnMoeTokenPermuteWithRoutingMap(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeTokenPermuteWithRoutingMapGetWorkspaceSize(tokens: _aclTensor, routingMap: _aclTensor, probsOptional: _aclTensor | None, numOutTokens: _Int, dropAndPad: _Bool, permuteTokensOut: _aclTensor, permuteProbsOutOptional: _aclTensor | None, sortedIndicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Tokens and their probs in order of expert. Each token must have as many experts.

    sortedIndicesOut has the row of each choice. With dropAndPad, each expert gets as many rows,
    and it has the token in each row."""
def aclnnMoeTokenPermuteWithRoutingMapGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeTokenPermuteWithRoutingMapGradGetWorkspaceSize(permutedTokenOutputGrad: _aclTensor, permutedProbsOutputGradOptional: _aclTensor | None, sortedIndices: _aclTensor, routingMapOptional: _aclTensor | None, numExperts: _Int, tokensNum: _Int, dropAndPad: _Bool, tokensGradOut: _aclTensor, probsGradOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnMoeTokenPermuteWithRoutingMap's tokens and probs."""
def aclnnMoeTokenUnpermute(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeTokenUnpermuteGetWorkspaceSize(permutedTokens: _aclTensor, sortedIndices: _aclTensor, probsOptional: _aclTensor | None, paddedMode: _Bool, restoreShapeOptional: _aclIntArray | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum over each token's choices of prob * row. Without probs, each has one choice.

    A row that was cut off counts as zeros. Before the 950, a row whose prob is 0 is not read."""
def aclnnMoeTokenUnpermuteGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeTokenUnpermuteGradGetWorkspaceSize(permuteTokens: _aclTensor | None, unpermutedTokensGrad: _aclTensor, sortedIndices: _aclTensor, probsOptional: _aclTensor | None, paddedMode: _Bool, restoreShapeOptional: _aclIntArray | None, permutedTokensGradOut: _aclTensor, probsGradOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnMoeTokenUnpermute's rows and probs.

    Before the 950, permuteTokens may be NULL if probs is."""
def aclnnMoeTokenUnpermuteWithRoutingMap(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeTokenUnpermuteWithRoutingMapGetWorkspaceSize(permutedTokens: _aclTensor, sortedIndices: _aclTensor, routingMapOptional: _aclTensor | None, probsOptional: _aclTensor | None, paddedMode: _Bool, restoreShapeOptional: _aclIntArray | None, unpermutedTokens: _aclTensor, outIndex: _aclTensor | None, permuteTokenId: _aclTensor | None, permuteProbs: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each token's sum of prob * row, and the probs that were used.

    Only with paddedMode, outIndex gets the rows in order of token, and permuteTokenId their tokens."""
def aclnnMoeTokenUnpermuteWithRoutingMapGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMoeTokenUnpermuteWithRoutingMapGradGetWorkspaceSize(unpermutedTokensGrad: _aclTensor, outIndex: _aclTensor, permuteTokenId: _aclTensor, routingMapOptional: _aclTensor | None, permutedTokensOptional: _aclTensor | None, probsOptional: _aclTensor | None, dropAndPad: _Bool, restoreShapeOptional: _aclIntArray | None, permutedTokensGradOut: _aclTensor, probsGradOutOptional: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnMoeTokenUnpermuteWithRoutingMap's rows and probs.

    Without dropAndPad, outIndex is that operator's sortedIndices, and permuteTokenId is not read."""
def aclnnMseLoss(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMseLossBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMseLossBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, target: _aclTensor, reduction: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnMseLoss for self."""
def aclnnMseLossGetWorkspaceSize(self: _aclTensor, target: _aclTensor, reduction: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The squares of self - target."""
def aclnnMseLossOut(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMseLossOutGetWorkspaceSize(self: _aclTensor, target: _aclTensor, reduction: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The squares of self - target, reduced along the first axis only."""
def aclnnMul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMulGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * other, with broadcasting."""
def aclnnMuls(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMulsGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * other, for a scalar."""
def aclnnMultiScaleDeformableAttentionGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMultiScaleDeformableAttentionGradGetWorkspaceSize(value: _aclTensor, spatialShape: _aclTensor, levelStartIndex: _aclTensor, location: _aclTensor, attnWeight: _aclTensor, gradOutput: _aclTensor, gradValue: _aclTensor, gradLocation: _aclTensor, gradAttnWeight: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnMultiScaleDeformableAttnFunction's value, location and weights."""
def aclnnMultiScaleDeformableAttnFunction(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMultiScaleDeformableAttnFunctionGetWorkspaceSize(value: _aclTensor, spatialShape: _aclTensor, levelStartIndex: _aclTensor, location: _aclTensor, attnWeight: _aclTensor, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The weighted sum of bilinear samples of value. A location is (x, y), from 0 to 1."""
def aclnnMultilabelMarginLoss(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMultilabelMarginLossGetWorkspaceSize(self: _aclTensor, target: _aclTensor, reduction: _Int, out: _aclTensor, isTarget: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hinge loss of each class that target lists before its first -1, against each other."""
def aclnnMultinomial(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMultinomialGetWorkspaceSize(self: _aclTensor, numsamples: _Int, replacement: _Bool, seed: _Int, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Positions on the last axis, drawn in proportion to the weights in self.

    With replacement and over 5000 weights, the newer chips use one set of random numbers for all
    rows, so rows with equal weights get equal positions."""
def aclnnMultinomialTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMultinomialTensorGetWorkspaceSize(self: _aclTensor, numsamples: _Int, replacement: _Bool, seedTensor: _aclTensor, offsetTensor: _aclTensor, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Positions drawn by weight, with the seed and part of the offset on the device.

    It draws as aclnnMultinomial does. Without replacement and over 5000 weights, the 950 sorts
    each row's positions."""
def aclnnMv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnMvGetWorkspaceSize(self: _aclTensor, vec: _aclTensor, out: _aclTensor, cubeMathType: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The product of a matrix and a vector."""
def aclnnNLLLoss(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNLLLoss2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNLLLoss2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNLLLoss2dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, target: _aclTensor, weight: _aclTensor, reduction: _Int, ignoreIndex: _Int, totalWeight: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnNLLLoss2d. totalWeight is read only for the mean."""
def aclnnNLLLoss2dGetWorkspaceSize(self: _aclTensor, target: _aclTensor, weight: _aclTensor, reduction: _Int, ignoreIndex: _Int, out: _aclTensor, totalWeightOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnNLLLoss, for each pixel of (N, C, H, W) scores."""
def aclnnNLLLossBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNLLLossBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, target: _aclTensor, weight: _aclTensor, reduction: _Int, ignoreIndex: _Int, totalWeight: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnNLLLoss. totalWeight is read only for the mean."""
def aclnnNLLLossGetWorkspaceSize(self: _aclTensor, target: _aclTensor, weight: _aclTensor, reduction: _Int, ignoreIndex: _Int, out: _aclTensor, totalWeightOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Minus each row's weighted score for its target. Only reducing writes totalWeightOut."""
def aclnnNanMedian(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNanMedianDim(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNanMedianDimGetWorkspaceSize(self: _aclTensor, dim: _Int, keepDim: _Bool, valuesOut: _aclTensor, indicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The median along dim of what is not NaN, the lower of two, and its place."""
def aclnnNanMedianGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The median of the elements that are not NaN, the lower of two."""
def aclnnNanToNum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNanToNumGetWorkspaceSize(self: _aclTensor, nan: _Float, posinf: _Float, neginf: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Replace NaN and the two infinities with these values."""
def aclnnNeScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNeScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self != other), once the scalar is rounded to a floating self's type."""
def aclnnNeTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNeTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = (self != other), with broadcasting."""
def aclnnNeg(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNegGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = -self."""
def aclnnNonzero(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNonzeroGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The places of the elements that are not zero, one a row."""
def aclnnNonzeroV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNonzeroV2GetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The places of the elements that are not zero, one a column."""
def aclnnNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNormGetWorkspaceSize(self: _aclTensor, pScalar: _aclScalar, dim: _aclIntArray, keepdim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The p-norm. A p of 0 counts what is not zero, and an infinite one gives an extreme size."""
def aclnnNormalFloatFloat(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNormalFloatFloatGetWorkspaceSize(mean: _Float, std: _Float, seed: _Int, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Normal values with one mean and one standard deviation."""
def aclnnNormalFloatTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNormalFloatTensorGetWorkspaceSize(mean: _Float, std: _aclTensor, seed: _Int, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Normal values, each with its own standard deviation."""
def aclnnNormalTensorFloat(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNormalTensorFloatGetWorkspaceSize(mean: _aclTensor, std: _Float, seed: _Int, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Normal values about the means, which broadcast to out."""
def aclnnNormalTensorTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNormalTensorTensorGetWorkspaceSize(mean: _aclTensor, std: _aclTensor, seed: _Int, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Normal values with these means and standard deviations, which broadcast together."""
def aclnnNpuFormatCast(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNpuFormatCastCalculateSizeAndFormat(srcTensor: _aclTensor | None, dstFormat: _Int, additionalDtype: _Int) -> tuple[list[int] | MaybeNone, int | MaybeNone, int | MaybeNone, Status]:
    """The storage shape, which the caller releases with delete[], and the format of a cast.

    A block holds 32 bytes of additionalDtype, which is -1 for the tensor's own type.
    Not emulated: FP4."""
def aclnnNpuFormatCastGetWorkspaceSize(srcTensor: _aclTensor, dstTensor: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Convert between a plain format and a tiled one, which gets zeros for padding.

    A tiled dstTensor takes srcTensor's view shape. Not emulated: FP4, and two plain formats on
    the 950."""
def aclnnNsaCompress(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNsaCompressAttention(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNsaCompressAttentionGetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, attenMaskOptional: _aclTensor | None, topkMaskOptional: _aclTensor | None, actualSeqQLenOptional: _aclIntArray | None, actualCmpSeqKvLenOptional: _aclIntArray | None, actualSelSeqKvLenOptional: _aclIntArray | None, scaleValue: _Float, headNum: _Int, inputLayout: _Text, sparseMode: _Int, compressBlockSize: _Int, compressStride: _Int, selectBlockSize: _Int, selectBlockCount: _Int, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, attentionOutOut: _aclTensor, topkIndicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Attention over compressed keys, and the blocks on which each group of heads weighs most.

    A block that topkMask marks ranks first. Within each sequence, softmaxMax and softmaxSum are
    stored head by head, although their shapes put the tokens first."""
def aclnnNsaCompressAttentionInfer(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNsaCompressAttentionInferGetMaxWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, attentionMaskOptional: _aclTensor | None, blockTableOptional: _aclTensor, actualQSeqLenOptional: _aclIntArray | None, actualCmpKvSeqLenOptional: _aclIntArray, actualSelKvSeqLenOptional: _aclIntArray | None, topKMaskOptional: _aclTensor | None, numHeads: _Int, numKeyValueHeads: _Int, selectBlockSize: _Int, selectBlockCount: _Int, compressBlockSize: _Int, compressBlockStride: _Int, scaleValue: _Float, layoutOptional: _Text, pageBlockSize: _Int, sparseMode: _Int, output: _aclTensor, topKOutput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The most workspace that any lengths need. The executor is only to be destroyed."""
def aclnnNsaCompressAttentionInferGetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, attentionMaskOptional: _aclTensor | None, blockTableOptional: _aclTensor, actualQSeqLenOptional: _aclIntArray | None, actualCmpKvSeqLenOptional: _aclIntArray, actualSelKvSeqLenOptional: _aclIntArray | None, topKMaskOptional: _aclTensor | None, numHeads: _Int, numKeyValueHeads: _Int, selectBlockSize: _Int, selectBlockCount: _Int, compressBlockSize: _Int, compressBlockStride: _Int, scaleValue: _Float, layoutOptional: _Text, pageBlockSize: _Int, sparseMode: _Int, output: _aclTensor, topKOutput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnNsaCompressAttention, over pages. The first block and the last two rank first.

    No mask is read. An attentionMask only makes a sequence's several queries causal."""
def aclnnNsaCompressGetWorkspaceSize(input: _aclTensor, weight: _aclTensor, actSeqLenOptional: _aclIntArray | None, layoutOptional: _Text, compressBlockSize: _Int, compressStride: _Int, actSeqLenType: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The weighted sum of each whole window of tokens in each sequence."""
def aclnnNsaCompressGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNsaCompressGradGetWorkspaceSize(outputGrad: _aclTensor, input: _aclTensor, weight: _aclTensor, actSeqLenOptionalOptional: _aclIntArray | None, compressBlockSize: _Int, compressStride: _Int, actSeqLenType: _Int, layoutOptionalOptional: _Text, inputGradOut: _aclTensor, weightGradOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnNsaCompress's input and weight."""
def aclnnNsaCompressWithCache(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNsaCompressWithCacheGetWorkspaceSize(input: _aclTensor, weight: _aclTensor, slotMapping: _aclTensor, actSeqLenOptional: _aclIntArray | None, blockTableOptional: _aclTensor | None, layoutOptional: _Text, compressBlockSize: _Int, compressStride: _Int, actSeqLenType: _Int, pageBlockSize: _Int, outputCache: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Where a sequence's last token completes a window, compress that window into its slot.

    The vendor's kernel reads only pages, so it needs the lengths and the block table."""
def aclnnNsaSelectedAttention(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNsaSelectedAttentionGetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, topkIndices: _aclTensor, attenMaskOptional: _aclTensor | None, actualSeqQLenOptional: _aclIntArray, actualSeqKvLenOptional: _aclIntArray, scaleValue: _Float, headNum: _Int, inputLayout: _Text, sparseMode: _Int, selectedBlockSize: _Int, selectedBlockCount: _Int, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor, attentionOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Attention over the blocks that topkIndices names for each query and each of key's heads.

    It is causal if sparseMode is 2 and there is a mask. The mask's values are not read."""
def aclnnNsaSelectedAttentionGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNsaSelectedAttentionGradGetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, attentionOut: _aclTensor, attentionOutGrad: _aclTensor, softmaxMax: _aclTensor, softmaxSum: _aclTensor, topkIndices: _aclTensor, actualSeqQLenOptional: _aclIntArray | None, actualSeqKvLenOptional: _aclIntArray | None, attenMaskOptional: _aclTensor | None, scaleValue: _Float, selectedBlockSize: _Int, selectedBlockCount: _Int, headNum: _Int, inputLayout: _Text, sparseMode: _Int, dqOut: _aclTensor, dkOut: _aclTensor, dvOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnNsaSelectedAttention. sparseMode 2 is causal even with no mask."""
def aclnnNsaSelectedAttentionInfer(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnNsaSelectedAttentionInferGetMaxWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, topkIndices: _aclTensor, attenMaskOptional: _aclTensor | None, blockTableOptional: _aclTensor, actualQSeqLenOptional: _aclIntArray, actualKvSeqLenOptional: _aclIntArray, layoutOptional: _Text, numHeads: _Int, numKeyValueHeads: _Int, selectBlockSize: _Int, selectBlockCount: _Int, pageBlockSize: _Int, scaleValue: _Float, sparseMode: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The most workspace that any lengths need. The executor is only to be destroyed."""
def aclnnNsaSelectedAttentionInferGetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, topkIndices: _aclTensor, attenMaskOptional: _aclTensor | None, blockTableOptional: _aclTensor, actualQSeqLenOptional: _aclIntArray, actualKvSeqLenOptional: _aclIntArray, layoutOptional: _Text, numHeads: _Int, numKeyValueHeads: _Int, selectBlockSize: _Int, selectBlockCount: _Int, pageBlockSize: _Int, scaleValue: _Float, sparseMode: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Causal attention of each sequence's last tokens over chosen blocks of its pages.

    An index of -1 chooses nothing."""
def aclnnOneHot(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnOneHotGetWorkspaceSize(self: _aclTensor, numClasses: _Int, onValue: _aclTensor, offValue: _aclTensor, axis: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Along a new axis, onValue at the place that self names, if there is one, else offValue."""
def aclnnPdist(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPdistGetWorkspaceSize(self: _aclTensor, p: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """From each row to each later row."""
def aclnnPermute(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPermuteGetWorkspaceSize(self: _aclTensor, dims: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self with its axes in the order dims."""
def aclnnPolar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPolarGetWorkspaceSize(input: _aclTensor, angle: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The complex numbers with these magnitudes and angles."""
def aclnnPowScalarTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPowScalarTensorGetWorkspaceSize(self: _aclScalar, exponent: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self ** exponent, for a scalar base."""
def aclnnPowTensorScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPowTensorScalarGetWorkspaceSize(self: _aclTensor, exponent: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self ** exponent, for a scalar exponent."""
def aclnnPowTensorTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPowTensorTensorGetWorkspaceSize(self: _aclTensor, exponent: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self ** exponent, with broadcasting."""
def aclnnPrelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPreluBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPreluBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, weight: _aclTensor, gradInput: _aclTensor, gradWeight: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnPrelu's input and of its slopes."""
def aclnnPreluGetWorkspaceSize(self: _aclTensor, weight: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A leaky ReLU whose slope is in weight: one for all, or one for each channel on axis 1."""
def aclnnProd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnProdDim(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnProdDimGetWorkspaceSize(self: _aclTensor, dim: _Int, keepDim: _Bool, dtype: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The product along dim, of elements converted to dtype."""
def aclnnProdGetWorkspaceSize(self: _aclTensor, dtype: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The product of all elements, converted to dtype."""
def aclnnPromptFlashAttention(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPromptFlashAttentionGetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, pseShift: _aclTensor | None, attenMask: _aclTensor | None, actualSeqLengths: _aclIntArray | None, numHeads: _Int, scaleValue: _Float, preTokens: _Int, nextTokens: _Int, inputLayout: _Text, numKeyValueHeads: _Int, attentionOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V2, with no sparse modes and no quantisation."""
def aclnnPromptFlashAttentionV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPromptFlashAttentionV2GetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, pseShift: _aclTensor | None, attenMask: _aclTensor | None, actualSeqLengths: _aclIntArray | None, actualSeqLengthsKv: _aclIntArray | None, deqScale1: _aclTensor | None, quantScale1: _aclTensor | None, deqScale2: _aclTensor | None, quantScale2: _aclTensor | None, quantOffset2: _aclTensor | None, numHeads: _Int, scaleValue: _Float, preTokens: _Int, nextTokens: _Int, inputLayout: _Text, numKeyValueHeads: _Int, sparseMode: _Int, attentionOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V3, but it ignores pseShift. Not emulated: INT8 queries."""
def aclnnPromptFlashAttentionV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnPromptFlashAttentionV3GetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, pseShift: _aclTensor | None, attenMask: _aclTensor | None, actualSeqLengths: _aclIntArray | None, actualSeqLengthsKv: _aclIntArray | None, deqScale1: _aclTensor | None, quantScale1: _aclTensor | None, deqScale2: _aclTensor | None, quantScale2: _aclTensor | None, quantOffset2: _aclTensor | None, numHeads: _Int, scaleValue: _Float, preTokens: _Int, nextTokens: _Int, inputLayout: _Text, numKeyValueHeads: _Int, sparseMode: _Int, innerPrecise: _Int, attentionOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """softmax(scale * query @ key^T + pseShift) @ value, for the queries of a whole prompt.

    Not emulated: INT8 queries."""
def aclnnQr(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQrGetWorkspaceSize(self: _aclTensor, some: _Bool, Q: _aclTensor, R: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Factor self into an orthonormal Q and an upper triangular R. Unless some, Q is square."""
def aclnnQuantConvolution(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantConvolutionGetWorkspaceSize(input: _aclTensor, weight: _aclTensor, bias: _aclTensor | None, scale: _aclTensor, offset: _aclTensor | None, stride: _aclIntArray, padding: _aclIntArray, dilation: _aclIntArray, transposed: _Bool, outputPadding: _aclIntArray | None, groups: _Int, offsetx: _Int, roundMode: _Text, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The convolution times each channel's scale, plus its bias. An INT32 bias is added first.

    Only the 950 has groups and two dimensions. offset, transposed and outputPadding are reserved.

    Not emulated: the 950's 8-bit floats, and its offsetx."""
def aclnnQuantGroupedMatmulDequant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantGroupedMatmulDequantGetWorkspaceSize(x: _aclTensor, weight: _aclTensor, weightScale: _aclTensor, groupList: _aclTensor, biasOptional: _aclTensor | None, xScaleOptional: _aclTensor | None, xOffsetOptional: _aclTensor | None, smoothScaleOptional: _aclTensor | None, xQuantMode: _Text, transposeWeight: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnQuantMatmulDequant, with a weight for each group. The list has the groups' ends."""
def aclnnQuantMatmulAllReduce(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantMatmulAllReduceGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, bias: _aclTensor | None, x3: _aclTensor | None, dequantScale: _aclTensor, group: _Text, reduceOp: _Text, commTurn: _Int, streamMode: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum over all ranks of (x1 @ x2 + bias) * dequantScale + x3."""
def aclnnQuantMatmulAllReduceV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantMatmulAllReduceV2GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, biasOptional: _aclTensor | None, x3Optional: _aclTensor | None, dequantScale: _aclTensor, pertokenScaleOptional: _aclTensor | None, group: _Text, reduceOp: _Text, commTurn: _Int, streamMode: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnQuantMatmulAllReduce, with a scale for each row too."""
def aclnnQuantMatmulAllReduceV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantMatmulAllReduceV3GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, biasOptional: _aclTensor | None, x3Optional: _aclTensor | None, dequantScale: _aclTensor, pertokenScaleOptional: _aclTensor | None, commQuantScale1Optional: _aclTensor | None, commQuantScale2Optional: _aclTensor | None, group: _Text, reduceOp: _Text, commTurn: _Int, streamMode: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V2. With the two scales, which all ranks must share, the ranks exchange INT8."""
def aclnnQuantMatmulAllReduceV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantMatmulAllReduceV4GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, biasOptional: _aclTensor | None, x3Optional: _aclTensor | None, x1ScaleOptional: _aclTensor | None, x2Scale: _aclTensor, commQuantScale1Optional: _aclTensor | None, commQuantScale2Optional: _aclTensor | None, group: _Text, reduceOp: _Text, commTurn: _Int, streamMode: _Int, groupSize: _Int, commQuantMode: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As V3. Not emulated: FP8 and FP4 factors, and commQuantMode 1."""
def aclnnQuantMatmulDequant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantMatmulDequantGetWorkspaceSize(x: _aclTensor, weight: _aclTensor, weightScale: _aclTensor, biasOptional: _aclTensor | None, xScaleOptional: _aclTensor | None, xOffsetOptional: _aclTensor | None, smoothScaleOptional: _aclTensor | None, xQuantMode: _Text, transposeWeight: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Quantise x * smoothScale to INT8, multiply by the transposed weight, and scale the sums.

    With no xScale, each row gets its own. An INT64 weightScale already holds xScale."""
def aclnnQuantMatmulReduceSumWeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantMatmulReduceSumWeightNzGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, x1Scale: _aclTensor, x2Scale: _aclTensor, yScale: _aclTensor | None, x1Offset: _aclTensor | None, x2Offset: _aclTensor | None, yOffset: _aclTensor | None, bias: _aclTensor | None, transposeX1: _Bool, transposeX2: _Bool, groupSize: _Int, dims: _aclIntArray, keepDims: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum over the batch of x1 @ x2 * x1Scale * x2Scale, where x2 is FRACTAL_NZ."""
def aclnnQuantMatmulV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantMatmulV3GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, scale: _aclTensor, offset: _aclTensor | None, bias: _aclTensor | None, transposeX1: _Bool, transposeX2: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """(x1 @ x2 + bias) * scale + offset, with one scale or one for each column."""
def aclnnQuantMatmulV4(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantMatmulV4GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, scale: _aclTensor, offset: _aclTensor | None, pertokenScaleOptional: _aclTensor | None, bias: _aclTensor | None, transposeX1: _Bool, transposeX2: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnQuantMatmulV3, with a scale for each of x1's rows. A real bias is added last."""
def aclnnQuantMatmulV5(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantMatmulV5GetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, x1Scale: _aclTensor | None, x2Scale: _aclTensor, yScale: _aclTensor | None, x1Offset: _aclTensor | None, x2Offset: _aclTensor | None, yOffset: _aclTensor | None, bias: _aclTensor | None, transposeX1: _Bool, transposeX2: _Bool, groupSize: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnQuantMatmulV4, and with scales for groups and blocks, or INT8 by INT4."""
def aclnnQuantMatmulWeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantMatmulWeightNzGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, x1Scale: _aclTensor | None, x2Scale: _aclTensor, yScale: _aclTensor | None, x1Offset: _aclTensor | None, x2Offset: _aclTensor | None, yOffset: _aclTensor | None, bias: _aclTensor | None, transposeX1: _Bool, transposeX2: _Bool, groupSize: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnQuantMatmulV5, where x2 holds FRACTAL_NZ tiles. Only the 950 tests its format."""
def aclnnQuantize(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnQuantizeGetWorkspaceSize(x: _aclTensor, scales: _aclTensor, zeroPoints: _aclTensor | None, dtype: aclDataType | _Int, axis: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x / scales + zeroPoints, rounded to dtype, for the whole tensor or along an axis.

    Not emulated: HIFLOAT8."""
def aclnnRReluWithNoise(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRReluWithNoiseGetWorkspaceSize(self: _aclTensor, noise: _aclTensor, lower: _aclScalar, upper: _aclScalar, training: _Bool, seed: _Int, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Negative elements times a slope: a random one in training, and else the bounds' mean.

    In training noise gets each element's factor, which is 1 from 0 up. PyTorch draws one at 0 too."""
def aclnnRandperm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRandpermGetWorkspaceSize(n: _Int, seed: _Int, offset: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The integers below n, in a random order."""
def aclnnRange(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRangeGetWorkspaceSize(start: _aclScalar, end: _aclScalar, step: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """start, start + step and so on, up to end itself if out has room for it."""
def aclnnReal(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRealGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The real part."""
def aclnnReciprocal(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReciprocalGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = 1 / self."""
def aclnnRecurrentGatedDeltaRule(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRecurrentGatedDeltaRuleGetWorkspaceSize(query: _aclTensor, key: _aclTensor, value: _aclTensor, beta: _aclTensor, stateRef: _aclTensor, actualSeqLengths: _aclTensor, ssmStateIndices: _aclTensor, g: _aclTensor | None, gk: _aclTensor | None, numAcceptedTokens: _aclTensor | None, scaleValue: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """For each token: S *= exp(g + gk), S += beta * (value - S @ key) key^T, out = S @ query.

    The query is scaled first, and each token's S goes in its slot. A sequence has at most 8 tokens,
    and starts from the slot of its first, or of the last that numAcceptedTokens counts."""
def aclnnReduceLogSum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReduceLogSumGetWorkspaceSize(data: _aclTensor, axes: _aclIntArray, keepDims: _Bool, noopWithEmptyAxes: _Bool, reduce: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The logarithm of the sum. It is 0 for no elements, and a no-op takes no logarithm."""
def aclnnReduceNansum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReduceNansumGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray, keepDim: _Bool, dtype: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum of the elements that are not NaN, converted to dtype. A scalar is only copied."""
def aclnnReduceSum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReduceSumGetWorkspaceSize(self: _aclTensor, dims: _aclIntArray, keepDims: _Bool, dtype: aclDataType | _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum, of elements converted to dtype."""
def aclnnReflectionPad1d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReflectionPad1dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReflectionPad1dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, padding: _aclIntArray, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnReflectionPad1d."""
def aclnnReflectionPad1dGetWorkspaceSize(self: _aclTensor, padding: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The last axis of self, padded with its mirror image, less the edge itself."""
def aclnnReflectionPad2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReflectionPad2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReflectionPad2dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, padding: _aclIntArray, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnReflectionPad2d."""
def aclnnReflectionPad2dGetWorkspaceSize(self: _aclTensor, padding: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The last two axes of self, padded with its mirror image, less the edge itself."""
def aclnnReflectionPad3d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReflectionPad3dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReflectionPad3dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, padding: _aclIntArray, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnReflectionPad3d."""
def aclnnReflectionPad3dGetWorkspaceSize(self: _aclTensor, padding: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The last three axes of self, padded with its mirror image, less the edge itself."""
def aclnnRelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReluGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = max(self, 0)."""
def aclnnRemainderScalarTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRemainderScalarTensorGetWorkspaceSize(self: _aclScalar, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """What is left of self / other for a scalar self. Before the 950, in out's type."""
def aclnnRemainderTensorScalar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRemainderTensorScalarGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """What is left of self / other for a scalar, with other's sign."""
def aclnnRemainderTensorTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRemainderTensorTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """What is left of self / other, with other's sign. An integer over 0 is left as it is."""
def aclnnRenorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRenormGetWorkspaceSize(self: _aclTensor, p: _aclScalar, dim: _Int, maxNorm: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Scale down each slice along dim whose p-norm exceeds maxNorm, to that norm.

    On the 950 one NaN spreads over its slice."""
def aclnnRepeat(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRepeatGetWorkspaceSize(self: _aclTensor, repeats: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, tiled this many times along each axis. Further axes go in front."""
def aclnnRepeatInterleave(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRepeatInterleaveGetWorkspaceSize(self: _aclTensor, repeats: _aclTensor, outputSize: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each element of the flattened self, as many times as repeats has for it, or for all."""
def aclnnRepeatInterleaveGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRepeatInterleaveGradGetWorkspaceSize(yGrad: _aclTensor, repeats: _aclTensor, axis: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum of each run of repeats[i] slices along the axis. out may have any shape."""
def aclnnRepeatInterleaveInt(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRepeatInterleaveIntGetWorkspaceSize(self: _aclTensor, repeats: _Int, outputSize: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each element of the flattened self, repeats times."""
def aclnnRepeatInterleaveIntWithDim(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRepeatInterleaveIntWithDimGetWorkspaceSize(self: _aclTensor, repeats: _Int, dim: _Int, outputSize: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each slice along dim, repeats times."""
def aclnnRepeatInterleaveTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRepeatInterleaveTensorGetWorkspaceSize(repeats: _aclTensor, outputSize: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each place i of repeats, repeats[i] times."""
def aclnnRepeatInterleaveWithDim(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRepeatInterleaveWithDimGetWorkspaceSize(self: _aclTensor, repeats: _aclTensor, dim: _Int, outputSize: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each slice along dim, as many times as repeats has for it, or for all."""
def aclnnReplicationPad1d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReplicationPad1dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReplicationPad1dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, padding: _aclIntArray, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnReplicationPad1d."""
def aclnnReplicationPad1dGetWorkspaceSize(self: _aclTensor, padding: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The last axis of self, padded with copies of the edge."""
def aclnnReplicationPad2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReplicationPad2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReplicationPad2dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, padding: _aclIntArray, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnReplicationPad2d."""
def aclnnReplicationPad2dGetWorkspaceSize(self: _aclTensor, padding: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The last two axes of self, padded with copies of the edge."""
def aclnnReplicationPad3d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReplicationPad3dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnReplicationPad3dBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, padding: _aclIntArray, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnReplicationPad3d."""
def aclnnReplicationPad3dGetWorkspaceSize(self: _aclTensor, padding: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The last three axes of self, padded with copies of the edge."""
def aclnnResize(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnResizeGetWorkspaceSize(self: _aclTensor, scales: _aclFloatArray, mode: _Text, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """An image resized by a scale for each axis, in the mode \"nearest\" or \"bilinear\"."""
def aclnnRightShift(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRightShiftGetWorkspaceSize(input: _aclTensor, shiftBits: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = input >> shiftBits, with broadcasting. A count is clamped to the type's bits."""
def aclnnRingAttentionUpdate(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRingAttentionUpdateGetWorkspaceSize(prevAttnOut: _aclTensor, prevSoftmaxMax: _aclTensor, prevSoftmaxSum: _aclTensor, curAttnOut: _aclTensor, curSoftmaxMax: _aclTensor, curSoftmaxSum: _aclTensor, actualSeqQlenOptional: _aclTensor | None, inputLayoutOptional: _Text, attnOutOut: _aclTensor, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Join two results of aclnnFlashAttentionScore, in SBH or TND, by their statistics."""
def aclnnRingAttentionUpdateV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRingAttentionUpdateV2GetWorkspaceSize(prevAttnOut: _aclTensor, prevSoftmaxMax: _aclTensor, prevSoftmaxSum: _aclTensor, curAttnOut: _aclTensor, curSoftmaxMax: _aclTensor, curSoftmaxSum: _aclTensor, actualSeqQlenOptional: _aclTensor | None, inputLayoutOptional: _Text, inputSoftmaxLayoutOptional: _Text, attnOutOut: _aclTensor, softmaxMaxOut: _aclTensor, softmaxSumOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """With inputSoftmaxLayout \"TND\", the statistics are in that order, not sequence by sequence."""
def aclnnRmsNorm(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRmsNormDynamicQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRmsNormDynamicQuantGetWorkspaceSize(x: _aclTensor, gamma: _aclTensor, smoothScalesOptional: _aclTensor | None, betaOptional: _aclTensor | None, epsilon: _Float, dstType: _Int, yOut: _aclTensor, scaleOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnDynamicQuant of the RMS norm + beta."""
def aclnnRmsNormGetWorkspaceSize(x: _aclTensor, gamma: _aclTensor, epsilon: _Float, yOut: _aclTensor, rstdOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x over its root mean square along the last axes, which gamma spans, times gamma."""
def aclnnRmsNormGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRmsNormGradGetWorkspaceSize(dy: _aclTensor, x: _aclTensor, rstd: _aclTensor, gamma: _aclTensor, dxOut: _aclTensor, dgammaOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The RMS norm's gradients, of x and of gamma."""
def aclnnRmsNormQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRmsNormQuantGetWorkspaceSize(x: _aclTensor, gamma: _aclTensor, beta: _aclTensor, scale: _aclTensor, offset: _aclTensor, epsilon: _Float, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """(The RMS norm + beta) / scale + offset, rounded. An INT32 result holds eight INT4 values.

    Not emulated: HIFLOAT8."""
def aclnnRoll(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRollGetWorkspaceSize(x: _aclTensor, shifts: _aclIntArray, dims: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """x, rotated along each of dims. With none, its elements rotate as one run."""
def aclnnRopeWithSinCosCache(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRopeWithSinCosCacheGetWorkspaceSize(positions: _aclTensor, queryIn: _aclTensor, keyIn: _aclTensor, cosSinCache: _aclTensor, mropeSection: _aclIntArray | None, headSize: _Int, isNeoxStyle: _Bool, queryOut: _aclTensor, keyOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Turn each head's first features by the angles of its token's position.

    With mropeSection, positions has several rows, and each section of the angles goes by one."""
def aclnnRopeWithSinCosCacheV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRopeWithSinCosCacheV2GetWorkspaceSize(positions: _aclTensor, queryIn: _aclTensor, keyIn: _aclTensor, cosSinCache: _aclTensor, mropeSection: _aclIntArray | None, headSize: _Int, isNeoxStyle: _Bool, cacheMode: _Int, queryOut: _aclTensor, keyOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """With cacheMode 1, the three sections take turns."""
def aclnnRotaryPositionEmbedding(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRotaryPositionEmbeddingGetWorkspaceSize(x: _aclTensor, cos: _aclTensor, sin: _aclTensor, mode: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Turn pairs of x's features by angles: from its two halves in mode 0, neighbours in mode 1.

    On the 950, mode 2 does as mode 0 within each half, and mode 3 does so after putting the even
    features before the odd."""
def aclnnRotaryPositionEmbeddingGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRotaryPositionEmbeddingGradGetWorkspaceSize(dy: _aclTensor, cos: _aclTensor, sin: _aclTensor, xOptional: _aclTensor | None, mode: _Int, dxOut: _aclTensor, dcosOut: _aclTensor | None, dsinOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of aclnnRotaryPositionEmbedding. Those of cos and sin need x."""
def aclnnRotaryPositionEmbeddingV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRotaryPositionEmbeddingV2GetWorkspaceSize(x: _aclTensor, cos: _aclTensor, sin: _aclTensor, mode: _Int, rotate: _aclTensor | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """On A2 and A3, a matrix may say which features are pairs: x * cos + (x @ rotate) * sin."""
def aclnnRotateQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRotateQuantGetWorkspaceSize(x: _aclTensor, rotation: _aclTensor, alpha: _aclTensor | None, axis: _Int, roundMode: _Text, scaleAlg: _Int, dstTypeMax: _Float, trans: _Bool, yOut: _aclTensor, scaleOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each run of a token's elements times the rotation, then aclnnDynamicQuant.

    Not emulated: the 950's MX results, which are all that it has."""
def aclnnRound(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRoundDecimals(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRoundDecimalsGetWorkspaceSize(self: _aclTensor, decimals: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Round to this many decimal places, which may be negative."""
def aclnnRoundGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Round to the nearest whole number, with ties to even."""
def aclnnRsqrt(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRsqrtGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """One over the square root. Integers are converted to out's type first."""
def aclnnRsub(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRsubGetWorkspaceSize(self: _aclTensor, other: _aclTensor, alpha: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = other - alpha * self, with broadcasting."""
def aclnnRsubs(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnRsubsGetWorkspaceSize(self: _aclTensor, other: _aclScalar, alpha: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = other - alpha * self, for a scalar other."""
def aclnnSWhere(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSWhereGetWorkspaceSize(condition: _aclTensor, self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self where the condition holds and elsewhere other, with broadcasting."""
def aclnnScaledMaskedSoftmax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScaledMaskedSoftmaxBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScaledMaskedSoftmaxBackwardGetWorkspaceSize(gradOutput: _aclTensor, y: _aclTensor, mask: _aclTensor, scale: _Float, fixTriuMask: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnScaledMaskedSoftmax's x, which is 0 where mask is true."""
def aclnnScaledMaskedSoftmaxGetWorkspaceSize(x: _aclTensor, mask: _aclTensor, scale: _Float, fixedTriuMask: _Bool, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The softmax of scale * x along its last axis, with -10000 where mask is true."""
def aclnnScatter(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterAdd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterAddGetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, src: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, with each src[i][j] added at [i][index[i][j]], if dim is 1."""
def aclnnScatterDiv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterDivGetWorkspaceSize(varRef: _aclTensor, indices: _aclTensor, updates: _aclTensor, useLocking: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """varRef[indices[i]] /= updates[i] for each i. Integers are truncated."""
def aclnnScatterGetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, src: _aclTensor, reduce: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, where [i][index[i][j]] is replaced by (0), added to (1) or multiplied by (2) src[i][j].

    That is for a dim of 1. The last duplicate wins, and an unknown reduce replaces. With 3 or 4,
    which the 950 lacks, what was replaced is then raised or lowered to the old element, unless
    the kernel has worked on self itself."""
def aclnnScatterList(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterListGetWorkspaceSize(varRef: _aclTensorList, indice: _aclTensor, updates: _aclTensor, maskOptional: _aclTensor | None, reduceOptional: _Text, axis: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Write updates[i] into varRef[i], from indice[i] along updates' axis, unless mask[i] is 0.

    With two axes, indice[i] has that place and then how many entries to write."""
def aclnnScatterMax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterMaxGetWorkspaceSize(varRef: _aclTensor, indices: _aclTensor, updates: _aclTensor, useLocking: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Raise varRef[indices[i]] to at least updates[i], for each i. An old NaN is replaced."""
def aclnnScatterMin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterMinGetWorkspaceSize(varRef: _aclTensor, indices: _aclTensor, updates: _aclTensor, useLocking: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Lower varRef[indices[i]] to at most updates[i], for each i. An old NaN is replaced."""
def aclnnScatterMul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterMulGetWorkspaceSize(varRef: _aclTensor, indices: _aclTensor, updates: _aclTensor, useLocking: _Bool) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """varRef[indices[i]] *= updates[i] for each i."""
def aclnnScatterNd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterNdGetWorkspaceSize(data: _aclTensor, indices: _aclTensor, updates: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """data, with updates[i] at indices[i], a place on its first axes. The last duplicate wins.

    The vendor's kernel changes data too, if that is contiguous."""
def aclnnScatterNdUpdate(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterNdUpdateGetWorkspaceSize(varRef: _aclTensor, indices: _aclTensor, updates: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """varRef[indices[i]] = updates[i] for each i in order, so the last duplicate wins."""
def aclnnScatterPaKvCache(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterPaKvCacheGetWorkspaceSize(key: _aclTensor, keyCacheRef: _aclTensor, slotMapping: _aclTensor, value: _aclTensor | None, valueCacheRef: _aclTensor | None, compressLensOptional: _aclTensor | None, compressSeqOffsetOptional: _aclTensor | None, seqLensOptional: _aclTensor | None, cacheModeOptional: _Text, scatterModeOptional: _Text, stridesOptional: _aclIntArray | None, offsetsOptional: _aclIntArray | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Store each token's key and value at its slot, unless that is negative.

    A page is (size, N, D), (N, size, D) with scatterMode \"NHSD\", or strips of 32 bytes with
    cacheMode \"PA_NZ\". Not emulated: 8-bit floats, and the scatter modes Alibi, Rope, Omni and Nct."""
def aclnnScatterReduce(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterReduceGetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, src: _aclTensor, reduce: _Int, includeSelf: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnScatter, with max (3), min (4) and mean (5) too. A2 and A3 only add to self."""
def aclnnScatterValue(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnScatterValueGetWorkspaceSize(self: _aclTensor, dim: _Int, index: _aclTensor, value: _aclScalar, reduce: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnScatter of one value."""
def aclnnSearchSorted(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSearchSortedGetWorkspaceSize(sortedSequence: _aclTensor, self: _aclTensor, outInt32: _Bool, right: _Bool, sorter: _aclTensor | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Where each value would go in its sorted row, before its equals or, if right, after them."""
def aclnnSearchSorteds(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSearchSortedsGetWorkspaceSize(sortedSequence: _aclTensor, self: _aclScalar, outInt32: _Bool, right: _Bool, sorter: _aclTensor | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnSearchSorted for one value, in one row. It is first converted to the row's type."""
def aclnnSelu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSeluBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSeluBackwardGetWorkspaceSize(gradOutput: _aclTensor, result: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """SELU's gradient, from its output."""
def aclnnSeluGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """ELU with the constants that make it self-normalising. Integers are truncated."""
def aclnnSetPytorchRandom(pytorchRandom: _Int) -> Status:
    """With 1, the 950 draws integers evenly, as PyTorch does. At first it is 0."""
def aclnnShrink(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnShrinkGetWorkspaceSize(self: _aclTensor, lambd: _aclScalar, bias: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self moved toward 0 by the bias where its magnitude is above lambd, and elsewhere 0."""
def aclnnSigmoid(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSigmoidBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSigmoidBackwardGetWorkspaceSize(gradOutput: _aclTensor, output: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sigmoid's gradient, from its output."""
def aclnnSigmoidGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = 1 / (1 + exp(-self))."""
def aclnnSign(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSignBitsPack(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSignBitsPackGetWorkspaceSize(self: _aclTensor, size: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A bit for each element, from the lowest: 0 if it is negative. The bytes form `size` rows."""
def aclnnSignGetWorkspaceSize(self: _aclTensor, result: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """-1, 0 or 1; for a complex number, its direction."""
def aclnnSignbit(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSignbitGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Whether each element is negative. Only the 950 reads the sign of -0 and of NaN."""
def aclnnSilu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSiluBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSiluBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """SiLU's gradient, from its input. Only the 950 broadcasts, or mixes types."""
def aclnnSiluGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * sigmoid(self)."""
def aclnnSimThreadExponential(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSimThreadExponentialGetWorkspaceSize(selfRef: _aclTensor, count: _Int, lambda_: _Float, seed: _Int, offset: _Int) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Fills selfRef, which has `count` elements, with waiting times at the rate lambda."""
def aclnnSin(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSinGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sine."""
def aclnnSinc(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSincGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = sin(pi * self) / (pi * self), which is 1 at 0."""
def aclnnSinh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSinhGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hyperbolic sine."""
def aclnnSlice(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSliceGetWorkspaceSize(self: _aclTensor, dim: _Int, start: _Int, end: _Int, step: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self[start:end:step] along dim, for a positive step."""
def aclnnSliceV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSliceV2GetWorkspaceSize(self: _aclTensor, starts: _aclIntArray, ends: _aclIntArray, axes: _aclIntArray, steps: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self[start:end:step] along each of several axes, for positive steps."""
def aclnnSlogdet(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSlogdetGetWorkspaceSize(self: _aclTensor, signOut: _aclTensor, logOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The determinant's sign, and the logarithm of its size."""
def aclnnSmoothL1Loss(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSmoothL1LossBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSmoothL1LossBackwardGetWorkspaceSize(gradOut: _aclTensor, self: _aclTensor, target: _aclTensor, reduction: _Int, beta: _Float, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnSmoothL1Loss for self."""
def aclnnSmoothL1LossGetWorkspaceSize(self: _aclTensor, target: _aclTensor, reduction: _Int, beta: _Float, result: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The magnitudes of self - target, with a parabola in place of the kink up to beta."""
def aclnnSoftMarginLoss(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSoftMarginLossBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSoftMarginLossBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, target: _aclTensor, reduction: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnSoftMarginLoss for self."""
def aclnnSoftMarginLossGetWorkspaceSize(self: _aclTensor, target: _aclTensor, reduction: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """log(1 + exp(-target * self)). An unknown reduction means the sum."""
def aclnnSoftmax(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSoftmaxBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSoftmaxBackwardGetWorkspaceSize(gradOutput: _aclTensor, output: _aclTensor, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The softmax's gradient, from its output."""
def aclnnSoftmaxCrossEntropyWithLogits(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSoftmaxCrossEntropyWithLogitsGetWorkspaceSize(features: _aclTensor, labels: _aclTensor, loss: _aclTensor, backprop: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each row's cross entropy against the probabilities labels, and softmax(features) - labels."""
def aclnnSoftmaxGetWorkspaceSize(self: _aclTensor, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """exp(self), over its sum along dim."""
def aclnnSoftplus(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSoftplusBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSoftplusBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, beta: _aclScalar, threshold: _aclScalar, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnSoftplus, from its input. Doubles are computed in float32."""
def aclnnSoftplusGetWorkspaceSize(self: _aclTensor, beta: _aclScalar, threshold: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """log(1 + exp(beta * self)) / beta, or self where beta * self is above the threshold."""
def aclnnSoftshrink(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSoftshrinkBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSoftshrinkBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, lambda_: _aclScalar, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """gradOutput where self's magnitude is above lambda, and elsewhere 0."""
def aclnnSoftshrinkGetWorkspaceSize(self: _aclTensor, lambd: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self moved toward 0 by lambd, and no further than 0. The 950 takes NaN to 0."""
def aclnnSort(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSortGetWorkspaceSize(self: _aclTensor, stable: _Bool, dim: _Int, descending: _Bool, valuesOut: _aclTensor, indicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self sorted along dim, and where each value was. The 910 rounds float32 to float16 first."""
def aclnnSplitTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSplitTensorGetWorkspaceSize(self: _aclTensor, splitSections: _Int, dim: _Int, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Cut self along dim into pieces of this size. The last may be smaller."""
def aclnnSplitWithSize(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSplitWithSizeGetWorkspaceSize(self: _aclTensor, splitSize: _aclIntArray, dim: _Int, out: _aclTensorList) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Cut self along dim into pieces of these sizes."""
def aclnnSqrt(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSqrtGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The square root."""
def aclnnSquare(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSquareGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * self."""
def aclnnStack(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnStackGetWorkspaceSize(tensors: _aclTensorList, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The tensors, side by side along a new axis."""
def aclnnStd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnStdGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray | None, correction: _Int, keepdim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The standard deviation."""
def aclnnStdMeanCorrection(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnStdMeanCorrectionGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray | None, correction: _Int, keepdim: _Bool, stdOut: _aclTensor, meanOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The standard deviation and the mean."""
def aclnnStridedSlice(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnStridedSliceAssignV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnStridedSliceAssignV2GetWorkspaceSize(varRef: _aclTensor, inputValue: _aclTensor, begin: _aclIntArray, end: _aclIntArray, strides: _aclIntArray, axesOptional: _aclIntArray | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """varRef[begin:end:strides] = inputValue, along these axes or else all."""
def aclnnStridedSliceGetWorkspaceSize(self: _aclTensor, begin: _aclIntArray, end: _aclIntArray, strides: _aclIntArray, beginMask: _Int, endMask: _Int, ellipsisMask: _Int, newAxisMask: _Int, shrinkAxisMask: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """NumPy's basic indexing. Bit i of a mask drops a bound of term i, or changes its kind."""
def aclnnSub(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSubGetWorkspaceSize(self: _aclTensor, other: _aclTensor, alpha: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self - alpha * other, with broadcasting."""
def aclnnSubs(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSubsGetWorkspaceSize(self: _aclTensor, other: _aclScalar, alpha: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self - alpha * other, for a scalar."""
def aclnnSum(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSumGetWorkspaceSize(tensors: _aclTensorList, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum of the tensors, with broadcasting."""
def aclnnSvd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSvdGetWorkspaceSize(input: _aclTensor, fullMatrices: _Bool, computeUV: _Bool, sigma: _aclTensor, u: _aclTensor, v: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The singular values, with input = u diag(sigma) v^T. A complex v is not conjugated."""
def aclnnSwiGlu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSwiGluGetWorkspaceSize(x: _aclTensor, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The first half of x along dim, through swish, times the second half."""
def aclnnSwiGluGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSwiGluGradGetWorkspaceSize(yGrad: _aclTensor, x: _aclTensor, dim: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnSwiGlu's x."""
def aclnnSwiGluQuant(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSwiGluQuantGetWorkspaceSize(x: _aclTensor, smoothScalesOptional: _aclTensor | None, offsetsOptional: _aclTensor | None, groupIndexOptional: _aclTensor | None, activateLeft: _Bool, quantModeOptional: _Text, yOut: _aclTensor, scaleOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """aclnnSwiGluQuantV2 to INT8, where groupIndex has the end of each group."""
def aclnnSwiGluQuantV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSwiGluQuantV2GetWorkspaceSize(x: _aclTensor, smoothScalesOptional: _aclTensor | None, offsetsOptional: _aclTensor | None, groupIndexOptional: _aclTensor | None, activateLeft: _Bool, quantModeOptional: _Text, groupListType: _Int, dstType: _Int, yOut: _aclTensor, scaleOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """SwiGLU, times each group's smoothScales, quantised by token or with the offsets added.

    scaleOut gets what each token was multiplied by, which is 1 over aclnnDynamicQuant's scale.
    With a dstType of INT4, an INT8 result holds two values in each byte."""
def aclnnSwish(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSwishBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSwishBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, betaOptional: _aclScalar | None, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnSwish, from its input."""
def aclnnSwishGetWorkspaceSize(self: _aclTensor, betaOptional: _aclScalar | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * sigmoid(beta * self). A NULL beta is 1."""
def aclnnSyncBatchNormGatherStats(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnSyncBatchNormGatherStatsGetWorkspaceSize(totalSum: _aclTensor, totalSquareSum: _aclTensor, sampleCount: _aclTensor, mean: _aclTensor, variance: _aclTensor, momentum: _Float, eps: _Float, batchMean: _aclTensor, batchInvstd: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The statistics of all the data, from each device's sums. mean and variance are running."""
def aclnnTake(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTakeGetWorkspaceSize(self: _aclTensor, index: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The elements at these places of the flattened self. A negative one counts from the end."""
def aclnnTan(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTanGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The tangent."""
def aclnnTanh(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTanhBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTanhBackwardGetWorkspaceSize(gradOutput: _aclTensor, output: _aclTensor, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hyperbolic tangent's gradient, from its output."""
def aclnnTanhGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The hyperbolic tangent."""
def aclnnTfScatterAdd(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTfScatterAddGetWorkspaceSize(varRef: _aclTensor, indices: _aclTensor, updates: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """varRef[indices[i]] += updates[i]. Indices are rows or, if the shapes say so, tuples."""
def aclnnThnnFusedLstmCell(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnThnnFusedLstmCellBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnThnnFusedLstmCellBackwardGetWorkspaceSize(gradHyOptional: _aclTensor, gradCOptional: _aclTensor, cx: _aclTensor, cy: _aclTensor, storage: _aclTensor, hasBias: _Bool, gradGatesOut: _aclTensor, gradCxOut: _aclTensor, gradBiasOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradients of the gates, cx and the bias. Despite their names, no tensor may be NULL."""
def aclnnThnnFusedLstmCellGetWorkspaceSize(inputGates: _aclTensor, hiddenGates: _aclTensor, cx: _aclTensor, inputBiasOptional: _aclTensor | None, hiddenBiasOptional: _aclTensor | None, hyOut: _aclTensor, cyOut: _aclTensor, storageOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The next h and c, and the activated gates. Their order is i, f, g, o, as in the kernel."""
def aclnnThreshold(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnThresholdBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnThresholdBackwardGetWorkspaceSize(gradOutput: _aclTensor, self: _aclTensor, threshold: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """gradOutput where self is above the threshold, and elsewhere 0. At 0, ReLU's gradient."""
def aclnnThresholdGetWorkspaceSize(self: _aclTensor, threshold: _aclScalar, value: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self where it is above the threshold, and elsewhere the value."""
def aclnnTopKTopPSample(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTopKTopPSampleGetWorkspaceSize(logits: _aclTensor, topK: _aclTensor, topP: _aclTensor, q: _aclTensor | None, eps: _Float, isNeedLogits: _Bool, topKGuess: _Int, logitsSelectIdx: _aclTensor, logitsTopKPSelect: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Of each row's tokens that top-k and top-p leave, that with the most probability / (q + eps).

    q's first elements go with the tokens that are left. A k outside 1 to 1024, or a p of 1 or
    more, turns that filter off. With isNeedLogits, it also gives the logits that are left."""
def aclnnTopKTopPSampleV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTopKTopPSampleV2GetWorkspaceSize(logits: _aclTensor, topK: _aclTensor, topP: _aclTensor, q: _aclTensor | None, minPs: _aclTensor | None, eps: _Float, isNeedLogits: _Bool, topKGuess: _Int, ksMax: _Int, inputIsLogits: _Bool, isNeedSampleResult: _Bool, logitsSelectIdx: _aclTensor, logitsTopKPSelect: _aclTensor, logitsIdx: _aclTensor, logitsSortMasked: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnTopKTopPSample, with min-p, and for probabilities too.

    With isNeedSampleResult it gives no choice, but the tokens that are left and their chances."""
def aclnnTopk(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTopkGetWorkspaceSize(self: _aclTensor, k: _Int, dim: _Int, largest: _Bool, sorted: _Bool, valuesOut: _aclTensor, indicesOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The k greatest or least along dim, in order. The 910 mostly rounds as in aclnnSort.

    If k is the whole axis and sorted is false, the 950 leaves the elements where they are."""
def aclnnTrace(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTraceGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum of a matrix's main diagonal. Integers and booleans give int64."""
def aclnnTransConvolutionWeight(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTransConvolutionWeightGetWorkspaceSize(weightIn: _aclTensor, transposed: _Bool, groups: _Int, weightOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Tile a 2-D layer's weight as FRACTAL_Z, for which weightOut's memory must have room.

    Phase 1 gives weightOut that format, weightIn's shape and the tiles' storage shape."""
def aclnnTransMatmulWeight(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTransMatmulWeightGetWorkspaceSize(mmWeightRef: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Tile a weight in place as FRACTAL_NZ, for which its memory must have room.

    Phase 1 gives the caller's tensor that format and the tiles' storage shape."""
def aclnnTransQuantParam(scaleArray: Sequence[_Float] | Array | None, scaleSize: _Int, offsetArray: Sequence[_Float] | Array | None, offsetSize: _Int) -> tuple[list[int] | MaybeNone, int | MaybeNone, Status]:
    """Pack scales and offsets on the host, into an array that the caller releases with free.

    Unless it has one element, it is padded with zeros to a multiple of 16."""
def aclnnTransQuantParamV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTransQuantParamV2GetWorkspaceSize(scale: _aclTensor, offset: _aclTensor | None, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Pack each scale, cut to 19 bits, and its offset, rounded to 9, into 64 bits."""
def aclnnTransQuantParamV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTransQuantParamV3GetWorkspaceSize(scale: _aclTensor, offset: _aclTensor | None, roundMode: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnTransQuantParamV2. With a roundMode of 1 the scale is rounded, and not cut."""
def aclnnTransformBiasRescaleQkv(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTransformBiasRescaleQkvGetWorkspaceSize(qkv: _aclTensor, qkvBias: _aclTensor, numHeads: _Int, qOut: _aclTensor, kOut: _aclTensor, vOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Splits qkv + qkvBias into the heads of q, k and v, with q over the root of their width."""
def aclnnTransposeBatchMatMul(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTransposeBatchMatMulGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, bias: _aclTensor | None, scale: _aclTensor | None, permX1: _aclIntArray, permX2: _aclIntArray, permY: _aclIntArray, cubeMathType: _Int, batchSplitFactor: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The products of x1 and x2, each permuted first, as (M, B, N).

    With packed scales the result is quantised, as (M, 1, B * N). With the batch split into F parts
    it is (F, M, B * N / F)."""
def aclnnTransposeBatchMatMulWeightNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTransposeBatchMatMulWeightNzGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, bias: _aclTensor | None, scale: _aclTensor | None, permX1: _aclIntArray, permX2: _aclIntArray, permY: _aclIntArray, cubeMathType: _Int, batchSplitFactor: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnTransposeBatchMatMul, with x2 in FRACTAL_NZ."""
def aclnnTriangularSolve(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTriangularSolveGetWorkspaceSize(self: _aclTensor, A: _aclTensor, upper: _Bool, transpose: _Bool, unitriangular: _Bool, xOut: _aclTensor, mOut: _aclTensor | None) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Solve A x = self, with one triangle of A. mOut, if given, gets all of A, broadcast.

    Transposing a complex A conjugates it too."""
def aclnnTril(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTrilGetWorkspaceSize(self: _aclTensor, diagonal: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, with zeros above this diagonal of its last two axes."""
def aclnnTriu(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTriuGetWorkspaceSize(self: _aclTensor, diagonal: _Int, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """self, with zeros below this diagonal of its last two axes."""
def aclnnTrunc(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnTruncGetWorkspaceSize(self: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Round toward zero."""
def aclnnUnfoldGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUnfoldGradGetWorkspaceSize(gradOut: _aclTensor, inputSizes: _aclIntArray, dim: _Int, size: _Int, step: _Int, gradIn: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of taking windows along dim, which unlike PyTorch's may not be negative."""
def aclnnUnique(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUnique2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUnique2GetWorkspaceSize(self: _aclTensor, sorted: _Bool, returnInverse: _Bool, returnCounts: _Bool, valueOut: _aclTensor, inverseOut: _aclTensor, countsOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnUnique, and the count of each. Before the 950, counts bring inverseOut."""
def aclnnUniqueConsecutive(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUniqueConsecutiveGetWorkspaceSize(self: _aclTensor, returnInverse: _Bool, returnCounts: _Bool, dim: _Int, valueOut: _aclTensor, inverseOut: _aclTensor, countsOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """One of each run of equal slices along dim, or of equal elements if dim is 1000."""
def aclnnUniqueDim(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUniqueDimGetWorkspaceSize(self: _aclTensor, sorted: _Bool, returnInverse: _Bool, dim: _Int, valueOut: _aclTensor, inverseOut: _aclTensor, countsOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The distinct slices along dim, always sorted, which each slice is, and their counts."""
def aclnnUniqueGetWorkspaceSize(self: _aclTensor, sorted: _Bool, returnInverse: _Bool, valueOut: _aclTensor, inverseOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The distinct elements, always sorted, and which of them each element is.

    0.0 and -0.0 are one element here, but A2 and A3 may give both."""
def aclnnUpsampleBicubic2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleBicubic2dAA(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleBicubic2dAAGetWorkspaceSize(x: _aclTensor, outputSize: _aclIntArray, alignCorners: _Bool, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """An image resized with a cubic filter, which widens as the image shrinks."""
def aclnnUpsampleBicubic2dAAGrad(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleBicubic2dAAGradGetWorkspaceSize(gradOutput: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, alignCorners: _Bool, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleBicubic2dAA."""
def aclnnUpsampleBicubic2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleBicubic2dBackwardGetWorkspaceSize(gradOut: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, alignCorners: _Bool, scalesH: _Float, scalesW: _Float, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleBicubic2d."""
def aclnnUpsampleBicubic2dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, alignCorners: _Bool, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """An image resized by cubic convolution."""
def aclnnUpsampleBilinear2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleBilinear2dAA(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleBilinear2dAABackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleBilinear2dAABackwardGetWorkspaceSize(gradOutput: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, alignCorners: _Bool, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleBilinear2dAA."""
def aclnnUpsampleBilinear2dAAGetWorkspaceSize(input: _aclTensor, outputSize: _aclIntArray, alignCorners: _Bool, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """An image resized with a triangular filter, which widens as the image shrinks."""
def aclnnUpsampleBilinear2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleBilinear2dBackwardGetWorkspaceSize(gradOut: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, alignCorners: _Bool, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleBilinear2d. Only the 950 uses the scales."""
def aclnnUpsampleBilinear2dBackwardV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleBilinear2dBackwardV2GetWorkspaceSize(gradOut: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, alignCorners: _Bool, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleBilinear2d, whose scales the chips before A2 ignore."""
def aclnnUpsampleBilinear2dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, alignCorners: _Bool, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """An image resized by linear interpolation. A double result is rounded to float32.

    Before the 950 the scales count only on A2 and A3, for NCHW, and if they give outputSize."""
def aclnnUpsampleLinear1d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleLinear1dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleLinear1dBackwardGetWorkspaceSize(gradOut: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, alignCorners: _Bool, scales: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleLinear1d."""
def aclnnUpsampleLinear1dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, alignCorners: _Bool, scale: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A signal resized by linear interpolation. Before the 950, \"no scale\" is a negative one."""
def aclnnUpsampleNearest1d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearest1dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearest1dBackwardGetWorkspaceSize(gradOut: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, scales: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleNearest1dV2."""
def aclnnUpsampleNearest1dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each element of out is the one of the signal self in which it starts."""
def aclnnUpsampleNearest1dV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearest1dV2GetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, scaleL: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnUpsampleNearest1d, with a scale that places the elements if it is positive.

    The 910 ignores the scale, as every chip does for double and uint8."""
def aclnnUpsampleNearest2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearest2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearest2dBackwardGetWorkspaceSize(gradOut: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, scalesH: _Float, scalesW: _Float, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleNearest2dV2. The chips before A2 ignore the scales."""
def aclnnUpsampleNearest2dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each element of out is the one of the image self in which it starts."""
def aclnnUpsampleNearest2dV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearest2dV2GetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnUpsampleNearest2d, with scales that place the elements if they are positive.

    The 910 ignores the scales, as every chip does for double and uint8."""
def aclnnUpsampleNearest3d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearest3dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearest3dBackwardGetWorkspaceSize(gradOut: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, scalesD: _Float, scalesH: _Float, scalesW: _Float, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleNearest3d."""
def aclnnUpsampleNearest3dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, scalesD: _Float, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each element of out is the one of the volume self in which it starts."""
def aclnnUpsampleNearestExact1d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearestExact1dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearestExact1dBackwardGetWorkspaceSize(gradOutput: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, scales: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleNearestExact1d."""
def aclnnUpsampleNearestExact1dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, scales: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each element of out is the one of the signal self that lies nearest to its centre."""
def aclnnUpsampleNearestExact2d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearestExact2dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearestExact2dBackwardGetWorkspaceSize(gradOutput: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleNearestExact2d."""
def aclnnUpsampleNearestExact2dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each element of out is the one of the image self that lies nearest to its centre."""
def aclnnUpsampleNearestExact3d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearestExact3dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleNearestExact3dBackwardGetWorkspaceSize(gradOut: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, scalesD: _Float, scalesH: _Float, scalesW: _Float, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleNearestExact3d."""
def aclnnUpsampleNearestExact3dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, scalesD: _Float, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """Each element of out is the one of the volume self that lies nearest to its centre."""
def aclnnUpsampleTrilinear3d(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleTrilinear3dBackward(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnUpsampleTrilinear3dBackwardGetWorkspaceSize(gradOut: _aclTensor, outputSize: _aclIntArray, inputSize: _aclIntArray, alignCorners: _Bool, scalesD: _Float, scalesH: _Float, scalesW: _Float, gradInput: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The gradient of aclnnUpsampleTrilinear3d."""
def aclnnUpsampleTrilinear3dGetWorkspaceSize(self: _aclTensor, outputSize: _aclIntArray, alignCorners: _Bool, scalesD: _Float, scalesH: _Float, scalesW: _Float, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """A volume resized by linear interpolation."""
def aclnnVar(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnVarCorrection(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnVarCorrectionGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray | None, correction: _Int, keepdim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The variance: squared deviations over their count less the correction."""
def aclnnVarGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray | None, unbiased: _Bool, keepdim: _Bool, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The variance: squared deviations over their count, less one if unbiased."""
def aclnnVarMean(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnVarMeanGetWorkspaceSize(self: _aclTensor, dim: _aclIntArray | None, correction: _Int, keepdim: _Bool, varOut: _aclTensor, meanOut: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The variance and the mean."""
def aclnnWeightQuantBatchMatmulNz(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnWeightQuantBatchMatmulNzGetWorkspaceSize(x: _aclTensor, weight: _aclTensor, antiquantScale: _aclTensor, antiquantOffsetOptional: _aclTensor | None, quantScaleOptional: _aclTensor | None, quantOffsetOptional: _aclTensor | None, biasOptional: _aclTensor | None, antiquantGroupSize: _Int, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnWeightQuantBatchMatmulV2, for a weight in one of the kinds of FRACTAL_NZ."""
def aclnnWeightQuantBatchMatmulV2(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnWeightQuantBatchMatmulV2GetWorkspaceSize(x: _aclTensor, weight: _aclTensor, antiquantScale: _aclTensor, antiquantOffsetOptional: _aclTensor | None, quantScaleOptional: _aclTensor | None, quantOffsetOptional: _aclTensor | None, biasOptional: _aclTensor | None, antiquantGroupSize: _Int, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """y = x @ ((weight + offset) * scale) + bias, scaled as a whole, by column or by group of rows.

    With a packed quantScale, y is INT8. Not emulated: the 310P's batches and FRACTAL_NZ."""
def aclnnWeightQuantBatchMatmulV3(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnWeightQuantBatchMatmulV3GetWorkspaceSize(x: _aclTensor, weight: _aclTensor, antiquantScale: _aclTensor, antiquantOffsetOptional: _aclTensor | None, quantScaleOptional: _aclTensor | None, quantOffsetOptional: _aclTensor | None, biasOptional: _aclTensor | None, antiquantGroupSize: _Int, innerPrecise: _Int, y: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """As aclnnWeightQuantBatchMatmulV2. innerPrecise does not change the emulator's precision."""
def aclnnWeightQuantMatmulAllReduce(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnWeightQuantMatmulAllReduceGetWorkspaceSize(x1: _aclTensor, x2: _aclTensor, bias: _aclTensor | None, antiquantScale: _aclTensor, antiquantOffset: _aclTensor | None, x3: _aclTensor | None, group: _Text, reduceOp: _Text, commTurn: _Int, streamMode: _Int, antiquantGroupSize: _Int, output: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """The sum over all ranks of x1 @ ((x2 + offset) * scale) + bias + x3.

    The scale is one, or for each column, or for each group of rows. Not emulated: FP8 weights."""
def aclnnXLogYScalarOther(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnXLogYScalarOtherGetWorkspaceSize(self: _aclTensor, other: _aclScalar, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * log(other), for a scalar other."""
def aclnnXLogYScalarSelf(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnXLogYScalarSelfGetWorkspaceSize(self: _aclScalar, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * log(other), for a scalar self."""
def aclnnXLogYTensor(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnXLogYTensorGetWorkspaceSize(self: _aclTensor, other: _aclTensor, out: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """out = self * log(other), which is 0 where self is."""
def aclnnXlog1py(workspace: _Pointer, workspaceSize: _Int, executor: _aclOpExecutor, stream: _aclrtStream | None) -> Status:
    """Queue the planned work on a stream."""
def aclnnXlog1pyGetWorkspaceSize(x: _aclTensor, y: _aclTensor, z: _aclTensor) -> tuple[int | MaybeNone, Executor | MaybeNone, Status]:
    """z = x * log(1 + y), which is 0 where x is. The sum is rounded to float32."""
def aclopCast(srcDesc: _aclTensorDesc, srcBuffer: _aclDataBuffer, dstDesc: _aclTensorDesc, dstBuffer: _aclDataBuffer, truncate: _Int, stream: _aclrtStream | None) -> Status:
    """Queue the operator Cast, which must have a model."""
def aclopCompile(opType: _Text, numInputs: _Int, inputDesc: Sequence[_aclTensorDesc] | Array | None, numOutputs: _Int, outputDesc: Sequence[_aclTensorDesc] | Array | None, attr: _aclopAttr | None, engineType: aclopEngineType | _Int, compileFlag: aclopCompileType | _Int, opPath: _Text) -> Status:
    """Check a single operator, and let aclopExecuteV2 find it."""
def aclopCompileAndExecute(opType: _Text, numInputs: _Int, inputDesc: Sequence[_aclTensorDesc] | Array | None, inputs: Sequence[_aclDataBuffer] | Array | None, numOutputs: _Int, outputDesc: Sequence[_aclTensorDesc] | Array | None, outputs: Sequence[_aclDataBuffer] | Array | None, attr: _aclopAttr | None, engineType: aclopEngineType | _Int, compileFlag: aclopCompileType | _Int, opPath: _Text, stream: _aclrtStream | None) -> Status:
    """Queue a single operator on a stream."""
def aclopCompileAndExecuteV2(opType: _Text, numInputs: _Int, inputDesc: Sequence[_aclTensorDesc] | Array | None, inputs: Sequence[_aclDataBuffer] | Array | None, numOutputs: _Int, outputDesc: Sequence[_aclTensorDesc] | Array | None, outputs: Sequence[_aclDataBuffer] | Array | None, attr: _aclopAttr | None, engineType: aclopEngineType | _Int, compileFlag: aclopCompileType | _Int, opPath: _Text, stream: _aclrtStream | None) -> Status:
    """Queue a single operator, and put the shapes of its results in outputDesc."""
def aclopCreateAttr() -> Attributes | MaybeNone:
    """An empty set of attributes."""
def aclopCreateHandle(opType: _Text, numInputs: _Int, inputDesc: Sequence[_aclTensorDesc] | Array | None, numOutputs: _Int, outputDesc: Sequence[_aclTensorDesc] | Array | None, opAttr: _aclopAttr | None) -> tuple[OperatorHandle | MaybeNone, Status]:
    """Find a single operator's model once, for many launches. The descriptors are copied."""
def aclopDestroyAttr(attr: _aclopAttr | None) -> None | MaybeNone:
    """Destroy a set of attributes. NULL is allowed."""
def aclopDestroyHandle(handle: _aclopHandle | None) -> None | MaybeNone:
    """Destroy a handle. NULL is allowed."""
def aclopExecWithHandle(handle: _aclopHandle, numInputs: _Int, inputs: Sequence[_aclDataBuffer] | Array | None, numOutputs: _Int, outputs: Sequence[_aclDataBuffer] | Array | None, stream: _aclrtStream | None) -> Status:
    """Queue a handle's operator on these buffers."""
def aclopExecute(opType: _Text, numInputs: _Int, inputDesc: Sequence[_aclTensorDesc] | Array | None, inputs: Sequence[_aclDataBuffer] | Array | None, numOutputs: _Int, outputDesc: Sequence[_aclTensorDesc] | Array | None, outputs: Sequence[_aclDataBuffer] | Array | None, attr: _aclopAttr | None, stream: _aclrtStream | None) -> Status:
    """Queue a single operator that has a model."""
def aclopExecuteV2(opType: _Text, numInputs: _Int, inputDesc: Sequence[_aclTensorDesc] | Array | None, inputs: Sequence[_aclDataBuffer] | Array | None, numOutputs: _Int, outputDesc: Sequence[_aclTensorDesc] | Array | None, outputs: Sequence[_aclDataBuffer] | Array | None, attr: _aclopAttr | None, stream: _aclrtStream | None) -> Status:
    """Queue a single operator that has a model, and put the shapes of its results in outputDesc."""
def aclopLoad(model: _Pointer, modelSize: _Int) -> Status:
    """Load the contents of one .om file from host memory."""
def aclopSetAttrBool(attr: _aclopAttr, attrName: _Text, attrValue: _Int) -> Status:
    """Set an attribute to true or false."""
def aclopSetAttrDataType(attr: _aclopAttr, attrName: _Text, attrValue: aclDataType | _Int) -> Status:
    """Set an attribute to an element type."""
def aclopSetAttrFloat(attr: _aclopAttr, attrName: _Text, attrValue: _Float) -> Status:
    """Set an attribute to a float."""
def aclopSetAttrInt(attr: _aclopAttr, attrName: _Text, attrValue: _Int) -> Status:
    """Set an attribute to an integer."""
def aclopSetAttrListBool(attr: _aclopAttr, attrName: _Text, numValues: _Int, values: Sequence[_Int] | Array | None) -> Status:
    """Set an attribute to a list of true and false."""
def aclopSetAttrListDataType(attr: _aclopAttr, attrName: _Text, numValues: _Int, values: Sequence[aclDataType | _Int] | Array | None) -> Status:
    """Set an attribute to a list of element types."""
def aclopSetAttrListFloat(attr: _aclopAttr, attrName: _Text, numValues: _Int, values: Sequence[_Float] | Array | None) -> Status:
    """Set an attribute to a list of floats."""
def aclopSetAttrListInt(attr: _aclopAttr, attrName: _Text, numValues: _Int, values: Sequence[_Int] | Array | None) -> Status:
    """Set an attribute to a list of integers."""
def aclopSetAttrListListInt(attr: _aclopAttr, attrName: _Text, numLists: _Int, numValues: Sequence[_Int] | Array | None, values: Sequence[Sequence[_Int] | Array | None] | Array | None) -> Status:
    """Set an attribute to a list of lists of integers."""
def aclopSetAttrListString(attr: _aclopAttr, attrName: _Text, numValues: _Int, values: Sequence[_Text] | Array | None) -> Status:
    """Set an attribute to a list of strings."""
def aclopSetAttrString(attr: _aclopAttr, attrName: _Text, attrValue: _Text) -> Status:
    """Set an attribute to a string."""
def aclopSetCompileFlag(flag: aclOpCompileFlag | _Int) -> Status:
    """Choose between compiling for exact shapes and for any. No effect here."""
def aclopSetModelDir(modelDir: _Text) -> Status:
    """Load every .om file in a folder and two levels below it. A process may do this once."""
def aclrtActiveStream(activeStream: _aclrtStream, stream: _aclrtStream) -> Status:
    """Start another stream of the model from its first task. This one goes on too."""
def aclrtAllocatorCreateDesc() -> AllocatorDesc:
    """An empty description of an allocator."""
def aclrtAllocatorDestroyDesc(allocatorDesc: _aclrtAllocatorDesc) -> Status:
    """Destroy one. A stream on which it is registered keeps a copy."""
def aclrtAllocatorGetByStream(stream: _aclrtStream) -> tuple[AllocatorDesc | MaybeNone, Address | MaybeNone, Address | MaybeNone, Address | MaybeNone, Address | MaybeNone, Address | MaybeNone, Status]:
    """What was registered on a stream."""
def aclrtAllocatorRegister(stream: _aclrtStream, allocatorDesc: _aclrtAllocatorDesc) -> Status:
    """Keep an allocator for aclrtAllocatorGetByStream to give back.

    No effect here on memory: the emulator never calls its functions."""
def aclrtAllocatorSetAllocAdviseFuncToDesc(allocatorDesc: _aclrtAllocatorDesc, func: _Pointer) -> Status:
    """Set the optional function that allocates near an address."""
def aclrtAllocatorSetAllocFuncToDesc(allocatorDesc: _aclrtAllocatorDesc, func: _Pointer) -> Status:
    """Set the function that allocates a block."""
def aclrtAllocatorSetFreeFuncToDesc(allocatorDesc: _aclrtAllocatorDesc, func: _Pointer) -> Status:
    """Set the function that frees a block."""
def aclrtAllocatorSetGetAddrFromBlockFuncToDesc(allocatorDesc: _aclrtAllocatorDesc, func: _Pointer) -> Status:
    """Set the function that gives a block's address."""
def aclrtAllocatorSetObjToDesc(allocatorDesc: _aclrtAllocatorDesc, allocator: _Pointer) -> Status:
    """Set the object that the functions get."""
def aclrtAllocatorUnregister(stream: _aclrtStream | None) -> Status:
    """Forget a stream's allocator, if it has one. The stream may have been destroyed."""
def aclrtCheckArchCompatibility(socVersion: _Text) -> tuple[int | MaybeNone, Status]:
    """Whether the chip of this exact name has the emulated chip's architecture."""
def aclrtCmoAsync(src: _Pointer, size: _Int, cmoType: aclrtCmoType | _Int, stream: _aclrtStream | None) -> Status:
    """Queue a prefetch or a write-back, whose range is checked. No effect here: there is no cache.

    Not emulated: ACL_RT_CMO_TYPE_INVALID, which loses whatever the cache has not written back."""
def aclrtCreateContext(deviceId: _Int) -> tuple[Context | MaybeNone, Status]:
    """Create a context and make it current on this thread."""
def aclrtCreateEvent() -> tuple[Event | MaybeNone, Status]:
    """An event that can both order streams and time them."""
def aclrtCreateEventExWithFlag(flag: _Int) -> tuple[Event | MaybeNone, Status]:
    """An event with flags, which is recorded again and again with no reset."""
def aclrtCreateEventWithFlag(flag: _Int) -> tuple[Event | MaybeNone, Status]:
    """An event that can do what the ACL_EVENT_ flags say."""
def aclrtCreateLabel() -> tuple[Label | MaybeNone, Status]:
    """A label, which is yet to be put in a list and given a place."""
def aclrtCreateLabelList(labels: Sequence[_aclrtLabel] | Array | None, num: _Int) -> tuple[LabelList | MaybeNone, Status]:
    """The labels among which aclrtSwitchLabelByIndex chooses."""
def aclrtCreateNotify(flag: _Int) -> tuple[Notify | MaybeNone, Status]:
    """A notify on this thread's device."""
def aclrtCreateStream() -> tuple[Stream | MaybeNone, Status]:
    """Create a stream in this thread's context."""
def aclrtCreateStreamWithConfig(priority: _Int, flag: _Int) -> tuple[Stream | MaybeNone, Status]:
    """Create a stream. No effect here on the order of work: the priority and the speed flags."""
def aclrtCtxGetCurrentDefaultStream() -> tuple[Stream | MaybeNone, Status]:
    """The stream that NULL stands for on this thread."""
def aclrtCtxSetSysParamOpt(opt: aclSysParamOpt | _Int, value: _Int) -> Status:
    """As aclrtSetSysParamOpt, but it needs a context."""
def aclrtDestroyContext(context: _aclrtContext) -> Status:
    """Wait for a created context's work, and destroy it with its streams and events."""
def aclrtDestroyEvent(event: _aclrtEvent) -> Status:
    """Destroy an event. Streams that already wait for it go on doing so."""
def aclrtDestroyLabel(label: _aclrtLabel) -> Status:
    """Destroy a label."""
def aclrtDestroyLabelList(labelList: _aclrtLabelList) -> Status:
    """Destroy a list, and not its labels."""
def aclrtDestroyNotify(notify: _aclrtNotify) -> Status:
    """Destroy a notify."""
def aclrtDestroyStream(stream: _aclrtStream) -> Status:
    """Wait for a stream's work, then destroy it."""
def aclrtDestroyStreamForce(stream: _aclrtStream) -> Status:
    """Destroy a stream, dropping the work that has not run."""
def aclrtDeviceCanAccessPeer(deviceId: _Int, peerDeviceId: _Int) -> tuple[int | MaybeNone, Status]:
    """Whether one device can exchange data with another. Here any two can."""
def aclrtDeviceDisablePeerAccess(peerDeviceId: _Int) -> Status:
    """Undo aclrtDeviceEnablePeerAccess."""
def aclrtDeviceEnablePeerAccess(peerDeviceId: _Int, flags: _Int) -> Status:
    """Allow copies between this thread's device and another, and its kernels to reach that one."""
def aclrtDeviceGetBareTgid() -> tuple[int | MaybeNone, Status]:
    """This process's id."""
def aclrtDeviceGetStreamPriorityRange() -> tuple[int | MaybeNone, int | MaybeNone, Status]:
    """The smaller number is the greater priority."""
def aclrtDeviceGetUuid(deviceId: _Int) -> tuple[aclrtUuid | MaybeNone, Status]:
    """Bytes that name a device in every run, however ASCEND_RT_VISIBLE_DEVICES numbers it."""
def aclrtDevicePeerAccessStatus(deviceId: _Int, peerDeviceId: _Int) -> tuple[int | MaybeNone, Status]:
    """Whether the one has enabled access to the other."""
def aclrtEventElapsedTime(startEvent: _aclrtEvent, endEvent: _aclrtEvent) -> tuple[float | MaybeNone, Status]:
    """Modelled milliseconds between two records: the same on every run, and no prediction."""
def aclrtEventGetTimestamp(event: _aclrtEvent) -> tuple[int | MaybeNone, Status]:
    """The modelled microsecond at which the record was reached."""
def aclrtFree(devPtr: _Pointer) -> Status:
    """Free device or managed memory at once. Unlike cudaFree, this does not wait for its work."""
def aclrtFreeHost(hostPtr: _Pointer) -> Status:
    """Free pinned memory at once."""
def aclrtFreeHostWithDevSync(hostPtr: _Pointer) -> Status:
    """Wait for the current context, then free."""
def aclrtFreePhysical(handle: _aclrtDrvMemHandle) -> Status:
    """Free physical memory. If it is mapped, it lasts until it is unmapped."""
def aclrtFreeWithDevSync(devPtr: _Pointer) -> Status:
    """Wait for the current context, whichever device the memory is on, then free."""
def aclrtGetCurrentContext() -> tuple[Context | MaybeNone, Status]:
    """This thread's context."""
def aclrtGetDevice() -> tuple[int | MaybeNone, Status]:
    """This thread's device."""
def aclrtGetDeviceCapability(deviceId: _Int, devFeatureType: aclrtDevFeatureType | _Int) -> tuple[int | MaybeNone, Status]:
    """Whether the chip can update a model's tasks, or send a queue's events to another device."""
def aclrtGetDeviceCount() -> tuple[int | MaybeNone, Status]:
    """How many devices there are, less those that ASCEND_RT_VISIBLE_DEVICES hides."""
def aclrtGetDeviceIdFromExceptionInfo(info: _Pointer) -> int | MaybeNone:
    """The task's device."""
def aclrtGetDeviceInfo(deviceId: _Int, attr: aclrtDevAttr | _Int) -> tuple[int | MaybeNone, Status]:
    """A device's cores, memory, architecture or limits on threads.

    Not emulated: what describes its board, its link to the host, its privileges or its cluster."""
def aclrtGetDeviceResLimit(deviceId: _Int, type: aclrtDevResLimitType | _Int) -> tuple[int | MaybeNone, Status]:
    """A device's limit, or else all the chip's cores of that type."""
def aclrtGetDeviceSatMode() -> tuple[aclrtFloatOverflowMode | MaybeNone, Status]:
    """The mode that was last set, or else the chip's own."""
def aclrtGetDeviceUtilizationRate(deviceId: _Int, utilizationInfo: _Pointer) -> Status:
    """0 for each kind of core that the chip has, as emulated work takes no time, and else -1.

    utilizationExtend must be NULL before the call. Python passes the struct as a buffer."""
def aclrtGetErrorCodeFromExceptionInfo(info: _Pointer) -> int | MaybeNone:
    """The status that a wait for the task gives."""
def aclrtGetErrorVerbose(deviceId: _Int) -> tuple[aclrtErrorInfo | MaybeNone, Status]:
    """Which part of the hardware has failed: here, none. A task's fault does not count."""
def aclrtGetLastError(level: aclrtLastErrLevel | _Int) -> int | MaybeNone:
    """This thread's last runtime failure, which is then cleared."""
def aclrtGetMemInfo(attr: aclrtMemAttr | _Int) -> tuple[int | MaybeNone, int | MaybeNone, Status]:
    """Free and total bytes of this thread's device, which has one pool whatever `attr` is."""
def aclrtGetNotifyId(notify: _aclrtNotify) -> tuple[int | MaybeNone, Status]:
    """Its number on its device."""
def aclrtGetOpTimeOutInterval() -> tuple[int | MaybeNone, Status]:
    """The step, in microseconds, in which the chip measures a kernel's time limit."""
def aclrtGetOverflowStatus(outputAddr: _Pointer, outputSize: _Int, stream: _aclrtStream | None) -> Status:
    """Queue a write of 64 bytes, whose first word is 1 if the device has recorded an overflow."""
def aclrtGetPrimaryCtxState(deviceId: _Int) -> tuple[int | MaybeNone, int | MaybeNone, Status]:
    """Whether a device's default context exists. From C, `flags` must be NULL."""
def aclrtGetResInCurrentThread(type: aclrtDevResLimitType | _Int) -> tuple[int | MaybeNone, Status]:
    """The limit of the stream that this thread uses, or else of its device."""
def aclrtGetRunMode() -> tuple[aclrtRunMode | MaybeNone, Status]:
    """The program runs on a host, apart from the device's memory."""
def aclrtGetSocName() -> str | MaybeNone:
    """The name of the emulated chip."""
def aclrtGetStreamIdFromExceptionInfo(info: _Pointer) -> int | MaybeNone:
    """What aclrtStreamGetId gives for the task's stream."""
def aclrtGetStreamOverflowSwitch(stream: _aclrtStream | None) -> tuple[int | MaybeNone, Status]:
    """Whether that switch is on."""
def aclrtGetStreamResLimit(stream: _aclrtStream | None, type: aclrtDevResLimitType | _Int) -> tuple[int | MaybeNone, Status]:
    """A stream's limit, or else its device's."""
def aclrtGetSysParamOpt(opt: aclSysParamOpt | _Int) -> tuple[int | MaybeNone, Status]:
    """The option's value, which is 0 until it is set."""
def aclrtGetTaskIdFromExceptionInfo(info: _Pointer) -> int | MaybeNone:
    """What aclrtGetThreadLastTaskId gave after the launch. These five give 0xFFFFFFFF for NULL."""
def aclrtGetThreadIdFromExceptionInfo(info: _Pointer) -> int | MaybeNone:
    """The system's id of the thread that launched the task."""
def aclrtGetThreadLastTaskId() -> tuple[int | MaybeNone, Status]:
    """The position on its stream of the last task that this thread launched."""
def aclrtGetVersion() -> tuple[int | MaybeNone, int | MaybeNone, int | MaybeNone, Status]:
    """The version of the ACL interface."""
def aclrtHostGetDevicePointer(pHost: _Pointer, flag: _Int) -> tuple[Address | MaybeNone, Status]:
    """The address at which this device's kernels reach a byte of mapped host memory."""
def aclrtHostRegister(ptr: _Pointer, size: _Int, type: aclrtHostRegisterType | _Int) -> tuple[Address | MaybeNone, Status]:
    """Map host memory for this device's kernels, and give the address that they must use."""
def aclrtHostRegisterV2(ptr: _Pointer, size: _Int, flag: _Int) -> Status:
    """Pin host memory where it lies. ACL_HOST_REG_MAPPED also maps it for this device's kernels."""
def aclrtHostUnregister(ptr: _Pointer) -> Status:
    """End a registration at once, without waiting for work that uses the memory."""
def aclrtLaunchCallback(fn: Callable[..., object] | _Pointer, userData: _Pointer, blockType: aclrtCallbackBlockType | _Int, stream: _aclrtStream | None) -> Status:
    """Queue fn(userData), for the stream's subscribed thread to run in aclrtProcessReport."""
def aclrtLaunchHostFunc(stream: _aclrtStream | None, fn: Callable[..., object] | _Pointer, args: _Pointer) -> Status:
    """Queue fn(args), for a thread of the runtime's. The stream goes on when it has returned."""
def aclrtMalloc(size: _Int, policy: aclrtMemMallocPolicy | _Int) -> tuple[Address | MaybeNone, Status]:
    """Memory on this thread's device. A size of 0 is refused, so test a workspace's size first.

    1 GiB pages are taken whole. No effect here: the policy's other choices."""
def aclrtMallocAlign32(size: _Int, policy: aclrtMemMallocPolicy | _Int) -> tuple[Address | MaybeNone, Status]:
    """Device memory, without the 32 bytes of padding that aclrtMalloc adds."""
def aclrtMallocHost(size: _Int) -> tuple[Address | MaybeNone, Status]:
    """Pinned host memory, which asynchronous copies read and write later."""
def aclrtMallocPhysical(size: _Int, prop: aclrtPhysicalMemProp | None, flags: _Int) -> tuple[PhysicalMemory | MaybeNone, Status]:
    """Device memory with no address."""
def aclrtMapMem(virPtr: _Pointer, size: _Int, offset: _Int, handle: _aclrtDrvMemHandle, flags: _Int) -> Status:
    """Put the whole of some physical memory behind reserved addresses."""
def aclrtMemAllocManaged(size: _Int, flag: _Int) -> tuple[Address | MaybeNone, Status]:
    """Memory at one address for the host and every device. It takes none of their capacity."""
def aclrtMemGetAccess(virPtr: _Pointer, location: aclrtMemLocation | None) -> tuple[int | MaybeNone, Status]:
    """The rights of a device, or of the host, to a mapping."""
def aclrtMemGetAllocationGranularity(prop: aclrtPhysicalMemProp | None, option: aclrtMemGranularityOptions | _Int) -> tuple[int | MaybeNone, Status]:
    """The unit of physical memory, which is both the least and the recommended one."""
def aclrtMemSetAccess(virPtr: _Pointer, size: _Int, desc: Sequence[aclrtMemAccessDesc] | Array | None, count: _Int) -> Status:
    """Say which devices may read or write a mapping. At first only its own device may.

    Not emulated: giving the host access."""
def aclrtMemcpy(dst: _Pointer, destMax: _Int, src: _Pointer, count: _Int, kind: aclrtMemcpyKind | _Int) -> Status:
    """Copy now, without waiting for any stream. The addresses decide the direction, not `kind`."""
def aclrtMemcpy2d(dst: _Pointer, dpitch: _Int, src: _Pointer, spitch: _Int, width: _Int, height: _Int, kind: aclrtMemcpyKind | _Int) -> Status:
    """Upload or download `height` rows of `width` bytes now, without waiting for any stream."""
def aclrtMemcpy2dAsync(dst: _Pointer, dpitch: _Int, src: _Pointer, spitch: _Int, width: _Int, height: _Int, kind: aclrtMemcpyKind | _Int, stream: _aclrtStream | None) -> Status:
    """As aclrtMemcpyAsync, for `height` rows of `width` bytes."""
def aclrtMemcpyAsync(dst: _Pointer, destMax: _Int, src: _Pointer, count: _Int, kind: aclrtMemcpyKind | _Int, stream: _aclrtStream | None) -> Status:
    """Queue a copy. With host memory that is not pinned, wait for the stream and copy now.

    ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE sets such memory aside in place of that, and does not wait."""
def aclrtMemcpyBatch(dsts: Sequence[_Pointer] | Array | None, destMaxs: Sequence[_Int] | Array | None, srcs: Sequence[_Pointer] | Array | None, sizes: Sequence[_Int] | Array | None, numBatches: _Int, attrs: Sequence[aclrtMemcpyBatchAttr] | Array | None, attrsIndexes: Sequence[_Int] | Array | None, numAttrs: _Int, failIndex: _Pointer) -> Status:
    """Up to 4096 uploads, or as many downloads, done now. Python passes a buffer for failIndex."""
def aclrtMemcpyBatchAsync(dsts: Sequence[_Pointer] | Array | None, destMaxs: Sequence[_Int] | Array | None, srcs: Sequence[_Pointer] | Array | None, sizes: Sequence[_Int] | Array | None, numBatches: _Int, attrs: Sequence[aclrtMemcpyBatchAttr] | Array | None, attrsIndexes: Sequence[_Int] | Array | None, numAttrs: _Int, failIndex: _Pointer, stream: _aclrtStream | None) -> Status:
    """Queue uploads and downloads, each as aclrtMemcpyAsync does."""
def aclrtMemcpyBatchAsyncV2(dsts: Sequence[_Pointer] | Array | None, destMaxs: Sequence[_Int] | Array | None, srcs: Sequence[_Pointer] | Array | None, sizes: Sequence[_Int] | Array | None, numBatches: _Int, attrs: Sequence[aclrtMemcpyBatchAttr] | Array | None, attrsIndexes: Sequence[_Int] | Array | None, numAttrs: _Int, stream: _aclrtStream | None) -> Status:
    """As aclrtMemcpyBatchAsync, without failIndex."""
def aclrtMemcpyBatchV2(dsts: Sequence[_Pointer] | Array | None, destMaxs: Sequence[_Int] | Array | None, srcs: Sequence[_Pointer] | Array | None, sizes: Sequence[_Int] | Array | None, numBatches: _Int, attrs: Sequence[aclrtMemcpyBatchAttr] | Array | None, attrsIndexes: Sequence[_Int] | Array | None, numAttrs: _Int) -> Status:
    """As aclrtMemcpyBatch, without failIndex."""
def aclrtMemset(devPtr: _Pointer, maxCount: _Int, value: _Int, count: _Int) -> Status:
    """Fill bytes now, without waiting for any stream."""
def aclrtMemsetAsync(devPtr: _Pointer, maxCount: _Int, value: _Int, count: _Int, stream: _aclrtStream | None) -> Status:
    """Queue a fill."""
def aclrtPeekAtLastError(level: aclrtLastErrLevel | _Int) -> int | MaybeNone:
    """This thread's last runtime failure."""
def aclrtPersistentTaskClean(stream: _aclrtStream | None) -> Status:
    """Drop the tasks that a persistent stream has kept."""
def aclrtPointerGetAttributes(ptr: _Pointer) -> tuple[aclrtPtrAttributes | MaybeNone, Status]:
    """Whether an address is a device's, pinned, managed, or unknown to the runtime."""
def aclrtProcessHostFunc(timeout: _Int) -> Status:
    """Refused: none of these chips has it."""
def aclrtProcessReport(timeout: _Int) -> Status:
    """Run this thread's next callback, waiting at most `timeout` milliseconds (-1: no limit).

    Loops call this all the time, so a timeout or a thread with no subscription causes no finding."""
def aclrtQueryDeviceStatus(deviceId: _Int) -> tuple[aclrtDeviceStatus | MaybeNone, Status]:
    """An emulated device never breaks down. A kernel's fault does not count as that."""
def aclrtQueryEvent(event: _aclrtEvent) -> tuple[aclrtEventStatus | MaybeNone, Status]:
    """The older form of aclrtQueryEventStatus, in which 0 means complete or never recorded."""
def aclrtQueryEventStatus(event: _aclrtEvent) -> tuple[aclrtEventRecordedStatus | MaybeNone, Status]:
    """Work that nobody has waited for is not ready at first, and done if you keep asking."""
def aclrtQueryEventWaitStatus(event: _aclrtEvent) -> tuple[aclrtEventWaitStatus | MaybeNone, Status]:
    """Whether every stream that waits for the event has got past that wait."""
def aclrtRandomNumAsync(taskInfo: _Pointer, stream: _aclrtStream | None, reserve: _Pointer) -> Status:
    """Queue a draw, which advances the counter. Python passes the struct as a buffer.

    Not emulated: a randomNum that is given by its address."""
def aclrtRecordEvent(event: _aclrtEvent, stream: _aclrtStream | None) -> Status:
    """Capture the work that the stream has been given so far."""
def aclrtRecordEventWithFlag(event: _aclrtEvent, stream: _aclrtStream | None, flag: _Int) -> Status:
    """With ACL_EVENT_RECORD_EXTERNAL in a capture, each launch of the model records the event."""
def aclrtRecordNotify(notify: _aclrtNotify, stream: _aclrtStream | None) -> Status:
    """Set the notify once the stream's work so far is done."""
def aclrtReduceAsync(dst: _Pointer, src: _Pointer, count: _Int, kind: aclrtReduceKind | _Int, type: aclDataType | _Int, stream: _aclrtStream | None, reserve: _Pointer) -> Status:
    """Queue dst = dst + src, or their maximum or minimum, or dst = src, over `count` bytes.

    Not emulated: the older chips, whose types only their drivers know."""
def aclrtRegStreamStateCallback(regName: _Text, callback: Callable[..., object] | _Pointer, args: _Pointer) -> Status:
    """Have callback(stream, state, args) called for every stream. NULL takes the name's away."""
def aclrtReleaseMemAddress(virPtr: _Pointer) -> Status:
    """End a reservation in which nothing is mapped."""
def aclrtReserveMemAddress(size: _Int, alignment: _Int, expectPtr: _Pointer, flags: _Int) -> tuple[Address | MaybeNone, Status]:
    """Device addresses with no memory behind them, aligned to their size, from 2 MiB to 1 GiB."""
def aclrtResetDevice(deviceId: _Int) -> Status:
    """Answer one aclrtSetDevice. The last waits for the default context and destroys it."""
def aclrtResetDeviceForce(deviceId: _Int) -> Status:
    """Destroy the default context, however often the device was set."""
def aclrtResetDeviceResLimit(deviceId: _Int) -> Status:
    """Lift a device's limits."""
def aclrtResetEvent(event: _aclrtEvent, stream: _aclrtStream | None) -> Status:
    """Make streams wait for the next record. The host's waits and queries keep to the last."""
def aclrtResetOverflowStatus(stream: _aclrtStream | None) -> Status:
    """Queue the clearing of that record."""
def aclrtResetStreamResLimit(stream: _aclrtStream | None) -> Status:
    """Lift a stream's limits."""
def aclrtSetCurrentContext(context: _aclrtContext) -> Status:
    """Make a context current on this thread."""
def aclrtSetDevice(deviceId: _Int) -> Status:
    """Make a device's default context current on this thread."""
def aclrtSetDeviceResLimit(deviceId: _Int, type: aclrtDevResLimitType | _Int, value: _Int) -> Status:
    """Keep a limit for the queries to give. No effect here on results or workspaces."""
def aclrtSetDeviceSatMode(mode: aclrtFloatOverflowMode | _Int) -> Status:
    """Choose the mode of the streams that are created from now on.

    In saturation mode an infinite result becomes the largest number, and NaN becomes 0."""
def aclrtSetExceptionInfoCallback(callback: Callable[..., object] | _Pointer) -> Status:
    """Have callback(info) called for each task that faults. NULL stops that."""
def aclrtSetLabel(label: _aclrtLabel, stream: _aclrtStream) -> Status:
    """Put the label before the next task of a stream that is bound to a model."""
def aclrtSetOpExecuteTimeOut(timeout: _Int) -> Status:
    """No effect here, as an emulated kernel never runs out of time."""
def aclrtSetOpExecuteTimeOutV2(timeout: _Int) -> tuple[int | MaybeNone, Status]:
    """The microseconds that hardware would allow a kernel: whole intervals, or for 0 the most.

    No effect here, as an emulated kernel never runs out of time."""
def aclrtSetOpWaitTimeout(timeout: _Int) -> Status:
    """No effect here: a stream's wait that can never end is reported as a deadlock."""
def aclrtSetStreamAttribute(stream: _aclrtStream | None, stmAttrType: aclrtStreamAttr | _Int, value: _Pointer) -> Status:
    """Set the failure mode or the overflow switch. Python passes the union as a buffer.

    No effect here on the work: the tag, the priority and the caching of operators' details."""
def aclrtSetStreamFailureMode(stream: _aclrtStream | None, mode: _Int) -> Status:
    """With ACL_STOP_ON_FAILURE, a fault on the stream halts its whole context.

    On A2 and A3 so does a fault on any other stream of that context."""
def aclrtSetStreamOverflowSwitch(stream: _aclrtStream | None, flag: _Int) -> Status:
    """Record the overflows of the stream's later work. On A2 and A3 it must also saturate.

    The older chips ignore the call, and always record them."""
def aclrtSetStreamResLimit(stream: _aclrtStream | None, type: aclrtDevResLimitType | _Int, value: _Int) -> Status:
    """Keep a limit for the queries to give. No effect here on results or workspaces."""
def aclrtSetSysParamOpt(opt: aclSysParamOpt | _Int, value: _Int) -> Status:
    """Keep one of the process's options. Results always repeat; only aclnnIndexAddV2 changes."""
def aclrtStreamAbort(stream: _aclrtStream | None) -> Status:
    """Drop the work that has not run. The stream can then be used again."""
def aclrtStreamGetFlags(stream: _aclrtStream | None) -> tuple[int | MaybeNone, Status]:
    """The flags that it was created with."""
def aclrtStreamGetId(stream: _aclrtStream | None) -> tuple[int | MaybeNone, Status]:
    """Its number on its device."""
def aclrtStreamGetPriority(stream: _aclrtStream | None) -> tuple[int | MaybeNone, Status]:
    """The priority that it was given, brought into the range."""
def aclrtStreamQuery(stream: _aclrtStream | None) -> tuple[aclrtStreamStatus | MaybeNone, Status]:
    """Work that nobody has waited for is not ready at first, and done if you keep asking."""
def aclrtStreamStop(stream: _aclrtStream | None) -> Status:
    """Halt a stream: its work that has not run never will, and a wait for that never ends."""
def aclrtStreamWaitEvent(stream: _aclrtStream | None, event: _aclrtEvent) -> Status:
    """Put the stream's later work after the event's latest record.

    An ACL_EVENT_SYNC event that has none, or has been reset, stalls the stream until the next one."""
def aclrtStreamWaitEventWithFlag(stream: _aclrtStream | None, event: _aclrtEvent, timeout: _Int, flag: _Int) -> Status:
    """With ACL_EVENT_WAIT_EXTERNAL in a capture, each launch follows the event's latest record."""
def aclrtStreamWaitEventWithTimeout(stream: _aclrtStream | None, event: _aclrtEvent, timeout: _Int) -> Status:
    """Likewise. The timeout, in seconds, ends only a wait that nothing else can end."""
def aclrtSubscribeHostFunc(hostFuncThreadId: _Int, exeStream: _aclrtStream | None) -> Status:
    """Refused: none of these chips has it."""
def aclrtSubscribeReport(threadId: _Int, stream: _aclrtStream | None) -> Status:
    """Name the thread for a stream's callbacks, by pthread_self() or threading.get_ident()."""
def aclrtSwitchLabelByIndex(ptr: _Pointer, maxValue: _Int, labelList: _aclrtLabelList, stream: _aclrtStream) -> Status:
    """Go on at the label whose index is the uint32 at ptr, or at the last if that is too large."""
def aclrtSwitchStream(leftValue: _Pointer, cond: aclrtCondition | _Int, rightValue: _Pointer, dataType: aclrtCompareDataType | _Int, trueStream: _aclrtStream, falseStream: _aclrtStream | None, stream: _aclrtStream) -> Status:
    """If the two numbers in device memory compare so, start trueStream and stop this one."""
def aclrtSynchronizeDevice() -> Status:
    """Wait for all the work of this thread's context, and not for the device's other contexts."""
def aclrtSynchronizeDeviceWithTimeout(timeout: _Int) -> Status:
    """Wait for the current context, for at most `timeout` milliseconds (-1: no limit)."""
def aclrtSynchronizeEvent(event: _aclrtEvent) -> Status:
    """Wait for the work that the event captured."""
def aclrtSynchronizeEventWithTimeout(event: _aclrtEvent, timeout: _Int) -> Status:
    """Wait for an event's work, for at most `timeout` milliseconds (-1: no limit)."""
def aclrtSynchronizeStream(stream: _aclrtStream | None) -> Status:
    """Wait for a stream, of any context. This is where its kernels' faults show."""
def aclrtSynchronizeStreamWithTimeout(stream: _aclrtStream | None, timeout: _Int) -> Status:
    """Wait for a stream, for at most `timeout` milliseconds (-1: no limit)."""
def aclrtUnSubscribeHostFunc(hostFuncThreadId: _Int, exeStream: _aclrtStream | None) -> Status:
    """Refused: none of these chips has it."""
def aclrtUnSubscribeReport(threadId: _Int, stream: _aclrtStream | None) -> Status:
    """Wait for the stream's blocking callbacks, and then part it from its thread."""
def aclrtUnmapMem(virPtr: _Pointer) -> Status:
    """Undo a mapping at once, without waiting for work that uses it. The contents are kept."""
def aclrtUnuseStreamResInCurrentThread(stream: _aclrtStream | None) -> Status:
    """Undo that, if this is the stream in use."""
def aclrtUseStreamResInCurrentThread(stream: _aclrtStream | None) -> Status:
    """Make a stream's limits this thread's."""
def aclrtValueWait(devAddr: _Pointer, value: _Int, flag: _Int, stream: _aclrtStream | None) -> Status:
    """Stall the stream until 64 bits pass a test. Its later work follows whatever wrote them."""
def aclrtValueWrite(devAddr: _Pointer, value: _Int, flag: _Int, stream: _aclrtStream | None) -> Status:
    """Queue a write of 64 bits."""
def aclrtWaitAndResetNotify(notify: _aclrtNotify, stream: _aclrtStream | None, timeout: _Int) -> Status:
    """Stall the stream until the notify is set, and then clear it.

    The timeout, in seconds, ends only a wait that nothing else can end. 0 means none."""
def aclsysGetCANNVersion(name: aclCANNPackageName | _Int) -> tuple[aclCANNPackageVersion | MaybeNone, Status]:
    """The release that is emulated, by which clients choose their calls."""
def aclsysGetVersionNum(pkgName: _Text) -> tuple[int | MaybeNone, Status]:
    """That version as a number, such as 90100000 for 9.1.0."""
def aclsysGetVersionStr(pkgName: _Text) -> tuple[str | MaybeNone, Status]:
    """The version as text, for a package that is given by name."""
